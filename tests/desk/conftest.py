import pytest

from counterspeech import Drafter
from counterspeech.desk.approvals import ApprovalStore
from counterspeech.desk.repository import QueueRepository
from counterspeech.desk.routes import create_app
from counterspeech.desk.service import DeskService


@pytest.fixture
def approval_store(tmp_path):
    return ApprovalStore(tmp_path / "approved.jsonl")


@pytest.fixture
def client_factory(chat_stub, approval_store, tmp_path):
    """Yield a function that starts a desk on the files in `tmp_path` and returns a test client."""
    services = []

    def pause_workers():
        for service in services:
            service.worker.set_position(0, 0)  # no queue has id 0

    def create_client(**options):
        pause_workers()
        defaults = {"language": "en", "writer": "first"}
        drafter = Drafter(server=chat_stub.url, triage="quick", **defaults | options)
        repository = QueueRepository(tmp_path / "approved.sqlite", approval_store)
        services.append(DeskService(drafter, repository))
        return create_app(services[-1]).test_client()

    yield create_client
    pause_workers()
