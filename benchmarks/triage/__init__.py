"""Fit (`python -m benchmarks.triage.fit`) and evaluate (`.evaluate`) the triage classifiers."""
