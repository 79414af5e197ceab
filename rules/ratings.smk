# Sheets and keys are outputs of no rule, so Snakemake never deletes them.


rule rating_sheets:
    input:
        lambda wildcards: [
            get_plan().get_generations_path(run) for run in get_plan().list_rated_runs()
        ],
    log:
        "<results>/logs/rating_sheets.log",
    localrule: True
    conda:
        "../envs/tables.yaml"
    params:
        **build_step_params("rating_sheets"),
        directory=str(RATINGS),
        runs=lambda wildcards: json.dumps(get_plan().list_rated_runs()),
        settings=build_json_param(SETTINGS.ratings),
    shell:
        "{params.run} --runs {params.runs:q} --generations {input:q}"
        " --settings {params.settings:q} --directory {params.directory:q} 2>&1 | tee {log:q}"


rule ratings:
    input:
        sentinel=SENTINEL_FILE,
    output:
        **get_table_paths("ratings"),
    log:
        "<results>/logs/ratings.log",
    benchmark:
        "<results>/benchmarks/ratings.tsv"
    localrule: True
    conda:
        "../envs/tables.yaml"
    params:
        **build_step_params("read_ratings"),
        directory=str(RATINGS),
        language=SETTINGS.language,
        sheets=lambda wildcards: DIGEST_CACHE.get_digests(
            sorted(map(str, RATINGS.glob("*/[!~.]*")))
        ),
    shell:
        "{params.run} --directory {params.directory:q} --language {params.language}"
        " --out {output.csv:q} 2>&1 | tee {log:q}"


rule judge:
    input:
        outputs=lambda wildcards: [task.generations for task in get_plan().list_judged_tasks()],
        sentinel=SENTINEL_FILE,
    output:
        **get_table_paths("win_rates"),
        check="<results>/judge_check.csv",
    log:
        "<results>/logs/judge.log",
    benchmark:
        "<results>/benchmarks/judge.tsv"
    localrule: True
    conda:
        "../envs/tables.yaml"
    params:
        **build_step_params("judge"),
        tasks=lambda wildcards: build_json_param(get_plan().list_judged_tasks())(wildcards),
        settings=build_json_param(SETTINGS.judge),
        results=exclude_from_rerun_triggers(RESULTS),
    shell:
        "{params.run} --tasks {params.tasks:q} --settings {params.settings:q}"
        " --results {params.results:q} 2>&1 | tee {log:q}"
