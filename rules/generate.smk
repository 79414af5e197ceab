rule generate:
    """Generate the test outputs of a system that runs a model."""
    input:
        model=lambda wildcards: get_validated_plan().list_generator_model_paths(
            parse_run(wildcards)
        ),
        gold=lambda wildcards: get_plan().list_generator_gold_paths(parse_run(wildcards)),
        test="<results>/splits/{protocol}/seed-{seed}/test.csv",
        sentinel=SENTINEL_FILE,
    output:
        "<results>/generations/{protocol}/{system}-{size}/seed-{seed}.csv",
    log:
        "<results>/logs/generate/{protocol}/{system}-{size}-{seed}.log",
    benchmark:
        "<results>/benchmarks/generate/{protocol}/{system}-{size}-{seed}.tsv"
    wildcard_constraints:
        system=build_alternation(name for name, system in SYSTEMS.items() if system.parents),
    conda:
        "../envs/models.yaml"
    threads: ALL_CORES
    resources:
        gpu=GPU_COUNT,
        mem_mb=get_generator_memory_mb,
        runtime=scale_by_attempt(60),
    params:
        **GENERATOR_PARAMS,
        loss_cache_tag=TEST_LOSS.tag,
        device=get_job_device,
        timeout=exclude_from_rerun_triggers(SETTINGS.drafts.timeout),
    shell:
        "{params.run} --kind {params.kind} --model {input.model:q} --gold {input.gold:q}"
        " --test {input.test:q} --settings {params.settings:q} --seed {wildcards.seed}"
        " --device {params.device} --timeout {params.timeout} --out {output:q} 2>&1 | tee {log:q}"


rule generate_baseline:
    """Generate the test outputs of a system that runs no model."""
    input:
        gold=lambda wildcards: get_plan().list_generator_gold_paths(parse_run(wildcards)),
        test="<results>/splits/{protocol}/seed-{seed}/test.csv",
        sentinel=SENTINEL_FILE,
    output:
        "<results>/generations/{protocol}/{system}-{size}/seed-{seed}.csv",
    log:
        "<results>/logs/generate/{protocol}/{system}-{size}-{seed}.log",
    benchmark:
        "<results>/benchmarks/generate/{protocol}/{system}-{size}-{seed}.tsv"
    localrule: True
    wildcard_constraints:
        system=build_alternation(name for name, system in SYSTEMS.items() if not system.parents),
    conda:
        "../envs/tables.yaml"
    params:
        **GENERATOR_PARAMS,
    shell:
        "{params.run} --kind {params.kind} --gold {input.gold:q} --test {input.test:q}"
        " --settings {params.settings:q} --seed {wildcards.seed} --device cpu"
        " --out {output:q} 2>&1 | tee {log:q}"


rule choose_drafter:
    """Export the checkpoint, pairs and settings that `counterspeech reply` and `serve` use."""
    input:
        manifests=lambda wildcards: get_plan().list_manifest_paths(
            get_validated_plan().list_drafting_runs()
        ),
        experts=lambda wildcards: get_validated_plan().get_expert_pairs_path(),
        sentinel=SENTINEL_FILE,
    output:
        "<results>/drafter.json",
    log:
        "<results>/logs/choose_drafter.log",
    benchmark:
        "<results>/benchmarks/choose_drafter.tsv"
    localrule: True
    conda:
        "../envs/tables.yaml"
    params:
        **build_step_params("choose_drafter"),
        settings=build_json_param(SETTINGS.model_dump(include={"language", "drafts", "engine"})),
    shell:
        "{params.run} --manifests {input.manifests:q} --experts {input.experts:q}"
        " --settings {params.settings:q} --out {output:q} 2>&1 | tee {log:q}"
