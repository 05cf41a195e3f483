"""The non-word detector. Start reading at `check.py`."""
