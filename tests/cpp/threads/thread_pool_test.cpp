#include "localsvm/threads/thread_pool.hpp"

#include <atomic>
#include <chrono>
#include <thread>

#include "random_data.hpp"

namespace localsvm {
namespace {

using namespace std::chrono_literals;

/// Polls until `condition` holds, and returns false after a timeout of 10 s.
template <class Condition>
bool wait_until(Condition condition) {
  const auto deadline = std::chrono::steady_clock::now() + 10s;
  while (!condition() && std::chrono::steady_clock::now() < deadline)
    std::this_thread::sleep_for(1ms);
  return condition();
}

void expect_each_index_is_visited_once() {
  std::vector<std::atomic<int>> visit_counts(1003);
  parallel_chunks(std::ssize(visit_counts), 10, [&](Index begin, Index end) {
    for (Index i = begin; i < end; ++i) ++visit_counts.at(i);
  });
  for (const auto& count : visit_counts) ASSERT_EQ(count, 1);
}

TEST(ThreadPoolTest, ChunksCoverEachIndexOnceWithAndWithoutAPool) {
  expect_each_index_is_visited_once();
  const ThreadPool pool(4);
  expect_each_index_is_visited_once();
}

TEST(ThreadPoolTest, ExceptionFromTheOwnerOrAWorkerReachesTheCaller) {
  const auto owner = std::this_thread::get_id();
  for (const bool owner_throws : {true, false}) {
    const ThreadPool pool(2);
    std::atomic<int> started_count = 0;
    const auto run_task = [&](Index) {
      ++started_count;
      EXPECT_TRUE(wait_until([&] { return started_count >= 2; }));
      if ((std::this_thread::get_id() == owner) == owner_throws) throw std::domain_error("task");
    };
    EXPECT_THROW(parallel_for(2, run_task), std::domain_error);
  }
}

TEST(ThreadPoolTest, ExceptionFromThePollCallbackCancelsRunningTasks) {
  const ThreadPool pool(3, {.poll = [](Index) { throw std::domain_error("interrupt"); }});
  std::atomic<int> timeout_count = 0;
  const auto run_task = [&](Index) {
    timeout_count += !wait_until([] { return poll_cancellation(), false; });
  };
  EXPECT_THROW(parallel_for(3, run_task), std::domain_error);
  EXPECT_EQ(timeout_count, 0);
}

TEST(ThreadLimitTest, OnlyLowersTheThreadCountAndRestoresIt) {
  const ThreadPool pool(4);
  {
    const ThreadLimit limit(2);
    EXPECT_EQ(available_threads(), 2);
    const ThreadLimit higher_limit(3);
    EXPECT_EQ(available_threads(), 2);
  }
  EXPECT_EQ(available_threads(), 4);
}

TEST(ThreadLimitTest, BoundsTheSlotsOfWorkersThatAlreadyStarted) {
  const ThreadPool pool(4);
  expect_each_index_is_visited_once();
  const ThreadLimit limit(2);
  run_tasks(40, [](Index, int slot) {
    EXPECT_LT(slot, 2);
    EXPECT_EQ(available_threads(), 1);
    std::this_thread::sleep_for(1ms);
  });
}

}  // namespace
}  // namespace localsvm
