#pragma once

#include "localsvm/linalg/arrays.hpp"

namespace localsvm {

using MatrixPart = Eigen::Ref<const Matrix>;

/// left right', on one thread. The only instantiation of Eigen's large matrix product.
Matrix multiply_transposed(const MatrixPart& left, const MatrixPart& right);

/// Adds left right' to `sum`, on all threads.
void add_product_transposed(const MatrixPart& left, const MatrixPart& right,
                            Eigen::Ref<Matrix> sum);

/// matrix vector, on all threads.
Vector multiply_vector(const Matrix& matrix, const Vector& vector);

}  // namespace localsvm
