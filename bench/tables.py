"""The default estimators beside default CatBoost, on tables with categories and missing values.

The directory holds `regression` and `classification`, each with Parquet files that have a column
named `target`. Every third table, by name, is held out: no default is chosen by its results.
"""

import argparse
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from catboost import CatBoostClassifier, CatBoostRegressor

from localsvm import LocalizedSVC, LocalizedSVR
from measure import geometric_mean, print_header, print_row

THREAD_COUNT, MIN_PROBABILITY = 2, 1e-6


def make_test_masks(row_count: int) -> Iterator[np.ndarray]:
    """All five folds of a small table, and fewer of a larger one."""
    folds = np.random.default_rng(0).permutation(row_count) % 5
    fold_count = 5 if row_count < 2000 else 2 if row_count < 8000 else 1
    return (folds == fold for fold in range(fold_count))


def cross_validate(
    make_model: Callable[[], Any], X: pd.DataFrame, y: np.ndarray
) -> tuple[float, float]:
    """The pooled RMSE or log loss, and the mean seconds of a fit."""
    losses, seconds = [], []
    for is_test in make_test_masks(len(y)):
        start = time.perf_counter()
        model = make_model().fit(X[~is_test], y[~is_test])
        seconds.append(time.perf_counter() - start)
        if is_classifier := hasattr(model, "predict_proba"):
            is_label = y[is_test, None] == np.asarray(model.classes_)
            probabilities = (model.predict_proba(X[is_test]) * is_label).sum(axis=1)
            losses.extend(-np.log(np.maximum(probabilities, MIN_PROBABILITY)))
        else:
            losses.extend((model.predict(X[is_test]) - y[is_test]) ** 2)
    return float(np.mean(losses) ** (1 if is_classifier else 0.5)), float(np.mean(seconds))


def compare_on_table(path: Path, recorded_error: float | None) -> tuple[float, float, float]:
    """The error over CatBoost's, the seconds of a fit, and CatBoost's seconds unless recorded."""
    X = pd.read_parquet(path)
    y, is_regression = X.pop("target").to_numpy(), path.parent.name == "regression"
    estimator = LocalizedSVR if is_regression else LocalizedSVC
    error, seconds = cross_validate(lambda: estimator(n_jobs=THREAD_COUNT), X, y)
    if recorded_error is not None:
        return error / recorded_error, seconds, np.nan
    names = list(X.select_dtypes(exclude=["number", "bool"]))
    X[names] = X[names].astype(object).fillna("missing").astype(str)
    peer = CatBoostRegressor if is_regression else CatBoostClassifier
    settings = {"thread_count": THREAD_COUNT, "verbose": False, "allow_writing_files": False}
    peer_error, peer_seconds = cross_validate(lambda: peer(cat_features=names, **settings), X, y)
    return error / peer_error, seconds, peer_seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data_directory", type=Path)
    parser.add_argument("--task", choices=["regression", "classification"], default="regression")
    parser.add_argument("--parts", nargs="+", default=["design", "held-out"])
    parser.add_argument("--baseline", help="a CSV file of name and catboost, to skip the peer")
    options = parser.parse_args()
    recorded = pd.read_csv(options.baseline, index_col="name").catboost if options.baseline else {}

    results = {part: [] for part in options.parts}
    print_header("table", "part", "error / CatBoost's", "fit s", "CatBoost's fit s")
    for index, path in enumerate(sorted((options.data_directory / options.task).glob("*.parquet"))):
        if (part := "held-out" if index % 3 == 2 else "design") in results:
            results[part].append(compare_on_table(path, recorded.get(path.stem)))
            print_row(path.stem, part, *results[part][-1])
    results["all"] = [row for rows in results.values() for row in rows]
    print_header("part", "tables", "won", "median", "geometric mean", "worst", "fit s", "speedup")
    for part, rows in results.items():
        ratios, seconds, peer_seconds = np.transpose(rows)
        summary = (np.median(ratios), geometric_mean(ratios), ratios.max())
        times = (geometric_mean(seconds), geometric_mean(peer_seconds / seconds))
        print_row(part, len(rows), int((ratios < 1).sum()), *summary, *times)


if __name__ == "__main__":
    main()
