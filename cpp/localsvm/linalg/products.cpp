#include "localsvm/linalg/products.hpp"

namespace localsvm {

Matrix multiply_transposed(const MatrixPart& left, const MatrixPart& right) {
  return left * right.transpose();
}

void add_product_transposed(const MatrixPart& left, const MatrixPart& right,
                            Eigen::Ref<Matrix> sum) {
  constexpr Index kRowsPerTask = 144;
  parallel_chunks(right.rows(), kRowsPerTask, [&](Index begin, Index end) {
    sum.middleCols(begin, end - begin) +=
        multiply_transposed(left, right.middleRows(begin, end - begin));
  });
}

Vector multiply_vector(const Matrix& matrix, const Vector& vector) {
  constexpr Index kEntriesPerTask = 1 << 17;
  Vector product(matrix.rows());
  parallel_chunks(matrix.rows(), round_up(ceil_div(kEntriesPerTask, vector.size() + 1), 8),
                  [&](Index begin, Index end) {
                    product.segment(begin, end - begin).noalias() =
                        matrix.middleRows(begin, end - begin) * vector;
                  });
  return product;
}

}  // namespace localsvm
