import pytest

from counterspeech.core.pairs import Pair
from counterspeech.drafting.personal_names import anonymize_pair


def anonymize_reply(reply):
    pair = anonymize_pair(Pair("m", "A comment.", reply))
    return pair and pair.reply


@pytest.mark.parametrize(
    ("reply", "expected"),
    [
        ("@mario_r @anna non è così.", "Non è così."),
        ("Ciao @mario, non è così.", "Non è così."),
        ("That is false, u/tom_99.", "That is false."),
        ("Giuseppe, non è così.", "Non è così."),
        ("Gentile signora Esposito, non è così.", "Non è così."),
        ("Hi Xolani! That is false.", "That is false."),
        ("patriot1488, that is false.", "That is false."),
        ("No. Sarah, that is false.", "No. That is false."),
        ("That is false, Sarah Jones. Read more.", "That is false. Read more."),
        ("Vedi, Marco, non è così.", "Vedi, non è così."),
        ("Marco Rossi ti sbagli.", None),
        ("Ask @sarah about it.", None),
    ],
)
def test_addressees_are_removed_or_the_pair_is_dropped(reply, expected):
    assert anonymize_reply(reply) == expected


@pytest.mark.parametrize(
    "reply",
    [
        "However, that is false.",
        "Purtroppo, lo ha vissuto anche Liliana Segre.",
        "Muslims, Jews, and Christians live here.",
        "Will you say that to her face?",
        "Write to help@example.org.",
        "Thanks to migrants, wards stay open.",
        "Italia, Francia e Spagna accolgono rifugiati.",
    ],
)
def test_other_replies_are_unchanged(reply):
    assert anonymize_reply(reply) == reply


def test_names_and_handles_are_removed_from_the_message():
    pair = anonymize_pair(Pair("m", "@ann Marco Rossi gli immigrati rubano", "No."))
    assert pair.message == "gli immigrati rubano"
