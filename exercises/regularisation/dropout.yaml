title: Dropout
order: 30
prompt: |
  When `training` is true, set each entry of `x` to 0 with probability `p`,
  independently of the others, and multiply the survivors by $1 / (1 - p)$. When
  it is false, return `x` as it is.

  `x` has one sample per row, and $0 \le p < 1$. Draw from `rng`, a NumPy
  `Generator`, in any way that you like. Return only the output, with the shape of `x`.
example: dropout([[1, 2, 3, 4]], 0.2, rng(), True)
cases:
  a low rate:
    call: x = np.outer(uniform(1, 2, 60), normal(50)); dropout(x, pick(0.1, 0.2, 0.25), rng(), True)
    draws: 3
  a high rate:
    call: x = np.outer(uniform(1, 2, 50), normal(60)); dropout(x, pick(0.7, 0.75, 0.8), rng(), True)
    draws: 3
  nothing dropped: dropout(normal(2, 3), 0, rng(), True)
  test time: dropout(normal(3, 4), pick(0.3, 0.4, 0.6), rng(), False)
properties:
  shape:
    holds: result.shape == x.shape
    say: The result should have the shape of `x`.
  off at test time:
    holds: training or same(result, x)
    say: When `training` is false, the result should be `x` itself.
  survivors scaled:
    holds: not training or same(result, (result != 0) * x / (1 - p))
    say: Each entry should be either 0, or its input times $1 / (1 - p)$.
  share dropped:
    holds: not training or plausible_share(result == 0, p)
    say: The share of entries that you drop is too far from `p`.
  independent:
    holds: |
      dropped, clash = result == 0, 2 * p * (1 - p)
      not training or x.size < 100 or plausible_share(dropped[::2] != dropped[1::2], clash) and plausible_share(dropped[:, ::2] != dropped[:, 1::2], clash)
    say: Whole rows or columns share their fate. Each entry needs a draw of its own.
  fresh each call:
    holds: not training or x.size < 100 or not same(result, again)
    say: Two calls drop the same entries. Each call needs fresh draws.
hints:
  - Deal with `training` first. At test time there is nothing to draw.
  - "`rng.random(x.shape)` gives one uniform number for each entry. How often is it at least `p`?"
  - Multiply `x` by that mask of survivors, and divide by `1 - p`.
mistakes:
  keep-and-drop-swapped:
    kept: rng.random(x.shape) < p
    recognise: training and plausible_share(result != 0, p) and x.size > 100
    say: You keep entries with probability `p`. Here `p` is the chance of being dropped.
  no-scaling:
    scale: "1"
    recognise: training and p > 0 and result.any() and same(result, (result != 0) * x)
    say: The survivors are not scaled up, so the layer's expected output shrinks.
  divides-by-p:
    scale: 1 / np.float64(p)
    recognise: training and p > 0 and result.any() and same(result, (result != 0) * x / p)
    say: You divide by `p`. The share that survives is $1 - p$.
  scaled-down:
    scale: 1 - p
    recognise: training and p > 0 and result.any() and same(result, (result != 0) * x * (1 - p))
    say: You multiply by $1 - p$. Divide by it, to make up for what was dropped.
  drops-at-test-time:
    training: "True"
    recognise: not training and (result == 0).any()
    say: You drop entries even when `training` is false.
  scaled-at-test-time:
    return@1: x * (1 - p)
    recognise: not training and same(result, x * (1 - p))
    say: You scale at test time, as the original paper did. This problem scales during training instead.
  returns-mask:
    return@2: kept * scale
    recognise: training and result.shape == x.shape and len(np.unique(result[result != 0])) == 1
    say: You return the mask. Multiply `x` by it.
  one-mask-for-all-rows:
    kept: rng.random(x.shape[-1]) >= p
    recognise: x.size > 100 and result.any() and not result.all() and ((result == 0) == (result[0] == 0)).all()
    say: Every sample gets the same mask. Draw one number for each entry.
  normal-draws:
    kept: rng.normal(size=x.shape) >= p
    recognise: training and x.size > 100 and p < 0.5 and plausible_share(result == 0, (1 + math.erf(p / 2 ** 0.5)) / 2)
    say: You compare `p` with normal draws. Use uniform ones, from `rng.random`.
  reseeded:
    rng: np.random.default_rng(0)
    recognise: training and x.size > 100 and result.any() and not result.all() and same(result, again)
    say: Every call drops the same entries. Use the `rng` that you are given, and do not reseed it.
also_right:
  binomial:
    kept: rng.binomial(1, 1 - p, x.shape)
  other-direction:
    kept: rng.random(x.shape) < 1 - p
equivalent:
  rng.random(x.shape) >= p -> rng.random(x.shape) > p: A draw is almost never exactly p.
