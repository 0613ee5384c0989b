"""Köhler's Theorems 4.3 and 4.6: the Lp distance and the excess risk decrease with the row count.

The noise is Student's t with 3 degrees of freedom, so it has a variance but no third moment. The
theorems cover the schedule. They do not cover the defaults, whose regions do not grow, so that
their curves level off.
"""

from pathlib import Path

import numpy as np
from matplotlib.figure import Figure
from scipy import stats

from localsvm import LocalizedSVR, losses, theory

ROW_COUNTS, REPEAT_COUNT = [100, 300, 1000, 3000, 10_000], 3
GRID = np.linspace(0, 1, 2000)[:, None]
NOISE, TAU = stats.t(3, scale=0.3), 0.8


def compute_signal(X):
    return np.sin(10 * X[:, 0]) + 2 * np.abs(X[:, 0] - 0.6)


def compute_pinball_risk(shift):
    """The mean pinball loss of noise - shift, from the t distribution's partial mean."""
    tail_mean = (3 * 0.3**2 + shift**2) / 2 * NOISE.pdf(shift)
    return tail_mean - shift * NOISE.sf(shift) + (1 - TAU) * shift


# A loss, its Bayes function minus the signal, and its risk at a distance from the signal.
CASES = {
    "squared": (losses.Squared(), 0, np.square),
    "pinball": (losses.Pinball(TAU), NOISE.ppf(TAU), compute_pinball_risk),
}


def make_scheduled_model(loss, n):
    schedule = theory.schedule(n, 1, loss, bandwidth=0.2, regularization=3e-4, region_size=300)
    return LocalizedSVR(**schedule._asdict())


def make_default_model(loss, n):
    return LocalizedSVR(loss=loss)


def compute_distance_and_excess_risk(make_model, case, n, seed):
    loss, bayes, risk = CASES[case]
    rng, p = np.random.default_rng([n, seed]), theory.growth_type(loss)
    X = rng.uniform(size=(n, 1))
    shifts = make_model(loss, n).fit(X, compute_signal(X) + NOISE.rvs(n, rng)).predict(
        GRID
    ) - compute_signal(GRID)
    return np.mean(np.abs(shifts - bayes) ** p) ** (1 / p), np.mean(risk(shifts) - risk(bayes))


figure, curves = Figure(figsize=(10, 4), layout="constrained"), {}
axes = figure.subplots(1, 2)
for case, color in zip(CASES, ("C0", "C1"), strict=True):
    for name, make_model, style in [
        ("scheduled", make_scheduled_model, "o-"),
        ("defaults", make_default_model, "x:"),
    ]:
        runs = [
            [compute_distance_and_excess_risk(make_model, case, n, s) for s in range(REPEAT_COUNT)]
            for n in ROW_COUNTS
        ]
        label = f"{case}, {name}"
        curves[label] = distances, excess_risks = np.mean(runs, axis=1).T
        print(f"{label:19} Lp distance {distances.round(3)}, excess risk {excess_risks.round(4)}")
        for ax, curve in zip(axes, curves[label], strict=True):
            ax.loglog(ROW_COUNTS, curve, style, color=color, label=label)
axes[0].set(title="Lp distance to the Bayes function", xlabel="rows n")
axes[1].set(title="Excess risk", xlabel="rows n")
axes[1].legend()
path = Path("consistency.png").resolve()
figure.savefig(path, dpi=110)
print(f"Saved {path}")
