"""Helpers that generate baseline outputs and compute expected scores with sacrebleu/rouge-score."""

from pkgutil import resolve_name
from types import SimpleNamespace

import numpy as np
import sacrebleu
from rouge_score.rouge_scorer import RougeScorer

from counterspeech.core.settings import Settings
from counterspeech.core.text import split_words
from counterspeech.inference.prompts.prompt import build_prompt
from counterspeech.study.generation.generator import GeneratorInputs
from counterspeech.study.systems import SYSTEMS


def generate_baseline_outputs(system_name, train_pairs, test_pairs, seed):
    generator = resolve_name(SYSTEMS[system_name].generator)(
        GeneratorInputs(None, train_pairs, Settings(), "cpu")
    )
    return [sample.text for sample in generator.generate(list(map(build_prompt, test_pairs)), seed)]


def compute_library_scores(outputs, references):
    streams = [
        [
            row_references[index] if index < len(row_references) else None
            for row_references in references
        ]
        for index in range(max(map(len, references)))
    ]
    rouge = RougeScorer(
        ["rouge1", "rouge2", "rougeL"], tokenizer=SimpleNamespace(tokenize=split_words)
    )
    row_scores = [
        rouge.score_multi(row_references, output)
        for row_references, output in zip(references, outputs, strict=True)
    ]
    library_names = {"rouge1": "rouge1", "rouge2": "rouge2", "rouge_l": "rougeL"}
    return {
        "bleu": sacrebleu.corpus_bleu(outputs, streams).score,
        "chrf": sacrebleu.corpus_chrf(outputs, streams).score,
        **{
            metric_name: 100 * np.mean([row[library_name].fmeasure for row in row_scores])
            for metric_name, library_name in library_names.items()
        },
    }
