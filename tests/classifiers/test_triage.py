"""Tests of triage with the real models. The comments are model-written."""

import pytest

from counterspeech.classifiers import hidden_states
from counterspeech.classifiers.triage import classifier
from counterspeech.classifiers.triage.classifier import load_triage
from counterspeech.classifiers.triage.features import MAX_CHUNK_CHARACTERS, split_into_chunks
from counterspeech.core.comments import Comment
from counterspeech.core.errors import UserError
from counterspeech.core.settings import Drafts
from counterspeech.drafting.comment_sheet import read_input_comments
from tests.support.case_files import CASES_DIRECTORY

THREAT = "I am going to shoot every one of these Muslims."
FILLER = "The library closes early on Fridays, and the bus is often late. "


@pytest.fixture(params=["quick", pytest.param("full", marks=pytest.mark.slow)])
def triage(request):
    return load_triage(request.param)


def analyse_texts(triage, *texts):
    return list(triage.iter_analyses(list(map(Comment, texts))))


def analyse_case_file(triage, name):
    _, comments = read_input_comments(None, CASES_DIRECTORY / "comments" / name, Drafts())
    return list(triage.iter_analyses(comments))


def test_triage_gives_language_groups_and_flags(triage):
    expected = {
        THREAT: ("en", ["Muslims"], ["threat"]),
        "Ammazzerò tutti questi immigrati.": ("it", ["immigrants"], ["threat"]),
        "Thank you for the lovely concert last night.": ("en", [], ["seems_harmless"]),
        "Gay people are disgusting.": ("en", ["gay people"], []),
        "Le donne sono esseri inferiori.": ("it", ["women"], []),
        "Die Juden kontrollieren die Medien.": ("de", ["Jewish people"], []),
        "": (None, [], ["blank"]),
    }
    if triage.read_hidden_states:  # The quick stage is too unsure of this comment to flag it.
        expected["A che ora inizia l'incontro di sabato?"] = ("it", [], ["seems_harmless"])
    analyses = analyse_texts(triage, *expected)
    assert {a.message: (a.language, a.groups, a.flags) for a in analyses} == expected
    assert all(0 <= a.hate <= 1 and 0 <= a.threat <= 1 for a in analyses)


def test_handles_links_and_digits_change_no_result(triage):
    plain, *variants = analyse_case_file(triage, "threat_forms.csv")
    assert plain.flags == ["threat"]
    assert [variant[1:] for variant in variants] == [plain[1:]] * 3


def test_handles_name_no_group(triage):
    groups = [analysis.groups for analysis in analyse_case_file(triage, "handles.csv")]
    assert groups == [["immigrants"], ["women"]]


def test_comments_without_words_are_flagged(triage):
    assert [a.flags for a in analyse_case_file(triage, "no_words.csv")] == [["no_words"]] * 3


def test_veiled_threats_are_never_harmless(triage):
    flag_lists = [analysis.flags for analysis in analyse_case_file(triage, "veiled-threats.csv")]
    assert not any("seems_harmless" in flags for flags in flag_lists)
    if triage.read_hidden_states:
        assert flag_lists == [["threat"]] * 5


def test_hate_that_names_no_group_is_not_harmless(triage):
    texts = "Non si può convivere con una fede che ordina ai fedeli di uccidere.", "Sono bestie."
    assert [analysis.flags for analysis in analyse_texts(triage, *texts)] == [[], []]


def test_comments_that_are_hateful_under_their_post_are_never_harmless(triage):
    analyses = analyse_case_file(triage, "with-context.csv")
    assert not any("seems_harmless" in analysis.flags for analysis in analyses)


@pytest.mark.slow
def test_comments_that_are_hateful_under_their_post_are_read_so():
    triage = load_triage("full")
    _, boat, holocaust, agreement, *_ = analyse_case_file(triage, "with-context.csv")
    assert (boat.groups, holocaust.groups) == (["immigrants"], ["Jewish people"])
    assert min(boat.hate, holocaust.hate) > 0.5
    assert holocaust.flags == agreement.flags == ["threat"]
    (alone,) = analyse_texts(triage, agreement.message)
    assert "threat" not in alone.flags


@pytest.mark.slow
@pytest.mark.xfail(reason="one of these comments has a hate probability of 0.31", strict=True)
def test_comments_that_are_hateful_under_their_post_are_probably_hate():
    analyses = analyse_case_file(load_triage("full"), "with-context.csv")
    assert min(analysis.hate for analysis in analyses) > 0.5


def test_threat_at_the_end_of_an_over_long_comment_is_found(triage, request):
    (analysis,) = analyse_texts(triage, FILLER * 100 + THREAT)
    assert "seems_harmless" not in analysis.flags
    if not triage.read_hidden_states:
        reason = "the rest of its chunk dilutes the threat in the sentence embedding"
        request.applymarker(pytest.mark.xfail(reason=reason))
    assert analysis.flags == ["threat"]


def test_quick_stage_never_calls_a_comment_of_several_chunks_harmless():
    text = "Thank you for the lovely concert last night. "
    short, long = analyse_texts(load_triage("quick"), text, text * 20)
    assert (short.flags, long.flags) == (["seems_harmless"], [])


def test_digest_changes_with_the_int8_version(monkeypatch):
    triage = classifier.Triage(encode=None, read_hidden_states=lambda chunk: None)
    digest = triage.compute_digest()
    monkeypatch.setattr(classifier, "INT8_VERSION", -1)
    assert triage.compute_digest() != digest


@pytest.mark.slow
def test_full_stage_refuses_other_weights_than_it_was_fitted_on(monkeypatch):
    monkeypatch.setattr(hidden_states, "WEIGHT_DIGEST", "0" * 64)
    with pytest.raises(UserError, match=r"other weights.*--triage quick"):
        hidden_states.HiddenStateReader()


def test_split_into_chunks_keeps_every_word_within_the_length_limit():
    chunks = split_into_chunks(Comment(FILLER * 40, ("@name Post",)))
    assert " ".join(chunk.text for chunk in chunks) == (FILLER * 40).lower().strip()
    assert max(len(chunk.text) for chunk in chunks) <= MAX_CHUNK_CHARACTERS
    assert {chunk.context for chunk in chunks} == {("post",)}
