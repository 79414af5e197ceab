"""Faster replacements for transformers' attention, dropout and linear layers."""
