"""Turn sentences into Abstract Meaning Representation graphs."""

from amrparse.errors import AmrparseError

__all__ = ["AmrparseError"]
