title:
  en: The error signal of a softmax layer
  zh: softmax 层的误差信号
order: 60
given:
  z: sample([-1, -0.5, 0, 0.5, 1, 1.5, 2], 3)
  label: integer(1, 3)
  h: pick(-2, 0.5, 2, 3)
prompt:
  en: |
    A softmax layer has the logits $z = {{ z }}$ for classes 1, 2 and 3. The true class is {{ label }}, and the
    loss is the cross-entropy $L = -\ln p_{ {{ label }} }$.

    One hidden unit has the activation $h = {{ h }}$, and feeds each logit through a weight of its own.
  zh: |
    某 softmax 层对类别 1、2、3 的 logit 为 $z = {{ z }}$。真实类别是 {{ label }}，损失是交叉熵 $L = -\ln p_{ {{ label }} }$。

    某个隐藏单元的激活值为 $h = {{ h }}$，它与每个 logit 之间各有一个权重。
steps:
  _exps:
    value: exp(z)
    how:
      en: Exponentiate each logit.
      zh: 对每个 logit 取指数。
  _total:
    value: _exps.sum()
    how:
      en: Add them up.
      zh: 把它们相加。
  p:
    ask:
      en: the three probabilities
      zh: 三个概率
    value: _exps / _total
    how:
      en: Divide each by the total.
      zh: 各自除以总和。
  _target:
    value: np.eye(3)[label - 1]
    how:
      en: Write the true class as a one-hot vector.
      zh: 把真实类别写成独热向量。
  dL_dz:
    ask: $\partial L / \partial z$
    value: p - _target
    how:
      en: Prediction minus label is ${{ p | round(3) }} - {{ _target }}$.
      zh: 预测值减去标签：${{ p | round(3) }} - {{ _target }}$。
  dL_dw:
    ask:
      en: the gradient of the weight from $h$ to the true class's logit
      zh: 从 $h$ 到真实类别 logit 的那个权重的梯度
    value: dL_dz[label - 1] * h
    how:
      en: That logit's gradient times the weight's input is ${{ dL_dz[label - 1] | round(4) }} \times {{ h | bracket }}$.
      zh: 该 logit 的梯度乘以权重的输入：${{ dL_dz[label - 1] | round(4) }} \times {{ h | bracket }}$。
    decimals: 2
decimals: 3
arithmetic: true
hints:
  - en: Start with $p_i = e^{z_i} / \sum_j e^{z_j}$.
    zh: 先算 $p_i = e^{z_i} / \sum_j e^{z_j}$。
  - en: Softmax with cross-entropy has a simple gradient, whose entries sum to 0.
    zh: softmax 配合交叉熵的梯度很简单，各分量之和为 0。
  - en: Subtract {{ _target }} from the probabilities. A weight's gradient is its logit's gradient times its input.
    zh: 用概率减去 {{ _target }}。权重的梯度等于对应 logit 的梯度乘以它的输入。
mistakes:
  sigmoids:
    p: sigmoid(z)
    say:
      en: Those are separate sigmoids. Softmax divides each exponential by the sum of all three.
      zh: 这是各自独立的 sigmoid。softmax 要把每个指数除以三者之和。
  error-reversed:
    dL_dz: _target - p
    say:
      en: The gradient is prediction minus label, not label minus prediction.
      zh: 梯度是预测值减标签，而不是标签减预测值。
  true-class-only:
    dL_dz: (p - 1) * _target
    say:
      en: The other logits are in the softmax's sum, so their gradients are not 0.
      zh: 其他 logit 也出现在 softmax 的分母里，所以它们的梯度不是 0。
  one-from-all:
    dL_dz: p - 1
    say:
      en: You subtracted 1 from every class. Subtract it from the true class only.
      zh: 你对每个类别都减了 1。只应对真实类别减 1。
  gradient-for-probabilities:
    dL_dz: -_target / p
    say:
      en: That is $\partial L / \partial p$. Carry it back through the softmax to the logits.
      zh: 这是 $\partial L / \partial p$。还要穿过 softmax 传回到 logit。
  input-left-out:
    dL_dw: dL_dz[label - 1]
    say:
      en: That is the gradient of the logit's bias. For the weight, multiply by $h$.
      zh: 这是该 logit 偏置的梯度。求权重的梯度还要乘以 $h$。
