"""The drafting pipeline: retrieve examples and facts, generate, check and rank."""
