"""Which words bring which nodes with them, whatever their spelling: IBM Model 1."""

from array import array
from collections.abc import Hashable, Iterable, Iterator
from typing import Generic, TypeVar

import numpy as np

Label = TypeVar("Label", bound=Hashable)

_ROUNDS = 6
# Keeps a rare word from explaining everything in its sentences (Moore 2004).
_SMOOTHING = 2.0
_LEAST_COUNT = 0.1


class Associations(Generic[Label]):
    """Collects sentences with the labels of their graphs, then estimates who gave rise to whom."""

    def __init__(self) -> None:
        self._words: dict[str, int] = {"": 0}  # The empty word takes what no other explains.
        self._labels: dict[Label, int] = {}
        self._pairs, self._sizes = array("q"), array("i")

    def add(self, words: Iterable[str], labels: Iterable[Label]) -> None:
        """Count one sentence."""
        ids = [0, *(self._words.setdefault(word, len(self._words)) for word in words)]
        for label in labels:
            high = self._labels.setdefault(label, len(self._labels)) << 32
            self._pairs.extend([high | word for word in ids])
            self._sizes.append(len(ids))

    def counts(self) -> Iterator[tuple[str, Label, float]]:
        """Yield how often each word is expected to have given rise to each label."""
        if not self._pairs:
            return
        pairs, cells = np.unique(np.asarray(self._pairs), return_inverse=True)
        pair_words, pair_labels = pairs & 0xFFFFFFFF, pairs >> 32
        sizes = np.asarray(self._sizes)
        starts = np.cumsum(sizes) - sizes
        chances = np.ones(len(pairs))
        for _ in range(_ROUNDS):
            shares = chances[cells]
            shares /= np.repeat(np.add.reduceat(shares, starts), sizes)
            counts = np.bincount(cells, shares)
            chances = counts / (np.bincount(pair_words, counts)[pair_words] + _SMOOTHING)
        words, labels = list(self._words), list(self._labels)
        for pair in np.flatnonzero((counts >= _LEAST_COUNT) & (pair_words > 0)):
            yield words[pair_words[pair]], labels[pair_labels[pair]], float(counts[pair])
