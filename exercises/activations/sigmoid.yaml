title:
  en: The sigmoid
  zh: sigmoid 函数
order: 10
prompt:
  en: |
    Return $\sigma(x) = 1 / (1 + e^{-x})$ for each entry of the array `x`, in an array of the same
    shape. Entries may be as large as ±1000; an overflow warning is fine if the result is right.
  zh: 对数组 `x` 的每个元素计算 $\sigma(x) = 1 / (1 + e^{-x})$，返回形状相同的数组。元素可能大到 ±1000；只要结果正确，出现溢出警告也没关系。
example: sigmoid([-2, 0, 1])
cases:
  a vector: sigmoid(2 * normal(4))
  a matrix: sigmoid(2 * normal(2, 3))
  negative entries: sigmoid(uniform(-8, -1, 3))
  huge entries: sigmoid(normal(4) + [-990, 0, 990, 2])
hints:
  - en: '`np.exp` works on every entry at once.'
    zh: '`np.exp` 会一次作用于所有元素。'
  - en: Check one value in your head. A large positive x should give nearly 1.
    zh: 心算验证一个值：x 是很大的正数时，结果应接近 1。
  - en: Divide 1 by `(1 + np.exp(-x))`, and keep the brackets.
    zh: 用 1 除以 `(1 + np.exp(-x))`，别丢了括号。
mistakes:
  sign-flipped:
    exp: np.exp(x)
    say:
      en: Your curve falls where it should rise. The exponent is $-x$.
      zh: 你的曲线本该上升，却在下降。指数应为 $-x$。
  brackets-lost:
    return: 1 / 1 + exp
    say:
      en: '`1 / 1 + np.exp(-x)` divides only by 1. Put the whole denominator in brackets.'
      zh: '`1 / 1 + np.exp(-x)` 只除以了 1。请给整个分母加上括号。'
  minus-in-denominator:
    return: 1 / (1 - exp)
    say:
      en: The denominator adds the exponential to 1. You subtract it.
      zh: 分母是 1 加上指数项，你却做了减法。
  mirrored-branch:
    exp: np.exp(-abs(x))
    say:
      en: Negative inputs give the same result as positive ones. For $x < 0$, use $e^x / (1 + e^x)$.
      zh: 负输入得到了与正输入相同的结果。当 $x < 0$ 时，应使用 $e^x / (1 + e^x)$。
  tanh-instead:
    return: np.tanh(x)
    say:
      en: That is tanh, which runs from −1 to 1. The sigmoid runs from 0 to 1.
      zh: 这是 tanh，取值从 −1 到 1。sigmoid 的取值从 0 到 1。
  derivative-instead:
    return: 1 / (1 + exp) * (1 - 1 / (1 + exp))
    say:
      en: That is the sigmoid's derivative, not the sigmoid.
      zh: 这是 sigmoid 的导数，不是 sigmoid 本身。
  overflowing-ratio:
    return: np.exp(x) / (1 + np.exp(x))
    say:
      en: $e^x / (1 + e^x)$ is right on paper, but gives ∞/∞ for large x. Use the form with $e^{-x}$.
      zh: $e^x / (1 + e^x)$ 在数学上没错，但 x 很大时会得到 ∞/∞。请改用含 $e^{-x}$ 的形式。
also_right:
  clipped:
    exp: np.exp(-np.clip(x, -30, 30))
  through-tanh:
    return: (1 + np.tanh(x / 2)) / 2
  single-precision:
    x: x.astype(np.float32)
