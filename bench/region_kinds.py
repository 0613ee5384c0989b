"""Each kind of region's fit time and error over the default's, and the default's 90% band."""

import numpy as np

from localsvm import LocalizedSVR, regions
from measure import load, parser_for, print_header, print_row, regression_files, rms, timed

KINDS = {"Voronoi": regions.Voronoi(), "ResponseTree": regions.ResponseTree()}


def measure(X: np.ndarray, y: np.ndarray, X_test: np.ndarray, y_test: np.ndarray) -> list[object]:
    def run(kind: regions.Regions | None) -> tuple[LocalizedSVR, np.ndarray]:
        model, seconds = timed(lambda: LocalizedSVR(regions=kind).fit(X, y), most=3)
        return model, np.array([seconds, rms(model.predict(X_test) - y_test)])

    model, usual = run(None)
    mean, deviation = model.predict(X_test, return_std=True)
    ratios = np.concatenate([run(kind)[1] / usual for kind in KINDS.values()])
    return [*ratios, f"{np.mean(np.abs(y_test - mean) < 1.645 * deviation):.1%}"]


def main() -> None:
    options = parser_for(__doc__).parse_args()
    ratios = (f"{kind} {what}" for kind in KINDS for what in ("time", "error"))
    print_header("set", *ratios, "return_std's band covers")
    for path in regression_files(options.data_directory, options.sets):
        print_row(path.stem, *measure(*load(path)))


if __name__ == "__main__":
    main()
