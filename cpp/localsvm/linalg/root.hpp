#pragma once

#include <cmath>

namespace localsvm {

/// The root of an increasing function in [low, high], by the Illinois variant of regula falsi.
/// The function's last call is at the root.
template <class Function>
double find_root(Function f, double low, double at_low, double high, double at_high,
                 double tolerance) {
  double x = high;
  for (int iteration = 0, side = 0; iteration < 100 && high - low > 1e-15 * high; ++iteration) {
    x = low + (high - low) * (at_low / (at_low - at_high));
    // A function that is very steep at one end would stall regula falsi at the other.
    if (iteration % 4 == 3 || !(x > low && x < high)) x = (low + high) / 2;
    const double value = f(x);
    if (std::abs(value) <= tolerance) break;
    if (value < 0) {
      if (side < 0) at_high /= 2;
      low = x, at_low = value, side = -1;
    } else {
      if (side > 0) at_low /= 2;
      high = x, at_high = value, side = 1;
    }
  }
  return x;
}

}  // namespace localsvm
