import json

import pytest
import stanza
from stanza.pipeline.core import PipelineRequirementsException

import amrparse.integrations.stanza  # noqa: F401 (it registers the processor)
from amrparse import Parser


@pytest.fixture(scope="module")
def make_pipeline(tmp_path_factory):
    folder = tmp_path_factory.mktemp("stanza")
    resources = {"en": {"lang_name": "English", "packages": {"default": {}}}}
    (folder / "resources.json").write_text(json.dumps(resources))
    return lambda processors: stanza.Pipeline(
        "en",
        str(folder),
        processors=processors,
        tokenize_pretokenized=True,
        download_method=None,
        amr_model="english",
    )


@pytest.fixture(scope="module")
def nlp(make_pipeline):
    return make_pipeline("tokenize,amr")


def test_alignments_index_stanza_tokens(nlp):
    doc, parser = nlp("The owl slept .\nAnna bought two hundred books ."), Parser.load()
    assert len(doc.sentences) == 2
    for sentence in doc.sentences:
        parse = sentence.amr
        assert parse.tree == parser.parse(sentence.text).tree
        assert [doc.text[t.start : t.end] for t in parse.tokens] == sentence.text.split()
    assert [i for key, i in parse.constant_alignments.items() if key[2] == "200"] == [(2, 3)]


def test_many_documents(nlp):
    docs = nlp.bulk_process(["Owls hunt .\nDogs bark .", "Cats sleep ."])
    assert [[sentence.amr.sentence for sentence in doc.sentences] for doc in docs] == [
        ["Owls hunt .", "Dogs bark ."],
        ["Cats sleep ."],
    ]


def test_a_document_without_text(nlp):
    doc = stanza.Document([[{"id": 1, "text": "Owls"}, {"id": 2, "text": "hunt"}]])
    assert nlp(doc, processors="amr").sentences[0].amr.sentence == "Owls hunt"


def test_tokens_are_required(make_pipeline):
    with pytest.raises(PipelineRequirementsException, match="tokenize"):
        make_pipeline("amr")
