"""Runs one job in a process of its own, so that peers cannot disturb each other."""

import argparse
import json
import os
import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np


def load(path: str | Path) -> tuple[np.ndarray, np.ndarray, np.ndarray, np.ndarray]:
    """Training X and y, then test X and y, from a file with `X`, `y` and `is_test`."""
    with np.load(path) as file:
        X, y, is_test = file["X"], file["y"], file["is_test"].astype(bool)
    return tuple(a[rows].astype(float) for rows in (~is_test, is_test) for a in (X, y))


def load_subset(path: str | Path, rows: int) -> tuple[np.ndarray, ...]:
    """Like `load`, with so many random training rows, and X and y standardized on those."""
    X, y, X_test, y_test = load(path)
    kept = np.random.default_rng(0).permutation(len(y))[:rows]
    X, y = X[kept], y[kept]
    deviation = np.where(X.std(axis=0) > 0, X.std(axis=0), 1)
    return tuple(
        scaled
        for a, b in [(X, y), (X_test, y_test)]
        for scaled in ((a - X.mean(axis=0)) / deviation, (b - y.mean()) / y.std())
    )


def parser_for(description: str, timeout: float | None = None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("data_directory", type=Path, help="of .npz files with X, y and is_test")
    parser.add_argument("--sets", nargs="+", help="default: every file whose y holds floats")
    if timeout:
        parser.add_argument("--timeout", type=float, default=timeout, help="seconds for one run")
    return parser


def rms(values: np.ndarray) -> float:
    return float(np.sqrt(np.mean(values**2)))


def regression_files(data_directory: Path, names: list[str] | None) -> list[Path]:
    """The named files, or else all with a real-valued y, smallest first."""
    if names:
        return [data_directory / f"{name}.npz" for name in names]
    targets = {path: np.load(path)["y"] for path in data_directory.glob("*.npz")}
    return sorted(
        (p for p, y in targets.items() if y.dtype.kind == "f"), key=lambda p: len(targets[p])
    )


def timed(call: Callable[[], Any], budget: float = 2.0, most: int = 5) -> tuple[Any, float]:
    """The call's result and its median time, over as many runs as start within the budget."""
    times = []
    while not times or (sum(times) < budget and len(times) < most):
        result = None  # Frees the last result first, so that peak memory is that of one run.
        start = time.perf_counter()
        result = call()
        times.append(time.perf_counter() - start)
    return result, float(np.median(times))


def peak_mib() -> float:
    status = Path("/proc/self/status")
    if status.exists():  # On Linux, ru_maxrss starts from the parent's peak.
        return int(status.read_text().split("VmHWM:")[1].split()[0]) / 2**10
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 2**20


def isolated(job: Callable[..., dict], *arguments: Any, timeout: float) -> dict | None:
    """`job(*arguments)` from a new interpreter, or None if it fails or runs out of time."""
    module = Path(sys.modules[job.__module__].__file__).stem
    environment = {k: v for k, v in os.environ.items() if not k.startswith("OPENBLAS_")}
    with tempfile.NamedTemporaryFile("r") as answer:
        command = [
            sys.executable,
            __file__,
            module,
            job.__name__,
            json.dumps(arguments),
            answer.name,
        ]
        try:
            subprocess.run(
                command, env=environment, stdout=subprocess.DEVNULL, timeout=timeout, check=True
            )
        except subprocess.SubprocessError as error:
            print(f"{job.__name__}{arguments}: {type(error).__name__}", file=sys.stderr)
            return None
        return json.load(answer)


def geometric_mean(values: list[float]) -> float:
    return float(np.exp(np.mean(np.log(values))))


def print_row(*cells: object) -> None:
    def text(cell: object) -> str:
        if isinstance(cell, float) and abs(cell) < 100:
            return f"{cell:.3g}"
        return f"{cell:,.0f}" if isinstance(cell, int | float) else str(cell)

    print("| " + " | ".join(map(text, cells)) + " |", flush=True)


def print_header(*names: str) -> None:
    print()
    print_row(*names)
    print_row(*["---"] * len(names))


if __name__ == "__main__":
    module_name, job_name, job_arguments, answer_path = sys.argv[1:]
    outcome = getattr(__import__(module_name), job_name)(*json.loads(job_arguments))
    Path(answer_path).write_text(json.dumps(outcome))
