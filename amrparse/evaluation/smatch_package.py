"""Score with the ``smatch`` package itself, faults included, to compare with older papers."""

import io
import random
from typing import Any
from unittest.mock import patch

import penman
import smatch

from amrparse.amr import syntax
from amrparse.amr.example import Example
from amrparse.errors import AmrparseError
from amrparse.evaluation.conventions import Conventions
from amrparse.evaluation.counts import Score
from amrparse.evaluation.match import Match
from amrparse.evaluation.pairing import Pair, Source


class _Repeatable(random.Random):
    """Stands in for ``random``, which smatch reseeds from the system before every climb."""

    def seed(self, a: Any = None, version: int = 2) -> None:
        if a is not None:
            super().seed(a, version)


def match_with_package(pair: Pair, conventions: Conventions) -> Match:
    """Count one pair's triples as the package does. The result has no mapping or triples.

    Raises:
        AmrparseError: The package cannot read the gold graph.
    """
    try:
        gold, gold_size = _read(pair.gold, conventions.wiki)
    except syntax.GraphError as error:
        raise AmrparseError(f"gold graph {pair.name} is unreadable: {error}") from None
    try:
        predicted, _ = _read(pair.predicted, conventions.wiki)
    except syntax.GraphError as error:
        return Match(pair._replace(predicted=error), conventions, Score(0, 0, gold_size), None)
    with patch.multiple(smatch, random=_Repeatable(0), match_triple_dict={}):
        return Match(pair, conventions, Score(*smatch.get_amr_match(predicted, gold)), None)


def _read(source: Source, wiki: bool) -> tuple[str, int]:
    """Write a graph on one line, and count the triples that the package finds in it."""
    if isinstance(source, syntax.GraphError):
        raise source
    text = source.text if isinstance(source, Example) else syntax.encode(source)
    line = penman.format(penman.Tree(_plain(syntax.parse_tree(text).node, wiki)), indent=None)
    with patch.object(smatch.amr, "ERROR_LOG", io.StringIO()):
        try:
            graph = smatch.amr.AMR.parse_AMR_line(line)
        except (IndexError, KeyError):
            graph = None
    if graph is None:
        cause = "the smatch package cannot read this graph, though it is well formed"
        if isinstance(source, Example) and source.path:
            raise syntax.GraphError(cause, source.line, path=source.path, id=source.id)
        raise syntax.GraphError(cause)
    return line, sum(map(len, graph.get_triples()))


def _plain(node: penman.tree.Node, wiki: bool) -> penman.tree.Node:
    """Copy a tree without alignment markers, and without ``:wiki`` unless it is wanted."""
    variable, branches = node
    return variable, [
        (bare, _plain(target, wiki) if isinstance(target, tuple) else syntax.unmarked(target))
        for role, target in branches
        if (bare := syntax.unmarked(role)).lower() != ":wiki" or wiki
    ]
