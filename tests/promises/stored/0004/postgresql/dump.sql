--
-- PostgreSQL database dump
--


-- Dumped from database version 15.18 (Debian 15.18-0+deb12u1)
-- Dumped by pg_dump version 15.18 (Debian 15.18-0+deb12u1)

SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

SET default_tablespace = '';

SET default_table_access_method = heap;

--
-- Name: alembic_version; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);


--
-- Name: attachments; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.attachments (
    ticket_id text NOT NULL,
    name text NOT NULL,
    content bytea NOT NULL
);


--
-- Name: baselines; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.baselines (
    key text NOT NULL,
    ticket_id text NOT NULL,
    lease_token integer NOT NULL,
    results json,
    at double precision NOT NULL
);


--
-- Name: checkpoints; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.checkpoints (
    ticket_id text NOT NULL,
    commit_id text NOT NULL,
    pack bytea NOT NULL,
    left_out json NOT NULL,
    start_id text
);


--
-- Name: control; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.control (
    id integer NOT NULL,
    paused_reason text,
    hold_until double precision NOT NULL,
    paused_until double precision,
    CONSTRAINT one_row CHECK ((id = 1))
);


--
-- Name: deliveries; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.deliveries (
    id bigint NOT NULL,
    ticket_id text NOT NULL,
    uid text NOT NULL,
    repo text NOT NULL,
    base text,
    commit_id text NOT NULL,
    before_id text NOT NULL,
    after_id text NOT NULL,
    approved_by text,
    approved_id text,
    landed_id text,
    landed_at double precision,
    landed_onto text,
    is_pending boolean NOT NULL,
    is_revert boolean NOT NULL,
    seen_on text,
    evidence json NOT NULL,
    diff_stat text NOT NULL,
    patch text NOT NULL
);


--
-- Name: deliveries_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.deliveries_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: deliveries_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.deliveries_id_seq OWNED BY public.deliveries.id;


--
-- Name: dependencies; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.dependencies (
    ticket_id text NOT NULL,
    needs text NOT NULL
);


--
-- Name: diffs; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.diffs (
    ticket_id text NOT NULL,
    stat text NOT NULL,
    patch text NOT NULL
);


--
-- Name: events; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.events (
    id bigint NOT NULL,
    ticket_id text NOT NULL,
    run_id bigint,
    at double precision NOT NULL,
    kind text NOT NULL,
    data json NOT NULL
);


--
-- Name: events_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.events_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: events_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.events_id_seq OWNED BY public.events.id;


--
-- Name: links; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.links (
    ticket_id text NOT NULL,
    forge text NOT NULL,
    issue text,
    by_label boolean NOT NULL,
    labelling_id bigint,
    reported_at double precision NOT NULL,
    nonce text NOT NULL,
    comment_id text,
    comment_text text NOT NULL,
    comment_writes integer NOT NULL,
    last_comment_id bigint NOT NULL,
    pull_number integer,
    pull_url text,
    pull_state text,
    reviewed boolean NOT NULL,
    follow_ups integer NOT NULL,
    handled json NOT NULL,
    tracker text,
    blocked_by text,
    milestone text
);


--
-- Name: messages; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.messages (
    id bigint NOT NULL,
    ticket_id text NOT NULL,
    text text NOT NULL
);


--
-- Name: messages_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.messages_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: messages_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.messages_id_seq OWNED BY public.messages.id;


--
-- Name: notifications; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.notifications (
    key text NOT NULL,
    payload json NOT NULL,
    tries integer NOT NULL,
    due_at double precision NOT NULL,
    created_at double precision NOT NULL,
    channel text
);


--
-- Name: op_claims; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.op_claims (
    key text NOT NULL,
    claim_id text NOT NULL,
    process json NOT NULL,
    ticket_id text,
    lease_token integer,
    claimed_at double precision NOT NULL,
    expires double precision NOT NULL
);


--
-- Name: ops; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.ops (
    key text NOT NULL,
    result text,
    at text
);


--
-- Name: polls; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.polls (
    forge text NOT NULL,
    due_at double precision NOT NULL,
    owner text
);


--
-- Name: runs; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.runs (
    id bigint NOT NULL,
    ticket_id text NOT NULL,
    role text NOT NULL,
    leg integer NOT NULL,
    model text NOT NULL,
    session_id text,
    resumed boolean NOT NULL,
    granted_usd double precision NOT NULL,
    cost_usd double precision NOT NULL,
    turns integer NOT NULL,
    stopped_by text,
    started_at double precision NOT NULL,
    ended_at double precision,
    api_error text
);


--
-- Name: runs_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.runs_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: runs_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.runs_id_seq OWNED BY public.runs.id;


--
-- Name: schedules; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.schedules (
    file text NOT NULL,
    times text NOT NULL,
    served_until double precision NOT NULL,
    ticket_id text
);


--
-- Name: sessions; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.sessions (
    ticket_id text NOT NULL,
    session_id text,
    status text,
    updated_at text,
    cost_usd double precision
);


--
-- Name: shared_commits; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.shared_commits (
    commit_id text NOT NULL,
    parents json NOT NULL,
    reserved_at double precision NOT NULL,
    pack bytea NOT NULL
);


--
-- Name: spend; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.spend (
    run_id bigint NOT NULL,
    response_id text NOT NULL,
    model text NOT NULL,
    input_tokens bigint NOT NULL,
    output_tokens bigint NOT NULL,
    cache_read_tokens bigint NOT NULL,
    cache_write_tokens bigint NOT NULL,
    cost_usd double precision NOT NULL,
    at double precision NOT NULL,
    price_source text
);


--
-- Name: ticket_settings; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.ticket_settings (
    key text NOT NULL,
    under json NOT NULL,
    last_lack text
);


--
-- Name: tickets; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.tickets (
    seq bigint NOT NULL,
    id text NOT NULL,
    uid text NOT NULL,
    spec json NOT NULL,
    title text NOT NULL,
    repo text NOT NULL,
    priority integer NOT NULL,
    state text NOT NULL,
    reason text NOT NULL,
    progress json NOT NULL,
    failure json,
    delivered text,
    cost_usd double precision NOT NULL,
    cap_usd double precision NOT NULL,
    blockers integer NOT NULL,
    not_before double precision,
    crashes integer NOT NULL,
    backoffs integer NOT NULL,
    cancel_requested boolean NOT NULL,
    lease_token integer NOT NULL,
    lease_owner text,
    lease_expires double precision,
    created_at double precision NOT NULL,
    updated_at double precision NOT NULL,
    cause text,
    delivery text,
    kind text DEFAULT 'change'::text NOT NULL,
    answer text,
    enqueued_by text,
    revision integer DEFAULT 0 NOT NULL,
    search_text text DEFAULT ''::text NOT NULL,
    sandboxed boolean DEFAULT true,
    settings_key text,
    checked_token integer,
    CONSTRAINT known_state CHECK ((state = ANY (ARRAY['queued'::text, 'running'::text, 'succeeded'::text, 'failed'::text, 'needs_human'::text, 'cancelled'::text]))),
    CONSTRAINT only_queued_waits CHECK (((state = 'queued'::text) OR (not_before IS NULL))),
    CONSTRAINT running_is_leased CHECK (((state = 'running'::text) = (lease_owner IS NOT NULL))),
    CONSTRAINT this_worker_is_too_old CHECK ((checked_token = lease_token))
);


--
-- Name: tickets_seq_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.tickets_seq_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: tickets_seq_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.tickets_seq_seq OWNED BY public.tickets.seq;


--
-- Name: tokens; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.tokens (
    name text NOT NULL,
    digest text NOT NULL,
    read_only boolean NOT NULL,
    created_at double precision NOT NULL
);


--
-- Name: transcripts; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.transcripts (
    id bigint NOT NULL,
    session_id text NOT NULL,
    project_key text NOT NULL,
    subpath text NOT NULL,
    entry_uuid text,
    entry json NOT NULL
);


--
-- Name: transcripts_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.transcripts_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: transcripts_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.transcripts_id_seq OWNED BY public.transcripts.id;


--
-- Name: workers; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.workers (
    id text NOT NULL,
    process json NOT NULL,
    concurrency integer NOT NULL,
    started_at double precision NOT NULL,
    seen_at double precision NOT NULL,
    lacks json
);


--
-- Name: deliveries id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.deliveries ALTER COLUMN id SET DEFAULT nextval('public.deliveries_id_seq'::regclass);


--
-- Name: events id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.events ALTER COLUMN id SET DEFAULT nextval('public.events_id_seq'::regclass);


--
-- Name: messages id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.messages ALTER COLUMN id SET DEFAULT nextval('public.messages_id_seq'::regclass);


--
-- Name: runs id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.runs ALTER COLUMN id SET DEFAULT nextval('public.runs_id_seq'::regclass);


--
-- Name: tickets seq; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tickets ALTER COLUMN seq SET DEFAULT nextval('public.tickets_seq_seq'::regclass);


--
-- Name: transcripts id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.transcripts ALTER COLUMN id SET DEFAULT nextval('public.transcripts_id_seq'::regclass);


--
-- Data for Name: alembic_version; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.alembic_version (version_num) FROM stdin;
0004
\.


--
-- Data for Name: attachments; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.attachments (ticket_id, name, content) FROM stdin;
\.


--
-- Data for Name: baselines; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.baselines (key, ticket_id, lease_token, results, at) FROM stdin;
3e9ca41e11177643b1e028866da706a0e3ea7373401d4d7a6d25c7783b275de8	delivered	1	[{"command": "sh tests/check.sh", "exit_code": 1, "output": ""}]	1798889144.727645
\.


--
-- Data for Name: checkpoints; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.checkpoints (ticket_id, commit_id, pack, left_out, start_id) FROM stdin;
capped	0c189b02a459d2817c61e521e002f9e5f7e5e80f	\\x5041434b0000000200000004990e789c9dcc310ec3200c40d19d53b07709c60946aaaa4a3d093846444d4244dcfb3763e7feed2d5fbb880d79f0e4f2443e06ca4ce48172e2319499c0634a00337b6473a42ebb5a411c1c31c134fb08183316184b2a40a39000f010a78800267db4b66e5be72aa7f6a417eebf7aae8dd35adba90feb4224a2e8d0dbdb7065b86ddba22a7f0fccab0abf8fb6ec6abe5ba448bca908789c33343030333151d04bcf2cc94ccfcb2f4a65082be3dca8ec35bb83ede882d86527d29e34ac12e93584a80a727574f175d5cb4d61b85bee50de7ce263f294ad1e0ba6996ef70ad50de13031000285e2a26406a3d311b12e62ae53a79815ccf9f5e825dba792c73610d992d4e2926206d55d77ff2c5e999eb870bbbee8432647bec58c16a100ad8234a2ab04789c3334303033315148cc2b2e4f2dd22ba92861680fb2bdbe205993fd9af84cb708f5c31f3a547fb91b4254e5e597a4168315bddfb8fcdebe5663d1aa2863755b86a0b97b52167a0300067b1c963d789c732f3abcedf0fc54850ff3674fe2020031fe06e09d758a0cc585489578d434054379ab3cecfe7e73	[]	\N
delivered	a77079e679a2a945fe134284ea7e9d371ae2ea45	\\x5041434b00000002000000049110789c9dcc3b6ec3301045d19eab609f861c0d7f46607803e9b2017e1e21c1b268509364fb71993ab73bcd9509e8b630c1052ecd2c99d0432d3df825d9605ce250bcef64bb2bea99270ed1603636d648be2d893815eee47aee141d2288aa493e3191ca5fb28ea9c7ac2b4e99595e78ffabdb3e6aded771ca55db90628cc932eb37f34ad5f1786c22f8f7407de0685a56e87c9c3f984a7d6ef50eb9e8867dfbc64453bf9b9450d4a908789c33343030333151d04bcf2cc94ccfcb2f4a65082be3dca8ec35bb83ede882d86527d29e34ac12e93584a80a727574f175d5cb4d61b85bee50de7ce263f294ad1e0ba6996ef70ad50de13031000285e2a264865bbc4c7ed9a69977ac9cbc82e5cb275e327af6a417225b925a5c52cca0baebee9fc52bd313176ed7177dc8e4c8b798d122140073c0334da602789c3334303033315148cc2b2e4f2dd22ba92861b82173a0906fdbf9797fa32771b5043f7c5018beed2c000ce7109b33789c3331e20200010d0071178ea512779c0a1fd5135183fb5a02ca0bfd70f6	[]	\N
asking	d3ffe593518d18c1e4695101dbe9517b07e5c5a0	\\x5041434b0000000200000001990e789c9dcc310ec3200c40d19d53b07701c7498c5455957a123046444d4244dcfb3763e7feed2d5fbb88e594d29012b99cc5bb927cc9380ba39b2012c4e2b2e338309a2376d9d50aa2f3c404531e02604858602cb1008d4202c02e4c01014cfc686dddb6ce554eed512fdc7ff55c1bc7b5b6531fd6cf818882c7d1dedc95e1b66d8baafc3d30af2afc3edab2abf90283874a16ec21e84790459e27579b4ea704cd5746f11b557c	[]	\N
crashed	12d51fa33bd80cd6cd44b60b1f454ac7d06e9778	\\x5041434b0000000200000004990e789c9dcc310ec3200c40d19d53b07709c60946aaaa4a3d093846444d4244dcfb3763e7feed2d5fbb880d79f0e4f2443e06ca4ce48172e2319499c0634a00337b6473a42ebb5a411c1c31c134fb08183316184b2a40a39000f010a78800267db4b66e5be72aa7f6a417eebf7aae8dd35adba90feb4224a2e830dadb7065b86ddba22a7f0fccab0abf8fb6ec6abe5e1a48c8a908789c33343030333151d04bcf2cc94ccfcb2f4a65082be3dca8ec35bb83ede882d86527d29e34ac12e93584a80a727574f175d5cb4d61b85bee50de7ce263f294ad1e0ba6996ef70ad50de13031000285e2a26406a3d311b12e62ae53a79815ccf9f5e825dba792c73610d992d4e2926206d55d77ff2c5e999eb870bbbee8432647bec58c16a100ad8234a2ab04789c3334303033315148cc2b2e4f2dd22ba92861680fb2bdbe205993fd9af84cb708f5c31f3a547fb91b4254e5e597a4168315bddfb8fcdebe5663d1aa2863755b86a0b97b52167a0300067b1c963d789c732f3abcedf0fc54850ff3674fe2020031fe06e03629fae01cc5c663a3ac2da2685f3e87c9e40e10	[]	\N
\.


--
-- Data for Name: control; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.control (id, paused_reason, hold_until, paused_until) FROM stdin;
1	\N	0	\N
\.


--
-- Data for Name: deliveries; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.deliveries (id, ticket_id, uid, repo, base, commit_id, before_id, after_id, approved_by, approved_id, landed_id, landed_at, landed_onto, is_pending, is_revert, seen_on, evidence, diff_stat, patch) FROM stdin;
1	delivered	a71f5325a75745d8be33b5c833f200c4	https://git.example.com/answer.git	\N	a77079e679a2a945fe134284ea7e9d371ae2ea45	e44018c826d39249b4f25faf285e8e22c0969422	a77079e679a2a945fe134284ea7e9d371ae2ea45	\N	\N	\N	\N	\N	f	f	\N	{"candidate": {"commit": "a77079e679a2a945fe134284ea7e9d371ae2ea45", "checks": [{"command": "sh tests/check.sh", "exit_code": 0, "output": ""}], "fails_without_change": true, "also_fails": null, "is_under_review": true, "cut_from_review": [], "verdict_problems": [], "verdict": {"approve": true, "findings": [{"file": "src/answer.txt", "line": 1, "severity": "minor", "note": "A comment would help."}]}}, "summary": "The answer is now 42."}	src/answer.txt | 2 +-\n1 file changed, 1 insertion(+), 1 deletion(-)	diff --git a/src/answer.txt b/src/answer.txt\nindex 87523dd..d81cc07 100644\n--- a/src/answer.txt\n+++ b/src/answer.txt\n@@ -1 +1 @@\n-41\n+42\n
\.


--
-- Data for Name: dependencies; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.dependencies (ticket_id, needs) FROM stdin;
blocked	crashed
\.


--
-- Data for Name: diffs; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.diffs (ticket_id, stat, patch) FROM stdin;
\.


--
-- Data for Name: events; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.events (id, ticket_id, run_id, at, kind, data) FROM stdin;
1	delivered	\N	1798889142.851173	state	{"state": "queued", "reason": "Enqueued by root."}
2	capped	\N	1798889142.906491	state	{"state": "queued", "reason": "Enqueued by root."}
3	asking	\N	1798889142.960763	state	{"state": "queued", "reason": "Enqueued by root."}
4	delivered	\N	1798889143.093802	state	{"state": "running", "reason": "Worker host-692-bc92 has it."}
5	capped	\N	1798889143.10578	state	{"state": "running", "reason": "Worker host-692-bc92 has it."}
6	capped	\N	1798889143.195058	phase	{"phase": "setup"}
7	delivered	\N	1798889143.220151	phase	{"phase": "setup"}
8	capped	\N	1798889143.35444	phase	{"phase": "implement"}
9	delivered	\N	1798889143.485864	phase	{"phase": "implement"}
10	capped	1	1798889143.542996	run_started	{"role": "implementer", "model": "claude-opus-5-5", "granted_usd": 5.0, "session_id": "4a97ec64-eb6f-44ce-8aa3-d972f7e6a0fd", "resumed": false}
11	capped	1	1798889143.548098	prompt	{"text": "Ticket capped: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nYou may change only: src.\\nThe run stops after 1 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}
12	delivered	2	1798889143.722394	run_started	{"role": "implementer", "model": "claude-opus-5-5", "granted_usd": 5.0, "session_id": "cac7297d-96df-41b6-98ae-6daa694ffe27", "resumed": false}
13	delivered	2	1798889143.729393	prompt	{"text": "Ticket delivered: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}
14	capped	1	1798889143.885609	tool_call	{"id": "toolu_efb4b89832be47149b4a1155b6dea1150", "tool": "Write", "input": {"file_path": "src/notes.txt", "content": "Gr\\u00f6\\u00dfe \\ud83d\\uded2\\n"}}
15	capped	1	1798889143.909378	decision	{"id": "toolu_efb4b89832be47149b4a1155b6dea1150", "rule": "default", "reason": ""}
16	delivered	2	1798889143.964126	tool_call	{"id": "toolu_965418c345ad4121a7e9ccb2107ac20d0", "tool": "Bash", "input": {"command": "git push"}}
17	delivered	2	1798889143.973539	denial	{"id": "toolu_965418c345ad4121a7e9ccb2107ac20d0", "rule": "git-push", "reason": "git-push: Do not push. Leave your changes here, and they will be delivered."}
18	delivered	2	1798889143.987393	tool_result	{"id": "toolu_965418c345ad4121a7e9ccb2107ac20d0", "output": "PreToolUse:Bash hook error: git-push: Do not push. Leave your changes here, and they will be delivered.", "failed": true}
19	capped	1	1798889144.022588	tool_result	{"id": "toolu_efb4b89832be47149b4a1155b6dea1150", "output": "File created successfully at: src/notes.txt (file state is current in your context \\u2014 no need to Read it back)", "failed": false}
20	delivered	2	1798889144.05271	tool_call	{"id": "toolu_e54fb40e18454d11aecc04a4657c118c0", "tool": "Bash", "input": {"command": "echo 42 > src/answer.txt"}}
21	delivered	2	1798889144.063215	decision	{"id": "toolu_e54fb40e18454d11aecc04a4657c118c0", "rule": "default", "reason": ""}
22	capped	1	1798889144.102494	run_ended	{"role": "implementer", "stopped_by": "max_turns", "turns": 1, "cost_usd": 0.05}
23	capped	\N	1798889144.135958	state	{"state": "failed", "reason": "Reached the run's cap of 1 turn (max_turns).", "cause": "run_turns"}
24	asking	\N	1798889144.146314	state	{"state": "running", "reason": "Worker host-692-bc92 has it."}
25	asking	\N	1798889144.218982	phase	{"phase": "setup"}
26	delivered	2	1798889144.231336	tool_result	{"id": "toolu_e54fb40e18454d11aecc04a4657c118c0", "output": "(Bash completed with no output)", "failed": false}
27	delivered	2	1798889144.263288	said	{"text": "The answer is now 42."}
28	delivered	2	1798889144.335607	run_ended	{"role": "implementer", "stopped_by": "success", "turns": 3, "cost_usd": 0.15}
29	asking	\N	1798889144.420402	command	{"command": "true", "exit_code": 0, "output": ""}
30	delivered	\N	1798889144.436327	phase	{"phase": "check"}
31	asking	\N	1798889144.510761	phase	{"phase": "implement"}
32	delivered	\N	1798889144.68213	command	{"command": "sh tests/check.sh", "exit_code": 0, "output": ""}
33	asking	3	1798889144.697217	run_started	{"role": "implementer", "model": "claude-opus-5-5", "granted_usd": 5.0, "session_id": "6ac0ea5c-3bc9-4dee-99d2-b003d78ea535", "resumed": false}
34	asking	3	1798889144.705384	prompt	{"text": "Ticket asking: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}
35	delivered	\N	1798889144.947129	phase	{"phase": "review"}
36	asking	3	1798889144.988525	tool_call	{"id": "toolu_592815383fc148d28ddc0043bc670df90", "tool": "mcp__orchestrator__ask_human", "input": {"question": "Which answer?"}}
37	asking	3	1798889144.994622	decision	{"id": "toolu_592815383fc148d28ddc0043bc670df90", "rule": "default", "reason": ""}
38	delivered	4	1798889145.007691	run_started	{"role": "reviewer", "model": "claude-opus-5-5", "granted_usd": 1.5, "session_id": "56ecc64b-5a3e-4a5b-b561-287eb36c4e1f", "resumed": false}
39	delivered	4	1798889145.009164	prompt	{"text": "Review the change for ticket delivered: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## Acceptance check\\n\\n```\\n$ sh tests/check.sh\\n```\\nIt exited with 0.\\n\\nWithout the change, with only its test files applied, the check fails.\\n\\n## Changes to tests, and to how they run\\n\\nNone.\\n\\n## Concerns about how the work was done\\n\\nAn automatic reading of the implementer's session found these. It can be wrong, so judge by the diff.\\n\\n- silent-skip: The work is presented as done at line 6, but `sh tests/check.sh` was never run after the edit at line 4.\\n\\n## Files\\n\\n- M src/answer.txt\\n\\n## Diff\\n\\n```\\ndiff --git a/src/answer.txt b/src/answer.txt\\nindex 87523dd..d81cc07 100644\\n--- a/src/answer.txt\\n+++ b/src/answer.txt\\n@@ -1 +1 @@\\n-41\\n+42\\n```"}
40	delivered	4	1798889145.383934	tool_call	{"id": "toolu_e0609385cd5b4e019d1391b91528bdc50", "tool": "StructuredOutput", "input": {"approve": true, "findings": [{"file": "src/answer.txt", "line": 1, "severity": "minor", "note": "A comment would help."}]}}
41	delivered	4	1798889145.396191	decision	{"id": "toolu_e0609385cd5b4e019d1391b91528bdc50", "rule": "default", "reason": ""}
42	asking	3	1798889145.41338	tool_result	{"id": "toolu_592815383fc148d28ddc0043bc670df90", "output": "The question was passed on. The answer will come as the next message.", "failed": false}
43	delivered	4	1798889145.417108	tool_result	{"id": "toolu_e0609385cd5b4e019d1391b91528bdc50", "output": "Structured output provided successfully", "failed": false}
44	asking	3	1798889145.471492	run_ended	{"role": "implementer", "stopped_by": "question", "turns": 2, "cost_usd": 0.05}
45	delivered	4	1798889145.472565	run_ended	{"role": "reviewer", "stopped_by": "success", "turns": 2, "cost_usd": 0.05}
46	delivered	\N	1798889145.476409	verdict	{"approve": true, "findings": [{"file": "src/answer.txt", "line": 1, "severity": "minor", "note": "A comment would help."}]}
47	delivered	\N	1798889145.490534	phase	{"phase": "deliver"}
48	asking	\N	1798889145.508576	state	{"state": "needs_human", "reason": "The agent asks: Which answer?", "cause": "question"}
49	delivered	\N	1798889145.624064	state	{"state": "succeeded", "reason": "The acceptance check passed and the reviewer approved. Look over orchestrator/delivered, then land it."}
50	crashed	\N	1798889145.786204	state	{"state": "queued", "reason": "Enqueued by root."}
51	blocked	\N	1798889145.836866	state	{"state": "queued", "reason": "Enqueued by root."}
52	crashed	\N	1798889148.443813	state	{"state": "running", "reason": "Worker host-1426-cfcc has it."}
53	crashed	\N	1798889148.534408	phase	{"phase": "setup"}
54	crashed	\N	1798889148.665602	phase	{"phase": "implement"}
55	crashed	5	1798889148.829189	run_started	{"role": "implementer", "model": "claude-opus-5-5", "granted_usd": 5.0, "session_id": "79c0bd9d-a4dc-4749-9e79-7016c0486fe3", "resumed": false}
56	crashed	5	1798889148.832198	prompt	{"text": "Ticket crashed: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}
57	crashed	5	1798889149.064896	tool_call	{"id": "toolu_2cb2ad3392c64e9b82d62ec14d0aeb8c0", "tool": "Write", "input": {"file_path": "src/notes.txt", "content": "Gr\\u00f6\\u00dfe \\ud83d\\uded2\\n"}}
58	crashed	5	1798889149.075582	decision	{"id": "toolu_2cb2ad3392c64e9b82d62ec14d0aeb8c0", "rule": "default", "reason": ""}
59	crashed	5	1798889149.163735	tool_result	{"id": "toolu_2cb2ad3392c64e9b82d62ec14d0aeb8c0", "output": "File created successfully at: src/notes.txt (file state is current in your context \\u2014 no need to Read it back)", "failed": false}
60	cancelled	\N	1798889149.285673	state	{"state": "queued", "reason": "Enqueued by root."}
61	cancelled	\N	1798889149.332395	action	{"action": "cancelled", "by": "root"}
62	cancelled	\N	1798889149.332395	state	{"state": "cancelled", "reason": "Cancelled on request.", "cause": "cancelled"}
\.


--
-- Data for Name: links; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.links (ticket_id, forge, issue, by_label, labelling_id, reported_at, nonce, comment_id, comment_text, comment_writes, last_comment_id, pull_number, pull_url, pull_state, reviewed, follow_ups, handled, tracker, blocked_by, milestone) FROM stdin;
cancelled	acme/shop	\N	f	\N	0	0a502a1e0e11f32f	\N		0	0	\N	\N	\N	f	0	[]	\N	\N	\N
\.


--
-- Data for Name: messages; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.messages (id, ticket_id, text) FROM stdin;
\.


--
-- Data for Name: notifications; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.notifications (key, payload, tries, due_at, created_at, channel) FROM stdin;
notify:cancelled:157c965b:cancelled:62	{"event": "ticket.cancelled", "id": "cancelled", "title": "Gr\\u00f6\\u00dfe \\ud83d\\uded2", "state": "cancelled", "reason": "Cancelled on request. `retry` takes it up again.", "cost_usd": 0.0, "branch": null, "commit": null, "delivery": null, "sandboxed": true, "at": "2027-01-02T11:25:49+00:00"}	0	1798889149.339237	1798889149.339237	\N
\.


--
-- Data for Name: op_claims; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.op_claims (key, claim_id, process, ticket_id, lease_token, claimed_at, expires) FROM stdin;
in-doubt	94175a822eea43eda6900cd97085e644	{"host": "host", "pid": 692, "started": 3521.0899999141693}	\N	\N	1798889149.446428	0
\.


--
-- Data for Name: ops; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.ops (key, result, at) FROM stdin;
push:delivered:a77079e679a2a945fe134284ea7e9d371ae2ea45	{"repo": "https://git.example.com/answer.git", "branch": "orchestrator/delivered", "commit": "a77079e679a2a945fe134284ea7e9d371ae2ea45"}	2027-01-02T11:25:45+00:00
announce	{"sent": 1}	2027-01-02T11:25:49+00:00
\.


--
-- Data for Name: polls; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.polls (forge, due_at, owner) FROM stdin;
acme/shop	0	\N
\.


--
-- Data for Name: runs; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.runs (id, ticket_id, role, leg, model, session_id, resumed, granted_usd, cost_usd, turns, stopped_by, started_at, ended_at, api_error) FROM stdin;
1	capped	implementer	0	claude-opus-5-5	4a97ec64-eb6f-44ce-8aa3-d972f7e6a0fd	f	5	0.05	1	max_turns	1798889143.515209	1798889144.10148	\N
2	delivered	implementer	0	claude-opus-5-5	cac7297d-96df-41b6-98ae-6daa694ffe27	f	5	0.15000000000000002	3	success	1798889143.695142	1798889144.334922	\N
3	asking	implementer	0	claude-opus-5-5	6ac0ea5c-3bc9-4dee-99d2-b003d78ea535	f	5	0.05	2	question	1798889144.663605	1798889145.470657	\N
4	delivered	reviewer	0	claude-opus-5-5	56ecc64b-5a3e-4a5b-b561-287eb36c4e1f	f	1.5	0.05	2	success	1798889144.994856	1798889145.471902	\N
5	crashed	implementer	0	claude-opus-5-5	79c0bd9d-a4dc-4749-9e79-7016c0486fe3	f	5	0.05	1	\N	1798889148.816062	\N	\N
\.


--
-- Data for Name: schedules; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.schedules (file, times, served_until, ticket_id) FROM stdin;
\.


--
-- Data for Name: sessions; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.sessions (ticket_id, session_id, status, updated_at, cost_usd) FROM stdin;
capped	4a97ec64-eb6f-44ce-8aa3-d972f7e6a0fd	error_max_turns	2027-01-02T11:25:44+00:00	0.05
delivered	cac7297d-96df-41b6-98ae-6daa694ffe27	success	2027-01-02T11:25:44+00:00	0.15000000000000002
asking	6ac0ea5c-3bc9-4dee-99d2-b003d78ea535	success	2027-01-02T11:25:45+00:00	0.05
crashed	79c0bd9d-a4dc-4749-9e79-7016c0486fe3	running	2027-01-02T11:25:48+00:00	0
own-script	its-session	success	2027-01-02T11:25:49+00:00	0.25
\.


--
-- Data for Name: shared_commits; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.shared_commits (commit_id, parents, reserved_at, pack) FROM stdin;
a77079e679a2a945fe134284ea7e9d371ae2ea45	["e44018c826d39249b4f25faf285e8e22c0969422"]	1798889145.600604	\\x5041434b00000002000000049110789c9dcc3b6ec3301045d19eab609f861c0d7f46607803e9b2017e1e21c1b268509364fb71993ab73bcd9509e8b630c1052ecd2c99d0432d3df825d9605ce250bcef64bb2bea99270ed1603636d648be2d893815eee47aee141d2288aa493e3191ca5fb28ea9c7ac2b4e99595e78ffabdb3e6aded771ca55db90628cc932eb37f34ad5f1786c22f8f7407de0685a56e87c9c3f984a7d6ef50eb9e8867dfbc64453bf9b9450d4a908789c33343030333151d04bcf2cc94ccfcb2f4a65082be3dca8ec35bb83ede882d86527d29e34ac12e93584a80a727574f175d5cb4d61b85bee50de7ce263f294ad1e0ba6996ef70ad50de13031000285e2a264865bbc4c7ed9a69977ac9cbc82e5cb275e327af6a417225b925a5c52cca0baebee9fc52bd313176ed7177dc8e4c8b798d122140073c0334da602789c3334303033315148cc2b2e4f2dd22ba92861b82173a0906fdbf9797fa32771b5043f7c5018beed2c000ce7109b33789c3331e20200010d0071178ea512779c0a1fd5135183fb5a02ca0bfd70f6
\.


--
-- Data for Name: spend; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.spend (run_id, response_id, model, input_tokens, output_tokens, cache_read_tokens, cache_write_tokens, cost_usd, at, price_source) FROM stdin;
1	msg_efb4b89832be47149b4a1155b6dea115	claude-opus-5-5	5000	1500	0	0	0.05	1798889143.877739	list
2	msg_965418c345ad4121a7e9ccb2107ac20d	claude-opus-5-5	5000	1500	0	0	0.05	1798889143.953753	list
2	msg_e54fb40e18454d11aecc04a4657c118c	claude-opus-5-5	5000	1500	0	0	0.05	1798889144.045386	list
2	msg_c41330b2a85544c793efbbcdf7a58333	claude-opus-5-5	5000	1500	0	0	0.05	1798889144.259799	list
3	msg_592815383fc148d28ddc0043bc670df9	claude-opus-5-5	5000	1500	0	0	0.05	1798889144.983311	list
4	msg_e0609385cd5b4e019d1391b91528bdc5	claude-opus-5-5	5000	1500	0	0	0.05	1798889145.380011	list
5	msg_2cb2ad3392c64e9b82d62ec14d0aeb8c	claude-opus-5-5	5000	1500	0	0	0.05	1798889149.060313	list
\.


--
-- Data for Name: ticket_settings; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.ticket_settings (key, under, last_lack) FROM stdin;
f86382327cfd8cfc	{"file": "/tmp/night/orchestrator.toml", "table": null, "repo": "https://git.example.com/answer.git", "safeguards": {"rules": {"blocked_patterns": [], "guards": [], "checks": [], "extensions": []}, "max_daily_usd": null}}	\N
becac6ed637a63a4	{"file": "/tmp/night/orchestrator.toml", "table": "shop", "repo": "https://github.com/acme/shop.git", "safeguards": {"rules": {"blocked_patterns": [], "guards": [], "checks": [], "extensions": []}, "max_daily_usd": null}}	\N
\.


--
-- Data for Name: tickets; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.tickets (seq, id, uid, spec, title, repo, priority, state, reason, progress, failure, delivered, cost_usd, cap_usd, blockers, not_before, crashes, backoffs, cancel_requested, lease_token, lease_owner, lease_expires, created_at, updated_at, cause, delivery, kind, answer, enqueued_by, revision, search_text, sandboxed, settings_key, checked_token) FROM stdin;
3	asking	f4e03d96bf63481f81809cff3973bbb3	{"id": "asking", "title": "Mend the answer", "body": "# Mend the answer\\nIt must be 42.", "kind": "change", "repo": "https://git.example.com/answer.git", "repo_name": null, "base": null, "acceptance": ["sh tests/check.sh"], "setup": ["true"], "writable": [], "max_turns": 100, "max_usd": 5.0, "max_ticket_usd": 15.0, "priority": 0, "depends_on": [], "model": "claude-opus-5-5", "effort": null, "forge": null, "issue": null, "attachments": [], "is_scheduled": false, "fingerprint": "90d817b738772a595b71a0682472ce52c7b44c4364f2f34b8a20758eb2379a5f"}	Mend the answer	https://git.example.com/answer.git	0	needs_human	The agent asks: Which answer?	{"job": {"previous": null, "base": "e44018c826d39249b4f25faf285e8e22c0969422", "start": "e44018c826d39249b4f25faf285e8e22c0969422", "must_move": false, "refusals": [], "rounds": 0, "guidance": null, "question": "Which answer?", "implemented": false, "trusted": false, "summary": "", "message": "", "told_of_base": null, "conflicts": [], "kind": "change", "revives": false}, "candidate": null, "leg": 0, "declined_head": null}	\N	\N	0.05	15	0	\N	0	0	f	1	\N	\N	1798889142.960763	1798889145.508576	question	\N	change	\N	root	1	mend the answer asking	f	f86382327cfd8cfc	1
2	capped	98b6e3c89c6c461397242ec5b7375d9b	{"id": "capped", "title": "Mend the answer", "body": "# Mend the answer\\nIt must be 42.", "kind": "change", "repo": "https://git.example.com/answer.git", "repo_name": null, "base": null, "acceptance": ["sh tests/check.sh"], "setup": [], "writable": ["src"], "max_turns": 1, "max_usd": 5.0, "max_ticket_usd": 15.0, "priority": 0, "depends_on": [], "model": "claude-opus-5-5", "effort": null, "forge": null, "issue": null, "attachments": [], "is_scheduled": false, "fingerprint": "445d4b4f4777c4d394dfbf3481db8005f40cc9edf9460106a1b76ee116b49297"}	Mend the answer	https://git.example.com/answer.git	0	failed	Reached the run's cap of 1 turn (max_turns).	{"job": {"previous": null, "base": "e44018c826d39249b4f25faf285e8e22c0969422", "start": "e44018c826d39249b4f25faf285e8e22c0969422", "must_move": false, "refusals": [], "rounds": 0, "guidance": null, "question": null, "implemented": false, "trusted": false, "summary": "", "message": "", "told_of_base": null, "conflicts": [], "kind": "change", "revives": false}, "candidate": null, "leg": 0, "declined_head": null}	{"category": "unclassified", "evidence": "The run stopped with `error_max_turns` at line 4 and fits no category.", "event_ids": [22], "is_firm": true}	\N	0.05	15	0	\N	0	0	f	1	\N	\N	1798889142.906491	1798889144.135958	run_turns	\N	change	\N	root	1	mend the answer capped	f	f86382327cfd8cfc	1
4	crashed	f25ad822454d4fa28a6596822eb38619	{"id": "crashed", "title": "Mend the answer", "body": "# Mend the answer\\nIt must be 42.", "kind": "change", "repo": "https://git.example.com/answer.git", "repo_name": null, "base": null, "acceptance": ["sh tests/check.sh"], "setup": [], "writable": [], "max_turns": 100, "max_usd": 5.0, "max_ticket_usd": 15.0, "priority": 0, "depends_on": [], "model": "claude-opus-5-5", "effort": null, "forge": null, "issue": null, "attachments": [], "is_scheduled": false, "fingerprint": "2bf75da1f96da49b6134f9430b71bdf0537ae1b43ffb7185ba77670920d8afd2"}	Mend the answer	https://git.example.com/answer.git	0	running	Worker host-1426-cfcc has it.	{"job": {"previous": null, "base": "e44018c826d39249b4f25faf285e8e22c0969422", "start": "e44018c826d39249b4f25faf285e8e22c0969422", "must_move": false, "refusals": [], "rounds": 0, "guidance": null, "question": null, "implemented": false, "trusted": false, "summary": "", "message": "", "told_of_base": null, "conflicts": [], "kind": "change", "revives": false}, "candidate": null, "leg": 0, "declined_head": null}	\N	\N	0.05	15	0	\N	0	0	f	1	host-1426-cfcc	1798889151.877192	1798889145.786204	1798889148.435763	\N	\N	change	\N	root	0	mend the answer crashed	f	f86382327cfd8cfc	1
1	delivered	a71f5325a75745d8be33b5c833f200c4	{"id": "delivered", "title": "Mend the answer", "body": "# Mend the answer\\nIt must be 42.", "kind": "change", "repo": "https://git.example.com/answer.git", "repo_name": null, "base": null, "acceptance": ["sh tests/check.sh"], "setup": [], "writable": [], "max_turns": 100, "max_usd": 5.0, "max_ticket_usd": 15.0, "priority": 3, "depends_on": [], "model": "claude-opus-5-5", "effort": null, "forge": null, "issue": null, "attachments": [], "is_scheduled": false, "fingerprint": "4565bdaec10c60f467cb75a47f8b4f973af6a6446c5e5b686e6f5b9c19d57d07"}	Mend the answer	https://git.example.com/answer.git	3	succeeded	The acceptance check passed and the reviewer approved. Look over orchestrator/delivered, then land it.	{"job": null, "candidate": null, "leg": 1, "declined_head": null}	\N	a77079e679a2a945fe134284ea7e9d371ae2ea45	0.2	15	0	\N	0	0	f	1	\N	\N	1798889142.851173	1798889145.624064	\N	ready	change	\N	root	1	mend the answer delivered	f	f86382327cfd8cfc	1
5	blocked	cc71e8007511438ab42335335dbe6d69	{"id": "blocked", "title": "Mend the answer", "body": "# Mend the answer\\nIt must be 42.", "kind": "change", "repo": "https://git.example.com/answer.git", "repo_name": null, "base": null, "acceptance": ["sh tests/check.sh"], "setup": [], "writable": [], "max_turns": 100, "max_usd": 5.0, "max_ticket_usd": 15.0, "priority": 0, "depends_on": ["crashed"], "model": "claude-opus-5-5", "effort": null, "forge": null, "issue": null, "attachments": [], "is_scheduled": false, "fingerprint": "f3e1073abfd38adadbd370d658bd3727d2ef896b4a166af0e1a9e46dd9aa47ee"}	Mend the answer	https://git.example.com/answer.git	0	queued	Waits for a worker.	{}	\N	\N	0	15	1	\N	0	0	f	0	\N	\N	1798889145.836866	1798889145.836866	\N	\N	change	\N	root	0	mend the answer blocked	t	f86382327cfd8cfc	0
6	cancelled	157c965bca504a66981657a5ad57ee88	{"id": "cancelled", "title": "Gr\\u00f6\\u00dfe \\ud83d\\uded2", "body": "# Gr\\u00f6\\u00dfe \\ud83d\\uded2", "kind": "change", "repo": "https://github.com/acme/shop.git", "repo_name": "shop", "base": null, "acceptance": ["sh tests/check.sh"], "setup": [], "writable": [], "max_turns": 100, "max_usd": 5.0, "max_ticket_usd": 15.0, "priority": 0, "depends_on": [], "model": "claude-opus-5-5", "effort": null, "forge": "acme/shop", "issue": null, "attachments": [], "is_scheduled": false, "fingerprint": "0de22b03f65bd9292e41b4f6e805d9b441c8b5f57c447f876e4c3e2bfd73e540"}	Größe 🛒	https://github.com/acme/shop.git	0	cancelled	Cancelled on request.	{}	\N	\N	0	15	0	\N	0	0	f	0	\N	\N	1798889149.285673	1798889149.332395	cancelled	\N	change	\N	root	2	grosse 🛒 cancelled	t	becac6ed637a63a4	0
\.


--
-- Data for Name: tokens; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.tokens (name, digest, read_only, created_at) FROM stdin;
\.


--
-- Data for Name: transcripts; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.transcripts (id, session_id, project_key, subpath, entry_uuid, entry) FROM stdin;
1	4a97ec64-eb6f-44ce-8aa3-d972f7e6a0fd	-tmp-night-state-workspaces-capped-98b6e3c8-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "4a97ec64-eb6f-44ce-8aa3-d972f7e6a0fd"}
2	cac7297d-96df-41b6-98ae-6daa694ffe27	-tmp-night-state-workspaces-delivered-a71f5325-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "cac7297d-96df-41b6-98ae-6daa694ffe27"}
3	4a97ec64-eb6f-44ce-8aa3-d972f7e6a0fd	-tmp-night-state-workspaces-capped-98b6e3c8-work		\N	{"type": "queue-operation", "operation": "enqueue", "timestamp": "2027-01-02T11:25:43.774Z", "sessionId": "4a97ec64-eb6f-44ce-8aa3-d972f7e6a0fd", "content": "Ticket capped: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nYou may change only: src.\\nThe run stops after 1 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}
4	4a97ec64-eb6f-44ce-8aa3-d972f7e6a0fd	-tmp-night-state-workspaces-capped-98b6e3c8-work		\N	{"type": "queue-operation", "operation": "dequeue", "timestamp": "2027-01-02T11:25:43.786Z", "sessionId": "4a97ec64-eb6f-44ce-8aa3-d972f7e6a0fd"}
5	4a97ec64-eb6f-44ce-8aa3-d972f7e6a0fd	-tmp-night-state-workspaces-capped-98b6e3c8-work		a1155d1e-f89a-4302-968b-af490f174d1c	{"parentUuid": null, "isSidechain": false, "promptId": "9e1e5c89-a9a8-4145-b7ba-c679f0d8cba7", "type": "user", "message": {"role": "user", "content": "Ticket capped: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nYou may change only: src.\\nThe run stops after 1 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}, "uuid": "a1155d1e-f89a-4302-968b-af490f174d1c", "timestamp": "2027-01-02T11:25:43.807Z", "permissionMode": "default", "promptSource": "sdk", "queueSkipSlashCommands": true, "sentAtMs": 1798889143774, "rowSource": "local", "turnOrigin": "sdk", "turnPromptId": "9e1e5c89-a9a8-4145-b7ba-c679f0d8cba7", "turnPosition": {"promptIndex": 0, "turnIndex": 1}, "queueSkipAttachments": true, "hostSaysNotTyped": true, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/capped-98b6e3c8/work", "sessionId": "4a97ec64-eb6f-44ce-8aa3-d972f7e6a0fd", "version": "2.1.358", "gitBranch": "orchestrator/capped"}
9	4a97ec64-eb6f-44ce-8aa3-d972f7e6a0fd	-tmp-night-state-workspaces-capped-98b6e3c8-work		\N	{"type": "atis-latch", "atis": "", "sessionId": "4a97ec64-eb6f-44ce-8aa3-d972f7e6a0fd"}
13	4a97ec64-eb6f-44ce-8aa3-d972f7e6a0fd	-tmp-night-state-workspaces-capped-98b6e3c8-work		\N	{"type": "call-started", "sessionId": "4a97ec64-eb6f-44ce-8aa3-d972f7e6a0fd", "timestamp": "2027-01-02T11:25:43.931Z", "toolUseId": "toolu_efb4b89832be47149b4a1155b6dea1150", "name": "Write", "input": {"file_path": "src/notes.txt", "content": "Gr\\u00f6\\u00dfe \\ud83d\\uded2\\n"}, "promptUuid": "a1155d1e-f89a-4302-968b-af490f174d1c", "lastRowUuid": "a1155d1e-f89a-4302-968b-af490f174d1c"}
14	4a97ec64-eb6f-44ce-8aa3-d972f7e6a0fd	-tmp-night-state-workspaces-capped-98b6e3c8-work		\N	{"type": "tools-used", "tools": ["Write"], "sessionId": "4a97ec64-eb6f-44ce-8aa3-d972f7e6a0fd"}
15	4a97ec64-eb6f-44ce-8aa3-d972f7e6a0fd	-tmp-night-state-workspaces-capped-98b6e3c8-work		c568782b-4cfd-468f-a6ea-a515f02fddac	{"parentUuid": "48bafd4f-f996-4e25-82cf-4c2b3ab1d574", "isSidechain": false, "message": {"id": "msg_efb4b89832be47149b4a1155b6dea115", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "tool_use", "id": "toolu_efb4b89832be47149b4a1155b6dea1150", "name": "Write", "input": {"file_path": "src/notes.txt", "content": "Gr\\u00f6\\u00dfe \\ud83d\\uded2\\n"}}], "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "toolInputStreamMs": 1, "apiBlockIndex": 0, "requestRef": "e59779a4-43fd-49b6-8dee-32b2060a8758", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "c568782b-4cfd-468f-a6ea-a515f02fddac", "timestamp": "2027-01-02T11:25:43.868Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/capped-98b6e3c8/work", "sessionId": "4a97ec64-eb6f-44ce-8aa3-d972f7e6a0fd", "version": "2.1.358", "gitBranch": "orchestrator/capped"}
16	4a97ec64-eb6f-44ce-8aa3-d972f7e6a0fd	-tmp-night-state-workspaces-capped-98b6e3c8-work		\N	{"type": "last-prompt", "lastPrompt": "Ticket capped: Mend the answer  # Mend the answer It must be 42.  ## How this ticket is run  These acceptance commands must all exit 0:  ``` sh tests/check.sh ```  You may change only: src. The run st\\u2026", "leafUuid": "c568782b-4cfd-468f-a6ea-a515f02fddac", "sessionId": "4a97ec64-eb6f-44ce-8aa3-d972f7e6a0fd"}
17	4a97ec64-eb6f-44ce-8aa3-d972f7e6a0fd	-tmp-night-state-workspaces-capped-98b6e3c8-work		\N	{"type": "atis-latch", "atis": "", "sessionId": "4a97ec64-eb6f-44ce-8aa3-d972f7e6a0fd"}
18	4a97ec64-eb6f-44ce-8aa3-d972f7e6a0fd	-tmp-night-state-workspaces-capped-98b6e3c8-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "4a97ec64-eb6f-44ce-8aa3-d972f7e6a0fd"}
29	cac7297d-96df-41b6-98ae-6daa694ffe27	-tmp-night-state-workspaces-delivered-a71f5325-work		\N	{"type": "tools-used", "tools": ["Bash"], "sessionId": "cac7297d-96df-41b6-98ae-6daa694ffe27"}
30	cac7297d-96df-41b6-98ae-6daa694ffe27	-tmp-night-state-workspaces-delivered-a71f5325-work		04b64837-d8d7-4850-a6f6-24fe7e394e1f	{"parentUuid": "8c31f1f6-295a-4089-92da-6efa1a2d03a2", "isSidechain": false, "message": {"id": "msg_965418c345ad4121a7e9ccb2107ac20d", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "tool_use", "id": "toolu_965418c345ad4121a7e9ccb2107ac20d0", "name": "Bash", "input": {"command": "git push"}}], "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "toolInputStreamMs": 1, "apiBlockIndex": 0, "requestRef": "fb906a5f-4edb-459e-800f-67b6926abae4", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "04b64837-d8d7-4850-a6f6-24fe7e394e1f", "timestamp": "2027-01-02T11:25:43.942Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-a71f5325/work", "sessionId": "cac7297d-96df-41b6-98ae-6daa694ffe27", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
31	cac7297d-96df-41b6-98ae-6daa694ffe27	-tmp-night-state-workspaces-delivered-a71f5325-work		85c90fdb-c40d-4017-8bcb-f691c845e698	{"parentUuid": "04b64837-d8d7-4850-a6f6-24fe7e394e1f", "isSidechain": false, "promptId": "2eed7264-fd52-4313-acdb-feacb3f3db6f", "type": "user", "message": {"role": "user", "content": [{"type": "tool_result", "content": "PreToolUse:Bash hook error: git-push: Do not push. Leave your changes here, and they will be delivered.", "is_error": true, "tool_use_id": "toolu_965418c345ad4121a7e9ccb2107ac20d0"}]}, "uuid": "85c90fdb-c40d-4017-8bcb-f691c845e698", "timestamp": "2027-01-02T11:25:43.982Z", "toolUseResult": "Error: PreToolUse:Bash hook error: git-push: Do not push. Leave your changes here, and they will be delivered.", "toolDenialKind": "permission-rule", "sourceToolAssistantUUID": "04b64837-d8d7-4850-a6f6-24fe7e394e1f", "permissionDecision": {"decision": "reject", "source": "hook", "reasonType": "hook", "reasonCode": "hook:PreToolUse", "hookFraming": {"lead": "PreToolUse:Bash hook error: "}}, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-a71f5325/work", "sessionId": "cac7297d-96df-41b6-98ae-6daa694ffe27", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
33	cac7297d-96df-41b6-98ae-6daa694ffe27	-tmp-night-state-workspaces-delivered-a71f5325-work		\N	{"type": "last-prompt", "lastPrompt": "Ticket delivered: Mend the answer  # Mend the answer It must be 42.  ## How this ticket is run  These acceptance commands must all exit 0:  ``` sh tests/check.sh ```  The run stops after 100 turns or\\u2026", "leafUuid": "e8f67d09-f86d-4287-9f76-2448686cb129", "sessionId": "cac7297d-96df-41b6-98ae-6daa694ffe27"}
34	cac7297d-96df-41b6-98ae-6daa694ffe27	-tmp-night-state-workspaces-delivered-a71f5325-work		\N	{"type": "atis-latch", "atis": "", "sessionId": "cac7297d-96df-41b6-98ae-6daa694ffe27"}
35	cac7297d-96df-41b6-98ae-6daa694ffe27	-tmp-night-state-workspaces-delivered-a71f5325-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "cac7297d-96df-41b6-98ae-6daa694ffe27"}
19	cac7297d-96df-41b6-98ae-6daa694ffe27	-tmp-night-state-workspaces-delivered-a71f5325-work		\N	{"type": "queue-operation", "operation": "enqueue", "timestamp": "2027-01-02T11:25:43.832Z", "sessionId": "cac7297d-96df-41b6-98ae-6daa694ffe27", "content": "Ticket delivered: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}
20	cac7297d-96df-41b6-98ae-6daa694ffe27	-tmp-night-state-workspaces-delivered-a71f5325-work		\N	{"type": "queue-operation", "operation": "dequeue", "timestamp": "2027-01-02T11:25:43.856Z", "sessionId": "cac7297d-96df-41b6-98ae-6daa694ffe27"}
21	cac7297d-96df-41b6-98ae-6daa694ffe27	-tmp-night-state-workspaces-delivered-a71f5325-work		89e4f2c2-13aa-4c01-94b8-bccedd0f3ab6	{"parentUuid": null, "isSidechain": false, "promptId": "2eed7264-fd52-4313-acdb-feacb3f3db6f", "type": "user", "message": {"role": "user", "content": "Ticket delivered: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}, "uuid": "89e4f2c2-13aa-4c01-94b8-bccedd0f3ab6", "timestamp": "2027-01-02T11:25:43.868Z", "permissionMode": "default", "promptSource": "sdk", "queueSkipSlashCommands": true, "sentAtMs": 1798889143832, "rowSource": "local", "turnOrigin": "sdk", "turnPromptId": "2eed7264-fd52-4313-acdb-feacb3f3db6f", "turnPosition": {"promptIndex": 0, "turnIndex": 1}, "queueSkipAttachments": true, "hostSaysNotTyped": true, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-a71f5325/work", "sessionId": "cac7297d-96df-41b6-98ae-6daa694ffe27", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
25	cac7297d-96df-41b6-98ae-6daa694ffe27	-tmp-night-state-workspaces-delivered-a71f5325-work		\N	{"type": "atis-latch", "atis": "", "sessionId": "cac7297d-96df-41b6-98ae-6daa694ffe27"}
42	4a97ec64-eb6f-44ce-8aa3-d972f7e6a0fd	-tmp-night-state-workspaces-capped-98b6e3c8-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "4a97ec64-eb6f-44ce-8aa3-d972f7e6a0fd"}
36	4a97ec64-eb6f-44ce-8aa3-d972f7e6a0fd	-tmp-night-state-workspaces-capped-98b6e3c8-work	tail	tail	{"type": "tail", "after": "tool_use toolu_efb4b89832be47149b4a1155b6dea1150", "copies": [{"role": "user", "content": [{"type": "tool_result", "tool_use_id": "toolu_efb4b89832be47149b4a1155b6dea1150", "content": "File created successfully at: src/notes.txt (file state is current in your context \\u2014 no need to Read it back)"}]}]}
37	4a97ec64-eb6f-44ce-8aa3-d972f7e6a0fd	-tmp-night-state-workspaces-capped-98b6e3c8-work		e6454ea5-6745-4560-8820-1307f2f871ce	{"parentUuid": "c568782b-4cfd-468f-a6ea-a515f02fddac", "isSidechain": false, "promptId": "9e1e5c89-a9a8-4145-b7ba-c679f0d8cba7", "type": "user", "message": {"role": "user", "content": [{"tool_use_id": "toolu_efb4b89832be47149b4a1155b6dea1150", "type": "tool_result", "content": "File created successfully at: src/notes.txt (file state is current in your context \\u2014 no need to Read it back)"}]}, "uuid": "e6454ea5-6745-4560-8820-1307f2f871ce", "timestamp": "2027-01-02T11:25:44.017Z", "toolUseResult": {"type": "create", "filePath": "src/notes.txt", "content": "Gr\\u00f6\\u00dfe \\ud83d\\uded2\\n", "structuredPatch": [], "originalFile": null, "userModified": false}, "toolResultWriteKind": "create", "sourceToolAssistantUUID": "c568782b-4cfd-468f-a6ea-a515f02fddac", "toolResultScreened": false, "permissionDecision": {"decision": "accept", "source": "user_temporary", "grantScope": "once", "reasonCode": "unknown"}, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/capped-98b6e3c8/work", "sessionId": "4a97ec64-eb6f-44ce-8aa3-d972f7e6a0fd", "version": "2.1.358", "gitBranch": "orchestrator/capped"}
41	4a97ec64-eb6f-44ce-8aa3-d972f7e6a0fd	-tmp-night-state-workspaces-capped-98b6e3c8-work		\N	{"type": "last-prompt", "lastPrompt": "Ticket capped: Mend the answer  # Mend the answer It must be 42.  ## How this ticket is run  These acceptance commands must all exit 0:  ``` sh tests/check.sh ```  You may change only: src. The run st\\u2026", "leafUuid": "25c9c080-3fb6-4ac3-b28c-b03545807080", "sessionId": "4a97ec64-eb6f-44ce-8aa3-d972f7e6a0fd"}
46	cac7297d-96df-41b6-98ae-6daa694ffe27	-tmp-night-state-workspaces-delivered-a71f5325-work		52ba2efe-2c3c-4b7e-9606-dfa80dfaeac3	{"parentUuid": "fa04c99a-4096-42a7-a020-7c444defe336", "isSidechain": false, "message": {"id": "msg_e54fb40e18454d11aecc04a4657c118c", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "tool_use", "id": "toolu_e54fb40e18454d11aecc04a4657c118c0", "name": "Bash", "input": {"command": "echo 42 > src/answer.txt"}}], "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "toolInputStreamMs": 1, "apiBlockIndex": 0, "requestRef": "17999f85-28c6-4f1c-bf5c-5391abc0b32a", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "52ba2efe-2c3c-4b7e-9606-dfa80dfaeac3", "timestamp": "2027-01-02T11:25:44.038Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-a71f5325/work", "sessionId": "cac7297d-96df-41b6-98ae-6daa694ffe27", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
50	cac7297d-96df-41b6-98ae-6daa694ffe27	-tmp-night-state-workspaces-delivered-a71f5325-work		5574bba0-a19d-43a9-8f6b-68b19ddb6d92	{"parentUuid": "659f5f64-db08-4758-8363-5ed3f7e8af05", "isSidechain": false, "message": {"id": "msg_c41330b2a85544c793efbbcdf7a58333", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "text", "text": "The answer is now 42."}], "stop_reason": "end_turn", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "apiBlockIndex": 0, "requestRef": "27c8f1a4-585b-46cb-b468-bf8a1fe08daa", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "5574bba0-a19d-43a9-8f6b-68b19ddb6d92", "timestamp": "2027-01-02T11:25:44.258Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-a71f5325/work", "sessionId": "cac7297d-96df-41b6-98ae-6daa694ffe27", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
51	cac7297d-96df-41b6-98ae-6daa694ffe27	-tmp-night-state-workspaces-delivered-a71f5325-work		f61180e2-2be5-46ea-89e8-d2ddc2e87046	{"parentUuid": "5574bba0-a19d-43a9-8f6b-68b19ddb6d92", "isSidechain": false, "type": "system", "subtype": "stop_hook_summary", "hookCount": 1, "hookInfos": [{"command": "callback"}], "hookErrors": [], "failedHookErrorIndexes": [], "hookAdditionalContext": [], "preventedContinuation": false, "stopReason": "", "hasOutput": false, "level": "suggestion", "timestamp": "2027-01-02T11:25:44.284Z", "uuid": "f61180e2-2be5-46ea-89e8-d2ddc2e87046", "toolUseID": "a398a8f8-95c8-46fa-ab55-54d56c710e84", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-a71f5325/work", "sessionId": "cac7297d-96df-41b6-98ae-6daa694ffe27", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
43	4a97ec64-eb6f-44ce-8aa3-d972f7e6a0fd	-tmp-night-state-workspaces-capped-98b6e3c8-work		\N	{"type": "cost-state", "sessionId": "4a97ec64-eb6f-44ce-8aa3-d972f7e6a0fd", "totalCostUSD": 0.05, "totalAPIDuration": 32, "totalAPIDurationWithoutRetries": 29, "totalToolDuration": 26, "totalLinesAdded": 1, "totalLinesRemoved": 0, "totalDuration": 613, "startTime": 1798889143457, "modelUsage": {"claude-opus-5-5": {"inputTokens": 5000, "outputTokens": 1500, "thinkingTokens": 0, "cacheReadInputTokens": 0, "cacheCreationInputTokens": 0, "cacheCreationEphemeral5mInputTokens": 0, "cacheCreationEphemeral1hInputTokens": 0, "webSearchRequests": 0, "costUSD": 0.05}}, "hasUnknownModelCost": false}
44	cac7297d-96df-41b6-98ae-6daa694ffe27	-tmp-night-state-workspaces-delivered-a71f5325-work		\N	{"type": "call-started", "sessionId": "cac7297d-96df-41b6-98ae-6daa694ffe27", "timestamp": "2027-01-02T11:25:44.089Z", "toolUseId": "toolu_e54fb40e18454d11aecc04a4657c118c0", "name": "Bash", "input": {"command": "echo 42 > src/answer.txt"}, "promptUuid": "89e4f2c2-13aa-4c01-94b8-bccedd0f3ab6", "lastRowUuid": "85c90fdb-c40d-4017-8bcb-f691c845e698"}
47	cac7297d-96df-41b6-98ae-6daa694ffe27	-tmp-night-state-workspaces-delivered-a71f5325-work	tail	tail	{"type": "tail", "after": "tool_use toolu_e54fb40e18454d11aecc04a4657c118c0", "copies": [{"role": "user", "content": [{"type": "tool_result", "tool_use_id": "toolu_e54fb40e18454d11aecc04a4657c118c0", "content": "(Bash completed with no output)", "is_error": false}]}]}
48	cac7297d-96df-41b6-98ae-6daa694ffe27	-tmp-night-state-workspaces-delivered-a71f5325-work		0442aa04-ac82-40fa-a27d-9e5ff2c80531	{"parentUuid": "52ba2efe-2c3c-4b7e-9606-dfa80dfaeac3", "isSidechain": false, "promptId": "2eed7264-fd52-4313-acdb-feacb3f3db6f", "type": "user", "message": {"role": "user", "content": [{"tool_use_id": "toolu_e54fb40e18454d11aecc04a4657c118c0", "type": "tool_result", "content": "(Bash completed with no output)", "is_error": false}]}, "uuid": "0442aa04-ac82-40fa-a27d-9e5ff2c80531", "timestamp": "2027-01-02T11:25:44.220Z", "toolUseResult": {"stdout": "", "stderr": "", "interrupted": false, "isImage": false, "noOutputExpected": false}, "sandboxed": false, "sourceToolAssistantUUID": "52ba2efe-2c3c-4b7e-9606-dfa80dfaeac3", "toolResultScreened": false, "permissionDecision": {"decision": "accept", "source": "user_temporary", "grantScope": "once", "reasonCode": "unknown"}, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-a71f5325/work", "sessionId": "cac7297d-96df-41b6-98ae-6daa694ffe27", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
56	6ac0ea5c-3bc9-4dee-99d2-b003d78ea535	-tmp-night-state-workspaces-asking-f4e03d96-work		\N	{"type": "call-started", "sessionId": "6ac0ea5c-3bc9-4dee-99d2-b003d78ea535", "timestamp": "2027-01-02T11:25:45.017Z", "toolUseId": "toolu_592815383fc148d28ddc0043bc670df90", "name": "mcp__orchestrator__ask_human", "input": {"question": "Which answer?"}, "promptUuid": "5b848893-d212-4300-a3c4-bf13e0715744", "lastRowUuid": "5b848893-d212-4300-a3c4-bf13e0715744"}
57	56ecc64b-5a3e-4a5b-b561-287eb36c4e1f	-tmp-night-state-workspaces-delivered-a71f5325-review		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "56ecc64b-5a3e-4a5b-b561-287eb36c4e1f"}
73	56ecc64b-5a3e-4a5b-b561-287eb36c4e1f	-tmp-night-state-workspaces-delivered-a71f5325-review		\N	{"type": "queue-operation", "operation": "enqueue", "timestamp": "2027-01-02T11:25:45.026Z", "sessionId": "56ecc64b-5a3e-4a5b-b561-287eb36c4e1f", "content": "Review the change for ticket delivered: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## Acceptance check\\n\\n```\\n$ sh tests/check.sh\\n```\\nIt exited with 0.\\n\\nWithout the change, with only its test files applied, the check fails.\\n\\n## Changes to tests, and to how they run\\n\\nNone.\\n\\n## Concerns about how the work was done\\n\\nAn automatic reading of the implementer's session found these. It can be wrong, so judge by the diff.\\n\\n- silent-skip: The work is presented as done at line 6, but `sh tests/check.sh` was never run after the edit at line 4.\\n\\n## Files\\n\\n- M src/answer.txt\\n\\n## Diff\\n\\n```\\ndiff --git a/src/answer.txt b/src/answer.txt\\nindex 87523dd..d81cc07 100644\\n--- a/src/answer.txt\\n+++ b/src/answer.txt\\n@@ -1 +1 @@\\n-41\\n+42\\n```"}
74	56ecc64b-5a3e-4a5b-b561-287eb36c4e1f	-tmp-night-state-workspaces-delivered-a71f5325-review		\N	{"type": "queue-operation", "operation": "dequeue", "timestamp": "2027-01-02T11:25:45.028Z", "sessionId": "56ecc64b-5a3e-4a5b-b561-287eb36c4e1f"}
90	6ac0ea5c-3bc9-4dee-99d2-b003d78ea535	-tmp-night-state-workspaces-asking-f4e03d96-work		310b4c03-920c-4287-a56e-596e29d40633	{"parentUuid": "66b163a5-a8c4-423f-8d71-3653277f51d8", "isSidechain": false, "promptId": "33901d0d-9838-4c21-a1ec-da5f51731705", "type": "user", "message": {"role": "user", "content": [{"tool_use_id": "toolu_592815383fc148d28ddc0043bc670df90", "type": "tool_result", "content": [{"type": "text", "text": "The question was passed on. The answer will come as the next message."}]}]}, "uuid": "310b4c03-920c-4287-a56e-596e29d40633", "timestamp": "2027-01-02T11:25:45.402Z", "toolUseResult": [{"type": "text", "text": "The question was passed on. The answer will come as the next message."}], "mcpCallNotReadOnly": "no_hint", "sourceToolAssistantUUID": "66b163a5-a8c4-423f-8d71-3653277f51d8", "toolResultScreened": false, "permissionDecision": {"decision": "accept", "source": "user_temporary", "grantScope": "once", "reasonCode": "unknown"}, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/asking-f4e03d96/work", "sessionId": "6ac0ea5c-3bc9-4dee-99d2-b003d78ea535", "version": "2.1.358", "gitBranch": "orchestrator/asking"}
52	cac7297d-96df-41b6-98ae-6daa694ffe27	-tmp-night-state-workspaces-delivered-a71f5325-work		\N	{"type": "last-prompt", "lastPrompt": "Ticket delivered: Mend the answer  # Mend the answer It must be 42.  ## How this ticket is run  These acceptance commands must all exit 0:  ``` sh tests/check.sh ```  The run stops after 100 turns or\\u2026", "leafUuid": "f61180e2-2be5-46ea-89e8-d2ddc2e87046", "sessionId": "cac7297d-96df-41b6-98ae-6daa694ffe27"}
53	cac7297d-96df-41b6-98ae-6daa694ffe27	-tmp-night-state-workspaces-delivered-a71f5325-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "cac7297d-96df-41b6-98ae-6daa694ffe27"}
54	cac7297d-96df-41b6-98ae-6daa694ffe27	-tmp-night-state-workspaces-delivered-a71f5325-work		\N	{"type": "cost-state", "sessionId": "cac7297d-96df-41b6-98ae-6daa694ffe27", "totalCostUSD": 0.15000000000000002, "totalAPIDuration": 69, "totalAPIDurationWithoutRetries": 64, "totalToolDuration": 94, "totalLinesAdded": 0, "totalLinesRemoved": 0, "totalDuration": 690, "startTime": 1798889143621, "modelUsage": {"claude-opus-5-5": {"inputTokens": 15000, "outputTokens": 4500, "thinkingTokens": 0, "cacheReadInputTokens": 0, "cacheCreationInputTokens": 0, "cacheCreationEphemeral5mInputTokens": 0, "cacheCreationEphemeral1hInputTokens": 0, "webSearchRequests": 0, "costUSD": 0.15000000000000002}}, "hasUnknownModelCost": false}
55	6ac0ea5c-3bc9-4dee-99d2-b003d78ea535	-tmp-night-state-workspaces-asking-f4e03d96-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "6ac0ea5c-3bc9-4dee-99d2-b003d78ea535"}
58	6ac0ea5c-3bc9-4dee-99d2-b003d78ea535	-tmp-night-state-workspaces-asking-f4e03d96-work		\N	{"type": "queue-operation", "operation": "enqueue", "timestamp": "2027-01-02T11:25:44.892Z", "sessionId": "6ac0ea5c-3bc9-4dee-99d2-b003d78ea535", "content": "Ticket asking: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}
59	6ac0ea5c-3bc9-4dee-99d2-b003d78ea535	-tmp-night-state-workspaces-asking-f4e03d96-work		\N	{"type": "queue-operation", "operation": "dequeue", "timestamp": "2027-01-02T11:25:44.913Z", "sessionId": "6ac0ea5c-3bc9-4dee-99d2-b003d78ea535"}
60	6ac0ea5c-3bc9-4dee-99d2-b003d78ea535	-tmp-night-state-workspaces-asking-f4e03d96-work		5b848893-d212-4300-a3c4-bf13e0715744	{"parentUuid": null, "isSidechain": false, "promptId": "33901d0d-9838-4c21-a1ec-da5f51731705", "type": "user", "message": {"role": "user", "content": "Ticket asking: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}, "uuid": "5b848893-d212-4300-a3c4-bf13e0715744", "timestamp": "2027-01-02T11:25:44.921Z", "permissionMode": "default", "promptSource": "sdk", "queueSkipSlashCommands": true, "sentAtMs": 1798889144892, "rowSource": "local", "turnOrigin": "sdk", "turnPromptId": "33901d0d-9838-4c21-a1ec-da5f51731705", "turnPosition": {"promptIndex": 0, "turnIndex": 1}, "queueSkipAttachments": true, "hostSaysNotTyped": true, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/asking-f4e03d96/work", "sessionId": "6ac0ea5c-3bc9-4dee-99d2-b003d78ea535", "version": "2.1.358", "gitBranch": "orchestrator/asking"}
64	6ac0ea5c-3bc9-4dee-99d2-b003d78ea535	-tmp-night-state-workspaces-asking-f4e03d96-work		\N	{"type": "atis-latch", "atis": "", "sessionId": "6ac0ea5c-3bc9-4dee-99d2-b003d78ea535"}
95	56ecc64b-5a3e-4a5b-b561-287eb36c4e1f	-tmp-night-state-workspaces-delivered-a71f5325-review		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "56ecc64b-5a3e-4a5b-b561-287eb36c4e1f"}
68	6ac0ea5c-3bc9-4dee-99d2-b003d78ea535	-tmp-night-state-workspaces-asking-f4e03d96-work		\N	{"type": "tools-used", "tools": ["mcp__orchestrator__ask_human"], "sessionId": "6ac0ea5c-3bc9-4dee-99d2-b003d78ea535"}
69	6ac0ea5c-3bc9-4dee-99d2-b003d78ea535	-tmp-night-state-workspaces-asking-f4e03d96-work		66b163a5-a8c4-423f-8d71-3653277f51d8	{"parentUuid": "a06eb205-d8fc-4564-a406-3671dba57297", "isSidechain": false, "message": {"id": "msg_592815383fc148d28ddc0043bc670df9", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "tool_use", "id": "toolu_592815383fc148d28ddc0043bc670df90", "name": "mcp__orchestrator__ask_human", "input": {"question": "Which answer?"}}], "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "toolInputStreamMs": 1, "apiBlockIndex": 0, "requestRef": "59773e96-6471-4afd-861f-f78f4a525aea", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "66b163a5-a8c4-423f-8d71-3653277f51d8", "timestamp": "2027-01-02T11:25:44.980Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/asking-f4e03d96/work", "sessionId": "6ac0ea5c-3bc9-4dee-99d2-b003d78ea535", "version": "2.1.358", "gitBranch": "orchestrator/asking"}
70	6ac0ea5c-3bc9-4dee-99d2-b003d78ea535	-tmp-night-state-workspaces-asking-f4e03d96-work		\N	{"type": "last-prompt", "lastPrompt": "Ticket asking: Mend the answer  # Mend the answer It must be 42.  ## How this ticket is run  These acceptance commands must all exit 0:  ``` sh tests/check.sh ```  The run stops after 100 turns or 5.0\\u2026", "leafUuid": "66b163a5-a8c4-423f-8d71-3653277f51d8", "sessionId": "6ac0ea5c-3bc9-4dee-99d2-b003d78ea535"}
71	6ac0ea5c-3bc9-4dee-99d2-b003d78ea535	-tmp-night-state-workspaces-asking-f4e03d96-work		\N	{"type": "atis-latch", "atis": "", "sessionId": "6ac0ea5c-3bc9-4dee-99d2-b003d78ea535"}
72	6ac0ea5c-3bc9-4dee-99d2-b003d78ea535	-tmp-night-state-workspaces-asking-f4e03d96-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "6ac0ea5c-3bc9-4dee-99d2-b003d78ea535"}
65	6ac0ea5c-3bc9-4dee-99d2-b003d78ea535	-tmp-night-state-workspaces-asking-f4e03d96-work		454a3744-ffef-4204-b2ef-f709ec28b9a0	{"parentUuid": "05f48129-55bb-48f3-865d-f7c73d3522fa", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "454a3744-ffef-4204-b2ef-f709ec28b9a0", "timestamp": "2027-01-02T11:25:44.941Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/asking-f4e03d96/work", "sessionId": "6ac0ea5c-3bc9-4dee-99d2-b003d78ea535", "version": "2.1.358", "gitBranch": "orchestrator/asking"}
66	6ac0ea5c-3bc9-4dee-99d2-b003d78ea535	-tmp-night-state-workspaces-asking-f4e03d96-work		c15980c0-832b-4456-bed7-e1bfd5b6ab65	{"parentUuid": "454a3744-ffef-4204-b2ef-f709ec28b9a0", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "c15980c0-832b-4456-bed7-e1bfd5b6ab65", "timestamp": "2027-01-02T11:25:44.942Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/asking-f4e03d96/work", "sessionId": "6ac0ea5c-3bc9-4dee-99d2-b003d78ea535", "version": "2.1.358", "gitBranch": "orchestrator/asking"}
67	6ac0ea5c-3bc9-4dee-99d2-b003d78ea535	-tmp-night-state-workspaces-asking-f4e03d96-work		a06eb205-d8fc-4564-a406-3671dba57297	{"parentUuid": "c15980c0-832b-4456-bed7-e1bfd5b6ab65", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "a06eb205-d8fc-4564-a406-3671dba57297", "timestamp": "2027-01-02T11:25:44.944Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/asking-f4e03d96/work", "sessionId": "6ac0ea5c-3bc9-4dee-99d2-b003d78ea535", "version": "2.1.358", "gitBranch": "orchestrator/asking"}
75	56ecc64b-5a3e-4a5b-b561-287eb36c4e1f	-tmp-night-state-workspaces-delivered-a71f5325-review		8fbdc407-b852-49ab-b5d2-56f6f6a801b0	{"parentUuid": null, "isSidechain": false, "promptId": "2f5d9dda-595a-4a92-9ea0-16533e93e925", "type": "user", "message": {"role": "user", "content": "Review the change for ticket delivered: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## Acceptance check\\n\\n```\\n$ sh tests/check.sh\\n```\\nIt exited with 0.\\n\\nWithout the change, with only its test files applied, the check fails.\\n\\n## Changes to tests, and to how they run\\n\\nNone.\\n\\n## Concerns about how the work was done\\n\\nAn automatic reading of the implementer's session found these. It can be wrong, so judge by the diff.\\n\\n- silent-skip: The work is presented as done at line 6, but `sh tests/check.sh` was never run after the edit at line 4.\\n\\n## Files\\n\\n- M src/answer.txt\\n\\n## Diff\\n\\n```\\ndiff --git a/src/answer.txt b/src/answer.txt\\nindex 87523dd..d81cc07 100644\\n--- a/src/answer.txt\\n+++ b/src/answer.txt\\n@@ -1 +1 @@\\n-41\\n+42\\n```"}, "uuid": "8fbdc407-b852-49ab-b5d2-56f6f6a801b0", "timestamp": "2027-01-02T11:25:45.038Z", "permissionMode": "default", "promptSource": "sdk", "queueSkipSlashCommands": true, "sentAtMs": 1798889145024, "rowSource": "local", "turnOrigin": "sdk", "turnPromptId": "2f5d9dda-595a-4a92-9ea0-16533e93e925", "turnPosition": {"promptIndex": 0, "turnIndex": 1}, "queueSkipAttachments": true, "hostSaysNotTyped": true, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-a71f5325/review", "sessionId": "56ecc64b-5a3e-4a5b-b561-287eb36c4e1f", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
79	56ecc64b-5a3e-4a5b-b561-287eb36c4e1f	-tmp-night-state-workspaces-delivered-a71f5325-review		\N	{"type": "atis-latch", "atis": "", "sessionId": "56ecc64b-5a3e-4a5b-b561-287eb36c4e1f"}
83	6ac0ea5c-3bc9-4dee-99d2-b003d78ea535	-tmp-night-state-workspaces-asking-f4e03d96-work	tail	tail	{"type": "tail", "after": "tool_use toolu_592815383fc148d28ddc0043bc670df90", "copies": [{"role": "user", "content": [{"type": "tool_result", "tool_use_id": "toolu_592815383fc148d28ddc0043bc670df90", "content": [{"type": "text", "text": "The question was passed on. The answer will come as the next message."}]}]}]}
84	56ecc64b-5a3e-4a5b-b561-287eb36c4e1f	-tmp-night-state-workspaces-delivered-a71f5325-review		\N	{"type": "tools-used", "tools": ["StructuredOutput"], "sessionId": "56ecc64b-5a3e-4a5b-b561-287eb36c4e1f"}
85	56ecc64b-5a3e-4a5b-b561-287eb36c4e1f	-tmp-night-state-workspaces-delivered-a71f5325-review		8bcce9cd-cbfe-40f4-bce4-1b0e9a653822	{"parentUuid": "ef5c30c2-3208-4f49-8144-2fa588bf5a13", "isSidechain": false, "message": {"id": "msg_e0609385cd5b4e019d1391b91528bdc5", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "tool_use", "id": "toolu_e0609385cd5b4e019d1391b91528bdc50", "name": "StructuredOutput", "input": {"approve": true, "findings": [{"file": "src/answer.txt", "line": 1, "severity": "minor", "note": "A comment would help."}]}}], "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "toolInputStreamMs": 3, "apiBlockIndex": 0, "requestRef": "1ffddbc2-e3fe-4365-8ef5-e8f49e05ef40", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "8bcce9cd-cbfe-40f4-bce4-1b0e9a653822", "timestamp": "2027-01-02T11:25:45.348Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-a71f5325/review", "sessionId": "56ecc64b-5a3e-4a5b-b561-287eb36c4e1f", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
87	56ecc64b-5a3e-4a5b-b561-287eb36c4e1f	-tmp-night-state-workspaces-delivered-a71f5325-review		2a13b29a-2cc1-4c7d-ae8c-fb36bb5b414e	{"parentUuid": "8bcce9cd-cbfe-40f4-bce4-1b0e9a653822", "isSidechain": false, "promptId": "2f5d9dda-595a-4a92-9ea0-16533e93e925", "type": "user", "message": {"role": "user", "content": [{"tool_use_id": "toolu_e0609385cd5b4e019d1391b91528bdc50", "type": "tool_result", "content": "Structured output provided successfully"}]}, "uuid": "2a13b29a-2cc1-4c7d-ae8c-fb36bb5b414e", "timestamp": "2027-01-02T11:25:45.410Z", "toolUseResult": "Structured output provided successfully", "toolEndsTurn": true, "sourceToolAssistantUUID": "8bcce9cd-cbfe-40f4-bce4-1b0e9a653822", "toolResultScreened": false, "permissionDecision": {"decision": "accept", "source": "config"}, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-a71f5325/review", "sessionId": "56ecc64b-5a3e-4a5b-b561-287eb36c4e1f", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
93	56ecc64b-5a3e-4a5b-b561-287eb36c4e1f	-tmp-night-state-workspaces-delivered-a71f5325-review		\N	{"type": "last-prompt", "lastPrompt": "Review the change for ticket delivered: Mend the answer  # Mend the answer It must be 42.  ## Acceptance check  ``` $ sh tests/check.sh ``` It exited with 0.  Without the change, with only its test fi\\u2026", "leafUuid": "590215d4-0806-405d-9c11-5a90e0ed3462", "sessionId": "56ecc64b-5a3e-4a5b-b561-287eb36c4e1f"}
94	56ecc64b-5a3e-4a5b-b561-287eb36c4e1f	-tmp-night-state-workspaces-delivered-a71f5325-review		\N	{"type": "atis-latch", "atis": "", "sessionId": "56ecc64b-5a3e-4a5b-b561-287eb36c4e1f"}
108	79c0bd9d-a4dc-4749-9e79-7016c0486fe3	-tmp-night-state-workspaces-crashed-f25ad822-work		\N	{"type": "atis-latch", "atis": "", "sessionId": "79c0bd9d-a4dc-4749-9e79-7016c0486fe3"}
96	56ecc64b-5a3e-4a5b-b561-287eb36c4e1f	-tmp-night-state-workspaces-delivered-a71f5325-review		\N	{"type": "cost-state", "sessionId": "56ecc64b-5a3e-4a5b-b561-287eb36c4e1f", "totalCostUSD": 0.05, "totalAPIDuration": 285, "totalAPIDurationWithoutRetries": 282, "totalToolDuration": 1, "totalLinesAdded": 0, "totalLinesRemoved": 0, "totalDuration": 971, "startTime": 1798889144476, "modelUsage": {"claude-opus-5-5": {"inputTokens": 5000, "outputTokens": 1500, "thinkingTokens": 0, "cacheReadInputTokens": 0, "cacheCreationInputTokens": 0, "cacheCreationEphemeral5mInputTokens": 0, "cacheCreationEphemeral1hInputTokens": 0, "webSearchRequests": 0, "costUSD": 0.05}}, "hasUnknownModelCost": false}
97	6ac0ea5c-3bc9-4dee-99d2-b003d78ea535	-tmp-night-state-workspaces-asking-f4e03d96-work		\N	{"type": "last-prompt", "lastPrompt": "Ticket asking: Mend the answer  # Mend the answer It must be 42.  ## How this ticket is run  These acceptance commands must all exit 0:  ``` sh tests/check.sh ```  The run stops after 100 turns or 5.0\\u2026", "leafUuid": "773f40b9-1f91-45e7-93ce-052137710ce1", "sessionId": "6ac0ea5c-3bc9-4dee-99d2-b003d78ea535"}
98	6ac0ea5c-3bc9-4dee-99d2-b003d78ea535	-tmp-night-state-workspaces-asking-f4e03d96-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "6ac0ea5c-3bc9-4dee-99d2-b003d78ea535"}
99	6ac0ea5c-3bc9-4dee-99d2-b003d78ea535	-tmp-night-state-workspaces-asking-f4e03d96-work		\N	{"type": "cost-state", "sessionId": "6ac0ea5c-3bc9-4dee-99d2-b003d78ea535", "totalCostUSD": 0.05, "totalAPIDuration": 36, "totalAPIDurationWithoutRetries": 33, "totalToolDuration": 353, "totalLinesAdded": 0, "totalLinesRemoved": 0, "totalDuration": 779, "startTime": 1798889144668, "modelUsage": {"claude-opus-5-5": {"inputTokens": 5000, "outputTokens": 1500, "thinkingTokens": 0, "cacheReadInputTokens": 0, "cacheCreationInputTokens": 0, "cacheCreationEphemeral5mInputTokens": 0, "cacheCreationEphemeral1hInputTokens": 0, "webSearchRequests": 0, "costUSD": 0.05}}, "hasUnknownModelCost": false}
100	79c0bd9d-a4dc-4749-9e79-7016c0486fe3	-tmp-night-state-workspaces-crashed-f25ad822-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "79c0bd9d-a4dc-4749-9e79-7016c0486fe3"}
101	79c0bd9d-a4dc-4749-9e79-7016c0486fe3	-tmp-night-state-workspaces-crashed-f25ad822-work		\N	{"type": "call-started", "sessionId": "79c0bd9d-a4dc-4749-9e79-7016c0486fe3", "timestamp": "2027-01-02T11:25:49.100Z", "toolUseId": "toolu_2cb2ad3392c64e9b82d62ec14d0aeb8c0", "name": "Write", "input": {"file_path": "src/notes.txt", "content": "Gr\\u00f6\\u00dfe \\ud83d\\uded2\\n"}, "promptUuid": "d30335bd-fb05-4eee-8719-2c0d8cf74060", "lastRowUuid": "d30335bd-fb05-4eee-8719-2c0d8cf74060"}
102	79c0bd9d-a4dc-4749-9e79-7016c0486fe3	-tmp-night-state-workspaces-crashed-f25ad822-work		\N	{"type": "queue-operation", "operation": "enqueue", "timestamp": "2027-01-02T11:25:48.980Z", "sessionId": "79c0bd9d-a4dc-4749-9e79-7016c0486fe3", "content": "Ticket crashed: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}
103	79c0bd9d-a4dc-4749-9e79-7016c0486fe3	-tmp-night-state-workspaces-crashed-f25ad822-work		\N	{"type": "queue-operation", "operation": "dequeue", "timestamp": "2027-01-02T11:25:48.998Z", "sessionId": "79c0bd9d-a4dc-4749-9e79-7016c0486fe3"}
104	79c0bd9d-a4dc-4749-9e79-7016c0486fe3	-tmp-night-state-workspaces-crashed-f25ad822-work		d30335bd-fb05-4eee-8719-2c0d8cf74060	{"parentUuid": null, "isSidechain": false, "promptId": "b3d12e53-5b38-4b6f-bc41-7067c4db6aca", "type": "user", "message": {"role": "user", "content": "Ticket crashed: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}, "uuid": "d30335bd-fb05-4eee-8719-2c0d8cf74060", "timestamp": "2027-01-02T11:25:49.006Z", "permissionMode": "default", "promptSource": "sdk", "queueSkipSlashCommands": true, "sentAtMs": 1798889148979, "rowSource": "local", "turnOrigin": "sdk", "turnPromptId": "b3d12e53-5b38-4b6f-bc41-7067c4db6aca", "turnPosition": {"promptIndex": 0, "turnIndex": 1}, "queueSkipAttachments": true, "hostSaysNotTyped": true, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/crashed-f25ad822/work", "sessionId": "79c0bd9d-a4dc-4749-9e79-7016c0486fe3", "version": "2.1.358", "gitBranch": "orchestrator/crashed"}
109	79c0bd9d-a4dc-4749-9e79-7016c0486fe3	-tmp-night-state-workspaces-crashed-f25ad822-work		3b5f2837-8190-4e74-82e4-d2be1184b3af	{"parentUuid": "eba44fbc-ce30-4412-8ac8-fb22ff7a3c85", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "3b5f2837-8190-4e74-82e4-d2be1184b3af", "timestamp": "2027-01-02T11:25:49.026Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/crashed-f25ad822/work", "sessionId": "79c0bd9d-a4dc-4749-9e79-7016c0486fe3", "version": "2.1.358", "gitBranch": "orchestrator/crashed"}
110	79c0bd9d-a4dc-4749-9e79-7016c0486fe3	-tmp-night-state-workspaces-crashed-f25ad822-work		76b28762-63b7-4226-a88b-ef0d960d8a93	{"parentUuid": "3b5f2837-8190-4e74-82e4-d2be1184b3af", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "76b28762-63b7-4226-a88b-ef0d960d8a93", "timestamp": "2027-01-02T11:25:49.027Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/crashed-f25ad822/work", "sessionId": "79c0bd9d-a4dc-4749-9e79-7016c0486fe3", "version": "2.1.358", "gitBranch": "orchestrator/crashed"}
111	79c0bd9d-a4dc-4749-9e79-7016c0486fe3	-tmp-night-state-workspaces-crashed-f25ad822-work		2a5026cb-5c71-410c-b3c2-20772d5addc9	{"parentUuid": "76b28762-63b7-4226-a88b-ef0d960d8a93", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "2a5026cb-5c71-410c-b3c2-20772d5addc9", "timestamp": "2027-01-02T11:25:49.029Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/crashed-f25ad822/work", "sessionId": "79c0bd9d-a4dc-4749-9e79-7016c0486fe3", "version": "2.1.358", "gitBranch": "orchestrator/crashed"}
112	79c0bd9d-a4dc-4749-9e79-7016c0486fe3	-tmp-night-state-workspaces-crashed-f25ad822-work		\N	{"type": "tools-used", "tools": ["Write"], "sessionId": "79c0bd9d-a4dc-4749-9e79-7016c0486fe3"}
113	79c0bd9d-a4dc-4749-9e79-7016c0486fe3	-tmp-night-state-workspaces-crashed-f25ad822-work		50cf57c9-16f5-467e-ae12-6f9e34cad380	{"parentUuid": "2a5026cb-5c71-410c-b3c2-20772d5addc9", "isSidechain": false, "message": {"id": "msg_2cb2ad3392c64e9b82d62ec14d0aeb8c", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "tool_use", "id": "toolu_2cb2ad3392c64e9b82d62ec14d0aeb8c0", "name": "Write", "input": {"file_path": "src/notes.txt", "content": "Gr\\u00f6\\u00dfe \\ud83d\\uded2\\n"}}], "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "toolInputStreamMs": 1, "apiBlockIndex": 0, "requestRef": "371dbac3-f2bd-4ac9-bf68-01bd32682f3f", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "50cf57c9-16f5-467e-ae12-6f9e34cad380", "timestamp": "2027-01-02T11:25:49.052Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/crashed-f25ad822/work", "sessionId": "79c0bd9d-a4dc-4749-9e79-7016c0486fe3", "version": "2.1.358", "gitBranch": "orchestrator/crashed"}
114	79c0bd9d-a4dc-4749-9e79-7016c0486fe3	-tmp-night-state-workspaces-crashed-f25ad822-work		\N	{"type": "last-prompt", "lastPrompt": "Ticket crashed: Mend the answer  # Mend the answer It must be 42.  ## How this ticket is run  These acceptance commands must all exit 0:  ``` sh tests/check.sh ```  The run stops after 100 turns or 5.\\u2026", "leafUuid": "50cf57c9-16f5-467e-ae12-6f9e34cad380", "sessionId": "79c0bd9d-a4dc-4749-9e79-7016c0486fe3"}
115	79c0bd9d-a4dc-4749-9e79-7016c0486fe3	-tmp-night-state-workspaces-crashed-f25ad822-work		\N	{"type": "atis-latch", "atis": "", "sessionId": "79c0bd9d-a4dc-4749-9e79-7016c0486fe3"}
116	79c0bd9d-a4dc-4749-9e79-7016c0486fe3	-tmp-night-state-workspaces-crashed-f25ad822-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "79c0bd9d-a4dc-4749-9e79-7016c0486fe3"}
117	79c0bd9d-a4dc-4749-9e79-7016c0486fe3	-tmp-night-state-workspaces-crashed-f25ad822-work	tail	tail	{"type": "tail", "after": "tool_use toolu_2cb2ad3392c64e9b82d62ec14d0aeb8c0", "copies": [{"role": "user", "content": [{"type": "tool_result", "tool_use_id": "toolu_2cb2ad3392c64e9b82d62ec14d0aeb8c0", "content": "File created successfully at: src/notes.txt (file state is current in your context \\u2014 no need to Read it back)"}]}]}
6	4a97ec64-eb6f-44ce-8aa3-d972f7e6a0fd	-tmp-night-state-workspaces-capped-98b6e3c8-work		42dae922-295b-48be-a8c0-d794550acd52	{"parentUuid": "a1155d1e-f89a-4302-968b-af490f174d1c", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "42dae922-295b-48be-a8c0-d794550acd52", "timestamp": "2027-01-02T11:25:43.810Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/capped-98b6e3c8/work", "sessionId": "4a97ec64-eb6f-44ce-8aa3-d972f7e6a0fd", "version": "2.1.358", "gitBranch": "orchestrator/capped"}
7	4a97ec64-eb6f-44ce-8aa3-d972f7e6a0fd	-tmp-night-state-workspaces-capped-98b6e3c8-work		716d28a9-3821-46c7-8799-93caf8d8d1fc	{"parentUuid": "42dae922-295b-48be-a8c0-d794550acd52", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "716d28a9-3821-46c7-8799-93caf8d8d1fc", "timestamp": "2027-01-02T11:25:43.810Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/capped-98b6e3c8/work", "sessionId": "4a97ec64-eb6f-44ce-8aa3-d972f7e6a0fd", "version": "2.1.358", "gitBranch": "orchestrator/capped"}
8	4a97ec64-eb6f-44ce-8aa3-d972f7e6a0fd	-tmp-night-state-workspaces-capped-98b6e3c8-work		8b3e797d-06f3-46a7-925c-5a9da905e5f6	{"parentUuid": "716d28a9-3821-46c7-8799-93caf8d8d1fc", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "8b3e797d-06f3-46a7-925c-5a9da905e5f6", "timestamp": "2027-01-02T11:25:43.810Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/capped-98b6e3c8/work", "sessionId": "4a97ec64-eb6f-44ce-8aa3-d972f7e6a0fd", "version": "2.1.358", "gitBranch": "orchestrator/capped"}
10	4a97ec64-eb6f-44ce-8aa3-d972f7e6a0fd	-tmp-night-state-workspaces-capped-98b6e3c8-work		54378bd3-c876-4857-9db1-114ae1745d58	{"parentUuid": "8b3e797d-06f3-46a7-925c-5a9da905e5f6", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "54378bd3-c876-4857-9db1-114ae1745d58", "timestamp": "2027-01-02T11:25:43.835Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/capped-98b6e3c8/work", "sessionId": "4a97ec64-eb6f-44ce-8aa3-d972f7e6a0fd", "version": "2.1.358", "gitBranch": "orchestrator/capped"}
11	4a97ec64-eb6f-44ce-8aa3-d972f7e6a0fd	-tmp-night-state-workspaces-capped-98b6e3c8-work		45f844f4-99a5-4b3b-86b4-caf828c75127	{"parentUuid": "54378bd3-c876-4857-9db1-114ae1745d58", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "45f844f4-99a5-4b3b-86b4-caf828c75127", "timestamp": "2027-01-02T11:25:43.836Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/capped-98b6e3c8/work", "sessionId": "4a97ec64-eb6f-44ce-8aa3-d972f7e6a0fd", "version": "2.1.358", "gitBranch": "orchestrator/capped"}
12	4a97ec64-eb6f-44ce-8aa3-d972f7e6a0fd	-tmp-night-state-workspaces-capped-98b6e3c8-work		48bafd4f-f996-4e25-82cf-4c2b3ab1d574	{"parentUuid": "45f844f4-99a5-4b3b-86b4-caf828c75127", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "48bafd4f-f996-4e25-82cf-4c2b3ab1d574", "timestamp": "2027-01-02T11:25:43.839Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/capped-98b6e3c8/work", "sessionId": "4a97ec64-eb6f-44ce-8aa3-d972f7e6a0fd", "version": "2.1.358", "gitBranch": "orchestrator/capped"}
32	cac7297d-96df-41b6-98ae-6daa694ffe27	-tmp-night-state-workspaces-delivered-a71f5325-work		e8f67d09-f86d-4287-9f76-2448686cb129	{"parentUuid": "85c90fdb-c40d-4017-8bcb-f691c845e698", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "e8f67d09-f86d-4287-9f76-2448686cb129", "timestamp": "2027-01-02T11:25:43.986Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-a71f5325/work", "sessionId": "cac7297d-96df-41b6-98ae-6daa694ffe27", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
22	cac7297d-96df-41b6-98ae-6daa694ffe27	-tmp-night-state-workspaces-delivered-a71f5325-work		491d6e5f-50cf-4bd1-a53c-dc79f4e7292c	{"parentUuid": "89e4f2c2-13aa-4c01-94b8-bccedd0f3ab6", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "491d6e5f-50cf-4bd1-a53c-dc79f4e7292c", "timestamp": "2027-01-02T11:25:43.871Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-a71f5325/work", "sessionId": "cac7297d-96df-41b6-98ae-6daa694ffe27", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
23	cac7297d-96df-41b6-98ae-6daa694ffe27	-tmp-night-state-workspaces-delivered-a71f5325-work		6bc55028-1cd8-4cd9-bde9-a5ee26561239	{"parentUuid": "491d6e5f-50cf-4bd1-a53c-dc79f4e7292c", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "6bc55028-1cd8-4cd9-bde9-a5ee26561239", "timestamp": "2027-01-02T11:25:43.871Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-a71f5325/work", "sessionId": "cac7297d-96df-41b6-98ae-6daa694ffe27", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
24	cac7297d-96df-41b6-98ae-6daa694ffe27	-tmp-night-state-workspaces-delivered-a71f5325-work		8a506e6f-815b-42d2-8cd8-f4a261bf3332	{"parentUuid": "6bc55028-1cd8-4cd9-bde9-a5ee26561239", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "8a506e6f-815b-42d2-8cd8-f4a261bf3332", "timestamp": "2027-01-02T11:25:43.871Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-a71f5325/work", "sessionId": "cac7297d-96df-41b6-98ae-6daa694ffe27", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
26	cac7297d-96df-41b6-98ae-6daa694ffe27	-tmp-night-state-workspaces-delivered-a71f5325-work		9fd73700-9845-488d-a035-1e9718324658	{"parentUuid": "8a506e6f-815b-42d2-8cd8-f4a261bf3332", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "9fd73700-9845-488d-a035-1e9718324658", "timestamp": "2027-01-02T11:25:43.910Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-a71f5325/work", "sessionId": "cac7297d-96df-41b6-98ae-6daa694ffe27", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
27	cac7297d-96df-41b6-98ae-6daa694ffe27	-tmp-night-state-workspaces-delivered-a71f5325-work		295ab973-ba47-411d-83be-ee0be7bc2725	{"parentUuid": "9fd73700-9845-488d-a035-1e9718324658", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "295ab973-ba47-411d-83be-ee0be7bc2725", "timestamp": "2027-01-02T11:25:43.911Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-a71f5325/work", "sessionId": "cac7297d-96df-41b6-98ae-6daa694ffe27", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
28	cac7297d-96df-41b6-98ae-6daa694ffe27	-tmp-night-state-workspaces-delivered-a71f5325-work		8c31f1f6-295a-4089-92da-6efa1a2d03a2	{"parentUuid": "295ab973-ba47-411d-83be-ee0be7bc2725", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "8c31f1f6-295a-4089-92da-6efa1a2d03a2", "timestamp": "2027-01-02T11:25:43.913Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-a71f5325/work", "sessionId": "cac7297d-96df-41b6-98ae-6daa694ffe27", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
38	4a97ec64-eb6f-44ce-8aa3-d972f7e6a0fd	-tmp-night-state-workspaces-capped-98b6e3c8-work		7f88e807-8a54-4a98-b1d5-2ddbcb1bbd4c	{"parentUuid": "e6454ea5-6745-4560-8820-1307f2f871ce", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "7f88e807-8a54-4a98-b1d5-2ddbcb1bbd4c", "timestamp": "2027-01-02T11:25:44.019Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/capped-98b6e3c8/work", "sessionId": "4a97ec64-eb6f-44ce-8aa3-d972f7e6a0fd", "version": "2.1.358", "gitBranch": "orchestrator/capped"}
39	4a97ec64-eb6f-44ce-8aa3-d972f7e6a0fd	-tmp-night-state-workspaces-capped-98b6e3c8-work		ba8e0cde-5c72-49a9-89ab-473779388730	{"parentUuid": "7f88e807-8a54-4a98-b1d5-2ddbcb1bbd4c", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "ba8e0cde-5c72-49a9-89ab-473779388730", "timestamp": "2027-01-02T11:25:44.044Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/capped-98b6e3c8/work", "sessionId": "4a97ec64-eb6f-44ce-8aa3-d972f7e6a0fd", "version": "2.1.358", "gitBranch": "orchestrator/capped"}
40	4a97ec64-eb6f-44ce-8aa3-d972f7e6a0fd	-tmp-night-state-workspaces-capped-98b6e3c8-work		25c9c080-3fb6-4ac3-b28c-b03545807080	{"parentUuid": "ba8e0cde-5c72-49a9-89ab-473779388730", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "25c9c080-3fb6-4ac3-b28c-b03545807080", "timestamp": "2027-01-02T11:25:44.044Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/capped-98b6e3c8/work", "sessionId": "4a97ec64-eb6f-44ce-8aa3-d972f7e6a0fd", "version": "2.1.358", "gitBranch": "orchestrator/capped"}
45	cac7297d-96df-41b6-98ae-6daa694ffe27	-tmp-night-state-workspaces-delivered-a71f5325-work		fa04c99a-4096-42a7-a020-7c444defe336	{"parentUuid": "e8f67d09-f86d-4287-9f76-2448686cb129", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "fa04c99a-4096-42a7-a020-7c444defe336", "timestamp": "2027-01-02T11:25:44.012Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-a71f5325/work", "sessionId": "cac7297d-96df-41b6-98ae-6daa694ffe27", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
49	cac7297d-96df-41b6-98ae-6daa694ffe27	-tmp-night-state-workspaces-delivered-a71f5325-work		659f5f64-db08-4758-8363-5ed3f7e8af05	{"parentUuid": "0442aa04-ac82-40fa-a27d-9e5ff2c80531", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "659f5f64-db08-4758-8363-5ed3f7e8af05", "timestamp": "2027-01-02T11:25:44.241Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-a71f5325/work", "sessionId": "cac7297d-96df-41b6-98ae-6daa694ffe27", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
91	6ac0ea5c-3bc9-4dee-99d2-b003d78ea535	-tmp-night-state-workspaces-asking-f4e03d96-work		0d23deee-c290-498b-9cd5-57f5b2c87d1d	{"parentUuid": "310b4c03-920c-4287-a56e-596e29d40633", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "0d23deee-c290-498b-9cd5-57f5b2c87d1d", "timestamp": "2027-01-02T11:25:45.404Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/asking-f4e03d96/work", "sessionId": "6ac0ea5c-3bc9-4dee-99d2-b003d78ea535", "version": "2.1.358", "gitBranch": "orchestrator/asking"}
61	6ac0ea5c-3bc9-4dee-99d2-b003d78ea535	-tmp-night-state-workspaces-asking-f4e03d96-work		6601de82-0076-4590-ac49-74536cb1cac3	{"parentUuid": "5b848893-d212-4300-a3c4-bf13e0715744", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "6601de82-0076-4590-ac49-74536cb1cac3", "timestamp": "2027-01-02T11:25:44.925Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/asking-f4e03d96/work", "sessionId": "6ac0ea5c-3bc9-4dee-99d2-b003d78ea535", "version": "2.1.358", "gitBranch": "orchestrator/asking"}
62	6ac0ea5c-3bc9-4dee-99d2-b003d78ea535	-tmp-night-state-workspaces-asking-f4e03d96-work		b22e3b23-f415-4916-841f-04d7ab8b84a4	{"parentUuid": "6601de82-0076-4590-ac49-74536cb1cac3", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "b22e3b23-f415-4916-841f-04d7ab8b84a4", "timestamp": "2027-01-02T11:25:44.925Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/asking-f4e03d96/work", "sessionId": "6ac0ea5c-3bc9-4dee-99d2-b003d78ea535", "version": "2.1.358", "gitBranch": "orchestrator/asking"}
63	6ac0ea5c-3bc9-4dee-99d2-b003d78ea535	-tmp-night-state-workspaces-asking-f4e03d96-work		05f48129-55bb-48f3-865d-f7c73d3522fa	{"parentUuid": "b22e3b23-f415-4916-841f-04d7ab8b84a4", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "05f48129-55bb-48f3-865d-f7c73d3522fa", "timestamp": "2027-01-02T11:25:44.925Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/asking-f4e03d96/work", "sessionId": "6ac0ea5c-3bc9-4dee-99d2-b003d78ea535", "version": "2.1.358", "gitBranch": "orchestrator/asking"}
76	56ecc64b-5a3e-4a5b-b561-287eb36c4e1f	-tmp-night-state-workspaces-delivered-a71f5325-review		73f087c8-4634-49cd-8915-00d9fda92573	{"parentUuid": "8fbdc407-b852-49ab-b5d2-56f6f6a801b0", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "73f087c8-4634-49cd-8915-00d9fda92573", "timestamp": "2027-01-02T11:25:45.044Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-a71f5325/review", "sessionId": "56ecc64b-5a3e-4a5b-b561-287eb36c4e1f", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
77	56ecc64b-5a3e-4a5b-b561-287eb36c4e1f	-tmp-night-state-workspaces-delivered-a71f5325-review		249f503e-ccc2-415e-8af2-6c74579a62dd	{"parentUuid": "73f087c8-4634-49cd-8915-00d9fda92573", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "249f503e-ccc2-415e-8af2-6c74579a62dd", "timestamp": "2027-01-02T11:25:45.044Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-a71f5325/review", "sessionId": "56ecc64b-5a3e-4a5b-b561-287eb36c4e1f", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
78	56ecc64b-5a3e-4a5b-b561-287eb36c4e1f	-tmp-night-state-workspaces-delivered-a71f5325-review		66424017-a7f8-47bc-a4e2-17f4c05a472d	{"parentUuid": "249f503e-ccc2-415e-8af2-6c74579a62dd", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "66424017-a7f8-47bc-a4e2-17f4c05a472d", "timestamp": "2027-01-02T11:25:45.045Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-a71f5325/review", "sessionId": "56ecc64b-5a3e-4a5b-b561-287eb36c4e1f", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
80	56ecc64b-5a3e-4a5b-b561-287eb36c4e1f	-tmp-night-state-workspaces-delivered-a71f5325-review		15672543-d738-47bd-a19a-791152322344	{"parentUuid": "66424017-a7f8-47bc-a4e2-17f4c05a472d", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "15672543-d738-47bd-a19a-791152322344", "timestamp": "2027-01-02T11:25:45.065Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-a71f5325/review", "sessionId": "56ecc64b-5a3e-4a5b-b561-287eb36c4e1f", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
81	56ecc64b-5a3e-4a5b-b561-287eb36c4e1f	-tmp-night-state-workspaces-delivered-a71f5325-review		ba614956-165b-42e2-bceb-b379072f6a95	{"parentUuid": "15672543-d738-47bd-a19a-791152322344", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "ba614956-165b-42e2-bceb-b379072f6a95", "timestamp": "2027-01-02T11:25:45.066Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-a71f5325/review", "sessionId": "56ecc64b-5a3e-4a5b-b561-287eb36c4e1f", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
92	6ac0ea5c-3bc9-4dee-99d2-b003d78ea535	-tmp-night-state-workspaces-asking-f4e03d96-work		773f40b9-1f91-45e7-93ce-052137710ce1	{"parentUuid": "0d23deee-c290-498b-9cd5-57f5b2c87d1d", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "773f40b9-1f91-45e7-93ce-052137710ce1", "timestamp": "2027-01-02T11:25:45.423Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/asking-f4e03d96/work", "sessionId": "6ac0ea5c-3bc9-4dee-99d2-b003d78ea535", "version": "2.1.358", "gitBranch": "orchestrator/asking"}
82	56ecc64b-5a3e-4a5b-b561-287eb36c4e1f	-tmp-night-state-workspaces-delivered-a71f5325-review		ef5c30c2-3208-4f49-8144-2fa588bf5a13	{"parentUuid": "ba614956-165b-42e2-bceb-b379072f6a95", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "ef5c30c2-3208-4f49-8144-2fa588bf5a13", "timestamp": "2027-01-02T11:25:45.068Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-a71f5325/review", "sessionId": "56ecc64b-5a3e-4a5b-b561-287eb36c4e1f", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
86	56ecc64b-5a3e-4a5b-b561-287eb36c4e1f	-tmp-night-state-workspaces-delivered-a71f5325-review		f1b0c5a5-082d-41b9-b82d-07876d2aba42	{"parentUuid": "8bcce9cd-cbfe-40f4-bce4-1b0e9a653822", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "f1b0c5a5-082d-41b9-b82d-07876d2aba42", "timestamp": "2027-01-02T11:25:45.403Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-a71f5325/review", "sessionId": "56ecc64b-5a3e-4a5b-b561-287eb36c4e1f", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
88	56ecc64b-5a3e-4a5b-b561-287eb36c4e1f	-tmp-night-state-workspaces-delivered-a71f5325-review		ba8c47bb-5b3e-49a0-ba1d-c75edbde9435	{"parentUuid": "2a13b29a-2cc1-4c7d-ae8c-fb36bb5b414e", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "ba8c47bb-5b3e-49a0-ba1d-c75edbde9435", "timestamp": "2027-01-02T11:25:45.413Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-a71f5325/review", "sessionId": "56ecc64b-5a3e-4a5b-b561-287eb36c4e1f", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
89	56ecc64b-5a3e-4a5b-b561-287eb36c4e1f	-tmp-night-state-workspaces-delivered-a71f5325-review		590215d4-0806-405d-9c11-5a90e0ed3462	{"parentUuid": "ba8c47bb-5b3e-49a0-ba1d-c75edbde9435", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "590215d4-0806-405d-9c11-5a90e0ed3462", "timestamp": "2027-01-02T11:25:45.423Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-a71f5325/review", "sessionId": "56ecc64b-5a3e-4a5b-b561-287eb36c4e1f", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
105	79c0bd9d-a4dc-4749-9e79-7016c0486fe3	-tmp-night-state-workspaces-crashed-f25ad822-work		42cecbac-a240-4bf8-a4d6-572ccd498c28	{"parentUuid": "d30335bd-fb05-4eee-8719-2c0d8cf74060", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "42cecbac-a240-4bf8-a4d6-572ccd498c28", "timestamp": "2027-01-02T11:25:49.010Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/crashed-f25ad822/work", "sessionId": "79c0bd9d-a4dc-4749-9e79-7016c0486fe3", "version": "2.1.358", "gitBranch": "orchestrator/crashed"}
106	79c0bd9d-a4dc-4749-9e79-7016c0486fe3	-tmp-night-state-workspaces-crashed-f25ad822-work		1a73380a-5bb1-4fbf-a4a7-3f0019e60886	{"parentUuid": "42cecbac-a240-4bf8-a4d6-572ccd498c28", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "1a73380a-5bb1-4fbf-a4a7-3f0019e60886", "timestamp": "2027-01-02T11:25:49.010Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/crashed-f25ad822/work", "sessionId": "79c0bd9d-a4dc-4749-9e79-7016c0486fe3", "version": "2.1.358", "gitBranch": "orchestrator/crashed"}
107	79c0bd9d-a4dc-4749-9e79-7016c0486fe3	-tmp-night-state-workspaces-crashed-f25ad822-work		eba44fbc-ce30-4412-8ac8-fb22ff7a3c85	{"parentUuid": "1a73380a-5bb1-4fbf-a4a7-3f0019e60886", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "eba44fbc-ce30-4412-8ac8-fb22ff7a3c85", "timestamp": "2027-01-02T11:25:49.010Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/crashed-f25ad822/work", "sessionId": "79c0bd9d-a4dc-4749-9e79-7016c0486fe3", "version": "2.1.358", "gitBranch": "orchestrator/crashed"}
\.


--
-- Data for Name: workers; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.workers (id, process, concurrency, started_at, seen_at, lacks) FROM stdin;
host-1426-cfcc	{"host": "host", "pid": 1426, "started": 3549.25}	2	1798889148.348534	1798889148.422101	{}
\.


--
-- Name: deliveries_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.deliveries_id_seq', 1, true);


--
-- Name: events_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.events_id_seq', 62, true);


--
-- Name: messages_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.messages_id_seq', 1, false);


--
-- Name: runs_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.runs_id_seq', 5, true);


--
-- Name: tickets_seq_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.tickets_seq_seq', 6, true);


--
-- Name: transcripts_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.transcripts_id_seq', 117, true);


--
-- Name: alembic_version alembic_version_pkc; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);


--
-- Name: attachments attachments_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.attachments
    ADD CONSTRAINT attachments_pkey PRIMARY KEY (ticket_id, name);


--
-- Name: baselines baselines_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.baselines
    ADD CONSTRAINT baselines_pkey PRIMARY KEY (key);


--
-- Name: checkpoints checkpoints_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.checkpoints
    ADD CONSTRAINT checkpoints_pkey PRIMARY KEY (ticket_id);


--
-- Name: control control_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.control
    ADD CONSTRAINT control_pkey PRIMARY KEY (id);


--
-- Name: deliveries deliveries_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.deliveries
    ADD CONSTRAINT deliveries_pkey PRIMARY KEY (id);


--
-- Name: dependencies dependencies_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.dependencies
    ADD CONSTRAINT dependencies_pkey PRIMARY KEY (ticket_id, needs);


--
-- Name: diffs diffs_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.diffs
    ADD CONSTRAINT diffs_pkey PRIMARY KEY (ticket_id);


--
-- Name: events events_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_pkey PRIMARY KEY (id);


--
-- Name: links links_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.links
    ADD CONSTRAINT links_pkey PRIMARY KEY (ticket_id);


--
-- Name: messages messages_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.messages
    ADD CONSTRAINT messages_pkey PRIMARY KEY (id);


--
-- Name: notifications notifications_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.notifications
    ADD CONSTRAINT notifications_pkey PRIMARY KEY (key);


--
-- Name: op_claims op_claims_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.op_claims
    ADD CONSTRAINT op_claims_pkey PRIMARY KEY (key);


--
-- Name: ops ops_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.ops
    ADD CONSTRAINT ops_pkey PRIMARY KEY (key);


--
-- Name: polls polls_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.polls
    ADD CONSTRAINT polls_pkey PRIMARY KEY (forge);


--
-- Name: runs runs_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.runs
    ADD CONSTRAINT runs_pkey PRIMARY KEY (id);


--
-- Name: schedules schedules_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.schedules
    ADD CONSTRAINT schedules_pkey PRIMARY KEY (file, times);


--
-- Name: sessions sessions_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_pkey PRIMARY KEY (ticket_id);


--
-- Name: shared_commits shared_commits_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.shared_commits
    ADD CONSTRAINT shared_commits_pkey PRIMARY KEY (commit_id);


--
-- Name: spend spend_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.spend
    ADD CONSTRAINT spend_pkey PRIMARY KEY (run_id, response_id);


--
-- Name: ticket_settings ticket_settings_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.ticket_settings
    ADD CONSTRAINT ticket_settings_pkey PRIMARY KEY (key);


--
-- Name: tickets tickets_id_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tickets
    ADD CONSTRAINT tickets_id_key UNIQUE (id);


--
-- Name: tickets tickets_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tickets
    ADD CONSTRAINT tickets_pkey PRIMARY KEY (seq);


--
-- Name: tokens tokens_digest_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_digest_key UNIQUE (digest);


--
-- Name: tokens tokens_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_pkey PRIMARY KEY (name);


--
-- Name: transcripts transcripts_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.transcripts
    ADD CONSTRAINT transcripts_pkey PRIMARY KEY (id);


--
-- Name: workers workers_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.workers
    ADD CONSTRAINT workers_pkey PRIMARY KEY (id);


--
-- Name: checkpoints_by_start; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX checkpoints_by_start ON public.checkpoints USING btree (start_id);


--
-- Name: deliveries_by_ticket; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX deliveries_by_ticket ON public.deliveries USING btree (ticket_id, id);


--
-- Name: deliveries_pending; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX deliveries_pending ON public.deliveries USING btree (is_pending);


--
-- Name: dependencies_by_need; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX dependencies_by_need ON public.dependencies USING btree (needs);


--
-- Name: events_by_ticket; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX events_by_ticket ON public.events USING btree (ticket_id, id);


--
-- Name: events_denials; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX events_denials ON public.events USING btree (at) WHERE (kind = 'denial'::text);


--
-- Name: links_by_issue; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX links_by_issue ON public.links USING btree (tracker, issue, forge);


--
-- Name: messages_by_ticket; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX messages_by_ticket ON public.messages USING btree (ticket_id);


--
-- Name: runs_by_ticket; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX runs_by_ticket ON public.runs USING btree (ticket_id);


--
-- Name: runs_open; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX runs_open ON public.runs USING btree (ticket_id) WHERE (stopped_by IS NULL);


--
-- Name: runs_refused; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX runs_refused ON public.runs USING btree (ended_at) WHERE (api_error IS NOT NULL);


--
-- Name: spend_by_time; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX spend_by_time ON public.spend USING btree (at);


--
-- Name: tickets_by_change; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX tickets_by_change ON public.tickets USING btree (state, updated_at);


--
-- Name: tickets_by_repo; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX tickets_by_repo ON public.tickets USING btree (repo, seq);


--
-- Name: tickets_by_state; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX tickets_by_state ON public.tickets USING btree (state, seq);


--
-- Name: tickets_delivered; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX tickets_delivered ON public.tickets USING btree (delivery, updated_at) WHERE (delivery IS NOT NULL);


--
-- Name: tickets_ready; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX tickets_ready ON public.tickets USING btree (state, priority DESC, seq) WHERE ((state = 'queued'::text) AND (blockers = 0) AND (not_before IS NULL));


--
-- Name: tickets_waiting; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX tickets_waiting ON public.tickets USING btree (not_before) WHERE (not_before IS NOT NULL);


--
-- Name: transcripts_by_session; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX transcripts_by_session ON public.transcripts USING btree (session_id, project_key, subpath, entry_uuid);


--
-- Name: attachments attachments_ticket_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.attachments
    ADD CONSTRAINT attachments_ticket_id_fkey FOREIGN KEY (ticket_id) REFERENCES public.tickets(id);


--
-- Name: checkpoints checkpoints_ticket_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.checkpoints
    ADD CONSTRAINT checkpoints_ticket_id_fkey FOREIGN KEY (ticket_id) REFERENCES public.tickets(id);


--
-- Name: deliveries deliveries_ticket_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.deliveries
    ADD CONSTRAINT deliveries_ticket_id_fkey FOREIGN KEY (ticket_id) REFERENCES public.tickets(id);


--
-- Name: dependencies dependencies_needs_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.dependencies
    ADD CONSTRAINT dependencies_needs_fkey FOREIGN KEY (needs) REFERENCES public.tickets(id);


--
-- Name: dependencies dependencies_ticket_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.dependencies
    ADD CONSTRAINT dependencies_ticket_id_fkey FOREIGN KEY (ticket_id) REFERENCES public.tickets(id);


--
-- Name: diffs diffs_ticket_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.diffs
    ADD CONSTRAINT diffs_ticket_id_fkey FOREIGN KEY (ticket_id) REFERENCES public.tickets(id);


--
-- Name: events events_ticket_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_ticket_id_fkey FOREIGN KEY (ticket_id) REFERENCES public.tickets(id);


--
-- Name: links links_ticket_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.links
    ADD CONSTRAINT links_ticket_id_fkey FOREIGN KEY (ticket_id) REFERENCES public.tickets(id);


--
-- Name: messages messages_ticket_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.messages
    ADD CONSTRAINT messages_ticket_id_fkey FOREIGN KEY (ticket_id) REFERENCES public.tickets(id);


--
-- Name: runs runs_ticket_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.runs
    ADD CONSTRAINT runs_ticket_id_fkey FOREIGN KEY (ticket_id) REFERENCES public.tickets(id);


--
-- Name: spend spend_run_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.spend
    ADD CONSTRAINT spend_run_id_fkey FOREIGN KEY (run_id) REFERENCES public.runs(id);


--
-- PostgreSQL database dump complete
--


