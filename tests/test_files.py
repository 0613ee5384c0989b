"""Model files and pickles: round trips, atomic writes and validation on load."""

import io
import json
import os
import pickle

import numpy as np
import pytest
from numpy.testing import assert_array_equal, assert_equal
from sklearn.base import clone

import localsvm
from localsvm import LocalizedSVR, losses, regions
from reference import CORRUPTIONS, mixed_table, sine, surface


def save_and_read_members(model, tmp_path):
    model.save(tmp_path / "model")
    with np.load(tmp_path / "model") as file:
        return dict(file)


def write_archive(path, members):
    with open(path, "wb") as file:
        np.savez(file, **members)
    return path


def test_save_and_load_preserve_fitted_state(make, tmp_path):
    frame, y = mixed_table(600)
    model = make(random_state=np.random.RandomState(0), clip=(0, np.inf)).fit(frame, y)
    model.save(tmp_path / "prices.model")
    assert os.listdir(tmp_path) == ["prices.model"]
    loaded = localsvm.load(tmp_path / "prices.model")
    assert type(loaded) is type(model)
    assert_array_equal(loaded.predict(frame), model.predict(frame))
    assert vars(loaded).keys() == vars(model).keys()
    for name in (name for name in vars(model) if name.endswith("_")):
        assert_equal(getattr(loaded, name), getattr(model, name))
    assert_array_equal(
        clone(loaded).fit(frame, y).predict(frame), model.fit(frame, y).predict(frame)
    )


def test_save_and_load_preserve_parameters(tmp_path):
    parameters = {
        "loss": losses.Huber(np.float32(0.5)),
        "regions": regions.Boxes([(-np.inf, 0.5), (0.5, np.inf)]),
        "bandwidth": regions.PerRegion([0.3, [0.1, 0.2]]),
        "regularization": np.logspace(-4, -2, 3),
        "metric": [[2.0]],
        "max_overlap": np.int64(2),
    }
    LocalizedSVR(**parameters).fit(*sine()).save(tmp_path / "model")
    loaded = localsvm.load(tmp_path / "model").get_params()
    assert_equal({name: loaded[name] for name in parameters}, parameters)


def test_failed_save_preserves_existing_file(tmp_path, monkeypatch):
    path, model = tmp_path / "model", LocalizedSVR().fit(*sine())
    path.write_bytes(b"old")

    def raise_disk_full(file, **arrays):
        file.write(b"half")
        raise OSError("No space left on device")

    monkeypatch.setattr(np, "savez", raise_disk_full)
    with pytest.raises(OSError, match="No space"):
        model.save(path)
    assert (os.listdir(tmp_path), path.read_bytes()) == (["model"], b"old")


def compute_unit_weights(rows):
    return np.ones((len(rows), 1))


def test_custom_weight_function_supports_pickle_but_not_save(tmp_path):
    X, y = sine()
    model = LocalizedSVR(regions=regions.Custom(compute_unit_weights)).fit(X, y)
    assert_array_equal(pickle.loads(pickle.dumps(model)).predict(X), model.predict(X))
    with pytest.raises(ValueError, match="Use pickle"):
        model.save(tmp_path / "model")
    assert not os.listdir(tmp_path)


def test_newer_format_raises_value_error_with_its_version(tmp_path):
    model = LocalizedSVR().fit(*sine())
    members = save_and_read_members(model, tmp_path)
    header = json.loads(members["header"].tobytes()) | {"format": 3}
    members["header"] = np.frombuffer(json.dumps(header).encode(), np.uint8)
    with pytest.raises(ValueError, match=r"newer format 3.*Upgrade"):
        localsvm.load(write_archive(tmp_path / "model", members))
    with pytest.raises(ValueError, match="newer format 3"):
        LocalizedSVR().__setstate__(model.__getstate__() | {"format": 3})


def test_truncation_and_bit_flips_are_detected_or_have_no_effect(tmp_path):
    path, (X, y) = tmp_path / "model", sine(50)
    model = LocalizedSVR().fit(X, y)
    model.save(path)
    original_bytes = path.read_bytes()
    for length in range(0, len(original_bytes), 499):
        path.write_bytes(original_bytes[:length])
        with pytest.raises(ValueError, match="damaged"):
            localsvm.load(path)
    detected_count = 0
    for offset in range(0, len(original_bytes), 61):
        path.write_bytes(
            original_bytes[:offset]
            + bytes([original_bytes[offset] ^ 16])
            + original_bytes[offset + 1 :]
        )
        try:
            predictions = localsvm.load(path).predict(X)
        except ValueError:
            detected_count += 1
        else:  # The reader ignores some bytes of the container.
            assert_array_equal(predictions, model.predict(X))
    assert detected_count > 0.6 * len(original_bytes) / 61


def test_load_never_unpickles_members(tmp_path):
    class UnpickleProbe:
        def __reduce__(self):
            return os.mkdir, (str(tmp_path / "sprung"),)

    members = save_and_read_members(LocalizedSVR().fit(*sine(50)), tmp_path) | {
        "a0": np.array([UnpickleProbe()])
    }
    with pytest.raises(ValueError, match="damaged"):
        localsvm.load(write_archive(tmp_path / "model", members))
    assert not (tmp_path / "sprung").exists()


def test_load_rejects_non_model_numpy_files(tmp_path):
    np.save(buffer := io.BytesIO(), np.ones(3))
    (tmp_path / "array").write_bytes(buffer.getvalue())
    for path in (tmp_path / "array", write_archive(tmp_path / "arrays", {"X": np.ones(3)})):
        with pytest.raises(ValueError, match="no localsvm model"):
            localsvm.load(path)


@pytest.mark.filterwarnings("ignore::RuntimeWarning")
@pytest.mark.parametrize("corruption", CORRUPTIONS)
def test_corrupted_array_raises_value_error_or_predicts_in_bounds(corruption, tmp_path):
    """Also runs under the sanitizers."""
    X, y = surface(120, 2)
    members = save_and_read_members(
        LocalizedSVR(regions=regions.Voronoi(), region_size=30).fit(X, y), tmp_path
    )
    rejected_count = 0
    for name, array in members.items():
        if name != "header" and array.ndim and array.dtype.kind in "if":
            path = write_archive(
                tmp_path / "corrupted", members | {name: CORRUPTIONS[corruption](array)}
            )
            try:
                model = localsvm.load(path)
                outputs = model.predict(X, return_std=True)[0], model.predict_gradient(X)
            except ValueError:
                rejected_count += 1
            else:
                assert list(map(np.shape, outputs)) == [(120,), (120, 2)]
    assert rejected_count >= 2
