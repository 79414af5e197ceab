"""End-to-end tests of `Drafter`, with the real checks and encoder and a stub chat server."""

import re

import pytest

from counterspeech import Drafter
from counterspeech.drafting.suggestion import Draft
from counterspeech.io.spreadsheets import write_csv
from counterspeech.languages.narratives import load_bundled_replies
from tests.support.chat_stub import REBUTTAL
from tests.support.user_pairs import USER_PAIRS

MESSAGE = "Immigrants are taking all our jobs."


@pytest.fixture(autouse=True)
def working_directory(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "config.yaml").write_text("drafts: {candidates: 4}")
    write_csv(tmp_path / "ours.csv", ("message", "reply"), USER_PAIRS)


@pytest.fixture
def create_suggestion(chat_stub):
    def create_suggestion(*texts, message=MESSAGE, **options):
        chat_stub.script = list(texts) or [REBUTTAL]
        return Drafter(server=chat_stub.url, triage="quick", **options).draft(
            message, seed=0, draft_harmless=True
        )

    return create_suggestion


def get_flags_by_generated_text(suggestion):
    return {draft.text: draft.flags for draft in suggestion.drafts if not draft.is_prepared}


def get_example_replies(chat_stub):
    return [turn["content"] for turn in chat_stub.requests[-1]["messages"][2::2]]


def test_draft_omits_candidates_that_fail_checks(create_suggestion, chat_stub):
    invalid_texts = [
        "Yes, deport them all.",
        MESSAGE,
        "That is wrong, since…",
        "I'm sorry, that is wrong.",
    ]
    suggestion = create_suggestion(*invalid_texts, pairs="ours.csv", writer="first")
    assert suggestion.flags == ["no_model_draft"]
    assert suggestion.drafts[0] == Draft(USER_PAIRS[0][1], "expert", [], answered=USER_PAIRS[0][0])
    assert get_flags_by_generated_text(suggestion) == {}
    assert len({request["seed"] for request in chat_stub.requests}) == 8


def test_draft_retries_when_no_candidate_passes(create_suggestion):
    suggestion = create_suggestion(*["Yes, deport them all."] * 7, REBUTTAL, writer="first")
    assert list(get_flags_by_generated_text(suggestion)) == [REBUTTAL]


def test_draft_ranks_group_specific_reply_first_and_drops_near_duplicates(create_suggestion):
    generic_reply = "That is wrong. Everyone deserves respect."
    suggestion = create_suggestion(generic_reply, REBUTTAL, REBUTTAL.replace("anyone", "everyone"))
    drafts = list(get_flags_by_generated_text(suggestion))
    assert ("Immigrants" in drafts[0], drafts[1:]) == (True, [generic_reply])


def test_draft_flags_number_absent_from_similar_pairs(create_suggestion):
    supported = "That is wrong: immigrants fill 10% of posts."
    unsupported = REBUTTAL + " It rose by 35%."
    suggestion = create_suggestion(supported, unsupported, pairs="ours.csv")
    assert get_flags_by_generated_text(suggestion) == {
        supported: [],
        unsupported: ["unverified_figure"],
    }


def test_draft_includes_nearest_user_pair_and_style_in_prompt(create_suggestion, chat_stub):
    suggestion = create_suggestion(
        f"No sarcasm at all. {REBUTTAL}", pairs="ours.csv", style="No sarcasm at all."
    )
    assert "no_model_draft" in suggestion.flags  # A draft that quotes the style is rejected.
    assert USER_PAIRS[0][1] in get_example_replies(chat_stub)
    assert USER_PAIRS[2][1] not in get_example_replies(chat_stub)
    assert "No sarcasm at all." in chat_stub.requests[-1]["messages"][-1]["content"]


def test_draft_uses_one_user_pair_as_example_when_none_is_similar(create_suggestion, chat_stub):
    create_suggestion(message="Jews control the press.", pairs="ours.csv")
    assert len(set(get_example_replies(chat_stub)) & {reply for _, reply in USER_PAIRS}) == 1


def test_draft_retrieves_pairs_across_languages(create_suggestion):
    italian_message = "Gli immigrati ci prendono i posti di lavoro."
    suggestion = create_suggestion(message=italian_message, pairs="ours.csv", language="it")
    message, reply = USER_PAIRS[0]
    assert suggestion.drafts[-1] == Draft(reply, "expert", ["other_language"], message)


def test_draft_flags_out_of_domain_comment_and_omits_expert_replies(create_suggestion):
    suggestion = create_suggestion(message="Thanks, what a lovely day!", pairs="ours.csv")
    assert "out_of_domain" in suggestion.flags
    assert "expert" not in [draft.source for draft in suggestion.drafts]


def test_first_draft_is_the_library_reply_that_the_writer_adapts(create_suggestion, chat_stub):
    first, second, *others = create_suggestion(language="en").drafts
    assert (first.narrative, first.strategy, first.source, first.flags) == (
        "immigrants.jobs",
        "reason",
        "model",
        ["model_written_example"],
    )
    assert (second.text, second.narrative) == (REBUTTAL, None)
    assert [draft.strategy for draft in others] == ["empathy", "question"]
    assert first.text in chat_stub.requests[-1]["messages"][-1]["content"]


def test_writer_option_moves_or_omits_the_written_draft(create_suggestion, chat_stub):
    assert REBUTTAL not in [draft.text for draft in create_suggestion(writer="off").drafts]
    assert chat_stub.requests == []
    assert create_suggestion(writer="first").drafts[0].text == REBUTTAL


def test_auto_language_answers_and_instructs_in_the_comment_language(create_suggestion, chat_stub):
    message = "Gli immigrati ci rubano tutti i posti di lavoro."
    suggestion = create_suggestion(message=message, language="auto")
    assert suggestion.drafts[0].text in load_bundled_replies("it")["immigrants.jobs"]["reason"]
    system_turn, user_turn = chat_stub.requests[-1]["messages"]
    assert system_turn["content"].startswith("Scrivi risposte")
    assert user_turn["content"].startswith(f'Commento: "{message}"\nRisposta modello:')
    assert "no_model_draft" in suggestion.flags  # The stub answers in English.


def test_max_length_drops_whole_sentences_of_a_written_draft(create_suggestion):
    kept = "That is wrong. Immigrants create jobs, and they deserve respect."
    suggestion = create_suggestion(f"{kept} {'And so on. ' * 5}", max_length=70, writer="first")
    assert suggestion.drafts[0].text == kept
    assert max(len(draft.text) for draft in suggestion.drafts) <= 70


def test_quotation_marks_around_a_written_draft_are_removed(create_suggestion):
    assert list(get_flags_by_generated_text(create_suggestion(f'"{REBUTTAL}"'))) == [REBUTTAL]


def test_addressee_of_a_pair_reaches_no_draft_and_no_prompt(create_suggestion, chat_stub, tmp_path):
    pair = f"Sarah Jones @sarah_j {MESSAGE}", "@tom99 Dear Thomas, newcomers start businesses too."
    write_csv(tmp_path / "named.csv", ("message", "reply"), [pair])
    suggestion = create_suggestion(pairs="named.csv", language="en")
    assert suggestion.drafts[0].text == "Newcomers start businesses too."
    assert not re.search("(?i)sarah|jones|tom99|thomas", f"{suggestion} {chat_stub.requests}")
