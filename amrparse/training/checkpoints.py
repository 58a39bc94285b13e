"""The state of a run, kept in one safetensors file so that a killed run can go on."""

import json
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import NamedTuple, Self

import torch
from safetensors import SafetensorError, safe_open
from safetensors.torch import save
from torch import Tensor, nn

from amrparse.errors import AmrparseError
from amrparse.files import atomic_write


@dataclass
class Progress:
    """How far a run has come.

    Attributes:
        epoch: The epochs that are done.
        update: The updates of the present epoch that are done.
        loss: The sum of their losses.
        history: A record of each epoch that is done.
        workers: How many workers shared each of those updates.
    """

    epoch: int = 0
    update: int = 0
    loss: float = 0.0
    history: list[dict[str, float]] = field(default_factory=list)
    workers: int = 1

    def on(self, workers: int) -> Self:
        """Count the same progress in the updates of another number of workers."""
        update = self.update * self.workers // workers
        loss = self.loss * (update / max(self.update, 1))
        return replace(self, update=update, loss=loss, workers=workers)


class Checkpoint(NamedTuple):
    """What a checkpoint's file holds: tensors by group and name, on the CPU, and the progress."""

    groups: dict[str, dict[str, Tensor]]
    progress: Progress


def save_checkpoint(
    path: Path,
    network: nn.Module,
    optimizer: torch.optim.Optimizer,
    best: dict[str, Tensor],
    progress: Progress,
) -> None:
    """Write the weights, the optimiser's moments and the best weights so far."""
    tensors = {f"network/{name}": value for name, value in network.state_dict().items()}
    tensors |= {f"best/{name}": value for name, value in best.items()}
    for index, state in optimizer.state_dict()["state"].items():
        tensors |= {f"optimizer/{index}/{name}": value for name, value in state.items()}
    # Copies, because safetensors refuses tied weights.
    copies = {
        name: value.detach().to("cpu", copy=True).contiguous() for name, value in tensors.items()
    }
    with atomic_write(path) as file:
        file.write(save(copies, {"progress": json.dumps(asdict(progress))}))


def read_checkpoint(path: Path) -> Checkpoint | None:
    """Read a checkpoint, if there is one.

    Raises:
        AmrparseError: The file is damaged.
    """
    if not path.exists():
        return None
    groups: dict[str, dict[str, Tensor]] = {"network": {}, "best": {}}
    try:
        with safe_open(path, "pt") as file:
            progress = Progress(**json.loads(file.metadata()["progress"]))
            for key in file.keys():  # noqa: SIM118 (it is no dict)
                group, _, name = key.rpartition("/")
                groups.setdefault(group, {})[name] = file.get_tensor(key)
    except (OSError, SafetensorError) as error:
        raise AmrparseError(
            f"cannot resume from {path}: {error}. Delete it to start anew"
        ) from error
    return Checkpoint(groups, progress)


def restore(
    checkpoint: Checkpoint, network: nn.Module, optimizer: torch.optim.Optimizer
) -> dict[str, Tensor]:
    """Restore the network and optimiser, and give the best weights."""
    groups = dict(checkpoint.groups)
    network.load_state_dict(groups.pop("network"))
    best = groups.pop("best")
    state = {int(group.rpartition("/")[2]): moments for group, moments in groups.items()}
    optimizer.load_state_dict({**optimizer.state_dict(), "state": state})
    return best
