"""``train``: from examples and keywords to a saved parser."""

import dataclasses
import hashlib
import os
import shutil
from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from amrparse.amr.corpus import read_corpus
from amrparse.amr.example import Example
from amrparse.errors import AmrparseError
from amrparse.folders import SavedModel, check_replaceable
from amrparse.options import override
from amrparse.parser import Parser
from amrparse.training.job import Job
from amrparse.training.mixes import apply_mix
from amrparse.training.mixture import Mixture, Part
from amrparse.training.presets import choose_preset

Examples = Iterable[Example] | str | os.PathLike[str]


def train(
    corpus: Examples | Mixture,
    *,
    dev: Examples | None = None,
    output: str | os.PathLike[str] | None = None,
    preset: str | None = None,
    base: Parser | str | os.PathLike[str] | None = None,
    **options: Any,
) -> Parser:
    """Train a parser. Under ``torchrun``, every worker makes the same call and gets the parser.

    Args:
        corpus: Examples, parses, or the path of a corpus.
        dev: The same. The epoch with the best Smatch on it is kept. Without it, nothing is held
            out, and the last epoch is kept.
        output: The model folder to write. While training runs, checkpoints are kept beside it in
            ``<output>.checkpoints``, and the same call resumes from them.
        preset: ``"fast"`` (the default), ``"paper"`` or ``"seq2seq"``.
        base: A parser, or what ``Parser.load`` takes, to fine-tune. It is not changed.
        **options: Fields of ``TrainingConfig`` and of the family's config, to override the preset.

    Raises:
        AmrparseError: An option is unknown or wrong, no example can be used, or ``output`` holds
            something other than a model.
    """
    from amrparse.training import workers

    if base is not None and not isinstance(base, Parser):
        base = Parser.load(base, device="cpu")
    start = base.saved if base else None
    chosen = choose_preset(preset, start)
    config, training = override((chosen.model, chosen.training), options)
    training = dataclasses.replace(training, progress=training.progress and workers.rank() == 0)
    if output is not None:
        check_replaceable(output)
    data = corpus if isinstance(corpus, Mixture) else Mixture([Part(_examples(corpus, "corpus"))])
    if not data.examples:
        raise AmrparseError("the corpus has no examples")
    held_out = [] if dev is None else _examples(dev, "dev")
    if dev is not None and not held_out:
        raise AmrparseError("dev has no examples")
    job = Job(apply_mix(data, training.mix), held_out, training, start)
    if lacking := {example.language for example in held_out} - set(job.languages):
        raise AmrparseError(f"dev has {', '.join(sorted(lacking))}, which the corpus has not")
    fingerprint = _fingerprint(job, config)
    workers.join(training.device, fingerprint)
    if output is not None:
        folder = Path(f"{Path(output).expanduser().resolve()}.checkpoints")
        job = dataclasses.replace(job, folder=folder / fingerprint)

    parser = Parser(chosen.train(job, config), training.device)
    if output is not None and job.folder:
        workers.on_first(partial(_save, parser, output, job.folder))
    return parser


def _save(parser: Parser, output: str | os.PathLike[str], checkpoints: Path) -> None:
    parser.save(output)
    shutil.rmtree(checkpoints, ignore_errors=True)
    with suppress(OSError):  # It may hold the checkpoints of a run with other options.
        checkpoints.parent.rmdir()


def _examples(source: Any, name: str) -> list[Example]:
    if isinstance(source, str | os.PathLike):
        return list(read_corpus(source))
    if not isinstance(source, Iterable):
        raise AmrparseError(f"{name} must be examples or a path, not {type(source).__name__}")
    examples = []
    for item in source:
        if not (
            hasattr(item, "sentence") and (isinstance(item, Example) or hasattr(item, "graph"))
        ):
            raise AmrparseError(f"each item of {name} needs .sentence and .graph: {item!r:.60}")
        examples.append(item if isinstance(item, Example) else Example(item.sentence, item.graph))
    return examples


def _fingerprint(job: Job, config: Any) -> str:
    """Name a run after all that decides its result, so that only the same run resumes it."""
    training = dataclasses.replace(job.training, device="auto", progress=True)
    digest = hashlib.sha256(repr((config, training, len(job.dev))).encode())
    digest.update(job.data.weights.tobytes() + job.data.styles.tobytes())
    for example in (*job.data.examples, *job.dev):
        digest.update(ascii((example.metadata, example.text)).encode())
    for content in (job.base or SavedModel("", {}, {})).files.values():
        digest.update(content)
    return digest.hexdigest()[:16]
