# One machine with several GPUs: snakemake --profile profiles/gpus --resources gpu=4
# Each job takes a GPU that no other job holds.
cores: all
resources:
  gpu: 2 # how many the machine has
set-threads:
  translate: 2
  train: 2
  generate: 2
  score: 2
set-resources:
  translate: &gpu
    gpu: 1
  train: *gpu
  generate: *gpu
