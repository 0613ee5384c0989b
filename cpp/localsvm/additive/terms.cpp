#include "localsvm/additive/terms.hpp"

#include <numbers>

#include "localsvm/data/statistics.hpp"

namespace localsvm {
namespace {

/// A level with fewer points has no function: its leave-one-out effect would be zero.
constexpr double kMinLevelCount = 2;

std::optional<FittedBasis> fit_category_basis(Id column, Index level_count, const Vector& values,
                                              Index max_levels) {
  Vector counts = Vector::Zero(level_count);
  for (const double code : values) ++counts[static_cast<Index>(code)];
  const std::vector<Id> order = compute_sort_order(view(Vector(-counts)));
  // Levels with equal counts are kept or dropped together, so that their spelling has no effect.
  const double threshold =
      std::max(kMinLevelCount, level_count > max_levels ? counts[order[max_levels]] + 1 : 0);
  const auto kept_count = static_cast<Id>((counts.array() >= threshold).count());
  if (kept_count == 0 || counts.maxCoeff() == counts.sum()) return std::nullopt;
  Ids functions = Ids::Constant(level_count + 1, kept_count);
  for (Id k = 0; k < kept_count; ++k) functions[order[k]] = k;
  return FittedBasis{{column, {}, false, std::move(functions)}};
}

std::optional<FittedBasis> fit_numeric_basis(Id column, const Vector& values, Index max_knots) {
  std::vector<double> sorted, knots;
  std::ranges::copy_if(values, std::back_inserter(sorted), [](double x) { return !std::isnan(x); });
  std::ranges::sort(sorted);
  std::ranges::unique_copy(sorted, std::back_inserter(knots));
  const Index count = std::ssize(sorted);
  if (std::ssize(knots) > max_knots) {
    knots.clear();
    // With an even `max_knots`, no rank is a tie, so a negated column has the negated knots.
    for (Index k = 0; k < max_knots; ++k)
      knots.push_back(sorted[(2 * k * (count - 1) + max_knots - 1) / (2 * (max_knots - 1))]);
    knots.erase(std::ranges::unique(knots).begin(), knots.end());
  }
  const Index knot_count = std::ssize(knots);
  const bool has_missing = count < values.size();
  if (knot_count + has_missing < 2) return std::nullopt;

  FittedBasis fitted{
      {column, to_array(knots), has_missing}, Vector::Zero(knot_count), Vector::Zero(knot_count)};
  if (knot_count == 1) return fitted;
  for (Index k = 0; k < knot_count; ++k) {
    const auto equal = std::ranges::equal_range(sorted, knots[k]);
    const double middle = (equal.begin() - sorted.begin()) + std::ssize(equal) / 2.0;
    fitted.ranks[k] = middle / count + static_cast<double>(k) / (knot_count - 1);
  }
  fitted.ranks.array() -= fitted.ranks[0];
  fitted.ranks /= fitted.ranks[knot_count - 1];
  const auto to_unit_range = [&](const std::vector<double>& x) -> Eigen::ArrayXd {
    return (to_array(x).array() / 2 - knots[0] / 2) / (knots.back() / 2 - knots[0] / 2);
  };
  const Eigen::ArrayXd scaled = to_unit_range(sorted);
  const double mean = scaled.mean(), deviation = std::sqrt((scaled - mean).square().mean());
  if (deviation > 0) fitted.standardized = (to_unit_range(knots) - mean) / deviation;
  return fitted;
}

/// Cosines of the ranks are the eigenfunctions of a stationary kernel with reflecting ends. The
/// spectra are those of the Laplace and the Matern 5/2 kernel, and `decay` is their inverse length.
/// With `has_slopes`, straight lines in the rank and in the value let the ends have a slope.
TermPrior make_numeric_prior(const FittedBasis& fitted, double decay, bool has_slopes) {
  const Index knot_count = fitted.ranks.size(), cosine_count = knot_count - 1;
  has_slopes &= knot_count > 2;
  const Index direction_count = cosine_count + 2 * has_slopes + fitted.basis.has_missing_function;
  TermPrior prior{Matrix::Zero(direction_count, fitted.basis.count_functions()),
                  Matrix::Zero(kSpectrumCount, direction_count)};
  for (Index m = 0; m < cosine_count; ++m) {
    const double frequency = std::numbers::pi * static_cast<double>(m + 1);
    prior.directions.row(m).head(knot_count) = (frequency * fitted.ranks).array().cos();
    prior.spectra(kRough, m) = 4 * decay / (decay * decay + frequency * frequency);
    if (has_slopes) prior.spectra(kSmooth, m) = 3 * std::pow(1 + frequency * frequency / 15, -3);
  }
  if (has_slopes) {
    prior.directions.row(cosine_count).head(knot_count) = 2 * fitted.ranks.array() - 1;
    prior.spectra(kSmooth, cosine_count) = 0.3;
    prior.directions.row(cosine_count + 1).head(knot_count) = fitted.standardized;
    prior.spectra(kLinear, cosine_count + 1) = 1;
  }
  if (fitted.basis.has_missing_function) {
    prior.directions(direction_count - 1, knot_count) = 1;
    prior.spectra(kMissing, direction_count - 1) = 1;
  }
  return prior;
}

/// One spectrum, and explicit directions.
TermPrior make_pair_factor(const FittedBasis& fitted) {
  const Index size = fitted.basis.count_functions();
  if (fitted.basis.is_category()) return {Matrix::Identity(size, size), Matrix::Ones(1, size)};
  const TermPrior prior = make_numeric_prior(fitted, 2, false);
  return {prior.directions, prior.spectra.colwise().sum()};
}

Matrix compute_kronecker_product(const Matrix& a, const Matrix& b) {
  Matrix product(a.rows() * b.rows(), a.cols() * b.cols());
  for (Index i = 0; i < a.rows(); ++i) {
    for (Index j = 0; j < a.cols(); ++j)
      product.block(i * b.rows(), j * b.cols(), b.rows(), b.cols()) = a(i, j) * b;
  }
  return product;
}

}  // namespace

std::optional<FittedBasis> fit_column_basis(const Schema& schema, Id column, const Vector& values,
                                            Index max_knots, Index max_levels) {
  const Column& description = schema.columns[column];
  if (description.type == ColumnType::kEmpty) return std::nullopt;
  return description.type == ColumnType::kCategory
             ? fit_category_basis(column, description.get_unseen_code(), values, max_levels)
             : fit_numeric_basis(column, values, max_knots);
}

TermPrior make_constant_prior() { return {{}, Matrix::Ones(1, 1)}; }

TermPrior make_main_prior(const FittedBasis& fitted) {
  if (fitted.basis.is_category()) return {{}, Matrix::Ones(1, fitted.basis.count_functions())};
  return make_numeric_prior(fitted, 1, true);
}

TermPrior make_pair_prior(const FittedBasis& first, const FittedBasis& second) {
  const TermPrior a = make_pair_factor(first), b = make_pair_factor(second);
  return {compute_kronecker_product(a.directions, b.directions),
          compute_kronecker_product(a.spectra, b.spectra)};
}

}  // namespace localsvm
