"""A coverage-guided fuzzer of `localsvm.load`. It needs `pip install atheris`.

    python tests/fuzz_loader.py -max_total_time=300

Checksums would reject nearly every mutated byte, so the input is a list of edits to a saved model's
header and arrays, which are written as a valid container. Only ValueError may be raised.
"""

import json
import sys
import tempfile
import warnings
from pathlib import Path

import atheris
import numpy as np

with atheris.instrument_imports(include=["localsvm"]):
    import localsvm
    from saved.cases import FILE_CASES, compute_outputs

SEEDS = [
    (dict(np.load(Path(__file__).parent / f"saved/format_1/{name}.npz")), queries)
    for name, (_, queries) in FILE_CASES.items()
]
NUMBERS = [0, 1, -1, -2, 2, 5, 2**31 - 1, -(2**31), 1e308, 1e-320, np.nan, np.inf]
VALUES = [*NUMBERS, None, True, "", "category", "date", [], {}, {"tuple": []}]


def iter_json_entries(node):
    for key in range(len(node)) if isinstance(node, list) else node:
        yield node, key
        if isinstance(node[key], list | dict):
            yield from iter_json_entries(node[key])


def mutate_array(array, provider):
    array, choose = np.atleast_1d(array).copy(), provider.PickValueInList
    if array.size and array.dtype.kind in "if" and provider.ConsumeBool():
        index = provider.ConsumeIntInRange(0, array.size - 1)
        array.flat[index] = np.array(choose(NUMBERS)).astype(array.dtype)
        return array
    return choose([array[1:], array[..., 1:], array[::-1], array.T, array[None], array[:0]])


def fuzz_one_input(data):
    provider = atheris.FuzzedDataProvider(data)
    choose = provider.PickValueInList
    seed, queries = choose(SEEDS)
    members = dict(seed)
    header = json.loads(members.pop("header").tobytes())
    for _ in range(provider.ConsumeIntInRange(1, 3)):
        if provider.ConsumeBool():
            name = choose(list(members))
            members[name] = mutate_array(members[name], provider)
        else:
            entries = list(iter_json_entries(header))
            (node, key), (other, other_key) = choose(entries), choose(entries)
            value = choose(VALUES) if provider.ConsumeBool() else other[other_key]
            node[key] = json.loads(json.dumps(value))
    with tempfile.NamedTemporaryFile() as file:
        np.savez(file, header=np.frombuffer(json.dumps(header).encode(), np.uint8), **members)
        file.flush()
        try:
            compute_outputs(localsvm.load(file.name), queries)
        except ValueError:
            return


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    atheris.Setup(sys.argv, fuzz_one_input)
    atheris.Fuzz()
