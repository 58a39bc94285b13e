"""Tables that print as plain text, and display as HTML in a notebook."""

from collections.abc import Sequence
from html import escape

Rows = Sequence[Sequence[str]]
"""A header, then the body. The first cell of each row names it."""


class Table(str):
    """Text in columns, which a notebook displays as a table.

    Attributes:
        html: The same in HTML, with every cell and note escaped.
    """

    html: str

    def _repr_html_(self) -> str:
        return self.html


def make_table(parts: Sequence[Rows], notes: Sequence[str], align: str = "right") -> Table:
    """Set one or more grids of cells above some lines of notes."""
    parts = [[[_printable(cell) for cell in row] for row in rows] for rows in parts]
    notes = [_printable(note) for note in notes]
    paragraphs = [*(_text(rows, align) for rows in parts), "\n".join(notes)]
    table = Table("\n\n".join(filter(None, paragraphs)))
    # The classes keep a notebook from typesetting whatever stands between two dollar signs.
    table.html = (
        '<div class="tex2jax_ignore mathjax_ignore">'
        + "".join(_html(rows, align) for rows in parts)
        + f"<p>{'<br>'.join(map(escape, notes))}</p></div>"
    )
    return table


def _text(rows: Rows, align: str) -> str:
    first, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
    justify = str.rjust if align == "right" else str.ljust
    return "\n".join(
        "  ".join([name.ljust(first), *map(justify, cells, widths)]).rstrip()
        for name, *cells in rows
    )


def _html(rows: Rows, align: str) -> str:
    def row(tag: str, name: str, *cells: str) -> str:
        rest = (f'<{tag} style="text-align: {align}">{escape(cell)}</{tag}>' for cell in cells)
        return f'<tr><th style="text-align: left">{escape(name)}</th>{"".join(rest)}</tr>'

    body = "".join(row("td", *cells) for cells in rows[1:])
    return f"<table><thead>{row('th', *rows[0])}</thead><tbody>{body}</tbody></table>"


def _printable(text: str) -> str:
    """Spell out control characters, which would break a row or drive the terminal."""
    return "".join(each if each.isprintable() else repr(each)[1:-1] for each in text)
