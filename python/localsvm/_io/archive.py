"""The container of a model file: an uncompressed .npz archive, written atomically."""

import math
import os
import secrets
import shutil
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np
from numpy.lib import format as npy


class NewerFormatError(ValueError):
    """Passes through `wrap_load_errors`, since the file is not damaged."""


@contextmanager
def wrap_load_errors(name: object) -> Iterator[None]:
    """Reports any failure inside as damage to `name`, except a lack of memory."""
    try:
        yield
    except NewerFormatError as error:
        raise ValueError(f"{name} {error}") from None
    except MemoryError:
        raise
    except Exception as error:
        raise ValueError(f"{name} is damaged, or is no localsvm model: {error!r}") from error


@contextmanager
def open_archive(path: str | PathLike[str]) -> Iterator[dict[str, Any]]:
    """The arrays by name, within `wrap_load_errors`. No more is allocated than the file holds."""
    with open(path, "rb") as file, wrap_load_errors(path), zipfile.ZipFile(file) as archive:
        members, arrays = archive.infolist(), {}
        if any(member.compress_type != zipfile.ZIP_STORED for member in members):
            raise ValueError("it is compressed")
        if sum(member.file_size for member in members) > os.fstat(file.fileno()).st_size:
            raise ValueError("its members are larger than it is")
        for member in members:
            with archive.open(member) as stream:
                npy.read_magic(stream)
                shape, _, dtype = npy.read_array_header_1_0(stream)
                if max([math.prod(shape) * dtype.itemsize, *shape[:1]]) > member.file_size:
                    raise ValueError(f"{member.filename} is smaller than its shape {shape}")
                stream.seek(0)
                arrays[member.filename.removesuffix(".npy")] = npy.read_array(stream)
        yield arrays


def write_archive(path: Path, arrays: dict[str, Any], mode_source: Path | None = None) -> None:
    """The new file has the mode of `mode_source`, by default the file that it replaces."""
    path = path.resolve()
    if not path.parent.is_dir():
        raise FileNotFoundError(f"The directory {path.parent} does not exist.")
    if path.exists() and not (path.is_file() or path.is_dir()):
        raise OSError(f"{path} is not a regular file, so save does not replace it.")
    temporary_path = path.with_name(f".{secrets.token_hex(8)}.tmp")
    try:
        with open(temporary_path, "xb") as file:
            if (mode_source or path).exists():
                shutil.copymode(mode_source or path, temporary_path)
            np.savez(file, **arrays)
            file.flush()
            os.fsync(file.fileno())
        os.replace(temporary_path, path)
    finally:
        temporary_path.unlink(missing_ok=True)
    if os.name == "posix" and os.access(path.parent, os.R_OK):
        descriptor = os.open(path.parent, os.O_RDONLY)  # Its fsync makes the rename durable.
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
