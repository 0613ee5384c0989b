"""A regression problem of any size."""

import numpy as np


def field(rows: int, columns: int, seed: int = 0) -> tuple[np.ndarray, np.ndarray]:
    """Uniform columns, of which up to eight move y, in overlapping pairs. The noise is 0.1."""
    rng = np.random.default_rng(seed)
    X, y = rng.uniform(size=(rows, columns)), rng.normal(0, 0.1, rows)
    for j in range(min(columns, 8) - 1):
        y += np.sin(5 * X[:, j] + 4 * X[:, j + 1] ** 2)
    return X, y
