"""Two-layer test models with random weights, saved in the file layouts of pretrained models."""

import json
from pathlib import Path

import torch
from tokenizers import ByteLevelBPETokenizer
from transformers import AutoConfig, AutoModel, AutoModelForCausalLM, GPT2Tokenizer, Qwen2Tokenizer

from counterspeech.core.settings import Data
from counterspeech.study.data.corpus import read_corpus

SAMPLE_DIRECTORY = Path(__file__).parents[2] / "sample"
PAIRS = read_corpus([SAMPLE_DIRECTORY / "pairs.csv"], [], Data()).gold
_BASE_CONFIG = {"hidden_size": 32, "num_hidden_layers": 2, "num_attention_heads": 4}
_LLAMA_CONFIG = {**_BASE_CONFIG, "intermediate_size": 64, "num_key_value_heads": 2, "head_dim": 8}
ARCHITECTURE_CONFIGS = {
    "gpt2": _BASE_CONFIG,
    "llama": _LLAMA_CONFIG,
    "mistral": _LLAMA_CONFIG,
    "qwen2": _LLAMA_CONFIG,
    "qwen3": _LLAMA_CONFIG,
    "smollm3": {**_LLAMA_CONFIG, "no_rope_layer_interval": 2},  # one layer has no rotary embedding
    "gpt_neox": {
        **_BASE_CONFIG,
        "intermediate_size": 64,
    },  # has no fast path, so it uses padded batches
    "bert": {**_BASE_CONFIG, "intermediate_size": 64},
    "deberta-v2": {  # with mDeBERTa's kind of attention
        **_BASE_CONFIG,
        "intermediate_size": 64,
        "relative_attention": True,
        "position_buckets": 32,
        "share_att_key": True,
        "pos_att_type": ["p2c", "c2p"],
        "norm_rel_ebd": "layer_norm",
        "position_biased_input": False,
    },
}


def save_vocabulary(directory, special_tokens=("<|endoftext|>",)):
    directory.mkdir(parents=True, exist_ok=True)
    bpe_tokenizer = ByteLevelBPETokenizer()
    bpe_tokenizer.train(
        [str(SAMPLE_DIRECTORY / "pairs.csv")],
        700,
        special_tokens=list(special_tokens),
        show_progress=False,
    )
    bpe_tokenizer.save_model(str(directory))
    return bpe_tokenizer.get_vocab_size()


def save_model(directory, architecture="gpt2", seed=0, **config_overrides):
    vocabulary_size = save_vocabulary(directory)
    GPT2Tokenizer.from_pretrained(directory, pad_token="<|endoftext|>").save_pretrained(directory)
    token_ids = {"bos_token_id": 0, "eos_token_id": 0, "pad_token_id": None}
    config_values = {
        "max_position_embeddings": 256,
        "initializer_range": 0.1,
        **ARCHITECTURE_CONFIGS[architecture],
        **config_overrides,
    }
    config = AutoConfig.for_model(
        architecture, vocab_size=vocabulary_size, **token_ids | config_values
    )
    torch.manual_seed(seed)
    auto_class = AutoModel if "bert" in architecture else AutoModelForCausalLM
    auto_class.from_config(config).save_pretrained(directory)
    return directory


def save_legacy_model(directory):
    """Save a GPT-2 model to `directory` in GePpeTto's expected file layout.

    It has .bin weights, no end token in its vocabulary, and GPT-2's `eos_token_id` of 50256.
    """
    vocabulary_size = save_vocabulary(directory, special_tokens=())
    config_values = {
        "vocab_size": vocabulary_size,
        "n_embd": 32,
        "n_layer": 2,
        "n_head": 4,
        "n_positions": 256,
    }
    model = AutoModelForCausalLM.from_config(AutoConfig.for_model("gpt2", **config_values))
    torch.save(model.state_dict(), directory / "pytorch_model.bin")
    config = {"model_type": "gpt2", "bos_token_id": 50256, "eos_token_id": 50256, **config_values}
    (directory / "config.json").write_text(json.dumps(config))
    return directory


def save_qwen3_chat(directory):
    """Save a model to `directory` in the file layout of Qwen3-4B.

    It has bfloat16 shards, 20 unused embedding rows, two end tokens, and a chat template that
    supports `enable_thinking`.
    """
    save_vocabulary(directory, special_tokens=())
    tokenizer = Qwen2Tokenizer.from_pretrained(directory)
    tokenizer.add_special_tokens(
        {"extra_special_tokens": ["<|im_start|>"], "eos_token": "<|im_end|>"}
    )
    tokenizer.add_tokens(["<think>", "</think>"])  # not special, so decoding keeps them
    tokenizer.chat_template = (
        "{% for turn in messages %}<|im_start|>{{ turn.role }}\n"
        "{{ turn.content }}<|im_end|>\n{% endfor %}"
        "{% if add_generation_prompt %}<|im_start|>assistant\n"
        "{% if enable_thinking is false %}<think>\n\n</think>\n\n{% endif %}{% endif %}"
    )
    tokenizer.save_pretrained(directory, save_jinja_files=False)
    end_token_ids = tokenizer.convert_tokens_to_ids(["<|im_end|>", "<|endoftext|>"])
    config_values = {
        "vocab_size": len(tokenizer) + 20,
        "tie_word_embeddings": True,
        **ARCHITECTURE_CONFIGS["qwen3"],
    }
    config = AutoConfig.for_model(
        "qwen3", eos_token_id=end_token_ids[0], initializer_range=0.1, **config_values
    )
    torch.manual_seed(0)
    model = AutoModelForCausalLM.from_config(config).bfloat16()
    model.generation_config.update(
        eos_token_id=end_token_ids, do_sample=True, temperature=0.6, top_k=20
    )
    model.save_pretrained(directory, max_shard_size="50KB")
    return directory


def convert_to_legacy_format(directory, auto_class=AutoModelForCausalLM):
    """Save the weights in `directory` in PyTorch's pre-1.6 format, with GPT-2's mask buffers."""
    weights = auto_class.from_pretrained(directory).state_dict()
    for name in [name for name in weights if name.endswith(".attn.c_attn.bias")]:
        layer = name.removesuffix(".c_attn.bias")
        weights[f"{layer}.bias"] = torch.ones(1, 1, 8, 8).tril()
        weights[f"{layer}.masked_bias"] = torch.tensor(-1e4)
    torch.save(weights, directory / "pytorch_model.bin", _use_new_zipfile_serialization=False)
    (directory / "model.safetensors").unlink()
    return directory
