"""Fit and evaluate the reply library's narrative classifier."""
