// The kernels, as functions of the scaled distance t = |z - z'| / bandwidth.
#pragma once

#include <array>
#include <numbers>
#include <type_traits>

#include "localsvm/linalg/simd.hpp"

namespace localsvm {

/// The numbers are stored in fitted models.
enum class Kernel : Id { kLaplace, kMatern32, kMatern52, kGaussian, kManhattan, kRounded };

inline constexpr std::array<const char*, 6> kKernelNames{"laplace",  "matern32",  "matern52",
                                                         "gaussian", "manhattan", "rounded"};

enum class Norm { kEuclidean, kManhattan };

constexpr Norm get_norm(Kernel kernel) {
  return kernel == Kernel::kManhattan ? Norm::kManhattan : Norm::kEuclidean;
}

// Each kernel is `evaluate_profile(s)` at s = kRate * t, or at s = t^2 if kSquared, with s <=
// kMaxExponent. In the Euclidean norm, its gradient is -g(s) (kRate / bandwidth)^2 (z - z'), where
// g is `compute_gradient_factor`.

struct Laplace {
  static constexpr bool kSquared = false;
  static constexpr double kRate = 1;
  template <class P>
  static EIGEN_ALWAYS_INLINE P evaluate_profile(P s) {
    return simd::exp_negative(s);
  }
  static EIGEN_ALWAYS_INLINE simd::Packet compute_gradient_factor(simd::Packet s) {
    return simd::pdiv(simd::exp_negative(s), simd::pmax(s, simd::splat(1e-150)));
  }
};

/// Laplace's kernel in the 1-norm, which is its product over the axes. Like a decision tree, it
/// suits axis-aligned steps and kinks. Its gradient is -g(s) (kRate / bandwidth) sign(z - z').
struct Manhattan : Laplace {
  static EIGEN_ALWAYS_INLINE simd::Packet compute_gradient_factor(simd::Packet s) {
    return evaluate_profile(s);
  }
};

/// Laplace's kernel with its cusp at 0 smoothed: smooth over short distances, and rough over long
/// ones.
struct Rounded : Laplace {
  static constexpr double kSmoothingRadius = 1.0 / 16;
  template <class P>
  static EIGEN_ALWAYS_INLINE P compute_radius(P s) {
    return simd::psqrt(simd::pmadd(s, s, simd::splat<P>(kSmoothingRadius * kSmoothingRadius)));
  }
  template <class P>
  static EIGEN_ALWAYS_INLINE P evaluate_profile(P s) {
    return simd::exp_negative(simd::psub(compute_radius(s), simd::splat<P>(kSmoothingRadius)));
  }
  static EIGEN_ALWAYS_INLINE simd::Packet compute_gradient_factor(simd::Packet s) {
    return simd::pdiv(evaluate_profile(s), compute_radius(s));
  }
};

struct Matern32 {
  static constexpr bool kSquared = false;
  static constexpr double kRate = std::numbers::sqrt3;
  template <class P>
  static EIGEN_ALWAYS_INLINE P evaluate_profile(P s) {
    const P exponential = simd::exp_negative(s);
    return simd::pmadd(s, exponential, exponential);
  }
  static EIGEN_ALWAYS_INLINE simd::Packet compute_gradient_factor(simd::Packet s) {
    return simd::exp_negative(s);
  }
};

struct Matern52 {
  static constexpr bool kSquared = false;
  static constexpr double kRate = 2.23606797749979;
  template <class P>
  static EIGEN_ALWAYS_INLINE P evaluate_profile(P s) {
    const P one = simd::splat<P>(1);
    return simd::pmul(simd::pmadd(simd::pmadd(s, simd::splat<P>(1.0 / 3), one), s, one),
                      simd::exp_negative(s));
  }
  static EIGEN_ALWAYS_INLINE simd::Packet compute_gradient_factor(simd::Packet s) {
    return simd::pmul(Matern32::evaluate_profile(s), simd::splat(1.0 / 3));
  }
};

struct Gaussian {
  static constexpr bool kSquared = true;
  static constexpr double kRate = 1;
  template <class P>
  static EIGEN_ALWAYS_INLINE P evaluate_profile(P s) {
    return simd::exp_negative(s);
  }
  static EIGEN_ALWAYS_INLINE simd::Packet compute_gradient_factor(simd::Packet s) {
    return simd::pmul(simd::exp_negative(s), simd::splat(2));
  }
};

/// A kernel with its bandwidth.
template <class Family>
class ScaledKernel {
 public:
  static constexpr Norm kNorm =
      std::is_same_v<Family, Manhattan> ? Norm::kManhattan : Norm::kEuclidean;

  explicit ScaledKernel(double bandwidth) : rate_(Family::kRate / bandwidth) {}

  template <class P>
  EIGEN_ALWAYS_INLINE P evaluate_at_distance(P distance) const {
    const P s = simd::pmul(distance, simd::splat<P>(rate_));
    return evaluate_profile(Family::kSquared ? simd::pmul(s, s) : s);
  }

  /// The kernel at a `sum` from `compute_distance_tile` is
  /// `evaluate_profile(compute_argument(sum))`. As two passes, the long dependency chains of the
  /// root and of the exponential each overlap with their neighbors'.
  EIGEN_ALWAYS_INLINE simd::Packet compute_argument(simd::Packet sum) const {
    const simd::Packet rate = simd::splat(rate_);
    if (kNorm == Norm::kManhattan) return simd::pmul(sum, rate);
    return simd::pmul(Family::kSquared ? simd::pmul(sum, rate) : simd::psqrt(sum), rate);
  }

  template <class P>
  static EIGEN_ALWAYS_INLINE P evaluate_profile(P s) {
    return Family::evaluate_profile(
        simd::pmin(s, simd::splat<P>(simd::Precision<simd::Lane<P>>::kMaxExponent)));
  }

  /// Zero where `evaluate_profile` is clamped, since the factor is multiplied by a large distance.
  static EIGEN_ALWAYS_INLINE simd::Packet compute_gradient_factor(simd::Packet s) {
    const simd::Packet limit = simd::splat(simd::Precision<double>::kMaxExponent);
    return Eigen::internal::pand(Eigen::internal::pcmp_lt(s, limit),
                                 Family::compute_gradient_factor(simd::pmin(s, limit)));
  }

  double rate() const { return rate_; }

 private:
  double rate_;
};

/// Calls `body` with the ScaledKernel of that family, so that its loops are compiled for each.
template <class Body>
void with_kernel(Kernel kernel, double bandwidth, Body&& body) {
  switch (kernel) {
    case Kernel::kLaplace:
      return body(ScaledKernel<Laplace>(bandwidth));
    case Kernel::kMatern32:
      return body(ScaledKernel<Matern32>(bandwidth));
    case Kernel::kMatern52:
      return body(ScaledKernel<Matern52>(bandwidth));
    case Kernel::kGaussian:
      return body(ScaledKernel<Gaussian>(bandwidth));
    case Kernel::kManhattan:
      return body(ScaledKernel<Manhattan>(bandwidth));
    case Kernel::kRounded:
      return body(ScaledKernel<Rounded>(bandwidth));
  }
}

}  // namespace localsvm
