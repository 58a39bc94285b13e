"""Cut normalised text into words and marks.

One regular expression finds stretches of text. What a stretch means (its form, its value, and
whether it is two tokens, like *don't* or *10km*) depends on the stretch alone, and is cached.
Every repetition that can fail is bounded or possessive, so the time is linear in the text.
"""

import re
import unicodedata
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from amrparse.text.enclitics import split_enclitics
from amrparse.text.languages import Language
from amrparse.text.numbers import NumberReader

_URL_TAIL = r"""(?:[^\s<>"()]|\([^\s<>"()]{0,80}+\))*(?<![.,;:!?'\]])"""
URL = rf"(?:(?:https?|ftp)://|www\.)\w{_URL_TAIL}"
_DOMAIN = r"\w[\w-]{0,40}+(?:\.[\w-]{1,40}+){0,3}?\.(?:com|org|net|edu|gov|io|ly|uk|nl|eu)\b"
EMAIL = r"\w[\w.+-]{0,63}+@\w[\w-]{0,62}+(?:\.\w[\w-]{0,62}+){1,5}"
_ATTRIBUTE = r"""[\w:-]{1,30}+=(?:"[^"<>]{0,200}+"|[\w']{1,30}+)"""
_MARKUP = rf"</?[a-z][a-z0-9-]{{0,20}}+(?: {_ATTRIBUTE}){{0,9}} ?/?>"
_COMBINING = (
    r"\u0300-\u036f\u0483-\u0489\u0591-\u05bd\u0610-\u061a\u064b-\u065f\u0670\u0900-\u0963"
    r"\u0981-\u0df3\u0e31-\u0e3a\u0e47-\u0e4e\u1ab0-\u1aff\u1dc0-\u1dff\u20d0-\u20f0\u3099\u309a"
)
_FRACTION_SIGNS = "¼½¾⅓⅔⅕⅖⅗⅘⅙⅚⅛⅜⅝⅞"
_SPELLINGS = {
    **{"``": '"', "''": '"', "`": "'", "—": "--", "…": "..."},
    **{"-lrb-": "(", "-rrb-": ")", "-lsb-": "[", "-rsb-": "]", "-lcb-": "{", "-rcb-": "}"},
    **{"@-@": "-", "@-": "-", "-@": "-", "@/@": "/", "@:@": ":"},
    **{"&amp;": "&", "&lt;": "<", "&gt;": ">", "&quot;": '"'},
    **{sign: unicodedata.normalize("NFKC", sign).replace("⁄", "/") for sign in _FRACTION_SIGNS},
}
_UNITS = (
    "km m cm mm μm um nm pm mi ft in yd kg g mg μg ug ng lb lbs oz l ml μl ul cl dl tsp tbsp am "
    "h hr hrs min mins sec secs ms yr yrs mph kph kmh kb mb gb tb hz khz mhz ghz kw mw kwh kda "
    "bp gy x fold pct percent usd eur"
)
_DIGITS_AND_REST = re.compile(r"(-?[0-9.,]*[0-9])(.+)")


class Piece(NamedTuple):
    """A token within a stretch of text; ``numeric`` if a number or a time may begin with it."""

    start: int
    end: int
    form: str
    value: str
    numeric: bool


class Scanner:
    """The regular expression of one language, and the reading of what it matches.

    Attributes:
        pattern: Matches one stretch, as group 1.
        pieces: Gives the tokens of a stretch.
    """

    def __init__(self, language: Language) -> None:
        self.language = language
        self.numbers = NumberReader(language.numerals)
        self.pattern = _compile(language)
        self.pieces = lru_cache(maxsize=2**16)(self._pieces)
        numerals, clock = language.numerals, language.clock
        self._units = {*_UNITS.split(), *_FRACTION_SIGNS, *clock.markers, *clock.after_hour}
        self._units.update(numerals.multipliers, numerals.short_multipliers)
        self._units.update(numerals.money_multipliers)
        phrases = (*clock.before_hour, *numerals.factors, *numerals.phrases, *numerals.minus)
        self._openers = {phrase.split()[0] for phrase in phrases}

    def _pieces(self, stretch: str) -> tuple[Piece, ...]:
        if unicodedata.category(stretch[0]) in ("Mn", "Mc", "Me", "Co"):
            return ()
        if stretch[0] == "<" and len(stretch) > 1:
            return ()
        pieces = []
        for start, end, form in self._split(stretch):
            value = self.numbers.value(form.lower())
            pieces.append(
                Piece(start, end, form, value, bool(value) or form.lower() in self._openers)
            )
        return tuple(pieces)

    def _split(self, stretch: str) -> list[tuple[int, int, str]]:
        """Cut a stretch into ``(start, end, form)``."""
        form, end = stretch.replace(" ", ""), len(stretch)
        word = form.lower()
        if word in self.language.contractions:
            written, first, second = self.language.contractions[word]
            cut = len(written)
            rest = stretch[cut:].lstrip()
            return [
                (0, cut, _cased(first, form[:cut])),
                (end - len(rest), end, _cased(second, rest)),
            ]
        if (match := _DIGITS_AND_REST.fullmatch(stretch)) and self._is_unit(*match.groups()):
            cut = match.end(1)
            return [(0, cut, match[1]), (cut, end, _SPELLINGS.get(match[2], match[2]))]
        if self.language.enclitics and (parts := split_enclitics(stretch, self.language)):
            ends = list(accumulate(map(len, parts)))
            return list(zip([0, *ends], ends, parts, strict=False))
        if len(word) > 1 and not word.strip("."):
            form = "..."
        elif len(word) > 1 and not word.strip("-—"):
            form = "--"
        return [(0, end, _SPELLINGS.get(word, form))]

    def _is_unit(self, digits: str, rest: str) -> bool:
        # 350F is a temperature, but 2F is more often a figure or a flat.
        return rest.lower() in self._units or (rest in ("C", "F", "c", "f") and len(digits) > 1)


def _cased(form: str, written: str) -> str:
    if written.isupper():
        return form.upper()
    return form.capitalize() if written[0].isupper() else form


def _compile(language: Language) -> re.Pattern[str]:
    clitic = rf"(?:{'|'.join(language.clitics) or '(?!)'})\b"
    word = rf"[\w{_COMBINING}]++"
    alternatives = [
        # Most words are plain, and followed by something that no later rule looks at.
        r"(?-i:[A-Za-z]++(?= [A-Za-z]{2}|,|$)|,)",
        URL,
        EMAIL,
        rf"{_DOMAIN}(?:/{_URL_TAIL})?",
        _MARKUP,
        *language.patterns,
        r"[a-z](?:\.[a-z]\b){1,9}(?: ?\.(?!\.))?",  # U.S., e.g.
        rf"(?:{'|'.join(language.abbreviations) or '(?!)'}) ?\.(?!\.)",
        r"(?<![\w'°/-])(?<![\d°/-] )[a-hj-z](?: ?\.(?= [^\W\d])|(?<=^.)\.$)",  # An initial.
        rf"' ?{clitic}(?!'(?!{clitic}))",
        # Digits with marks between them, or a sign or a point before them.
        r"(?:(?<![^ (\[=~$£€<>])-)?(?:[0-9]++|(?<![\w.)\]])(?=\.[0-9]))"
        rf"(?:{re.escape(language.numerals.group_mark)}[0-9]{{3}}(?![0-9]))*+"
        rf"(?:[.{language.numerals.decimal_mark}][0-9]++)*+"
        r"(?:(?![ap]\.m\b)\w++(?:'(?!" + clitic + r")\w++)?)?",
        rf"\w(?:{word})?(?:(?<=[0-9])\.[0-9]++)*+"  # v1.2
        rf"(?:'(?!{clitic})(?<=[^\W\d]')[^\W\d]{{1,20}}+)*+",
        r"-[lr][rsc]b-|@[-/:]@|@-|-@(?!\w)|&(?:amp|lt|gt|quot);|``|''",
        r"\.(?: ?\.(?![0-9]))++|[-—](?: ?[-—](?![0-9]|[lr][rsc]b-))++",
        r"\S",
    ]
    return re.compile(rf" ?({'|'.join(alternatives)})", re.IGNORECASE)
