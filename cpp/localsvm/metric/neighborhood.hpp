#pragma once

#include "localsvm/linalg/cholesky.hpp"
#include "localsvm/metric/sample.hpp"

namespace localsvm {

/// How well a Gaussian process explains some neighboring points, and the gradient of that
/// objective.
///
/// The process has a free mean and the covariance s^2 (K + noise / w + group_effect [same group]),
/// with K the Matern 3/2 kernel of unit bandwidth. The objective blends two measures, each per
/// point: the negative log-likelihood, which has a low variance, and half the log of the
/// leave-one-out error of the inner points, which still measures accuracy where the process is a
/// poor model.
class Neighborhood {
 public:
  /// One value for each output. They are kept as running means over the neighborhoods.
  struct Variances {
    Eigen::ArrayXd signal, residual;
  };

  struct Gradients {
    Matrix z;  ///< points x dimensions
    double log_noise, log_group_effect;
  };

  /// `members` are ordered from the center outward, and `z` has their coordinates. Returns false if
  /// the covariance is singular.
  bool fit(const Sample& sample, std::span<const Id> members, const Matrix& z, double noise,
           double group_effect);

  const Variances& variances() const { return variances_; }

  Gradients compute_gradients(const Matrix& z, const Variances& running_mean);

 private:
  void compute_covariance_gradient(const Variances& running_mean);
  template <class Visit>
  void for_each_pair_in_a_group(Visit visit) const;

  Index size_ = 0, inner_count_ = 0;
  double group_effect_ = 0;
  Ids groups_;
  Vector weights_, ridge_;
  Eigen::ArrayXXd alpha_, residuals_;  // points x outputs, and inner points x outputs
  Variances variances_;
  Cholesky cholesky_;
  Panels coordinates_, distances_, root_, inverse_, left_, right_, gradient_;
};

}  // namespace localsvm
