// Gaussian lq learning (Lin, Zeng, Fang and Xu 2014) minimizes
//
//     (1/W) sum_i w_i (f(x_i) + b - y_i)^2 + lambda sum_j |a_j|^q,    f = sum_j a_j k(x_j, .).
//
// Let s be the points' shares of the weight, D = diag(sqrt(s)), and P the projection that removes
// sqrt(s) if b is free. With A = P D K and t = P D (each point's mean target), the first term is |t
// - A a|^2 plus a constant. Its negative gradient is 2 A'(t - A a).
#pragma once

#include <new>
#include <string>

#include "localsvm/data/errors.hpp"
#include "localsvm/kernels/kernel_matrix.hpp"
#include "localsvm/solvers/dual.hpp"

namespace localsvm {

/// The matrix A. It is cached if it is small, and otherwise computed on demand.
class Design {
 public:
  Design(Matrix points, Vector shares, double bandwidth, bool fit_intercept);

  Index size() const { return shares_.size(); }
  const KernelMatrix& kernel() const { return kernel_; }

  /// The best constant for values at the points, or zero without an intercept.
  double compute_mean(const Vector& values) const {
    return fit_intercept_ ? shares_.dot(values) : 0;
  }
  /// P D values.
  Vector weight_and_center(const Vector& values) const {
    return sqrt_shares_.array() * (values.array() - compute_mean(values));
  }

  /// The best intercept for these mean targets and coefficients.
  double compute_intercept(const Vector& targets, const Vector& a);

  /// A a. Zero coefficients cost nothing.
  Vector multiply(const Vector& a) const;
  /// The entries of 2 A' residual at `indices`.
  Vector compute_negative_gradient(const Vector& residual, std::span<const Id> indices) const;
  /// |A_j|^2 for each j in `indices`.
  Vector compute_squared_norms(std::span<const Id> indices);
  /// The inner products of the columns at the last `count` of `indices` with those at all
  /// `indices`.
  Matrix compute_inner_products(std::span<const Id> indices, Index count);
  /// A(rows [first, first + count), indices)'.
  Matrix block(std::span<const Id> indices, Index first, Index count);

 private:
  bool is_cached() const { return columns_.size() > 0; }
  void cache_means(std::span<const Id> indices);

  KernelMatrix kernel_;
  Vector shares_, sqrt_shares_;
  bool fit_intercept_;
  Matrix columns_;        // A'
  Vector means_, norms_;  // Of each column of K and of A; negative until known.
};

/// One output's part of the problem.
struct LqTarget {
  Vector values;    ///< t
  double constant;  ///< The variance of the targets within points.
};

/// The stopping criteria of a solve. An approximate solve is for validation or a warm start.
struct LqAccuracy {
  double tolerance;
  Index max_iterations;
  bool is_approximate;

  LqAccuracy to_approximate() const;
};

/// Solves one output's problem for one lambda after another, each warm-started from the last.
class LqMethod {
 public:
  virtual ~LqMethod() = default;
  /// The logarithm of the lambda at which the fit becomes non-zero.
  virtual double compute_max_log_lambda(bool is_approximate) = 0;
  virtual SolverStatus solve(double log_lambda, const LqAccuracy& accuracy) = 0;
  /// One for each point.
  virtual Vector coefficients() const = 0;
};

/// The change of log lambda in one level of a path. For q <= 1, it halves the negative gradient
/// that a center needs to enter the support.
inline double get_level_size(double q) { return std::numbers::ln2 * (q < 1 ? 2 - q : q); }

}  // namespace localsvm
