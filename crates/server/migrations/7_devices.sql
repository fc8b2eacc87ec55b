-- The tables that were played on a device, and have been deleted. Any device that still has a copy
-- must drop it, and must not send it again.
CREATE TABLE removed_tables (id TEXT NOT NULL PRIMARY KEY);
