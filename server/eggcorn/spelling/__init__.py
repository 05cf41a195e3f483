"""Decides which words are wrong and what was meant. It does no I/O beyond loading its data."""
