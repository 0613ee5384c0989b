#include "localsvm/solvers/region_solver.hpp"

namespace localsvm {

Index Region::count_rows() const {
  Index count = 0;
  for (const Id j : members) count += rows.start[j + 1] - rows.start[j];
  return count;
}

double Region::sum_weights_from(Index first) const {
  double weight = 0;
  for (const Id j : members.subspan(first)) {
    weight += rows.weights.segment(rows.start[j], rows.start[j + 1] - rows.start[j]).sum();
  }
  return weight;
}

RegionRows::RegionRows(const Region& region)
    : points(region.points(region.members, Eigen::placeholders::all)), start(region.size() + 1) {
  const Rows& all = region.rows;
  std::vector<Offset> rows;
  for (Id j = 0; j < size(); ++j) {
    start[j] = std::ssize(rows);
    for (Offset i = all.start[region.members[j]]; i < all.start[region.members[j] + 1]; ++i) {
      rows.push_back(i);
      point_of_row.push_back(j);
    }
  }
  start[size()] = std::ssize(rows);
  targets = all.targets(std::span(rows), Eigen::placeholders::all);
  shares = all.weights(std::span(rows));
  // The floor keeps ridges and their squares finite. Such a row has no effect either way.
  shares = (shares / shares.sum()).cwiseMax(1e-40);
  if (all.groups.size() > 0) groups = all.groups(std::span(rows));
  if (groups.size() > 0 && (groups.array() == groups[0]).all()) groups.resize(0);
}

}  // namespace localsvm
