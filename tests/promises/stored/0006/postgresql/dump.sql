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
0006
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
3e9ca41e11177643b1e028866da706a0e3ea7373401d4d7a6d25c7783b275de8	delivered	1	[{"command": "sh tests/check.sh", "exit_code": 1, "output": ""}]	1798899423.082971
\.


--
-- Data for Name: checkpoints; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.checkpoints (ticket_id, commit_id, pack, left_out, start_id) FROM stdin;
capped	c7233c3cb343084dc4de3b1dae88331d11adb8b2	\\x5041434b0000000200000004990e789c9dcc310ec3200c40d19d53b077212601235555a59ec41847444d4244dcfb3763e7feed2d5fbb888dd9791c72409f226646f48099788a7341f0231140613fb239a8cbae560ae52889712e83880b31395f26ef228b0f3981040198291bfa686dddb6ce554eeda417eebf7aae8d69adedd4871d62424c6904b0377765b86ddba22a7f0fccab0abf8fb6ec6abe4c0f4a36a908789c33343030333151d04bcf2cc94ccfcb2f4a65082be3dca8ec35bb83ede882d86527d29e34ac12e93584a80a727574f175d5cb4d61b85bee50de7ce263f294ad1e0ba6996ef70ad50de13031000285e2a26406a3d311b12e62ae53a79815ccf9f5e825dba792c73610d992d4e2926206d55d77ff2c5e999eb870bbbee8432647bec58c16a100ad8234a2ab04789c3334303033315148cc2b2e4f2dd22ba92861680fb2bdbe205993fd9af84cb708f5c31f3a547fb91b4254e5e597a4168315bddfb8fcdebe5663d1aa2863755b86a0b97b52167a0300067b1c963d789c732f3abcedf0fc54850ff3674fe2020031fe06e01f22b107dc68ae92144bdac001f418cc995a94b0	[]	\N
delivered	f06ec139836ea828a114298bfcd67319ae12badd	\\x5041434b00000002000000049110789c9dcc3b12c2201446e19e55d0db1020dce0388e1bb073033c7e868c3138e4aadb37a5b5a7fb9ac31d90d9588d916cccca048d42291672c60fa4466f293a57f450c6289ea16365891c22c1a7a9e401508ebc3279348a128c8b5ec341eb12a2082faeadcbd653c5c63df08ed3af2e4b4b61a96de3b31cc84f93f7566b79507b22b5c76366c6df0371c59a2557c8b06e1f74216e73ba838f326399dfe8c8e20baed6524ca908789c33343030333151d04bcf2cc94ccfcb2f4a65082be3dca8ec35bb83ede882d86527d29e34ac12e93584a80a727574f175d5cb4d61b85bee50de7ce263f294ad1e0ba6996ef70ad50de13031000285e2a264865bbc4c7ed9a69977ac9cbc82e5cb275e327af6a417225b925a5c52cca0baebee9fc52bd313176ed7177dc8e4c8b798d122140073c0334da602789c3334303033315148cc2b2e4f2dd22ba92861b82173a0906fdbf9797fa32771b5043f7c5018beed2c000ce7109b33789c3331e20200010d0071714eb9e887db4fbae824d3fe0f390ace23e292d8	[]	\N
asking	a1d1d6965650d66dfac959243250214218f94fc7	\\x5041434b0000000200000001990e789c9dcc310ec3200c40d19d53b07731900690aaaa524f621b23a226a122eefd9bb173fff696af43c4321105a204a588834aae96290a4f307b4c1e2b14600c3c99370ed9d54a418a9239d5e244608e1942b906882c61a6ec6516ef2b92c18fb63e6c1fdce4d0817ae2f6abc7da19d7d60fbd5b17734a394f3ed80b9c19eedbb6a8cadf03f36cc2af775f76355f73894b8e488340ee9cf06c4f65d5f76acc55f2c6def42d87	[]	\N
crashed	ed3ec5f105816972ee3ef8b86deb73c7b74bf52d	\\x5041434b0000000200000004990e789c9dcc310ec3200c40d19d53b077212601235555a59ec41847444d4244dcfb3763e7feed2d5fbb888dd9791c72409f226646f48099788a7341f0231140613fb239a8cbae560ae52889712e83880b31395f26ef228b0f3981040198291bfa686dddb6ce554eeda417eebf7aae8d69adedd4871d62424c6984606feeca70dbb64555fe1e9857157e1f6dd9d57c014db34a3ea908789c33343030333151d04bcf2cc94ccfcb2f4a65082be3dca8ec35bb83ede882d86527d29e34ac12e93584a80a727574f175d5cb4d61b85bee50de7ce263f294ad1e0ba6996ef70ad50de13031000285e2a26406a3d311b12e62ae53a79815ccf9f5e825dba792c73610d992d4e2926206d55d77ff2c5e999eb870bbbee8432647bec58c16a100ad8234a2ab04789c3334303033315148cc2b2e4f2dd22ba92861680fb2bdbe205993fd9af84cb708f5c31f3a547fb91b4254e5e597a4168315bddfb8fcdebe5663d1aa2863755b86a0b97b52167a0300067b1c963d789c732f3abcedf0fc54850ff3674fe2020031fe06e050d9464cf99475424baea03c0d25278632682760	[]	\N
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
1	delivered	51174383b0f2459180dc0016bee1909c	https://git.example.com/answer.git	\N	f06ec139836ea828a114298bfcd67319ae12badd	edab7e9c8fd1ee067903d5307ce36b92e6e22fab	f06ec139836ea828a114298bfcd67319ae12badd	\N	\N	\N	\N	\N	f	f	\N	{"candidate": {"commit": "f06ec139836ea828a114298bfcd67319ae12badd", "checks": [{"command": "sh tests/check.sh", "exit_code": 0, "output": ""}], "fails_without_change": true, "also_fails": null, "is_under_review": true, "cut_from_review": [], "verdict_problems": [], "verdict": {"approve": true, "findings": [{"file": "src/answer.txt", "line": 1, "severity": "minor", "note": "A comment would help."}]}}, "summary": "The answer is now 42.", "has_peoples_work": false}	src/answer.txt | 2 +-\n1 file changed, 1 insertion(+), 1 deletion(-)	diff --git a/src/answer.txt b/src/answer.txt\nindex 87523dd..d81cc07 100644\n--- a/src/answer.txt\n+++ b/src/answer.txt\n@@ -1 +1 @@\n-41\n+42\n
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
1	delivered	\N	1798899420.733947	state	{"state": "queued", "reason": "Enqueued by root."}
2	capped	\N	1798899420.806009	state	{"state": "queued", "reason": "Enqueued by root."}
3	asking	\N	1798899420.855411	state	{"state": "queued", "reason": "Enqueued by root."}
4	delivered	\N	1798899420.994356	state	{"state": "running", "reason": "Worker host-25314-7fb0 has it."}
5	capped	\N	1798899421.003594	state	{"state": "running", "reason": "Worker host-25314-7fb0 has it."}
6	capped	\N	1798899421.100477	phase	{"phase": "setup"}
7	delivered	\N	1798899421.140233	phase	{"phase": "setup"}
8	capped	\N	1798899421.369689	phase	{"phase": "implement"}
9	delivered	\N	1798899421.48639	phase	{"phase": "implement"}
10	capped	1	1798899421.571219	run_started	{"role": "implementer", "model": "claude-opus-5-5", "granted_usd": 5.0, "session_id": "85ab8046-d7c9-4531-81c0-c3b557b16feb", "resumed": false}
11	capped	1	1798899421.573021	prompt	{"text": "Ticket capped: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nYou may change only: src.\\nThe run stops after 1 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}
12	delivered	2	1798899421.673496	run_started	{"role": "implementer", "model": "claude-opus-5-5", "granted_usd": 5.0, "session_id": "b8a11d5f-59fb-4baa-b523-2f5106ee91c9", "resumed": false}
13	delivered	2	1798899421.679665	prompt	{"text": "Ticket delivered: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}
14	delivered	2	1798899422.061851	tool_call	{"id": "toolu_6e5fa3347b03452ba8a88502830d487d0", "tool": "Bash", "input": {"command": "git push"}}
15	delivered	2	1798899422.065541	denial	{"id": "toolu_6e5fa3347b03452ba8a88502830d487d0", "rule": "git-push", "reason": "git-push: Do not push. Leave your changes here, and they will be delivered."}
16	capped	1	1798899422.073069	tool_call	{"id": "toolu_c020995274c84107a42361bc704e915d0", "tool": "Write", "input": {"file_path": "src/notes.txt", "content": "Gr\\u00f6\\u00dfe \\ud83d\\uded2\\n"}}
17	capped	1	1798899422.082311	decision	{"id": "toolu_c020995274c84107a42361bc704e915d0", "rule": "default", "reason": ""}
18	delivered	2	1798899422.082897	tool_result	{"id": "toolu_6e5fa3347b03452ba8a88502830d487d0", "output": "PreToolUse:Bash hook error: git-push: Do not push. Leave your changes here, and they will be delivered.", "failed": true}
19	delivered	2	1798899422.13562	tool_call	{"id": "toolu_f2274aed238f440f8278370d4eb8a1370", "tool": "Bash", "input": {"command": "echo 42 > src/answer.txt"}}
20	delivered	2	1798899422.150008	decision	{"id": "toolu_f2274aed238f440f8278370d4eb8a1370", "rule": "default", "reason": ""}
21	capped	1	1798899422.197913	tool_result	{"id": "toolu_c020995274c84107a42361bc704e915d0", "output": "File created successfully at: src/notes.txt (file state is current in your context \\u2014 no need to Read it back)", "failed": false}
22	delivered	2	1798899422.310134	tool_result	{"id": "toolu_f2274aed238f440f8278370d4eb8a1370", "output": "(Bash completed with no output)", "failed": false}
23	capped	1	1798899422.369807	run_ended	{"role": "implementer", "stopped_by": "max_turns", "turns": 1, "cost_usd": 0.05}
24	capped	\N	1798899422.393619	state	{"state": "failed", "reason": "Reached the run's cap of 1 turn (max_turns).", "cause": "run_turns"}
25	asking	\N	1798899422.424104	state	{"state": "running", "reason": "Worker host-25314-7fb0 has it."}
26	delivered	2	1798899422.452208	said	{"text": "The answer is now 42."}
27	asking	\N	1798899422.547858	phase	{"phase": "setup"}
28	delivered	2	1798899422.566367	run_ended	{"role": "implementer", "stopped_by": "success", "turns": 3, "cost_usd": 0.15}
29	delivered	\N	1798899422.645545	phase	{"phase": "check"}
30	asking	\N	1798899422.98262	command	{"command": "true", "exit_code": 0, "output": ""}
31	delivered	\N	1798899423.051912	command	{"command": "sh tests/check.sh", "exit_code": 0, "output": ""}
32	asking	\N	1798899423.071902	phase	{"phase": "implement"}
33	asking	3	1798899423.28885	run_started	{"role": "implementer", "model": "claude-opus-5-5", "granted_usd": 5.0, "session_id": "c7a3d8c3-d143-4f7d-a16e-18d7f46da119", "resumed": false}
34	asking	3	1798899423.295877	prompt	{"text": "Ticket asking: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}
35	delivered	\N	1798899423.327396	phase	{"phase": "review"}
36	delivered	4	1798899423.461739	run_started	{"role": "reviewer", "model": "claude-opus-5-5", "granted_usd": 1.5, "session_id": "f511e7ba-4653-47f0-a956-1fa7f45af9cb", "resumed": false}
37	delivered	4	1798899423.462834	prompt	{"text": "Review the change for ticket delivered: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## Acceptance check\\n\\n```\\n$ sh tests/check.sh\\n```\\nIt exited with 0.\\n\\nWithout the change, with only its test files applied, the check fails.\\n\\n## Changes to tests, and to how they run\\n\\nNone.\\n\\n## Concerns about how the work was done\\n\\nAn automatic reading of the implementer's session found these. It can be wrong, so judge by the diff.\\n\\n- silent-skip: The work is presented as done at line 6, but `sh tests/check.sh` was never run after the edit at line 4.\\n\\n## Files\\n\\n- M src/answer.txt\\n\\n## Diff\\n\\n```\\ndiff --git a/src/answer.txt b/src/answer.txt\\nindex 87523dd..d81cc07 100644\\n--- a/src/answer.txt\\n+++ b/src/answer.txt\\n@@ -1 +1 @@\\n-41\\n+42\\n```"}
38	asking	3	1798899423.686516	tool_call	{"id": "toolu_db7417f9887e4a6c8c695b770e2ab9a00", "tool": "mcp__orchestrator__ask_human", "input": {"question": "Which answer?"}}
39	asking	3	1798899423.70713	decision	{"id": "toolu_db7417f9887e4a6c8c695b770e2ab9a00", "rule": "default", "reason": ""}
40	asking	3	1798899423.79648	tool_result	{"id": "toolu_db7417f9887e4a6c8c695b770e2ab9a00", "output": "The question was passed on. The answer will come as the next message.", "failed": false}
41	delivered	4	1798899423.818604	tool_call	{"id": "toolu_a771b36ec6ea418c87ac9a6abf8b2de90", "tool": "StructuredOutput", "input": {"approve": true, "findings": [{"file": "src/answer.txt", "line": 1, "severity": "minor", "note": "A comment would help."}]}}
42	delivered	4	1798899423.821266	decision	{"id": "toolu_a771b36ec6ea418c87ac9a6abf8b2de90", "rule": "default", "reason": ""}
43	delivered	4	1798899423.855345	tool_result	{"id": "toolu_a771b36ec6ea418c87ac9a6abf8b2de90", "output": "Structured output provided successfully", "failed": false}
46	asking	3	1798899423.943362	run_ended	{"role": "implementer", "stopped_by": "question", "turns": 2, "cost_usd": 0.05}
47	delivered	\N	1798899423.950079	phase	{"phase": "deliver"}
49	delivered	\N	1798899424.140749	state	{"state": "succeeded", "reason": "The acceptance check passed and the reviewer approved. Look over orchestrator/delivered, then land it."}
44	delivered	4	1798899423.919537	run_ended	{"role": "reviewer", "stopped_by": "success", "turns": 2, "cost_usd": 0.05}
45	delivered	\N	1798899423.936505	verdict	{"approve": true, "findings": [{"file": "src/answer.txt", "line": 1, "severity": "minor", "note": "A comment would help."}]}
48	asking	\N	1798899423.986589	state	{"state": "needs_human", "reason": "The agent asks: Which answer?", "cause": "question"}
50	crashed	\N	1798899424.309617	state	{"state": "queued", "reason": "Enqueued by root."}
51	blocked	\N	1798899424.341636	state	{"state": "queued", "reason": "Enqueued by root."}
52	crashed	\N	1798899426.060014	state	{"state": "running", "reason": "Worker host-26499-4219 has it."}
53	crashed	\N	1798899426.13976	phase	{"phase": "setup"}
54	crashed	\N	1798899426.249077	phase	{"phase": "implement"}
55	crashed	5	1798899426.34637	run_started	{"role": "implementer", "model": "claude-opus-5-5", "granted_usd": 5.0, "session_id": "9d835141-05ed-48fa-be99-2915c398cfff", "resumed": false}
56	crashed	5	1798899426.34764	prompt	{"text": "Ticket crashed: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}
57	crashed	5	1798899426.66773	tool_call	{"id": "toolu_d9b04048d38d42a2816b139acd7041280", "tool": "Write", "input": {"file_path": "src/notes.txt", "content": "Gr\\u00f6\\u00dfe \\ud83d\\uded2\\n"}}
58	crashed	5	1798899426.681238	decision	{"id": "toolu_d9b04048d38d42a2816b139acd7041280", "rule": "default", "reason": ""}
59	crashed	5	1798899426.774218	tool_result	{"id": "toolu_d9b04048d38d42a2816b139acd7041280", "output": "File created successfully at: src/notes.txt (file state is current in your context \\u2014 no need to Read it back)", "failed": false}
60	cancelled	\N	1798899427.044529	state	{"state": "queued", "reason": "Enqueued by root."}
61	cancelled	\N	1798899427.093743	action	{"action": "cancelled", "by": "root"}
62	cancelled	\N	1798899427.100153	state	{"state": "cancelled", "reason": "Cancelled on request.", "cause": "cancelled"}
\.


--
-- Data for Name: links; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.links (ticket_id, forge, issue, by_label, labelling_id, reported_at, nonce, comment_id, comment_text, comment_writes, last_comment_id, pull_number, pull_url, pull_state, reviewed, follow_ups, handled, tracker, blocked_by, milestone) FROM stdin;
cancelled	github:acme/shop	\N	f	\N	0	8d9024fc57a2da63	\N		0	0	\N	\N	\N	f	0	[]	\N	\N	\N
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
notify:cancelled:4dd93fbc:cancelled:62	{"event": "ticket.cancelled", "id": "cancelled", "title": "Gr\\u00f6\\u00dfe \\ud83d\\uded2", "state": "cancelled", "reason": "Cancelled on request. `retry` takes it up again.", "cost_usd": 0.0, "branch": null, "commit": null, "delivery": null, "sandboxed": true, "at": "2027-01-02T14:17:07+00:00"}	0	1798899427.101922	1798899427.101922	\N
\.


--
-- Data for Name: op_claims; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.op_claims (key, claim_id, process, ticket_id, lease_token, claimed_at, expires) FROM stdin;
in-doubt	93c420bbc10e4f5985453fa6ac5b9a93	{"host": "host", "pid": 25314, "started": 13807.72000002861}	\N	\N	1798899427.226826	0
\.


--
-- Data for Name: ops; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.ops (key, result, at) FROM stdin;
push:delivered:f06ec139836ea828a114298bfcd67319ae12badd	{"repo": "https://git.example.com/answer.git", "branch": "orchestrator/delivered", "commit": "f06ec139836ea828a114298bfcd67319ae12badd"}	2027-01-02T14:17:04+00:00
announce	{"sent": 1}	2027-01-02T14:17:07+00:00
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
1	capped	implementer	0	claude-opus-5-5	85ab8046-d7c9-4531-81c0-c3b557b16feb	f	5	0.05	1	max_turns	1798899421.558238	1798899422.369191	\N
2	delivered	implementer	0	claude-opus-5-5	b8a11d5f-59fb-4baa-b523-2f5106ee91c9	f	5	0.15000000000000002	3	success	1798899421.660187	1798899422.562991	\N
4	delivered	reviewer	0	claude-opus-5-5	f511e7ba-4653-47f0-a956-1fa7f45af9cb	f	1.5	0.05	2	success	1798899423.445055	1798899423.917527	\N
3	asking	implementer	0	claude-opus-5-5	c7a3d8c3-d143-4f7d-a16e-18d7f46da119	f	5	0.05	2	question	1798899423.280735	1798899423.942567	\N
5	crashed	implementer	0	claude-opus-5-5	9d835141-05ed-48fa-be99-2915c398cfff	f	5	0.05	1	\N	1798899426.339988	\N	\N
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
capped	85ab8046-d7c9-4531-81c0-c3b557b16feb	error_max_turns	2027-01-02T14:17:02+00:00	0.05
delivered	b8a11d5f-59fb-4baa-b523-2f5106ee91c9	success	2027-01-02T14:17:02+00:00	0.15000000000000002
asking	c7a3d8c3-d143-4f7d-a16e-18d7f46da119	success	2027-01-02T14:17:03+00:00	0.05
crashed	9d835141-05ed-48fa-be99-2915c398cfff	running	2027-01-02T14:17:06+00:00	0
own-script	its-session	success	2027-01-02T14:17:07+00:00	0.25
\.


--
-- Data for Name: shared_commits; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.shared_commits (commit_id, parents, reserved_at, pack) FROM stdin;
f06ec139836ea828a114298bfcd67319ae12badd	["edab7e9c8fd1ee067903d5307ce36b92e6e22fab"]	1798899424.109948	\\x5041434b00000002000000049110789c9dcc3b12c2201446e19e55d0db1020dce0388e1bb073033c7e868c3138e4aadb37a5b5a7fb9ac31d90d9588d916cccca048d42291672c60fa4466f293a57f450c6289ea16365891c22c1a7a9e401508ebc3279348a128c8b5ec341eb12a2082faeadcbd653c5c63df08ed3af2e4b4b61a96de3b31cc84f93f7566b79507b22b5c76366c6df0371c59a2557c8b06e1f74216e73ba838f326399dfe8c8e20baed6524ca908789c33343030333151d04bcf2cc94ccfcb2f4a65082be3dca8ec35bb83ede882d86527d29e34ac12e93584a80a727574f175d5cb4d61b85bee50de7ce263f294ad1e0ba6996ef70ad50de13031000285e2a264865bbc4c7ed9a69977ac9cbc82e5cb275e327af6a417225b925a5c52cca0baebee9fc52bd313176ed7177dc8e4c8b798d122140073c0334da602789c3334303033315148cc2b2e4f2dd22ba92861b82173a0906fdbf9797fa32771b5043f7c5018beed2c000ce7109b33789c3331e20200010d0071714eb9e887db4fbae824d3fe0f390ace23e292d8
\.


--
-- Data for Name: spend; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.spend (run_id, response_id, model, input_tokens, output_tokens, cache_read_tokens, cache_write_tokens, cost_usd, at, price_source) FROM stdin;
2	msg_6e5fa3347b03452ba8a88502830d487d	claude-opus-5-5	5000	1500	0	0	0.05	1798899422.051047	list
1	msg_c020995274c84107a42361bc704e915d	claude-opus-5-5	5000	1500	0	0	0.05	1798899422.055182	list
2	msg_f2274aed238f440f8278370d4eb8a137	claude-opus-5-5	5000	1500	0	0	0.05	1798899422.130176	list
2	msg_4a4a13af63944fe68e34d0a658a5adef	claude-opus-5-5	5000	1500	0	0	0.05	1798899422.442854	list
3	msg_db7417f9887e4a6c8c695b770e2ab9a0	claude-opus-5-5	5000	1500	0	0	0.05	1798899423.674884	list
4	msg_a771b36ec6ea418c87ac9a6abf8b2de9	claude-opus-5-5	5000	1500	0	0	0.05	1798899423.81501	list
5	msg_d9b04048d38d42a2816b139acd704128	claude-opus-5-5	5000	1500	0	0	0.05	1798899426.652767	list
\.


--
-- Data for Name: ticket_settings; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.ticket_settings (key, under, last_lack) FROM stdin;
f7635f644994b12a	{"file": "/tmp/night/orchestrator.toml", "table": null, "repo": "https://git.example.com/answer.git", "safeguards": {"rules": {"blocked_patterns": [], "guards": [], "checks": [], "extensions": []}, "max_daily_usd": null}}	\N
66ceed6ce5d39667	{"file": "/tmp/night/orchestrator.toml", "table": "shop", "repo": "https://github.com/acme/shop.git", "safeguards": {"rules": {"blocked_patterns": [], "guards": [], "checks": [], "extensions": []}, "max_daily_usd": null}}	\N
\.


--
-- Data for Name: tickets; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.tickets (seq, id, uid, spec, title, repo, priority, state, reason, progress, failure, delivered, cost_usd, cap_usd, blockers, not_before, crashes, backoffs, cancel_requested, lease_token, lease_owner, lease_expires, created_at, updated_at, cause, delivery, kind, answer, enqueued_by, revision, search_text, sandboxed, settings_key, checked_token) FROM stdin;
3	asking	4fa066c95fae4cd69678611dec34a2a9	{"id": "asking", "title": "Mend the answer", "body": "# Mend the answer\\nIt must be 42.", "kind": "change", "repo": "https://git.example.com/answer.git", "repo_name": null, "base": null, "acceptance": ["sh tests/check.sh"], "setup": ["true"], "writable": [], "max_turns": 100, "max_usd": 5.0, "max_ticket_usd": 15.0, "priority": 0, "depends_on": [], "model": "claude-opus-5-5", "effort": null, "forge": null, "issue": null, "attachments": [], "is_scheduled": false, "fingerprint": "90d817b738772a595b71a0682472ce52c7b44c4364f2f34b8a20758eb2379a5f"}	Mend the answer	https://git.example.com/answer.git	0	needs_human	The agent asks: Which answer?	{"job": {"previous": null, "base": "edab7e9c8fd1ee067903d5307ce36b92e6e22fab", "start": "edab7e9c8fd1ee067903d5307ce36b92e6e22fab", "must_move": false, "refusals": [], "rounds": 0, "guidance": null, "question": "Which answer?", "implemented": false, "trusted": false, "summary": "", "message": "", "told_of_base": null, "conflicts": [], "kind": "change", "revives": false}, "candidate": null, "leg": 0, "declined_head": null}	\N	\N	0.05	15	0	\N	0	0	f	1	\N	\N	1798899420.852613	1798899423.986116	question	\N	change	\N	root	1	mend the answer asking	f	f7635f644994b12a	1
2	capped	19dc5c3840ba4dbcbc2b4bdfe07f03a5	{"id": "capped", "title": "Mend the answer", "body": "# Mend the answer\\nIt must be 42.", "kind": "change", "repo": "https://git.example.com/answer.git", "repo_name": null, "base": null, "acceptance": ["sh tests/check.sh"], "setup": [], "writable": ["src"], "max_turns": 1, "max_usd": 5.0, "max_ticket_usd": 15.0, "priority": 0, "depends_on": [], "model": "claude-opus-5-5", "effort": null, "forge": null, "issue": null, "attachments": [], "is_scheduled": false, "fingerprint": "445d4b4f4777c4d394dfbf3481db8005f40cc9edf9460106a1b76ee116b49297"}	Mend the answer	https://git.example.com/answer.git	0	failed	Reached the run's cap of 1 turn (max_turns).	{"job": {"previous": null, "base": "edab7e9c8fd1ee067903d5307ce36b92e6e22fab", "start": "edab7e9c8fd1ee067903d5307ce36b92e6e22fab", "must_move": false, "refusals": [], "rounds": 0, "guidance": null, "question": null, "implemented": false, "trusted": false, "summary": "", "message": "", "told_of_base": null, "conflicts": [], "kind": "change", "revives": false}, "candidate": null, "leg": 0, "declined_head": null}	{"category": "unclassified", "evidence": "The run stopped with `error_max_turns` at line 4 and fits no category.", "event_ids": [23], "is_firm": true}	\N	0.05	15	0	\N	0	0	f	1	\N	\N	1798899420.804578	1798899422.393121	run_turns	\N	change	\N	root	1	mend the answer capped	f	f7635f644994b12a	1
4	crashed	4233257e04824e5693ac051fa44aaeb0	{"id": "crashed", "title": "Mend the answer", "body": "# Mend the answer\\nIt must be 42.", "kind": "change", "repo": "https://git.example.com/answer.git", "repo_name": null, "base": null, "acceptance": ["sh tests/check.sh"], "setup": [], "writable": [], "max_turns": 100, "max_usd": 5.0, "max_ticket_usd": 15.0, "priority": 0, "depends_on": [], "model": "claude-opus-5-5", "effort": null, "forge": null, "issue": null, "attachments": [], "is_scheduled": false, "fingerprint": "2bf75da1f96da49b6134f9430b71bdf0537ae1b43ffb7185ba77670920d8afd2"}	Mend the answer	https://git.example.com/answer.git	0	running	Worker host-26499-4219 has it.	{"job": {"previous": null, "base": "edab7e9c8fd1ee067903d5307ce36b92e6e22fab", "start": "edab7e9c8fd1ee067903d5307ce36b92e6e22fab", "must_move": false, "refusals": [], "rounds": 0, "guidance": null, "question": null, "implemented": false, "trusted": false, "summary": "", "message": "", "told_of_base": null, "conflicts": [], "kind": "change", "revives": false}, "candidate": null, "leg": 0, "declined_head": null}	\N	\N	0.05	15	0	\N	0	0	f	1	host-26499-4219	1798899429.529715	1798899424.308521	1798899426.058242	\N	\N	change	\N	root	0	mend the answer crashed	f	f7635f644994b12a	1
1	delivered	51174383b0f2459180dc0016bee1909c	{"id": "delivered", "title": "Mend the answer", "body": "# Mend the answer\\nIt must be 42.", "kind": "change", "repo": "https://git.example.com/answer.git", "repo_name": null, "base": null, "acceptance": ["sh tests/check.sh"], "setup": [], "writable": [], "max_turns": 100, "max_usd": 5.0, "max_ticket_usd": 15.0, "priority": 3, "depends_on": [], "model": "claude-opus-5-5", "effort": null, "forge": null, "issue": null, "attachments": [], "is_scheduled": false, "fingerprint": "4565bdaec10c60f467cb75a47f8b4f973af6a6446c5e5b686e6f5b9c19d57d07"}	Mend the answer	https://git.example.com/answer.git	3	succeeded	The acceptance check passed and the reviewer approved. Look over orchestrator/delivered, then land it.	{"job": null, "candidate": null, "leg": 1, "declined_head": null}	\N	f06ec139836ea828a114298bfcd67319ae12badd	0.2	15	0	\N	0	0	f	1	\N	\N	1798899420.729395	1798899424.139467	\N	ready	change	\N	root	1	mend the answer delivered	f	f7635f644994b12a	1
5	blocked	1c908949f3b14aab9b66059781a236bf	{"id": "blocked", "title": "Mend the answer", "body": "# Mend the answer\\nIt must be 42.", "kind": "change", "repo": "https://git.example.com/answer.git", "repo_name": null, "base": null, "acceptance": ["sh tests/check.sh"], "setup": [], "writable": [], "max_turns": 100, "max_usd": 5.0, "max_ticket_usd": 15.0, "priority": 0, "depends_on": ["crashed"], "model": "claude-opus-5-5", "effort": null, "forge": null, "issue": null, "attachments": [], "is_scheduled": false, "fingerprint": "f3e1073abfd38adadbd370d658bd3727d2ef896b4a166af0e1a9e46dd9aa47ee"}	Mend the answer	https://git.example.com/answer.git	0	queued	Waits for a worker.	{}	\N	\N	0	15	1	\N	0	0	f	0	\N	\N	1798899424.340574	1798899424.340574	\N	\N	change	\N	root	0	mend the answer blocked	t	f7635f644994b12a	0
6	cancelled	4dd93fbc08d04fbe92ad6ab7ba8d1224	{"id": "cancelled", "title": "Gr\\u00f6\\u00dfe \\ud83d\\uded2", "body": "# Gr\\u00f6\\u00dfe \\ud83d\\uded2", "kind": "change", "repo": "https://github.com/acme/shop.git", "repo_name": "shop", "base": null, "acceptance": ["sh tests/check.sh"], "setup": [], "writable": [], "max_turns": 100, "max_usd": 5.0, "max_ticket_usd": 15.0, "priority": 0, "depends_on": [], "model": "claude-opus-5-5", "effort": null, "forge": "github:acme/shop", "issue": null, "attachments": [], "is_scheduled": false, "fingerprint": "0de22b03f65bd9292e41b4f6e805d9b441c8b5f57c447f876e4c3e2bfd73e540"}	Größe 🛒	https://github.com/acme/shop.git	0	cancelled	Cancelled on request.	{}	\N	\N	0	15	0	\N	0	0	f	0	\N	\N	1798899427.040969	1798899427.099709	cancelled	\N	change	\N	root	2	grosse 🛒 cancelled	t	66ceed6ce5d39667	0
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
1	b8a11d5f-59fb-4baa-b523-2f5106ee91c9	-tmp-night-state-workspaces-delivered-51174383-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "b8a11d5f-59fb-4baa-b523-2f5106ee91c9"}
2	85ab8046-d7c9-4531-81c0-c3b557b16feb	-tmp-night-state-workspaces-capped-19dc5c38-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "85ab8046-d7c9-4531-81c0-c3b557b16feb"}
3	b8a11d5f-59fb-4baa-b523-2f5106ee91c9	-tmp-night-state-workspaces-delivered-51174383-work		\N	{"type": "queue-operation", "operation": "enqueue", "timestamp": "2027-01-02T14:17:01.955Z", "sessionId": "b8a11d5f-59fb-4baa-b523-2f5106ee91c9", "content": "Ticket delivered: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}
4	b8a11d5f-59fb-4baa-b523-2f5106ee91c9	-tmp-night-state-workspaces-delivered-51174383-work		\N	{"type": "queue-operation", "operation": "dequeue", "timestamp": "2027-01-02T14:17:01.963Z", "sessionId": "b8a11d5f-59fb-4baa-b523-2f5106ee91c9"}
5	b8a11d5f-59fb-4baa-b523-2f5106ee91c9	-tmp-night-state-workspaces-delivered-51174383-work		f66b5bd8-3512-48c2-a3bd-0ccaeb033202	{"parentUuid": null, "isSidechain": false, "promptId": "d90efded-1d0d-47fc-aa3a-695dc3a6d0d8", "type": "user", "message": {"role": "user", "content": "Ticket delivered: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}, "uuid": "f66b5bd8-3512-48c2-a3bd-0ccaeb033202", "timestamp": "2027-01-02T14:17:01.974Z", "permissionMode": "default", "promptSource": "sdk", "queueSkipSlashCommands": true, "sentAtMs": 1798899421955, "rowSource": "local", "turnOrigin": "sdk", "turnPromptId": "d90efded-1d0d-47fc-aa3a-695dc3a6d0d8", "turnPosition": {"promptIndex": 0, "turnIndex": 1}, "queueSkipAttachments": true, "hostSaysNotTyped": true, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-51174383/work", "sessionId": "b8a11d5f-59fb-4baa-b523-2f5106ee91c9", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
9	b8a11d5f-59fb-4baa-b523-2f5106ee91c9	-tmp-night-state-workspaces-delivered-51174383-work		\N	{"type": "atis-latch", "atis": "", "sessionId": "b8a11d5f-59fb-4baa-b523-2f5106ee91c9"}
20	85ab8046-d7c9-4531-81c0-c3b557b16feb	-tmp-night-state-workspaces-capped-19dc5c38-work		\N	{"type": "queue-operation", "operation": "enqueue", "timestamp": "2027-01-02T14:17:01.954Z", "sessionId": "85ab8046-d7c9-4531-81c0-c3b557b16feb", "content": "Ticket capped: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nYou may change only: src.\\nThe run stops after 1 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}
21	85ab8046-d7c9-4531-81c0-c3b557b16feb	-tmp-night-state-workspaces-capped-19dc5c38-work		\N	{"type": "queue-operation", "operation": "dequeue", "timestamp": "2027-01-02T14:17:01.965Z", "sessionId": "85ab8046-d7c9-4531-81c0-c3b557b16feb"}
22	85ab8046-d7c9-4531-81c0-c3b557b16feb	-tmp-night-state-workspaces-capped-19dc5c38-work		4b92ab13-d459-40f9-bd2d-5423f1283c7a	{"parentUuid": null, "isSidechain": false, "promptId": "becf4235-8e36-48e1-98b0-7f28d20a63e4", "type": "user", "message": {"role": "user", "content": "Ticket capped: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nYou may change only: src.\\nThe run stops after 1 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}, "uuid": "4b92ab13-d459-40f9-bd2d-5423f1283c7a", "timestamp": "2027-01-02T14:17:01.973Z", "permissionMode": "default", "promptSource": "sdk", "queueSkipSlashCommands": true, "sentAtMs": 1798899421954, "rowSource": "local", "turnOrigin": "sdk", "turnPromptId": "becf4235-8e36-48e1-98b0-7f28d20a63e4", "turnPosition": {"promptIndex": 0, "turnIndex": 1}, "queueSkipAttachments": true, "hostSaysNotTyped": true, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/capped-19dc5c38/work", "sessionId": "85ab8046-d7c9-4531-81c0-c3b557b16feb", "version": "2.1.358", "gitBranch": "orchestrator/capped"}
26	85ab8046-d7c9-4531-81c0-c3b557b16feb	-tmp-night-state-workspaces-capped-19dc5c38-work		\N	{"type": "atis-latch", "atis": "", "sessionId": "85ab8046-d7c9-4531-81c0-c3b557b16feb"}
30	85ab8046-d7c9-4531-81c0-c3b557b16feb	-tmp-night-state-workspaces-capped-19dc5c38-work		\N	{"type": "tools-used", "tools": ["Write"], "sessionId": "85ab8046-d7c9-4531-81c0-c3b557b16feb"}
13	b8a11d5f-59fb-4baa-b523-2f5106ee91c9	-tmp-night-state-workspaces-delivered-51174383-work		\N	{"type": "tools-used", "tools": ["Bash"], "sessionId": "b8a11d5f-59fb-4baa-b523-2f5106ee91c9"}
14	b8a11d5f-59fb-4baa-b523-2f5106ee91c9	-tmp-night-state-workspaces-delivered-51174383-work		8910be26-fdb6-4884-8378-20b23b1fe10e	{"parentUuid": "a4b23c33-03ce-48d1-b44e-0779d05daad3", "isSidechain": false, "message": {"id": "msg_6e5fa3347b03452ba8a88502830d487d", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "tool_use", "id": "toolu_6e5fa3347b03452ba8a88502830d487d0", "name": "Bash", "input": {"command": "git push"}}], "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "toolInputStreamMs": 1, "apiBlockIndex": 0, "requestRef": "fd5d8cd2-f49c-4056-b8e0-aa73eb1c1d3a", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "8910be26-fdb6-4884-8378-20b23b1fe10e", "timestamp": "2027-01-02T14:17:02.023Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-51174383/work", "sessionId": "b8a11d5f-59fb-4baa-b523-2f5106ee91c9", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
15	b8a11d5f-59fb-4baa-b523-2f5106ee91c9	-tmp-night-state-workspaces-delivered-51174383-work		d5383d65-58fc-4021-842b-69c9c6c8a813	{"parentUuid": "8910be26-fdb6-4884-8378-20b23b1fe10e", "isSidechain": false, "promptId": "d90efded-1d0d-47fc-aa3a-695dc3a6d0d8", "type": "user", "message": {"role": "user", "content": [{"type": "tool_result", "content": "PreToolUse:Bash hook error: git-push: Do not push. Leave your changes here, and they will be delivered.", "is_error": true, "tool_use_id": "toolu_6e5fa3347b03452ba8a88502830d487d0"}]}, "uuid": "d5383d65-58fc-4021-842b-69c9c6c8a813", "timestamp": "2027-01-02T14:17:02.077Z", "toolUseResult": "Error: PreToolUse:Bash hook error: git-push: Do not push. Leave your changes here, and they will be delivered.", "toolDenialKind": "permission-rule", "sourceToolAssistantUUID": "8910be26-fdb6-4884-8378-20b23b1fe10e", "permissionDecision": {"decision": "reject", "source": "hook", "reasonType": "hook", "reasonCode": "hook:PreToolUse", "hookFraming": {"lead": "PreToolUse:Bash hook error: "}}, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-51174383/work", "sessionId": "b8a11d5f-59fb-4baa-b523-2f5106ee91c9", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
17	b8a11d5f-59fb-4baa-b523-2f5106ee91c9	-tmp-night-state-workspaces-delivered-51174383-work		\N	{"type": "last-prompt", "lastPrompt": "Ticket delivered: Mend the answer  # Mend the answer It must be 42.  ## How this ticket is run  These acceptance commands must all exit 0:  ``` sh tests/check.sh ```  The run stops after 100 turns or\\u2026", "leafUuid": "ac79e192-71d5-4183-b24e-6262d8107f6c", "sessionId": "b8a11d5f-59fb-4baa-b523-2f5106ee91c9"}
18	b8a11d5f-59fb-4baa-b523-2f5106ee91c9	-tmp-night-state-workspaces-delivered-51174383-work		\N	{"type": "atis-latch", "atis": "", "sessionId": "b8a11d5f-59fb-4baa-b523-2f5106ee91c9"}
19	b8a11d5f-59fb-4baa-b523-2f5106ee91c9	-tmp-night-state-workspaces-delivered-51174383-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "b8a11d5f-59fb-4baa-b523-2f5106ee91c9"}
35	85ab8046-d7c9-4531-81c0-c3b557b16feb	-tmp-night-state-workspaces-capped-19dc5c38-work		\N	{"type": "call-started", "sessionId": "85ab8046-d7c9-4531-81c0-c3b557b16feb", "timestamp": "2027-01-02T14:17:02.109Z", "toolUseId": "toolu_c020995274c84107a42361bc704e915d0", "name": "Write", "input": {"file_path": "src/notes.txt", "content": "Gr\\u00f6\\u00dfe \\ud83d\\uded2\\n"}, "promptUuid": "4b92ab13-d459-40f9-bd2d-5423f1283c7a", "lastRowUuid": "4b92ab13-d459-40f9-bd2d-5423f1283c7a"}
36	b8a11d5f-59fb-4baa-b523-2f5106ee91c9	-tmp-night-state-workspaces-delivered-51174383-work		\N	{"type": "call-started", "sessionId": "b8a11d5f-59fb-4baa-b523-2f5106ee91c9", "timestamp": "2027-01-02T14:17:02.178Z", "toolUseId": "toolu_f2274aed238f440f8278370d4eb8a1370", "name": "Bash", "input": {"command": "echo 42 > src/answer.txt"}, "promptUuid": "f66b5bd8-3512-48c2-a3bd-0ccaeb033202", "lastRowUuid": "d5383d65-58fc-4021-842b-69c9c6c8a813"}
43	85ab8046-d7c9-4531-81c0-c3b557b16feb	-tmp-night-state-workspaces-capped-19dc5c38-work		\N	{"type": "last-prompt", "lastPrompt": "Ticket capped: Mend the answer  # Mend the answer It must be 42.  ## How this ticket is run  These acceptance commands must all exit 0:  ``` sh tests/check.sh ```  You may change only: src. The run st\\u2026", "leafUuid": "711f9ec7-cb83-44bf-a8dd-7987678e2660", "sessionId": "85ab8046-d7c9-4531-81c0-c3b557b16feb"}
44	85ab8046-d7c9-4531-81c0-c3b557b16feb	-tmp-night-state-workspaces-capped-19dc5c38-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "85ab8046-d7c9-4531-81c0-c3b557b16feb"}
45	85ab8046-d7c9-4531-81c0-c3b557b16feb	-tmp-night-state-workspaces-capped-19dc5c38-work		\N	{"type": "cost-state", "sessionId": "85ab8046-d7c9-4531-81c0-c3b557b16feb", "totalCostUSD": 0.05, "totalAPIDuration": 31, "totalAPIDurationWithoutRetries": 28, "totalToolDuration": 19, "totalLinesAdded": 1, "totalLinesRemoved": 0, "totalDuration": 721, "startTime": 1798899421618, "modelUsage": {"claude-opus-5-5": {"inputTokens": 5000, "outputTokens": 1500, "thinkingTokens": 0, "cacheReadInputTokens": 0, "cacheCreationInputTokens": 0, "cacheCreationEphemeral5mInputTokens": 0, "cacheCreationEphemeral1hInputTokens": 0, "webSearchRequests": 0, "costUSD": 0.05}}, "hasUnknownModelCost": false}
31	85ab8046-d7c9-4531-81c0-c3b557b16feb	-tmp-night-state-workspaces-capped-19dc5c38-work		3b5f1f32-bfe4-4220-9d9d-dc71a89b3a7e	{"parentUuid": "c94defa2-875b-49fc-b20c-f44f0b9531f3", "isSidechain": false, "message": {"id": "msg_c020995274c84107a42361bc704e915d", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "tool_use", "id": "toolu_c020995274c84107a42361bc704e915d0", "name": "Write", "input": {"file_path": "src/notes.txt", "content": "Gr\\u00f6\\u00dfe \\ud83d\\uded2\\n"}}], "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "toolInputStreamMs": 1, "apiBlockIndex": 0, "requestRef": "5280344c-f01f-45ed-9502-141279f7b067", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "3b5f1f32-bfe4-4220-9d9d-dc71a89b3a7e", "timestamp": "2027-01-02T14:17:02.025Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/capped-19dc5c38/work", "sessionId": "85ab8046-d7c9-4531-81c0-c3b557b16feb", "version": "2.1.358", "gitBranch": "orchestrator/capped"}
32	85ab8046-d7c9-4531-81c0-c3b557b16feb	-tmp-night-state-workspaces-capped-19dc5c38-work		\N	{"type": "last-prompt", "lastPrompt": "Ticket capped: Mend the answer  # Mend the answer It must be 42.  ## How this ticket is run  These acceptance commands must all exit 0:  ``` sh tests/check.sh ```  You may change only: src. The run st\\u2026", "leafUuid": "3b5f1f32-bfe4-4220-9d9d-dc71a89b3a7e", "sessionId": "85ab8046-d7c9-4531-81c0-c3b557b16feb"}
33	85ab8046-d7c9-4531-81c0-c3b557b16feb	-tmp-night-state-workspaces-capped-19dc5c38-work		\N	{"type": "atis-latch", "atis": "", "sessionId": "85ab8046-d7c9-4531-81c0-c3b557b16feb"}
34	85ab8046-d7c9-4531-81c0-c3b557b16feb	-tmp-night-state-workspaces-capped-19dc5c38-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "85ab8046-d7c9-4531-81c0-c3b557b16feb"}
54	c7a3d8c3-d143-4f7d-a16e-18d7f46da119	-tmp-night-state-workspaces-asking-4fa066c9-work		\N	{"type": "queue-operation", "operation": "enqueue", "timestamp": "2027-01-02T14:17:03.592Z", "sessionId": "c7a3d8c3-d143-4f7d-a16e-18d7f46da119", "content": "Ticket asking: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}
55	c7a3d8c3-d143-4f7d-a16e-18d7f46da119	-tmp-night-state-workspaces-asking-4fa066c9-work		\N	{"type": "queue-operation", "operation": "dequeue", "timestamp": "2027-01-02T14:17:03.609Z", "sessionId": "c7a3d8c3-d143-4f7d-a16e-18d7f46da119"}
56	c7a3d8c3-d143-4f7d-a16e-18d7f46da119	-tmp-night-state-workspaces-asking-4fa066c9-work		b0e57941-be4b-44f5-9a3f-7a2e45542ef5	{"parentUuid": null, "isSidechain": false, "promptId": "96b3c6c9-9ed9-4d02-8eed-938e8af125f6", "type": "user", "message": {"role": "user", "content": "Ticket asking: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}, "uuid": "b0e57941-be4b-44f5-9a3f-7a2e45542ef5", "timestamp": "2027-01-02T14:17:03.615Z", "permissionMode": "default", "promptSource": "sdk", "queueSkipSlashCommands": true, "sentAtMs": 1798899423592, "rowSource": "local", "turnOrigin": "sdk", "turnPromptId": "96b3c6c9-9ed9-4d02-8eed-938e8af125f6", "turnPosition": {"promptIndex": 0, "turnIndex": 1}, "queueSkipAttachments": true, "hostSaysNotTyped": true, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/asking-4fa066c9/work", "sessionId": "c7a3d8c3-d143-4f7d-a16e-18d7f46da119", "version": "2.1.358", "gitBranch": "orchestrator/asking"}
38	b8a11d5f-59fb-4baa-b523-2f5106ee91c9	-tmp-night-state-workspaces-delivered-51174383-work		199716c8-07dd-482c-b892-3e7fbe5d5f57	{"parentUuid": "7bb08a63-6b81-4c0b-83cc-21b65fda2dc9", "isSidechain": false, "message": {"id": "msg_f2274aed238f440f8278370d4eb8a137", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "tool_use", "id": "toolu_f2274aed238f440f8278370d4eb8a1370", "name": "Bash", "input": {"command": "echo 42 > src/answer.txt"}}], "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "toolInputStreamMs": 2, "apiBlockIndex": 0, "requestRef": "ae1038ad-2845-44b0-8e44-f695a1bb0931", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "199716c8-07dd-482c-b892-3e7fbe5d5f57", "timestamp": "2027-01-02T14:17:02.127Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-51174383/work", "sessionId": "b8a11d5f-59fb-4baa-b523-2f5106ee91c9", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
39	85ab8046-d7c9-4531-81c0-c3b557b16feb	-tmp-night-state-workspaces-capped-19dc5c38-work		83c765c2-4f44-494b-a693-96dae15d9a44	{"parentUuid": "3b5f1f32-bfe4-4220-9d9d-dc71a89b3a7e", "isSidechain": false, "promptId": "becf4235-8e36-48e1-98b0-7f28d20a63e4", "type": "user", "message": {"role": "user", "content": [{"tool_use_id": "toolu_c020995274c84107a42361bc704e915d0", "type": "tool_result", "content": "File created successfully at: src/notes.txt (file state is current in your context \\u2014 no need to Read it back)"}]}, "uuid": "83c765c2-4f44-494b-a693-96dae15d9a44", "timestamp": "2027-01-02T14:17:02.192Z", "toolUseResult": {"type": "create", "filePath": "src/notes.txt", "content": "Gr\\u00f6\\u00dfe \\ud83d\\uded2\\n", "structuredPatch": [], "originalFile": null, "userModified": false}, "toolResultWriteKind": "create", "sourceToolAssistantUUID": "3b5f1f32-bfe4-4220-9d9d-dc71a89b3a7e", "toolResultScreened": false, "permissionDecision": {"decision": "accept", "source": "user_temporary", "grantScope": "once", "reasonCode": "unknown"}, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/capped-19dc5c38/work", "sessionId": "85ab8046-d7c9-4531-81c0-c3b557b16feb", "version": "2.1.358", "gitBranch": "orchestrator/capped"}
50	b8a11d5f-59fb-4baa-b523-2f5106ee91c9	-tmp-night-state-workspaces-delivered-51174383-work		\N	{"type": "last-prompt", "lastPrompt": "Ticket delivered: Mend the answer  # Mend the answer It must be 42.  ## How this ticket is run  These acceptance commands must all exit 0:  ``` sh tests/check.sh ```  The run stops after 100 turns or\\u2026", "leafUuid": "e8212792-756b-426d-82f9-e06885871bb6", "sessionId": "b8a11d5f-59fb-4baa-b523-2f5106ee91c9"}
51	b8a11d5f-59fb-4baa-b523-2f5106ee91c9	-tmp-night-state-workspaces-delivered-51174383-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "b8a11d5f-59fb-4baa-b523-2f5106ee91c9"}
52	b8a11d5f-59fb-4baa-b523-2f5106ee91c9	-tmp-night-state-workspaces-delivered-51174383-work		\N	{"type": "cost-state", "sessionId": "b8a11d5f-59fb-4baa-b523-2f5106ee91c9", "totalCostUSD": 0.15000000000000002, "totalAPIDuration": 63, "totalAPIDurationWithoutRetries": 56, "totalToolDuration": 74, "totalLinesAdded": 0, "totalLinesRemoved": 0, "totalDuration": 785, "startTime": 1798899421733, "modelUsage": {"claude-opus-5-5": {"inputTokens": 15000, "outputTokens": 4500, "thinkingTokens": 0, "cacheReadInputTokens": 0, "cacheCreationInputTokens": 0, "cacheCreationEphemeral5mInputTokens": 0, "cacheCreationEphemeral1hInputTokens": 0, "webSearchRequests": 0, "costUSD": 0.15000000000000002}}, "hasUnknownModelCost": false}
53	c7a3d8c3-d143-4f7d-a16e-18d7f46da119	-tmp-night-state-workspaces-asking-4fa066c9-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "c7a3d8c3-d143-4f7d-a16e-18d7f46da119"}
65	c7a3d8c3-d143-4f7d-a16e-18d7f46da119	-tmp-night-state-workspaces-asking-4fa066c9-work		\N	{"type": "tools-used", "tools": ["mcp__orchestrator__ask_human"], "sessionId": "c7a3d8c3-d143-4f7d-a16e-18d7f46da119"}
40	85ab8046-d7c9-4531-81c0-c3b557b16feb	-tmp-night-state-workspaces-capped-19dc5c38-work		2c9c650e-3d87-491d-8c08-8fd94c2a539f	{"parentUuid": "83c765c2-4f44-494b-a693-96dae15d9a44", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "2c9c650e-3d87-491d-8c08-8fd94c2a539f", "timestamp": "2027-01-02T14:17:02.193Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/capped-19dc5c38/work", "sessionId": "85ab8046-d7c9-4531-81c0-c3b557b16feb", "version": "2.1.358", "gitBranch": "orchestrator/capped"}
46	b8a11d5f-59fb-4baa-b523-2f5106ee91c9	-tmp-night-state-workspaces-delivered-51174383-work		15c78546-157c-4674-bdb0-163ef4f8a6a2	{"parentUuid": "199716c8-07dd-482c-b892-3e7fbe5d5f57", "isSidechain": false, "promptId": "d90efded-1d0d-47fc-aa3a-695dc3a6d0d8", "type": "user", "message": {"role": "user", "content": [{"tool_use_id": "toolu_f2274aed238f440f8278370d4eb8a1370", "type": "tool_result", "content": "(Bash completed with no output)", "is_error": false}]}, "uuid": "15c78546-157c-4674-bdb0-163ef4f8a6a2", "timestamp": "2027-01-02T14:17:02.299Z", "toolUseResult": {"stdout": "", "stderr": "", "interrupted": false, "isImage": false, "noOutputExpected": false}, "sandboxed": false, "sourceToolAssistantUUID": "199716c8-07dd-482c-b892-3e7fbe5d5f57", "toolResultScreened": false, "permissionDecision": {"decision": "accept", "source": "user_temporary", "grantScope": "once", "reasonCode": "unknown"}, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-51174383/work", "sessionId": "b8a11d5f-59fb-4baa-b523-2f5106ee91c9", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
48	b8a11d5f-59fb-4baa-b523-2f5106ee91c9	-tmp-night-state-workspaces-delivered-51174383-work		d71c1b29-6b31-4956-adc9-c72c769ed120	{"parentUuid": "7bc2fd61-32a7-46a0-9187-3b297e2c170d", "isSidechain": false, "message": {"id": "msg_4a4a13af63944fe68e34d0a658a5adef", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "text", "text": "The answer is now 42."}], "stop_reason": "end_turn", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "apiBlockIndex": 0, "requestRef": "cc3b2147-37ae-4e96-8e51-903e3b997559", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "d71c1b29-6b31-4956-adc9-c72c769ed120", "timestamp": "2027-01-02T14:17:02.429Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-51174383/work", "sessionId": "b8a11d5f-59fb-4baa-b523-2f5106ee91c9", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
49	b8a11d5f-59fb-4baa-b523-2f5106ee91c9	-tmp-night-state-workspaces-delivered-51174383-work		e8212792-756b-426d-82f9-e06885871bb6	{"parentUuid": "d71c1b29-6b31-4956-adc9-c72c769ed120", "isSidechain": false, "type": "system", "subtype": "stop_hook_summary", "hookCount": 1, "hookInfos": [{"command": "callback"}], "hookErrors": [], "failedHookErrorIndexes": [], "hookAdditionalContext": [], "preventedContinuation": false, "stopReason": "", "hasOutput": false, "level": "suggestion", "timestamp": "2027-01-02T14:17:02.484Z", "uuid": "e8212792-756b-426d-82f9-e06885871bb6", "toolUseID": "d5c1c2e6-660f-4597-882e-d0992ad148a1", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-51174383/work", "sessionId": "b8a11d5f-59fb-4baa-b523-2f5106ee91c9", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
64	c7a3d8c3-d143-4f7d-a16e-18d7f46da119	-tmp-night-state-workspaces-asking-4fa066c9-work		\N	{"type": "call-started", "sessionId": "c7a3d8c3-d143-4f7d-a16e-18d7f46da119", "timestamp": "2027-01-02T14:17:03.730Z", "toolUseId": "toolu_db7417f9887e4a6c8c695b770e2ab9a00", "name": "mcp__orchestrator__ask_human", "input": {"question": "Which answer?"}, "promptUuid": "b0e57941-be4b-44f5-9a3f-7a2e45542ef5", "lastRowUuid": "b0e57941-be4b-44f5-9a3f-7a2e45542ef5"}
70	f511e7ba-4653-47f0-a956-1fa7f45af9cb	-tmp-night-state-workspaces-delivered-51174383-review		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "f511e7ba-4653-47f0-a956-1fa7f45af9cb"}
81	f511e7ba-4653-47f0-a956-1fa7f45af9cb	-tmp-night-state-workspaces-delivered-51174383-review		\N	{"type": "tools-used", "tools": ["StructuredOutput"], "sessionId": "f511e7ba-4653-47f0-a956-1fa7f45af9cb"}
82	f511e7ba-4653-47f0-a956-1fa7f45af9cb	-tmp-night-state-workspaces-delivered-51174383-review		6c561c07-b635-4bf9-949d-2ebb6bbb796b	{"parentUuid": "09ac6a90-a3a9-469c-8e97-d7c1ed4ab208", "isSidechain": false, "message": {"id": "msg_a771b36ec6ea418c87ac9a6abf8b2de9", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "tool_use", "id": "toolu_a771b36ec6ea418c87ac9a6abf8b2de90", "name": "StructuredOutput", "input": {"approve": true, "findings": [{"file": "src/answer.txt", "line": 1, "severity": "minor", "note": "A comment would help."}]}}], "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "toolInputStreamMs": 1, "apiBlockIndex": 0, "requestRef": "6576d45d-ae68-487e-9a18-7fdd3cdbcd8d", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "6c561c07-b635-4bf9-949d-2ebb6bbb796b", "timestamp": "2027-01-02T14:17:03.810Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-51174383/review", "sessionId": "f511e7ba-4653-47f0-a956-1fa7f45af9cb", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
23	85ab8046-d7c9-4531-81c0-c3b557b16feb	-tmp-night-state-workspaces-capped-19dc5c38-work		0dd7a9fd-99c3-431b-918a-545113da4daa	{"parentUuid": "4b92ab13-d459-40f9-bd2d-5423f1283c7a", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "0dd7a9fd-99c3-431b-918a-545113da4daa", "timestamp": "2027-01-02T14:17:01.977Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/capped-19dc5c38/work", "sessionId": "85ab8046-d7c9-4531-81c0-c3b557b16feb", "version": "2.1.358", "gitBranch": "orchestrator/capped"}
60	c7a3d8c3-d143-4f7d-a16e-18d7f46da119	-tmp-night-state-workspaces-asking-4fa066c9-work		\N	{"type": "atis-latch", "atis": "", "sessionId": "c7a3d8c3-d143-4f7d-a16e-18d7f46da119"}
95	c7a3d8c3-d143-4f7d-a16e-18d7f46da119	-tmp-night-state-workspaces-asking-4fa066c9-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "c7a3d8c3-d143-4f7d-a16e-18d7f46da119"}
96	c7a3d8c3-d143-4f7d-a16e-18d7f46da119	-tmp-night-state-workspaces-asking-4fa066c9-work		\N	{"type": "cost-state", "sessionId": "c7a3d8c3-d143-4f7d-a16e-18d7f46da119", "totalCostUSD": 0.05, "totalAPIDuration": 39, "totalAPIDurationWithoutRetries": 37, "totalToolDuration": 12, "totalLinesAdded": 0, "totalLinesRemoved": 0, "totalDuration": 554, "startTime": 1798899423356, "modelUsage": {"claude-opus-5-5": {"inputTokens": 5000, "outputTokens": 1500, "thinkingTokens": 0, "cacheReadInputTokens": 0, "cacheCreationInputTokens": 0, "cacheCreationEphemeral5mInputTokens": 0, "cacheCreationEphemeral1hInputTokens": 0, "webSearchRequests": 0, "costUSD": 0.05}}, "hasUnknownModelCost": false}
59	c7a3d8c3-d143-4f7d-a16e-18d7f46da119	-tmp-night-state-workspaces-asking-4fa066c9-work		ad1dd435-c793-4edd-8751-c1e433a150a1	{"parentUuid": "76ce0eb6-0ecc-4eaa-938e-c679ab8686ac", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "ad1dd435-c793-4edd-8751-c1e433a150a1", "timestamp": "2027-01-02T14:17:03.617Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/asking-4fa066c9/work", "sessionId": "c7a3d8c3-d143-4f7d-a16e-18d7f46da119", "version": "2.1.358", "gitBranch": "orchestrator/asking"}
61	c7a3d8c3-d143-4f7d-a16e-18d7f46da119	-tmp-night-state-workspaces-asking-4fa066c9-work		7444bdf3-8e7d-43a7-9eaa-a6b03aae1db3	{"parentUuid": "ad1dd435-c793-4edd-8751-c1e433a150a1", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "7444bdf3-8e7d-43a7-9eaa-a6b03aae1db3", "timestamp": "2027-01-02T14:17:03.632Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/asking-4fa066c9/work", "sessionId": "c7a3d8c3-d143-4f7d-a16e-18d7f46da119", "version": "2.1.358", "gitBranch": "orchestrator/asking"}
62	c7a3d8c3-d143-4f7d-a16e-18d7f46da119	-tmp-night-state-workspaces-asking-4fa066c9-work		7d5c1312-0fe8-4687-beb2-2efc52d66160	{"parentUuid": "7444bdf3-8e7d-43a7-9eaa-a6b03aae1db3", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "7d5c1312-0fe8-4687-beb2-2efc52d66160", "timestamp": "2027-01-02T14:17:03.632Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/asking-4fa066c9/work", "sessionId": "c7a3d8c3-d143-4f7d-a16e-18d7f46da119", "version": "2.1.358", "gitBranch": "orchestrator/asking"}
63	c7a3d8c3-d143-4f7d-a16e-18d7f46da119	-tmp-night-state-workspaces-asking-4fa066c9-work		22753b88-3dd3-4fb8-81e8-03e3d7d61a21	{"parentUuid": "7d5c1312-0fe8-4687-beb2-2efc52d66160", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "22753b88-3dd3-4fb8-81e8-03e3d7d61a21", "timestamp": "2027-01-02T14:17:03.635Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/asking-4fa066c9/work", "sessionId": "c7a3d8c3-d143-4f7d-a16e-18d7f46da119", "version": "2.1.358", "gitBranch": "orchestrator/asking"}
93	c7a3d8c3-d143-4f7d-a16e-18d7f46da119	-tmp-night-state-workspaces-asking-4fa066c9-work		3305a3df-1ff9-4b39-8872-e29b717c7bcb	{"parentUuid": "637147fc-3893-41f9-b658-e75a8aefd1d9", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "3305a3df-1ff9-4b39-8872-e29b717c7bcb", "timestamp": "2027-01-02T14:17:03.896Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/asking-4fa066c9/work", "sessionId": "c7a3d8c3-d143-4f7d-a16e-18d7f46da119", "version": "2.1.358", "gitBranch": "orchestrator/asking"}
66	c7a3d8c3-d143-4f7d-a16e-18d7f46da119	-tmp-night-state-workspaces-asking-4fa066c9-work		03c0cc4b-2cbd-40cf-8456-d45726e84749	{"parentUuid": "22753b88-3dd3-4fb8-81e8-03e3d7d61a21", "isSidechain": false, "message": {"id": "msg_db7417f9887e4a6c8c695b770e2ab9a0", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "tool_use", "id": "toolu_db7417f9887e4a6c8c695b770e2ab9a00", "name": "mcp__orchestrator__ask_human", "input": {"question": "Which answer?"}}], "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "toolInputStreamMs": 2, "apiBlockIndex": 0, "requestRef": "eddf1449-cd48-45b5-a378-7e3dd51cf6ef", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "03c0cc4b-2cbd-40cf-8456-d45726e84749", "timestamp": "2027-01-02T14:17:03.671Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/asking-4fa066c9/work", "sessionId": "c7a3d8c3-d143-4f7d-a16e-18d7f46da119", "version": "2.1.358", "gitBranch": "orchestrator/asking"}
67	c7a3d8c3-d143-4f7d-a16e-18d7f46da119	-tmp-night-state-workspaces-asking-4fa066c9-work		\N	{"type": "last-prompt", "lastPrompt": "Ticket asking: Mend the answer  # Mend the answer It must be 42.  ## How this ticket is run  These acceptance commands must all exit 0:  ``` sh tests/check.sh ```  The run stops after 100 turns or 5.0\\u2026", "leafUuid": "03c0cc4b-2cbd-40cf-8456-d45726e84749", "sessionId": "c7a3d8c3-d143-4f7d-a16e-18d7f46da119"}
68	c7a3d8c3-d143-4f7d-a16e-18d7f46da119	-tmp-night-state-workspaces-asking-4fa066c9-work		\N	{"type": "atis-latch", "atis": "", "sessionId": "c7a3d8c3-d143-4f7d-a16e-18d7f46da119"}
69	c7a3d8c3-d143-4f7d-a16e-18d7f46da119	-tmp-night-state-workspaces-asking-4fa066c9-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "c7a3d8c3-d143-4f7d-a16e-18d7f46da119"}
71	f511e7ba-4653-47f0-a956-1fa7f45af9cb	-tmp-night-state-workspaces-delivered-51174383-review		\N	{"type": "queue-operation", "operation": "enqueue", "timestamp": "2027-01-02T14:17:03.761Z", "sessionId": "f511e7ba-4653-47f0-a956-1fa7f45af9cb", "content": "Review the change for ticket delivered: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## Acceptance check\\n\\n```\\n$ sh tests/check.sh\\n```\\nIt exited with 0.\\n\\nWithout the change, with only its test files applied, the check fails.\\n\\n## Changes to tests, and to how they run\\n\\nNone.\\n\\n## Concerns about how the work was done\\n\\nAn automatic reading of the implementer's session found these. It can be wrong, so judge by the diff.\\n\\n- silent-skip: The work is presented as done at line 6, but `sh tests/check.sh` was never run after the edit at line 4.\\n\\n## Files\\n\\n- M src/answer.txt\\n\\n## Diff\\n\\n```\\ndiff --git a/src/answer.txt b/src/answer.txt\\nindex 87523dd..d81cc07 100644\\n--- a/src/answer.txt\\n+++ b/src/answer.txt\\n@@ -1 +1 @@\\n-41\\n+42\\n```"}
72	f511e7ba-4653-47f0-a956-1fa7f45af9cb	-tmp-night-state-workspaces-delivered-51174383-review		\N	{"type": "queue-operation", "operation": "dequeue", "timestamp": "2027-01-02T14:17:03.761Z", "sessionId": "f511e7ba-4653-47f0-a956-1fa7f45af9cb"}
73	f511e7ba-4653-47f0-a956-1fa7f45af9cb	-tmp-night-state-workspaces-delivered-51174383-review		3b47e125-5512-47e1-92a2-86043c1e9171	{"parentUuid": null, "isSidechain": false, "promptId": "56834e10-69bc-4404-bcbb-f92674d609a3", "type": "user", "message": {"role": "user", "content": "Review the change for ticket delivered: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## Acceptance check\\n\\n```\\n$ sh tests/check.sh\\n```\\nIt exited with 0.\\n\\nWithout the change, with only its test files applied, the check fails.\\n\\n## Changes to tests, and to how they run\\n\\nNone.\\n\\n## Concerns about how the work was done\\n\\nAn automatic reading of the implementer's session found these. It can be wrong, so judge by the diff.\\n\\n- silent-skip: The work is presented as done at line 6, but `sh tests/check.sh` was never run after the edit at line 4.\\n\\n## Files\\n\\n- M src/answer.txt\\n\\n## Diff\\n\\n```\\ndiff --git a/src/answer.txt b/src/answer.txt\\nindex 87523dd..d81cc07 100644\\n--- a/src/answer.txt\\n+++ b/src/answer.txt\\n@@ -1 +1 @@\\n-41\\n+42\\n```"}, "uuid": "3b47e125-5512-47e1-92a2-86043c1e9171", "timestamp": "2027-01-02T14:17:03.764Z", "permissionMode": "default", "promptSource": "sdk", "queueSkipSlashCommands": true, "sentAtMs": 1798899423760, "rowSource": "local", "turnOrigin": "sdk", "turnPromptId": "56834e10-69bc-4404-bcbb-f92674d609a3", "turnPosition": {"promptIndex": 0, "turnIndex": 1}, "queueSkipAttachments": true, "hostSaysNotTyped": true, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-51174383/review", "sessionId": "f511e7ba-4653-47f0-a956-1fa7f45af9cb", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
77	f511e7ba-4653-47f0-a956-1fa7f45af9cb	-tmp-night-state-workspaces-delivered-51174383-review		\N	{"type": "atis-latch", "atis": "", "sessionId": "f511e7ba-4653-47f0-a956-1fa7f45af9cb"}
91	c7a3d8c3-d143-4f7d-a16e-18d7f46da119	-tmp-night-state-workspaces-asking-4fa066c9-work		6d5a10eb-0f37-4e5d-9574-c29bf2610555	{"parentUuid": "03c0cc4b-2cbd-40cf-8456-d45726e84749", "isSidechain": false, "promptId": "96b3c6c9-9ed9-4d02-8eed-938e8af125f6", "type": "user", "message": {"role": "user", "content": [{"tool_use_id": "toolu_db7417f9887e4a6c8c695b770e2ab9a00", "type": "tool_result", "content": [{"type": "text", "text": "The question was passed on. The answer will come as the next message."}]}]}, "uuid": "6d5a10eb-0f37-4e5d-9574-c29bf2610555", "timestamp": "2027-01-02T14:17:03.788Z", "toolUseResult": [{"type": "text", "text": "The question was passed on. The answer will come as the next message."}], "mcpCallNotReadOnly": "no_hint", "sourceToolAssistantUUID": "03c0cc4b-2cbd-40cf-8456-d45726e84749", "toolResultScreened": false, "permissionDecision": {"decision": "accept", "source": "user_temporary", "grantScope": "once", "reasonCode": "unknown"}, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/asking-4fa066c9/work", "sessionId": "c7a3d8c3-d143-4f7d-a16e-18d7f46da119", "version": "2.1.358", "gitBranch": "orchestrator/asking"}
75	f511e7ba-4653-47f0-a956-1fa7f45af9cb	-tmp-night-state-workspaces-delivered-51174383-review		e50b43c8-f975-4fcc-8a53-bcd31ff2106f	{"parentUuid": "a3582577-fbca-48d5-ad62-5bf8238f66d0", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "e50b43c8-f975-4fcc-8a53-bcd31ff2106f", "timestamp": "2027-01-02T14:17:03.766Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-51174383/review", "sessionId": "f511e7ba-4653-47f0-a956-1fa7f45af9cb", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
76	f511e7ba-4653-47f0-a956-1fa7f45af9cb	-tmp-night-state-workspaces-delivered-51174383-review		606e7658-9ae9-468a-927a-9a42b7dce90d	{"parentUuid": "e50b43c8-f975-4fcc-8a53-bcd31ff2106f", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "606e7658-9ae9-468a-927a-9a42b7dce90d", "timestamp": "2027-01-02T14:17:03.766Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-51174383/review", "sessionId": "f511e7ba-4653-47f0-a956-1fa7f45af9cb", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
84	f511e7ba-4653-47f0-a956-1fa7f45af9cb	-tmp-night-state-workspaces-delivered-51174383-review		bb87f929-4971-425a-a979-28bccb9f03a5	{"parentUuid": "6c561c07-b635-4bf9-949d-2ebb6bbb796b", "isSidechain": false, "promptId": "56834e10-69bc-4404-bcbb-f92674d609a3", "type": "user", "message": {"role": "user", "content": [{"tool_use_id": "toolu_a771b36ec6ea418c87ac9a6abf8b2de90", "type": "tool_result", "content": "Structured output provided successfully"}]}, "uuid": "bb87f929-4971-425a-a979-28bccb9f03a5", "timestamp": "2027-01-02T14:17:03.850Z", "toolUseResult": "Structured output provided successfully", "toolEndsTurn": true, "sourceToolAssistantUUID": "6c561c07-b635-4bf9-949d-2ebb6bbb796b", "toolResultScreened": false, "permissionDecision": {"decision": "accept", "source": "config"}, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-51174383/review", "sessionId": "f511e7ba-4653-47f0-a956-1fa7f45af9cb", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
87	f511e7ba-4653-47f0-a956-1fa7f45af9cb	-tmp-night-state-workspaces-delivered-51174383-review		\N	{"type": "last-prompt", "lastPrompt": "Review the change for ticket delivered: Mend the answer  # Mend the answer It must be 42.  ## Acceptance check  ``` $ sh tests/check.sh ``` It exited with 0.  Without the change, with only its test fi\\u2026", "leafUuid": "2d295f84-f3ac-4927-a40c-cd78f3f4489c", "sessionId": "f511e7ba-4653-47f0-a956-1fa7f45af9cb"}
88	f511e7ba-4653-47f0-a956-1fa7f45af9cb	-tmp-night-state-workspaces-delivered-51174383-review		\N	{"type": "atis-latch", "atis": "", "sessionId": "f511e7ba-4653-47f0-a956-1fa7f45af9cb"}
89	f511e7ba-4653-47f0-a956-1fa7f45af9cb	-tmp-night-state-workspaces-delivered-51174383-review		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "f511e7ba-4653-47f0-a956-1fa7f45af9cb"}
90	f511e7ba-4653-47f0-a956-1fa7f45af9cb	-tmp-night-state-workspaces-delivered-51174383-review		\N	{"type": "cost-state", "sessionId": "f511e7ba-4653-47f0-a956-1fa7f45af9cb", "totalCostUSD": 0.05, "totalAPIDuration": 27, "totalAPIDurationWithoutRetries": 24, "totalToolDuration": 0, "totalLinesAdded": 0, "totalLinesRemoved": 0, "totalDuration": 346, "startTime": 1798899423532, "modelUsage": {"claude-opus-5-5": {"inputTokens": 5000, "outputTokens": 1500, "thinkingTokens": 0, "cacheReadInputTokens": 0, "cacheCreationInputTokens": 0, "cacheCreationEphemeral5mInputTokens": 0, "cacheCreationEphemeral1hInputTokens": 0, "webSearchRequests": 0, "costUSD": 0.05}}, "hasUnknownModelCost": false}
94	c7a3d8c3-d143-4f7d-a16e-18d7f46da119	-tmp-night-state-workspaces-asking-4fa066c9-work		\N	{"type": "last-prompt", "lastPrompt": "Ticket asking: Mend the answer  # Mend the answer It must be 42.  ## How this ticket is run  These acceptance commands must all exit 0:  ``` sh tests/check.sh ```  The run stops after 100 turns or 5.0\\u2026", "leafUuid": "3305a3df-1ff9-4b39-8872-e29b717c7bcb", "sessionId": "c7a3d8c3-d143-4f7d-a16e-18d7f46da119"}
97	9d835141-05ed-48fa-be99-2915c398cfff	-tmp-night-state-workspaces-crashed-4233257e-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "9d835141-05ed-48fa-be99-2915c398cfff"}
98	9d835141-05ed-48fa-be99-2915c398cfff	-tmp-night-state-workspaces-crashed-4233257e-work		\N	{"type": "call-started", "sessionId": "9d835141-05ed-48fa-be99-2915c398cfff", "timestamp": "2027-01-02T14:17:06.713Z", "toolUseId": "toolu_d9b04048d38d42a2816b139acd7041280", "name": "Write", "input": {"file_path": "src/notes.txt", "content": "Gr\\u00f6\\u00dfe \\ud83d\\uded2\\n"}, "promptUuid": "4fbff55c-b395-48b7-9ec1-ee7f94ea05aa", "lastRowUuid": "4fbff55c-b395-48b7-9ec1-ee7f94ea05aa"}
99	9d835141-05ed-48fa-be99-2915c398cfff	-tmp-night-state-workspaces-crashed-4233257e-work		\N	{"type": "queue-operation", "operation": "enqueue", "timestamp": "2027-01-02T14:17:06.553Z", "sessionId": "9d835141-05ed-48fa-be99-2915c398cfff", "content": "Ticket crashed: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}
100	9d835141-05ed-48fa-be99-2915c398cfff	-tmp-night-state-workspaces-crashed-4233257e-work		\N	{"type": "queue-operation", "operation": "dequeue", "timestamp": "2027-01-02T14:17:06.561Z", "sessionId": "9d835141-05ed-48fa-be99-2915c398cfff"}
101	9d835141-05ed-48fa-be99-2915c398cfff	-tmp-night-state-workspaces-crashed-4233257e-work		4fbff55c-b395-48b7-9ec1-ee7f94ea05aa	{"parentUuid": null, "isSidechain": false, "promptId": "11632a24-5ea7-4fea-8ed8-2c108dce5c6e", "type": "user", "message": {"role": "user", "content": "Ticket crashed: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}, "uuid": "4fbff55c-b395-48b7-9ec1-ee7f94ea05aa", "timestamp": "2027-01-02T14:17:06.594Z", "permissionMode": "default", "promptSource": "sdk", "queueSkipSlashCommands": true, "sentAtMs": 1798899426552, "rowSource": "local", "turnOrigin": "sdk", "turnPromptId": "11632a24-5ea7-4fea-8ed8-2c108dce5c6e", "turnPosition": {"promptIndex": 0, "turnIndex": 1}, "queueSkipAttachments": true, "hostSaysNotTyped": true, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/crashed-4233257e/work", "sessionId": "9d835141-05ed-48fa-be99-2915c398cfff", "version": "2.1.358", "gitBranch": "orchestrator/crashed"}
109	9d835141-05ed-48fa-be99-2915c398cfff	-tmp-night-state-workspaces-crashed-4233257e-work		\N	{"type": "tools-used", "tools": ["Write"], "sessionId": "9d835141-05ed-48fa-be99-2915c398cfff"}
105	9d835141-05ed-48fa-be99-2915c398cfff	-tmp-night-state-workspaces-crashed-4233257e-work		\N	{"type": "atis-latch", "atis": "", "sessionId": "9d835141-05ed-48fa-be99-2915c398cfff"}
102	9d835141-05ed-48fa-be99-2915c398cfff	-tmp-night-state-workspaces-crashed-4233257e-work		1f2b3747-3408-4f1c-a797-a1cf721df0f0	{"parentUuid": "4fbff55c-b395-48b7-9ec1-ee7f94ea05aa", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "1f2b3747-3408-4f1c-a797-a1cf721df0f0", "timestamp": "2027-01-02T14:17:06.595Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/crashed-4233257e/work", "sessionId": "9d835141-05ed-48fa-be99-2915c398cfff", "version": "2.1.358", "gitBranch": "orchestrator/crashed"}
103	9d835141-05ed-48fa-be99-2915c398cfff	-tmp-night-state-workspaces-crashed-4233257e-work		5d7bb5ca-9912-4f71-be24-901b2063b5b9	{"parentUuid": "1f2b3747-3408-4f1c-a797-a1cf721df0f0", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "5d7bb5ca-9912-4f71-be24-901b2063b5b9", "timestamp": "2027-01-02T14:17:06.595Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/crashed-4233257e/work", "sessionId": "9d835141-05ed-48fa-be99-2915c398cfff", "version": "2.1.358", "gitBranch": "orchestrator/crashed"}
104	9d835141-05ed-48fa-be99-2915c398cfff	-tmp-night-state-workspaces-crashed-4233257e-work		5d805be1-f1b6-475f-9f77-b1e90ce7e09b	{"parentUuid": "5d7bb5ca-9912-4f71-be24-901b2063b5b9", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "5d805be1-f1b6-475f-9f77-b1e90ce7e09b", "timestamp": "2027-01-02T14:17:06.595Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/crashed-4233257e/work", "sessionId": "9d835141-05ed-48fa-be99-2915c398cfff", "version": "2.1.358", "gitBranch": "orchestrator/crashed"}
106	9d835141-05ed-48fa-be99-2915c398cfff	-tmp-night-state-workspaces-crashed-4233257e-work		d94397d9-47d4-4531-9ae2-83f1384db577	{"parentUuid": "5d805be1-f1b6-475f-9f77-b1e90ce7e09b", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "d94397d9-47d4-4531-9ae2-83f1384db577", "timestamp": "2027-01-02T14:17:06.625Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/crashed-4233257e/work", "sessionId": "9d835141-05ed-48fa-be99-2915c398cfff", "version": "2.1.358", "gitBranch": "orchestrator/crashed"}
110	9d835141-05ed-48fa-be99-2915c398cfff	-tmp-night-state-workspaces-crashed-4233257e-work		59757d53-4dd9-455e-ad8d-589e526b0fa2	{"parentUuid": "02c02c74-4814-4f44-bdd3-9684dfe74959", "isSidechain": false, "message": {"id": "msg_d9b04048d38d42a2816b139acd704128", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "tool_use", "id": "toolu_d9b04048d38d42a2816b139acd7041280", "name": "Write", "input": {"file_path": "src/notes.txt", "content": "Gr\\u00f6\\u00dfe \\ud83d\\uded2\\n"}}], "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "toolInputStreamMs": 1, "apiBlockIndex": 0, "requestRef": "67268119-f95d-4763-a60e-f788ec268f73", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "59757d53-4dd9-455e-ad8d-589e526b0fa2", "timestamp": "2027-01-02T14:17:06.648Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/crashed-4233257e/work", "sessionId": "9d835141-05ed-48fa-be99-2915c398cfff", "version": "2.1.358", "gitBranch": "orchestrator/crashed"}
111	9d835141-05ed-48fa-be99-2915c398cfff	-tmp-night-state-workspaces-crashed-4233257e-work		\N	{"type": "last-prompt", "lastPrompt": "Ticket crashed: Mend the answer  # Mend the answer It must be 42.  ## How this ticket is run  These acceptance commands must all exit 0:  ``` sh tests/check.sh ```  The run stops after 100 turns or 5.\\u2026", "leafUuid": "59757d53-4dd9-455e-ad8d-589e526b0fa2", "sessionId": "9d835141-05ed-48fa-be99-2915c398cfff"}
112	9d835141-05ed-48fa-be99-2915c398cfff	-tmp-night-state-workspaces-crashed-4233257e-work		\N	{"type": "atis-latch", "atis": "", "sessionId": "9d835141-05ed-48fa-be99-2915c398cfff"}
113	9d835141-05ed-48fa-be99-2915c398cfff	-tmp-night-state-workspaces-crashed-4233257e-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "9d835141-05ed-48fa-be99-2915c398cfff"}
114	9d835141-05ed-48fa-be99-2915c398cfff	-tmp-night-state-workspaces-crashed-4233257e-work		7f504f51-08c7-46cc-a29f-a3eb45917b8c	{"parentUuid": "59757d53-4dd9-455e-ad8d-589e526b0fa2", "isSidechain": false, "promptId": "11632a24-5ea7-4fea-8ed8-2c108dce5c6e", "type": "user", "message": {"role": "user", "content": [{"tool_use_id": "toolu_d9b04048d38d42a2816b139acd7041280", "type": "tool_result", "content": "File created successfully at: src/notes.txt (file state is current in your context \\u2014 no need to Read it back)"}]}, "uuid": "7f504f51-08c7-46cc-a29f-a3eb45917b8c", "timestamp": "2027-01-02T14:17:06.769Z", "toolUseResult": {"type": "create", "filePath": "src/notes.txt", "content": "Gr\\u00f6\\u00dfe \\ud83d\\uded2\\n", "structuredPatch": [], "originalFile": null, "userModified": false}, "toolResultWriteKind": "create", "sourceToolAssistantUUID": "59757d53-4dd9-455e-ad8d-589e526b0fa2", "toolResultScreened": false, "permissionDecision": {"decision": "accept", "source": "user_temporary", "grantScope": "once", "reasonCode": "unknown"}, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/crashed-4233257e/work", "sessionId": "9d835141-05ed-48fa-be99-2915c398cfff", "version": "2.1.358", "gitBranch": "orchestrator/crashed"}
6	b8a11d5f-59fb-4baa-b523-2f5106ee91c9	-tmp-night-state-workspaces-delivered-51174383-work		5fbdf031-80a7-4ba5-874a-315d1c5e1252	{"parentUuid": "f66b5bd8-3512-48c2-a3bd-0ccaeb033202", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "5fbdf031-80a7-4ba5-874a-315d1c5e1252", "timestamp": "2027-01-02T14:17:01.976Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-51174383/work", "sessionId": "b8a11d5f-59fb-4baa-b523-2f5106ee91c9", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
7	b8a11d5f-59fb-4baa-b523-2f5106ee91c9	-tmp-night-state-workspaces-delivered-51174383-work		8488a848-7a04-4bf7-acd9-c69e21b4dff0	{"parentUuid": "5fbdf031-80a7-4ba5-874a-315d1c5e1252", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "8488a848-7a04-4bf7-acd9-c69e21b4dff0", "timestamp": "2027-01-02T14:17:01.976Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-51174383/work", "sessionId": "b8a11d5f-59fb-4baa-b523-2f5106ee91c9", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
8	b8a11d5f-59fb-4baa-b523-2f5106ee91c9	-tmp-night-state-workspaces-delivered-51174383-work		cf9b49e6-8edd-4952-9e24-06a19ed3ae3d	{"parentUuid": "8488a848-7a04-4bf7-acd9-c69e21b4dff0", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "cf9b49e6-8edd-4952-9e24-06a19ed3ae3d", "timestamp": "2027-01-02T14:17:01.976Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-51174383/work", "sessionId": "b8a11d5f-59fb-4baa-b523-2f5106ee91c9", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
10	b8a11d5f-59fb-4baa-b523-2f5106ee91c9	-tmp-night-state-workspaces-delivered-51174383-work		92d27607-961c-4f46-9537-3816d99792d3	{"parentUuid": "cf9b49e6-8edd-4952-9e24-06a19ed3ae3d", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "92d27607-961c-4f46-9537-3816d99792d3", "timestamp": "2027-01-02T14:17:01.993Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-51174383/work", "sessionId": "b8a11d5f-59fb-4baa-b523-2f5106ee91c9", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
11	b8a11d5f-59fb-4baa-b523-2f5106ee91c9	-tmp-night-state-workspaces-delivered-51174383-work		552896bc-63fb-4dcd-bf75-3bed6d655a87	{"parentUuid": "92d27607-961c-4f46-9537-3816d99792d3", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "552896bc-63fb-4dcd-bf75-3bed6d655a87", "timestamp": "2027-01-02T14:17:01.995Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-51174383/work", "sessionId": "b8a11d5f-59fb-4baa-b523-2f5106ee91c9", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
12	b8a11d5f-59fb-4baa-b523-2f5106ee91c9	-tmp-night-state-workspaces-delivered-51174383-work		a4b23c33-03ce-48d1-b44e-0779d05daad3	{"parentUuid": "552896bc-63fb-4dcd-bf75-3bed6d655a87", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "a4b23c33-03ce-48d1-b44e-0779d05daad3", "timestamp": "2027-01-02T14:17:01.995Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-51174383/work", "sessionId": "b8a11d5f-59fb-4baa-b523-2f5106ee91c9", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
24	85ab8046-d7c9-4531-81c0-c3b557b16feb	-tmp-night-state-workspaces-capped-19dc5c38-work		1fdbda14-d6aa-4cd1-8205-88bbeed4d9ba	{"parentUuid": "0dd7a9fd-99c3-431b-918a-545113da4daa", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "1fdbda14-d6aa-4cd1-8205-88bbeed4d9ba", "timestamp": "2027-01-02T14:17:01.977Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/capped-19dc5c38/work", "sessionId": "85ab8046-d7c9-4531-81c0-c3b557b16feb", "version": "2.1.358", "gitBranch": "orchestrator/capped"}
25	85ab8046-d7c9-4531-81c0-c3b557b16feb	-tmp-night-state-workspaces-capped-19dc5c38-work		490db6ab-4364-4c2b-9934-91ec972ba4dc	{"parentUuid": "1fdbda14-d6aa-4cd1-8205-88bbeed4d9ba", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "490db6ab-4364-4c2b-9934-91ec972ba4dc", "timestamp": "2027-01-02T14:17:01.977Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/capped-19dc5c38/work", "sessionId": "85ab8046-d7c9-4531-81c0-c3b557b16feb", "version": "2.1.358", "gitBranch": "orchestrator/capped"}
27	85ab8046-d7c9-4531-81c0-c3b557b16feb	-tmp-night-state-workspaces-capped-19dc5c38-work		204bc82a-dc5c-49f7-bb5b-3346dca55169	{"parentUuid": "490db6ab-4364-4c2b-9934-91ec972ba4dc", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "204bc82a-dc5c-49f7-bb5b-3346dca55169", "timestamp": "2027-01-02T14:17:01.991Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/capped-19dc5c38/work", "sessionId": "85ab8046-d7c9-4531-81c0-c3b557b16feb", "version": "2.1.358", "gitBranch": "orchestrator/capped"}
28	85ab8046-d7c9-4531-81c0-c3b557b16feb	-tmp-night-state-workspaces-capped-19dc5c38-work		b36c03d0-4d9d-4273-8b7e-566108177ac5	{"parentUuid": "204bc82a-dc5c-49f7-bb5b-3346dca55169", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "b36c03d0-4d9d-4273-8b7e-566108177ac5", "timestamp": "2027-01-02T14:17:01.992Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/capped-19dc5c38/work", "sessionId": "85ab8046-d7c9-4531-81c0-c3b557b16feb", "version": "2.1.358", "gitBranch": "orchestrator/capped"}
29	85ab8046-d7c9-4531-81c0-c3b557b16feb	-tmp-night-state-workspaces-capped-19dc5c38-work		c94defa2-875b-49fc-b20c-f44f0b9531f3	{"parentUuid": "b36c03d0-4d9d-4273-8b7e-566108177ac5", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "c94defa2-875b-49fc-b20c-f44f0b9531f3", "timestamp": "2027-01-02T14:17:01.993Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/capped-19dc5c38/work", "sessionId": "85ab8046-d7c9-4531-81c0-c3b557b16feb", "version": "2.1.358", "gitBranch": "orchestrator/capped"}
16	b8a11d5f-59fb-4baa-b523-2f5106ee91c9	-tmp-night-state-workspaces-delivered-51174383-work		ac79e192-71d5-4183-b24e-6262d8107f6c	{"parentUuid": "d5383d65-58fc-4021-842b-69c9c6c8a813", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "ac79e192-71d5-4183-b24e-6262d8107f6c", "timestamp": "2027-01-02T14:17:02.080Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-51174383/work", "sessionId": "b8a11d5f-59fb-4baa-b523-2f5106ee91c9", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
37	b8a11d5f-59fb-4baa-b523-2f5106ee91c9	-tmp-night-state-workspaces-delivered-51174383-work		7bb08a63-6b81-4c0b-83cc-21b65fda2dc9	{"parentUuid": "ac79e192-71d5-4183-b24e-6262d8107f6c", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "7bb08a63-6b81-4c0b-83cc-21b65fda2dc9", "timestamp": "2027-01-02T14:17:02.104Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-51174383/work", "sessionId": "b8a11d5f-59fb-4baa-b523-2f5106ee91c9", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
57	c7a3d8c3-d143-4f7d-a16e-18d7f46da119	-tmp-night-state-workspaces-asking-4fa066c9-work		61cf1d07-4024-4c00-b700-13f6c0799c6e	{"parentUuid": "b0e57941-be4b-44f5-9a3f-7a2e45542ef5", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "61cf1d07-4024-4c00-b700-13f6c0799c6e", "timestamp": "2027-01-02T14:17:03.617Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/asking-4fa066c9/work", "sessionId": "c7a3d8c3-d143-4f7d-a16e-18d7f46da119", "version": "2.1.358", "gitBranch": "orchestrator/asking"}
58	c7a3d8c3-d143-4f7d-a16e-18d7f46da119	-tmp-night-state-workspaces-asking-4fa066c9-work		76ce0eb6-0ecc-4eaa-938e-c679ab8686ac	{"parentUuid": "61cf1d07-4024-4c00-b700-13f6c0799c6e", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "76ce0eb6-0ecc-4eaa-938e-c679ab8686ac", "timestamp": "2027-01-02T14:17:03.617Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/asking-4fa066c9/work", "sessionId": "c7a3d8c3-d143-4f7d-a16e-18d7f46da119", "version": "2.1.358", "gitBranch": "orchestrator/asking"}
41	85ab8046-d7c9-4531-81c0-c3b557b16feb	-tmp-night-state-workspaces-capped-19dc5c38-work		1faa2e02-cd4c-4765-8ca9-70fbd33c0b6c	{"parentUuid": "2c9c650e-3d87-491d-8c08-8fd94c2a539f", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "1faa2e02-cd4c-4765-8ca9-70fbd33c0b6c", "timestamp": "2027-01-02T14:17:02.323Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/capped-19dc5c38/work", "sessionId": "85ab8046-d7c9-4531-81c0-c3b557b16feb", "version": "2.1.358", "gitBranch": "orchestrator/capped"}
42	85ab8046-d7c9-4531-81c0-c3b557b16feb	-tmp-night-state-workspaces-capped-19dc5c38-work		711f9ec7-cb83-44bf-a8dd-7987678e2660	{"parentUuid": "1faa2e02-cd4c-4765-8ca9-70fbd33c0b6c", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "711f9ec7-cb83-44bf-a8dd-7987678e2660", "timestamp": "2027-01-02T14:17:02.323Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/capped-19dc5c38/work", "sessionId": "85ab8046-d7c9-4531-81c0-c3b557b16feb", "version": "2.1.358", "gitBranch": "orchestrator/capped"}
47	b8a11d5f-59fb-4baa-b523-2f5106ee91c9	-tmp-night-state-workspaces-delivered-51174383-work		7bc2fd61-32a7-46a0-9187-3b297e2c170d	{"parentUuid": "15c78546-157c-4674-bdb0-163ef4f8a6a2", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "7bc2fd61-32a7-46a0-9187-3b297e2c170d", "timestamp": "2027-01-02T14:17:02.412Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-51174383/work", "sessionId": "b8a11d5f-59fb-4baa-b523-2f5106ee91c9", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
83	f511e7ba-4653-47f0-a956-1fa7f45af9cb	-tmp-night-state-workspaces-delivered-51174383-review		4446f25a-0ad5-44d2-98ed-201291ea08ef	{"parentUuid": "6c561c07-b635-4bf9-949d-2ebb6bbb796b", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "4446f25a-0ad5-44d2-98ed-201291ea08ef", "timestamp": "2027-01-02T14:17:03.834Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-51174383/review", "sessionId": "f511e7ba-4653-47f0-a956-1fa7f45af9cb", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
74	f511e7ba-4653-47f0-a956-1fa7f45af9cb	-tmp-night-state-workspaces-delivered-51174383-review		a3582577-fbca-48d5-ad62-5bf8238f66d0	{"parentUuid": "3b47e125-5512-47e1-92a2-86043c1e9171", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "a3582577-fbca-48d5-ad62-5bf8238f66d0", "timestamp": "2027-01-02T14:17:03.766Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-51174383/review", "sessionId": "f511e7ba-4653-47f0-a956-1fa7f45af9cb", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
78	f511e7ba-4653-47f0-a956-1fa7f45af9cb	-tmp-night-state-workspaces-delivered-51174383-review		a65c4ffa-1748-4270-8fa6-2c3b31eda457	{"parentUuid": "606e7658-9ae9-468a-927a-9a42b7dce90d", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "a65c4ffa-1748-4270-8fa6-2c3b31eda457", "timestamp": "2027-01-02T14:17:03.790Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-51174383/review", "sessionId": "f511e7ba-4653-47f0-a956-1fa7f45af9cb", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
79	f511e7ba-4653-47f0-a956-1fa7f45af9cb	-tmp-night-state-workspaces-delivered-51174383-review		c532ce86-ca9d-4d8a-872f-5287da132f9e	{"parentUuid": "a65c4ffa-1748-4270-8fa6-2c3b31eda457", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "c532ce86-ca9d-4d8a-872f-5287da132f9e", "timestamp": "2027-01-02T14:17:03.790Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-51174383/review", "sessionId": "f511e7ba-4653-47f0-a956-1fa7f45af9cb", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
80	f511e7ba-4653-47f0-a956-1fa7f45af9cb	-tmp-night-state-workspaces-delivered-51174383-review		09ac6a90-a3a9-469c-8e97-d7c1ed4ab208	{"parentUuid": "c532ce86-ca9d-4d8a-872f-5287da132f9e", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "09ac6a90-a3a9-469c-8e97-d7c1ed4ab208", "timestamp": "2027-01-02T14:17:03.791Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-51174383/review", "sessionId": "f511e7ba-4653-47f0-a956-1fa7f45af9cb", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
92	c7a3d8c3-d143-4f7d-a16e-18d7f46da119	-tmp-night-state-workspaces-asking-4fa066c9-work		637147fc-3893-41f9-b658-e75a8aefd1d9	{"parentUuid": "6d5a10eb-0f37-4e5d-9574-c29bf2610555", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "637147fc-3893-41f9-b658-e75a8aefd1d9", "timestamp": "2027-01-02T14:17:03.794Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/asking-4fa066c9/work", "sessionId": "c7a3d8c3-d143-4f7d-a16e-18d7f46da119", "version": "2.1.358", "gitBranch": "orchestrator/asking"}
85	f511e7ba-4653-47f0-a956-1fa7f45af9cb	-tmp-night-state-workspaces-delivered-51174383-review		4ec6ca92-3872-41df-9328-29fc69303ee5	{"parentUuid": "bb87f929-4971-425a-a979-28bccb9f03a5", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "4ec6ca92-3872-41df-9328-29fc69303ee5", "timestamp": "2027-01-02T14:17:03.852Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-51174383/review", "sessionId": "f511e7ba-4653-47f0-a956-1fa7f45af9cb", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
86	f511e7ba-4653-47f0-a956-1fa7f45af9cb	-tmp-night-state-workspaces-delivered-51174383-review		2d295f84-f3ac-4927-a40c-cd78f3f4489c	{"parentUuid": "4ec6ca92-3872-41df-9328-29fc69303ee5", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "2d295f84-f3ac-4927-a40c-cd78f3f4489c", "timestamp": "2027-01-02T14:17:03.860Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-51174383/review", "sessionId": "f511e7ba-4653-47f0-a956-1fa7f45af9cb", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
107	9d835141-05ed-48fa-be99-2915c398cfff	-tmp-night-state-workspaces-crashed-4233257e-work		e7563f77-4196-419a-b640-f0a78d283f8c	{"parentUuid": "d94397d9-47d4-4531-9ae2-83f1384db577", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "e7563f77-4196-419a-b640-f0a78d283f8c", "timestamp": "2027-01-02T14:17:06.626Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/crashed-4233257e/work", "sessionId": "9d835141-05ed-48fa-be99-2915c398cfff", "version": "2.1.358", "gitBranch": "orchestrator/crashed"}
108	9d835141-05ed-48fa-be99-2915c398cfff	-tmp-night-state-workspaces-crashed-4233257e-work		02c02c74-4814-4f44-bdd3-9684dfe74959	{"parentUuid": "e7563f77-4196-419a-b640-f0a78d283f8c", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "02c02c74-4814-4f44-bdd3-9684dfe74959", "timestamp": "2027-01-02T14:17:06.627Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/crashed-4233257e/work", "sessionId": "9d835141-05ed-48fa-be99-2915c398cfff", "version": "2.1.358", "gitBranch": "orchestrator/crashed"}
115	9d835141-05ed-48fa-be99-2915c398cfff	-tmp-night-state-workspaces-crashed-4233257e-work		46f2b3df-a3c9-45b3-b3d1-5bf9b1ac984b	{"parentUuid": "7f504f51-08c7-46cc-a29f-a3eb45917b8c", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "46f2b3df-a3c9-45b3-b3d1-5bf9b1ac984b", "timestamp": "2027-01-02T14:17:06.770Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/crashed-4233257e/work", "sessionId": "9d835141-05ed-48fa-be99-2915c398cfff", "version": "2.1.358", "gitBranch": "orchestrator/crashed"}
\.


--
-- Data for Name: workers; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.workers (id, process, concurrency, started_at, seen_at, lacks) FROM stdin;
host-26499-4219	{"host": "host", "pid": 26499, "started": 13827.75}	2	1798899426.012215	1798899426.04955	{}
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


