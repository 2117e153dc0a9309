from grader.values import Array


def count_dead_relus(z: Array) -> int:
    """How many neurons output 0 for every sample."""
    silent = z <= 0
    dead = silent.all(axis=0)
    return int(dead.sum())
