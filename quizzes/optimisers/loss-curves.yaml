title: Reading a loss curve
order: 90
given:
  kind: pick('explodes', 'stalls', 'creeps')
  start: decimal(2, 3, 0.1)
prompt: A network that can fit its training set almost perfectly gives this training loss.
figure:
  x: np.arange(1, 32)
  x_label: epoch
  y_label: training loss
  curves:
    - label: loss
      y: "{'explodes': start * 1.08 ** x, 'stalls': start * (0.5 + 0.5 * exp(-x / 2)), 'creeps': start * 0.995 ** x}[kind]"
  describe: The training loss over 31 epochs.
steps:
  rate:
    ask: What is the likeliest cause?
    choice:
      far-too-high: {text: A rate that is far too high, right: kind == 'explodes', why: Then the loss would grow.}
      too-high: {text: A rate that is somewhat high, right: kind == 'stalls', why: Then the loss would fall fast and level off early.}
      too-low: {text: A rate that is much too low, right: kind == 'creeps', why: Then the loss would fall slowly and steadily.}
hints:
  - Look at the direction first, and then at whether the curve flattens.
