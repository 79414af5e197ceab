"""Helpers that convert a SmolLM2-architecture model to GGUF and run llama-server on loopback."""

import json
import socket
import subprocess
import time
from contextlib import contextmanager, suppress
from urllib.request import urlopen

import gguf
import torch
from safetensors.torch import load_file


def write_gguf(model_directory, output_path):
    """Convert the model in `model_directory` to a float16 GGUF file at `output_path`.

    bfloat16 is avoided because conda-forge's llama.cpp build is much slower with it.
    """
    config, tokenizer, tokenizer_config = (
        json.loads((model_directory / f"{name}.json").read_bytes())
        for name in ("config", "tokenizer", "tokenizer_config")
    )
    writer = gguf.GGUFWriter(output_path, "llama")
    for key, name in {
        "context_length": "max_position_embeddings",
        "embedding_length": "hidden_size",
        "feed_forward_length": "intermediate_size",
        "block_count": "num_hidden_layers",
        "attention.head_count": "num_attention_heads",
        "attention.head_count_kv": "num_key_value_heads",
    }.items():
        writer.add_uint32(f"llama.{key}", config[name])
    writer.add_float32("llama.attention.layer_norm_rms_epsilon", config["rms_norm_eps"])
    writer.add_float32("llama.rope.freq_base", config["rope_theta"])

    token_ids, special_tokens = (
        tokenizer["model"]["vocab"],
        {token["content"] for token in tokenizer["added_tokens"]},
    )
    tokens = sorted(token_ids, key=token_ids.get)
    for key, value in {"model": "gpt2", "pre": "smollm"}.items():
        writer.add_string(f"tokenizer.ggml.{key}", value)
    writer.add_array("tokenizer.ggml.tokens", tokens)
    writer.add_array(
        "tokenizer.ggml.token_type", [3 if token in special_tokens else 1 for token in tokens]
    )
    writer.add_array("tokenizer.ggml.merges", tokenizer["model"]["merges"])
    for token_name in ("bos", "eos"):
        writer.add_uint32(f"tokenizer.ggml.{token_name}_token_id", config[f"{token_name}_token_id"])
    writer.add_bool("tokenizer.ggml.add_bos_token", False)
    writer.add_string("tokenizer.chat_template", tokenizer_config["chat_template"])

    tensor_names = gguf.TensorNameMap(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    head_dim = config["hidden_size"] // config["num_attention_heads"]
    # llama.cpp stores the two components of each rotary pair next to each other.
    interleaved_order = torch.arange(head_dim).view(2, -1).T.flatten()
    for name, tensor in load_file(model_directory / "model.safetensors").items():
        stem = name.removesuffix(".weight")
        if stem.endswith(("q_proj", "k_proj")):
            tensor = tensor.view(-1, head_dim, tensor.size(1))[:, interleaved_order].reshape(
                tensor.shape
            )
        tensor = tensor.half() if tensor.dim() == 2 else tensor.float()
        writer.add_tensor(f"{tensor_names[stem]}.weight", tensor.numpy())
    for section in ("header", "kv_data", "tensors"):
        getattr(writer, f"write_{section}_to_file")()
    writer.close()
    return output_path


@contextmanager
def run_llama_server(program, model_file, *options):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        port = listener.getsockname()[1]
    command = [program, "-m", model_file, "--host", "127.0.0.1", "--port", str(port), *options]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as server:
        try:
            while not _is_server_ready(port):
                assert server.poll() is None, "llama-server did not start"
                time.sleep(0.2)
            yield f"http://127.0.0.1:{port}"
        finally:
            server.kill()


def _is_server_ready(port):
    with suppress(OSError), urlopen(f"http://127.0.0.1:{port}/health", timeout=5):
        return True
    return False
