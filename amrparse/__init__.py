"""Turn sentences into Abstract Meaning Representation graphs."""

from amrparse.amr.corpus import Corpus, iter_corpus, read_corpus, write_corpus
from amrparse.amr.example import Example
from amrparse.errors import AmrparseError
from amrparse.evaluation import evaluate

__all__ = [
    "AmrparseError",
    "Corpus",
    "Example",
    "evaluate",
    "iter_corpus",
    "read_corpus",
    "write_corpus",
]
