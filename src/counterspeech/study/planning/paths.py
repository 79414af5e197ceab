"""The paths of a study's files, and the input files of each run."""

from pathlib import Path

from counterspeech.study.planning.plan import Plan
from counterspeech.study.planning.required_models import get_base_model_key, list_required_models
from counterspeech.study.runs import FULL, NO_GOLD, Run, ScoringTask


class StudyPaths(Plan):
    """A plan with file paths. An optional input is a list of at most one path, for Snakemake."""

    def get_results_path(self, relative_path: str) -> str:
        return str(Path(self.settings.results, relative_path))

    def get_split_path(self, run: Run, part: str) -> str:
        return self.get_results_path(f"splits/{run.protocol}/seed-{run.seed}/{part}.csv")

    def list_split_paths(self) -> list[str]:
        runs = [
            Run(protocol, "", FULL, seed)
            for protocol, design in self.designs.items()
            for seed in design.seeds
        ]
        return [self.get_split_path(run, part) for run in runs for part in ("train", "dev", "test")]

    def list_gold_paths(self, run: Run) -> list[str]:
        if run.size == NO_GOLD:
            return []
        return [self.get_split_path(run, "train" if run.size == FULL else f"gold-{run.size}")]

    def list_dev_paths(self, run: Run) -> list[str]:
        return [self.get_split_path(run, "dev")] if run.protocol in ("unseen", "given") else []

    def list_silver_paths(self) -> list[str]:
        return [self.get_results_path("data/silver.csv")] if self.overview.has_silver else []

    def list_bad_translation_paths(self) -> list[str]:
        if not self.overview.to_translate:
            return []
        return [self.get_results_path("data/bad_translations.csv")]

    def get_expert_pairs_path(self) -> str:
        if self.overview.has_gold:
            return self.get_results_path("data/gold.csv")
        return self.list_silver_paths()[0]

    def list_training_pair_paths(self, run: Run) -> list[str]:
        paths_by_source = {"silver": self.list_silver_paths(), "gold": self.list_gold_paths(run)}
        return [
            path for source in self.systems[run.system].data for path in paths_by_source[source]
        ]

    def list_generator_gold_paths(self, run: Run) -> list[str]:
        return self.list_gold_paths(run) if self.systems[run.system].reads_gold else []

    def get_model_record_path(self, run: Run) -> str:
        """Return the path of `run`'s checkpoint manifest, or else of its base model's record."""
        trained_run = self.get_trained_run(run)
        if not trained_run:
            return self._get_base_record_path(run)
        return self.get_results_path(
            f"checkpoints/{trained_run.model_name}/seed-{trained_run.seed}/manifest.json"
        )

    def get_parent_record_path(self, run: Run) -> str:
        parent = self.get_parent_run(run)
        return self.get_model_record_path(parent) if parent else self._get_base_record_path(run)

    def get_fetched_record_path(self, key: str) -> str:
        return self.get_results_path(f"models/{key}.json")

    def list_fetched_record_paths(self, *keys: str) -> list[str]:
        """Return the record paths of the required models in `keys` (all, if `keys` is empty)."""
        models = list_required_models(self.settings)
        return [self.get_fetched_record_path(key) for key in keys or models if key in models]

    def list_generator_model_paths(self, run: Run) -> list[str]:
        uses_server = self.systems[run.system].is_prompted and self.settings.drafts.server
        return [] if uses_server else [self.get_model_record_path(run)]

    def list_manifest_paths(self, runs: list[Run]) -> list[str]:
        """Return the distinct manifest paths of the checkpoints that are trained for `runs`."""
        tuned_runs = [run for run in runs if self.systems[run.system].data]
        return list(dict.fromkeys(map(self.get_model_record_path, tuned_runs)))

    def map_manifests_to_base_records(self, *groups: str) -> dict[str, str]:
        """Map the manifest path of each checkpoint of `groups` to its base model's record path.

        `list_drafting_runs` is included, because a study without gold pairs still trains one model.
        """
        runs = [*self.list_runs(*groups), *self.list_drafting_runs()]
        tuned_runs = [run for run in runs if self.systems[run.system].data]
        return {
            self.get_model_record_path(run): self._get_base_record_path(run) for run in tuned_runs
        }

    def get_generations_path(self, run: Run) -> str:
        return self.get_results_path(f"generations/{run.name}.csv")

    def list_score_paths(self, *groups: str) -> list[str]:
        paths = [
            self.get_results_path(f"scores/{run.protocol}/{group}/seed-{run.seed}.json")
            for group in groups
            for run in self.list_runs(group)
        ]
        return list(dict.fromkeys(paths))

    def list_report_input_paths(self, *groups: str) -> list[str]:
        """Return the generation and manifest paths of `groups`, for the tables and the report."""
        runs = self.list_runs(*groups)
        return [*map(self.get_generations_path, runs), *self.list_manifest_paths(runs)]

    def list_scoring_tasks(self, protocol: str, group: str, seed: int) -> list[ScoringTask]:
        runs = [
            run for run in self.list_runs(group) if (run.protocol, run.seed) == (protocol, seed)
        ]
        return list(map(self._build_scoring_task, runs))

    def list_judged_tasks(self) -> list[ScoringTask]:
        """Return a task for each of `list_rated_runs`, or [] if `judge.server` is unset."""
        if not self.settings.judge.server:
            return []
        return list(map(self._build_scoring_task, self.list_rated_runs()))

    def _get_base_record_path(self, run: Run) -> str:
        """Return the record path of the pretrained model that is `run`'s root ancestor."""
        system = self.systems[run.system]
        return self.get_fetched_record_path(
            system.parents[0] if system.is_prompted else get_base_model_key(run.base)
        )

    def _build_scoring_task(self, run: Run) -> ScoringTask:
        system = self.systems[run.system]
        silver_paths = self.list_silver_paths() if self.has_learned_silver(run) else []
        return ScoringTask(
            run=run,
            kind=system.kind,
            generations=self.get_generations_path(run),
            manifest=self.get_model_record_path(run) if system.data else None,
            trained_on=self.list_gold_paths(run) + silver_paths,
        )
