"""Files that hold their text in a structure: notebooks and Word files."""
