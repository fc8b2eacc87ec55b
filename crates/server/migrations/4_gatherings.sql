-- A gathering is its entries. The next three relations, and the column in `tables`, only index logs.
CREATE TABLE gathering_entries (
    gathering TEXT NOT NULL,
    version BIGINT NOT NULL,
    entry TEXT NOT NULL,
    PRIMARY KEY (gathering, version)
);

CREATE TABLE gatherings (
    id TEXT NOT NULL PRIMARY KEY,
    version BIGINT NOT NULL,
    title TEXT NOT NULL,
    updated_at BIGINT NOT NULL,
    -- When it may have chores, though nobody has it open.
    due_at BIGINT
);

CREATE INDEX gatherings_by_due_at ON gatherings (due_at) WHERE due_at IS NOT NULL;

-- Everyone whom a gathering's log names, and whether they are in it now.
CREATE TABLE gathering_players (
    gathering TEXT NOT NULL,
    player TEXT NOT NULL,
    is_member BOOLEAN NOT NULL,
    PRIMARY KEY (gathering, player)
);

CREATE INDEX gathering_players_by_player ON gathering_players (player);

-- Each short code that works now, and the key that it stands for.
CREATE TABLE gathering_codes (gathering TEXT NOT NULL, code TEXT NOT NULL, link_key TEXT NOT NULL);

CREATE INDEX gathering_codes_by_code ON gathering_codes (code);
CREATE INDEX gathering_codes_by_gathering ON gathering_codes (gathering);

ALTER TABLE tables ADD COLUMN gathering TEXT;

CREATE INDEX tables_by_gathering ON tables (gathering, finished_at) WHERE gathering IS NOT NULL;

-- The latest stretches for which a server was up while a clock was running.
CREATE TABLE uptimes (began BIGINT NOT NULL PRIMARY KEY, ended BIGINT NOT NULL);
