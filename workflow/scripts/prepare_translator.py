"""Download and validate each language's translator, and write the routes or errors to a record."""

from pathlib import Path

from counterspeech.core.errors import UserError
from counterspeech.core.settings import Translation
from counterspeech.io.formats import DATA_OVERVIEW, TRANSLATOR_RECORD
from counterspeech.study.migrations import migrate_translation_store
from counterspeech.study.planning.jobs import Json, run_step
from counterspeech.study.translation.texts import TRANSLATORS


def main(overview: Path, settings: Json[Translation], language: str, out: Path) -> None:
    translator, sources = (
        TRANSLATORS[settings.backend],
        DATA_OVERVIEW.read(overview)["to_translate"],
    )
    routes, errors = {}, []
    for source in sources:
        try:
            routes[source] = translator.create_route(settings, source, language)
        except UserError as error:
            errors.append(str(error))
    if errors:
        TRANSLATOR_RECORD.write(out, {"errors": errors})
        return
    migrate_translation_store(Path(settings.store), settings.backend, routes, language)
    TRANSLATOR_RECORD.write(
        out,
        {
            "backend": settings.backend,
            "routes": routes,
            "language": language,
            "store": settings.store,
        },
    )


run_step(main)
