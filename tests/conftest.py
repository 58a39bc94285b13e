"""Small corpora and models that many tests share."""

import re
from pathlib import Path

import pytest

from amrparse import Example, Parser, read_corpus, train

WRITTEN = Path(__file__).parents[1] / "resources" / "written"

_PAIRS = {
    "The girl wants to sing.": "(w / want-01 :ARG0 (g / girl) :ARG1 (s / sing-01 :ARG0 g))",
    "The dog did not bark.": "(b / bark-01 :polarity - :ARG0 (d / dog))",
    "A teacher reads three books.": "(r / read-01 :ARG0 (p / person :ARG0-of (t / teach-01))"
    " :ARG1 (b / book :quant 3))",
    "Mara Lind lives in Oslo.": '(l / live-01 :ARG0 (p / person :wiki - :name (n / name :op1 "Mara"'
    ' :op2 "Lind")) :location (c / city :wiki "Oslo" :name (n2 / name :op1 "Oslo")))',
    "Cats and owls hunt.": "(h / hunt-01 :ARG0 (a / and :op1 (c / cat) :op2 (o / owl)))",
    "Can you swim?": "(p / possible-01 :polarity (a / amr-unknown)"
    " :ARG1 (s / swim-01 :ARG0 (y / you)))",
    "The soup is hot.": "(h / hot-05 :ARG1 (s / soup))",
    "I waited two hours.": "(w / wait-01 :ARG1 (i / i)"
    " :duration (t / temporal-quantity :quant 2 :unit (h / hour)))",
}


@pytest.fixture(scope="session")
def toy_corpus():
    return [Example(*pair, {"id": f"toy.{number}"}) for number, pair in enumerate(_PAIRS.items())]


@pytest.fixture(scope="session")
def written_corpus():
    return [example for path in sorted(WRITTEN.glob("*.amr")) for example in read_corpus(path)]


@pytest.fixture(scope="session")
def english():
    return Parser.load(device="cpu")


@pytest.fixture(scope="session")
def tiny_bert(tmp_path_factory):
    """The folder of a random BERT that knows the toy corpus's words, and can spell others."""
    import torch
    from transformers import BertConfig, BertModel, BertTokenizer

    letters = "abcdefghijklmnopqrstuvwxyz0123456789"
    words = sorted({*re.findall(r"\w+|\S", " ".join(_PAIRS).lower()), *letters})
    pieces = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *words, *(f"##{c}" for c in letters)]
    folder = tmp_path_factory.mktemp("bert")
    BertTokenizer({piece: number for number, piece in enumerate(pieces)}).save_pretrained(folder)
    torch.manual_seed(0)
    sizes = {"hidden_size": 48, "intermediate_size": 512, "num_hidden_layers": 1}
    BertModel(BertConfig(vocab_size=len(pieces), num_attention_heads=2, **sizes)).save_pretrained(
        folder
    )
    return str(folder)


@pytest.fixture(scope="session")
def tiny_options(tiny_bert):
    sizes = {"pretrained": tiny_bert, "width": 48, "node_layers": 1, "encoder_rate": 1.0}
    return sizes | {"learning_rate": 8e-3, "batch_size": 8, "progress": False, "device": "cpu"}


@pytest.fixture(scope="session")
def toy_parser(toy_corpus, tiny_options):
    return train(toy_corpus, epochs=150, noise=0.0, **tiny_options)
