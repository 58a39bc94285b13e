"""Turn a graph into the triples that are counted."""

from typing import NamedTuple

import penman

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
        role: In lower case, and never inverted if the triple is an edge.
        target: A variable, or else a concept or constant without its quotes.
        is_edge: Whether the target is a variable.
        written: The triple of the graph that this one stands for.
    """

    source: str
    role: str
    target: str
    is_edge: bool
    written: Written


def extract_triples(graph: penman.Graph, conventions: Conventions) -> list[Triple]:
    """List the distinct triples of a graph, the root triple last."""
    variables = {triple[0] for triple in graph.triples}
    triples = []
    for written in graph.triples:
        source, role, target = written
        role = role.lower()
        if role == ":wiki" and not conventions.wiki:
            continue
        is_edge = role != INSTANCE and target in variables
        if is_edge:
            source, role, target = _orient(source, role, str(target), conventions)
        else:
            target = _label(target, conventions)
        triples.append(Triple(source, role, target, is_edge, written))  # type: ignore[arg-type]
    triples = list({triple[:4]: triple for triple in triples}.values())
    if triples and graph.top is not None and conventions.root != "none":
        label = "top"
        if conventions.root == "concept":
            label = next((t.target for t in triples if t[:2] == (graph.top, INSTANCE)), "")
        triples.append(Triple(graph.top, ROOT, label, False, (graph.top, ROOT, label)))
    return triples


def _orient(source: str, role: str, target: str, conventions: Conventions) -> Written:
    while role.endswith("-of"):
        source, role, target = target, role[:-3], source
    if role in _FALSE_INVERSES:
        return target, f"{role}-of", source
    if role == ":domain" and conventions.domain_inverts_mod:
        return target, ":mod", source
    return source, role, target


def _label(value: object, conventions: Conventions) -> str:
    label = str(value)
    if len(label) > 1 and label[0] == label[-1] == '"':
        label = label[1:-1]
    return label if conventions.case_sensitive else label.lower()
