"""The labs, in teaching order. Importing this loads none of the experiments."""

from typing import NamedTuple

from grader.language import N_


class Lab(NamedTuple):
    id: str  # with _ for -, also the name of its module
    title: str
    needs: tuple[str, ...]  # the exercises whose functions it calls


_ALL = (
    Lab("step-size", N_("Step size: land, bounce or diverge"), ("sgd_step",)),
    Lab("over-the-hill", N_("Over the hill with momentum"), ("sgd_step", "momentum_step")),
    Lab("narrow-valley", N_("Along a narrow valley"), ("sgd_step", "momentum_step")),
    Lab(
        "adaptive-rates",
        N_("Adaptive rates, bursts and decay"),
        ("sgd_step", "adagrad_mean_step", "exponential_decay"),
    ),
    Lab("rate-curves", N_("Loss curves at four rates"), ("mse", "minibatches", "sgd_epoch")),
    Lab(
        "loss-surfaces",
        N_("Loss surfaces: MSE and cross-entropy"),
        ("softmax", "mse", "cross_entropy"),
    ),
    Lab(
        "batch-size",
        N_("Batch size: time and noise"),
        ("mse", "updates_per_epoch", "minibatches", "sgd_epoch"),
    ),
    Lab(
        "vanishing",
        N_("Gradients through twenty layers"),
        (
            *("sigmoid", "sigmoid_derivative", "tanh", "tanh_derivative"),
            *("relu", "relu_derivative", "xavier_init", "he_init"),
            *("batchnorm_forward", "batchnorm_backward"),
        ),
    ),
    Lab("capacity", N_("Capacity: too little and too much"), ("polynomial_errors",)),
    Lab(
        "l2-and-stopping",
        N_("L2 and early stopping against overfitting"),
        ("mse", "adam_step", "l2_penalty", "early_stopping"),
    ),
    Lab(
        "digits",
        N_("Your network reads handwritten digits"),
        (
            *("dense", "relu", "relu_derivative", "cross_entropy_from_logits", "accuracy"),
            *("softmax_ce_gradient", "dense_backward", "minibatches", "adam_step", "he_init"),
        ),
    ),
)
LABS: dict[str, Lab] = {lab.id: lab for lab in _ALL}
