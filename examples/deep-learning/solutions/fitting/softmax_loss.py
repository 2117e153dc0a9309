import numpy as np

from grader.values import Array, Integers


def softmax_loss(scores: Array, y: Integers) -> tuple[float, Array]:
    shifted = scores - scores.max(axis=1, keepdims=True)
    log_p = shifted - np.log(np.exp(shifted).sum(axis=1, keepdims=True))
    targets = np.eye(scores.shape[1])[y]
    loss = -(targets * log_p).sum() / len(y)
    dscores = (np.exp(log_p) - targets) / len(y)
    return loss, dscores
