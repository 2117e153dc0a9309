title:
  en: Loss curves at four rates
  zh: 四种学习率下的损失曲线
order: 50
needs: [mse, minibatches, sgd_epoch]
notice:
  en: |
    One linear regression, in batches of 4. The shape of the curve tells you what to do with the
    rate. At 0.35 the loss explodes, and at 0.12 it drops at once and then stalls high, shaken by
    the batches: lower the rate. At 0.0003 it creeps: raise it. At 0.005 it falls fast and far.
  zh: |
    同一个线性回归，批量大小为 4。看曲线的形状，就知道该怎样调学习率。0.35 时损失爆炸；0.12 时损失先骤降，
    随后停在高位，随批次抖动：这两种情况都应调低学习率。0.0003 时下降极慢，应调高。0.005 时降得又快又低。
settings:
  rate:
    about:
      en: learning rate of the first curve
      zh: 第一条曲线的学习率
    default: 0.005
    min: 0.0001
    max: 1
  batch:
    about:
      en: batch size
      zh: 批量大小
    default: 4
    min: 1
    max: 400
  epochs:
    about:
      en: number of epochs
      zh: 训练轮数
    default: 40
    min: 5
    max: 200
labels:
  outcome:
    en: 'α = {lr:g}: the MSE is {excess:.2g} above the least possible after epoch {epoch}'
    zh: α = {lr:g}：第 {epoch} 轮后，均方误差比最小值高 {excess:.2g}
