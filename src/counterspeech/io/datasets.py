"""The public datasets that the `data` setting accepts by name, pinned by commit and SHA-256."""

import logging
from pathlib import Path
from shutil import copyfileobj
from typing import NamedTuple
from urllib.request import urlopen

from counterspeech.core.digests import compute_file_digest
from counterspeech.core.errors import UserError
from counterspeech.io.atomic import atomic_write

logger = logging.getLogger(__name__)

_CONAN = "marcoguerini/CONAN/627faf12d73ee75291d0c99a1dffd54c811a93cb"
_CROWDCOUNTER = "hate-alert/CrowdCounter/ca8cd1a234b0c9c4eb005e12bd673616d51d1adb"
_SHARED_TASK = "hitz-zentroa/eval-MCG-COLING-2025/b443833d4bdf63441de6f1d9d0b8fef580da9507"
_RESEARCH_ONLY = "is for research only and may not be redistributed, in any translation"


class Dataset(NamedTuple):
    url: str
    sha256: str
    file_name: str
    terms: str


DATASETS = {
    "conan": Dataset(
        f"https://raw.githubusercontent.com/{_CONAN}/CONAN/CONAN.csv",
        "47233ab1370de9cfa87d0d68c893e7a60388cb582a422f721a56fc63a3460157",
        "conan.csv",
        _RESEARCH_ONLY,
    ),
    "multitarget": Dataset(
        f"https://raw.githubusercontent.com/{_CONAN}/Multitarget-CONAN/Multitarget-CONAN.csv",
        "1ab624c9e74ac4ef4f4913991802f7305b4a0bad21b8693e4d61ce22c874da26",
        "multitarget.csv",
        _RESEARCH_ONLY,
    ),
    "mtconan_kn": Dataset(  # the training split of the COLING 2025 shared task
        f"https://raw.githubusercontent.com/{_SHARED_TASK}/data/ML_MTCONAN_KN_Train_Set.csv",
        "05550140344ccef87e81eada01e55551d12a1bf0e0a60bf4ae4c9e66fdacf7b3",
        "mtconan_kn.csv",
        _RESEARCH_ONLY,
    ),
    "crowdcounter": Dataset(  # the training split
        f"https://raw.githubusercontent.com/{_CROWDCOUNTER}/Datasets/CrowdCounter/Train.json",
        "fd66d9917dd4e30d158b0e8fcd1a4f893fb5f016a40a73acc8e3b4f30d7ad651",
        "crowdcounter.jsonl",
        "is crowd workers' replies, by Saha and others (2024), under the MIT licence",
    ),
}


def download_dataset(dataset: Dataset, path: Path) -> None:
    hint = "Try again, or get the file yourself and give its path in `data` (or --pairs)."
    with atomic_write(path) as temporary_path:
        try:
            with urlopen(dataset.url, timeout=15) as response, temporary_path.open("wb") as file:
                copyfileobj(response, file)
        except OSError as error:
            raise UserError(f"Could not download {dataset.url} ({error}). {hint}") from None
        if compute_file_digest(temporary_path) != dataset.sha256:
            raise UserError(f"{dataset.url} does not have the expected SHA-256 hash. {hint}")
    logger.warning(f"{path} {dataset.terms}.")
