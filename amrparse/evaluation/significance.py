"""Bootstrap intervals and the paired bootstrap test, over sentences.

Each draw resamples the sentences' counts with replacement and takes their micro-averaged F1, so no
graph is matched twice. Two systems are resampled with the same draws.
"""

from collections.abc import Sequence
from numbers import Integral, Real

import numpy as np
from numpy.typing import NDArray

from amrparse.errors import AmrparseError
from amrparse.evaluation.counts import Interval, Score

MAX_DRAWS = 1_000_000
_CELLS_AT_ONCE = 1_000_000


def resample(systems: Sequence[Sequence[Score]], draws: int, seed: int) -> NDArray[np.float64]:
    """Give each system's F1 on each of the same resamples, ``[systems, draws]``."""
    if not isinstance(draws, Integral) or not 1 <= draws <= MAX_DRAWS:
        raise AmrparseError(f"draws must be a whole number from 1 to {MAX_DRAWS:,}, not {draws!r}")
    if not isinstance(seed, Integral) or seed < 0:
        raise AmrparseError(f"seed must be a whole number, 0 or more, not {seed!r}")
    matched = np.array([[2 * score.matched for score in system] for system in systems])
    sizes = np.array([[score.predicted + score.gold for score in system] for system in systems])
    sentences = matched.shape[1]
    generator = np.random.default_rng(seed)
    batch = max(1, _CELLS_AT_ONCE // sentences)
    results = []
    for done in range(0, draws, batch):
        sample = generator.integers(sentences, size=(min(batch, draws - done), sentences))
        part, whole = matched[:, sample].sum(axis=2), sizes[:, sample].sum(axis=2)
        results.append(np.where(whole > 0, part / np.maximum(whole, 1), 1.0))
    return np.concatenate(results, axis=1)


def percentile_interval(values: NDArray[np.float64], confidence: float) -> Interval:
    """Give the central range that holds a share ``confidence`` of the values."""
    if not isinstance(confidence, Real) or not 0 < confidence < 1:
        raise AmrparseError(f"confidence must be between 0 and 1, like 0.95, not {confidence!r}")
    tail = (1 - confidence) / 2
    return Interval(*np.quantile(values, [tail, 1 - tail]).tolist())


def p_value(differences: NDArray[np.float64], observed: float) -> float:
    """Test, two-sided, that the true difference is 0.

    The resampled differences Δ* scatter about the observed Δ as Δ would scatter about 0, so
    ``p = (1 + #{|Δ* - Δ| ≥ |Δ|}) / (draws + 1)``.
    """
    extreme = np.abs(differences - observed) >= abs(observed) - 1e-12  # A tie survives rounding.
    return (1 + int(extreme.sum())) / (len(differences) + 1)
