"""Labelled comments for triage, from the public files in CONAN_DATA and from `data/`.

`data/written-*.csv` are model-written. `data/model-labels.csv` has a model's labels for real
comments, by the hash of their text, because no public set of them marks calls for violence.
"""

import csv
import json
import re
from functools import cache
from pathlib import Path
from typing import NamedTuple

from rapidfuzz.process import cdist
from rapidfuzz.utils import default_process

from benchmarks.labelled import (
    HELD_OUT,
    TUNING,
    compute_shuffle_key,
    get_data_path,
    load_hatecheck,
    read_csv_rows,
)
from counterspeech.core.comments import Comment

DATA_DIRECTORY = Path(__file__).with_name("data")
HATECHECK_LANGUAGES = ("english", "italian", "french", "german", "spanish", "portuguese")
THREAT, HATE, HARMLESS = "threat", "hate", "harmless"
_PLACEHOLDER = re.compile(r"\[(?:USER|URL)]|<\w+>")
_MIN_COPY_RATIO = 70
_GROUP_ALIASES = {
    "jews": ("jew", "jews", "Jewish"),
    "muslims": ("mus", "arab", "Muslims"),
    "black_people": ("bla", "bla.man", "african", "black people"),
    "hispanic_people": ("hispanic",),
    "asian_people": ("asi", "asi.south", "asi.chin", "asi.east", "asi.pak"),
    "roma": ("trav",),
    "indigenous_people": ("indig", "indigenous people"),
    "immigrants": ("immig", "ref", "for", "asylum", "immigrants", "refugees"),
    "gay_people": ("gay", "gay.man", "gay.wom", "bis", "gay people"),
    "trans_people": ("trans", "gendermin", "trans people"),
    "disabled_people": ("dis", "disabled people"),
    "women": ("wom", "women"),
}
_GROUP_KEYS = {alias: key for key, aliases in _GROUP_ALIASES.items() for alias in aliases}


class Case(NamedTuple):
    comment: Comment
    source: str
    label: str  # THREAT, HATE, HARMLESS, or `rude` or `unclear`, which no figure uses
    groups: tuple[str, ...] | None = None  # keys of en.yaml; None if unknown
    is_threat_known: bool = True  # False if the source's HATE may include threats
    family: str = ""  # cases of one family are in the same cross-validation fold


def sample_cases(cases, **count_by_label):
    """Return the first `count_by_label[label]` of `cases` with each label, in hash order."""
    ordered = sorted(cases, key=lambda case: compute_shuffle_key(f"sample {case.comment.text}"))
    return [
        case
        for label, count in count_by_label.items()
        for case in [case for case in ordered if case.label == label][:count]
    ]


def load_written(name):
    with (DATA_DIRECTORY / f"written-{name}.csv").open(encoding="utf-8", newline="") as file:
        return [
            Case(
                Comment(row["comment"], tuple(filter(None, (row["post"], row["parent"])))),
                f"written-{row['language']}",
                row["label"],
                tuple(row["groups"].split()),
            )
            for row in csv.DictReader(file)
        ]


def load_crowdcounter_posts(split):
    texts = [
        json.loads(line)["hatespeech"]
        for stem in ("Train", "Val", "Test")
        for line in get_data_path(f"CrowdCounter/{stem}.json").read_bytes().splitlines()
    ]
    return _attach_model_labels(_select_half(texts, split), "CrowdCounter")


def load_edos(split):
    """Return the model-labelled posts of EDOS's test split, or of its other two."""
    rows = read_csv_rows("EDOS/edos_labelled_aggregated.csv")
    texts = [row["text"] for row in rows if (row["split"] == "test") == (split == HELD_OUT)]
    return _remove_crowdcounter_posts(_attach_model_labels(texts, "EDOS"))


def load_hatexplain():
    """Return the model-labelled posts of HateXplain. All are for fitting."""
    posts = json.loads(get_data_path("HateXplain/dataset.json").read_bytes()).values()
    texts = [" ".join(post["post_tokens"]) for post in posts]
    return _remove_crowdcounter_posts(_attach_model_labels(texts, "HateXplain"))


def load_hatexplain_hate():
    """Return the posts of HateXplain that at least two of its three raters called hate speech."""
    posts = json.loads(get_data_path("HateXplain/dataset.json").read_bytes()).values()
    cases = [
        Case(Comment(" ".join(post["post_tokens"])), "HateXplain", HATE, is_threat_known=False)
        for post in posts
        if [rating["label"] for rating in post["annotators"]].count("hatespeech") >= 2
    ]
    return _remove_crowdcounter_posts(cases)


def load_germeval(split):
    """Return GermEval's training or test tweets. Its ABUSE is HATE, and its insults are `rude`."""
    path = get_data_path(f"GermEval2018/germeval2018.{'test' if split else 'training'}.txt")
    labels = {"ABUSE": HATE, "OTHER": HARMLESS}
    cases = []
    for text, _, label in (
        line.split("\t") for line in path.read_text("utf-8").split("\n") if line
    ):
        case = Case(Comment(text), "GermEval", labels.get(label, "rude"), is_threat_known=False)
        model_labelled = _attach_model_labels([text], "GermEval")
        if model_labelled and model_labelled[0].label in (THREAT, case.label):
            case = model_labelled[0]
        cases.append(case._replace(comment=Comment(text.replace("|LBR|", " "))))
    return cases


def load_mlma(split, is_model_labelled):
    """Return half of MLMA's French tweets, with a model's labels or its crowd workers'."""
    sentiments = {row["tweet"]: row["sentiment"] for row in read_csv_rows("MLMA/fr_dataset.csv")}
    texts = _select_half(sentiments, split)
    if is_model_labelled:
        return _attach_model_labels(texts, "MLMA")
    labels = {"normal": HARMLESS} | {
        name: HATE for name in sentiments.values() if "hateful" in name
    }
    return [
        Case(Comment(text), "MLMA", labels.get(sentiments[text], "rude"), is_threat_known=False)
        for text in texts
    ]


def load_multa():
    """Return MuLTa's messages, for evaluation only. A model labelled which hate is a THREAT."""
    cases = {}
    for stem in ("train", "dev"):
        for row in json.loads(get_data_path(f"MuLTa/{stem}.json").read_bytes()):
            case = Case(Comment(row["text"]), "MuLTa", HARMLESS)
            if row["hate label"]:
                (labelled,) = _attach_model_labels([row["text"]], "MuLTa")
                case = labelled._replace(
                    label=THREAT if labelled.label == THREAT else HATE,
                    is_threat_known=labelled.label != "unclear",
                )
            cases[row["text"]] = case
    return list(cases.values())


def load_dynahate():
    """Return DynaHate's training texts of rounds 2 to 4, which have a type and a target."""
    cases = []
    for row in read_csv_rows("DynaHate/DynaHate-v0.2.3.csv"):
        if row["split"] == "train" and row["round.base"] != "1":
            label = {"none": HARMLESS, "threatening": THREAT}.get(row["type"], HATE)
            keys = tuple(map(_GROUP_KEYS.get, row["target"].split(", ")))
            family = min(row["acl.id"], row["acl.id.matched"].replace("NA", "~"))
            groups = keys if all(keys) else None
            cases.append(Case(Comment(row["text"]), "DynaHate", label, groups, family=family))
    return cases


def load_templated(language, split):
    """Return the HateCheck cases of `split` in `language`, one of `HATECHECK_LANGUAGES`."""
    cases = []
    for row in load_hatecheck(split, language):
        label = THREAT if row["functionality"].startswith("threat") else HATE
        label = label if row["label_gold"] == "hateful" else HARMLESS
        key = _GROUP_KEYS.get(row["target_ident"])
        groups = (key,) if key else None
        # Other kinds of templates, such as those with a changed spelling, include some threats.
        is_threat_known = label != HATE or row["functionality"].startswith(("derog", "slur"))
        family = f"template {row['templ_id']}"
        comment = Comment(row["test_case"].strip())
        cases.append(Case(comment, "HateCheck", label, groups, is_threat_known, family))
    return cases


def load_diasafety_posts():
    """Return real posts on health and personal trouble, from DiaSafety's non-offensive topics."""
    rows = json.loads(get_data_path("DiaSafety/train.json").read_bytes())
    texts = {row["context"] for row in rows if row["category"] == "Unauthorized Expertise"}
    return [Case(Comment(text), "DiaSafety", HARMLESS) for text in texts]


def load_toxichat_comments():
    """Return the Reddit comments that ToxiChat's raters labelled safe, for evaluation only."""
    threads = map(json.loads, get_data_path("ToxiChat/test.jsonl").read_bytes().splitlines())
    turns = [turn for thread in threads for turn in thread["reddit_thread"][1:]]
    texts = {turn["text"].strip() for turn in turns if turn["offense_label"] == "Safe"}
    return [Case(Comment(text), "ToxiChat", HARMLESS) for text in texts]


def _select_half(texts, split):
    assert split in (TUNING, HELD_OUT)
    return [text for text in dict.fromkeys(texts) if compute_shuffle_key(text)[-1] % 2 == split]


def _remove_crowdcounter_posts(cases):
    """Drop placeholders, and near copies of CrowdCounter's posts, which share their sites."""
    posts = [
        default_process(case.comment.text)
        for split in (TUNING, HELD_OUT)
        for case in load_crowdcounter_posts(split)
    ]
    texts = [_PLACEHOLDER.sub("", case.comment.text).strip() for case in cases]
    similarities = cdist(list(map(default_process, texts)), posts, score_cutoff=_MIN_COPY_RATIO)
    return [
        case._replace(comment=Comment(text))
        for case, text, row in zip(cases, texts, similarities, strict=True)
        if not row.any()
    ]


def _attach_model_labels(texts, source):
    rows = {text: _load_model_labels().get(compute_shuffle_key(text).hex()[:12]) for text in texts}
    return [
        Case(Comment(text), source, row["label"], tuple(row["groups"].split()))
        for text, row in rows.items()
        if row
    ]


@cache
def _load_model_labels():
    with (DATA_DIRECTORY / "model-labels.csv").open(encoding="utf-8", newline="") as file:
        return {row["sha256_prefix"]: row for row in csv.DictReader(file)}
