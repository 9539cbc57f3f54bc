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
1f0c27303b6dcf44237059b68b22480aa2de2b030483572ee50546dfb55c2627	checking	1	[{"command": "sh -c 'if test -e /tmp/night/hold; then touch /tmp/night/hold-$0; sleep 600; fi' check; sh tests/check.sh", "exit_code": 1, "output": ""}]	1798891583.910471
3e9ca41e11177643b1e028866da706a0e3ea7373401d4d7a6d25c7783b275de8	approved	1	[{"command": "sh tests/check.sh", "exit_code": 1, "output": ""}]	1798891583.989663
\.


--
-- Data for Name: checkpoints; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.checkpoints (ticket_id, commit_id, pack, left_out, start_id) FROM stdin;
pushed	06daf18fd457087f33ab87cf73392de04b9132d1	\\x5041434b0000000200000005a908789c33343030333151d04bcf2cc94ccfcb2f4a65082be3dca8ec35bb83ede882d86527d29e34ac12e93584a80a727574f175d5cb4d61b85bee50de7ce263f294ad1e0ba6996ef70ad50de13031000285e2a264865bbc4c7ed9a69977ac9cbc82e5cb275e327af6a417225b925a5c52cca0baebee9fc52bd313176ed7177dc8e4c8b798d122140073c0334da602789c3334303033315148cc2b2e4f2dd22ba92861b82173a0906fdbf9797fa32771b5043f7c5018beed2c000ce7109b33789c3331e20200010d00719911789c9d8dbb0a432110447bbfc23e8daf55174208e44b745db9210f8377f3ffb109a4ce746738ccc864d6cd07c790426dc617c73d51ed297ab4c900865463ecce76a8ea55263f45c75e3c476432647bc69a6b23ae6c570bcd21db060881cad72f2eb7e0205a87958896ec8deb080631f9964df6cdb087acca5bb631f598b4f12eb3c882e32f9def83ca7d1bbb9cb44d9833da75a50f6645d1783cae22fcf780ba6c4cb7d7b83e457d00540c57ecfa0206daf18fd457087f33ab87cf73392de04b9132d1789c9bc9f48f7182e9c4d4950abea979290a2519a90a8979c5e5a9455c5c2199c9d9a925560a05a5c519a9295c0052850f19aee393e3ede87820d0c7c90e6d12712943edd3d0	[]	\N
following	75d7c83a601f5bea08b3c607b323cd081d337aba	\\x5041434b0000000200000003990e789c9dcc3d0ec3200c40e19d53b07701127e2c5555a59e048c2da2262122eefd9bb173dff62d4f0691f69e5c4ecc588371250330878979322113140388d5141f9d3af2a05d34a74899a7997d7129f832176391b9566301c25453b0148192ca1f697de83eb0d12923cb85fbaf9e6bc7bcb67eca43db082981f5e0f5cd5c29ecdbb688d0df03f56a84efa32fbba82fcee34ab1ae0a789c33343030333151d04bcf2cc94ccfcb2f4a65082be3dca8ec35bb83ede882d86527d29e34ac12e93584a80a727574f175d5cb4d61b85bee50de7ce263f294ad1e0ba6996ef70ad50de1802a4acb2c2a2ed12ba92861b8c032f16f5df4b65f1a47c517ec36dab1952d78aeaf8901102814172533dce265f2cb36cdbc63e5e4152c5f3ef192d1b327bd10d992d4e2926206d55d77ff2c5e999eb870bbbee8432647bec58c16a10032d4427e32789c33e40200006e003c9d38845498136d004f449f2f9eecd60c829f1e4e	[]	\N
approved	18f5d8e288f38362569db4f0e3b01ebe53ef0e4b	\\x5041434b00000002000000049010789c9dcc390ec2301040d1dea7704fe37d410871013a2e608fc772441247ce00d7272535bf7bcda781c88b360aad37b9089d14560fb97aa7a3f4c246e3b37355c96a33dbd2c0957852a118659d5431034001d442d568458c5e9720822e02b50d2cbda8f5c1fb80863b8d44072ebfbacd1dd2dcfa4e572e7d0c214a1b343f8923067d592622fc7bc0eeb8164e0d795af70f0ec61e133c91ce3c6ddbe86f2cec0b8d6c50d9a908789c33343030333151d04bcf2cc94ccfcb2f4a65082be3dca8ec35bb83ede882d86527d29e34ac12e93584a80a727574f175d5cb4d61b85bee50de7ce263f294ad1e0ba6996ef70ad50de13031000285e2a264865bbc4c7ed9a69977ac9cbc82e5cb275e327af6a417225b925a5c52cca0baebee9fc52bd313176ed7177dc8e4c8b798d122140073c0334da602789c3334303033315148cc2b2e4f2dd22ba92861b82173a0906fdbf9797fa32771b5043f7c5018beed2c000ce7109b33789c3331e20200010d007135901bd878f200953fe01fcedc007080dac6ec64	[]	\N
unwanted	0f158000b27acf13f690f6ca0804613768533a05	\\x5041434b0000000200000003990e789c9dcc3d0ec3200c40e19d53b07701127e2c5555a59ec41823a2262122eefd9bb173dff62d4f06b3f69e1da65aa904e33202d41aa65a271390211b202a26fbe8d4818377d1544aa89161e63ce7184cce899c35a54e314f963022cd0680157ea4f5a1fba0c6a70c940bf75f3dd74eb8b67eca43db082981f5e0f5cd5c29eadbb688f0df03f56a4cefa32fbba82f18ee4b26ae0a789c33343030333151d04bcf2cc94ccfcb2f4a65082be3dca8ec35bb83ede882d86527d29e34ac12e93584a80a727574f175d5cb4d61b85bee50de7ce263f294ad1e0ba6996ef70ad50de1802a4acb2c2a2ed12ba92861b8c032f16f5df4b65f1a47c517ec36dab1952d78aeaf8901102814172533dce265f2cb36cdbc63e5e4152c5f3ef192d1b327bd10d992d4e2926206d55d77ff2c5e999eb870bbbee8432647bec58c16a10032d4427e32789c33e40200006e003c38f6c81324fd603ebdcf4b82bc639af81995dc91	[]	\N
repairing	5dd4d55654d218d30f6b2d089c505e7f273b8f91	\\x5041434b0000000200000005990e789c9dcc3b0ec3201000d19e53d0a761f9234551a49c04964558b18d8537f78fcbd499ee35c393485a0c1883f51aa0285f511bc45a23b4562084ac9ca21ab5f1e2c893769649fbd05091b7e04c2540a5b3aa29b750b0b51abd3390c86a913fdcc7946362a79367e60bf75f3dd78179ede3e4878490624ce09297377525706cdbc24c7f0fc4ab13be8fb1ec2cbe0bc549ccae0a789c33343030333151d04bcf2cc94ccfcb2f4a65082be3dca8ec35bb83ede882d86527d29e34ac12e93584a80a727574f175d5cb4d61b85bee50de7ce263f294ad1e0ba6996ef70ad50de1802a4acb2c2a2ed12ba92861b8c032f16f5df4b65f1a47c517ec36dab1952d78aeaf8901102814172533acf898c81fbc33ee85a080eb99a6984df15f13e62d86c896a416971433a8eebafb67f1caf4c485dbf5451f3239f22d66b408050075d843d932789c33e40200006e003ca602789c3334303033315148cc2b2e4f2dd22ba92861b8b26d6a8385fb93e94b5eecd778b1f0d75b9ff995ff001daf124cbc04789c25c1d10980300c05c0ff4cd1119a903c235441a8e01a69eafe2b08f6aeb55f79eeab93563a1652a17329e23c385073b3988e31f9658f1d6c6ae109f1110e247d960f1211c486219257ee7f6241b1afa0d96f3f22af9902b6	[]	\N
checking	281b1a60c75ad86bd1e18a961545a8c628ba866c	\\x5041434b0000000200000004a908789c33343030333151d04bcf2cc94ccfcb2f4a65082be3dca8ec35bb83ede882d86527d29e34ac12e93584a80a727574f175d5cb4d61b85bee50de7ce263f294ad1e0ba6996ef70ad50de13031000285e2a264865bbc4c7ed9a69977ac9cbc82e5cb275e327af6a417225b925a5c52cca0baebee9fc52bd313176ed7177dc8e4c8b798d122140073c0334da602789c3334303033315148cc2b2e4f2dd22ba92861b82173a0906fdbf9797fa32771b5043f7c5018beed2c000ce7109b33789c3331e20200010d0071990e789c9d8d390ec32010007b5e419f861b568aa24879092c8bb0621b0b6ffe1f97a933dd34333c8964b5ce908fae5465b3a116b1b4182ce8a83cb858426846375fc49127ed2cb349d5191fb481828815c92ad3c02b80686b52c95645d627913fdcc7946362a79367e64beebff65c07e6b58f931f52474809f47594377521706cdbc24c7f07c4ab13be8fb1ec2cbea460491deccb68febb03ad1faf82e666b0927f163150c644	[]	\N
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
1	checking	df4723bfffdd4005b21ef79f027d6589	https://git.example.com/answer.git	checking	30d0aec5ad0f0914ac1c8cbc2dfe3158a2a4aeb3	a28d4256129bcccdce302f9509973d8083d0e358	30d0aec5ad0f0914ac1c8cbc2dfe3158a2a4aeb3	\N	\N	\N	\N	\N	f	f	\N	{"candidate": {"commit": "30d0aec5ad0f0914ac1c8cbc2dfe3158a2a4aeb3", "checks": [{"command": "sh -c 'if test -e /tmp/night/hold; then touch /tmp/night/hold-$0; sleep 600; fi' check; sh tests/check.sh", "exit_code": 0, "output": ""}], "fails_without_change": true, "also_fails": null, "is_under_review": true, "cut_from_review": [], "verdict_problems": [], "verdict": {"approve": true, "findings": []}}, "summary": "The answer is now 42.", "has_peoples_work": false}	src/answer.txt | 2 +-\n1 file changed, 1 insertion(+), 1 deletion(-)	diff --git a/src/answer.txt b/src/answer.txt\nindex 87523dd..d81cc07 100644\n--- a/src/answer.txt\n+++ b/src/answer.txt\n@@ -1 +1 @@\n-41\n+42\n
2	approved	b472aaac56af4b01af27b5579ad884d2	https://git.example.com/answer.git	approved	18f5d8e288f38362569db4f0e3b01ebe53ef0e4b	a28d4256129bcccdce302f9509973d8083d0e358	18f5d8e288f38362569db4f0e3b01ebe53ef0e4b	\N	\N	\N	\N	\N	f	f	\N	{"candidate": {"commit": "18f5d8e288f38362569db4f0e3b01ebe53ef0e4b", "checks": [{"command": "sh tests/check.sh", "exit_code": 0, "output": ""}], "fails_without_change": true, "also_fails": null, "is_under_review": true, "cut_from_review": [], "verdict_problems": [], "verdict": {"approve": true, "findings": []}}, "summary": "The answer is now 42.", "has_peoples_work": false}	src/answer.txt | 2 +-\n1 file changed, 1 insertion(+), 1 deletion(-)	diff --git a/src/answer.txt b/src/answer.txt\nindex 87523dd..d81cc07 100644\n--- a/src/answer.txt\n+++ b/src/answer.txt\n@@ -1 +1 @@\n-41\n+42\n
3	pushed	77f25d261ee04920bd98bc15c1eb9d76	https://git.example.com/answer.git	pushed	1102a499b13d8a0f9f97edb679f001871a27106e	a28d4256129bcccdce302f9509973d8083d0e358	1102a499b13d8a0f9f97edb679f001871a27106e	\N	\N	\N	\N	\N	f	f	\N	{"candidate": {"commit": "1102a499b13d8a0f9f97edb679f001871a27106e", "checks": [{"command": "sh tests/check.sh", "exit_code": 0, "output": ""}], "fails_without_change": true, "also_fails": null, "is_under_review": true, "cut_from_review": [], "verdict_problems": [], "verdict": {"approve": true, "findings": []}}, "summary": "The answer is now 42.", "has_peoples_work": false}	src/answer.txt | 2 +-\n1 file changed, 1 insertion(+), 1 deletion(-)	diff --git a/src/answer.txt b/src/answer.txt\nindex 87523dd..d81cc07 100644\n--- a/src/answer.txt\n+++ b/src/answer.txt\n@@ -1 +1 @@\n-41\n+42\n
4	repairing	ad328f66115f43249e71444cb12d7511	https://git.example.com/answer.git	repairing	67436bd18e25ff3be785cbbd33685d675a04765d	a28d4256129bcccdce302f9509973d8083d0e358	67436bd18e25ff3be785cbbd33685d675a04765d	\N	\N	\N	\N	\N	f	f	\N	{"candidate": {"commit": "67436bd18e25ff3be785cbbd33685d675a04765d", "checks": [{"command": "sh tests/check.sh", "exit_code": 0, "output": ""}], "fails_without_change": true, "also_fails": null, "is_under_review": true, "cut_from_review": [], "verdict_problems": [], "verdict": {"approve": true, "findings": []}}, "summary": "The answer is now 42.", "has_peoples_work": false}	src/answer.txt | 2 +-\n1 file changed, 1 insertion(+), 1 deletion(-)	diff --git a/src/answer.txt b/src/answer.txt\nindex 87523dd..d81cc07 100644\n--- a/src/answer.txt\n+++ b/src/answer.txt\n@@ -1 +1 @@\n-41\n+42\n
5	following	a2306b0edff54c8480ae39cb95b8e7a5	https://git.example.com/answer.git	following	f87eaf34f5b2865b4b01cffdd019963d861e79e8	a28d4256129bcccdce302f9509973d8083d0e358	f87eaf34f5b2865b4b01cffdd019963d861e79e8	\N	\N	\N	\N	\N	f	f	\N	{"candidate": {"commit": "f87eaf34f5b2865b4b01cffdd019963d861e79e8", "checks": [{"command": "sh tests/check.sh", "exit_code": 0, "output": ""}], "fails_without_change": true, "also_fails": null, "is_under_review": true, "cut_from_review": [], "verdict_problems": [], "verdict": {"approve": true, "findings": []}}, "summary": "The answer is now 42.", "has_peoples_work": false}	src/answer.txt | 2 +-\n1 file changed, 1 insertion(+), 1 deletion(-)	diff --git a/src/answer.txt b/src/answer.txt\nindex 87523dd..d81cc07 100644\n--- a/src/answer.txt\n+++ b/src/answer.txt\n@@ -1 +1 @@\n-41\n+42\n
6	unwanted	e96a507af46f4dbfbc95c2ec420e87e4	https://git.example.com/answer.git	unwanted	cdd6f7e94eb4b760bb8c210df37b31ca7ac4099e	a28d4256129bcccdce302f9509973d8083d0e358	cdd6f7e94eb4b760bb8c210df37b31ca7ac4099e	\N	\N	\N	\N	\N	f	f	\N	{"candidate": {"commit": "cdd6f7e94eb4b760bb8c210df37b31ca7ac4099e", "checks": [{"command": "sh tests/check.sh", "exit_code": 0, "output": ""}], "fails_without_change": true, "also_fails": null, "is_under_review": true, "cut_from_review": [], "verdict_problems": [], "verdict": {"approve": true, "findings": []}}, "summary": "The answer is now 42.", "has_peoples_work": false}	src/answer.txt | 2 +-\n1 file changed, 1 insertion(+), 1 deletion(-)	diff --git a/src/answer.txt b/src/answer.txt\nindex 87523dd..d81cc07 100644\n--- a/src/answer.txt\n+++ b/src/answer.txt\n@@ -1 +1 @@\n-41\n+42\n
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
1	approved	\N	1798891582.052387	state	{"state": "queued", "reason": "Enqueued by root."}
2	checking	\N	1798891582.10106	state	{"state": "queued", "reason": "Enqueued by root."}
3	pushed	\N	1798891582.15288	state	{"state": "queued", "reason": "Enqueued by root."}
4	repairing	\N	1798891582.202635	state	{"state": "queued", "reason": "Enqueued by root."}
5	following	\N	1798891582.451643	state	{"state": "queued", "reason": "Enqueued by root."}
6	unwanted	\N	1798891582.499268	state	{"state": "queued", "reason": "Enqueued by root."}
7	approved	\N	1798891582.555955	state	{"state": "running", "reason": "Worker host-4855-0c7e has it."}
8	checking	\N	1798891582.559499	state	{"state": "running", "reason": "Worker host-4855-0c7e has it."}
9	checking	\N	1798891582.638237	phase	{"phase": "setup"}
10	approved	\N	1798891582.640089	phase	{"phase": "setup"}
11	checking	\N	1798891582.78968	phase	{"phase": "implement"}
12	approved	\N	1798891582.867833	phase	{"phase": "implement"}
13	checking	1	1798891582.90505	run_started	{"role": "implementer", "model": "claude-opus-5-5", "granted_usd": 5.0, "session_id": "f6fa7752-a63d-4cbc-8f2b-eaa2d9ceabc1", "resumed": false}
14	checking	1	1798891582.910998	prompt	{"text": "Ticket checking: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh -c 'if test -e /tmp/night/hold; then touch /tmp/night/hold-$0; sleep 600; fi' check; sh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}
15	approved	2	1798891582.979105	run_started	{"role": "implementer", "model": "claude-opus-5-5", "granted_usd": 5.0, "session_id": "7af91c14-8ea3-4acc-b7e8-6a042336e4c5", "resumed": false}
16	approved	2	1798891582.983339	prompt	{"text": "Ticket approved: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}
17	checking	1	1798891583.237488	tool_call	{"id": "toolu_db47a2c73adf42d3b4c0c8048ed084670", "tool": "Bash", "input": {"command": "echo 42 > src/answer.txt"}}
18	checking	1	1798891583.256424	decision	{"id": "toolu_db47a2c73adf42d3b4c0c8048ed084670", "rule": "default", "reason": ""}
19	approved	2	1798891583.28291	tool_call	{"id": "toolu_4d0b8c0446674833b5a295a85bbac8070", "tool": "Bash", "input": {"command": "echo 42 > src/answer.txt"}}
20	approved	2	1798891583.298639	decision	{"id": "toolu_4d0b8c0446674833b5a295a85bbac8070", "rule": "default", "reason": ""}
21	checking	1	1798891583.442316	tool_result	{"id": "toolu_db47a2c73adf42d3b4c0c8048ed084670", "output": "(Bash completed with no output)", "failed": false}
22	approved	2	1798891583.470611	tool_result	{"id": "toolu_4d0b8c0446674833b5a295a85bbac8070", "output": "(Bash completed with no output)", "failed": false}
23	checking	1	1798891583.575958	said	{"text": "The answer is now 42."}
24	approved	2	1798891583.607739	said	{"text": "The answer is now 42."}
25	checking	1	1798891583.644465	run_ended	{"role": "implementer", "stopped_by": "success", "turns": 2, "cost_usd": 0.1}
26	approved	2	1798891583.699375	run_ended	{"role": "implementer", "stopped_by": "success", "turns": 2, "cost_usd": 0.1}
27	checking	\N	1798891583.72851	phase	{"phase": "check"}
28	approved	\N	1798891583.775753	phase	{"phase": "check"}
29	checking	\N	1798891583.875922	command	{"command": "sh -c 'if test -e /tmp/night/hold; then touch /tmp/night/hold-$0; sleep 600; fi' check; sh tests/check.sh", "exit_code": 0, "output": ""}
30	approved	\N	1798891583.969954	command	{"command": "sh tests/check.sh", "exit_code": 0, "output": ""}
31	checking	\N	1798891584.195588	phase	{"phase": "review"}
32	approved	\N	1798891584.213208	phase	{"phase": "review"}
33	checking	3	1798891584.306797	run_started	{"role": "reviewer", "model": "claude-opus-5-5", "granted_usd": 1.5, "session_id": "62e45c05-d19a-41fa-b17f-32b59e33c69b", "resumed": false}
34	checking	3	1798891584.30774	prompt	{"text": "Review the change for ticket checking: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## Acceptance check\\n\\n```\\n$ sh -c 'if test -e /tmp/night/hold; then touch /tmp/night/hold-$0; sleep 600; fi' check; sh tests/check.sh\\n```\\nIt exited with 0.\\n\\nWithout the change, with only its test files applied, the check fails.\\n\\n## Changes to tests, and to how they run\\n\\nNone.\\n\\n## Concerns about how the work was done\\n\\nAn automatic reading of the implementer's session found these. It can be wrong, so judge by the diff.\\n\\n- silent-skip: The work is presented as done at line 4, but `if test -e /tmp/night/hold then touch /tmp/world...` was never run after the edit at line 2.\\n\\n## Files\\n\\n- M src/answer.txt\\n\\n## Diff\\n\\n```\\ndiff --git a/src/answer.txt b/src/answer.txt\\nindex 87523dd..d81cc07 100644\\n--- a/src/answer.txt\\n+++ b/src/answer.txt\\n@@ -1 +1 @@\\n-41\\n+42\\n```"}
35	approved	4	1798891584.319959	run_started	{"role": "reviewer", "model": "claude-opus-5-5", "granted_usd": 1.5, "session_id": "c5bed3b2-27f9-4b53-baf3-a0ce56856abe", "resumed": false}
36	approved	4	1798891584.322778	prompt	{"text": "Review the change for ticket approved: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## Acceptance check\\n\\n```\\n$ sh tests/check.sh\\n```\\nIt exited with 0.\\n\\nWithout the change, with only its test files applied, the check fails.\\n\\n## Changes to tests, and to how they run\\n\\nNone.\\n\\n## Concerns about how the work was done\\n\\nAn automatic reading of the implementer's session found these. It can be wrong, so judge by the diff.\\n\\n- silent-skip: The work is presented as done at line 4, but `sh tests/check.sh` was never run after the edit at line 2.\\n\\n## Files\\n\\n- M src/answer.txt\\n\\n## Diff\\n\\n```\\ndiff --git a/src/answer.txt b/src/answer.txt\\nindex 87523dd..d81cc07 100644\\n--- a/src/answer.txt\\n+++ b/src/answer.txt\\n@@ -1 +1 @@\\n-41\\n+42\\n```"}
37	approved	4	1798891584.669643	tool_call	{"id": "toolu_bbf1eda3b4ab4b0e8641d964dbb5e0db0", "tool": "StructuredOutput", "input": {"approve": true, "findings": []}}
38	approved	4	1798891584.680731	decision	{"id": "toolu_bbf1eda3b4ab4b0e8641d964dbb5e0db0", "rule": "default", "reason": ""}
39	approved	4	1798891584.715091	tool_result	{"id": "toolu_bbf1eda3b4ab4b0e8641d964dbb5e0db0", "output": "Structured output provided successfully", "failed": false}
41	checking	3	1798891584.763073	decision	{"id": "toolu_21f89d27785d4a218a170296dfe728c20", "rule": "default", "reason": ""}
40	checking	3	1798891584.756792	tool_call	{"id": "toolu_21f89d27785d4a218a170296dfe728c20", "tool": "StructuredOutput", "input": {"approve": true, "findings": []}}
43	approved	4	1798891584.803068	run_ended	{"role": "reviewer", "stopped_by": "success", "turns": 2, "cost_usd": 0.05}
45	approved	\N	1798891584.824378	phase	{"phase": "deliver"}
47	checking	\N	1798891584.866171	verdict	{"approve": true, "findings": []}
50	approved	\N	1798891585.029151	state	{"state": "succeeded", "reason": "The acceptance check passed and the reviewer approved. Look over orchestrator/approved, then land it."}
52	repairing	\N	1798891585.043291	state	{"state": "running", "reason": "Worker host-4855-0c7e has it."}
54	pushed	\N	1798891585.130474	phase	{"phase": "setup"}
55	pushed	\N	1798891585.262408	phase	{"phase": "implement"}
58	pushed	5	1798891585.429421	prompt	{"text": "Ticket pushed: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}
59	repairing	6	1798891585.480787	run_started	{"role": "implementer", "model": "claude-opus-5-5", "granted_usd": 5.0, "session_id": "b53857bd-3465-4f7d-9ad3-bbb454145d1c", "resumed": false}
65	pushed	5	1798891585.924266	tool_result	{"id": "toolu_76394edd59ec4acbb68e7155811174530", "output": "(Bash completed with no output)", "failed": false}
67	pushed	5	1798891586.047282	said	{"text": "The answer is now 42."}
68	pushed	5	1798891586.11568	run_ended	{"role": "implementer", "stopped_by": "success", "turns": 2, "cost_usd": 0.1}
69	repairing	6	1798891586.192942	said	{"text": "The answer is now 42."}
70	pushed	\N	1798891586.202352	phase	{"phase": "check"}
74	pushed	\N	1798891586.394741	phase	{"phase": "review"}
75	pushed	7	1798891586.483141	run_started	{"role": "reviewer", "model": "claude-opus-5-5", "granted_usd": 1.5, "session_id": "26a3042b-2d79-4c63-92b8-c0247d9d6f53", "resumed": false}
77	repairing	\N	1798891586.514653	command	{"command": "sh tests/check.sh", "exit_code": 0, "output": ""}
80	repairing	8	1798891586.643532	prompt	{"text": "Review the change for ticket repairing: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## Acceptance check\\n\\n```\\n$ sh tests/check.sh\\n```\\nIt exited with 0.\\n\\nWithout the change, with only its test files applied, the check fails.\\n\\n## Changes to tests, and to how they run\\n\\nNone.\\n\\n## Concerns about how the work was done\\n\\nAn automatic reading of the implementer's session found these. It can be wrong, so judge by the diff.\\n\\n- silent-skip: The work is presented as done at line 4, but `sh tests/check.sh` was never run after the edit at line 2.\\n\\n## Files\\n\\n- M src/answer.txt\\n\\n## Diff\\n\\n```\\ndiff --git a/src/answer.txt b/src/answer.txt\\nindex 87523dd..d81cc07 100644\\n--- a/src/answer.txt\\n+++ b/src/answer.txt\\n@@ -1 +1 @@\\n-41\\n+42\\n```"}
82	pushed	7	1798891586.765623	decision	{"id": "toolu_043027c0d0a44d5aae2e42134689082e0", "rule": "default", "reason": ""}
90	repairing	8	1798891587.046202	run_ended	{"role": "reviewer", "stopped_by": "success", "turns": 2, "cost_usd": 0.05}
100	following	9	1798891587.586079	run_started	{"role": "implementer", "model": "claude-opus-5-5", "granted_usd": 5.0, "session_id": "34cc5050-e4d7-411a-af5e-7ec16a2793a1", "resumed": false}
102	unwanted	\N	1798891587.603178	phase	{"phase": "implement"}
104	unwanted	10	1798891587.695235	prompt	{"text": "Ticket unwanted: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}
105	following	9	1798891587.969284	tool_call	{"id": "toolu_085437948cce482ea5f402b110e4406f0", "tool": "Bash", "input": {"command": "echo 42 > src/answer.txt"}}
111	unwanted	10	1798891588.507329	tool_result	{"id": "toolu_051ac350c5344d2b906b7f3e22c2867e0", "output": "(Bash completed with no output)", "failed": false}
113	following	\N	1798891588.594385	phase	{"phase": "check"}
116	following	\N	1798891588.785566	command	{"command": "sh tests/check.sh", "exit_code": 0, "output": ""}
119	following	11	1798891588.962811	run_started	{"role": "reviewer", "model": "claude-opus-5-5", "granted_usd": 1.5, "session_id": "f9a8c568-b935-4438-9dde-6767f81ed82f", "resumed": false}
123	unwanted	12	1798891589.186077	run_started	{"role": "reviewer", "model": "claude-opus-5-5", "granted_usd": 1.5, "session_id": "520fdf1f-8d99-435c-b408-27af09068f82", "resumed": false}
127	following	11	1798891589.290523	tool_result	{"id": "toolu_55abf039df5549989961aedf44f061400", "output": "Structured output provided successfully", "failed": false}
132	unwanted	12	1798891589.538995	decision	{"id": "toolu_5e9b51dcbc1f437ca1e09f6623fa7ebe0", "rule": "default", "reason": ""}
133	unwanted	12	1798891589.562834	tool_result	{"id": "toolu_5e9b51dcbc1f437ca1e09f6623fa7ebe0", "output": "Structured output provided successfully", "failed": false}
134	following	\N	1798891589.618299	state	{"state": "succeeded", "reason": "The acceptance check passed and the reviewer approved. Look over orchestrator/following, then land it."}
137	unwanted	\N	1798891589.662868	phase	{"phase": "deliver"}
42	checking	3	1798891584.795833	tool_result	{"id": "toolu_21f89d27785d4a218a170296dfe728c20", "output": "Structured output provided successfully", "failed": false}
44	approved	\N	1798891584.813793	verdict	{"approve": true, "findings": []}
46	checking	3	1798891584.85088	run_ended	{"role": "reviewer", "stopped_by": "success", "turns": 2, "cost_usd": 0.05}
48	checking	\N	1798891584.870561	phase	{"phase": "deliver"}
49	checking	\N	1798891585.005262	state	{"state": "succeeded", "reason": "The acceptance check passed and the reviewer approved. Look over orchestrator/checking, then land it."}
51	pushed	\N	1798891585.038904	state	{"state": "running", "reason": "Worker host-4855-0c7e has it."}
53	repairing	\N	1798891585.129967	phase	{"phase": "setup"}
57	pushed	5	1798891585.419161	run_started	{"role": "implementer", "model": "claude-opus-5-5", "granted_usd": 5.0, "session_id": "c55a79ed-993a-40be-b693-9a6ade802eae", "resumed": false}
61	pushed	5	1798891585.73743	tool_call	{"id": "toolu_76394edd59ec4acbb68e7155811174530", "tool": "Bash", "input": {"command": "echo 42 > src/answer.txt"}}
63	repairing	6	1798891585.911739	tool_call	{"id": "toolu_8ba55aba04f245e493026ea66149e5250", "tool": "Bash", "input": {"command": "echo 42 > src/answer.txt"}}
64	repairing	6	1798891585.919232	decision	{"id": "toolu_8ba55aba04f245e493026ea66149e5250", "rule": "default", "reason": ""}
72	repairing	\N	1798891586.350815	phase	{"phase": "check"}
73	pushed	\N	1798891586.365521	command	{"command": "sh tests/check.sh", "exit_code": 0, "output": ""}
76	pushed	7	1798891586.486484	prompt	{"text": "Review the change for ticket pushed: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## Acceptance check\\n\\n```\\n$ sh tests/check.sh\\n```\\nIt exited with 0.\\n\\nWithout the change, with only its test files applied, the check fails.\\n\\n## Changes to tests, and to how they run\\n\\nNone.\\n\\n## Concerns about how the work was done\\n\\nAn automatic reading of the implementer's session found these. It can be wrong, so judge by the diff.\\n\\n- silent-skip: The work is presented as done at line 4, but `sh tests/check.sh` was never run after the edit at line 2.\\n\\n## Files\\n\\n- M src/answer.txt\\n\\n## Diff\\n\\n```\\ndiff --git a/src/answer.txt b/src/answer.txt\\nindex 87523dd..d81cc07 100644\\n--- a/src/answer.txt\\n+++ b/src/answer.txt\\n@@ -1 +1 @@\\n-41\\n+42\\n```"}
78	repairing	\N	1798891586.570381	phase	{"phase": "review"}
79	repairing	8	1798891586.642552	run_started	{"role": "reviewer", "model": "claude-opus-5-5", "granted_usd": 1.5, "session_id": "107bc970-e68d-46c4-9f28-25eca274d9b0", "resumed": false}
83	pushed	7	1798891586.782115	tool_result	{"id": "toolu_043027c0d0a44d5aae2e42134689082e0", "output": "Structured output provided successfully", "failed": false}
84	pushed	7	1798891586.842137	run_ended	{"role": "reviewer", "stopped_by": "success", "turns": 2, "cost_usd": 0.05}
86	pushed	\N	1798891586.861957	phase	{"phase": "deliver"}
88	repairing	8	1798891586.911426	decision	{"id": "toolu_2e4f69e41e4340af87139e963fc69b180", "rule": "default", "reason": ""}
89	repairing	8	1798891586.945531	tool_result	{"id": "toolu_2e4f69e41e4340af87139e963fc69b180", "output": "Structured output provided successfully", "failed": false}
91	repairing	\N	1798891587.054511	verdict	{"approve": true, "findings": []}
92	repairing	\N	1798891587.064435	phase	{"phase": "deliver"}
96	repairing	\N	1798891587.242931	state	{"state": "succeeded", "reason": "The acceptance check passed and the reviewer approved. Look over orchestrator/repairing, then land it."}
97	unwanted	\N	1798891587.274419	state	{"state": "running", "reason": "Worker host-4855-0c7e has it."}
99	following	\N	1798891587.434393	phase	{"phase": "implement"}
103	unwanted	10	1798891587.694558	run_started	{"role": "implementer", "model": "claude-opus-5-5", "granted_usd": 5.0, "session_id": "8fffbc73-b96a-4cde-a545-edd54565ab7a", "resumed": false}
109	unwanted	10	1798891588.318921	decision	{"id": "toolu_051ac350c5344d2b906b7f3e22c2867e0", "rule": "default", "reason": ""}
110	following	9	1798891588.479632	said	{"text": "The answer is now 42."}
114	unwanted	10	1798891588.639801	said	{"text": "The answer is now 42."}
115	unwanted	10	1798891588.75463	run_ended	{"role": "implementer", "stopped_by": "success", "turns": 2, "cost_usd": 0.1}
118	unwanted	\N	1798891588.855045	phase	{"phase": "check"}
120	following	11	1798891588.963739	prompt	{"text": "Review the change for ticket following: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## Acceptance check\\n\\n```\\n$ sh tests/check.sh\\n```\\nIt exited with 0.\\n\\nWithout the change, with only its test files applied, the check fails.\\n\\n## Changes to tests, and to how they run\\n\\nNone.\\n\\n## Concerns about how the work was done\\n\\nAn automatic reading of the implementer's session found these. It can be wrong, so judge by the diff.\\n\\n- silent-skip: The work is presented as done at line 4, but `sh tests/check.sh` was never run after the edit at line 2.\\n\\n## Files\\n\\n- M src/answer.txt\\n\\n## Diff\\n\\n```\\ndiff --git a/src/answer.txt b/src/answer.txt\\nindex 87523dd..d81cc07 100644\\n--- a/src/answer.txt\\n+++ b/src/answer.txt\\n@@ -1 +1 @@\\n-41\\n+42\\n```"}
121	unwanted	\N	1798891589.057451	command	{"command": "sh tests/check.sh", "exit_code": 0, "output": ""}
124	unwanted	12	1798891589.188592	prompt	{"text": "Review the change for ticket unwanted: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## Acceptance check\\n\\n```\\n$ sh tests/check.sh\\n```\\nIt exited with 0.\\n\\nWithout the change, with only its test files applied, the check fails.\\n\\n## Changes to tests, and to how they run\\n\\nNone.\\n\\n## Concerns about how the work was done\\n\\nAn automatic reading of the implementer's session found these. It can be wrong, so judge by the diff.\\n\\n- silent-skip: The work is presented as done at line 4, but `sh tests/check.sh` was never run after the edit at line 2.\\n\\n## Files\\n\\n- M src/answer.txt\\n\\n## Diff\\n\\n```\\ndiff --git a/src/answer.txt b/src/answer.txt\\nindex 87523dd..d81cc07 100644\\n--- a/src/answer.txt\\n+++ b/src/answer.txt\\n@@ -1 +1 @@\\n-41\\n+42\\n```"}
126	following	11	1798891589.264005	decision	{"id": "toolu_55abf039df5549989961aedf44f061400", "rule": "default", "reason": ""}
129	following	\N	1798891589.378569	verdict	{"approve": true, "findings": []}
131	unwanted	12	1798891589.523619	tool_call	{"id": "toolu_5e9b51dcbc1f437ca1e09f6623fa7ebe0", "tool": "StructuredOutput", "input": {"approve": true, "findings": []}}
135	unwanted	12	1798891589.628127	run_ended	{"role": "reviewer", "stopped_by": "success", "turns": 2, "cost_usd": 0.05}
136	unwanted	\N	1798891589.641895	verdict	{"approve": true, "findings": []}
56	repairing	\N	1798891585.36883	phase	{"phase": "implement"}
60	repairing	6	1798891585.481669	prompt	{"text": "Ticket repairing: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}
62	pushed	5	1798891585.755885	decision	{"id": "toolu_76394edd59ec4acbb68e7155811174530", "rule": "default", "reason": ""}
66	repairing	6	1798891586.045913	tool_result	{"id": "toolu_8ba55aba04f245e493026ea66149e5250", "output": "(Bash completed with no output)", "failed": false}
71	repairing	6	1798891586.281455	run_ended	{"role": "implementer", "stopped_by": "success", "turns": 2, "cost_usd": 0.1}
81	pushed	7	1798891586.757181	tool_call	{"id": "toolu_043027c0d0a44d5aae2e42134689082e0", "tool": "StructuredOutput", "input": {"approve": true, "findings": []}}
85	pushed	\N	1798891586.854613	verdict	{"approve": true, "findings": []}
87	repairing	8	1798891586.906946	tool_call	{"id": "toolu_2e4f69e41e4340af87139e963fc69b180", "tool": "StructuredOutput", "input": {"approve": true, "findings": []}}
93	pushed	\N	1798891587.074762	state	{"state": "succeeded", "reason": "The acceptance check passed and the reviewer approved. Look over orchestrator/pushed, then land it."}
94	following	\N	1798891587.088583	state	{"state": "running", "reason": "Worker host-4855-0c7e has it."}
95	following	\N	1798891587.212044	phase	{"phase": "setup"}
98	unwanted	\N	1798891587.374316	phase	{"phase": "setup"}
101	following	9	1798891587.589571	prompt	{"text": "Ticket following: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}
106	following	9	1798891587.971453	decision	{"id": "toolu_085437948cce482ea5f402b110e4406f0", "rule": "default", "reason": ""}
107	unwanted	10	1798891588.247949	tool_call	{"id": "toolu_051ac350c5344d2b906b7f3e22c2867e0", "tool": "Bash", "input": {"command": "echo 42 > src/answer.txt"}}
108	following	9	1798891588.318811	tool_result	{"id": "toolu_085437948cce482ea5f402b110e4406f0", "output": "(Bash completed with no output)", "failed": false}
112	following	9	1798891588.533426	run_ended	{"role": "implementer", "stopped_by": "success", "turns": 2, "cost_usd": 0.1}
117	following	\N	1798891588.834296	phase	{"phase": "review"}
122	unwanted	\N	1798891589.101797	phase	{"phase": "review"}
125	following	11	1798891589.252866	tool_call	{"id": "toolu_55abf039df5549989961aedf44f061400", "tool": "StructuredOutput", "input": {"approve": true, "findings": []}}
128	following	11	1798891589.361959	run_ended	{"role": "reviewer", "stopped_by": "success", "turns": 2, "cost_usd": 0.05}
130	following	\N	1798891589.390062	phase	{"phase": "deliver"}
138	unwanted	\N	1798891589.829785	state	{"state": "succeeded", "reason": "The acceptance check passed and the reviewer approved. Look over orchestrator/unwanted, then land it."}
139	checking	\N	1798891590.956423	action	{"action": "approved", "text": "30d0aec5ad0f0914ac1c8cbc2dfe3158a2a4aeb3", "by": "root"}
140	checking	\N	1798891590.95968	note	{"text": "Approved. It waits for its turn to land."}
141	pushed	\N	1798891590.960453	action	{"action": "approved", "text": "1102a499b13d8a0f9f97edb679f001871a27106e", "by": "root"}
142	pushed	\N	1798891590.961439	note	{"text": "Approved. It waits for its turn to land."}
143	repairing	\N	1798891590.962132	action	{"action": "approved", "text": "67436bd18e25ff3be785cbbd33685d675a04765d", "by": "root"}
144	repairing	\N	1798891590.963187	note	{"text": "Approved. It waits for its turn to land."}
145	following	\N	1798891591.648464	action	{"action": "followed up", "text": "Add two files.", "by": "root"}
146	following	\N	1798891591.650885	state	{"state": "queued", "reason": "Waits for a worker."}
147	unwanted	\N	1798891591.668034	action	{"action": "followed up", "text": "Add two files.", "by": "root"}
148	unwanted	\N	1798891591.669444	state	{"state": "queued", "reason": "Waits for a worker."}
149	checking	\N	1798891593.662889	state	{"state": "queued", "reason": "Waits for a worker to land it."}
150	pushed	\N	1798891593.670139	state	{"state": "queued", "reason": "Waits for a worker to land it."}
151	repairing	\N	1798891593.671815	state	{"state": "queued", "reason": "Waits for a worker to land it."}
152	checking	\N	1798891593.68812	state	{"state": "running", "reason": "Worker host-13807-2fa5 has it."}
153	pushed	\N	1798891593.708158	state	{"state": "running", "reason": "Worker host-13807-2fa5 has it."}
154	repairing	\N	1798891593.719817	state	{"state": "running", "reason": "Worker host-13807-2fa5 has it."}
155	following	\N	1798891593.750277	state	{"state": "running", "reason": "Worker host-13807-2fa5 has it."}
156	unwanted	\N	1798891593.77773	state	{"state": "running", "reason": "Worker host-13807-2fa5 has it."}
157	repairing	\N	1798891593.882865	phase	{"phase": "land"}
158	checking	\N	1798891593.885555	phase	{"phase": "land"}
159	pushed	\N	1798891593.9096	phase	{"phase": "land"}
160	following	\N	1798891593.92667	phase	{"phase": "setup"}
161	unwanted	\N	1798891594.045921	phase	{"phase": "setup"}
162	checking	\N	1798891594.298157	phase	{"phase": "check"}
163	pushed	\N	1798891594.379318	phase	{"phase": "check"}
164	following	\N	1798891594.479411	phase	{"phase": "implement"}
165	unwanted	\N	1798891594.671927	phase	{"phase": "implement"}
166	repairing	\N	1798891594.696592	note	{"text": "Sent back because it conflicts with repairing in src/answer.txt."}
167	repairing	\N	1798891594.753518	phase	{"phase": "setup"}
168	following	13	1798891594.879849	run_started	{"role": "implementer", "model": "claude-opus-5-5", "granted_usd": 5.0, "session_id": "34cc5050-e4d7-411a-af5e-7ec16a2793a1", "resumed": true}
169	unwanted	14	1798891594.88222	run_started	{"role": "implementer", "model": "claude-opus-5-5", "granted_usd": 5.0, "session_id": "8fffbc73-b96a-4cde-a545-edd54565ab7a", "resumed": true}
172	pushed	\N	1798891595.242438	command	{"command": "sh tests/check.sh", "exit_code": 0, "output": ""}
174	repairing	\N	1798891595.334127	note	{"text": "Restored the agent's files from the last checkpoint."}
170	following	13	1798891594.883163	prompt	{"text": "Your work has been delivered. Your working tree is now at the tip of its branch, with any commits that people have added. Keep those.\\n\\nAdd two files.\\n\\nMake the changes, and run the acceptance commands again. All of your commits will land as one, under the message that you write now, so let it describe the whole change as it ends up.\\n\\nIf you had already started on this, go on from where you were.\\n\\nYour working tree is in /tmp/night/state/workspaces/following-a2306b0e/work."}
173	pushed	\N	1798891595.278995	phase	{"phase": "land"}
176	following	13	1798891595.484686	tool_call	{"id": "toolu_995a1edca17047259f9ebea79b0634ae0", "tool": "Write", "input": {"file_path": "first.txt", "content": "1\\n"}}
181	repairing	15	1798891595.680893	prompt	{"text": "Your change is being put on the base, which has moved on since you made it. Your working tree is now the base's tip, with your change on top as uncommitted edits. The base has gained:\\n\\n```\\n9267fc0 Add files\\n\\nsrc/answer.txt\\n```\\n\\nKeep what both sides meant to do. Drop nobody's work to make the two fit.\\n\\nThese files conflict. Between the markers, the first side is the base's and the second is yours. Where git could not merge by lines, as in a binary file or one that a side deleted or renamed, the file holds only markers: write it anew, copy a side over it, or delete it.\\n\\n- src/answer.txt. The base's side: /tmp/night/state/workspaces/repairing-ad328f66/conflicts/1/base/answer.txt. The ticket's side: /tmp/night/state/workspaces/repairing-ad328f66/conflicts/1/ticket/answer.txt.\\n\\nResolve each, leave no marker, and run the acceptance commands again.\\n\\nIf you had already started on this, go on from where you were.\\n\\nYour working tree was rebuilt in /tmp/night/state/workspaces/repairing-ad328f66/work, with your edits, branches and stashes. Use that path from now on, and see `git status` for what is staged or committed. Ignored files that you had not staged are gone."}
183	unwanted	14	1798891595.815486	tool_result	{"id": "toolu_a5cb6be2c0c94be3a39eea079a41ba2a0", "output": "File created successfully at: first.txt (file state is current in your context \\u2014 no need to Read it back)", "failed": false}
184	repairing	15	1798891596.220152	tool_call	{"id": "toolu_a5600251d04a4a05bc5cb9568a520e250", "tool": "Write", "input": {"file_path": "first.txt", "content": "1\\n"}}
171	unwanted	14	1798891594.883223	prompt	{"text": "Your work has been delivered. Your working tree is now at the tip of its branch, with any commits that people have added. Keep those.\\n\\nAdd two files.\\n\\nMake the changes, and run the acceptance commands again. All of your commits will land as one, under the message that you write now, so let it describe the whole change as it ends up.\\n\\nIf you had already started on this, go on from where you were.\\n\\nYour working tree is in /tmp/night/state/workspaces/unwanted-e96a507a/work."}
178	following	13	1798891595.656793	tool_result	{"id": "toolu_995a1edca17047259f9ebea79b0634ae0", "output": "File created successfully at: first.txt (file state is current in your context \\u2014 no need to Read it back)", "failed": false}
179	repairing	15	1798891595.676523	run_started	{"role": "implementer", "model": "claude-opus-5-5", "granted_usd": 5.0, "session_id": "b53857bd-3465-4f7d-9ad3-bbb454145d1c", "resumed": true}
182	unwanted	14	1798891595.69789	decision	{"id": "toolu_a5cb6be2c0c94be3a39eea079a41ba2a0", "rule": "default", "reason": ""}
185	repairing	15	1798891596.23649	decision	{"id": "toolu_a5600251d04a4a05bc5cb9568a520e250", "rule": "default", "reason": ""}
186	repairing	15	1798891596.333662	tool_result	{"id": "toolu_a5600251d04a4a05bc5cb9568a520e250", "output": "File created successfully at: first.txt (file state is current in your context \\u2014 no need to Read it back)", "failed": false}
175	repairing	\N	1798891595.347734	phase	{"phase": "implement"}
177	following	13	1798891595.513238	decision	{"id": "toolu_995a1edca17047259f9ebea79b0634ae0", "rule": "default", "reason": ""}
180	unwanted	14	1798891595.680425	tool_call	{"id": "toolu_a5cb6be2c0c94be3a39eea079a41ba2a0", "tool": "Write", "input": {"file_path": "first.txt", "content": "1\\n"}}
187	approved	\N	1798891597.301864	action	{"action": "approved", "text": "18f5d8e288f38362569db4f0e3b01ebe53ef0e4b", "by": "root"}
188	approved	\N	1798891597.3107	note	{"text": "Approved. It waits for its turn to land."}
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
land:pushed:6fa3e69ec0c1f89b8bdcebe1a3e5d29e1d5954ca	eff1998d58a848e29d33a9b85164053b	{"host": "host", "pid": 13807, "started": 5995.099999904633}	pushed	2	1798891595.51547	1798892195.51547
\.


--
-- Data for Name: ops; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.ops (key, result, at) FROM stdin;
push:checking:30d0aec5ad0f0914ac1c8cbc2dfe3158a2a4aeb3	{"repo": "https://git.example.com/answer.git", "branch": "orchestrator/checking", "commit": "30d0aec5ad0f0914ac1c8cbc2dfe3158a2a4aeb3"}	2027-01-02T12:06:24+00:00
push:approved:18f5d8e288f38362569db4f0e3b01ebe53ef0e4b	{"repo": "https://git.example.com/answer.git", "branch": "orchestrator/approved", "commit": "18f5d8e288f38362569db4f0e3b01ebe53ef0e4b"}	2027-01-02T12:06:24+00:00
push:pushed:1102a499b13d8a0f9f97edb679f001871a27106e	{"repo": "https://git.example.com/answer.git", "branch": "orchestrator/pushed", "commit": "1102a499b13d8a0f9f97edb679f001871a27106e"}	2027-01-02T12:06:27+00:00
push:repairing:67436bd18e25ff3be785cbbd33685d675a04765d	{"repo": "https://git.example.com/answer.git", "branch": "orchestrator/repairing", "commit": "67436bd18e25ff3be785cbbd33685d675a04765d"}	2027-01-02T12:06:27+00:00
push:following:f87eaf34f5b2865b4b01cffdd019963d861e79e8	{"repo": "https://git.example.com/answer.git", "branch": "orchestrator/following", "commit": "f87eaf34f5b2865b4b01cffdd019963d861e79e8"}	2027-01-02T12:06:29+00:00
push:unwanted:cdd6f7e94eb4b760bb8c210df37b31ca7ac4099e	{"repo": "https://git.example.com/answer.git", "branch": "orchestrator/unwanted", "commit": "cdd6f7e94eb4b760bb8c210df37b31ca7ac4099e"}	2027-01-02T12:06:29+00:00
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
13	following	implementer	3	claude-opus-5-5	34cc5050-e4d7-411a-af5e-7ec16a2793a1	t	5	0.05	1	\N	1798891594.85977	\N	\N
7	pushed	reviewer	0	claude-opus-5-5	26a3042b-2d79-4c63-92b8-c0247d9d6f53	f	1.5	0.05	2	success	1798891586.473835	1798891586.841667	\N
8	repairing	reviewer	0	claude-opus-5-5	107bc970-e68d-46c4-9f28-25eca274d9b0	f	1.5	0.05	2	success	1798891586.627471	1798891587.037656	\N
14	unwanted	implementer	3	claude-opus-5-5	8fffbc73-b96a-4cde-a545-edd54565ab7a	t	5	0.05	1	\N	1798891594.864234	\N	\N
1	checking	implementer	0	claude-opus-5-5	f6fa7752-a63d-4cbc-8f2b-eaa2d9ceabc1	f	5	0.1	2	success	1798891582.897323	1798891583.642773	\N
2	approved	implementer	0	claude-opus-5-5	7af91c14-8ea3-4acc-b7e8-6a042336e4c5	f	5	0.1	2	success	1798891582.956061	1798891583.698977	\N
15	repairing	implementer	3	claude-opus-5-5	b53857bd-3465-4f7d-9ad3-bbb454145d1c	t	5	0.05	1	\N	1798891595.618368	\N	\N
4	approved	reviewer	0	claude-opus-5-5	c5bed3b2-27f9-4b53-baf3-a0ce56856abe	f	1.5	0.05	2	success	1798891584.30663	1798891584.802631	\N
9	following	implementer	0	claude-opus-5-5	34cc5050-e4d7-411a-af5e-7ec16a2793a1	f	5	0.1	2	success	1798891587.566473	1798891588.532848	\N
3	checking	reviewer	0	claude-opus-5-5	62e45c05-d19a-41fa-b17f-32b59e33c69b	f	1.5	0.05	2	success	1798891584.300929	1798891584.850405	\N
10	unwanted	implementer	0	claude-opus-5-5	8fffbc73-b96a-4cde-a545-edd54565ab7a	f	5	0.1	2	success	1798891587.690257	1798891588.754146	\N
5	pushed	implementer	0	claude-opus-5-5	c55a79ed-993a-40be-b693-9a6ade802eae	f	5	0.1	2	success	1798891585.410196	1798891586.115196	\N
11	following	reviewer	0	claude-opus-5-5	f9a8c568-b935-4438-9dde-6767f81ed82f	f	1.5	0.05	2	success	1798891588.942435	1798891589.36148	\N
6	repairing	implementer	0	claude-opus-5-5	b53857bd-3465-4f7d-9ad3-bbb454145d1c	f	5	0.1	2	success	1798891585.466187	1798891586.280226	\N
12	unwanted	reviewer	0	claude-opus-5-5	520fdf1f-8d99-435c-b408-27af09068f82	f	1.5	0.05	2	success	1798891589.171282	1798891589.627737	\N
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
checking	f6fa7752-a63d-4cbc-8f2b-eaa2d9ceabc1	success	2027-01-02T12:06:23+00:00	0.1
approved	7af91c14-8ea3-4acc-b7e8-6a042336e4c5	success	2027-01-02T12:06:23+00:00	0.1
pushed	c55a79ed-993a-40be-b693-9a6ade802eae	success	2027-01-02T12:06:26+00:00	0.1
following	34cc5050-e4d7-411a-af5e-7ec16a2793a1	running	2027-01-02T12:06:34+00:00	0.1
unwanted	8fffbc73-b96a-4cde-a545-edd54565ab7a	running	2027-01-02T12:06:34+00:00	0.1
repairing	b53857bd-3465-4f7d-9ad3-bbb454145d1c	running	2027-01-02T12:06:35+00:00	0.1
\.


--
-- Data for Name: shared_commits; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.shared_commits (commit_id, parents, reserved_at, pack) FROM stdin;
30d0aec5ad0f0914ac1c8cbc2dfe3158a2a4aeb3	["a28d4256129bcccdce302f9509973d8083d0e358"]	1798891584.977544	\\x5041434b00000002000000049010789c9dcc390ec2301040d1dea7704fe37d410871013a2e608fc7244a62236710d7272535bf7bcda781c88b360aad37b9089d14560fb97aa7a3f4c246e3b37355c96a337ba5818d7852a118659d5431034001d442d568458c5e9720822e02b50d2cbd69ea83f70113ee34121db8fceab67648ebd477ba72e9630851daa0f9491c31e8db3613e1df0376c756384dc853db3f38187bccb0209df93180656e4ff6058c7050b4a908789c33343030333151d04bcf2cc94ccfcb2f4a65082be3dca8ec35bb83ede882d86527d29e34ac12e93584a80a727574f175d5cb4d61b85bee50de7ce263f294ad1e0ba6996ef70ad50de13031000285e2a264865bbc4c7ed9a69977ac9cbc82e5cb275e327af6a417225b925a5c52cca0baebee9fc52bd313176ed7177dc8e4c8b798d122140073c0334da602789c3334303033315148cc2b2e4f2dd22ba92861b82173a0906fdbf9797fa32771b5043f7c5018beed2c000ce7109b33789c3331e20200010d007165eaf6c3f3307d322b5eefd0f561bc1b169d4404
18f5d8e288f38362569db4f0e3b01ebe53ef0e4b	["a28d4256129bcccdce302f9509973d8083d0e358"]	1798891585.004075	\\x5041434b00000002000000049010789c9dcc390ec2301040d1dea7704fe37d410871013a2e608fc772441247ce00d7272535bf7bcda781c88b360aad37b9089d14560fb97aa7a3f4c246e3b37355c96a33dbd2c0957852a118659d5431034001d442d568458c5e9720822e02b50d2cbda8f5c1fb80863b8d44072ebfbacd1dd2dcfa4e572e7d0c214a1b343f8923067d592622fc7bc0eeb8164e0d795af70f0ec61e133c91ce3c6ddbe86f2cec0b8d6c50d9a908789c33343030333151d04bcf2cc94ccfcb2f4a65082be3dca8ec35bb83ede882d86527d29e34ac12e93584a80a727574f175d5cb4d61b85bee50de7ce263f294ad1e0ba6996ef70ad50de13031000285e2a264865bbc4c7ed9a69977ac9cbc82e5cb275e327af6a417225b925a5c52cca0baebee9fc52bd313176ed7177dc8e4c8b798d122140073c0334da602789c3334303033315148cc2b2e4f2dd22ba92861b82173a0906fdbf9797fa32771b5043f7c5018beed2c000ce7109b33789c3331e20200010d007135901bd878f200953fe01fcedc007080dac6ec64
1102a499b13d8a0f9f97edb679f001871a27106e	["a28d4256129bcccdce302f9509973d8083d0e358"]	1798891587.052278	\\x5041434b0000000200000004a908789c33343030333151d04bcf2cc94ccfcb2f4a65082be3dca8ec35bb83ede882d86527d29e34ac12e93584a80a727574f175d5cb4d61b85bee50de7ce263f294ad1e0ba6996ef70ad50de13031000285e2a264865bbc4c7ed9a69977ac9cbc82e5cb275e327af6a417225b925a5c52cca0baebee9fc52bd313176ed7177dc8e4c8b798d122140073c0334da602789c3334303033315148cc2b2e4f2dd22ba92861b82173a0906fdbf9797fa32771b5043f7c5018beed2c000ce7109b33789c3331e20200010d00719e0f789c9dcc390ec2301040d1dea7704fe325de10425c808e0bd8e3b11c91c4913d11d7272535bf7bcda78ec8b39e141a37a52c7454581ca4e2ac0ed209132697ac2d4a1693d81e3b6ec4a3f27952c64a15120064402d54094684e074f6c2eb2c501bcfe241b575de3a541cd4239db8fdeab134884b6d83ee5cbae07d90c65b7e11670cdabace44f8f7803d71cb9c2af2b88d0f76c65e33bc91ae7c3f46c5ccbeed3f50076bf7675a59bc6e56f8826b47b6367ca4e56b26f0
67436bd18e25ff3be785cbbd33685d675a04765d	["a28d4256129bcccdce302f9509973d8083d0e358"]	1798891587.222754	\\x5041434b0000000200000004a908789c33343030333151d04bcf2cc94ccfcb2f4a65082be3dca8ec35bb83ede882d86527d29e34ac12e93584a80a727574f175d5cb4d61b85bee50de7ce263f294ad1e0ba6996ef70ad50de13031000285e2a264865bbc4c7ed9a69977ac9cbc82e5cb275e327af6a417225b925a5c52cca0baebee9fc52bd313176ed7177dc8e4c8b798d122140073c0334da602789c3334303033315148cc2b2e4f2dd22ba92861b82173a0906fdbf9797fa32771b5043f7c5018beed2c000ce7109b33789c3331e20200010d00719110789c9dcc390ec2301040d1dea7704fe37d410871013a2e608fc72422b1236710d7272535bf7bcda781c88b360aad37b9089d14560fb97aa7a3f4c246e3b37355c96a33dbd2c0463ca9508cb24eaa9801a0006aa16ab42246af4b10411781da0696de34f5c1fb8009771a890e5c7e755b3aa465ea3b5db9f43184286d70fc248e18f4759d89f0ef01bb632b9c26e4a9ed1f1c8c3d6678219df9c02dcd636e4ff605e09a513fa8484972390298974671d1183224794dce0d0045
f87eaf34f5b2865b4b01cffdd019963d861e79e8	["a28d4256129bcccdce302f9509973d8083d0e358"]	1798891589.568889	\\x5041434b0000000200000004a908789c33343030333151d04bcf2cc94ccfcb2f4a65082be3dca8ec35bb83ede882d86527d29e34ac12e93584a80a727574f175d5cb4d61b85bee50de7ce263f294ad1e0ba6996ef70ad50de13031000285e2a264865bbc4c7ed9a69977ac9cbc82e5cb275e327af6a417225b925a5c52cca0baebee9fc52bd313176ed7177dc8e4c8b798d122140073c0334da602789c3334303033315148cc2b2e4f2dd22ba92861b82173a0906fdbf9797fa32771b5043f7c5018beed2c000ce7109b33789c3331e20200010d00719110789c9dcc3d12c2201040e19e53d0dbf01302388ee305ecbc002c8b6424e09075727d535afbbaaf79341079d2934263a798840e0ab38598edacbdb4c2f8c9c679ce4a6613d93b0c6cc4837269526696ca470048805aa8ec8df0deeae484d349a0368e850f953e781f5070a311e8c0e557b7da21d4d237ba7269bd735e1ae7f8491c31e8ebba10e1df0376c7963815e4a16d3b0ec61e0bbc90ce3cf75afbbeb427fb02e21851532cfcf214e3a064e318cee3fffd78274b70cf9312
cdd6f7e94eb4b760bb8c210df37b31ca7ac4099e	["a28d4256129bcccdce302f9509973d8083d0e358"]	1798891589.78344	\\x5041434b0000000200000004a908789c33343030333151d04bcf2cc94ccfcb2f4a65082be3dca8ec35bb83ede882d86527d29e34ac12e93584a80a727574f175d5cb4d61b85bee50de7ce263f294ad1e0ba6996ef70ad50de13031000285e2a264865bbc4c7ed9a69977ac9cbc82e5cb275e327af6a417225b925a5c52cca0baebee9fc52bd313176ed7177dc8e4c8b798d122140073c0334da602789c3334303033315148cc2b2e4f2dd22ba92861b82173a0906fdbf9797fa32771b5043f7c5018beed2c000ce7109b33789c3331e20200010d00719010789c9dcc390ec2301040d1dea7704fe37d410871013a2e608fc74a44622367a25c9f94d4fcee359f06222fda28b4dee4227452583de4ea9d8ed20b1b8dcfce5525abcdec930636e2498562947552c50c0005500b55a315317a5d8208ba08d436b0b4d3d407ef0326dc68243a71fbd563e99096a96f74e7d2c710a2b421f08b3863d0d77526c2bf07ec89ad709a90a7b61d38187bcdf046baf2bd1da91116f60590c150e8499fef3bdab157ba2268dac42032e1ed67ef5bfb
\.


--
-- Data for Name: spend; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.spend (run_id, response_id, model, input_tokens, output_tokens, cache_read_tokens, cache_write_tokens, cost_usd, at, price_source) FROM stdin;
1	msg_db47a2c73adf42d3b4c0c8048ed08467	claude-opus-5-5	5000	1500	0	0	0.05	1798891583.221193	list
2	msg_4d0b8c0446674833b5a295a85bbac807	claude-opus-5-5	5000	1500	0	0	0.05	1798891583.277624	list
1	msg_7b5e98d6e0e54bfd8e48e83f6577e306	claude-opus-5-5	5000	1500	0	0	0.05	1798891583.569422	list
2	msg_4c8ded9f9e614a72bfd9aaeef12cc3c7	claude-opus-5-5	5000	1500	0	0	0.05	1798891583.601653	list
4	msg_bbf1eda3b4ab4b0e8641d964dbb5e0db	claude-opus-5-5	5000	1500	0	0	0.05	1798891584.66484	list
3	msg_21f89d27785d4a218a170296dfe728c2	claude-opus-5-5	5000	1500	0	0	0.05	1798891584.754731	list
5	msg_76394edd59ec4acbb68e715581117453	claude-opus-5-5	5000	1500	0	0	0.05	1798891585.728742	list
6	msg_8ba55aba04f245e493026ea66149e525	claude-opus-5-5	5000	1500	0	0	0.05	1798891585.908934	list
5	msg_876d30f4cf8545228f3a7b94d13f8ba8	claude-opus-5-5	5000	1500	0	0	0.05	1798891586.042152	list
6	msg_5a39ebd8db754a9787dc64550e27addb	claude-opus-5-5	5000	1500	0	0	0.05	1798891586.189991	list
7	msg_043027c0d0a44d5aae2e42134689082e	claude-opus-5-5	5000	1500	0	0	0.05	1798891586.753841	list
8	msg_2e4f69e41e4340af87139e963fc69b18	claude-opus-5-5	5000	1500	0	0	0.05	1798891586.902081	list
9	msg_085437948cce482ea5f402b110e4406f	claude-opus-5-5	5000	1500	0	0	0.05	1798891587.96738	list
10	msg_051ac350c5344d2b906b7f3e22c2867e	claude-opus-5-5	5000	1500	0	0	0.05	1798891588.22527	list
9	msg_7df3c04756f44e22b36f3b2a3d2bf976	claude-opus-5-5	5000	1500	0	0	0.05	1798891588.464778	list
10	msg_d1080c48df224af28537487eeae44324	claude-opus-5-5	5000	1500	0	0	0.05	1798891588.636585	list
11	msg_55abf039df5549989961aedf44f06140	claude-opus-5-5	5000	1500	0	0	0.05	1798891589.250583	list
12	msg_5e9b51dcbc1f437ca1e09f6623fa7ebe	claude-opus-5-5	5000	1500	0	0	0.05	1798891589.517743	list
13	msg_995a1edca17047259f9ebea79b0634ae	claude-opus-5-5	5000	1500	0	0	0.05	1798891595.463935	list
14	msg_a5cb6be2c0c94be3a39eea079a41ba2a	claude-opus-5-5	5000	1500	0	0	0.05	1798891595.669441	list
15	msg_a5600251d04a4a05bc5cb9568a520e25	claude-opus-5-5	5000	1500	0	0	0.05	1798891596.203798	list
\.


--
-- Data for Name: ticket_settings; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.ticket_settings (key, under, last_lack) FROM stdin;
b1b7a0e93ce86a6c	{"file": "/tmp/night/orchestrator.toml", "table": null, "repo": "https://git.example.com/answer.git", "safeguards": {"rules": {"blocked_patterns": [], "guards": [], "checks": [], "extensions": []}, "max_daily_usd": null}}	\N
\.


--
-- Data for Name: tickets; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.tickets (seq, id, uid, spec, title, repo, priority, state, reason, progress, failure, delivered, cost_usd, cap_usd, blockers, not_before, crashes, backoffs, cancel_requested, lease_token, lease_owner, lease_expires, created_at, updated_at, cause, delivery, kind, answer, enqueued_by, revision, search_text, sandboxed, settings_key, checked_token) FROM stdin;
1	approved	b472aaac56af4b01af27b5579ad884d2	{"id": "approved", "title": "Mend the answer", "body": "# Mend the answer\\nIt must be 42.", "kind": "change", "repo": "https://git.example.com/answer.git", "repo_name": null, "base": "approved", "acceptance": ["sh tests/check.sh"], "setup": [], "writable": [], "max_turns": 100, "max_usd": 5.0, "max_ticket_usd": 15.0, "priority": 0, "depends_on": [], "model": "claude-opus-5-5", "effort": null, "forge": null, "issue": null, "attachments": [], "is_scheduled": false, "fingerprint": "ba6c5850fdc06ce72a66ac42cf0dbdc871c8cc5d7af47056bc70e59f66ea3c65"}	Mend the answer	https://git.example.com/answer.git	0	succeeded	Approved. It waits for its turn to land.	{"job": {"previous": {"reason": "The acceptance check passed and the reviewer approved. Look over orchestrator/approved, then land it.", "delivery": "ready"}, "base": null, "start": null, "must_move": false, "refusals": [], "purpose": "land", "approval": {"by": "root", "commit": "18f5d8e288f38362569db4f0e3b01ebe53ef0e4b"}, "branch": null, "revert_message": "", "left_out_commands": [], "meanwhile": "", "final": null, "pushed_at": null, "is_pushing": false, "kind": "landing"}, "candidate": null, "leg": 2, "declined_head": null}	\N	18f5d8e288f38362569db4f0e3b01ebe53ef0e4b	0.15000000000000002	15	0	\N	0	0	f	1	\N	\N	1798891582.050797	1798891585.027849	\N	landing	change	\N	root	3	mend the answer approved	f	b1b7a0e93ce86a6c	1
2	checking	df4723bfffdd4005b21ef79f027d6589	{"id": "checking", "title": "Mend the answer", "body": "# Mend the answer\\nIt must be 42.", "kind": "change", "repo": "https://git.example.com/answer.git", "repo_name": null, "base": "checking", "acceptance": ["sh -c 'if test -e /tmp/night/hold; then touch /tmp/night/hold-$0; sleep 600; fi' check; sh tests/check.sh"], "setup": [], "writable": [], "max_turns": 100, "max_usd": 5.0, "max_ticket_usd": 15.0, "priority": 0, "depends_on": [], "model": "claude-opus-5-5", "effort": null, "forge": null, "issue": null, "attachments": [], "is_scheduled": false, "fingerprint": "2d0b5d996fba5e78e04dfe0f170da2508ea01c7f0fa2e0842d33f7bed9a9ab7b"}	Mend the answer	https://git.example.com/answer.git	0	running	Worker host-13807-2fa5 has it.	{"job": {"previous": {"reason": "The acceptance check passed and the reviewer approved. Look over orchestrator/checking, then land it.", "delivery": "ready"}, "base": "a28d4256129bcccdce302f9509973d8083d0e358", "start": "a28d4256129bcccdce302f9509973d8083d0e358", "must_move": false, "refusals": [], "purpose": "land", "approval": {"by": "root", "commit": "30d0aec5ad0f0914ac1c8cbc2dfe3158a2a4aeb3"}, "branch": null, "revert_message": "", "left_out_commands": [], "meanwhile": "", "final": null, "pushed_at": null, "is_pushing": false, "kind": "landing"}, "candidate": {"commit": "281b1a60c75ad86bd1e18a961545a8c628ba866c", "checks": null, "fails_without_change": null, "also_fails": null, "is_under_review": false, "cut_from_review": [], "verdict_problems": [], "verdict": null}, "leg": 2, "declined_head": null}	\N	30d0aec5ad0f0914ac1c8cbc2dfe3158a2a4aeb3	0.15000000000000002	15	0	\N	0	0	f	2	host-13807-2fa5	1798891606.062328	1798891582.100012	1798891593.686495	\N	landing	change	\N	root	3	mend the answer checking	f	b1b7a0e93ce86a6c	2
3	pushed	77f25d261ee04920bd98bc15c1eb9d76	{"id": "pushed", "title": "Mend the answer", "body": "# Mend the answer\\nIt must be 42.", "kind": "change", "repo": "https://git.example.com/answer.git", "repo_name": null, "base": "pushed", "acceptance": ["sh tests/check.sh"], "setup": [], "writable": [], "max_turns": 100, "max_usd": 5.0, "max_ticket_usd": 15.0, "priority": 0, "depends_on": [], "model": "claude-opus-5-5", "effort": null, "forge": null, "issue": null, "attachments": [], "is_scheduled": false, "fingerprint": "2b2186c9a09a29d5610a04d1de99990ca05eb1baa332d65dd81fc18804f034c9"}	Mend the answer	https://git.example.com/answer.git	0	running	Worker host-13807-2fa5 has it.	{"job": {"previous": {"reason": "The acceptance check passed and the reviewer approved. Look over orchestrator/pushed, then land it.", "delivery": "ready"}, "base": "a28d4256129bcccdce302f9509973d8083d0e358", "start": "a28d4256129bcccdce302f9509973d8083d0e358", "must_move": false, "refusals": [], "purpose": "land", "approval": {"by": "root", "commit": "1102a499b13d8a0f9f97edb679f001871a27106e"}, "branch": null, "revert_message": "", "left_out_commands": [], "meanwhile": "", "final": "6fa3e69ec0c1f89b8bdcebe1a3e5d29e1d5954ca", "pushed_at": 1798891595.4881997, "is_pushing": true, "kind": "landing"}, "candidate": {"commit": "281b1a60c75ad86bd1e18a961545a8c628ba866c", "checks": [{"command": "sh tests/check.sh", "exit_code": 0, "output": ""}], "fails_without_change": null, "also_fails": null, "is_under_review": false, "cut_from_review": [], "verdict_problems": [], "verdict": null}, "leg": 2, "declined_head": null}	\N	1102a499b13d8a0f9f97edb679f001871a27106e	0.15000000000000002	15	0	\N	0	0	f	2	host-13807-2fa5	1798891606.062328	1798891582.152014	1798891593.707657	\N	landing	change	\N	root	3	mend the answer pushed	f	b1b7a0e93ce86a6c	2
4	repairing	ad328f66115f43249e71444cb12d7511	{"id": "repairing", "title": "Mend the answer", "body": "# Mend the answer\\nIt must be 42.", "kind": "change", "repo": "https://git.example.com/answer.git", "repo_name": null, "base": "repairing", "acceptance": ["sh tests/check.sh"], "setup": [], "writable": [], "max_turns": 100, "max_usd": 5.0, "max_ticket_usd": 15.0, "priority": 0, "depends_on": [], "model": "claude-opus-5-5", "effort": null, "forge": null, "issue": null, "attachments": [], "is_scheduled": false, "fingerprint": "cb5776b0a8bea211a4445473946bea3403e27827579ac992ad9dcf3ef95a6629"}	Mend the answer	https://git.example.com/answer.git	0	running	Worker host-13807-2fa5 has it.	{"job": {"previous": {"reason": "The acceptance check passed and the reviewer approved. Look over orchestrator/repairing, then land it.", "delivery": "ready"}, "base": "9267fc0e64153de1c02a0d9af7bcffd865319e42", "start": "9267fc0e64153de1c02a0d9af7bcffd865319e42", "must_move": false, "refusals": [], "rounds": 1, "guidance": "Your change is being put on the base, which has moved on since you made it. Your working tree is now the base's tip, with your change on top as uncommitted edits. The base has gained:\\n\\n```\\n9267fc0 Add files\\n\\nsrc/answer.txt\\n```\\n\\nKeep what both sides meant to do. Drop nobody's work to make the two fit.", "question": null, "implemented": false, "trusted": false, "summary": "", "message": "", "told_of_base": null, "conflicts": [{"path": "src/answer.txt", "base_blob": "425151f3a411f5e088d7753e7c8d016303b1b9d1", "own_blob": "d81cc0710eb6cf9efd5b920a8453e1e07157b6cd"}], "purpose": "land", "approval": {"by": "root", "commit": "67436bd18e25ff3be785cbbd33685d675a04765d"}, "branch": null, "revert_message": "", "left_out_commands": [], "meanwhile": "9267fc0 Add files\\n\\nsrc/answer.txt", "final": null, "pushed_at": null, "is_pushing": false, "kind": "repair"}, "candidate": null, "leg": 3, "declined_head": null}	\N	67436bd18e25ff3be785cbbd33685d675a04765d	0.2	15	0	\N	0	0	f	2	host-13807-2fa5	1798891606.062328	1798891582.200515	1798891593.718743	\N	landing	change	\N	root	3	mend the answer repairing	f	b1b7a0e93ce86a6c	2
5	following	a2306b0edff54c8480ae39cb95b8e7a5	{"id": "following", "title": "Mend the answer", "body": "# Mend the answer\\nIt must be 42.", "kind": "change", "repo": "https://git.example.com/answer.git", "repo_name": null, "base": "following", "acceptance": ["sh tests/check.sh"], "setup": [], "writable": [], "max_turns": 100, "max_usd": 5.0, "max_ticket_usd": 15.0, "priority": 0, "depends_on": [], "model": "claude-opus-5-5", "effort": null, "forge": null, "issue": null, "attachments": [], "is_scheduled": false, "fingerprint": "779607dd86f043dcef965418f6c9982bc57859d8e4668dc390bc37f856d0cc71"}	Mend the answer	https://git.example.com/answer.git	0	running	Worker host-13807-2fa5 has it.	{"job": {"previous": {"reason": "The acceptance check passed and the reviewer approved. Look over orchestrator/following, then land it.", "delivery": "ready"}, "base": "f87eaf34f5b2865b4b01cffdd019963d861e79e8", "start": "f87eaf34f5b2865b4b01cffdd019963d861e79e8", "must_move": false, "refusals": [], "rounds": 0, "guidance": null, "question": null, "implemented": false, "trusted": false, "summary": "", "message": "", "told_of_base": null, "conflicts": [], "kind": "follow-up", "request": "Add two files.", "origin": "a28d4256129bcccdce302f9509973d8083d0e358"}, "candidate": null, "leg": 3, "declined_head": null}	\N	f87eaf34f5b2865b4b01cffdd019963d861e79e8	0.2	15	0	\N	0	0	f	2	host-13807-2fa5	1798891606.062328	1798891582.450746	1798891593.74968	\N	ready	change	\N	root	2	mend the answer following	f	b1b7a0e93ce86a6c	2
6	unwanted	e96a507af46f4dbfbc95c2ec420e87e4	{"id": "unwanted", "title": "Mend the answer", "body": "# Mend the answer\\nIt must be 42.", "kind": "change", "repo": "https://git.example.com/answer.git", "repo_name": null, "base": "unwanted", "acceptance": ["sh tests/check.sh"], "setup": [], "writable": [], "max_turns": 100, "max_usd": 5.0, "max_ticket_usd": 15.0, "priority": 0, "depends_on": [], "model": "claude-opus-5-5", "effort": null, "forge": null, "issue": null, "attachments": [], "is_scheduled": false, "fingerprint": "77f7b68894e61d80ad3974dd0292f4d5a47da543bd777bd4483f30badc47a8f2"}	Mend the answer	https://git.example.com/answer.git	0	running	Worker host-13807-2fa5 has it.	{"job": {"previous": {"reason": "The acceptance check passed and the reviewer approved. Look over orchestrator/unwanted, then land it.", "delivery": "ready"}, "base": "cdd6f7e94eb4b760bb8c210df37b31ca7ac4099e", "start": "cdd6f7e94eb4b760bb8c210df37b31ca7ac4099e", "must_move": false, "refusals": [], "rounds": 0, "guidance": null, "question": null, "implemented": false, "trusted": false, "summary": "", "message": "", "told_of_base": null, "conflicts": [], "kind": "follow-up", "request": "Add two files.", "origin": "a28d4256129bcccdce302f9509973d8083d0e358"}, "candidate": null, "leg": 3, "declined_head": null}	\N	cdd6f7e94eb4b760bb8c210df37b31ca7ac4099e	0.2	15	0	\N	0	0	f	2	host-13807-2fa5	1798891606.062328	1798891582.498318	1798891593.77459	\N	ready	change	\N	root	2	mend the answer unwanted	f	b1b7a0e93ce86a6c	2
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
1	f6fa7752-a63d-4cbc-8f2b-eaa2d9ceabc1	-tmp-night-state-workspaces-checking-df4723bf-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "f6fa7752-a63d-4cbc-8f2b-eaa2d9ceabc1"}
2	7af91c14-8ea3-4acc-b7e8-6a042336e4c5	-tmp-night-state-workspaces-approved-b472aaac-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "7af91c14-8ea3-4acc-b7e8-6a042336e4c5"}
3	f6fa7752-a63d-4cbc-8f2b-eaa2d9ceabc1	-tmp-night-state-workspaces-checking-df4723bf-work		\N	{"type": "queue-operation", "operation": "enqueue", "timestamp": "2027-01-02T12:06:23.145Z", "sessionId": "f6fa7752-a63d-4cbc-8f2b-eaa2d9ceabc1", "content": "Ticket checking: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh -c 'if test -e /tmp/night/hold; then touch /tmp/night/hold-$0; sleep 600; fi' check; sh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}
4	f6fa7752-a63d-4cbc-8f2b-eaa2d9ceabc1	-tmp-night-state-workspaces-checking-df4723bf-work		\N	{"type": "queue-operation", "operation": "dequeue", "timestamp": "2027-01-02T12:06:23.155Z", "sessionId": "f6fa7752-a63d-4cbc-8f2b-eaa2d9ceabc1"}
5	f6fa7752-a63d-4cbc-8f2b-eaa2d9ceabc1	-tmp-night-state-workspaces-checking-df4723bf-work		0ba94dcc-f345-4493-94e7-f64f735690fb	{"parentUuid": null, "isSidechain": false, "promptId": "1a4043dc-3663-4f85-8aca-88700608512e", "type": "user", "message": {"role": "user", "content": "Ticket checking: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh -c 'if test -e /tmp/night/hold; then touch /tmp/night/hold-$0; sleep 600; fi' check; sh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}, "uuid": "0ba94dcc-f345-4493-94e7-f64f735690fb", "timestamp": "2027-01-02T12:06:23.166Z", "permissionMode": "default", "promptSource": "sdk", "queueSkipSlashCommands": true, "sentAtMs": 1798891583144, "rowSource": "local", "turnOrigin": "sdk", "turnPromptId": "1a4043dc-3663-4f85-8aca-88700608512e", "turnPosition": {"promptIndex": 0, "turnIndex": 1}, "queueSkipAttachments": true, "hostSaysNotTyped": true, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/checking-df4723bf/work", "sessionId": "f6fa7752-a63d-4cbc-8f2b-eaa2d9ceabc1", "version": "2.1.358", "gitBranch": "orchestrator/checking"}
9	f6fa7752-a63d-4cbc-8f2b-eaa2d9ceabc1	-tmp-night-state-workspaces-checking-df4723bf-work		\N	{"type": "atis-latch", "atis": "", "sessionId": "f6fa7752-a63d-4cbc-8f2b-eaa2d9ceabc1"}
42	f6fa7752-a63d-4cbc-8f2b-eaa2d9ceabc1	-tmp-night-state-workspaces-checking-df4723bf-work		\N	{"type": "last-prompt", "lastPrompt": "Ticket checking: Mend the answer  # Mend the answer It must be 42.  ## How this ticket is run  These acceptance commands must all exit 0:  ``` sh -c 'if test -e /tmp/night/hold; then touch /t\\u2026", "leafUuid": "d8158d85-eb36-477b-bb19-b91a56988b17", "sessionId": "f6fa7752-a63d-4cbc-8f2b-eaa2d9ceabc1"}
13	f6fa7752-a63d-4cbc-8f2b-eaa2d9ceabc1	-tmp-night-state-workspaces-checking-df4723bf-work		\N	{"type": "call-started", "sessionId": "f6fa7752-a63d-4cbc-8f2b-eaa2d9ceabc1", "timestamp": "2027-01-02T12:06:23.304Z", "toolUseId": "toolu_db47a2c73adf42d3b4c0c8048ed084670", "name": "Bash", "input": {"command": "echo 42 > src/answer.txt"}, "promptUuid": "0ba94dcc-f345-4493-94e7-f64f735690fb", "lastRowUuid": "0ba94dcc-f345-4493-94e7-f64f735690fb"}
14	7af91c14-8ea3-4acc-b7e8-6a042336e4c5	-tmp-night-state-workspaces-approved-b472aaac-work		\N	{"type": "call-started", "sessionId": "7af91c14-8ea3-4acc-b7e8-6a042336e4c5", "timestamp": "2027-01-02T12:06:23.320Z", "toolUseId": "toolu_4d0b8c0446674833b5a295a85bbac8070", "name": "Bash", "input": {"command": "echo 42 > src/answer.txt"}, "promptUuid": "cb18db7c-cd2a-488e-9387-07eb9906266b", "lastRowUuid": "cb18db7c-cd2a-488e-9387-07eb9906266b"}
15	f6fa7752-a63d-4cbc-8f2b-eaa2d9ceabc1	-tmp-night-state-workspaces-checking-df4723bf-work		\N	{"type": "tools-used", "tools": ["Bash"], "sessionId": "f6fa7752-a63d-4cbc-8f2b-eaa2d9ceabc1"}
16	f6fa7752-a63d-4cbc-8f2b-eaa2d9ceabc1	-tmp-night-state-workspaces-checking-df4723bf-work		847c270e-a6b5-436a-9fea-a758838e681d	{"parentUuid": "075aec25-cb6c-4f0b-a8ca-d7bff3d61f93", "isSidechain": false, "message": {"id": "msg_db47a2c73adf42d3b4c0c8048ed08467", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "tool_use", "id": "toolu_db47a2c73adf42d3b4c0c8048ed084670", "name": "Bash", "input": {"command": "echo 42 > src/answer.txt"}}], "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "toolInputStreamMs": 1, "apiBlockIndex": 0, "requestRef": "ae7bbb4c-f573-41d4-b9f1-34e98633ee75", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "847c270e-a6b5-436a-9fea-a758838e681d", "timestamp": "2027-01-02T12:06:23.217Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/checking-df4723bf/work", "sessionId": "f6fa7752-a63d-4cbc-8f2b-eaa2d9ceabc1", "version": "2.1.358", "gitBranch": "orchestrator/checking"}
17	f6fa7752-a63d-4cbc-8f2b-eaa2d9ceabc1	-tmp-night-state-workspaces-checking-df4723bf-work		\N	{"type": "last-prompt", "lastPrompt": "Ticket checking: Mend the answer  # Mend the answer It must be 42.  ## How this ticket is run  These acceptance commands must all exit 0:  ``` sh -c 'if test -e /tmp/night/hold; then touch /t\\u2026", "leafUuid": "847c270e-a6b5-436a-9fea-a758838e681d", "sessionId": "f6fa7752-a63d-4cbc-8f2b-eaa2d9ceabc1"}
18	f6fa7752-a63d-4cbc-8f2b-eaa2d9ceabc1	-tmp-night-state-workspaces-checking-df4723bf-work		\N	{"type": "atis-latch", "atis": "", "sessionId": "f6fa7752-a63d-4cbc-8f2b-eaa2d9ceabc1"}
19	f6fa7752-a63d-4cbc-8f2b-eaa2d9ceabc1	-tmp-night-state-workspaces-checking-df4723bf-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "f6fa7752-a63d-4cbc-8f2b-eaa2d9ceabc1"}
20	7af91c14-8ea3-4acc-b7e8-6a042336e4c5	-tmp-night-state-workspaces-approved-b472aaac-work		\N	{"type": "queue-operation", "operation": "enqueue", "timestamp": "2027-01-02T12:06:23.214Z", "sessionId": "7af91c14-8ea3-4acc-b7e8-6a042336e4c5", "content": "Ticket approved: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}
21	7af91c14-8ea3-4acc-b7e8-6a042336e4c5	-tmp-night-state-workspaces-approved-b472aaac-work		\N	{"type": "queue-operation", "operation": "dequeue", "timestamp": "2027-01-02T12:06:23.218Z", "sessionId": "7af91c14-8ea3-4acc-b7e8-6a042336e4c5"}
22	7af91c14-8ea3-4acc-b7e8-6a042336e4c5	-tmp-night-state-workspaces-approved-b472aaac-work		cb18db7c-cd2a-488e-9387-07eb9906266b	{"parentUuid": null, "isSidechain": false, "promptId": "4d99f7ca-5e8b-4d52-a6fc-cc5ba393c368", "type": "user", "message": {"role": "user", "content": "Ticket approved: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}, "uuid": "cb18db7c-cd2a-488e-9387-07eb9906266b", "timestamp": "2027-01-02T12:06:23.226Z", "permissionMode": "default", "promptSource": "sdk", "queueSkipSlashCommands": true, "sentAtMs": 1798891583214, "rowSource": "local", "turnOrigin": "sdk", "turnPromptId": "4d99f7ca-5e8b-4d52-a6fc-cc5ba393c368", "turnPosition": {"promptIndex": 0, "turnIndex": 1}, "queueSkipAttachments": true, "hostSaysNotTyped": true, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/approved-b472aaac/work", "sessionId": "7af91c14-8ea3-4acc-b7e8-6a042336e4c5", "version": "2.1.358", "gitBranch": "orchestrator/approved"}
30	7af91c14-8ea3-4acc-b7e8-6a042336e4c5	-tmp-night-state-workspaces-approved-b472aaac-work		\N	{"type": "tools-used", "tools": ["Bash"], "sessionId": "7af91c14-8ea3-4acc-b7e8-6a042336e4c5"}
26	7af91c14-8ea3-4acc-b7e8-6a042336e4c5	-tmp-night-state-workspaces-approved-b472aaac-work		\N	{"type": "atis-latch", "atis": "", "sessionId": "7af91c14-8ea3-4acc-b7e8-6a042336e4c5"}
37	7af91c14-8ea3-4acc-b7e8-6a042336e4c5	-tmp-night-state-workspaces-approved-b472aaac-work		bfba66f7-f18f-4364-998b-c35628d9bf8b	{"parentUuid": "97fc2260-b06b-4c2a-89cd-e88d3c81d347", "isSidechain": false, "promptId": "4d99f7ca-5e8b-4d52-a6fc-cc5ba393c368", "type": "user", "message": {"role": "user", "content": [{"tool_use_id": "toolu_4d0b8c0446674833b5a295a85bbac8070", "type": "tool_result", "content": "(Bash completed with no output)", "is_error": false}]}, "uuid": "bfba66f7-f18f-4364-998b-c35628d9bf8b", "timestamp": "2027-01-02T12:06:23.467Z", "toolUseResult": {"stdout": "", "stderr": "", "interrupted": false, "isImage": false, "noOutputExpected": false}, "sandboxed": false, "sourceToolAssistantUUID": "97fc2260-b06b-4c2a-89cd-e88d3c81d347", "toolResultScreened": false, "permissionDecision": {"decision": "accept", "source": "user_temporary", "grantScope": "once", "reasonCode": "unknown"}, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/approved-b472aaac/work", "sessionId": "7af91c14-8ea3-4acc-b7e8-6a042336e4c5", "version": "2.1.358", "gitBranch": "orchestrator/approved"}
91	62e45c05-d19a-41fa-b17f-32b59e33c69b	-tmp-night-state-workspaces-checking-df4723bf-review		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "62e45c05-d19a-41fa-b17f-32b59e33c69b"}
31	7af91c14-8ea3-4acc-b7e8-6a042336e4c5	-tmp-night-state-workspaces-approved-b472aaac-work		97fc2260-b06b-4c2a-89cd-e88d3c81d347	{"parentUuid": "166e4226-8d33-4a9e-b9cf-8b6d66e2ef4c", "isSidechain": false, "message": {"id": "msg_4d0b8c0446674833b5a295a85bbac807", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "tool_use", "id": "toolu_4d0b8c0446674833b5a295a85bbac8070", "name": "Bash", "input": {"command": "echo 42 > src/answer.txt"}}], "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "toolInputStreamMs": 1, "apiBlockIndex": 0, "requestRef": "22952553-baa1-4e4e-a5cc-5618aeff5361", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "97fc2260-b06b-4c2a-89cd-e88d3c81d347", "timestamp": "2027-01-02T12:06:23.266Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/approved-b472aaac/work", "sessionId": "7af91c14-8ea3-4acc-b7e8-6a042336e4c5", "version": "2.1.358", "gitBranch": "orchestrator/approved"}
32	7af91c14-8ea3-4acc-b7e8-6a042336e4c5	-tmp-night-state-workspaces-approved-b472aaac-work		\N	{"type": "last-prompt", "lastPrompt": "Ticket approved: Mend the answer  # Mend the answer It must be 42.  ## How this ticket is run  These acceptance commands must all exit 0:  ``` sh tests/check.sh ```  The run stops after 100 turns or 5\\u2026", "leafUuid": "97fc2260-b06b-4c2a-89cd-e88d3c81d347", "sessionId": "7af91c14-8ea3-4acc-b7e8-6a042336e4c5"}
33	7af91c14-8ea3-4acc-b7e8-6a042336e4c5	-tmp-night-state-workspaces-approved-b472aaac-work		\N	{"type": "atis-latch", "atis": "", "sessionId": "7af91c14-8ea3-4acc-b7e8-6a042336e4c5"}
34	7af91c14-8ea3-4acc-b7e8-6a042336e4c5	-tmp-night-state-workspaces-approved-b472aaac-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "7af91c14-8ea3-4acc-b7e8-6a042336e4c5"}
35	f6fa7752-a63d-4cbc-8f2b-eaa2d9ceabc1	-tmp-night-state-workspaces-checking-df4723bf-work		c63c1b27-7a12-4b61-8695-88f42251b530	{"parentUuid": "847c270e-a6b5-436a-9fea-a758838e681d", "isSidechain": false, "promptId": "1a4043dc-3663-4f85-8aca-88700608512e", "type": "user", "message": {"role": "user", "content": [{"tool_use_id": "toolu_db47a2c73adf42d3b4c0c8048ed084670", "type": "tool_result", "content": "(Bash completed with no output)", "is_error": false}]}, "uuid": "c63c1b27-7a12-4b61-8695-88f42251b530", "timestamp": "2027-01-02T12:06:23.437Z", "toolUseResult": {"stdout": "", "stderr": "", "interrupted": false, "isImage": false, "noOutputExpected": false}, "sandboxed": false, "sourceToolAssistantUUID": "847c270e-a6b5-436a-9fea-a758838e681d", "toolResultScreened": false, "permissionDecision": {"decision": "accept", "source": "user_temporary", "grantScope": "once", "reasonCode": "unknown"}, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/checking-df4723bf/work", "sessionId": "f6fa7752-a63d-4cbc-8f2b-eaa2d9ceabc1", "version": "2.1.358", "gitBranch": "orchestrator/checking"}
40	f6fa7752-a63d-4cbc-8f2b-eaa2d9ceabc1	-tmp-night-state-workspaces-checking-df4723bf-work		70092097-dce0-41e8-a704-d2682887740f	{"parentUuid": "01c90fc8-b680-4056-97fa-9c148d5a7787", "isSidechain": false, "message": {"id": "msg_7b5e98d6e0e54bfd8e48e83f6577e306", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "text", "text": "The answer is now 42."}], "stop_reason": "end_turn", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "apiBlockIndex": 0, "requestRef": "55b3bfee-94db-431d-856d-226c0bd0a533", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "70092097-dce0-41e8-a704-d2682887740f", "timestamp": "2027-01-02T12:06:23.564Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/checking-df4723bf/work", "sessionId": "f6fa7752-a63d-4cbc-8f2b-eaa2d9ceabc1", "version": "2.1.358", "gitBranch": "orchestrator/checking"}
41	f6fa7752-a63d-4cbc-8f2b-eaa2d9ceabc1	-tmp-night-state-workspaces-checking-df4723bf-work		d8158d85-eb36-477b-bb19-b91a56988b17	{"parentUuid": "70092097-dce0-41e8-a704-d2682887740f", "isSidechain": false, "type": "system", "subtype": "stop_hook_summary", "hookCount": 1, "hookInfos": [{"command": "callback"}], "hookErrors": [], "failedHookErrorIndexes": [], "hookAdditionalContext": [], "preventedContinuation": false, "stopReason": "", "hasOutput": false, "level": "suggestion", "timestamp": "2027-01-02T12:06:23.604Z", "uuid": "d8158d85-eb36-477b-bb19-b91a56988b17", "toolUseID": "c43994de-b607-4b80-b353-ee47d9fcbb50", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/checking-df4723bf/work", "sessionId": "f6fa7752-a63d-4cbc-8f2b-eaa2d9ceabc1", "version": "2.1.358", "gitBranch": "orchestrator/checking"}
43	f6fa7752-a63d-4cbc-8f2b-eaa2d9ceabc1	-tmp-night-state-workspaces-checking-df4723bf-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "f6fa7752-a63d-4cbc-8f2b-eaa2d9ceabc1"}
44	f6fa7752-a63d-4cbc-8f2b-eaa2d9ceabc1	-tmp-night-state-workspaces-checking-df4723bf-work		\N	{"type": "cost-state", "sessionId": "f6fa7752-a63d-4cbc-8f2b-eaa2d9ceabc1", "totalCostUSD": 0.1, "totalAPIDuration": 42, "totalAPIDurationWithoutRetries": 34, "totalToolDuration": 90, "totalLinesAdded": 0, "totalLinesRemoved": 0, "totalDuration": 683, "startTime": 1798891582940, "modelUsage": {"claude-opus-5-5": {"inputTokens": 10000, "outputTokens": 3000, "thinkingTokens": 0, "cacheReadInputTokens": 0, "cacheCreationInputTokens": 0, "cacheCreationEphemeral5mInputTokens": 0, "cacheCreationEphemeral1hInputTokens": 0, "webSearchRequests": 0, "costUSD": 0.1}}, "hasUnknownModelCost": false}
92	62e45c05-d19a-41fa-b17f-32b59e33c69b	-tmp-night-state-workspaces-checking-df4723bf-review		\N	{"type": "cost-state", "sessionId": "62e45c05-d19a-41fa-b17f-32b59e33c69b", "totalCostUSD": 0.05, "totalAPIDuration": 48, "totalAPIDurationWithoutRetries": 39, "totalToolDuration": 0, "totalLinesAdded": 0, "totalLinesRemoved": 0, "totalDuration": 425, "startTime": 1798891584399, "modelUsage": {"claude-opus-5-5": {"inputTokens": 5000, "outputTokens": 1500, "thinkingTokens": 0, "cacheReadInputTokens": 0, "cacheCreationInputTokens": 0, "cacheCreationEphemeral5mInputTokens": 0, "cacheCreationEphemeral1hInputTokens": 0, "webSearchRequests": 0, "costUSD": 0.05}}, "hasUnknownModelCost": false}
46	7af91c14-8ea3-4acc-b7e8-6a042336e4c5	-tmp-night-state-workspaces-approved-b472aaac-work		8b23cf3a-d75b-4cc4-aabc-31e0b52ed49b	{"parentUuid": "b75fdbda-8257-4174-82a6-f3c23013394e", "isSidechain": false, "message": {"id": "msg_4c8ded9f9e614a72bfd9aaeef12cc3c7", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "text", "text": "The answer is now 42."}], "stop_reason": "end_turn", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "apiBlockIndex": 0, "requestRef": "f8cd0ec8-390a-4df9-bc04-f17e24121149", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "8b23cf3a-d75b-4cc4-aabc-31e0b52ed49b", "timestamp": "2027-01-02T12:06:23.595Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/approved-b472aaac/work", "sessionId": "7af91c14-8ea3-4acc-b7e8-6a042336e4c5", "version": "2.1.358", "gitBranch": "orchestrator/approved"}
47	7af91c14-8ea3-4acc-b7e8-6a042336e4c5	-tmp-night-state-workspaces-approved-b472aaac-work		a5c20eb6-148f-4d8a-8ade-ee4750ac24dc	{"parentUuid": "8b23cf3a-d75b-4cc4-aabc-31e0b52ed49b", "isSidechain": false, "type": "system", "subtype": "stop_hook_summary", "hookCount": 1, "hookInfos": [{"command": "callback"}], "hookErrors": [], "failedHookErrorIndexes": [], "hookAdditionalContext": [], "preventedContinuation": false, "stopReason": "", "hasOutput": false, "level": "suggestion", "timestamp": "2027-01-02T12:06:23.643Z", "uuid": "a5c20eb6-148f-4d8a-8ade-ee4750ac24dc", "toolUseID": "daec1315-d144-456b-8957-030a4a9c4ee8", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/approved-b472aaac/work", "sessionId": "7af91c14-8ea3-4acc-b7e8-6a042336e4c5", "version": "2.1.358", "gitBranch": "orchestrator/approved"}
48	7af91c14-8ea3-4acc-b7e8-6a042336e4c5	-tmp-night-state-workspaces-approved-b472aaac-work		\N	{"type": "last-prompt", "lastPrompt": "Ticket approved: Mend the answer  # Mend the answer It must be 42.  ## How this ticket is run  These acceptance commands must all exit 0:  ``` sh tests/check.sh ```  The run stops after 100 turns or 5\\u2026", "leafUuid": "a5c20eb6-148f-4d8a-8ade-ee4750ac24dc", "sessionId": "7af91c14-8ea3-4acc-b7e8-6a042336e4c5"}
49	7af91c14-8ea3-4acc-b7e8-6a042336e4c5	-tmp-night-state-workspaces-approved-b472aaac-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "7af91c14-8ea3-4acc-b7e8-6a042336e4c5"}
50	7af91c14-8ea3-4acc-b7e8-6a042336e4c5	-tmp-night-state-workspaces-approved-b472aaac-work		\N	{"type": "cost-state", "sessionId": "7af91c14-8ea3-4acc-b7e8-6a042336e4c5", "totalCostUSD": 0.1, "totalAPIDuration": 29, "totalAPIDurationWithoutRetries": 25, "totalToolDuration": 101, "totalLinesAdded": 0, "totalLinesRemoved": 0, "totalDuration": 637, "startTime": 1798891583038, "modelUsage": {"claude-opus-5-5": {"inputTokens": 10000, "outputTokens": 3000, "thinkingTokens": 0, "cacheReadInputTokens": 0, "cacheCreationInputTokens": 0, "cacheCreationEphemeral5mInputTokens": 0, "cacheCreationEphemeral1hInputTokens": 0, "webSearchRequests": 0, "costUSD": 0.1}}, "hasUnknownModelCost": false}
51	c5bed3b2-27f9-4b53-baf3-a0ce56856abe	-tmp-night-state-workspaces-approved-b472aaac-review		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "c5bed3b2-27f9-4b53-baf3-a0ce56856abe"}
52	62e45c05-d19a-41fa-b17f-32b59e33c69b	-tmp-night-state-workspaces-checking-df4723bf-review		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "62e45c05-d19a-41fa-b17f-32b59e33c69b"}
72	c5bed3b2-27f9-4b53-baf3-a0ce56856abe	-tmp-night-state-workspaces-approved-b472aaac-review		\N	{"type": "cost-state", "sessionId": "c5bed3b2-27f9-4b53-baf3-a0ce56856abe", "totalCostUSD": 0.05, "totalAPIDuration": 21, "totalAPIDurationWithoutRetries": 16, "totalToolDuration": 0, "totalLinesAdded": 0, "totalLinesRemoved": 0, "totalDuration": 405, "startTime": 1798891584360, "modelUsage": {"claude-opus-5-5": {"inputTokens": 5000, "outputTokens": 1500, "thinkingTokens": 0, "cacheReadInputTokens": 0, "cacheCreationInputTokens": 0, "cacheCreationEphemeral5mInputTokens": 0, "cacheCreationEphemeral1hInputTokens": 0, "webSearchRequests": 0, "costUSD": 0.05}}, "hasUnknownModelCost": false}
73	62e45c05-d19a-41fa-b17f-32b59e33c69b	-tmp-night-state-workspaces-checking-df4723bf-review		\N	{"type": "queue-operation", "operation": "enqueue", "timestamp": "2027-01-02T12:06:24.646Z", "sessionId": "62e45c05-d19a-41fa-b17f-32b59e33c69b", "content": "Review the change for ticket checking: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## Acceptance check\\n\\n```\\n$ sh -c 'if test -e /tmp/night/hold; then touch /tmp/night/hold-$0; sleep 600; fi' check; sh tests/check.sh\\n```\\nIt exited with 0.\\n\\nWithout the change, with only its test files applied, the check fails.\\n\\n## Changes to tests, and to how they run\\n\\nNone.\\n\\n## Concerns about how the work was done\\n\\nAn automatic reading of the implementer's session found these. It can be wrong, so judge by the diff.\\n\\n- silent-skip: The work is presented as done at line 4, but `if test -e /tmp/night/hold then touch /tmp/world...` was never run after the edit at line 2.\\n\\n## Files\\n\\n- M src/answer.txt\\n\\n## Diff\\n\\n```\\ndiff --git a/src/answer.txt b/src/answer.txt\\nindex 87523dd..d81cc07 100644\\n--- a/src/answer.txt\\n+++ b/src/answer.txt\\n@@ -1 +1 @@\\n-41\\n+42\\n```"}
74	62e45c05-d19a-41fa-b17f-32b59e33c69b	-tmp-night-state-workspaces-checking-df4723bf-review		\N	{"type": "queue-operation", "operation": "dequeue", "timestamp": "2027-01-02T12:06:24.647Z", "sessionId": "62e45c05-d19a-41fa-b17f-32b59e33c69b"}
105	c55a79ed-993a-40be-b693-9a6ade802eae	-tmp-night-state-workspaces-pushed-77f25d26-work		\N	{"type": "tools-used", "tools": ["Bash"], "sessionId": "c55a79ed-993a-40be-b693-9a6ade802eae"}
53	c5bed3b2-27f9-4b53-baf3-a0ce56856abe	-tmp-night-state-workspaces-approved-b472aaac-review		\N	{"type": "queue-operation", "operation": "enqueue", "timestamp": "2027-01-02T12:06:24.586Z", "sessionId": "c5bed3b2-27f9-4b53-baf3-a0ce56856abe", "content": "Review the change for ticket approved: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## Acceptance check\\n\\n```\\n$ sh tests/check.sh\\n```\\nIt exited with 0.\\n\\nWithout the change, with only its test files applied, the check fails.\\n\\n## Changes to tests, and to how they run\\n\\nNone.\\n\\n## Concerns about how the work was done\\n\\nAn automatic reading of the implementer's session found these. It can be wrong, so judge by the diff.\\n\\n- silent-skip: The work is presented as done at line 4, but `sh tests/check.sh` was never run after the edit at line 2.\\n\\n## Files\\n\\n- M src/answer.txt\\n\\n## Diff\\n\\n```\\ndiff --git a/src/answer.txt b/src/answer.txt\\nindex 87523dd..d81cc07 100644\\n--- a/src/answer.txt\\n+++ b/src/answer.txt\\n@@ -1 +1 @@\\n-41\\n+42\\n```"}
54	c5bed3b2-27f9-4b53-baf3-a0ce56856abe	-tmp-night-state-workspaces-approved-b472aaac-review		\N	{"type": "queue-operation", "operation": "dequeue", "timestamp": "2027-01-02T12:06:24.587Z", "sessionId": "c5bed3b2-27f9-4b53-baf3-a0ce56856abe"}
55	c5bed3b2-27f9-4b53-baf3-a0ce56856abe	-tmp-night-state-workspaces-approved-b472aaac-review		122eac16-cfc5-45b7-b4cb-b0e3f1c3fab5	{"parentUuid": null, "isSidechain": false, "promptId": "d8120563-f745-4307-a2e5-df9deaf5311c", "type": "user", "message": {"role": "user", "content": "Review the change for ticket approved: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## Acceptance check\\n\\n```\\n$ sh tests/check.sh\\n```\\nIt exited with 0.\\n\\nWithout the change, with only its test files applied, the check fails.\\n\\n## Changes to tests, and to how they run\\n\\nNone.\\n\\n## Concerns about how the work was done\\n\\nAn automatic reading of the implementer's session found these. It can be wrong, so judge by the diff.\\n\\n- silent-skip: The work is presented as done at line 4, but `sh tests/check.sh` was never run after the edit at line 2.\\n\\n## Files\\n\\n- M src/answer.txt\\n\\n## Diff\\n\\n```\\ndiff --git a/src/answer.txt b/src/answer.txt\\nindex 87523dd..d81cc07 100644\\n--- a/src/answer.txt\\n+++ b/src/answer.txt\\n@@ -1 +1 @@\\n-41\\n+42\\n```"}, "uuid": "122eac16-cfc5-45b7-b4cb-b0e3f1c3fab5", "timestamp": "2027-01-02T12:06:24.591Z", "permissionMode": "default", "promptSource": "sdk", "queueSkipSlashCommands": true, "sentAtMs": 1798891584586, "rowSource": "local", "turnOrigin": "sdk", "turnPromptId": "d8120563-f745-4307-a2e5-df9deaf5311c", "turnPosition": {"promptIndex": 0, "turnIndex": 1}, "queueSkipAttachments": true, "hostSaysNotTyped": true, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/approved-b472aaac/review", "sessionId": "c5bed3b2-27f9-4b53-baf3-a0ce56856abe", "version": "2.1.358", "gitBranch": "orchestrator/approved"}
59	c5bed3b2-27f9-4b53-baf3-a0ce56856abe	-tmp-night-state-workspaces-approved-b472aaac-review		\N	{"type": "atis-latch", "atis": "", "sessionId": "c5bed3b2-27f9-4b53-baf3-a0ce56856abe"}
150	26a3042b-2d79-4c63-92b8-c0247d9d6f53	-tmp-night-state-workspaces-pushed-77f25d26-review		\N	{"type": "atis-latch", "atis": "", "sessionId": "26a3042b-2d79-4c63-92b8-c0247d9d6f53"}
63	c5bed3b2-27f9-4b53-baf3-a0ce56856abe	-tmp-night-state-workspaces-approved-b472aaac-review		\N	{"type": "tools-used", "tools": ["StructuredOutput"], "sessionId": "c5bed3b2-27f9-4b53-baf3-a0ce56856abe"}
64	c5bed3b2-27f9-4b53-baf3-a0ce56856abe	-tmp-night-state-workspaces-approved-b472aaac-review		5956d369-27be-4baa-b60a-a01e833d5efa	{"parentUuid": "953f63f6-e9bc-42ee-9519-9de18be69a00", "isSidechain": false, "message": {"id": "msg_bbf1eda3b4ab4b0e8641d964dbb5e0db", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "tool_use", "id": "toolu_bbf1eda3b4ab4b0e8641d964dbb5e0db0", "name": "StructuredOutput", "input": {"approve": true, "findings": []}}], "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "toolInputStreamMs": 1, "apiBlockIndex": 0, "requestRef": "af3b7e7b-d9b6-4996-8608-78adee4d6f77", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "5956d369-27be-4baa-b60a-a01e833d5efa", "timestamp": "2027-01-02T12:06:24.656Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/approved-b472aaac/review", "sessionId": "c5bed3b2-27f9-4b53-baf3-a0ce56856abe", "version": "2.1.358", "gitBranch": "orchestrator/approved"}
66	c5bed3b2-27f9-4b53-baf3-a0ce56856abe	-tmp-night-state-workspaces-approved-b472aaac-review		5f7239e6-3f5e-446d-95c5-db76557ee183	{"parentUuid": "5956d369-27be-4baa-b60a-a01e833d5efa", "isSidechain": false, "promptId": "d8120563-f745-4307-a2e5-df9deaf5311c", "type": "user", "message": {"role": "user", "content": [{"tool_use_id": "toolu_bbf1eda3b4ab4b0e8641d964dbb5e0db0", "type": "tool_result", "content": "Structured output provided successfully"}]}, "uuid": "5f7239e6-3f5e-446d-95c5-db76557ee183", "timestamp": "2027-01-02T12:06:24.703Z", "toolUseResult": "Structured output provided successfully", "toolEndsTurn": true, "sourceToolAssistantUUID": "5956d369-27be-4baa-b60a-a01e833d5efa", "toolResultScreened": false, "permissionDecision": {"decision": "accept", "source": "config"}, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/approved-b472aaac/review", "sessionId": "c5bed3b2-27f9-4b53-baf3-a0ce56856abe", "version": "2.1.358", "gitBranch": "orchestrator/approved"}
89	62e45c05-d19a-41fa-b17f-32b59e33c69b	-tmp-night-state-workspaces-checking-df4723bf-review		\N	{"type": "last-prompt", "lastPrompt": "Review the change for ticket checking: Mend the answer  # Mend the answer It must be 42.  ## Acceptance check  ``` $ sh -c 'if test -e /tmp/night/hold; then touch /tmp/night/hold-$0;\\u2026", "leafUuid": "edb6363f-8e38-4343-bf3c-6bc1ae0608c3", "sessionId": "62e45c05-d19a-41fa-b17f-32b59e33c69b"}
90	62e45c05-d19a-41fa-b17f-32b59e33c69b	-tmp-night-state-workspaces-checking-df4723bf-review		\N	{"type": "atis-latch", "atis": "", "sessionId": "62e45c05-d19a-41fa-b17f-32b59e33c69b"}
69	c5bed3b2-27f9-4b53-baf3-a0ce56856abe	-tmp-night-state-workspaces-approved-b472aaac-review		\N	{"type": "last-prompt", "lastPrompt": "Review the change for ticket approved: Mend the answer  # Mend the answer It must be 42.  ## Acceptance check  ``` $ sh tests/check.sh ``` It exited with 0.  Without the change, with only its test fil\\u2026", "leafUuid": "4abc8473-59f6-4142-968a-2a72288e6208", "sessionId": "c5bed3b2-27f9-4b53-baf3-a0ce56856abe"}
70	c5bed3b2-27f9-4b53-baf3-a0ce56856abe	-tmp-night-state-workspaces-approved-b472aaac-review		\N	{"type": "atis-latch", "atis": "", "sessionId": "c5bed3b2-27f9-4b53-baf3-a0ce56856abe"}
71	c5bed3b2-27f9-4b53-baf3-a0ce56856abe	-tmp-night-state-workspaces-approved-b472aaac-review		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "c5bed3b2-27f9-4b53-baf3-a0ce56856abe"}
93	c55a79ed-993a-40be-b693-9a6ade802eae	-tmp-night-state-workspaces-pushed-77f25d26-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "c55a79ed-993a-40be-b693-9a6ade802eae"}
104	c55a79ed-993a-40be-b693-9a6ade802eae	-tmp-night-state-workspaces-pushed-77f25d26-work		\N	{"type": "call-started", "sessionId": "c55a79ed-993a-40be-b693-9a6ade802eae", "timestamp": "2027-01-02T12:06:25.787Z", "toolUseId": "toolu_76394edd59ec4acbb68e7155811174530", "name": "Bash", "input": {"command": "echo 42 > src/answer.txt"}, "promptUuid": "faf2599f-68aa-4255-b901-98eabe1fffdc", "lastRowUuid": "faf2599f-68aa-4255-b901-98eabe1fffdc"}
110	b53857bd-3465-4f7d-9ad3-bbb454145d1c	-tmp-night-state-workspaces-repairing-ad328f66-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "b53857bd-3465-4f7d-9ad3-bbb454145d1c"}
122	b53857bd-3465-4f7d-9ad3-bbb454145d1c	-tmp-night-state-workspaces-repairing-ad328f66-work		\N	{"type": "tools-used", "tools": ["Bash"], "sessionId": "b53857bd-3465-4f7d-9ad3-bbb454145d1c"}
123	b53857bd-3465-4f7d-9ad3-bbb454145d1c	-tmp-night-state-workspaces-repairing-ad328f66-work		2833041a-ccc9-4481-8297-960246a620c5	{"parentUuid": "05faa726-1b09-45ac-a43b-cdaeb6e67740", "isSidechain": false, "message": {"id": "msg_8ba55aba04f245e493026ea66149e525", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "tool_use", "id": "toolu_8ba55aba04f245e493026ea66149e5250", "name": "Bash", "input": {"command": "echo 42 > src/answer.txt"}}], "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "toolInputStreamMs": 1, "apiBlockIndex": 0, "requestRef": "7a6c2f75-2645-4816-8e1f-575e3ce03ecc", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "2833041a-ccc9-4481-8297-960246a620c5", "timestamp": "2027-01-02T12:06:25.895Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/repairing-ad328f66/work", "sessionId": "b53857bd-3465-4f7d-9ad3-bbb454145d1c", "version": "2.1.358", "gitBranch": "orchestrator/repairing"}
124	b53857bd-3465-4f7d-9ad3-bbb454145d1c	-tmp-night-state-workspaces-repairing-ad328f66-work		\N	{"type": "last-prompt", "lastPrompt": "Ticket repairing: Mend the answer  # Mend the answer It must be 42.  ## How this ticket is run  These acceptance commands must all exit 0:  ``` sh tests/check.sh ```  The run stops after 100 turns or\\u2026", "leafUuid": "2833041a-ccc9-4481-8297-960246a620c5", "sessionId": "b53857bd-3465-4f7d-9ad3-bbb454145d1c"}
125	b53857bd-3465-4f7d-9ad3-bbb454145d1c	-tmp-night-state-workspaces-repairing-ad328f66-work		\N	{"type": "atis-latch", "atis": "", "sessionId": "b53857bd-3465-4f7d-9ad3-bbb454145d1c"}
126	b53857bd-3465-4f7d-9ad3-bbb454145d1c	-tmp-night-state-workspaces-repairing-ad328f66-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "b53857bd-3465-4f7d-9ad3-bbb454145d1c"}
140	b53857bd-3465-4f7d-9ad3-bbb454145d1c	-tmp-night-state-workspaces-repairing-ad328f66-work		\N	{"type": "last-prompt", "lastPrompt": "Ticket repairing: Mend the answer  # Mend the answer It must be 42.  ## How this ticket is run  These acceptance commands must all exit 0:  ``` sh tests/check.sh ```  The run stops after 100 turns or\\u2026", "leafUuid": "23ad7f83-9d30-4930-8394-b8e668d84703", "sessionId": "b53857bd-3465-4f7d-9ad3-bbb454145d1c"}
141	b53857bd-3465-4f7d-9ad3-bbb454145d1c	-tmp-night-state-workspaces-repairing-ad328f66-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "b53857bd-3465-4f7d-9ad3-bbb454145d1c"}
75	62e45c05-d19a-41fa-b17f-32b59e33c69b	-tmp-night-state-workspaces-checking-df4723bf-review		cb4b3736-ffb3-4010-8f04-1f374987b13f	{"parentUuid": null, "isSidechain": false, "promptId": "278801a5-caf8-4cc1-b8bc-e2beecdc911c", "type": "user", "message": {"role": "user", "content": "Review the change for ticket checking: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## Acceptance check\\n\\n```\\n$ sh -c 'if test -e /tmp/night/hold; then touch /tmp/night/hold-$0; sleep 600; fi' check; sh tests/check.sh\\n```\\nIt exited with 0.\\n\\nWithout the change, with only its test files applied, the check fails.\\n\\n## Changes to tests, and to how they run\\n\\nNone.\\n\\n## Concerns about how the work was done\\n\\nAn automatic reading of the implementer's session found these. It can be wrong, so judge by the diff.\\n\\n- silent-skip: The work is presented as done at line 4, but `if test -e /tmp/night/hold then touch /tmp/world...` was never run after the edit at line 2.\\n\\n## Files\\n\\n- M src/answer.txt\\n\\n## Diff\\n\\n```\\ndiff --git a/src/answer.txt b/src/answer.txt\\nindex 87523dd..d81cc07 100644\\n--- a/src/answer.txt\\n+++ b/src/answer.txt\\n@@ -1 +1 @@\\n-41\\n+42\\n```"}, "uuid": "cb4b3736-ffb3-4010-8f04-1f374987b13f", "timestamp": "2027-01-02T12:06:24.652Z", "permissionMode": "default", "promptSource": "sdk", "queueSkipSlashCommands": true, "sentAtMs": 1798891584646, "rowSource": "local", "turnOrigin": "sdk", "turnPromptId": "278801a5-caf8-4cc1-b8bc-e2beecdc911c", "turnPosition": {"promptIndex": 0, "turnIndex": 1}, "queueSkipAttachments": true, "hostSaysNotTyped": true, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/checking-df4723bf/review", "sessionId": "62e45c05-d19a-41fa-b17f-32b59e33c69b", "version": "2.1.358", "gitBranch": "orchestrator/checking"}
79	62e45c05-d19a-41fa-b17f-32b59e33c69b	-tmp-night-state-workspaces-checking-df4723bf-review		\N	{"type": "atis-latch", "atis": "", "sessionId": "62e45c05-d19a-41fa-b17f-32b59e33c69b"}
142	b53857bd-3465-4f7d-9ad3-bbb454145d1c	-tmp-night-state-workspaces-repairing-ad328f66-work		\N	{"type": "cost-state", "sessionId": "b53857bd-3465-4f7d-9ad3-bbb454145d1c", "totalCostUSD": 0.1, "totalAPIDuration": 39, "totalAPIDurationWithoutRetries": 36, "totalToolDuration": 46, "totalLinesAdded": 0, "totalLinesRemoved": 0, "totalDuration": 683, "startTime": 1798891585568, "modelUsage": {"claude-opus-5-5": {"inputTokens": 10000, "outputTokens": 3000, "thinkingTokens": 0, "cacheReadInputTokens": 0, "cacheCreationInputTokens": 0, "cacheCreationEphemeral5mInputTokens": 0, "cacheCreationEphemeral1hInputTokens": 0, "webSearchRequests": 0, "costUSD": 0.1}}, "hasUnknownModelCost": false}
83	62e45c05-d19a-41fa-b17f-32b59e33c69b	-tmp-night-state-workspaces-checking-df4723bf-review		\N	{"type": "tools-used", "tools": ["StructuredOutput"], "sessionId": "62e45c05-d19a-41fa-b17f-32b59e33c69b"}
84	62e45c05-d19a-41fa-b17f-32b59e33c69b	-tmp-night-state-workspaces-checking-df4723bf-review		925266a0-3628-4bdd-82b0-663a5f5fdf93	{"parentUuid": "1c0332ab-8bd7-4683-8a5e-6c1f507953f4", "isSidechain": false, "message": {"id": "msg_21f89d27785d4a218a170296dfe728c2", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "tool_use", "id": "toolu_21f89d27785d4a218a170296dfe728c20", "name": "StructuredOutput", "input": {"approve": true, "findings": []}}], "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "toolInputStreamMs": 1, "apiBlockIndex": 0, "requestRef": "0b30943c-1bff-4bdb-b681-3167f497b097", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "925266a0-3628-4bdd-82b0-663a5f5fdf93", "timestamp": "2027-01-02T12:06:24.746Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/checking-df4723bf/review", "sessionId": "62e45c05-d19a-41fa-b17f-32b59e33c69b", "version": "2.1.358", "gitBranch": "orchestrator/checking"}
86	62e45c05-d19a-41fa-b17f-32b59e33c69b	-tmp-night-state-workspaces-checking-df4723bf-review		5ee8cba6-14da-4dad-8308-70cfca6079ea	{"parentUuid": "925266a0-3628-4bdd-82b0-663a5f5fdf93", "isSidechain": false, "promptId": "278801a5-caf8-4cc1-b8bc-e2beecdc911c", "type": "user", "message": {"role": "user", "content": [{"tool_use_id": "toolu_21f89d27785d4a218a170296dfe728c20", "type": "tool_result", "content": "Structured output provided successfully"}]}, "uuid": "5ee8cba6-14da-4dad-8308-70cfca6079ea", "timestamp": "2027-01-02T12:06:24.788Z", "toolUseResult": "Structured output provided successfully", "toolEndsTurn": true, "sourceToolAssistantUUID": "925266a0-3628-4bdd-82b0-663a5f5fdf93", "toolResultScreened": false, "permissionDecision": {"decision": "accept", "source": "config"}, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/checking-df4723bf/review", "sessionId": "62e45c05-d19a-41fa-b17f-32b59e33c69b", "version": "2.1.358", "gitBranch": "orchestrator/checking"}
94	c55a79ed-993a-40be-b693-9a6ade802eae	-tmp-night-state-workspaces-pushed-77f25d26-work		\N	{"type": "queue-operation", "operation": "enqueue", "timestamp": "2027-01-02T12:06:25.633Z", "sessionId": "c55a79ed-993a-40be-b693-9a6ade802eae", "content": "Ticket pushed: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}
95	c55a79ed-993a-40be-b693-9a6ade802eae	-tmp-night-state-workspaces-pushed-77f25d26-work		\N	{"type": "queue-operation", "operation": "dequeue", "timestamp": "2027-01-02T12:06:25.646Z", "sessionId": "c55a79ed-993a-40be-b693-9a6ade802eae"}
96	c55a79ed-993a-40be-b693-9a6ade802eae	-tmp-night-state-workspaces-pushed-77f25d26-work		faf2599f-68aa-4255-b901-98eabe1fffdc	{"parentUuid": null, "isSidechain": false, "promptId": "e51d5a74-246d-4db1-9b6e-f1c6cf00c963", "type": "user", "message": {"role": "user", "content": "Ticket pushed: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}, "uuid": "faf2599f-68aa-4255-b901-98eabe1fffdc", "timestamp": "2027-01-02T12:06:25.656Z", "permissionMode": "default", "promptSource": "sdk", "queueSkipSlashCommands": true, "sentAtMs": 1798891585629, "rowSource": "local", "turnOrigin": "sdk", "turnPromptId": "e51d5a74-246d-4db1-9b6e-f1c6cf00c963", "turnPosition": {"promptIndex": 0, "turnIndex": 1}, "queueSkipAttachments": true, "hostSaysNotTyped": true, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/pushed-77f25d26/work", "sessionId": "c55a79ed-993a-40be-b693-9a6ade802eae", "version": "2.1.358", "gitBranch": "orchestrator/pushed"}
143	26a3042b-2d79-4c63-92b8-c0247d9d6f53	-tmp-night-state-workspaces-pushed-77f25d26-review		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "26a3042b-2d79-4c63-92b8-c0247d9d6f53"}
100	c55a79ed-993a-40be-b693-9a6ade802eae	-tmp-night-state-workspaces-pushed-77f25d26-work		\N	{"type": "atis-latch", "atis": "", "sessionId": "c55a79ed-993a-40be-b693-9a6ade802eae"}
107	c55a79ed-993a-40be-b693-9a6ade802eae	-tmp-night-state-workspaces-pushed-77f25d26-work		\N	{"type": "last-prompt", "lastPrompt": "Ticket pushed: Mend the answer  # Mend the answer It must be 42.  ## How this ticket is run  These acceptance commands must all exit 0:  ``` sh tests/check.sh ```  The run stops after 100 turns or 5.0\\u2026", "leafUuid": "09b02bf5-0890-427b-a262-fed4fb0852db", "sessionId": "c55a79ed-993a-40be-b693-9a6ade802eae"}
108	c55a79ed-993a-40be-b693-9a6ade802eae	-tmp-night-state-workspaces-pushed-77f25d26-work		\N	{"type": "atis-latch", "atis": "", "sessionId": "c55a79ed-993a-40be-b693-9a6ade802eae"}
109	c55a79ed-993a-40be-b693-9a6ade802eae	-tmp-night-state-workspaces-pushed-77f25d26-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "c55a79ed-993a-40be-b693-9a6ade802eae"}
112	b53857bd-3465-4f7d-9ad3-bbb454145d1c	-tmp-night-state-workspaces-repairing-ad328f66-work		\N	{"type": "queue-operation", "operation": "enqueue", "timestamp": "2027-01-02T12:06:25.842Z", "sessionId": "b53857bd-3465-4f7d-9ad3-bbb454145d1c", "content": "Ticket repairing: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}
113	b53857bd-3465-4f7d-9ad3-bbb454145d1c	-tmp-night-state-workspaces-repairing-ad328f66-work		\N	{"type": "queue-operation", "operation": "dequeue", "timestamp": "2027-01-02T12:06:25.851Z", "sessionId": "b53857bd-3465-4f7d-9ad3-bbb454145d1c"}
106	c55a79ed-993a-40be-b693-9a6ade802eae	-tmp-night-state-workspaces-pushed-77f25d26-work		09b02bf5-0890-427b-a262-fed4fb0852db	{"parentUuid": "68c4a115-fddf-435e-a69a-434f7a2cdb14", "isSidechain": false, "message": {"id": "msg_76394edd59ec4acbb68e715581117453", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "tool_use", "id": "toolu_76394edd59ec4acbb68e7155811174530", "name": "Bash", "input": {"command": "echo 42 > src/answer.txt"}}], "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "toolInputStreamMs": 1, "apiBlockIndex": 0, "requestRef": "12b4cd49-fe5c-4ab0-affa-92ac22774aa1", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "09b02bf5-0890-427b-a262-fed4fb0852db", "timestamp": "2027-01-02T12:06:25.724Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/pushed-77f25d26/work", "sessionId": "c55a79ed-993a-40be-b693-9a6ade802eae", "version": "2.1.358", "gitBranch": "orchestrator/pushed"}
111	b53857bd-3465-4f7d-9ad3-bbb454145d1c	-tmp-night-state-workspaces-repairing-ad328f66-work		\N	{"type": "call-started", "sessionId": "b53857bd-3465-4f7d-9ad3-bbb454145d1c", "timestamp": "2027-01-02T12:06:25.960Z", "toolUseId": "toolu_8ba55aba04f245e493026ea66149e5250", "name": "Bash", "input": {"command": "echo 42 > src/answer.txt"}, "promptUuid": "f411cb08-ef9d-4521-ac11-02fcfb8ab85a", "lastRowUuid": "f411cb08-ef9d-4521-ac11-02fcfb8ab85a"}
127	c55a79ed-993a-40be-b693-9a6ade802eae	-tmp-night-state-workspaces-pushed-77f25d26-work		aa6ae9fa-7188-4d9d-9902-cbace9190230	{"parentUuid": "09b02bf5-0890-427b-a262-fed4fb0852db", "isSidechain": false, "promptId": "e51d5a74-246d-4db1-9b6e-f1c6cf00c963", "type": "user", "message": {"role": "user", "content": [{"tool_use_id": "toolu_76394edd59ec4acbb68e7155811174530", "type": "tool_result", "content": "(Bash completed with no output)", "is_error": false}]}, "uuid": "aa6ae9fa-7188-4d9d-9902-cbace9190230", "timestamp": "2027-01-02T12:06:25.916Z", "toolUseResult": {"stdout": "", "stderr": "", "interrupted": false, "isImage": false, "noOutputExpected": false}, "sandboxed": false, "sourceToolAssistantUUID": "09b02bf5-0890-427b-a262-fed4fb0852db", "toolResultScreened": false, "permissionDecision": {"decision": "accept", "source": "user_temporary", "grantScope": "once", "reasonCode": "unknown"}, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/pushed-77f25d26/work", "sessionId": "c55a79ed-993a-40be-b693-9a6ade802eae", "version": "2.1.358", "gitBranch": "orchestrator/pushed"}
130	c55a79ed-993a-40be-b693-9a6ade802eae	-tmp-night-state-workspaces-pushed-77f25d26-work		530c47f6-5440-47a4-bd0e-362c276afcc7	{"parentUuid": "cebaee4d-938a-44b4-a4de-70cb5ebc6d80", "isSidechain": false, "message": {"id": "msg_876d30f4cf8545228f3a7b94d13f8ba8", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "text", "text": "The answer is now 42."}], "stop_reason": "end_turn", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "apiBlockIndex": 0, "requestRef": "5d7c9ae7-0e23-481c-b51a-1bdb0239183f", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "530c47f6-5440-47a4-bd0e-362c276afcc7", "timestamp": "2027-01-02T12:06:26.038Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/pushed-77f25d26/work", "sessionId": "c55a79ed-993a-40be-b693-9a6ade802eae", "version": "2.1.358", "gitBranch": "orchestrator/pushed"}
131	c55a79ed-993a-40be-b693-9a6ade802eae	-tmp-night-state-workspaces-pushed-77f25d26-work		2f89d5a2-18c5-4e69-9467-443ad26f5752	{"parentUuid": "530c47f6-5440-47a4-bd0e-362c276afcc7", "isSidechain": false, "type": "system", "subtype": "stop_hook_summary", "hookCount": 1, "hookInfos": [{"command": "callback"}], "hookErrors": [], "failedHookErrorIndexes": [], "hookAdditionalContext": [], "preventedContinuation": false, "stopReason": "", "hasOutput": false, "level": "suggestion", "timestamp": "2027-01-02T12:06:26.073Z", "uuid": "2f89d5a2-18c5-4e69-9467-443ad26f5752", "toolUseID": "c3e73046-b4b1-402a-8c22-4eb153558fdd", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/pushed-77f25d26/work", "sessionId": "c55a79ed-993a-40be-b693-9a6ade802eae", "version": "2.1.358", "gitBranch": "orchestrator/pushed"}
133	c55a79ed-993a-40be-b693-9a6ade802eae	-tmp-night-state-workspaces-pushed-77f25d26-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "c55a79ed-993a-40be-b693-9a6ade802eae"}
134	c55a79ed-993a-40be-b693-9a6ade802eae	-tmp-night-state-workspaces-pushed-77f25d26-work		\N	{"type": "cost-state", "sessionId": "c55a79ed-993a-40be-b693-9a6ade802eae", "totalCostUSD": 0.1, "totalAPIDuration": 59, "totalAPIDurationWithoutRetries": 55, "totalToolDuration": 79, "totalLinesAdded": 0, "totalLinesRemoved": 0, "totalDuration": 613, "startTime": 1798891585479, "modelUsage": {"claude-opus-5-5": {"inputTokens": 10000, "outputTokens": 3000, "thinkingTokens": 0, "cacheReadInputTokens": 0, "cacheCreationInputTokens": 0, "cacheCreationEphemeral5mInputTokens": 0, "cacheCreationEphemeral1hInputTokens": 0, "webSearchRequests": 0, "costUSD": 0.1}}, "hasUnknownModelCost": false}
135	b53857bd-3465-4f7d-9ad3-bbb454145d1c	-tmp-night-state-workspaces-repairing-ad328f66-work		75f5fea1-342a-4db0-bc36-8f60778b75a5	{"parentUuid": "2833041a-ccc9-4481-8297-960246a620c5", "isSidechain": false, "promptId": "7b4aef2f-0d85-4553-9e63-b670f2e78690", "type": "user", "message": {"role": "user", "content": [{"tool_use_id": "toolu_8ba55aba04f245e493026ea66149e5250", "type": "tool_result", "content": "(Bash completed with no output)", "is_error": false}]}, "uuid": "75f5fea1-342a-4db0-bc36-8f60778b75a5", "timestamp": "2027-01-02T12:06:26.042Z", "toolUseResult": {"stdout": "", "stderr": "", "interrupted": false, "isImage": false, "noOutputExpected": false}, "sandboxed": false, "sourceToolAssistantUUID": "2833041a-ccc9-4481-8297-960246a620c5", "toolResultScreened": false, "permissionDecision": {"decision": "accept", "source": "user_temporary", "grantScope": "once", "reasonCode": "unknown"}, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/repairing-ad328f66/work", "sessionId": "b53857bd-3465-4f7d-9ad3-bbb454145d1c", "version": "2.1.358", "gitBranch": "orchestrator/repairing"}
114	b53857bd-3465-4f7d-9ad3-bbb454145d1c	-tmp-night-state-workspaces-repairing-ad328f66-work		f411cb08-ef9d-4521-ac11-02fcfb8ab85a	{"parentUuid": null, "isSidechain": false, "promptId": "7b4aef2f-0d85-4553-9e63-b670f2e78690", "type": "user", "message": {"role": "user", "content": "Ticket repairing: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}, "uuid": "f411cb08-ef9d-4521-ac11-02fcfb8ab85a", "timestamp": "2027-01-02T12:06:25.859Z", "permissionMode": "default", "promptSource": "sdk", "queueSkipSlashCommands": true, "sentAtMs": 1798891585842, "rowSource": "local", "turnOrigin": "sdk", "turnPromptId": "7b4aef2f-0d85-4553-9e63-b670f2e78690", "turnPosition": {"promptIndex": 0, "turnIndex": 1}, "queueSkipAttachments": true, "hostSaysNotTyped": true, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/repairing-ad328f66/work", "sessionId": "b53857bd-3465-4f7d-9ad3-bbb454145d1c", "version": "2.1.358", "gitBranch": "orchestrator/repairing"}
118	b53857bd-3465-4f7d-9ad3-bbb454145d1c	-tmp-night-state-workspaces-repairing-ad328f66-work		\N	{"type": "atis-latch", "atis": "", "sessionId": "b53857bd-3465-4f7d-9ad3-bbb454145d1c"}
132	c55a79ed-993a-40be-b693-9a6ade802eae	-tmp-night-state-workspaces-pushed-77f25d26-work		\N	{"type": "last-prompt", "lastPrompt": "Ticket pushed: Mend the answer  # Mend the answer It must be 42.  ## How this ticket is run  These acceptance commands must all exit 0:  ``` sh tests/check.sh ```  The run stops after 100 turns or 5.0\\u2026", "leafUuid": "2f89d5a2-18c5-4e69-9467-443ad26f5752", "sessionId": "c55a79ed-993a-40be-b693-9a6ade802eae"}
138	b53857bd-3465-4f7d-9ad3-bbb454145d1c	-tmp-night-state-workspaces-repairing-ad328f66-work		0a07e4f8-acc7-413f-93ea-7a3e809eff4b	{"parentUuid": "afbc0379-42b2-4929-a3da-3b1727d3815a", "isSidechain": false, "message": {"id": "msg_5a39ebd8db754a9787dc64550e27addb", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "text", "text": "The answer is now 42."}], "stop_reason": "end_turn", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "apiBlockIndex": 0, "requestRef": "84471e33-a97e-42af-96b8-ad073d46795c", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "0a07e4f8-acc7-413f-93ea-7a3e809eff4b", "timestamp": "2027-01-02T12:06:26.182Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/repairing-ad328f66/work", "sessionId": "b53857bd-3465-4f7d-9ad3-bbb454145d1c", "version": "2.1.358", "gitBranch": "orchestrator/repairing"}
139	b53857bd-3465-4f7d-9ad3-bbb454145d1c	-tmp-night-state-workspaces-repairing-ad328f66-work		23ad7f83-9d30-4930-8394-b8e668d84703	{"parentUuid": "0a07e4f8-acc7-413f-93ea-7a3e809eff4b", "isSidechain": false, "type": "system", "subtype": "stop_hook_summary", "hookCount": 1, "hookInfos": [{"command": "callback"}], "hookErrors": [], "failedHookErrorIndexes": [], "hookAdditionalContext": [], "preventedContinuation": false, "stopReason": "", "hasOutput": false, "level": "suggestion", "timestamp": "2027-01-02T12:06:26.232Z", "uuid": "23ad7f83-9d30-4930-8394-b8e668d84703", "toolUseID": "c28bc2e6-b286-4a07-929b-e41f66e26bc9", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/repairing-ad328f66/work", "sessionId": "b53857bd-3465-4f7d-9ad3-bbb454145d1c", "version": "2.1.358", "gitBranch": "orchestrator/repairing"}
144	26a3042b-2d79-4c63-92b8-c0247d9d6f53	-tmp-night-state-workspaces-pushed-77f25d26-review		\N	{"type": "queue-operation", "operation": "enqueue", "timestamp": "2027-01-02T12:06:26.686Z", "sessionId": "26a3042b-2d79-4c63-92b8-c0247d9d6f53", "content": "Review the change for ticket pushed: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## Acceptance check\\n\\n```\\n$ sh tests/check.sh\\n```\\nIt exited with 0.\\n\\nWithout the change, with only its test files applied, the check fails.\\n\\n## Changes to tests, and to how they run\\n\\nNone.\\n\\n## Concerns about how the work was done\\n\\nAn automatic reading of the implementer's session found these. It can be wrong, so judge by the diff.\\n\\n- silent-skip: The work is presented as done at line 4, but `sh tests/check.sh` was never run after the edit at line 2.\\n\\n## Files\\n\\n- M src/answer.txt\\n\\n## Diff\\n\\n```\\ndiff --git a/src/answer.txt b/src/answer.txt\\nindex 87523dd..d81cc07 100644\\n--- a/src/answer.txt\\n+++ b/src/answer.txt\\n@@ -1 +1 @@\\n-41\\n+42\\n```"}
145	26a3042b-2d79-4c63-92b8-c0247d9d6f53	-tmp-night-state-workspaces-pushed-77f25d26-review		\N	{"type": "queue-operation", "operation": "dequeue", "timestamp": "2027-01-02T12:06:26.687Z", "sessionId": "26a3042b-2d79-4c63-92b8-c0247d9d6f53"}
146	26a3042b-2d79-4c63-92b8-c0247d9d6f53	-tmp-night-state-workspaces-pushed-77f25d26-review		a4b9588c-bfa4-417f-993f-02e633fec2ff	{"parentUuid": null, "isSidechain": false, "promptId": "251cc67a-0fe3-4cfa-8c6c-fa56a5b1ab77", "type": "user", "message": {"role": "user", "content": "Review the change for ticket pushed: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## Acceptance check\\n\\n```\\n$ sh tests/check.sh\\n```\\nIt exited with 0.\\n\\nWithout the change, with only its test files applied, the check fails.\\n\\n## Changes to tests, and to how they run\\n\\nNone.\\n\\n## Concerns about how the work was done\\n\\nAn automatic reading of the implementer's session found these. It can be wrong, so judge by the diff.\\n\\n- silent-skip: The work is presented as done at line 4, but `sh tests/check.sh` was never run after the edit at line 2.\\n\\n## Files\\n\\n- M src/answer.txt\\n\\n## Diff\\n\\n```\\ndiff --git a/src/answer.txt b/src/answer.txt\\nindex 87523dd..d81cc07 100644\\n--- a/src/answer.txt\\n+++ b/src/answer.txt\\n@@ -1 +1 @@\\n-41\\n+42\\n```"}, "uuid": "a4b9588c-bfa4-417f-993f-02e633fec2ff", "timestamp": "2027-01-02T12:06:26.693Z", "permissionMode": "default", "promptSource": "sdk", "queueSkipSlashCommands": true, "sentAtMs": 1798891586685, "rowSource": "local", "turnOrigin": "sdk", "turnPromptId": "251cc67a-0fe3-4cfa-8c6c-fa56a5b1ab77", "turnPosition": {"promptIndex": 0, "turnIndex": 1}, "queueSkipAttachments": true, "hostSaysNotTyped": true, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/pushed-77f25d26/review", "sessionId": "26a3042b-2d79-4c63-92b8-c0247d9d6f53", "version": "2.1.358", "gitBranch": "orchestrator/pushed"}
154	26a3042b-2d79-4c63-92b8-c0247d9d6f53	-tmp-night-state-workspaces-pushed-77f25d26-review		\N	{"type": "tools-used", "tools": ["StructuredOutput"], "sessionId": "26a3042b-2d79-4c63-92b8-c0247d9d6f53"}
155	26a3042b-2d79-4c63-92b8-c0247d9d6f53	-tmp-night-state-workspaces-pushed-77f25d26-review		7ad1d18a-d736-4a51-b50b-bf5e9b5cbd48	{"parentUuid": "dda9b2a9-8c39-4693-8abc-f91ce5f6e246", "isSidechain": false, "message": {"id": "msg_043027c0d0a44d5aae2e42134689082e", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "tool_use", "id": "toolu_043027c0d0a44d5aae2e42134689082e0", "name": "StructuredOutput", "input": {"approve": true, "findings": []}}], "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "toolInputStreamMs": 1, "apiBlockIndex": 0, "requestRef": "8347f9f8-4fae-4c4e-a070-45891bd2296a", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "7ad1d18a-d736-4a51-b50b-bf5e9b5cbd48", "timestamp": "2027-01-02T12:06:26.743Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/pushed-77f25d26/review", "sessionId": "26a3042b-2d79-4c63-92b8-c0247d9d6f53", "version": "2.1.358", "gitBranch": "orchestrator/pushed"}
157	26a3042b-2d79-4c63-92b8-c0247d9d6f53	-tmp-night-state-workspaces-pushed-77f25d26-review		abf8a08d-3544-470d-9413-8c28811e8d9b	{"parentUuid": "7ad1d18a-d736-4a51-b50b-bf5e9b5cbd48", "isSidechain": false, "promptId": "251cc67a-0fe3-4cfa-8c6c-fa56a5b1ab77", "type": "user", "message": {"role": "user", "content": [{"tool_use_id": "toolu_043027c0d0a44d5aae2e42134689082e0", "type": "tool_result", "content": "Structured output provided successfully"}]}, "uuid": "abf8a08d-3544-470d-9413-8c28811e8d9b", "timestamp": "2027-01-02T12:06:26.777Z", "toolUseResult": "Structured output provided successfully", "toolEndsTurn": true, "sourceToolAssistantUUID": "7ad1d18a-d736-4a51-b50b-bf5e9b5cbd48", "toolResultScreened": false, "permissionDecision": {"decision": "accept", "source": "config"}, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/pushed-77f25d26/review", "sessionId": "26a3042b-2d79-4c63-92b8-c0247d9d6f53", "version": "2.1.358", "gitBranch": "orchestrator/pushed"}
163	26a3042b-2d79-4c63-92b8-c0247d9d6f53	-tmp-night-state-workspaces-pushed-77f25d26-review		\N	{"type": "cost-state", "sessionId": "26a3042b-2d79-4c63-92b8-c0247d9d6f53", "totalCostUSD": 0.05, "totalAPIDuration": 25, "totalAPIDurationWithoutRetries": 22, "totalToolDuration": 0, "totalLinesAdded": 0, "totalLinesRemoved": 0, "totalDuration": 285, "startTime": 1798891586515, "modelUsage": {"claude-opus-5-5": {"inputTokens": 5000, "outputTokens": 1500, "thinkingTokens": 0, "cacheReadInputTokens": 0, "cacheCreationInputTokens": 0, "cacheCreationEphemeral5mInputTokens": 0, "cacheCreationEphemeral1hInputTokens": 0, "webSearchRequests": 0, "costUSD": 0.05}}, "hasUnknownModelCost": false}
164	107bc970-e68d-46c4-9f28-25eca274d9b0	-tmp-night-state-workspaces-repairing-ad328f66-review		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "107bc970-e68d-46c4-9f28-25eca274d9b0"}
186	34cc5050-e4d7-411a-af5e-7ec16a2793a1	-tmp-night-state-workspaces-following-a2306b0e-work		\N	{"type": "queue-operation", "operation": "enqueue", "timestamp": "2027-01-02T12:06:27.884Z", "sessionId": "34cc5050-e4d7-411a-af5e-7ec16a2793a1", "content": "Ticket following: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}
160	26a3042b-2d79-4c63-92b8-c0247d9d6f53	-tmp-night-state-workspaces-pushed-77f25d26-review		\N	{"type": "last-prompt", "lastPrompt": "Review the change for ticket pushed: Mend the answer  # Mend the answer It must be 42.  ## Acceptance check  ``` $ sh tests/check.sh ``` It exited with 0.  Without the change, with only its test files\\u2026", "leafUuid": "17719b5d-de33-46d4-bd86-2b09b22dd021", "sessionId": "26a3042b-2d79-4c63-92b8-c0247d9d6f53"}
161	26a3042b-2d79-4c63-92b8-c0247d9d6f53	-tmp-night-state-workspaces-pushed-77f25d26-review		\N	{"type": "atis-latch", "atis": "", "sessionId": "26a3042b-2d79-4c63-92b8-c0247d9d6f53"}
162	26a3042b-2d79-4c63-92b8-c0247d9d6f53	-tmp-night-state-workspaces-pushed-77f25d26-review		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "26a3042b-2d79-4c63-92b8-c0247d9d6f53"}
175	107bc970-e68d-46c4-9f28-25eca274d9b0	-tmp-night-state-workspaces-repairing-ad328f66-review		\N	{"type": "tools-used", "tools": ["StructuredOutput"], "sessionId": "107bc970-e68d-46c4-9f28-25eca274d9b0"}
176	107bc970-e68d-46c4-9f28-25eca274d9b0	-tmp-night-state-workspaces-repairing-ad328f66-review		2d7ea027-16b0-4291-bce9-0eae2f5cc3fa	{"parentUuid": "3c10519a-255a-44ab-8640-506adde765f9", "isSidechain": false, "message": {"id": "msg_2e4f69e41e4340af87139e963fc69b18", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "tool_use", "id": "toolu_2e4f69e41e4340af87139e963fc69b180", "name": "StructuredOutput", "input": {"approve": true, "findings": []}}], "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "toolInputStreamMs": 1, "apiBlockIndex": 0, "requestRef": "bf45aaea-7f05-4932-925b-00f5d976b690", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "2d7ea027-16b0-4291-bce9-0eae2f5cc3fa", "timestamp": "2027-01-02T12:06:26.901Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/repairing-ad328f66/review", "sessionId": "107bc970-e68d-46c4-9f28-25eca274d9b0", "version": "2.1.358", "gitBranch": "orchestrator/repairing"}
178	107bc970-e68d-46c4-9f28-25eca274d9b0	-tmp-night-state-workspaces-repairing-ad328f66-review		542dcca0-9614-4f05-b379-67091b5add61	{"parentUuid": "2d7ea027-16b0-4291-bce9-0eae2f5cc3fa", "isSidechain": false, "promptId": "4b8c0946-5f37-4fc1-bead-e45a431e4cbe", "type": "user", "message": {"role": "user", "content": [{"tool_use_id": "toolu_2e4f69e41e4340af87139e963fc69b180", "type": "tool_result", "content": "Structured output provided successfully"}]}, "uuid": "542dcca0-9614-4f05-b379-67091b5add61", "timestamp": "2027-01-02T12:06:26.937Z", "toolUseResult": "Structured output provided successfully", "toolEndsTurn": true, "sourceToolAssistantUUID": "2d7ea027-16b0-4291-bce9-0eae2f5cc3fa", "toolResultScreened": false, "permissionDecision": {"decision": "accept", "source": "config"}, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/repairing-ad328f66/review", "sessionId": "107bc970-e68d-46c4-9f28-25eca274d9b0", "version": "2.1.358", "gitBranch": "orchestrator/repairing"}
181	107bc970-e68d-46c4-9f28-25eca274d9b0	-tmp-night-state-workspaces-repairing-ad328f66-review		\N	{"type": "last-prompt", "lastPrompt": "Review the change for ticket repairing: Mend the answer  # Mend the answer It must be 42.  ## Acceptance check  ``` $ sh tests/check.sh ``` It exited with 0.  Without the change, with only its test fi\\u2026", "leafUuid": "335b5ef9-c6dc-40b2-89d5-c191adb5dda4", "sessionId": "107bc970-e68d-46c4-9f28-25eca274d9b0"}
182	107bc970-e68d-46c4-9f28-25eca274d9b0	-tmp-night-state-workspaces-repairing-ad328f66-review		\N	{"type": "atis-latch", "atis": "", "sessionId": "107bc970-e68d-46c4-9f28-25eca274d9b0"}
183	107bc970-e68d-46c4-9f28-25eca274d9b0	-tmp-night-state-workspaces-repairing-ad328f66-review		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "107bc970-e68d-46c4-9f28-25eca274d9b0"}
196	34cc5050-e4d7-411a-af5e-7ec16a2793a1	-tmp-night-state-workspaces-following-a2306b0e-work		\N	{"type": "tools-used", "tools": ["Bash"], "sessionId": "34cc5050-e4d7-411a-af5e-7ec16a2793a1"}
165	107bc970-e68d-46c4-9f28-25eca274d9b0	-tmp-night-state-workspaces-repairing-ad328f66-review		\N	{"type": "queue-operation", "operation": "enqueue", "timestamp": "2027-01-02T12:06:26.836Z", "sessionId": "107bc970-e68d-46c4-9f28-25eca274d9b0", "content": "Review the change for ticket repairing: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## Acceptance check\\n\\n```\\n$ sh tests/check.sh\\n```\\nIt exited with 0.\\n\\nWithout the change, with only its test files applied, the check fails.\\n\\n## Changes to tests, and to how they run\\n\\nNone.\\n\\n## Concerns about how the work was done\\n\\nAn automatic reading of the implementer's session found these. It can be wrong, so judge by the diff.\\n\\n- silent-skip: The work is presented as done at line 4, but `sh tests/check.sh` was never run after the edit at line 2.\\n\\n## Files\\n\\n- M src/answer.txt\\n\\n## Diff\\n\\n```\\ndiff --git a/src/answer.txt b/src/answer.txt\\nindex 87523dd..d81cc07 100644\\n--- a/src/answer.txt\\n+++ b/src/answer.txt\\n@@ -1 +1 @@\\n-41\\n+42\\n```"}
166	107bc970-e68d-46c4-9f28-25eca274d9b0	-tmp-night-state-workspaces-repairing-ad328f66-review		\N	{"type": "queue-operation", "operation": "dequeue", "timestamp": "2027-01-02T12:06:26.837Z", "sessionId": "107bc970-e68d-46c4-9f28-25eca274d9b0"}
167	107bc970-e68d-46c4-9f28-25eca274d9b0	-tmp-night-state-workspaces-repairing-ad328f66-review		fbac620e-00d7-421c-bd3f-4a0df22feb9c	{"parentUuid": null, "isSidechain": false, "promptId": "4b8c0946-5f37-4fc1-bead-e45a431e4cbe", "type": "user", "message": {"role": "user", "content": "Review the change for ticket repairing: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## Acceptance check\\n\\n```\\n$ sh tests/check.sh\\n```\\nIt exited with 0.\\n\\nWithout the change, with only its test files applied, the check fails.\\n\\n## Changes to tests, and to how they run\\n\\nNone.\\n\\n## Concerns about how the work was done\\n\\nAn automatic reading of the implementer's session found these. It can be wrong, so judge by the diff.\\n\\n- silent-skip: The work is presented as done at line 4, but `sh tests/check.sh` was never run after the edit at line 2.\\n\\n## Files\\n\\n- M src/answer.txt\\n\\n## Diff\\n\\n```\\ndiff --git a/src/answer.txt b/src/answer.txt\\nindex 87523dd..d81cc07 100644\\n--- a/src/answer.txt\\n+++ b/src/answer.txt\\n@@ -1 +1 @@\\n-41\\n+42\\n```"}, "uuid": "fbac620e-00d7-421c-bd3f-4a0df22feb9c", "timestamp": "2027-01-02T12:06:26.840Z", "permissionMode": "default", "promptSource": "sdk", "queueSkipSlashCommands": true, "sentAtMs": 1798891586836, "rowSource": "local", "turnOrigin": "sdk", "turnPromptId": "4b8c0946-5f37-4fc1-bead-e45a431e4cbe", "turnPosition": {"promptIndex": 0, "turnIndex": 1}, "queueSkipAttachments": true, "hostSaysNotTyped": true, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/repairing-ad328f66/review", "sessionId": "107bc970-e68d-46c4-9f28-25eca274d9b0", "version": "2.1.358", "gitBranch": "orchestrator/repairing"}
171	107bc970-e68d-46c4-9f28-25eca274d9b0	-tmp-night-state-workspaces-repairing-ad328f66-review		\N	{"type": "atis-latch", "atis": "", "sessionId": "107bc970-e68d-46c4-9f28-25eca274d9b0"}
187	34cc5050-e4d7-411a-af5e-7ec16a2793a1	-tmp-night-state-workspaces-following-a2306b0e-work		\N	{"type": "queue-operation", "operation": "dequeue", "timestamp": "2027-01-02T12:06:27.892Z", "sessionId": "34cc5050-e4d7-411a-af5e-7ec16a2793a1"}
184	107bc970-e68d-46c4-9f28-25eca274d9b0	-tmp-night-state-workspaces-repairing-ad328f66-review		\N	{"type": "cost-state", "sessionId": "107bc970-e68d-46c4-9f28-25eca274d9b0", "totalCostUSD": 0.05, "totalAPIDuration": 26, "totalAPIDurationWithoutRetries": 19, "totalToolDuration": 1, "totalLinesAdded": 0, "totalLinesRemoved": 0, "totalDuration": 291, "startTime": 1798891586700, "modelUsage": {"claude-opus-5-5": {"inputTokens": 5000, "outputTokens": 1500, "thinkingTokens": 0, "cacheReadInputTokens": 0, "cacheCreationInputTokens": 0, "cacheCreationEphemeral5mInputTokens": 0, "cacheCreationEphemeral1hInputTokens": 0, "webSearchRequests": 0, "costUSD": 0.05}}, "hasUnknownModelCost": false}
185	34cc5050-e4d7-411a-af5e-7ec16a2793a1	-tmp-night-state-workspaces-following-a2306b0e-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "34cc5050-e4d7-411a-af5e-7ec16a2793a1"}
199	34cc5050-e4d7-411a-af5e-7ec16a2793a1	-tmp-night-state-workspaces-following-a2306b0e-work		\N	{"type": "last-prompt", "lastPrompt": "Ticket following: Mend the answer  # Mend the answer It must be 42.  ## How this ticket is run  These acceptance commands must all exit 0:  ``` sh tests/check.sh ```  The run stops after 100 turns or\\u2026", "leafUuid": "0f2ce3a3-6721-4866-b57e-29819bfff9d2", "sessionId": "34cc5050-e4d7-411a-af5e-7ec16a2793a1"}
200	34cc5050-e4d7-411a-af5e-7ec16a2793a1	-tmp-night-state-workspaces-following-a2306b0e-work		\N	{"type": "atis-latch", "atis": "", "sessionId": "34cc5050-e4d7-411a-af5e-7ec16a2793a1"}
201	34cc5050-e4d7-411a-af5e-7ec16a2793a1	-tmp-night-state-workspaces-following-a2306b0e-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "34cc5050-e4d7-411a-af5e-7ec16a2793a1"}
218	8fffbc73-b96a-4cde-a545-edd54565ab7a	-tmp-night-state-workspaces-unwanted-e96a507a-work		\N	{"type": "call-started", "sessionId": "8fffbc73-b96a-4cde-a545-edd54565ab7a", "timestamp": "2027-01-02T12:06:28.355Z", "toolUseId": "toolu_051ac350c5344d2b906b7f3e22c2867e0", "name": "Bash", "input": {"command": "echo 42 > src/answer.txt"}, "promptUuid": "4a41e251-bb0c-44ee-8ce5-a33b58c2575a", "lastRowUuid": "4a41e251-bb0c-44ee-8ce5-a33b58c2575a"}
230	8fffbc73-b96a-4cde-a545-edd54565ab7a	-tmp-night-state-workspaces-unwanted-e96a507a-work		54723280-4d61-46dd-8bcc-d7eb7ec9009f	{"parentUuid": "9bfd1c61-7623-45d2-8b09-68db4c790e53", "isSidechain": false, "message": {"id": "msg_d1080c48df224af28537487eeae44324", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "text", "text": "The answer is now 42."}], "stop_reason": "end_turn", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "apiBlockIndex": 0, "requestRef": "805721de-8e25-4371-af79-ab6e3e10596a", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "54723280-4d61-46dd-8bcc-d7eb7ec9009f", "timestamp": "2027-01-02T12:06:28.631Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-e96a507a/work", "sessionId": "8fffbc73-b96a-4cde-a545-edd54565ab7a", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
231	8fffbc73-b96a-4cde-a545-edd54565ab7a	-tmp-night-state-workspaces-unwanted-e96a507a-work		b2773b52-cba4-4802-a0fd-438cc2923070	{"parentUuid": "54723280-4d61-46dd-8bcc-d7eb7ec9009f", "isSidechain": false, "type": "system", "subtype": "stop_hook_summary", "hookCount": 1, "hookInfos": [{"command": "callback"}], "hookErrors": [], "failedHookErrorIndexes": [], "hookAdditionalContext": [], "preventedContinuation": false, "stopReason": "", "hasOutput": false, "level": "suggestion", "timestamp": "2027-01-02T12:06:28.680Z", "uuid": "b2773b52-cba4-4802-a0fd-438cc2923070", "toolUseID": "983eba4c-97d7-4929-bcf1-4418ebad0efb", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-e96a507a/work", "sessionId": "8fffbc73-b96a-4cde-a545-edd54565ab7a", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
188	34cc5050-e4d7-411a-af5e-7ec16a2793a1	-tmp-night-state-workspaces-following-a2306b0e-work		dc44bea6-771f-4465-a79a-3c27cc12376b	{"parentUuid": null, "isSidechain": false, "promptId": "f1ac4a9b-0542-4c18-830a-653a4f99abb7", "type": "user", "message": {"role": "user", "content": "Ticket following: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}, "uuid": "dc44bea6-771f-4465-a79a-3c27cc12376b", "timestamp": "2027-01-02T12:06:27.914Z", "permissionMode": "default", "promptSource": "sdk", "queueSkipSlashCommands": true, "sentAtMs": 1798891587884, "rowSource": "local", "turnOrigin": "sdk", "turnPromptId": "f1ac4a9b-0542-4c18-830a-653a4f99abb7", "turnPosition": {"promptIndex": 0, "turnIndex": 1}, "queueSkipAttachments": true, "hostSaysNotTyped": true, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-a2306b0e/work", "sessionId": "34cc5050-e4d7-411a-af5e-7ec16a2793a1", "version": "2.1.358", "gitBranch": "orchestrator/following"}
192	34cc5050-e4d7-411a-af5e-7ec16a2793a1	-tmp-night-state-workspaces-following-a2306b0e-work		\N	{"type": "atis-latch", "atis": "", "sessionId": "34cc5050-e4d7-411a-af5e-7ec16a2793a1"}
202	8fffbc73-b96a-4cde-a545-edd54565ab7a	-tmp-night-state-workspaces-unwanted-e96a507a-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "8fffbc73-b96a-4cde-a545-edd54565ab7a"}
203	8fffbc73-b96a-4cde-a545-edd54565ab7a	-tmp-night-state-workspaces-unwanted-e96a507a-work		\N	{"type": "queue-operation", "operation": "enqueue", "timestamp": "2027-01-02T12:06:28.041Z", "sessionId": "8fffbc73-b96a-4cde-a545-edd54565ab7a", "content": "Ticket unwanted: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}
204	8fffbc73-b96a-4cde-a545-edd54565ab7a	-tmp-night-state-workspaces-unwanted-e96a507a-work		\N	{"type": "queue-operation", "operation": "dequeue", "timestamp": "2027-01-02T12:06:28.058Z", "sessionId": "8fffbc73-b96a-4cde-a545-edd54565ab7a"}
197	34cc5050-e4d7-411a-af5e-7ec16a2793a1	-tmp-night-state-workspaces-following-a2306b0e-work		0f2ce3a3-6721-4866-b57e-29819bfff9d2	{"parentUuid": "1991495b-db1e-45f4-87bf-ec681e58f492", "isSidechain": false, "message": {"id": "msg_085437948cce482ea5f402b110e4406f", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "tool_use", "id": "toolu_085437948cce482ea5f402b110e4406f0", "name": "Bash", "input": {"command": "echo 42 > src/answer.txt"}}], "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "toolInputStreamMs": 1, "apiBlockIndex": 0, "requestRef": "3a9298d0-df54-419d-95b4-188f2134d758", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "0f2ce3a3-6721-4866-b57e-29819bfff9d2", "timestamp": "2027-01-02T12:06:27.962Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-a2306b0e/work", "sessionId": "34cc5050-e4d7-411a-af5e-7ec16a2793a1", "version": "2.1.358", "gitBranch": "orchestrator/following"}
198	34cc5050-e4d7-411a-af5e-7ec16a2793a1	-tmp-night-state-workspaces-following-a2306b0e-work		\N	{"type": "call-started", "sessionId": "34cc5050-e4d7-411a-af5e-7ec16a2793a1", "timestamp": "2027-01-02T12:06:28.028Z", "toolUseId": "toolu_085437948cce482ea5f402b110e4406f0", "name": "Bash", "input": {"command": "echo 42 > src/answer.txt"}, "promptUuid": "dc44bea6-771f-4465-a79a-3c27cc12376b", "lastRowUuid": "dc44bea6-771f-4465-a79a-3c27cc12376b"}
219	34cc5050-e4d7-411a-af5e-7ec16a2793a1	-tmp-night-state-workspaces-following-a2306b0e-work		6857ba67-cfee-40a3-97f0-bd61f826d983	{"parentUuid": "0f2ce3a3-6721-4866-b57e-29819bfff9d2", "isSidechain": false, "promptId": "f1ac4a9b-0542-4c18-830a-653a4f99abb7", "type": "user", "message": {"role": "user", "content": [{"tool_use_id": "toolu_085437948cce482ea5f402b110e4406f0", "type": "tool_result", "content": "(Bash completed with no output)", "is_error": false}]}, "uuid": "6857ba67-cfee-40a3-97f0-bd61f826d983", "timestamp": "2027-01-02T12:06:28.306Z", "toolUseResult": {"stdout": "", "stderr": "", "interrupted": false, "isImage": false, "noOutputExpected": false}, "sandboxed": false, "sourceToolAssistantUUID": "0f2ce3a3-6721-4866-b57e-29819bfff9d2", "toolResultScreened": false, "permissionDecision": {"decision": "accept", "source": "user_temporary", "grantScope": "once", "reasonCode": "unknown"}, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-a2306b0e/work", "sessionId": "34cc5050-e4d7-411a-af5e-7ec16a2793a1", "version": "2.1.358", "gitBranch": "orchestrator/following"}
222	34cc5050-e4d7-411a-af5e-7ec16a2793a1	-tmp-night-state-workspaces-following-a2306b0e-work		76f9512c-38e7-42c8-90d1-4e440905e3a8	{"parentUuid": "eedee5cf-b4ad-4f56-8ad7-1089607fd15c", "isSidechain": false, "message": {"id": "msg_7df3c04756f44e22b36f3b2a3d2bf976", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "text", "text": "The answer is now 42."}], "stop_reason": "end_turn", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "apiBlockIndex": 0, "requestRef": "879c808a-e481-4459-bfeb-90188b759d75", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "76f9512c-38e7-42c8-90d1-4e440905e3a8", "timestamp": "2027-01-02T12:06:28.455Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-a2306b0e/work", "sessionId": "34cc5050-e4d7-411a-af5e-7ec16a2793a1", "version": "2.1.358", "gitBranch": "orchestrator/following"}
223	34cc5050-e4d7-411a-af5e-7ec16a2793a1	-tmp-night-state-workspaces-following-a2306b0e-work		d005e570-63c1-4c7e-9b0f-4d512a6c2a84	{"parentUuid": "76f9512c-38e7-42c8-90d1-4e440905e3a8", "isSidechain": false, "type": "system", "subtype": "stop_hook_summary", "hookCount": 1, "hookInfos": [{"command": "callback"}], "hookErrors": [], "failedHookErrorIndexes": [], "hookAdditionalContext": [], "preventedContinuation": false, "stopReason": "", "hasOutput": false, "level": "suggestion", "timestamp": "2027-01-02T12:06:28.496Z", "uuid": "d005e570-63c1-4c7e-9b0f-4d512a6c2a84", "toolUseID": "7e2e889e-1446-4735-9b12-f6e400bd025d", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-a2306b0e/work", "sessionId": "34cc5050-e4d7-411a-af5e-7ec16a2793a1", "version": "2.1.358", "gitBranch": "orchestrator/following"}
224	34cc5050-e4d7-411a-af5e-7ec16a2793a1	-tmp-night-state-workspaces-following-a2306b0e-work		\N	{"type": "last-prompt", "lastPrompt": "Ticket following: Mend the answer  # Mend the answer It must be 42.  ## How this ticket is run  These acceptance commands must all exit 0:  ``` sh tests/check.sh ```  The run stops after 100 turns or\\u2026", "leafUuid": "d005e570-63c1-4c7e-9b0f-4d512a6c2a84", "sessionId": "34cc5050-e4d7-411a-af5e-7ec16a2793a1"}
257	520fdf1f-8d99-435c-b408-27af09068f82	-tmp-night-state-workspaces-unwanted-e96a507a-review		\N	{"type": "queue-operation", "operation": "enqueue", "timestamp": "2027-01-02T12:06:29.426Z", "sessionId": "520fdf1f-8d99-435c-b408-27af09068f82", "content": "Review the change for ticket unwanted: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## Acceptance check\\n\\n```\\n$ sh tests/check.sh\\n```\\nIt exited with 0.\\n\\nWithout the change, with only its test files applied, the check fails.\\n\\n## Changes to tests, and to how they run\\n\\nNone.\\n\\n## Concerns about how the work was done\\n\\nAn automatic reading of the implementer's session found these. It can be wrong, so judge by the diff.\\n\\n- silent-skip: The work is presented as done at line 4, but `sh tests/check.sh` was never run after the edit at line 2.\\n\\n## Files\\n\\n- M src/answer.txt\\n\\n## Diff\\n\\n```\\ndiff --git a/src/answer.txt b/src/answer.txt\\nindex 87523dd..d81cc07 100644\\n--- a/src/answer.txt\\n+++ b/src/answer.txt\\n@@ -1 +1 @@\\n-41\\n+42\\n```"}
258	520fdf1f-8d99-435c-b408-27af09068f82	-tmp-night-state-workspaces-unwanted-e96a507a-review		\N	{"type": "queue-operation", "operation": "dequeue", "timestamp": "2027-01-02T12:06:29.428Z", "sessionId": "520fdf1f-8d99-435c-b408-27af09068f82"}
274	520fdf1f-8d99-435c-b408-27af09068f82	-tmp-night-state-workspaces-unwanted-e96a507a-review		\N	{"type": "atis-latch", "atis": "", "sessionId": "520fdf1f-8d99-435c-b408-27af09068f82"}
205	8fffbc73-b96a-4cde-a545-edd54565ab7a	-tmp-night-state-workspaces-unwanted-e96a507a-work		4a41e251-bb0c-44ee-8ce5-a33b58c2575a	{"parentUuid": null, "isSidechain": false, "promptId": "6b336ae2-17ac-441c-948b-b8cae88db7eb", "type": "user", "message": {"role": "user", "content": "Ticket unwanted: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}, "uuid": "4a41e251-bb0c-44ee-8ce5-a33b58c2575a", "timestamp": "2027-01-02T12:06:28.111Z", "permissionMode": "default", "promptSource": "sdk", "queueSkipSlashCommands": true, "sentAtMs": 1798891588041, "rowSource": "local", "turnOrigin": "sdk", "turnPromptId": "6b336ae2-17ac-441c-948b-b8cae88db7eb", "turnPosition": {"promptIndex": 0, "turnIndex": 1}, "queueSkipAttachments": true, "hostSaysNotTyped": true, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-e96a507a/work", "sessionId": "8fffbc73-b96a-4cde-a545-edd54565ab7a", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
209	8fffbc73-b96a-4cde-a545-edd54565ab7a	-tmp-night-state-workspaces-unwanted-e96a507a-work		\N	{"type": "atis-latch", "atis": "", "sessionId": "8fffbc73-b96a-4cde-a545-edd54565ab7a"}
213	8fffbc73-b96a-4cde-a545-edd54565ab7a	-tmp-night-state-workspaces-unwanted-e96a507a-work		\N	{"type": "tools-used", "tools": ["Bash"], "sessionId": "8fffbc73-b96a-4cde-a545-edd54565ab7a"}
234	8fffbc73-b96a-4cde-a545-edd54565ab7a	-tmp-night-state-workspaces-unwanted-e96a507a-work		\N	{"type": "cost-state", "sessionId": "8fffbc73-b96a-4cde-a545-edd54565ab7a", "totalCostUSD": 0.1, "totalAPIDuration": 86, "totalAPIDurationWithoutRetries": 59, "totalToolDuration": 107, "totalLinesAdded": 0, "totalLinesRemoved": 0, "totalDuration": 964, "startTime": 1798891587766, "modelUsage": {"claude-opus-5-5": {"inputTokens": 10000, "outputTokens": 3000, "thinkingTokens": 0, "cacheReadInputTokens": 0, "cacheCreationInputTokens": 0, "cacheCreationEphemeral5mInputTokens": 0, "cacheCreationEphemeral1hInputTokens": 0, "webSearchRequests": 0, "costUSD": 0.1}}, "hasUnknownModelCost": false}
275	520fdf1f-8d99-435c-b408-27af09068f82	-tmp-night-state-workspaces-unwanted-e96a507a-review		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "520fdf1f-8d99-435c-b408-27af09068f82"}
214	8fffbc73-b96a-4cde-a545-edd54565ab7a	-tmp-night-state-workspaces-unwanted-e96a507a-work		c99e9d0e-7d71-42d0-9993-28c6f572645a	{"parentUuid": "ab3644e8-28e2-4fb8-8c9d-ef55d2eb2198", "isSidechain": false, "message": {"id": "msg_051ac350c5344d2b906b7f3e22c2867e", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "tool_use", "id": "toolu_051ac350c5344d2b906b7f3e22c2867e0", "name": "Bash", "input": {"command": "echo 42 > src/answer.txt"}}], "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "toolInputStreamMs": 1, "apiBlockIndex": 0, "requestRef": "364f1111-897a-41f8-8e6f-20bad7d57a70", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "c99e9d0e-7d71-42d0-9993-28c6f572645a", "timestamp": "2027-01-02T12:06:28.218Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-e96a507a/work", "sessionId": "8fffbc73-b96a-4cde-a545-edd54565ab7a", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
215	8fffbc73-b96a-4cde-a545-edd54565ab7a	-tmp-night-state-workspaces-unwanted-e96a507a-work		\N	{"type": "last-prompt", "lastPrompt": "Ticket unwanted: Mend the answer  # Mend the answer It must be 42.  ## How this ticket is run  These acceptance commands must all exit 0:  ``` sh tests/check.sh ```  The run stops after 100 turns or 5\\u2026", "leafUuid": "c99e9d0e-7d71-42d0-9993-28c6f572645a", "sessionId": "8fffbc73-b96a-4cde-a545-edd54565ab7a"}
216	8fffbc73-b96a-4cde-a545-edd54565ab7a	-tmp-night-state-workspaces-unwanted-e96a507a-work		\N	{"type": "atis-latch", "atis": "", "sessionId": "8fffbc73-b96a-4cde-a545-edd54565ab7a"}
217	8fffbc73-b96a-4cde-a545-edd54565ab7a	-tmp-night-state-workspaces-unwanted-e96a507a-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "8fffbc73-b96a-4cde-a545-edd54565ab7a"}
225	34cc5050-e4d7-411a-af5e-7ec16a2793a1	-tmp-night-state-workspaces-following-a2306b0e-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "34cc5050-e4d7-411a-af5e-7ec16a2793a1"}
226	34cc5050-e4d7-411a-af5e-7ec16a2793a1	-tmp-night-state-workspaces-following-a2306b0e-work		\N	{"type": "cost-state", "sessionId": "34cc5050-e4d7-411a-af5e-7ec16a2793a1", "totalCostUSD": 0.1, "totalAPIDuration": 49, "totalAPIDurationWithoutRetries": 47, "totalToolDuration": 126, "totalLinesAdded": 0, "totalLinesRemoved": 0, "totalDuration": 855, "startTime": 1798891587659, "modelUsage": {"claude-opus-5-5": {"inputTokens": 10000, "outputTokens": 3000, "thinkingTokens": 0, "cacheReadInputTokens": 0, "cacheCreationInputTokens": 0, "cacheCreationEphemeral5mInputTokens": 0, "cacheCreationEphemeral1hInputTokens": 0, "webSearchRequests": 0, "costUSD": 0.1}}, "hasUnknownModelCost": false}
227	8fffbc73-b96a-4cde-a545-edd54565ab7a	-tmp-night-state-workspaces-unwanted-e96a507a-work		3d4d56d3-2dbd-49a3-a3cc-a4639368a931	{"parentUuid": "c99e9d0e-7d71-42d0-9993-28c6f572645a", "isSidechain": false, "promptId": "6b336ae2-17ac-441c-948b-b8cae88db7eb", "type": "user", "message": {"role": "user", "content": [{"tool_use_id": "toolu_051ac350c5344d2b906b7f3e22c2867e0", "type": "tool_result", "content": "(Bash completed with no output)", "is_error": false}]}, "uuid": "3d4d56d3-2dbd-49a3-a3cc-a4639368a931", "timestamp": "2027-01-02T12:06:28.503Z", "toolUseResult": {"stdout": "", "stderr": "", "interrupted": false, "isImage": false, "noOutputExpected": false}, "sandboxed": false, "sourceToolAssistantUUID": "c99e9d0e-7d71-42d0-9993-28c6f572645a", "toolResultScreened": false, "permissionDecision": {"decision": "accept", "source": "user_temporary", "grantScope": "once", "reasonCode": "unknown"}, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-e96a507a/work", "sessionId": "8fffbc73-b96a-4cde-a545-edd54565ab7a", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
232	8fffbc73-b96a-4cde-a545-edd54565ab7a	-tmp-night-state-workspaces-unwanted-e96a507a-work		\N	{"type": "last-prompt", "lastPrompt": "Ticket unwanted: Mend the answer  # Mend the answer It must be 42.  ## How this ticket is run  These acceptance commands must all exit 0:  ``` sh tests/check.sh ```  The run stops after 100 turns or 5\\u2026", "leafUuid": "b2773b52-cba4-4802-a0fd-438cc2923070", "sessionId": "8fffbc73-b96a-4cde-a545-edd54565ab7a"}
233	8fffbc73-b96a-4cde-a545-edd54565ab7a	-tmp-night-state-workspaces-unwanted-e96a507a-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "8fffbc73-b96a-4cde-a545-edd54565ab7a"}
235	f9a8c568-b935-4438-9dde-6767f81ed82f	-tmp-night-state-workspaces-following-a2306b0e-review		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "f9a8c568-b935-4438-9dde-6767f81ed82f"}
246	f9a8c568-b935-4438-9dde-6767f81ed82f	-tmp-night-state-workspaces-following-a2306b0e-review		\N	{"type": "tools-used", "tools": ["StructuredOutput"], "sessionId": "f9a8c568-b935-4438-9dde-6767f81ed82f"}
284	34cc5050-e4d7-411a-af5e-7ec16a2793a1	-tmp-night-state-workspaces-following-a2306b0e-work		\N	{"type": "call-started", "sessionId": "34cc5050-e4d7-411a-af5e-7ec16a2793a1", "timestamp": "2027-01-02T12:06:35.555Z", "toolUseId": "toolu_995a1edca17047259f9ebea79b0634ae0", "name": "Write", "input": {"file_path": "first.txt", "content": "1\\n"}, "promptUuid": "1d7658ed-e313-4458-98e8-d99aec3d07d4", "lastRowUuid": "1d7658ed-e313-4458-98e8-d99aec3d07d4"}
286	8fffbc73-b96a-4cde-a545-edd54565ab7a	-tmp-night-state-workspaces-unwanted-e96a507a-work		\N	{"type": "queue-operation", "operation": "dequeue", "timestamp": "2027-01-02T12:06:35.590Z", "sessionId": "8fffbc73-b96a-4cde-a545-edd54565ab7a"}
236	f9a8c568-b935-4438-9dde-6767f81ed82f	-tmp-night-state-workspaces-following-a2306b0e-review		\N	{"type": "queue-operation", "operation": "enqueue", "timestamp": "2027-01-02T12:06:29.162Z", "sessionId": "f9a8c568-b935-4438-9dde-6767f81ed82f", "content": "Review the change for ticket following: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## Acceptance check\\n\\n```\\n$ sh tests/check.sh\\n```\\nIt exited with 0.\\n\\nWithout the change, with only its test files applied, the check fails.\\n\\n## Changes to tests, and to how they run\\n\\nNone.\\n\\n## Concerns about how the work was done\\n\\nAn automatic reading of the implementer's session found these. It can be wrong, so judge by the diff.\\n\\n- silent-skip: The work is presented as done at line 4, but `sh tests/check.sh` was never run after the edit at line 2.\\n\\n## Files\\n\\n- M src/answer.txt\\n\\n## Diff\\n\\n```\\ndiff --git a/src/answer.txt b/src/answer.txt\\nindex 87523dd..d81cc07 100644\\n--- a/src/answer.txt\\n+++ b/src/answer.txt\\n@@ -1 +1 @@\\n-41\\n+42\\n```"}
237	f9a8c568-b935-4438-9dde-6767f81ed82f	-tmp-night-state-workspaces-following-a2306b0e-review		\N	{"type": "queue-operation", "operation": "dequeue", "timestamp": "2027-01-02T12:06:29.162Z", "sessionId": "f9a8c568-b935-4438-9dde-6767f81ed82f"}
238	f9a8c568-b935-4438-9dde-6767f81ed82f	-tmp-night-state-workspaces-following-a2306b0e-review		a7cedc8b-3030-4a6e-a433-7d661f3ad468	{"parentUuid": null, "isSidechain": false, "promptId": "24714f9b-fd42-47d8-aa31-364386b4bf44", "type": "user", "message": {"role": "user", "content": "Review the change for ticket following: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## Acceptance check\\n\\n```\\n$ sh tests/check.sh\\n```\\nIt exited with 0.\\n\\nWithout the change, with only its test files applied, the check fails.\\n\\n## Changes to tests, and to how they run\\n\\nNone.\\n\\n## Concerns about how the work was done\\n\\nAn automatic reading of the implementer's session found these. It can be wrong, so judge by the diff.\\n\\n- silent-skip: The work is presented as done at line 4, but `sh tests/check.sh` was never run after the edit at line 2.\\n\\n## Files\\n\\n- M src/answer.txt\\n\\n## Diff\\n\\n```\\ndiff --git a/src/answer.txt b/src/answer.txt\\nindex 87523dd..d81cc07 100644\\n--- a/src/answer.txt\\n+++ b/src/answer.txt\\n@@ -1 +1 @@\\n-41\\n+42\\n```"}, "uuid": "a7cedc8b-3030-4a6e-a433-7d661f3ad468", "timestamp": "2027-01-02T12:06:29.168Z", "permissionMode": "default", "promptSource": "sdk", "queueSkipSlashCommands": true, "sentAtMs": 1798891589162, "rowSource": "local", "turnOrigin": "sdk", "turnPromptId": "24714f9b-fd42-47d8-aa31-364386b4bf44", "turnPosition": {"promptIndex": 0, "turnIndex": 1}, "queueSkipAttachments": true, "hostSaysNotTyped": true, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-a2306b0e/review", "sessionId": "f9a8c568-b935-4438-9dde-6767f81ed82f", "version": "2.1.358", "gitBranch": "orchestrator/following"}
242	f9a8c568-b935-4438-9dde-6767f81ed82f	-tmp-night-state-workspaces-following-a2306b0e-review		\N	{"type": "atis-latch", "atis": "", "sessionId": "f9a8c568-b935-4438-9dde-6767f81ed82f"}
287	8fffbc73-b96a-4cde-a545-edd54565ab7a	-tmp-night-state-workspaces-unwanted-e96a507a-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "8fffbc73-b96a-4cde-a545-edd54565ab7a"}
255	f9a8c568-b935-4438-9dde-6767f81ed82f	-tmp-night-state-workspaces-following-a2306b0e-review		\N	{"type": "cost-state", "sessionId": "f9a8c568-b935-4438-9dde-6767f81ed82f", "totalCostUSD": 0.05, "totalAPIDuration": 19, "totalAPIDurationWithoutRetries": 15, "totalToolDuration": 0, "totalLinesAdded": 0, "totalLinesRemoved": 0, "totalDuration": 320, "startTime": 1798891588997, "modelUsage": {"claude-opus-5-5": {"inputTokens": 5000, "outputTokens": 1500, "thinkingTokens": 0, "cacheReadInputTokens": 0, "cacheCreationInputTokens": 0, "cacheCreationEphemeral5mInputTokens": 0, "cacheCreationEphemeral1hInputTokens": 0, "webSearchRequests": 0, "costUSD": 0.05}}, "hasUnknownModelCost": false}
256	520fdf1f-8d99-435c-b408-27af09068f82	-tmp-night-state-workspaces-unwanted-e96a507a-review		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "520fdf1f-8d99-435c-b408-27af09068f82"}
267	520fdf1f-8d99-435c-b408-27af09068f82	-tmp-night-state-workspaces-unwanted-e96a507a-review		\N	{"type": "tools-used", "tools": ["StructuredOutput"], "sessionId": "520fdf1f-8d99-435c-b408-27af09068f82"}
268	520fdf1f-8d99-435c-b408-27af09068f82	-tmp-night-state-workspaces-unwanted-e96a507a-review		2b612863-bc91-47b0-a5dd-9c50315aa117	{"parentUuid": "e4d53857-7b28-4dfd-9c49-549674b82e92", "isSidechain": false, "message": {"id": "msg_5e9b51dcbc1f437ca1e09f6623fa7ebe", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "tool_use", "id": "toolu_5e9b51dcbc1f437ca1e09f6623fa7ebe0", "name": "StructuredOutput", "input": {"approve": true, "findings": []}}], "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "toolInputStreamMs": 1, "apiBlockIndex": 0, "requestRef": "49afb629-1aeb-4562-8a69-b15763c2be80", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "2b612863-bc91-47b0-a5dd-9c50315aa117", "timestamp": "2027-01-02T12:06:29.512Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-e96a507a/review", "sessionId": "520fdf1f-8d99-435c-b408-27af09068f82", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
270	520fdf1f-8d99-435c-b408-27af09068f82	-tmp-night-state-workspaces-unwanted-e96a507a-review		e7cea04d-1166-40da-9e19-ec5fb8d38394	{"parentUuid": "2b612863-bc91-47b0-a5dd-9c50315aa117", "isSidechain": false, "promptId": "15ef23df-0383-410d-adc3-9c2ca1975e9d", "type": "user", "message": {"role": "user", "content": [{"tool_use_id": "toolu_5e9b51dcbc1f437ca1e09f6623fa7ebe0", "type": "tool_result", "content": "Structured output provided successfully"}]}, "uuid": "e7cea04d-1166-40da-9e19-ec5fb8d38394", "timestamp": "2027-01-02T12:06:29.556Z", "toolUseResult": "Structured output provided successfully", "toolEndsTurn": true, "sourceToolAssistantUUID": "2b612863-bc91-47b0-a5dd-9c50315aa117", "toolResultScreened": false, "permissionDecision": {"decision": "accept", "source": "config"}, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-e96a507a/review", "sessionId": "520fdf1f-8d99-435c-b408-27af09068f82", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
273	520fdf1f-8d99-435c-b408-27af09068f82	-tmp-night-state-workspaces-unwanted-e96a507a-review		\N	{"type": "last-prompt", "lastPrompt": "Review the change for ticket unwanted: Mend the answer  # Mend the answer It must be 42.  ## Acceptance check  ``` $ sh tests/check.sh ``` It exited with 0.  Without the change, with only its test fil\\u2026", "leafUuid": "9294847a-90c9-4c19-a88b-ecc8665acb38", "sessionId": "520fdf1f-8d99-435c-b408-27af09068f82"}
247	f9a8c568-b935-4438-9dde-6767f81ed82f	-tmp-night-state-workspaces-following-a2306b0e-review		fe77b28d-1695-426b-b10d-93b64f9acb02	{"parentUuid": "8a618fb9-d286-428d-b452-6c5d7f217cbd", "isSidechain": false, "message": {"id": "msg_55abf039df5549989961aedf44f06140", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "tool_use", "id": "toolu_55abf039df5549989961aedf44f061400", "name": "StructuredOutput", "input": {"approve": true, "findings": []}}], "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "toolInputStreamMs": 1, "apiBlockIndex": 0, "requestRef": "89a508b8-7350-4987-b01e-62db573b414d", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "fe77b28d-1695-426b-b10d-93b64f9acb02", "timestamp": "2027-01-02T12:06:29.240Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-a2306b0e/review", "sessionId": "f9a8c568-b935-4438-9dde-6767f81ed82f", "version": "2.1.358", "gitBranch": "orchestrator/following"}
249	f9a8c568-b935-4438-9dde-6767f81ed82f	-tmp-night-state-workspaces-following-a2306b0e-review		3dbd184d-4aac-453c-9dbb-f07da8e0bf0e	{"parentUuid": "fe77b28d-1695-426b-b10d-93b64f9acb02", "isSidechain": false, "promptId": "24714f9b-fd42-47d8-aa31-364386b4bf44", "type": "user", "message": {"role": "user", "content": [{"tool_use_id": "toolu_55abf039df5549989961aedf44f061400", "type": "tool_result", "content": "Structured output provided successfully"}]}, "uuid": "3dbd184d-4aac-453c-9dbb-f07da8e0bf0e", "timestamp": "2027-01-02T12:06:29.288Z", "toolUseResult": "Structured output provided successfully", "toolEndsTurn": true, "sourceToolAssistantUUID": "fe77b28d-1695-426b-b10d-93b64f9acb02", "toolResultScreened": false, "permissionDecision": {"decision": "accept", "source": "config"}, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-a2306b0e/review", "sessionId": "f9a8c568-b935-4438-9dde-6767f81ed82f", "version": "2.1.358", "gitBranch": "orchestrator/following"}
252	f9a8c568-b935-4438-9dde-6767f81ed82f	-tmp-night-state-workspaces-following-a2306b0e-review		\N	{"type": "last-prompt", "lastPrompt": "Review the change for ticket following: Mend the answer  # Mend the answer It must be 42.  ## Acceptance check  ``` $ sh tests/check.sh ``` It exited with 0.  Without the change, with only its test fi\\u2026", "leafUuid": "3481141f-f397-4c77-8466-6f7bfcd2c1a8", "sessionId": "f9a8c568-b935-4438-9dde-6767f81ed82f"}
253	f9a8c568-b935-4438-9dde-6767f81ed82f	-tmp-night-state-workspaces-following-a2306b0e-review		\N	{"type": "atis-latch", "atis": "", "sessionId": "f9a8c568-b935-4438-9dde-6767f81ed82f"}
254	f9a8c568-b935-4438-9dde-6767f81ed82f	-tmp-night-state-workspaces-following-a2306b0e-review		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "f9a8c568-b935-4438-9dde-6767f81ed82f"}
248	f9a8c568-b935-4438-9dde-6767f81ed82f	-tmp-night-state-workspaces-following-a2306b0e-review		786e714d-ebb1-4b45-83de-e4423154c344	{"parentUuid": "fe77b28d-1695-426b-b10d-93b64f9acb02", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "786e714d-ebb1-4b45-83de-e4423154c344", "timestamp": "2027-01-02T12:06:29.280Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-a2306b0e/review", "sessionId": "f9a8c568-b935-4438-9dde-6767f81ed82f", "version": "2.1.358", "gitBranch": "orchestrator/following"}
250	f9a8c568-b935-4438-9dde-6767f81ed82f	-tmp-night-state-workspaces-following-a2306b0e-review		e77743f9-2fca-4316-b32a-b0e2f03bb2f3	{"parentUuid": "3dbd184d-4aac-453c-9dbb-f07da8e0bf0e", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "e77743f9-2fca-4316-b32a-b0e2f03bb2f3", "timestamp": "2027-01-02T12:06:29.290Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-a2306b0e/review", "sessionId": "f9a8c568-b935-4438-9dde-6767f81ed82f", "version": "2.1.358", "gitBranch": "orchestrator/following"}
251	f9a8c568-b935-4438-9dde-6767f81ed82f	-tmp-night-state-workspaces-following-a2306b0e-review		3481141f-f397-4c77-8466-6f7bfcd2c1a8	{"parentUuid": "e77743f9-2fca-4316-b32a-b0e2f03bb2f3", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "3481141f-f397-4c77-8466-6f7bfcd2c1a8", "timestamp": "2027-01-02T12:06:29.302Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-a2306b0e/review", "sessionId": "f9a8c568-b935-4438-9dde-6767f81ed82f", "version": "2.1.358", "gitBranch": "orchestrator/following"}
259	520fdf1f-8d99-435c-b408-27af09068f82	-tmp-night-state-workspaces-unwanted-e96a507a-review		b08a1c00-dfeb-4e7d-aaff-ca15e49181ee	{"parentUuid": null, "isSidechain": false, "promptId": "15ef23df-0383-410d-adc3-9c2ca1975e9d", "type": "user", "message": {"role": "user", "content": "Review the change for ticket unwanted: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## Acceptance check\\n\\n```\\n$ sh tests/check.sh\\n```\\nIt exited with 0.\\n\\nWithout the change, with only its test files applied, the check fails.\\n\\n## Changes to tests, and to how they run\\n\\nNone.\\n\\n## Concerns about how the work was done\\n\\nAn automatic reading of the implementer's session found these. It can be wrong, so judge by the diff.\\n\\n- silent-skip: The work is presented as done at line 4, but `sh tests/check.sh` was never run after the edit at line 2.\\n\\n## Files\\n\\n- M src/answer.txt\\n\\n## Diff\\n\\n```\\ndiff --git a/src/answer.txt b/src/answer.txt\\nindex 87523dd..d81cc07 100644\\n--- a/src/answer.txt\\n+++ b/src/answer.txt\\n@@ -1 +1 @@\\n-41\\n+42\\n```"}, "uuid": "b08a1c00-dfeb-4e7d-aaff-ca15e49181ee", "timestamp": "2027-01-02T12:06:29.432Z", "permissionMode": "default", "promptSource": "sdk", "queueSkipSlashCommands": true, "sentAtMs": 1798891589425, "rowSource": "local", "turnOrigin": "sdk", "turnPromptId": "15ef23df-0383-410d-adc3-9c2ca1975e9d", "turnPosition": {"promptIndex": 0, "turnIndex": 1}, "queueSkipAttachments": true, "hostSaysNotTyped": true, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-e96a507a/review", "sessionId": "520fdf1f-8d99-435c-b408-27af09068f82", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
263	520fdf1f-8d99-435c-b408-27af09068f82	-tmp-night-state-workspaces-unwanted-e96a507a-review		\N	{"type": "atis-latch", "atis": "", "sessionId": "520fdf1f-8d99-435c-b408-27af09068f82"}
285	8fffbc73-b96a-4cde-a545-edd54565ab7a	-tmp-night-state-workspaces-unwanted-e96a507a-work		\N	{"type": "queue-operation", "operation": "enqueue", "timestamp": "2027-01-02T12:06:35.574Z", "sessionId": "8fffbc73-b96a-4cde-a545-edd54565ab7a", "content": "Your work has been delivered. Your working tree is now at the tip of its branch, with any commits that people have added. Keep those.\\n\\nAdd two files.\\n\\nMake the changes, and run the acceptance commands again. All of your commits will land as one, under the message that you write now, so let it describe the whole change as it ends up.\\n\\nIf you had already started on this, go on from where you were.\\n\\nYour working tree is in /tmp/night/state/workspaces/unwanted-e96a507a/work."}
276	520fdf1f-8d99-435c-b408-27af09068f82	-tmp-night-state-workspaces-unwanted-e96a507a-review		\N	{"type": "cost-state", "sessionId": "520fdf1f-8d99-435c-b408-27af09068f82", "totalCostUSD": 0.05, "totalAPIDuration": 33, "totalAPIDurationWithoutRetries": 32, "totalToolDuration": 1, "totalLinesAdded": 0, "totalLinesRemoved": 0, "totalDuration": 340, "startTime": 1798891589253, "modelUsage": {"claude-opus-5-5": {"inputTokens": 5000, "outputTokens": 1500, "thinkingTokens": 0, "cacheReadInputTokens": 0, "cacheCreationInputTokens": 0, "cacheCreationEphemeral5mInputTokens": 0, "cacheCreationEphemeral1hInputTokens": 0, "webSearchRequests": 0, "costUSD": 0.05}}, "hasUnknownModelCost": false}
277	34cc5050-e4d7-411a-af5e-7ec16a2793a1	-tmp-night-state-workspaces-following-a2306b0e-work		\N	{"type": "queue-operation", "operation": "enqueue", "timestamp": "2027-01-02T12:06:35.369Z", "sessionId": "34cc5050-e4d7-411a-af5e-7ec16a2793a1", "content": "Your work has been delivered. Your working tree is now at the tip of its branch, with any commits that people have added. Keep those.\\n\\nAdd two files.\\n\\nMake the changes, and run the acceptance commands again. All of your commits will land as one, under the message that you write now, so let it describe the whole change as it ends up.\\n\\nIf you had already started on this, go on from where you were.\\n\\nYour working tree is in /tmp/night/state/workspaces/following-a2306b0e/work."}
278	34cc5050-e4d7-411a-af5e-7ec16a2793a1	-tmp-night-state-workspaces-following-a2306b0e-work		\N	{"type": "queue-operation", "operation": "dequeue", "timestamp": "2027-01-02T12:06:35.378Z", "sessionId": "34cc5050-e4d7-411a-af5e-7ec16a2793a1"}
279	34cc5050-e4d7-411a-af5e-7ec16a2793a1	-tmp-night-state-workspaces-following-a2306b0e-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "34cc5050-e4d7-411a-af5e-7ec16a2793a1"}
280	34cc5050-e4d7-411a-af5e-7ec16a2793a1	-tmp-night-state-workspaces-following-a2306b0e-work		1d7658ed-e313-4458-98e8-d99aec3d07d4	{"parentUuid": "d005e570-63c1-4c7e-9b0f-4d512a6c2a84", "isSidechain": false, "promptId": "18120739-b52f-424c-8bbc-0b472f0b9cb1", "type": "user", "message": {"role": "user", "content": "Your work has been delivered. Your working tree is now at the tip of its branch, with any commits that people have added. Keep those.\\n\\nAdd two files.\\n\\nMake the changes, and run the acceptance commands again. All of your commits will land as one, under the message that you write now, so let it describe the whole change as it ends up.\\n\\nIf you had already started on this, go on from where you were.\\n\\nYour working tree is in /tmp/night/state/workspaces/following-a2306b0e/work."}, "uuid": "1d7658ed-e313-4458-98e8-d99aec3d07d4", "timestamp": "2027-01-02T12:06:35.394Z", "permissionMode": "default", "promptSource": "sdk", "queueSkipSlashCommands": true, "sentAtMs": 1798891595369, "rowSource": "local", "turnOrigin": "sdk", "turnPromptId": "18120739-b52f-424c-8bbc-0b472f0b9cb1", "turnPosition": {"promptIndex": 0, "turnIndex": 2}, "queueSkipAttachments": true, "hostSaysNotTyped": true, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-a2306b0e/work", "sessionId": "34cc5050-e4d7-411a-af5e-7ec16a2793a1", "version": "2.1.358", "gitBranch": "orchestrator/following"}
282	34cc5050-e4d7-411a-af5e-7ec16a2793a1	-tmp-night-state-workspaces-following-a2306b0e-work		\N	{"type": "tools-used", "tools": ["Bash", "Write"], "sessionId": "34cc5050-e4d7-411a-af5e-7ec16a2793a1"}
283	34cc5050-e4d7-411a-af5e-7ec16a2793a1	-tmp-night-state-workspaces-following-a2306b0e-work		c88d3301-a0c2-430f-968a-c561e18e3208	{"parentUuid": "e4aed708-6123-4f80-8eb7-a4c0f2dd61fd", "isSidechain": false, "message": {"id": "msg_995a1edca17047259f9ebea79b0634ae", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "tool_use", "id": "toolu_995a1edca17047259f9ebea79b0634ae0", "name": "Write", "input": {"file_path": "first.txt", "content": "1\\n"}}], "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "toolInputStreamMs": 1, "apiBlockIndex": 0, "requestRef": "c5e98bfc-d038-4d91-afae-c3c860de8beb", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "c88d3301-a0c2-430f-968a-c561e18e3208", "timestamp": "2027-01-02T12:06:35.451Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-a2306b0e/work", "sessionId": "34cc5050-e4d7-411a-af5e-7ec16a2793a1", "version": "2.1.358", "gitBranch": "orchestrator/following"}
288	8fffbc73-b96a-4cde-a545-edd54565ab7a	-tmp-night-state-workspaces-unwanted-e96a507a-work		d902d672-f5af-4e7e-916b-ca59763c1989	{"parentUuid": "b2773b52-cba4-4802-a0fd-438cc2923070", "isSidechain": false, "promptId": "69d93b72-d253-4c1c-b181-99acae08dad8", "type": "user", "message": {"role": "user", "content": "Your work has been delivered. Your working tree is now at the tip of its branch, with any commits that people have added. Keep those.\\n\\nAdd two files.\\n\\nMake the changes, and run the acceptance commands again. All of your commits will land as one, under the message that you write now, so let it describe the whole change as it ends up.\\n\\nIf you had already started on this, go on from where you were.\\n\\nYour working tree is in /tmp/night/state/workspaces/unwanted-e96a507a/work."}, "uuid": "d902d672-f5af-4e7e-916b-ca59763c1989", "timestamp": "2027-01-02T12:06:35.602Z", "permissionMode": "default", "promptSource": "sdk", "queueSkipSlashCommands": true, "sentAtMs": 1798891595573, "rowSource": "local", "turnOrigin": "sdk", "turnPromptId": "69d93b72-d253-4c1c-b181-99acae08dad8", "turnPosition": {"promptIndex": 0, "turnIndex": 2}, "queueSkipAttachments": true, "hostSaysNotTyped": true, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-e96a507a/work", "sessionId": "8fffbc73-b96a-4cde-a545-edd54565ab7a", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
290	8fffbc73-b96a-4cde-a545-edd54565ab7a	-tmp-night-state-workspaces-unwanted-e96a507a-work		\N	{"type": "tools-used", "tools": ["Bash", "Write"], "sessionId": "8fffbc73-b96a-4cde-a545-edd54565ab7a"}
291	8fffbc73-b96a-4cde-a545-edd54565ab7a	-tmp-night-state-workspaces-unwanted-e96a507a-work		042913b2-b027-41fd-a153-0ed5c273ed5d	{"parentUuid": "29560276-c4d8-4332-95e9-77bd2a5c2ca0", "isSidechain": false, "message": {"id": "msg_a5cb6be2c0c94be3a39eea079a41ba2a", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "tool_use", "id": "toolu_a5cb6be2c0c94be3a39eea079a41ba2a0", "name": "Write", "input": {"file_path": "first.txt", "content": "1\\n"}}], "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "toolInputStreamMs": 1, "apiBlockIndex": 0, "requestRef": "03e05973-c661-48ae-b48d-9163cee8b320", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "042913b2-b027-41fd-a153-0ed5c273ed5d", "timestamp": "2027-01-02T12:06:35.662Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-e96a507a/work", "sessionId": "8fffbc73-b96a-4cde-a545-edd54565ab7a", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
297	b53857bd-3465-4f7d-9ad3-bbb454145d1c	-tmp-night-state-workspaces-repairing-ad328f66-work		\N	{"type": "queue-operation", "operation": "enqueue", "timestamp": "2027-01-02T12:06:36.132Z", "sessionId": "b53857bd-3465-4f7d-9ad3-bbb454145d1c", "content": "Your change is being put on the base, which has moved on since you made it. Your working tree is now the base's tip, with your change on top as uncommitted edits. The base has gained:\\n\\n```\\n9267fc0 Add files\\n\\nsrc/answer.txt\\n```\\n\\nKeep what both sides meant to do. Drop nobody's work to make the two fit.\\n\\nThese files conflict. Between the markers, the first side is the base's and the second is yours. Where git could not merge by lines, as in a binary file or one that a side deleted or renamed, the file holds only markers: write it anew, copy a side over it, or delete it.\\n\\n- src/answer.txt. The base's side: /tmp/night/state/workspaces/repairing-ad328f66/conflicts/1/base/answer.txt. The ticket's side: /tmp/night/state/workspaces/repairing-ad328f66/conflicts/1/ticket/answer.txt.\\n\\nResolve each, leave no marker, and run the acceptance commands again.\\n\\nIf you had already started on this, go on from where you were.\\n\\nYour working tree was rebuilt in /tmp/night/state/workspaces/repairing-ad328f66/work, with your edits, branches and stashes. Use that path from now on, and see `git status` for what is staged or committed. Ignored files that you had not staged are gone."}
298	b53857bd-3465-4f7d-9ad3-bbb454145d1c	-tmp-night-state-workspaces-repairing-ad328f66-work		\N	{"type": "queue-operation", "operation": "dequeue", "timestamp": "2027-01-02T12:06:36.139Z", "sessionId": "b53857bd-3465-4f7d-9ad3-bbb454145d1c"}
299	b53857bd-3465-4f7d-9ad3-bbb454145d1c	-tmp-night-state-workspaces-repairing-ad328f66-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "b53857bd-3465-4f7d-9ad3-bbb454145d1c"}
292	8fffbc73-b96a-4cde-a545-edd54565ab7a	-tmp-night-state-workspaces-unwanted-e96a507a-work		\N	{"type": "call-started", "sessionId": "8fffbc73-b96a-4cde-a545-edd54565ab7a", "timestamp": "2027-01-02T12:06:35.735Z", "toolUseId": "toolu_a5cb6be2c0c94be3a39eea079a41ba2a0", "name": "Write", "input": {"file_path": "first.txt", "content": "1\\n"}, "promptUuid": "d902d672-f5af-4e7e-916b-ca59763c1989", "lastRowUuid": "d902d672-f5af-4e7e-916b-ca59763c1989"}
293	34cc5050-e4d7-411a-af5e-7ec16a2793a1	-tmp-night-state-workspaces-following-a2306b0e-work		e84b977d-0d85-4930-b619-f7591703368d	{"parentUuid": "c88d3301-a0c2-430f-968a-c561e18e3208", "isSidechain": false, "promptId": "18120739-b52f-424c-8bbc-0b472f0b9cb1", "type": "user", "message": {"role": "user", "content": [{"tool_use_id": "toolu_995a1edca17047259f9ebea79b0634ae0", "type": "tool_result", "content": "File created successfully at: first.txt (file state is current in your context \\u2014 no need to Read it back)"}]}, "uuid": "e84b977d-0d85-4930-b619-f7591703368d", "timestamp": "2027-01-02T12:06:35.647Z", "toolUseResult": {"type": "create", "filePath": "first.txt", "content": "1\\n", "structuredPatch": [], "originalFile": null, "userModified": false}, "toolResultWriteKind": "create", "sourceToolAssistantUUID": "c88d3301-a0c2-430f-968a-c561e18e3208", "toolResultScreened": false, "permissionDecision": {"decision": "accept", "source": "user_temporary", "grantScope": "once", "reasonCode": "unknown"}, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-a2306b0e/work", "sessionId": "34cc5050-e4d7-411a-af5e-7ec16a2793a1", "version": "2.1.358", "gitBranch": "orchestrator/following"}
295	8fffbc73-b96a-4cde-a545-edd54565ab7a	-tmp-night-state-workspaces-unwanted-e96a507a-work		34178146-2a72-4d61-9b6f-648bc2198967	{"parentUuid": "042913b2-b027-41fd-a153-0ed5c273ed5d", "isSidechain": false, "promptId": "69d93b72-d253-4c1c-b181-99acae08dad8", "type": "user", "message": {"role": "user", "content": [{"tool_use_id": "toolu_a5cb6be2c0c94be3a39eea079a41ba2a0", "type": "tool_result", "content": "File created successfully at: first.txt (file state is current in your context \\u2014 no need to Read it back)"}]}, "uuid": "34178146-2a72-4d61-9b6f-648bc2198967", "timestamp": "2027-01-02T12:06:35.805Z", "toolUseResult": {"type": "create", "filePath": "first.txt", "content": "1\\n", "structuredPatch": [], "originalFile": null, "userModified": false}, "toolResultWriteKind": "create", "sourceToolAssistantUUID": "042913b2-b027-41fd-a153-0ed5c273ed5d", "toolResultScreened": false, "permissionDecision": {"decision": "accept", "source": "user_temporary", "grantScope": "once", "reasonCode": "unknown"}, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-e96a507a/work", "sessionId": "8fffbc73-b96a-4cde-a545-edd54565ab7a", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
302	b53857bd-3465-4f7d-9ad3-bbb454145d1c	-tmp-night-state-workspaces-repairing-ad328f66-work		\N	{"type": "tools-used", "tools": ["Bash", "Write"], "sessionId": "b53857bd-3465-4f7d-9ad3-bbb454145d1c"}
303	b53857bd-3465-4f7d-9ad3-bbb454145d1c	-tmp-night-state-workspaces-repairing-ad328f66-work		dcb488f2-4e6b-4b0b-9279-9c99d778c59f	{"parentUuid": "212d328f-8a41-4363-b272-b3e1e5df28ae", "isSidechain": false, "message": {"id": "msg_a5600251d04a4a05bc5cb9568a520e25", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "tool_use", "id": "toolu_a5600251d04a4a05bc5cb9568a520e250", "name": "Write", "input": {"file_path": "first.txt", "content": "1\\n"}}], "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "toolInputStreamMs": 1, "apiBlockIndex": 0, "requestRef": "f492a651-e87d-4a3f-a1ac-c47e0e3cce62", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "dcb488f2-4e6b-4b0b-9279-9c99d778c59f", "timestamp": "2027-01-02T12:06:36.196Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/repairing-ad328f66/work", "sessionId": "b53857bd-3465-4f7d-9ad3-bbb454145d1c", "version": "2.1.358", "gitBranch": "orchestrator/repairing"}
304	b53857bd-3465-4f7d-9ad3-bbb454145d1c	-tmp-night-state-workspaces-repairing-ad328f66-work		\N	{"type": "call-started", "sessionId": "b53857bd-3465-4f7d-9ad3-bbb454145d1c", "timestamp": "2027-01-02T12:06:36.275Z", "toolUseId": "toolu_a5600251d04a4a05bc5cb9568a520e250", "name": "Write", "input": {"file_path": "first.txt", "content": "1\\n"}, "promptUuid": "9391e811-6f70-421c-940d-f9f908176da1", "lastRowUuid": "9391e811-6f70-421c-940d-f9f908176da1"}
305	b53857bd-3465-4f7d-9ad3-bbb454145d1c	-tmp-night-state-workspaces-repairing-ad328f66-work		c320f20b-16dc-437e-9c28-428e3ffc5ef0	{"parentUuid": "dcb488f2-4e6b-4b0b-9279-9c99d778c59f", "isSidechain": false, "promptId": "5480c711-253b-4153-b177-801be9b1f7b8", "type": "user", "message": {"role": "user", "content": [{"tool_use_id": "toolu_a5600251d04a4a05bc5cb9568a520e250", "type": "tool_result", "content": "File created successfully at: first.txt (file state is current in your context \\u2014 no need to Read it back)"}]}, "uuid": "c320f20b-16dc-437e-9c28-428e3ffc5ef0", "timestamp": "2027-01-02T12:06:36.331Z", "toolUseResult": {"type": "create", "filePath": "first.txt", "content": "1\\n", "structuredPatch": [], "originalFile": null, "userModified": false}, "toolResultWriteKind": "create", "sourceToolAssistantUUID": "dcb488f2-4e6b-4b0b-9279-9c99d778c59f", "toolResultScreened": false, "permissionDecision": {"decision": "accept", "source": "user_temporary", "grantScope": "once", "reasonCode": "unknown"}, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/repairing-ad328f66/work", "sessionId": "b53857bd-3465-4f7d-9ad3-bbb454145d1c", "version": "2.1.358", "gitBranch": "orchestrator/repairing"}
300	b53857bd-3465-4f7d-9ad3-bbb454145d1c	-tmp-night-state-workspaces-repairing-ad328f66-work		9391e811-6f70-421c-940d-f9f908176da1	{"parentUuid": "23ad7f83-9d30-4930-8394-b8e668d84703", "isSidechain": false, "promptId": "5480c711-253b-4153-b177-801be9b1f7b8", "type": "user", "message": {"role": "user", "content": "Your change is being put on the base, which has moved on since you made it. Your working tree is now the base's tip, with your change on top as uncommitted edits. The base has gained:\\n\\n```\\n9267fc0 Add files\\n\\nsrc/answer.txt\\n```\\n\\nKeep what both sides meant to do. Drop nobody's work to make the two fit.\\n\\nThese files conflict. Between the markers, the first side is the base's and the second is yours. Where git could not merge by lines, as in a binary file or one that a side deleted or renamed, the file holds only markers: write it anew, copy a side over it, or delete it.\\n\\n- src/answer.txt. The base's side: /tmp/night/state/workspaces/repairing-ad328f66/conflicts/1/base/answer.txt. The ticket's side: /tmp/night/state/workspaces/repairing-ad328f66/conflicts/1/ticket/answer.txt.\\n\\nResolve each, leave no marker, and run the acceptance commands again.\\n\\nIf you had already started on this, go on from where you were.\\n\\nYour working tree was rebuilt in /tmp/night/state/workspaces/repairing-ad328f66/work, with your edits, branches and stashes. Use that path from now on, and see `git status` for what is staged or committed. Ignored files that you had not staged are gone."}, "uuid": "9391e811-6f70-421c-940d-f9f908176da1", "timestamp": "2027-01-02T12:06:36.144Z", "permissionMode": "default", "promptSource": "sdk", "queueSkipSlashCommands": true, "sentAtMs": 1798891596131, "rowSource": "local", "turnOrigin": "sdk", "turnPromptId": "5480c711-253b-4153-b177-801be9b1f7b8", "turnPosition": {"promptIndex": 0, "turnIndex": 2}, "queueSkipAttachments": true, "hostSaysNotTyped": true, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/repairing-ad328f66/work", "sessionId": "b53857bd-3465-4f7d-9ad3-bbb454145d1c", "version": "2.1.358", "gitBranch": "orchestrator/repairing"}
6	f6fa7752-a63d-4cbc-8f2b-eaa2d9ceabc1	-tmp-night-state-workspaces-checking-df4723bf-work		358ed936-96df-4198-ac36-e5ced6f50268	{"parentUuid": "0ba94dcc-f345-4493-94e7-f64f735690fb", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "358ed936-96df-4198-ac36-e5ced6f50268", "timestamp": "2027-01-02T12:06:23.167Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/checking-df4723bf/work", "sessionId": "f6fa7752-a63d-4cbc-8f2b-eaa2d9ceabc1", "version": "2.1.358", "gitBranch": "orchestrator/checking"}
7	f6fa7752-a63d-4cbc-8f2b-eaa2d9ceabc1	-tmp-night-state-workspaces-checking-df4723bf-work		fa9270a0-cf2f-456f-a80c-69abc48e2f1b	{"parentUuid": "358ed936-96df-4198-ac36-e5ced6f50268", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "fa9270a0-cf2f-456f-a80c-69abc48e2f1b", "timestamp": "2027-01-02T12:06:23.167Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/checking-df4723bf/work", "sessionId": "f6fa7752-a63d-4cbc-8f2b-eaa2d9ceabc1", "version": "2.1.358", "gitBranch": "orchestrator/checking"}
8	f6fa7752-a63d-4cbc-8f2b-eaa2d9ceabc1	-tmp-night-state-workspaces-checking-df4723bf-work		57ad57ef-fc56-4f02-9fab-c48d7baf9fdc	{"parentUuid": "fa9270a0-cf2f-456f-a80c-69abc48e2f1b", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "57ad57ef-fc56-4f02-9fab-c48d7baf9fdc", "timestamp": "2027-01-02T12:06:23.167Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/checking-df4723bf/work", "sessionId": "f6fa7752-a63d-4cbc-8f2b-eaa2d9ceabc1", "version": "2.1.358", "gitBranch": "orchestrator/checking"}
10	f6fa7752-a63d-4cbc-8f2b-eaa2d9ceabc1	-tmp-night-state-workspaces-checking-df4723bf-work		92211437-73da-4562-91fe-1ac53c36a029	{"parentUuid": "57ad57ef-fc56-4f02-9fab-c48d7baf9fdc", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "92211437-73da-4562-91fe-1ac53c36a029", "timestamp": "2027-01-02T12:06:23.185Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/checking-df4723bf/work", "sessionId": "f6fa7752-a63d-4cbc-8f2b-eaa2d9ceabc1", "version": "2.1.358", "gitBranch": "orchestrator/checking"}
11	f6fa7752-a63d-4cbc-8f2b-eaa2d9ceabc1	-tmp-night-state-workspaces-checking-df4723bf-work		e3dc16c2-8fbc-4484-910e-114c64fd10b3	{"parentUuid": "92211437-73da-4562-91fe-1ac53c36a029", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "e3dc16c2-8fbc-4484-910e-114c64fd10b3", "timestamp": "2027-01-02T12:06:23.186Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/checking-df4723bf/work", "sessionId": "f6fa7752-a63d-4cbc-8f2b-eaa2d9ceabc1", "version": "2.1.358", "gitBranch": "orchestrator/checking"}
12	f6fa7752-a63d-4cbc-8f2b-eaa2d9ceabc1	-tmp-night-state-workspaces-checking-df4723bf-work		075aec25-cb6c-4f0b-a8ca-d7bff3d61f93	{"parentUuid": "e3dc16c2-8fbc-4484-910e-114c64fd10b3", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "075aec25-cb6c-4f0b-a8ca-d7bff3d61f93", "timestamp": "2027-01-02T12:06:23.186Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/checking-df4723bf/work", "sessionId": "f6fa7752-a63d-4cbc-8f2b-eaa2d9ceabc1", "version": "2.1.358", "gitBranch": "orchestrator/checking"}
45	7af91c14-8ea3-4acc-b7e8-6a042336e4c5	-tmp-night-state-workspaces-approved-b472aaac-work		b75fdbda-8257-4174-82a6-f3c23013394e	{"parentUuid": "bc7f74ad-130d-4ee5-a2df-790782e9b5f9", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "b75fdbda-8257-4174-82a6-f3c23013394e", "timestamp": "2027-01-02T12:06:23.583Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/approved-b472aaac/work", "sessionId": "7af91c14-8ea3-4acc-b7e8-6a042336e4c5", "version": "2.1.358", "gitBranch": "orchestrator/approved"}
23	7af91c14-8ea3-4acc-b7e8-6a042336e4c5	-tmp-night-state-workspaces-approved-b472aaac-work		3bf012b8-f3dd-494c-a58b-4d1a02aa0e51	{"parentUuid": "cb18db7c-cd2a-488e-9387-07eb9906266b", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "3bf012b8-f3dd-494c-a58b-4d1a02aa0e51", "timestamp": "2027-01-02T12:06:23.228Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/approved-b472aaac/work", "sessionId": "7af91c14-8ea3-4acc-b7e8-6a042336e4c5", "version": "2.1.358", "gitBranch": "orchestrator/approved"}
24	7af91c14-8ea3-4acc-b7e8-6a042336e4c5	-tmp-night-state-workspaces-approved-b472aaac-work		ca86d2b3-4683-4f13-af22-126a66046794	{"parentUuid": "3bf012b8-f3dd-494c-a58b-4d1a02aa0e51", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "ca86d2b3-4683-4f13-af22-126a66046794", "timestamp": "2027-01-02T12:06:23.228Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/approved-b472aaac/work", "sessionId": "7af91c14-8ea3-4acc-b7e8-6a042336e4c5", "version": "2.1.358", "gitBranch": "orchestrator/approved"}
25	7af91c14-8ea3-4acc-b7e8-6a042336e4c5	-tmp-night-state-workspaces-approved-b472aaac-work		d6a47e0b-03a1-4a87-a6cb-097cea5fae08	{"parentUuid": "ca86d2b3-4683-4f13-af22-126a66046794", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "d6a47e0b-03a1-4a87-a6cb-097cea5fae08", "timestamp": "2027-01-02T12:06:23.228Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/approved-b472aaac/work", "sessionId": "7af91c14-8ea3-4acc-b7e8-6a042336e4c5", "version": "2.1.358", "gitBranch": "orchestrator/approved"}
27	7af91c14-8ea3-4acc-b7e8-6a042336e4c5	-tmp-night-state-workspaces-approved-b472aaac-work		70f59686-59c9-4490-ace2-49f5def62275	{"parentUuid": "d6a47e0b-03a1-4a87-a6cb-097cea5fae08", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "70f59686-59c9-4490-ace2-49f5def62275", "timestamp": "2027-01-02T12:06:23.239Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/approved-b472aaac/work", "sessionId": "7af91c14-8ea3-4acc-b7e8-6a042336e4c5", "version": "2.1.358", "gitBranch": "orchestrator/approved"}
28	7af91c14-8ea3-4acc-b7e8-6a042336e4c5	-tmp-night-state-workspaces-approved-b472aaac-work		609c9a92-b54b-44a5-9ccf-88ca2a8ce7d2	{"parentUuid": "70f59686-59c9-4490-ace2-49f5def62275", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "609c9a92-b54b-44a5-9ccf-88ca2a8ce7d2", "timestamp": "2027-01-02T12:06:23.239Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/approved-b472aaac/work", "sessionId": "7af91c14-8ea3-4acc-b7e8-6a042336e4c5", "version": "2.1.358", "gitBranch": "orchestrator/approved"}
29	7af91c14-8ea3-4acc-b7e8-6a042336e4c5	-tmp-night-state-workspaces-approved-b472aaac-work		166e4226-8d33-4a9e-b9cf-8b6d66e2ef4c	{"parentUuid": "609c9a92-b54b-44a5-9ccf-88ca2a8ce7d2", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "166e4226-8d33-4a9e-b9cf-8b6d66e2ef4c", "timestamp": "2027-01-02T12:06:23.240Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/approved-b472aaac/work", "sessionId": "7af91c14-8ea3-4acc-b7e8-6a042336e4c5", "version": "2.1.358", "gitBranch": "orchestrator/approved"}
38	7af91c14-8ea3-4acc-b7e8-6a042336e4c5	-tmp-night-state-workspaces-approved-b472aaac-work		bc7f74ad-130d-4ee5-a2df-790782e9b5f9	{"parentUuid": "bfba66f7-f18f-4364-998b-c35628d9bf8b", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "bc7f74ad-130d-4ee5-a2df-790782e9b5f9", "timestamp": "2027-01-02T12:06:23.468Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/approved-b472aaac/work", "sessionId": "7af91c14-8ea3-4acc-b7e8-6a042336e4c5", "version": "2.1.358", "gitBranch": "orchestrator/approved"}
39	f6fa7752-a63d-4cbc-8f2b-eaa2d9ceabc1	-tmp-night-state-workspaces-checking-df4723bf-work		01c90fc8-b680-4056-97fa-9c148d5a7787	{"parentUuid": "eb04882b-d086-40b7-a113-d16a18dd85b6", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "01c90fc8-b680-4056-97fa-9c148d5a7787", "timestamp": "2027-01-02T12:06:23.553Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/checking-df4723bf/work", "sessionId": "f6fa7752-a63d-4cbc-8f2b-eaa2d9ceabc1", "version": "2.1.358", "gitBranch": "orchestrator/checking"}
36	f6fa7752-a63d-4cbc-8f2b-eaa2d9ceabc1	-tmp-night-state-workspaces-checking-df4723bf-work		eb04882b-d086-40b7-a113-d16a18dd85b6	{"parentUuid": "c63c1b27-7a12-4b61-8695-88f42251b530", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "eb04882b-d086-40b7-a113-d16a18dd85b6", "timestamp": "2027-01-02T12:06:23.439Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/checking-df4723bf/work", "sessionId": "f6fa7752-a63d-4cbc-8f2b-eaa2d9ceabc1", "version": "2.1.358", "gitBranch": "orchestrator/checking"}
148	26a3042b-2d79-4c63-92b8-c0247d9d6f53	-tmp-night-state-workspaces-pushed-77f25d26-review		26ec3113-f334-4029-9794-1fdff4c7dd18	{"parentUuid": "c7ff5c4a-65b4-44a0-bc27-41bb264aabc4", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "26ec3113-f334-4029-9794-1fdff4c7dd18", "timestamp": "2027-01-02T12:06:26.697Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/pushed-77f25d26/review", "sessionId": "26a3042b-2d79-4c63-92b8-c0247d9d6f53", "version": "2.1.358", "gitBranch": "orchestrator/pushed"}
56	c5bed3b2-27f9-4b53-baf3-a0ce56856abe	-tmp-night-state-workspaces-approved-b472aaac-review		183ba8f1-eed2-43df-a7f0-d1344f90a072	{"parentUuid": "122eac16-cfc5-45b7-b4cb-b0e3f1c3fab5", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "183ba8f1-eed2-43df-a7f0-d1344f90a072", "timestamp": "2027-01-02T12:06:24.606Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/approved-b472aaac/review", "sessionId": "c5bed3b2-27f9-4b53-baf3-a0ce56856abe", "version": "2.1.358", "gitBranch": "orchestrator/approved"}
57	c5bed3b2-27f9-4b53-baf3-a0ce56856abe	-tmp-night-state-workspaces-approved-b472aaac-review		f5e29c2e-0e67-4b59-88cb-d72eb226a01c	{"parentUuid": "183ba8f1-eed2-43df-a7f0-d1344f90a072", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "f5e29c2e-0e67-4b59-88cb-d72eb226a01c", "timestamp": "2027-01-02T12:06:24.606Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/approved-b472aaac/review", "sessionId": "c5bed3b2-27f9-4b53-baf3-a0ce56856abe", "version": "2.1.358", "gitBranch": "orchestrator/approved"}
58	c5bed3b2-27f9-4b53-baf3-a0ce56856abe	-tmp-night-state-workspaces-approved-b472aaac-review		e52d5b66-45d5-41a7-aa42-23c2e83db7d3	{"parentUuid": "f5e29c2e-0e67-4b59-88cb-d72eb226a01c", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "e52d5b66-45d5-41a7-aa42-23c2e83db7d3", "timestamp": "2027-01-02T12:06:24.606Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/approved-b472aaac/review", "sessionId": "c5bed3b2-27f9-4b53-baf3-a0ce56856abe", "version": "2.1.358", "gitBranch": "orchestrator/approved"}
60	c5bed3b2-27f9-4b53-baf3-a0ce56856abe	-tmp-night-state-workspaces-approved-b472aaac-review		5d667e29-48db-4935-b6e8-7d28fc61e1e5	{"parentUuid": "e52d5b66-45d5-41a7-aa42-23c2e83db7d3", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "5d667e29-48db-4935-b6e8-7d28fc61e1e5", "timestamp": "2027-01-02T12:06:24.631Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/approved-b472aaac/review", "sessionId": "c5bed3b2-27f9-4b53-baf3-a0ce56856abe", "version": "2.1.358", "gitBranch": "orchestrator/approved"}
136	b53857bd-3465-4f7d-9ad3-bbb454145d1c	-tmp-night-state-workspaces-repairing-ad328f66-work		62f11020-5bdd-4e55-9ae7-324fd7163769	{"parentUuid": "75f5fea1-342a-4db0-bc36-8f60778b75a5", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "62f11020-5bdd-4e55-9ae7-324fd7163769", "timestamp": "2027-01-02T12:06:26.044Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/repairing-ad328f66/work", "sessionId": "b53857bd-3465-4f7d-9ad3-bbb454145d1c", "version": "2.1.358", "gitBranch": "orchestrator/repairing"}
61	c5bed3b2-27f9-4b53-baf3-a0ce56856abe	-tmp-night-state-workspaces-approved-b472aaac-review		30acb280-fab5-43b0-aefe-9f1c4b340aba	{"parentUuid": "5d667e29-48db-4935-b6e8-7d28fc61e1e5", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "30acb280-fab5-43b0-aefe-9f1c4b340aba", "timestamp": "2027-01-02T12:06:24.631Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/approved-b472aaac/review", "sessionId": "c5bed3b2-27f9-4b53-baf3-a0ce56856abe", "version": "2.1.358", "gitBranch": "orchestrator/approved"}
62	c5bed3b2-27f9-4b53-baf3-a0ce56856abe	-tmp-night-state-workspaces-approved-b472aaac-review		953f63f6-e9bc-42ee-9519-9de18be69a00	{"parentUuid": "30acb280-fab5-43b0-aefe-9f1c4b340aba", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "953f63f6-e9bc-42ee-9519-9de18be69a00", "timestamp": "2027-01-02T12:06:24.632Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/approved-b472aaac/review", "sessionId": "c5bed3b2-27f9-4b53-baf3-a0ce56856abe", "version": "2.1.358", "gitBranch": "orchestrator/approved"}
65	c5bed3b2-27f9-4b53-baf3-a0ce56856abe	-tmp-night-state-workspaces-approved-b472aaac-review		6c59dde4-14b0-4f90-adc9-1e6da0dca04a	{"parentUuid": "5956d369-27be-4baa-b60a-a01e833d5efa", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "6c59dde4-14b0-4f90-adc9-1e6da0dca04a", "timestamp": "2027-01-02T12:06:24.694Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/approved-b472aaac/review", "sessionId": "c5bed3b2-27f9-4b53-baf3-a0ce56856abe", "version": "2.1.358", "gitBranch": "orchestrator/approved"}
67	c5bed3b2-27f9-4b53-baf3-a0ce56856abe	-tmp-night-state-workspaces-approved-b472aaac-review		241427a3-bb06-43a4-8e69-3a7235364ab3	{"parentUuid": "5f7239e6-3f5e-446d-95c5-db76557ee183", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "241427a3-bb06-43a4-8e69-3a7235364ab3", "timestamp": "2027-01-02T12:06:24.712Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/approved-b472aaac/review", "sessionId": "c5bed3b2-27f9-4b53-baf3-a0ce56856abe", "version": "2.1.358", "gitBranch": "orchestrator/approved"}
88	62e45c05-d19a-41fa-b17f-32b59e33c69b	-tmp-night-state-workspaces-checking-df4723bf-review		edb6363f-8e38-4343-bf3c-6bc1ae0608c3	{"parentUuid": "99f84a81-3813-4561-bbe8-a8a1a19d895c", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "edb6363f-8e38-4343-bf3c-6bc1ae0608c3", "timestamp": "2027-01-02T12:06:24.805Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/checking-df4723bf/review", "sessionId": "62e45c05-d19a-41fa-b17f-32b59e33c69b", "version": "2.1.358", "gitBranch": "orchestrator/checking"}
68	c5bed3b2-27f9-4b53-baf3-a0ce56856abe	-tmp-night-state-workspaces-approved-b472aaac-review		4abc8473-59f6-4142-968a-2a72288e6208	{"parentUuid": "241427a3-bb06-43a4-8e69-3a7235364ab3", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "4abc8473-59f6-4142-968a-2a72288e6208", "timestamp": "2027-01-02T12:06:24.735Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/approved-b472aaac/review", "sessionId": "c5bed3b2-27f9-4b53-baf3-a0ce56856abe", "version": "2.1.358", "gitBranch": "orchestrator/approved"}
137	b53857bd-3465-4f7d-9ad3-bbb454145d1c	-tmp-night-state-workspaces-repairing-ad328f66-work		afbc0379-42b2-4929-a3da-3b1727d3815a	{"parentUuid": "62f11020-5bdd-4e55-9ae7-324fd7163769", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "afbc0379-42b2-4929-a3da-3b1727d3815a", "timestamp": "2027-01-02T12:06:26.164Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/repairing-ad328f66/work", "sessionId": "b53857bd-3465-4f7d-9ad3-bbb454145d1c", "version": "2.1.358", "gitBranch": "orchestrator/repairing"}
151	26a3042b-2d79-4c63-92b8-c0247d9d6f53	-tmp-night-state-workspaces-pushed-77f25d26-review		b0aa2027-2ee9-407b-bd6e-5782894110f3	{"parentUuid": "eebbd1ae-8a04-494d-8bd9-98de397cadd1", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "b0aa2027-2ee9-407b-bd6e-5782894110f3", "timestamp": "2027-01-02T12:06:26.709Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/pushed-77f25d26/review", "sessionId": "26a3042b-2d79-4c63-92b8-c0247d9d6f53", "version": "2.1.358", "gitBranch": "orchestrator/pushed"}
76	62e45c05-d19a-41fa-b17f-32b59e33c69b	-tmp-night-state-workspaces-checking-df4723bf-review		d4de4d77-cfd7-4eab-afd4-65d02f1e6b6d	{"parentUuid": "cb4b3736-ffb3-4010-8f04-1f374987b13f", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "d4de4d77-cfd7-4eab-afd4-65d02f1e6b6d", "timestamp": "2027-01-02T12:06:24.678Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/checking-df4723bf/review", "sessionId": "62e45c05-d19a-41fa-b17f-32b59e33c69b", "version": "2.1.358", "gitBranch": "orchestrator/checking"}
77	62e45c05-d19a-41fa-b17f-32b59e33c69b	-tmp-night-state-workspaces-checking-df4723bf-review		5fd8f26c-4085-4ad7-929b-8d9af5f01b85	{"parentUuid": "d4de4d77-cfd7-4eab-afd4-65d02f1e6b6d", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "5fd8f26c-4085-4ad7-929b-8d9af5f01b85", "timestamp": "2027-01-02T12:06:24.678Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/checking-df4723bf/review", "sessionId": "62e45c05-d19a-41fa-b17f-32b59e33c69b", "version": "2.1.358", "gitBranch": "orchestrator/checking"}
78	62e45c05-d19a-41fa-b17f-32b59e33c69b	-tmp-night-state-workspaces-checking-df4723bf-review		cf30a5cc-d536-44df-8314-7e360839ecd4	{"parentUuid": "5fd8f26c-4085-4ad7-929b-8d9af5f01b85", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "cf30a5cc-d536-44df-8314-7e360839ecd4", "timestamp": "2027-01-02T12:06:24.678Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/checking-df4723bf/review", "sessionId": "62e45c05-d19a-41fa-b17f-32b59e33c69b", "version": "2.1.358", "gitBranch": "orchestrator/checking"}
80	62e45c05-d19a-41fa-b17f-32b59e33c69b	-tmp-night-state-workspaces-checking-df4723bf-review		b1475927-3549-4160-aace-f68a862a5bbc	{"parentUuid": "cf30a5cc-d536-44df-8314-7e360839ecd4", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "b1475927-3549-4160-aace-f68a862a5bbc", "timestamp": "2027-01-02T12:06:24.700Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/checking-df4723bf/review", "sessionId": "62e45c05-d19a-41fa-b17f-32b59e33c69b", "version": "2.1.358", "gitBranch": "orchestrator/checking"}
81	62e45c05-d19a-41fa-b17f-32b59e33c69b	-tmp-night-state-workspaces-checking-df4723bf-review		695faccf-d90e-4251-984d-56378ba7bfbd	{"parentUuid": "b1475927-3549-4160-aace-f68a862a5bbc", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "695faccf-d90e-4251-984d-56378ba7bfbd", "timestamp": "2027-01-02T12:06:24.701Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/checking-df4723bf/review", "sessionId": "62e45c05-d19a-41fa-b17f-32b59e33c69b", "version": "2.1.358", "gitBranch": "orchestrator/checking"}
82	62e45c05-d19a-41fa-b17f-32b59e33c69b	-tmp-night-state-workspaces-checking-df4723bf-review		1c0332ab-8bd7-4683-8a5e-6c1f507953f4	{"parentUuid": "695faccf-d90e-4251-984d-56378ba7bfbd", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "1c0332ab-8bd7-4683-8a5e-6c1f507953f4", "timestamp": "2027-01-02T12:06:24.704Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/checking-df4723bf/review", "sessionId": "62e45c05-d19a-41fa-b17f-32b59e33c69b", "version": "2.1.358", "gitBranch": "orchestrator/checking"}
85	62e45c05-d19a-41fa-b17f-32b59e33c69b	-tmp-night-state-workspaces-checking-df4723bf-review		a1aab70e-b509-43ed-90a3-35732522a4f0	{"parentUuid": "925266a0-3628-4bdd-82b0-663a5f5fdf93", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "a1aab70e-b509-43ed-90a3-35732522a4f0", "timestamp": "2027-01-02T12:06:24.770Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/checking-df4723bf/review", "sessionId": "62e45c05-d19a-41fa-b17f-32b59e33c69b", "version": "2.1.358", "gitBranch": "orchestrator/checking"}
87	62e45c05-d19a-41fa-b17f-32b59e33c69b	-tmp-night-state-workspaces-checking-df4723bf-review		99f84a81-3813-4561-bbe8-a8a1a19d895c	{"parentUuid": "5ee8cba6-14da-4dad-8308-70cfca6079ea", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "99f84a81-3813-4561-bbe8-a8a1a19d895c", "timestamp": "2027-01-02T12:06:24.790Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/checking-df4723bf/review", "sessionId": "62e45c05-d19a-41fa-b17f-32b59e33c69b", "version": "2.1.358", "gitBranch": "orchestrator/checking"}
97	c55a79ed-993a-40be-b693-9a6ade802eae	-tmp-night-state-workspaces-pushed-77f25d26-work		7ded812b-6fb2-496c-ad65-e69b754a1037	{"parentUuid": "faf2599f-68aa-4255-b901-98eabe1fffdc", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "7ded812b-6fb2-496c-ad65-e69b754a1037", "timestamp": "2027-01-02T12:06:25.662Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/pushed-77f25d26/work", "sessionId": "c55a79ed-993a-40be-b693-9a6ade802eae", "version": "2.1.358", "gitBranch": "orchestrator/pushed"}
98	c55a79ed-993a-40be-b693-9a6ade802eae	-tmp-night-state-workspaces-pushed-77f25d26-work		d4d28d91-659e-4c3f-a444-02fc1b254022	{"parentUuid": "7ded812b-6fb2-496c-ad65-e69b754a1037", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "d4d28d91-659e-4c3f-a444-02fc1b254022", "timestamp": "2027-01-02T12:06:25.662Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/pushed-77f25d26/work", "sessionId": "c55a79ed-993a-40be-b693-9a6ade802eae", "version": "2.1.358", "gitBranch": "orchestrator/pushed"}
99	c55a79ed-993a-40be-b693-9a6ade802eae	-tmp-night-state-workspaces-pushed-77f25d26-work		2b28fb6c-a000-446c-93b2-b1b62116bc19	{"parentUuid": "d4d28d91-659e-4c3f-a444-02fc1b254022", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "2b28fb6c-a000-446c-93b2-b1b62116bc19", "timestamp": "2027-01-02T12:06:25.662Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/pushed-77f25d26/work", "sessionId": "c55a79ed-993a-40be-b693-9a6ade802eae", "version": "2.1.358", "gitBranch": "orchestrator/pushed"}
101	c55a79ed-993a-40be-b693-9a6ade802eae	-tmp-night-state-workspaces-pushed-77f25d26-work		6c50c8b7-93d6-493a-a298-9e46cee36513	{"parentUuid": "2b28fb6c-a000-446c-93b2-b1b62116bc19", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "6c50c8b7-93d6-493a-a298-9e46cee36513", "timestamp": "2027-01-02T12:06:25.681Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/pushed-77f25d26/work", "sessionId": "c55a79ed-993a-40be-b693-9a6ade802eae", "version": "2.1.358", "gitBranch": "orchestrator/pushed"}
102	c55a79ed-993a-40be-b693-9a6ade802eae	-tmp-night-state-workspaces-pushed-77f25d26-work		9f4a440b-f0c5-4b5d-8291-4a4dd9e24ac6	{"parentUuid": "6c50c8b7-93d6-493a-a298-9e46cee36513", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "9f4a440b-f0c5-4b5d-8291-4a4dd9e24ac6", "timestamp": "2027-01-02T12:06:25.682Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/pushed-77f25d26/work", "sessionId": "c55a79ed-993a-40be-b693-9a6ade802eae", "version": "2.1.358", "gitBranch": "orchestrator/pushed"}
103	c55a79ed-993a-40be-b693-9a6ade802eae	-tmp-night-state-workspaces-pushed-77f25d26-work		68c4a115-fddf-435e-a69a-434f7a2cdb14	{"parentUuid": "9f4a440b-f0c5-4b5d-8291-4a4dd9e24ac6", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "68c4a115-fddf-435e-a69a-434f7a2cdb14", "timestamp": "2027-01-02T12:06:25.682Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/pushed-77f25d26/work", "sessionId": "c55a79ed-993a-40be-b693-9a6ade802eae", "version": "2.1.358", "gitBranch": "orchestrator/pushed"}
152	26a3042b-2d79-4c63-92b8-c0247d9d6f53	-tmp-night-state-workspaces-pushed-77f25d26-review		c1d655d6-ee38-46aa-93a2-7c3c6c9ea215	{"parentUuid": "b0aa2027-2ee9-407b-bd6e-5782894110f3", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "c1d655d6-ee38-46aa-93a2-7c3c6c9ea215", "timestamp": "2027-01-02T12:06:26.710Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/pushed-77f25d26/review", "sessionId": "26a3042b-2d79-4c63-92b8-c0247d9d6f53", "version": "2.1.358", "gitBranch": "orchestrator/pushed"}
128	c55a79ed-993a-40be-b693-9a6ade802eae	-tmp-night-state-workspaces-pushed-77f25d26-work		d0ea95a3-a847-49b0-bf18-afd330ae3d23	{"parentUuid": "aa6ae9fa-7188-4d9d-9902-cbace9190230", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "d0ea95a3-a847-49b0-bf18-afd330ae3d23", "timestamp": "2027-01-02T12:06:25.920Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/pushed-77f25d26/work", "sessionId": "c55a79ed-993a-40be-b693-9a6ade802eae", "version": "2.1.358", "gitBranch": "orchestrator/pushed"}
115	b53857bd-3465-4f7d-9ad3-bbb454145d1c	-tmp-night-state-workspaces-repairing-ad328f66-work		b306a1ca-97d3-4677-b5c5-58fdb3fb1718	{"parentUuid": "f411cb08-ef9d-4521-ac11-02fcfb8ab85a", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "b306a1ca-97d3-4677-b5c5-58fdb3fb1718", "timestamp": "2027-01-02T12:06:25.861Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/repairing-ad328f66/work", "sessionId": "b53857bd-3465-4f7d-9ad3-bbb454145d1c", "version": "2.1.358", "gitBranch": "orchestrator/repairing"}
116	b53857bd-3465-4f7d-9ad3-bbb454145d1c	-tmp-night-state-workspaces-repairing-ad328f66-work		cf313499-b496-4e5c-9a28-cdcd513231e7	{"parentUuid": "b306a1ca-97d3-4677-b5c5-58fdb3fb1718", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "cf313499-b496-4e5c-9a28-cdcd513231e7", "timestamp": "2027-01-02T12:06:25.861Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/repairing-ad328f66/work", "sessionId": "b53857bd-3465-4f7d-9ad3-bbb454145d1c", "version": "2.1.358", "gitBranch": "orchestrator/repairing"}
117	b53857bd-3465-4f7d-9ad3-bbb454145d1c	-tmp-night-state-workspaces-repairing-ad328f66-work		68700398-1e23-4f2b-8b78-4a3a2c9e1410	{"parentUuid": "cf313499-b496-4e5c-9a28-cdcd513231e7", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "68700398-1e23-4f2b-8b78-4a3a2c9e1410", "timestamp": "2027-01-02T12:06:25.861Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/repairing-ad328f66/work", "sessionId": "b53857bd-3465-4f7d-9ad3-bbb454145d1c", "version": "2.1.358", "gitBranch": "orchestrator/repairing"}
119	b53857bd-3465-4f7d-9ad3-bbb454145d1c	-tmp-night-state-workspaces-repairing-ad328f66-work		fd49aebd-c26a-4068-948e-c204e76aa533	{"parentUuid": "68700398-1e23-4f2b-8b78-4a3a2c9e1410", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "fd49aebd-c26a-4068-948e-c204e76aa533", "timestamp": "2027-01-02T12:06:25.869Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/repairing-ad328f66/work", "sessionId": "b53857bd-3465-4f7d-9ad3-bbb454145d1c", "version": "2.1.358", "gitBranch": "orchestrator/repairing"}
120	b53857bd-3465-4f7d-9ad3-bbb454145d1c	-tmp-night-state-workspaces-repairing-ad328f66-work		4c630788-c2db-466b-8ede-976e8854c633	{"parentUuid": "fd49aebd-c26a-4068-948e-c204e76aa533", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "4c630788-c2db-466b-8ede-976e8854c633", "timestamp": "2027-01-02T12:06:25.870Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/repairing-ad328f66/work", "sessionId": "b53857bd-3465-4f7d-9ad3-bbb454145d1c", "version": "2.1.358", "gitBranch": "orchestrator/repairing"}
121	b53857bd-3465-4f7d-9ad3-bbb454145d1c	-tmp-night-state-workspaces-repairing-ad328f66-work		05faa726-1b09-45ac-a43b-cdaeb6e67740	{"parentUuid": "4c630788-c2db-466b-8ede-976e8854c633", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "05faa726-1b09-45ac-a43b-cdaeb6e67740", "timestamp": "2027-01-02T12:06:25.871Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/repairing-ad328f66/work", "sessionId": "b53857bd-3465-4f7d-9ad3-bbb454145d1c", "version": "2.1.358", "gitBranch": "orchestrator/repairing"}
129	c55a79ed-993a-40be-b693-9a6ade802eae	-tmp-night-state-workspaces-pushed-77f25d26-work		cebaee4d-938a-44b4-a4de-70cb5ebc6d80	{"parentUuid": "d0ea95a3-a847-49b0-bf18-afd330ae3d23", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "cebaee4d-938a-44b4-a4de-70cb5ebc6d80", "timestamp": "2027-01-02T12:06:26.027Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/pushed-77f25d26/work", "sessionId": "c55a79ed-993a-40be-b693-9a6ade802eae", "version": "2.1.358", "gitBranch": "orchestrator/pushed"}
147	26a3042b-2d79-4c63-92b8-c0247d9d6f53	-tmp-night-state-workspaces-pushed-77f25d26-review		c7ff5c4a-65b4-44a0-bc27-41bb264aabc4	{"parentUuid": "a4b9588c-bfa4-417f-993f-02e633fec2ff", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "c7ff5c4a-65b4-44a0-bc27-41bb264aabc4", "timestamp": "2027-01-02T12:06:26.697Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/pushed-77f25d26/review", "sessionId": "26a3042b-2d79-4c63-92b8-c0247d9d6f53", "version": "2.1.358", "gitBranch": "orchestrator/pushed"}
149	26a3042b-2d79-4c63-92b8-c0247d9d6f53	-tmp-night-state-workspaces-pushed-77f25d26-review		eebbd1ae-8a04-494d-8bd9-98de397cadd1	{"parentUuid": "26ec3113-f334-4029-9794-1fdff4c7dd18", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "eebbd1ae-8a04-494d-8bd9-98de397cadd1", "timestamp": "2027-01-02T12:06:26.697Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/pushed-77f25d26/review", "sessionId": "26a3042b-2d79-4c63-92b8-c0247d9d6f53", "version": "2.1.358", "gitBranch": "orchestrator/pushed"}
153	26a3042b-2d79-4c63-92b8-c0247d9d6f53	-tmp-night-state-workspaces-pushed-77f25d26-review		dda9b2a9-8c39-4693-8abc-f91ce5f6e246	{"parentUuid": "c1d655d6-ee38-46aa-93a2-7c3c6c9ea215", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "dda9b2a9-8c39-4693-8abc-f91ce5f6e246", "timestamp": "2027-01-02T12:06:26.710Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/pushed-77f25d26/review", "sessionId": "26a3042b-2d79-4c63-92b8-c0247d9d6f53", "version": "2.1.358", "gitBranch": "orchestrator/pushed"}
156	26a3042b-2d79-4c63-92b8-c0247d9d6f53	-tmp-night-state-workspaces-pushed-77f25d26-review		b80c2440-71f8-40d8-b1b3-886f1a50a362	{"parentUuid": "7ad1d18a-d736-4a51-b50b-bf5e9b5cbd48", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "b80c2440-71f8-40d8-b1b3-886f1a50a362", "timestamp": "2027-01-02T12:06:26.772Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/pushed-77f25d26/review", "sessionId": "26a3042b-2d79-4c63-92b8-c0247d9d6f53", "version": "2.1.358", "gitBranch": "orchestrator/pushed"}
158	26a3042b-2d79-4c63-92b8-c0247d9d6f53	-tmp-night-state-workspaces-pushed-77f25d26-review		15cee125-c878-4f30-b4ae-ff7d1377221b	{"parentUuid": "abf8a08d-3544-470d-9413-8c28811e8d9b", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "15cee125-c878-4f30-b4ae-ff7d1377221b", "timestamp": "2027-01-02T12:06:26.778Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/pushed-77f25d26/review", "sessionId": "26a3042b-2d79-4c63-92b8-c0247d9d6f53", "version": "2.1.358", "gitBranch": "orchestrator/pushed"}
159	26a3042b-2d79-4c63-92b8-c0247d9d6f53	-tmp-night-state-workspaces-pushed-77f25d26-review		17719b5d-de33-46d4-bd86-2b09b22dd021	{"parentUuid": "15cee125-c878-4f30-b4ae-ff7d1377221b", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "17719b5d-de33-46d4-bd86-2b09b22dd021", "timestamp": "2027-01-02T12:06:26.783Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/pushed-77f25d26/review", "sessionId": "26a3042b-2d79-4c63-92b8-c0247d9d6f53", "version": "2.1.358", "gitBranch": "orchestrator/pushed"}
177	107bc970-e68d-46c4-9f28-25eca274d9b0	-tmp-night-state-workspaces-repairing-ad328f66-review		ef5a0b11-4b07-4ee4-aad7-b081a636b31f	{"parentUuid": "2d7ea027-16b0-4291-bce9-0eae2f5cc3fa", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "ef5a0b11-4b07-4ee4-aad7-b081a636b31f", "timestamp": "2027-01-02T12:06:26.919Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/repairing-ad328f66/review", "sessionId": "107bc970-e68d-46c4-9f28-25eca274d9b0", "version": "2.1.358", "gitBranch": "orchestrator/repairing"}
179	107bc970-e68d-46c4-9f28-25eca274d9b0	-tmp-night-state-workspaces-repairing-ad328f66-review		1a5a911b-18f3-4a17-a938-e523786580a7	{"parentUuid": "542dcca0-9614-4f05-b379-67091b5add61", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "1a5a911b-18f3-4a17-a938-e523786580a7", "timestamp": "2027-01-02T12:06:26.943Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/repairing-ad328f66/review", "sessionId": "107bc970-e68d-46c4-9f28-25eca274d9b0", "version": "2.1.358", "gitBranch": "orchestrator/repairing"}
180	107bc970-e68d-46c4-9f28-25eca274d9b0	-tmp-night-state-workspaces-repairing-ad328f66-review		335b5ef9-c6dc-40b2-89d5-c191adb5dda4	{"parentUuid": "1a5a911b-18f3-4a17-a938-e523786580a7", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "335b5ef9-c6dc-40b2-89d5-c191adb5dda4", "timestamp": "2027-01-02T12:06:26.955Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/repairing-ad328f66/review", "sessionId": "107bc970-e68d-46c4-9f28-25eca274d9b0", "version": "2.1.358", "gitBranch": "orchestrator/repairing"}
244	f9a8c568-b935-4438-9dde-6767f81ed82f	-tmp-night-state-workspaces-following-a2306b0e-review		e0093165-ad86-47ab-a0e6-f01af04832d5	{"parentUuid": "b1fc7873-144f-41de-be9d-d601f797a72e", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "e0093165-ad86-47ab-a0e6-f01af04832d5", "timestamp": "2027-01-02T12:06:29.213Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-a2306b0e/review", "sessionId": "f9a8c568-b935-4438-9dde-6767f81ed82f", "version": "2.1.358", "gitBranch": "orchestrator/following"}
168	107bc970-e68d-46c4-9f28-25eca274d9b0	-tmp-night-state-workspaces-repairing-ad328f66-review		4b3f5a88-71d8-412c-a2b7-565a2f48262c	{"parentUuid": "fbac620e-00d7-421c-bd3f-4a0df22feb9c", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "4b3f5a88-71d8-412c-a2b7-565a2f48262c", "timestamp": "2027-01-02T12:06:26.845Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/repairing-ad328f66/review", "sessionId": "107bc970-e68d-46c4-9f28-25eca274d9b0", "version": "2.1.358", "gitBranch": "orchestrator/repairing"}
169	107bc970-e68d-46c4-9f28-25eca274d9b0	-tmp-night-state-workspaces-repairing-ad328f66-review		f0377073-3797-4ac0-82ad-296177355d76	{"parentUuid": "4b3f5a88-71d8-412c-a2b7-565a2f48262c", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "f0377073-3797-4ac0-82ad-296177355d76", "timestamp": "2027-01-02T12:06:26.845Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/repairing-ad328f66/review", "sessionId": "107bc970-e68d-46c4-9f28-25eca274d9b0", "version": "2.1.358", "gitBranch": "orchestrator/repairing"}
170	107bc970-e68d-46c4-9f28-25eca274d9b0	-tmp-night-state-workspaces-repairing-ad328f66-review		66693aaa-00d0-4a8c-ab2e-b4784fffac22	{"parentUuid": "f0377073-3797-4ac0-82ad-296177355d76", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "66693aaa-00d0-4a8c-ab2e-b4784fffac22", "timestamp": "2027-01-02T12:06:26.845Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/repairing-ad328f66/review", "sessionId": "107bc970-e68d-46c4-9f28-25eca274d9b0", "version": "2.1.358", "gitBranch": "orchestrator/repairing"}
172	107bc970-e68d-46c4-9f28-25eca274d9b0	-tmp-night-state-workspaces-repairing-ad328f66-review		41890f3b-c12c-4200-a996-794fbe3bf7ab	{"parentUuid": "66693aaa-00d0-4a8c-ab2e-b4784fffac22", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "41890f3b-c12c-4200-a996-794fbe3bf7ab", "timestamp": "2027-01-02T12:06:26.878Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/repairing-ad328f66/review", "sessionId": "107bc970-e68d-46c4-9f28-25eca274d9b0", "version": "2.1.358", "gitBranch": "orchestrator/repairing"}
173	107bc970-e68d-46c4-9f28-25eca274d9b0	-tmp-night-state-workspaces-repairing-ad328f66-review		342f5562-5870-4d65-890a-7a89c4c153a8	{"parentUuid": "41890f3b-c12c-4200-a996-794fbe3bf7ab", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "342f5562-5870-4d65-890a-7a89c4c153a8", "timestamp": "2027-01-02T12:06:26.879Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/repairing-ad328f66/review", "sessionId": "107bc970-e68d-46c4-9f28-25eca274d9b0", "version": "2.1.358", "gitBranch": "orchestrator/repairing"}
174	107bc970-e68d-46c4-9f28-25eca274d9b0	-tmp-night-state-workspaces-repairing-ad328f66-review		3c10519a-255a-44ab-8640-506adde765f9	{"parentUuid": "342f5562-5870-4d65-890a-7a89c4c153a8", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "3c10519a-255a-44ab-8640-506adde765f9", "timestamp": "2027-01-02T12:06:26.880Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/repairing-ad328f66/review", "sessionId": "107bc970-e68d-46c4-9f28-25eca274d9b0", "version": "2.1.358", "gitBranch": "orchestrator/repairing"}
221	34cc5050-e4d7-411a-af5e-7ec16a2793a1	-tmp-night-state-workspaces-following-a2306b0e-work		eedee5cf-b4ad-4f56-8ad7-1089607fd15c	{"parentUuid": "4cbd86e5-84f3-4bbb-a32e-d815001646b7", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "eedee5cf-b4ad-4f56-8ad7-1089607fd15c", "timestamp": "2027-01-02T12:06:28.432Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-a2306b0e/work", "sessionId": "34cc5050-e4d7-411a-af5e-7ec16a2793a1", "version": "2.1.358", "gitBranch": "orchestrator/following"}
189	34cc5050-e4d7-411a-af5e-7ec16a2793a1	-tmp-night-state-workspaces-following-a2306b0e-work		7a16104e-61e3-478a-9e1d-d589a496bc4c	{"parentUuid": "dc44bea6-771f-4465-a79a-3c27cc12376b", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "7a16104e-61e3-478a-9e1d-d589a496bc4c", "timestamp": "2027-01-02T12:06:27.916Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-a2306b0e/work", "sessionId": "34cc5050-e4d7-411a-af5e-7ec16a2793a1", "version": "2.1.358", "gitBranch": "orchestrator/following"}
190	34cc5050-e4d7-411a-af5e-7ec16a2793a1	-tmp-night-state-workspaces-following-a2306b0e-work		a49e62c1-6cff-4826-821f-b9c9cdaa6e54	{"parentUuid": "7a16104e-61e3-478a-9e1d-d589a496bc4c", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "a49e62c1-6cff-4826-821f-b9c9cdaa6e54", "timestamp": "2027-01-02T12:06:27.916Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-a2306b0e/work", "sessionId": "34cc5050-e4d7-411a-af5e-7ec16a2793a1", "version": "2.1.358", "gitBranch": "orchestrator/following"}
191	34cc5050-e4d7-411a-af5e-7ec16a2793a1	-tmp-night-state-workspaces-following-a2306b0e-work		909a4489-71bf-48f2-a191-5c41f84262ff	{"parentUuid": "a49e62c1-6cff-4826-821f-b9c9cdaa6e54", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "909a4489-71bf-48f2-a191-5c41f84262ff", "timestamp": "2027-01-02T12:06:27.916Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-a2306b0e/work", "sessionId": "34cc5050-e4d7-411a-af5e-7ec16a2793a1", "version": "2.1.358", "gitBranch": "orchestrator/following"}
193	34cc5050-e4d7-411a-af5e-7ec16a2793a1	-tmp-night-state-workspaces-following-a2306b0e-work		978df0d4-3f3d-4972-bc0e-00c619115f84	{"parentUuid": "909a4489-71bf-48f2-a191-5c41f84262ff", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "978df0d4-3f3d-4972-bc0e-00c619115f84", "timestamp": "2027-01-02T12:06:27.927Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-a2306b0e/work", "sessionId": "34cc5050-e4d7-411a-af5e-7ec16a2793a1", "version": "2.1.358", "gitBranch": "orchestrator/following"}
194	34cc5050-e4d7-411a-af5e-7ec16a2793a1	-tmp-night-state-workspaces-following-a2306b0e-work		77b79ef4-14a7-4b27-945e-77ab3d99d48d	{"parentUuid": "978df0d4-3f3d-4972-bc0e-00c619115f84", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "77b79ef4-14a7-4b27-945e-77ab3d99d48d", "timestamp": "2027-01-02T12:06:27.927Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-a2306b0e/work", "sessionId": "34cc5050-e4d7-411a-af5e-7ec16a2793a1", "version": "2.1.358", "gitBranch": "orchestrator/following"}
195	34cc5050-e4d7-411a-af5e-7ec16a2793a1	-tmp-night-state-workspaces-following-a2306b0e-work		1991495b-db1e-45f4-87bf-ec681e58f492	{"parentUuid": "77b79ef4-14a7-4b27-945e-77ab3d99d48d", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "1991495b-db1e-45f4-87bf-ec681e58f492", "timestamp": "2027-01-02T12:06:27.928Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-a2306b0e/work", "sessionId": "34cc5050-e4d7-411a-af5e-7ec16a2793a1", "version": "2.1.358", "gitBranch": "orchestrator/following"}
220	34cc5050-e4d7-411a-af5e-7ec16a2793a1	-tmp-night-state-workspaces-following-a2306b0e-work		4cbd86e5-84f3-4bbb-a32e-d815001646b7	{"parentUuid": "6857ba67-cfee-40a3-97f0-bd61f826d983", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "4cbd86e5-84f3-4bbb-a32e-d815001646b7", "timestamp": "2027-01-02T12:06:28.307Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-a2306b0e/work", "sessionId": "34cc5050-e4d7-411a-af5e-7ec16a2793a1", "version": "2.1.358", "gitBranch": "orchestrator/following"}
206	8fffbc73-b96a-4cde-a545-edd54565ab7a	-tmp-night-state-workspaces-unwanted-e96a507a-work		9490de29-7c32-49ea-8e84-9e57e12f5aac	{"parentUuid": "4a41e251-bb0c-44ee-8ce5-a33b58c2575a", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "9490de29-7c32-49ea-8e84-9e57e12f5aac", "timestamp": "2027-01-02T12:06:28.112Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-e96a507a/work", "sessionId": "8fffbc73-b96a-4cde-a545-edd54565ab7a", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
207	8fffbc73-b96a-4cde-a545-edd54565ab7a	-tmp-night-state-workspaces-unwanted-e96a507a-work		f069d265-974f-414a-8562-3b2b13b96778	{"parentUuid": "9490de29-7c32-49ea-8e84-9e57e12f5aac", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "f069d265-974f-414a-8562-3b2b13b96778", "timestamp": "2027-01-02T12:06:28.112Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-e96a507a/work", "sessionId": "8fffbc73-b96a-4cde-a545-edd54565ab7a", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
208	8fffbc73-b96a-4cde-a545-edd54565ab7a	-tmp-night-state-workspaces-unwanted-e96a507a-work		ff2ea9a2-017c-469b-a94e-3184da132cae	{"parentUuid": "f069d265-974f-414a-8562-3b2b13b96778", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "ff2ea9a2-017c-469b-a94e-3184da132cae", "timestamp": "2027-01-02T12:06:28.112Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-e96a507a/work", "sessionId": "8fffbc73-b96a-4cde-a545-edd54565ab7a", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
210	8fffbc73-b96a-4cde-a545-edd54565ab7a	-tmp-night-state-workspaces-unwanted-e96a507a-work		348b3225-8e46-4180-a6cf-2f13d7234e0a	{"parentUuid": "ff2ea9a2-017c-469b-a94e-3184da132cae", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "348b3225-8e46-4180-a6cf-2f13d7234e0a", "timestamp": "2027-01-02T12:06:28.139Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-e96a507a/work", "sessionId": "8fffbc73-b96a-4cde-a545-edd54565ab7a", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
211	8fffbc73-b96a-4cde-a545-edd54565ab7a	-tmp-night-state-workspaces-unwanted-e96a507a-work		730a5b76-742b-4efb-988a-77b2b8a28540	{"parentUuid": "348b3225-8e46-4180-a6cf-2f13d7234e0a", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "730a5b76-742b-4efb-988a-77b2b8a28540", "timestamp": "2027-01-02T12:06:28.139Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-e96a507a/work", "sessionId": "8fffbc73-b96a-4cde-a545-edd54565ab7a", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
212	8fffbc73-b96a-4cde-a545-edd54565ab7a	-tmp-night-state-workspaces-unwanted-e96a507a-work		ab3644e8-28e2-4fb8-8c9d-ef55d2eb2198	{"parentUuid": "730a5b76-742b-4efb-988a-77b2b8a28540", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "ab3644e8-28e2-4fb8-8c9d-ef55d2eb2198", "timestamp": "2027-01-02T12:06:28.140Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-e96a507a/work", "sessionId": "8fffbc73-b96a-4cde-a545-edd54565ab7a", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
228	8fffbc73-b96a-4cde-a545-edd54565ab7a	-tmp-night-state-workspaces-unwanted-e96a507a-work		266654f5-36e4-4bd2-b90d-c1247c1b734d	{"parentUuid": "3d4d56d3-2dbd-49a3-a3cc-a4639368a931", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "266654f5-36e4-4bd2-b90d-c1247c1b734d", "timestamp": "2027-01-02T12:06:28.507Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-e96a507a/work", "sessionId": "8fffbc73-b96a-4cde-a545-edd54565ab7a", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
229	8fffbc73-b96a-4cde-a545-edd54565ab7a	-tmp-night-state-workspaces-unwanted-e96a507a-work		9bfd1c61-7623-45d2-8b09-68db4c790e53	{"parentUuid": "266654f5-36e4-4bd2-b90d-c1247c1b734d", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "9bfd1c61-7623-45d2-8b09-68db4c790e53", "timestamp": "2027-01-02T12:06:28.614Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-e96a507a/work", "sessionId": "8fffbc73-b96a-4cde-a545-edd54565ab7a", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
239	f9a8c568-b935-4438-9dde-6767f81ed82f	-tmp-night-state-workspaces-following-a2306b0e-review		99de84ac-6223-423b-917a-308f93c79130	{"parentUuid": "a7cedc8b-3030-4a6e-a433-7d661f3ad468", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "99de84ac-6223-423b-917a-308f93c79130", "timestamp": "2027-01-02T12:06:29.170Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-a2306b0e/review", "sessionId": "f9a8c568-b935-4438-9dde-6767f81ed82f", "version": "2.1.358", "gitBranch": "orchestrator/following"}
240	f9a8c568-b935-4438-9dde-6767f81ed82f	-tmp-night-state-workspaces-following-a2306b0e-review		b813405a-3b22-49c0-bad0-221fd729698a	{"parentUuid": "99de84ac-6223-423b-917a-308f93c79130", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "b813405a-3b22-49c0-bad0-221fd729698a", "timestamp": "2027-01-02T12:06:29.170Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-a2306b0e/review", "sessionId": "f9a8c568-b935-4438-9dde-6767f81ed82f", "version": "2.1.358", "gitBranch": "orchestrator/following"}
241	f9a8c568-b935-4438-9dde-6767f81ed82f	-tmp-night-state-workspaces-following-a2306b0e-review		323c1965-b85d-4be4-bc44-aeb22e0ce52e	{"parentUuid": "b813405a-3b22-49c0-bad0-221fd729698a", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "323c1965-b85d-4be4-bc44-aeb22e0ce52e", "timestamp": "2027-01-02T12:06:29.170Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-a2306b0e/review", "sessionId": "f9a8c568-b935-4438-9dde-6767f81ed82f", "version": "2.1.358", "gitBranch": "orchestrator/following"}
243	f9a8c568-b935-4438-9dde-6767f81ed82f	-tmp-night-state-workspaces-following-a2306b0e-review		b1fc7873-144f-41de-be9d-d601f797a72e	{"parentUuid": "323c1965-b85d-4be4-bc44-aeb22e0ce52e", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "b1fc7873-144f-41de-be9d-d601f797a72e", "timestamp": "2027-01-02T12:06:29.207Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-a2306b0e/review", "sessionId": "f9a8c568-b935-4438-9dde-6767f81ed82f", "version": "2.1.358", "gitBranch": "orchestrator/following"}
245	f9a8c568-b935-4438-9dde-6767f81ed82f	-tmp-night-state-workspaces-following-a2306b0e-review		8a618fb9-d286-428d-b452-6c5d7f217cbd	{"parentUuid": "e0093165-ad86-47ab-a0e6-f01af04832d5", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "8a618fb9-d286-428d-b452-6c5d7f217cbd", "timestamp": "2027-01-02T12:06:29.214Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-a2306b0e/review", "sessionId": "f9a8c568-b935-4438-9dde-6767f81ed82f", "version": "2.1.358", "gitBranch": "orchestrator/following"}
269	520fdf1f-8d99-435c-b408-27af09068f82	-tmp-night-state-workspaces-unwanted-e96a507a-review		34af5d2a-6b1b-4f2f-9c63-b9b3d4863c9a	{"parentUuid": "2b612863-bc91-47b0-a5dd-9c50315aa117", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "34af5d2a-6b1b-4f2f-9c63-b9b3d4863c9a", "timestamp": "2027-01-02T12:06:29.547Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-e96a507a/review", "sessionId": "520fdf1f-8d99-435c-b408-27af09068f82", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
271	520fdf1f-8d99-435c-b408-27af09068f82	-tmp-night-state-workspaces-unwanted-e96a507a-review		c47b5c75-ebec-4917-bc87-f4f2e9504c44	{"parentUuid": "e7cea04d-1166-40da-9e19-ec5fb8d38394", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "c47b5c75-ebec-4917-bc87-f4f2e9504c44", "timestamp": "2027-01-02T12:06:29.558Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-e96a507a/review", "sessionId": "520fdf1f-8d99-435c-b408-27af09068f82", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
272	520fdf1f-8d99-435c-b408-27af09068f82	-tmp-night-state-workspaces-unwanted-e96a507a-review		9294847a-90c9-4c19-a88b-ecc8665acb38	{"parentUuid": "c47b5c75-ebec-4917-bc87-f4f2e9504c44", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "9294847a-90c9-4c19-a88b-ecc8665acb38", "timestamp": "2027-01-02T12:06:29.566Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-e96a507a/review", "sessionId": "520fdf1f-8d99-435c-b408-27af09068f82", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
260	520fdf1f-8d99-435c-b408-27af09068f82	-tmp-night-state-workspaces-unwanted-e96a507a-review		7e260ac0-f9db-43fd-bb6d-b0df5d5d791f	{"parentUuid": "b08a1c00-dfeb-4e7d-aaff-ca15e49181ee", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "7e260ac0-f9db-43fd-bb6d-b0df5d5d791f", "timestamp": "2027-01-02T12:06:29.443Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-e96a507a/review", "sessionId": "520fdf1f-8d99-435c-b408-27af09068f82", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
261	520fdf1f-8d99-435c-b408-27af09068f82	-tmp-night-state-workspaces-unwanted-e96a507a-review		98cb73f4-32ff-4a35-85ba-ff8879c8f06c	{"parentUuid": "7e260ac0-f9db-43fd-bb6d-b0df5d5d791f", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "98cb73f4-32ff-4a35-85ba-ff8879c8f06c", "timestamp": "2027-01-02T12:06:29.443Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-e96a507a/review", "sessionId": "520fdf1f-8d99-435c-b408-27af09068f82", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
262	520fdf1f-8d99-435c-b408-27af09068f82	-tmp-night-state-workspaces-unwanted-e96a507a-review		b1940d59-54ba-471e-b2e4-8c7bb275b675	{"parentUuid": "98cb73f4-32ff-4a35-85ba-ff8879c8f06c", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "b1940d59-54ba-471e-b2e4-8c7bb275b675", "timestamp": "2027-01-02T12:06:29.443Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-e96a507a/review", "sessionId": "520fdf1f-8d99-435c-b408-27af09068f82", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
264	520fdf1f-8d99-435c-b408-27af09068f82	-tmp-night-state-workspaces-unwanted-e96a507a-review		012445b8-a2e2-4b01-bdfe-2a6e426219e9	{"parentUuid": "b1940d59-54ba-471e-b2e4-8c7bb275b675", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "012445b8-a2e2-4b01-bdfe-2a6e426219e9", "timestamp": "2027-01-02T12:06:29.479Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-e96a507a/review", "sessionId": "520fdf1f-8d99-435c-b408-27af09068f82", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
265	520fdf1f-8d99-435c-b408-27af09068f82	-tmp-night-state-workspaces-unwanted-e96a507a-review		60dde02d-a04f-425b-9509-74929b81b222	{"parentUuid": "012445b8-a2e2-4b01-bdfe-2a6e426219e9", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "60dde02d-a04f-425b-9509-74929b81b222", "timestamp": "2027-01-02T12:06:29.479Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-e96a507a/review", "sessionId": "520fdf1f-8d99-435c-b408-27af09068f82", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
266	520fdf1f-8d99-435c-b408-27af09068f82	-tmp-night-state-workspaces-unwanted-e96a507a-review		e4d53857-7b28-4dfd-9c49-549674b82e92	{"parentUuid": "60dde02d-a04f-425b-9509-74929b81b222", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "e4d53857-7b28-4dfd-9c49-549674b82e92", "timestamp": "2027-01-02T12:06:29.480Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-e96a507a/review", "sessionId": "520fdf1f-8d99-435c-b408-27af09068f82", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
281	34cc5050-e4d7-411a-af5e-7ec16a2793a1	-tmp-night-state-workspaces-following-a2306b0e-work		e4aed708-6123-4f80-8eb7-a4c0f2dd61fd	{"parentUuid": "1d7658ed-e313-4458-98e8-d99aec3d07d4", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "e4aed708-6123-4f80-8eb7-a4c0f2dd61fd", "timestamp": "2027-01-02T12:06:35.395Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-a2306b0e/work", "sessionId": "34cc5050-e4d7-411a-af5e-7ec16a2793a1", "version": "2.1.358", "gitBranch": "orchestrator/following"}
289	8fffbc73-b96a-4cde-a545-edd54565ab7a	-tmp-night-state-workspaces-unwanted-e96a507a-work		29560276-c4d8-4332-95e9-77bd2a5c2ca0	{"parentUuid": "d902d672-f5af-4e7e-916b-ca59763c1989", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "29560276-c4d8-4332-95e9-77bd2a5c2ca0", "timestamp": "2027-01-02T12:06:35.609Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-e96a507a/work", "sessionId": "8fffbc73-b96a-4cde-a545-edd54565ab7a", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
294	34cc5050-e4d7-411a-af5e-7ec16a2793a1	-tmp-night-state-workspaces-following-a2306b0e-work		6ed090b9-34e1-4f94-933f-b2d6b14deb1b	{"parentUuid": "e84b977d-0d85-4930-b619-f7591703368d", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "6ed090b9-34e1-4f94-933f-b2d6b14deb1b", "timestamp": "2027-01-02T12:06:35.763Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-a2306b0e/work", "sessionId": "34cc5050-e4d7-411a-af5e-7ec16a2793a1", "version": "2.1.358", "gitBranch": "orchestrator/following"}
296	8fffbc73-b96a-4cde-a545-edd54565ab7a	-tmp-night-state-workspaces-unwanted-e96a507a-work		702ca901-b5e4-441b-bc2e-48d7c5d5497f	{"parentUuid": "34178146-2a72-4d61-9b6f-648bc2198967", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "702ca901-b5e4-441b-bc2e-48d7c5d5497f", "timestamp": "2027-01-02T12:06:35.919Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-e96a507a/work", "sessionId": "8fffbc73-b96a-4cde-a545-edd54565ab7a", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
301	b53857bd-3465-4f7d-9ad3-bbb454145d1c	-tmp-night-state-workspaces-repairing-ad328f66-work		212d328f-8a41-4363-b272-b3e1e5df28ae	{"parentUuid": "9391e811-6f70-421c-940d-f9f908176da1", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "212d328f-8a41-4363-b272-b3e1e5df28ae", "timestamp": "2027-01-02T12:06:36.146Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/repairing-ad328f66/work", "sessionId": "b53857bd-3465-4f7d-9ad3-bbb454145d1c", "version": "2.1.358", "gitBranch": "orchestrator/repairing"}
\.


--
-- Data for Name: workers; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.workers (id, process, concurrency, started_at, seen_at, lacks) FROM stdin;
host-13807-2fa5	{"host": "host", "pid": 13807, "started": 5995.099999904633}	5	1798891593.549613	1798891595.603011	{}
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

SELECT pg_catalog.setval('public.transcripts_id_seq', 305, true);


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


