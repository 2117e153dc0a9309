"""Layers and forward passes, by torch.nn."""

from itertools import pairwise

import torch
from torch import nn

SIZES = ([3, 2], [2, 4, 3], [4, 3, 5, 2])


def linear_layers(sizes):
    return [nn.Linear(n, m, dtype=torch.float64) for n, m in pairwise(sizes)]


def interleaved(layers, activation):
    return nn.Sequential(*(part for layer in layers for part in (layer, activation)))


def records():
    torch.manual_seed(0)
    for sizes in SIZES:
        layers = linear_layers(sizes)
        weights, biases = [layer.weight for layer in layers], [layer.bias for layer in layers]
        x = torch.randn(3, sizes[0], dtype=torch.float64)
        plain = nn.Sequential(*layers)

        yield "dense", (x, weights[0], biases[0]), layers[0](x), "torch.nn.Linear"
        output = interleaved(layers, nn.Sigmoid())(x[0])
        yield "mlp_forward", (x[0], weights, biases), output, "torch.nn.Sequential"
        scores = interleaved(layers, nn.ReLU())[:-1](x)
        yield "relu_network", (x, weights, biases), scores, "torch.nn.Sequential"
        count = sum(each.numel() for each in plain.parameters())
        yield "count_parameters", (sizes,), count, "torch.nn.Module.parameters"
        origin = torch.zeros(sizes[0], dtype=torch.float64)
        affine = torch.autograd.functional.jacobian(plain, origin), plain(origin)
        yield "collapse_layers", (weights, biases), affine, "torch.autograd.functional.jacobian"
