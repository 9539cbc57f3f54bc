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
    left_out json NOT NULL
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
0002
\.


--
-- Data for Name: baselines; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.baselines (key, ticket_id, lease_token, results, at) FROM stdin;
3e9ca41e11177643b1e028866da706a0e3ea7373401d4d7a6d25c7783b275de8	delivered	1	[{"command": "sh tests/check.sh", "exit_code": 1, "output": ""}]	1798228112.452921
\.


--
-- Data for Name: checkpoints; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.checkpoints (ticket_id, commit_id, pack, left_out) FROM stdin;
capped	9c557186b6be5d7dbeecb2630f0b6aea5520dbd0	\\x5041434b0000000200000004990e789c9dcc310ec3200c40d19d53b077c1068a91aaaa524f620c55a2262122eefd9bb173fff696afa3359b8af304e54a3e272a42e4910a4b4caf4ae8033362151fc4ec3cdaa616734eb18a8bccb5860215432c90c54141889172cc8cb57ac31f9dfab07dc8d40e1dac276ebf7a2c5d7899faa1770b29132201a0bdb833237d5d67d5f6f7c03ca726efbdcf9b9a2f9fd14912a908789c33343030333151d04bcf2cc94ccfcb2f4a65082be3dca8ec35bb83ede882d86527d29e34ac12e93584a80a727574f175d5cb4d61b85bee50de7ce263f294ad1e0ba6996ef70ad50de13031000285e2a26406a3d311b12e62ae53a79815ccf9f5e825dba792c73610d992d4e2926206d55d77ff2c5e999eb870bbbee8432647bec58c16a100ad8234a2ab04789c3334303033315148cc2b2e4f2dd22ba92861680fb2bdbe205993fd9af84cb708f5c31f3a547fb91b4254e5e597a4168315bddfb8fcdebe5663d1aa2863755b86a0b97b52167a0300067b1c963d789c732f3abcedf0fc54850ff3674fe2020031fe06e04881d20153bbbcc9d7bec8dfa15b01785dee25ea	[]
delivered	96b96bf50c4a9eec072e4834e2be8722d7b49acb	\\x5041434b00000002000000049110789c9dcc316ec3300c40d15da7d09e45a445cb2a82a217c8d60b50220d1b75ac406692ebd763e7feed2ddfbaaa9721a2528a45c2c0a873aa654ee3902105ca3195719c11662aeec15d77f3987322a98198456201c14805720d501088a64c99516470fcb4a575df7a5df4b0ce76e2fa575f5babbc2dedb04f0f294f881300fa4b3873b5ddefab99fe7be06eba8bb7453defc75bbb73df6bfd51fbf0a2dbfad2aee27e01e7385128a908789c33343030333151d04bcf2cc94ccfcb2f4a65082be3dca8ec35bb83ede882d86527d29e34ac12e93584a80a727574f175d5cb4d61b85bee50de7ce263f294ad1e0ba6996ef70ad50de13031000285e2a264865bbc4c7ed9a69977ac9cbc82e5cb275e327af6a417225b925a5c52cca0baebee9fc52bd313176ed7177dc8e4c8b798d122140073c0334da602789c3334303033315148cc2b2e4f2dd22ba92861b82173a0906fdbf9797fa32771b5043f7c5018beed2c000ce7109b33789c3331e20200010d00717c54697d86f41c2c11263d05c0245bbeec94d526	[]
asking	4ad3a601b6f57600e0f9d44bae75113f45e54540	\\x5041434b0000000200000001990e789c9dcc3b0ec2301000d1dea7704fe3ddd8c4961042e224fb7194882446ce727f525233dd6bc67aad5e987960ce41b5429818268d639518ae4819690a1a840689ee4dbdeee6b19431a98444a41a191463622812801152ca251542d5c1d1c7e6d67deb32d7c33ad989dbaf1e6b135ae776d8ddc358326206407f09674edab62d66f5ef817bce555eefb6ece6bec6e24a686a6ddbbbe31ce528c8c18681cb746bec5572164e	[]
crashed	f777d998e3202879cf4068350e37d38bab7125d4	\\x5041434b0000000200000004990e789c9dcc310ec3200c40d19d53b07701838b91aaaa524f620c55a2262122eefd9bb173fff696afa3359b8a0be4cb95424e5484280015164caf4a102233409510c5ec3cdaa616724e58c52173adb1f80a118bcfe27c018f48193343adc1f047a73e6c1f32b54307eb89dbaf1e4b175ea67ee8ddfa940980bc477b716746fabaceaaedef81794e4dde7b9f37355fa10c4918a908789c33343030333151d04bcf2cc94ccfcb2f4a65082be3dca8ec35bb83ede882d86527d29e34ac12e93584a80a727574f175d5cb4d61b85bee50de7ce263f294ad1e0ba6996ef70ad50de13031000285e2a26406a3d311b12e62ae53a79815ccf9f5e825dba792c73610d992d4e2926206d55d77ff2c5e999eb870bbbee8432647bec58c16a100ad8234a2ab04789c3334303033315148cc2b2e4f2dd22ba92861680fb2bdbe205993fd9af84cb708f5c31f3a547fb91b4254e5e597a4168315bddfb8fcdebe5663d1aa2863755b86a0b97b52167a0300067b1c963d789c732f3abcedf0fc54850ff3674fe2020031fe06e0018ea31ebab8833646c9fd208fa73fa162aeb614	[]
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
1	delivered	\N	1798228111.128895	state	{"state": "queued", "reason": "Waits for a worker."}
2	capped	\N	1798228111.1729	state	{"state": "queued", "reason": "Waits for a worker."}
3	asking	\N	1798228111.211618	state	{"state": "queued", "reason": "Waits for a worker."}
4	delivered	\N	1798228111.261516	state	{"state": "running", "reason": "Worker host-23833-fe8a has it."}
5	capped	\N	1798228111.266665	state	{"state": "running", "reason": "Worker host-23833-fe8a has it."}
6	delivered	\N	1798228111.344985	phase	{"phase": "setup"}
7	capped	\N	1798228111.365301	phase	{"phase": "setup"}
8	delivered	\N	1798228111.401324	phase	{"phase": "implement"}
9	capped	\N	1798228111.431417	phase	{"phase": "implement"}
10	delivered	1	1798228111.532374	run_started	{"role": "implementer", "model": "claude-opus-5-5", "granted_usd": 5.0, "session_id": "a69135ce-1a6e-404c-8b08-d5e92fc495be", "resumed": false}
11	delivered	1	1798228111.534246	prompt	{"text": "Ticket delivered: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}
12	capped	2	1798228111.54644	run_started	{"role": "implementer", "model": "claude-opus-5-5", "granted_usd": 5.0, "session_id": "806ffd5c-5d49-48d6-b66d-bb30c6e569c2", "resumed": false}
13	capped	2	1798228111.547897	prompt	{"text": "Ticket capped: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nYou may change only: src.\\nThe run stops after 1 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}
14	delivered	1	1798228111.86607	tool_call	{"id": "toolu_b45da732d9ce4cd3a80bf07e9e80054e", "tool": "Bash", "input": {"command": "git push"}}
15	delivered	1	1798228111.881267	denial	{"id": "toolu_b45da732d9ce4cd3a80bf07e9e80054e", "rule": "git-push", "reason": "git-push: Do not push. Leave your changes here, and they will be delivered."}
16	delivered	1	1798228111.891528	tool_result	{"id": "toolu_b45da732d9ce4cd3a80bf07e9e80054e", "output": "PreToolUse:Bash hook error: git-push: Do not push. Leave your changes here, and they will be delivered.", "failed": true}
17	delivered	1	1798228111.947379	tool_call	{"id": "toolu_44978a8a40ed4451bb43883206dad57e", "tool": "Bash", "input": {"command": "echo 42 > src/answer.txt"}}
18	delivered	1	1798228111.955076	decision	{"id": "toolu_44978a8a40ed4451bb43883206dad57e", "rule": "default", "reason": ""}
19	capped	2	1798228112.075089	tool_call	{"id": "toolu_7877342b38064ca49e3491b2b8648d02", "tool": "Write", "input": {"file_path": "src/notes.txt", "content": "Gr\\u00f6\\u00dfe \\ud83d\\uded2\\n"}}
20	capped	2	1798228112.086659	decision	{"id": "toolu_7877342b38064ca49e3491b2b8648d02", "rule": "default", "reason": ""}
21	delivered	1	1798228112.09166	tool_result	{"id": "toolu_44978a8a40ed4451bb43883206dad57e", "output": "(Bash completed with no output)", "failed": false}
22	capped	2	1798228112.148809	tool_result	{"id": "toolu_7877342b38064ca49e3491b2b8648d02", "output": "File created successfully at: src/notes.txt (file state is current in your context \\u2014 no need to Read it back)", "failed": false}
23	delivered	1	1798228112.21301	said	{"text": "The answer is now 42."}
24	delivered	1	1798228112.27023	run_ended	{"role": "implementer", "stopped_by": "success", "turns": 3, "cost_usd": 0.15}
25	capped	2	1798228112.307173	run_ended	{"role": "implementer", "stopped_by": "max_turns", "turns": 2, "cost_usd": 0.05}
26	delivered	\N	1798228112.33904	phase	{"phase": "check"}
27	capped	\N	1798228112.340454	state	{"state": "failed", "reason": "Reached the run's cap of 1 turns (max_turns).", "cause": "run_stopped"}
28	asking	\N	1798228112.345492	state	{"state": "running", "reason": "Worker host-23833-fe8a has it."}
29	asking	\N	1798228112.401062	phase	{"phase": "setup"}
30	delivered	\N	1798228112.423183	command	{"command": "sh tests/check.sh", "exit_code": 0, "output": ""}
31	asking	\N	1798228112.486278	command	{"command": "true", "exit_code": 0, "output": ""}
32	asking	\N	1798228112.519304	phase	{"phase": "implement"}
33	delivered	\N	1798228112.567408	phase	{"phase": "review"}
34	asking	3	1798228112.591401	run_started	{"role": "implementer", "model": "claude-opus-5-5", "granted_usd": 5.0, "session_id": "86d79a9e-9954-4842-92c2-0f97568703bb", "resumed": false}
35	asking	3	1798228112.592889	prompt	{"text": "Ticket asking: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}
36	delivered	4	1798228112.624615	run_started	{"role": "reviewer", "model": "claude-opus-5-5", "granted_usd": 1.5, "session_id": "f6ad8666-2f4c-48c7-b6de-c628310d0521", "resumed": false}
37	delivered	4	1798228112.625748	prompt	{"text": "Review the change for ticket delivered: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## Acceptance check\\n\\n```\\n$ sh tests/check.sh\\n```\\nIt exited with 0.\\n\\nWithout the change, with only its test files applied, the check fails.\\n\\n## Changes to tests, and to how they run\\n\\nNone.\\n\\n## Concerns about how the work was done\\n\\nAn automatic reading of the implementer's session found these. It can be wrong, so judge by the diff.\\n\\n- silent-skip: The work is presented as done at line 6, but `sh tests/check.sh` was never run after the edit at line 4.\\n\\n## Files\\n\\n- M src/answer.txt\\n\\n## Diff\\n\\n```\\ndiff --git a/src/answer.txt b/src/answer.txt\\nindex 87523dd..d81cc07 100644\\n--- a/src/answer.txt\\n+++ b/src/answer.txt\\n@@ -1 +1 @@\\n-41\\n+42\\n```"}
38	asking	3	1798228112.840478	tool_call	{"id": "toolu_5ba00f54754448e987292fb2a2f98272", "tool": "mcp__orchestrator__ask_human", "input": {"question": "Which answer?"}}
39	asking	3	1798228112.849404	decision	{"id": "toolu_5ba00f54754448e987292fb2a2f98272", "rule": "default", "reason": ""}
40	asking	3	1798228112.893246	tool_result	{"id": "toolu_5ba00f54754448e987292fb2a2f98272", "output": "The question was passed on. The answer will come as the next message.", "failed": false}
41	asking	3	1798228112.965811	run_ended	{"role": "implementer", "stopped_by": "question", "turns": 2, "cost_usd": 0.05}
42	delivered	4	1798228112.968396	tool_call	{"id": "toolu_caa3e2605ea84c91bf573219c6ab05eb", "tool": "StructuredOutput", "input": {"approve": true, "findings": [{"file": "src/answer.txt", "line": 1, "severity": "minor", "note": "A comment would help."}]}}
43	delivered	4	1798228112.974047	decision	{"id": "toolu_caa3e2605ea84c91bf573219c6ab05eb", "rule": "default", "reason": ""}
47	delivered	\N	1798228113.04923	verdict	{"approve": true, "findings": [{"file": "src/answer.txt", "line": 1, "severity": "minor", "note": "A comment would help."}]}
48	delivered	\N	1798228113.054057	phase	{"phase": "deliver"}
44	delivered	4	1798228112.991191	tool_result	{"id": "toolu_caa3e2605ea84c91bf573219c6ab05eb", "output": "Structured output provided successfully", "failed": false}
45	asking	\N	1798228112.994243	state	{"state": "needs_human", "reason": "The agent asks: Which answer?", "cause": "question"}
46	delivered	4	1798228113.043014	run_ended	{"role": "reviewer", "stopped_by": "success", "turns": 2, "cost_usd": 0.05}
49	delivered	\N	1798228113.160285	state	{"state": "succeeded", "reason": "The acceptance check passed and the reviewer approved. Look over orchestrator/delivered and merge it."}
50	crashed	\N	1798228113.215613	state	{"state": "queued", "reason": "Waits for a worker."}
51	blocked	\N	1798228113.255466	state	{"state": "queued", "reason": "Waits for a worker."}
52	crashed	\N	1798228114.756887	state	{"state": "running", "reason": "Worker host-24460-5d00 has it."}
53	crashed	\N	1798228114.818102	phase	{"phase": "setup"}
54	crashed	\N	1798228114.855025	phase	{"phase": "implement"}
55	crashed	5	1798228114.975904	run_started	{"role": "implementer", "model": "claude-opus-5-5", "granted_usd": 5.0, "session_id": "166d5812-8a35-4622-b007-dc0def5addc4", "resumed": false}
56	crashed	5	1798228114.978412	prompt	{"text": "Ticket crashed: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}
57	crashed	5	1798228115.474505	tool_call	{"id": "toolu_89744f67248944759e654eb1878a7db5", "tool": "Write", "input": {"file_path": "src/notes.txt", "content": "Gr\\u00f6\\u00dfe \\ud83d\\uded2\\n"}}
58	crashed	5	1798228115.483802	decision	{"id": "toolu_89744f67248944759e654eb1878a7db5", "rule": "default", "reason": ""}
59	crashed	5	1798228115.552526	tool_result	{"id": "toolu_89744f67248944759e654eb1878a7db5", "output": "File created successfully at: src/notes.txt (file state is current in your context \\u2014 no need to Read it back)", "failed": false}
60	cancelled	\N	1798228115.782994	state	{"state": "queued", "reason": "Waits for a worker."}
61	cancelled	\N	1798228115.816128	state	{"state": "cancelled", "reason": "Cancelled on request.", "cause": "cancelled"}
\.


--
-- Data for Name: links; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.links (ticket_id, forge, issue, by_label, labelling_id, reported_at, nonce, comment_id, comment_text, comment_writes, last_comment_id, pull_number, pull_url, pull_state, reviewed, follow_ups, handled) FROM stdin;
cancelled	acme/shop	\N	f	\N	0	2b715e04c8e31e51	\N		0	0	\N	\N	\N	f	0	[]
\.


--
-- Data for Name: notifications; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.notifications (key, payload, tries, due_at, created_at) FROM stdin;
notify:cancelled:a731eb6a:cancelled:61	{"event": "ticket.cancelled", "id": "cancelled", "title": "Gr\\u00f6\\u00dfe \\ud83d\\uded2", "state": "cancelled", "reason": "Cancelled on request. `retry` takes it up again.", "cost_usd": 0.0, "branch": null, "commit": null, "at": "2026-12-25T19:48:35+00:00"}	0	1798228115.819657	1798228115.819657
\.


--
-- Data for Name: op_claims; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.op_claims (key, claim_id, process, ticket_id, lease_token, claimed_at, expires) FROM stdin;
in-doubt	55d9c511ea5d400a90a246b010ccf96b	{"host": "host", "pid": 23833, "started": 2321.9400000572205}	\N	\N	1798228115.893544	0
\.


--
-- Data for Name: ops; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.ops (key, result, at) FROM stdin;
push:delivered:96b96bf50c4a9eec072e4834e2be8722d7b49acb	{"repo": "https://git.example.com/answer.git", "branch": "orchestrator/delivered", "commit": "96b96bf50c4a9eec072e4834e2be8722d7b49acb"}	2026-12-25T19:48:33+00:00
announce	{"sent": 1}	2026-12-25T19:48:35+00:00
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
1	delivered	implementer	0	claude-opus-5-5	a69135ce-1a6e-404c-8b08-d5e92fc495be	f	5	0.15000000000000002	3	success	1798228111.521827	1798228112.268473	\N
2	capped	implementer	0	claude-opus-5-5	806ffd5c-5d49-48d6-b66d-bb30c6e569c2	f	5	0.05	2	max_turns	1798228111.538601	1798228112.305184	\N
3	asking	implementer	0	claude-opus-5-5	86d79a9e-9954-4842-92c2-0f97568703bb	f	5	0.05	2	question	1798228112.586007	1798228112.964415	\N
4	delivered	reviewer	0	claude-opus-5-5	f6ad8666-2f4c-48c7-b6de-c628310d0521	f	1.5	0.05	2	success	1798228112.61994	1798228113.042597	\N
5	crashed	implementer	0	claude-opus-5-5	166d5812-8a35-4622-b007-dc0def5addc4	f	5	0.05	1	\N	1798228114.965764	\N	\N
\.


--
-- Data for Name: sessions; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.sessions (ticket_id, session_id, status, updated_at, cost_usd) FROM stdin;
delivered	a69135ce-1a6e-404c-8b08-d5e92fc495be	success	2026-12-25T19:48:32+00:00	0.15000000000000002
capped	806ffd5c-5d49-48d6-b66d-bb30c6e569c2	error_max_turns	2026-12-25T19:48:32+00:00	0.05
asking	86d79a9e-9954-4842-92c2-0f97568703bb	success	2026-12-25T19:48:32+00:00	0.05
crashed	166d5812-8a35-4622-b007-dc0def5addc4	running	2026-12-25T19:48:34+00:00	0
own-script	its-session	success	2026-12-25T19:48:35+00:00	0.25
\.


--
-- Data for Name: spend; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.spend (run_id, response_id, model, input_tokens, output_tokens, cache_read_tokens, cache_write_tokens, cost_usd, at, price_source) FROM stdin;
1	msg_b45da732d9ce4cd3a80bf07e9e80054e	claude-opus-5-5	5000	1500	0	0	0.05	1798228111.853107	list
1	msg_44978a8a40ed4451bb43883206dad57e	claude-opus-5-5	5000	1500	0	0	0.05	1798228111.943721	list
2	msg_7877342b38064ca49e3491b2b8648d02	claude-opus-5-5	5000	1500	0	0	0.05	1798228112.0658	list
1	msg_6cebad82f4fd403aa3ef5bf823714718	claude-opus-5-5	5000	1500	0	0	0.05	1798228112.209765	list
3	msg_5ba00f54754448e987292fb2a2f98272	claude-opus-5-5	5000	1500	0	0	0.05	1798228112.832455	list
4	msg_caa3e2605ea84c91bf573219c6ab05eb	claude-opus-5-5	5000	1500	0	0	0.05	1798228112.963031	list
5	msg_89744f67248944759e654eb1878a7db5	claude-opus-5-5	5000	1500	0	0	0.05	1798228115.465988	list
\.


--
-- Data for Name: tickets; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.tickets (seq, id, uid, spec, title, repo, priority, state, reason, progress, failure, delivered, cost_usd, cap_usd, blockers, not_before, crashes, backoffs, cancel_requested, lease_token, lease_owner, lease_expires, created_at, updated_at, cause) FROM stdin;
3	asking	f321b6c4ff42447a9e8a7418a32a4b7b	{"id": "asking", "title": "Mend the answer", "body": "# Mend the answer\\nIt must be 42.", "repo": "https://git.example.com/answer.git", "repo_name": null, "base": null, "acceptance": ["sh tests/check.sh"], "setup": ["true"], "writable": [], "max_turns": 100, "max_usd": 5.0, "max_ticket_usd": 15.0, "priority": 0, "depends_on": [], "model": "claude-opus-5-5", "effort": null, "forge": null, "issue": null, "fingerprint": "90d817b738772a595b71a0682472ce52c7b44c4364f2f34b8a20758eb2379a5f"}	Mend the answer	https://git.example.com/answer.git	0	needs_human	The agent asks: Which answer?	{"base": "29975dc05aadd4b1d245b19c01b21558959a2dd3", "start": "29975dc05aadd4b1d245b19c01b21558959a2dd3", "origin": null, "request": null, "leg": 0, "rounds": 0, "guidance": null, "question": "Which answer?", "refusals": [], "implemented": false, "summary": "", "message": "", "reviewed": null, "told_of_base": null, "must_move": false, "commit": null, "checks": null, "fails_without_change": null, "red_base": null, "cut_from_review": [], "verdict_problems": [], "verdict": null, "trusted": false}	\N	\N	0.05	15	0	\N	0	0	f	1	\N	\N	1798228111.210294	1798228112.993882	question
2	capped	4d2d3e68649b46108cb62138b5bc8448	{"id": "capped", "title": "Mend the answer", "body": "# Mend the answer\\nIt must be 42.", "repo": "https://git.example.com/answer.git", "repo_name": null, "base": null, "acceptance": ["sh tests/check.sh"], "setup": [], "writable": ["src"], "max_turns": 1, "max_usd": 5.0, "max_ticket_usd": 15.0, "priority": 0, "depends_on": [], "model": "claude-opus-5-5", "effort": null, "forge": null, "issue": null, "fingerprint": "445d4b4f4777c4d394dfbf3481db8005f40cc9edf9460106a1b76ee116b49297"}	Mend the answer	https://git.example.com/answer.git	0	failed	Reached the run's cap of 1 turns (max_turns).	{"base": "29975dc05aadd4b1d245b19c01b21558959a2dd3", "start": "29975dc05aadd4b1d245b19c01b21558959a2dd3", "origin": null, "request": null, "leg": 0, "rounds": 0, "guidance": null, "question": null, "refusals": [], "implemented": false, "summary": "", "message": "", "reviewed": null, "told_of_base": null, "must_move": false, "commit": null, "checks": null, "fails_without_change": null, "red_base": null, "cut_from_review": [], "verdict_problems": [], "verdict": null, "trusted": false}	{"category": "unclassified", "evidence": "The run stopped with `error_max_turns` at line 4 and fits no category.", "event_ids": [25], "is_firm": true}	\N	0.05	15	0	\N	0	0	f	1	\N	\N	1798228111.171444	1798228112.339862	run_stopped
5	blocked	34ab19a6a36f46479255fc10589538a8	{"id": "blocked", "title": "Mend the answer", "body": "# Mend the answer\\nIt must be 42.", "repo": "https://git.example.com/answer.git", "repo_name": null, "base": null, "acceptance": ["sh tests/check.sh"], "setup": [], "writable": [], "max_turns": 100, "max_usd": 5.0, "max_ticket_usd": 15.0, "priority": 0, "depends_on": ["crashed"], "model": "claude-opus-5-5", "effort": null, "forge": null, "issue": null, "fingerprint": "f3e1073abfd38adadbd370d658bd3727d2ef896b4a166af0e1a9e46dd9aa47ee"}	Mend the answer	https://git.example.com/answer.git	0	queued	Waits for a worker.	{}	\N	\N	0	15	1	\N	0	0	f	0	\N	\N	1798228113.254182	1798228113.254182	\N
1	delivered	6d4da89150a3404cb9e2435ce5508c61	{"id": "delivered", "title": "Mend the answer", "body": "# Mend the answer\\nIt must be 42.", "repo": "https://git.example.com/answer.git", "repo_name": null, "base": null, "acceptance": ["sh tests/check.sh"], "setup": [], "writable": [], "max_turns": 100, "max_usd": 5.0, "max_ticket_usd": 15.0, "priority": 3, "depends_on": [], "model": "claude-opus-5-5", "effort": null, "forge": null, "issue": null, "fingerprint": "4565bdaec10c60f467cb75a47f8b4f973af6a6446c5e5b686e6f5b9c19d57d07"}	Mend the answer	https://git.example.com/answer.git	3	succeeded	The acceptance check passed and the reviewer approved. Look over orchestrator/delivered and merge it.	{"base": "29975dc05aadd4b1d245b19c01b21558959a2dd3", "start": "29975dc05aadd4b1d245b19c01b21558959a2dd3", "origin": null, "request": null, "leg": 0, "rounds": 0, "guidance": null, "question": null, "refusals": [], "implemented": true, "summary": "The answer is now 42.", "message": "", "reviewed": "96b96bf50c4a9eec072e4834e2be8722d7b49acb", "told_of_base": null, "must_move": false, "commit": "96b96bf50c4a9eec072e4834e2be8722d7b49acb", "checks": [{"command": "sh tests/check.sh", "exit_code": 0, "output": ""}], "fails_without_change": true, "red_base": null, "cut_from_review": [], "verdict_problems": [], "verdict": {"approve": true, "findings": [{"file": "src/answer.txt", "line": 1, "severity": "minor", "note": "A comment would help."}]}, "trusted": false}	\N	96b96bf50c4a9eec072e4834e2be8722d7b49acb	0.2	15	0	\N	0	0	f	1	\N	\N	1798228111.125987	1798228113.15986	\N
4	crashed	174904c9fcc3408ab0f2a2a89c9096c9	{"id": "crashed", "title": "Mend the answer", "body": "# Mend the answer\\nIt must be 42.", "repo": "https://git.example.com/answer.git", "repo_name": null, "base": null, "acceptance": ["sh tests/check.sh"], "setup": [], "writable": [], "max_turns": 100, "max_usd": 5.0, "max_ticket_usd": 15.0, "priority": 0, "depends_on": [], "model": "claude-opus-5-5", "effort": null, "forge": null, "issue": null, "fingerprint": "2bf75da1f96da49b6134f9430b71bdf0537ae1b43ffb7185ba77670920d8afd2"}	Mend the answer	https://git.example.com/answer.git	0	running	Worker host-24460-5d00 has it.	{"base": "29975dc05aadd4b1d245b19c01b21558959a2dd3", "start": "29975dc05aadd4b1d245b19c01b21558959a2dd3", "origin": null, "request": null, "leg": 0, "rounds": 0, "guidance": null, "question": null, "refusals": [], "implemented": false, "summary": "", "message": "", "reviewed": null, "told_of_base": null, "must_move": false, "commit": null, "checks": null, "fails_without_change": null, "red_base": null, "cut_from_review": [], "verdict_problems": [], "verdict": null, "trusted": false}	\N	\N	0.05	15	0	\N	0	0	f	1	host-24460-5d00	1798228118.250086	1798228113.214305	1798228114.755068	\N
6	cancelled	a731eb6a0d214aa2b779e9590360eed2	{"id": "cancelled", "title": "Gr\\u00f6\\u00dfe \\ud83d\\uded2", "body": "# Gr\\u00f6\\u00dfe \\ud83d\\uded2", "repo": "https://github.com/acme/shop.git", "repo_name": "shop", "base": null, "acceptance": ["sh tests/check.sh"], "setup": [], "writable": [], "max_turns": 100, "max_usd": 5.0, "max_ticket_usd": 15.0, "priority": 0, "depends_on": [], "model": "claude-opus-5-5", "effort": null, "forge": "acme/shop", "issue": null, "fingerprint": "0de22b03f65bd9292e41b4f6e805d9b441c8b5f57c447f876e4c3e2bfd73e540"}	Größe 🛒	https://github.com/acme/shop.git	0	cancelled	Cancelled on request.	{}	\N	\N	0	15	0	\N	0	0	f	0	\N	\N	1798228115.781523	1798228115.814759	cancelled
\.


--
-- Data for Name: transcripts; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.transcripts (id, session_id, project_key, subpath, entry_uuid, entry) FROM stdin;
1	a69135ce-1a6e-404c-8b08-d5e92fc495be	-tmp-night-state-workspaces-delivered-6d4da891-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "a69135ce-1a6e-404c-8b08-d5e92fc495be"}
2	a69135ce-1a6e-404c-8b08-d5e92fc495be	-tmp-night-state-workspaces-delivered-6d4da891-work		\N	{"type": "queue-operation", "operation": "enqueue", "timestamp": "2026-12-25T19:48:31.778Z", "sessionId": "a69135ce-1a6e-404c-8b08-d5e92fc495be", "content": "Ticket delivered: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}
3	a69135ce-1a6e-404c-8b08-d5e92fc495be	-tmp-night-state-workspaces-delivered-6d4da891-work		\N	{"type": "queue-operation", "operation": "dequeue", "timestamp": "2026-12-25T19:48:31.789Z", "sessionId": "a69135ce-1a6e-404c-8b08-d5e92fc495be"}
4	a69135ce-1a6e-404c-8b08-d5e92fc495be	-tmp-night-state-workspaces-delivered-6d4da891-work		5eac2109-164d-403e-9189-7214d6da65e1	{"parentUuid": null, "isSidechain": false, "promptId": "e17be623-d705-4b1b-8cae-8ca00cafb8f0", "type": "user", "message": {"role": "user", "content": "Ticket delivered: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}, "uuid": "5eac2109-164d-403e-9189-7214d6da65e1", "timestamp": "2026-12-25T19:48:31.796Z", "permissionMode": "default", "promptSource": "sdk", "queueSkipSlashCommands": true, "sentAtMs": 1798228111778, "rowSource": "local", "turnOrigin": "sdk", "turnPromptId": "e17be623-d705-4b1b-8cae-8ca00cafb8f0", "turnPosition": {"promptIndex": 0, "turnIndex": 1}, "queueSkipAttachments": true, "hostSaysNotTyped": true, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-6d4da891/work", "sessionId": "a69135ce-1a6e-404c-8b08-d5e92fc495be", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
8	a69135ce-1a6e-404c-8b08-d5e92fc495be	-tmp-night-state-workspaces-delivered-6d4da891-work		\N	{"type": "atis-latch", "atis": "", "sessionId": "a69135ce-1a6e-404c-8b08-d5e92fc495be"}
12	a69135ce-1a6e-404c-8b08-d5e92fc495be	-tmp-night-state-workspaces-delivered-6d4da891-work		\N	{"type": "tools-used", "tools": ["Bash"], "sessionId": "a69135ce-1a6e-404c-8b08-d5e92fc495be"}
13	a69135ce-1a6e-404c-8b08-d5e92fc495be	-tmp-night-state-workspaces-delivered-6d4da891-work		67cf2ed3-536a-4b25-9606-5fe5d7841a24	{"parentUuid": "c259318e-2f9f-4d75-a526-2cf6531e464b", "isSidechain": false, "message": {"id": "msg_b45da732d9ce4cd3a80bf07e9e80054e", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "tool_use", "id": "toolu_b45da732d9ce4cd3a80bf07e9e80054e", "name": "Bash", "input": {"command": "git push"}}], "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "toolInputStreamMs": 2, "apiBlockIndex": 0, "requestRef": "2cd9d81c-fa59-4648-ad5f-859c43ca3fe9", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "67cf2ed3-536a-4b25-9606-5fe5d7841a24", "timestamp": "2026-12-25T19:48:31.844Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-6d4da891/work", "sessionId": "a69135ce-1a6e-404c-8b08-d5e92fc495be", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
14	a69135ce-1a6e-404c-8b08-d5e92fc495be	-tmp-night-state-workspaces-delivered-6d4da891-work		05c69195-e8c2-49cf-a74e-5fe866c1b534	{"parentUuid": "67cf2ed3-536a-4b25-9606-5fe5d7841a24", "isSidechain": false, "promptId": "e17be623-d705-4b1b-8cae-8ca00cafb8f0", "type": "user", "message": {"role": "user", "content": [{"type": "tool_result", "content": "PreToolUse:Bash hook error: git-push: Do not push. Leave your changes here, and they will be delivered.", "is_error": true, "tool_use_id": "toolu_b45da732d9ce4cd3a80bf07e9e80054e"}]}, "uuid": "05c69195-e8c2-49cf-a74e-5fe866c1b534", "timestamp": "2026-12-25T19:48:31.888Z", "toolUseResult": "Error: PreToolUse:Bash hook error: git-push: Do not push. Leave your changes here, and they will be delivered.", "toolDenialKind": "permission-rule", "sourceToolAssistantUUID": "67cf2ed3-536a-4b25-9606-5fe5d7841a24", "permissionDecision": {"decision": "reject", "source": "hook", "reasonType": "hook", "reasonCode": "hook:PreToolUse", "hookFraming": {"lead": "PreToolUse:Bash hook error: "}}, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-6d4da891/work", "sessionId": "a69135ce-1a6e-404c-8b08-d5e92fc495be", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
16	a69135ce-1a6e-404c-8b08-d5e92fc495be	-tmp-night-state-workspaces-delivered-6d4da891-work		\N	{"type": "last-prompt", "lastPrompt": "Ticket delivered: Mend the answer  # Mend the answer It must be 42.  ## How this ticket is run  These acceptance commands must all exit 0:  ``` sh tests/check.sh ```  The run stops after 100 turns or\\u2026", "leafUuid": "a97afabe-3fbf-4da9-a5fc-48370a2cd311", "sessionId": "a69135ce-1a6e-404c-8b08-d5e92fc495be"}
17	a69135ce-1a6e-404c-8b08-d5e92fc495be	-tmp-night-state-workspaces-delivered-6d4da891-work		\N	{"type": "atis-latch", "atis": "", "sessionId": "a69135ce-1a6e-404c-8b08-d5e92fc495be"}
18	a69135ce-1a6e-404c-8b08-d5e92fc495be	-tmp-night-state-workspaces-delivered-6d4da891-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "a69135ce-1a6e-404c-8b08-d5e92fc495be"}
19	a69135ce-1a6e-404c-8b08-d5e92fc495be	-tmp-night-state-workspaces-delivered-6d4da891-work		\N	{"type": "call-started", "sessionId": "a69135ce-1a6e-404c-8b08-d5e92fc495be", "timestamp": "2026-12-25T19:48:31.973Z", "toolUseId": "toolu_44978a8a40ed4451bb43883206dad57e", "name": "Bash", "input": {"command": "echo 42 > src/answer.txt"}, "promptUuid": "5eac2109-164d-403e-9189-7214d6da65e1", "lastRowUuid": "05c69195-e8c2-49cf-a74e-5fe866c1b534"}
22	a69135ce-1a6e-404c-8b08-d5e92fc495be	-tmp-night-state-workspaces-delivered-6d4da891-work		cd0c4c52-dac3-4067-846e-d4700cbca9c1	{"parentUuid": "bdb05f86-e494-40e6-aa52-4c6e63678fc4", "isSidechain": false, "message": {"id": "msg_44978a8a40ed4451bb43883206dad57e", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "tool_use", "id": "toolu_44978a8a40ed4451bb43883206dad57e", "name": "Bash", "input": {"command": "echo 42 > src/answer.txt"}}], "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "toolInputStreamMs": 1, "apiBlockIndex": 0, "requestRef": "11f8bd0c-aa50-4b85-882c-86b478fc189d", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "cd0c4c52-dac3-4067-846e-d4700cbca9c1", "timestamp": "2026-12-25T19:48:31.937Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-6d4da891/work", "sessionId": "a69135ce-1a6e-404c-8b08-d5e92fc495be", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
24	806ffd5c-5d49-48d6-b66d-bb30c6e569c2	-tmp-night-state-workspaces-capped-4d2d3e68-work		\N	{"type": "queue-operation", "operation": "enqueue", "timestamp": "2026-12-25T19:48:31.987Z", "sessionId": "806ffd5c-5d49-48d6-b66d-bb30c6e569c2", "content": "Ticket capped: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nYou may change only: src.\\nThe run stops after 1 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}
25	806ffd5c-5d49-48d6-b66d-bb30c6e569c2	-tmp-night-state-workspaces-capped-4d2d3e68-work		\N	{"type": "queue-operation", "operation": "dequeue", "timestamp": "2026-12-25T19:48:31.992Z", "sessionId": "806ffd5c-5d49-48d6-b66d-bb30c6e569c2"}
20	806ffd5c-5d49-48d6-b66d-bb30c6e569c2	-tmp-night-state-workspaces-capped-4d2d3e68-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "806ffd5c-5d49-48d6-b66d-bb30c6e569c2"}
23	806ffd5c-5d49-48d6-b66d-bb30c6e569c2	-tmp-night-state-workspaces-capped-4d2d3e68-work		\N	{"type": "call-started", "sessionId": "806ffd5c-5d49-48d6-b66d-bb30c6e569c2", "timestamp": "2026-12-25T19:48:32.105Z", "toolUseId": "toolu_7877342b38064ca49e3491b2b8648d02", "name": "Write", "input": {"file_path": "src/notes.txt", "content": "Gr\\u00f6\\u00dfe \\ud83d\\uded2\\n"}, "promptUuid": "e56b64cc-5435-4365-8a6d-0f21205982b1", "lastRowUuid": "e56b64cc-5435-4365-8a6d-0f21205982b1"}
34	806ffd5c-5d49-48d6-b66d-bb30c6e569c2	-tmp-night-state-workspaces-capped-4d2d3e68-work		\N	{"type": "tools-used", "tools": ["Write"], "sessionId": "806ffd5c-5d49-48d6-b66d-bb30c6e569c2"}
35	806ffd5c-5d49-48d6-b66d-bb30c6e569c2	-tmp-night-state-workspaces-capped-4d2d3e68-work		930ee5ed-7ce7-4ed1-a976-c45d7b05cf09	{"parentUuid": "be9a8421-172f-4e5b-864d-63770389c5f7", "isSidechain": false, "message": {"id": "msg_7877342b38064ca49e3491b2b8648d02", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "tool_use", "id": "toolu_7877342b38064ca49e3491b2b8648d02", "name": "Write", "input": {"file_path": "src/notes.txt", "content": "Gr\\u00f6\\u00dfe \\ud83d\\uded2\\n"}}], "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "toolInputStreamMs": 1, "apiBlockIndex": 0, "requestRef": "15b58945-64aa-4bff-a20a-6c4bd969cc6c", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "930ee5ed-7ce7-4ed1-a976-c45d7b05cf09", "timestamp": "2026-12-25T19:48:32.059Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/capped-4d2d3e68/work", "sessionId": "806ffd5c-5d49-48d6-b66d-bb30c6e569c2", "version": "2.1.358", "gitBranch": "orchestrator/capped"}
36	806ffd5c-5d49-48d6-b66d-bb30c6e569c2	-tmp-night-state-workspaces-capped-4d2d3e68-work		\N	{"type": "last-prompt", "lastPrompt": "Ticket capped: Mend the answer  # Mend the answer It must be 42.  ## How this ticket is run  These acceptance commands must all exit 0:  ``` sh tests/check.sh ```  You may change only: src. The run st\\u2026", "leafUuid": "930ee5ed-7ce7-4ed1-a976-c45d7b05cf09", "sessionId": "806ffd5c-5d49-48d6-b66d-bb30c6e569c2"}
37	806ffd5c-5d49-48d6-b66d-bb30c6e569c2	-tmp-night-state-workspaces-capped-4d2d3e68-work		\N	{"type": "atis-latch", "atis": "", "sessionId": "806ffd5c-5d49-48d6-b66d-bb30c6e569c2"}
38	806ffd5c-5d49-48d6-b66d-bb30c6e569c2	-tmp-night-state-workspaces-capped-4d2d3e68-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "806ffd5c-5d49-48d6-b66d-bb30c6e569c2"}
41	a69135ce-1a6e-404c-8b08-d5e92fc495be	-tmp-night-state-workspaces-delivered-6d4da891-work		18ea40dd-c092-4f94-a76d-ae0495c72565	{"parentUuid": "8b02d06c-8c1b-4284-8cc4-588365162843", "isSidechain": false, "message": {"id": "msg_6cebad82f4fd403aa3ef5bf823714718", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "text", "text": "The answer is now 42."}], "stop_reason": "end_turn", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "apiBlockIndex": 0, "requestRef": "dc3adf71-ce89-4fbe-9078-34e7784c61db", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "18ea40dd-c092-4f94-a76d-ae0495c72565", "timestamp": "2026-12-25T19:48:32.207Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-6d4da891/work", "sessionId": "a69135ce-1a6e-404c-8b08-d5e92fc495be", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
42	a69135ce-1a6e-404c-8b08-d5e92fc495be	-tmp-night-state-workspaces-delivered-6d4da891-work		5acd6242-37c6-44cf-b1d1-9031f3007ded	{"parentUuid": "18ea40dd-c092-4f94-a76d-ae0495c72565", "isSidechain": false, "type": "system", "subtype": "stop_hook_summary", "hookCount": 1, "hookInfos": [{"command": "callback"}], "hookErrors": [], "failedHookErrorIndexes": [], "hookAdditionalContext": [], "preventedContinuation": false, "stopReason": "", "hasOutput": false, "level": "suggestion", "timestamp": "2026-12-25T19:48:32.223Z", "uuid": "5acd6242-37c6-44cf-b1d1-9031f3007ded", "toolUseID": "9581eb05-dcdd-436b-99ac-08d7da787bae", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-6d4da891/work", "sessionId": "a69135ce-1a6e-404c-8b08-d5e92fc495be", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
43	a69135ce-1a6e-404c-8b08-d5e92fc495be	-tmp-night-state-workspaces-delivered-6d4da891-work		\N	{"type": "last-prompt", "lastPrompt": "Ticket delivered: Mend the answer  # Mend the answer It must be 42.  ## How this ticket is run  These acceptance commands must all exit 0:  ``` sh tests/check.sh ```  The run stops after 100 turns or\\u2026", "leafUuid": "5acd6242-37c6-44cf-b1d1-9031f3007ded", "sessionId": "a69135ce-1a6e-404c-8b08-d5e92fc495be"}
45	a69135ce-1a6e-404c-8b08-d5e92fc495be	-tmp-night-state-workspaces-delivered-6d4da891-work		\N	{"type": "cost-state", "sessionId": "a69135ce-1a6e-404c-8b08-d5e92fc495be", "totalCostUSD": 0.15000000000000002, "totalAPIDuration": 53, "totalAPIDurationWithoutRetries": 48, "totalToolDuration": 74, "totalLinesAdded": 0, "totalLinesRemoved": 0, "totalDuration": 655, "startTime": 1798228111579, "modelUsage": {"claude-opus-5-5": {"inputTokens": 15000, "outputTokens": 4500, "thinkingTokens": 0, "cacheReadInputTokens": 0, "cacheCreationInputTokens": 0, "cacheCreationEphemeral5mInputTokens": 0, "cacheCreationEphemeral1hInputTokens": 0, "webSearchRequests": 0, "costUSD": 0.15000000000000002}}, "hasUnknownModelCost": false}
26	806ffd5c-5d49-48d6-b66d-bb30c6e569c2	-tmp-night-state-workspaces-capped-4d2d3e68-work		e56b64cc-5435-4365-8a6d-0f21205982b1	{"parentUuid": null, "isSidechain": false, "promptId": "e1883ec3-975b-418e-af0d-3d7482dce478", "type": "user", "message": {"role": "user", "content": "Ticket capped: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nYou may change only: src.\\nThe run stops after 1 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}, "uuid": "e56b64cc-5435-4365-8a6d-0f21205982b1", "timestamp": "2026-12-25T19:48:32.003Z", "permissionMode": "default", "promptSource": "sdk", "queueSkipSlashCommands": true, "sentAtMs": 1798228111986, "rowSource": "local", "turnOrigin": "sdk", "turnPromptId": "e1883ec3-975b-418e-af0d-3d7482dce478", "turnPosition": {"promptIndex": 0, "turnIndex": 1}, "queueSkipAttachments": true, "hostSaysNotTyped": true, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/capped-4d2d3e68/work", "sessionId": "806ffd5c-5d49-48d6-b66d-bb30c6e569c2", "version": "2.1.358", "gitBranch": "orchestrator/capped"}
30	806ffd5c-5d49-48d6-b66d-bb30c6e569c2	-tmp-night-state-workspaces-capped-4d2d3e68-work		\N	{"type": "atis-latch", "atis": "", "sessionId": "806ffd5c-5d49-48d6-b66d-bb30c6e569c2"}
39	a69135ce-1a6e-404c-8b08-d5e92fc495be	-tmp-night-state-workspaces-delivered-6d4da891-work		4d1c693a-cde4-4f5b-9172-095156a147e3	{"parentUuid": "cd0c4c52-dac3-4067-846e-d4700cbca9c1", "isSidechain": false, "promptId": "e17be623-d705-4b1b-8cae-8ca00cafb8f0", "type": "user", "message": {"role": "user", "content": [{"tool_use_id": "toolu_44978a8a40ed4451bb43883206dad57e", "type": "tool_result", "content": "(Bash completed with no output)", "is_error": false}]}, "uuid": "4d1c693a-cde4-4f5b-9172-095156a147e3", "timestamp": "2026-12-25T19:48:32.088Z", "toolUseResult": {"stdout": "", "stderr": "", "interrupted": false, "isImage": false, "noOutputExpected": false}, "sandboxed": false, "sourceToolAssistantUUID": "cd0c4c52-dac3-4067-846e-d4700cbca9c1", "toolResultScreened": false, "permissionDecision": {"decision": "accept", "source": "user_temporary", "grantScope": "once", "reasonCode": "unknown"}, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-6d4da891/work", "sessionId": "a69135ce-1a6e-404c-8b08-d5e92fc495be", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
44	a69135ce-1a6e-404c-8b08-d5e92fc495be	-tmp-night-state-workspaces-delivered-6d4da891-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "a69135ce-1a6e-404c-8b08-d5e92fc495be"}
46	806ffd5c-5d49-48d6-b66d-bb30c6e569c2	-tmp-night-state-workspaces-capped-4d2d3e68-work		dc0bbf80-ac9b-4864-9f88-9a422f196592	{"parentUuid": "930ee5ed-7ce7-4ed1-a976-c45d7b05cf09", "isSidechain": false, "promptId": "e1883ec3-975b-418e-af0d-3d7482dce478", "type": "user", "message": {"role": "user", "content": [{"tool_use_id": "toolu_7877342b38064ca49e3491b2b8648d02", "type": "tool_result", "content": "File created successfully at: src/notes.txt (file state is current in your context \\u2014 no need to Read it back)"}]}, "uuid": "dc0bbf80-ac9b-4864-9f88-9a422f196592", "timestamp": "2026-12-25T19:48:32.145Z", "toolUseResult": {"type": "create", "filePath": "src/notes.txt", "content": "Gr\\u00f6\\u00dfe \\ud83d\\uded2\\n", "structuredPatch": [], "originalFile": null, "userModified": false}, "toolResultWriteKind": "create", "sourceToolAssistantUUID": "930ee5ed-7ce7-4ed1-a976-c45d7b05cf09", "toolResultScreened": false, "permissionDecision": {"decision": "accept", "source": "user_temporary", "grantScope": "once", "reasonCode": "unknown"}, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/capped-4d2d3e68/work", "sessionId": "806ffd5c-5d49-48d6-b66d-bb30c6e569c2", "version": "2.1.358", "gitBranch": "orchestrator/capped"}
54	86d79a9e-9954-4842-92c2-0f97568703bb	-tmp-night-state-workspaces-asking-f321b6c4-work		\N	{"type": "call-started", "sessionId": "86d79a9e-9954-4842-92c2-0f97568703bb", "timestamp": "2026-12-25T19:48:32.858Z", "toolUseId": "toolu_5ba00f54754448e987292fb2a2f98272", "name": "mcp__orchestrator__ask_human", "input": {"question": "Which answer?"}, "promptUuid": "01f72b50-9a9e-49ca-a00d-33325cbe0add", "lastRowUuid": "01f72b50-9a9e-49ca-a00d-33325cbe0add"}
73	86d79a9e-9954-4842-92c2-0f97568703bb	-tmp-night-state-workspaces-asking-f321b6c4-work		\N	{"type": "last-prompt", "lastPrompt": "Ticket asking: Mend the answer  # Mend the answer It must be 42.  ## How this ticket is run  These acceptance commands must all exit 0:  ``` sh tests/check.sh ```  The run stops after 100 turns or 5.0\\u2026", "leafUuid": "b0f5d271-8348-4da4-85d9-89b224acb2f5", "sessionId": "86d79a9e-9954-4842-92c2-0f97568703bb"}
87	f6ad8666-2f4c-48c7-b6de-c628310d0521	-tmp-night-state-workspaces-delivered-6d4da891-pristine		\N	{"type": "tools-used", "tools": ["StructuredOutput"], "sessionId": "f6ad8666-2f4c-48c7-b6de-c628310d0521"}
88	f6ad8666-2f4c-48c7-b6de-c628310d0521	-tmp-night-state-workspaces-delivered-6d4da891-pristine		e628d044-c187-45e4-a061-5616bc496814	{"parentUuid": "1ba22f6b-9be9-47ec-9886-fc3206a4ac7e", "isSidechain": false, "message": {"id": "msg_caa3e2605ea84c91bf573219c6ab05eb", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "tool_use", "id": "toolu_caa3e2605ea84c91bf573219c6ab05eb", "name": "StructuredOutput", "input": {"approve": true, "findings": [{"file": "src/answer.txt", "line": 1, "severity": "minor", "note": "A comment would help."}]}}], "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "toolInputStreamMs": 1, "apiBlockIndex": 0, "requestRef": "ac6b468d-f62c-4a12-9915-6932812958b1", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "e628d044-c187-45e4-a061-5616bc496814", "timestamp": "2026-12-25T19:48:32.959Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-6d4da891/pristine", "sessionId": "f6ad8666-2f4c-48c7-b6de-c628310d0521", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
90	f6ad8666-2f4c-48c7-b6de-c628310d0521	-tmp-night-state-workspaces-delivered-6d4da891-pristine		163cda91-f4aa-46f5-9adc-5401e8fe7ee8	{"parentUuid": "e628d044-c187-45e4-a061-5616bc496814", "isSidechain": false, "promptId": "ff71a1e2-6802-4ed5-a943-c96b5e39ee7e", "type": "user", "message": {"role": "user", "content": [{"tool_use_id": "toolu_caa3e2605ea84c91bf573219c6ab05eb", "type": "tool_result", "content": "Structured output provided successfully"}]}, "uuid": "163cda91-f4aa-46f5-9adc-5401e8fe7ee8", "timestamp": "2026-12-25T19:48:32.986Z", "toolUseResult": "Structured output provided successfully", "toolEndsTurn": true, "sourceToolAssistantUUID": "e628d044-c187-45e4-a061-5616bc496814", "toolResultScreened": false, "permissionDecision": {"decision": "accept", "source": "config"}, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-6d4da891/pristine", "sessionId": "f6ad8666-2f4c-48c7-b6de-c628310d0521", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
50	806ffd5c-5d49-48d6-b66d-bb30c6e569c2	-tmp-night-state-workspaces-capped-4d2d3e68-work		\N	{"type": "last-prompt", "lastPrompt": "Ticket capped: Mend the answer  # Mend the answer It must be 42.  ## How this ticket is run  These acceptance commands must all exit 0:  ``` sh tests/check.sh ```  You may change only: src. The run st\\u2026", "leafUuid": "741f701e-29a6-4159-9b35-8f2dab6c25e2", "sessionId": "806ffd5c-5d49-48d6-b66d-bb30c6e569c2"}
51	806ffd5c-5d49-48d6-b66d-bb30c6e569c2	-tmp-night-state-workspaces-capped-4d2d3e68-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "806ffd5c-5d49-48d6-b66d-bb30c6e569c2"}
52	806ffd5c-5d49-48d6-b66d-bb30c6e569c2	-tmp-night-state-workspaces-capped-4d2d3e68-work		\N	{"type": "cost-state", "sessionId": "806ffd5c-5d49-48d6-b66d-bb30c6e569c2", "totalCostUSD": 0.05, "totalAPIDuration": 19, "totalAPIDurationWithoutRetries": 17, "totalToolDuration": 11, "totalLinesAdded": 1, "totalLinesRemoved": 0, "totalDuration": 629, "startTime": 1798228111647, "modelUsage": {"claude-opus-5-5": {"inputTokens": 5000, "outputTokens": 1500, "thinkingTokens": 0, "cacheReadInputTokens": 0, "cacheCreationInputTokens": 0, "cacheCreationEphemeral5mInputTokens": 0, "cacheCreationEphemeral1hInputTokens": 0, "webSearchRequests": 0, "costUSD": 0.05}}, "hasUnknownModelCost": false}
53	86d79a9e-9954-4842-92c2-0f97568703bb	-tmp-night-state-workspaces-asking-f321b6c4-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "86d79a9e-9954-4842-92c2-0f97568703bb"}
55	86d79a9e-9954-4842-92c2-0f97568703bb	-tmp-night-state-workspaces-asking-f321b6c4-work		\N	{"type": "queue-operation", "operation": "enqueue", "timestamp": "2026-12-25T19:48:32.777Z", "sessionId": "86d79a9e-9954-4842-92c2-0f97568703bb", "content": "Ticket asking: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}
56	86d79a9e-9954-4842-92c2-0f97568703bb	-tmp-night-state-workspaces-asking-f321b6c4-work		\N	{"type": "queue-operation", "operation": "dequeue", "timestamp": "2026-12-25T19:48:32.782Z", "sessionId": "86d79a9e-9954-4842-92c2-0f97568703bb"}
57	86d79a9e-9954-4842-92c2-0f97568703bb	-tmp-night-state-workspaces-asking-f321b6c4-work		01f72b50-9a9e-49ca-a00d-33325cbe0add	{"parentUuid": null, "isSidechain": false, "promptId": "b8c4a65c-364a-42b5-b093-54be54cbacaf", "type": "user", "message": {"role": "user", "content": "Ticket asking: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}, "uuid": "01f72b50-9a9e-49ca-a00d-33325cbe0add", "timestamp": "2026-12-25T19:48:32.788Z", "permissionMode": "default", "promptSource": "sdk", "queueSkipSlashCommands": true, "sentAtMs": 1798228112777, "rowSource": "local", "turnOrigin": "sdk", "turnPromptId": "b8c4a65c-364a-42b5-b093-54be54cbacaf", "turnPosition": {"promptIndex": 0, "turnIndex": 1}, "queueSkipAttachments": true, "hostSaysNotTyped": true, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/asking-f321b6c4/work", "sessionId": "86d79a9e-9954-4842-92c2-0f97568703bb", "version": "2.1.358", "gitBranch": "orchestrator/asking"}
65	86d79a9e-9954-4842-92c2-0f97568703bb	-tmp-night-state-workspaces-asking-f321b6c4-work		\N	{"type": "tools-used", "tools": ["mcp__orchestrator__ask_human"], "sessionId": "86d79a9e-9954-4842-92c2-0f97568703bb"}
61	86d79a9e-9954-4842-92c2-0f97568703bb	-tmp-night-state-workspaces-asking-f321b6c4-work		\N	{"type": "atis-latch", "atis": "", "sessionId": "86d79a9e-9954-4842-92c2-0f97568703bb"}
74	86d79a9e-9954-4842-92c2-0f97568703bb	-tmp-night-state-workspaces-asking-f321b6c4-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "86d79a9e-9954-4842-92c2-0f97568703bb"}
75	86d79a9e-9954-4842-92c2-0f97568703bb	-tmp-night-state-workspaces-asking-f321b6c4-work		\N	{"type": "cost-state", "sessionId": "86d79a9e-9954-4842-92c2-0f97568703bb", "totalCostUSD": 0.05, "totalAPIDuration": 25, "totalAPIDurationWithoutRetries": 23, "totalToolDuration": 12, "totalLinesAdded": 0, "totalLinesRemoved": 0, "totalDuration": 289, "startTime": 1798228112630, "modelUsage": {"claude-opus-5-5": {"inputTokens": 5000, "outputTokens": 1500, "thinkingTokens": 0, "cacheReadInputTokens": 0, "cacheCreationInputTokens": 0, "cacheCreationEphemeral5mInputTokens": 0, "cacheCreationEphemeral1hInputTokens": 0, "webSearchRequests": 0, "costUSD": 0.05}}, "hasUnknownModelCost": false}
96	f6ad8666-2f4c-48c7-b6de-c628310d0521	-tmp-night-state-workspaces-delivered-6d4da891-pristine		\N	{"type": "cost-state", "sessionId": "f6ad8666-2f4c-48c7-b6de-c628310d0521", "totalCostUSD": 0.05, "totalAPIDuration": 20, "totalAPIDurationWithoutRetries": 18, "totalToolDuration": 0, "totalLinesAdded": 0, "totalLinesRemoved": 0, "totalDuration": 331, "startTime": 1798228112678, "modelUsage": {"claude-opus-5-5": {"inputTokens": 5000, "outputTokens": 1500, "thinkingTokens": 0, "cacheReadInputTokens": 0, "cacheCreationInputTokens": 0, "cacheCreationEphemeral5mInputTokens": 0, "cacheCreationEphemeral1hInputTokens": 0, "webSearchRequests": 0, "costUSD": 0.05}}, "hasUnknownModelCost": false}
60	86d79a9e-9954-4842-92c2-0f97568703bb	-tmp-night-state-workspaces-asking-f321b6c4-work		c71f3af8-bb29-4052-9e8c-ba632967b170	{"parentUuid": "df0e2017-3796-4f88-90f3-f42a473b9e1f", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "c71f3af8-bb29-4052-9e8c-ba632967b170", "timestamp": "2026-12-25T19:48:32.790Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/asking-f321b6c4/work", "sessionId": "86d79a9e-9954-4842-92c2-0f97568703bb", "version": "2.1.358", "gitBranch": "orchestrator/asking"}
62	86d79a9e-9954-4842-92c2-0f97568703bb	-tmp-night-state-workspaces-asking-f321b6c4-work		1855fe0e-db99-4120-943d-79d6102fe6cc	{"parentUuid": "c71f3af8-bb29-4052-9e8c-ba632967b170", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "1855fe0e-db99-4120-943d-79d6102fe6cc", "timestamp": "2026-12-25T19:48:32.803Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/asking-f321b6c4/work", "sessionId": "86d79a9e-9954-4842-92c2-0f97568703bb", "version": "2.1.358", "gitBranch": "orchestrator/asking"}
63	86d79a9e-9954-4842-92c2-0f97568703bb	-tmp-night-state-workspaces-asking-f321b6c4-work		79a0f4f9-a778-4ab4-9f5e-94e52fa46b5c	{"parentUuid": "1855fe0e-db99-4120-943d-79d6102fe6cc", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "79a0f4f9-a778-4ab4-9f5e-94e52fa46b5c", "timestamp": "2026-12-25T19:48:32.803Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/asking-f321b6c4/work", "sessionId": "86d79a9e-9954-4842-92c2-0f97568703bb", "version": "2.1.358", "gitBranch": "orchestrator/asking"}
64	86d79a9e-9954-4842-92c2-0f97568703bb	-tmp-night-state-workspaces-asking-f321b6c4-work		dffa5026-6792-4b73-af11-c9a127cf3bb0	{"parentUuid": "79a0f4f9-a778-4ab4-9f5e-94e52fa46b5c", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "dffa5026-6792-4b73-af11-c9a127cf3bb0", "timestamp": "2026-12-25T19:48:32.804Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/asking-f321b6c4/work", "sessionId": "86d79a9e-9954-4842-92c2-0f97568703bb", "version": "2.1.358", "gitBranch": "orchestrator/asking"}
66	86d79a9e-9954-4842-92c2-0f97568703bb	-tmp-night-state-workspaces-asking-f321b6c4-work		94202772-a407-4a0b-86b5-ed8381e1be1f	{"parentUuid": "dffa5026-6792-4b73-af11-c9a127cf3bb0", "isSidechain": false, "message": {"id": "msg_5ba00f54754448e987292fb2a2f98272", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "tool_use", "id": "toolu_5ba00f54754448e987292fb2a2f98272", "name": "mcp__orchestrator__ask_human", "input": {"question": "Which answer?"}}], "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "toolInputStreamMs": 1, "apiBlockIndex": 0, "requestRef": "08eb17a8-ada4-4396-af42-c9424d7a0c08", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "94202772-a407-4a0b-86b5-ed8381e1be1f", "timestamp": "2026-12-25T19:48:32.829Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/asking-f321b6c4/work", "sessionId": "86d79a9e-9954-4842-92c2-0f97568703bb", "version": "2.1.358", "gitBranch": "orchestrator/asking"}
67	86d79a9e-9954-4842-92c2-0f97568703bb	-tmp-night-state-workspaces-asking-f321b6c4-work		12231a0e-fb87-4b91-8bff-21d87452a48b	{"parentUuid": "94202772-a407-4a0b-86b5-ed8381e1be1f", "isSidechain": false, "promptId": "b8c4a65c-364a-42b5-b093-54be54cbacaf", "type": "user", "message": {"role": "user", "content": [{"tool_use_id": "toolu_5ba00f54754448e987292fb2a2f98272", "type": "tool_result", "content": [{"type": "text", "text": "The question was passed on. The answer will come as the next message."}]}]}, "uuid": "12231a0e-fb87-4b91-8bff-21d87452a48b", "timestamp": "2026-12-25T19:48:32.888Z", "toolUseResult": [{"type": "text", "text": "The question was passed on. The answer will come as the next message."}], "mcpCallNotReadOnly": "no_hint", "sourceToolAssistantUUID": "94202772-a407-4a0b-86b5-ed8381e1be1f", "toolResultScreened": false, "permissionDecision": {"decision": "accept", "source": "user_temporary", "grantScope": "once", "reasonCode": "unknown"}, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/asking-f321b6c4/work", "sessionId": "86d79a9e-9954-4842-92c2-0f97568703bb", "version": "2.1.358", "gitBranch": "orchestrator/asking"}
69	86d79a9e-9954-4842-92c2-0f97568703bb	-tmp-night-state-workspaces-asking-f321b6c4-work		\N	{"type": "last-prompt", "lastPrompt": "Ticket asking: Mend the answer  # Mend the answer It must be 42.  ## How this ticket is run  These acceptance commands must all exit 0:  ``` sh tests/check.sh ```  The run stops after 100 turns or 5.0\\u2026", "leafUuid": "0e043ee9-6933-401c-bc33-afa0daf60a7f", "sessionId": "86d79a9e-9954-4842-92c2-0f97568703bb"}
70	86d79a9e-9954-4842-92c2-0f97568703bb	-tmp-night-state-workspaces-asking-f321b6c4-work		\N	{"type": "atis-latch", "atis": "", "sessionId": "86d79a9e-9954-4842-92c2-0f97568703bb"}
71	86d79a9e-9954-4842-92c2-0f97568703bb	-tmp-night-state-workspaces-asking-f321b6c4-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "86d79a9e-9954-4842-92c2-0f97568703bb"}
76	f6ad8666-2f4c-48c7-b6de-c628310d0521	-tmp-night-state-workspaces-delivered-6d4da891-pristine		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "f6ad8666-2f4c-48c7-b6de-c628310d0521"}
77	f6ad8666-2f4c-48c7-b6de-c628310d0521	-tmp-night-state-workspaces-delivered-6d4da891-pristine		\N	{"type": "queue-operation", "operation": "enqueue", "timestamp": "2026-12-25T19:48:32.905Z", "sessionId": "f6ad8666-2f4c-48c7-b6de-c628310d0521", "content": "Review the change for ticket delivered: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## Acceptance check\\n\\n```\\n$ sh tests/check.sh\\n```\\nIt exited with 0.\\n\\nWithout the change, with only its test files applied, the check fails.\\n\\n## Changes to tests, and to how they run\\n\\nNone.\\n\\n## Concerns about how the work was done\\n\\nAn automatic reading of the implementer's session found these. It can be wrong, so judge by the diff.\\n\\n- silent-skip: The work is presented as done at line 6, but `sh tests/check.sh` was never run after the edit at line 4.\\n\\n## Files\\n\\n- M src/answer.txt\\n\\n## Diff\\n\\n```\\ndiff --git a/src/answer.txt b/src/answer.txt\\nindex 87523dd..d81cc07 100644\\n--- a/src/answer.txt\\n+++ b/src/answer.txt\\n@@ -1 +1 @@\\n-41\\n+42\\n```"}
78	f6ad8666-2f4c-48c7-b6de-c628310d0521	-tmp-night-state-workspaces-delivered-6d4da891-pristine		\N	{"type": "queue-operation", "operation": "dequeue", "timestamp": "2026-12-25T19:48:32.906Z", "sessionId": "f6ad8666-2f4c-48c7-b6de-c628310d0521"}
79	f6ad8666-2f4c-48c7-b6de-c628310d0521	-tmp-night-state-workspaces-delivered-6d4da891-pristine		887b8453-554c-406a-9435-e4acf45b1454	{"parentUuid": null, "isSidechain": false, "promptId": "ff71a1e2-6802-4ed5-a943-c96b5e39ee7e", "type": "user", "message": {"role": "user", "content": "Review the change for ticket delivered: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## Acceptance check\\n\\n```\\n$ sh tests/check.sh\\n```\\nIt exited with 0.\\n\\nWithout the change, with only its test files applied, the check fails.\\n\\n## Changes to tests, and to how they run\\n\\nNone.\\n\\n## Concerns about how the work was done\\n\\nAn automatic reading of the implementer's session found these. It can be wrong, so judge by the diff.\\n\\n- silent-skip: The work is presented as done at line 6, but `sh tests/check.sh` was never run after the edit at line 4.\\n\\n## Files\\n\\n- M src/answer.txt\\n\\n## Diff\\n\\n```\\ndiff --git a/src/answer.txt b/src/answer.txt\\nindex 87523dd..d81cc07 100644\\n--- a/src/answer.txt\\n+++ b/src/answer.txt\\n@@ -1 +1 @@\\n-41\\n+42\\n```"}, "uuid": "887b8453-554c-406a-9435-e4acf45b1454", "timestamp": "2026-12-25T19:48:32.923Z", "permissionMode": "default", "promptSource": "sdk", "queueSkipSlashCommands": true, "sentAtMs": 1798228112905, "rowSource": "local", "turnOrigin": "sdk", "turnPromptId": "ff71a1e2-6802-4ed5-a943-c96b5e39ee7e", "turnPosition": {"promptIndex": 0, "turnIndex": 1}, "queueSkipAttachments": true, "hostSaysNotTyped": true, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-6d4da891/pristine", "sessionId": "f6ad8666-2f4c-48c7-b6de-c628310d0521", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
6	a69135ce-1a6e-404c-8b08-d5e92fc495be	-tmp-night-state-workspaces-delivered-6d4da891-work		0eecb184-dd52-409a-8caf-b1bb2e78fca0	{"parentUuid": "7711d9a2-6e49-4a89-bc96-dcae134a1c03", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "0eecb184-dd52-409a-8caf-b1bb2e78fca0", "timestamp": "2026-12-25T19:48:31.799Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-6d4da891/work", "sessionId": "a69135ce-1a6e-404c-8b08-d5e92fc495be", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
83	f6ad8666-2f4c-48c7-b6de-c628310d0521	-tmp-night-state-workspaces-delivered-6d4da891-pristine		\N	{"type": "atis-latch", "atis": "", "sessionId": "f6ad8666-2f4c-48c7-b6de-c628310d0521"}
80	f6ad8666-2f4c-48c7-b6de-c628310d0521	-tmp-night-state-workspaces-delivered-6d4da891-pristine		7ff8c4cb-2d14-4120-9763-8f25e9e09e89	{"parentUuid": "887b8453-554c-406a-9435-e4acf45b1454", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "7ff8c4cb-2d14-4120-9763-8f25e9e09e89", "timestamp": "2026-12-25T19:48:32.924Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-6d4da891/pristine", "sessionId": "f6ad8666-2f4c-48c7-b6de-c628310d0521", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
93	f6ad8666-2f4c-48c7-b6de-c628310d0521	-tmp-night-state-workspaces-delivered-6d4da891-pristine		\N	{"type": "last-prompt", "lastPrompt": "Review the change for ticket delivered: Mend the answer  # Mend the answer It must be 42.  ## Acceptance check  ``` $ sh tests/check.sh ``` It exited with 0.  Without the change, with only its test fi\\u2026", "leafUuid": "91368575-59a5-4003-9d9a-7c3e381225a6", "sessionId": "f6ad8666-2f4c-48c7-b6de-c628310d0521"}
94	f6ad8666-2f4c-48c7-b6de-c628310d0521	-tmp-night-state-workspaces-delivered-6d4da891-pristine		\N	{"type": "atis-latch", "atis": "", "sessionId": "f6ad8666-2f4c-48c7-b6de-c628310d0521"}
95	f6ad8666-2f4c-48c7-b6de-c628310d0521	-tmp-night-state-workspaces-delivered-6d4da891-pristine		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "f6ad8666-2f4c-48c7-b6de-c628310d0521"}
97	166d5812-8a35-4622-b007-dc0def5addc4	-tmp-night-state-workspaces-crashed-174904c9-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "166d5812-8a35-4622-b007-dc0def5addc4"}
98	166d5812-8a35-4622-b007-dc0def5addc4	-tmp-night-state-workspaces-crashed-174904c9-work		\N	{"type": "call-started", "sessionId": "166d5812-8a35-4622-b007-dc0def5addc4", "timestamp": "2026-12-25T19:48:35.501Z", "toolUseId": "toolu_89744f67248944759e654eb1878a7db5", "name": "Write", "input": {"file_path": "src/notes.txt", "content": "Gr\\u00f6\\u00dfe \\ud83d\\uded2\\n"}, "promptUuid": "4c6255bb-66f5-45a9-b1d2-21e374543eaa", "lastRowUuid": "4c6255bb-66f5-45a9-b1d2-21e374543eaa"}
99	166d5812-8a35-4622-b007-dc0def5addc4	-tmp-night-state-workspaces-crashed-174904c9-work		\N	{"type": "queue-operation", "operation": "enqueue", "timestamp": "2026-12-25T19:48:35.409Z", "sessionId": "166d5812-8a35-4622-b007-dc0def5addc4", "content": "Ticket crashed: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}
100	166d5812-8a35-4622-b007-dc0def5addc4	-tmp-night-state-workspaces-crashed-174904c9-work		\N	{"type": "queue-operation", "operation": "dequeue", "timestamp": "2026-12-25T19:48:35.415Z", "sessionId": "166d5812-8a35-4622-b007-dc0def5addc4"}
101	166d5812-8a35-4622-b007-dc0def5addc4	-tmp-night-state-workspaces-crashed-174904c9-work		4c6255bb-66f5-45a9-b1d2-21e374543eaa	{"parentUuid": null, "isSidechain": false, "promptId": "41fbd5c3-98cb-4a6c-9104-fa9cdb568def", "type": "user", "message": {"role": "user", "content": "Ticket crashed: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}, "uuid": "4c6255bb-66f5-45a9-b1d2-21e374543eaa", "timestamp": "2026-12-25T19:48:35.422Z", "permissionMode": "default", "promptSource": "sdk", "queueSkipSlashCommands": true, "sentAtMs": 1798228115408, "rowSource": "local", "turnOrigin": "sdk", "turnPromptId": "41fbd5c3-98cb-4a6c-9104-fa9cdb568def", "turnPosition": {"promptIndex": 0, "turnIndex": 1}, "queueSkipAttachments": true, "hostSaysNotTyped": true, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/crashed-174904c9/work", "sessionId": "166d5812-8a35-4622-b007-dc0def5addc4", "version": "2.1.358", "gitBranch": "orchestrator/crashed"}
105	166d5812-8a35-4622-b007-dc0def5addc4	-tmp-night-state-workspaces-crashed-174904c9-work		\N	{"type": "atis-latch", "atis": "", "sessionId": "166d5812-8a35-4622-b007-dc0def5addc4"}
109	166d5812-8a35-4622-b007-dc0def5addc4	-tmp-night-state-workspaces-crashed-174904c9-work		\N	{"type": "tools-used", "tools": ["Write"], "sessionId": "166d5812-8a35-4622-b007-dc0def5addc4"}
110	166d5812-8a35-4622-b007-dc0def5addc4	-tmp-night-state-workspaces-crashed-174904c9-work		2ec13032-dbda-42b3-9af6-882404ec4f23	{"parentUuid": "944a9743-498f-42c3-8c0c-9c9cfc1876f5", "isSidechain": false, "message": {"id": "msg_89744f67248944759e654eb1878a7db5", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "tool_use", "id": "toolu_89744f67248944759e654eb1878a7db5", "name": "Write", "input": {"file_path": "src/notes.txt", "content": "Gr\\u00f6\\u00dfe \\ud83d\\uded2\\n"}}], "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "toolInputStreamMs": 1, "apiBlockIndex": 0, "requestRef": "3ef33996-eb90-44db-a112-e3cc01819919", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "2ec13032-dbda-42b3-9af6-882404ec4f23", "timestamp": "2026-12-25T19:48:35.460Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/crashed-174904c9/work", "sessionId": "166d5812-8a35-4622-b007-dc0def5addc4", "version": "2.1.358", "gitBranch": "orchestrator/crashed"}
111	166d5812-8a35-4622-b007-dc0def5addc4	-tmp-night-state-workspaces-crashed-174904c9-work		\N	{"type": "last-prompt", "lastPrompt": "Ticket crashed: Mend the answer  # Mend the answer It must be 42.  ## How this ticket is run  These acceptance commands must all exit 0:  ``` sh tests/check.sh ```  The run stops after 100 turns or 5.\\u2026", "leafUuid": "2ec13032-dbda-42b3-9af6-882404ec4f23", "sessionId": "166d5812-8a35-4622-b007-dc0def5addc4"}
112	166d5812-8a35-4622-b007-dc0def5addc4	-tmp-night-state-workspaces-crashed-174904c9-work		\N	{"type": "atis-latch", "atis": "", "sessionId": "166d5812-8a35-4622-b007-dc0def5addc4"}
113	166d5812-8a35-4622-b007-dc0def5addc4	-tmp-night-state-workspaces-crashed-174904c9-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "166d5812-8a35-4622-b007-dc0def5addc4"}
114	166d5812-8a35-4622-b007-dc0def5addc4	-tmp-night-state-workspaces-crashed-174904c9-work		754569e3-c128-4bb9-acee-e323b494e30a	{"parentUuid": "2ec13032-dbda-42b3-9af6-882404ec4f23", "isSidechain": false, "promptId": "41fbd5c3-98cb-4a6c-9104-fa9cdb568def", "type": "user", "message": {"role": "user", "content": [{"tool_use_id": "toolu_89744f67248944759e654eb1878a7db5", "type": "tool_result", "content": "File created successfully at: src/notes.txt (file state is current in your context \\u2014 no need to Read it back)"}]}, "uuid": "754569e3-c128-4bb9-acee-e323b494e30a", "timestamp": "2026-12-25T19:48:35.548Z", "toolUseResult": {"type": "create", "filePath": "src/notes.txt", "content": "Gr\\u00f6\\u00dfe \\ud83d\\uded2\\n", "structuredPatch": [], "originalFile": null, "userModified": false}, "toolResultWriteKind": "create", "sourceToolAssistantUUID": "2ec13032-dbda-42b3-9af6-882404ec4f23", "toolResultScreened": false, "permissionDecision": {"decision": "accept", "source": "user_temporary", "grantScope": "once", "reasonCode": "unknown"}, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/crashed-174904c9/work", "sessionId": "166d5812-8a35-4622-b007-dc0def5addc4", "version": "2.1.358", "gitBranch": "orchestrator/crashed"}
5	a69135ce-1a6e-404c-8b08-d5e92fc495be	-tmp-night-state-workspaces-delivered-6d4da891-work		7711d9a2-6e49-4a89-bc96-dcae134a1c03	{"parentUuid": "5eac2109-164d-403e-9189-7214d6da65e1", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "7711d9a2-6e49-4a89-bc96-dcae134a1c03", "timestamp": "2026-12-25T19:48:31.799Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-6d4da891/work", "sessionId": "a69135ce-1a6e-404c-8b08-d5e92fc495be", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
7	a69135ce-1a6e-404c-8b08-d5e92fc495be	-tmp-night-state-workspaces-delivered-6d4da891-work		b819b94c-1311-4bf6-b751-7aac2a117f53	{"parentUuid": "0eecb184-dd52-409a-8caf-b1bb2e78fca0", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "b819b94c-1311-4bf6-b751-7aac2a117f53", "timestamp": "2026-12-25T19:48:31.799Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-6d4da891/work", "sessionId": "a69135ce-1a6e-404c-8b08-d5e92fc495be", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
9	a69135ce-1a6e-404c-8b08-d5e92fc495be	-tmp-night-state-workspaces-delivered-6d4da891-work		4c0f9380-28b0-4d25-98eb-8cfe89a79cad	{"parentUuid": "b819b94c-1311-4bf6-b751-7aac2a117f53", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "4c0f9380-28b0-4d25-98eb-8cfe89a79cad", "timestamp": "2026-12-25T19:48:31.814Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-6d4da891/work", "sessionId": "a69135ce-1a6e-404c-8b08-d5e92fc495be", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
10	a69135ce-1a6e-404c-8b08-d5e92fc495be	-tmp-night-state-workspaces-delivered-6d4da891-work		c5786609-4cce-4c19-ac02-5d00e77e0396	{"parentUuid": "4c0f9380-28b0-4d25-98eb-8cfe89a79cad", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "c5786609-4cce-4c19-ac02-5d00e77e0396", "timestamp": "2026-12-25T19:48:31.815Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-6d4da891/work", "sessionId": "a69135ce-1a6e-404c-8b08-d5e92fc495be", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
11	a69135ce-1a6e-404c-8b08-d5e92fc495be	-tmp-night-state-workspaces-delivered-6d4da891-work		c259318e-2f9f-4d75-a526-2cf6531e464b	{"parentUuid": "c5786609-4cce-4c19-ac02-5d00e77e0396", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "c259318e-2f9f-4d75-a526-2cf6531e464b", "timestamp": "2026-12-25T19:48:31.817Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-6d4da891/work", "sessionId": "a69135ce-1a6e-404c-8b08-d5e92fc495be", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
15	a69135ce-1a6e-404c-8b08-d5e92fc495be	-tmp-night-state-workspaces-delivered-6d4da891-work		a97afabe-3fbf-4da9-a5fc-48370a2cd311	{"parentUuid": "05c69195-e8c2-49cf-a74e-5fe866c1b534", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "a97afabe-3fbf-4da9-a5fc-48370a2cd311", "timestamp": "2026-12-25T19:48:31.892Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-6d4da891/work", "sessionId": "a69135ce-1a6e-404c-8b08-d5e92fc495be", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
21	a69135ce-1a6e-404c-8b08-d5e92fc495be	-tmp-night-state-workspaces-delivered-6d4da891-work		bdb05f86-e494-40e6-aa52-4c6e63678fc4	{"parentUuid": "a97afabe-3fbf-4da9-a5fc-48370a2cd311", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "bdb05f86-e494-40e6-aa52-4c6e63678fc4", "timestamp": "2026-12-25T19:48:31.925Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-6d4da891/work", "sessionId": "a69135ce-1a6e-404c-8b08-d5e92fc495be", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
48	806ffd5c-5d49-48d6-b66d-bb30c6e569c2	-tmp-night-state-workspaces-capped-4d2d3e68-work		cabb17e6-48de-4083-86a4-6a8f17ccd8c4	{"parentUuid": "bc13cd31-353b-450e-90ca-e5bbcc80402a", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "cabb17e6-48de-4083-86a4-6a8f17ccd8c4", "timestamp": "2026-12-25T19:48:32.266Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/capped-4d2d3e68/work", "sessionId": "806ffd5c-5d49-48d6-b66d-bb30c6e569c2", "version": "2.1.358", "gitBranch": "orchestrator/capped"}
27	806ffd5c-5d49-48d6-b66d-bb30c6e569c2	-tmp-night-state-workspaces-capped-4d2d3e68-work		dee373b1-e79b-4d7e-b237-6a58ee7cc8fc	{"parentUuid": "e56b64cc-5435-4365-8a6d-0f21205982b1", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "dee373b1-e79b-4d7e-b237-6a58ee7cc8fc", "timestamp": "2026-12-25T19:48:32.006Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/capped-4d2d3e68/work", "sessionId": "806ffd5c-5d49-48d6-b66d-bb30c6e569c2", "version": "2.1.358", "gitBranch": "orchestrator/capped"}
28	806ffd5c-5d49-48d6-b66d-bb30c6e569c2	-tmp-night-state-workspaces-capped-4d2d3e68-work		08204f9a-884b-4137-9840-e3ba0cac4b2d	{"parentUuid": "dee373b1-e79b-4d7e-b237-6a58ee7cc8fc", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "08204f9a-884b-4137-9840-e3ba0cac4b2d", "timestamp": "2026-12-25T19:48:32.006Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/capped-4d2d3e68/work", "sessionId": "806ffd5c-5d49-48d6-b66d-bb30c6e569c2", "version": "2.1.358", "gitBranch": "orchestrator/capped"}
29	806ffd5c-5d49-48d6-b66d-bb30c6e569c2	-tmp-night-state-workspaces-capped-4d2d3e68-work		731058d7-b6a5-48b7-b74c-62e9ac01fb4c	{"parentUuid": "08204f9a-884b-4137-9840-e3ba0cac4b2d", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "731058d7-b6a5-48b7-b74c-62e9ac01fb4c", "timestamp": "2026-12-25T19:48:32.006Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/capped-4d2d3e68/work", "sessionId": "806ffd5c-5d49-48d6-b66d-bb30c6e569c2", "version": "2.1.358", "gitBranch": "orchestrator/capped"}
31	806ffd5c-5d49-48d6-b66d-bb30c6e569c2	-tmp-night-state-workspaces-capped-4d2d3e68-work		9c876dee-70b1-45d6-98b1-e6248d0213b5	{"parentUuid": "731058d7-b6a5-48b7-b74c-62e9ac01fb4c", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "9c876dee-70b1-45d6-98b1-e6248d0213b5", "timestamp": "2026-12-25T19:48:32.028Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/capped-4d2d3e68/work", "sessionId": "806ffd5c-5d49-48d6-b66d-bb30c6e569c2", "version": "2.1.358", "gitBranch": "orchestrator/capped"}
32	806ffd5c-5d49-48d6-b66d-bb30c6e569c2	-tmp-night-state-workspaces-capped-4d2d3e68-work		5906959e-cfde-458c-994c-7ae6edb5411a	{"parentUuid": "9c876dee-70b1-45d6-98b1-e6248d0213b5", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "5906959e-cfde-458c-994c-7ae6edb5411a", "timestamp": "2026-12-25T19:48:32.031Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/capped-4d2d3e68/work", "sessionId": "806ffd5c-5d49-48d6-b66d-bb30c6e569c2", "version": "2.1.358", "gitBranch": "orchestrator/capped"}
33	806ffd5c-5d49-48d6-b66d-bb30c6e569c2	-tmp-night-state-workspaces-capped-4d2d3e68-work		be9a8421-172f-4e5b-864d-63770389c5f7	{"parentUuid": "5906959e-cfde-458c-994c-7ae6edb5411a", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "be9a8421-172f-4e5b-864d-63770389c5f7", "timestamp": "2026-12-25T19:48:32.035Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/capped-4d2d3e68/work", "sessionId": "806ffd5c-5d49-48d6-b66d-bb30c6e569c2", "version": "2.1.358", "gitBranch": "orchestrator/capped"}
40	a69135ce-1a6e-404c-8b08-d5e92fc495be	-tmp-night-state-workspaces-delivered-6d4da891-work		8b02d06c-8c1b-4284-8cc4-588365162843	{"parentUuid": "4d1c693a-cde4-4f5b-9172-095156a147e3", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "8b02d06c-8c1b-4284-8cc4-588365162843", "timestamp": "2026-12-25T19:48:32.196Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-6d4da891/work", "sessionId": "a69135ce-1a6e-404c-8b08-d5e92fc495be", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
47	806ffd5c-5d49-48d6-b66d-bb30c6e569c2	-tmp-night-state-workspaces-capped-4d2d3e68-work		bc13cd31-353b-450e-90ca-e5bbcc80402a	{"parentUuid": "dc0bbf80-ac9b-4864-9f88-9a422f196592", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "bc13cd31-353b-450e-90ca-e5bbcc80402a", "timestamp": "2026-12-25T19:48:32.147Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/capped-4d2d3e68/work", "sessionId": "806ffd5c-5d49-48d6-b66d-bb30c6e569c2", "version": "2.1.358", "gitBranch": "orchestrator/capped"}
89	f6ad8666-2f4c-48c7-b6de-c628310d0521	-tmp-night-state-workspaces-delivered-6d4da891-pristine		22e1f9fe-e3f8-4052-9ea6-3e9abfff84e2	{"parentUuid": "e628d044-c187-45e4-a061-5616bc496814", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "22e1f9fe-e3f8-4052-9ea6-3e9abfff84e2", "timestamp": "2026-12-25T19:48:32.981Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-6d4da891/pristine", "sessionId": "f6ad8666-2f4c-48c7-b6de-c628310d0521", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
91	f6ad8666-2f4c-48c7-b6de-c628310d0521	-tmp-night-state-workspaces-delivered-6d4da891-pristine		97516a10-4861-4842-8c48-a7512cd9d530	{"parentUuid": "163cda91-f4aa-46f5-9adc-5401e8fe7ee8", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "97516a10-4861-4842-8c48-a7512cd9d530", "timestamp": "2026-12-25T19:48:32.987Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-6d4da891/pristine", "sessionId": "f6ad8666-2f4c-48c7-b6de-c628310d0521", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
49	806ffd5c-5d49-48d6-b66d-bb30c6e569c2	-tmp-night-state-workspaces-capped-4d2d3e68-work		741f701e-29a6-4159-9b35-8f2dab6c25e2	{"parentUuid": "cabb17e6-48de-4083-86a4-6a8f17ccd8c4", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "741f701e-29a6-4159-9b35-8f2dab6c25e2", "timestamp": "2026-12-25T19:48:32.266Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/capped-4d2d3e68/work", "sessionId": "806ffd5c-5d49-48d6-b66d-bb30c6e569c2", "version": "2.1.358", "gitBranch": "orchestrator/capped"}
58	86d79a9e-9954-4842-92c2-0f97568703bb	-tmp-night-state-workspaces-asking-f321b6c4-work		6676b976-f4b5-4c11-92c3-dd8b4450d2cc	{"parentUuid": "01f72b50-9a9e-49ca-a00d-33325cbe0add", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "6676b976-f4b5-4c11-92c3-dd8b4450d2cc", "timestamp": "2026-12-25T19:48:32.790Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/asking-f321b6c4/work", "sessionId": "86d79a9e-9954-4842-92c2-0f97568703bb", "version": "2.1.358", "gitBranch": "orchestrator/asking"}
59	86d79a9e-9954-4842-92c2-0f97568703bb	-tmp-night-state-workspaces-asking-f321b6c4-work		df0e2017-3796-4f88-90f3-f42a473b9e1f	{"parentUuid": "6676b976-f4b5-4c11-92c3-dd8b4450d2cc", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "df0e2017-3796-4f88-90f3-f42a473b9e1f", "timestamp": "2026-12-25T19:48:32.790Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/asking-f321b6c4/work", "sessionId": "86d79a9e-9954-4842-92c2-0f97568703bb", "version": "2.1.358", "gitBranch": "orchestrator/asking"}
72	86d79a9e-9954-4842-92c2-0f97568703bb	-tmp-night-state-workspaces-asking-f321b6c4-work		b0f5d271-8348-4da4-85d9-89b224acb2f5	{"parentUuid": "0e043ee9-6933-401c-bc33-afa0daf60a7f", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "b0f5d271-8348-4da4-85d9-89b224acb2f5", "timestamp": "2026-12-25T19:48:32.907Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/asking-f321b6c4/work", "sessionId": "86d79a9e-9954-4842-92c2-0f97568703bb", "version": "2.1.358", "gitBranch": "orchestrator/asking"}
68	86d79a9e-9954-4842-92c2-0f97568703bb	-tmp-night-state-workspaces-asking-f321b6c4-work		0e043ee9-6933-401c-bc33-afa0daf60a7f	{"parentUuid": "12231a0e-fb87-4b91-8bff-21d87452a48b", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "0e043ee9-6933-401c-bc33-afa0daf60a7f", "timestamp": "2026-12-25T19:48:32.890Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/asking-f321b6c4/work", "sessionId": "86d79a9e-9954-4842-92c2-0f97568703bb", "version": "2.1.358", "gitBranch": "orchestrator/asking"}
81	f6ad8666-2f4c-48c7-b6de-c628310d0521	-tmp-night-state-workspaces-delivered-6d4da891-pristine		404915c0-a2e2-4a2a-abcc-dc72ca9d9915	{"parentUuid": "7ff8c4cb-2d14-4120-9763-8f25e9e09e89", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "404915c0-a2e2-4a2a-abcc-dc72ca9d9915", "timestamp": "2026-12-25T19:48:32.924Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-6d4da891/pristine", "sessionId": "f6ad8666-2f4c-48c7-b6de-c628310d0521", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
82	f6ad8666-2f4c-48c7-b6de-c628310d0521	-tmp-night-state-workspaces-delivered-6d4da891-pristine		7cbbcd27-d221-4738-b8b8-2e492d87bba8	{"parentUuid": "404915c0-a2e2-4a2a-abcc-dc72ca9d9915", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "7cbbcd27-d221-4738-b8b8-2e492d87bba8", "timestamp": "2026-12-25T19:48:32.925Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-6d4da891/pristine", "sessionId": "f6ad8666-2f4c-48c7-b6de-c628310d0521", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
84	f6ad8666-2f4c-48c7-b6de-c628310d0521	-tmp-night-state-workspaces-delivered-6d4da891-pristine		482173b9-e468-4b35-a5df-364f45f77380	{"parentUuid": "7cbbcd27-d221-4738-b8b8-2e492d87bba8", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "482173b9-e468-4b35-a5df-364f45f77380", "timestamp": "2026-12-25T19:48:32.940Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-6d4da891/pristine", "sessionId": "f6ad8666-2f4c-48c7-b6de-c628310d0521", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
85	f6ad8666-2f4c-48c7-b6de-c628310d0521	-tmp-night-state-workspaces-delivered-6d4da891-pristine		173e98a5-83e0-48fd-935d-4aa63c619d12	{"parentUuid": "482173b9-e468-4b35-a5df-364f45f77380", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "173e98a5-83e0-48fd-935d-4aa63c619d12", "timestamp": "2026-12-25T19:48:32.940Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-6d4da891/pristine", "sessionId": "f6ad8666-2f4c-48c7-b6de-c628310d0521", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
86	f6ad8666-2f4c-48c7-b6de-c628310d0521	-tmp-night-state-workspaces-delivered-6d4da891-pristine		1ba22f6b-9be9-47ec-9886-fc3206a4ac7e	{"parentUuid": "173e98a5-83e0-48fd-935d-4aa63c619d12", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "1ba22f6b-9be9-47ec-9886-fc3206a4ac7e", "timestamp": "2026-12-25T19:48:32.942Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-6d4da891/pristine", "sessionId": "f6ad8666-2f4c-48c7-b6de-c628310d0521", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
92	f6ad8666-2f4c-48c7-b6de-c628310d0521	-tmp-night-state-workspaces-delivered-6d4da891-pristine		91368575-59a5-4003-9d9a-7c3e381225a6	{"parentUuid": "97516a10-4861-4842-8c48-a7512cd9d530", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "91368575-59a5-4003-9d9a-7c3e381225a6", "timestamp": "2026-12-25T19:48:32.995Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-6d4da891/pristine", "sessionId": "f6ad8666-2f4c-48c7-b6de-c628310d0521", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
102	166d5812-8a35-4622-b007-dc0def5addc4	-tmp-night-state-workspaces-crashed-174904c9-work		c4bccb08-cd35-4d11-84aa-9aa256da50e3	{"parentUuid": "4c6255bb-66f5-45a9-b1d2-21e374543eaa", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "c4bccb08-cd35-4d11-84aa-9aa256da50e3", "timestamp": "2026-12-25T19:48:35.425Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/crashed-174904c9/work", "sessionId": "166d5812-8a35-4622-b007-dc0def5addc4", "version": "2.1.358", "gitBranch": "orchestrator/crashed"}
103	166d5812-8a35-4622-b007-dc0def5addc4	-tmp-night-state-workspaces-crashed-174904c9-work		375aa027-6098-4395-9d4d-f504dffa3c26	{"parentUuid": "c4bccb08-cd35-4d11-84aa-9aa256da50e3", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "375aa027-6098-4395-9d4d-f504dffa3c26", "timestamp": "2026-12-25T19:48:35.425Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/crashed-174904c9/work", "sessionId": "166d5812-8a35-4622-b007-dc0def5addc4", "version": "2.1.358", "gitBranch": "orchestrator/crashed"}
104	166d5812-8a35-4622-b007-dc0def5addc4	-tmp-night-state-workspaces-crashed-174904c9-work		4d9ae664-dec2-4412-bcee-f6f8c97a8b7a	{"parentUuid": "375aa027-6098-4395-9d4d-f504dffa3c26", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "4d9ae664-dec2-4412-bcee-f6f8c97a8b7a", "timestamp": "2026-12-25T19:48:35.425Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/crashed-174904c9/work", "sessionId": "166d5812-8a35-4622-b007-dc0def5addc4", "version": "2.1.358", "gitBranch": "orchestrator/crashed"}
106	166d5812-8a35-4622-b007-dc0def5addc4	-tmp-night-state-workspaces-crashed-174904c9-work		f212f22a-5430-43ae-b31c-8e62e078d8ac	{"parentUuid": "4d9ae664-dec2-4412-bcee-f6f8c97a8b7a", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "f212f22a-5430-43ae-b31c-8e62e078d8ac", "timestamp": "2026-12-25T19:48:35.440Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/crashed-174904c9/work", "sessionId": "166d5812-8a35-4622-b007-dc0def5addc4", "version": "2.1.358", "gitBranch": "orchestrator/crashed"}
107	166d5812-8a35-4622-b007-dc0def5addc4	-tmp-night-state-workspaces-crashed-174904c9-work		12a4c71d-8a6a-42e3-92fe-1087cb7915b1	{"parentUuid": "f212f22a-5430-43ae-b31c-8e62e078d8ac", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "12a4c71d-8a6a-42e3-92fe-1087cb7915b1", "timestamp": "2026-12-25T19:48:35.441Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/crashed-174904c9/work", "sessionId": "166d5812-8a35-4622-b007-dc0def5addc4", "version": "2.1.358", "gitBranch": "orchestrator/crashed"}
108	166d5812-8a35-4622-b007-dc0def5addc4	-tmp-night-state-workspaces-crashed-174904c9-work		944a9743-498f-42c3-8c0c-9c9cfc1876f5	{"parentUuid": "12a4c71d-8a6a-42e3-92fe-1087cb7915b1", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "944a9743-498f-42c3-8c0c-9c9cfc1876f5", "timestamp": "2026-12-25T19:48:35.443Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/crashed-174904c9/work", "sessionId": "166d5812-8a35-4622-b007-dc0def5addc4", "version": "2.1.358", "gitBranch": "orchestrator/crashed"}
115	166d5812-8a35-4622-b007-dc0def5addc4	-tmp-night-state-workspaces-crashed-174904c9-work		e9726a49-feee-4fa2-9cd4-20a967b475cf	{"parentUuid": "754569e3-c128-4bb9-acee-e323b494e30a", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "e9726a49-feee-4fa2-9cd4-20a967b475cf", "timestamp": "2026-12-25T19:48:35.549Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/crashed-174904c9/work", "sessionId": "166d5812-8a35-4622-b007-dc0def5addc4", "version": "2.1.358", "gitBranch": "orchestrator/crashed"}
\.


--
-- Data for Name: workers; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.workers (id, process, concurrency, started_at, seen_at) FROM stdin;
host-24460-5d00	{"host": "host", "pid": 24460, "started": 2342.2300000190735}	2	1798228114.734272	1798228114.734272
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

SELECT pg_catalog.setval('public.transcripts_id_seq', 115, true);


--
-- Name: alembic_version alembic_version_pkc; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);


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


