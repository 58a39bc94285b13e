from itertools import permutations

import pytest
import torch

from amrparse.graph.network import matching


def brute_force(scores):
    units, slots = scores.shape
    return list(max(permutations(range(slots), units), key=lambda p: scores[range(units), p].sum()))


@pytest.mark.parametrize("seed", range(8))
def test_cold_sinkhorn_finds_the_best_matching(seed):
    scores = torch.randn(
        1, 5, 5, generator=torch.Generator().manual_seed(seed), dtype=torch.float64
    )
    alignments = matching.sinkhorn(scores / 0.02, 1500).exp()[0]
    assert alignments.argmax(1).tolist() == brute_force(scores[0])
    assert torch.allclose(alignments.sum(1), torch.ones(5, dtype=torch.float64))
    assert torch.allclose(alignments.sum(0), torch.ones(5, dtype=torch.float64), atol=0.01)


def test_the_exact_matching_is_the_best_whatever_the_padding():
    gains = torch.randn(12, 4, 6, generator=torch.Generator().manual_seed(0))
    units, slots = torch.tensor([1, 2, 3, 4] * 3), torch.tensor([4, 5, 6] * 4)
    alignments = matching.best_matching(gains, units, slots).exp()
    assert (alignments.sum(1) == 1).all() and (alignments.sum(2) == 1).all()
    for own, chosen, rows, columns in zip(gains, alignments.argmax(2), units, slots, strict=True):
        assert chosen[:rows].tolist() == brute_force(own[:rows, :columns])
        assert sorted(chosen[:columns].tolist()) == list(range(columns))


@pytest.mark.parametrize(
    ("score", "t", "t0"), [(1.0, 1.0, 5.0), (2.5, 1.0, 5.0), (-0.3, 1.0, 2.0), (0.4, 2.0, 1.0)]
)
def test_the_kl_term_equals_a_monte_carlo_estimate(score, t, t0):
    torch.manual_seed(0)
    posterior = torch.distributions.Gumbel(torch.tensor(score / t, dtype=torch.float64), 1 / t)
    prior = torch.distributions.Gumbel(torch.tensor(0.0, dtype=torch.float64), 1 / t0)
    samples = (score + matching.gumbel_noise(torch.empty(2_000_000, dtype=torch.float64))) / t
    estimate = (posterior.log_prob(samples) - prior.log_prob(samples)).mean().item()
    assert matching.gumbel_kl(torch.tensor(score), t, t0).item() == pytest.approx(
        estimate, rel=0.03
    )


def test_the_kl_term_stays_finite_for_low_scores():
    assert matching.gumbel_kl(torch.tensor(-100.0), 1.0, 5.0).isfinite()


def test_the_relaxed_loss_and_the_overlap_follow_their_formulas():
    alignments, chances = (
        torch.tensor([[[0.8, 0.2], [0.5, 0.5]]]),
        torch.tensor([[[0.3, 0.6], [0.1, 0.9]]]),
    )
    losses = {
        alpha: matching.relaxed_loss(alignments.log(), chances.log(), alpha) for alpha in (0.5, 1)
    }
    assert torch.allclose(losses[0.5], -2 * (alignments * chances).sqrt().sum(2).log())
    assert torch.allclose(losses[1], -(alignments * chances).sum(2).log())
    assert matching.overlap(alignments.log()).item() == pytest.approx(0.3)
