"""The saved models that every later release must open, and the outputs that it must reproduce.

The queries come from no random generator, since its stream may change between NumPy releases.
"""

import numpy as np
import pandas as pd

import localsvm
from localsvm import LocalizedSVC, LocalizedSVR, losses, regions
from reference import mixed_table


def make_lattice(row_count, column_count, first=1):
    """Evenly spread points in the unit cube."""
    steps = np.sqrt([2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37])[:column_count]
    return np.arange(first, first + row_count)[:, None] * steps % 1


def make_surface(row_count, column_count=2):
    X = make_lattice(row_count, column_count)
    noise = np.random.default_rng(0).normal(0, 0.05, row_count)
    return X, np.sin(5 * X[:, 0]) + X[:, -1] ** 2 + noise


def make_terrain():
    """A rough field around a round gap, for which a trend is fitted."""
    rng = np.random.default_rng(0)
    X, rates = rng.uniform(size=(2600, 2)), np.geomspace(2, 300, 400)
    angles, phases = rng.uniform(0, 2 * np.pi, (2, len(rates)))
    X = X[np.linalg.norm(X - 0.5, axis=1) > 0.22]
    return X, np.cos(X @ (rates * [np.cos(angles), np.sin(angles)]) + phases) @ rates**-0.5


def make_stores(row_count, first=1):
    """A category of 25 levels, one of integers, zone-aware times and durations."""
    u = make_lattice(row_count, 4, first)
    times = pd.Timestamp("2024-03-10", tz="Europe/Berlin") + pd.to_timedelta(
        (u[:, 1] * 40 * 1440).astype(int), "min"
    )
    X = pd.DataFrame(
        {
            "store": [f"Store {index}" for index in (25 * u[:, 0]).astype(int)],
            "opened": times,
            "floor": pd.Categorical((3 * u[:, 2]).astype(int)),
            "delay": pd.to_timedelta((u[:, 3] * 3600).astype(int), "s"),
        }
    )
    y = np.cos(7 * (25 * u[:, 0]).astype(int)) + np.sin(times.hour / 4) + u[:, 2] + u[:, 3]
    return X, np.asarray(y)


def make_dates(row_count, first=1):
    return (make_lattice(row_count, 1, first) * 3000).astype(int).astype("datetime64[D]")


def make_mixed_queries():
    return mixed_table(4)[0].assign(
        area=[50, 110, np.nan, 190],
        rooms=[1, None, 3, 5],
        garden=[True, False, True, False],
        colour=["red", "blue", "mauve", None],
        sold=np.array(["2020-03-01", "2021-01-09", "2021-07-30", "NaT"], "M8[s]"),
    )


def make_queries(column_count):
    queries = make_lattice(8, column_count, first=10_001)
    queries[-1, 0] = np.nan
    return queries


def compute_half_weights(rows):
    return np.c_[rows[:, :1] < 0.5, rows[:, :1] >= 0.5].astype(float)


def make_mixed_labels():
    frame, y = mixed_table(60)
    return frame, np.array(["low", "middle", "high"])[np.digitize(y, np.quantile(y, [0.3, 0.7]))]


def fit_on_surface(model, row_count=80, column_count=2, transform_targets=lambda y: y):
    X, y = make_surface(row_count, column_count)
    return model.fit(X, transform_targets(y))


def fit_on_sphere():
    X, y = make_surface(80, 3)
    return LocalizedSVR(lonlat=(0, 1), region_size=30).fit(X * [360, 170, 1] - [180, 85, 0], y)


def fit_step():
    X, y = make_surface(400)
    model = LocalizedSVR(regions=regions.ResponseTree(), region_size=60)
    return model.fit(X, y + 3 * (X[:, 1] > 0.4))


def fit_heavy_tails():
    X, y = make_surface(300, 12)
    X[:, 0], X[::7, 3] = np.exp(12 * X[:, 0]), np.nan
    return LocalizedSVR(random_state=np.random.RandomState(0)).fit(X, y)


INFINITE_BOXES = [([-np.inf] * 5, [120] + [np.inf] * 4), ([100] + [-np.inf] * 4, [np.inf] * 5)]
BOXES_WITH_EMPTY = [([-np.inf] * 2, [0.5, np.inf]), ([0.5, -np.inf], [2, np.inf]), ([2, 0], [3, 1])]

# For each name, a function that fits the model, and its queries.
FILE_CASES = {
    "LocalizedSVR": (
        lambda: LocalizedSVR(region_size=24).fit(*mixed_table(60)),
        make_mixed_queries(),
    ),
    "KernelSVR": (
        lambda: localsvm.KernelSVR(loss=losses.Huber(0.5), clip=(0, np.inf)).fit(*mixed_table(60)),
        make_mixed_queries(),
    ),
    "LocalizedQuantileRegressor": (
        lambda: localsvm.LocalizedQuantileRegressor(regions=regions.Voronoi(), region_size=24).fit(
            *mixed_table(60)
        ),
        make_mixed_queries(),
    ),
    "GaussianLqRegressor": (
        lambda: localsvm.GaussianLqRegressor(q=0.5).fit(*mixed_table(60)),
        make_mixed_queries(),
    ),
    "LocalizedLqRegressor": (
        lambda: localsvm.LocalizedLqRegressor(regions=regions.Boxes(INFINITE_BOXES)).fit(
            *mixed_table(60)
        ),
        make_mixed_queries(),
    ),
    "LocalizedSVC": (
        lambda: LocalizedSVC(region_size=24, class_weight={"low": 2}).fit(*make_mixed_labels()),
        make_mixed_queries(),
    ),
    "trend": (lambda: LocalizedSVR().fit(*make_terrain()), make_queries(2)),
    "variance_component": (lambda: fit_on_surface(localsvm.KernelSVR(), 1250, 1), make_queries(1)),
    "lonlat": (fit_on_sphere, make_queries(3) * [360, 170, 1] - [180, 85, 0]),
    "many_levels_and_time_zone": (
        lambda: LocalizedSVR().fit(*make_stores(200)),
        make_stores(8, first=10_001)[0],
    ),
    "datetime64_array": (
        lambda: LocalizedSVR().fit(make_dates(60), make_surface(60, 1)[1]),
        make_dates(8, first=10_001),
    ),
    "several_outputs": (
        lambda: fit_on_surface(
            LocalizedSVR(region_size=30, clip=(-50, 1)),
            transform_targets=lambda y: np.c_[y, 7 - 90 * y],
        ),
        make_queries(2),
    ),
    "several_robust_outputs": (
        lambda: fit_on_surface(
            LocalizedSVR(loss="absolute", region_size=30),
            transform_targets=lambda y: np.c_[y, 100 * y**2],
        ),
        make_queries(2),
    ),
    "one_output_column": (
        lambda: fit_on_surface(LocalizedSVR(), 30, transform_targets=lambda y: y[:, None]),
        make_queries(2),
    ),
    "two_classes": (
        lambda: fit_on_surface(LocalizedSVC(loss="hinge"), transform_targets=lambda y: y > 0.3),
        make_queries(2),
    ),
    "one_class": (
        lambda: fit_on_surface(LocalizedSVC(), 10, transform_targets=lambda y: 0 * y + 7),
        make_queries(2),
    ),
    "unordered_quantiles": (
        lambda: fit_on_surface(localsvm.LocalizedQuantileRegressor((0.9, 0.2), clip=1)),
        make_queries(2),
    ),
    "response_tree": (fit_step, make_queries(2)),
    "heavy_tails": (fit_heavy_tails, make_queries(12) * ([3000] + [1] * 11)),
    "given_settings": (
        lambda: fit_on_surface(
            LocalizedSVR(
                regions=regions.Boxes(BOXES_WITH_EMPTY),
                kernel=regions.PerRegion(["manhattan", "gaussian", "laplace"]),
                bandwidth=np.array([0.5, 1]),
                metric=[[1, 2], [0, 1], [3, 0]],
                fit_intercept=False,
            )
        ),
        np.r_[make_queries(2), [[2.5, 0.5]]],
    ),
    "holdout": (
        lambda: fit_on_surface(
            LocalizedSVR(regions=regions.KDTree(holdout=0.3, overlap=False), region_size=20)
        ),
        make_queries(2),
    ),
}
PICKLE_CASES = {
    "estimator": FILE_CASES["LocalizedSVC"],
    "numpy_parameters": (
        lambda: fit_on_surface(
            localsvm.KernelSVR(
                bandwidth=np.float32(0.5),
                kernel=("gaussian",),
                random_state=np.random.RandomState(1),
            )
        ),
        make_queries(2),
    ),
    "custom_regions": (
        lambda: fit_on_surface(LocalizedSVR(regions=regions.Custom(compute_half_weights))),
        make_queries(2)[:-1],
    ),
    "predictor": (lambda: FILE_CASES["LocalizedSVR"][0]().predictor(), make_mixed_queries()),
    "lq_path": (
        lambda: localsvm.lq_path(*make_surface(50), q=1, n_regularizations=4),
        make_queries(2),
    ),
}
# For each name, the Dask estimator's class name and its training data.
DIRECTORY_CASES = {
    "dask_regressor": ("DaskLocalizedSVR", *make_surface(200)),
    "dask_quantiles": ("DaskLocalizedQuantileRegressor", *make_surface(200)),
    "dask_classifier": ("DaskLocalizedSVC", make_surface(200)[0], make_surface(200)[1].round()),
}
DIRECTORY_QUERIES = make_queries(2)

METHODS = ("predict", "predict_proba", "decision_function", "predict_quantiles")


def compute_outputs(model, queries):
    """Every public output and fitted attribute of an estimator, a predictor or a path, by name."""
    if callable(model):
        return {"predict": np.array(list(map(model, queries.to_dict("records"))))}
    outputs = {name: getattr(model, name)(queries) for name in METHODS if hasattr(model, name)}
    if not hasattr(model, "get_params"):
        return outputs | {"coefs": model.coefs, "regularizations": model.regularizations}
    if getattr(model, "loss", None) == "squared" and not hasattr(model, "classes_"):
        outputs["std"] = model.predict(queries, return_std=True)[1]
    if not isinstance(getattr(model, "regions", None), regions.Custom):
        outputs["gradient"] = model.predict_gradient(queries)
    if hasattr(model, "region_weights"):
        outputs["region_weights"] = model.region_weights(queries).toarray()
        outputs |= {f"summary_{name}": each for name, each in model.region_summary_.items()}
    names = {name for name in vars(model) if name.endswith("_")} - {"region_summary_"}
    outputs |= {name: getattr(model, name) for name in names | {"metric_", "warped_features_"}}
    return {
        name: np.asarray(each, str if np.asarray(each).dtype == object else None)
        for name, each in outputs.items()
    }
