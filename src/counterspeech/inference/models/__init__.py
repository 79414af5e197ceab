"""Downloading, identifying and loading model directories."""
