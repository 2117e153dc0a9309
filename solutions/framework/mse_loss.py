from grader.values import Array


class MeanSquaredError:
    """The mean of the squared errors, over all entries."""

    def forward(self, pred: Array, y: Array) -> float:
        self.error = pred - y  # all that backward needs
        return (self.error**2).mean()

    def backward(self) -> Array:
        count = self.error.size  # the mean was over every entry, not only the rows
        return 2 * self.error / count
