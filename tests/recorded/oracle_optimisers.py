"""Optimiser steps and schedules, as torch.optim computes them."""

import numpy as np
import torch
from torch.optim import SGD, Adagrad, Adam, RMSprop, lr_scheduler


def stepped(kind, w, grad, state, **settings):
    """The weights and the state after one step from this state."""
    weights = torch.tensor(w, requires_grad=True)
    optimiser = kind([weights], **settings)
    optimiser.state[weights] = {
        name: torch.tensor(value, dtype=torch.float64) for name, value in state.items()
    }
    weights.grad = torch.tensor(grad)
    optimiser.step()
    return weights, optimiser.state[weights]


def idle_optimiser(lr):
    optimiser = SGD([torch.zeros(1, requires_grad=True)], lr=lr)
    optimiser.step()
    return optimiser


def rate_during(epoch, lr, schedule, **settings):
    optimiser = idle_optimiser(lr)
    scheduler = schedule(optimiser, **settings)
    for _ in range(epoch - 1):
        optimiser.step()
        scheduler.step()
    return optimiser.param_groups[0]["lr"]


def rising(optimiser, warmup):
    return lr_scheduler.LinearLR(optimiser, start_factor=1 / warmup, total_iters=warmup - 1)


def rising_then_cosine(optimiser, warmup, total):
    phases = [rising(optimiser, warmup), lr_scheduler.CosineAnnealingLR(optimiser, total - warmup)]
    return lr_scheduler.SequentialLR(optimiser, phases, [warmup])


def steps(rng):
    for shape, t, lr, eps in [((3,), 1, 0.1, 1e-8), ((2, 2), 4, 0.03, 1e-3), ((4,), 30, 0.2, 0.1)]:
        w, grad = rng.normal(size=(2, *shape))
        m, s = rng.normal(size=shape) * (t > 1), rng.uniform(0.1, 2, shape) * (t > 1)

        # PyTorch's velocity is the course's divided by -lr.
        new, state = stepped(SGD, w, grad, {"momentum_buffer": m / -lr}, lr=lr, momentum=0.8)
        result = new, -lr * state["momentum_buffer"]
        yield "momentum_step", (w, m, grad, lr, 0.8), result, "torch.optim.SGD"

        before = {"step": t - 1, "sum": s}
        new, state = stepped(Adagrad, w, grad, before, lr=lr, eps=eps)
        yield "adagrad_step", (w, s, grad, lr, eps), (new, state["sum"]), "torch.optim.Adagrad"

        # Dividing the sum by t is the same as multiplying the rate and eps by its root.
        new, state = stepped(Adagrad, w, grad, before, lr=lr * t**0.5, eps=eps * t**0.5)
        result = new, state["sum"]
        yield "adagrad_mean_step", (w, s, grad, t, lr, eps), result, "torch.optim.Adagrad"

        before = {"step": t - 1, "square_avg": s}
        new, state = stepped(RMSprop, w, grad, before, lr=lr, alpha=0.9, eps=eps)
        result = new, state["square_avg"]
        yield "rmsprop_step", (w, s, grad, lr, 0.9, eps), result, "torch.optim.RMSprop"

        before = {"step": t - 1, "exp_avg": m, "exp_avg_sq": s}
        new, state = stepped(Adam, w, grad, before, lr=lr, betas=(0.8, 0.99), eps=eps)
        result = new, state["exp_avg"], state["exp_avg_sq"]
        yield "adam_step", (w, m, s, grad, t, lr, 0.8, 0.99, eps), result, "torch.optim.Adam"


def schedules():
    for epoch in (1, 10, 11):
        rate = rate_during(epoch, 0.1, lr_scheduler.ExponentialLR, gamma=0.9)
        yield "exponential_decay", (0.1, 0.9, epoch), rate, "ExponentialLR"
        rate = rate_during(epoch, 0.1, lr_scheduler.StepLR, step_size=5, gamma=0.3)
        yield "step_decay", (0.1, 0.3, 5, epoch), rate, "StepLR"
        rate = rate_during(epoch, 0.1, lr_scheduler.CosineAnnealingLR, T_max=14, eta_min=0.02)
        yield "cosine_decay", (0.1, 0.02, 14, epoch), rate, "CosineAnnealingLR"
    for t in (2, 5, 12):
        yield "linear_warmup", (0.1, 5, t), rate_during(t, 0.1, rising, warmup=5), "LinearLR"
        rate = rate_during(t, 0.1, rising_then_cosine, warmup=4, total=15)
        yield "warmup_cosine", (0.1, 4, 15, t), rate, "SequentialLR"


def plateaus(rng):
    for patience in (1, 2, 3):
        losses = (np.linspace(1, 0.7, 14) + rng.uniform(0, 0.5, 14)).round(1)
        optimiser = idle_optimiser(0.1)
        # PyTorch cuts when the count exceeds its patience, and the course when it reaches it.
        scheduler = lr_scheduler.ReduceLROnPlateau(
            optimiser, factor=0.5, patience=patience - 1, threshold=0, min_lr=0.01
        )
        rates = []
        for loss in losses:
            scheduler.step(loss)
            rates.append(optimiser.param_groups[0]["lr"])
        yield "reduce_on_plateau", (losses, 0.1, 0.5, patience, 0.01), rates, "ReduceLROnPlateau"


def records():
    rng = np.random.default_rng(6)
    yield from steps(rng)
    yield from schedules()
    yield from plateaus(rng)
