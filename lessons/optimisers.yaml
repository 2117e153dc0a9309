title:
  en: Optimisers and learning rates
  zh: 优化器与学习率
order: 6
text:
  en: |
    Plain descent subtracts $\alpha g$, the learning rate times the gradient. It crawls on plateaus and
    zigzags across narrow valleys. Optimisers improve the direction, the step size, or both.

    Momentum keeps a velocity: $v \leftarrow \beta v - \alpha g$, then $w \leftarrow w + v$. Usually $\beta$ is about
    0.9; $\beta = 0$ is plain descent. Gradients that agree add up, towards $1 / (1 - \beta)$ times the plain
    step, while side-to-side ones partly cancel. The velocity can carry a weight across a plateau or a
    shallow minimum, though not always, and it overshoots. PyTorch stores $\beta v + g$, and at a constant
    rate gets the same weights. The averaged form, with $(1 - \beta) g$, takes smaller steps.

    Nesterov momentum takes the gradient at the look-ahead point $w + \beta v$, so it brakes sooner. PyTorch
    reports that point in place of $w$.

    Adaptive methods give each parameter its own rate, $\alpha / \sigma$, where $\sigma$ measures the size of
    its gradients, including the current one. Flat directions get larger rates. A tiny $\epsilon$ in the
    denominator prevents division by 0.

    - Adagrad weighs all past gradients equally. In the paper and PyTorch, $\sigma$ is the root of the sum of their squares, so rates only shrink. Some lectures take the root of the mean instead, which this course calls the lecture form. After a long flat run that $\sigma$ is tiny, and the next real gradient causes a burst. Decaying $\alpha$ calms such bursts.
    - RMSProp forgets: $s \leftarrow \rho s + (1 - \rho) g^2$ from $s = 0$, and $\sigma = \sqrt{s}$. A small $\rho$ reacts quickly. Some lectures start from $s = g^2$.
    - Adam is RMSProp with momentum. It keeps $m \leftarrow \beta_1 m + (1 - \beta_1) g$ and $v \leftarrow \beta_2 v + (1 - \beta_2) g^2$. Both start at 0 and so are too small at first. Step $t$, counted from 1, uses $\hat{m} = m / (1 - \beta_1^t)$ and $\hat{v} = v / (1 - \beta_2^t)$, and subtracts $\alpha \hat{m} / (\sqrt{\hat{v}} + \epsilon)$. The stored $m$ and $v$ stay uncorrected.

    Adam's averages do not cancel, because $m$ keeps direction and $v$ only size. Adadelta is like RMSProp
    but also averages its squared steps, and Nadam is Adam with Nesterov's look-ahead. Adam and SGD with
    momentum are the usual choices. Their defaults usually do (0.9 and 0.999 for Adam), so tune the rate first.

    The training loss shows whether the rate suits:

    - Far too high: the loss explodes. Start again at a lower rate.
    - Somewhat high: it falls fast, then stalls high as the weights bounce about. Lower the rate.
    - Too low: it creeps down steadily. Raise the rate.
    - About right: it falls quickly and ends low.

    A schedule changes the rate during training. Epochs count from 1, so during epoch $n$, $k = n - 1$ have
    been finished.

    - Exponential decay uses $\alpha \gamma^k$.
    - Step decay multiplies by $\gamma$ once for each whole period in $k$.
    - Cosine decay over $T$ epochs uses the lowest rate plus the share $(1 + \cos(\pi k / T)) / 2$ of the gap up to the highest.
    - Reduce on plateau multiplies the rate by a factor when the validation loss has set no new best for `patience` epochs, down to a floor.
    - Warm-up raises the rate from near 0 over the first updates. One explanation is that early $\sigma$ rests on few gradients, and is poorly estimated.

    A scheduler only counts its calls. Put a per-epoch one in the batch loop, with 4 batches, $\gamma = 0.9$ and
    50 epochs, and the rate is multiplied by $0.9^{200} \approx 7 \times 10^{-10}$. Learning stops early, with no error.
  zh: |
    普通梯度下降每步减去 $\alpha g$，即学习率乘以梯度。它在平坦区域走得很慢，在狭窄的山谷中来回震荡。优化器改进的是方向、步长，或者两者兼顾。

    动量法保存一个速度：先 $v \leftarrow \beta v - \alpha g$，再 $w \leftarrow w + v$。$\beta$ 通常取 0.9 左右，$\beta = 0$ 就是普通梯度下降。方向一致的梯度会累加，步子趋于普通步子的 $1 / (1 - \beta)$ 倍；左右摇摆的梯度则部分抵消。速度能带着权重越过平坦区域或较浅的极小值，但不保证成功，而且会冲过头。PyTorch 保存的是 $\beta v + g$，学习率恒定时得到的权重相同。带 $(1 - \beta) g$ 的平均写法步子更小。

    Nesterov 动量在前瞻点 $w + \beta v$ 处求梯度，因此能更早减速。PyTorch 给出的是这个前瞻点，而不是 $w$。

    自适应方法给每个参数各自的学习率 $\alpha / \sigma$，其中 $\sigma$ 衡量该参数梯度（含当前梯度）的大小。平坦的方向得到更大的学习率。分母中加一个很小的 $\epsilon$，以免除以 0。

    - Adagrad 对过去的所有梯度一视同仁。在原论文和 PyTorch 中，$\sigma$ 是梯度平方和的平方根，所以学习率只减不增。有些讲义改用均方根，本课程称之为讲义形式。长期平坦之后这个 $\sigma$ 变得极小，再遇到明显的梯度就会暴冲。让 $\alpha$ 衰减可以抑制这种暴冲。
    - RMSProp 会遗忘：从 $s = 0$ 开始，$s \leftarrow \rho s + (1 - \rho) g^2$，$\sigma = \sqrt{s}$。$\rho$ 越小，反应越快。有些讲义从 $s = g^2$ 开始。
    - Adam 是加上动量的 RMSProp。它保存 $m \leftarrow \beta_1 m + (1 - \beta_1) g$ 和 $v \leftarrow \beta_2 v + (1 - \beta_2) g^2$。两者都从 0 开始，所以起初偏小。第 $t$ 步（从 1 开始计）使用 $\hat{m} = m / (1 - \beta_1^t)$ 和 $\hat{v} = v / (1 - \beta_2^t)$，从权重中减去 $\alpha \hat{m} / (\sqrt{\hat{v}} + \epsilon)$。保存的 $m$ 和 $v$ 不做修正。

    Adam 的两个平均值不会相互抵消，因为 $m$ 保留方向，$v$ 只保留大小。Adadelta 与 RMSProp 相似，但还对更新量的平方求平均；Nadam 是加上 Nesterov 前瞻的 Adam。最常用的是 Adam 和带动量的 SGD。它们的默认值通常就够用（Adam 是 0.9 和 0.999），所以先调学习率。

    从训练损失可以看出学习率是否合适：

    - 高得太多：损失爆炸。应当用更低的学习率重新开始。
    - 偏高：损失先快速下降，随后权重来回震荡，损失停在高处。应当降低学习率。
    - 过低：损失稳定但缓慢地下降。应当提高学习率。
    - 合适：损失下降得快，最终也低。

    学习率调度在训练过程中改变学习率。轮数从 1 开始计，所以第 $n$ 轮进行时已完成 $k = n - 1$ 轮。

    - 指数衰减使用 $\alpha \gamma^k$。
    - 阶梯衰减：$k$ 中每有一个完整周期，就乘一次 $\gamma$。
    - 历时 $T$ 轮的余弦衰减：最低学习率加上最高与最低之差的 $(1 + \cos(\pi k / T)) / 2$ 倍。
    - 停滞时降低学习率：验证损失连续 `patience` 轮没有刷新最佳值，就把学习率乘以一个系数，直到下限为止。
    - 预热在最初的若干次更新中把学习率从接近 0 逐渐升高。一种解释是，初期的 $\sigma$ 只基于少量梯度，估计得不准。

    调度器只是数调用次数。若把按轮调用的调度器放进批量循环，每轮 4 个批量、$\gamma = 0.9$、共 50 轮，学习率就会乘以 $0.9^{200} \approx 7 \times 10^{-10}$。学习早早停止，却不会报错。
