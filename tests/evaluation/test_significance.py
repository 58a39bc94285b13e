import numpy as np
import pytest
from scipy import stats

from amrparse import AmrparseError, evaluate
from amrparse.evaluation import Score, compare
from amrparse.evaluation.significance import p_value, percentile_interval, resample


def system(rng, sizes, skill):
    return [Score(int(rng.binomial(size, skill)), int(size), int(size)) for size in sizes]


def test_the_interval_agrees_with_scipys():
    rng = np.random.default_rng(0)
    scores = system(rng, rng.integers(3, 40, 150), 0.7)
    columns = np.array([[score.matched, score.gold] for score in scores]).T
    reference = stats.bootstrap(
        columns,
        lambda matched, size, axis: matched.sum(axis) / size.sum(axis),
        paired=True,
        method="percentile",
        confidence_level=0.9,
        rng=rng,
    )
    interval = percentile_interval(resample([scores], 10_000, 0), 0.9)
    assert interval == pytest.approx(tuple(reference.confidence_interval), abs=0.001)


def test_equally_good_systems_differ_about_one_time_in_twenty():
    rng = np.random.default_rng(1)
    found = 0
    for seed in range(300):
        sizes = rng.integers(3, 40, 80)
        difficulty = rng.uniform(0.3, 0.9, 80)
        first, second = rng.binomial(sizes, difficulty, (2, 80))
        systems = [list(map(Score, matched, sizes, sizes)) for matched in (first, second)]
        ours, theirs = resample(systems, 300, seed)
        found += p_value(ours - theirs, (first - second).sum() / sizes.sum()) < 0.05
    assert 6 <= found <= 27


def test_the_p_value_counts_centred_differences():
    assert p_value(np.array([0.1, 0.15, 0.2, -0.05]), 0.1) == (1 + 2) / (4 + 1)


GOLD = [f"(a / ant :quant {number} :mod (r / red))" for number in range(40)]


def test_pairing_finds_a_small_steady_gain():
    good = ["(b / bee :quant x)" if number % 2 else text for number, text in enumerate(GOLD)]
    worse = [text.replace(":quant", ":polarity - :quant") for text in good]
    first, second = evaluate(good, GOLD), evaluate(worse, GOLD)
    result = compare(first, second, draws=999)
    assert first.interval().low < second.smatch.f1
    assert result.difference == first.smatch.f1 - second.smatch.f1
    assert 0 < result.interval.low < result.difference < result.interval.high
    assert result.p_value == compare(second, first, draws=999).p_value == 1 / 1000
    assert result == compare(first, second, draws=999)
    assert len({compare(first, second, draws=9, seed=seed) for seed in range(5)}) > 1


def test_a_system_does_not_differ_from_itself():
    scores = evaluate(GOLD[::-1], GOLD)
    result = compare(scores, scores, "concepts")
    assert (result.p_value, result.interval) == (1, (0, 0))


def test_few_pairs_bring_a_warning(caplog):
    scores = evaluate(GOLD[:3], GOLD[:3])
    compare(scores, scores)
    assert "p-value may be too low" in caplog.text


def test_scores_that_are_not_comparable():
    scores = evaluate(GOLD, GOLD)
    for other in (evaluate(GOLD[1:], GOLD[1:]), evaluate(GOLD, GOLD, wiki=False), GOLD):
        with pytest.raises(AmrparseError):
            compare(scores, other)


@pytest.mark.parametrize(
    "options", [{"draws": 0}, {"draws": 1.5}, {"seed": -1}, {"confidence": 95}]
)
def test_a_wrong_option(options):
    with pytest.raises(AmrparseError, match=next(iter(options))):
        evaluate(GOLD, GOLD).interval(**options)
