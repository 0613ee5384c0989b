"""The progress bar of a fit, which the core drives."""

from typing import Self

from tqdm.auto import tqdm


class Progress:
    """Creates no tqdm object unless `verbose`, since even a disabled one starts a thread."""

    def __init__(self, verbose: bool) -> None:
        self._bar = tqdm(desc="Learning the metric", unit=" steps") if verbose else None

    def begin_stage(self, name: str, total_units: int) -> None:
        if self._bar is not None:
            self._bar.set_description(name, refresh=False)
            self._bar.reset(total_units or None)

    def advance(self, completed_units: int) -> None:
        if self._bar is not None:
            self._bar.update(completed_units)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, error_type: object, *_: object) -> None:
        if self._bar is not None:
            if error_type is None:
                self._bar.update((self._bar.total or 0) - self._bar.n)
            self._bar.close()
