"""Language-specific data: one YAML file for each language, and its loader."""
