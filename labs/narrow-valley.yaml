title:
  en: Along a narrow valley
  zh: 沿狭长山谷前进
order: 30
needs: [sgd_step, momentum_step]
notice:
  en: |
    The valley ½(θ₁² + 40θ₂²) curves 40 times more sharply across than along. Plain descent diverges
    above α = 0.05, so it zigzags from wall to wall and is still short of the minimum after 40
    steps. With momentum (β = 0.8) the sideways pushes cancel and the forward ones add up: it
    arrives at less than half the rate, and overshoots a little.
  zh: |
    山谷 ½(θ₁² + 40θ₂²) 的横向曲率是纵向的 40 倍。
    α 超过 0.05 时普通梯度下降就会发散，所以它只能在两壁之间曲折前进，40 步后仍未到达最小值点。
    加上动量（β = 0.8）后，横向的推力相互抵消，向前的推力不断累加：学习率不到原来的一半就能到达，
    还略微冲过了头。
settings:
  rate:
    about:
      en: learning rate of plain descent
      zh: 普通梯度下降的学习率
    default: 0.045
    min: 0.001
    max: 0.1
  momentum_rate:
    about:
      en: learning rate with momentum
      zh: 动量法的学习率
    default: 0.02
    min: 0.001
    max: 0.1
  beta:
    about:
      en: momentum β
      zh: 动量系数 β
    default: 0.8
    min: 0
    max: 0.99
labels:
  minimum:
    en: minimum
    zh: 最小值点
  outcome:
    en: '{run}: ends at θ₁ = {first:.2f}, loss {loss:.2g}'
    zh: '{run}：停在 θ₁ = {first:.2f}，损失 {loss:.2g}'
