// The widest vectors that the build targets, through Eigen's packet functions.
#pragma once

#include <limits>

#include "localsvm/linalg/arrays.hpp"

#if defined(__GNUC__)
#define LOCALSVM_INLINE_LAMBDA __attribute__((always_inline))
#else
#define LOCALSVM_INLINE_LAMBDA
#endif

namespace localsvm::simd {

template <class Real>
using PacketOf = Eigen::internal::packet_traits<Real>::type;
template <class Real>
constexpr int kLanesOf = Eigen::internal::packet_traits<Real>::size;
template <class P>
using Lane = Eigen::internal::unpacket_traits<P>::type;

using Packet = PacketOf<double>;
constexpr int kLanes = kLanesOf<double>;

/// The square matrix of packets that Eigen's `ptranspose` takes. GCC warns about any packet type as
/// an explicit template argument.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wignored-attributes"
using PacketBlock = Eigen::internal::PacketBlock<Packet, kLanes>;
#pragma GCC diagnostic pop

using Eigen::internal::pabs;
using Eigen::internal::padd;
using Eigen::internal::pdiv;
using Eigen::internal::pmadd;
using Eigen::internal::pmax;
using Eigen::internal::pmin;
using Eigen::internal::pmul;
using Eigen::internal::pnmadd;
using Eigen::internal::psqrt;
using Eigen::internal::psub;

template <class P = Packet>
EIGEN_ALWAYS_INLINE P splat(double value) {
  return Eigen::internal::pset1<P>(static_cast<Lane<P>>(value));
}
template <class Real>
EIGEN_ALWAYS_INLINE PacketOf<Real> load(const Real* from) {
  return Eigen::internal::ploadu<PacketOf<Real>>(from);
}
EIGEN_ALWAYS_INLINE Packet gather(const double* from, Index stride) {
  return Eigen::internal::pgather<double, Packet>(from, stride);
}
template <class Real>
EIGEN_ALWAYS_INLINE void store(Real* to, PacketOf<Real> value) {
  Eigen::internal::pstoreu(to, value);
}

/// The constants of `exp_negative` for one precision. Beyond kMaxExponent a kernel stays at its
/// value there, which is far from the denormals. The polynomial is the Chebyshev interpolant of 2^f
/// on [-1/2, 1/2], highest power first.
template <class Real>
struct Precision;

template <>
struct Precision<double> {
  using Integer = std::int64_t;
  static constexpr double kMaxExponent = 200;
  static constexpr double kPolynomial[] = {7.072585949269223e-09,
                                           1.0208690299958306e-07,
                                           1.321544258792169e-06,
                                           1.5252657260200837e-05,
                                           0.0001540353044173605,
                                           0.0013333558230164974,
                                           0.009618129107606888,
                                           0.05550410866444772,
                                           0.24022650695910097,
                                           0.69314718055995,
                                           1.0};
};

template <>
struct Precision<float> {
  using Integer = std::int32_t;
  static constexpr double kMaxExponent = 22;
  static constexpr double kPolynomial[] = {
      0.000154614447, 0.00134004282, 0.00961805668, 0.0555032723, 0.240226509, 0.693147207, 1};
};

/// exp(-t) for 0 <= t <= kMaxExponent, with an absolute error of about two roundings.
///
/// The narrow domain avoids the division, the rounding and the range checks of a general exp.
template <class P>
EIGEN_ALWAYS_INLINE P exp_negative(P t) {
  using Limits = std::numeric_limits<Lane<P>>;
  using Bits = PacketOf<typename Precision<Lane<P>>::Integer>;
  constexpr auto& kPolynomial = Precision<Lane<P>>::kPolynomial;
  // Adding this rounds to an integer and leaves its biased exponent in the low bits.
  const P shift = splat<P>(1.5 / Limits::epsilon() + (Limits::max_exponent - 1));
  const P log2e = splat<P>(1.4426950408889634);

  const P shifted = pnmadd(t, log2e, shift);
  const P fraction = pnmadd(t, log2e, psub(shift, shifted));
  P power = splat<P>(kPolynomial[0]);
  for (std::size_t i = 1; i < std::size(kPolynomial); ++i)
    power = pmadd(power, fraction, splat<P>(kPolynomial[i]));
  const Bits exponent = Eigen::internal::plogical_shift_left<Limits::digits - 1>(
      Eigen::internal::preinterpret<Bits>(shifted));
  return pmul(power, Eigen::internal::preinterpret<P>(exponent));
}

}  // namespace localsvm::simd
