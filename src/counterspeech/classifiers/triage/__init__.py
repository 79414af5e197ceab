"""Comment triage: the language, the probabilities of hate and of a threat, and target groups."""
