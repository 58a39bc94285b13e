import json
import os
import subprocess
import sys
from itertools import product
from pathlib import Path

import pytest
import torch

from amrparse import Example, Parser, read_corpus, train, write_corpus
from amrparse.training.checkpoints import Progress

# Five batches an epoch, so the second worker has none in the third update.
OPTIONS = {
    "preset": "paper",
    "annotator": "builtin",
    "word_vectors": None,
    "stages": "joint",
    "width": 8,
    "epochs": 3,
    "batch_size": 2,
    "learning_rate": 0.01,
    "device": "cpu",
    "progress": False,
}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("torchrun")
    examples = [
        Example(f"The {animal} {verb}s.", f"(v / {verb}-01 :ARG0 (a / {animal}))")
        for animal, verb in product(["owl", "cat", "fox", "hen", "eel"], ["sleep", "hunt"])
    ]
    write_corpus(examples, folder / "train.amr")
    launch = "--standalone --local-addr 127.0.0.1 --nproc-per-node 2 --max-restarts 1"
    job = [Path(__file__).with_name("torchrun_job.py"), folder, json.dumps(OPTIONS)]
    subprocess.run(
        [sys.executable, "-m", "torch.distributed.run", *launch.split(), *job],
        env={**os.environ, "OMP_NUM_THREADS": "1"},
        check=True,
        timeout=400,
    )
    return folder


@pytest.fixture
def reports(folder):
    return [json.loads((folder / f"1.{rank}.json").read_text()) for rank in (0, 1)]


def test_training_resumes_where_a_worker_was_killed(reports):
    # Of 9 updates, 4 were done: 7 batches of the 15.
    assert [report["batches"] for report in reports] == [5, 3]


def test_two_workers_and_a_restart_give_the_model_of_one_process(folder, reports, request):
    threads = torch.get_num_threads()
    request.addfinalizer(lambda: torch.set_num_threads(threads))
    torch.set_num_threads(1)  # Sums are then taken in the same order as in the workers.
    corpus = read_corpus(folder / "train.amr")
    alone = train(corpus, dev=corpus[:3], accumulation=2, **OPTIONS)
    assert reports[0]["history"] == reports[1]["history"] == list(alone.history)
    weights = Parser.load(folder / "model").saved.files["weights.safetensors"]
    assert weights == alone.saved.files["weights.safetensors"]


def test_only_the_first_worker_writes(folder, reports):
    assert reports[0]["writes"] > 0 == reports[1]["writes"]
    assert not (folder / "model.checkpoints").exists()


def test_workers_with_different_corpora_are_refused(reports):
    assert all("different examples" in report["refusal"] for report in reports)


def test_a_checkpoint_goes_on_with_another_number_of_workers():
    progress = Progress(epoch=1, update=9, loss=18.0, workers=2)
    assert progress.on(2) == progress
    assert progress.on(1) == Progress(epoch=1, update=18, loss=36.0, workers=1)
    assert progress.on(3) == Progress(epoch=1, update=6, loss=12.0, workers=3)
