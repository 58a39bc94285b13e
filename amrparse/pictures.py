"""Pictures of graphs, of a parse against its gold graph, of alignments and of training.

Each function gives a ``Picture``, which displays itself in a notebook and can be saved.
"""

from numbers import Real
from typing import Any, TypeAlias

import penman

from amrparse.amr.drawing.comparisons import Side, draw_sides
from amrparse.amr.drawing.curves import draw_history
from amrparse.amr.drawing.heat_maps import draw_alignment
from amrparse.amr.drawing.parses import DOUBTFUL, draw_example, draw_parse
from amrparse.amr.drawing.picture import Picture
from amrparse.amr.example import Example
from amrparse.amr.parse import Parse
from amrparse.errors import AmrparseError
from amrparse.evaluation import Match, match_graphs
from amrparse.parser import Parser

__all__ = ["Picture", "draw", "draw_alignment", "draw_comparison", "draw_match", "draw_training"]

Drawable: TypeAlias = Parse | Example | penman.Graph | str


def draw(graph: Drawable, *, doubtful: float = DOUBTFUL) -> Picture:
    """Draw a graph below its sentence, each aligned word in the colour of its node.

    Args:
        graph: A parse, an example, a ``penman.Graph`` or PENMAN text.
        doubtful: A parse's nodes and edges are marked if their confidence is below this.

    Raises:
        AmrparseError: The graph is broken or too large.
    """
    if not isinstance(doubtful, Real) or not 0 <= doubtful <= 1:
        raise AmrparseError(f"doubtful must be from 0 to 1, not {doubtful!r}")
    return (
        draw_parse(graph, doubtful) if isinstance(graph, Parse) else draw_example(_example(graph))
    )


def draw_comparison(predicted: Drawable, gold: Drawable, **options: Any) -> Picture:
    """Draw two graphs side by side, marking what Smatch finds in only one.

    Args:
        predicted: Whatever ``draw`` takes.
        gold: The same.
        **options: Those of ``match_graphs``, such as ``wiki=False``.

    Raises:
        AmrparseError: A graph is broken or too large.
    """
    ours, theirs = _example(predicted), _example(gold)
    return draw_match(match_graphs(ours, theirs, **options), theirs.sentence or ours.sentence)


def draw_match(match: Match, sentence: str = "") -> Picture:
    """Draw a pair that is already scored, one of ``Scores.sentences``, as it was counted.

    Raises:
        AmrparseError: A graph is too large, or the scorer gave no mapping.
    """
    if not isinstance(match, Match):
        raise AmrparseError(f"expected one of scores.sentences, not {type(match).__name__}")
    ours, theirs = (list(triples.values()) for triples in match.triples())
    least = "at least " if match.score.unproved else ""
    summary = f"Smatch {least}{100 * match.score.f1:.1f}"
    sides = Side(ours, match.extra), Side(theirs, match.missing)
    return draw_sides(*sides, match.mapping, sentence, summary)


def draw_training(parser: Parser) -> Picture:
    """Draw the loss and the dev Smatch of the run that made a parser.

    Raises:
        AmrparseError: The model has no record of its training.
    """
    if not isinstance(parser, Parser):
        raise AmrparseError(f"draw_training takes a Parser, not {type(parser).__name__}")
    return draw_history(parser.history)


def _example(graph: Drawable) -> Example:
    if isinstance(graph, Example):
        return graph
    if isinstance(graph, Parse):
        return Example(graph.sentence, graph.graph)
    if not isinstance(graph, penman.Graph | str):
        raise AmrparseError(
            f"expected a parse, an example, a graph or PENMAN text, not {type(graph).__name__}"
        )
    return Example("", graph)
