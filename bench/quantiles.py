"""Three quantiles beside LightGBM's and liquidSVM's: pinball loss, coverage and fit time."""

from importlib.util import find_spec

import numpy as np

import methods
from localsvm import LocalizedQuantileRegressor
from measure import isolated, load, parser_for, print_header, print_row, regression_files, timed

LEVELS = [0.05, 0.5, 0.95]
THREADS = 2
NAMES = ("localsvm", "LightGBM", "liquidSVM")


def fit(method: str, X: np.ndarray, y: np.ndarray) -> methods.Predict:
    if method == "localsvm":
        return LocalizedQuantileRegressor(LEVELS, n_jobs=THREADS).fit(X, y).predict_quantiles
    if method == "liquidSVM":
        return methods.liquidsvm(THREADS, "qtSVM", weights=LEVELS)(X, y)
    each = [methods.lightgbm(THREADS, objective="quantile", alpha=level)(X, y) for level in LEVELS]
    return lambda X_new: np.stack([predict(X_new) for predict in each], axis=1)


def measure(method: str, path: str) -> dict[str, object]:
    X, y, X_test, y_test = load(path)
    predict, seconds = timed(lambda: fit(method, X, y), most=1)
    kept = slice(None, None, 1 + len(y_test) // 50_000)
    residuals = (y_test[kept, None] - predict(X_test[kept])) / y.std()
    return {
        "pinball": np.maximum(residuals * LEVELS, residuals * LEVELS - residuals).mean(),
        "coverage": f"{np.mean((residuals[:, 0] >= 0) & (residuals[:, -1] <= 0)):.1%}",
        "seconds": seconds,
    }


def main() -> None:
    installed = [name for name in NAMES if find_spec(methods.METHODS[name][0])]
    parser = parser_for(__doc__, timeout=300)
    parser.add_argument("--methods", nargs="+", choices=installed, default=installed)
    options = parser.parse_args()
    print_header("set", "method", "pinball loss", "90% band covers", "fit s")
    for path in regression_files(options.data_directory, options.sets):
        for method in options.methods:
            result = isolated(measure, method, str(path), timeout=options.timeout)
            print_row(path.stem, method, *(result.values() if result else ["no result"] * 3))


if __name__ == "__main__":
    main()
