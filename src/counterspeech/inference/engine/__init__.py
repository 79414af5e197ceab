"""Batching, loss and decoding algorithms that the local back ends and training share."""
