-- A table is its entries. The other two relations only index them.
CREATE TABLE entries (
    table_id TEXT NOT NULL,
    version BIGINT NOT NULL,
    entry TEXT NOT NULL,
    PRIMARY KEY (table_id, version)
);

CREATE TABLE tables (
    id TEXT NOT NULL PRIMARY KEY,
    updated_at BIGINT NOT NULL,
    finished_at BIGINT
);

CREATE TABLE members (
    device TEXT NOT NULL,
    table_id TEXT NOT NULL,
    PRIMARY KEY (device, table_id)
);
