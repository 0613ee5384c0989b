"""The C library, through ctypes and through the example program.

LOCALSVM_C_PREFIX names the directory into which `.ci/build_c_example` has installed both.
"""

import ctypes
import os
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose, assert_array_equal

import localsvm
from reference import CORRUPTIONS, make_step_table, mixed_table
from saved.cases import FILE_CASES, make_mixed_labels, make_stores

PREFIX = Path(os.environ.get("LOCALSVM_C_PREFIX", ""))
pytestmark = pytest.mark.skipif(not PREFIX.name, reason="needs LOCALSVM_C_PREFIX")

SAVED = Path(__file__).parent / "saved"
METHODS = ("predict", "decision_function", "predict_proba", "predict_quantiles")
INVALID_ARGUMENT, IO_ERROR, INVALID_MODEL, DEVIATION = 1, 2, 3, 4


def run_example(path, text, output=0):
    command = [PREFIX / "bin/predict", path, str(output)]
    return subprocess.run(
        command, input=text, capture_output=True, encoding="utf-8", errors="replace", timeout=300
    )


def predict_in_c(path, text, output=0):
    result = run_example(path, text, output)
    assert result.returncode == 0, result.stderr
    return np.loadtxt(result.stdout.splitlines(), ndmin=2)


def format_rows(queries):
    frame = pd.DataFrame(queries)
    durations = frame.select_dtypes("timedelta")
    frame = frame.assign(**{name: durations[name].dt.total_seconds() for name in durations})
    return frame.to_csv(sep="\t", header=False, index=False).replace('""', "")


def save_model(model, directory):
    model.save(directory / "model.npz")
    return directory / "model.npz"


@pytest.mark.parametrize("name", FILE_CASES)
def test_example_matches_every_python_output(name, tmp_path):
    fit, queries = FILE_CASES[name]
    model = fit()
    path, text = save_model(model, tmp_path), format_rows(queries)
    expected = {i: getattr(model, m)(queries) for i, m in enumerate(METHODS) if hasattr(model, m)}
    if hasattr(model, "classes_"):
        expected[0] = np.searchsorted(model.classes_, expected[0])
    elif getattr(model, "loss", None) == "squared":
        expected[DEVIATION] = model.predict(queries, return_std=True)[1]
    for output, values in expected.items():
        results = predict_in_c(path, text, output)
        assert_allclose(results, values.reshape(len(queries), -1), rtol=1e-12, atol=1e-12)


def test_example_matches_stacked_model(tmp_path):
    model, queries = (
        localsvm.LocalizedSVR().fit(*make_step_table(1500)[:2]),
        make_step_table(50, 1)[0],
    )
    assert len(model.component_weights_) == 3
    results = predict_in_c(save_model(model, tmp_path), format_rows(queries))
    assert_allclose(results[:, 0], model.predict(queries), rtol=1e-12, atol=1e-12)


def test_levels_and_times_match_in_other_spellings(tmp_path):
    X, y = make_stores(200)
    path = save_model(localsvm.LocalizedSVR().fit(X, y), tmp_path)
    results = predict_in_c(
        path,
        "Store 7\t2024-04-02 12:30:00+02:00\t1\t60\n"
        " STORE  7\t2024-04-02T10:30Z\t1.0\t6e1\n"
        "Store 8\t2024-04-02 12:30:00+02:00\t1\t60\n",
    )
    assert results[0] == results[1] != results[2]


@pytest.mark.parametrize(
    ("line", "output", "message"),
    [
        ("Store 7\t2024-04-02 12:30\t1\t60", 0, "'opened' takes times with a UTC offset"),
        ("Store 7\t02/04/2024\t1\t60", 0, "'opened' takes ISO 8601"),
        ("Store 7\t2024-02-30T10:30Z\t1\t60", 0, "'opened' takes ISO 8601"),
        ("Store 7\t2024-04-02T10:30Z\t1\t1,5", 0, "'delay' takes decimal numbers"),
        ("Store 7\t2024-04-02T10:30Z\t1\tinf", 0, "infinity in column 'delay'"),
        ("", 2, "Probabilities need a classifier"),
        ("", 9, "not a kind of output"),
    ],
)
def test_invalid_argument_returns_status_and_message(line, output, message, tmp_path):
    path = save_model(localsvm.LocalizedSVR().fit(*make_stores(50)), tmp_path)
    result = run_example(path, line + "\n", output)
    assert (result.returncode, message in result.stderr) == (INVALID_ARGUMENT, True), result.stderr


def test_unreadable_and_format_1_files_name_the_cause(tmp_path):
    assert run_example(tmp_path / "absent.npz", "").returncode == IO_ERROR
    assert run_example(tmp_path, "").returncode == IO_ERROR
    result = run_example(SAVED / "format_1/trend.npz", "")
    assert result.returncode == INVALID_MODEL
    assert "format 1" in result.stderr


def test_truncated_or_altered_bytes_are_refused_or_harmless(tmp_path):
    fit, queries = FILE_CASES["LocalizedSVR"]
    path, text = save_model(fit(), tmp_path), format_rows(queries)
    expected, whole, refused_count = run_example(path, text).stdout, path.read_bytes(), 0
    offsets = range(0, len(whole), len(whole) // 60)
    for offset in offsets:
        path.write_bytes(whole[:offset])
        assert run_example(path, text).returncode == INVALID_MODEL
        path.write_bytes(whole[:offset] + bytes([whole[offset] ^ 16]) + whole[offset + 1 :])
        result = run_example(path, text)
        assert (result.returncode, result.stdout) in ((INVALID_MODEL, ""), (0, expected))
        refused_count += result.returncode == INVALID_MODEL
    assert refused_count > len(offsets) / 2


@pytest.mark.filterwarnings("ignore:invalid value encountered in cast")
@pytest.mark.parametrize("corruption", CORRUPTIONS)
def test_corrupted_array_is_refused_or_predicts_in_bounds(corruption, tmp_path):
    fit, queries = FILE_CASES["LocalizedQuantileRegressor"]
    path, text, statuses = save_model(fit(), tmp_path), format_rows(queries), []
    with np.load(path) as archive:
        members = dict(archive)
    for name, array in members.items():
        if array.dtype.kind in "if" and not name.startswith("estimator"):
            np.savez(path, **members | {name: CORRUPTIONS[corruption](array)})
            result = run_example(path, text)
            assert "Sanitizer" not in result.stderr
            statuses.append(result.returncode)
    assert {INVALID_MODEL} <= set(statuses) <= {0, INVALID_MODEL}


class Column(ctypes.Structure):
    _fields_ = (
        ("name", ctypes.c_char_p),
        ("type", ctypes.c_int),
        ("level_count", ctypes.c_size_t),
        ("time_zone", ctypes.c_char_p),
    )


@pytest.fixture
def classifier(tmp_path):
    """The library, and its handle of a classifier of `mixed_table`."""
    library, handle = ctypes.CDLL(next(PREFIX.glob("lib*/liblocalsvm.so"))), ctypes.c_void_p()
    data = save_model(localsvm.LocalizedSVC().fit(*make_mixed_labels()), tmp_path).read_bytes()
    assert library.localsvm_load_buffer(data, ctypes.c_size_t(len(data)), ctypes.byref(handle)) == 0
    yield library, handle
    library.localsvm_free(handle)


def test_columns_levels_and_classes_are_described(classifier):
    (library, handle), column, text = classifier, Column(), ctypes.c_char_p()
    index, described = ctypes.c_size_t, []
    for each in range(5):
        assert library.localsvm_get_column(handle, index(each), ctypes.byref(column)) == 0
        described.append((column.name.decode(), column.type, column.level_count))
    names, types = mixed_table(1)[0].columns, [0, 0, 0, 3, 2]
    assert described == list(zip(names, types, [0, 0, 0, 3, 0], strict=True))
    library.localsvm_get_level(handle, index(3), index(2), ctypes.byref(text))
    assert text.value == b"red"
    library.localsvm_get_output_name(handle, index(1), ctypes.byref(text))
    assert text.value == b"low"
    assert library.localsvm_get_column(handle, index(5), ctypes.byref(column)) == INVALID_ARGUMENT
    assert library.localsvm_get_column(None, index(0), ctypes.byref(column)) == INVALID_ARGUMENT


def test_concurrent_calls_give_the_serial_result(classifier):
    library, handle = classifier
    values = np.random.default_rng(0).uniform(0, [200, 5, 1, 3, 2e9], (3000, 5)).round()

    def predict(rows, thread_count=2):
        results = np.empty((len(rows), 3))
        arguments = rows.ctypes, ctypes.c_size_t(len(rows)), thread_count, results.ctypes
        return library.localsvm_predict(handle, 2, *arguments), results

    status, expected = predict(values, 1)
    assert status == 0
    with ThreadPoolExecutor(4) as executor:
        parts = [results for _, results in executor.map(predict, np.array_split(values, 12))]
    assert_array_equal(np.concatenate(parts), expected)
    assert predict(values + 0.5)[0] == INVALID_ARGUMENT
