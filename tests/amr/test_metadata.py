import pytest

from amrparse import AmrparseError
from amrparse.amr.metadata import format_fields, read_fields


@pytest.mark.parametrize(
    ("comment", "fields"),
    [
        ("# ::id a.1 ::date 10:30 ::preferred", {"id": "a.1", "date": "10:30", "preferred": ""}),
        ("#::id\ta.1", {"id": "a.1"}),
        ("#\u00a0::id\u00a0a.1", {"id": "a.1"}),
        ("# ::snt-type body ::file x.txt", {"snt-type": "body", "file": "x.txt"}),
        ("# ::note see std::map", {"note": "see std::map"}),
        ("# Fields look like ::id here", {}),
    ],
)
def test_fields_are_read(comment, fields):
    assert dict(read_fields(comment)) == fields


@pytest.mark.parametrize("key", ["snt", "tok", "snt-es"])
@pytest.mark.parametrize("text", ["Ratio 1 :: 2", "Call ::main now", "a::b", "::id 7", "# (x / y)"])
def test_a_sentence_runs_to_the_end_of_its_line(key, text):
    (comment,) = format_fields({key: text})
    assert list(read_fields(comment)) == [(key, text)]


def test_line_breaks_stay_inside_comments():
    assert list(format_fields({"snt": "One\r\n(t / two)", "node": "0\n1"})) == [
        "# ::snt One (t / two)",
        "# ::node 0",
        "# ::node 1",
    ]


@pytest.mark.parametrize("metadata", [{"two words": "x"}, {"": "x"}, {"id": "a ::snt b"}])
def test_a_field_that_would_change_is_refused(metadata):
    with pytest.raises(AmrparseError, match="would not read back"):
        list(format_fields(metadata))
