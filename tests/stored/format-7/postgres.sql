CREATE TABLE public._sqlx_migrations (
    version bigint NOT NULL,
    description text NOT NULL,
    installed_on timestamp with time zone DEFAULT now() NOT NULL,
    success boolean NOT NULL,
    checksum bytea NOT NULL,
    execution_time bigint NOT NULL
);
CREATE TABLE public.aliases (
    alias text NOT NULL,
    player text NOT NULL
);
CREATE TABLE public.appearances (
    table_id text NOT NULL,
    player text NOT NULL,
    seated boolean NOT NULL,
    won boolean NOT NULL,
    name text,
    emblem text,
    game text NOT NULL,
    rules text NOT NULL,
    counts boolean DEFAULT false NOT NULL
);
CREATE TABLE public.devices (
    device text NOT NULL,
    player text NOT NULL,
    label text,
    seen_at bigint NOT NULL,
    edition bigint NOT NULL,
    subscription text,
    recovery text
);
CREATE TABLE public.editions (
    edition bigint NOT NULL
);
CREATE TABLE public.entries (
    table_id text NOT NULL,
    version bigint NOT NULL,
    entry text NOT NULL
);
CREATE TABLE public.forgettings (
    player text NOT NULL,
    asked_at bigint NOT NULL,
    is_swept boolean NOT NULL
);
CREATE TABLE public.gathering_codes (
    gathering text NOT NULL,
    code text NOT NULL,
    link_key text NOT NULL
);
CREATE TABLE public.gathering_entries (
    gathering text NOT NULL,
    version bigint NOT NULL,
    entry text NOT NULL
);
CREATE TABLE public.gathering_players (
    gathering text NOT NULL,
    player text NOT NULL,
    is_member boolean NOT NULL
);
CREATE TABLE public.gatherings (
    id text NOT NULL,
    version bigint NOT NULL,
    title text NOT NULL,
    updated_at bigint NOT NULL,
    due_at bigint
);
CREATE TABLE public.links (
    hash text NOT NULL,
    player text NOT NULL,
    made_at bigint NOT NULL,
    expires_at bigint,
    used_by text
);
CREATE TABLE public.looks (
    table_id text NOT NULL,
    player text NOT NULL,
    version bigint NOT NULL,
    saw_end boolean NOT NULL
);
CREATE TABLE public.members (
    device text NOT NULL,
    table_id text NOT NULL,
    game text,
    bot text,
    points bigint
);
CREATE TABLE public.mutes (
    player text NOT NULL,
    other text NOT NULL,
    name text,
    emblem text
);
CREATE TABLE public.notebooks (
    player text NOT NULL,
    revision bigint NOT NULL,
    notebook text NOT NULL
);
CREATE TABLE public.offers (
    stands_for text NOT NULL,
    link_key text NOT NULL,
    device text NOT NULL,
    player text NOT NULL,
    expires_at bigint NOT NULL,
    gathering text,
    code text
);
CREATE TABLE public.outbox (
    table_id text NOT NULL,
    device text NOT NULL,
    player text NOT NULL,
    version bigint NOT NULL,
    guest text,
    send_at bigint NOT NULL,
    tries bigint NOT NULL
);
CREATE TABLE public.profiles (
    player text NOT NULL,
    profile text NOT NULL
);
CREATE TABLE public.push_keys (
    id bigint NOT NULL,
    secret text NOT NULL
);
CREATE TABLE public.reindexing (
    table_id text NOT NULL
);
CREATE TABLE public.removed_tables (
    id text NOT NULL,
    updated_at bigint NOT NULL
);
CREATE TABLE public.rescoring (
    table_id text NOT NULL
);
CREATE TABLE public.tables (
    id text NOT NULL,
    version bigint NOT NULL,
    updated_at bigint NOT NULL,
    finished_at bigint,
    code text,
    unhelped boolean NOT NULL,
    summary text,
    due_at bigint,
    gathering text,
    calls text
);
CREATE TABLE public.uptimes (
    began bigint NOT NULL,
    ended bigint NOT NULL
);
INSERT INTO public._sqlx_migrations VALUES (1, 'tables', '2027-01-04 04:48:30.375436+00', true, '\xc660555009c73cbf6803d8687150f2132befa86fb5cd0b0887cb65643a31814e57ce857ebc333c6cd29db45c20c47cd1', 26574104);
INSERT INTO public._sqlx_migrations VALUES (2, 'rescoring', '2027-01-04 04:48:30.416272+00', true, '\xad4e9b8d9fc049232b0afd50c92e7234117bd362459173f356626b480922e3a743b3f7ccaf88df4cfb9e999aa97e690f', 15377745);
INSERT INTO public._sqlx_migrations VALUES (3, 'players', '2027-01-04 04:48:30.440699+00', true, '\xaf0fee794fc71727572163be2ee303814e822c77a09bd6554b691891f44631b7870f1ae8a389d8b51e6f8f566eef035a', 100614243);
INSERT INTO public._sqlx_migrations VALUES (4, 'gatherings', '2027-01-04 04:48:30.549968+00', true, '\xe5b68785b28ccc3b577feeb79bf6bc9e03d51bf58a306d79c41ddd2681e7cbcbafcaeb21fc64f642390ef802050f56b9', 118455580);
INSERT INTO public._sqlx_migrations VALUES (5, 'practice', '2027-01-04 04:48:30.670672+00', true, '\x307305381014bc0fa9d3c29669e44a19651f7407e1af8b5376fc8c80de78fb7263410e52fe4d82f3899dbedbebdbb63d', 6809398);
INSERT INTO public._sqlx_migrations VALUES (6, 'offers', '2027-01-04 04:48:30.681115+00', true, '\x2aa424b42e2ad143c9b76107fcdf2f83f34b14025be8a65fe42620fb95434dba7b1ea05d5cc1ddef49c61fda56328eb3', 20792686);
INSERT INTO public._sqlx_migrations VALUES (7, 'devices', '2027-01-04 04:48:30.703668+00', true, '\x04f46bb76de1a711822e1052480d0ef1fb869739011c2cfa06b2f294ec054579da6a57a76627d5e40607db669f891a65', 12180445);
ALTER TABLE ONLY public._sqlx_migrations
    ADD CONSTRAINT _sqlx_migrations_pkey PRIMARY KEY (version);
ALTER TABLE ONLY public.aliases
    ADD CONSTRAINT aliases_pkey PRIMARY KEY (alias);
ALTER TABLE ONLY public.appearances
    ADD CONSTRAINT appearances_pkey PRIMARY KEY (table_id, player);
ALTER TABLE ONLY public.devices
    ADD CONSTRAINT devices_pkey PRIMARY KEY (device);
ALTER TABLE ONLY public.entries
    ADD CONSTRAINT entries_pkey PRIMARY KEY (table_id, version) INCLUDE (entry);
ALTER TABLE ONLY public.forgettings
    ADD CONSTRAINT forgettings_pkey PRIMARY KEY (player);
ALTER TABLE ONLY public.gathering_entries
    ADD CONSTRAINT gathering_entries_pkey PRIMARY KEY (gathering, version);
ALTER TABLE ONLY public.gathering_players
    ADD CONSTRAINT gathering_players_pkey PRIMARY KEY (gathering, player);
ALTER TABLE ONLY public.gatherings
    ADD CONSTRAINT gatherings_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.links
    ADD CONSTRAINT links_pkey PRIMARY KEY (hash);
ALTER TABLE ONLY public.looks
    ADD CONSTRAINT looks_pkey PRIMARY KEY (table_id, player);
ALTER TABLE ONLY public.members
    ADD CONSTRAINT members_pkey PRIMARY KEY (device, table_id);
ALTER TABLE ONLY public.notebooks
    ADD CONSTRAINT notebooks_pkey PRIMARY KEY (player);
ALTER TABLE ONLY public.offers
    ADD CONSTRAINT offers_pkey PRIMARY KEY (stands_for);
ALTER TABLE ONLY public.outbox
    ADD CONSTRAINT outbox_pkey PRIMARY KEY (table_id, device);
ALTER TABLE ONLY public.profiles
    ADD CONSTRAINT profiles_pkey PRIMARY KEY (player);
ALTER TABLE ONLY public.push_keys
    ADD CONSTRAINT push_keys_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.reindexing
    ADD CONSTRAINT reindexing_pkey PRIMARY KEY (table_id);
ALTER TABLE ONLY public.removed_tables
    ADD CONSTRAINT removed_tables_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.rescoring
    ADD CONSTRAINT rescoring_pkey PRIMARY KEY (table_id);
ALTER TABLE ONLY public.tables
    ADD CONSTRAINT tables_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.uptimes
    ADD CONSTRAINT uptimes_pkey PRIMARY KEY (began);
CREATE INDEX aliases_by_player ON public.aliases USING btree (player);
CREATE INDEX appearances_by_player ON public.appearances USING btree (player);
CREATE INDEX devices_by_edition ON public.devices USING btree (edition);
CREATE INDEX devices_by_player ON public.devices USING btree (player);
CREATE INDEX gathering_codes_by_code ON public.gathering_codes USING btree (code);
CREATE INDEX gathering_codes_by_gathering ON public.gathering_codes USING btree (gathering);
CREATE INDEX gathering_players_by_player ON public.gathering_players USING btree (player);
CREATE INDEX gatherings_by_due_at ON public.gatherings USING btree (due_at) WHERE (due_at IS NOT NULL);
CREATE INDEX links_by_player ON public.links USING btree (player);
CREATE INDEX members_by_table ON public.members USING btree (table_id);
CREATE INDEX mutes_by_other ON public.mutes USING btree (other);
CREATE INDEX mutes_by_player ON public.mutes USING btree (player);
CREATE INDEX offers_by_key ON public.offers USING btree (link_key);
CREATE INDEX outbox_by_send_at ON public.outbox USING btree (send_at);
CREATE INDEX tables_by_code ON public.tables USING btree (code) WHERE (code IS NOT NULL);
CREATE INDEX tables_by_due_at ON public.tables USING btree (due_at) WHERE (due_at IS NOT NULL);
CREATE INDEX tables_by_gathering ON public.tables USING btree (gathering, finished_at) WHERE (gathering IS NOT NULL);
