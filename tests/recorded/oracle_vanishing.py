"""Gradients by autograd, and clipping by torch.nn.utils."""

from itertools import pairwise

import torch
from torch.nn import functional


def normal(*shape):
    return torch.randn(*shape, dtype=torch.float64, requires_grad=True)


def clipped(grads, max_norm):
    parameters = [torch.zeros_like(grad) for grad in grads]
    for parameter, grad in zip(parameters, grads, strict=True):
        parameter.grad = grad.detach().clone()
    torch.nn.utils.clip_grad_norm_(parameters, max_norm)
    return [parameter.grad for parameter in parameters]


def clipping():
    # PyTorch adds 1e-6 to the norm. Large gradients keep that out of the comparison.
    source = "torch.nn.utils.clip_grad_norm_"
    for max_norm in (2.0, 40.0, 5000.0):
        grads = [100 * normal(2, 3), 100 * normal(2)]
        yield "clip_by_norm", (grads[0], max_norm), clipped(grads[:1], max_norm)[0], source
        yield "clip_by_global_norm", (grads, max_norm), clipped(grads, max_norm), source


def chain(depth):
    weights, activations, sums = normal(depth), [normal(())], []
    for weight in weights:
        sums.append(weight * activations[-1] + 0.1)
        activations.append(torch.sigmoid(sums[-1]))
    slopes = [
        torch.autograd.grad(a, z, retain_graph=True)[0]
        for a, z in zip(activations[1:], sums, strict=True)
    ]
    factors = torch.stack(torch.autograd.grad(activations[-1], activations[:-1]))
    yield "chain_factors", (weights, torch.stack(slopes)), factors, "torch.autograd"


def network(sizes):
    x, y = normal(3, sizes[0]), normal(3, sizes[-1])
    weights = [normal(m, n) for n, m in pairwise(sizes)]
    a = x
    for weight in weights:
        a = torch.sigmoid(functional.linear(a, weight))
    grads = torch.autograd.grad(functional.mse_loss(a, y), weights)
    norms = torch.stack([grad.norm() for grad in grads])
    yield "layer_gradient_norms", (x, y, weights), norms, "torch.autograd"


def residual(features, hidden):
    x, grad_y = normal(3, features), normal(3, features)
    W1, b1 = normal(hidden, features), normal(hidden)
    W2, b2 = normal(features, hidden), normal(features)
    z = functional.linear(x, W1, b1)
    y = x + functional.linear(functional.relu(z), W2, b2)
    yield "residual_block", (x, W1, b1, W2, b2), y, "torch.nn.functional"
    grad_x = torch.autograd.grad(y, x, grad_y)[0]
    yield "residual_backward", (grad_y, z, W1, W2), grad_x, "torch.autograd"


def records():
    torch.manual_seed(0)
    yield from clipping()
    for sizes in ([2, 4, 2], [4, 3, 3, 2, 2]):
        yield from chain(len(sizes))
        yield from network(sizes)
        yield from residual(*sizes[:2])
