title:
  en: 'Step size: land, bounce or diverge'
  zh: 步长：一步到位、来回弹跳还是发散
order: 10
needs: [sgd_step]
notice:
  en: |
    On (w − 3)², each step multiplies the distance from 3 by 1 − 2α. So α = 0.1 closes in slowly,
    0.5 lands at once, 1 bounces between 0 and 6 for ever, and anything larger climbs out of the
    bowl, although every step sets off downhill.
  zh: |
    在 (w − 3)² 上，每走一步，到 3 的距离就乘以 1 − 2α。
    因此 α = 0.1 时慢慢靠近，0.5 时一步到位，1 时在 0 和 6 之间永远来回弹跳；
    再大就会越跳越高，尽管每一步都是朝下坡方向迈出的。
settings:
  rate:
    about:
      en: learning rate of the first run
      zh: 第一组的学习率
    default: 0.1
    min: 0.001
    max: 2
  start:
    about:
      en: where w starts
      zh: w 的起点
    default: 0.0
    min: -10
    max: 10
  steps:
    about:
      en: number of steps
      zh: 步数
    default: 6
    min: 1
    max: 30
