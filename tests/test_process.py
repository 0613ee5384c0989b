"""SIGINT, forks, thread limits and instruction sets."""

import _thread
import multiprocessing
import os
import platform
import shutil
import signal
import subprocess
import sys
import threading
import time
from pathlib import Path

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from sklearn.exceptions import NotFittedError

from localsvm import LocalizedSVR
from localsvm._native import USABLE_ISAS, core
from reference import surface

requires_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs fork and /proc")


def run_python(code, launcher=(), **environment):
    environment = os.environ | environment | {"PYTHONPATH": str(Path(__file__).parent)}
    command = [*launcher, sys.executable, "-c", code]
    return subprocess.run(command, env=environment, capture_output=True, text=True)


def assert_interrupted_by_sigint(call, delay_seconds=0.4):
    """Uninterrupted, `call` far exceeds the 5 s limit. bench/scaling.py measures the latency."""
    # A process started in the background ignores SIGINT.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    timer = threading.Timer(delay_seconds, _thread.interrupt_main)
    start = time.monotonic()
    timer.start()
    with pytest.raises(KeyboardInterrupt):
        call()
    assert time.monotonic() - start < delay_seconds + 5


@pytest.mark.parametrize("n_jobs", [1, 2])
def test_sigint_interrupts_fit_inside_one_large_region(n_jobs):
    X, y = surface(16_000)
    model = LocalizedSVR(bandwidth=1.0, region_size=16_000, n_jobs=n_jobs)
    assert_interrupted_by_sigint(lambda: model.fit(X, y), delay_seconds=1.5)
    with pytest.raises(NotFittedError):
        model.predict(X)


def test_sigint_interrupts_fit(make):
    X, y = surface(25_000, 200)
    model = make(n_jobs=1)
    assert_interrupted_by_sigint(lambda: model.fit(X, y))
    assert not hasattr(model, "n_features_in_")


def test_sigint_interrupts_predict():
    hyperparameters = {"kernel": "laplace", "bandwidth": 1.0, "regularization": 1.0}
    model = LocalizedSVR(**hyperparameters, region_size=3000, n_jobs=2).fit(*surface(3000, 1))
    assert_interrupted_by_sigint(lambda: model.predict(np.zeros((10_000_000, 1))))


@requires_linux
@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
def test_forked_child_reproduces_predict_and_fit(make):
    X, y = surface(1000)
    model = make(n_jobs=2).fit(X, y)
    expected = model.predict(X)

    def assert_predictions_match():
        assert_array_equal(model.predict(X), expected)
        assert_array_equal(model.fit(X, y).predict(X), expected)

    child = multiprocessing.get_context("fork").Process(
        target=assert_predictions_match, daemon=True
    )
    child.start()
    child.join(120)
    assert child.exitcode == 0


THREAD_COUNT_SCRIPT = """
import os, threading, time
{limit}
from reference import surface
from localsvm import LocalizedSVR

count = lambda: len(os.listdir("/proc/self/task"))
before, peak = count(), 0
fit = threading.Thread(target=LocalizedSVR(n_jobs={n_jobs}).fit, args=surface(10_000))
fit.start()
while fit.is_alive():
    peak = max(peak, count())
    time.sleep(0.001)
time.sleep(0.1)
print(peak - before, count() - before)
"""


@requires_linux
@pytest.mark.parametrize(
    ("limit", "n_jobs", "thread_count"),
    [
        ("", 3, 3),
        ("os.environ['OMP_NUM_THREADS'] = '1'", -1, 1),
        ("os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])", -1, 1),
    ],
)
def test_thread_count_respects_limit_and_no_thread_leaks(limit, n_jobs, thread_count):
    result = run_python(THREAD_COUNT_SCRIPT.format(limit=limit, n_jobs=n_jobs))
    peak, leaked_thread_count = map(int, result.stdout.split())
    # A joined thread can remain in /proc/self/task briefly while the next call starts its threads.
    assert thread_count <= peak <= 2 * thread_count - 1
    assert leaked_thread_count == 0


def test_fit_restores_denormal_arithmetic():
    LocalizedSVR().fit(*surface(100))
    assert np.float64(1e-310) * 0.5 > 0


PREDICT_SCRIPT = """
import numpy as np, localsvm
from reference import surface
X, y = surface({rows}, 5)
print(localsvm.ISA)
for columns in (X, np.round(5 * X)):
    print(*localsvm.LocalizedSVR().fit(columns, y).predict(columns[:200] + 0.01))
"""


def parse_predictions(result):
    isa, *numbers = result.stdout.split() or [result.stderr]
    return isa, np.array(numbers, float)


def test_predictions_match_across_instruction_sets():
    results = dict(
        parse_predictions(run_python(PREDICT_SCRIPT.format(rows=4000), LOCALSVM_ISA=isa))
        for isa in USABLE_ISAS
    )
    assert list(results) == USABLE_ISAS
    for predictions in results.values():
        assert_allclose(predictions, results[USABLE_ISAS[0]], atol=1e-7)


def test_unknown_isa_error_names_environment_variable():
    assert "LOCALSVM_ISA must be one of" in run_python("import localsvm", LOCALSVM_ISA="v9").stderr


requires_qemu = pytest.mark.skipif(
    platform.machine() != "x86_64" or not shutil.which("qemu-x86_64"), reason="needs qemu-x86_64"
)


@requires_qemu
@pytest.mark.parametrize(
    "missing_feature", ["", "avx2", "fma", "bmi1", "bmi2", "abm", "movbe", "f16c"]
)
def test_v3_requires_every_feature_of_its_level(missing_feature):
    directory = str(Path(core.__file__).parent)
    code = f"import sys; sys.path.append({directory!r}); import _cpu; print(*_cpu.SUPPORTED_ISAS)"
    processor = f"Haswell,-{missing_feature}" if missing_feature else "Haswell"
    # Without BMI1, qemu rejects the AVX2 string functions that glibc would select.
    tunables = "glibc.cpu.hwcaps=-AVX2,-BMI2"
    result = run_python(code, launcher=["qemu-x86_64", "-cpu", processor], GLIBC_TUNABLES=tunables)
    assert result.stdout.split() == ["baseline"] + ["v3"] * (not missing_feature), result.stderr


@requires_qemu
def test_cpu_without_avx2_uses_baseline_isa():
    code = PREDICT_SCRIPT.format(rows=20)
    isa, predictions = parse_predictions(
        run_python(code, launcher=["qemu-x86_64", "-cpu", "Nehalem"])
    )
    assert isa == "baseline"
    assert_allclose(predictions, parse_predictions(run_python(code))[1], atol=1e-7)
