from concurrent.futures import ThreadPoolExecutor

from counterspeech.core.settings import Data
from counterspeech.desk.approvals import ApprovalStore
from counterspeech.study.data.corpus import read_corpus
from tests.support.tiny_models import SAMPLE_DIRECTORY


def test_concurrent_approvals_are_all_read_as_gold_pairs(approval_store):
    def approve_reply(index):
        store = ApprovalStore(approval_store.path)
        store.save_approval(f"k{index}", "Un messaggio", f"'=Risposta {index}", "it")

    with ThreadPoolExecutor(8) as pool:
        list(pool.map(approve_reply, [*range(20)] * 2))
    gold_pairs = read_corpus([SAMPLE_DIRECTORY / "pairs.csv", approval_store.path], [], Data()).gold
    approved_replies = sorted(pair.reply for pair in gold_pairs if pair.origin == "approved")
    assert approved_replies == sorted(f"'=Risposta {index}" for index in range(20))
