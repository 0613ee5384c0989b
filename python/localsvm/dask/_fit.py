"""The graph of a fit: plan on a sample, shuffle the rows to their shards, and fit each shard."""

from dataclasses import replace
from operator import itemgetter
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from dask.delayed import delayed
from distributed import Client, as_completed

from localsvm._fitted.attributes import Report
from localsvm._fitted.model import FittedModel
from localsvm._inputs.dataset import make_dataset
from localsvm._inputs.options import FitOptions
from localsvm._inputs.schema import Schema, check_table
from localsvm._inputs.targets import NO_GROUPS, ClassEncoding, fit_class_encoding
from localsvm._native import Floats, core
from localsvm._native.progress import Progress
from localsvm.dask._collections import Records, shuffle_records
from localsvm.dask._predict import ShardedModel
from localsvm.dask._summary import Block, hash_rows, read_block, summarize_partitions


class TargetEncoder(NamedTuple):
    max_weight: float
    classes: ClassEncoding | None

    def encode(self, block: Block) -> tuple[Floats, Floats]:
        """The targets and the weights that these rows have among all rows."""
        weights = block.weights / self.max_weight
        if self.classes is None:
            return block.y.reshape(len(weights), -1), weights
        return self.classes.encode(np.searchsorted(self.classes.labels, block.y), weights)


class ShardingPlan(NamedTuple):
    options: FitOptions
    encoder: TargetEncoder
    router: FittedModel  # Its regions are the shards.
    has_groups: bool
    folds: pd.Series | None  # Those of the sample's x, by their hashes, unless groups decide.
    feature_importances: Floats
    no_records: Records


def fit_sharded_model(
    options: FitOptions, partitions: list[list[Any]], shard_size: int | None, client: Client
) -> tuple[ShardedModel, Report]:
    """Each of `partitions` has X, y, the weights and the groups."""
    with Progress(options.verbose) as progress:
        given, has_groups = delayed(options, traverse=False), partitions[0][3] is not None
        summary = summarize_partitions(given, partitions)
        planned = delayed(_plan_shards)(given, summary, has_groups, shard_size)
        plan = client.compute(planned).result()
        shared, count = delayed(plan, traverse=False), plan.router.model.region_count
        assigned = [delayed(_assign_shards)(shared, *partition) for partition in partitions]
        shuffled = shuffle_records(assigned, plan.no_records, count)
        fits = [delayed(_fit_shard)(shared, index, each) for index, each in enumerate(shuffled)]
        futures = client.compute([delayed(itemgetter(i))(fit) for i in (0, 1) for fit in fits])
        progress.begin_stage("Fitting shards", count)
        try:
            for future in as_completed(futures[count:], loop=client.loop):
                future.result()
                progress.advance(1)
            routers, reports = zip(*client.gather(futures[count:]), strict=True)
        except BaseException:
            client.cancel(futures)
            raise

    report: Report = {"feature_importances": plan.feature_importances}
    for name in {"regions", "calibration"} & reports[0].keys():
        report[name] = {k: np.concatenate([r[name][k] for r in reports]) for k in reports[0][name]}
    models = [router.model for router in routers]
    model = core.merge_routers(plan.router.model, models, calibration=report.get("calibration"))
    offsets = np.cumsum([0, *(each.region_count for each in models)])
    return ShardedModel(replace(plan.router, model=model), offsets, futures[:count]), report


def _plan_shards(
    options: FitOptions, summary: Any, has_groups: bool, shard_size: int | None
) -> ShardingPlan:
    if summary is None:
        raise ValueError("X has no rows, or sample_weight is zero in every row.")
    sample, encoding, classes, folds = summary.sample, None, None, None
    y_is_vector = sample.y.ndim == 1
    if options.objective.type == "classification":
        factors = options.objective.class_weight
        encoding = fit_class_encoding(summary.labels, summary.totals, factors)
        classes = encoding.classes
        options, y_is_vector = options.with_classes(classes), len(classes) <= 2
    encoder = TargetEncoder(summary.max_weight, encoding)
    y, weights = encoder.encode(sample)
    groups = sample.groups if has_groups else NO_GROUPS
    dataset, schema, _ = make_dataset(check_table(sample.X), y, weights, groups, options)
    is_complete = len(summary.hashes) < sample.compute_sample_size()
    model, found = core.plan_shards(
        dataset, options, row_count=summary.row_count, is_complete=is_complete, size=shard_size
    )
    space = options.search_space._replace(kernels=found["kernels"])
    options = replace(options, search_space=space, **found["structure"])
    if found["folds"].size and not has_groups:
        folds = pd.Series(found["folds"], hash_rows(sample.X)).groupby(level=0).min()
    router = FittedModel(model, schema, options.owner, y_is_vector, classes)
    points = np.zeros((0, model.dimension_count))
    empty = _make_records(points, y, weights, sample.groups, NO_GROUPS) | {"to": NO_GROUPS}
    return ShardingPlan(options, encoder, router, has_groups, folds, found["importances"], empty)


def _make_records(points: Floats, y: Floats, weights: Floats, groups: Any, rows: Any) -> Records:
    fields = {"values": points, "targets": y, "weights": weights, "groups": groups}
    return {name: array[rows] for name, array in fields.items()}


def _assign_shards(plan: ShardingPlan, *partition: Any) -> Records:
    """Each row of a partition, once for every shard that holds it."""
    if (block := read_block(plan.options, *partition)) is None:
        return plan.no_records
    folds = block.groups % core.FOLD_COUNT
    if plan.folds is not None:  # A row outside the sample had no part in encoding its levels.
        folds = np.asarray(plan.folds.reindex(hash_rows(block.X), fill_value=core.FOLD_COUNT))
    values = plan.router.schema.read_table(check_table(block.X))
    routed = plan.router.model.route_rows(values, folds=folds)
    rows = np.arange(len(values)).repeat(np.diff(routed["start"]))
    records = _make_records(routed["points"], *plan.encoder.encode(block), block.groups, rows)
    return records | {"to": routed["region"]}


def _fit_shard(plan: ShardingPlan, index: int, records: Records) -> tuple[FittedModel, Any]:
    """The shard, and its router and report for the client."""
    arrays = records if plan.has_groups else records | {"groups": NO_GROUPS}
    model, report = core.fit_shard(plan.router.model, arrays, plan.options, shard_index=index)
    shard = FittedModel(model, Schema((), False), "", False)
    return shard, (replace(shard, model=core.extract_router(model)), report)
