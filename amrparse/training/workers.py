"""Train on the processes that ``torchrun`` starts; without it, there is one worker.

Every worker prepares the same data and draws the same batches. Each takes its share of an update's
batches and their gradients are added up, so ``n`` workers train the model that one would with ``n``
times the ``accumulation``. The first worker alone scores, and reads and writes files.
"""

import atexit
import os
import time
import uuid
from collections.abc import Callable, Sequence
from datetime import timedelta
from typing import Any, TypeVar

import torch
from torch import Tensor, distributed, nn

from amrparse.devices import choose_device
from amrparse.errors import AmrparseError

_Result = TypeVar("_Result")

# The others wait while the first scores the dev set. A dead worker is noticed by torchrun.
_LONGEST_WAIT = timedelta(hours=6)


def count() -> int:
    """Count the workers."""
    return int(os.environ["WORLD_SIZE"]) if "TORCHELASTIC_RUN_ID" in os.environ else 1


def rank() -> int:
    """Give this worker's number, from 0."""
    return int(os.environ["RANK"]) if count() > 1 else 0


def join(device: str, fingerprint: str) -> None:
    """Meet the other workers, and make ``"cuda"`` mean this worker's own GPU.

    Raises:
        AmrparseError: The workers lack a GPU each, or their fingerprints of the run differ.
    """
    if count() == 1:
        return
    device = choose_device(device)
    if device.startswith("cuda:"):
        raise AmrparseError(
            f"under torchrun each worker has its own GPU: use 'cuda', not {device!r}"
        )
    if device == "cuda":
        torch.cuda.set_device(choose_device(f"cuda:{os.environ['LOCAL_RANK']}"))
    if not distributed.is_initialized():
        backend = "cpu:gloo,cuda:nccl" if device == "cuda" else "gloo"
        distributed.init_process_group(
            backend, store=_fresh_store(), rank=rank(), world_size=count(), timeout=_LONGEST_WAIT
        )
        atexit.register(_leave)
    fingerprints = [""] * count()
    distributed.all_gather_object(fingerprints, fingerprint)
    if len(set(fingerprints)) > 1:
        raise AmrparseError(
            "the workers were given different examples or options. Give each the whole corpus, "
            "in the same order; train shares out the batches"
        )


def on_first(action: Callable[[], _Result]) -> _Result:
    """Run ``action`` on the first worker alone, and give every worker its result or its error."""
    if count() == 1:
        return action()
    outcome: list[Any] = [None]
    if rank() == 0:
        try:
            outcome = [action()]
        except AmrparseError as error:
            outcome = [error]
    distributed.broadcast_object_list(outcome)
    if isinstance(outcome[0], AmrparseError):
        raise outcome[0]
    return outcome[0]


def add_up(loss: Tensor, parameters: Sequence[nn.Parameter]) -> Tensor:
    """Sum the gradients over the workers, in place, and give the sum of their losses."""
    if count() == 1:
        return loss
    # A parameter that no worker used keeps no gradient, so that the optimiser leaves it alone.
    totals = torch.cat([loss[None], loss.new_tensor([p.grad is not None for p in parameters])])
    distributed.all_reduce(totals)
    pending = []
    for parameter, users in zip(parameters, totals[1:].tolist(), strict=True):
        if users:
            if parameter.grad is None:
                parameter.grad = torch.zeros_like(parameter)
            pending.append(distributed.all_reduce(parameter.grad, async_op=True))
    for work in pending:
        work.wait()
    return totals[0]


def _fresh_store() -> distributed.Store:
    """Give a part of torchrun's store that no earlier attempt has written to.

    The store outlives a restart, so a quick worker would read a dead one's address from it. Restart
    counts differ between machines, so the first worker makes up a name and tells whoever asks.
    """
    store, _, _ = next(distributed.rendezvous("env://", timeout=_LONGEST_WAIT))
    name = uuid.uuid4().hex
    if rank() == 0:
        while store.add(f"{name}/told", 0) < count() - 1:
            for other in range(1, count()):
                store.set(store.get(f"amrparse/asking/{other}").decode(), name)
            time.sleep(0.05)
    else:
        store.set(f"amrparse/asking/{rank()}", name)
        name = store.get(name).decode()
        store.add(f"{name}/told", 1)
    return distributed.PrefixStore(name, store)


def _leave() -> None:
    if distributed.is_initialized():
        distributed.destroy_process_group()
