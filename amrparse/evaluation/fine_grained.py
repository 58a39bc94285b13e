"""The eight fine-grained scores of Damonte, Cohen and Satta (2017).

Each is a view of a graph's distinct triples: either other triples, which are scored by exact
Smatch, or a bag of labels. Triples that a view makes alike all count, as a multiset.
"""

import re
from collections import Counter
from collections.abc import Callable

from amrparse.evaluation.counts import Score
from amrparse.evaluation.solver import best_mapping
from amrparse.evaluation.triples import INSTANCE, ROOT, Triple, Triples

FINE_GRAINED = {
    "unlabeled": "Unlabeled",
    "no_wsd": "No WSD",
    "concepts": "Concepts",
    "named_entities": "Named entities",
    "negation": "Negation",
    "wiki": "Wiki",
    "reentrancy": "Re-entrancy",
    "srl": "SRL",
}
"""The title of each score, by name."""

_SENSE = re.compile(r"(?<=.)-[0-9]{2,3}$")
_CORE_ROLE = re.compile(r":arg[0-9]+")


def score_view(name: str, predicted: Triples, gold: Triples, time_limit: float) -> Score:
    """Compute one fine-grained score of one pair of graphs."""
    if name in _BAGS:
        ours, theirs = _BAGS[name](predicted), _BAGS[name](gold)
        return Score((ours & theirs).total(), ours.total(), theirs.total())
    score, _ = best_mapping(_GRAPHS[name](predicted), _GRAPHS[name](gold), time_limit)
    return score


def _unlabeled(triples: Triples) -> list[Triple]:
    return [
        (source, role if role in (INSTANCE, ROOT) else ":role", target, is_edge)
        for source, role, target, is_edge in triples
    ]


def _no_wsd(triples: Triples) -> list[Triple]:
    return [
        (source, role, _SENSE.sub("-01", target) if role in (INSTANCE, ROOT) else target, is_edge)
        for source, role, target, is_edge in triples
    ]


def _reentrancy(triples: Triples) -> list[Triple]:
    # In "he wants to be a pilot", `pilot :domain he` re-enters `he`; read as :mod, it would not.
    edges: list[Triple] = [
        (target, ":domain", source, True)
        if role == ":mod" and written[1].lower().startswith(":domain")
        else (source, role, target, True)
        for (source, role, target, is_edge), written in triples.items()
        if is_edge
    ]
    parents = Counter(target for _, _, target, _ in edges)
    return _with_concepts([edge for edge in edges if parents[edge[2]] > 1], triples)


def _srl(triples: Triples) -> list[Triple]:
    edges: list[Triple] = [
        (source, role, target, is_edge)
        for source, role, target, is_edge in triples
        if is_edge and _CORE_ROLE.fullmatch(role)
    ]
    return _with_concepts(edges, triples)


def _with_concepts(edges: list[Triple], triples: Triples) -> list[Triple]:
    ends = {end for source, _, target, _ in edges for end in (source, target)}
    return edges + _instances(ends, triples)


def _concepts_having(wanted: str, triples: Triples) -> Counter[str]:
    nodes = {source for source, role, _, _ in triples if role == wanted}
    return Counter(concept for _, _, concept, _ in _instances(nodes, triples))


def _instances(nodes: set[str], triples: Triples) -> list[Triple]:
    return [triple for triple in triples if triple[1] == INSTANCE and triple[0] in nodes]


_GRAPHS: dict[str, Callable[[Triples], list[Triple]]] = {
    "unlabeled": _unlabeled,
    "no_wsd": _no_wsd,
    "reentrancy": _reentrancy,
    "srl": _srl,
}
_BAGS: dict[str, Callable[[Triples], Counter[str]]] = {
    "concepts": lambda triples: _concepts_having(INSTANCE, triples),
    "named_entities": lambda triples: _concepts_having(":name", triples),
    "negation": lambda triples: _concepts_having(":polarity", triples),
    "wiki": lambda triples: Counter(value for _, role, value, _ in triples if role == ":wiki"),
}
