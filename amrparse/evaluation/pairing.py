"""Take graphs in any of the forms that users have, and pair predicted with gold."""

import os
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple, TypeAlias

import penman

from amrparse.amr.corpus import read_graphs, split_graphs
from amrparse.amr.example import Example
from amrparse.amr.syntax import MAX_NODES, MAX_ROLES, GraphError
from amrparse.errors import AmrparseError

Source: TypeAlias = Example | penman.Graph | GraphError
"""A graph that can be read, or the reason why it cannot."""


class Pair(NamedTuple):
    """A predicted graph with its gold graph, named by ``::id`` or else by position from 1."""

    name: str
    predicted: Source
    gold: Example | penman.Graph


def pair_graphs(predicted: Any, gold: Any, by_order: bool = False) -> list[Pair]:
    """Pair graphs by ``::id`` if all have one, and else by order. The result is in gold's order.

    Raises:
        AmrparseError: The counts or ids differ, or a gold graph is unreadable.
    """
    ours, theirs = collect(predicted, "predicted"), []
    for source in collect(gold, "gold"):
        if isinstance(source, GraphError):
            raise AmrparseError(f"a gold graph is unreadable: {source}")
        theirs.append(source)
    if not theirs:
        raise AmrparseError("there are no gold graphs to score against")

    our_ids, their_ids = [_id(source) for source in ours], [_id(source) for source in theirs]
    if not by_order and our_ids != their_ids and ours and all(our_ids) and all(their_ids):
        _check_same_ids(our_ids, their_ids)
        by_id = dict(zip(our_ids, ours, strict=True))
        ours = [by_id[name] for name in their_ids]
    elif len(ours) != len(theirs):
        counts = f"there are {len(ours):,} predicted graphs but {len(theirs):,} gold"
        broken = next((source for source in ours if isinstance(source, GraphError)), None)
        raise AmrparseError(f"{counts}; the first unreadable one is {broken}" if broken else counts)
    elif not by_order:
        _check_order(our_ids, their_ids)
    return [
        Pair(name or str(number), source, reference)
        for number, (name, source, reference) in enumerate(
            zip(their_ids, ours, theirs, strict=True), 1
        )
    ]


def collect(graphs: Any, side: str) -> list[Source]:
    """List the graphs of a path, of PENMAN text, of one graph, or of an iterable of graphs."""
    if isinstance(graphs, str) and _is_penman(graphs):
        return list(split_graphs(graphs.split("\n"), f"the {side} text"))
    if isinstance(graphs, str | os.PathLike):
        return list(read_graphs(graphs))
    if isinstance(graphs, Example | penman.Graph) or hasattr(graphs, "graph"):
        graphs = [graphs]
    if not isinstance(graphs, Iterable) or isinstance(graphs, bytes | Mapping):
        raise AmrparseError(f"the {side} graphs must be a path or a list, not {_type(graphs)}")
    return [_source(item, f"{side} graph {number}") for number, item in enumerate(graphs, 1)]


def _is_penman(text: str) -> bool:
    exists = os.path.exists  # Path.exists raises if the name is too long.
    return text.lstrip("\ufeff \t\r\n").startswith(("(", "#")) and not exists(text)


def _source(item: Any, place: str) -> Source:
    if isinstance(item, Example):
        return item
    graph = getattr(item, "graph", item)
    if graph is None or isinstance(graph, str):
        try:
            return Example("", graph or "")
        except GraphError as error:
            return GraphError(error.cause, error.line, error.column, place, error.id)
    if not isinstance(graph, penman.Graph):
        raise AmrparseError(f"{place} is {_type(item)}, not a graph, parse, example or PENMAN text")
    if cause := _fault(graph):
        return GraphError(cause, path=place, id=_id(graph) or None)
    # Some scores are computed later, by when the caller may have changed the graph.
    return penman.Graph(graph.triples, graph.top, metadata={"id": _id(graph)})


def _fault(graph: penman.Graph) -> str | None:
    """Say what would be refused in this graph's text, though penman has let it pass."""
    if not graph.triples:
        return "there is no graph"
    nodes = len(graph.variables())
    if nodes > MAX_NODES or len(graph.triples) - nodes > MAX_ROLES:
        return f"the graph is past the limit of {MAX_NODES:,} nodes or {MAX_ROLES:,} roles"
    declared = set()
    for source, role, target in graph.triples:
        if target is None:
            return f"variable {source!r} has no value for {role!r}"
        if role == ":instance":
            if source in declared:
                return f"variable {source!r} is declared twice"
            declared.add(source)
    return None


def _id(source: Source) -> str:
    return str(
        source.metadata.get("id", "") if isinstance(source, penman.Graph) else source.id or ""
    )


def _check_same_ids(ours: Sequence[str], theirs: Sequence[str]) -> None:
    our_counts, their_counts = Counter(ours), Counter(theirs)
    faults = {
        "only in gold": [name for name in their_counts if name not in our_counts],
        "only in predicted": [name for name in our_counts if name not in their_counts],
        "repeated in gold": [name for name, count in their_counts.items() if count > 1],
        "repeated in predicted": [name for name, count in our_counts.items() if count > 1],
    }
    if found := [f"{fault}: {list_names(names)}" for fault, names in faults.items() if names]:
        advice = f". {_ADVICE}" if len(ours) == len(theirs) else ""
        raise AmrparseError(
            f"cannot pair {len(ours):,} predicted with {len(theirs):,} gold graphs by ::id; "
            + "; ".join(found)
            + advice
        )


def _check_order(ours: Sequence[str], theirs: Sequence[str]) -> None:
    for number, (our_id, their_id) in enumerate(zip(ours, theirs, strict=True), 1):
        if our_id and their_id and our_id != their_id:
            raise AmrparseError(
                f"some graphs have no ::id, so they are paired by order, but graph {number} is "
                f"{our_id} in predicted and {their_id} in gold. {_ADVICE}"
            )


_ADVICE = "To ignore ids, use by_order=True (--by-order)"


def list_names(names: Sequence[str], most: int = 10) -> str:
    """Join the first few names, and count the rest."""
    rest = f" and {len(names) - most:,} more" if len(names) > most else ""
    return ", ".join(names[:most]) + rest


def _type(value: object) -> str:
    return f"of type {type(value).__name__}"
