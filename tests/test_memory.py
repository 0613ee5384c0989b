"""Memory is estimated before it is allocated."""

from types import SimpleNamespace

import pandas as pd
import psutil
import pytest
from numpy.testing import assert_array_equal

from localsvm import KernelSVR, LocalizedSVR
from localsvm._inputs import memory
from reference import surface


@pytest.fixture
def set_free_mib(monkeypatch):
    def set_available_memory(mib):
        memory_status = SimpleNamespace(available=mib * 2**20)
        monkeypatch.setattr(psutil, "virtual_memory", lambda: memory_status)

    return set_available_memory


def test_memory_error_for_too_many_rows_reports_size_and_suggests_dask(set_free_mib):
    set_free_mib(20)
    with pytest.raises(MemoryError, match=r"200,000 rows.*needs about 0.04 GiB.*localsvm\.dask"):
        LocalizedSVR().fit(*surface(200_000))


def test_memory_error_for_global_model_suggests_localized_estimator(set_free_mib):
    set_free_mib(500)
    with pytest.raises(MemoryError, match=r"10,000 distinct points needs about 1.1.*LocalizedSVR"):
        KernelSVR().fit(*surface(10_000))


def test_memory_limited_thread_count_does_not_change_predictions(set_free_mib):
    (X, y), model = surface(3000), LocalizedSVR(region_size=1000, n_jobs=4)
    expected = model.fit(X, y).predict(X)
    set_free_mib(20)
    assert_array_equal(model.fit(X, y).predict(X), expected)


def test_imputed_predictions_are_independent_of_the_batch():
    X, y = surface(20_000, columns=20)
    frame = (
        pd.DataFrame(X).add_prefix("x").mask(X > 0.9).assign(shop=(20 * X[:, 0] // 1).astype(str))
    )
    model = LocalizedSVR(metric="standardized", effort="fast").fit(frame, y)
    assert_array_equal(model.predict(frame[3000:3007]), model.predict(frame)[3000:3007])


@pytest.mark.parametrize(
    ("entry", "directory", "file_and_stat_names"),
    [
        ("0::/jobs/fit", "jobs", ("memory.max", "memory.current", "inactive_file")),
        ("0::/host/path/not/mounted", ".", ("memory.max", "memory.current", "inactive_file")),
        (
            "4:memory:/jobs/fit",
            "memory/jobs/fit",
            ("memory.limit_in_bytes", "memory.usage_in_bytes", "total_inactive_file"),
        ),
    ],
)
def test_cgroup_limit_bounds_available_memory(
    entry, directory, file_and_stat_names, tmp_path, monkeypatch
):
    monkeypatch.setattr(memory, "CGROUP_LIST", tmp_path / "cgroup")
    monkeypatch.setattr(memory, "CGROUP_ROOT", tmp_path)
    (tmp_path / "cgroup").write_text(f"7:cpu:/other\n{entry}\n")
    cgroup_directory = tmp_path / directory
    (cgroup_directory / "fit").mkdir(parents=True)
    (cgroup_directory / "fit" / file_and_stat_names[0]).write_text("max\n")
    (cgroup_directory / file_and_stat_names[0]).write_text(f"{100 * 2**20}\n")
    (cgroup_directory / file_and_stat_names[1]).write_text(f"{90 * 2**20}\n")
    (cgroup_directory / "memory.stat").write_text(
        f"anon 5\n{file_and_stat_names[2]} {21 * 2**20}\n"
    )
    with pytest.raises(MemoryError, match=r"needs about 0.04 GiB, but 0.03 GiB are free"):
        LocalizedSVR().fit(*surface(200_000))
