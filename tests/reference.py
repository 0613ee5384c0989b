"""NumPy reference implementations, and datasets that several test files share."""

import json

import numpy as np
import pandas as pd
from scipy.spatial.distance import cdist
from scipy.special import huber

from localsvm import losses

KERNELS = {
    "gaussian": lambda t: np.exp(-(t**2)),
    "matern52": lambda t: (1 + 5**0.5 * t + 5 * t**2 / 3) * np.exp(-(5**0.5) * t),
    "matern32": lambda t: (1 + 3**0.5 * t) * np.exp(-(3**0.5) * t),
    "laplace": lambda t: np.exp(-t),
    "manhattan": lambda t: np.exp(-t),
    "rounded": lambda t: np.exp(1 / 16 - np.hypot(t, 1 / 16)),
}


# Each loss, and its value as a function of the residuals and of `numpy` or `cvxpy`.
LOSSES = {
    losses.Squared(): lambda r, m: m.square(r),
    losses.Absolute(): lambda r, m: m.abs(r),
    losses.Pinball(0.8): lambda r, m: m.maximum(0.8 * r, -0.2 * r),
    losses.Expectile(0.8): lambda r, m: (
        0.8 * m.square(m.maximum(r, 0)) + 0.2 * m.square(m.maximum(-r, 0))
    ),
    losses.EpsilonInsensitive(0.3): lambda r, m: m.maximum(m.abs(r) - 0.3, 0),
    losses.SquaredEpsilonInsensitive(0.3): lambda r, m: m.square(m.maximum(m.abs(r) - 0.3, 0)),
    losses.Huber(0.2): lambda r, m: huber(0.2, r) if m is np else m.huber(r, 0.2) / 2,
    losses.LogCosh(0.5): lambda r, m: (
        0.5 * ((np.logaddexp(0, 4 * r) if m is np else m.logistic(4 * r)) - 2 * r - np.log(2))
    ),
    losses.Power(1): lambda r, m: m.abs(r),
    losses.Power(1.25): lambda r, m: m.power(m.abs(r), 1.25),
    losses.Power(3): lambda r, m: m.power(m.abs(r), 3),
}


def compute_gram(A, B, kernel, bandwidth):
    return KERNELS[kernel](
        cdist(A, B, "cityblock" if kernel == "manhattan" else "euclidean") / bandwidth
    )


def predict_kernel_ridge(X, y, queries, kernel, bandwidth, ridges, fit_intercept=True):
    """Solves the bordered system of kernel ridge regression; `ridges` is lambda W / w."""
    n = len(X)
    system = np.zeros((n + 1, n + 1))
    system[:n, :n] = compute_gram(X, X, kernel, bandwidth) + np.diag(np.broadcast_to(ridges, n))
    if fit_intercept:
        system[n, :n] = system[:n, n] = 1
    else:
        system[n, n] = 1
    solution = np.linalg.solve(system, np.concatenate([y, np.zeros_like(y[:1])]))
    return compute_gram(queries, X, kernel, bandwidth) @ solution[:n] + solution[n]


def sine(rows=400, seed=0):
    """x uniform on [0, 1], and sin(8x) with noise of standard deviation 0.1."""
    rng = np.random.default_rng(seed)
    X = rng.uniform(size=(rows, 1))
    return X, np.sin(8 * X[:, 0]) + rng.normal(0, 0.1, rows)


GRID = np.linspace(0.02, 0.98, 300)[:, None]


def compute_sine_rmse(predictions):
    """The RMS distance from sin(8x) on GRID."""
    return rms(predictions - np.sin(8 * GRID[:, 0]))


def surface(rows, columns=3, seed=0, noise=0.1):
    rng = np.random.default_rng(seed)
    X = rng.uniform(size=(rows, columns))
    return X, np.sin(5 * X[:, 0]) + (2 * X[:, -1] - 1) ** 2 + rng.normal(0, noise, rows)


def rms(values):
    return np.sqrt(np.mean(np.square(values)))


LAYOUTS = {
    "uniform": lambda rng, shape: rng.uniform(size=shape),
    "heavy tails": lambda rng, shape: rng.standard_cauchy(shape),
    "grid": lambda rng, shape: rng.integers(0, 4, shape) / 3,
    "one-hot": lambda rng, shape: np.eye(shape[1])[rng.integers(0, shape[1], shape[0])],
    "clusters": lambda rng, shape: rng.integers(0, 2, shape) + rng.normal(0, 1e-9, shape),
}


def mixed_table(rows, seed=0, noise=0.1):
    """Float, nullable integer, boolean, string and date columns, each of which affects y."""
    rng = np.random.default_rng(seed)
    area, rooms = rng.uniform(30, 200, rows), rng.integers(1, 6, rows)
    garden, color, day = (
        rng.random(rows) < 0.4,
        rng.integers(0, 3, rows),
        rng.integers(0, 700, rows),
    )
    is_known = rng.random(rows) > 0.1
    frame = pd.DataFrame(
        {
            "area": area,
            "rooms": pd.Series(rooms, dtype="Int64").where(is_known),
            "garden": garden,
            "colour": np.array(["red", "green", "blue"])[color],
            "sold": pd.Timestamp("2020-01-01") + pd.to_timedelta(day, "D"),
        }
    )
    y = 4 + np.sin(area / 40) + 0.4 * rooms * is_known + garden + (color == 1) + day / 400
    return frame, y + rng.normal(0, noise, rows)


def make_step_table(row_count, seed=0):
    """Steps, weak effects, a category in an interaction, missing values and noise."""
    rng = np.random.default_rng(seed)
    X = pd.DataFrame(rng.uniform(-1, 1, (row_count, 8))).add_prefix("x")
    level = rng.integers(0, 30, row_count)
    effects = np.random.default_rng(9).normal(size=30)[level]
    expected = (X.x0 > 0.3) + np.sign(np.sin(7 * X.x1)) * (1 + 0.2 * effects) + effects
    expected += 0.15 * X.loc[:, "x2":"x6"].sum(axis=1)
    X.loc[rng.random(row_count) < 0.05, "x2"] = np.nan
    X["level"] = [f"level {code}" for code in level]
    return X, expected.to_numpy() + 0.5 * rng.normal(size=row_count), expected.to_numpy()


def assert_matches_finite_differences(gradients, function, queries):
    """Uses three step sizes: large ones can cross a Manhattan kink, small ones lose precision."""

    def compute_central_differences(step_size):
        steps = np.diag(step_size * queries.std(axis=0))
        quotients = [(function(queries + s) - function(queries - s)) / (2 * s.sum()) for s in steps]
        return np.stack(quotients, axis=-1)

    estimates = np.array(
        [compute_central_differences(step_size) for step_size in (1e-5, 1e-7, 1e-8)]
    )
    gradient_scale = np.sqrt(np.mean(estimates[0] ** 2, axis=0))
    assert (abs(estimates - gradients).min(axis=0) / gradient_scale).max() < 1e-5


def uniform(rows, columns, truth, noise):
    rng = np.random.default_rng(0)
    X, queries = rng.uniform(size=(rows, columns)), rng.uniform(size=(2000, columns))
    return X, truth(X) + rng.normal(0, noise, rows), queries, truth(queries)


def stairs(X):
    return np.floor(4 * X[:, 0]) + 2 * (X[:, 1] > 0.3) * (X[:, 2] < 0.6) - np.floor(3 * X[:, 3])


def waves(X):
    return np.sin(3 * X + 2 * np.roll(X, 1, axis=1) ** 2).prod(axis=1) + np.cos(
        4 * X[:, 0] * X[:, 3]
    )


def get_document(model):
    """The header's "model" and the arrays that a model file of the fitted estimator holds."""
    header, arrays, _ = model.__getstate__()["document"]
    return json.loads(header)["model"], arrays


CORRUPTIONS = {
    "shorter": lambda a: a[:-1],
    "narrower": lambda a: a[..., :-1],
    "too large": lambda a: np.full_like(a, 2**30),
    "negative": lambda a: np.full_like(a, -2),
    "zero": np.zeros_like,
    "reversed": lambda a: a[::-1],
    "another type": lambda a: a.astype(np.int8),
    "not finite": lambda a: np.full_like(a, np.nan if a.dtype.kind == "f" else -1),
}
