"""The accepted headings of each field of a user's table, with the primary heading first."""

from counterspeech.io.columns import VAGUE_HEADINGS

MESSAGE_HEADINGS = (
    *("message", "messages", "hate speech", "hs", "hate message", "hateful message"),
    *("hate", "comment", *VAGUE_HEADINGS),
)
REPLY_HEADINGS = (
    *("reply", "counter speech", "counter narrative", "cn", "kn cn"),
    *("response", "answer", "replies", "responses"),
)
KNOWLEDGE_HEADINGS = ("knowledge", "kn", "background knowledge")
OUTPUT_HEADINGS = ("output", "generated", "hypothesis", "prediction", "draft")
MESSAGE_ID_HEADINGS = ("message_id", "hs id", "hate speech id")
