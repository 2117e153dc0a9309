title:
  en: Gradients that work themselves out
  zh: 自动求出的梯度
order: 130
defines: [Scalar]
prompt:
  en: |
    `Scalar(value)` holds one number as `self.value`, and a gradient `self.grad`, which starts at 0.

    For two Scalars, `a + b`, `a * b` and `a.tanh()` each return a new Scalar that remembers what it was made from.
    Python turns `a + b` into `a.__add__(b)`, and `a * b` into `a.__mul__(b)`.

    `result.backward()` is called once. It sets the `grad` of `result` to 1, and that of every Scalar that went into it
    to the derivative of `result` with respect to that Scalar. A Scalar may be used more than once.
  zh: |
    `Scalar(value)` 把一个数保存为 `self.value`，并带有梯度 `self.grad`，初值为 0。

    对两个 Scalar，`a + b`、`a * b` 和 `a.tanh()` 都返回一个新的 Scalar，它记得自己是由哪些数算出来的。Python 会把 `a + b` 变成 `a.__add__(b)`，把 `a * b` 变成 `a.__mul__(b)`。

    `result.backward()` 只调用一次。它把 `result` 的 `grad` 设为 1，并把参与计算的每个 Scalar 的 `grad` 设为 `result` 对它的导数。同一个 Scalar 可以被使用多次。
forbid: [torch, autodiff]
cases:
  a neuron:
    given:
      numbers: uniform(-0.9, 0.9, 3).tolist()
    steps:
      _leaves: w, x, b = map(Scalar, numbers)
      _result: (w * x + b).tanh()
      value: _result.value
      grads: _result.backward(); np.array([w.grad, x.grad, b.grad])
  an input used three times:
    given:
      numbers: uniform(0.3, 2, 2).tolist()
    steps:
      _leaves: a, b = map(Scalar, numbers)
      _result: a * a + a * b
      grads: _result.backward(); np.array([a.grad, b.grad])
  a result used again:
    given:
      numbers: uniform(0.4, 1, 2).tolist()
    steps:
      _leaves: a, b = map(Scalar, numbers)
      _shared: a * b
      _result: _shared + (_shared.tanh() * b + a).tanh() * _shared
      grads: _result.backward(); np.array([a.grad, b.grad, _shared.grad])
partial: {most: 0.7, near: 0.75}
hints:
  - en: Let each new Scalar keep a list of `(input, slope)` pairs. For `a * b` they are `(a, b.value)` and `(b, a.value)`.
    zh: 让每个新的 Scalar 保存一个由 `(输入, 斜率)` 组成的列表。对 `a * b`，它们是 `(a, b.value)` 和 `(b, a.value)`。
  - en: A Scalar may hand its gradient on only when all of it has arrived. List each Scalar once, after its inputs, with a recursive function.
    zh: 一个 Scalar 要等梯度全部到齐才能往回传。用递归函数把每个 Scalar 列一次，排在它的输入之后。
  - en: Set the result's `grad` to 1, and go through that list backwards with `input.grad += slope * node.grad`.
    zh: 把结果的 `grad` 设为 1，然后倒着遍历该列表，执行 `input.grad += slope * node.grad`。
mistakes:
  overwritten:
    source.grad: slope * node.grad
    say:
      en: A Scalar that is used twice keeps only one path's gradient. Add them up, with `+=`.
      zh: 被使用两次的 Scalar 只留下了一条路径的梯度。请用 `+=` 把它们加起来。
  handed-on-twice:
    is_new: "True"
    say:
      en: A result that is used several times hands its gradient on several times. Visit each Scalar once, after all that use it.
      zh: 被多次使用的中间结果把梯度传了多次。每个 Scalar 只应处理一次，且排在所有用到它的 Scalar 之后。
  own-value-as-slope:
    __mul__.out.inputs: '[(self, self.value), (other, other.value)]'
    say:
      en: In a product, the slope for each factor is the value of the other one.
      zh: 在乘积中，对每个因子的斜率是另一个因子的值。
  slope-from-the-input:
    tanh.slope: 1 - self.value**2
    say:
      en: The slope of tanh is 1 minus the square of its output. You square its input.
      zh: tanh 的斜率是 1 减去输出的平方，而你用的是输入的平方。
  never-started:
    backward.self.grad: "0.0"
    say:
      en: Every gradient stays 0. Check that `backward` first sets the result's `grad` to 1, and then hands it on.
      zh: 所有梯度都还是 0。检查 `backward` 是否先把结果的 `grad` 设为 1，再往回传。
