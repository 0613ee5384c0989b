#include "localsvm/regions/partition.hpp"

#include "localsvm/data/errors.hpp"

namespace localsvm {
namespace {

constexpr double kWeightTolerance = 1e-6;

void check_region_count(Index count, Index max_overlap, Index row_number) {
  if (count == 0) {
    throw_invalid("regions break R1: row ", row_number,
                  " of X lies in no region. The regions must cover every row.");
  }
  if (count > max_overlap) {
    throw_invalid("regions break R2: row ", row_number, " of X lies in ", count,
                  " regions. At most max_overlap=", max_overlap, " may overlap.");
  }
}

}  // namespace

RegionWeights compute_box_weights(const BoxPartition& boxes, View<Matrix> values, Index max_overlap,
                                  const std::function<Index(Index)>& get_row_number) {
  const auto bounded_columns = find_indices(values.cols(), [&](Id j) {
    return boxes.lower.col(j).maxCoeff() > -kInfinity || boxes.upper.col(j).minCoeff() < kInfinity;
  });
  Offsets start = Offsets::Zero(values.rows() + 1);
  std::vector<Id> regions;
  std::vector<double> weights;
  for (Index i = 0; i < values.rows(); ++i) {
    if (i % 1024 == 0) poll_cancellation();
    for (Id box = 0; box < boxes.region_count(); ++box) {
      const auto is_within_bounds = [&](Id j) {
        return boxes.lower(box, j) <= values(i, j) && values(i, j) <= boxes.upper(box, j);
      };
      if (std::ranges::all_of(bounded_columns, is_within_bounds)) regions.push_back(box);
    }
    start[i + 1] = std::ssize(regions);
    check_region_count(start[i + 1] - start[i], max_overlap, get_row_number(i));
    weights.resize(regions.size(), 1 / static_cast<double>(start[i + 1] - start[i]));
  }
  return {std::move(start), to_array(regions), to_array(weights)};
}

RegionWeights normalize_given_weights(const RegionWeights& weights, Index max_overlap,
                                      const std::function<Index(Index)>& get_row_number) {
  Vector normalized = weights.weight;
  for (Index i = 0; i < weights.point_count(); ++i) {
    auto row = normalized.segment(weights.start[i], weights.start[i + 1] - weights.start[i]);
    for (Index k = 0; k < row.size(); ++k) {
      if (row[k] > 0 && row[k] <= 1 + kWeightTolerance) continue;
      throw_invalid("regions break W1: row ", get_row_number(i), " of X has the weight ", row[k],
                    " in region ", weights.region[weights.start[i] + k],
                    ". Weights must lie between 0 and 1.");
    }
    check_region_count(row.size(), max_overlap, get_row_number(i));
    const double sum = std::accumulate(row.begin(), row.end(), 0.0);
    if (std::abs(sum - 1) > kWeightTolerance) {
      throw_invalid("regions break W2: row ", get_row_number(i), " of X has weights that sum to ",
                    sum, ". They must sum to 1.");
    }
    row /= sum;
  }
  return {weights.start, weights.region, std::move(normalized)};
}

}  // namespace localsvm
