"""Sentences that come already cut into words."""

from collections.abc import Sequence


def join_words(words: Sequence[str]) -> tuple[str, list[tuple[int, int]]]:
    """Give the words with a space between them, and the start and end offsets of each."""
    spans, start = [], 0
    for word in words:
        spans.append((start, start + len(word)))
        start += len(word) + 1
    return " ".join(words), spans
