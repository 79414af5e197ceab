"""The `counterspeech` command: one module for each group of subcommands."""
