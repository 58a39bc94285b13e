"""The ``# ::key value`` comments above a graph.

A line may hold several fields, except that a sentence runs to the end of its line, whatever it
contains. A key that is repeated, like JAMR's ``::node``, has one line of value for each time.
"""

import re
import sys
from collections.abc import Iterator, Mapping

from amrparse.errors import AmrparseError

_FIRST_KEY = re.compile(r"[#\s]*+::([^\s:]\S*)")
_KEY = re.compile(r"(?<![^\s#])::([^\s:]\S*)")
# The ending is a language, as in ::snt-es. The LDC's ::snt-type is an ordinary field.
_RUNNING_TEXT = re.compile(r"(?:snt|tok|tokens|lemmas|text|sentence)(?:[-_.][a-z]{2,3})?")


def read_fields(comment: str) -> Iterator[tuple[str, str]]:
    """Yield the keys and values of one comment line. A remark in plain words has none."""
    field = _FIRST_KEY.match(comment)
    while field:
        key = sys.intern(field[1])
        following = None if _RUNNING_TEXT.fullmatch(key) else _KEY.search(comment, field.end())
        yield key, comment[field.end() : following.start() if following else None].strip()
        field = following


def format_fields(metadata: Mapping[str, str]) -> Iterator[str]:
    """Yield comment lines that read back as ``metadata``; line breaks in a sentence become spaces.

    Raises:
        AmrparseError: A key or value would read back as something else.
    """
    for key, value in metadata.items():
        lines = re.split(r"\r\n?|\n", str(value))
        for line in [" ".join(lines)] if key in ("id", "snt", "tok") else lines:
            comment = f"# ::{key} {line}".rstrip()
            if list(read_fields(comment)) != [(key, line.strip())]:
                raise AmrparseError(f"metadata {key!r}: {line!r} would not read back as one field")
            yield comment
