title: Updates in an epoch
order: 70
prompt: |
  Return how many weight updates one epoch makes on `n` samples, with mini-batches
  of `batch_size`. A short last batch is used, and counts as one update. Both
  arguments are positive whole numbers.
example: updates_per_epoch(10, 4)
cases:
  a few left over: size = integer(8, 64); updates_per_epoch(size * integer(2, 900) + integer(1, 3), size)
  nearly a full batch left over: size = integer(8, 64); updates_per_epoch(size * integer(3, 900) - integer(1, 3), size)
  none left over: size = integer(2, 64); updates_per_epoch(size * integer(2, 900), size)
  a batch as large as the data: n = integer(5, 200); updates_per_epoch(n, n + pick(0, 1, 300))
tolerance: {relative: 0, absolute: 0}
hints:
  - Try 10 samples in batches of 4, and then 12. How many batches is each?
  - Divide, then round up, but only if something is left over.
  - "`math.ceil(n / batch_size)` rounds up."
mistakes:
  last-batch-dropped:
    return: n // batch_size
    say: You round down, which drops the short last batch.
  always-one-more:
    return: n // batch_size + 1
    say: You always add one, even when the batches come out even and nothing is left over.
  rounded-to-nearest:
    return: round(n / batch_size)
    say: You round to the nearest. Even one sample left over needs a batch of its own.
  not-rounded:
    return: n / batch_size
    say: An update cannot be a fraction. Round up.
  remainder-added:
    return: n // batch_size + n % batch_size
    say: You count each left-over sample as an update. Together they make one batch.
also_right:
  integer-arithmetic:
    return: -(-n // batch_size)
  counted:
    return: len(range(0, n, batch_size))
