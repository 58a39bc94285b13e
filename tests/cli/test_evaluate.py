import io
import json
import sys

import pytest

from amrparse.cli import main

FILES = {
    "gold": '# ::id 1\n(c / cat :wiki "Tom")\n\n# ::id 2\n(d / dog :location (y / yard))\n',
    "good": "# ::id 2\n(d / Dog :location (y / yard))\n\n# ::id 1\n(c / cat :wiki -)\n",
    "poor": "# ::id 1\n(c / cow)\n\n# ::id 2\n(d / dog\n",
    "short": "# ::id 1\n(c / cat)\n",
}


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    """Run a command line beside ``FILES``, and give its output, or its message if it fails."""
    monkeypatch.chdir(tmp_path)
    for name, text in FILES.items():
        (tmp_path / name).write_text(text)

    def run(line, fails=False):
        monkeypatch.setattr(sys, "argv", ["amrparse", *line.split()])
        with pytest.raises(SystemExit) as stop:
            main()
        assert bool(stop.value.code) == fails
        output = capsys.readouterr()
        return f"{stop.value.code}{output.err}" if fails else output.out

    return run


def test_the_table(run):
    assert run("evaluate good gold").splitlines()[1].split()[:4] == ["Smatch", *["85.71"] * 3]
    assert "Re-entrancy" in run("evaluate good gold --fine-grained --per-sentence")


@pytest.mark.parametrize(
    ("options", "counts"),
    [
        ("", [6, 7, 7]),
        ("--no-wiki", [6, 6, 6]),
        ("--case-sensitive", [5, 7, 7]),
        ("--root none", [4, 5, 5]),
        ("--reification reify", [8, 9, 9]),
        ("--by-order", [2, 7, 7]),
        ("--by-order --conventions smatchpp", [0, 7, 7]),
        ("--by-order --conventions smatchpp --root node", [2, 7, 7]),
        ("--scorer smatch", [6, 7, 7]),
    ],
)
def test_options_reach_the_score(run, options, counts):
    score = json.loads(run(f"evaluate good gold --json {options}"))["smatch"]
    assert [score["matched"], score["predicted"], score["gold"]] == counts


def test_differences(run):
    lines = [" ".join(line.split()) for line in run("evaluate good gold --differences").split("\n")]
    assert lines[:4] == ["1 F1 66.67", 'missing c :wiki "Tom"', "extra c :wiki -", "mapping c=c"]
    sentences = json.loads(run("evaluate good gold --differences --json"))["sentences"]
    assert sentences[0]["extra"] == [["c", ":wiki", "-"]]


def test_output_is_utf8_in_any_locale(run, tmp_path, monkeypatch):
    (tmp_path / "chinese").write_bytes("(c / 猫)".encode())
    stream = io.TextIOWrapper(io.BytesIO(), encoding="cp1252")
    with monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", stream)
        run("evaluate chinese short --differences")
    assert "c :instance 猫" in stream.buffer.getvalue().decode()


def test_an_unreadable_prediction_is_named(run):
    assert "2 is unreadable and scored as empty: poor, line 5" in run("evaluate poor gold")


def test_compare(run):
    result = json.loads(run("compare good poor gold --json --fine-grained --draws 50"))
    assert len(result["tests"]) == 9
    assert result["tests"][0]["difference"] == pytest.approx(6 / 7 - 2 / 9)
    table = run("compare good poor gold")
    assert table.splitlines()[1].split()[:4] == ["Smatch", "85.71", "22.22", "63.49"]
    assert "Second: 2 is unreadable" in table


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("evaluate good poor", "gold graph is unreadable: poor, line 5"),
        ("evaluate short gold", "only in gold: 2"),
        ("evaluate absent gold", "cannot read absent"),
        ("evaluate good gold --scorer smatch --fine-grained", "no fine-grained"),
        ("evaluate good gold --time-limit -1", "time limit"),
        ("compare good short gold", "short: cannot pair"),
        ("compare good poor gold --draws 0", "draws must be"),
    ],
)
def test_errors_name_their_cause(run, line, cause):
    assert cause in run(line, fails=True)
