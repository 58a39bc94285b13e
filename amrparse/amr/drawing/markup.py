"""Write SVG and HTML in which the user's text stays text, and set pieces of SVG together."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from html import escape
from typing import NamedTuple

FONT = "Helvetica, Arial, 'Liberation Sans', sans-serif"
INK, MUTED, LINE, RULE = "#1f2937", "#5b6472", "#7d8795", "#e2e5ea"

# What XML forbids, what would break a line, and what would turn the text around it backwards.
_UNSHOWABLE = re.compile(
    r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
)
# Helvetica's widths in ems, roughly; any other small letter or digit takes 0.56.
_WIDTHS = {
    character: width
    for width, characters in {
        0.23: "ijl'|’",
        0.28: " ftI.,:;!/\\[]",
        0.34: 'r-()"“”',
        0.5: "cksvxyzJ",
        0.73: "w",
        0.9: "mMW%@",
    }.items()
    for character in characters
}


class Markup(str):
    """Text that is already escaped."""


class Shape(NamedTuple):
    """A piece of SVG, with its top left corner at the origin."""

    markup: Markup
    width: float
    height: float


def showable(text: str) -> str:
    """Replace the characters that a picture cannot hold."""
    return _UNSHOWABLE.sub("\ufffd", text)


def shorten(text: str, most: int = 40) -> str:
    """Put a text on one line, and cut it if it is long."""
    text = " ".join(text.split())
    return text if len(text) <= most else text[: most - 1] + "…"


def join(parts: Iterable[str]) -> Markup:
    """Join markup and plain text, escaping the text."""
    return Markup("".join(p if isinstance(p, Markup) else escape(showable(p)) for p in parts))


def tag(name: str, *children: str, **attributes: str | float | None) -> Markup:
    """Write an element: ``class_`` gives ``class``, and ``font_size`` gives ``font-size``."""
    written = "".join(
        f' {key.rstrip("_").replace("_", "-")}="{_value(value)}"'
        for key, value in attributes.items()
        if value is not None
    )
    return Markup(f"<{name}{written}>{join(children)}</{name}>")


def text_at(x: float, y: float, size: float, *children: str, **attributes: str | float) -> Markup:
    """Write text whose small letters are centred on the height ``y``."""
    return tag("text", *children, x=x, y=y + 0.34 * size, font_size=size, **attributes)


def text_width(text: str, size: float) -> float:
    """Estimate how wide a browser will set a text."""
    return size * sum(map(_character_width, text))


def caption(text: str, size: float = 12, colour: str = MUTED) -> Shape:
    """Make a line of text."""
    return Shape(
        text_at(0, 0.7 * size, size, text, fill=colour), text_width(text, size), 1.4 * size
    )


def moved(markup: Markup, x: float, y: float) -> Markup:
    """Shift a piece of SVG."""
    return tag("g", markup, transform=f"translate({x:.1f} {y:.1f})")


def row(shapes: Sequence[Shape], gap: float) -> Shape:
    """Set shapes side by side, with their tops level."""
    parts, x = [], 0.0
    for shape in shapes:
        parts.append(moved(shape.markup, x, 0))
        x += shape.width + gap
    return Shape(join(parts), max(x - gap, 0), max((s.height for s in shapes), default=0))


def column(shapes: Sequence[Shape], gap: float) -> Shape:
    """Centre shapes one below another, leaving out the empty ones."""
    parts, y, width = [], 0.0, max((shape.width for shape in shapes), default=0)
    for shape in shapes:
        if shape.height:
            parts.append(moved(shape.markup, (width - shape.width) / 2, y))
            y += shape.height + gap
    return Shape(join(parts), width, max(y - gap, 0))


def svg(shape: Shape, title: str, margin: float = 16, style: str | None = None) -> Markup:
    """Make a whole image, on white so that it reads on a dark page too."""
    width, height = round(shape.width + 2 * margin), round(shape.height + 2 * margin)
    return tag(
        "svg",
        tag("rect", width=width, height=height, rx=8, fill="#fff"),
        moved(shape.markup, margin, margin),
        xmlns="http://www.w3.org/2000/svg",
        width=width,
        height=height,
        viewBox=f"0 0 {width} {height}",
        role="img",
        aria_label=title,
        font_family=FONT,
        fill=INK,
        style=style,
    )


def _value(value: str | float) -> str:
    return join([value]) if isinstance(value, str) else f"{round(value, 1):g}"


def _character_width(character: str) -> float:
    if character in _WIDTHS:
        return _WIDTHS[character]
    if unicodedata.combining(character):
        return 0.0
    if unicodedata.east_asian_width(character) in "WF":
        return 1.1
    return 0.7 if character.isupper() else 0.56 if character < "\u0250" else 0.64
