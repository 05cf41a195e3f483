"""The real-word check. Start reading at `check.py`."""
