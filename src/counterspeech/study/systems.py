"""The `SYSTEMS` registry, with one `System` entry for each system that a study compares.

All other code reads this registry, so adding a system requires only a new entry. For a new
generation method, set `generator` to a function or class that builds a `Generator` from
`GeneratorInputs`.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from counterspeech.core.pairs import Pair
from counterspeech.study.cache_keys import PROMPTING, SAMPLING, CacheKeySpec

BASE_MODEL = "base model"
PROMPTING_MODEL, DRAFTING_MODEL = (
    "prompting",
    "drafts",
)  # config sections that name an instruction model
TRANS, GOLD_ONLY, HYBRID, MIXED, GRID = "trans", "gold-only", "hybrid", "mixed", "grid"
GROUNDED, GROUNDED_TRANS = "grounded", "grounded_trans"
LOOKUP, RANDOM, EXPERT_REPLY = "lookup", "random", "expert"
ZERO_SHOT, PROMPTED, DRAFTER = "zero_shot", "prompted", "drafter"
PASTE_FIRST, PASTE_ALL = "paste_first", "paste_all"

_CHECKPOINT_GENERATOR = "counterspeech.study.generation.checkpoints:load_checkpoint_generator"
_PROMPTED_MODULE = "counterspeech.study.generation.prompted"
_BASELINES_MODULE = "counterspeech.study.generation.baselines"


@dataclass(frozen=True)
class System:
    kind: str  # the name in paths and tables; each study renames gold-only and the grid cells
    label: str  # the description in the report
    generator: str | None  # `module:name` of the factory; if None, outputs are the test replies
    cache_key: CacheKeySpec | None = None  # if None, any edit to the generator's code reruns it
    parents: tuple[str, ...] = ()  # it starts from the first of these models present in the study
    data: tuple[Literal["silver", "gold"], ...] = ()  # the training data, if it is fine-tuned
    reads_gold: bool = False  # whether the generator receives the gold subset
    reads_knowledge: bool = False  # if True, it runs only when the study's data has knowledge
    # The gold sizes to run at. `ends` means zero and the largest size.
    sizes: Literal["each", "largest", "ends", "full", "none", "grid"] = "each"
    protocols: tuple[str, ...] = ("paper", "unseen", "given")
    group: Literal["models", "baselines", "mixed", "grid"] = "models"  # its Snakemake target
    comparators: tuple[str, ...] = ()  # the `kind` of each system in its paired differences
    selected_by: tuple[str, ...] = ()  # metrics that select its outputs, and so do not score them
    can_draft: bool = False  # whether `reply` may use its checkpoint
    in_examples: bool = True  # whether the report shows its outputs
    colour: str = "#999999"
    line_style: str = "-"  # a Matplotlib line style

    @property
    def is_baseline(self) -> bool:
        return self.group == "baselines"

    @property
    def is_prompted(self) -> bool:
        """Whether `cache_key` is `PROMPTING`. Such systems run only if in `prompting.systems`."""
        return self.cache_key == PROMPTING

    def filter_fields(self, rows: Iterable[Pair]) -> list[Pair]:
        """Return `rows`, with the `knowledge` field cleared unless `reads_knowledge` is true."""
        return [row if self.reads_knowledge else row._replace(knowledge=()) for row in rows]


_ROWS = (
    System(
        TRANS,
        "The base model, tuned on silver.",
        _CHECKPOINT_GENERATOR,
        SAMPLING,
        parents=(BASE_MODEL,),
        data=("silver",),
        sizes="none",
        comparators=(GOLD_ONLY, HYBRID, RANDOM),
        can_draft=True,
        colour="#56b4e9",
    ),
    System(
        GOLD_ONLY,
        "The base model, tuned on gold.",
        _CHECKPOINT_GENERATOR,
        SAMPLING,
        parents=(BASE_MODEL,),
        data=("gold",),
        comparators=(LOOKUP, RANDOM),
        can_draft=True,
        colour="#d55e00",
    ),
    System(
        HYBRID,
        "The base model, tuned on silver and then on gold.",
        _CHECKPOINT_GENERATOR,
        SAMPLING,
        parents=(TRANS,),
        data=("gold",),
        comparators=(GOLD_ONLY, MIXED, LOOKUP, RANDOM),
        can_draft=True,
        colour="#0072b2",
    ),
    System(
        GROUNDED_TRANS,
        "The base model, tuned on silver with its knowledge.",
        _CHECKPOINT_GENERATOR,
        SAMPLING,
        parents=(BASE_MODEL,),
        data=("silver",),
        reads_knowledge=True,
        sizes="none",
        comparators=(TRANS, PASTE_FIRST, PASTE_ALL),
        in_examples=False,
        colour="#8fd3b8",
    ),
    System(
        GROUNDED,
        "The base model, tuned on gold with its knowledge.",
        _CHECKPOINT_GENERATOR,
        SAMPLING,
        parents=(BASE_MODEL,),
        data=("gold",),
        reads_knowledge=True,
        comparators=(GOLD_ONLY, PASTE_FIRST, PASTE_ALL),
        colour="#009e73",
    ),
    System(
        "grounded_hybrid",
        "The base model, tuned on silver and then on gold, each with its knowledge.",
        _CHECKPOINT_GENERATOR,
        SAMPLING,
        parents=(GROUNDED_TRANS,),
        data=("gold",),
        reads_knowledge=True,
        comparators=(HYBRID, GROUNDED, PASTE_FIRST, PASTE_ALL),
        colour="#00563f",
    ),
    System(
        ZERO_SHOT,
        "An instruction model, with an instruction alone.",
        f"{_PROMPTED_MODULE}:PromptedGenerator",
        PROMPTING,
        parents=(PROMPTING_MODEL,),
        sizes="none",
        comparators=(GOLD_ONLY, HYBRID, RANDOM),
        colour="#b8a000",
        line_style="--",
    ),
    System(
        PROMPTED,
        "An instruction model, with the three nearest gold pairs as its examples.",
        f"{_PROMPTED_MODULE}:PromptedGenerator",
        PROMPTING,
        parents=(PROMPTING_MODEL,),
        reads_gold=True,
        comparators=(GOLD_ONLY, HYBRID, ZERO_SHOT, LOOKUP, RANDOM),
        colour="#b8a000",
    ),
    System(
        DRAFTER,
        "The first draft of `counterspeech reply`, which checks and ranks several.",
        f"{_PROMPTED_MODULE}:FirstDraftGenerator",
        PROMPTING,
        parents=(DRAFTING_MODEL,),
        reads_gold=True,
        sizes="ends",
        comparators=(GOLD_ONLY, HYBRID, PROMPTED, ZERO_SHOT, LOOKUP, RANDOM),
        # It checks drafts with the stance model, and ranks them with the sentence encoder.
        selected_by=("backs_hate_rate", "similarity", "specificity"),
        colour="#7b3294",
    ),
    System(
        MIXED,
        "The base model, tuned once on silver and gold together.",
        _CHECKPOINT_GENERATOR,
        SAMPLING,
        parents=(BASE_MODEL,),
        data=("silver", "gold"),
        sizes="largest",
        group="mixed",
        in_examples=False,
        colour="#8c564b",
    ),
    System(
        GRID,
        "Hybrid, with other epochs and learning rates.",
        _CHECKPOINT_GENERATOR,
        SAMPLING,
        parents=(TRANS, BASE_MODEL),
        data=("gold",),
        sizes="grid",
        protocols=("unseen",),  # the best cell is selected on the dev set
        group="grid",
    ),
    System(
        LOOKUP,
        "A training reply to the nearest training message.",
        f"{_BASELINES_MODULE}:NearestReply",
        reads_gold=True,
        group="baselines",
    ),
    System(
        RANDOM,
        "Any training reply.",
        f"{_BASELINES_MODULE}:RandomReply",
        reads_gold=True,
        sizes="full",
        group="baselines",
        in_examples=False,
        line_style=":",
    ),
    System(
        "constant",
        "One training reply to everything: the one most like all the others.",
        f"{_BASELINES_MODULE}:ConstantReply",
        reads_gold=True,
        sizes="full",
        group="baselines",
        in_examples=False,
        colour="#e69f00",
        line_style=":",
    ),
    System(
        "echo",
        "The message itself.",
        f"{_BASELINES_MODULE}:Echo",
        sizes="none",
        group="baselines",
        in_examples=False,
        colour="#cc79a7",
        line_style=":",
    ),
    System(
        PASTE_FIRST,
        "The first sentence of the knowledge.",
        f"{_BASELINES_MODULE}:FirstKnowledge",
        reads_knowledge=True,
        sizes="none",
        group="baselines",
        in_examples=False,
        colour="#9467bd",
        line_style=":",
    ),
    System(
        PASTE_ALL,
        "All of the knowledge.",
        f"{_BASELINES_MODULE}:AllKnowledge",
        reads_knowledge=True,
        sizes="none",
        group="baselines",
        in_examples=False,
        colour="#9467bd",
        line_style="-.",
    ),
    System(
        EXPERT_REPLY,
        "An expert's reply, scored against the other experts' replies.",
        generator=None,
        sizes="none",
        group="baselines",
        in_examples=False,
        colour="#000000",
        line_style="--",
    ),
)
SYSTEMS = {system.kind: system for system in _ROWS}
