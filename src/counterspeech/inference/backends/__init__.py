"""Implementations of `Backend`, which `inference.registry` loads by name."""
