title:
  en: Adaptive rates, bursts and decay
  zh: 自适应学习率、步长骤增与衰减
order: 40
needs: [sgd_step, adagrad_mean_step, exponential_decay]
notice:
  en: |
    In the narrow valley a fixed rate is easily too slow or unstable. Dividing by each parameter's
    root mean square gradient σ lets α = 0.3 arrive. But a long run of tiny gradients shrinks σ, so
    the step α/σ grows until the path bursts out sideways; the large gradients there raise σ again.
    A decaying rate arrives and stays.
  zh: |
    在狭长山谷中，固定的学习率很容易太慢或不稳定。除以每个参数的梯度均方根 σ 之后，
    α = 0.3 也能到达最小值点。但梯度长时间很小会使 σ 变小，步长 α/σ 随之增大，
    直到轨迹突然横向震荡；那里的大梯度又把 σ 抬高。让学习率衰减，就能到达并稳稳停住。
settings:
  rate:
    about:
      en: learning rate
      zh: 学习率
    default: 0.3
    min: 0.01
    max: 2
  decay:
    about:
      en: what the rate is multiplied by at each step
      zh: 学习率每步乘以的衰减系数
    default: 0.998
    min: 0.9
    max: 1
  steps:
    about:
      en: number of steps
      zh: 步数
    default: 2000
    min: 100
    max: 10000
labels:
  root_mean_square:
    en: root mean square, α = {lr:g}
    zh: 均方根，α = {lr:g}
  with_decay:
    en: the same, with decay {decay}ᵗ
    zh: 均方根，再乘衰减 {decay}ᵗ
  clipped_loss:
    en: loss, down to 10⁻¹²
    zh: 损失（最低画到 10⁻¹²）
  across:
    en: θ₂, across the valley
    zh: θ₂（山谷的横向）
  outcome:
    en: '{run}: loss {loss:.2g} after {steps} steps; bursts: {bursts}'
    zh: '{run}：{steps} 步后损失为 {loss:.2g}；步长骤增 {bursts} 次'
