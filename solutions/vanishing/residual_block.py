from grader.values import Array
from solutions.activations.relu import relu
from solutions.layers.dense import dense


def residual_block(x: Array, W1: Array, b1: Array, W2: Array, b2: Array) -> Array:
    """Add to each sample what a two-layer ReLU branch makes of it."""
    z = dense(x, W1, b1)
    hidden = relu(z)
    branch = dense(hidden, W2, b2)
    return x + branch
