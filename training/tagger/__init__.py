"""Fine-tunes a language's masked model into a tagger. Start reading at `__main__.py`."""
