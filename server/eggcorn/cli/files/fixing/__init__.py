"""The parts of `eggcorn fix`: edits to a file's bytes, a patch of them, a safe write, and the questions."""
