title:
  en: Cross-entropy
  zh: 交叉熵
order: 50
prompt:
  en: |
    `probs` has one sample per row and one class per column, and each row sums to 1.
    `labels` is a vector of integer classes, counted from 0. A sample's loss is
    $-\ln p$, where $p$ is the probability given to its true class. Return the
    mean over samples, as one number.

    A wrong class may have probability 0, and that should not turn the loss into NaN.
  zh: |
    `probs` 每行一个样本，每列一个类别，每行之和为 1。`labels` 是由整数类别组成的向量，从 0 开始计数。一个样本的损失是 $-\ln p$，其中 $p$ 是分给其真实类别的概率。返回所有样本损失的均值，结果是一个数。

    错误类别的概率可能是 0，这不应使损失变成 NaN。
forbid: [any cross_entropy, any CrossEntropyLoss, any nll_loss, any log_loss]
example: cross_entropy([[0.7, 0.2, 0.1], [0.25, 0.25, 0.5]], [0, 2])
cases:
  one sample: cross_entropy(probabilities(1, 4), [integer(0, 3)])
  a batch:
    call: cross_entropy(probabilities(5, 3), labels(3, 5))
    edges:
      - cross_entropy(np.ones((3, 1)), [0, 0, 0])
      - p = decimal(0.1, 0.3, 0.01); cross_entropy([[p, 1 - 2 * p, p]] * 3, [1, 0, 2])
      - p = np.linspace(0.1, uniform(0.8, 0.9), 70); cross_entropy(np.c_[1 - p, p], [1] * 70)
  more classes than samples: cross_entropy(probabilities(3, 5), labels(5, 3))
  a class with probability 0:
    call: p = decimal(0.1, 0.9, 0.01); cross_entropy([[0, 1, 0], [p, 0, 1 - p]], [1, pick(0, 2)])
    extreme: true
  as many samples as classes: cross_entropy(probabilities(3, 3), pick([1, 2, 0], [2, 0, 1], [2, 2, 0]))
  confidently wrong:
    call: p = uniform(0.003, 0.009); cross_entropy([[p, 1 - p], [1 - p, p]], [0, 1])
    edges:
      - p = np.append(uniform(0.0006, 0.0008), uniform(0.005, 0.009, 5)); cross_entropy(np.c_[p, 1 - p], [0] * 6)
partial: {most: 0.7, near: 0.75}
hints:
  - en: Only one entry of each row matters. Which one?
    zh: 每一行只有一个元素起作用。是哪一个？
  - en: Indexing with `[np.arange(len(labels)), labels]` picks one entry from each row.
    zh: 用 `[np.arange(len(labels)), labels]` 作下标，可以从每行选出一个元素。
  - en: Pick those entries first, so that no 0 reaches the logarithm. Then take `-np.log` of them, and the mean.
    zh: 先选出这些元素，这样就不会对 0 取对数。再对它们求 `-np.log`，最后取均值。
mistakes:
  summed:
    return: losses.sum()
    credit: 0.75
    say:
      en: Your result is the sum over the samples, not their mean. If you do take a mean, check that an earlier sum has not already left one number.
      zh: 你的结果是各样本之和，而不是均值。如果你已经取了均值，请检查之前的求和是否已经只剩下一个数。
  not-reduced:
    return: losses
    credit: 0.25
    say:
      en: You return each sample's loss. Return their mean, as one number.
      zh: 你返回的是每个样本的损失。应返回它们的均值，结果是一个数。
  divides-by-entries:
    return: losses.sum() / probs.size
    credit: 0.5
    say:
      en: You average over the classes as well as the samples. Divide by the number of samples only.
      zh: 你既对样本、又对类别取了平均。只应除以样本数。
  divides-by-classes:
    return: losses.sum() / probs.shape[1]
    credit: 0.25
    say:
      en: You divide by the number of classes. The samples are the rows, so divide by their number.
      zh: 你除以了类别数。样本是行，所以应除以行数。
  no-minus:
    losses: logs
    credit: 0.25
    say:
      en: Your loss has the wrong sign. The logarithms are negative, so check that you negate them exactly once.
      zh: 你的损失符号反了。这些对数是负的，请检查是否恰好取了一次负号。
  base-2:
    logs: np.log2(safe)
    credit: 0.75
    say:
      en: You used base-2 logarithms. Use the natural one, `np.log`.
      zh: 你用了以 2 为底的对数。请用自然对数 `np.log`。
  base-10:
    logs: np.log10(safe)
    credit: 0.75
    say:
      en: You used base-10 logarithms. Use the natural one, `np.log`.
      zh: 你用了以 10 为底的对数。请用自然对数 `np.log`。
  whole-columns:
    true_class: probs[:, labels]
    say:
      en: You take whole columns, as `probs[:, labels]` does. Pair each row number with its own label.
      zh: 你取出了整列，就像 `probs[:, labels]` 那样。应把每个行号与它自己的标签配对。
  softmax-again:
    probs: softmax(probs)
    say:
      en: You apply softmax to `probs`. Here they are already probabilities.
      zh: 你对 `probs` 又做了一次 softmax。这里的输入已经是概率了。
  binary-for-each-class:
    losses: -np.log(np.where(one_hot(labels, probs.shape[1]), probs, 1 - probs)).sum(axis=1)
    say:
      en: You add a term $-\ln(1 - p)$ for each wrong class. That is binary cross-entropy; here only the true class counts.
      zh: 你为每个错误类别都加了一项 $-\ln(1 - p)$。那是二元交叉熵，这里只计真实类别。
  weighted-by-prediction:
    losses: -safe * np.log(safe)
    say:
      en: You multiply the logarithm by the probability. The loss is just $-\ln p$.
      zh: 你把对数又乘以了概率。损失就是 $-\ln p$。
  log-of-mean:
    return: -np.log(safe.mean())
    say:
      en: You take the logarithm of the mean probability. Take each logarithm first, and then the mean.
      zh: 你对平均概率取了对数。应先逐个取对数，再求均值。
  log-of-zero:
    safe: true_class + (0 * np.log(probs)).sum(axis=1)
    say:
      en: A class with probability 0 breaks your loss, because $\ln 0$ is not finite. Pick out the true class before you take logarithms.
      zh: 概率为 0 的类别使你的损失出错，因为 $\ln 0$ 不是有限值。请先选出真实类别，再取对数。
  guard-is-exp-minus-6:
    safe: true_class + np.exp(-6)
    credit: 0.25
    say:
      en: Your guard is $e^{-6} \approx 0.0025$. In Python, `1e-6` means $10^{-6}$.
      zh: 你的保护项是 $e^{-6} \approx 0.0025$。在 Python 中，`1e-6` 表示 $10^{-6}$。
  largest-probability:
    true_class: probs.max(axis=1)
    say:
      en: You use each row's largest probability. Use the one in the labelled column.
      zh: 你用的是每一行最大的概率。应当用标签所在列的概率。
  counts-from-one:
    labels: labels - 1
    say:
      en: You look one column too far left. The labels already count from 0.
      zh: 你取的列向左偏了一位。标签本来就从 0 开始计数。
  indices-exchanged:
    true_class: probs[labels, rows]
    or:
      - true_class: probs[labels]
    say:
      en: You use the label as a row number. It picks the column.
      zh: 你把标签当成了行号。它选的是列。
  first-row-only:
    rows: "0"
    say:
      en: Every label is looked up in the first row. Pair each label with its own row.
      zh: 每个标签都是在第一行里查的。每个标签应当对应它自己的那一行。
  last-sample-only:
    return: losses[-1] / len(labels)
    say:
      en: Only the last sample counts. Check that you add with `+=` inside the loop, and do not reset the total there.
      zh: 只有最后一个样本起了作用。请检查是否在循环内用 `+=` 累加，以及总和是否在循环内被重置了。
  label-as-weight:
    losses: -labels * logs
    say:
      en: You multiply by the class number. It only says which probability to take.
      zh: 你乘上了类别编号。它只用来指明取哪个概率。
  no-log:
    logs: safe
    say:
      en: You average the probabilities, not their logarithms. A sample's loss is $-\ln p$.
      zh: 你平均的是概率，而不是它们的对数。一个样本的损失是 $-\ln p$。
  guard-too-large:
    safe: np.maximum(true_class, 1e-3)
    or:
      - safe: true_class + 1e-5
      - safe: true_class + 1e-4
    credit: 0.75
    say:
      en: Your guard is large enough to change the loss. Use a tiny one, such as `1e-12`.
      zh: 你的保护常数太大，改变了损失。请用 `1e-12` 这样极小的数。
  width-from-largest-label:
    true_class: probs[np.eye(labels.max() + 1)[labels] == 1]
    or:
      - logs: (np.eye(labels.max() + 1)[labels] * np.log(probs + 1e-12)).sum(axis=1)
    say:
      en: You go wrong when the last class is absent from `labels`, as when the largest label sets the width of a one-hot matrix. Use `probs.shape[1]`.
      zh: '`labels` 中没有最后一个类别时你就出错了，用最大的标签决定独热矩阵的列数就会这样。请用 `probs.shape[1]`。'
also_right:
  unguarded:
    safe: true_class
  one-hot-and-guard:
    losses: -(one_hot(labels, probs.shape[1]) * np.log(probs + 1e-7)).sum(axis=1)
  single-precision:
    probs: np.clip(probs.astype(np.float32), 1e-7, 1 - 1e-7)
  loops:
    return: -sum(math.log(row[label]) for row, label in zip(probs, labels)) / len(labels)
