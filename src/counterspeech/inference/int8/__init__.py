"""Inference with 8-bit weights on a CPU: kernels, layers, converted weights and KV caches."""
