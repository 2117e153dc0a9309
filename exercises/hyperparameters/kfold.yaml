title:
  en: k-fold splits
  zh: k 折划分
order: 80
prompt:
  en: |
    Split the indices 0 to `n` − 1 into `k` folds whose sizes differ by at most 1.
    Return a list of `k` pairs of vectors `(train_indices, val_indices)`, in which each fold is
    the validation set once and all the other indices are for training.

    Any way of dealing the indices into folds will do, shuffled or not. $2 \le k \le n$.
  zh: |
    把下标 0 到 `n` − 1 分成 `k` 折，各折大小最多相差 1。返回含 `k` 对向量 `(train_indices, val_indices)` 的列表：每一折各做一次验证集，其余下标都用于训练。

    怎样把下标分到各折都可以，打乱与否均可。$2 \le k \le n$。
forbid: [any KFold]
example: kfold(5, 3)
cases:
  even folds:
    call: k = integer(3, 5); kfold(k * integer(2, 6), k)
    edges:
      # With these sizes, some i / n * k falls just short of a whole number.
      - k = pick(22, 26); kfold(2 * k, k)
  one left over: k = integer(3, 6); kfold(k * integer(2, 6) + 1, k)
  several left over:
    call: k = integer(4, 7); kfold(k * integer(2, 6) - 1, k)
    edges:
      # With these sizes, k * (n / k) falls just short of n.
      - kfold(pick(15, 30), pick(11, 13))
  leave one out:
    call: n = integer(3, 9); kfold(n, n)
    edges:
      - kfold(2, 2)
  two folds:
    call: kfold(2 * integer(5, 9) + 1, 2)
    draws: 2
    edges:
      - kfold(2 * integer(130, 150) + 1, 2)
  folds of one or two:
    call: k = integer(5, 8); kfold(k + integer(2, k - 2), k)
    draws: 2
properties:
  k pairs:
    holds: len(result) == k and all(len(pair) == 2 for pair in result)
    say:
      en: Return a list of `k` pairs.
      zh: 请返回含 `k` 对下标的列表。
  each validated once:
    holds: is_partition([val for train, val in result], n)
    say:
      en: Every index should be in exactly one validation set.
      zh: 每个下标都应恰好属于一个验证集。
  trained on the rest:
    holds: all(is_partition(pair, n) for pair in result)
    say:
      en: Each training set should hold exactly the indices that its validation set does not.
      zh: 每个训练集应恰好包含其验证集之外的全部下标。
  even sizes:
    holds: np.ptp([np.size(val) for train, val in result]) <= 1
    say:
      en: The folds' sizes should differ by at most 1.
      zh: 各折的大小最多相差 1。
  vectors:
    holds: all(np.ndim(part) == 1 for pair in result for part in pair)
    say:
      en: Each set of indices should be a vector, even when it holds only one.
      zh: 每组下标都应是一维向量，即使其中只有一个下标。
partial: {most: 0.7, near: 0.75}
hints:
  - en: Build the k folds first. What happens to the indices left over when k does not divide n?
    zh: 先分出 k 折。当 k 不能整除 n 时，多出来的下标怎么办？
  - en: '`np.array_split` makes nearly equal parts, and so does taking every k-th index.'
    zh: '`np.array_split` 能分出大小几乎相等的几份，每隔 k 个取一个下标也可以。'
  - en: For each fold, the training indices are `np.setdiff1d(np.arange(n), fold)`.
    zh: 对每一折，训练下标是 `np.setdiff1d(np.arange(n), fold)`。
mistakes:
  remainder-in-no-fold:
    folds: np.split(indices[:n - n % k], k)
    recognise: |
      swapped = all(np.size(pair[0]) == n // k and is_partition(pair, n) for pair in result)
      n % k and len(result) == k and (swapped or all(np.size(val) == n // k for train, val in result))
    say:
      en: When `k` does not divide `n`, the indices left over are never validated on.
      zh: 当 `k` 不能整除 `n` 时，多出来的下标从未用于验证。
  remainder-in-one-fold:
    folds: np.split(indices, np.arange(1, k) * (n // k))
    recognise: sorted(np.size(val) for train, val in result) == [n // k] * (k - 1) + [n // k + n % k]
    say:
      en: All the left-over indices go into one fold. Give one each to several folds.
      zh: 多出来的下标全进了同一折。应分给若干折，每折一个。
  pair-swapped:
    return: "[(fold, np.setdiff1d(indices, fold)) for fold in folds]"
    recognise: is_partition([train for train, val in result], n) or (len(result) == k and all(np.size(pair[0]) == n // k and is_partition(pair, n) for pair in result))
    credit: 0.25
    say:
      en: Your pairs are (validation, training). The training indices come first.
      zh: 你的每一对是（验证，训练）。训练下标应在前。
  validation-leaks:
    return: "[(indices, fold) for fold in folds]"
    recognise: all(np.isin(val, train).any() for train, val in result)
    say:
      en: Validation samples are also in the training set, so the score would flatter the model.
      zh: 验证样本同时也在训练集中，成绩会因此虚高。
  reshuffled-for-each-fold:
    folds: "[np.array_split(np.random.default_rng(i).permutation(n), k)[i] for i in range(k)]"
    recognise: |
      used = np.concatenate([val for train, val in result])
      in_order = n % k and all(val.min() == i * (n // k) and np.ptp(val) < len(val) for i, (train, val) in enumerate(result))
      not in_order and len(used) == n > len(set(used)) and all(is_partition(pair, n) for pair in result)
    say:
      en: Some indices are validated on twice and others never. Check that you deal the folds only once, without replacement, and that they do not overlap.
      zh: 有些下标被验证了两次，有些一次也没有。请检查是否只分了一次折、是否无放回抽取，以及各折有没有重叠。
  counted-from-one:
    indices: np.arange(1, n + 1)
    recognise: is_partition([val - 1 for train, val in result], n)
    credit: 0.25
    say:
      en: Your indices run from 1 to n. They should run from 0 to n − 1.
      zh: 你的下标是从 1 到 n，应该是从 0 到 n − 1。
  size-rounded-up:
    folds: np.split(indices, np.arange(1, k) * math.ceil(n / k))
    recognise: sizes = [np.size(val) for train, val in result]; sizes == [min(ceil(n / k), max(n - i * ceil(n / k), 0)) for i in range(k)]
    say:
      en: You round every fold's size up, so the last folds run short. Only `n % k` folds get an extra index.
      zh: 你把每一折的大小都向上取整，最后几折就不够了。只有 `n % k` 折应当多分一个下标。
  one-side-only:
    return: '[(indices[indices > fold[-1]], fold) for fold in folds]'
    or:
      - return: '[(indices[indices < fold[0]], fold) for fold in folds]'
    recognise: len({val.min() for train, val in result}) == k and any(all(same(np.sort(train), np.arange(val.max() + 1, n) if after else np.arange(val.min())) for train, val in result) for after in (True, False))
    say:
      en: You train only on the indices to one side of the fold. Join the parts before and after it.
      zh: 你只用了这一折某一侧的下标来训练。要把它前后两部分连起来。
  same-fold-every-time:
    folds: '[np.array_split(indices, k)[0]] * k'
    recognise: len(result) == k and all(len(pair) == 2 and same(pair[1], result[0][1]) for pair in result)
    say:
      en: Every pair has the same validation set. Move on to the next fold each time.
      zh: 每一对的验证集都相同。每次都应换到下一折。
  one-fold-short:
    return: '[(np.setdiff1d(indices, fold), fold) for fold in folds[:-1]]'
    recognise: len(result) == k - 1 and all(is_partition(pair, n) for pair in result)
    say:
      en: You return only `k - 1` pairs. `range(k)` visits every fold.
      zh: 你只返回了 `k - 1` 对。`range(k)` 才能遍历每一折。
  starts-not-shifted:
    folds: '[indices[i * (n // k):(i + 1) * (n // k) + (i < n % k)] for i in range(k)]'
    recognise: n % k and len(result) == k and all(val.min() == i * (n // k) for i, (train, val) in enumerate(result)) and np.size(result[0][1]) > n // k
    say:
      en: A longer fold runs into the next one. Start each fold where the one before it ended.
      zh: 较长的那一折与下一折重叠了。每一折都应从上一折结束的地方开始。
  last-index-missing:
    indices: np.arange(n - 1)
    recognise: n % k == 0 and n > k and all(is_partition(pair, n - 1) for pair in result)
    say:
      en: Index n − 1 is in no set. `range(n)` already stops at n − 1.
      zh: 下标 n − 1 不在任何集合中。`range(n)` 本来就止于 n − 1。
  deleted-by-position:
    code: |
      def kfold(n, k):
          order = np.random.default_rng(1).permutation(n)
          return [(np.delete(order, fold), fold) for fold in np.array_split(order, k)]
    recognise: is_partition([val for train, val in result], n) and all(len(set(train)) == len(train) == n - len(val) for train, val in result) and any(np.isin(val, train).any() for train, val in result)
    say:
      en: Your training sets have the right size but leave out the wrong indices, as `np.delete` does on a shuffled array. It removes by position, not by value.
      zh: 你的训练集大小正确，但去掉的下标不对，对打乱后的数组用 `np.delete` 就会这样。它按位置删除，而不是按值删除。
  last-index-never-validated:
    folds: '[indices[int(i * (n / k)):int((i + 1) * (n / k))] for i in range(k)]'
    recognise: n % k > 1 and len(result) == k and all(is_partition(pair, n) for pair in result) and is_partition([val for train, val in result], n - 1)
    say:
      en: Index n − 1 can miss every validation set, as it does when `int(k * (n / k))` falls short of `n`. Work out the ends in whole numbers.
      zh: 下标 n − 1 有时不在任何验证集中，`int(k * (n / k))` 小于 `n` 时就会这样。请用整数运算求各折的端点。
also_right:
  strided:
    folds: "[indices[i::k] for i in range(k)]"
  shuffled:
    folds: np.array_split(np.random.default_rng(1).permutation(n), k)
