"""Tests of the versioning and migration of stored JSON formats."""

import json

import pytest

from counterspeech.core.errors import UserError
from counterspeech.io.formats import RATING_KEY, STUDY_EXPORT, JsonFormat

# The two migrations do not commute, so the result shows which ones ran and in what order.
THREE_VERSION_FORMAT = JsonFormat(
    (lambda record: {"value": record["value"] + 1}, lambda record: {"value": record["value"] * 10})
)


def write_record(directory, record):
    path = directory / "record.json"
    path.write_text(json.dumps(record))
    return path


@pytest.mark.parametrize(
    ("version_field", "expected_value"),
    [({}, 30), ({"format": 1}, 30), ({"format": 2}, 20), ({"format": 3}, 2)],
)
def test_read_applies_pending_migrations_in_order(tmp_path, version_field, expected_value):
    path = write_record(tmp_path, {**version_field, "value": 2})
    original_content = path.read_bytes()
    assert THREE_VERSION_FORMAT.read(path) == {"value": expected_value}
    assert path.read_bytes() == original_content


def test_write_stores_current_version(tmp_path):
    path = tmp_path / "record.json"
    THREE_VERSION_FORMAT.write(path, {"value": 2})
    assert json.loads(path.read_bytes()) == {"format": 3, "value": 2}


@pytest.mark.parametrize(("json_format", "version"), [(RATING_KEY, 2), (THREE_VERSION_FORMAT, 4)])
def test_read_rejects_newer_version(tmp_path, json_format, version):
    expected_message = rf"record\.json .* newer counterspeech, in format version {version}\."
    with pytest.raises(UserError, match=expected_message):
        json_format.read(write_record(tmp_path, {"format": version}))


@pytest.mark.parametrize("drafts", [{"guidance": 1.5, "top_p": 0.8}, {"top_p": 0.8}])
def test_study_export_removes_guidance_from_version_1(tmp_path, drafts):
    path = write_record(tmp_path, {"format": 1, "language": "it", "drafts": drafts})
    assert STUDY_EXPORT.read(path) == {"language": "it", "drafts": {"top_p": 0.8}}
