"""Language mixes (Vanroy & Van de Cruys 2024): which translations of each graph are trained on."""

import dataclasses
from collections import defaultdict
from collections.abc import Sequence

from amrparse.amr.example import Example
from amrparse.errors import AmrparseError
from amrparse.training.mixture import Mixture


def apply_mix(data: Mixture, mix: str) -> Mixture:
    """Keep all examples (``"full"``, ``"only"``), or each graph in one language (``"part"``).

    Raises:
        AmrparseError: The mix is ``"only"``, but the corpus has several languages.
    """
    if mix == "only" and len(data.languages) > 1:
        raise AmrparseError(f"mix='only' takes one language, not {', '.join(data.languages)}")
    if mix != "part":
        return data
    return Mixture(dataclasses.replace(part, examples=deal(part.examples)) for part in data.parts)


def deal(examples: Sequence[Example]) -> list[Example]:
    """Sort the graphs by length and deal them to the languages in turn.

    Translations share an ``::id`` and a graph. Where there are no ids, the graph alone decides.
    """
    groups: dict[tuple[str | None, str], list[Example]] = defaultdict(list)
    for example in examples:
        groups[example.id, " ".join(example.text.split())].append(example)
    dealt = []
    for turn, key in enumerate(sorted(groups, key=lambda key: len(key[1]))):
        languages = sorted({example.language for example in groups[key]})
        dealt += [e for e in groups[key] if e.language == languages[turn % len(languages)]]
    return dealt
