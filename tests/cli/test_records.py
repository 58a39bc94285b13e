import gzip

import pytest

from amrparse import AmrparseError
from amrparse.cli.records import read_records

AMR = (
    "# A corpus\n\n# ::id a.1 ::lang nl\n# ::snt Uilen jagen.\n(h / hunt-01)\n\n# ::tok Go !\n(g\n"
)


@pytest.fixture
def read(tmp_path):
    def read(content, name="input.txt", **options):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return [(each.text, each.id, each.language) for each in read_records(path, **options)]

    return read


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("mark", ["", "\ufeff"])
def test_each_line_is_a_record(read, ending, mark):
    lines = ["# Heading", "(a / b)", "", "Caf\u00e9\u2028open\x0c", '{"text": 1}']
    assert [text for text, _, _ in read(mark + ending.join(lines))] == lines


@pytest.mark.parametrize("name", ["corpus.amr", "corpus.txt", "corpus.txt.gz"])
def test_amr_files_keep_ids_and_need_no_sound_graph(read, name):
    content = gzip.compress(AMR.encode()) if name.endswith(".gz") else AMR
    assert read(content, name) == [("Uilen jagen.", "a.1", "nl"), ("Go !", None, "en")]


def test_the_format_can_be_forced(read):
    assert len(read(AMR, "corpus.amr", input_format="text")) == AMR.count("\n")


def test_a_folder_of_amr_files(tmp_path):
    for name in "ba":
        (tmp_path / f"{name}.amr").write_text(f"# ::id {name}\n# ::snt Go.\n(g / go-02)\n")
    assert [record.id for record in read_records(tmp_path)] == ["a", "b"]


@pytest.mark.parametrize("name", ["input.jsonl", "input.txt"])
def test_json_lines(read, name):
    content = '{"id": 0, "text": "A.", "lang": "es"}\n\n"B."\n{"tokens": ["C", "."]}\n'
    assert read(content, name) == [("A.", 0, "es"), ("B.", None, None), (["C", "."], None, None)]
    assert read('{"text": "A.", "body": "B."}', name, key="body") == [("B.", None, None)]


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.txt", "Fine.\nCaf\u00e9.".encode("cp1252"), "line 2: not UTF-8"),
        ("a.txt", "Fine.".encode("utf-16"), "line 1: not UTF-8"),
        ("a.txt.gz", gzip.compress(b"Fine.\n" * 99)[:-12], "cannot read"),
        ("a.jsonl", '"A."\n{"text": ', "line 2: expected one JSON value"),
        ("a.jsonl", '[{"text": "A."}]', "one JSON object or string"),
        ("a.jsonl", '{"body": "A."}', r"no key 'text' among \['body'\]; use --key"),
        ("a.jsonl", '{"text": null}', "must be a string or a list of words"),
        ("a.amr", "(g / go-02)", "line 1: the graph has no ::snt"),
    ],
)
def test_errors_name_the_place_and_cause(read, name, content, cause):
    with pytest.raises(AmrparseError, match=cause):
        read(content, name)
