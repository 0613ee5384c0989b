#include "localsvm/solvers/streamed_gram.hpp"

#include <utility>

#include "localsvm/kernels/nearest.hpp"

namespace localsvm {
namespace {

constexpr int kMaxProducts = 200;
/// The landmarks' factor then takes 256 MiB, and the neighbors 2.3 KiB for each point.
constexpr Index kMaxLandmarks = 8192, kMaxNeighbors = 192;
/// Keeps the preconditioner's small systems definite.
constexpr double kJitter = 1e-10;

/// Writes K + diag(ridge) of the points at `indices` to `cholesky`, and factors it.
bool factor_submatrix(const KernelMatrix& matrix, const Vector& ridge, std::span<const Id> indices,
                      Panels& coordinates, Cholesky& cholesky) {
  coordinates.assign(matrix.points()(indices, Eigen::placeholders::all));
  Panels& system = cholesky.matrix(std::ssize(indices));
  compute_lower_distances(coordinates, matrix.points().cols(), get_norm(matrix.kernel()), system);
  compute_lower_gram(system, matrix.kernel(), matrix.bandwidth(), system);
  for (Index k = 0; k < std::ssize(indices); ++k) system(k, k) += ridge[indices[k]] + kJitter;
  return cholesky.factor(kMinGramPivot);
}

/// An approximate inverse of K + diag(ridge). The landmarks are eliminated exactly, and U U', with
/// sparse columns, approximates the inverse of the Schur complement.
class Preconditioner {
 public:
  Preconditioner(const KernelMatrix& matrix, const Vector& ridge) : matrix_(matrix) {
    const Matrix& points = matrix.points();
    const Index size = points.rows();
    std::vector<Id> order = make_index_range(size);
    std::ranges::sort(order, {}, [](Id i) { return compute_stratified_index(i, Index{1} << 32); });
    const Index landmark_count = std::min(kMaxLandmarks, size / 6 + 1);
    landmarks_.assign(order.begin(), order.begin() + landmark_count);
    Panels ordered;
    is_definite_ = factor_submatrix(matrix, ridge, landmarks_, ordered, landmark_factor_);

    // With this many neighbors, the small factorizations cost a few products.
    const Index neighbor_count =
        std::min(kMaxNeighbors, round_up(std::lround(4 * std::cbrt(size)), kPanelRows));
    ordered.assign(points(std::span(order), Eigen::placeholders::all));
    indices_.setZero(size - landmark_count, neighbor_count);
    values_.setZero(size - landmark_count, neighbor_count);
    parallel_for_with<Scratch>(
        ceil_div(size - landmark_count, kTileColumns), [&](Index task, Scratch& scratch) {
          const Index first = landmark_count + task * kTileColumns,
                      last = std::min(size, first + kTileColumns);
          scratch.nearest.find(ordered, points.cols(), last,
                               IndexedRows(view(points), order, first),
                               neighbor_count + kTileColumns);
          for (Index i = first; i < last; ++i) {
            Id* const indices = indices_.row(i - landmark_count).data();
            Index count = 0;
            indices[count++] = order[i];
            for (const auto& [distance, position] : scratch.nearest.get_neighbors(i - first)) {
              if (position < i && count < neighbor_count) indices[count++] = order[position];
            }
            Vector column = Vector::Unit(count, 0);
            if (factor_submatrix(matrix, ridge, std::span(indices, count), scratch.coordinates,
                                 scratch.cholesky))
              scratch.cholesky.solve(column);
            values_.row(i - landmark_count).head(count) = column / std::sqrt(column[0]);
          }
        });
  }

  bool is_definite() const { return is_definite_; }

  Vector multiply(const Vector& vector) const {
    const std::span<const Id> landmarks = landmarks_;
    Vector at_landmarks = vector(landmarks), product = Vector::Zero(vector.size());
    landmark_factor_.solve(at_landmarks);
    product(landmarks) = at_landmarks;
    Vector remainder = vector - matrix_.multiply(product);
    remainder(landmarks).setZero();

    product.setZero();
    for (Index i = 0; i < values_.rows(); ++i) {
      double projection = 0;
      for (Index k = 0; k < values_.cols(); ++k)
        projection += values_(i, k) * remainder[indices_(i, k)];
      for (Index k = 0; k < values_.cols(); ++k)
        product[indices_(i, k)] += projection * values_(i, k);
    }
    product(landmarks).setZero();
    at_landmarks = vector(landmarks) - matrix_.multiply(product, landmarks);
    landmark_factor_.solve(at_landmarks);
    product(landmarks) = at_landmarks;
    return product;
  }

 private:
  struct Scratch {
    NeighborSearch nearest;
    Panels coordinates;
    Cholesky cholesky;
  };

  const KernelMatrix& matrix_;
  std::vector<Id> landmarks_;
  Cholesky landmark_factor_;
  bool is_definite_;
  // One row for each column of U.
  Eigen::Matrix<Id, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor> indices_;
  Matrix values_;
};

}  // namespace

std::optional<double> StreamedGram::solve(std::span<const Id> indices, const Vector& ridge,
                                          std::optional<double> sum, Vector& b) {
  const KernelMatrix submatrix(matrix_.points()(indices, Eigen::placeholders::all),
                               matrix_.kernel(), matrix_.bandwidth());
  const Preconditioner inverse(submatrix, ridge);
  if (!inverse.is_definite()) return std::nullopt;
  Vector residual = b, &x = b;
  x.setZero();
  double shift = 0;
  const auto multiply_system = [&](const Vector& v) -> Vector {
    return submatrix.multiply(v) + ridge.cwiseProduct(v);
  };
  // Subtracting the shift from each residual leaves directions that keep the sum.
  Vector mean = Vector::Zero(b.size());
  if (sum) {
    mean = inverse.multiply(Vector::Ones(b.size()));
    mean /= mean.sum();
    x = *sum * mean;
    if (std::abs(*sum) > 1e-12) residual -= multiply_system(x);
  }

  Vector direction = Vector::Zero(b.size());
  double first_gap = 0, objective_decrease = 0, last_residual_product = 1;
  for (int products = 0;; ++products) {
    const double mean_residual = mean.dot(residual);
    shift += mean_residual;
    residual.array() -= mean_residual;
    const double gap = residual.cwiseAbs2().cwiseQuotient(ridge).sum() / 2;
    if (products == 0) first_gap = gap;
    if (!(gap > std::max(reduction_ * first_gap, tolerance_ * objective_decrease)) ||
        products == kMaxProducts)
      break;
    const Vector preconditioned = inverse.multiply(residual);
    const double residual_product = residual.dot(preconditioned);
    direction = preconditioned + residual_product /
                                     std::exchange(last_residual_product, residual_product) *
                                     direction;
    const Vector product = multiply_system(direction);
    const double length = residual_product / direction.dot(product);
    x += length * direction;
    objective_decrease += length * residual_product / 2;
    residual -= length * product;
  }
  return x.allFinite() ? std::optional(shift) : std::nullopt;
}

}  // namespace localsvm
