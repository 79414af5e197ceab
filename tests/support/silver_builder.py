"""Helpers that create English pairs and translate them to silver pairs with a given backend."""

from counterspeech.core.pairs import Pair
from counterspeech.core.settings import Translation
from counterspeech.study.translation.silver import build_silver
from counterspeech.study.translation.texts import TRANSLATORS


def create_english_pairs(count, padding=""):
    return [
        Pair(
            "m", "They are all alike", f"This is reply {index}{padding}", str(index), language="en"
        )
        for index in range(count)
    ]


def translate_pairs(rows, store_directory, language="it", gold=(), **overrides):
    settings = Translation(**overrides)
    routes = {"en": TRANSLATORS[settings.backend].create_route(settings, "en", language)}
    return build_silver(rows, gold, settings.backend, routes, language, store_directory)
