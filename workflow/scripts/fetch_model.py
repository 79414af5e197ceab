"""Download and validate a model, and write its file digests or its error to a model record."""

from pathlib import Path

from counterspeech.core.errors import UserError
from counterspeech.core.settings import ITALIAN_MODEL
from counterspeech.inference.models.hub import fetch_model
from counterspeech.inference.models.validation import ModelRole
from counterspeech.io.formats import MODEL_RECORD
from counterspeech.study.planning.jobs import run_step


def main(name: str, key: str, role: ModelRole, language: str, out: Path) -> None:
    try:
        if name == ITALIAN_MODEL and language != "it":
            raise UserError(f"{name} knows only Italian. Set `{key}` to one that knows `language`.")
        record = fetch_model(name, key, role)
    except UserError as error:
        record = {"errors": [str(error)]}
    MODEL_RECORD.write(out, record)


run_step(main)
