# Snakemake reads this on every run. Put no resources here: they would replace those of --profile.
rerun-incomplete: true
