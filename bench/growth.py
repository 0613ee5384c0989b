"""The fit's time and peak memory at 1 and 10 million made-up rows of 8 columns."""

from localsvm import LocalizedSVR
from measure import isolated, peak_mib, print_header, print_row, timed
from synthetic import field


def measure(rows: int) -> dict[str, float]:
    X, y = field(rows, 8)
    return {"seconds": timed(lambda: LocalizedSVR().fit(X, y), most=1)[1], "MiB": peak_mib()}


if __name__ == "__main__":
    print_header("rows", "fit s", "peak MiB")
    for count in (1_000_000, 10_000_000):
        print_row(count, *isolated(measure, count, timeout=3600).values())
