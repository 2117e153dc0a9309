title: k-fold splits
order: 10
prompt: |
  Split the indices 0 to `n` − 1 into `k` folds whose sizes differ by at most 1.
  Return a list of `k` pairs `(train_indices, val_indices)`, in which each fold is
  the validation set once and all the other indices are for training.

  Any way of dealing the indices into folds will do, shuffled or not. $2 \le k \le n$.
example: kfold(5, 3)
cases:
  even folds: k = integer(3, 5); kfold(k * integer(2, 6), k)
  one left over: k = integer(3, 6); kfold(k * integer(2, 6) + 1, k)
  several left over: k = integer(4, 7); kfold(k * integer(2, 6) - 1, k)
  leave one out: n = integer(3, 9); kfold(n, n)
properties:
  k pairs:
    holds: len(result) == k and all(len(pair) == 2 for pair in result)
    say: Return a list of `k` pairs.
  each validated once:
    holds: is_partition([val for train, val in result], n)
    say: Every index should be in exactly one validation set.
  trained on the rest:
    holds: all(is_partition(pair, n) for pair in result)
    say: Each training set should hold exactly the indices that its validation set does not.
  even sizes:
    holds: np.ptp([np.size(val) for train, val in result]) <= 1
    say: The folds' sizes should differ by at most 1.
hints:
  - Build the k folds first. What happens to the indices left over when k does not divide n?
  - "`np.array_split` makes nearly equal parts, and so does taking every k-th index."
  - For each fold, the training indices are `np.setdiff1d(np.arange(n), fold)`.
mistakes:
  remainder-in-no-fold:
    folds: np.split(indices[:n - n % k], k)
    recognise: n % k and [np.size(val) for train, val in result] == [n // k] * k
    say: When `k` does not divide `n`, the indices left over are never validated on.
  remainder-in-one-fold:
    folds: np.split(indices, np.arange(1, k) * (n // k))
    recognise: sorted(np.size(val) for train, val in result) == [n // k] * (k - 1) + [n // k + n % k]
    say: All the left-over indices go into one fold. Give one each to several folds.
  pair-swapped:
    return: "[(fold, np.setdiff1d(indices, fold)) for fold in folds]"
    recognise: is_partition([train for train, val in result], n)
    say: Your pairs are (validation, training). The training indices come first.
  validation-leaks:
    return: "[(indices, fold) for fold in folds]"
    recognise: all(np.isin(val, train).any() for train, val in result)
    say: Validation samples are also in the training set, so the score would flatter the model.
  reshuffled-for-each-fold:
    folds: "[np.array_split(np.random.default_rng(i).permutation(n), k)[i] for i in range(k)]"
    recognise: |
      used = np.concatenate([val for train, val in result])
      len(used) == n > len(set(used)) and all(is_partition(pair, n) for pair in result)
    say: Some indices are validated on twice and others never. Deal the folds once, before the loop.
  counted-from-one:
    indices: np.arange(1, n + 1)
    recognise: is_partition([val - 1 for train, val in result], n)
    say: Your indices run from 1 to n. They should run from 0 to n − 1.
also_right:
  strided:
    folds: "[indices[i::k] for i in range(k)]"
  shuffled:
    folds: np.array_split(np.random.default_rng(1).permutation(n), k)
