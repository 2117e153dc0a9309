"""Descent and backpropagation, from PyTorch's autograd, SGD and batch sampler."""

import numpy as np
import torch
from torch.nn import functional
from torch.utils.data import BatchSampler


def leaf(value):
    return torch.tensor(value, dtype=torch.float64, requires_grad=True)


def records():
    rng = np.random.default_rng(4)
    for samples, inputs, outputs in ((1, 3, 2), (5, 2, 4), (3, 3, 3)):
        x = rng.normal(size=(samples, inputs))
        yield step(rng, x)
        yield neuron(rng, x)
        yield softmax_layer(rng, rng.normal(size=(samples, outputs)))
        yield dense_layer(rng, x, outputs)
        yield epoch(rng, x)
    for sizes in ((2, 3), (3, 2, 1), (2, 3, 3, 2)):
        yield network(rng, sizes)
    for n, size in ((10, 4), (12, 4), (3, 8), (60000, 64)):
        count = len(BatchSampler(range(n), size, drop_last=False))
        yield "updates_per_epoch", (n, size), count, "torch.utils.data.BatchSampler"


def step(rng, w):
    grad, lr = rng.normal(size=w.shape), rng.uniform(0.01, 0.5)
    weights = leaf(w)
    weights.grad = torch.tensor(grad)
    torch.optim.SGD([weights], lr=lr).step()
    return "sgd_step", (w, grad, lr), weights, "torch.optim.SGD"


def neuron(rng, x):
    y, w, b = np.arange(len(x)) % 2.0, rng.normal(size=x.shape[1]), rng.normal()
    weights, bias = leaf(w), leaf(b)
    y_hat = torch.sigmoid(torch.tensor(x) @ weights + bias)
    grads = torch.autograd.grad(
        functional.binary_cross_entropy(y_hat, torch.tensor(y)), (weights, bias)
    )
    return "logistic_gradient", (x, y, w, b), grads, "autograd of binary_cross_entropy"


def softmax_layer(rng, z):
    labels, logits = rng.integers(z.shape[1], size=len(z)), leaf(z)
    functional.cross_entropy(logits, torch.tensor(labels)).backward()
    return "softmax_ce_gradient", (z, labels), logits.grad, "autograd of cross_entropy"


def dense_layer(rng, x, outputs):
    W, dz = rng.normal(size=(outputs, x.shape[1])), rng.normal(size=(len(x), outputs))
    leaves = leaf(x), leaf(W), leaf(rng.normal(size=outputs))
    grads = torch.autograd.grad(functional.linear(*leaves), leaves, torch.tensor(dz))
    return "dense_backward", (x, W, dz), grads, "autograd of linear"


def epoch(rng, x):
    y, w = rng.normal(size=len(x)), rng.normal(size=x.shape[1])
    batches = [np.array(each) for each in BatchSampler(rng.permutation(len(x)), 2, False)]
    weights = leaf(w)
    optimiser = torch.optim.SGD([weights], lr=0.1)
    for batch in batches:
        optimiser.zero_grad()
        functional.mse_loss(torch.tensor(x[batch]) @ weights, torch.tensor(y[batch])).backward()
        optimiser.step()
    return "sgd_epoch", (x, y, w, batches, 0.1), weights, "torch.optim.SGD on mse_loss"


def network(rng, sizes):
    x, y = rng.normal(size=sizes[0]), rng.random(sizes[-1])
    weights = [rng.normal(size=shape) for shape in zip(sizes[1:], sizes, strict=False)]
    biases = [rng.normal(size=size) for size in sizes[1:]]
    layers = [(leaf(W), leaf(b)) for W, b in zip(weights, biases, strict=True)]
    a = torch.tensor(x)
    for W, b in layers:
        a = torch.sigmoid(functional.linear(a, W, b))
    functional.mse_loss(a, torch.tensor(y)).backward()
    grads = [W.grad for W, _ in layers], [b.grad for _, b in layers]
    return "mlp_backward", (x, y, weights, biases), grads, "autograd of mse_loss"
