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
    en: 'Step {steps}: w = {w:.2f}, b = {b:.2f}'
    zh: 第 {steps} 步：w = {w:.2f}，b = {b:.2f}
  outcome:
    en: The loss went from {first:.3g} to {last:.3g}
    zh: 损失从 {first:.3g} 变为 {last:.3g}
