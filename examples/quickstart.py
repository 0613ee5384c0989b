"""Reconstructs a real elevation map from a quarter of its points, with no scaling and no tuning.

The map is the USGS elevation model of the Jacksboro fault, Tennessee, which ships with matplotlib.
"""

import time
from pathlib import Path

import numpy as np
from matplotlib import cbook
from matplotlib.figure import Figure

from localsvm import LocalizedSVR

with cbook.get_sample_data("jacksboro_fault_dem.npz") as data:
    elevation = data["elevation"]
X = np.indices(elevation.shape).reshape(2, -1).T
y = elevation.ravel()
is_training = np.random.default_rng(0).random(len(y)) < 0.25

start = time.perf_counter()
model = LocalizedSVR().fit(X[is_training], y[is_training])
fit_end = time.perf_counter()
predictions = model.predict(X)
predict_end = time.perf_counter()

rmse = np.sqrt(np.mean((predictions - y)[~is_training] ** 2))
print(
    f"Fitted {is_training.sum():,} points in {model.n_regions_} regions in {fit_end - start:.2f} s"
)
print(f"Predicted {len(y):,} points in {predict_end - fit_end:.2f} s")
print(f"RMSE on unseen points: {rmse:.1f} m (the elevations vary by {y.std():.0f} m)")

figure = Figure(figsize=(13, 3.8), layout="constrained")
elevation_style = {"cmap": "viridis", "vmin": y.min(), "vmax": y.max()}
panels = [
    ("Known points", np.where(is_training, y, np.nan), elevation_style),
    ("Prediction", predictions, elevation_style),
    ("Error", predictions - y, {"cmap": "RdBu_r", "vmin": -4 * rmse, "vmax": 4 * rmse}),
]
for ax, (title, values, color_options) in zip(figure.subplots(1, 3), panels, strict=True):
    image = ax.imshow(values.reshape(elevation.shape), interpolation="nearest", **color_options)
    ax.set(title=title, xticks=[], yticks=[])
    figure.colorbar(image, label="metres", shrink=0.85)
path = Path("quickstart.png").resolve()
figure.savefig(path, dpi=130)
print(f"Saved {path}")
