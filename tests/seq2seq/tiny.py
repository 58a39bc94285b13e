"""A small corpus, and tiny checkpoints of the real transformers classes."""

import io
import json
import string

import sentencepiece
import torch
import transformers as hf
from tokenizers import pre_tokenizers
from transformers.models.mbart.tokenization_mbart import FAIRSEQ_LANGUAGE_CODES

from amrparse import Example

ROWS = [
    ("The cat sleeps.", "El gato duerme.", "De kat slaapt.", "(s / sleep-01 :ARG0 (c / cat))"),
    (
        *("The dog does not sleep.", "El perro no duerme.", "De hond slaapt niet."),
        "(s / sleep-01 :polarity - :ARG0 (d / dog))",
    ),
    (
        *("Ana wants to run.", "Ana quiere correr.", "Ana wil rennen."),
        '(w / want-01 :ARG0 (p / person :name (n / name :op1 "Ana")) :ARG1 (r / run-02 :ARG0 p))',
    ),
    (
        *("Two running cats", "Dos gatos que corren", "Twee rennende katten"),
        "(c / cat :quant 2 :ARG0-of (r / run-02))",
    ),
]
LANGUAGES = ("en", "es", "nl")
WORDS = "the cat dog sleep want run person name relation pointer no not of byte"
PIECES = [
    ("▁", -3.0),
    *((character, -5.0) for character in string.ascii_letters + string.digits + '.-_"():'),
    *((f"▁{word}", -2.0) for word in WORDS.split()),
]
SPECIALS = [(token, 0.0) for token in ("<s>", "<pad>", "</s>", "<unk>")]
QUICK = {"epochs": 1, "batch_size": 12, "accumulation": 1, "max_output": 40, "progress": False}

_BART = {"d_model": 32, "max_position_embeddings": 128} | {
    f"{side}_{name}": size
    for side in ("encoder", "decoder")
    for name, size in (("layers", 1), ("attention_heads", 2), ("ffn_dim", 32))
}
_T5 = {"d_model": 32, "d_kv": 16, "d_ff": 32, "num_layers": 1, "num_heads": 2}


def corpus(*languages):
    return [
        Example(row[LANGUAGES.index(language)], row[3], {"id": f"t.{number}", "lang": language})
        for language in languages or ("en",)
        for number, row in enumerate(ROWS)
    ]


def checkpoint(kind, folder):
    """Save a tokenizer and an untrained model, and give the folder's path."""
    folder = folder / kind
    folder.mkdir()
    tokenizer = _tokenizer(kind, folder)
    size = max(tokenizer.get_vocab().values()) + 1
    torch.manual_seed(0)
    if kind in ("t5", "flan", "mt5"):
        config = hf.MT5Config if kind == "mt5" else hf.T5Config
        extra = {} if kind == "t5" else {"tie_word_embeddings": False}
        # As in the real ones, the table has rows to spare.
        config = config(vocab_size=size + 4, decoder_start_token_id=0, **_T5, **extra)
    else:
        name = {"mbart50": "mbart", "nllb": "m2m_100"}.get(kind, kind)
        extra = {"pad_token_id": 1, "eos_token_id": 2, "decoder_start_token_id": 2}
        extra = {} if kind == "mbart" else extra
        config = hf.AutoConfig.for_model(name, vocab_size=size, **_BART, **extra)
    model = hf.AutoModelForSeq2SeqLM.from_config(config)
    if kind in ("flan", "mt5"):
        model.lm_head.weight = torch.nn.Parameter(torch.randn_like(model.lm_head.weight))
    model.save_pretrained(folder)
    tokenizer.save_pretrained(folder)
    if kind in ("flan", "mt5", "bart"):  # Fields as the published configs have them.
        old = {"no_repeat_ngram_size": 3} if kind == "bart" else {"tie_word_embeddings": False}
        fields = json.loads((folder / "config.json").read_text()) | old
        fields.pop("scale_decoder_outputs", None)
        (folder / "config.json").write_text(json.dumps(fields))
    return str(folder)


def _tokenizer(kind, folder):
    if kind in ("t5", "flan", "mt5"):
        return hf.T5Tokenizer([*SPECIALS[1:], *PIECES], extra_ids=0)
    if kind == "mbart":
        codes = [(code, 0.0) for code in (*FAIRSEQ_LANGUAGE_CODES, "<mask>")]
        return hf.MBartTokenizer([*SPECIALS, *PIECES, *codes])
    if kind == "mbart50":
        return hf.MBart50Tokenizer([*SPECIALS, *PIECES])
    if kind == "bart":
        alphabet = sorted(pre_tokenizers.ByteLevel.alphabet())
        return hf.BartTokenizer(_numbered([*alphabet, "Ġc", "at"]), [("Ġ", "c"), ("a", "t")])
    vocabulary = _numbered(piece for piece, _ in PIECES)
    if kind == "nllb":
        return hf.NllbTokenizer(vocabulary, [], extra_special_tokens=["eng_Latn", "gle_Latn"])
    model, spm, names = io.BytesIO(), folder / "pieces.model", folder / "names.json"
    sentencepiece.SentencePieceTrainer.train(
        sentence_iterator=(row[0] for row in ROWS),
        model_writer=model,
        model_type="char",
        minloglevel=2,
        num_threads=1,
    )
    spm.write_bytes(model.getvalue())
    if kind == "marian":
        names.write_text(json.dumps(_numbered([*dict(PIECES), ">>gle<<", ">>cym<<"])))
        return hf.MarianTokenizer(str(spm), str(spm), str(names))
    names.write_text(json.dumps(vocabulary))
    tokenizer = hf.M2M100Tokenizer(str(names), str(spm))
    tokenizer.get_vocab = lambda: tokenizer.lang_token_to_id
    return tokenizer


def _numbered(pieces):
    return {piece: id for id, piece in enumerate([*dict(SPECIALS), *pieces])}
