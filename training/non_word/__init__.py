"""Rebuild the data of the non-word check. Run each from the repository's root with `python -m`."""
