"""GaussianLqRegressor beside LassoLars, celer, skglm and CVXPY, on the same problems.

There is no intercept. A peer's time includes its Gram matrix, but not its first, compiling call.
"""

import time
import warnings
from fractions import Fraction

import numpy as np
from sklearn.metrics.pairwise import rbf_kernel

from localsvm import GaussianLqRegressor, lq_path
from measure import geometric_mean, isolated, load_subset, parser_for, print_header, print_row

SPARSE = ["etopo5_asia:2000", "kin40k:2000", "california:4000", "power_plant:8000", "pol:10000"]
SMOOTH = ["etopo5_asia:1000", "kin40k:1000"]
# The peers and the problems for each q.
CASES = {
    "1": (["LassoLars", "celer", "skglm"], SPARSE),
    "1/2": (["skglm"], SPARSE),
    "2/3": (["skglm"], SPARSE),
    "3/2": (["CVXPY"], SMOOTH),
    "3": (["CVXPY"], SMOOTH),
}
SHARES = (1e-2, 1e-3, 1e-4)
START_UP = 5  # Seconds for imports and compiling.


def solve_with(peer: str, K: np.ndarray, y: np.ndarray, q: float, lam: float) -> np.ndarray:
    """Their objectives are half of ours."""
    if peer == "CVXPY":
        import cvxpy as cp

        a = cp.Variable(len(y))
        objective = cp.sum_squares(K @ a - y) / len(y) + lam * cp.sum(cp.abs(a) ** q)
        cp.Problem(cp.Minimize(objective)).solve(cp.CLARABEL)
        return a.value
    if peer == "LassoLars":
        from sklearn.linear_model import LassoLars

        model = LassoLars(lam / 2, fit_intercept=False, max_iter=10**5, fit_path=False)
    elif peer == "celer":
        from celer import Lasso

        model = Lasso(lam / 2, fit_intercept=False)
    else:
        from skglm import GeneralizedLinearEstimator, datafits, penalties, solvers

        penalty = {1: penalties.L1, 1 / 2: penalties.L0_5, 2 / 3: penalties.L2_3}[q](lam / 2)
        solver = solvers.AndersonCD(
            fit_intercept=False, ws_strategy="subdiff" if q == 1 else "fixpoint"
        )
        model = GeneralizedLinearEstimator(datafits.Quadratic(), penalty, solver)
    return np.ravel(model.fit(K, y).coef_)


def measure(method: str, path: str, rows: int, q: float, share: float) -> dict[str, float]:
    warnings.simplefilter("ignore")
    X, y, _, _ = load_subset(path, rows)
    X, first = np.unique(X, axis=0, return_index=True)
    y, bandwidth = y[first], X.shape[1] ** 0.5 / 2
    given = {"bandwidth": bandwidth, "fit_intercept": False}
    # Above q = 1, no lambda makes the fit zero, and that of q = 1 stands in.
    lam = share * lq_path(X, y, min(q, 1), n_regularizations=1, **given).regularizations[0]
    if method != "localsvm":
        solve_with(method, rbf_kernel(X[:20]).T, y[:20], q, 0.01)

    start = time.perf_counter()
    if method == "localsvm":
        model, a = GaussianLqRegressor(q, regularization=lam, **given).fit(X, y), np.zeros(len(y))
        a[model.support_] = model.dual_coef_
    else:
        a = solve_with(method, rbf_kernel(X, gamma=bandwidth**-2).T, y, q, lam)
    seconds = time.perf_counter() - start
    fitted = rbf_kernel(X, X[a != 0], bandwidth**-2) @ a[a != 0] if a.any() else 0
    objective = np.mean((y - fitted) ** 2) + lam * np.sum(np.abs(a) ** q)
    return {"seconds": seconds, "objective": objective, "centres": int(np.count_nonzero(a))}


def main() -> None:
    parser = parser_for(__doc__, timeout=25)
    parser.add_argument("--q", nargs="+", choices=CASES, default=list(CASES))
    options = parser.parse_args()
    for name in options.q:
        q, (peers, problems) = float(Fraction(name)), CASES[name]
        columns = (f"{peer} s (objective / ours - 1)" for peer in peers)
        print_header("q", "set:rows", "lambda / top", "centres", "localsvm s", *columns)
        speedups, wins = [], []
        for problem in options.sets or problems:
            data, rows = problem.split(":")
            for share in SHARES:
                arguments = str(options.data_directory / f"{data}.npz"), int(rows), q, share
                ours = isolated(measure, "localsvm", *arguments, timeout=3600)
                theirs = [isolated(measure, p, *arguments, timeout=options.timeout) for p in peers]
                # A peer that is cut off has had less than the limit for its fit.
                limit = options.timeout - START_UP
                excess = [r["objective"] / ours["objective"] - 1 if r else np.inf for r in theirs]
                speedups.append(min(r["seconds"] if r else limit for r in theirs) / ours["seconds"])
                wins.append(min(excess) > -1e-6)
                cells = (
                    f"{r['seconds']:.3g} ({more:+.0e})" if r else f"over {limit:g}"
                    for r, more in zip(theirs, excess, strict=True)
                )
                print_row(name, problem, share, ours["centres"], ours["seconds"], *cells)
        print_header("q", "speed-up on the fastest, geometric mean", "least", "objective no higher")
        print_row(name, geometric_mean(speedups), min(speedups), f"{sum(wins)} of {len(wins)}")


if __name__ == "__main__":
    main()
