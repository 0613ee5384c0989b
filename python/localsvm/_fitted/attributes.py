"""Turns the core's report of a fit into the fitted attributes, and into warnings."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from scipy.linalg import LinAlgWarning
from sklearn.exceptions import ConvergenceWarning

from localsvm._fitted.model import FittedModel
from localsvm._inputs.options import FitOptions
from localsvm._native import core
from localsvm._parameters import warn_caller

# "feature_importances", and the tables of `training/report.hpp`.
type Report = dict[str, Any]

_SUMMARY = ("size", "n_support", "kernel", "bandwidth", "regularization", "validation_loss")


def is_fitted_attribute(name: str) -> bool:
    return name.endswith("_") and not name.startswith("_")


def make_attributes(
    fitted: FittedModel, report: Report, options: FitOptions, labels: Sequence[Any] | None
) -> dict[str, Any]:
    """`labels` are those of the columns of X. It warns if a solver stopped early."""
    _warn_about_solvers(report["regions"], options)
    regions = report["regions"] | {"kernel": np.array(core.KERNELS)[report["regions"]["kernel"]]}
    attributes = {
        "n_features_in_": len(fitted.schema.columns),
        "feature_importances_": report["feature_importances"],
        "n_iter_": int(regions["iterations"].max()),
    }
    if labels is not None and all(isinstance(label, str) for label in labels):
        attributes["feature_names_in_"] = np.array(fitted.schema.names, object)
    if fitted.classes is not None:
        attributes["classes_"] = fitted.classes
    if "global" not in report:
        if options.objective.type == "regression":
            stacked = dict(report.get("stacked_weights", ()))  # A sharded fit has none.
            attributes["component_weights_"] = {"localized": 1.0 - sum(stacked.values())} | stacked
        summary = {name: regions[name] for name in _SUMMARY}
        return attributes | {"n_regions_": len(regions["size"]), "region_summary_": summary}
    terms, outputs = report["global"], 0 if fitted.y_is_vector else slice(None)
    lambdas, gap = terms["regularization"], float(regions["relative_gap"][0])
    svm_attributes = {"kernel_": str(regions["kernel"][0]), "duality_gap_": gap}
    attributes |= svm_attributes if options.objective.type == "regression" else {"optimality_": gap}
    return attributes | {
        "support_": terms["support"],
        "dual_coef_": terms["coefficients"][:, outputs],
        "intercept_": terms["intercept"][outputs],
        "bandwidth_": float(regions["bandwidth"][0]),
        "regularization_": lambdas[0] if np.allclose(lambdas, lambdas[0], 1e-9, 0) else lambdas,
    }


def _warn_about_solvers(regions: Report, options: FitOptions) -> None:
    gaps, raised = regions["relative_gap"], regions["raised_regularization"]
    if unsolved_count := np.count_nonzero(~(gaps <= options.tol)):
        warn_caller(
            f"The solver stopped at a relative optimality gap of {gaps.max():.1e}, above "
            f"tol={options.tol}, in {unsolved_count} of {len(gaps)} fits. Raise regularization, "
            f"tol, or max_iter={options.max_iter}.",
            ConvergenceWarning,
        )
    if raised.any():
        warn_caller(
            f"regularization was too small to solve {np.count_nonzero(raised)} of {len(gaps)} "
            f"regions in float64, and was raised there to at most {raised.max():.1e}.",
            LinAlgWarning,
        )
