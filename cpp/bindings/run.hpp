#pragma once

#include "bindings/arrays.hpp"

namespace localsvm::bindings {

/// Runs `work` on a thread pool without the GIL, which it takes back only to check for Ctrl-C and
/// to call `progress`: None, or a `localsvm._native.Progress`.
template <class Work>
auto run_without_gil(int thread_count, Work work, py::handle progress = Py_None) {
  const py::gil_scoped_release release;
  const auto poll = [progress](Index completed_units) {
    const py::gil_scoped_acquire acquire;
    if (PyErr_CheckSignals() != 0) throw py::error_already_set();
    if (!progress.is_none() && completed_units > 0) progress.attr("advance")(completed_units);
  };
  const auto begin_stage = [progress](const char* name, Index total_units) {
    const py::gil_scoped_acquire acquire;
    if (!progress.is_none()) progress.attr("begin_stage")(name, total_units);
  };
  const ThreadPool pool(thread_count, {poll, begin_stage});
  return work();
}

}  // namespace localsvm::bindings
