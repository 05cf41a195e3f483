"""Sentences and the model in, detections out. A detector does no I/O beyond loading its data."""
