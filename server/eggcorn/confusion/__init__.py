"""Confusion sets, and the CSV files that hold them."""
