"""Compare the default Italian writer's throughput with llama-server's, on the same prompt tokens.

Set LLAMA_SERVER to a llama-server compiled with GGML_NATIVE=ON, and LLAMA_MODEL to the same model
as a Q4_K_M file. Both contenders load their model and answer one comment before timing starts.
"""

import os
from concurrent.futures import ThreadPoolExecutor

import openai
import torch

from benchmarks.common import load_gold, measure_seconds, print_comparison, run_in_subprocess
from counterspeech import Drafter
from counterspeech.core.settings import Drafts
from counterspeech.drafting.adaptation import build_adaptation_prompt
from tests.support.llama_cpp import run_llama_server

SINGLE_COMMENT_COUNT, FILE_COMMENT_COUNT = 4, 10
PEER_CONCURRENCY = 5  # comments
SETTINGS = Drafts()


def main():
    rows = load_gold("conan", "it")
    messages = list(dict.fromkeys(row.message for row in rows if row.wording == 0))
    comments = messages[20 : 21 + SINGLE_COMMENT_COUNT + FILE_COMMENT_COUNT]
    token_lists, results = run_in_subprocess(time_counterspeech, comments)
    print(f"prompts have {sum(map(len, token_lists)) / len(token_lists):.0f} tokens on average")
    peers = {}
    if {"LLAMA_SERVER", "LLAMA_MODEL"} <= os.environ.keys():
        peers["llama-server"] = time_llama_server(token_lists)
    else:
        print("LLAMA_SERVER or LLAMA_MODEL is not set, so llama-server is skipped.")
    for case, (seconds, _) in results.items():
        peer_rates = {name: 60 / peer[case][0] for name, peer in peers.items()}
        print_comparison(case, "comments/min", 60 / seconds, peer_rates)
        for name, contender in {"counterspeech": results, **peers}.items():
            print("    {}: {:.1f} s and {:.0f} new tokens a comment".format(name, *contender[case]))


def measure_cases(count_generated_tokens, prompts):
    """Return (seconds, generated tokens) per comment, for single comments and for a file.

    `count_generated_tokens` samples replies to a list of `prompts`.
    """
    warmup_prompt, *prompts = prompts
    count_generated_tokens([warmup_prompt])
    batches_by_case = {
        "one comment": [[prompt] for prompt in prompts[:SINGLE_COMMENT_COUNT]],
        f"a file of {FILE_COMMENT_COUNT}": [prompts[SINGLE_COMMENT_COUNT:]],
    }
    results = {}
    for case, batches in batches_by_case.items():
        token_count, seconds = measure_seconds(sum, map(count_generated_tokens, batches))
        comment_count = sum(map(len, batches))
        results[case] = seconds / comment_count, token_count / comment_count
    return results


def time_counterspeech(comments):
    drafter = Drafter(pairs="none", language="it", triage="quick")
    backend = drafter.writing.writer.backend
    suggestions = drafter.iter_suggestions(comments, seed=0, draft_harmless=True, use_writer=False)
    prompts = [build_adaptation_prompt(s.message, s.first_draft.text, "it") for s in suggestions]

    def count_generated_tokens(batch):
        groups = ([prompt] * SETTINGS.candidates for prompt in batch)
        return sum(len(s.tokens) for samples in backend.iter_samples(groups, 1) for s in samples)

    token_lists = backend.model.format.encode_prompts(prompts)
    return token_lists, measure_cases(count_generated_tokens, prompts)


def time_llama_server(token_lists):
    slot_count = PEER_CONCURRENCY * SETTINGS.candidates
    options = map(str, ("-t", torch.get_num_threads(), "-np", slot_count, "-c", slot_count * 768))
    with (
        run_llama_server(os.environ["LLAMA_SERVER"], os.environ["LLAMA_MODEL"], *options) as url,
        ThreadPoolExecutor(PEER_CONCURRENCY) as pool,
    ):
        client = openai.OpenAI(base_url=f"{url}/v1", api_key="none")

        def request_completions(tokens):
            response = client.post(
                f"{url}/completion",
                cast_to=object,
                body=SETTINGS.sampling.model_dump()
                | {"prompt": tokens, "n_cmpl": SETTINGS.candidates, "cache_prompt": True},
            )
            assert len(response) == SETTINGS.candidates
            return sum(completion["tokens_predicted"] for completion in response)

        return measure_cases(lambda batch: sum(pool.map(request_completions, batch)), token_lists)
