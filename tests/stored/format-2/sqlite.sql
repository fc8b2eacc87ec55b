PRAGMA application_id = 1416128878;
BEGIN TRANSACTION;
CREATE TABLE _sqlx_migrations (
    version BIGINT PRIMARY KEY,
    description TEXT NOT NULL,
    installed_on TIMESTAMP NOT NULL DEFAULT CURRENT_TIMESTAMP,
    success BOOLEAN NOT NULL,
    checksum BLOB NOT NULL,
    execution_time BIGINT NOT NULL
);
INSERT INTO "_sqlx_migrations" VALUES(1,'tables','2026-12-25 19:25:21',1,X'54334B8C1E0300A9BAEE24326679D3A342F29BBE5D2F353C01984CAA7427395A5C6CAFBA2D2761AF31EB00EA66F4ED08',1190355);
INSERT INTO "_sqlx_migrations" VALUES(2,'rescoring','2026-12-27 13:39:17',1,X'AD4E9B8D9FC049232B0AFD50C92E7234117BD362459173F356626B480922E3A743B3F7CCAF88DF4CFB9E999AA97E690F',2884260);
CREATE TABLE entries (
    table_id TEXT NOT NULL,
    version BIGINT NOT NULL,
    entry TEXT NOT NULL,
    PRIMARY KEY (table_id, version)
    -- PostgreSQL only: INCLUDE (entry)
)
 WITHOUT ROWID
;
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
CREATE TABLE tables (
    id TEXT NOT NULL PRIMARY KEY,
    version BIGINT NOT NULL,
    updated_at BIGINT NOT NULL,
    finished_at BIGINT,
    code TEXT,
    -- Between devices, and played without help.
    unhelped BOOLEAN NOT NULL
);
CREATE INDEX tables_by_code ON tables (code) WHERE code IS NOT NULL;
CREATE INDEX members_by_table ON members (table_id);
COMMIT;
