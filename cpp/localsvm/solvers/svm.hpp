#pragma once

#include "localsvm/solvers/dual.hpp"
#include "localsvm/solvers/leave_out.hpp"
#include "localsvm/solvers/newton_step.hpp"

namespace localsvm {

/// One output's loss is `loss_scale` times `loss`.
struct OutputLoss {
  Loss loss;
  double loss_scale;
  double noise;            ///< A typical residual.
  bool is_robust;          ///< Whether the loss grows only linearly.
  double linear_term = 0;  ///< A row's linear term is this times its target.
};

struct SvmOptions {
  std::vector<OutputLoss> outputs;
  bool fit_intercept;
  double tolerance;  ///< The relative duality gap at which to stop.
  Index max_iterations;
};

/// The SVM of any loss, solved in the dual, each output on its own.
///
/// A region that is validated keeps its whole Gram matrix, which the outputs share, and each fit
/// starts from the one before. A large one that is not is solved with working sets.
class SvmSolver final : public RegionSolver {
 public:
  explicit SvmSolver(SvmOptions options) : options_(std::move(options)) {}

  bool is_iterative() const override { return true; }
  void load(const Region& region) override;
  RegionFit fit(const Hyperparameters& hyperparameters, Index first_validated) override;

 private:
  /// The state of one output's last fit, from which the next starts.
  struct WarmStart {
    Vector u, unavoidable_loss;
    double intercept = 0, residual_scale = 0;
  };

  SolverStatus solve_dense(const Vector& y, double noise, const WarmStart& last, Dual& dual);
  void validate(const Dual& dual, Index output, Index first_validated, RegionFit& fit);

  const SvmOptions options_;
  RegionRows rows_;
  std::vector<WarmStart> warm_starts_;
  Panels coordinates_;
  Matrix gram_;
  Hyperparameters gram_hyperparameters_{};
  Cholesky workspace_;
  DenseGram dense_gram_{gram_, workspace_};
  LeaveOut<double> leave_out_;
};

}  // namespace localsvm
