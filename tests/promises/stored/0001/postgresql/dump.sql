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
-- Name: checkpoints; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.checkpoints (
    ticket_id text NOT NULL,
    commit_id text NOT NULL,
    pack bytea NOT NULL,
    left_out json NOT NULL
);


--
-- Name: control; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.control (
    id integer NOT NULL,
    paused_reason text,
    hold_until double precision NOT NULL,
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
    ended_at double precision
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
    at double precision NOT NULL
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
0001
\.


--
-- Data for Name: checkpoints; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.checkpoints (ticket_id, commit_id, pack, left_out) FROM stdin;
capped	90118dde6f058aa322794498b32c4af758ff8abe	\\x5041434b0000000200000004980e789c9d8cbb0e83300c0077be227b973cb1235555a57e891d8c820a0405f7ffcbd8b9b7dd70a75dc400db808e470c19900b62f0c85412cc13fa1089bc9f4a886538a8cbae86c6002e3bcf0e134f90189d9588310a589839a704e10a69a08fd6d64deba5caa99df492fbaf3dd75668adedd4877190d161b6299a9bbd184adbb64555fe1e0caf2ae57db465d72fecc14870a908789c33343030333151d04bcf2cc94ccfcb2f4a65082be3dca8ec35bb83ede882d86527d29e34ac12e93584a80a727574f175d5cb4d61b85bee50de7ce263f294ad1e0ba6996ef70ad50de13031000285e2a26406a3d311b12e62ae53a79815ccf9f5e825dba792c73610d992d4e2926206d55d77ff2c5e999eb870bbbee8432647bec58c16a100ad8234a2ab04789c3334303033315148cc2b2e4f2dd22ba92861680fb2bdbe205993fd9af84cb708f5c31f3a547fb91b4254e5e597a4168315bddfb8fcdebe5663d1aa2863755b86a0b97b52167a0300067b1c963d789c732f3abcedf0fc54850ff3674fe2020031fe06e059ba2e7272150896b3d6e2cc46f90934965b88aa	[]
delivered	b12511c6f6dc8013cea7fb69e76c8b53c0568573	\\x5041434b00000002000000049811789c9d8c3b0ec23010057b9f627b24e46fd6460871013a2ee0cf5a8908317216b83ea9103553bd79c570278262ac2687361569a2a68a39551c4c50285db09886a16a555d128fd8696188834115944ecabb54d025af24596f2da1c49a827368bc3651c4278fad43eb79a4957be44d8ebf769e5b8ef3d8563e81c2e0950fd259d8c90d91dbfd3e31d3df0171a1a5008f047159dfd485b87e374c2b2ced0d56efb77bca37e203149aa717752ae203f53e5799a908789c33343030333151d04bcf2cc94ccfcb2f4a65082be3dca8ec35bb83ede882d86527d29e34ac12e93584a80a727574f175d5cb4d61b85bee50de7ce263f294ad1e0ba6996ef70ad50de13031000285e2a264865bbc4c7ed9a69977ac9cbc82e5cb275e327af6a417225b925a5c52cca0baebee9fc52bd313176ed7177dc8e4c8b798d122140073c0334da602789c3334303033315148cc2b2e4f2dd22ba92861b82173a0906fdbf9797fa32771b5043f7c5018beed2c000ce7109b33789c3331e20200010d0071daaaeec4ce8ce81842333be14b444a4e72b1965e	[]
asking	aaeb367016130065d07e6424e7f0c78a0fca67db	\\x5041434b0000000200000001980e789c9dcc3d0ec3200c40e13da760ef62fe02485555a927b1c188a84988887bff66ecdcb77dcb93c1ac321159a208a5b0864aba1617383b980d4683150a64b4d94d070ede45e16c834eda908e9e4af01435b08bce71805029791f6c341627fc48eb43f5911b9f32502edc7ff55c7bc6b5f5531e4a8714754ce0bdbac1d594fbb62d22fcf7607a35ceefa32fbb7c0112f249c8cd14b6c3b727657f2200204fe2588e0606e3dfdb	[]
crashed	81efb81559d58b0b8562dd1adf09da4f3fc37e13	\\x5041434b0000000200000004980e789c9d8cbb0e83300c0077be227b973cb1235555a57e896d82820a0405f7ffcbd8b9b7dd70a7bd14036c033a1e31644016c4e0914912cc13fa1089bc9f2444190eea6557436300979d67878927488cce96883116b030734e09c215d2401fadad9bd6a596533be925f75f7bae4d68adedd4877190d161b609cdcd5e0cd2b66d512d7f0f86572df23edab2eb17ee5d4878a908789c33343030333151d04bcf2cc94ccfcb2f4a65082be3dca8ec35bb83ede882d86527d29e34ac12e93584a80a727574f175d5cb4d61b85bee50de7ce263f294ad1e0ba6996ef70ad50de13031000285e2a26406a3d311b12e62ae53a79815ccf9f5e825dba792c73610d992d4e2926206d55d77ff2c5e999eb870bbbee8432647bec58c16a100ad8234a2ab04789c3334303033315148cc2b2e4f2dd22ba92861680fb2bdbe205993fd9af84cb708f5c31f3a547fb91b4254e5e597a4168315bddfb8fcdebe5663d1aa2863755b86a0b97b52167a0300067b1c963d789c732f3abcedf0fc54850ff3674fe2020031fe06e0f265a54c57053dc4ea95902eb3fd78b9ad183e87	[]
\.


--
-- Data for Name: control; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.control (id, paused_reason, hold_until) FROM stdin;
1	\N	0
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
delivered	src/answer.txt | 2 +-\n1 file changed, 1 insertion(+), 1 deletion(-)	diff --git a/src/answer.txt b/src/answer.txt\nindex 87523dd..d81cc07 100644\n--- a/src/answer.txt\n+++ b/src/answer.txt\n@@ -1 +1 @@\n-41\n+42
\.


--
-- Data for Name: events; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.events (id, ticket_id, run_id, at, kind, data) FROM stdin;
1	delivered	\N	1798189052.527868	state	{"state": "queued", "reason": "Waits for a worker."}
2	capped	\N	1798189052.599102	state	{"state": "queued", "reason": "Waits for a worker."}
3	asking	\N	1798189052.663487	state	{"state": "queued", "reason": "Waits for a worker."}
4	delivered	\N	1798189052.751596	state	{"state": "running", "reason": "Worker host-5584-ebe8 has it."}
5	capped	\N	1798189052.759696	state	{"state": "running", "reason": "Worker host-5584-ebe8 has it."}
6	delivered	\N	1798189052.903805	phase	{"phase": "setup"}
7	capped	\N	1798189052.922269	phase	{"phase": "setup"}
8	capped	\N	1798189052.980032	phase	{"phase": "implement"}
9	delivered	\N	1798189052.995985	phase	{"phase": "implement"}
10	capped	1	1798189053.072975	run_started	{"role": "implementer", "model": "claude-opus-5-5", "granted_usd": 5.0, "session_id": "7bcfc770-fcda-4819-b317-dbcb23566aa2", "resumed": false}
11	capped	1	1798189053.079225	prompt	{"text": "Ticket capped: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nYou may change only: src.\\nThe run stops after 1 turns or 5.00 USD."}
12	delivered	2	1798189053.102052	run_started	{"role": "implementer", "model": "claude-opus-5-5", "granted_usd": 5.0, "session_id": "98ea7c4c-b495-4085-966e-06e05b58e22b", "resumed": false}
13	delivered	2	1798189053.107634	prompt	{"text": "Ticket delivered: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 40 turns or 5.00 USD."}
14	delivered	2	1798189053.674855	tool_call	{"id": "toolu_567ed96adba94b5984a0bc178cf1432f", "tool": "Bash", "input": {"command": "git push"}}
15	delivered	2	1798189053.699544	denial	{"id": "toolu_567ed96adba94b5984a0bc178cf1432f", "rule": "git-push", "reason": "git-push: Do not push. Leave your changes here, and they will be delivered."}
16	delivered	2	1798189053.730968	tool_result	{"id": "toolu_567ed96adba94b5984a0bc178cf1432f", "output": "PreToolUse:Bash hook error: git-push: Do not push. Leave your changes here, and they will be delivered.", "failed": true}
17	delivered	2	1798189053.903377	tool_call	{"id": "toolu_fb78903efd2746ccbabe9a38a921636a", "tool": "Bash", "input": {"command": "echo 42 > src/answer.txt"}}
18	delivered	2	1798189053.957851	decision	{"id": "toolu_fb78903efd2746ccbabe9a38a921636a", "rule": "default", "reason": ""}
19	capped	1	1798189054.151833	tool_call	{"id": "toolu_d73c64b66c9745fbb3d82318652631dc", "tool": "Write", "input": {"file_path": "src/notes.txt", "content": "Gr\\u00f6\\u00dfe \\ud83d\\uded2\\n"}}
20	capped	1	1798189054.175603	decision	{"id": "toolu_d73c64b66c9745fbb3d82318652631dc", "rule": "default", "reason": ""}
21	delivered	2	1798189054.219213	tool_result	{"id": "toolu_fb78903efd2746ccbabe9a38a921636a", "output": "(Bash completed with no output)", "failed": false}
22	capped	1	1798189054.285199	tool_result	{"id": "toolu_d73c64b66c9745fbb3d82318652631dc", "output": "File created successfully at: src/notes.txt (file state is current in your context \\u2014 no need to Read it back)", "failed": false}
23	delivered	2	1798189054.33557	said	{"text": "The answer is now 42."}
24	delivered	2	1798189054.392834	run_ended	{"role": "implementer", "stopped_by": "success", "turns": 3, "cost_usd": 0.15}
25	capped	1	1798189054.452442	run_ended	{"role": "implementer", "stopped_by": "max_turns", "turns": 2, "cost_usd": 0.05}
26	delivered	\N	1798189054.465277	phase	{"phase": "check"}
27	capped	\N	1798189054.468903	state	{"state": "failed", "reason": "Reached the run's cap of 1 turns (max_turns). Its work is kept; `retry` goes on with it."}
28	asking	\N	1798189054.483503	state	{"state": "running", "reason": "Worker host-5584-ebe8 has it."}
29	asking	\N	1798189054.620169	phase	{"phase": "setup"}
30	delivered	\N	1798189054.62436	command	{"command": "sh tests/check.sh", "exit_code": 0, "output": ""}
31	delivered	\N	1798189054.650699	phase	{"phase": "review"}
32	asking	\N	1798189054.774947	command	{"command": "true", "exit_code": 0, "output": ""}
33	asking	\N	1798189054.802017	phase	{"phase": "implement"}
34	delivered	3	1798189054.811169	run_started	{"role": "reviewer", "model": "claude-opus-5-5", "granted_usd": 1.5, "session_id": "dc58adc2-69f8-4f18-9dc1-c539b7361de1", "resumed": false}
35	delivered	3	1798189054.812882	prompt	{"text": "Review the change for ticket delivered: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## Acceptance check\\n\\n```\\n$ sh tests/check.sh\\n```\\nIt exited with 0.\\n\\n## Tests removed, skipped or changed\\n\\nNone.\\n\\n## Concerns about how the work was done\\n\\nAn automatic reading of the implementer's session found these. It can be wrong, so judge by the diff.\\n\\n- silent-skip: The work is presented as done at line 6, but `sh tests/check.sh` was never run after the edit at line 4.\\n\\n## Files\\n\\n- M src/answer.txt\\n\\n## Diff\\n\\n```\\ndiff --git a/src/answer.txt b/src/answer.txt\\nindex 87523dd..d81cc07 100644\\n--- a/src/answer.txt\\n+++ b/src/answer.txt\\n@@ -1 +1 @@\\n-41\\n+42\\n```"}
36	asking	4	1798189054.904472	run_started	{"role": "implementer", "model": "claude-opus-5-5", "granted_usd": 5.0, "session_id": "56fa8bf1-7861-4771-93ff-3a9395c201d4", "resumed": false}
37	asking	4	1798189054.906461	prompt	{"text": "Ticket asking: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 40 turns or 5.00 USD."}
38	delivered	3	1798189055.326589	tool_call	{"id": "toolu_e8181190203e4a54868ad28e2d8ab686", "tool": "StructuredOutput", "input": {"approve": true, "findings": [{"file": "src/answer.txt", "line": 1, "severity": "minor", "note": "A comment would help."}]}}
39	delivered	3	1798189055.331816	decision	{"id": "toolu_e8181190203e4a54868ad28e2d8ab686", "rule": "default", "reason": ""}
40	delivered	3	1798189055.375421	tool_result	{"id": "toolu_e8181190203e4a54868ad28e2d8ab686", "output": "Structured output provided successfully", "failed": false}
41	asking	4	1798189055.45149	tool_call	{"id": "toolu_c3220790f13c4a0cbf117e48d61e362d", "tool": "mcp__orchestrator__ask_human", "input": {"question": "Which answer?"}}
42	asking	4	1798189055.456044	decision	{"id": "toolu_c3220790f13c4a0cbf117e48d61e362d", "rule": "default", "reason": ""}
43	delivered	3	1798189055.483753	run_ended	{"role": "reviewer", "stopped_by": "success", "turns": 2, "cost_usd": 0.05}
45	delivered	\N	1798189055.528029	phase	{"phase": "deliver"}
44	delivered	\N	1798189055.512948	verdict	{"approve": true, "findings": [{"file": "src/answer.txt", "line": 1, "severity": "minor", "note": "A comment would help."}]}
47	delivered	\N	1798189055.61884	state	{"state": "succeeded", "reason": "The acceptance check passed and the reviewer approved. Look over orchestrator/delivered and merge it."}
48	asking	4	1798189055.71604	run_ended	{"role": "implementer", "stopped_by": "question", "turns": 2, "cost_usd": 0.05}
46	asking	4	1798189055.558525	tool_result	{"id": "toolu_c3220790f13c4a0cbf117e48d61e362d", "output": "The question was passed on. The answer will come as the next message.", "failed": false}
49	asking	\N	1798189055.722761	state	{"state": "needs_human", "reason": "The agent asks: Which answer?\\nAnswer with `retry --message`."}
50	crashed	\N	1798189055.782566	state	{"state": "queued", "reason": "Waits for a worker."}
51	blocked	\N	1798189055.825911	state	{"state": "queued", "reason": "Waits for a worker."}
52	crashed	\N	1798189057.680011	state	{"state": "running", "reason": "Worker host-8338-ee36 has it."}
53	crashed	\N	1798189057.748211	phase	{"phase": "setup"}
54	crashed	\N	1798189057.78305	phase	{"phase": "implement"}
55	crashed	5	1798189057.84158	run_started	{"role": "implementer", "model": "claude-opus-5-5", "granted_usd": 5.0, "session_id": "bfdbbde9-0479-466d-98f5-55dff7fb207c", "resumed": false}
56	crashed	5	1798189057.843245	prompt	{"text": "Ticket crashed: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 40 turns or 5.00 USD."}
57	crashed	5	1798189058.156513	tool_call	{"id": "toolu_c85cd590ed7c4e4580528527abce2948", "tool": "Write", "input": {"file_path": "src/notes.txt", "content": "Gr\\u00f6\\u00dfe \\ud83d\\uded2\\n"}}
58	crashed	5	1798189058.190258	decision	{"id": "toolu_c85cd590ed7c4e4580528527abce2948", "rule": "default", "reason": ""}
59	crashed	5	1798189058.253152	tool_result	{"id": "toolu_c85cd590ed7c4e4580528527abce2948", "output": "File created successfully at: src/notes.txt (file state is current in your context \\u2014 no need to Read it back)", "failed": false}
60	cancelled	\N	1798189058.517215	state	{"state": "queued", "reason": "Waits for a worker."}
61	cancelled	\N	1798189058.56854	state	{"state": "cancelled", "reason": "Cancelled on request. `retry` takes it up again."}
\.


--
-- Data for Name: links; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.links (ticket_id, forge, issue, by_label, labelling_id, reported_at, nonce, comment_id, comment_text, comment_writes, last_comment_id, pull_number, pull_url, pull_state, reviewed, follow_ups, handled) FROM stdin;
cancelled	acme/shop	\N	f	\N	0	c36529f12f455371	\N		0	0	\N	\N	\N	f	0	[]
\.


--
-- Data for Name: notifications; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.notifications (key, payload, tries, due_at, created_at) FROM stdin;
notify:cancelled:f1b766c9:cancelled:61	{"event": "ticket.cancelled", "id": "cancelled", "title": "Gr\\u00f6\\u00dfe \\ud83d\\uded2", "state": "cancelled", "reason": "Cancelled on request. `retry` takes it up again.", "cost_usd": 0.0, "branch": null, "commit": null, "at": "2026-12-25T08:57:38+00:00"}	0	1798189058.572049	1798189058.572049
\.


--
-- Data for Name: op_claims; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.op_claims (key, claim_id, process, ticket_id, lease_token, claimed_at, expires) FROM stdin;
in-doubt	4af05e74bd49458a8913d0dac644da52	{"host": "host", "pid": 5584, "started": 1766.5599999427795}	\N	\N	1798189058.696974	0
\.


--
-- Data for Name: ops; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.ops (key, result, at) FROM stdin;
push:delivered:b12511c6f6dc8013cea7fb69e76c8b53c0568573	{"repo": "https://git.example.com/answer.git", "branch": "orchestrator/delivered", "commit": "b12511c6f6dc8013cea7fb69e76c8b53c0568573"}	2026-12-25T08:57:35+00:00
announce	{"sent": 1}	2026-12-25T08:57:38+00:00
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

COPY public.runs (id, ticket_id, role, leg, model, session_id, resumed, granted_usd, cost_usd, turns, stopped_by, started_at, ended_at) FROM stdin;
2	delivered	implementer	0	claude-opus-5-5	98ea7c4c-b495-4085-966e-06e05b58e22b	f	5	0.15000000000000002	3	success	1798189053.073143	1798189054.391239
1	capped	implementer	0	claude-opus-5-5	7bcfc770-fcda-4819-b317-dbcb23566aa2	f	5	0.05	2	max_turns	1798189053.03673	1798189054.450646
3	delivered	reviewer	0	claude-opus-5-5	dc58adc2-69f8-4f18-9dc1-c539b7361de1	f	1.5	0.05	2	success	1798189054.79728	1798189055.483067
4	asking	implementer	0	claude-opus-5-5	56fa8bf1-7861-4771-93ff-3a9395c201d4	f	5	0.05	2	question	1798189054.874964	1798189055.715373
5	crashed	implementer	0	claude-opus-5-5	bfdbbde9-0479-466d-98f5-55dff7fb207c	f	5	0.05	1	\N	1798189057.833098	\N
\.


--
-- Data for Name: sessions; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.sessions (ticket_id, session_id, status, updated_at, cost_usd) FROM stdin;
delivered	98ea7c4c-b495-4085-966e-06e05b58e22b	success	2026-12-25T08:57:34+00:00	0.15000000000000002
capped	7bcfc770-fcda-4819-b317-dbcb23566aa2	error_max_turns	2026-12-25T08:57:34+00:00	0.05
asking	56fa8bf1-7861-4771-93ff-3a9395c201d4	success	2026-12-25T08:57:35+00:00	0.05
crashed	bfdbbde9-0479-466d-98f5-55dff7fb207c	running	2026-12-25T08:57:37+00:00	0
own-script	its-session	success	2026-12-25T08:57:38+00:00	0.25
\.


--
-- Data for Name: spend; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.spend (run_id, response_id, model, input_tokens, output_tokens, cache_read_tokens, cache_write_tokens, cost_usd, at) FROM stdin;
2	msg_567ed96adba94b5984a0bc178cf1432f	claude-opus-5-5	5000	1500	0	0	0.05	1798189053.65355
2	msg_fb78903efd2746ccbabe9a38a921636a	claude-opus-5-5	5000	1500	0	0	0.05	1798189053.885524
1	msg_d73c64b66c9745fbb3d82318652631dc	claude-opus-5-5	5000	1500	0	0	0.05	1798189054.136143
2	msg_c007632e2e04470f8f805e970cd616ab	claude-opus-5-5	5000	1500	0	0	0.05	1798189054.332682
3	msg_e8181190203e4a54868ad28e2d8ab686	claude-opus-5-5	5000	1500	0	0	0.05	1798189055.309403
4	msg_c3220790f13c4a0cbf117e48d61e362d	claude-opus-5-5	5000	1500	0	0	0.05	1798189055.440266
5	msg_c85cd590ed7c4e4580528527abce2948	claude-opus-5-5	5000	1500	0	0	0.05	1798189058.141351
\.


--
-- Data for Name: tickets; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.tickets (seq, id, uid, spec, title, repo, priority, state, reason, progress, failure, delivered, cost_usd, cap_usd, blockers, not_before, crashes, backoffs, cancel_requested, lease_token, lease_owner, lease_expires, created_at, updated_at) FROM stdin;
3	asking	d124768472804cb5835e3d749e774aef	{"id": "asking", "title": "Mend the answer", "body": "# Mend the answer\\nIt must be 42.", "repo": "https://git.example.com/answer.git", "base": null, "acceptance": ["sh tests/check.sh"], "setup": ["true"], "writable": [], "max_turns": 40, "max_usd": 5.0, "max_ticket_usd": 15.0, "priority": 0, "depends_on": [], "model": "claude-opus-5-5", "forge": null, "issue": null, "fingerprint": "90d817b738772a595b71a0682472ce52c7b44c4364f2f34b8a20758eb2379a5f"}	Mend the answer	https://git.example.com/answer.git	0	needs_human	The agent asks: Which answer?\nAnswer with `retry --message`.	{"base": "a6371912b185bd75b810e4844e707fb95573823a", "start": "a6371912b185bd75b810e4844e707fb95573823a", "origin": null, "request": null, "leg": 0, "rounds": 0, "guidance": null, "question": "Which answer?", "implemented": false, "summary": "", "commit": null, "checks": null, "reviewed": null, "verdict_problems": [], "verdict": null, "trusted": false}	\N	\N	0.05	15	0	\N	0	0	f	1	\N	\N	1798189052.661206	1798189055.722336
1	delivered	066b158d08db4300a062ac09384d2e37	{"id": "delivered", "title": "Mend the answer", "body": "# Mend the answer\\nIt must be 42.", "repo": "https://git.example.com/answer.git", "base": null, "acceptance": ["sh tests/check.sh"], "setup": [], "writable": [], "max_turns": 40, "max_usd": 5.0, "max_ticket_usd": 15.0, "priority": 3, "depends_on": [], "model": "claude-opus-5-5", "forge": null, "issue": null, "fingerprint": "4565bdaec10c60f467cb75a47f8b4f973af6a6446c5e5b686e6f5b9c19d57d07"}	Mend the answer	https://git.example.com/answer.git	3	succeeded	The acceptance check passed and the reviewer approved. Look over orchestrator/delivered and merge it.	{"base": "a6371912b185bd75b810e4844e707fb95573823a", "start": "a6371912b185bd75b810e4844e707fb95573823a", "origin": null, "request": null, "leg": 0, "rounds": 0, "guidance": null, "question": null, "implemented": true, "summary": "The answer is now 42.", "commit": "b12511c6f6dc8013cea7fb69e76c8b53c0568573", "checks": [{"command": "sh tests/check.sh", "exit_code": 0, "output": ""}], "reviewed": "b12511c6f6dc8013cea7fb69e76c8b53c0568573", "verdict_problems": [], "verdict": {"approve": true, "findings": [{"file": "src/answer.txt", "line": 1, "severity": "minor", "note": "A comment would help."}]}, "trusted": false}	\N	b12511c6f6dc8013cea7fb69e76c8b53c0568573	0.2	15	0	\N	0	0	f	1	\N	\N	1798189052.525195	1798189055.618408
2	capped	6beae9b49b5648a7bb02d05fc764cc16	{"id": "capped", "title": "Mend the answer", "body": "# Mend the answer\\nIt must be 42.", "repo": "https://git.example.com/answer.git", "base": null, "acceptance": ["sh tests/check.sh"], "setup": [], "writable": ["src"], "max_turns": 1, "max_usd": 5.0, "max_ticket_usd": 15.0, "priority": 0, "depends_on": [], "model": "claude-opus-5-5", "forge": null, "issue": null, "fingerprint": "445d4b4f4777c4d394dfbf3481db8005f40cc9edf9460106a1b76ee116b49297"}	Mend the answer	https://git.example.com/answer.git	0	failed	Reached the run's cap of 1 turns (max_turns). Its work is kept; `retry` goes on with it.	{"base": "a6371912b185bd75b810e4844e707fb95573823a", "start": "a6371912b185bd75b810e4844e707fb95573823a", "origin": null, "request": null, "leg": 0, "rounds": 0, "guidance": null, "question": null, "implemented": false, "summary": "", "commit": null, "checks": null, "reviewed": null, "verdict_problems": [], "verdict": null, "trusted": false}	{"category": "unclassified", "evidence": "The run stopped with `error_max_turns` at line 4 and fits no category.", "event_ids": [25], "is_firm": true}	\N	0.05	15	0	\N	0	0	f	1	\N	\N	1798189052.595462	1798189054.467817
4	crashed	63e06159ff8c4129bc37056c313e1d04	{"id": "crashed", "title": "Mend the answer", "body": "# Mend the answer\\nIt must be 42.", "repo": "https://git.example.com/answer.git", "base": null, "acceptance": ["sh tests/check.sh"], "setup": [], "writable": [], "max_turns": 40, "max_usd": 5.0, "max_ticket_usd": 15.0, "priority": 0, "depends_on": [], "model": "claude-opus-5-5", "forge": null, "issue": null, "fingerprint": "2bf75da1f96da49b6134f9430b71bdf0537ae1b43ffb7185ba77670920d8afd2"}	Mend the answer	https://git.example.com/answer.git	0	running	Worker host-8338-ee36 has it.	{"base": "a6371912b185bd75b810e4844e707fb95573823a", "start": "a6371912b185bd75b810e4844e707fb95573823a", "origin": null, "request": null, "leg": 0, "rounds": 0, "guidance": null, "question": null, "implemented": false, "summary": "", "commit": null, "checks": null, "reviewed": null, "verdict_problems": [], "verdict": null, "trusted": false}	\N	\N	0.05	15	0	\N	0	0	f	1	host-8338-ee36	1798189061.172712	1798189055.781007	1798189057.677997
5	blocked	8f3193f33f4449e38f74851902bea123	{"id": "blocked", "title": "Mend the answer", "body": "# Mend the answer\\nIt must be 42.", "repo": "https://git.example.com/answer.git", "base": null, "acceptance": ["sh tests/check.sh"], "setup": [], "writable": [], "max_turns": 40, "max_usd": 5.0, "max_ticket_usd": 15.0, "priority": 0, "depends_on": ["crashed"], "model": "claude-opus-5-5", "forge": null, "issue": null, "fingerprint": "f3e1073abfd38adadbd370d658bd3727d2ef896b4a166af0e1a9e46dd9aa47ee"}	Mend the answer	https://git.example.com/answer.git	0	queued	Waits for a worker.	{}	\N	\N	0	15	1	\N	0	0	f	0	\N	\N	1798189055.824287	1798189055.824287
6	cancelled	f1b766c92071475788f4bd4d8da4d092	{"id": "cancelled", "title": "Gr\\u00f6\\u00dfe \\ud83d\\uded2", "body": "# Gr\\u00f6\\u00dfe \\ud83d\\uded2", "repo": "https://github.com/acme/shop.git", "base": null, "acceptance": ["sh tests/check.sh"], "setup": [], "writable": [], "max_turns": 40, "max_usd": 5.0, "max_ticket_usd": 15.0, "priority": 0, "depends_on": [], "model": "claude-opus-5-5", "forge": "acme/shop", "issue": null, "fingerprint": "0de22b03f65bd9292e41b4f6e805d9b441c8b5f57c447f876e4c3e2bfd73e540"}	Größe 🛒	https://github.com/acme/shop.git	0	cancelled	Cancelled on request. `retry` takes it up again.	{}	\N	\N	0	15	0	\N	0	0	f	0	\N	\N	1798189058.515435	1798189058.56638
\.


--
-- Data for Name: transcripts; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.transcripts (id, session_id, project_key, subpath, entry_uuid, entry) FROM stdin;
1	98ea7c4c-b495-4085-966e-06e05b58e22b	-tmp-night-state-workspaces-delivered-066b158d-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "98ea7c4c-b495-4085-966e-06e05b58e22b"}
2	98ea7c4c-b495-4085-966e-06e05b58e22b	-tmp-night-state-workspaces-delivered-066b158d-work		\N	{"type": "queue-operation", "operation": "enqueue", "timestamp": "2026-12-25T08:57:33.561Z", "sessionId": "98ea7c4c-b495-4085-966e-06e05b58e22b", "content": "Ticket delivered: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 40 turns or 5.00 USD."}
3	98ea7c4c-b495-4085-966e-06e05b58e22b	-tmp-night-state-workspaces-delivered-066b158d-work		\N	{"type": "queue-operation", "operation": "dequeue", "timestamp": "2026-12-25T08:57:33.570Z", "sessionId": "98ea7c4c-b495-4085-966e-06e05b58e22b"}
4	98ea7c4c-b495-4085-966e-06e05b58e22b	-tmp-night-state-workspaces-delivered-066b158d-work		0596f6da-7fbd-40bf-a04a-993c5be06172	{"parentUuid": null, "isSidechain": false, "promptId": "1137af14-6bc8-4551-9cac-56943e561a65", "type": "user", "message": {"role": "user", "content": "Ticket delivered: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 40 turns or 5.00 USD."}, "uuid": "0596f6da-7fbd-40bf-a04a-993c5be06172", "timestamp": "2026-12-25T08:57:33.582Z", "permissionMode": "dontAsk", "promptSource": "sdk", "queueSkipSlashCommands": true, "sentAtMs": 1798189053560, "rowSource": "local", "turnOrigin": "sdk", "turnPromptId": "1137af14-6bc8-4551-9cac-56943e561a65", "turnPosition": {"promptIndex": 0, "turnIndex": 1}, "queueSkipAttachments": true, "hostSaysNotTyped": true, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-066b158d/work", "sessionId": "98ea7c4c-b495-4085-966e-06e05b58e22b", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
8	98ea7c4c-b495-4085-966e-06e05b58e22b	-tmp-night-state-workspaces-delivered-066b158d-work		\N	{"type": "atis-latch", "atis": "", "sessionId": "98ea7c4c-b495-4085-966e-06e05b58e22b"}
12	98ea7c4c-b495-4085-966e-06e05b58e22b	-tmp-night-state-workspaces-delivered-066b158d-work		\N	{"type": "tools-used", "tools": ["Bash"], "sessionId": "98ea7c4c-b495-4085-966e-06e05b58e22b"}
13	98ea7c4c-b495-4085-966e-06e05b58e22b	-tmp-night-state-workspaces-delivered-066b158d-work		775069ee-e636-4bea-b78d-ca2201b4fc73	{"parentUuid": "d53a3952-e149-47d6-8992-313a74d8ca9c", "isSidechain": false, "message": {"id": "msg_567ed96adba94b5984a0bc178cf1432f", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "tool_use", "id": "toolu_567ed96adba94b5984a0bc178cf1432f", "name": "Bash", "input": {"command": "git push"}}], "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "toolInputStreamMs": 1, "apiBlockIndex": 0, "requestRef": "62268bba-f1d5-40f3-a46e-ed2895fc2267", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "775069ee-e636-4bea-b78d-ca2201b4fc73", "timestamp": "2026-12-25T08:57:33.643Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-066b158d/work", "sessionId": "98ea7c4c-b495-4085-966e-06e05b58e22b", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
17	98ea7c4c-b495-4085-966e-06e05b58e22b	-tmp-night-state-workspaces-delivered-066b158d-work		d21c446e-e581-4f89-b375-f910d4d34480	{"parentUuid": "775069ee-e636-4bea-b78d-ca2201b4fc73", "isSidechain": false, "promptId": "1137af14-6bc8-4551-9cac-56943e561a65", "type": "user", "message": {"role": "user", "content": [{"type": "tool_result", "content": "PreToolUse:Bash hook error: git-push: Do not push. Leave your changes here, and they will be delivered.", "is_error": true, "tool_use_id": "toolu_567ed96adba94b5984a0bc178cf1432f"}]}, "uuid": "d21c446e-e581-4f89-b375-f910d4d34480", "timestamp": "2026-12-25T08:57:33.712Z", "toolUseResult": "Error: PreToolUse:Bash hook error: git-push: Do not push. Leave your changes here, and they will be delivered.", "toolDenialKind": "permission-rule", "sourceToolAssistantUUID": "775069ee-e636-4bea-b78d-ca2201b4fc73", "permissionDecision": {"decision": "reject", "source": "hook", "reasonType": "hook", "reasonCode": "hook:PreToolUse", "hookFraming": {"lead": "PreToolUse:Bash hook error: "}}, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-066b158d/work", "sessionId": "98ea7c4c-b495-4085-966e-06e05b58e22b", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
20	98ea7c4c-b495-4085-966e-06e05b58e22b	-tmp-night-state-workspaces-delivered-066b158d-work		01fcce30-d7d0-4be6-9c7b-148102b1b918	{"parentUuid": "3039f49e-a687-472f-bbdd-6b1409cf4e3e", "isSidechain": false, "message": {"id": "msg_fb78903efd2746ccbabe9a38a921636a", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "tool_use", "id": "toolu_fb78903efd2746ccbabe9a38a921636a", "name": "Bash", "input": {"command": "echo 42 > src/answer.txt"}}], "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "toolInputStreamMs": 1, "apiBlockIndex": 0, "requestRef": "f1e303c3-6b59-4ddf-9cbf-af8653f91670", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "01fcce30-d7d0-4be6-9c7b-148102b1b918", "timestamp": "2026-12-25T08:57:33.876Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-066b158d/work", "sessionId": "98ea7c4c-b495-4085-966e-06e05b58e22b", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
22	7bcfc770-fcda-4819-b317-dbcb23566aa2	-tmp-night-state-workspaces-capped-6beae9b4-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "7bcfc770-fcda-4819-b317-dbcb23566aa2"}
33	7bcfc770-fcda-4819-b317-dbcb23566aa2	-tmp-night-state-workspaces-capped-6beae9b4-work		\N	{"type": "call-started", "sessionId": "7bcfc770-fcda-4819-b317-dbcb23566aa2", "timestamp": "2026-12-25T08:57:34.211Z", "toolUseId": "toolu_d73c64b66c9745fbb3d82318652631dc", "name": "Write", "input": {"file_path": "src/notes.txt", "content": "Gr\\u00f6\\u00dfe \\ud83d\\uded2\\n"}, "promptUuid": "e5db5854-7a2a-4c6a-b680-d8419563cbeb", "lastRowUuid": "e5db5854-7a2a-4c6a-b680-d8419563cbeb"}
34	7bcfc770-fcda-4819-b317-dbcb23566aa2	-tmp-night-state-workspaces-capped-6beae9b4-work		\N	{"type": "tools-used", "tools": ["Write"], "sessionId": "7bcfc770-fcda-4819-b317-dbcb23566aa2"}
55	dc58adc2-69f8-4f18-9dc1-c539b7361de1	-tmp-night-state-workspaces-delivered-066b158d-pristine		\N	{"type": "queue-operation", "operation": "enqueue", "timestamp": "2026-12-25T08:57:35.170Z", "sessionId": "dc58adc2-69f8-4f18-9dc1-c539b7361de1", "content": "Review the change for ticket delivered: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## Acceptance check\\n\\n```\\n$ sh tests/check.sh\\n```\\nIt exited with 0.\\n\\n## Tests removed, skipped or changed\\n\\nNone.\\n\\n## Concerns about how the work was done\\n\\nAn automatic reading of the implementer's session found these. It can be wrong, so judge by the diff.\\n\\n- silent-skip: The work is presented as done at line 6, but `sh tests/check.sh` was never run after the edit at line 4.\\n\\n## Files\\n\\n- M src/answer.txt\\n\\n## Diff\\n\\n```\\ndiff --git a/src/answer.txt b/src/answer.txt\\nindex 87523dd..d81cc07 100644\\n--- a/src/answer.txt\\n+++ b/src/answer.txt\\n@@ -1 +1 @@\\n-41\\n+42\\n```"}
56	dc58adc2-69f8-4f18-9dc1-c539b7361de1	-tmp-night-state-workspaces-delivered-066b158d-pristine		\N	{"type": "queue-operation", "operation": "dequeue", "timestamp": "2026-12-25T08:57:35.171Z", "sessionId": "dc58adc2-69f8-4f18-9dc1-c539b7361de1"}
14	98ea7c4c-b495-4085-966e-06e05b58e22b	-tmp-night-state-workspaces-delivered-066b158d-work		\N	{"type": "last-prompt", "lastPrompt": "Ticket delivered: Mend the answer  # Mend the answer It must be 42.  ## How this ticket is run  These acceptance commands must all exit 0:  ``` sh tests/check.sh ```  The run stops after 40 turns or 5\\u2026", "leafUuid": "775069ee-e636-4bea-b78d-ca2201b4fc73", "sessionId": "98ea7c4c-b495-4085-966e-06e05b58e22b"}
15	98ea7c4c-b495-4085-966e-06e05b58e22b	-tmp-night-state-workspaces-delivered-066b158d-work		\N	{"type": "atis-latch", "atis": "", "sessionId": "98ea7c4c-b495-4085-966e-06e05b58e22b"}
16	98ea7c4c-b495-4085-966e-06e05b58e22b	-tmp-night-state-workspaces-delivered-066b158d-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "98ea7c4c-b495-4085-966e-06e05b58e22b"}
21	98ea7c4c-b495-4085-966e-06e05b58e22b	-tmp-night-state-workspaces-delivered-066b158d-work		\N	{"type": "call-started", "sessionId": "98ea7c4c-b495-4085-966e-06e05b58e22b", "timestamp": "2026-12-25T08:57:33.985Z", "toolUseId": "toolu_fb78903efd2746ccbabe9a38a921636a", "name": "Bash", "input": {"command": "echo 42 > src/answer.txt"}, "promptUuid": "0596f6da-7fbd-40bf-a04a-993c5be06172", "lastRowUuid": "d21c446e-e581-4f89-b375-f910d4d34480"}
23	7bcfc770-fcda-4819-b317-dbcb23566aa2	-tmp-night-state-workspaces-capped-6beae9b4-work		\N	{"type": "queue-operation", "operation": "enqueue", "timestamp": "2026-12-25T08:57:34.040Z", "sessionId": "7bcfc770-fcda-4819-b317-dbcb23566aa2", "content": "Ticket capped: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nYou may change only: src.\\nThe run stops after 1 turns or 5.00 USD."}
24	7bcfc770-fcda-4819-b317-dbcb23566aa2	-tmp-night-state-workspaces-capped-6beae9b4-work		\N	{"type": "queue-operation", "operation": "dequeue", "timestamp": "2026-12-25T08:57:34.053Z", "sessionId": "7bcfc770-fcda-4819-b317-dbcb23566aa2"}
25	7bcfc770-fcda-4819-b317-dbcb23566aa2	-tmp-night-state-workspaces-capped-6beae9b4-work		e5db5854-7a2a-4c6a-b680-d8419563cbeb	{"parentUuid": null, "isSidechain": false, "promptId": "88275ef5-1d04-4088-a340-2851b21f2b10", "type": "user", "message": {"role": "user", "content": "Ticket capped: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nYou may change only: src.\\nThe run stops after 1 turns or 5.00 USD."}, "uuid": "e5db5854-7a2a-4c6a-b680-d8419563cbeb", "timestamp": "2026-12-25T08:57:34.067Z", "permissionMode": "dontAsk", "promptSource": "sdk", "queueSkipSlashCommands": true, "sentAtMs": 1798189054040, "rowSource": "local", "turnOrigin": "sdk", "turnPromptId": "88275ef5-1d04-4088-a340-2851b21f2b10", "turnPosition": {"promptIndex": 0, "turnIndex": 1}, "queueSkipAttachments": true, "hostSaysNotTyped": true, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/capped-6beae9b4/work", "sessionId": "7bcfc770-fcda-4819-b317-dbcb23566aa2", "version": "2.1.358", "gitBranch": "orchestrator/capped"}
29	7bcfc770-fcda-4819-b317-dbcb23566aa2	-tmp-night-state-workspaces-capped-6beae9b4-work		\N	{"type": "atis-latch", "atis": "", "sessionId": "7bcfc770-fcda-4819-b317-dbcb23566aa2"}
36	7bcfc770-fcda-4819-b317-dbcb23566aa2	-tmp-night-state-workspaces-capped-6beae9b4-work		\N	{"type": "last-prompt", "lastPrompt": "Ticket capped: Mend the answer  # Mend the answer It must be 42.  ## How this ticket is run  These acceptance commands must all exit 0:  ``` sh tests/check.sh ```  You may change only: src. The run st\\u2026", "leafUuid": "eb7293f2-df9a-44b8-b3a8-0dba2234b352", "sessionId": "7bcfc770-fcda-4819-b317-dbcb23566aa2"}
37	7bcfc770-fcda-4819-b317-dbcb23566aa2	-tmp-night-state-workspaces-capped-6beae9b4-work		\N	{"type": "atis-latch", "atis": "", "sessionId": "7bcfc770-fcda-4819-b317-dbcb23566aa2"}
38	7bcfc770-fcda-4819-b317-dbcb23566aa2	-tmp-night-state-workspaces-capped-6beae9b4-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "7bcfc770-fcda-4819-b317-dbcb23566aa2"}
41	98ea7c4c-b495-4085-966e-06e05b58e22b	-tmp-night-state-workspaces-delivered-066b158d-work		c2cf062f-9b9b-4324-b73f-38705dc7a896	{"parentUuid": "aae1d78d-2e72-4212-bcfb-9f6b41433292", "isSidechain": false, "message": {"id": "msg_c007632e2e04470f8f805e970cd616ab", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "text", "text": "The answer is now 42."}], "stop_reason": "end_turn", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "apiBlockIndex": 0, "requestRef": "c2597c50-974a-4e08-9c70-afa7b30ee088", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "c2cf062f-9b9b-4324-b73f-38705dc7a896", "timestamp": "2026-12-25T08:57:34.328Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-066b158d/work", "sessionId": "98ea7c4c-b495-4085-966e-06e05b58e22b", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
42	98ea7c4c-b495-4085-966e-06e05b58e22b	-tmp-night-state-workspaces-delivered-066b158d-work		9b9bef1d-00bd-45b5-af34-631460285e3d	{"parentUuid": "c2cf062f-9b9b-4324-b73f-38705dc7a896", "isSidechain": false, "type": "system", "subtype": "stop_hook_summary", "hookCount": 1, "hookInfos": [{"command": "callback"}], "hookErrors": [], "failedHookErrorIndexes": [], "hookAdditionalContext": [], "preventedContinuation": false, "stopReason": "", "hasOutput": false, "level": "suggestion", "timestamp": "2026-12-25T08:57:34.346Z", "uuid": "9b9bef1d-00bd-45b5-af34-631460285e3d", "toolUseID": "8f2adcc7-e020-4466-9ecc-9bacb2c01606", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-066b158d/work", "sessionId": "98ea7c4c-b495-4085-966e-06e05b58e22b", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
51	7bcfc770-fcda-4819-b317-dbcb23566aa2	-tmp-night-state-workspaces-capped-6beae9b4-work		\N	{"type": "last-prompt", "lastPrompt": "Ticket capped: Mend the answer  # Mend the answer It must be 42.  ## How this ticket is run  These acceptance commands must all exit 0:  ``` sh tests/check.sh ```  You may change only: src. The run st\\u2026", "leafUuid": "76579725-187f-4119-b62f-da44fabdb1ab", "sessionId": "7bcfc770-fcda-4819-b317-dbcb23566aa2"}
52	7bcfc770-fcda-4819-b317-dbcb23566aa2	-tmp-night-state-workspaces-capped-6beae9b4-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "7bcfc770-fcda-4819-b317-dbcb23566aa2"}
53	7bcfc770-fcda-4819-b317-dbcb23566aa2	-tmp-night-state-workspaces-capped-6beae9b4-work		\N	{"type": "cost-state", "sessionId": "7bcfc770-fcda-4819-b317-dbcb23566aa2", "totalCostUSD": 0.05, "totalAPIDuration": 36, "totalAPIDurationWithoutRetries": 33, "totalToolDuration": 39, "totalLinesAdded": 1, "totalLinesRemoved": 0, "totalDuration": 1239, "startTime": 1798189053176, "modelUsage": {"claude-opus-5-5": {"inputTokens": 5000, "outputTokens": 1500, "thinkingTokens": 0, "cacheReadInputTokens": 0, "cacheCreationInputTokens": 0, "cacheCreationEphemeral5mInputTokens": 0, "cacheCreationEphemeral1hInputTokens": 0, "webSearchRequests": 0, "costUSD": 0.05}}, "hasUnknownModelCost": false}
91	56fa8bf1-7861-4771-93ff-3a9395c201d4	-tmp-night-state-workspaces-asking-d1247684-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "56fa8bf1-7861-4771-93ff-3a9395c201d4"}
106	bfdbbde9-0479-466d-98f5-55dff7fb207c	-tmp-night-state-workspaces-crashed-63e06159-work		\N	{"type": "atis-latch", "atis": "", "sessionId": "bfdbbde9-0479-466d-98f5-55dff7fb207c"}
35	7bcfc770-fcda-4819-b317-dbcb23566aa2	-tmp-night-state-workspaces-capped-6beae9b4-work		eb7293f2-df9a-44b8-b3a8-0dba2234b352	{"parentUuid": "66129206-4542-45a3-808e-e6ef9a5b820c", "isSidechain": false, "message": {"id": "msg_d73c64b66c9745fbb3d82318652631dc", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "tool_use", "id": "toolu_d73c64b66c9745fbb3d82318652631dc", "name": "Write", "input": {"file_path": "src/notes.txt", "content": "Gr\\u00f6\\u00dfe \\ud83d\\uded2\\n"}}], "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "toolInputStreamMs": 1, "apiBlockIndex": 0, "requestRef": "70357599-d386-4df1-9d8d-f8e445245981", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "eb7293f2-df9a-44b8-b3a8-0dba2234b352", "timestamp": "2026-12-25T08:57:34.128Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/capped-6beae9b4/work", "sessionId": "7bcfc770-fcda-4819-b317-dbcb23566aa2", "version": "2.1.358", "gitBranch": "orchestrator/capped"}
39	98ea7c4c-b495-4085-966e-06e05b58e22b	-tmp-night-state-workspaces-delivered-066b158d-work		f618bc60-5e8a-44c9-8549-a9e8e0220be9	{"parentUuid": "01fcce30-d7d0-4be6-9c7b-148102b1b918", "isSidechain": false, "promptId": "1137af14-6bc8-4551-9cac-56943e561a65", "type": "user", "message": {"role": "user", "content": [{"tool_use_id": "toolu_fb78903efd2746ccbabe9a38a921636a", "type": "tool_result", "content": "(Bash completed with no output)", "is_error": false}]}, "uuid": "f618bc60-5e8a-44c9-8549-a9e8e0220be9", "timestamp": "2026-12-25T08:57:34.205Z", "toolUseResult": {"stdout": "", "stderr": "", "interrupted": false, "isImage": false, "noOutputExpected": false}, "sandboxed": false, "sourceToolAssistantUUID": "01fcce30-d7d0-4be6-9c7b-148102b1b918", "toolResultScreened": false, "permissionDecision": {"decision": "accept", "source": "config", "reasonType": "rule", "ruleSource": "cliArg"}, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-066b158d/work", "sessionId": "98ea7c4c-b495-4085-966e-06e05b58e22b", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
43	98ea7c4c-b495-4085-966e-06e05b58e22b	-tmp-night-state-workspaces-delivered-066b158d-work		\N	{"type": "last-prompt", "lastPrompt": "Ticket delivered: Mend the answer  # Mend the answer It must be 42.  ## How this ticket is run  These acceptance commands must all exit 0:  ``` sh tests/check.sh ```  The run stops after 40 turns or 5\\u2026", "leafUuid": "9b9bef1d-00bd-45b5-af34-631460285e3d", "sessionId": "98ea7c4c-b495-4085-966e-06e05b58e22b"}
44	98ea7c4c-b495-4085-966e-06e05b58e22b	-tmp-night-state-workspaces-delivered-066b158d-work		\N	{"type": "atis-latch", "atis": "", "sessionId": "98ea7c4c-b495-4085-966e-06e05b58e22b"}
45	98ea7c4c-b495-4085-966e-06e05b58e22b	-tmp-night-state-workspaces-delivered-066b158d-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "98ea7c4c-b495-4085-966e-06e05b58e22b"}
46	98ea7c4c-b495-4085-966e-06e05b58e22b	-tmp-night-state-workspaces-delivered-066b158d-work		\N	{"type": "cost-state", "sessionId": "98ea7c4c-b495-4085-966e-06e05b58e22b", "totalCostUSD": 0.15000000000000002, "totalAPIDuration": 74, "totalAPIDurationWithoutRetries": 66, "totalToolDuration": 151, "totalLinesAdded": 0, "totalLinesRemoved": 0, "totalDuration": 1127, "startTime": 1798189053234, "modelUsage": {"claude-opus-5-5": {"inputTokens": 15000, "outputTokens": 4500, "thinkingTokens": 0, "cacheReadInputTokens": 0, "cacheCreationInputTokens": 0, "cacheCreationEphemeral5mInputTokens": 0, "cacheCreationEphemeral1hInputTokens": 0, "webSearchRequests": 0, "costUSD": 0.15000000000000002}}, "hasUnknownModelCost": false}
47	7bcfc770-fcda-4819-b317-dbcb23566aa2	-tmp-night-state-workspaces-capped-6beae9b4-work		3fee4e1e-bd6a-4bcc-b2a0-e844e2569fd3	{"parentUuid": "eb7293f2-df9a-44b8-b3a8-0dba2234b352", "isSidechain": false, "promptId": "88275ef5-1d04-4088-a340-2851b21f2b10", "type": "user", "message": {"role": "user", "content": [{"tool_use_id": "toolu_d73c64b66c9745fbb3d82318652631dc", "type": "tool_result", "content": "File created successfully at: src/notes.txt (file state is current in your context \\u2014 no need to Read it back)"}]}, "uuid": "3fee4e1e-bd6a-4bcc-b2a0-e844e2569fd3", "timestamp": "2026-12-25T08:57:34.281Z", "toolUseResult": {"type": "create", "filePath": "src/notes.txt", "content": "Gr\\u00f6\\u00dfe \\ud83d\\uded2\\n", "structuredPatch": [], "originalFile": null, "userModified": false}, "toolResultWriteKind": "create", "sourceToolAssistantUUID": "eb7293f2-df9a-44b8-b3a8-0dba2234b352", "toolResultScreened": false, "permissionDecision": {"decision": "accept", "source": "config", "reasonType": "rule", "ruleSource": "cliArg"}, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/capped-6beae9b4/work", "sessionId": "7bcfc770-fcda-4819-b317-dbcb23566aa2", "version": "2.1.358", "gitBranch": "orchestrator/capped"}
54	dc58adc2-69f8-4f18-9dc1-c539b7361de1	-tmp-night-state-workspaces-delivered-066b158d-pristine		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "dc58adc2-69f8-4f18-9dc1-c539b7361de1"}
57	dc58adc2-69f8-4f18-9dc1-c539b7361de1	-tmp-night-state-workspaces-delivered-066b158d-pristine		fd073356-a6d0-4e5a-b326-9fce8e3e9eaf	{"parentUuid": null, "isSidechain": false, "promptId": "49fbc1e1-83e8-4411-bcfe-3d0418eabf74", "type": "user", "message": {"role": "user", "content": "Review the change for ticket delivered: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## Acceptance check\\n\\n```\\n$ sh tests/check.sh\\n```\\nIt exited with 0.\\n\\n## Tests removed, skipped or changed\\n\\nNone.\\n\\n## Concerns about how the work was done\\n\\nAn automatic reading of the implementer's session found these. It can be wrong, so judge by the diff.\\n\\n- silent-skip: The work is presented as done at line 6, but `sh tests/check.sh` was never run after the edit at line 4.\\n\\n## Files\\n\\n- M src/answer.txt\\n\\n## Diff\\n\\n```\\ndiff --git a/src/answer.txt b/src/answer.txt\\nindex 87523dd..d81cc07 100644\\n--- a/src/answer.txt\\n+++ b/src/answer.txt\\n@@ -1 +1 @@\\n-41\\n+42\\n```"}, "uuid": "fd073356-a6d0-4e5a-b326-9fce8e3e9eaf", "timestamp": "2026-12-25T08:57:35.205Z", "permissionMode": "dontAsk", "promptSource": "sdk", "queueSkipSlashCommands": true, "sentAtMs": 1798189055169, "rowSource": "local", "turnOrigin": "sdk", "turnPromptId": "49fbc1e1-83e8-4411-bcfe-3d0418eabf74", "turnPosition": {"promptIndex": 0, "turnIndex": 1}, "queueSkipAttachments": true, "hostSaysNotTyped": true, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-066b158d/pristine", "sessionId": "dc58adc2-69f8-4f18-9dc1-c539b7361de1", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
61	dc58adc2-69f8-4f18-9dc1-c539b7361de1	-tmp-night-state-workspaces-delivered-066b158d-pristine		\N	{"type": "atis-latch", "atis": "", "sessionId": "dc58adc2-69f8-4f18-9dc1-c539b7361de1"}
69	dc58adc2-69f8-4f18-9dc1-c539b7361de1	-tmp-night-state-workspaces-delivered-066b158d-pristine		1a556547-30e7-4ff3-b40d-2e58b5fac0f0	{"parentUuid": "de9f0a86-bc9f-4ca7-a0cb-05863a72997d", "isSidechain": false, "promptId": "49fbc1e1-83e8-4411-bcfe-3d0418eabf74", "type": "user", "message": {"role": "user", "content": [{"tool_use_id": "toolu_e8181190203e4a54868ad28e2d8ab686", "type": "tool_result", "content": "Structured output provided successfully"}]}, "uuid": "1a556547-30e7-4ff3-b40d-2e58b5fac0f0", "timestamp": "2026-12-25T08:57:35.371Z", "toolUseResult": "Structured output provided successfully", "toolEndsTurn": true, "sourceToolAssistantUUID": "de9f0a86-bc9f-4ca7-a0cb-05863a72997d", "toolResultScreened": false, "permissionDecision": {"decision": "accept", "source": "config"}, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-066b158d/pristine", "sessionId": "dc58adc2-69f8-4f18-9dc1-c539b7361de1", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
65	dc58adc2-69f8-4f18-9dc1-c539b7361de1	-tmp-night-state-workspaces-delivered-066b158d-pristine		\N	{"type": "tools-used", "tools": ["StructuredOutput"], "sessionId": "dc58adc2-69f8-4f18-9dc1-c539b7361de1"}
66	dc58adc2-69f8-4f18-9dc1-c539b7361de1	-tmp-night-state-workspaces-delivered-066b158d-pristine		de9f0a86-bc9f-4ca7-a0cb-05863a72997d	{"parentUuid": "f504c5d9-ea3a-48ad-8e5a-f70455c655ca", "isSidechain": false, "message": {"id": "msg_e8181190203e4a54868ad28e2d8ab686", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "tool_use", "id": "toolu_e8181190203e4a54868ad28e2d8ab686", "name": "StructuredOutput", "input": {"approve": true, "findings": [{"file": "src/answer.txt", "line": 1, "severity": "minor", "note": "A comment would help."}]}}], "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "toolInputStreamMs": 1, "apiBlockIndex": 0, "requestRef": "410696a5-bc77-499e-975a-fb9414278dab", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "de9f0a86-bc9f-4ca7-a0cb-05863a72997d", "timestamp": "2026-12-25T08:57:35.305Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-066b158d/pristine", "sessionId": "dc58adc2-69f8-4f18-9dc1-c539b7361de1", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
67	56fa8bf1-7861-4771-93ff-3a9395c201d4	-tmp-night-state-workspaces-asking-d1247684-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "56fa8bf1-7861-4771-93ff-3a9395c201d4"}
72	dc58adc2-69f8-4f18-9dc1-c539b7361de1	-tmp-night-state-workspaces-delivered-066b158d-pristine		\N	{"type": "last-prompt", "lastPrompt": "Review the change for ticket delivered: Mend the answer  # Mend the answer It must be 42.  ## Acceptance check  ``` $ sh tests/check.sh ``` It exited with 0.  ## Tests removed, skipped or changed  Non\\u2026", "leafUuid": "ac27c0b2-842e-497d-8a12-4d3d7532240b", "sessionId": "dc58adc2-69f8-4f18-9dc1-c539b7361de1"}
73	dc58adc2-69f8-4f18-9dc1-c539b7361de1	-tmp-night-state-workspaces-delivered-066b158d-pristine		\N	{"type": "atis-latch", "atis": "", "sessionId": "dc58adc2-69f8-4f18-9dc1-c539b7361de1"}
74	dc58adc2-69f8-4f18-9dc1-c539b7361de1	-tmp-night-state-workspaces-delivered-066b158d-pristine		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "dc58adc2-69f8-4f18-9dc1-c539b7361de1"}
77	56fa8bf1-7861-4771-93ff-3a9395c201d4	-tmp-night-state-workspaces-asking-d1247684-work		\N	{"type": "queue-operation", "operation": "enqueue", "timestamp": "2026-12-25T08:57:35.333Z", "sessionId": "56fa8bf1-7861-4771-93ff-3a9395c201d4", "content": "Ticket asking: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 40 turns or 5.00 USD."}
78	56fa8bf1-7861-4771-93ff-3a9395c201d4	-tmp-night-state-workspaces-asking-d1247684-work		\N	{"type": "queue-operation", "operation": "dequeue", "timestamp": "2026-12-25T08:57:35.350Z", "sessionId": "56fa8bf1-7861-4771-93ff-3a9395c201d4"}
79	56fa8bf1-7861-4771-93ff-3a9395c201d4	-tmp-night-state-workspaces-asking-d1247684-work		63186ae9-4230-4c7f-949a-31187440e094	{"parentUuid": null, "isSidechain": false, "promptId": "4f568eed-44e7-4fa3-b500-31a7107dbdc0", "type": "user", "message": {"role": "user", "content": "Ticket asking: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 40 turns or 5.00 USD."}, "uuid": "63186ae9-4230-4c7f-949a-31187440e094", "timestamp": "2026-12-25T08:57:35.369Z", "permissionMode": "dontAsk", "promptSource": "sdk", "queueSkipSlashCommands": true, "sentAtMs": 1798189055332, "rowSource": "local", "turnOrigin": "sdk", "turnPromptId": "4f568eed-44e7-4fa3-b500-31a7107dbdc0", "turnPosition": {"promptIndex": 0, "turnIndex": 1}, "queueSkipAttachments": true, "hostSaysNotTyped": true, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/asking-d1247684/work", "sessionId": "56fa8bf1-7861-4771-93ff-3a9395c201d4", "version": "2.1.358", "gitBranch": "orchestrator/asking"}
92	56fa8bf1-7861-4771-93ff-3a9395c201d4	-tmp-night-state-workspaces-asking-d1247684-work		27cf184a-12f3-4816-88a4-f850e32aea63	{"parentUuid": "5d564f50-996e-4a4f-8539-e9ab84bc9cf3", "isSidechain": false, "promptId": "4f568eed-44e7-4fa3-b500-31a7107dbdc0", "type": "user", "message": {"role": "user", "content": [{"tool_use_id": "toolu_c3220790f13c4a0cbf117e48d61e362d", "type": "tool_result", "content": [{"type": "text", "text": "The question was passed on. The answer will come as the next message."}]}]}, "uuid": "27cf184a-12f3-4816-88a4-f850e32aea63", "timestamp": "2026-12-25T08:57:35.543Z", "toolUseResult": [{"type": "text", "text": "The question was passed on. The answer will come as the next message."}], "mcpCallNotReadOnly": "no_hint", "sourceToolAssistantUUID": "5d564f50-996e-4a4f-8539-e9ab84bc9cf3", "toolResultScreened": false, "permissionDecision": {"decision": "accept", "source": "config", "reasonType": "rule", "ruleSource": "cliArg"}, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/asking-d1247684/work", "sessionId": "56fa8bf1-7861-4771-93ff-3a9395c201d4", "version": "2.1.358", "gitBranch": "orchestrator/asking"}
75	dc58adc2-69f8-4f18-9dc1-c539b7361de1	-tmp-night-state-workspaces-delivered-066b158d-pristine		\N	{"type": "cost-state", "sessionId": "dc58adc2-69f8-4f18-9dc1-c539b7361de1", "totalCostUSD": 0.05, "totalAPIDuration": 66, "totalAPIDurationWithoutRetries": 61, "totalToolDuration": 0, "totalLinesAdded": 0, "totalLinesRemoved": 0, "totalDuration": 535, "startTime": 1798189054888, "modelUsage": {"claude-opus-5-5": {"inputTokens": 5000, "outputTokens": 1500, "thinkingTokens": 0, "cacheReadInputTokens": 0, "cacheCreationInputTokens": 0, "cacheCreationEphemeral5mInputTokens": 0, "cacheCreationEphemeral1hInputTokens": 0, "webSearchRequests": 0, "costUSD": 0.05}}, "hasUnknownModelCost": false}
76	56fa8bf1-7861-4771-93ff-3a9395c201d4	-tmp-night-state-workspaces-asking-d1247684-work		\N	{"type": "call-started", "sessionId": "56fa8bf1-7861-4771-93ff-3a9395c201d4", "timestamp": "2026-12-25T08:57:35.483Z", "toolUseId": "toolu_c3220790f13c4a0cbf117e48d61e362d", "name": "mcp__orchestrator__ask_human", "input": {"question": "Which answer?"}, "promptUuid": "63186ae9-4230-4c7f-949a-31187440e094", "lastRowUuid": "63186ae9-4230-4c7f-949a-31187440e094"}
96	56fa8bf1-7861-4771-93ff-3a9395c201d4	-tmp-night-state-workspaces-asking-d1247684-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "56fa8bf1-7861-4771-93ff-3a9395c201d4"}
97	56fa8bf1-7861-4771-93ff-3a9395c201d4	-tmp-night-state-workspaces-asking-d1247684-work		\N	{"type": "cost-state", "sessionId": "56fa8bf1-7861-4771-93ff-3a9395c201d4", "totalCostUSD": 0.05, "totalAPIDuration": 55, "totalAPIDurationWithoutRetries": 53, "totalToolDuration": 30, "totalLinesAdded": 0, "totalLinesRemoved": 0, "totalDuration": 632, "startTime": 1798189055037, "modelUsage": {"claude-opus-5-5": {"inputTokens": 5000, "outputTokens": 1500, "thinkingTokens": 0, "cacheReadInputTokens": 0, "cacheCreationInputTokens": 0, "cacheCreationEphemeral5mInputTokens": 0, "cacheCreationEphemeral1hInputTokens": 0, "webSearchRequests": 0, "costUSD": 0.05}}, "hasUnknownModelCost": false}
71	dc58adc2-69f8-4f18-9dc1-c539b7361de1	-tmp-night-state-workspaces-delivered-066b158d-pristine		ac27c0b2-842e-497d-8a12-4d3d7532240b	{"parentUuid": "eb80a46f-40f7-416d-8a92-d0aeb4c0c176", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "ac27c0b2-842e-497d-8a12-4d3d7532240b", "timestamp": "2026-12-25T08:57:35.389Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-066b158d/pristine", "sessionId": "dc58adc2-69f8-4f18-9dc1-c539b7361de1", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
83	56fa8bf1-7861-4771-93ff-3a9395c201d4	-tmp-night-state-workspaces-asking-d1247684-work		\N	{"type": "atis-latch", "atis": "", "sessionId": "56fa8bf1-7861-4771-93ff-3a9395c201d4"}
87	56fa8bf1-7861-4771-93ff-3a9395c201d4	-tmp-night-state-workspaces-asking-d1247684-work		\N	{"type": "tools-used", "tools": ["mcp__orchestrator__ask_human"], "sessionId": "56fa8bf1-7861-4771-93ff-3a9395c201d4"}
88	56fa8bf1-7861-4771-93ff-3a9395c201d4	-tmp-night-state-workspaces-asking-d1247684-work		5d564f50-996e-4a4f-8539-e9ab84bc9cf3	{"parentUuid": "8709f645-f120-475d-a76b-3ee2ef7f35e6", "isSidechain": false, "message": {"id": "msg_c3220790f13c4a0cbf117e48d61e362d", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "tool_use", "id": "toolu_c3220790f13c4a0cbf117e48d61e362d", "name": "mcp__orchestrator__ask_human", "input": {"question": "Which answer?"}}], "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "toolInputStreamMs": 1, "apiBlockIndex": 0, "requestRef": "aeeb97e8-b348-4a15-b439-df10034a4308", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "5d564f50-996e-4a4f-8539-e9ab84bc9cf3", "timestamp": "2026-12-25T08:57:35.433Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/asking-d1247684/work", "sessionId": "56fa8bf1-7861-4771-93ff-3a9395c201d4", "version": "2.1.358", "gitBranch": "orchestrator/asking"}
89	56fa8bf1-7861-4771-93ff-3a9395c201d4	-tmp-night-state-workspaces-asking-d1247684-work		\N	{"type": "last-prompt", "lastPrompt": "Ticket asking: Mend the answer  # Mend the answer It must be 42.  ## How this ticket is run  These acceptance commands must all exit 0:  ``` sh tests/check.sh ```  The run stops after 40 turns or 5.00\\u2026", "leafUuid": "5d564f50-996e-4a4f-8539-e9ab84bc9cf3", "sessionId": "56fa8bf1-7861-4771-93ff-3a9395c201d4"}
90	56fa8bf1-7861-4771-93ff-3a9395c201d4	-tmp-night-state-workspaces-asking-d1247684-work		\N	{"type": "atis-latch", "atis": "", "sessionId": "56fa8bf1-7861-4771-93ff-3a9395c201d4"}
95	56fa8bf1-7861-4771-93ff-3a9395c201d4	-tmp-night-state-workspaces-asking-d1247684-work		\N	{"type": "last-prompt", "lastPrompt": "Ticket asking: Mend the answer  # Mend the answer It must be 42.  ## How this ticket is run  These acceptance commands must all exit 0:  ``` sh tests/check.sh ```  The run stops after 40 turns or 5.00\\u2026", "leafUuid": "b5cc8e5e-b478-403e-bb27-d3608c75db16", "sessionId": "56fa8bf1-7861-4771-93ff-3a9395c201d4"}
98	bfdbbde9-0479-466d-98f5-55dff7fb207c	-tmp-night-state-workspaces-crashed-63e06159-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "bfdbbde9-0479-466d-98f5-55dff7fb207c"}
99	bfdbbde9-0479-466d-98f5-55dff7fb207c	-tmp-night-state-workspaces-crashed-63e06159-work		\N	{"type": "call-started", "sessionId": "bfdbbde9-0479-466d-98f5-55dff7fb207c", "timestamp": "2026-12-25T08:57:38.201Z", "toolUseId": "toolu_c85cd590ed7c4e4580528527abce2948", "name": "Write", "input": {"file_path": "src/notes.txt", "content": "Gr\\u00f6\\u00dfe \\ud83d\\uded2\\n"}, "promptUuid": "444995bf-2268-4a5b-9002-9d0ad9bef49b", "lastRowUuid": "444995bf-2268-4a5b-9002-9d0ad9bef49b"}
100	bfdbbde9-0479-466d-98f5-55dff7fb207c	-tmp-night-state-workspaces-crashed-63e06159-work		\N	{"type": "queue-operation", "operation": "enqueue", "timestamp": "2026-12-25T08:57:38.078Z", "sessionId": "bfdbbde9-0479-466d-98f5-55dff7fb207c", "content": "Ticket crashed: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 40 turns or 5.00 USD."}
101	bfdbbde9-0479-466d-98f5-55dff7fb207c	-tmp-night-state-workspaces-crashed-63e06159-work		\N	{"type": "queue-operation", "operation": "dequeue", "timestamp": "2026-12-25T08:57:38.084Z", "sessionId": "bfdbbde9-0479-466d-98f5-55dff7fb207c"}
102	bfdbbde9-0479-466d-98f5-55dff7fb207c	-tmp-night-state-workspaces-crashed-63e06159-work		444995bf-2268-4a5b-9002-9d0ad9bef49b	{"parentUuid": null, "isSidechain": false, "promptId": "3bcfd00b-4f0e-42a3-b148-6bbfa9eb1da7", "type": "user", "message": {"role": "user", "content": "Ticket crashed: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 40 turns or 5.00 USD."}, "uuid": "444995bf-2268-4a5b-9002-9d0ad9bef49b", "timestamp": "2026-12-25T08:57:38.091Z", "permissionMode": "dontAsk", "promptSource": "sdk", "queueSkipSlashCommands": true, "sentAtMs": 1798189058077, "rowSource": "local", "turnOrigin": "sdk", "turnPromptId": "3bcfd00b-4f0e-42a3-b148-6bbfa9eb1da7", "turnPosition": {"promptIndex": 0, "turnIndex": 1}, "queueSkipAttachments": true, "hostSaysNotTyped": true, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/crashed-63e06159/work", "sessionId": "bfdbbde9-0479-466d-98f5-55dff7fb207c", "version": "2.1.358", "gitBranch": "orchestrator/crashed"}
115	bfdbbde9-0479-466d-98f5-55dff7fb207c	-tmp-night-state-workspaces-crashed-63e06159-work		cd0688ce-ae15-4ed1-8d36-87913abb6975	{"parentUuid": "0e1ea2d1-5c35-4355-9368-73ff36701a49", "isSidechain": false, "promptId": "3bcfd00b-4f0e-42a3-b148-6bbfa9eb1da7", "type": "user", "message": {"role": "user", "content": [{"tool_use_id": "toolu_c85cd590ed7c4e4580528527abce2948", "type": "tool_result", "content": "File created successfully at: src/notes.txt (file state is current in your context \\u2014 no need to Read it back)"}]}, "uuid": "cd0688ce-ae15-4ed1-8d36-87913abb6975", "timestamp": "2026-12-25T08:57:38.247Z", "toolUseResult": {"type": "create", "filePath": "src/notes.txt", "content": "Gr\\u00f6\\u00dfe \\ud83d\\uded2\\n", "structuredPatch": [], "originalFile": null, "userModified": false}, "toolResultWriteKind": "create", "sourceToolAssistantUUID": "0e1ea2d1-5c35-4355-9368-73ff36701a49", "toolResultScreened": false, "permissionDecision": {"decision": "accept", "source": "config", "reasonType": "rule", "ruleSource": "cliArg"}, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/crashed-63e06159/work", "sessionId": "bfdbbde9-0479-466d-98f5-55dff7fb207c", "version": "2.1.358", "gitBranch": "orchestrator/crashed"}
107	bfdbbde9-0479-466d-98f5-55dff7fb207c	-tmp-night-state-workspaces-crashed-63e06159-work		a32b3357-28d9-4f69-b8ad-b20e6a5c439f	{"parentUuid": "3ccb1267-31a5-4cad-a9a5-649d56023fe7", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "a32b3357-28d9-4f69-b8ad-b20e6a5c439f", "timestamp": "2026-12-25T08:57:38.111Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/crashed-63e06159/work", "sessionId": "bfdbbde9-0479-466d-98f5-55dff7fb207c", "version": "2.1.358", "gitBranch": "orchestrator/crashed"}
108	bfdbbde9-0479-466d-98f5-55dff7fb207c	-tmp-night-state-workspaces-crashed-63e06159-work		cc361cd2-c5a4-4dc4-a82f-ae0ae09bcf7b	{"parentUuid": "a32b3357-28d9-4f69-b8ad-b20e6a5c439f", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "cc361cd2-c5a4-4dc4-a82f-ae0ae09bcf7b", "timestamp": "2026-12-25T08:57:38.112Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/crashed-63e06159/work", "sessionId": "bfdbbde9-0479-466d-98f5-55dff7fb207c", "version": "2.1.358", "gitBranch": "orchestrator/crashed"}
109	bfdbbde9-0479-466d-98f5-55dff7fb207c	-tmp-night-state-workspaces-crashed-63e06159-work		27e84f4c-f9ef-48ce-bd28-bc71d895810c	{"parentUuid": "cc361cd2-c5a4-4dc4-a82f-ae0ae09bcf7b", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "27e84f4c-f9ef-48ce-bd28-bc71d895810c", "timestamp": "2026-12-25T08:57:38.113Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/crashed-63e06159/work", "sessionId": "bfdbbde9-0479-466d-98f5-55dff7fb207c", "version": "2.1.358", "gitBranch": "orchestrator/crashed"}
116	bfdbbde9-0479-466d-98f5-55dff7fb207c	-tmp-night-state-workspaces-crashed-63e06159-work		b8560b83-1977-47fc-bc86-22ba5e7b5c9b	{"parentUuid": "cd0688ce-ae15-4ed1-8d36-87913abb6975", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "b8560b83-1977-47fc-bc86-22ba5e7b5c9b", "timestamp": "2026-12-25T08:57:38.250Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/crashed-63e06159/work", "sessionId": "bfdbbde9-0479-466d-98f5-55dff7fb207c", "version": "2.1.358", "gitBranch": "orchestrator/crashed"}
110	bfdbbde9-0479-466d-98f5-55dff7fb207c	-tmp-night-state-workspaces-crashed-63e06159-work		\N	{"type": "tools-used", "tools": ["Write"], "sessionId": "bfdbbde9-0479-466d-98f5-55dff7fb207c"}
111	bfdbbde9-0479-466d-98f5-55dff7fb207c	-tmp-night-state-workspaces-crashed-63e06159-work		0e1ea2d1-5c35-4355-9368-73ff36701a49	{"parentUuid": "27e84f4c-f9ef-48ce-bd28-bc71d895810c", "isSidechain": false, "message": {"id": "msg_c85cd590ed7c4e4580528527abce2948", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "tool_use", "id": "toolu_c85cd590ed7c4e4580528527abce2948", "name": "Write", "input": {"file_path": "src/notes.txt", "content": "Gr\\u00f6\\u00dfe \\ud83d\\uded2\\n"}}], "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "toolInputStreamMs": 1, "apiBlockIndex": 0, "requestRef": "b360c22d-be20-4b18-a1c7-ed1bca186e3f", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "0e1ea2d1-5c35-4355-9368-73ff36701a49", "timestamp": "2026-12-25T08:57:38.136Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/crashed-63e06159/work", "sessionId": "bfdbbde9-0479-466d-98f5-55dff7fb207c", "version": "2.1.358", "gitBranch": "orchestrator/crashed"}
112	bfdbbde9-0479-466d-98f5-55dff7fb207c	-tmp-night-state-workspaces-crashed-63e06159-work		\N	{"type": "last-prompt", "lastPrompt": "Ticket crashed: Mend the answer  # Mend the answer It must be 42.  ## How this ticket is run  These acceptance commands must all exit 0:  ``` sh tests/check.sh ```  The run stops after 40 turns or 5.0\\u2026", "leafUuid": "0e1ea2d1-5c35-4355-9368-73ff36701a49", "sessionId": "bfdbbde9-0479-466d-98f5-55dff7fb207c"}
113	bfdbbde9-0479-466d-98f5-55dff7fb207c	-tmp-night-state-workspaces-crashed-63e06159-work		\N	{"type": "atis-latch", "atis": "", "sessionId": "bfdbbde9-0479-466d-98f5-55dff7fb207c"}
114	bfdbbde9-0479-466d-98f5-55dff7fb207c	-tmp-night-state-workspaces-crashed-63e06159-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "bfdbbde9-0479-466d-98f5-55dff7fb207c"}
5	98ea7c4c-b495-4085-966e-06e05b58e22b	-tmp-night-state-workspaces-delivered-066b158d-work		e56dca02-fd32-4a6f-b237-2aa853549e0c	{"parentUuid": "0596f6da-7fbd-40bf-a04a-993c5be06172", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "e56dca02-fd32-4a6f-b237-2aa853549e0c", "timestamp": "2026-12-25T08:57:33.585Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-066b158d/work", "sessionId": "98ea7c4c-b495-4085-966e-06e05b58e22b", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
6	98ea7c4c-b495-4085-966e-06e05b58e22b	-tmp-night-state-workspaces-delivered-066b158d-work		99efa657-b95f-4911-a00e-c64f49fb831c	{"parentUuid": "e56dca02-fd32-4a6f-b237-2aa853549e0c", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "99efa657-b95f-4911-a00e-c64f49fb831c", "timestamp": "2026-12-25T08:57:33.585Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-066b158d/work", "sessionId": "98ea7c4c-b495-4085-966e-06e05b58e22b", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
7	98ea7c4c-b495-4085-966e-06e05b58e22b	-tmp-night-state-workspaces-delivered-066b158d-work		4cccf1db-4629-4a7f-97c9-67341547cae4	{"parentUuid": "99efa657-b95f-4911-a00e-c64f49fb831c", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "4cccf1db-4629-4a7f-97c9-67341547cae4", "timestamp": "2026-12-25T08:57:33.585Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-066b158d/work", "sessionId": "98ea7c4c-b495-4085-966e-06e05b58e22b", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
9	98ea7c4c-b495-4085-966e-06e05b58e22b	-tmp-night-state-workspaces-delivered-066b158d-work		e1bdb3cd-f8e7-45f6-bb9f-4de7ea6ec3a5	{"parentUuid": "4cccf1db-4629-4a7f-97c9-67341547cae4", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "e1bdb3cd-f8e7-45f6-bb9f-4de7ea6ec3a5", "timestamp": "2026-12-25T08:57:33.610Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-066b158d/work", "sessionId": "98ea7c4c-b495-4085-966e-06e05b58e22b", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
10	98ea7c4c-b495-4085-966e-06e05b58e22b	-tmp-night-state-workspaces-delivered-066b158d-work		884ac3fe-1c33-4ca2-8c39-87d526b4bea3	{"parentUuid": "e1bdb3cd-f8e7-45f6-bb9f-4de7ea6ec3a5", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "884ac3fe-1c33-4ca2-8c39-87d526b4bea3", "timestamp": "2026-12-25T08:57:33.610Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-066b158d/work", "sessionId": "98ea7c4c-b495-4085-966e-06e05b58e22b", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
11	98ea7c4c-b495-4085-966e-06e05b58e22b	-tmp-night-state-workspaces-delivered-066b158d-work		d53a3952-e149-47d6-8992-313a74d8ca9c	{"parentUuid": "884ac3fe-1c33-4ca2-8c39-87d526b4bea3", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "d53a3952-e149-47d6-8992-313a74d8ca9c", "timestamp": "2026-12-25T08:57:33.613Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-066b158d/work", "sessionId": "98ea7c4c-b495-4085-966e-06e05b58e22b", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
18	98ea7c4c-b495-4085-966e-06e05b58e22b	-tmp-night-state-workspaces-delivered-066b158d-work		2baa699b-8490-4c50-a508-3dc199c46ec4	{"parentUuid": "d21c446e-e581-4f89-b375-f910d4d34480", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "2baa699b-8490-4c50-a508-3dc199c46ec4", "timestamp": "2026-12-25T08:57:33.721Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-066b158d/work", "sessionId": "98ea7c4c-b495-4085-966e-06e05b58e22b", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
19	98ea7c4c-b495-4085-966e-06e05b58e22b	-tmp-night-state-workspaces-delivered-066b158d-work		3039f49e-a687-472f-bbdd-6b1409cf4e3e	{"parentUuid": "2baa699b-8490-4c50-a508-3dc199c46ec4", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "3039f49e-a687-472f-bbdd-6b1409cf4e3e", "timestamp": "2026-12-25T08:57:33.848Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-066b158d/work", "sessionId": "98ea7c4c-b495-4085-966e-06e05b58e22b", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
70	dc58adc2-69f8-4f18-9dc1-c539b7361de1	-tmp-night-state-workspaces-delivered-066b158d-pristine		eb80a46f-40f7-416d-8a92-d0aeb4c0c176	{"parentUuid": "1a556547-30e7-4ff3-b40d-2e58b5fac0f0", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "eb80a46f-40f7-416d-8a92-d0aeb4c0c176", "timestamp": "2026-12-25T08:57:35.377Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-066b158d/pristine", "sessionId": "dc58adc2-69f8-4f18-9dc1-c539b7361de1", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
26	7bcfc770-fcda-4819-b317-dbcb23566aa2	-tmp-night-state-workspaces-capped-6beae9b4-work		e21b201b-e3bb-4547-bf45-982a9a2d423a	{"parentUuid": "e5db5854-7a2a-4c6a-b680-d8419563cbeb", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "e21b201b-e3bb-4547-bf45-982a9a2d423a", "timestamp": "2026-12-25T08:57:34.070Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/capped-6beae9b4/work", "sessionId": "7bcfc770-fcda-4819-b317-dbcb23566aa2", "version": "2.1.358", "gitBranch": "orchestrator/capped"}
27	7bcfc770-fcda-4819-b317-dbcb23566aa2	-tmp-night-state-workspaces-capped-6beae9b4-work		ac2bc916-dff1-4849-8404-a20da3ec6bf5	{"parentUuid": "e21b201b-e3bb-4547-bf45-982a9a2d423a", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "ac2bc916-dff1-4849-8404-a20da3ec6bf5", "timestamp": "2026-12-25T08:57:34.070Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/capped-6beae9b4/work", "sessionId": "7bcfc770-fcda-4819-b317-dbcb23566aa2", "version": "2.1.358", "gitBranch": "orchestrator/capped"}
28	7bcfc770-fcda-4819-b317-dbcb23566aa2	-tmp-night-state-workspaces-capped-6beae9b4-work		a0d26a89-c4bd-4d95-b906-9a02c62a9b95	{"parentUuid": "ac2bc916-dff1-4849-8404-a20da3ec6bf5", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "a0d26a89-c4bd-4d95-b906-9a02c62a9b95", "timestamp": "2026-12-25T08:57:34.070Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/capped-6beae9b4/work", "sessionId": "7bcfc770-fcda-4819-b317-dbcb23566aa2", "version": "2.1.358", "gitBranch": "orchestrator/capped"}
30	7bcfc770-fcda-4819-b317-dbcb23566aa2	-tmp-night-state-workspaces-capped-6beae9b4-work		4db323f5-caa3-473b-a402-4853d7d54ec7	{"parentUuid": "a0d26a89-c4bd-4d95-b906-9a02c62a9b95", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "4db323f5-caa3-473b-a402-4853d7d54ec7", "timestamp": "2026-12-25T08:57:34.095Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/capped-6beae9b4/work", "sessionId": "7bcfc770-fcda-4819-b317-dbcb23566aa2", "version": "2.1.358", "gitBranch": "orchestrator/capped"}
31	7bcfc770-fcda-4819-b317-dbcb23566aa2	-tmp-night-state-workspaces-capped-6beae9b4-work		a80d3a45-3179-49cc-bb80-ca25933e2657	{"parentUuid": "4db323f5-caa3-473b-a402-4853d7d54ec7", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "a80d3a45-3179-49cc-bb80-ca25933e2657", "timestamp": "2026-12-25T08:57:34.096Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/capped-6beae9b4/work", "sessionId": "7bcfc770-fcda-4819-b317-dbcb23566aa2", "version": "2.1.358", "gitBranch": "orchestrator/capped"}
32	7bcfc770-fcda-4819-b317-dbcb23566aa2	-tmp-night-state-workspaces-capped-6beae9b4-work		66129206-4542-45a3-808e-e6ef9a5b820c	{"parentUuid": "a80d3a45-3179-49cc-bb80-ca25933e2657", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "66129206-4542-45a3-808e-e6ef9a5b820c", "timestamp": "2026-12-25T08:57:34.099Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/capped-6beae9b4/work", "sessionId": "7bcfc770-fcda-4819-b317-dbcb23566aa2", "version": "2.1.358", "gitBranch": "orchestrator/capped"}
49	7bcfc770-fcda-4819-b317-dbcb23566aa2	-tmp-night-state-workspaces-capped-6beae9b4-work		120ca3e4-9de6-488a-bec2-16f6c062d324	{"parentUuid": "966afbe8-f2c8-4789-af40-470d39e8826a", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "120ca3e4-9de6-488a-bec2-16f6c062d324", "timestamp": "2026-12-25T08:57:34.401Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/capped-6beae9b4/work", "sessionId": "7bcfc770-fcda-4819-b317-dbcb23566aa2", "version": "2.1.358", "gitBranch": "orchestrator/capped"}
50	7bcfc770-fcda-4819-b317-dbcb23566aa2	-tmp-night-state-workspaces-capped-6beae9b4-work		76579725-187f-4119-b62f-da44fabdb1ab	{"parentUuid": "120ca3e4-9de6-488a-bec2-16f6c062d324", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "76579725-187f-4119-b62f-da44fabdb1ab", "timestamp": "2026-12-25T08:57:34.401Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/capped-6beae9b4/work", "sessionId": "7bcfc770-fcda-4819-b317-dbcb23566aa2", "version": "2.1.358", "gitBranch": "orchestrator/capped"}
93	56fa8bf1-7861-4771-93ff-3a9395c201d4	-tmp-night-state-workspaces-asking-d1247684-work		1c68a835-1715-4a2b-af97-1bef00bad79c	{"parentUuid": "27cf184a-12f3-4816-88a4-f850e32aea63", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "1c68a835-1715-4a2b-af97-1bef00bad79c", "timestamp": "2026-12-25T08:57:35.549Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/asking-d1247684/work", "sessionId": "56fa8bf1-7861-4771-93ff-3a9395c201d4", "version": "2.1.358", "gitBranch": "orchestrator/asking"}
40	98ea7c4c-b495-4085-966e-06e05b58e22b	-tmp-night-state-workspaces-delivered-066b158d-work		aae1d78d-2e72-4212-bcfb-9f6b41433292	{"parentUuid": "f618bc60-5e8a-44c9-8549-a9e8e0220be9", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "aae1d78d-2e72-4212-bcfb-9f6b41433292", "timestamp": "2026-12-25T08:57:34.317Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-066b158d/work", "sessionId": "98ea7c4c-b495-4085-966e-06e05b58e22b", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
48	7bcfc770-fcda-4819-b317-dbcb23566aa2	-tmp-night-state-workspaces-capped-6beae9b4-work		966afbe8-f2c8-4789-af40-470d39e8826a	{"parentUuid": "3fee4e1e-bd6a-4bcc-b2a0-e844e2569fd3", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "966afbe8-f2c8-4789-af40-470d39e8826a", "timestamp": "2026-12-25T08:57:34.285Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/capped-6beae9b4/work", "sessionId": "7bcfc770-fcda-4819-b317-dbcb23566aa2", "version": "2.1.358", "gitBranch": "orchestrator/capped"}
68	dc58adc2-69f8-4f18-9dc1-c539b7361de1	-tmp-night-state-workspaces-delivered-066b158d-pristine		42e6b1a2-fa92-4817-8874-e173c3fb9894	{"parentUuid": "de9f0a86-bc9f-4ca7-a0cb-05863a72997d", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "42e6b1a2-fa92-4817-8874-e173c3fb9894", "timestamp": "2026-12-25T08:57:35.347Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-066b158d/pristine", "sessionId": "dc58adc2-69f8-4f18-9dc1-c539b7361de1", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
58	dc58adc2-69f8-4f18-9dc1-c539b7361de1	-tmp-night-state-workspaces-delivered-066b158d-pristine		f886b7c3-d1d3-4a48-9d0e-6fedbc94f335	{"parentUuid": "fd073356-a6d0-4e5a-b326-9fce8e3e9eaf", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "f886b7c3-d1d3-4a48-9d0e-6fedbc94f335", "timestamp": "2026-12-25T08:57:35.208Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-066b158d/pristine", "sessionId": "dc58adc2-69f8-4f18-9dc1-c539b7361de1", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
59	dc58adc2-69f8-4f18-9dc1-c539b7361de1	-tmp-night-state-workspaces-delivered-066b158d-pristine		b2cd1824-8cf1-4396-9620-e8d9f12967c4	{"parentUuid": "f886b7c3-d1d3-4a48-9d0e-6fedbc94f335", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "b2cd1824-8cf1-4396-9620-e8d9f12967c4", "timestamp": "2026-12-25T08:57:35.208Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-066b158d/pristine", "sessionId": "dc58adc2-69f8-4f18-9dc1-c539b7361de1", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
60	dc58adc2-69f8-4f18-9dc1-c539b7361de1	-tmp-night-state-workspaces-delivered-066b158d-pristine		1d309fcd-89e1-428d-8fac-313833b701da	{"parentUuid": "b2cd1824-8cf1-4396-9620-e8d9f12967c4", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "1d309fcd-89e1-428d-8fac-313833b701da", "timestamp": "2026-12-25T08:57:35.209Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-066b158d/pristine", "sessionId": "dc58adc2-69f8-4f18-9dc1-c539b7361de1", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
62	dc58adc2-69f8-4f18-9dc1-c539b7361de1	-tmp-night-state-workspaces-delivered-066b158d-pristine		3ce0cbce-8371-44da-90d1-a11394d36d5c	{"parentUuid": "1d309fcd-89e1-428d-8fac-313833b701da", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "3ce0cbce-8371-44da-90d1-a11394d36d5c", "timestamp": "2026-12-25T08:57:35.250Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-066b158d/pristine", "sessionId": "dc58adc2-69f8-4f18-9dc1-c539b7361de1", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
63	dc58adc2-69f8-4f18-9dc1-c539b7361de1	-tmp-night-state-workspaces-delivered-066b158d-pristine		71d62644-1d3d-484f-853f-ebfddbea1bab	{"parentUuid": "3ce0cbce-8371-44da-90d1-a11394d36d5c", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "71d62644-1d3d-484f-853f-ebfddbea1bab", "timestamp": "2026-12-25T08:57:35.251Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-066b158d/pristine", "sessionId": "dc58adc2-69f8-4f18-9dc1-c539b7361de1", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
64	dc58adc2-69f8-4f18-9dc1-c539b7361de1	-tmp-night-state-workspaces-delivered-066b158d-pristine		f504c5d9-ea3a-48ad-8e5a-f70455c655ca	{"parentUuid": "71d62644-1d3d-484f-853f-ebfddbea1bab", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "f504c5d9-ea3a-48ad-8e5a-f70455c655ca", "timestamp": "2026-12-25T08:57:35.253Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-066b158d/pristine", "sessionId": "dc58adc2-69f8-4f18-9dc1-c539b7361de1", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
80	56fa8bf1-7861-4771-93ff-3a9395c201d4	-tmp-night-state-workspaces-asking-d1247684-work		ac8ee1a0-2ab5-4c86-b203-1e6f7d29991b	{"parentUuid": "63186ae9-4230-4c7f-949a-31187440e094", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "ac8ee1a0-2ab5-4c86-b203-1e6f7d29991b", "timestamp": "2026-12-25T08:57:35.372Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/asking-d1247684/work", "sessionId": "56fa8bf1-7861-4771-93ff-3a9395c201d4", "version": "2.1.358", "gitBranch": "orchestrator/asking"}
81	56fa8bf1-7861-4771-93ff-3a9395c201d4	-tmp-night-state-workspaces-asking-d1247684-work		cfca1050-002c-416c-a9ef-ddfe7a197340	{"parentUuid": "ac8ee1a0-2ab5-4c86-b203-1e6f7d29991b", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "cfca1050-002c-416c-a9ef-ddfe7a197340", "timestamp": "2026-12-25T08:57:35.372Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/asking-d1247684/work", "sessionId": "56fa8bf1-7861-4771-93ff-3a9395c201d4", "version": "2.1.358", "gitBranch": "orchestrator/asking"}
82	56fa8bf1-7861-4771-93ff-3a9395c201d4	-tmp-night-state-workspaces-asking-d1247684-work		5a13d073-f109-4429-89e4-cd1b70236412	{"parentUuid": "cfca1050-002c-416c-a9ef-ddfe7a197340", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "5a13d073-f109-4429-89e4-cd1b70236412", "timestamp": "2026-12-25T08:57:35.373Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/asking-d1247684/work", "sessionId": "56fa8bf1-7861-4771-93ff-3a9395c201d4", "version": "2.1.358", "gitBranch": "orchestrator/asking"}
84	56fa8bf1-7861-4771-93ff-3a9395c201d4	-tmp-night-state-workspaces-asking-d1247684-work		b8013465-133e-4f45-a544-3a9214064911	{"parentUuid": "5a13d073-f109-4429-89e4-cd1b70236412", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "b8013465-133e-4f45-a544-3a9214064911", "timestamp": "2026-12-25T08:57:35.392Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/asking-d1247684/work", "sessionId": "56fa8bf1-7861-4771-93ff-3a9395c201d4", "version": "2.1.358", "gitBranch": "orchestrator/asking"}
85	56fa8bf1-7861-4771-93ff-3a9395c201d4	-tmp-night-state-workspaces-asking-d1247684-work		0f21436b-4bf2-4ae9-bb7d-6dcd782a09be	{"parentUuid": "b8013465-133e-4f45-a544-3a9214064911", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "0f21436b-4bf2-4ae9-bb7d-6dcd782a09be", "timestamp": "2026-12-25T08:57:35.392Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/asking-d1247684/work", "sessionId": "56fa8bf1-7861-4771-93ff-3a9395c201d4", "version": "2.1.358", "gitBranch": "orchestrator/asking"}
86	56fa8bf1-7861-4771-93ff-3a9395c201d4	-tmp-night-state-workspaces-asking-d1247684-work		8709f645-f120-475d-a76b-3ee2ef7f35e6	{"parentUuid": "0f21436b-4bf2-4ae9-bb7d-6dcd782a09be", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "8709f645-f120-475d-a76b-3ee2ef7f35e6", "timestamp": "2026-12-25T08:57:35.394Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/asking-d1247684/work", "sessionId": "56fa8bf1-7861-4771-93ff-3a9395c201d4", "version": "2.1.358", "gitBranch": "orchestrator/asking"}
94	56fa8bf1-7861-4771-93ff-3a9395c201d4	-tmp-night-state-workspaces-asking-d1247684-work		b5cc8e5e-b478-403e-bb27-d3608c75db16	{"parentUuid": "1c68a835-1715-4a2b-af97-1bef00bad79c", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "b5cc8e5e-b478-403e-bb27-d3608c75db16", "timestamp": "2026-12-25T08:57:35.652Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/asking-d1247684/work", "sessionId": "56fa8bf1-7861-4771-93ff-3a9395c201d4", "version": "2.1.358", "gitBranch": "orchestrator/asking"}
103	bfdbbde9-0479-466d-98f5-55dff7fb207c	-tmp-night-state-workspaces-crashed-63e06159-work		bfa85e15-c80f-42c5-86e3-c3a5ba4a39f1	{"parentUuid": "444995bf-2268-4a5b-9002-9d0ad9bef49b", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "bfa85e15-c80f-42c5-86e3-c3a5ba4a39f1", "timestamp": "2026-12-25T08:57:38.094Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/crashed-63e06159/work", "sessionId": "bfdbbde9-0479-466d-98f5-55dff7fb207c", "version": "2.1.358", "gitBranch": "orchestrator/crashed"}
104	bfdbbde9-0479-466d-98f5-55dff7fb207c	-tmp-night-state-workspaces-crashed-63e06159-work		aa2070f7-a375-4373-8876-5b0ef77fc50a	{"parentUuid": "bfa85e15-c80f-42c5-86e3-c3a5ba4a39f1", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "aa2070f7-a375-4373-8876-5b0ef77fc50a", "timestamp": "2026-12-25T08:57:38.094Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/crashed-63e06159/work", "sessionId": "bfdbbde9-0479-466d-98f5-55dff7fb207c", "version": "2.1.358", "gitBranch": "orchestrator/crashed"}
105	bfdbbde9-0479-466d-98f5-55dff7fb207c	-tmp-night-state-workspaces-crashed-63e06159-work		3ccb1267-31a5-4cad-a9a5-649d56023fe7	{"parentUuid": "aa2070f7-a375-4373-8876-5b0ef77fc50a", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "3ccb1267-31a5-4cad-a9a5-649d56023fe7", "timestamp": "2026-12-25T08:57:38.094Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/crashed-63e06159/work", "sessionId": "bfdbbde9-0479-466d-98f5-55dff7fb207c", "version": "2.1.358", "gitBranch": "orchestrator/crashed"}
\.


--
-- Data for Name: workers; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.workers (id, process, concurrency, started_at, seen_at) FROM stdin;
host-8338-ee36	{"host": "host", "pid": 8338, "started": 1808.1800000667572}	2	1798189057.651548	1798189057.651548
\.


--
-- Name: events_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.events_id_seq', 61, true);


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

SELECT pg_catalog.setval('public.transcripts_id_seq', 116, true);


--
-- Name: alembic_version alembic_version_pkc; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);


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
-- Name: sessions sessions_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_pkey PRIMARY KEY (ticket_id);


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
-- Name: runs_by_ticket; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX runs_by_ticket ON public.runs USING btree (ticket_id);


--
-- Name: runs_open; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX runs_open ON public.runs USING btree (ticket_id) WHERE (stopped_by IS NULL);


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


