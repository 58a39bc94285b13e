import itertools
import pickle
import runpy
import subprocess
import sys
import unicodedata
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from amrparse import AmrparseError

ANY_TEXT = runpy.run_path(str(Path(__file__).parents[1] / "benchmarks" / "any_text.py"))


@pytest.mark.parametrize("model", ["english", "toy_parser"])
def test_any_string_gives_a_valid_graph(model, request):
    sentences = list(ANY_TEXT["strings"](400, seed=0))
    parses = request.getfixturevalue(model).parse_many(sentences)
    for sentence, parse in zip(sentences, parses, strict=True):
        ANY_TEXT["check"](sentence, parse)


def test_a_batch_gives_what_single_calls_do_in_order(english, written_corpus):
    sentences = [example.sentence for example in written_corpus[:60]] + ["", "- - -", "Owls hunt."]
    assert [*map(str, english.parse_many(sentences))] == [str(english.parse(s)) for s in sentences]


def test_parse_many_is_lazy(english):
    assert len(list(itertools.islice(english.parse_many(itertools.repeat("Owls hunt.")), 3))) == 3


@pytest.mark.parametrize("sentence", ["", " \n", "...", "🙂"])
def test_a_placeholder_says_that_it_is_one(english, sentence):
    parse = english.parse(sentence)
    assert parse.is_placeholder and parse.confidence == 0
    assert parse.graph.metadata["placeholder"] == "the sentence has no words"


@pytest.mark.parametrize("sentence", ["cat " * 251, "x" * 5001], ids=["tokens", "characters"])
def test_too_long_a_sentence_is_refused_but_does_not_stop_a_batch(english, sentence):
    with pytest.raises(AmrparseError, match="parse_text"):
        english.parse(sentence)
    parses = list(english.parse_many(["Owls hunt.", sentence, "Cats nap."]))
    assert [parse.status for parse in parses] == ["ok", "refused", "ok"]


def test_the_longest_sentence_is_parsed(english):
    sentence = "teachers " * 250
    ANY_TEXT["check"](sentence, english.parse(sentence))


def test_quotes_and_normal_forms_do_not_change_the_graph(english):
    plain = 'Zoë didn\'t say "café".'
    fancy = unicodedata.normalize("NFD", "Zoë didn’t say “café”.")
    assert english.parse(fancy).graph.triples == english.parse(plain).graph.triples


def test_given_words_are_the_tokens(english):
    parse = english.parse(["The", "well-fed", "cat", "sleeps"])
    assert [token.text for token in parse.tokens] == ["The", "well-fed", "cat", "sleeps"]
    assert parse.alignments[parse.graph.top] == (3,)


def test_a_document_is_split_with_offsets_into_it(english):
    document = "Dr. Okafor arrived.  She sat down.\n\nNobody spoke."
    parses = english.parse_text(document)
    assert [document[p.start : p.end] for p in parses] == [
        "Dr. Okafor arrived.",
        "She sat down.",
        "Nobody spoke.",
    ]
    assert all(t.text == document[t.start : t.end] for parse in parses for t in parse.tokens)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda parser: parser.parse_many("Owls hunt."), "iterable of sentences"),
        (lambda parser: parser.parse(None), "string or a list"),
        (lambda parser: parser.parse("Hoi.", language="nl"), "lacks the language 'nl'; it has en"),
        (lambda parser: parser.align("Owls hunt.", "(h / hunt-01"), "left open"),
    ],
)
def test_misuse_is_an_error(english, call, message):
    with pytest.raises(AmrparseError, match=message):
        call(english)


def test_a_parser_can_be_pickled_and_shared_between_threads(english, written_corpus):
    sentences = [example.sentence for example in written_corpus[:40]]
    with ThreadPoolExecutor(4) as pool:
        parses = list(pool.map(pickle.loads(pickle.dumps(english)).parse, sentences))
    assert [*map(str, pickle.loads(pickle.dumps(parses)))] == [
        *map(str, english.parse_many(sentences))
    ]


def test_parsing_on_a_cpu_imports_nothing_heavy():
    script = (
        "import sys, amrparse; amrparse.Parser.load(device='cpu').parse('Owls hunt.');"
        "print(*{'torch', 'stanza', 'gensim', 'transformers', 'scipy'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == ""
