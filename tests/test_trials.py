"""Default structure selection: the Manhattan kernel, larger regions and feature selection."""

import numpy as np
import pytest
from numpy.testing import assert_array_equal

from localsvm import KernelSVR, LocalizedSVR
from reference import rms, stairs, uniform, waves


@pytest.mark.parametrize("loss", ["squared", "huber"])
def test_axis_aligned_steps_select_manhattan_kernel(loss):
    X, y, queries, truth = uniform(1200, 5, stairs, 0.1)
    model, baseline = (LocalizedSVR(loss=loss, kernel=k).fit(X, y) for k in ("auto", "laplace"))
    assert set(model.region_summary_["kernel"]) == {"manhattan"}
    assert_array_equal(model.metric_, np.diag(model.metric_.diagonal()))
    assert rms(model.predict(queries) - truth) < 0.85 * rms(baseline.predict(queries) - truth)


def test_global_model_selects_manhattan_kernel_for_steps_but_not_oblique_waves():
    assert KernelSVR().fit(*uniform(600, 5, stairs, 0.1)[:2]).kernel_ == "manhattan"
    assert KernelSVR().fit(*uniform(600, 5, waves, 0.01)[:2]).kernel_ != "manhattan"


def test_region_size_increases_for_low_noise_high_dimensional_target():
    X, y, queries, truth = uniform(6000, 6, waves, 0.001)
    auto_model, fixed_model = (LocalizedSVR(region_size=size).fit(X, y) for size in ("auto", 480))
    assert (
        auto_model.region_summary_["size"].max(),
        fixed_model.region_summary_["size"].max(),
    ) == (960, 480)
    assert rms(auto_model.predict(queries) - truth) < 0.9 * rms(
        fixed_model.predict(queries) - truth
    )


@pytest.mark.parametrize(("noise", "parameters"), [(1, {}), (0.001, {"kernel": "gaussian"})])
def test_region_size_does_not_increase_with_high_noise_or_fixed_kernel(noise, parameters):
    model = LocalizedSVR(**parameters).fit(*uniform(6000, 6, waves, noise)[:2])
    assert model.region_summary_["size"].max() <= 480


@pytest.mark.parametrize("column_count", [40, 450])
def test_irrelevant_columns_are_dropped(column_count):
    X, y, queries, truth = uniform(
        2000, column_count, lambda X: np.sin(4 * X[:, 3] + 3 * X[:, 7]), 0.05
    )
    model = LocalizedSVR().fit(X, y)
    assert np.linalg.matrix_rank(model.metric_) <= 4
    assert rms(model.predict(queries) - truth) < 0.02


def test_irrelevant_columns_are_dropped_for_noisy_target():
    rng = np.random.default_rng(0)
    X = rng.random((20_000, 60))
    truth = np.sin(4 * X[:, 3] + 3 * X[:, 7])
    model = LocalizedSVR().fit(X[:10_000], (truth + rng.normal(0, 0.7, len(X)))[:10_000])
    assert np.linalg.matrix_rank(model.metric_) <= 4
    assert rms(model.predict(X[10_000:]) - truth[10_000:]) < 0.1


def test_relevant_small_scale_axes_are_retained():
    X, y, queries, truth = uniform(
        1500, 9, lambda X: np.sin(30 * X[:, 0]) + 0.1 * X[:, 1:].sum(1), 0
    )
    assert rms(LocalizedSVR().fit(X, y).predict(queries) - truth) < 0.01


def test_manhattan_kernel_drops_irrelevant_columns():
    model = LocalizedSVR().fit(*uniform(3000, 30, stairs, 0.1)[:2])
    assert set(model.region_summary_["kernel"]) == {"manhattan"}
    assert np.count_nonzero(model.metric_) < 15
