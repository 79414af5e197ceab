"""The study: one subpackage for each stage of the Snakemake workflow."""
