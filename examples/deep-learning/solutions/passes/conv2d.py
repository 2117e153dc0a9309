import numpy as np

from grader.values import Array


def conv2d(x: Array, kernels: Array, stride: int = 1, padding: int = 0) -> Array:
    padded = np.pad(x, [(0, 0), (padding, padding), (padding, padding)])
    count, _, height, width = kernels.shape
    rows = (padded.shape[1] - height) // stride + 1
    columns = (padded.shape[2] - width) // stride + 1
    out = np.zeros((count, rows, columns))
    for i, j in np.ndindex(rows, columns):
        top, left = i * stride, j * stride
        window = padded[:, top : top + height, left : left + width]
        out[:, i, j] = (kernels * window).sum(axis=(1, 2, 3))
    return out
