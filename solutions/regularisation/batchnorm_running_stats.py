from grader.values import Array


def batchnorm_running_stats(
    running_mean: Array, running_var: Array, x: Array, momentum: float
) -> tuple[Array, Array]:
    """Blend a batch's mean and variance into the running ones. Momentum weights the old values."""
    over_samples = 0
    mean = x.mean(axis=over_samples)
    variance = x.var(axis=over_samples)
    old_share = momentum
    new_share = 1 - momentum
    new_mean = old_share * running_mean + new_share * mean
    new_var = old_share * running_var + new_share * variance
    return new_mean, new_var
