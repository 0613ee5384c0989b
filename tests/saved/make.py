"""Saves the models of `saved.cases`, with their outputs, as the fixtures of one format.

Run it from `tests`, as `python -m saved.make saved/format_N`. It keeps a model that is there
already, since the fixtures of a released format never change.
"""

import pickle
import sys
from pathlib import Path

import dask.array as da
import numpy as np
from distributed import Client

import localsvm.dask
from saved.cases import (
    DIRECTORY_CASES,
    DIRECTORY_QUERIES,
    FILE_CASES,
    PICKLE_CASES,
    compute_outputs,
)


def save_fixtures(output_directory):
    output_directory.mkdir(exist_ok=True)
    outputs = {}
    for name, (fit, queries) in FILE_CASES.items():
        if not (path := output_directory / f"{name}.npz").exists():
            fit().save(path)
        outputs[name] = compute_outputs(localsvm.load(path), queries)
    for name, (fit, queries) in PICKLE_CASES.items():
        if not (path := output_directory / f"{name}.pickle").exists():
            path.write_bytes(pickle.dumps(fit()))
        outputs[name] = compute_outputs(pickle.loads(path.read_bytes()), queries)
    for name, (class_name, X, y) in DIRECTORY_CASES.items():
        if not (path := output_directory / name).exists():
            model = getattr(localsvm.dask, class_name)(shard_size=100, region_size=30)
            model.fit(da.from_array(X), da.from_array(y)).save(path)
        outputs[name] = compute_outputs(localsvm.dask.load(path).to_local(), DIRECTORY_QUERIES)
    np.savez_compressed(
        output_directory / "expected.npz",
        **{f"{name}/{key}": each for name in outputs for key, each in outputs[name].items()},
    )


if __name__ == "__main__":
    with Client(n_workers=1, threads_per_worker=1, host="127.0.0.1", dashboard_address=None):
        save_fixtures(Path(sys.argv[1]))
