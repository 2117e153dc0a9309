title:
  en: Is this neuron dead?
  zh: 这个神经元死亡了吗？
order: 64
given:
  x: sorted(sample([1, 2, 3, 4, 5], 3))
  w: decimal(0.5, 1.5, 0.5)
  b: integer(1, 4)
  grad_w: integer(3, 6)
  grad_b: integer(1, 2)
  lr: pick(0.4, 0.5, 0.8)
textbook: {x: [1, 2, 3], w: 1, b: 1, grad_w: 4, grad_b: 2, lr: 0.8}
require:
  - x[0] <= grad_w / grad_b <= x[2]
  - abs(z).min() > 0.01 and z.min() < 0
prompt:
  en: |
    A neuron outputs $\max(0, wx + b)$, with $w = {{ w }}$ and $b = {{ b }}$. Its only training
    inputs are $x$ = {{ x }}. The gradients are $\partial L / \partial w = {{ grad_w }}$ and
    $\partial L / \partial b = {{ grad_b }}$. Take one step
    $\theta \leftarrow \theta - \alpha \nabla L$, with the large learning rate
    $\alpha = {{ lr }}$.
  zh: 一个神经元输出 $\max(0, wx + b)$，其中 $w = {{ w }}$，$b = {{ b }}$。它的训练输入只有 $x$ = {{ x }}。梯度为 $\partial L / \partial w = {{ grad_w }}$，$\partial L / \partial b = {{ grad_b }}$。用较大的学习率 $\alpha = {{ lr }}$ 更新一步：$\theta \leftarrow \theta - \alpha \nabla L$。
steps:
  new_w:
    ask:
      en: the new weight
      zh: 新的权重
    value: sgd_step(w, grad_w, lr)
    how: ${{ w }} - {{ lr }} \times {{ grad_w }}$
  new_b:
    ask:
      en: the new bias
      zh: 新的偏置
    value: sgd_step(b, grad_b, lr)
    how: ${{ b }} - {{ lr }} \times {{ grad_b }}$
  z:
    ask:
      en: the new $wx + b$ for each of the three inputs
      zh: 三个输入各自对应的新的 $wx + b$
    value: new_w * x + new_b
    how:
      en: Work out ${{ new_w }}x {{ new_b | signed }}$ for each input.
      zh: 对每个输入计算 ${{ new_w }}x {{ new_b | signed }}$。
  state:
    ask:
      en: What state is the neuron in now?
      zh: 这个神经元现在处于什么状态？
    choice:
      dead:
        text:
          en: 'Dead: no training sample gives it a gradient'
          zh: 已死亡：没有训练样本能给它梯度
        right: z.max() <= 0
        why:
          en: One input with a positive $wx + b$ is enough to keep it learning.
          zh: 只要有一个输入使 $wx + b$ 为正，它就还能学习。
      partly:
        text:
          en: 'Alive: only some samples give it a gradient'
          zh: 仍存活：只有部分样本能给它梯度
        right: z.min() <= 0 < z.max()
        why:
          en: That needs $wx + b$ to be positive for some inputs, but not for all.
          zh: 这要求 $wx + b$ 对部分输入为正，但不是全部。
      fully:
        text:
          en: 'Alive: every training sample gives it a gradient'
          zh: 仍存活：每个训练样本都能给它梯度
        right: z.min() > 0
        why:
          en: Where $wx + b$ is negative, ReLU's slope is 0 and no gradient gets through.
          zh: $wx + b$ 为负时，ReLU 的斜率是 0，梯度无法通过。
  revive:
    ask:
      en: |
        Suppose that a neuron in the first layer has died, under plain gradient descent. Which
        change would give it a gradient again?
      zh: 假设在普通梯度下降中，第一层的某个神经元已经死亡。哪种改动能让它重新获得梯度？
    choice:
      leaky:
        text:
          en: Switching to leaky ReLU
          zh: 改用 Leaky ReLU
        right: true
      lower:
        text:
          en: Lowering the learning rate
          zh: 降低学习率
        why:
          en: A lower rate makes deaths rarer, but cannot undo one. The gradient is already 0.
          zh: 较低的学习率能减少死亡，却无法挽回，因为梯度已经是 0。
      higher:
        text:
          en: Raising the learning rate
          zh: 提高学习率
        why:
          en: Any rate times a gradient of 0 is still 0.
          zh: 任何学习率乘以 0 梯度仍然是 0。
      longer:
        text:
          en: Training for more epochs
          zh: 训练更多轮
        why:
          en: Its inputs and weights no longer change, so every epoch is the same for it.
          zh: 它的输入和权重都不再变化，每一轮对它来说都一样。
hints:
  - en: Update both parameters first. Then look at the value before the ReLU.
    zh: 先更新两个参数，再看 ReLU 之前的值。
  - en: A sample gives the neuron a gradient only if its $wx + b$ is positive.
    zh: 只有 $wx + b$ 为正的样本才能给神经元梯度。
  - en: |
      The new weight is ${{ w }} - {{ lr }} \times {{ grad_w }}$. The neuron is dead if all three
      values are negative, and then only a slope on the negative side can help.
    zh: 新的权重是 ${{ w }} - {{ lr }} \times {{ grad_w }}$。如果三个值都为负，神经元就已死亡，此时只有负半轴上的斜率才能帮上忙。
mistakes:
  uphill:
    new_w: w + lr * grad_w
    new_b: b + lr * grad_b
    say:
      en: You added the gradient. Descent subtracts it.
      zh: 你加上了梯度，而梯度下降应减去它。
  no-rate:
    new_w: w - grad_w
    new_b: b - grad_b
    say:
      en: Multiply each gradient by the learning rate first.
      zh: 每个梯度都要先乘以学习率。
  old-bias:
    z: new_w * x + b
    say:
      en: You used the old bias. It is updated too.
      zh: 你用了旧的偏置，偏置也已经更新了。
  after-relu:
    z: relu(new_w * x + new_b)
    say:
      en: Those are the outputs. Give the values before the ReLU.
      zh: 这些是输出。请给出 ReLU 之前的值。
