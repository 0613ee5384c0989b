"""The localized SVM for classification."""

from typing import Any, Literal

from numpy.typing import ArrayLike
from sklearn.base import ClassifierMixin

from localsvm._base import LocalizedEstimator, estimator_fields
from localsvm._native import Floats
from localsvm._parameters import KernelChoice


@estimator_fields
class LocalizedSVC(ClassifierMixin, LocalizedEstimator):
    """Kernel classification on overlapping regions, tuned by its own validation.

    Each class is fitted against the rest, with the targets 1 and -1, on one metric and one set of
    regions. Probabilities are calibrated on the blended leave-one-out scores.

    Parameters
    ----------
    loss : {"squared", "hinge"}
        The squared loss fits all classes with one factorisation. The hinge loss,
        ``max(0, 1 - y f(x))``, stores only support vectors.
    class_weight : None, "balanced" or dict
        Factors on the rows' weights. "balanced" gives each class the same total. They move the
        probabilities too.
    kernel, bandwidth, regularization, metric, lonlat, fit_intercept, regions, region_size,
    max_overlap, effort, tol, max_iter, n_jobs, random_state, verbose
        As in `LocalizedSVR`.

    Attributes
    ----------
    classes_ : ndarray of shape (n_classes,)
        The labels of the rows with a positive `sample_weight`, in order.
    n_regions_, region_summary_, n_iter_, metric_, warped_features_, feature_importances_
        As in `LocalizedSVR`.

    Examples
    --------
    >>> import numpy as np
    >>> from localsvm import LocalizedSVC
    >>> X = np.random.default_rng(0).normal(size=(2000, 2))
    >>> model = LocalizedSVC().fit(X, np.where(np.hypot(*X.T) < 1, "inside", "outside"))
    >>> print(model.predict([[0, 0], [2, 0]]), model.predict_proba([[0, 0]]).round(1))
    ['inside' 'outside'] [[1. 0.]]
    """

    loss: Literal["squared", "hinge"] = "squared"
    class_weight: Literal["balanced"] | dict[Any, float] | None = None
    kernel: KernelChoice = "auto"

    def decision_function(self, X: ArrayLike) -> Floats:
        """The scores, of shape (n_rows, n_classes). Two classes have one, for the second."""
        return self._predict_output(X, "scores")

    def predict_proba(self, X: ArrayLike) -> Floats:
        """The probability of each of `classes_`, of shape (n_rows, n_classes)."""
        return self._predict_output(X, "probabilities")
