import numpy as np

from grader.values import Array, Integers


class SoftmaxCrossEntropy:
    """Softmax and the mean cross-entropy, in one step."""

    def forward(self, logits: Array, labels: Integers) -> float:
        # Shifting a row changes no probability, and keeps exp from overflowing.
        shifted = logits - logits.max(axis=1, keepdims=True)
        log_probs = shifted - np.log(np.exp(shifted).sum(axis=1, keepdims=True))
        self.probs = np.exp(log_probs)
        self.targets = np.eye(logits.shape[1])[labels]  # one-hot rows
        losses = -(self.targets * log_probs).sum(axis=1)
        return losses.mean()

    def backward(self) -> Array:
        error = self.probs - self.targets
        count = len(error)  # the loss is a mean over the samples
        return error / count
