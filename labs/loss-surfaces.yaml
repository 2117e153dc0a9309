title:
  en: 'Loss surfaces: MSE and cross-entropy'
  zh: 损失曲面：均方误差与交叉熵
order: 60
needs: [softmax, mse, cross_entropy]
notice:
  en: |
    There are three classes, and the third logit stays at 0. At the dot the network is sure of a
    wrong class. MSE is high there but almost flat, so descent barely moves. Cross-entropy keeps a
    slope all the way down to the right answer, at the bottom right.
  zh: |
    共有三个类别，第三个 logit 固定为 0。在圆点处，网络对一个错误类别深信不疑。这里的均方误差很高，
    却几乎是平的，梯度下降寸步难行。交叉熵则一路保持坡度，直通右下角的正确答案。
settings:
  true:
    about:
      en: logit of the true class, at the dot
      zh: 圆点处正确类别的 logit
    default: -5
    min: -6
    max: 6
  wrong:
    about:
      en: logit of the wrong class, at the dot
      zh: 圆点处错误类别的 logit
    default: 5
    min: -6
    max: 6
  third:
    about:
      en: logit of the third class
      zh: 第三个类别的 logit
    default: 0.0
    min: -6
    max: 6
labels:
  cross_entropy:
    en: cross-entropy
    zh: 交叉熵
  slope:
    en: slope {slope:.2g}
    zh: 坡度 {slope:.2g}
  true_logit:
    en: logit of the true class
    zh: 正确类别的 logit
  wrong_logit:
    en: logit of a wrong class
    zh: 某个错误类别的 logit
  outcome:
    en: '{name} at the dot: loss {loss:.3g}, slope {slope:.2g}'
    zh: 圆点处的{name}：损失 {loss:.3g}，坡度 {slope:.2g}
