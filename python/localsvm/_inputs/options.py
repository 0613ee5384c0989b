"""An estimator's parameters, checked. `cpp/bindings/options.hpp` reads these fields by name."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple, Self

import numpy as np
from sklearn.utils import get_tags

from localsvm import _parameters as parameters
from localsvm import losses, regions
from localsvm._inputs.levels import spell_level
from localsvm._inputs.memory import measure_available_bytes
from localsvm._native import Floats
from localsvm._parameters import PerRegion, SearchSpace, require

_TREES = {regions.KDTree: "kd", regions.Voronoi: "voronoi", regions.ResponseTree: "response"}


class Objective(NamedTuple):
    """One of the types of `objectives/objective.hpp`, with the fields that it uses."""

    type: str
    loss: str = "Squared"
    loss_parameter: float | None = None
    class_names: Sequence[str] = ()
    class_weight: Any = None
    levels: Sequence[float] = ()  # Of the quantiles, or of an lq path.
    q: float = 1
    max_centers: int | None = None


class PartitionOptions(NamedTuple):
    type: str
    holdout: float = 0
    corners: Floats | None = None  # Of boxes: (lower, upper) x regions x columns.
    function: Any = None  # Of Custom regions, as is their count.
    region_count: int = 1


@dataclass(frozen=True, kw_only=True)
class FitOptions:
    owner: str  # The estimator's class name.
    objective: Objective
    allows_columns: bool  # Whether y may be a matrix.
    search_space: SearchSpace  # Free where the regions have their own.
    region_search_spaces: list[SearchSpace]
    metric: str | Floats
    lonlat: list[int]
    fit_intercept: bool
    may_stack: bool
    clip: tuple[float, float]
    partition: PartitionOptions
    region_size: int | None
    max_overlap: int
    effort: str
    tol: float
    max_iter: int
    thread_count: int
    seed: int
    verbose: bool
    fixed_search_point: dict[str, Any] | None = None

    @property
    def available_bytes(self) -> float:
        return measure_available_bytes()

    def with_objective(self, **fields: Any) -> Self:
        return replace(self, objective=self.objective._replace(**fields))

    def with_classes(self, classes: Any) -> Self:
        return self.with_objective(class_names=[spell_level(str(label)) for label in classes])


def make_fit_options(estimator: Any, labels: Sequence[Any] | None, width: int) -> FitOptions:
    """From the parameters of `estimator`, and the labels and the column count of X."""
    given = {"kernel": "gaussian", "region_size": "auto"} | estimator.get_params(deep=False)
    kind = regions.KDTree() if given.get("regions") is None else given["regions"]
    partition, size = _describe_partition(kind, width), given["region_size"]
    space, region_spaces = _check_search_spaces([given[name] for name in parameters.TUNABLE])
    has_bandwidths = any(each.bandwidths for each in [space, *region_spaces])
    max_overlap = parameters.check_count("max_overlap", given.get("max_overlap", 8), 1)
    return FitOptions(
        owner=type(estimator).__name__,
        objective=_make_objective(given),
        allows_columns=get_tags(estimator).target_tags.multi_output,
        search_space=space,
        region_search_spaces=region_spaces,
        metric=parameters.check_metric(given["metric"], has_bandwidths),
        lonlat=parameters.check_lonlat(given["lonlat"], width, labels or ()),
        fit_intercept=parameters.check_flag("fit_intercept", given["fit_intercept"]),
        may_stack="components" in given and _allows_stack(given),
        clip=parameters.check_clip(given.get("clip")),
        partition=partition if "regions" in given else PartitionOptions("global"),
        region_size=parameters.check_size("region_size", size),
        max_overlap=max_overlap if kind.overlap else 1,
        effort=parameters.check_option("effort", given["effort"], ("fast", "balanced", "best")),
        tol=parameters.check_number("tol", given["tol"], 0, 1),
        max_iter=parameters.check_count("max_iter", given["max_iter"], 1),
        thread_count=parameters.count_threads(given["n_jobs"]),
        seed=parameters.draw_seed(given["random_state"]),
        verbose=parameters.check_flag("verbose", given["verbose"], allows_integer=True),
    )


def _allows_stack(given: dict[str, Any]) -> bool:
    """Any explicit setting selects the localized SVM alone."""
    parameters.check_option("components", given["components"], ("auto", "localized"))
    values = [given[name] for name in ("components", "metric", "region_size", *parameters.TUNABLE)]
    return all(map(parameters.is_auto, values)) and given["regions"] is None


def _make_objective(given: dict[str, Any]) -> Objective:
    """The names of the parameters tell the kind of estimator."""
    if "quantiles" in given:
        return Objective("quantiles", levels=parameters.check_levels(given["quantiles"]))
    if "q" in given:
        q, max_centers = parameters.check_penalty(given["q"], given["max_centers"])
        return Objective("lq", q=q, max_centers=max_centers)
    if "class_weight" in given:
        name = parameters.check_option("loss", given["loss"], ("squared", "hinge"))
        return Objective("classification", name.title(), class_weight=given["class_weight"])
    loss = losses._check_loss(given["loss"])
    kind = next(each for each in type(loss).__mro__ if each.__module__ == losses.__name__)
    return Objective("regression", kind.__name__, next(iter(vars(loss).values()), None))


def _describe_partition(kind: Any, width: int) -> PartitionOptions:
    if isinstance(kind, regions.Custom):
        return PartitionOptions("fixed", function=kind.weights)
    if isinstance(kind, regions.Boxes):
        if (count := np.shape(kind.bounds)[2]) != width:
            raise ValueError(f"bounds has corners of {count} columns, but X has {width}.")
        return PartitionOptions("fixed", corners=np.swapaxes(kind.bounds, 0, 1))
    names = [name for tree_class, name in _TREES.items() if isinstance(kind, tree_class)]
    require(names, "regions", "None or an instance from localsvm.regions", kind)
    return PartitionOptions(names[0], kind.holdout)


def _check_search_spaces(values: list[Any]) -> tuple[SearchSpace, list[SearchSpace]]:
    """The space that the regions share, and each region's own if a value is a PerRegion."""
    lengths = {len(value.values) for value in values if isinstance(value, PerRegion)}
    if len(lengths) > 1:
        raise ValueError(f"Each PerRegion must be equally long; got the lengths {sorted(lengths)}.")
    count = 1 + sum(lengths)
    columns = [("auto", *v.values) if isinstance(v, PerRegion) else [v] * count for v in values]
    shared, *own = map(parameters.check_search_space, *columns, strict=True)
    return shared, own
