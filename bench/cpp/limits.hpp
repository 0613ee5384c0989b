// Peak single-core rates, measured once, against which each hot loop is reported.
#pragma once

#include <benchmark/benchmark.h>

#include <chrono>

#include "localsvm/linalg/arrays.hpp"

namespace localsvm::bench {

class Stopwatch {
 public:
  double elapsed_seconds() const {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
  }

 private:
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

template <class Body>
double measure_peak_rate(double count, Body body) {
  double min_seconds = 1e300;
  for (const Stopwatch total; total.elapsed_seconds() < 0.3;) {
    const Stopwatch single_run;
    body();
    benchmark::ClobberMemory();
    min_seconds = std::min(min_seconds, single_run.elapsed_seconds());
  }
  return count / min_seconds;
}

/// Eigen's float64 product at a region's size, in flops per second.
inline double get_gemm_rate() {
  static const double rate = [] {
    const Eigen::MatrixXd a = Eigen::MatrixXd::Random(480, 480);
    Eigen::MatrixXd product = a;
    return measure_peak_rate(2.0 * 480 * 480 * 480, [&] { product.noalias() = a * a; });
  }();
  return rate;
}

/// Eigen's vectorized float64 exp within the cache, in values per second.
inline double get_exp_rate() {
  static const double rate = [] {
    const Eigen::ArrayXd arguments = Eigen::ArrayXd::LinSpaced(2048, -20, 0);
    Eigen::ArrayXd values = arguments;
    benchmark::DoNotOptimize(values.data());
    return measure_peak_rate(2048, [&] { values = arguments.exp(); });
  }();
  return rate;
}

/// Runs `body`, which does `count` operations, and reports their rate as a percentage of
/// `peak_rate`.
template <class Body>
void run_relative_to_peak(benchmark::State& state, const char* name, double peak_rate, double count,
                          Body body) {
  const Stopwatch stopwatch;
  for (auto _ : state) body();
  const double rate = count * static_cast<double>(state.iterations()) / stopwatch.elapsed_seconds();
  state.counters["G/s"] = rate / 1e9;
  state.counters[name] = 100 * rate / peak_rate;
}

template <class Body>
void run_flops(benchmark::State& state, double flops, Body body) {
  run_relative_to_peak(state, "% of GEMM", get_gemm_rate(), flops, body);
}

template <class Body>
void run_kernel_values(benchmark::State& state, double values, Body body) {
  run_relative_to_peak(state, "% of exp", get_exp_rate(), values, body);
}

}  // namespace localsvm::bench
