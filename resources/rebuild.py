"""Rebuild a bundled model: ``python resources/rebuild.py english DATA WORK``.

DATA is a folder with the sources of ``sources.md``. WORK receives the teacher, the text that it
labels, and the model, as ``WORK/english``. A step that is done is not repeated, and a killed one
resumes.
"""

import random
from collections.abc import Iterator
from pathlib import Path

import typer
from recipe import RESOURCES, read_recipe
from unlabelled import Sentences, found_text, variants

from amrparse import Example, Parser, train, write_corpus


def rebuild(name: str, data: Path, work: Path) -> None:
    """Train the model of ``recipes/NAME.toml``, and before it the teacher."""
    if name != "teacher" and not (work / "labelled" / "variants.amr.gz").exists():
        if not (work / "teacher").exists():
            rebuild("teacher", data, work)
        teacher = Parser.load(work / "teacher")
        sources = {**found_text(data), "variants": variants(data, RESOURCES / "written")}
        for source, sentences in sources.items():
            write_corpus(labelled(teacher, sentences), work / "labelled" / f"{source}.amr.gz")
    corpus, dev, options = read_recipe(RESOURCES / "recipes" / f"{name}.toml", data, work)
    train(corpus, dev=dev, output=work / name, **options)


def labelled(teacher: Parser, sentences: Sentences) -> Iterator[Example]:
    """Parse sentences, and keep each graph with its confidence and its translations."""
    texts = list(sentences)
    random.Random(1).shuffle(texts)  # So that a recipe's ``first`` takes a fair sample.
    for parse in teacher.parse_many(texts):
        if not parse.is_placeholder:
            fields = {**sentences[parse.sentence], "confidence": f"{parse.confidence:.3f}"}
            yield Example("", str(parse), fields)


if __name__ == "__main__":
    typer.run(rebuild)
