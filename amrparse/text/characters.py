"""Give equivalent characters one spelling, and remember where each came from."""

import re
import unicodedata
from collections.abc import Sequence

_PLAIN = str.maketrans(
    dict.fromkeys("‘’‚‛′´ʼ", "'")
    | dict.fromkeys("“”„‟«»″", '"')
    | dict.fromkeys("‐‑‒–−", "-")
    | dict.fromkeys("º˚", "°")
    | {"―": "—", "⁄": "/", "µ": "μ"}
)
_BLANK = re.compile(r"[\s\x00-\x1f\x7f-\x9f\u200b\ud800-\udfff]")
# Normalising a run of combining marks takes quadratic time, and no script needs more of them.
_LONGEST_CLUSTER = 32


def normalize(text: str) -> tuple[str, Sequence[int], Sequence[int]]:
    """Compose accents, straighten quotes and dashes, and drop what is invisible.

    White space and control characters become spaces. Format characters, such as the soft
    hyphen, vanish without ending a word.

    Returns:
        The new text and, for each of its characters, the start and end offsets in ``text``.
    """
    if not text.isprintable():
        text = _BLANK.sub(" ", text)
    if text.isascii():
        return text, range(len(text)), range(1, len(text) + 1)
    if text.isprintable() and unicodedata.is_normalized("NFKC", text):
        return text.translate(_PLAIN), range(len(text)), range(1, len(text) + 1)

    clusters: list[tuple[str, int, int]] = []
    for offset, character in enumerate(text):
        if unicodedata.category(character) == "Cf":
            continue
        character = _usual(character)
        if clusters and _attaches(clusters[-1][0], character):
            cluster, start, _ = clusters.pop()
        else:
            cluster, start = "", offset
        clusters.append((unicodedata.normalize("NFC", cluster + character), start, offset + 1))
    return (
        "".join(cluster for cluster, _, _ in clusters).translate(_PLAIN),
        [start for cluster, start, _ in clusters for _ in cluster],
        [end for cluster, _, end in clusters for _ in cluster],
    )


def _usual(character: str) -> str:
    """Undo ligatures and wide or styled letters, but not ``10²`` or ``1½``, which would change."""
    usual = unicodedata.normalize("NFKC", character).translate(_PLAIN)
    is_letter = (character.isalpha() or character.isdecimal()) and character not in "ºª"
    return usual if (is_letter and usual.isalnum()) or "！" <= character <= "～" else character


def _attaches(cluster: str, character: str) -> bool:
    if character.isascii() or len(cluster) >= _LONGEST_CLUSTER:
        return False
    if unicodedata.combining(character[0]):
        return True
    # Hangul letters and some vowel signs compose without being combining marks.
    return len(unicodedata.normalize("NFC", cluster + character)) <= len(cluster)
