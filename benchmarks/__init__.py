"""Benchmarks that time counterspeech and comparable libraries, one at a time. See docs/speed.md."""
