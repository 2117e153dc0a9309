import numpy as np

from grader.values import Array, Integers
from solutions.activations.softmax import softmax


def softmax_ce_gradient(z: Array, labels: Integers) -> Array:
    """The gradient of the mean softmax cross-entropy with respect to the logits."""
    samples, classes = z.shape
    probs = softmax(z)
    targets = np.eye(classes)[labels]
    error = probs - targets
    return error / samples
