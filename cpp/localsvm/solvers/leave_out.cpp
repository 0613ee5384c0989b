#include "localsvm/solvers/leave_out.hpp"

#include <algorithm>
#include <limits>

#include "localsvm/kernels/gram.hpp"

namespace localsvm {
namespace {

/// Above this pivot, float32 changes a validation loss by less than about 1e-4 of it.
constexpr double kMinFloat32Pivot = 1e-3;

/// The rows [begin, end) of one group, at the point with this `index` in the system.
struct GroupRows {
  Id group;
  Index index;
  Offset begin, end;
};

}  // namespace

template <class Real>
bool LeaveOut<Real>::factor(const RegionRows& rows, std::vector<Id> points, Vector hessian_weights,
                            bool fit_intercept,
                            const std::function<void(PanelsOf<Real>&)>& fill_gram) {
  rows_ = &rows;
  points_ = std::move(points);
  hessian_weights_ = std::move(hessian_weights);
  const Index size = std::ssize(points_);
  PanelsOf<Real>& matrix = cholesky_.matrix(size);
  fill_gram(matrix);
  ridge_.resize(size);
  for (Index k = 0; k < size; ++k) {
    ridge_[k] =
        1 / hessian_weights_.segment(rows.start[points_[k]], rows.count_rows_at(points_[k])).sum();
    matrix(k, k) += static_cast<Real>(ridge_[k]);
  }
  if (!cholesky_.factor(std::is_same_v<Real, float> ? kMinFloat32Pivot : kMinGramPivot))
    return false;

  mean_direction_.setConstant(size, fit_intercept ? 1 : 0);
  if (fit_intercept) {
    cholesky_.solve(mean_direction_);
    mean_norm_ = std::sqrt(mean_direction_.sum());
    mean_direction_ /= mean_norm_;
  }
  return std::isfinite(mean_norm_);
}

template <class Real>
double LeaveOut<Real>::solve(Vector& targets) const {
  const double mean_component = mean_direction_.dot(targets);
  cholesky_.solve(targets);
  targets -= mean_component * mean_direction_;
  return mean_component / mean_norm_;
}

template <class Real>
Matrix LeaveOut<Real>::compute_loo_corrections(const Matrix& a, Index first_validated) {
  Matrix corrections = Matrix::Zero(a.rows(), a.cols());
  variances_.setZero(a.rows());
  const Index first = std::ranges::lower_bound(points_, first_validated) - points_.begin();
  if (rows_->groups.size() > 0) {
    leave_groups_out(a, first, corrections);
  } else {
    leave_points_out(a, first, corrections);
  }
  return corrections;
}

template <class Real>
void LeaveOut<Real>::leave_points_out(const Matrix& a, Index first, Matrix& corrections) {
  cholesky_.compute_inverse_diagonal(first, diagonal_);
  for (Index k = first; k < std::ssize(points_); ++k) {
    const Offset begin = rows_->start[points_[k]], count = rows_->count_rows_at(points_[k]);
    const double h = diagonal_[k] - mean_direction_[k] * mean_direction_[k], ridge = ridge_[k];
    for (Offset i = begin; i < begin + count; ++i) {
      if (count < kRowsOfALevel) {
        variances_[i] = 1 / h - ridge;
        corrections.row(i) = a.middleRows(begin, count).colwise().sum() * variances_[i];
      } else {
        const double share = hessian_weights_[i] * ridge;
        variances_[i] = ridge * (1 - ridge * h) / (1 - share + share * ridge * h);
        corrections.row(i) = a.row(i) * variances_[i];
      }
    }
  }
}

/// A group with the share f_j of the Hessian weight at each of its points j, and the coefficients
/// a_j there, lowers the fit by (t - ridge a) / f, where
///     (H_GG + diag((1 - f) / (f ridge))) t = a / f.
template <class Real>
void LeaveOut<Real>::leave_groups_out(const Matrix& a, Index first, Matrix& corrections) {
  const Index size = std::ssize(points_);
  std::vector<GroupRows> group_rows;
  for (Index k = 0; k < size; ++k) {
    const Offset last = rows_->start[points_[k] + 1];
    for (Offset begin = rows_->start[points_[k]], end = begin; begin < last; begin = end) {
      while (end < last && rows_->groups[end] == rows_->groups[begin]) ++end;
      group_rows.push_back({rows_->groups[begin], k, begin, end});
    }
  }
  std::ranges::stable_sort(group_rows, {}, &GroupRows::group);
  cholesky_.compute_inverse_root(root_);

  for (auto group = group_rows.begin(), next = group; group != group_rows.end(); group = next) {
    while (next != group_rows.end() && next->group == group->group) ++next;
    const Index count = next - group, first_nonzero = group->index;
    if (group[count - 1].index < first) continue;

    group_root_.assign(Matrix::NullaryExpr(count, size - first_nonzero, [&](Index g, Index k) {
      return first_nonzero + k < group[g].index ? 0.0 : root_(group[g].index, first_nonzero + k);
    }));
    Panels& system = group_system_.matrix(count);
    compute_lower_products(
        group_root_, group_root_, [](Index) { return 0; }, size - first_nonzero, system);
    Eigen::ArrayXd ridge(count), share(count), sums(count);
    for (Index g = 0; g < count; ++g) {
      const GroupRows& entry = group[g];
      ridge[g] = ridge_[entry.index];
      const bool covers_point =
          entry.end - entry.begin == rows_->count_rows_at(points_[entry.index]);
      share[g] =
          covers_point
              ? 1
              : hessian_weights_.segment(entry.begin, entry.end - entry.begin).sum() * ridge[g];
      for (Index j = 0; j <= g; ++j) {
        system(g, j) -= mean_direction_[entry.index] * mean_direction_[group[j].index];
      }
      system(g, g) += (1 - share[g]) / (share[g] * ridge[g]);
    }
    if (!group_system_.factor(std::numeric_limits<double>::min())) {
      corrections.setConstant(std::numeric_limits<double>::infinity());
      return;
    }

    group_system_.compute_inverse_diagonal(0, diagonal_);
    for (Index g = 0; g < count; ++g) {
      variances_.segment(group[g].begin, group[g].end - group[g].begin)
          .setConstant((diagonal_[g] / share[g] - ridge[g]) / share[g]);
    }
    for (Index output = 0; output < a.cols(); ++output) {
      const auto get_rows = [&](auto& matrix, Index g) {
        return matrix.col(output).segment(group[g].begin, group[g].end - group[g].begin);
      };
      for (Index g = 0; g < count; ++g) sums[g] = get_rows(a, g).sum();
      Vector t = sums / share;
      group_system_.solve(t);
      for (Index g = 0; g < count; ++g) {
        get_rows(corrections, g).setConstant((t[g] - ridge[g] * sums[g]) / share[g]);
      }
    }
  }
}

template class LeaveOut<float>;
template class LeaveOut<double>;

}  // namespace localsvm
