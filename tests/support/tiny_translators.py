"""Test translation models with random weights, saved in the file layouts of pretrained models."""

import io
import json

import numpy as np
import sentencepiece
import torch
import transformers
from transformers.models.m2m_100.tokenization_m2m_100 import FAIRSEQ_LANGUAGE_CODES as M2M100_CODES
from transformers.models.nllb.tokenization_nllb import FAIRSEQ_LANGUAGE_CODES

LINES = [
    "The law judges each person by what they do. One more dish is on the table.",
    "La loi juge chacun pour ses actes. Un plat de plus est sur la table, trop long.",
    "La legge giudica ognuno per quello che fa. Sono persone, e hanno diritto a una casa.",
]
_MODEL_DIMENSIONS = {
    "d_model": 16,
    "max_position_embeddings": 64,
    **{f"{side}_layers": 1 for side in ("encoder", "decoder")},
    **{f"{side}_attention_heads": 2 for side in ("encoder", "decoder")},
    **{f"{side}_ffn_dim": 16 for side in ("encoder", "decoder")},
}


def randomize_weights(network, scale):
    """Set the weight matrices of `network` to Gaussian noise with standard deviation `scale`.

    Position embeddings are unchanged. The seed is fixed, so the values are machine-independent.
    """
    rng = np.random.default_rng(0)
    for name, weight in sorted(network.named_parameters()):
        if weight.dim() == 2 and "embed_positions" not in name:
            weight.data = torch.tensor(rng.normal(0, scale, weight.shape), dtype=torch.float32)
    return network


def save_opus_mt(directory, labels=()):
    """Save a model to `directory` in the Opus-MT tc-big file layout.

    `labels` are target language tokens such as `>>ita<<`. If it is empty, the model is bilingual.
    The vocabulary is sorted, has a non-special `>>` token, and ends in the padding token, which has
    a zero embedding and is the decoder start token. Weights are float16, and config.json has
    generation settings.
    """
    directory.mkdir(exist_ok=True)
    pieces = _train_sentencepiece(directory / "source.spm", directory / "target.spm")
    tokens = [*sorted({*pieces, ">>", "</s>", "<s>", "<unk>", *labels}), "<pad>"]
    (directory / "vocab.json").write_text(
        json.dumps({token: index for index, token in enumerate(tokens)})
    )
    special_tokens = {"unk_token": "<unk>", "eos_token": "</s>", "pad_token": "<pad>"}
    (directory / "special_tokens_map.json").write_text(json.dumps(special_tokens))
    tokenizer_config = {
        "source_lang": "en",
        "target_lang": "it",
        "separate_vocabs": False,
        **special_tokens,
    }
    tokenizer_config |= {"model_max_length": 512, "tokenizer_class": "MarianTokenizer"}
    (directory / "tokenizer_config.json").write_text(json.dumps(tokenizer_config))

    pad_id, eos_id = len(tokens) - 1, tokens.index("</s>")
    token_ids = {"bos_token_id": 0, "eos_token_id": eos_id, "forced_eos_token_id": eos_id}
    token_ids |= {"pad_token_id": pad_id, "decoder_start_token_id": pad_id}
    architecture = {
        "vocab_size": len(tokens),
        "scale_embedding": True,
        "activation_function": "relu",
    }
    config = transformers.MarianConfig(**token_ids, **architecture, **_MODEL_DIMENSIONS)
    network = randomize_weights(transformers.MarianMTModel(config), 0.2)
    network.get_input_embeddings().weight.data[pad_id] = 0
    network.half().save_pretrained(directory)
    search_options = {"bad_words_ids": [[pad_id]], "max_length": 512, "num_beams": 4}
    legacy_fields = {"torch_dtype": "float16", "static_position_embeddings": True, **search_options}
    saved_config = json.loads((directory / "config.json").read_text())
    (directory / "config.json").write_text(json.dumps(saved_config | legacy_fields))
    generation_config = token_ids | search_options | {"renormalize_logits": True}
    (directory / "generation_config.json").write_text(json.dumps(generation_config))
    return directory


def save_many_to_many(directory, family):
    """Save a `family` model (`m2m100` or `nllb`) with all its language tokens to `directory`."""
    directory.mkdir(exist_ok=True)
    tokens = [
        "<s>",
        "<pad>",
        "</s>",
        "<unk>",
        *_train_sentencepiece(directory / "sentencepiece.bpe.model"),
    ]
    vocabulary = {token: index for index, token in enumerate(tokens)}
    if family == "m2m100":
        (directory / "vocab.json").write_text(json.dumps(vocabulary))
        paths = map(str, (directory / "vocab.json", directory / "sentencepiece.bpe.model"))
        labels = [f"__{code}__" for code in M2M100_CODES["m2m100"]]
        tokenizer = transformers.M2M100Tokenizer(*paths, additional_special_tokens=labels)
        vocabulary_size = len(tokens) + len(labels) + tokenizer.num_madeup_words
    else:
        tokenizer = transformers.NllbTokenizer(
            vocab=vocabulary, merges=[], extra_special_tokens=FAIRSEQ_LANGUAGE_CODES
        )
        vocabulary_size = len(tokenizer) + 2
    tokenizer.save_pretrained(directory)
    token_ids = {"pad_token_id": 1, "eos_token_id": 2, "decoder_start_token_id": 2}
    config = transformers.M2M100Config(vocab_size=vocabulary_size, **token_ids, **_MODEL_DIMENSIONS)
    randomize_weights(transformers.M2M100ForConditionalGeneration(config), 0.2).save_pretrained(
        directory
    )
    return directory


def _train_sentencepiece(*paths):
    model = io.BytesIO()
    sentencepiece.SentencePieceTrainer.train(
        sentence_iterator=iter(LINES), model_writer=model, model_type="char", minloglevel=2
    )
    for path in paths:
        path.write_bytes(model.getvalue())
    processor = sentencepiece.SentencePieceProcessor(model_proto=model.getvalue())
    return [processor.id_to_piece(piece_id) for piece_id in range(3, len(processor))]
