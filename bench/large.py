"""The global estimators on many rows: time, peak memory and error."""

import time

import localsvm
from measure import isolated, load_subset, parser_for, peak_mib, print_header, print_row, rms

LIKE_SVR = {
    "loss": localsvm.losses.EpsilonInsensitive(0.1),
    "kernel": "gaussian",
    "bandwidth": 2.0,
    "regularization": 1 / (2 * 100_000),
}
# The estimator, its parameters, and the rows that it gets.
CASES = {
    "squared": ("KernelSVR", {}, 100_000),
    "SVR, C=1": ("KernelSVR", LIKE_SVR, 100_000),
    "l1": ("GaussianLqRegressor", {"q": 1, "max_centers": 1000}, 50_000),
    "l0.5": ("GaussianLqRegressor", {"q": 0.5, "max_centers": 1000}, 50_000),
}


def measure(case: str, path: str) -> dict[str, object]:
    name, parameters, rows = CASES[case]
    X, y, X_test, y_test = load_subset(path, rows)
    start = time.perf_counter()
    model = getattr(localsvm, name)(**parameters).fit(X, y)
    seconds = time.perf_counter() - start
    kept = slice(None, None, 1 + len(y_test) // 10_000)
    return {
        "rows": len(y),
        "centres": len(model.support_),
        "error": rms(model.predict(X_test[kept]) - y_test[kept]),
        "seconds": seconds,
        "MiB": peak_mib(),
    }


def main() -> None:
    parser = parser_for(__doc__, timeout=1800)
    parser.set_defaults(sets=["etopo5_asia", "sgemm"])
    parser.add_argument("--cases", nargs="+", choices=CASES, default=list(CASES))
    options = parser.parse_args()
    print_header("set", "case", "rows", "centres", "error", "fit s", "peak MiB")
    for name in options.sets:
        for case in options.cases:
            path = str(options.data_directory / f"{name}.npz")
            result = isolated(measure, case, path, timeout=options.timeout)
            print_row(name, case, *(result.values() if result else ["no result"] * 5))


if __name__ == "__main__":
    main()
