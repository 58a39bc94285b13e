import gzip

import numpy as np
import pytest
from gensim.models import KeyedVectors

from amrparse import AmrparseError
from amrparse.text.vectors import load_vectors

WORDS = ["the", ",", "7", "otter", "niño", "a\u00a0b", "heron", "#"]


@pytest.fixture(scope="module")
def table():
    table = KeyedVectors(5)
    table.add_vectors(WORDS, np.random.default_rng(0).normal(size=(len(WORDS), 5)))
    for rank, word in enumerate(WORDS):
        table.set_vecattr(word, "count", 100 - rank)
    return table


def write(tmp_path, content, name="vectors.txt"):
    (tmp_path / name).write_bytes(content)
    return tmp_path / name


@pytest.mark.parametrize("name", ["vectors", "vectors.gz"])
@pytest.mark.parametrize("options", [{}, {"binary": True}, {"write_header": False}])
def test_reads_what_gensim_writes(tmp_path, table, name, options):
    table.save_word2vec_format(str(tmp_path / name), **options)
    words, vectors = load_vectors(tmp_path / name, {"heron", "niño", "a\u00a0b", "absent"}, 3)
    assert words == ["the", ",", "7", "niño", "a\u00a0b", "heron"]
    assert vectors.dtype == np.float32
    np.testing.assert_array_equal(vectors, table[words])


def test_reads_binary_entries_that_end_in_a_newline(tmp_path):
    expected = np.array([[10, 2], [0.5, -1]], dtype="<f4")
    content = b"2 2\nup %b\ncaf\xc3 %b\n" % (expected[0].tobytes(), expected[1].tobytes())
    words, vectors = load_vectors(write(tmp_path, content), (), 2)
    assert words == ["up", "caf\ufffd"]
    np.testing.assert_array_equal(vectors, expected)


@pytest.mark.parametrize(
    "content",
    [
        b"\xef\xbb\xbfup 1 2\r\ndown 3 4\r\n",
        b"2 2\nup 1 2 \ndown 3 4 \n",
        b"up\t1\t2\n\ndown  3 4",
        b"\n\nup 1 2\ndown 3 4\n\n",
        b"2 2\n\nup 1 2\ndown 3 4\n",
        b"up 1 2\nup 8 9\ndown 3e0 4.0\n",
    ],
)
def test_layout_does_not_matter(tmp_path, content):
    words, vectors = load_vectors(write(tmp_path, content), (), 2)
    assert (words, vectors.tolist()) == (["up", "down"], [[1, 2], [3, 4]])


def test_a_word_may_hold_spaces(tmp_path):
    words, vectors = load_vectors(write(tmp_path, b"up 1 2\n. . . 3 4\n"), {". . ."}, 0)
    assert (words, vectors.tolist()) == ([". . ."], [[3, 4]])


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "expected GloVe"),
        (b"PK\x03\x04\x14\x00", "expected GloVe"),
        (b"up 1.0 2.0\ndown 3.0\n", "line 2 has 1 numbers, not 2"),
        (b"up 1.0 2.0\ndown 3.0 4.0 5.0\n", "line 2 has 3 numbers, not 2"),
        (b"up 1 2\ndown 3 four\n", "four"),
        (b"up 1 2\ndown 3 nan\n", "'down' is not finite"),
        (b"3 2\nup 1 2\n", "announces 3 words, but the file has 1"),
        (b"1 2\nup \x00\x00\x80", "announces 1 words, but the file has 0"),
        (b"1 0\nup\n", "width of 0"),
    ],
)
def test_a_damaged_file_is_named_with_the_cause(tmp_path, content, cause):
    with pytest.raises(AmrparseError, match=f"vectors.txt.*{cause}"):
        load_vectors(write(tmp_path, content), (), 9)


def test_a_missing_cut_or_useless_file(tmp_path):
    with pytest.raises(AmrparseError, match="No such file"):
        load_vectors(tmp_path / "absent.txt", (), 9)
    with pytest.raises(AmrparseError, match="ended before"):
        load_vectors(write(tmp_path, gzip.compress(b"up 1 2\n" * 9)[:-9], "cut.gz"), (), 9)
    with pytest.raises(AmrparseError, match="none of the words"):
        load_vectors(write(tmp_path, b"up 1 2\n"), {"down"}, 0)
