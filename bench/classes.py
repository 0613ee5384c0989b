"""LocalizedSVC beside LightGBM, liquidSVM and a tuned SVC: error rate, log loss and fit time."""

import numpy as np
from sklearn.metrics import log_loss
from sklearn.model_selection import GridSearchCV
from sklearn.preprocessing import MinMaxScaler
from sklearn.svm import SVC

import methods
from localsvm import LocalizedSVC
from measure import isolated, load, parser_for, print_header, print_row, timed

METHODS = ("squared", "hinge", "LightGBM", "liquidSVM", "SVC")
THREADS, TUNING_ROWS = 2, 8000


def tuned_svc(X: np.ndarray, y: np.ndarray) -> methods.Predict:
    """A 3 x 4 grid with 3 folds on a sample, and then one fit on all rows."""
    scaler, sample = MinMaxScaler().fit(X), np.random.default_rng(0).permutation(len(y))
    X, sample = scaler.transform(X), sample[:TUNING_ROWS]
    grid = {"C": [1, 10, 100], "gamma": [1, 3, 10, 30]}
    search = GridSearchCV(SVC(), grid, cv=3, n_jobs=THREADS, refit=False).fit(X[sample], y[sample])
    model = SVC(**search.best_params_, cache_size=2000).fit(X, y)
    return lambda X_new: model.predict(scaler.transform(X_new))


def fit(method: str, X: np.ndarray, y: np.ndarray) -> methods.Predict:
    """Gives probabilities where the method has them, and else labels."""
    if method == "LightGBM":
        return methods.lightgbm(THREADS, objective="multiclass", num_class=y.max() + 1)(X, y)
    if method == "liquidSVM":
        predict = methods.liquidsvm(THREADS, "mcSVM")(X, y)
        return lambda X_new: predict(X_new).reshape(len(X_new), -1)[:, 0]
    if method == "SVC":
        return tuned_svc(X, y)
    return LocalizedSVC(loss=method, n_jobs=THREADS).fit(X, y).predict_proba


def measure(method: str, path: str) -> dict[str, object]:
    X, y, X_test, y_test = load(path)
    y, y_test = (np.searchsorted(np.unique(y), each) for each in (y, y_test))
    predict, seconds = timed(lambda: fit(method, X, y))
    answers = predict(X_test)
    has_probabilities = answers.ndim == 2
    return {
        "error": f"{np.mean((answers.argmax(1) if has_probabilities else answers) != y_test):.2%}",
        "log loss": log_loss(y_test, answers) if has_probabilities else "",
        "seconds": seconds,
    }


def main() -> None:
    parser = parser_for(__doc__, timeout=900)
    parser.set_defaults(sets=["covtype50k"])
    parser.add_argument("--methods", nargs="+", choices=METHODS, default=METHODS)
    options = parser.parse_args()
    print_header("set", "method", "error", "log loss", "fit s")
    for name in options.sets:
        for method in options.methods:
            path = str(options.data_directory / f"{name}.npz")
            result = isolated(measure, method, path, timeout=options.timeout)
            print_row(name, method, *(result.values() if result else ["no result"] * 3))


if __name__ == "__main__":
    main()
