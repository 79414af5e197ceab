"""The runs of a study, derived from `SYSTEMS`, the settings and the data overview."""

from counterspeech.core.language_tags import get_iso639_3_code, get_language_name
from counterspeech.core.settings import Design, Settings, Training
from counterspeech.study.data.overview import DataOverview
from counterspeech.study.runs import FULL, NO_GOLD, Run
from counterspeech.study.systems import GOLD_ONLY, GRID, PROMPTING_MODEL, SYSTEMS, System


class Plan:
    def __init__(self, settings: Settings, overview: DataOverview | None) -> None:
        """Build the plan from `settings` and `overview`, which is None until the data is read.

        If `overview` is None, the plan has every run that `settings` allows for data without a
        `knowledge` field.
        """
        self.settings = settings
        self.overview = overview or DataOverview(
            has_gold=True,
            has_silver=True,
            to_translate=[],
            train_pairs=dict.fromkeys(settings.protocols, 2**63),
        )
        self.designs: dict[str, Design] = {
            protocol: settings.per_protocol.get(protocol, settings)
            for protocol in dict.fromkeys([*settings.protocols, "given"])
            if protocol in self.overview.train_pairs
        }
        self._grid_overrides = {
            f"grid_e{epochs}_lr{rate}": {"epochs": epochs, "learning_rate": rate}
            for epochs in settings.grid.epochs
            for rate in settings.grid.learning_rates
        }
        self._names_by_kind = {
            GOLD_ONLY: [get_iso639_3_code(settings.language)],
            GRID: list(self._grid_overrides),
        }
        self.all_systems = {
            name: system
            for system in SYSTEMS.values()
            for name in self._list_system_names(system.kind)
        }
        tuned_systems = {
            name: system
            for name, system in self.all_systems.items()
            if system.data and system.group == "models"
        }
        for base in settings.other_models:
            self.all_systems |= {f"{name}@{base}": system for name, system in tuned_systems.items()}
        self.systems = {
            name: system for name, system in self.all_systems.items() if self._is_supported(system)
        }

    def list_runs(self, *groups: str) -> list[Run]:
        """Return the runs of each of `groups`: `models`, `baselines`, `mixed` or `grid`."""
        return [
            Run(protocol, name, size, seed)
            for group in groups
            for protocol in self._list_protocols(group)
            for seed in self.designs[protocol].seeds
            for name, system in self.systems.items()
            if system.group == group
            for size in self._list_system_sizes(system, protocol, seed)
        ]

    def get_parent_run(self, run: Run) -> Run | None:
        """Return the run whose checkpoint initializes the model of `run`.

        Return None if `run` is initialized from a pretrained model or uses no model.
        """
        kind = self._get_parent_kind(self.systems[run.system])
        if kind not in SYSTEMS:
            return None
        size = NO_GOLD if SYSTEMS[kind].sizes == "none" else run.size
        name = self._list_system_names(kind)[0]
        return run._replace(system=f"{name}@{run.base}" if run.base else name, size=size)

    def get_trained_run(self, run: Run) -> Run | None:
        """Return the run whose checkpoint generates the replies of `run`, or None.

        Runs with the same parent, training data and training settings share one checkpoint.
        """
        if not self.systems[run.system].data:
            parent = self.get_parent_run(run)
            return self.get_trained_run(parent) if parent else None
        candidates = (run._replace(system=name) for name in self.systems)
        key = self._get_training_key(run)
        return next(other for other in candidates if self._get_training_key(other) == key)

    def has_learned_silver(self, run: Run) -> bool:
        if "silver" in self.systems[run.system].data:
            return True
        parent = self.get_parent_run(run)
        return parent is not None and self.has_learned_silver(parent)

    def get_training_settings(self, run: Run) -> Training:
        if run.base:
            return self.settings.other_models[run.base].training
        return self.settings.training.model_copy(update=self._grid_overrides.get(run.system))

    def get_generator_settings(self, system: System) -> Settings:
        """Return `system`'s settings, in which `prompting.model` may replace `drafts.model`."""
        drafts, model = self.settings.drafts, self.settings.prompting.model
        if PROMPTING_MODEL in system.parents and model:
            drafts = drafts.model_copy(update={"model": model})
        return self.settings.model_copy(update={"drafts": drafts})

    def list_notices(self) -> list[str]:
        """Return `overview.notices` plus a notice per omitted gold size, protocol or system."""
        if not self.overview.has_gold:
            language = get_language_name(self.settings.language)
            return [f"There are no gold pairs in {language}: only the silver model is trained."]
        notices = self.overview.notices + [
            f"Gold size {size} is left out of `{protocol}`, which has "
            f"{self.overview.train_pairs[protocol]} training pairs."
            for protocol, design in self.designs.items()
            for size in design.gold_sizes
            if not self._has_enough_pairs(protocol, size)
        ]
        if "paper" in self.settings.protocols and "paper" not in self.designs:
            notices.append("The `paper` protocol is left out: the data has no paraphrases to test.")
        if "unseen" in self.settings.protocols and "unseen" not in self.designs:
            notices.append("The `unseen` protocol is left out: too few messages are marked train.")
        if not self.overview.has_silver:
            tuned_systems = [
                system for system in SYSTEMS.values() if system.group == "models" and system.data
            ]
            skipped_systems = [
                system
                for system in tuned_systems
                if not system.reads_knowledge and not self._is_supported(system)
            ]
            names = " and ".join(f"`{system.kind}`" for system in skipped_systems)
            notices.append(f"There are no silver pairs: {names} are left out.")
        return notices

    def list_drafting_runs(self) -> list[Run]:
        """Return the runs whose checkpoints are candidates for `counterspeech reply`.

        These are the first-seed `unseen` runs, which share a dev set, or else the last first-seed
        run at its largest gold size, or else the runs trained without gold. `other_models` are
        excluded: per-token losses are not comparable across tokenizers.
        """
        drafting_systems = [
            name for name, system in self.systems.items() if system.can_draft and "@" not in name
        ]
        with_gold = [
            run
            for run in self._list_first_seed_runs()
            if run.system in drafting_systems and run.size != NO_GOLD
        ]
        if with_gold:
            return [run for run in with_gold if run.protocol == "unseen"] or with_gold[-1:]
        without_gold = [name for name in drafting_systems if self.systems[name].sizes == "none"]
        return [Run("", name, NO_GOLD, self.settings.seeds[0]) for name in without_gold]

    def list_rated_runs(self) -> list[Run]:
        """Return the first-seed run of each `models` system at its largest gold size.

        The protocol is the first of `given`, `unseen` and `paper` that is in `designs`.
        """
        protocol = next((name for name in ("given", "unseen") if name in self.designs), "paper")
        runs = self._list_first_seed_runs()
        return list({run.system: run for run in runs if run.protocol == protocol}.values())

    def _list_system_names(self, kind: str) -> list[str]:
        return self._names_by_kind.get(kind, [kind])

    def _is_supported(self, system: System) -> bool:
        if system.is_prompted:
            return system.kind in self.settings.prompting.systems
        if "silver" in system.data and not self.overview.has_silver:
            return False
        if system.reads_knowledge and {"gold", *system.data} - set(self.overview.with_knowledge):
            return False
        return not system.parents or self._get_parent_kind(system) is not None

    def _get_parent_kind(self, system: System) -> str | None:
        for kind in system.parents:
            if kind not in SYSTEMS or self._is_supported(SYSTEMS[kind]):
                return kind
        return None

    def _get_training_key(self, run: Run) -> tuple[object, ...]:
        system = self.systems[run.system]
        initial_model = run.base, self._get_parent_kind(system)
        return initial_model, system.data, system.reads_knowledge, self.get_training_settings(run)

    def _list_protocols(self, group: str) -> list[str]:
        """Return the protocols whose `experiments` include `group`, or all if none does."""
        protocols = [name for name, design in self.designs.items() if group in design.experiments]
        return protocols or list(self.designs)

    def _list_system_sizes(self, system: System, protocol: str, seed: int) -> list[str]:
        if protocol not in system.protocols:
            return []
        if system.sizes == "grid":
            size, first_seed = self.settings.grid.gold_size, self.designs[protocol].seeds[0]
            return [size] if seed == first_seed and self._has_enough_pairs(protocol, size) else []
        sizes = self._list_gold_sizes(protocol)
        sizes_by_mode = {"each": sizes, "largest": sizes[-1:], "full": [FULL], "none": [NO_GOLD]}
        return (sizes_by_mode | {"ends": [NO_GOLD, *sizes[-1:]]})[system.sizes]

    def _list_gold_sizes(self, protocol: str) -> list[str]:
        sizes = [
            size
            for size in self.designs[protocol].gold_sizes
            if self._has_enough_pairs(protocol, size)
        ]
        if FULL in sizes and protocol == "paper":
            sizes = [size for size in sizes if size != str(self.overview.train_pairs[protocol])]
        return sorted(sizes, key=lambda size: float("inf") if size == FULL else int(size))

    def _has_enough_pairs(self, protocol: str, size: str) -> bool:
        return size == FULL or int(size) <= self.overview.train_pairs[protocol]

    def _list_first_seed_runs(self) -> list[Run]:
        return [
            run
            for run in self.list_runs("models")
            if run.seed == self.designs[run.protocol].seeds[0]
        ]
