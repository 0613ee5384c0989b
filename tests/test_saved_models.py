"""Every file, pickle and Dask directory of a released format reproduces its recorded outputs."""

import pickle
from pathlib import Path

import numpy as np
import pytest
from distributed import Client
from numpy.testing import assert_allclose, assert_array_equal

import localsvm.dask
from saved.cases import (
    DIRECTORY_CASES,
    DIRECTORY_QUERIES,
    FILE_CASES,
    PICKLE_CASES,
    compute_outputs,
)

FORMAT_DIRECTORIES = sorted((Path(__file__).parent / "saved").glob("format_*"))


@pytest.fixture(params=FORMAT_DIRECTORIES, ids=lambda path: path.name)
def format_directory(request):
    return request.param


def assert_outputs_match(model, queries, format_directory, name):
    with np.load(format_directory / "expected.npz") as archive:
        prefix = f"{name}/"
        expected = {k.removeprefix(prefix): archive[k] for k in archive if k.startswith(prefix)}
    outputs = compute_outputs(model, queries)
    assert "predict" in expected
    for key, values in expected.items():
        assert (outputs[key].shape, outputs[key].dtype) == (values.shape, values.dtype), key
        if values.dtype.kind == "f":
            assert_allclose(outputs[key], values, rtol=1e-7, atol=1e-7, err_msg=key)
        else:
            assert_array_equal(outputs[key], values, err_msg=key)


@pytest.mark.parametrize("name", FILE_CASES)
def test_file_reproduces_outputs_before_and_after_saving_again(format_directory, name, tmp_path):
    model, queries = localsvm.load(format_directory / f"{name}.npz"), FILE_CASES[name][1]
    assert_outputs_match(model, queries, format_directory, name)
    model.save(tmp_path / "model.npz")
    assert_outputs_match(localsvm.load(tmp_path / "model.npz"), queries, format_directory, name)


@pytest.mark.parametrize("name", PICKLE_CASES)
def test_pickle_reproduces_outputs_before_and_after_pickling_again(format_directory, name):
    model = pickle.loads((format_directory / f"{name}.pickle").read_bytes())
    for each in (model, pickle.loads(pickle.dumps(model))):
        assert_outputs_match(each, PICKLE_CASES[name][1], format_directory, name)


def test_dask_directories_reproduce_outputs(format_directory, tmp_path):
    options = {"host": "127.0.0.1", "dashboard_address": None, "local_directory": str(tmp_path)}
    with Client(n_workers=1, threads_per_worker=1, **options):
        for name in DIRECTORY_CASES:
            model = localsvm.dask.load(format_directory / name).to_local()
            assert_outputs_match(model, DIRECTORY_QUERIES, format_directory, name)
