"""Rebuild a bundled model: ``python resources/rebuild.py english DATA WORK``.

DATA is a folder with the sources of ``sources.md``. WORK receives the teacher, the text that it
labels, and the model, as ``WORK/english``. The teacher and its labels are made only once, and a
killed run resumes.
"""

import gzip
import random
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Literal

import typer
from recipe import RESOURCES, read_recipe

from amrparse import Example, Parser, train, write_corpus

# For each corpus, its files and the languages of their columns after the English one.
PARALLEL = {
    "tatoeba": {"tatoeba.en-es": ["es"], "tatoeba.en-nl": ["nl"]},
    "ntrex": {"ntrex.en-es-nl-ga": ["es", "nl"]},
}


def rebuild(name: Literal["teacher", "english", "multilingual"], data: Path, work: Path) -> None:
    """Train the model of ``recipes/NAME.toml``, and before it the teacher."""
    if name != "teacher" and not (work / "teacher").exists():
        rebuild("teacher", data, work)
    for source, files in PARALLEL.items() if name == "multilingual" else ():
        if not (path := work / "labelled" / f"{source}.amr.gz").exists():
            write_corpus(labelled(Parser.load(work / "teacher"), data, files), path)
    corpus, dev, options = read_recipe(RESOURCES / "recipes" / f"{name}.toml", data, work)
    print(*train(corpus, dev=dev, output=work / name, **options).history, sep="\n")


def labelled(teacher: Parser, data: Path, files: dict[str, list[str]]) -> Iterator[Example]:
    """Parse the English side, and keep each graph with its confidence and its translations."""
    translations: dict[str, dict[str, str]] = defaultdict(dict)
    for file, languages in files.items():
        with gzip.open(data / "parallel" / f"{file}.tsv.gz", "rt", encoding="utf-8") as lines:
            for english, *others in (line.rstrip("\n").split("\t") for line in lines):
                for code, sentence in zip(languages, others, strict=False):
                    translations[english][f"snt-{code}"] = sentence
    sentences = list(translations)
    random.Random(1).shuffle(sentences)  # So that a recipe's ``first`` takes a fair sample.
    for parse in teacher.parse_many(sentences):
        if not parse.is_placeholder:
            fields = {**translations[parse.sentence], "confidence": f"{parse.confidence:.3f}"}
            yield Example("", str(parse), fields)


if __name__ == "__main__":
    typer.run(rebuild)
