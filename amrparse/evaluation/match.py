"""One predicted graph set against its gold graph."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any, NamedTuple

from amrparse.amr.example import Example
from amrparse.amr.syntax import GraphError, read_triples
from amrparse.errors import AmrparseError
from amrparse.evaluation import report
from amrparse.evaluation.conventions import Conventions
from amrparse.evaluation.counts import Score
from amrparse.evaluation.pairing import Pair, Source
from amrparse.evaluation.reification import dereify, reify
from amrparse.evaluation.solver import best_mapping
from amrparse.evaluation.triples import Triples, Written, normalize, root_triple


class _Details(NamedTuple):
    mapping: dict[str, str]
    matched: tuple[Written, ...]
    extra: tuple[Written, ...]
    missing: tuple[Written, ...]


class Match:
    """The best mapping between two graphs, and the triples that it does and does not match.

    Triples are given as they stand in each graph's ``penman.Graph.triples``, unless a reification
    convention rewrote them. The root triple is ``(variable, ":TOP", "top")``. They are listed when
    first asked for, so that the matches of a large corpus take little memory.

    Attributes:
        score: The pair's Smatch.
        name: The pair's ``::id``, or else its position counted from 1.
        error: Why the predicted graph could not be read and scored as empty, or ``None``.
    """

    def __init__(
        self, pair: Pair, conventions: Conventions, score: Score, mapping: dict[str, str] | None
    ) -> None:
        self.score, self.name = score, pair.name
        self.error = str(pair.predicted) if isinstance(pair.predicted, GraphError) else None
        self._pair, self._conventions, self._mapping = pair, conventions, mapping

    @property
    def mapping(self) -> dict[str, str]:
        """The gold variable of each predicted variable that is in a matched triple."""
        return self._details.mapping

    @property
    def matched(self) -> tuple[Written, ...]:
        """Predicted triples that the gold graph has."""
        return self._details.matched

    @property
    def extra(self) -> tuple[Written, ...]:
        """Predicted triples that the gold graph lacks."""
        return self._details.extra

    @property
    def missing(self) -> tuple[Written, ...]:
        """Gold triples that the predicted graph lacks."""
        return self._details.missing

    def triples(self) -> tuple[Triples, Triples]:
        """Give the predicted and the gold triples in the form in which they were compared."""
        pair, conventions = self._pair, self._conventions
        return counted_triples(pair.predicted, conventions), counted_triples(pair.gold, conventions)

    def to_dict(self) -> dict[str, Any]:
        """Give the score and, from the exact scorer, the mapping and the differences, for JSON."""
        result: dict[str, Any] = {"name": self.name, "error": self.error, **self.score.to_dict()}
        if self._mapping is not None:
            result |= {"mapping": self.mapping, "missing": self.missing, "extra": self.extra}
        return result

    def __str__(self) -> str:
        return report.format_match(self.to_dict())

    def __repr__(self) -> str:
        return f"<Match {self.name!r}: F1 {self.score.f1:.4f}>"

    def _repr_html_(self) -> str:
        return report.format_match(self.to_dict()).html

    @cached_property
    def _details(self) -> _Details:
        if self._mapping is None:
            raise AmrparseError("the smatch package gives no mapping; use scorer='exact'")
        predicted, missing = self.triples()
        image: Any = self._mapping.get
        matched, extra, used = [], [], set[str]()
        for (source, role, target, is_edge), written in predicted.items():
            if missing.pop((image(source), role, image(target) if is_edge else target, is_edge), 0):
                matched.append(written)
                used.update((source, target) if is_edge else (source,))
            else:
                extra.append(written)
        mapping = {ours: theirs for ours, theirs in self._mapping.items() if ours in used}
        return _Details(mapping, tuple(matched), tuple(extra), tuple(missing.values()))


def match_pair(pair: Pair, conventions: Conventions, time_limit: float) -> Match:
    """Find the best mapping between a pair's graphs."""
    predicted = counted_triples(pair.predicted, conventions)
    gold = counted_triples(pair.gold, conventions)
    return Match(pair, conventions, *best_mapping(predicted, gold, time_limit))


def counted_triples(source: Source, conventions: Conventions) -> Triples:
    """Give the distinct triples that count under the conventions; none if there is no graph."""
    if isinstance(source, GraphError):
        return {}
    if isinstance(source, Example):
        written: Sequence[Any] = read_triples(source.text)
        top = written[0][0]
    else:
        written, top = source.triples, source.top
    triples = normalize(written, conventions)
    if conventions.reification == "reify":
        triples = reify(triples)
    elif conventions.reification == "dereify":
        triples = dereify(triples, top)
    triples.update(root_triple(triples, top, conventions.root))
    return triples
