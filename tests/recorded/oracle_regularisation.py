"""PyTorch's and scikit-learn's results for the penalties, dropout and BatchNorm."""

import numpy as np
import torch
from sklearn.linear_model import Lasso
from torch.nn import functional


def leaf(array):
    return torch.tensor(array, requires_grad=True)


def with_gradient(w, penalty_of):
    weights = leaf(w)
    penalty = penalty_of(weights)
    penalty.backward()
    return penalty, weights.grad


def penalties(rng, shape):
    w, grad = rng.normal(size=(2, *shape))
    lam, other, lr = rng.uniform(0.1, 0.5, 3).tolist()
    l1 = with_gradient(w, lambda t: lam * torch.linalg.vector_norm(t, 1))
    yield "l1_penalty", (w, lam), l1, "autograd"
    l2 = with_gradient(w, lambda t: lam * torch.linalg.vector_norm(t) ** 2)
    yield "l2_penalty", (w, lam), l2, "autograd"
    both = with_gradient(w, lambda t: lam * t.abs().sum() + other * t.square().sum())
    yield "elastic_net_penalty", (w, lam, other), both, "autograd"

    weights = leaf(w)
    weights.grad = torch.tensor(grad)
    torch.optim.SGD([weights], lr=lr, weight_decay=2 * lam).step()
    yield "weight_decay_step", (w, grad, lr, lam), weights, "torch.optim.SGD, weight_decay=2*lam"

    # On an identity design, Lasso's answer is the target soft-thresholded by alpha * samples.
    lasso = Lasso(alpha=lr * 3 / w.size, fit_intercept=False)
    shrunk = lasso.fit(np.eye(w.size), (w - lr * grad).ravel()).coef_.reshape(shape)
    yield "soft_threshold_step", (w, grad, lr, 3.0), shrunk, "sklearn.linear_model.Lasso"


def dropout(rng, shape, p):
    x, grad_out = leaf(rng.normal(size=shape)), rng.normal(size=shape)
    out = functional.dropout(x, p)
    out.backward(torch.tensor(grad_out))
    yield "dropout_backward", (grad_out, (out != 0).double(), p), x.grad, "autograd"


def batchnorm(rng, samples, features, eps):
    x, grad_out = 2 * rng.normal(size=(2, samples, features)) + 1
    gamma, beta, mean = rng.normal(size=(3, features))
    variance = rng.uniform(0.5, 3, features)
    source = "torch.nn.functional.batch_norm"

    tx, tgamma, tbeta = leaf(x), leaf(gamma), leaf(beta)
    out = functional.batch_norm(tx, None, None, tgamma, tbeta, training=True, eps=eps)
    out.backward(torch.tensor(grad_out))
    yield "batchnorm_forward", (x, gamma, beta, eps), out, source
    grads = tx.grad, tgamma.grad, tbeta.grad
    yield "batchnorm_backward", (grad_out, x, gamma, eps), grads, "autograd"

    stored = torch.tensor(mean), torch.tensor(variance)
    out = functional.batch_norm(tx, *stored, tgamma, tbeta, eps=eps)
    yield "batchnorm_inference", (x, gamma, beta, mean, variance, eps), out, source

    # PyTorch stores the unbiased variance, and its momentum weights the new batch.
    unbiased = samples / (samples - 1)
    new_mean, new_var = torch.tensor(mean), torch.tensor(variance * unbiased)
    functional.batch_norm(tx, new_mean, new_var, training=True, momentum=0.2)
    updated = new_mean, new_var / unbiased
    yield "batchnorm_running_stats", (mean, variance, x, 0.8), updated, f"{source}, converted"

    images = rng.normal(size=(2, features, 2, 3))
    out = functional.batch_norm(leaf(images), None, None, tgamma, tbeta, training=True, eps=eps)
    yield "batchnorm_per_channel", (images, gamma, beta, eps), out, source


def records():
    rng = np.random.default_rng(9)
    torch.manual_seed(9)
    for shape in ((5,), (2, 3)):
        yield from penalties(rng, shape)
    for shape, p in (((2, 5), 0.3), ((4, 3), 0.6)):
        yield from dropout(rng, shape, p)
    for samples, features, eps in ((4, 3, 1e-5), (3, 2, 0.2)):
        yield from batchnorm(rng, samples, features, eps)
    for channels in ([8], [3, 16, 5]):
        layers = torch.nn.Sequential(*map(torch.nn.BatchNorm2d, channels))
        count = sum(each.numel() for each in layers.parameters())
        yield "batchnorm_param_count", (channels,), count, "torch.nn.BatchNorm2d"
