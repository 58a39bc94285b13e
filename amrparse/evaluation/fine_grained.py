"""The eight fine-grained scores of Damonte, Cohen and Satta (2017).

Each is a view of a graph's distinct triples: either other triples, which are scored by exact
Smatch, or a bag of labels. Triples that a view makes alike all count, as a multiset.
"""

import re
from collections import Counter
from collections.abc import Callable, Sequence

from amrparse.evaluation.counts import Score
from amrparse.evaluation.triples import INSTANCE, ROOT, Triple

Triples = Sequence[Triple]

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
    from amrparse.evaluation.solver import best_mapping

    if name in _BAGS:
        ours, theirs = _BAGS[name](predicted), _BAGS[name](gold)
        return Score((ours & theirs).total(), ours.total(), theirs.total())
    predicted, gold = _GRAPHS[name](predicted), _GRAPHS[name](gold)
    _, matched, bound = best_mapping(predicted, gold, time_limit)
    return Score(matched, len(predicted), len(gold), bound - matched)


def _unlabeled(triples: Triples) -> Triples:
    return [
        triple if triple.role in (INSTANCE, ROOT) else triple._replace(role=":role")
        for triple in triples
    ]


def _no_wsd(triples: Triples) -> Triples:
    return [
        triple._replace(target=_SENSE.sub("-01", triple.target))
        if triple.role in (INSTANCE, ROOT)
        else triple
        for triple in triples
    ]


def _reentrancy(triples: Triples) -> Triples:
    # In "he wants to be a pilot", `pilot :domain he` re-enters `he`; read as :mod, it would not.
    edges = [
        edge._replace(source=edge.target, role=":domain", target=edge.source)
        if edge.written[1].lower().startswith(":domain") and edge.role == ":mod"
        else edge
        for edge in triples
        if edge.is_edge
    ]
    parents = Counter(edge.target for edge in edges)
    return _with_concepts([edge for edge in edges if parents[edge.target] > 1], triples)


def _srl(triples: Triples) -> Triples:
    edges = [edge for edge in triples if edge.is_edge and _CORE_ROLE.fullmatch(edge.role)]
    return _with_concepts(edges, triples)


def _with_concepts(edges: list[Triple], triples: Triples) -> Triples:
    ends = {end for edge in edges for end in (edge.source, edge.target)}
    return edges + [
        triple for triple in triples if triple.role == INSTANCE and triple.source in ends
    ]


def _concepts_having(role: str, triples: Triples) -> Counter[str]:
    nodes = {triple.source for triple in triples if triple.role == role}
    return Counter(
        triple.target for triple in triples if triple.role == INSTANCE and triple.source in nodes
    )


_GRAPHS: dict[str, Callable[[Triples], Triples]] = {
    "unlabeled": _unlabeled,
    "no_wsd": _no_wsd,
    "reentrancy": _reentrancy,
    "srl": _srl,
}
_BAGS: dict[str, Callable[[Triples], Counter[str]]] = {
    "concepts": lambda triples: _concepts_having(INSTANCE, triples),
    "named_entities": lambda triples: _concepts_having(":name", triples),
    "negation": lambda triples: _concepts_having(":polarity", triples),
    "wiki": lambda triples: Counter(triple.target for triple in triples if triple.role == ":wiki"),
}
