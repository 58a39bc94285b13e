"""Show that the ``paper`` preset learns: ``python benchmarks/paper_preset.py DATA fit|compare``.

``fit`` trains on 40 short sentences and scores them. ``compare`` trains both presets on The Little
Prince alone, ``paper`` with word2vec vectors from the silver text, and scores the dev set.
"""

import tempfile
from pathlib import Path
from typing import Literal

import typer

from amrparse import Corpus, Parser, evaluate, read_corpus, train
from amrparse.text.tokens import tokenize

EPOCHS = 10
PAPER = {"preset": "paper", "annotator": "builtin", "learning_rate": 1e-3, "batch_size": 8}


def main(data: Path, task: Literal["fit", "compare"]) -> None:
    """Print the Smatch of each run."""
    corpus = read_corpus(data / "gold" / "little-prince.amr")
    if task == "fit":
        short = [example for example in corpus if len(example.sentence.split()) < 10][:40]
        report("paper, on its 40 sentences", train(short, epochs=120, **PAPER), short)
        return
    dev = read_corpus(data / "eval" / "little-prince.dev.amr")
    with tempfile.TemporaryDirectory() as folder:
        write_vectors(data, vectors := Path(folder, "vectors.bin"))
        report("paper", train(corpus, word_vectors=vectors, epochs=EPOCHS, **PAPER), dev)
    encoder = "sentence-transformers/all-MiniLM-L6-v2"
    report("fast", train(corpus, pretrained=encoder, epochs=EPOCHS), dev)


def write_vectors(data: Path, path: Path) -> None:
    """Train 300-dimensional vectors on the English silver sentences."""
    from gensim.models import Word2Vec

    files = [
        file for file in (data / "silver").iterdir() if file.name.split(".")[1] not in ("es", "nl")
    ]
    sentences = [
        [word for token in tokenize(example.sentence) for word in token.form.lower().split()]
        for file in sorted(files)
        for example in read_corpus(file)
    ]
    Word2Vec(sentences, vector_size=300, epochs=5, workers=1).wv.save_word2vec_format(
        path, binary=True
    )


def report(name: str, parser: Parser, gold: Corpus | list) -> None:
    """Print a parser's score, by the smatch package and without wiki."""
    parses = list(parser.parse_many(example.sentence for example in gold))
    scores = evaluate(parses, gold, wiki=False, by_order=True, scorer="smatch")
    print(f"{name}: {100 * scores.smatch.f1:.1f}")


if __name__ == "__main__":
    typer.run(main)
