title:
  en: Counting BatchNorm's parameters
  zh: 统计批量归一化的参数个数
order: 78
prompt:
  en: |
    `channels` is a non-empty list with one entry for each BatchNorm layer of a network: the
    number of channels in that layer. Return the total number of learnable
    parameters in these layers, as one whole number.
  zh: |
    `channels` 是一个非空列表，网络中每个批量归一化层对应一个元素，即该层的通道数。返回这些层中可学习参数的总数（一个整数）。
example: batchnorm_param_count([8, 16])
tolerance: {relative: 0, absolute: 0}
cases:
  one layer: batchnorm_param_count([integer(3, 512)])
  several layers:
    call: batchnorm_param_count(integer(3, 512, integer(2, 6)))
    edges:
      - batchnorm_param_count(integer(1024, 4096, integer(110, 150)))
  layers of one size: batchnorm_param_count([integer(3, 512)] * integer(2, 5))
  a single channel among others:
    call: batchnorm_param_count([integer(3, 64), 1, 2, integer(3, 64)])
    draws: 2
partial: {most: 0.7, near: 0.75}
hints:
  - en: Which of $\mu$, $\sigma^2$, $\gamma$ and $\beta$ does gradient descent change?
    zh: $\mu$、$\sigma^2$、$\gamma$ 和 $\beta$ 中，哪些由梯度下降来更新？
  - en: Each channel has its own scale and its own shift.
    zh: 每个通道都有自己的缩放和平移参数。
  - en: Add up the channels, and double the sum.
    zh: 把通道数加起来，再乘以 2。
mistakes:
  running-statistics:
    per_channel: "4"
    credit: 0.75
    say:
      en: You count four numbers for each channel, not two. Check whether you double twice, or count the running mean and variance, which are not learned.
      zh: 你每个通道算了四个数，而不是两个。检查是不是乘了两次 2，或者算上了滑动均值和滑动方差，它们并不是学出来的。
  scale-only:
    per_channel: "1"
    say:
      en: You count one number for each channel. Each learns a shift $\beta$ as well as a scale $\gamma$.
      zh: 你每个通道只算了一个数。每个通道除了缩放 $\gamma$，还要学习平移 $\beta$。
  one-pair-per-layer:
    total: len(channels)
    say:
      en: You count one pair for each layer. Every channel has its own pair.
      zh: 你每层只算了一对参数。每个通道都有自己的一对。
  first-layer-only:
    total: channels[0]
    say:
      en: You count only the first layer. Is the `return` inside the loop?
      zh: 你只算了第一层。`return` 是不是写在了循环里面？
  last-layer-only:
    total: channels[-1]
    say:
      en: You count only the last layer. Is the total replaced in each pass, or added to only after the loop?
      zh: 你只算了最后一层。是不是把累加写成了赋值，或者写在了循环之后？
  not-totalled:
    return: "[per_channel * count for count in channels]"
    credit: 0.25
    say:
      en: You return a count for each layer. Return their total.
      zh: 你返回的是每一层的个数。应当返回总数。
  list-repeated:
    return: per_channel * channels
    say:
      en: '`2 * channels` repeats a Python list. Add up its entries first.'
      zh: '`2 * channels` 会把 Python 列表重复一遍。要先把元素加起来。'
  dense-layers:
    return: sum(a * b + b for a, b in zip(channels, channels[1:]))
    or:
      - return: sum(a * b for a, b in zip(channels, channels[1:]))
    say:
      en: You count weights between neighbouring layers. BatchNorm has only a scale and a shift for each channel.
      zh: 你统计的是相邻两层之间的权重。批量归一化只有每个通道的缩放和平移参数。
  multiplied:
    total: math.prod(channels)
    or:
      - return: math.prod(per_channel * count for count in channels)
    say:
      en: You multiply the layers' counts. Add them.
      zh: 你把各层的个数相乘了。应当相加。
  repeats-dropped:
    total: sum(set(channels))
    say:
      en: You count layers of the same size only once. Each has its own parameters.
      zh: 大小相同的层你只算了一次。每层都有自己的参数。
  layer-skipped:
    total: sum(channels[1:])
    or:
      - total: sum(channels[:-1])
    say:
      en: You skip a layer at one end of the list. Every entry is a BatchNorm layer.
      zh: 你漏掉了列表一端的那一层。每个元素都是一个批量归一化层。
  squared:
    total: sum(count ** 2 for count in channels)
    or:
      - return: sum(channels) ** 2
    say:
      en: You square a count of channels. Each channel has just two parameters.
      zh: 你把通道数平方了。每个通道只有两个参数。
  two-added:
    return: total + 2 * len(channels)
    or:
      - return: total + 2
    say:
      en: You add 2 to a count of channels. Multiply by 2.
      zh: 你在通道数上加了 2。应当乘以 2。
  doubled-in-loop:
    total: sum(count * 2 ** k for k, count in enumerate(reversed(channels)))
    say:
      en: You double the running total in every pass of the loop. Double each layer's count only once.
      zh: 你每循环一次就把累计值翻倍。每层的个数只应翻倍一次。
  three-per-channel:
    per_channel: 3
    say:
      en: You count three numbers for each channel. Only $\gamma$ and $\beta$ are learned.
      zh: 你每个通道算了三个数。只有 $\gamma$ 和 $\beta$ 是学出来的。
  times-layers:
    per_channel: len(channels)
    or:
      - per_channel: 2 * len(channels)
    say:
      en: Your total is multiplied by the number of layers. Each channel has two parameters, however many layers there are.
      zh: 你的总数被乘以了层数。无论有多少层，每个通道都只有两个参数。
also_right:
  per-layer:
    return: sum(count + count for count in channels)
