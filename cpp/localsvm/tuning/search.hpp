// A local search over bandwidth and regularization, on a logarithmic lattice.
#pragma once

#include <functional>

#include "localsvm/tuning/search_space.hpp"

namespace localsvm {

class Search {
 public:
  /// The out-of-sample losses of a search point, one for each validated point.
  using Probe = std::function<Vector(const SearchPoint&)>;

  /// `on_accept` is called whenever the latest probe has become the best.
  Search(Probe probe, TunableMask tunable, std::function<void()> on_accept = {})
      : probe_(std::move(probe)), on_accept_(std::move(on_accept)), tunable_(tunable) {}

  /// Probes a search point, and keeps it if it is the first or has the lowest loss. Returns its
  /// loss.
  double evaluate_candidate(const SearchPoint& point);

  /// Minimizes the loss, with steps that grow and then shrink.
  void minimize();

  /// Takes a few fixed steps, each only if its decrease of the loss is significant relative to the
  /// noise of the validation. With `lambda_first`, the bandwidth is tried only if the
  /// regularization has moved far.
  void adjust(bool lambda_first);

  const SearchPoint& best() const { return best_; }
  double loss() const { return losses_.sum(); }

 private:
  /// A step, in powers of two.
  struct LogStep {
    double bandwidth, regularization;
    LogStep operator*(double factor) const { return {bandwidth * factor, regularization * factor}; }
  };

  LogStep get_regularization_step() const;
  LogStep get_bandwidth_step() const;
  SearchPoint apply_step(SearchPoint point, LogStep step) const;
  double accept_if_improved(const SearchPoint& point, double min_gain, double standard_errors);
  bool minimize_along(LogStep step);
  void adjust_along(LogStep step);

  Probe probe_;
  std::function<void()> on_accept_;
  TunableMask tunable_;
  bool has_best_ = false;
  SearchPoint best_{};
  Vector losses_;
};

}  // namespace localsvm
