title: Counting updates
order: 80
given:
  n: 1000 * integer(5, 90)
  batch: pick(32, 64, 128, 256)
  epochs: pick(3, 5, 8, 10, 12, 20)
textbook: {n: 60000, batch: 64, epochs: 10}
prompt: |
  You train on {{ n }} samples with mini-batches of {{ batch }}, for {{ epochs }} epochs. When
  samples are left over at the end of an epoch, they make one short batch.
steps:
  per_epoch:
    ask: the weight updates in one epoch
    value: updates_per_epoch(n, batch)
    how: "{{ n }} / {{ batch }} = {{ n / batch }}, and the part batch is an update too, so round up."
  total:
    ask: the weight updates in the whole run
    value: per_epoch * epochs
hints:
  - The weights are updated once for each mini-batch.
  - Divide the samples by the batch size. What should happen to the fraction?
  - Round {{ n / batch }} up, then multiply by the number of epochs.
mistakes:
  last-batch-dropped:
    per_epoch: n // batch
    say: You dropped the short last batch. It makes an update too.
  not-rounded:
    per_epoch: n / batch
    say: An update cannot be a fraction. The short last batch counts as a whole one.
  one-per-sample:
    per_epoch: n
    say: You counted one update for each sample. There is one for each batch.
  batch-size-as-count:
    per_epoch: batch
    say: That is the number of samples in a batch, not the number of batches.
  rounded-at-the-end:
    when: ceil(n * epochs / batch) != per_epoch * epochs
    total: ceil(n * epochs / batch)
    say: You rounded up once, at the end. Every epoch ends with its own short batch.
