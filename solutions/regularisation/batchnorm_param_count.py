def batchnorm_param_count(channels: list[int]) -> int:
    """The learnable numbers in BatchNorm layers with these channel counts."""
    per_channel = 2
    total = sum(channels)
    return per_channel * total
