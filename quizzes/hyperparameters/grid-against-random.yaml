title:
  en: Grid against random
  zh: 网格搜索与随机搜索
order: 30
given:
  settings: pick(2, 2, 3)
  side: integer(3, 6) if settings == 2 else integer(3, 4)
  trials: side ** settings
  good: pick(2, 4, 5, 8, 10)
textbook: {settings: 2, side: 3, good: 10}
require:
  - trials * good < 300
prompt:
  en: |
    You can afford {{ trials }} trials to tune {{ settings }} continuous hyperparameters. Unknown to
    you, only the first of them matters, and just {{ good }}% of its range gives a good model.

    Grid search gives each hyperparameter the same number of values. Random search draws each one
    independently and uniformly from its range, in every trial.
  zh: |
    你可以用 {{ trials }} 次试验来调 {{ settings }} 个连续的超参数。你不知道的是，只有第一个超参数起作用，而且它的取值范围中只有 {{ good }}% 能得到好模型。

    网格搜索给每个超参数分配同样多的取值。随机搜索在每次试验中，都从各自的范围内独立、均匀地抽取每个超参数。
steps:
  grid:
    ask:
      en: how many different values of the first hyperparameter the grid tries
      zh: 网格搜索会试第一个超参数的多少个不同取值
    value: side
    how: ${{ side }}^{ {{ settings }} } = {{ trials }}$
  random:
    ask:
      en: how many different values of it random search tries
      zh: 随机搜索会试它的多少个不同取值
    value: trials
    how:
      en: Every trial draws a new value.
      zh: 每次试验都抽到一个新值。
  _misses:
    value: (1 - good / 100) ** random
    decimals: 2
    how:
      en: The chance that all the trials miss is ${{ 1 - good / 100 }}^{ {{ random }} }$.
      zh: 所有试验都落空的概率是 ${{ 1 - good / 100 }}^{ {{ random }} }$。
  chance:
    ask:
      en: the chance that random search finds at least one good model
      zh: 随机搜索至少找到一个好模型的概率
    value: 1 - _misses
    decimals: 2
    how: $1 - {{ _misses | round(4) }}$
arithmetic: true
hints:
  - en: Draw the trials as points, and then look only at their first coordinate.
    zh: 把各次试验画成点，然后只看它们的第一个坐标。
  - en: A grid with $m$ values of each setting has $m^{ {{ settings }} }$ points. Random points almost never share a coordinate.
    zh: 每个设置取 $m$ 个值的网格有 $m^{ {{ settings }} }$ 个点。随机的点几乎不会有相同的坐标。
  - en: One trial misses with chance {{ 1 - good / 100 }}. Find the chance that all miss, and subtract it from 1.
    zh: 一次试验落空的概率是 {{ 1 - good / 100 }}。求出全部落空的概率，再用 1 减去它。
mistakes:
  grid-all-different:
    grid: trials
    say:
      en: A grid repeats each value for every combination of the other settings.
      zh: 网格会为其他设置的每种组合重复使用同一个值。
  trials-shared-out:
    grid: trials // settings
    when: trials % settings == 0
    say:
      en: You divided the trials among the settings. A grid's counts multiply, so take a root.
      zh: 你把试验次数平分给了各个设置。网格中各数量是相乘的，所以应开方。
  random-like-grid:
    random: side
    say:
      en: Random search does not reuse values. Each trial draws a new one.
      zh: 随机搜索不会重复使用取值，每次试验都抽一个新值。
  chances-added:
    chance: random * good / 100
    say:
      en: You added the chances, but several trials can succeed at once. Work from the chance that all miss.
      zh: 你把概率相加了，但可能有几次试验同时成功。应从全部落空的概率入手。
  complement-left:
    chance: _misses
    say:
      en: That is the chance that every trial misses. Subtract it from 1.
      zh: 这是全部落空的概率。要用 1 减去它。
