import numpy as np


def count_parameters(sizes: list[int]) -> int:
    """The number of weights and biases in a fully connected network, input size first."""
    inputs = np.array(sizes[:-1])
    outputs = np.array(sizes[1:])
    weights = (inputs * outputs).sum()
    biases = outputs.sum()
    return int(weights + biases)
