import numpy as np

from grader.values import Array


def batchnorm_backward(
    grad_out: Array, x: Array, gamma: Array, eps: float
) -> tuple[Array, Array, Array]:
    """The gradients for x, gamma and beta of BatchNorm in training mode."""
    variance = x.var(axis=0)
    spread = np.sqrt(variance + eps)
    normalised = (x - x.mean(axis=0)) / spread
    grad_beta = grad_out.sum(axis=0)
    grad_gamma = (grad_out * normalised).sum(axis=0)
    direct = grad_out * gamma
    via_mean = direct.mean(axis=0)
    via_variance = normalised * (direct * normalised).mean(axis=0)
    grad_x = (direct - via_mean - via_variance) / spread
    return grad_x, grad_gamma, grad_beta
