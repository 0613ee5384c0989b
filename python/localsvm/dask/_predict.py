"""The graph of a prediction. The queries move to their shards and back, and no shard moves."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import dask.array as da
import numpy as np
from dask.delayed import delayed
from distributed import Future
from numpy.typing import NDArray

from localsvm._fitted.model import FittedModel
from localsvm._inputs.schema import check_table
from localsvm.dask import _collections as collections
from localsvm.dask._collections import Records, shuffle_records


class ShardedModel(NamedTuple):
    """A fitted model on a cluster."""

    router: FittedModel
    shard_region_offsets: NDArray[np.intp]  # The first region of each shard, and the region count.
    shards: Sequence[Future]  # Of FittedModel.


def predict_lazily(sharded: ShardedModel, X: Any, output: str) -> da.Array:
    router, offsets, shards = sharded
    partitions = [partition for [partition] in collections.list_partitions(X)]
    router.schema.check_labels(*collections.get_columns(X), router.owner)
    width, score_count = map(router.model.count_output_columns, (output, "scores"))
    example = router.format_results(np.zeros((0, width)), output)
    shared = delayed(router, traverse=False), delayed(offsets)
    routed = [delayed(_route_rows)(*shared, index, each) for index, each in enumerate(partitions)]
    no_queries = _route_rows(router, offsets, 0, ())
    by_shard = zip(shards, shuffle_records(routed, no_queries, len(shards)), strict=True)
    scores = [delayed(_evaluate_regions)(shard, queries, output) for shard, queries in by_shard]
    no_scores = _make_partial_scores(no_queries, np.zeros((0, score_count)))
    by_partition = shuffle_records(scores, no_scores, len(partitions))
    results = [delayed(_combine_scores)(shared[0], each, output) for each in by_partition]
    lengths = collections.get_known_lengths(X) or [np.nan] * len(partitions)
    shapes = [(length, *example.shape[1:]) for length in lengths]
    blocks = zip(results, shapes, strict=True)
    return da.concatenate([da.from_delayed(each, shape, meta=example) for each, shape in blocks])


def _route_rows(router: FittedModel, offsets: NDArray[np.intp], partition: int, X: Any) -> Records:
    """One query for each positive weight."""
    values = [np.zeros((0, len(router.schema.columns)))]
    values += [batch[2] for batch in router.schema.read_batches(check_table(X))] if len(X) else []
    routed = router.model.route_rows(np.concatenate(values))
    rows = np.arange(len(routed["points"])).repeat(np.diff(routed["start"]))
    shard = np.searchsorted(offsets, routed["region"], "right") - 1
    return {
        "to": shard,
        "partition": np.full(len(rows), partition),
        "row": rows,
        "region": routed["region"],
        "shard_region": routed["region"] - offsets[shard],
        "weight": routed["weight"],
        "points": routed["points"][rows],
    }


def _evaluate_regions(shard: FittedModel, queries: Records, output: str) -> Records:
    return _make_partial_scores(queries, shard.model.evaluate_regions(queries, output=output))


def _make_partial_scores(queries: Records, shares: NDArray[Any]) -> Records:
    kept = {name: queries[name] for name in ("row", "region")}
    return kept | {"to": queries["partition"], "shares": shares}


def _combine_scores(router: FittedModel, scores: Records, output: str) -> NDArray[Any]:
    """The shares are summed in a fixed order, however they arrived."""
    order = np.lexsort((scores["region"], scores["row"]))
    start = np.append(np.flatnonzero(np.diff(scores["row"][order], prepend=-1)), len(order))
    results = router.model.combine_scores(scores["shares"][order], start=start, output=output)
    return router.format_results(results, output)
