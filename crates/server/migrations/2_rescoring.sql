-- The first release also scored games that do not count, such as one that the computer finished for
-- a guest. This is the queue of scored games that the server has yet to look at again.
CREATE TABLE rescoring (table_id TEXT NOT NULL PRIMARY KEY);

INSERT INTO rescoring SELECT DISTINCT table_id FROM members WHERE points IS NOT NULL;
