"""Baseline generators, which use no trained model and provide reference scores."""

import random
from collections import defaultdict
from collections.abc import Sequence

from counterspeech.inference.backend import Sample
from counterspeech.inference.prompts.prompt import Prompt
from counterspeech.study.generation.generator import GeneratorInputs
lazy from counterspeech.study.generation.lookup import MessageIndex, TfidfSpace


class Baseline:
    def __init__(self, inputs: GeneratorInputs) -> None:
        self.gold = inputs.gold
        self.replies = list({row.pair_id: row.reply for row in inputs.gold}.values())

    def generate(
        self, prompts: Sequence[Prompt], seed: int, progress: bool = False
    ) -> list[Sample]:
        return [Sample(text) for text in self.generate_texts(prompts, random.Random(seed))]

    def generate_texts(self, prompts: Sequence[Prompt], rng: random.Random) -> list[str]:
        raise NotImplementedError


class Echo(Baseline):
    def generate_texts(self, prompts: Sequence[Prompt], rng: random.Random) -> list[str]:
        return [prompt.message for prompt in prompts]


class FirstKnowledge(Baseline):
    def generate_texts(self, prompts: Sequence[Prompt], rng: random.Random) -> list[str]:
        return [" ".join(prompt.knowledge[:1]) for prompt in prompts]


class AllKnowledge(Baseline):
    def generate_texts(self, prompts: Sequence[Prompt], rng: random.Random) -> list[str]:
        return [" ".join(prompt.knowledge) for prompt in prompts]


class RandomReply(Baseline):
    def generate_texts(self, prompts: Sequence[Prompt], rng: random.Random) -> list[str]:
        return rng.choices(self.replies, k=len(prompts))


class ConstantReply(Baseline):
    def generate_texts(self, prompts: Sequence[Prompt], rng: random.Random) -> list[str]:
        vectors = TfidfSpace(self.replies).document_vectors
        central_index = (vectors @ vectors.mean(axis=0).T).argmax()
        return [self.replies[central_index]] * len(prompts)


class NearestReply(Baseline):
    def generate_texts(self, prompts: Sequence[Prompt], rng: random.Random) -> list[str]:
        replies_by_message: dict[str, dict[str, None]] = defaultdict(dict)
        for row in self.gold:
            replies_by_message[row.message_id][row.reply] = None
        candidates = {
            message_id: list(replies) for message_id, replies in replies_by_message.items()
        }
        nearest_ids = MessageIndex(self.gold).find_nearest_messages(
            [prompt.message for prompt in prompts]
        )
        return [rng.choice(candidates[message_id]) for message_id in nearest_ids]
