"""The experiment's results, laid out as Tables 2 to 7 of Vanroy & Van de Cruys (2024)."""

from collections.abc import Mapping
from itertools import combinations
from typing import Any

from amrparse.evaluation import Comparison, Scores, compare
from amrparse.evaluation.fine_grained import FINE_GRAINED
from amrparse.evaluation.table import Rows, Table, make_table

_DRAWS = 1000


class Results:
    """What an experiment found; it prints, and displays in a notebook, as tables.

    Attributes:
        scores: By language, then by configuration from the worst to the best.
        comparisons: By language, then by each pair ``(better, worse)`` of configurations.
    """

    def __init__(self, scores: Mapping[str, Mapping[str, Scores]]):
        self.scores = {
            language: dict(sorted(systems.items(), key=lambda item: item[1].smatch.f1))
            for language, systems in scores.items()
        }
        self.comparisons: dict[str, dict[tuple[str, str], Comparison]] = {
            language: {
                (better, worse): compare(systems[better], systems[worse], draws=_DRAWS)
                for worse, better in combinations(systems, 2)
            }
            for language, systems in self.scores.items()
        }

    def to_dict(self) -> dict[str, Any]:
        """Give the scores, from 0 to 1, and the tests as data for ``json.dumps``."""
        return {
            language: {
                "scores": {name: each.to_dict(fine_grained=True) for name, each in systems.items()},
                "comparisons": [
                    {"better": better, "worse": worse, **comparison.to_dict()}
                    for (better, worse), comparison in self.comparisons[language].items()
                ],
            }
            for language, systems in self.scores.items()
        }

    def table(self) -> Table:
        """Lay out, for each language, Smatch, the fine-grained scores and the p-values."""
        layouts = (self._smatch, self._fine_grained, self._significance)
        grids = [layout(language) for language in self.scores for layout in layouts]
        notes = [
            "Exact Smatch under the conventions of smatchpp, in percent.",
            f"Intervals and two-sided paired tests are from {_DRAWS:,} bootstrap draws.",
            "Against the row above: * p < 0.05, ** p < 0.01. No p is corrected for multiple tests.",
            *(
                f"{name} in {language}: {len(cut)} pairs were cut short; lower bounds count."
                for language, systems in self.scores.items()
                for name, scores in systems.items()
                if (cut := scores.unproved())
            ),
        ]
        return make_table([rows for rows in grids if len(rows) > 1], notes)

    def __str__(self) -> str:
        return self.table()

    def _repr_html_(self) -> str:
        return self.table().html

    def _smatch(self, language: str) -> Rows:
        rows = [[f"{language}: Smatch", "F1", "", "95% interval", "Precision", "Recall"]]
        for name, scores in self.scores[language].items():
            test = self.comparisons[language].get((name, rows[-1][0]))
            stars = "*" * ((test.p_value < 0.05) + (test.p_value < 0.01)) if test else ""
            interval = " to ".join(map(_percent, scores.interval(draws=_DRAWS)))
            smatch = scores.smatch
            f1, precision, recall = map(_percent, (smatch.f1, smatch.precision, smatch.recall))
            rows.append([name, f1, stars, interval, precision, recall])
        return rows

    def _fine_grained(self, language: str) -> Rows:
        systems = self.scores[language]
        columns = [scores.fine_grained for scores in systems.values()]
        rows = [[f"{language}: F1", *systems]]
        for metric in columns[0]:
            row = [column[metric] for column in columns]
            cells = [_percent(score.f1) if score.predicted or score.gold else "-" for score in row]
            rows.append([FINE_GRAINED[metric], *cells])
        return rows

    def _significance(self, language: str) -> Rows:
        names, tests = list(self.scores[language]), self.comparisons[language]
        rows = [[f"{language}: p", *names[:-1]]]
        for better in names[1:]:
            row = [tests.get((better, worse)) for worse in names[:-1]]
            rows.append([better, *(f"{test.p_value:.3f}" if test else "" for test in row)])
        return rows


def _percent(ratio: float) -> str:
    return f"{100 * ratio:.2f}"
