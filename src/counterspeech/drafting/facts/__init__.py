"""Fact sheets: passage extraction and semantic search."""
