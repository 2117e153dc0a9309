title:
  en: Choose the output layer
  zh: 选择输出层
order: 132
given:
  species: integer(5, 30)
  tags: integer(4, 12)
  days: integer(3, 7)
textbook: {species: 10, tags: 5, days: 3}
require:
  - len({species, tags, days}) == 3
prompt:
  en: |
    Four networks each need an output layer.

    The bird network names which one of {{ species }} species is singing. The mail network gives
    the probability that a message is spam, with as few units as possible. The photo network says
    which of {{ tags }} tags apply to a picture; any number of them may. The weather network
    predicts the lowest temperature, in °C, on each of the next {{ days }} winter nights.
  zh: |
    有四个网络，各需要一个输出层。

    鸟类网络判断鸣叫的是 {{ species }} 种鸟中的哪一种。邮件网络用尽可能少的单元给出一封邮件是垃圾邮件的概率。照片网络判断 {{ tags }} 个标签中哪些适用于一张图片，适用的个数不限。天气网络预测冬季未来 {{ days }} 个夜晚各自的最低气温（°C）。
steps:
  activations:
    ask:
      en: Choose each network's output activation.
      zh: 为每个网络的输出层选择激活函数。
    groups:
      softmax:
        en: softmax across the units
        zh: 对所有单元求 softmax
      sigmoid:
        en: a sigmoid on each unit
        zh: 每个单元各用一个 sigmoid
      linear:
        en: linear (no activation)
        zh: 线性（不用激活函数）
      relu:
        en: ReLU on each unit
        zh: 每个单元各用一个 ReLU
    items:
      bird:
        text:
          en: Bird
          zh: 鸟类
        group: softmax
        why:
          en: Exactly one species is right, so the probabilities should sum to 1.
          zh: 正确的种类恰好只有一个，所以各概率之和应为 1。
      mail:
        text:
          en: Mail
          zh: 邮件
        group: sigmoid
        why:
          en: One sigmoid gives the chance of spam. A softmax would need two units for the same job.
          zh: 一个 sigmoid 就能给出垃圾邮件的概率，而 softmax 需要两个单元才能做到。
      photo:
        text:
          en: Photo
          zh: 照片
        group: sigmoid
        why:
          en: Each tag is a yes-or-no question of its own, so the tags must not compete.
          zh: 每个标签都是独立的是非题，标签之间不应互相竞争。
      weather:
        text:
          en: Weather
          zh: 天气
        group: linear
        why:
          en: A temperature may be negative, and is not confined to 0 to 1.
          zh: 气温可能为负，也不局限于 0 到 1。
  units:
    ask:
      en: the usual number of output units for bird, mail, photo and weather, in that order
      zh: 鸟类、邮件、照片、天气网络通常各需多少个输出单元（按此顺序）
    value: "[species, 1, tags, days]"
    how:
      en: |
        One unit for each species, tag and night. Two classes need only one, since the other
        probability is $1 - p$.
      zh: 每个种类、标签、夜晚各一个单元。两个类别只需一个单元，因为另一个概率是 $1 - p$。
hints:
  - en: Ask which values each answer can take, and whether the answers compete.
    zh: 想一想每个答案能取哪些值，以及各答案之间是否互斥。
  - en: Softmax shares out a total of 1. A sigmoid answers one yes-or-no question.
    zh: Softmax 把总量 1 分配出去；一个 sigmoid 回答一道是非题。
  - en: Count one unit for each competing class, each yes-or-no question, and each number to be predicted.
    zh: 每个互斥的类别、每道是非题、每个要预测的数，各需一个单元。
mistakes:
  two-for-binary:
    units: "[species, 2, tags, days]"
    say:
      en: Two softmax units would work for mail, but one sigmoid is enough.
      zh: 邮件网络用两个 softmax 单元也可以，但一个 sigmoid 就够了。
  one-for-regression:
    units: "[species, 1, tags, 1]"
    say:
      en: The weather network predicts {{ days }} numbers, and needs a unit for each.
      zh: 天气网络要预测 {{ days }} 个数，每个数都需要一个单元。
  class-as-a-number:
    units: "[1, 1, tags, days]"
    say:
      en: One unit would put the species on a scale, as if they had an order. Give each its own.
      zh: 只用一个单元，就等于把各种类排在一条数轴上，好像它们有大小之分。每个种类应各用一个单元。
  every-combination:
    units: "[species, 1, 2 ** tags, days]"
    say:
      en: You gave each combination of tags a unit. One for each tag is enough.
      zh: 你给每种标签组合都分配了一个单元。每个标签一个就够了。
