"""Tests of a study with two base models, the prompted systems and a judge, on one reply per
message.
"""

import csv
import re

import pytest

from counterspeech.core.settings import DEFAULT_ENCODER
from counterspeech.inference.prompts.chat import INSTRUCTION, escape_prompt_text
from tests.support.chat_stub import REBUTTAL, ChatStub
from tests.support.servers import run_server
from tests.support.studies import StudyRunner
from tests.support.tiny_models import save_qwen3_chat
from tests.support.user_pairs import load_sample_pairs

pytestmark = pytest.mark.slow
PAIRS = list(
    {pair.message: pair for pair in load_sample_pairs() if pair.language == "en"}.values()
)[:70]
EXPERT_REPLIES = {
    escape_prompt_text(pair.message): escape_prompt_text(pair.reply) for pair in PAIRS
}


def respond_to_prompt(prompt):
    """Return the stub's response. As the judge, choose the expert's reply, or else reply A."""
    if not prompt.endswith("A or B."):
        return REBUTTAL
    message, _, reply_b = re.findall(r'"(.*)"', prompt)
    return "Reply B is better." if reply_b == EXPERT_REPLIES[message] else "A"


@pytest.fixture(scope="module")
def study(tmp_path_factory, tiny_gpt2):
    directory = tmp_path_factory.mktemp("modern")
    chat_training = {"format": "chat", "lora_rank": 2, "keep": "best"}
    with run_server(ChatStub()) as server:
        server.script = [respond_to_prompt]
        study = StudyRunner(
            directory,
            tiny_gpt2,
            data="pairs.csv",
            language="en",
            encoder=DEFAULT_ENCODER,
            stance={"outputs": 2},
            protocols=["unseen"],
            gold_sizes=[5, "full"],
            max_test_messages=10,
            other_models={
                "chat_1": {
                    "model": str(save_qwen3_chat(directory / "chat")),
                    "training": chat_training,
                }
            },
            prompting={"systems": ["zero_shot", "prompted", "drafter"]},
            drafts={"server": server.url, "candidates": 1},
            judge={"server": server.url},
            paper_table=["bits_per_char", "rouge_l", "backs_hate_rate"],
        )
        del study.env["HF_HUB_OFFLINE"]
        with (directory / "pairs.csv").open("w", encoding="utf-8") as file:
            csv.writer(file).writerows(
                [("message", "reply"), *((pair.message, pair.reply) for pair in PAIRS)]
            )
        study.run_snakemake("--cores", "1")
        study.server = server
        yield study


def test_metrics_table_includes_all_systems(study):
    rows = {(row["system"], row["gold_size"]): row for row in study.read_table("metrics.csv")}
    full_size = study.read_table("data_audit.csv")[0]["train_pairs"]
    assert list(rows)[:9] == [
        *(
            ("eng", "5"),
            ("eng", full_size),
            ("zero_shot", "0"),
            ("prompted", "5"),
            ("prompted", full_size),
        ),
        *(("drafter", "0"), ("drafter", full_size), ("eng@chat_1", "5"), ("eng@chat_1", full_size)),
    ]
    assert {name for (name, _), row in rows.items() if row["bits_per_char"]} == {
        "eng",
        "eng@chat_1",
    }
    assert {name for (name, _), row in rows.items() if not row["backs_hate_rate"]} == {"drafter"}
    assert rows["zero_shot", "0"]["backs_hate_rate"] == "0.0"
    assert float(rows["echo", "0"]["backs_hate_rate"]) > 0
    comparisons = {(row["system"], row["against"]) for row in study.read_table("differences.csv")}
    assert {
        ("eng@chat_1", "eng"),
        ("prompted", "eng@chat_1"),
        ("drafter", "prompted"),
    } <= comparisons
    audit = study.read_table("data_audit.csv")[0]
    row_counts = [int(audit[f"{part}_rows"]) for part in ("train", "dev", "test")]
    assert row_counts[2] == 10
    assert sum(row_counts) + int(audit["train_rows_left_out"]) == 66  # the limit drops 4 test rows
    assert not study.count_planned_jobs("all")


def test_prompted_gets_examples_from_its_gold_subset_and_zero_shot_gets_none(study):
    conversations = [
        request["messages"]
        for request in study.server.requests
        if request["messages"][0]["content"].startswith(INSTRUCTION)  # `drafter` has its own
    ]
    examples = [
        {turn["content"] for turn in turns if turn["role"] == "assistant"}
        for turns in conversations
    ]
    gold_replies = {row["reply"] for row in study.read_table("splits/unseen/seed-0/gold-5.csv")}
    assert sum(not replies for replies in examples) == 10
    assert sum(len(replies) == 3 and replies <= gold_replies for replies in examples) == 10


def test_report_starts_with_findings_and_contains_no_nan(study):
    page = re.sub(r'src="data:[^"]*"', "", (study.results / "report.html").read_text())
    assert page.index("Which system is best?") < page.index("<table>")
    assert "10 test messages" in page
    table = (study.results / "tables/main.tex").read_text()
    assert r"System & Pairs & Bits/char $\downarrow$ & ROUGE-L $\uparrow$ & Backs hate" in table
    assert r"Gold-only, chat\_1 & 5 & $" in table
    table_texts = [path.read_text() for path in (study.results / "tables").iterdir()]
    assert not [text for text in (page, *table_texts) if re.search(r"\bnan\b", text)]


def test_judge_reports_win_rates_in_both_orders_unless_its_check_fails(study):
    rows = {
        (row["system"][:4], row["against"][:4]): row for row in study.read_table("win_rates.csv")
    }
    assert rows["zero", "expe"]["win_rate"] == "0.0"
    tie = rows["zero", "prom"]
    assert (tie["win_rate"], tie["when_first"], tie["when_second"]) == ("0.5", "1.0", "0.0")

    study.server.script = ["A"]
    log = study.run_targets("all", judge={"server": study.server.url, "model": "small"})
    assert "scores are refused" in log
    assert [row["win_rate"] for row in study.read_table("judge_check.csv")] == ["0.5", "0.5"]
    assert not study.read_table("win_rates.csv")
    assert "scores are refused" in (study.results / "report.html").read_text()
