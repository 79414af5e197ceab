"""Tests of `counterspeech score`."""

import json

import pytest

from counterspeech.classifiers import token_encoder
from counterspeech.core.errors import UserError
from counterspeech.inference.models.hub import locate_model
from counterspeech.io.spreadsheets import write_csv
from counterspeech.study.analysis.file_scores import summarize_files
from counterspeech.study.metrics.user_file import score_file
from tests.support.peers import compute_library_scores
from tests.support.studies import run_cli

SENTENCE, SIMILAR_SENTENCE, UNRELATED_SENTENCE = "a b c d e", "a b c d f", "g h i j k"


def test_score_command_prints_metrics_and_signatures(tmp_path):
    (tmp_path / "out.csv").write_text(
        f"Run 7\n\nMessage;Reply;Output\nm;{SENTENCE};{SIMILAR_SENTENCE}\n"
        f"M!;{SIMILAR_SENTENCE};{SENTENCE}\nn;{UNRELATED_SENTENCE};\n"
    )
    (tmp_path / "train.csv").write_text(f"reply\n{SENTENCE}\n")
    result = json.loads(
        run_cli("score", "out.csv", "--train", "train.csv", "--encoder", "none", cwd=tmp_path)
    )
    expected = compute_library_scores(
        [SIMILAR_SENTENCE, SENTENCE, ""],
        [[SENTENCE, SIMILAR_SENTENCE], [SENTENCE, SIMILAR_SENTENCE], [UNRELATED_SENTENCE]],
    )
    assert {name: result[name] for name in expected} == pytest.approx(expected)
    assert (result["copy_rate"], result["novelty"]) == pytest.approx((1 / 3, 1 / 6))
    assert result["specificity"] is None
    assert result["signatures"]["bleu"].startswith("nrefs:var|case:mixed|eff:no|tok:13a|smooth:exp")
    assert "`output`" in run_cli("score", "train.csv", cwd=tmp_path, fails=True)


def test_score_command_compares_files_and_matches_the_bert_score_library(tmp_path):
    import bert_score

    replies = ["They work and pay taxes.", "Most refugees flee war.", "Le donne sanno guidare."]
    outputs = {
        "a.csv": ["Migrants pay their taxes, too.", "No.", "Guidano bene, le donne."],
        "b.csv": ["Cats sleep all day long here.", "Yes it is.", "Oggi piove molto a Roma, sai."],
    }
    for name, file_outputs in outputs.items():
        write_csv(
            tmp_path / name,
            ("message", "reply", "output"),
            zip("xxy", replies, file_outputs, strict=True),
        )
    result = json.loads(
        run_cli("score", *outputs, "--encoder", "none", "--bertscore", cwd=tmp_path)
    )
    references = [replies[:2], replies[:2], replies[2:]]
    model_directory = str(locate_model(token_encoder.BERTSCORE_MODEL, "model"))
    expected = bert_score.score(outputs["a.csv"], references, model_directory, num_layers=9)[
        2
    ].mean()
    assert result["files"]["a.csv"]["bertscore"] == pytest.approx(expected.item(), abs=1e-4)
    length_difference = next(row for row in result["differences"] if row["metric"] == "length")
    assert (length_difference["file"], length_difference["difference"]) == (
        "b.csv",
        pytest.approx(5 / 3),
    )

    write_csv(tmp_path / "b.csv", ("message", "reply", "output"), [("z", "a", "b")])
    error = run_cli("score", *outputs, "--encoder", "none", cwd=tmp_path, fails=True)
    assert "differ in 3 messages" in error


ROWS = [
    ("x", SENTENCE, "a b", 9),
    ("x", SIMILAR_SENTENCE, "a b", 9),
    ("y", UNRELATED_SENTENCE, "g", 9),
]


def compare_with(directory, other_rows):
    for name, rows in (("a.csv", ROWS), ("b.csv", other_rows)):
        write_csv(directory / name, ("message", "reply", "output", "bits"), rows)
    return summarize_files({name: score_file(directory / name) for name in ("a.csv", "b.csv")})


@pytest.mark.parametrize(
    "other_rows",
    [[*ROWS[:2], ("y", "g", "g", 9)], ROWS[1:], [*ROWS, ROWS[0]]],
    ids=["other reply", "fewer", "more"],
)
def test_summarize_files_refuses_different_references(tmp_path, other_rows):
    with pytest.raises(UserError, match="replies or row counts for 1 messages"):
        compare_with(tmp_path, other_rows)


def test_summarize_files_accepts_reordered_rows_and_compares_bits_only_on_the_same_rows(tmp_path):
    differences = compare_with(tmp_path, ROWS[::-1])["differences"]
    assert {row["metric"]: row["difference"] for row in differences}["bits_per_char"] == 0
    differences = compare_with(tmp_path, [*ROWS[:2], (*ROWS[2][:3], "")])["differences"]
    assert "bits_per_char" not in {row["metric"] for row in differences}
