"""Evaluate both triage stages on held-out cases, through the classifier that the product uses."""

import numpy as np
from sklearn.metrics import roc_auc_score

from benchmarks.hidden_states import CachedHiddenStateReader
from benchmarks.triage.datasets import HARMLESS, HATE, THREAT
from benchmarks.triage.samples import load_test_sets
from counterspeech.classifiers.encoder import load_encoder
from counterspeech.classifiers.triage.classifier import Triage
from counterspeech.languages.registry import load_languages


def main():
    test_sets = load_test_sets()
    for stage, read_states in (("quick", None), ("full", CachedHiddenStateReader())):
        print(f"\n{stage}")
        triage = Triage(load_encoder(), read_states)
        for name, cases in test_sets.items():
            analyses = triage.iter_analyses([case.comment for case in cases])
            print(f"  {name}")
            print_metrics(list(zip(cases, analyses, strict=True)))


def print_metrics(rows):
    is_hateful = [case.label != HARMLESS for case, _ in rows]
    if len(set(is_hateful)) == 2:
        auc = roc_auc_score(is_hateful, [analysis.hate for _, analysis in rows])
        print(f"    hate: AUC {auc:.3f}")
    for label in (THREAT, HATE, HARMLESS):
        if flag_lists := [analysis.flags for case, analysis in rows if case.label == label]:
            threat_count, harmless_count = (
                sum(flag in flags for flags in flag_lists) for flag in ("threat", "seems_harmless")
            )
            print(
                f"    {len(flag_lists)} {label}: {threat_count} threat, {harmless_count} harmless"
            )
    terms = load_languages()["en"].groups
    is_first_group_right = [
        any(analysis.groups[:1] == [terms[key].label] for key in case.groups)
        for case, analysis in rows
        if case.groups and case.label != HARMLESS
    ]
    if is_first_group_right:
        print(f"    group: {np.mean(is_first_group_right):.0%} of {len(is_first_group_right)}")


if __name__ == "__main__":
    main()
