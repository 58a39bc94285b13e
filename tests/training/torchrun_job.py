"""Run by test_workers.py under torchrun: train, and on the first attempt lose the second worker."""

import json
import os
import signal
import sys
import time
from pathlib import Path

from torch import distributed

from amrparse import AmrparseError, Parser, read_corpus, train
from amrparse.training import loop, workers
from amrparse.training.graph_task import GraphTask

folder, rank = Path(sys.argv[1]), int(os.environ["RANK"])
attempt = int(os.environ["TORCHELASTIC_RESTART_COUNT"])
corpus, options = read_corpus(folder / "train.amr"), json.loads(sys.argv[2])
seen = {"batches": 0, "updates": 0, "writes": 0}


def counted(function, key):
    def call(*arguments):
        seen[key] += 1
        return function(*arguments)

    return call


def mortal_add_up(*arguments, add_up=workers.add_up):
    seen["updates"] += 1
    if (attempt, seen["updates"]) == (0, 5):
        distributed.barrier()  # The checkpoint of the fourth update is written by now.
        if rank == 1:
            os.kill(os.getpid(), signal.SIGKILL)
    return add_up(*arguments)


workers.add_up = mortal_add_up
GraphTask.collate = counted(GraphTask.collate, "batches")
Parser.save = counted(Parser.save, "writes")
loop.save_checkpoint = counted(loop.save_checkpoint, "writes")
loop._CHECKPOINT_SECONDS = 0

if (attempt, rank) == (1, 1):
    time.sleep(1)  # The other must wait for this worker, and not call its old address.
try:
    train(corpus[rank::2], **options)
except AmrparseError as error:
    seen["refusal"] = str(error)
seen["history"] = train(corpus, dev=corpus[:3], output=folder / "model", **options).history
(folder / f"{attempt}.{rank}.json").write_text(json.dumps(seen))
