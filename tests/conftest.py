import os
from pathlib import Path

import pytest
from hypothesis import settings

from tests.support.chat_stub import ChatStub
from tests.support.deepl_server import KEY, DeepLStub
from tests.support.servers import run_server

os.environ["OMP_NUM_THREADS"] = "1"  # tests run in parallel
settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--device", default="cpu", help="for test_engines.py: cpu or cuda")


def pytest_configure(config):
    # A test that acquired the GPU would hold it until pytest exits, blocking later tests' jobs.
    if config.getoption("--device") == "cpu":
        os.environ["CUDA_VISIBLE_DEVICES"] = ""


@pytest.fixture(autouse=True)
def isolate_reply_history(tmp_path_factory, monkeypatch):
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path_factory.mktemp("state")))


@pytest.fixture(scope="session")
def tiny_gpt2(tmp_path_factory):
    from tests.support.tiny_models import save_model

    return save_model(tmp_path_factory.mktemp("gpt2"))


@pytest.fixture(scope="session")
def real_data():
    if not os.environ.get("CONAN_DATA"):
        pytest.skip("set CONAN_DATA to a directory with CONAN.csv and Multitarget-CONAN.csv")
    return Path(os.environ["CONAN_DATA"])


@pytest.fixture
def deepl_server(monkeypatch):
    with run_server(DeepLStub()) as server:
        monkeypatch.setenv("DEEPL_SERVER_URL", server.url)
        monkeypatch.setenv("DEEPL_AUTH_KEY", KEY)
        yield server


@pytest.fixture
def chat_stub():
    with run_server(ChatStub()) as server:
        yield server
