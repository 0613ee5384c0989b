"""The self-tuned global estimators beside dense cross-validated grids."""

import warnings
from functools import cache, partial

import numpy as np
from sklearn.exceptions import ConvergenceWarning
from sklearn.metrics.pairwise import rbf_kernel
from sklearn.model_selection import KFold

from localsvm import GaussianLqRegressor, KernelSVR, lq_path
from measure import load_subset, parser_for, print_header, print_row, regression_files, rms

ROWS = 2000
GAMMAS = 2.0 ** np.arange(-8, 11)  # Over the number of columns.
RIDGES = 10.0 ** np.arange(-8, 2.1, 0.25)


def best_of_grid(X: np.ndarray, y: np.ndarray, X_test: np.ndarray) -> np.ndarray:
    """The predictions of the grid's setting with the least leave-one-out error."""
    least = np.inf
    for gamma in GAMMAS / X.shape[1]:
        values, vectors = np.linalg.eigh(rbf_kernel(X, gamma=gamma))
        inverses = 1 / (values[:, None] + RIDGES)
        alphas = vectors @ (inverses * (y @ vectors)[:, None])
        errors = np.mean((alphas / (vectors**2 @ inverses)) ** 2, axis=0)
        if errors.min() < least:
            least, best = errors.min(), (gamma, alphas[:, errors.argmin()])
    return rbf_kernel(X_test, X, best[0]) @ best[1]


def best_of_lq_grid(X: np.ndarray, y: np.ndarray, X_test: np.ndarray, q: float) -> np.ndarray:
    """The same for 5 folds. Bandwidths go in steps of 2, and of 2 ** 0.25 around the best."""
    lambdas = 2.0 ** (-np.arange(0, 20, 0.5) * max(q, 2 - q))
    limit = {"max_centers": 1200} if q <= 1 else {}

    @cache
    def best_on_path(bandwidth: float) -> tuple[float, float, float]:
        errors = []
        for train, held in KFold(5).split(X):
            path = lq_path(
                X[train], y[train], q, regularizations=lambdas, bandwidth=bandwidth, **limit
            )
            errors.append(np.mean((path.predict(X[held]) - y[held, None]) ** 2, axis=0))
        totals = np.array([sum(each) for each in zip(*errors, strict=False)])
        return totals.min(), bandwidth, lambdas[totals.argmin()]

    _, coarse, _ = min(map(best_on_path, X.shape[1] ** 0.5 * 2.0 ** np.arange(-5, 2)))
    _, bandwidth, lam = min(map(best_on_path, coarse * 2 ** np.arange(-0.5, 0.6, 0.25)))
    return GaussianLqRegressor(q, bandwidth=bandwidth, regularization=lam).fit(X, y).predict(X_test)


def main() -> None:
    parser = parser_for(__doc__)
    parser.add_argument("--q", type=float, help="of GaussianLqRegressor; default: KernelSVR")
    options = parser.parse_args()
    # The grid's ends lie beyond what float64 resolves.
    warnings.simplefilter("ignore", ConvergenceWarning)
    if options.q:
        search = partial(best_of_lq_grid, q=options.q)
        models = GaussianLqRegressor(options.q, metric="euclidean"), GaussianLqRegressor(options.q)
    else:
        search = best_of_grid
        models = KernelSVR(kernel="gaussian", metric="euclidean"), KernelSVR()
    print_header("set", "grid's error", "its kernel and metric / grid", "defaults / grid")
    for path in regression_files(options.data_directory, options.sets):
        X, y, X_test, y_test = load_subset(path, ROWS)
        X_test, y_test = X_test[:: 1 + len(y_test) // 10_000], y_test[:: 1 + len(y_test) // 10_000]
        grid = rms(search(X, y, X_test) - y_test)
        errors = [rms(model.fit(X, y).predict(X_test) - y_test) for model in models]
        print_row(path.stem, grid, *(error / grid for error in errors))


if __name__ == "__main__":
    main()
