"""Write the held-out comments of each language to DIRECTORY/<code>.csv, for `reply --file`."""

import sys
from pathlib import Path

from benchmarks.narratives.samples import load_test_comments
from counterspeech.io.spreadsheets import write_csv

if __name__ == "__main__":
    for code, comments in load_test_comments().items():
        write_csv(Path(sys.argv[1], f"{code}.csv"), ["comment"], ([text] for text in comments))
