title:
  en: Why shuffle?
  zh: 为什么要打乱数据？
order: 125
given:
  unit: 50 * integer(3, 12)
  parts: pick(1, 3, 5)
  cats: unit * parts
  dogs: unit * (8 - parts)
  batch: pick(32, 64, 128)
require:
  - cats % batch != 0 and cats > 2 * batch
prompt:
  en: |
    A training file holds {{ cats }} pictures of cats, followed by {{ dogs }} pictures of dogs. You train a
    classifier on it with mini-batches of {{ batch }}.
  zh: |
    训练文件里先是 {{ cats }} 张猫的图片，接着是 {{ dogs }} 张狗的图片。你用它训练分类器，批量大小为 {{ batch }}。
steps:
  blind:
    ask:
      en: without shuffling, the updates made before the first batch that holds a dog
      zh: 不打乱时，在第一个含有狗的批量之前已做了多少次更新
    value: cats // batch
    how:
      en: '{{ cats }} / {{ batch }} = {{ cats / batch }}. Only the whole batches are all cats, so round down.'
      zh: '{{ cats }} / {{ batch }} = {{ cats / batch }}。只有完整的那些批才全是猫，所以向下取整。'
  mixed:
    ask:
      en: with shuffling, the expected number of dogs in a batch of {{ batch }}
      zh: 打乱后，一批 {{ batch }} 张图片中狗的期望张数
    value: batch * dogs / (cats + dogs)
    how:
      en: A shuffled batch is a fair sample of the file, so take ${{ batch }} \times {{ dogs }} / {{ cats + dogs }}$.
      zh: 打乱后的批量是整个文件的随机样本，所以是 ${{ batch }} \times {{ dogs }} / {{ cats + dogs }}$。
  plan:
    ask:
      en: Which plan mixes the classes, and also gives new batches in every epoch?
      zh: 哪种做法既能混合两个类别，又能让每一轮的批量都是新的？
    choice:
      every-epoch:
        text:
          en: Shuffle the picture–label pairs before each epoch
          zh: 每轮开始前打乱“图片–标签”对
        right: true
      once:
        text:
          en: Shuffle the picture–label pairs once, before training
          zh: 训练开始前把“图片–标签”对打乱一次
        why:
          en: That mixes the classes, but every epoch then repeats the same batches.
          zh: 这样能混合类别，但之后每一轮都重复同样的批量。
      within:
        text:
          en: Shuffle the pairs inside each batch, every epoch
          zh: 每轮在各批量内部打乱样本
        why:
          en: A batch's gradient is a mean, so the order inside the batch changes nothing.
          zh: 批量的梯度是平均值，批量内部的顺序不会改变任何结果。
      separately:
        text:
          en: Shuffle pictures and labels separately, every epoch
          zh: 每轮分别打乱图片和标签
        why:
          en: The pictures would lose their own labels, and there would be nothing to learn.
          zh: 图片会和自己的标签对不上，模型就无从学起了。
arithmetic: true
hints:
  - en: Without shuffling, the batches are cut from the file in order.
    zh: 不打乱时，批量是按文件顺序切出来的。
  - en: The batch in which the cats run out already holds some dogs.
    zh: 猫的图片用完的那一批里，已经有狗了。
  - en: Round {{ cats }} / {{ batch }} down. After shuffling, a batch has on average the same share of dogs as the file.
    zh: 把 {{ cats }} / {{ batch }} 向下取整。打乱后，一批中狗的比例平均来说与整个文件相同。
mistakes:
  mixed-batch-counted:
    blind: updates_per_epoch(cats, batch)
    say:
      en: You counted the batch in which the cats run out. That one already holds dogs.
      zh: 你把猫的图片用完的那一批也算上了。那一批里已经有狗了。
  half-and-half:
    mixed: batch / 2
    say:
      en: Shuffling does not balance the classes. A batch has the file's proportions, on average.
      zh: 打乱并不会使类别平衡。平均来说，批量中的比例与整个文件相同。
  cats-counted:
    mixed: batch * cats / (cats + dogs)
    say:
      en: That is the expected number of cats.
      zh: 这是猫的期望张数。
