# Over configs/english.yaml: the runs behind this folder's tables.
protocols: [unseen]
gold_sizes: [25, 100, 300, full]
training:
  epochs: 2 # of the paper's grid, this has the lowest dev loss
stance:
  model: MoritzLaurer/mDeBERTa-v3-base-mnli-xnli
  outputs: 54 # two for each test message
