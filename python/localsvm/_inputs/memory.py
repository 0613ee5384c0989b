"""The memory that a fit may use."""

from contextlib import suppress
from pathlib import Path

import psutil

CGROUP_LIST, CGROUP_ROOT = Path("/proc/self/cgroup"), Path("/sys/fs/cgroup")
# For cgroup v2 and v1: the files of the limit and the usage, and the key of the reclaimable cache.
_V2 = ("memory.max", "memory.current", "inactive_file")
_V1 = ("memory.limit_in_bytes", "memory.usage_in_bytes", "total_inactive_file")


def measure_available_bytes() -> float:
    """The least of the system's free memory and of what each enclosing cgroup has left."""
    available: int = psutil.virtual_memory().available
    for line in CGROUP_LIST.read_text().splitlines() if CGROUP_LIST.exists() else ():
        _, controllers, path = line.split(":", 2)
        if controllers not in ("", "memory"):
            continue
        limit_name, usage_name, cache_key = _V1 if controllers else _V2
        group = Path(path.lstrip("/"))
        for directory in (CGROUP_ROOT / controllers / each for each in (group, *group.parents)):
            # A cgroup without a limit lacks the file, or has "max" in it.
            with suppress(OSError, ValueError):
                limit = int((directory / limit_name).read_text())
                usage = int((directory / usage_name).read_text())
                if limit - usage < available:
                    statistics = (directory / "memory.stat").read_text().split()
                    cache = int(statistics[statistics.index(cache_key) + 1])
                    available = min(available, limit - usage + cache)
    return max(available, 0)
