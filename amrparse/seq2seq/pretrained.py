"""What a new model starts from: a pretrained encoder-decoder, grown by the added tokens."""

import json
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import torch
from torch import Tensor
from transformers import AutoModelForSeq2SeqLM, AutoTokenizer

from amrparse.errors import AmrparseError
from amrparse.seq2seq.added import TAG, describe
from amrparse.seq2seq.config import Seq2SeqConfig
from amrparse.seq2seq.network import DROPOUT, Seq2SeqNetwork, distinct_weights
from amrparse.seq2seq.vocabulary import ANY_LANGUAGE, Vocabulary

_NOISE = 0.01
# A mean cannot outscore all its parts until training moves it away from them, and T5's embeddings
# are so large that Adam hardly moves them. Its noise is therefore a share of their deviation.
_T5_NOISE = 0.5
_MBART_CODE = re.compile(r"([a-z]{2})_[A-Z]{2}")


def load_checkpoint(name: str) -> tuple[Any, Any]:
    """Load the tokenizer and the encoder-decoder of a hub repository or a folder.

    Raises:
        AmrparseError: There is none, or it is of another kind.
    """
    name = str(Path(name).expanduser()) if name.startswith("~") else name
    try:
        model = AutoModelForSeq2SeqLM.from_pretrained(name, dtype=torch.float32)
        return AutoTokenizer.from_pretrained(name), model
    except Exception as error:  # transformers lets the errors of many libraries through.
        cause = str(error).strip().partition("\n")[0]
        raise AmrparseError(f"cannot load the encoder-decoder {name!r}: {cause}") from error


def language_codes(tokenizer: Any) -> dict[str, str]:
    """Give mBART's codes, such as ``nl_XX``, by language; other tokenizers have none."""
    codes = map(_MBART_CODE.fullmatch, getattr(tokenizer, "lang_code_to_id", ()))
    return {code[1]: code[0] for code in codes if code}


def start_network(config: Seq2SeqConfig, added: Sequence[str]) -> tuple[Vocabulary, Seq2SeqNetwork]:
    """Load ``config.pretrained``, and give it an embedding for each added token.

    Raises:
        AmrparseError: It cannot be loaded, or its architecture is not supported.
    """
    tokenizer, model = load_checkpoint(config.pretrained)
    kind, size = model.config.model_type, model.config.vocab_size
    if kind not in DROPOUT:
        raise AmrparseError(f"{config.pretrained} is a {kind} model, not {', '.join(DROPOUT)}")
    wrappers, pieces = _wrappers(tokenizer), tokenizer.backend_tokenizer.to_str()
    vocabulary = Vocabulary(pieces, size, added, wrappers, tokenizer.eos_token_id)

    english = language_codes(tokenizer).get("en")
    start = getattr(model.config, "decoder_start_token_id", None)
    tag = tokenizer.convert_tokens_to_ids(english) if english else start or tokenizer.pad_token_id
    parts = [
        [[tag]]
        if token == TAG
        else tokenizer([f" {word}" for word in describe(token)], add_special_tokens=False).input_ids
        for token in added
    ]
    weights, tied = distinct_weights(model)
    for name, tensor in weights.items():
        if name.endswith(("shared.weight", "embed_tokens.weight", "lm_head.weight")):
            noise = _T5_NOISE * float(tensor.std()) if kind in ("t5", "mt5") else _NOISE
            weights[name] = torch.cat([tensor, _embeddings(tensor, parts, noise)])
        elif name == "final_logits_bias":
            weights[name] = torch.nn.functional.pad(tensor, (0, len(added)))
    architecture = json.loads(model.config.to_json_string(use_diff=False))
    architecture.pop("_name_or_path", None)
    architecture |= {"vocab_size": len(vocabulary), DROPOUT[kind]: config.dropout}
    return vocabulary, Seq2SeqNetwork(architecture, weights, tied, vocabulary.start, vocabulary.end)


def _embeddings(table: Tensor, parts: list[list[list[int]]], noise: float) -> Tensor:
    """For each token, the mean of its words, each the mean of its pieces, with uniform noise."""
    rows = torch.stack(
        [torch.stack([table[word].mean(0) for word in words if word]).mean(0) for words in parts]
    )
    return rows + torch.empty_like(rows).uniform_(-noise, noise)


def _wrappers(tokenizer: Any) -> dict[str, list[list[int]]]:
    """See which ids the tokenizer itself puts before and after a sentence in each language."""
    wrappers = {}
    for language, code in (language_codes(tokenizer) or {ANY_LANGUAGE: ""}).items():
        if code:
            tokenizer.src_lang = code
        ids, word = tokenizer("a").input_ids, tokenizer("a", add_special_tokens=False).input_ids
        start = ids.index(word[0])
        wrappers[language] = [ids[:start], ids[start + len(word) :]]
    return wrappers
