"""The displays plot the model's outputs and render column names as literal text."""

import io

import numpy as np
import pandas as pd
import pytest
from matplotlib.figure import Figure
from numpy.testing import assert_allclose, assert_array_equal

from localsvm import KernelSVR, LocalizedQuantileRegressor, LocalizedSVR, lq_path, plots
from reference import mixed_table, sine, surface


@pytest.fixture
def ax():
    figure = Figure()
    yield figure.subplots()
    figure.savefig(io.BytesIO(), dpi=30)


@pytest.mark.parametrize("model", [LocalizedSVR(), LocalizedQuantileRegressor()], ids=str)
def test_fit_display_plots_predictions_and_interval(model, ax):
    X, y = sine(1000)
    display = plots.FitDisplay.from_estimator(model.fit(X, y), X, y, ax=ax)
    grid, line = ax.lines[0].get_data()
    assert_allclose(line, model.predict(grid[:, None]))
    assert_allclose(ax.collections[0].get_offsets(), np.c_[X, y], atol=1e-3)
    low, high = (np.interp(X[:, 0], grid, edge) for edge in display.band[:2])
    assert 0.86 < np.mean((low < y) & (y < high)) < 0.95


def test_region_map_colors_match_validation_loss(ax):
    X, y = surface(2000, 2)
    model = LocalizedSVR().fit(X, y)
    display = plots.RegionMapDisplay.from_estimator(model, X, color="validation_loss", ax=ax)
    grid_point = [display.grids[0][30], display.grids[1][350]]
    expected = model.region_summary_["validation_loss"][model.region_weights([grid_point]).argmax()]
    assert ax.collections[0].get_array()[350, 30] == expected


def test_relevance_display_ranks_relevant_columns_highest(ax):
    model = LocalizedSVR().fit(*surface(1500, 6))
    plots.RelevanceDisplay.from_estimator(model, ax=ax)
    assert {label.get_text() for label in ax.get_yticklabels()[-2:]} == {"x0", "x5"}
    assert 0.9 < model.feature_importances_[[0, 5]].sum() <= 1


def test_lq_path_display_plots_coefficients(ax):
    path = lq_path(*sine(100), bandwidth=0.2)
    plots.LqPathDisplay.from_path(path, ax=ax)
    assert_array_equal([line.get_ydata() for line in ax.lines], path.coefs)


@pytest.mark.parametrize("display", [plots.FitDisplay, plots.RegionMapDisplay, None])
def test_column_names_are_not_parsed_as_mathtext(display, ax):
    frame, y = mixed_table(300)
    frame.columns = [rf"$\{name}^$" for name in frame.columns]
    model = LocalizedSVR().fit(frame, y)
    if display:
        assert display.from_estimator(model, frame, ax=ax).ax_.get_xlabel() == r"$\area^$"
    else:
        assert plots.RelevanceDisplay.from_estimator(model, ax=ax).names == list(frame.columns)


def test_displays_reject_unsupported_models_and_features():
    X, y = sine(50)
    frame = pd.DataFrame({"x": X[:, 0], "kind": "a"})
    with pytest.raises(ValueError, match="needs 2 columns"):
        plots.RegionMapDisplay.from_estimator(LocalizedSVR().fit(X, y), X)
    with pytest.raises(ValueError, match="a localized one"):
        plots.RegionMapDisplay.from_estimator(KernelSVR().fit(X, y), X)
    with pytest.raises(ValueError, match="features must be"):
        plots.FitDisplay.from_estimator(KernelSVR().fit(frame, y), frame, feature="kind")
