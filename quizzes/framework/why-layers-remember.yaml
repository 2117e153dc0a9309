title:
  en: Why a layer remembers
  zh: 层为什么要记住输入
order: 15
given:
  w: nonzero(-5, 5)
  x: integer(2, 9)
  other: integer(2, 9)
  g: nonzero(-4, 4)
require:
  - len({w, x, other, 1}) == 4
prompt:
  en: |
    A layer computes $wx$, with $w = {{ w }}$. Its `forward` saves its input as `self.x`, and its `backward` uses that.

    You call `forward` on a training sample, $x = {{ x }}$. The gradient of the loss for that output is {{ g }}.
  zh: |
    某一层计算 $wx$，其中 $w = {{ w }}$。它的 `forward` 把输入保存为 `self.x`，`backward` 会用到它。

    你对训练样本 $x = {{ x }}$ 调用了 `forward`。损失对这个输出的梯度是 {{ g }}。
steps:
  grad_w:
    ask:
      en: the gradient for $w$, if you call `backward` at once
      zh: 紧接着调用 `backward` 时，得到的 $w$ 的梯度
    value: g * x
    how:
      en: The slope of $wx$ against $w$ is $x$, so take ${{ g }} \times {{ x }}$.
      zh: $wx$ 对 $w$ 的斜率是 $x$，所以是 ${{ g }} \times {{ x }}$。
  spoilt:
    ask:
      en: what `backward` gives for $w$, if you first call `forward` on a validation sample, $x = {{ other }}$
      zh: 如果先对验证样本 $x = {{ other }}$ 调用一次 `forward`，`backward` 给出的 $w$ 的梯度
    value: g * other
    how:
      en: The second call replaced `self.x`, so the layer takes ${{ g }} \times {{ other }}$.
      zh: 第二次调用覆盖了 `self.x`，所以这一层算的是 ${{ g }} \times {{ other }}$。
  twice:
    ask:
      en: A network needs ReLU in two places. Why make two `ReLU` objects?
      zh: 网络里有两处要用 ReLU。为什么要创建两个 `ReLU` 对象？
    choice:
      memory:
        text:
          en: Each place must keep its own mask
          zh: 每一处都要保存自己的掩码
        right: true
      weights:
        text:
          en: Each place must learn its own weights
          zh: 每一处都要学习自己的权重
        why:
          en: ReLU has no weights. What it keeps is which inputs were positive.
          zh: ReLU 没有权重。它保存的是哪些输入为正。
      outputs:
        text:
          en: One object would give wrong outputs
          zh: 只用一个对象，前向输出会出错
        why:
          en: The forward pass would be right. The second use overwrites the mask, which spoils the backward pass.
          zh: 前向传播仍然正确。第二次使用会覆盖掩码，出错的是反向传播。
      speed:
        text:
          en: One object would run more slowly
          zh: 只用一个对象，运行会更慢
        why:
          en: The arithmetic is the same. The trouble is what the object remembers.
          zh: 计算量是一样的。问题在于这个对象记住了什么。
hints:
  - en: The gradient for $w$ is the incoming gradient times the saved input.
    zh: $w$ 的梯度等于传入的梯度乘以保存的输入。
  - en: A layer remembers only its latest `forward`.
    zh: 层只记得最近一次 `forward`。
mistakes:
  input-gradient:
    grad_w: g * w
    say:
      en: That is the gradient for $x$. The one for $w$ multiplies by $x$.
      zh: 这是对 $x$ 的梯度。对 $w$ 的梯度要乘以 $x$。
  first-input-kept:
    spoilt: g * x
    say:
      en: That is the gradient that you wanted, but the second `forward` has replaced `self.x`.
      zh: 这是你想要的梯度，但第二次 `forward` 已经覆盖了 `self.x`。
