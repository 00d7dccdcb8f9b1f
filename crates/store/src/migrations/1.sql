CREATE TABLE photos (
    id TEXT PRIMARY KEY,
    width INTEGER NOT NULL,
    height INTEGER NOT NULL,
    thumbnail BLOB NOT NULL
) STRICT;

CREATE TABLE photo_bands (
    photo TEXT NOT NULL REFERENCES photos ON DELETE CASCADE,
    band INTEGER NOT NULL,
    png BLOB NOT NULL,
    PRIMARY KEY (photo, band)
) STRICT;

CREATE TABLE games (
    id INTEGER PRIMARY KEY,
    slot TEXT NOT NULL,
    title TEXT NOT NULL,
    setup TEXT NOT NULL,
    photo TEXT REFERENCES photos,
    step_count INTEGER NOT NULL,
    state TEXT NOT NULL,
    moves INTEGER NOT NULL,
    progress REAL NOT NULL,
    score INTEGER NOT NULL,
    millis INTEGER NOT NULL,
    finished INTEGER NOT NULL,
    shelved INTEGER NOT NULL,
    played_at INTEGER NOT NULL
) STRICT;

CREATE TABLE steps (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    number INTEGER NOT NULL,
    step TEXT NOT NULL,
    PRIMARY KEY (game, number)
) STRICT, WITHOUT ROWID;

CREATE TABLE results (
    key TEXT PRIMARY KEY,
    result TEXT NOT NULL
) STRICT;

CREATE TABLE settings (
    key TEXT PRIMARY KEY,
    value TEXT NOT NULL
) STRICT;

CREATE TABLE recent_photos (
    key TEXT PRIMARY KEY,
    opened_at TEXT NOT NULL
) STRICT;
