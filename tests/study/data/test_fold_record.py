from hypothesis import given
from hypothesis import strategies as st

from counterspeech.core.pairs import Pair
from counterspeech.io.spreadsheets import write_csv
from counterspeech.study.data.fold_record import update_folds
from counterspeech.study.data.folds import assign_balanced_folds
from counterspeech.study.data.splits import Splitter
from counterspeech.study.migrations import migrate_results


def create_pairs(message_ids):
    return [
        Pair(
            f"m{message_id}",
            f"message {message_id}",
            f"reply {message_id} {index}",
            f"{message_id}-{index}",
        )
        for index, message_id in enumerate(message_ids)
    ]


@given(st.lists(st.integers(0, 60), max_size=40), st.lists(st.integers(0, 400), max_size=300))
def test_update_folds_keeps_assignments_when_rows_are_added(
    tmp_path_factory, initial_ids, added_ids
):
    results_directory, initial_ids = tmp_path_factory.mktemp("results"), [*range(12), *initial_ids]
    folds_before = update_folds(Splitter(create_pairs(initial_ids)), results_directory)
    renamed_rows = [
        row._replace(message_id=f"file2:{row.message_id}")
        for row in create_pairs(added_ids + initial_ids)
    ]
    folds_after = update_folds(Splitter(renamed_rows), results_directory)
    assert {
        message_id: folds_after[f"file2:{message_id}"] for message_id in folds_before
    } == folds_before


def test_update_folds_reassigns_only_near_duplicates_after_migration(tmp_path):
    rows = create_pairs(range(200))
    rows[:2] = [
        rows[index]._replace(message="they take all of our jobs" + " now" * index)
        for index in (0, 1)
    ]
    write_csv(tmp_path / "data/gold.csv", Pair._fields[:8], [row[:8] for row in rows])
    (tmp_path / "splits/unseen").mkdir(parents=True)
    legacy_folds = assign_balanced_folds({row.message_id: 1 for row in rows}, {})
    assert legacy_folds["m0"].fold != legacy_folds["m1"].fold
    migrate_results(tmp_path)
    assert update_folds(Splitter(rows), tmp_path) == legacy_folds | {"m1": legacy_folds["m0"]}
