"""One exact global SVM."""

from localsvm._base import SupportVectorRegressor, estimator_fields


@estimator_fields
class KernelSVR(SupportVectorRegressor):
    """One exact kernel SVM on all the rows, for any loss, tuned by its own validation.

    It minimises ``mean(loss(y - f(x) - b)) + regularization * |f|^2``. Time grows at least with
    the square of the rows, while memory stays bounded. For many rows, use `LocalizedSVR`.

    Parameters
    ----------
    loss, kernel, bandwidth, regularization, metric, lonlat, fit_intercept, clip,
    effort, tol, max_iter, n_jobs, random_state, verbose
        As in `LocalizedSVR`. From lists, the one best combination is taken.

    Attributes
    ----------
    support_ : ndarray of shape (n_support,)
        The rows of X with a non-zero coefficient. Of rows with equal x, the first stands for all.
    dual_coef_ : ndarray of shape (n_support,) or (n_support, n_outputs)
    intercept_ : float or ndarray of shape (n_outputs,)
    kernel_, bandwidth_, regularization_
        The values used.
    duality_gap_ : float
        A bound on the objective's relative distance from its minimum.
    n_iter_, metric_, warped_features_, feature_importances_
        As in `LocalizedSVR`.

    Examples
    --------
    The same model as ``sklearn.svm.SVR(C=10, gamma=4, epsilon=0.1)``:

    >>> import numpy as np
    >>> from localsvm import KernelSVR, losses
    >>> X = np.linspace(0, 3, 200)[:, None]
    >>> model = KernelSVR(
    ...     loss=losses.EpsilonInsensitive(0.1),
    ...     kernel="gaussian",
    ...     bandwidth=4**-0.5,
    ...     regularization=1 / (2 * 10 * len(X)),
    ... ).fit(X, np.sin(3 * X[:, 0]))
    >>> model.predict([[0.5]]).round(1)
    array([0.9])
    """
