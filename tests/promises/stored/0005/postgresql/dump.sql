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
0005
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
3e9ca41e11177643b1e028866da706a0e3ea7373401d4d7a6d25c7783b275de8	delivered	1	[{"command": "sh tests/check.sh", "exit_code": 1, "output": ""}]	1798890264.636122
\.


--
-- Data for Name: checkpoints; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.checkpoints (ticket_id, commit_id, pack, left_out, start_id) FROM stdin;
capped	fa6cb05e9125b9f214e181f59cdbb8ee0307b00a	\\x5041434b0000000200000004990e789c9d8c310e83300c00f7bc227b9724066ca4aaaad497388e11a8405070ff5fc6cebdeda4d35953f5980350cc03c1889485081265961ea742093ae6948a4027eee0a6bb792c90417aa582547a0c4938a8c6ab8ea2023864c0691ad9f1c7e6da7c6d32eb698ded92fbaf3dd72abccef5b4878f38128d210de06fe1c249ddb6c54cff1eb8d7acf23eeab29bfb0242444a2ea908789c33343030333151d04bcf2cc94ccfcb2f4a65082be3dca8ec35bb83ede882d86527d29e34ac12e93584a80a727574f175d5cb4d61b85bee50de7ce263f294ad1e0ba6996ef70ad50de13031000285e2a26406a3d311b12e62ae53a79815ccf9f5e825dba792c73610d992d4e2926206d55d77ff2c5e999eb870bbbee8432647bec58c16a100ad8234a2ab04789c3334303033315148cc2b2e4f2dd22ba92861680fb2bdbe205993fd9af84cb708f5c31f3a547fb91b4254e5e597a4168315bddfb8fcdebe5663d1aa2863755b86a0b97b52167a0300067b1c963d789c732f3abcedf0fc54850ff3674fe2020031fe06e00a1f86d5289181c815798ad55b9c91c561a11682	[]	\N
delivered	3bf7e86a4f2507760846a604c8aeb2ac483af348	\\x5041434b00000002000000049110789c9dcc3d6e03211445e19e55d0a7e167e0811559de40ba6c007817cdc8e3c1625e92edc765ea9cee6b8e4c40b35f1c022d958d2f0e9d5aed147db664425ea8c6d89deda1aa6799384413fbea5b40624a1cc8b8560c603b27dbd03cc5eaa9f75c54f992754c3d665b71ca2cf2c2fb5fddf6d1cabe8e53aeda524e291b1717fd665ea9361e8f4d04ff1ea80f1cac65852ec7f983a9d4e7d6ee908b66ecdb372658fd02a4e45246a908789c33343030333151d04bcf2cc94ccfcb2f4a65082be3dca8ec35bb83ede882d86527d29e34ac12e93584a80a727574f175d5cb4d61b85bee50de7ce263f294ad1e0ba6996ef70ad50de13031000285e2a264865bbc4c7ed9a69977ac9cbc82e5cb275e327af6a417225b925a5c52cca0baebee9fc52bd313176ed7177dc8e4c8b798d122140073c0334da602789c3334303033315148cc2b2e4f2dd22ba92861b82173a0906fdbf9797fa32771b5043f7c5018beed2c000ce7109b33789c3331e20200010d0071761a4bdc51adaaa196b2c1000e1949d66ee005ad	[]	\N
asking	bd20b6ecaeacfd9159c5359c3717a747a08d176b	\\x5041434b0000000200000001990e789c9d8c310ec3200c00775ec1dec5840488545595fa12db181135091171ffdf8c9d7bdb0d77da452c1391274a90b33828e44a1ea3f00861c03460810c8c9e477360975d6dcc9e3c4f92724c798a303082c85525c7c23e06f2b194190d7eb4b66e5be72aa776d44beebff65c1be35adba90febe29cd20c4308f6061786dbb62daaf2f7c0bcaaf0fb68cbaee60b6a904b8a29b37d86d449a12423eaa45511db0c07a3973d92	[]	\N
crashed	fe18bcf2f88585e25a368fc7299d1e5d98e98559	\\x5041434b0000000200000004990e789c9d8c310e83300c00f7bc227b9724066ca4aaaad497388e11a8405070ff5fc6cebdeda4d35953f5980350cc03c1889485081265961ea742093ae6948a4027eee0a6bb792c90417aa582547a0c4938a8c6ab8ea2023864c0691ad9f1c7e6da7c6d32eb698ded92fbaf3dd72abccef5b4878f38128d2121fa5bb87052b76d31d3bf07ee35abbc8fbaece6be44534a38a908789c33343030333151d04bcf2cc94ccfcb2f4a65082be3dca8ec35bb83ede882d86527d29e34ac12e93584a80a727574f175d5cb4d61b85bee50de7ce263f294ad1e0ba6996ef70ad50de13031000285e2a26406a3d311b12e62ae53a79815ccf9f5e825dba792c73610d992d4e2926206d55d77ff2c5e999eb870bbbee8432647bec58c16a100ad8234a2ab04789c3334303033315148cc2b2e4f2dd22ba92861680fb2bdbe205993fd9af84cb708f5c31f3a547fb91b4254e5e597a4168315bddfb8fcdebe5663d1aa2863755b86a0b97b52167a0300067b1c963d789c732f3abcedf0fc54850ff3674fe2020031fe06e0d3570b2dda5f5a8091c03595223e509fef2c9c0e	[]	\N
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
1	delivered	0eef62fd2b1947b69772e46cf54e25d1	https://git.example.com/answer.git	\N	3bf7e86a4f2507760846a604c8aeb2ac483af348	7d3b3c5e8d78d5702ca0ee1fd81cec376b37ff9a	3bf7e86a4f2507760846a604c8aeb2ac483af348	\N	\N	\N	\N	\N	f	f	\N	{"candidate": {"commit": "3bf7e86a4f2507760846a604c8aeb2ac483af348", "checks": [{"command": "sh tests/check.sh", "exit_code": 0, "output": ""}], "fails_without_change": true, "also_fails": null, "is_under_review": true, "cut_from_review": [], "verdict_problems": [], "verdict": {"approve": true, "findings": [{"file": "src/answer.txt", "line": 1, "severity": "minor", "note": "A comment would help."}]}}, "summary": "The answer is now 42."}	src/answer.txt | 2 +-\n1 file changed, 1 insertion(+), 1 deletion(-)	diff --git a/src/answer.txt b/src/answer.txt\nindex 87523dd..d81cc07 100644\n--- a/src/answer.txt\n+++ b/src/answer.txt\n@@ -1 +1 @@\n-41\n+42\n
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
1	delivered	\N	1798890259.197921	state	{"state": "queued", "reason": "Enqueued by root."}
2	capped	\N	1798890259.453944	state	{"state": "queued", "reason": "Enqueued by root."}
3	asking	\N	1798890259.638859	state	{"state": "queued", "reason": "Enqueued by root."}
4	delivered	\N	1798890260.217415	state	{"state": "running", "reason": "Worker host-15266-9ad8 has it."}
5	capped	\N	1798890260.271363	state	{"state": "running", "reason": "Worker host-15266-9ad8 has it."}
6	capped	\N	1798890260.546409	phase	{"phase": "setup"}
7	delivered	\N	1798890260.547043	phase	{"phase": "setup"}
8	delivered	\N	1798890261.031092	phase	{"phase": "implement"}
9	capped	\N	1798890261.500578	phase	{"phase": "implement"}
10	delivered	1	1798890261.614367	run_started	{"role": "implementer", "model": "claude-opus-5-5", "granted_usd": 5.0, "session_id": "80cd71bf-ae86-4f81-be6b-bf7b01cb7074", "resumed": false}
11	delivered	1	1798890261.645576	prompt	{"text": "Ticket delivered: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}
12	capped	2	1798890261.918125	run_started	{"role": "implementer", "model": "claude-opus-5-5", "granted_usd": 5.0, "session_id": "b42e59e9-6614-4b18-8c89-89148f7fd5ff", "resumed": false}
13	capped	2	1798890261.957924	prompt	{"text": "Ticket capped: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nYou may change only: src.\\nThe run stops after 1 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}
14	delivered	1	1798890262.646703	tool_call	{"id": "toolu_37c0ef7eada14d07ab97db920a70f0c70", "tool": "Bash", "input": {"command": "git push"}}
15	delivered	1	1798890262.733105	denial	{"id": "toolu_37c0ef7eada14d07ab97db920a70f0c70", "rule": "git-push", "reason": "git-push: Do not push. Leave your changes here, and they will be delivered."}
16	delivered	1	1798890262.823279	tool_result	{"id": "toolu_37c0ef7eada14d07ab97db920a70f0c70", "output": "PreToolUse:Bash hook error: git-push: Do not push. Leave your changes here, and they will be delivered.", "failed": true}
17	capped	2	1798890262.82661	tool_call	{"id": "toolu_e483b95cd6c142b78854d60a67e6587d0", "tool": "Write", "input": {"file_path": "src/notes.txt", "content": "Gr\\u00f6\\u00dfe \\ud83d\\uded2\\n"}}
18	capped	2	1798890262.855785	decision	{"id": "toolu_e483b95cd6c142b78854d60a67e6587d0", "rule": "default", "reason": ""}
19	delivered	1	1798890263.01855	tool_call	{"id": "toolu_e38eea133ef04b39a185fc65c304f8270", "tool": "Bash", "input": {"command": "echo 42 > src/answer.txt"}}
20	delivered	1	1798890263.05895	decision	{"id": "toolu_e38eea133ef04b39a185fc65c304f8270", "rule": "default", "reason": ""}
21	capped	2	1798890263.114657	tool_result	{"id": "toolu_e483b95cd6c142b78854d60a67e6587d0", "output": "File created successfully at: src/notes.txt (file state is current in your context \\u2014 no need to Read it back)", "failed": false}
22	delivered	1	1798890263.398896	tool_result	{"id": "toolu_e38eea133ef04b39a185fc65c304f8270", "output": "(Bash completed with no output)", "failed": false}
23	capped	2	1798890263.433691	run_ended	{"role": "implementer", "stopped_by": "max_turns", "turns": 1, "cost_usd": 0.05}
24	capped	\N	1798890263.574339	state	{"state": "failed", "reason": "Reached the run's cap of 1 turn (max_turns).", "cause": "run_turns"}
25	delivered	1	1798890263.575713	said	{"text": "The answer is now 42."}
26	asking	\N	1798890263.631842	state	{"state": "running", "reason": "Worker host-15266-9ad8 has it."}
27	asking	\N	1798890263.903145	phase	{"phase": "setup"}
28	delivered	1	1798890263.928662	run_ended	{"role": "implementer", "stopped_by": "success", "turns": 3, "cost_usd": 0.15}
29	delivered	\N	1798890264.301086	phase	{"phase": "check"}
30	asking	\N	1798890264.535627	command	{"command": "true", "exit_code": 0, "output": ""}
31	delivered	\N	1798890264.5837	command	{"command": "sh tests/check.sh", "exit_code": 0, "output": ""}
32	asking	\N	1798890264.662958	phase	{"phase": "implement"}
33	asking	3	1798890265.115212	run_started	{"role": "implementer", "model": "claude-opus-5-5", "granted_usd": 5.0, "session_id": "71af6a93-58aa-4044-a836-4b43e73ea9aa", "resumed": false}
34	asking	3	1798890265.117571	prompt	{"text": "Ticket asking: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}
35	delivered	\N	1798890265.336797	phase	{"phase": "review"}
36	delivered	4	1798890266.302737	run_started	{"role": "reviewer", "model": "claude-opus-5-5", "granted_usd": 1.5, "session_id": "fd174c88-baff-4f46-bf0e-54a76a377934", "resumed": false}
37	delivered	4	1798890266.318736	prompt	{"text": "Review the change for ticket delivered: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## Acceptance check\\n\\n```\\n$ sh tests/check.sh\\n```\\nIt exited with 0.\\n\\nWithout the change, with only its test files applied, the check fails.\\n\\n## Changes to tests, and to how they run\\n\\nNone.\\n\\n## Concerns about how the work was done\\n\\nAn automatic reading of the implementer's session found these. It can be wrong, so judge by the diff.\\n\\n- silent-skip: The work is presented as done at line 6, but `sh tests/check.sh` was never run after the edit at line 4.\\n\\n## Files\\n\\n- M src/answer.txt\\n\\n## Diff\\n\\n```\\ndiff --git a/src/answer.txt b/src/answer.txt\\nindex 87523dd..d81cc07 100644\\n--- a/src/answer.txt\\n+++ b/src/answer.txt\\n@@ -1 +1 @@\\n-41\\n+42\\n```"}
38	asking	3	1798890266.364326	tool_call	{"id": "toolu_d3b9a998c4504e89b328edb246c9de800", "tool": "mcp__orchestrator__ask_human", "input": {"question": "Which answer?"}}
39	asking	3	1798890266.451827	decision	{"id": "toolu_d3b9a998c4504e89b328edb246c9de800", "rule": "default", "reason": ""}
40	asking	3	1798890266.742848	tool_result	{"id": "toolu_d3b9a998c4504e89b328edb246c9de800", "output": "The question was passed on. The answer will come as the next message.", "failed": false}
41	delivered	4	1798890267.049358	tool_call	{"id": "toolu_870c8671354d4dc990f99ce34116b6d80", "tool": "StructuredOutput", "input": {"approve": true, "findings": [{"file": "src/answer.txt", "line": 1, "severity": "minor", "note": "A comment would help."}]}}
42	asking	3	1798890267.049872	run_ended	{"role": "implementer", "stopped_by": "question", "turns": 2, "cost_usd": 0.05}
43	delivered	4	1798890267.11328	decision	{"id": "toolu_870c8671354d4dc990f99ce34116b6d80", "rule": "default", "reason": ""}
44	asking	\N	1798890267.186282	state	{"state": "needs_human", "reason": "The agent asks: Which answer?", "cause": "question"}
45	delivered	4	1798890267.215132	tool_result	{"id": "toolu_870c8671354d4dc990f99ce34116b6d80", "output": "Structured output provided successfully", "failed": false}
46	delivered	4	1798890267.341064	run_ended	{"role": "reviewer", "stopped_by": "success", "turns": 2, "cost_usd": 0.05}
47	delivered	\N	1798890267.368115	verdict	{"approve": true, "findings": [{"file": "src/answer.txt", "line": 1, "severity": "minor", "note": "A comment would help."}]}
48	delivered	\N	1798890267.421743	phase	{"phase": "deliver"}
49	delivered	\N	1798890267.831334	state	{"state": "succeeded", "reason": "The acceptance check passed and the reviewer approved. Look over orchestrator/delivered, then land it."}
50	crashed	\N	1798890268.265856	state	{"state": "queued", "reason": "Enqueued by root."}
51	blocked	\N	1798890268.597646	state	{"state": "queued", "reason": "Enqueued by root."}
52	crashed	\N	1798890276.261933	state	{"state": "running", "reason": "Worker host-27741-b955 has it."}
53	crashed	\N	1798890276.410637	phase	{"phase": "setup"}
54	crashed	\N	1798890276.588878	phase	{"phase": "implement"}
55	crashed	5	1798890276.812064	run_started	{"role": "implementer", "model": "claude-opus-5-5", "granted_usd": 5.0, "session_id": "dc2b86bc-91b7-40e1-b2f6-c89994c96656", "resumed": false}
56	crashed	5	1798890276.828871	prompt	{"text": "Ticket crashed: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}
57	crashed	5	1798890277.317371	tool_call	{"id": "toolu_939c6d6b78d44f7b99c46d8869b8f57c0", "tool": "Write", "input": {"file_path": "src/notes.txt", "content": "Gr\\u00f6\\u00dfe \\ud83d\\uded2\\n"}}
58	crashed	5	1798890277.331826	decision	{"id": "toolu_939c6d6b78d44f7b99c46d8869b8f57c0", "rule": "default", "reason": ""}
59	crashed	5	1798890277.452431	tool_result	{"id": "toolu_939c6d6b78d44f7b99c46d8869b8f57c0", "output": "File created successfully at: src/notes.txt (file state is current in your context \\u2014 no need to Read it back)", "failed": false}
60	cancelled	\N	1798890277.764195	state	{"state": "queued", "reason": "Enqueued by root."}
61	cancelled	\N	1798890277.874689	action	{"action": "cancelled", "by": "root"}
62	cancelled	\N	1798890277.892002	state	{"state": "cancelled", "reason": "Cancelled on request.", "cause": "cancelled"}
\.


--
-- Data for Name: links; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.links (ticket_id, forge, issue, by_label, labelling_id, reported_at, nonce, comment_id, comment_text, comment_writes, last_comment_id, pull_number, pull_url, pull_state, reviewed, follow_ups, handled, tracker, blocked_by, milestone) FROM stdin;
cancelled	acme/shop	\N	f	\N	0	4f6ce409269e42d7	\N		0	0	\N	\N	\N	f	0	[]	\N	\N	\N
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
notify:cancelled:93a4677f:cancelled:62	{"event": "ticket.cancelled", "id": "cancelled", "title": "Gr\\u00f6\\u00dfe \\ud83d\\uded2", "state": "cancelled", "reason": "Cancelled on request. `retry` takes it up again.", "cost_usd": 0.0, "branch": null, "commit": null, "delivery": null, "sandboxed": true, "at": "2027-01-02T11:44:37+00:00"}	0	1798890277.902102	1798890277.902102	\N
\.


--
-- Data for Name: op_claims; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.op_claims (key, claim_id, process, ticket_id, lease_token, claimed_at, expires) FROM stdin;
in-doubt	09cad5dc50fa4cd7a03f63cac6d27069	{"host": "host", "pid": 15266, "started": 4552.47000002861}	\N	\N	1798890278.073361	0
\.


--
-- Data for Name: ops; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.ops (key, result, at) FROM stdin;
push:delivered:3bf7e86a4f2507760846a604c8aeb2ac483af348	{"repo": "https://git.example.com/answer.git", "branch": "orchestrator/delivered", "commit": "3bf7e86a4f2507760846a604c8aeb2ac483af348"}	2027-01-02T11:44:27+00:00
announce	{"sent": 1}	2027-01-02T11:44:37+00:00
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
2	capped	implementer	0	claude-opus-5-5	b42e59e9-6614-4b18-8c89-89148f7fd5ff	f	5	0.05	1	max_turns	1798890261.867149	1798890263.431655	\N
1	delivered	implementer	0	claude-opus-5-5	80cd71bf-ae86-4f81-be6b-bf7b01cb7074	f	5	0.15000000000000002	3	success	1798890261.531621	1798890263.914037	\N
3	asking	implementer	0	claude-opus-5-5	71af6a93-58aa-4044-a836-4b43e73ea9aa	f	5	0.05	2	question	1798890265.089715	1798890267.030399	\N
4	delivered	reviewer	0	claude-opus-5-5	fd174c88-baff-4f46-bf0e-54a76a377934	f	1.5	0.05	2	success	1798890265.487439	1798890267.338999	\N
5	crashed	implementer	0	claude-opus-5-5	dc2b86bc-91b7-40e1-b2f6-c89994c96656	f	5	0.05	1	\N	1798890276.774239	\N	\N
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
capped	b42e59e9-6614-4b18-8c89-89148f7fd5ff	error_max_turns	2027-01-02T11:44:23+00:00	0.05
delivered	80cd71bf-ae86-4f81-be6b-bf7b01cb7074	success	2027-01-02T11:44:23+00:00	0.15000000000000002
asking	71af6a93-58aa-4044-a836-4b43e73ea9aa	success	2027-01-02T11:44:26+00:00	0.05
crashed	dc2b86bc-91b7-40e1-b2f6-c89994c96656	running	2027-01-02T11:44:36+00:00	0
own-script	its-session	success	2027-01-02T11:44:37+00:00	0.25
\.


--
-- Data for Name: shared_commits; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.shared_commits (commit_id, parents, reserved_at, pack) FROM stdin;
3bf7e86a4f2507760846a604c8aeb2ac483af348	["7d3b3c5e8d78d5702ca0ee1fd81cec376b37ff9a"]	1798890267.745203	\\x5041434b00000002000000049110789c9dcc3d6e03211445e19e55d0a7e167e0811559de40ba6c007817cdc8e3c1625e92edc765ea9cee6b8e4c40b35f1c022d958d2f0e9d5aed147db664425ea8c6d89deda1aa6799384413fbea5b40624a1cc8b8560c603b27dbd03cc5eaa9f75c54f992754c3d665b71ca2cf2c2fb5fddf6d1cabe8e53aeda524e291b1717fd665ea9361e8f4d04ff1ea80f1cac65852ec7f983a9d4e7d6ee908b66ecdb372658fd02a4e45246a908789c33343030333151d04bcf2cc94ccfcb2f4a65082be3dca8ec35bb83ede882d86527d29e34ac12e93584a80a727574f175d5cb4d61b85bee50de7ce263f294ad1e0ba6996ef70ad50de13031000285e2a264865bbc4c7ed9a69977ac9cbc82e5cb275e327af6a417225b925a5c52cca0baebee9fc52bd313176ed7177dc8e4c8b798d122140073c0334da602789c3334303033315148cc2b2e4f2dd22ba92861b82173a0906fdbf9797fa32771b5043f7c5018beed2c000ce7109b33789c3331e20200010d0071761a4bdc51adaaa196b2c1000e1949d66ee005ad
\.


--
-- Data for Name: spend; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.spend (run_id, response_id, model, input_tokens, output_tokens, cache_read_tokens, cache_write_tokens, cost_usd, at, price_source) FROM stdin;
1	msg_37c0ef7eada14d07ab97db920a70f0c7	claude-opus-5-5	5000	1500	0	0	0.05	1798890262.567922	list
2	msg_e483b95cd6c142b78854d60a67e6587d	claude-opus-5-5	5000	1500	0	0	0.05	1798890262.790873	list
1	msg_e38eea133ef04b39a185fc65c304f827	claude-opus-5-5	5000	1500	0	0	0.05	1798890262.986111	list
1	msg_bf2e231845e04f30a24a52351dbd1b45	claude-opus-5-5	5000	1500	0	0	0.05	1798890263.560471	list
3	msg_d3b9a998c4504e89b328edb246c9de80	claude-opus-5-5	5000	1500	0	0	0.05	1798890266.334834	list
4	msg_870c8671354d4dc990f99ce34116b6d8	claude-opus-5-5	5000	1500	0	0	0.05	1798890267.022116	list
5	msg_939c6d6b78d44f7b99c46d8869b8f57c	claude-opus-5-5	5000	1500	0	0	0.05	1798890277.293087	list
\.


--
-- Data for Name: ticket_settings; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.ticket_settings (key, under, last_lack) FROM stdin;
c356ca9d0b8efa14	{"file": "/tmp/night/orchestrator.toml", "table": null, "repo": "https://git.example.com/answer.git", "safeguards": {"rules": {"blocked_patterns": [], "guards": [], "checks": [], "extensions": []}, "max_daily_usd": null}}	\N
c9ba7844d0beccd3	{"file": "/tmp/night/orchestrator.toml", "table": "shop", "repo": "https://github.com/acme/shop.git", "safeguards": {"rules": {"blocked_patterns": [], "guards": [], "checks": [], "extensions": []}, "max_daily_usd": null}}	\N
\.


--
-- Data for Name: tickets; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.tickets (seq, id, uid, spec, title, repo, priority, state, reason, progress, failure, delivered, cost_usd, cap_usd, blockers, not_before, crashes, backoffs, cancel_requested, lease_token, lease_owner, lease_expires, created_at, updated_at, cause, delivery, kind, answer, enqueued_by, revision, search_text, sandboxed, settings_key, checked_token) FROM stdin;
3	asking	4c6d03b0632e44cd9056ff32f78e9f3f	{"id": "asking", "title": "Mend the answer", "body": "# Mend the answer\\nIt must be 42.", "kind": "change", "repo": "https://git.example.com/answer.git", "repo_name": null, "base": null, "acceptance": ["sh tests/check.sh"], "setup": ["true"], "writable": [], "max_turns": 100, "max_usd": 5.0, "max_ticket_usd": 15.0, "priority": 0, "depends_on": [], "model": "claude-opus-5-5", "effort": null, "forge": null, "issue": null, "attachments": [], "is_scheduled": false, "fingerprint": "90d817b738772a595b71a0682472ce52c7b44c4364f2f34b8a20758eb2379a5f"}	Mend the answer	https://git.example.com/answer.git	0	needs_human	The agent asks: Which answer?	{"job": {"previous": null, "base": "7d3b3c5e8d78d5702ca0ee1fd81cec376b37ff9a", "start": "7d3b3c5e8d78d5702ca0ee1fd81cec376b37ff9a", "must_move": false, "refusals": [], "rounds": 0, "guidance": null, "question": "Which answer?", "implemented": false, "trusted": false, "summary": "", "message": "", "told_of_base": null, "conflicts": [], "kind": "change", "revives": false}, "candidate": null, "leg": 0, "declined_head": null}	\N	\N	0.05	15	0	\N	0	0	f	1	\N	\N	1798890259.634415	1798890267.179327	question	\N	change	\N	root	1	mend the answer asking	f	c356ca9d0b8efa14	1
2	capped	cc658b7aec2d47c7b0a0f74c497f65f2	{"id": "capped", "title": "Mend the answer", "body": "# Mend the answer\\nIt must be 42.", "kind": "change", "repo": "https://git.example.com/answer.git", "repo_name": null, "base": null, "acceptance": ["sh tests/check.sh"], "setup": [], "writable": ["src"], "max_turns": 1, "max_usd": 5.0, "max_ticket_usd": 15.0, "priority": 0, "depends_on": [], "model": "claude-opus-5-5", "effort": null, "forge": null, "issue": null, "attachments": [], "is_scheduled": false, "fingerprint": "445d4b4f4777c4d394dfbf3481db8005f40cc9edf9460106a1b76ee116b49297"}	Mend the answer	https://git.example.com/answer.git	0	failed	Reached the run's cap of 1 turn (max_turns).	{"job": {"previous": null, "base": "7d3b3c5e8d78d5702ca0ee1fd81cec376b37ff9a", "start": "7d3b3c5e8d78d5702ca0ee1fd81cec376b37ff9a", "must_move": false, "refusals": [], "rounds": 0, "guidance": null, "question": null, "implemented": false, "trusted": false, "summary": "", "message": "", "told_of_base": null, "conflicts": [], "kind": "change", "revives": false}, "candidate": null, "leg": 0, "declined_head": null}	{"category": "unclassified", "evidence": "The run stopped with `error_max_turns` at line 4 and fits no category.", "event_ids": [23], "is_firm": true}	\N	0.05	15	0	\N	0	0	f	1	\N	\N	1798890259.445518	1798890263.564699	run_turns	\N	change	\N	root	1	mend the answer capped	f	c356ca9d0b8efa14	1
4	crashed	2cda5d6c13f94df6bc90cf6df26cfeb4	{"id": "crashed", "title": "Mend the answer", "body": "# Mend the answer\\nIt must be 42.", "kind": "change", "repo": "https://git.example.com/answer.git", "repo_name": null, "base": null, "acceptance": ["sh tests/check.sh"], "setup": [], "writable": [], "max_turns": 100, "max_usd": 5.0, "max_ticket_usd": 15.0, "priority": 0, "depends_on": [], "model": "claude-opus-5-5", "effort": null, "forge": null, "issue": null, "attachments": [], "is_scheduled": false, "fingerprint": "2bf75da1f96da49b6134f9430b71bdf0537ae1b43ffb7185ba77670920d8afd2"}	Mend the answer	https://git.example.com/answer.git	0	running	Worker host-27741-b955 has it.	{"job": {"previous": null, "base": "7d3b3c5e8d78d5702ca0ee1fd81cec376b37ff9a", "start": "7d3b3c5e8d78d5702ca0ee1fd81cec376b37ff9a", "must_move": false, "refusals": [], "rounds": 0, "guidance": null, "question": null, "implemented": false, "trusted": false, "summary": "", "message": "", "told_of_base": null, "conflicts": [], "kind": "change", "revives": false}, "candidate": null, "leg": 0, "declined_head": null}	\N	\N	0.05	15	0	\N	0	0	f	1	host-27741-b955	1798890280.181671	1798890268.259618	1798890276.249533	\N	\N	change	\N	root	0	mend the answer crashed	f	c356ca9d0b8efa14	1
1	delivered	0eef62fd2b1947b69772e46cf54e25d1	{"id": "delivered", "title": "Mend the answer", "body": "# Mend the answer\\nIt must be 42.", "kind": "change", "repo": "https://git.example.com/answer.git", "repo_name": null, "base": null, "acceptance": ["sh tests/check.sh"], "setup": [], "writable": [], "max_turns": 100, "max_usd": 5.0, "max_ticket_usd": 15.0, "priority": 3, "depends_on": [], "model": "claude-opus-5-5", "effort": null, "forge": null, "issue": null, "attachments": [], "is_scheduled": false, "fingerprint": "4565bdaec10c60f467cb75a47f8b4f973af6a6446c5e5b686e6f5b9c19d57d07"}	Mend the answer	https://git.example.com/answer.git	3	succeeded	The acceptance check passed and the reviewer approved. Look over orchestrator/delivered, then land it.	{"job": null, "candidate": null, "leg": 1, "declined_head": null}	\N	3bf7e86a4f2507760846a604c8aeb2ac483af348	0.2	15	0	\N	0	0	f	1	\N	\N	1798890259.188456	1798890267.827815	\N	ready	change	\N	root	1	mend the answer delivered	f	c356ca9d0b8efa14	1
5	blocked	09c1c7afc6cd4c63a1b9e3e3ac0f746c	{"id": "blocked", "title": "Mend the answer", "body": "# Mend the answer\\nIt must be 42.", "kind": "change", "repo": "https://git.example.com/answer.git", "repo_name": null, "base": null, "acceptance": ["sh tests/check.sh"], "setup": [], "writable": [], "max_turns": 100, "max_usd": 5.0, "max_ticket_usd": 15.0, "priority": 0, "depends_on": ["crashed"], "model": "claude-opus-5-5", "effort": null, "forge": null, "issue": null, "attachments": [], "is_scheduled": false, "fingerprint": "f3e1073abfd38adadbd370d658bd3727d2ef896b4a166af0e1a9e46dd9aa47ee"}	Mend the answer	https://git.example.com/answer.git	0	queued	Waits for a worker.	{}	\N	\N	0	15	1	\N	0	0	f	0	\N	\N	1798890268.578168	1798890268.578168	\N	\N	change	\N	root	0	mend the answer blocked	t	c356ca9d0b8efa14	0
6	cancelled	93a4677fab4147cb9010c98b21008e56	{"id": "cancelled", "title": "Gr\\u00f6\\u00dfe \\ud83d\\uded2", "body": "# Gr\\u00f6\\u00dfe \\ud83d\\uded2", "kind": "change", "repo": "https://github.com/acme/shop.git", "repo_name": "shop", "base": null, "acceptance": ["sh tests/check.sh"], "setup": [], "writable": [], "max_turns": 100, "max_usd": 5.0, "max_ticket_usd": 15.0, "priority": 0, "depends_on": [], "model": "claude-opus-5-5", "effort": null, "forge": "acme/shop", "issue": null, "attachments": [], "is_scheduled": false, "fingerprint": "0de22b03f65bd9292e41b4f6e805d9b441c8b5f57c447f876e4c3e2bfd73e540"}	Größe 🛒	https://github.com/acme/shop.git	0	cancelled	Cancelled on request.	{}	\N	\N	0	15	0	\N	0	0	f	0	\N	\N	1798890277.762039	1798890277.87933	cancelled	\N	change	\N	root	2	grosse 🛒 cancelled	t	c9ba7844d0beccd3	0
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
1	80cd71bf-ae86-4f81-be6b-bf7b01cb7074	-tmp-night-state-workspaces-delivered-0eef62fd-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "80cd71bf-ae86-4f81-be6b-bf7b01cb7074"}
2	b42e59e9-6614-4b18-8c89-89148f7fd5ff	-tmp-night-state-workspaces-capped-cc658b7a-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "b42e59e9-6614-4b18-8c89-89148f7fd5ff"}
3	80cd71bf-ae86-4f81-be6b-bf7b01cb7074	-tmp-night-state-workspaces-delivered-0eef62fd-work		\N	{"type": "queue-operation", "operation": "enqueue", "timestamp": "2027-01-02T11:44:22.347Z", "sessionId": "80cd71bf-ae86-4f81-be6b-bf7b01cb7074", "content": "Ticket delivered: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}
4	80cd71bf-ae86-4f81-be6b-bf7b01cb7074	-tmp-night-state-workspaces-delivered-0eef62fd-work		\N	{"type": "queue-operation", "operation": "dequeue", "timestamp": "2027-01-02T11:44:22.390Z", "sessionId": "80cd71bf-ae86-4f81-be6b-bf7b01cb7074"}
5	80cd71bf-ae86-4f81-be6b-bf7b01cb7074	-tmp-night-state-workspaces-delivered-0eef62fd-work		da3dc9ff-f5e1-4b86-9dcb-7bb28060a002	{"parentUuid": null, "isSidechain": false, "promptId": "982fcdc7-028c-4c99-b1f9-2f2f56ad210a", "type": "user", "message": {"role": "user", "content": "Ticket delivered: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}, "uuid": "da3dc9ff-f5e1-4b86-9dcb-7bb28060a002", "timestamp": "2027-01-02T11:44:22.412Z", "permissionMode": "default", "promptSource": "sdk", "queueSkipSlashCommands": true, "sentAtMs": 1798890262346, "rowSource": "local", "turnOrigin": "sdk", "turnPromptId": "982fcdc7-028c-4c99-b1f9-2f2f56ad210a", "turnPosition": {"promptIndex": 0, "turnIndex": 1}, "queueSkipAttachments": true, "hostSaysNotTyped": true, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-0eef62fd/work", "sessionId": "80cd71bf-ae86-4f81-be6b-bf7b01cb7074", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
9	80cd71bf-ae86-4f81-be6b-bf7b01cb7074	-tmp-night-state-workspaces-delivered-0eef62fd-work		\N	{"type": "atis-latch", "atis": "", "sessionId": "80cd71bf-ae86-4f81-be6b-bf7b01cb7074"}
13	80cd71bf-ae86-4f81-be6b-bf7b01cb7074	-tmp-night-state-workspaces-delivered-0eef62fd-work		\N	{"type": "tools-used", "tools": ["Bash"], "sessionId": "80cd71bf-ae86-4f81-be6b-bf7b01cb7074"}
14	80cd71bf-ae86-4f81-be6b-bf7b01cb7074	-tmp-night-state-workspaces-delivered-0eef62fd-work		ae85c7f5-7402-4dbd-9d3b-0e289059a225	{"parentUuid": "ba3135da-13aa-4729-bacc-df2db30b15e7", "isSidechain": false, "message": {"id": "msg_37c0ef7eada14d07ab97db920a70f0c7", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "tool_use", "id": "toolu_37c0ef7eada14d07ab97db920a70f0c70", "name": "Bash", "input": {"command": "git push"}}], "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "toolInputStreamMs": 1, "apiBlockIndex": 0, "requestRef": "23e0d71c-c34d-4194-a35f-0aa912843377", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "ae85c7f5-7402-4dbd-9d3b-0e289059a225", "timestamp": "2027-01-02T11:44:22.518Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-0eef62fd/work", "sessionId": "80cd71bf-ae86-4f81-be6b-bf7b01cb7074", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
15	80cd71bf-ae86-4f81-be6b-bf7b01cb7074	-tmp-night-state-workspaces-delivered-0eef62fd-work		\N	{"type": "last-prompt", "lastPrompt": "Ticket delivered: Mend the answer  # Mend the answer It must be 42.  ## How this ticket is run  These acceptance commands must all exit 0:  ``` sh tests/check.sh ```  The run stops after 100 turns or\\u2026", "leafUuid": "ae85c7f5-7402-4dbd-9d3b-0e289059a225", "sessionId": "80cd71bf-ae86-4f81-be6b-bf7b01cb7074"}
16	80cd71bf-ae86-4f81-be6b-bf7b01cb7074	-tmp-night-state-workspaces-delivered-0eef62fd-work		\N	{"type": "atis-latch", "atis": "", "sessionId": "80cd71bf-ae86-4f81-be6b-bf7b01cb7074"}
17	80cd71bf-ae86-4f81-be6b-bf7b01cb7074	-tmp-night-state-workspaces-delivered-0eef62fd-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "80cd71bf-ae86-4f81-be6b-bf7b01cb7074"}
18	b42e59e9-6614-4b18-8c89-89148f7fd5ff	-tmp-night-state-workspaces-capped-cc658b7a-work		\N	{"type": "queue-operation", "operation": "enqueue", "timestamp": "2027-01-02T11:44:22.624Z", "sessionId": "b42e59e9-6614-4b18-8c89-89148f7fd5ff", "content": "Ticket capped: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nYou may change only: src.\\nThe run stops after 1 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}
19	b42e59e9-6614-4b18-8c89-89148f7fd5ff	-tmp-night-state-workspaces-capped-cc658b7a-work		\N	{"type": "queue-operation", "operation": "dequeue", "timestamp": "2027-01-02T11:44:22.638Z", "sessionId": "b42e59e9-6614-4b18-8c89-89148f7fd5ff"}
20	b42e59e9-6614-4b18-8c89-89148f7fd5ff	-tmp-night-state-workspaces-capped-cc658b7a-work		09d5ecb6-9162-4eb8-83b6-43b321aa3345	{"parentUuid": null, "isSidechain": false, "promptId": "eb8bfcc8-46c1-40b7-bb72-e220136482ee", "type": "user", "message": {"role": "user", "content": "Ticket capped: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nYou may change only: src.\\nThe run stops after 1 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}, "uuid": "09d5ecb6-9162-4eb8-83b6-43b321aa3345", "timestamp": "2027-01-02T11:44:22.650Z", "permissionMode": "default", "promptSource": "sdk", "queueSkipSlashCommands": true, "sentAtMs": 1798890262623, "rowSource": "local", "turnOrigin": "sdk", "turnPromptId": "eb8bfcc8-46c1-40b7-bb72-e220136482ee", "turnPosition": {"promptIndex": 0, "turnIndex": 1}, "queueSkipAttachments": true, "hostSaysNotTyped": true, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/capped-cc658b7a/work", "sessionId": "b42e59e9-6614-4b18-8c89-89148f7fd5ff", "version": "2.1.358", "gitBranch": "orchestrator/capped"}
24	b42e59e9-6614-4b18-8c89-89148f7fd5ff	-tmp-night-state-workspaces-capped-cc658b7a-work		\N	{"type": "atis-latch", "atis": "", "sessionId": "b42e59e9-6614-4b18-8c89-89148f7fd5ff"}
28	b42e59e9-6614-4b18-8c89-89148f7fd5ff	-tmp-night-state-workspaces-capped-cc658b7a-work		\N	{"type": "tools-used", "tools": ["Write"], "sessionId": "b42e59e9-6614-4b18-8c89-89148f7fd5ff"}
29	b42e59e9-6614-4b18-8c89-89148f7fd5ff	-tmp-night-state-workspaces-capped-cc658b7a-work		86d5c290-0478-4b89-b87f-ebe68b1a4c55	{"parentUuid": "ef2cc18b-3a55-4ae7-8126-260274bbe80d", "isSidechain": false, "message": {"id": "msg_e483b95cd6c142b78854d60a67e6587d", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "tool_use", "id": "toolu_e483b95cd6c142b78854d60a67e6587d0", "name": "Write", "input": {"file_path": "src/notes.txt", "content": "Gr\\u00f6\\u00dfe \\ud83d\\uded2\\n"}}], "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "toolInputStreamMs": 1, "apiBlockIndex": 0, "requestRef": "67aca6d9-9b7d-4ea3-b974-a7623b35dfec", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "86d5c290-0478-4b89-b87f-ebe68b1a4c55", "timestamp": "2027-01-02T11:44:22.742Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/capped-cc658b7a/work", "sessionId": "b42e59e9-6614-4b18-8c89-89148f7fd5ff", "version": "2.1.358", "gitBranch": "orchestrator/capped"}
30	b42e59e9-6614-4b18-8c89-89148f7fd5ff	-tmp-night-state-workspaces-capped-cc658b7a-work		\N	{"type": "last-prompt", "lastPrompt": "Ticket capped: Mend the answer  # Mend the answer It must be 42.  ## How this ticket is run  These acceptance commands must all exit 0:  ``` sh tests/check.sh ```  You may change only: src. The run st\\u2026", "leafUuid": "86d5c290-0478-4b89-b87f-ebe68b1a4c55", "sessionId": "b42e59e9-6614-4b18-8c89-89148f7fd5ff"}
31	b42e59e9-6614-4b18-8c89-89148f7fd5ff	-tmp-night-state-workspaces-capped-cc658b7a-work		\N	{"type": "atis-latch", "atis": "", "sessionId": "b42e59e9-6614-4b18-8c89-89148f7fd5ff"}
32	b42e59e9-6614-4b18-8c89-89148f7fd5ff	-tmp-night-state-workspaces-capped-cc658b7a-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "b42e59e9-6614-4b18-8c89-89148f7fd5ff"}
35	b42e59e9-6614-4b18-8c89-89148f7fd5ff	-tmp-night-state-workspaces-capped-cc658b7a-work		\N	{"type": "call-started", "sessionId": "b42e59e9-6614-4b18-8c89-89148f7fd5ff", "timestamp": "2027-01-02T11:44:22.896Z", "toolUseId": "toolu_e483b95cd6c142b78854d60a67e6587d0", "name": "Write", "input": {"file_path": "src/notes.txt", "content": "Gr\\u00f6\\u00dfe \\ud83d\\uded2\\n"}, "promptUuid": "09d5ecb6-9162-4eb8-83b6-43b321aa3345", "lastRowUuid": "09d5ecb6-9162-4eb8-83b6-43b321aa3345"}
39	b42e59e9-6614-4b18-8c89-89148f7fd5ff	-tmp-night-state-workspaces-capped-cc658b7a-work		532b8c9f-8c9c-4a09-aa71-932d19f2e147	{"parentUuid": "86d5c290-0478-4b89-b87f-ebe68b1a4c55", "isSidechain": false, "promptId": "eb8bfcc8-46c1-40b7-bb72-e220136482ee", "type": "user", "message": {"role": "user", "content": [{"tool_use_id": "toolu_e483b95cd6c142b78854d60a67e6587d0", "type": "tool_result", "content": "File created successfully at: src/notes.txt (file state is current in your context \\u2014 no need to Read it back)"}]}, "uuid": "532b8c9f-8c9c-4a09-aa71-932d19f2e147", "timestamp": "2027-01-02T11:44:23.071Z", "toolUseResult": {"type": "create", "filePath": "src/notes.txt", "content": "Gr\\u00f6\\u00dfe \\ud83d\\uded2\\n", "structuredPatch": [], "originalFile": null, "userModified": false}, "toolResultWriteKind": "create", "sourceToolAssistantUUID": "86d5c290-0478-4b89-b87f-ebe68b1a4c55", "toolResultScreened": false, "permissionDecision": {"decision": "accept", "source": "user_temporary", "grantScope": "once", "reasonCode": "unknown"}, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/capped-cc658b7a/work", "sessionId": "b42e59e9-6614-4b18-8c89-89148f7fd5ff", "version": "2.1.358", "gitBranch": "orchestrator/capped"}
50	80cd71bf-ae86-4f81-be6b-bf7b01cb7074	-tmp-night-state-workspaces-delivered-0eef62fd-work		\N	{"type": "last-prompt", "lastPrompt": "Ticket delivered: Mend the answer  # Mend the answer It must be 42.  ## How this ticket is run  These acceptance commands must all exit 0:  ``` sh tests/check.sh ```  The run stops after 100 turns or\\u2026", "leafUuid": "26668620-1d70-42bc-8f2d-280e1752cf47", "sessionId": "80cd71bf-ae86-4f81-be6b-bf7b01cb7074"}
33	80cd71bf-ae86-4f81-be6b-bf7b01cb7074	-tmp-night-state-workspaces-delivered-0eef62fd-work		c733e56b-10fe-4e01-a81c-7d558d885136	{"parentUuid": "ae85c7f5-7402-4dbd-9d3b-0e289059a225", "isSidechain": false, "promptId": "982fcdc7-028c-4c99-b1f9-2f2f56ad210a", "type": "user", "message": {"role": "user", "content": [{"type": "tool_result", "content": "PreToolUse:Bash hook error: git-push: Do not push. Leave your changes here, and they will be delivered.", "is_error": true, "tool_use_id": "toolu_37c0ef7eada14d07ab97db920a70f0c70"}]}, "uuid": "c733e56b-10fe-4e01-a81c-7d558d885136", "timestamp": "2027-01-02T11:44:22.760Z", "toolUseResult": "Error: PreToolUse:Bash hook error: git-push: Do not push. Leave your changes here, and they will be delivered.", "toolDenialKind": "permission-rule", "sourceToolAssistantUUID": "ae85c7f5-7402-4dbd-9d3b-0e289059a225", "permissionDecision": {"decision": "reject", "source": "hook", "reasonType": "hook", "reasonCode": "hook:PreToolUse", "hookFraming": {"lead": "PreToolUse:Bash hook error: "}}, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-0eef62fd/work", "sessionId": "80cd71bf-ae86-4f81-be6b-bf7b01cb7074", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
37	80cd71bf-ae86-4f81-be6b-bf7b01cb7074	-tmp-night-state-workspaces-delivered-0eef62fd-work		e944caf6-bd6a-4c71-b614-31f51ae0ad9f	{"parentUuid": "55d8c5bc-a41c-4a4e-acaa-f768c1217b68", "isSidechain": false, "message": {"id": "msg_e38eea133ef04b39a185fc65c304f827", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "tool_use", "id": "toolu_e38eea133ef04b39a185fc65c304f8270", "name": "Bash", "input": {"command": "echo 42 > src/answer.txt"}}], "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "toolInputStreamMs": 1, "apiBlockIndex": 0, "requestRef": "0434c67d-c4e8-40c7-9305-19e5d4c9e889", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "e944caf6-bd6a-4c71-b614-31f51ae0ad9f", "timestamp": "2027-01-02T11:44:22.966Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-0eef62fd/work", "sessionId": "80cd71bf-ae86-4f81-be6b-bf7b01cb7074", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
38	80cd71bf-ae86-4f81-be6b-bf7b01cb7074	-tmp-night-state-workspaces-delivered-0eef62fd-work		\N	{"type": "call-started", "sessionId": "80cd71bf-ae86-4f81-be6b-bf7b01cb7074", "timestamp": "2027-01-02T11:44:23.115Z", "toolUseId": "toolu_e38eea133ef04b39a185fc65c304f8270", "name": "Bash", "input": {"command": "echo 42 > src/answer.txt"}, "promptUuid": "da3dc9ff-f5e1-4b86-9dcb-7bb28060a002", "lastRowUuid": "c733e56b-10fe-4e01-a81c-7d558d885136"}
43	b42e59e9-6614-4b18-8c89-89148f7fd5ff	-tmp-night-state-workspaces-capped-cc658b7a-work		\N	{"type": "last-prompt", "lastPrompt": "Ticket capped: Mend the answer  # Mend the answer It must be 42.  ## How this ticket is run  These acceptance commands must all exit 0:  ``` sh tests/check.sh ```  You may change only: src. The run st\\u2026", "leafUuid": "815a7995-ec06-48a9-ad00-8797e6894d87", "sessionId": "b42e59e9-6614-4b18-8c89-89148f7fd5ff"}
44	b42e59e9-6614-4b18-8c89-89148f7fd5ff	-tmp-night-state-workspaces-capped-cc658b7a-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "b42e59e9-6614-4b18-8c89-89148f7fd5ff"}
45	b42e59e9-6614-4b18-8c89-89148f7fd5ff	-tmp-night-state-workspaces-capped-cc658b7a-work		\N	{"type": "cost-state", "sessionId": "b42e59e9-6614-4b18-8c89-89148f7fd5ff", "totalCostUSD": 0.05, "totalAPIDuration": 54, "totalAPIDurationWithoutRetries": 49, "totalToolDuration": 19, "totalLinesAdded": 1, "totalLinesRemoved": 0, "totalDuration": 1146, "startTime": 1798890262193, "modelUsage": {"claude-opus-5-5": {"inputTokens": 5000, "outputTokens": 1500, "thinkingTokens": 0, "cacheReadInputTokens": 0, "cacheCreationInputTokens": 0, "cacheCreationEphemeral5mInputTokens": 0, "cacheCreationEphemeral1hInputTokens": 0, "webSearchRequests": 0, "costUSD": 0.05}}, "hasUnknownModelCost": false}
51	80cd71bf-ae86-4f81-be6b-bf7b01cb7074	-tmp-night-state-workspaces-delivered-0eef62fd-work		\N	{"type": "atis-latch", "atis": "", "sessionId": "80cd71bf-ae86-4f81-be6b-bf7b01cb7074"}
52	80cd71bf-ae86-4f81-be6b-bf7b01cb7074	-tmp-night-state-workspaces-delivered-0eef62fd-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "80cd71bf-ae86-4f81-be6b-bf7b01cb7074"}
46	80cd71bf-ae86-4f81-be6b-bf7b01cb7074	-tmp-night-state-workspaces-delivered-0eef62fd-work		e054a48b-c368-4e51-817c-3372d2385222	{"parentUuid": "e944caf6-bd6a-4c71-b614-31f51ae0ad9f", "isSidechain": false, "promptId": "982fcdc7-028c-4c99-b1f9-2f2f56ad210a", "type": "user", "message": {"role": "user", "content": [{"tool_use_id": "toolu_e38eea133ef04b39a185fc65c304f8270", "type": "tool_result", "content": "(Bash completed with no output)", "is_error": false}]}, "uuid": "e054a48b-c368-4e51-817c-3372d2385222", "timestamp": "2027-01-02T11:44:23.372Z", "toolUseResult": {"stdout": "", "stderr": "", "interrupted": false, "isImage": false, "noOutputExpected": false}, "sandboxed": false, "sourceToolAssistantUUID": "e944caf6-bd6a-4c71-b614-31f51ae0ad9f", "toolResultScreened": false, "permissionDecision": {"decision": "accept", "source": "user_temporary", "grantScope": "once", "reasonCode": "unknown"}, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-0eef62fd/work", "sessionId": "80cd71bf-ae86-4f81-be6b-bf7b01cb7074", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
54	71af6a93-58aa-4044-a836-4b43e73ea9aa	-tmp-night-state-workspaces-asking-4c6d03b0-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "71af6a93-58aa-4044-a836-4b43e73ea9aa"}
55	71af6a93-58aa-4044-a836-4b43e73ea9aa	-tmp-night-state-workspaces-asking-4c6d03b0-work		\N	{"type": "queue-operation", "operation": "enqueue", "timestamp": "2027-01-02T11:44:26.196Z", "sessionId": "71af6a93-58aa-4044-a836-4b43e73ea9aa", "content": "Ticket asking: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}
56	71af6a93-58aa-4044-a836-4b43e73ea9aa	-tmp-night-state-workspaces-asking-4c6d03b0-work		\N	{"type": "queue-operation", "operation": "dequeue", "timestamp": "2027-01-02T11:44:26.228Z", "sessionId": "71af6a93-58aa-4044-a836-4b43e73ea9aa"}
57	71af6a93-58aa-4044-a836-4b43e73ea9aa	-tmp-night-state-workspaces-asking-4c6d03b0-work		34506dc4-7432-4647-b2e5-40ef71035fbe	{"parentUuid": null, "isSidechain": false, "promptId": "e140b318-2796-440d-b684-7e982b998c71", "type": "user", "message": {"role": "user", "content": "Ticket asking: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}, "uuid": "34506dc4-7432-4647-b2e5-40ef71035fbe", "timestamp": "2027-01-02T11:44:26.242Z", "permissionMode": "default", "promptSource": "sdk", "queueSkipSlashCommands": true, "sentAtMs": 1798890266193, "rowSource": "local", "turnOrigin": "sdk", "turnPromptId": "e140b318-2796-440d-b684-7e982b998c71", "turnPosition": {"promptIndex": 0, "turnIndex": 1}, "queueSkipAttachments": true, "hostSaysNotTyped": true, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/asking-4c6d03b0/work", "sessionId": "71af6a93-58aa-4044-a836-4b43e73ea9aa", "version": "2.1.358", "gitBranch": "orchestrator/asking"}
61	71af6a93-58aa-4044-a836-4b43e73ea9aa	-tmp-night-state-workspaces-asking-4c6d03b0-work		\N	{"type": "atis-latch", "atis": "", "sessionId": "71af6a93-58aa-4044-a836-4b43e73ea9aa"}
48	80cd71bf-ae86-4f81-be6b-bf7b01cb7074	-tmp-night-state-workspaces-delivered-0eef62fd-work		89ecbbfb-fdc5-49c8-83e9-934d297a9db7	{"parentUuid": "a8af73bd-6ec1-4aaf-aa34-1a92a3e80ab2", "isSidechain": false, "message": {"id": "msg_bf2e231845e04f30a24a52351dbd1b45", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "text", "text": "The answer is now 42."}], "stop_reason": "end_turn", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "apiBlockIndex": 0, "requestRef": "535c4211-ad4c-45e2-bb30-00fd15e22681", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "89ecbbfb-fdc5-49c8-83e9-934d297a9db7", "timestamp": "2027-01-02T11:44:23.542Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-0eef62fd/work", "sessionId": "80cd71bf-ae86-4f81-be6b-bf7b01cb7074", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
75	71af6a93-58aa-4044-a836-4b43e73ea9aa	-tmp-night-state-workspaces-asking-4c6d03b0-work		\N	{"type": "last-prompt", "lastPrompt": "Ticket asking: Mend the answer  # Mend the answer It must be 42.  ## How this ticket is run  These acceptance commands must all exit 0:  ``` sh tests/check.sh ```  The run stops after 100 turns or 5.0\\u2026", "leafUuid": "83c0e234-3ad5-46a0-9156-86cd4409b748", "sessionId": "71af6a93-58aa-4044-a836-4b43e73ea9aa"}
76	71af6a93-58aa-4044-a836-4b43e73ea9aa	-tmp-night-state-workspaces-asking-4c6d03b0-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "71af6a93-58aa-4044-a836-4b43e73ea9aa"}
77	71af6a93-58aa-4044-a836-4b43e73ea9aa	-tmp-night-state-workspaces-asking-4c6d03b0-work		\N	{"type": "cost-state", "sessionId": "71af6a93-58aa-4044-a836-4b43e73ea9aa", "totalCostUSD": 0.05, "totalAPIDuration": 41, "totalAPIDurationWithoutRetries": 38, "totalToolDuration": 72, "totalLinesAdded": 0, "totalLinesRemoved": 0, "totalDuration": 1780, "startTime": 1798890265180, "modelUsage": {"claude-opus-5-5": {"inputTokens": 5000, "outputTokens": 1500, "thinkingTokens": 0, "cacheReadInputTokens": 0, "cacheCreationInputTokens": 0, "cacheCreationEphemeral5mInputTokens": 0, "cacheCreationEphemeral1hInputTokens": 0, "webSearchRequests": 0, "costUSD": 0.05}}, "hasUnknownModelCost": false}
78	fd174c88-baff-4f46-bf0e-54a76a377934	-tmp-night-state-workspaces-delivered-0eef62fd-review		\N	{"type": "queue-operation", "operation": "enqueue", "timestamp": "2027-01-02T11:44:26.862Z", "sessionId": "fd174c88-baff-4f46-bf0e-54a76a377934", "content": "Review the change for ticket delivered: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## Acceptance check\\n\\n```\\n$ sh tests/check.sh\\n```\\nIt exited with 0.\\n\\nWithout the change, with only its test files applied, the check fails.\\n\\n## Changes to tests, and to how they run\\n\\nNone.\\n\\n## Concerns about how the work was done\\n\\nAn automatic reading of the implementer's session found these. It can be wrong, so judge by the diff.\\n\\n- silent-skip: The work is presented as done at line 6, but `sh tests/check.sh` was never run after the edit at line 4.\\n\\n## Files\\n\\n- M src/answer.txt\\n\\n## Diff\\n\\n```\\ndiff --git a/src/answer.txt b/src/answer.txt\\nindex 87523dd..d81cc07 100644\\n--- a/src/answer.txt\\n+++ b/src/answer.txt\\n@@ -1 +1 @@\\n-41\\n+42\\n```"}
79	fd174c88-baff-4f46-bf0e-54a76a377934	-tmp-night-state-workspaces-delivered-0eef62fd-review		\N	{"type": "queue-operation", "operation": "dequeue", "timestamp": "2027-01-02T11:44:26.864Z", "sessionId": "fd174c88-baff-4f46-bf0e-54a76a377934"}
80	fd174c88-baff-4f46-bf0e-54a76a377934	-tmp-night-state-workspaces-delivered-0eef62fd-review		287ebe37-a21d-45f6-a959-30aca20535dc	{"parentUuid": null, "isSidechain": false, "promptId": "47ae1731-0ac5-4549-a746-d0f75cd2e078", "type": "user", "message": {"role": "user", "content": "Review the change for ticket delivered: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## Acceptance check\\n\\n```\\n$ sh tests/check.sh\\n```\\nIt exited with 0.\\n\\nWithout the change, with only its test files applied, the check fails.\\n\\n## Changes to tests, and to how they run\\n\\nNone.\\n\\n## Concerns about how the work was done\\n\\nAn automatic reading of the implementer's session found these. It can be wrong, so judge by the diff.\\n\\n- silent-skip: The work is presented as done at line 6, but `sh tests/check.sh` was never run after the edit at line 4.\\n\\n## Files\\n\\n- M src/answer.txt\\n\\n## Diff\\n\\n```\\ndiff --git a/src/answer.txt b/src/answer.txt\\nindex 87523dd..d81cc07 100644\\n--- a/src/answer.txt\\n+++ b/src/answer.txt\\n@@ -1 +1 @@\\n-41\\n+42\\n```"}, "uuid": "287ebe37-a21d-45f6-a959-30aca20535dc", "timestamp": "2027-01-02T11:44:26.873Z", "permissionMode": "default", "promptSource": "sdk", "queueSkipSlashCommands": true, "sentAtMs": 1798890266861, "rowSource": "local", "turnOrigin": "sdk", "turnPromptId": "47ae1731-0ac5-4549-a746-d0f75cd2e078", "turnPosition": {"promptIndex": 0, "turnIndex": 1}, "queueSkipAttachments": true, "hostSaysNotTyped": true, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-0eef62fd/review", "sessionId": "fd174c88-baff-4f46-bf0e-54a76a377934", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
109	dc2b86bc-91b7-40e1-b2f6-c89994c96656	-tmp-night-state-workspaces-crashed-2cda5d6c-work		\N	{"type": "tools-used", "tools": ["Write"], "sessionId": "dc2b86bc-91b7-40e1-b2f6-c89994c96656"}
49	80cd71bf-ae86-4f81-be6b-bf7b01cb7074	-tmp-night-state-workspaces-delivered-0eef62fd-work		26668620-1d70-42bc-8f2d-280e1752cf47	{"parentUuid": "89ecbbfb-fdc5-49c8-83e9-934d297a9db7", "isSidechain": false, "type": "system", "subtype": "stop_hook_summary", "hookCount": 1, "hookInfos": [{"command": "callback"}], "hookErrors": [], "failedHookErrorIndexes": [], "hookAdditionalContext": [], "preventedContinuation": false, "stopReason": "", "hasOutput": false, "level": "suggestion", "timestamp": "2027-01-02T11:44:23.669Z", "uuid": "26668620-1d70-42bc-8f2d-280e1752cf47", "toolUseID": "d096601d-0170-42b2-a4fb-d629b44ddc6e", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-0eef62fd/work", "sessionId": "80cd71bf-ae86-4f81-be6b-bf7b01cb7074", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
70	71af6a93-58aa-4044-a836-4b43e73ea9aa	-tmp-night-state-workspaces-asking-4c6d03b0-work		\N	{"type": "call-started", "sessionId": "71af6a93-58aa-4044-a836-4b43e73ea9aa", "timestamp": "2027-01-02T11:44:26.518Z", "toolUseId": "toolu_d3b9a998c4504e89b328edb246c9de800", "name": "mcp__orchestrator__ask_human", "input": {"question": "Which answer?"}, "promptUuid": "34506dc4-7432-4647-b2e5-40ef71035fbe", "lastRowUuid": "34506dc4-7432-4647-b2e5-40ef71035fbe"}
74	fd174c88-baff-4f46-bf0e-54a76a377934	-tmp-night-state-workspaces-delivered-0eef62fd-review		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "fd174c88-baff-4f46-bf0e-54a76a377934"}
91	fd174c88-baff-4f46-bf0e-54a76a377934	-tmp-night-state-workspaces-delivered-0eef62fd-review		55bc80c9-7334-4ac8-a113-d5bd3a9eb91a	{"parentUuid": "9c46c9a0-88b8-44a7-beee-437112c32d02", "isSidechain": false, "promptId": "47ae1731-0ac5-4549-a746-d0f75cd2e078", "type": "user", "message": {"role": "user", "content": [{"tool_use_id": "toolu_870c8671354d4dc990f99ce34116b6d80", "type": "tool_result", "content": "Structured output provided successfully"}]}, "uuid": "55bc80c9-7334-4ac8-a113-d5bd3a9eb91a", "timestamp": "2027-01-02T11:44:27.202Z", "toolUseResult": "Structured output provided successfully", "toolEndsTurn": true, "sourceToolAssistantUUID": "9c46c9a0-88b8-44a7-beee-437112c32d02", "toolResultScreened": false, "permissionDecision": {"decision": "accept", "source": "config"}, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-0eef62fd/review", "sessionId": "fd174c88-baff-4f46-bf0e-54a76a377934", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
94	fd174c88-baff-4f46-bf0e-54a76a377934	-tmp-night-state-workspaces-delivered-0eef62fd-review		\N	{"type": "last-prompt", "lastPrompt": "Review the change for ticket delivered: Mend the answer  # Mend the answer It must be 42.  ## Acceptance check  ``` $ sh tests/check.sh ``` It exited with 0.  Without the change, with only its test fi\\u2026", "leafUuid": "8f84ec7b-ff8b-4967-a411-4f7111ab9a74", "sessionId": "fd174c88-baff-4f46-bf0e-54a76a377934"}
95	fd174c88-baff-4f46-bf0e-54a76a377934	-tmp-night-state-workspaces-delivered-0eef62fd-review		\N	{"type": "atis-latch", "atis": "", "sessionId": "fd174c88-baff-4f46-bf0e-54a76a377934"}
96	fd174c88-baff-4f46-bf0e-54a76a377934	-tmp-night-state-workspaces-delivered-0eef62fd-review		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "fd174c88-baff-4f46-bf0e-54a76a377934"}
90	fd174c88-baff-4f46-bf0e-54a76a377934	-tmp-night-state-workspaces-delivered-0eef62fd-review		c53b9a79-be9e-40fe-b1cf-9096999d2cd8	{"parentUuid": "9c46c9a0-88b8-44a7-beee-437112c32d02", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "c53b9a79-be9e-40fe-b1cf-9096999d2cd8", "timestamp": "2027-01-02T11:44:27.135Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-0eef62fd/review", "sessionId": "fd174c88-baff-4f46-bf0e-54a76a377934", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
92	fd174c88-baff-4f46-bf0e-54a76a377934	-tmp-night-state-workspaces-delivered-0eef62fd-review		fe562611-2e0f-475d-98c3-12f1311fb9a6	{"parentUuid": "55bc80c9-7334-4ac8-a113-d5bd3a9eb91a", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "fe562611-2e0f-475d-98c3-12f1311fb9a6", "timestamp": "2027-01-02T11:44:27.206Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-0eef62fd/review", "sessionId": "fd174c88-baff-4f46-bf0e-54a76a377934", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
93	fd174c88-baff-4f46-bf0e-54a76a377934	-tmp-night-state-workspaces-delivered-0eef62fd-review		8f84ec7b-ff8b-4967-a411-4f7111ab9a74	{"parentUuid": "fe562611-2e0f-475d-98c3-12f1311fb9a6", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "8f84ec7b-ff8b-4967-a411-4f7111ab9a74", "timestamp": "2027-01-02T11:44:27.236Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-0eef62fd/review", "sessionId": "fd174c88-baff-4f46-bf0e-54a76a377934", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
53	80cd71bf-ae86-4f81-be6b-bf7b01cb7074	-tmp-night-state-workspaces-delivered-0eef62fd-work		\N	{"type": "cost-state", "sessionId": "80cd71bf-ae86-4f81-be6b-bf7b01cb7074", "totalCostUSD": 0.15000000000000002, "totalAPIDuration": 127, "totalAPIDurationWithoutRetries": 115, "totalToolDuration": 112, "totalLinesAdded": 0, "totalLinesRemoved": 0, "totalDuration": 1949, "startTime": 1798890261849, "modelUsage": {"claude-opus-5-5": {"inputTokens": 15000, "outputTokens": 4500, "thinkingTokens": 0, "cacheReadInputTokens": 0, "cacheCreationInputTokens": 0, "cacheCreationEphemeral5mInputTokens": 0, "cacheCreationEphemeral1hInputTokens": 0, "webSearchRequests": 0, "costUSD": 0.15000000000000002}}, "hasUnknownModelCost": false}
73	71af6a93-58aa-4044-a836-4b43e73ea9aa	-tmp-night-state-workspaces-asking-4c6d03b0-work		83c0e234-3ad5-46a0-9156-86cd4409b748	{"parentUuid": "264bb49b-d456-4bc7-9eb4-9cab2f7a0cb3", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "83c0e234-3ad5-46a0-9156-86cd4409b748", "timestamp": "2027-01-02T11:44:26.875Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/asking-4c6d03b0/work", "sessionId": "71af6a93-58aa-4044-a836-4b43e73ea9aa", "version": "2.1.358", "gitBranch": "orchestrator/asking"}
65	71af6a93-58aa-4044-a836-4b43e73ea9aa	-tmp-night-state-workspaces-asking-4c6d03b0-work		\N	{"type": "tools-used", "tools": ["mcp__orchestrator__ask_human"], "sessionId": "71af6a93-58aa-4044-a836-4b43e73ea9aa"}
66	71af6a93-58aa-4044-a836-4b43e73ea9aa	-tmp-night-state-workspaces-asking-4c6d03b0-work		2ae3110c-01c7-48d6-bd37-fa916507a252	{"parentUuid": "9e74ae10-754a-4eef-87df-9152da82c8eb", "isSidechain": false, "message": {"id": "msg_d3b9a998c4504e89b328edb246c9de80", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "tool_use", "id": "toolu_d3b9a998c4504e89b328edb246c9de800", "name": "mcp__orchestrator__ask_human", "input": {"question": "Which answer?"}}], "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "toolInputStreamMs": 1, "apiBlockIndex": 0, "requestRef": "b5db0a25-df3e-49b8-aa0b-441d85f80a91", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "2ae3110c-01c7-48d6-bd37-fa916507a252", "timestamp": "2027-01-02T11:44:26.325Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/asking-4c6d03b0/work", "sessionId": "71af6a93-58aa-4044-a836-4b43e73ea9aa", "version": "2.1.358", "gitBranch": "orchestrator/asking"}
67	71af6a93-58aa-4044-a836-4b43e73ea9aa	-tmp-night-state-workspaces-asking-4c6d03b0-work		\N	{"type": "last-prompt", "lastPrompt": "Ticket asking: Mend the answer  # Mend the answer It must be 42.  ## How this ticket is run  These acceptance commands must all exit 0:  ``` sh tests/check.sh ```  The run stops after 100 turns or 5.0\\u2026", "leafUuid": "2ae3110c-01c7-48d6-bd37-fa916507a252", "sessionId": "71af6a93-58aa-4044-a836-4b43e73ea9aa"}
68	71af6a93-58aa-4044-a836-4b43e73ea9aa	-tmp-night-state-workspaces-asking-4c6d03b0-work		\N	{"type": "atis-latch", "atis": "", "sessionId": "71af6a93-58aa-4044-a836-4b43e73ea9aa"}
69	71af6a93-58aa-4044-a836-4b43e73ea9aa	-tmp-night-state-workspaces-asking-4c6d03b0-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "71af6a93-58aa-4044-a836-4b43e73ea9aa"}
71	71af6a93-58aa-4044-a836-4b43e73ea9aa	-tmp-night-state-workspaces-asking-4c6d03b0-work		8ca3ce7b-b8b1-4eeb-aa86-23c09f81d144	{"parentUuid": "2ae3110c-01c7-48d6-bd37-fa916507a252", "isSidechain": false, "promptId": "e140b318-2796-440d-b684-7e982b998c71", "type": "user", "message": {"role": "user", "content": [{"tool_use_id": "toolu_d3b9a998c4504e89b328edb246c9de800", "type": "tool_result", "content": [{"type": "text", "text": "The question was passed on. The answer will come as the next message."}]}]}, "uuid": "8ca3ce7b-b8b1-4eeb-aa86-23c09f81d144", "timestamp": "2027-01-02T11:44:26.715Z", "toolUseResult": [{"type": "text", "text": "The question was passed on. The answer will come as the next message."}], "mcpCallNotReadOnly": "no_hint", "sourceToolAssistantUUID": "2ae3110c-01c7-48d6-bd37-fa916507a252", "toolResultScreened": false, "permissionDecision": {"decision": "accept", "source": "user_temporary", "grantScope": "once", "reasonCode": "unknown"}, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/asking-4c6d03b0/work", "sessionId": "71af6a93-58aa-4044-a836-4b43e73ea9aa", "version": "2.1.358", "gitBranch": "orchestrator/asking"}
97	fd174c88-baff-4f46-bf0e-54a76a377934	-tmp-night-state-workspaces-delivered-0eef62fd-review		\N	{"type": "cost-state", "sessionId": "fd174c88-baff-4f46-bf0e-54a76a377934", "totalCostUSD": 0.05, "totalAPIDuration": 60, "totalAPIDurationWithoutRetries": 58, "totalToolDuration": 0, "totalLinesAdded": 0, "totalLinesRemoved": 0, "totalDuration": 760, "startTime": 1798890266526, "modelUsage": {"claude-opus-5-5": {"inputTokens": 5000, "outputTokens": 1500, "thinkingTokens": 0, "cacheReadInputTokens": 0, "cacheCreationInputTokens": 0, "cacheCreationEphemeral5mInputTokens": 0, "cacheCreationEphemeral1hInputTokens": 0, "webSearchRequests": 0, "costUSD": 0.05}}, "hasUnknownModelCost": false}
63	71af6a93-58aa-4044-a836-4b43e73ea9aa	-tmp-night-state-workspaces-asking-4c6d03b0-work		f253c1c2-8879-4cf9-a907-65af63cd69ca	{"parentUuid": "c5dbe2cc-5526-4583-94b6-17e4dbbd63fd", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "f253c1c2-8879-4cf9-a907-65af63cd69ca", "timestamp": "2027-01-02T11:44:26.279Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/asking-4c6d03b0/work", "sessionId": "71af6a93-58aa-4044-a836-4b43e73ea9aa", "version": "2.1.358", "gitBranch": "orchestrator/asking"}
64	71af6a93-58aa-4044-a836-4b43e73ea9aa	-tmp-night-state-workspaces-asking-4c6d03b0-work		9e74ae10-754a-4eef-87df-9152da82c8eb	{"parentUuid": "f253c1c2-8879-4cf9-a907-65af63cd69ca", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "9e74ae10-754a-4eef-87df-9152da82c8eb", "timestamp": "2027-01-02T11:44:26.283Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/asking-4c6d03b0/work", "sessionId": "71af6a93-58aa-4044-a836-4b43e73ea9aa", "version": "2.1.358", "gitBranch": "orchestrator/asking"}
72	71af6a93-58aa-4044-a836-4b43e73ea9aa	-tmp-night-state-workspaces-asking-4c6d03b0-work		264bb49b-d456-4bc7-9eb4-9cab2f7a0cb3	{"parentUuid": "8ca3ce7b-b8b1-4eeb-aa86-23c09f81d144", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "264bb49b-d456-4bc7-9eb4-9cab2f7a0cb3", "timestamp": "2027-01-02T11:44:26.718Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/asking-4c6d03b0/work", "sessionId": "71af6a93-58aa-4044-a836-4b43e73ea9aa", "version": "2.1.358", "gitBranch": "orchestrator/asking"}
84	fd174c88-baff-4f46-bf0e-54a76a377934	-tmp-night-state-workspaces-delivered-0eef62fd-review		\N	{"type": "atis-latch", "atis": "", "sessionId": "fd174c88-baff-4f46-bf0e-54a76a377934"}
88	fd174c88-baff-4f46-bf0e-54a76a377934	-tmp-night-state-workspaces-delivered-0eef62fd-review		\N	{"type": "tools-used", "tools": ["StructuredOutput"], "sessionId": "fd174c88-baff-4f46-bf0e-54a76a377934"}
89	fd174c88-baff-4f46-bf0e-54a76a377934	-tmp-night-state-workspaces-delivered-0eef62fd-review		9c46c9a0-88b8-44a7-beee-437112c32d02	{"parentUuid": "99ea66fd-78e0-4042-9ff3-11f114b8c865", "isSidechain": false, "message": {"id": "msg_870c8671354d4dc990f99ce34116b6d8", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "tool_use", "id": "toolu_870c8671354d4dc990f99ce34116b6d80", "name": "StructuredOutput", "input": {"approve": true, "findings": [{"file": "src/answer.txt", "line": 1, "severity": "minor", "note": "A comment would help."}]}}], "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "toolInputStreamMs": 1, "apiBlockIndex": 0, "requestRef": "4718636b-ddca-4800-9fa2-d2a7272df9f0", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "9c46c9a0-88b8-44a7-beee-437112c32d02", "timestamp": "2027-01-02T11:44:27.000Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-0eef62fd/review", "sessionId": "fd174c88-baff-4f46-bf0e-54a76a377934", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
98	dc2b86bc-91b7-40e1-b2f6-c89994c96656	-tmp-night-state-workspaces-crashed-2cda5d6c-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "dc2b86bc-91b7-40e1-b2f6-c89994c96656"}
99	dc2b86bc-91b7-40e1-b2f6-c89994c96656	-tmp-night-state-workspaces-crashed-2cda5d6c-work		\N	{"type": "queue-operation", "operation": "enqueue", "timestamp": "2027-01-02T11:44:37.190Z", "sessionId": "dc2b86bc-91b7-40e1-b2f6-c89994c96656", "content": "Ticket crashed: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}
100	dc2b86bc-91b7-40e1-b2f6-c89994c96656	-tmp-night-state-workspaces-crashed-2cda5d6c-work		\N	{"type": "queue-operation", "operation": "dequeue", "timestamp": "2027-01-02T11:44:37.219Z", "sessionId": "dc2b86bc-91b7-40e1-b2f6-c89994c96656"}
101	dc2b86bc-91b7-40e1-b2f6-c89994c96656	-tmp-night-state-workspaces-crashed-2cda5d6c-work		25ef9135-7218-4e7e-856c-9cb03f53bdf8	{"parentUuid": null, "isSidechain": false, "promptId": "87663065-4f72-45e3-b009-e9e284f23e63", "type": "user", "message": {"role": "user", "content": "Ticket crashed: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}, "uuid": "25ef9135-7218-4e7e-856c-9cb03f53bdf8", "timestamp": "2027-01-02T11:44:37.228Z", "permissionMode": "default", "promptSource": "sdk", "queueSkipSlashCommands": true, "sentAtMs": 1798890277190, "rowSource": "local", "turnOrigin": "sdk", "turnPromptId": "87663065-4f72-45e3-b009-e9e284f23e63", "turnPosition": {"promptIndex": 0, "turnIndex": 1}, "queueSkipAttachments": true, "hostSaysNotTyped": true, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/crashed-2cda5d6c/work", "sessionId": "dc2b86bc-91b7-40e1-b2f6-c89994c96656", "version": "2.1.358", "gitBranch": "orchestrator/crashed"}
105	dc2b86bc-91b7-40e1-b2f6-c89994c96656	-tmp-night-state-workspaces-crashed-2cda5d6c-work		\N	{"type": "atis-latch", "atis": "", "sessionId": "dc2b86bc-91b7-40e1-b2f6-c89994c96656"}
110	dc2b86bc-91b7-40e1-b2f6-c89994c96656	-tmp-night-state-workspaces-crashed-2cda5d6c-work		660b2970-ed87-4ec5-b12f-618d4e981c9e	{"parentUuid": "34df93e4-9b2f-4aae-9ef1-064cb531d253", "isSidechain": false, "message": {"id": "msg_939c6d6b78d44f7b99c46d8869b8f57c", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "tool_use", "id": "toolu_939c6d6b78d44f7b99c46d8869b8f57c0", "name": "Write", "input": {"file_path": "src/notes.txt", "content": "Gr\\u00f6\\u00dfe \\ud83d\\uded2\\n"}}], "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "toolInputStreamMs": 1, "apiBlockIndex": 0, "requestRef": "fdd82b8d-630b-47ba-9604-97fc1fcdd6dd", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "660b2970-ed87-4ec5-b12f-618d4e981c9e", "timestamp": "2027-01-02T11:44:37.281Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/crashed-2cda5d6c/work", "sessionId": "dc2b86bc-91b7-40e1-b2f6-c89994c96656", "version": "2.1.358", "gitBranch": "orchestrator/crashed"}
111	dc2b86bc-91b7-40e1-b2f6-c89994c96656	-tmp-night-state-workspaces-crashed-2cda5d6c-work		\N	{"type": "last-prompt", "lastPrompt": "Ticket crashed: Mend the answer  # Mend the answer It must be 42.  ## How this ticket is run  These acceptance commands must all exit 0:  ``` sh tests/check.sh ```  The run stops after 100 turns or 5.\\u2026", "leafUuid": "660b2970-ed87-4ec5-b12f-618d4e981c9e", "sessionId": "dc2b86bc-91b7-40e1-b2f6-c89994c96656"}
112	dc2b86bc-91b7-40e1-b2f6-c89994c96656	-tmp-night-state-workspaces-crashed-2cda5d6c-work		\N	{"type": "atis-latch", "atis": "", "sessionId": "dc2b86bc-91b7-40e1-b2f6-c89994c96656"}
113	dc2b86bc-91b7-40e1-b2f6-c89994c96656	-tmp-night-state-workspaces-crashed-2cda5d6c-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "dc2b86bc-91b7-40e1-b2f6-c89994c96656"}
114	dc2b86bc-91b7-40e1-b2f6-c89994c96656	-tmp-night-state-workspaces-crashed-2cda5d6c-work		\N	{"type": "call-started", "sessionId": "dc2b86bc-91b7-40e1-b2f6-c89994c96656", "timestamp": "2027-01-02T11:44:37.369Z", "toolUseId": "toolu_939c6d6b78d44f7b99c46d8869b8f57c0", "name": "Write", "input": {"file_path": "src/notes.txt", "content": "Gr\\u00f6\\u00dfe \\ud83d\\uded2\\n"}, "promptUuid": "25ef9135-7218-4e7e-856c-9cb03f53bdf8", "lastRowUuid": "25ef9135-7218-4e7e-856c-9cb03f53bdf8"}
115	dc2b86bc-91b7-40e1-b2f6-c89994c96656	-tmp-night-state-workspaces-crashed-2cda5d6c-work		ce8ac7f5-aeca-4106-b854-c9b1314a232d	{"parentUuid": "660b2970-ed87-4ec5-b12f-618d4e981c9e", "isSidechain": false, "promptId": "87663065-4f72-45e3-b009-e9e284f23e63", "type": "user", "message": {"role": "user", "content": [{"tool_use_id": "toolu_939c6d6b78d44f7b99c46d8869b8f57c0", "type": "tool_result", "content": "File created successfully at: src/notes.txt (file state is current in your context \\u2014 no need to Read it back)"}]}, "uuid": "ce8ac7f5-aeca-4106-b854-c9b1314a232d", "timestamp": "2027-01-02T11:44:37.440Z", "toolUseResult": {"type": "create", "filePath": "src/notes.txt", "content": "Gr\\u00f6\\u00dfe \\ud83d\\uded2\\n", "structuredPatch": [], "originalFile": null, "userModified": false}, "toolResultWriteKind": "create", "sourceToolAssistantUUID": "660b2970-ed87-4ec5-b12f-618d4e981c9e", "toolResultScreened": false, "permissionDecision": {"decision": "accept", "source": "user_temporary", "grantScope": "once", "reasonCode": "unknown"}, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/crashed-2cda5d6c/work", "sessionId": "dc2b86bc-91b7-40e1-b2f6-c89994c96656", "version": "2.1.358", "gitBranch": "orchestrator/crashed"}
6	80cd71bf-ae86-4f81-be6b-bf7b01cb7074	-tmp-night-state-workspaces-delivered-0eef62fd-work		4d855b92-475f-4072-8a92-84949a35e9d3	{"parentUuid": "da3dc9ff-f5e1-4b86-9dcb-7bb28060a002", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "4d855b92-475f-4072-8a92-84949a35e9d3", "timestamp": "2027-01-02T11:44:22.420Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-0eef62fd/work", "sessionId": "80cd71bf-ae86-4f81-be6b-bf7b01cb7074", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
7	80cd71bf-ae86-4f81-be6b-bf7b01cb7074	-tmp-night-state-workspaces-delivered-0eef62fd-work		ade173e9-0884-4ed5-b3e7-15ffffb818e9	{"parentUuid": "4d855b92-475f-4072-8a92-84949a35e9d3", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "ade173e9-0884-4ed5-b3e7-15ffffb818e9", "timestamp": "2027-01-02T11:44:22.420Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-0eef62fd/work", "sessionId": "80cd71bf-ae86-4f81-be6b-bf7b01cb7074", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
8	80cd71bf-ae86-4f81-be6b-bf7b01cb7074	-tmp-night-state-workspaces-delivered-0eef62fd-work		6782b5ef-720c-42f7-a2b3-429051b05b7f	{"parentUuid": "ade173e9-0884-4ed5-b3e7-15ffffb818e9", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "6782b5ef-720c-42f7-a2b3-429051b05b7f", "timestamp": "2027-01-02T11:44:22.420Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-0eef62fd/work", "sessionId": "80cd71bf-ae86-4f81-be6b-bf7b01cb7074", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
10	80cd71bf-ae86-4f81-be6b-bf7b01cb7074	-tmp-night-state-workspaces-delivered-0eef62fd-work		78a95fbb-c29f-4cd8-b2df-f99588502fa1	{"parentUuid": "6782b5ef-720c-42f7-a2b3-429051b05b7f", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "78a95fbb-c29f-4cd8-b2df-f99588502fa1", "timestamp": "2027-01-02T11:44:22.454Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-0eef62fd/work", "sessionId": "80cd71bf-ae86-4f81-be6b-bf7b01cb7074", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
11	80cd71bf-ae86-4f81-be6b-bf7b01cb7074	-tmp-night-state-workspaces-delivered-0eef62fd-work		61f516e6-da27-4422-b65e-0e33e495d3c0	{"parentUuid": "78a95fbb-c29f-4cd8-b2df-f99588502fa1", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "61f516e6-da27-4422-b65e-0e33e495d3c0", "timestamp": "2027-01-02T11:44:22.454Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-0eef62fd/work", "sessionId": "80cd71bf-ae86-4f81-be6b-bf7b01cb7074", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
12	80cd71bf-ae86-4f81-be6b-bf7b01cb7074	-tmp-night-state-workspaces-delivered-0eef62fd-work		ba3135da-13aa-4729-bacc-df2db30b15e7	{"parentUuid": "61f516e6-da27-4422-b65e-0e33e495d3c0", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "ba3135da-13aa-4729-bacc-df2db30b15e7", "timestamp": "2027-01-02T11:44:22.456Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-0eef62fd/work", "sessionId": "80cd71bf-ae86-4f81-be6b-bf7b01cb7074", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
21	b42e59e9-6614-4b18-8c89-89148f7fd5ff	-tmp-night-state-workspaces-capped-cc658b7a-work		992a328d-2161-41e2-bc80-ea009dc8fd3f	{"parentUuid": "09d5ecb6-9162-4eb8-83b6-43b321aa3345", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "992a328d-2161-41e2-bc80-ea009dc8fd3f", "timestamp": "2027-01-02T11:44:22.660Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/capped-cc658b7a/work", "sessionId": "b42e59e9-6614-4b18-8c89-89148f7fd5ff", "version": "2.1.358", "gitBranch": "orchestrator/capped"}
22	b42e59e9-6614-4b18-8c89-89148f7fd5ff	-tmp-night-state-workspaces-capped-cc658b7a-work		38b2fb55-6194-46ff-9c92-0af84da8f45a	{"parentUuid": "992a328d-2161-41e2-bc80-ea009dc8fd3f", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "38b2fb55-6194-46ff-9c92-0af84da8f45a", "timestamp": "2027-01-02T11:44:22.660Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/capped-cc658b7a/work", "sessionId": "b42e59e9-6614-4b18-8c89-89148f7fd5ff", "version": "2.1.358", "gitBranch": "orchestrator/capped"}
23	b42e59e9-6614-4b18-8c89-89148f7fd5ff	-tmp-night-state-workspaces-capped-cc658b7a-work		664cb805-befe-4a06-8b73-1747f8ba6725	{"parentUuid": "38b2fb55-6194-46ff-9c92-0af84da8f45a", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "664cb805-befe-4a06-8b73-1747f8ba6725", "timestamp": "2027-01-02T11:44:22.660Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/capped-cc658b7a/work", "sessionId": "b42e59e9-6614-4b18-8c89-89148f7fd5ff", "version": "2.1.358", "gitBranch": "orchestrator/capped"}
25	b42e59e9-6614-4b18-8c89-89148f7fd5ff	-tmp-night-state-workspaces-capped-cc658b7a-work		e279a408-4339-4842-8b1d-12c2d97c0879	{"parentUuid": "664cb805-befe-4a06-8b73-1747f8ba6725", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "e279a408-4339-4842-8b1d-12c2d97c0879", "timestamp": "2027-01-02T11:44:22.681Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/capped-cc658b7a/work", "sessionId": "b42e59e9-6614-4b18-8c89-89148f7fd5ff", "version": "2.1.358", "gitBranch": "orchestrator/capped"}
26	b42e59e9-6614-4b18-8c89-89148f7fd5ff	-tmp-night-state-workspaces-capped-cc658b7a-work		50516583-a9f3-4ca9-8f75-086f1734f586	{"parentUuid": "e279a408-4339-4842-8b1d-12c2d97c0879", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "50516583-a9f3-4ca9-8f75-086f1734f586", "timestamp": "2027-01-02T11:44:22.682Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/capped-cc658b7a/work", "sessionId": "b42e59e9-6614-4b18-8c89-89148f7fd5ff", "version": "2.1.358", "gitBranch": "orchestrator/capped"}
27	b42e59e9-6614-4b18-8c89-89148f7fd5ff	-tmp-night-state-workspaces-capped-cc658b7a-work		ef2cc18b-3a55-4ae7-8126-260274bbe80d	{"parentUuid": "50516583-a9f3-4ca9-8f75-086f1734f586", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "ef2cc18b-3a55-4ae7-8126-260274bbe80d", "timestamp": "2027-01-02T11:44:22.684Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/capped-cc658b7a/work", "sessionId": "b42e59e9-6614-4b18-8c89-89148f7fd5ff", "version": "2.1.358", "gitBranch": "orchestrator/capped"}
40	b42e59e9-6614-4b18-8c89-89148f7fd5ff	-tmp-night-state-workspaces-capped-cc658b7a-work		56db2edb-7c16-432f-a9b7-c509706881bd	{"parentUuid": "532b8c9f-8c9c-4a09-aa71-932d19f2e147", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "56db2edb-7c16-432f-a9b7-c509706881bd", "timestamp": "2027-01-02T11:44:23.081Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/capped-cc658b7a/work", "sessionId": "b42e59e9-6614-4b18-8c89-89148f7fd5ff", "version": "2.1.358", "gitBranch": "orchestrator/capped"}
34	80cd71bf-ae86-4f81-be6b-bf7b01cb7074	-tmp-night-state-workspaces-delivered-0eef62fd-work		4cca4439-5209-4c37-bed6-37e7363fb791	{"parentUuid": "c733e56b-10fe-4e01-a81c-7d558d885136", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "4cca4439-5209-4c37-bed6-37e7363fb791", "timestamp": "2027-01-02T11:44:22.771Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-0eef62fd/work", "sessionId": "80cd71bf-ae86-4f81-be6b-bf7b01cb7074", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
36	80cd71bf-ae86-4f81-be6b-bf7b01cb7074	-tmp-night-state-workspaces-delivered-0eef62fd-work		55d8c5bc-a41c-4a4e-acaa-f768c1217b68	{"parentUuid": "4cca4439-5209-4c37-bed6-37e7363fb791", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "55d8c5bc-a41c-4a4e-acaa-f768c1217b68", "timestamp": "2027-01-02T11:44:22.929Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-0eef62fd/work", "sessionId": "80cd71bf-ae86-4f81-be6b-bf7b01cb7074", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
41	b42e59e9-6614-4b18-8c89-89148f7fd5ff	-tmp-night-state-workspaces-capped-cc658b7a-work		f7692067-3f93-4aea-a218-bebd562c1d41	{"parentUuid": "56db2edb-7c16-432f-a9b7-c509706881bd", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "f7692067-3f93-4aea-a218-bebd562c1d41", "timestamp": "2027-01-02T11:44:23.255Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/capped-cc658b7a/work", "sessionId": "b42e59e9-6614-4b18-8c89-89148f7fd5ff", "version": "2.1.358", "gitBranch": "orchestrator/capped"}
42	b42e59e9-6614-4b18-8c89-89148f7fd5ff	-tmp-night-state-workspaces-capped-cc658b7a-work		815a7995-ec06-48a9-ad00-8797e6894d87	{"parentUuid": "f7692067-3f93-4aea-a218-bebd562c1d41", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "815a7995-ec06-48a9-ad00-8797e6894d87", "timestamp": "2027-01-02T11:44:23.256Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/capped-cc658b7a/work", "sessionId": "b42e59e9-6614-4b18-8c89-89148f7fd5ff", "version": "2.1.358", "gitBranch": "orchestrator/capped"}
108	dc2b86bc-91b7-40e1-b2f6-c89994c96656	-tmp-night-state-workspaces-crashed-2cda5d6c-work		34df93e4-9b2f-4aae-9ef1-064cb531d253	{"parentUuid": "a3ba7fe5-c3a5-44ee-891e-50545a891872", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "34df93e4-9b2f-4aae-9ef1-064cb531d253", "timestamp": "2027-01-02T11:44:37.256Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/crashed-2cda5d6c/work", "sessionId": "dc2b86bc-91b7-40e1-b2f6-c89994c96656", "version": "2.1.358", "gitBranch": "orchestrator/crashed"}
58	71af6a93-58aa-4044-a836-4b43e73ea9aa	-tmp-night-state-workspaces-asking-4c6d03b0-work		f6437fd3-d17e-416f-9a14-5a2b98276697	{"parentUuid": "34506dc4-7432-4647-b2e5-40ef71035fbe", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "f6437fd3-d17e-416f-9a14-5a2b98276697", "timestamp": "2027-01-02T11:44:26.250Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/asking-4c6d03b0/work", "sessionId": "71af6a93-58aa-4044-a836-4b43e73ea9aa", "version": "2.1.358", "gitBranch": "orchestrator/asking"}
59	71af6a93-58aa-4044-a836-4b43e73ea9aa	-tmp-night-state-workspaces-asking-4c6d03b0-work		33ecf602-7c98-4a38-b8e3-fdb5575db3c0	{"parentUuid": "f6437fd3-d17e-416f-9a14-5a2b98276697", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "33ecf602-7c98-4a38-b8e3-fdb5575db3c0", "timestamp": "2027-01-02T11:44:26.250Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/asking-4c6d03b0/work", "sessionId": "71af6a93-58aa-4044-a836-4b43e73ea9aa", "version": "2.1.358", "gitBranch": "orchestrator/asking"}
60	71af6a93-58aa-4044-a836-4b43e73ea9aa	-tmp-night-state-workspaces-asking-4c6d03b0-work		7578d44f-09f3-48fd-bf73-c271a499f6e0	{"parentUuid": "33ecf602-7c98-4a38-b8e3-fdb5575db3c0", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "7578d44f-09f3-48fd-bf73-c271a499f6e0", "timestamp": "2027-01-02T11:44:26.250Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/asking-4c6d03b0/work", "sessionId": "71af6a93-58aa-4044-a836-4b43e73ea9aa", "version": "2.1.358", "gitBranch": "orchestrator/asking"}
62	71af6a93-58aa-4044-a836-4b43e73ea9aa	-tmp-night-state-workspaces-asking-4c6d03b0-work		c5dbe2cc-5526-4583-94b6-17e4dbbd63fd	{"parentUuid": "7578d44f-09f3-48fd-bf73-c271a499f6e0", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "c5dbe2cc-5526-4583-94b6-17e4dbbd63fd", "timestamp": "2027-01-02T11:44:26.278Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/asking-4c6d03b0/work", "sessionId": "71af6a93-58aa-4044-a836-4b43e73ea9aa", "version": "2.1.358", "gitBranch": "orchestrator/asking"}
47	80cd71bf-ae86-4f81-be6b-bf7b01cb7074	-tmp-night-state-workspaces-delivered-0eef62fd-work		a8af73bd-6ec1-4aaf-aa34-1a92a3e80ab2	{"parentUuid": "e054a48b-c368-4e51-817c-3372d2385222", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "a8af73bd-6ec1-4aaf-aa34-1a92a3e80ab2", "timestamp": "2027-01-02T11:44:23.500Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-0eef62fd/work", "sessionId": "80cd71bf-ae86-4f81-be6b-bf7b01cb7074", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
106	dc2b86bc-91b7-40e1-b2f6-c89994c96656	-tmp-night-state-workspaces-crashed-2cda5d6c-work		1dfdbef6-c62b-42b6-b66f-e12faffa4e46	{"parentUuid": "09f0894c-8205-4d67-90b9-cb5ead651246", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "1dfdbef6-c62b-42b6-b66f-e12faffa4e46", "timestamp": "2027-01-02T11:44:37.254Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/crashed-2cda5d6c/work", "sessionId": "dc2b86bc-91b7-40e1-b2f6-c89994c96656", "version": "2.1.358", "gitBranch": "orchestrator/crashed"}
81	fd174c88-baff-4f46-bf0e-54a76a377934	-tmp-night-state-workspaces-delivered-0eef62fd-review		1ab7d5b9-cc53-479d-92e2-a6743bc524ed	{"parentUuid": "287ebe37-a21d-45f6-a959-30aca20535dc", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "1ab7d5b9-cc53-479d-92e2-a6743bc524ed", "timestamp": "2027-01-02T11:44:26.875Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-0eef62fd/review", "sessionId": "fd174c88-baff-4f46-bf0e-54a76a377934", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
82	fd174c88-baff-4f46-bf0e-54a76a377934	-tmp-night-state-workspaces-delivered-0eef62fd-review		bdb83dba-3458-473d-8770-d56782066354	{"parentUuid": "1ab7d5b9-cc53-479d-92e2-a6743bc524ed", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "bdb83dba-3458-473d-8770-d56782066354", "timestamp": "2027-01-02T11:44:26.875Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-0eef62fd/review", "sessionId": "fd174c88-baff-4f46-bf0e-54a76a377934", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
83	fd174c88-baff-4f46-bf0e-54a76a377934	-tmp-night-state-workspaces-delivered-0eef62fd-review		2db8dbc6-bd63-45f7-a06c-1e67ebbe1fdf	{"parentUuid": "bdb83dba-3458-473d-8770-d56782066354", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "2db8dbc6-bd63-45f7-a06c-1e67ebbe1fdf", "timestamp": "2027-01-02T11:44:26.876Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-0eef62fd/review", "sessionId": "fd174c88-baff-4f46-bf0e-54a76a377934", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
85	fd174c88-baff-4f46-bf0e-54a76a377934	-tmp-night-state-workspaces-delivered-0eef62fd-review		9256f47a-df1e-43b9-8f67-4a41de9a0262	{"parentUuid": "2db8dbc6-bd63-45f7-a06c-1e67ebbe1fdf", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "9256f47a-df1e-43b9-8f67-4a41de9a0262", "timestamp": "2027-01-02T11:44:26.932Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-0eef62fd/review", "sessionId": "fd174c88-baff-4f46-bf0e-54a76a377934", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
86	fd174c88-baff-4f46-bf0e-54a76a377934	-tmp-night-state-workspaces-delivered-0eef62fd-review		182b0e3f-0cd2-4e48-8246-401bc9f6ef19	{"parentUuid": "9256f47a-df1e-43b9-8f67-4a41de9a0262", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "182b0e3f-0cd2-4e48-8246-401bc9f6ef19", "timestamp": "2027-01-02T11:44:26.932Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-0eef62fd/review", "sessionId": "fd174c88-baff-4f46-bf0e-54a76a377934", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
87	fd174c88-baff-4f46-bf0e-54a76a377934	-tmp-night-state-workspaces-delivered-0eef62fd-review		99ea66fd-78e0-4042-9ff3-11f114b8c865	{"parentUuid": "182b0e3f-0cd2-4e48-8246-401bc9f6ef19", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "99ea66fd-78e0-4042-9ff3-11f114b8c865", "timestamp": "2027-01-02T11:44:26.939Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-0eef62fd/review", "sessionId": "fd174c88-baff-4f46-bf0e-54a76a377934", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
107	dc2b86bc-91b7-40e1-b2f6-c89994c96656	-tmp-night-state-workspaces-crashed-2cda5d6c-work		a3ba7fe5-c3a5-44ee-891e-50545a891872	{"parentUuid": "1dfdbef6-c62b-42b6-b66f-e12faffa4e46", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "a3ba7fe5-c3a5-44ee-891e-50545a891872", "timestamp": "2027-01-02T11:44:37.255Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/crashed-2cda5d6c/work", "sessionId": "dc2b86bc-91b7-40e1-b2f6-c89994c96656", "version": "2.1.358", "gitBranch": "orchestrator/crashed"}
102	dc2b86bc-91b7-40e1-b2f6-c89994c96656	-tmp-night-state-workspaces-crashed-2cda5d6c-work		69d52682-ebf9-408c-a124-26fe7c4593d0	{"parentUuid": "25ef9135-7218-4e7e-856c-9cb03f53bdf8", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "69d52682-ebf9-408c-a124-26fe7c4593d0", "timestamp": "2027-01-02T11:44:37.231Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/crashed-2cda5d6c/work", "sessionId": "dc2b86bc-91b7-40e1-b2f6-c89994c96656", "version": "2.1.358", "gitBranch": "orchestrator/crashed"}
103	dc2b86bc-91b7-40e1-b2f6-c89994c96656	-tmp-night-state-workspaces-crashed-2cda5d6c-work		0803c631-9fe0-4c0e-b437-0c3a5b45a2b1	{"parentUuid": "69d52682-ebf9-408c-a124-26fe7c4593d0", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "0803c631-9fe0-4c0e-b437-0c3a5b45a2b1", "timestamp": "2027-01-02T11:44:37.231Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/crashed-2cda5d6c/work", "sessionId": "dc2b86bc-91b7-40e1-b2f6-c89994c96656", "version": "2.1.358", "gitBranch": "orchestrator/crashed"}
104	dc2b86bc-91b7-40e1-b2f6-c89994c96656	-tmp-night-state-workspaces-crashed-2cda5d6c-work		09f0894c-8205-4d67-90b9-cb5ead651246	{"parentUuid": "0803c631-9fe0-4c0e-b437-0c3a5b45a2b1", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "09f0894c-8205-4d67-90b9-cb5ead651246", "timestamp": "2027-01-02T11:44:37.231Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/crashed-2cda5d6c/work", "sessionId": "dc2b86bc-91b7-40e1-b2f6-c89994c96656", "version": "2.1.358", "gitBranch": "orchestrator/crashed"}
116	dc2b86bc-91b7-40e1-b2f6-c89994c96656	-tmp-night-state-workspaces-crashed-2cda5d6c-work		6949b93c-c683-4eeb-af9d-3c103f0db66d	{"parentUuid": "ce8ac7f5-aeca-4106-b854-c9b1314a232d", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "6949b93c-c683-4eeb-af9d-3c103f0db66d", "timestamp": "2027-01-02T11:44:37.447Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/crashed-2cda5d6c/work", "sessionId": "dc2b86bc-91b7-40e1-b2f6-c89994c96656", "version": "2.1.358", "gitBranch": "orchestrator/crashed"}
\.


--
-- Data for Name: workers; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.workers (id, process, concurrency, started_at, seen_at, lacks) FROM stdin;
host-27741-b955	{"host": "host", "pid": 27741, "started": 4672.079999923706}	2	1798890276.144736	1798890276.229106	{}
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

SELECT pg_catalog.setval('public.transcripts_id_seq', 116, true);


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


