"""A solved fit on nearly constant targets emits no ConvergenceWarning.

Nine tenths of the losses are zero there, so the duality gap must not be relative to those alone.
"""

import numpy as np
import pytest
from numpy.testing import assert_allclose

from localsvm import KernelSVR, LocalizedSVC, losses

IS_RARE = np.arange(200) < 3


def make_inputs(seed):
    return np.random.default_rng(seed).uniform(size=(200, 1))


@pytest.mark.filterwarnings("error::sklearn.exceptions.ConvergenceWarning")
@pytest.mark.parametrize(("seed", "bandwidth"), [(1, 1.0), (1, 10.0), (2, 10.0), (3, 1.0)])
def test_hinge_loss_with_a_rare_class_converges(seed, bandwidth):
    X = make_inputs(seed)
    model = LocalizedSVC(loss="hinge", kernel="matern32", bandwidth=bandwidth, regularization=1e-3)
    scores = model.set_params(max_iter=300).fit(X, IS_RARE).decision_function(X)
    assert_allclose(scores, -1, atol=0.01)


@pytest.mark.filterwarnings("error::sklearn.exceptions.ConvergenceWarning")
@pytest.mark.parametrize("regularization", [1e-5, 1e-7])
def test_tube_loss_with_few_rows_outside_the_tube_converges(regularization):
    X, loss = make_inputs(0), losses.EpsilonInsensitive(0.1)
    model = KernelSVR(loss=loss, kernel="matern32", bandwidth=10.0, regularization=regularization)
    predictions = model.set_params(max_iter=300).fit(X, 1.0 * IS_RARE).predict(X)
    assert np.abs(predictions).max() < 0.11
