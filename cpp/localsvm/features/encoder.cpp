#include "localsvm/features/encoder.hpp"

#include <complex>
#include <numbers>

#include "localsvm/data/errors.hpp"

namespace localsvm {
namespace {

constexpr double kEarthRadiusKm = 6371, kRadiansPerDegree = std::numbers::pi / 180;
constexpr double kSecondsPerDay = 86'400;
constexpr double kPeriods[] = {kSecondsPerDay, 7 * kSecondsPerDay, 365.2425 * kSecondsPerDay};
constexpr Index kValuesPerTask = 1 << 15;

/// cos + i sin of an angle, exact at the multiples of 90 degrees.
std::complex<double> compute_phasor(double degrees) {
  int quadrant = 0;
  const double radians = kRadiansPerDegree * std::remquo(std::fmod(degrees, 360), 90, &quadrant);
  constexpr std::complex<double> kRotations[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
  return std::complex(std::cos(radians), std::sin(radians)) * kRotations[quadrant & 3];
}

std::complex<double> compute_phase(const Column& column, double seconds, double period) {
  return compute_phasor(360 * (std::fmod(column.to_local_time(seconds), period) / period));
}

/// Whether the times span two periods and their phases vary. Dates at midnight, give or take a
/// daylight saving offset, have no time of day.
bool has_cycle(const Column& column, const std::vector<double>& times, double period) {
  if (times.empty() || std::ranges::max(times) - std::ranges::min(times) < 2 * period) return false;
  std::complex<double> sum = 0;
  for (const double time : times) sum += compute_phase(column, time, period);
  return std::abs(sum) < 0.98 * static_cast<double>(times.size());
}

/// Sets `features` from a row of `values` and the same row of `complete_values`.
void encode_row(const Schema& schema, const Encoder& encoder, const double* values,
                const double* completed, Id fold, double* features) {
  for (const Id column : encoder.numeric_columns) *features++ = completed[column];
  if (!encoder.lonlat.empty()) {
    const double degrees = completed[encoder.lonlat[1]];
    if (std::abs(degrees) > 90) {
      throw_invalid("lonlat's second column must hold latitudes from -90 to 90 degrees; got ",
                    degrees, ". The longitude comes first.");
    }
    const auto longitude = compute_phasor(completed[encoder.lonlat[0]]),
               latitude = compute_phasor(degrees);
    *features++ = kEarthRadiusKm * (latitude.real() * longitude.real());
    *features++ = kEarthRadiusKm * (latitude.real() * longitude.imag());
    *features++ = kEarthRadiusKm * latitude.imag();
  }
  for (const auto& [column, tables] : encoder.categories) {
    const Shared<Matrix>& table = tables[std::min<Index>(fold, std::ssize(tables) - 1)];
    features = std::copy_n(table.row(static_cast<Index>(completed[column])).data(), table.cols(),
                           features);
  }
  for (const auto& [column, period] : encoder.periodic_features) {
    const auto phase = compute_phase(schema.columns[column], completed[column], period);
    *features++ = phase.imag();
    *features++ = phase.real();
  }
  for (const Id column : encoder.missing_indicator_columns)
    *features++ = std::isnan(values[column]);
}

}  // namespace

Index Encoder::count_features() const {
  Index count = std::ssize(numeric_columns) + 3 * !lonlat.empty() +
                2 * std::ssize(periodic_features) + std::ssize(missing_indicator_columns);
  for (const CategoryEncoding& category : categories) count += category.feature_count();
  return count;
}

std::vector<std::vector<Id>> Encoder::list_source_columns() const {
  std::vector<std::vector<Id>> sources;
  for (const Id column : numeric_columns) sources.push_back({column});
  sources.insert(sources.end(), 3 * !lonlat.empty(), lonlat);
  for (const CategoryEncoding& category : categories)
    sources.insert(sources.end(), category.feature_count(), std::vector{category.column});
  for (const PeriodicFeature& feature : periodic_features)
    sources.insert(sources.end(), 2, std::vector{feature.column});
  for (const Id column : missing_indicator_columns) sources.push_back({column});
  return sources;
}

Encoder fit_encoder(const Schema& schema, View<Matrix> values, const Rows& rows,
                    const std::vector<Id>& lonlat, bool adds_features) {
  for (const Id column : lonlat) {
    if (schema.columns[column].type != ColumnType::kNumber)
      throw_invalid("lonlat must be two columns of numbers, in degrees.");
  }
  // NaN in the columns with a missing value, and 0 in the others.
  RowVector missing_marks = RowVector::Zero(values.cols());
  for (const Id row : rows.source) missing_marks += 0 * values.row(row);

  Encoder encoder{};
  encoder.lonlat = lonlat;
  std::vector<Id> incomplete_columns, ignored_columns;
  for (Id j = 0; j < values.cols(); ++j) {
    const Column& column = schema.columns[j];
    const bool is_category = column.type == ColumnType::kCategory;
    if (is_category || column.type == ColumnType::kEmpty) {
      ignored_columns.push_back(j);
    } else if (std::isnan(missing_marks[j])) {
      incomplete_columns.push_back(j);
    }
    if (is_category) {
      std::vector<Id> codes;
      for (const Id row : rows.source) codes.push_back(static_cast<Id>(values(row, j)));
      encoder.categories.push_back({j, fit_level_tables(codes, std::ssize(column.levels), rows)});
    } else if (std::ranges::count(lonlat, j) == 0) {
      encoder.numeric_columns.push_back(j);
    }
    if (column.type == ColumnType::kDate && adds_features) {
      std::vector<double> times;
      for (const Id row : rows.source) {
        if (!std::isnan(values(row, j))) times.push_back(values(row, j));
      }
      for (const double period : kPeriods) {
        poll_cancellation();
        if (has_cycle(column, times, period)) encoder.periodic_features.push_back({j, period});
      }
    }
  }
  encoder.imputer = fit_imputer(values, to_span(rows.source), incomplete_columns, ignored_columns);
  if (adds_features) encoder.missing_indicator_columns = incomplete_columns;
  return encoder;
}

Encoder drop_fold_tables(Encoder encoder) {
  for (CategoryEncoding& category : encoder.categories) category.tables = {category.tables.back()};
  return encoder;
}

Matrix complete_values(const Schema& schema, const Encoder& encoder, View<Matrix> values) {
  Matrix completed = values;
  for (Index j = 0; j < values.cols(); ++j) {
    const Column& column = schema.columns[j];
    if (column.type == ColumnType::kEmpty) completed.col(j).setZero();
    if (column.type != ColumnType::kCategory) continue;
    for (double& code : completed.col(j)) {
      if (std::isnan(code)) code = column.get_missing_code();
      if (code < 0 || code > column.get_unseen_code() || code != std::floor(code)) {
        throw_invalid("X has the level index ", code, " in column '", column.name,
                      "'; expected an integer from 0 to ", column.get_unseen_code(), ".");
      }
    }
  }
  impute_missing(encoder.imputer, completed);
  return completed;
}

Shared<Matrix> encode_features(const Schema& schema, const Encoder& encoder,
                               const Shared<Matrix>& values, std::span<const Id> folds) {
  const bool has_missing = validate_values(schema, values);
  const Index feature_count = encoder.count_features();
  const bool is_identity =
      std::ssize(encoder.numeric_columns) == values.cols() && feature_count == values.cols() &&
      std::ranges::count(schema.columns, ColumnType::kEmpty, &Column::type) == 0;
  if (is_identity && !has_missing) return values;

  Matrix features(values.rows(), feature_count);
  parallel_chunks(
      values.rows(), ceil_div(kValuesPerTask, values.cols()), [&](Index begin, Index end) {
        const Matrix completed = complete_values(schema, encoder, slice_rows(values, begin, end));
        for (Index i = begin; i < end; ++i) {
          encode_row(schema, encoder, values.row(i).data(), completed.row(i - begin).data(),
                     folds.empty() ? kFoldCount : folds[i], features.row(i).data());
        }
      });
  return features;
}

Matrix backpropagate_encoder(const Schema& schema, const Encoder& encoder, View<Matrix> values,
                             const Matrix& gradients) {
  const Index output_count = gradients.rows() / values.rows();
  const Index numeric_count = std::ssize(encoder.numeric_columns);
  Matrix by_column = Matrix::Constant(gradients.rows(), values.cols(), kNaN);
  const auto used_columns = find_indices(values.cols(), [&](Id j) {
    return schema.columns[j].type != ColumnType::kEmpty &&
           schema.columns[j].type != ColumnType::kCategory;
  });
  for (Index i = 0; i < gradients.rows(); ++i) {
    const auto row = values.row(i / output_count);
    if (std::ranges::any_of(used_columns, [&](Id j) { return std::isnan(row[j]); })) continue;
    for (Index k = 0; k < numeric_count; ++k) {
      const Id j = encoder.numeric_columns[k];
      const ColumnType type = schema.columns[j].type;
      if (type != ColumnType::kDate)
        by_column(i, j) = type == ColumnType::kEmpty ? 0 : gradients(i, k);
    }
    if (encoder.lonlat.empty()) continue;
    const auto longitude = compute_phasor(row[encoder.lonlat[0]]),
               latitude = compute_phasor(row[encoder.lonlat[1]]);
    const Eigen::Vector3d gradient =
        kEarthRadiusKm * kRadiansPerDegree * gradients.row(i).segment<3>(numeric_count);
    // The real part is the derivative away from the Earth's axis, and the imaginary part eastward.
    const auto equatorial = std::complex(gradient[0], gradient[1]) * std::conj(longitude);
    by_column(i, encoder.lonlat[0]) = latitude.real() * equatorial.imag();
    by_column(i, encoder.lonlat[1]) =
        latitude.real() * gradient[2] - latitude.imag() * equatorial.real();
  }
  return by_column;
}

}  // namespace localsvm
