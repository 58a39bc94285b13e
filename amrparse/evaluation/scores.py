"""The scores of a corpus. Smatch is computed at once, and the rest when first asked for."""

import logging
from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from amrparse.errors import AmrparseError
from amrparse.evaluation import report
from amrparse.evaluation.conventions import Conventions
from amrparse.evaluation.counts import Average, Interval, Score, macro_average, micro_average
from amrparse.evaluation.fine_grained import FINE_GRAINED, score_view
from amrparse.evaluation.match import Match
from amrparse.evaluation.pairing import list_names
from amrparse.evaluation.table import Table

logger = logging.getLogger(__name__)


class Scores:
    """What ``evaluate`` returns; it prints, and displays in a notebook, as a table.

    A ``metric`` is ``"smatch"`` or the name of a fine-grained score.

    Attributes:
        smatch: The micro-averaged Smatch, the figure that papers report.
        sentences: A ``Match`` for each pair, in the order of the gold graphs.
        conventions: How triples were counted.
        scorer: ``"exact"``, or ``"smatch"`` for the package.
    """

    def __init__(
        self, sentences: Sequence[Match], conventions: Conventions, scorer: str, time_limit: float
    ) -> None:
        self.sentences = tuple(sentences)
        self.conventions, self.scorer = conventions, scorer
        self._time_limit = time_limit
        self._scores = {"smatch": tuple(match.score for match in sentences)}
        self.smatch = self.micro()
        if names := [match.name for match in self.unreadable]:
            logger.warning("Unreadable predicted graphs scored as empty: %s", list_names(names))
        self._warn_if_unproved("smatch")

    @property
    def metrics(self) -> tuple[str, ...]:
        """The metrics on offer: none whose role the conventions remove; one from the package."""
        names = FINE_GRAINED if self.scorer == "exact" else ()
        absent = [] if self.conventions.wiki else ["wiki"]
        if self.conventions.reification == "reify":
            absent += ["named_entities", "negation"]
        return ("smatch", *(name for name in names if name not in absent))

    @property
    def fine_grained(self) -> dict[str, Score]:
        """The micro-averaged fine-grained scores, by name."""
        return {metric: self.micro(metric) for metric in self.metrics[1:]}

    @property
    def unreadable(self) -> tuple[Match, ...]:
        """The pairs whose predicted graph could not be read; each has its ``error``."""
        return tuple(match for match in self.sentences if match.error)

    def unproved(self, metric: str = "smatch") -> list[tuple[str, Score]]:
        """List the name and score, with both bounds, of each pair whose search was cut short."""
        scores = zip(self.sentences, self.per_sentence(metric), strict=True)
        return [(match.name, score) for match, score in scores if score.unproved]

    def per_sentence(self, metric: str = "smatch") -> tuple[Score, ...]:
        """Give each pair's score, in the order of ``sentences``."""
        if metric not in self.metrics:
            raise AmrparseError(f"metric must be one of {self.metrics}, not {metric!r}")
        if metric not in self._scores:
            self._scores[metric] = tuple(
                score_view(metric, *match.triples(), self._time_limit) for match in self.sentences
            )
            self._warn_if_unproved(metric)
        return self._scores[metric]

    def micro(self, metric: str = "smatch") -> Score:
        """Give the score of the summed counts."""
        return micro_average(self.per_sentence(metric))

    def macro(self, metric: str = "smatch") -> Average:
        """Give the mean of the sentences' scores, over those that have anything to count."""
        return macro_average(self.per_sentence(metric))

    def interval(
        self, metric: str = "smatch", *, confidence: float = 0.95, draws: int = 1000, seed: int = 0
    ) -> Interval:
        """Give a bootstrap confidence interval for the micro-averaged F1."""
        from amrparse.evaluation.significance import percentile_interval, resample

        return percentile_interval(resample([self.per_sentence(metric)], draws, seed), confidence)

    def table(self, *, fine_grained: bool = False, per_sentence: bool = False) -> Table:
        """Lay the scores out in percent, and name unreadable and unproved pairs."""
        return report.format_scores(
            self.to_dict(fine_grained=fine_grained, per_sentence=per_sentence)
        )

    def to_dict(self, *, fine_grained: bool = False, per_sentence: bool = False) -> dict[str, Any]:
        """Give the scores, from 0 to 1, as data for ``json.dumps``."""
        metrics = self.metrics if fine_grained else self.metrics[:1]
        result: dict[str, Any] = {
            "pairs": len(self.sentences),
            "scorer": self.scorer,
            "conventions": asdict(self.conventions),
            "smatch": self._summarize("smatch"),
            "unreadable": [{"name": match.name, "error": match.error} for match in self.unreadable],
            "unproved": [
                {"name": name, "metric": metric, **score.to_dict()}
                for metric in metrics
                for name, score in self.unproved(metric)
            ],
        }
        if fine_grained:
            result["fine_grained"] = {metric: self._summarize(metric) for metric in metrics[1:]}
        if per_sentence:
            result["sentences"] = [match.to_dict() for match in self.sentences]
        if per_sentence and fine_grained:
            for index, sentence in enumerate(result["sentences"]):
                sentence["fine_grained"] = {
                    metric: self._scores[metric][index].to_dict() for metric in metrics[1:]
                }
        return result

    def __str__(self) -> str:
        return self.table()

    def __repr__(self) -> str:
        return f"<Scores of {len(self.sentences):,} pairs: Smatch F1 {self.smatch.f1:.4f}>"

    def _repr_html_(self) -> str:
        return self.table().html

    def _summarize(self, metric: str) -> dict[str, Any]:
        rest = {"interval": self.interval(metric), "macro": asdict(self.macro(metric))}
        return {**self.micro(metric).to_dict(), **rest}

    def _warn_if_unproved(self, metric: str) -> None:
        if names := [name for name, _ in self.unproved(metric)]:
            total = self.micro(metric)
            logger.warning(
                "The %s F1 is between %.4f and %.4f: the search was cut short for %s",
                metric,
                total.f1,
                total.f1_upper_bound,
                list_names(names),
            )
