title:
  en: Choosing by cross-validation
  zh: 用交叉验证做选择
order: 100
prompt:
  en: |
    `val_error(setting, train, val)` fits a model with one setting to the samples whose indices are
    `train`, and returns its error on those in `val`. `folds` is a list of `(train, val)` pairs, as
    `kfold` gives.

    Score each value in the list `settings` by the plain mean of its errors on the folds, with every
    fold counting equally. Return `(setting, score)` for the lowest score. There are no ties.
  zh: |
    `val_error(setting, train, val)` 用某个设置在下标为 `train` 的样本上拟合模型，并返回它在 `val` 中的样本上的误差。`folds` 是由 `(train, val)` 组成的列表，与 `kfold` 的结果形式相同。

    对列表 `settings` 中的每个值，以它在各折上的误差的简单平均作为得分，各折权重相同。对得分最低者，返回 `(setting, score)`。不会出现并列。
example: "choose_by_cv(function('lambda s, train, val: abs(s - val[0]) + len(train)'), [0.5, 2, 4], kfold(5, 3))"
# The model predicts the training mean, shrunk towards 0 by the setting.
cases:
  even folds: "choose_by_cv(function('lambda s, train, val: np.mean((y[val] - y[train].sum() / (len(train) + s)) ** 2)', y=normal(6) + 1), shuffled([0.1, 1, 4, 20]), kfold(6, 3))"
  uneven folds: "choose_by_cv(function('lambda s, train, val: np.mean((y[val] - y[train].sum() / (len(train) + s)) ** 2)', y=normal(10) + 0.5), shuffled([0.1, 3, 30]), kfold(10, 4))"
  folds that disagree: "choose_by_cv(function('lambda s, train, val: c + (s - y[val].mean()) ** 2 / len(train)', y=[1, 1, 1, 1, 7, 7] + uniform(-0.2, 0.2, 6), c=uniform(1, 2)), shuffled([1, 3, 5, 7]), kfold(6, 3))"
hints:
  - en: Every setting is tried on every fold.
    zh: 每个设置都要在每一折上试一遍。
  - en: Average over the folds first, and only then compare the settings.
    zh: 先对各折取平均，然后才比较各个设置。
  - en: For each setting, take `np.mean([val_error(s, train, val) for train, val in folds])`. Then use `np.argmin`.
    zh: 对每个设置求 `np.mean([val_error(s, train, val) for train, val in folds])`，再用 `np.argmin`。
mistakes:
  highest-error:
    best: int(np.argmax(means))
    say:
      en: You pick the highest score, as for an accuracy. An error should be low.
      zh: 你像对待准确率那样选了最高分。误差应该越低越好。
  summed:
    means: errors.sum(axis=1)
    say:
      en: The setting is right, but your score is the sum over the folds. Take the mean.
      zh: 设置选对了，但你的得分是各折之和。应取平均。
  luckiest-fold:
    means: errors.min(axis=1)
    say:
      en: You score each setting by its best fold, which rewards luck. Average over all the folds.
      zh: 你用最好的一折给每个设置打分，这是在奖励运气。应对所有折取平均。
  one-fold:
    means: errors[:, -1]
    or:
      - means: errors[:, 0]
    say:
      en: Your score comes from a single fold. Average over all of them.
      zh: 你的得分只来自一折。应对所有折取平均。
  weighted-by-size:
    means: np.average(errors, axis=1, weights=[len(val) for train, val in folds])
    say:
      en: You weight the folds by their sizes. That is a fair method too, but here every fold counts equally.
      zh: 你按各折的大小加了权。这种做法也合理，但本题中各折权重相同。
  never-reset:
    means: np.cumsum(errors.mean(axis=1)) / np.arange(1, len(settings) + 1)
    or:
      - means: np.cumsum(errors.mean(axis=1))
    say:
      en: Errors of earlier settings get into the scores of later ones. Start afresh for each setting.
      zh: 前面设置的误差混进了后面设置的得分。每个设置都要重新开始统计。
  pair-swapped:
    folds: "[(val, train) for train, val in folds]"
    say:
      en: You fit to the validation indices and measure on the training ones. Each pair is `(train, val)`.
      zh: 你在验证下标上拟合，却在训练下标上评估。每一对的顺序是 `(train, val)`。
  training-error:
    folds: "[(train, train) for train, val in folds]"
    say:
      en: You measure on the samples that the model was fitted to. Pass `val` as the last argument.
      zh: 你在拟合所用的样本上做了评估。最后一个参数应传 `val`。
  place-for-value:
    return: best, means[best]
    say:
      en: You return the setting's place in the list. Return the setting itself.
      zh: 你返回的是设置在列表中的位置。应返回设置本身。
also_right:
  loops:
    code: |
      def choose_by_cv(val_error, settings, folds):
          scores = {s: sum(val_error(s, *pair) for pair in folds) / len(folds) for s in settings}
          return min(scores.items(), key=lambda item: item[1])
  single-precision:
    means: np.float32(errors).mean(axis=1)
