"""The metrics, shared by the study and by `counterspeech score`."""
