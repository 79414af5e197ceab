"""Generation of a system's outputs on a test set, cached by a digest of all its inputs."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from pkgutil import resolve_name
from typing import cast

from counterspeech.core.digests import compute_digest
from counterspeech.core.pairs import Pair
from counterspeech.core.settings import Settings
from counterspeech.core.source_digests import compute_source_digest, get_module_path
from counterspeech.inference.prompts.prompt import build_prompt
from counterspeech.io.cache import load_or_compute
from counterspeech.study.cache_keys import RETIRED_GENERATION_SETTINGS, TEST_LOSS
from counterspeech.study.generation.generator import Generator, GeneratorInputs, ScoringGenerator
from counterspeech.study.generation.outputs import save_outputs
from counterspeech.study.systems import System
lazy from counterspeech.inference.selection import select_backend


def generate_outputs(
    system: System,
    inputs: GeneratorInputs,
    test_pairs: Sequence[Pair],
    seed: int,
    output_path: Path,
) -> None:
    factory_name, test_pairs = system.generator, system.filter_fields(test_pairs)
    if factory_name is None:
        save_outputs(output_path, test_pairs, [(row.reply, True) for row in test_pairs])
        return

    @cache
    def load_generator() -> Generator:
        settings = inputs.settings.restrict_to_fields(
            system.cache_key.settings if system.cache_key else ()
        )
        return cast(Generator, resolve_name(factory_name)(inputs._replace(settings=settings)))

    def generate_samples() -> list[tuple[str, bool]]:
        samples = load_generator().generate(
            list(map(build_prompt, test_pairs)), seed, progress=True
        )
        return [(sample.text, sample.finished) for sample in samples]

    def measure_bits() -> list[float | None]:
        if not isinstance(generator := load_generator(), ScoringGenerator):
            return []
        pairs_with_reply = [row for row in test_pairs if row.reply]
        bits = generator.score(
            list(map(build_prompt, pairs_with_reply)), [row.reply for row in pairs_with_reply]
        )
        bits_by_pair = dict(zip(pairs_with_reply, bits, strict=True))
        return list(map(bits_by_pair.get, test_pairs))

    samples = load_or_compute(
        output_path, _compute_generation_key(system, inputs, test_pairs, seed), generate_samples
    )
    bits_key = _compute_bits_key(system, inputs, test_pairs)
    bits = (
        load_or_compute(output_path.with_suffix(".bits"), bits_key, measure_bits)
        if inputs.model
        else []
    )
    save_outputs(output_path, test_pairs, samples, bits)


def get_generator_tag(system: System) -> str:
    """Return the generator's code version: `system.cache_key.tag`, or else a source digest."""
    if system.cache_key:
        return system.cache_key.tag
    module_name = system.generator.partition(":")[0] if system.generator else __name__
    return compute_digest(
        system.generator, compute_source_digest(Path(__file__), get_module_path(module_name))
    )


def _compute_generation_key(
    system: System, inputs: GeneratorInputs, test_pairs: Sequence[Pair], seed: int
) -> str:
    parts: list[object] = [
        inputs.model and inputs.model.digest,
        [row.message for row in test_pairs],
    ]
    if system.cache_key:
        keyed_settings = system.cache_key.get_keyed_settings(inputs.settings)
        parts.append(
            RETIRED_GENERATION_SETTINGS | keyed_settings.pop("generation", {}) | keyed_settings
        )
    if system.is_prompted and inputs.model:
        engine, precision = inputs.settings.engine, inputs.settings.drafts.precision
        parts.append(select_backend(inputs.model.path, engine, precision, inputs.device).cache_key)
    if system.reads_knowledge:
        parts.append([row.knowledge for row in test_pairs])
    if system.reads_gold:
        parts.append(
            [
                (row.message_id, row.pair_id, row.message, row.reply, row.target)
                for row in inputs.gold
            ]
        )
    return compute_digest(*parts, seed, get_generator_tag(system))


def _compute_bits_key(system: System, inputs: GeneratorInputs, test_pairs: Sequence[Pair]) -> str:
    """Return the test loss's cache key, which omits sampling settings if `system` is fine-tuned."""
    if system.data:
        inputs = inputs._replace(settings=Settings(**TEST_LOSS.get_keyed_settings(inputs.settings)))
    return compute_digest(
        _compute_generation_key(system, inputs, test_pairs, 0),
        [row.reply for row in test_pairs],
        TEST_LOSS.tag,
    )
