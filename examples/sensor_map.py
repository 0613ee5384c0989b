"""A world map with its uncertainty, from synthetic sensors that leave one ocean unsampled."""

from pathlib import Path

import numpy as np
from matplotlib.figure import Figure

from localsvm import LocalizedSVR
from localsvm.plots import RegionMapDisplay


def compute_temperature(coordinates):
    lon, lat = np.radians(coordinates.T)
    waves = np.cos(lat) ** 2 * (np.sin(5 * lon + 6 * lat) + np.cos(3 * lon) * np.sin(9 * lat))
    return 45 * np.cos(lat) - 18 + 6 * waves


rng = np.random.default_rng(0)
sensors = np.c_[rng.uniform(-180, 180, 6000), np.degrees(np.arcsin(rng.uniform(-1, 1, 6000)))]
sensors = sensors[np.hypot(sensors[:, 0] + 120, sensors[:, 1] + 15) > 35]
readings = compute_temperature(sensors) + rng.normal(0, 0.5, len(sensors))

model = LocalizedSVR(lonlat=(0, 1)).fit(sensors, readings)
lon, lat = np.meshgrid(np.linspace(-180, 180, 361), np.linspace(-90, 90, 181))
grid_points = np.c_[lon.ravel(), lat.ravel()]
mean, std = model.predict(grid_points, return_std=True)
rmse = np.sqrt(np.mean((mean - compute_temperature(grid_points)) ** 2))
print(f"RMSE {rmse:.2f} °C; deviation {std.min():.2f} to {std.max():.2f} °C")

figure = Figure(figsize=(7.5, 10), layout="constrained")
axes = figure.subplots(3, sharex=True)
for ax, values, colormap in [(axes[0], mean, "RdYlBu_r"), (axes[1], std, "magma_r")]:
    figure.colorbar(ax.pcolormesh(lon, lat, values.reshape(lon.shape), cmap=colormap), label="°C")
axes[1].scatter(*sensors.T, s=0.5, color="0.4", linewidths=0)
RegionMapDisplay.from_estimator(model, sensors, color="validation_loss", ax=axes[2])
for ax, title in zip(axes, ["Prediction", "Deviation, and the sensors", "Regions"], strict=True):
    ax.set(title=title, xlabel="", ylabel="latitude")
ax.set_xlabel("longitude")
path = Path("sensor_map.png").resolve()
figure.savefig(path, dpi=110)
print(f"Saved {path}")
