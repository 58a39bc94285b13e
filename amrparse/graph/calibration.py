"""Turn the network's probabilities into the chance of being right (Platt scaling)."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from amrparse.amr.parse import Parse, Triple

_MARGIN = 1e-6
# Pulls towards leaving the probabilities as they are, which decides when there is little data.
_PRIOR_STRENGTH = 0.2

# The factor on the log odds, an intercept, and the factor on the log of the sentence's length.
Scaling = tuple[float, float, float]
# A probability, the number of tokens in its sentence, and whether it came true.
Outcome = tuple[float, int, bool]

_UNCHANGED = (1.0, 0.0, 0.0)


class Calibration(NamedTuple):
    """A scaling for nodes and one for edges."""

    nodes: Scaling = _UNCHANGED
    edges: Scaling = _UNCHANGED

    def node(self, chance: float, length: int) -> float:
        """Give the confidence of a node in a sentence of ``length`` tokens."""
        return _scaled(chance, length, *self.nodes)

    def edge(self, chance: float, length: int) -> float:
        """Give the confidence of an edge in a sentence of ``length`` tokens."""
        return _scaled(chance, length, *self.edges)


def outcomes(
    parses: Sequence[Parse], matched: Sequence[Sequence[Triple]]
) -> tuple[list[Outcome], list[Outcome]]:
    """Pair the confidence of each node, then of each edge, with whether Smatch matched it."""
    nodes, edges = [], []
    for parse, triples in zip(parses, matched, strict=True):
        right = {triple[0] if triple[1] == ":instance" else triple for triple in triples}
        size = len(parse.tokens)
        nodes += [(p, size, node in right) for node, p in parse.node_confidence.items()]
        edges += [
            (p, size, e in right) for e, p in parse.edge_confidence.items() if e[1] != ":wiki"
        ]
    return nodes, edges


def fit_scaling(outcomes: Sequence[Outcome]) -> Scaling:
    """Find the scaling that best predicts the outcomes. Long sentences count no more than short."""
    from scipy.optimize import minimize

    chances, lengths, is_right = np.reshape(outcomes, (-1, 3)).T
    odds = np.log((chances + _MARGIN) / (1 - chances + _MARGIN))
    features = np.stack([odds, np.ones_like(odds), np.log1p(lengths)], 1)

    def cost(scaling: np.ndarray) -> float:
        logits = features @ scaling
        losses = (np.logaddexp(0, logits) - is_right * logits) / (1 + lengths)
        return float(losses.sum() + _PRIOR_STRENGTH * np.square(scaling - _UNCHANGED).sum())

    slope, intercept, growth = minimize(cost, np.array(_UNCHANGED)).x.round(4).tolist()
    return slope, intercept, growth


def _scaled(chance: float, length: int, slope: float, intercept: float, growth: float) -> float:
    odds = (max(1 - chance, 0.0) + _MARGIN) / (chance + _MARGIN)
    return 1 / (1 + odds**slope * math.exp(-intercept) * (1 + length) ** -growth)
