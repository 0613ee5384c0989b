#include "localsvm/linalg/panels.hpp"

namespace localsvm {

template <>
Eigen::ArrayXXd Panels::multiply(const Eigen::ArrayXXd& right) const {
  Eigen::ArrayXXd product(rows_, right.cols());
  for_each_panel(0, rows_, right.size(), [&](Index top) {
    for (Index j = 0; j < right.cols(); j += kTileColumns) {
      const Index used = std::min<Index>(kTileColumns, right.cols() - j);
      const double* columns[kTileColumns];
      for (Index c = 0; c < kTileColumns; ++c) columns[c] = right.col(j + c % used).data();
      Tile<> tile;
      tile.set_zero();
      tile.accumulate(
          at(top, 0), [&](int c, Index k) { return columns[c][k]; }, right.rows(), AddProduct());
      Eigen::Array<double, kPanelRows, kTileColumns> block;
      tile.store(block.data());
      product.block(top, j, kPanelRows, used) = block.leftCols(used);
    }
  });
  return product;
}

}  // namespace localsvm
