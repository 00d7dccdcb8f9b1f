CREATE TABLE pictures (
    key TEXT PRIMARY KEY,
    acquaintance TEXT NOT NULL
) STRICT;
