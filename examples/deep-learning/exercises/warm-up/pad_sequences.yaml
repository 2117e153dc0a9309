title: {en: Padding a batch of sentences, zh: 把一批句子补齐}
prompt:
  en: |
    `sequences` is a list of lists of token numbers, and any of these lists may be empty. Return a new
    list of lists, each filled up on the right with `pad` to the length of the longest. Leave `sequences` as it is.
  zh: |
    `sequences` 是由词元编号列表组成的列表，其中任何列表都可能为空。返回一个新的列表的列表，每一行都在右侧用 `pad` 补到最长一行的长度。不要修改 `sequences`。
example: pad_sequences([[4, 7, 2], [5]])
cases:
  the usual padding:
    call: pad_sequences(shuffled([integer(1, 9, n).tolist() for n in (1, 2, 4)]))
    edges:
      - pad_sequences([])
      - pad_sequences([[], [3, 1]])
  another padding: pad_sequences([integer(1, 9, n).tolist() for n in (2, 3)], integer(-9, -1))
  the input is kept:
    given:
      batch: '[integer(1, 9, n).tolist() for n in (3, 1)]'
    steps:
      padded: pad_sequences(batch)
      batch_afterwards: batch
weights: {batch_afterwards: 3}
mistakes:
  on-the-left:
    row: padding + tokens
    credit: 0.5
    say: {en: You pad on the left. Put the padding after the tokens., zh: 你补在了左侧。应补在词元之后。}
  always-zero:
    pad: 0
    say: {en: 'You pad with 0, whatever `pad` is.', zh: 不论 `pad` 是多少，你都用 0 来补。}
  input-changed:
    row: tokens.extend(padding) or tokens
    say:
      en: You lengthen the caller's own lists, as `+=` and `append` do. Build new ones.
      zh: 你把调用者的列表本身加长了，`+=` 和 `append` 都会这样。请新建列表。
