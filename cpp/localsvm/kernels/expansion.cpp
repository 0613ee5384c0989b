#include "localsvm/kernels/expansion.hpp"

#include "localsvm/kernels/gram.hpp"

namespace localsvm {
namespace {

/// Terms whose kernel values stay in the first-level cache between the passes over them.
constexpr Index kTermsPerBlock = 64;

/// Sets values[term * kPanelRows + query] to `function` of the kernel's argument, for a block of
/// terms and the first `Packets` packets of a panel of queries.
template <int Packets, class Scaled, class Function>
EIGEN_ALWAYS_INLINE void fill_block(const Expansion& expansion, Index first, Index terms,
                                    Scaled kernel, const double* queries, Function function,
                                    double* values) {
  for (Index j = 0; j < terms; j += kTileColumns) {
    const IndexedRows center(expansion.points, expansion.centers, first + j);
    Tile<Packets> tile =
        compute_distance_tile<Scaled::kNorm, Packets>(queries, center, expansion.points.cols());
    tile.for_each([&](simd::Packet& entry, int, int) { entry = kernel.compute_argument(entry); });
    tile.store(values + j * kPanelRows);
  }
  for (Index j = 0; j < terms; ++j) {
    unrolled<Packets>([&](int p) LOCALSVM_INLINE_LAMBDA {
      double* const at = values + j * kPanelRows + p * simd::kLanes;
      simd::store(at, function(simd::load(at)));
    });
  }
}

/// Term j is added to partial sum j % kLanes. Both evaluation kernels reduce those in this order.
template <class Value>
EIGEN_ALWAYS_INLINE Value reduce_partial_sums(const Value* partial_sums, int stride) {
  Value sum = partial_sums[0];
  for (int lane = 1; lane < simd::kLanes; ++lane)
    sum = simd::padd(sum, partial_sums[lane * stride]);
  return sum;
}

/// Adds the expansion at the first `Packets` packets of a panel of queries to a panel of sums.
template <int Packets, class Scaled>
void add_terms(const Expansion& expansion, Scaled kernel, const double* queries, double* sums) {
  const Index count = std::ssize(expansion.centers), outputs = expansion.coefficients.cols();
  alignas(64) double values[kTermsPerBlock * kPanelRows];
  for (Index first = 0; first < count; first += kTermsPerBlock) {
    const Index terms = std::min(kTermsPerBlock, count - first);
    fill_block<Packets>(
        expansion, first, terms, kernel, queries,
        [](simd::Packet s) LOCALSVM_INLINE_LAMBDA { return Scaled::evaluate_profile(s); }, values);
    for (Index output = 0; output < outputs; ++output) {
      const double* const coefficients = expansion.coefficients.row(first).data() + output;
      simd::Packet partial_sums[simd::kLanes * Packets];
      unrolled<simd::kLanes * Packets>([&](int i) { partial_sums[i] = simd::splat(0); });
      const auto add_term = [&](Index j, int lane) LOCALSVM_INLINE_LAMBDA {
        unrolled<Packets>([&](int p) LOCALSVM_INLINE_LAMBDA {
          simd::Packet& sum = partial_sums[lane * Packets + p];
          sum = simd::pmadd(simd::load(values + j * kPanelRows + p * simd::kLanes),
                            simd::splat(coefficients[j * outputs]), sum);
        });
      };
      Index j = 0;
      for (; j + simd::kLanes <= terms; j += simd::kLanes)
        unrolled<simd::kLanes>([&](int lane) LOCALSVM_INLINE_LAMBDA { add_term(j + lane, lane); });
      unrolled<simd::kLanes>([&](int lane) LOCALSVM_INLINE_LAMBDA {
        if (j + lane < terms) add_term(j + lane, lane);
      });
      unrolled<Packets>([&](int p) LOCALSVM_INLINE_LAMBDA {
        double* const total = sums + output * kPanelRows + p * simd::kLanes;
        simd::store(total,
                    simd::padd(simd::load(total), reduce_partial_sums(partial_sums + p, Packets)));
      });
    }
  }
}

/// Independent sums in the loop over one query's coordinates, which hide the latency of an
/// addition.
constexpr int kSumPackets = 2;

/// Stores the kernel's argument from one query to the kSumPackets * kLanes centers from `first` on,
/// summed in the order of `compute_distance_tile`. The last center repeats past the end.
template <class Scaled>
EIGEN_ALWAYS_INLINE void store_arguments(const Expansion& expansion, Scaled kernel, Index first,
                                         const double* query, double* arguments) {
  const Index dimensions = expansion.points.cols(), last = std::ssize(expansion.centers) - 1;
  const double* centers[kSumPackets * simd::kLanes];
  unrolled<kSumPackets * simd::kLanes>([&](int i) LOCALSVM_INLINE_LAMBDA {
    centers[i] =
        expansion.points.data() + expansion.centers[std::min(first + i, last)] * dimensions;
  });
  simd::Packet sums[kSumPackets];
  unrolled<kSumPackets>([&](int p) LOCALSVM_INLINE_LAMBDA { sums[p] = simd::splat(0); });
  const auto accumulate = [&](int p, simd::Packet difference) LOCALSVM_INLINE_LAMBDA {
    sums[p] = Scaled::kNorm == Norm::kManhattan ? simd::padd(sums[p], simd::pabs(difference))
                                                : simd::pmadd(difference, difference, sums[p]);
  };
  Index k = 0;
  for (; k + simd::kLanes <= dimensions; k += simd::kLanes) {
    unrolled<kSumPackets>([&](int p) LOCALSVM_INLINE_LAMBDA {
      simd::PacketBlock block;
      unrolled<simd::kLanes>([&](int lane) LOCALSVM_INLINE_LAMBDA {
        block.packet[lane] =
            simd::psub(simd::load(query + k), simd::load(centers[p * simd::kLanes + lane] + k));
      });
      Eigen::internal::ptranspose(block);
      unrolled<simd::kLanes>([&](int i) LOCALSVM_INLINE_LAMBDA { accumulate(p, block.packet[i]); });
    });
  }
  for (; k < dimensions; ++k) {
    unrolled<kSumPackets>([&](int p) LOCALSVM_INLINE_LAMBDA {
      alignas(64) double coordinates[simd::kLanes];
      unrolled<simd::kLanes>([&](int lane) LOCALSVM_INLINE_LAMBDA {
        coordinates[lane] = centers[p * simd::kLanes + lane][k];
      });
      accumulate(p, simd::psub(simd::splat(query[k]), simd::load(coordinates)));
    });
  }
  unrolled<kSumPackets>([&](int p) LOCALSVM_INLINE_LAMBDA {
    simd::store(arguments + p * simd::kLanes, kernel.compute_argument(sums[p]));
  });
}

template <class Scaled>
void add_gradients(const Expansion& expansion, Scaled kernel, const double* queries,
                   double* gradients) {
  using Strip = Panels::Strip;
  const Index count = std::ssize(expansion.centers), dimensions = expansion.points.cols();
  alignas(64) double gradient_factors[kTermsPerBlock * kPanelRows];
  Strip weighted_factors[kTermsPerBlock];
  for (Index first = 0; first < count; first += kTermsPerBlock) {
    const Index terms = std::min(kTermsPerBlock, count - first);
    fill_block<kTilePackets>(
        expansion, first, terms, kernel, queries,
        [](simd::Packet s) LOCALSVM_INLINE_LAMBDA { return Scaled::compute_gradient_factor(s); },
        gradient_factors);
    for (Index output = 0; output < expansion.coefficients.cols(); ++output) {
      for (Index j = 0; j < terms; ++j)
        weighted_factors[j] = View<Strip>(gradient_factors + j * kPanelRows) *
                              expansion.coefficients(first + j, output);
      for (Index k = 0; k < dimensions; ++k) {
        const Strip coordinate = View<Strip>(queries + k * kPanelRows);
        Strip sum = Strip::Zero();
        for (Index j = 0; j < terms; ++j) {
          const auto difference = expansion.points(expansion.centers[first + j], k) - coordinate;
          if constexpr (Scaled::kNorm == Norm::kManhattan) {
            sum += weighted_factors[j] * difference.sign();
          } else {
            sum += weighted_factors[j] * difference;
          }
        }
        Eigen::Map<Strip>(gradients + (output * dimensions + k) * kPanelRows) +=
            sum * kernel.rate() * (Scaled::kNorm == Norm::kManhattan ? 1 : kernel.rate());
      }
    }
  }
}

}  // namespace

void compute_expansion_gradients(const Expansion& expansion, const Panels& queries,
                                 Panels& gradients) {
  const Index width = expansion.coefficients.cols() * expansion.points.cols();
  gradients.resize(queries.rows(), width);
  with_kernel(expansion.kernel, expansion.bandwidth, [&](const auto kernel) {
    for_each_panel(0, queries.rows(), std::ssize(expansion.centers) * (width + 8), [&](Index top) {
      std::fill_n(gradients.at(top, 0), width * kPanelRows, 0.0);
      add_gradients(expansion, kernel, queries.at(top, 0), gradients.at(top, 0));
    });
  });
}

void evaluate_expansion_at(const Expansion& expansion, const double* query, double* sums) {
  const Index count = std::ssize(expansion.centers), outputs = expansion.coefficients.cols();
  std::fill_n(sums, outputs, 0.0);
  with_kernel(expansion.kernel, expansion.bandwidth, [&](const auto kernel) {
    alignas(64) double values[kTermsPerBlock], partial_sums[simd::kLanes];
    for (Index first = 0; first < count; first += kTermsPerBlock) {
      const Index terms = std::min(kTermsPerBlock, count - first);
      for (Index j = 0; j < terms; j += kSumPackets * simd::kLanes)
        store_arguments(expansion, kernel, first + j, query, values + j);
      for (Index j = 0; j < terms; j += simd::kLanes)
        simd::store(values + j, kernel.evaluate_profile(simd::load(values + j)));
      for (Index output = 0; output < outputs; ++output) {
        const double* const coefficients = expansion.coefficients.row(first).data() + output;
        simd::Packet sum = simd::splat(0);
        Index j = 0;
        for (; j + simd::kLanes <= terms; j += simd::kLanes) {
          const simd::Packet packet = outputs == 1
                                          ? simd::load(coefficients + j)
                                          : simd::gather(coefficients + j * outputs, outputs);
          sum = simd::pmadd(simd::load(values + j), packet, sum);
        }
        simd::store(partial_sums, sum);
        for (int lane = 0; j < terms; ++j, ++lane)
          partial_sums[lane] =
              simd::pmadd(values[j], coefficients[j * outputs], partial_sums[lane]);
        sums[output] += reduce_partial_sums(partial_sums, 1);
      }
    }
  });
}

void evaluate_expansion(const Expansion& expansion, const Panels& queries, Index count,
                        Panels& sums) {
  const Index outputs = expansion.coefficients.cols();
  sums.resize(count, outputs);
  with_kernel(expansion.kernel, expansion.bandwidth, [&](const auto kernel) {
    const Index reads = std::ssize(expansion.centers) * (expansion.points.cols() + 8);
    for_each_panel(0, count, reads, [&](Index top) {
      std::fill_n(sums.at(top, 0), outputs * kPanelRows, 0.0);
      if (count - top <= simd::kLanes) {
        add_terms<1>(expansion, kernel, queries.at(top, 0), sums.at(top, 0));
      } else {
        add_terms<kTilePackets>(expansion, kernel, queries.at(top, 0), sums.at(top, 0));
      }
    });
  });
}

}  // namespace localsvm
