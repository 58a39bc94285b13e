"""Train the ``fast`` preset briefly with some options changed, and score it on the dev sets.

python benchmarks/ablations.py DATA --set slots=1
"""

import sys
from pathlib import Path
from typing import Annotated

import typer

from amrparse import evaluate, read_corpus, train
from amrparse.cli.settings import read_settings

sys.path.insert(0, str(Path(__file__).parents[1] / "resources"))
from recipe import RESOURCES, read_recipe

DEV_SETS = ("little-prince.dev", "dialogue.dev", "sts.en.dev", "massive.en.dev")


def main(data: Path, settings: Annotated[list[str] | None, typer.Option("--set")] = None) -> None:
    """Print one row of the table of ablations."""
    corpus, dev, options = read_recipe(RESOURCES / "recipes" / "ablation.toml", data, data)
    parser = train(corpus, **options | read_settings(settings))
    kept, cells = {example.id for example in dev}, []
    for name in DEV_SETS:
        gold = [e for e in read_corpus(data / "eval" / f"{name}.amr") if e.id in kept]
        parses = list(parser.parse_many(example.sentence for example in gold))
        cells.append(
            100 * evaluate(parses, gold, wiki=False, by_order=True, time_limit=0.2).smatch.f1
        )
    print(settings, *(f"{cell:.1f}" for cell in (*cells, sum(cells) / len(cells))), sep=" | ")


if __name__ == "__main__":
    typer.run(main)
