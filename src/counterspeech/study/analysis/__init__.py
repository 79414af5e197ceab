"""Confidence intervals, learning curves, gold pair savings and claim verdicts from scores."""
