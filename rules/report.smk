JUDGE_TABLES = [f"{RESULTS}/{name}.csv" for name in ("judge_check", "win_rates")]


rule write_report:
    input:
        scores=lambda wildcards: get_validated_plan().list_score_paths(
            "models", "baselines", *list_experiments()
        ),
        report_inputs=lambda wildcards: get_validated_plan().list_report_input_paths(
            "models", "baselines", *list_experiments()
        ),
        experiments=lambda wildcards: list_experiment_tables(),
        audit="<results>/data_audit.csv",
        files="<results>/data_files.csv",
        bad_translations=lambda wildcards: get_validated_plan().list_bad_translation_paths(),
        ratings=["<results>/ratings.csv"] if Path(RESULTS, "ratings.csv").exists() else [],
        judged=lambda wildcards: JUDGE_TABLES if get_validated_plan().list_judged_tasks() else [],
        sentinel=SENTINEL_FILE,
    output:
        list_reported_table_paths("claims"),
        page=report("<results>/report.html", category="Report"),
    log:
        "<results>/logs/write_report.log",
    benchmark:
        "<results>/benchmarks/write_report.tsv"
    localrule: True
    conda:
        "../envs/tables.yaml"
    params:
        **build_step_params("write_report"),
        template=DIGEST_CACHE.get_digest(PACKAGE_DIRECTORY / "study/report/page.html"),
        settings=build_json_param(
            SETTINGS.model_dump(exclude={"device", "save_seconds", "ratings"})
        ),
        versions=build_json_param({name: version(name) for name in ("counterspeech", "snakemake")}),
    shell:
        "{params.run} --scores {input.scores:q} --audit {input.audit:q} --files {input.files:q}"
        " --bad-translations {input.bad_translations:q} --ratings {input.ratings:q}"
        " --judged {input.judged:q}"
        " --settings {params.settings:q} --versions {params.versions:q}"
        " --out {output.page:q} 2>&1 | tee {log:q}"
