"""A finished picture, in each of the formats that it has."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from amrparse.amr.drawing.markup import FONT, INK, Markup, Shape, join, svg, tag
from amrparse.errors import AmrparseError
from amrparse.files import atomic_write

_SUFFIXES = {".svg": "svg", ".html": "html", ".htm": "html", ".dot": "dot", ".gv": "dot"}


@dataclass(frozen=True, repr=False)
class Picture:
    """A picture that displays itself in a notebook. No format of it needs the network.

    Attributes:
        title: What it shows.
        svg: An image that stands alone.
        html: A fragment to put into a page.
        dot: The source for Graphviz, if the picture is of graphs.
    """

    title: str
    svg: str
    html: str
    dot: str | None = None

    def render(self, format: str) -> str:
        """Give the content of a file in the format ``"svg"``, ``"html"`` or ``"dot"``.

        Raises:
            AmrparseError: The picture has no such format.
        """
        return render([self], format)

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write a file that ends ``.svg``, ``.html`` or ``.dot``, whole or not at all.

        Raises:
            AmrparseError: The picture has no such format, or the file cannot be written.
        """
        content = self.render(format_of(path))
        with atomic_write(path) as file:
            file.write(content.encode())

    def __repr__(self) -> str:
        return f"<Picture: {self.title}>"

    def _repr_html_(self) -> str:
        return self.html

    def _repr_svg_(self) -> str:
        return self.svg


def chart(shape: Shape, title: str) -> Picture:
    """Make the picture that is one image and nothing more."""
    return Picture(title, svg(shape, title), card(figure(shape, title)))


def card(*parts: str) -> Markup:
    """Set the parts of a picture's HTML on white."""
    # The last two classes keep a notebook from typesetting what stands between two dollar signs.
    return tag(
        "div",
        *parts,
        class_="amrparse tex2jax_ignore mathjax_ignore",
        style="display:flex;flex-wrap:wrap;align-items:flex-start;gap:12px 24px;padding:16px;"
        f"border-radius:8px;background:#fff;color:{INK};font:15px/1.5 {FONT}",
    )


def figure(shape: Shape, title: str) -> Markup:
    """Make an image that shrinks to fit its page while it stays readable, and then scrolls."""
    image = svg(shape, title, 4, f"max-width:100%;min-width:{0.6 * shape.width:.0f}px;height:auto")
    return tag("div", image, style="flex:1 1 auto;min-width:0;overflow-x:auto;text-align:center")


def format_of(path: str | os.PathLike[str]) -> str:
    """Give the format that a file's name asks for.

    Raises:
        AmrparseError: It asks for none that there is.
    """
    if format := _SUFFIXES.get(Path(path).suffix.lower()):
        return format
    raise AmrparseError(f"a picture's file must end .svg, .html or .dot, which {path} does not")


def render(pictures: Sequence[Picture], format: str) -> str:
    """Give the content of one file that holds the pictures.

    Raises:
        AmrparseError: The format is unknown, or cannot hold them.
    """
    if format == "html":
        return _page(pictures)
    if format == "dot":
        if not all(picture.dot for picture in pictures):
            raise AmrparseError("only graphs can be written as DOT; choose SVG or HTML")
        return "".join(picture.dot or "" for picture in pictures)
    if format != "svg":
        raise AmrparseError(f"the format must be 'svg', 'html' or 'dot', not {format!r}")
    if len(pictures) != 1:
        raise AmrparseError(f"an SVG file holds one picture, not {len(pictures):,}; choose HTML")
    return f"{pictures[0].svg}\n"


def _page(pictures: Sequence[Picture]) -> str:
    title = pictures[0].title if len(pictures) == 1 else f"{len(pictures):,} pictures"
    style = (
        "body{max-width:1400px;margin:0 auto;padding:8px 16px;background:#f3f4f6}"
        ".amrparse{margin:16px 0;box-shadow:0 1px 3px #0002}"
    )
    head = Markup(
        '<meta charset="utf-8"><meta name="viewport" content="width=device-width,initial-scale=1">'
    )
    body = join(Markup(f"\n{picture.html}") for picture in pictures)
    page = tag(
        "html", tag("head", head, tag("title", title), tag("style", style)), tag("body", body)
    )
    return f"<!DOCTYPE html>\n{page}\n"
