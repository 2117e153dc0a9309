title: The loss on one prediction
order: 40
given:
  y: pick(0, 1)
  p: decimal(0.06, 0.94, 0.01)
textbook: {y: 1, p: 0.85}
require:
  - abs(p - 0.5) > 0.05
prompt: |
  A sample's label is {{ y }}. The model gives probability {{ p }} to the label being 1.
  What is the binary cross-entropy on this sample? Logarithms are natural.
steps:
  loss:
    value: bce(np.array([y]), np.array([p]))
    how: The true label gets probability {{ p if y else 1 - p }}, so the loss is $-\ln {{ p if y else 1 - p }}$.
decimals: 4
hints:
  - The loss is $-[y \ln p + (1 - y) \ln(1 - p)]$.
  - With $y = {{ y }}$, one of the two terms is zero.
  - Work out $-\ln {{ p if y else 1 - p }}$, with the ln key and not log.
mistakes:
  base-10:
    loss: -np.log10(p if y else 1 - p)
    say: You used the base-10 logarithm. Use the natural one, ln.
  base-2:
    loss: -np.log2(p if y else 1 - p)
    say: You used the base-2 logarithm. Use the natural one, ln.
  no-minus:
    loss: log(p if y else 1 - p)
    say: You lost the minus sign. This loss is never negative.
  other-label:
    loss: -log(1 - p if y else p)
    say: You used the term for label {{ 1 - y }}, but this label is {{ y }}.
  both-terms:
    loss: -log(p) - log(1 - p)
    say: You added both logarithms. The label switches one of them off.
  weighted-by-prediction:
    loss: -(p if y else 1 - p) * log(p if y else 1 - p)
    say: You multiplied the logarithm by the prediction. It is the label that multiplies it.
  squared-error:
    loss: (y - p) ** 2
    say: That is the squared error, not the cross-entropy.
