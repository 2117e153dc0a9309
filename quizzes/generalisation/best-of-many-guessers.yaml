title:
  en: A test set that is spent
  zh: 失效的测试集
order: 30
given:
  size: integer(4, 6)
  models: pick(8, 10, 12, 15, 20, 25, 30)
prompt:
  en: |
    A tiny test set has {{ size }} samples from two classes. You try {{ models }} models on it and
    keep the one that scores best. Unknown to you, each model only guesses: every prediction is an
    independent toss of a fair coin.
  zh: |
    一个很小的测试集有 {{ size }} 个样本，分属两类。你在上面试了 {{ models }} 个模型，保留得分最高的那个。你不知道的是，每个模型都只是在猜：每次预测都相当于独立地抛一枚均匀硬币。
steps:
  one:
    ask:
      en: the chance that a given model gets every test sample right
      zh: 某个给定的模型答对全部测试样本的概率
    value: 0.5 ** size
    decimals: 4
  _none:
    value: (1 - one) ** models
    decimals: 2
    how:
      en: The chance that every model slips somewhere is $(1 - {{ one }})^{ {{ models }} }$.
      zh: 每个模型都至少答错一个的概率是 $(1 - {{ one }})^{ {{ models }} }$。
  best:
    ask:
      en: the chance that the model you keep gets every test sample right
      zh: 你保留的模型答对全部测试样本的概率
    value: 1 - _none
    decimals: 2
    how: $1 - {{ _none | round(4) }}$
  fresh:
    ask:
      en: Suppose that it does. What accuracy do you expect from it on new data?
      zh: 假设它确实全答对了。你预计它在新数据上的准确率是多少？
    value: 50
    unit: "%"
    how:
      en: Being chosen does not change the model. It still tosses a coin.
      zh: 被选中并不会改变模型，它仍然是在抛硬币。
arithmetic: true
hints:
  - en: One model must be right {{ size }} times in a row.
    zh: 一个模型必须连续答对 {{ size }} 次。
  - en: The best model is perfect unless all of them fail to be.
    zh: 除非所有模型都没有全对，否则最好的那个就是全对的。
  - en: Work out $1 - (1 - p)^{ {{ models }} }$, where $p$ is your first answer. Then ask whether choosing a model changes it.
    zh: 计算 $1 - (1 - p)^{ {{ models }} }$，其中 $p$ 是你的第一个答案。再想想：选中一个模型会改变它吗？
mistakes:
  chances-added:
    best: models * one
    say:
      en: You added the chances, but several models can be perfect at once. Work from the chance that none is.
      zh: 你把概率相加了，但可能有几个模型同时全对。应从“没有一个全对”的概率入手。
  complement-left:
    best: _none
    say:
      en: That is the chance that no model is perfect. Subtract it from 1.
      zh: 这是没有一个模型全对的概率。要用 1 减去它。
  choice-ignored:
    best: one
    say:
      en: That is the chance for one model. Keeping the best gives you {{ models }} tries.
      zh: 这是单个模型的概率。保留最好的，相当于试了 {{ models }} 次。
  score-believed:
    fresh: 100
    say:
      en: The test set chose this model, so its score there says nothing about new data.
      zh: 这个模型是靠测试集选出来的，所以它的测试成绩不能说明在新数据上的表现。
