"""Comments and docstrings in programming languages."""
