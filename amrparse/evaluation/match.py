"""One predicted graph set against its gold graph."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from amrparse.amr.example import Example
from amrparse.amr.syntax import GraphError
from amrparse.evaluation.conventions import Conventions
from amrparse.evaluation.counts import Score
from amrparse.evaluation.pairing import Source
from amrparse.evaluation.reification import dereify, reify
from amrparse.evaluation.triples import Triple, Written, distinct, normalize, root_triples


@dataclass(frozen=True, slots=True)
class Match:
    """The best mapping between two graphs, and the triples that it does and does not match.

    Triples are given as they stand in each graph's ``penman.Graph.triples``, unless a reification
    convention rewrote them. The root triple is ``(variable, ":TOP", "top")``.

    Attributes:
        score: The pair's Smatch.
        mapping: The gold variable of each predicted variable that is in a matched triple.
        matched: Predicted triples that the gold graph has.
        extra: Predicted triples that the gold graph lacks.
        missing: Gold triples that the predicted graph lacks.
        name: The pair's ``::id``, or else its position counted from 1.
        error: Why the predicted graph could not be read and scored as empty, or ``None``.
    """

    score: Score
    mapping: dict[str, str]
    matched: tuple[Written, ...]
    extra: tuple[Written, ...]
    missing: tuple[Written, ...]
    name: str = ""
    error: str | None = None

    def to_dict(self) -> dict[str, Any]:
        """Give the score, the mapping and the differences, for JSON."""
        differences = {"mapping": self.mapping, "missing": self.missing, "extra": self.extra}
        return {"name": self.name, "error": self.error, **self.score.to_dict(), **differences}


def counted_triples(source: Source, conventions: Conventions) -> list[Triple]:
    """List the distinct triples that count under the conventions; none if there is no graph."""
    if isinstance(source, GraphError):
        return []
    graph = source.graph if isinstance(source, Example) else source
    triples = distinct(normalize(graph.triples, conventions))
    if conventions.reification == "reify":
        triples = reify(triples)
    elif conventions.reification == "dereify":
        triples = distinct(dereify(triples, graph.top))
    return triples + root_triples(triples, graph.top, conventions.root)


def match_triples(
    predicted: Sequence[Triple],
    gold: Sequence[Triple],
    time_limit: float,
    name: str = "",
    error: str | None = None,
) -> Match:
    """Find the best mapping between two lists of distinct triples, and sort them by it."""
    from amrparse.evaluation.solver import best_mapping

    mapping, _, bound = best_mapping(predicted, gold, time_limit)
    missing: dict[tuple, Written] = {triple[:4]: triple.written for triple in gold}
    matched, extra, used = [], [], set()
    for source, role, target, is_edge, written in predicted:
        image = mapping.get(source), role, mapping.get(target) if is_edge else target, is_edge
        if missing.pop(image, None):
            matched.append(written)
            used.update((source, target) if is_edge else (source,))
        else:
            extra.append(written)
    return Match(
        Score(len(matched), len(predicted), len(gold), bound - len(matched)),
        {ours: theirs for ours, theirs in mapping.items() if ours in used},
        tuple(matched),
        tuple(extra),
        tuple(missing.values()),
        name,
        error,
    )
