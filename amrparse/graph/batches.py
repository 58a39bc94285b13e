"""Many examples as a few flat arrays, from which a padded batch is cut without a Python loop."""

from collections.abc import Iterable
from typing import Self

import numpy as np

from amrparse.graph.targets import IGNORED

_FIELDS = ("symbols", "spans", "units", "cells", "nodes", "edges")
_CHUNK = 4096


class ExampleArrays:
    """The arrays of :func:`amrparse.graph.targets.encode`, each joined over all examples.

    Attributes:
        arrays: Each field, and ``counts``: how many rows each example has of each.
    """

    def __init__(self, arrays: dict[str, np.ndarray]):
        self.arrays = arrays
        counts = arrays["counts"].astype(np.int64)
        self.counts = dict(zip(_FIELDS, counts.T, strict=True))
        self._starts = dict(zip(_FIELDS, (counts.cumsum(0) - counts).T, strict=True))

    @classmethod
    def join(cls, examples: Iterable[dict[str, np.ndarray]]) -> Self:
        """Collect examples, in chunks, since a small array costs more than its content."""
        columns: dict[str, list[np.ndarray]] = {name: [] for name in _FIELDS}
        counts = []
        for number, example in enumerate(examples, 1):
            counts.append([len(example[name]) for name in _FIELDS])
            for name, column in columns.items():
                column.append(example[name])
                if number % _CHUNK == 0:
                    column[-_CHUNK:] = [np.concatenate(column[-_CHUNK:])]
        arrays = {name: np.concatenate(column) for name, column in columns.items()}
        return cls(arrays | {"counts": np.array(counts, np.int32)})

    def batch(self, indices: np.ndarray) -> dict[str, np.ndarray]:
        """Pad some examples with zeros.

        Returns:
            Each field with a batch axis, and its ``<field>_mask``; ``cells`` as
            ``[batch, units, tokens]``; and for the edges ``roles``, ``[batch, nodes, nodes]``.
        """
        batch = {}
        for name in ("symbols", "spans", "units", "nodes", "edges"):
            counts = self.counts[name][indices, None]
            batch[f"{name}_mask"] = mask = np.arange(counts.max()) < counts
            batch[name] = self._gather(name, indices, mask).astype(np.int64)
        cell_mask = batch["units_mask"][:, :, None] & batch["spans_mask"][:, None]
        batch["cells"] = self._gather("cells", indices, cell_mask)

        is_node, is_edge = batch["nodes_mask"], batch.pop("edges_mask")
        batch["roles"] = roles = np.where(is_node[:, :, None] & is_node[:, None], 0, IGNORED)
        heads, dependents, labels = batch.pop("edges")[is_edge].T
        roles[is_edge.nonzero()[0], heads, dependents] = labels
        diagonal = np.arange(is_node.shape[1])
        roles[:, diagonal, diagonal] = IGNORED
        return batch

    def _gather(self, name: str, indices: np.ndarray, mask: np.ndarray) -> np.ndarray:
        values, counts = self.arrays[name], self.counts[name][indices]
        shifts = self._starts[name][indices] - (counts.cumsum() - counts)
        padded = np.zeros(mask.shape + values.shape[1:], values.dtype)
        padded[mask] = values[np.repeat(shifts, counts) + np.arange(counts.sum())]
        return padded
