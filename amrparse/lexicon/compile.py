"""Compile PropBank and ISI's word lists, as they are published, into :class:`Resources`."""

import logging
import os
import re
import tarfile
import zlib
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TypeVar
from xml.etree import ElementTree

from amrparse.errors import AmrparseError
from amrparse.lexicon.resources import Resources, Verbalization

logger = logging.getLogger(__name__)

_File = str | os.PathLike[str]
_Value = TypeVar("_Value")


def compile_resources(
    *,
    propbank: _File,
    frame_arguments: _File | None = None,
    verbalizations: _File | None = None,
    derivations: _File | None = None,
    org_roles: _File | None = None,
    rel_roles: _File | None = None,
) -> Resources:
    """Compile a lexicon. A list that is not given is left empty.

    Args:
        propbank: PropBank's XML frame files, as a folder or a tar archive. A file that is not
            well-formed is skipped, with a warning that names it.
        frame_arguments: ``propbank-amr-frames-arg-descr.txt``, the authority on AMR's frames.
            Rolesets that the XML marks as in use for AMR are added to it.
        verbalizations: ``verbalization-list-*.txt``.
        derivations: ``morph-verbalization-*.txt``.
        org_roles: ``have-org-role-91-roles-*.txt``.
        rel_roles: ``have-rel-role-91-roles-*.txt``.

    Raises:
        AmrparseError: If a file cannot be read, or is not what it was passed as.
    """
    frames = _read_frame_arguments(frame_arguments)
    aliases = []
    for roleset in _rolesets(Path(propbank)):
        frame = re.sub(r"[._]", "-", roleset.get("id", ""))
        in_use = roleset.find("usagenotes/usage[@resource='AMR'][@inuse='+']") is not None
        if in_use and re.fullmatch(r"\S+-\d+", frame):
            numbers = (role.get("n", "") for role in roleset.iterfind("roles/role"))
            frames.setdefault(frame, tuple(sorted({int(n) for n in numbers if n.isdecimal()})))
        if frame in frames:
            words = (alias.text or "" for alias in roleset.iterfind("aliases/alias"))
            aliases += [(_key(word), frame) for word in words if word.strip()]
    if not aliases:
        raise AmrparseError(f"{propbank} holds no PropBank roleset that AMR uses.")
    return Resources(
        frames=frames,
        aliases=_grouped(sorted(aliases)),
        verbalizations=_read_verbalizations(verbalizations),
        derivations=_read_derivations(derivations),
        org_roles=_read_roles(org_roles, "have-org-role-91"),
        rel_roles=_read_roles(rel_roles, "have-rel-role-91"),
    )


def _rolesets(path: Path) -> Iterator[ElementTree.Element]:
    try:
        for name, content in _xml_files(path):
            try:
                yield from ElementTree.fromstring(content).iter("roleset")
            except ElementTree.ParseError as error:
                logger.warning("Skipped %s, which is not well-formed XML: %s", name, error)
    except (OSError, EOFError, zlib.error, tarfile.TarError) as error:
        raise AmrparseError(f"Cannot read {path} as a folder or tar archive: {error}") from error


def _xml_files(path: Path) -> Iterator[tuple[str, bytes]]:
    if path.is_dir():
        for file in sorted(path.rglob("*.xml")):
            yield str(file), file.read_bytes()
        return
    with tarfile.open(path) as archive:
        for member in archive:
            if member.isfile() and member.name.endswith(".xml"):
                content = archive.extractfile(member)
                assert content is not None
                yield member.name, content.read()


def _read_frame_arguments(path: _File | None) -> dict[str, tuple[int, ...]]:
    return {
        entry[1]: tuple(sorted({int(number) for number in re.findall(r"\sARG(\d):", entry[0])}))
        for entry in _entries(path, r"(\S+-\d+)(?:\s+ARG.*)?", "frames and their arguments")
    }


def _read_verbalizations(path: _File | None) -> dict[str, tuple[Verbalization, ...]]:
    pattern = r"(|MAYBE-|DO-NOT-)VERBALIZE\s+(\S+)\s+TO\s+(\S+(?:\s+:\S+\s+\S+)*)(?:\s*#.*)?"
    return _grouped(
        (_key(entry[2]), Verbalization(tuple(entry[3].split()), tentative=entry[1] == "MAYBE-"))
        for entry in _entries(path, pattern, "verbalizations")
        if entry[1] != "DO-NOT-"
    )


def _read_derivations(path: _File | None) -> dict[str, tuple[str, ...]]:
    pattern = r'::DERIV-VERB\s+"([^"]+)"((?:\s+::DERIV-NOUN(?:-ACTOR)?\s+"[^"]+")*)(?:\s*#.*)?'
    return _grouped(
        (_key(noun), _key(entry[1]))
        for entry in _entries(path, pattern, "derivations")
        for noun in re.findall(r'"([^"]+)"', entry[2])
    )


def _read_roles(path: _File | None, frame: str) -> frozenset[str]:
    pattern = rf"(?:MAYBE-)?USE-{frame.upper()}-ARG\d\s+([^:#]+).*"
    return frozenset(_key(entry[1]) for entry in _entries(path, pattern, f"{frame} roles"))


def _entries(path: _File | None, pattern: str, subject: str) -> list[re.Match[str]]:
    """Match every line of a list, other than blank lines and comments."""
    if path is None:
        return []
    try:
        text = Path(path).read_text(encoding="utf-8-sig")
    except (OSError, UnicodeDecodeError) as error:
        raise AmrparseError(f"Cannot read the list of {subject} {path}: {error}") from error
    if text.lstrip().lower().startswith(("<!doctype html", "<html")):
        raise AmrparseError(f"{path} is a saved web page, not a list of {subject}.")
    entries = []
    for number, line in enumerate(map(str.strip, text.split("\n")), start=1):
        if entry := re.fullmatch(pattern, line):
            entries.append(entry)
        elif line and not line.startswith("#"):
            raise AmrparseError(
                f"{path}, line {number}: {line[:60]!r} does not belong in a list of {subject}."
            )
    if not entries:
        raise AmrparseError(f"{path} is empty, but should be a list of {subject}.")
    return entries


def _key(phrase: str) -> str:
    return "-".join(phrase.lower().replace("_", " ").split())


def _grouped(pairs: Iterable[tuple[str, _Value]]) -> dict[str, tuple[_Value, ...]]:
    groups: dict[str, tuple[_Value, ...]] = {}
    for key, value in dict.fromkeys(pairs):
        groups[key] = (*groups.get(key, ()), value)
    return groups
