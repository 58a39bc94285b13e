import pytest

from amrparse import AmrparseError, Example, read_corpus, write_corpus
from amrparse.training.translation import mend, translate_corpus
from tests.seq2seq import tiny

CORPUS = tiny.corpus()


def shout(sentences):
    return [f" {sentence.upper()}\n" for sentence in sentences]


def test_graphs_and_ids_are_kept_and_the_result_is_marked(tmp_path):
    result = translate_corpus(CORPUS, "ga", tmp_path / "ga.amr", translator=shout, batch_size=3)
    assert read_corpus(tmp_path / "ga.amr") == result
    assert [path.name for path in tmp_path.iterdir()] == ["ga.amr"]
    for old, new in zip(CORPUS, result, strict=True):
        assert new.text == old.text
        assert new.metadata == {
            "id": old.id,
            "lang": "ga",
            "machine-translated": "shout",
            "snt-en": old.sentence,
            "snt": old.sentence.upper(),
        }


def test_what_belongs_to_the_old_words_goes():
    example = Example("A b", '(n / name~e.1 :op1 "a~1"~e.0)', {"tok": "A b", "alignments": "0-1"})
    [new] = translate_corpus([example], "nl", translator=shout)
    assert (new.text, new.tokens, new.alignments) == ('(n / name :op1 "a~1")', None, {})


@pytest.mark.parametrize(
    ("text", "mended"),
    [
        ("TÃ¡ sÃ© anseo", "Tá sé anseo"),
        (" a\u00a0 b\u200b\t\nc ", "a b c"),
        ("zo&#39;n", "zo'n"),
        ("“ça” ¿va?", "“ça” ¿va?"),
    ],
)
def test_mend(text, mended):
    assert mend(text) == mended


def test_a_killed_run_resumes_but_not_for_another_language(tmp_path):
    calls, output = [], tmp_path / "out.amr"

    def mortal(sentences):
        calls.extend(sentences)
        if len(calls) == 3:
            raise KeyboardInterrupt
        return shout(sentences)

    with pytest.raises(KeyboardInterrupt):
        translate_corpus(CORPUS, "ga", output, translator=mortal, batch_size=1)
    [journal] = tmp_path.iterdir()
    journal.write_bytes(journal.read_bytes() + b'\n{"half a li')
    translate_corpus(CORPUS, "nl", output, translator=mortal)
    assert len(calls) == 3 + 4
    result = translate_corpus(CORPUS * 2, "ga", output, translator=mortal)
    assert len(calls) == 3 + 4 + 2
    assert result == translate_corpus(CORPUS * 2, "ga", translator=mortal)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"translator": lambda sentences: ["one"]}, "list of 4 translations"),
        ({"translator": lambda sentences: "four"}, "list of 4 translations"),
        ({"translator": lambda sentences: [" "] * 4}, "gave ' '"),
        ({"translator": 5}, "name or a function"),
        ({"language": "en"}, "other than en"),
        ({"language": "n l"}, "a code"),
        ({"batch_size": 0}, "batch_size"),
        ({"corpus": tiny.corpus("en", "es")}, "en, es"),
        ({"corpus": [Example("", "(c / cat)")]}, "no sentence"),
        ({"corpus": []}, "must hold examples"),
    ],
)
def test_mistakes_are_named(change, message):
    with pytest.raises(AmrparseError, match=message):
        translate_corpus(**{"corpus": CORPUS, "language": "nl", "translator": shout} | change)


def test_the_corpus_is_never_overwritten(tmp_path):
    write_corpus(CORPUS, path := tmp_path / "en.amr")
    with pytest.raises(AmrparseError, match="would replace the corpus"):
        translate_corpus(path, "nl", path, translator=shout)
