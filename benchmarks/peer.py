"""The peer: amrlib's fastest setting, which is BART-base, greedy, in batches of 32.

Its weights are random and its output length is forced, which costs the same as trained ones. A
sentence of 17 words has 20 tokens going in and 70 coming out, and others are scaled from that.
"""

import tempfile
from collections.abc import Callable

import torch
from transformers import BartConfig, BartForConditionalGeneration

BATCH = 32

_BART_BASE = BartConfig(
    d_model=768,
    encoder_layers=6,
    decoder_layers=6,
    encoder_attention_heads=12,
    decoder_attention_heads=12,
    encoder_ffn_dim=3072,
    decoder_ffn_dim=3072,
)

# Takes a number of sentences and their mean number of words, and generates for them at once.
Peer = Callable[[int, float], object]


def lengths(words: float) -> tuple[int, int]:
    """Give the tokens that go in and come out for a sentence of so many words."""
    return round(20 * words / 17), round(70 * words / 17)


def torch_peer() -> Peer:
    """Run BART as amrlib does, in transformers."""
    model = BartForConditionalGeneration(_BART_BASE).eval()

    def generate(sentences: int, words: float) -> object:
        inputs, outputs = lengths(words)
        ids = torch.randint(10, 50_000, (sentences, inputs))
        return model.generate(
            ids,
            attention_mask=torch.ones_like(ids),
            num_beams=1,
            do_sample=False,
            min_new_tokens=outputs,
            max_new_tokens=outputs,
        )

    return generate


def ctranslate2_peer(threads: int) -> Peer:
    """Run the same model in CTranslate2, in int8."""
    import ctranslate2
    from ctranslate2.converters.transformers import BartLoader

    vocabulary = [f"t{number}" for number in range(_BART_BASE.vocab_size)]
    model = BartForConditionalGeneration(_BART_BASE).eval()
    model.config.normalize_before = False
    spec = BartLoader().get_model_spec(model)
    spec.register_source_vocabulary(vocabulary)
    spec.register_target_vocabulary(vocabulary)
    config = spec.config
    config.bos_token = config.decoder_start_token = "t0"
    config.eos_token, config.unk_token = "t2", "t3"
    spec.validate()
    spec.optimize("int8")
    with tempfile.TemporaryDirectory() as folder:
        spec.save(folder)
        translator = ctranslate2.Translator(folder, compute_type="int8", intra_threads=threads)

    def generate(sentences: int, words: float) -> object:
        inputs, outputs = lengths(words)
        batch = [vocabulary[10 : 10 + inputs]] * sentences
        return translator.translate_batch(
            batch, beam_size=1, min_decoding_length=outputs, max_decoding_length=outputs
        )

    return generate
