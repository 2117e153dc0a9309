title:
  en: Comparing settings across folds
  zh: 跨折比较各个设置
order: 90
given:
  errors: integer(8, 24, 3, 4)
require:
  - np.diff(np.sort(errors.sum(axis=1))).min() >= 2
  - errors.min(axis=1)[errors.sum(axis=1).argmin()] > errors.min()
prompt:
  en: |
    Three widths are compared by 4-fold cross-validation, with folds of equal size. These are the
    mean squared errors on the four validation folds.

    - Width 16: {{ errors[0] }}
    - Width 64: {{ errors[1] }}
    - Width 256: {{ errors[2] }}
  zh: |
    用 4 折交叉验证比较三种宽度，各折大小相同。下面是四个验证折上的均方误差。

    - 宽度 16：{{ errors[0] }}
    - 宽度 64：{{ errors[1] }}
    - 宽度 256：{{ errors[2] }}
steps:
  scores:
    ask:
      en: the cross-validation error of each width, in the order given
      zh: 每种宽度的交叉验证误差，按所给顺序
    value: errors.mean(axis=1)
    decimals: 2
    how:
      en: The rows sum to {{ errors.sum(axis=1) }}. Divide each by 4.
      zh: 各行之和为 {{ errors.sum(axis=1) }}，分别除以 4。
    arithmetic: true
  width:
    ask:
      en: the width to choose
      zh: 应选择的宽度
    value: "[16, 64, 256][np.argmin(scores)]"
    how:
      en: It has the lowest mean, though not the best single fold.
      zh: 它的平均值最低，尽管最好的单折成绩并不属于它。
  final:
    ask:
      en: What should you report as the error to expect on new data?
      zh: 你应该把什么作为在新数据上的预期误差来报告？
    choice:
      test:
        text:
          en: The retrained model's error on a held-out test set
          zh: 重新训练的模型在留出的测试集上的误差
        right: true
      mean:
        text:
          en: The chosen width's mean error over the four folds
          zh: 所选宽度在四折上的平均误差
        why:
          en: It was picked for being the lowest, so it tends to flatter.
          zh: 它正是因为最低才被选中的，所以往往偏乐观。
      fold:
        text:
          en: The chosen width's error on its best single fold
          zh: 所选宽度在最好的一折上的误差
        why:
          en: That mostly shows which fold was easy or lucky.
          zh: 这主要说明哪一折比较容易或运气好。
hints:
  - en: One fold can be lucky. Use all four.
    zh: 单独一折可能只是运气好。四折都要用上。
  - en: Average each width's four errors.
    zh: 对每种宽度的四个误差取平均。
  - en: Choose the lowest mean. A number that was used for choosing is no longer a fair estimate.
    zh: 选平均值最低的。用于做选择的数字不再是公正的估计。
mistakes:
  summed:
    scores: errors.sum(axis=1)
    say:
      en: Those are sums. Divide by the number of folds.
      zh: 这些是总和。还要除以折数。
  best-fold-as-score:
    scores: errors.min(axis=1)
    say:
      en: You scored each width by its best fold. Take the mean.
      zh: 你用最好的一折给每种宽度打分。应取平均。
  luckiest-fold:
    width: "[16, 64, 256][np.argmin(errors.min(axis=1))]"
    say:
      en: That width has the best single fold, but not the lowest mean.
      zh: 这个宽度有最好的单折成绩，但平均值不是最低的。
