#include "localsvm/training/calibration.hpp"

#include "localsvm/data/statistics.hpp"
#include "localsvm/solvers/gram_system.hpp"

namespace localsvm {
namespace {

using Pieces = SoftmaxLink::Pieces;
constexpr int kPieceCount = SoftmaxLink::kPieceCount;
using Hessian = Eigen::Matrix<double, kPieceCount, kPieceCount>;

/// Keeps the calibration strictly increasing.
constexpr double kMinIncrease = 0.02;
constexpr int kMaxNewtonSteps = 50, kMaxStepHalvings = 30;

/// More rows x classes than 2^16 change the few parameters little.
Index get_sample_size(Index class_count) { return std::max<Index>(500, (1 << 16) / class_count); }

/// About log p, for a score of 2 p - 1.
Pieces make_prior_mean() {
  Pieces mean = Pieces::Ones();
  for (int k = 1; k < kPieceCount - 1; ++k)
    mean[k] = std::log((SoftmaxLink::kKnots[k] + 1.02) / (SoftmaxLink::kKnots[k - 1] + 1.02));
  return mean;
}

struct Derivatives {
  double value = 0;
  Pieces gradient = Pieces::Zero();
  Hessian hessian = Hessian::Zero();
};

/// The negative log posterior at `link.calibration`.
Derivatives evaluate_objective(const CalibrationSample& sample, const SoftmaxLink& link) {
  const Index rows_per_task = ceil_div(1 << 12, link.class_count);
  std::vector<Derivatives> parts(ceil_div(sample.labels.size(), rows_per_task));
  parallel_chunks(sample.labels.size(), rows_per_task, [&](Index begin, Index end) {
    Derivatives part;
    std::vector<Pieces> bases(link.class_count);
    Vector logits(link.class_count);
    for (Index i = begin; i < end; ++i) {
      for (Index k = 0; k < link.class_count; ++k) {
        bases[k] = SoftmaxLink::compute_basis(link.get_class_score(sample.scores.row(i).data(), k));
        logits[k] = link.calibration.dot(bases[k]);
      }
      logits.array() -= logits.maxCoeff();
      const double true_logit = logits[sample.labels[i]], weight = sample.weights[i];
      logits = logits.array().exp();
      const double total = logits.sum();
      Pieces mean = Pieces::Zero();
      for (Index k = 0; k < link.class_count; ++k) mean += logits[k] / total * bases[k];
      part.value += weight * (std::log(total) - true_logit);
      part.gradient += weight * (mean - bases[sample.labels[i]]);
      for (Index k = 0; k < link.class_count; ++k) {
        const Pieces deviation = bases[k] - mean;
        part.hessian += (weight * logits[k] / total * deviation).lazyProduct(deviation.transpose());
      }
    }
    parts[begin / rows_per_task] = part;
  });
  const Pieces excess = link.calibration - make_prior_mean();
  Derivatives sum{excess.squaredNorm() / 2, excess, Hessian::Identity()};
  for (const Derivatives& part : parts)
    sum = {sum.value + part.value, sum.gradient + part.gradient, sum.hessian + part.hessian};
  return sum;
}

/// The Newton step in the parameters that the lower bound does not hold.
Pieces compute_newton_step(const Pieces& calibration, const Derivatives& derivatives) {
  const auto free = find_indices(kPieceCount, [&](Id k) {
    return calibration[k] > kMinIncrease + 1e-9 || derivatives.gradient[k] < 0;
  });
  Pieces step = Pieces::Zero();
  Vector solution = -derivatives.gradient(free);
  const Matrix hessian = derivatives.hessian;
  Cholesky workspace;
  if (!free.empty() &&
      DenseGram(hessian, workspace).solve(free, Vector::Zero(solution.size()), {}, solution))
    step(free) = solution;
  return step;
}

}  // namespace

CalibrationSample draw_calibration_sample(const LocalizedPlan& plan, const RegionResults& results,
                                          Index class_count) {
  const RegionSet& regions = plan.layout.regions;
  const auto rows = sample_evenly(find_owned_rows(regions),
                                  ceil_div(get_sample_size(class_count), plan.options.shard_count));
  Ids labels(std::ssize(rows));
  for (Index i = 0; i < labels.size(); ++i) {
    const auto targets = regions.rows.targets.row(rows[i]);
    labels[i] =
        class_count == 2
            ? targets[0] > 0
            : static_cast<Id>(std::max_element(targets.begin(), targets.end()) - targets.begin());
  }
  return {take_rows(compute_loo_scores(regions, results), rows), labels,
          take_rows(regions.rows.weights, rows) * plan.scaling.weight_unit};
}

SoftmaxLink fit_calibration(const CalibrationSample& all_rows, Index class_count) {
  const auto rows =
      sample_evenly(find_indices(all_rows.labels.size(),
                                 [&](Id i) { return all_rows.scores.row(i).allFinite(); }),
                    get_sample_size(class_count));
  SoftmaxLink link{class_count, make_prior_mean()};
  if (rows.empty()) return link;
  CalibrationSample sample{take_rows(all_rows.scores, rows), take_rows(all_rows.labels, rows),
                           take_rows(all_rows.weights, rows)};
  sample.weights /= sample.weights.mean();

  Derivatives current = evaluate_objective(sample, link);
  for (int iteration = 0; iteration < kMaxNewtonSteps; ++iteration) {
    Pieces step = compute_newton_step(link.calibration, current);
    if (-step.dot(current.gradient) < 1e-12 * (1 + current.value)) break;
    for (int halvings = 0;; ++halvings, step /= 2) {
      if (halvings == kMaxStepHalvings) return link;
      const SoftmaxLink candidate{class_count, (link.calibration + step).cwiseMax(kMinIncrease)};
      if (const Derivatives next = evaluate_objective(sample, candidate);
          next.value < current.value) {
        link = candidate;
        current = next;
        break;
      }
    }
  }
  return link;
}

}  // namespace localsvm
