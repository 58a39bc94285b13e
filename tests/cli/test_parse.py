import json
import subprocess
import sys
import time
from dataclasses import replace
from functools import cache

import penman
import pytest
from typer.testing import CliRunner

from amrparse import AmrparseError, Parse, Parser, read_corpus
from amrparse.cli import app

load = cache(Parser.load)


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(Parser, "load", lambda model, **_: load(model))

    def run(*arguments, **files):
        for name, content in files.items():
            (tmp_path / name.replace("_", ".")).write_text(content, encoding="utf-8")
        result = CliRunner().invoke(app, ["parse", *arguments], catch_exceptions=False)
        assert result.exit_code == 0, result.output
        return result

    return run


def start(*arguments, before=""):
    code = f"{before}\nfrom amrparse.cli import main\nmain()"
    command = [sys.executable, "-c", code, "parse", "--device", "cpu", *arguments]
    pipe = subprocess.PIPE
    return subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=pipe, encoding="utf-8")


def test_sentences_give_what_the_library_gives(run):
    sentences = ["The dog barked.", "Owls hunt."]
    expected = "".join(f"{load('english').parse(sentence)}\n\n" for sentence in sentences)
    result = run(*sentences)
    assert (result.stdout, result.stderr) == (expected, "")


def test_every_line_gives_a_graph_in_order(run):
    lines = ["Owls hunt.", "", "very " * 2_000 + "long", "# ::id x (a / b)", "Dogs bark."]
    result = run("-i", "in.txt", "-o", "out.amr.gz", "--progress", in_txt="\n".join(lines))
    corpus = read_corpus("out.amr.gz")
    assert [example.sentence for example in corpus] == lines
    assert "limit" in corpus[2].metadata["placeholder"]
    assert "5 sentences [" in result.stderr
    assert "1 of 5 sentences could not be parsed" in result.stderr


def test_amr_ids_are_kept(run):
    gold = "# ::id owl.1\n# ::snt Owls hunt.\n(x / other)\n"
    run("-i", "gold.amr", "-o", "out.amr", "--alignments", "jamr", gold_amr=gold)
    [example] = read_corpus("out.amr")
    assert (example.id, example.tokens) == ("owl.1", ("Owls", "hunt", "."))
    assert example.alignments and "other" not in example.text


def test_documents_are_split_as_by_parse_text(run, tmp_path):
    document = "Dr. Lee left.  The dog\r\nbarked.\r\n\r\nOwls hunt."
    expected = [parse.to_dict() for parse in load("english").parse_text(document)]
    (tmp_path / "in.txt").write_bytes(document.encode())
    lines = run("-i", "in.txt", "--split", "-f", "jsonl").stdout.splitlines()
    assert len(lines) == 3
    assert [json.loads(line) for line in lines] == expected

    content = json.dumps({"id": 7, "text": document})
    run("-i", "in.jsonl", "--split", "-o", "out.jsonl", in_jsonl=content)
    lines = (tmp_path / "out.jsonl").read_text().splitlines()
    assert [Parse.from_dict(json.loads(line)).metadata["id"] for line in lines] == [
        "7.1",
        "7.2",
        "7.3",
    ]


def test_each_record_is_read_in_its_own_language(run, monkeypatch):
    saved = load("english").saved
    settings = {**saved.settings, "languages": ["en", "nl"]}
    models = {"english": load("english"), "multilingual": Parser(replace(saved, settings=settings))}
    monkeypatch.setattr(Parser, "load", lambda model, **_: models[model])
    content = '"Go."\n{"text": "Ga.", "lang": "nl"}\n{"text": "Go.", "lang": "en"}'

    def languages(*options):
        result = run("-i", "in.jsonl", "-f", "jsonl", *options, in_jsonl=content)
        return [json.loads(line)["language"] for line in result.stdout.splitlines()]

    assert languages() == ["en", "nl", "en"]
    assert languages("--language", "nl") == ["nl", "nl", "nl"]
    with pytest.raises(AmrparseError, match="needs --language"):
        languages("--model", "multilingual")


def test_triples_read_back(run):
    comment, conjunction = run("The dog barked.", "-f", "triples").stdout.split("\n", 1)
    assert comment == "# ::snt The dog barked."
    triples = load("english").parse("The dog barked.").graph.triples
    assert penman.parse_triples(conjunction) == triples


def test_a_failed_run_leaves_the_old_output(run, tmp_path):
    with pytest.raises(AmrparseError, match="line 2"):
        run("-i", "in.jsonl", "-o", "out.amr", in_jsonl='"Go."\n{', out_amr="old")
    assert (tmp_path / "out.amr").read_text() == "old"
    assert {path.name for path in tmp_path.iterdir()} == {"in.jsonl", "out.amr"}


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("-i absent.txt", "cannot read absent.txt"),
        ("Go. -i in.jsonl", "not both"),
        ("in.jsonl", "use -i in.jsonl"),
        ("-i in.jsonl -o in.jsonl", "would replace the input"),
        ("-i in.jsonl", "line 1: metadata 'id'"),
        ("Go. -m english -l es", "lacks the language 'es'"),
        ("Go. -f jsonl --alignments isi", "is for PENMAN"),
    ],
)
def test_mistakes(run, arguments, cause):
    with pytest.raises(AmrparseError, match=cause):
        run(*arguments.split(), in_jsonl='{"id": "a ::snt b", "text": "Go."}')


def test_each_line_is_answered_before_the_next_and_nothing_heavy_is_imported():
    before = "import sys; sys.modules.update(torch=None, stanza=None, gensim=None, scipy=None)"
    with start("-f", "jsonl", before=before) as process:
        for sentence in ["Owls hunt.", "The caf\u00e9 closed."]:
            print(sentence, file=process.stdin, flush=True)
            assert json.loads(process.stdout.readline())["sentence"] == sentence
        assert process.communicate() == ("", "")
    assert process.returncode == 0


def test_parsing_leaves_no_telemetry_files(tmp_path, monkeypatch):
    monkeypatch.delenv("ORT_DISABLE_TELEMETRY")
    monkeypatch.delenv("XDG_CACHE_HOME", raising=False)
    monkeypatch.setenv("HOME", str(tmp_path))
    with start("Owls hunt.") as process:
        assert "hunt" in process.communicate()[0]
    assert not list(tmp_path.iterdir())


def test_a_closed_pipe_ends_the_run_quietly():
    with start() as process:
        process.stdout.close()
        print("Owls hunt.", file=process.stdin, flush=True)
        assert process.stderr.read() == ""


def test_a_terminated_run_leaves_no_file(tmp_path):
    with start("-o", tmp_path / "out.amr") as process:
        print("Owls hunt.", file=process.stdin, flush=True)
        while not any(path.stat().st_size for path in tmp_path.iterdir()):
            assert process.poll() is None
            time.sleep(0.05)
        process.terminate()
        assert process.stderr.read() == ""
    assert not list(tmp_path.iterdir())
