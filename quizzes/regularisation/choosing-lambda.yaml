title:
  en: How strong a penalty?
  zh: 惩罚该多强？
order: 26
given:
  best: integer(-4, -2)
  lowest: decimal(0.12, 0.24, 0.02)
  side: pick(-2, 2)
prompt:
  en: |
    One network is trained to convergence seven times, with L2 strengths from
    $\lambda = 10^{-6}$ to $\lambda = 1$. The figure shows its errors, which do not include the penalty.
  zh: |
    同一个网络训练了七次，每次都训练到收敛，L2 系数从 $\lambda = 10^{-6}$ 到 $\lambda = 1$。图中是它的误差（不含惩罚项）。
figure:
  x: np.arange(-6, 1)
  x_label: $\log_{10} \lambda$
  y_label:
    en: error
    zh: 误差
  curves:
    - label:
        en: training
        zh: 训练
      y: lowest * np.interp(x - best, [-4, -2, -1, 0, 1, 2, 4], [0.05, 0.15, 0.35, 0.7, 1.3, 2.1, 3])
    - label:
        en: validation
        zh: 验证
      y: lowest * np.interp(x - best, [-4, -2, -1, 0, 1, 2, 4], [2.6, 2, 1.4, 1, 1.5, 2.2, 3.1])
  describe:
    en: The training and validation errors against the logarithm of $\lambda$.
    zh: 训练误差和验证误差随 $\lambda$ 的对数的变化。
steps:
  lam:
    ask:
      en: the value of $\lambda$ to use
      zh: 应选用的 $\lambda$ 值
    value: 10.0 ** best
    how:
      en: The validation error is lowest where the logarithm is {{ best }}.
      zh: 对数为 {{ best }} 时验证误差最低。
  fault:
    ask:
      en: What is wrong at $\lambda = 10^{ {{ best + side }} }$?
      zh: $\lambda = 10^{ {{ best + side }} }$ 时有什么问题？
    choice:
      overfits:
        text:
          en: 'It overfits: the weights are too free'
          zh: 过拟合：权重太不受约束
        right: side < 0
        why:
          en: Overfitting shows as a low training error far below the validation error. Here both are high.
          zh: 过拟合表现为训练误差很低、远低于验证误差。这里两者都很高。
      underfits:
        text:
          en: 'It underfits: the weights are held too small'
          zh: 欠拟合：权重被压得太小
        right: side > 0
        why:
          en: Underfitting shows as a high training error. Here it is low.
          zh: 欠拟合表现为训练误差很高。这里它很低。
      unfinished:
        text:
          en: It has not been trained for long enough
          zh: 训练的时间还不够长
        why:
          en: Every run has converged, so more epochs would change nothing.
          zh: 每次训练都已收敛，再多训练也不会有变化。
  learn_it:
    ask:
      en: What if $\lambda \ge 0$ were learned by descent on the training loss, like a weight?
      zh: 如果像权重那样，在训练损失上用梯度下降来学习 $\lambda \ge 0$，会怎样？
    choice:
      vanishes:
        text:
          en: It would fall to 0, and the penalty with it
          zh: 它会降到 0，惩罚项也随之消失
        right: true
      finds-best:
        text:
          en: It would settle near the best value
          zh: 它会稳定在最佳值附近
        why:
          en: The best value is defined by the validation error, which the training loss never sees.
          zh: 最佳值由验证误差决定，而训练损失看不到验证误差。
      grows:
        text:
          en: It would grow until every weight was 0
          zh: 它会一直增大，直到所有权重为 0
        why:
          en: The loss's slope in $\lambda$ is $\sum w^2$, which is positive, so descent lowers $\lambda$.
          zh: 损失对 $\lambda$ 的导数是 $\sum w^2$，为正数，所以梯度下降会减小 $\lambda$。
hints:
  - en: Which curve tells you how the network does on data that it has not seen?
    zh: 哪条曲线反映网络在没见过的数据上的表现？
  - en: To name the fault, look at the training error and at the gap between the curves.
    zh: 要判断问题所在，看训练误差的高低以及两条曲线的差距。
  - en: Find the lowest validation error, and raise 10 to that position. For the last part, what is the slope of $\lambda \sum w^2$ in $\lambda$?
    zh: 找到验证误差最低的位置，以它为指数求 10 的幂。最后一问：$\lambda \sum w^2$ 对 $\lambda$ 的导数是什么？
mistakes:
  by-training-error:
    lam: 1e-6
    say:
      en: That has the lowest training error, as the weakest penalty always does. Choose by the validation error.
      zh: 这个值的训练误差最低，最弱的惩罚总是如此。应当按验证误差来选。
  logarithm-given:
    lam: best
    say:
      en: That is the logarithm. Give $\lambda$ itself.
      zh: 这是对数。请给出 $\lambda$ 本身。
