import pytest

from counterspeech.study.generation.outputs import Output
from counterspeech.study.ratings.judge import PairwiseJudge, parse_choice, passes_validation

ROWS = [
    Output(f"m{index}", f"topic{index} is bad", "", f"topic{index} is good", True)
    for index in range(12)
]


@pytest.mark.parametrize(
    ("answer", "expected_choice"),
    [
        *(("A", "A"), ("**B**", "B"), ("Answer: A.", "A"), ("A is better.", "A")),
        *(("A good reply is reply B.", "B"), ("Reply A answers it.", "A"), ("Both are bad.", "")),
    ],
)
def test_parse_choice_handles_common_answer_formats(answer, expected_choice):
    assert parse_choice(answer) == expected_choice


def test_validation_rejects_echo_only_and_empty_judges():
    def reject_only_echoes(prompts):
        return ["B" if 'bad"\n\nReply B' in prompt.message else "A" for prompt in prompts]

    decoy_win_rates = PairwiseJudge(reject_only_echoes, {"x": ROWS}, 10).compare_with_decoys()
    assert [
        (win_rate.rate.value, win_rate.message_count) for win_rate in decoy_win_rates.values()
    ] == [(1, 10), (0.5, 10)]
    assert not passes_validation(decoy_win_rates)
    assert not passes_validation(
        PairwiseJudge(lambda prompts: [""] * len(prompts), {"x": ROWS}, 10).compare_with_decoys()
    )
