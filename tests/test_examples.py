"""The examples and the docs' code run as a user would run them."""

import re
import runpy
import sys
from pathlib import Path

import numpy as np
import pytest

ROOT = Path(__file__).parents[1]


@pytest.fixture
def run_example(tmp_path, monkeypatch):
    """Runs an example in an empty directory, and returns its variables."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "argv", ["example"])
    return lambda name: runpy.run_path(str(ROOT / "examples" / f"{name}.py"))


def test_quickstart_reports_low_rmse_and_saves_figure(run_example, capsys):
    variables = run_example("quickstart")
    assert variables["rmse"] < 0.06 * variables["y"].std()
    assert "RMSE" in capsys.readouterr().out
    assert Path("quickstart.png").stat().st_size > 100_000


def test_figure_3_1_localized_models_have_lower_rmse_than_global_model(run_example):
    errors = run_example("figure_3_1")["errors"]
    assert errors["Boxes at 3 and 6"] < 0.6 * errors["Global SVM"]
    assert errors["ResponseTree"] < 0.77 * errors["Global SVM"]


def test_consistency_distance_and_excess_risk_decrease(run_example):
    for distances, excess_risks in run_example("consistency")["curves"].values():
        assert distances[-1] < distances[0] / 2
        assert 0 < excess_risks[-1] < excess_risks[0] / 4


def test_lq_learning_curves_have_expected_slopes(run_example):
    assert max(run_example("lq_learning_curves")["slopes"].values()) < -0.6


def test_prices_r2_exceeds_0_96(run_example):
    assert run_example("prices")["score"] > 0.96


def test_sensor_map_is_accurate_and_std_peaks_in_unsampled_area(run_example):
    variables = run_example("sensor_map")
    residuals = variables["mean"] - variables["compute_temperature"](variables["grid_points"])
    assert np.median(np.abs(residuals)) < 0.15  # The noise standard deviation is 0.5.
    max_std_location = variables["grid_points"][variables["std"].argmax()]
    assert np.hypot(*(max_std_location - [-120, -15])) < 25


def test_surrogate_finds_true_minimizer(run_example):
    variables = run_example("surrogate")
    assert (
        np.abs((variables["argmin"] - variables["TRUE_MINIMIZER"]) / variables["span"]).max()
        < 0.005
    )


@pytest.mark.parametrize(
    "page", ["README.md", *(f"docs/{name}.md" for name in ("guide", "regions", "serving", "dask"))]
)
def test_documentation_code_blocks_run_and_fit_accurately(page, run_example):
    blocks = re.findall(r"```python\n(.*?)```", (ROOT / page).read_text("utf-8"), re.S)
    variables = {"__name__": "__main__"}
    exec("\n".join(blocks), variables)
    assert variables["model"].score(variables["X"], variables["y"]) > 0.9
