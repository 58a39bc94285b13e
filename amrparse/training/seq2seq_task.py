"""Train a sequence-to-sequence model: from a pretrained checkpoint, or from a saved parser."""

import dataclasses
from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor, nn

from amrparse.amr.parse import Parse
from amrparse.errors import AmrparseError
from amrparse.folders import SavedModel
from amrparse.seq2seq.added import choose_added
from amrparse.seq2seq.config import Seq2SeqConfig
from amrparse.seq2seq.linearization import linearize_text
from amrparse.seq2seq.model import Seq2SeqModel
from amrparse.seq2seq.network import DROPOUT
from amrparse.seq2seq.pretrained import start_network
from amrparse.training.config import TrainingConfig
from amrparse.training.job import Job
from amrparse.training.loop import fit

# The settings that Vanroy & Van de Cruys released for all seven of their models.
TRAINING = TrainingConfig(
    epochs=25,
    learning_rate=5e-5,
    batch_size=2,
    long_sentence=None,
    accumulation=8,
    beta2=0.999,
    weight_decay=0.01,
    clip=2.5,
    warmup=0.0,
    patience=8,
    min_gain=0.1,
    seed=42,
)


def seq2seq_config(base: SavedModel | None) -> Seq2SeqConfig:
    """Give the paper's config, or that of the model to fine-tune."""
    return Seq2SeqConfig(**base.settings["config"]) if base else Seq2SeqConfig()


def train_seq2seq(job: Job, config: Seq2SeqConfig) -> SavedModel:
    """Encode the corpus and train on it.

    Raises:
        AmrparseError: The pretrained model cannot be loaded or lacks a language, or the config
            changes the vocabulary of the base model.
    """
    graphs = [linearize_text(example.text) for example in job.data.examples]
    torch.manual_seed(job.training.seed)
    if job.base:
        vocabulary, network = (base := _reopen(job.base, config)).vocabulary, base.network
    else:
        vocabulary, network = start_network(config, choose_added(graphs, config.frame_count))
    model = Seq2SeqModel(config, job.languages, vocabulary, network)
    history = fit(Seq2SeqTask(model, job, graphs), job.training, job.dev, job.checkpoint())
    return dataclasses.replace(model.write(), history=tuple(history))


class Seq2SeqTask:
    """A :class:`amrparse.training.loop.Task` for a generator. It encodes each example once."""

    def __init__(self, model: Seq2SeqModel, job: Job, graphs: Sequence[list[str]]):
        self.network: nn.Module = model.network
        self._greedy = dataclasses.replace(model, config=dataclasses.replace(model.config, beams=1))
        self._pairs: list[tuple[list[int], list[int]]] = []
        (max_input, max_output), vocabulary, reasons = model.limits, model.vocabulary, {}
        for index, (example, graph) in enumerate(zip(job.data.examples, graphs, strict=True)):
            source, is_cut = vocabulary.encode_sentence(
                example.sentence, example.language, max_input
            )
            target = vocabulary.encode_graph(graph)
            if not example.sentence.strip():
                reasons[index] = "it has no sentence"
            elif is_cut:
                reasons[index] = f"its sentence has more than {max_input} pieces (max_input)"
            elif len(target) > max_output:
                reasons[index] = f"its graph has more than {max_output} pieces (max_output)"
            else:
                self._pairs.append((source, target))
        job.report_unusable(reasons)
        self.sizes = np.array([len(target) for _, target in self._pairs])
        self.weights = np.delete(job.data.weights, list(reasons), axis=0)

    def parameter_groups(self) -> list[tuple[list[nn.Parameter], float]]:
        """Give all parameters, at the full rate."""
        return [(list(self.network.parameters()), 1.0)]

    def collate(self, indices: np.ndarray, random: np.random.Generator) -> dict[str, Tensor]:
        """Pad the examples into a batch."""
        sources, targets = zip(*(self._pairs[index] for index in indices), strict=True)
        return self._greedy.network.collate(sources, targets)

    def parse(self, sentences: Sequence[str], language: str) -> list[Parse]:
        """Parse greedily with the network as it is now."""
        return self._greedy.parse(sentences, language)


def _reopen(base: SavedModel, config: Seq2SeqConfig) -> Seq2SeqModel:
    for name in ("pretrained", "frame_count"):
        if getattr(config, name) != getattr(seq2seq_config(base), name):
            raise AmrparseError(f"{name} cannot be changed when fine-tuning")
    architecture = base.settings["architecture"]
    architecture = architecture | {DROPOUT[architecture["model_type"]]: config.dropout}
    settings = base.settings | {"architecture": architecture}
    return Seq2SeqModel.open(dataclasses.replace(base, settings=settings), "cpu")
