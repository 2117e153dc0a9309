import numpy as np

from grader.values import Array, Integers


def cross_entropy_from_logits(logits: Array, labels: Integers) -> float:
    """Mean cross-entropy of softmax(logits), found without forming the probabilities."""
    rows = np.arange(len(labels))
    shifted = logits - logits.max(axis=1, keepdims=True)
    total = np.exp(shifted).sum(axis=1)
    true_logit = shifted[rows, labels]
    losses = np.log(total) - true_logit
    return losses.mean()
