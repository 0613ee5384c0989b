// An additive model: a sum of terms, each a function of at most two columns.
#pragma once

#include <array>

#include "localsvm/features/encoder.hpp"

namespace localsvm {

/// The basis functions of one column, which sum to 1 at every value. A numeric column has a hat
/// function at each knot, constant beyond the outer knots. A category has indicators of level sets.
struct ColumnBasis {
  Id column;
  Shared<Vector> knots = {};          ///< Ascending. Empty for a category.
  bool has_missing_function = false;  ///< Whether a last function follows the knots, for NaN.
  Shared<Ids> level_functions = {};   ///< For each level. The unseen level has the last function.

  bool is_category() const { return knots.size() == 0; }
  Index count_functions() const {
    return is_category() ? level_functions[level_functions.size() - 1] + 1
                         : knots.size() + has_missing_function;
  }
};

/// The product of the functions of up to two bases, with the last basis varying fastest.
struct AdditiveTerm {
  std::vector<Id> basis_indices;  ///< Empty for the constant.
  Shared<Vector> coefficients = {};
};

/// It has one output.
struct AdditiveModel {
  std::vector<ColumnBasis> bases;
  std::vector<AdditiveTerm> terms;

  /// The function count of each basis of `term`, and 1 for an absent basis.
  std::array<Index, 2> get_shape(const AdditiveTerm& term) const {
    std::array<Index, 2> shape{1, 1};
    for (std::size_t k = 0; k < term.basis_indices.size(); ++k)
      shape[k] = bases[term.basis_indices[k]].count_functions();
    return shape;
  }
};

/// The two functions of a basis that may be non-zero at a value.
struct BasisPosition {
  std::array<Id, 2> functions{};
  double fraction = 0;  ///< The value of the second function. The first has the rest.
  double slope = 0;     ///< The derivative of `fraction` by the value.

  double get_weight(int side) const { return side == 0 ? 1 - fraction : fraction; }
};

/// `completed_value` is `value` as `complete_values` gives it. At a knot, the slope is that of the
/// segment on its right, or with `is_left_limit` on its left.
inline BasisPosition locate_value(const ColumnBasis& basis, double value, double completed_value,
                                  bool is_left_limit = false) {
  const auto select_function = [](Index index) {
    return BasisPosition{{static_cast<Id>(index), static_cast<Id>(index)}};
  };
  if (basis.is_category())
    return select_function(basis.level_functions[static_cast<Index>(completed_value)]);
  const double* const knots = basis.knots.data();
  const Index last = basis.knots.size() - 1;
  if (basis.has_missing_function && std::isnan(value)) return select_function(last + 1);
  const auto is_passed = [&](double knot) {
    return is_left_limit ? knot < completed_value : knot <= completed_value;
  };
  if (!is_passed(knots[0])) return select_function(0);
  if (is_passed(knots[last])) return select_function(last);
  // A binary search without branches, which random values would mispredict.
  Index low = 0;
  for (Index count = last; count > 1; count -= count / 2)
    low += is_passed(knots[low + count / 2]) ? count / 2 : 0;
  // The difference of two halves cannot overflow.
  const double half_width = knots[low + 1] / 2 - knots[low] / 2;
  if (!(half_width > 0)) return select_function(low);
  return {{static_cast<Id>(low), static_cast<Id>(low + 1)},
          (completed_value / 2 - knots[low] / 2) / half_width,
          0.5 / half_width};
}

/// Values whose level indices `encode_features` has accepted, and the encoder that imputes them.
struct TableValues {
  const Schema& schema;
  const Encoder& encoder;
  View<Matrix> values;
};

/// The sum of the terms at each row.
Vector evaluate_additive(const AdditiveModel& model, const TableValues& table);

/// `features` with one more column for the value of each term.
Matrix append_term_values(const AdditiveModel& model, const TableValues& table,
                          View<Matrix> features);

/// Adds each term's gradient by the columns, times its entry in `factors` (rows x terms), to
/// `sums`. At a knot, it is the mean of the two slopes.
void add_term_gradients(const AdditiveModel& model, const TableValues& table, const Matrix& factors,
                        Matrix& sums);

}  // namespace localsvm
