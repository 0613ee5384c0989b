"""A surrogate inside an optimizer: analytic gradients and a low-latency single-row predictor."""

import numpy as np
from scipy.optimize import minimize

from localsvm import LocalizedSVR

# Kelvin, pascals and a fraction.
LOW, HIGH = np.array([300, 1e5, 0]), np.array([500, 9e5, 1])
TRUE_MINIMIZER = np.array([420, 3e5, 0.35])


def simulate_cost(parameters):
    """Substitutes for an expensive simulation of process cost, minimal at TRUE_MINIMIZER."""
    t, p, c = ((parameters - TRUE_MINIMIZER) / (HIGH - LOW)).T
    return 5 - 3 * np.exp(-4 * (t - p**2) ** 2 - 3 * p**2) + np.sin(2 * c + t) ** 2


samples = np.random.default_rng(0).uniform(LOW, HIGH, (3000, 3))
costs = simulate_cost(samples)
model = LocalizedSVR().fit(samples, costs)
predict_cost = model.predictor()

# The optimizer needs equally scaled variables. The model's inputs and gradients use physical units.
span = HIGH - LOW
result = minimize(
    lambda normalized: predict_cost(LOW + span * normalized),
    x0=np.full(3, 0.5),
    jac=lambda normalized: model.predict_gradient([LOW + span * normalized])[0] * span,
    bounds=[(0, 1)] * 3,
)
argmin = LOW + span * result.x
print(f"After {result.nfev} calls: {argmin[0]:.1f} K, {argmin[1]:,.0f} Pa, share {argmin[2]:.3f}")
final_cost, minimum_cost = simulate_cost(argmin), simulate_cost(TRUE_MINIMIZER)
print(f"Cost there {final_cost:.5f}; best run {costs.min():.5f}; least {minimum_cost:.5f}")
