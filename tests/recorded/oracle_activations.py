"""Activations as PyTorch computes them, and their gradients by autograd."""

import torch
from torch.nn import functional

SOURCE = f"torch {torch.__version__}"
ELEMENTWISE = {
    "sigmoid": (torch.sigmoid, ()),
    "tanh": (torch.tanh, ()),
    "relu": (torch.relu, ()),
    "leaky_relu": (functional.leaky_relu, (0.2,)),
    "elu": (functional.elu, (1.7,)),
}


def gradients(function, inputs, upstream):
    leaves = [each.clone().requires_grad_() for each in inputs]
    return torch.autograd.grad(function(*leaves), leaves, upstream)


def examples(seed):
    generator = torch.Generator().manual_seed(seed)

    def normal(*shape):
        return 2 * torch.randn(*shape, generator=generator, dtype=torch.float64)

    x, other, upstream = normal(3, 4), normal(3, 4), normal(3, 4)
    for name, (function, constants) in ELEMENTWISE.items():
        leaf = x.clone().requires_grad_()
        output = function(leaf, *constants)
        yield name, (x, *constants), output
        yield f"{name}_derivative", (x, *constants), torch.autograd.grad(output.sum(), leaf)[0]

    logits = x * (1, 1, 400)[seed]
    temperature = (0.5, 3.0, 100.0)[seed]
    yield "softmax", (logits,), logits.softmax(-1)
    yield "log_softmax", (logits,), logits.log_softmax(-1)
    yield "softmax_with_temperature", (logits, temperature), (logits / temperature).softmax(-1)
    (grad,) = gradients(lambda z: z.softmax(-1), [x], upstream)
    yield "softmax_backward", (x.softmax(-1), upstream), grad

    first, second = (normal(2, 4), normal(2)), (normal(2, 4), normal(2))
    larger = torch.maximum(functional.linear(x, *first), functional.linear(x, *second))
    yield "maxout", (x, *first, *second), larger
    yield "maxout_backward", (x, other, upstream), gradients(torch.maximum, [x, other], upstream)


def records():
    for seed in range(3):
        for example in examples(seed):
            yield *example, SOURCE
