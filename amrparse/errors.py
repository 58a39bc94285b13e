"""The one exception that users need to catch."""


class AmrparseError(Exception):
    """Something that the caller can put right: bad input, a wrong option, a damaged model."""
