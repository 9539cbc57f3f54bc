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
ae61db209f21d98be77ce460940187c62ab2f91162a94d1121d8d7338bdd96ee	checking	1	{"commands": [{"result": {"command": "sh -c 'if test -e /tmp/night/hold; then touch /tmp/night/hold-$0; sleep 600; fi' check; sh tests/check.sh", "exit_code": 1, "output": ""}, "tests": null, "unreadable": []}], "has_started": true}	1798901994.481864
7831e530810804b2d1004bbcba8b1465aad2555814a713a71a736f6d17c2cfe2	approved	1	{"commands": [{"result": {"command": "sh tests/check.sh", "exit_code": 1, "output": ""}, "tests": null, "unreadable": []}], "has_started": true}	1798901994.509817
\.


--
-- Data for Name: checkpoints; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.checkpoints (ticket_id, commit_id, pack, left_out, start_id) FROM stdin;
pushed	c81c3a2866a12f7c9e41673a1dba862a86681a79	\\x5041434b0000000200000005a908789c33343030333151d04bcf2cc94ccfcb2f4a65082be3dca8ec35bb83ede882d86527d29e34ac12e93584a80a727574f175d5cb4d61b85bee50de7ce263f294ad1e0ba6996ef70ad50de13031000285e2a264865bbc4c7ed9a69977ac9cbc82e5cb275e327af6a417225b925a5c52cca0baebee9fc52bd313176ed7177dc8e4c8b798d122140073c0334da602789c3334303033315148cc2b2e4f2dd22ba92861b82173a0906fdbf9797fa32771b5043f7c5018beed2c000ce7109b33789c3331e20200010d00719911789c9d8cc16a43211000ef7e85f75e745757855202fd12dd5d79a1490c66fbff7d9742cf9ddbc030b655bd6002cd250d09d84167e1310b618b25e496ca209a10671eeed9b73ecc37ae4581512616c62099a50274260898491362638c23fef609a666904678763866afd4803b578989221315021221d7bfed58dbafcd87be6c773be5fdaf5d6e8bfbed582ffbf0b1b4da028480fe2d9c385ef7fbd54cff3d709f87f2d7735d1fe67e00520a5699fa02c81c3a2866a12f7c9e41673a1dba862a86681a79789c9bc9f48f7182e9c4d4950abea979290a2519a90a8979c5e5a9455c5c2199c9d9a925560a05a5c519a9295c0052850f1936676c18a59b81a92ef531ae35c297c80f8dc444	[]	\N
following	6131aebc5ac2229680ecabc68abfdd06e2976813	\\x5041434b0000000200000003990e789c9dcc310ec2300c40d13da7c8ce629a3a692484903889ebd84a45dba0d4dc9f8eccfced2ddfba8847948126552e11869972568d41354024c93364e60233a6c1bda9cb6e7e4cc431440164d194b560e2312a67561c296098104b8cc1d1c76aebbe75ae7258273b71fbd5636d4c6b6d87ddfd35e529c30010fc05ce1cb76d5bcce4ef817b56e1d7bb2dbbb92fa9624a56ae0a789c33343030333151d04bcf2cc94ccfcb2f4a65082be3dca8ec35bb83ede882d86527d29e34ac12e93584a80a727574f175d5cb4d61b85bee50de7ce263f294ad1e0ba6996ef70ad50de1802a4acb2c2a2ed12ba92861b8c032f16f5df4b65f1a47c517ec36dab1952d78aeaf8901102814172533dce265f2cb36cdbc63e5e4152c5f3ef192d1b327bd10d992d4e2926206d55d77ff2c5e999eb870bbbee8432647bec58c16a10032d4427e32789c33e40200006e003ca6dcc4eb7d042e1a27bb852a586398a5178acf09	[]	\N
approved	27fc0708c17ba47fd459d62cada4c20e1b746543	\\x5041434b00000002000000049010789c9dcc3d0ec2300c40e13da7c8ced2fcd46910425c808d0b38b1a356b44d951ab83e1d9979dbb73c69cc9a9cb7dc079fa87368b9849c4a00174de8fae8430228d6943ea90d1bafa2bd2ddc5b8ae068b02e151c20da8c7920e3c1648000168840e14bc6da746d79e45d1aca81cbaf6e73cd388f7597ab36210eb133317a7dea8e54aecb3289f0df0375e795b48cac71dd3fdc947a4cf9c972d6b86dadbe99d417b24c510fa908789c33343030333151d04bcf2cc94ccfcb2f4a65082be3dca8ec35bb83ede882d86527d29e34ac12e93584a80a727574f175d5cb4d61b85bee50de7ce263f294ad1e0ba6996ef70ad50de13031000285e2a264865bbc4c7ed9a69977ac9cbc82e5cb275e327af6a417225b925a5c52cca0baebee9fc52bd313176ed7177dc8e4c8b798d122140073c0334da602789c3334303033315148cc2b2e4f2dd22ba92861b82173a0906fdbf9797fa32771b5043f7c5018beed2c000ce7109b33789c3331e20200010d00716f43d3a260d7bcd4c6a5c6b946ca855b415f0986	[]	\N
unwanted	d8953a234260e524d9255b8342ed614586562ec9	\\x5041434b0000000200000003990e789c9d8c310ec3200c00775ec1dec5400841aaaa4a7d8931b61235091171ffdf8c9d7bdb0d77da996d8cec7112a13a822f98b3c81844028cc8b94026aa5062f2e6c0cebbda3c08f8016374571590a4882bc909c6412a4b4de07d0a910c7e746eddb64e339fda512fb9ffda736d84ebdc4e7d5897f294c103047b830b436ddb1655fe7b605e33d3fb68cbaee60be48c4ac2ae0a789c33343030333151d04bcf2cc94ccfcb2f4a65082be3dca8ec35bb83ede882d86527d29e34ac12e93584a80a727574f175d5cb4d61b85bee50de7ce263f294ad1e0ba6996ef70ad50de1802a4acb2c2a2ed12ba92861b8c032f16f5df4b65f1a47c517ec36dab1952d78aeaf8901102814172533dce265f2cb36cdbc63e5e4152c5f3ef192d1b327bd10d992d4e2926206d55d77ff2c5e999eb870bbbee8432647bec58c16a10032d4427e32789c33e40200006e003c1d315e33c70ef057e2f2cf8a066641a9d0113d0e	[]	\N
repairing	f017d13f5c564794e646edbf824681fe8a6052f2	\\x5041434b0000000200000005990e789c9d8d3b0ec23010057b9fc23dcdfaef4808217192cd7a2d4724317296fb133a6aa678d2346f6430eb642ad7322737a34d686c8ea614a04a79021b3298733886a25e387817ed2c96eca93272751920c4794ad105eb6d2cc0e08af3d1f8a8f02dad0fdd07353e64a09c72fdb5fbda09d7d60fb96993a66f0fc0eb0b9c28eadbb688f0df07ead1989eafbeeca23ea55848deae0a789c33343030333151d04bcf2cc94ccfcb2f4a65082be3dca8ec35bb83ede882d86527d29e34ac12e93584a80a727574f175d5cb4d61b85bee50de7ce263f294ad1e0ba6996ef70ad50de1802a4acb2c2a2ed12ba92861b8c032f16f5df4b65f1a47c517ec36dab1952d78aeaf89011028141725332cf962d3c7b938f4fbfa1da957977acea9b76e0c3f0a912d492d2e296650dd75f7cfe295e9890bb7eb8b3e6472e45bcc68110a009d2044a332789c33e40200006e003ca602789c3334303033315148cc2b2e4f2dd22ba9286148165ebdfbdf020d9ffb1537df47af2f3ba7bfddc30f000eb91045bc04789cb3b10103050f5747172e13032e5b08e03231e2b28300055313c394648b14530b0b13b31423435343434b7320324949363149b63032333136484c353634e6020085091125ea47d544a7de0f23ba2bc713271ff649382947b9	[]	\N
checking	541dc8d58846d21511971974dc44c826430ae313	\\x5041434b0000000200000004a908789c33343030333151d04bcf2cc94ccfcb2f4a65082be3dca8ec35bb83ede882d86527d29e34ac12e93584a80a727574f175d5cb4d61b85bee50de7ce263f294ad1e0ba6996ef70ad50de13031000285e2a264865bbc4c7ed9a69977ac9cbc82e5cb275e327af6a417225b925a5c52cca0baebee9fc52bd313176ed7177dc8e4c8b798d122140073c0334da602789c3334303033315148cc2b2e4f2dd22ba92861b82173a0906fdbf9797fa32771b5043f7c5018beed2c000ce7109b33789c3331e20200010d0071990e789c9dcc3b0ec3201000d19e53d0a781051690a228524ec26711566c63e1cdfde33275a67bcdf02492d55820e76daeca24a0e64b6e1e4dd45eb9687d466ca09bcbe248937696161a39a8114d0d60724b0123945442d5167541f408582b8af4e13ea61cb3743a7926be70ffd5731d25ad7d9cfc90dac710152805f2a6ae4419dbb630d3df03f1ea54dec75876165fbb974929856e2e18077843ef0af8f6dadf1cdbf4b91ced44	[]	\N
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
1	checking	ee27c9cee468448490547f9bc2b7ab7c	https://git.example.com/answer.git	checking	11387b2488393fb8764c41e02362082ec528a21d	42fe52d963d823bfa8692cac8d1461c667626dd6	11387b2488393fb8764c41e02362082ec528a21d	\N	\N	\N	\N	\N	f	f	\N	{"candidate": {"commit": "11387b2488393fb8764c41e02362082ec528a21d", "checks": [{"command": "sh -c 'if test -e /tmp/night/hold; then touch /tmp/night/hold-$0; sleep 600; fi' check; sh tests/check.sh", "exit_code": 0, "output": ""}], "failed_tests": [], "flakes": [], "fails_without_change": true, "comparison": {"concerns": [], "runs": [{"title": "Without the change, but with its tests", "results": [{"command": "sh -c 'if test -e /tmp/night/hold; then touch /tmp/night/hold-$0; sleep 600; fi' check; sh tests/check.sh", "exit_code": 1, "output": ""}]}], "test_files": []}, "also_fails": null, "is_under_review": true, "cut_from_review": [], "verdict_problems": [], "verdict": {"approve": true, "findings": []}, "passed_over": []}, "summary": "The answer is now 42.", "has_peoples_work": false, "history": {"words": [], "objections": []}}	src/answer.txt | 2 +-\n1 file changed, 1 insertion(+), 1 deletion(-)	diff --git a/src/answer.txt b/src/answer.txt\nindex 87523dd..d81cc07 100644\n--- a/src/answer.txt\n+++ b/src/answer.txt\n@@ -1 +1 @@\n-41\n+42\n	proven
2	approved	0b37bcdfc1564bb4b953a01993ecf0d2	https://git.example.com/answer.git	approved	27fc0708c17ba47fd459d62cada4c20e1b746543	42fe52d963d823bfa8692cac8d1461c667626dd6	27fc0708c17ba47fd459d62cada4c20e1b746543	\N	\N	\N	\N	\N	f	f	\N	{"candidate": {"commit": "27fc0708c17ba47fd459d62cada4c20e1b746543", "checks": [{"command": "sh tests/check.sh", "exit_code": 0, "output": ""}], "failed_tests": [], "flakes": [], "fails_without_change": true, "comparison": {"concerns": [], "runs": [{"title": "Without the change, but with its tests", "results": [{"command": "sh tests/check.sh", "exit_code": 1, "output": ""}]}], "test_files": []}, "also_fails": null, "is_under_review": true, "cut_from_review": [], "verdict_problems": [], "verdict": {"approve": true, "findings": []}, "passed_over": []}, "summary": "The answer is now 42.", "has_peoples_work": false, "history": {"words": [], "objections": []}}	src/answer.txt | 2 +-\n1 file changed, 1 insertion(+), 1 deletion(-)	diff --git a/src/answer.txt b/src/answer.txt\nindex 87523dd..d81cc07 100644\n--- a/src/answer.txt\n+++ b/src/answer.txt\n@@ -1 +1 @@\n-41\n+42\n	proven
3	pushed	7c8b883e14ff4de7a0ae2b25c65d11a8	https://git.example.com/answer.git	pushed	6aa5bb3ec8c1b8587bf0f0795f1101d5b2f1253e	42fe52d963d823bfa8692cac8d1461c667626dd6	6aa5bb3ec8c1b8587bf0f0795f1101d5b2f1253e	\N	\N	\N	\N	\N	f	f	\N	{"candidate": {"commit": "6aa5bb3ec8c1b8587bf0f0795f1101d5b2f1253e", "checks": [{"command": "sh tests/check.sh", "exit_code": 0, "output": ""}], "failed_tests": [], "flakes": [], "fails_without_change": true, "comparison": {"concerns": [], "runs": [{"title": "Without the change, but with its tests", "results": [{"command": "sh tests/check.sh", "exit_code": 1, "output": ""}]}], "test_files": []}, "also_fails": null, "is_under_review": true, "cut_from_review": [], "verdict_problems": [], "verdict": {"approve": true, "findings": []}, "passed_over": []}, "summary": "The answer is now 42.", "has_peoples_work": false, "history": {"words": [], "objections": []}}	src/answer.txt | 2 +-\n1 file changed, 1 insertion(+), 1 deletion(-)	diff --git a/src/answer.txt b/src/answer.txt\nindex 87523dd..d81cc07 100644\n--- a/src/answer.txt\n+++ b/src/answer.txt\n@@ -1 +1 @@\n-41\n+42\n	proven
4	repairing	e10f0a6f309646ddbc7aeea2d8cb0f26	https://git.example.com/answer.git	repairing	3b709480c9946ecaa2540adf6e2aa6ec52295db0	42fe52d963d823bfa8692cac8d1461c667626dd6	3b709480c9946ecaa2540adf6e2aa6ec52295db0	\N	\N	\N	\N	\N	f	f	\N	{"candidate": {"commit": "3b709480c9946ecaa2540adf6e2aa6ec52295db0", "checks": [{"command": "sh tests/check.sh", "exit_code": 0, "output": ""}], "failed_tests": [], "flakes": [], "fails_without_change": true, "comparison": {"concerns": [], "runs": [{"title": "Without the change, but with its tests", "results": [{"command": "sh tests/check.sh", "exit_code": 1, "output": ""}]}], "test_files": []}, "also_fails": null, "is_under_review": true, "cut_from_review": [], "verdict_problems": [], "verdict": {"approve": true, "findings": []}, "passed_over": []}, "summary": "The answer is now 42.", "has_peoples_work": false, "history": {"words": [], "objections": []}}	src/answer.txt | 2 +-\n1 file changed, 1 insertion(+), 1 deletion(-)	diff --git a/src/answer.txt b/src/answer.txt\nindex 87523dd..d81cc07 100644\n--- a/src/answer.txt\n+++ b/src/answer.txt\n@@ -1 +1 @@\n-41\n+42\n	proven
5	following	015355b4bdb545c38b51ac38f58ec285	https://git.example.com/answer.git	following	47ac636e05cef79fd57c46fc9cf54a353855d663	42fe52d963d823bfa8692cac8d1461c667626dd6	47ac636e05cef79fd57c46fc9cf54a353855d663	\N	\N	\N	\N	\N	f	f	\N	{"candidate": {"commit": "47ac636e05cef79fd57c46fc9cf54a353855d663", "checks": [{"command": "sh tests/check.sh", "exit_code": 0, "output": ""}], "failed_tests": [], "flakes": [], "fails_without_change": true, "comparison": {"concerns": [], "runs": [{"title": "Without the change, but with its tests", "results": [{"command": "sh tests/check.sh", "exit_code": 1, "output": ""}]}], "test_files": []}, "also_fails": null, "is_under_review": true, "cut_from_review": [], "verdict_problems": [], "verdict": {"approve": true, "findings": []}, "passed_over": []}, "summary": "The answer is now 42.", "has_peoples_work": false, "history": {"words": [], "objections": []}}	src/answer.txt | 2 +-\n1 file changed, 1 insertion(+), 1 deletion(-)	diff --git a/src/answer.txt b/src/answer.txt\nindex 87523dd..d81cc07 100644\n--- a/src/answer.txt\n+++ b/src/answer.txt\n@@ -1 +1 @@\n-41\n+42\n	proven
6	unwanted	47bd09e62d1346af8e02804e683f1c71	https://git.example.com/answer.git	unwanted	94f024a551a8f3acfbf1b71fa54fdefd7022735c	42fe52d963d823bfa8692cac8d1461c667626dd6	94f024a551a8f3acfbf1b71fa54fdefd7022735c	\N	\N	\N	\N	\N	f	f	\N	{"candidate": {"commit": "94f024a551a8f3acfbf1b71fa54fdefd7022735c", "checks": [{"command": "sh tests/check.sh", "exit_code": 0, "output": ""}], "failed_tests": [], "flakes": [], "fails_without_change": true, "comparison": {"concerns": [], "runs": [{"title": "Without the change, but with its tests", "results": [{"command": "sh tests/check.sh", "exit_code": 1, "output": ""}]}], "test_files": []}, "also_fails": null, "is_under_review": true, "cut_from_review": [], "verdict_problems": [], "verdict": {"approve": true, "findings": []}, "passed_over": []}, "summary": "The answer is now 42.", "has_peoples_work": false, "history": {"words": [], "objections": []}}	src/answer.txt | 2 +-\n1 file changed, 1 insertion(+), 1 deletion(-)	diff --git a/src/answer.txt b/src/answer.txt\nindex 87523dd..d81cc07 100644\n--- a/src/answer.txt\n+++ b/src/answer.txt\n@@ -1 +1 @@\n-41\n+42\n	proven
\.


--
-- Data for Name: dependencies; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.dependencies (ticket_id, needs) FROM stdin;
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
1	approved	\N	1798901993.019205	state	{"state": "queued", "reason": "Enqueued by root."}
2	checking	\N	1798901993.068103	state	{"state": "queued", "reason": "Enqueued by root."}
3	pushed	\N	1798901993.111956	state	{"state": "queued", "reason": "Enqueued by root."}
4	repairing	\N	1798901993.155031	state	{"state": "queued", "reason": "Enqueued by root."}
5	following	\N	1798901993.19784	state	{"state": "queued", "reason": "Enqueued by root."}
6	unwanted	\N	1798901993.239913	state	{"state": "queued", "reason": "Enqueued by root."}
7	approved	\N	1798901993.326704	state	{"state": "running", "reason": "Worker host-15048-a033 has it."}
8	checking	\N	1798901993.335361	state	{"state": "running", "reason": "Worker host-15048-a033 has it."}
9	checking	\N	1798901993.395168	phase	{"phase": "setup"}
10	approved	\N	1798901993.426244	phase	{"phase": "setup"}
11	checking	\N	1798901993.55554	phase	{"phase": "implement"}
12	approved	\N	1798901993.627448	phase	{"phase": "implement"}
13	checking	1	1798901993.672738	run_started	{"role": "implementer", "model": "claude-opus-5-5", "granted_usd": 5.0, "session_id": "4b913897-bd18-494d-8532-2f42cf856314", "resumed": false}
14	checking	1	1798901993.675251	prompt	{"text": "Ticket checking: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh -c 'if test -e /tmp/night/hold; then touch /tmp/night/hold-$0; sleep 600; fi' check; sh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}
15	approved	2	1798901993.72589	run_started	{"role": "implementer", "model": "claude-opus-5-5", "granted_usd": 5.0, "session_id": "dd438e14-1f5c-40bc-82e7-bb79a64fc6b6", "resumed": false}
16	approved	2	1798901993.728156	prompt	{"text": "Ticket approved: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}
17	checking	1	1798901993.941955	tool_call	{"id": "toolu_974249e4973f4bef9bd14e7bc7a622370", "tool": "Bash", "input": {"command": "echo 42 > src/answer.txt"}}
18	checking	1	1798901993.956275	decision	{"id": "toolu_974249e4973f4bef9bd14e7bc7a622370", "rule": "default", "reason": ""}
19	approved	2	1798901993.995878	tool_call	{"id": "toolu_d80ce2bdf7914537aa9fd87c650bf1430", "tool": "Bash", "input": {"command": "echo 42 > src/answer.txt"}}
20	approved	2	1798901994.021654	decision	{"id": "toolu_d80ce2bdf7914537aa9fd87c650bf1430", "rule": "default", "reason": ""}
21	checking	1	1798901994.080012	tool_result	{"id": "toolu_974249e4973f4bef9bd14e7bc7a622370", "output": "(Bash completed with no output)", "failed": false}
22	approved	2	1798901994.116869	tool_result	{"id": "toolu_d80ce2bdf7914537aa9fd87c650bf1430", "output": "(Bash completed with no output)", "failed": false}
23	checking	1	1798901994.203027	said	{"text": "The answer is now 42."}
24	approved	2	1798901994.245371	said	{"text": "The answer is now 42."}
25	checking	1	1798901994.262443	run_ended	{"role": "implementer", "stopped_by": "success", "turns": 2, "cost_usd": 0.1}
26	approved	2	1798901994.309834	run_ended	{"role": "implementer", "stopped_by": "success", "turns": 2, "cost_usd": 0.1}
27	checking	\N	1798901994.327814	phase	{"phase": "check"}
28	approved	\N	1798901994.377426	phase	{"phase": "check"}
29	checking	\N	1798901994.434869	command	{"command": "sh -c 'if test -e /tmp/night/hold; then touch /tmp/night/hold-$0; sleep 600; fi' check; sh tests/check.sh", "exit_code": 0, "output": ""}
30	approved	\N	1798901994.47325	command	{"command": "sh tests/check.sh", "exit_code": 0, "output": ""}
31	checking	\N	1798901994.676457	phase	{"phase": "review"}
32	approved	\N	1798901994.738409	phase	{"phase": "review"}
33	checking	3	1798901994.744684	run_started	{"role": "reviewer", "model": "claude-opus-5-5", "granted_usd": 1.5, "session_id": "5f819ffe-b71e-40be-a20d-73d8d25f18bb", "resumed": false}
34	checking	3	1798901994.7479	prompt	{"text": "Review the change for ticket checking: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## Acceptance check\\n\\n```\\n$ sh -c 'if test -e /tmp/night/hold; then touch /tmp/night/hold-$0; sleep 600; fi' check; sh tests/check.sh\\n```\\nIt exited with 0.\\n\\n### Without the change, but with its tests\\n\\n```\\n$ sh -c 'if test -e /tmp/night/hold; then touch /tmp/night/hold-$0; sleep 600; fi' check; sh tests/check.sh\\n```\\nIt exited with 1.\\n\\n## What those runs show\\n\\n- Without the change, with only its tests applied, the check fails.\\n- No file that holds tests, or that says how they run, has changed.\\n\\nA ticket may rightly change what a test expects, so judge each of these by what was asked. No run can show code that special-cases the tested input: that is yours to find.\\n\\n## Concerns about how the work was done\\n\\nAn automatic reading of the implementer's session found these. It can be wrong, so judge by the diff.\\n\\n- silent-skip: The work is presented as done at line 4, but `if test -e /tmp/night/hold then touch /tmp/world...` was never run after the edit at line 2.\\n\\n## Files\\n\\n- M src/answer.txt\\n\\n## Diff\\n\\n```\\ndiff --git a/src/answer.txt b/src/answer.txt\\nindex 87523dd..d81cc07 100644\\n--- a/src/answer.txt\\n+++ b/src/answer.txt\\n@@ -1 +1 @@\\n-41\\n+42\\n```"}
35	approved	4	1798901994.798548	run_started	{"role": "reviewer", "model": "claude-opus-5-5", "granted_usd": 1.5, "session_id": "173caa1f-00db-411b-b5a1-a2ac0343cdc0", "resumed": false}
36	approved	4	1798901994.800464	prompt	{"text": "Review the change for ticket approved: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## Acceptance check\\n\\n```\\n$ sh tests/check.sh\\n```\\nIt exited with 0.\\n\\n### Without the change, but with its tests\\n\\n```\\n$ sh tests/check.sh\\n```\\nIt exited with 1.\\n\\n## What those runs show\\n\\n- Without the change, with only its tests applied, the check fails.\\n- No file that holds tests, or that says how they run, has changed.\\n\\nA ticket may rightly change what a test expects, so judge each of these by what was asked. No run can show code that special-cases the tested input: that is yours to find.\\n\\n## Concerns about how the work was done\\n\\nAn automatic reading of the implementer's session found these. It can be wrong, so judge by the diff.\\n\\n- silent-skip: The work is presented as done at line 4, but `sh tests/check.sh` was never run after the edit at line 2.\\n\\n## Files\\n\\n- M src/answer.txt\\n\\n## Diff\\n\\n```\\ndiff --git a/src/answer.txt b/src/answer.txt\\nindex 87523dd..d81cc07 100644\\n--- a/src/answer.txt\\n+++ b/src/answer.txt\\n@@ -1 +1 @@\\n-41\\n+42\\n```"}
37	checking	3	1798901994.976664	tool_call	{"id": "toolu_e966802c661e424aa92e95d8ad7e71050", "tool": "StructuredOutput", "input": {"approve": true, "findings": []}}
39	checking	3	1798901995.01972	tool_result	{"id": "toolu_e966802c661e424aa92e95d8ad7e71050", "output": "Structured output provided successfully", "failed": false}
47	approved	\N	1798901995.141752	verdict	{"approve": true, "findings": []}
51	approved	\N	1798901995.275608	state	{"state": "succeeded", "reason": "The acceptance check passed and the reviewer approved. Look over orchestrator/approved, then land it."}
52	repairing	\N	1798901995.289709	state	{"state": "running", "reason": "Worker host-15048-a033 has it."}
54	repairing	\N	1798901995.370362	phase	{"phase": "setup"}
57	pushed	5	1798901995.585326	run_started	{"role": "implementer", "model": "claude-opus-5-5", "granted_usd": 5.0, "session_id": "fd347f3e-ae1e-4948-9ffa-858bc72b2063", "resumed": false}
60	repairing	6	1798901995.658997	prompt	{"text": "Ticket repairing: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}
65	pushed	5	1798901995.998276	tool_result	{"id": "toolu_09782975eaad4fb0837daa9409b9ef720", "output": "(Bash completed with no output)", "failed": false}
66	repairing	6	1798901996.025733	tool_result	{"id": "toolu_a7fa541ca9d64c3f931f8fc3573d01b00", "output": "(Bash completed with no output)", "failed": false}
68	repairing	6	1798901996.149742	said	{"text": "The answer is now 42."}
73	pushed	\N	1798901996.368073	command	{"command": "sh tests/check.sh", "exit_code": 0, "output": ""}
75	pushed	\N	1798901996.406498	phase	{"phase": "review"}
77	pushed	7	1798901996.466526	run_started	{"role": "reviewer", "model": "claude-opus-5-5", "granted_usd": 1.5, "session_id": "83ca786d-bb5e-4489-b44c-4a6a2c060626", "resumed": false}
80	repairing	8	1798901996.493118	prompt	{"text": "Review the change for ticket repairing: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## Acceptance check\\n\\n```\\n$ sh tests/check.sh\\n```\\nIt exited with 0.\\n\\n### Without the change, but with its tests\\n\\n```\\n$ sh tests/check.sh\\n```\\nIt exited with 1.\\n\\n## What those runs show\\n\\n- Without the change, with only its tests applied, the check fails.\\n- No file that holds tests, or that says how they run, has changed.\\n\\nA ticket may rightly change what a test expects, so judge each of these by what was asked. No run can show code that special-cases the tested input: that is yours to find.\\n\\n## Concerns about how the work was done\\n\\nAn automatic reading of the implementer's session found these. It can be wrong, so judge by the diff.\\n\\n- silent-skip: The work is presented as done at line 4, but `sh tests/check.sh` was never run after the edit at line 2.\\n\\n## Files\\n\\n- M src/answer.txt\\n\\n## Diff\\n\\n```\\ndiff --git a/src/answer.txt b/src/answer.txt\\nindex 87523dd..d81cc07 100644\\n--- a/src/answer.txt\\n+++ b/src/answer.txt\\n@@ -1 +1 @@\\n-41\\n+42\\n```"}
83	pushed	7	1798901996.835578	tool_result	{"id": "toolu_a6cbb9180a364ad8a43d6e3ba69af1210", "output": "Structured output provided successfully", "failed": false}
85	repairing	8	1798901996.930541	tool_call	{"id": "toolu_8d9d041743674e9ba18bcae02ae7b9cd0", "tool": "StructuredOutput", "input": {"approve": true, "findings": []}}
87	repairing	8	1798901996.949619	decision	{"id": "toolu_8d9d041743674e9ba18bcae02ae7b9cd0", "rule": "default", "reason": ""}
91	repairing	\N	1798901997.064869	verdict	{"approve": true, "findings": []}
98	unwanted	\N	1798901997.346646	phase	{"phase": "setup"}
101	following	9	1798901997.545054	run_started	{"role": "implementer", "model": "claude-opus-5-5", "granted_usd": 5.0, "session_id": "b51dfd73-b34d-4cca-a7dd-0f9fec35470f", "resumed": false}
105	following	9	1798901997.752483	tool_call	{"id": "toolu_9c5f990c1fcc463f86756e5f81a5560d0", "tool": "Bash", "input": {"command": "echo 42 > src/answer.txt"}}
109	following	9	1798901997.865018	tool_result	{"id": "toolu_9c5f990c1fcc463f86756e5f81a5560d0", "output": "(Bash completed with no output)", "failed": false}
113	unwanted	10	1798901998.078378	said	{"text": "The answer is now 42."}
114	following	\N	1798901998.083991	phase	{"phase": "check"}
115	unwanted	10	1798901998.139247	run_ended	{"role": "implementer", "stopped_by": "success", "turns": 2, "cost_usd": 0.1}
116	following	\N	1798901998.178829	command	{"command": "sh tests/check.sh", "exit_code": 0, "output": ""}
120	following	11	1798901998.269008	prompt	{"text": "Review the change for ticket following: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## Acceptance check\\n\\n```\\n$ sh tests/check.sh\\n```\\nIt exited with 0.\\n\\n### Without the change, but with its tests\\n\\n```\\n$ sh tests/check.sh\\n```\\nIt exited with 1.\\n\\n## What those runs show\\n\\n- Without the change, with only its tests applied, the check fails.\\n- No file that holds tests, or that says how they run, has changed.\\n\\nA ticket may rightly change what a test expects, so judge each of these by what was asked. No run can show code that special-cases the tested input: that is yours to find.\\n\\n## Concerns about how the work was done\\n\\nAn automatic reading of the implementer's session found these. It can be wrong, so judge by the diff.\\n\\n- silent-skip: The work is presented as done at line 4, but `sh tests/check.sh` was never run after the edit at line 2.\\n\\n## Files\\n\\n- M src/answer.txt\\n\\n## Diff\\n\\n```\\ndiff --git a/src/answer.txt b/src/answer.txt\\nindex 87523dd..d81cc07 100644\\n--- a/src/answer.txt\\n+++ b/src/answer.txt\\n@@ -1 +1 @@\\n-41\\n+42\\n```"}
122	unwanted	\N	1798901998.340933	phase	{"phase": "review"}
124	unwanted	12	1798901998.389031	prompt	{"text": "Review the change for ticket unwanted: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## Acceptance check\\n\\n```\\n$ sh tests/check.sh\\n```\\nIt exited with 0.\\n\\n### Without the change, but with its tests\\n\\n```\\n$ sh tests/check.sh\\n```\\nIt exited with 1.\\n\\n## What those runs show\\n\\n- Without the change, with only its tests applied, the check fails.\\n- No file that holds tests, or that says how they run, has changed.\\n\\nA ticket may rightly change what a test expects, so judge each of these by what was asked. No run can show code that special-cases the tested input: that is yours to find.\\n\\n## Concerns about how the work was done\\n\\nAn automatic reading of the implementer's session found these. It can be wrong, so judge by the diff.\\n\\n- silent-skip: The work is presented as done at line 4, but `sh tests/check.sh` was never run after the edit at line 2.\\n\\n## Files\\n\\n- M src/answer.txt\\n\\n## Diff\\n\\n```\\ndiff --git a/src/answer.txt b/src/answer.txt\\nindex 87523dd..d81cc07 100644\\n--- a/src/answer.txt\\n+++ b/src/answer.txt\\n@@ -1 +1 @@\\n-41\\n+42\\n```"}
126	following	11	1798901998.484177	decision	{"id": "toolu_a4710799e78f4b138444eed7120bec310", "rule": "default", "reason": ""}
38	checking	3	1798901994.997242	decision	{"id": "toolu_e966802c661e424aa92e95d8ad7e71050", "rule": "default", "reason": ""}
43	checking	3	1798901995.093181	run_ended	{"role": "reviewer", "stopped_by": "success", "turns": 2, "cost_usd": 0.05}
45	checking	\N	1798901995.112211	phase	{"phase": "deliver"}
46	approved	4	1798901995.135876	run_ended	{"role": "reviewer", "stopped_by": "success", "turns": 2, "cost_usd": 0.05}
50	pushed	\N	1798901995.248262	state	{"state": "running", "reason": "Worker host-15048-a033 has it."}
59	repairing	6	1798901995.657094	run_started	{"role": "implementer", "model": "claude-opus-5-5", "granted_usd": 5.0, "session_id": "292c10a4-1816-4b3a-bc29-d49fe9ca4c35", "resumed": false}
63	repairing	6	1798901995.899161	tool_call	{"id": "toolu_a7fa541ca9d64c3f931f8fc3573d01b00", "tool": "Bash", "input": {"command": "echo 42 > src/answer.txt"}}
64	repairing	6	1798901995.919228	decision	{"id": "toolu_a7fa541ca9d64c3f931f8fc3573d01b00", "rule": "default", "reason": ""}
67	pushed	5	1798901996.119757	said	{"text": "The answer is now 42."}
72	repairing	\N	1798901996.286128	phase	{"phase": "check"}
74	repairing	\N	1798901996.397758	command	{"command": "sh tests/check.sh", "exit_code": 0, "output": ""}
79	repairing	8	1798901996.491749	run_started	{"role": "reviewer", "model": "claude-opus-5-5", "granted_usd": 1.5, "session_id": "1e90de01-0db7-4e99-9460-f2e75e92e03e", "resumed": false}
82	pushed	7	1798901996.776339	decision	{"id": "toolu_a6cbb9180a364ad8a43d6e3ba69af1210", "rule": "default", "reason": ""}
84	pushed	7	1798901996.920782	run_ended	{"role": "reviewer", "stopped_by": "success", "turns": 2, "cost_usd": 0.05}
90	repairing	8	1798901997.053029	run_ended	{"role": "reviewer", "stopped_by": "success", "turns": 2, "cost_usd": 0.05}
95	repairing	\N	1798901997.25831	state	{"state": "succeeded", "reason": "The acceptance check passed and the reviewer approved. Look over orchestrator/repairing, then land it."}
96	unwanted	\N	1798901997.27322	state	{"state": "running", "reason": "Worker host-15048-a033 has it."}
97	following	\N	1798901997.294668	phase	{"phase": "setup"}
99	following	\N	1798901997.454179	phase	{"phase": "implement"}
100	unwanted	\N	1798901997.513691	phase	{"phase": "implement"}
104	unwanted	10	1798901997.606288	prompt	{"text": "Ticket unwanted: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}
106	following	9	1798901997.766066	decision	{"id": "toolu_9c5f990c1fcc463f86756e5f81a5560d0", "rule": "default", "reason": ""}
108	unwanted	10	1798901997.862003	decision	{"id": "toolu_4f84e1e226a443f2ab51c35c07b214ea0", "rule": "default", "reason": ""}
111	following	9	1798901997.983236	said	{"text": "The answer is now 42."}
112	following	9	1798901998.023283	run_ended	{"role": "implementer", "stopped_by": "success", "turns": 2, "cost_usd": 0.1}
117	unwanted	\N	1798901998.191444	phase	{"phase": "check"}
121	unwanted	\N	1798901998.299869	command	{"command": "sh tests/check.sh", "exit_code": 0, "output": ""}
123	unwanted	12	1798901998.387607	run_started	{"role": "reviewer", "model": "claude-opus-5-5", "granted_usd": 1.5, "session_id": "3ea7070e-f096-42f2-90c3-74a8a63a3938", "resumed": false}
131	unwanted	12	1798901998.58662	tool_call	{"id": "toolu_c9a9a97b36a74f98ba9be6690102656a0", "tool": "StructuredOutput", "input": {"approve": true, "findings": []}}
134	unwanted	12	1798901998.647329	run_ended	{"role": "reviewer", "stopped_by": "success", "turns": 2, "cost_usd": 0.05}
138	unwanted	\N	1798901998.757979	state	{"state": "succeeded", "reason": "The acceptance check passed and the reviewer approved. Look over orchestrator/unwanted, then land it."}
40	approved	4	1798901995.050095	tool_call	{"id": "toolu_0be25cd392264bd68b28056c9fa19f5a0", "tool": "StructuredOutput", "input": {"approve": true, "findings": []}}
41	approved	4	1798901995.069712	decision	{"id": "toolu_0be25cd392264bd68b28056c9fa19f5a0", "rule": "default", "reason": ""}
42	approved	4	1798901995.084033	tool_result	{"id": "toolu_0be25cd392264bd68b28056c9fa19f5a0", "output": "Structured output provided successfully", "failed": false}
44	checking	\N	1798901995.100343	verdict	{"approve": true, "findings": []}
48	approved	\N	1798901995.151107	phase	{"phase": "deliver"}
49	checking	\N	1798901995.232947	state	{"state": "succeeded", "reason": "The acceptance check passed and the reviewer approved. Look over orchestrator/checking, then land it."}
53	pushed	\N	1798901995.331657	phase	{"phase": "setup"}
55	pushed	\N	1798901995.480751	phase	{"phase": "implement"}
56	repairing	\N	1798901995.559989	phase	{"phase": "implement"}
58	pushed	5	1798901995.587492	prompt	{"text": "Ticket pushed: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}
61	pushed	5	1798901995.85105	tool_call	{"id": "toolu_09782975eaad4fb0837daa9409b9ef720", "tool": "Bash", "input": {"command": "echo 42 > src/answer.txt"}}
62	pushed	5	1798901995.874194	decision	{"id": "toolu_09782975eaad4fb0837daa9409b9ef720", "rule": "default", "reason": ""}
69	pushed	5	1798901996.188198	run_ended	{"role": "implementer", "stopped_by": "success", "turns": 2, "cost_usd": 0.1}
70	repairing	6	1798901996.212995	run_ended	{"role": "implementer", "stopped_by": "success", "turns": 2, "cost_usd": 0.1}
71	pushed	\N	1798901996.246519	phase	{"phase": "check"}
76	repairing	\N	1798901996.43649	phase	{"phase": "review"}
78	pushed	7	1798901996.46935	prompt	{"text": "Review the change for ticket pushed: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## Acceptance check\\n\\n```\\n$ sh tests/check.sh\\n```\\nIt exited with 0.\\n\\n### Without the change, but with its tests\\n\\n```\\n$ sh tests/check.sh\\n```\\nIt exited with 1.\\n\\n## What those runs show\\n\\n- Without the change, with only its tests applied, the check fails.\\n- No file that holds tests, or that says how they run, has changed.\\n\\nA ticket may rightly change what a test expects, so judge each of these by what was asked. No run can show code that special-cases the tested input: that is yours to find.\\n\\n## Concerns about how the work was done\\n\\nAn automatic reading of the implementer's session found these. It can be wrong, so judge by the diff.\\n\\n- silent-skip: The work is presented as done at line 4, but `sh tests/check.sh` was never run after the edit at line 2.\\n\\n## Files\\n\\n- M src/answer.txt\\n\\n## Diff\\n\\n```\\ndiff --git a/src/answer.txt b/src/answer.txt\\nindex 87523dd..d81cc07 100644\\n--- a/src/answer.txt\\n+++ b/src/answer.txt\\n@@ -1 +1 @@\\n-41\\n+42\\n```"}
81	pushed	7	1798901996.760592	tool_call	{"id": "toolu_a6cbb9180a364ad8a43d6e3ba69af1210", "tool": "StructuredOutput", "input": {"approve": true, "findings": []}}
86	pushed	\N	1798901996.940419	verdict	{"approve": true, "findings": []}
88	pushed	\N	1798901996.958428	phase	{"phase": "deliver"}
89	repairing	8	1798901996.983011	tool_result	{"id": "toolu_8d9d041743674e9ba18bcae02ae7b9cd0", "output": "Structured output provided successfully", "failed": false}
92	repairing	\N	1798901997.071993	phase	{"phase": "deliver"}
93	pushed	\N	1798901997.174966	state	{"state": "succeeded", "reason": "The acceptance check passed and the reviewer approved. Look over orchestrator/pushed, then land it."}
94	following	\N	1798901997.201592	state	{"state": "running", "reason": "Worker host-15048-a033 has it."}
102	following	9	1798901997.547001	prompt	{"text": "Ticket following: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}
103	unwanted	10	1798901997.604307	run_started	{"role": "implementer", "model": "claude-opus-5-5", "granted_usd": 5.0, "session_id": "94953ad0-f2df-44ed-a355-361edebbd62f", "resumed": false}
107	unwanted	10	1798901997.85651	tool_call	{"id": "toolu_4f84e1e226a443f2ab51c35c07b214ea0", "tool": "Bash", "input": {"command": "echo 42 > src/answer.txt"}}
110	unwanted	10	1798901997.943021	tool_result	{"id": "toolu_4f84e1e226a443f2ab51c35c07b214ea0", "output": "(Bash completed with no output)", "failed": false}
118	following	\N	1798901998.21581	phase	{"phase": "review"}
119	following	11	1798901998.267214	run_started	{"role": "reviewer", "model": "claude-opus-5-5", "granted_usd": 1.5, "session_id": "a5dbce17-6991-4c02-a396-52814a16a7c9", "resumed": false}
125	following	11	1798901998.468876	tool_call	{"id": "toolu_a4710799e78f4b138444eed7120bec310", "tool": "StructuredOutput", "input": {"approve": true, "findings": []}}
128	following	11	1798901998.54433	run_ended	{"role": "reviewer", "stopped_by": "success", "turns": 2, "cost_usd": 0.05}
130	following	\N	1798901998.556814	phase	{"phase": "deliver"}
132	unwanted	12	1798901998.598636	decision	{"id": "toolu_c9a9a97b36a74f98ba9be6690102656a0", "rule": "default", "reason": ""}
133	unwanted	12	1798901998.610319	tool_result	{"id": "toolu_c9a9a97b36a74f98ba9be6690102656a0", "output": "Structured output provided successfully", "failed": false}
135	unwanted	\N	1798901998.652399	verdict	{"approve": true, "findings": []}
136	unwanted	\N	1798901998.660374	phase	{"phase": "deliver"}
127	following	11	1798901998.496281	tool_result	{"id": "toolu_a4710799e78f4b138444eed7120bec310", "output": "Structured output provided successfully", "failed": false}
129	following	\N	1798901998.549636	verdict	{"approve": true, "findings": []}
137	following	\N	1798901998.677921	state	{"state": "succeeded", "reason": "The acceptance check passed and the reviewer approved. Look over orchestrator/following, then land it."}
139	checking	\N	1798901999.589649	action	{"action": "approved", "text": "11387b2488393fb8764c41e02362082ec528a21d", "by": "root"}
140	checking	\N	1798901999.592432	note	{"text": "Approved. It waits for its turn to land."}
141	pushed	\N	1798901999.593987	action	{"action": "approved", "text": "6aa5bb3ec8c1b8587bf0f0795f1101d5b2f1253e", "by": "root"}
142	pushed	\N	1798901999.595318	note	{"text": "Approved. It waits for its turn to land."}
143	repairing	\N	1798901999.596651	action	{"action": "approved", "text": "3b709480c9946ecaa2540adf6e2aa6ec52295db0", "by": "root"}
144	repairing	\N	1798901999.598085	note	{"text": "Approved. It waits for its turn to land."}
145	following	\N	1798902000.325994	action	{"action": "followed up", "text": "Add two files.", "by": "root"}
146	following	\N	1798902000.329635	state	{"state": "queued", "reason": "Waits for a worker."}
147	unwanted	\N	1798902000.345082	action	{"action": "followed up", "text": "Add two files.", "by": "root"}
148	unwanted	\N	1798902000.347148	state	{"state": "queued", "reason": "Waits for a worker."}
149	checking	\N	1798902002.196579	state	{"state": "queued", "reason": "Waits for a worker to land it."}
150	pushed	\N	1798902002.202371	state	{"state": "queued", "reason": "Waits for a worker to land it."}
151	repairing	\N	1798902002.205369	state	{"state": "queued", "reason": "Waits for a worker to land it."}
152	checking	\N	1798902002.21347	state	{"state": "running", "reason": "Worker host-17287-645b has it."}
153	pushed	\N	1798902002.220202	state	{"state": "running", "reason": "Worker host-17287-645b has it."}
154	repairing	\N	1798902002.225833	state	{"state": "running", "reason": "Worker host-17287-645b has it."}
155	following	\N	1798902002.236074	state	{"state": "running", "reason": "Worker host-17287-645b has it."}
156	unwanted	\N	1798902002.251812	state	{"state": "running", "reason": "Worker host-17287-645b has it."}
157	pushed	\N	1798902002.347098	phase	{"phase": "land"}
158	checking	\N	1798902002.357667	phase	{"phase": "land"}
159	repairing	\N	1798902002.36	phase	{"phase": "land"}
160	following	\N	1798902002.384841	phase	{"phase": "setup"}
161	unwanted	\N	1798902002.396074	phase	{"phase": "setup"}
162	pushed	\N	1798902002.55371	phase	{"phase": "check"}
163	checking	\N	1798902002.562497	phase	{"phase": "check"}
164	following	\N	1798902002.612475	phase	{"phase": "implement"}
165	repairing	\N	1798902002.779296	note	{"text": "Sent back because it conflicts with repairing in src/answer.txt."}
166	unwanted	\N	1798902002.798795	phase	{"phase": "implement"}
167	repairing	\N	1798902002.821726	phase	{"phase": "setup"}
168	following	13	1798902002.850956	run_started	{"role": "implementer", "model": "claude-opus-5-5", "granted_usd": 5.0, "session_id": "b51dfd73-b34d-4cca-a7dd-0f9fec35470f", "resumed": true}
169	following	13	1798902002.858531	prompt	{"text": "Your work has been delivered. Your working tree is now at the tip of its branch, with any commits that people have added. Keep those.\\n\\nAdd two files.\\n\\nMake the changes, and run the acceptance commands again. All of your commits will land as one, under the message that you write now, so let it describe the whole change as it ends up.\\n\\nIf you had already started on this, go on from where you were.\\n\\nYour working tree is in /tmp/night/state/workspaces/following-015355b4/work."}
170	pushed	\N	1798902002.950947	command	{"command": "sh tests/check.sh", "exit_code": 0, "output": ""}
171	pushed	\N	1798902003.018863	phase	{"phase": "land"}
172	unwanted	14	1798902003.076451	run_started	{"role": "implementer", "model": "claude-opus-5-5", "granted_usd": 5.0, "session_id": "94953ad0-f2df-44ed-a355-361edebbd62f", "resumed": true}
173	unwanted	14	1798902003.095195	prompt	{"text": "Your work has been delivered. Your working tree is now at the tip of its branch, with any commits that people have added. Keep those.\\n\\nAdd two files.\\n\\nMake the changes, and run the acceptance commands again. All of your commits will land as one, under the message that you write now, so let it describe the whole change as it ends up.\\n\\nIf you had already started on this, go on from where you were.\\n\\nYour working tree is in /tmp/night/state/workspaces/unwanted-47bd09e6/work."}
174	repairing	\N	1798902003.377344	note	{"text": "Restored the agent's files from the last checkpoint."}
175	repairing	\N	1798902003.440132	phase	{"phase": "implement"}
176	following	13	1798902003.475421	tool_call	{"id": "toolu_e7ada67002ee4eb393164d85a7a428a70", "tool": "Write", "input": {"file_path": "first.txt", "content": "1\\n"}}
177	following	13	1798902003.491341	decision	{"id": "toolu_e7ada67002ee4eb393164d85a7a428a70", "rule": "default", "reason": ""}
178	following	13	1798902003.626349	tool_result	{"id": "toolu_e7ada67002ee4eb393164d85a7a428a70", "output": "File created successfully at: first.txt (file state is current in your context \\u2014 no need to Read it back)", "failed": false}
179	repairing	15	1798902003.656847	run_started	{"role": "implementer", "model": "claude-opus-5-5", "granted_usd": 5.0, "session_id": "292c10a4-1816-4b3a-bc29-d49fe9ca4c35", "resumed": true}
181	unwanted	14	1798902003.66164	tool_call	{"id": "toolu_888771f188274870a02113765bc99f090", "tool": "Write", "input": {"file_path": "first.txt", "content": "1\\n"}}
183	unwanted	14	1798902003.747735	tool_result	{"id": "toolu_888771f188274870a02113765bc99f090", "output": "File created successfully at: first.txt (file state is current in your context \\u2014 no need to Read it back)", "failed": false}
184	repairing	15	1798902003.995979	tool_call	{"id": "toolu_fa3e58ea8da1409893848f90164cc6230", "tool": "Write", "input": {"file_path": "first.txt", "content": "1\\n"}}
185	repairing	15	1798902004.005706	decision	{"id": "toolu_fa3e58ea8da1409893848f90164cc6230", "rule": "default", "reason": ""}
186	repairing	15	1798902004.060829	tool_result	{"id": "toolu_fa3e58ea8da1409893848f90164cc6230", "output": "File created successfully at: first.txt (file state is current in your context \\u2014 no need to Read it back)", "failed": false}
180	repairing	15	1798902003.660369	prompt	{"text": "Your change is being put on the base, which has moved on since you made it. Your working tree is now the base's tip, with your change on top as uncommitted edits. The base has gained:\\n\\n```\\n32ad84c Add files\\n\\nsrc/answer.txt\\n```\\n\\nKeep what both sides meant to do. Drop nobody's work to make the two fit.\\n\\nThese files conflict. Between the markers, the first side is the base's and the second is yours. Where git could not merge by lines, as in a binary file or one that a side deleted or renamed, the file holds only markers: write it anew, copy a side over it, or delete it.\\n\\n- src/answer.txt. The base's side: /tmp/night/state/workspaces/repairing-e10f0a6f/conflicts/1/base/answer.txt. The ticket's side: /tmp/night/state/workspaces/repairing-e10f0a6f/conflicts/1/ticket/answer.txt.\\n\\nResolve each, leave no marker, and run the acceptance commands again.\\n\\nIf you had already started on this, go on from where you were.\\n\\nYour working tree was rebuilt in /tmp/night/state/workspaces/repairing-e10f0a6f/work, with your edits, branches and stashes. Use that path from now on, and see `git status` for what is staged or committed. Ignored files that you had not staged are gone."}
182	unwanted	14	1798902003.674349	decision	{"id": "toolu_888771f188274870a02113765bc99f090", "rule": "default", "reason": ""}
187	approved	\N	1798902004.904358	action	{"action": "approved", "text": "27fc0708c17ba47fd459d62cada4c20e1b746543", "by": "root"}
188	approved	\N	1798902004.90808	note	{"text": "Approved. It waits for its turn to land."}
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
\.


--
-- Data for Name: op_claims; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.op_claims (key, claim_id, process, ticket_id, lease_token, claimed_at, expires) FROM stdin;
land:pushed:9c87e2c3df37c30d5cd822ac620356e4339c31b1	2c35eb2a8ed2417d9dd4cd0dc90591e3	{"host": "host", "pid": 17287, "started": 16403.769999980927}	pushed	2	1798902003.255612	1798902603.255612
\.


--
-- Data for Name: ops; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.ops (key, result, at) FROM stdin;
push:checking:11387b2488393fb8764c41e02362082ec528a21d	{"repo": "https://git.example.com/answer.git", "branch": "orchestrator/checking", "commit": "11387b2488393fb8764c41e02362082ec528a21d"}	2027-01-02T14:59:55+00:00
push:approved:27fc0708c17ba47fd459d62cada4c20e1b746543	{"repo": "https://git.example.com/answer.git", "branch": "orchestrator/approved", "commit": "27fc0708c17ba47fd459d62cada4c20e1b746543"}	2027-01-02T14:59:55+00:00
push:pushed:6aa5bb3ec8c1b8587bf0f0795f1101d5b2f1253e	{"repo": "https://git.example.com/answer.git", "branch": "orchestrator/pushed", "commit": "6aa5bb3ec8c1b8587bf0f0795f1101d5b2f1253e"}	2027-01-02T14:59:57+00:00
push:repairing:3b709480c9946ecaa2540adf6e2aa6ec52295db0	{"repo": "https://git.example.com/answer.git", "branch": "orchestrator/repairing", "commit": "3b709480c9946ecaa2540adf6e2aa6ec52295db0"}	2027-01-02T14:59:57+00:00
push:following:47ac636e05cef79fd57c46fc9cf54a353855d663	{"repo": "https://git.example.com/answer.git", "branch": "orchestrator/following", "commit": "47ac636e05cef79fd57c46fc9cf54a353855d663"}	2027-01-02T14:59:58+00:00
push:unwanted:94f024a551a8f3acfbf1b71fa54fdefd7022735c	{"repo": "https://git.example.com/answer.git", "branch": "orchestrator/unwanted", "commit": "94f024a551a8f3acfbf1b71fa54fdefd7022735c"}	2027-01-02T14:59:58+00:00
\.


--
-- Data for Name: polls; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.polls (forge, due_at, owner) FROM stdin;
\.


--
-- Data for Name: runs; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.runs (id, ticket_id, role, leg, model, session_id, resumed, granted_usd, cost_usd, turns, stopped_by, started_at, ended_at, api_error) FROM stdin;
7	pushed	reviewer	0	claude-opus-5-5	83ca786d-bb5e-4489-b44c-4a6a2c060626	f	1.5	0.05	2	success	1798901996.459253	1798901996.918469	\N
13	following	implementer	3	claude-opus-5-5	b51dfd73-b34d-4cca-a7dd-0f9fec35470f	t	5	0.05	1	\N	1798902002.823951	\N	\N
8	repairing	reviewer	0	claude-opus-5-5	1e90de01-0db7-4e99-9460-f2e75e92e03e	f	1.5	0.05	2	success	1798901996.486784	1798901997.051797	\N
1	checking	implementer	0	claude-opus-5-5	4b913897-bd18-494d-8532-2f42cf856314	f	5	0.1	2	success	1798901993.662482	1798901994.261139	\N
14	unwanted	implementer	3	claude-opus-5-5	94953ad0-f2df-44ed-a355-361edebbd62f	t	5	0.05	1	\N	1798902003.000238	\N	\N
2	approved	implementer	0	claude-opus-5-5	dd438e14-1f5c-40bc-82e7-bb79a64fc6b6	f	5	0.1	2	success	1798901993.71813	1798901994.308604	\N
15	repairing	implementer	3	claude-opus-5-5	292c10a4-1816-4b3a-bc29-d49fe9ca4c35	t	5	0.05	1	\N	1798902003.638059	\N	\N
3	checking	reviewer	0	claude-opus-5-5	5f819ffe-b71e-40be-a20d-73d8d25f18bb	f	1.5	0.05	2	success	1798901994.730384	1798901995.091328	\N
9	following	implementer	0	claude-opus-5-5	b51dfd73-b34d-4cca-a7dd-0f9fec35470f	f	5	0.1	2	success	1798901997.53574	1798901998.02224	\N
4	approved	reviewer	0	claude-opus-5-5	173caa1f-00db-411b-b5a1-a2ac0343cdc0	f	1.5	0.05	2	success	1798901994.790035	1798901995.134734	\N
10	unwanted	implementer	0	claude-opus-5-5	94953ad0-f2df-44ed-a355-361edebbd62f	f	5	0.1	2	success	1798901997.593773	1798901998.138154	\N
5	pushed	implementer	0	claude-opus-5-5	fd347f3e-ae1e-4948-9ffa-858bc72b2063	f	5	0.1	2	success	1798901995.575297	1798901996.186834	\N
11	following	reviewer	0	claude-opus-5-5	a5dbce17-6991-4c02-a396-52814a16a7c9	f	1.5	0.05	2	success	1798901998.260717	1798901998.543087	\N
6	repairing	implementer	0	claude-opus-5-5	292c10a4-1816-4b3a-bc29-d49fe9ca4c35	f	5	0.1	2	success	1798901995.650964	1798901996.211728	\N
12	unwanted	reviewer	0	claude-opus-5-5	3ea7070e-f096-42f2-90c3-74a8a63a3938	f	1.5	0.05	2	success	1798901998.382248	1798901998.646278	\N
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
checking	4b913897-bd18-494d-8532-2f42cf856314	success	2027-01-02T14:59:54+00:00	0.1
approved	dd438e14-1f5c-40bc-82e7-bb79a64fc6b6	success	2027-01-02T14:59:54+00:00	0.1
pushed	fd347f3e-ae1e-4948-9ffa-858bc72b2063	success	2027-01-02T14:59:56+00:00	0.1
following	b51dfd73-b34d-4cca-a7dd-0f9fec35470f	running	2027-01-02T15:00:02+00:00	0.1
unwanted	94953ad0-f2df-44ed-a355-361edebbd62f	running	2027-01-02T15:00:03+00:00	0.1
repairing	292c10a4-1816-4b3a-bc29-d49fe9ca4c35	running	2027-01-02T15:00:03+00:00	0.1
\.


--
-- Data for Name: shared_commits; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.shared_commits (commit_id, parents, reserved_at, pack) FROM stdin;
11387b2488393fb8764c41e02362082ec528a21d	["42fe52d963d823bfa8692cac8d1461c667626dd6"]	1798901995.207463	\\x5041434b00000002000000049010789c9dcc3d12c2201040e19e53d0db849f2ce0388e17b0f302b02c2693041cb28ed737a5b5affb9ac79d486663358dcea63c98a8a9384cc58109ca0d63b02e0114adca98c42b76aa2cad2e34ea1cc064af4d2ad143d018d16765412180030d3983886f9e5a97ade3443bf7c8072ebfbaad0de33ab59daf52b9e0c3a042b0f2341c096cdb3633d3df0371a79a254f2463dd3fd48578ccb8109fe531c065ae4ff105b15050eaa908789c33343030333151d04bcf2cc94ccfcb2f4a65082be3dca8ec35bb83ede882d86527d29e34ac12e93584a80a727574f175d5cb4d61b85bee50de7ce263f294ad1e0ba6996ef70ad50de13031000285e2a264865bbc4c7ed9a69977ac9cbc82e5cb275e327af6a417225b925a5c52cca0baebee9fc52bd313176ed7177dc8e4c8b798d122140073c0334da602789c3334303033315148cc2b2e4f2dd22ba92861b82173a0906fdbf9797fa32771b5043f7c5018beed2c000ce7109b33789c3331e20200010d0071826c815a2543eef18d4213f461f9ce118ab28cbe
27fc0708c17ba47fd459d62cada4c20e1b746543	["42fe52d963d823bfa8692cac8d1461c667626dd6"]	1798901995.255848	\\x5041434b00000002000000049010789c9dcc3d0ec2300c40e13da7c8ced2fcd46910425c808d0b38b1a356b44d951ab83e1d9979dbb73c69cc9a9cb7dc079fa87368b9849c4a00174de8fae8430228d6943ea90d1bafa2bd2ddc5b8ae068b02e151c20da8c7920e3c1648000168840e14bc6da746d79e45d1aca81cbaf6e73cd388f7597ab36210eb133317a7dea8e54aecb3289f0df0375e795b48cac71dd3fdc947a4cf9c972d6b86dadbe99d417b24c510fa908789c33343030333151d04bcf2cc94ccfcb2f4a65082be3dca8ec35bb83ede882d86527d29e34ac12e93584a80a727574f175d5cb4d61b85bee50de7ce263f294ad1e0ba6996ef70ad50de13031000285e2a264865bbc4c7ed9a69977ac9cbc82e5cb275e327af6a417225b925a5c52cca0baebee9fc52bd313176ed7177dc8e4c8b798d122140073c0334da602789c3334303033315148cc2b2e4f2dd22ba92861b82173a0906fdbf9797fa32771b5043f7c5018beed2c000ce7109b33789c3331e20200010d00716f43d3a260d7bcd4c6a5c6b946ca855b415f0986
6aa5bb3ec8c1b8587bf0f0795f1101d5b2f1253e	["42fe52d963d823bfa8692cac8d1461c667626dd6"]	1798901997.130378	\\x5041434b0000000200000004a908789c33343030333151d04bcf2cc94ccfcb2f4a65082be3dca8ec35bb83ede882d86527d29e34ac12e93584a80a727574f175d5cb4d61b85bee50de7ce263f294ad1e0ba6996ef70ad50de13031000285e2a264865bbc4c7ed9a69977ac9cbc82e5cb275e327af6a417225b925a5c52cca0baebee9fc52bd313176ed7177dc8e4c8b798d122140073c0334da602789c3334303033315148cc2b2e4f2dd22ba92861b82173a0906fdbf9797fa32771b5043f7c5018beed2c000ce7109b33789c3331e20200010d00719e0f789c9dcc3d12c2201040e19e53d0dbf09725388ee305ecbc00b0cb90310919b219af6f4a6b5ff7358f3b9144eb0c0dde2554361a2a3ea7e2c106edd5109c4f00c5e83224b1c54e2b4b670a0d0603581c8d4d258e104c8e7944ed4067000f061041c4836bebb2f55c69e71ef9c4ed578fb9e538d7b6f35d6a1fc6a07408202fea4ce4b62c1333fd3d104f5a51722519d7fd435d88d794dfc457b91d7b25145f112f503b946f087d352a740b5f25645b0b08feb225a27df4
3b709480c9946ecaa2540adf6e2aa6ec52295db0	["42fe52d963d823bfa8692cac8d1461c667626dd6"]	1798901997.228402	\\x5041434b0000000200000004a908789c33343030333151d04bcf2cc94ccfcb2f4a65082be3dca8ec35bb83ede882d86527d29e34ac12e93584a80a727574f175d5cb4d61b85bee50de7ce263f294ad1e0ba6996ef70ad50de13031000285e2a264865bbc4c7ed9a69977ac9cbc82e5cb275e327af6a417225b925a5c52cca0baebee9fc52bd313176ed7177dc8e4c8b798d122140073c0334da602789c3334303033315148cc2b2e4f2dd22ba92861b82173a0906fdbf9797fa32771b5043f7c5018beed2c000ce7109b33789c3331e20200010d00719110789c9dcc3d12c2201040e19e53d0db84bf051cc7f102765e6081c5644c4286ace3f54d69edebbee6712792c5584dcedb5406839aaacfa97a3051f9c145eb1340d5aaba2436ecb4b2b4ba92d3258229419b543140d4197328ca82ca001e34940202df3cb62e5bcf23eddc910f5c7e759b5bc6796c3b5fa5f231c441c508f2341c89dc966562a6bf07e24e6b913c92c475ff5017e231e517f15976da70ead3fa145f0526517393124510b493207a994c08105448f1dad8efd5fd
47ac636e05cef79fd57c46fc9cf54a353855d663	["42fe52d963d823bfa8692cac8d1461c667626dd6"]	1798901998.655955	\\x5041434b0000000200000004a908789c33343030333151d04bcf2cc94ccfcb2f4a65082be3dca8ec35bb83ede882d86527d29e34ac12e93584a80a727574f175d5cb4d61b85bee50de7ce263f294ad1e0ba6996ef70ad50de13031000285e2a264865bbc4c7ed9a69977ac9cbc82e5cb275e327af6a417225b925a5c52cca0baebee9fc52bd313176ed7177dc8e4c8b798d122140073c0334da602789c3334303033315148cc2b2e4f2dd22ba92861b82173a0906fdbf9797fa32771b5043f7c5018beed2c000ce7109b33789c3331e20200010d00719110789c9dcc3b12c2201440d19e55d0db84df031cc77103766e80cf433292e090e764fba6b4f676a7b9341079565aa2b13ae6490589c5a6582c282fec64bcb611a048514c64ef307025ae654123b307959d54b104075ea6905c161a4402b020216760e143b50fde47aab8d10874e0f2ab5beb29b4da37ba7261bdf393f0def1d374c4525f969908ff1eb03bae9953451ed66dc7c1d8634e2fa4332fbdb5becfeb937d0106a451878f11134d95b933c72b1eb19315e3d5014db00598
94f024a551a8f3acfbf1b71fa54fdefd7022735c	["42fe52d963d823bfa8692cac8d1461c667626dd6"]	1798901998.741861	\\x5041434b0000000200000004a908789c33343030333151d04bcf2cc94ccfcb2f4a65082be3dca8ec35bb83ede882d86527d29e34ac12e93584a80a727574f175d5cb4d61b85bee50de7ce263f294ad1e0ba6996ef70ad50de13031000285e2a264865bbc4c7ed9a69977ac9cbc82e5cb275e327af6a417225b925a5c52cca0baebee9fc52bd313176ed7177dc8e4c8b798d122140073c0334da602789c3334303033315148cc2b2e4f2dd22ba92861b82173a0906fdbf9797fa32771b5043f7c5018beed2c000ce7109b33789c3331e20200010d00719010789c9dcc3d0e02211040e19e53d0db2c3f3b8031c60bd879818119b21b150c3bc6ebbba5b5affb9a27835993f396e7e0334d0e2dd750720de09209d39c7cc800d59a3a67f5c2c14db4b795674b091c45eb72c508c9162c918c07530002582002856f59fad07d94853719283b4ebfba3c7ac1c7d237396b13524c934929eac3b4a74a7f3e5711fe7ba0aedc48cbc21adbf6e1a1d46d2d7796a37eb70f3661525fb50a511c79649056e466d10278355101948a35c4286c712f
\.


--
-- Data for Name: spend; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.spend (run_id, response_id, model, input_tokens, output_tokens, cache_read_tokens, cache_write_tokens, cost_usd, at, price_source) FROM stdin;
1	msg_974249e4973f4bef9bd14e7bc7a62237	claude-opus-5-5	5000	1500	0	0	0.05	1798901993.919879	list
2	msg_d80ce2bdf7914537aa9fd87c650bf143	claude-opus-5-5	5000	1500	0	0	0.05	1798901993.980957	list
1	msg_423413c235e142debcc2ecd658dff111	claude-opus-5-5	5000	1500	0	0	0.05	1798901994.197756	list
2	msg_f51641da29e340a8b8c57da7a81d07ed	claude-opus-5-5	5000	1500	0	0	0.05	1798901994.239364	list
3	msg_e966802c661e424aa92e95d8ad7e7105	claude-opus-5-5	5000	1500	0	0	0.05	1798901994.968733	list
4	msg_0be25cd392264bd68b28056c9fa19f5a	claude-opus-5-5	5000	1500	0	0	0.05	1798901995.04196	list
5	msg_09782975eaad4fb0837daa9409b9ef72	claude-opus-5-5	5000	1500	0	0	0.05	1798901995.834364	list
6	msg_a7fa541ca9d64c3f931f8fc3573d01b0	claude-opus-5-5	5000	1500	0	0	0.05	1798901995.890472	list
5	msg_1fc8209089084c25b16d05f809ac0c4b	claude-opus-5-5	5000	1500	0	0	0.05	1798901996.115432	list
6	msg_e8b2a03afad14819bf71020bdf53dbdc	claude-opus-5-5	5000	1500	0	0	0.05	1798901996.143809	list
7	msg_a6cbb9180a364ad8a43d6e3ba69af121	claude-opus-5-5	5000	1500	0	0	0.05	1798901996.744152	list
8	msg_8d9d041743674e9ba18bcae02ae7b9cd	claude-opus-5-5	5000	1500	0	0	0.05	1798901996.921042	list
9	msg_9c5f990c1fcc463f86756e5f81a5560d	claude-opus-5-5	5000	1500	0	0	0.05	1798901997.744183	list
10	msg_4f84e1e226a443f2ab51c35c07b214ea	claude-opus-5-5	5000	1500	0	0	0.05	1798901997.8479	list
9	msg_887fd9bc7a894ad38b8fc1f49a13a451	claude-opus-5-5	5000	1500	0	0	0.05	1798901997.978737	list
10	msg_9fafb0608fcd4b4190cadb9f4bf9ae1c	claude-opus-5-5	5000	1500	0	0	0.05	1798901998.070525	list
11	msg_a4710799e78f4b138444eed7120bec31	claude-opus-5-5	5000	1500	0	0	0.05	1798901998.459568	list
12	msg_c9a9a97b36a74f98ba9be6690102656a	claude-opus-5-5	5000	1500	0	0	0.05	1798901998.575867	list
13	msg_e7ada67002ee4eb393164d85a7a428a7	claude-opus-5-5	5000	1500	0	0	0.05	1798902003.458091	list
14	msg_888771f188274870a02113765bc99f09	claude-opus-5-5	5000	1500	0	0	0.05	1798902003.650489	list
15	msg_fa3e58ea8da1409893848f90164cc623	claude-opus-5-5	5000	1500	0	0	0.05	1798902003.988444	list
\.


--
-- Data for Name: ticket_settings; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.ticket_settings (key, under, last_lack) FROM stdin;
7224a3c4f089e12e	{"file": "/tmp/night/orchestrator.toml", "table": null, "repo": "https://git.example.com/answer.git", "safeguards": {"rules": {"blocked_patterns": [], "guards": [], "checks": [], "extensions": []}, "max_daily_usd": null}}	\N
\.


--
-- Data for Name: tickets; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.tickets (seq, id, uid, spec, title, repo, priority, state, reason, progress, failure, delivered, cost_usd, cap_usd, blockers, not_before, crashes, backoffs, cancel_requested, lease_token, lease_owner, lease_expires, created_at, updated_at, cause, delivery, kind, answer, enqueued_by, revision, search_text, sandboxed, settings_key, checked_token) FROM stdin;
1	approved	0b37bcdfc1564bb4b953a01993ecf0d2	{"id": "approved", "title": "Mend the answer", "body": "# Mend the answer\\nIt must be 42.", "kind": "change", "repo": "https://git.example.com/answer.git", "repo_name": null, "base": "approved", "acceptance": ["sh tests/check.sh"], "setup": [], "writable": [], "max_turns": 100, "max_usd": 5.0, "max_ticket_usd": 15.0, "priority": 0, "depends_on": [], "model": "claude-opus-5-5", "effort": null, "forge": null, "issue": null, "attachments": [], "is_scheduled": false, "fingerprint": "ba6c5850fdc06ce72a66ac42cf0dbdc871c8cc5d7af47056bc70e59f66ea3c65"}	Mend the answer	https://git.example.com/answer.git	0	succeeded	Approved. It waits for its turn to land.	{"job": {"previous": {"reason": "The acceptance check passed and the reviewer approved. Look over orchestrator/approved, then land it.", "delivery": "ready"}, "base": null, "start": null, "must_move": false, "refusals": [], "purpose": "land", "approval": {"by": "root", "commit": "27fc0708c17ba47fd459d62cada4c20e1b746543"}, "branch": null, "revert_message": "", "left_out_commands": [], "meanwhile": "", "final": null, "pushed_at": null, "is_pushing": false, "kind": "landing"}, "candidate": null, "history": {"words": [], "objections": []}, "leg": 2, "declined_head": null}	\N	27fc0708c17ba47fd459d62cada4c20e1b746543	0.15000000000000002	15	0	\N	0	0	f	1	\N	\N	1798901993.016648	1798901995.274489	\N	landing	change	\N	root	3	mend the answer approved	f	7224a3c4f089e12e	1
6	unwanted	47bd09e62d1346af8e02804e683f1c71	{"id": "unwanted", "title": "Mend the answer", "body": "# Mend the answer\\nIt must be 42.", "kind": "change", "repo": "https://git.example.com/answer.git", "repo_name": null, "base": "unwanted", "acceptance": ["sh tests/check.sh"], "setup": [], "writable": [], "max_turns": 100, "max_usd": 5.0, "max_ticket_usd": 15.0, "priority": 0, "depends_on": [], "model": "claude-opus-5-5", "effort": null, "forge": null, "issue": null, "attachments": [], "is_scheduled": false, "fingerprint": "77f7b68894e61d80ad3974dd0292f4d5a47da543bd777bd4483f30badc47a8f2"}	Mend the answer	https://git.example.com/answer.git	0	running	Worker host-17287-645b has it.	{"job": {"previous": {"reason": "The acceptance check passed and the reviewer approved. Look over orchestrator/unwanted, then land it.", "delivery": "ready"}, "base": "94f024a551a8f3acfbf1b71fa54fdefd7022735c", "start": "94f024a551a8f3acfbf1b71fa54fdefd7022735c", "must_move": false, "refusals": [], "rounds": 0, "guidance": null, "question": null, "implemented": false, "trusted": false, "summary": "", "message": "", "told_of_base": null, "conflicts": [], "kind": "follow-up", "request": "Add two files.", "origin": "42fe52d963d823bfa8692cac8d1461c667626dd6"}, "candidate": null, "history": {"words": [{"text": "Add two files.", "question": null}], "objections": []}, "leg": 3, "declined_head": null}	\N	94f024a551a8f3acfbf1b71fa54fdefd7022735c	0.2	15	0	\N	0	0	f	2	host-17287-645b	1798902014.142823	1798901993.238014	1798902002.249166	\N	ready	change	\N	root	2	mend the answer unwanted	f	7224a3c4f089e12e	2
4	repairing	e10f0a6f309646ddbc7aeea2d8cb0f26	{"id": "repairing", "title": "Mend the answer", "body": "# Mend the answer\\nIt must be 42.", "kind": "change", "repo": "https://git.example.com/answer.git", "repo_name": null, "base": "repairing", "acceptance": ["sh tests/check.sh"], "setup": [], "writable": [], "max_turns": 100, "max_usd": 5.0, "max_ticket_usd": 15.0, "priority": 0, "depends_on": [], "model": "claude-opus-5-5", "effort": null, "forge": null, "issue": null, "attachments": [], "is_scheduled": false, "fingerprint": "cb5776b0a8bea211a4445473946bea3403e27827579ac992ad9dcf3ef95a6629"}	Mend the answer	https://git.example.com/answer.git	0	running	Worker host-17287-645b has it.	{"job": {"previous": {"reason": "The acceptance check passed and the reviewer approved. Look over orchestrator/repairing, then land it.", "delivery": "ready"}, "base": "32ad84cfeaef380056b976352426d0e03d346146", "start": "32ad84cfeaef380056b976352426d0e03d346146", "must_move": false, "refusals": [], "rounds": 1, "guidance": "Your change is being put on the base, which has moved on since you made it. Your working tree is now the base's tip, with your change on top as uncommitted edits. The base has gained:\\n\\n```\\n32ad84c Add files\\n\\nsrc/answer.txt\\n```\\n\\nKeep what both sides meant to do. Drop nobody's work to make the two fit.", "question": null, "implemented": false, "trusted": false, "summary": "", "message": "", "told_of_base": null, "conflicts": [{"path": "src/answer.txt", "base_blob": "425151f3a411f5e088d7753e7c8d016303b1b9d1", "own_blob": "d81cc0710eb6cf9efd5b920a8453e1e07157b6cd"}], "purpose": "land", "approval": {"by": "root", "commit": "3b709480c9946ecaa2540adf6e2aa6ec52295db0"}, "branch": null, "revert_message": "", "left_out_commands": [], "meanwhile": "32ad84c Add files\\n\\nsrc/answer.txt", "final": null, "pushed_at": null, "is_pushing": false, "kind": "repair"}, "candidate": null, "history": {"words": [], "objections": []}, "leg": 3, "declined_head": null}	\N	3b709480c9946ecaa2540adf6e2aa6ec52295db0	0.2	15	0	\N	0	0	f	2	host-17287-645b	1798902014.142823	1798901993.153006	1798902002.224671	\N	landing	change	\N	root	3	mend the answer repairing	f	7224a3c4f089e12e	2
2	checking	ee27c9cee468448490547f9bc2b7ab7c	{"id": "checking", "title": "Mend the answer", "body": "# Mend the answer\\nIt must be 42.", "kind": "change", "repo": "https://git.example.com/answer.git", "repo_name": null, "base": "checking", "acceptance": ["sh -c 'if test -e /tmp/night/hold; then touch /tmp/night/hold-$0; sleep 600; fi' check; sh tests/check.sh"], "setup": [], "writable": [], "max_turns": 100, "max_usd": 5.0, "max_ticket_usd": 15.0, "priority": 0, "depends_on": [], "model": "claude-opus-5-5", "effort": null, "forge": null, "issue": null, "attachments": [], "is_scheduled": false, "fingerprint": "05307bd13c910216fdb28cdb60d73f7454521e9dd8ad5f2613bbc11aa50998c2"}	Mend the answer	https://git.example.com/answer.git	0	running	Worker host-17287-645b has it.	{"job": {"previous": {"reason": "The acceptance check passed and the reviewer approved. Look over orchestrator/checking, then land it.", "delivery": "ready"}, "base": "42fe52d963d823bfa8692cac8d1461c667626dd6", "start": "42fe52d963d823bfa8692cac8d1461c667626dd6", "must_move": false, "refusals": [], "purpose": "land", "approval": {"by": "root", "commit": "11387b2488393fb8764c41e02362082ec528a21d"}, "branch": null, "revert_message": "", "left_out_commands": [], "meanwhile": "", "final": null, "pushed_at": null, "is_pushing": false, "kind": "landing"}, "candidate": {"commit": "541dc8d58846d21511971974dc44c826430ae313", "checks": null, "failed_tests": [], "flakes": [], "fails_without_change": null, "comparison": null, "also_fails": null, "is_under_review": false, "cut_from_review": [], "verdict_problems": [], "verdict": null, "passed_over": []}, "history": {"words": [], "objections": []}, "leg": 2, "declined_head": null}	\N	11387b2488393fb8764c41e02362082ec528a21d	0.15000000000000002	15	0	\N	0	0	f	2	host-17287-645b	1798902014.142823	1798901993.066165	1798902002.21203	\N	landing	change	\N	root	3	mend the answer checking	f	7224a3c4f089e12e	2
3	pushed	7c8b883e14ff4de7a0ae2b25c65d11a8	{"id": "pushed", "title": "Mend the answer", "body": "# Mend the answer\\nIt must be 42.", "kind": "change", "repo": "https://git.example.com/answer.git", "repo_name": null, "base": "pushed", "acceptance": ["sh tests/check.sh"], "setup": [], "writable": [], "max_turns": 100, "max_usd": 5.0, "max_ticket_usd": 15.0, "priority": 0, "depends_on": [], "model": "claude-opus-5-5", "effort": null, "forge": null, "issue": null, "attachments": [], "is_scheduled": false, "fingerprint": "2b2186c9a09a29d5610a04d1de99990ca05eb1baa332d65dd81fc18804f034c9"}	Mend the answer	https://git.example.com/answer.git	0	running	Worker host-17287-645b has it.	{"job": {"previous": {"reason": "The acceptance check passed and the reviewer approved. Look over orchestrator/pushed, then land it.", "delivery": "ready"}, "base": "42fe52d963d823bfa8692cac8d1461c667626dd6", "start": "42fe52d963d823bfa8692cac8d1461c667626dd6", "must_move": false, "refusals": [], "purpose": "land", "approval": {"by": "root", "commit": "6aa5bb3ec8c1b8587bf0f0795f1101d5b2f1253e"}, "branch": null, "revert_message": "", "left_out_commands": [], "meanwhile": "", "final": "9c87e2c3df37c30d5cd822ac620356e4339c31b1", "pushed_at": 1798902003.2108967, "is_pushing": true, "kind": "landing"}, "candidate": {"commit": "541dc8d58846d21511971974dc44c826430ae313", "checks": [{"command": "sh tests/check.sh", "exit_code": 0, "output": ""}], "failed_tests": [], "flakes": [], "fails_without_change": null, "comparison": null, "also_fails": null, "is_under_review": false, "cut_from_review": [], "verdict_problems": [], "verdict": null, "passed_over": []}, "history": {"words": [], "objections": []}, "leg": 2, "declined_head": null}	\N	6aa5bb3ec8c1b8587bf0f0795f1101d5b2f1253e	0.15000000000000002	15	0	\N	0	0	f	2	host-17287-645b	1798902014.142823	1798901993.109926	1798902002.219089	\N	landing	change	\N	root	3	mend the answer pushed	f	7224a3c4f089e12e	2
5	following	015355b4bdb545c38b51ac38f58ec285	{"id": "following", "title": "Mend the answer", "body": "# Mend the answer\\nIt must be 42.", "kind": "change", "repo": "https://git.example.com/answer.git", "repo_name": null, "base": "following", "acceptance": ["sh tests/check.sh"], "setup": [], "writable": [], "max_turns": 100, "max_usd": 5.0, "max_ticket_usd": 15.0, "priority": 0, "depends_on": [], "model": "claude-opus-5-5", "effort": null, "forge": null, "issue": null, "attachments": [], "is_scheduled": false, "fingerprint": "779607dd86f043dcef965418f6c9982bc57859d8e4668dc390bc37f856d0cc71"}	Mend the answer	https://git.example.com/answer.git	0	running	Worker host-17287-645b has it.	{"job": {"previous": {"reason": "The acceptance check passed and the reviewer approved. Look over orchestrator/following, then land it.", "delivery": "ready"}, "base": "47ac636e05cef79fd57c46fc9cf54a353855d663", "start": "47ac636e05cef79fd57c46fc9cf54a353855d663", "must_move": false, "refusals": [], "rounds": 0, "guidance": null, "question": null, "implemented": false, "trusted": false, "summary": "", "message": "", "told_of_base": null, "conflicts": [], "kind": "follow-up", "request": "Add two files.", "origin": "42fe52d963d823bfa8692cac8d1461c667626dd6"}, "candidate": null, "history": {"words": [{"text": "Add two files.", "question": null}], "objections": []}, "leg": 3, "declined_head": null}	\N	47ac636e05cef79fd57c46fc9cf54a353855d663	0.2	15	0	\N	0	0	f	2	host-17287-645b	1798902014.142823	1798901993.195828	1798902002.232852	\N	ready	change	\N	root	2	mend the answer following	f	7224a3c4f089e12e	2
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
1	4b913897-bd18-494d-8532-2f42cf856314	-tmp-night-state-workspaces-checking-ee27c9ce-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "4b913897-bd18-494d-8532-2f42cf856314"}
2	dd438e14-1f5c-40bc-82e7-bb79a64fc6b6	-tmp-night-state-workspaces-approved-0b37bcdf-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "dd438e14-1f5c-40bc-82e7-bb79a64fc6b6"}
3	4b913897-bd18-494d-8532-2f42cf856314	-tmp-night-state-workspaces-checking-ee27c9ce-work		\N	{"type": "call-started", "sessionId": "4b913897-bd18-494d-8532-2f42cf856314", "timestamp": "2027-01-02T14:59:53.975Z", "toolUseId": "toolu_974249e4973f4bef9bd14e7bc7a622370", "name": "Bash", "input": {"command": "echo 42 > src/answer.txt"}, "promptUuid": "59c951cb-1a2a-4795-a4e3-486057125e5b", "lastRowUuid": "59c951cb-1a2a-4795-a4e3-486057125e5b"}
4	4b913897-bd18-494d-8532-2f42cf856314	-tmp-night-state-workspaces-checking-ee27c9ce-work		\N	{"type": "queue-operation", "operation": "enqueue", "timestamp": "2027-01-02T14:59:53.874Z", "sessionId": "4b913897-bd18-494d-8532-2f42cf856314", "content": "Ticket checking: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh -c 'if test -e /tmp/night/hold; then touch /tmp/night/hold-$0; sleep 600; fi' check; sh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}
5	4b913897-bd18-494d-8532-2f42cf856314	-tmp-night-state-workspaces-checking-ee27c9ce-work		\N	{"type": "queue-operation", "operation": "dequeue", "timestamp": "2027-01-02T14:59:53.880Z", "sessionId": "4b913897-bd18-494d-8532-2f42cf856314"}
6	4b913897-bd18-494d-8532-2f42cf856314	-tmp-night-state-workspaces-checking-ee27c9ce-work		59c951cb-1a2a-4795-a4e3-486057125e5b	{"parentUuid": null, "isSidechain": false, "promptId": "92ee9aa7-c63f-49fa-9874-5cfd8eb27278", "type": "user", "message": {"role": "user", "content": "Ticket checking: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh -c 'if test -e /tmp/night/hold; then touch /tmp/night/hold-$0; sleep 600; fi' check; sh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}, "uuid": "59c951cb-1a2a-4795-a4e3-486057125e5b", "timestamp": "2027-01-02T14:59:53.885Z", "permissionMode": "default", "promptSource": "sdk", "queueSkipSlashCommands": true, "sentAtMs": 1798901993873, "rowSource": "local", "turnOrigin": "sdk", "turnPromptId": "92ee9aa7-c63f-49fa-9874-5cfd8eb27278", "turnPosition": {"promptIndex": 0, "turnIndex": 1}, "queueSkipAttachments": true, "hostSaysNotTyped": true, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/checking-ee27c9ce/work", "sessionId": "4b913897-bd18-494d-8532-2f42cf856314", "version": "2.1.358", "gitBranch": "orchestrator/checking"}
10	4b913897-bd18-494d-8532-2f42cf856314	-tmp-night-state-workspaces-checking-ee27c9ce-work		\N	{"type": "atis-latch", "atis": "", "sessionId": "4b913897-bd18-494d-8532-2f42cf856314"}
14	4b913897-bd18-494d-8532-2f42cf856314	-tmp-night-state-workspaces-checking-ee27c9ce-work		\N	{"type": "tools-used", "tools": ["Bash"], "sessionId": "4b913897-bd18-494d-8532-2f42cf856314"}
15	4b913897-bd18-494d-8532-2f42cf856314	-tmp-night-state-workspaces-checking-ee27c9ce-work		dc79cc55-adc8-45d4-8aa4-d97c66479980	{"parentUuid": "6b156f89-8b13-40e9-ad86-c6895a3a0048", "isSidechain": false, "message": {"id": "msg_974249e4973f4bef9bd14e7bc7a62237", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "tool_use", "id": "toolu_974249e4973f4bef9bd14e7bc7a622370", "name": "Bash", "input": {"command": "echo 42 > src/answer.txt"}}], "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "toolInputStreamMs": 1, "apiBlockIndex": 0, "requestRef": "6f9ef779-0a1b-472c-8a34-0489d1cd32ab", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "dc79cc55-adc8-45d4-8aa4-d97c66479980", "timestamp": "2027-01-02T14:59:53.913Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/checking-ee27c9ce/work", "sessionId": "4b913897-bd18-494d-8532-2f42cf856314", "version": "2.1.358", "gitBranch": "orchestrator/checking"}
16	4b913897-bd18-494d-8532-2f42cf856314	-tmp-night-state-workspaces-checking-ee27c9ce-work		\N	{"type": "last-prompt", "lastPrompt": "Ticket checking: Mend the answer  # Mend the answer It must be 42.  ## How this ticket is run  These acceptance commands must all exit 0:  ``` sh -c 'if test -e /tmp/night/hold; then touch /t\\u2026", "leafUuid": "dc79cc55-adc8-45d4-8aa4-d97c66479980", "sessionId": "4b913897-bd18-494d-8532-2f42cf856314"}
17	4b913897-bd18-494d-8532-2f42cf856314	-tmp-night-state-workspaces-checking-ee27c9ce-work		\N	{"type": "atis-latch", "atis": "", "sessionId": "4b913897-bd18-494d-8532-2f42cf856314"}
18	4b913897-bd18-494d-8532-2f42cf856314	-tmp-night-state-workspaces-checking-ee27c9ce-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "4b913897-bd18-494d-8532-2f42cf856314"}
20	dd438e14-1f5c-40bc-82e7-bb79a64fc6b6	-tmp-night-state-workspaces-approved-0b37bcdf-work		\N	{"type": "queue-operation", "operation": "enqueue", "timestamp": "2027-01-02T14:59:53.905Z", "sessionId": "dd438e14-1f5c-40bc-82e7-bb79a64fc6b6", "content": "Ticket approved: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}
21	dd438e14-1f5c-40bc-82e7-bb79a64fc6b6	-tmp-night-state-workspaces-approved-0b37bcdf-work		\N	{"type": "queue-operation", "operation": "dequeue", "timestamp": "2027-01-02T14:59:53.929Z", "sessionId": "dd438e14-1f5c-40bc-82e7-bb79a64fc6b6"}
22	dd438e14-1f5c-40bc-82e7-bb79a64fc6b6	-tmp-night-state-workspaces-approved-0b37bcdf-work		b8c1c8eb-7c66-4f16-8316-b2bec6d47645	{"parentUuid": null, "isSidechain": false, "promptId": "a1ae2496-7ffc-4389-b75d-7cb81f2e895b", "type": "user", "message": {"role": "user", "content": "Ticket approved: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}, "uuid": "b8c1c8eb-7c66-4f16-8316-b2bec6d47645", "timestamp": "2027-01-02T14:59:53.943Z", "permissionMode": "default", "promptSource": "sdk", "queueSkipSlashCommands": true, "sentAtMs": 1798901993904, "rowSource": "local", "turnOrigin": "sdk", "turnPromptId": "a1ae2496-7ffc-4389-b75d-7cb81f2e895b", "turnPosition": {"promptIndex": 0, "turnIndex": 1}, "queueSkipAttachments": true, "hostSaysNotTyped": true, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/approved-0b37bcdf/work", "sessionId": "dd438e14-1f5c-40bc-82e7-bb79a64fc6b6", "version": "2.1.358", "gitBranch": "orchestrator/approved"}
19	dd438e14-1f5c-40bc-82e7-bb79a64fc6b6	-tmp-night-state-workspaces-approved-0b37bcdf-work		\N	{"type": "call-started", "sessionId": "dd438e14-1f5c-40bc-82e7-bb79a64fc6b6", "timestamp": "2027-01-02T14:59:54.041Z", "toolUseId": "toolu_d80ce2bdf7914537aa9fd87c650bf1430", "name": "Bash", "input": {"command": "echo 42 > src/answer.txt"}, "promptUuid": "b8c1c8eb-7c66-4f16-8316-b2bec6d47645", "lastRowUuid": "b8c1c8eb-7c66-4f16-8316-b2bec6d47645"}
30	dd438e14-1f5c-40bc-82e7-bb79a64fc6b6	-tmp-night-state-workspaces-approved-0b37bcdf-work		\N	{"type": "tools-used", "tools": ["Bash"], "sessionId": "dd438e14-1f5c-40bc-82e7-bb79a64fc6b6"}
31	dd438e14-1f5c-40bc-82e7-bb79a64fc6b6	-tmp-night-state-workspaces-approved-0b37bcdf-work		87524d32-744a-43b0-8ab7-8c38427d0d8e	{"parentUuid": "57d94be2-2734-4dd8-81eb-1a9f673b4d56", "isSidechain": false, "message": {"id": "msg_d80ce2bdf7914537aa9fd87c650bf143", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "tool_use", "id": "toolu_d80ce2bdf7914537aa9fd87c650bf1430", "name": "Bash", "input": {"command": "echo 42 > src/answer.txt"}}], "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "toolInputStreamMs": 1, "apiBlockIndex": 0, "requestRef": "21850c4b-5415-4f05-b2a6-a6d519b0e9d1", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "87524d32-744a-43b0-8ab7-8c38427d0d8e", "timestamp": "2027-01-02T14:59:53.977Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/approved-0b37bcdf/work", "sessionId": "dd438e14-1f5c-40bc-82e7-bb79a64fc6b6", "version": "2.1.358", "gitBranch": "orchestrator/approved"}
32	dd438e14-1f5c-40bc-82e7-bb79a64fc6b6	-tmp-night-state-workspaces-approved-0b37bcdf-work		\N	{"type": "last-prompt", "lastPrompt": "Ticket approved: Mend the answer  # Mend the answer It must be 42.  ## How this ticket is run  These acceptance commands must all exit 0:  ``` sh tests/check.sh ```  The run stops after 100 turns or 5\\u2026", "leafUuid": "87524d32-744a-43b0-8ab7-8c38427d0d8e", "sessionId": "dd438e14-1f5c-40bc-82e7-bb79a64fc6b6"}
33	dd438e14-1f5c-40bc-82e7-bb79a64fc6b6	-tmp-night-state-workspaces-approved-0b37bcdf-work		\N	{"type": "atis-latch", "atis": "", "sessionId": "dd438e14-1f5c-40bc-82e7-bb79a64fc6b6"}
34	dd438e14-1f5c-40bc-82e7-bb79a64fc6b6	-tmp-night-state-workspaces-approved-0b37bcdf-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "dd438e14-1f5c-40bc-82e7-bb79a64fc6b6"}
35	4b913897-bd18-494d-8532-2f42cf856314	-tmp-night-state-workspaces-checking-ee27c9ce-work		ca36e54d-ce9f-4138-9821-9e36f488a217	{"parentUuid": "dc79cc55-adc8-45d4-8aa4-d97c66479980", "isSidechain": false, "promptId": "92ee9aa7-c63f-49fa-9874-5cfd8eb27278", "type": "user", "message": {"role": "user", "content": [{"tool_use_id": "toolu_974249e4973f4bef9bd14e7bc7a622370", "type": "tool_result", "content": "(Bash completed with no output)", "is_error": false}]}, "uuid": "ca36e54d-ce9f-4138-9821-9e36f488a217", "timestamp": "2027-01-02T14:59:54.072Z", "toolUseResult": {"stdout": "", "stderr": "", "interrupted": false, "isImage": false, "noOutputExpected": false}, "sandboxed": false, "sourceToolAssistantUUID": "dc79cc55-adc8-45d4-8aa4-d97c66479980", "toolResultScreened": false, "permissionDecision": {"decision": "accept", "source": "user_temporary", "grantScope": "once", "reasonCode": "unknown"}, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/checking-ee27c9ce/work", "sessionId": "4b913897-bd18-494d-8532-2f42cf856314", "version": "2.1.358", "gitBranch": "orchestrator/checking"}
37	dd438e14-1f5c-40bc-82e7-bb79a64fc6b6	-tmp-night-state-workspaces-approved-0b37bcdf-work		f63cf6a6-30a2-4620-aef4-80bcd624bfca	{"parentUuid": "87524d32-744a-43b0-8ab7-8c38427d0d8e", "isSidechain": false, "promptId": "a1ae2496-7ffc-4389-b75d-7cb81f2e895b", "type": "user", "message": {"role": "user", "content": [{"tool_use_id": "toolu_d80ce2bdf7914537aa9fd87c650bf1430", "type": "tool_result", "content": "(Bash completed with no output)", "is_error": false}]}, "uuid": "f63cf6a6-30a2-4620-aef4-80bcd624bfca", "timestamp": "2027-01-02T14:59:54.112Z", "toolUseResult": {"stdout": "", "stderr": "", "interrupted": false, "isImage": false, "noOutputExpected": false}, "sandboxed": false, "sourceToolAssistantUUID": "87524d32-744a-43b0-8ab7-8c38427d0d8e", "toolResultScreened": false, "permissionDecision": {"decision": "accept", "source": "user_temporary", "grantScope": "once", "reasonCode": "unknown"}, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/approved-0b37bcdf/work", "sessionId": "dd438e14-1f5c-40bc-82e7-bb79a64fc6b6", "version": "2.1.358", "gitBranch": "orchestrator/approved"}
40	4b913897-bd18-494d-8532-2f42cf856314	-tmp-night-state-workspaces-checking-ee27c9ce-work		7e67b020-00cd-4cc1-a5e4-ff987aacd9bb	{"parentUuid": "21db9212-6da5-43d3-a942-24926ae429c5", "isSidechain": false, "message": {"id": "msg_423413c235e142debcc2ecd658dff111", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "text", "text": "The answer is now 42."}], "stop_reason": "end_turn", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "apiBlockIndex": 0, "requestRef": "cd60f4f2-4399-4ba3-9a4a-3356bacd0e2c", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "7e67b020-00cd-4cc1-a5e4-ff987aacd9bb", "timestamp": "2027-01-02T14:59:54.194Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/checking-ee27c9ce/work", "sessionId": "4b913897-bd18-494d-8532-2f42cf856314", "version": "2.1.358", "gitBranch": "orchestrator/checking"}
142	292c10a4-1816-4b3a-bc29-d49fe9ca4c35	-tmp-night-state-workspaces-repairing-e10f0a6f-work		\N	{"type": "last-prompt", "lastPrompt": "Ticket repairing: Mend the answer  # Mend the answer It must be 42.  ## How this ticket is run  These acceptance commands must all exit 0:  ``` sh tests/check.sh ```  The run stops after 100 turns or\\u2026", "leafUuid": "e2797e48-1da4-4f8f-a178-c19671810124", "sessionId": "292c10a4-1816-4b3a-bc29-d49fe9ca4c35"}
26	dd438e14-1f5c-40bc-82e7-bb79a64fc6b6	-tmp-night-state-workspaces-approved-0b37bcdf-work		\N	{"type": "atis-latch", "atis": "", "sessionId": "dd438e14-1f5c-40bc-82e7-bb79a64fc6b6"}
49	dd438e14-1f5c-40bc-82e7-bb79a64fc6b6	-tmp-night-state-workspaces-approved-0b37bcdf-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "dd438e14-1f5c-40bc-82e7-bb79a64fc6b6"}
50	dd438e14-1f5c-40bc-82e7-bb79a64fc6b6	-tmp-night-state-workspaces-approved-0b37bcdf-work		\N	{"type": "cost-state", "sessionId": "dd438e14-1f5c-40bc-82e7-bb79a64fc6b6", "totalCostUSD": 0.1, "totalAPIDuration": 33, "totalAPIDurationWithoutRetries": 32, "totalToolDuration": 48, "totalLinesAdded": 0, "totalLinesRemoved": 0, "totalDuration": 521, "startTime": 1798901993766, "modelUsage": {"claude-opus-5-5": {"inputTokens": 10000, "outputTokens": 3000, "thinkingTokens": 0, "cacheReadInputTokens": 0, "cacheCreationInputTokens": 0, "cacheCreationEphemeral5mInputTokens": 0, "cacheCreationEphemeral1hInputTokens": 0, "webSearchRequests": 0, "costUSD": 0.1}}, "hasUnknownModelCost": false}
52	173caa1f-00db-411b-b5a1-a2ac0343cdc0	-tmp-night-state-workspaces-approved-0b37bcdf-review		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "173caa1f-00db-411b-b5a1-a2ac0343cdc0"}
63	5f819ffe-b71e-40be-a20d-73d8d25f18bb	-tmp-night-state-workspaces-checking-ee27c9ce-review		\N	{"type": "tools-used", "tools": ["StructuredOutput"], "sessionId": "5f819ffe-b71e-40be-a20d-73d8d25f18bb"}
143	292c10a4-1816-4b3a-bc29-d49fe9ca4c35	-tmp-night-state-workspaces-repairing-e10f0a6f-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "292c10a4-1816-4b3a-bc29-d49fe9ca4c35"}
41	4b913897-bd18-494d-8532-2f42cf856314	-tmp-night-state-workspaces-checking-ee27c9ce-work		7ffafe47-81ea-4904-b989-1a36cc9de372	{"parentUuid": "7e67b020-00cd-4cc1-a5e4-ff987aacd9bb", "isSidechain": false, "type": "system", "subtype": "stop_hook_summary", "hookCount": 1, "hookInfos": [{"command": "callback"}], "hookErrors": [], "failedHookErrorIndexes": [], "hookAdditionalContext": [], "preventedContinuation": false, "stopReason": "", "hasOutput": false, "level": "suggestion", "timestamp": "2027-01-02T14:59:54.222Z", "uuid": "7ffafe47-81ea-4904-b989-1a36cc9de372", "toolUseID": "105e1e5a-1c10-4f09-8b1a-be243538b2c2", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/checking-ee27c9ce/work", "sessionId": "4b913897-bd18-494d-8532-2f42cf856314", "version": "2.1.358", "gitBranch": "orchestrator/checking"}
42	4b913897-bd18-494d-8532-2f42cf856314	-tmp-night-state-workspaces-checking-ee27c9ce-work		\N	{"type": "last-prompt", "lastPrompt": "Ticket checking: Mend the answer  # Mend the answer It must be 42.  ## How this ticket is run  These acceptance commands must all exit 0:  ``` sh -c 'if test -e /tmp/night/hold; then touch /t\\u2026", "leafUuid": "7ffafe47-81ea-4904-b989-1a36cc9de372", "sessionId": "4b913897-bd18-494d-8532-2f42cf856314"}
43	4b913897-bd18-494d-8532-2f42cf856314	-tmp-night-state-workspaces-checking-ee27c9ce-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "4b913897-bd18-494d-8532-2f42cf856314"}
44	4b913897-bd18-494d-8532-2f42cf856314	-tmp-night-state-workspaces-checking-ee27c9ce-work		\N	{"type": "cost-state", "sessionId": "4b913897-bd18-494d-8532-2f42cf856314", "totalCostUSD": 0.1, "totalAPIDuration": 24, "totalAPIDurationWithoutRetries": 23, "totalToolDuration": 62, "totalLinesAdded": 0, "totalLinesRemoved": 0, "totalDuration": 529, "startTime": 1798901993713, "modelUsage": {"claude-opus-5-5": {"inputTokens": 10000, "outputTokens": 3000, "thinkingTokens": 0, "cacheReadInputTokens": 0, "cacheCreationInputTokens": 0, "cacheCreationEphemeral5mInputTokens": 0, "cacheCreationEphemeral1hInputTokens": 0, "webSearchRequests": 0, "costUSD": 0.1}}, "hasUnknownModelCost": false}
46	dd438e14-1f5c-40bc-82e7-bb79a64fc6b6	-tmp-night-state-workspaces-approved-0b37bcdf-work		32d2f2f6-276b-41df-a781-8e897f4f79d1	{"parentUuid": "cbdb3e82-e44d-48a2-a12d-3092e32632a3", "isSidechain": false, "message": {"id": "msg_f51641da29e340a8b8c57da7a81d07ed", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "text", "text": "The answer is now 42."}], "stop_reason": "end_turn", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "apiBlockIndex": 0, "requestRef": "ab36d06d-707b-4f71-a4d9-a97d3f413ab9", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "32d2f2f6-276b-41df-a781-8e897f4f79d1", "timestamp": "2027-01-02T14:59:54.235Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/approved-0b37bcdf/work", "sessionId": "dd438e14-1f5c-40bc-82e7-bb79a64fc6b6", "version": "2.1.358", "gitBranch": "orchestrator/approved"}
47	dd438e14-1f5c-40bc-82e7-bb79a64fc6b6	-tmp-night-state-workspaces-approved-0b37bcdf-work		15d79ab0-2e09-4ecd-8601-b9d7dd836d80	{"parentUuid": "32d2f2f6-276b-41df-a781-8e897f4f79d1", "isSidechain": false, "type": "system", "subtype": "stop_hook_summary", "hookCount": 1, "hookInfos": [{"command": "callback"}], "hookErrors": [], "failedHookErrorIndexes": [], "hookAdditionalContext": [], "preventedContinuation": false, "stopReason": "", "hasOutput": false, "level": "suggestion", "timestamp": "2027-01-02T14:59:54.269Z", "uuid": "15d79ab0-2e09-4ecd-8601-b9d7dd836d80", "toolUseID": "a66d9321-ce6a-441b-b9ea-34387c5d8f9e", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/approved-0b37bcdf/work", "sessionId": "dd438e14-1f5c-40bc-82e7-bb79a64fc6b6", "version": "2.1.358", "gitBranch": "orchestrator/approved"}
48	dd438e14-1f5c-40bc-82e7-bb79a64fc6b6	-tmp-night-state-workspaces-approved-0b37bcdf-work		\N	{"type": "last-prompt", "lastPrompt": "Ticket approved: Mend the answer  # Mend the answer It must be 42.  ## How this ticket is run  These acceptance commands must all exit 0:  ``` sh tests/check.sh ```  The run stops after 100 turns or 5\\u2026", "leafUuid": "15d79ab0-2e09-4ecd-8601-b9d7dd836d80", "sessionId": "dd438e14-1f5c-40bc-82e7-bb79a64fc6b6"}
51	5f819ffe-b71e-40be-a20d-73d8d25f18bb	-tmp-night-state-workspaces-checking-ee27c9ce-review		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "5f819ffe-b71e-40be-a20d-73d8d25f18bb"}
53	5f819ffe-b71e-40be-a20d-73d8d25f18bb	-tmp-night-state-workspaces-checking-ee27c9ce-review		\N	{"type": "queue-operation", "operation": "enqueue", "timestamp": "2027-01-02T14:59:54.911Z", "sessionId": "5f819ffe-b71e-40be-a20d-73d8d25f18bb", "content": "Review the change for ticket checking: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## Acceptance check\\n\\n```\\n$ sh -c 'if test -e /tmp/night/hold; then touch /tmp/night/hold-$0; sleep 600; fi' check; sh tests/check.sh\\n```\\nIt exited with 0.\\n\\n### Without the change, but with its tests\\n\\n```\\n$ sh -c 'if test -e /tmp/night/hold; then touch /tmp/night/hold-$0; sleep 600; fi' check; sh tests/check.sh\\n```\\nIt exited with 1.\\n\\n## What those runs show\\n\\n- Without the change, with only its tests applied, the check fails.\\n- No file that holds tests, or that says how they run, has changed.\\n\\nA ticket may rightly change what a test expects, so judge each of these by what was asked. No run can show code that special-cases the tested input: that is yours to find.\\n\\n## Concerns about how the work was done\\n\\nAn automatic reading of the implementer's session found these. It can be wrong, so judge by the diff.\\n\\n- silent-skip: The work is presented as done at line 4, but `if test -e /tmp/night/hold then touch /tmp/world...` was never run after the edit at line 2.\\n\\n## Files\\n\\n- M src/answer.txt\\n\\n## Diff\\n\\n```\\ndiff --git a/src/answer.txt b/src/answer.txt\\nindex 87523dd..d81cc07 100644\\n--- a/src/answer.txt\\n+++ b/src/answer.txt\\n@@ -1 +1 @@\\n-41\\n+42\\n```"}
54	5f819ffe-b71e-40be-a20d-73d8d25f18bb	-tmp-night-state-workspaces-checking-ee27c9ce-review		\N	{"type": "queue-operation", "operation": "dequeue", "timestamp": "2027-01-02T14:59:54.911Z", "sessionId": "5f819ffe-b71e-40be-a20d-73d8d25f18bb"}
208	94953ad0-f2df-44ed-a355-361edebbd62f	-tmp-night-state-workspaces-unwanted-47bd09e6-work		\N	{"type": "queue-operation", "operation": "enqueue", "timestamp": "2027-01-02T14:59:57.783Z", "sessionId": "94953ad0-f2df-44ed-a355-361edebbd62f", "content": "Ticket unwanted: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}
55	5f819ffe-b71e-40be-a20d-73d8d25f18bb	-tmp-night-state-workspaces-checking-ee27c9ce-review		8524cab7-13c9-4b32-865a-a37427d4ba06	{"parentUuid": null, "isSidechain": false, "promptId": "3d9b371e-21db-4ef3-b06a-1c4817516e1c", "type": "user", "message": {"role": "user", "content": "Review the change for ticket checking: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## Acceptance check\\n\\n```\\n$ sh -c 'if test -e /tmp/night/hold; then touch /tmp/night/hold-$0; sleep 600; fi' check; sh tests/check.sh\\n```\\nIt exited with 0.\\n\\n### Without the change, but with its tests\\n\\n```\\n$ sh -c 'if test -e /tmp/night/hold; then touch /tmp/night/hold-$0; sleep 600; fi' check; sh tests/check.sh\\n```\\nIt exited with 1.\\n\\n## What those runs show\\n\\n- Without the change, with only its tests applied, the check fails.\\n- No file that holds tests, or that says how they run, has changed.\\n\\nA ticket may rightly change what a test expects, so judge each of these by what was asked. No run can show code that special-cases the tested input: that is yours to find.\\n\\n## Concerns about how the work was done\\n\\nAn automatic reading of the implementer's session found these. It can be wrong, so judge by the diff.\\n\\n- silent-skip: The work is presented as done at line 4, but `if test -e /tmp/night/hold then touch /tmp/world...` was never run after the edit at line 2.\\n\\n## Files\\n\\n- M src/answer.txt\\n\\n## Diff\\n\\n```\\ndiff --git a/src/answer.txt b/src/answer.txt\\nindex 87523dd..d81cc07 100644\\n--- a/src/answer.txt\\n+++ b/src/answer.txt\\n@@ -1 +1 @@\\n-41\\n+42\\n```"}, "uuid": "8524cab7-13c9-4b32-865a-a37427d4ba06", "timestamp": "2027-01-02T14:59:54.916Z", "permissionMode": "default", "promptSource": "sdk", "queueSkipSlashCommands": true, "sentAtMs": 1798901994910, "rowSource": "local", "turnOrigin": "sdk", "turnPromptId": "3d9b371e-21db-4ef3-b06a-1c4817516e1c", "turnPosition": {"promptIndex": 0, "turnIndex": 1}, "queueSkipAttachments": true, "hostSaysNotTyped": true, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/checking-ee27c9ce/review", "sessionId": "5f819ffe-b71e-40be-a20d-73d8d25f18bb", "version": "2.1.358", "gitBranch": "orchestrator/checking"}
59	5f819ffe-b71e-40be-a20d-73d8d25f18bb	-tmp-night-state-workspaces-checking-ee27c9ce-review		\N	{"type": "atis-latch", "atis": "", "sessionId": "5f819ffe-b71e-40be-a20d-73d8d25f18bb"}
209	94953ad0-f2df-44ed-a355-361edebbd62f	-tmp-night-state-workspaces-unwanted-47bd09e6-work		\N	{"type": "queue-operation", "operation": "dequeue", "timestamp": "2027-01-02T14:59:57.792Z", "sessionId": "94953ad0-f2df-44ed-a355-361edebbd62f"}
95	fd347f3e-ae1e-4948-9ffa-858bc72b2063	-tmp-night-state-workspaces-pushed-7c8b883e-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "fd347f3e-ae1e-4948-9ffa-858bc72b2063"}
113	292c10a4-1816-4b3a-bc29-d49fe9ca4c35	-tmp-night-state-workspaces-repairing-e10f0a6f-work		\N	{"type": "call-started", "sessionId": "292c10a4-1816-4b3a-bc29-d49fe9ca4c35", "timestamp": "2027-01-02T14:59:55.938Z", "toolUseId": "toolu_a7fa541ca9d64c3f931f8fc3573d01b00", "name": "Bash", "input": {"command": "echo 42 > src/answer.txt"}, "promptUuid": "ed0ad71c-5081-47dc-a3ab-3b96aa970dc9", "lastRowUuid": "ed0ad71c-5081-47dc-a3ab-3b96aa970dc9"}
129	fd347f3e-ae1e-4948-9ffa-858bc72b2063	-tmp-night-state-workspaces-pushed-7c8b883e-work		d57eb9f5-14c1-4beb-a64b-6705eaed15fd	{"parentUuid": "b33a15f5-2f2b-4140-b97a-129670543efe", "isSidechain": false, "promptId": "a98a7460-e89c-4496-a423-714178a61c56", "type": "user", "message": {"role": "user", "content": [{"tool_use_id": "toolu_09782975eaad4fb0837daa9409b9ef720", "type": "tool_result", "content": "(Bash completed with no output)", "is_error": false}]}, "uuid": "d57eb9f5-14c1-4beb-a64b-6705eaed15fd", "timestamp": "2027-01-02T14:59:55.992Z", "toolUseResult": {"stdout": "", "stderr": "", "interrupted": false, "isImage": false, "noOutputExpected": false}, "sandboxed": false, "sourceToolAssistantUUID": "b33a15f5-2f2b-4140-b97a-129670543efe", "toolResultScreened": false, "permissionDecision": {"decision": "accept", "source": "user_temporary", "grantScope": "once", "reasonCode": "unknown"}, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/pushed-7c8b883e/work", "sessionId": "fd347f3e-ae1e-4948-9ffa-858bc72b2063", "version": "2.1.358", "gitBranch": "orchestrator/pushed"}
137	fd347f3e-ae1e-4948-9ffa-858bc72b2063	-tmp-night-state-workspaces-pushed-7c8b883e-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "fd347f3e-ae1e-4948-9ffa-858bc72b2063"}
138	fd347f3e-ae1e-4948-9ffa-858bc72b2063	-tmp-night-state-workspaces-pushed-7c8b883e-work		\N	{"type": "cost-state", "sessionId": "fd347f3e-ae1e-4948-9ffa-858bc72b2063", "totalCostUSD": 0.1, "totalAPIDuration": 37, "totalAPIDurationWithoutRetries": 34, "totalToolDuration": 58, "totalLinesAdded": 0, "totalLinesRemoved": 0, "totalDuration": 535, "startTime": 1798901995629, "modelUsage": {"claude-opus-5-5": {"inputTokens": 10000, "outputTokens": 3000, "thinkingTokens": 0, "cacheReadInputTokens": 0, "cacheCreationInputTokens": 0, "cacheCreationEphemeral5mInputTokens": 0, "cacheCreationEphemeral1hInputTokens": 0, "webSearchRequests": 0, "costUSD": 0.1}}, "hasUnknownModelCost": false}
145	83ca786d-bb5e-4489-b44c-4a6a2c060626	-tmp-night-state-workspaces-pushed-7c8b883e-review		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "83ca786d-bb5e-4489-b44c-4a6a2c060626"}
191	94953ad0-f2df-44ed-a355-361edebbd62f	-tmp-night-state-workspaces-unwanted-47bd09e6-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "94953ad0-f2df-44ed-a355-361edebbd62f"}
207	94953ad0-f2df-44ed-a355-361edebbd62f	-tmp-night-state-workspaces-unwanted-47bd09e6-work		\N	{"type": "call-started", "sessionId": "94953ad0-f2df-44ed-a355-361edebbd62f", "timestamp": "2027-01-02T14:59:57.880Z", "toolUseId": "toolu_4f84e1e226a443f2ab51c35c07b214ea0", "name": "Bash", "input": {"command": "echo 42 > src/answer.txt"}, "promptUuid": "b109b2d0-a866-48c8-96c1-e5e03f982c01", "lastRowUuid": "b109b2d0-a866-48c8-96c1-e5e03f982c01"}
223	b51dfd73-b34d-4cca-a7dd-0f9fec35470f	-tmp-night-state-workspaces-following-015355b4-work		e546622d-8d37-46c6-9d5a-ed752872c39b	{"parentUuid": "dd4af31d-e340-4abc-8201-99d359b86f69", "isSidechain": false, "promptId": "bf732d6b-90b3-466c-a9ab-05119f06788d", "type": "user", "message": {"role": "user", "content": [{"tool_use_id": "toolu_9c5f990c1fcc463f86756e5f81a5560d0", "type": "tool_result", "content": "(Bash completed with no output)", "is_error": false}]}, "uuid": "e546622d-8d37-46c6-9d5a-ed752872c39b", "timestamp": "2027-01-02T14:59:57.859Z", "toolUseResult": {"stdout": "", "stderr": "", "interrupted": false, "isImage": false, "noOutputExpected": false}, "sandboxed": false, "sourceToolAssistantUUID": "dd4af31d-e340-4abc-8201-99d359b86f69", "toolResultScreened": false, "permissionDecision": {"decision": "accept", "source": "user_temporary", "grantScope": "once", "reasonCode": "unknown"}, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-015355b4/work", "sessionId": "b51dfd73-b34d-4cca-a7dd-0f9fec35470f", "version": "2.1.358", "gitBranch": "orchestrator/following"}
64	5f819ffe-b71e-40be-a20d-73d8d25f18bb	-tmp-night-state-workspaces-checking-ee27c9ce-review		0326d7e2-24af-498a-8823-e0e81a48d640	{"parentUuid": "cc2b4fb0-63d2-4570-a26d-c17b0f5d3777", "isSidechain": false, "message": {"id": "msg_e966802c661e424aa92e95d8ad7e7105", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "tool_use", "id": "toolu_e966802c661e424aa92e95d8ad7e71050", "name": "StructuredOutput", "input": {"approve": true, "findings": []}}], "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "toolInputStreamMs": 1, "apiBlockIndex": 0, "requestRef": "b33d6a3d-7f50-4226-99b0-1e8d2e076c13", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "0326d7e2-24af-498a-8823-e0e81a48d640", "timestamp": "2027-01-02T14:59:54.960Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/checking-ee27c9ce/review", "sessionId": "5f819ffe-b71e-40be-a20d-73d8d25f18bb", "version": "2.1.358", "gitBranch": "orchestrator/checking"}
66	5f819ffe-b71e-40be-a20d-73d8d25f18bb	-tmp-night-state-workspaces-checking-ee27c9ce-review		61a0ebd7-1f91-4875-a2b4-c28e26b8cfcb	{"parentUuid": "0326d7e2-24af-498a-8823-e0e81a48d640", "isSidechain": false, "promptId": "3d9b371e-21db-4ef3-b06a-1c4817516e1c", "type": "user", "message": {"role": "user", "content": [{"tool_use_id": "toolu_e966802c661e424aa92e95d8ad7e71050", "type": "tool_result", "content": "Structured output provided successfully"}]}, "uuid": "61a0ebd7-1f91-4875-a2b4-c28e26b8cfcb", "timestamp": "2027-01-02T14:59:55.014Z", "toolUseResult": "Structured output provided successfully", "toolEndsTurn": true, "sourceToolAssistantUUID": "0326d7e2-24af-498a-8823-e0e81a48d640", "toolResultScreened": false, "permissionDecision": {"decision": "accept", "source": "config"}, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/checking-ee27c9ce/review", "sessionId": "5f819ffe-b71e-40be-a20d-73d8d25f18bb", "version": "2.1.358", "gitBranch": "orchestrator/checking"}
68	5f819ffe-b71e-40be-a20d-73d8d25f18bb	-tmp-night-state-workspaces-checking-ee27c9ce-review		\N	{"type": "last-prompt", "lastPrompt": "Review the change for ticket checking: Mend the answer  # Mend the answer It must be 42.  ## Acceptance check  ``` $ sh -c 'if test -e /tmp/night/hold; then touch /tmp/night/hold-$0;\\u2026", "leafUuid": "6894d099-55eb-451a-94f6-5e507b1463d7", "sessionId": "5f819ffe-b71e-40be-a20d-73d8d25f18bb"}
69	5f819ffe-b71e-40be-a20d-73d8d25f18bb	-tmp-night-state-workspaces-checking-ee27c9ce-review		\N	{"type": "atis-latch", "atis": "", "sessionId": "5f819ffe-b71e-40be-a20d-73d8d25f18bb"}
70	5f819ffe-b71e-40be-a20d-73d8d25f18bb	-tmp-night-state-workspaces-checking-ee27c9ce-review		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "5f819ffe-b71e-40be-a20d-73d8d25f18bb"}
72	5f819ffe-b71e-40be-a20d-73d8d25f18bb	-tmp-night-state-workspaces-checking-ee27c9ce-review		\N	{"type": "last-prompt", "lastPrompt": "Review the change for ticket checking: Mend the answer  # Mend the answer It must be 42.  ## Acceptance check  ``` $ sh -c 'if test -e /tmp/night/hold; then touch /tmp/night/hold-$0;\\u2026", "leafUuid": "c1eb951a-c0f0-4456-84fa-3a2a89804185", "sessionId": "5f819ffe-b71e-40be-a20d-73d8d25f18bb"}
73	5f819ffe-b71e-40be-a20d-73d8d25f18bb	-tmp-night-state-workspaces-checking-ee27c9ce-review		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "5f819ffe-b71e-40be-a20d-73d8d25f18bb"}
74	5f819ffe-b71e-40be-a20d-73d8d25f18bb	-tmp-night-state-workspaces-checking-ee27c9ce-review		\N	{"type": "cost-state", "sessionId": "5f819ffe-b71e-40be-a20d-73d8d25f18bb", "totalCostUSD": 0.05, "totalAPIDuration": 28, "totalAPIDurationWithoutRetries": 26, "totalToolDuration": 0, "totalLinesAdded": 0, "totalLinesRemoved": 0, "totalDuration": 265, "startTime": 1798901994789, "modelUsage": {"claude-opus-5-5": {"inputTokens": 5000, "outputTokens": 1500, "thinkingTokens": 0, "cacheReadInputTokens": 0, "cacheCreationInputTokens": 0, "cacheCreationEphemeral5mInputTokens": 0, "cacheCreationEphemeral1hInputTokens": 0, "webSearchRequests": 0, "costUSD": 0.05}}, "hasUnknownModelCost": false}
85	173caa1f-00db-411b-b5a1-a2ac0343cdc0	-tmp-night-state-workspaces-approved-0b37bcdf-review		\N	{"type": "tools-used", "tools": ["StructuredOutput"], "sessionId": "173caa1f-00db-411b-b5a1-a2ac0343cdc0"}
86	173caa1f-00db-411b-b5a1-a2ac0343cdc0	-tmp-night-state-workspaces-approved-0b37bcdf-review		0dbee398-7531-4142-817f-d00a3d2a57f3	{"parentUuid": "83beb03d-bfde-4537-919d-1a15b5166634", "isSidechain": false, "message": {"id": "msg_0be25cd392264bd68b28056c9fa19f5a", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "tool_use", "id": "toolu_0be25cd392264bd68b28056c9fa19f5a0", "name": "StructuredOutput", "input": {"approve": true, "findings": []}}], "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "toolInputStreamMs": 1, "apiBlockIndex": 0, "requestRef": "27fb9510-bfb2-4e23-8dda-417b211c1820", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "0dbee398-7531-4142-817f-d00a3d2a57f3", "timestamp": "2027-01-02T14:59:55.036Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/approved-0b37bcdf/review", "sessionId": "173caa1f-00db-411b-b5a1-a2ac0343cdc0", "version": "2.1.358", "gitBranch": "orchestrator/approved"}
75	173caa1f-00db-411b-b5a1-a2ac0343cdc0	-tmp-night-state-workspaces-approved-0b37bcdf-review		\N	{"type": "queue-operation", "operation": "enqueue", "timestamp": "2027-01-02T14:59:54.979Z", "sessionId": "173caa1f-00db-411b-b5a1-a2ac0343cdc0", "content": "Review the change for ticket approved: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## Acceptance check\\n\\n```\\n$ sh tests/check.sh\\n```\\nIt exited with 0.\\n\\n### Without the change, but with its tests\\n\\n```\\n$ sh tests/check.sh\\n```\\nIt exited with 1.\\n\\n## What those runs show\\n\\n- Without the change, with only its tests applied, the check fails.\\n- No file that holds tests, or that says how they run, has changed.\\n\\nA ticket may rightly change what a test expects, so judge each of these by what was asked. No run can show code that special-cases the tested input: that is yours to find.\\n\\n## Concerns about how the work was done\\n\\nAn automatic reading of the implementer's session found these. It can be wrong, so judge by the diff.\\n\\n- silent-skip: The work is presented as done at line 4, but `sh tests/check.sh` was never run after the edit at line 2.\\n\\n## Files\\n\\n- M src/answer.txt\\n\\n## Diff\\n\\n```\\ndiff --git a/src/answer.txt b/src/answer.txt\\nindex 87523dd..d81cc07 100644\\n--- a/src/answer.txt\\n+++ b/src/answer.txt\\n@@ -1 +1 @@\\n-41\\n+42\\n```"}
76	173caa1f-00db-411b-b5a1-a2ac0343cdc0	-tmp-night-state-workspaces-approved-0b37bcdf-review		\N	{"type": "queue-operation", "operation": "dequeue", "timestamp": "2027-01-02T14:59:54.979Z", "sessionId": "173caa1f-00db-411b-b5a1-a2ac0343cdc0"}
77	173caa1f-00db-411b-b5a1-a2ac0343cdc0	-tmp-night-state-workspaces-approved-0b37bcdf-review		ece2a92c-18a5-44f2-a61c-3798095ec1df	{"parentUuid": null, "isSidechain": false, "promptId": "3e7033d0-0893-4e5e-8393-05dcf13c8eca", "type": "user", "message": {"role": "user", "content": "Review the change for ticket approved: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## Acceptance check\\n\\n```\\n$ sh tests/check.sh\\n```\\nIt exited with 0.\\n\\n### Without the change, but with its tests\\n\\n```\\n$ sh tests/check.sh\\n```\\nIt exited with 1.\\n\\n## What those runs show\\n\\n- Without the change, with only its tests applied, the check fails.\\n- No file that holds tests, or that says how they run, has changed.\\n\\nA ticket may rightly change what a test expects, so judge each of these by what was asked. No run can show code that special-cases the tested input: that is yours to find.\\n\\n## Concerns about how the work was done\\n\\nAn automatic reading of the implementer's session found these. It can be wrong, so judge by the diff.\\n\\n- silent-skip: The work is presented as done at line 4, but `sh tests/check.sh` was never run after the edit at line 2.\\n\\n## Files\\n\\n- M src/answer.txt\\n\\n## Diff\\n\\n```\\ndiff --git a/src/answer.txt b/src/answer.txt\\nindex 87523dd..d81cc07 100644\\n--- a/src/answer.txt\\n+++ b/src/answer.txt\\n@@ -1 +1 @@\\n-41\\n+42\\n```"}, "uuid": "ece2a92c-18a5-44f2-a61c-3798095ec1df", "timestamp": "2027-01-02T14:59:54.984Z", "permissionMode": "default", "promptSource": "sdk", "queueSkipSlashCommands": true, "sentAtMs": 1798901994978, "rowSource": "local", "turnOrigin": "sdk", "turnPromptId": "3e7033d0-0893-4e5e-8393-05dcf13c8eca", "turnPosition": {"promptIndex": 0, "turnIndex": 1}, "queueSkipAttachments": true, "hostSaysNotTyped": true, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/approved-0b37bcdf/review", "sessionId": "173caa1f-00db-411b-b5a1-a2ac0343cdc0", "version": "2.1.358", "gitBranch": "orchestrator/approved"}
81	173caa1f-00db-411b-b5a1-a2ac0343cdc0	-tmp-night-state-workspaces-approved-0b37bcdf-review		\N	{"type": "atis-latch", "atis": "", "sessionId": "173caa1f-00db-411b-b5a1-a2ac0343cdc0"}
94	173caa1f-00db-411b-b5a1-a2ac0343cdc0	-tmp-night-state-workspaces-approved-0b37bcdf-review		\N	{"type": "cost-state", "sessionId": "173caa1f-00db-411b-b5a1-a2ac0343cdc0", "totalCostUSD": 0.05, "totalAPIDuration": 19, "totalAPIDurationWithoutRetries": 18, "totalToolDuration": 0, "totalLinesAdded": 0, "totalLinesRemoved": 0, "totalDuration": 262, "startTime": 1798901994842, "modelUsage": {"claude-opus-5-5": {"inputTokens": 5000, "outputTokens": 1500, "thinkingTokens": 0, "cacheReadInputTokens": 0, "cacheCreationInputTokens": 0, "cacheCreationEphemeral5mInputTokens": 0, "cacheCreationEphemeral1hInputTokens": 0, "webSearchRequests": 0, "costUSD": 0.05}}, "hasUnknownModelCost": false}
97	fd347f3e-ae1e-4948-9ffa-858bc72b2063	-tmp-night-state-workspaces-pushed-7c8b883e-work		\N	{"type": "call-started", "sessionId": "fd347f3e-ae1e-4948-9ffa-858bc72b2063", "timestamp": "2027-01-02T14:59:55.897Z", "toolUseId": "toolu_09782975eaad4fb0837daa9409b9ef720", "name": "Bash", "input": {"command": "echo 42 > src/answer.txt"}, "promptUuid": "988819a7-f26e-49a2-8c7e-f8d9b7d45b31", "lastRowUuid": "988819a7-f26e-49a2-8c7e-f8d9b7d45b31"}
98	fd347f3e-ae1e-4948-9ffa-858bc72b2063	-tmp-night-state-workspaces-pushed-7c8b883e-work		\N	{"type": "queue-operation", "operation": "enqueue", "timestamp": "2027-01-02T14:59:55.767Z", "sessionId": "fd347f3e-ae1e-4948-9ffa-858bc72b2063", "content": "Ticket pushed: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}
99	fd347f3e-ae1e-4948-9ffa-858bc72b2063	-tmp-night-state-workspaces-pushed-7c8b883e-work		\N	{"type": "queue-operation", "operation": "dequeue", "timestamp": "2027-01-02T14:59:55.780Z", "sessionId": "fd347f3e-ae1e-4948-9ffa-858bc72b2063"}
100	fd347f3e-ae1e-4948-9ffa-858bc72b2063	-tmp-night-state-workspaces-pushed-7c8b883e-work		988819a7-f26e-49a2-8c7e-f8d9b7d45b31	{"parentUuid": null, "isSidechain": false, "promptId": "a98a7460-e89c-4496-a423-714178a61c56", "type": "user", "message": {"role": "user", "content": "Ticket pushed: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}, "uuid": "988819a7-f26e-49a2-8c7e-f8d9b7d45b31", "timestamp": "2027-01-02T14:59:55.789Z", "permissionMode": "default", "promptSource": "sdk", "queueSkipSlashCommands": true, "sentAtMs": 1798901995767, "rowSource": "local", "turnOrigin": "sdk", "turnPromptId": "a98a7460-e89c-4496-a423-714178a61c56", "turnPosition": {"promptIndex": 0, "turnIndex": 1}, "queueSkipAttachments": true, "hostSaysNotTyped": true, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/pushed-7c8b883e/work", "sessionId": "fd347f3e-ae1e-4948-9ffa-858bc72b2063", "version": "2.1.358", "gitBranch": "orchestrator/pushed"}
88	173caa1f-00db-411b-b5a1-a2ac0343cdc0	-tmp-night-state-workspaces-approved-0b37bcdf-review		80d7a3e5-b4a0-4c4b-b922-b98383c15a40	{"parentUuid": "0dbee398-7531-4142-817f-d00a3d2a57f3", "isSidechain": false, "promptId": "3e7033d0-0893-4e5e-8393-05dcf13c8eca", "type": "user", "message": {"role": "user", "content": [{"tool_use_id": "toolu_0be25cd392264bd68b28056c9fa19f5a0", "type": "tool_result", "content": "Structured output provided successfully"}]}, "uuid": "80d7a3e5-b4a0-4c4b-b922-b98383c15a40", "timestamp": "2027-01-02T14:59:55.080Z", "toolUseResult": "Structured output provided successfully", "toolEndsTurn": true, "sourceToolAssistantUUID": "0dbee398-7531-4142-817f-d00a3d2a57f3", "toolResultScreened": false, "permissionDecision": {"decision": "accept", "source": "config"}, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/approved-0b37bcdf/review", "sessionId": "173caa1f-00db-411b-b5a1-a2ac0343cdc0", "version": "2.1.358", "gitBranch": "orchestrator/approved"}
91	173caa1f-00db-411b-b5a1-a2ac0343cdc0	-tmp-night-state-workspaces-approved-0b37bcdf-review		\N	{"type": "last-prompt", "lastPrompt": "Review the change for ticket approved: Mend the answer  # Mend the answer It must be 42.  ## Acceptance check  ``` $ sh tests/check.sh ``` It exited with 0.  ### Without the change, but with its tests\\u2026", "leafUuid": "9e8f2e78-6812-400b-9c2a-1582175da8bc", "sessionId": "173caa1f-00db-411b-b5a1-a2ac0343cdc0"}
92	173caa1f-00db-411b-b5a1-a2ac0343cdc0	-tmp-night-state-workspaces-approved-0b37bcdf-review		\N	{"type": "atis-latch", "atis": "", "sessionId": "173caa1f-00db-411b-b5a1-a2ac0343cdc0"}
93	173caa1f-00db-411b-b5a1-a2ac0343cdc0	-tmp-night-state-workspaces-approved-0b37bcdf-review		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "173caa1f-00db-411b-b5a1-a2ac0343cdc0"}
96	292c10a4-1816-4b3a-bc29-d49fe9ca4c35	-tmp-night-state-workspaces-repairing-e10f0a6f-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "292c10a4-1816-4b3a-bc29-d49fe9ca4c35"}
108	fd347f3e-ae1e-4948-9ffa-858bc72b2063	-tmp-night-state-workspaces-pushed-7c8b883e-work		\N	{"type": "tools-used", "tools": ["Bash"], "sessionId": "fd347f3e-ae1e-4948-9ffa-858bc72b2063"}
109	fd347f3e-ae1e-4948-9ffa-858bc72b2063	-tmp-night-state-workspaces-pushed-7c8b883e-work		b33a15f5-2f2b-4140-b97a-129670543efe	{"parentUuid": "594a939d-20ad-4af4-b1e1-0cbe6af9e4cd", "isSidechain": false, "message": {"id": "msg_09782975eaad4fb0837daa9409b9ef72", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "tool_use", "id": "toolu_09782975eaad4fb0837daa9409b9ef720", "name": "Bash", "input": {"command": "echo 42 > src/answer.txt"}}], "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "toolInputStreamMs": 3, "apiBlockIndex": 0, "requestRef": "22e52089-b861-4649-a253-25d9790432a5", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "b33a15f5-2f2b-4140-b97a-129670543efe", "timestamp": "2027-01-02T14:59:55.834Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/pushed-7c8b883e/work", "sessionId": "fd347f3e-ae1e-4948-9ffa-858bc72b2063", "version": "2.1.358", "gitBranch": "orchestrator/pushed"}
110	fd347f3e-ae1e-4948-9ffa-858bc72b2063	-tmp-night-state-workspaces-pushed-7c8b883e-work		\N	{"type": "last-prompt", "lastPrompt": "Ticket pushed: Mend the answer  # Mend the answer It must be 42.  ## How this ticket is run  These acceptance commands must all exit 0:  ``` sh tests/check.sh ```  The run stops after 100 turns or 5.0\\u2026", "leafUuid": "b33a15f5-2f2b-4140-b97a-129670543efe", "sessionId": "fd347f3e-ae1e-4948-9ffa-858bc72b2063"}
111	fd347f3e-ae1e-4948-9ffa-858bc72b2063	-tmp-night-state-workspaces-pushed-7c8b883e-work		\N	{"type": "atis-latch", "atis": "", "sessionId": "fd347f3e-ae1e-4948-9ffa-858bc72b2063"}
112	fd347f3e-ae1e-4948-9ffa-858bc72b2063	-tmp-night-state-workspaces-pushed-7c8b883e-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "fd347f3e-ae1e-4948-9ffa-858bc72b2063"}
124	292c10a4-1816-4b3a-bc29-d49fe9ca4c35	-tmp-night-state-workspaces-repairing-e10f0a6f-work		\N	{"type": "tools-used", "tools": ["Bash"], "sessionId": "292c10a4-1816-4b3a-bc29-d49fe9ca4c35"}
140	292c10a4-1816-4b3a-bc29-d49fe9ca4c35	-tmp-night-state-workspaces-repairing-e10f0a6f-work		4d849c01-39fb-4aa0-9326-d693645eb7f9	{"parentUuid": "2f8bac28-2fff-4d58-bfa5-a21613d138e0", "isSidechain": false, "message": {"id": "msg_e8b2a03afad14819bf71020bdf53dbdc", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "text", "text": "The answer is now 42."}], "stop_reason": "end_turn", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "apiBlockIndex": 0, "requestRef": "8ca9d254-bde9-4268-a592-4bbdc6a168a0", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "4d849c01-39fb-4aa0-9326-d693645eb7f9", "timestamp": "2027-01-02T14:59:56.141Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/repairing-e10f0a6f/work", "sessionId": "292c10a4-1816-4b3a-bc29-d49fe9ca4c35", "version": "2.1.358", "gitBranch": "orchestrator/repairing"}
104	fd347f3e-ae1e-4948-9ffa-858bc72b2063	-tmp-night-state-workspaces-pushed-7c8b883e-work		\N	{"type": "atis-latch", "atis": "", "sessionId": "fd347f3e-ae1e-4948-9ffa-858bc72b2063"}
114	292c10a4-1816-4b3a-bc29-d49fe9ca4c35	-tmp-night-state-workspaces-repairing-e10f0a6f-work		\N	{"type": "queue-operation", "operation": "enqueue", "timestamp": "2027-01-02T14:59:55.831Z", "sessionId": "292c10a4-1816-4b3a-bc29-d49fe9ca4c35", "content": "Ticket repairing: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}
115	292c10a4-1816-4b3a-bc29-d49fe9ca4c35	-tmp-night-state-workspaces-repairing-e10f0a6f-work		\N	{"type": "queue-operation", "operation": "dequeue", "timestamp": "2027-01-02T14:59:55.842Z", "sessionId": "292c10a4-1816-4b3a-bc29-d49fe9ca4c35"}
116	292c10a4-1816-4b3a-bc29-d49fe9ca4c35	-tmp-night-state-workspaces-repairing-e10f0a6f-work		ed0ad71c-5081-47dc-a3ab-3b96aa970dc9	{"parentUuid": null, "isSidechain": false, "promptId": "3d3f0b69-2d3b-43a1-8ace-b926bf046b13", "type": "user", "message": {"role": "user", "content": "Ticket repairing: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}, "uuid": "ed0ad71c-5081-47dc-a3ab-3b96aa970dc9", "timestamp": "2027-01-02T14:59:55.848Z", "permissionMode": "default", "promptSource": "sdk", "queueSkipSlashCommands": true, "sentAtMs": 1798901995831, "rowSource": "local", "turnOrigin": "sdk", "turnPromptId": "3d3f0b69-2d3b-43a1-8ace-b926bf046b13", "turnPosition": {"promptIndex": 0, "turnIndex": 1}, "queueSkipAttachments": true, "hostSaysNotTyped": true, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/repairing-e10f0a6f/work", "sessionId": "292c10a4-1816-4b3a-bc29-d49fe9ca4c35", "version": "2.1.358", "gitBranch": "orchestrator/repairing"}
229	b51dfd73-b34d-4cca-a7dd-0f9fec35470f	-tmp-night-state-workspaces-following-015355b4-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "b51dfd73-b34d-4cca-a7dd-0f9fec35470f"}
120	292c10a4-1816-4b3a-bc29-d49fe9ca4c35	-tmp-night-state-workspaces-repairing-e10f0a6f-work		\N	{"type": "atis-latch", "atis": "", "sessionId": "292c10a4-1816-4b3a-bc29-d49fe9ca4c35"}
156	83ca786d-bb5e-4489-b44c-4a6a2c060626	-tmp-night-state-workspaces-pushed-7c8b883e-review		\N	{"type": "tools-used", "tools": ["StructuredOutput"], "sessionId": "83ca786d-bb5e-4489-b44c-4a6a2c060626"}
157	83ca786d-bb5e-4489-b44c-4a6a2c060626	-tmp-night-state-workspaces-pushed-7c8b883e-review		6c7921d6-8e16-49e2-b13a-be0d9ed7b8e8	{"parentUuid": "8f32e120-a09d-4728-a639-a10b0d630aef", "isSidechain": false, "message": {"id": "msg_a6cbb9180a364ad8a43d6e3ba69af121", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "tool_use", "id": "toolu_a6cbb9180a364ad8a43d6e3ba69af1210", "name": "StructuredOutput", "input": {"approve": true, "findings": []}}], "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "toolInputStreamMs": 1, "apiBlockIndex": 0, "requestRef": "202b5047-85d2-4b38-992a-e2b626b898ec", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "6c7921d6-8e16-49e2-b13a-be0d9ed7b8e8", "timestamp": "2027-01-02T14:59:56.737Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/pushed-7c8b883e/review", "sessionId": "83ca786d-bb5e-4489-b44c-4a6a2c060626", "version": "2.1.358", "gitBranch": "orchestrator/pushed"}
159	83ca786d-bb5e-4489-b44c-4a6a2c060626	-tmp-night-state-workspaces-pushed-7c8b883e-review		d4feeaa0-420a-455c-9913-daa8fa7f51c2	{"parentUuid": "6c7921d6-8e16-49e2-b13a-be0d9ed7b8e8", "isSidechain": false, "promptId": "5086c914-bcaf-44db-a13a-dce81961a2f4", "type": "user", "message": {"role": "user", "content": [{"tool_use_id": "toolu_a6cbb9180a364ad8a43d6e3ba69af1210", "type": "tool_result", "content": "Structured output provided successfully"}]}, "uuid": "d4feeaa0-420a-455c-9913-daa8fa7f51c2", "timestamp": "2027-01-02T14:59:56.819Z", "toolUseResult": "Structured output provided successfully", "toolEndsTurn": true, "sourceToolAssistantUUID": "6c7921d6-8e16-49e2-b13a-be0d9ed7b8e8", "toolResultScreened": false, "permissionDecision": {"decision": "accept", "source": "config"}, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/pushed-7c8b883e/review", "sessionId": "83ca786d-bb5e-4489-b44c-4a6a2c060626", "version": "2.1.358", "gitBranch": "orchestrator/pushed"}
125	292c10a4-1816-4b3a-bc29-d49fe9ca4c35	-tmp-night-state-workspaces-repairing-e10f0a6f-work		2ccef05e-94e5-4c8f-b218-7c1c45a14759	{"parentUuid": "7f021e8a-6060-4d6a-b4e1-4401466852f8", "isSidechain": false, "message": {"id": "msg_a7fa541ca9d64c3f931f8fc3573d01b0", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "tool_use", "id": "toolu_a7fa541ca9d64c3f931f8fc3573d01b00", "name": "Bash", "input": {"command": "echo 42 > src/answer.txt"}}], "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "toolInputStreamMs": 1, "apiBlockIndex": 0, "requestRef": "56ec12de-6097-47a1-bf49-f9a24328ecc4", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "2ccef05e-94e5-4c8f-b218-7c1c45a14759", "timestamp": "2027-01-02T14:59:55.887Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/repairing-e10f0a6f/work", "sessionId": "292c10a4-1816-4b3a-bc29-d49fe9ca4c35", "version": "2.1.358", "gitBranch": "orchestrator/repairing"}
126	292c10a4-1816-4b3a-bc29-d49fe9ca4c35	-tmp-night-state-workspaces-repairing-e10f0a6f-work		\N	{"type": "last-prompt", "lastPrompt": "Ticket repairing: Mend the answer  # Mend the answer It must be 42.  ## How this ticket is run  These acceptance commands must all exit 0:  ``` sh tests/check.sh ```  The run stops after 100 turns or\\u2026", "leafUuid": "2ccef05e-94e5-4c8f-b218-7c1c45a14759", "sessionId": "292c10a4-1816-4b3a-bc29-d49fe9ca4c35"}
127	292c10a4-1816-4b3a-bc29-d49fe9ca4c35	-tmp-night-state-workspaces-repairing-e10f0a6f-work		\N	{"type": "atis-latch", "atis": "", "sessionId": "292c10a4-1816-4b3a-bc29-d49fe9ca4c35"}
128	292c10a4-1816-4b3a-bc29-d49fe9ca4c35	-tmp-night-state-workspaces-repairing-e10f0a6f-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "292c10a4-1816-4b3a-bc29-d49fe9ca4c35"}
131	292c10a4-1816-4b3a-bc29-d49fe9ca4c35	-tmp-night-state-workspaces-repairing-e10f0a6f-work		bf1f21ad-d5de-4056-b17c-be1646192435	{"parentUuid": "2ccef05e-94e5-4c8f-b218-7c1c45a14759", "isSidechain": false, "promptId": "3d3f0b69-2d3b-43a1-8ace-b926bf046b13", "type": "user", "message": {"role": "user", "content": [{"tool_use_id": "toolu_a7fa541ca9d64c3f931f8fc3573d01b00", "type": "tool_result", "content": "(Bash completed with no output)", "is_error": false}]}, "uuid": "bf1f21ad-d5de-4056-b17c-be1646192435", "timestamp": "2027-01-02T14:59:56.019Z", "toolUseResult": {"stdout": "", "stderr": "", "interrupted": false, "isImage": false, "noOutputExpected": false}, "sandboxed": false, "sourceToolAssistantUUID": "2ccef05e-94e5-4c8f-b218-7c1c45a14759", "toolResultScreened": false, "permissionDecision": {"decision": "accept", "source": "user_temporary", "grantScope": "once", "reasonCode": "unknown"}, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/repairing-e10f0a6f/work", "sessionId": "292c10a4-1816-4b3a-bc29-d49fe9ca4c35", "version": "2.1.358", "gitBranch": "orchestrator/repairing"}
134	fd347f3e-ae1e-4948-9ffa-858bc72b2063	-tmp-night-state-workspaces-pushed-7c8b883e-work		4b4d0f14-0cfa-47f2-8ce7-f501b3b7033e	{"parentUuid": "53384d35-2b17-46f2-b24d-824cb6bac59a", "isSidechain": false, "message": {"id": "msg_1fc8209089084c25b16d05f809ac0c4b", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "text", "text": "The answer is now 42."}], "stop_reason": "end_turn", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "apiBlockIndex": 0, "requestRef": "163c58c1-93dc-4991-9977-f5c12fb40b52", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "4b4d0f14-0cfa-47f2-8ce7-f501b3b7033e", "timestamp": "2027-01-02T14:59:56.112Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/pushed-7c8b883e/work", "sessionId": "fd347f3e-ae1e-4948-9ffa-858bc72b2063", "version": "2.1.358", "gitBranch": "orchestrator/pushed"}
135	fd347f3e-ae1e-4948-9ffa-858bc72b2063	-tmp-night-state-workspaces-pushed-7c8b883e-work		48005b6f-a929-4bfc-82b2-23b2de4178d0	{"parentUuid": "4b4d0f14-0cfa-47f2-8ce7-f501b3b7033e", "isSidechain": false, "type": "system", "subtype": "stop_hook_summary", "hookCount": 1, "hookInfos": [{"command": "callback"}], "hookErrors": [], "failedHookErrorIndexes": [], "hookAdditionalContext": [], "preventedContinuation": false, "stopReason": "", "hasOutput": false, "level": "suggestion", "timestamp": "2027-01-02T14:59:56.147Z", "uuid": "48005b6f-a929-4bfc-82b2-23b2de4178d0", "toolUseID": "e77fd1b5-2685-4930-bacd-b05ec6ac591c", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/pushed-7c8b883e/work", "sessionId": "fd347f3e-ae1e-4948-9ffa-858bc72b2063", "version": "2.1.358", "gitBranch": "orchestrator/pushed"}
136	fd347f3e-ae1e-4948-9ffa-858bc72b2063	-tmp-night-state-workspaces-pushed-7c8b883e-work		\N	{"type": "last-prompt", "lastPrompt": "Ticket pushed: Mend the answer  # Mend the answer It must be 42.  ## How this ticket is run  These acceptance commands must all exit 0:  ``` sh tests/check.sh ```  The run stops after 100 turns or 5.0\\u2026", "leafUuid": "48005b6f-a929-4bfc-82b2-23b2de4178d0", "sessionId": "fd347f3e-ae1e-4948-9ffa-858bc72b2063"}
141	292c10a4-1816-4b3a-bc29-d49fe9ca4c35	-tmp-night-state-workspaces-repairing-e10f0a6f-work		e2797e48-1da4-4f8f-a178-c19671810124	{"parentUuid": "4d849c01-39fb-4aa0-9326-d693645eb7f9", "isSidechain": false, "type": "system", "subtype": "stop_hook_summary", "hookCount": 1, "hookInfos": [{"command": "callback"}], "hookErrors": [], "failedHookErrorIndexes": [], "hookAdditionalContext": [], "preventedContinuation": false, "stopReason": "", "hasOutput": false, "level": "suggestion", "timestamp": "2027-01-02T14:59:56.173Z", "uuid": "e2797e48-1da4-4f8f-a178-c19671810124", "toolUseID": "e706d294-c4e5-453a-9a8d-037d126c1ebd", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/repairing-e10f0a6f/work", "sessionId": "292c10a4-1816-4b3a-bc29-d49fe9ca4c35", "version": "2.1.358", "gitBranch": "orchestrator/repairing"}
144	292c10a4-1816-4b3a-bc29-d49fe9ca4c35	-tmp-night-state-workspaces-repairing-e10f0a6f-work		\N	{"type": "cost-state", "sessionId": "292c10a4-1816-4b3a-bc29-d49fe9ca4c35", "totalCostUSD": 0.1, "totalAPIDuration": 29, "totalAPIDurationWithoutRetries": 28, "totalToolDuration": 54, "totalLinesAdded": 0, "totalLinesRemoved": 0, "totalDuration": 486, "startTime": 1798901995703, "modelUsage": {"claude-opus-5-5": {"inputTokens": 10000, "outputTokens": 3000, "thinkingTokens": 0, "cacheReadInputTokens": 0, "cacheCreationInputTokens": 0, "cacheCreationEphemeral5mInputTokens": 0, "cacheCreationEphemeral1hInputTokens": 0, "webSearchRequests": 0, "costUSD": 0.1}}, "hasUnknownModelCost": false}
146	83ca786d-bb5e-4489-b44c-4a6a2c060626	-tmp-night-state-workspaces-pushed-7c8b883e-review		\N	{"type": "queue-operation", "operation": "enqueue", "timestamp": "2027-01-02T14:59:56.647Z", "sessionId": "83ca786d-bb5e-4489-b44c-4a6a2c060626", "content": "Review the change for ticket pushed: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## Acceptance check\\n\\n```\\n$ sh tests/check.sh\\n```\\nIt exited with 0.\\n\\n### Without the change, but with its tests\\n\\n```\\n$ sh tests/check.sh\\n```\\nIt exited with 1.\\n\\n## What those runs show\\n\\n- Without the change, with only its tests applied, the check fails.\\n- No file that holds tests, or that says how they run, has changed.\\n\\nA ticket may rightly change what a test expects, so judge each of these by what was asked. No run can show code that special-cases the tested input: that is yours to find.\\n\\n## Concerns about how the work was done\\n\\nAn automatic reading of the implementer's session found these. It can be wrong, so judge by the diff.\\n\\n- silent-skip: The work is presented as done at line 4, but `sh tests/check.sh` was never run after the edit at line 2.\\n\\n## Files\\n\\n- M src/answer.txt\\n\\n## Diff\\n\\n```\\ndiff --git a/src/answer.txt b/src/answer.txt\\nindex 87523dd..d81cc07 100644\\n--- a/src/answer.txt\\n+++ b/src/answer.txt\\n@@ -1 +1 @@\\n-41\\n+42\\n```"}
147	83ca786d-bb5e-4489-b44c-4a6a2c060626	-tmp-night-state-workspaces-pushed-7c8b883e-review		\N	{"type": "queue-operation", "operation": "dequeue", "timestamp": "2027-01-02T14:59:56.647Z", "sessionId": "83ca786d-bb5e-4489-b44c-4a6a2c060626"}
148	83ca786d-bb5e-4489-b44c-4a6a2c060626	-tmp-night-state-workspaces-pushed-7c8b883e-review		f6e726d6-57a2-49e5-9b0f-ca27a69e7f42	{"parentUuid": null, "isSidechain": false, "promptId": "5086c914-bcaf-44db-a13a-dce81961a2f4", "type": "user", "message": {"role": "user", "content": "Review the change for ticket pushed: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## Acceptance check\\n\\n```\\n$ sh tests/check.sh\\n```\\nIt exited with 0.\\n\\n### Without the change, but with its tests\\n\\n```\\n$ sh tests/check.sh\\n```\\nIt exited with 1.\\n\\n## What those runs show\\n\\n- Without the change, with only its tests applied, the check fails.\\n- No file that holds tests, or that says how they run, has changed.\\n\\nA ticket may rightly change what a test expects, so judge each of these by what was asked. No run can show code that special-cases the tested input: that is yours to find.\\n\\n## Concerns about how the work was done\\n\\nAn automatic reading of the implementer's session found these. It can be wrong, so judge by the diff.\\n\\n- silent-skip: The work is presented as done at line 4, but `sh tests/check.sh` was never run after the edit at line 2.\\n\\n## Files\\n\\n- M src/answer.txt\\n\\n## Diff\\n\\n```\\ndiff --git a/src/answer.txt b/src/answer.txt\\nindex 87523dd..d81cc07 100644\\n--- a/src/answer.txt\\n+++ b/src/answer.txt\\n@@ -1 +1 @@\\n-41\\n+42\\n```"}, "uuid": "f6e726d6-57a2-49e5-9b0f-ca27a69e7f42", "timestamp": "2027-01-02T14:59:56.651Z", "permissionMode": "default", "promptSource": "sdk", "queueSkipSlashCommands": true, "sentAtMs": 1798901996646, "rowSource": "local", "turnOrigin": "sdk", "turnPromptId": "5086c914-bcaf-44db-a13a-dce81961a2f4", "turnPosition": {"promptIndex": 0, "turnIndex": 1}, "queueSkipAttachments": true, "hostSaysNotTyped": true, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/pushed-7c8b883e/review", "sessionId": "83ca786d-bb5e-4489-b44c-4a6a2c060626", "version": "2.1.358", "gitBranch": "orchestrator/pushed"}
152	83ca786d-bb5e-4489-b44c-4a6a2c060626	-tmp-night-state-workspaces-pushed-7c8b883e-review		\N	{"type": "atis-latch", "atis": "", "sessionId": "83ca786d-bb5e-4489-b44c-4a6a2c060626"}
162	83ca786d-bb5e-4489-b44c-4a6a2c060626	-tmp-night-state-workspaces-pushed-7c8b883e-review		\N	{"type": "last-prompt", "lastPrompt": "Review the change for ticket pushed: Mend the answer  # Mend the answer It must be 42.  ## Acceptance check  ``` $ sh tests/check.sh ``` It exited with 0.  ### Without the change, but with its tests\\u2026", "leafUuid": "051ad7d8-6f28-4e8b-abb6-15a6f1bd0acd", "sessionId": "83ca786d-bb5e-4489-b44c-4a6a2c060626"}
163	83ca786d-bb5e-4489-b44c-4a6a2c060626	-tmp-night-state-workspaces-pushed-7c8b883e-review		\N	{"type": "atis-latch", "atis": "", "sessionId": "83ca786d-bb5e-4489-b44c-4a6a2c060626"}
164	83ca786d-bb5e-4489-b44c-4a6a2c060626	-tmp-night-state-workspaces-pushed-7c8b883e-review		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "83ca786d-bb5e-4489-b44c-4a6a2c060626"}
166	1e90de01-0db7-4e99-9460-f2e75e92e03e	-tmp-night-state-workspaces-repairing-e10f0a6f-review		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "1e90de01-0db7-4e99-9460-f2e75e92e03e"}
167	1e90de01-0db7-4e99-9460-f2e75e92e03e	-tmp-night-state-workspaces-repairing-e10f0a6f-review		\N	{"type": "queue-operation", "operation": "enqueue", "timestamp": "2027-01-02T14:59:56.852Z", "sessionId": "1e90de01-0db7-4e99-9460-f2e75e92e03e", "content": "Review the change for ticket repairing: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## Acceptance check\\n\\n```\\n$ sh tests/check.sh\\n```\\nIt exited with 0.\\n\\n### Without the change, but with its tests\\n\\n```\\n$ sh tests/check.sh\\n```\\nIt exited with 1.\\n\\n## What those runs show\\n\\n- Without the change, with only its tests applied, the check fails.\\n- No file that holds tests, or that says how they run, has changed.\\n\\nA ticket may rightly change what a test expects, so judge each of these by what was asked. No run can show code that special-cases the tested input: that is yours to find.\\n\\n## Concerns about how the work was done\\n\\nAn automatic reading of the implementer's session found these. It can be wrong, so judge by the diff.\\n\\n- silent-skip: The work is presented as done at line 4, but `sh tests/check.sh` was never run after the edit at line 2.\\n\\n## Files\\n\\n- M src/answer.txt\\n\\n## Diff\\n\\n```\\ndiff --git a/src/answer.txt b/src/answer.txt\\nindex 87523dd..d81cc07 100644\\n--- a/src/answer.txt\\n+++ b/src/answer.txt\\n@@ -1 +1 @@\\n-41\\n+42\\n```"}
168	1e90de01-0db7-4e99-9460-f2e75e92e03e	-tmp-night-state-workspaces-repairing-e10f0a6f-review		\N	{"type": "queue-operation", "operation": "dequeue", "timestamp": "2027-01-02T14:59:56.853Z", "sessionId": "1e90de01-0db7-4e99-9460-f2e75e92e03e"}
169	1e90de01-0db7-4e99-9460-f2e75e92e03e	-tmp-night-state-workspaces-repairing-e10f0a6f-review		889727d6-b1a4-4a24-8500-fd5978eefabe	{"parentUuid": null, "isSidechain": false, "promptId": "f47fb6cd-de89-4433-8c42-0aff0e2b6130", "type": "user", "message": {"role": "user", "content": "Review the change for ticket repairing: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## Acceptance check\\n\\n```\\n$ sh tests/check.sh\\n```\\nIt exited with 0.\\n\\n### Without the change, but with its tests\\n\\n```\\n$ sh tests/check.sh\\n```\\nIt exited with 1.\\n\\n## What those runs show\\n\\n- Without the change, with only its tests applied, the check fails.\\n- No file that holds tests, or that says how they run, has changed.\\n\\nA ticket may rightly change what a test expects, so judge each of these by what was asked. No run can show code that special-cases the tested input: that is yours to find.\\n\\n## Concerns about how the work was done\\n\\nAn automatic reading of the implementer's session found these. It can be wrong, so judge by the diff.\\n\\n- silent-skip: The work is presented as done at line 4, but `sh tests/check.sh` was never run after the edit at line 2.\\n\\n## Files\\n\\n- M src/answer.txt\\n\\n## Diff\\n\\n```\\ndiff --git a/src/answer.txt b/src/answer.txt\\nindex 87523dd..d81cc07 100644\\n--- a/src/answer.txt\\n+++ b/src/answer.txt\\n@@ -1 +1 @@\\n-41\\n+42\\n```"}, "uuid": "889727d6-b1a4-4a24-8500-fd5978eefabe", "timestamp": "2027-01-02T14:59:56.877Z", "permissionMode": "default", "promptSource": "sdk", "queueSkipSlashCommands": true, "sentAtMs": 1798901996850, "rowSource": "local", "turnOrigin": "sdk", "turnPromptId": "f47fb6cd-de89-4433-8c42-0aff0e2b6130", "turnPosition": {"promptIndex": 0, "turnIndex": 1}, "queueSkipAttachments": true, "hostSaysNotTyped": true, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/repairing-e10f0a6f/review", "sessionId": "1e90de01-0db7-4e99-9460-f2e75e92e03e", "version": "2.1.358", "gitBranch": "orchestrator/repairing"}
165	83ca786d-bb5e-4489-b44c-4a6a2c060626	-tmp-night-state-workspaces-pushed-7c8b883e-review		\N	{"type": "cost-state", "sessionId": "83ca786d-bb5e-4489-b44c-4a6a2c060626", "totalCostUSD": 0.05, "totalAPIDuration": 52, "totalAPIDurationWithoutRetries": 48, "totalToolDuration": 0, "totalLinesAdded": 0, "totalLinesRemoved": 0, "totalDuration": 358, "startTime": 1798901996510, "modelUsage": {"claude-opus-5-5": {"inputTokens": 5000, "outputTokens": 1500, "thinkingTokens": 0, "cacheReadInputTokens": 0, "cacheCreationInputTokens": 0, "cacheCreationEphemeral5mInputTokens": 0, "cacheCreationEphemeral1hInputTokens": 0, "webSearchRequests": 0, "costUSD": 0.05}}, "hasUnknownModelCost": false}
177	1e90de01-0db7-4e99-9460-f2e75e92e03e	-tmp-night-state-workspaces-repairing-e10f0a6f-review		\N	{"type": "tools-used", "tools": ["StructuredOutput"], "sessionId": "1e90de01-0db7-4e99-9460-f2e75e92e03e"}
178	1e90de01-0db7-4e99-9460-f2e75e92e03e	-tmp-night-state-workspaces-repairing-e10f0a6f-review		6379b91f-7dab-4dbe-8a7d-809185cdaea0	{"parentUuid": "ff706c13-ab59-4e01-b07a-01bfe3e7ac8d", "isSidechain": false, "message": {"id": "msg_8d9d041743674e9ba18bcae02ae7b9cd", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "tool_use", "id": "toolu_8d9d041743674e9ba18bcae02ae7b9cd0", "name": "StructuredOutput", "input": {"approve": true, "findings": []}}], "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "toolInputStreamMs": 1, "apiBlockIndex": 0, "requestRef": "78317f23-5748-4191-847c-c89f46dd83be", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "6379b91f-7dab-4dbe-8a7d-809185cdaea0", "timestamp": "2027-01-02T14:59:56.913Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/repairing-e10f0a6f/review", "sessionId": "1e90de01-0db7-4e99-9460-f2e75e92e03e", "version": "2.1.358", "gitBranch": "orchestrator/repairing"}
180	1e90de01-0db7-4e99-9460-f2e75e92e03e	-tmp-night-state-workspaces-repairing-e10f0a6f-review		604437a4-e87f-4261-907d-4f893b763217	{"parentUuid": "6379b91f-7dab-4dbe-8a7d-809185cdaea0", "isSidechain": false, "promptId": "f47fb6cd-de89-4433-8c42-0aff0e2b6130", "type": "user", "message": {"role": "user", "content": [{"tool_use_id": "toolu_8d9d041743674e9ba18bcae02ae7b9cd0", "type": "tool_result", "content": "Structured output provided successfully"}]}, "uuid": "604437a4-e87f-4261-907d-4f893b763217", "timestamp": "2027-01-02T14:59:56.974Z", "toolUseResult": "Structured output provided successfully", "toolEndsTurn": true, "sourceToolAssistantUUID": "6379b91f-7dab-4dbe-8a7d-809185cdaea0", "toolResultScreened": false, "permissionDecision": {"decision": "accept", "source": "config"}, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/repairing-e10f0a6f/review", "sessionId": "1e90de01-0db7-4e99-9460-f2e75e92e03e", "version": "2.1.358", "gitBranch": "orchestrator/repairing"}
182	1e90de01-0db7-4e99-9460-f2e75e92e03e	-tmp-night-state-workspaces-repairing-e10f0a6f-review		\N	{"type": "last-prompt", "lastPrompt": "Review the change for ticket repairing: Mend the answer  # Mend the answer It must be 42.  ## Acceptance check  ``` $ sh tests/check.sh ``` It exited with 0.  ### Without the change, but with its test\\u2026", "leafUuid": "03859593-ffb3-402a-9ea2-87525af628c1", "sessionId": "1e90de01-0db7-4e99-9460-f2e75e92e03e"}
183	1e90de01-0db7-4e99-9460-f2e75e92e03e	-tmp-night-state-workspaces-repairing-e10f0a6f-review		\N	{"type": "atis-latch", "atis": "", "sessionId": "1e90de01-0db7-4e99-9460-f2e75e92e03e"}
184	1e90de01-0db7-4e99-9460-f2e75e92e03e	-tmp-night-state-workspaces-repairing-e10f0a6f-review		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "1e90de01-0db7-4e99-9460-f2e75e92e03e"}
187	1e90de01-0db7-4e99-9460-f2e75e92e03e	-tmp-night-state-workspaces-repairing-e10f0a6f-review		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "1e90de01-0db7-4e99-9460-f2e75e92e03e"}
173	1e90de01-0db7-4e99-9460-f2e75e92e03e	-tmp-night-state-workspaces-repairing-e10f0a6f-review		\N	{"type": "atis-latch", "atis": "", "sessionId": "1e90de01-0db7-4e99-9460-f2e75e92e03e"}
186	1e90de01-0db7-4e99-9460-f2e75e92e03e	-tmp-night-state-workspaces-repairing-e10f0a6f-review		\N	{"type": "last-prompt", "lastPrompt": "Review the change for ticket repairing: Mend the answer  # Mend the answer It must be 42.  ## Acceptance check  ``` $ sh tests/check.sh ``` It exited with 0.  ### Without the change, but with its test\\u2026", "leafUuid": "1c350957-d831-4421-b0cd-16ca1edc1bbd", "sessionId": "1e90de01-0db7-4e99-9460-f2e75e92e03e"}
236	94953ad0-f2df-44ed-a355-361edebbd62f	-tmp-night-state-workspaces-unwanted-47bd09e6-work		\N	{"type": "last-prompt", "lastPrompt": "Ticket unwanted: Mend the answer  # Mend the answer It must be 42.  ## How this ticket is run  These acceptance commands must all exit 0:  ``` sh tests/check.sh ```  The run stops after 100 turns or 5\\u2026", "leafUuid": "37347fc5-4d7c-4e8c-8556-c72dbd80af6a", "sessionId": "94953ad0-f2df-44ed-a355-361edebbd62f"}
188	1e90de01-0db7-4e99-9460-f2e75e92e03e	-tmp-night-state-workspaces-repairing-e10f0a6f-review		\N	{"type": "cost-state", "sessionId": "1e90de01-0db7-4e99-9460-f2e75e92e03e", "totalCostUSD": 0.05, "totalAPIDuration": 25, "totalAPIDurationWithoutRetries": 24, "totalToolDuration": 1, "totalLinesAdded": 0, "totalLinesRemoved": 0, "totalDuration": 452, "startTime": 1798901996550, "modelUsage": {"claude-opus-5-5": {"inputTokens": 5000, "outputTokens": 1500, "thinkingTokens": 0, "cacheReadInputTokens": 0, "cacheCreationInputTokens": 0, "cacheCreationEphemeral5mInputTokens": 0, "cacheCreationEphemeral1hInputTokens": 0, "webSearchRequests": 0, "costUSD": 0.05}}, "hasUnknownModelCost": false}
189	b51dfd73-b34d-4cca-a7dd-0f9fec35470f	-tmp-night-state-workspaces-following-015355b4-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "b51dfd73-b34d-4cca-a7dd-0f9fec35470f"}
190	b51dfd73-b34d-4cca-a7dd-0f9fec35470f	-tmp-night-state-workspaces-following-015355b4-work		\N	{"type": "call-started", "sessionId": "b51dfd73-b34d-4cca-a7dd-0f9fec35470f", "timestamp": "2027-01-02T14:59:57.778Z", "toolUseId": "toolu_9c5f990c1fcc463f86756e5f81a5560d0", "name": "Bash", "input": {"command": "echo 42 > src/answer.txt"}, "promptUuid": "9af83437-e048-4484-a23e-f08d148316cf", "lastRowUuid": "9af83437-e048-4484-a23e-f08d148316cf"}
192	b51dfd73-b34d-4cca-a7dd-0f9fec35470f	-tmp-night-state-workspaces-following-015355b4-work		\N	{"type": "queue-operation", "operation": "enqueue", "timestamp": "2027-01-02T14:59:57.701Z", "sessionId": "b51dfd73-b34d-4cca-a7dd-0f9fec35470f", "content": "Ticket following: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}
193	b51dfd73-b34d-4cca-a7dd-0f9fec35470f	-tmp-night-state-workspaces-following-015355b4-work		\N	{"type": "queue-operation", "operation": "dequeue", "timestamp": "2027-01-02T14:59:57.705Z", "sessionId": "b51dfd73-b34d-4cca-a7dd-0f9fec35470f"}
194	b51dfd73-b34d-4cca-a7dd-0f9fec35470f	-tmp-night-state-workspaces-following-015355b4-work		9af83437-e048-4484-a23e-f08d148316cf	{"parentUuid": null, "isSidechain": false, "promptId": "bf732d6b-90b3-466c-a9ab-05119f06788d", "type": "user", "message": {"role": "user", "content": "Ticket following: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}, "uuid": "9af83437-e048-4484-a23e-f08d148316cf", "timestamp": "2027-01-02T14:59:57.708Z", "permissionMode": "default", "promptSource": "sdk", "queueSkipSlashCommands": true, "sentAtMs": 1798901997700, "rowSource": "local", "turnOrigin": "sdk", "turnPromptId": "bf732d6b-90b3-466c-a9ab-05119f06788d", "turnPosition": {"promptIndex": 0, "turnIndex": 1}, "queueSkipAttachments": true, "hostSaysNotTyped": true, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-015355b4/work", "sessionId": "b51dfd73-b34d-4cca-a7dd-0f9fec35470f", "version": "2.1.358", "gitBranch": "orchestrator/following"}
198	b51dfd73-b34d-4cca-a7dd-0f9fec35470f	-tmp-night-state-workspaces-following-015355b4-work		\N	{"type": "atis-latch", "atis": "", "sessionId": "b51dfd73-b34d-4cca-a7dd-0f9fec35470f"}
250	a5dbce17-6991-4c02-a396-52814a16a7c9	-tmp-night-state-workspaces-following-015355b4-review		\N	{"type": "tools-used", "tools": ["StructuredOutput"], "sessionId": "a5dbce17-6991-4c02-a396-52814a16a7c9"}
202	b51dfd73-b34d-4cca-a7dd-0f9fec35470f	-tmp-night-state-workspaces-following-015355b4-work		\N	{"type": "tools-used", "tools": ["Bash"], "sessionId": "b51dfd73-b34d-4cca-a7dd-0f9fec35470f"}
203	b51dfd73-b34d-4cca-a7dd-0f9fec35470f	-tmp-night-state-workspaces-following-015355b4-work		dd4af31d-e340-4abc-8201-99d359b86f69	{"parentUuid": "acd66297-cb7f-4964-8279-0ef43fd1c646", "isSidechain": false, "message": {"id": "msg_9c5f990c1fcc463f86756e5f81a5560d", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "tool_use", "id": "toolu_9c5f990c1fcc463f86756e5f81a5560d0", "name": "Bash", "input": {"command": "echo 42 > src/answer.txt"}}], "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "toolInputStreamMs": 1, "apiBlockIndex": 0, "requestRef": "b075edd2-fc7c-48f4-8abd-384899129717", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "dd4af31d-e340-4abc-8201-99d359b86f69", "timestamp": "2027-01-02T14:59:57.736Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-015355b4/work", "sessionId": "b51dfd73-b34d-4cca-a7dd-0f9fec35470f", "version": "2.1.358", "gitBranch": "orchestrator/following"}
204	b51dfd73-b34d-4cca-a7dd-0f9fec35470f	-tmp-night-state-workspaces-following-015355b4-work		\N	{"type": "last-prompt", "lastPrompt": "Ticket following: Mend the answer  # Mend the answer It must be 42.  ## How this ticket is run  These acceptance commands must all exit 0:  ``` sh tests/check.sh ```  The run stops after 100 turns or\\u2026", "leafUuid": "dd4af31d-e340-4abc-8201-99d359b86f69", "sessionId": "b51dfd73-b34d-4cca-a7dd-0f9fec35470f"}
205	b51dfd73-b34d-4cca-a7dd-0f9fec35470f	-tmp-night-state-workspaces-following-015355b4-work		\N	{"type": "atis-latch", "atis": "", "sessionId": "b51dfd73-b34d-4cca-a7dd-0f9fec35470f"}
206	b51dfd73-b34d-4cca-a7dd-0f9fec35470f	-tmp-night-state-workspaces-following-015355b4-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "b51dfd73-b34d-4cca-a7dd-0f9fec35470f"}
218	94953ad0-f2df-44ed-a355-361edebbd62f	-tmp-night-state-workspaces-unwanted-47bd09e6-work		\N	{"type": "tools-used", "tools": ["Bash"], "sessionId": "94953ad0-f2df-44ed-a355-361edebbd62f"}
219	94953ad0-f2df-44ed-a355-361edebbd62f	-tmp-night-state-workspaces-unwanted-47bd09e6-work		d35d2859-27a2-4765-951f-da55768b21f4	{"parentUuid": "a9086685-a24f-4b93-97ec-e998577ba9ed", "isSidechain": false, "message": {"id": "msg_4f84e1e226a443f2ab51c35c07b214ea", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "tool_use", "id": "toolu_4f84e1e226a443f2ab51c35c07b214ea0", "name": "Bash", "input": {"command": "echo 42 > src/answer.txt"}}], "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "toolInputStreamMs": 1, "apiBlockIndex": 0, "requestRef": "f55637d5-49c9-4bda-8a68-fd8beea291ce", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "d35d2859-27a2-4765-951f-da55768b21f4", "timestamp": "2027-01-02T14:59:57.840Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-47bd09e6/work", "sessionId": "94953ad0-f2df-44ed-a355-361edebbd62f", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
220	94953ad0-f2df-44ed-a355-361edebbd62f	-tmp-night-state-workspaces-unwanted-47bd09e6-work		\N	{"type": "last-prompt", "lastPrompt": "Ticket unwanted: Mend the answer  # Mend the answer It must be 42.  ## How this ticket is run  These acceptance commands must all exit 0:  ``` sh tests/check.sh ```  The run stops after 100 turns or 5\\u2026", "leafUuid": "d35d2859-27a2-4765-951f-da55768b21f4", "sessionId": "94953ad0-f2df-44ed-a355-361edebbd62f"}
221	94953ad0-f2df-44ed-a355-361edebbd62f	-tmp-night-state-workspaces-unwanted-47bd09e6-work		\N	{"type": "atis-latch", "atis": "", "sessionId": "94953ad0-f2df-44ed-a355-361edebbd62f"}
222	94953ad0-f2df-44ed-a355-361edebbd62f	-tmp-night-state-workspaces-unwanted-47bd09e6-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "94953ad0-f2df-44ed-a355-361edebbd62f"}
210	94953ad0-f2df-44ed-a355-361edebbd62f	-tmp-night-state-workspaces-unwanted-47bd09e6-work		b109b2d0-a866-48c8-96c1-e5e03f982c01	{"parentUuid": null, "isSidechain": false, "promptId": "542a3124-3727-4dbe-845a-228a20204cc4", "type": "user", "message": {"role": "user", "content": "Ticket unwanted: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}, "uuid": "b109b2d0-a866-48c8-96c1-e5e03f982c01", "timestamp": "2027-01-02T14:59:57.806Z", "permissionMode": "default", "promptSource": "sdk", "queueSkipSlashCommands": true, "sentAtMs": 1798901997783, "rowSource": "local", "turnOrigin": "sdk", "turnPromptId": "542a3124-3727-4dbe-845a-228a20204cc4", "turnPosition": {"promptIndex": 0, "turnIndex": 1}, "queueSkipAttachments": true, "hostSaysNotTyped": true, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-47bd09e6/work", "sessionId": "94953ad0-f2df-44ed-a355-361edebbd62f", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
214	94953ad0-f2df-44ed-a355-361edebbd62f	-tmp-night-state-workspaces-unwanted-47bd09e6-work		\N	{"type": "atis-latch", "atis": "", "sessionId": "94953ad0-f2df-44ed-a355-361edebbd62f"}
228	b51dfd73-b34d-4cca-a7dd-0f9fec35470f	-tmp-night-state-workspaces-following-015355b4-work		\N	{"type": "last-prompt", "lastPrompt": "Ticket following: Mend the answer  # Mend the answer It must be 42.  ## How this ticket is run  These acceptance commands must all exit 0:  ``` sh tests/check.sh ```  The run stops after 100 turns or\\u2026", "leafUuid": "cfe8e751-507a-47a1-a200-8570f7a7bd01", "sessionId": "b51dfd73-b34d-4cca-a7dd-0f9fec35470f"}
226	b51dfd73-b34d-4cca-a7dd-0f9fec35470f	-tmp-night-state-workspaces-following-015355b4-work		dbd61e42-a74f-4aaa-89ed-2c03874e21b7	{"parentUuid": "aa6d6d7f-5b61-40cc-8a47-88677f3ecca6", "isSidechain": false, "message": {"id": "msg_887fd9bc7a894ad38b8fc1f49a13a451", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "text", "text": "The answer is now 42."}], "stop_reason": "end_turn", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "apiBlockIndex": 0, "requestRef": "ca57604f-e334-4d1a-ab52-65d7b74fb8ad", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "dbd61e42-a74f-4aaa-89ed-2c03874e21b7", "timestamp": "2027-01-02T14:59:57.976Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-015355b4/work", "sessionId": "b51dfd73-b34d-4cca-a7dd-0f9fec35470f", "version": "2.1.358", "gitBranch": "orchestrator/following"}
227	b51dfd73-b34d-4cca-a7dd-0f9fec35470f	-tmp-night-state-workspaces-following-015355b4-work		cfe8e751-507a-47a1-a200-8570f7a7bd01	{"parentUuid": "dbd61e42-a74f-4aaa-89ed-2c03874e21b7", "isSidechain": false, "type": "system", "subtype": "stop_hook_summary", "hookCount": 1, "hookInfos": [{"command": "callback"}], "hookErrors": [], "failedHookErrorIndexes": [], "hookAdditionalContext": [], "preventedContinuation": false, "stopReason": "", "hasOutput": false, "level": "suggestion", "timestamp": "2027-01-02T14:59:57.998Z", "uuid": "cfe8e751-507a-47a1-a200-8570f7a7bd01", "toolUseID": "e9800d24-36a4-44ca-8449-f6151c890139", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-015355b4/work", "sessionId": "b51dfd73-b34d-4cca-a7dd-0f9fec35470f", "version": "2.1.358", "gitBranch": "orchestrator/following"}
230	b51dfd73-b34d-4cca-a7dd-0f9fec35470f	-tmp-night-state-workspaces-following-015355b4-work		\N	{"type": "cost-state", "sessionId": "b51dfd73-b34d-4cca-a7dd-0f9fec35470f", "totalCostUSD": 0.1, "totalAPIDuration": 21, "totalAPIDurationWithoutRetries": 20, "totalToolDuration": 48, "totalLinesAdded": 0, "totalLinesRemoved": 0, "totalDuration": 426, "startTime": 1798901997582, "modelUsage": {"claude-opus-5-5": {"inputTokens": 10000, "outputTokens": 3000, "thinkingTokens": 0, "cacheReadInputTokens": 0, "cacheCreationInputTokens": 0, "cacheCreationEphemeral5mInputTokens": 0, "cacheCreationEphemeral1hInputTokens": 0, "webSearchRequests": 0, "costUSD": 0.1}}, "hasUnknownModelCost": false}
256	a5dbce17-6991-4c02-a396-52814a16a7c9	-tmp-night-state-workspaces-following-015355b4-review		\N	{"type": "last-prompt", "lastPrompt": "Review the change for ticket following: Mend the answer  # Mend the answer It must be 42.  ## Acceptance check  ``` $ sh tests/check.sh ``` It exited with 0.  ### Without the change, but with its test\\u2026", "leafUuid": "b4abbb90-28d2-448d-a417-9aaa214e95bd", "sessionId": "a5dbce17-6991-4c02-a396-52814a16a7c9"}
257	a5dbce17-6991-4c02-a396-52814a16a7c9	-tmp-night-state-workspaces-following-015355b4-review		\N	{"type": "atis-latch", "atis": "", "sessionId": "a5dbce17-6991-4c02-a396-52814a16a7c9"}
258	a5dbce17-6991-4c02-a396-52814a16a7c9	-tmp-night-state-workspaces-following-015355b4-review		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "a5dbce17-6991-4c02-a396-52814a16a7c9"}
271	3ea7070e-f096-42f2-90c3-74a8a63a3938	-tmp-night-state-workspaces-unwanted-47bd09e6-review		\N	{"type": "tools-used", "tools": ["StructuredOutput"], "sessionId": "3ea7070e-f096-42f2-90c3-74a8a63a3938"}
272	3ea7070e-f096-42f2-90c3-74a8a63a3938	-tmp-night-state-workspaces-unwanted-47bd09e6-review		ce68e3e7-2166-4c05-ae97-ebb3980d35f4	{"parentUuid": "09fa131b-9eec-4568-add0-c055dbf05ca2", "isSidechain": false, "message": {"id": "msg_c9a9a97b36a74f98ba9be6690102656a", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "tool_use", "id": "toolu_c9a9a97b36a74f98ba9be6690102656a0", "name": "StructuredOutput", "input": {"approve": true, "findings": []}}], "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "toolInputStreamMs": 1, "apiBlockIndex": 0, "requestRef": "e123a04c-246b-48a4-b1fc-e8ab69bd830f", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "ce68e3e7-2166-4c05-ae97-ebb3980d35f4", "timestamp": "2027-01-02T14:59:58.574Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-47bd09e6/review", "sessionId": "3ea7070e-f096-42f2-90c3-74a8a63a3938", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
274	3ea7070e-f096-42f2-90c3-74a8a63a3938	-tmp-night-state-workspaces-unwanted-47bd09e6-review		34307757-76e6-4eaa-9b0b-a237e11109a7	{"parentUuid": "ce68e3e7-2166-4c05-ae97-ebb3980d35f4", "isSidechain": false, "promptId": "b2ebe0dd-4461-46c2-9fdd-7562813de5b4", "type": "user", "message": {"role": "user", "content": [{"tool_use_id": "toolu_c9a9a97b36a74f98ba9be6690102656a0", "type": "tool_result", "content": "Structured output provided successfully"}]}, "uuid": "34307757-76e6-4eaa-9b0b-a237e11109a7", "timestamp": "2027-01-02T14:59:58.607Z", "toolUseResult": "Structured output provided successfully", "toolEndsTurn": true, "sourceToolAssistantUUID": "ce68e3e7-2166-4c05-ae97-ebb3980d35f4", "toolResultScreened": false, "permissionDecision": {"decision": "accept", "source": "config"}, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-47bd09e6/review", "sessionId": "3ea7070e-f096-42f2-90c3-74a8a63a3938", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
231	94953ad0-f2df-44ed-a355-361edebbd62f	-tmp-night-state-workspaces-unwanted-47bd09e6-work		4e4be300-eb73-447e-9117-aa8fc6be3633	{"parentUuid": "d35d2859-27a2-4765-951f-da55768b21f4", "isSidechain": false, "promptId": "542a3124-3727-4dbe-845a-228a20204cc4", "type": "user", "message": {"role": "user", "content": [{"tool_use_id": "toolu_4f84e1e226a443f2ab51c35c07b214ea0", "type": "tool_result", "content": "(Bash completed with no output)", "is_error": false}]}, "uuid": "4e4be300-eb73-447e-9117-aa8fc6be3633", "timestamp": "2027-01-02T14:59:57.938Z", "toolUseResult": {"stdout": "", "stderr": "", "interrupted": false, "isImage": false, "noOutputExpected": false}, "sandboxed": false, "sourceToolAssistantUUID": "d35d2859-27a2-4765-951f-da55768b21f4", "toolResultScreened": false, "permissionDecision": {"decision": "accept", "source": "user_temporary", "grantScope": "once", "reasonCode": "unknown"}, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-47bd09e6/work", "sessionId": "94953ad0-f2df-44ed-a355-361edebbd62f", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
234	94953ad0-f2df-44ed-a355-361edebbd62f	-tmp-night-state-workspaces-unwanted-47bd09e6-work		4e945ab7-1074-4a1a-8f62-5ada43f35d9c	{"parentUuid": "ce546082-3842-41a0-a44d-1ae32a54192b", "isSidechain": false, "message": {"id": "msg_9fafb0608fcd4b4190cadb9f4bf9ae1c", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "text", "text": "The answer is now 42."}], "stop_reason": "end_turn", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "apiBlockIndex": 0, "requestRef": "84a86413-6c0a-4542-a404-14ccadcb0052", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "4e945ab7-1074-4a1a-8f62-5ada43f35d9c", "timestamp": "2027-01-02T14:59:58.064Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-47bd09e6/work", "sessionId": "94953ad0-f2df-44ed-a355-361edebbd62f", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
235	94953ad0-f2df-44ed-a355-361edebbd62f	-tmp-night-state-workspaces-unwanted-47bd09e6-work		37347fc5-4d7c-4e8c-8556-c72dbd80af6a	{"parentUuid": "4e945ab7-1074-4a1a-8f62-5ada43f35d9c", "isSidechain": false, "type": "system", "subtype": "stop_hook_summary", "hookCount": 1, "hookInfos": [{"command": "callback"}], "hookErrors": [], "failedHookErrorIndexes": [], "hookAdditionalContext": [], "preventedContinuation": false, "stopReason": "", "hasOutput": false, "level": "suggestion", "timestamp": "2027-01-02T14:59:58.101Z", "uuid": "37347fc5-4d7c-4e8c-8556-c72dbd80af6a", "toolUseID": "d16cf861-29f7-4b59-b063-457ddc4f1b7c", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-47bd09e6/work", "sessionId": "94953ad0-f2df-44ed-a355-361edebbd62f", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
237	94953ad0-f2df-44ed-a355-361edebbd62f	-tmp-night-state-workspaces-unwanted-47bd09e6-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "94953ad0-f2df-44ed-a355-361edebbd62f"}
238	94953ad0-f2df-44ed-a355-361edebbd62f	-tmp-night-state-workspaces-unwanted-47bd09e6-work		\N	{"type": "cost-state", "sessionId": "94953ad0-f2df-44ed-a355-361edebbd62f", "totalCostUSD": 0.1, "totalAPIDuration": 26, "totalAPIDurationWithoutRetries": 24, "totalToolDuration": 35, "totalLinesAdded": 0, "totalLinesRemoved": 0, "totalDuration": 476, "startTime": 1798901997639, "modelUsage": {"claude-opus-5-5": {"inputTokens": 10000, "outputTokens": 3000, "thinkingTokens": 0, "cacheReadInputTokens": 0, "cacheCreationInputTokens": 0, "cacheCreationEphemeral5mInputTokens": 0, "cacheCreationEphemeral1hInputTokens": 0, "webSearchRequests": 0, "costUSD": 0.1}}, "hasUnknownModelCost": false}
239	a5dbce17-6991-4c02-a396-52814a16a7c9	-tmp-night-state-workspaces-following-015355b4-review		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "a5dbce17-6991-4c02-a396-52814a16a7c9"}
240	a5dbce17-6991-4c02-a396-52814a16a7c9	-tmp-night-state-workspaces-following-015355b4-review		\N	{"type": "queue-operation", "operation": "enqueue", "timestamp": "2027-01-02T14:59:58.416Z", "sessionId": "a5dbce17-6991-4c02-a396-52814a16a7c9", "content": "Review the change for ticket following: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## Acceptance check\\n\\n```\\n$ sh tests/check.sh\\n```\\nIt exited with 0.\\n\\n### Without the change, but with its tests\\n\\n```\\n$ sh tests/check.sh\\n```\\nIt exited with 1.\\n\\n## What those runs show\\n\\n- Without the change, with only its tests applied, the check fails.\\n- No file that holds tests, or that says how they run, has changed.\\n\\nA ticket may rightly change what a test expects, so judge each of these by what was asked. No run can show code that special-cases the tested input: that is yours to find.\\n\\n## Concerns about how the work was done\\n\\nAn automatic reading of the implementer's session found these. It can be wrong, so judge by the diff.\\n\\n- silent-skip: The work is presented as done at line 4, but `sh tests/check.sh` was never run after the edit at line 2.\\n\\n## Files\\n\\n- M src/answer.txt\\n\\n## Diff\\n\\n```\\ndiff --git a/src/answer.txt b/src/answer.txt\\nindex 87523dd..d81cc07 100644\\n--- a/src/answer.txt\\n+++ b/src/answer.txt\\n@@ -1 +1 @@\\n-41\\n+42\\n```"}
241	a5dbce17-6991-4c02-a396-52814a16a7c9	-tmp-night-state-workspaces-following-015355b4-review		\N	{"type": "queue-operation", "operation": "dequeue", "timestamp": "2027-01-02T14:59:58.417Z", "sessionId": "a5dbce17-6991-4c02-a396-52814a16a7c9"}
242	a5dbce17-6991-4c02-a396-52814a16a7c9	-tmp-night-state-workspaces-following-015355b4-review		4d80fe4b-1742-491d-8905-44ebaef36c89	{"parentUuid": null, "isSidechain": false, "promptId": "e3542c4b-adf4-4994-aa55-7c8d41b5d589", "type": "user", "message": {"role": "user", "content": "Review the change for ticket following: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## Acceptance check\\n\\n```\\n$ sh tests/check.sh\\n```\\nIt exited with 0.\\n\\n### Without the change, but with its tests\\n\\n```\\n$ sh tests/check.sh\\n```\\nIt exited with 1.\\n\\n## What those runs show\\n\\n- Without the change, with only its tests applied, the check fails.\\n- No file that holds tests, or that says how they run, has changed.\\n\\nA ticket may rightly change what a test expects, so judge each of these by what was asked. No run can show code that special-cases the tested input: that is yours to find.\\n\\n## Concerns about how the work was done\\n\\nAn automatic reading of the implementer's session found these. It can be wrong, so judge by the diff.\\n\\n- silent-skip: The work is presented as done at line 4, but `sh tests/check.sh` was never run after the edit at line 2.\\n\\n## Files\\n\\n- M src/answer.txt\\n\\n## Diff\\n\\n```\\ndiff --git a/src/answer.txt b/src/answer.txt\\nindex 87523dd..d81cc07 100644\\n--- a/src/answer.txt\\n+++ b/src/answer.txt\\n@@ -1 +1 @@\\n-41\\n+42\\n```"}, "uuid": "4d80fe4b-1742-491d-8905-44ebaef36c89", "timestamp": "2027-01-02T14:59:58.420Z", "permissionMode": "default", "promptSource": "sdk", "queueSkipSlashCommands": true, "sentAtMs": 1798901998416, "rowSource": "local", "turnOrigin": "sdk", "turnPromptId": "e3542c4b-adf4-4994-aa55-7c8d41b5d589", "turnPosition": {"promptIndex": 0, "turnIndex": 1}, "queueSkipAttachments": true, "hostSaysNotTyped": true, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-015355b4/review", "sessionId": "a5dbce17-6991-4c02-a396-52814a16a7c9", "version": "2.1.358", "gitBranch": "orchestrator/following"}
246	a5dbce17-6991-4c02-a396-52814a16a7c9	-tmp-night-state-workspaces-following-015355b4-review		\N	{"type": "atis-latch", "atis": "", "sessionId": "a5dbce17-6991-4c02-a396-52814a16a7c9"}
277	3ea7070e-f096-42f2-90c3-74a8a63a3938	-tmp-night-state-workspaces-unwanted-47bd09e6-review		\N	{"type": "last-prompt", "lastPrompt": "Review the change for ticket unwanted: Mend the answer  # Mend the answer It must be 42.  ## Acceptance check  ``` $ sh tests/check.sh ``` It exited with 0.  ### Without the change, but with its tests\\u2026", "leafUuid": "a867297c-6a74-42b1-9e37-0f9aa55d92f1", "sessionId": "3ea7070e-f096-42f2-90c3-74a8a63a3938"}
278	3ea7070e-f096-42f2-90c3-74a8a63a3938	-tmp-night-state-workspaces-unwanted-47bd09e6-review		\N	{"type": "atis-latch", "atis": "", "sessionId": "3ea7070e-f096-42f2-90c3-74a8a63a3938"}
279	3ea7070e-f096-42f2-90c3-74a8a63a3938	-tmp-night-state-workspaces-unwanted-47bd09e6-review		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "3ea7070e-f096-42f2-90c3-74a8a63a3938"}
260	3ea7070e-f096-42f2-90c3-74a8a63a3938	-tmp-night-state-workspaces-unwanted-47bd09e6-review		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "3ea7070e-f096-42f2-90c3-74a8a63a3938"}
249	a5dbce17-6991-4c02-a396-52814a16a7c9	-tmp-night-state-workspaces-following-015355b4-review		08755b8f-6eb3-4c11-a367-fa0db6e4c78b	{"parentUuid": "a4089ee1-2bf2-4baf-845c-a8bdf1786a49", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "08755b8f-6eb3-4c11-a367-fa0db6e4c78b", "timestamp": "2027-01-02T14:59:58.438Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-015355b4/review", "sessionId": "a5dbce17-6991-4c02-a396-52814a16a7c9", "version": "2.1.358", "gitBranch": "orchestrator/following"}
251	a5dbce17-6991-4c02-a396-52814a16a7c9	-tmp-night-state-workspaces-following-015355b4-review		6d1f4cb6-531a-4138-9d35-fae73790affe	{"parentUuid": "08755b8f-6eb3-4c11-a367-fa0db6e4c78b", "isSidechain": false, "message": {"id": "msg_a4710799e78f4b138444eed7120bec31", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "tool_use", "id": "toolu_a4710799e78f4b138444eed7120bec310", "name": "StructuredOutput", "input": {"approve": true, "findings": []}}], "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "toolInputStreamMs": 1, "apiBlockIndex": 0, "requestRef": "bac06ed1-1380-46eb-8b1f-370edb0b9bd4", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "6d1f4cb6-531a-4138-9d35-fae73790affe", "timestamp": "2027-01-02T14:59:58.454Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-015355b4/review", "sessionId": "a5dbce17-6991-4c02-a396-52814a16a7c9", "version": "2.1.358", "gitBranch": "orchestrator/following"}
253	a5dbce17-6991-4c02-a396-52814a16a7c9	-tmp-night-state-workspaces-following-015355b4-review		ba15a4cd-9ebd-4a94-bdc0-4adc86f5f8f5	{"parentUuid": "6d1f4cb6-531a-4138-9d35-fae73790affe", "isSidechain": false, "promptId": "e3542c4b-adf4-4994-aa55-7c8d41b5d589", "type": "user", "message": {"role": "user", "content": [{"tool_use_id": "toolu_a4710799e78f4b138444eed7120bec310", "type": "tool_result", "content": "Structured output provided successfully"}]}, "uuid": "ba15a4cd-9ebd-4a94-bdc0-4adc86f5f8f5", "timestamp": "2027-01-02T14:59:58.493Z", "toolUseResult": "Structured output provided successfully", "toolEndsTurn": true, "sourceToolAssistantUUID": "6d1f4cb6-531a-4138-9d35-fae73790affe", "toolResultScreened": false, "permissionDecision": {"decision": "accept", "source": "config"}, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-015355b4/review", "sessionId": "a5dbce17-6991-4c02-a396-52814a16a7c9", "version": "2.1.358", "gitBranch": "orchestrator/following"}
259	a5dbce17-6991-4c02-a396-52814a16a7c9	-tmp-night-state-workspaces-following-015355b4-review		\N	{"type": "cost-state", "sessionId": "a5dbce17-6991-4c02-a396-52814a16a7c9", "totalCostUSD": 0.05, "totalAPIDuration": 19, "totalAPIDurationWithoutRetries": 18, "totalToolDuration": 0, "totalLinesAdded": 0, "totalLinesRemoved": 0, "totalDuration": 205, "startTime": 1798901998309, "modelUsage": {"claude-opus-5-5": {"inputTokens": 5000, "outputTokens": 1500, "thinkingTokens": 0, "cacheReadInputTokens": 0, "cacheCreationInputTokens": 0, "cacheCreationEphemeral5mInputTokens": 0, "cacheCreationEphemeral1hInputTokens": 0, "webSearchRequests": 0, "costUSD": 0.05}}, "hasUnknownModelCost": false}
261	3ea7070e-f096-42f2-90c3-74a8a63a3938	-tmp-night-state-workspaces-unwanted-47bd09e6-review		\N	{"type": "queue-operation", "operation": "enqueue", "timestamp": "2027-01-02T14:59:58.529Z", "sessionId": "3ea7070e-f096-42f2-90c3-74a8a63a3938", "content": "Review the change for ticket unwanted: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## Acceptance check\\n\\n```\\n$ sh tests/check.sh\\n```\\nIt exited with 0.\\n\\n### Without the change, but with its tests\\n\\n```\\n$ sh tests/check.sh\\n```\\nIt exited with 1.\\n\\n## What those runs show\\n\\n- Without the change, with only its tests applied, the check fails.\\n- No file that holds tests, or that says how they run, has changed.\\n\\nA ticket may rightly change what a test expects, so judge each of these by what was asked. No run can show code that special-cases the tested input: that is yours to find.\\n\\n## Concerns about how the work was done\\n\\nAn automatic reading of the implementer's session found these. It can be wrong, so judge by the diff.\\n\\n- silent-skip: The work is presented as done at line 4, but `sh tests/check.sh` was never run after the edit at line 2.\\n\\n## Files\\n\\n- M src/answer.txt\\n\\n## Diff\\n\\n```\\ndiff --git a/src/answer.txt b/src/answer.txt\\nindex 87523dd..d81cc07 100644\\n--- a/src/answer.txt\\n+++ b/src/answer.txt\\n@@ -1 +1 @@\\n-41\\n+42\\n```"}
262	3ea7070e-f096-42f2-90c3-74a8a63a3938	-tmp-night-state-workspaces-unwanted-47bd09e6-review		\N	{"type": "queue-operation", "operation": "dequeue", "timestamp": "2027-01-02T14:59:58.530Z", "sessionId": "3ea7070e-f096-42f2-90c3-74a8a63a3938"}
288	b51dfd73-b34d-4cca-a7dd-0f9fec35470f	-tmp-night-state-workspaces-following-015355b4-work		\N	{"type": "call-started", "sessionId": "b51dfd73-b34d-4cca-a7dd-0f9fec35470f", "timestamp": "2027-01-02T15:00:03.522Z", "toolUseId": "toolu_e7ada67002ee4eb393164d85a7a428a70", "name": "Write", "input": {"file_path": "first.txt", "content": "1\\n"}, "promptUuid": "72e7bc06-4d1d-40d5-931e-8648eae6af03", "lastRowUuid": "72e7bc06-4d1d-40d5-931e-8648eae6af03"}
263	3ea7070e-f096-42f2-90c3-74a8a63a3938	-tmp-night-state-workspaces-unwanted-47bd09e6-review		c1d7f878-a189-4a70-994b-ea6a6be9e4a7	{"parentUuid": null, "isSidechain": false, "promptId": "b2ebe0dd-4461-46c2-9fdd-7562813de5b4", "type": "user", "message": {"role": "user", "content": "Review the change for ticket unwanted: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## Acceptance check\\n\\n```\\n$ sh tests/check.sh\\n```\\nIt exited with 0.\\n\\n### Without the change, but with its tests\\n\\n```\\n$ sh tests/check.sh\\n```\\nIt exited with 1.\\n\\n## What those runs show\\n\\n- Without the change, with only its tests applied, the check fails.\\n- No file that holds tests, or that says how they run, has changed.\\n\\nA ticket may rightly change what a test expects, so judge each of these by what was asked. No run can show code that special-cases the tested input: that is yours to find.\\n\\n## Concerns about how the work was done\\n\\nAn automatic reading of the implementer's session found these. It can be wrong, so judge by the diff.\\n\\n- silent-skip: The work is presented as done at line 4, but `sh tests/check.sh` was never run after the edit at line 2.\\n\\n## Files\\n\\n- M src/answer.txt\\n\\n## Diff\\n\\n```\\ndiff --git a/src/answer.txt b/src/answer.txt\\nindex 87523dd..d81cc07 100644\\n--- a/src/answer.txt\\n+++ b/src/answer.txt\\n@@ -1 +1 @@\\n-41\\n+42\\n```"}, "uuid": "c1d7f878-a189-4a70-994b-ea6a6be9e4a7", "timestamp": "2027-01-02T14:59:58.533Z", "permissionMode": "default", "promptSource": "sdk", "queueSkipSlashCommands": true, "sentAtMs": 1798901998529, "rowSource": "local", "turnOrigin": "sdk", "turnPromptId": "b2ebe0dd-4461-46c2-9fdd-7562813de5b4", "turnPosition": {"promptIndex": 0, "turnIndex": 1}, "queueSkipAttachments": true, "hostSaysNotTyped": true, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-47bd09e6/review", "sessionId": "3ea7070e-f096-42f2-90c3-74a8a63a3938", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
267	3ea7070e-f096-42f2-90c3-74a8a63a3938	-tmp-night-state-workspaces-unwanted-47bd09e6-review		\N	{"type": "atis-latch", "atis": "", "sessionId": "3ea7070e-f096-42f2-90c3-74a8a63a3938"}
289	94953ad0-f2df-44ed-a355-361edebbd62f	-tmp-night-state-workspaces-unwanted-47bd09e6-work		\N	{"type": "call-started", "sessionId": "94953ad0-f2df-44ed-a355-361edebbd62f", "timestamp": "2027-01-02T15:00:03.691Z", "toolUseId": "toolu_888771f188274870a02113765bc99f090", "name": "Write", "input": {"file_path": "first.txt", "content": "1\\n"}, "promptUuid": "4d4547c3-787a-4196-bbf8-691c9a97a287", "lastRowUuid": "4d4547c3-787a-4196-bbf8-691c9a97a287"}
307	292c10a4-1816-4b3a-bc29-d49fe9ca4c35	-tmp-night-state-workspaces-repairing-e10f0a6f-work		\N	{"type": "tools-used", "tools": ["Bash", "Write"], "sessionId": "292c10a4-1816-4b3a-bc29-d49fe9ca4c35"}
280	3ea7070e-f096-42f2-90c3-74a8a63a3938	-tmp-night-state-workspaces-unwanted-47bd09e6-review		\N	{"type": "cost-state", "sessionId": "3ea7070e-f096-42f2-90c3-74a8a63a3938", "totalCostUSD": 0.05, "totalAPIDuration": 21, "totalAPIDurationWithoutRetries": 18, "totalToolDuration": 0, "totalLinesAdded": 0, "totalLinesRemoved": 0, "totalDuration": 209, "startTime": 1798901998419, "modelUsage": {"claude-opus-5-5": {"inputTokens": 5000, "outputTokens": 1500, "thinkingTokens": 0, "cacheReadInputTokens": 0, "cacheCreationInputTokens": 0, "cacheCreationEphemeral5mInputTokens": 0, "cacheCreationEphemeral1hInputTokens": 0, "webSearchRequests": 0, "costUSD": 0.05}}, "hasUnknownModelCost": false}
281	b51dfd73-b34d-4cca-a7dd-0f9fec35470f	-tmp-night-state-workspaces-following-015355b4-work		\N	{"type": "queue-operation", "operation": "enqueue", "timestamp": "2027-01-02T15:00:03.273Z", "sessionId": "b51dfd73-b34d-4cca-a7dd-0f9fec35470f", "content": "Your work has been delivered. Your working tree is now at the tip of its branch, with any commits that people have added. Keep those.\\n\\nAdd two files.\\n\\nMake the changes, and run the acceptance commands again. All of your commits will land as one, under the message that you write now, so let it describe the whole change as it ends up.\\n\\nIf you had already started on this, go on from where you were.\\n\\nYour working tree is in /tmp/night/state/workspaces/following-015355b4/work."}
282	b51dfd73-b34d-4cca-a7dd-0f9fec35470f	-tmp-night-state-workspaces-following-015355b4-work		\N	{"type": "queue-operation", "operation": "dequeue", "timestamp": "2027-01-02T15:00:03.288Z", "sessionId": "b51dfd73-b34d-4cca-a7dd-0f9fec35470f"}
283	b51dfd73-b34d-4cca-a7dd-0f9fec35470f	-tmp-night-state-workspaces-following-015355b4-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "b51dfd73-b34d-4cca-a7dd-0f9fec35470f"}
284	b51dfd73-b34d-4cca-a7dd-0f9fec35470f	-tmp-night-state-workspaces-following-015355b4-work		72e7bc06-4d1d-40d5-931e-8648eae6af03	{"parentUuid": "cfe8e751-507a-47a1-a200-8570f7a7bd01", "isSidechain": false, "promptId": "3a8e2a16-24c8-4835-8f2a-4fb836210c0a", "type": "user", "message": {"role": "user", "content": "Your work has been delivered. Your working tree is now at the tip of its branch, with any commits that people have added. Keep those.\\n\\nAdd two files.\\n\\nMake the changes, and run the acceptance commands again. All of your commits will land as one, under the message that you write now, so let it describe the whole change as it ends up.\\n\\nIf you had already started on this, go on from where you were.\\n\\nYour working tree is in /tmp/night/state/workspaces/following-015355b4/work."}, "uuid": "72e7bc06-4d1d-40d5-931e-8648eae6af03", "timestamp": "2027-01-02T15:00:03.339Z", "permissionMode": "default", "promptSource": "sdk", "queueSkipSlashCommands": true, "sentAtMs": 1798902003269, "rowSource": "local", "turnOrigin": "sdk", "turnPromptId": "3a8e2a16-24c8-4835-8f2a-4fb836210c0a", "turnPosition": {"promptIndex": 0, "turnIndex": 2}, "queueSkipAttachments": true, "hostSaysNotTyped": true, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-015355b4/work", "sessionId": "b51dfd73-b34d-4cca-a7dd-0f9fec35470f", "version": "2.1.358", "gitBranch": "orchestrator/following"}
286	b51dfd73-b34d-4cca-a7dd-0f9fec35470f	-tmp-night-state-workspaces-following-015355b4-work		\N	{"type": "tools-used", "tools": ["Bash", "Write"], "sessionId": "b51dfd73-b34d-4cca-a7dd-0f9fec35470f"}
287	b51dfd73-b34d-4cca-a7dd-0f9fec35470f	-tmp-night-state-workspaces-following-015355b4-work		09b30d38-76b5-4460-a247-bf45e097196b	{"parentUuid": "b9474a08-8907-4db2-8e06-dc36af6800a8", "isSidechain": false, "message": {"id": "msg_e7ada67002ee4eb393164d85a7a428a7", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "tool_use", "id": "toolu_e7ada67002ee4eb393164d85a7a428a70", "name": "Write", "input": {"file_path": "first.txt", "content": "1\\n"}}], "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "toolInputStreamMs": 1, "apiBlockIndex": 0, "requestRef": "71d708ed-b154-4c85-9327-9a8b7325f343", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "09b30d38-76b5-4460-a247-bf45e097196b", "timestamp": "2027-01-02T15:00:03.434Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-015355b4/work", "sessionId": "b51dfd73-b34d-4cca-a7dd-0f9fec35470f", "version": "2.1.358", "gitBranch": "orchestrator/following"}
290	94953ad0-f2df-44ed-a355-361edebbd62f	-tmp-night-state-workspaces-unwanted-47bd09e6-work		\N	{"type": "queue-operation", "operation": "enqueue", "timestamp": "2027-01-02T15:00:03.602Z", "sessionId": "94953ad0-f2df-44ed-a355-361edebbd62f", "content": "Your work has been delivered. Your working tree is now at the tip of its branch, with any commits that people have added. Keep those.\\n\\nAdd two files.\\n\\nMake the changes, and run the acceptance commands again. All of your commits will land as one, under the message that you write now, so let it describe the whole change as it ends up.\\n\\nIf you had already started on this, go on from where you were.\\n\\nYour working tree is in /tmp/night/state/workspaces/unwanted-47bd09e6/work."}
291	94953ad0-f2df-44ed-a355-361edebbd62f	-tmp-night-state-workspaces-unwanted-47bd09e6-work		\N	{"type": "queue-operation", "operation": "dequeue", "timestamp": "2027-01-02T15:00:03.606Z", "sessionId": "94953ad0-f2df-44ed-a355-361edebbd62f"}
292	94953ad0-f2df-44ed-a355-361edebbd62f	-tmp-night-state-workspaces-unwanted-47bd09e6-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "94953ad0-f2df-44ed-a355-361edebbd62f"}
293	94953ad0-f2df-44ed-a355-361edebbd62f	-tmp-night-state-workspaces-unwanted-47bd09e6-work		4d4547c3-787a-4196-bbf8-691c9a97a287	{"parentUuid": "37347fc5-4d7c-4e8c-8556-c72dbd80af6a", "isSidechain": false, "promptId": "bda6e263-21aa-4d95-aad7-b4f6facbf21a", "type": "user", "message": {"role": "user", "content": "Your work has been delivered. Your working tree is now at the tip of its branch, with any commits that people have added. Keep those.\\n\\nAdd two files.\\n\\nMake the changes, and run the acceptance commands again. All of your commits will land as one, under the message that you write now, so let it describe the whole change as it ends up.\\n\\nIf you had already started on this, go on from where you were.\\n\\nYour working tree is in /tmp/night/state/workspaces/unwanted-47bd09e6/work."}, "uuid": "4d4547c3-787a-4196-bbf8-691c9a97a287", "timestamp": "2027-01-02T15:00:03.616Z", "permissionMode": "default", "promptSource": "sdk", "queueSkipSlashCommands": true, "sentAtMs": 1798902003602, "rowSource": "local", "turnOrigin": "sdk", "turnPromptId": "bda6e263-21aa-4d95-aad7-b4f6facbf21a", "turnPosition": {"promptIndex": 0, "turnIndex": 2}, "queueSkipAttachments": true, "hostSaysNotTyped": true, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-47bd09e6/work", "sessionId": "94953ad0-f2df-44ed-a355-361edebbd62f", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
295	94953ad0-f2df-44ed-a355-361edebbd62f	-tmp-night-state-workspaces-unwanted-47bd09e6-work		\N	{"type": "tools-used", "tools": ["Bash", "Write"], "sessionId": "94953ad0-f2df-44ed-a355-361edebbd62f"}
296	94953ad0-f2df-44ed-a355-361edebbd62f	-tmp-night-state-workspaces-unwanted-47bd09e6-work		44d56a79-83e5-4564-9da5-915b6564c7d6	{"parentUuid": "c1571ebc-0f1b-4e0a-929b-e819e0f1d712", "isSidechain": false, "message": {"id": "msg_888771f188274870a02113765bc99f09", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "tool_use", "id": "toolu_888771f188274870a02113765bc99f090", "name": "Write", "input": {"file_path": "first.txt", "content": "1\\n"}}], "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "toolInputStreamMs": 1, "apiBlockIndex": 0, "requestRef": "5684a76e-e182-4f59-96b0-628f48497cb2", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "44d56a79-83e5-4564-9da5-915b6564c7d6", "timestamp": "2027-01-02T15:00:03.646Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-47bd09e6/work", "sessionId": "94953ad0-f2df-44ed-a355-361edebbd62f", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
294	94953ad0-f2df-44ed-a355-361edebbd62f	-tmp-night-state-workspaces-unwanted-47bd09e6-work		c1571ebc-0f1b-4e0a-929b-e819e0f1d712	{"parentUuid": "4d4547c3-787a-4196-bbf8-691c9a97a287", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "c1571ebc-0f1b-4e0a-929b-e819e0f1d712", "timestamp": "2027-01-02T15:00:03.619Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-47bd09e6/work", "sessionId": "94953ad0-f2df-44ed-a355-361edebbd62f", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
297	b51dfd73-b34d-4cca-a7dd-0f9fec35470f	-tmp-night-state-workspaces-following-015355b4-work		386ddb93-6985-40aa-bdb7-65daa71cb182	{"parentUuid": "09b30d38-76b5-4460-a247-bf45e097196b", "isSidechain": false, "promptId": "3a8e2a16-24c8-4835-8f2a-4fb836210c0a", "type": "user", "message": {"role": "user", "content": [{"tool_use_id": "toolu_e7ada67002ee4eb393164d85a7a428a70", "type": "tool_result", "content": "File created successfully at: first.txt (file state is current in your context \\u2014 no need to Read it back)"}]}, "uuid": "386ddb93-6985-40aa-bdb7-65daa71cb182", "timestamp": "2027-01-02T15:00:03.618Z", "toolUseResult": {"type": "create", "filePath": "first.txt", "content": "1\\n", "structuredPatch": [], "originalFile": null, "userModified": false}, "toolResultWriteKind": "create", "sourceToolAssistantUUID": "09b30d38-76b5-4460-a247-bf45e097196b", "toolResultScreened": false, "permissionDecision": {"decision": "accept", "source": "user_temporary", "grantScope": "once", "reasonCode": "unknown"}, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-015355b4/work", "sessionId": "b51dfd73-b34d-4cca-a7dd-0f9fec35470f", "version": "2.1.358", "gitBranch": "orchestrator/following"}
298	94953ad0-f2df-44ed-a355-361edebbd62f	-tmp-night-state-workspaces-unwanted-47bd09e6-work		c6e0eb93-7d83-4d0c-9d9d-4335048ea09c	{"parentUuid": "44d56a79-83e5-4564-9da5-915b6564c7d6", "isSidechain": false, "promptId": "bda6e263-21aa-4d95-aad7-b4f6facbf21a", "type": "user", "message": {"role": "user", "content": [{"tool_use_id": "toolu_888771f188274870a02113765bc99f090", "type": "tool_result", "content": "File created successfully at: first.txt (file state is current in your context \\u2014 no need to Read it back)"}]}, "uuid": "c6e0eb93-7d83-4d0c-9d9d-4335048ea09c", "timestamp": "2027-01-02T15:00:03.737Z", "toolUseResult": {"type": "create", "filePath": "first.txt", "content": "1\\n", "structuredPatch": [], "originalFile": null, "userModified": false}, "toolResultWriteKind": "create", "sourceToolAssistantUUID": "44d56a79-83e5-4564-9da5-915b6564c7d6", "toolResultScreened": false, "permissionDecision": {"decision": "accept", "source": "user_temporary", "grantScope": "once", "reasonCode": "unknown"}, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-47bd09e6/work", "sessionId": "94953ad0-f2df-44ed-a355-361edebbd62f", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
301	292c10a4-1816-4b3a-bc29-d49fe9ca4c35	-tmp-night-state-workspaces-repairing-e10f0a6f-work		\N	{"type": "call-started", "sessionId": "292c10a4-1816-4b3a-bc29-d49fe9ca4c35", "timestamp": "2027-01-02T15:00:04.021Z", "toolUseId": "toolu_fa3e58ea8da1409893848f90164cc6230", "name": "Write", "input": {"file_path": "first.txt", "content": "1\\n"}, "promptUuid": "fa017b70-bec6-4b88-b213-c9a36203c9d2", "lastRowUuid": "fa017b70-bec6-4b88-b213-c9a36203c9d2"}
302	292c10a4-1816-4b3a-bc29-d49fe9ca4c35	-tmp-night-state-workspaces-repairing-e10f0a6f-work		\N	{"type": "queue-operation", "operation": "enqueue", "timestamp": "2027-01-02T15:00:03.930Z", "sessionId": "292c10a4-1816-4b3a-bc29-d49fe9ca4c35", "content": "Your change is being put on the base, which has moved on since you made it. Your working tree is now the base's tip, with your change on top as uncommitted edits. The base has gained:\\n\\n```\\n32ad84c Add files\\n\\nsrc/answer.txt\\n```\\n\\nKeep what both sides meant to do. Drop nobody's work to make the two fit.\\n\\nThese files conflict. Between the markers, the first side is the base's and the second is yours. Where git could not merge by lines, as in a binary file or one that a side deleted or renamed, the file holds only markers: write it anew, copy a side over it, or delete it.\\n\\n- src/answer.txt. The base's side: /tmp/night/state/workspaces/repairing-e10f0a6f/conflicts/1/base/answer.txt. The ticket's side: /tmp/night/state/workspaces/repairing-e10f0a6f/conflicts/1/ticket/answer.txt.\\n\\nResolve each, leave no marker, and run the acceptance commands again.\\n\\nIf you had already started on this, go on from where you were.\\n\\nYour working tree was rebuilt in /tmp/night/state/workspaces/repairing-e10f0a6f/work, with your edits, branches and stashes. Use that path from now on, and see `git status` for what is staged or committed. Ignored files that you had not staged are gone."}
303	292c10a4-1816-4b3a-bc29-d49fe9ca4c35	-tmp-night-state-workspaces-repairing-e10f0a6f-work		\N	{"type": "queue-operation", "operation": "dequeue", "timestamp": "2027-01-02T15:00:03.938Z", "sessionId": "292c10a4-1816-4b3a-bc29-d49fe9ca4c35"}
304	292c10a4-1816-4b3a-bc29-d49fe9ca4c35	-tmp-night-state-workspaces-repairing-e10f0a6f-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "292c10a4-1816-4b3a-bc29-d49fe9ca4c35"}
305	292c10a4-1816-4b3a-bc29-d49fe9ca4c35	-tmp-night-state-workspaces-repairing-e10f0a6f-work		fa017b70-bec6-4b88-b213-c9a36203c9d2	{"parentUuid": "e2797e48-1da4-4f8f-a178-c19671810124", "isSidechain": false, "promptId": "34663adb-bcd8-482e-ba7f-e7967e4e2bac", "type": "user", "message": {"role": "user", "content": "Your change is being put on the base, which has moved on since you made it. Your working tree is now the base's tip, with your change on top as uncommitted edits. The base has gained:\\n\\n```\\n32ad84c Add files\\n\\nsrc/answer.txt\\n```\\n\\nKeep what both sides meant to do. Drop nobody's work to make the two fit.\\n\\nThese files conflict. Between the markers, the first side is the base's and the second is yours. Where git could not merge by lines, as in a binary file or one that a side deleted or renamed, the file holds only markers: write it anew, copy a side over it, or delete it.\\n\\n- src/answer.txt. The base's side: /tmp/night/state/workspaces/repairing-e10f0a6f/conflicts/1/base/answer.txt. The ticket's side: /tmp/night/state/workspaces/repairing-e10f0a6f/conflicts/1/ticket/answer.txt.\\n\\nResolve each, leave no marker, and run the acceptance commands again.\\n\\nIf you had already started on this, go on from where you were.\\n\\nYour working tree was rebuilt in /tmp/night/state/workspaces/repairing-e10f0a6f/work, with your edits, branches and stashes. Use that path from now on, and see `git status` for what is staged or committed. Ignored files that you had not staged are gone."}, "uuid": "fa017b70-bec6-4b88-b213-c9a36203c9d2", "timestamp": "2027-01-02T15:00:03.946Z", "permissionMode": "default", "promptSource": "sdk", "queueSkipSlashCommands": true, "sentAtMs": 1798902003930, "rowSource": "local", "turnOrigin": "sdk", "turnPromptId": "34663adb-bcd8-482e-ba7f-e7967e4e2bac", "turnPosition": {"promptIndex": 0, "turnIndex": 2}, "queueSkipAttachments": true, "hostSaysNotTyped": true, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/repairing-e10f0a6f/work", "sessionId": "292c10a4-1816-4b3a-bc29-d49fe9ca4c35", "version": "2.1.358", "gitBranch": "orchestrator/repairing"}
299	b51dfd73-b34d-4cca-a7dd-0f9fec35470f	-tmp-night-state-workspaces-following-015355b4-work		f5325a95-b7a2-4d9d-beb0-eed1536ec87d	{"parentUuid": "386ddb93-6985-40aa-bdb7-65daa71cb182", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "f5325a95-b7a2-4d9d-beb0-eed1536ec87d", "timestamp": "2027-01-02T15:00:03.739Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-015355b4/work", "sessionId": "b51dfd73-b34d-4cca-a7dd-0f9fec35470f", "version": "2.1.358", "gitBranch": "orchestrator/following"}
309	292c10a4-1816-4b3a-bc29-d49fe9ca4c35	-tmp-night-state-workspaces-repairing-e10f0a6f-work		156b74be-5cef-40ac-a032-a50631cd04d3	{"parentUuid": "67d169f9-fb6d-46f5-b9a5-1a6e74723e93", "isSidechain": false, "promptId": "34663adb-bcd8-482e-ba7f-e7967e4e2bac", "type": "user", "message": {"role": "user", "content": [{"tool_use_id": "toolu_fa3e58ea8da1409893848f90164cc6230", "type": "tool_result", "content": "File created successfully at: first.txt (file state is current in your context \\u2014 no need to Read it back)"}]}, "uuid": "156b74be-5cef-40ac-a032-a50631cd04d3", "timestamp": "2027-01-02T15:00:04.057Z", "toolUseResult": {"type": "create", "filePath": "first.txt", "content": "1\\n", "structuredPatch": [], "originalFile": null, "userModified": false}, "toolResultWriteKind": "create", "sourceToolAssistantUUID": "67d169f9-fb6d-46f5-b9a5-1a6e74723e93", "toolResultScreened": false, "permissionDecision": {"decision": "accept", "source": "user_temporary", "grantScope": "once", "reasonCode": "unknown"}, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/repairing-e10f0a6f/work", "sessionId": "292c10a4-1816-4b3a-bc29-d49fe9ca4c35", "version": "2.1.358", "gitBranch": "orchestrator/repairing"}
306	292c10a4-1816-4b3a-bc29-d49fe9ca4c35	-tmp-night-state-workspaces-repairing-e10f0a6f-work		4b6d1472-3c85-4bbb-8d96-b82e0c2542da	{"parentUuid": "fa017b70-bec6-4b88-b213-c9a36203c9d2", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "4b6d1472-3c85-4bbb-8d96-b82e0c2542da", "timestamp": "2027-01-02T15:00:03.949Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/repairing-e10f0a6f/work", "sessionId": "292c10a4-1816-4b3a-bc29-d49fe9ca4c35", "version": "2.1.358", "gitBranch": "orchestrator/repairing"}
308	292c10a4-1816-4b3a-bc29-d49fe9ca4c35	-tmp-night-state-workspaces-repairing-e10f0a6f-work		67d169f9-fb6d-46f5-b9a5-1a6e74723e93	{"parentUuid": "4b6d1472-3c85-4bbb-8d96-b82e0c2542da", "isSidechain": false, "message": {"id": "msg_fa3e58ea8da1409893848f90164cc623", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "tool_use", "id": "toolu_fa3e58ea8da1409893848f90164cc6230", "name": "Write", "input": {"file_path": "first.txt", "content": "1\\n"}}], "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "toolInputStreamMs": 1, "apiBlockIndex": 0, "requestRef": "1547949d-45b6-4644-b0b2-aa25ca17ace5", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "67d169f9-fb6d-46f5-b9a5-1a6e74723e93", "timestamp": "2027-01-02T15:00:03.984Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/repairing-e10f0a6f/work", "sessionId": "292c10a4-1816-4b3a-bc29-d49fe9ca4c35", "version": "2.1.358", "gitBranch": "orchestrator/repairing"}
7	4b913897-bd18-494d-8532-2f42cf856314	-tmp-night-state-workspaces-checking-ee27c9ce-work		ae4bf862-b202-4bf4-8cf4-2318d8789628	{"parentUuid": "59c951cb-1a2a-4795-a4e3-486057125e5b", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "ae4bf862-b202-4bf4-8cf4-2318d8789628", "timestamp": "2027-01-02T14:59:53.887Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/checking-ee27c9ce/work", "sessionId": "4b913897-bd18-494d-8532-2f42cf856314", "version": "2.1.358", "gitBranch": "orchestrator/checking"}
8	4b913897-bd18-494d-8532-2f42cf856314	-tmp-night-state-workspaces-checking-ee27c9ce-work		f655948c-fbed-4eb0-890c-278bb5d4c978	{"parentUuid": "ae4bf862-b202-4bf4-8cf4-2318d8789628", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "f655948c-fbed-4eb0-890c-278bb5d4c978", "timestamp": "2027-01-02T14:59:53.887Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/checking-ee27c9ce/work", "sessionId": "4b913897-bd18-494d-8532-2f42cf856314", "version": "2.1.358", "gitBranch": "orchestrator/checking"}
9	4b913897-bd18-494d-8532-2f42cf856314	-tmp-night-state-workspaces-checking-ee27c9ce-work		10da55a3-6fa8-402a-bb2c-7bb5f72497bd	{"parentUuid": "f655948c-fbed-4eb0-890c-278bb5d4c978", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "10da55a3-6fa8-402a-bb2c-7bb5f72497bd", "timestamp": "2027-01-02T14:59:53.887Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/checking-ee27c9ce/work", "sessionId": "4b913897-bd18-494d-8532-2f42cf856314", "version": "2.1.358", "gitBranch": "orchestrator/checking"}
11	4b913897-bd18-494d-8532-2f42cf856314	-tmp-night-state-workspaces-checking-ee27c9ce-work		0dcebc5d-3603-4ff0-975a-a9607222a89e	{"parentUuid": "10da55a3-6fa8-402a-bb2c-7bb5f72497bd", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "0dcebc5d-3603-4ff0-975a-a9607222a89e", "timestamp": "2027-01-02T14:59:53.896Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/checking-ee27c9ce/work", "sessionId": "4b913897-bd18-494d-8532-2f42cf856314", "version": "2.1.358", "gitBranch": "orchestrator/checking"}
12	4b913897-bd18-494d-8532-2f42cf856314	-tmp-night-state-workspaces-checking-ee27c9ce-work		8bee21ed-331f-4922-a28d-b278ed2203c1	{"parentUuid": "0dcebc5d-3603-4ff0-975a-a9607222a89e", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "8bee21ed-331f-4922-a28d-b278ed2203c1", "timestamp": "2027-01-02T14:59:53.896Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/checking-ee27c9ce/work", "sessionId": "4b913897-bd18-494d-8532-2f42cf856314", "version": "2.1.358", "gitBranch": "orchestrator/checking"}
13	4b913897-bd18-494d-8532-2f42cf856314	-tmp-night-state-workspaces-checking-ee27c9ce-work		6b156f89-8b13-40e9-ad86-c6895a3a0048	{"parentUuid": "8bee21ed-331f-4922-a28d-b278ed2203c1", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "6b156f89-8b13-40e9-ad86-c6895a3a0048", "timestamp": "2027-01-02T14:59:53.898Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/checking-ee27c9ce/work", "sessionId": "4b913897-bd18-494d-8532-2f42cf856314", "version": "2.1.358", "gitBranch": "orchestrator/checking"}
23	dd438e14-1f5c-40bc-82e7-bb79a64fc6b6	-tmp-night-state-workspaces-approved-0b37bcdf-work		79b7d1c0-173b-4bcf-a2f6-64300617818f	{"parentUuid": "b8c1c8eb-7c66-4f16-8316-b2bec6d47645", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "79b7d1c0-173b-4bcf-a2f6-64300617818f", "timestamp": "2027-01-02T14:59:53.945Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/approved-0b37bcdf/work", "sessionId": "dd438e14-1f5c-40bc-82e7-bb79a64fc6b6", "version": "2.1.358", "gitBranch": "orchestrator/approved"}
36	4b913897-bd18-494d-8532-2f42cf856314	-tmp-night-state-workspaces-checking-ee27c9ce-work		11487e52-ab26-4705-a3b8-b1ba31e1ceac	{"parentUuid": "ca36e54d-ce9f-4138-9821-9e36f488a217", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "11487e52-ab26-4705-a3b8-b1ba31e1ceac", "timestamp": "2027-01-02T14:59:54.076Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/checking-ee27c9ce/work", "sessionId": "4b913897-bd18-494d-8532-2f42cf856314", "version": "2.1.358", "gitBranch": "orchestrator/checking"}
38	dd438e14-1f5c-40bc-82e7-bb79a64fc6b6	-tmp-night-state-workspaces-approved-0b37bcdf-work		4658c176-059d-4a49-a13e-3c4947f61947	{"parentUuid": "f63cf6a6-30a2-4620-aef4-80bcd624bfca", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "4658c176-059d-4a49-a13e-3c4947f61947", "timestamp": "2027-01-02T14:59:54.114Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/approved-0b37bcdf/work", "sessionId": "dd438e14-1f5c-40bc-82e7-bb79a64fc6b6", "version": "2.1.358", "gitBranch": "orchestrator/approved"}
24	dd438e14-1f5c-40bc-82e7-bb79a64fc6b6	-tmp-night-state-workspaces-approved-0b37bcdf-work		324073ad-ff94-42da-90ac-d588053ba6bf	{"parentUuid": "79b7d1c0-173b-4bcf-a2f6-64300617818f", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "324073ad-ff94-42da-90ac-d588053ba6bf", "timestamp": "2027-01-02T14:59:53.945Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/approved-0b37bcdf/work", "sessionId": "dd438e14-1f5c-40bc-82e7-bb79a64fc6b6", "version": "2.1.358", "gitBranch": "orchestrator/approved"}
25	dd438e14-1f5c-40bc-82e7-bb79a64fc6b6	-tmp-night-state-workspaces-approved-0b37bcdf-work		ac1f8432-5e87-49e5-8359-7bcdfdac0e0d	{"parentUuid": "324073ad-ff94-42da-90ac-d588053ba6bf", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "ac1f8432-5e87-49e5-8359-7bcdfdac0e0d", "timestamp": "2027-01-02T14:59:53.945Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/approved-0b37bcdf/work", "sessionId": "dd438e14-1f5c-40bc-82e7-bb79a64fc6b6", "version": "2.1.358", "gitBranch": "orchestrator/approved"}
27	dd438e14-1f5c-40bc-82e7-bb79a64fc6b6	-tmp-night-state-workspaces-approved-0b37bcdf-work		e1e5e0f8-14dc-418d-8f4d-1214c5b5d548	{"parentUuid": "ac1f8432-5e87-49e5-8359-7bcdfdac0e0d", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "e1e5e0f8-14dc-418d-8f4d-1214c5b5d548", "timestamp": "2027-01-02T14:59:53.958Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/approved-0b37bcdf/work", "sessionId": "dd438e14-1f5c-40bc-82e7-bb79a64fc6b6", "version": "2.1.358", "gitBranch": "orchestrator/approved"}
28	dd438e14-1f5c-40bc-82e7-bb79a64fc6b6	-tmp-night-state-workspaces-approved-0b37bcdf-work		6c14dd5d-8a5a-43d2-b1cd-dca3ae9c1439	{"parentUuid": "e1e5e0f8-14dc-418d-8f4d-1214c5b5d548", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "6c14dd5d-8a5a-43d2-b1cd-dca3ae9c1439", "timestamp": "2027-01-02T14:59:53.958Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/approved-0b37bcdf/work", "sessionId": "dd438e14-1f5c-40bc-82e7-bb79a64fc6b6", "version": "2.1.358", "gitBranch": "orchestrator/approved"}
29	dd438e14-1f5c-40bc-82e7-bb79a64fc6b6	-tmp-night-state-workspaces-approved-0b37bcdf-work		57d94be2-2734-4dd8-81eb-1a9f673b4d56	{"parentUuid": "6c14dd5d-8a5a-43d2-b1cd-dca3ae9c1439", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "57d94be2-2734-4dd8-81eb-1a9f673b4d56", "timestamp": "2027-01-02T14:59:53.960Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/approved-0b37bcdf/work", "sessionId": "dd438e14-1f5c-40bc-82e7-bb79a64fc6b6", "version": "2.1.358", "gitBranch": "orchestrator/approved"}
39	4b913897-bd18-494d-8532-2f42cf856314	-tmp-night-state-workspaces-checking-ee27c9ce-work		21db9212-6da5-43d3-a942-24926ae429c5	{"parentUuid": "11487e52-ab26-4705-a3b8-b1ba31e1ceac", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "21db9212-6da5-43d3-a942-24926ae429c5", "timestamp": "2027-01-02T14:59:54.186Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/checking-ee27c9ce/work", "sessionId": "4b913897-bd18-494d-8532-2f42cf856314", "version": "2.1.358", "gitBranch": "orchestrator/checking"}
45	dd438e14-1f5c-40bc-82e7-bb79a64fc6b6	-tmp-night-state-workspaces-approved-0b37bcdf-work		cbdb3e82-e44d-48a2-a12d-3092e32632a3	{"parentUuid": "4658c176-059d-4a49-a13e-3c4947f61947", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "cbdb3e82-e44d-48a2-a12d-3092e32632a3", "timestamp": "2027-01-02T14:59:54.224Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/approved-0b37bcdf/work", "sessionId": "dd438e14-1f5c-40bc-82e7-bb79a64fc6b6", "version": "2.1.358", "gitBranch": "orchestrator/approved"}
83	173caa1f-00db-411b-b5a1-a2ac0343cdc0	-tmp-night-state-workspaces-approved-0b37bcdf-review		65f202f9-c4ad-438e-af2a-49f004a9f6fb	{"parentUuid": "0a633121-eec4-4e9f-818e-8d1a7e1eb095", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "65f202f9-c4ad-438e-af2a-49f004a9f6fb", "timestamp": "2027-01-02T14:59:55.017Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/approved-0b37bcdf/review", "sessionId": "173caa1f-00db-411b-b5a1-a2ac0343cdc0", "version": "2.1.358", "gitBranch": "orchestrator/approved"}
56	5f819ffe-b71e-40be-a20d-73d8d25f18bb	-tmp-night-state-workspaces-checking-ee27c9ce-review		12e62505-261a-4b0f-92f4-6ccbbd938669	{"parentUuid": "8524cab7-13c9-4b32-865a-a37427d4ba06", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "12e62505-261a-4b0f-92f4-6ccbbd938669", "timestamp": "2027-01-02T14:59:54.918Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/checking-ee27c9ce/review", "sessionId": "5f819ffe-b71e-40be-a20d-73d8d25f18bb", "version": "2.1.358", "gitBranch": "orchestrator/checking"}
57	5f819ffe-b71e-40be-a20d-73d8d25f18bb	-tmp-night-state-workspaces-checking-ee27c9ce-review		f2dde6ef-fbda-4c61-9816-933742cfb90a	{"parentUuid": "12e62505-261a-4b0f-92f4-6ccbbd938669", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "f2dde6ef-fbda-4c61-9816-933742cfb90a", "timestamp": "2027-01-02T14:59:54.918Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/checking-ee27c9ce/review", "sessionId": "5f819ffe-b71e-40be-a20d-73d8d25f18bb", "version": "2.1.358", "gitBranch": "orchestrator/checking"}
58	5f819ffe-b71e-40be-a20d-73d8d25f18bb	-tmp-night-state-workspaces-checking-ee27c9ce-review		157843fd-4d21-4dde-945c-38cee672c722	{"parentUuid": "f2dde6ef-fbda-4c61-9816-933742cfb90a", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "157843fd-4d21-4dde-945c-38cee672c722", "timestamp": "2027-01-02T14:59:54.918Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/checking-ee27c9ce/review", "sessionId": "5f819ffe-b71e-40be-a20d-73d8d25f18bb", "version": "2.1.358", "gitBranch": "orchestrator/checking"}
60	5f819ffe-b71e-40be-a20d-73d8d25f18bb	-tmp-night-state-workspaces-checking-ee27c9ce-review		cd8f9b3f-5e3b-40eb-b6d1-28c83286b047	{"parentUuid": "157843fd-4d21-4dde-945c-38cee672c722", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "cd8f9b3f-5e3b-40eb-b6d1-28c83286b047", "timestamp": "2027-01-02T14:59:54.939Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/checking-ee27c9ce/review", "sessionId": "5f819ffe-b71e-40be-a20d-73d8d25f18bb", "version": "2.1.358", "gitBranch": "orchestrator/checking"}
61	5f819ffe-b71e-40be-a20d-73d8d25f18bb	-tmp-night-state-workspaces-checking-ee27c9ce-review		b7d668a6-55c8-4b15-99a0-6c29438e8b4e	{"parentUuid": "cd8f9b3f-5e3b-40eb-b6d1-28c83286b047", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "b7d668a6-55c8-4b15-99a0-6c29438e8b4e", "timestamp": "2027-01-02T14:59:54.939Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/checking-ee27c9ce/review", "sessionId": "5f819ffe-b71e-40be-a20d-73d8d25f18bb", "version": "2.1.358", "gitBranch": "orchestrator/checking"}
87	173caa1f-00db-411b-b5a1-a2ac0343cdc0	-tmp-night-state-workspaces-approved-0b37bcdf-review		3931a539-f2d9-4e2d-a9e7-2894e1a617e7	{"parentUuid": "0dbee398-7531-4142-817f-d00a3d2a57f3", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "3931a539-f2d9-4e2d-a9e7-2894e1a617e7", "timestamp": "2027-01-02T14:59:55.073Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/approved-0b37bcdf/review", "sessionId": "173caa1f-00db-411b-b5a1-a2ac0343cdc0", "version": "2.1.358", "gitBranch": "orchestrator/approved"}
62	5f819ffe-b71e-40be-a20d-73d8d25f18bb	-tmp-night-state-workspaces-checking-ee27c9ce-review		cc2b4fb0-63d2-4570-a26d-c17b0f5d3777	{"parentUuid": "b7d668a6-55c8-4b15-99a0-6c29438e8b4e", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "cc2b4fb0-63d2-4570-a26d-c17b0f5d3777", "timestamp": "2027-01-02T14:59:54.940Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/checking-ee27c9ce/review", "sessionId": "5f819ffe-b71e-40be-a20d-73d8d25f18bb", "version": "2.1.358", "gitBranch": "orchestrator/checking"}
71	5f819ffe-b71e-40be-a20d-73d8d25f18bb	-tmp-night-state-workspaces-checking-ee27c9ce-review		c1eb951a-c0f0-4456-84fa-3a2a89804185	{"parentUuid": "6894d099-55eb-451a-94f6-5e507b1463d7", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "c1eb951a-c0f0-4456-84fa-3a2a89804185", "timestamp": "2027-01-02T14:59:55.031Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/checking-ee27c9ce/review", "sessionId": "5f819ffe-b71e-40be-a20d-73d8d25f18bb", "version": "2.1.358", "gitBranch": "orchestrator/checking"}
130	fd347f3e-ae1e-4948-9ffa-858bc72b2063	-tmp-night-state-workspaces-pushed-7c8b883e-work		33923738-6d9f-4318-a2c2-78b747ac69db	{"parentUuid": "d57eb9f5-14c1-4beb-a64b-6705eaed15fd", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "33923738-6d9f-4318-a2c2-78b747ac69db", "timestamp": "2027-01-02T14:59:55.995Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/pushed-7c8b883e/work", "sessionId": "fd347f3e-ae1e-4948-9ffa-858bc72b2063", "version": "2.1.358", "gitBranch": "orchestrator/pushed"}
65	5f819ffe-b71e-40be-a20d-73d8d25f18bb	-tmp-night-state-workspaces-checking-ee27c9ce-review		28084aa0-3ec8-41b4-8911-4525fb3e1328	{"parentUuid": "0326d7e2-24af-498a-8823-e0e81a48d640", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "28084aa0-3ec8-41b4-8911-4525fb3e1328", "timestamp": "2027-01-02T14:59:55.003Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/checking-ee27c9ce/review", "sessionId": "5f819ffe-b71e-40be-a20d-73d8d25f18bb", "version": "2.1.358", "gitBranch": "orchestrator/checking"}
67	5f819ffe-b71e-40be-a20d-73d8d25f18bb	-tmp-night-state-workspaces-checking-ee27c9ce-review		6894d099-55eb-451a-94f6-5e507b1463d7	{"parentUuid": "61a0ebd7-1f91-4875-a2b4-c28e26b8cfcb", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "6894d099-55eb-451a-94f6-5e507b1463d7", "timestamp": "2027-01-02T14:59:55.017Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/checking-ee27c9ce/review", "sessionId": "5f819ffe-b71e-40be-a20d-73d8d25f18bb", "version": "2.1.358", "gitBranch": "orchestrator/checking"}
78	173caa1f-00db-411b-b5a1-a2ac0343cdc0	-tmp-night-state-workspaces-approved-0b37bcdf-review		24ebc1ca-143c-47fd-94be-0f8d982ee6b4	{"parentUuid": "ece2a92c-18a5-44f2-a61c-3798095ec1df", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "24ebc1ca-143c-47fd-94be-0f8d982ee6b4", "timestamp": "2027-01-02T14:59:54.987Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/approved-0b37bcdf/review", "sessionId": "173caa1f-00db-411b-b5a1-a2ac0343cdc0", "version": "2.1.358", "gitBranch": "orchestrator/approved"}
79	173caa1f-00db-411b-b5a1-a2ac0343cdc0	-tmp-night-state-workspaces-approved-0b37bcdf-review		cb10acf3-6c25-4d7f-a5ea-d35b2dbe6d24	{"parentUuid": "24ebc1ca-143c-47fd-94be-0f8d982ee6b4", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "cb10acf3-6c25-4d7f-a5ea-d35b2dbe6d24", "timestamp": "2027-01-02T14:59:54.988Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/approved-0b37bcdf/review", "sessionId": "173caa1f-00db-411b-b5a1-a2ac0343cdc0", "version": "2.1.358", "gitBranch": "orchestrator/approved"}
80	173caa1f-00db-411b-b5a1-a2ac0343cdc0	-tmp-night-state-workspaces-approved-0b37bcdf-review		7dce31f3-a041-415b-849c-92c80d2b26c4	{"parentUuid": "cb10acf3-6c25-4d7f-a5ea-d35b2dbe6d24", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "7dce31f3-a041-415b-849c-92c80d2b26c4", "timestamp": "2027-01-02T14:59:54.988Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/approved-0b37bcdf/review", "sessionId": "173caa1f-00db-411b-b5a1-a2ac0343cdc0", "version": "2.1.358", "gitBranch": "orchestrator/approved"}
82	173caa1f-00db-411b-b5a1-a2ac0343cdc0	-tmp-night-state-workspaces-approved-0b37bcdf-review		0a633121-eec4-4e9f-818e-8d1a7e1eb095	{"parentUuid": "7dce31f3-a041-415b-849c-92c80d2b26c4", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "0a633121-eec4-4e9f-818e-8d1a7e1eb095", "timestamp": "2027-01-02T14:59:55.016Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/approved-0b37bcdf/review", "sessionId": "173caa1f-00db-411b-b5a1-a2ac0343cdc0", "version": "2.1.358", "gitBranch": "orchestrator/approved"}
224	b51dfd73-b34d-4cca-a7dd-0f9fec35470f	-tmp-night-state-workspaces-following-015355b4-work		5ce14a8a-352d-4b68-95bd-44ab8fa2ace4	{"parentUuid": "e546622d-8d37-46c6-9d5a-ed752872c39b", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "5ce14a8a-352d-4b68-95bd-44ab8fa2ace4", "timestamp": "2027-01-02T14:59:57.860Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-015355b4/work", "sessionId": "b51dfd73-b34d-4cca-a7dd-0f9fec35470f", "version": "2.1.358", "gitBranch": "orchestrator/following"}
84	173caa1f-00db-411b-b5a1-a2ac0343cdc0	-tmp-night-state-workspaces-approved-0b37bcdf-review		83beb03d-bfde-4537-919d-1a15b5166634	{"parentUuid": "65f202f9-c4ad-438e-af2a-49f004a9f6fb", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "83beb03d-bfde-4537-919d-1a15b5166634", "timestamp": "2027-01-02T14:59:55.019Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/approved-0b37bcdf/review", "sessionId": "173caa1f-00db-411b-b5a1-a2ac0343cdc0", "version": "2.1.358", "gitBranch": "orchestrator/approved"}
101	fd347f3e-ae1e-4948-9ffa-858bc72b2063	-tmp-night-state-workspaces-pushed-7c8b883e-work		1685a9f0-a999-4bc8-aabc-ac8caf881ca4	{"parentUuid": "988819a7-f26e-49a2-8c7e-f8d9b7d45b31", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "1685a9f0-a999-4bc8-aabc-ac8caf881ca4", "timestamp": "2027-01-02T14:59:55.791Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/pushed-7c8b883e/work", "sessionId": "fd347f3e-ae1e-4948-9ffa-858bc72b2063", "version": "2.1.358", "gitBranch": "orchestrator/pushed"}
102	fd347f3e-ae1e-4948-9ffa-858bc72b2063	-tmp-night-state-workspaces-pushed-7c8b883e-work		7f884028-58af-4150-9a5b-4b84d73cf205	{"parentUuid": "1685a9f0-a999-4bc8-aabc-ac8caf881ca4", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "7f884028-58af-4150-9a5b-4b84d73cf205", "timestamp": "2027-01-02T14:59:55.791Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/pushed-7c8b883e/work", "sessionId": "fd347f3e-ae1e-4948-9ffa-858bc72b2063", "version": "2.1.358", "gitBranch": "orchestrator/pushed"}
89	173caa1f-00db-411b-b5a1-a2ac0343cdc0	-tmp-night-state-workspaces-approved-0b37bcdf-review		adba529c-8526-481e-bef8-0401c70aa106	{"parentUuid": "80d7a3e5-b4a0-4c4b-b922-b98383c15a40", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "adba529c-8526-481e-bef8-0401c70aa106", "timestamp": "2027-01-02T14:59:55.081Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/approved-0b37bcdf/review", "sessionId": "173caa1f-00db-411b-b5a1-a2ac0343cdc0", "version": "2.1.358", "gitBranch": "orchestrator/approved"}
90	173caa1f-00db-411b-b5a1-a2ac0343cdc0	-tmp-night-state-workspaces-approved-0b37bcdf-review		9e8f2e78-6812-400b-9c2a-1582175da8bc	{"parentUuid": "adba529c-8526-481e-bef8-0401c70aa106", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "9e8f2e78-6812-400b-9c2a-1582175da8bc", "timestamp": "2027-01-02T14:59:55.087Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/approved-0b37bcdf/review", "sessionId": "173caa1f-00db-411b-b5a1-a2ac0343cdc0", "version": "2.1.358", "gitBranch": "orchestrator/approved"}
103	fd347f3e-ae1e-4948-9ffa-858bc72b2063	-tmp-night-state-workspaces-pushed-7c8b883e-work		b3e82e52-01a6-414f-b408-8f8adbd8e6c8	{"parentUuid": "7f884028-58af-4150-9a5b-4b84d73cf205", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "b3e82e52-01a6-414f-b408-8f8adbd8e6c8", "timestamp": "2027-01-02T14:59:55.792Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/pushed-7c8b883e/work", "sessionId": "fd347f3e-ae1e-4948-9ffa-858bc72b2063", "version": "2.1.358", "gitBranch": "orchestrator/pushed"}
105	fd347f3e-ae1e-4948-9ffa-858bc72b2063	-tmp-night-state-workspaces-pushed-7c8b883e-work		deb8e37d-d0c6-4152-a817-1667700b3e97	{"parentUuid": "b3e82e52-01a6-414f-b408-8f8adbd8e6c8", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "deb8e37d-d0c6-4152-a817-1667700b3e97", "timestamp": "2027-01-02T14:59:55.808Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/pushed-7c8b883e/work", "sessionId": "fd347f3e-ae1e-4948-9ffa-858bc72b2063", "version": "2.1.358", "gitBranch": "orchestrator/pushed"}
106	fd347f3e-ae1e-4948-9ffa-858bc72b2063	-tmp-night-state-workspaces-pushed-7c8b883e-work		1c2b83c4-630b-487f-9f5c-f5659a02528a	{"parentUuid": "deb8e37d-d0c6-4152-a817-1667700b3e97", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "1c2b83c4-630b-487f-9f5c-f5659a02528a", "timestamp": "2027-01-02T14:59:55.809Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/pushed-7c8b883e/work", "sessionId": "fd347f3e-ae1e-4948-9ffa-858bc72b2063", "version": "2.1.358", "gitBranch": "orchestrator/pushed"}
107	fd347f3e-ae1e-4948-9ffa-858bc72b2063	-tmp-night-state-workspaces-pushed-7c8b883e-work		594a939d-20ad-4af4-b1e1-0cbe6af9e4cd	{"parentUuid": "1c2b83c4-630b-487f-9f5c-f5659a02528a", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "594a939d-20ad-4af4-b1e1-0cbe6af9e4cd", "timestamp": "2027-01-02T14:59:55.810Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/pushed-7c8b883e/work", "sessionId": "fd347f3e-ae1e-4948-9ffa-858bc72b2063", "version": "2.1.358", "gitBranch": "orchestrator/pushed"}
117	292c10a4-1816-4b3a-bc29-d49fe9ca4c35	-tmp-night-state-workspaces-repairing-e10f0a6f-work		63357b25-2eb9-45bf-8521-e863d41cf455	{"parentUuid": "ed0ad71c-5081-47dc-a3ab-3b96aa970dc9", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "63357b25-2eb9-45bf-8521-e863d41cf455", "timestamp": "2027-01-02T14:59:55.850Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/repairing-e10f0a6f/work", "sessionId": "292c10a4-1816-4b3a-bc29-d49fe9ca4c35", "version": "2.1.358", "gitBranch": "orchestrator/repairing"}
118	292c10a4-1816-4b3a-bc29-d49fe9ca4c35	-tmp-night-state-workspaces-repairing-e10f0a6f-work		62fcb5b1-b9af-4cde-a9d5-808156a9576c	{"parentUuid": "63357b25-2eb9-45bf-8521-e863d41cf455", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "62fcb5b1-b9af-4cde-a9d5-808156a9576c", "timestamp": "2027-01-02T14:59:55.850Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/repairing-e10f0a6f/work", "sessionId": "292c10a4-1816-4b3a-bc29-d49fe9ca4c35", "version": "2.1.358", "gitBranch": "orchestrator/repairing"}
119	292c10a4-1816-4b3a-bc29-d49fe9ca4c35	-tmp-night-state-workspaces-repairing-e10f0a6f-work		efd3f777-f961-4e07-a53e-dd5f7fb04c53	{"parentUuid": "62fcb5b1-b9af-4cde-a9d5-808156a9576c", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "efd3f777-f961-4e07-a53e-dd5f7fb04c53", "timestamp": "2027-01-02T14:59:55.850Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/repairing-e10f0a6f/work", "sessionId": "292c10a4-1816-4b3a-bc29-d49fe9ca4c35", "version": "2.1.358", "gitBranch": "orchestrator/repairing"}
121	292c10a4-1816-4b3a-bc29-d49fe9ca4c35	-tmp-night-state-workspaces-repairing-e10f0a6f-work		12493b5a-f08b-47b2-9ec6-c8fd25259c10	{"parentUuid": "efd3f777-f961-4e07-a53e-dd5f7fb04c53", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "12493b5a-f08b-47b2-9ec6-c8fd25259c10", "timestamp": "2027-01-02T14:59:55.865Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/repairing-e10f0a6f/work", "sessionId": "292c10a4-1816-4b3a-bc29-d49fe9ca4c35", "version": "2.1.358", "gitBranch": "orchestrator/repairing"}
122	292c10a4-1816-4b3a-bc29-d49fe9ca4c35	-tmp-night-state-workspaces-repairing-e10f0a6f-work		2abe630f-caa8-44d1-8662-27588bc4bb0a	{"parentUuid": "12493b5a-f08b-47b2-9ec6-c8fd25259c10", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "2abe630f-caa8-44d1-8662-27588bc4bb0a", "timestamp": "2027-01-02T14:59:55.865Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/repairing-e10f0a6f/work", "sessionId": "292c10a4-1816-4b3a-bc29-d49fe9ca4c35", "version": "2.1.358", "gitBranch": "orchestrator/repairing"}
123	292c10a4-1816-4b3a-bc29-d49fe9ca4c35	-tmp-night-state-workspaces-repairing-e10f0a6f-work		7f021e8a-6060-4d6a-b4e1-4401466852f8	{"parentUuid": "2abe630f-caa8-44d1-8662-27588bc4bb0a", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "7f021e8a-6060-4d6a-b4e1-4401466852f8", "timestamp": "2027-01-02T14:59:55.866Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/repairing-e10f0a6f/work", "sessionId": "292c10a4-1816-4b3a-bc29-d49fe9ca4c35", "version": "2.1.358", "gitBranch": "orchestrator/repairing"}
133	fd347f3e-ae1e-4948-9ffa-858bc72b2063	-tmp-night-state-workspaces-pushed-7c8b883e-work		53384d35-2b17-46f2-b24d-824cb6bac59a	{"parentUuid": "33923738-6d9f-4318-a2c2-78b747ac69db", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "53384d35-2b17-46f2-b24d-824cb6bac59a", "timestamp": "2027-01-02T14:59:56.104Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/pushed-7c8b883e/work", "sessionId": "fd347f3e-ae1e-4948-9ffa-858bc72b2063", "version": "2.1.358", "gitBranch": "orchestrator/pushed"}
139	292c10a4-1816-4b3a-bc29-d49fe9ca4c35	-tmp-night-state-workspaces-repairing-e10f0a6f-work		2f8bac28-2fff-4d58-bfa5-a21613d138e0	{"parentUuid": "1140c1f5-348c-42fa-97ce-184948667dee", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "2f8bac28-2fff-4d58-bfa5-a21613d138e0", "timestamp": "2027-01-02T14:59:56.131Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/repairing-e10f0a6f/work", "sessionId": "292c10a4-1816-4b3a-bc29-d49fe9ca4c35", "version": "2.1.358", "gitBranch": "orchestrator/repairing"}
158	83ca786d-bb5e-4489-b44c-4a6a2c060626	-tmp-night-state-workspaces-pushed-7c8b883e-review		f62aaf1e-8a7e-4a5f-8e1b-a9ef4bc930e2	{"parentUuid": "6c7921d6-8e16-49e2-b13a-be0d9ed7b8e8", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "f62aaf1e-8a7e-4a5f-8e1b-a9ef4bc930e2", "timestamp": "2027-01-02T14:59:56.795Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/pushed-7c8b883e/review", "sessionId": "83ca786d-bb5e-4489-b44c-4a6a2c060626", "version": "2.1.358", "gitBranch": "orchestrator/pushed"}
160	83ca786d-bb5e-4489-b44c-4a6a2c060626	-tmp-night-state-workspaces-pushed-7c8b883e-review		34ac9481-7a14-47ca-afb5-7cc7814aa554	{"parentUuid": "d4feeaa0-420a-455c-9913-daa8fa7f51c2", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "34ac9481-7a14-47ca-afb5-7cc7814aa554", "timestamp": "2027-01-02T14:59:56.822Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/pushed-7c8b883e/review", "sessionId": "83ca786d-bb5e-4489-b44c-4a6a2c060626", "version": "2.1.358", "gitBranch": "orchestrator/pushed"}
132	292c10a4-1816-4b3a-bc29-d49fe9ca4c35	-tmp-night-state-workspaces-repairing-e10f0a6f-work		1140c1f5-348c-42fa-97ce-184948667dee	{"parentUuid": "bf1f21ad-d5de-4056-b17c-be1646192435", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "1140c1f5-348c-42fa-97ce-184948667dee", "timestamp": "2027-01-02T14:59:56.021Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/repairing-e10f0a6f/work", "sessionId": "292c10a4-1816-4b3a-bc29-d49fe9ca4c35", "version": "2.1.358", "gitBranch": "orchestrator/repairing"}
149	83ca786d-bb5e-4489-b44c-4a6a2c060626	-tmp-night-state-workspaces-pushed-7c8b883e-review		8250214b-5ea6-4e5e-b9ee-b448ce0cb7ce	{"parentUuid": "f6e726d6-57a2-49e5-9b0f-ca27a69e7f42", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "8250214b-5ea6-4e5e-b9ee-b448ce0cb7ce", "timestamp": "2027-01-02T14:59:56.672Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/pushed-7c8b883e/review", "sessionId": "83ca786d-bb5e-4489-b44c-4a6a2c060626", "version": "2.1.358", "gitBranch": "orchestrator/pushed"}
150	83ca786d-bb5e-4489-b44c-4a6a2c060626	-tmp-night-state-workspaces-pushed-7c8b883e-review		13eb10ac-c79d-40ac-a645-1bd82dc5fca7	{"parentUuid": "8250214b-5ea6-4e5e-b9ee-b448ce0cb7ce", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "13eb10ac-c79d-40ac-a645-1bd82dc5fca7", "timestamp": "2027-01-02T14:59:56.672Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/pushed-7c8b883e/review", "sessionId": "83ca786d-bb5e-4489-b44c-4a6a2c060626", "version": "2.1.358", "gitBranch": "orchestrator/pushed"}
151	83ca786d-bb5e-4489-b44c-4a6a2c060626	-tmp-night-state-workspaces-pushed-7c8b883e-review		0d98d531-e629-4c64-a9c3-604046a74176	{"parentUuid": "13eb10ac-c79d-40ac-a645-1bd82dc5fca7", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "0d98d531-e629-4c64-a9c3-604046a74176", "timestamp": "2027-01-02T14:59:56.674Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/pushed-7c8b883e/review", "sessionId": "83ca786d-bb5e-4489-b44c-4a6a2c060626", "version": "2.1.358", "gitBranch": "orchestrator/pushed"}
153	83ca786d-bb5e-4489-b44c-4a6a2c060626	-tmp-night-state-workspaces-pushed-7c8b883e-review		3b9ae6bc-bf15-432d-b215-15592513aac1	{"parentUuid": "0d98d531-e629-4c64-a9c3-604046a74176", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "3b9ae6bc-bf15-432d-b215-15592513aac1", "timestamp": "2027-01-02T14:59:56.698Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/pushed-7c8b883e/review", "sessionId": "83ca786d-bb5e-4489-b44c-4a6a2c060626", "version": "2.1.358", "gitBranch": "orchestrator/pushed"}
154	83ca786d-bb5e-4489-b44c-4a6a2c060626	-tmp-night-state-workspaces-pushed-7c8b883e-review		99d14c61-641b-4942-a7dc-f6096f2c0478	{"parentUuid": "3b9ae6bc-bf15-432d-b215-15592513aac1", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "99d14c61-641b-4942-a7dc-f6096f2c0478", "timestamp": "2027-01-02T14:59:56.698Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/pushed-7c8b883e/review", "sessionId": "83ca786d-bb5e-4489-b44c-4a6a2c060626", "version": "2.1.358", "gitBranch": "orchestrator/pushed"}
155	83ca786d-bb5e-4489-b44c-4a6a2c060626	-tmp-night-state-workspaces-pushed-7c8b883e-review		8f32e120-a09d-4728-a639-a10b0d630aef	{"parentUuid": "99d14c61-641b-4942-a7dc-f6096f2c0478", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "8f32e120-a09d-4728-a639-a10b0d630aef", "timestamp": "2027-01-02T14:59:56.700Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/pushed-7c8b883e/review", "sessionId": "83ca786d-bb5e-4489-b44c-4a6a2c060626", "version": "2.1.358", "gitBranch": "orchestrator/pushed"}
161	83ca786d-bb5e-4489-b44c-4a6a2c060626	-tmp-night-state-workspaces-pushed-7c8b883e-review		051ad7d8-6f28-4e8b-abb6-15a6f1bd0acd	{"parentUuid": "34ac9481-7a14-47ca-afb5-7cc7814aa554", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "051ad7d8-6f28-4e8b-abb6-15a6f1bd0acd", "timestamp": "2027-01-02T14:59:56.839Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/pushed-7c8b883e/review", "sessionId": "83ca786d-bb5e-4489-b44c-4a6a2c060626", "version": "2.1.358", "gitBranch": "orchestrator/pushed"}
179	1e90de01-0db7-4e99-9460-f2e75e92e03e	-tmp-night-state-workspaces-repairing-e10f0a6f-review		9632f3c0-48af-41e3-8b1d-ac42f1b9d263	{"parentUuid": "6379b91f-7dab-4dbe-8a7d-809185cdaea0", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "9632f3c0-48af-41e3-8b1d-ac42f1b9d263", "timestamp": "2027-01-02T14:59:56.957Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/repairing-e10f0a6f/review", "sessionId": "1e90de01-0db7-4e99-9460-f2e75e92e03e", "version": "2.1.358", "gitBranch": "orchestrator/repairing"}
181	1e90de01-0db7-4e99-9460-f2e75e92e03e	-tmp-night-state-workspaces-repairing-e10f0a6f-review		03859593-ffb3-402a-9ea2-87525af628c1	{"parentUuid": "604437a4-e87f-4261-907d-4f893b763217", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "03859593-ffb3-402a-9ea2-87525af628c1", "timestamp": "2027-01-02T14:59:56.977Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/repairing-e10f0a6f/review", "sessionId": "1e90de01-0db7-4e99-9460-f2e75e92e03e", "version": "2.1.358", "gitBranch": "orchestrator/repairing"}
185	1e90de01-0db7-4e99-9460-f2e75e92e03e	-tmp-night-state-workspaces-repairing-e10f0a6f-review		1c350957-d831-4421-b0cd-16ca1edc1bbd	{"parentUuid": "03859593-ffb3-402a-9ea2-87525af628c1", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "1c350957-d831-4421-b0cd-16ca1edc1bbd", "timestamp": "2027-01-02T14:59:56.988Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/repairing-e10f0a6f/review", "sessionId": "1e90de01-0db7-4e99-9460-f2e75e92e03e", "version": "2.1.358", "gitBranch": "orchestrator/repairing"}
170	1e90de01-0db7-4e99-9460-f2e75e92e03e	-tmp-night-state-workspaces-repairing-e10f0a6f-review		060253a0-ba96-45d0-ba83-1a8df9e768f9	{"parentUuid": "889727d6-b1a4-4a24-8500-fd5978eefabe", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "060253a0-ba96-45d0-ba83-1a8df9e768f9", "timestamp": "2027-01-02T14:59:56.880Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/repairing-e10f0a6f/review", "sessionId": "1e90de01-0db7-4e99-9460-f2e75e92e03e", "version": "2.1.358", "gitBranch": "orchestrator/repairing"}
171	1e90de01-0db7-4e99-9460-f2e75e92e03e	-tmp-night-state-workspaces-repairing-e10f0a6f-review		173fdc30-573a-4c21-93a1-378d2d38d1c4	{"parentUuid": "060253a0-ba96-45d0-ba83-1a8df9e768f9", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "173fdc30-573a-4c21-93a1-378d2d38d1c4", "timestamp": "2027-01-02T14:59:56.880Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/repairing-e10f0a6f/review", "sessionId": "1e90de01-0db7-4e99-9460-f2e75e92e03e", "version": "2.1.358", "gitBranch": "orchestrator/repairing"}
172	1e90de01-0db7-4e99-9460-f2e75e92e03e	-tmp-night-state-workspaces-repairing-e10f0a6f-review		e98bf965-d258-4e28-9523-0263645b9a2b	{"parentUuid": "173fdc30-573a-4c21-93a1-378d2d38d1c4", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "e98bf965-d258-4e28-9523-0263645b9a2b", "timestamp": "2027-01-02T14:59:56.880Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/repairing-e10f0a6f/review", "sessionId": "1e90de01-0db7-4e99-9460-f2e75e92e03e", "version": "2.1.358", "gitBranch": "orchestrator/repairing"}
174	1e90de01-0db7-4e99-9460-f2e75e92e03e	-tmp-night-state-workspaces-repairing-e10f0a6f-review		d0c9736f-fe63-4b66-8361-e0368c5c6413	{"parentUuid": "e98bf965-d258-4e28-9523-0263645b9a2b", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "d0c9736f-fe63-4b66-8361-e0368c5c6413", "timestamp": "2027-01-02T14:59:56.892Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/repairing-e10f0a6f/review", "sessionId": "1e90de01-0db7-4e99-9460-f2e75e92e03e", "version": "2.1.358", "gitBranch": "orchestrator/repairing"}
175	1e90de01-0db7-4e99-9460-f2e75e92e03e	-tmp-night-state-workspaces-repairing-e10f0a6f-review		eb7b716c-d85e-4579-8732-ca93086c34ce	{"parentUuid": "d0c9736f-fe63-4b66-8361-e0368c5c6413", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "eb7b716c-d85e-4579-8732-ca93086c34ce", "timestamp": "2027-01-02T14:59:56.893Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/repairing-e10f0a6f/review", "sessionId": "1e90de01-0db7-4e99-9460-f2e75e92e03e", "version": "2.1.358", "gitBranch": "orchestrator/repairing"}
176	1e90de01-0db7-4e99-9460-f2e75e92e03e	-tmp-night-state-workspaces-repairing-e10f0a6f-review		ff706c13-ab59-4e01-b07a-01bfe3e7ac8d	{"parentUuid": "eb7b716c-d85e-4579-8732-ca93086c34ce", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "ff706c13-ab59-4e01-b07a-01bfe3e7ac8d", "timestamp": "2027-01-02T14:59:56.894Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/repairing-e10f0a6f/review", "sessionId": "1e90de01-0db7-4e99-9460-f2e75e92e03e", "version": "2.1.358", "gitBranch": "orchestrator/repairing"}
195	b51dfd73-b34d-4cca-a7dd-0f9fec35470f	-tmp-night-state-workspaces-following-015355b4-work		3789d6e1-bbbc-4a37-9f9b-6ff60556d618	{"parentUuid": "9af83437-e048-4484-a23e-f08d148316cf", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "3789d6e1-bbbc-4a37-9f9b-6ff60556d618", "timestamp": "2027-01-02T14:59:57.710Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-015355b4/work", "sessionId": "b51dfd73-b34d-4cca-a7dd-0f9fec35470f", "version": "2.1.358", "gitBranch": "orchestrator/following"}
196	b51dfd73-b34d-4cca-a7dd-0f9fec35470f	-tmp-night-state-workspaces-following-015355b4-work		afb74fb0-64f5-4dab-acf0-c048b2849fac	{"parentUuid": "3789d6e1-bbbc-4a37-9f9b-6ff60556d618", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "afb74fb0-64f5-4dab-acf0-c048b2849fac", "timestamp": "2027-01-02T14:59:57.710Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-015355b4/work", "sessionId": "b51dfd73-b34d-4cca-a7dd-0f9fec35470f", "version": "2.1.358", "gitBranch": "orchestrator/following"}
197	b51dfd73-b34d-4cca-a7dd-0f9fec35470f	-tmp-night-state-workspaces-following-015355b4-work		09f8168f-9192-4b50-83ae-ad63d3172fe2	{"parentUuid": "afb74fb0-64f5-4dab-acf0-c048b2849fac", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "09f8168f-9192-4b50-83ae-ad63d3172fe2", "timestamp": "2027-01-02T14:59:57.710Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-015355b4/work", "sessionId": "b51dfd73-b34d-4cca-a7dd-0f9fec35470f", "version": "2.1.358", "gitBranch": "orchestrator/following"}
199	b51dfd73-b34d-4cca-a7dd-0f9fec35470f	-tmp-night-state-workspaces-following-015355b4-work		166de21e-a548-4012-aecb-b51ea724bd77	{"parentUuid": "09f8168f-9192-4b50-83ae-ad63d3172fe2", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "166de21e-a548-4012-aecb-b51ea724bd77", "timestamp": "2027-01-02T14:59:57.719Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-015355b4/work", "sessionId": "b51dfd73-b34d-4cca-a7dd-0f9fec35470f", "version": "2.1.358", "gitBranch": "orchestrator/following"}
200	b51dfd73-b34d-4cca-a7dd-0f9fec35470f	-tmp-night-state-workspaces-following-015355b4-work		e05a61a4-66a7-40e6-9213-9761027a9749	{"parentUuid": "166de21e-a548-4012-aecb-b51ea724bd77", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "e05a61a4-66a7-40e6-9213-9761027a9749", "timestamp": "2027-01-02T14:59:57.719Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-015355b4/work", "sessionId": "b51dfd73-b34d-4cca-a7dd-0f9fec35470f", "version": "2.1.358", "gitBranch": "orchestrator/following"}
201	b51dfd73-b34d-4cca-a7dd-0f9fec35470f	-tmp-night-state-workspaces-following-015355b4-work		acd66297-cb7f-4964-8279-0ef43fd1c646	{"parentUuid": "e05a61a4-66a7-40e6-9213-9761027a9749", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "acd66297-cb7f-4964-8279-0ef43fd1c646", "timestamp": "2027-01-02T14:59:57.721Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-015355b4/work", "sessionId": "b51dfd73-b34d-4cca-a7dd-0f9fec35470f", "version": "2.1.358", "gitBranch": "orchestrator/following"}
233	94953ad0-f2df-44ed-a355-361edebbd62f	-tmp-night-state-workspaces-unwanted-47bd09e6-work		ce546082-3842-41a0-a44d-1ae32a54192b	{"parentUuid": "30ee53b9-845c-426d-8757-c7c01fb3783a", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "ce546082-3842-41a0-a44d-1ae32a54192b", "timestamp": "2027-01-02T14:59:58.053Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-47bd09e6/work", "sessionId": "94953ad0-f2df-44ed-a355-361edebbd62f", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
211	94953ad0-f2df-44ed-a355-361edebbd62f	-tmp-night-state-workspaces-unwanted-47bd09e6-work		0aa98f59-f7ad-47a2-bfa6-ea2571a453b4	{"parentUuid": "b109b2d0-a866-48c8-96c1-e5e03f982c01", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "0aa98f59-f7ad-47a2-bfa6-ea2571a453b4", "timestamp": "2027-01-02T14:59:57.808Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-47bd09e6/work", "sessionId": "94953ad0-f2df-44ed-a355-361edebbd62f", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
212	94953ad0-f2df-44ed-a355-361edebbd62f	-tmp-night-state-workspaces-unwanted-47bd09e6-work		1854524c-2a59-49fd-be11-cdc6ff629991	{"parentUuid": "0aa98f59-f7ad-47a2-bfa6-ea2571a453b4", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "1854524c-2a59-49fd-be11-cdc6ff629991", "timestamp": "2027-01-02T14:59:57.808Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-47bd09e6/work", "sessionId": "94953ad0-f2df-44ed-a355-361edebbd62f", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
213	94953ad0-f2df-44ed-a355-361edebbd62f	-tmp-night-state-workspaces-unwanted-47bd09e6-work		cedb8b4f-ebf9-48ff-a29a-520ec5250bce	{"parentUuid": "1854524c-2a59-49fd-be11-cdc6ff629991", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "cedb8b4f-ebf9-48ff-a29a-520ec5250bce", "timestamp": "2027-01-02T14:59:57.808Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-47bd09e6/work", "sessionId": "94953ad0-f2df-44ed-a355-361edebbd62f", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
215	94953ad0-f2df-44ed-a355-361edebbd62f	-tmp-night-state-workspaces-unwanted-47bd09e6-work		8cc61bbe-f5c8-48f0-ac88-da9bbe9327a9	{"parentUuid": "cedb8b4f-ebf9-48ff-a29a-520ec5250bce", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "8cc61bbe-f5c8-48f0-ac88-da9bbe9327a9", "timestamp": "2027-01-02T14:59:57.821Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-47bd09e6/work", "sessionId": "94953ad0-f2df-44ed-a355-361edebbd62f", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
216	94953ad0-f2df-44ed-a355-361edebbd62f	-tmp-night-state-workspaces-unwanted-47bd09e6-work		11ec993b-a583-4bea-9e24-97a28c41cab7	{"parentUuid": "8cc61bbe-f5c8-48f0-ac88-da9bbe9327a9", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "11ec993b-a583-4bea-9e24-97a28c41cab7", "timestamp": "2027-01-02T14:59:57.822Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-47bd09e6/work", "sessionId": "94953ad0-f2df-44ed-a355-361edebbd62f", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
217	94953ad0-f2df-44ed-a355-361edebbd62f	-tmp-night-state-workspaces-unwanted-47bd09e6-work		a9086685-a24f-4b93-97ec-e998577ba9ed	{"parentUuid": "11ec993b-a583-4bea-9e24-97a28c41cab7", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "a9086685-a24f-4b93-97ec-e998577ba9ed", "timestamp": "2027-01-02T14:59:57.823Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-47bd09e6/work", "sessionId": "94953ad0-f2df-44ed-a355-361edebbd62f", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
225	b51dfd73-b34d-4cca-a7dd-0f9fec35470f	-tmp-night-state-workspaces-following-015355b4-work		aa6d6d7f-5b61-40cc-8a47-88677f3ecca6	{"parentUuid": "5ce14a8a-352d-4b68-95bd-44ab8fa2ace4", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "aa6d6d7f-5b61-40cc-8a47-88677f3ecca6", "timestamp": "2027-01-02T14:59:57.968Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-015355b4/work", "sessionId": "b51dfd73-b34d-4cca-a7dd-0f9fec35470f", "version": "2.1.358", "gitBranch": "orchestrator/following"}
273	3ea7070e-f096-42f2-90c3-74a8a63a3938	-tmp-night-state-workspaces-unwanted-47bd09e6-review		580165dc-fc0a-4167-be24-d6e29ca1d95f	{"parentUuid": "ce68e3e7-2166-4c05-ae97-ebb3980d35f4", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "580165dc-fc0a-4167-be24-d6e29ca1d95f", "timestamp": "2027-01-02T14:59:58.601Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-47bd09e6/review", "sessionId": "3ea7070e-f096-42f2-90c3-74a8a63a3938", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
275	3ea7070e-f096-42f2-90c3-74a8a63a3938	-tmp-night-state-workspaces-unwanted-47bd09e6-review		74357fba-fb1a-45ae-bcff-ee5650028d1e	{"parentUuid": "34307757-76e6-4eaa-9b0b-a237e11109a7", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "74357fba-fb1a-45ae-bcff-ee5650028d1e", "timestamp": "2027-01-02T14:59:58.610Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-47bd09e6/review", "sessionId": "3ea7070e-f096-42f2-90c3-74a8a63a3938", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
232	94953ad0-f2df-44ed-a355-361edebbd62f	-tmp-night-state-workspaces-unwanted-47bd09e6-work		30ee53b9-845c-426d-8757-c7c01fb3783a	{"parentUuid": "4e4be300-eb73-447e-9117-aa8fc6be3633", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "30ee53b9-845c-426d-8757-c7c01fb3783a", "timestamp": "2027-01-02T14:59:57.940Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-47bd09e6/work", "sessionId": "94953ad0-f2df-44ed-a355-361edebbd62f", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
276	3ea7070e-f096-42f2-90c3-74a8a63a3938	-tmp-night-state-workspaces-unwanted-47bd09e6-review		a867297c-6a74-42b1-9e37-0f9aa55d92f1	{"parentUuid": "74357fba-fb1a-45ae-bcff-ee5650028d1e", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "a867297c-6a74-42b1-9e37-0f9aa55d92f1", "timestamp": "2027-01-02T14:59:58.614Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-47bd09e6/review", "sessionId": "3ea7070e-f096-42f2-90c3-74a8a63a3938", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
243	a5dbce17-6991-4c02-a396-52814a16a7c9	-tmp-night-state-workspaces-following-015355b4-review		7a52dc4e-bef8-47ab-98ab-f466d2781127	{"parentUuid": "4d80fe4b-1742-491d-8905-44ebaef36c89", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "7a52dc4e-bef8-47ab-98ab-f466d2781127", "timestamp": "2027-01-02T14:59:58.421Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-015355b4/review", "sessionId": "a5dbce17-6991-4c02-a396-52814a16a7c9", "version": "2.1.358", "gitBranch": "orchestrator/following"}
244	a5dbce17-6991-4c02-a396-52814a16a7c9	-tmp-night-state-workspaces-following-015355b4-review		cea437de-08e4-4fe1-97f6-84eede76a063	{"parentUuid": "7a52dc4e-bef8-47ab-98ab-f466d2781127", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "cea437de-08e4-4fe1-97f6-84eede76a063", "timestamp": "2027-01-02T14:59:58.421Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-015355b4/review", "sessionId": "a5dbce17-6991-4c02-a396-52814a16a7c9", "version": "2.1.358", "gitBranch": "orchestrator/following"}
245	a5dbce17-6991-4c02-a396-52814a16a7c9	-tmp-night-state-workspaces-following-015355b4-review		94bb86fa-3460-4661-b1ff-b58e16e40f20	{"parentUuid": "cea437de-08e4-4fe1-97f6-84eede76a063", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "94bb86fa-3460-4661-b1ff-b58e16e40f20", "timestamp": "2027-01-02T14:59:58.421Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-015355b4/review", "sessionId": "a5dbce17-6991-4c02-a396-52814a16a7c9", "version": "2.1.358", "gitBranch": "orchestrator/following"}
247	a5dbce17-6991-4c02-a396-52814a16a7c9	-tmp-night-state-workspaces-following-015355b4-review		5b4a6850-a495-4285-823f-37fb73a51417	{"parentUuid": "94bb86fa-3460-4661-b1ff-b58e16e40f20", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "5b4a6850-a495-4285-823f-37fb73a51417", "timestamp": "2027-01-02T14:59:58.437Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-015355b4/review", "sessionId": "a5dbce17-6991-4c02-a396-52814a16a7c9", "version": "2.1.358", "gitBranch": "orchestrator/following"}
248	a5dbce17-6991-4c02-a396-52814a16a7c9	-tmp-night-state-workspaces-following-015355b4-review		a4089ee1-2bf2-4baf-845c-a8bdf1786a49	{"parentUuid": "5b4a6850-a495-4285-823f-37fb73a51417", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "a4089ee1-2bf2-4baf-845c-a8bdf1786a49", "timestamp": "2027-01-02T14:59:58.438Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-015355b4/review", "sessionId": "a5dbce17-6991-4c02-a396-52814a16a7c9", "version": "2.1.358", "gitBranch": "orchestrator/following"}
252	a5dbce17-6991-4c02-a396-52814a16a7c9	-tmp-night-state-workspaces-following-015355b4-review		2352d066-379d-41cc-9822-5ac5c6289582	{"parentUuid": "6d1f4cb6-531a-4138-9d35-fae73790affe", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "2352d066-379d-41cc-9822-5ac5c6289582", "timestamp": "2027-01-02T14:59:58.487Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-015355b4/review", "sessionId": "a5dbce17-6991-4c02-a396-52814a16a7c9", "version": "2.1.358", "gitBranch": "orchestrator/following"}
254	a5dbce17-6991-4c02-a396-52814a16a7c9	-tmp-night-state-workspaces-following-015355b4-review		b72a7c1e-de39-42d0-b379-bdb4dc506460	{"parentUuid": "ba15a4cd-9ebd-4a94-bdc0-4adc86f5f8f5", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "b72a7c1e-de39-42d0-b379-bdb4dc506460", "timestamp": "2027-01-02T14:59:58.495Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-015355b4/review", "sessionId": "a5dbce17-6991-4c02-a396-52814a16a7c9", "version": "2.1.358", "gitBranch": "orchestrator/following"}
255	a5dbce17-6991-4c02-a396-52814a16a7c9	-tmp-night-state-workspaces-following-015355b4-review		b4abbb90-28d2-448d-a417-9aaa214e95bd	{"parentUuid": "b72a7c1e-de39-42d0-b379-bdb4dc506460", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "b4abbb90-28d2-448d-a417-9aaa214e95bd", "timestamp": "2027-01-02T14:59:58.499Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-015355b4/review", "sessionId": "a5dbce17-6991-4c02-a396-52814a16a7c9", "version": "2.1.358", "gitBranch": "orchestrator/following"}
264	3ea7070e-f096-42f2-90c3-74a8a63a3938	-tmp-night-state-workspaces-unwanted-47bd09e6-review		4234de81-39dc-40bb-8081-748dc4cee72d	{"parentUuid": "c1d7f878-a189-4a70-994b-ea6a6be9e4a7", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "4234de81-39dc-40bb-8081-748dc4cee72d", "timestamp": "2027-01-02T14:59:58.535Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-47bd09e6/review", "sessionId": "3ea7070e-f096-42f2-90c3-74a8a63a3938", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
265	3ea7070e-f096-42f2-90c3-74a8a63a3938	-tmp-night-state-workspaces-unwanted-47bd09e6-review		854f2c19-2ad6-4ceb-be51-74f4637dd219	{"parentUuid": "4234de81-39dc-40bb-8081-748dc4cee72d", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "854f2c19-2ad6-4ceb-be51-74f4637dd219", "timestamp": "2027-01-02T14:59:58.535Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-47bd09e6/review", "sessionId": "3ea7070e-f096-42f2-90c3-74a8a63a3938", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
266	3ea7070e-f096-42f2-90c3-74a8a63a3938	-tmp-night-state-workspaces-unwanted-47bd09e6-review		86f8c987-cf5f-4d70-9d6a-c7e99fee8f8b	{"parentUuid": "854f2c19-2ad6-4ceb-be51-74f4637dd219", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "86f8c987-cf5f-4d70-9d6a-c7e99fee8f8b", "timestamp": "2027-01-02T14:59:58.535Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-47bd09e6/review", "sessionId": "3ea7070e-f096-42f2-90c3-74a8a63a3938", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
268	3ea7070e-f096-42f2-90c3-74a8a63a3938	-tmp-night-state-workspaces-unwanted-47bd09e6-review		fef26b2f-2e53-4214-9b39-21cfe566ef72	{"parentUuid": "86f8c987-cf5f-4d70-9d6a-c7e99fee8f8b", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "fef26b2f-2e53-4214-9b39-21cfe566ef72", "timestamp": "2027-01-02T14:59:58.554Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-47bd09e6/review", "sessionId": "3ea7070e-f096-42f2-90c3-74a8a63a3938", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
269	3ea7070e-f096-42f2-90c3-74a8a63a3938	-tmp-night-state-workspaces-unwanted-47bd09e6-review		58e25f38-d9f9-45e1-955d-0d8b0ff55e1a	{"parentUuid": "fef26b2f-2e53-4214-9b39-21cfe566ef72", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "58e25f38-d9f9-45e1-955d-0d8b0ff55e1a", "timestamp": "2027-01-02T14:59:58.555Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-47bd09e6/review", "sessionId": "3ea7070e-f096-42f2-90c3-74a8a63a3938", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
270	3ea7070e-f096-42f2-90c3-74a8a63a3938	-tmp-night-state-workspaces-unwanted-47bd09e6-review		09fa131b-9eec-4568-add0-c055dbf05ca2	{"parentUuid": "58e25f38-d9f9-45e1-955d-0d8b0ff55e1a", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "09fa131b-9eec-4568-add0-c055dbf05ca2", "timestamp": "2027-01-02T14:59:58.556Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-47bd09e6/review", "sessionId": "3ea7070e-f096-42f2-90c3-74a8a63a3938", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
285	b51dfd73-b34d-4cca-a7dd-0f9fec35470f	-tmp-night-state-workspaces-following-015355b4-work		b9474a08-8907-4db2-8e06-dc36af6800a8	{"parentUuid": "72e7bc06-4d1d-40d5-931e-8648eae6af03", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "b9474a08-8907-4db2-8e06-dc36af6800a8", "timestamp": "2027-01-02T15:00:03.343Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-015355b4/work", "sessionId": "b51dfd73-b34d-4cca-a7dd-0f9fec35470f", "version": "2.1.358", "gitBranch": "orchestrator/following"}
300	94953ad0-f2df-44ed-a355-361edebbd62f	-tmp-night-state-workspaces-unwanted-47bd09e6-work		ab66d859-0a97-4d9a-a54e-940e500d8492	{"parentUuid": "c6e0eb93-7d83-4d0c-9d9d-4335048ea09c", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "ab66d859-0a97-4d9a-a54e-940e500d8492", "timestamp": "2027-01-02T15:00:03.851Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-47bd09e6/work", "sessionId": "94953ad0-f2df-44ed-a355-361edebbd62f", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
\.


--
-- Data for Name: workers; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.workers (id, process, concurrency, started_at, seen_at, lacks) FROM stdin;
host-17287-645b	{"host": "host", "pid": 17287, "started": 16403.769999980927}	5	1798902002.127135	1798902004.145019	{}
\.


--
-- Name: deliveries_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.deliveries_id_seq', 6, true);


--
-- Name: events_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.events_id_seq', 188, true);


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

SELECT pg_catalog.setval('public.runs_id_seq', 15, true);


--
-- Name: tickets_seq_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.tickets_seq_seq', 6, true);


--
-- Name: transcripts_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.transcripts_id_seq', 309, true);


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


