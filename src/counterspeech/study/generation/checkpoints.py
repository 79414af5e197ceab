"""The generator for fine-tuned systems, which draws one sample per prompt by nucleus sampling."""

from counterspeech.inference.backend import Backend, BackendConfig
from counterspeech.inference.models.manifest import read_prompt_format
from counterspeech.inference.registry import load_backend
from counterspeech.study.generation.generator import GeneratorInputs


def load_checkpoint_generator(inputs: GeneratorInputs) -> Backend:
    assert inputs.model, "a system that samples from a checkpoint must have `parents`"
    directory = inputs.model.get_verified_path()
    config = BackendConfig(
        directory,
        inputs.device,
        sampling=inputs.settings.generation,
        prompt_format=read_prompt_format(directory),
    )
    return load_backend(inputs.settings.engine, config)
