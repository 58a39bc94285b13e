"""The experiment of Vanroy & Van de Cruys (2024): one model for each mix of languages.

A configuration is named after its languages and its mix, such as ``es+nl-part``. It has a folder of
that name, with its model and its parses of the test set. What is finished there is not done again,
so a killed experiment goes on, and separate processes can each train one configuration.
"""

import hashlib
import json
import os
import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from amrparse.amr.corpus import read_corpus, write_corpus
from amrparse.amr.example import Example
from amrparse.amr.parse import Parse
from amrparse.devices import choose_device
from amrparse.errors import AmrparseError
from amrparse.evaluation import evaluate
from amrparse.files import atomic_write
from amrparse.folders import CONFIG, read_folder
from amrparse.parser import Parser
from amrparse.training.api import train
from amrparse.training.experiment_tables import Results
from amrparse.training.loop import parse_examples
from amrparse.training.mixes import deal

CONFIGURATIONS = (
    *("en-only", "es-only", "nl-only"),
    *("en+es+nl-part", "es+nl-part", "en+es+nl-full", "es+nl-full"),
)
# All configurations must start from one encoder, and from one that has seen no graphs.
GRAPH_ENCODER = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"

Folder = str | os.PathLike[str]
Corpora = Folder | Iterable[Folder | Example]

_NAME = re.compile(r"(\w+)-only|(\w+(?:\+\w+)+)-(?:part|full)")


def run_experiment(
    corpus: Corpora,
    *,
    dev: Corpora | None = None,
    test: Corpora,
    output: Folder,
    configurations: Sequence[str] = CONFIGURATIONS,
    wiki: bool = True,
    **options: Any,
) -> Results:
    """Train each configuration, score it in each of its languages, and write the tables.

    Args:
        corpus: Examples or paths, in all the languages; ``::lang`` tells them apart.
        dev: The same, to choose each model's best epoch.
        test: The same, to score.
        output: The folder for models, parses, ``tables.txt`` and ``results.json``.
        configurations: By default the paper's seven.
        wiki: Whether ``:wiki`` is scored.
        **options: For ``train``, the same for all. ``preset`` is ``"seq2seq"`` unless given.

    Raises:
        AmrparseError: A language is missing, or ``output`` holds another experiment.
    """
    corpus, test, dev = _read(corpus), _read(test), None if dev is None else _read(dev)
    if isinstance(configurations, str) or not configurations:
        raise AmrparseError(f"configurations must be a list of names, not {configurations!r}")
    for name in configurations:  # Fail now, not after days of training.
        for part, examples in (("the corpus", corpus), ("dev", dev), ("test", test)):
            if examples is not None:
                _select(examples, name, part)
    for name in configurations:
        train_configuration(name, corpus, dev=dev, test=test, output=output, **options)
    return tabulate(test=test, output=output, configurations=configurations, wiki=wiki)


def train_configuration(
    name: str,
    corpus: Corpora,
    *,
    dev: Corpora | None = None,
    test: Corpora,
    output: Folder,
    **options: Any,
) -> None:
    """Train one configuration and parse the test set with it. See ``run_experiment``."""
    folder, mix = Path(output).expanduser() / name, name.rpartition("-")[2]
    examples, tests = _select(_read(corpus), name, "the corpus"), _select(_read(test), name, "test")
    held_out = None if dev is None else _select(_read(dev), name, "dev")
    if held_out and mix == "part":
        held_out = deal(held_out)
    options = _with_defaults(options)

    model, record = folder / "model", folder / "run.json"
    run = _describe_run([*examples, *(held_out or ())], options)
    if not (model / CONFIG).exists():
        with atomic_write(record) as file:
            file.write(run)
        for language in _languages(name):
            _parses_path(output, name, language).unlink(missing_ok=True)
        train(examples, dev=held_out, output=model, mix=mix, **options)
    elif not record.exists() or record.read_bytes() != run:
        raise AmrparseError(
            f"{model} was trained on other data or with other options (see {record.name} beside "
            "it); choose another output, or delete it"
        )

    for language in _languages(name):
        gold, path = _in_language(tests, language), _parses_path(output, name, language)
        if not _answers(path, gold):
            parses = _parse(model, gold, choose_device(options.get("device", "auto")))
            for parse, example in zip(parses, gold, strict=True):
                parse.metadata = {"id": example.id} if example.id else {}
            write_corpus(parses, path)


def tabulate(
    *,
    test: Corpora,
    output: Folder,
    configurations: Sequence[str] = CONFIGURATIONS,
    wiki: bool = True,
) -> Results:
    """Score the parses of finished configurations, and write the tables. It needs no model.

    Raises:
        AmrparseError: A configuration has no parses of this test set.
    """
    test, scores = _read(test), dict[str, dict[str, Any]]()
    for name in configurations:
        for language in _languages(name):
            gold = _in_language(_select(test, name, "test"), language)
            if not _answers(path := _parses_path(output, name, language), gold):
                raise AmrparseError(f"{name} has no parses of this test set in {path}; train it")
            scores.setdefault(language, {})[name] = evaluate(
                path, gold, conventions="smatchpp", wiki=wiki, by_order=True
            )
    results = Results(scores)
    texts = {"tables.txt": str(results), "results.json": json.dumps(results.to_dict(), indent=1)}
    for name, text in texts.items():
        with atomic_write(Path(output) / name) as file:
            file.write(f"{text}\n".encode())
    return results


def _read(corpora: Corpora) -> list[Example]:
    is_one = isinstance(corpora, str | os.PathLike) or not isinstance(corpora, Iterable)
    items: Any = [corpora] if is_one else corpora
    return [
        e for item in items for e in ([item] if isinstance(item, Example) else read_corpus(item))
    ]


def _languages(name: str) -> list[str]:
    if not (match := _NAME.fullmatch(name)):
        raise AmrparseError(f"a configuration is named like en-only or es+nl-part, not {name!r}")
    return (match[1] or match[2]).split("+")


def _in_language(examples: list[Example], language: str) -> list[Example]:
    return [example for example in examples if example.language == language]


def _select(examples: list[Example], name: str, part: str) -> list[Example]:
    selected = []
    for language in _languages(name):
        if not (found := _in_language(examples, language)):
            raise AmrparseError(f"{name} needs examples with '::lang {language}'; {part} has none")
        selected += found
    return selected


def _with_defaults(options: dict[str, Any]) -> dict[str, Any]:
    if "mix" in options:
        raise AmrparseError("mix cannot be set: each configuration has its own")
    if options.get("base") is not None:
        return options
    options = options | {"preset": options.get("preset") or "seq2seq"}
    if options["preset"] == "fast" and options.get("encoder") != "lstm":
        options.setdefault("pretrained", GRAPH_ENCODER)
    return options


def _describe_run(examples: list[Example], options: dict[str, Any]) -> bytes:
    digest = hashlib.sha256()
    for example in examples:
        digest.update(ascii((example.language, example.sentence, example.text)).encode())
    deciding = {key: options[key] for key in options.keys() - {"device", "progress"}}
    run = {"data": digest.hexdigest(), "options": deciding}
    return json.dumps(run, indent=1, sort_keys=True, default=str).encode()


def _parse(folder: Path, examples: list[Example], device: str) -> list[Parse]:
    """Parse examples of one language. Scores need no alignments, so a generator's get none."""
    if (saved := read_folder(folder)).family == "seq2seq":
        from amrparse.seq2seq.model import Seq2SeqModel

        model = Seq2SeqModel.open(saved, device)
        return parse_examples(model, examples, model.batch_size)
    sentences = (example.sentence for example in examples)
    return list(Parser(saved, device).parse_many(sentences, language=examples[0].language))


def _parses_path(output: Folder, name: str, language: str) -> Path:
    return Path(output).expanduser() / name / f"test.{language}.amr"


def _answers(path: Path, gold: list[Example]) -> bool:
    """Tell whether the file holds parses of just these sentences."""

    def words(examples: Iterable[Example]) -> list[list[str]]:
        return [re.findall(r"\w+", example.sentence) for example in examples]

    return path.exists() and words(read_corpus(path)) == words(gold)
