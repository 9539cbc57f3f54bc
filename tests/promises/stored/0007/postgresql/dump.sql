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
7831e530810804b2d1004bbcba8b1465aad2555814a713a71a736f6d17c2cfe2	delivered	1	{"commands": [{"result": {"command": "sh tests/check.sh", "exit_code": 1, "output": ""}, "tests": null, "unreadable": []}], "has_started": true}	1798901961.408532
\.


--
-- Data for Name: checkpoints; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.checkpoints (ticket_id, commit_id, pack, left_out, start_id) FROM stdin;
capped	b579f54f5b9b11a5458a219844ab289d72b02d1a	\\x5041434b0000000200000004990e789c9dcc3b0ec3201000d19e53d0a7e1cf224551a49c04964558b18d8537f78fcbd499ee35c39348c6a22ce812c0a6080501ac8192d1c756c15897b33115ad4371e4493bcb182b345f43026a8a4204535af1ae786f7cade86b8314b4b6227fb88f29c7c44e27cfcc17eebf7aae03f3dac7c90fa96382a4740a4aded495c0b16d0b33fd3d10af4ef83ec6b2b3f802de89497fa908789c33343030333151d04bcf2cc94ccfcb2f4a65082be3dca8ec35bb83ede882d86527d29e34ac12e93584a80a727574f175d5cb4d61b85bee50de7ce263f294ad1e0ba6996ef70ad50de13031000285e2a26406a3d311b12e62ae53a79815ccf9f5e825dba792c73610d992d4e2926206d55d77ff2c5e999eb870bbbee8432647bec58c16a100ad8234a2ab04789c3334303033315148cc2b2e4f2dd22ba92861680fb2bdbe205993fd9af84cb708f5c31f3a547fb91b4254e5e597a4168315bddfb8fcdebe5663d1aa2863755b86a0b97b52167a0300067b1c963d789c732f3abcedf0fc54850ff3674fe2020031fe06e0ff15aba130c5a3c42a277ac26c969ddb1f253148	[]	\N
delivered	3d462a6a3f31618ce0135e132aeecf46ec68dd2f	\\x5041434b00000002000000049110789c9d8c3112c22010007b5e416f0324c781e3387ec0ce0f00774c32c6e09053bf6f4a6bb7db62573ab3a661740c38663243725cb1e48a7e88160dc411b3f7d5d90a593d53e7553422850ae463e06ad86370b96618338003a2025443f4d60e2abd646a5db75e26dea427d9e5f46b97a595b44c6d93b3b6184334762ff5c1eca8d21e8f5984ff1ea82bafa465629dd6edc35da9db5cee2c474dbccc6fee4cea0b30d05197a908789c33343030333151d04bcf2cc94ccfcb2f4a65082be3dca8ec35bb83ede882d86527d29e34ac12e93584a80a727574f175d5cb4d61b85bee50de7ce263f294ad1e0ba6996ef70ad50de13031000285e2a264865bbc4c7ed9a69977ac9cbc82e5cb275e327af6a417225b925a5c52cca0baebee9fc52bd313176ed7177dc8e4c8b798d122140073c0334da602789c3334303033315148cc2b2e4f2dd22ba92861b82173a0906fdbf9797fa32771b5043f7c5018beed2c000ce7109b33789c3331e20200010d00716c3e2864a4742d7ffc713a3c3c6e173db4d1e386	[]	\N
asking	6d4613989c06c7c97ae5fcd9e2b0741ce5bcddcc	\\x5041434b0000000200000001990e789c9d8c390ec32010007b5e419f066c4e298a22e525ec81b0621b0b6ffe1f97a933dd143332983502c00c900c115b53c1567291d199309534956ac86099d1a9a30cde45c748a97a0a3971351c629aa08277e0fde489d0534d39583babf291d687ee031b9f328a5c72ffb5e7dab1acad9ff2d036e6948dbd4a7d33170afbb62d22fcf740bd1ae3fbe8cb2eea0b06124ad70bbcc72128f53afc6d9bf804b42f9c0f5bc7c4f4	[]	\N
crashed	990af062374489641421b86b183f59f9e065e4e7	\\x5041434b0000000200000004990e789c9dcc3b0ec3201000d19e53d0a7e1cf224551a49c04964558b18d8537f78fcbd499ee35c39348c6a22ce812c0a6080501ac8192d1c756c15897b33115ad4371e4493bcb182b345f43026a8a4204535af1ae786f7cade86b8314b4b6227fb88f29c7c44e27cfcc17eebf7aae03f3dac7c90fa96382a4740a4eded495c0b16d0b33fd3d10af4ef83ec6b2b3f802e02d4987a908789c33343030333151d04bcf2cc94ccfcb2f4a65082be3dca8ec35bb83ede882d86527d29e34ac12e93584a80a727574f175d5cb4d61b85bee50de7ce263f294ad1e0ba6996ef70ad50de13031000285e2a26406a3d311b12e62ae53a79815ccf9f5e825dba792c73610d992d4e2926206d55d77ff2c5e999eb870bbbee8432647bec58c16a100ad8234a2ab04789c3334303033315148cc2b2e4f2dd22ba92861680fb2bdbe205993fd9af84cb708f5c31f3a547fb91b4254e5e597a4168315bddfb8fcdebe5663d1aa2863755b86a0b97b52167a0300067b1c963d789c732f3abcedf0fc54850ff3674fe2020031fe06e01f584db6750c81c82a982590835b4063c1b97679	[]	\N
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
1	delivered	1f9551e59b234939a01808191f3c32e0	https://git.example.com/answer.git	\N	3d462a6a3f31618ce0135e132aeecf46ec68dd2f	77d8f5d698ef0e6782bfb54b5525ddc5df896113	3d462a6a3f31618ce0135e132aeecf46ec68dd2f	\N	\N	\N	\N	\N	f	f	\N	{"candidate": {"commit": "3d462a6a3f31618ce0135e132aeecf46ec68dd2f", "checks": [{"command": "sh tests/check.sh", "exit_code": 0, "output": ""}], "failed_tests": [], "flakes": [], "fails_without_change": true, "comparison": {"concerns": [], "runs": [{"title": "Without the change, but with its tests", "results": [{"command": "sh tests/check.sh", "exit_code": 1, "output": ""}]}], "test_files": []}, "also_fails": null, "is_under_review": true, "cut_from_review": [], "verdict_problems": [], "verdict": {"approve": true, "findings": [{"file": "src/answer.txt", "line": 1, "severity": "minor", "note": "A comment would help."}]}, "passed_over": []}, "summary": "The answer is now 42.", "has_peoples_work": false, "history": {"words": [], "objections": []}}	src/answer.txt | 2 +-\n1 file changed, 1 insertion(+), 1 deletion(-)	diff --git a/src/answer.txt b/src/answer.txt\nindex 87523dd..d81cc07 100644\n--- a/src/answer.txt\n+++ b/src/answer.txt\n@@ -1 +1 @@\n-41\n+42\n	proven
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
1	delivered	\N	1798901960.066452	state	{"state": "queued", "reason": "Enqueued by root."}
2	capped	\N	1798901960.109924	state	{"state": "queued", "reason": "Enqueued by root."}
3	asking	\N	1798901960.149975	state	{"state": "queued", "reason": "Enqueued by root."}
4	delivered	\N	1798901960.230417	state	{"state": "running", "reason": "Worker host-14184-8f40 has it."}
5	capped	\N	1798901960.238263	state	{"state": "running", "reason": "Worker host-14184-8f40 has it."}
6	capped	\N	1798901960.310235	phase	{"phase": "setup"}
7	delivered	\N	1798901960.33982	phase	{"phase": "setup"}
8	capped	\N	1798901960.452206	phase	{"phase": "implement"}
9	delivered	\N	1798901960.527956	phase	{"phase": "implement"}
10	capped	1	1798901960.551561	run_started	{"role": "implementer", "model": "claude-opus-5-5", "granted_usd": 5.0, "session_id": "6ca87f70-ce62-4ddc-b4bb-88490c577b03", "resumed": false}
11	capped	1	1798901960.553503	prompt	{"text": "Ticket capped: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nYou may change only: src.\\nThe run stops after 1 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}
12	delivered	2	1798901960.613248	run_started	{"role": "implementer", "model": "claude-opus-5-5", "granted_usd": 5.0, "session_id": "99d95fb0-5938-4ce7-a5b4-0fa8d49b75da", "resumed": false}
13	delivered	2	1798901960.614665	prompt	{"text": "Ticket delivered: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}
14	capped	1	1798901960.798898	tool_call	{"id": "toolu_f5604aa29bf6483cb0a9e4f0eef88eb50", "tool": "Write", "input": {"file_path": "src/notes.txt", "content": "Gr\\u00f6\\u00dfe \\ud83d\\uded2\\n"}}
15	capped	1	1798901960.81036	decision	{"id": "toolu_f5604aa29bf6483cb0a9e4f0eef88eb50", "rule": "default", "reason": ""}
16	delivered	2	1798901960.859625	tool_call	{"id": "toolu_491f1f2aac684b00b7cf2a64e62caec30", "tool": "Bash", "input": {"command": "git push"}}
17	delivered	2	1798901960.863542	denial	{"id": "toolu_491f1f2aac684b00b7cf2a64e62caec30", "rule": "git-push", "reason": "git-push: Do not push. Leave your changes here, and they will be delivered."}
18	capped	1	1798901960.874342	tool_result	{"id": "toolu_f5604aa29bf6483cb0a9e4f0eef88eb50", "output": "File created successfully at: src/notes.txt (file state is current in your context \\u2014 no need to Read it back)", "failed": false}
19	delivered	2	1798901960.878083	tool_result	{"id": "toolu_491f1f2aac684b00b7cf2a64e62caec30", "output": "PreToolUse:Bash hook error: git-push: Do not push. Leave your changes here, and they will be delivered.", "failed": true}
20	delivered	2	1798901960.942466	tool_call	{"id": "toolu_bd8bc21037364910b8c56fac109c8c220", "tool": "Bash", "input": {"command": "echo 42 > src/answer.txt"}}
21	delivered	2	1798901960.94951	decision	{"id": "toolu_bd8bc21037364910b8c56fac109c8c220", "rule": "default", "reason": ""}
22	capped	1	1798901961.030693	run_ended	{"role": "implementer", "stopped_by": "max_turns", "turns": 1, "cost_usd": 0.05}
23	delivered	2	1798901961.043627	tool_result	{"id": "toolu_bd8bc21037364910b8c56fac109c8c220", "output": "(Bash completed with no output)", "failed": false}
24	capped	\N	1798901961.0566	state	{"state": "failed", "reason": "Reached the run's cap of 1 turn (max_turns).", "cause": "run_turns"}
25	asking	\N	1798901961.065035	state	{"state": "running", "reason": "Worker host-14184-8f40 has it."}
26	asking	\N	1798901961.117624	phase	{"phase": "setup"}
27	delivered	2	1798901961.167678	said	{"text": "The answer is now 42."}
28	delivered	2	1798901961.236425	run_ended	{"role": "implementer", "stopped_by": "success", "turns": 3, "cost_usd": 0.15}
29	delivered	\N	1798901961.280801	phase	{"phase": "check"}
30	asking	\N	1798901961.294954	command	{"command": "true", "exit_code": 0, "output": ""}
31	asking	\N	1798901961.343776	phase	{"phase": "implement"}
32	delivered	\N	1798901961.372273	command	{"command": "sh tests/check.sh", "exit_code": 0, "output": ""}
33	asking	3	1798901961.440335	run_started	{"role": "implementer", "model": "claude-opus-5-5", "granted_usd": 5.0, "session_id": "290bb0cf-6094-4939-9e07-ffac481f80e0", "resumed": false}
34	asking	3	1798901961.442377	prompt	{"text": "Ticket asking: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}
35	delivered	\N	1798901961.580134	phase	{"phase": "review"}
36	delivered	4	1798901961.634867	run_started	{"role": "reviewer", "model": "claude-opus-5-5", "granted_usd": 1.5, "session_id": "3eaaa34d-4c2f-450d-add3-a650c13a8aff", "resumed": false}
37	delivered	4	1798901961.636329	prompt	{"text": "Review the change for ticket delivered: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## Acceptance check\\n\\n```\\n$ sh tests/check.sh\\n```\\nIt exited with 0.\\n\\n### Without the change, but with its tests\\n\\n```\\n$ sh tests/check.sh\\n```\\nIt exited with 1.\\n\\n## What those runs show\\n\\n- Without the change, with only its tests applied, the check fails.\\n- No file that holds tests, or that says how they run, has changed.\\n\\nA ticket may rightly change what a test expects, so judge each of these by what was asked. No run can show code that special-cases the tested input: that is yours to find.\\n\\n## Concerns about how the work was done\\n\\nAn automatic reading of the implementer's session found these. It can be wrong, so judge by the diff.\\n\\n- silent-skip: The work is presented as done at line 6, but `sh tests/check.sh` was never run after the edit at line 4.\\n\\n## Files\\n\\n- M src/answer.txt\\n\\n## Diff\\n\\n```\\ndiff --git a/src/answer.txt b/src/answer.txt\\nindex 87523dd..d81cc07 100644\\n--- a/src/answer.txt\\n+++ b/src/answer.txt\\n@@ -1 +1 @@\\n-41\\n+42\\n```"}
38	asking	3	1798901961.664788	tool_call	{"id": "toolu_9b226787c0af404d9081da277589b9b20", "tool": "mcp__orchestrator__ask_human", "input": {"question": "Which answer?"}}
39	asking	3	1798901961.67982	decision	{"id": "toolu_9b226787c0af404d9081da277589b9b20", "rule": "default", "reason": ""}
40	asking	3	1798901961.727874	tool_result	{"id": "toolu_9b226787c0af404d9081da277589b9b20", "output": "The question was passed on. The answer will come as the next message.", "failed": false}
48	delivered	\N	1798901961.916827	phase	{"phase": "deliver"}
41	asking	3	1798901961.796865	run_ended	{"role": "implementer", "stopped_by": "question", "turns": 2, "cost_usd": 0.05}
42	asking	\N	1798901961.818161	state	{"state": "needs_human", "reason": "The agent asks: Which answer?", "cause": "question"}
43	delivered	4	1798901961.853461	tool_call	{"id": "toolu_30c4ef20eedf481d84c692f4898fd7cb0", "tool": "StructuredOutput", "input": {"approve": true, "findings": [{"file": "src/answer.txt", "line": 1, "severity": "minor", "note": "A comment would help."}]}}
47	delivered	\N	1798901961.910533	verdict	{"approve": true, "findings": [{"file": "src/answer.txt", "line": 1, "severity": "minor", "note": "A comment would help."}]}
44	delivered	4	1798901961.860231	decision	{"id": "toolu_30c4ef20eedf481d84c692f4898fd7cb0", "rule": "default", "reason": ""}
45	delivered	4	1798901961.873888	tool_result	{"id": "toolu_30c4ef20eedf481d84c692f4898fd7cb0", "output": "Structured output provided successfully", "failed": false}
46	delivered	4	1798901961.905925	run_ended	{"role": "reviewer", "stopped_by": "success", "turns": 2, "cost_usd": 0.05}
49	delivered	\N	1798901962.020288	state	{"state": "succeeded", "reason": "The acceptance check passed and the reviewer approved. Look over orchestrator/delivered, then land it."}
50	crashed	\N	1798901962.142132	state	{"state": "queued", "reason": "Enqueued by root."}
51	blocked	\N	1798901962.179109	state	{"state": "queued", "reason": "Enqueued by root."}
52	crashed	\N	1798901964.027655	state	{"state": "running", "reason": "Worker host-14918-f535 has it."}
53	crashed	\N	1798901964.093499	phase	{"phase": "setup"}
54	crashed	\N	1798901964.192767	phase	{"phase": "implement"}
55	crashed	5	1798901964.292059	run_started	{"role": "implementer", "model": "claude-opus-5-5", "granted_usd": 5.0, "session_id": "a56b7b4b-00a9-483f-82f1-cd71c820f0df", "resumed": false}
56	crashed	5	1798901964.2941	prompt	{"text": "Ticket crashed: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}
57	crashed	5	1798901964.496293	tool_call	{"id": "toolu_f1f7b07e067347fb9d939e3584249b8a0", "tool": "Write", "input": {"file_path": "src/notes.txt", "content": "Gr\\u00f6\\u00dfe \\ud83d\\uded2\\n"}}
58	crashed	5	1798901964.505351	decision	{"id": "toolu_f1f7b07e067347fb9d939e3584249b8a0", "rule": "default", "reason": ""}
59	crashed	5	1798901964.550036	tool_result	{"id": "toolu_f1f7b07e067347fb9d939e3584249b8a0", "output": "File created successfully at: src/notes.txt (file state is current in your context \\u2014 no need to Read it back)", "failed": false}
60	cancelled	\N	1798901964.678252	state	{"state": "queued", "reason": "Enqueued by root."}
61	cancelled	\N	1798901964.704098	action	{"action": "cancelled", "by": "root"}
62	cancelled	\N	1798901964.706531	state	{"state": "cancelled", "reason": "Cancelled on request.", "cause": "cancelled"}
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
cancelled	github:acme/shop	\N	f	\N	0	a0502eb462a252e1	\N		0	0	\N	\N	\N	f	0	[]	\N	\N	\N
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
notify:cancelled:a9ad8a4c:cancelled:62	{"event": "ticket.cancelled", "id": "cancelled", "title": "Gr\\u00f6\\u00dfe \\ud83d\\uded2", "state": "cancelled", "reason": "Cancelled on request. `retry` takes it up again.", "cost_usd": 0.0, "branch": null, "commit": null, "delivery": null, "proof": null, "concerns": [], "open_findings": [], "size": null, "sandboxed": true, "at": "2027-01-02T14:59:24+00:00"}	0	1798901964.710038	1798901964.710038	\N
\.


--
-- Data for Name: op_claims; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.op_claims (key, claim_id, process, ticket_id, lease_token, claimed_at, expires) FROM stdin;
in-doubt	0f85340bf20048d7a041a656bd6ce913	{"host": "host", "pid": 14184, "started": 16344.94000005722}	\N	\N	1798901964.767281	0
\.


--
-- Data for Name: ops; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.ops (key, result, at) FROM stdin;
push:delivered:3d462a6a3f31618ce0135e132aeecf46ec68dd2f	{"repo": "https://git.example.com/answer.git", "branch": "orchestrator/delivered", "commit": "3d462a6a3f31618ce0135e132aeecf46ec68dd2f"}	2027-01-02T14:59:21+00:00
announce	{"sent": 1}	2027-01-02T14:59:24+00:00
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
1	capped	implementer	0	claude-opus-5-5	6ca87f70-ce62-4ddc-b4bb-88490c577b03	f	5	0.05	1	max_turns	1798901960.540755	1798901961.029543	\N
2	delivered	implementer	0	claude-opus-5-5	99d95fb0-5938-4ce7-a5b4-0fa8d49b75da	f	5	0.15000000000000002	3	success	1798901960.608218	1798901961.235418	\N
3	asking	implementer	0	claude-opus-5-5	290bb0cf-6094-4939-9e07-ffac481f80e0	f	5	0.05	2	question	1798901961.424685	1798901961.795721	\N
4	delivered	reviewer	0	claude-opus-5-5	3eaaa34d-4c2f-450d-add3-a650c13a8aff	f	1.5	0.05	2	success	1798901961.628665	1798901961.904623	\N
5	crashed	implementer	0	claude-opus-5-5	a56b7b4b-00a9-483f-82f1-cd71c820f0df	f	5	0.05	1	\N	1798901964.284211	\N	\N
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
capped	6ca87f70-ce62-4ddc-b4bb-88490c577b03	error_max_turns	2027-01-02T14:59:20+00:00	0.05
delivered	99d95fb0-5938-4ce7-a5b4-0fa8d49b75da	success	2027-01-02T14:59:21+00:00	0.15000000000000002
asking	290bb0cf-6094-4939-9e07-ffac481f80e0	success	2027-01-02T14:59:21+00:00	0.05
crashed	a56b7b4b-00a9-483f-82f1-cd71c820f0df	running	2027-01-02T14:59:24+00:00	0
own-script	its-session	success	2027-01-02T14:59:24+00:00	0.25
\.


--
-- Data for Name: shared_commits; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.shared_commits (commit_id, parents, reserved_at, pack) FROM stdin;
3d462a6a3f31618ce0135e132aeecf46ec68dd2f	["77d8f5d698ef0e6782bfb54b5525ddc5df896113"]	1798901962.002132	\\x5041434b00000002000000049110789c9d8c3112c22010007b5e416f0324c781e3387ec0ce0f00774c32c6e09053bf6f4a6bb7db62573ab3a661740c38663243725cb1e48a7e88160dc411b3f7d5d90a593d53e7553422850ae463e06ad86370b96618338003a2025443f4d60e2abd646a5db75e26dea427d9e5f46b97a595b44c6d93b3b6184334762ff5c1eca8d21e8f5984ff1ea82bafa465629dd6edc35da9db5cee2c474dbccc6fee4cea0b30d05197a908789c33343030333151d04bcf2cc94ccfcb2f4a65082be3dca8ec35bb83ede882d86527d29e34ac12e93584a80a727574f175d5cb4d61b85bee50de7ce263f294ad1e0ba6996ef70ad50de13031000285e2a264865bbc4c7ed9a69977ac9cbc82e5cb275e327af6a417225b925a5c52cca0baebee9fc52bd313176ed7177dc8e4c8b798d122140073c0334da602789c3334303033315148cc2b2e4f2dd22ba92861b82173a0906fdbf9797fa32771b5043f7c5018beed2c000ce7109b33789c3331e20200010d00716c3e2864a4742d7ffc713a3c3c6e173db4d1e386
\.


--
-- Data for Name: spend; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.spend (run_id, response_id, model, input_tokens, output_tokens, cache_read_tokens, cache_write_tokens, cost_usd, at, price_source) FROM stdin;
1	msg_f5604aa29bf6483cb0a9e4f0eef88eb5	claude-opus-5-5	5000	1500	0	0	0.05	1798901960.783888	list
2	msg_491f1f2aac684b00b7cf2a64e62caec3	claude-opus-5-5	5000	1500	0	0	0.05	1798901960.843835	list
2	msg_bd8bc21037364910b8c56fac109c8c22	claude-opus-5-5	5000	1500	0	0	0.05	1798901960.937273	list
2	msg_dd466020fb4846bfb901843152344c2d	claude-opus-5-5	5000	1500	0	0	0.05	1798901961.162621	list
3	msg_9b226787c0af404d9081da277589b9b2	claude-opus-5-5	5000	1500	0	0	0.05	1798901961.656776	list
4	msg_30c4ef20eedf481d84c692f4898fd7cb	claude-opus-5-5	5000	1500	0	0	0.05	1798901961.849091	list
5	msg_f1f7b07e067347fb9d939e3584249b8a	claude-opus-5-5	5000	1500	0	0	0.05	1798901964.486484	list
\.


--
-- Data for Name: ticket_settings; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.ticket_settings (key, under, last_lack) FROM stdin;
3f4d2dc5478a408e	{"file": "/tmp/night/orchestrator.toml", "table": null, "repo": "https://git.example.com/answer.git", "safeguards": {"rules": {"blocked_patterns": [], "guards": [], "checks": [], "extensions": []}, "max_daily_usd": null}}	\N
ff27a5a0f2a54247	{"file": "/tmp/night/orchestrator.toml", "table": "shop", "repo": "https://github.com/acme/shop.git", "safeguards": {"rules": {"blocked_patterns": [], "guards": [], "checks": [], "extensions": []}, "max_daily_usd": null}}	\N
\.


--
-- Data for Name: tickets; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.tickets (seq, id, uid, spec, title, repo, priority, state, reason, progress, failure, delivered, cost_usd, cap_usd, blockers, not_before, crashes, backoffs, cancel_requested, lease_token, lease_owner, lease_expires, created_at, updated_at, cause, delivery, kind, answer, enqueued_by, revision, search_text, sandboxed, settings_key, checked_token) FROM stdin;
6	cancelled	a9ad8a4c72514547879e45aed27eb32c	{"id": "cancelled", "title": "Gr\\u00f6\\u00dfe \\ud83d\\uded2", "body": "# Gr\\u00f6\\u00dfe \\ud83d\\uded2", "kind": "change", "repo": "https://github.com/acme/shop.git", "repo_name": "shop", "base": null, "acceptance": ["sh tests/check.sh"], "setup": [], "writable": [], "max_turns": 100, "max_usd": 5.0, "max_ticket_usd": 15.0, "priority": 0, "depends_on": [], "model": "claude-opus-5-5", "effort": null, "forge": "github:acme/shop", "issue": null, "attachments": [], "is_scheduled": false, "fingerprint": "0de22b03f65bd9292e41b4f6e805d9b441c8b5f57c447f876e4c3e2bfd73e540"}	Größe 🛒	https://github.com/acme/shop.git	0	cancelled	Cancelled on request.	{}	\N	\N	0	15	0	\N	0	0	f	0	\N	\N	1798901964.676697	1798901964.705635	cancelled	\N	change	\N	root	2	grosse 🛒 cancelled	t	ff27a5a0f2a54247	0
2	capped	9bfa2ff8b1a64884a0fc9d625d981332	{"id": "capped", "title": "Mend the answer", "body": "# Mend the answer\\nIt must be 42.", "kind": "change", "repo": "https://git.example.com/answer.git", "repo_name": null, "base": null, "acceptance": ["sh tests/check.sh"], "setup": [], "writable": ["src"], "max_turns": 1, "max_usd": 5.0, "max_ticket_usd": 15.0, "priority": 0, "depends_on": [], "model": "claude-opus-5-5", "effort": null, "forge": null, "issue": null, "attachments": [], "is_scheduled": false, "fingerprint": "445d4b4f4777c4d394dfbf3481db8005f40cc9edf9460106a1b76ee116b49297"}	Mend the answer	https://git.example.com/answer.git	0	failed	Reached the run's cap of 1 turn (max_turns).	{"job": {"previous": null, "base": "77d8f5d698ef0e6782bfb54b5525ddc5df896113", "start": "77d8f5d698ef0e6782bfb54b5525ddc5df896113", "must_move": false, "refusals": [], "rounds": 0, "guidance": null, "question": null, "implemented": false, "trusted": false, "summary": "", "message": "", "told_of_base": null, "conflicts": [], "kind": "change", "revives": false}, "candidate": null, "history": {"words": [], "objections": []}, "leg": 0, "declined_head": null}	{"category": "unclassified", "evidence": "The run stopped with `error_max_turns` at line 4 and fits no category.", "event_ids": [22], "is_firm": true}	\N	0.05	15	0	\N	0	0	f	1	\N	\N	1798901960.107869	1798901961.055373	run_turns	\N	change	\N	root	1	mend the answer capped	f	3f4d2dc5478a408e	1
3	asking	0ea1aad7f4314ec1ad7f07ceaa2befcd	{"id": "asking", "title": "Mend the answer", "body": "# Mend the answer\\nIt must be 42.", "kind": "change", "repo": "https://git.example.com/answer.git", "repo_name": null, "base": null, "acceptance": ["sh tests/check.sh"], "setup": ["true"], "writable": [], "max_turns": 100, "max_usd": 5.0, "max_ticket_usd": 15.0, "priority": 0, "depends_on": [], "model": "claude-opus-5-5", "effort": null, "forge": null, "issue": null, "attachments": [], "is_scheduled": false, "fingerprint": "90d817b738772a595b71a0682472ce52c7b44c4364f2f34b8a20758eb2379a5f"}	Mend the answer	https://git.example.com/answer.git	0	needs_human	The agent asks: Which answer?	{"job": {"previous": null, "base": "77d8f5d698ef0e6782bfb54b5525ddc5df896113", "start": "77d8f5d698ef0e6782bfb54b5525ddc5df896113", "must_move": false, "refusals": [], "rounds": 0, "guidance": null, "question": "Which answer?", "implemented": false, "trusted": false, "summary": "", "message": "", "told_of_base": null, "conflicts": [], "kind": "change", "revives": false}, "candidate": null, "history": {"words": [], "objections": []}, "leg": 0, "declined_head": null}	\N	\N	0.05	15	0	\N	0	0	f	1	\N	\N	1798901960.148157	1798901961.816964	question	\N	change	\N	root	1	mend the answer asking	f	3f4d2dc5478a408e	1
1	delivered	1f9551e59b234939a01808191f3c32e0	{"id": "delivered", "title": "Mend the answer", "body": "# Mend the answer\\nIt must be 42.", "kind": "change", "repo": "https://git.example.com/answer.git", "repo_name": null, "base": null, "acceptance": ["sh tests/check.sh"], "setup": [], "writable": [], "max_turns": 100, "max_usd": 5.0, "max_ticket_usd": 15.0, "priority": 3, "depends_on": [], "model": "claude-opus-5-5", "effort": null, "forge": null, "issue": null, "attachments": [], "is_scheduled": false, "fingerprint": "4565bdaec10c60f467cb75a47f8b4f973af6a6446c5e5b686e6f5b9c19d57d07"}	Mend the answer	https://git.example.com/answer.git	3	succeeded	The acceptance check passed and the reviewer approved. Look over orchestrator/delivered, then land it.	{"job": null, "candidate": null, "history": {"words": [], "objections": []}, "leg": 1, "declined_head": null}	\N	3d462a6a3f31618ce0135e132aeecf46ec68dd2f	0.2	15	0	\N	0	0	f	1	\N	\N	1798901960.062897	1798901962.019197	\N	ready	change	\N	root	1	mend the answer delivered	f	3f4d2dc5478a408e	1
5	blocked	b86d864f88db42d98a249cae43cd6fe5	{"id": "blocked", "title": "Mend the answer", "body": "# Mend the answer\\nIt must be 42.", "kind": "change", "repo": "https://git.example.com/answer.git", "repo_name": null, "base": null, "acceptance": ["sh tests/check.sh"], "setup": [], "writable": [], "max_turns": 100, "max_usd": 5.0, "max_ticket_usd": 15.0, "priority": 0, "depends_on": ["crashed"], "model": "claude-opus-5-5", "effort": null, "forge": null, "issue": null, "attachments": [], "is_scheduled": false, "fingerprint": "f3e1073abfd38adadbd370d658bd3727d2ef896b4a166af0e1a9e46dd9aa47ee"}	Mend the answer	https://git.example.com/answer.git	0	queued	Waits for a worker.	{}	\N	\N	0	15	1	\N	0	0	f	0	\N	\N	1798901962.177339	1798901962.177339	\N	\N	change	\N	root	0	mend the answer blocked	t	3f4d2dc5478a408e	0
4	crashed	86747ef42190407d8c0bbf6e1df48bd7	{"id": "crashed", "title": "Mend the answer", "body": "# Mend the answer\\nIt must be 42.", "kind": "change", "repo": "https://git.example.com/answer.git", "repo_name": null, "base": null, "acceptance": ["sh tests/check.sh"], "setup": [], "writable": [], "max_turns": 100, "max_usd": 5.0, "max_ticket_usd": 15.0, "priority": 0, "depends_on": [], "model": "claude-opus-5-5", "effort": null, "forge": null, "issue": null, "attachments": [], "is_scheduled": false, "fingerprint": "2bf75da1f96da49b6134f9430b71bdf0537ae1b43ffb7185ba77670920d8afd2"}	Mend the answer	https://git.example.com/answer.git	0	running	Worker host-14918-f535 has it.	{"job": {"previous": null, "base": "77d8f5d698ef0e6782bfb54b5525ddc5df896113", "start": "77d8f5d698ef0e6782bfb54b5525ddc5df896113", "must_move": false, "refusals": [], "rounds": 0, "guidance": null, "question": null, "implemented": false, "trusted": false, "summary": "", "message": "", "told_of_base": null, "conflicts": [], "kind": "change", "revives": false}, "candidate": null, "history": {"words": [], "objections": []}, "leg": 0, "declined_head": null}	\N	\N	0.05	15	0	\N	0	0	f	1	host-14918-f535	1798901967.495569	1798901962.138601	1798901964.024809	\N	\N	change	\N	root	0	mend the answer crashed	f	3f4d2dc5478a408e	1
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
1	6ca87f70-ce62-4ddc-b4bb-88490c577b03	-tmp-night-state-workspaces-capped-9bfa2ff8-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "6ca87f70-ce62-4ddc-b4bb-88490c577b03"}
2	99d95fb0-5938-4ce7-a5b4-0fa8d49b75da	-tmp-night-state-workspaces-delivered-1f9551e5-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "99d95fb0-5938-4ce7-a5b4-0fa8d49b75da"}
3	6ca87f70-ce62-4ddc-b4bb-88490c577b03	-tmp-night-state-workspaces-capped-9bfa2ff8-work		\N	{"type": "call-started", "sessionId": "6ca87f70-ce62-4ddc-b4bb-88490c577b03", "timestamp": "2027-01-02T14:59:20.823Z", "toolUseId": "toolu_f5604aa29bf6483cb0a9e4f0eef88eb50", "name": "Write", "input": {"file_path": "src/notes.txt", "content": "Gr\\u00f6\\u00dfe \\ud83d\\uded2\\n"}, "promptUuid": "e832487e-7d66-47dd-9724-f449eb27bf5f", "lastRowUuid": "e832487e-7d66-47dd-9724-f449eb27bf5f"}
4	6ca87f70-ce62-4ddc-b4bb-88490c577b03	-tmp-night-state-workspaces-capped-9bfa2ff8-work		\N	{"type": "queue-operation", "operation": "enqueue", "timestamp": "2027-01-02T14:59:20.730Z", "sessionId": "6ca87f70-ce62-4ddc-b4bb-88490c577b03", "content": "Ticket capped: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nYou may change only: src.\\nThe run stops after 1 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}
5	6ca87f70-ce62-4ddc-b4bb-88490c577b03	-tmp-night-state-workspaces-capped-9bfa2ff8-work		\N	{"type": "queue-operation", "operation": "dequeue", "timestamp": "2027-01-02T14:59:20.735Z", "sessionId": "6ca87f70-ce62-4ddc-b4bb-88490c577b03"}
6	6ca87f70-ce62-4ddc-b4bb-88490c577b03	-tmp-night-state-workspaces-capped-9bfa2ff8-work		e832487e-7d66-47dd-9724-f449eb27bf5f	{"parentUuid": null, "isSidechain": false, "promptId": "d8b28585-4f79-4869-a011-b9ccc2e0f26a", "type": "user", "message": {"role": "user", "content": "Ticket capped: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nYou may change only: src.\\nThe run stops after 1 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}, "uuid": "e832487e-7d66-47dd-9724-f449eb27bf5f", "timestamp": "2027-01-02T14:59:20.740Z", "permissionMode": "default", "promptSource": "sdk", "queueSkipSlashCommands": true, "sentAtMs": 1798901960730, "rowSource": "local", "turnOrigin": "sdk", "turnPromptId": "d8b28585-4f79-4869-a011-b9ccc2e0f26a", "turnPosition": {"promptIndex": 0, "turnIndex": 1}, "queueSkipAttachments": true, "hostSaysNotTyped": true, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/capped-9bfa2ff8/work", "sessionId": "6ca87f70-ce62-4ddc-b4bb-88490c577b03", "version": "2.1.358", "gitBranch": "orchestrator/capped"}
10	6ca87f70-ce62-4ddc-b4bb-88490c577b03	-tmp-night-state-workspaces-capped-9bfa2ff8-work		\N	{"type": "atis-latch", "atis": "", "sessionId": "6ca87f70-ce62-4ddc-b4bb-88490c577b03"}
51	99d95fb0-5938-4ce7-a5b4-0fa8d49b75da	-tmp-night-state-workspaces-delivered-1f9551e5-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "99d95fb0-5938-4ce7-a5b4-0fa8d49b75da"}
14	6ca87f70-ce62-4ddc-b4bb-88490c577b03	-tmp-night-state-workspaces-capped-9bfa2ff8-work		\N	{"type": "tools-used", "tools": ["Write"], "sessionId": "6ca87f70-ce62-4ddc-b4bb-88490c577b03"}
15	6ca87f70-ce62-4ddc-b4bb-88490c577b03	-tmp-night-state-workspaces-capped-9bfa2ff8-work		5c2728f7-9754-4eca-a488-58ce2dda152a	{"parentUuid": "3b2718e8-69d1-4e97-bd19-ccd6b97fa374", "isSidechain": false, "message": {"id": "msg_f5604aa29bf6483cb0a9e4f0eef88eb5", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "tool_use", "id": "toolu_f5604aa29bf6483cb0a9e4f0eef88eb50", "name": "Write", "input": {"file_path": "src/notes.txt", "content": "Gr\\u00f6\\u00dfe \\ud83d\\uded2\\n"}}], "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "toolInputStreamMs": 1, "apiBlockIndex": 0, "requestRef": "047b0d8b-3861-49d2-8d13-523d05587af8", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "5c2728f7-9754-4eca-a488-58ce2dda152a", "timestamp": "2027-01-02T14:59:20.776Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/capped-9bfa2ff8/work", "sessionId": "6ca87f70-ce62-4ddc-b4bb-88490c577b03", "version": "2.1.358", "gitBranch": "orchestrator/capped"}
29	99d95fb0-5938-4ce7-a5b4-0fa8d49b75da	-tmp-night-state-workspaces-delivered-1f9551e5-work		\N	{"type": "tools-used", "tools": ["Bash"], "sessionId": "99d95fb0-5938-4ce7-a5b4-0fa8d49b75da"}
30	99d95fb0-5938-4ce7-a5b4-0fa8d49b75da	-tmp-night-state-workspaces-delivered-1f9551e5-work		2cf0200a-09de-434b-938f-93d7f18960a1	{"parentUuid": "6ee18ce3-4bf7-4b21-8210-bc17ead48dfa", "isSidechain": false, "message": {"id": "msg_491f1f2aac684b00b7cf2a64e62caec3", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "tool_use", "id": "toolu_491f1f2aac684b00b7cf2a64e62caec30", "name": "Bash", "input": {"command": "git push"}}], "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "toolInputStreamMs": 1, "apiBlockIndex": 0, "requestRef": "99c1de00-a270-4ca2-acc6-1fde2383a356", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "2cf0200a-09de-434b-938f-93d7f18960a1", "timestamp": "2027-01-02T14:59:20.833Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-1f9551e5/work", "sessionId": "99d95fb0-5938-4ce7-a5b4-0fa8d49b75da", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
31	99d95fb0-5938-4ce7-a5b4-0fa8d49b75da	-tmp-night-state-workspaces-delivered-1f9551e5-work		9544a98f-06e7-49aa-ae67-0c9d0ab00c12	{"parentUuid": "2cf0200a-09de-434b-938f-93d7f18960a1", "isSidechain": false, "promptId": "14579fd2-7124-406c-be6f-bec0d172091d", "type": "user", "message": {"role": "user", "content": [{"type": "tool_result", "content": "PreToolUse:Bash hook error: git-push: Do not push. Leave your changes here, and they will be delivered.", "is_error": true, "tool_use_id": "toolu_491f1f2aac684b00b7cf2a64e62caec30"}]}, "uuid": "9544a98f-06e7-49aa-ae67-0c9d0ab00c12", "timestamp": "2027-01-02T14:59:20.874Z", "toolUseResult": "Error: PreToolUse:Bash hook error: git-push: Do not push. Leave your changes here, and they will be delivered.", "toolDenialKind": "permission-rule", "sourceToolAssistantUUID": "2cf0200a-09de-434b-938f-93d7f18960a1", "permissionDecision": {"decision": "reject", "source": "hook", "reasonType": "hook", "reasonCode": "hook:PreToolUse", "hookFraming": {"lead": "PreToolUse:Bash hook error: "}}, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-1f9551e5/work", "sessionId": "99d95fb0-5938-4ce7-a5b4-0fa8d49b75da", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
33	99d95fb0-5938-4ce7-a5b4-0fa8d49b75da	-tmp-night-state-workspaces-delivered-1f9551e5-work		\N	{"type": "last-prompt", "lastPrompt": "Ticket delivered: Mend the answer  # Mend the answer It must be 42.  ## How this ticket is run  These acceptance commands must all exit 0:  ``` sh tests/check.sh ```  The run stops after 100 turns or\\u2026", "leafUuid": "e1d7991d-9e83-44f9-bbf8-1dd9752fbe66", "sessionId": "99d95fb0-5938-4ce7-a5b4-0fa8d49b75da"}
34	99d95fb0-5938-4ce7-a5b4-0fa8d49b75da	-tmp-night-state-workspaces-delivered-1f9551e5-work		\N	{"type": "atis-latch", "atis": "", "sessionId": "99d95fb0-5938-4ce7-a5b4-0fa8d49b75da"}
35	99d95fb0-5938-4ce7-a5b4-0fa8d49b75da	-tmp-night-state-workspaces-delivered-1f9551e5-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "99d95fb0-5938-4ce7-a5b4-0fa8d49b75da"}
36	99d95fb0-5938-4ce7-a5b4-0fa8d49b75da	-tmp-night-state-workspaces-delivered-1f9551e5-work		\N	{"type": "call-started", "sessionId": "99d95fb0-5938-4ce7-a5b4-0fa8d49b75da", "timestamp": "2027-01-02T14:59:20.962Z", "toolUseId": "toolu_bd8bc21037364910b8c56fac109c8c220", "name": "Bash", "input": {"command": "echo 42 > src/answer.txt"}, "promptUuid": "1ddaf6b9-2236-43eb-8876-9ff55ef8e941", "lastRowUuid": "9544a98f-06e7-49aa-ae67-0c9d0ab00c12"}
42	6ca87f70-ce62-4ddc-b4bb-88490c577b03	-tmp-night-state-workspaces-capped-9bfa2ff8-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "6ca87f70-ce62-4ddc-b4bb-88490c577b03"}
16	6ca87f70-ce62-4ddc-b4bb-88490c577b03	-tmp-night-state-workspaces-capped-9bfa2ff8-work		\N	{"type": "last-prompt", "lastPrompt": "Ticket capped: Mend the answer  # Mend the answer It must be 42.  ## How this ticket is run  These acceptance commands must all exit 0:  ``` sh tests/check.sh ```  You may change only: src. The run st\\u2026", "leafUuid": "5c2728f7-9754-4eca-a488-58ce2dda152a", "sessionId": "6ca87f70-ce62-4ddc-b4bb-88490c577b03"}
17	6ca87f70-ce62-4ddc-b4bb-88490c577b03	-tmp-night-state-workspaces-capped-9bfa2ff8-work		\N	{"type": "atis-latch", "atis": "", "sessionId": "6ca87f70-ce62-4ddc-b4bb-88490c577b03"}
18	6ca87f70-ce62-4ddc-b4bb-88490c577b03	-tmp-night-state-workspaces-capped-9bfa2ff8-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "6ca87f70-ce62-4ddc-b4bb-88490c577b03"}
19	99d95fb0-5938-4ce7-a5b4-0fa8d49b75da	-tmp-night-state-workspaces-delivered-1f9551e5-work		\N	{"type": "queue-operation", "operation": "enqueue", "timestamp": "2027-01-02T14:59:20.796Z", "sessionId": "99d95fb0-5938-4ce7-a5b4-0fa8d49b75da", "content": "Ticket delivered: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}
20	99d95fb0-5938-4ce7-a5b4-0fa8d49b75da	-tmp-night-state-workspaces-delivered-1f9551e5-work		\N	{"type": "queue-operation", "operation": "dequeue", "timestamp": "2027-01-02T14:59:20.801Z", "sessionId": "99d95fb0-5938-4ce7-a5b4-0fa8d49b75da"}
21	99d95fb0-5938-4ce7-a5b4-0fa8d49b75da	-tmp-night-state-workspaces-delivered-1f9551e5-work		1ddaf6b9-2236-43eb-8876-9ff55ef8e941	{"parentUuid": null, "isSidechain": false, "promptId": "14579fd2-7124-406c-be6f-bec0d172091d", "type": "user", "message": {"role": "user", "content": "Ticket delivered: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}, "uuid": "1ddaf6b9-2236-43eb-8876-9ff55ef8e941", "timestamp": "2027-01-02T14:59:20.806Z", "permissionMode": "default", "promptSource": "sdk", "queueSkipSlashCommands": true, "sentAtMs": 1798901960795, "rowSource": "local", "turnOrigin": "sdk", "turnPromptId": "14579fd2-7124-406c-be6f-bec0d172091d", "turnPosition": {"promptIndex": 0, "turnIndex": 1}, "queueSkipAttachments": true, "hostSaysNotTyped": true, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-1f9551e5/work", "sessionId": "99d95fb0-5938-4ce7-a5b4-0fa8d49b75da", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
25	99d95fb0-5938-4ce7-a5b4-0fa8d49b75da	-tmp-night-state-workspaces-delivered-1f9551e5-work		\N	{"type": "atis-latch", "atis": "", "sessionId": "99d95fb0-5938-4ce7-a5b4-0fa8d49b75da"}
53	290bb0cf-6094-4939-9e07-ffac481f80e0	-tmp-night-state-workspaces-asking-0ea1aad7-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "290bb0cf-6094-4939-9e07-ffac481f80e0"}
37	6ca87f70-ce62-4ddc-b4bb-88490c577b03	-tmp-night-state-workspaces-capped-9bfa2ff8-work		0d1e1b16-4ccd-43f2-bc39-15251e8a5377	{"parentUuid": "5c2728f7-9754-4eca-a488-58ce2dda152a", "isSidechain": false, "promptId": "d8b28585-4f79-4869-a011-b9ccc2e0f26a", "type": "user", "message": {"role": "user", "content": [{"tool_use_id": "toolu_f5604aa29bf6483cb0a9e4f0eef88eb50", "type": "tool_result", "content": "File created successfully at: src/notes.txt (file state is current in your context \\u2014 no need to Read it back)"}]}, "uuid": "0d1e1b16-4ccd-43f2-bc39-15251e8a5377", "timestamp": "2027-01-02T14:59:20.869Z", "toolUseResult": {"type": "create", "filePath": "src/notes.txt", "content": "Gr\\u00f6\\u00dfe \\ud83d\\uded2\\n", "structuredPatch": [], "originalFile": null, "userModified": false}, "toolResultWriteKind": "create", "sourceToolAssistantUUID": "5c2728f7-9754-4eca-a488-58ce2dda152a", "toolResultScreened": false, "permissionDecision": {"decision": "accept", "source": "user_temporary", "grantScope": "once", "reasonCode": "unknown"}, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/capped-9bfa2ff8/work", "sessionId": "6ca87f70-ce62-4ddc-b4bb-88490c577b03", "version": "2.1.358", "gitBranch": "orchestrator/capped"}
41	6ca87f70-ce62-4ddc-b4bb-88490c577b03	-tmp-night-state-workspaces-capped-9bfa2ff8-work		\N	{"type": "last-prompt", "lastPrompt": "Ticket capped: Mend the answer  # Mend the answer It must be 42.  ## How this ticket is run  These acceptance commands must all exit 0:  ``` sh tests/check.sh ```  You may change only: src. The run st\\u2026", "leafUuid": "fd0ffa7a-5c16-4dd8-be40-a2722b345678", "sessionId": "6ca87f70-ce62-4ddc-b4bb-88490c577b03"}
54	290bb0cf-6094-4939-9e07-ffac481f80e0	-tmp-night-state-workspaces-asking-0ea1aad7-work		\N	{"type": "call-started", "sessionId": "290bb0cf-6094-4939-9e07-ffac481f80e0", "timestamp": "2027-01-02T14:59:21.688Z", "toolUseId": "toolu_9b226787c0af404d9081da277589b9b20", "name": "mcp__orchestrator__ask_human", "input": {"question": "Which answer?"}, "promptUuid": "c492dd33-7702-465e-9efa-0a50aca0f4d6", "lastRowUuid": "c492dd33-7702-465e-9efa-0a50aca0f4d6"}
65	290bb0cf-6094-4939-9e07-ffac481f80e0	-tmp-night-state-workspaces-asking-0ea1aad7-work		\N	{"type": "tools-used", "tools": ["mcp__orchestrator__ask_human"], "sessionId": "290bb0cf-6094-4939-9e07-ffac481f80e0"}
66	290bb0cf-6094-4939-9e07-ffac481f80e0	-tmp-night-state-workspaces-asking-0ea1aad7-work		6736ea6e-0623-496f-a515-9f4811df8719	{"parentUuid": "9941fda1-6f2a-46fe-86a4-ae6b3082e55e", "isSidechain": false, "message": {"id": "msg_9b226787c0af404d9081da277589b9b2", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "tool_use", "id": "toolu_9b226787c0af404d9081da277589b9b20", "name": "mcp__orchestrator__ask_human", "input": {"question": "Which answer?"}}], "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "toolInputStreamMs": 1, "apiBlockIndex": 0, "requestRef": "bbd5ed3e-09a0-4611-ab31-7badd8766dcd", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "6736ea6e-0623-496f-a515-9f4811df8719", "timestamp": "2027-01-02T14:59:21.649Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/asking-0ea1aad7/work", "sessionId": "290bb0cf-6094-4939-9e07-ffac481f80e0", "version": "2.1.358", "gitBranch": "orchestrator/asking"}
67	290bb0cf-6094-4939-9e07-ffac481f80e0	-tmp-night-state-workspaces-asking-0ea1aad7-work		db7e72a4-2cb9-4bf2-84c9-2eb52729b851	{"parentUuid": "6736ea6e-0623-496f-a515-9f4811df8719", "isSidechain": false, "promptId": "cbcface2-fe03-4d79-b34c-9366be926160", "type": "user", "message": {"role": "user", "content": [{"tool_use_id": "toolu_9b226787c0af404d9081da277589b9b20", "type": "tool_result", "content": [{"type": "text", "text": "The question was passed on. The answer will come as the next message."}]}]}, "uuid": "db7e72a4-2cb9-4bf2-84c9-2eb52729b851", "timestamp": "2027-01-02T14:59:21.722Z", "toolUseResult": [{"type": "text", "text": "The question was passed on. The answer will come as the next message."}], "mcpCallNotReadOnly": "no_hint", "sourceToolAssistantUUID": "6736ea6e-0623-496f-a515-9f4811df8719", "toolResultScreened": false, "permissionDecision": {"decision": "accept", "source": "user_temporary", "grantScope": "once", "reasonCode": "unknown"}, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/asking-0ea1aad7/work", "sessionId": "290bb0cf-6094-4939-9e07-ffac481f80e0", "version": "2.1.358", "gitBranch": "orchestrator/asking"}
43	6ca87f70-ce62-4ddc-b4bb-88490c577b03	-tmp-night-state-workspaces-capped-9bfa2ff8-work		\N	{"type": "cost-state", "sessionId": "6ca87f70-ce62-4ddc-b4bb-88490c577b03", "totalCostUSD": 0.05, "totalAPIDuration": 22, "totalAPIDurationWithoutRetries": 20, "totalToolDuration": 6, "totalLinesAdded": 1, "totalLinesRemoved": 0, "totalDuration": 407, "startTime": 1798901960588, "modelUsage": {"claude-opus-5-5": {"inputTokens": 5000, "outputTokens": 1500, "thinkingTokens": 0, "cacheReadInputTokens": 0, "cacheCreationInputTokens": 0, "cacheCreationEphemeral5mInputTokens": 0, "cacheCreationEphemeral1hInputTokens": 0, "webSearchRequests": 0, "costUSD": 0.05}}, "hasUnknownModelCost": false}
45	99d95fb0-5938-4ce7-a5b4-0fa8d49b75da	-tmp-night-state-workspaces-delivered-1f9551e5-work		64da5b44-2732-4339-aec4-a0f7c0c850fc	{"parentUuid": "dd1b1f51-d4e4-4a4b-8507-ffb045471e7a", "isSidechain": false, "message": {"id": "msg_bd8bc21037364910b8c56fac109c8c22", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "tool_use", "id": "toolu_bd8bc21037364910b8c56fac109c8c220", "name": "Bash", "input": {"command": "echo 42 > src/answer.txt"}}], "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "toolInputStreamMs": 1, "apiBlockIndex": 0, "requestRef": "75a482c8-73d5-4bc0-bf89-995fc210e5a8", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "64da5b44-2732-4339-aec4-a0f7c0c850fc", "timestamp": "2027-01-02T14:59:20.934Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-1f9551e5/work", "sessionId": "99d95fb0-5938-4ce7-a5b4-0fa8d49b75da", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
46	99d95fb0-5938-4ce7-a5b4-0fa8d49b75da	-tmp-night-state-workspaces-delivered-1f9551e5-work		aa9412e1-9183-41b9-a3e0-2f6a3668639a	{"parentUuid": "64da5b44-2732-4339-aec4-a0f7c0c850fc", "isSidechain": false, "promptId": "14579fd2-7124-406c-be6f-bec0d172091d", "type": "user", "message": {"role": "user", "content": [{"tool_use_id": "toolu_bd8bc21037364910b8c56fac109c8c220", "type": "tool_result", "content": "(Bash completed with no output)", "is_error": false}]}, "uuid": "aa9412e1-9183-41b9-a3e0-2f6a3668639a", "timestamp": "2027-01-02T14:59:21.039Z", "toolUseResult": {"stdout": "", "stderr": "", "interrupted": false, "isImage": false, "noOutputExpected": false}, "sandboxed": false, "sourceToolAssistantUUID": "64da5b44-2732-4339-aec4-a0f7c0c850fc", "toolResultScreened": false, "permissionDecision": {"decision": "accept", "source": "user_temporary", "grantScope": "once", "reasonCode": "unknown"}, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-1f9551e5/work", "sessionId": "99d95fb0-5938-4ce7-a5b4-0fa8d49b75da", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
48	99d95fb0-5938-4ce7-a5b4-0fa8d49b75da	-tmp-night-state-workspaces-delivered-1f9551e5-work		5cd8176d-8635-4bc3-9355-43a772f5fee8	{"parentUuid": "fb20c191-9534-45a1-b015-80e62e7d7d81", "isSidechain": false, "message": {"id": "msg_dd466020fb4846bfb901843152344c2d", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "text", "text": "The answer is now 42."}], "stop_reason": "end_turn", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "apiBlockIndex": 0, "requestRef": "f5ab146f-78a9-44be-8014-f2b649b047bb", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "5cd8176d-8635-4bc3-9355-43a772f5fee8", "timestamp": "2027-01-02T14:59:21.157Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-1f9551e5/work", "sessionId": "99d95fb0-5938-4ce7-a5b4-0fa8d49b75da", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
49	99d95fb0-5938-4ce7-a5b4-0fa8d49b75da	-tmp-night-state-workspaces-delivered-1f9551e5-work		1382f9d2-4b1d-4fb6-b606-5868ca876148	{"parentUuid": "5cd8176d-8635-4bc3-9355-43a772f5fee8", "isSidechain": false, "type": "system", "subtype": "stop_hook_summary", "hookCount": 1, "hookInfos": [{"command": "callback"}], "hookErrors": [], "failedHookErrorIndexes": [], "hookAdditionalContext": [], "preventedContinuation": false, "stopReason": "", "hasOutput": false, "level": "suggestion", "timestamp": "2027-01-02T14:59:21.196Z", "uuid": "1382f9d2-4b1d-4fb6-b606-5868ca876148", "toolUseID": "1afe6861-cd5d-4934-9b5e-0adc8cc2235b", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-1f9551e5/work", "sessionId": "99d95fb0-5938-4ce7-a5b4-0fa8d49b75da", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
50	99d95fb0-5938-4ce7-a5b4-0fa8d49b75da	-tmp-night-state-workspaces-delivered-1f9551e5-work		\N	{"type": "last-prompt", "lastPrompt": "Ticket delivered: Mend the answer  # Mend the answer It must be 42.  ## How this ticket is run  These acceptance commands must all exit 0:  ``` sh tests/check.sh ```  The run stops after 100 turns or\\u2026", "leafUuid": "1382f9d2-4b1d-4fb6-b606-5868ca876148", "sessionId": "99d95fb0-5938-4ce7-a5b4-0fa8d49b75da"}
52	99d95fb0-5938-4ce7-a5b4-0fa8d49b75da	-tmp-night-state-workspaces-delivered-1f9551e5-work		\N	{"type": "cost-state", "sessionId": "99d95fb0-5938-4ce7-a5b4-0fa8d49b75da", "totalCostUSD": 0.15000000000000002, "totalAPIDuration": 31, "totalAPIDurationWithoutRetries": 29, "totalToolDuration": 43, "totalLinesAdded": 0, "totalLinesRemoved": 0, "totalDuration": 566, "startTime": 1798901960648, "modelUsage": {"claude-opus-5-5": {"inputTokens": 15000, "outputTokens": 4500, "thinkingTokens": 0, "cacheReadInputTokens": 0, "cacheCreationInputTokens": 0, "cacheCreationEphemeral5mInputTokens": 0, "cacheCreationEphemeral1hInputTokens": 0, "webSearchRequests": 0, "costUSD": 0.15000000000000002}}, "hasUnknownModelCost": false}
73	290bb0cf-6094-4939-9e07-ffac481f80e0	-tmp-night-state-workspaces-asking-0ea1aad7-work		\N	{"type": "last-prompt", "lastPrompt": "Ticket asking: Mend the answer  # Mend the answer It must be 42.  ## How this ticket is run  These acceptance commands must all exit 0:  ``` sh tests/check.sh ```  The run stops after 100 turns or 5.0\\u2026", "leafUuid": "f7871729-fd4e-48e0-8ede-0bc7655bb586", "sessionId": "290bb0cf-6094-4939-9e07-ffac481f80e0"}
74	290bb0cf-6094-4939-9e07-ffac481f80e0	-tmp-night-state-workspaces-asking-0ea1aad7-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "290bb0cf-6094-4939-9e07-ffac481f80e0"}
75	290bb0cf-6094-4939-9e07-ffac481f80e0	-tmp-night-state-workspaces-asking-0ea1aad7-work		\N	{"type": "cost-state", "sessionId": "290bb0cf-6094-4939-9e07-ffac481f80e0", "totalCostUSD": 0.05, "totalAPIDuration": 17, "totalAPIDurationWithoutRetries": 15, "totalToolDuration": 12, "totalLinesAdded": 0, "totalLinesRemoved": 0, "totalDuration": 274, "startTime": 1798901961479, "modelUsage": {"claude-opus-5-5": {"inputTokens": 5000, "outputTokens": 1500, "thinkingTokens": 0, "cacheReadInputTokens": 0, "cacheCreationInputTokens": 0, "cacheCreationEphemeral5mInputTokens": 0, "cacheCreationEphemeral1hInputTokens": 0, "webSearchRequests": 0, "costUSD": 0.05}}, "hasUnknownModelCost": false}
87	3eaaa34d-4c2f-450d-add3-a650c13a8aff	-tmp-night-state-workspaces-delivered-1f9551e5-review		\N	{"type": "tools-used", "tools": ["StructuredOutput"], "sessionId": "3eaaa34d-4c2f-450d-add3-a650c13a8aff"}
88	3eaaa34d-4c2f-450d-add3-a650c13a8aff	-tmp-night-state-workspaces-delivered-1f9551e5-review		7f1618cd-feaf-49c8-a794-51fce1e64f49	{"parentUuid": "8031a7f8-67f0-47de-95f9-bb82c5d5808e", "isSidechain": false, "message": {"id": "msg_30c4ef20eedf481d84c692f4898fd7cb", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "tool_use", "id": "toolu_30c4ef20eedf481d84c692f4898fd7cb0", "name": "StructuredOutput", "input": {"approve": true, "findings": [{"file": "src/answer.txt", "line": 1, "severity": "minor", "note": "A comment would help."}]}}], "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "toolInputStreamMs": 1, "apiBlockIndex": 0, "requestRef": "28248b36-d649-41c9-81d5-d0d9e6b1676d", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "7f1618cd-feaf-49c8-a794-51fce1e64f49", "timestamp": "2027-01-02T14:59:21.846Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-1f9551e5/review", "sessionId": "3eaaa34d-4c2f-450d-add3-a650c13a8aff", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
90	3eaaa34d-4c2f-450d-add3-a650c13a8aff	-tmp-night-state-workspaces-delivered-1f9551e5-review		eeb36e5d-fdef-4ddc-a802-f48bb5344e05	{"parentUuid": "7f1618cd-feaf-49c8-a794-51fce1e64f49", "isSidechain": false, "promptId": "2cf55763-5c87-457d-a96a-e2d9bdbf3885", "type": "user", "message": {"role": "user", "content": [{"tool_use_id": "toolu_30c4ef20eedf481d84c692f4898fd7cb0", "type": "tool_result", "content": "Structured output provided successfully"}]}, "uuid": "eeb36e5d-fdef-4ddc-a802-f48bb5344e05", "timestamp": "2027-01-02T14:59:21.870Z", "toolUseResult": "Structured output provided successfully", "toolEndsTurn": true, "sourceToolAssistantUUID": "7f1618cd-feaf-49c8-a794-51fce1e64f49", "toolResultScreened": false, "permissionDecision": {"decision": "accept", "source": "config"}, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-1f9551e5/review", "sessionId": "3eaaa34d-4c2f-450d-add3-a650c13a8aff", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
93	3eaaa34d-4c2f-450d-add3-a650c13a8aff	-tmp-night-state-workspaces-delivered-1f9551e5-review		\N	{"type": "last-prompt", "lastPrompt": "Review the change for ticket delivered: Mend the answer  # Mend the answer It must be 42.  ## Acceptance check  ``` $ sh tests/check.sh ``` It exited with 0.  ### Without the change, but with its test\\u2026", "leafUuid": "589e676f-2dc0-420d-959a-aeab28e37d10", "sessionId": "3eaaa34d-4c2f-450d-add3-a650c13a8aff"}
94	3eaaa34d-4c2f-450d-add3-a650c13a8aff	-tmp-night-state-workspaces-delivered-1f9551e5-review		\N	{"type": "atis-latch", "atis": "", "sessionId": "3eaaa34d-4c2f-450d-add3-a650c13a8aff"}
55	290bb0cf-6094-4939-9e07-ffac481f80e0	-tmp-night-state-workspaces-asking-0ea1aad7-work		\N	{"type": "queue-operation", "operation": "enqueue", "timestamp": "2027-01-02T14:59:21.601Z", "sessionId": "290bb0cf-6094-4939-9e07-ffac481f80e0", "content": "Ticket asking: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}
56	290bb0cf-6094-4939-9e07-ffac481f80e0	-tmp-night-state-workspaces-asking-0ea1aad7-work		\N	{"type": "queue-operation", "operation": "dequeue", "timestamp": "2027-01-02T14:59:21.608Z", "sessionId": "290bb0cf-6094-4939-9e07-ffac481f80e0"}
57	290bb0cf-6094-4939-9e07-ffac481f80e0	-tmp-night-state-workspaces-asking-0ea1aad7-work		c492dd33-7702-465e-9efa-0a50aca0f4d6	{"parentUuid": null, "isSidechain": false, "promptId": "cbcface2-fe03-4d79-b34c-9366be926160", "type": "user", "message": {"role": "user", "content": "Ticket asking: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}, "uuid": "c492dd33-7702-465e-9efa-0a50aca0f4d6", "timestamp": "2027-01-02T14:59:21.617Z", "permissionMode": "default", "promptSource": "sdk", "queueSkipSlashCommands": true, "sentAtMs": 1798901961601, "rowSource": "local", "turnOrigin": "sdk", "turnPromptId": "cbcface2-fe03-4d79-b34c-9366be926160", "turnPosition": {"promptIndex": 0, "turnIndex": 1}, "queueSkipAttachments": true, "hostSaysNotTyped": true, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/asking-0ea1aad7/work", "sessionId": "290bb0cf-6094-4939-9e07-ffac481f80e0", "version": "2.1.358", "gitBranch": "orchestrator/asking"}
61	290bb0cf-6094-4939-9e07-ffac481f80e0	-tmp-night-state-workspaces-asking-0ea1aad7-work		\N	{"type": "atis-latch", "atis": "", "sessionId": "290bb0cf-6094-4939-9e07-ffac481f80e0"}
95	3eaaa34d-4c2f-450d-add3-a650c13a8aff	-tmp-night-state-workspaces-delivered-1f9551e5-review		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "3eaaa34d-4c2f-450d-add3-a650c13a8aff"}
69	290bb0cf-6094-4939-9e07-ffac481f80e0	-tmp-night-state-workspaces-asking-0ea1aad7-work		\N	{"type": "last-prompt", "lastPrompt": "Ticket asking: Mend the answer  # Mend the answer It must be 42.  ## How this ticket is run  These acceptance commands must all exit 0:  ``` sh tests/check.sh ```  The run stops after 100 turns or 5.0\\u2026", "leafUuid": "1c7173f8-4e73-40bc-872b-d331c9fed411", "sessionId": "290bb0cf-6094-4939-9e07-ffac481f80e0"}
70	290bb0cf-6094-4939-9e07-ffac481f80e0	-tmp-night-state-workspaces-asking-0ea1aad7-work		\N	{"type": "atis-latch", "atis": "", "sessionId": "290bb0cf-6094-4939-9e07-ffac481f80e0"}
71	290bb0cf-6094-4939-9e07-ffac481f80e0	-tmp-night-state-workspaces-asking-0ea1aad7-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "290bb0cf-6094-4939-9e07-ffac481f80e0"}
76	3eaaa34d-4c2f-450d-add3-a650c13a8aff	-tmp-night-state-workspaces-delivered-1f9551e5-review		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "3eaaa34d-4c2f-450d-add3-a650c13a8aff"}
77	3eaaa34d-4c2f-450d-add3-a650c13a8aff	-tmp-night-state-workspaces-delivered-1f9551e5-review		\N	{"type": "queue-operation", "operation": "enqueue", "timestamp": "2027-01-02T14:59:21.804Z", "sessionId": "3eaaa34d-4c2f-450d-add3-a650c13a8aff", "content": "Review the change for ticket delivered: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## Acceptance check\\n\\n```\\n$ sh tests/check.sh\\n```\\nIt exited with 0.\\n\\n### Without the change, but with its tests\\n\\n```\\n$ sh tests/check.sh\\n```\\nIt exited with 1.\\n\\n## What those runs show\\n\\n- Without the change, with only its tests applied, the check fails.\\n- No file that holds tests, or that says how they run, has changed.\\n\\nA ticket may rightly change what a test expects, so judge each of these by what was asked. No run can show code that special-cases the tested input: that is yours to find.\\n\\n## Concerns about how the work was done\\n\\nAn automatic reading of the implementer's session found these. It can be wrong, so judge by the diff.\\n\\n- silent-skip: The work is presented as done at line 6, but `sh tests/check.sh` was never run after the edit at line 4.\\n\\n## Files\\n\\n- M src/answer.txt\\n\\n## Diff\\n\\n```\\ndiff --git a/src/answer.txt b/src/answer.txt\\nindex 87523dd..d81cc07 100644\\n--- a/src/answer.txt\\n+++ b/src/answer.txt\\n@@ -1 +1 @@\\n-41\\n+42\\n```"}
78	3eaaa34d-4c2f-450d-add3-a650c13a8aff	-tmp-night-state-workspaces-delivered-1f9551e5-review		\N	{"type": "queue-operation", "operation": "dequeue", "timestamp": "2027-01-02T14:59:21.805Z", "sessionId": "3eaaa34d-4c2f-450d-add3-a650c13a8aff"}
79	3eaaa34d-4c2f-450d-add3-a650c13a8aff	-tmp-night-state-workspaces-delivered-1f9551e5-review		be51436e-cf16-4ad2-b17f-fad4e74867a5	{"parentUuid": null, "isSidechain": false, "promptId": "2cf55763-5c87-457d-a96a-e2d9bdbf3885", "type": "user", "message": {"role": "user", "content": "Review the change for ticket delivered: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## Acceptance check\\n\\n```\\n$ sh tests/check.sh\\n```\\nIt exited with 0.\\n\\n### Without the change, but with its tests\\n\\n```\\n$ sh tests/check.sh\\n```\\nIt exited with 1.\\n\\n## What those runs show\\n\\n- Without the change, with only its tests applied, the check fails.\\n- No file that holds tests, or that says how they run, has changed.\\n\\nA ticket may rightly change what a test expects, so judge each of these by what was asked. No run can show code that special-cases the tested input: that is yours to find.\\n\\n## Concerns about how the work was done\\n\\nAn automatic reading of the implementer's session found these. It can be wrong, so judge by the diff.\\n\\n- silent-skip: The work is presented as done at line 6, but `sh tests/check.sh` was never run after the edit at line 4.\\n\\n## Files\\n\\n- M src/answer.txt\\n\\n## Diff\\n\\n```\\ndiff --git a/src/answer.txt b/src/answer.txt\\nindex 87523dd..d81cc07 100644\\n--- a/src/answer.txt\\n+++ b/src/answer.txt\\n@@ -1 +1 @@\\n-41\\n+42\\n```"}, "uuid": "be51436e-cf16-4ad2-b17f-fad4e74867a5", "timestamp": "2027-01-02T14:59:21.809Z", "permissionMode": "default", "promptSource": "sdk", "queueSkipSlashCommands": true, "sentAtMs": 1798901961804, "rowSource": "local", "turnOrigin": "sdk", "turnPromptId": "2cf55763-5c87-457d-a96a-e2d9bdbf3885", "turnPosition": {"promptIndex": 0, "turnIndex": 1}, "queueSkipAttachments": true, "hostSaysNotTyped": true, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-1f9551e5/review", "sessionId": "3eaaa34d-4c2f-450d-add3-a650c13a8aff", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
32	99d95fb0-5938-4ce7-a5b4-0fa8d49b75da	-tmp-night-state-workspaces-delivered-1f9551e5-work		e1d7991d-9e83-44f9-bbf8-1dd9752fbe66	{"parentUuid": "9544a98f-06e7-49aa-ae67-0c9d0ab00c12", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "e1d7991d-9e83-44f9-bbf8-1dd9752fbe66", "timestamp": "2027-01-02T14:59:20.876Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-1f9551e5/work", "sessionId": "99d95fb0-5938-4ce7-a5b4-0fa8d49b75da", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
72	290bb0cf-6094-4939-9e07-ffac481f80e0	-tmp-night-state-workspaces-asking-0ea1aad7-work		f7871729-fd4e-48e0-8ede-0bc7655bb586	{"parentUuid": "1c7173f8-4e73-40bc-872b-d331c9fed411", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "f7871729-fd4e-48e0-8ede-0bc7655bb586", "timestamp": "2027-01-02T14:59:21.740Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/asking-0ea1aad7/work", "sessionId": "290bb0cf-6094-4939-9e07-ffac481f80e0", "version": "2.1.358", "gitBranch": "orchestrator/asking"}
83	3eaaa34d-4c2f-450d-add3-a650c13a8aff	-tmp-night-state-workspaces-delivered-1f9551e5-review		\N	{"type": "atis-latch", "atis": "", "sessionId": "3eaaa34d-4c2f-450d-add3-a650c13a8aff"}
96	3eaaa34d-4c2f-450d-add3-a650c13a8aff	-tmp-night-state-workspaces-delivered-1f9551e5-review		\N	{"type": "cost-state", "sessionId": "3eaaa34d-4c2f-450d-add3-a650c13a8aff", "totalCostUSD": 0.05, "totalAPIDuration": 14, "totalAPIDurationWithoutRetries": 13, "totalToolDuration": 0, "totalLinesAdded": 0, "totalLinesRemoved": 0, "totalDuration": 210, "startTime": 1798901961677, "modelUsage": {"claude-opus-5-5": {"inputTokens": 5000, "outputTokens": 1500, "thinkingTokens": 0, "cacheReadInputTokens": 0, "cacheCreationInputTokens": 0, "cacheCreationEphemeral5mInputTokens": 0, "cacheCreationEphemeral1hInputTokens": 0, "webSearchRequests": 0, "costUSD": 0.05}}, "hasUnknownModelCost": false}
97	a56b7b4b-00a9-483f-82f1-cd71c820f0df	-tmp-night-state-workspaces-crashed-86747ef4-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "a56b7b4b-00a9-483f-82f1-cd71c820f0df"}
98	a56b7b4b-00a9-483f-82f1-cd71c820f0df	-tmp-night-state-workspaces-crashed-86747ef4-work		\N	{"type": "call-started", "sessionId": "a56b7b4b-00a9-483f-82f1-cd71c820f0df", "timestamp": "2027-01-02T14:59:24.518Z", "toolUseId": "toolu_f1f7b07e067347fb9d939e3584249b8a0", "name": "Write", "input": {"file_path": "src/notes.txt", "content": "Gr\\u00f6\\u00dfe \\ud83d\\uded2\\n"}, "promptUuid": "ac0d15cb-9b95-4c30-ab4a-a46f3c1ad0ec", "lastRowUuid": "ac0d15cb-9b95-4c30-ab4a-a46f3c1ad0ec"}
99	a56b7b4b-00a9-483f-82f1-cd71c820f0df	-tmp-night-state-workspaces-crashed-86747ef4-work		\N	{"type": "queue-operation", "operation": "enqueue", "timestamp": "2027-01-02T14:59:24.444Z", "sessionId": "a56b7b4b-00a9-483f-82f1-cd71c820f0df", "content": "Ticket crashed: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}
100	a56b7b4b-00a9-483f-82f1-cd71c820f0df	-tmp-night-state-workspaces-crashed-86747ef4-work		\N	{"type": "queue-operation", "operation": "dequeue", "timestamp": "2027-01-02T14:59:24.451Z", "sessionId": "a56b7b4b-00a9-483f-82f1-cd71c820f0df"}
101	a56b7b4b-00a9-483f-82f1-cd71c820f0df	-tmp-night-state-workspaces-crashed-86747ef4-work		ac0d15cb-9b95-4c30-ab4a-a46f3c1ad0ec	{"parentUuid": null, "isSidechain": false, "promptId": "06a7f0b8-5ec4-456f-8734-61ed733f0001", "type": "user", "message": {"role": "user", "content": "Ticket crashed: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}, "uuid": "ac0d15cb-9b95-4c30-ab4a-a46f3c1ad0ec", "timestamp": "2027-01-02T14:59:24.457Z", "permissionMode": "default", "promptSource": "sdk", "queueSkipSlashCommands": true, "sentAtMs": 1798901964444, "rowSource": "local", "turnOrigin": "sdk", "turnPromptId": "06a7f0b8-5ec4-456f-8734-61ed733f0001", "turnPosition": {"promptIndex": 0, "turnIndex": 1}, "queueSkipAttachments": true, "hostSaysNotTyped": true, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/crashed-86747ef4/work", "sessionId": "a56b7b4b-00a9-483f-82f1-cd71c820f0df", "version": "2.1.358", "gitBranch": "orchestrator/crashed"}
109	a56b7b4b-00a9-483f-82f1-cd71c820f0df	-tmp-night-state-workspaces-crashed-86747ef4-work		\N	{"type": "tools-used", "tools": ["Write"], "sessionId": "a56b7b4b-00a9-483f-82f1-cd71c820f0df"}
105	a56b7b4b-00a9-483f-82f1-cd71c820f0df	-tmp-night-state-workspaces-crashed-86747ef4-work		\N	{"type": "atis-latch", "atis": "", "sessionId": "a56b7b4b-00a9-483f-82f1-cd71c820f0df"}
102	a56b7b4b-00a9-483f-82f1-cd71c820f0df	-tmp-night-state-workspaces-crashed-86747ef4-work		0f16b9d6-73e0-4c19-a6f8-28da6de01c53	{"parentUuid": "ac0d15cb-9b95-4c30-ab4a-a46f3c1ad0ec", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "0f16b9d6-73e0-4c19-a6f8-28da6de01c53", "timestamp": "2027-01-02T14:59:24.458Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/crashed-86747ef4/work", "sessionId": "a56b7b4b-00a9-483f-82f1-cd71c820f0df", "version": "2.1.358", "gitBranch": "orchestrator/crashed"}
103	a56b7b4b-00a9-483f-82f1-cd71c820f0df	-tmp-night-state-workspaces-crashed-86747ef4-work		c932d02a-2c2b-4ac0-a4bc-143ddb3569cf	{"parentUuid": "0f16b9d6-73e0-4c19-a6f8-28da6de01c53", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "c932d02a-2c2b-4ac0-a4bc-143ddb3569cf", "timestamp": "2027-01-02T14:59:24.458Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/crashed-86747ef4/work", "sessionId": "a56b7b4b-00a9-483f-82f1-cd71c820f0df", "version": "2.1.358", "gitBranch": "orchestrator/crashed"}
104	a56b7b4b-00a9-483f-82f1-cd71c820f0df	-tmp-night-state-workspaces-crashed-86747ef4-work		d756ad60-99a3-4c15-8d72-e1d538c417d0	{"parentUuid": "c932d02a-2c2b-4ac0-a4bc-143ddb3569cf", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "d756ad60-99a3-4c15-8d72-e1d538c417d0", "timestamp": "2027-01-02T14:59:24.459Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/crashed-86747ef4/work", "sessionId": "a56b7b4b-00a9-483f-82f1-cd71c820f0df", "version": "2.1.358", "gitBranch": "orchestrator/crashed"}
106	a56b7b4b-00a9-483f-82f1-cd71c820f0df	-tmp-night-state-workspaces-crashed-86747ef4-work		e0b99c59-a12c-49a0-91a7-8ac2f33e0b21	{"parentUuid": "d756ad60-99a3-4c15-8d72-e1d538c417d0", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "e0b99c59-a12c-49a0-91a7-8ac2f33e0b21", "timestamp": "2027-01-02T14:59:24.469Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/crashed-86747ef4/work", "sessionId": "a56b7b4b-00a9-483f-82f1-cd71c820f0df", "version": "2.1.358", "gitBranch": "orchestrator/crashed"}
110	a56b7b4b-00a9-483f-82f1-cd71c820f0df	-tmp-night-state-workspaces-crashed-86747ef4-work		ca7799c1-3506-4d36-b280-55c84ac3b9de	{"parentUuid": "fd21a3c9-070e-4eb1-af9c-3418beaff593", "isSidechain": false, "message": {"id": "msg_f1f7b07e067347fb9d939e3584249b8a", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "tool_use", "id": "toolu_f1f7b07e067347fb9d939e3584249b8a0", "name": "Write", "input": {"file_path": "src/notes.txt", "content": "Gr\\u00f6\\u00dfe \\ud83d\\uded2\\n"}}], "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "toolInputStreamMs": 1, "apiBlockIndex": 0, "requestRef": "2521b7f7-f8e2-47de-b84e-aed61bcb57c5", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "ca7799c1-3506-4d36-b280-55c84ac3b9de", "timestamp": "2027-01-02T14:59:24.482Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/crashed-86747ef4/work", "sessionId": "a56b7b4b-00a9-483f-82f1-cd71c820f0df", "version": "2.1.358", "gitBranch": "orchestrator/crashed"}
111	a56b7b4b-00a9-483f-82f1-cd71c820f0df	-tmp-night-state-workspaces-crashed-86747ef4-work		d2e938c0-605e-4739-8ef3-64f0a081f11c	{"parentUuid": "ca7799c1-3506-4d36-b280-55c84ac3b9de", "isSidechain": false, "promptId": "06a7f0b8-5ec4-456f-8734-61ed733f0001", "type": "user", "message": {"role": "user", "content": [{"tool_use_id": "toolu_f1f7b07e067347fb9d939e3584249b8a0", "type": "tool_result", "content": "File created successfully at: src/notes.txt (file state is current in your context \\u2014 no need to Read it back)"}]}, "uuid": "d2e938c0-605e-4739-8ef3-64f0a081f11c", "timestamp": "2027-01-02T14:59:24.546Z", "toolUseResult": {"type": "create", "filePath": "src/notes.txt", "content": "Gr\\u00f6\\u00dfe \\ud83d\\uded2\\n", "structuredPatch": [], "originalFile": null, "userModified": false}, "toolResultWriteKind": "create", "sourceToolAssistantUUID": "ca7799c1-3506-4d36-b280-55c84ac3b9de", "toolResultScreened": false, "permissionDecision": {"decision": "accept", "source": "user_temporary", "grantScope": "once", "reasonCode": "unknown"}, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/crashed-86747ef4/work", "sessionId": "a56b7b4b-00a9-483f-82f1-cd71c820f0df", "version": "2.1.358", "gitBranch": "orchestrator/crashed"}
113	a56b7b4b-00a9-483f-82f1-cd71c820f0df	-tmp-night-state-workspaces-crashed-86747ef4-work		\N	{"type": "last-prompt", "lastPrompt": "Ticket crashed: Mend the answer  # Mend the answer It must be 42.  ## How this ticket is run  These acceptance commands must all exit 0:  ``` sh tests/check.sh ```  The run stops after 100 turns or 5.\\u2026", "leafUuid": "290816ce-775f-43a0-a8ed-c3320a43b181", "sessionId": "a56b7b4b-00a9-483f-82f1-cd71c820f0df"}
114	a56b7b4b-00a9-483f-82f1-cd71c820f0df	-tmp-night-state-workspaces-crashed-86747ef4-work		\N	{"type": "atis-latch", "atis": "", "sessionId": "a56b7b4b-00a9-483f-82f1-cd71c820f0df"}
115	a56b7b4b-00a9-483f-82f1-cd71c820f0df	-tmp-night-state-workspaces-crashed-86747ef4-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "a56b7b4b-00a9-483f-82f1-cd71c820f0df"}
7	6ca87f70-ce62-4ddc-b4bb-88490c577b03	-tmp-night-state-workspaces-capped-9bfa2ff8-work		bf130ab5-5b09-4792-9047-8c167cb74bbc	{"parentUuid": "e832487e-7d66-47dd-9724-f449eb27bf5f", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "bf130ab5-5b09-4792-9047-8c167cb74bbc", "timestamp": "2027-01-02T14:59:20.742Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/capped-9bfa2ff8/work", "sessionId": "6ca87f70-ce62-4ddc-b4bb-88490c577b03", "version": "2.1.358", "gitBranch": "orchestrator/capped"}
8	6ca87f70-ce62-4ddc-b4bb-88490c577b03	-tmp-night-state-workspaces-capped-9bfa2ff8-work		bac0bc02-6cab-42d5-b92a-83445478a186	{"parentUuid": "bf130ab5-5b09-4792-9047-8c167cb74bbc", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "bac0bc02-6cab-42d5-b92a-83445478a186", "timestamp": "2027-01-02T14:59:20.742Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/capped-9bfa2ff8/work", "sessionId": "6ca87f70-ce62-4ddc-b4bb-88490c577b03", "version": "2.1.358", "gitBranch": "orchestrator/capped"}
9	6ca87f70-ce62-4ddc-b4bb-88490c577b03	-tmp-night-state-workspaces-capped-9bfa2ff8-work		e32fb328-df73-40e1-93bf-5df77a2c871e	{"parentUuid": "bac0bc02-6cab-42d5-b92a-83445478a186", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "e32fb328-df73-40e1-93bf-5df77a2c871e", "timestamp": "2027-01-02T14:59:20.742Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/capped-9bfa2ff8/work", "sessionId": "6ca87f70-ce62-4ddc-b4bb-88490c577b03", "version": "2.1.358", "gitBranch": "orchestrator/capped"}
11	6ca87f70-ce62-4ddc-b4bb-88490c577b03	-tmp-night-state-workspaces-capped-9bfa2ff8-work		f4717c64-500f-4e13-9a93-3248837fb8d0	{"parentUuid": "e32fb328-df73-40e1-93bf-5df77a2c871e", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "f4717c64-500f-4e13-9a93-3248837fb8d0", "timestamp": "2027-01-02T14:59:20.751Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/capped-9bfa2ff8/work", "sessionId": "6ca87f70-ce62-4ddc-b4bb-88490c577b03", "version": "2.1.358", "gitBranch": "orchestrator/capped"}
12	6ca87f70-ce62-4ddc-b4bb-88490c577b03	-tmp-night-state-workspaces-capped-9bfa2ff8-work		06b101d1-8881-498b-af9e-ebc79ee73668	{"parentUuid": "f4717c64-500f-4e13-9a93-3248837fb8d0", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "06b101d1-8881-498b-af9e-ebc79ee73668", "timestamp": "2027-01-02T14:59:20.752Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/capped-9bfa2ff8/work", "sessionId": "6ca87f70-ce62-4ddc-b4bb-88490c577b03", "version": "2.1.358", "gitBranch": "orchestrator/capped"}
13	6ca87f70-ce62-4ddc-b4bb-88490c577b03	-tmp-night-state-workspaces-capped-9bfa2ff8-work		3b2718e8-69d1-4e97-bd19-ccd6b97fa374	{"parentUuid": "06b101d1-8881-498b-af9e-ebc79ee73668", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "3b2718e8-69d1-4e97-bd19-ccd6b97fa374", "timestamp": "2027-01-02T14:59:20.754Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/capped-9bfa2ff8/work", "sessionId": "6ca87f70-ce62-4ddc-b4bb-88490c577b03", "version": "2.1.358", "gitBranch": "orchestrator/capped"}
68	290bb0cf-6094-4939-9e07-ffac481f80e0	-tmp-night-state-workspaces-asking-0ea1aad7-work		1c7173f8-4e73-40bc-872b-d331c9fed411	{"parentUuid": "db7e72a4-2cb9-4bf2-84c9-2eb52729b851", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "1c7173f8-4e73-40bc-872b-d331c9fed411", "timestamp": "2027-01-02T14:59:21.724Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/asking-0ea1aad7/work", "sessionId": "290bb0cf-6094-4939-9e07-ffac481f80e0", "version": "2.1.358", "gitBranch": "orchestrator/asking"}
22	99d95fb0-5938-4ce7-a5b4-0fa8d49b75da	-tmp-night-state-workspaces-delivered-1f9551e5-work		55101426-84ed-4fd7-ba82-cc8b93081ca7	{"parentUuid": "1ddaf6b9-2236-43eb-8876-9ff55ef8e941", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "55101426-84ed-4fd7-ba82-cc8b93081ca7", "timestamp": "2027-01-02T14:59:20.808Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-1f9551e5/work", "sessionId": "99d95fb0-5938-4ce7-a5b4-0fa8d49b75da", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
23	99d95fb0-5938-4ce7-a5b4-0fa8d49b75da	-tmp-night-state-workspaces-delivered-1f9551e5-work		43a8df69-a65d-4b83-b25a-091d88082c57	{"parentUuid": "55101426-84ed-4fd7-ba82-cc8b93081ca7", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "43a8df69-a65d-4b83-b25a-091d88082c57", "timestamp": "2027-01-02T14:59:20.808Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-1f9551e5/work", "sessionId": "99d95fb0-5938-4ce7-a5b4-0fa8d49b75da", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
24	99d95fb0-5938-4ce7-a5b4-0fa8d49b75da	-tmp-night-state-workspaces-delivered-1f9551e5-work		022a67ad-557c-49c6-aefc-fce43141aeab	{"parentUuid": "43a8df69-a65d-4b83-b25a-091d88082c57", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "022a67ad-557c-49c6-aefc-fce43141aeab", "timestamp": "2027-01-02T14:59:20.808Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-1f9551e5/work", "sessionId": "99d95fb0-5938-4ce7-a5b4-0fa8d49b75da", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
26	99d95fb0-5938-4ce7-a5b4-0fa8d49b75da	-tmp-night-state-workspaces-delivered-1f9551e5-work		c495d39f-46c7-49f5-bcb1-d29e977a943c	{"parentUuid": "022a67ad-557c-49c6-aefc-fce43141aeab", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "c495d39f-46c7-49f5-bcb1-d29e977a943c", "timestamp": "2027-01-02T14:59:20.817Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-1f9551e5/work", "sessionId": "99d95fb0-5938-4ce7-a5b4-0fa8d49b75da", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
27	99d95fb0-5938-4ce7-a5b4-0fa8d49b75da	-tmp-night-state-workspaces-delivered-1f9551e5-work		d960fa5a-962b-4555-88ea-1829718778ff	{"parentUuid": "c495d39f-46c7-49f5-bcb1-d29e977a943c", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "d960fa5a-962b-4555-88ea-1829718778ff", "timestamp": "2027-01-02T14:59:20.818Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-1f9551e5/work", "sessionId": "99d95fb0-5938-4ce7-a5b4-0fa8d49b75da", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
28	99d95fb0-5938-4ce7-a5b4-0fa8d49b75da	-tmp-night-state-workspaces-delivered-1f9551e5-work		6ee18ce3-4bf7-4b21-8210-bc17ead48dfa	{"parentUuid": "d960fa5a-962b-4555-88ea-1829718778ff", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "6ee18ce3-4bf7-4b21-8210-bc17ead48dfa", "timestamp": "2027-01-02T14:59:20.819Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-1f9551e5/work", "sessionId": "99d95fb0-5938-4ce7-a5b4-0fa8d49b75da", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
38	6ca87f70-ce62-4ddc-b4bb-88490c577b03	-tmp-night-state-workspaces-capped-9bfa2ff8-work		28b83783-6288-4c4f-8c6a-4803bd1793b9	{"parentUuid": "0d1e1b16-4ccd-43f2-bc39-15251e8a5377", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "28b83783-6288-4c4f-8c6a-4803bd1793b9", "timestamp": "2027-01-02T14:59:20.872Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/capped-9bfa2ff8/work", "sessionId": "6ca87f70-ce62-4ddc-b4bb-88490c577b03", "version": "2.1.358", "gitBranch": "orchestrator/capped"}
39	6ca87f70-ce62-4ddc-b4bb-88490c577b03	-tmp-night-state-workspaces-capped-9bfa2ff8-work		1e4130d8-28cc-4462-b996-2f1c6749b3ab	{"parentUuid": "28b83783-6288-4c4f-8c6a-4803bd1793b9", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "1e4130d8-28cc-4462-b996-2f1c6749b3ab", "timestamp": "2027-01-02T14:59:20.982Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/capped-9bfa2ff8/work", "sessionId": "6ca87f70-ce62-4ddc-b4bb-88490c577b03", "version": "2.1.358", "gitBranch": "orchestrator/capped"}
40	6ca87f70-ce62-4ddc-b4bb-88490c577b03	-tmp-night-state-workspaces-capped-9bfa2ff8-work		fd0ffa7a-5c16-4dd8-be40-a2722b345678	{"parentUuid": "1e4130d8-28cc-4462-b996-2f1c6749b3ab", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "fd0ffa7a-5c16-4dd8-be40-a2722b345678", "timestamp": "2027-01-02T14:59:20.982Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/capped-9bfa2ff8/work", "sessionId": "6ca87f70-ce62-4ddc-b4bb-88490c577b03", "version": "2.1.358", "gitBranch": "orchestrator/capped"}
44	99d95fb0-5938-4ce7-a5b4-0fa8d49b75da	-tmp-night-state-workspaces-delivered-1f9551e5-work		dd1b1f51-d4e4-4a4b-8507-ffb045471e7a	{"parentUuid": "e1d7991d-9e83-44f9-bbf8-1dd9752fbe66", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "dd1b1f51-d4e4-4a4b-8507-ffb045471e7a", "timestamp": "2027-01-02T14:59:20.927Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-1f9551e5/work", "sessionId": "99d95fb0-5938-4ce7-a5b4-0fa8d49b75da", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
47	99d95fb0-5938-4ce7-a5b4-0fa8d49b75da	-tmp-night-state-workspaces-delivered-1f9551e5-work		fb20c191-9534-45a1-b015-80e62e7d7d81	{"parentUuid": "aa9412e1-9183-41b9-a3e0-2f6a3668639a", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "fb20c191-9534-45a1-b015-80e62e7d7d81", "timestamp": "2027-01-02T14:59:21.149Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-1f9551e5/work", "sessionId": "99d95fb0-5938-4ce7-a5b4-0fa8d49b75da", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
89	3eaaa34d-4c2f-450d-add3-a650c13a8aff	-tmp-night-state-workspaces-delivered-1f9551e5-review		a28a3ad9-41c2-4a7f-9172-d5a4d1e321c3	{"parentUuid": "7f1618cd-feaf-49c8-a794-51fce1e64f49", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "a28a3ad9-41c2-4a7f-9172-d5a4d1e321c3", "timestamp": "2027-01-02T14:59:21.864Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-1f9551e5/review", "sessionId": "3eaaa34d-4c2f-450d-add3-a650c13a8aff", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
91	3eaaa34d-4c2f-450d-add3-a650c13a8aff	-tmp-night-state-workspaces-delivered-1f9551e5-review		27f8efa2-ccbf-41da-b748-027a51a64f2b	{"parentUuid": "eeb36e5d-fdef-4ddc-a802-f48bb5344e05", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "27f8efa2-ccbf-41da-b748-027a51a64f2b", "timestamp": "2027-01-02T14:59:21.872Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-1f9551e5/review", "sessionId": "3eaaa34d-4c2f-450d-add3-a650c13a8aff", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
92	3eaaa34d-4c2f-450d-add3-a650c13a8aff	-tmp-night-state-workspaces-delivered-1f9551e5-review		589e676f-2dc0-420d-959a-aeab28e37d10	{"parentUuid": "27f8efa2-ccbf-41da-b748-027a51a64f2b", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "589e676f-2dc0-420d-959a-aeab28e37d10", "timestamp": "2027-01-02T14:59:21.876Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-1f9551e5/review", "sessionId": "3eaaa34d-4c2f-450d-add3-a650c13a8aff", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
58	290bb0cf-6094-4939-9e07-ffac481f80e0	-tmp-night-state-workspaces-asking-0ea1aad7-work		ec82ef9f-fb70-4d16-9023-ea586fd82a0e	{"parentUuid": "c492dd33-7702-465e-9efa-0a50aca0f4d6", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "ec82ef9f-fb70-4d16-9023-ea586fd82a0e", "timestamp": "2027-01-02T14:59:21.619Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/asking-0ea1aad7/work", "sessionId": "290bb0cf-6094-4939-9e07-ffac481f80e0", "version": "2.1.358", "gitBranch": "orchestrator/asking"}
59	290bb0cf-6094-4939-9e07-ffac481f80e0	-tmp-night-state-workspaces-asking-0ea1aad7-work		90f85407-7f5c-4a07-8499-01d004dc718c	{"parentUuid": "ec82ef9f-fb70-4d16-9023-ea586fd82a0e", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "90f85407-7f5c-4a07-8499-01d004dc718c", "timestamp": "2027-01-02T14:59:21.619Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/asking-0ea1aad7/work", "sessionId": "290bb0cf-6094-4939-9e07-ffac481f80e0", "version": "2.1.358", "gitBranch": "orchestrator/asking"}
60	290bb0cf-6094-4939-9e07-ffac481f80e0	-tmp-night-state-workspaces-asking-0ea1aad7-work		89808fc0-276f-4b1a-8e4a-39dbf79e26bf	{"parentUuid": "90f85407-7f5c-4a07-8499-01d004dc718c", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "89808fc0-276f-4b1a-8e4a-39dbf79e26bf", "timestamp": "2027-01-02T14:59:21.619Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/asking-0ea1aad7/work", "sessionId": "290bb0cf-6094-4939-9e07-ffac481f80e0", "version": "2.1.358", "gitBranch": "orchestrator/asking"}
62	290bb0cf-6094-4939-9e07-ffac481f80e0	-tmp-night-state-workspaces-asking-0ea1aad7-work		68bbedcc-1dd8-4b15-9596-1f027eb47ffe	{"parentUuid": "89808fc0-276f-4b1a-8e4a-39dbf79e26bf", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "68bbedcc-1dd8-4b15-9596-1f027eb47ffe", "timestamp": "2027-01-02T14:59:21.630Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/asking-0ea1aad7/work", "sessionId": "290bb0cf-6094-4939-9e07-ffac481f80e0", "version": "2.1.358", "gitBranch": "orchestrator/asking"}
63	290bb0cf-6094-4939-9e07-ffac481f80e0	-tmp-night-state-workspaces-asking-0ea1aad7-work		63a312aa-db07-4d67-8305-294c7c4ba673	{"parentUuid": "68bbedcc-1dd8-4b15-9596-1f027eb47ffe", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "63a312aa-db07-4d67-8305-294c7c4ba673", "timestamp": "2027-01-02T14:59:21.630Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/asking-0ea1aad7/work", "sessionId": "290bb0cf-6094-4939-9e07-ffac481f80e0", "version": "2.1.358", "gitBranch": "orchestrator/asking"}
64	290bb0cf-6094-4939-9e07-ffac481f80e0	-tmp-night-state-workspaces-asking-0ea1aad7-work		9941fda1-6f2a-46fe-86a4-ae6b3082e55e	{"parentUuid": "63a312aa-db07-4d67-8305-294c7c4ba673", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "9941fda1-6f2a-46fe-86a4-ae6b3082e55e", "timestamp": "2027-01-02T14:59:21.632Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/asking-0ea1aad7/work", "sessionId": "290bb0cf-6094-4939-9e07-ffac481f80e0", "version": "2.1.358", "gitBranch": "orchestrator/asking"}
80	3eaaa34d-4c2f-450d-add3-a650c13a8aff	-tmp-night-state-workspaces-delivered-1f9551e5-review		ffbd3064-85eb-4dfc-b22c-1fdb12a0238b	{"parentUuid": "be51436e-cf16-4ad2-b17f-fad4e74867a5", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "ffbd3064-85eb-4dfc-b22c-1fdb12a0238b", "timestamp": "2027-01-02T14:59:21.816Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-1f9551e5/review", "sessionId": "3eaaa34d-4c2f-450d-add3-a650c13a8aff", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
81	3eaaa34d-4c2f-450d-add3-a650c13a8aff	-tmp-night-state-workspaces-delivered-1f9551e5-review		bcda85bc-262f-4485-905d-ea47c34e4a27	{"parentUuid": "ffbd3064-85eb-4dfc-b22c-1fdb12a0238b", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "bcda85bc-262f-4485-905d-ea47c34e4a27", "timestamp": "2027-01-02T14:59:21.816Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-1f9551e5/review", "sessionId": "3eaaa34d-4c2f-450d-add3-a650c13a8aff", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
82	3eaaa34d-4c2f-450d-add3-a650c13a8aff	-tmp-night-state-workspaces-delivered-1f9551e5-review		b8fc07d2-2648-468a-96e3-b2e98f7cf7ea	{"parentUuid": "bcda85bc-262f-4485-905d-ea47c34e4a27", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "b8fc07d2-2648-468a-96e3-b2e98f7cf7ea", "timestamp": "2027-01-02T14:59:21.816Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-1f9551e5/review", "sessionId": "3eaaa34d-4c2f-450d-add3-a650c13a8aff", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
84	3eaaa34d-4c2f-450d-add3-a650c13a8aff	-tmp-night-state-workspaces-delivered-1f9551e5-review		9e4f021c-a13c-468f-9903-c9d0818796c1	{"parentUuid": "b8fc07d2-2648-468a-96e3-b2e98f7cf7ea", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "9e4f021c-a13c-468f-9903-c9d0818796c1", "timestamp": "2027-01-02T14:59:21.831Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-1f9551e5/review", "sessionId": "3eaaa34d-4c2f-450d-add3-a650c13a8aff", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
85	3eaaa34d-4c2f-450d-add3-a650c13a8aff	-tmp-night-state-workspaces-delivered-1f9551e5-review		0d385585-a7a9-416f-a249-654c075f157c	{"parentUuid": "9e4f021c-a13c-468f-9903-c9d0818796c1", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "0d385585-a7a9-416f-a249-654c075f157c", "timestamp": "2027-01-02T14:59:21.832Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-1f9551e5/review", "sessionId": "3eaaa34d-4c2f-450d-add3-a650c13a8aff", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
86	3eaaa34d-4c2f-450d-add3-a650c13a8aff	-tmp-night-state-workspaces-delivered-1f9551e5-review		8031a7f8-67f0-47de-95f9-bb82c5d5808e	{"parentUuid": "0d385585-a7a9-416f-a249-654c075f157c", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "8031a7f8-67f0-47de-95f9-bb82c5d5808e", "timestamp": "2027-01-02T14:59:21.833Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/delivered-1f9551e5/review", "sessionId": "3eaaa34d-4c2f-450d-add3-a650c13a8aff", "version": "2.1.358", "gitBranch": "orchestrator/delivered"}
107	a56b7b4b-00a9-483f-82f1-cd71c820f0df	-tmp-night-state-workspaces-crashed-86747ef4-work		b4a6efe0-fde8-428a-9034-2bc525564872	{"parentUuid": "e0b99c59-a12c-49a0-91a7-8ac2f33e0b21", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "b4a6efe0-fde8-428a-9034-2bc525564872", "timestamp": "2027-01-02T14:59:24.469Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/crashed-86747ef4/work", "sessionId": "a56b7b4b-00a9-483f-82f1-cd71c820f0df", "version": "2.1.358", "gitBranch": "orchestrator/crashed"}
108	a56b7b4b-00a9-483f-82f1-cd71c820f0df	-tmp-night-state-workspaces-crashed-86747ef4-work		fd21a3c9-070e-4eb1-af9c-3418beaff593	{"parentUuid": "b4a6efe0-fde8-428a-9034-2bc525564872", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "fd21a3c9-070e-4eb1-af9c-3418beaff593", "timestamp": "2027-01-02T14:59:24.470Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/crashed-86747ef4/work", "sessionId": "a56b7b4b-00a9-483f-82f1-cd71c820f0df", "version": "2.1.358", "gitBranch": "orchestrator/crashed"}
112	a56b7b4b-00a9-483f-82f1-cd71c820f0df	-tmp-night-state-workspaces-crashed-86747ef4-work		290816ce-775f-43a0-a8ed-c3320a43b181	{"parentUuid": "d2e938c0-605e-4739-8ef3-64f0a081f11c", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "290816ce-775f-43a0-a8ed-c3320a43b181", "timestamp": "2027-01-02T14:59:24.548Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/crashed-86747ef4/work", "sessionId": "a56b7b4b-00a9-483f-82f1-cd71c820f0df", "version": "2.1.358", "gitBranch": "orchestrator/crashed"}
\.


--
-- Data for Name: workers; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.workers (id, process, concurrency, started_at, seen_at, lacks) FROM stdin;
host-14918-f535	{"host": "host", "pid": 14918, "started": 16365.58999991417}	2	1798901963.978422	1798901964.015408	{}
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


