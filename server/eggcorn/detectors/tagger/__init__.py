"""Real-word errors and slips, found by the fine-tuned model. Start reading at `detector.py`."""
