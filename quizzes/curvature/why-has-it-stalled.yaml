title:
  en: Why has training stalled?
  zh: 训练为什么停滞了？
order: 100
given:
  kind: pick('bouncing', 'saddle', 'minimum', 'plateau')
  level: decimal(0.6, 1.4, 0.1)
  lowest: "{'bouncing': decimal(0.2, 0.9, 0.1), 'saddle': decimal(-0.9, -0.2, 0.1), 'minimum': decimal(0.2, 0.9, 0.1), 'plateau': 0}[kind]"
  highest: 0.0001 if kind == 'plateau' else integer(12, 20)
prompt:
  en: |
    A small model is trained by full-batch gradient descent, and its loss all but stops falling.
    At the last step, the Hessian's eigenvalues run from {{ lowest }} to {{ highest }}.
  zh: |
    用全批量梯度下降训练一个小模型，损失几乎不再下降。在最后一步，海森矩阵的特征值最小为 {{ lowest }}，最大为 {{ highest }}。
figure:
  x: np.arange(0, 601, 10)
  x_label:
    en: step
    zh: 步数
  y_label:
    en: size
    zh: 数值
  log: true
  curves:
    - label:
        en: loss
        zh: 损失
      y: level + 2 * exp(-x / 25) - (kind == 'plateau') * x / 20000
    - label:
        en: gradient norm
        zh: 梯度范数
      y: "{'bouncing': 3 + exp(-x / 50) + 0.2 * np.sin(x), 'plateau': 0.02 + exp(-x / 40)}.get(kind, exp(-x / 40))"
  describe:
    en: The loss and the norm of the gradient over 600 steps.
    zh: 600 步中的损失和梯度范数。
steps:
  cause:
    ask:
      en: What best describes the end of this run?
      zh: 哪一项最符合这次训练结束时的情形？
    choice:
      bouncing:
        text:
          en: It is bouncing across a valley
          zh: 在山谷两壁之间来回震荡
        right: kind == 'bouncing'
        why:
          en: Then the gradient would stay large.
          zh: 那样的话，梯度会一直很大。
      saddle:
        text:
          en: It has come to rest by a saddle
          zh: 停在了鞍点附近
        right: kind == 'saddle'
        why:
          en: That needs a gradient that dies away, and eigenvalues of both signs.
          zh: 这要求梯度趋于零，且特征值有正有负。
      minimum:
        text:
          en: It has reached a local minimum
          zh: 到达了局部极小值点
        right: kind == 'minimum'
        why:
          en: That needs a gradient that dies away, and no negative eigenvalue.
          zh: 这要求梯度趋于零，且没有负特征值。
      plateau:
        text:
          en: It is creeping over a plateau
          zh: 在平坦区上缓慢前进
        right: kind == 'plateau'
        why:
          en: Then the gradient would be small but steady, with almost no curvature.
          zh: 那样的话，梯度会很小但保持稳定，曲率也几乎为零。
  loss_alone:
    ask:
      en: In another run you see only that the loss has stopped falling. What follows?
      zh: 在另一次训练中，你只看到损失不再下降。由此能得出什么？
    choice:
      nothing:
        text:
          en: The gradient may be large or small
          zh: 梯度可能很大，也可能很小
        right: true
      critical:
        text:
          en: The gradient must be close to zero
          zh: 梯度一定接近零
        why:
          en: Steps can jump to and fro between two steep walls at the same height.
          zh: 参数可能在两侧同样高的陡壁之间来回跳动。
      best:
        text:
          en: No nearby point has a lower loss
          zh: 附近没有损失更低的点
        why:
          en: Lower points lie close to a saddle, and between the walls of a valley.
          zh: 鞍点附近以及山谷两壁之间，都有更低的点。
hints:
  - en: Look at the gradient first. The eigenvalues classify a point only if the gradient is zero.
    zh: 先看梯度。只有梯度为零时，才能用特征值给点分类。
  - en: Does the gradient stay large, settle at a small value, or keep shrinking towards zero?
    zh: 梯度是一直很大，稳定在一个小值，还是不断趋近于零？
  - en: A large gradient with no progress means overshooting. If the gradient dies away, the sign of the lowest eigenvalue decides.
    zh: 梯度很大却没有进展，说明步子迈过了头。若梯度趋于零，则由最小特征值的符号决定。
