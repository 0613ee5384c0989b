#pragma once

#include <optional>

#include "localsvm/lq/working_set.hpp"

namespace localsvm {

/// The most centers that a sparse fit may reach. Its matrices then take about 2 GiB.
constexpr Index kMaxSupport = 5120;

/// The base of the methods for q <= 1: a working set, and its synchronization with the full
/// problem.
class SparseMethod : public LqMethod {
 public:
  Vector coefficients() const override { return working_set_.scatter_coefficients(); }

 protected:
  SparseMethod(Design& design, LqTarget target)
      : design_(design),
        target_(std::move(target)),
        working_set_(design),
        negative_gradient_(design.size()) {}

  /// Recomputes the error from the rows, and the negative gradient at the working set and at the
  /// ascending `indices`. Returns the union of both.
  std::vector<Id> update_gradient(const std::vector<Id>& indices);

  /// All points or, if there are many, a subset that differs from call to call.
  std::vector<Id> sample_points();

  std::vector<Id> get_support_points() const;

  Design& design_;
  const LqTarget target_;
  WorkingSet working_set_;
  Vector negative_gradient_;  ///< For each point, as of its last update.

 private:
  Index sample_count_ = 0;
};

/// q = 1. Each round adds well-separated violators, and solves exactly on the support. Large
/// problems evaluate only the likely violators between passes over all points.
class LassoMethod final : public SparseMethod {
 public:
  LassoMethod(Design& design, LqTarget target) : SparseMethod(design, std::move(target)) {}

  double compute_max_log_lambda(bool is_approximate) override;
  SolverStatus solve(double log_lambda, const LqAccuracy& accuracy) override;

 private:
  SolverStatus run_to_tolerance(const Penalty& penalty, const LqAccuracy& accuracy);
  double compute_relative_gap(const Penalty& penalty, std::span<const Id> evaluated) const;
  void take_step(const Penalty& penalty, std::span<const Id> evaluated);

  std::optional<double> log_lambda_;  // Of the last solve.
};

}  // namespace localsvm
