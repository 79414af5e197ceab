"""The desk's HTTP API. It listens on the loopback interface and rejects cross-origin requests."""

import io
import tempfile
from pathlib import Path
from typing import Annotated, Any, Literal

from flask import Flask, Response, abort, request, send_file
from pydantic import BaseModel, Field, ValidationError
from waitress import create_server
from werkzeug.exceptions import HTTPException

from counterspeech.core.errors import UserError
from counterspeech.core.text import normalize_whitespace
from counterspeech.desk.approvals import ApprovalStore
from counterspeech.desk.repository import QueueRepository, Record
from counterspeech.desk.service import DeskService
from counterspeech.drafting.comment_sheet import CommentSheet, read_comment_sheet
from counterspeech.drafting.config import DraftConfig
from counterspeech.drafting.drafter import Drafter
from counterspeech.drafting.validation import validate_message

MAX_UPLOAD_MEGABYTES, MAX_REPLY_CHARACTERS = 20, 10_000
_RESPONSE_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src data:; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}
_COMMENT_ROUTE = "/api/queues/<int(max=1000000000):queue_id>/<int(max=1000000000):comment_number>"


class _PasteRequest(BaseModel):
    message: str


class _SaveRequest(BaseModel):
    version: Annotated[int, Field(ge=0, lt=2**62)]
    status: Literal["open", "approved", "skipped", "report"]
    reply: Annotated[str, Field(max_length=MAX_REPLY_CHARACTERS)] | None


class _DraftRequest(BaseModel):
    style: Annotated[str, Field(max_length=300)]


def serve_desk(config: DraftConfig, approvals_path: Path, port: int) -> None:
    approval_store = ApprovalStore(approvals_path)
    repository = QueueRepository(approvals_path.with_suffix(".sqlite"), approval_store)
    # --pairs may also name the approvals file. Exclude its pairs from `config.pairs`, where a
    # reply would remain after its approval was withdrawn.
    approved_pairs = {
        (normalize_whitespace(approval.message), normalize_whitespace(approval.reply))
        for approval in approval_store.read_approvals()
    }
    pairs = [pair for pair in config.pairs if (pair.message, pair.reply) not in approved_pairs]
    app = create_app(DeskService(Drafter(config=config._replace(pairs=pairs)), repository))
    try:
        server = create_server(app, host="127.0.0.1", port=port, threads=8)
    except OSError as error:
        raise UserError(f"Port {port} cannot be used ({error}). Give another --port.") from None
    print(f"Open http://127.0.0.1:{server.effective_port}/ (Ctrl-C stops it)", flush=True)
    server.run()


def create_app(service: DeskService) -> Flask:
    app, repository, config = Flask(__name__), service.repository, service.drafter.config
    _register_hooks(app)

    @app.get("/")
    def get_index_page() -> Response:
        return app.send_static_file("index.html")

    @app.get("/api/desk")
    def get_summary() -> Record:
        return service.get_summary()

    @app.post("/api/columns")
    def preview_columns() -> Record:
        sheet = _read_upload(config.language)
        samples = [[str(cell)[:200] for cell in row] for row in sheet.rows[:3]]
        return {
            "header": sheet.header,
            "likeliest": sheet.detect_comment_column(config.settings.column).column_index,
            "samples": samples,
            "count": len(sheet.rows),
        }

    @app.post("/api/queues")
    def add_sheet() -> Record:
        sheet = _read_upload(config.language)
        column_index = request.form.get("column", -1, type=int)
        if column_index not in range(len(sheet.header)):
            raise UserError("Choose the column that holds the comments.")
        sheet.resolve_context_columns(column_index, config.settings.context_columns)
        queue_id = repository.add_sheet(sheet, column_index)
        return {"queue": queue_id, "number": repository.get_queue(queue_id)["position"]}

    @app.post("/api/pasted")
    def add_pasted_comment() -> Record:
        message = validate_message(_parse_body(_PasteRequest).message, "The comment")
        queue_id, comment_number = repository.add_pasted_comment(message)
        return {"queue": queue_id, "number": comment_number}

    @app.delete("/api/queues/<int:queue_id>")
    def delete_queue(queue_id: int) -> Record:
        repository.delete_queue(queue_id)
        return {}

    @app.get("/api/queues/<int:queue_id>/sheet.<any(xlsx, csv):extension>")
    def download_sheet(queue_id: int, extension: str) -> Response:
        with tempfile.TemporaryDirectory() as directory:
            service.write_sheet(queue_id, path := Path(directory, f"replies.{extension}"))
            content = io.BytesIO(path.read_bytes())
        filename = f"{Path(repository.get_queue(queue_id)['name']).stem} with replies.{extension}"
        return send_file(content, as_attachment=True, download_name=filename)

    @app.get(_COMMENT_ROUTE)
    def get_comment_view(queue_id: int, comment_number: int) -> Record:
        return service.get_comment_view(queue_id, comment_number)

    @app.put(_COMMENT_ROUTE)
    def save_reply(queue_id: int, comment_number: int) -> Record:
        fields = _parse_body(_SaveRequest).model_dump()
        return service.save_reply(queue_id, comment_number, **fields)

    @app.post(f"{_COMMENT_ROUTE}/visit")
    def record_visit(queue_id: int, comment_number: int) -> Record:
        service.record_visit(queue_id, comment_number)
        return {}

    @app.post(f"{_COMMENT_ROUTE}/drafts")
    def request_drafts(queue_id: int, comment_number: int) -> Record:
        comment = repository.get_comment(queue_id, comment_number)
        style = normalize_whitespace(_parse_body(_DraftRequest).style)
        service.worker.request_drafts(comment, style)
        return {}

    @app.get("/api/approved")
    def list_approvals() -> list[Any]:
        return [approval[:3] for approval in reversed(service.approval_store.read_approvals())]

    @app.delete("/api/approved/<key>")
    def withdraw_approval(key: str) -> Record:
        repository.withdraw_approval(key)
        return {}

    return app


def _register_hooks(app: Flask) -> None:
    """Add host, origin and size validation, response headers and JSON error handlers to `app`."""
    app.config["TRUSTED_HOSTS"] = ["127.0.0.1", "localhost"]  # prevents DNS rebinding
    app.config["MAX_CONTENT_LENGTH"] = MAX_UPLOAD_MEGABYTES * 10**6

    @app.before_request
    def reject_cross_origin_request() -> None:
        expected_origin = request.host_url.rstrip("/")
        origin = request.headers.get("Origin", expected_origin)
        fetch_site = request.headers.get("Sec-Fetch-Site", "none")
        if origin != expected_origin or fetch_site not in ("none", "same-origin"):
            abort(
                403,
                "Requests from other sites are rejected. Type the desk's address into the browser.",
            )

    @app.after_request
    def add_headers(response: Response) -> Response:
        response.headers.update(_RESPONSE_HEADERS)
        return response

    @app.errorhandler(UserError)
    @app.errorhandler(OSError)
    def handle_error(error: Exception) -> tuple[Record, int]:
        return {"error": str(error)}, 400 if isinstance(error, UserError) else 500

    @app.errorhandler(HTTPException)
    def handle_http_error(error: HTTPException) -> tuple[Record, int]:
        too_large = f"The file is over {MAX_UPLOAD_MEGABYTES} MB. Save fewer rows or columns in it."
        return {"error": too_large if error.code == 413 else error.description}, error.code or 400


def _parse_body[Body: BaseModel](model_class: type[Body]) -> Body:
    try:
        return model_class.model_validate(request.get_json())
    except ValidationError as error:
        first_error = error.errors()[0]
        field_name = " ".join(map(str, first_error["loc"]))
        raise UserError(f"Check the {field_name}: {first_error['msg']}.") from None


def _read_upload(language: str) -> CommentSheet:
    upload = request.files["file"]
    filename = normalize_whitespace(upload.filename or "") or "comments"
    with tempfile.TemporaryDirectory() as directory:
        upload.save(path := Path(directory, "upload").with_suffix(Path(filename).suffix[:10]))
        try:
            return read_comment_sheet(path, language=language)._replace(name=filename)
        except UserError as error:
            message = str(error).replace(str(path), path.name).replace(path.name, filename)
            raise UserError(message) from None
