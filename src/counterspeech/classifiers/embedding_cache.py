"""A SQLite cache of text embeddings in the user's cache directory.

Entries are keyed by content hash, so only new or edited texts are encoded.
"""

import logging
import math
import sqlite3
from collections.abc import Sequence
from contextlib import closing
from hashlib import sha256
from itertools import batched
from typing import Any

import numpy as np
from numpy.typing import NDArray
from platformdirs import user_cache_path
from tqdm import tqdm

from counterspeech.classifiers.encoder import SentenceEncoder
from counterspeech.core.digests import compute_digest

logger = logging.getLogger(__name__)

_BATCH_SIZE = 256


def encode_with_cache(texts: Sequence[str], encode: SentenceEncoder) -> NDArray[Any]:
    file_name = f"{compute_digest(encode.cache_key)}.sqlite"
    path = user_cache_path("counterspeech") / "vectors" / file_name
    path.parent.mkdir(parents=True, exist_ok=True)
    keys = {text: sha256(text.encode()).digest() for text in texts}
    with closing(sqlite3.connect(path, timeout=60)) as connection:
        connection.execute("CREATE TABLE IF NOT EXISTS vectors (key BLOB PRIMARY KEY, vector BLOB)")

        def fetch_row(text: str) -> tuple[bytes] | None:
            cursor = connection.execute("SELECT vector FROM vectors WHERE key = ?", [keys[text]])
            return cursor.fetchone()

        uncached = sorted((text for text in keys if not fetch_row(text)), key=len)
        batch_count = math.ceil(len(uncached) / _BATCH_SIZE)
        if is_slow := batch_count > 2:
            logger.warning(f"Encoding {len(uncached):,} texts. They are cached for later runs.")
        batches = batched(uncached, _BATCH_SIZE, strict=False)
        for batch in tqdm(batches, "encoding", batch_count, disable=not is_slow):
            vectors = encode(batch).astype(np.float32)
            rows = zip(map(keys.get, batch), map(bytes, vectors), strict=True)
            with connection:
                connection.executemany("INSERT OR IGNORE INTO vectors VALUES (?, ?)", rows)
        buffer = b"".join(vector for text in texts for vector in fetch_row(text) or ())
    return np.frombuffer(buffer, np.float32).reshape(len(texts), encode.dimension)
