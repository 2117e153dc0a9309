title:
  en: Dropout's backward pass
  zh: Dropout 的反向传播
order: 56
prompt:
  en: |
    In training, a dropout layer set some entries of its input to 0 and multiplied
    the others by $1 / (1 - p)$. Return the gradient of the loss with respect to that input.

    `grad_out` is the gradient with respect to the layer's output. `kept` has the same
    shape, and holds 1.0 where an entry survived and 0.0 where it was dropped. `p` is
    the chance of being dropped, with $0 \le p < 1$.
  zh: |
    训练时，一个 Dropout 层把输入的部分元素置为 0，其余元素乘以 $1 / (1 - p)$。返回损失对该层输入的梯度。

    `grad_out` 是损失对该层输出的梯度。`kept` 与它形状相同，元素被保留处为 1.0，被丢弃处为 0.0。`p` 是被丢弃的概率，$0 \le p < 1$。
example: dropout_backward([[4, -2, 8]], [[1, 0, 1]], 0.2)
cases:
  a low rate: dropout_backward(normal(2, 4), bits(2, 4), decimal(0.1, 0.4, 0.05))
  a high rate: dropout_backward(normal(3, 2), bits(3, 2), decimal(0.6, 0.8, 0.05))
  nothing happened to be dropped: dropout_backward(normal(2, 3), np.ones((2, 3)), decimal(0.1, 0.3, 0.05))
hints:
  - en: Once the mask is drawn, the layer just multiplies each entry by a constant.
    zh: 掩码一旦抽定，这一层就只是把每个元素乘以一个常数。
  - en: That constant is 0 for a dropped entry. What is it for a survivor?
    zh: 对被丢弃的元素，这个常数是 0。对被保留的元素呢？
  - en: Do to `grad_out` exactly what the forward pass did to the input.
    zh: 前向传播对输入做了什么，就对 `grad_out` 做什么。
mistakes:
  no-scaling:
    scale: "1"
    say:
      en: The forward pass multiplied the survivors by $1 / (1 - p)$, so their gradients need that factor too.
      zh: 前向传播把保留的元素乘了 $1 / (1 - p)$，它们的梯度也要乘这个系数。
  mask-ignored:
    masked: grad_out
    say:
      en: Dropped entries get a gradient from you. They had no effect on the loss, so theirs is 0.
      zh: 你给被丢弃的元素也传了梯度。它们不影响损失，梯度应为 0。
  mask-inverted:
    masked: grad_out * (1 - kept)
    say:
      en: You pass the gradient to the dropped entries. In `kept`, 1 marks a survivor.
      zh: 你把梯度传给了被丢弃的元素。`kept` 中 1 表示保留。
  divides-by-p:
    scale: 1 / p
    say:
      en: You divide by `p`. Here `p` is the chance of being dropped, so divide by $1 - p$.
      zh: 你除以了 `p`。这里 `p` 是被丢弃的概率，应当除以 $1 - p$。
  scaling-undone:
    scale: 1 - p
    say:
      en: You multiply by $1 - p$. The chain rule repeats the forward factor; it does not undo it.
      zh: 你乘了 $1 - p$。链式法则是再乘一次前向的系数，而不是把它抵消。
  observed-share:
    scale: 1 / kept.mean()
    say:
      en: You divide by the share that happened to survive. The forward pass divided by $1 - p$.
      zh: 你除以了实际保留的比例。前向传播除的是 $1 - p$。
  local-slope-only:
    masked: kept
    say:
      en: You return the layer's own slope. The chain rule multiplies it by `grad_out`.
      zh: 你返回的只是这一层自己的斜率。链式法则还要乘以 `grad_out`。
also_right:
  by-cases: {masked: "np.where(kept == 1, grad_out, 0)"}
  guarded: {scale: 1 / (1 - p + 1e-7)}
  single-precision: {masked: (grad_out * kept).astype(np.float32)}
