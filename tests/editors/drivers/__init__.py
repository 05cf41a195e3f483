"""Real editors, driven as a user drives them.

Each driver is a context manager that starts its editor in a folder, and has the same methods:
`open(name)`, `text()`, `squiggles()` (the marked words, in order), `act(word, title)` (runs the code action whose title
starts so), `append(text)` and `save()`.
"""
