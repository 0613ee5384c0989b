// Threads, cancellation and progress. Results never depend on the thread count, because callers
// split their work into tasks by the size of the data alone.
#pragma once

#include <algorithm>
#include <cstddef>
#include <functional>
#include <memory>
#include <vector>

namespace localsvm {

using Index = std::ptrdiff_t;

/// While a ThreadPool exists, `parallel_for` on the thread that created it uses up to
/// `thread_count` threads, that one included. The workers start on first use and are joined by the
/// destructor, so none outlives a call into the core and a later fork is safe. All threads flush
/// denormals to zero.
class ThreadPool {
 public:
  /// Both are optional, and are called on the owning thread.
  struct Callbacks {
    /// Called about every 50 ms, with the units of progress since the last call. An exception from
    /// it cancels the work and propagates out of `parallel_for`.
    std::function<void(Index completed_units)> poll = {};
    /// Called by `begin_stage`.
    std::function<void(const char* name, Index total_units)> begin_stage = {};
  };

  explicit ThreadPool(int thread_count);
  ThreadPool(int thread_count, Callbacks callbacks);
  ~ThreadPool();
  ThreadPool(const ThreadPool&) = delete;
  ThreadPool& operator=(const ThreadPool&) = delete;

  struct State;

 private:
  std::unique_ptr<State> state_;
};

/// Lowers `available_threads()` to at most `thread_count` within its scope, to bound memory.
class ThreadLimit {
 public:
  explicit ThreadLimit(int thread_count);
  ~ThreadLimit();
  ThreadLimit(const ThreadLimit&) = delete;
  ThreadLimit& operator=(const ThreadLimit&) = delete;

 private:
  int previous_count_;
};

/// A cancellation point, which also adds `completed_units` to the progress. Costs a clock reading.
void poll_cancellation(Index completed_units = 0);

/// Resets the progress for a new stage. `total_units` is 0 if unknown. Only for the owning thread.
void begin_stage(const char* name, Index total_units = 0);

/// How many threads a `parallel_for` from here may use: 1 inside another one's task.
int available_threads();

/// Calls `body(task, slot)` for each task. Calls that run at the same time have different slots,
/// all below `available_threads()`. A lone task keeps the threads for loops of its own.
void run_tasks(Index tasks, const std::function<void(Index, int)>& body);

/// Calls `body(task)` for each task in [0, tasks).
template <class Body>
void parallel_for(Index tasks, Body&& body) {
  run_tasks(tasks, [&](Index task, int) { body(task); });
}

/// Calls `body(task, scratch)`, where each thread reuses one default-constructed Scratch.
template <class Scratch, class Body>
void parallel_for_with(Index tasks, Body&& body) {
  std::vector<Scratch> scratch(static_cast<std::size_t>(available_threads()));
  run_tasks(tasks, [&](Index task, int slot) { body(task, scratch[slot]); });
}

constexpr Index ceil_div(Index count, Index divisor) { return (count + divisor - 1) / divisor; }

/// Calls `body(begin, end)` for consecutive ranges of `chunk` items that cover [0, count).
template <class Body>
void parallel_chunks(Index count, Index chunk, Body&& body) {
  parallel_for(ceil_div(count, chunk),
               [&](Index task) { body(task * chunk, std::min(count, (task + 1) * chunk)); });
}

}  // namespace localsvm
