"""The generators of a study's systems, and the job that caches their outputs."""
