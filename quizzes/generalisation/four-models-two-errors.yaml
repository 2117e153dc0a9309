title:
  en: Four models, two errors each
  zh: 四个模型，各有两种误差
order: 40
given:
  goal: integer(2, 5)
  kinds: shuffled([0, 1, 2, 3])
  train: goal - 1 + (kinds % 2) * integer(12, 18, 4)
  val: train + 1 + (kinds // 2) * integer(11, 17, 4)
prompt:
  en: |
    On this task the best known models reach an error of about {{ goal }}% on new data. Four of
    your models have been trained until their errors stopped changing.
  zh: |
    在这个任务上，已知最好的模型在新数据上的错误率约为 {{ goal }}%。你的四个模型都已训练到错误率不再变化。
steps:
  diagnosis:
    ask:
      en: Diagnose each model.
      zh: 诊断每个模型。
    groups:
      good:
        en: a good fit
        zh: 拟合良好
      bias:
        en: high bias only (underfitting)
        zh: 只有高偏差（欠拟合）
      variance:
        en: high variance only (overfitting)
        zh: 只有高方差（过拟合）
      both:
        en: high bias and high variance
        zh: 高偏差且高方差
    items:
      first:
        text:
          en: Training error {{ train[0] }}%, validation error {{ val[0] }}%
          zh: 训练错误率 {{ train[0] }}%，验证错误率 {{ val[0] }}%
        group: "['good', 'bias', 'variance', 'both'][kinds[0]]"
        why:
          en: For bias, compare {{ train[0] }}% with {{ goal }}%. For variance, compare {{ val[0] }}% with {{ train[0] }}%.
          zh: 看偏差，比较 {{ train[0] }}% 与 {{ goal }}%；看方差，比较 {{ val[0] }}% 与 {{ train[0] }}%。
      second:
        text:
          en: Training error {{ train[1] }}%, validation error {{ val[1] }}%
          zh: 训练错误率 {{ train[1] }}%，验证错误率 {{ val[1] }}%
        group: "['good', 'bias', 'variance', 'both'][kinds[1]]"
        why:
          en: For bias, compare {{ train[1] }}% with {{ goal }}%. For variance, compare {{ val[1] }}% with {{ train[1] }}%.
          zh: 看偏差，比较 {{ train[1] }}% 与 {{ goal }}%；看方差，比较 {{ val[1] }}% 与 {{ train[1] }}%。
      third:
        text:
          en: Training error {{ train[2] }}%, validation error {{ val[2] }}%
          zh: 训练错误率 {{ train[2] }}%，验证错误率 {{ val[2] }}%
        group: "['good', 'bias', 'variance', 'both'][kinds[2]]"
        why:
          en: For bias, compare {{ train[2] }}% with {{ goal }}%. For variance, compare {{ val[2] }}% with {{ train[2] }}%.
          zh: 看偏差，比较 {{ train[2] }}% 与 {{ goal }}%；看方差，比较 {{ val[2] }}% 与 {{ train[2] }}%。
      fourth:
        text:
          en: Training error {{ train[3] }}%, validation error {{ val[3] }}%
          zh: 训练错误率 {{ train[3] }}%，验证错误率 {{ val[3] }}%
        group: "['good', 'bias', 'variance', 'both'][kinds[3]]"
        why:
          en: For bias, compare {{ train[3] }}% with {{ goal }}%. For variance, compare {{ val[3] }}% with {{ train[3] }}%.
          zh: 看偏差，比较 {{ train[3] }}% 与 {{ goal }}%；看方差，比较 {{ val[3] }}% 与 {{ train[3] }}%。
  more_data:
    ask:
      en: Which kind of fault does more training data chiefly cure?
      zh: 增加训练数据主要能解决哪种问题？
    choice:
      variance:
        text:
          en: A wide gap between the two errors
          zh: 两种错误率之间差距很大
        right: true
      bias:
        text:
          en: A high error on the training set
          zh: 训练集上的错误率很高
        why:
          en: A model that cannot fit the data it has will not fit more of it.
          zh: 连现有数据都拟合不了的模型，数据再多也拟合不了。
      both:
        text:
          en: A high error and a wide gap equally
          zh: 对错误率高和差距大同样有效
        why:
          en: More data narrows the gap, but does not lower the training error.
          zh: 更多数据能缩小差距，但不会降低训练错误率。
hints:
  - en: Make two comparisons for each model.
    zh: 对每个模型做两次比较。
  - en: Bias shows as a training error far above the {{ goal }}% that is possible.
    zh: 偏差表现为训练错误率远高于可以达到的 {{ goal }}%。
  - en: Variance shows as a validation error far above the training error. A model can have both.
    zh: 方差表现为验证错误率远高于训练错误率。一个模型可以两者兼有。
