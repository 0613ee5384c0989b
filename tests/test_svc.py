"""LocalizedSVC against LIBSVM, kernel ridge and known probabilities."""

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from scipy.special import softmax
from sklearn.datasets import load_digits
from sklearn.metrics import log_loss
from sklearn.svm import SVC

from localsvm import LocalizedSVC
from reference import predict_kernel_ridge

parametrize_losses = pytest.mark.parametrize("loss", ["squared", "hinge"])


def make_classification_data(row_count, class_count=3, seed=0):
    """Rows, labels and the labels' true probabilities."""
    rng = np.random.default_rng(seed)
    X = rng.uniform(size=(row_count, 2))
    true_probabilities = softmax(
        3 * np.sin(6 * X[:, :1] + 4 * X[:, 1:] ** 2 + 2 * np.arange(class_count)), axis=1
    )
    return (
        X,
        (true_probabilities.cumsum(axis=1) < rng.random((row_count, 1))).sum(axis=1),
        true_probabilities,
    )


@pytest.mark.parametrize("row_count", [300, 1500])
def test_hinge_loss_matches_libsvm(row_count):
    X, y, _ = make_classification_data(row_count, 2)
    weights = np.linspace(0.5, 1.5, row_count)
    parameters = {"kernel": "gaussian", "bandwidth": 0.2, "regularization": 1 / (2 * 3 * row_count)}
    model = LocalizedSVC(loss="hinge", **parameters, region_size=row_count, tol=1e-9).fit(
        X, y, weights
    )
    reference_model = SVC(C=3, gamma=25, tol=1e-7).fit(X, y, weights)
    assert_allclose(model.decision_function(X), reference_model.decision_function(X), atol=1e-3)
    assert model.region_summary_["n_support"][0] == pytest.approx(
        len(reference_model.support_), abs=2
    )


def test_squared_loss_matches_ridge_on_signed_labels():
    X, y, _ = make_classification_data(200)
    model = LocalizedSVC(kernel="laplace", bandwidth=0.5, regularization=1e-3).fit(X, y)
    expected = predict_kernel_ridge(X, 2 * np.eye(3)[y] - 1, X + 0.01, "laplace", 0.5, 0.2)
    assert_allclose(model.decision_function(X + 0.01), expected, atol=1e-8)


@parametrize_losses
@pytest.mark.parametrize("class_count", [2, 4])
def test_probabilities_approximate_true_probabilities(loss, class_count):
    (X, y, _), (queries, labels, true_probabilities) = (
        make_classification_data(4000, class_count),
        make_classification_data(20_000, class_count, seed=1),
    )
    model = LocalizedSVC(loss=loss).fit(X, y)
    probabilities, rows = model.predict_proba(queries), np.arange(len(labels))
    assert_allclose(probabilities.sum(axis=1), 1)
    assert_array_equal(probabilities.argmax(axis=1), model.predict(queries))
    accuracy = model.score(queries, labels)
    assert accuracy > np.mean(true_probabilities.argmax(axis=1) == labels) - 0.025
    assert probabilities.max(axis=1).mean() == pytest.approx(accuracy, abs=0.03)
    # The hinge loss estimates a sign, so its scores identify little but the most probable class.
    if loss == "squared":
        assert (
            np.mean(np.log(true_probabilities[rows, labels] / probabilities[rows, labels])) < 0.03
        )


@pytest.mark.parametrize(
    "recode",
    [
        lambda y: np.array(["a", "b", "c"])[y],
        lambda y: np.array(["a", "b", "c"], object)[y],
        lambda y: pd.Series(np.array(["a", "b", "c"])[y], dtype="category"),
        lambda y: pd.Series(y - 7, dtype="Int64"),
        lambda y: 2.0 * y,
        lambda y: np.datetime64("2020-01-01") + y.astype("m8[D]"),
    ],
)
def test_predictions_are_invariant_to_label_dtype(recode):
    X, y, _ = make_classification_data(300)
    expected = recode(LocalizedSVC().fit(X, y).predict(X))
    assert_array_equal(LocalizedSVC().fit(X, recode(y)).predict(X), np.asarray(expected))


def test_class_weights_equal_sample_weights():
    X, y, _ = make_classification_data(700)
    for class_weight, factors in [({0: 4}, [4, 1, 1]), ("balanced", 1 / np.bincount(y))]:
        weighted = LocalizedSVC(class_weight=class_weight).fit(X, y)
        expected = LocalizedSVC().fit(X, y, np.take(factors, y))
        assert_allclose(weighted.predict_proba(X), expected.predict_proba(X), atol=1e-5)


@parametrize_losses
def test_single_class_region_stores_no_support_vectors(loss):
    X = np.linspace(0, 1, 5000)[:, None]
    model = LocalizedSVC(loss=loss).fit(X, X[:, 0] > 0.31)
    assert 1 <= np.count_nonzero(model.region_summary_["n_support"]) <= 3
    assert model.score(X, X[:, 0] > 0.31) > 0.999


@parametrize_losses
def test_probabilities_are_bitwise_invariant_to_row_order_and_n_jobs(loss):
    X, y, _ = make_classification_data(1200)
    expected = LocalizedSVC(loss=loss, n_jobs=1).fit(X, y).predict_proba(X)
    model = LocalizedSVC(loss=loss, n_jobs=3).fit(X[::-1], y[::-1])
    assert_array_equal(model.predict_proba(X), expected)


@parametrize_losses
def test_fit_supports_single_class_and_one_row_per_class(loss):
    model = LocalizedSVC(loss=loss).fit([[0], [1]], ["only", "only"])
    assert_array_equal(model.predict_proba([[3]]), [[1]])
    assert_array_equal(model.fit(np.eye(3), [5, 6, 7]).predict(np.eye(3)), [5, 6, 7])


@pytest.mark.parametrize(
    ("parameters", "y", "message"),
    [
        ({"loss": "log"}, [0, 1, 1], "loss must be"),
        ({"class_weight": "equal"}, [0, 1, 1], "class_weight must be"),
        ({"class_weight": {0: -1}}, [0, 1, 1], "class_weight must be"),
        ({"class_weight": {"0": 2}}, [0, 1, 1], "class_weight has the labels"),
        ({}, [0.5, 1.2, 3.1], "continuous"),
        ({}, ["a", None, "b"], "y must be labels"),
        ({}, [0, np.nan, 1], "y contains NaN"),
    ],
)
def test_invalid_input_raises_value_error(parameters, y, message):
    with pytest.raises(ValueError, match=message):
        LocalizedSVC(**parameters).fit(np.eye(3), y)


def test_tuned_hinge_loss_is_accurate_on_separable_classes():
    X, y = load_digits(return_X_y=True)
    model = LocalizedSVC(loss="hinge").fit(X[::2], y[::2])
    assert model.score(X[1::2], y[1::2]) > 0.97
    assert log_loss(y[1::2], model.predict_proba(X[1::2])) < 0.1
