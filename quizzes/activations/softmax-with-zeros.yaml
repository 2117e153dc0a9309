title: Softmax when most logits are zero
order: 40
given:
  logits: "[decimal(2, 4, 0.5), decimal(0.5, 1.5, 0.5), integer(-3, -1)]"
  zeros: integer(3, 9)
textbook: {logits: [3, 1, -3], zeros: 7}
prompt: |
  A classifier has {{ 3 + zeros }} classes. Its first three logits are {{ logits }}, and
  the other {{ zeros }} are all 0. Softmax turns them into probabilities.
steps:
  _exps:
    value: exp(logits)
    how: Exponentiate the three logits that are not 0.
  total:
    ask: the denominator, $\sum_j e^{z_j}$
    value: _exps.sum() + zeros
    how: Each logit of 0 adds $e^0 = 1$, and there are {{ zeros }} of them.
  p1:
    ask: the probability of the first class
    value: _exps[0] / total
    how: Divide the first exponential by the total.
decimals: {total: 2, p1: 3}
hints:
  - Every class has a term in the denominator.
  - What is $e^0$?
  - Add {{ zeros }} to the three exponentials, then divide $e^{ {{ logits[0] }} }$ by that sum.
mistakes:
  zeros-left-out:
    total: _exps.sum()
    say: You left out the zeros. Each zero logit adds $e^0 = 1$ to the sum.
  zeros-counted-once:
    total: _exps.sum() + 1
    say: You added 1 for all the zeros together. Each of the {{ zeros }} adds its own.
  negative-sign-dropped:
    _exps: exp(abs(logits))
    say: You dropped the minus sign of {{ logits[2] }}. Its exponential is small, but positive.
  logit-on-top:
    p1: logits[0] / total
    say: The top of the fraction is the exponential of the logit, not the logit.
  no-exp:
    total: logits.sum()
    p1: logits[0] / total
    say: You summed the logits themselves. Exponentiate them first.
