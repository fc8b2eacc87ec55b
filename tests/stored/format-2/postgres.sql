CREATE TABLE public._sqlx_migrations (
    version bigint NOT NULL,
    description text NOT NULL,
    installed_on timestamp with time zone DEFAULT now() NOT NULL,
    success boolean NOT NULL,
    checksum bytea NOT NULL,
    execution_time bigint NOT NULL
);
CREATE TABLE public.entries (
    table_id text NOT NULL,
    version bigint NOT NULL,
    entry text NOT NULL
);
CREATE TABLE public.members (
    device text NOT NULL,
    table_id text NOT NULL,
    game text,
    bot text,
    points bigint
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
    unhelped boolean NOT NULL
);
INSERT INTO public._sqlx_migrations VALUES (1, 'tables', '2026-12-25 19:25:30.637844+00', true, '\xc660555009c73cbf6803d8687150f2132befa86fb5cd0b0887cb65643a31814e57ce857ebc333c6cd29db45c20c47cd1', 11446773);
INSERT INTO public._sqlx_migrations VALUES (2, 'rescoring', '2026-12-27 13:39:45.914589+00', true, '\xad4e9b8d9fc049232b0afd50c92e7234117bd362459173f356626b480922e3a743b3f7ccaf88df4cfb9e999aa97e690f', 17504200);
ALTER TABLE ONLY public._sqlx_migrations
    ADD CONSTRAINT _sqlx_migrations_pkey PRIMARY KEY (version);
ALTER TABLE ONLY public.entries
    ADD CONSTRAINT entries_pkey PRIMARY KEY (table_id, version) INCLUDE (entry);
ALTER TABLE ONLY public.members
    ADD CONSTRAINT members_pkey PRIMARY KEY (device, table_id);
ALTER TABLE ONLY public.rescoring
    ADD CONSTRAINT rescoring_pkey PRIMARY KEY (table_id);
ALTER TABLE ONLY public.tables
    ADD CONSTRAINT tables_pkey PRIMARY KEY (id);
CREATE INDEX members_by_table ON public.members USING btree (table_id);
CREATE INDEX tables_by_code ON public.tables USING btree (code) WHERE (code IS NOT NULL);
