"""Paint a diagram as SVG."""

import math
from collections.abc import Iterable, Sequence

from amrparse.amr.drawing.diagram import Arrow, Box, Diagram, Look
from amrparse.amr.drawing.layout import Link, Point, Route, lay_out
from amrparse.amr.drawing.markup import (
    MUTED,
    Markup,
    Shape,
    caption,
    join,
    moved,
    row,
    shorten,
    tag,
    text_at,
    text_width,
)

_BOX_TEXT, _SMALL_TEXT = 14, 11.5
_BOX_HEIGHT, _LABEL_HEIGHT = 30, 16


def paint(diagram: Diagram) -> Shape:
    """Lay a diagram out, and paint it.

    Raises:
        AmrparseError: It is too large.
    """
    index = {key: number for number, key in enumerate(diagram.boxes)}
    boxes, arrows = list(diagram.boxes.values()), list(diagram.arrows.values())
    shapes, labels = list(map(_box, boxes)), list(map(_label, arrows))
    links = [
        Link(index[arrow.source], index[arrow.target], (label.width, label.height))
        for arrow, label in zip(arrows, labels, strict=True)
    ]
    layout = lay_out([(shape.width, shape.height) for shape in shapes], links)
    parts = [*map(_arrow, arrows, labels, layout.routes), *map(_centred, shapes, layout.centres)]
    return Shape(join(parts), layout.width, layout.height)


def legend(entries: Iterable[tuple[Look, str]]) -> Shape:
    """Say in one line what each look means."""
    swatches = (
        row([Shape(moved(_outline(look, 22, 13, 4), 0, 2), 22, 17), caption(meaning)], 6)
        for look, meaning in entries
    )
    return row(list(swatches), 18)


def group_class(group: int | None) -> str:
    """Give the class by which ``highlighting`` knows a box or a word of a group."""
    return "" if group is None else f" amr-group-{group}"


def highlighting(diagram: Diagram) -> Markup:
    """Write the style that lights up a whole group while the pointer is on any of it."""
    groups = sorted({box.group for box in diagram.boxes.values() if box.group is not None})
    members = (f".{group_class(group).strip()}" for group in groups)
    selectors = ",".join(f".amrparse:has({member}:hover) {member}" for member in members)
    return tag("style", f"{selectors}{{filter:saturate(2.5) drop-shadow(0 0 3px #0008)}}")


def _box(box: Box) -> Shape:
    variable, label = f"{shorten(box.variable, 12)} / " if box.variable else "", shorten(box.label)
    note = f" {box.note}" if box.note else ""
    width = max(text_width(variable + note, _SMALL_TEXT) + text_width(label, _BOX_TEXT) + 22, 32)
    text = text_at(
        width / 2,
        _BOX_HEIGHT / 2,
        _BOX_TEXT,
        tag("tspan", variable, font_size=_SMALL_TEXT, fill=MUTED) if variable else "",
        label,
        tag("tspan", note, font_size=_SMALL_TEXT, fill=box.look.text) if note else "",
        text_anchor="middle",
    )
    outline = _outline(box.look, width, _BOX_HEIGHT, 11 if box.variable else 2)
    title = tag("title", box.tooltip or box.label)
    markup = tag("g", title, outline, text, class_=f"amr-node{group_class(box.group)}")
    return Shape(markup, width, _BOX_HEIGHT)


def _label(arrow: Arrow) -> Shape:
    label = f"{shorten(arrow.label, 24)} {arrow.note}".strip()
    width = text_width(label, _SMALL_TEXT) + 4
    text = text_at(
        width / 2, _LABEL_HEIGHT / 2, _SMALL_TEXT, label, text_anchor="middle", fill=arrow.look.text
    )
    return Shape(text, width, _LABEL_HEIGHT)


def _arrow(arrow: Arrow, label: Shape, route: Route) -> Markup:
    path = " ".join(f"M{_points(curve[:1])} C{_points(curve[1:])}" for curve in route.curves)
    (x, y), (tip_x, tip_y) = route.curves[-1][-1], route.tip
    angle = math.atan2(tip_y - y, tip_x - x)
    across, down = 3.2 * math.sin(angle), -3.2 * math.cos(angle)
    head = [route.tip, (x + across, y + down), (x - across, y - down)]
    return tag(
        "g",
        tag("title", arrow.tooltip or arrow.label),
        tag("path", d=path, fill="none", **_stroke(arrow.look)),
        tag("polygon", points=_points(head), fill=arrow.look.line),
        _centred(label, route.label),
        class_="amr-edge",
    )


def _outline(look: Look, width: float, height: float, radius: float) -> Markup:
    return tag("rect", width=width, height=height, rx=radius, fill=look.fill, **_stroke(look))


def _stroke(look: Look) -> dict[str, str]:
    dashes = {"stroke_dasharray": "4 3", "stroke_width": "1.5"}
    return {"stroke": look.line, "stroke_width": "1.2"} | (dashes if look.dashed else {})


def _centred(shape: Shape, centre: Point) -> Markup:
    return moved(shape.markup, centre[0] - shape.width / 2, centre[1] - shape.height / 2)


def _points(points: Sequence[Point]) -> str:
    return " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
