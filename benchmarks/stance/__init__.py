"""Fit and evaluate the stance check."""
