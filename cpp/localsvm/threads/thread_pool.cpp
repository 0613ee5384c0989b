#include "localsvm/threads/thread_pool.hpp"

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <exception>
#include <mutex>
#include <thread>
#include <utility>

#if defined(__x86_64__) || defined(_M_X64)
#include <xmmintrin.h>
#endif

namespace localsvm {
namespace {

using Clock = std::chrono::steady_clock;
constexpr std::chrono::milliseconds kPollInterval{50};
/// Waking a sleeping thread takes as long as a short task, so a thread yields this long first.
constexpr std::chrono::microseconds kSpinTime{300};

/// Sets the treatment of denormals for a scope. Only x86 processors are slow on them.
class DenormalMode {
 public:
#if defined(__x86_64__) || defined(_M_X64)
  explicit DenormalMode(unsigned mode) : previous_(_mm_getcsr()) { _mm_setcsr(mode); }
  ~DenormalMode() { _mm_setcsr(previous_); }
  static unsigned flushing() { return _mm_getcsr() | 0x8040u; }
#else
  explicit DenormalMode(unsigned mode) : previous_(mode) {}
  static unsigned flushing() { return 0; }
#endif
  unsigned previous() const { return previous_; }

 private:
  unsigned previous_;
};

/// Unwinds the other tasks once one has failed.
struct Cancelled {};

struct ThreadContext {
  ThreadPool::State* pool = nullptr;
  bool is_owner = false;
  bool in_task = false;
};
thread_local ThreadContext thread_context;

template <class Ready>
void spin_until(Ready ready) {
  const auto deadline = Clock::now() + kSpinTime;
  while (!ready() && Clock::now() < deadline) std::this_thread::yield();
}

}  // namespace

struct ThreadPool::State {
  State(int initial_thread_count, Callbacks given_callbacks)
      : thread_count(initial_thread_count), callbacks(std::move(given_callbacks)) {}

  int thread_count;  // Written only by the owner, between loops.
  const Callbacks callbacks;
  const ThreadContext outer = thread_context;
  const DenormalMode denormals{DenormalMode::flushing()};
  Clock::time_point next_poll = callbacks.poll ? Clock::now() + kPollInterval : Clock::time_point();
  std::atomic<Index> progress{0};

  std::vector<std::thread> workers;
  std::mutex mutex;
  std::condition_variable started, finished;
  std::atomic<Index> loop{0};  // Counts the loops; -1 tells the workers to exit.
  std::atomic<Index> next_task{0}, busy_workers{0};
  Index tasks = 0;
  const std::function<void(Index, int)>* body = nullptr;
  std::atomic<bool> failed{false};
  std::exception_ptr failure;

  void poll_if_due() {
    if (!callbacks.poll || Clock::now() < next_poll) return;
    const DenormalMode callers_mode(denormals.previous());
    callbacks.poll(progress.exchange(0));
    next_poll = Clock::now() + kPollInterval;
  }

  template <class Action>
  void capture_exception(Action action) {
    try {
      action();
    } catch (...) {
      if (!failed.exchange(true)) failure = std::current_exception();
    }
  }

  void execute_tasks(int slot) {
    thread_context.in_task = true;
    capture_exception([&] {
      for (Index task = next_task++; task < tasks; task = next_task++) {
        poll_cancellation();
        (*body)(task, slot);
      }
    });
    thread_context.in_task = false;
  }

  void run_worker(int slot, Index last_loop) {
    thread_context = {.pool = this};
    const DenormalMode mode(DenormalMode::flushing());
    while (true) {
      const auto has_new_loop = [&] { return loop != last_loop; };
      spin_until(has_new_loop);
      std::unique_lock lock(mutex);
      started.wait(lock, has_new_loop);
      last_loop = loop;
      if (last_loop < 0) return;
      // A worker that arrives late skips the loop, so that the owner need not wait for it.
      if (body == nullptr || slot >= thread_count) continue;
      ++busy_workers;
      lock.unlock();
      execute_tasks(slot);
      lock.lock();
      if (--busy_workers == 0) finished.notify_one();
    }
  }

  void run(Index task_count, const std::function<void(Index, int)>& task_body) {
    while (std::ssize(workers) + 1 < std::min<Index>(thread_count, task_count)) {
      workers.emplace_back(&State::run_worker, this, static_cast<int>(workers.size()) + 1,
                           loop.load());
    }
    std::unique_lock lock(mutex);
    tasks = task_count;
    body = &task_body;
    next_task = 0;
    ++loop;
    lock.unlock();
    started.notify_all();
    execute_tasks(0);

    const auto all_idle = [&] { return busy_workers == 0; };
    spin_until(all_idle);
    lock.lock();
    while (!finished.wait_for(lock, kPollInterval, all_idle)) {
      lock.unlock();
      capture_exception([] { poll_cancellation(); });
      lock.lock();
    }
    body = nullptr;
    if (failed.exchange(false)) std::rethrow_exception(std::exchange(failure, nullptr));
  }
};

ThreadPool::ThreadPool(int thread_count) : ThreadPool(thread_count, Callbacks()) {}

ThreadPool::ThreadPool(int thread_count, Callbacks callbacks)
    : state_(std::make_unique<State>(thread_count, std::move(callbacks))) {
  thread_context = {.pool = state_.get(), .is_owner = true};
}

ThreadPool::~ThreadPool() {
  {
    const std::lock_guard lock(state_->mutex);
    state_->loop = -1;
  }
  state_->started.notify_all();
  for (auto& worker : state_->workers) worker.join();
  thread_context = state_->outer;
}

ThreadLimit::ThreadLimit(int thread_count) : previous_count_(available_threads()) {
  if (previous_count_ > 1)
    thread_context.pool->thread_count = std::min(previous_count_, thread_count);
}

ThreadLimit::~ThreadLimit() {
  if (previous_count_ > 1) thread_context.pool->thread_count = previous_count_;
}

void begin_stage(const char* name, Index total_units) {
  ThreadPool::State* const pool = thread_context.pool;
  if (pool == nullptr || !pool->callbacks.begin_stage) return;
  const DenormalMode callers_mode(pool->denormals.previous());
  pool->progress = 0;
  pool->callbacks.begin_stage(name, total_units);
}

void poll_cancellation(Index completed_units) {
  ThreadPool::State* const pool = thread_context.pool;
  if (pool == nullptr) return;
  if (completed_units != 0) pool->progress += completed_units;
  if (pool->failed) throw Cancelled{};
  if (thread_context.is_owner) pool->poll_if_due();
}

int available_threads() {
  return thread_context.pool != nullptr && !thread_context.in_task
             ? thread_context.pool->thread_count
             : 1;
}

void run_tasks(Index tasks, const std::function<void(Index, int)>& body) {
  if (tasks > 1 && available_threads() > 1) return thread_context.pool->run(tasks, body);
  for (Index task = 0; task < tasks; ++task) {
    poll_cancellation();
    body(task, 0);
  }
}

}  // namespace localsvm
