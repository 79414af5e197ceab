# snakemake --profile profiles/slurm        (needs the `slurm` extra; see docs/clusters.md)
executor: slurm
jobs: 16
retries: 2 # each attempt asks for more time and memory, and a training resumes
latency-wait: 60
local-cores: 2
default-resources:
  mem_mb: 4000
  runtime: 30
  # slurm_account: my-account
set-threads:
  translate: 4
  train: 4
  generate: 4
  score: 4
set-resources:
  translate: &gpu
    gpu: 1
    # slurm_partition: gpu
  train: *gpu
  generate: *gpu
