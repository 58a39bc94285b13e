"""The sequence-to-sequence parser of Vanroy & Van de Cruys (2024).

The names here need no torch; the network is in ``amrparse.seq2seq.model``.
"""

from amrparse.seq2seq.linearization import linearize
from amrparse.seq2seq.repairing import Repaired, delinearize, repair

__all__ = ["Repaired", "delinearize", "linearize", "repair"]
