-- The tables that were played on a device, and have been deleted. Any device that still has a copy
-- must drop it, unless that goes on past `updated_at`, the time of the last entry that was deleted.
CREATE TABLE removed_tables (id TEXT NOT NULL PRIMARY KEY, updated_at BIGINT NOT NULL);
