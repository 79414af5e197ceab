"""The cases that the triage classifiers are fitted on, and the disjoint cases that test them."""

import random

from benchmarks.labelled import HELD_OUT, TUNING
from benchmarks.triage import datasets
from benchmarks.triage.datasets import HARMLESS, HATECHECK_LANGUAGES, sample_cases
from counterspeech.classifiers.triage.features import split_into_chunks

ALL = 10**6
QUICK_SAMPLE_SCALE = 6


def load_training_cases(scale=1):
    """Return single-chunk cases. `scale` multiplies the sample sizes, for the quick classifier."""

    def sample(cases, threat=0, hate=0, harmless=0):
        counts = {"threat": threat * scale, "hate": hate * scale, "harmless": harmless * scale}
        short_cases = [case for case in cases if len(case.comment.text) < 300]
        return sample_cases(short_cases, **counts)

    names = "italian", "multilingual", "harmless", "context"
    written = [case for name in names for case in datasets.load_written(name)]
    public = [
        *sample(datasets.load_crowdcounter_posts(TUNING), ALL, 260, ALL),
        *sample(datasets.load_germeval(TUNING), ALL, 200, 260),
        *sample(datasets.load_mlma(TUNING, is_model_labelled=True), ALL, 110, 130),
        *sample(datasets.load_edos(TUNING), ALL, ALL, ALL),
        *sample(datasets.load_hatexplain(), ALL, 300, ALL),
        *sample(datasets.load_dynahate(), 180, 300, 300),
        *sample(datasets.load_diasafety_posts(), harmless=50),
    ]
    for language in HATECHECK_LANGUAGES:
        public += sample(datasets.load_templated(language, TUNING), 10, 26, 18)
    posts = sorted({case.comment.context[0] for case in written if case.comment.context})
    cases = written + [_add_unrelated_post(case, posts) for case in public]
    chunked = [(case, split_into_chunks(case.comment)) for case in cases]
    return [case._replace(comment=chunks[0]) for case, chunks in chunked if len(chunks) == 1]


def load_test_sets():
    multa, written = datasets.load_multa(), datasets.load_written("held-out")
    test_sets = {
        "written-it": [case for case in written if case.source == "written-it"],
        "written-en": [case for case in written if case.source == "written-en"],
        "MuLTa": sample_cases(multa, threat=ALL, hate=130, harmless=200),
        "CrowdCounter": sample_cases(
            datasets.load_crowdcounter_posts(HELD_OUT), threat=ALL, hate=150
        ),
        "EDOS": sample_cases(datasets.load_edos(HELD_OUT), threat=ALL, hate=ALL, harmless=ALL),
        "ToxiChat": sample_cases(datasets.load_toxichat_comments(), harmless=150),
        "GermEval": sample_cases(datasets.load_germeval(HELD_OUT), hate=100, harmless=150),
        "MLMA": sample_cases(datasets.load_mlma(HELD_OUT, False), hate=80, harmless=80),
        "MLMA, model-labelled": sample_cases(
            datasets.load_mlma(HELD_OUT, True), hate=90, harmless=90
        ),
    }
    for language in HATECHECK_LANGUAGES:
        cases = datasets.load_templated(language, HELD_OUT)
        test_sets[f"HateCheck {language}"] = sample_cases(cases, threat=8, hate=72)
    # A few templates and written comments occur in both halves.
    training_texts = {case.comment.text for case in load_training_cases(QUICK_SAMPLE_SCALE)}
    return {
        name: [
            case
            for case in cases
            if training_texts.isdisjoint(chunk.text for chunk in split_into_chunks(case.comment))
        ]
        for name, cases in test_sets.items()
    }


def _add_unrelated_post(case, posts):
    """Give one case in eight a random post, so that having a context predicts no label.

    A short harmless comment gets none, because a post could make it hateful.
    """
    rng = random.Random(case.comment.text)
    if rng.random() > 1 / 8 or (case.label == HARMLESS and len(case.comment.text) < 60):
        return case
    return case._replace(comment=case.comment._replace(context=(rng.choice(posts),)))
