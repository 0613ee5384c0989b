"""Köhler's Figure 3.1: a jump at 3 and a fast oscillation beyond 6, global against localized.

The paper gives no formula, so this function only has the same features.
"""

from pathlib import Path

import numpy as np
from matplotlib.figure import Figure

from localsvm import KernelSVR, LocalizedSVR, regions

ROW_COUNT, NOISE_STD, REPEAT_COUNT = 600, 0.3, 10
GRID = np.linspace(0, 9, 3000)[:, None]


def compute_target(X):
    x = X[:, 0]
    return np.select([x < 3, x < 6], [np.sin(x), 4 - (x - 3) / 3], 3 + np.sin(10 * (x - 6)))


def draw_sample(seed):
    rng = np.random.default_rng(seed)
    X = rng.uniform(0, 9, (ROW_COUNT, 1))
    return X, compute_target(X) + rng.normal(0, NOISE_STD, ROW_COUNT)


models = {
    "Global SVM": KernelSVR(),
    "Boxes at 3 and 6": LocalizedSVR(regions=regions.Boxes([(-np.inf, 3), (3, 6), (6, np.inf)])),
    "ResponseTree": LocalizedSVR(regions=regions.ResponseTree()),
}
figure, errors = Figure(figsize=(13, 4), layout="constrained"), {}
for ax, (name, model) in zip(figure.subplots(1, 3, sharey=True), models.items(), strict=True):
    predictions = np.array(
        [model.fit(*draw_sample(seed)).predict(GRID) for seed in range(REPEAT_COUNT)]
    )
    errors[name] = np.sqrt(np.mean((predictions - compute_target(GRID)) ** 2))
    print(f"{name:17} RMSE against the truth, over {REPEAT_COUNT} samples: {errors[name]:.3f}")
    ax.scatter(*draw_sample(0), s=4, color="0.7")
    ax.plot(GRID, compute_target(GRID), "k--", linewidth=1, label="truth")
    ax.plot(GRID, predictions[0], color="C3", label="fit")
    ax.set(title=f"{name}: RMSE {errors[name]:.3f}", xlabel="x")
ax.legend(loc="lower right")
path = Path("figure_3_1.png").resolve()
figure.savefig(path, dpi=110)
print(f"Saved {path}")
