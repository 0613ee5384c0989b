#include "localsvm/lq/working_set.hpp"

#include "localsvm/kernels/gram.hpp"

namespace localsvm {
namespace {

/// Centers that left the support often re-enter it. They are retained while the working set is
/// within these limits.
constexpr Index kMinPruningSize = 256;
constexpr double kPruningFactor = 2;
/// Changes of the objective below this fraction are rounding errors.
constexpr double kRounding = 1e-13;
/// An approximate solve stops before convergence, so its steps must not amplify rounding. Otherwise
/// the units of the data would affect its result.
constexpr double kApproximateJitter = 1e-8;

/// Follows the minimizer of p'Hp / 2 - b'p from p = 0, and fixes each coefficient `a + p` that
/// reaches zero. With H = L L', fixing one is a projection of L^-1 b, which updates the factor.
Vector compute_bounded_step(const Cholesky& factor, Vector b, const Vector& a,
                            const Vector& signs) {
  const Index size = a.size();
  factor.forward(b);
  Vector step = Vector::Zero(size), is_free = Vector::Ones(size);
  Matrix basis(16, size);
  for (Index fixed_count = 0;;) {
    poll_cancellation();
    Vector direction = b;
    factor.backward(direction);
    direction.array() *= is_free.array();
    const Eigen::ArrayXd inward = -signs.cwiseProduct(direction);
    const Eigen::ArrayXd max_lengths =
        (inward > 0).select((a + step).array().abs() / inward, kInfinity);
    const double length = max_lengths.minCoeff();
    if (!(length < 1)) return step + direction;
    step += length * direction;
    b *= 1 - length;
    for (Index k = 0; k < size; ++k) {
      if (max_lengths[k] > length) continue;
      step[k] = -a[k];
      is_free[k] = 0;
      Vector normal = Vector::Unit(size, k);
      factor.forward(normal, k);
      // Reorthogonalize if most of the norm cancelled.
      for (int pass = 0; pass < 2; ++pass) {
        const double before = normal.squaredNorm();
        const Vector projection = basis.topRows(fixed_count) * normal;
        normal.noalias() -= basis.topRows(fixed_count).transpose() * projection;
        if (normal.squaredNorm() > 1e-4 * before) break;
      }
      normal.normalize();
      b -= normal.dot(b) * normal;
      if (fixed_count == basis.rows()) basis.conservativeResize(2 * fixed_count, size);
      basis.row(fixed_count++) = normal;
    }
  }
}

}  // namespace

Vector WorkingSet::scatter_coefficients() const {
  Vector all = Vector::Zero(design_.size());
  all(std::span(centers)) = a;
  return all;
}

double WorkingSet::compute_objective(const Penalty& penalty) const {
  double total = error;
  for (const double coefficient : a) total += penalty.value(coefficient);
  return total;
}

void WorkingSet::retain_slots(const std::vector<Id>& slots) {
  for (const Id center : centers) slot_[center] = -1;
  for (Id k = 0; k < std::ssize(slots); ++k) {
    slot_[centers[k] = centers[slots[k]]] = k;
    a[k] = a[slots[k]];
    negative_gradient[k] = negative_gradient[slots[k]];
    for (Index j = 0; j < std::ssize(slots); ++j) gram(k, j) = gram(slots[k], slots[j]);
  }
  centers.resize(slots.size());
}

std::vector<Id> WorkingSet::add_centers(std::span<const Id> points,
                                        const Vector& negative_gradients) {
  const std::vector<Id> support_slots = support();
  const auto pruning_size =
      static_cast<Index>(kPruningFactor * static_cast<double>(support_slots.size()));
  if (size() > std::max(kMinPruningSize, pruning_size)) retain_slots(support_slots);
  const Index old_size = size();
  std::vector<Id> slots;
  for (const Id point : points) {
    if (slot_[point] < 0) {
      slot_[point] = static_cast<Id>(size());
      centers.push_back(point);
    }
    slots.push_back(slot_[point]);
  }
  const Index count = size() - old_size;
  a.conservativeResize(size());
  negative_gradient.conservativeResize(size());
  if (count == 0) return slots;

  a.tail(count).setZero();
  negative_gradient.tail(count) = negative_gradients(std::span(centers).last(count));
  if (size() > gram.rows()) {
    const Index capacity = std::min(design_.size(), size() * 5 / 4 + 16);
    Matrix larger = Matrix::Zero(capacity, capacity);
    larger.topLeftCorner(old_size, old_size) = gram.topLeftCorner(old_size, old_size);
    gram.swap(larger);
  }
  const Matrix products = design_.compute_inner_products(centers, count);
  gram.block(0, old_size, size(), count) = products.transpose();
  gram.block(old_size, 0, count, size()) = products;
  return slots;
}

bool WorkingSet::try_step(const Vector& step, const Penalty& penalty, double max_increase) {
  Vector product = Vector::Zero(gram.cols());
  add_columns(gram, step, product);
  const double error_change = step.dot(product.head(size()) - negative_gradient);
  double change = error_change;
  for (Index k = 0; k < size(); ++k) {
    if (step[k] != 0) change += penalty.value(a[k] + step[k]) - penalty.value(a[k]);
  }
  if (!(change <= max_increase)) return false;
  a += step;
  negative_gradient -= 2 * product.head(size());
  error += error_change;
  return true;
}

double WorkingSet::sweep_coordinates(std::span<const Id> slots, const Penalty& penalty) {
  double largest = 0;
  for (const Id k : slots) {
    const double curvature = gram(k, k);
    if (!(curvature > 0)) continue;
    const double updated = penalty.prox(a[k] + negative_gradient[k] / (2 * curvature), curvature);
    const double step = updated - a[k];
    if (step == 0) continue;
    a[k] = updated;
    error += step * (curvature * step - negative_gradient[k]);
    negative_gradient -= 2 * step * gram.row(k).head(size()).transpose();
    largest = std::max(largest, std::abs(step) * std::sqrt(curvature));
  }
  return largest;
}

bool WorkingSet::factor(std::span<const Id> slots, const Vector& diagonal_shift) {
  const Vector diagonal = gram.diagonal()(slots);
  for (double jitter = is_approximate ? kApproximateJitter : 1e-14; jitter < 1e-5; jitter *= 100) {
    Panels& system = cholesky.matrix(diagonal.size());
    gather_lower(gram, slots, system);
    for (Index k = 0; k < diagonal.size(); ++k) {
      system(k, k) += diagonal_shift.size() > 0 ? diagonal_shift[k] : jitter * diagonal[k];
    }
    if (cholesky.factor(std::max(jitter * diagonal.minCoeff() / 2, 1e-300))) return true;
    if (diagonal_shift.size() > 0) break;
  }
  return false;
}

bool WorkingSet::take_newton_step(const Penalty& penalty, std::span<const Id> entering,
                                  bool uses_curvature) {
  std::vector<Id> indices = support();
  indices.insert(indices.end(), entering.begin(), entering.end());
  if (indices.empty()) return false;
  const std::span<const Id> slots = indices;
  const Eigen::ArrayXd current = a(slots), negative_gradients = negative_gradient(slots);
  const Eigen::ArrayXd signs = (current != 0).select(current, negative_gradients).sign();
  const Eigen::ArrayXd values =
      current.unaryExpr([&](double coefficient) { return penalty.value(coefficient); });
  const Eigen::ArrayXd derivatives =
      (current != 0).select(penalty.q * values / current, penalty.lambda * signs);
  if (!factor(slots,
              uses_curvature ? Vector((penalty.q - 1) / 2 * derivatives / current) : Vector()))
    return false;

  Vector step = Vector::Zero(size());
  step(slots) =
      compute_bounded_step(cholesky, (negative_gradients - derivatives) / 2, current, signs);
  for (int halvings = 0; halvings < 4; ++halvings, step /= 2) {
    if (try_step(step, penalty, kRounding * (error + values.sum()))) return true;
  }
  return false;
}

}  // namespace localsvm
