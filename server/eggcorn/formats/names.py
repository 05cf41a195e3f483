"""Names of files, and lists of names."""


def name_set(names: str) -> frozenset[str]:
    """Long lists of names are easier to read and edit as one string."""
    return frozenset(names.split())


def base_name(path: str) -> str:
    """The last part of a path from any system, in lower case."""
    return path.replace("\\", "/").rpartition("/")[2].lower()


def suffix(path: str) -> str:
    _, dot, extension = base_name(path).rpartition(".")
    return dot + extension if dot else ""
