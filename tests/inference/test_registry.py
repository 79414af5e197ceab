"""Load each back end by name, and compare its results with values computed independently."""

import math

import pytest
import torch
from transformers import (
    AutoModelForCausalLM,
    AutoModelForSeq2SeqLM,
    AutoModelForSequenceClassification,
    AutoTokenizer,
    GenerationConfig,
)

from counterspeech.core.settings import Generation
from counterspeech.inference.backend import BackendConfig, BeamSearchOptions, Sample
from counterspeech.inference.prompts.prompt import Prompt
from counterspeech.inference.registry import BACKENDS, load_backend
from tests.support.tiny_models import save_model, save_qwen3_chat
from tests.support.tiny_translators import save_many_to_many, save_opus_mt

# The lengths are not sorted, so a back end that batches by length must restore the order.
MESSAGES = ["The law judges each person.", "One dish.", "La legge giudica."]
REPLIES = ["La loi juge.", "Un plat de plus est sur la table.", "Sono persone."]
GREEDY = Generation(top_p=1e-6, max_tokens=8)
LABELS = ["entailment", "neutral", "contradiction"]
CAUSAL_BACKENDS = ["fast", "stock"]


@pytest.fixture(scope="module")
def marker_directory(tmp_path_factory):
    """A GPT-2 model that already has the reply marker, so that loading adds no embedding."""
    directory = save_model(tmp_path_factory.mktemp("markers"))
    tokenizer = AutoTokenizer.from_pretrained(directory)
    tokenizer.add_tokens(["<|reply|>"], special_tokens=True)
    tokenizer.save_pretrained(directory)
    network = AutoModelForCausalLM.from_pretrained(directory)
    network.resize_token_embeddings(len(tokenizer), mean_resizing=False)
    network.save_pretrained(directory)
    return directory


@pytest.fixture(scope="module")
def chat_directory(tmp_path_factory):
    return save_qwen3_chat(tmp_path_factory.mktemp("chat"))


@pytest.fixture(scope="module")
def classifier_directory(tmp_path_factory):
    encoder_directory = save_model(
        tmp_path_factory.mktemp("encoder"),
        "bert",
        max_position_embeddings=512,
        initializer_range=1.0,
    )
    network = AutoModelForSequenceClassification.from_pretrained(
        encoder_directory,
        id2label=dict(enumerate(LABELS)),
        label2id={label: index for index, label in enumerate(LABELS)},
    )
    directory = tmp_path_factory.mktemp("classifier")
    network.save_pretrained(directory)
    AutoTokenizer.from_pretrained(encoder_directory).save_pretrained(directory)
    return directory


def load_local_backend(name, directory, **options):
    return load_backend(name, BackendConfig(directory, "cpu", "float32", GREEDY, **options))


def load_reference(auto_class, directory):
    network = auto_class.from_pretrained(directory, dtype=torch.float32)
    return network, AutoTokenizer.from_pretrained(directory)


def compute_loss_bits(network, labels, **inputs):
    """Return transformers' mean loss on `labels` as a sum over the scored tokens, in bits."""
    mean_loss = network(**inputs, labels=labels).loss.item()
    return mean_loss * (labels != -100).sum().item() / math.log(2)


def test_registry_lists_only_backends_tested_here():
    assert set(BACKENDS) == {*CAUSAL_BACKENDS, "int8", "seq2seq", "classifier", "server"}


@pytest.mark.parametrize("name", CAUSAL_BACKENDS)
@pytest.mark.parametrize(
    ("prompt_format", "directory_fixture", "template", "end_token", "context_length"),
    [
        ("markers", "marker_directory", "<|endoftext|>{}<|reply|>", "<|endoftext|>", 256),
        (
            "chat",
            "chat_directory",
            "<|im_start|>user\n{}<|im_end|>\n<|im_start|>assistant\n<think>\n\n</think>\n\n",
            "<|im_end|>",
            32768,
        ),
    ],
    ids=["markers", "chat"],
)
def test_causal_backend_matches_transformers(
    request, name, prompt_format, directory_fixture, template, end_token, context_length
):
    directory = request.getfixturevalue(directory_fixture)
    backend = load_local_backend(name, directory, prompt_format=prompt_format)
    network, tokenizer = load_reference(AutoModelForCausalLM, directory)
    assert type(backend).__name__ == f"{name.title()}Backend"
    assert (backend.model_name, backend.destination) == (str(directory), None)
    assert backend.context_length == context_length

    prompts = [Prompt(message, is_verbatim=prompt_format == "chat") for message in MESSAGES]
    samples, scores = backend.generate(prompts, seed=0), backend.score(prompts, REPLIES)
    for prompt, reply, sample, score in zip(prompts, REPLIES, samples, scores, strict=True):
        prompt_ids = tokenizer(template.format(prompt.message))["input_ids"]
        assert backend.count_tokens(prompt) == len(prompt_ids)

        output = network.generate(
            torch.tensor([prompt_ids]),
            attention_mask=torch.ones(1, len(prompt_ids)),
            do_sample=False,
            max_new_tokens=GREEDY.max_tokens,
        )
        expected_ids = output[0, len(prompt_ids) :].tolist()
        expected_text = tokenizer.decode(expected_ids, skip_special_tokens=True)
        assert sample.tokens == tuple(expected_ids)
        assert sample.text.split() == expected_text.split()

        reply_ids = tokenizer(reply + end_token)["input_ids"]
        labels = torch.tensor([[-100] * len(prompt_ids) + reply_ids])
        input_ids = torch.tensor([prompt_ids + reply_ids])
        expected_score = compute_loss_bits(network, labels, input_ids=input_ids)
        assert score == pytest.approx(expected_score, rel=1e-4)


@pytest.mark.parametrize("name", CAUSAL_BACKENDS)
def test_causal_backend_scores_none_beyond_context_length(name, marker_directory):
    backend = load_local_backend(name, marker_directory, prompt_format="markers")
    # Each "\x01" is one token, and the format adds three markers to the 256-token context.
    scores = backend.score([Prompt("\x01" * 250)] * 2, ["\x01" * 3, "\x01" * 4])
    assert [score is None for score in scores] == [False, True]


@pytest.mark.parametrize(
    ("family", "options", "target_language"),
    [
        ("marian", BeamSearchOptions(2, prefix=">>ita<< "), None),
        ("m2m100", BeamSearchOptions(2, source_label="fr", target_label="__it__"), "it"),
        (
            "nllb",
            BeamSearchOptions(2, source_label="fra_Latn", target_label="ita_Latn"),
            "ita_Latn",
        ),
    ],
    ids=["marian", "m2m100", "nllb"],
)
def test_seq2seq_backend_matches_transformers(tmp_path, family, options, target_language):
    if family == "marian":
        directory = save_opus_mt(tmp_path, [">>ita<<"])
    else:
        directory = save_many_to_many(tmp_path, family)
        # Without this, the random model repeats its language label, which decodes to no text.
        GenerationConfig.from_pretrained(directory, no_repeat_ngram_size=1).save_pretrained(
            directory
        )
    backend = load_local_backend("seq2seq", directory, beam_search=options)
    network, tokenizer = load_reference(AutoModelForSeq2SeqLM, directory)
    assert (backend.model_name, backend.destination) == (str(directory), None)
    assert backend.context_length == 64
    forced_token_id = None
    if target_language:
        tokenizer.src_lang, tokenizer.tgt_lang = options.source_label, target_language
        forced_token_id = tokenizer.convert_tokens_to_ids(options.target_label)

    prompts, sources = list(map(Prompt, MESSAGES)), [options.prefix + text for text in MESSAGES]
    scores = backend.score(prompts, REPLIES)
    for prompt, source, reply, score in zip(prompts, sources, REPLIES, scores, strict=True):
        inputs = tokenizer(source, text_target=reply, return_tensors="pt")
        assert backend.count_tokens(prompt) == inputs["input_ids"].size(1)
        assert score == pytest.approx(compute_loss_bits(network, **inputs), rel=1e-4)

    outputs = network.generate(
        **tokenizer(sources, padding=True, return_tensors="pt"),
        num_beams=2,
        max_new_tokens=63,  # the context length minus the decoder's start token
        forced_bos_token_id=forced_token_id,
    )
    prefix_length = 2 if target_language else 1  # the start token and any language label
    expected = tokenizer.batch_decode(outputs[:, prefix_length:], skip_special_tokens=True)
    assert any(expected)
    assert [sample.text for sample in backend.generate(prompts, seed=0)] == expected


def test_classifier_backend_matches_transformers(classifier_directory):
    backend = load_local_backend("classifier", classifier_directory)
    network, tokenizer = load_reference(AutoModelForSequenceClassification, classifier_directory)
    assert (backend.model_name, backend.destination) == (str(classifier_directory), None)
    assert backend.context_length == 512

    prompts = [
        Prompt(premise, hypothesis=hypothesis)
        for premise in [*MESSAGES, "\x01" * 600]  # the last premise exceeds the context
        for hypothesis in REPLIES
    ]
    replies = LABELS * 4
    samples, scores = backend.generate(prompts, seed=0), backend.score(prompts, replies)
    assert len({sample.text for sample in samples}) > 1
    for prompt, reply, sample, score in zip(prompts, replies, samples, scores, strict=True):
        texts = prompt.message, prompt.hypothesis
        assert backend.count_tokens(prompt) == sum(len(tokenizer.tokenize(text)) for text in texts)
        inputs = tokenizer(*texts, truncation=True, max_length=512, return_tensors="pt")
        assert sample.text == LABELS[network(**inputs).logits.argmax()]
        expected_score = compute_loss_bits(network, torch.tensor([LABELS.index(reply)]), **inputs)
        assert score == pytest.approx(expected_score, abs=1e-3)


def test_server_backend_returns_responses_without_scores_or_token_counts(chat_stub):
    chat_stub.script = [str.upper]
    backend = load_backend("server", BackendConfig(None, sampling=GREEDY, server=chat_stub.url))
    assert (backend.model_name, backend.destination) == ("only-model", None)
    assert backend.context_length is None

    prompts = [Prompt(message, is_verbatim=True) for message in MESSAGES]
    assert backend.generate(prompts, seed=0) == [Sample(message.upper()) for message in MESSAGES]
    assert backend.score(prompts, REPLIES) == [None] * len(prompts)
    assert backend.count_tokens(prompts[0]) is None
    assert [request["max_tokens"] for request in chat_stub.requests] == [8] * len(prompts)
