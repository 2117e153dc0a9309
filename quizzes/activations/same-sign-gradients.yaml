title:
  en: Why sigmoid outputs cause zigzags
  zh: sigmoid 的输出为何造成锯齿形路径
order: 30
given:
  x: shuffled([decimal(0.1, 0.4, 0.1), decimal(0.6, 0.7, 0.1), decimal(0.8, 0.9, 0.1)])
  delta: pick(-4, -3, -2, 2, 3, 4)
prompt:
  en: |
    A neuron computes $z = w_1 x_1 + w_2 x_2 + w_3 x_3 + b$. Its inputs come from sigmoids, and
    for one sample they are $x$ = {{ x }}. For that sample,
    $\partial L / \partial z = {{ delta }}$.
  zh: 一个神经元计算 $z = w_1 x_1 + w_2 x_2 + w_3 x_3 + b$。它的输入来自 sigmoid，对某个样本有 $x$ = {{ x }}，且 $\partial L / \partial z = {{ delta }}$。
steps:
  grad:
    ask:
      en: the gradient of $L$ for the three weights
      zh: $L$ 关于三个权重的梯度
    value: delta * x
    how:
      en: $\partial z / \partial w_i = x_i$, so multiply each input by {{ delta }}.
      zh: $\partial z / \partial w_i = x_i$，所以把每个输入乘以 {{ delta }}。
  move:
    ask:
      en: What does a step of gradient descent on this sample do?
      zh: 在这个样本上做一步梯度下降，结果如何？
    choice:
      up:
        text:
          en: It raises all three weights
          zh: 三个权重都增大
        right: (grad < 0).all()
        why:
          en: Descent subtracts the gradient, so that needs three negative entries.
          zh: 梯度下降要减去梯度，所以这需要三个分量都为负。
      down:
        text:
          en: It lowers all three weights
          zh: 三个权重都减小
        right: (grad > 0).all()
        why:
          en: Descent subtracts the gradient, so that needs three positive entries.
          zh: 梯度下降要减去梯度，所以这需要三个分量都为正。
      mixed:
        text:
          en: It raises some and lowers others
          zh: 有的增大，有的减小
        why:
          en: With positive inputs, every entry has the sign of $\partial L / \partial z$.
          zh: 输入全为正时，每个分量都与 $\partial L / \partial z$ 同号。
  centred:
    ask:
      en: the gradient if each input were $2x_i - 1$ instead, with the same $\partial L / \partial z$
      zh: 若每个输入改为 $2x_i - 1$，而 $\partial L / \partial z$ 不变，此时的梯度
    value: delta * (2 * x - 1)
    how:
      en: The inputs become {{ 2 * x - 1 }}. Their signs differ, so the gradient's do too.
      zh: 输入变为 {{ 2 * x - 1 }}。它们有正有负，梯度也就有正有负。
  cure:
    ask:
      en: |
        Sigmoid inputs make these weights zigzag towards their goal. Which activation in the layer
        before would remove the cause?
      zh: 来自 sigmoid 的输入使这些权重沿锯齿形路径接近目标。前一层换用哪种激活函数可以消除其成因？
    choice:
      tanh:
        text: $\tanh(z)$
        right: true
      relu:
        text: $\max(0, z)$
        why:
          en: ReLU's outputs are never negative, so the gradients still cannot have opposite signs.
          zh: ReLU 的输出不会为负，所以各梯度仍然不可能异号。
      doubled:
        text: $2\sigma(z)$
        why:
          en: Its outputs are larger, but still all positive.
          zh: 它的输出变大了，但仍然全为正。
      shifted:
        text: $\sigma(z - 1)$
        why:
          en: Shifting the input leaves the outputs between 0 and 1.
          zh: 平移输入之后，输出仍在 0 和 1 之间。
hints:
  - en: How much does $z$ change when $w_i$ rises by 1?
    zh: $w_i$ 增加 1 时，$z$ 改变多少？
  - $\partial L / \partial w_i = x_i \cdot \partial L / \partial z$
  - en: |
      Multiply each input by {{ delta }}. Descent moves against those signs, and only inputs of
      both signs can mix them.
    zh: 把每个输入乘以 {{ delta }}。梯度下降沿相反的方向移动；只有输入有正有负，梯度才会有正有负。
mistakes:
  step-for-gradient:
    grad: -delta * x
    centred: -delta * (2 * x - 1)
    say:
      en: Your signs are those of the descent step. The gradient itself has no extra minus sign.
      zh: 你给出的是下降方向的符号。梯度本身不带额外的负号。
  extra-slope:
    grad: delta * x * (1 - x)
    say:
      en: You used the sigmoids' slopes. These weights come after the sigmoids, so only their outputs matter.
      zh: 你用了 sigmoid 的斜率。这些权重位于 sigmoid 之后，只与它们的输出有关。
  gradient-centred:
    centred: 2 * grad - 1
    say:
      en: You applied $2x - 1$ to the gradient. Apply it to the inputs, then multiply by {{ delta }}.
      zh: 你把 $2x - 1$ 用在了梯度上。应先用在输入上，再乘以 {{ delta }}。
