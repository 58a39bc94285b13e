"""Choose where a model runs, without importing torch on a machine that has no GPU."""

import ctypes
import os
import re
import sys

from amrparse.errors import AmrparseError


def choose_device(device: str) -> str:
    """Turn ``"auto"``, ``"cpu"``, ``"cuda"`` or ``"cuda:1"`` into a device that is there.

    Raises:
        AmrparseError: The name is another, or there is no such GPU.
    """
    if device == "auto":
        return "cuda" if _gpu_count() else "cpu"
    match = re.fullmatch(r"cpu|cuda(?::(\d+))?", str(device))
    if not match:
        raise AmrparseError(f"device must be 'auto', 'cpu', 'cuda' or 'cuda:N', not {device!r}")
    if match[0] != "cpu" and int(match[1] or 0) >= _gpu_count():
        raise AmrparseError(f"device {device!r} is not there: torch sees {_gpu_count()} CUDA GPUs")
    return match[0]


def core_count() -> int:
    """Count the cores that this process may run on."""
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def _gpu_count() -> int:
    try:
        ctypes.CDLL("nvcuda.dll" if sys.platform == "win32" else "libcuda.so.1")
    except OSError:
        return 0
    import torch

    return torch.cuda.device_count()
