"""From raw pairs to tables and a report. Each stage's rules are in rules/."""

from pathlib import Path

if Path("config.yaml").exists():

    configfile: "config.yaml"


include: "rules/common.smk"


pathvars:
    results=RESULTS,


include: "rules/data.smk"
include: "rules/translate.smk"
include: "rules/train.smk"
include: "rules/generate.smk"
include: "rules/evaluate.smk"
include: "rules/ratings.smk"
include: "rules/report.smk"
include: "rules/hooks.smk"


rule all:
    default_target: True
    input:
        "<results>/learning_curve.csv",
        "<results>/report.html",
