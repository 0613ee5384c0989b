"""Size against error: localized lq models beside LocalizedSVR."""

from functools import partial

from localsvm import LocalizedLqRegressor, LocalizedSVR
from measure import load, parser_for, print_header, print_row, regression_files, rms, timed

MODELS = [
    LocalizedSVR(),
    LocalizedLqRegressor(2),
    LocalizedLqRegressor(1),
    LocalizedLqRegressor(0.5),
    *(LocalizedLqRegressor(0.5, max_centers=limit) for limit in (48, 24, 12)),
]


def main() -> None:
    parser = parser_for(__doc__)
    parser.set_defaults(sets=["pol", "kin40k", "etopo5_asia"])
    options = parser.parse_args()
    print_header("set", "model", "coefficients", "error", "fit s")
    for path in regression_files(options.data_directory, options.sets):
        X, y, X_test, y_test = load(path)
        for model in MODELS:
            _, seconds = timed(partial(model.fit, X, y), most=1)
            error = rms(model.predict(X_test) - y_test) / y.std()
            size = int(model.region_summary_["n_support"].sum())
            print_row(path.stem, model, size, error, seconds)


if __name__ == "__main__":
    main()
