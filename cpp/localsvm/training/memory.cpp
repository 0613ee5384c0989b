#include "localsvm/training/memory.hpp"

#include <iomanip>

#include "localsvm/data/errors.hpp"

namespace localsvm {
namespace {

/// One SVM recomputes its kernel matrix in every pass, so its time grows with the square of this.
constexpr Index kMaxPointsInOneModel = 300'000;
constexpr double kGiB = 1 << 30;
/// The solvers' buffers never exceed this.
constexpr double kMaxWorkspaceBytes = 2 * kGiB;
/// A fit below this size is never refused.
constexpr double kNegligibleBytes = 1 << 24;
constexpr const char* kRemedy =
    "Use LocalizedSVR or LocalizedLqRegressor, with their automatic regions.";

std::string format_gib(double bytes) {
  if (bytes < 16 * kGiB) return concatenate(std::fixed, std::setprecision(2), bytes / kGiB, " GiB");
  return format_count(std::llrint(bytes / kGiB)) + " GiB";
}

}  // namespace

int compute_thread_limit(const ProblemSize& size, double available_bytes) {
  const double gram_entries = std::pow(static_cast<double>(size.region_size), 2);
  if (size.region_size > kMaxPointsInOneModel) {
    throw TooLarge(concatenate(
        "One model on ", format_count(size.region_size), " distinct points has a kernel matrix of ",
        format_gib(8 * gram_entries), ", too large to hold or to recompute; the limit is ",
        format_count(kMaxPointsInOneModel), " points. ", kRemedy));
  }
  // Two copies of the features, the targets and their coefficients, and the regions' members.
  const auto row_bytes =
      static_cast<double>(size.row_count * (16 * size.column_count + 64 * size.output_count + 96));
  const double region_bytes = std::min(12 * gram_entries, kMaxWorkspaceBytes) + 1;
  const double budget = std::max(available_bytes, kNegligibleBytes);
  if (row_bytes > budget) {
    throw TooLarge(concatenate("A fit on ", format_count(size.row_count), " rows, ",
                               format_count(size.column_count), " columns and ",
                               format_count(size.output_count), " outputs needs about ",
                               format_gib(row_bytes), ", but ", format_gib(available_bytes),
                               " are free. Use fewer, or use localsvm.dask."));
  }
  if (row_bytes + region_bytes > budget) {
    throw TooLarge(concatenate("One model on ", format_count(size.region_size),
                               " distinct points needs about ",
                               format_gib(row_bytes + region_bytes), ", but ",
                               format_gib(available_bytes), " are free. ", kRemedy));
  }
  return static_cast<int>(std::min((budget - row_bytes) / region_bytes, 1e6));
}

}  // namespace localsvm
