from typing import Any

from grader.values import Array, Integers


def fit_epoch(
    model: Any, loss: Any, optimiser: Any, x: Array, y: Array | Integers, batches: list[Integers]
) -> float:
    """Make one update for each batch, and return the mean of the batches' losses."""
    values = []
    for batch in batches:
        out = model.forward(x[batch], True)
        value = loss.forward(out, y[batch])  # the same indices keep x and y paired
        model.backward(loss.backward())  # fills every layer's grads
        optimiser.step()
        values.append(value)
    return sum(values) / len(values)
