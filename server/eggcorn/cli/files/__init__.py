"""From paths to findings, and from fixes back to files. Start reading at `batch.py`."""
