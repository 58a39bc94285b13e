"""Ask Graphviz where the boxes of a diagram go, and how the lines run between them."""

import threading
from collections.abc import Sequence
from typing import NamedTuple

from amrparse.errors import AmrparseError

Point = tuple[float, float]

# A tree is quick to lay out, but the time soars with the number of lines that run across it.
MAX_ROLES = 500
MAX_REENTRANCIES = 60

_POINTS_PER_INCH = 72
_GRAPHVIZ = threading.Lock()  # It keeps its state in globals.


class Link(NamedTuple):
    """A labelled line between two boxes, which are given by their positions in a list."""

    source: int
    target: int
    label_size: Point


class Route(NamedTuple):
    """Where a link runs.

    Attributes:
        label: The centre of its label.
        curves: To the label and on from it: each a point, then three for each Bézier segment.
        tip: The point of the arrowhead, a little past the last curve.
    """

    label: Point
    curves: tuple[list[Point], list[Point]]
    tip: Point


class Layout(NamedTuple):
    """The centre of each box and the route of each link, measured from the top left."""

    centres: list[Point]
    routes: list[Route]
    width: float
    height: float


def lay_out(sizes: Sequence[Point], links: Sequence[Link]) -> Layout:
    """Place boxes of the given sizes in layers, the first box at the top.

    Raises:
        AmrparseError: There are too many, or Graphviz cannot be loaded.
    """
    if (count := max(len(links), len(sizes) - 1)) > MAX_ROLES:
        raise AmrparseError(f"the graph has {count:,} roles; a picture can show {MAX_ROLES}")
    if (count := len(links) - len({link.target for link in links} - {0})) > MAX_REENTRANCIES:
        raise AmrparseError(
            f"the graph has {count} re-entrancies; a picture can show {MAX_REENTRANCIES}"
        )
    try:
        from pygraphviz import AGraph
    except ImportError as error:
        raise AmrparseError(
            f"pygraphviz, which lays out graphs, cannot be loaded: {error}. A minimal Linux needs "
            "the packages libexpat1, libglib2.0-0, libxext6 and libxrender1"
        ) from error

    with _GRAPHVIZ:
        graph = AGraph(directed=True, strict=False, nodesep=0.2, ranksep=0.26, nslimit=20)
        graph.node_attr.update(shape="box", fixedsize="true", label="")
        graph.edge_attr.update(arrowsize=0.7)
        # A label is a small box of its own, so that it lies on its line and clear of all others.
        labels = range(len(sizes), len(sizes) + len(links))
        for name, (width, height) in enumerate([*sizes, *(link.label_size for link in links)]):
            graph.add_node(name, width=width / _POINTS_PER_INCH, height=height / _POINTS_PER_INCH)
        for label, link in zip(labels, links, strict=True):
            graph.add_edge(link.source, label, arrowhead="none", weight=2)
            graph.add_edge(label, link.target)
        graph.layout("dot")
        left, bottom, right, top = map(float, graph.graph_attr["bb"].split(","))

        def points(position: str) -> list[Point]:
            pairs = (pair.split(",")[-2:] for pair in position.split())
            return [(float(x) - left, top - float(y)) for x, y in pairs]

        centres = [points(graph.get_node(name).attr["pos"])[0] for name in range(labels.stop)]
        routes = []
        for label, link in zip(labels, links, strict=True):
            first = points(graph.get_edge(link.source, label).attr["pos"])
            tip, *second = points(graph.get_edge(label, link.target).attr["pos"])
            routes.append(Route(centres[label], (first, second), tip))
        graph.close()
    return Layout(centres[: len(sizes)], routes, right - left, top - bottom)
