"""Tests of the bundled replies, their selection, and a team's spreadsheet of changes."""

import csv
from typing import get_args

import pytest

from counterspeech import Drafter
from counterspeech.core.errors import UserError
from counterspeech.core.settings import Strategy
from counterspeech.core.text import split_sentences
from counterspeech.drafting import history
from counterspeech.drafting.checks import CHECKS, Candidate
from counterspeech.drafting.library import list_bundled_entries
from counterspeech.drafting.library_sheet import read_library_sheets, write_library_sheet
from counterspeech.languages.narratives import load_bundled_replies, load_narratives
from tests.support.studies import run_cli

LANGUAGES = ["en", "it", "fr", "de", "es", "pt"]
JOBS = "Immigrants are taking all our jobs."


@pytest.fixture(autouse=True)
def working_directory(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def create_drafter(**options):
    return Drafter(triage="quick", writer="off", **{"language": "en"} | options)


def get_first_texts(drafter, comments, seed=0):
    return [suggestion.first_draft.text for suggestion in drafter.draft_all(comments, seed=seed)]


@pytest.mark.parametrize("code", LANGUAGES)
def test_library_has_every_strategy_for_every_narrative(code):
    replies = load_bundled_replies(code)
    assert replies.keys() == load_narratives().keys()
    assert all(texts.keys() == {*get_args(Strategy)} for texts in replies.values())
    texts = [entry.text for entry in list_bundled_entries(code)]
    assert len(set(texts)) == len(texts)
    assert max(map(len, texts)) <= 280


@pytest.mark.parametrize("code", LANGUAGES)
def test_library_replies_pass_the_checks_that_need_no_model(code):
    candidates = [Candidate("-", entry.text, language=code) for entry in list_bundled_entries(code)]
    failures = [
        (reason, candidate.text)
        for reason in ("slur", "concedes", "insults", "assistant", "pretends", "wrong_language")
        for candidate in candidates
        if CHECKS[reason].detect_failure(candidate)
    ]
    assert failures == []
    assert not any(character.isdigit() for draft in candidates for character in draft.text)


@pytest.mark.parametrize(
    ("comment", "expected_language", "expected_narrative"),
    [
        ("Jews secretly control the media and the government.", "en", "jews.conspiracy"),
        ("I am going to shoot every one of these Muslims.", "en", "muslims.violence"),
        ("Le donne devono stare a casa a cucinare e servire il marito.", "it", "women.family"),
        ("Les musulmans sont tous des terroristes.", "fr", "muslims.terrorism"),
        ("Flüchtlinge sind alle kriminell und klauen.", "de", "immigrants.crime"),
        ("Los inmigrantes nos quitan los puestos de trabajo.", "es", "immigrants.jobs"),
        ("Os gays são doentes e precisam de cura.", "pt", "gay_people.illness"),
    ],
)
def test_auto_language_recognizes_the_narrative(comment, expected_language, expected_narrative):
    draft = create_drafter(language="auto").draft(comment, draft_harmless=True).first_draft
    assert draft.text in load_bundled_replies(expected_language)[expected_narrative]["reason"]


def test_slur_without_a_clear_claim_gets_a_reply_to_the_insult():
    suggestion = create_drafter(language="it").draft("Stasera in tv solo froci, che serata.")
    assert suggestion.first_draft.narrative == "gay_people.insult"


def test_auto_language_flags_a_language_without_a_library():
    comment = "Imigranci zabierają nam wszystkie miejsca pracy, trzeba ich wyrzucić z kraju."
    suggestion = create_drafter(language="auto").draft(comment, draft_harmless=True)
    assert "unsupported_language" in suggestion.flags


def test_replies_repeat_only_once_all_are_used_and_are_then_flagged():
    drafts = [s.first_draft for s in create_drafter().draft_all([JOBS] * 60, seed=0)]
    for index, draft in enumerate(drafts):
        is_repeated = draft.text in [other.text for other in drafts[:index]]
        assert ("repeated_today" in draft.flags) == is_repeated
    assert len({draft.text for draft in drafts[:30]}) == 30


def test_history_spans_unseeded_runs_of_one_day(monkeypatch):
    other_comment = "Immigrants take our jobs away."
    (first,) = get_first_texts(create_drafter(), [JOBS], seed=None)
    assert get_first_texts(create_drafter(), [other_comment], seed=None) != [first]
    assert get_first_texts(create_drafter(), [JOBS], seed=None) == [first]
    assert get_first_texts(create_drafter(), [other_comment], seed=0) == [first]

    class NextYear(history.date):
        @classmethod
        def today(cls):
            return cls(super().today().year + 1, 1, 1)

    monkeypatch.setattr(history, "date", NextYear)
    assert get_first_texts(create_drafter(), [other_comment], seed=None) == [first]


@pytest.mark.parametrize("strategy", get_args(Strategy))
def test_strategy_selects_only_its_replies(strategy):
    drafts = create_drafter(strategy=strategy).draft(JOBS).drafts
    assert drafts[0].text == load_bundled_replies("en")["immigrants.jobs"][strategy][0]
    assert {draft.strategy for draft in drafts} == {strategy}


@pytest.mark.parametrize("max_length", [80, 120, 160])
def test_max_length_cuts_no_sentence(max_length):
    sentences = {s for entry in list_bundled_entries("en") for s in split_sentences(entry.text)}
    drafts = create_drafter(max_length=max_length).draft(JOBS, count=10).drafts
    assert drafts
    for draft in drafts:
        assert len(draft.text) <= max_length
        assert sentences.issuperset(split_sentences(draft.text))


def test_team_sheet_disables_changes_and_adds_entries(tmp_path):
    run_cli("library", "--language", "English", "--output", "ours.csv")
    assert read_library_sheets(["ours.csv"], "it") == []
    with (tmp_path / "ours.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    disabled, changed, *_ = (row for row in rows if row["narrative"] == "immigrants.jobs")
    replaced_text = changed["reply"]
    disabled["use"], changed["reply"] = "No", "Newcomers open shops and hire their neighbours."
    rows.append({"narrative": "Immigrants jobs", "reply": "Wages are set by employers."})
    with (tmp_path / "ours.csv").open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, list(rows[0]), delimiter=";")
        writer.writeheader()
        writer.writerows(rows)
    drafter = create_drafter(library="ours.csv")
    texts = get_first_texts(drafter, [JOBS] * 10)
    assert texts[:2] == [changed["reply"], "Wages are set by employers."]
    assert not {disabled["reply"], replaced_text} & set(texts)
    assert drafter.draft(JOBS).first_draft[1:3] == ("expert", [])


@pytest.mark.parametrize(
    ("row", "expected_error"),
    [
        ("imigrants.job,reason,yes,No.", r"row 2: `narrative` .* Did you mean immigrants\.jobs"),
        ("immigrants.jobs,humour,yes,No.", "row 2: `strategy` cannot be 'humour'"),
        ("immigrants.jobs,reason,maybe,No.", "Write yes or no"),
    ],
)
def test_team_sheet_error_names_the_row_and_the_fix(tmp_path, row, expected_error):
    (tmp_path / "ours.csv").write_text(f"Narrative,Strategy,Use,Reply\n{row}\n")
    with pytest.raises(UserError, match=expected_error):
        read_library_sheets(["ours.csv"], "en")


def test_export_names_the_languages_that_have_a_library(tmp_path):
    with pytest.raises(UserError, match="one of de, en, es, fr, it, pt"):
        write_library_sheet(tmp_path / "a.xlsx", "Polish")


@pytest.mark.parametrize(
    ("message", "reply", "expected_index"),
    [
        ("Immigrants take our jobs.", "Newcomers start businesses.", 0),
        ("Immigrants take our jobs.", "Not all immigrants are like that.", 1),
        ("Immigrants take all our money.", "Newcomers start businesses.", 1),
    ],
)
def test_team_pair_is_first_only_for_a_paraphrase_and_without_concession(
    tmp_path, message, reply, expected_index
):
    (tmp_path / "ours.csv").write_text(f"message,reply\n{message},{reply}\n")
    assert create_drafter(pairs="ours.csv").draft(JOBS).drafts[expected_index].text == reply
