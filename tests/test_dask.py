"""The Dask estimators on a real cluster of worker processes, on loopback."""

import os
import pickle
import shutil
import signal
import threading
import time
from pathlib import Path

import dask.array as da
import dask.dataframe as dd
import numpy as np
import pandas as pd
import pytest
from distributed import Client, LocalCluster
from numpy.testing import assert_allclose, assert_array_equal
from sklearn.base import clone

import localsvm.dask
from localsvm import regions
from localsvm.dask import (
    DaskLocalizedLqRegressor,
    DaskLocalizedQuantileRegressor,
    DaskLocalizedSVC,
    DaskLocalizedSVR,
)
from reference import get_document, mixed_table, rms, sine, stairs, surface, uniform, waves

pytestmark = pytest.mark.xdist_group("cluster")

X, y = surface(12_000, 4)
QUERIES, TARGETS = surface(5000, 4, seed=1)
SKEWED_CHUNKS = (0, 11_000, 1, 0, 999)


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    scratch_directory = str(tmp_path_factory.mktemp("scratch"))
    options = {
        "host": "127.0.0.1",
        "dashboard_address": "127.0.0.1:0",
        "local_directory": scratch_directory,
    }
    with (
        LocalCluster(n_workers=2, threads_per_worker=1, **options) as cluster,
        Client(cluster) as c,
    ):
        yield c


def to_dask_array(array, chunk_row_count=2500):
    return da.from_array(array, (chunk_row_count, *array.shape[1:]))


@pytest.fixture(scope="module")
def fitted(client):
    return DaskLocalizedSVR(shard_size=2500).fit(to_dask_array(X), to_dask_array(y))


def test_rmse_is_within_2_percent_of_in_memory_fit(fitted):
    lazy = fitted.predict(to_dask_array(QUERIES, (0, 4000, 0, 1, 999)))
    assert lazy.chunks == ((4000, 1, 999),)
    expected = localsvm.LocalizedSVR().fit(X, y).predict(QUERIES)
    assert rms(lazy.compute() - TARGETS) < 1.02 * rms(expected - TARGETS)
    assert len(fitted._get_fit()[0].shards) == 5


@pytest.mark.parametrize(("target_function", "noise"), [(stairs, 0.1), (waves, 0.001)])
def test_sharded_fit_selects_same_kernel_and_region_size_as_local_fit(
    client, target_function, noise
):
    X, y, queries, expected = uniform(6000, 6, target_function, noise)
    sharded = DaskLocalizedSVR(shard_size=3000).fit(to_dask_array(X), to_dask_array(y)).to_local()
    local = localsvm.LocalizedSVR(components="localized").fit(X, y)
    sharded_summary, local_summary = sharded.region_summary_, local.region_summary_
    assert (set(sharded_summary["kernel"]), sharded_summary["size"].max()) == (
        set(local_summary["kernel"]),
        local_summary["size"].max(),
    )
    assert rms(sharded.predict(queries) - expected) < 1.1 * rms(local.predict(queries) - expected)


def test_predictions_are_bitwise_invariant_to_chunking_and_row_order(fitted):
    order = np.random.default_rng(0).permutation(len(y))
    other = clone(fitted).fit(
        da.from_array(X[order], (SKEWED_CHUNKS, 3)), dd.from_array(y[order], 5000)
    )
    assert_array_equal(other.to_local().predict(QUERIES), fitted.to_local().predict(QUERIES))


def test_to_local_preserves_predictions_and_std(fitted):
    local = pickle.loads(pickle.dumps(fitted.to_local()))
    assert type(local) is localsvm.LocalizedSVR
    lazy = da.compute(*fitted.predict(to_dask_array(QUERIES), return_std=True))
    assert_allclose(lazy, local.predict(QUERIES, return_std=True), atol=1e-8)
    assert 0.87 < np.mean(np.abs(lazy[0] - TARGETS) < 1.645 * lazy[1]) < 0.93
    # Each region has trained on every row to which it gives a positive weight.
    assert ((local.region_weights(X) > 0).sum(axis=0) <= local.region_summary_["size"]).all()


def test_predictions_are_continuous_across_shards(client):
    model = DaskLocalizedSVR(shard_size=300, region_size=40).fit(*map(to_dask_array, sine(1500)))
    coarse, fine = (
        np.abs(np.diff(model.predict(da.linspace(0, 1, n)[:, None]).compute())).max()
        for n in (20_000, 200_000)
    )
    assert fine < 0.15 * coarse


@pytest.mark.parametrize(
    ("model", "method", "target"),
    [
        (DaskLocalizedSVR(loss="huber", clip=1), "predict", lambda y: np.c_[y, 1 - y]),
        (DaskLocalizedQuantileRegressor((0.9, 0.1)), "predict_quantiles", lambda y: y),
        (DaskLocalizedLqRegressor(0.5), "predict", lambda y: y),
        (
            DaskLocalizedSVC(class_weight={"a": 2}),
            "predict_proba",
            lambda y: np.where(y > 1, "a", "b"),
        ),
    ],
)
def test_dask_estimators_match_local_estimators(client, model, method, target):
    weights, groups = np.arange(6000) % 3.0, np.arange(6000) // 4
    fit_arguments = X[:6000, ::3], target(y[:6000]), weights, groups
    model.set_params(shard_size=1500, client=client).fit(*map(to_dask_array, fit_arguments))
    local, queries = model.to_local(), QUERIES[:, ::3]
    actual = getattr(model, method)(to_dask_array(queries)).compute()
    assert_allclose(actual, getattr(local, method)(queries), atol=1e-8)
    in_memory = clone(local).fit(*fit_arguments)
    assert rms(actual - getattr(in_memory, method)(queries)) < 0.03
    assert model.score(to_dask_array(queries), target(TARGETS)) > 0.98 * in_memory.score(
        queries, target(TARGETS)
    )


def test_parquet_frame_fit_matches_in_memory_fit(client, tmp_path):
    (frame, prices), (queries, targets) = mixed_table(8000), mixed_table(3000, seed=1)
    effects = np.random.default_rng(0).normal(size=40)
    frame["street"], queries["street"] = (np.arange(n) % 40 for n in (8000, 3000))
    prices, targets = prices + effects[frame["street"]], targets + effects[queries["street"]]
    frame, queries = frame.astype({"street": str}), queries.astype({"street": str})
    dd.from_pandas(frame.assign(price=prices), 5).to_parquet(tmp_path)
    table = dd.read_parquet(tmp_path)
    model = DaskLocalizedSVR(shard_size=3000).fit(table.drop(columns="price"), table["price"])
    actual = model.predict(dd.from_pandas(queries, 3)).compute()
    assert_allclose(actual, model.to_local().predict(queries), atol=1e-8)
    expected = localsvm.LocalizedSVR(components="localized").fit(frame, prices).predict(queries)
    assert rms(actual - targets) < 1.02 * rms(expected - targets)
    mixed = clone(model).fit(table.drop(columns="price"), to_dask_array(prices)).to_local()
    assert_array_equal(mixed.predict(queries), model.to_local().predict(queries))
    with pytest.raises(ValueError, match="same order"):
        model.predict(table[list(frame.columns[::-1])])


def test_fit_with_three_distinct_rows_predicts_level_means(client):
    levels = (np.arange(9000) % 3)[:, None]
    model = DaskLocalizedSVR(shard_size=500).fit(
        to_dask_array(levels), to_dask_array(levels[:, 0] + y[:9000] / 9)
    )
    assert_allclose(
        model.to_local().predict([[0], [2]]), y.mean() / 9 + np.array([0, 2]), atol=0.02
    )


def test_sharded_save_round_trips_and_load_rejects_truncated_shard(fitted, tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    for _ in range(2):
        fitted.save(tmp_path)
    assert len(os.listdir(tmp_path)) == 1 + 5 + 1
    loaded = localsvm.dask.load(tmp_path)
    assert loaded.get_params() == fitted.get_params()
    assert_array_equal(
        *da.compute(*(each.predict(to_dask_array(QUERIES)) for each in (loaded, fitted)))
    )
    shard = next(tmp_path.glob("shard-*"))
    shard.write_bytes(shard.read_bytes()[:5000])
    with pytest.raises(ValueError, match=f"{shard.name} is damaged"):
        localsvm.dask.load(tmp_path)
    with pytest.raises(TypeError, match="to_local"):
        pickle.dumps(fitted)


def test_predict_transfers_each_shard_at_most_once_per_worker(fitted, client):
    def get_received_keys(dask_worker):
        return [key for entry in dask_worker.transfer_incoming_log for key in entry["keys"]]

    client.run(lambda dask_worker: dask_worker.transfer_incoming_log.clear())
    fitted.predict(to_dask_array(QUERIES, 250)).compute()
    for keys in client.run(get_received_keys).values():
        assert keys
        assert max(keys.count(shard.key) for shard in fitted._get_fit()[0].shards) <= 1


def corrupt_row(array, value):
    array = array.copy()
    array[7000] = value
    return to_dask_array(array)


@pytest.mark.parametrize(
    ("parameters", "arguments", "message"),
    [
        ({}, {"y": corrupt_row(y, np.nan)}, "partition 2: .*y contains NaN"),
        ({}, {"X": corrupt_row(X, np.inf)}, "X contains infinity"),
        ({}, {"sample_weight": corrupt_row(y**2, -1)}, "sample_weight must not be negative"),
        ({}, {"sample_weight": to_dask_array(0 * y)}, "sample_weight is zero"),
        ({}, {"y": to_dask_array(y[1:])}, "12000 rows but y has 11999"),
        ({}, {"X": X}, "X must be a Dask array"),
        ({"regions": regions.Voronoi()}, {}, "regions must be"),
        ({"shard_size": 0}, {}, "shard_size must be"),
        ({"loss": "hinge"}, {}, "loss must be"),
    ],
)
def test_invalid_input_raises_value_error(client, parameters, arguments, message):
    model = DaskLocalizedSVR(**parameters)
    with pytest.raises(ValueError, match=message):
        model.fit(**{"X": to_dask_array(X), "y": to_dask_array(y)} | arguments)
    assert not hasattr(model, "n_regions_")


def test_verbose_fit_prints_progress_bar(client, capsys):
    DaskLocalizedSVR(verbose=True, shard_size=200).fit(*map(to_dask_array, sine()))
    assert "Fitting shards: 100%" in capsys.readouterr().err


def test_worker_failure_during_fit_does_not_change_predictions(fitted, client):
    def is_fitting(dask_worker):
        return any("fit_shard" in str(task.key) for task in dask_worker.state.executing)

    expected, worker_pids, killed_addresses = (
        fitted.to_local().predict(QUERIES),
        client.run(os.getpid),
        [],
    )

    def kill_busy_worker():
        deadline = time.monotonic() + 60
        while not killed_addresses and time.monotonic() < deadline:
            killed_addresses.extend(
                [a for a, is_busy in client.run(is_fitting).items() if is_busy][:1]
            )
        os.kill(worker_pids[killed_addresses[0]], signal.SIGKILL)

    kill_thread = threading.Thread(target=kill_busy_worker)
    kill_thread.start()
    model = clone(fitted).fit(to_dask_array(X), to_dask_array(y))
    kill_thread.join()
    assert_array_equal(model.to_local().predict(QUERIES), expected)
    assert killed_addresses[0] not in client.run(os.getpid)


def test_integer_category_levels_are_merged_across_partitions(client):
    codes = np.arange(900) // 100
    frame = pd.DataFrame({"x": X[:900, 0], "store": codes})
    targets = dd.from_pandas(pd.Series(y[:900] + np.cos(5 * codes)), 3)
    model = DaskLocalizedSVR().fit(dd.from_pandas(frame, 3).astype({"store": "category"}), targets)
    columns = get_document(model.to_local())[0]["columns"]
    assert columns[1]["levels"] == list("012345678")


def test_string_labels_and_score_on_frames_match_the_local_estimator(client):
    frame = pd.DataFrame(X[:900]).add_prefix("x")
    labels, weights = pd.Series(np.where(y[:900] > 0.5, "high", "low")), pd.Series(X[:900, 1])
    lazy = [dd.from_pandas(each, 3) for each in (frame, labels, weights)]
    model = DaskLocalizedSVC().fit(*lazy)
    assert_array_equal(model.classes_, ["high", "low"])
    assert model.score(*lazy) == model.to_local().score(frame, labels, weights) > 0.9


def test_queries_are_converted_as_in_memory(client):
    frame, prices = mixed_table(600)
    model = DaskLocalizedSVR().fit(dd.from_pandas(frame, 2), to_dask_array(prices, 300))
    respelled = dd.from_pandas(frame.assign(colour=frame["colour"].str.upper()), 2)
    assert_allclose(model.predict(respelled).compute(), model.to_local().predict(frame), rtol=1e-12)
    with pytest.raises(ValueError, match="'area' holds numbers as formatted text"):
        model.fit(
            dd.from_pandas(frame.assign(area=frame["area"].map("${:.0f}".format)), 2),
            to_dask_array(prices, 300),
        )


def test_saving_over_format_1_preserves_file_modes_and_removes_old_files(fitted, tmp_path):
    shutil.copytree(Path(__file__).parent / "saved/format_1/dask_regressor", tmp_path / "model")
    for path in (tmp_path / "model").iterdir():
        path.chmod(0o600)
    fitted.save(tmp_path / "model")
    modes = {path.name: path.stat().st_mode & 0o777 for path in (tmp_path / "model").iterdir()}
    assert list(modes.values()) == [0o600] * 6
    with pytest.raises(ValueError, match="part of a sharded model"):
        localsvm.load(tmp_path / "model/manifest.npz")
