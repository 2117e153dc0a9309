title:
  en: Where the parameters are
  zh: 参数都在哪里
order: 50
given:
  inputs: pick(20, 30, 40, 100, 200)
  first: pick(10, 15, 25, 50)
  second: pick(6, 8, 12)
  outputs: pick(2, 3, 4, 5)
prompt:
  en: |
    A fully connected network has {{ inputs }} inputs, hidden layers of {{ first }} and {{ second }} neurons,
    and {{ outputs }} outputs. Every neuron has a bias. Count weights and biases together.
  zh: |
    一个全连接网络有 {{ inputs }} 个输入，两个隐藏层分别有 {{ first }} 和 {{ second }} 个神经元，还有 {{ outputs }} 个输出。每个神经元都有偏置。权重和偏置一并计数。
steps:
  each:
    ask:
      en: the number of parameters in each layer, the first layer first
      zh: 每一层的参数个数，第一层在最前
    value: "[count_parameters([inputs, first]), count_parameters([first, second]), count_parameters([second, outputs])]"
    how: ${{ inputs }} \times {{ first }} + {{ first }}$; ${{ first }} \times {{ second }} + {{ second }}$; ${{ second }} \times {{ outputs }} + {{ outputs }}$
  total:
    ask:
      en: the number in the whole network
      zh: 整个网络的参数个数
    value: sum(each)
    how: ${{ each | join(' + ') }}$
  extra:
    ask:
      en: how many more there would be with one more neuron in the first hidden layer
      zh: 若第一个隐藏层多一个神经元，参数会增加多少
    value: count_parameters([inputs, first + 1, second]) - count_parameters([inputs, first, second])
    how:
      en: It brings {{ inputs }} incoming weights, 1 bias and {{ second }} outgoing weights.
      zh: 它带来 {{ inputs }} 个输入权重、1 个偏置和 {{ second }} 个输出权重。
arithmetic: true
hints:
  - en: Three layers have parameters. The input has none.
    zh: 有三层带参数，输入没有参数。
  - en: A layer has inputs × neurons weights, and one bias for each neuron.
    zh: 一层有“输入数 × 神经元数”个权重，每个神经元另有一个偏置。
  - en: The first layer has {{ each[0] }}. A new neuron adds a row to its own layer's matrix, a bias, and a column to the next matrix.
    zh: 第一层有 {{ each[0] }} 个。新增的神经元会给本层矩阵加一行、加一个偏置，还给下一层矩阵加一列。
mistakes:
  no-biases:
    each: "[inputs * first, first * second, second * outputs]"
    extra: inputs + second
    say:
      en: You count only the weights. Each neuron also has a bias.
      zh: 你只数了权重。每个神经元还有一个偏置。
  bias-per-layer:
    each: "[inputs * first + 1, first * second + 1, second * outputs + 1]"
    say:
      en: You count one bias for each layer. There is one for each neuron.
      zh: 你给每层只算了一个偏置。偏置是每个神经元一个。
  bias-per-input:
    each: "[inputs * (first + 1), first * (second + 1), second * (outputs + 1)]"
    say:
      en: You count a bias for each input of a layer. There is one for each of its neurons.
      zh: 你按每层的输入数来数偏置。偏置是每个神经元一个。
  outgoing-forgotten:
    extra: inputs + 1
    say:
      en: Each neuron of the next layer also needs a weight for the new neuron.
      zh: 下一层的每个神经元还需要一个连接新神经元的权重。
