import functools

import pytest

from tests.seq2seq import tiny


@pytest.fixture(scope="session")
def tiny_checkpoint(tmp_path_factory):
    folder = tmp_path_factory.mktemp("checkpoints")
    return functools.cache(lambda kind: tiny.checkpoint(kind, folder))
