import pytest

from amrparse import AmrparseError
from amrparse.seq2seq import translator as module
from amrparse.seq2seq.translator import HubTranslator


@pytest.mark.parametrize(
    ("kind", "languages", "in_source", "decoder_start"),
    [
        ("marian", ("en", "gle"), ">>gle<<", ["</s>"]),
        ("mbart", ("es", "nl"), "es_XX", ["nl_XX"]),
        ("mbart50", ("es", "nl"), "es_XX", ["</s>", "nl_XX"]),
        ("m2m_100", ("es", "ga"), "__es__", ["</s>", "__ga__"]),
        ("nllb", ("eng_Latn", "gle_Latn"), "eng_Latn", ["</s>", "gle_Latn"]),
    ],
)
def test_each_kind_of_model_is_told_the_languages(
    tiny_checkpoint, monkeypatch, kind, languages, in_source, decoder_start
):
    monkeypatch.setattr(module, "_MAX_PIECES", 16)
    translator = HubTranslator(tiny_checkpoint(kind), languages, "cpu")
    generate, seen = translator._model.generate, []

    def spy(**inputs):
        outputs = generate(**inputs)
        seen.extend(ids[0].tolist() for ids in (inputs["input_ids"], outputs))
        return outputs

    translator._model.generate = spy
    assert [type(text) for text in translator(["The cat", "Ana"])] == [str, str]
    source, output = map(translator._tokenizer.convert_ids_to_tokens, seen)
    assert in_source in source
    assert output[: len(decoder_start)] == decoder_start
    with pytest.raises(AmrparseError, match="reads 16 pieces"):
        translator(["cat " * 20])


@pytest.mark.parametrize(
    ("kind", "message"),
    [("marian", "such as gle"), ("mbart", "no language 'ga'"), ("t5", "pass a function")],
)
def test_a_model_that_cannot_be_told_the_language_is_refused(tiny_checkpoint, kind, message):
    with pytest.raises(AmrparseError, match=message):
        HubTranslator(tiny_checkpoint(kind), ("en", "ga"), "cpu")
