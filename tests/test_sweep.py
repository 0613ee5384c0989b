"""Every code path of the core, on small and edge-case sizes. `.ci/sanitize` runs this."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import localsvm
from localsvm import regions
from reference import KERNELS, LAYOUTS, LOSSES, get_document, rms, surface

pytestmark = pytest.mark.filterwarnings("ignore::sklearn.exceptions.ConvergenceWarning")

KINDS = [regions.KDTree(), regions.Voronoi(holdout=0.2), regions.ResponseTree(overlap=False)]
MODELS = {
    "SVR": st.builds(
        localsvm.LocalizedSVR,
        loss=st.sampled_from(["squared", *LOSSES]),
        kernel=st.sampled_from(list(KERNELS)),
    ),
    "quantiles": st.builds(localsvm.LocalizedQuantileRegressor),
    "lq": st.builds(localsvm.LocalizedLqRegressor, st.sampled_from([0.5, 1, 1.5, 2, 3])),
    "SVC": st.builds(localsvm.LocalizedSVC, loss=st.sampled_from(["squared", "hinge"])),
}


@pytest.mark.parametrize("name", MODELS)
@settings(max_examples=20, deadline=None, derandomize=True, database=None)
@given(
    draws=st.data(),
    layout=st.sampled_from(sorted(LAYOUTS)),
    shape=st.tuples(st.integers(1, 70), st.integers(1, 9)),
    kind=st.sampled_from(KINDS),
    region_size=st.integers(2, 40),
    has_groups=st.booleans(),
    fit_intercept=st.booleans(),
)
def test_small_fits_succeed(
    name, draws, layout, shape, kind, region_size, has_groups, fit_intercept
):
    rng = np.random.default_rng(shape)
    X = np.vstack([np.full((2, shape[1]), [[0.4], [0.5]]), LAYOUTS[layout](rng, shape)])
    y = np.round(np.tanh(X[:, 0]) + rng.normal(0, 0.5, len(X)))
    model = draws.draw(MODELS[name]).set_params(
        regions=kind, region_size=region_size, fit_intercept=fit_intercept, effort="fast"
    )
    groups = np.arange(len(X)) % 5 if has_groups else None
    predictions = model.fit(X, y, rng.uniform(0.1, 1, len(X)), groups).predict(X)
    assert np.abs(predictions).max() <= 3 * np.abs(y).max() + 1
    assert np.isfinite(model.predict_gradient(X)).all()
    assert model.predictor()(X[0]) == pytest.approx(predictions[0], abs=1e-6)
    if get_document(model)[0]["variance_component"] is not None:
        assert (model.predict(X, return_std=True)[1] > 0).all()


@pytest.mark.parametrize(
    ("model", "shape"),
    [
        (localsvm.KernelSVR(loss="epsilon_insensitive", kernel="gaussian"), (801, 3)),
        (localsvm.KernelSVR(loss="absolute", kernel="laplace"), (790, 33)),
        (localsvm.KernelSVR(loss="log_cosh", kernel="matern32"), (803, 2)),
        (localsvm.GaussianLqRegressor(0.5, max_centers=12), (3100, 2)),
        (localsvm.GaussianLqRegressor(1.5), (2051, 1)),
    ],
    ids=str,
)
def test_large_problem_solvers_fit_accurately(model, shape):
    X, y = surface(*shape)
    model.set_params(bandwidth=0.4 * shape[1] ** 0.5, regularization=1e-4).fit(X, y)
    assert rms(model.predict(X) - y) < 0.2
