"""What the decoder needs from a network, whether ONNX Runtime or torch runs it."""

from collections.abc import Sequence
from typing import Any, NamedTuple, Protocol

import numpy as np

CATEGORY_CHOICES, LEMMA_CHOICES = 3, 4


class Slots(NamedTuple):
    """The filled slots of one sentence.

    Attributes:
        places: The index of each among all slots.
        choices: Its likeliest categories, then lemma outcomes, then one entity.
        chances: Their probabilities.
    """

    places: np.ndarray
    choices: np.ndarray
    chances: np.ndarray


class Relations(NamedTuple):
    """The scores of one sentence's nodes.

    Attributes:
        roles: Probabilities, ``[heads, dependents, roles]``.
        roots: Logits, ``[nodes]``.
        senses: Logits of the ranks of senses, ``[nodes, ranks]``.
    """

    roles: np.ndarray
    roots: np.ndarray
    senses: np.ndarray


class Runner(Protocol):
    """Runs the two halves of the network.

    Attributes:
        max_tokens: How many tokens, padding included, it takes at once; always one sentence.
    """

    max_tokens: int

    def concepts(self, inputs: Sequence[tuple[np.ndarray, np.ndarray]]) -> tuple[list[Slots], Any]:
        """Take each sentence's symbols and spans; give its slots, and a state for the next step."""
        ...

    def relations(self, state: Any, nodes: Sequence[np.ndarray]) -> list[Relations]:
        """Take a row for each node of each sentence: its features, then its slot."""
        ...
