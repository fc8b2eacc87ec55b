-- Each player's practice, as JSON. An alias has a row only until its player next practises.
CREATE TABLE notebooks (
    player TEXT NOT NULL PRIMARY KEY,
    revision BIGINT NOT NULL,
    notebook TEXT NOT NULL
);
