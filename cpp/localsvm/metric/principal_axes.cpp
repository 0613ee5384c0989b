#include "localsvm/metric/principal_axes.hpp"

#include <Eigen/Eigenvalues>

#include "localsvm/features/metric_map.hpp"
#include "localsvm/linalg/products.hpp"

namespace localsvm {

Matrix compute_principal_axes(const Matrix& points, double negligible_variance) {
  const Index dimensions = points.cols();
  const Matrix centered = (points.rowwise() - points.colwise().mean()).transpose();
  const Eigen::MatrixXd covariance = multiply_transposed(centered, centered) / points.rows();
  poll_cancellation();
  const Eigen::SelfAdjointEigenSolver<Eigen::MatrixXd> solver(covariance);

  Index dropped = 0;
  for (double sum = 0; dropped + 1 < dimensions; ++dropped) {
    sum += solver.eigenvalues()[dropped];
    if (sum >= negligible_variance) break;
  }
  Matrix axes =
      solver.eigenvectors().rightCols(dimensions - dropped).rowwise().reverse().transpose();
  // Rounding can flip an eigenvector's sign. A fixed, generic direction determines the sign.
  const Eigen::RowVectorXd reference = Eigen::RowVectorXd::LinSpaced(dimensions, 1, 3).cwiseSqrt();
  for (auto axis : axes.rowwise()) {
    if (axis.dot(reference) < 0) axis = -axis;
  }
  return axes;
}

}  // namespace localsvm
