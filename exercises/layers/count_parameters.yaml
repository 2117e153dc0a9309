title:
  en: Counting parameters
  zh: 计算参数个数
order: 60
prompt:
  en: |
    Return the number of weights and biases in a fully connected network, as one integer.

    `sizes` is a list of at least two integers: the number of inputs, and then the
    number of neurons in each layer. Every neuron has a bias.
  zh: |
    返回全连接网络中权重和偏置的总数，结果是一个整数。

    `sizes` 是至少含两个整数的列表：先是输入的个数，然后是每一层的神经元个数。每个神经元都有一个偏置。
example: count_parameters([3, 4, 2])
cases:
  one layer: count_parameters(sample(list(range(3, 12)), 2))
  one hidden layer: count_parameters(sample(list(range(2, 15)), 3))
  a deep network:
    call: count_parameters(sample(list(range(2, 60)), integer(4, 7)))
    edges:
      - count_parameters(sample(list(range(2, 60)), 13))
  repeated widths: n = 16 * integer(2, 8); count_parameters([pick(256, 784), n, n, n, pick(1, 10)])
  a size that comes back: n, m = sample(list(range(3, 30)), 2); count_parameters([n, m, 1, m, n])
tolerance: {relative: 0, absolute: 0}
partial: {most: 0.7, near: 0.75}
hints:
  - en: Count one layer at a time. What are the shapes of its `W` and `b`?
    zh: 一层一层地数。这一层的 `W` 和 `b` 各是什么形状？
  - en: A layer with n inputs and m neurons has m × n weights and m biases.
    zh: 有 n 个输入、m 个神经元的层，有 m × n 个权重和 m 个偏置。
  - en: '`zip(sizes, sizes[1:])` gives each layer''s n and m. Add up `n * m + m`.'
    zh: '`zip(sizes, sizes[1:])` 给出每一层的 n 和 m。把各层的 `n * m + m` 加起来。'
mistakes:
  no-biases:
    biases: "0"
    credit: 0.25
    say:
      en: You count only the weights. Each neuron also has a bias.
      zh: 你只数了权重。每个神经元还有一个偏置。
  bias-per-input:
    biases: inputs.sum()
    say:
      en: You count a bias for each input of a layer. There is one for each of its neurons.
      zh: 你按每层的输入数来数偏置。偏置是每个神经元一个。
  bias-per-layer:
    biases: len(outputs)
    say:
      en: You count one bias for each layer. There is one for each neuron.
      zh: 你给每层只算了一个偏置。偏置是每个神经元一个。
  input-has-biases:
    biases: sum(sizes)
    credit: 0.25
    say:
      en: You give the inputs biases too. `sizes[0]` is not a layer of neurons.
      zh: 你给输入也算了偏置。`sizes[0]` 不是一层神经元。
  no-output-biases:
    biases: outputs[:-1].sum()
    credit: 0.25
    say:
      en: You leave out the last layer's biases.
      zh: 你漏掉了最后一层的偏置。
  all-sizes-multiplied:
    weights: math.prod(sizes)
    say:
      en: You multiply all the sizes together. Weights join only neighbouring layers, so add one product for each pair.
      zh: 你把所有大小乘在了一起。权重只连接相邻两层，应把每对相邻层的乘积相加。
  last-layer-skipped:
    sizes: sizes[:-1]
    say:
      en: You stop one layer early. The output layer has parameters too.
      zh: 你少数了一层。输出层也有参数。
  first-layer-only:
    sizes: sizes[:2]
    say:
      en: You count only the first layer. Is the `return` inside the loop?
      zh: 你只数了第一层。`return` 是不是写在循环里了？
  last-layer-only:
    sizes: sizes[-2:]
    say:
      en: You count only the last layer. Check that you add to the total with `+=` inside the loop, and do not reset it there.
      zh: 你只数了最后一层。请检查是否在循环里用 `+=` 累加，并且没有在循环里把总数清零。
  found-by-value:
    inputs: np.array([sizes[sizes.index(n) - 1] for n in sizes[1:]])
    or:
      - outputs: np.array([sizes[sizes.index(n) + 1] for n in sizes[:-1]])
    say:
      en: You go wrong when a size repeats, as with `sizes.index`, which finds only the first. Loop over positions.
      zh: 层的大小重复时你就出错了，例如 `sizes.index` 只会找到第一个。请按位置循环。
  wraps-round:
    sizes: '[sizes[-1], *sizes]'
    say:
      en: You also join the last size to the first. At `i = 0`, `sizes[i - 1]` is the last entry.
      zh: 你把最后一层和第一层也连了起来。`i = 0` 时，`sizes[i - 1]` 是最后一个元素。
  first-layer-skipped:
    sizes: sizes[1:]
    say:
      en: You leave out the first layer, which joins `sizes[0]` to `sizes[1]`.
      zh: 你漏掉了第一层，即连接 `sizes[0]` 和 `sizes[1]` 的那一层。
  two-layers-only:
    sizes: sizes[:3]
    or:
      - sizes: '[sizes[0], sizes[1], sizes[2]]'
    say:
      en: You count only two layers. Loop over however many there are.
      zh: 你只数了两层。有多少层，就应循环多少次。
  last-biases-only:
    biases: outputs[-1]
    say:
      en: You count only the last layer's biases. Every layer has its own.
      zh: 你只数了最后一层的偏置。每一层都有自己的偏置。
  sizes-added:
    weights: (inputs + outputs).sum()
    say:
      en: You add neighbouring sizes. Every input meets every neuron, so multiply them.
      zh: 你把相邻两层的大小相加了。每个输入都连到每个神经元，所以应当相乘。
  inputs-not-updated:
    inputs: sizes[0]
    say:
      en: Every layer of yours reads `sizes[0]` inputs. Each reads the layer before it.
      zh: 你的每一层都按 `sizes[0]` 个输入来算。每一层的输入来自前一层。
  bias-feeds-a-bias:
    biases: (inputs + outputs + 1).sum()
    say:
      en: You add 1 to both sizes. A bias is one more input, but not one more neuron.
      zh: 你给两层的大小都加了 1。偏置相当于多一个输入，但不是多一个神经元。
also_right:
  bias-as-an-input:
    return: sum((n + 1) * m for n, m in zip(sizes, sizes[1:]))
  as-a-float:
    return: float(weights + biases)
