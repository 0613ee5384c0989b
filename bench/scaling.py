"""How the fit grows with the rows and shrinks with the threads, and how soon Ctrl-C stops it."""

import _thread
import argparse
import signal
import threading
import time

import numpy as np

from localsvm import LocalizedSVR
from measure import isolated, load, peak_mib, print_header, print_row, timed


def measure(path: str, share: float, threads: int) -> dict[str, float]:
    X, y, _, _ = load(path)
    if share < 1:
        kept = np.random.default_rng(0).permutation(len(y))[: round(share * len(y))]
        X, y = X[kept], y[kept]
    _, seconds = timed(lambda: LocalizedSVR(n_jobs=threads).fit(X, y), budget=15, most=3)
    return {"rows": len(y), "threads": threads, "fit s": seconds, "peak MiB": peak_mib()}


def slowest_interrupt(call) -> float:
    """The longest wait from Ctrl-C to KeyboardInterrupt, over moments spread through the call."""
    # A process started in the background ignores Ctrl-C.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    _, duration = timed(call, most=1)
    waits = []
    for moment in duration * np.geomspace(0.005, 0.7, 15):
        start = time.perf_counter()
        threading.Timer(moment, _thread.interrupt_main).start()
        try:
            call()
            time.sleep(duration)
        except KeyboardInterrupt:
            waits.append(time.perf_counter() - start - moment)
    return max(waits)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", help="an .npz file with X, y and is_test")
    path = parser.parse_args().file
    print_header("rows", "threads", "fit s", "peak MiB")
    for share, threads in [(0.1, 2), (1, 2), (1, 1)]:
        print_row(*isolated(measure, path, share, threads, timeout=3600).values())

    X, y, _, _ = load(path)
    model = LocalizedSVR()
    print_header("Ctrl-C during", "longest wait s")
    print_row("fit", slowest_interrupt(lambda: model.fit(X, y)))
    print_row("predict", slowest_interrupt(lambda: model.predict(X)))


if __name__ == "__main__":
    main()
