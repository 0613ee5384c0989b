"""Prints and plots error, fit time, predict time and peak memory of each effort and peer."""

from importlib.util import find_spec
from pathlib import Path

from measure import (
    geometric_mean,
    isolated,
    load,
    parser_for,
    peak_mib,
    print_header,
    print_row,
    regression_files,
    rms,
    timed,
)
from methods import METHODS

MEASURES = ("error", "fit s", "predict ms", "peak MiB")
# By method, set and measure.
Results = dict[str, dict[str, dict[str, float]]]


def measure(method: str, path: str, threads: int) -> dict[str, float]:
    X, y, X_test, y_test = load(path)
    fit = METHODS[method][1](threads)
    predict, fit_time = timed(lambda: fit(X, y))
    predictions, predict_time = timed(lambda: predict(X_test))
    error = rms(predictions - y_test) / y.std()
    return dict(zip(MEASURES, (error, fit_time, 1e3 * predict_time, peak_mib()), strict=True))


def plot_sets(results: Results, path: Path) -> None:
    import matplotlib.pyplot as plt
    from matplotlib.ticker import FormatStrFormatter, LogLocator, NullFormatter

    names = list(dict.fromkeys(name for by_set in results.values() for name in by_set))
    figure, axes = plt.subplots(
        1, 4, figsize=(13, 1.5 + 0.32 * len(names)), sharey=True, layout="constrained"
    )
    titles = ("Test RMSE / deviation of y", "Fit (s)", "Predict (ms)", "Peak memory (MiB)")
    for ax, key, title in zip(axes, MEASURES, titles, strict=True):
        for (method, by_set), marker in zip(results.items(), "o<>s^D", strict=False):
            rows = [names.index(name) for name in by_set]
            ax.scatter(
                [r[key] for r in by_set.values()], rows, marker=marker, label=method, alpha=0.85
            )
        ax.set(title=title, xscale="log")
        ax.xaxis.set_major_locator(LogLocator(subs=(1, 2, 5) if key in MEASURES[::3] else (1,)))
        ax.xaxis.set(major_formatter=FormatStrFormatter("%g"), minor_formatter=NullFormatter())
        ax.grid(alpha=0.3)
    axes[0].set_yticks(range(len(names)), names, parse_math=False)
    axes[0].invert_yaxis()
    figure.legend(*axes[0].get_legend_handles_labels(), loc="outside lower center", ncols=6)
    figure.savefig(path, dpi=110)


def plot_efforts(results: Results, path: Path) -> None:
    """Error against fit time, both over LightGBM's on the same set."""
    import matplotlib.pyplot as plt
    from matplotlib.ticker import FormatStrFormatter

    figure, ax = plt.subplots(layout="constrained")
    for method, by_set in results.items():
        times, errors = (ratios(by_set, results["LightGBM"], key) for key in ("fit s", "error"))
        if times:
            means = geometric_mean(times), geometric_mean(errors)
            [mark] = ax.loglog(*means, "o", markersize=11, label=f"{method} ({len(times)} sets)")
            ax.loglog(times, errors, ".", color=mark.get_color(), alpha=0.5)
    ax.set(xlabel="fit time / LightGBM's", ylabel="test error / LightGBM's")
    ax.xaxis.set_major_formatter(FormatStrFormatter("%g"))
    ax.yaxis.set(major_formatter=FormatStrFormatter("%g"), minor_formatter=FormatStrFormatter("%g"))
    figure.legend(title="geometric mean, and each set", loc="outside upper center", ncols=3)
    figure.savefig(path, dpi=110)


def ratios(over: dict[str, dict], under: dict[str, dict], key: str) -> list[float]:
    """On the sets that both finished."""
    return [over[name][key] / under[name][key] for name in over if name in under]


def main() -> None:
    installed = [name for name, (module, _) in METHODS.items() if find_spec(module)]
    parser = parser_for(__doc__, timeout=300)
    parser.add_argument("--methods", nargs="+", choices=installed, default=installed)
    parser.add_argument("--threads", type=int, default=2)
    options = parser.parse_args()
    paths = regression_files(options.data_directory, options.sets)
    if not paths:
        parser.error(f"{options.data_directory} has no .npz file whose y holds floats")

    results = {method: {} for method in options.methods}
    rows, seconds_per_row = {}, dict.fromkeys(options.methods, 0.0)
    print_header("set", "method", *MEASURES)
    for path in paths:
        rows[path.stem] = count = len(load(path)[1])
        for method in options.methods:
            result = None
            # Far beyond the timeout, at the pace of the last set, there is no point in waiting.
            if seconds_per_row[method] * count < 2 * options.timeout:
                arguments = method, str(path), options.threads
                result = isolated(measure, *arguments, timeout=options.timeout)
                seconds_per_row[method] = result["fit s"] / count if result else float("inf")
            print_row(path.stem, method, *(result.values() if result else ["no result"] * 4))
            if result:
                results[method][path.stem] = result

    for least in (0, 5000):
        ours = {k: v for k, v in results.get("localsvm", {}).items() if rows[k] > least}
        print_header(f"over localsvm, above {least} rows: geometric mean", "sets", *MEASURES)
        for method, theirs in results.items():
            columns = [ratios(theirs, ours, key) for key in MEASURES]
            if method != "localsvm" and columns[0]:
                print_row(method, len(columns[0]), *map(geometric_mean, columns))
    plot_sets(results, Path("comparison.png"))
    if "LightGBM" in results:
        plot_efforts(results, Path("efforts.png"))


if __name__ == "__main__":
    main()
