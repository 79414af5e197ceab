# The score groups that each optional table reads. `mixed` is compared with `hybrid`, in `models`.
TABLE_GROUPS = {"baselines": ["baselines"], "mixed": ["models", "mixed"], "grid": ["grid"]}


rule score:
    """Score all of a group's systems in one job, which encodes the test replies only once."""
    input:
        runs=lambda wildcards: [
            path for task in list_scoring_tasks(wildcards) for path in task.files
        ],
        train="<results>/splits/{protocol}/seed-{seed}/train.csv",
        test="<results>/splits/{protocol}/seed-{seed}/test.csv",
        encoder=MAXIMAL_PLAN.list_fetched_record_paths("encoder"),
        stance=MAXIMAL_PLAN.list_fetched_record_paths("stance"),
        sentinel=SENTINEL_FILE,
    output:
        "<results>/scores/{protocol}/{group}/seed-{seed}.json",
    log:
        "<results>/logs/score/{protocol}-{group}-{seed}.log",
    benchmark:
        "<results>/benchmarks/score/{protocol}-{group}-{seed}.tsv"
    localrule: not SETTINGS.encoder
    conda:
        "../envs/models.yaml"
    threads: ALL_CORES if SETTINGS.encoder else 1
    resources:
        mem_mb=scale_by_attempt(6000),
        runtime=scale_by_attempt(60),
    params:
        **build_step_params("score"),
        tasks=lambda wildcards: build_json_param(list_scoring_tasks(wildcards))(wildcards),
        stance_outputs=SETTINGS.stance.outputs,
    shell:
        "{params.run} --tasks {params.tasks:q} --train {input.train:q} --test {input.test:q}"
        " --encoder {input.encoder:q} --stance {input.stance:q}"
        " --stance-outputs {params.stance_outputs} --out {output:q} 2>&1 | tee {log:q}"


rule tabulate:
    input:
        scores=lambda wildcards: get_validated_plan().list_score_paths("models", "baselines"),
        report_inputs=lambda wildcards: get_validated_plan().list_report_input_paths(
            "models", "baselines"
        ),
        baselines=lambda wildcards: (
            [f"{RESULTS}/baselines.csv"] if get_validated_plan().designs else []
        ),
        companions=["<results>/data_audit.csv", "<results>/drafter.json", "<results>/models/ready"],
        sentinel=SENTINEL_FILE,
    output:
        list_reported_table_paths("learning_curve"),
        list_reported_table_paths("metrics"),
        list_reported_table_paths("differences"),
        list_reported_table_paths("savings"),
        list_reported_table_paths("silver_worth"),
        list_reported_table_paths("doubling"),
        "<results>/tables/main.tex",
        report("<results>/learning_curve.png", category="Curves"),
        "<results>/metrics_by_target.csv",
        "<results>/examples.csv",
    log:
        "<results>/logs/tabulate.log",
    benchmark:
        "<results>/benchmarks/tabulate.tsv"
    localrule: True
    conda:
        "../envs/tables.yaml"
    params:
        **build_step_params("tabulate_study"),
        model=SETTINGS.model,
        paper_table=SETTINGS.paper_table,
        results=exclude_from_rerun_triggers(RESULTS),
    shell:
        "{params.run} --scores {input.scores:q} --model {params.model:q}"
        " --paper-table {params.paper_table:q} --results {params.results:q} 2>&1 | tee {log:q}"


rule tabulate_group:
    input:
        scores=lambda wildcards: get_plan().list_score_paths(*TABLE_GROUPS[wildcards.group]),
        report_inputs=lambda wildcards: get_plan().list_report_input_paths(wildcards.group),
        sentinel=SENTINEL_FILE,
    output:
        **get_table_paths("{group}"),
    log:
        "<results>/logs/tabulate_{group}.log",
    benchmark:
        "<results>/benchmarks/tabulate_{group}.tsv"
    localrule: True
    wildcard_constraints:
        group=build_alternation(TABLE_GROUPS),
    conda:
        "../envs/tables.yaml"
    params:
        **build_step_params("tabulate_group"),
    shell:
        "{params.run} --group {wildcards.group} --scores {input.scores:q}"
        " --out {output.csv:q} 2>&1 | tee {log:q}"


rule baselines:
    input:
        "<results>/baselines.csv",
        "<results>/data_audit.csv",


rule mixed:
    input:
        "<results>/mixed.csv",


rule grid:
    input:
        "<results>/grid.csv",
