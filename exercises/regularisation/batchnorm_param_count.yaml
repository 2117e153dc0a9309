title: Counting BatchNorm's parameters
order: 70
prompt: |
  `channels` is a list with one entry for each BatchNorm layer of a network: the
  number of channels in that layer. Return the total number of learnable
  parameters in these layers, as one whole number.
example: batchnorm_param_count([8, 16])
tolerance: {relative: 0, absolute: 0}
cases:
  one layer: batchnorm_param_count([integer(3, 512)])
  several layers: batchnorm_param_count(integer(3, 512, integer(2, 6)))
  layers of one size: batchnorm_param_count([integer(3, 512)] * integer(2, 5))
hints:
  - Which of $\mu$, $\sigma^2$, $\gamma$ and $\beta$ does gradient descent change?
  - Each channel has its own scale and its own shift.
  - Add up the channels, and double the sum.
mistakes:
  running-statistics:
    per_channel: "4"
    say: You count the running mean and variance, as Keras's total does. They are stored, but not learned.
  scale-only:
    per_channel: "1"
    say: Each channel learns a shift $\beta$ as well as a scale $\gamma$.
  one-pair-per-layer:
    total: len(channels)
    say: You count one pair for each layer. Every channel has its own pair.
  first-layer-only:
    total: channels[0]
    say: You count only the first layer.
  last-layer-only:
    total: channels[-1]
    say: You count only the last layer. Is the total replaced, where it should be added to?
  not-totalled:
    return: "[per_channel * count for count in channels]"
    say: You return a count for each layer. Return their total.
  list-repeated:
    return: per_channel * channels
    say: "`2 * channels` repeats a Python list. Add up its entries first."
also_right:
  per-layer:
    return: sum(count + count for count in channels)
