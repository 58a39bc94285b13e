"""What a new graph model starts from: a pretrained transformer, or word vectors."""

import json
from collections import Counter
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

import torch
from tokenizers import Tokenizer
from torch import Tensor

from amrparse.errors import AmrparseError
from amrparse.folders import read_folder
from amrparse.graph.config import EncoderShape, GraphConfig
from amrparse.graph.network.torch_runner import TorchRunner
from amrparse.graph.onnx_runner import WEIGHTS
from amrparse.graph.schema import Schema
from amrparse.locations import BUNDLED, bundled_for, locate

_LEARNED_WORD_WIDTH = 300
# Beyond the corpus's own words, the first of a vector file are kept: they are the commonest.
_OTHER_WORDS = 50_000
_LAYER_NAMES = {
    "query": "attention.self.query",
    "key": "attention.self.key",
    "value": "attention.self.value",
    "merge": "attention.output.dense",
    "first_norm": "attention.output.LayerNorm",
    "expand": "intermediate.dense",
    "reduce": "output.dense",
    "second_norm": "output.LayerNorm",
}
_WORDS = "encoder.words.weight"


class Start(NamedTuple):
    """An encoder's shape, its tokenizer's JSON or its words, and weights by the network's names."""

    shape: EncoderShape
    weights: dict[str, Tensor]
    tokenizer: str = ""
    words: tuple[str, ...] = ()


def load_start(config: GraphConfig, languages: tuple[str, ...], words: Mapping[str, int]) -> Start:
    """Load what the config names. ``words`` counts the forms of the corpus.

    Raises:
        AmrparseError: It cannot be loaded, or is of a kind that the network cannot take.
    """
    if config.encoder == "lstm":
        return _word_vectors(config.word_vectors, words)
    name = config.pretrained or bundled_for(*languages)
    is_ours = name in BUNDLED or (Path(name).expanduser() / WEIGHTS).exists()
    start = _own_encoder(name) if is_ours else _hub_encoder(name)
    if config.layers:
        start = start._replace(
            shape=start.shape._replace(layers=min(config.layers, start.shape.layers))
        )
    if config.max_pieces and config.max_pieces < start.shape.words:
        start = _with_fewer_pieces(start, config, words)
    return start


def _word_vectors(path: str | None, counts: Mapping[str, int]) -> Start:
    if path is None:
        return Start(EncoderShape(0, _LEARNED_WORD_WIDTH, is_frozen=False), {})
    from amrparse.text.vectors import load_vectors

    words, vectors = load_vectors(path, {*counts, *map(str.lower, counts)}, _OTHER_WORDS)
    table = torch.nn.functional.pad(torch.from_numpy(vectors), (0, 0, 1, 0))
    weights = {"encoder.embeddings.0.weight": table, "relations.words.0.weight": table}
    return Start(EncoderShape(*table.shape), weights, words=tuple(words))


def _own_encoder(name: str) -> Start:
    saved = read_folder(locate(name))
    schema = Schema.read(saved)
    if not schema.tokenizer:
        raise AmrparseError(f"the model {name!r} has no transformer to start from")
    encoder = TorchRunner.open(schema, saved.files[WEIGHTS], "cpu").network.encoder
    return Start(schema.shape, encoder.state_dict(prefix="encoder."), schema.tokenizer)


def _hub_encoder(name: str) -> Start:
    from transformers import AutoModel, AutoTokenizer

    try:
        model, tokenizer = AutoModel.from_pretrained(name), AutoTokenizer.from_pretrained(name)
    except (OSError, ValueError) as error:
        raise AmrparseError(f"cannot load the pretrained model {name!r}: {error}") from error
    config = model.config
    if config.model_type not in ("bert", "roberta", "xlm-roberta") or config.hidden_act != "gelu":
        raise AmrparseError(
            f"{name!r} is a {config.model_type} model; the encoder must be a BERT, RoBERTa or XLM-R"
        )
    theirs = {key: value.float() for key, value in model.state_dict().items()}
    first_position = 0 if config.model_type == "bert" else config.pad_token_id + 1
    positions = theirs["embeddings.position_embeddings.weight"][first_position:]
    weights = {
        _WORDS: theirs["embeddings.word_embeddings.weight"],
        "encoder.positions.weight": positions
        + theirs["embeddings.token_type_embeddings.weight"][0],
    }
    names = {"encoder.norm": "embeddings.LayerNorm"} | {
        f"encoder.layers.{layer}.{ours}": f"encoder.layer.{layer}.{other}"
        for layer in range(config.num_hidden_layers)
        for ours, other in _LAYER_NAMES.items()
    }
    for ours, other in names.items():
        weights |= {f"{ours}.{part}": theirs[f"{other}.{part}"] for part in ("weight", "bias")}
    shape = EncoderShape(
        words=len(weights[_WORDS]),
        width=config.hidden_size,
        layers=config.num_hidden_layers,
        heads=config.num_attention_heads,
        hidden_width=config.intermediate_size,
        positions=len(positions),
        epsilon=config.layer_norm_eps,
        start=tokenizer.cls_token_id,
        unknown=tokenizer.unk_token_id,
    )
    description = json.loads(tokenizer.backend_tokenizer.to_str())
    description |= {"padding": None, "truncation": None, "post_processor": None, "added_tokens": []}
    return Start(shape, weights, json.dumps(description))


def _with_fewer_pieces(start: Start, config: GraphConfig, words: Mapping[str, int]) -> Start:
    """Keep the corpus's commonest pieces, after the single letters that can spell any word."""
    tokenizer, description = Tokenizer.from_str(start.tokenizer), json.loads(start.tokenizer)
    model: dict[str, Any] = description["model"]
    if model["type"] not in ("Unigram", "WordPiece"):
        raise AmrparseError(f"max_pieces cannot cut the vocabulary of a {model['type']} tokenizer")
    counts = Counter[int]()
    for word, count in words.items():
        for piece in tokenizer.encode(f" {word.lower() if config.lowercase else word}").ids:
            counts[piece] += count
    shape, pieces = start.shape, {number: text for text, number in tokenizer.get_vocab().items()}

    def urgency(number: int) -> tuple[bool, bool, int, bool, int]:
        letters = pieces[number].removeprefix("##").lstrip("▁")
        is_usable = all(letter < "ɐ" for letter in letters) and letters == letters.lower()
        is_vital = number in (shape.start, shape.unknown)
        return is_vital, is_usable and len(letters) <= 1, counts[number], is_usable, -number

    kept = sorted(sorted(pieces, key=urgency, reverse=True)[: config.max_pieces])
    if model["type"] == "Unigram":
        model["vocab"] = [model["vocab"][number] for number in kept]
        model["unk_id"] = kept.index(shape.unknown)
    else:
        model["vocab"] = {pieces[number]: index for index, number in enumerate(kept)}
    shape = shape._replace(
        words=len(kept), start=kept.index(shape.start), unknown=kept.index(shape.unknown)
    )
    return Start(
        shape, start.weights | {_WORDS: start.weights[_WORDS][kept]}, json.dumps(description)
    )
