rule download:
    output:
        "<results>/downloads/{dataset}.{suffix}",
    log:
        "<results>/logs/download/{dataset}.{suffix}.log",
    localrule: True
    wildcard_constraints:
        dataset="|".join(DATASETS),
    conda:
        "../envs/tables.yaml"
    params:
        run=build_script_command("download"),
        pin=lambda wildcards: DATASETS[wildcards.dataset].sha256,
    shell:
        "{params.run} --name {wildcards.dataset} --out {output:q} 2>&1 | tee {log:q}"


checkpoint read_pairs:
    input:
        ancient(
            resolve_source_paths(
                [s for s in SETTINGS.data + SETTINGS.silver.extra if s in DATASETS]
            )
        ),
        sentinel=SENTINEL_FILE,
    output:
        overview="<results>/data/overview.json",
        gold="<results>/data/gold.csv",
        silver="<results>/data/untranslated.csv",
        folds="<results>/data/folds.json",
        rows="<results>/data/rows.csv",
        dropped="<results>/data/dropped.csv",
    log:
        "<results>/logs/read_pairs.log",
    benchmark:
        "<results>/benchmarks/read_pairs.tsv"
    localrule: True
    conda:
        "../envs/models.yaml"
    threads: ALL_CORES
    params:
        **build_step_params("read_pairs"),
        digest=DATA_DIGEST,
        data=build_json_param(resolve_source_paths(SETTINGS.data)),
        extra=build_json_param(resolve_source_paths(SETTINGS.silver.extra)),
        settings=build_json_param(DATA_SETTINGS),
        results=exclude_from_rerun_triggers(RESULTS),
    shell:
        "{params.run} --data {params.data:q} --extra {params.extra:q}"
        " --settings {params.settings:q} --data-digest {params.digest}"
        " --results {params.results:q} 2>&1 | tee {log:q}"


rule split:
    input:
        gold="<results>/data/gold.csv",
        folds="<results>/data/folds.json",
        sentinel=SENTINEL_FILE,
    output:
        multiext("<results>/splits/{protocol}/seed-{seed}/", "train.csv", "dev.csv", "test.csv"),
    log:
        "<results>/logs/split/{protocol}-{seed}.log",
    benchmark:
        "<results>/benchmarks/split/{protocol}-{seed}.tsv"
    localrule: True
    conda:
        "../envs/tables.yaml"
    params:
        **build_step_params("split"),
        max_messages=SETTINGS.max_test_messages or "",
    shell:
        "{params.run} --gold {input.gold:q} --folds {input.folds:q} --protocol {wildcards.protocol}"
        " --seed {wildcards.seed} --max-messages {params.max_messages}"
        " --out {output:q} 2>&1 | tee {log:q}"


rule draw_gold:
    input:
        train="<results>/splits/{protocol}/seed-{seed}/train.csv",
        sentinel=SENTINEL_FILE,
    output:
        "<results>/splits/{protocol}/seed-{seed}/gold-{size}.csv",
    log:
        "<results>/logs/draw_gold/{protocol}-{size}-{seed}.log",
    benchmark:
        "<results>/benchmarks/draw_gold/{protocol}-{size}-{seed}.tsv"
    localrule: True
    conda:
        "../envs/tables.yaml"
    params:
        **build_step_params("draw_gold"),
    shell:
        "{params.run} --train {input.train:q} --size {wildcards.size} --out {output:q}"
        " 2>&1 | tee {log:q}"


rule audit:
    input:
        splits=lambda wildcards: get_plan().list_split_paths(),
        folds="<results>/data/folds.json",
        gold="<results>/data/gold.csv",
        silver="<results>/data/untranslated.csv",
        rows="<results>/data/rows.csv",
        sentinel=SENTINEL_FILE,
    output:
        report("<results>/data_audit.csv", category="Data"),
        report("<results>/data_files.csv", category="Data"),
        "<results>/data/dropped_from_training.csv",
    log:
        "<results>/logs/audit.log",
    benchmark:
        "<results>/benchmarks/audit.tsv"
    localrule: True
    conda:
        "../envs/tables.yaml"
    params:
        **build_step_params("audit"),
    shell:
        "{params.run} --splits {input.splits:q} --gold {input.gold:q} --silver {input.silver:q}"
        " --folds {input.folds:q} --rows {input.rows:q} --out {output:q} 2>&1 | tee {log:q}"
