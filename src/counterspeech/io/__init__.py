"""Readers for input tables and documents, and writers for the persisted file formats."""
