"""The commands. `main.py` dispatches; `batch.py` leads from paths to findings."""
