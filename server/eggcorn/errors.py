"""The failures that a user can fix. Each message names the cause, and is shown without a traceback."""


class EggcornError(Exception):
    """The base of every expected failure."""


class ModelUnavailable(EggcornError):
    """The model cannot be fetched, converted or loaded. Non-word findings still work."""


class LanguageUnavailable(EggcornError):
    """A language is unknown, or its dictionary is not installed."""


class UnreadableDocument(EggcornError):
    """A document is not text, is damaged, or is past a limit."""


class BadSetting(EggcornError):
    """A setting, or a file that a setting names, is wrong."""
