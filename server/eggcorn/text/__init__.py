"""Passages to sentences and words, and the letter case of words."""
