"""Score a corpus."""

from typing import Any

from amrparse.amr.syntax import GraphError
from amrparse.evaluation.conventions import Conventions, choose_conventions
from amrparse.evaluation.counts import micro_average
from amrparse.evaluation.match import match_triples
from amrparse.evaluation.pairing import Pair, pair_graphs
from amrparse.evaluation.triples import extract_triples


class Scores:
    """The scores of a corpus: ``smatch`` in all, and a ``Match`` for each of ``sentences``."""

    def __init__(self, pairs: list[Pair], conventions: Conventions, time_limit: float) -> None:
        def triples(source: Any) -> list:
            if isinstance(source, GraphError):
                return []
            return extract_triples(getattr(source, "graph", source), conventions)

        self.sentences = [
            match_triples(triples(pair.predicted), triples(pair.gold), time_limit, pair.name)
            for pair in pairs
        ]
        self.smatch = micro_average(match.score for match in self.sentences)


def evaluate(
    predicted: Any,
    gold: Any,
    *,
    conventions: str | Conventions = "smatch",
    wiki: bool | None = None,
    time_limit: float = 60.0,
) -> Scores:
    """Score predicted graphs against gold graphs."""
    chosen = choose_conventions(conventions, wiki=wiki)
    return Scores(pair_graphs(predicted, gold), chosen, time_limit)
