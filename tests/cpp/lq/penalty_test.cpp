#include "localsvm/lq/penalty.hpp"

#include "random_data.hpp"

namespace localsvm {
namespace {

/// The parameter is q.
using PenaltyTest = testing::TestWithParam<double>;

TEST_P(PenaltyTest, ProxCostsNoMoreThanTheBestGridPoint) {
  const double q = GetParam();
  // The minimizer is a fraction of z in [0, 1], which can be tiny for q slightly above 1.
  std::vector<double> fractions, powers;
  for (int i = 0; i <= 20'000; ++i) fractions.push_back(i / 20'000.0);
  for (int i = 0; i < 200; ++i) fractions.push_back(std::pow(10, -4 - 26 * i / 199.0));
  for (const double fraction : fractions) powers.push_back(std::pow(fraction, q));

  RandomData random(10);
  for (int draw = 0; draw < 100; ++draw) {
    const double z = 2 * random.draw_normal(), lambda = std::pow(10, random.draw_uniform(-3, 2));
    const double penalty_at_z = lambda * std::pow(std::abs(z), q);
    double min_cost = kInfinity;
    for (std::size_t i = 0; i < fractions.size(); ++i) {
      const double error = z * (1 - fractions[i]);
      min_cost = std::min(min_cost, error * error + penalty_at_z * powers[i]);
    }
    const double a = Penalty(q, std::log(lambda)).prox(z, 1);
    EXPECT_LE((a - z) * (a - z) + lambda * std::pow(std::abs(a), q), min_cost * (1 + 1e-12))
        << "z = " << z << ", lambda = " << lambda;
  }
}

INSTANTIATE_TEST_SUITE_P(Exponents, PenaltyTest,
                         testing::Values(0.01, 0.1, 0.5, 2.0 / 3, 0.9, 0.999, 1, 1.001, 1.2, 1.5, 2,
                                         3, 4, 8, 50));

}  // namespace
}  // namespace localsvm
