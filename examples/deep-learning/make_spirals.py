"""Generates the data in exercises/fitting: noisy points on two spirals."""

from pathlib import Path

import numpy as np

rng = np.random.default_rng(0)
label = np.arange(600) % 2
radius = rng.uniform(0.3, 2, len(label))
angle = 2.5 * radius + np.pi * label
points = radius[:, None] * np.column_stack([np.cos(angle), np.sin(angle)])
points += rng.normal(scale=0.06, size=points.shape)
rows = np.column_stack([points, label])
for name, part in {"spirals.csv": rows[:400], "spirals-held-out.csv": rows[400:]}.items():
    path = Path(__file__).parent / "exercises/fitting" / name
    np.savetxt(path, part, fmt="%.3f,%.3f,%d", header="x1,x2,class", comments="")
