"""Write diagrams in Graphviz's language, for users who want to restyle them."""

from collections.abc import Iterator, Mapping

from amrparse.amr.drawing.diagram import Diagram
from amrparse.amr.drawing.markup import INK, shorten, showable

_LONGEST_LABEL = 1_000  # Graphviz refuses a string of more than 16 kB.


def write_dot(diagrams: Mapping[str, Diagram]) -> str:
    """Write one ``digraph`` in which each diagram stands below its title."""
    lines = [
        'graph [fontname="Helvetica", labelloc="t", pencolor="transparent"]',
        f'node [fontname="Helvetica", shape="box", height=0.4, width=0.4, fontcolor="{INK}"]',
        'edge [fontname="Helvetica", fontsize=11, arrowsize=0.7]',
    ]
    for number, (title, diagram) in enumerate(diagrams.items()):
        body = [f"label={_quoted(title)}", *_statements(diagram, f"n{number}_")]
        lines += [f"subgraph cluster_{number} {{", *(f"    {line}" for line in body), "}"]
    return "digraph amr {\n" + "".join(f"    {line}\n" for line in lines) + "}\n"


def _statements(diagram: Diagram, prefix: str) -> Iterator[str]:
    names = {key: f"{prefix}{number}" for number, key in enumerate(diagram.boxes)}
    for key, box in diagram.boxes.items():
        label = f"{box.variable} / {box.label}" if box.variable else box.label
        style = "filled" + ",rounded" * bool(box.variable) + ",dashed" * box.look.dashed
        yield names[key] + _attributes(
            label=f"{label} {box.note}", style=style, color=box.look.line, fillcolor=box.look.fill
        )
    for arrow in diagram.arrows.values():
        yield f"{names[arrow.source]} -> {names[arrow.target]}" + _attributes(
            label=f"{arrow.label} {arrow.note}",
            style="dashed" if arrow.look.dashed else "solid",
            color=arrow.look.line,
            fontcolor=arrow.look.text,
        )


def _attributes(**attributes: str) -> str:
    return " [" + ", ".join(f"{key}={_quoted(value)}" for key, value in attributes.items()) + "]"


def _quoted(text: str) -> str:
    """Quote a label, in which Graphviz would otherwise read both escapes and HTML entities."""
    text = showable(shorten(text, _LONGEST_LABEL))
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"').replace("&", "&amp;") + '"'
