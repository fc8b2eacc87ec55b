-- These index the logs. `reindexing` is the queue of games that have yet to be given their rows.
ALTER TABLE tables ADD COLUMN summary TEXT;
-- When the table should act by itself, though nobody has it open.
ALTER TABLE tables ADD COLUMN due_at BIGINT;

CREATE INDEX tables_by_due_at ON tables (due_at) WHERE due_at IS NOT NULL;

-- Everyone whom a log names, whether or not they still list the game.
CREATE TABLE appearances (
    table_id TEXT NOT NULL,
    player TEXT NOT NULL,
    seated BOOLEAN NOT NULL,
    won BOOLEAN NOT NULL,
    name TEXT,
    emblem TEXT,
    game TEXT NOT NULL,
    rules TEXT NOT NULL,
    PRIMARY KEY (table_id, player)
);

CREATE INDEX appearances_by_player ON appearances (player);

CREATE TABLE reindexing (table_id TEXT NOT NULL PRIMARY KEY);

INSERT INTO reindexing SELECT id FROM tables;

-- How far a player has seen. Games that ended before this migration count as seen.
CREATE TABLE looks (
    table_id TEXT NOT NULL,
    player TEXT NOT NULL,
    version BIGINT NOT NULL,
    saw_end BOOLEAN NOT NULL,
    PRIMARY KEY (table_id, player)
);

INSERT INTO looks SELECT id, device, version, TRUE FROM members JOIN tables ON id = table_id
    WHERE finished_at IS NOT NULL;

-- A device is the hash of a cookie. One with no row is the player whose id is that hash. So a row
-- is never deleted: signing a device out gives it a new player.
CREATE TABLE devices (
    device TEXT NOT NULL PRIMARY KEY,
    player TEXT NOT NULL,
    label TEXT,
    seen_at BIGINT NOT NULL,
    -- The edition at which its player, or their aliases, last changed.
    edition BIGINT NOT NULL,
    subscription TEXT
);

CREATE INDEX devices_by_player ON devices (player);
CREATE INDEX devices_by_edition ON devices (edition);

-- This counts the changes to players. Each names the edition that it follows, so that of two
-- servers that change them at once, one must think again.
CREATE TABLE editions (edition BIGINT NOT NULL);

INSERT INTO editions VALUES (0);

-- `members.device` holds a player's id, which may be one of these aliases.
CREATE TABLE aliases (alias TEXT NOT NULL PRIMARY KEY, player TEXT NOT NULL);

CREATE INDEX aliases_by_player ON aliases (player);

CREATE TABLE profiles (player TEXT NOT NULL PRIMARY KEY, profile TEXT NOT NULL);

CREATE TABLE links (
    hash TEXT NOT NULL PRIMARY KEY,
    player TEXT NOT NULL,
    made_at BIGINT NOT NULL,
    -- A recovery link has no expiry, and is never used up.
    expires_at BIGINT,
    used_by TEXT
);

CREATE INDEX links_by_player ON links (player);

CREATE TABLE mutes (player TEXT NOT NULL, other TEXT NOT NULL, name TEXT, emblem TEXT);

CREATE INDEX mutes_by_player ON mutes (player);
CREATE INDEX mutes_by_other ON mutes (other);

-- The notifications yet to be sent. `player` is the id that the table knows the device's player by.
CREATE TABLE outbox (
    table_id TEXT NOT NULL,
    device TEXT NOT NULL,
    player TEXT NOT NULL,
    version BIGINT NOT NULL,
    guest TEXT,
    send_at BIGINT NOT NULL,
    tries BIGINT NOT NULL,
    PRIMARY KEY (table_id, device)
);

CREATE INDEX outbox_by_send_at ON outbox (send_at);

-- The one key that signs for this server to push services.
CREATE TABLE push_keys (id BIGINT NOT NULL PRIMARY KEY, secret TEXT NOT NULL);
