"""Device selection, GPU locks and memory allocator settings."""
