"""Options that are given as ``--set key=value``."""

import json
from typing import Any

from amrparse.errors import AmrparseError


def read_settings(settings: list[str] | None) -> dict[str, Any]:
    """Read each value as JSON, such as ``1e-3``, ``false`` or ``null``, or else as a string.

    Raises:
        AmrparseError: A setting has no ``=``.
    """
    options = {}
    for setting in settings or ():
        key, sign, text = setting.partition("=")
        if not sign:
            raise AmrparseError(f"--set takes key=value, not {setting!r}")
        try:
            options[key] = json.loads(text)
        except ValueError:
            options[key] = text
    return options
