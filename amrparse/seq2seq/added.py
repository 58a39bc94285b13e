"""The tokens that are added to a pretrained vocabulary, and the words that describe each."""

import re
from collections import Counter
from collections.abc import Iterable

from amrparse.seq2seq.config import POINTERS
from amrparse.seq2seq.linearization import CLOSE, NEGATION, OPEN, POINTER, pointer

# Each holds a colon, as no label does.
TAG, OPEN_QUOTE, CLOSE_QUOTE = "<language:amr>", "<quote:open>", "<quote:close>"
INVERSE = "<suffix:-of>"
BYTES = tuple(f"<byte:{byte:02x}>" for byte in range(256))
SUFFIX = re.compile(r"<suffix:(.+)>")

_FRAME = re.compile(r'([^":]+)(-[0-9]{2,3})')
_SPECIAL = re.compile(r"[a-z-]+-(?:entity|quantity|91)|amr-[a-z]+|multi-sentence")
_DESCRIPTIONS = {NEGATION: "no not", OPEN_QUOTE: '"', CLOSE_QUOTE: '" end', OPEN: "(", CLOSE: ")"}


def choose_added(graphs: Iterable[list[str]], frame_count: int | None) -> list[str]:
    """List the tokens to add for a corpus of linearised graphs."""
    counts = Counter(token for graph in graphs for token in graph)
    found = set()
    for token, count in counts.items():
        stem, suffix = split_suffix(token)
        if token.startswith(":"):
            found.add(stem)
        elif suffix:
            found.add(suffix)
        is_frequent = frame_count is not None and count >= frame_count
        if _SPECIAL.fullmatch(token) or (is_frequent and _FRAME.fullmatch(token)):
            found.add(token)
    fixed = [TAG, *_DESCRIPTIONS, INVERSE, *map(pointer, range(POINTERS)), *BYTES]
    return [*fixed, *sorted(found.difference(fixed))]


def split_suffix(token: str) -> tuple[str, str]:
    """Split a role from the token of its ``-of``, or a frame from that of its sense."""
    if token.startswith(":") and token.endswith("-of"):
        return token.removesuffix("-of"), INVERSE
    frame = _FRAME.fullmatch(token)
    return (frame[1], f"<suffix:{frame[2]}>") if frame else (token, "")


def describe(token: str) -> list[str]:
    """Give the words from whose embeddings that of an added token starts."""
    if token in _DESCRIPTIONS:
        return _DESCRIPTIONS[token].split()
    if number := POINTER.fullmatch(token):
        return ["pointer", number[1]]
    if token in BYTES:
        return ["byte", str(BYTES.index(token))]
    name = suffix[1] if (suffix := SUFFIX.fullmatch(token)) else token
    words = [part.lstrip("0") or "0" for part in re.findall(r"[0-9]+|[^0-9:-]+", name)]
    return ["relation", *words] if token.startswith(":") else words
