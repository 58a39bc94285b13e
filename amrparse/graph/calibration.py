"""Turn the network's probabilities into the chance of being right (Platt scaling)."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from amrparse.amr.parse import Parse, Triple

_MARGIN = 1e-6
# Pulls towards leaving the probabilities as they are, which decides when there is little data.
_PRIOR_STRENGTH = 2.0

Scaling = tuple[float, float]
Outcome = tuple[float, bool]


class Calibration(NamedTuple):
    """A slope and an intercept on the log odds, for nodes and for edges."""

    nodes: Scaling = (1.0, 0.0)
    edges: Scaling = (1.0, 0.0)

    def node(self, chance: float) -> float:
        """Give the confidence of a node."""
        return _scaled(chance, *self.nodes)

    def edge(self, chance: float) -> float:
        """Give the confidence of an edge."""
        return _scaled(chance, *self.edges)


def outcomes(
    parses: Sequence[Parse], matched: Sequence[Sequence[Triple]]
) -> tuple[list[Outcome], list[Outcome]]:
    """Pair the confidence of each node, then of each edge, with whether Smatch matched it."""
    nodes, edges = [], []
    for parse, triples in zip(parses, matched, strict=True):
        right = {triple[0] if triple[1] == ":instance" else triple for triple in triples}
        nodes += [(chance, node in right) for node, chance in parse.node_confidence.items()]
        edges += [(p, e in right) for e, p in parse.edge_confidence.items() if e[1] != ":wiki"]
    return nodes, edges


def fit_scaling(outcomes: Sequence[Outcome]) -> Scaling:
    """Find the scaling under which each probability best predicts whether it was right."""
    from scipy.optimize import minimize

    chances, is_right = np.reshape(outcomes, (-1, 2)).T
    odds = np.log((chances + _MARGIN) / (1 - chances + _MARGIN))

    def cost(scaling: np.ndarray) -> float:
        logits = scaling[0] * odds + scaling[1]
        prior = _PRIOR_STRENGTH * ((scaling[0] - 1) ** 2 + scaling[1] ** 2)
        return float((np.logaddexp(0, logits) - is_right * logits).sum() + prior)

    slope, intercept = minimize(cost, np.array([1.0, 0.0])).x
    return round(float(slope), 4), round(float(intercept), 4)


def _scaled(chance: float, slope: float, intercept: float) -> float:
    odds = (max(1 - chance, 0.0) + _MARGIN) / (chance + _MARGIN)
    return 1 / (1 + odds**slope * math.exp(-intercept))
