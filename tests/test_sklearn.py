"""The estimators follow scikit-learn's conventions."""

import doctest
import pickle
from functools import partial

import numpy as np
import pytest
from numpy.testing import assert_array_equal
from sklearn.model_selection import GridSearchCV
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.utils.estimator_checks import parametrize_with_checks

import localsvm
from conftest import ESTIMATORS
from localsvm import LocalizedSVC
from reference import sine, surface

ESTIMATOR_FACTORIES = [*ESTIMATORS.values(), LocalizedSVC, partial(LocalizedSVC, loss="hinge")]
DEFAULT_ESTIMATORS = [make() for make in ESTIMATOR_FACTORIES]
SMALL_REGION_ESTIMATORS = [
    make(region_size=16) for make in ESTIMATOR_FACTORIES if "region_size" in make().get_params()
]


@parametrize_with_checks(DEFAULT_ESTIMATORS + SMALL_REGION_ESTIMATORS)
def test_estimator_passes_sklearn_checks(estimator, check):
    check(estimator)


def test_regressor_pipeline_supports_parallel_grid_search(make):
    pipeline = make_pipeline(StandardScaler(), make())
    name = f"{pipeline.steps[1][0]}__bandwidth"
    search = GridSearchCV(pipeline, {name: [1e-5, 0.7]}, cv=2, n_jobs=-1).fit(*sine())
    assert search.best_params_ == {name: 0.7}


def test_classifier_pipeline_supports_parallel_grid_search():
    X, y = sine()
    pipeline, name = make_pipeline(StandardScaler(), LocalizedSVC()), "localizedsvc__bandwidth"
    search = GridSearchCV(pipeline, {name: [1e-5, 0.7]}, cv=2, n_jobs=-1).fit(X, y > 0)
    assert search.best_params_ == {name: 0.7}


def test_pickle_round_trip_preserves_predictions(make):
    X, y = surface(800)
    model = make().fit(X, y)
    assert_array_equal(pickle.loads(pickle.dumps(model)).predict(X), model.predict(X))


@pytest.mark.parametrize(("clip", "bounds"), [(0.5, (-0.5, 0.5)), ((0, np.inf), (0, None))])
def test_clip_bounds_predictions(make, clip, bounds):
    X, y = sine()
    assert_array_equal(
        make(clip=clip).fit(X, y).predict(X), make().fit(X, y).predict(X).clip(*bounds)
    )


def test_progress_bar_is_printed_only_if_verbose(make, capsys):
    make().fit(*sine())
    assert capsys.readouterr() == ("", "")
    make(verbose=True).fit(*sine())
    assert "100%" in capsys.readouterr().err


@pytest.mark.parametrize("name", sorted({*localsvm.__all__, "plots"} - {"ISA"}))
def test_docstring_examples_pass(name):
    runner = doctest.DocTestRunner()
    for test in doctest.DocTestFinder().find(getattr(localsvm, name), globs={}):
        runner.run(test)
    assert runner.failures == 0 < runner.tries
