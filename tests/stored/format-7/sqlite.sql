PRAGMA application_id = 1416128878;
PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE _sqlx_migrations (
    version BIGINT PRIMARY KEY,
    description TEXT NOT NULL,
    installed_on TIMESTAMP NOT NULL DEFAULT CURRENT_TIMESTAMP,
    success BOOLEAN NOT NULL,
    checksum BLOB NOT NULL,
    execution_time BIGINT NOT NULL
);
INSERT INTO _sqlx_migrations VALUES(1,'tables','2027-01-04 04:47:53',1,X'54334b8c1e0300a9baee24326679d3a342f29bbe5d2f353c01984caa7427395a5c6cafba2d2761af31eb00ea66f4ed08',1934420);
INSERT INTO _sqlx_migrations VALUES(2,'rescoring','2027-01-04 04:47:53',1,X'ad4e9b8d9fc049232b0afd50c92e7234117bd362459173f356626b480922e3a743b3f7ccaf88df4cfb9e999aa97e690f',885752);
INSERT INTO _sqlx_migrations VALUES(3,'players','2027-01-04 04:47:53',1,X'af0fee794fc71727572163be2ee303814e822c77a09bd6554b691891f44631b7870f1ae8a389d8b51e6f8f566eef035a',4949187);
INSERT INTO _sqlx_migrations VALUES(4,'gatherings','2027-01-04 04:47:53',1,X'e5b68785b28ccc3b577feeb79bf6bc9e03d51bf58a306d79c41ddd2681e7cbcbafcaeb21fc64f642390ef802050f56b9',3088736);
INSERT INTO _sqlx_migrations VALUES(5,'practice','2027-01-04 04:47:53',1,X'307305381014bc0fa9d3c29669e44a19651f7407e1af8b5376fc8c80de78fb7263410e52fe4d82f3899dbedbebdbb63d',812604);
INSERT INTO _sqlx_migrations VALUES(6,'offers','2027-01-04 04:47:53',1,X'68dbcbdb34155db6480c11948a8533bb29a3757d2eb10943ff75eb484c3da119a27e77d10d6adedb00538a53a491ac0a',4502769);
INSERT INTO _sqlx_migrations VALUES(7,'devices','2027-01-04 04:47:53',1,X'04f46bb76de1a711822e1052480d0ef1fb869739011c2cfa06b2f294ec054579da6a57a76627d5e40607db669f891a65',776036);
CREATE TABLE entries (
    table_id TEXT NOT NULL,
    version BIGINT NOT NULL,
    entry TEXT NOT NULL,
    PRIMARY KEY (table_id, version)
    -- PostgreSQL only: INCLUDE (entry)
)
 WITHOUT ROWID
;
CREATE TABLE tables (
    id TEXT NOT NULL PRIMARY KEY,
    version BIGINT NOT NULL,
    updated_at BIGINT NOT NULL,
    finished_at BIGINT,
    code TEXT,
    -- Between devices, and played without help.
    unhelped BOOLEAN NOT NULL
, summary TEXT, due_at BIGINT, gathering TEXT, calls TEXT);
CREATE TABLE members (
    device TEXT NOT NULL,
    table_id TEXT NOT NULL,
    -- Set when a game that counts towards the device's score ends: 2 for a win, 1 for a draw.
    game TEXT,
    bot TEXT,
    points BIGINT,
    PRIMARY KEY (device, table_id)
);
CREATE TABLE rescoring (table_id TEXT NOT NULL PRIMARY KEY);
CREATE TABLE appearances (
    table_id TEXT NOT NULL,
    player TEXT NOT NULL,
    seated BOOLEAN NOT NULL,
    won BOOLEAN NOT NULL,
    name TEXT,
    emblem TEXT,
    game TEXT NOT NULL,
    rules TEXT NOT NULL, counts BOOLEAN NOT NULL DEFAULT FALSE,
    PRIMARY KEY (table_id, player)
);
CREATE TABLE reindexing (table_id TEXT NOT NULL PRIMARY KEY);
CREATE TABLE looks (
    table_id TEXT NOT NULL,
    player TEXT NOT NULL,
    version BIGINT NOT NULL,
    saw_end BOOLEAN NOT NULL,
    PRIMARY KEY (table_id, player)
);
CREATE TABLE devices (
    device TEXT NOT NULL PRIMARY KEY,
    player TEXT NOT NULL,
    label TEXT,
    seen_at BIGINT NOT NULL,
    -- The edition at which its player, or their aliases, last changed.
    edition BIGINT NOT NULL,
    subscription TEXT
, recovery TEXT);
CREATE TABLE editions (edition BIGINT NOT NULL);
CREATE TABLE aliases (alias TEXT NOT NULL PRIMARY KEY, player TEXT NOT NULL);
CREATE TABLE profiles (player TEXT NOT NULL PRIMARY KEY, profile TEXT NOT NULL);
CREATE TABLE links (
    hash TEXT NOT NULL PRIMARY KEY,
    player TEXT NOT NULL,
    made_at BIGINT NOT NULL,
    -- A recovery link has no expiry, and is never used up.
    expires_at BIGINT,
    used_by TEXT
);
CREATE TABLE mutes (player TEXT NOT NULL, other TEXT NOT NULL, name TEXT, emblem TEXT);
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
CREATE TABLE push_keys (id BIGINT NOT NULL PRIMARY KEY, secret TEXT NOT NULL);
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
CREATE TABLE gathering_players (
    gathering TEXT NOT NULL,
    player TEXT NOT NULL,
    is_member BOOLEAN NOT NULL,
    PRIMARY KEY (gathering, player)
);
CREATE TABLE gathering_codes (gathering TEXT NOT NULL, code TEXT NOT NULL, link_key TEXT NOT NULL);
CREATE TABLE uptimes (began BIGINT NOT NULL PRIMARY KEY, ended BIGINT NOT NULL);
CREATE TABLE notebooks (
    player TEXT NOT NULL PRIMARY KEY,
    revision BIGINT NOT NULL,
    notebook TEXT NOT NULL
);
CREATE TABLE offers (
    stands_for TEXT NOT NULL PRIMARY KEY,
    link_key TEXT NOT NULL,
    device TEXT NOT NULL,
    player TEXT NOT NULL,
    expires_at BIGINT NOT NULL,
    gathering TEXT,
    code TEXT
);
CREATE TABLE forgettings (
    player TEXT NOT NULL PRIMARY KEY,
    asked_at BIGINT NOT NULL,
    is_swept BOOLEAN NOT NULL
);
CREATE TABLE removed_tables (id TEXT NOT NULL PRIMARY KEY, updated_at BIGINT NOT NULL);
CREATE INDEX tables_by_code ON tables (code) WHERE code IS NOT NULL;
CREATE INDEX members_by_table ON members (table_id);
CREATE INDEX tables_by_due_at ON tables (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX appearances_by_player ON appearances (player);
CREATE INDEX devices_by_player ON devices (player);
CREATE INDEX devices_by_edition ON devices (edition);
CREATE INDEX aliases_by_player ON aliases (player);
CREATE INDEX links_by_player ON links (player);
CREATE INDEX mutes_by_player ON mutes (player);
CREATE INDEX mutes_by_other ON mutes (other);
CREATE INDEX outbox_by_send_at ON outbox (send_at);
CREATE INDEX gatherings_by_due_at ON gatherings (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX gathering_players_by_player ON gathering_players (player);
CREATE INDEX gathering_codes_by_code ON gathering_codes (code);
CREATE INDEX gathering_codes_by_gathering ON gathering_codes (gathering);
CREATE INDEX tables_by_gathering ON tables (gathering, finished_at) WHERE gathering IS NOT NULL;
CREATE INDEX offers_by_key ON offers (link_key);
COMMIT;
