"""A predicted graph beside its gold graph, with the triples that only one of them has."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from amrparse.amr.drawing.diagram import Diagram, Look, Triple, make_diagram
from amrparse.amr.drawing.dot import write_dot
from amrparse.amr.drawing.graphs import highlighting, legend, paint
from amrparse.amr.drawing.markup import INK, Shape, caption, column, row, shorten, svg
from amrparse.amr.drawing.picture import Picture, card, figure
from amrparse.amr.drawing.words import plain_words, words_as_svg

_ROOT = ":TOP"
_EXTRA = Look("#ffdfd9", "#d1372a", "#b92c20", dashed=True)
_MISSING = Look("#d8e8ff", "#1f66d0", "#1a5abb", dashed=True)


class Side(NamedTuple):
    """One graph of a pair.

    Attributes:
        triples: Those that were scored, as written, with ``(variable, ":TOP", ...)`` for the root.
        unmatched: Those of them that the other graph lacks.
    """

    triples: Sequence[Triple]
    unmatched: Collection[Triple]


def draw_sides(
    predicted: Side, gold: Side, mapping: Mapping[str, str], sentence: str, summary: str
) -> Picture:
    """Draw both graphs; ``mapping`` gives the gold variable of each predicted one that has one."""
    ours, theirs = _diagram(predicted, _EXTRA), _diagram(gold, _MISSING)
    for group, (our_name, their_name) in enumerate(mapping.items()):
        our, their = ours.boxes[our_name], theirs.boxes[their_name]
        our.group = their.group = group
        our.tooltip = f"{our.label}: mapped to the gold {their_name} / {their.label}"
        their.tooltip = f"{their.label}: mapped to the predicted {our_name} / {our.label}"

    diagrams = {"Predicted": ours, "Gold": theirs}
    graphs = row([_titled(name, diagram) for name, diagram in diagrams.items()], 56)
    key = legend(
        [
            (_EXTRA, f"only predicted: {len(predicted.unmatched)}"),
            (_MISSING, f"only in gold: {len(gold.unmatched)}"),
        ]
    )
    words = words_as_svg(plain_words(sentence), max(graphs.width, 560))
    title = shorten(sentence, 200) or summary
    shape = column([words, graphs, row([caption(summary), key], 18)], 18)
    html = card(highlighting(ours), figure(shape, title))
    return Picture(title, svg(shape, title), html, write_dot(diagrams))


def _diagram(side: Side, look: Look) -> Diagram:
    triples = [triple for triple in side.triples if triple[1] != _ROOT]
    # Where the root is not scored, it is still the first node that was written.
    tops = [
        source for kind in (_ROOT, ":instance") for source, role, _ in side.triples if role == kind
    ]
    diagram = make_diagram(triples, tops[0] if tops else None)
    for triple in side.unmatched:
        variable, role, _ = triple
        if role == _ROOT:
            diagram.boxes[variable].note = "(root)"
            diagram.boxes[variable].look = look._replace(fill=diagram.boxes[variable].look.fill)
        elif role == ":instance":
            diagram.boxes[variable].look = look
        else:
            diagram.arrows[triple].look = look
            if triple in diagram.boxes:
                diagram.boxes[triple].look = look
    return diagram


def _titled(name: str, diagram: Diagram) -> Shape:
    graph = paint(diagram) if diagram.boxes else caption("no graph")
    return column([caption(name, 14, INK), graph], 10)
