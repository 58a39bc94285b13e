"""Turn a graph into the triples that are counted."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from amrparse.evaluation.conventions import Conventions

Written = tuple[str, str, str]
"""A triple as it stands in ``penman.Graph.triples``."""

Triple = tuple[str, str, str, bool]
"""A triple in the form in which it is compared: ``(source, role, target, is_edge)``.

The role is in lower case. An edge's is never inverted, nor ``:domain``, the inverse of ``:mod``.
The target of an edge is a variable; any other is a concept or constant without its quotes.
"""

Triples = dict[Triple, Written]
"""The distinct triples of a graph, each with the written triple that it stands for."""

INSTANCE = ":instance"
ROOT = ":TOP"  # Every other role is in lower case, so none can be mistaken for it.

# Roles that end in -of without being inverses, less that ending.
_FALSE_INVERSES = frozenset({":consist", ":prep-on-behalf", ":prep-out"})


def normalize(graph: Sequence[Any], conventions: Conventions) -> Triples:
    """Give a graph's triples the form in which they are compared."""
    variables = {triple[0] for triple in graph}
    triples: Triples = {}
    for written in graph:
        source, role, target = written
        if role != INSTANCE:
            role = role.lower()
            if role == ":wiki" and not conventions.wiki:
                continue
            if target in variables:
                role, is_reversed = _orient(role)
                edge = (target, role, source, True) if is_reversed else (source, role, target, True)
                triples[edge] = written
                continue
        label = str(target)
        if label[:1] == '"' == label[-1]:
            label = label[1:-1]
        if not conventions.apostrophes:
            label = label.replace("'", "")
        if not conventions.case_sensitive:
            label = label.lower()
        triples[source, role, label, False] = written
    return triples


def root_triple(triples: Triples, top: str | None, kind: str) -> Triples:
    """Make the root triple, if the convention ``kind`` counts one and there is a graph."""
    if not triples or top is None or kind == "none":
        return {}
    label = "top"
    if kind == "concept":
        label = next((triple[2] for triple in triples if triple[:2] == (top, INSTANCE)), "")
    return {(top, ROOT, label, False): (top, ROOT, label)}


@lru_cache(maxsize=1024)
def _orient(role: str) -> tuple[str, bool]:
    """Give the role by which an edge is compared, and whether that runs the other way."""
    is_reversed = False
    while role.endswith("-of"):
        role, is_reversed = role[:-3], not is_reversed
    if role in _FALSE_INVERSES:
        return f"{role}-of", not is_reversed
    if role == ":domain":
        return ":mod", not is_reversed
    return role, is_reversed
