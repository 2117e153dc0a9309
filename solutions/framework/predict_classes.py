from typing import Any

from grader.values import Array, Integers


def predict_classes(model: Any, x: Array) -> Integers:
    """The class that the model scores highest, for each row of x."""
    logits = model.forward(x, False)  # test mode: no dropout, and running statistics
    # Softmax keeps the order, so the largest logit is the likeliest class.
    return logits.argmax(axis=1)
