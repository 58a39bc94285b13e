"""Whether one system is better than another on the same sentences."""

import logging
from dataclasses import asdict, dataclass
from typing import Any

from amrparse.errors import AmrparseError
from amrparse.evaluation import report
from amrparse.evaluation.counts import Interval
from amrparse.evaluation.scores import Scores

logger = logging.getLogger(__name__)

# Resamples of a handful of sentences vary too little, so the test would find false differences.
FEW_PAIRS = 30


@dataclass(frozen=True)
class Comparison:
    """A paired bootstrap test of two systems' micro-averaged F1; it displays as a table.

    Attributes:
        metric: The score that was compared.
        first: The first system's F1.
        second: The second system's F1.
        difference: ``first - second``.
        interval: A confidence interval for the difference.
        p_value: The two-sided chance of so large a difference between equally good systems.
        draws: The number of resamples. The least possible p-value is ``1 / (draws + 1)``.
        confidence: The level of the interval.
    """

    metric: str
    first: float
    second: float
    difference: float
    interval: Interval
    p_value: float
    draws: int
    confidence: float

    def to_dict(self) -> dict[str, Any]:
        """Give the fields, for JSON."""
        return asdict(self)

    def __str__(self) -> str:
        return report.format_tests([self.to_dict()])

    def _repr_html_(self) -> str:
        return report.format_tests([self.to_dict()]).html


def compare(
    first: Scores,
    second: Scores,
    metric: str = "smatch",
    *,
    confidence: float = 0.95,
    draws: int = 10_000,
    seed: int = 0,
) -> Comparison:
    """Test whether two systems differ, given what ``evaluate`` returned for each.

    Raises:
        AmrparseError: They were not scored in the same way against the same gold graphs.
    """
    from amrparse.evaluation.significance import p_value, percentile_interval, resample

    if not isinstance(first, Scores) or not isinstance(second, Scores):
        raise AmrparseError("compare takes two results of evaluate(predicted, gold)")
    if (first.scorer, first.conventions) != (second.scorer, second.conventions):
        raise AmrparseError("the two systems were scored with different scorers or conventions")
    if _gold_outline(first) != _gold_outline(second):
        raise AmrparseError("the two systems were not scored against the same gold graphs")

    if len(first.sentences) < FEW_PAIRS:
        logger.warning("With fewer than %d pairs, the %s p-value may be too low", FEW_PAIRS, metric)
    ours, theirs = resample([first.per_sentence(metric), second.per_sentence(metric)], draws, seed)
    our_f1, their_f1 = first.micro(metric).f1, second.micro(metric).f1
    difference = our_f1 - their_f1
    interval = percentile_interval(ours - theirs, confidence)
    chance = p_value(ours - theirs, difference)
    return Comparison(
        metric, our_f1, their_f1, difference, interval, chance, int(draws), confidence
    )


def _gold_outline(scores: Scores) -> list[tuple[str, int]]:
    return [(match.name, match.score.gold) for match in scores.sentences]
