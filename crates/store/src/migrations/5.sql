ALTER TABLE games ADD COLUMN play_order INTEGER NOT NULL DEFAULT 0;
UPDATE games SET play_order = played_at;

CREATE TABLE upkeep (duty TEXT NOT NULL) STRICT;
-- Earlier formats left deleted rows in the free parts of pages. A new file has no rows, and needs no wipe.
INSERT INTO upkeep SELECT 'wipe' WHERE EXISTS (SELECT 1 FROM games UNION ALL SELECT 1 FROM settings);

-- Each spare table holds the rows of another once more, in pages of its own.

CREATE TABLE spare_games (
    id INTEGER PRIMARY KEY, slot, title, setup, photo, step_count, state, moves, progress, score, millis,
    finished, shelved, played_at, play_order
);
INSERT INTO spare_games SELECT * FROM games;
CREATE TRIGGER games_added AFTER INSERT ON games BEGIN
    INSERT OR REPLACE INTO spare_games SELECT * FROM games WHERE id = NEW.id;
END;
CREATE TRIGGER games_changed AFTER UPDATE ON games BEGIN
    DELETE FROM spare_games WHERE id = OLD.id;
    INSERT INTO spare_games SELECT * FROM games WHERE id = NEW.id;
END;
CREATE TRIGGER games_deleted AFTER DELETE ON games BEGIN
    DELETE FROM spare_games WHERE id = OLD.id;
END;

CREATE TABLE spare_steps (game INTEGER, number INTEGER, step, deflated, PRIMARY KEY (game, number)) WITHOUT ROWID;
INSERT INTO spare_steps SELECT * FROM steps;
CREATE TRIGGER steps_added AFTER INSERT ON steps BEGIN
    INSERT OR REPLACE INTO spare_steps SELECT * FROM steps WHERE game = NEW.game AND number = NEW.number;
END;
CREATE TRIGGER steps_changed AFTER UPDATE ON steps BEGIN
    DELETE FROM spare_steps WHERE game = OLD.game AND number = OLD.number;
    INSERT INTO spare_steps SELECT * FROM steps WHERE game = NEW.game AND number = NEW.number;
END;
CREATE TRIGGER steps_deleted AFTER DELETE ON steps BEGIN
    DELETE FROM spare_steps WHERE game = OLD.game AND number = OLD.number;
END;

CREATE TABLE spare_photos (id TEXT PRIMARY KEY, width, height);
INSERT INTO spare_photos SELECT id, width, height FROM photos;
CREATE TRIGGER photos_added AFTER INSERT ON photos BEGIN
    INSERT OR REPLACE INTO spare_photos SELECT id, width, height FROM photos WHERE id = NEW.id;
END;
CREATE TRIGGER photos_changed AFTER UPDATE ON photos BEGIN
    DELETE FROM spare_photos WHERE id = OLD.id;
    INSERT INTO spare_photos SELECT id, width, height FROM photos WHERE id = NEW.id;
END;
CREATE TRIGGER photos_deleted AFTER DELETE ON photos BEGIN
    DELETE FROM spare_photos WHERE id = OLD.id;
END;

CREATE TABLE spare_results (key TEXT PRIMARY KEY, result);
INSERT INTO spare_results SELECT * FROM results;
CREATE TRIGGER results_added AFTER INSERT ON results BEGIN
    INSERT OR REPLACE INTO spare_results SELECT * FROM results WHERE key = NEW.key;
END;
CREATE TRIGGER results_changed AFTER UPDATE ON results BEGIN
    DELETE FROM spare_results WHERE key = OLD.key;
    INSERT INTO spare_results SELECT * FROM results WHERE key = NEW.key;
END;
CREATE TRIGGER results_deleted AFTER DELETE ON results BEGIN
    DELETE FROM spare_results WHERE key = OLD.key;
END;

CREATE TABLE spare_levels (key TEXT PRIMARY KEY, level);
INSERT INTO spare_levels SELECT * FROM levels;
CREATE TRIGGER levels_added AFTER INSERT ON levels BEGIN
    INSERT OR REPLACE INTO spare_levels SELECT * FROM levels WHERE key = NEW.key;
END;
CREATE TRIGGER levels_changed AFTER UPDATE ON levels BEGIN
    DELETE FROM spare_levels WHERE key = OLD.key;
    INSERT INTO spare_levels SELECT * FROM levels WHERE key = NEW.key;
END;
CREATE TRIGGER levels_deleted AFTER DELETE ON levels BEGIN
    DELETE FROM spare_levels WHERE key = OLD.key;
END;

-- The daily jigsaw gets options of its own. For a player who chose mysteries it stays one.
INSERT OR IGNORE INTO settings SELECT 'daily_mystery', value FROM settings WHERE key = 'mystery';
