#include "localsvm/solvers/working_set.hpp"

namespace localsvm {
namespace {

/// The largest fraction of a working set that is retained. A smaller one causes oscillation, and a
/// larger one adds too few new rows.
constexpr double kMaxRetainedFraction = 0.6;

struct ScoredRow {
  double score;
  Id row;
  bool operator<(const ScoredRow& other) const {
    return score != other.score ? score > other.score : row < other.row;
  }
};

}  // namespace

Index WorkingSetSelector::update_violations(std::span<const Id> active) {
  Index free_count = 0;
  for (const Id row : active) {
    const Piece up = dual_.loss.get_piece(dual_.u[row], 1),
                down = dual_.loss.get_piece(dual_.u[row], -1);
    const double r = dual_.residual[row] - dual_.intercept, upward_violation = r - up.slope,
                 downward_violation = down.slope - r;
    violation_[row] = std::max(upward_violation, downward_violation);
    states_[row] = {up.slope == down.slope, upward_violation > downward_violation};
    free_count += states_[row].is_free && dual_.u[row] != 0;
  }
  return free_count;
}

const std::vector<Id>& WorkingSetSelector::select_rows(std::span<const Id> active, Index size) {
  size = std::min(size, std::ssize(active));
  std::vector<char> is_selected(dual_.size(), false);
  std::erase_if(selected_, [&](Id row) { return !states_[row].is_free; });
  std::ranges::stable_sort(selected_, {}, [&](Id row) { return age_[row]; });
  const Index retained_count = std::min(
      std::ssize(selected_), static_cast<Index>(kMaxRetainedFraction * static_cast<double>(size)));
  for (const Id row : std::span(selected_).first(retained_count)) is_selected[row] = true;

  // The maximal violators form a few clusters, each of which needs only a few rows. A pseudorandom
  // factor spreads the selection. Free rows precede fixed rows without a violation.
  ++round_;
  std::vector<ScoredRow> candidates[2];
  for (const Id row : active) {
    if (is_selected[row]) continue;
    const double perturbation =
        static_cast<double>(compute_stratified_index(row * (2 * round_ + 1) + round_, 900) + 100);
    candidates[states_[row].should_increase].push_back({violation_[row] * perturbation, row});
  }
  const Index requested_count = size - retained_count;
  const Index increasing_count =
      std::min(std::ssize(candidates[1]),
               std::max(requested_count / 2, requested_count - std::ssize(candidates[0])));
  typical_violation_ = 0;
  for (const bool increases : {false, true}) {
    const Index count = increases ? increasing_count : requested_count - increasing_count;
    std::nth_element(candidates[increases].begin(), candidates[increases].begin() + count,
                     candidates[increases].end());
    for (const ScoredRow scored : std::span(candidates[increases]).first(count)) {
      is_selected[scored.row] = true;
      // Targets have a unit scale, and an outlier must not dominate the mean.
      typical_violation_ +=
          std::clamp(violation_[scored.row], 0.0, 1.0) / static_cast<double>(requested_count);
    }
  }

  selected_.clear();
  for (const Id row : active) {
    age_[row] = is_selected[row] ? age_[row] + 1 : 0;
    if (is_selected[row]) selected_.push_back(row);
  }
  return selected_;
}

}  // namespace localsvm
