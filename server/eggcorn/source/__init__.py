"""Text as it comes in: its stream, its encoding, its line ends and the normal form of its words."""
