"""Training curves: the loss, and Smatch on the dev set, by epoch."""

import math
from collections.abc import Mapping, Sequence

from amrparse.amr.drawing.markup import (
    INK,
    MUTED,
    RULE,
    Shape,
    caption,
    column,
    join,
    moved,
    row,
    tag,
    text_at,
)
from amrparse.amr.drawing.picture import Picture, chart
from amrparse.errors import AmrparseError

_WIDTH, _HEIGHT, _TEXT = 330, 200, 11.5
_LEFT, _BELOW = 40, 38


def draw_history(history: Sequence[Mapping[str, float]]) -> Picture:
    """Draw the records of ``Parser.history``.

    Raises:
        AmrparseError: There are none.
    """
    losses, scores = _series(history, "loss", 1), _series(history, "dev_smatch", 100)
    if not losses:
        raise AmrparseError("there is no record of training to draw")
    last = max(losses)
    panels = [_panel(f"Training loss: {losses[last]:.3g} at the end", losses, last, "#d9631e")]
    if scores:
        best = max(scores, key=lambda epoch: (scores[epoch], epoch))
        title = f"Dev Smatch: {scores[best]:.1f} at best, in epoch {best:g}"
        panels.append(_panel(title, scores, best, "#1f66d0"))
    return chart(row(panels, 28), "Training curves")


def ticks(low: float, high: float, least_step: float = 0.0) -> list[float]:
    """Give a few round numbers, evenly spaced, that reach from ``low`` to ``high`` or past them."""
    rough = max((high - low) / 5, least_step) or abs(high) / 5 or 1
    unit = 10.0 ** math.floor(math.log10(rough))
    step = next(unit * factor for factor in (1, 2, 5, 10) if unit * factor >= rough)
    first = math.floor(low / step)
    return [step * count for count in range(first, max(math.ceil(high / step), first + 1) + 1)]


def _series(history: Sequence[Mapping[str, float]], key: str, scale: float) -> dict[float, float]:
    records = (record for record in history if math.isfinite(record.get(key, math.nan)))
    return {record["epoch"]: scale * record[key] for record in records}


def _panel(title: str, values: Mapping[float, float], marked: float, colour: str) -> Shape:
    xs = ticks(min(values), max(values), least_step=1)
    ys = ticks(min(values.values()), max(values.values()))

    def x_of(epoch: float) -> float:
        return _WIDTH * (epoch - xs[0]) / (xs[-1] - xs[0])

    def y_of(value: float) -> float:
        return _HEIGHT * (ys[-1] - value) / (ys[-1] - ys[0])

    parts = [tag("path", d="".join(f"M0 {y_of(y):.1f}H{_WIDTH}" for y in ys), stroke=RULE)]
    parts += [text_at(-8, y_of(y), _TEXT, f"{y:g}", text_anchor="end") for y in ys]
    parts += [text_at(x_of(x), _HEIGHT + 13, _TEXT, f"{x:g}", text_anchor="middle") for x in xs]
    parts.append(text_at(_WIDTH / 2, _HEIGHT + 30, _TEXT, "epoch", text_anchor="middle"))
    line = " ".join(f"{x_of(epoch):.1f},{y_of(value):.1f}" for epoch, value in values.items())
    parts.append(tag("polyline", points=line, fill="none", stroke=colour, stroke_width=2))
    for epoch, value in values.items():
        radius = 5 if epoch == marked else min(2.5, 100 / len(values))
        tooltip = tag("title", f"epoch {epoch:g}: {value:.4g}")
        parts.append(tag("circle", tooltip, cx=x_of(epoch), cy=y_of(value), r=radius, fill=colour))
    plot = moved(tag("g", join(parts), fill=MUTED), _LEFT, 6)
    return column([caption(title, 14, INK), Shape(plot, _LEFT + _WIDTH + 10, _HEIGHT + _BELOW)], 10)
