title:
  en: Maxout by hand
  zh: 手算 Maxout
order: 72
given:
  w1: integer(2, 4)
  b1: nonzero(-4, 4)
  w2: integer(-3, -2)
  b2: nonzero(-4, 4)
  inputs: pick(10, 20, 30, 50)
  neurons: integer(3, 8)
require:
  - b1 != b2
prompt:
  en: |
    A maxout neuron outputs $\max({{ w1 }}x {{ b1 | signed }}, {{ w2 }}x {{ b2 | signed }})$. Each
    of its two pieces has weights and a bias of its own.
  zh: 一个 Maxout 神经元输出 $\max({{ w1 }}x {{ b1 | signed }}, {{ w2 }}x {{ b2 | signed }})$。它的两个分支各有自己的权重和偏置。
steps:
  _first:
    value: w1 * np.array([-3, 3]) + b1
    how:
      en: The first piece, at −3 and at 3.
      zh: 第一个分支在 −3 和 3 处的值。
  _second:
    value: w2 * np.array([-3, 3]) + b2
    how:
      en: The second piece, at the same points.
      zh: 第二个分支在这两点的值。
  outputs:
    ask:
      en: its outputs at $x = -3$ and at $x = 3$
      zh: 它在 $x = -3$ 和 $x = 3$ 处的输出
    value: np.maximum(_first, _second)
    how:
      en: Keep the larger at each point.
      zh: 在每一点取较大者。
  slopes:
    ask:
      en: its slopes at those two points
      zh: 它在这两点的斜率
    value: np.where(_first > _second, w1, w2)
    how:
      en: The slope is the weight of the piece that wins.
      zh: 斜率就是较大的那个分支的权重。
  parameters:
    ask:
      en: the number of parameters in a layer of {{ neurons }} two-piece maxout neurons with {{ inputs }} inputs
      zh: 一层有 {{ inputs }} 个输入和 {{ neurons }} 个双分支 Maxout 神经元，它的参数个数
    value: 2 * (inputs * neurons + neurons)
    how:
      en: 'Twice an ordinary layer''s: $2 \times ({{ inputs }} \times {{ neurons }} + {{ neurons }})$.'
      zh: 是普通层的两倍：$2 \times ({{ inputs }} \times {{ neurons }} + {{ neurons }})$。
    arithmetic: true
  as_relu:
    ask:
      en: Which second piece would turn the neuron into a ReLU of its first piece?
      zh: 第二个分支取什么时，这个神经元就成了对第一个分支求 ReLU？
    choice:
      zero:
        text:
          en: Weight 0 and bias 0
          zh: 权重为 0，偏置为 0
        right: true
      copy:
        text:
          en: Weight {{ w1 }} and bias {{ b1 }}
          zh: 权重为 {{ w1 }}，偏置为 {{ b1 }}
        why:
          en: Two equal pieces make one straight line.
          zh: 两个相同的分支只是一条直线。
      mirror:
        text:
          en: Weight {{ -w1 }} and bias {{ -b1 }}
          zh: 权重为 {{ -w1 }}，偏置为 {{ -b1 }}
        why:
          en: $\max(z, -z)$ is the absolute value of $z$.
          zh: $\max(z, -z)$ 是 $z$ 的绝对值。
      level:
        text:
          en: Weight 0 and bias {{ b1 }}
          zh: 权重为 0，偏置为 {{ b1 }}
        why:
          en: That puts the flat part at {{ b1 }}. ReLU's is at 0.
          zh: 这样平坦部分的值是 {{ b1 }}，而 ReLU 的是 0。
hints:
  - en: Work out both pieces at each point.
    zh: 在每一点把两个分支都算出来。
  - en: The piece that is larger gives both the output and the slope.
    zh: 较大的那个分支同时决定输出和斜率。
  - en: Each neuron has two sets of {{ inputs }} weights, and two biases. ReLU is $\max(z, 0)$.
    zh: 每个神经元有两组权重（每组 {{ inputs }} 个）和两个偏置。ReLU 就是 $\max(z, 0)$。
mistakes:
  smaller-piece:
    outputs: np.minimum(_first, _second)
    slopes: np.where(_first < _second, w1, w2)
    say:
      en: You kept the smaller piece. Maxout keeps the larger, counting its sign.
      zh: 你保留了较小的分支。Maxout 保留较大的那个，比较时要带上符号。
  slopes-of-relu:
    slopes: "[0, 1]"
    say:
      en: Those are ReLU's slopes. Maxout's slope is the weight of the winning piece.
      zh: 这是 ReLU 的斜率。Maxout 的斜率是较大分支的权重。
  one-piece-counted:
    parameters: inputs * neurons + neurons
    say:
      en: That is the count for an ordinary layer. Each maxout neuron has two pieces.
      zh: 这是普通层的参数个数。每个 Maxout 神经元有两个分支。
  shared-bias:
    parameters: 2 * inputs * neurons + neurons
    say:
      en: Each piece has its own bias, so a neuron has two.
      zh: 每个分支都有自己的偏置，所以一个神经元有两个。
  no-biases:
    parameters: 2 * inputs * neurons
    say:
      en: You counted only the weights. Add the biases.
      zh: 你只数了权重，还要加上偏置。
