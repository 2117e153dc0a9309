"""Generates exercises/fitting/spirals.csv: 500 noisy points on two spirals."""

from pathlib import Path

import numpy as np

rng = np.random.default_rng(0)
label = np.arange(500) % 2
radius = rng.uniform(0.3, 2, len(label))
angle = 2.5 * radius + np.pi * label
points = radius[:, None] * np.column_stack([np.cos(angle), np.sin(angle)])
points += rng.normal(scale=0.06, size=points.shape)
np.savetxt(
    Path(__file__).parent / "exercises/fitting/spirals.csv",
    np.column_stack([points, label]),
    fmt="%.3f,%.3f,%d",
    header="x1,x2,class",
    comments="",
)
