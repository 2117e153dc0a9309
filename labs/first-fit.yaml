title:
  en: Your first model learns
  zh: 看你的第一个模型学习
order: 5
needs: [fit_line]
notice:
  en: |
    The points are y = 2x + 1 plus noise, and your code was never told the 2 or the 1. The loss falls
    fast while the line is far off, because the slopes are steep there. It levels off above 0, since
    no line can follow the noise.
  zh: |
    这些点由 y = 2x + 1 加上噪声得到，而你的代码事先并不知道 2 和 1 这两个数。
    直线离得远时斜率大，损失下降得快。最后损失停在 0 以上，因为任何直线都拟合不了噪声。
labels:
  after: {en: 'step {steps}', zh: '第 {steps} 步'}
  line:
    en: 'Step {steps}: w = {w:.3g}, b = {b:.3g}'
    zh: 第 {steps} 步：w = {w:.3g}，b = {b:.3g}
  outcome:
    en: The loss went from {first:.3g} to {last:.3g}
    zh: 损失从 {first:.3g} 变为 {last:.3g}
settings:
  rate:
    about: {en: learning rate, zh: 学习率}
    default: 0.05
    min: 0.001
    max: 1
  steps:
    about: {en: number of steps, zh: 步数}
    default: 60
    min: 6
    max: 200
  noise:
    about: {en: spread of the noise, zh: 噪声的大小}
    default: 0.4
    min: 0
    max: 2
