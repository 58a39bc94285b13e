"""The soft alignment as a heat map: a row for each node, and a column for each token."""

from amrparse.amr.drawing.markup import (
    INK,
    RULE,
    Markup,
    Shape,
    caption,
    column,
    join,
    moved,
    shorten,
    tag,
    text_at,
    text_width,
)
from amrparse.amr.drawing.picture import Picture, chart
from amrparse.amr.parse import Parse
from amrparse.errors import AmrparseError

_CELL, _TEXT = 30, 13
_FULL = (23, 78, 166)  # The colour of probability 1; that of 0 is white.
_SLANT = 0.71  # The sine and cosine of the tokens' 45 degrees.


def draw_alignment(parse: Parse) -> Picture:
    """Draw how probable each token is for each node, and outline the tokens that were chosen.

    Args:
        parse: A result of ``Parser.align``.

    Raises:
        AmrparseError: It has no soft alignments.
    """
    if not isinstance(parse, Parse) or not parse.soft_alignments:
        raise AmrparseError(
            "a heat map needs the soft alignments that parser.align(sentence, graph) gives "
            "for a sentence with words"
        )
    concepts = {variable: concept for variable, _, concept in parse.graph.instances()}
    # In the order of their tokens, the nodes of a plain sentence make a diagonal.
    variables = sorted(parse.soft_alignments, key=lambda variable: parse.alignments[variable])
    names = [shorten(f"{variable} / {concepts[variable]}") for variable in variables]
    tokens = [shorten(token.text, 24) for token in parse.tokens]
    slants = [_SLANT * (text_width(token, _TEXT) + _TEXT) for token in tokens]
    left, top = max(text_width(name, _TEXT) for name in names) + 10, max(slants) + 6
    width, height = _CELL * len(tokens), _CELL * len(names)

    grid = "".join(f"M{x} 0V{height}" for x in range(0, width + 1, _CELL))
    grid += "".join(f"M0 {y}H{width}" for y in range(0, height + 1, _CELL))
    parts = [tag("path", d=grid, stroke=RULE)]
    for index, token in enumerate(tokens):
        label = text_at(0, 0, _TEXT, token, transform="rotate(-45)")
        parts.append(moved(label, _CELL * (index + 0.4), -9))
    for line, (variable, name) in enumerate(zip(variables, names, strict=True)):
        parts.append(text_at(-10, _CELL * (line + 0.5), _TEXT, name, text_anchor="end"))
        for index, chance in enumerate(parse.soft_alignments[variable]):
            is_chosen = index in parse.alignments[variable]
            if is_chosen or chance >= 0.005:
                cell = _cell(chance, is_chosen, f"{name} at {tokens[index]}: {chance:.1%}")
                parts.append(moved(cell, _CELL * index, _CELL * line))

    right = max(_CELL * (index + 0.4) + slant for index, slant in enumerate(slants))
    heat_map = Shape(moved(join(parts), left, top), left + max(width, right), top + height)
    key = caption("Probability in percent; the chosen tokens are outlined")
    return chart(column([heat_map, key], 14), f"Alignment of {shorten(parse.sentence, 200)}")


def _cell(chance: float, is_chosen: bool, tooltip: str) -> Markup:
    fill = "#" + "".join(f"{round(255 + chance * (full - 255)):02x}" for full in _FULL)
    outline = {"stroke": INK, "stroke_width": "1.5"} if is_chosen else {}
    patch = tag("rect", x=1.5, y=1.5, width=_CELL - 3, height=_CELL - 3, rx=3, fill=fill, **outline)
    figure, ink = f"{100 * chance:.0f}", "#fff" if chance > 0.62 else INK
    label = text_at(_CELL / 2, _CELL / 2, 11, figure, text_anchor="middle", fill=ink)
    return tag("g", tag("title", tooltip), patch, label, class_="amr-cell")
