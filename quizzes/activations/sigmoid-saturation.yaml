title:
  en: A saturated sigmoid
  zh: 饱和的 sigmoid
order: 14
given:
  z: pick(-1, 1) * decimal(1.6, 3, 0.1)
textbook: {z: 3}
prompt:
  en: |
    A sigmoid neuron receives $z = {{ z }}$ and outputs $\sigma(z) = 1 / (1 + e^{-z})$. Any
    gradient that passes back through it is multiplied by the slope $\sigma'(z)$.
  zh: 一个 sigmoid 神经元的输入为 $z = {{ z }}$，输出为 $\sigma(z) = 1 / (1 + e^{-z})$。反向经过它的梯度都要乘以斜率 $\sigma'(z)$。
steps:
  _exp:
    value: exp(-z)
    how:
      en: First find $e^{-z}$.
      zh: 先求 $e^{-z}$。
  output:
    ask: $\sigma(z)$
    value: 1 / (1 + _exp)
    how: $1 / (1 + {{ _exp | round(4) }})$
  slope:
    ask: $\sigma'(z)$
    value: output * (1 - output)
    how: $\sigma(z)(1 - \sigma(z)) = {{ output | round(4) }} \times {{ (1 - output) | round(4) }}$
    arithmetic: true
  steepest:
    ask:
      en: the largest slope that the sigmoid has anywhere
      zh: sigmoid 在所有位置中的最大斜率
    value: sigmoid_derivative(0)
    how:
      en: The curve is steepest at 0, where the slope is $0.5 \times 0.5$.
      zh: 曲线在 0 处最陡，斜率为 $0.5 \times 0.5$。
  further:
    ask:
      en: Training pushes $z$ still further from 0. What happens to the gradient that gets through?
      zh: 训练使 $z$ 离 0 更远。能通过的梯度会怎样？
    choice:
      fades:
        text:
          en: It shrinks towards 0
          zh: 缩小并趋于 0
        right: true
      grows:
        text:
          en: It grows without limit
          zh: 无限增大
        why:
          en: The curve flattens at both ends, so its slope falls.
          zh: 曲线两端都趋于平坦，斜率在减小。
      levels:
        text:
          en: It tends to its full size
          zh: 趋于原本的大小
        why:
          en: The gradient is multiplied by the slope, not the output, and the slope fades at both ends.
          zh: 梯度乘的是斜率而不是输出，而斜率在两端都趋于 0。
      flips:
        text:
          en: It changes its sign
          zh: 改变符号
        why:
          en: The sigmoid always rises, so its slope stays positive.
          zh: sigmoid 始终递增，斜率总是正的。
decimals: 3
hints:
  - en: The slope can be found from the output alone.
    zh: 只用输出就能求出斜率。
  - $\sigma'(z) = \sigma(z)(1 - \sigma(z))$
  - en: Start from $e^{-z} = {{ _exp | round(3) }}$. For the largest slope, put $z = 0$.
    zh: 从 $e^{-z} = {{ _exp | round(3) }}$ 算起。求最大斜率时，令 $z = 0$。
mistakes:
  sign-flipped:
    _exp: exp(z)
    say:
      en: That is $\sigma(-z)$. The exponent is $-z$, which is {{ -z }} here.
      zh: 这是 $\sigma(-z)$。指数是 $-z$，在这里等于 {{ -z }}。
  input-as-output:
    slope: z * (1 - z)
    say:
      en: You put $z$ into the rule for the slope. It takes the output, $\sigma(z)$.
      zh: 你把 $z$ 代入了斜率公式，应代入输出 $\sigma(z)$。
  output-as-slope:
    slope: output
    say:
      en: That is the output again. The slope has a second factor, $1 - \sigma(z)$.
      zh: 这仍然是输出。斜率还有第二个因子 $1 - \sigma(z)$。
  sigmoid-twice:
    slope: sigmoid_derivative(output)
    say:
      en: You applied the sigmoid to its own output. Use the output as it is.
      zh: 你对输出又求了一次 sigmoid。直接使用输出即可。
  tanh-rule:
    slope: 1 - output ** 2
    say:
      en: One minus the output squared is the rule for tanh.
      zh: “1 减输出的平方”是 tanh 的求导公式。
  value-at-zero:
    steepest: sigmoid(0)
    say:
      en: 0.5 is the sigmoid's value at 0, not its slope there.
      zh: 0.5 是 sigmoid 在 0 处的函数值，而不是斜率。
  steepest-is-one:
    steepest: tanh_derivative(0)
    say:
      en: tanh reaches a slope of 1, but the sigmoid does not. Work out its slope at 0.
      zh: tanh 的斜率能达到 1，sigmoid 却不能。请算一算它在 0 处的斜率。
