from grader.values import Array


def l2_regularised_loss(data_loss: float, layers: list[tuple[Array, Array]], lam: float) -> float:
    """The data loss plus the L2 penalty on every layer's weights, but not on its biases."""
    per_layer = [(W**2).sum() for W, b in layers]
    total = sum(per_layer)
    penalty = lam * total
    return data_loss + penalty
