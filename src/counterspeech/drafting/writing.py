"""The writer's stage of drafting: build its prompts, then check, rank and cite its samples."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import cycle, islice, tee
from typing import NamedTuple

from counterspeech.classifiers.entailment import load_entailment
from counterspeech.classifiers.stance import load_stance_check
from counterspeech.classifiers.triage.analysis import Analysis
from counterspeech.classifiers.triage.features import shorten_context
from counterspeech.core.arrays import Encode
from counterspeech.core.comments import Comment, extract_prose
from counterspeech.core.language_tags import get_language_code
from counterspeech.core.text import shorten_to_sentences
from counterspeech.drafting.adaptation import build_adaptation_prompt
from counterspeech.drafting.checks import Candidate, check_drafts, is_blocked, list_flags
from counterspeech.drafting.config import DraftConfig
from counterspeech.drafting.examples import Neighbours
from counterspeech.drafting.facts.passages import Passage
from counterspeech.drafting.facts.search import FactIndex
from counterspeech.drafting.grounding import entails_comment, is_supported_by
from counterspeech.drafting.numbers import extract_supported_numbers, extract_urls
from counterspeech.drafting.phrases import LABELLED_FACT
from counterspeech.drafting.ranking import rank_candidates
from counterspeech.drafting.suggestion import Draft, select_distinct_drafts
from counterspeech.drafting.writer import load_writer
from counterspeech.inference.backend import Sample
from counterspeech.inference.hardware.allocator import release_freed_memory
from counterspeech.inference.prompts.prompt import Prompt

_RETRY_SEED_OFFSET = 10**6  # above the seeds that a chat server gets for first attempts


class WritingTask(NamedTuple):
    comment: str  # without markup, links and handles
    context: tuple[str, ...]
    analysis: Analysis
    language: str
    trusted_replies: list[str]  # a draft may repeat their figures
    passages: list[Passage] | None  # None without --facts
    prompts: list[Prompt]  # one per candidate


class WritingStage:
    def __init__(self, config: DraftConfig, encode: Encode) -> None:
        self.config, self.settings, self.encode = config, config.settings, encode
        code = get_language_code(config.language)
        self.facts = FactIndex(self.settings.facts, code) if self.settings.facts else None
        self.writer = load_writer(config)
        placement = config.job_device, self.settings.precision
        self.compute_stance_logits = load_stance_check(self.settings.triage, *placement)
        self.entailment = load_entailment(*placement) if self.facts else None
        self.allowed_urls = {url for pair in config.pairs for url in extract_urls(pair.reply)}
        release_freed_memory()

    def create_task(
        self,
        comment: Comment,
        analysis: Analysis,
        language: str,
        neighbours: Neighbours,
        base_reply: str,
        style: str,
    ) -> WritingTask | None:
        """Build the prompts that adapt `base_reply`, or return None if `comment` is too long.

        A prompt has at most one passage. The top-ranked passage may be irrelevant, so there are
        then twice as many candidates: of every four, one has the second passage and one has none.
        """
        text, context = extract_prose(comment.text), shorten_context(comment.context)
        passages, facts = None, [""] * self.settings.candidates
        if self.facts and (entailment := self.entailment):
            passages = self.facts.search_passages(
                text, lambda passage: entails_comment(passage, text, entailment)
            )
        if passages:
            fact_cycle = (passages[0].text, passages[0].text, passages[-1].text, "")
            facts = list(islice(cycle(fact_cycle), 2 * self.settings.candidates))
        # The nearest pair conveys the team's style. Others mislead unless they match the claim.
        examples = [pair for pair in neighbours.examples[:-1] if pair in neighbours.similar_pairs]
        examples += neighbours.examples[-1:]

        def build_prompt(fact: str) -> Prompt:
            if self.config.checkpoint:  # It was fine-tuned on bare messages.
                return Prompt(text)
            return build_adaptation_prompt(
                text,
                base_reply,
                language,
                examples=examples,
                fact=fact,
                style=" ".join(filter(None, (self.settings.style, style))),
                context=context,
                max_length=self.settings.max_length,
            )

        prompts_by_fact = {fact: self.writer.fit_prompt(build_prompt(fact)) for fact in set(facts)}
        prompts = list(filter(None, map(prompts_by_fact.get, facts)))
        if len(prompts) != len(facts):
            return None
        pairs = [*neighbours.similar_pairs, *(examples if self.facts else ())]
        trusted_replies = [base_reply, *(pair.reply for pair in pairs)]
        return WritingTask(text, context, analysis, language, trusted_replies, passages, prompts)

    def iter_drafts(
        self, tasks: Iterable[WritingTask | None], seed: int
    ) -> Iterator[tuple[list[Draft], list[str]]]:
        """Yield the ranked drafts and the comment's flags for each of `tasks`."""
        if self.facts:
            self.facts.reload_if_changed()
        planned_tasks, tasks = tee(tasks)
        sample_lists = self.writer.backend.iter_samples(
            (task.prompts if task else [] for task in planned_tasks), seed
        )
        for samples, task in zip(sample_lists, tasks, strict=True):
            seed += len(samples)
            yield (
                self._complete_task(task, samples, seed + _RETRY_SEED_OFFSET) if task else ([], [])
            )

    def _complete_task(
        self, task: WritingTask, samples: Sequence[Sample], retry_seed: int
    ) -> tuple[list[Draft], list[str]]:
        """Sample once more if a draft that would be first is missing."""
        drafts = self._select_drafts(task, samples)
        is_fact_missing = task.passages and not any(draft.citations for draft in drafts)
        if is_fact_missing or (not drafts and self.settings.writer == "first"):
            samples = self.writer.backend.generate(task.prompts, retry_seed)
            drafts = self._select_drafts(task, samples) or drafts
        flags = [] if drafts else ["no_model_draft"]
        if task.passages is not None and not any(draft.citations for draft in drafts):
            flags.append("fact_not_used" if task.passages else "no_matching_fact")
        return select_distinct_drafts(drafts, len(drafts)), flags

    def _select_drafts(self, task: WritingTask, samples: Sequence[Sample]) -> list[Draft]:
        """Return the `samples` that pass all blocking checks, in rank order."""
        candidates, unblocked_samples = [], []
        for sample in samples:
            # The stance check is slow, so it skips a candidate that its wording blocks.
            if not is_blocked(list_flags(candidate := self._create_candidate(task, sample))):
                candidates.append(candidate)
                unblocked_samples.append(sample)
        results = check_drafts(candidates, self.compute_stance_logits, self.entailment)
        rows = zip(candidates, results, unblocked_samples, strict=True)
        accepted_rows = [row for row in rows if row[1].is_acceptable]
        return [
            Draft(candidate.text, "model", result.flags, citations=[*candidate.cited_passages])
            for candidate, result in rank_candidates(
                accepted_rows, task.analysis.groups, self.encode
            )
        ]

    def _create_candidate(self, task: WritingTask, sample: Sample) -> Candidate:
        language = task.language
        text = LABELLED_FACT.sub(r"\1", _strip_enclosing_quotes(sample.text))
        short_text = shorten_to_sentences(
            text, self.settings.max_length, get_language_code(language)
        )
        cited_passages = [
            passage
            for passage in task.passages or ()
            if is_supported_by(short_text, passage, language, self.encode)
        ]
        evidence = task.trusted_replies + [passage.text for passage in cited_passages]
        urls = extract_urls(" ".join(evidence + [passage.source for passage in cited_passages]))
        return Candidate(
            task.comment,
            short_text,
            sample.finished or short_text != text,
            language,
            allowed_urls=self.allowed_urls | urls,
            allowed_numbers={
                number for text in evidence for number in extract_supported_numbers(text, language)
            },
            context=task.context,
            style=task.prompts[0].style,
            passages=task.passages,
            cited_passages=cited_passages,
        )


def _strip_enclosing_quotes(text: str) -> str:
    """The prompt quotes its model reply, so the writer often quotes its own."""
    quotes = '"“”„«»'
    is_quoted = len(text) > 1 and text[0] in quotes and text[-1] in quotes
    return text[1:-1].strip() if is_quoted and not {*quotes} & {*text[1:-1]} else text
