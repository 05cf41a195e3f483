"""The markup languages, and plain text: one module for each."""
