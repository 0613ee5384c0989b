#include "localsvm/solvers/gram_system.hpp"

#include "localsvm/kernels/gram.hpp"

namespace localsvm {

Vector DenseGram::multiply(const Vector& weights) {
  Vector product = Vector::Zero(gram_.cols());
  add_columns(gram_, weights, product);
  return product.head(weights.size());
}

std::optional<double> DenseGram::solve(std::span<const Id> indices, const Vector& ridge,
                                       std::optional<double> sum, Vector& b) {
  Panels& system = cholesky_.matrix(b.size());
  gather_lower(gram_, indices, system);
  for (Index k = 0; k < b.size(); ++k) system(k, k) += ridge[k];
  if (!cholesky_.factor(kMinGramPivot)) return std::nullopt;
  cholesky_.solve(b);
  if (!sum) return 0;
  Vector v = Vector::Ones(b.size());
  cholesky_.solve(v);
  const double shift = (b.sum() - *sum) / v.sum();
  b -= shift * v;
  return shift;
}

}  // namespace localsvm
