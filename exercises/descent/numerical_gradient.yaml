title: A numerical gradient
order: 30
prompt: |
  Estimate the gradient of `f` at the vector `w` by central differences. Entry $i$ is
  $(f(w + h e_i) - f(w - h e_i)) / (2h)$, where $e_i$ is 1 at place $i$ and 0 elsewhere.

  `f` takes a vector like `w` and returns one number. Return a vector like `w`.
example: "numerical_gradient(function('lambda w: w[0] ** 2 * w[1]'), [3, 2], 0.1)"
cases:
  a bowl: "numerical_gradient(function('lambda w: np.sum(a * w ** 2)', a=uniform(1, 3, 3)), normal(3), 0.01)"
  coupled weights: "numerical_gradient(function('lambda w: np.prod(w + a)', a=uniform(1, 3, 3)), normal(3), 0.05)"
  a wide step: "numerical_gradient(function('lambda w: np.sum(a * w ** 3)', a=normal(2)), normal(2), decimal(0.2, 0.5, 0.1))"
hints:
  - Nudge one entry at a time, and leave the others as they are.
  - Work on copies of `w`, so that one nudge does not carry over to the next.
  - The two points are $2h$ apart, so divide the difference by `2 * h`.
mistakes:
  forward-difference:
    rise: f(w + nudge) - f(w)
    run: h
    say: That is a one-sided difference. Step both ways from `w`.
  divided-by-h:
    run: h
    say: The two points are $2h$ apart, not $h$.
  brackets-lost:
    run: 2 / h
    say: "`/ 2 * h` multiplies by h. Write `/ (2 * h)`."
  all-nudged-at-once:
    nudge: h
    say: You nudge every entry at once. Nudge only entry $i$.
  nudge-not-undone:
    rise: f(w + nudge) - f(w)
    say: Your lower point is `w` itself. After adding h, subtracting h only gets you back.
  difference-reversed:
    rise: f(w - nudge) - f(w + nudge)
    say: The difference is the wrong way round, so every sign is flipped.
also_right:
  rows-of-identity:
    return: "[(f(w + h * e) - f(w - h * e)) / (2 * h) for e in np.eye(len(w))]"
