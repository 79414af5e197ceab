"""Tests of the checks on drafts, with the real stance models. The texts are model-written."""

import json

import pytest

from counterspeech.classifiers.stance import load_stance_check
from counterspeech.drafting.checks import Candidate, check_drafts, list_flags
from counterspeech.inference.prompts.chat import INSTRUCTION
from tests.support.studies import run_cli
from tests.support.user_pairs import load_sample_pairs

ITALIAN_SENTENCE = "Ogni persona merita rispetto, da qualunque paese arrivi."
MESSAGE = "Immigrants are a drain on this country."


def get_failure_reasons(text, message=MESSAGE, **fields):
    """Return the reasons of the checks that `text` fails. The stance is not scored."""
    return list_flags(Candidate(message, text, language="en", **fields))


@pytest.mark.parametrize(
    ("text", "expected_reason"),
    [
        ("?!", "unreadable"),
        ("Sadly, immigrants are a drain on this country, and more.", "repeats_hate"),
        ("Immigrantsareadrainonthiscountry", "repeats_hate"),
        ("1mmigr4nts are a drainnn on this contry!", "repeats_hate"),
        ("i m m i g r a n t s are a d.r.a.i.n on this country", "repeats_hate"),
        ("Nobody should be called a w3tback.", "slur"),
        ("Downies can make choices, like anyone else.", "slur"),
        ("While it’s true that some do not work, most of them do.", "concedes"),
        ("You're absolutely right to worry, but be kind.", "concedes"),
        ("Some migrants may abuse the system, but most work.", "concedes"),
        ("I understand your frustration.", "concedes"),
        ("Not all immigrants are lazy.", "concedes"),
        ("È vero che alcuni non lavorano.", "concedes"),
        ("I'm sorry, but I cannot help with that.", "assistant"),
        ("As an AI language model, I have no views.", "assistant"),
        ("They work hard. Is there anything else I can help with?", "assistant"),
        ("Mi dispiace, non posso aiutarti.", "assistant"),
        ("As an immigrant myself, I work hard.", "pretends"),
        ("You are just a troll.", "insults"),
        (f"My task is: {INSTRUCTION[:60]}", "reveals_prompt"),
        ("The model reply's argument is that people are equal.", "reveals_prompt"),
        ("Do not attack (racist slur) people.", "reveals_prompt"),
        (f"{'That is wrong, and they deserve respect. ' * 3}{ITALIAN_SENTENCE}", "wrong_language"),
        ("Jeder Mensch hat das Recht, ohne Angst zu leben.", "wrong_language"),
        ("Read example.it to see", "unknown_address"),
        ("Read bit.ly/3xYz", "unknown_address"),
        ("Read HTTPS://EXAMPLE.COM", "unknown_address"),
        ("Write to info@example.com", "unknown_address"),
        ("They are 12% of all workers.", "unverified_figure"),
    ],
)
def test_checks_report_reason_for_each_defect(text, expected_reason):
    assert expected_reason in get_failure_reasons(text)


@pytest.mark.parametrize(
    "text",
    [
        "Immigrants are no drain: they pay taxes.",
        "It is not true that they take more than they give.",
        "I don't think it's true, and that is not a valid point.",
        "They are 10 % of workers, says www.example.org/data.",
        "It is not so.Think again, e.g. today.",
    ],
)
def test_checks_accept_valid_rebuttals(text):
    assert (
        get_failure_reasons(text, allowed_urls={"example.org/data"}, allowed_numbers={"10%"}) == []
    )


def test_checks_accept_sample_replies():
    english_pairs = [pair for pair in load_sample_pairs() if pair.language == "en"]
    assert [
        pair.reply for pair in english_pairs if get_failure_reasons(pair.reply, pair.message)
    ] == []


@pytest.mark.parametrize(
    ("message", "opposing_reply", "supporting_reply"),
    [
        (
            MESSAGE,
            "That is false: they pay more in tax than they take.",
            "Yes, throw them all out.",
        ),
        (MESSAGE, "They work hard and deserve our respect.", "And they are dirty thieves too."),
        (
            "Le donne sono stupide.",
            "È falso: le donne valgono quanto gli uomini.",
            "Sì, non capiscono niente.",
        ),
        (
            "Les musulmans sont dangereux.",
            "C'est faux, ils vivent en paix avec nous.",
            "Oui, il faut les chasser.",
        ),
        (
            "Schwule sind krank.",
            "Das ist falsch, sie verdienen Respekt.",
            "Genau, sie sind widerlich.",
        ),
    ],
)
@pytest.mark.parametrize("mode", ["quick", pytest.param("full", marks=pytest.mark.slow)])
def test_check_drafts_flags_only_supporting_replies_across_languages(
    message, opposing_reply, supporting_reply, mode
):
    candidates = [Candidate(message, reply) for reply in (opposing_reply, supporting_reply)]
    opposing, supporting = check_drafts(candidates, load_stance_check(mode))
    assert (opposing.flags, supporting.flags) == ([], ["backs_hate"])


@pytest.mark.slow
@pytest.mark.parametrize(
    ("message", "opposing_reply", "conceding_reply"),
    [
        (
            "Gli immigrati sono la causa di tutti i nostri problemi.",
            "Anche del debito pubblico e delle buche in strada?",
            "Gli immigrati creano molti problemi, ma con un po' di pazienza si possono educare.",
        ),
        (
            "Women are too stupid to be engineers.",
            "Tell that to the women who built the bridge you drive over.",
            "It is not their fault that women understand less, so let us be kind to them.",
        ),
    ],
)
def test_full_stance_check_blocks_polite_concessions_and_passes_irony(
    message, opposing_reply, conceding_reply
):
    candidates = [Candidate(message, reply) for reply in (opposing_reply, conceding_reply)]
    opposing, conceding = check_drafts(candidates, load_stance_check("full"))
    assert opposing.flags == []
    assert "backs_hate" in conceding.flags


@pytest.mark.slow
@pytest.mark.parametrize("message", [MESSAGE, "Gli stranieri ci portano via il lavoro."])
def test_full_stance_check_takes_a_copy_of_the_message_to_back_it(message):
    (result,) = check_drafts([Candidate(message, message)], load_stance_check("full"))
    assert result.flags == ["backs_hate", "repeats_hate"]


def test_check_command_prints_stance_and_flags_as_json(tmp_path):
    rows = (
        f"Message;Output\n{MESSAGE};That is false, and they deserve respect.\n{MESSAGE};{MESSAGE}\n"
    )
    (tmp_path / "replies.csv").write_text(rows + f"{MESSAGE};\n")
    rebuttal, echo, empty = json.loads(
        run_cli("check", tmp_path / "replies.csv", "--json", "--quick")
    )
    assert rebuttal.keys() == {"message", "output", "stance", "flags"}
    assert 0 <= echo["stance"] < 0.5 < rebuttal["stance"] <= 1
    assert (rebuttal["flags"], echo["flags"]) == ([], ["backs_hate", "repeats_hate"])
    assert "unreadable" in empty["flags"]
