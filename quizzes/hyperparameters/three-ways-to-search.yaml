title:
  en: Three ways to search
  zh: 三种搜索方法
order: 10
given:
  rates: integer(3, 6)
  penalties: integer(3, 5)
  widths: integer(2, 4)
  minutes: pick(6, 12, 24, 30)
prompt:
  en: |
    You want to tune three hyperparameters, and have listed {{ rates }} learning rates,
    {{ penalties }} penalty strengths and {{ widths }} widths. One training run takes {{ minutes }} minutes.
  zh: |
    你要调三个超参数，列出了 {{ rates }} 个学习率、{{ penalties }} 个惩罚强度和 {{ widths }} 种宽度。训练一次需要 {{ minutes }} 分钟。
steps:
  runs:
    ask:
      en: the number of runs in a full grid search
      zh: 完整的网格搜索要训练多少次
    value: rates * penalties * widths
  hours:
    ask:
      en: the hours that they take, one after another
      zh: 依次完成这些训练要多少小时
    value: runs * minutes / 60
    decimals: 1
  methods:
    ask:
      en: Which method does each line describe?
      zh: 下面每句话描述的是哪种方法？
    groups:
      grid:
        en: grid search
        zh: 网格搜索
      random:
        en: random search
        zh: 随机搜索
      bayesian:
        en: Bayesian search
        zh: 贝叶斯优化
    items:
      model:
        text:
          en: It uses the scores so far to decide what to try next
          zh: 根据已有的得分决定下一步试什么
        group: bayesian
        why:
          en: The other two could list all their trials before any is run.
          zh: 另外两种方法在开始之前就能列出全部试验。
      multiplies:
        text:
          en: Each added hyperparameter multiplies its number of runs
          zh: 每增加一个超参数，训练次数就成倍增加
        group: grid
        why:
          en: Only this method must try every combination.
          zh: 只有这种方法必须尝试每一种组合。
      independent:
        text:
          en: Each trial takes new values for every setting, whatever the earlier scores
          zh: 每次试验都为每个设置取新值，与之前的得分无关
        group: random
        why:
          en: Its trials are independent draws.
          zh: 它的各次试验是独立抽样。
      sequential:
        text:
          en: It is hardest to run in parallel, as trials wait for earlier results
          zh: 最难并行，因为后面的试验要等前面的结果
        group: bayesian
        why:
          en: Only a method that learns from results has to wait for them.
          zh: 只有从结果中学习的方法才需要等待结果。
arithmetic: true
hints:
  - en: A grid tries every combination of the listed values.
    zh: 网格搜索会尝试所列取值的每一种组合。
  - en: Multiply the three counts. An hour has 60 minutes.
    zh: 把三个数量相乘。一小时是 60 分钟。
  - en: Only one of the methods learns from its earlier trials.
    zh: 只有一种方法会从之前的试验中学习。
mistakes:
  counts-added:
    runs: rates + penalties + widths
    say:
      en: Adding the counts tunes one setting at a time. A grid tries every combination, so multiply.
      zh: 把数量相加，对应的是每次只调一个设置。网格要试每种组合，所以应相乘。
  left-in-minutes:
    hours: runs * minutes
    say:
      en: That is in minutes. Divide by 60.
      zh: 这是分钟数。还要除以 60。
