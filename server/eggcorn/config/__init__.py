"""The one configuration that the server and the command line share. Start reading at `resolver.py`."""

from eggcorn.config.configuration import Configuration
from eggcorn.config.keys import KEYS
from eggcorn.config.resolver import Resolver

__all__ = ["KEYS", "Configuration", "Resolver"]
