"""One predicted graph set against its gold graph."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from amrparse.evaluation.counts import Score
from amrparse.evaluation.triples import Triple, Written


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
    """

    score: Score
    mapping: dict[str, str]
    matched: tuple[Written, ...]
    extra: tuple[Written, ...]
    missing: tuple[Written, ...]
    name: str = ""

    def to_dict(self) -> dict[str, Any]:
        """Give the score, the mapping and the differences, for JSON."""
        differences = {"mapping": self.mapping, "missing": self.missing, "extra": self.extra}
        return {"name": self.name, **self.score.to_dict(), **differences}


def match_triples(
    predicted: Sequence[Triple], gold: Sequence[Triple], time_limit: float, name: str = ""
) -> Match:
    """Match two lists of distinct triples."""
    from amrparse.evaluation.solver import best_mapping

    mapping, _, bound = best_mapping(predicted, gold, time_limit)
    return explain_mapping(predicted, gold, mapping, bound, name)


def explain_mapping(
    predicted: Sequence[Triple],
    gold: Sequence[Triple],
    mapping: dict[str, str],
    bound: int,
    name: str,
) -> Match:
    """Sort distinct triples into matched, extra and missing under a mapping."""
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
    )
