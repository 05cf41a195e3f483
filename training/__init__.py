"""Builds the shipped data and models. Run each script from the repository's root with `python -m`."""
