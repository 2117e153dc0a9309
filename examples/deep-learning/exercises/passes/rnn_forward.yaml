title: {en: Unrolling a recurrent layer, zh: 展开循环层}
order: 4
prompt:
  en: |
    `xs` has one row for each of T times. Start from the state `h0`, and apply `rnn_step`, which you are given, at
    each time. Return the T new states as the rows of an array.
  zh: |
    `xs` 共 T 行，每个时刻一行。从状态 `h0` 出发，在每个时刻调用已给出的 `rnn_step`。返回一个数组，各行依次是这 T 个新状态。
starter:
  code: |
    def rnn_step(x, h, Wx, Wh):
        return np.tanh(x @ Wx + h @ Wh)


    def rnn_forward(xs, h0, Wx, Wh):
        raise NotImplementedError
cases:
  short: rnn_forward(normal(2, 3), normal(2), normal(3, 2), normal(2, 2))
  long: rnn_forward(normal(6, 2), normal(3), normal(2, 3), normal(3, 3))
mistakes:
  no-memory:
    previous: h0
    say: {en: Every step starts from `h0`. Pass on the latest state., zh: 每一步都从 `h0` 出发。应传入最新的状态。}
  start-included:
    return: np.array(states)
    credit: 0.7
    say: {en: Your first row is `h0`. Return only the new states., zh: 你的第一行是 `h0`。只应返回新的状态。}
