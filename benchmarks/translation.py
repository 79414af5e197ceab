"""Compare the `local` translation backend with direct calls to transformers and CTranslate2.

All translate English to French with t5-small and four beams. The sources for chrF are CONAN's
English translations of French replies, and the references are the French originals.
"""

import csv
import random
import tempfile
from itertools import batched

import ctranslate2
import torch
from sacrebleu import corpus_chrf
from transformers import AutoModelForSeq2SeqLM

from benchmarks.common import get_data_file, measure_seconds, print_comparison, run_in_subprocess
from counterspeech.core.settings import Data, Translation
from counterspeech.inference.engine import beam_search
from counterspeech.inference.models.hub import locate_model
from counterspeech.inference.models.loading import load_pretrained, load_tokenizer
from counterspeech.study.data.corpus import read_corpus
from counterspeech.study.translation import local

MODEL, PREFIX = "google-t5/t5-small", "translate English to French: "
ROW_COUNTS, BATCH_SIZE, REFERENCE_COUNT = {"conan": 300, "multitarget": 150}, 32, 150


def main():
    peers = {
        f"generate, batches of {BATCH_SIZE}": translate_with_generate,
        "CTranslate2, int8, sorted": translate_with_ctranslate2,
    }
    for name, row_count in ROW_COUNTS.items():
        silver = read_corpus([get_data_file(name)], [], Data(language="fr")).silver
        rows = [row for row in silver if row.language == "en"][500 : 500 + row_count]
        texts = [text for row in rows for text in (row.message, row.reply)]
        rates = {
            peer: row_count / run_in_subprocess(measure_seconds, translate_texts, texts)[1]
            for peer, translate_texts in peers.items()
        }
        print_comparison(
            name,
            "rows/s",
            row_count / run_in_subprocess(measure_seconds, translate_with_counterspeech, texts)[1],
            rates,
        )
    english, french = sample_reference_pairs()
    for name, translate_texts in {
        "ours": translate_with_counterspeech,
        "ours in float32": translate_without_conversion,
        **peers,
    }.items():
        chrf = corpus_chrf(run_in_subprocess(translate_texts, english), [french])
        print(f"chrF, {name}: {chrf.score:.1f}", flush=True)


def sample_reference_pairs():
    with get_data_file("conan").open(encoding="utf-8") as file:
        replies = {row["cn_id"]: row["counterSpeech"] for row in csv.DictReader(file)}
    translated_ids = (
        reply_id for reply_id in replies if reply_id.startswith("FR") and reply_id.endswith("T1")
    )
    pairs = sorted(
        {(replies[reply_id], replies[reply_id.removesuffix("T1")]) for reply_id in translated_ids}
    )
    return map(list, zip(*random.Random(1).sample(pairs, REFERENCE_COUNT), strict=True))


def translate_with_counterspeech(texts):
    routes = {"en": local.create_route(Translation(models=MODEL), "en", "fr")}
    batches = local.translate_batches({"en": texts}, routes, "cpu")
    translations = {
        text: translation for _, batch in batches for text, translation in batch.items()
    }
    return [translations[text] for text in texts]


def translate_without_conversion(texts):
    beam_search.MAX_LOSS_GAP = -1  # every converted model fails verification
    return translate_with_counterspeech(texts)


@torch.inference_mode()
def translate_with_generate(texts):
    network, tokenizer = load_pretrained(AutoModelForSeq2SeqLM, locate_model(MODEL, "model"))
    output_ids = []
    for batch in batched(texts, BATCH_SIZE, strict=False):
        sources = [PREFIX + text for text in batch]
        inputs = tokenizer(sources, padding=True, return_tensors="pt")
        output_ids += network.generate(**inputs, num_beams=4, max_new_tokens=300).tolist()
    return tokenizer.batch_decode(output_ids, skip_special_tokens=True)


def translate_with_ctranslate2(texts):
    model_directory = locate_model(MODEL, "model")
    tokenizer = load_tokenizer(model_directory)
    with tempfile.TemporaryDirectory() as converted_directory:
        ctranslate2.converters.TransformersConverter(str(model_directory)).convert(
            converted_directory, force=True
        )
        thread_count = torch.get_num_threads()
        model = ctranslate2.Translator(
            converted_directory, compute_type="int8", intra_threads=thread_count
        )
    sources = [tokenizer.tokenize(PREFIX + text, add_special_tokens=True) for text in texts]
    options = {"beam_size": 4, "max_batch_size": BATCH_SIZE, "max_decoding_length": 300}
    results = model.translate_batch(sources, **options)
    return [tokenizer.convert_tokens_to_string(result.hypotheses[0]) for result in results]
