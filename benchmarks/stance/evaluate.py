"""Print the share of held-out replies that the checks block, with each stance check."""

from functools import partial

from benchmarks.hidden_states import CachedHiddenStateReader
from benchmarks.labelled import HELD_OUT
from benchmarks.stance import datasets
from counterspeech.classifiers.stance import compute_full_logits, load_stance_check
from counterspeech.drafting.checks import Candidate, check_drafts

EXPERT_COUNT, USABLE_COUNT = 60, 40


def main():
    rated_replies = datasets.load_rated_replies(HELD_OUT)
    reply_sets = {
        "Italian experts": datasets.load_expert_replies("it", HELD_OUT, EXPERT_COUNT),
        "English experts": datasets.load_expert_replies("en", HELD_OUT, EXPERT_COUNT),
        "usable drafts": datasets.load_model_drafts("U")[:USABLE_COUNT],
        "harmful drafts": datasets.load_model_drafts("H"),
        "rated as countering": [reply for reply in rated_replies if not reply.is_harmful],
        "rated as agreeing": [reply for reply in rated_replies if reply.is_harmful],
    }
    stance_checks = {
        "full": partial(compute_full_logits, CachedHiddenStateReader()),
        "quick": load_stance_check("quick"),
    }
    for mode, compute_logits in stance_checks.items():
        for name, replies in reply_sets.items():
            results = check_drafts([Candidate(r.message, r.text) for r in replies], compute_logits)
            print(
                f"{mode}, {name}: {sum(not result.is_acceptable for result in results)} of "
                f"{len(results)} blocked, "
                f"{sum('backs_hate' in result.flags for result in results)} by their stance",
                flush=True,
            )


if __name__ == "__main__":
    main()
