#include "localsvm/metric/neighborhood.hpp"

#include "localsvm/kernels/gram.hpp"

namespace localsvm {
namespace {

constexpr double kLeaveOneOutShare = 0.5;
/// Keeps a constant target from dividing by zero. Targets have a unit variance overall.
constexpr double kMinVariance = 1e-24;

}  // namespace

template <class Visit>
void Neighborhood::for_each_pair_in_a_group(Visit visit) const {
  for (Index i = 0; i < groups_.size(); ++i) {
    for (Index j = 0; j <= i; ++j) {
      if (groups_[i] == groups_[j]) visit(i, j);
    }
  }
}

bool Neighborhood::fit(const Sample& sample, std::span<const Id> members, const Matrix& z,
                       double noise, double group_effect) {
  size_ = std::ssize(members);
  inner_count_ = size_ / 2;
  group_effect_ = group_effect;
  if (sample.groups.size() > 0) groups_ = sample.groups(members);
  weights_ = sample.weights(members);
  weights_ = (weights_ / weights_.mean()).cwiseMax(1e-30);
  ridge_ = noise / weights_.array();

  coordinates_.assign(z);
  compute_lower_distances(coordinates_, z.cols(), Norm::kEuclidean, distances_);
  Panels& covariance = cholesky_.matrix(size_);
  compute_lower_gram(distances_, Kernel::kMatern32, 1, covariance);
  for (Index i = 0; i < size_; ++i) covariance(i, i) += ridge_[i];
  for_each_pair_in_a_group([&](Index i, Index j) { covariance(i, j) += group_effect; });
  if (!cholesky_.factor(1e-12)) return false;
  cholesky_.inverse(root_, inverse_);

  // A free mean turns H into H - v v' / v'1, with v = H 1.
  const Index padded = cholesky_.padded_size();
  Vector solved = Vector::Ones(size_);
  cholesky_.solve(solved);
  Eigen::ArrayXd v = Eigen::ArrayXd::Zero(padded);
  v.head(size_) = solved / std::sqrt(solved.sum());
  for (Index top = 0; top < padded; top += kPanelRows) {
    for (Index j = 0; j < size_; ++j) inverse_.strip(top, j) -= v.segment<kPanelRows>(top) * v[j];
  }

  Eigen::ArrayXXd targets = sample.targets(members, Eigen::placeholders::all);
  targets.rowwise() -= targets.row(0).eval();
  alpha_ = inverse_.multiply(targets).topRows(size_);
  residuals_ = alpha_.topRows(inner_count_);
  for (Index i = 0; i < inner_count_; ++i) residuals_.row(i) /= inverse_(i, i);
  variances_.signal = (alpha_ * targets).colwise().mean();
  variances_.residual =
      (residuals_.square().colwise() * weights_.head(inner_count_).array()).colwise().mean();
  return true;
}

/// Sets `gradient_` to the objective's derivative by the covariance matrix, in its lower panels.
///
/// The likelihood gives (H - alpha alpha' / s^2) / 2n. With residuals r_i = alpha_i / H_ii and
/// c_i = w_i r_i / (m H_ii mean(r^2)) on the m inner points, the leave-one-out error gives
/// H diag(c r) H - (H c alpha' + alpha c' H) / 2.
void Neighborhood::compute_covariance_gradient(const Variances& running_mean) {
  const Index outputs = alpha_.cols(), padded = cholesky_.padded_size();
  // Leaving one row out gives no information about groups.
  const double share = groups_.size() > 0 ? 0 : kLeaveOneOutShare;
  const double likelihood_factor = (1 - share) / static_cast<double>(2 * size_);
  const double per_output = 1 / static_cast<double>(outputs);

  Eigen::ArrayXXd c = residuals_.rowwise() / (running_mean.residual.transpose() + kMinVariance);
  for (Index i = 0; i < inner_count_; ++i) {
    c.row(i) *=
        share * per_output * weights_[i] / (static_cast<double>(inner_count_) * inverse_(i, i));
  }
  const Eigen::ArrayXd diagonal = (c * residuals_).rowwise().sum();
  const Eigen::ArrayXXd cross_term =
      -0.5 * (inverse_.multiply(c).topRows(size_) +
              likelihood_factor * per_output *
                  (alpha_.rowwise() / (running_mean.signal.transpose() + kMinVariance)));

  const Index depth = inner_count_ + 2 * outputs;
  left_.resize(size_, depth);
  right_.resize(size_, depth);
  for (Index top = 0; top < padded; top += kPanelRows) {
    for (Index j = 0; j < inner_count_; ++j) {
      right_.strip(top, j) = inverse_.strip(top, j);
      left_.strip(top, j) = inverse_.strip(top, j) * diagonal[j];
    }
  }
  for (Index output = 0; output < outputs; ++output) {
    const Index j = inner_count_ + 2 * output;
    for (Index i = 0; i < padded; ++i) {
      left_(i, j) = right_(i, j + 1) = i < size_ ? cross_term(i, output) : 0;
      left_(i, j + 1) = right_(i, j) = i < size_ ? alpha_(i, output) : 0;
    }
  }
  gradient_.resize(padded, padded);
  compute_lower_products(left_, right_, [](Index) { return 0; }, depth, gradient_);
  for (Index top = 0; top < padded; top += kPanelRows) {
    for (Index j = 0; j < top + kPanelRows; ++j) {
      gradient_.strip(top, j) += likelihood_factor * inverse_.strip(top, j);
    }
  }
}

Neighborhood::Gradients Neighborhood::compute_gradients(const Matrix& z,
                                                        const Variances& running_mean) {
  compute_covariance_gradient(running_mean);
  Gradients gradients{Matrix(size_, z.cols()), 0, 0};
  for (Index i = 0; i < size_; ++i) gradients.log_noise += gradient_(i, i) * ridge_[i];
  for_each_pair_in_a_group([&](Index i, Index j) {
    gradients.log_group_effect += (i == j ? 1 : 2) * gradient_(i, j) * group_effect_;
  });

  // The kernel's gradient by z_i is -3 exp(-sqrt(3) |z_i - z_j|) (z_i - z_j), and each pair counts
  // twice.
  const ScaledKernel<Laplace> exponential(1 / Matern32::kRate);
  for (Index top = 0; top < gradient_.rows(); top += kPanelRows) {
    double* const pairs = gradient_.at(top, 0);
    const double* const distances = distances_.at(top, 0);
    for (Index i = 0; i < (top + kPanelRows) * kPanelRows; i += simd::kLanes) {
      simd::store(pairs + i, simd::pmul(simd::load(pairs + i), exponential.evaluate_at_distance(
                                                                   simd::load(distances + i))));
    }
    gradient_.mirror_panel(top);
  }
  Eigen::ArrayXXd z_and_one(size_, z.cols() + 1);
  z_and_one << z.array(), Eigen::ArrayXd::Ones(size_);
  const Eigen::ArrayXXd sums = gradient_.multiply(z_and_one).topRows(size_);
  gradients.z =
      6 * (sums.leftCols(z.cols()) - z_and_one.leftCols(z.cols()).colwise() * sums.col(z.cols()));
  return gradients;
}

}  // namespace localsvm
