rule prepare_translator:
    """Resolve each language's translator, so that an unusable one is found before any long job."""
    input:
        overview="<results>/data/overview.json",
        integrity_stamp=lambda wildcards: DIGEST_CACHE.refresh_model_stamp(
            f"{RESULTS}/models/translator.json"
        ),
        sentinel=SENTINEL_FILE,
    output:
        "<results>/models/translator.json",
    log:
        "<results>/logs/prepare_translator.log",
    benchmark:
        "<results>/benchmarks/prepare_translator.tsv"
    priority: 2
    localrule: True
    conda:
        "../envs/models.yaml"
    params:
        **build_step_params("prepare_translator"),
        contents=build_json_param(TRANSLATOR_DIGESTS),
        settings=build_json_param(SETTINGS.translation),
        language=SETTINGS.language,
    shell:
        "{params.run} --overview {input.overview:q} --settings {params.settings:q}"
        " --language {params.language} --out {output:q} 2>&1 | tee {log:q}"


checkpoint translate:
    input:
        pairs="<results>/data/untranslated.csv",
        gold="<results>/data/gold.csv",
        rows="<results>/data/rows.csv",
        translator="<results>/models/translator.json",
        sentinel=SENTINEL_FILE,
    output:
        silver="<results>/data/silver.csv",
        bad_translations="<results>/data/bad_translations.csv",
        dropped="<results>/data/dropped_in_translation.csv",
    log:
        "<results>/logs/translate.log",
    benchmark:
        "<results>/benchmarks/translate.tsv"
    localrule: SETTINGS.translation.backend != "local"
    conda:
        "../envs/models.yaml"
    threads: ALL_CORES if SETTINGS.translation.backend == "local" else 1
    resources:
        gpu=GPU_COUNT,
        mem_mb=scale_by_attempt(8000),
        runtime=scale_by_attempt(120),
    params:
        **build_step_params("translate"),
        device=get_job_device,
    shell:
        "{params.run} --pairs {input.pairs:q} --gold {input.gold:q} --rows {input.rows:q}"
        " --translator {input.translator:q} --device {params.device}"
        " --out {output:q} 2>&1 | tee {log:q}"
