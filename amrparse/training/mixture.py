"""A corpus made of parts that are drawn from at different rates."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from amrparse.amr.example import Example
from amrparse.training.config import TrainingConfig

# Batches are cut from this many at a time, sorted by length, so that little of each is padding.
_SORTED_BATCHES = 64


@dataclass(frozen=True)
class Part:
    """Examples from one source.

    Attributes:
        examples: The examples.
        weight: How often each is seen in the first epoch; 0.5 draws half of them.
        final_weight: The same for the last epoch, if it differs. Epochs between interpolate.
        style: A number from 0 to 7 that a graph model is shown with each example, so that it can
            keep the habits of one source apart from the rest. Parsing uses style 0.
    """

    examples: Sequence[Example]
    weight: float = 1.0
    final_weight: float | None = None
    style: int = 0


class Mixture:
    """The examples of several parts, in order, with each one's weights and style as arrays."""

    def __init__(self, parts: Iterable[Part]):
        self.parts = list(parts)
        self.examples = [example for part in self.parts for example in part.examples]
        counts = [len(part.examples) for part in self.parts]
        weights = [
            (part.weight, part.weight if part.final_weight is None else part.final_weight)
            for part in self.parts
        ]
        self.weights = np.repeat(np.reshape(weights, (-1, 2)), counts, axis=0)
        self.styles = np.repeat([part.style for part in self.parts], counts)

    @property
    def languages(self) -> tuple[str, ...]:
        """The codes of the examples' languages, sorted."""
        return tuple(sorted({example.language for example in self.examples}))


def draw_batches(
    sizes: np.ndarray, weights: np.ndarray, config: TrainingConfig, random: np.random.Generator
) -> list[np.ndarray]:
    """Draw one epoch: shuffled batches of the indices of examples of about one size."""
    counts = np.floor(weights + random.random(len(weights))).astype(int)
    drawn = random.permutation(np.repeat(np.arange(len(weights)), counts))
    batches, batch_size, long = [], config.batch_size, config.long_sentence or np.inf
    for start in range(0, len(drawn), batch_size * _SORTED_BATCHES):
        pool = drawn[start : start + batch_size * _SORTED_BATCHES]
        pool = pool[np.argsort(sizes[pool] * random.uniform(0.9, 1.1, len(pool)))]
        for batch in np.array_split(pool, -(-len(pool) // batch_size)):
            room = max(1, int(batch_size * min(1, long / sizes[batch].max())))
            batches += np.array_split(batch, -(-len(batch) // room))
    return [batches[index] for index in random.permutation(len(batches))]
