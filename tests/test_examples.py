"""Run the notebooks in a real kernel."""

import re
from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient

from amrparse.locations import locate

EXAMPLES = Path(__file__).parents[1] / "examples"


def run(name, folder):
    """Give the notebook's displayed HTML and its printed text."""
    notebook = nbformat.read(EXAMPLES / f"{name}.ipynb", as_version=4)
    skipped = "none" if locate("multilingual").is_dir() else "multilingual"
    client = NotebookClient(notebook, timeout=600, skip_cells_with_tag=skipped)
    client.execute(cwd=str(folder))
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", ())]
    html = [output.data["text/html"] for output in outputs if "text/html" in output.get("data", ())]
    return html, "".join(output.text for output in outputs if output.get("name") == "stdout")


@pytest.fixture(autouse=True)
def _own_temporary_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("TMPDIR", str(tmp_path))


def test_notebooks_are_stored_without_outputs():
    paths = sorted(EXAMPLES.glob("*.ipynb"))
    assert [path.stem for path in paths] == ["evaluation", "parsing", "training"]
    for path in paths:
        assert not any(cell.get("outputs") for cell in nbformat.read(path, as_version=4).cells)


def test_parsing(tmp_path):
    html, text = run("parsing", tmp_path)
    assert "<svg" in html[0] and "<pre" in html[0]
    assert any("amr-cell" in each for each in html)
    assert "0 28 Dr. Okafor missed the train." in text


def test_evaluation(tmp_path):
    html, text = run("evaluation", tmp_path)
    assert "<table>" in html[0]
    assert any("only in gold" in each for each in html)
    assert "smatchpp 1.0" in text


def test_training(tmp_path):
    html, text = run("training", tmp_path)
    assert sum("Dev Smatch" in each for each in html) == 2
    scores = {name: float(score) for name, score in re.findall(r"(\S+) +Smatch +([\d.]+)", text)}
    assert scores["fine-tuned"] > scores["bundled"] + 10
    assert scores["new"] > 70
