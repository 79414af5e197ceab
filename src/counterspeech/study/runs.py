"""The `Run` and `ScoringTask` records, which identify a study's runs and their files."""

from typing import NamedTuple

from pydantic import BaseModel

from counterspeech.study.systems import SYSTEMS, System

FULL, NO_GOLD = "full", "0"


class Run(NamedTuple):
    protocol: str
    system: str  # the study-specific name, such as `ita` (for `gold-only`) or `ita@smol`
    size: str
    seed: int

    @property
    def name(self) -> str:
        return f"{self.protocol}/{self.system}-{self.size}/seed-{self.seed}"

    @property
    def label(self) -> str:
        return self.system if self.size == NO_GOLD else f"{self.system}-{self.size}"

    @property
    def base(self) -> str:
        """The base model's key in `other_models`, or an empty string for the default model."""
        return self.system.partition("@")[2]

    @property
    def model_name(self) -> str:
        """The checkpoint's name. It omits `protocol` and `size` if `size` is `NO_GOLD`."""
        if self.size == NO_GOLD:
            return self.system
        return f"{self.protocol}/{self.system}-{self.size}"

    @classmethod
    def from_model_name(cls, name: str, seed: int) -> Run:
        if "/" not in name:
            return cls("", name, NO_GOLD, seed)
        protocol, label = name.split("/")
        system, size = label.rsplit("-", 1)
        return cls(protocol, system, size, seed)


class ScoringTask(BaseModel):
    run: Run
    kind: str
    generations: str
    manifest: str | None  # the manifest path of the checkpoint trained for this run
    trained_on: list[str]

    @property
    def system(self) -> System:
        return SYSTEMS[self.kind]

    @property
    def files(self) -> list[str]:
        return [self.generations, *self.trained_on]
