// The array types of the core.
#pragma once

#include <Eigen/Core>
#include <cstdint>
#include <limits>
#include <memory>
#include <numeric>
#include <span>
#include <vector>

#include "localsvm/threads/thread_pool.hpp"

namespace localsvm {

constexpr double kInfinity = std::numeric_limits<double>::infinity();
constexpr double kNaN = std::numeric_limits<double>::quiet_NaN();

/// The index of a row, a point, a group, a node or a region. Sizes and offsets are 64 bits wide.
using Id = std::int32_t;
using Offset = std::int64_t;

using Vector = Eigen::VectorXd;
using RowVector = Eigen::RowVectorXd;
using Ids = Eigen::Matrix<Id, Eigen::Dynamic, 1>;
using Offsets = Eigen::Matrix<Offset, Eigen::Dynamic, 1>;
/// Row-major, like a NumPy array.
using Matrix = Eigen::Matrix<double, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;

/// A read-only array that does not own its memory.
template <class Array>
using View = Eigen::Map<const Array>;

template <class Array>
View<Array> view(const Array& array) {
  return {array.data(), array.rows(), array.cols()};
}

/// A read-only array with shared ownership, so that a struct of them is copied in constant time.
template <class Array>
class Shared final : public View<Array> {
 public:
  Shared() : View<Array>(nullptr, 0, Array::IsVectorAtCompileTime ? 1 : 0) {}
  Shared(Array&& array) : Shared(std::make_shared<const Array>(std::move(array))) {}
  /// `owner` keeps the memory of `array` alive. If it is null, the caller does.
  Shared(View<Array> array, std::shared_ptr<const void> owner)
      : View<Array>(array), owner_(std::move(owner)) {}
  Shared(const Shared&) = default;

  /// Rebinds, where the assignment of an Eigen::Map would overwrite the elements.
  Shared& operator=(Shared other) {
    std::destroy_at(this);
    return *std::construct_at(this, static_cast<View<Array>&>(other), std::move(other.owner_));
  }

 private:
  explicit Shared(const std::shared_ptr<const Array>& array) : Shared(view(*array), array) {}

  std::shared_ptr<const void> owner_;
};

template <class Array>
auto to_span(const Array& array) {
  return std::span(array.data(), array.size());
}

template <class Scalar>
Eigen::VectorX<Scalar> to_array(const std::vector<Scalar>& values) {
  return View<Eigen::VectorX<Scalar>>(values.data(), std::ssize(values));
}

/// The rows of `array` at `indices`, in that order.
template <class Array>
Array::PlainObject take_rows(const Array& array, std::span<const Id> indices) {
  typename Array::PlainObject taken(std::ssize(indices), array.cols());
  for (Index i = 0; i < taken.rows(); ++i)
    std::copy_n(array.data() + indices[i] * array.cols(), array.cols(),
                &taken.data()[i * array.cols()]);
  return taken;
}

inline View<Matrix> slice_rows(View<Matrix> matrix, Index begin, Index end) {
  return {matrix.data() + begin * matrix.cols(), end - begin, matrix.cols()};
}

constexpr Index round_up(Index count, Index multiple) {
  return ceil_div(count, multiple) * multiple;
}

/// 0, 1, ..., count - 1.
inline std::vector<Id> make_index_range(Index count) {
  std::vector<Id> indices(count);
  std::iota(indices.begin(), indices.end(), 0);
  return indices;
}

/// The indices in [0, count) for which `predicate` is true, ascending.
template <class Predicate>
std::vector<Id> find_indices(Index count, Predicate predicate) {
  std::vector<Id> indices;
  for (Id i = 0; i < count; ++i) {
    if (predicate(i)) indices.push_back(i);
  }
  return indices;
}

inline std::vector<Id> find_nonzeros(const Vector& vector) {
  return find_indices(vector.size(), [&](Id i) { return vector[i] != 0; });
}

/// Element i of a low-discrepancy sequence of indices in [0, count). Unlike a fixed stride, it does
/// not alias with a grid.
inline Index compute_stratified_index(Index i, Index count) {
  const std::uint64_t golden_fraction = static_cast<std::uint32_t>((i + 1) * 2654435769);
  return static_cast<Index>(golden_fraction * static_cast<std::uint64_t>(count) >> 32);
}

}  // namespace localsvm
