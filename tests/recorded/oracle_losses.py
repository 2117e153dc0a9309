"""Scaling, targets and losses, as PyTorch and scikit-learn compute them."""

import numpy as np
import torch
from sklearn.metrics import accuracy_score, log_loss
from sklearn.preprocessing import MinMaxScaler, StandardScaler
from torch.nn import functional


def records():
    rng = np.random.default_rng(3)
    for samples, width in ((4, 3), (3, 5), (6, 4)):
        yield from _scaling(rng, samples, width)
        yield from _regression(rng, (samples,) if width == 5 else (samples, width))
        yield from _binary(rng, samples, width, spread=400 if width == 4 else 2)
        yield from _classes(rng, samples, width, spread=400 if width == 4 else 2)


def _scaling(rng, samples, width):
    train, test = rng.normal(5, 3, (samples, width)), rng.normal(5, 6, (2, width))
    scaler = MinMaxScaler().fit(train)
    both = scaler.transform(train), scaler.transform(test)
    yield "min_max_scale", (train, test), both, "sklearn MinMaxScaler"

    train = np.column_stack([train[:, 1:], np.full(samples, 2.0)])
    scaler = StandardScaler().fit(train)
    both = scaler.transform(train), scaler.transform(test)
    yield "standardize", (train, test), both, "sklearn StandardScaler"


def _regression(rng, shape):
    y = torch.tensor(rng.normal(size=shape))
    pred = torch.tensor(rng.normal(size=shape), requires_grad=True)
    loss = functional.mse_loss(pred, y)
    loss.backward()
    yield "mse", (y, pred), loss, "torch mse_loss"
    yield "mse_gradient", (y, pred), pred.grad, "torch autograd"


def _binary(rng, samples, width, spread):
    y = torch.tensor(rng.integers(0, 2, (samples, width)).astype(float))
    p = torch.tensor(rng.uniform(0.02, 0.98, samples))
    loss = functional.binary_cross_entropy(p, y[:, 0])
    yield "bce", (y[:, 0], p), loss, "torch binary_cross_entropy"

    logits = torch.tensor(rng.normal(0, spread, (samples, width)))
    loss = functional.binary_cross_entropy_with_logits(logits, y)
    yield "bce_from_logits", (y, logits), loss, "torch binary_cross_entropy_with_logits"


def _classes(rng, samples, width, spread):
    labels = torch.tensor(rng.integers(0, width, samples))
    yield "one_hot", (labels, width), functional.one_hot(labels, width), "torch one_hot"

    probs = rng.dirichlet(np.full(width, 2.0), samples)
    loss = log_loss(labels.numpy(), probs, labels=range(width))
    yield "cross_entropy", (probs, labels), loss, "sklearn log_loss"
    share = accuracy_score(labels.numpy(), probs.argmax(axis=1))
    yield "accuracy", (probs, labels), share, "sklearn accuracy_score"

    logits = torch.tensor(rng.normal(0, spread, (samples, width)))
    loss = functional.cross_entropy(logits, labels)
    yield "cross_entropy_from_logits", (logits, labels), loss, "torch cross_entropy"
