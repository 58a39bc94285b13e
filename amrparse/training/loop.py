"""The training loop of both families: batches, a schedule, dev Smatch and checkpoints."""

import logging
import math
import os
import time
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, Protocol

import numpy as np
import torch
from torch import Tensor, nn
from tqdm import tqdm

from amrparse.amr.example import Example
from amrparse.amr.parse import Parse
from amrparse.devices import choose_device
from amrparse.errors import AmrparseError
from amrparse.evaluation import evaluate
from amrparse.training import workers
from amrparse.training.checkpoints import Progress, read_checkpoint, restore, save_checkpoint
from amrparse.training.config import TrainingConfig
from amrparse.training.mixture import draw_batches

logger = logging.getLogger(__name__)

_CHECKPOINT_SECONDS = 600
# The graphs of a barely trained model are the hardest to match, and the least worth it.
_DEV_MATCH_SECONDS = 0.1


class Task(Protocol):
    """What a family of models gives the loop.

    Attributes:
        network: Called with a batch, it gives the loss.
        sizes: The length of each usable example.
        weights: How often each is seen in the first epoch and in the last, ``[examples, 2]``.
    """

    sizes: np.ndarray
    weights: np.ndarray

    @property
    def network(self) -> nn.Module: ...

    def parameter_groups(self) -> list[tuple[list[nn.Parameter], float]]:
        """Give the parameters to train, each group with its factor on the learning rate."""
        ...

    def collate(self, indices: np.ndarray, random: np.random.Generator) -> dict[str, Tensor]:
        """Make the batch of these examples, on the CPU."""
        ...

    def parse(self, sentences: Sequence[str], language: str) -> list[Parse]:
        """Parse with the network as it is now."""
        ...


def fit(
    task: Task, config: TrainingConfig, dev: Sequence[Example], checkpoint: Path | None
) -> list[dict[str, float]]:
    """Train the task's network, leave it with its best weights, and give a record of each epoch.

    Args:
        task: The network and its data.
        config: How to train.
        dev: Examples whose Smatch picks the best epoch; without any, the last is kept.
        checkpoint: A file to resume from if it exists, and to keep up to date.

    Raises:
        AmrparseError: The loss is no longer a number.
    """
    # On a CPU, torch keeps a kernel for each of 1,024 shapes of batch, which takes gigabytes.
    for cache in ("ONEDNN_PRIMITIVE_CACHE_CAPACITY", "LRU_CACHE_CAPACITY"):
        os.environ.setdefault(cache, "16")
    return _Run(task, config, dev, checkpoint).finish()


def parse_examples(model: Any, examples: Sequence[Example], batch_size: int = 64) -> list[Parse]:
    """Parse the sentence of each example in its own language, with a task or a model."""
    parses: dict[int, Parse] = {}
    for language in {example.language for example in examples}:
        indices = [index for index, example in enumerate(examples) if example.language == language]
        indices.sort(key=lambda index: len(examples[index].sentence))
        for start in range(0, len(indices), batch_size):
            batch = indices[start : start + batch_size]
            results = model.parse([examples[index].sentence for index in batch], language)
            parses.update(zip(batch, results, strict=True))
    return [parses[index] for index in range(len(examples))]


class _Run:
    def __init__(
        self, task: Task, config: TrainingConfig, dev: Sequence[Example], checkpoint: Path | None
    ):
        self.task, self.config, self.dev, self.checkpoint = task, config, dev, checkpoint
        self.device = torch.device(choose_device(config.device))
        self.network = task.network.to(self.device)
        groups = [{"params": group, "factor": factor} for group, factor in task.parameter_groups()]
        self.parameters = [parameter for group, _ in task.parameter_groups() for parameter in group]
        self.optimizer = torch.optim.Adam(
            groups,
            betas=(0.9, config.beta2),
            weight_decay=config.weight_decay,
            decoupled_weight_decay=config.optimizer == "adamw",
            fused=True,
        )
        self.best: dict[str, Tensor] = {}
        self.progress = Progress(workers=workers.count())
        if checkpoint and (saved := workers.on_first(lambda: read_checkpoint(checkpoint))):
            self.best = restore(saved, self.network, self.optimizer)
            self.progress = saved.progress.on(workers.count())
            logger.warning("Resuming in epoch %d from %s", self.progress.epoch + 1, checkpoint)
        self.saved_at = time.monotonic()
        first, last = task.weights.sum(0)
        # The share of the whole run that is done when each epoch begins.
        self.shares = np.cumsum([0, *np.linspace(first, last, config.epochs)])
        self.shares /= self.shares[-1]

    def finish(self) -> list[dict[str, float]]:
        while self.progress.epoch < self.config.epochs and not self._is_stale():
            self._run_epoch()
        if self.best:
            self.network.load_state_dict(self.best)
        self.network.eval()
        return self.progress.history

    def _run_epoch(self) -> None:
        progress, updates = self.progress, self._updates()
        title = f"epoch {progress.epoch + 1}/{self.config.epochs}"
        hidden = not self.config.progress
        with tqdm(desc=title, total=len(updates), initial=progress.update, disable=hidden) as bar:
            self.network.train()
            # A tensor, so that a GPU is not waited for after each update.
            total = torch.tensor(progress.loss, device=self.device)
            for batches in updates[progress.update :]:
                total += self._update(batches, (progress.update + 0.5) / len(updates))
                progress.update += 1
                bar.update()
                if time.monotonic() - self.saved_at > _CHECKPOINT_SECONDS:
                    progress.loss = self._finite(total)
                    self._save()
            record = {"loss": self._finite(total) / max(len(updates), 1), **self._score()}
            bar.set_postfix(record)
        logger.info("%s: %s", title, record)
        progress.history.append({"epoch": progress.epoch + 1, **record})
        self.progress = replace(progress, epoch=progress.epoch + 1, update=0, loss=0.0)
        self._save()

    def _updates(self) -> list[list[np.ndarray]]:
        """List the batches of each update of the present epoch: the same after a restart."""
        config, epoch = self.config, self.progress.epoch
        share = epoch / max(config.epochs - 1, 1)
        weights = self.task.weights @ np.array([1 - share, share])
        random = np.random.default_rng([config.seed, epoch])
        batches = draw_batches(self.task.sizes, weights, config, random)
        step = config.accumulation * workers.count()
        return [batches[start : start + step] for start in range(0, len(batches), step)]

    def _update(self, batches: list[np.ndarray], share_of_epoch: float) -> Tensor:
        epoch = self.progress.epoch
        share = float(np.interp(share_of_epoch, (0, 1), self.shares[epoch : epoch + 2]))
        for group in self.optimizer.param_groups:
            group["lr"] = self.config.learning_rate * group["factor"] * self._schedule(share)
        total = sum(self._losses(batches), torch.zeros((), device=self.device))
        total = workers.add_up(total, self.parameters)
        nn.utils.clip_grad_norm_(self.parameters, self.config.clip)
        self.optimizer.step()
        self.optimizer.zero_grad()
        return total

    def _losses(self, batches: list[np.ndarray]) -> Iterator[Tensor]:
        seed = [self.config.seed, self.progress.epoch, self.progress.update]
        for number in range(workers.rank(), len(batches), workers.count()):
            random = np.random.default_rng([*seed, number])
            torch.manual_seed(int(random.integers(2**62)))
            batch = self.task.collate(batches[number], random)
            batch = {
                name: value.to(self.device, non_blocking=True) for name, value in batch.items()
            }
            with torch.autocast(self.device.type, torch.bfloat16, _is_bfloat16_fast(self.device)):
                loss = self.network(batch) / len(batches)
            loss.backward()
            yield loss.detach()

    def _schedule(self, share: float) -> float:
        warmup = self.config.warmup
        if share < warmup:
            return share / warmup
        return (1 - share) / (1 - warmup) if self.config.decay else 1.0

    def _score(self) -> dict[str, float]:
        if not self.dev:
            return {}
        smatch = workers.on_first(self._dev_smatch)
        if all(smatch >= record["dev_smatch"] for record in self.progress.history):
            state = self.network.state_dict()
            self.best = {name: value.to("cpu", copy=True) for name, value in state.items()}
        return {"dev_smatch": smatch}

    def _dev_smatch(self) -> float:
        self.network.eval()
        parses = parse_examples(self.task, self.dev)
        scores = evaluate(
            parses, self.dev, wiki=False, by_order=True, time_limit=_DEV_MATCH_SECONDS
        )
        return scores.smatch.f1

    def _is_stale(self) -> bool:
        best, stale = -math.inf, 0
        for record in self.progress.history if self.dev else ():
            score = 100 * record["dev_smatch"]
            stale = 0 if score > best + self.config.min_gain else stale + 1
            best = max(best, score)
        return self.config.patience is not None and stale >= self.config.patience

    def _finite(self, loss: Tensor) -> float:
        if not math.isfinite(value := float(loss)):
            raise AmrparseError(f"the loss became {value}; try a lower learning_rate")
        return value

    def _save(self) -> None:
        if self.checkpoint and workers.rank() == 0:
            save_checkpoint(self.checkpoint, self.network, self.optimizer, self.best, self.progress)
        self.saved_at = time.monotonic()


def _is_bfloat16_fast(device: torch.device) -> bool:
    if device.type == "cuda":
        return torch.cuda.is_bf16_supported(including_emulation=False)
    return bool(torch.cpu.get_capabilities().get("avx512_bf16"))
