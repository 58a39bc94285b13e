"""Cut a sentence into tokens, the same way whether or not it was tokenised before.

Words are split at hyphens, slashes and clitics. The words of one number or time of day are then
joined, and carry the constant that AMR writes for them.
"""

import re
from functools import cache

from amrparse.amr.token import Token
from amrparse.text.characters import normalize
from amrparse.text.clock import read_time
from amrparse.text.languages import get_language
from amrparse.text.scanner import Scanner

_SPACED_MARK = re.compile(r" ([-/:]) ")


def tokenize(text: str, language: str = "en") -> list[Token]:
    """Cut any string into tokens with offsets, ``form`` and ``value``, in linear time.

    Raises:
        AmrparseError: If the language is unknown.
    """
    scanner = _scanner(language)
    normalized, starts, ends = normalize(text)
    tokens: list[Token] = []
    numeric: list[int] = []
    for match in scanner.pattern.finditer(normalized):
        offset = match.start(1)
        for first, last, form, value, is_numeric in scanner.pieces(match[1]):
            if is_numeric:
                numeric.append(len(tokens))
            start, end = starts[offset + first], ends[offset + last - 1]
            # Half the cost of calling Token, in the loop that every word goes through.
            tokens.append(
                tuple.__new__(Token, (text[start:end], start, end, form, "", "", "O", value))
            )
    return _join_numbers(text, tokens, numeric, scanner) if numeric else tokens


@cache
def _scanner(language: str) -> Scanner:
    return Scanner(get_language(language))


def _join_numbers(
    text: str, tokens: list[Token], numeric: list[int], scanner: Scanner
) -> list[Token]:
    """Join the numbers and times that begin at the indices in ``numeric``."""
    words = [token.form.lower() for token in tokens]
    joined: list[Token] = []
    done = 0
    for index in numeric:
        if index < done:
            continue
        reading = read_time(words, index, scanner.language, scanner.numbers)
        if reading is None:
            reading = scanner.numbers.read(words, index)
            if reading is None or reading.end <= index + 1:
                continue
        parts = tokens[index : reading.end]
        start, end = parts[0].start, parts[-1].end
        form = _SPACED_MARK.sub(r"\1", " ".join(part.form for part in parts))
        joined += tokens[done:index]
        joined.append(Token(text[start:end], start, end, form, value=reading.value))
        done = reading.end
    return joined + tokens[done:]
