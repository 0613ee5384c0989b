// Conversions between NumPy arrays and the core's, none of which copies the elements.
#pragma once

#include <pybind11/numpy.h>

#include "localsvm/regions/weights.hpp"

namespace localsvm::bindings {

namespace py = pybind11;

/// An argument of this type is converted to a C-contiguous array if it is not one.
template <class Scalar>
using NumpyArray = py::array_t<Scalar, py::array::c_style | py::array::forcecast |
                                           py::detail::npy_api::NPY_ARRAY_ALIGNED_>;
using Floats = NumpyArray<double>;

/// The result is valid as long as `array` is.
template <class Array>
View<Array> view_array(const NumpyArray<typename Array::Scalar>& array) {
  constexpr int kRank = Array::IsVectorAtCompileTime ? 1 : 2;
  if (array.ndim() != kRank) throw py::value_error("The array has the wrong number of dimensions.");
  return {array.data(), array.shape(0), kRank == 2 ? array.shape(1) : 1};
}

/// The result keeps the array alive.
template <class Array>
Shared<Array> share_array(py::handle object) {
  using Source = NumpyArray<typename Array::Scalar>;
  const std::shared_ptr<const Source> owner(new Source(object.cast<Source>()),
                                            [](const Source* array) {
                                              const py::gil_scoped_acquire acquire;
                                              delete array;
                                            });
  return {view_array<Array>(*owner), owner};
}

/// With `is_writable`, nothing else may refer to the elements of `array`.
template <class Array>
NumpyArray<typename Array::Scalar> to_numpy(const Shared<Array>& array, bool is_writable = false) {
  const py::capsule owner(new Shared<Array>(array),
                          [](void* shared) { delete static_cast<Shared<Array>*>(shared); });
  std::vector<py::ssize_t> shape{array.rows(), array.cols()};
  if (Array::IsVectorAtCompileTime) shape.pop_back();
  NumpyArray<typename Array::Scalar> result(std::move(shape), array.data(), owner);
  if (!is_writable) result.attr("setflags")(false);
  return result;
}

template <class Scalar, int Columns, int Order>
NumpyArray<Scalar> to_numpy(Eigen::Matrix<Scalar, Eigen::Dynamic, Columns, Order> array) {
  return to_numpy(Shared(std::move(array)), true);
}

/// From None, or a SciPy matrix in compressed sparse rows whose indices have been checked.
inline std::optional<RegionWeights> read_region_weights(py::handle matrix) {
  if (matrix.is_none()) return std::nullopt;
  return RegionWeights{share_array<Offsets>(matrix.attr("indptr")),
                       share_array<Ids>(matrix.attr("indices")),
                       share_array<Vector>(matrix.attr("data"))};
}

}  // namespace localsvm::bindings
