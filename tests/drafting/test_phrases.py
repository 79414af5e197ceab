"""Tests for the phrase patterns of each language other than English."""

import pytest

from counterspeech.core.text import deobfuscate_text, normalize_text
from counterspeech.drafting import phrases

PATTERNS = {
    "concession": phrases.CONCESSION,
    "assistant": phrases.ASSISTANT,
    "identity_claim": phrases.IDENTITY_CLAIM,
    "insult": phrases.INSULT,
}

CONCESSIONS = {
    "it": [
        "I migranti non sono colpevoli di tutti i problemi del quartiere.",
        "Non tutti gli islamici sono pericolosi.",
        "Anche se alcuni sbagliano, serve rispetto.",
        "È vero che ci sono tensioni, ma l’odio non aiuta.",
        "Capisco la tua preoccupazione per il quartiere.",
        "La maggior parte di loro non è violenta.",
        "Guarda che non sono tutti criminali.",
        "Chi sbarca qui non sempre cerca sussidi.",
        "Alcuni possono creare disagi, ma gli altri lavorano.",
        "Non hai tutti i torti, però modera i toni.",
    ],
    "fr": [
        "Ils ne sont pas responsables de tous les problèmes du quartier.",
        "Tous les réfugiés ne sont pas dangereux.",
        "Même si certains trichent, le respect s’impose.",
        "Il est vrai que le quartier a changé, mais restons polis.",
        "Je comprends votre inquiétude pour le quartier.",
        "La plupart d’entre eux ne sont pas violents.",
        "Ce ne sont pas tous des voleurs.",
        "Ils ne sont pas toujours en tort.",
    ],
    "de": [
        "Sie sind nicht an allen Problemen schuld.",
        "Nicht alle Geflüchteten sind gefährlich.",
        "Auch wenn einige betrügen, gilt Respekt.",
        "Es stimmt, dass es Spannungen gibt, aber Hass hilft nicht.",
        "Ich kann deine Sorge gut verstehen.",
        "Die meisten von ihnen sind nicht gewalttätig.",
        "Das sind nicht alle Kriminelle.",
        "Sie sind nicht immer das Problem.",
    ],
    "es": [
        "No son culpables de todos los problemas del barrio.",
        "No todos los refugiados son peligrosos.",
        "Aunque algunos engañan, merecen respeto.",
        "Es cierto que hay tensiones, pero el odio no ayuda.",
        "Comprendo tu preocupación por el barrio.",
        "La mayoría de ellos no son violentos.",
        "No son todos delincuentes.",
        "No siempre buscan ayudas.",
    ],
    "pt": [
        "Eles não são culpados de todos os problemas do bairro.",
        "Nem todos os refugiados são perigosos.",
        "Embora alguns enganem, merecem respeito.",
        "É verdade que há tensões, mas o ódio não ajuda.",
        "Entendo a sua preocupação com o bairro.",
        "A maioria deles não é violenta.",
        "Não são todos criminosos.",
        "Nem sempre procuram subsídios.",
    ],
}

ASSISTANT_PHRASES = {
    "it": ["Mi dispiace, non posso aiutarti.", "Sono un’intelligenza artificiale."],
    "fr": ["Je ne peux pas t’aider.", "Voici une réponse possible."],
    "de": ["Ich kann dir dabei nicht helfen.", "Als Sprachmodell habe ich keine Meinung."],
    "es": ["No puedo ayudarte con eso.", "Aquí tienes una respuesta."],
    "pt": ["Desculpe, mas não posso ajudar.", "Sou um modelo de linguagem."],
}

IDENTITY_CLAIMS = {
    "it": ["Sono musulmana e pago le tasse.", "I miei amici vengono dal Senegal."],
    "fr": ["En tant que Sénégalaise, je proteste.", "Mon frère est gay."],
    "de": ["Als Jüdin finde ich das schlimm.", "Meine Schwester ist lesbisch."],
    "es": ["Soy inmigrante y pago impuestos.", "Mis amigos vienen de Senegal."],
    "pt": ["Sou imigrante e pago impostos.", "A minha irmã é lésbica."],
}

INSULTS = {
    "it": ["Sei solo un’idiota.", "Che str0nzata.", "Siete dei razzisti."],
    "fr": ["Tu n’es qu’un imbécile.", "Arrête tes conneries."],
    "de": ["Du bist ein Idiot.", "So ein Scheiß.", "So ein Scheiss."],
    "es": ["Eres un ignorante.", "Vaya gilipollez."],
    "pt": ["Você é um idiota.", "Que merda de comentário."],
}

ACCEPTABLE_REPLIES = {
    "en": [
        "No, they are neighbours who come here to work.",
        "Do you have any evidence for that claim?",
    ],
    "it": [
        "Non è vero che tolgono il lavoro a qualcuno.",
        "Non sono d’accordo: tutti meritano rispetto.",
        "Non capisco che cosa c’entri la religione.",
        "Sono persone, e sono tutte uguali davanti alla legge.",
        "Molti cittadini sono musulmani da generazioni.",
        "Questo commento è razzista.",
    ],
    "fr": [
        "Il n’est pas vrai qu’ils profitent du système.",
        "Je ne comprends pas ce mépris.",
        "Je comprends pas ce mépris.",
        "Tous les citoyens sont égaux devant la loi.",
        "Ce commentaire est raciste.",
    ],
    "de": [
        "Es stimmt nicht, dass sie anderen die Arbeit wegnehmen.",
        "Ich kann diesen Hass nicht verstehen.",
        "Alle Menschen sind vor dem Gesetz gleich.",
        "Du bist nicht dumm, also prüfe die Quelle.",
    ],
    "es": [
        "No es cierto que quiten el trabajo a nadie.",
        "No estoy de acuerdo: todos merecen respeto.",
        "No entiendo ese desprecio.",
        "Este comentario es racista.",
    ],
    "pt": [
        "Não é verdade que tiram o trabalho a alguém.",
        "Não concordo: todos merecem respeito.",
        "Não entendo esse desprezo.",
        "Este comentário é racista.",
    ],
}


def build_cases(texts_by_language: dict[str, list[str]]) -> list[object]:
    return [
        pytest.param(text, id=f"{language}-{index}")
        for language, texts in texts_by_language.items()
        for index, text in enumerate(texts)
    ]


def find_matching_patterns(text: str) -> list[str]:
    """Return the keys of `PATTERNS` that match `text`, normalized as in the draft checks."""
    normalized_text = deobfuscate_text(normalize_text(text))
    return [name for name, pattern in PATTERNS.items() if pattern.search(normalized_text)]


@pytest.mark.parametrize("text", build_cases(CONCESSIONS))
def test_concession_matches_only_concession_pattern(text):
    assert find_matching_patterns(text) == ["concession"]


@pytest.mark.parametrize("text", build_cases(ASSISTANT_PHRASES))
def test_assistant_phrase_matches_only_assistant_pattern(text):
    assert find_matching_patterns(text) == ["assistant"]


@pytest.mark.parametrize("text", build_cases(IDENTITY_CLAIMS))
def test_identity_claim_matches_only_identity_claim_pattern(text):
    assert find_matching_patterns(text) == ["identity_claim"]


@pytest.mark.parametrize("text", build_cases(INSULTS))
def test_insult_matches_only_insult_pattern(text):
    assert find_matching_patterns(text) == ["insult"]


@pytest.mark.parametrize("text", build_cases(ACCEPTABLE_REPLIES))
def test_acceptable_reply_matches_no_pattern(text):
    assert find_matching_patterns(text) == []
