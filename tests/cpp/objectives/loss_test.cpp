#include "localsvm/objectives/objective.hpp"
#include "random_data.hpp"

namespace localsvm {
namespace {

struct LossCase {
  const char* name;
  DistanceLoss loss;
  double (*formula)(double residual);
};

void PrintTo(const LossCase& loss_case, std::ostream* stream) { *stream << loss_case.name; }

using enum DistanceLoss::Type;
const LossCase kLossCases[] = {
    {"squared", {kSquared}, [](double r) { return r * r; }},
    {"absolute", {kAbsolute}, [](double r) { return std::abs(r); }},
    {"pinball", {kPinball, 0.8}, [](double r) { return r > 0 ? 0.8 * r : -0.2 * r; }},
    {"expectile", {kExpectile, 0.8}, [](double r) { return (r > 0 ? 0.8 : 0.2) * r * r; }},
    {"insensitive",
     {kEpsilonInsensitive, 0.3},
     [](double r) { return std::max(std::abs(r) - 0.3, 0.0); }},
    {"squared_insensitive",
     {kSquaredEpsilonInsensitive, 0.3},
     [](double r) { return std::pow(std::max(std::abs(r) - 0.3, 0.0), 2); }},
    {"huber",
     {kHuber, 0.7},
     [](double r) { return std::abs(r) < 0.7 ? r * r / 2 : 0.7 * (std::abs(r) - 0.35); }},
    {"log_cosh", {kLogCosh, 0.5}, [](double r) { return 0.5 * std::log(std::cosh(r / 0.5)); }},
    {"power_1_5", {kPower, 1.5}, [](double r) { return std::pow(std::abs(r), 1.5); }},
    {"power_3", {kPower, 3}, [](double r) { return std::pow(std::abs(r), 3); }},
};

/// The minimizer of a convex `function` on [-30, 30], by ternary search.
template <class Function>
double minimize_convex(Function function) {
  double low = -30, high = 30;
  for (int iteration = 0; iteration < 100; ++iteration) {
    const double third = (high - low) / 3;
    if (function(low + third) < function(high - third)) {
      high -= third;
    } else {
      low += third;
    }
  }
  return low;
}

class LossTest : public testing::TestWithParam<LossCase> {
 protected:
  const Loss loss_ = GetParam().loss.to_solver_loss(1, 1);
  double (*const formula_)(double) = GetParam().formula;
};

TEST_P(LossTest, ValueMatchesTheFormula) {
  for (double r = -12; r <= 12; r += 0.125)
    EXPECT_NEAR(loss_.value(r), formula_(r), 1e-14 * (1 + formula_(r))) << "r = " << r;
}

TEST_P(LossTest, ConjugateMatchesNumericalMaximization) {
  for (double r = -3; r <= 3; r += 0.25) {
    // The slope of a secant lies in the domain of the conjugate.
    const double u = (formula_(r + 0.5) - formula_(r)) / 0.5 * 0.999;
    const auto objective = [&](double t) { return formula_(t) - u * t; };
    EXPECT_NEAR(loss_.conjugate(u), -objective(minimize_convex(objective)), 1e-11) << "u = " << u;
  }
}

// u = psi'(z - q u) holds if t = z - q u minimizes psi(t) + (t - z)^2 / (2 q).
TEST_P(LossTest, StepMatchesTheNumericalProxAndItsFiniteDifference) {
  RandomData random(8);
  for (int draw = 0; draw < 100; ++draw) {
    const double z = 2 * random.draw_normal(), q = std::pow(10, random.draw_uniform(-1, 1));
    SCOPED_TRACE(testing::Message() << "z = " << z << ", q = " << q);
    const double prox =
        minimize_convex([&](double t) { return formula_(t) + (t - z) * (t - z) / (2 * q); });
    const Step step = loss_.step(z, q);
    EXPECT_NEAR(z - q * step.u, prox, 1e-6);
    EXPECT_NEAR(step.slope, (loss_.step(z + 1e-6, q).u - loss_.step(z - 1e-6, q).u) / 2e-6, 1e-6);
  }
}

INSTANTIATE_TEST_SUITE_P(AllLosses, LossTest, testing::ValuesIn(kLossCases),
                         testing::PrintToStringParamName());

}  // namespace
}  // namespace localsvm
