"""Train a graph model: in one stage or two, from scratch or from a saved one."""

import dataclasses
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

from amrparse.amr.example import Example
from amrparse.amr.parse import Parse
from amrparse.errors import AmrparseError
from amrparse.evaluation import evaluate
from amrparse.folders import SavedModel
from amrparse.graph.calibration import Calibration, fit_scaling, outcomes
from amrparse.graph.config import STRUCTURE, GraphConfig
from amrparse.graph.decoder import Decoder
from amrparse.graph.features import CASE_COLUMN, STYLE_COLUMN
from amrparse.graph.network.export import export
from amrparse.graph.network.network import GraphNetwork
from amrparse.graph.network.storage import copy_weights, read_weights
from amrparse.graph.network.torch_runner import TorchRunner
from amrparse.graph.onnx_runner import WEIGHTS
from amrparse.graph.schema import Schema
from amrparse.training.graph_data import Prepared, prepare
from amrparse.training.job import Job
from amrparse.training.loop import fit, parse_examples

# Table 5 of the supplement: 512 sentences in the first stage, 64 in the second.
_FIRST_STAGE_BATCHES = 8


def train_graph(job: Job, config: GraphConfig) -> SavedModel:
    """Prepare the corpus, then train, calibrate and export a model.

    Raises:
        AmrparseError: The config changes the structure of the base model.
    """
    if job.base:
        own = GraphConfig.from_settings(job.base.settings)
        for name in STRUCTURE:
            if getattr(config, name) != getattr(own, name):
                raise AmrparseError(f"{name} cannot be changed when fine-tuning")
    data = prepare(job, config)
    schema, training = data.schema, job.training
    torch.manual_seed(training.seed)
    task = GraphTask(data)
    network = task.network
    copy_weights(
        read_weights(job.base.files[WEIGHTS], network) if job.base else data.pretrained, network
    )
    if schema.config.stages != "joint":
        network.stage = "concepts"
        first = dataclasses.replace(training, batch_size=training.batch_size * _FIRST_STAGE_BATCHES)
        fit(task, first, [], job.checkpoint("concepts"))
        network.stage = "relations"
        network.encoder.requires_grad_(False)
        network.concepts.requires_grad_(False)
        if network.aligner:
            network.aligner.requires_grad_(schema.config.stages == "tuned")
    history = fit(task, training, job.dev, job.checkpoint())

    if job.dev:
        schema = dataclasses.replace(schema, calibration=calibrate(task, job.dev))
    elif job.base:
        schema = dataclasses.replace(schema, calibration=Schema.read(job.base).calibration)
    saved = dataclasses.replace(schema, config=_without_paths(schema.config)).write()
    return dataclasses.replace(
        saved, files=saved.files | export(network, job.base is not None), history=tuple(history)
    )


class GraphTask:
    """A :class:`amrparse.training.loop.Task` for the graph model."""

    def __init__(self, data: Prepared):
        self._data, self._config = data, data.schema.config
        self.network = GraphNetwork(data.schema)
        self.sizes, self.weights = data.examples.counts["symbols"], data.weights
        self._decoder = Decoder(data.schema, TorchRunner(self.network))

    def parameter_groups(self) -> list[tuple[list[nn.Parameter], float]]:
        """Give the new parameters at the full rate, and the pretrained ones at a lower."""
        groups: dict[float, list[nn.Parameter]] = {}
        for name, parameter in self.network.named_parameters():
            is_pretrained = self._config.encoder == "transformer" and name.startswith("encoder.")
            if parameter.requires_grad:
                groups.setdefault(self._config.encoder_rate if is_pretrained else 1, []).append(
                    parameter
                )
        return [(parameters, factor) for factor, parameters in groups.items()]

    def collate(self, indices: np.ndarray, random: np.random.Generator) -> dict[str, Tensor]:
        """Make a batch, with the noise that teaches the model to read all kinds of text."""
        batch, config = self._data.examples.batch(indices), self._config
        symbols, nodes = batch["symbols"], batch["nodes"]
        is_lower, is_open, is_plain = random.random((3, len(indices))) < config.noise
        is_dropped = random.random(symbols.shape) < config.symbol_dropout
        if config.encoder == "transformer":
            symbols[is_lower, :, CASE_COLUMN] = 0
            symbols[is_plain, :, STYLE_COLUMN] = 0
            is_dropped[..., 1:] = False
        batch["symbols"] = np.where(is_dropped, self._decoder.features.unknown, symbols)
        nodes[random.random(nodes.shape[:2]) < config.symbol_dropout, 0] = 0

        [opened] = (is_open & self._data.final_marks[indices]).nonzero()
        for mask in (batch["symbols_mask"], batch["spans_mask"]):
            mask[opened, mask[opened].sum(1) - 1] = False
        return {name: torch.from_numpy(array) for name, array in batch.items()}

    def parse(self, sentences: Sequence[str], language: str) -> list[Parse]:
        """Parse with the network as it is now."""
        return self._decoder.parse(sentences, language)


def calibrate(task: GraphTask, dev: Sequence[Example]) -> Calibration:
    """Fit confidences to how often the nodes and edges of the dev parses are right."""
    parses = parse_examples(task, dev)
    matches = evaluate(parses, dev, wiki=False, by_order=True, time_limit=1).sentences
    return Calibration(*map(fit_scaling, outcomes(parses, [match.matched for match in matches])))


def _without_paths(config: GraphConfig) -> GraphConfig:
    """A model is shared with others, who have no use for paths on the trainer's machine."""
    is_path = config.pretrained and Path(config.pretrained).expanduser().exists()
    pretrained = None if is_path else config.pretrained
    return dataclasses.replace(config, resources=None, word_vectors=None, pretrained=pretrained)
