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
    issue integer,
    by_label boolean NOT NULL,
    labelling_id bigint,
    reported_at double precision NOT NULL,
    nonce text NOT NULL,
    comment_id bigint,
    comment_text text NOT NULL,
    comment_writes integer NOT NULL,
    last_comment_id bigint NOT NULL,
    pull_number integer,
    pull_url text,
    pull_state text,
    reviewed boolean NOT NULL,
    follow_ups integer NOT NULL,
    handled json NOT NULL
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
    created_at double precision NOT NULL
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
    CONSTRAINT known_state CHECK ((state = ANY (ARRAY['queued'::text, 'running'::text, 'succeeded'::text, 'failed'::text, 'needs_human'::text, 'cancelled'::text]))),
    CONSTRAINT only_queued_waits CHECK (((state = 'queued'::text) OR (not_before IS NULL))),
    CONSTRAINT running_is_leased CHECK (((state = 'running'::text) = (lease_owner IS NOT NULL)))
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
    seen_at double precision NOT NULL
);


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
0002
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
3e9ca41e11177643b1e028866da706a0e3ea7373401d4d7a6d25c7783b275de8	delivered	1	[{"command": "sh tests/check.sh", "exit_code": 1, "output": ""}]	1798274497.503061
\.


--
-- Data for Name: checkpoints; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.checkpoints (ticket_id, commit_id, pack, left_out, start_id) FROM stdin;
capped	9010f3b1b7fe91fd6acd8638da1846203801ad98	\\x5041434b0000000200000004990e789c9dcc310ec3200c40d19d53b07721d801235555a59ec438a0444d4244dcfb3763e7feed2d5f7b2936660734e44090226521024f99658c75220fc8ecfd2480620eee65578b849378748981a340aa790caeca307245981c4996111206c31f9d5bb7adcb5c4eedac17eebf7aae4d789ddba90f3bc4443e22a6606feeca48dbb645b5fc3d30afb9c8fb68cbaee60bc6cf496aa908789c33343030333151d04bcf2cc94ccfcb2f4a65082be3dca8ec35bb83ede882d86527d29e34ac12e93584a80a727574f175d5cb4d61b85bee50de7ce263f294ad1e0ba6996ef70ad50de13031000285e2a26406a3d311b12e62ae53a79815ccf9f5e825dba792c73610d992d4e2926206d55d77ff2c5e999eb870bbbee8432647bec58c16a100ad8234a2ab04789c3334303033315148cc2b2e4f2dd22ba92861680fb2bdbe205993fd9af84cb708f5c31f3a547fb91b4254e5e597a4168315bddfb8fcdebe5663d1aa2863755b86a0b97b52167a0300067b1c963d789c732f3abcedf0fc54850ff3674fe2020031fe06e0d759b7c5f5a4b9d19482dec87035110689be5af1	[]	\N
delivered	b38908d78a465f9f22d105139096d52deaa72a3a	\\x5041434b00000002000000049110789c9dcc3172c3201040d19e53d0bb41b0b022e3c9e402ee72816559469ac8c283d6f6f5a332757ef79aaf43c4d6005e2242a92e9097865c1aa6902774310396949a9f5a2ce6414376b53043650f2e5320e4905b89c9359e223508d5cd5c38860cc9d053973e6c1fbcc8a183f4c4f5afbeb6ceb42dfdd04f3b619e3d0264b4177766b8dfefabaafc7b606eb257ab8b58da8fb70c63be57fe11fdb055b6f52543aaf905171e5182a908789c33343030333151d04bcf2cc94ccfcb2f4a65082be3dca8ec35bb83ede882d86527d29e34ac12e93584a80a727574f175d5cb4d61b85bee50de7ce263f294ad1e0ba6996ef70ad50de13031000285e2a264865bbc4c7ed9a69977ac9cbc82e5cb275e327af6a417225b925a5c52cca0baebee9fc52bd313176ed7177dc8e4c8b798d122140073c0334da602789c3334303033315148cc2b2e4f2dd22ba92861b82173a0906fdbf9797fa32771b5043f7c5018beed2c000ce7109b33789c3331e20200010d00719189b4be4636e5b8c2ac93324a856a7c1878f4c6	[]	\N
asking	ae1b68ad9edfa2fd8c2d42a14481afce9ca2a705	\\x5041434b0000000200000001990e789c9dcc310ec3200c40d19d53b07731e00490aaaa524f620c88a84988887bff66ecdcbfbde5cb2845734ac9a51420e762a0265333fac208b3a560a9420626c7a80e1a65178d01335b84488e3cbb58d3344365335145972170e2c9459c157da4f5a1fbe0564e192417eebf7aae9d696dfd9487363e06eb11a3d737b852dcb76d11297f0fd4ab157e1f7dd9457d01ee494ac2984658ffb12f8945d0abfa82e6af3dbbabc2c1fa	[]	\N
crashed	d3cc580b725758b0f9182551066783e1eea0893f	\\x5041434b0000000200000004990e789c9dcc310ec3200c40d19d53b07721188291aaaa524f620c88a84988887bff66ecdcbfbde5cb2845876400a73423c4808911c16222f6a166b4e088accd0c8ed541a3eca21dbaccd69948408121d6e4675379f2541d64839cd84374b3a28fb43e741fdcca2983e4c2fd57cfb533adad9ff2d053886883f3c6e89bb952dcb76d11297f0fd4ab157e1f7dd9457d01c103494ea908789c33343030333151d04bcf2cc94ccfcb2f4a65082be3dca8ec35bb83ede882d86527d29e34ac12e93584a80a727574f175d5cb4d61b85bee50de7ce263f294ad1e0ba6996ef70ad50de13031000285e2a26406a3d311b12e62ae53a79815ccf9f5e825dba792c73610d992d4e2926206d55d77ff2c5e999eb870bbbee8432647bec58c16a100ad8234a2ab04789c3334303033315148cc2b2e4f2dd22ba92861680fb2bdbe205993fd9af84cb708f5c31f3a547fb91b4254e5e597a4168315bddfb8fcdebe5663d1aa2863755b86a0b97b52167a0300067b1c963d789c732f3abcedf0fc54850ff3674fe2020031fe06e06f3e13b6fedbf95f762bd93cf9f868d878f4adb8	[]	\N
\.


--
-- Data for Name: control; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.control (id, paused_reason, hold_until, paused_until) FROM stdin;
1	\N	0	\N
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
delivered	src/answer.txt | 2 +-\n1 file changed, 1 insertion(+), 1 deletion(-)	diff --git a/src/answer.txt b/src/answer.txt\nindex 87523dd..d81cc07 100644\n--- a/src/answer.txt\n+++ b/src/answer.txt\n@@ -1 +1 @@\n-41\n+42\n
\.


--
-- Data for Name: events; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.events (id, ticket_id, run_id, at, kind, data) FROM stdin;
1	delivered	\N	1798274495.800672	state	{"state": "queued", "reason": "Waits for a worker."}
2	capped	\N	1798274495.844147	state	{"state": "queued", "reason": "Waits for a worker."}
3	asking	\N	1798274495.879272	state	{"state": "queued", "reason": "Waits for a worker."}
4	delivered	\N	1798274495.944913	state	{"state": "running", "reason": "Worker host-5459-e7a1 has it."}
5	capped	\N	1798274495.949922	state	{"state": "running", "reason": "Worker host-5459-e7a1 has it."}
6	capped	\N	1798274496.027895	phase	{"phase": "setup"}
7	delivered	\N	1798274496.054571	phase	{"phase": "setup"}
8	capped	\N	1798274496.088385	phase	{"phase": "implement"}
9	delivered	\N	1798274496.121542	phase	{"phase": "implement"}
10	capped	1	1798274496.250067	run_started	{"role": "implementer", "model": "claude-opus-5-5", "granted_usd": 5.0, "session_id": "53a3c6b7-5a31-480d-bf54-70245383238a", "resumed": false}
11	capped	1	1798274496.254433	prompt	{"text": "Ticket capped: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nYou may change only: src.\\nThe run stops after 1 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}
12	delivered	2	1798274496.300638	run_started	{"role": "implementer", "model": "claude-opus-5-5", "granted_usd": 5.0, "session_id": "9aae1c09-65b3-4a6b-9103-a804be427766", "resumed": false}
13	delivered	2	1798274496.306103	prompt	{"text": "Ticket delivered: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}
14	capped	1	1798274496.555222	tool_call	{"id": "toolu_e7f86403075f4d72b32149b1d9dc57a60", "tool": "Write", "input": {"file_path": "src/notes.txt", "content": "Gr\\u00f6\\u00dfe \\ud83d\\uded2\\n"}}
15	capped	1	1798274496.56648	decision	{"id": "toolu_e7f86403075f4d72b32149b1d9dc57a60", "rule": "default", "reason": ""}
16	delivered	2	1798274496.627563	tool_call	{"id": "toolu_39a334cdf5cd4b949bd116fb9648e45a0", "tool": "Bash", "input": {"command": "git push"}}
17	delivered	2	1798274496.636655	denial	{"id": "toolu_39a334cdf5cd4b949bd116fb9648e45a0", "rule": "git-push", "reason": "git-push: Do not push. Leave your changes here, and they will be delivered."}
18	delivered	2	1798274496.647467	tool_result	{"id": "toolu_39a334cdf5cd4b949bd116fb9648e45a0", "output": "PreToolUse:Bash hook error: git-push: Do not push. Leave your changes here, and they will be delivered.", "failed": true}
19	capped	1	1798274496.657453	tool_result	{"id": "toolu_e7f86403075f4d72b32149b1d9dc57a60", "output": "File created successfully at: src/notes.txt (file state is current in your context \\u2014 no need to Read it back)", "failed": false}
20	delivered	2	1798274496.721257	tool_call	{"id": "toolu_4172554172114b1f843de5c9fd9fc9380", "tool": "Bash", "input": {"command": "echo 42 > src/answer.txt"}}
21	delivered	2	1798274496.729471	decision	{"id": "toolu_4172554172114b1f843de5c9fd9fc9380", "rule": "default", "reason": ""}
22	capped	1	1798274496.735303	run_ended	{"role": "implementer", "stopped_by": "max_turns", "turns": 2, "cost_usd": 0.05}
23	capped	\N	1798274496.783803	state	{"state": "failed", "reason": "Reached the run's cap of 1 turns (max_turns).", "cause": "run_stopped"}
24	asking	\N	1798274496.803693	state	{"state": "running", "reason": "Worker host-5459-e7a1 has it."}
25	delivered	2	1798274496.873632	tool_result	{"id": "toolu_4172554172114b1f843de5c9fd9fc9380", "output": "(Bash completed with no output)", "failed": false}
26	asking	\N	1798274496.89097	phase	{"phase": "setup"}
27	delivered	2	1798274496.921442	said	{"text": "The answer is now 42."}
28	asking	\N	1798274497.014132	command	{"command": "true", "exit_code": 0, "output": ""}
29	delivered	2	1798274497.045507	run_ended	{"role": "implementer", "stopped_by": "success", "turns": 3, "cost_usd": 0.15}
30	asking	\N	1798274497.062978	phase	{"phase": "implement"}
31	delivered	\N	1798274497.264411	phase	{"phase": "check"}
32	asking	3	1798274497.38212	run_started	{"role": "implementer", "model": "claude-opus-5-5", "granted_usd": 5.0, "session_id": "a1cd4c84-1f60-4414-a912-5e0100e1f98a", "resumed": false}
33	asking	3	1798274497.389918	prompt	{"text": "Ticket asking: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}
34	delivered	\N	1798274497.474603	command	{"command": "sh tests/check.sh", "exit_code": 0, "output": ""}
35	asking	3	1798274497.630076	tool_call	{"id": "toolu_f04716d4dc734a66b1a5ad1f24729e500", "tool": "mcp__orchestrator__ask_human", "input": {"question": "Which answer?"}}
36	asking	3	1798274497.634644	decision	{"id": "toolu_f04716d4dc734a66b1a5ad1f24729e500", "rule": "default", "reason": ""}
37	asking	3	1798274497.736525	tool_result	{"id": "toolu_f04716d4dc734a66b1a5ad1f24729e500", "output": "The question was passed on. The answer will come as the next message.", "failed": false}
38	delivered	\N	1798274497.739332	phase	{"phase": "review"}
39	asking	3	1798274497.808703	run_ended	{"role": "implementer", "stopped_by": "question", "turns": 2, "cost_usd": 0.05}
40	delivered	4	1798274497.810004	run_started	{"role": "reviewer", "model": "claude-opus-5-5", "granted_usd": 1.5, "session_id": "33e0dd02-b754-4588-b28f-5420522a8658", "resumed": false}
41	delivered	4	1798274497.812414	prompt	{"text": "Review the change for ticket delivered: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## Acceptance check\\n\\n```\\n$ sh tests/check.sh\\n```\\nIt exited with 0.\\n\\nWithout the change, with only its test files applied, the check fails.\\n\\n## Changes to tests, and to how they run\\n\\nNone.\\n\\n## Concerns about how the work was done\\n\\nAn automatic reading of the implementer's session found these. It can be wrong, so judge by the diff.\\n\\n- silent-skip: The work is presented as done at line 6, but `sh tests/check.sh` was never run after the edit at line 4.\\n\\n## Files\\n\\n- M src/answer.txt\\n\\n## Diff\\n\\n```\\ndiff --git a/src/answer.txt b/src/answer.txt\\nindex 87523dd..d81cc07 100644\\n--- a/src/answer.txt\\n+++ b/src/answer.txt\\n@@ -1 +1 @@\\n-41\\n+42\\n```"}
42	asking	\N	1798274497.82993	state	{"state": "needs_human", "reason": "The agent asks: Which answer?", "cause": "question"}
43	delivered	4	1798274497.891294	tool_call	{"id": "toolu_fd3fb542fedf46dfb1b13b6a81c669700", "tool": "StructuredOutput", "input": {"approve": true, "findings": [{"file": "src/answer.txt", "line": 1, "severity": "minor", "note": "A comment would help."}]}}
45	delivered	4	1798274497.914909	tool_result	{"id": "toolu_fd3fb542fedf46dfb1b13b6a81c669700", "output": "Structured output provided successfully", "failed": false}
47	delivered	\N	1798274497.995619	verdict	{"approve": true, "findings": [{"file": "src/answer.txt", "line": 1, "severity": "minor", "note": "A comment would help."}]}
49	delivered	\N	1798274498.085472	state	{"state": "succeeded", "reason": "The acceptance check passed and the reviewer approved. Look over orchestrator/delivered, then land it."}
44	delivered	4	1798274497.898827	decision	{"id": "toolu_fd3fb542fedf46dfb1b13b6a81c669700", "rule": "default", "reason": ""}
46	delivered	4	1798274497.992328	run_ended	{"role": "reviewer", "stopped_by": "success", "turns": 2, "cost_usd": 0.05}
48	delivered	\N	1798274498.004328	phase	{"phase": "deliver"}
50	crashed	\N	1798274498.214128	state	{"state": "queued", "reason": "Waits for a worker."}
51	blocked	\N	1798274498.261329	state	{"state": "queued", "reason": "Waits for a worker."}
52	crashed	\N	1798274500.17706	state	{"state": "running", "reason": "Worker host-8436-2732 has it."}
53	crashed	\N	1798274500.25452	phase	{"phase": "setup"}
54	crashed	\N	1798274500.299677	phase	{"phase": "implement"}
55	crashed	5	1798274500.458903	run_started	{"role": "implementer", "model": "claude-opus-5-5", "granted_usd": 5.0, "session_id": "c78325df-1b1b-48aa-922e-e3a9878e6e93", "resumed": false}
56	crashed	5	1798274500.460735	prompt	{"text": "Ticket crashed: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}
57	crashed	5	1798274500.788435	tool_call	{"id": "toolu_74b85c78c9b446b2a6bc65571d1197410", "tool": "Write", "input": {"file_path": "src/notes.txt", "content": "Gr\\u00f6\\u00dfe \\ud83d\\uded2\\n"}}
58	crashed	5	1798274500.802477	decision	{"id": "toolu_74b85c78c9b446b2a6bc65571d1197410", "rule": "default", "reason": ""}
59	crashed	5	1798274500.910687	tool_result	{"id": "toolu_74b85c78c9b446b2a6bc65571d1197410", "output": "File created successfully at: src/notes.txt (file state is current in your context \\u2014 no need to Read it back)", "failed": false}
60	cancelled	\N	1798274501.03711	state	{"state": "queued", "reason": "Waits for a worker."}
61	cancelled	\N	1798274501.072695	state	{"state": "cancelled", "reason": "Cancelled on request.", "cause": "cancelled"}
\.


--
-- Data for Name: links; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.links (ticket_id, forge, issue, by_label, labelling_id, reported_at, nonce, comment_id, comment_text, comment_writes, last_comment_id, pull_number, pull_url, pull_state, reviewed, follow_ups, handled) FROM stdin;
cancelled	acme/shop	\N	f	\N	0	a3b5563ede41b696	\N		0	0	\N	\N	\N	f	0	[]
\.


--
-- Data for Name: messages; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.messages (id, ticket_id, text) FROM stdin;
\.


--
-- Data for Name: notifications; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.notifications (key, payload, tries, due_at, created_at) FROM stdin;
notify:cancelled:8cd99a5b:cancelled:61	{"event": "ticket.cancelled", "id": "cancelled", "title": "Gr\\u00f6\\u00dfe \\ud83d\\uded2", "state": "cancelled", "reason": "Cancelled on request. `retry` takes it up again.", "cost_usd": 0.0, "branch": null, "commit": null, "delivery": null, "at": "2026-12-26T08:41:41+00:00"}	0	1798274501.076279	1798274501.076279
\.


--
-- Data for Name: op_claims; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.op_claims (key, claim_id, process, ticket_id, lease_token, claimed_at, expires) FROM stdin;
in-doubt	244ece41c13647c7b667167f58e603c6	{"host": "host", "pid": 5459, "started": 5642.170000076294}	\N	\N	1798274501.195923	0
\.


--
-- Data for Name: ops; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.ops (key, result, at) FROM stdin;
push:delivered:b38908d78a465f9f22d105139096d52deaa72a3a	{"repo": "https://git.example.com/answer.git", "branch": "orchestrator/delivered", "commit": "b38908d78a465f9f22d105139096d52deaa72a3a"}	2026-12-26T08:41:38+00:00
announce	{"sent": 1}	2026-12-26T08:41:41+00:00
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
1	capped	implementer	0	claude-opus-5-5	53a3c6b7-5a31-480d-bf54-70245383238a	f	5	0.05	2	max_turns	1798274496.225899	1798274496.734437	\N
2	delivered	implementer	0	claude-opus-5-5	9aae1c09-65b3-4a6b-9103-a804be427766	f	5	0.15000000000000002	3	success	1798274496.291689	1798274497.04424	\N
3	asking	implementer	0	claude-opus-5-5	a1cd4c84-1f60-4414-a912-5e0100e1f98a	f	5	0.05	2	question	1798274497.336848	1798274497.808253	\N
4	delivered	reviewer	0	claude-opus-5-5	33e0dd02-b754-4588-b28f-5420522a8658	f	1.5	0.05	2	success	1798274497.799331	1798274497.991793	\N
5	crashed	implementer	0	claude-opus-5-5	c78325df-1b1b-48aa-922e-e3a9878e6e93	f	5	0.05	1	\N	1798274500.451364	\N	\N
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
capped	53a3c6b7-5a31-480d-bf54-70245383238a	error_max_turns	2026-12-26T08:41:36+00:00	0.05
delivered	9aae1c09-65b3-4a6b-9103-a804be427766	success	2026-12-26T08:41:36+00:00	0.15000000000000002
asking	a1cd4c84-1f60-4414-a912-5e0100e1f98a	success	2026-12-26T08:41:37+00:00	0.05
crashed	c78325df-1b1b-48aa-922e-e3a9878e6e93	running	2026-12-26T08:41:40+00:00	0
own-script	its-session	success	2026-12-26T08:41:41+00:00	0.25
\.


--
-- Data for Name: shared_commits; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.shared_commits (commit_id, parents, reserved_at, pack) FROM stdin;
\.


--
-- Data for Name: spend; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.spend (run_id, response_id, model, input_tokens, output_tokens, cache_read_tokens, cache_write_tokens, cost_usd, at, price_source) FROM stdin;
1	msg_e7f86403075f4d72b32149b1d9dc57a6	claude-opus-5-5	5000	1500	0	0	0.05	1798274496.547026	list
2	msg_39a334cdf5cd4b949bd116fb9648e45a	claude-opus-5-5	5000	1500	0	0	0.05	1798274496.621453	list
2	msg_4172554172114b1f843de5c9fd9fc938	claude-opus-5-5	5000	1500	0	0	0.05	1798274496.714693	list
2	msg_019d9df4c7864b888936834f794ef0ad	claude-opus-5-5	5000	1500	0	0	0.05	1798274496.916385	list
3	msg_f04716d4dc734a66b1a5ad1f24729e50	claude-opus-5-5	5000	1500	0	0	0.05	1798274497.62255	list
4	msg_fd3fb542fedf46dfb1b13b6a81c66970	claude-opus-5-5	5000	1500	0	0	0.05	1798274497.887376	list
5	msg_74b85c78c9b446b2a6bc65571d119741	claude-opus-5-5	5000	1500	0	0	0.05	1798274500.780495	list
\.


--
-- Data for Name: tickets; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.tickets (seq, id, uid, spec, title, repo, priority, state, reason, progress, failure, delivered, cost_usd, cap_usd, blockers, not_before, crashes, backoffs, cancel_requested, lease_token, lease_owner, lease_expires, created_at, updated_at, cause, delivery, kind, answer) FROM stdin;
1	delivered	eefcafe11f40497e8a31bdc5168d9302	{"id": "delivered", "title": "Mend the answer", "body": "# Mend the answer\\nIt must be 42.", "kind": "change", "repo": "https://git.example.com/answer.git", "repo_name": null, "base": null, "acceptance": ["sh tests/check.sh"], "setup": [], "writable": [], "max_turns": 100, "max_usd": 5.0, "max_ticket_usd": 15.0, "priority": 3, "depends_on": [], "model": "claude-opus-5-5", "effort": null, "forge": null, "issue": null, "attachments": [], "is_scheduled": false, "fingerprint": "4565bdaec10c60f467cb75a47f8b4f973af6a6446c5e5b686e6f5b9c19d57d07"}	Mend the answer	https://git.example.com/answer.git	3	succeeded	The acceptance check passed and the reviewer approved. Look over orchestrator/delivered, then land it.	{"base": "484dc2409a3a7c39fb560fc15af43d08cbc53946", "start": "484dc2409a3a7c39fb560fc15af43d08cbc53946", "origin": null, "request": null, "first_start": null, "landing": null, "leg": 0, "rounds": 0, "guidance": null, "question": null, "refusals": [], "implemented": true, "summary": "The answer is now 42.", "message": "", "answer": "", "reviewed": "b38908d78a465f9f22d105139096d52deaa72a3a", "told_of_base": null, "must_move": false, "commit": "b38908d78a465f9f22d105139096d52deaa72a3a", "checks": [{"command": "sh tests/check.sh", "exit_code": 0, "output": ""}], "fails_without_change": true, "red_base": null, "cut_from_review": [], "verdict_problems": [], "verdict": {"approve": true, "findings": [{"file": "src/answer.txt", "line": 1, "severity": "minor", "note": "A comment would help."}]}, "trusted": false}	\N	b38908d78a465f9f22d105139096d52deaa72a3a	0.2	15	0	\N	0	0	f	1	\N	\N	1798274495.800672	1798274498.085472	\N	ready	change	\N
2	capped	b06279e9ba8d4f1993ed7827239e405e	{"id": "capped", "title": "Mend the answer", "body": "# Mend the answer\\nIt must be 42.", "kind": "change", "repo": "https://git.example.com/answer.git", "repo_name": null, "base": null, "acceptance": ["sh tests/check.sh"], "setup": [], "writable": ["src"], "max_turns": 1, "max_usd": 5.0, "max_ticket_usd": 15.0, "priority": 0, "depends_on": [], "model": "claude-opus-5-5", "effort": null, "forge": null, "issue": null, "attachments": [], "is_scheduled": false, "fingerprint": "445d4b4f4777c4d394dfbf3481db8005f40cc9edf9460106a1b76ee116b49297"}	Mend the answer	https://git.example.com/answer.git	0	failed	Reached the run's cap of 1 turns (max_turns).	{"base": "484dc2409a3a7c39fb560fc15af43d08cbc53946", "start": "484dc2409a3a7c39fb560fc15af43d08cbc53946", "origin": null, "request": null, "first_start": null, "landing": null, "leg": 0, "rounds": 0, "guidance": null, "question": null, "refusals": [], "implemented": false, "summary": "", "message": "", "answer": "", "reviewed": null, "told_of_base": null, "must_move": false, "commit": null, "checks": null, "fails_without_change": null, "red_base": null, "cut_from_review": [], "verdict_problems": [], "verdict": null, "trusted": false}	{"category": "unclassified", "evidence": "The run stopped with `error_max_turns` at line 4 and fits no category.", "event_ids": [22], "is_firm": true}	\N	0.05	15	0	\N	0	0	f	1	\N	\N	1798274495.844147	1798274496.783803	run_stopped	\N	change	\N
3	asking	0bc677f22d994c41aa73a8b5db10503a	{"id": "asking", "title": "Mend the answer", "body": "# Mend the answer\\nIt must be 42.", "kind": "change", "repo": "https://git.example.com/answer.git", "repo_name": null, "base": null, "acceptance": ["sh tests/check.sh"], "setup": ["true"], "writable": [], "max_turns": 100, "max_usd": 5.0, "max_ticket_usd": 15.0, "priority": 0, "depends_on": [], "model": "claude-opus-5-5", "effort": null, "forge": null, "issue": null, "attachments": [], "is_scheduled": false, "fingerprint": "90d817b738772a595b71a0682472ce52c7b44c4364f2f34b8a20758eb2379a5f"}	Mend the answer	https://git.example.com/answer.git	0	needs_human	The agent asks: Which answer?	{"base": "484dc2409a3a7c39fb560fc15af43d08cbc53946", "start": "484dc2409a3a7c39fb560fc15af43d08cbc53946", "origin": null, "request": null, "first_start": null, "landing": null, "leg": 0, "rounds": 0, "guidance": null, "question": "Which answer?", "refusals": [], "implemented": false, "summary": "", "message": "", "answer": "", "reviewed": null, "told_of_base": null, "must_move": false, "commit": null, "checks": null, "fails_without_change": null, "red_base": null, "cut_from_review": [], "verdict_problems": [], "verdict": null, "trusted": false}	\N	\N	0.05	15	0	\N	0	0	f	1	\N	\N	1798274495.879272	1798274497.82993	question	\N	change	\N
5	blocked	919a62c01caf4532832b0d85915aad0e	{"id": "blocked", "title": "Mend the answer", "body": "# Mend the answer\\nIt must be 42.", "kind": "change", "repo": "https://git.example.com/answer.git", "repo_name": null, "base": null, "acceptance": ["sh tests/check.sh"], "setup": [], "writable": [], "max_turns": 100, "max_usd": 5.0, "max_ticket_usd": 15.0, "priority": 0, "depends_on": ["crashed"], "model": "claude-opus-5-5", "effort": null, "forge": null, "issue": null, "attachments": [], "is_scheduled": false, "fingerprint": "f3e1073abfd38adadbd370d658bd3727d2ef896b4a166af0e1a9e46dd9aa47ee"}	Mend the answer	https://git.example.com/answer.git	0	queued	Waits for a worker.	{}	\N	\N	0	15	1	\N	0	0	f	0	\N	\N	1798274498.261329	1798274498.261329	\N	\N	change	\N
4	crashed	7250999f964e415a9ff435c91c9d970c	{"id": "crashed", "title": "Mend the answer", "body": "# Mend the answer\\nIt must be 42.", "kind": "change", "repo": "https://git.example.com/answer.git", "repo_name": null, "base": null, "acceptance": ["sh tests/check.sh"], "setup": [], "writable": [], "max_turns": 100, "max_usd": 5.0, "max_ticket_usd": 15.0, "priority": 0, "depends_on": [], "model": "claude-opus-5-5", "effort": null, "forge": null, "issue": null, "attachments": [], "is_scheduled": false, "fingerprint": "2bf75da1f96da49b6134f9430b71bdf0537ae1b43ffb7185ba77670920d8afd2"}	Mend the answer	https://git.example.com/answer.git	0	running	Worker host-8436-2732 has it.	{"base": "484dc2409a3a7c39fb560fc15af43d08cbc53946", "start": "484dc2409a3a7c39fb560fc15af43d08cbc53946", "origin": null, "request": null, "first_start": null, "landing": null, "leg": 0, "rounds": 0, "guidance": null, "question": null, "refusals": [], "implemented": false, "summary": "", "message": "", "answer": "", "reviewed": null, "told_of_base": null, "must_move": false, "commit": null, "checks": null, "fails_without_change": null, "red_base": null, "cut_from_review": [], "verdict_problems": [], "verdict": null, "trusted": false}	\N	\N	0.05	15	0	\N	0	0	f	1	host-8436-2732	1798274503.642568	1798274498.214128	1798274500.172147	\N	\N	change	\N
6	cancelled	8cd99a5b1f44458fbb220c6e14898f1f	{"id": "cancelled", "title": "Gr\\u00f6\\u00dfe \\ud83d\\uded2", "body": "# Gr\\u00f6\\u00dfe \\ud83d\\uded2", "kind": "change", "repo": "https://github.com/acme/shop.git", "repo_name": "shop", "base": null, "acceptance": ["sh tests/check.sh"], "setup": [], "writable": [], "max_turns": 100, "max_usd": 5.0, "max_ticket_usd": 15.0, "priority": 0, "depends_on": [], "model": "claude-opus-5-5", "effort": null, "forge": "acme/shop", "issue": null, "attachments": [], "is_scheduled": false, "fingerprint": "0de22b03f65bd9292e41b4f6e805d9b441c8b5f57c447f876e4c3e2bfd73e540"}	Größe 🛒	https://github.com/acme/shop.git	0	cancelled	Cancelled on request.	{}	\N	\N	0	15	0	\N	0	0	f	0	\N	\N	1798274501.03711	1798274501.072695	cancelled	\N	change	\N
\.


--
-- Data for Name: transcripts; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.transcripts (id, session_id, project_key, subpath, entry_uuid, entry) FROM stdin;
1	53a3c6b7-5a31-480d-bf54-70245383238a	-tmp-night-state-workspaces-capped-b06279e9-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "53a3c6b7-5a31-480d-bf54-70245383238a"}
2	9aae1c09-65b3-4a6b-9103-a804be427766	-tmp-night-state-workspaces-delivered-eefcafe1-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "9aae1c09-65b3-4a6b-9103-a804be427766"}
3	53a3c6b7-5a31-480d-bf54-70245383238a	-tmp-night-state-workspaces-capped-b06279e9-work		\N	{"type": "queue-operation", "operation": "enqueue", "timestamp": "2026-12-26T08:41:36.441Z", "sessionId": "53a3c6b7-5a31-480d-bf54-70245383238a", "content": "Ticket capped: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nYou may change only: src.\\nThe run stops after 1 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}
4	53a3c6b7-5a31-480d-bf54-70245383238a	-tmp-night-state-workspaces-capped-b06279e9-work		\N	{"type": "queue-operation", "operation": "dequeue", "timestamp": "2026-12-26T08:41:36.448Z", "sessionId": "53a3c6b7-5a31-480d-bf54-70245383238a"}
5	53a3c6b7-5a31-480d-bf54-70245383238a	-tmp-night-state-workspaces-capped-b06279e9-work		3dcd96fa-8089-40a3-874f-5510925200d1	{"parentUuid": null, "isSidechain": false, "promptId": "96140bf0-a232-4681-b4d2-093172400f2c", "type": "user", "message": {"role": "user", "content": "Ticket capped: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nYou may change only: src.\\nThe run stops after 1 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}, "uuid": "3dcd96fa-8089-40a3-874f-5510925200d1", "timestamp": "2026-12-26T08:41:36.471Z", "permissionMode": "default", "promptSource": "sdk", "queueSkipSlashCommands": true, "sentAtMs": 1798274496439, "rowSource": "local", "turnOrigin": "sdk", "turnPromptId": "96140bf0-a232-4681-b4d2-093172400f2c", "turnPosition": {"promptIndex": 0, "turnIndex": 1}, "queueSkipAttachments": true, "hostSaysNotTyped": true, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/capped-b06279e9/work", "sessionId": "53a3c6b7-5a31-480d-bf54-70245383238a", "version": "2.1.358", "gitBranch": "orchestrator/capped"}
9	53a3c6b7-5a31-480d-bf54-70245383238a	-tmp-night-state-workspaces-capped-b06279e9-work		\N	{"type": "atis-latch", "atis": "", "sessionId": "53a3c6b7-5a31-480d-bf54-70245383238a"}
13	53a3c6b7-5a31-480d-bf54-70245383238a	-tmp-night-state-workspaces-capped-b06279e9-work		\N	{"type": "tools-used", "tools": ["Write"], "sessionId": "53a3c6b7-5a31-480d-bf54-70245383238a"}
14	53a3c6b7-5a31-480d-bf54-70245383238a	-tmp-night-state-workspaces-capped-b06279e9-work		6a05e71c-d0c6-498a-903b-34d05c49d48b	{"parentUuid": "4876f46b-0e58-41b8-92a5-54d749b9896d", "isSidechain": false, "message": {"id": "msg_e7f86403075f4d72b32149b1d9dc57a6", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "tool_use", "id": "toolu_e7f86403075f4d72b32149b1d9dc57a60", "name": "Write", "input": {"file_path": "src/notes.txt", "content": "Gr\\u00f6\\u00dfe \\ud83d\\uded2\\n"}}], "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "toolInputStreamMs": 14, "apiBlockIndex": 0, "requestRef": "e52f0dba-8e81-4905-a03d-a182e0ecd491", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "6a05e71c-d0c6-498a-903b-34d05c49d48b", "timestamp": "2026-12-26T08:41:36.550Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/capped-b06279e9/work", "sessionId": "53a3c6b7-5a31-480d-bf54-70245383238a", "version": "2.1.358", "gitBranch": "orchestrator/capped"}
15	53a3c6b7-5a31-480d-bf54-70245383238a	-tmp-night-state-workspaces-capped-b06279e9-work		\N	{"type": "last-prompt", "lastPrompt": "Ticket capped: Mend the answer  # Mend the answer It must be 42.  ## How this ticket is run  These acceptance commands must all exit 0:  ``` sh tests/check.sh ```  You may change only: src. The run st\\u2026", "leafUuid": "6a05e71c-d0c6-498a-903b-34d05c49d48b", "sessionId": "53a3c6b7-5a31-480d-bf54-70245383238a"}
16	53a3c6b7-5a31-480d-bf54-70245383238a	-tmp-night-state-workspaces-capped-b06279e9-work		\N	{"type": "atis-latch", "atis": "", "sessionId": "53a3c6b7-5a31-480d-bf54-70245383238a"}
17	53a3c6b7-5a31-480d-bf54-70245383238a	-tmp-night-state-workspaces-capped-b06279e9-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "53a3c6b7-5a31-480d-bf54-70245383238a"}
34	9aae1c09-65b3-4a6b-9103-a804be427766	-tmp-night-state-workspaces-delivered-eefcafe1-work		\N	{"type": "tools-used", "tools": ["Bash"], "sessionId": "9aae1c09-65b3-4a6b-9103-a804be427766"}
35	9aae1c09-65b3-4a6b-9103-a804be427766	-tmp-night-state-workspaces-delivered-eefcafe1-work		f5d45661-13b3-4c38-8424-86a0a37adaad	{"parentUuid": "d3d5a806-c5e0-4b35-b8ba-27eb8b891e73", "isSidechain": false, "message": {"id": "msg_39a334cdf5cd4b949bd116fb9648e45a", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "tool_use", "id": "toolu_39a334cdf5cd4b949bd116fb9648e45a0", "name": "Bash", "input": {"command": "git push"}}], "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "toolInputStreamMs": 1, "apiBlockIndex": 0, "requestRef": "0d1a2a0e-3445-4926-8ac5-b7320759b57f", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "f5d45661-13b3-4c38-8424-86a0a37adaad", "timestamp": "2026-12-26T08:41:36.619Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-eefcafe1/work", "sessionId": "9aae1c09-65b3-4a6b-9103-a804be427766", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
36	9aae1c09-65b3-4a6b-9103-a804be427766	-tmp-night-state-workspaces-delivered-eefcafe1-work		ca63b188-6ce0-4046-b1a8-d236ba8579c0	{"parentUuid": "f5d45661-13b3-4c38-8424-86a0a37adaad", "isSidechain": false, "promptId": "a29b0c83-9233-4d52-bad0-ff210da7f5c7", "type": "user", "message": {"role": "user", "content": [{"type": "tool_result", "content": "PreToolUse:Bash hook error: git-push: Do not push. Leave your changes here, and they will be delivered.", "is_error": true, "tool_use_id": "toolu_39a334cdf5cd4b949bd116fb9648e45a0"}]}, "uuid": "ca63b188-6ce0-4046-b1a8-d236ba8579c0", "timestamp": "2026-12-26T08:41:36.644Z", "toolUseResult": "Error: PreToolUse:Bash hook error: git-push: Do not push. Leave your changes here, and they will be delivered.", "toolDenialKind": "permission-rule", "sourceToolAssistantUUID": "f5d45661-13b3-4c38-8424-86a0a37adaad", "permissionDecision": {"decision": "reject", "source": "hook", "reasonType": "hook", "reasonCode": "hook:PreToolUse", "hookFraming": {"lead": "PreToolUse:Bash hook error: "}}, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-eefcafe1/work", "sessionId": "9aae1c09-65b3-4a6b-9103-a804be427766", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
38	53a3c6b7-5a31-480d-bf54-70245383238a	-tmp-night-state-workspaces-capped-b06279e9-work		\N	{"type": "last-prompt", "lastPrompt": "Ticket capped: Mend the answer  # Mend the answer It must be 42.  ## How this ticket is run  These acceptance commands must all exit 0:  ``` sh tests/check.sh ```  You may change only: src. The run st\\u2026", "leafUuid": "dbbb4f5b-cfbb-42e5-8df4-15baef6043e7", "sessionId": "53a3c6b7-5a31-480d-bf54-70245383238a"}
44	9aae1c09-65b3-4a6b-9103-a804be427766	-tmp-night-state-workspaces-delivered-eefcafe1-work		\N	{"type": "call-started", "sessionId": "9aae1c09-65b3-4a6b-9103-a804be427766", "timestamp": "2026-12-26T08:41:36.753Z", "toolUseId": "toolu_4172554172114b1f843de5c9fd9fc9380", "name": "Bash", "input": {"command": "echo 42 > src/answer.txt"}, "promptUuid": "29fcfced-9631-41f8-a8af-3cb9a3d68556", "lastRowUuid": "ca63b188-6ce0-4046-b1a8-d236ba8579c0"}
18	53a3c6b7-5a31-480d-bf54-70245383238a	-tmp-night-state-workspaces-capped-b06279e9-work		\N	{"type": "call-started", "sessionId": "53a3c6b7-5a31-480d-bf54-70245383238a", "timestamp": "2026-12-26T08:41:36.591Z", "toolUseId": "toolu_e7f86403075f4d72b32149b1d9dc57a60", "name": "Write", "input": {"file_path": "src/notes.txt", "content": "Gr\\u00f6\\u00dfe \\ud83d\\uded2\\n"}, "promptUuid": "3dcd96fa-8089-40a3-874f-5510925200d1", "lastRowUuid": "3dcd96fa-8089-40a3-874f-5510925200d1"}
19	53a3c6b7-5a31-480d-bf54-70245383238a	-tmp-night-state-workspaces-capped-b06279e9-work	tail	tail	{"type": "tail", "after": "tool_use toolu_e7f86403075f4d72b32149b1d9dc57a60", "copies": [{"role": "user", "content": [{"type": "tool_result", "tool_use_id": "toolu_e7f86403075f4d72b32149b1d9dc57a60", "content": "File created successfully at: src/notes.txt (file state is current in your context \\u2014 no need to Read it back)"}]}]}
20	53a3c6b7-5a31-480d-bf54-70245383238a	-tmp-night-state-workspaces-capped-b06279e9-work		d8134555-cebb-4eea-a040-6e89d5a71f2e	{"parentUuid": "6a05e71c-d0c6-498a-903b-34d05c49d48b", "isSidechain": false, "promptId": "96140bf0-a232-4681-b4d2-093172400f2c", "type": "user", "message": {"role": "user", "content": [{"tool_use_id": "toolu_e7f86403075f4d72b32149b1d9dc57a60", "type": "tool_result", "content": "File created successfully at: src/notes.txt (file state is current in your context \\u2014 no need to Read it back)"}]}, "uuid": "d8134555-cebb-4eea-a040-6e89d5a71f2e", "timestamp": "2026-12-26T08:41:36.653Z", "toolUseResult": {"type": "create", "filePath": "src/notes.txt", "content": "Gr\\u00f6\\u00dfe \\ud83d\\uded2\\n", "structuredPatch": [], "originalFile": null, "userModified": false}, "toolResultWriteKind": "create", "sourceToolAssistantUUID": "6a05e71c-d0c6-498a-903b-34d05c49d48b", "toolResultScreened": false, "permissionDecision": {"decision": "accept", "source": "user_temporary", "grantScope": "once", "reasonCode": "unknown"}, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/capped-b06279e9/work", "sessionId": "53a3c6b7-5a31-480d-bf54-70245383238a", "version": "2.1.358", "gitBranch": "orchestrator/capped"}
24	9aae1c09-65b3-4a6b-9103-a804be427766	-tmp-night-state-workspaces-delivered-eefcafe1-work		\N	{"type": "queue-operation", "operation": "enqueue", "timestamp": "2026-12-26T08:41:36.513Z", "sessionId": "9aae1c09-65b3-4a6b-9103-a804be427766", "content": "Ticket delivered: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}
25	9aae1c09-65b3-4a6b-9103-a804be427766	-tmp-night-state-workspaces-delivered-eefcafe1-work		\N	{"type": "queue-operation", "operation": "dequeue", "timestamp": "2026-12-26T08:41:36.528Z", "sessionId": "9aae1c09-65b3-4a6b-9103-a804be427766"}
26	9aae1c09-65b3-4a6b-9103-a804be427766	-tmp-night-state-workspaces-delivered-eefcafe1-work		29fcfced-9631-41f8-a8af-3cb9a3d68556	{"parentUuid": null, "isSidechain": false, "promptId": "a29b0c83-9233-4d52-bad0-ff210da7f5c7", "type": "user", "message": {"role": "user", "content": "Ticket delivered: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}, "uuid": "29fcfced-9631-41f8-a8af-3cb9a3d68556", "timestamp": "2026-12-26T08:41:36.562Z", "permissionMode": "default", "promptSource": "sdk", "queueSkipSlashCommands": true, "sentAtMs": 1798274496512, "rowSource": "local", "turnOrigin": "sdk", "turnPromptId": "a29b0c83-9233-4d52-bad0-ff210da7f5c7", "turnPosition": {"promptIndex": 0, "turnIndex": 1}, "queueSkipAttachments": true, "hostSaysNotTyped": true, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-eefcafe1/work", "sessionId": "9aae1c09-65b3-4a6b-9103-a804be427766", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
30	9aae1c09-65b3-4a6b-9103-a804be427766	-tmp-night-state-workspaces-delivered-eefcafe1-work		\N	{"type": "atis-latch", "atis": "", "sessionId": "9aae1c09-65b3-4a6b-9103-a804be427766"}
39	9aae1c09-65b3-4a6b-9103-a804be427766	-tmp-night-state-workspaces-delivered-eefcafe1-work		\N	{"type": "last-prompt", "lastPrompt": "Ticket delivered: Mend the answer  # Mend the answer It must be 42.  ## How this ticket is run  These acceptance commands must all exit 0:  ``` sh tests/check.sh ```  The run stops after 100 turns or\\u2026", "leafUuid": "c3728926-5229-4aaa-b78e-8dc1147d4b41", "sessionId": "9aae1c09-65b3-4a6b-9103-a804be427766"}
40	9aae1c09-65b3-4a6b-9103-a804be427766	-tmp-night-state-workspaces-delivered-eefcafe1-work		\N	{"type": "atis-latch", "atis": "", "sessionId": "9aae1c09-65b3-4a6b-9103-a804be427766"}
41	9aae1c09-65b3-4a6b-9103-a804be427766	-tmp-night-state-workspaces-delivered-eefcafe1-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "9aae1c09-65b3-4a6b-9103-a804be427766"}
42	53a3c6b7-5a31-480d-bf54-70245383238a	-tmp-night-state-workspaces-capped-b06279e9-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "53a3c6b7-5a31-480d-bf54-70245383238a"}
43	53a3c6b7-5a31-480d-bf54-70245383238a	-tmp-night-state-workspaces-capped-b06279e9-work		\N	{"type": "cost-state", "sessionId": "53a3c6b7-5a31-480d-bf54-70245383238a", "totalCostUSD": 0.05, "totalAPIDuration": 54, "totalAPIDurationWithoutRetries": 52, "totalToolDuration": 15, "totalLinesAdded": 1, "totalLinesRemoved": 0, "totalDuration": 496, "startTime": 1798274496189, "modelUsage": {"claude-opus-5-5": {"inputTokens": 5000, "outputTokens": 1500, "thinkingTokens": 0, "cacheReadInputTokens": 0, "cacheCreationInputTokens": 0, "cacheCreationEphemeral5mInputTokens": 0, "cacheCreationEphemeral1hInputTokens": 0, "webSearchRequests": 0, "costUSD": 0.05}}, "hasUnknownModelCost": false}
48	9aae1c09-65b3-4a6b-9103-a804be427766	-tmp-night-state-workspaces-delivered-eefcafe1-work		ff7e8dee-4b21-4363-a147-a75817918425	{"parentUuid": "eff42474-7677-4bf2-b534-d7fa87ad23ab", "isSidechain": false, "promptId": "a29b0c83-9233-4d52-bad0-ff210da7f5c7", "type": "user", "message": {"role": "user", "content": [{"tool_use_id": "toolu_4172554172114b1f843de5c9fd9fc9380", "type": "tool_result", "content": "(Bash completed with no output)", "is_error": false}]}, "uuid": "ff7e8dee-4b21-4363-a147-a75817918425", "timestamp": "2026-12-26T08:41:36.870Z", "toolUseResult": {"stdout": "", "stderr": "", "interrupted": false, "isImage": false, "noOutputExpected": false}, "sandboxed": false, "sourceToolAssistantUUID": "eff42474-7677-4bf2-b534-d7fa87ad23ab", "toolResultScreened": false, "permissionDecision": {"decision": "accept", "source": "user_temporary", "grantScope": "once", "reasonCode": "unknown"}, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-eefcafe1/work", "sessionId": "9aae1c09-65b3-4a6b-9103-a804be427766", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
46	9aae1c09-65b3-4a6b-9103-a804be427766	-tmp-night-state-workspaces-delivered-eefcafe1-work		eff42474-7677-4bf2-b534-d7fa87ad23ab	{"parentUuid": "caf025a3-7bd2-482d-9138-c79f29a6c6ff", "isSidechain": false, "message": {"id": "msg_4172554172114b1f843de5c9fd9fc938", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "tool_use", "id": "toolu_4172554172114b1f843de5c9fd9fc9380", "name": "Bash", "input": {"command": "echo 42 > src/answer.txt"}}], "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "toolInputStreamMs": 1, "apiBlockIndex": 0, "requestRef": "b813ce3b-908b-46aa-ac2f-5d952732a9af", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "eff42474-7677-4bf2-b534-d7fa87ad23ab", "timestamp": "2026-12-26T08:41:36.708Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-eefcafe1/work", "sessionId": "9aae1c09-65b3-4a6b-9103-a804be427766", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
47	9aae1c09-65b3-4a6b-9103-a804be427766	-tmp-night-state-workspaces-delivered-eefcafe1-work	tail	tail	{"type": "tail", "after": "tool_use toolu_4172554172114b1f843de5c9fd9fc9380", "copies": [{"role": "user", "content": [{"type": "tool_result", "tool_use_id": "toolu_4172554172114b1f843de5c9fd9fc9380", "content": "(Bash completed with no output)", "is_error": false}]}]}
50	9aae1c09-65b3-4a6b-9103-a804be427766	-tmp-night-state-workspaces-delivered-eefcafe1-work		f09f3867-ac66-4a3d-a5e3-ccf8fc28d402	{"parentUuid": "4d1aa863-e28f-41f9-ba5f-8528d56fc0fc", "isSidechain": false, "message": {"id": "msg_019d9df4c7864b888936834f794ef0ad", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "text", "text": "The answer is now 42."}], "stop_reason": "end_turn", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "apiBlockIndex": 0, "requestRef": "d5826f18-411d-4579-a723-21a8c0f36465", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "f09f3867-ac66-4a3d-a5e3-ccf8fc28d402", "timestamp": "2026-12-26T08:41:36.911Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-eefcafe1/work", "sessionId": "9aae1c09-65b3-4a6b-9103-a804be427766", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
51	9aae1c09-65b3-4a6b-9103-a804be427766	-tmp-night-state-workspaces-delivered-eefcafe1-work		1eabff08-b96c-42cf-a601-e25bd9a9305f	{"parentUuid": "f09f3867-ac66-4a3d-a5e3-ccf8fc28d402", "isSidechain": false, "type": "system", "subtype": "stop_hook_summary", "hookCount": 1, "hookInfos": [{"command": "callback"}], "hookErrors": [], "failedHookErrorIndexes": [], "hookAdditionalContext": [], "preventedContinuation": false, "stopReason": "", "hasOutput": false, "level": "suggestion", "timestamp": "2026-12-26T08:41:36.951Z", "uuid": "1eabff08-b96c-42cf-a601-e25bd9a9305f", "toolUseID": "52e5b75a-9d5d-4e60-845a-8252e1480e3f", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-eefcafe1/work", "sessionId": "9aae1c09-65b3-4a6b-9103-a804be427766", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
52	9aae1c09-65b3-4a6b-9103-a804be427766	-tmp-night-state-workspaces-delivered-eefcafe1-work		\N	{"type": "last-prompt", "lastPrompt": "Ticket delivered: Mend the answer  # Mend the answer It must be 42.  ## How this ticket is run  These acceptance commands must all exit 0:  ``` sh tests/check.sh ```  The run stops after 100 turns or\\u2026", "leafUuid": "1eabff08-b96c-42cf-a601-e25bd9a9305f", "sessionId": "9aae1c09-65b3-4a6b-9103-a804be427766"}
53	9aae1c09-65b3-4a6b-9103-a804be427766	-tmp-night-state-workspaces-delivered-eefcafe1-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "9aae1c09-65b3-4a6b-9103-a804be427766"}
54	9aae1c09-65b3-4a6b-9103-a804be427766	-tmp-night-state-workspaces-delivered-eefcafe1-work		\N	{"type": "cost-state", "sessionId": "9aae1c09-65b3-4a6b-9103-a804be427766", "totalCostUSD": 0.15000000000000002, "totalAPIDuration": 72, "totalAPIDurationWithoutRetries": 64, "totalToolDuration": 74, "totalLinesAdded": 0, "totalLinesRemoved": 0, "totalDuration": 735, "startTime": 1798274496258, "modelUsage": {"claude-opus-5-5": {"inputTokens": 15000, "outputTokens": 4500, "thinkingTokens": 0, "cacheReadInputTokens": 0, "cacheCreationInputTokens": 0, "cacheCreationEphemeral5mInputTokens": 0, "cacheCreationEphemeral1hInputTokens": 0, "webSearchRequests": 0, "costUSD": 0.15000000000000002}}, "hasUnknownModelCost": false}
55	a1cd4c84-1f60-4414-a912-5e0100e1f98a	-tmp-night-state-workspaces-asking-0bc677f2-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "a1cd4c84-1f60-4414-a912-5e0100e1f98a"}
67	a1cd4c84-1f60-4414-a912-5e0100e1f98a	-tmp-night-state-workspaces-asking-0bc677f2-work		\N	{"type": "tools-used", "tools": ["mcp__orchestrator__ask_human"], "sessionId": "a1cd4c84-1f60-4414-a912-5e0100e1f98a"}
68	a1cd4c84-1f60-4414-a912-5e0100e1f98a	-tmp-night-state-workspaces-asking-0bc677f2-work		29fcfa0e-d444-4b4c-b42d-ab871b7963d2	{"parentUuid": "ed8f589a-a859-4d41-8a3b-b81fc8321e4e", "isSidechain": false, "message": {"id": "msg_f04716d4dc734a66b1a5ad1f24729e50", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "tool_use", "id": "toolu_f04716d4dc734a66b1a5ad1f24729e500", "name": "mcp__orchestrator__ask_human", "input": {"question": "Which answer?"}}], "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "toolInputStreamMs": 1, "apiBlockIndex": 0, "requestRef": "94c9044d-c69c-43e3-a2a1-ef07f42c66a1", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "29fcfa0e-d444-4b4c-b42d-ab871b7963d2", "timestamp": "2026-12-26T08:41:37.620Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/asking-0bc677f2/work", "sessionId": "a1cd4c84-1f60-4414-a912-5e0100e1f98a", "version": "2.1.358", "gitBranch": "orchestrator/asking"}
56	a1cd4c84-1f60-4414-a912-5e0100e1f98a	-tmp-night-state-workspaces-asking-0bc677f2-work		\N	{"type": "call-started", "sessionId": "a1cd4c84-1f60-4414-a912-5e0100e1f98a", "timestamp": "2026-12-26T08:41:37.663Z", "toolUseId": "toolu_f04716d4dc734a66b1a5ad1f24729e500", "name": "mcp__orchestrator__ask_human", "input": {"question": "Which answer?"}, "promptUuid": "cc7c2ede-94a7-47fa-a664-2db945182301", "lastRowUuid": "cc7c2ede-94a7-47fa-a664-2db945182301"}
57	a1cd4c84-1f60-4414-a912-5e0100e1f98a	-tmp-night-state-workspaces-asking-0bc677f2-work		\N	{"type": "queue-operation", "operation": "enqueue", "timestamp": "2026-12-26T08:41:37.520Z", "sessionId": "a1cd4c84-1f60-4414-a912-5e0100e1f98a", "content": "Ticket asking: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}
58	a1cd4c84-1f60-4414-a912-5e0100e1f98a	-tmp-night-state-workspaces-asking-0bc677f2-work		\N	{"type": "queue-operation", "operation": "dequeue", "timestamp": "2026-12-26T08:41:37.541Z", "sessionId": "a1cd4c84-1f60-4414-a912-5e0100e1f98a"}
59	a1cd4c84-1f60-4414-a912-5e0100e1f98a	-tmp-night-state-workspaces-asking-0bc677f2-work		cc7c2ede-94a7-47fa-a664-2db945182301	{"parentUuid": null, "isSidechain": false, "promptId": "db3c3d38-34ec-4a8a-a558-068262008ad9", "type": "user", "message": {"role": "user", "content": "Ticket asking: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}, "uuid": "cc7c2ede-94a7-47fa-a664-2db945182301", "timestamp": "2026-12-26T08:41:37.560Z", "permissionMode": "default", "promptSource": "sdk", "queueSkipSlashCommands": true, "sentAtMs": 1798274497519, "rowSource": "local", "turnOrigin": "sdk", "turnPromptId": "db3c3d38-34ec-4a8a-a558-068262008ad9", "turnPosition": {"promptIndex": 0, "turnIndex": 1}, "queueSkipAttachments": true, "hostSaysNotTyped": true, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/asking-0bc677f2/work", "sessionId": "a1cd4c84-1f60-4414-a912-5e0100e1f98a", "version": "2.1.358", "gitBranch": "orchestrator/asking"}
63	a1cd4c84-1f60-4414-a912-5e0100e1f98a	-tmp-night-state-workspaces-asking-0bc677f2-work		\N	{"type": "atis-latch", "atis": "", "sessionId": "a1cd4c84-1f60-4414-a912-5e0100e1f98a"}
69	a1cd4c84-1f60-4414-a912-5e0100e1f98a	-tmp-night-state-workspaces-asking-0bc677f2-work		\N	{"type": "last-prompt", "lastPrompt": "Ticket asking: Mend the answer  # Mend the answer It must be 42.  ## How this ticket is run  These acceptance commands must all exit 0:  ``` sh tests/check.sh ```  The run stops after 100 turns or 5.0\\u2026", "leafUuid": "29fcfa0e-d444-4b4c-b42d-ab871b7963d2", "sessionId": "a1cd4c84-1f60-4414-a912-5e0100e1f98a"}
70	a1cd4c84-1f60-4414-a912-5e0100e1f98a	-tmp-night-state-workspaces-asking-0bc677f2-work		\N	{"type": "atis-latch", "atis": "", "sessionId": "a1cd4c84-1f60-4414-a912-5e0100e1f98a"}
71	a1cd4c84-1f60-4414-a912-5e0100e1f98a	-tmp-night-state-workspaces-asking-0bc677f2-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "a1cd4c84-1f60-4414-a912-5e0100e1f98a"}
96	33e0dd02-b754-4588-b28f-5420522a8658	-tmp-night-state-workspaces-delivered-eefcafe1-review		\N	{"type": "last-prompt", "lastPrompt": "Review the change for ticket delivered: Mend the answer  # Mend the answer It must be 42.  ## Acceptance check  ``` $ sh tests/check.sh ``` It exited with 0.  Without the change, with only its test fi\\u2026", "leafUuid": "90d775ca-0dc6-4cda-b9ab-4f8f075e80d7", "sessionId": "33e0dd02-b754-4588-b28f-5420522a8658"}
97	33e0dd02-b754-4588-b28f-5420522a8658	-tmp-night-state-workspaces-delivered-eefcafe1-review		\N	{"type": "atis-latch", "atis": "", "sessionId": "33e0dd02-b754-4588-b28f-5420522a8658"}
98	33e0dd02-b754-4588-b28f-5420522a8658	-tmp-night-state-workspaces-delivered-eefcafe1-review		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "33e0dd02-b754-4588-b28f-5420522a8658"}
72	a1cd4c84-1f60-4414-a912-5e0100e1f98a	-tmp-night-state-workspaces-asking-0bc677f2-work	tail	tail	{"type": "tail", "after": "tool_use toolu_f04716d4dc734a66b1a5ad1f24729e500", "copies": [{"role": "user", "content": [{"type": "tool_result", "tool_use_id": "toolu_f04716d4dc734a66b1a5ad1f24729e500", "content": [{"type": "text", "text": "The question was passed on. The answer will come as the next message."}]}]}]}
73	a1cd4c84-1f60-4414-a912-5e0100e1f98a	-tmp-night-state-workspaces-asking-0bc677f2-work		a31e3792-32c9-4e18-ae53-f1a00f9f7678	{"parentUuid": "29fcfa0e-d444-4b4c-b42d-ab871b7963d2", "isSidechain": false, "promptId": "db3c3d38-34ec-4a8a-a558-068262008ad9", "type": "user", "message": {"role": "user", "content": [{"tool_use_id": "toolu_f04716d4dc734a66b1a5ad1f24729e500", "type": "tool_result", "content": [{"type": "text", "text": "The question was passed on. The answer will come as the next message."}]}]}, "uuid": "a31e3792-32c9-4e18-ae53-f1a00f9f7678", "timestamp": "2026-12-26T08:41:37.729Z", "toolUseResult": [{"type": "text", "text": "The question was passed on. The answer will come as the next message."}], "mcpCallNotReadOnly": "no_hint", "sourceToolAssistantUUID": "29fcfa0e-d444-4b4c-b42d-ab871b7963d2", "toolResultScreened": false, "permissionDecision": {"decision": "accept", "source": "user_temporary", "grantScope": "once", "reasonCode": "unknown"}, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/asking-0bc677f2/work", "sessionId": "a1cd4c84-1f60-4414-a912-5e0100e1f98a", "version": "2.1.358", "gitBranch": "orchestrator/asking"}
76	a1cd4c84-1f60-4414-a912-5e0100e1f98a	-tmp-night-state-workspaces-asking-0bc677f2-work		\N	{"type": "last-prompt", "lastPrompt": "Ticket asking: Mend the answer  # Mend the answer It must be 42.  ## How this ticket is run  These acceptance commands must all exit 0:  ``` sh tests/check.sh ```  The run stops after 100 turns or 5.0\\u2026", "leafUuid": "d327f9a6-0fa8-4b82-9c0a-1ef26f04e5d4", "sessionId": "a1cd4c84-1f60-4414-a912-5e0100e1f98a"}
77	a1cd4c84-1f60-4414-a912-5e0100e1f98a	-tmp-night-state-workspaces-asking-0bc677f2-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "a1cd4c84-1f60-4414-a912-5e0100e1f98a"}
78	a1cd4c84-1f60-4414-a912-5e0100e1f98a	-tmp-night-state-workspaces-asking-0bc677f2-work		\N	{"type": "cost-state", "sessionId": "a1cd4c84-1f60-4414-a912-5e0100e1f98a", "totalCostUSD": 0.05, "totalAPIDuration": 34, "totalAPIDurationWithoutRetries": 30, "totalToolDuration": 35, "totalLinesAdded": 0, "totalLinesRemoved": 0, "totalDuration": 600, "startTime": 1798274497160, "modelUsage": {"claude-opus-5-5": {"inputTokens": 5000, "outputTokens": 1500, "thinkingTokens": 0, "cacheReadInputTokens": 0, "cacheCreationInputTokens": 0, "cacheCreationEphemeral5mInputTokens": 0, "cacheCreationEphemeral1hInputTokens": 0, "webSearchRequests": 0, "costUSD": 0.05}}, "hasUnknownModelCost": false}
79	33e0dd02-b754-4588-b28f-5420522a8658	-tmp-night-state-workspaces-delivered-eefcafe1-review		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "33e0dd02-b754-4588-b28f-5420522a8658"}
80	33e0dd02-b754-4588-b28f-5420522a8658	-tmp-night-state-workspaces-delivered-eefcafe1-review		\N	{"type": "queue-operation", "operation": "enqueue", "timestamp": "2026-12-26T08:41:37.831Z", "sessionId": "33e0dd02-b754-4588-b28f-5420522a8658", "content": "Review the change for ticket delivered: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## Acceptance check\\n\\n```\\n$ sh tests/check.sh\\n```\\nIt exited with 0.\\n\\nWithout the change, with only its test files applied, the check fails.\\n\\n## Changes to tests, and to how they run\\n\\nNone.\\n\\n## Concerns about how the work was done\\n\\nAn automatic reading of the implementer's session found these. It can be wrong, so judge by the diff.\\n\\n- silent-skip: The work is presented as done at line 6, but `sh tests/check.sh` was never run after the edit at line 4.\\n\\n## Files\\n\\n- M src/answer.txt\\n\\n## Diff\\n\\n```\\ndiff --git a/src/answer.txt b/src/answer.txt\\nindex 87523dd..d81cc07 100644\\n--- a/src/answer.txt\\n+++ b/src/answer.txt\\n@@ -1 +1 @@\\n-41\\n+42\\n```"}
81	33e0dd02-b754-4588-b28f-5420522a8658	-tmp-night-state-workspaces-delivered-eefcafe1-review		\N	{"type": "queue-operation", "operation": "dequeue", "timestamp": "2026-12-26T08:41:37.832Z", "sessionId": "33e0dd02-b754-4588-b28f-5420522a8658"}
82	33e0dd02-b754-4588-b28f-5420522a8658	-tmp-night-state-workspaces-delivered-eefcafe1-review		a648b39d-725f-4f94-9b70-19addbfd75d7	{"parentUuid": null, "isSidechain": false, "promptId": "2da8f0ed-f5d3-4af0-9e77-d28da8175fea", "type": "user", "message": {"role": "user", "content": "Review the change for ticket delivered: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## Acceptance check\\n\\n```\\n$ sh tests/check.sh\\n```\\nIt exited with 0.\\n\\nWithout the change, with only its test files applied, the check fails.\\n\\n## Changes to tests, and to how they run\\n\\nNone.\\n\\n## Concerns about how the work was done\\n\\nAn automatic reading of the implementer's session found these. It can be wrong, so judge by the diff.\\n\\n- silent-skip: The work is presented as done at line 6, but `sh tests/check.sh` was never run after the edit at line 4.\\n\\n## Files\\n\\n- M src/answer.txt\\n\\n## Diff\\n\\n```\\ndiff --git a/src/answer.txt b/src/answer.txt\\nindex 87523dd..d81cc07 100644\\n--- a/src/answer.txt\\n+++ b/src/answer.txt\\n@@ -1 +1 @@\\n-41\\n+42\\n```"}, "uuid": "a648b39d-725f-4f94-9b70-19addbfd75d7", "timestamp": "2026-12-26T08:41:37.839Z", "permissionMode": "default", "promptSource": "sdk", "queueSkipSlashCommands": true, "sentAtMs": 1798274497831, "rowSource": "local", "turnOrigin": "sdk", "turnPromptId": "2da8f0ed-f5d3-4af0-9e77-d28da8175fea", "turnPosition": {"promptIndex": 0, "turnIndex": 1}, "queueSkipAttachments": true, "hostSaysNotTyped": true, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-eefcafe1/review", "sessionId": "33e0dd02-b754-4588-b28f-5420522a8658", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
86	33e0dd02-b754-4588-b28f-5420522a8658	-tmp-night-state-workspaces-delivered-eefcafe1-review		\N	{"type": "atis-latch", "atis": "", "sessionId": "33e0dd02-b754-4588-b28f-5420522a8658"}
90	33e0dd02-b754-4588-b28f-5420522a8658	-tmp-night-state-workspaces-delivered-eefcafe1-review		\N	{"type": "tools-used", "tools": ["StructuredOutput"], "sessionId": "33e0dd02-b754-4588-b28f-5420522a8658"}
99	33e0dd02-b754-4588-b28f-5420522a8658	-tmp-night-state-workspaces-delivered-eefcafe1-review		\N	{"type": "cost-state", "sessionId": "33e0dd02-b754-4588-b28f-5420522a8658", "totalCostUSD": 0.05, "totalAPIDuration": 26, "totalAPIDurationWithoutRetries": 24, "totalToolDuration": 0, "totalLinesAdded": 0, "totalLinesRemoved": 0, "totalDuration": 550, "startTime": 1798274497408, "modelUsage": {"claude-opus-5-5": {"inputTokens": 5000, "outputTokens": 1500, "thinkingTokens": 0, "cacheReadInputTokens": 0, "cacheCreationInputTokens": 0, "cacheCreationEphemeral5mInputTokens": 0, "cacheCreationEphemeral1hInputTokens": 0, "webSearchRequests": 0, "costUSD": 0.05}}, "hasUnknownModelCost": false}
91	33e0dd02-b754-4588-b28f-5420522a8658	-tmp-night-state-workspaces-delivered-eefcafe1-review		e8ac87a1-5fca-4950-be7c-1129f741fd91	{"parentUuid": "8cbb79d8-8333-405f-9a45-bed15d2cde91", "isSidechain": false, "message": {"id": "msg_fd3fb542fedf46dfb1b13b6a81c66970", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "tool_use", "id": "toolu_fd3fb542fedf46dfb1b13b6a81c669700", "name": "StructuredOutput", "input": {"approve": true, "findings": [{"file": "src/answer.txt", "line": 1, "severity": "minor", "note": "A comment would help."}]}}], "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "toolInputStreamMs": 1, "apiBlockIndex": 0, "requestRef": "3d5efa09-a40c-47da-9bbf-387833aafa9f", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "e8ac87a1-5fca-4950-be7c-1129f741fd91", "timestamp": "2026-12-26T08:41:37.884Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-eefcafe1/review", "sessionId": "33e0dd02-b754-4588-b28f-5420522a8658", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
93	33e0dd02-b754-4588-b28f-5420522a8658	-tmp-night-state-workspaces-delivered-eefcafe1-review		eb7f5c21-34b8-4b17-822e-4667f0a4fe4a	{"parentUuid": "e8ac87a1-5fca-4950-be7c-1129f741fd91", "isSidechain": false, "promptId": "2da8f0ed-f5d3-4af0-9e77-d28da8175fea", "type": "user", "message": {"role": "user", "content": [{"tool_use_id": "toolu_fd3fb542fedf46dfb1b13b6a81c669700", "type": "tool_result", "content": "Structured output provided successfully"}]}, "uuid": "eb7f5c21-34b8-4b17-822e-4667f0a4fe4a", "timestamp": "2026-12-26T08:41:37.910Z", "toolUseResult": "Structured output provided successfully", "toolEndsTurn": true, "sourceToolAssistantUUID": "e8ac87a1-5fca-4950-be7c-1129f741fd91", "toolResultScreened": false, "permissionDecision": {"decision": "accept", "source": "config"}, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-eefcafe1/review", "sessionId": "33e0dd02-b754-4588-b28f-5420522a8658", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
100	c78325df-1b1b-48aa-922e-e3a9878e6e93	-tmp-night-state-workspaces-crashed-7250999f-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "c78325df-1b1b-48aa-922e-e3a9878e6e93"}
101	c78325df-1b1b-48aa-922e-e3a9878e6e93	-tmp-night-state-workspaces-crashed-7250999f-work		\N	{"type": "call-started", "sessionId": "c78325df-1b1b-48aa-922e-e3a9878e6e93", "timestamp": "2026-12-26T08:41:40.833Z", "toolUseId": "toolu_74b85c78c9b446b2a6bc65571d1197410", "name": "Write", "input": {"file_path": "src/notes.txt", "content": "Gr\\u00f6\\u00dfe \\ud83d\\uded2\\n"}, "promptUuid": "82836fc5-8804-46d7-af2d-feaf1c01a023", "lastRowUuid": "82836fc5-8804-46d7-af2d-feaf1c01a023"}
102	c78325df-1b1b-48aa-922e-e3a9878e6e93	-tmp-night-state-workspaces-crashed-7250999f-work		\N	{"type": "queue-operation", "operation": "enqueue", "timestamp": "2026-12-26T08:41:40.707Z", "sessionId": "c78325df-1b1b-48aa-922e-e3a9878e6e93", "content": "Ticket crashed: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}
103	c78325df-1b1b-48aa-922e-e3a9878e6e93	-tmp-night-state-workspaces-crashed-7250999f-work		\N	{"type": "queue-operation", "operation": "dequeue", "timestamp": "2026-12-26T08:41:40.718Z", "sessionId": "c78325df-1b1b-48aa-922e-e3a9878e6e93"}
104	c78325df-1b1b-48aa-922e-e3a9878e6e93	-tmp-night-state-workspaces-crashed-7250999f-work		82836fc5-8804-46d7-af2d-feaf1c01a023	{"parentUuid": null, "isSidechain": false, "promptId": "ce624412-ad64-4c64-b589-4e0d49be0f92", "type": "user", "message": {"role": "user", "content": "Ticket crashed: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}, "uuid": "82836fc5-8804-46d7-af2d-feaf1c01a023", "timestamp": "2026-12-26T08:41:40.724Z", "permissionMode": "default", "promptSource": "sdk", "queueSkipSlashCommands": true, "sentAtMs": 1798274500703, "rowSource": "local", "turnOrigin": "sdk", "turnPromptId": "ce624412-ad64-4c64-b589-4e0d49be0f92", "turnPosition": {"promptIndex": 0, "turnIndex": 1}, "queueSkipAttachments": true, "hostSaysNotTyped": true, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/crashed-7250999f/work", "sessionId": "c78325df-1b1b-48aa-922e-e3a9878e6e93", "version": "2.1.358", "gitBranch": "orchestrator/crashed"}
112	c78325df-1b1b-48aa-922e-e3a9878e6e93	-tmp-night-state-workspaces-crashed-7250999f-work		\N	{"type": "tools-used", "tools": ["Write"], "sessionId": "c78325df-1b1b-48aa-922e-e3a9878e6e93"}
108	c78325df-1b1b-48aa-922e-e3a9878e6e93	-tmp-night-state-workspaces-crashed-7250999f-work		\N	{"type": "atis-latch", "atis": "", "sessionId": "c78325df-1b1b-48aa-922e-e3a9878e6e93"}
114	c78325df-1b1b-48aa-922e-e3a9878e6e93	-tmp-night-state-workspaces-crashed-7250999f-work		\N	{"type": "last-prompt", "lastPrompt": "Ticket crashed: Mend the answer  # Mend the answer It must be 42.  ## How this ticket is run  These acceptance commands must all exit 0:  ``` sh tests/check.sh ```  The run stops after 100 turns or 5.\\u2026", "leafUuid": "b881a6bc-68e8-479a-93c3-792a826cb88b", "sessionId": "c78325df-1b1b-48aa-922e-e3a9878e6e93"}
115	c78325df-1b1b-48aa-922e-e3a9878e6e93	-tmp-night-state-workspaces-crashed-7250999f-work		\N	{"type": "atis-latch", "atis": "", "sessionId": "c78325df-1b1b-48aa-922e-e3a9878e6e93"}
116	c78325df-1b1b-48aa-922e-e3a9878e6e93	-tmp-night-state-workspaces-crashed-7250999f-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "c78325df-1b1b-48aa-922e-e3a9878e6e93"}
117	c78325df-1b1b-48aa-922e-e3a9878e6e93	-tmp-night-state-workspaces-crashed-7250999f-work	tail	tail	{"type": "tail", "after": "tool_use toolu_74b85c78c9b446b2a6bc65571d1197410", "copies": [{"role": "user", "content": [{"type": "tool_result", "tool_use_id": "toolu_74b85c78c9b446b2a6bc65571d1197410", "content": "File created successfully at: src/notes.txt (file state is current in your context \\u2014 no need to Read it back)"}]}]}
105	c78325df-1b1b-48aa-922e-e3a9878e6e93	-tmp-night-state-workspaces-crashed-7250999f-work		563e3780-68ab-4848-8114-b7f358dd51af	{"parentUuid": "82836fc5-8804-46d7-af2d-feaf1c01a023", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "563e3780-68ab-4848-8114-b7f358dd51af", "timestamp": "2026-12-26T08:41:40.726Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/crashed-7250999f/work", "sessionId": "c78325df-1b1b-48aa-922e-e3a9878e6e93", "version": "2.1.358", "gitBranch": "orchestrator/crashed"}
113	c78325df-1b1b-48aa-922e-e3a9878e6e93	-tmp-night-state-workspaces-crashed-7250999f-work		b881a6bc-68e8-479a-93c3-792a826cb88b	{"parentUuid": "89d12eef-5d5d-4d4f-b5a8-27dda8c18a80", "isSidechain": false, "message": {"id": "msg_74b85c78c9b446b2a6bc65571d119741", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "tool_use", "id": "toolu_74b85c78c9b446b2a6bc65571d1197410", "name": "Write", "input": {"file_path": "src/notes.txt", "content": "Gr\\u00f6\\u00dfe \\ud83d\\uded2\\n"}}], "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "toolInputStreamMs": 1, "apiBlockIndex": 0, "requestRef": "a9cda4c5-35d9-4542-a8e4-03b7c0399fe3", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "b881a6bc-68e8-479a-93c3-792a826cb88b", "timestamp": "2026-12-26T08:41:40.773Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/crashed-7250999f/work", "sessionId": "c78325df-1b1b-48aa-922e-e3a9878e6e93", "version": "2.1.358", "gitBranch": "orchestrator/crashed"}
6	53a3c6b7-5a31-480d-bf54-70245383238a	-tmp-night-state-workspaces-capped-b06279e9-work		0af161bd-53e5-4973-9581-88a2e022eff6	{"parentUuid": "3dcd96fa-8089-40a3-874f-5510925200d1", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "0af161bd-53e5-4973-9581-88a2e022eff6", "timestamp": "2026-12-26T08:41:36.474Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/capped-b06279e9/work", "sessionId": "53a3c6b7-5a31-480d-bf54-70245383238a", "version": "2.1.358", "gitBranch": "orchestrator/capped"}
7	53a3c6b7-5a31-480d-bf54-70245383238a	-tmp-night-state-workspaces-capped-b06279e9-work		880bd254-24c1-4d84-86b1-554d36b45289	{"parentUuid": "0af161bd-53e5-4973-9581-88a2e022eff6", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "880bd254-24c1-4d84-86b1-554d36b45289", "timestamp": "2026-12-26T08:41:36.474Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/capped-b06279e9/work", "sessionId": "53a3c6b7-5a31-480d-bf54-70245383238a", "version": "2.1.358", "gitBranch": "orchestrator/capped"}
8	53a3c6b7-5a31-480d-bf54-70245383238a	-tmp-night-state-workspaces-capped-b06279e9-work		436daf7b-cb30-4c8f-b111-50511803b674	{"parentUuid": "880bd254-24c1-4d84-86b1-554d36b45289", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "436daf7b-cb30-4c8f-b111-50511803b674", "timestamp": "2026-12-26T08:41:36.474Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/capped-b06279e9/work", "sessionId": "53a3c6b7-5a31-480d-bf54-70245383238a", "version": "2.1.358", "gitBranch": "orchestrator/capped"}
10	53a3c6b7-5a31-480d-bf54-70245383238a	-tmp-night-state-workspaces-capped-b06279e9-work		9311086e-1ef1-481c-a226-5cf3967db843	{"parentUuid": "436daf7b-cb30-4c8f-b111-50511803b674", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "9311086e-1ef1-481c-a226-5cf3967db843", "timestamp": "2026-12-26T08:41:36.487Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/capped-b06279e9/work", "sessionId": "53a3c6b7-5a31-480d-bf54-70245383238a", "version": "2.1.358", "gitBranch": "orchestrator/capped"}
11	53a3c6b7-5a31-480d-bf54-70245383238a	-tmp-night-state-workspaces-capped-b06279e9-work		7b357cf2-9ca2-4a81-abca-780ec59b4c40	{"parentUuid": "9311086e-1ef1-481c-a226-5cf3967db843", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "7b357cf2-9ca2-4a81-abca-780ec59b4c40", "timestamp": "2026-12-26T08:41:36.488Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/capped-b06279e9/work", "sessionId": "53a3c6b7-5a31-480d-bf54-70245383238a", "version": "2.1.358", "gitBranch": "orchestrator/capped"}
12	53a3c6b7-5a31-480d-bf54-70245383238a	-tmp-night-state-workspaces-capped-b06279e9-work		4876f46b-0e58-41b8-92a5-54d749b9896d	{"parentUuid": "7b357cf2-9ca2-4a81-abca-780ec59b4c40", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "4876f46b-0e58-41b8-92a5-54d749b9896d", "timestamp": "2026-12-26T08:41:36.491Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/capped-b06279e9/work", "sessionId": "53a3c6b7-5a31-480d-bf54-70245383238a", "version": "2.1.358", "gitBranch": "orchestrator/capped"}
37	9aae1c09-65b3-4a6b-9103-a804be427766	-tmp-night-state-workspaces-delivered-eefcafe1-work		c3728926-5229-4aaa-b78e-8dc1147d4b41	{"parentUuid": "ca63b188-6ce0-4046-b1a8-d236ba8579c0", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "c3728926-5229-4aaa-b78e-8dc1147d4b41", "timestamp": "2026-12-26T08:41:36.645Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-eefcafe1/work", "sessionId": "9aae1c09-65b3-4a6b-9103-a804be427766", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
65	a1cd4c84-1f60-4414-a912-5e0100e1f98a	-tmp-night-state-workspaces-asking-0bc677f2-work		51cbe4c4-c758-4961-b852-7da06a81f860	{"parentUuid": "e07ab38a-7ab0-453a-873f-0eabc35deea3", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "51cbe4c4-c758-4961-b852-7da06a81f860", "timestamp": "2026-12-26T08:41:37.581Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/asking-0bc677f2/work", "sessionId": "a1cd4c84-1f60-4414-a912-5e0100e1f98a", "version": "2.1.358", "gitBranch": "orchestrator/asking"}
21	53a3c6b7-5a31-480d-bf54-70245383238a	-tmp-night-state-workspaces-capped-b06279e9-work		b3eb5fae-9ad1-4907-b762-bf598d85ae5b	{"parentUuid": "d8134555-cebb-4eea-a040-6e89d5a71f2e", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "b3eb5fae-9ad1-4907-b762-bf598d85ae5b", "timestamp": "2026-12-26T08:41:36.656Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/capped-b06279e9/work", "sessionId": "53a3c6b7-5a31-480d-bf54-70245383238a", "version": "2.1.358", "gitBranch": "orchestrator/capped"}
22	53a3c6b7-5a31-480d-bf54-70245383238a	-tmp-night-state-workspaces-capped-b06279e9-work		56b88f3a-d9c9-4be3-9934-3bcdf9f13472	{"parentUuid": "b3eb5fae-9ad1-4907-b762-bf598d85ae5b", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "56b88f3a-d9c9-4be3-9934-3bcdf9f13472", "timestamp": "2026-12-26T08:41:36.666Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/capped-b06279e9/work", "sessionId": "53a3c6b7-5a31-480d-bf54-70245383238a", "version": "2.1.358", "gitBranch": "orchestrator/capped"}
23	53a3c6b7-5a31-480d-bf54-70245383238a	-tmp-night-state-workspaces-capped-b06279e9-work		dbbb4f5b-cfbb-42e5-8df4-15baef6043e7	{"parentUuid": "56b88f3a-d9c9-4be3-9934-3bcdf9f13472", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "dbbb4f5b-cfbb-42e5-8df4-15baef6043e7", "timestamp": "2026-12-26T08:41:36.666Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/capped-b06279e9/work", "sessionId": "53a3c6b7-5a31-480d-bf54-70245383238a", "version": "2.1.358", "gitBranch": "orchestrator/capped"}
27	9aae1c09-65b3-4a6b-9103-a804be427766	-tmp-night-state-workspaces-delivered-eefcafe1-work		a338a528-0dfc-4fb4-b1ac-00f857345411	{"parentUuid": "29fcfced-9631-41f8-a8af-3cb9a3d68556", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "a338a528-0dfc-4fb4-b1ac-00f857345411", "timestamp": "2026-12-26T08:41:36.568Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-eefcafe1/work", "sessionId": "9aae1c09-65b3-4a6b-9103-a804be427766", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
66	a1cd4c84-1f60-4414-a912-5e0100e1f98a	-tmp-night-state-workspaces-asking-0bc677f2-work		ed8f589a-a859-4d41-8a3b-b81fc8321e4e	{"parentUuid": "51cbe4c4-c758-4961-b852-7da06a81f860", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "ed8f589a-a859-4d41-8a3b-b81fc8321e4e", "timestamp": "2026-12-26T08:41:37.582Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/asking-0bc677f2/work", "sessionId": "a1cd4c84-1f60-4414-a912-5e0100e1f98a", "version": "2.1.358", "gitBranch": "orchestrator/asking"}
28	9aae1c09-65b3-4a6b-9103-a804be427766	-tmp-night-state-workspaces-delivered-eefcafe1-work		cc769ce4-7a39-4c57-87cd-e86830d81491	{"parentUuid": "a338a528-0dfc-4fb4-b1ac-00f857345411", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "cc769ce4-7a39-4c57-87cd-e86830d81491", "timestamp": "2026-12-26T08:41:36.568Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-eefcafe1/work", "sessionId": "9aae1c09-65b3-4a6b-9103-a804be427766", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
29	9aae1c09-65b3-4a6b-9103-a804be427766	-tmp-night-state-workspaces-delivered-eefcafe1-work		84b2a061-c005-4ded-a3bf-af333b65ca25	{"parentUuid": "cc769ce4-7a39-4c57-87cd-e86830d81491", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "84b2a061-c005-4ded-a3bf-af333b65ca25", "timestamp": "2026-12-26T08:41:36.568Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-eefcafe1/work", "sessionId": "9aae1c09-65b3-4a6b-9103-a804be427766", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
31	9aae1c09-65b3-4a6b-9103-a804be427766	-tmp-night-state-workspaces-delivered-eefcafe1-work		a3769a5d-69b4-4eec-96e8-47dfc53c0938	{"parentUuid": "84b2a061-c005-4ded-a3bf-af333b65ca25", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "a3769a5d-69b4-4eec-96e8-47dfc53c0938", "timestamp": "2026-12-26T08:41:36.585Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-eefcafe1/work", "sessionId": "9aae1c09-65b3-4a6b-9103-a804be427766", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
32	9aae1c09-65b3-4a6b-9103-a804be427766	-tmp-night-state-workspaces-delivered-eefcafe1-work		7ffd35a4-983e-42f3-b914-a24bc153ad8d	{"parentUuid": "a3769a5d-69b4-4eec-96e8-47dfc53c0938", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "7ffd35a4-983e-42f3-b914-a24bc153ad8d", "timestamp": "2026-12-26T08:41:36.585Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-eefcafe1/work", "sessionId": "9aae1c09-65b3-4a6b-9103-a804be427766", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
33	9aae1c09-65b3-4a6b-9103-a804be427766	-tmp-night-state-workspaces-delivered-eefcafe1-work		d3d5a806-c5e0-4b35-b8ba-27eb8b891e73	{"parentUuid": "7ffd35a4-983e-42f3-b914-a24bc153ad8d", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "d3d5a806-c5e0-4b35-b8ba-27eb8b891e73", "timestamp": "2026-12-26T08:41:36.588Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-eefcafe1/work", "sessionId": "9aae1c09-65b3-4a6b-9103-a804be427766", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
45	9aae1c09-65b3-4a6b-9103-a804be427766	-tmp-night-state-workspaces-delivered-eefcafe1-work		caf025a3-7bd2-482d-9138-c79f29a6c6ff	{"parentUuid": "c3728926-5229-4aaa-b78e-8dc1147d4b41", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "caf025a3-7bd2-482d-9138-c79f29a6c6ff", "timestamp": "2026-12-26T08:41:36.691Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-eefcafe1/work", "sessionId": "9aae1c09-65b3-4a6b-9103-a804be427766", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
49	9aae1c09-65b3-4a6b-9103-a804be427766	-tmp-night-state-workspaces-delivered-eefcafe1-work		4d1aa863-e28f-41f9-ba5f-8528d56fc0fc	{"parentUuid": "ff7e8dee-4b21-4363-a147-a75817918425", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "4d1aa863-e28f-41f9-ba5f-8528d56fc0fc", "timestamp": "2026-12-26T08:41:36.883Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-eefcafe1/work", "sessionId": "9aae1c09-65b3-4a6b-9103-a804be427766", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
60	a1cd4c84-1f60-4414-a912-5e0100e1f98a	-tmp-night-state-workspaces-asking-0bc677f2-work		ce6a565e-3b0f-4fae-9d76-4b3238c8529f	{"parentUuid": "cc7c2ede-94a7-47fa-a664-2db945182301", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "ce6a565e-3b0f-4fae-9d76-4b3238c8529f", "timestamp": "2026-12-26T08:41:37.563Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/asking-0bc677f2/work", "sessionId": "a1cd4c84-1f60-4414-a912-5e0100e1f98a", "version": "2.1.358", "gitBranch": "orchestrator/asking"}
61	a1cd4c84-1f60-4414-a912-5e0100e1f98a	-tmp-night-state-workspaces-asking-0bc677f2-work		d3ca9930-daa5-46d0-8746-3a7533a1e247	{"parentUuid": "ce6a565e-3b0f-4fae-9d76-4b3238c8529f", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "d3ca9930-daa5-46d0-8746-3a7533a1e247", "timestamp": "2026-12-26T08:41:37.563Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/asking-0bc677f2/work", "sessionId": "a1cd4c84-1f60-4414-a912-5e0100e1f98a", "version": "2.1.358", "gitBranch": "orchestrator/asking"}
62	a1cd4c84-1f60-4414-a912-5e0100e1f98a	-tmp-night-state-workspaces-asking-0bc677f2-work		d385cedb-ff68-4d44-af5d-570fa90e9a81	{"parentUuid": "d3ca9930-daa5-46d0-8746-3a7533a1e247", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "d385cedb-ff68-4d44-af5d-570fa90e9a81", "timestamp": "2026-12-26T08:41:37.563Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/asking-0bc677f2/work", "sessionId": "a1cd4c84-1f60-4414-a912-5e0100e1f98a", "version": "2.1.358", "gitBranch": "orchestrator/asking"}
64	a1cd4c84-1f60-4414-a912-5e0100e1f98a	-tmp-night-state-workspaces-asking-0bc677f2-work		e07ab38a-7ab0-453a-873f-0eabc35deea3	{"parentUuid": "d385cedb-ff68-4d44-af5d-570fa90e9a81", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "e07ab38a-7ab0-453a-873f-0eabc35deea3", "timestamp": "2026-12-26T08:41:37.580Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/asking-0bc677f2/work", "sessionId": "a1cd4c84-1f60-4414-a912-5e0100e1f98a", "version": "2.1.358", "gitBranch": "orchestrator/asking"}
74	a1cd4c84-1f60-4414-a912-5e0100e1f98a	-tmp-night-state-workspaces-asking-0bc677f2-work		c875d4bd-9f09-44b9-b102-490215d0869f	{"parentUuid": "a31e3792-32c9-4e18-ae53-f1a00f9f7678", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "c875d4bd-9f09-44b9-b102-490215d0869f", "timestamp": "2026-12-26T08:41:37.735Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/asking-0bc677f2/work", "sessionId": "a1cd4c84-1f60-4414-a912-5e0100e1f98a", "version": "2.1.358", "gitBranch": "orchestrator/asking"}
75	a1cd4c84-1f60-4414-a912-5e0100e1f98a	-tmp-night-state-workspaces-asking-0bc677f2-work		d327f9a6-0fa8-4b82-9c0a-1ef26f04e5d4	{"parentUuid": "c875d4bd-9f09-44b9-b102-490215d0869f", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "d327f9a6-0fa8-4b82-9c0a-1ef26f04e5d4", "timestamp": "2026-12-26T08:41:37.744Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/asking-0bc677f2/work", "sessionId": "a1cd4c84-1f60-4414-a912-5e0100e1f98a", "version": "2.1.358", "gitBranch": "orchestrator/asking"}
83	33e0dd02-b754-4588-b28f-5420522a8658	-tmp-night-state-workspaces-delivered-eefcafe1-review		9d1c3392-d0b6-4bd7-9005-927aeb548a0b	{"parentUuid": "a648b39d-725f-4f94-9b70-19addbfd75d7", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "9d1c3392-d0b6-4bd7-9005-927aeb548a0b", "timestamp": "2026-12-26T08:41:37.841Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-eefcafe1/review", "sessionId": "33e0dd02-b754-4588-b28f-5420522a8658", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
84	33e0dd02-b754-4588-b28f-5420522a8658	-tmp-night-state-workspaces-delivered-eefcafe1-review		a91ffd3d-a546-4565-892c-c95f0f9c9135	{"parentUuid": "9d1c3392-d0b6-4bd7-9005-927aeb548a0b", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "a91ffd3d-a546-4565-892c-c95f0f9c9135", "timestamp": "2026-12-26T08:41:37.842Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-eefcafe1/review", "sessionId": "33e0dd02-b754-4588-b28f-5420522a8658", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
85	33e0dd02-b754-4588-b28f-5420522a8658	-tmp-night-state-workspaces-delivered-eefcafe1-review		fc5f6f85-56f4-47a6-bc21-47a0e4b5425b	{"parentUuid": "a91ffd3d-a546-4565-892c-c95f0f9c9135", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "fc5f6f85-56f4-47a6-bc21-47a0e4b5425b", "timestamp": "2026-12-26T08:41:37.842Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-eefcafe1/review", "sessionId": "33e0dd02-b754-4588-b28f-5420522a8658", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
87	33e0dd02-b754-4588-b28f-5420522a8658	-tmp-night-state-workspaces-delivered-eefcafe1-review		a6b7d7e5-d5e8-4764-b39b-e17ccf4e1fdc	{"parentUuid": "fc5f6f85-56f4-47a6-bc21-47a0e4b5425b", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "a6b7d7e5-d5e8-4764-b39b-e17ccf4e1fdc", "timestamp": "2026-12-26T08:41:37.861Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-eefcafe1/review", "sessionId": "33e0dd02-b754-4588-b28f-5420522a8658", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
88	33e0dd02-b754-4588-b28f-5420522a8658	-tmp-night-state-workspaces-delivered-eefcafe1-review		b522c406-0303-4c65-8b66-f25f864bf489	{"parentUuid": "a6b7d7e5-d5e8-4764-b39b-e17ccf4e1fdc", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "b522c406-0303-4c65-8b66-f25f864bf489", "timestamp": "2026-12-26T08:41:37.862Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-eefcafe1/review", "sessionId": "33e0dd02-b754-4588-b28f-5420522a8658", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
89	33e0dd02-b754-4588-b28f-5420522a8658	-tmp-night-state-workspaces-delivered-eefcafe1-review		8cbb79d8-8333-405f-9a45-bed15d2cde91	{"parentUuid": "b522c406-0303-4c65-8b66-f25f864bf489", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "8cbb79d8-8333-405f-9a45-bed15d2cde91", "timestamp": "2026-12-26T08:41:37.864Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-eefcafe1/review", "sessionId": "33e0dd02-b754-4588-b28f-5420522a8658", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
92	33e0dd02-b754-4588-b28f-5420522a8658	-tmp-night-state-workspaces-delivered-eefcafe1-review		388186f8-0aee-424c-bea7-ca3ea7ae8901	{"parentUuid": "e8ac87a1-5fca-4950-be7c-1129f741fd91", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "388186f8-0aee-424c-bea7-ca3ea7ae8901", "timestamp": "2026-12-26T08:41:37.905Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-eefcafe1/review", "sessionId": "33e0dd02-b754-4588-b28f-5420522a8658", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
94	33e0dd02-b754-4588-b28f-5420522a8658	-tmp-night-state-workspaces-delivered-eefcafe1-review		68e2ba37-fe38-45db-a34b-9eea27d35d33	{"parentUuid": "eb7f5c21-34b8-4b17-822e-4667f0a4fe4a", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "68e2ba37-fe38-45db-a34b-9eea27d35d33", "timestamp": "2026-12-26T08:41:37.912Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-eefcafe1/review", "sessionId": "33e0dd02-b754-4588-b28f-5420522a8658", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
95	33e0dd02-b754-4588-b28f-5420522a8658	-tmp-night-state-workspaces-delivered-eefcafe1-review		90d775ca-0dc6-4cda-b9ab-4f8f075e80d7	{"parentUuid": "68e2ba37-fe38-45db-a34b-9eea27d35d33", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "90d775ca-0dc6-4cda-b9ab-4f8f075e80d7", "timestamp": "2026-12-26T08:41:37.918Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-eefcafe1/review", "sessionId": "33e0dd02-b754-4588-b28f-5420522a8658", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
106	c78325df-1b1b-48aa-922e-e3a9878e6e93	-tmp-night-state-workspaces-crashed-7250999f-work		d4399718-48a5-4512-8d2c-cac5c3ae9717	{"parentUuid": "563e3780-68ab-4848-8114-b7f358dd51af", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "d4399718-48a5-4512-8d2c-cac5c3ae9717", "timestamp": "2026-12-26T08:41:40.726Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/crashed-7250999f/work", "sessionId": "c78325df-1b1b-48aa-922e-e3a9878e6e93", "version": "2.1.358", "gitBranch": "orchestrator/crashed"}
107	c78325df-1b1b-48aa-922e-e3a9878e6e93	-tmp-night-state-workspaces-crashed-7250999f-work		fabf02b3-0c3a-40bb-876d-73c503e03ae8	{"parentUuid": "d4399718-48a5-4512-8d2c-cac5c3ae9717", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "fabf02b3-0c3a-40bb-876d-73c503e03ae8", "timestamp": "2026-12-26T08:41:40.727Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/crashed-7250999f/work", "sessionId": "c78325df-1b1b-48aa-922e-e3a9878e6e93", "version": "2.1.358", "gitBranch": "orchestrator/crashed"}
109	c78325df-1b1b-48aa-922e-e3a9878e6e93	-tmp-night-state-workspaces-crashed-7250999f-work		c316c9cb-021e-4e47-9b78-0a45f961142b	{"parentUuid": "fabf02b3-0c3a-40bb-876d-73c503e03ae8", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "c316c9cb-021e-4e47-9b78-0a45f961142b", "timestamp": "2026-12-26T08:41:40.743Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/crashed-7250999f/work", "sessionId": "c78325df-1b1b-48aa-922e-e3a9878e6e93", "version": "2.1.358", "gitBranch": "orchestrator/crashed"}
110	c78325df-1b1b-48aa-922e-e3a9878e6e93	-tmp-night-state-workspaces-crashed-7250999f-work		8db591cc-feb5-4699-835b-285f54ced2af	{"parentUuid": "c316c9cb-021e-4e47-9b78-0a45f961142b", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "8db591cc-feb5-4699-835b-285f54ced2af", "timestamp": "2026-12-26T08:41:40.743Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/crashed-7250999f/work", "sessionId": "c78325df-1b1b-48aa-922e-e3a9878e6e93", "version": "2.1.358", "gitBranch": "orchestrator/crashed"}
111	c78325df-1b1b-48aa-922e-e3a9878e6e93	-tmp-night-state-workspaces-crashed-7250999f-work		89d12eef-5d5d-4d4f-b5a8-27dda8c18a80	{"parentUuid": "8db591cc-feb5-4699-835b-285f54ced2af", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "89d12eef-5d5d-4d4f-b5a8-27dda8c18a80", "timestamp": "2026-12-26T08:41:40.746Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/crashed-7250999f/work", "sessionId": "c78325df-1b1b-48aa-922e-e3a9878e6e93", "version": "2.1.358", "gitBranch": "orchestrator/crashed"}
\.


--
-- Data for Name: workers; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.workers (id, process, concurrency, started_at, seen_at) FROM stdin;
host-8436-2732	{"host": "host", "pid": 8436, "started": 5663.880000114441}	2	1798274500.122788	1798274500.122788
\.


--
-- Name: events_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.events_id_seq', 61, true);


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

CREATE UNIQUE INDEX links_by_issue ON public.links USING btree (forge, issue);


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


