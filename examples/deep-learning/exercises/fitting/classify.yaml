title: {en: Reach 90% on two spirals, zh: 在双螺旋数据上达到 90%}
order: 3
prompt:
  en: |
    `x_train` holds a few hundred points on two spirals, and `y_train` their classes, 0 or 1. Train any model that you write
    yourself, and return the class of each row of `x_test`. At least 90% must be right. Each call has about 5 seconds.
  zh: |
    `x_train` 是两条螺旋线上的几百个点，`y_train` 是它们的类别（0 或 1）。训练一个你自己写的模型，返回 `x_test` 每一行的类别。正确率至少要达到 90%。每次调用约有 5 秒。
forbid: [sklearn]
seconds: 20
cases:
  practice:
    hidden: false  # students get these labels, so the case has no weight
    draws: 1
    given:
      rows: shuffled(load('spirals.csv'))
      x_train: rows[:300, :2]
      y_train: rows[:300, 2].astype(int)
      x_test: rows[300:, :2]
      y_known: rows[300:, 2]
    steps:
      accuracy: np.mean(np.ravel(classify(x_train, y_train, x_test)) == y_known)
  held-out points:
    draws: 2
    given:
      x_train: load('spirals.csv')[:, :2]
      y_train: load('spirals.csv')[:, 2].astype(int)
      rows: shuffled(load('spirals-held-out.csv'))
      x_test: rows[:, :2]
      y_test: rows[:, 2]
    steps:
      predicted: classify(x_train, y_train, x_test)
weights: {practice: 0}
properties:
  one-each:
    holds: predicted.shape == y_test.shape
    say: {en: Return one class for each row of `x_test`., zh: 请为 `x_test` 的每一行返回一个类别。}
  accurate:
    holds: (predicted == y_test).mean() >= 0.9
    say:
      en: Under 90% of the held-out points are right.
      zh: 留出数据上的正确率不到 90%。
  accurate-in-practice:
    holds: accuracy >= 0.9
    say:
      en: Under 90% are right. No straight line parts the spirals, so the model must be able to bend.
      zh: 正确率不到 90%。直线分不开两条螺旋线，所以模型必须是非线性的。
