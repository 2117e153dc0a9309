title:
  en: Where the gradient vanishes
  zh: 梯度在哪里为零
order: 10
symbols: [w1, w2]
given:
  x: integer(2, 4)
  product: integer(2, 7)
  y: x * product
prompt:
  en: |
    A network with two weights and no activation predicts $\hat{y} = w_1 w_2 x$. Its one training
    sample has $x = {{ x }}$ and $y = {{ y }}$, so $L = ({{ y }} - {{ x }} w_1 w_2)^2$.
  zh: |
    一个只有两个权重、没有激活函数的网络给出预测 $\hat{y} = w_1 w_2 x$。唯一的训练样本是 $x = {{ x }}$、$y = {{ y }}$，所以 $L = ({{ y }} - {{ x }} w_1 w_2)^2$。
steps:
  dL_dw1:
    ask: $\partial L / \partial w_1$
    formula: diff((y - x * w1 * w2) ** 2, w1)
    how:
      en: The chain rule gives $2({{ y }} - {{ x }} w_1 w_2)$ times $-{{ x }} w_2$.
      zh: 由链式法则，得 $2({{ y }} - {{ x }} w_1 w_2)$ 乘以 $-{{ x }} w_2$。
  mixed:
    ask: $\partial^2 L / \partial w_1 \partial w_2$
    formula: expand(diff(dL_dw1, w2))
    how:
      en: Differentiate that with respect to $w_2$, which appears in both factors.
      zh: 再对 $w_2$ 求导，注意两个因子里都有 $w_2$。
  critical:
    ask:
      en: Which of these points $(w_1, w_2)$ are critical points?
      zh: 下列各点 $(w_1, w_2)$ 中，哪些是临界点？
    choices:
      origin: {text: "$(0, 0)$", right: true}
      fit: {text: "$(1, {{ product }})$", right: true}
      mirrored: {text: "$(-{{ product }}, -1)$", right: true}
      on-axis:
        text: $(0, {{ product }})$
        why:
          en: There $\partial L / \partial w_2$ is 0, but $\partial L / \partial w_1$ is not.
          zh: 那里 $\partial L / \partial w_2$ 为 0，但 $\partial L / \partial w_1$ 不为 0。
      wrong-sign:
        text: $(-1, {{ product }})$
        why:
          en: There the prediction is −{{ y }}, and neither derivative is 0.
          zh: 那里的预测是 −{{ y }}，两个偏导数都不为 0。
hints:
  - en: Treat $w_2$ as a constant, and use the chain rule on the square.
    zh: 把 $w_2$ 看作常数，对平方使用链式法则。
  - en: The bracket's own derivative with respect to $w_1$ is $-{{ x }} w_2$. Multiply out before you differentiate again.
    zh: 括号内的式子对 $w_1$ 的导数是 $-{{ x }} w_2$。先展开，再求第二次导数。
  - en: A critical point needs both derivatives to be 0. Either the bracket is 0, or both weights are.
    zh: 临界点要求两个偏导数都为 0：要么括号为 0，要么两个权重都为 0。
mistakes:
  no-inner-derivative:
    dL_dw1: 2 * (y - x * w1 * w2)
    say:
      en: You differentiated the square but not the bracket inside it.
      zh: 你对平方求了导，却没有对括号内的式子求导。
  inner-sign-lost:
    dL_dw1: 2 * (y - x * w1 * w2) * x * w2
    say:
      en: The bracket's derivative has a minus sign.
      zh: 括号内式子的导数带有负号。
  wrong-weight:
    dL_dw1: -2 * (y - x * w1 * w2) * x * w1
    say:
      en: That is the derivative with respect to $w_2$. Differentiating $w_1 w_2$ by $w_1$ leaves $w_2$.
      zh: 这是对 $w_2$ 的导数。$w_1 w_2$ 对 $w_1$ 求导，剩下的是 $w_2$。
  bracket-only:
    mixed: 2 * x ** 2 * w1 * w2
    say:
      en: You differentiated the bracket, but not the $w_2$ outside it. Use the product rule.
      zh: 你对括号求了导，却没有对括号外的 $w_2$ 求导。请使用乘积法则。
  bracket-as-constant:
    mixed: -2 * x * (y - x * w1 * w2)
    say:
      en: You treated the bracket as a constant, but it holds $w_2$ too. Use the product rule.
      zh: 你把括号当成了常数，但它里面也有 $w_2$。请使用乘积法则。
  same-weight-twice:
    mixed: 2 * x ** 2 * w2 ** 2
    say:
      en: You differentiated by $w_1$ twice. The second time should be by $w_2$.
      zh: 你对 $w_1$ 求了两次导。第二次应该对 $w_2$ 求导。
