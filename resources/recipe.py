"""Read a recipe: which corpora a model is trained on, how often each is seen, and its options."""

import csv
import re
import tomllib
from pathlib import Path
from typing import Any, NamedTuple

from amrparse import Example, read_corpus
from amrparse.training.mixture import Mixture, Part

RESOURCES = Path(__file__).parent

_INTERROGATIVE = re.compile(r":mode\s+interrogative")


class Recipe(NamedTuple):
    """The arguments of ``train``."""

    corpus: Mixture
    dev: list[Example]
    options: dict[str, Any]


def read_recipe(path: Path, data: Path, work: Path) -> Recipe:
    """Read a recipe and its corpora. ``work`` holds the teacher and the text it labelled."""
    recipe = tomllib.loads(path.read_text(encoding="utf-8"))
    with (RESOURCES / "written" / "translations.tsv").open(encoding="utf-8") as file:
        rows = csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
        translations = {row.pop("id"): row for row in rows}
    evaluated, tested = evaluation_sentences(data), evaluation_sentences(data, "*.test.amr")
    parts = []
    for part in recipe["parts"]:
        source = Path(part.pop("path").format(data=data, resources=RESOURCES, work=work))
        languages, least = part.pop("languages", None), part.pop("least_confidence", 0)
        first, ids = part.pop("first", None), part.pop("ids", "")
        examples = [
            version
            for file in (sorted(source.glob("*.amr")) if source.is_dir() else [source])
            for example in read_corpus(file)[:first]
            if re.match(ids, example.id or "")
            if float(example.metadata.get("confidence", 1)) >= least
            for version in _versions(example, languages, translations.get(example.id, {}))
            if plain(version.sentence) not in evaluated
        ]
        parts.append(Part(examples, **part))
    dev = [
        example
        for name in recipe["dev"]
        for example in read_corpus(data / "eval" / f"{name}.amr")
        if plain(example.sentence) not in tested
    ]
    base = {"base": work / recipe["base"]} if "base" in recipe else {}
    return Recipe(Mixture(parts), dev, recipe["options"] | base)


def evaluation_sentences(data: Path, pattern: str = "*.amr") -> set[str]:
    """List the sentences that must be kept out of training, as :func:`plain` writes them."""
    files = (data / "eval").glob(pattern)
    return {plain(example.sentence) for file in files for example in read_corpus(file)}


def plain(sentence: str) -> str:
    """Reduce a sentence to its letters and digits."""
    return re.sub(r"\W", "", sentence.lower())


def _versions(
    example: Example, languages: list[str] | None, translations: dict[str, str]
) -> list[Example]:
    """Give an example in those ``languages`` that it has, with questions as in AMR 3.0."""
    text = example.text
    for number in range(len(_INTERROGATIVE.findall(text))):
        text = _INTERROGATIVE.sub(f":polarity (question{number} / amr-unknown)", text, count=1)
    sentences = {code: example.metadata.get(f"snt-{code}") for code in languages or ()}
    sentences |= {**translations, example.language: example.sentence}
    return [
        Example(sentence, text, {"id": example.id or "", "lang": code})
        for code in languages or [example.language]
        if (sentence := sentences[code])
    ]
