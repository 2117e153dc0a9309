title:
  en: Critical points
  zh: 临界点
order: 5
text:
  en: |
    Sometimes the loss stops falling while it is still high. A point where the gradient is zero is
    a critical point, and gradient descent cannot leave it. It may be a local minimum, where every
    small step goes up, or a local maximum, where every one goes down. It may also be a saddle, where some directions go up and others go down.
    A plateau is different again: a wide, nearly flat region in which the gradient is small and
    descent only creeps.

    To tell these apart, look at the curvature. The Hessian $H$ is the symmetric matrix of second
    derivatives: entry $(i, j)$ is the loss differentiated by weights $i$ and $j$. Near a point
    $\theta'$ with gradient $g$, a step $v = \theta - \theta'$ gives

    $$L(\theta) \approx L(\theta') + v^T g + \frac{1}{2} v^T H v$$

    Some notes drop the ½; this course keeps it. You can estimate $H$ numerically by taking a
    central difference of a central difference.

    At a critical point $g = 0$, so the last term decides. An eigenvector $u$ of $H$ has
    $Hu = \lambda u$, so a step $u$ changes the loss by about $\frac{1}{2} \lambda \|u\|^2$.
    The signs of the eigenvalues $\lambda$ therefore classify the point:

    - All positive: a local minimum.
    - All negative: a local maximum.
    - Both signs: a saddle, even if there are zeros too.
    - Otherwise there is a zero, and the Hessian cannot decide.

    The eigenvalues solve $\det(H - \lambda I) = 0$. They are not, in general, the diagonal entries.
    In NumPy, `np.linalg.eigh(H)` returns them, lowest first, with a matrix whose columns are unit
    eigenvectors.

    Take $L = (1 - w_1 w_2)^2$. Its gradient is zero at the origin, where $H$ has 0 on the diagonal
    and −2 off it. The eigenvalues are −2 and 2, so the origin is a saddle. The eigenvalue −2
    belongs to $[1, 1]$, and a small step along that vector, or against it, lowers the loss.

    So the Hessian shows the way off a saddle. In practice it costs too much: $n$ parameters give
    $n^2$ entries, and finding all the eigenvectors takes about $n^3$ operations. Training relies on
    momentum and the noise of mini-batches instead.

    Which kind of point is commoner? The minimum ratio is the number of positive eigenvalues divided
    by the number of all eigenvalues, zeros included. A ratio of 1 means a minimum. In one
    experiment on trained networks, it was seldom above 0.5 to 0.6. With many parameters there is nearly always
    some direction that leads down, so saddles far outnumber minima.

    Finally, a flat loss curve does not prove that the gradient is small. If the learning rate is
    too high for a narrow valley, the weights bounce between its walls. The loss stays level while
    the gradient stays large. Check the gradient's norm before you blame a critical point.
  zh: |
    有时损失还很高，却不再下降。梯度为零的点叫临界点，梯度下降无法离开它。它可能是局部极小值点：往任何方向走一小步，损失都上升；局部极大值点则正好相反。它也可能是鞍点：有些方向上升，有些方向下降。平坦区则是另一回事：那是一大片近乎平坦的区域，梯度很小，下降极其缓慢。

    要区分它们，就要看曲率。海森矩阵 $H$ 是由二阶导数组成的对称矩阵，第 $(i, j)$ 个元素是损失对第 $i$ 个和第 $j$ 个权重的二阶偏导数。在梯度为 $g$ 的点 $\theta'$ 附近，记位移 $v = \theta - \theta'$，则有

    $$L(\theta) \approx L(\theta') + v^T g + \frac{1}{2} v^T H v$$

    有些讲义省略 ½，本课程保留。对中心差分再做一次中心差分，就能用数值方法估计 $H$。

    在临界点处 $g = 0$，所以最后一项起决定作用。$H$ 的特征向量 $u$ 满足 $Hu = \lambda u$，因此位移 $u$ 使损失变化约 $\frac{1}{2} \lambda \|u\|^2$。于是可以按特征值 $\lambda$ 的符号给临界点分类：

    - 全为正：局部极小值点。
    - 全为负：局部极大值点。
    - 有正有负：鞍点，即使同时还有零。
    - 其余情况必有零特征值，海森矩阵无法判定。

    特征值是 $\det(H - \lambda I) = 0$ 的解，一般不等于对角元素。在 NumPy 中，`np.linalg.eigh(H)` 返回从小到大排列的特征值，以及一个以单位特征向量为列的矩阵。

    以 $L = (1 - w_1 w_2)^2$ 为例。它在原点的梯度为零，那里 $H$ 的对角元素为 0，非对角元素为 −2。特征值是 −2 和 2，所以原点是鞍点。特征值 −2 对应向量 $[1, 1]$，沿它或它的反方向走一小步，损失都会下降。

    可见海森矩阵能指出离开鞍点的路。但实际中它的代价太高：$n$ 个参数就有 $n^2$ 个元素，求出全部特征向量约需 $n^3$ 次运算。所以训练靠的是动量和小批量带来的噪声。

    哪种临界点更常见？极小值比例（minimum ratio）等于正特征值的个数除以全部特征值（包括零）的个数。比例为 1 表示极小值点。在一项实验中，训练后的网络测得的比例很少超过 0.5 到 0.6。参数很多时，几乎总有某个方向通向低处，所以鞍点远多于极小值点。

    最后，损失曲线变平并不能证明梯度很小。如果学习率对狭窄的山谷来说太大，权重就会在两壁之间来回震荡：损失保持不变，梯度却一直很大。在归咎于临界点之前，先检查梯度的范数。
