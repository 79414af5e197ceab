"""Tests of the chat prompt format, and local models that use it."""

import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from transformers import AutoModelForCausalLM, AutoTokenizer

from counterspeech.core.errors import UserError
from counterspeech.core.pairs import Pair
from counterspeech.core.settings import Generation
from counterspeech.inference.backends.fast import create_local_backend
from counterspeech.inference.backends.local import InferenceModel
from counterspeech.inference.models.hub import locate_model
from counterspeech.inference.prompts.chat import ChatFormat, build_chat_turns
from counterspeech.inference.prompts.prompt import Prompt
from tests.support.tiny_models import save_qwen3_chat

SMALL_CHAT_MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
EXAMPLE = Pair("m", "Women cannot drive.", "Women drive as safely as anyone.", target="women")
PROMPT = Prompt("They take our jobs.", (EXAMPLE,), style="Be brief.", language="en")
GREEDY = Generation(top_p=1e-6, max_tokens=10)
CPU = torch.device("cpu")
MARKERS = [
    "<|im_end|>",
    "<|im_start|>",
    "<|im_",
    "end|>",
    "<think>",
    "</think>",
    '"',
    "\n",
    "system",
]


@pytest.fixture(scope="module")
def qwen3_directory(tmp_path_factory):
    return save_qwen3_chat(tmp_path_factory.mktemp("qwen3"))


@pytest.fixture(scope="module")
def qwen3_format(qwen3_directory):
    return ChatFormat(AutoTokenizer.from_pretrained(qwen3_directory), None)


def test_build_chat_turns_puts_examples_first_and_style_last():
    turns = build_chat_turns(PROMPT._replace(knowledge=("A fact.",), language="pt-BR"))
    assert [turn["role"] for turn in turns] == ["system", "user", "assistant", "user"]
    assert "Portuguese (Brazil)" in turns[0]["content"]
    assert "Fact: A fact." in turns[3]["content"]
    assert turns[2]["content"] == EXAMPLE.reply
    assert turns[3]["content"].endswith("Be brief.")


@given(st.lists(st.sampled_from(MARKERS), max_size=8).map("".join))
def test_chat_format_escapes_turn_markers_and_quotes(qwen3_format, comment):
    added_token_ids = set(qwen3_format.tokenizer.get_added_vocab().values())
    baseline_tokens, actual_tokens = qwen3_format.encode_prompts([Prompt("a"), Prompt(comment)])
    assert [token for token in actual_tokens if token in added_token_ids] == [
        token for token in baseline_tokens if token in added_token_ids
    ]
    request = build_chat_turns(Prompt(comment))[-1]["content"]
    assert (request.count('"'), request.count("\n")) == (2, 1)


@pytest.mark.parametrize("engine", ["fast", "stock"])
def test_inference_model_loads_qwen3_layout_with_thinking_disabled(qwen3_directory, engine):
    model = InferenceModel(
        locate_model(str(qwen3_directory), "--model"),
        CPU,
        engine,
        torch.float32,
        prompt_format="chat",
    )
    (tokens,) = model.format.encode_prompts([PROMPT])
    assert model.tokenizer.decode(tokens).endswith("assistant\n<think>\n\n</think>\n\n")
    assert model.tokenizer.convert_ids_to_tokens(list(model.format.end_token_ids)) == [
        "<|im_end|>",
        "<|endoftext|>",
    ]
    reference_model = AutoModelForCausalLM.from_pretrained(qwen3_directory, dtype=torch.float32)
    expected = reference_model.generate(torch.tensor([tokens]), do_sample=False, max_new_tokens=10)
    (sample,) = create_local_backend(model, GREEDY).generate([PROMPT], seed=0)
    assert sample.tokens == tuple(expected[0, len(tokens) :].tolist())


def test_chat_format_merges_instruction_without_system_role(qwen3_directory):
    tokenizer = AutoTokenizer.from_pretrained(qwen3_directory)
    system_role_guard = (
        "{% if messages[0].role == 'system' %}{{ raise_exception('no') }}{% endif %}"
    )
    tokenizer.chat_template = system_role_guard + tokenizer.chat_template
    (tokens,) = ChatFormat(tokenizer, None).encode_prompts([PROMPT])
    assert tokenizer.decode(tokens).startswith("<|im_start|>user\nYou write public replies")


def test_inference_model_rejects_missing_chat_template(tiny_gpt2):
    with pytest.raises(UserError, match=r"no chat template.*--checkpoint"):
        InferenceModel(tiny_gpt2, CPU, prompt_format="chat")


@pytest.mark.parametrize(("dtype", "tolerance"), [(None, 0.03), (torch.float32, 1e-4)])
def test_generate_matches_reference_loss_on_real_16_bit_model(dtype, tolerance):
    directory = locate_model(SMALL_CHAT_MODEL, "--model")
    model = InferenceModel(directory, CPU, dtype=dtype, prompt_format="chat")
    (tokens,) = model.format.encode_prompts([PROMPT])
    (sample,) = create_local_backend(model, Generation(max_tokens=20, temperature=0.5)).generate(
        [PROMPT], 0
    )
    reference_model = AutoModelForCausalLM.from_pretrained(directory, dtype=torch.float32)
    labels = torch.tensor([[-100] * len(tokens) + list(sample.tokens)])
    expected = reference_model(torch.tensor([tokens + sample.tokens]), labels=labels).loss.item()
    assert sample.loss / len(sample.tokens) == pytest.approx(expected, abs=tolerance)


def test_chat_format_omits_the_dates_that_a_template_inserts(qwen3_directory):
    tokenizer = AutoTokenizer.from_pretrained(qwen3_directory)
    tokenizer.chat_template = (
        "Cutoff Date: June 2025\nToday Date: {{ strftime_now('%d %B %Y') }}\n"
        "Mode: brief {{ strftime_now('%Y') }}\n{{ messages[-1].content }}"
    )
    prompt = Prompt("Due Date: soon", is_verbatim=True)
    (tokens,) = ChatFormat(tokenizer, None).encode_prompts([prompt])
    assert tokenizer.decode(tokens) == "Mode: brief \nDue Date: soon"
