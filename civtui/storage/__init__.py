"""Games on disk: one append-only journal each, in a library folder."""
