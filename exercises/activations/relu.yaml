title: ReLU
order: 20
prompt: |
  Return $\max(0, x)$ for each entry of the array `x`, in an array of the same shape.
example: relu([-1, 0.5, 2])
cases:
  a vector: relu(shuffled(uniform(0.1, 3, 4) * [1, -1, 1, -1]))
  a matrix: relu(uniform(0.1, 3, 2, 3) * [[-1, 1, 1], [1, -1, -1]])
  large and small: relu(uniform(1, 9, 4) * [-10, 10, 0.01, -0.01])
  with a zero: relu([uniform(-3, -1), 0, uniform(0.1, 0.9)])
hints:
  - The result has as many entries as `x`. Each is kept, or becomes 0.
  - "`np.max` picks one entry of an array. `np.maximum` compares entry by entry."
  - Compare `x` with 0 using `np.maximum`.
mistakes:
  reducing-maximum:
    return: np.max(x, 0)
    say: "`np.max(x, 0)` finds the largest entry along axis 0. You want `np.maximum`."
  largest-entry:
    return: max(x.max(), 0)
    say: You return the single largest entry. Each entry needs its own maximum with 0.
  minimum:
    return: np.minimum(x, 0)
    say: You keep the negative entries and zero the positive ones.
  step-function:
    return: x > 0
    say: You return 1 for positive entries, which is ReLU's derivative. Keep their values.
  absolute-value:
    return: abs(x)
    say: Negative entries become 0. They are not reflected.
  integer-result:
    return: np.maximum(x, 0).astype(int)
    say: Your result is stored as integers. `np.vectorize` does that when its first result is the integer 0.
  capped-at-one:
    return: np.clip(x, 0, 1)
    say: ReLU has no upper limit. You cap it at 1.
also_right:
  indicator:
    return: x * (x > 0)
  half-sum:
    return: (x + abs(x)) / 2
