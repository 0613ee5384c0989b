// The dual problem of every loss, and its duality gap.
//
// With costs C_i = w_i / (2 lambda W), the SVM minimizes
//
//     sum_i C_i psi(y_i - f(x_i) - b) + |f|^2 / 2.
//
// Its solution is f = sum_i C_i u_i k(x_i, .), where u minimizes
//
//     |f|^2 / 2 + sum_i C_i (psi*(u_i) - u_i y_i),   with sum_i C_i u_i = 0 if b is free.
//
// The two objectives differ by the gap sum_i C_i (psi(r_i) + psi*(u_i) - u_i r_i), whose terms are
// each non-negative. So any subset of the rows is again such a problem, with the sum fixed.
//
// A row's loss may be psi(r) + linear_term r, and then u + linear_term replaces u in f. For labels
// y of 1 and -1, the hinge loss is |r| / 2 with a linear term of y / 2.
#pragma once

#include "localsvm/linalg/arrays.hpp"
#include "localsvm/objectives/loss.hpp"

namespace localsvm {

struct Dual {
  Loss loss;
  bool fit_intercept;
  Vector cost;
  Vector u;
  Vector residual;  ///< y - f(x), without the intercept.
  double intercept = 0;
  Vector linear_term = {};  ///< Only the whole problem has it.

  Index size() const { return u.size(); }
  /// Each row's term of f.
  Vector coefficients() const { return cost.cwiseProduct(u + linear_term); }

  /// The subproblem on `rows`.
  Dual select_subproblem(std::span<const Id> rows) const {
    return {loss, fit_intercept, cost(rows), u(rows), residual(rows), intercept};
  }

  double compute_gap() const;

  /// The primal objective for the targets `y`, with the losses winsorized at their 90th percentile
  /// unless `y` holds labels. Outliers therefore cannot make the relative gap small.
  double compute_winsorized_objective(const Vector& y) const;

  /// Sets `intercept` to the weighted mean of the values that the free rows imply.
  void estimate_intercept();

  /// If every row is fixed at a bound or kink, up to rounding, a whole interval of intercepts is
  /// optimal. Takes its midpoint, as LIBSVM does, so that rounding does not select an endpoint.
  void center_intercept();
};

struct NewtonResult {
  Index steps;
  bool is_done;
};

struct SolverStatus {
  Index iterations = 0;
  double relative_gap = 0;
};

}  // namespace localsvm
