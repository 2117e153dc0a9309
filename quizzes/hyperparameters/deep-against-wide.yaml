title:
  en: Deep against wide
  zh: 深与宽
order: 110
given:
  depth: integer(4, 12)
prompt:
  en: |
    Consider ReLU networks with one input and one output. Their graphs are made of straight pieces.

    In a single hidden layer, each neuron adds at most one bend. But a layer of 2 neurons can fold the
    interval $[0, 1]$ on to itself like a tent, which gives 2 pieces. Each further such layer folds
    every piece in two again. You stack {{ depth }} of these layers.
  zh: |
    考虑只有一个输入和一个输出的 ReLU 网络，它们的图像由若干直线段组成。

    只有一个隐藏层时，每个神经元最多增加一个折点。但一层 2 个神经元可以把区间 $[0, 1]$ 像帐篷那样折叠到自身，得到 2 段；之后每加这样一层，每一段又被折成两段。你把 {{ depth }} 个这样的层叠在一起。
steps:
  neurons:
    ask:
      en: the number of hidden neurons in the stack
      zh: 这个深层网络的隐藏神经元个数
    value: 2 * depth
  pieces:
    ask:
      en: the number of straight pieces that it makes on $[0, 1]$
      zh: 它在 $[0, 1]$ 上产生的直线段数
    value: 2 ** depth
  wide:
    ask:
      en: the number of neurons that a single hidden layer needs, at the least, to have enough bends
      zh: 单个隐藏层至少需要多少个神经元，折点才够用
    value: pieces - 1
    how:
      en: There is one bend between each piece and the next, so ${{ pieces }} - 1$.
      zh: 相邻两段之间有一个折点，即 ${{ pieces }} - 1$。
  claims:
    ask:
      en: Which claims about networks in general are true?
      zh: 关于一般的网络，哪些说法是对的？
    choices:
      universal:
        text:
          en: One hidden layer can approximate any continuous function on a closed, bounded region
          zh: 一个隐藏层就能逼近有界闭区域上的任何连续函数
        right: true
      efficient:
        text:
          en: Some functions need far fewer neurons in a deep network
          zh: 有些函数用深层网络表示，所需的神经元少得多
        right: true
      bounded:
        text:
          en: The universal approximation theorem promises that a modest width is enough
          zh: 万能逼近定理保证不大的宽度就够用
        why:
          en: It puts no bound on the width.
          zh: 它没有给出宽度的上限。
      trainable:
        text:
          en: The universal approximation theorem promises that gradient descent finds the weights
          zh: 万能逼近定理保证梯度下降能找到这些权重
        why:
          en: It says only that such weights exist.
          zh: 它只说这样的权重存在。
      always:
        text:
          en: With the same number of neurons, a deeper network always does better
          zh: 神经元个数相同时，网络越深，表现总是越好
        why:
          en: Depth helps up to a point. Very deep, thin networks are hard to train.
          zh: 深度的好处是有限度的。很深很窄的网络难以训练。
arithmetic: true
hints:
  - en: Count the pieces after one, two and three layers.
    zh: 数一数经过一层、两层、三层之后各有多少段。
  - en: Each layer adds 2 neurons, but doubles the pieces.
    zh: 每加一层，神经元增加 2 个，段数却翻一倍。
  - en: There are $2^{ {{ depth }} }$ pieces, and one bend fewer than that.
    zh: 共有 $2^{ {{ depth }} }$ 段，折点比段数少 1 个。
mistakes:
  pieces-added:
    pieces: 2 * depth
    say:
      en: Each layer doubles the pieces. It does not just add 2.
      zh: 每一层使段数翻倍，而不只是增加 2。
  one-fold-short:
    pieces: 2 ** (depth - 1)
    say:
      en: The first layer already gives 2 pieces, so there is one more doubling.
      zh: 第一层就已经给出 2 段，所以还要再翻一倍。
  pieces-as-bends:
    wide: pieces
    say:
      en: That is the number of pieces. Count the bends between them.
      zh: 这是段数。要数的是各段之间的折点。
