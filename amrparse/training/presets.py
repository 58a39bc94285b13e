"""The presets: for each, a family of model and its two configs."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple

from amrparse.errors import AmrparseError
from amrparse.folders import SavedModel
from amrparse.training.config import TrainingConfig
from amrparse.training.job import Job

PRESETS = ("fast", "paper", "seq2seq")

# Table 5 of Lyu & Titov's supplement.
_PAPER_TRAINING = TrainingConfig(
    epochs=30,
    learning_rate=1e-4,
    batch_size=64,
    long_sentence=None,
    optimizer="adam",
    beta2=0.999,
    weight_decay=1e-5,
    clip=10.0,
    warmup=0.0,
    decay=False,
)


class Preset(NamedTuple):
    """A family's config, the loop's config, and the function that trains the family."""

    model: Any
    training: TrainingConfig
    train: Callable[[Job, Any], SavedModel]


def choose_preset(name: str | None, base: SavedModel | None) -> Preset:
    """Give the preset of that name, or the one that goes on from ``base``.

    Raises:
        AmrparseError: There is no such preset, or ``base`` was made with another.
    """
    if name is not None and name not in PRESETS:
        raise AmrparseError(f"unknown preset {name!r}; there are {', '.join(PRESETS)}")
    if base is None:
        return _seq2seq(None) if name == "seq2seq" else _graph(name or "fast", None)
    own = "seq2seq" if base.family == "seq2seq" else base.settings["preset"]
    if name not in (None, own):
        raise AmrparseError(f"base was made with the preset {own!r}, so it cannot take {name!r}")
    return _seq2seq(base) if own == "seq2seq" else _graph(own, base)


def _graph(name: str, base: SavedModel | None) -> Preset:
    from amrparse.graph.config import PAPER, GraphConfig
    from amrparse.training.graph_task import train_graph

    if name == "paper":
        model, training = PAPER, _PAPER_TRAINING
    else:
        model, training = GraphConfig(), TrainingConfig()
    if base:
        model = GraphConfig.from_settings(base.settings)
        training = replace(training, learning_rate=min(training.learning_rate, 5e-4), batch_size=8)
    return Preset(model, training, train_graph)


def _seq2seq(base: SavedModel | None) -> Preset:
    from amrparse.training.seq2seq_task import TRAINING, seq2seq_config, train_seq2seq

    return Preset(seq2seq_config(base), TRAINING, train_seq2seq)
