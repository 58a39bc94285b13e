import numpy as np
import pytest

from amrparse.graph.calibration import Calibration, fit_scaling


def test_fitting_recovers_the_scaling_that_made_the_outcomes():
    random, truth = np.random.default_rng(0), Calibration(nodes=(0.6, 0.8, -0.3))
    outcomes = [
        (p, n, random.random() < truth.node(p, n)) for p in random.random(9000) for n in (2, 9, 40)
    ]
    assert fit_scaling(outcomes) == pytest.approx(truth.nodes, abs=0.08)


def test_without_outcomes_probabilities_stay_as_they_are():
    assert Calibration(edges=fit_scaling([])).edge(0.3, 9) == pytest.approx(0.3, abs=1e-4)
