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
    patch text NOT NULL,
    proof text DEFAULT 'unproven'::text NOT NULL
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
-- Name: flakes; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.flakes (
    id bigint NOT NULL,
    repo text NOT NULL,
    test text NOT NULL,
    ticket_id text,
    at double precision NOT NULL
);


--
-- Name: flakes_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

CREATE SEQUENCE public.flakes_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


--
-- Name: flakes_id_seq; Type: SEQUENCE OWNED BY; Schema: public; Owner: -
--

ALTER SEQUENCE public.flakes_id_seq OWNED BY public.flakes.id;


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
-- Name: flakes id; Type: DEFAULT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.flakes ALTER COLUMN id SET DEFAULT nextval('public.flakes_id_seq'::regclass);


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
0007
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
7831e530810804b2d1004bbcba8b1465aad2555814a713a71a736f6d17c2cfe2	delivered	1	{"commands": [{"result": {"command": "sh tests/check.sh", "exit_code": 1, "output": ""}, "tests": null, "unreadable": []}], "has_started": true}	1798905298.22545
\.


--
-- Data for Name: checkpoints; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.checkpoints (ticket_id, commit_id, pack, left_out, start_id) FROM stdin;
capped	165817f7c238330092cd756368171713dbe4ba70	\\x5041434b0000000200000004990e789c9dcc310ec3200c40d19d53b077213804235555a59ec418a3444d4244dcfb3763e7feed2d5fbb888dd9010e79424811332382c74c1c622de86124f2be308c6c0eeab2ab2d546b9a4a891510a6310dd9a5e08010a9848228926b4c950d7d746eddb6ceb39cda492fdc7ff55c1bd33ab7531f768809930b3e457b735786dbb62daaf2f7c0bc66e1f7d1965dcd1736434a1ea908789c33343030333151d04bcf2cc94ccfcb2f4a65082be3dca8ec35bb83ede882d86527d29e34ac12e93584a80a727574f175d5cb4d61b85bee50de7ce263f294ad1e0ba6996ef70ad50de13031000285e2a26406a3d311b12e62ae53a79815ccf9f5e825dba792c73610d992d4e2926206d55d77ff2c5e999eb870bbbee8432647bec58c16a100ad8234a2ab04789c3334303033315148cc2b2e4f2dd22ba92861680fb2bdbe205993fd9af84cb708f5c31f3a547fb91b4254e5e597a4168315bddfb8fcdebe5663d1aa2863755b86a0b97b52167a0300067b1c963d789c732f3abcedf0fc54850ff3674fe2020031fe06e0c9d0fcc1bd94a631946f1e60f303a7e5b1776409	[]	\N
delivered	63539cc07228dca22a43df704a04e3d78465eee0	\\x5041434b00000002000000049110789c9d8c3b12c22014007b4e416f43207c9ee3385ec0ce0b00ef31648cc1214fbdbe94d66eb7c52e77228966d664fd9c5099a8a9f89c8a770626af2ccc3e3957f4546c12cfd8696389b1147088be9860dc0c535260471a42448b21108d1e4a16f1c5b575d97aaeb4738f3ce4f46b97b5e5b8d6b6f3594e1e0228abc1cb831a88dc1e8f8599fe1e882b6d28b9928cdbfea12ec46dc977e2a3445a97377542f10596ca5234a908789c33343030333151d04bcf2cc94ccfcb2f4a65082be3dca8ec35bb83ede882d86527d29e34ac12e93584a80a727574f175d5cb4d61b85bee50de7ce263f294ad1e0ba6996ef70ad50de13031000285e2a264865bbc4c7ed9a69977ac9cbc82e5cb275e327af6a417225b925a5c52cca0baebee9fc52bd313176ed7177dc8e4c8b798d122140073c0334da602789c3334303033315148cc2b2e4f2dd22ba92861b82173a0906fdbf9797fa32771b5043f7c5018beed2c000ce7109b33789c3331e20200010d00715fa4969ffa5bff55c3e536a334730c9dac854bc2	[]	\N
asking	5327dd63c6d36286e8bd5fbd12620db952c43f47	\\x5041434b0000000200000001990e789c9dcc310ec3200c40d19d53b07731810490aaaa524f626ca3444d4244dcfb3763e7feed2d5fbb88a5528a2f2501b338a8c5550e5128c034601ab00203a1a7600eecb2ab65ac354fccb1fae4a7905d813c82c79490474e49a4d4982b19fce8dcba6d9d6639b5a35eb8ffeab936c2756ea73eac8b396518879ced0dae0cb56d5b54e5ef8179cd42efa32dbb9a2f5e264b7885a66097d63d0de7456faf7188c670675405b49d	[]	\N
crashed	0c930b0de241f080b84d4ce8f3afa9f71c922a6d	\\x5041434b0000000200000004990e789c9dcc310ec3200c40d19d53b07721710846aaaa4a3d893146444d4244dcfb3763e7feed2d5fbb880dc9010e694688011323c28889d88792718489681c33c3c4e6a02ebbda4ca5c439e75000619ee2905cf40e0891b2cf8822a98458d8d0476bebb675ae726a27bd70ffd5736d4c6b6da73eec102246e7c181bdb92bc36ddb1655f97b605e55f87db46557f30531494a06a908789c33343030333151d04bcf2cc94ccfcb2f4a65082be3dca8ec35bb83ede882d86527d29e34ac12e93584a80a727574f175d5cb4d61b85bee50de7ce263f294ad1e0ba6996ef70ad50de13031000285e2a26406a3d311b12e62ae53a79815ccf9f5e825dba792c73610d992d4e2926206d55d77ff2c5e999eb870bbbee8432647bec58c16a100ad8234a2ab04789c3334303033315148cc2b2e4f2dd22ba92861680fb2bdbe205993fd9af84cb708f5c31f3a547fb91b4254e5e597a4168315bddfb8fcdebe5663d1aa2863755b86a0b97b52167a0300067b1c963d789c732f3abcedf0fc54850ff3674fe2020031fe06e062ae8b3cffd974c791acb441377d094cad0b658e	[]	\N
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

COPY public.deliveries (id, ticket_id, uid, repo, base, commit_id, before_id, after_id, approved_by, approved_id, landed_id, landed_at, landed_onto, is_pending, is_revert, seen_on, evidence, diff_stat, patch, proof) FROM stdin;
1	delivered	384f674224dd49adbb881f020037702c	https://git.example.com/answer.git	\N	63539cc07228dca22a43df704a04e3d78465eee0	daff96dd7f3836491b09503a88ad5d88eebf79fc	63539cc07228dca22a43df704a04e3d78465eee0	\N	\N	\N	\N	\N	f	f	\N	{"candidate": {"commit": "63539cc07228dca22a43df704a04e3d78465eee0", "checks": [{"command": "sh tests/check.sh", "exit_code": 0, "output": ""}], "failed_tests": [], "flakes": [], "fails_without_change": true, "comparison": {"concerns": [], "runs": [{"title": "Without the change, but with its tests", "results": [{"command": "sh tests/check.sh", "exit_code": 1, "output": ""}]}], "test_files": []}, "also_fails": null, "is_under_review": true, "cut_from_review": [], "verdict_problems": [], "verdict": {"approve": true, "findings": [{"file": "src/answer.txt", "line": 1, "severity": "minor", "note": "A comment would help."}]}, "passed_over": []}, "summary": "The answer is now 42.", "has_peoples_work": false, "history": {"words": [], "objections": []}}	src/answer.txt | 2 +-\n1 file changed, 1 insertion(+), 1 deletion(-)	diff --git a/src/answer.txt b/src/answer.txt\nindex 87523dd..d81cc07 100644\n--- a/src/answer.txt\n+++ b/src/answer.txt\n@@ -1 +1 @@\n-41\n+42\n	proven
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
1	delivered	\N	1798905295.319249	state	{"state": "queued", "reason": "Enqueued by root."}
2	capped	\N	1798905295.390316	state	{"state": "queued", "reason": "Enqueued by root."}
3	asking	\N	1798905295.469081	state	{"state": "queued", "reason": "Enqueued by root."}
4	delivered	\N	1798905295.646593	state	{"state": "running", "reason": "Worker host-9416-6262 has it."}
5	capped	\N	1798905295.663779	state	{"state": "running", "reason": "Worker host-9416-6262 has it."}
6	delivered	\N	1798905295.803264	phase	{"phase": "setup"}
7	capped	\N	1798905295.956639	phase	{"phase": "setup"}
8	delivered	\N	1798905296.184854	phase	{"phase": "implement"}
9	capped	\N	1798905296.33845	phase	{"phase": "implement"}
10	delivered	1	1798905296.454178	run_started	{"role": "implementer", "model": "claude-opus-5-5", "granted_usd": 5.0, "session_id": "f4eda260-95d3-4364-bc6f-c7e3e2b884ba", "resumed": false}
11	delivered	1	1798905296.463409	prompt	{"text": "Ticket delivered: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}
12	capped	2	1798905296.56948	run_started	{"role": "implementer", "model": "claude-opus-5-5", "granted_usd": 5.0, "session_id": "965249d1-55c1-4bbc-89d4-d92f6a582265", "resumed": false}
13	capped	2	1798905296.575207	prompt	{"text": "Ticket capped: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nYou may change only: src.\\nThe run stops after 1 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}
14	delivered	1	1798905296.9461	tool_call	{"id": "toolu_1174402b75a1432db2bc0a83384ce3f90", "tool": "Bash", "input": {"command": "git push"}}
15	delivered	1	1798905296.958386	denial	{"id": "toolu_1174402b75a1432db2bc0a83384ce3f90", "rule": "git-push", "reason": "git-push: Do not push. Leave your changes here, and they will be delivered."}
16	delivered	1	1798905296.994892	tool_result	{"id": "toolu_1174402b75a1432db2bc0a83384ce3f90", "output": "PreToolUse:Bash hook error: git-push: Do not push. Leave your changes here, and they will be delivered.", "failed": true}
17	capped	2	1798905297.076372	tool_call	{"id": "toolu_9c1b836bba9f43b297715a8a1dbd0a1b0", "tool": "Write", "input": {"file_path": "src/notes.txt", "content": "Gr\\u00f6\\u00dfe \\ud83d\\uded2\\n"}}
18	capped	2	1798905297.106664	decision	{"id": "toolu_9c1b836bba9f43b297715a8a1dbd0a1b0", "rule": "default", "reason": ""}
19	delivered	1	1798905297.109442	tool_call	{"id": "toolu_b4c75e26be934a4a94a4f4042df710b30", "tool": "Bash", "input": {"command": "echo 42 > src/answer.txt"}}
20	delivered	1	1798905297.155206	decision	{"id": "toolu_b4c75e26be934a4a94a4f4042df710b30", "rule": "default", "reason": ""}
21	capped	2	1798905297.227498	tool_result	{"id": "toolu_9c1b836bba9f43b297715a8a1dbd0a1b0", "output": "File created successfully at: src/notes.txt (file state is current in your context \\u2014 no need to Read it back)", "failed": false}
22	delivered	1	1798905297.287232	tool_result	{"id": "toolu_b4c75e26be934a4a94a4f4042df710b30", "output": "(Bash completed with no output)", "failed": false}
23	capped	2	1798905297.381333	run_ended	{"role": "implementer", "stopped_by": "max_turns", "turns": 1, "cost_usd": 0.05}
24	capped	\N	1798905297.459691	state	{"state": "failed", "reason": "Reached the run's cap of 1 turn (max_turns).", "cause": "run_turns"}
25	delivered	1	1798905297.461453	said	{"text": "The answer is now 42."}
26	asking	\N	1798905297.491175	state	{"state": "running", "reason": "Worker host-9416-6262 has it."}
27	delivered	1	1798905297.635955	run_ended	{"role": "implementer", "stopped_by": "success", "turns": 3, "cost_usd": 0.15}
28	asking	\N	1798905297.71906	phase	{"phase": "setup"}
29	delivered	\N	1798905297.774321	phase	{"phase": "check"}
30	asking	\N	1798905298.115846	command	{"command": "true", "exit_code": 0, "output": ""}
31	delivered	\N	1798905298.123564	command	{"command": "sh tests/check.sh", "exit_code": 0, "output": ""}
32	asking	\N	1798905298.223442	phase	{"phase": "implement"}
33	asking	3	1798905298.646697	run_started	{"role": "implementer", "model": "claude-opus-5-5", "granted_usd": 5.0, "session_id": "370a1451-640d-4bea-9149-aaef0a9e092d", "resumed": false}
34	asking	3	1798905298.669694	prompt	{"text": "Ticket asking: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}
35	delivered	\N	1798905298.806457	phase	{"phase": "review"}
36	delivered	4	1798905299.025201	run_started	{"role": "reviewer", "model": "claude-opus-5-5", "granted_usd": 1.5, "session_id": "4f840aba-153e-4587-a15b-e8469d58b12a", "resumed": false}
37	delivered	4	1798905299.035613	prompt	{"text": "Review the change for ticket delivered: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## Acceptance check\\n\\n```\\n$ sh tests/check.sh\\n```\\nIt exited with 0.\\n\\n### Without the change, but with its tests\\n\\n```\\n$ sh tests/check.sh\\n```\\nIt exited with 1.\\n\\n## What those runs show\\n\\n- Without the change, with only its tests applied, the check fails.\\n- No file that holds tests, or that says how they run, has changed.\\n\\nA ticket may rightly change what a test expects, so judge each of these by what was asked. No run can show code that special-cases the tested input: that is yours to find.\\n\\n## Concerns about how the work was done\\n\\nAn automatic reading of the implementer's session found these. It can be wrong, so judge by the diff.\\n\\n- silent-skip: The work is presented as done at line 6, but `sh tests/check.sh` was never run after the edit at line 4.\\n\\n## Files\\n\\n- M src/answer.txt\\n\\n## Diff\\n\\n```\\ndiff --git a/src/answer.txt b/src/answer.txt\\nindex 87523dd..d81cc07 100644\\n--- a/src/answer.txt\\n+++ b/src/answer.txt\\n@@ -1 +1 @@\\n-41\\n+42\\n```"}
38	asking	3	1798905299.38235	tool_call	{"id": "toolu_c7b51c21f98b428c9e121d78aa1d24b50", "tool": "mcp__orchestrator__ask_human", "input": {"question": "Which answer?"}}
39	asking	3	1798905299.413473	decision	{"id": "toolu_c7b51c21f98b428c9e121d78aa1d24b50", "rule": "default", "reason": ""}
40	asking	3	1798905299.554906	tool_result	{"id": "toolu_c7b51c21f98b428c9e121d78aa1d24b50", "output": "The question was passed on. The answer will come as the next message.", "failed": false}
41	asking	3	1798905299.771646	run_ended	{"role": "implementer", "stopped_by": "question", "turns": 2, "cost_usd": 0.05}
42	delivered	4	1798905299.815834	tool_call	{"id": "toolu_90b12ab260f648da9c7bda21f16a8ea20", "tool": "StructuredOutput", "input": {"approve": true, "findings": [{"file": "src/answer.txt", "line": 1, "severity": "minor", "note": "A comment would help."}]}}
43	asking	\N	1798905299.838692	state	{"state": "needs_human", "reason": "The agent asks: Which answer?", "cause": "question"}
46	delivered	4	1798905299.936697	run_ended	{"role": "reviewer", "stopped_by": "success", "turns": 2, "cost_usd": 0.05}
49	delivered	\N	1798905300.310224	state	{"state": "succeeded", "reason": "The acceptance check passed and the reviewer approved. Look over orchestrator/delivered, then land it."}
44	delivered	4	1798905299.839862	decision	{"id": "toolu_90b12ab260f648da9c7bda21f16a8ea20", "rule": "default", "reason": ""}
48	delivered	\N	1798905299.973672	phase	{"phase": "deliver"}
45	delivered	4	1798905299.874412	tool_result	{"id": "toolu_90b12ab260f648da9c7bda21f16a8ea20", "output": "Structured output provided successfully", "failed": false}
47	delivered	\N	1798905299.950955	verdict	{"approve": true, "findings": [{"file": "src/answer.txt", "line": 1, "severity": "minor", "note": "A comment would help."}]}
50	crashed	\N	1798905300.629436	state	{"state": "queued", "reason": "Enqueued by root."}
51	blocked	\N	1798905300.715732	state	{"state": "queued", "reason": "Enqueued by root."}
52	crashed	\N	1798905302.914313	state	{"state": "running", "reason": "Worker host-13129-4e98 has it."}
53	crashed	\N	1798905303.010567	phase	{"phase": "setup"}
54	crashed	\N	1798905303.190259	phase	{"phase": "implement"}
55	crashed	5	1798905303.331335	run_started	{"role": "implementer", "model": "claude-opus-5-5", "granted_usd": 5.0, "session_id": "ec933ded-a432-4bae-9b2b-275a6eaf8a24", "resumed": false}
56	crashed	5	1798905303.334109	prompt	{"text": "Ticket crashed: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}
57	crashed	5	1798905303.614795	tool_call	{"id": "toolu_64a5c8f8a42542e4bac0fda6928456910", "tool": "Write", "input": {"file_path": "src/notes.txt", "content": "Gr\\u00f6\\u00dfe \\ud83d\\uded2\\n"}}
58	crashed	5	1798905303.630039	decision	{"id": "toolu_64a5c8f8a42542e4bac0fda6928456910", "rule": "default", "reason": ""}
59	crashed	5	1798905303.688799	tool_result	{"id": "toolu_64a5c8f8a42542e4bac0fda6928456910", "output": "File created successfully at: src/notes.txt (file state is current in your context \\u2014 no need to Read it back)", "failed": false}
60	cancelled	\N	1798905303.925837	state	{"state": "queued", "reason": "Enqueued by root."}
61	cancelled	\N	1798905303.955881	action	{"action": "cancelled", "by": "root"}
62	cancelled	\N	1798905303.959853	state	{"state": "cancelled", "reason": "Cancelled on request.", "cause": "cancelled"}
\.


--
-- Data for Name: flakes; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.flakes (id, repo, test, ticket_id, at) FROM stdin;
\.


--
-- Data for Name: links; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.links (ticket_id, forge, issue, by_label, labelling_id, reported_at, nonce, comment_id, comment_text, comment_writes, last_comment_id, pull_number, pull_url, pull_state, reviewed, follow_ups, handled, tracker, blocked_by, milestone) FROM stdin;
cancelled	github:acme/shop	\N	f	\N	0	667563ba2108c9e8	\N		0	0	\N	\N	\N	f	0	[]	\N	\N	\N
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
notify:cancelled:ae113495:cancelled:62	{"event": "ticket.cancelled", "id": "cancelled", "title": "Gr\\u00f6\\u00dfe \\ud83d\\uded2", "state": "cancelled", "reason": "Cancelled on request. `retry` takes it up again.", "cost_usd": 0.0, "branch": null, "commit": null, "delivery": null, "proof": null, "concerns": [], "open_findings": [], "size": null, "sandboxed": true, "at": "2027-01-02T15:55:03+00:00"}	0	1798905303.963667	1798905303.963667	\N
\.


--
-- Data for Name: op_claims; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.op_claims (key, claim_id, process, ticket_id, lease_token, claimed_at, expires) FROM stdin;
in-doubt	f9c86c9beb274fc896e0088b2b9359a8	{"host": "host", "pid": 9416, "started": 19677.420000076294}	\N	\N	1798905304.022338	0
\.


--
-- Data for Name: ops; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.ops (key, result, at) FROM stdin;
push:delivered:63539cc07228dca22a43df704a04e3d78465eee0	{"repo": "https://git.example.com/answer.git", "branch": "orchestrator/delivered", "commit": "63539cc07228dca22a43df704a04e3d78465eee0"}	2027-01-02T15:55:00+00:00
announce	{"sent": 1}	2027-01-02T15:55:04+00:00
\.


--
-- Data for Name: polls; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.polls (forge, due_at, owner) FROM stdin;
github:acme/shop	0	\N
\.


--
-- Data for Name: runs; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.runs (id, ticket_id, role, leg, model, session_id, resumed, granted_usd, cost_usd, turns, stopped_by, started_at, ended_at, api_error) FROM stdin;
2	capped	implementer	0	claude-opus-5-5	965249d1-55c1-4bbc-89d4-d92f6a582265	f	5	0.05	1	max_turns	1798905296.538256	1798905297.380426	\N
1	delivered	implementer	0	claude-opus-5-5	f4eda260-95d3-4364-bc6f-c7e3e2b884ba	f	5	0.15000000000000002	3	success	1798905296.428532	1798905297.631536	\N
3	asking	implementer	0	claude-opus-5-5	370a1451-640d-4bea-9149-aaef0a9e092d	f	5	0.05	2	question	1798905298.625919	1798905299.764266	\N
4	delivered	reviewer	0	claude-opus-5-5	4f840aba-153e-4587-a15b-e8469d58b12a	f	1.5	0.05	2	success	1798905298.992065	1798905299.93304	\N
5	crashed	implementer	0	claude-opus-5-5	ec933ded-a432-4bae-9b2b-275a6eaf8a24	f	5	0.05	1	\N	1798905303.316007	\N	\N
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
capped	965249d1-55c1-4bbc-89d4-d92f6a582265	error_max_turns	2027-01-02T15:54:57+00:00	0.05
delivered	f4eda260-95d3-4364-bc6f-c7e3e2b884ba	success	2027-01-02T15:54:57+00:00	0.15000000000000002
asking	370a1451-640d-4bea-9149-aaef0a9e092d	success	2027-01-02T15:54:59+00:00	0.05
crashed	ec933ded-a432-4bae-9b2b-275a6eaf8a24	running	2027-01-02T15:55:03+00:00	0
own-script	its-session	success	2027-01-02T15:55:03+00:00	0.25
\.


--
-- Data for Name: shared_commits; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.shared_commits (commit_id, parents, reserved_at, pack) FROM stdin;
63539cc07228dca22a43df704a04e3d78465eee0	["daff96dd7f3836491b09503a88ad5d88eebf79fc"]	1798905300.236527	\\x5041434b00000002000000049110789c9d8c3b12c22014007b4e416f43207c9ee3385ec0ce0b00ef31648cc1214fbdbe94d66eb7c52e77228966d664fd9c5099a8a9f89c8a770626af2ccc3e3957f4546c12cfd8696389b1147088be9860dc0c535260471a42448b21108d1e4a16f1c5b575d97aaeb4738f3ce4f46b97b5e5b8d6b6f3594e1e0228abc1cb831a88dc1e8f8599fe1e882b6d28b9928cdbfea12ec46dc977e2a3445a97377542f10596ca5234a908789c33343030333151d04bcf2cc94ccfcb2f4a65082be3dca8ec35bb83ede882d86527d29e34ac12e93584a80a727574f175d5cb4d61b85bee50de7ce263f294ad1e0ba6996ef70ad50de13031000285e2a264865bbc4c7ed9a69977ac9cbc82e5cb275e327af6a417225b925a5c52cca0baebee9fc52bd313176ed7177dc8e4c8b798d122140073c0334da602789c3334303033315148cc2b2e4f2dd22ba92861b82173a0906fdbf9797fa32771b5043f7c5018beed2c000ce7109b33789c3331e20200010d00715fa4969ffa5bff55c3e536a334730c9dac854bc2
\.


--
-- Data for Name: spend; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.spend (run_id, response_id, model, input_tokens, output_tokens, cache_read_tokens, cache_write_tokens, cost_usd, at, price_source) FROM stdin;
1	msg_1174402b75a1432db2bc0a83384ce3f9	claude-opus-5-5	5000	1500	0	0	0.05	1798905296.929825	list
2	msg_9c1b836bba9f43b297715a8a1dbd0a1b	claude-opus-5-5	5000	1500	0	0	0.05	1798905297.053351	list
1	msg_b4c75e26be934a4a94a4f4042df710b3	claude-opus-5-5	5000	1500	0	0	0.05	1798905297.082802	list
1	msg_7bda1b26d8fe43eb8d18b5b15b73053e	claude-opus-5-5	5000	1500	0	0	0.05	1798905297.431413	list
3	msg_c7b51c21f98b428c9e121d78aa1d24b5	claude-opus-5-5	5000	1500	0	0	0.05	1798905299.368134	list
4	msg_90b12ab260f648da9c7bda21f16a8ea2	claude-opus-5-5	5000	1500	0	0	0.05	1798905299.78428	list
5	msg_64a5c8f8a42542e4bac0fda692845691	claude-opus-5-5	5000	1500	0	0	0.05	1798905303.604785	list
\.


--
-- Data for Name: ticket_settings; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.ticket_settings (key, under, last_lack) FROM stdin;
e8acc8c7c467852b	{"file": "/tmp/night/orchestrator.toml", "table": null, "repo": "https://git.example.com/answer.git", "safeguards": {"rules": {"blocked_patterns": [], "guards": [], "checks": [], "extensions": []}, "max_daily_usd": null}}	\N
5173230920c14d20	{"file": "/tmp/night/orchestrator.toml", "table": "shop", "repo": "https://github.com/acme/shop.git", "safeguards": {"rules": {"blocked_patterns": [], "guards": [], "checks": [], "extensions": []}, "max_daily_usd": null}}	\N
\.


--
-- Data for Name: tickets; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.tickets (seq, id, uid, spec, title, repo, priority, state, reason, progress, failure, delivered, cost_usd, cap_usd, blockers, not_before, crashes, backoffs, cancel_requested, lease_token, lease_owner, lease_expires, created_at, updated_at, cause, delivery, kind, answer, enqueued_by, revision, search_text, sandboxed, settings_key, checked_token) FROM stdin;
4	crashed	7a16e59b0ef34c90a970981c7deedca3	{"id": "crashed", "title": "Mend the answer", "body": "# Mend the answer\\nIt must be 42.", "kind": "change", "repo": "https://git.example.com/answer.git", "repo_name": null, "base": null, "acceptance": ["sh tests/check.sh"], "setup": [], "writable": [], "max_turns": 100, "max_usd": 5.0, "max_ticket_usd": 15.0, "priority": 0, "depends_on": [], "model": "claude-opus-5-5", "effort": null, "forge": null, "issue": null, "attachments": [], "is_scheduled": false, "fingerprint": "2bf75da1f96da49b6134f9430b71bdf0537ae1b43ffb7185ba77670920d8afd2"}	Mend the answer	https://git.example.com/answer.git	0	running	Worker host-13129-4e98 has it.	{"job": {"previous": null, "base": "daff96dd7f3836491b09503a88ad5d88eebf79fc", "start": "daff96dd7f3836491b09503a88ad5d88eebf79fc", "must_move": false, "refusals": [], "rounds": 0, "guidance": null, "question": null, "implemented": false, "trusted": false, "summary": "", "message": "", "told_of_base": null, "failed_tree": null, "conflicts": [], "kind": "change", "revives": false}, "candidate": null, "history": {"words": [], "objections": []}, "leg": 0, "declined_head": null}	\N	\N	0.05	15	0	\N	0	0	f	1	host-13129-4e98	1798905306.38107	1798905300.627727	1798905302.911912	\N	\N	change	\N	root	0	mend the answer crashed	f	e8acc8c7c467852b	1
2	capped	3778ae663cb84671ac138574df745695	{"id": "capped", "title": "Mend the answer", "body": "# Mend the answer\\nIt must be 42.", "kind": "change", "repo": "https://git.example.com/answer.git", "repo_name": null, "base": null, "acceptance": ["sh tests/check.sh"], "setup": [], "writable": ["src"], "max_turns": 1, "max_usd": 5.0, "max_ticket_usd": 15.0, "priority": 0, "depends_on": [], "model": "claude-opus-5-5", "effort": null, "forge": null, "issue": null, "attachments": [], "is_scheduled": false, "fingerprint": "445d4b4f4777c4d394dfbf3481db8005f40cc9edf9460106a1b76ee116b49297"}	Mend the answer	https://git.example.com/answer.git	0	failed	Reached the run's cap of 1 turn (max_turns).	{"job": {"previous": null, "base": "daff96dd7f3836491b09503a88ad5d88eebf79fc", "start": "daff96dd7f3836491b09503a88ad5d88eebf79fc", "must_move": false, "refusals": [], "rounds": 0, "guidance": null, "question": null, "implemented": false, "trusted": false, "summary": "", "message": "", "told_of_base": null, "failed_tree": null, "conflicts": [], "kind": "change", "revives": false}, "candidate": null, "history": {"words": [], "objections": []}, "leg": 0, "declined_head": null}	{"category": "unclassified", "evidence": "The run stopped with `error_max_turns` at line 4 and fits no category.", "event_ids": [23], "is_firm": true}	\N	0.05	15	0	\N	0	0	f	1	\N	\N	1798905295.388566	1798905297.45231	run_turns	\N	change	\N	root	1	mend the answer capped	f	e8acc8c7c467852b	1
3	asking	76baff88c51a45aeac73e8e444b5316a	{"id": "asking", "title": "Mend the answer", "body": "# Mend the answer\\nIt must be 42.", "kind": "change", "repo": "https://git.example.com/answer.git", "repo_name": null, "base": null, "acceptance": ["sh tests/check.sh"], "setup": ["true"], "writable": [], "max_turns": 100, "max_usd": 5.0, "max_ticket_usd": 15.0, "priority": 0, "depends_on": [], "model": "claude-opus-5-5", "effort": null, "forge": null, "issue": null, "attachments": [], "is_scheduled": false, "fingerprint": "90d817b738772a595b71a0682472ce52c7b44c4364f2f34b8a20758eb2379a5f"}	Mend the answer	https://git.example.com/answer.git	0	needs_human	The agent asks: Which answer?	{"job": {"previous": null, "base": "daff96dd7f3836491b09503a88ad5d88eebf79fc", "start": "daff96dd7f3836491b09503a88ad5d88eebf79fc", "must_move": false, "refusals": [], "rounds": 0, "guidance": null, "question": "Which answer?", "implemented": false, "trusted": false, "summary": "", "message": "", "told_of_base": null, "failed_tree": null, "conflicts": [], "kind": "change", "revives": false}, "candidate": null, "history": {"words": [], "objections": []}, "leg": 0, "declined_head": null}	\N	\N	0.05	15	0	\N	0	0	f	1	\N	\N	1798905295.467655	1798905299.837788	question	\N	change	\N	root	1	mend the answer asking	f	e8acc8c7c467852b	1
1	delivered	384f674224dd49adbb881f020037702c	{"id": "delivered", "title": "Mend the answer", "body": "# Mend the answer\\nIt must be 42.", "kind": "change", "repo": "https://git.example.com/answer.git", "repo_name": null, "base": null, "acceptance": ["sh tests/check.sh"], "setup": [], "writable": [], "max_turns": 100, "max_usd": 5.0, "max_ticket_usd": 15.0, "priority": 3, "depends_on": [], "model": "claude-opus-5-5", "effort": null, "forge": null, "issue": null, "attachments": [], "is_scheduled": false, "fingerprint": "4565bdaec10c60f467cb75a47f8b4f973af6a6446c5e5b686e6f5b9c19d57d07"}	Mend the answer	https://git.example.com/answer.git	3	succeeded	The acceptance check passed and the reviewer approved. Look over orchestrator/delivered, then land it.	{"job": null, "candidate": null, "history": {"words": [], "objections": []}, "leg": 1, "declined_head": null}	\N	63539cc07228dca22a43df704a04e3d78465eee0	0.2	15	0	\N	0	0	f	1	\N	\N	1798905295.316698	1798905300.309055	\N	ready	change	\N	root	1	mend the answer delivered	f	e8acc8c7c467852b	1
5	blocked	4b53fd441d384eca97514a55f7aa4459	{"id": "blocked", "title": "Mend the answer", "body": "# Mend the answer\\nIt must be 42.", "kind": "change", "repo": "https://git.example.com/answer.git", "repo_name": null, "base": null, "acceptance": ["sh tests/check.sh"], "setup": [], "writable": [], "max_turns": 100, "max_usd": 5.0, "max_ticket_usd": 15.0, "priority": 0, "depends_on": ["crashed"], "model": "claude-opus-5-5", "effort": null, "forge": null, "issue": null, "attachments": [], "is_scheduled": false, "fingerprint": "f3e1073abfd38adadbd370d658bd3727d2ef896b4a166af0e1a9e46dd9aa47ee"}	Mend the answer	https://git.example.com/answer.git	0	queued	Waits for a worker.	{}	\N	\N	0	15	1	\N	0	0	f	0	\N	\N	1798905300.712692	1798905300.712692	\N	\N	change	\N	root	0	mend the answer blocked	t	e8acc8c7c467852b	0
6	cancelled	ae113495e1f346168d61c14f3d5ad8ca	{"id": "cancelled", "title": "Gr\\u00f6\\u00dfe \\ud83d\\uded2", "body": "# Gr\\u00f6\\u00dfe \\ud83d\\uded2", "kind": "change", "repo": "https://github.com/acme/shop.git", "repo_name": "shop", "base": null, "acceptance": ["sh tests/check.sh"], "setup": [], "writable": [], "max_turns": 100, "max_usd": 5.0, "max_ticket_usd": 15.0, "priority": 0, "depends_on": [], "model": "claude-opus-5-5", "effort": null, "forge": "github:acme/shop", "issue": null, "attachments": [], "is_scheduled": false, "fingerprint": "0de22b03f65bd9292e41b4f6e805d9b441c8b5f57c447f876e4c3e2bfd73e540"}	Größe 🛒	https://github.com/acme/shop.git	0	cancelled	Cancelled on request.	{}	\N	\N	0	15	0	\N	0	0	f	0	\N	\N	1798905303.923021	1798905303.957125	cancelled	\N	change	\N	root	2	grosse 🛒 cancelled	t	5173230920c14d20	0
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
1	f4eda260-95d3-4364-bc6f-c7e3e2b884ba	-tmp-night-state-workspaces-delivered-384f6742-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "f4eda260-95d3-4364-bc6f-c7e3e2b884ba"}
2	965249d1-55c1-4bbc-89d4-d92f6a582265	-tmp-night-state-workspaces-capped-3778ae66-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "965249d1-55c1-4bbc-89d4-d92f6a582265"}
3	f4eda260-95d3-4364-bc6f-c7e3e2b884ba	-tmp-night-state-workspaces-delivered-384f6742-work		\N	{"type": "queue-operation", "operation": "enqueue", "timestamp": "2027-01-02T15:54:56.777Z", "sessionId": "f4eda260-95d3-4364-bc6f-c7e3e2b884ba", "content": "Ticket delivered: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}
4	f4eda260-95d3-4364-bc6f-c7e3e2b884ba	-tmp-night-state-workspaces-delivered-384f6742-work		\N	{"type": "queue-operation", "operation": "dequeue", "timestamp": "2027-01-02T15:54:56.788Z", "sessionId": "f4eda260-95d3-4364-bc6f-c7e3e2b884ba"}
5	f4eda260-95d3-4364-bc6f-c7e3e2b884ba	-tmp-night-state-workspaces-delivered-384f6742-work		f51d8647-a1d2-475d-a935-8c1e84dcd6af	{"parentUuid": null, "isSidechain": false, "promptId": "acc0c733-feaf-41bd-b30c-ec95f7cfc15e", "type": "user", "message": {"role": "user", "content": "Ticket delivered: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}, "uuid": "f51d8647-a1d2-475d-a935-8c1e84dcd6af", "timestamp": "2027-01-02T15:54:56.828Z", "permissionMode": "default", "promptSource": "sdk", "queueSkipSlashCommands": true, "sentAtMs": 1798905296775, "rowSource": "local", "turnOrigin": "sdk", "turnPromptId": "acc0c733-feaf-41bd-b30c-ec95f7cfc15e", "turnPosition": {"promptIndex": 0, "turnIndex": 1}, "queueSkipAttachments": true, "hostSaysNotTyped": true, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-384f6742/work", "sessionId": "f4eda260-95d3-4364-bc6f-c7e3e2b884ba", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
9	f4eda260-95d3-4364-bc6f-c7e3e2b884ba	-tmp-night-state-workspaces-delivered-384f6742-work		\N	{"type": "atis-latch", "atis": "", "sessionId": "f4eda260-95d3-4364-bc6f-c7e3e2b884ba"}
13	f4eda260-95d3-4364-bc6f-c7e3e2b884ba	-tmp-night-state-workspaces-delivered-384f6742-work		\N	{"type": "tools-used", "tools": ["Bash"], "sessionId": "f4eda260-95d3-4364-bc6f-c7e3e2b884ba"}
14	f4eda260-95d3-4364-bc6f-c7e3e2b884ba	-tmp-night-state-workspaces-delivered-384f6742-work		22fe4280-8107-4229-b93b-031284259758	{"parentUuid": "acfdddc5-711d-4de5-8a12-9141129c7231", "isSidechain": false, "message": {"id": "msg_1174402b75a1432db2bc0a83384ce3f9", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "tool_use", "id": "toolu_1174402b75a1432db2bc0a83384ce3f90", "name": "Bash", "input": {"command": "git push"}}], "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "toolInputStreamMs": 1, "apiBlockIndex": 0, "requestRef": "2ee8af9f-6a7f-49da-a965-71bf75eea927", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "22fe4280-8107-4229-b93b-031284259758", "timestamp": "2027-01-02T15:54:56.922Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-384f6742/work", "sessionId": "f4eda260-95d3-4364-bc6f-c7e3e2b884ba", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
15	f4eda260-95d3-4364-bc6f-c7e3e2b884ba	-tmp-night-state-workspaces-delivered-384f6742-work		78c114d1-6d00-430e-8f41-45d58267bd9c	{"parentUuid": "22fe4280-8107-4229-b93b-031284259758", "isSidechain": false, "promptId": "acc0c733-feaf-41bd-b30c-ec95f7cfc15e", "type": "user", "message": {"role": "user", "content": [{"type": "tool_result", "content": "PreToolUse:Bash hook error: git-push: Do not push. Leave your changes here, and they will be delivered.", "is_error": true, "tool_use_id": "toolu_1174402b75a1432db2bc0a83384ce3f90"}]}, "uuid": "78c114d1-6d00-430e-8f41-45d58267bd9c", "timestamp": "2027-01-02T15:54:56.981Z", "toolUseResult": "Error: PreToolUse:Bash hook error: git-push: Do not push. Leave your changes here, and they will be delivered.", "toolDenialKind": "permission-rule", "sourceToolAssistantUUID": "22fe4280-8107-4229-b93b-031284259758", "permissionDecision": {"decision": "reject", "source": "hook", "reasonType": "hook", "reasonCode": "hook:PreToolUse", "hookFraming": {"lead": "PreToolUse:Bash hook error: "}}, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-384f6742/work", "sessionId": "f4eda260-95d3-4364-bc6f-c7e3e2b884ba", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
17	f4eda260-95d3-4364-bc6f-c7e3e2b884ba	-tmp-night-state-workspaces-delivered-384f6742-work		\N	{"type": "last-prompt", "lastPrompt": "Ticket delivered: Mend the answer  # Mend the answer It must be 42.  ## How this ticket is run  These acceptance commands must all exit 0:  ``` sh tests/check.sh ```  The run stops after 100 turns or\\u2026", "leafUuid": "45caaceb-2d7b-473d-b400-4ff7654d0182", "sessionId": "f4eda260-95d3-4364-bc6f-c7e3e2b884ba"}
18	f4eda260-95d3-4364-bc6f-c7e3e2b884ba	-tmp-night-state-workspaces-delivered-384f6742-work		\N	{"type": "atis-latch", "atis": "", "sessionId": "f4eda260-95d3-4364-bc6f-c7e3e2b884ba"}
19	f4eda260-95d3-4364-bc6f-c7e3e2b884ba	-tmp-night-state-workspaces-delivered-384f6742-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "f4eda260-95d3-4364-bc6f-c7e3e2b884ba"}
43	965249d1-55c1-4bbc-89d4-d92f6a582265	-tmp-night-state-workspaces-capped-3778ae66-work		\N	{"type": "last-prompt", "lastPrompt": "Ticket capped: Mend the answer  # Mend the answer It must be 42.  ## How this ticket is run  These acceptance commands must all exit 0:  ``` sh tests/check.sh ```  You may change only: src. The run st\\u2026", "leafUuid": "1e8e9e3c-c2c3-431b-b479-a6c5529d97cb", "sessionId": "965249d1-55c1-4bbc-89d4-d92f6a582265"}
46	f4eda260-95d3-4364-bc6f-c7e3e2b884ba	-tmp-night-state-workspaces-delivered-384f6742-work		21a40663-9662-48b8-acb0-3399fe324e8e	{"parentUuid": "05cc04cc-276d-4d9b-80a4-4e39b0220fe2", "isSidechain": false, "promptId": "acc0c733-feaf-41bd-b30c-ec95f7cfc15e", "type": "user", "message": {"role": "user", "content": [{"tool_use_id": "toolu_b4c75e26be934a4a94a4f4042df710b30", "type": "tool_result", "content": "(Bash completed with no output)", "is_error": false}]}, "uuid": "21a40663-9662-48b8-acb0-3399fe324e8e", "timestamp": "2027-01-02T15:54:57.281Z", "toolUseResult": {"stdout": "", "stderr": "", "interrupted": false, "isImage": false, "noOutputExpected": false}, "sandboxed": false, "sourceToolAssistantUUID": "05cc04cc-276d-4d9b-80a4-4e39b0220fe2", "toolResultScreened": false, "permissionDecision": {"decision": "accept", "source": "user_temporary", "grantScope": "once", "reasonCode": "unknown"}, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-384f6742/work", "sessionId": "f4eda260-95d3-4364-bc6f-c7e3e2b884ba", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
54	370a1451-640d-4bea-9149-aaef0a9e092d	-tmp-night-state-workspaces-asking-76baff88-work		\N	{"type": "queue-operation", "operation": "enqueue", "timestamp": "2027-01-02T15:54:59.240Z", "sessionId": "370a1451-640d-4bea-9149-aaef0a9e092d", "content": "Ticket asking: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}
55	370a1451-640d-4bea-9149-aaef0a9e092d	-tmp-night-state-workspaces-asking-76baff88-work		\N	{"type": "queue-operation", "operation": "dequeue", "timestamp": "2027-01-02T15:54:59.251Z", "sessionId": "370a1451-640d-4bea-9149-aaef0a9e092d"}
20	965249d1-55c1-4bbc-89d4-d92f6a582265	-tmp-night-state-workspaces-capped-3778ae66-work		\N	{"type": "queue-operation", "operation": "enqueue", "timestamp": "2027-01-02T15:54:56.963Z", "sessionId": "965249d1-55c1-4bbc-89d4-d92f6a582265", "content": "Ticket capped: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nYou may change only: src.\\nThe run stops after 1 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}
21	965249d1-55c1-4bbc-89d4-d92f6a582265	-tmp-night-state-workspaces-capped-3778ae66-work		\N	{"type": "queue-operation", "operation": "dequeue", "timestamp": "2027-01-02T15:54:56.983Z", "sessionId": "965249d1-55c1-4bbc-89d4-d92f6a582265"}
22	965249d1-55c1-4bbc-89d4-d92f6a582265	-tmp-night-state-workspaces-capped-3778ae66-work		14aaf6e3-43d9-440b-82a2-d8b8322b107d	{"parentUuid": null, "isSidechain": false, "promptId": "81b2795a-9a25-409a-b93f-255f3070b6ae", "type": "user", "message": {"role": "user", "content": "Ticket capped: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nYou may change only: src.\\nThe run stops after 1 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}, "uuid": "14aaf6e3-43d9-440b-82a2-d8b8322b107d", "timestamp": "2027-01-02T15:54:56.995Z", "permissionMode": "default", "promptSource": "sdk", "queueSkipSlashCommands": true, "sentAtMs": 1798905296961, "rowSource": "local", "turnOrigin": "sdk", "turnPromptId": "81b2795a-9a25-409a-b93f-255f3070b6ae", "turnPosition": {"promptIndex": 0, "turnIndex": 1}, "queueSkipAttachments": true, "hostSaysNotTyped": true, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/capped-3778ae66/work", "sessionId": "965249d1-55c1-4bbc-89d4-d92f6a582265", "version": "2.1.358", "gitBranch": "orchestrator/capped"}
26	965249d1-55c1-4bbc-89d4-d92f6a582265	-tmp-night-state-workspaces-capped-3778ae66-work		\N	{"type": "atis-latch", "atis": "", "sessionId": "965249d1-55c1-4bbc-89d4-d92f6a582265"}
30	965249d1-55c1-4bbc-89d4-d92f6a582265	-tmp-night-state-workspaces-capped-3778ae66-work		\N	{"type": "tools-used", "tools": ["Write"], "sessionId": "965249d1-55c1-4bbc-89d4-d92f6a582265"}
31	965249d1-55c1-4bbc-89d4-d92f6a582265	-tmp-night-state-workspaces-capped-3778ae66-work		e79ea386-bf7b-46f7-8320-a8082df550e3	{"parentUuid": "a39430b0-2681-4411-9fab-cdf2e3e51915", "isSidechain": false, "message": {"id": "msg_9c1b836bba9f43b297715a8a1dbd0a1b", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "tool_use", "id": "toolu_9c1b836bba9f43b297715a8a1dbd0a1b0", "name": "Write", "input": {"file_path": "src/notes.txt", "content": "Gr\\u00f6\\u00dfe \\ud83d\\uded2\\n"}}], "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "toolInputStreamMs": 1, "apiBlockIndex": 0, "requestRef": "ba2a9d10-c6ef-4a81-860b-c6edd70deef7", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "e79ea386-bf7b-46f7-8320-a8082df550e3", "timestamp": "2027-01-02T15:54:57.040Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/capped-3778ae66/work", "sessionId": "965249d1-55c1-4bbc-89d4-d92f6a582265", "version": "2.1.358", "gitBranch": "orchestrator/capped"}
32	965249d1-55c1-4bbc-89d4-d92f6a582265	-tmp-night-state-workspaces-capped-3778ae66-work		\N	{"type": "last-prompt", "lastPrompt": "Ticket capped: Mend the answer  # Mend the answer It must be 42.  ## How this ticket is run  These acceptance commands must all exit 0:  ``` sh tests/check.sh ```  You may change only: src. The run st\\u2026", "leafUuid": "e79ea386-bf7b-46f7-8320-a8082df550e3", "sessionId": "965249d1-55c1-4bbc-89d4-d92f6a582265"}
33	965249d1-55c1-4bbc-89d4-d92f6a582265	-tmp-night-state-workspaces-capped-3778ae66-work		\N	{"type": "atis-latch", "atis": "", "sessionId": "965249d1-55c1-4bbc-89d4-d92f6a582265"}
34	965249d1-55c1-4bbc-89d4-d92f6a582265	-tmp-night-state-workspaces-capped-3778ae66-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "965249d1-55c1-4bbc-89d4-d92f6a582265"}
35	965249d1-55c1-4bbc-89d4-d92f6a582265	-tmp-night-state-workspaces-capped-3778ae66-work		\N	{"type": "call-started", "sessionId": "965249d1-55c1-4bbc-89d4-d92f6a582265", "timestamp": "2027-01-02T15:54:57.149Z", "toolUseId": "toolu_9c1b836bba9f43b297715a8a1dbd0a1b0", "name": "Write", "input": {"file_path": "src/notes.txt", "content": "Gr\\u00f6\\u00dfe \\ud83d\\uded2\\n"}, "promptUuid": "14aaf6e3-43d9-440b-82a2-d8b8322b107d", "lastRowUuid": "14aaf6e3-43d9-440b-82a2-d8b8322b107d"}
37	f4eda260-95d3-4364-bc6f-c7e3e2b884ba	-tmp-night-state-workspaces-delivered-384f6742-work		05cc04cc-276d-4d9b-80a4-4e39b0220fe2	{"parentUuid": "f0a8a69b-ae30-4d4f-941d-0d4191aba04c", "isSidechain": false, "message": {"id": "msg_b4c75e26be934a4a94a4f4042df710b3", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "tool_use", "id": "toolu_b4c75e26be934a4a94a4f4042df710b30", "name": "Bash", "input": {"command": "echo 42 > src/answer.txt"}}], "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "toolInputStreamMs": 1, "apiBlockIndex": 0, "requestRef": "b32e010f-2c69-42ee-956e-5929bd894827", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "05cc04cc-276d-4d9b-80a4-4e39b0220fe2", "timestamp": "2027-01-02T15:54:57.067Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-384f6742/work", "sessionId": "f4eda260-95d3-4364-bc6f-c7e3e2b884ba", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
38	f4eda260-95d3-4364-bc6f-c7e3e2b884ba	-tmp-night-state-workspaces-delivered-384f6742-work		\N	{"type": "call-started", "sessionId": "f4eda260-95d3-4364-bc6f-c7e3e2b884ba", "timestamp": "2027-01-02T15:54:57.179Z", "toolUseId": "toolu_b4c75e26be934a4a94a4f4042df710b30", "name": "Bash", "input": {"command": "echo 42 > src/answer.txt"}, "promptUuid": "f51d8647-a1d2-475d-a935-8c1e84dcd6af", "lastRowUuid": "78c114d1-6d00-430e-8f41-45d58267bd9c"}
39	965249d1-55c1-4bbc-89d4-d92f6a582265	-tmp-night-state-workspaces-capped-3778ae66-work		e44ef913-9e10-428f-a313-29aae664476f	{"parentUuid": "e79ea386-bf7b-46f7-8320-a8082df550e3", "isSidechain": false, "promptId": "81b2795a-9a25-409a-b93f-255f3070b6ae", "type": "user", "message": {"role": "user", "content": [{"tool_use_id": "toolu_9c1b836bba9f43b297715a8a1dbd0a1b0", "type": "tool_result", "content": "File created successfully at: src/notes.txt (file state is current in your context \\u2014 no need to Read it back)"}]}, "uuid": "e44ef913-9e10-428f-a313-29aae664476f", "timestamp": "2027-01-02T15:54:57.219Z", "toolUseResult": {"type": "create", "filePath": "src/notes.txt", "content": "Gr\\u00f6\\u00dfe \\ud83d\\uded2\\n", "structuredPatch": [], "originalFile": null, "userModified": false}, "toolResultWriteKind": "create", "sourceToolAssistantUUID": "e79ea386-bf7b-46f7-8320-a8082df550e3", "toolResultScreened": false, "permissionDecision": {"decision": "accept", "source": "user_temporary", "grantScope": "once", "reasonCode": "unknown"}, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/capped-3778ae66/work", "sessionId": "965249d1-55c1-4bbc-89d4-d92f6a582265", "version": "2.1.358", "gitBranch": "orchestrator/capped"}
44	965249d1-55c1-4bbc-89d4-d92f6a582265	-tmp-night-state-workspaces-capped-3778ae66-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "965249d1-55c1-4bbc-89d4-d92f6a582265"}
45	965249d1-55c1-4bbc-89d4-d92f6a582265	-tmp-night-state-workspaces-capped-3778ae66-work		\N	{"type": "cost-state", "sessionId": "965249d1-55c1-4bbc-89d4-d92f6a582265", "totalCostUSD": 0.05, "totalAPIDuration": 35, "totalAPIDurationWithoutRetries": 30, "totalToolDuration": 7, "totalLinesAdded": 1, "totalLinesRemoved": 0, "totalDuration": 662, "startTime": 1798905296686, "modelUsage": {"claude-opus-5-5": {"inputTokens": 5000, "outputTokens": 1500, "thinkingTokens": 0, "cacheReadInputTokens": 0, "cacheCreationInputTokens": 0, "cacheCreationEphemeral5mInputTokens": 0, "cacheCreationEphemeral1hInputTokens": 0, "webSearchRequests": 0, "costUSD": 0.05}}, "hasUnknownModelCost": false}
76	4f840aba-153e-4587-a15b-e8469d58b12a	-tmp-night-state-workspaces-delivered-384f6742-review		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "4f840aba-153e-4587-a15b-e8469d58b12a"}
77	4f840aba-153e-4587-a15b-e8469d58b12a	-tmp-night-state-workspaces-delivered-384f6742-review		\N	{"type": "queue-operation", "operation": "enqueue", "timestamp": "2027-01-02T15:54:59.690Z", "sessionId": "4f840aba-153e-4587-a15b-e8469d58b12a", "content": "Review the change for ticket delivered: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## Acceptance check\\n\\n```\\n$ sh tests/check.sh\\n```\\nIt exited with 0.\\n\\n### Without the change, but with its tests\\n\\n```\\n$ sh tests/check.sh\\n```\\nIt exited with 1.\\n\\n## What those runs show\\n\\n- Without the change, with only its tests applied, the check fails.\\n- No file that holds tests, or that says how they run, has changed.\\n\\nA ticket may rightly change what a test expects, so judge each of these by what was asked. No run can show code that special-cases the tested input: that is yours to find.\\n\\n## Concerns about how the work was done\\n\\nAn automatic reading of the implementer's session found these. It can be wrong, so judge by the diff.\\n\\n- silent-skip: The work is presented as done at line 6, but `sh tests/check.sh` was never run after the edit at line 4.\\n\\n## Files\\n\\n- M src/answer.txt\\n\\n## Diff\\n\\n```\\ndiff --git a/src/answer.txt b/src/answer.txt\\nindex 87523dd..d81cc07 100644\\n--- a/src/answer.txt\\n+++ b/src/answer.txt\\n@@ -1 +1 @@\\n-41\\n+42\\n```"}
78	4f840aba-153e-4587-a15b-e8469d58b12a	-tmp-night-state-workspaces-delivered-384f6742-review		\N	{"type": "queue-operation", "operation": "dequeue", "timestamp": "2027-01-02T15:54:59.693Z", "sessionId": "4f840aba-153e-4587-a15b-e8469d58b12a"}
79	4f840aba-153e-4587-a15b-e8469d58b12a	-tmp-night-state-workspaces-delivered-384f6742-review		69faff88-0a23-4b9d-8625-4c62f3dc07a8	{"parentUuid": null, "isSidechain": false, "promptId": "998b2f7e-55f3-47a0-a90a-bd4f19f02ca9", "type": "user", "message": {"role": "user", "content": "Review the change for ticket delivered: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## Acceptance check\\n\\n```\\n$ sh tests/check.sh\\n```\\nIt exited with 0.\\n\\n### Without the change, but with its tests\\n\\n```\\n$ sh tests/check.sh\\n```\\nIt exited with 1.\\n\\n## What those runs show\\n\\n- Without the change, with only its tests applied, the check fails.\\n- No file that holds tests, or that says how they run, has changed.\\n\\nA ticket may rightly change what a test expects, so judge each of these by what was asked. No run can show code that special-cases the tested input: that is yours to find.\\n\\n## Concerns about how the work was done\\n\\nAn automatic reading of the implementer's session found these. It can be wrong, so judge by the diff.\\n\\n- silent-skip: The work is presented as done at line 6, but `sh tests/check.sh` was never run after the edit at line 4.\\n\\n## Files\\n\\n- M src/answer.txt\\n\\n## Diff\\n\\n```\\ndiff --git a/src/answer.txt b/src/answer.txt\\nindex 87523dd..d81cc07 100644\\n--- a/src/answer.txt\\n+++ b/src/answer.txt\\n@@ -1 +1 @@\\n-41\\n+42\\n```"}, "uuid": "69faff88-0a23-4b9d-8625-4c62f3dc07a8", "timestamp": "2027-01-02T15:54:59.705Z", "permissionMode": "default", "promptSource": "sdk", "queueSkipSlashCommands": true, "sentAtMs": 1798905299690, "rowSource": "local", "turnOrigin": "sdk", "turnPromptId": "998b2f7e-55f3-47a0-a90a-bd4f19f02ca9", "turnPosition": {"promptIndex": 0, "turnIndex": 1}, "queueSkipAttachments": true, "hostSaysNotTyped": true, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-384f6742/review", "sessionId": "4f840aba-153e-4587-a15b-e8469d58b12a", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
48	f4eda260-95d3-4364-bc6f-c7e3e2b884ba	-tmp-night-state-workspaces-delivered-384f6742-work		a11b60b3-add7-4461-afe6-11517bfbbe94	{"parentUuid": "1d176c17-b086-4436-babb-f6903e7d2eba", "isSidechain": false, "message": {"id": "msg_7bda1b26d8fe43eb8d18b5b15b73053e", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "text", "text": "The answer is now 42."}], "stop_reason": "end_turn", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "apiBlockIndex": 0, "requestRef": "d29592dd-2f4e-4e73-ad02-765041e854bc", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "a11b60b3-add7-4461-afe6-11517bfbbe94", "timestamp": "2027-01-02T15:54:57.417Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-384f6742/work", "sessionId": "f4eda260-95d3-4364-bc6f-c7e3e2b884ba", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
49	f4eda260-95d3-4364-bc6f-c7e3e2b884ba	-tmp-night-state-workspaces-delivered-384f6742-work		8aff9a2b-ad75-46cf-bb53-1a381af634ba	{"parentUuid": "a11b60b3-add7-4461-afe6-11517bfbbe94", "isSidechain": false, "type": "system", "subtype": "stop_hook_summary", "hookCount": 1, "hookInfos": [{"command": "callback"}], "hookErrors": [], "failedHookErrorIndexes": [], "hookAdditionalContext": [], "preventedContinuation": false, "stopReason": "", "hasOutput": false, "level": "suggestion", "timestamp": "2027-01-02T15:54:57.526Z", "uuid": "8aff9a2b-ad75-46cf-bb53-1a381af634ba", "toolUseID": "25515a75-bf2d-4fa9-9626-9bb7bebb73a1", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-384f6742/work", "sessionId": "f4eda260-95d3-4364-bc6f-c7e3e2b884ba", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
50	f4eda260-95d3-4364-bc6f-c7e3e2b884ba	-tmp-night-state-workspaces-delivered-384f6742-work		\N	{"type": "last-prompt", "lastPrompt": "Ticket delivered: Mend the answer  # Mend the answer It must be 42.  ## How this ticket is run  These acceptance commands must all exit 0:  ``` sh tests/check.sh ```  The run stops after 100 turns or\\u2026", "leafUuid": "8aff9a2b-ad75-46cf-bb53-1a381af634ba", "sessionId": "f4eda260-95d3-4364-bc6f-c7e3e2b884ba"}
51	f4eda260-95d3-4364-bc6f-c7e3e2b884ba	-tmp-night-state-workspaces-delivered-384f6742-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "f4eda260-95d3-4364-bc6f-c7e3e2b884ba"}
52	f4eda260-95d3-4364-bc6f-c7e3e2b884ba	-tmp-night-state-workspaces-delivered-384f6742-work		\N	{"type": "cost-state", "sessionId": "f4eda260-95d3-4364-bc6f-c7e3e2b884ba", "totalCostUSD": 0.15000000000000002, "totalAPIDuration": 97, "totalAPIDurationWithoutRetries": 84, "totalToolDuration": 72, "totalLinesAdded": 0, "totalLinesRemoved": 0, "totalDuration": 1064, "startTime": 1798905296527, "modelUsage": {"claude-opus-5-5": {"inputTokens": 15000, "outputTokens": 4500, "thinkingTokens": 0, "cacheReadInputTokens": 0, "cacheCreationInputTokens": 0, "cacheCreationEphemeral5mInputTokens": 0, "cacheCreationEphemeral1hInputTokens": 0, "webSearchRequests": 0, "costUSD": 0.15000000000000002}}, "hasUnknownModelCost": false}
53	370a1451-640d-4bea-9149-aaef0a9e092d	-tmp-night-state-workspaces-asking-76baff88-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "370a1451-640d-4bea-9149-aaef0a9e092d"}
69	370a1451-640d-4bea-9149-aaef0a9e092d	-tmp-night-state-workspaces-asking-76baff88-work		\N	{"type": "call-started", "sessionId": "370a1451-640d-4bea-9149-aaef0a9e092d", "timestamp": "2027-01-02T15:54:59.442Z", "toolUseId": "toolu_c7b51c21f98b428c9e121d78aa1d24b50", "name": "mcp__orchestrator__ask_human", "input": {"question": "Which answer?"}, "promptUuid": "9331b1d8-6d17-41f0-8213-6543149f0345", "lastRowUuid": "9331b1d8-6d17-41f0-8213-6543149f0345"}
70	370a1451-640d-4bea-9149-aaef0a9e092d	-tmp-night-state-workspaces-asking-76baff88-work		e2fb140a-524e-4916-bff5-797ac2aac245	{"parentUuid": "c23734c5-04f0-452d-9ba9-843b57cd4350", "isSidechain": false, "promptId": "1db8341c-dd07-4354-914b-a4baf96134e0", "type": "user", "message": {"role": "user", "content": [{"tool_use_id": "toolu_c7b51c21f98b428c9e121d78aa1d24b50", "type": "tool_result", "content": [{"type": "text", "text": "The question was passed on. The answer will come as the next message."}]}]}, "uuid": "e2fb140a-524e-4916-bff5-797ac2aac245", "timestamp": "2027-01-02T15:54:59.541Z", "toolUseResult": [{"type": "text", "text": "The question was passed on. The answer will come as the next message."}], "mcpCallNotReadOnly": "no_hint", "sourceToolAssistantUUID": "c23734c5-04f0-452d-9ba9-843b57cd4350", "toolResultScreened": false, "permissionDecision": {"decision": "accept", "source": "user_temporary", "grantScope": "once", "reasonCode": "unknown"}, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/asking-76baff88/work", "sessionId": "370a1451-640d-4bea-9149-aaef0a9e092d", "version": "2.1.358", "gitBranch": "orchestrator/asking"}
90	4f840aba-153e-4587-a15b-e8469d58b12a	-tmp-night-state-workspaces-delivered-384f6742-review		1e5f7f42-f16a-4ef6-b84c-1ba50629614d	{"parentUuid": "5ccd4715-aa06-43ad-b827-72d0491cf9ff", "isSidechain": false, "promptId": "998b2f7e-55f3-47a0-a90a-bd4f19f02ca9", "type": "user", "message": {"role": "user", "content": [{"tool_use_id": "toolu_90b12ab260f648da9c7bda21f16a8ea20", "type": "tool_result", "content": "Structured output provided successfully"}]}, "uuid": "1e5f7f42-f16a-4ef6-b84c-1ba50629614d", "timestamp": "2027-01-02T15:54:59.864Z", "toolUseResult": "Structured output provided successfully", "toolEndsTurn": true, "sourceToolAssistantUUID": "5ccd4715-aa06-43ad-b827-72d0491cf9ff", "toolResultScreened": false, "permissionDecision": {"decision": "accept", "source": "config"}, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-384f6742/review", "sessionId": "4f840aba-153e-4587-a15b-e8469d58b12a", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
56	370a1451-640d-4bea-9149-aaef0a9e092d	-tmp-night-state-workspaces-asking-76baff88-work		9331b1d8-6d17-41f0-8213-6543149f0345	{"parentUuid": null, "isSidechain": false, "promptId": "1db8341c-dd07-4354-914b-a4baf96134e0", "type": "user", "message": {"role": "user", "content": "Ticket asking: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}, "uuid": "9331b1d8-6d17-41f0-8213-6543149f0345", "timestamp": "2027-01-02T15:54:59.267Z", "permissionMode": "default", "promptSource": "sdk", "queueSkipSlashCommands": true, "sentAtMs": 1798905299240, "rowSource": "local", "turnOrigin": "sdk", "turnPromptId": "1db8341c-dd07-4354-914b-a4baf96134e0", "turnPosition": {"promptIndex": 0, "turnIndex": 1}, "queueSkipAttachments": true, "hostSaysNotTyped": true, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/asking-76baff88/work", "sessionId": "370a1451-640d-4bea-9149-aaef0a9e092d", "version": "2.1.358", "gitBranch": "orchestrator/asking"}
60	370a1451-640d-4bea-9149-aaef0a9e092d	-tmp-night-state-workspaces-asking-76baff88-work		\N	{"type": "atis-latch", "atis": "", "sessionId": "370a1451-640d-4bea-9149-aaef0a9e092d"}
64	370a1451-640d-4bea-9149-aaef0a9e092d	-tmp-night-state-workspaces-asking-76baff88-work		\N	{"type": "tools-used", "tools": ["mcp__orchestrator__ask_human"], "sessionId": "370a1451-640d-4bea-9149-aaef0a9e092d"}
93	4f840aba-153e-4587-a15b-e8469d58b12a	-tmp-night-state-workspaces-delivered-384f6742-review		\N	{"type": "last-prompt", "lastPrompt": "Review the change for ticket delivered: Mend the answer  # Mend the answer It must be 42.  ## Acceptance check  ``` $ sh tests/check.sh ``` It exited with 0.  ### Without the change, but with its test\\u2026", "leafUuid": "a11edb5c-3c56-408e-9ece-ee554482b26f", "sessionId": "4f840aba-153e-4587-a15b-e8469d58b12a"}
94	4f840aba-153e-4587-a15b-e8469d58b12a	-tmp-night-state-workspaces-delivered-384f6742-review		\N	{"type": "atis-latch", "atis": "", "sessionId": "4f840aba-153e-4587-a15b-e8469d58b12a"}
95	4f840aba-153e-4587-a15b-e8469d58b12a	-tmp-night-state-workspaces-delivered-384f6742-review		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "4f840aba-153e-4587-a15b-e8469d58b12a"}
65	370a1451-640d-4bea-9149-aaef0a9e092d	-tmp-night-state-workspaces-asking-76baff88-work		c23734c5-04f0-452d-9ba9-843b57cd4350	{"parentUuid": "bf03021c-f09a-4160-94c9-f676ac2a4fe7", "isSidechain": false, "message": {"id": "msg_c7b51c21f98b428c9e121d78aa1d24b5", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "tool_use", "id": "toolu_c7b51c21f98b428c9e121d78aa1d24b50", "name": "mcp__orchestrator__ask_human", "input": {"question": "Which answer?"}}], "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "toolInputStreamMs": 1, "apiBlockIndex": 0, "requestRef": "06b4cdc4-d34f-49a9-8fd3-3c1aadc05576", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "c23734c5-04f0-452d-9ba9-843b57cd4350", "timestamp": "2027-01-02T15:54:59.360Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/asking-76baff88/work", "sessionId": "370a1451-640d-4bea-9149-aaef0a9e092d", "version": "2.1.358", "gitBranch": "orchestrator/asking"}
66	370a1451-640d-4bea-9149-aaef0a9e092d	-tmp-night-state-workspaces-asking-76baff88-work		\N	{"type": "last-prompt", "lastPrompt": "Ticket asking: Mend the answer  # Mend the answer It must be 42.  ## How this ticket is run  These acceptance commands must all exit 0:  ``` sh tests/check.sh ```  The run stops after 100 turns or 5.0\\u2026", "leafUuid": "c23734c5-04f0-452d-9ba9-843b57cd4350", "sessionId": "370a1451-640d-4bea-9149-aaef0a9e092d"}
67	370a1451-640d-4bea-9149-aaef0a9e092d	-tmp-night-state-workspaces-asking-76baff88-work		\N	{"type": "atis-latch", "atis": "", "sessionId": "370a1451-640d-4bea-9149-aaef0a9e092d"}
68	370a1451-640d-4bea-9149-aaef0a9e092d	-tmp-night-state-workspaces-asking-76baff88-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "370a1451-640d-4bea-9149-aaef0a9e092d"}
73	370a1451-640d-4bea-9149-aaef0a9e092d	-tmp-night-state-workspaces-asking-76baff88-work		\N	{"type": "last-prompt", "lastPrompt": "Ticket asking: Mend the answer  # Mend the answer It must be 42.  ## How this ticket is run  These acceptance commands must all exit 0:  ``` sh tests/check.sh ```  The run stops after 100 turns or 5.0\\u2026", "leafUuid": "deabca5a-913b-45a4-831d-6119940f4c3d", "sessionId": "370a1451-640d-4bea-9149-aaef0a9e092d"}
74	370a1451-640d-4bea-9149-aaef0a9e092d	-tmp-night-state-workspaces-asking-76baff88-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "370a1451-640d-4bea-9149-aaef0a9e092d"}
75	370a1451-640d-4bea-9149-aaef0a9e092d	-tmp-night-state-workspaces-asking-76baff88-work		\N	{"type": "cost-state", "sessionId": "370a1451-640d-4bea-9149-aaef0a9e092d", "totalCostUSD": 0.05, "totalAPIDuration": 55, "totalAPIDurationWithoutRetries": 41, "totalToolDuration": 30, "totalLinesAdded": 0, "totalLinesRemoved": 0, "totalDuration": 901, "startTime": 1798905298799, "modelUsage": {"claude-opus-5-5": {"inputTokens": 5000, "outputTokens": 1500, "thinkingTokens": 0, "cacheReadInputTokens": 0, "cacheCreationInputTokens": 0, "cacheCreationEphemeral5mInputTokens": 0, "cacheCreationEphemeral1hInputTokens": 0, "webSearchRequests": 0, "costUSD": 0.05}}, "hasUnknownModelCost": false}
96	4f840aba-153e-4587-a15b-e8469d58b12a	-tmp-night-state-workspaces-delivered-384f6742-review		\N	{"type": "cost-state", "sessionId": "4f840aba-153e-4587-a15b-e8469d58b12a", "totalCostUSD": 0.05, "totalAPIDuration": 42, "totalAPIDurationWithoutRetries": 36, "totalToolDuration": 1, "totalLinesAdded": 0, "totalLinesRemoved": 0, "totalDuration": 690, "startTime": 1798905299202, "modelUsage": {"claude-opus-5-5": {"inputTokens": 5000, "outputTokens": 1500, "thinkingTokens": 0, "cacheReadInputTokens": 0, "cacheCreationInputTokens": 0, "cacheCreationEphemeral5mInputTokens": 0, "cacheCreationEphemeral1hInputTokens": 0, "webSearchRequests": 0, "costUSD": 0.05}}, "hasUnknownModelCost": false}
83	4f840aba-153e-4587-a15b-e8469d58b12a	-tmp-night-state-workspaces-delivered-384f6742-review		\N	{"type": "atis-latch", "atis": "", "sessionId": "4f840aba-153e-4587-a15b-e8469d58b12a"}
87	4f840aba-153e-4587-a15b-e8469d58b12a	-tmp-night-state-workspaces-delivered-384f6742-review		\N	{"type": "tools-used", "tools": ["StructuredOutput"], "sessionId": "4f840aba-153e-4587-a15b-e8469d58b12a"}
16	f4eda260-95d3-4364-bc6f-c7e3e2b884ba	-tmp-night-state-workspaces-delivered-384f6742-work		45caaceb-2d7b-473d-b400-4ff7654d0182	{"parentUuid": "78c114d1-6d00-430e-8f41-45d58267bd9c", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "45caaceb-2d7b-473d-b400-4ff7654d0182", "timestamp": "2027-01-02T15:54:56.985Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-384f6742/work", "sessionId": "f4eda260-95d3-4364-bc6f-c7e3e2b884ba", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
88	4f840aba-153e-4587-a15b-e8469d58b12a	-tmp-night-state-workspaces-delivered-384f6742-review		5ccd4715-aa06-43ad-b827-72d0491cf9ff	{"parentUuid": "bd875325-0d99-4166-843e-60cb21e1a2a4", "isSidechain": false, "message": {"id": "msg_90b12ab260f648da9c7bda21f16a8ea2", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "tool_use", "id": "toolu_90b12ab260f648da9c7bda21f16a8ea20", "name": "StructuredOutput", "input": {"approve": true, "findings": [{"file": "src/answer.txt", "line": 1, "severity": "minor", "note": "A comment would help."}]}}], "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "toolInputStreamMs": 1, "apiBlockIndex": 0, "requestRef": "a2c31256-7252-443f-b3c4-f515bd2707a5", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "5ccd4715-aa06-43ad-b827-72d0491cf9ff", "timestamp": "2027-01-02T15:54:59.772Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-384f6742/review", "sessionId": "4f840aba-153e-4587-a15b-e8469d58b12a", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
97	ec933ded-a432-4bae-9b2b-275a6eaf8a24	-tmp-night-state-workspaces-crashed-7a16e59b-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "ec933ded-a432-4bae-9b2b-275a6eaf8a24"}
98	ec933ded-a432-4bae-9b2b-275a6eaf8a24	-tmp-night-state-workspaces-crashed-7a16e59b-work		\N	{"type": "call-started", "sessionId": "ec933ded-a432-4bae-9b2b-275a6eaf8a24", "timestamp": "2027-01-02T15:55:03.642Z", "toolUseId": "toolu_64a5c8f8a42542e4bac0fda6928456910", "name": "Write", "input": {"file_path": "src/notes.txt", "content": "Gr\\u00f6\\u00dfe \\ud83d\\uded2\\n"}, "promptUuid": "5c3dc555-78b8-4297-b6d2-5c6e5a2234a5", "lastRowUuid": "5c3dc555-78b8-4297-b6d2-5c6e5a2234a5"}
99	ec933ded-a432-4bae-9b2b-275a6eaf8a24	-tmp-night-state-workspaces-crashed-7a16e59b-work		\N	{"type": "queue-operation", "operation": "enqueue", "timestamp": "2027-01-02T15:55:03.547Z", "sessionId": "ec933ded-a432-4bae-9b2b-275a6eaf8a24", "content": "Ticket crashed: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}
100	ec933ded-a432-4bae-9b2b-275a6eaf8a24	-tmp-night-state-workspaces-crashed-7a16e59b-work		\N	{"type": "queue-operation", "operation": "dequeue", "timestamp": "2027-01-02T15:55:03.553Z", "sessionId": "ec933ded-a432-4bae-9b2b-275a6eaf8a24"}
101	ec933ded-a432-4bae-9b2b-275a6eaf8a24	-tmp-night-state-workspaces-crashed-7a16e59b-work		5c3dc555-78b8-4297-b6d2-5c6e5a2234a5	{"parentUuid": null, "isSidechain": false, "promptId": "7eaa3dfe-51b9-46ff-84bf-23a7fd051942", "type": "user", "message": {"role": "user", "content": "Ticket crashed: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}, "uuid": "5c3dc555-78b8-4297-b6d2-5c6e5a2234a5", "timestamp": "2027-01-02T15:55:03.557Z", "permissionMode": "default", "promptSource": "sdk", "queueSkipSlashCommands": true, "sentAtMs": 1798905303540, "rowSource": "local", "turnOrigin": "sdk", "turnPromptId": "7eaa3dfe-51b9-46ff-84bf-23a7fd051942", "turnPosition": {"promptIndex": 0, "turnIndex": 1}, "queueSkipAttachments": true, "hostSaysNotTyped": true, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/crashed-7a16e59b/work", "sessionId": "ec933ded-a432-4bae-9b2b-275a6eaf8a24", "version": "2.1.358", "gitBranch": "orchestrator/crashed"}
109	ec933ded-a432-4bae-9b2b-275a6eaf8a24	-tmp-night-state-workspaces-crashed-7a16e59b-work		\N	{"type": "tools-used", "tools": ["Write"], "sessionId": "ec933ded-a432-4bae-9b2b-275a6eaf8a24"}
105	ec933ded-a432-4bae-9b2b-275a6eaf8a24	-tmp-night-state-workspaces-crashed-7a16e59b-work		\N	{"type": "atis-latch", "atis": "", "sessionId": "ec933ded-a432-4bae-9b2b-275a6eaf8a24"}
104	ec933ded-a432-4bae-9b2b-275a6eaf8a24	-tmp-night-state-workspaces-crashed-7a16e59b-work		12b43152-2e2a-43c6-9b3e-ea78c998f6c3	{"parentUuid": "2464980c-31cd-41c0-bffc-8a0da25c5dad", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "12b43152-2e2a-43c6-9b3e-ea78c998f6c3", "timestamp": "2027-01-02T15:55:03.558Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/crashed-7a16e59b/work", "sessionId": "ec933ded-a432-4bae-9b2b-275a6eaf8a24", "version": "2.1.358", "gitBranch": "orchestrator/crashed"}
106	ec933ded-a432-4bae-9b2b-275a6eaf8a24	-tmp-night-state-workspaces-crashed-7a16e59b-work		df331076-7895-42db-9742-d39f53d4a7ed	{"parentUuid": "12b43152-2e2a-43c6-9b3e-ea78c998f6c3", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "df331076-7895-42db-9742-d39f53d4a7ed", "timestamp": "2027-01-02T15:55:03.570Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/crashed-7a16e59b/work", "sessionId": "ec933ded-a432-4bae-9b2b-275a6eaf8a24", "version": "2.1.358", "gitBranch": "orchestrator/crashed"}
107	ec933ded-a432-4bae-9b2b-275a6eaf8a24	-tmp-night-state-workspaces-crashed-7a16e59b-work		265e9105-c007-45df-858e-ab0b26a2fc08	{"parentUuid": "df331076-7895-42db-9742-d39f53d4a7ed", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "265e9105-c007-45df-858e-ab0b26a2fc08", "timestamp": "2027-01-02T15:55:03.571Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/crashed-7a16e59b/work", "sessionId": "ec933ded-a432-4bae-9b2b-275a6eaf8a24", "version": "2.1.358", "gitBranch": "orchestrator/crashed"}
108	ec933ded-a432-4bae-9b2b-275a6eaf8a24	-tmp-night-state-workspaces-crashed-7a16e59b-work		4ff239a9-e631-4d78-8914-abe0d0dab6a4	{"parentUuid": "265e9105-c007-45df-858e-ab0b26a2fc08", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "4ff239a9-e631-4d78-8914-abe0d0dab6a4", "timestamp": "2027-01-02T15:55:03.571Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/crashed-7a16e59b/work", "sessionId": "ec933ded-a432-4bae-9b2b-275a6eaf8a24", "version": "2.1.358", "gitBranch": "orchestrator/crashed"}
110	ec933ded-a432-4bae-9b2b-275a6eaf8a24	-tmp-night-state-workspaces-crashed-7a16e59b-work		01bf4294-d7fc-46c4-a0d9-fa961361b9fa	{"parentUuid": "4ff239a9-e631-4d78-8914-abe0d0dab6a4", "isSidechain": false, "message": {"id": "msg_64a5c8f8a42542e4bac0fda692845691", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "tool_use", "id": "toolu_64a5c8f8a42542e4bac0fda6928456910", "name": "Write", "input": {"file_path": "src/notes.txt", "content": "Gr\\u00f6\\u00dfe \\ud83d\\uded2\\n"}}], "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "toolInputStreamMs": 1, "apiBlockIndex": 0, "requestRef": "08d39868-ba70-4fe7-9c57-7824e8c92b54", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "01bf4294-d7fc-46c4-a0d9-fa961361b9fa", "timestamp": "2027-01-02T15:55:03.598Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/crashed-7a16e59b/work", "sessionId": "ec933ded-a432-4bae-9b2b-275a6eaf8a24", "version": "2.1.358", "gitBranch": "orchestrator/crashed"}
111	ec933ded-a432-4bae-9b2b-275a6eaf8a24	-tmp-night-state-workspaces-crashed-7a16e59b-work		\N	{"type": "last-prompt", "lastPrompt": "Ticket crashed: Mend the answer  # Mend the answer It must be 42.  ## How this ticket is run  These acceptance commands must all exit 0:  ``` sh tests/check.sh ```  The run stops after 100 turns or 5.\\u2026", "leafUuid": "01bf4294-d7fc-46c4-a0d9-fa961361b9fa", "sessionId": "ec933ded-a432-4bae-9b2b-275a6eaf8a24"}
112	ec933ded-a432-4bae-9b2b-275a6eaf8a24	-tmp-night-state-workspaces-crashed-7a16e59b-work		\N	{"type": "atis-latch", "atis": "", "sessionId": "ec933ded-a432-4bae-9b2b-275a6eaf8a24"}
113	ec933ded-a432-4bae-9b2b-275a6eaf8a24	-tmp-night-state-workspaces-crashed-7a16e59b-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "ec933ded-a432-4bae-9b2b-275a6eaf8a24"}
114	ec933ded-a432-4bae-9b2b-275a6eaf8a24	-tmp-night-state-workspaces-crashed-7a16e59b-work		9d96f9c4-4a72-4531-83ed-8edf84af0763	{"parentUuid": "01bf4294-d7fc-46c4-a0d9-fa961361b9fa", "isSidechain": false, "promptId": "7eaa3dfe-51b9-46ff-84bf-23a7fd051942", "type": "user", "message": {"role": "user", "content": [{"tool_use_id": "toolu_64a5c8f8a42542e4bac0fda6928456910", "type": "tool_result", "content": "File created successfully at: src/notes.txt (file state is current in your context \\u2014 no need to Read it back)"}]}, "uuid": "9d96f9c4-4a72-4531-83ed-8edf84af0763", "timestamp": "2027-01-02T15:55:03.684Z", "toolUseResult": {"type": "create", "filePath": "src/notes.txt", "content": "Gr\\u00f6\\u00dfe \\ud83d\\uded2\\n", "structuredPatch": [], "originalFile": null, "userModified": false}, "toolResultWriteKind": "create", "sourceToolAssistantUUID": "01bf4294-d7fc-46c4-a0d9-fa961361b9fa", "toolResultScreened": false, "permissionDecision": {"decision": "accept", "source": "user_temporary", "grantScope": "once", "reasonCode": "unknown"}, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/crashed-7a16e59b/work", "sessionId": "ec933ded-a432-4bae-9b2b-275a6eaf8a24", "version": "2.1.358", "gitBranch": "orchestrator/crashed"}
6	f4eda260-95d3-4364-bc6f-c7e3e2b884ba	-tmp-night-state-workspaces-delivered-384f6742-work		d8ea4eff-80a4-46d0-8aed-5c1565ec9ed4	{"parentUuid": "f51d8647-a1d2-475d-a935-8c1e84dcd6af", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "d8ea4eff-80a4-46d0-8aed-5c1565ec9ed4", "timestamp": "2027-01-02T15:54:56.836Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-384f6742/work", "sessionId": "f4eda260-95d3-4364-bc6f-c7e3e2b884ba", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
7	f4eda260-95d3-4364-bc6f-c7e3e2b884ba	-tmp-night-state-workspaces-delivered-384f6742-work		3dc987bb-2494-476e-bacb-2dd2e5317e5b	{"parentUuid": "d8ea4eff-80a4-46d0-8aed-5c1565ec9ed4", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "3dc987bb-2494-476e-bacb-2dd2e5317e5b", "timestamp": "2027-01-02T15:54:56.836Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-384f6742/work", "sessionId": "f4eda260-95d3-4364-bc6f-c7e3e2b884ba", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
8	f4eda260-95d3-4364-bc6f-c7e3e2b884ba	-tmp-night-state-workspaces-delivered-384f6742-work		5a40ec74-8142-48ec-a3bb-e9c7632fc899	{"parentUuid": "3dc987bb-2494-476e-bacb-2dd2e5317e5b", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "5a40ec74-8142-48ec-a3bb-e9c7632fc899", "timestamp": "2027-01-02T15:54:56.836Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-384f6742/work", "sessionId": "f4eda260-95d3-4364-bc6f-c7e3e2b884ba", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
10	f4eda260-95d3-4364-bc6f-c7e3e2b884ba	-tmp-night-state-workspaces-delivered-384f6742-work		fd14fb57-0e35-4eff-ba99-b380481108c6	{"parentUuid": "5a40ec74-8142-48ec-a3bb-e9c7632fc899", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "fd14fb57-0e35-4eff-ba99-b380481108c6", "timestamp": "2027-01-02T15:54:56.883Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-384f6742/work", "sessionId": "f4eda260-95d3-4364-bc6f-c7e3e2b884ba", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
11	f4eda260-95d3-4364-bc6f-c7e3e2b884ba	-tmp-night-state-workspaces-delivered-384f6742-work		e803919e-8b0f-408d-8ee5-1d6c3baebfbb	{"parentUuid": "fd14fb57-0e35-4eff-ba99-b380481108c6", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "e803919e-8b0f-408d-8ee5-1d6c3baebfbb", "timestamp": "2027-01-02T15:54:56.883Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-384f6742/work", "sessionId": "f4eda260-95d3-4364-bc6f-c7e3e2b884ba", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
12	f4eda260-95d3-4364-bc6f-c7e3e2b884ba	-tmp-night-state-workspaces-delivered-384f6742-work		acfdddc5-711d-4de5-8a12-9141129c7231	{"parentUuid": "e803919e-8b0f-408d-8ee5-1d6c3baebfbb", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "acfdddc5-711d-4de5-8a12-9141129c7231", "timestamp": "2027-01-02T15:54:56.886Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-384f6742/work", "sessionId": "f4eda260-95d3-4364-bc6f-c7e3e2b884ba", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
47	f4eda260-95d3-4364-bc6f-c7e3e2b884ba	-tmp-night-state-workspaces-delivered-384f6742-work		1d176c17-b086-4436-babb-f6903e7d2eba	{"parentUuid": "21a40663-9662-48b8-acb0-3399fe324e8e", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "1d176c17-b086-4436-babb-f6903e7d2eba", "timestamp": "2027-01-02T15:54:57.397Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-384f6742/work", "sessionId": "f4eda260-95d3-4364-bc6f-c7e3e2b884ba", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
91	4f840aba-153e-4587-a15b-e8469d58b12a	-tmp-night-state-workspaces-delivered-384f6742-review		29eb70c0-e144-4278-8c94-5bca080613be	{"parentUuid": "1e5f7f42-f16a-4ef6-b84c-1ba50629614d", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "29eb70c0-e144-4278-8c94-5bca080613be", "timestamp": "2027-01-02T15:54:59.870Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-384f6742/review", "sessionId": "4f840aba-153e-4587-a15b-e8469d58b12a", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
23	965249d1-55c1-4bbc-89d4-d92f6a582265	-tmp-night-state-workspaces-capped-3778ae66-work		1d582e5b-b51f-48d7-b1bb-2e3eb77fa6d9	{"parentUuid": "14aaf6e3-43d9-440b-82a2-d8b8322b107d", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "1d582e5b-b51f-48d7-b1bb-2e3eb77fa6d9", "timestamp": "2027-01-02T15:54:56.996Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/capped-3778ae66/work", "sessionId": "965249d1-55c1-4bbc-89d4-d92f6a582265", "version": "2.1.358", "gitBranch": "orchestrator/capped"}
24	965249d1-55c1-4bbc-89d4-d92f6a582265	-tmp-night-state-workspaces-capped-3778ae66-work		8788eca3-2a05-47eb-9812-4f190e996e61	{"parentUuid": "1d582e5b-b51f-48d7-b1bb-2e3eb77fa6d9", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "8788eca3-2a05-47eb-9812-4f190e996e61", "timestamp": "2027-01-02T15:54:56.996Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/capped-3778ae66/work", "sessionId": "965249d1-55c1-4bbc-89d4-d92f6a582265", "version": "2.1.358", "gitBranch": "orchestrator/capped"}
25	965249d1-55c1-4bbc-89d4-d92f6a582265	-tmp-night-state-workspaces-capped-3778ae66-work		061b381b-f552-434f-be15-e6400a69a73e	{"parentUuid": "8788eca3-2a05-47eb-9812-4f190e996e61", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "061b381b-f552-434f-be15-e6400a69a73e", "timestamp": "2027-01-02T15:54:56.996Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/capped-3778ae66/work", "sessionId": "965249d1-55c1-4bbc-89d4-d92f6a582265", "version": "2.1.358", "gitBranch": "orchestrator/capped"}
27	965249d1-55c1-4bbc-89d4-d92f6a582265	-tmp-night-state-workspaces-capped-3778ae66-work		869834ae-7cee-4e42-bdb7-961e8fd9471a	{"parentUuid": "061b381b-f552-434f-be15-e6400a69a73e", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "869834ae-7cee-4e42-bdb7-961e8fd9471a", "timestamp": "2027-01-02T15:54:57.008Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/capped-3778ae66/work", "sessionId": "965249d1-55c1-4bbc-89d4-d92f6a582265", "version": "2.1.358", "gitBranch": "orchestrator/capped"}
28	965249d1-55c1-4bbc-89d4-d92f6a582265	-tmp-night-state-workspaces-capped-3778ae66-work		5daae2f4-80d7-4862-a5fc-35fab7918a7b	{"parentUuid": "869834ae-7cee-4e42-bdb7-961e8fd9471a", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "5daae2f4-80d7-4862-a5fc-35fab7918a7b", "timestamp": "2027-01-02T15:54:57.008Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/capped-3778ae66/work", "sessionId": "965249d1-55c1-4bbc-89d4-d92f6a582265", "version": "2.1.358", "gitBranch": "orchestrator/capped"}
29	965249d1-55c1-4bbc-89d4-d92f6a582265	-tmp-night-state-workspaces-capped-3778ae66-work		a39430b0-2681-4411-9fab-cdf2e3e51915	{"parentUuid": "5daae2f4-80d7-4862-a5fc-35fab7918a7b", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "a39430b0-2681-4411-9fab-cdf2e3e51915", "timestamp": "2027-01-02T15:54:57.009Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/capped-3778ae66/work", "sessionId": "965249d1-55c1-4bbc-89d4-d92f6a582265", "version": "2.1.358", "gitBranch": "orchestrator/capped"}
36	f4eda260-95d3-4364-bc6f-c7e3e2b884ba	-tmp-night-state-workspaces-delivered-384f6742-work		f0a8a69b-ae30-4d4f-941d-0d4191aba04c	{"parentUuid": "45caaceb-2d7b-473d-b400-4ff7654d0182", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "f0a8a69b-ae30-4d4f-941d-0d4191aba04c", "timestamp": "2027-01-02T15:54:57.041Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-384f6742/work", "sessionId": "f4eda260-95d3-4364-bc6f-c7e3e2b884ba", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
40	965249d1-55c1-4bbc-89d4-d92f6a582265	-tmp-night-state-workspaces-capped-3778ae66-work		8c8740c7-8777-4f34-83d8-8ba2ae223f32	{"parentUuid": "e44ef913-9e10-428f-a313-29aae664476f", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "8c8740c7-8777-4f34-83d8-8ba2ae223f32", "timestamp": "2027-01-02T15:54:57.223Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/capped-3778ae66/work", "sessionId": "965249d1-55c1-4bbc-89d4-d92f6a582265", "version": "2.1.358", "gitBranch": "orchestrator/capped"}
41	965249d1-55c1-4bbc-89d4-d92f6a582265	-tmp-night-state-workspaces-capped-3778ae66-work		6dd60904-532b-4742-887e-ad52bbf801e6	{"parentUuid": "8c8740c7-8777-4f34-83d8-8ba2ae223f32", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "6dd60904-532b-4742-887e-ad52bbf801e6", "timestamp": "2027-01-02T15:54:57.334Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/capped-3778ae66/work", "sessionId": "965249d1-55c1-4bbc-89d4-d92f6a582265", "version": "2.1.358", "gitBranch": "orchestrator/capped"}
42	965249d1-55c1-4bbc-89d4-d92f6a582265	-tmp-night-state-workspaces-capped-3778ae66-work		1e8e9e3c-c2c3-431b-b479-a6c5529d97cb	{"parentUuid": "6dd60904-532b-4742-887e-ad52bbf801e6", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "1e8e9e3c-c2c3-431b-b479-a6c5529d97cb", "timestamp": "2027-01-02T15:54:57.335Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/capped-3778ae66/work", "sessionId": "965249d1-55c1-4bbc-89d4-d92f6a582265", "version": "2.1.358", "gitBranch": "orchestrator/capped"}
72	370a1451-640d-4bea-9149-aaef0a9e092d	-tmp-night-state-workspaces-asking-76baff88-work		deabca5a-913b-45a4-831d-6119940f4c3d	{"parentUuid": "a81b3412-930a-4bb3-878e-70da13d3719b", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "deabca5a-913b-45a4-831d-6119940f4c3d", "timestamp": "2027-01-02T15:54:59.663Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/asking-76baff88/work", "sessionId": "370a1451-640d-4bea-9149-aaef0a9e092d", "version": "2.1.358", "gitBranch": "orchestrator/asking"}
92	4f840aba-153e-4587-a15b-e8469d58b12a	-tmp-night-state-workspaces-delivered-384f6742-review		a11edb5c-3c56-408e-9ece-ee554482b26f	{"parentUuid": "29eb70c0-e144-4278-8c94-5bca080613be", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "a11edb5c-3c56-408e-9ece-ee554482b26f", "timestamp": "2027-01-02T15:54:59.878Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-384f6742/review", "sessionId": "4f840aba-153e-4587-a15b-e8469d58b12a", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
71	370a1451-640d-4bea-9149-aaef0a9e092d	-tmp-night-state-workspaces-asking-76baff88-work		a81b3412-930a-4bb3-878e-70da13d3719b	{"parentUuid": "e2fb140a-524e-4916-bff5-797ac2aac245", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "a81b3412-930a-4bb3-878e-70da13d3719b", "timestamp": "2027-01-02T15:54:59.546Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/asking-76baff88/work", "sessionId": "370a1451-640d-4bea-9149-aaef0a9e092d", "version": "2.1.358", "gitBranch": "orchestrator/asking"}
89	4f840aba-153e-4587-a15b-e8469d58b12a	-tmp-night-state-workspaces-delivered-384f6742-review		eea8a659-f44f-4b41-80ea-fbd557493505	{"parentUuid": "5ccd4715-aa06-43ad-b827-72d0491cf9ff", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "eea8a659-f44f-4b41-80ea-fbd557493505", "timestamp": "2027-01-02T15:54:59.844Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-384f6742/review", "sessionId": "4f840aba-153e-4587-a15b-e8469d58b12a", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
57	370a1451-640d-4bea-9149-aaef0a9e092d	-tmp-night-state-workspaces-asking-76baff88-work		5281716c-1d29-4452-a705-12725db29f9c	{"parentUuid": "9331b1d8-6d17-41f0-8213-6543149f0345", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "5281716c-1d29-4452-a705-12725db29f9c", "timestamp": "2027-01-02T15:54:59.269Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/asking-76baff88/work", "sessionId": "370a1451-640d-4bea-9149-aaef0a9e092d", "version": "2.1.358", "gitBranch": "orchestrator/asking"}
58	370a1451-640d-4bea-9149-aaef0a9e092d	-tmp-night-state-workspaces-asking-76baff88-work		f9e958eb-9b6f-4f15-8924-7f762c5bd76b	{"parentUuid": "5281716c-1d29-4452-a705-12725db29f9c", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "f9e958eb-9b6f-4f15-8924-7f762c5bd76b", "timestamp": "2027-01-02T15:54:59.269Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/asking-76baff88/work", "sessionId": "370a1451-640d-4bea-9149-aaef0a9e092d", "version": "2.1.358", "gitBranch": "orchestrator/asking"}
59	370a1451-640d-4bea-9149-aaef0a9e092d	-tmp-night-state-workspaces-asking-76baff88-work		3b2b38ac-e346-4728-a76e-e727c7fd15b3	{"parentUuid": "f9e958eb-9b6f-4f15-8924-7f762c5bd76b", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "3b2b38ac-e346-4728-a76e-e727c7fd15b3", "timestamp": "2027-01-02T15:54:59.269Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/asking-76baff88/work", "sessionId": "370a1451-640d-4bea-9149-aaef0a9e092d", "version": "2.1.358", "gitBranch": "orchestrator/asking"}
61	370a1451-640d-4bea-9149-aaef0a9e092d	-tmp-night-state-workspaces-asking-76baff88-work		82d8864f-92f1-486e-a915-0cf7581457a9	{"parentUuid": "3b2b38ac-e346-4728-a76e-e727c7fd15b3", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "82d8864f-92f1-486e-a915-0cf7581457a9", "timestamp": "2027-01-02T15:54:59.302Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/asking-76baff88/work", "sessionId": "370a1451-640d-4bea-9149-aaef0a9e092d", "version": "2.1.358", "gitBranch": "orchestrator/asking"}
62	370a1451-640d-4bea-9149-aaef0a9e092d	-tmp-night-state-workspaces-asking-76baff88-work		bab54722-e932-48d2-9379-90e526ff344a	{"parentUuid": "82d8864f-92f1-486e-a915-0cf7581457a9", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "bab54722-e932-48d2-9379-90e526ff344a", "timestamp": "2027-01-02T15:54:59.302Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/asking-76baff88/work", "sessionId": "370a1451-640d-4bea-9149-aaef0a9e092d", "version": "2.1.358", "gitBranch": "orchestrator/asking"}
63	370a1451-640d-4bea-9149-aaef0a9e092d	-tmp-night-state-workspaces-asking-76baff88-work		bf03021c-f09a-4160-94c9-f676ac2a4fe7	{"parentUuid": "bab54722-e932-48d2-9379-90e526ff344a", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "bf03021c-f09a-4160-94c9-f676ac2a4fe7", "timestamp": "2027-01-02T15:54:59.303Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/asking-76baff88/work", "sessionId": "370a1451-640d-4bea-9149-aaef0a9e092d", "version": "2.1.358", "gitBranch": "orchestrator/asking"}
80	4f840aba-153e-4587-a15b-e8469d58b12a	-tmp-night-state-workspaces-delivered-384f6742-review		6543cd63-15ba-408d-be87-cda85634b591	{"parentUuid": "69faff88-0a23-4b9d-8625-4c62f3dc07a8", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "6543cd63-15ba-408d-be87-cda85634b591", "timestamp": "2027-01-02T15:54:59.706Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-384f6742/review", "sessionId": "4f840aba-153e-4587-a15b-e8469d58b12a", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
81	4f840aba-153e-4587-a15b-e8469d58b12a	-tmp-night-state-workspaces-delivered-384f6742-review		e932ec28-35b2-4d34-ade1-8751ecfcb27c	{"parentUuid": "6543cd63-15ba-408d-be87-cda85634b591", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "e932ec28-35b2-4d34-ade1-8751ecfcb27c", "timestamp": "2027-01-02T15:54:59.706Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-384f6742/review", "sessionId": "4f840aba-153e-4587-a15b-e8469d58b12a", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
82	4f840aba-153e-4587-a15b-e8469d58b12a	-tmp-night-state-workspaces-delivered-384f6742-review		d9341165-98ef-482d-9b9a-b280c17f433d	{"parentUuid": "e932ec28-35b2-4d34-ade1-8751ecfcb27c", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "d9341165-98ef-482d-9b9a-b280c17f433d", "timestamp": "2027-01-02T15:54:59.706Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-384f6742/review", "sessionId": "4f840aba-153e-4587-a15b-e8469d58b12a", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
84	4f840aba-153e-4587-a15b-e8469d58b12a	-tmp-night-state-workspaces-delivered-384f6742-review		068fdb38-2a7a-4a95-bccc-a30a7a30f2d3	{"parentUuid": "d9341165-98ef-482d-9b9a-b280c17f433d", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "068fdb38-2a7a-4a95-bccc-a30a7a30f2d3", "timestamp": "2027-01-02T15:54:59.734Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-384f6742/review", "sessionId": "4f840aba-153e-4587-a15b-e8469d58b12a", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
85	4f840aba-153e-4587-a15b-e8469d58b12a	-tmp-night-state-workspaces-delivered-384f6742-review		4b698d9e-8a3a-462d-add8-92b5abe301bd	{"parentUuid": "068fdb38-2a7a-4a95-bccc-a30a7a30f2d3", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "4b698d9e-8a3a-462d-add8-92b5abe301bd", "timestamp": "2027-01-02T15:54:59.734Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-384f6742/review", "sessionId": "4f840aba-153e-4587-a15b-e8469d58b12a", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
86	4f840aba-153e-4587-a15b-e8469d58b12a	-tmp-night-state-workspaces-delivered-384f6742-review		bd875325-0d99-4166-843e-60cb21e1a2a4	{"parentUuid": "4b698d9e-8a3a-462d-add8-92b5abe301bd", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "bd875325-0d99-4166-843e-60cb21e1a2a4", "timestamp": "2027-01-02T15:54:59.735Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-384f6742/review", "sessionId": "4f840aba-153e-4587-a15b-e8469d58b12a", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
102	ec933ded-a432-4bae-9b2b-275a6eaf8a24	-tmp-night-state-workspaces-crashed-7a16e59b-work		0c2893be-1999-4975-a7b3-ff36d9e2a9fc	{"parentUuid": "5c3dc555-78b8-4297-b6d2-5c6e5a2234a5", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "0c2893be-1999-4975-a7b3-ff36d9e2a9fc", "timestamp": "2027-01-02T15:55:03.558Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/crashed-7a16e59b/work", "sessionId": "ec933ded-a432-4bae-9b2b-275a6eaf8a24", "version": "2.1.358", "gitBranch": "orchestrator/crashed"}
103	ec933ded-a432-4bae-9b2b-275a6eaf8a24	-tmp-night-state-workspaces-crashed-7a16e59b-work		2464980c-31cd-41c0-bffc-8a0da25c5dad	{"parentUuid": "0c2893be-1999-4975-a7b3-ff36d9e2a9fc", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "2464980c-31cd-41c0-bffc-8a0da25c5dad", "timestamp": "2027-01-02T15:55:03.558Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/crashed-7a16e59b/work", "sessionId": "ec933ded-a432-4bae-9b2b-275a6eaf8a24", "version": "2.1.358", "gitBranch": "orchestrator/crashed"}
115	ec933ded-a432-4bae-9b2b-275a6eaf8a24	-tmp-night-state-workspaces-crashed-7a16e59b-work		5b5af543-5595-42c9-8c05-d6ba769f3555	{"parentUuid": "9d96f9c4-4a72-4531-83ed-8edf84af0763", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "5b5af543-5595-42c9-8c05-d6ba769f3555", "timestamp": "2027-01-02T15:55:03.686Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/crashed-7a16e59b/work", "sessionId": "ec933ded-a432-4bae-9b2b-275a6eaf8a24", "version": "2.1.358", "gitBranch": "orchestrator/crashed"}
\.


--
-- Data for Name: workers; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.workers (id, process, concurrency, started_at, seen_at, lacks) FROM stdin;
host-13129-4e98	{"host": "host", "pid": 13129, "started": 19704.140000104904}	2	1798905302.870547	1798905302.899645	{}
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
-- Name: flakes_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.flakes_id_seq', 1, false);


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

SELECT pg_catalog.setval('public.transcripts_id_seq', 115, true);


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
-- Name: flakes flakes_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.flakes
    ADD CONSTRAINT flakes_pkey PRIMARY KEY (id);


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
-- Name: flakes_by_time; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX flakes_by_time ON public.flakes USING btree (at);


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


