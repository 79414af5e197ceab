"""The runs of a study, their file paths, and staleness detection. Imports no torch."""
