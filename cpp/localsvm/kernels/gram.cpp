#include "localsvm/kernels/gram.hpp"

#include <vector>

namespace localsvm {
namespace {

/// From this many dimensions on, distances are first computed as |a|^2 + |b|^2 - 2 a.b.
constexpr Index kMinDimensionsForProducts = 32;

/// Squared distances from inner products, in half the time. A tile in which that cancels four
/// digits or more is computed again from differences.
EIGEN_ALWAYS_INLINE Tile<> compute_distances_by_products(const double* panel,
                                                         const Panels::Strip& panel_norms,
                                                         const IndexedRows& right,
                                                         const double* right_norms,
                                                         Index dimensions) {
  Tile<> tile;
  tile.set_zero();
  tile.accumulate(panel, right, dimensions, AddProduct());
  simd::Packet margin = simd::splat(0);
  tile.for_each([&](simd::Packet& entry, int c, int r) {
    const simd::Packet norms = simd::padd(simd::load(&panel_norms[r]), simd::splat(right_norms[c]));
    entry = simd::pnmadd(entry, simd::splat(2), norms);
    margin = simd::pmin(margin, simd::pnmadd(norms, simd::splat(1e-4), entry));
  });
  return Eigen::internal::predux_min(margin) < 0
             ? compute_squared_distances(panel, right, dimensions)
             : tile;
}

}  // namespace

template <class Real>
void compute_lower_distances(const PanelsOf<Real>& points, Index dimensions, Norm norm,
                             PanelsOf<Real>& distances) {
  const Index size = points.rows();
  distances.resize_lower(size);
  for_each_panel<Real>(0, size, size * (dimensions + 8), [&](Index top) {
    for (Index j = 0; j < top + kPanelRowsOf<Real>; j += kTileColumns) {
      const PanelRows right{points.at(j, 0)};
      if (norm == Norm::kManhattan) {
        compute_distance_tile<Norm::kManhattan>(points.at(top, 0), right, dimensions)
            .store(distances.at(top, j));
        continue;
      }
      auto tile = compute_squared_distances(points.at(top, 0), right, dimensions);
      tile.for_each([](auto& entry, int, int) { entry = simd::psqrt(entry); });
      tile.store(distances.at(top, j));
    }
  });
}

template <class Real>
void compute_lower_gram(const PanelsOf<Real>& distances, Kernel kernel, double bandwidth,
                        PanelsOf<Real>& gram) {
  with_kernel(kernel, bandwidth, [&](const auto scaled) {
    for_each_panel<Real>(0, distances.rows(), distances.rows() * 8, [&, scaled](Index top) {
      const Real* const from = distances.at(top, 0);
      Real* const to = gram.at(top, 0);
      constexpr Index kRows = kPanelRowsOf<Real>;
      for (Index i = 0; i < (top + kRows) * kRows; i += simd::kLanesOf<Real>) {
        simd::store(to + i, scaled.evaluate_at_distance(simd::load(from + i)));
      }
    });
  });
}

template void compute_lower_distances(const PanelsOf<float>&, Index, Norm, PanelsOf<float>&);
template void compute_lower_gram(const PanelsOf<float>&, Kernel, double, PanelsOf<float>&);
template void compute_lower_distances(const PanelsOf<double>&, Index, Norm, PanelsOf<double>&);
template void compute_lower_gram(const PanelsOf<double>&, Kernel, double, PanelsOf<double>&);

void compute_full_gram(const Panels& points, Index dimensions, Kernel kernel, double bandwidth,
                       Matrix& gram) {
  using Block = Eigen::Matrix<double, kPanelRows, kPanelRows, Eigen::RowMajor>;
  const Index size = points.rows();
  gram.resize(size, size);
  with_kernel(kernel, bandwidth, [&](const auto scaled) {
    for_each_panel(0, size, size * (dimensions + 16) / 2, [&](Index top) {
      for (Index left = 0; left <= top; left += kPanelRows) {
        Block block;
        for (Index j = 0; j < kPanelRows; j += kTileColumns) {
          Tile<> tile = compute_distance_tile<decltype(scaled)::kNorm>(
              points.at(left, 0), PanelRows{points.at(top + j, 0)}, dimensions);
          tile.for_each(
              [&](simd::Packet& entry, int, int) { entry = scaled.compute_argument(entry); });
          tile.store(&block(j, 0));
        }
        for (Index i = 0; i < block.size(); i += simd::kLanes) {
          simd::store(block.data() + i, scaled.evaluate_profile(simd::load(block.data() + i)));
        }
        gram.block<kPanelRows, kPanelRows>(top, left) = block;
        gram.block<kPanelRows, kPanelRows>(left, top) = block.transpose();
      }
    });
  });
}

void compute_kernel_rows(View<Matrix> points, std::span<const Id> centers, const Panels& targets,
                         Index first, Kernel kernel, double bandwidth, Eigen::Ref<Matrix> values) {
  // A task's coordinates and values stay in the cache between its two passes.
  constexpr Index kCenters = 48, kTargets = 240;
  const Index column_blocks = ceil_div(values.cols(), kTargets), dimensions = points.cols();
  const bool uses_products =
      dimensions >= kMinDimensionsForProducts && get_norm(kernel) == Norm::kEuclidean;
  with_kernel(kernel, bandwidth, [&](const auto scaled) {
    parallel_for(column_blocks * ceil_div(values.rows(), kCenters), [&, scaled](Index task) {
      const Index top = task / column_blocks * kCenters,
                  bottom = std::min(values.rows(), top + kCenters);
      const Index left = task % column_blocks * kTargets,
                  right = std::min(values.cols(), left + kTargets);
      const auto fill = [&](Index i, auto distances_to) {
        for (Index j = top; j < bottom; j += kTileColumns) {
          double* to[kTileColumns];
          for (int c = 0; c < kTileColumns; ++c) to[c] = &values(std::min(j + c, bottom - 1), i);
          distances_to(IndexedRows(points, centers, j), j)
              .for_each([&](simd::Packet& entry, int c, int r) {
                simd::store(to[c] + r, scaled.compute_argument(entry));
              });
        }
      };
      double norms[kCenters];
      for (Index j = 0; j < kCenters && uses_products; ++j)
        norms[j] = points.row(centers[std::min(top + j, bottom - 1)]).squaredNorm();
      for (Index i = left; i < right; i += kPanelRows) {
        const double* const panel = targets.at(first + i, 0);
        if (!uses_products) {
          fill(i, [&](const IndexedRows& rows, Index) LOCALSVM_INLINE_LAMBDA {
            return compute_distance_tile<decltype(scaled)::kNorm>(panel, rows, dimensions);
          });
          continue;
        }
        Panels::Strip panel_norms = Panels::Strip::Zero();
        for (Index k = 0; k < dimensions; ++k) panel_norms += targets.strip(first + i, k).square();
        fill(i, [&](const IndexedRows& rows, Index j) LOCALSVM_INLINE_LAMBDA {
          return compute_distances_by_products(panel, panel_norms, rows, norms + (j - top),
                                               dimensions);
        });
      }
      for (Index j = top; j < bottom; ++j) {
        double* const row = values.row(j).data();
        for (Index i = left; i < right; i += simd::kLanes) {
          simd::store(row + i, scaled.evaluate_profile(simd::load(row + i)));
        }
      }
    });
  });
}

void gather_lower(const Matrix& gram, std::span<const Id> indices, Panels& block) {
  const Index last = std::ssize(indices) - 1;
  for_each_panel(0, block.rows(), block.rows() * 8, [&](Index top) {
    for (Index i = 0; i < kPanelRows; ++i) {
      const double* const from = gram.row(indices[std::min(top + i, last)]).data();
      double* const to = block.at(top + i, 0);
      for (Index j = 0; j < top + kPanelRows; ++j)
        to[j * kPanelRows] = from[indices[std::min(j, last)]];
    }
  });
}

void add_columns(const Matrix& gram, const Vector& weights, Vector& sum) {
  const std::vector<Id> used = find_nonzeros(weights);
  parallel_chunks(gram.cols(), 48 * kPanelRows, [&](Index begin, Index end) {
    const auto term = [&](Index k) {
      return weights[used[k]] * gram.row(used[k]).segment(begin, end - begin).transpose();
    };
    auto block = sum.segment(begin, end - begin);
    Index k = 0;
    for (; k + 4 <= std::ssize(used); k += 4)
      block += term(k) + term(k + 1) + term(k + 2) + term(k + 3);
    for (; k < std::ssize(used); ++k) block += term(k);
  });
}

}  // namespace localsvm
