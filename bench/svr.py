"""KernelSVR beside scikit-learn's SVR and scikit-learn-intelex's, on the same problems."""

from importlib import import_module
from importlib.util import find_spec

import numpy as np
from sklearn.metrics.pairwise import rbf_kernel
from sklearn.utils import gen_batches

from localsvm import KernelSVR, losses
from measure import (
    geometric_mean,
    isolated,
    load_subset,
    parser_for,
    peak_mib,
    print_header,
    print_row,
    timed,
)

EPSILON = 0.1
PEERS = {"SVR": "sklearn", "intelex": "sklearnex"}
PROBLEMS = [
    "power_plant:2000",
    "kin40k:2000",
    "kin40k:8000",
    "blog:8000",
    "california:16000",
    "protein:40000",
]


def measure(method: str, path: str, rows: int, C: float) -> dict[str, float]:
    X, y, _, _ = load_subset(path, rows)
    gamma = 1 / X.shape[1]
    if method in PEERS:
        model = import_module(f"{PEERS[method]}.svm").SVR(C=C, gamma=gamma, epsilon=EPSILON)
    else:
        model = KernelSVR(
            loss=losses.EpsilonInsensitive(EPSILON),
            kernel="gaussian",
            bandwidth=gamma**-0.5,
            regularization=1 / (2 * C * len(y)),
        )
    _, seconds = timed(lambda: model.fit(X, y), budget=1)
    memory = peak_mib()

    alpha, support = np.ravel(model.dual_coef_), model.support_
    f = np.concatenate(
        [rbf_kernel(X[b], X[support], gamma) @ alpha for b in gen_batches(len(y), 500)]
    )
    excess = np.maximum(np.abs(y - f - model.intercept_) - EPSILON, 0)
    return {
        "seconds": seconds,
        "objective": C * excess.sum() + alpha @ f[support] / 2,
        "MiB": memory,
    }


def main() -> None:
    parser = parser_for(__doc__, timeout=45)
    parser.set_defaults(sets=PROBLEMS)
    parser.add_argument("--costs", nargs="+", type=float, default=[1, 10, 100])
    options = parser.parse_args()
    peers = [name for name, module in PEERS.items() if find_spec(module)]

    speedups = {peer: [] for peer in peers}
    print_header(
        "set:rows",
        "C",
        "KernelSVR s",
        *(f"{peer} s" for peer in peers),
        "objective / SVR's - 1",
        "peak MiB",
    )
    for problem in options.sets:
        name, rows = problem.split(":")
        for C in options.costs:
            arguments = str(options.data_directory / f"{name}.npz"), int(rows), C
            ours = isolated(measure, "KernelSVR", *arguments, timeout=3600)
            theirs = {
                peer: isolated(measure, peer, *arguments, timeout=options.timeout) for peer in peers
            }
            for peer, result in theirs.items():
                # A peer that is cut off has had a few seconds less than the limit for its fit.
                seconds = result["seconds"] if result else options.timeout - 5
                speedups[peer].append(seconds / ours["seconds"])
            print_row(
                problem,
                C,
                ours["seconds"],
                *(r["seconds"] if r else f"over {options.timeout - 5:g}" for r in theirs.values()),
                f"{ours['objective'] / theirs['SVR']['objective'] - 1:.0e}"
                if theirs["SVR"]
                else "",
                ours["MiB"],
            )
    print_header("peer", "speed-up, geometric mean", "least")
    for peer, ratios in speedups.items():
        print_row(peer, geometric_mean(ratios), min(ratios))


if __name__ == "__main__":
    main()
