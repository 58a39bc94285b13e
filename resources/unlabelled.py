"""The English text without graphs that the teacher labels, with its translations."""

import gzip
import html
import random
import re
import tarfile
from collections import defaultdict
from pathlib import Path

from amrparse import read_corpus

MASKED_MODEL = "FacebookAI/roberta-base"

_PARALLEL = {
    "tatoeba.en-es": ("tatoeba", ["es"]),
    "tatoeba.en-nl": ("tatoeba", ["nl"]),
    "ntrex.en-es-nl-ga": ("ntrex", ["es", "nl"]),
}
_VARIANTS = {"little-prince": 25, "bio": 10, "dialogue": 15, "qald9.en": 20, "guidelines": 10}
_WRITTEN_VARIANTS = 8
_MASKED_SHARE = 0.22
_LIKELIEST_WORDS = 20
_BATCH = 256
# Treebank traces and brackets, which are no part of the sentence.
_TRACE = re.compile(r"(?<!\S)(?:\*\S*|0|\[\*\S*\]|-[LR][RCS]B-)(?!\S)|[\[\]]")

# For each sentence, its fields, such as ``snt-es``.
Sentences = dict[str, dict[str, str]]


def found_text(data: Path) -> dict[str, Sentences]:
    """Give the English side of the parallel text, and PropBank's example sentences."""
    sources: dict[str, Sentences] = defaultdict(lambda: defaultdict(dict))
    for file, (name, languages) in _PARALLEL.items():
        with gzip.open(data / "parallel" / f"{file}.tsv.gz", "rt", encoding="utf-8") as lines:
            for english, *others in (line.rstrip("\n").split("\t") for line in lines):
                for code, sentence in zip(languages, others, strict=False):
                    sources[name][english][f"snt-{code}"] = sentence
    with tarfile.open(data / "propbank-frames.tar.gz") as archive:
        for member in filter(tarfile.TarInfo.isfile, archive):
            # Not every file is well-formed XML.
            for text in re.findall(
                r"<text>(.*?)</text>", archive.extractfile(member).read().decode(), re.S
            ):
                sources["propbank"][" ".join(_TRACE.sub("", html.unescape(text)).split())] = {}
    return sources


def variants(data: Path, written: Path, masked_model: str = MASKED_MODEL) -> Sentences:
    """Vary the gold sentences, by having a masked language model replace some of their words."""
    import torch
    from transformers import AutoModelForMaskedLM, AutoTokenizer

    from amrparse.devices import choose_device

    files = {data / "gold" / f"{name}.amr": count for name, count in _VARIANTS.items()}
    files |= dict.fromkeys(sorted(written.glob("*.amr")), _WRITTEN_VARIANTS)
    sentences = [e.sentence for file, count in files.items() for e in [*read_corpus(file)] * count]
    sentences.sort(key=len)
    device, tokenizer = choose_device("auto"), AutoTokenizer.from_pretrained(masked_model)
    model = AutoModelForMaskedLM.from_pretrained(masked_model, dtype=torch.bfloat16).to(device)
    pieces = tokenizer.convert_ids_to_tokens(range(model.config.vocab_size))
    is_word = torch.tensor([bool(re.fullmatch(r"Ġ[A-Za-z0-9]+", piece)) for piece in pieces])
    chance = random.Random(1)
    torch.manual_seed(1)

    def masked(sentence: str) -> str:
        def replace(word: re.Match[str]) -> str:
            return tokenizer.mask_token if chance.random() < _MASKED_SHARE else word[0]

        return re.sub(r"(?<= )\w+(?= |[,.?!]?$)", replace, sentence)

    varied = []
    for start in range(0, len(sentences), _BATCH):
        texts = [masked(sentence) for sentence in sentences[start : start + _BATCH]]
        batch = tokenizer(texts, padding=True, return_tensors="pt").to(device)
        is_masked = batch.input_ids == tokenizer.mask_token_id
        with torch.no_grad():
            logits = model.lm_head(model.base_model(**batch).last_hidden_state[is_masked]).float()
        best = logits.masked_fill(~is_word.to(device), -torch.inf).topk(_LIKELIEST_WORDS)
        drawn = best.indices.gather(1, (best.values / 2).softmax(1).multinomial(1))
        words = iter(pieces[number][1:] for number in drawn[:, 0].tolist())
        varied += [re.sub(tokenizer.mask_token, lambda _, w=words: next(w), text) for text in texts]
    return {sentence: {} for sentence in sorted(set(varied) - set(sentences))}
