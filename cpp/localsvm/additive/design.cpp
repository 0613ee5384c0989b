#include "localsvm/additive/design.hpp"

#include "localsvm/data/statistics.hpp"
#include "localsvm/linalg/products.hpp"

namespace localsvm {
namespace {

constexpr Index kPointsPerBatch = 2048, kPointsPerTask = 512;
constexpr double kMaxLeverage = 0.999;

/// For each point, one of the up to four non-zero functions of a term, and its value times the
/// square root of the point's weight.
struct DesignEntries {
  Ids functions;
  Vector values;
};
using TermEntries = std::vector<DesignEntries>;

std::vector<TermEntries> compute_entries(const AdditiveModel& model, const AdditivePoints& points,
                                         Index begin, Index end) {
  const Index count = end - begin;
  const auto positions = locate_points(model.bases, points, begin, end);
  const std::vector<BasisPosition> absent(count);
  const Vector roots = points.weights.segment(begin, count).cwiseSqrt();
  std::vector<TermEntries> entries(model.terms.size());
  parallel_for(std::ssize(entries), [&](Index k) {
    const std::vector<Id>& bases = model.terms[k].basis_indices;
    const auto &first = bases.size() > 0 ? positions[bases[0]] : absent,
               &second = bases.size() > 1 ? positions[bases[1]] : absent;
    const auto stride = static_cast<Id>(model.get_shape(model.terms[k])[1]);
    for (int corner = 0; corner < 1 << bases.size(); ++corner) {
      const int a = corner % 2, b = corner / 2;
      DesignEntries part{Ids(count), Vector(count)};
      for (Index i = 0; i < count; ++i) {
        part.functions[i] = first[i].functions[a] * stride + second[i].functions[b];
        part.values[i] = roots[i] * first[i].get_weight(a) * second[i].get_weight(b);
      }
      if (!part.values.isZero(0)) entries[k].push_back(std::move(part));
    }
  });
  return entries;
}

/// Calls `body(point, index, product)` for each product of an entry of `left` and one of `right`,
/// with its index in a row-major block of `width` columns.
template <class Body>
void for_each_product(const TermEntries& left, const TermEntries& right, Index width, Body body) {
  for (const DesignEntries& a : left) {
    const Index count = a.values.size();
    std::size_t k = 0;
    // Two entries of `right` share the loads of `a`.
    for (; k + 2 <= right.size(); k += 2) {
      const DesignEntries &b = right[k], &c = right[k + 1];
      for (Index i = 0; i < count; ++i) {
        const Index start = a.functions[i] * width;
        const double value = a.values[i];
        body(i, start + b.functions[i], value * b.values[i]);
        body(i, start + c.functions[i], value * c.values[i]);
      }
    }
    for (Index i = 0; k < right.size() && i < count; ++i)
      body(i, a.functions[i] * width + right[k].functions[i], a.values[i] * right[k].values[i]);
  }
}

/// left block right', where an empty factor is the identity.
Matrix transform_block(const Matrix& left, Matrix block, const Matrix& right) {
  if (right.size() > 0) block = multiply_transposed(block, right);
  return left.size() > 0 ? multiply_transposed(left, Matrix(block.transpose())) : block;
}

Index count_functions(const AdditiveDesign& design, Index term) {
  const auto shape = design.model.get_shape(design.model.terms[term]);
  return shape[0] * shape[1];
}

auto get_block(auto& matrix, const AdditiveDesign& design, Index a, Index b) {
  const std::vector<Index>& offsets = design.offsets;
  return matrix.block(offsets[a], offsets[b], offsets[a + 1] - offsets[a],
                      offsets[b + 1] - offsets[b]);
}

/// Calls `body(a, b)` for all terms b <= a. A task has one a, and the longest tasks start first.
template <class Body>
void for_each_block(Index term_count, Body body) {
  parallel_for(term_count, [&](Index task) {
    for (Index a = term_count - 1 - task, b = 0; b <= a; ++b) body(a, b);
  });
}

}  // namespace

AdditivePoints select_points(const AdditivePoints& points, std::span<const Id> indices) {
  return {points,
          take_rows(points.sources, indices),
          take_rows(points.targets, indices),
          take_rows(points.weights, indices),
          take_rows(points.row_counts, indices),
          take_rows(points.scatters, indices)};
}

std::vector<std::vector<BasisPosition>> locate_points(std::span<const ColumnBasis> bases,
                                                      const AdditivePoints& points, Index begin,
                                                      Index end) {
  std::vector positions(bases.size(), std::vector<BasisPosition>(end - begin));
  parallel_chunks(end - begin, kPointsPerTask, [&](Index first, Index last) {
    const Matrix values =
        take_rows(points.values, to_span(points.sources).subspan(begin + first, last - first));
    const bool needs_imputation = std::ranges::any_of(bases, [&](const ColumnBasis& basis) {
      return !basis.has_missing_function && values.col(basis.column).hasNaN();
    });
    const Matrix completed =
        needs_imputation ? complete_values(points.schema, points.encoder, view(values)) : values;
    for (std::size_t k = 0; k < bases.size(); ++k) {
      const Id column = bases[k].column;
      for (Index i = 0; i < values.rows(); ++i)
        positions[k][first + i] = locate_value(bases[k], values(i, column), completed(i, column));
    }
  });
  return positions;
}

Vector compute_term_deviations(const AdditiveModel& model, const AdditivePoints& points) {
  const Matrix values = take_rows(points.values, to_span(points.sources)), empty(points.size(), 0);
  Vector deviations = compute_deviations(
      append_term_values(model, {points.schema, points.encoder, view(values)}, view(empty)));
  deviations[0] = 0;
  return deviations;
}

void AdditiveDesign::add_term(std::vector<Id> basis_indices, TermPrior prior) {
  offsets.push_back(offsets.back() + prior.spectra.cols());
  model.terms.push_back({std::move(basis_indices)});
  priors.push_back(std::move(prior));
}

Vector AdditiveDesign::compute_coefficients(Index term, const Vector& factors) const {
  const Matrix own = factors.segment(offsets[term], offsets[term + 1] - offsets[term]);
  return transform_block(priors[term].directions.transpose(), own, {});
}

NormalEquations build_normal_equations(const AdditiveDesign& design, const AdditivePoints& points) {
  const Index term_count = std::ssize(design.priors), size = design.offsets.back();
  std::vector<std::vector<Matrix>> blocks(term_count);
  std::vector<Matrix> right_sides;
  for (Index a = 0; a < term_count; ++a) {
    right_sides.push_back(Matrix::Zero(count_functions(design, a), 1));
    for (Index b = 0; b <= a; ++b)
      blocks[a].push_back(Matrix::Zero(count_functions(design, a), count_functions(design, b)));
  }
  const Vector responses = points.targets.cwiseProduct(points.weights.cwiseSqrt());
  for (Index begin = 0; begin < points.size(); begin += kPointsPerBatch) {
    const Index end = std::min(points.size(), begin + kPointsPerBatch);
    const auto entries = compute_entries(design.model, points, begin, end);
    const TermEntries response{{Ids::Zero(end - begin), responses.segment(begin, end - begin)}};
    const auto add_products = [](const TermEntries& left, const TermEntries& right, Matrix& block) {
      for_each_product(
          left, right, block.cols(),
          [sums = block.data()](Index, Index index, double product) { sums[index] += product; });
    };
    for_each_block(term_count, [&](Index a, Index b) {
      add_products(entries[a], entries[b], blocks[a][b]);
      if (a == b) add_products(entries[a], response, right_sides[a]);
    });
  }
  NormalEquations equations{Matrix(size, size), Vector(size),
                            responses.squaredNorm() + points.scatters.sum(),
                            points.row_counts.sum()};
  for_each_block(term_count, [&](Index a, Index b) {
    const Matrix& directions = design.priors[a].directions;
    const Matrix block =
        transform_block(directions, std::move(blocks[a][b]), design.priors[b].directions);
    get_block(equations.gram, design, a, b) = block;
    get_block(equations.gram, design, b, a) = block.transpose();
    if (a == b)
      equations.right_side.segment(design.offsets[a], block.rows()) =
          transform_block(directions, right_sides[a], {});
  });
  return equations;
}

Vector compute_loo_residuals(const AdditiveDesign& design, const AdditivePoints& points,
                             const Vector& factors, const Matrix& covariance) {
  const Index term_count = std::ssize(design.priors);
  std::vector<Matrix> transposed;
  std::vector<Vector> coefficients;
  std::vector<std::vector<Matrix>> blocks;
  for (Index a = 0; a < term_count; ++a) {
    transposed.push_back(design.priors[a].directions.transpose());
    coefficients.push_back(design.compute_coefficients(a, factors));
    blocks.emplace_back(a + 1);
  }
  for_each_block(term_count, [&](Index a, Index b) {
    const Matrix block = (a == b ? 1 : 2) * get_block(covariance, design, a, b);
    if (!block.isZero(0)) blocks[a][b] = transform_block(transposed[a], block, transposed[b]);
  });
  Vector residuals(points.size());
  parallel_chunks(points.size(), kPointsPerTask, [&](Index begin, Index end) {
    const Index count = end - begin;
    const auto entries = compute_entries(design.model, points, begin, end);
    Eigen::ArrayXd scores = Eigen::ArrayXd::Zero(count), leverages = scores;
    for (Index a = 0; a < term_count; ++a) {
      for (const auto& [functions, values] : entries[a]) {
        for (Index i = 0; i < count; ++i) scores[i] += values[i] * coefficients[a][functions[i]];
      }
      for (Index b = 0; b <= a; ++b) {
        if (blocks[a][b].size() == 0) continue;
        for_each_product(
            entries[a], entries[b], blocks[a][b].cols(),
            [block = blocks[a][b].data(), sums = leverages.data()](
                Index i, Index index, double product) { sums[i] += product * block[index]; });
      }
    }
    scores /= points.weights.segment(begin, count).array().sqrt();
    residuals.segment(begin, count) =
        (points.targets.segment(begin, count).array() - scores) / (1 - leverages.min(kMaxLeverage));
  });
  return residuals;
}

}  // namespace localsvm
