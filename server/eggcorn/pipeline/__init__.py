"""A document's check: caches, scheduling, suppression, and detections to findings. Start at `document_check.py`."""
