import hashlib

import pytest

from counterspeech.core.errors import UserError
from counterspeech.io.datasets import DATASETS, Dataset, download_dataset


def test_pinned_checksums_match_real_files(real_data):
    for name, file_name in (("conan", "CONAN.csv"), ("multitarget", "Multitarget-CONAN.csv")):
        assert (
            hashlib.sha256((real_data / file_name).read_bytes()).hexdigest()
            == DATASETS[name].sha256
        )


def test_download_dataset_saves_file_only_if_checksum_matches(tmp_path):
    (tmp_path / "source").write_bytes(b"abc")
    url, checksum = (tmp_path / "source").as_uri(), hashlib.sha256(b"abc").hexdigest()
    for dataset, expected_error in (
        (Dataset(url, "0", "", ""), "hash"),
        (Dataset(url + "x", checksum, "", ""), "Could not"),
    ):
        with pytest.raises(UserError, match=f"{expected_error}.*`data`"):
            download_dataset(dataset, tmp_path / "copy")
        assert not (tmp_path / "copy").exists()
    download_dataset(Dataset(url, checksum, "", ""), tmp_path / "copy")
    assert (tmp_path / "copy").read_bytes() == b"abc"
