import random
from xml.etree import ElementTree

import pytest

from amrparse import AmrparseError
from amrparse.amr.drawing.curves import draw_history, ticks


def heights(history):
    lines = ElementTree.fromstring(draw_history(history).svg).iterfind(".//{*}polyline")
    return [[float(pair.split(",")[1]) for pair in line.get("points").split()] for line in lines]


def test_curves_follow_the_records():
    records = [(1, 4.0, 0.5), (2, 2.0, 0.7), (3, 1.0, 0.6)]
    history = [dict(zip(("epoch", "loss", "dev_smatch"), each, strict=True)) for each in records]
    loss, smatch = heights(history)
    assert loss[1] - loss[0] == pytest.approx(2 * (loss[2] - loss[1]), abs=0.3)
    assert loss[0] < loss[1] and smatch[1] < smatch[2] < smatch[0]
    assert "70.0 at best, in epoch 2" in draw_history(history).svg


def test_one_epoch_without_a_dev_set_is_one_point():
    assert [len(line) for line in heights([{"epoch": 1, "loss": 0.0}])] == [1]


def test_no_history():
    with pytest.raises(AmrparseError, match="no record"):
        draw_history(())


def test_ticks_are_few_and_cover_the_values():
    generator = random.Random(0)
    for _ in range(1000):
        scale = 10 ** generator.uniform(-5, 5)
        low = scale * generator.uniform(-1, 1)
        high = low + scale * generator.choice([0, generator.random()])
        marks = ticks(low, high)
        assert 2 <= len(marks) <= 7
        assert marks[0] <= low + 1e-9 * scale and high - 1e-9 * scale <= marks[-1]
