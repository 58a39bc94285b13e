import pytest

from amrparse import AmrparseError, Parser

spacy = pytest.importorskip("spacy")
pytest.importorskip("amrparse.integrations.spacy")

TEXT = "The owl slept.  Anna bought two hundred\nbooks."


@pytest.fixture(scope="module")
def nlp():
    nlp = spacy.blank("en")
    nlp.add_pipe("sentencizer")
    nlp.add_pipe("amrparse")
    return nlp


def test_alignments_index_spacy_tokens(nlp):
    doc, parser = nlp(TEXT), Parser.load()
    assert len(doc._.amr) == 2
    for sentence, parse in zip(doc.sents, doc._.amr, strict=True):
        assert parse.tree == parser.parse(sentence.text).tree
        assert [(t.text, t.start) for t in parse.tokens] == [(t.text, t.idx) for t in sentence]
    [indices] = [i for key, i in sentence._.amr.constant_alignments.items() if key[2] == "200"]
    assert [sentence[index].text for index in indices] == ["two", "hundred"]
    assert doc[1:3]._.amr is None


def test_pipe_gives_what_single_calls_give(nlp):
    texts = [TEXT, "", "Dogs bark.", " "]
    assert [doc._.amr for doc in nlp.pipe(texts, batch_size=3)] == [nlp(t)._.amr for t in texts]


def test_documents_and_pipelines_can_be_saved(nlp, tmp_path):
    doc = nlp(TEXT)
    assert spacy.tokens.Doc(nlp.vocab).from_bytes(doc.to_bytes())._.amr == doc._.amr
    nlp.to_disk(tmp_path)
    assert spacy.load(tmp_path)(TEXT)._.amr == doc._.amr


def test_mistakes(nlp):
    with pytest.raises(AmrparseError, match="sentencizer"):
        nlp(TEXT, disable=["sentencizer"])
    with pytest.raises(AmrparseError, match="lacks the language 'nl'"):
        spacy.blank("nl").add_pipe("amrparse", config={"model": "english"})
