"""Prices from a raw table: fits on strings, dates and missing values, and saves the model.

`python prices.py sales.csv price` reads your own table. Without arguments it generates one.
"""

import sys
from pathlib import Path

import numpy as np
import pandas as pd
from sklearn.model_selection import train_test_split

import localsvm
from localsvm.plots import RelevanceDisplay


def make_synthetic_sales(row_count=8000):
    rng = np.random.default_rng(0)
    area, district = rng.lognormal(4.5, 0.4, row_count), rng.integers(0, 80, row_count)
    built, day = rng.integers(1900, 2020, row_count), rng.integers(0, 1800, row_count)
    kind, garden = (
        rng.choice(["flat", "terrace", "detached"], row_count),
        rng.random(row_count) < 0.4,
    )
    price_per_area = 3000 * rng.lognormal(0, 0.25, 80)[district] * 1.05 ** (day / 365)
    price_per_area *= (1 + 0.3 * (kind == "detached") + 0.1 * garden) * (
        1 + ((built - 1965) / 120) ** 2
    )
    return pd.DataFrame(
        {
            "area": area,
            "built": pd.Series(built, dtype="Int64").mask(rng.random(row_count) < 0.1),
            "kind": kind,
            "district": [f"D{number}" for number in district],
            "garden": garden,
            "sold": pd.Timestamp("2019-01-01") + pd.to_timedelta(day, "D"),
            "price": area * price_per_area * rng.lognormal(0, 0.05, row_count),
        }
    )


table = pd.read_csv(sys.argv[1]) if sys.argv[1:] else make_synthetic_sales()
prices = table.pop(sys.argv[2] if sys.argv[2:] else table.columns[-1])
X_train, X_test, y_train, y_test = train_test_split(table, prices, random_state=0)

localsvm.LocalizedSVR().fit(X_train, y_train).save("prices.npz")
model = localsvm.load("prices.npz")
score = model.score(X_test, y_test)
print(f"R² on {len(X_test):,} new rows: {score:.3f}")
print(f"One of them: {model.predictor()(X_test.iloc[0]):,.0f}, sold for {y_test.iloc[0]:,.0f}")

RelevanceDisplay.from_estimator(model).figure_.savefig("prices.png", dpi=110)
print(f"Saved {Path('prices.npz').resolve()} and prices.png")
