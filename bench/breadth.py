"""Times every estimator and call on made-up data of many shapes, to show what grows too fast."""

import argparse
import os
import subprocess
import sys
import tempfile
import warnings

import numpy as np
import pandas as pd

import localsvm
from localsvm import losses, regions
from measure import isolated, print_header, print_row, timed
from synthetic import field

SVR = localsvm.LocalizedSVR
MODELS = {
    "squared": SVR(),
    "frame": SVR(),
    "absolute": SVR(loss="absolute"),
    "Huber": SVR(loss="huber"),
    "power 3": SVR(loss=losses.Power(3)),
    "Voronoi": SVR(regions=regions.Voronoi()),
    "ResponseTree": SVR(regions=regions.ResponseTree()),
    "quantiles": localsvm.LocalizedQuantileRegressor(),
    "SVC": localsvm.LocalizedSVC(),
    "hinge": localsvm.LocalizedSVC(loss="hinge"),
    **{f"local q={q}": localsvm.LocalizedLqRegressor(q) for q in (0.5, 1, 2, 3)},
    "KernelSVR": localsvm.KernelSVR(),
    "KernelSVR absolute": localsvm.KernelSVR(loss="absolute"),
    **{f"global q={q}": localsvm.GaussianLqRegressor(q) for q in (0.5, 1, 2, 3)},
}
MOST_GLOBAL_ROWS, QUERIES = 5000, 10_000
CALLS = ("fit s", "predict ms", "gradient ms", "save ms", "load ms")


def measure(name: str, rows: int, columns: int) -> dict[str, float]:
    warnings.simplefilter("error")
    model, (X, y) = MODELS[name], field(rows + QUERIES, columns)
    y = np.digitize(y, np.quantile(y, [0.3, 0.7])) if name in ("SVC", "hinge") else y
    if name == "frame":
        X = (
            pd.DataFrame(X)
            .add_prefix("x")
            .mask(X > 0.99)
            .assign(shop=(50 * X[:, 0] // 1).astype(str))
        )
    with tempfile.TemporaryDirectory() as directory:
        path = os.path.join(directory, "model")
        calls = [
            lambda: model.fit(X[:rows], y[:rows]),
            lambda: model.predict(X[rows:]),
            lambda: model.predict_gradient(X[rows:]),
            lambda: model.save(path),
            lambda: localsvm.load(path),
        ]
        return {
            title: timed(call, budget=0.1, most=3)[1] * (1e3 if "ms" in title else 1)
            for title, call in zip(CALLS, calls, strict=True)
        }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--models", nargs="+", choices=MODELS, default=list(MODELS))
    parser.add_argument("--rows", nargs="+", type=int, default=[200, 5000, 100_000, 1_000_000])
    parser.add_argument("--columns", nargs="+", type=int, default=[2, 20, 300])
    parser.add_argument("--timeout", type=float, default=600, help="seconds for one shape")
    options = parser.parse_args()
    print_header("import", "s")
    for module in ("sklearn.base", "localsvm"):
        command = [sys.executable, "-c", f"import {module}"]
        print_row(module, timed(lambda: subprocess.run(command, check=True))[1])  # noqa: B023
    print_header("model", "rows", "columns", *CALLS)
    for name in options.models:
        is_local = "region_size" in MODELS[name].get_params()
        for rows in (rows for rows in options.rows if is_local or rows <= MOST_GLOBAL_ROWS):
            for columns in options.columns:
                result = isolated(measure, name, rows, columns, timeout=options.timeout)
                print_row(name, rows, columns, *(result.values() if result else ["no result"] * 5))


if __name__ == "__main__":
    main()
