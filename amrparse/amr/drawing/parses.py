"""The picture of one graph with its sentence: a parse, or an example of a corpus."""

import logging
from collections.abc import Mapping, Sequence

import penman

from amrparse.amr.alignments import Aligned
from amrparse.amr.drawing.diagram import Arrow, Box, Diagram, Look, group_tokens, make_diagram
from amrparse.amr.drawing.dot import write_dot
from amrparse.amr.drawing.graphs import highlighting, legend, paint
from amrparse.amr.drawing.markup import INK, Markup, caption, column, row, shorten, svg, tag
from amrparse.amr.drawing.picture import Picture, card, figure
from amrparse.amr.drawing.words import Word, colour_of, plain_words, words_as_html, words_as_svg
from amrparse.amr.example import Example
from amrparse.amr.parse import Parse
from amrparse.amr.syntax import parse_tree, read_triples
from amrparse.errors import AmrparseError

logger = logging.getLogger(__name__)

DOUBTFUL = 0.5
_DOUBT = Look("#ffffff", "#c2410c", "#b43a08", dashed=True)


def draw_parse(parse: Parse, doubtful: float = DOUBTFUL) -> Picture:
    """Draw a parse, marking the nodes and edges whose confidence is below ``doubtful``."""
    diagram = make_diagram(parse.graph.triples, parse.graph.top)  # type: ignore[arg-type]
    groups = _colour(diagram, dict([*parse.alignments.items(), *parse.constant_alignments.items()]))
    words = _words(parse, groups) if parse.tokens else plain_words(shorten(parse.sentence, 200))

    notes = ["the text was cut short"] if parse.truncated else []
    if parse.is_placeholder:
        notes.insert(0, f"A placeholder: {parse.reason}")
    elif parse.node_confidence:
        notes.insert(0, f"Confidence {parse.confidence:.0%}")
        for variable, confidence in parse.node_confidence.items():
            _rate(diagram.boxes[variable], confidence, doubtful)
        for triple, confidence in parse.edge_confidence.items():
            _rate(diagram.arrows[triple], confidence, doubtful)
    return _picture(diagram, words, parse.sentence, parse.tree, "; ".join(notes), doubtful)


def draw_example(example: Example) -> Picture:
    """Draw a graph of a corpus, in colour if it has ``::tok`` and alignments."""
    triples = read_triples(example.text)
    diagram = make_diagram(triples, triples[0][0])
    groups = _colour(diagram, example.alignments) if example.tokens else {}
    tokens = example.tokens if example.tokens and groups else example.sentence.split()
    words = [Word(token, groups.get(index)) for index, token in enumerate(tokens)]
    return _picture(diagram, words, example.sentence, parse_tree(example.text), example.id or "")


def display(parse: Parse) -> Picture | None:
    """Draw a parse for a notebook, which shows its text instead if this gives ``None``."""
    try:
        return draw_parse(parse)
    except AmrparseError as error:
        logger.warning("The parse is shown as text, because %s", error)
        return None


def _words(parse: Parse, groups: Mapping[int, int]) -> list[Word]:
    """List the tokens, and whatever the tokeniser passed over between them, such as markup."""
    words, end = [], 0
    for index, token in enumerate(parse.tokens):
        gap, end = parse.sentence[end : token.start - parse.start], token.end - parse.start
        words += [*plain_words(gap), Word(token.text, groups.get(index), gap[-1:].isspace())]
    return words + plain_words(parse.sentence[end:])


def _colour(diagram: Diagram, alignments: Mapping[Aligned, Sequence[int]]) -> dict[int, int]:
    """Colour the aligned boxes, and give the group of each aligned token."""
    groups = group_tokens(alignments)
    for key, box in diagram.boxes.items():
        if tokens := alignments.get(key):
            box.group = groups[tokens[0]]
            box.look = colour_of(box.group)
    return groups


def _rate(part: Box | Arrow, confidence: float, doubtful: float) -> None:
    part.tooltip = f"{part.label}: confidence {confidence:.0%}"
    if confidence < doubtful:
        # Rounding down keeps 49.9% from reading as the 50% that it is below.
        part.look, part.note = _DOUBT._replace(fill=part.look.fill), f"{int(100 * confidence)}%"


def _picture(
    diagram: Diagram,
    words: Sequence[Word],
    sentence: str,
    tree: penman.Tree,
    note: str,
    doubtful: float = DOUBTFUL,
) -> Picture:
    title = shorten(sentence, 200) or "An AMR graph"
    parts: list[Box | Arrow] = [*diagram.boxes.values(), *diagram.arrows.values()]
    marks = [(_DOUBT, f"doubtful: below {doubtful:.0%}")] * any(p.look.dashed for p in parts)
    footer = [caption(shorten(note, 100))] * bool(note) + [legend(marks)] * bool(marks)
    graph = column([paint(diagram), row(footer, 18)], 18)
    image = svg(column([words_as_svg(words, max(graph.width, 560)), graph], 22), title)
    html = card(
        highlighting(diagram),
        words_as_html(words) if words else "",
        figure(graph, title),
        _penman(tree),
    )
    return Picture(title, image, html, write_dot({sentence: diagram}))


def _penman(tree: penman.Tree) -> Markup:
    style = (
        "flex:1 1 auto;min-width:0;margin:0;padding:12px 16px;overflow-x:auto;white-space:pre;"
        f"border-radius:6px;background:#f6f7f9;color:{INK};"
        "font:13px/1.5 ui-monospace,Menlo,Consolas,monospace"
    )
    return tag("pre", penman.format(tree.node, indent=4), style=style)
