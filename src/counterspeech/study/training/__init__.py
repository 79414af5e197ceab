"""The fine-tuning loop and its checkpoints."""
