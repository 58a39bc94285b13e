"""Run the torch network on padded batches: on a GPU, during training, and to align."""

from collections.abc import Sequence
from typing import Any, Self

import numpy as np
import torch
from torch import Tensor

from amrparse.graph.network.encoders import Sentences
from amrparse.graph.network.network import GraphNetwork
from amrparse.graph.network.storage import read_weights
from amrparse.graph.runner import Relations, Slots
from amrparse.graph.schema import Schema


class TorchRunner:
    """A :class:`amrparse.graph.runner.Runner` on whatever device its network is."""

    max_tokens = 2048

    def __init__(self, network: GraphNetwork):
        self.network = network

    @classmethod
    def open(cls, schema: Schema, weights: bytes, device: str) -> Self:
        """Build the network of a saved model, leaving torch's random state as it is."""
        with torch.random.fork_rng(devices=[]):
            network = GraphNetwork(schema)
        network.load_state_dict(read_weights(weights, network))
        return cls(network.to(device).eval())

    @torch.no_grad()
    def concepts(self, inputs: Sequence[tuple[np.ndarray, np.ndarray]]) -> tuple[list[Slots], Any]:
        """Find the filled slots of each sentence."""
        (symbols, symbols_mask), (spans, spans_mask) = map(self._pad, zip(*inputs, strict=True))
        reading = self.network.read(Sentences(symbols, spans, symbols_mask, spans_mask))
        outputs = self.network.concepts.predict(reading.slots, spans_mask)
        places, choices, chances = (output.cpu().numpy() for output in outputs)
        sentences, places = np.divmod(places, reading.slots.shape[1])
        ends = np.searchsorted(sentences, np.arange(1, len(inputs)))
        parts = (np.split(array, ends) for array in (places, choices, chances))
        return [Slots(*arrays) for arrays in zip(*parts, strict=True)], reading

    @torch.no_grad()
    def relations(self, state: Any, nodes: Sequence[np.ndarray]) -> list[Relations]:
        """Score the nodes of each sentence."""
        rows, mask = self._pad(nodes)
        outputs = self.network.predict_relations(state, rows[..., :-1], rows[..., -1], mask)
        return [
            Relations(roles[: len(own), : len(own)], roots[: len(own)], senses[: len(own)])
            for own, roles, roots, senses in zip(
                nodes, *(output.cpu().numpy() for output in outputs), strict=True
            )
        ]

    @torch.no_grad()
    def align(self, batch: dict[str, np.ndarray]) -> tuple[np.ndarray, np.ndarray]:
        """Give what :meth:`GraphNetwork.align` does."""
        best, chances = self.network.align({name: self._tensor(batch[name]) for name in batch})
        return best.cpu().numpy(), chances.cpu().numpy()

    def _pad(self, arrays: Sequence[np.ndarray]) -> tuple[Tensor, Tensor]:
        lengths = np.array([len(array) for array in arrays])
        mask = np.arange(lengths.max()) < lengths[:, None]
        padded = np.zeros(mask.shape + arrays[0].shape[1:], np.int64)
        padded[mask] = np.concatenate(arrays)
        return self._tensor(padded), self._tensor(mask)

    def _tensor(self, array: np.ndarray) -> Tensor:
        return torch.from_numpy(array).to(self.network.concepts.category.bias.device)
