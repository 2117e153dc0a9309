title:
  en: Counting layers
  zh: 数一数层数
order: 9
given:
  sizes: "[pick(4, 6, 9), *sample([8, 10, 12, 16, 20, 30], integer(1, 4)), pick(2, 3, 5)]"
  other: integer(2, 9)
textbook: {sizes: [1, 2, 1], other: 2}
require:
  - other != len(sizes) - 1
prompt:
  en: |
    A drawing of a fully connected network has columns of circles. From the inputs on
    the left to the outputs on the right, the columns hold {{ sizes }} circles.
    Count as layers only those that have weights.
  zh: |
    一张全连接网络的示意图由若干列圆圈组成。从左边的输入到右边的输出，各列的圆圈数为 {{ sizes }}。只有带权重的才算一层。
steps:
  layers:
    ask:
      en: the number of layers
      zh: 层数
    value: len(sizes) - 1
    how:
      en: Every column but the first has a weight matrix.
      zh: 除第一列外，每一列都有一个权重矩阵。
  hidden:
    ask:
      en: the number of hidden layers
      zh: 隐藏层的层数
    value: layers - 1
  neurons:
    ask:
      en: the number of neurons, that is, of circles that compute a weighted sum
      zh: 神经元的个数，即计算加权和的圆圈数
    value: sum(sizes[1:])
    how:
      en: Add up every column but the inputs, ${{ sizes[1:] | join(' + ') }}$.
      zh: 把输入以外的各列相加：${{ sizes[1:] | join(' + ') }}$。
  other_hidden:
    ask:
      en: the number of hidden layers in a different, {{ other }}-layer network
      zh: 另一个 {{ other }} 层网络的隐藏层层数
    value: other - 1
arithmetic: true
hints:
  - en: Which column of circles does no computing?
    zh: 哪一列圆圈不做任何计算？
  - en: The inputs are only numbers. They are not neurons, and not a layer.
    zh: 输入只是一些数，既不是神经元，也不算一层。
  - en: The last layer is the output layer, and all the other layers are hidden.
    zh: 最后一层是输出层，其余各层都是隐藏层。
mistakes:
  input-counted:
    layers: len(sizes)
    hidden: layers - 2
    other_hidden: other - 2
    say:
      en: You count the input as a layer, as some books do. It has no weights, so here it is not one.
      zh: 你把输入也算作一层，有些书是这样数的。但输入没有权重，本题中不算一层。
  output-is-hidden:
    hidden: layers
    other_hidden: other
    say:
      en: The output layer is a layer, but not a hidden one.
      zh: 输出层算一层，但不是隐藏层。
  inputs-as-neurons:
    neurons: sum(sizes)
    say:
      en: You count the inputs as neurons. They compute nothing.
      zh: 你把输入也算成了神经元。它们不做任何计算。
  hidden-neurons-only:
    neurons: sum(sizes[1:-1])
    say:
      en: You count only the hidden neurons. The outputs are neurons too.
      zh: 你只数了隐藏层的神经元。输出单元也是神经元。
