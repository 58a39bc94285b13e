"""Split a document into sentences.

Layout comes first: blank lines, list items and headings end a block, and other line breaks are
only wrapping. sentencex then finds the sentences of each block.
"""

import re
from collections.abc import Iterator
from itertools import accumulate, groupby, pairwise

from sentencex import get_sentence_boundaries

from amrparse.text.characters import normalize
from amrparse.text.languages import Language, get_language
from amrparse.text.tokens import tokenize

_HEADING = re.compile(r"#{1,6}\s")
_LIST_MARK = re.compile(r"(?:[-*•‣◦]|#{1,6}|[0-9]{1,2}[.)])\s")
# sentencex splits nothing between quotation marks or brackets, however far apart. So it sees no
# quotation marks, no brackets around whole sentences, and no number before a list item.
_HIDDEN = re.compile(
    r"""["`‹›「」『』《》]|(?<!\w)'|'(?!\w)"""
    r"|(?:^|(?<=[.?!] ))\((?=[A-Z])|(?<=[.?!])\)"
    rf"|^ *{_LIST_MARK.pattern}"
)
_OPEN_TAGS = ("DT", "IN", "TO", "CC", "PRP$")
_STOPS = (".", "?", "!")
_SHORT_LINE = 0.6  # Of the longest line of its paragraph.
_LONGEST_TAIL = 12  # Characters: enough for an abbreviation.


def split_sentences(document: str, language: str = "en") -> list[tuple[int, int]]:
    """Give the start and end offsets of each sentence, in order, in linear time.

    All that lies outside the sentences is white space or invisible.

    Raises:
        AmrparseError: If the language is unknown.
    """
    table, spans = get_language(language), []
    for offset, block in _blocks(document, table):
        text, starts, _ = normalize(block)
        if not text.strip():
            continue
        cuts = [0, *(starts[cut] for cut in _cuts(text, table)), len(block)]
        for start, end in pairwise(cuts):
            piece = block[start:end]
            if sentence := piece.strip():
                start = offset + end - len(piece.lstrip())
                spans.append((start, start + len(sentence)))
    return spans


def _blocks(document: str, language: Language) -> Iterator[tuple[int, str]]:
    """Give the stretches that no sentence crosses, each with its offset."""
    offset = 0
    for _, group in groupby(document.splitlines(keepends=True), str.isspace):
        lines = list(group)
        offsets = list(accumulate(map(len, lines), initial=offset))
        breaks = _meant_breaks([line.strip() for line in lines], language)
        for first, last in pairwise([0, *breaks, len(lines)]):
            yield offsets[first], "".join(lines[first:last])
        offset = offsets[-1]


def _meant_breaks(lines: list[str], language: Language) -> Iterator[int]:
    """Give the lines of a paragraph that do not continue the line before."""
    width = max(map(len, lines))
    is_list = lines[-1][-1:].isalnum() and all(line[:1].isupper() for line in lines)
    for index, (before, line) in enumerate(pairwise(filter(None, lines)), 1):
        # A full stop may be that of "Mr.", which is for sentencex to judge.
        may_go_on = before[-1] in ",." or language.tags.get(before.split()[-1]) in _OPEN_TAGS
        had_room = len(before) + len(line.split()[0]) < _SHORT_LINE * width
        ends_early = line[0].isupper() and (is_list or had_room) and not may_go_on
        if ends_early or _LIST_MARK.match(line) or _HEADING.match(before):
            yield index


def _cuts(text: str, language: Language) -> Iterator[int]:
    """Give where each sentence of a normalised block begins, but for the first."""
    bare = _HIDDEN.sub(lambda match: " " * len(match[0]), text)
    sentences = [s for s in get_sentence_boundaries(language.code, bare) if s["text"].strip()]
    for before, sentence in pairwise(sentences):
        end = before["start_index"] + len(before["text"].rstrip())
        start = sentence["end_index"] - len(sentence["text"].lstrip())
        # Quotation marks go with the sentence that they touch.
        cut = text.rfind(" ", end, start) + 1 or start
        tail = tokenize(text[max(0, end - _LONGEST_TAIL) : cut], language.code)
        last = tail[-1].form if tail else ""
        is_title = last.endswith(".") and last[:-1].lower() in language.titles
        # Lower case goes on after an abbreviation or a quotation: "Why?" she asked.
        if not is_title and (last in _STOPS or not text[cut].islower()):
            yield cut
