"""From the scores of units at slots to a matching, exact or relaxed (Mena et al. 2018).

Scores are square, ``[batch, size, size]``: NULL units fill the rows up to the number of slots.
"""

import math

import numpy as np
import torch
from scipy.optimize import linear_sum_assignment
from torch import Tensor

from amrparse.graph.network.layers import IMPOSSIBLE

# Below this the KL term's exponential would overflow.
_LOWEST_EXPONENT = -60.0


def sinkhorn(scores: Tensor, steps: int) -> Tensor:
    """Relax a matching of units to slots.

    Args:
        scores: Log potentials.
        steps: Rounds of normalising columns, then rows.

    Returns:
        Log alignments of the same shape. Rows sum to one, columns nearly so.
    """
    for _ in range(steps):
        scores = scores.log_softmax(1).log_softmax(2)
    return scores


def best_matching(gains: Tensor, units: Tensor, slots: Tensor) -> Tensor:
    """Find the matching with the highest sum (the Hungarian method).

    Args:
        gains: What each real unit gains at each slot over a NULL unit, ``[batch, units, size]``.
        units: How many real units each sentence has.
        slots: How many slots.

    Returns:
        Log alignments, ``[batch, size, size]``: one 0 in each row and each column.
    """
    scores, size = gains.cpu().numpy(), gains.shape[2]
    ranks = np.tile(np.arange(size, 2 * size), (len(scores), 1))
    for index, (rows, columns) in enumerate(zip(units.tolist(), slots.tolist(), strict=True)):
        # A loss that is no longer a number is reported by the training loop.
        chosen = linear_sum_assignment(np.nan_to_num(scores[index, :rows, :columns]), True)
        ranks[index, chosen[1]] = chosen[0]
    order = torch.from_numpy(ranks.argsort(1)).to(gains.device)
    log_alignments = gains.new_full((len(scores), size, size), IMPOSSIBLE)
    return log_alignments.scatter_(2, order[..., None], 0.0)


def gumbel_noise(like: Tensor) -> Tensor:
    """Draw independent standard Gumbel variables."""
    return -torch.empty_like(like).exponential_().clamp(min=1e-20).log()


def gumbel_kl(scores: Tensor, temperature: float, prior_temperature: float) -> Tensor:
    """Give KL((scores + G) / t || G / t0) in each cell, for standard Gumbel noise G.

    With r = t0 / t and Euler's g, that is r s + Gamma(1 + r) exp(-r s) + g (r - 1) - ln r - 1.
    """
    ratio = prior_temperature / temperature
    barrier = (math.lgamma(1 + ratio) - (ratio * scores).clamp(min=_LOWEST_EXPONENT)).exp()
    return ratio * scores + barrier + np.euler_gamma * (ratio - 1) - math.log(ratio) - 1


def overlap(log_alignments: Tensor) -> Tensor:
    """Sum, over all slots, how far the mass of their units exceeds one."""
    return (log_alignments.exp().sum(1) - 1).relu().sum()


def relaxed_loss(log_alignments: Tensor, likelihood: Tensor, alpha: float) -> Tensor:
    """Give each unit's loss, -ln(sum over slots of (a p) ** alpha) / alpha."""
    return -(alpha * (log_alignments + likelihood)).logsumexp(2) / alpha
