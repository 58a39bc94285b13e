"""Turn a graph into the triples that are counted."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from amrparse.evaluation.conventions import Conventions

Written = tuple[str, str, str]
"""A triple as it stands in ``penman.Graph.triples``."""

INSTANCE = ":instance"
ROOT = ":TOP"  # Every other role is in lower case, so none can be mistaken for it.

# Roles that end in -of without being inverses, less that ending.
_FALSE_INVERSES = frozenset({":consist", ":prep-on-behalf", ":prep-out"})


class Triple(NamedTuple):
    """A triple in the form in which it is compared.

    Attributes:
        source: A variable.
        role: In lower case. An edge's is never inverted, nor ``:domain``, the inverse of ``:mod``.
        target: A variable, or else a concept or constant without its quotes.
        is_edge: Whether the target is a variable.
        written: The triple of the graph that this one stands for.
    """

    source: str
    role: str
    target: str
    is_edge: bool
    written: Written


def normalize(graph: Sequence[Any], conventions: Conventions) -> list[Triple]:
    """Give a graph's triples the form in which they are compared."""
    variables = {triple[0] for triple in graph}
    triples = []
    for written in graph:
        source, role, target = written
        role = role.lower()
        if role == ":wiki" and not conventions.wiki:
            continue
        is_edge = role != INSTANCE and target in variables
        if is_edge:
            source, role, target = _orient(source, role, target)
        else:
            target = _label(str(target), conventions)
        triples.append(Triple(source, role, target, is_edge, written))
    return triples


def distinct(triples: Sequence[Triple]) -> list[Triple]:
    """Keep one of each set of triples that compare alike."""
    return list({triple[:4]: triple for triple in triples}.values())


def root_triples(triples: Sequence[Triple], top: str | None, kind: str) -> list[Triple]:
    """Make the root triple, if the convention ``kind`` counts one and there is a graph."""
    if not triples or top is None or kind == "none":
        return []
    label = "top"
    if kind == "concept":
        label = next((triple.target for triple in triples if triple[:2] == (top, INSTANCE)), "")
    return [Triple(top, ROOT, label, False, (top, ROOT, label))]


def _orient(source: str, role: str, target: str) -> Written:
    while role.endswith("-of"):
        source, role, target = target, role[:-3], source
    if role in _FALSE_INVERSES:
        return target, f"{role}-of", source
    if role == ":domain":
        return target, ":mod", source
    return source, role, target


def _label(label: str, conventions: Conventions) -> str:
    if len(label) > 1 and label[0] == label[-1] == '"':
        label = label[1:-1]
    if not conventions.apostrophes:
        label = label.replace("'", "")
    return label if conventions.case_sensitive else label.lower()
