"""Tests of the `server` back end, against the chat stub and a real llama.cpp server."""

import os
import shutil
import socket

import pytest
import torch

from counterspeech.core.errors import UserError
from counterspeech.core.pairs import Pair
from counterspeech.core.settings import Drafts, Generation
from counterspeech.inference.backend import BackendConfig
from counterspeech.inference.backends.fast import create_local_backend
from counterspeech.inference.backends.local import InferenceModel
from counterspeech.inference.models.hub import locate_model
from counterspeech.inference.prompts.chat import build_chat_turns
from counterspeech.inference.prompts.prompt import Prompt
from counterspeech.inference.registry import load_backend
from counterspeech.study.generation.outputs import Output
from counterspeech.study.ratings.judge import PairwiseJudge, passes_validation
from tests.support.chat_stub import REBUTTAL
from tests.support.llama_cpp import run_llama_server, write_gguf
from tests.support.user_pairs import load_sample_pairs

SMALL_CHAT_MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
EXAMPLE = Pair("m", "Women cannot drive.", "Women drive as safely as anyone.", target="women")
PROMPT = Prompt("They take our jobs.", (EXAMPLE,), style="Be brief.", language="en")
GREEDY = Generation(top_p=1e-6, max_tokens=10)
CPU = torch.device("cpu")


@pytest.fixture(scope="module")
def llama_server(tmp_path_factory):
    executable = shutil.which(os.environ.get("LLAMA_SERVER", "llama-server"))
    if not executable:
        pytest.skip("needs llama.cpp's llama-server on the PATH, or named in LLAMA_SERVER")
    model_file = tmp_path_factory.mktemp("llama") / "model.gguf"
    with run_llama_server(
        executable, write_gguf(locate_model(SMALL_CHAT_MODEL, "--model"), model_file), "-t", "1"
    ) as url:
        yield url


def load_server_backend(url, model, sampling, timeout):
    return load_backend(
        "server", BackendConfig(model, sampling=sampling, server=url, timeout=timeout)
    )


def generate_samples(server, timeout=5, model=None, sample_count=1):
    url = Drafts(server=server).server
    return load_server_backend(url, model, GREEDY, timeout).generate(
        [PROMPT] * sample_count, seed=0
    )


def test_generate_sends_one_seeded_request_per_sample(chat_stub, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "test-key")
    monkeypatch.setenv("HTTP_PROXY", chat_stub.url + "0000")  # an invalid port: using it would fail
    chat_stub.script = [REBUTTAL, "<think>Hm.</think> No.", "That is not…"]
    samples = generate_samples(chat_stub.url, sample_count=3)
    assert [sample[:2] for sample in samples] == [
        (REBUTTAL, True),
        ("No.", True),
        ("That is not…", False),
    ]
    assert sorted(request["seed"] for request in chat_stub.requests) == [0, 1, 2]
    assert chat_stub.requests[0]["model"] == "only-model"
    assert chat_stub.requests[0]["messages"] == build_chat_turns(PROMPT)
    assert chat_stub.authorization_headers == {"Bearer test-key"}


@pytest.mark.parametrize(
    ("response", "expected_message"),
    [
        (401, "refused the key. Set OPENAI_API_KEY"),
        (404, "Check --server and --model"),
        (429, "Try again later"),
        (500, "Try again later"),
        (b"<html>", "does not follow the OpenAI chat API"),
        (b"{}", "does not follow the OpenAI chat API"),
        ("<think>Let me see…", "tokens on thinking"),
        (0.5, "did not answer in 0.1 seconds"),
    ],
)
def test_generate_raises_user_error_on_server_failure(
    chat_stub, monkeypatch, response, expected_message
):
    monkeypatch.setenv("OPENAI_API_KEY", "test-key")
    chat_stub.script = [response]
    with pytest.raises(UserError, match=expected_message) as error:
        generate_samples(chat_stub.url, timeout=0.1 if response == 0.5 else 5, model="m")
    assert "test-key" not in str(error.value)


def test_load_backend_rejects_multiple_models_and_unreachable_server(chat_stub):
    chat_stub.models = ["a", "b"]
    with pytest.raises(UserError, match=r"with --model. It has a, b"):
        generate_samples(chat_stub.url)
    with socket.socket() as unconnected_socket, pytest.raises(UserError, match="cannot be reached"):
        unconnected_socket.bind(("127.0.0.1", 0))
        generate_samples(f"http://127.0.0.1:{unconnected_socket.getsockname()[1]}")


@pytest.mark.parametrize(
    ("url", "model", "destination"),
    [
        ("http://localhost:11434/v1", "m", None),
        ("http://[::1]:8080/v1", "m", None),
        ("http://localhost:11434/v1", "m:120b-cloud", "Ollama's cloud"),
        ("https://localhost.example.invalid/v1", "m", "localhost.example.invalid"),
    ],
)
def test_destination_identifies_remote_host_before_any_request(url, model, destination):
    assert load_server_backend(url, model, GREEDY, 1).destination == destination


@pytest.mark.slow
def test_llama_server_matches_local_model(llama_server):
    (server_sample,) = generate_samples(llama_server, timeout=120)
    model = InferenceModel(
        locate_model(SMALL_CHAT_MODEL, "--model"), CPU, dtype=torch.float32, prompt_format="chat"
    )
    (local_sample,) = create_local_backend(model, GREEDY).generate([PROMPT], seed=0)
    assert server_sample[:2] == local_sample[:2]


@pytest.mark.slow
def test_judge_validation_rejects_smollm2(llama_server):
    server = load_server_backend(
        f"{llama_server}/v1", None, Generation(max_tokens=4, temperature=0.01), 300
    )
    rows = [
        Output(pair.message, pair.message, "", pair.reply, True)
        for pair in load_sample_pairs()[:30]
    ]
    judge = PairwiseJudge(
        lambda prompts: [sample.text for sample in server.generate(prompts, 0)], {"x": rows}, 4
    )
    assert not passes_validation(judge.compare_with_decoys())
