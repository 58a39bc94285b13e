"""The choices in which published Smatch scores differ."""

from dataclasses import dataclass, fields, replace
from typing import Literal

from amrparse.errors import AmrparseError

_CHOICES = {"root": ("node", "concept", "none"), "reification": ("keep", "dereify", "reify")}


@dataclass(frozen=True)
class Conventions:
    """How a graph becomes triples. The defaults are those of the ``smatch`` package.

    Attributes:
        root: The root triple matches if the roots are mapped to each other (``"node"``), only if
            their concepts agree as well (``"concept"``), or is not counted (``"none"``).
        reification: Leave graphs as written (``"keep"``), turn nodes like ``be-located-at-91``
            into edges like ``:location`` (``"dereify"``), or such edges into nodes (``"reify"``).
        case_sensitive: Whether concepts and constants must agree in case.
        wiki: Whether ``:wiki`` triples count.
        apostrophes: Whether they count, so that ``"O'Neill"`` differs from ``"ONeill"``.
    """

    root: Literal["node", "concept", "none"] = "node"
    reification: Literal["keep", "dereify", "reify"] = "keep"
    case_sensitive: bool = False
    wiki: bool = True
    apostrophes: bool = True

    def __post_init__(self) -> None:
        for field in fields(self):
            value, choices = getattr(self, field.name), _CHOICES.get(field.name, (True, False))
            if value not in choices:
                raise AmrparseError(f"{field.name} must be one of {choices}, not {value!r}")


CONVENTIONS = {
    "smatch": Conventions(),
    "smatchpp": Conventions(root="concept", reification="dereify", apostrophes=False),
}


def choose_conventions(base: str | Conventions, **changes: object) -> Conventions:
    """Look up a named set, and apply those ``changes`` that are not ``None``."""
    if not isinstance(base, Conventions):
        if not isinstance(base, str) or base not in CONVENTIONS:
            raise AmrparseError(f"conventions must be one of {tuple(CONVENTIONS)}, not {base!r}")
        base = CONVENTIONS[base]
    given: dict = {name: value for name, value in changes.items() if value is not None}
    return replace(base, **given) if given else base
