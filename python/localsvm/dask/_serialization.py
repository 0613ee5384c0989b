"""A sharded model as a directory: one file for each shard, and a manifest that names them."""

import re
import secrets
from pathlib import Path
from typing import Any

import numpy as np
from dask.delayed import delayed
from distributed import Client, wait

from localsvm._fitted.model import FittedModel
from localsvm._io.archive import open_archive, write_archive
from localsvm._io.state import EstimatorState, deserialize_estimator, serialize_estimator
from localsvm._native import core
from localsvm.dask._predict import ShardedModel

_MANIFEST_NAMES = ("manifest.npz", "head.npz")  # Of formats 2 and 1.
_SHARD_NAME = re.compile(r"shard-([0-9a-f]{16})-\d+\.npz")


def save_directory(
    path: Path, sharded: ShardedModel, state: EstimatorState, shard_size: object, client: Client
) -> None:
    """The manifest is replaced last, so a failed save leaves the old model whole."""
    path.mkdir(exist_ok=True)
    save_id, old_manifest = secrets.token_hex(8), _find_manifest(path)
    extras = {"shard_region_offsets": sharded.shard_region_offsets, "shard_size": shard_size}
    members = serialize_estimator(state, save_id=save_id, **extras)
    shard_paths = _list_shard_paths(path, save_id, len(sharded.shards))
    mode_source = next(path.glob("shard-*.npz"), old_manifest)
    writes = client.map(_write_shard, shard_paths, sharded.shards, mode_source=mode_source)
    try:
        wait(writes)
        client.gather(writes)
        if not all(map(Path.exists, shard_paths)):
            raise ValueError(f"{path} must be a directory that the workers and the client share.")
        write_archive(path / _MANIFEST_NAMES[0], members, old_manifest)
    except BaseException:
        client.cancel(writes)
        for shard_path in shard_paths:
            shard_path.unlink(missing_ok=True)
        raise
    for each in list(path.iterdir()):
        match = _SHARD_NAME.fullmatch(each.name)
        if (match and match[1] != save_id) or each == old_manifest != _find_manifest(path):
            each.unlink()


def load_directory(path: Path, client: Client) -> tuple[ShardedModel, EstimatorState, Any]:
    """Also returns the `shard_size`."""
    with open_archive(_find_manifest(path)) as members:
        state, extras = deserialize_estimator(members)
        router, offsets = state.fitted, np.asarray(extras["shard_region_offsets"], np.intp)
        region_counts, save_id = np.diff(offsets).tolist(), extras["save_id"]
        is_complete = offsets[0] == 0 and offsets[-1] == router.model.region_count
        is_named = _SHARD_NAME.fullmatch(f"shard-{save_id}-0.npz")
        if not (router.model.is_router and is_complete and is_named):
            raise ValueError("it is not the manifest of a sharded model")
    shard_paths = _list_shard_paths(path, save_id, len(region_counts))
    shared, pairs = delayed(router, traverse=False), zip(shard_paths, region_counts, strict=True)
    shards = client.compute([delayed(_read_shard)(*pair, shared) for pair in pairs])
    wait(shards)
    client.gather([shard for shard in shards if shard.status != "finished"])
    return ShardedModel(router, offsets, shards), state, extras["shard_size"]


def _find_manifest(path: Path) -> Path:
    candidates = [path / name for name in _MANIFEST_NAMES]
    return next(filter(Path.exists, candidates), candidates[0])


def _list_shard_paths(path: Path, save_id: str, count: int) -> list[Path]:
    return [path / f"shard-{save_id}-{index}.npz" for index in range(count)]


def _write_shard(path: Path, shard: FittedModel, mode_source: Path) -> None:
    write_archive(path, serialize_estimator(EstimatorState({}, {}, shard)), mode_source)


def _read_shard(path: Path, region_count: int, router: FittedModel) -> FittedModel:
    with open_archive(path) as members:
        shard = deserialize_estimator(members)[0].fitted
        core.validate_shard(router.model, shard=shard.model, region_count=region_count)
        return shard
