"""Precision, recall and F1, from counts."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass
from typing import NamedTuple


@dataclass(frozen=True, slots=True)
class Score:
    """How many items matched, out of how many.

    If neither side has any item they agree, and the ratios are 1; if only one has, they are 0.

    Attributes:
        matched: Items in both the predicted and the gold graphs.
        predicted: Items in the predicted graphs.
        gold: Items in the gold graphs.
        unproved: How many more items a better node mapping might match. It is 0 unless a search
            was cut short.
    """

    matched: int
    predicted: int
    gold: int
    unproved: int = 0

    @property
    def precision(self) -> float:
        """The share of predicted items that are right."""
        return self._ratio(self.matched, self.predicted)

    @property
    def recall(self) -> float:
        """The share of gold items that were found."""
        return self._ratio(self.matched, self.gold)

    @property
    def f1(self) -> float:
        """The harmonic mean of precision and recall."""
        return self._ratio(2 * self.matched, self.predicted + self.gold)

    @property
    def f1_upper_bound(self) -> float:
        """The F1 that no node mapping exceeds: ``f1`` itself unless a search was cut short."""
        return self._ratio(2 * (self.matched + self.unproved), self.predicted + self.gold)

    def to_dict(self) -> dict[str, float]:
        """Give the ratios and counts, for JSON."""
        ratios = ("precision", "recall", "f1", "f1_upper_bound")
        return {name: getattr(self, name) for name in ratios} | asdict(self)

    def _ratio(self, part: int, whole: int) -> float:
        return part / whole if whole else float(self.predicted == self.gold)


@dataclass(frozen=True, slots=True)
class Average:
    """Means over sentences, each sentence weighing the same."""

    precision: float
    recall: float
    f1: float


class Interval(NamedTuple):
    """The ends of a confidence interval."""

    low: float
    high: float


def micro_average(scores: Iterable[Score]) -> Score:
    """Add up the counts, so that each item weighs the same."""
    rows = [(score.matched, score.predicted, score.gold, score.unproved) for score in scores]
    return Score(*map(sum, zip((0, 0, 0, 0), *rows, strict=True)))


def macro_average(scores: Iterable[Score]) -> Average:
    """Average the ratios, leaving out sentences that have no items on either side."""
    counted = [score for score in scores if score.predicted or score.gold] or [Score(0, 0, 0)]
    size = len(counted)
    return Average(
        sum(score.precision for score in counted) / size,
        sum(score.recall for score in counted) / size,
        sum(score.f1 for score in counted) / size,
    )
