title: The sigmoid
order: 10
prompt: |
  Return $\sigma(x) = 1 / (1 + e^{-x})$ for each entry of the array `x`, in an array
  of the same shape. Entries may be as large as ±1000; an overflow warning is
  fine if the result is right.
example: sigmoid([-2, 0, 1])
cases:
  a vector: sigmoid(2 * normal(4))
  a matrix: sigmoid(2 * normal(2, 3))
  negative entries: sigmoid(uniform(-8, -1, 3))
  huge entries: sigmoid(normal(4) + [-990, 0, 990, 2])
hints:
  - "`np.exp` works on every entry at once."
  - Check one value in your head. A large positive x should give nearly 1.
  - Divide 1 by `(1 + np.exp(-x))`, and keep the brackets.
mistakes:
  sign-flipped:
    exp: np.exp(x)
    say: Your curve falls where it should rise. The exponent is $-x$.
  brackets-lost:
    return: 1 / 1 + exp
    say: "`1 / 1 + np.exp(-x)` divides only by 1. Put the whole denominator in brackets."
  minus-in-denominator:
    return: 1 / (1 - exp)
    say: The denominator adds the exponential to 1. You subtract it.
  mirrored-branch:
    exp: np.exp(-abs(x))
    say: Negative inputs give the same result as positive ones. For $x < 0$, use $e^x / (1 + e^x)$.
  tanh-instead:
    return: np.tanh(x)
    say: That is tanh, which runs from −1 to 1. The sigmoid runs from 0 to 1.
  derivative-instead:
    return: 1 / (1 + exp) * (1 - 1 / (1 + exp))
    say: That is the sigmoid's derivative, not the sigmoid.
  overflowing-ratio:
    return: np.exp(x) / (1 + np.exp(x))
    say: $e^x / (1 + e^x)$ is right on paper, but gives ∞/∞ for large x. Use the form with $e^{-x}$.
also_right:
  clipped:
    exp: np.exp(-np.clip(x, -30, 30))
  through-tanh:
    return: (1 + np.tanh(x / 2)) / 2
  single-precision:
    x: x.astype(np.float32)
