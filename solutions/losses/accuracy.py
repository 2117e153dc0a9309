from grader.values import Array, Integers


def accuracy(scores: Array, labels: Integers) -> float:
    """The share of rows whose largest score is in the labelled column."""
    predicted = scores.argmax(axis=1)
    right = predicted == labels
    correct = right.sum()
    samples = len(labels)
    return correct / samples
