rule fetch_model:
    """Download a model on the submitting host, since compute nodes often have no network."""
    input:
        integrity_stamp=lambda wildcards: DIGEST_CACHE.refresh_model_stamp(
            MAXIMAL_PLAN.get_fetched_record_path(wildcards.key)
        ),
        sentinel=SENTINEL_FILE,
    output:
        "<results>/models/{key}.json",
    log:
        "<results>/logs/fetch_model/{key}.log",
    benchmark:
        "<results>/benchmarks/fetch_model/{key}.tsv"
    priority: 1
    localrule: True
    wildcard_constraints:
        key=build_alternation(REQUIRED_MODELS),
    conda:
        "../envs/models.yaml"
    params:
        **build_step_params("fetch_model"),
        name=lambda wildcards: REQUIRED_MODELS[wildcards.key].name,
        setting=lambda wildcards: REQUIRED_MODELS[wildcards.key].setting,
        content=lambda wildcards: DIGEST_CACHE.get_digests([REQUIRED_MODELS[wildcards.key].name]),
        role=lambda wildcards: REQUIRED_MODELS[wildcards.key].role,
        language=SETTINGS.language_code,
    shell:
        "{params.run} --name {params.name:q} --key {params.setting} --role {params.role}"
        " --language {params.language} --out {output:q} 2>&1 | tee {log:q}"


rule check_models:
    """Fail with the errors that `fetch_model` and `prepare_translator` recorded, all at once."""
    input:
        models=MAXIMAL_PLAN.list_fetched_record_paths(),
        translator="<results>/models/translator.json",
        sentinel=SENTINEL_FILE,
    output:
        touch("<results>/models/checked"),
    log:
        "<results>/logs/check_models.log",
    priority: 1
    localrule: True
    conda:
        "../envs/tables.yaml"
    params:
        run=build_script_command("check_models"),
    shell:
        "{params.run} --models {input.models:q} --translator {input.translator:q}"
        " 2>&1 | tee {log:q}"


checkpoint check_disk_space:
    """Block the long jobs until every model has loaded and the disk has enough space."""
    input:
        models=MAXIMAL_PLAN.list_fetched_record_paths(),
        checked="<results>/models/checked",
        overview=lambda wildcards: get_plan().get_results_path("data/overview.json"),
        sentinel=SENTINEL_FILE,
    output:
        touch("<results>/models/ready"),
    log:
        "<results>/logs/check_disk_space.log",
    localrule: True
    conda:
        "../envs/tables.yaml"
    params:
        run=build_script_command("check_disk_space"),
        bases=lambda wildcards: json.dumps(
            get_plan().map_manifests_to_base_records("models", *list_experiments())
        ),
        results=exclude_from_rerun_triggers(RESULTS),
    shell:
        "{params.run} --bases {params.bases:q} --results {params.results:q} 2>&1 | tee {log:q}"


rule train:
    """Fine-tune a parent model on a system's training pairs."""
    input:
        parent=lambda wildcards: get_validated_plan().get_parent_record_path(parse_run(wildcards)),
        pairs=lambda wildcards: get_plan().list_training_pair_paths(parse_run(wildcards)),
        dev=lambda wildcards: get_plan().list_dev_paths(parse_run(wildcards)),
        integrity_stamp=lambda wildcards: DIGEST_CACHE.refresh_model_stamp(
            get_plan().get_model_record_path(parse_run(wildcards))
        ),
        sentinel=SENTINEL_FILE,
    output:
        "<results>/checkpoints/{model}/seed-{seed}/manifest.json",
    log:
        "<results>/logs/train/{model}-{seed}.log",
    benchmark:
        "<results>/benchmarks/train/{model}-{seed}.tsv"
    wildcard_constraints:
        model=rf"((paper|unseen|given)/)?({build_alternation(SYSTEMS)})(-(\d+|full))?",
    conda:
        "../envs/models.yaml"
    threads: ALL_CORES
    resources:
        gpu=GPU_COUNT,
        mem_mb=scale_by_attempt(8000),
        runtime=scale_by_attempt(120),
    params:
        run=build_script_command("train"),
        kind=lambda wildcards: SYSTEMS[parse_run(wildcards).system].kind,
        cache_tag=TRAINING.tag,
        save_seconds=exclude_from_rerun_triggers(SETTINGS.save_seconds),
        settings=get_training_settings_json,
        device=get_job_device,
    shell:
        "{params.run} --kind {params.kind} --parent {input.parent:q}"
        " --pairs {input.pairs:q} --dev {input.dev:q}"
        " --settings {params.settings:q} --seed {wildcards.seed} --device {params.device}"
        " --save-seconds {params.save_seconds} --out {output:q} 2>&1 | tee {log:q}"
