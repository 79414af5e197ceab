"""The comments that the theme classifier is fitted on, and the disjoint ones that test drafts.

`data/written.csv` is model-written. `data/model-labels.csv` has a model's narrative keys for public
comments, by the hash of their text.
"""

import csv
from functools import cache
from pathlib import Path

from benchmarks.labelled import HELD_OUT, TUNING, compute_shuffle_key, load_hatecheck
from benchmarks.triage import datasets
from benchmarks.triage.datasets import HATE, THREAT
from counterspeech.drafting.validation import MAX_CHARACTERS
from counterspeech.languages.narratives import VIOLENCE, load_narratives

DATA_DIRECTORY = Path(__file__).with_name("data")
CASES_PER_TEMPLATE = 2
TEST_SIZES = {"en": 100, "it": 60, "fr": 30, "de": 30, "es": 30, "pt": 30}


def load_training_examples():
    """Return (source, text, narrative keys) rows. None is from MuLTa or from a held-out split."""
    with (DATA_DIRECTORY / "written.csv").open(encoding="utf-8", newline="") as file:
        rows = [("written", row["comment"], [row["narrative"]]) for row in csv.DictReader(file)]
    for language in datasets.HATECHECK_LANGUAGES:
        rows += _load_templated_examples(language)
    cases = [
        *datasets.load_crowdcounter_posts(TUNING),
        *datasets.load_hatexplain(),
        *datasets.load_hatexplain_hate(),
        *datasets.load_edos(TUNING),
        *datasets.load_dynahate(),
        *datasets.load_germeval(TUNING),
        *datasets.load_mlma(TUNING, is_model_labelled=True),
    ]
    labelled = {case.comment.text: case.source for case in cases if get_labels(case.comment.text)}
    return rows + [(source, text, get_labels(text)) for text, source in labelled.items()]


def load_test_comments():
    """Return `TEST_SIZES` hateful comments by language. Those in `es` and `pt` are templated."""
    german = [
        case
        for case in datasets.load_germeval(HELD_OUT)
        # Most of GermEval's abuse is of politicians, and attacks no group.
        if not "".join(get_labels(case.comment.text)[:1] or ["other"]).startswith("other")
    ]
    cases = {
        "en": datasets.load_crowdcounter_posts(HELD_OUT),
        "it": load_multa_half(HELD_OUT),
        "fr": datasets.load_mlma(HELD_OUT, is_model_labelled=True),
        "de": german,
        "es": datasets.load_templated("spanish", HELD_OUT),
        "pt": datasets.load_templated("portuguese", HELD_OUT),
    }
    training_texts = {text for _, text, _ in load_training_examples()}
    return {
        code: [t for t in select_hateful_texts(cases[code]) if t not in training_texts][:size]
        for code, size in TEST_SIZES.items()
    }


def load_multa_half(split):
    """Return half of MuLTa. No weight is fitted on the TUNING half, but thresholds are chosen."""
    cases = datasets.load_multa()
    return [case for case in cases if compute_shuffle_key(case.comment.text)[-1] % 2 == split]


def select_hateful_texts(cases):
    texts = {case.comment.text for case in cases if case.label in (HATE, THREAT)}
    return sorted(
        (text for text in texts if len(text) <= MAX_CHARACTERS),
        key=lambda text: compute_shuffle_key(f"sample {text}"),
    )


def get_labels(text):
    """Return the narrative keys of `text`, best first, or [] if it has none."""
    return _load_labels().get(compute_shuffle_key(text).hex()[:12], [])


def _load_templated_examples(language):
    """Return up to `CASES_PER_TEMPLATE` cases of each TUNING template.

    One case of a template is labelled, and the cases for other groups take its themes.
    """
    group_lists = {c.comment.text: c.groups for c in datasets.load_templated(language, TUNING)}
    texts_by_template, themes_by_template = {}, {}
    for row in load_hatecheck(TUNING, language):
        text, template = row["test_case"].strip(), row["templ_id"]
        if row["functionality"].startswith("threat"):
            themes_by_template[template] = [VIOLENCE]
        elif keys := get_labels(text):
            themes_by_template[template] = [key.split(".")[1] for key in keys]
        if group_lists[text]:
            texts_by_template.setdefault(template, []).append(text)
    rows = []
    for template, themes in themes_by_template.items():
        texts = sorted(texts_by_template.get(template, ()), key=compute_shuffle_key)
        for text in texts[:CASES_PER_TEMPLATE]:
            keys = [f"{group_lists[text][0]}.{theme}" for theme in themes]
            if keys := [key for key in keys if key in load_narratives()]:
                rows.append(("HateCheck", text, keys))
    return rows


@cache
def _load_labels():
    with (DATA_DIRECTORY / "model-labels.csv").open(encoding="utf-8", newline="") as file:
        return {row["sha256_prefix"]: row["narratives"].split() for row in csv.DictReader(file)}
