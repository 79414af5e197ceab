"""The `Prompt` record and the two formats that encode it as tokens."""
