#include <map>

#include "localsvm/data/rows.hpp"
#include "localsvm/data/statistics.hpp"
#include "random_data.hpp"

namespace localsvm {
namespace {

TEST(CanonicalRowsTest, MatchAnOrderedMapOfTheRowsWithPositiveWeight) {
  constexpr Index kRowCount = 200;
  RandomData random(3);
  Matrix x(kRowCount, 2), y(kRowCount, 1);
  Vector weights(kRowCount);
  Ids groups(kRowCount);
  using Point = std::pair<double, double>;
  std::map<Point, std::map<std::pair<Id, double>, double>> expected;
  std::map<Point, Id> first_rows;
  for (Id i = 0; i < kRowCount; ++i) {
    x(i, 0) = random.draw_index(5) - 2;
    x(i, 1) = random.draw_index(4) - 2;
    y(i, 0) = random.draw_index(3) - 1;
    groups[i] = random.draw_index(2);
    weights[i] = random.draw_index(4);
    if (weights[i] == 0) continue;
    expected[{x(i, 0), x(i, 1)}][{groups[i], y(i, 0)}] += weights[i];
    first_rows.emplace(Point{x(i, 0), x(i, 1)}, i);
  }

  const Rows rows = make_canonical_rows(view(x), view(y), view(weights), view(groups));
  ASSERT_EQ(rows.point_count(), std::ssize(expected));
  Index point = 0, row = 0;
  for (const auto& [coordinates, point_rows] : expected) {
    EXPECT_EQ(rows.source[point], first_rows[coordinates]);
    ASSERT_EQ(rows.start[point], row);
    ASSERT_EQ(rows.count_rows_at(point++), std::ssize(point_rows));
    for (const auto& [key, weight] : point_rows) {
      EXPECT_EQ(rows.groups[row], key.first);
      EXPECT_EQ(rows.targets(row, 0), key.second);
      EXPECT_EQ(rows.weights[row++], weight);
    }
  }
  EXPECT_EQ(rows.row_count(), row);
}

TEST(CanonicalRowsTest, MergeEqualRowsWithNanOrSignedZero) {
  const Matrix x{{kNaN}, {0.0}, {-kNaN}, {-0.0}}, y = Matrix::Ones(4, 1);
  const Vector weights = Vector::Ones(4);
  const Rows rows = make_canonical_rows(view(x), view(y), view(weights), view(Ids()));
  ASSERT_EQ(rows.row_count(), 2);
  EXPECT_EQ(rows.weights[0], 2);
  EXPECT_EQ(rows.weights[1], 2);
}

TEST(StatisticsTest, QuantilesMatchTheSortedValues) {
  const Vector values = RandomData(4).draw_vector(10);
  std::vector<double> sorted(values.begin(), values.end());
  std::ranges::sort(sorted);
  for (Index rank = 0; rank < 10; ++rank) EXPECT_EQ(select_rank(values, rank), sorted[rank]);
  EXPECT_EQ(compute_quantile(values, 0), sorted[0]);
  EXPECT_EQ(compute_quantile(values, 1), sorted[9]);
  EXPECT_NEAR(compute_quantile(values, 0.25), 0.75 * sorted[2] + 0.25 * sorted[3], 1e-15);
  EXPECT_EQ(compute_medians({values.data(), 10, 1})[0], sorted[4]);
  EXPECT_EQ(compute_lower_quantiles({values.data(), 10, 1}, 0.75)[0], sorted[6]);
}

TEST(StatisticsTest, VariancesAndScalesMatchClosedFormsWithoutOverflow) {
  // With these weights, the first column has mean 1 and variance 6.
  const Vector weights{{1.0, 2.0, 1.0}}, shares{{0.25, 0.5, 0.25}};
  const double a = std::sqrt(12.0);
  const Matrix values{{1 - a, -a * 1e200, 0}, {1, 0, 0}, {1 + a, a * 1e200, 0}};
  EXPECT_NEAR(compute_variances(view(values), view(shares))[0], 6, 1e-14);
  const RowVector scales = compute_scales(values, view(weights));
  EXPECT_NEAR(scales[0], std::sqrt(6.0), 1e-14);
  EXPECT_NEAR(scales[1] / 1e200, std::sqrt(6.0), 1e-14);
  EXPECT_EQ(scales[2], 1);
}

TEST(StatisticsTest, DeviationsAreAccurateForALargeMean) {
  const Matrix values{{1e9 - 3}, {1e9 + 3}, {1e9 - 3}, {1e9 + 3}};
  EXPECT_NEAR(compute_deviations(values)[0], 3, 1e-6);
}

TEST(StatisticsTest, SampleEvenlyTakesOneIndexFromEachStratum) {
  const std::vector<Id> sample = sample_evenly(1000, 40);
  ASSERT_EQ(std::ssize(sample), 40);
  for (Id i = 0; i < 40; ++i) EXPECT_EQ(sample[i] / 25, i);
  EXPECT_EQ(sample_evenly(3, 40), (std::vector<Id>{0, 1, 2}));
}

TEST(StatisticsTest, SortOrderIsStable) {
  Vector keys(100);
  for (Id i = 0; i < 100; ++i) keys[i] = 1 - i % 2;
  const std::vector<Id> order = compute_sort_order(view(keys));
  for (Id i = 0; i < 100; ++i) EXPECT_EQ(order[i], i < 50 ? 2 * i + 1 : 2 * (i - 50));
}

}  // namespace
}  // namespace localsvm
