"""The regressors that the benchmark compares, each as a function that fits and gives `predict`."""

import sysconfig
from collections.abc import Callable
from functools import partial

import numpy as np

Predict = Callable[[np.ndarray], np.ndarray]
Fit = Callable[[np.ndarray, np.ndarray], Predict]


def localsvm(threads: int, **settings: object) -> Fit:
    """LocalizedSVR, with its defaults but for the settings."""
    from localsvm import LocalizedSVR

    return lambda X, y: LocalizedSVR(n_jobs=threads, **settings).fit(X, y).predict


def lightgbm(threads: int, **objective: object) -> Fit:
    """Up to 2,000 trees of 63 leaves, stopped early on a random tenth of the training rows."""
    import lightgbm as lgb

    settings = {
        "learning_rate": 0.05,
        "num_leaves": 63,
        "colsample_bytree": 0.8,
        "num_threads": threads,
        "verbose": -1,
    } | objective

    def fit(X: np.ndarray, y: np.ndarray) -> Predict:
        held = np.random.default_rng(0).permutation(len(y)) < len(y) // 10
        train = lgb.Dataset(X[~held], y[~held])
        booster = lgb.train(
            settings,
            train,
            num_boost_round=2000,
            valid_sets=[train.create_valid(X[held], y[held])],
            callbacks=[lgb.early_stopping(50, verbose=False)],
        )
        return lambda X_new: booster.predict(X_new, num_threads=threads)

    return fit


def liquidsvm(threads: int, kind: str = "lsSVM", **settings: object) -> Fit:
    """SVMs of that kind on cells, tuned on its own 10 x 10 grid with 5 folds."""
    # liquidSVM 1.0.1 finds its library through a variable that Python 3.11 removed.
    sysconfig.get_config_vars()["SO"] = sysconfig.get_config_var("EXT_SUFFIX")
    import liquidSVM
    from sklearn.preprocessing import MinMaxScaler

    svm = partial(getattr(liquidSVM, kind), **settings)

    def fit(X: np.ndarray, y: np.ndarray) -> Predict:
        scaler = MinMaxScaler().fit(X)
        model = svm(scaler.transform(X), y, partition_choice=6, threads=threads)
        return lambda X_new: np.squeeze(model.predict(scaler.transform(X_new)))

    return fit


def xrfm(threads: int) -> Fit:
    """Its defaults on the CPU, with standardized data and a tenth of the rows for validation."""
    import torch
    from sklearn.preprocessing import StandardScaler
    from xrfm import xRFM

    torch.set_num_threads(threads)

    def fit(X: np.ndarray, y: np.ndarray) -> Predict:
        scaler, model = StandardScaler().fit(X), xRFM(device="cpu")
        held = np.random.default_rng(0).permutation(len(y)) < len(y) // 10
        Z, t = scaler.transform(X).astype("f"), ((y - y.mean()) / y.std()).astype("f")[:, None]
        model.fit(Z[~held], t[~held], Z[held], t[held])
        return lambda X_new: (
            np.ravel(model.predict(scaler.transform(X_new).astype("f"))) * y.std() + y.mean()
        )

    return fit


# Name in the report -> (the module that must be installed, the function that imports it).
METHODS = {
    "localsvm": ("localsvm", localsvm),
    "fast": ("localsvm", partial(localsvm, effort="fast")),
    "best": ("localsvm", partial(localsvm, effort="best")),
    "LightGBM": ("lightgbm", lightgbm),
    "liquidSVM": ("liquidSVM", liquidsvm),
    "xRFM": ("xrfm", xrfm),
}
