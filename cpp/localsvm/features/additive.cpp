#include "localsvm/features/additive.hpp"

namespace localsvm {
namespace {

constexpr Index kRowsPerTask = 256;

/// A term at one row: the bilinear interpolation between four of its coefficients.
struct TermCell {
  std::array<BasisPosition, 2> positions;
  double corners[2][2];

  /// Along `axis`, at that `side` of the other axis.
  double interpolate(int axis, int side) const {
    const double low = axis == 0 ? corners[0][side] : corners[side][0],
                 high = axis == 0 ? corners[1][side] : corners[side][1];
    return low + positions[axis].fraction * (high - low);
  }

  double compute_value() const {
    const double low = interpolate(0, 0);
    return low + positions[1].fraction * (interpolate(0, 1) - low);
  }
  double compute_derivative(int axis) const {
    return positions[axis].slope * (interpolate(1 - axis, 1) - interpolate(1 - axis, 0));
  }
};

/// Calls `body(row, term, cell)` for each term at each row, with the terms in order.
template <bool kIsLeftLimit = false, class Body>
void for_each_cell(const AdditiveModel& model, const TableValues& table, Body body) {
  std::vector<Index> strides;
  strides.reserve(model.terms.size());
  for (const AdditiveTerm& term : model.terms) strides.push_back(model.get_shape(term)[1]);
  parallel_chunks(table.values.rows(), kRowsPerTask, [&](Index begin, Index end) {
    const View<Matrix> rows = slice_rows(table.values, begin, end);
    const Matrix imputed = validate_values(table.schema, rows)
                               ? complete_values(table.schema, table.encoder, rows)
                               : Matrix();
    const View<Matrix> completed = imputed.size() > 0 ? view(imputed) : rows;
    std::vector<BasisPosition> positions(model.bases.size());
    for (Index i = 0; i < rows.rows(); ++i) {
      std::ranges::transform(model.bases, positions.begin(), [&](const ColumnBasis& basis) {
        return locate_value(basis, rows(i, basis.column), completed(i, basis.column), kIsLeftLimit);
      });
      for (Index k = 0; k < std::ssize(model.terms); ++k) {
        const auto& [bases, coefficients] = model.terms[k];
        TermCell cell{{bases.size() > 0 ? positions[bases[0]] : BasisPosition(),
                       bases.size() > 1 ? positions[bases[1]] : BasisPosition()},
                      {}};
        for (int a = 0; a < 2; ++a) {
          for (int b = 0; b < 2; ++b)
            cell.corners[a][b] = coefficients[cell.positions[0].functions[a] * strides[k] +
                                              cell.positions[1].functions[b]];
        }
        body(begin + i, k, cell);
      }
    }
  });
}

}  // namespace

Vector evaluate_additive(const AdditiveModel& model, const TableValues& table) {
  Vector sums = Vector::Zero(table.values.rows());
  for_each_cell(model, table,
                [&](Index row, Index, const TermCell& cell) { sums[row] += cell.compute_value(); });
  return sums;
}

Matrix append_term_values(const AdditiveModel& model, const TableValues& table,
                          View<Matrix> features) {
  Matrix joined(features.rows(), features.cols() + std::ssize(model.terms));
  joined.leftCols(features.cols()) = features;
  for_each_cell(model, table, [&](Index row, Index term, const TermCell& cell) {
    joined(row, features.cols() + term) = cell.compute_value();
  });
  return joined;
}

void add_term_gradients(const AdditiveModel& model, const TableValues& table, const Matrix& factors,
                        Matrix& sums) {
  const auto add_half = [&](Index row, Index term, const TermCell& cell) {
    for (int axis = 0; const Id basis : model.terms[term].basis_indices)
      sums(row, model.bases[basis].column) +=
          factors(row, term) * cell.compute_derivative(axis++) / 2;
  };
  for_each_cell<false>(model, table, add_half);
  for_each_cell<true>(model, table, add_half);
}

}  // namespace localsvm
