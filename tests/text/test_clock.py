import datetime

import pytest

from amrparse.text.tokens import tokenize


def times(text, language="en"):
    return [token.value for token in tokenize(text, language) if ":" in token.value]


def test_twelve_hour_times_agree_with_datetime():
    for minutes in range(0, 24 * 60, 7):
        time = datetime.time(*divmod(minutes, 60))
        marker = "am" if time.hour < 12 else "p.m."
        for text in (f"{time:%I:%M} {marker}", f"{time:%I.%M}{marker}", f"{time:%H:%M}"):
            assert times(text) == [f"{time.hour}:{time:%M}"], text


@pytest.mark.parametrize(
    ("language", "text", "expected"),
    [
        ("en", "seven o'clock in the evening", ["19:00"]),
        ("en", "five thirty pm", ["17:30"]),
        ("en", "a quarter to one", ["12:45"]),
        ("en", "half past six in the morning", ["6:30"]),
        ("en", "at 9:05:59", ["9:05:59"]),
        ("en", "seven otters", []),
        ("en", "Which one am I?", []),
        ("en", "It rose last quarter to 5 percent", []),
        ("es", "a las tres y media de la tarde", ["15:30"]),
        ("es", "a las ocho menos cuarto", ["7:45"]),
        ("es", "Vio a las tres nutrias", []),
        ("nl", "om half acht 's avonds", ["19:30"]),
        ("nl", "14.30 uur", ["14:30"]),
        ("nl", "Het duurt twee uur", []),
    ],
)
def test_times(language, text, expected):
    assert times(text, language) == expected
