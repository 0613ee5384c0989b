"""The fitted state across threads, in files and in displays."""

import os
import pickle
import sys
import tracemalloc
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pandas as pd
import pytest
from matplotlib.figure import Figure
from numpy.testing import assert_array_equal

import localsvm
from localsvm import LocalizedSVC, LocalizedSVR
from localsvm.plots import RegionMapDisplay

posix_only = pytest.mark.skipif(os.name != "posix", reason="requires POSIX files")


def make_rows(row_count=100, column_count=3):
    rng = np.random.default_rng(0)
    X = rng.random((row_count, column_count))
    return X, np.sin(5 * X[:, 0]) + X[:, 1] + rng.normal(0, 0.1, row_count)


@pytest.fixture
def model():
    return LocalizedSVR(n_jobs=1).fit(*make_rows())


def test_other_thread_sees_old_or_new_fit_at_every_call_of_refit():
    X, _ = make_rows()
    old_labels, new_labels = np.where(X[:, 0] > 0.5, "a", "b"), np.digitize(X[:, 1], [0.3, 0.6])
    classifier, states = LocalizedSVC(n_jobs=1).fit(X, old_labels), []

    def read_state():
        predictions = classifier.predict(X[:8])
        return *classifier.classes_, *classifier.feature_importances_, *predictions

    with ThreadPoolExecutor(1) as executor:

        def record_state(frame, event, argument):
            if frame.f_globals.get("__name__", "").startswith("localsvm"):
                states.append(executor.submit(read_state).result())

        old_state, previous_profiler = read_state(), sys.getprofile()
        sys.setprofile(record_state)
        try:
            classifier.fit(X, new_labels)
        finally:
            sys.setprofile(previous_profiler)
    assert set(states) == {old_state, read_state()}


def test_failed_refit_keeps_previous_fit(model):
    X, y = make_rows()
    expected = model.predict(X)
    with pytest.raises(ValueError, match="column 'price'"):
        model.fit(pd.DataFrame({"price": [f"${value}" for value in X[:, 0]]}), y)
    assert not hasattr(model, "feature_names_in_")
    assert_array_equal(model.predict(X), expected)


def test_predictor_keeps_its_fit_after_refit(model):
    X, y = make_rows()
    predict_row = model.predictor()
    expected = predict_row(X[0])
    model.fit(X, -y)
    assert predict_row(X[0]) == expected


@pytest.mark.parametrize("dtype", ["str", "category"])
def test_text_of_zero_weight_rows_is_not_saved(dtype, tmp_path):
    X, y = make_rows()
    owners = pd.Series(["included", "retained", "retained", "excluded"] * 25, dtype=dtype)
    frame = pd.DataFrame({"x": X[:, 0], "owner": owners})
    model = LocalizedSVR(n_jobs=1).fit(frame, y, sample_weight=owners != "excluded")
    model.save(tmp_path / "model.npz")
    for contents in ((tmp_path / "model.npz").read_bytes(), pickle.dumps(model)):
        assert b"included" in contents
        assert b"excluded" not in contents
        assert "excluded".encode("utf-32-le") not in contents


@pytest.mark.parametrize("value", [np.nan, np.inf, -np.inf])
@pytest.mark.parametrize("suffix", ["/coefficients", "/intercepts"])
def test_load_rejects_non_finite_coefficients(model, suffix, value, tmp_path):
    path = tmp_path / "model.npz"
    model.save(path)
    with np.load(path) as archive:
        arrays = dict(archive)
    arrays[next(name for name in arrays if name.endswith(suffix))].flat[-1] = value
    np.savez(path, **arrays)
    with pytest.raises(ValueError, match=f"is damaged.*{suffix[1:]}"):
        localsvm.load(path)


def test_load_propagates_memory_error(model, tmp_path, monkeypatch):
    def raise_memory_error(*arguments, **options):
        raise MemoryError

    model.save(tmp_path / "model.npz")
    monkeypatch.setattr(np.lib.format, "read_array", raise_memory_error)
    with pytest.raises(MemoryError):
        localsvm.load(tmp_path / "model.npz")


@pytest.mark.parametrize("name", ["MT19937", "PCG64", "PCG64DXSM", "Philox", "SFC64"])
def test_bit_generator_round_trips_through_save(name, tmp_path):
    X, y = make_rows()
    random_state = np.random.RandomState(getattr(np.random, name)(0))
    model = LocalizedSVR(random_state=random_state, n_jobs=1).fit(X, y)
    model.save(tmp_path / "model.npz")
    loaded = localsvm.load(tmp_path / "model.npz")
    assert_array_equal(loaded.predict(X), model.predict(X))
    assert_array_equal(loaded.random_state.normal(size=5), random_state.normal(size=5))


@posix_only
def test_save_rejects_fifo(model, tmp_path):
    path = tmp_path / "model.npz"
    os.mkfifo(path)
    with pytest.raises(OSError, match="not a regular file"):
        model.save(path)
    assert path.is_fifo()
    assert list(tmp_path.iterdir()) == [path]


@posix_only
def test_save_fsyncs_file_before_rename_and_directory_after(model, tmp_path, monkeypatch):
    path, calls = tmp_path / "model.npz", []
    monkeypatch.setattr(
        os, "fsync", lambda descriptor: calls.append((os.fstat(descriptor).st_ino, path.exists()))
    )
    model.save(path)
    assert calls == [(path.stat().st_ino, False), (tmp_path.stat().st_ino, True)]


def test_html_repr_allocates_no_matrix_of_columns(model):
    column_count = 2000
    wide_model = LocalizedSVR(n_jobs=1).fit(*make_rows(20, column_count))
    model._repr_html_()  # The first call imports modules.
    tracemalloc.start()
    try:
        wide_model._repr_html_()
        _, peak_bytes = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak_bytes < column_count**2


@pytest.mark.parametrize("output_count", [1, 3])
@pytest.mark.parametrize("loss", ["squared", "absolute"])
def test_region_summary_has_one_value_per_region(loss, output_count):
    X, y = make_rows()
    targets = np.column_stack([y, 50 * X[:, 1], X[:, 2] ** 2])[:, :output_count]
    model = LocalizedSVR(loss=loss, n_jobs=1).fit(X, targets)
    assert {values.shape for values in model.region_summary_.values()} == {(model.n_regions_,)}


@pytest.mark.parametrize(
    ("features", "expected"), [((2, None), ("x2", "x0")), ((None, 2), ("x0", "x2"))]
)
def test_region_map_replaces_none_with_most_relevant_feature(model, features, expected):
    axes = Figure().subplots()
    RegionMapDisplay.from_estimator(model, make_rows()[0], features=features, ax=axes)
    assert (axes.get_xlabel(), axes.get_ylabel()) == expected
