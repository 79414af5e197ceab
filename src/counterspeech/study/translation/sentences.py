"""Sentence-level translation, because seq2seq models can omit sentences of a longer input."""

import math
from collections.abc import Iterator, Sequence
from itertools import chain

from counterspeech.core.batching import batch_by_length
from counterspeech.core.text import split_sentences
from counterspeech.inference.backend import BackendConfig
from counterspeech.inference.prompts.prompt import Prompt
from counterspeech.inference.registry import load_backend

MAX_BATCH_TOKENS = 768


def translate_by_sentence(
    texts: Sequence[str], language: str, config: BackendConfig
) -> Iterator[dict[str, str]]:
    """Yield dicts that map `texts` to translations, as soon as all their sentences are translated.

    Each distinct sentence is translated once, in ascending order of token count. A text maps to ""
    if one of its sentences exceeds the model's `context_length`.
    """
    sentences_by_text = {text: split_sentences(text, language) for text in texts}
    sentences = list(dict.fromkeys(chain.from_iterable(sentences_by_text.values())))
    options = config.beam_search._replace(verification_texts=sentences)
    backend = load_backend("seq2seq", config._replace(beam_search=options))
    lengths = {sentence: backend.count_tokens(Prompt(sentence)) or 0 for sentence in sentences}
    max_length = backend.context_length or math.inf
    lengths = {sentence: length for sentence, length in lengths.items() if length <= max_length}
    pending = {
        text: text_sentences
        for text, text_sentences in sentences_by_text.items()
        if all(sentence in lengths for sentence in text_sentences)
    }
    yield dict.fromkeys(sentences_by_text.keys() - pending.keys(), "")
    if not pending:
        return
    translated: dict[str, str] = {}
    for batch in batch_by_length(lengths, MAX_BATCH_TOKENS):
        samples = backend.generate(list(map(Prompt, batch)), seed=0)
        translated |= zip(batch, (sample.text for sample in samples), strict=True)
        complete = [
            text
            for text, text_sentences in pending.items()
            if all(sentence in translated for sentence in text_sentences)
        ]
        yield {
            text: " ".join(translated[sentence] for sentence in pending.pop(text))
            for text in complete
        }
