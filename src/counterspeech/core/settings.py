"""The schema and validation of a study's settings. `config.yaml` documents each setting."""

import re
from collections.abc import Collection, Mapping
from difflib import get_close_matches
from typing import Annotated, Any, Literal, Self
from urllib.parse import urlsplit

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    NonNegativeInt,
    PositiveInt,
    ValidationError,
    ValidationInfo,
    field_validator,
    model_validator,
)

from counterspeech.core.errors import UserError
from counterspeech.core.language_tags import get_language_code, parse_language_tag

AUTO = "auto"  # as `drafts.language`, each comment's own language
ITALIAN_MODEL = "LorenzoDeMattei/GePpeTto"
DEFAULT_ENCODER = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
READER_MODEL = "HuggingFaceTB/SmolLM3-3B"  # for full triage and the full stance check
ENTAILMENT_MODEL = "MoritzLaurer/mDeBERTa-v3-base-mnli-xnli"  # MIT licence, 100 languages


def _validate_language_tag(value: Any) -> str:
    try:
        # YAML parses the Norwegian code `no` as False.
        return parse_language_tag("no" if value is False else str(value))
    except UserError as error:
        raise ValueError(error) from None


def _validate_reply_language(value: Any) -> str:
    return AUTO if str(value).strip().lower() == AUTO else _validate_language_tag(value)


def _validate_gold_size(value: Any) -> str:
    size = str(value).strip().lower()
    if size != "full" and not (size.isdecimal() and int(size) > 0):
        raise ValueError("should be a number of pairs above 0, or full")
    return size if size == "full" else str(int(size))


def _validate_server_url(value: str) -> str:
    url = urlsplit(value)
    if url.scheme not in ("http", "https") or not url.hostname:
        raise ValueError("should be an address such as http://localhost:11434/v1")
    return value if url.path.strip("/") else value.rstrip("/") + "/v1"


def _validate_model_alias(name: str) -> str:
    if not re.fullmatch(r"[A-Za-z0-9][A-Za-z0-9_.-]{0,39}", name):
        raise ValueError("should be a short name of letters and digits, such as smol")
    return name


def _parse_null_string(value: Any) -> Any:
    return None if value in ("null", "None", "none", "") else value  # --config passes strings


type UniqueList[T] = Annotated[
    list[T],
    BeforeValidator(lambda value: value if isinstance(value, list) else [value]),
    AfterValidator(lambda values: list(dict.fromkeys(values))),
]
type Nullable[T] = Annotated[T | None, BeforeValidator(_parse_null_string)]
NonEmptyString = Annotated[str, Field(min_length=1)]
LanguageTag = Annotated[str, BeforeValidator(_validate_language_tag)]
LanguageCode = Annotated[LanguageTag, AfterValidator(get_language_code)]
PerLanguage = Nullable[NonEmptyString | dict[LanguageCode, NonEmptyString]]
GoldSize = Annotated[str, BeforeValidator(_validate_gold_size)]
LearningRate = Annotated[float, Field(gt=0, lt=1)]
Seconds = Annotated[float, Field(gt=0, le=10**6)]
ServerUrl = Annotated[str, AfterValidator(_validate_server_url)]
TopP = Annotated[float, Field(gt=0, le=1)]
Temperature = Annotated[float, Field(ge=0.01, le=2)]
ColumnField = Literal[
    "message", "reply", "knowledge", "language", "target", "message_id", "split", "id"
]
ProtocolName = Literal["paper", "unseen", "given"]
Device = Literal["auto", "cpu", "cuda"]
Engine = Literal["fast", "stock"]
Precision = Literal["int8", "float"]
TriageMode = Literal["full", "quick"]
WriterMode = Literal["second", "first", "off"]  # the position of the writer's drafts
Strategy = Literal["reason", "empathy", "question", "warning"]


class Section(BaseModel):
    model_config = ConfigDict(frozen=True, coerce_numbers_to_str=True, allow_inf_nan=False)

    @model_validator(mode="before")
    @classmethod
    def _reject_unknown_keys(cls, values: Any) -> Any:
        for key in values if isinstance(values, Mapping) else ():
            if key not in cls.model_fields:
                close_matches = get_close_matches(str(key).lower(), cls.model_fields, n=1)
                hint = (
                    f"Did you mean `{close_matches[0]}`?"
                    if close_matches
                    else "Delete it; docs/config.md lists the keys."
                )
                raise ValueError(f"`{key}` is not a setting. {hint}")
        return values


class Silver(Section):
    extra: UniqueList[NonEmptyString] = []
    languages: UniqueList[LanguageCode] = []
    targets: UniqueList[NonEmptyString] = []
    max_pairs: Nullable[NonNegativeInt] = None


class Data(Section):
    data: Annotated[UniqueList[NonEmptyString], Field(min_length=1)] = ["conan"]
    columns: dict[ColumnField, NonEmptyString] = {}
    targets: UniqueList[NonEmptyString] = []
    language: LanguageTag = "it"
    file_languages: dict[NonEmptyString, LanguageTag] = {}
    silver: Silver = Silver()

    @property
    def language_code(self) -> str:
        """The ISO 639 code of `language`. Only translators receive its script and territory."""
        return get_language_code(self.language)


class Translation(Section):
    backend: Literal["local", "deepl", "command", "table"] = "local"
    models: PerLanguage = None
    beams: PositiveInt = 4
    command: PerLanguage = None
    timeout: Seconds = 600
    table: Nullable[NonEmptyString] = None
    formality: Literal["default", "more", "less", "prefer_more", "prefer_less"] = "default"
    store: NonEmptyString = "translations"

    @model_validator(mode="after")
    def _validate_backend_settings(self) -> Self:
        if self.backend in ("command", "table") and not getattr(self, self.backend):
            raise ValueError(f"the {self.backend} backend needs `translation.{self.backend}`")
        return self

    def get_language_setting(self, key: Literal["models", "command"], source: str) -> str | None:
        value: str | dict[str, str] | None = getattr(self, key)
        return value.get(source) if isinstance(value, dict) else value


class Training(Section):
    epochs: PositiveInt = 5
    learning_rate: LearningRate = 5e-5
    batch_tokens: PositiveInt = 2048
    loss: Literal["reply", "sequence"] = "reply"
    format: Literal["markers", "chat"] = "markers"
    lora_rank: Nullable[Annotated[int, Field(ge=1, le=1024)]] = None
    keep: Literal["last", "best"] = "last"


class OtherModel(Section):
    model: NonEmptyString
    training: Training = Training()

    @model_validator(mode="before")
    @classmethod
    def _expand_model_name(cls, values: Any) -> Any:
        return {"model": values} if isinstance(values, str) else values


class Generation(Section):
    top_p: TopP = 0.9
    temperature: Temperature = 1.0
    max_tokens: PositiveInt = 128


class Drafts(Section):
    pairs: UniqueList[NonEmptyString] = []
    facts: UniqueList[NonEmptyString] = []
    library: UniqueList[NonEmptyString] = []
    style: Nullable[Annotated[str, Field(max_length=1000)]] = None
    strategy: Nullable[Strategy] = None
    max_length: Nullable[Annotated[int, Field(ge=50)]] = None
    language: Nullable[Annotated[str, BeforeValidator(_validate_reply_language)]] = None
    column: Nullable[NonEmptyString] = None
    context: UniqueList[NonEmptyString] = []
    context_columns: UniqueList[NonEmptyString] = []
    triage: TriageMode = "full"
    # YAML parses `off` as False.
    writer: Annotated[WriterMode, BeforeValidator(lambda value: value or "off")] = "second"
    model: Nullable[NonEmptyString] = None
    precision: Precision = "int8"
    server: Nullable[ServerUrl] = None
    timeout: Seconds = 300
    candidates: Annotated[int, Field(ge=1, le=256)] = 2
    top_p: TopP = 0.9
    temperature: Temperature = 0.6
    max_tokens: PositiveInt = 128

    @property
    def fixed_language(self) -> str | None:
        return None if self.language == AUTO else self.language

    @property
    def sampling(self) -> Generation:
        return Generation(**self.model_dump(include=set(Generation.model_fields)))


class Prompting(Section):
    systems: UniqueList[NonEmptyString] = []
    model: Nullable[NonEmptyString] = None


class Stance(Section):
    model: Nullable[NonEmptyString] = READER_MODEL
    outputs: PositiveInt = 100


class Judge(Section):
    server: Nullable[ServerUrl] = None
    model: Nullable[NonEmptyString] = None
    timeout: Seconds = 300
    max_tokens: PositiveInt = 16
    messages: Annotated[int, Field(ge=10)] = 50


class Grid(Section):
    epochs: Annotated[UniqueList[PositiveInt], Field(min_length=1)] = [2, 3, 5]
    learning_rates: Annotated[UniqueList[LearningRate], Field(min_length=1)] = [1e-5, 2e-5, 5e-5]
    gold_size: GoldSize = "full"


class Ratings(Section):
    raters: PositiveInt = 2
    outputs: PositiveInt = 20
    folder: Nullable[NonEmptyString] = None


class Design(Section):
    """The settings that may differ between protocols."""

    gold_sizes: UniqueList[GoldSize] = ["100", "300", "500", "800", "full"]
    seeds: Annotated[UniqueList[Annotated[int, Field(ge=0, lt=2**31)]], Field(min_length=1)] = [0]
    experiments: UniqueList[Literal["grid", "mixed"]] = []


class Settings(Design, Data):
    results: NonEmptyString = "results"
    model: NonEmptyString = ITALIAN_MODEL
    encoder: Nullable[NonEmptyString] = DEFAULT_ENCODER
    protocols: UniqueList[ProtocolName] = ["paper", "unseen"]
    per_protocol: dict[ProtocolName, Design] = {}
    max_test_messages: Nullable[Annotated[int, Field(ge=2)]] = None
    device: Device = "auto"
    engine: Engine = "fast"
    save_seconds: Annotated[float, Field(ge=0)] = 300
    translation: Translation = Translation()
    training: Training = Training()
    other_models: dict[Annotated[str, AfterValidator(_validate_model_alias)], OtherModel] = {}
    generation: Generation = Generation()
    drafts: Drafts = Drafts()
    prompting: Prompting = Prompting()
    stance: Stance = Stance()
    judge: Judge = Judge()
    paper_table: Annotated[UniqueList[NonEmptyString], Field(min_length=1, max_length=4)] = [
        "bits_per_char",
        "chrf",
        "backs_hate_rate",
    ]
    grid: Grid = Grid()
    ratings: Ratings = Ratings()

    @field_validator("per_protocol")
    @classmethod
    def _inherit_design(cls, designs: dict[str, Design], info: ValidationInfo) -> dict[str, Design]:
        inherited = {key: value for key, value in info.data.items() if key in Design.model_fields}
        return {
            protocol: Design(**inherited | design.model_dump(exclude_unset=True))
            for protocol, design in designs.items()
        }

    @field_validator("other_models")
    @classmethod
    def _inherit_training(
        cls, models: dict[str, OtherModel], info: ValidationInfo
    ) -> dict[str, OtherModel]:
        inherited = info.data.get("training", Training()).model_dump()
        return {
            name: OtherModel(
                model=other.model,
                training=Training(**inherited | other.training.model_dump(exclude_unset=True)),
            )
            for name, other in models.items()
        }

    def restrict_to_fields(self, names: Collection[str]) -> Self:
        """Return a copy that has only the fields in `names`.

        A workflow step that uses the copy cannot read a setting that its cache key omits.
        """
        copy = self.model_copy()
        for name in type(self).model_fields.keys() - names:
            del copy.__dict__[name]
        return copy


def load_settings(config: Mapping[str, Any]) -> Settings:
    try:
        return Settings.model_validate(config)
    except ValidationError as error:
        lines = [_format_validation_error(details) for details in error.errors()]
        raise UserError("\n  ".join(["Please fix the config:", *lines])) from None


def _format_validation_error(details: Mapping[str, Any]) -> str:
    key = ".".join(part for part in details["loc"] if str(part).isidentifier())
    input_note = "" if isinstance(details["input"], Mapping) else f" (found {details['input']!r})"
    return f"{key + ': ' if key else ''}{details['msg'].removeprefix('Value error, ')}{input_note}"
