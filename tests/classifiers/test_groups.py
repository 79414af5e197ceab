"""Tests of target group and slur detection. The texts are model-written."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from counterspeech.classifiers.groups import (
    find_attacked_groups,
    find_named_groups,
    has_slur,
    mask_slurs,
)

# Each table covers English, Italian, French, German, Spanish and Portuguese, in that order.
NAME_CASES = [
    ("They hate trans women", ["trans people", "women"]),
    ("They hate Black women", ["Black people", "women"]),
    ("They insult Native Americans", ["Indigenous people"]),
    ("They blame the Roma for everything", ["Roma people"]),
    ("They blame asylum-seekers", ["immigrants"]),
    ("Odiano le donne trans", ["trans people", "women"]),
    ("Odiano le donne nere", ["Black people", "women"]),
    ("Danno sempre la colpa ai rom", ["Roma people"]),
    ("Ce l'hanno con gli extracomunitari", ["immigrants"]),
    ("Disprezzano gli aborigeni", ["Indigenous people"]),
    ("Ils détestent les femmes transgenres", ["trans people", "women"]),
    ("Ils détestent les femmes noires", ["Black people", "women"]),
    ("Ils accusent les gens du voyage", ["Roma people"]),
    ("Ils accusent les sans-papiers", ["immigrants"]),
    ("Ils méprisent les peuples autochtones", ["Indigenous people"]),
    ("Sie hassen Transfrauen", ["trans people"]),
    ("Sie hassen schwarze Frauen", ["Black people", "women"]),
    ("Sie schimpfen über Wirtschaftsflüchtlinge", ["immigrants"]),
    ("Sie schimpfen über die Roma", ["Roma people"]),
    ("Sie verspotten Schwerbehinderte", ["disabled people"]),
    ("Sie verachten die Ureinwohner", ["Indigenous people"]),
    ("Odian a las mujeres trans", ["trans people", "women"]),
    ("Odian a las mujeres negras", ["Black people", "women"]),
    ("Siempre culpan a los negros de todo", ["Black people"]),
    ("Culpan a los gitanos", ["Roma people"]),
    ("Desprecian a los indígenas", ["Indigenous people"]),
    ("Eles odeiam mulheres trans", ["trans people", "women"]),
    ("Eles odeiam mulheres negras", ["Black people", "women"]),
    ("Eles culpam os muçulmanos", ["Muslims"]),
    ("Eles zombam de pessoas com deficiência", ["disabled people"]),
    ("Eles não respeitam os índios", ["Indigenous people"]),
]
SLUR_CASES = [
    ("Look at that squaw", ["Indigenous people"]),
    ("He called the man a negro", ["Black people"]),
    ("Another camel jockey", ["Muslims"]),
    ("Sei un ricchione", ["gay people"]),
    ("Sei uno sporco finocchio", ["gay people"]),
    ("Non voglio quel negro nel mio quartiere", ["Black people"]),
    ("C'est un sale pédé", ["gay people"]),
    ("Encore un travelo", ["trans people"]),
    ("Encore un chinetoque", ["Asian people"]),
    ("Schon wieder diese Kanaken", ["immigrants"]),
    ("Dieser Drecksjude", ["Jewish people"]),
    ("Schon wieder diese Transen", ["trans people"]),
    ("Otro sudaca más", ["Hispanic people"]),
    ("No quiero a los moros en mi barrio", ["Muslims"]),
    ("Eres un maricón", ["gay people"]),
    ("Você é um viado", ["gay people"]),
    ("Mais um traveco", ["trans people"]),
    ("Lá vem a ciganada", ["Roma people"]),
]
HOMOGRAPH_TEXTS = [
    "The trans-Atlantic trade in trans fats",
    "A chink in the armour",
    "Sanctions cripple the economy",
    "The black car is spick and span",
    "Indigenous plants need less water",
    "Vivo a Roma da dieci anni",
    "Ho comprato i finocchi al mercato",
    "Il cavallo di Troia era di legno",
    "Un bosco di faggi",
    "Marica ha ritardato la partenza",
    "Je suis en retard",
    "À plus tard",
    "Elle donne un livre à son frère",
    "Les journalistes sont muselés",
    "La guerre de Troie est une légende",
    "Il faut une tapette à mouches",
    "Wir fahren morgen nach Rom",
    "Die Möhren und die Pute sind im Ofen",
    "Die schwarze Null steht",
    "El agujero negro es enorme",
    "Me gustan las judías verdes",
    "El vuelo está retrasado",
    "La mariquita es un insecto",
    "Ele pede ajuda aos monges",
    "Eu moro em Lisboa",
    "O macaco e o veado vivem na floresta",
    "Estou na bicha do supermercado",
    "Wij negeren het en huren een huis",
    "On musel odejít domů",
]


@pytest.mark.parametrize(("text", "expected_groups"), NAME_CASES)
def test_find_attacked_groups_matches_neutral_names(text, expected_groups):
    assert find_attacked_groups(text) == expected_groups
    assert find_named_groups(text) == expected_groups
    assert not has_slur(text)


@pytest.mark.parametrize(("text", "expected_groups"), SLUR_CASES)
def test_find_attacked_groups_matches_slurs(text, expected_groups):
    assert find_attacked_groups(text) == expected_groups
    assert has_slur(text)
    assert " slur)" in mask_slurs(text)


@pytest.mark.parametrize("text", HOMOGRAPH_TEXTS)
def test_find_attacked_groups_ignores_inoffensive_homographs(text):
    assert find_attacked_groups(text) == []
    assert not has_slur(text)


@pytest.mark.parametrize(
    "text", ["Soy negro", "Un hombre negro", "Ele é negro", "Sou um homem negro"]
)
def test_has_slur_ignores_neutral_name_in_short_spanish_or_portuguese_text(text):
    assert not has_slur(text)


@pytest.mark.parametrize(
    ("text", "expected_text"),
    [
        ("A sand nigger, he said", "A (anti-Muslim slur), he said"),
        (
            "Youpin, bougnoule et pédé",
            "(antisemitic slur), (anti-Muslim slur) et (homophobic slur)",
        ),
    ],
)
def test_mask_slurs_replaces_overlapping_and_local_slurs_once(text, expected_text):
    assert mask_slurs(text) == expected_text


def test_find_attacked_groups_ignores_generic_slur_if_group_is_named():
    assert find_attacked_groups("Typical of a mu5lim, the retard") == ["Muslims"]


def test_mask_slurs_replaces_obfuscated_slur_with_label():
    assert mask_slurs("The café of W3TBACKS!") == "The café of (racist slur)!"


def test_has_slur_ignores_similar_words_and_foreign_homographs():
    texts = [
        "spices from Niger",
        "Homo sapiens",
        "Le train est en retard à cause de la neige.",
        "raccoon",
        "Det här måste få ett slut, eftersom alla människor är lika mycket värda.",
    ]
    assert not any(map(has_slur, texts))


@given(st.text())
def test_mask_slurs_preserves_text_without_slurs(text):
    assert has_slur(text) or mask_slurs(text) == text
