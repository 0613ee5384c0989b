"""The localized SVM for regression."""

from typing import Literal

from localsvm._base import LocalizedEstimator, SupportVectorRegressor, estimator_fields


@estimator_fields
class LocalizedSVR(SupportVectorRegressor, LocalizedEstimator):
    """Kernel regression on overlapping regions, tuned by its own validation.

    The input space is cut into overlapping regions, one SVM is fitted in each, and their
    predictions are blended by smooth weights (Köhler 2023). With the defaults, the metric, the
    kernel, and each region's bandwidth and regularization come from the data, which need no
    scaling. Time and memory grow linearly with the rows.

    Parameters
    ----------
    loss : {"squared", "absolute", "epsilon_insensitive", "huber", "log_cosh"} or Loss
        Any loss of `localsvm.losses`.
    components : {"auto", "localized"}
        "auto" averages the localized SVM with further models where validation supports that.
        A given kernel, bandwidth, regularization, metric, regions or region_size turns it off.
    kernel : {"auto", "gaussian", "matern52", "matern32", "rounded", "laplace", "manhattan"} or list
        Each region chooses from a list. "auto" chooses one kernel for all regions.
    bandwidth : "auto", float or list
        The kernel is a function of ``|A (x - x')| / bandwidth``, where A is the metric.
    regularization : "auto", float or list
        Lambda in ``mean(loss) + lambda |f|^2``, where the mean is over a region's rows.
    metric : {"auto", "euclidean", "standardized", "diagonal", "full"} or array
        "diagonal" and "full" are learned. "auto" is "euclidean" if bandwidths are given; if not,
        it is learned, and may also compress heavy-tailed columns. An array is A itself.
    lonlat : None or (column, column)
        The names or indices of a longitude and a latitude, in degrees. They become three
        coordinates on the Earth's sphere, in kilometres.
    fit_intercept : bool
        Whether each region has a free, unpenalised constant.
    clip : None, float or (low, high)
        Limits for the predictions. A number M stands for (-M, M).
    regions : None or Regions
        Any kind from `localsvm.regions`. None is ``KDTree()``. With `regions.PerRegion`, the
        kernel, bandwidth and regularization can be given region by region.
    region_size : "auto" or int
        The most distinct points in a region, its halo included.
    max_overlap : int
        The most regions that hold any one point. 1 gives disjoint regions.
    effort : {"fast", "balanced", "best"}
        Scales the automatic region size and the steps that learn the metric. "best" also
        searches a global lq model's bandwidth on all its rows.
    tol : float
        The relative duality gap at which the dual solver stops.
    max_iter : int
        The most Newton steps, or working sets, in one solve.
    n_jobs : int or None
        Threads; -1 is every core that the process may use. It never changes the result.
    random_state : int, RandomState or None
        Seeds the sample from which the metric is learned.
    verbose : bool
        Whether to show a progress bar.

    Attributes
    ----------
    component_weights_ : dict
        Of "localized", which the other attributes describe, and of any "additive" and "shape".
    n_regions_ : int
    region_summary_ : dict of arrays of shape (n_regions_,)
        Each region's "size", "n_support", "kernel", "bandwidth", "regularization" and
        "validation_loss". With several outputs, the last two are means over them.
    n_iter_ : int
        The most iterations that a region's final solve took.
    feature_importances_ : ndarray of shape (n_features_in_,)
        How far each column alone moves the rows in the metric, as shares. A column along which y
        turns often ranks above one with a steady effect, however strong.
    metric_ : ndarray of shape (n_features, n_features)
        The matrix A. The features are the columns of X, unless it needs encoding.
    warped_features_ : ndarray of int
        The heavy-tailed features that were compressed before A is applied.

    Examples
    --------
    >>> import numpy as np
    >>> from localsvm import LocalizedSVR
    >>> X = np.random.default_rng(0).uniform(size=(2000, 2))
    >>> model = LocalizedSVR().fit(X, np.sin(6 * X[:, 0]) * X[:, 1])
    >>> model.predict([[0.25, 0.5]]).round(2)
    array([0.5])
    """

    components: Literal["auto", "localized"] = "auto"
