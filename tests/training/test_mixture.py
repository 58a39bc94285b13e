import numpy as np

from amrparse.training.config import TrainingConfig
from amrparse.training.mixture import draw_batches


def test_examples_are_drawn_as_often_as_their_weights_say():
    weights = np.repeat([0, 0.5, 1, 3], 1000)
    batches = draw_batches(np.ones(4000), weights, TrainingConfig(), np.random.default_rng(0))
    counts = np.bincount(np.concatenate(batches), minlength=4000).reshape(4, -1)
    assert np.allclose(counts.mean(1), [0, 0.5, 1, 3], atol=0.05)
    assert (counts[2] == 1).all()


def test_batches_of_long_sentences_are_smaller():
    random = np.random.default_rng(0)
    sizes, config = random.integers(1, 300, 500), TrainingConfig(batch_size=16, long_sentence=50)
    batches = draw_batches(sizes, np.ones(500), config, random)
    assert sorted(np.concatenate(batches)) == list(range(500))
    assert all(len(batch) <= 16 and len(batch) * sizes[batch].max() <= 16 * 50 for batch in batches)
