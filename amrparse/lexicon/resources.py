"""PropBank's frames and the AMR word lists, compiled into one small file."""

import gzip
import json
import os
import zlib
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple, Self

from amrparse.errors import AmrparseError
from amrparse.files import atomic_write

_FORMAT = 1
_PACKAGED = Path(__file__).with_name("resources.json.gz")


class Verbalization(NamedTuple):
    """The subgraph that a word stands for.

    Attributes:
        parts: A concept, then roles and their targets: ``("person", ":ARG0-of", "bake-01")``.
        tentative: Whether the list says that it holds only sometimes.
    """

    parts: tuple[str, ...]
    tentative: bool = False


@dataclass(frozen=True, repr=False)
class Resources:
    """The compiled lexicon. Words are in lower case; those of a phrase are joined by ``-``.

    Attributes:
        frames: Each frame, as AMR spells it (``make-up-07``), with its ``ARG`` numbers.
        aliases: The frames that a word can evoke.
        verbalizations: The subgraphs that a word can stand for.
        derivations: The verbs that a noun is derived from.
        org_roles: Concepts that take ``have-org-role-91``; none in the package's own file.
        rel_roles: Concepts that take ``have-rel-role-91``.
    """

    frames: dict[str, tuple[int, ...]]
    aliases: dict[str, tuple[str, ...]]
    verbalizations: dict[str, tuple[Verbalization, ...]]
    derivations: dict[str, tuple[str, ...]]
    org_roles: frozenset[str]
    rel_roles: frozenset[str]

    @classmethod
    def load(cls, path: str | os.PathLike[str] | None = None) -> Self:
        """Read a file that :meth:`save` wrote; by default the package's own.

        Raises:
            AmrparseError: If the file is missing, damaged or of another format.
        """
        path = _PACKAGED if path is None else Path(path)
        try:
            data = json.loads(gzip.decompress(path.read_bytes()))
            if data["format"] != _FORMAT:
                raise AmrparseError(
                    f"The lexicon {path} has format {data['format']}, but this version of "
                    f"amrparse reads format {_FORMAT}."
                )
            return cls(
                frames={frame: tuple(numbers) for frame, numbers in data["frames"].items()},
                aliases={word: tuple(frames) for word, frames in data["aliases"].items()},
                verbalizations={
                    word: tuple(Verbalization(tuple(parts), flag) for parts, flag in entries)
                    for word, entries in data["verbalizations"].items()
                },
                derivations={noun: tuple(verbs) for noun, verbs in data["derivations"].items()},
                org_roles=frozenset(data["org_roles"]),
                rel_roles=frozenset(data["rel_roles"]),
            )
        except (OSError, EOFError, zlib.error) as error:
            raise AmrparseError(f"Cannot read the lexicon {path}: {error}") from error
        except (ValueError, KeyError, TypeError, AttributeError) as error:
            raise AmrparseError(f"{path} is not a compiled lexicon: {error!r}") from error

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write gzipped JSON. Equal resources give equal bytes.

        Raises:
            AmrparseError: If the file cannot be written.
        """
        text = json.dumps(
            {"format": _FORMAT, **vars(self)}, sort_keys=True, separators=(",", ":"), default=sorted
        )
        with atomic_write(path) as stream:
            stream.write(gzip.compress(text.encode(), mtime=0))
