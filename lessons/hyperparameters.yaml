title:
  en: Hyperparameters and cross-validation
  zh: 超参数与交叉验证
order: 10
text:
  en: |
    Parameters are learned from the training set: the weights, the biases, and BatchNorm's $\gamma$
    and $\beta$. Hyperparameters are set beforehand: the learning rate, the batch size, the penalty
    $\lambda$, the dropout rate, the depth and the width. Choose them on validation data. The
    training error would favour the largest, least regularised model, and a test set used for
    choosing is spent.

    There are three common ways to search.

    - Grid search tries every combination of some listed values. The counts multiply, so it soon becomes costly.
    - Random search draws every setting afresh for each trial.
    - Bayesian search fits a model to the scores so far, and uses it to choose the next trial. Its trials therefore wait for one another.

    Often only one or two settings really matter. With nine trials, a 3 × 3 grid tries three values
    of each setting, while random search tries nine. If a share $p$ of the range is good, at least
    one of $n$ random trials lands there with chance $1 - (1 - p)^n$.

    Search learning rates and $\lambda$ on a log scale, since what matters is their order of
    magnitude. A uniform draw from 0.0001 to 1 lands above 0.1 nine times in ten. Instead, draw an
    exponent $u$ uniformly from −4 to 0, and use $10^u$. Each factor of 10 then gets a quarter of
    the trials.

    With little data, one validation set is small and its score is noisy. $k$-fold cross-validation
    lets every sample take a turn:

    - First set the test data aside.
    - Deal the rest into $k$ folds, whose sizes differ by at most 1.
    - Train each setting $k$ times. Each time, validate on a different fold and train on the others.
    - Average each setting's $k$ scores, and pick the best mean.
    - Retrain with that setting on all the folds together.
    - Measure once on the test data.

    With 2,000 samples left after the test set, 10 folds and 6 settings, each run trains on 1,800
    samples and validates on 200. There are 60 runs before the retraining. That cost is why large
    data sets usually get a single split.

    Depth and width are hyperparameters too. One hidden layer can approximate any continuous function
    on a closed, bounded region. But this universal approximation theorem puts no bound on the
    layer's width, and does not promise that training will find the weights. Depth often uses neurons better, because each layer
    builds on the last. With ReLU and one input, a neuron in a single hidden layer adds at most one
    bend to the graph, while a further layer can double the number of straight pieces. This helps
    only up to a point, since very deep networks are harder to train.
  zh: |
    参数是从训练集中学到的：权重、偏置，以及批量归一化的 $\gamma$ 和 $\beta$。超参数是事先设定的：学习率、批量大小、惩罚强度 $\lambda$、Dropout 比例、深度和宽度。超参数要在验证数据上选。训练误差会偏向最大、正则化最弱的模型，而测试集一旦用于选择就失效了。

    常用的搜索方法有三种。

    - 网格搜索尝试所列取值的每一种组合。各数量是相乘的，所以代价很快就会变高。
    - 随机搜索在每次试验中都重新抽取每个设置。
    - 贝叶斯搜索对已有的得分拟合一个模型，再用它选择下一次试验，因此后面的试验要等前面的结果。

    真正重要的设置往往只有一两个。同样是九次试验，3 × 3 的网格对每个设置只试三个值，随机搜索却能试九个。若取值范围中好的部分占比为 $p$，则 $n$ 次随机试验中至少有一次落在其中的概率是 $1 - (1 - p)^n$。

    学习率和 $\lambda$ 要在对数尺度上搜索，因为重要的是它们的数量级。在 0.0001 到 1 之间均匀抽样，十次有九次大于 0.1。应当改为在 −4 到 0 之间均匀抽取指数 $u$，再取 $10^u$。这样每个 10 倍区间都能分到四分之一的试验。

    数据很少时，单个验证集太小，得分的噪声很大。$k$ 折交叉验证让每个样本都轮到一次：

    - 首先留出测试数据。
    - 把其余数据分成 $k$ 折，各折大小最多相差 1。
    - 每种设置训练 $k$ 次，每次用不同的一折做验证，用其余各折训练。
    - 对每种设置的 $k$ 个得分取平均，选出平均值最好的。
    - 用该设置在所有折的数据上重新训练。
    - 在测试数据上测量一次。

    若留出测试集后还有 2000 个样本，分 10 折，比较 6 种设置，则每次用 1800 个样本训练、200 个样本验证，重新训练之前共要训练 60 次。正因为代价如此，大数据集通常只划分一次。

    深度和宽度也是超参数。一个隐藏层就能逼近有界闭区域上的任何连续函数。但这个万能逼近定理没有给出宽度的上限，也不保证训练能找到这些权重。深度往往能更有效地利用神经元，因为每一层都建立在上一层之上。对只有一个输入的 ReLU 网络，单个隐藏层中的一个神经元最多给图像增加一个折点，而多加一层却能使直线段数翻倍。不过这种好处是有限度的，因为很深的网络更难训练。
