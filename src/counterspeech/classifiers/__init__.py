"""Text embeddings and classifiers: entailment, stance, triage and target groups."""
