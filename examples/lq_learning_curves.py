"""Learning curves of Gaussian lq learning, beside the rate of Lin et al.'s Theorem 1.

The target has kinks, so its smoothness is r = 1. In one dimension the theorem then guarantees, for
every q, an excess risk that falls almost like m ** (-2/3).
"""

from pathlib import Path

import numpy as np
from matplotlib.figure import Figure

from localsvm import GaussianLqRegressor, theory

ROW_COUNTS = [64, 128, 256, 512, 1024, 2048]
REPEAT_COUNT = 4
GRID = np.linspace(0, 1, 2000)[:, None]


def compute_target(X):
    return np.abs(np.abs(4 * X[:, 0] - 2) - 1) - 0.5


def make_scheduled_model(q, m):
    return GaussianLqRegressor(**theory.lq_schedule(m, 1, smoothness=1, q=q, bound=1)._asdict())


def make_tuned_model(q, m):
    return GaussianLqRegressor(q, clip=1)


def compute_risk_and_center_count(make_model, q, m, seed):
    rng = np.random.default_rng([m, seed])
    X = rng.uniform(size=(m, 1))
    model = make_model(q, m).fit(X, compute_target(X) + rng.uniform(-0.4, 0.4, m))
    return np.mean((model.predict(GRID) - compute_target(GRID)) ** 2), len(model.support_)


figure = Figure(figsize=(10, 7), layout="constrained")
axes = figure.subplots(2, 2, sharex=True, sharey="row")
slopes = {}
factories = {"scheduled": make_scheduled_model, "tuned": make_tuned_model}
for (name, make_model), (top, bottom) in zip(factories.items(), axes.T, strict=True):
    for q in (0.5, 1, 2, 4):
        runs = [
            [compute_risk_and_center_count(make_model, q, m, seed) for seed in range(REPEAT_COUNT)]
            for m in ROW_COUNTS
        ]
        risks, center_counts = np.mean(runs, axis=1).T
        slope = slopes[name, q] = np.polyfit(np.log(ROW_COUNTS), np.log(risks), 1)[0]
        print(
            f"{name:9} q = {q:<3}  slope {slope:.2f}; at m = {ROW_COUNTS[-1]}, "
            f"excess risk {risks[-1]:.1e} with {center_counts[-1]:.0f} centres"
        )
        top.loglog(ROW_COUNTS, risks, "o-", label=f"q = {q}, slope {slope:.2f}")
        bottom.loglog(ROW_COUNTS, center_counts, "o-" if q < 4 else "x:")
    top.loglog(ROW_COUNTS, 0.3 * np.power(ROW_COUNTS, -2 / 3), "k--", label="slope -2/3")
    top.legend()
    bottom.set_xlabel("rows m")
axes[0, 0].set(title="The theorem's schedule", ylabel="excess risk")
axes[0, 1].set(title="Tuned by cross-validation")
axes[1, 0].set(ylabel="centres")
path = Path("lq_learning_curves.png").resolve()
figure.savefig(path, dpi=110)
print(f"Saved {path}")
