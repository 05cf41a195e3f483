"""The commands. `main.py` dispatches; `files/batch.py` leads from paths to findings."""
