"""Köhler's exponents and conditions."""

import numpy as np
import pytest
from numpy.testing import assert_allclose

from localsvm import LocalizedSVR, losses, regions, theory
from reference import LOSSES, sine, surface


@pytest.mark.parametrize("loss", LOSSES, ids=str)
def test_growth_type_matches_asymptotic_loss_exponent(loss):
    near, far = LOSSES[loss](np.array([1e4, 1e5]), np)
    assert theory.growth_type(loss) == pytest.approx(np.log10(far / near), abs=1e-3)


@pytest.mark.parametrize(
    ("loss", "arguments", "expected"),
    [
        ("squared", ["lp"], (3, 1, 0)),  # Example 4.4
        (losses.Pinball(0.3), ["lp"], (2, 0.1, 0)),
        ("huber", ["risk"], (2, 0.1, 0)),
        ("squared", ["risk"], (3, 1, 1)),
        ("squared", ["risk", "partition"], (4, 1, 0)),
        ("squared", ["risk", "unique"], (3, 1, 0)),
        (losses.Power(1.5), ["risk"], (2.5, 2 / 3, 0.5)),
        (losses.Power(4), ["risk"], (10, 3, 6)),
        (losses.Power(4), ["risk", "partition"], (16, 3, 0)),
    ],
)
def test_exponents_match_expected_values(loss, arguments, expected):
    assert theory.exponents(loss, *arguments) == pytest.approx(expected)


def test_gaussian_beta_bounds_spectral_density_ratio():
    """H0 lies in H with norm at most beta if beta^2 times H's spectral density bounds H0's."""
    frequencies, beta = np.linspace(0, 9, 50), theory.gaussian_beta([0.5, 2], d=3)
    narrow, wide = (h**3 * np.exp(-((h * frequencies) ** 2) / 4) for h in (0.5, 2))
    assert_allclose(beta**2, [np.max(wide / narrow), 1])
    with pytest.raises(ValueError, match="at most widest"):
        theory.gaussian_beta(3, d=1, widest=2)


@pytest.mark.parametrize("loss", ["squared", losses.Pinball(0.7), losses.Power(3)], ids=str)
def test_schedule_moves_each_condition_toward_its_limit(loss):
    def compute_conditions(n):
        schedule = theory.schedule(n, 2, loss, bandwidth=0.5, region_size=20, holdout=0.5)
        conditions = theory.conditions(
            LocalizedSVR(**schedule._asdict()).fit(*surface(n, 2)), widest=1
        )
        assert conditions.outside == []
        return conditions[:3]

    small, large = compute_conditions(600), compute_conditions(40_000)
    assert_allclose(np.sign(np.subtract(large, small)), [-1, 1, 1])


def test_conditions_match_closed_form_for_fixed_hyperparameters():
    X = np.linspace(0, 1, 40)[:, None]
    model = LocalizedSVR(
        regions=regions.Boxes([(0, 0.25), (0.25, 1), (1.5, 2)]),
        kernel="gaussian",
        bandwidth=regions.PerRegion([0.25, 1, 1]),
        regularization=regions.PerRegion([0.1, 0.2, 1]),
    )
    conditions = theory.conditions(model.fit(X, X[:, 0]))
    assert conditions[:3] == pytest.approx((4 * 0.1, 0.1**3 * 10 / 2, 0.1**4 * 10 / 2))
    assert conditions.outside == ["the intercept"]


def test_defaults_violate_six_theorem_assumptions():
    assert len(theory.conditions(LocalizedSVR(loss="huber").fit(*sine())).outside) == 6
