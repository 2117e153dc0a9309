import numpy as np

from grader.values import Array
from solutions.descent.sgd_step import sgd_step
from solutions.losses.mse import mse
from solutions.losses.mse_gradient import mse_gradient


def fit_line(x: Array, y: Array, lr: float, steps: int) -> tuple[float, float, Array]:
    """Fit the line w * x + b by gradient descent on the mean squared error."""
    line = np.zeros(2)  # holds w and b, so that one step moves both
    losses = []
    for _ in range(steps):
        # Predict, and measure how wrong the line is before it moves.
        pred = line[0] * x + line[1]
        loss = mse(y, pred)
        losses.append(loss)
        # Each prediction moves x times as fast as w, and just as fast as b.
        slopes = mse_gradient(y, pred)
        dw = np.sum(slopes * x)
        db = np.sum(slopes)
        line = sgd_step(line, np.array([dw, db]), lr)
    w = line[0]
    b = line[1]
    history = np.array(losses)
    return w, b, history
