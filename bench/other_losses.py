"""Each loss's self-tuned fit time over the squared loss's, and what wild targets cost."""

import numpy as np

from localsvm import LocalizedSVR, losses
from measure import load, parser_for, print_header, print_row, regression_files, rms, timed

LOSSES = {
    "absolute": losses.Absolute(),
    "Huber": losses.Huber(),
    "insensitive": losses.EpsilonInsensitive(),
    "pinball 0.9": losses.Pinball(0.9),
    "expectile 0.8": losses.Expectile(0.8),
    "squared insensitive": losses.SquaredEpsilonInsensitive(),
    "log cosh": losses.LogCosh(),
    "power 1.5": losses.Power(1.5),
    "power 3": losses.Power(3),
}
ROBUST = ("absolute", "Huber")


def measure(X: np.ndarray, y: np.ndarray, X_test: np.ndarray, y_test: np.ndarray) -> list[object]:
    def run(loss: losses.Loss, targets: np.ndarray) -> tuple[float, float]:
        model, seconds = timed(lambda: LocalizedSVR(loss=loss).fit(X, targets), budget=1, most=3)
        return seconds, rms(model.predict(X_test) - y_test)

    rng = np.random.default_rng(0)
    wild = np.where(rng.random(len(y)) < 0.05, rng.normal(y.mean(), 20 * y.std(), len(y)), y)
    squared_seconds, _ = run(losses.Squared(), y)
    clean = {name: run(loss, y) for name, loss in LOSSES.items()}
    return [
        squared_seconds,
        *(seconds / squared_seconds for seconds, _ in clean.values()),
        *(f"{run(LOSSES[name], wild)[1] / clean[name][1] - 1:+.0%}" for name in ROBUST),
    ]


def main() -> None:
    options = parser_for(__doc__).parse_args()
    print_header("set", "squared s", *LOSSES, *(f"{name}, wild" for name in ROBUST))
    for path in regression_files(options.data_directory, options.sets):
        print_row(path.stem, *measure(*load(path)))


if __name__ == "__main__":
    main()
