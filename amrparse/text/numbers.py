"""Read numbers in digits, in words, or in both, with exact arithmetic.

A number is a stack of parts that get smaller: *two million three hundred and five* is 2000000,
300 and 5. A cardinal adds a part if the last leaves room for it; a multiplier gathers the parts
that are smaller than itself.
"""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import NamedTuple

from amrparse.text.languages import Numerals

_LONGEST_NUMBER = 60  # Characters.
_FRACTION = re.compile(r"[1-9]/[2-9]")
_SWAPPED_MARKS = str.maketrans(",.", ".,")
_DENOMINATORS = ("2", "3", "4", "5", "6", "8", "10", "16")


class Reading(NamedTuple):
    """A constant, and the index just past the last word that spells it."""

    value: str
    end: int


class _Part(NamedTuple):
    amount: Fraction | int
    scale: int  # The multiplier that made it, or 1.
    room: int  # Only a cardinal below this may follow.
    end: int


def phrase_at(words: Sequence[str], index: int, phrases: Iterable[str]) -> tuple[str, int]:
    """Find the first of some phrases that begins at a word: it and its end, or ``""``."""
    if word := word_at(words, index):
        for phrase in phrases:
            if phrase.startswith(word):
                end = index + phrase.count(" ") + 1
                if " ".join(words[index:end]) == phrase:
                    return phrase, end
    return "", index


def word_at(words: Sequence[str], index: int) -> str:
    """Return a word, or ``""`` outside the sentence."""
    return words[index] if 0 <= index < len(words) else ""


def write_number(amount: Fraction | int) -> str:
    """Write a number as AMR does: in decimals, or as ``2/3`` where those never end."""
    for places in range(_LONGEST_NUMBER):
        if 10**places % amount.denominator == 0:
            whole, rest = divmod(
                abs(amount.numerator) * 10**places // amount.denominator, 10**places
            )
            return "-" * (amount < 0) + (f"{whole}.{rest:0{places}}" if places else str(whole))
    return str(amount)


class NumberReader:
    """Reads the numbers of one language from lower-case words."""

    def __init__(self, numerals: Numerals) -> None:
        self.numerals = numerals
        group, decimal = re.escape(numerals.group_mark), re.escape(numerals.decimal_mark)
        self._digits = re.compile(
            rf"(-?)([1-9][0-9]{{0,2}}(?:{group}[0-9]{{3}})+|[0-9]*)(?:(?:{decimal}|\.)([0-9]+))?"
            rf"(?<=[0-9])({'|'.join(map(re.escape, numerals.suffixes))})?"
        )
        stems = [*numerals.cardinals, *numerals.multipliers, *numerals.ordinals]
        self._ordinals = tuple(numerals.ordinals)
        self._position = re.compile(rf"(?:{'|'.join(numerals.prefixes) or '(?!)'})([1-9][0-9]+)")
        self._stems = "|".join(sorted([*stems, *numerals.connectors], key=len, reverse=True))

    def value(self, word: str) -> str:
        """Give the constant that one word may stand for, or ``""``."""
        if len(word) > _LONGEST_NUMBER:
            return ""
        # 1,790.47 can be read in one way only, whatever the language's own marks are.
        swapped = word.translate(_SWAPPED_MARKS)
        if match := self._digits.fullmatch(word) or self._digits.fullmatch(swapped):
            sign, whole, decimals, _ = match.groups()
            whole = whole.replace(self.numerals.group_mark, "").lstrip("0") or "0"
            return f"{sign}{whole}.{decimals}" if decimals else sign + whole
        if _FRACTION.fullmatch(word):
            return word
        if match := self._position.fullmatch(word):
            return match[1]
        numerals = self.numerals
        for table in (numerals.cardinals, numerals.ordinals, numerals.multipliers, numerals.values):
            if word in table:
                return str(table[word])
        return str(self._compound(word) or "")

    def cardinal(self, word: str) -> int | None:
        """Give the value of a cardinal number that is written as one word."""
        if word in self.numerals.cardinals:
            return self.numerals.cardinals[word]
        if word in self.numerals.multipliers or word.endswith(self._ordinals):
            return None
        return self._compound(word)

    def read(self, words: Sequence[str], start: int) -> Reading | None:
        """Read the longest number that begins at ``words[start]``."""
        phrase, end = phrase_at(words, start, self.numerals.phrases)
        if phrase:
            return Reading(self.numerals.phrases[phrase], end)
        if words[start] in self.numerals.minus:
            if self.value(word_at(words, start - 1)):  # A subtraction.
                return None
            parts = self._parts(words, start + 1)
            return Reading(write_number(-_total(parts)), parts[-1].end) if parts else None
        if fraction := self._fraction(words, start):
            return fraction
        parts = self._parts(words, start)
        century = self.numerals.cardinals.get(words[start], 0)
        if century in (19, 20) and self.cardinal(word_at(words, start + 1)):
            rest = self._parts(words, start + 1)
            if 10 <= _total(rest) < 100:  # "nineteen eighty-four"
                return Reading(write_number(century * 100 + _total(rest)), rest[-1].end)
        return Reading(write_number(_total(parts)), parts[-1].end) if parts else None

    def _compound(self, word: str) -> int | None:
        if not self.numerals.compounds:
            return None
        stems = re.findall(self._stems, word)
        if len(stems) < 2 or "".join(stems) != word:
            return None
        parts = self._parts(stems, 0)
        return int(_total(parts)) if parts and parts[-1].end == len(stems) else None

    def _fraction(self, words: Sequence[str], start: int) -> Reading | None:
        """Read *1/2* or *two thirds*, but no part of a date."""
        word = word_at(words, start)
        if _FRACTION.fullmatch(word):
            return Reading(word, start + 1)
        if word_at(words, start + 1) == "/":
            below = word_at(words, start + 2)
            in_date = "/" in (word_at(words, start - 1), word_at(words, start + 3))
            is_proper = below in _DENOMINATORS and word in map(str, range(1, min(int(below), 10)))
            return Reading(f"{word}/{below}", start + 3) if is_proper and not in_date else None
        index = _past_hyphen(words, start + 1)
        denominator = self.numerals.denominators.get(word_at(words, index), 0)
        if 0 < (numerator := self.numerals.cardinals.get(word, 0)) < denominator:
            return Reading(write_number(Fraction(numerator, denominator)), index + 1)
        return None

    def _parts(self, words: Sequence[str], start: int) -> list[_Part]:
        first = self._first_part(words, start)
        if first is None:
            return []
        parts = [first]
        while True:
            last = parts[-1]
            index = _past_hyphen(words, last.end) if last.end > start else start
            word = word_at(words, index)
            multiplier = self.numerals.multipliers.get(word)
            if not multiplier and index == start + 1 and words[start][-1].isdigit():
                multiplier = self._short_multiplier(word, word_at(words, start - 1))
            if multiplier:
                larger = [part for part in parts if part.scale >= multiplier]
                factor = parts[len(larger) :]
                is_bare = word in self.numerals.bare_multipliers and multiplier < last.room
                if larger and (larger[-1].scale == multiplier or not (factor or is_bare)):
                    return larger  # "two hundred and three hundred" is two numbers.
                amount = (_total(factor) if factor else 1) * multiplier
                # Words do not add to digits: "$3 million two years ago".
                room = multiplier if multiplier >= 100 and not words[start][-1].isdigit() else 0
                parts = [*larger, _Part(amount, multiplier, room, index + 1)]
            elif part := self._next_part(words, index, last):
                parts.append(part)
                if words[part.end - 1].endswith(self._ordinals):
                    return parts
            else:
                return parts

    def _short_multiplier(self, word: str, before_digits: str) -> int | None:
        if len(before_digits) == 1 and unicodedata.category(before_digits) == "Sc":
            return {**self.numerals.short_multipliers, **self.numerals.money_multipliers}.get(word)
        return self.numerals.short_multipliers.get(word)

    def _first_part(self, words: Sequence[str], start: int) -> _Part | None:
        numerals, word = self.numerals, word_at(words, start)
        factor, end = phrase_at(words, start, numerals.factors)
        if factor and word_at(words, end) in numerals.multipliers:
            return _Part(Fraction(numerals.factors[factor]), 1, 0, end)
        if word in numerals.multipliers:
            return _Part(1, 1, 0, start)
        if (match := self._digits.fullmatch(word)) and not match[4] and self.value(word):
            whole = Fraction(self.value(word)) if match[3] else int(self.value(word))
            if word.isdigit() and (fraction := self._fraction(words, start + 1)):
                is_written = "/" in words[start + 1] + word_at(words, start + 2)
                if is_written:  # 1 1/2
                    return _Part(whole + Fraction(fraction.value), 1, 0, fraction.end)
            return _Part(whole, 1, 0, start + 1)
        amount = self.cardinal(word)
        return None if amount is None else _cardinal_part(amount, start + 1)

    def _next_part(self, words: Sequence[str], index: int, last: _Part) -> _Part | None:
        numerals, word = self.numerals, word_at(words, index)
        if last.amount.denominator != 1:
            return None
        half, end = phrase_at(words, index, numerals.halves)
        if half and last.scale != 100:
            return _Part(Fraction(last.scale, 2), last.scale, 0, end)
        if word in numerals.points and last.scale == 1:
            end, decimals = index + 1, ""
            while len(decimals) < 9 and numerals.cardinals.get(word_at(words, end), 10) < 10:
                end, decimals = end + 1, decimals + str(numerals.cardinals[words[end]])
            return _Part(Fraction(f"0.{decimals}"), 1, 0, end) if decimals else None
        if word in (numerals.tens_connectors if last.room == 10 else numerals.connectors):
            index = _past_hyphen(words, index + 1)
            word = word_at(words, index)
        if not last.room:
            return None
        amount = self.cardinal(word) or numerals.ordinals.get(word, 0)
        return _cardinal_part(amount, index + 1) if 0 < amount < last.room else None


def _cardinal_part(amount: int, end: int) -> _Part:
    """Make a part that leaves its trailing zeros to be filled, from twenty up."""
    zeros = len(str(amount)) - len(str(amount).rstrip("0"))
    return _Part(amount, 1, 10**zeros if amount >= 20 and zeros else 0, end)


def _past_hyphen(words: Sequence[str], index: int) -> int:
    return index + (word_at(words, index) == "-")


def _total(parts: Sequence[_Part]) -> Fraction | int:
    return sum(part.amount for part in parts)
