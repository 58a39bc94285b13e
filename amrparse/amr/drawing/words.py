"""A sentence with each word in the colour of its node."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from amrparse.amr.drawing.diagram import Look
from amrparse.amr.drawing.graphs import group_class
from amrparse.amr.drawing.markup import (
    MUTED,
    Markup,
    Shape,
    column,
    row,
    shorten,
    tag,
    text_at,
    text_width,
)

# Neighbours are far apart in hue, because they go to neighbouring words.
_COLOURS = (
    Look("#d3e5ff", "#4f86d9"),
    Look("#ffe9ad", "#c99a17"),
    Look("#cdf0d3", "#43a35b"),
    Look("#fbd5e6", "#d4629a"),
    Look("#c5f0f0", "#2fa0a3"),
    Look("#ffdcc2", "#dc8340"),
    Look("#e3dafe", "#8a6fdc"),
    Look("#e4f2b3", "#8aa52b"),
    Look("#f3d4f7", "#b765c4"),
    Look("#e9dfd0", "#a08660"),
    Look("#cfdbe6", "#63829e"),
    Look("#ffd3d0", "#dc6660"),
)
_TEXT, _HEIGHT = 16, 26


class Word(NamedTuple):
    """A token, the group of its nodes, and whether white space comes before it."""

    text: str
    group: int | None = None
    is_spaced: bool = True


def plain_words(text: str) -> list[Word]:
    """Cut a text at its white space, into words that have no colour."""
    return [Word(word[0], None, word.start() > 0) for word in re.finditer(r"\S+", text)]


def colour_of(group: int) -> Look:
    """Give the colours that a group's words and boxes share."""
    return _COLOURS[group % len(_COLOURS)]


def words_as_svg(words: Sequence[Word], width: float) -> Shape:
    """Set the words in centred lines no wider than ``width``."""
    lines: list[list[Shape]] = [[]]
    used = 0.0
    for shape in map(_shape, words):
        if used + shape.width > width:
            lines.append([])
            used = 0
        lines[-1].append(shape)
        used += shape.width
    return column([row(line, 0) for line in lines], 5)


def words_as_html(words: Sequence[Word]) -> Markup:
    """Write the words as a paragraph, which the browser wraps."""
    parts: list[str] = []
    for word in words:
        parts += [
            " " * word.is_spaced,
            word.text if word.group is None else _span(word, word.group),
        ]
    style = "flex:0 0 100%;font-size:18px;line-height:1.9;overflow-wrap:anywhere"
    return tag("div", *parts, class_="amr-sentence", dir="auto", style=style)


def _span(word: Word, group: int) -> Markup:
    look = colour_of(group)
    style = f"padding:2px 4px;border-radius:5px;background:{look.fill}"
    return tag("span", word.text, class_=f"amr-word{group_class(group)}", style=style)


def _shape(word: Word) -> Shape:
    text, left = shorten(word.text), 4 * word.is_spaced
    width = text_width(text, _TEXT) + (2 if word.group is None else 10)
    label = text_at(left + width / 2, _HEIGHT / 2, _TEXT, text, text_anchor="middle")
    if word.group is None:
        return Shape(tag("g", label, fill=MUTED), left + width, _HEIGHT)
    patch = tag("rect", x=left, width=width, height=_HEIGHT, rx=5, fill=colour_of(word.group).fill)
    markup = tag("g", patch, label, class_=f"amr-word{group_class(word.group)}")
    return Shape(markup, left + width, _HEIGHT)
