import threading
from itertools import chain, count, islice

import pytest

from amrparse import AmrparseError
from amrparse.cli.pipes import bursts


def test_a_burst_ends_when_the_input_pauses():
    answered = threading.Event()

    def conversation():
        yield "first"
        answered.wait()
        yield "second"

    stream = bursts(conversation())
    assert list(next(stream)) == ["first"]
    answered.set()
    assert [list(burst) for burst in stream] == [["second"]]


def test_an_endless_input_is_read_only_a_little_ahead():
    numbers = count()
    assert list(islice(chain.from_iterable(bursts(numbers)), 2_000)) == list(range(2_000))
    assert next(numbers) < 3_000


def test_an_error_comes_after_the_items_before_it():
    def failing():
        yield from range(3)
        raise AmrparseError("line 4")

    seen = []
    with pytest.raises(AmrparseError, match="line 4"):
        seen.extend(chain.from_iterable(bursts(failing())))
    assert seen == [0, 1, 2]
