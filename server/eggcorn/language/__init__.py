"""One language's resources: lexicon, dictionary, orthography and error model. Start reading at `language.py`."""
