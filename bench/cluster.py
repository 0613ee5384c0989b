"""DaskLocalizedSVR on two one-thread workers of 1 GiB, from Parquet, beside a fit in memory."""

import argparse
import tempfile
import time
from pathlib import Path

import dask.dataframe as dd
import pandas as pd
from distributed import Client

from localsvm import LocalizedSVR
from localsvm.dask import DaskLocalizedSVR
from measure import peak_mib, print_header, print_row, rms
from synthetic import field

ROWS_PER_FILE, COLUMNS = 200_000, [f"x{i}" for i in range(8)]


def frame_of(seed: int) -> pd.DataFrame:
    X, y = field(ROWS_PER_FILE, len(COLUMNS), seed)
    return pd.DataFrame(X, columns=COLUMNS).assign(y=y)


def report(rows: int, where: str, model: object, train: object, test: object, peak: object) -> None:
    start = time.perf_counter()
    model.fit(train[COLUMNS], train["y"])
    fitted = time.perf_counter()
    predictions = model.predict(test[COLUMNS])
    predictions = predictions.compute() if where == "Dask" else predictions
    seconds = fitted - start, time.perf_counter() - fitted
    print_row(rows, where, *seconds, f"{rms(predictions - frame_of(0)['y']):.4f}", peak())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", nargs="+", type=int, default=[2_000_000, 20_000_000])
    parser.add_argument("--most-in-memory", type=int, default=2_000_000)
    options = parser.parse_args()
    print_header("rows", "where", "fit s", "predict 200,000 s", "RMSE", "largest process MiB")
    for rows in options.rows:
        with tempfile.TemporaryDirectory() as directory:
            data = Path(directory, "data")
            data.mkdir()
            for seed in range(1, 1 + rows // ROWS_PER_FILE):
                frame_of(seed).to_parquet(data / f"{seed}.parquet")
            workers = {"n_workers": 2, "threads_per_worker": 1, "memory_limit": "1GiB"}
            with Client(**workers, local_directory=directory, dashboard_address=None) as client:
                client.run(__import__, "localsvm.dask")
                tables = dd.read_parquet(data), dd.from_map(frame_of, [0])
                report(
                    rows,
                    "Dask",
                    DaskLocalizedSVR(),
                    *tables,
                    lambda: max(client.run(peak_mib).values()),
                )
            if rows <= options.most_in_memory:
                tables = pd.read_parquet(data), frame_of(0)
                report(rows, "in memory", LocalizedSVR(n_jobs=2), *tables, peak_mib)


if __name__ == "__main__":
    main()
