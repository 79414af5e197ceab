"""Anonymized rating sheets, rating statistics, and pairwise evaluation by an LLM judge."""
