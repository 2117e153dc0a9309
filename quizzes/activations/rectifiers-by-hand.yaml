title:
  en: ReLU and its relatives
  zh: ReLU 及其变体
order: 48
given:
  z: "[decimal(-3, -1.5, 0.5), decimal(1.5, 4, 0.5)]"
  leak: pick(0.05, 0.1, 0.2)
  a: pick(0.5, 1.5, 2)
textbook: {z: [-1, 2], leak: 0.1, a: 2}
prompt:
  en: |
    Two neurons receive $z$ = {{ z }}. Leaky ReLU and ELU both leave a positive input as it is.
    For a negative one, this leaky ReLU gives ${{ leak }}z$, and this ELU gives
    ${{ a }}(e^z - 1)$. Each answer is a pair of numbers, one for each neuron.
  zh: 两个神经元的输入为 $z$ = {{ z }}。Leaky ReLU 和 ELU 都让正输入原样通过。对于负输入，本题的 Leaky ReLU 输出 ${{ leak }}z$，ELU 输出 ${{ a }}(e^z - 1)$。每个答案都是两个数，每个神经元一个。
steps:
  relu_slopes:
    ask:
      en: the slopes of plain ReLU
      zh: 普通 ReLU 的斜率
    value: relu_derivative(z)
    how:
      en: ReLU is flat to the left of 0, and has slope 1 to the right.
      zh: ReLU 在 0 的左侧是平的，右侧斜率为 1。
  leaky_out:
    ask:
      en: the outputs of leaky ReLU
      zh: Leaky ReLU 的输出
    value: leaky_relu(z, leak)
    how:
      en: The first is ${{ leak }} \times {{ z[0] | bracket }}$.
      zh: 第一个是 ${{ leak }} \times {{ z[0] | bracket }}$。
  leaky_slopes:
    ask:
      en: the slopes of leaky ReLU
      zh: Leaky ReLU 的斜率
    value: leaky_relu_derivative(z, leak)
    how:
      en: Each side is a straight line, so the size of $z$ does not matter.
      zh: 两侧都是直线，所以与 $z$ 的大小无关。
  _exp:
    value: exp(z[0])
    how:
      en: ELU needs $e^{ {{ z[0] }} }$.
      zh: 计算 ELU 需要 $e^{ {{ z[0] }} }$。
  elu_out:
    ask:
      en: the outputs of ELU
      zh: ELU 的输出
    value: "[a * (_exp - 1), z[1]]"
    how:
      en: The first is ${{ a }} \times ({{ _exp | round(4) }} - 1)$.
      zh: 第一个是 ${{ a }} \times ({{ _exp | round(4) }} - 1)$。
  elu_slopes:
    ask:
      en: the slopes of ELU
      zh: ELU 的斜率
    value: "[a * _exp, 1]"
    how:
      en: On the negative side the derivative is ${{ a }}e^z$.
      zh: 负半轴上的导数是 ${{ a }}e^z$。
decimals: 3
hints:
  - en: For the positive input, all three functions agree, in value and in slope.
    zh: 对于正输入，三个函数的值和斜率都相同。
  - en: A slope is the derivative of the piece that applies, not its value.
    zh: 斜率是所在那一段的导数，而不是函数值。
  - en: On the negative side the three slopes are 0, {{ leak }} and ${{ a }}e^z$.
    zh: 在负半轴上，三者的斜率分别是 0、{{ leak }} 和 ${{ a }}e^z$。
mistakes:
  relu-values:
    relu_slopes: relu(z)
    say:
      en: Those are ReLU's outputs. On the positive side its slope is 1.
      zh: 这是 ReLU 的输出。它在正半轴的斜率是 1。
  leak-on-both-sides:
    leaky_out: leak * z
    say:
      en: Only the negative input is multiplied by {{ leak }}.
      zh: 只有负输入才乘以 {{ leak }}。
  leak-sign-lost:
    leaky_out: abs(leaky_relu(z, leak))
    say:
      en: Leaky ReLU shrinks a negative input, but it stays negative.
      zh: Leaky ReLU 会缩小负输入，但结果仍为负。
  leaky-value-as-slope:
    leaky_slopes: "[leak * z[0], 1]"
    say:
      en: The slope of ${{ leak }}z$ does not depend on $z$.
      zh: ${{ leak }}z$ 的斜率与 $z$ 无关。
  elu-brackets-lost:
    elu_out: "[a * _exp - 1, z[1]]"
    say:
      en: Subtract 1 from the exponential before you multiply by {{ a }}.
      zh: 应先从指数项中减去 1，再乘以 {{ a }}。
  elu-curve-on-both-sides:
    elu_out: a * (exp(z) - 1)
    say:
      en: ELU uses the exponential only for negative inputs.
      zh: ELU 只对负输入使用指数。
  elu-slope-without-a:
    elu_slopes: "[_exp, 1]"
    say:
      en: The factor {{ a }} stays in ELU's derivative.
      zh: 系数 {{ a }} 在 ELU 的导数中应当保留。
