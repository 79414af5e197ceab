"""Public labelled datasets, each divided into a TUNING split and a HELD_OUT split.

The files are read from the directory in CONAN_DATA. docs/drafts.md lists their sources.
"""

import csv
import os
import sys
from hashlib import sha256
from pathlib import Path

TUNING, HELD_OUT = 0, 1


def compute_shuffle_key(text):
    return sha256(text.encode()).digest()


def load_hatecheck(split, language="english"):
    """Return the HateCheck cases of `split`, one of two partitions by template id hash.

    A template has one case per target group, so these cases are always in the same split.
    """
    rows = read_csv_rows(
        "HateCheck/test_suite_cases.csv"
        if language == "english"
        else f"MultilingualHateCheck/hatecheck_cases_final_{language}.csv"
    )
    return [row for row in rows if compute_shuffle_key(row["templ_id"])[0] % 2 == split]


def load_stance_labels(split):
    """Return the stance-labelled replies of `split`, one of two partitions by message.

    Rows labelled "neither" are excluded.
    """
    rows = read_csv_rows("human-labels/stance.csv")
    messages = sorted({row["message"] for row in rows}, key=compute_shuffle_key)[split::2]
    return [row for row in rows if row["message"] in messages and row["stance"] != "neither"]


def get_data_path(name):
    path = Path(os.environ.get("CONAN_DATA", ""), name)
    if not path.is_file():
        sys.exit(f"{name} is missing from the directory in CONAN_DATA. See docs/drafts.md.")
    return path


def read_csv_rows(name):
    with get_data_path(name).open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))
