"""Take apart compounds that are written as one word."""

from collections.abc import Container

from amrparse.text.languages import get_language

_SHORTEST_PART = 3
_LONGEST_COMPOUND = 60


def split_compound(word: str, language: str, known: Container[str]) -> tuple[str, ...]:
    """Split a word into the fewest known words, dropping the links between them.

    Among equally short splits the one with the longest last part, the head, wins.

    Args:
        word: A word such as ``"stationsklok"``.
        language: The code of its language.
        known: The lower-case words that may be parts.

    Returns:
        The parts in lower case, ``("station", "klok")``; or the lower-case word alone if it is
        known, has no such split, or its language does not write compounds as one word.
    """
    links, word = get_language(language).compound_links, word.lower()
    if word in known or len(word) > _LONGEST_COMPOUND:
        return (word,)
    # The best split of word[:offset], for each offset at which a part may begin.
    splits: dict[int, tuple[str, ...]] = {0: ()}
    whole = []
    for start in range(len(word)):
        if start not in splits:
            continue
        for end in range(start + _SHORTEST_PART, len(word) + 1):
            if word[start:end] not in known:
                continue
            parts = (*splits[start], word[start:end])
            if end == len(word):
                whole.append(parts)
            for link in links:
                if word.startswith(link, end):
                    offset = end + len(link)
                    splits[offset] = min(splits.get(offset, parts), parts, key=len)
    return min(whole, key=len, default=(word,))
