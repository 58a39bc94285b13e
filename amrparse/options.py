"""Typed options: frozen dataclasses that keywords override, where a typo is an error."""

import dataclasses
import difflib
import numbers
import os
import types
import typing
from collections.abc import Mapping
from typing import Any, Literal

from amrparse.errors import AmrparseError


def override(configs: tuple[Any, ...], options: Mapping[str, Any]) -> tuple[Any, ...]:
    """Copy each config, with the options that name one of its fields.

    Raises:
        AmrparseError: An option belongs to none of them, or has a value of the wrong type.
    """
    hints = [typing.get_type_hints(type(config)) for config in configs]
    known = sorted({name for fields in hints for name in fields})
    for name in options:
        if name not in known:
            close = difflib.get_close_matches(name, known, 1)
            advice = f"did you mean {close[0]!r}?" if close else f"there are {', '.join(known)}"
            raise AmrparseError(f"unknown option {name!r}; {advice}")
    return tuple(
        dataclasses.replace(
            config,
            **{
                name: _checked(name, options[name], fields[name])
                for name in fields.keys() & options
            },
        )
        for config, fields in zip(configs, hints, strict=True)
    )


def require(config: Any, names: str, low: float, high: float = float("inf")) -> None:
    """Make sure that the fields in ``names``, unless ``None``, lie from ``low`` to ``high``."""
    for name in names.split():
        value = getattr(config, name)
        if value is not None and not low <= value <= high:
            bounds = f"at least {low:g}" if high == float("inf") else f"from {low:g} to {high:g}"
            raise AmrparseError(f"{name} must be {bounds}, not {value!r}")


def _checked(name: str, value: Any, hint: Any) -> Any:
    if isinstance(value, os.PathLike):
        value = os.fspath(value)
    is_union = typing.get_origin(hint) in (typing.Union, types.UnionType)
    for choice in typing.get_args(hint) if is_union else (hint,):
        if typing.get_origin(choice) is Literal:
            if value in typing.get_args(choice):
                return value
        elif choice in (int, float):
            kind = numbers.Integral if choice is int else numbers.Real
            if isinstance(value, kind) and not isinstance(value, bool):
                return choice(value)
        elif isinstance(value, choice):
            return value
    expected = getattr(hint, "__name__", "") if isinstance(hint, type) else str(hint)
    raise AmrparseError(f"{name} must be {expected.replace('typing.', '')}, not {value!r}")
