"""What a family of models is given to train on."""

import logging
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from amrparse.amr.example import Example
from amrparse.errors import AmrparseError
from amrparse.folders import SavedModel
from amrparse.training.config import TrainingConfig
from amrparse.training.mixture import Mixture

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Job:
    """One call of ``train``.

    Attributes:
        data: The training examples.
        dev: The examples that pick the best epoch; perhaps none.
        training: The options of the loop.
        base: The model to start from, if any.
        folder: Where this run alone keeps its checkpoints, if anywhere. It may not exist yet.
    """

    data: Mixture
    dev: Sequence[Example]
    training: TrainingConfig
    base: SavedModel | None = None
    folder: Path | None = None

    @property
    def languages(self) -> tuple[str, ...]:
        """The languages of the model to train, sorted: those of the data and of the base."""
        known = self.base.settings["languages"] if self.base else ()
        return tuple(sorted({*self.data.languages, *known}))

    def checkpoint(self, name: str = "training") -> Path | None:
        """Give the path of a checkpoint, or ``None`` if the run keeps none."""
        return self.folder / f"{name}.safetensors" if self.folder else None

    def report_unusable(self, reasons: Mapping[int, str]) -> None:
        """Count and name the examples, given by index, that training leaves out.

        Raises:
            AmrparseError: That is all of them.
        """
        examples = self.data.examples
        lines = [f"  {examples[index].location}: {reason}" for index, reason in reasons.items()]
        if len(reasons) == len(examples):
            raise AmrparseError("\n".join(["no example can be used:", *lines[:10]]))
        if reasons:
            count = f"{len(reasons):,} of {len(examples):,}"
            logger.warning("%s examples cannot be used:\n%s", count, "\n".join(lines))
