"""Loads the build of the C++ core that suits this processor."""

import os
from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

type Floats = NDArray[np.float64]
type Ids = NDArray[np.int32]

# Slowest first.
_SUPPORTED = import_module(f"{__name__}._cpu").SUPPORTED_ISAS
USABLE_ISAS: list[str] = [isa for isa in _SUPPORTED if find_spec(f"{__name__}._core_{isa}")]
if not USABLE_ISAS:
    raise ImportError("localsvm's C++ core is not built for this processor; run pip install.")
ISA = os.environ.get("LOCALSVM_ISA") or USABLE_ISAS[-1]
if ISA not in USABLE_ISAS:
    raise ImportError(f"LOCALSVM_ISA must be one of {USABLE_ISAS} on this machine; got {ISA!r}.")

if TYPE_CHECKING:
    import _core as core  # The stub in cpp/bindings.
else:
    core = import_module(f"{__name__}._core_{ISA}")

__all__ = ["ISA", "USABLE_ISAS", "Floats", "Ids", "core"]
