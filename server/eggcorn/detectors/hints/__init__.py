"""Slips of rarer words, which the tagger misses. Start reading at `detector.py`."""
