"""Read times of day, and write them as AMR does: ``7:00``, ``17:30``."""

import re
from collections.abc import Sequence

from amrparse.text.languages import Language
from amrparse.text.numbers import NumberReader, Reading, phrase_at, word_at

_HOUR = re.compile(r"([01]?[0-9]|2[0-4])(?:\.([0-5][0-9]))?")
_SIXTIETHS = re.compile(r"[0-5][0-9]")
_ENDS_OF_PHRASE = ("", *'.,;?!)"')


def read_time(
    words: Sequence[str], start: int, language: Language, numbers: NumberReader
) -> Reading | None:
    """Read the time of day that begins at ``words[start]``, which are in lower case.

    A number is an hour only if something says so: a colon, or one of the clock's phrases.
    """
    clock = language.clock
    before, index = phrase_at(words, start, clock.before_hour)
    word = word_at(words, index)
    written = _HOUR.fullmatch(word)
    hour = int(written[1]) if written else numbers.numerals.cardinals.get(word, 25)
    previous = word_at(words, start - 1)
    if hour > 24 or (previous == ":" and word_at(words, start - 2).isdigit()):
        return None
    if phrase_at(words, start, clock.not_times)[0]:
        return None
    if before and (hour > 12 or previous in clock.not_after):
        return None
    index += 1
    is_time = bool(before)
    minutes, seconds = 0, ""

    if written and written[2]:
        minutes = int(written[2])
    elif written and _is_after_colon(words, index):
        minutes, index, is_time = int(words[index + 1]), index + 2, True
        if _is_after_colon(words, index):
            seconds, index = f":{words[index + 1]}", index + 2
    elif spoken := _spoken_minutes(words, index, numbers):
        minutes, index = int(spoken.value), spoken.end
    after, index = phrase_at(words, index, clock.after_hour)
    if after:
        is_time |= bool(written and written[2])  # "14.30 uur"
        minutes += clock.after_hour[after]

    first_hour = None
    for _ in range(2):  # "seven o'clock in the evening" has two markers.
        marker, end = phrase_at(words, index, clock.markers)
        if not marker:
            break
        index, is_time = end, True
        if clock.markers[marker] is not None:
            first_hour = clock.markers[marker]
    if not is_time and not _is_announced(words, start, index, language):
        return None

    total = hour * 60 + minutes + clock.before_hour.get(before, 0)
    if first_hour is not None and hour <= 12:
        total = (total - first_hour * 60) % 720 + first_hour * 60
    elif hour == 1 and total < 60:  # A quarter to one is 12:45.
        total += 720
    return Reading(f"{total // 60 % 24}:{total % 60:02}{seconds}", index)


def _is_after_colon(words: Sequence[str], index: int) -> bool:
    return word_at(words, index) == ":" and bool(_SIXTIETHS.fullmatch(word_at(words, index + 1)))


def _spoken_minutes(words: Sequence[str], index: int, numbers: NumberReader) -> Reading | None:
    """Read the *thirty* of *five thirty*."""
    index += word_at(words, index) == "-"
    if word_at(words, index) not in numbers.numerals.cardinals:
        return None
    reading = numbers.read(words, index)
    return reading if reading and _SIXTIETHS.fullmatch(reading.value) else None


def _is_announced(words: Sequence[str], start: int, end: int, language: Language) -> bool:
    """Tell whether a cue precedes, and no noun follows: *a las tres*, not *a las tres niñas*."""
    following = word_at(words, end)
    if following in language.clock.not_before:
        return False
    if end == start + 1 and following not in _ENDS_OF_PHRASE:
        is_article = language.tags.get(words[start]) == "DT"
        if is_article or following not in language.tags:
            return False
    return any(
        " ".join(words[max(0, start - cue.count(" ") - 1) : start]) == cue
        for cue in language.clock.cues
    )
