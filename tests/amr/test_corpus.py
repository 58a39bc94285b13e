import gzip
import tracemalloc

import penman
import pytest

from amrparse import AmrparseError, Corpus, Example, iter_corpus, read_corpus, write_corpus

HEADER = "# AMR release; corpus: pond; section: dev; number of AMRs: 2 (generated on a Monday)\n\n"
TEXT = """\
# ::id pond.1 ::date 2021-02-03T04:05:06 ::annotator A-1 ::preferred
# ::snt Zoë rows :: slowly.
# ::save-date Wed Feb 3, 2021 ::file pond_1.txt
(r / row-01
      :ARG0 (p / person :name (n / name :op1 "Zoë")))

# ::id pond.2
# ::tok Frogs sing
# ::node\t0\tsing-01\t1-2
# ::node\t0.0\tfrog\t0-1
(s / sing-01~e.1
      :ARG0 (f / frog~e.0))
"""
BROKEN = "# ::id a\n(a / ant)\n\n# ::id b\n(b / bee\n  :mod (b / big))\n\n# ::id c\n(c / cow)\n"


@pytest.fixture
def save(tmp_path):
    def save(content, name="corpus.amr"):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return save


def test_a_release_file(save):
    path = save(HEADER + TEXT)
    first, second = read_corpus(path)
    assert first.metadata == {
        "id": "pond.1",
        "date": "2021-02-03T04:05:06",
        "annotator": "A-1",
        "preferred": "",
        "snt": "Zoë rows :: slowly.",
        "save-date": "Wed Feb 3, 2021",
        "file": "pond_1.txt",
    }
    assert first.graph.attributes() == [("n", ":op1", '"Zoë"')]
    assert (second.sentence, second.alignments) == ("Frogs sing", {"s": (1,), "f": (0,)})
    assert (second.path, second.line) == (str(path), 13)


SAVED = {
    "bom.amr": "\ufeff" + TEXT,
    "joined.amr": TEXT.replace("# ::id", "\ufeff# ::id"),
    "crlf.amr": TEXT.replace("\n", "\r\n"),
    "cr.amr": TEXT.replace("\n", "\r"),
    "packed.amr": TEXT.replace("\n\n", "\n").rstrip(),
    "trailing.amr": TEXT.replace("\n", " \t\n") + "\n\n",
    "all.AMR.GZ": gzip.compress(("\ufeff" + TEXT.replace("\n", "\r\n")).encode()),
}


@pytest.mark.parametrize("name", SAVED)
def test_a_file_reads_the_same_however_it_was_saved(save, name):
    assert read_corpus(save(SAVED[name], name)) == read_corpus(save(TEXT))


def test_only_line_ends_end_a_sentence(save):
    sentence = "one\u2028two\x85three\x0cfour"
    assert read_corpus(save(f"# ::snt {sentence}\n(a / ant)"))[0].sentence == sentence


UNREADABLE = {
    "latin.amr": (TEXT.encode("latin-1"), "not UTF-8"),
    "wide.amr": (TEXT.encode("utf-16"), "not UTF-8"),
    "plain.gz": (TEXT, "Not a gzipped file"),
    "cut.gz": (gzip.compress(TEXT.encode())[:-20], "ended before"),
}


@pytest.mark.parametrize("name", UNREADABLE)
def test_an_unreadable_file_is_an_error_even_when_skipping(save, name):
    content, cause = UNREADABLE[name]
    with pytest.raises(AmrparseError, match=f"{name}.*{cause}"):
        read_corpus(save(content, name), skip_broken=True)


@pytest.mark.parametrize("path", ["no/such.amr", "x" * 5000, "a\0b", None, 3])
def test_a_bad_path(path):
    with pytest.raises(AmrparseError):
        read_corpus(path)


def test_a_folder_is_read_in_order_of_name(save, tmp_path):
    save("(c / cow)", "z.txt")
    save(gzip.compress(b"(b / bee)"), "sub/b.amr.gz")
    save("(a / ant)", "a.penman")
    for name in ("README.txt", "._a.amr", ".cache/a.amr", "notes.pdf"):
        save("not a graph", name)
    assert [example.graph.top for example in read_corpus(tmp_path)] == ["a", "b", "c"]


def test_an_ldc_release_is_never_read_twice(save, tmp_path):
    for folder in ("split/dev", "unsplit"):
        save(HEADER + TEXT, f"data/amrs/{folder}/release-pond.txt")
    assert len(read_corpus(tmp_path / "data/amrs/split/dev")) == 2
    with pytest.raises(AmrparseError, match="same graphs twice"):
        read_corpus(tmp_path)


def test_a_folder_without_corpora(tmp_path):
    with pytest.raises(AmrparseError, match="holds no file"):
        read_corpus(tmp_path)


def test_a_broken_graph_gives_its_file_line_and_cause(save):
    path = save(BROKEN)
    with pytest.raises(AmrparseError) as caught:
        read_corpus(path)
    assert str(caught.value) == f"{path}, line 6, column 9 (::id b): variable 'b' is declared twice"


def test_lines_are_counted_past_comments_and_blanks_in_a_graph(save):
    with pytest.raises(AmrparseError, match="line 6,"):
        read_corpus(save("\n(a / ant\n  # why\n\n  :quant 1\n  :mod)"))


def test_skipping_lists_what_was_skipped(save, caplog):
    corpus = read_corpus(save(BROKEN), skip_broken=True)
    assert [example.id for example in corpus] == ["a", "c"]
    assert [(error.id, error.line) for error in corpus.skipped] == [("b", 6)]
    assert "declared twice" in caplog.text


@pytest.mark.parametrize(
    "huge",
    [
        "(a / ant :mod " * 50_000,
        "(a / ant\n" + "  :quant 1234567890123456789\n" * 50_000 + ")",
        '(é / ant :value "' + '\\"' * 200_000,
    ],
    ids=["deep", "long", "quotes"],
)
def test_reading_goes_on_after_a_huge_broken_graph(save, huge):
    corpus = read_corpus(save(f"{huge}\n\n(b / bee)"), skip_broken=True)
    assert (len(corpus), len(corpus.skipped)) == (1, 1)
    assert len(str(corpus.skipped[0])) < 400


def test_streaming_holds_one_graph_at_a_time(save):
    path = save(TEXT * 1500)
    tracemalloc.start()
    try:
        count = sum(1 for _ in iter_corpus(path))
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert count == 3000
    assert peak < path.stat().st_size / 4


@pytest.mark.parametrize("name", ["out.amr", "out.amr.gz", "corpus.amr"])
def test_metadata_and_graphs_survive_writing(save, tmp_path, name):
    path = save(TEXT)
    corpus = read_corpus(path)
    write_corpus(iter_corpus(path), tmp_path / name)
    assert read_corpus(tmp_path / name) == corpus


def test_graphs_and_texts_are_written_too(tmp_path):
    items = [penman.decode("# ::id 1\n(a / ant)"), "(b / bee)", Example("A\n(cow)", "(c / cow)")]
    write_corpus(items, tmp_path / "out.amr")
    assert [example.metadata for example in read_corpus(tmp_path / "out.amr")] == [
        {"id": "1"},
        {},
        {"snt": "A (cow)"},
    ]


@pytest.mark.parametrize("item", ["(b / bee", 7, Example("\ud800", "(b / bee)")])
def test_a_failed_write_keeps_the_old_file(save, item):
    path = save(TEXT)
    with pytest.raises(AmrparseError, match="cannot write graph 2"):
        write_corpus(["(a / ant)", item], path)
    assert path.read_bytes() == TEXT.encode()


def test_a_corpus_is_a_sequence(save):
    corpus = read_corpus(save(TEXT))
    assert isinstance(corpus[:1], Corpus)
    assert corpus[:1] + corpus[1:] == list(corpus[:1]) + corpus[1:] == corpus
    assert corpus[-1].id == "pond.2"
    assert repr(corpus) == "<Corpus of 2 examples>"
