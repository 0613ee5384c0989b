#pragma once

#include "localsvm/lq/sparse.hpp"

namespace localsvm {

/// q < 1, to a coordinate-wise minimum.
///
/// Each solve starts from the lasso whose lambda is about the penalty's slope at that lasso's own
/// coefficients. From there the objective decreases monotonically: by Newton steps on the support,
/// coordinate descent, and exchanges of centers. Its gap is the largest change of the fit that one
/// coordinate step would still make, over the norm of the targets.
class ConcaveMethod final : public SparseMethod {
 public:
  ConcaveMethod(Design& design, const LqTarget& target, double q)
      : SparseMethod(design, target), q_(q), lasso_(design, target) {}

  double compute_max_log_lambda(bool is_approximate) override;
  SolverStatus solve(double log_lambda, const LqAccuracy& accuracy) override;

 private:
  void start_from_lasso(const Penalty& penalty, const LqAccuracy& accuracy);
  void optimize_support(const Penalty& penalty, double change_tolerance, int max_steps);
  std::vector<Id> find_exchange_candidates(Index round);

  struct Start {
    double log_lambda, log_typical_magnitude;
    std::vector<Id> centers;
    Vector a;
  };

  const double q_;
  LassoMethod lasso_;
  std::vector<Start> starts_;  // One for each level, from the largest lambda down.
};

}  // namespace localsvm
