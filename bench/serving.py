"""A raw data frame beside LightGBM, one row beside SVR, and a prediction at 10 million points."""

import ctypes
import tempfile
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
import pandas as pd
from sklearn.svm import SVR

import methods
from localsvm import LocalizedSVR
from measure import (
    isolated,
    load,
    load_subset,
    parser_for,
    peak_mib,
    print_header,
    print_row,
    rms,
    timed,
)


def raw_frame(path: str, seed: int) -> list[float]:
    frame = pd.read_csv(path)
    y = frame.pop("median_house_value").to_numpy()
    is_test = np.random.default_rng(seed).random(len(y)) < 0.2
    coded = frame.astype({"ocean_proximity": "category"})

    def run(fit: methods.Fit, X: pd.DataFrame) -> tuple[float, float]:
        predict, seconds = timed(lambda: fit(X[~is_test], y[~is_test]), most=1)
        return rms(predict(X[is_test]) - y[is_test]) / y.std(), seconds

    return [*run(methods.localsvm(2), frame), *run(methods.lightgbm(2), coded)]


def time_per_row(call: Callable[[Any], object], rows: Sequence[Any]) -> float:
    """Microseconds per call."""
    return 1e6 * timed(lambda: list(map(call, rows)))[1] / len(rows)


def time_c_library(library_path: str, model: LocalizedSVR, queries: np.ndarray) -> float:
    """Microseconds per row of `localsvm_predict`, including the overhead of ctypes."""
    library, handle = ctypes.CDLL(library_path), ctypes.c_void_p()
    with tempfile.NamedTemporaryFile() as file:
        model.save(file.name)
        if library.localsvm_load(file.name.encode(), ctypes.byref(handle)):
            raise RuntimeError(f"{library_path} cannot load the model.")
    result, row_count = (ctypes.c_double * 1)(), ctypes.c_size_t(1)
    rows = [(ctypes.c_double * len(row))(*row) for row in queries]
    microseconds = time_per_row(
        lambda row: library.localsvm_predict(handle, 0, row, row_count, 1, result), rows
    )
    library.localsvm_free(handle)
    np.testing.assert_allclose(result[0], model.predict(queries[-1:])[0], rtol=1e-9)
    return microseconds


def time_one_row(path: str, row_count: int, library_path: str | None) -> list[float]:
    X, y, queries, _ = load_subset(path, row_count)
    model, peer, queries = LocalizedSVR().fit(X, y), SVR().fit(X, y), queries[:200]
    return [
        time_c_library(library_path, model, queries) if library_path else np.nan,
        time_per_row(model.predictor(), list(queries)),
        time_per_row(model.predict, list(queries[:, None])),
        time_per_row(peer.predict, list(queries[:, None])),
    ]


def time_category_row(level_count: int) -> list[float]:
    """`predictor()` with a column of level indices, read as numbers and as a category."""
    rng = np.random.default_rng(0)
    frame = pd.DataFrame(rng.normal(size=(60_000, 7))).add_prefix("x")
    frame["level"] = rng.permutation(len(frame)) % level_count
    y = np.sin(frame["x0"]) + rng.normal(size=level_count)[frame["level"]]
    labelled = frame.assign(level="level " + frame["level"].astype(str))
    return [
        time_per_row(LocalizedSVR().fit(X, y).predictor(), X[:200].to_dict("records"))
        for X in (frame, labelled)
    ]


def time_missing_value_row(column_count: int) -> list[float]:
    """`predictor()` of one model on complete rows, and on rows with one NaN."""
    rng = np.random.default_rng(0)
    X = rng.normal(size=(5000, 5)) @ rng.normal(size=(5, column_count))
    X += rng.normal(size=X.shape)
    y = np.sin(X[:, 0]) + X[:, 1] + 0.1 * rng.normal(size=len(X))
    complete, incomplete = X[:200].copy(), X[:200].copy()
    incomplete[np.arange(200), rng.integers(column_count, size=200)] = np.nan
    X[rng.random(X.shape) < 0.01] = np.nan
    predictor = LocalizedSVR().fit(X, y).predictor()
    return [time_per_row(predictor, list(rows)) for rows in (complete, incomplete)]


def many_points(path: str, return_std: bool) -> dict[str, float]:
    X, y, _, _ = load(path)
    model = LocalizedSVR().fit(X, y)
    queries = np.empty((2500, 4000, 2))
    queries[..., 0] = np.linspace(X[:, 0].min(), X[:, 0].max(), 4000)
    queries[..., 1] = np.linspace(X[:, 1].min(), X[:, 1].max(), 2500)[:, None]
    before = peak_mib()
    answer, seconds = timed(lambda: model.predict(queries.reshape(-1, 2), return_std), most=1)
    output = sum(each.nbytes for each in (answer if return_std else [answer])) / 2**20
    return {"seconds": seconds, "output": output, "beyond": peak_mib() - before - output}


def main() -> None:
    parser = parser_for(__doc__)
    parser.set_defaults(sets=["concrete:927", "gas:2309", "power_plant:8611", "california:16347"])
    parser.add_argument("--library", help="the path of liblocalsvm.so")
    options = parser.parse_args()
    print_header("random split", "error", "fit s", "LightGBM's error", "its fit s")
    for seed in range(3):
        print_row(seed, *raw_frame(options.data_directory / "california_raw.csv.gz", seed))
    print_header("set:rows", "C µs", "predictor() µs", "predict µs", "SVR µs")
    for problem in options.sets:
        name, rows = problem.split(":")
        print_row(
            problem,
            *time_one_row(options.data_directory / f"{name}.npz", int(rows), options.library),
        )
    print_header("predictor()", "plain row µs", "this row µs")
    print_row("a category of 20,000 levels", *time_category_row(20_000))
    print_row("one NaN in 100 columns", *time_missing_value_row(100))
    print_header("10 million points", "s", "output MiB", "MiB beyond input and output")
    for name, return_std in [("predict", False), ("with return_std", True)]:
        path = str(options.data_directory / "heaton_satellite.npz")
        print_row(name, *isolated(many_points, path, return_std, timeout=900).values())


if __name__ == "__main__":
    main()
