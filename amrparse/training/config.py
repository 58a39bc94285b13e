"""The options of the training loop."""

from dataclasses import dataclass
from typing import Literal

from amrparse.options import require


@dataclass(frozen=True)
class TrainingConfig:
    """How a network is optimised. The defaults are those of the ``fast`` preset.

    Attributes:
        epochs: Passes over the corpus, at most.
        learning_rate: The peak rate.
        batch_size: Sentences in a batch, on each worker.
        long_sentence: A batch of sentences with more pieces than this is smaller in proportion,
            which bounds its memory.
        accumulation: Batches in an update.
        optimizer: ``"adam"`` adds weight decay to the gradient; ``"adamw"`` decouples it.
        beta2: Adam's second decay rate; the first is 0.9.
        weight_decay: Its strength.
        clip: The largest gradient norm.
        warmup: The share of the run in which the rate rises from zero.
        decay: Whether the rate then falls linearly to zero.
        patience: Stop after this many epochs with no better dev Smatch; ``None`` never stops early.
        min_gain: The Smatch points, out of 100, that count as better for ``patience``.
        mix: How translations of one graph, which share an ``::id``, are used: ``"full"`` uses all,
            ``"part"`` one for each graph, and ``"only"`` insists on a corpus in one language.
        seed: Decides the initial weights, the order of batches and all noise.
        device: ``"cpu"``, ``"cuda"``, ``"cuda:1"``, or ``"auto"`` for CUDA where there is one.
        progress: Whether to show progress bars.
    """

    epochs: int = 20
    learning_rate: float = 1e-3
    batch_size: int = 16
    long_sentence: int | None = 64
    accumulation: int = 1
    optimizer: Literal["adam", "adamw"] = "adamw"
    beta2: float = 0.98
    weight_decay: float = 0.01
    clip: float = 1.0
    warmup: float = 0.05
    decay: bool = True
    patience: int | None = 8
    min_gain: float = 0.0
    mix: Literal["only", "part", "full"] = "full"
    seed: int = 1
    device: str = "auto"
    progress: bool = True

    def __post_init__(self) -> None:
        require(self, "epochs batch_size long_sentence accumulation patience", 1)
        require(self, "learning_rate weight_decay clip min_gain seed", 0)
        require(self, "warmup beta2", 0, 0.99999)
