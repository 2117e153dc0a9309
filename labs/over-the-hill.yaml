title:
  en: Over the hill with momentum
  zh: 借动量翻过山丘
order: 20
needs: [sgd_step, momentum_step]
notice:
  en: |
    Plain descent crawls over the plateau and stops in the shallow minimum near 5. Momentum (β =
    0.9) keeps its speed, crosses the hill and settles in the deep one near 8.3. At half the rate it
    is caught too: momentum can leave a local minimum, but does not promise to.
  zh: |
    普通梯度下降缓慢爬过平台区，停在 5 附近较浅的极小值。动量法（β = 0.9）保持着速度，翻过山丘，
    落入 8.3 附近较深的极小值。学习率减半后，它同样被困住：动量有可能跳出局部极小值，但并不保证。
settings:
  rate:
    about:
      en: learning rate; half of it is tried too
      zh: 学习率（另有一组取它的一半）
    default: 0.2
    min: 0.01
    max: 1
  beta:
    about:
      en: momentum β
      zh: 动量系数 β
    default: 0.9
    min: 0
    max: 0.99
  start:
    about:
      en: where w starts
      zh: w 的起点
    default: 0.3
    min: 0
    max: 10
labels:
  ends:
    en: Where each run ends
    zh: 各自停在哪里
  route:
    en: How it gets there
    zh: 一路如何走来
  outcome:
    en: '{run}: ends at w = {w:.2f}, loss {loss:.2f}'
    zh: '{run}：停在 w = {w:.2f}，损失 {loss:.2f}'
