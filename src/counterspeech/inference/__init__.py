"""The back-end interface, its registry, and the code that loads and runs models."""
