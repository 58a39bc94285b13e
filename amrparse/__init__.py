"""Turn sentences into Abstract Meaning Representation graphs."""

import os

from amrparse import datasets
from amrparse.amr.corpus import Corpus, iter_corpus, read_corpus, write_corpus
from amrparse.amr.example import Example
from amrparse.amr.parse import Parse
from amrparse.errors import AmrparseError
from amrparse.evaluation import evaluate
from amrparse.parser import Parser
from amrparse.training.api import train

# Otherwise ONNX Runtime, once it is imported, stores a device id and reports to Microsoft.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")

__all__ = [
    "AmrparseError",
    "Corpus",
    "Example",
    "Parse",
    "Parser",
    "datasets",
    "evaluate",
    "iter_corpus",
    "read_corpus",
    "train",
    "write_corpus",
]
