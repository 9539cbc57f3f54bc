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
3e9ca41e11177643b1e028866da706a0e3ea7373401d4d7a6d25c7783b275de8	approved	1	[{"command": "sh tests/check.sh", "exit_code": 1, "output": ""}]	1798899448.323698
94bfc745fb092c5e9ab14ccdb36e2bf822620507ba7dc6467e255726f8530238	checking	1	[{"command": "sh -c 'if test -e /tmp/night/hold; then touch /tmp/night/hold-$0; sleep 600; fi' check; sh tests/check.sh", "exit_code": 1, "output": ""}]	1798899449.234743
\.


--
-- Data for Name: checkpoints; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.checkpoints (ticket_id, commit_id, pack, left_out, start_id) FROM stdin;
approved	5f4efac08e654fb0034b360eeddfbf6fde0ba679	\\x5041434b00000002000000049010789c9d8c390ec23010007bbfc23dcdfab611427c808e0ff858cb11491c390b7c9f94d44c37c50c0d445e9496689c4e055494585d4ed55915840313b44bd65629aa496c8b0357e2dedbea8d4e084a812c0564724720b20587a942ad28514960f145ad0fde476eb8d38874c8e5d76e73cf716e7da72b172e781f82d69e9fe080e5be2c1311fe3d60775c0ba7863caefb0707638f293f91ce3c6edbe86f2cec0bc3c3513ea908789c33343030333151d04bcf2cc94ccfcb2f4a65082be3dca8ec35bb83ede882d86527d29e34ac12e93584a80a727574f175d5cb4d61b85bee50de7ce263f294ad1e0ba6996ef70ad50de13031000285e2a264865bbc4c7ed9a69977ac9cbc82e5cb275e327af6a417225b925a5c52cca0baebee9fc52bd313176ed7177dc8e4c8b798d122140073c0334da602789c3334303033315148cc2b2e4f2dd22ba92861b82173a0906fdbf9797fa32771b5043f7c5018beed2c000ce7109b33789c3331e20200010d0071dcb60d5e82a64907b66898356e996e26ec964301	[]	\N
pushed	e67392c661b7fe69886d2dee66bf03592a4965cc	\\x5041434b0000000200000005a908789c33343030333151d04bcf2cc94ccfcb2f4a65082be3dca8ec35bb83ede882d86527d29e34ac12e93584a80a727574f175d5cb4d61b85bee50de7ce263f294ad1e0ba6996ef70ad50de13031000285e2a264865bbc4c7ed9a69977ac9cbc82e5cb275e327af6a417225b925a5c52cca0baebee9fc52bd313176ed7177dc8e4c8b798d122140073c0334da602789c3334303033315148cc2b2e4f2dd22ba92861b82173a0906fdbf9797fa32771b5043f7c5018beed2c000ce7109b33789c3331e20200010d00719911789c9d8dcb6a43310c05f7fe0aefbb91e587642825d02fb16c891b9ac4c171ffbf7753e8bab31b18ced94bd58f9850332519101baa5117a3126b20c835919462182c8b7bb6a58fed236a6051968168a3251080c13d8781c48214a9b55c71fcf6ccc53827518811700c40a1f320f402a46260a6a811c1b5ef7dcce5e7ea87bef66afb94f7bf76b9cdde6ec77ced0f1fa832d79a72f56f70e2fabcdfaf7bebbf07dce7a1fdeb39af8fed7e00ab415748fa02e67392c661b7fe69886d2dee66bf03592a4965cc789c9bc9f48f7182e9c4d4950abea979290a2519a90a8979c5e5a9455c5c2199c9d9a925560a05a5c519a9295c0052850f19010dbf3481d3c963afe7c249f8ef95bf8f6f047a	[]	\N
following	b2e807ffd6d824a54e657dc6289c13463cfbd425	\\x5041434b0000000200000003990e789c9dcc3d0e83300c40e13da7c8dec5901fb05455957a12e3d80215080aeefdcbd8b96ffb96674dc4a7243d8daa5c32f41321aae6a01a2093e004c85c604a43ef0e6ab29b2789b993cca4a1c8088543524c25423740983829470c04ece863736dbe369ee5b44676e1feabe75a99d6b99ef6f0dd80e3881813fa1b5c39aedbb698c9df03f79a85df475d76735ff6ab4afbae0a789c33343030333151d04bcf2cc94ccfcb2f4a65082be3dca8ec35bb83ede882d86527d29e34ac12e93584a80a727574f175d5cb4d61b85bee50de7ce263f294ad1e0ba6996ef70ad50de1802a4acb2c2a2ed12ba92861b8c032f16f5df4b65f1a47c517ec36dab1952d78aeaf8901102814172533dce265f2cb36cdbc63e5e4152c5f3ef192d1b327bd10d992d4e2926206d55d77ff2c5e999eb870bbbee8432647bec58c16a10032d4427e32789c33e40200006e003cdd6f2be097bc8211e4b24467c33de5072dd0406c	[]	\N
unwanted	2918b1ec11f6c06541bf1e3b8fa11c41f6f6a3c0	\\x5041434b0000000200000003990e789c9dcc3d0e83300c40e13da7c8de2584fc59aaaa4a3d89716c810a0405f7fe65ecdcb77dcbd3ce6c63648f45846a727e420091348a8c2e21c3e480a8ba29666f0eecbcab150e21652e2891a154a13179c921a694212378a23404a864f0a373ebb6759af9d48e7ae1feabe7da08d7b99dfab04386520042047b735786dab62daafcf7c0bc66a6f7d1965dcd17bd844aa1ae0a789c33343030333151d04bcf2cc94ccfcb2f4a65082be3dca8ec35bb83ede882d86527d29e34ac12e93584a80a727574f175d5cb4d61b85bee50de7ce263f294ad1e0ba6996ef70ad50de1802a4acb2c2a2ed12ba92861b8c032f16f5df4b65f1a47c517ec36dab1952d78aeaf8901102814172533dce265f2cb36cdbc63e5e4152c5f3ef192d1b327bd10d992d4e2926206d55d77ff2c5e999eb870bbbee8432647bec58c16a10032d4427e32789c33e40200006e003c547fa966c3f668cd8c188c523bd9abee4cd570f4	[]	\N
repairing	a1f865faf9b8d05daf6081a0e75063ff7012f2c0	\\x5041434b0000000200000005990e789c9dcc310ec3200c40d19d53b077c1108c91aaaa524f62a823a226a122eefd9bb173fff696af43c4829f9217c414c1b942357bce212045f625c1530acf712a08e6cd4376b538074f0902428e4059300352e124ecd9392a14421108def0475b1fb68fdae4d0c17ae2faabfbda2bafad1f7ab3903251ce133a7b7167a6f66d5b54e5ef817934a9af775f76355fd42e481cae0a789c33343030333151d04bcf2cc94ccfcb2f4a65082be3dca8ec35bb83ede882d86527d29e34ac12e93584a80a727574f175d5cb4d61b85bee50de7ce263f294ad1e0ba6996ef70ad50de1802a4acb2c2a2ed12ba92861b8c032f16f5df4b65f1a47c517ec36dab1952d78aeaf89011028141725336cdc12f16a4f82ce56b5db6c2e53bf5e369edf5ab017225b925a5c52cca0baebee9fc52bd313176ed7177dc8e4c8b798d122140099b1449732789c33e40200006e003ca602789c3334303033315148cc2b2e4f2dd22ba92861d05ba57af697f44a66755fe3a7f10bf6de8bb0e1490600f8010e22bc04789cb3b10103050f5747172e13032e5b08e03231e2b28300851403535393d424a3e4148b34134393b4244b2343f3c434a334c3c4c4447383243353232353cb544b2e00a32d126b641d1c0f63362b475562c6360c477de240e8d501	[]	\N
checking	d0554eb2cd8f414fb9217af2f1aaa70b652259e9	\\x5041434b0000000200000004a908789c33343030333151d04bcf2cc94ccfcb2f4a65082be3dca8ec35bb83ede882d86527d29e34ac12e93584a80a727574f175d5cb4d61b85bee50de7ce263f294ad1e0ba6996ef70ad50de13031000285e2a264865bbc4c7ed9a69977ac9cbc82e5cb275e327af6a417225b925a5c52cca0baebee9fc52bd313176ed7177dc8e4c8b798d122140073c0334da602789c3334303033315148cc2b2e4f2dd22ba92861b82173a0906fdbf9797fa32771b5043f7c5018beed2c000ce7109b33789c3331e20200010d0071990e789c9d8c390ec23010007bbfc23dcdfab625849078898f5d3922892367f93f29a9996e8a199e88b219abd1055b1a98ac91422d14bc492a804b3614ef492b72451c79e2ce32464fd1d982600ce8d640977005aa7a0858088850a3d120f287fb9872ccdaf1e499f992fbaf3dd751f3dac7c90fa9428a3125eba2bcc185a863db1666fc7b205e1debfb18cbcee20bd13b49809b2227e8c68991cc391ed542a7fc9031e27599c0	[]	\N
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
1	approved	1f25cc8c04f048a594f6c113ca2a259d	https://git.example.com/answer.git	approved	5f4efac08e654fb0034b360eeddfbf6fde0ba679	886f854be03302dd02b7f761c607ebf0ffe2e320	5f4efac08e654fb0034b360eeddfbf6fde0ba679	\N	\N	\N	\N	\N	f	f	\N	{"candidate": {"commit": "5f4efac08e654fb0034b360eeddfbf6fde0ba679", "checks": [{"command": "sh tests/check.sh", "exit_code": 0, "output": ""}], "fails_without_change": true, "also_fails": null, "is_under_review": true, "cut_from_review": [], "verdict_problems": [], "verdict": {"approve": true, "findings": []}}, "summary": "The answer is now 42.", "has_peoples_work": false}	src/answer.txt | 2 +-\n1 file changed, 1 insertion(+), 1 deletion(-)	diff --git a/src/answer.txt b/src/answer.txt\nindex 87523dd..d81cc07 100644\n--- a/src/answer.txt\n+++ b/src/answer.txt\n@@ -1 +1 @@\n-41\n+42\n
2	checking	5f2a7ba5e6254e4c9e0818bdbd613760	https://git.example.com/answer.git	checking	1da089d4fd35deec5c4aed6662f24dccb5754eea	886f854be03302dd02b7f761c607ebf0ffe2e320	1da089d4fd35deec5c4aed6662f24dccb5754eea	\N	\N	\N	\N	\N	f	f	\N	{"candidate": {"commit": "1da089d4fd35deec5c4aed6662f24dccb5754eea", "checks": [{"command": "sh -c 'if test -e /tmp/night/hold; then touch /tmp/night/hold-$0; sleep 600; fi' check; sh tests/check.sh", "exit_code": 0, "output": ""}], "fails_without_change": true, "also_fails": null, "is_under_review": true, "cut_from_review": [], "verdict_problems": [], "verdict": {"approve": true, "findings": []}}, "summary": "The answer is now 42.", "has_peoples_work": false}	src/answer.txt | 2 +-\n1 file changed, 1 insertion(+), 1 deletion(-)	diff --git a/src/answer.txt b/src/answer.txt\nindex 87523dd..d81cc07 100644\n--- a/src/answer.txt\n+++ b/src/answer.txt\n@@ -1 +1 @@\n-41\n+42\n
3	pushed	b06737df622b46a5b481272c99147646	https://git.example.com/answer.git	pushed	486b4c27cc49175c93ba94a56d4b4ec8c63e8d19	886f854be03302dd02b7f761c607ebf0ffe2e320	486b4c27cc49175c93ba94a56d4b4ec8c63e8d19	\N	\N	\N	\N	\N	f	f	\N	{"candidate": {"commit": "486b4c27cc49175c93ba94a56d4b4ec8c63e8d19", "checks": [{"command": "sh tests/check.sh", "exit_code": 0, "output": ""}], "fails_without_change": true, "also_fails": null, "is_under_review": true, "cut_from_review": [], "verdict_problems": [], "verdict": {"approve": true, "findings": []}}, "summary": "The answer is now 42.", "has_peoples_work": false}	src/answer.txt | 2 +-\n1 file changed, 1 insertion(+), 1 deletion(-)	diff --git a/src/answer.txt b/src/answer.txt\nindex 87523dd..d81cc07 100644\n--- a/src/answer.txt\n+++ b/src/answer.txt\n@@ -1 +1 @@\n-41\n+42\n
4	repairing	052d3513217d4e6889db6a9301bcc7a2	https://git.example.com/answer.git	repairing	c149ab582bf2df1d671e11fd48e9ea70840ca65d	886f854be03302dd02b7f761c607ebf0ffe2e320	c149ab582bf2df1d671e11fd48e9ea70840ca65d	\N	\N	\N	\N	\N	f	f	\N	{"candidate": {"commit": "c149ab582bf2df1d671e11fd48e9ea70840ca65d", "checks": [{"command": "sh tests/check.sh", "exit_code": 0, "output": ""}], "fails_without_change": true, "also_fails": null, "is_under_review": true, "cut_from_review": [], "verdict_problems": [], "verdict": {"approve": true, "findings": []}}, "summary": "The answer is now 42.", "has_peoples_work": false}	src/answer.txt | 2 +-\n1 file changed, 1 insertion(+), 1 deletion(-)	diff --git a/src/answer.txt b/src/answer.txt\nindex 87523dd..d81cc07 100644\n--- a/src/answer.txt\n+++ b/src/answer.txt\n@@ -1 +1 @@\n-41\n+42\n
5	following	bab4c4d35d3449f08127a485958201f1	https://git.example.com/answer.git	following	ae461e6caf3de80dc35f95d401703bc5fc493a0c	886f854be03302dd02b7f761c607ebf0ffe2e320	ae461e6caf3de80dc35f95d401703bc5fc493a0c	\N	\N	\N	\N	\N	f	f	\N	{"candidate": {"commit": "ae461e6caf3de80dc35f95d401703bc5fc493a0c", "checks": [{"command": "sh tests/check.sh", "exit_code": 0, "output": ""}], "fails_without_change": true, "also_fails": null, "is_under_review": true, "cut_from_review": [], "verdict_problems": [], "verdict": {"approve": true, "findings": []}}, "summary": "The answer is now 42.", "has_peoples_work": false}	src/answer.txt | 2 +-\n1 file changed, 1 insertion(+), 1 deletion(-)	diff --git a/src/answer.txt b/src/answer.txt\nindex 87523dd..d81cc07 100644\n--- a/src/answer.txt\n+++ b/src/answer.txt\n@@ -1 +1 @@\n-41\n+42\n
6	unwanted	9a9db41d0d0e40ed841e72676c78e3ae	https://git.example.com/answer.git	unwanted	fe4467e8af5e98dfc362f74566797a92cc6149dc	886f854be03302dd02b7f761c607ebf0ffe2e320	fe4467e8af5e98dfc362f74566797a92cc6149dc	\N	\N	\N	\N	\N	f	f	\N	{"candidate": {"commit": "fe4467e8af5e98dfc362f74566797a92cc6149dc", "checks": [{"command": "sh tests/check.sh", "exit_code": 0, "output": ""}], "fails_without_change": true, "also_fails": null, "is_under_review": true, "cut_from_review": [], "verdict_problems": [], "verdict": {"approve": true, "findings": []}}, "summary": "The answer is now 42.", "has_peoples_work": false}	src/answer.txt | 2 +-\n1 file changed, 1 insertion(+), 1 deletion(-)	diff --git a/src/answer.txt b/src/answer.txt\nindex 87523dd..d81cc07 100644\n--- a/src/answer.txt\n+++ b/src/answer.txt\n@@ -1 +1 @@\n-41\n+42\n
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
1	approved	\N	1798899446.481086	state	{"state": "queued", "reason": "Enqueued by root."}
2	checking	\N	1798899446.514018	state	{"state": "queued", "reason": "Enqueued by root."}
3	pushed	\N	1798899446.544081	state	{"state": "queued", "reason": "Enqueued by root."}
4	repairing	\N	1798899446.582077	state	{"state": "queued", "reason": "Enqueued by root."}
5	following	\N	1798899446.774808	state	{"state": "queued", "reason": "Enqueued by root."}
6	unwanted	\N	1798899446.807467	state	{"state": "queued", "reason": "Enqueued by root."}
7	approved	\N	1798899446.861133	state	{"state": "running", "reason": "Worker host-25312-19ed has it."}
8	checking	\N	1798899446.866557	state	{"state": "running", "reason": "Worker host-25312-19ed has it."}
9	approved	\N	1798899446.936764	phase	{"phase": "setup"}
10	checking	\N	1798899446.967861	phase	{"phase": "setup"}
11	approved	\N	1798899447.142433	phase	{"phase": "implement"}
12	checking	\N	1798899447.230535	phase	{"phase": "implement"}
13	approved	1	1798899447.333277	run_started	{"role": "implementer", "model": "claude-opus-5-5", "granted_usd": 5.0, "session_id": "3807780d-4cfc-4574-8c1c-3c1d0b2b64a3", "resumed": false}
14	approved	1	1798899447.334428	prompt	{"text": "Ticket approved: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}
15	checking	2	1798899447.355068	run_started	{"role": "implementer", "model": "claude-opus-5-5", "granted_usd": 5.0, "session_id": "fea922b0-69b7-4070-a246-a228435b28c0", "resumed": false}
16	checking	2	1798899447.361904	prompt	{"text": "Ticket checking: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh -c 'if test -e /tmp/night/hold; then touch /tmp/night/hold-$0; sleep 600; fi' check; sh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}
17	approved	1	1798899447.755918	tool_call	{"id": "toolu_da92d8accff44513a90d9f1c66bed3630", "tool": "Bash", "input": {"command": "echo 42 > src/answer.txt"}}
18	approved	1	1798899447.766818	decision	{"id": "toolu_da92d8accff44513a90d9f1c66bed3630", "rule": "default", "reason": ""}
19	approved	1	1798899447.926983	tool_result	{"id": "toolu_da92d8accff44513a90d9f1c66bed3630", "output": "(Bash completed with no output)", "failed": false}
20	approved	1	1798899448.062087	said	{"text": "The answer is now 42."}
21	approved	1	1798899448.108561	run_ended	{"role": "implementer", "stopped_by": "success", "turns": 2, "cost_usd": 0.1}
22	approved	\N	1798899448.167562	phase	{"phase": "check"}
23	approved	\N	1798899448.300891	command	{"command": "sh tests/check.sh", "exit_code": 0, "output": ""}
24	checking	2	1798899448.532685	tool_call	{"id": "toolu_5207c1736fbf4822ad1a577fc709f71c0", "tool": "Bash", "input": {"command": "echo 42 > src/answer.txt"}}
25	checking	2	1798899448.5517	decision	{"id": "toolu_5207c1736fbf4822ad1a577fc709f71c0", "rule": "default", "reason": ""}
26	approved	\N	1798899448.631587	phase	{"phase": "review"}
27	checking	2	1798899448.734191	tool_result	{"id": "toolu_5207c1736fbf4822ad1a577fc709f71c0", "output": "(Bash completed with no output)", "failed": false}
28	approved	3	1798899448.750897	run_started	{"role": "reviewer", "model": "claude-opus-5-5", "granted_usd": 1.5, "session_id": "37ecaa2b-c387-4e8e-b74c-fef8b55fed45", "resumed": false}
29	approved	3	1798899448.754238	prompt	{"text": "Review the change for ticket approved: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## Acceptance check\\n\\n```\\n$ sh tests/check.sh\\n```\\nIt exited with 0.\\n\\nWithout the change, with only its test files applied, the check fails.\\n\\n## Changes to tests, and to how they run\\n\\nNone.\\n\\n## Concerns about how the work was done\\n\\nAn automatic reading of the implementer's session found these. It can be wrong, so judge by the diff.\\n\\n- silent-skip: The work is presented as done at line 4, but `sh tests/check.sh` was never run after the edit at line 2.\\n\\n## Files\\n\\n- M src/answer.txt\\n\\n## Diff\\n\\n```\\ndiff --git a/src/answer.txt b/src/answer.txt\\nindex 87523dd..d81cc07 100644\\n--- a/src/answer.txt\\n+++ b/src/answer.txt\\n@@ -1 +1 @@\\n-41\\n+42\\n```"}
30	checking	2	1798899448.879128	said	{"text": "The answer is now 42."}
31	checking	2	1798899448.974673	run_ended	{"role": "implementer", "stopped_by": "success", "turns": 2, "cost_usd": 0.1}
32	checking	\N	1798899449.042125	phase	{"phase": "check"}
33	approved	3	1798899449.09771	tool_call	{"id": "toolu_df128f45db1f4cd3856ec3eefa5466ee0", "tool": "StructuredOutput", "input": {"approve": true, "findings": []}}
34	approved	3	1798899449.11618	decision	{"id": "toolu_df128f45db1f4cd3856ec3eefa5466ee0", "rule": "default", "reason": ""}
35	approved	3	1798899449.146228	tool_result	{"id": "toolu_df128f45db1f4cd3856ec3eefa5466ee0", "output": "Structured output provided successfully", "failed": false}
36	approved	3	1798899449.19583	run_ended	{"role": "reviewer", "stopped_by": "success", "turns": 2, "cost_usd": 0.05}
37	approved	\N	1798899449.20353	verdict	{"approve": true, "findings": []}
38	approved	\N	1798899449.213219	phase	{"phase": "deliver"}
39	checking	\N	1798899449.213568	command	{"command": "sh -c 'if test -e /tmp/night/hold; then touch /tmp/night/hold-$0; sleep 600; fi' check; sh tests/check.sh", "exit_code": 0, "output": ""}
40	approved	\N	1798899449.478333	state	{"state": "succeeded", "reason": "The acceptance check passed and the reviewer approved. Look over orchestrator/approved, then land it."}
41	pushed	\N	1798899449.529193	state	{"state": "running", "reason": "Worker host-25312-19ed has it."}
42	checking	\N	1798899449.602444	phase	{"phase": "review"}
43	pushed	\N	1798899449.650327	phase	{"phase": "setup"}
44	checking	4	1798899449.737937	run_started	{"role": "reviewer", "model": "claude-opus-5-5", "granted_usd": 1.5, "session_id": "d83b55df-2dc8-4476-ab66-e2fa509f8533", "resumed": false}
46	pushed	\N	1798899449.917187	phase	{"phase": "implement"}
47	pushed	5	1798899450.064035	run_started	{"role": "implementer", "model": "claude-opus-5-5", "granted_usd": 5.0, "session_id": "11c5054b-6a27-42c7-a775-f2c565d8fcd4", "resumed": false}
61	pushed	5	1798899450.631355	said	{"text": "The answer is now 42."}
45	checking	4	1798899449.739481	prompt	{"text": "Review the change for ticket checking: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## Acceptance check\\n\\n```\\n$ sh -c 'if test -e /tmp/night/hold; then touch /tmp/night/hold-$0; sleep 600; fi' check; sh tests/check.sh\\n```\\nIt exited with 0.\\n\\nWithout the change, with only its test files applied, the check fails.\\n\\n## Changes to tests, and to how they run\\n\\nNone.\\n\\n## Concerns about how the work was done\\n\\nAn automatic reading of the implementer's session found these. It can be wrong, so judge by the diff.\\n\\n- silent-skip: The work is presented as done at line 4, but `if test -e /tmp/night/hold then touch /tmp/world...` was never run after the edit at line 2.\\n\\n## Files\\n\\n- M src/answer.txt\\n\\n## Diff\\n\\n```\\ndiff --git a/src/answer.txt b/src/answer.txt\\nindex 87523dd..d81cc07 100644\\n--- a/src/answer.txt\\n+++ b/src/answer.txt\\n@@ -1 +1 @@\\n-41\\n+42\\n```"}
50	checking	4	1798899450.089668	decision	{"id": "toolu_8979dd73ae604d039718e4e15f51d84b0", "rule": "default", "reason": ""}
51	checking	4	1798899450.11179	tool_result	{"id": "toolu_8979dd73ae604d039718e4e15f51d84b0", "output": "Structured output provided successfully", "failed": false}
52	checking	4	1798899450.184253	run_ended	{"role": "reviewer", "stopped_by": "success", "turns": 2, "cost_usd": 0.05}
54	checking	\N	1798899450.218479	phase	{"phase": "deliver"}
56	pushed	5	1798899450.355139	decision	{"id": "toolu_dc56d64a85fd4a8484f3b9f5f28be6ce0", "rule": "default", "reason": ""}
57	checking	\N	1798899450.413187	state	{"state": "succeeded", "reason": "The acceptance check passed and the reviewer approved. Look over orchestrator/checking, then land it."}
58	repairing	\N	1798899450.432176	state	{"state": "running", "reason": "Worker host-25312-19ed has it."}
59	pushed	5	1798899450.484756	tool_result	{"id": "toolu_dc56d64a85fd4a8484f3b9f5f28be6ce0", "output": "(Bash completed with no output)", "failed": false}
62	pushed	5	1798899450.693668	run_ended	{"role": "implementer", "stopped_by": "success", "turns": 2, "cost_usd": 0.1}
63	repairing	\N	1798899450.739451	phase	{"phase": "implement"}
64	pushed	\N	1798899450.777684	phase	{"phase": "check"}
65	repairing	6	1798899450.849444	run_started	{"role": "implementer", "model": "claude-opus-5-5", "granted_usd": 5.0, "session_id": "42507578-ed93-4068-a04e-73b366382130", "resumed": false}
66	repairing	6	1798899450.85553	prompt	{"text": "Ticket repairing: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}
67	pushed	\N	1798899450.99304	command	{"command": "sh tests/check.sh", "exit_code": 0, "output": ""}
70	pushed	7	1798899451.114275	prompt	{"text": "Review the change for ticket pushed: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## Acceptance check\\n\\n```\\n$ sh tests/check.sh\\n```\\nIt exited with 0.\\n\\nWithout the change, with only its test files applied, the check fails.\\n\\n## Changes to tests, and to how they run\\n\\nNone.\\n\\n## Concerns about how the work was done\\n\\nAn automatic reading of the implementer's session found these. It can be wrong, so judge by the diff.\\n\\n- silent-skip: The work is presented as done at line 4, but `sh tests/check.sh` was never run after the edit at line 2.\\n\\n## Files\\n\\n- M src/answer.txt\\n\\n## Diff\\n\\n```\\ndiff --git a/src/answer.txt b/src/answer.txt\\nindex 87523dd..d81cc07 100644\\n--- a/src/answer.txt\\n+++ b/src/answer.txt\\n@@ -1 +1 @@\\n-41\\n+42\\n```"}
72	repairing	6	1798899451.247802	decision	{"id": "toolu_56a90af28a1e475b9985683c73864fc00", "rule": "default", "reason": ""}
74	pushed	7	1798899451.45025	tool_call	{"id": "toolu_7435540d3fc44281b2d30c1efd88264f0", "tool": "StructuredOutput", "input": {"approve": true, "findings": []}}
77	repairing	6	1798899451.522636	said	{"text": "The answer is now 42."}
86	repairing	\N	1798899451.900861	phase	{"phase": "review"}
89	repairing	8	1798899452.000463	prompt	{"text": "Review the change for ticket repairing: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## Acceptance check\\n\\n```\\n$ sh tests/check.sh\\n```\\nIt exited with 0.\\n\\nWithout the change, with only its test files applied, the check fails.\\n\\n## Changes to tests, and to how they run\\n\\nNone.\\n\\n## Concerns about how the work was done\\n\\nAn automatic reading of the implementer's session found these. It can be wrong, so judge by the diff.\\n\\n- silent-skip: The work is presented as done at line 4, but `sh tests/check.sh` was never run after the edit at line 2.\\n\\n## Files\\n\\n- M src/answer.txt\\n\\n## Diff\\n\\n```\\ndiff --git a/src/answer.txt b/src/answer.txt\\nindex 87523dd..d81cc07 100644\\n--- a/src/answer.txt\\n+++ b/src/answer.txt\\n@@ -1 +1 @@\\n-41\\n+42\\n```"}
90	following	\N	1798899452.220802	phase	{"phase": "implement"}
92	following	9	1798899452.320057	prompt	{"text": "Ticket following: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}
94	repairing	8	1798899452.422095	decision	{"id": "toolu_53c1e23715744fce89679bebd2219efb0", "rule": "default", "reason": ""}
97	following	9	1798899452.559879	tool_call	{"id": "toolu_395f7e0e42564696b60be3085bf18da60", "tool": "Bash", "input": {"command": "echo 42 > src/answer.txt"}}
99	following	9	1798899452.578823	decision	{"id": "toolu_395f7e0e42564696b60be3085bf18da60", "rule": "default", "reason": ""}
105	unwanted	\N	1798899452.885682	phase	{"phase": "setup"}
108	unwanted	\N	1798899453.111052	phase	{"phase": "implement"}
109	following	\N	1798899453.148995	command	{"command": "sh tests/check.sh", "exit_code": 0, "output": ""}
111	unwanted	10	1798899453.22436	run_started	{"role": "implementer", "model": "claude-opus-5-5", "granted_usd": 5.0, "session_id": "63748e13-6c70-4af4-8d42-674277b85d79", "resumed": false}
121	unwanted	10	1798899453.858723	said	{"text": "The answer is now 42."}
127	unwanted	\N	1798899454.091007	command	{"command": "sh tests/check.sh", "exit_code": 0, "output": ""}
128	following	\N	1798899454.118178	state	{"state": "succeeded", "reason": "The acceptance check passed and the reviewer approved. Look over orchestrator/following, then land it."}
48	pushed	5	1798899450.067629	prompt	{"text": "Ticket pushed: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}
49	checking	4	1798899450.074706	tool_call	{"id": "toolu_8979dd73ae604d039718e4e15f51d84b0", "tool": "StructuredOutput", "input": {"approve": true, "findings": []}}
53	checking	\N	1798899450.206326	verdict	{"approve": true, "findings": []}
55	pushed	5	1798899450.344342	tool_call	{"id": "toolu_dc56d64a85fd4a8484f3b9f5f28be6ce0", "tool": "Bash", "input": {"command": "echo 42 > src/answer.txt"}}
60	repairing	\N	1798899450.53501	phase	{"phase": "setup"}
68	pushed	\N	1798899451.021409	phase	{"phase": "review"}
71	repairing	6	1798899451.235832	tool_call	{"id": "toolu_56a90af28a1e475b9985683c73864fc00", "tool": "Bash", "input": {"command": "echo 42 > src/answer.txt"}}
73	repairing	6	1798899451.38328	tool_result	{"id": "toolu_56a90af28a1e475b9985683c73864fc00", "output": "(Bash completed with no output)", "failed": false}
75	pushed	7	1798899451.456815	decision	{"id": "toolu_7435540d3fc44281b2d30c1efd88264f0", "rule": "default", "reason": ""}
79	repairing	6	1798899451.591568	run_ended	{"role": "implementer", "stopped_by": "success", "turns": 2, "cost_usd": 0.1}
81	pushed	\N	1798899451.614277	phase	{"phase": "deliver"}
84	following	\N	1798899451.851697	state	{"state": "running", "reason": "Worker host-25312-19ed has it."}
87	repairing	8	1798899451.998584	run_started	{"role": "reviewer", "model": "claude-opus-5-5", "granted_usd": 1.5, "session_id": "ac2cf984-cf21-46ed-afad-5854eece16b5", "resumed": false}
93	repairing	8	1798899452.415257	tool_call	{"id": "toolu_53c1e23715744fce89679bebd2219efb0", "tool": "StructuredOutput", "input": {"approve": true, "findings": []}}
95	repairing	8	1798899452.459765	tool_result	{"id": "toolu_53c1e23715744fce89679bebd2219efb0", "output": "Structured output provided successfully", "failed": false}
96	repairing	8	1798899452.548796	run_ended	{"role": "reviewer", "stopped_by": "success", "turns": 2, "cost_usd": 0.05}
104	following	9	1798899452.863858	said	{"text": "The answer is now 42."}
106	following	9	1798899452.929209	run_ended	{"role": "implementer", "stopped_by": "success", "turns": 2, "cost_usd": 0.1}
107	following	\N	1798899453.00675	phase	{"phase": "check"}
112	unwanted	10	1798899453.226651	prompt	{"text": "Ticket unwanted: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}
113	following	11	1798899453.276699	run_started	{"role": "reviewer", "model": "claude-opus-5-5", "granted_usd": 1.5, "session_id": "d685eebc-5b83-42a4-a186-68d2de58b756", "resumed": false}
115	unwanted	10	1798899453.576176	tool_call	{"id": "toolu_3d2fd60da4694f85b6356ca26432732d0", "tool": "Bash", "input": {"command": "echo 42 > src/answer.txt"}}
118	following	11	1798899453.627451	decision	{"id": "toolu_975d008d09a8434e95f7334fd76eade20", "rule": "default", "reason": ""}
125	following	\N	1798899453.944229	phase	{"phase": "deliver"}
126	unwanted	\N	1798899453.959324	phase	{"phase": "check"}
129	unwanted	\N	1798899454.121689	phase	{"phase": "review"}
130	unwanted	12	1798899454.177528	run_started	{"role": "reviewer", "model": "claude-opus-5-5", "granted_usd": 1.5, "session_id": "93e900d0-d163-40b9-ab40-aa206fac7cf1", "resumed": false}
132	unwanted	12	1798899454.390123	tool_call	{"id": "toolu_61509e267fb8497a892f122e24e890d40", "tool": "StructuredOutput", "input": {"approve": true, "findings": []}}
136	unwanted	\N	1798899454.459407	verdict	{"approve": true, "findings": []}
138	unwanted	\N	1798899454.618929	state	{"state": "succeeded", "reason": "The acceptance check passed and the reviewer approved. Look over orchestrator/unwanted, then land it."}
69	pushed	7	1798899451.110914	run_started	{"role": "reviewer", "model": "claude-opus-5-5", "granted_usd": 1.5, "session_id": "4e17b87a-4742-482e-9ee2-30491f48d6cf", "resumed": false}
76	pushed	7	1798899451.486129	tool_result	{"id": "toolu_7435540d3fc44281b2d30c1efd88264f0", "output": "Structured output provided successfully", "failed": false}
78	pushed	7	1798899451.575845	run_ended	{"role": "reviewer", "stopped_by": "success", "turns": 2, "cost_usd": 0.05}
80	pushed	\N	1798899451.597788	verdict	{"approve": true, "findings": []}
82	repairing	\N	1798899451.670884	phase	{"phase": "check"}
83	pushed	\N	1798899451.809462	state	{"state": "succeeded", "reason": "The acceptance check passed and the reviewer approved. Look over orchestrator/pushed, then land it."}
85	repairing	\N	1798899451.863801	command	{"command": "sh tests/check.sh", "exit_code": 0, "output": ""}
88	following	\N	1798899452.000176	phase	{"phase": "setup"}
91	following	9	1798899452.319309	run_started	{"role": "implementer", "model": "claude-opus-5-5", "granted_usd": 5.0, "session_id": "69d5312d-435e-4350-8224-a11781c9ecfd", "resumed": false}
98	repairing	\N	1798899452.561486	verdict	{"approve": true, "findings": []}
100	repairing	\N	1798899452.584565	phase	{"phase": "deliver"}
101	following	9	1798899452.728842	tool_result	{"id": "toolu_395f7e0e42564696b60be3085bf18da60", "output": "(Bash completed with no output)", "failed": false}
102	repairing	\N	1798899452.748196	state	{"state": "succeeded", "reason": "The acceptance check passed and the reviewer approved. Look over orchestrator/repairing, then land it."}
103	unwanted	\N	1798899452.776648	state	{"state": "running", "reason": "Worker host-25312-19ed has it."}
110	following	\N	1798899453.186565	phase	{"phase": "review"}
114	following	11	1798899453.278392	prompt	{"text": "Review the change for ticket following: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## Acceptance check\\n\\n```\\n$ sh tests/check.sh\\n```\\nIt exited with 0.\\n\\nWithout the change, with only its test files applied, the check fails.\\n\\n## Changes to tests, and to how they run\\n\\nNone.\\n\\n## Concerns about how the work was done\\n\\nAn automatic reading of the implementer's session found these. It can be wrong, so judge by the diff.\\n\\n- silent-skip: The work is presented as done at line 4, but `sh tests/check.sh` was never run after the edit at line 2.\\n\\n## Files\\n\\n- M src/answer.txt\\n\\n## Diff\\n\\n```\\ndiff --git a/src/answer.txt b/src/answer.txt\\nindex 87523dd..d81cc07 100644\\n--- a/src/answer.txt\\n+++ b/src/answer.txt\\n@@ -1 +1 @@\\n-41\\n+42\\n```"}
116	unwanted	10	1798899453.584871	decision	{"id": "toolu_3d2fd60da4694f85b6356ca26432732d0", "rule": "default", "reason": ""}
117	following	11	1798899453.617046	tool_call	{"id": "toolu_975d008d09a8434e95f7334fd76eade20", "tool": "StructuredOutput", "input": {"approve": true, "findings": []}}
119	following	11	1798899453.657265	tool_result	{"id": "toolu_975d008d09a8434e95f7334fd76eade20", "output": "Structured output provided successfully", "failed": false}
120	unwanted	10	1798899453.728381	tool_result	{"id": "toolu_3d2fd60da4694f85b6356ca26432732d0", "output": "(Bash completed with no output)", "failed": false}
122	unwanted	10	1798899453.895528	run_ended	{"role": "implementer", "stopped_by": "success", "turns": 2, "cost_usd": 0.1}
123	following	11	1798899453.928263	run_ended	{"role": "reviewer", "stopped_by": "success", "turns": 2, "cost_usd": 0.05}
124	following	\N	1798899453.935368	verdict	{"approve": true, "findings": []}
131	unwanted	12	1798899454.181865	prompt	{"text": "Review the change for ticket unwanted: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## Acceptance check\\n\\n```\\n$ sh tests/check.sh\\n```\\nIt exited with 0.\\n\\nWithout the change, with only its test files applied, the check fails.\\n\\n## Changes to tests, and to how they run\\n\\nNone.\\n\\n## Concerns about how the work was done\\n\\nAn automatic reading of the implementer's session found these. It can be wrong, so judge by the diff.\\n\\n- silent-skip: The work is presented as done at line 4, but `sh tests/check.sh` was never run after the edit at line 2.\\n\\n## Files\\n\\n- M src/answer.txt\\n\\n## Diff\\n\\n```\\ndiff --git a/src/answer.txt b/src/answer.txt\\nindex 87523dd..d81cc07 100644\\n--- a/src/answer.txt\\n+++ b/src/answer.txt\\n@@ -1 +1 @@\\n-41\\n+42\\n```"}
133	unwanted	12	1798899454.392035	decision	{"id": "toolu_61509e267fb8497a892f122e24e890d40", "rule": "default", "reason": ""}
134	unwanted	12	1798899454.407987	tool_result	{"id": "toolu_61509e267fb8497a892f122e24e890d40", "output": "Structured output provided successfully", "failed": false}
135	unwanted	12	1798899454.449245	run_ended	{"role": "reviewer", "stopped_by": "success", "turns": 2, "cost_usd": 0.05}
137	unwanted	\N	1798899454.463621	phase	{"phase": "deliver"}
139	checking	\N	1798899455.591074	action	{"action": "approved", "text": "1da089d4fd35deec5c4aed6662f24dccb5754eea", "by": "root"}
140	checking	\N	1798899455.59705	note	{"text": "Approved. It waits for its turn to land."}
141	pushed	\N	1798899455.598051	action	{"action": "approved", "text": "486b4c27cc49175c93ba94a56d4b4ec8c63e8d19", "by": "root"}
142	pushed	\N	1798899455.601147	note	{"text": "Approved. It waits for its turn to land."}
143	repairing	\N	1798899455.601963	action	{"action": "approved", "text": "c149ab582bf2df1d671e11fd48e9ea70840ca65d", "by": "root"}
144	repairing	\N	1798899455.602894	note	{"text": "Approved. It waits for its turn to land."}
145	following	\N	1798899456.177535	action	{"action": "followed up", "text": "Add two files.", "by": "root"}
146	following	\N	1798899456.180223	state	{"state": "queued", "reason": "Waits for a worker."}
147	unwanted	\N	1798899456.191018	action	{"action": "followed up", "text": "Add two files.", "by": "root"}
148	unwanted	\N	1798899456.192048	state	{"state": "queued", "reason": "Waits for a worker."}
149	checking	\N	1798899457.952426	state	{"state": "queued", "reason": "Waits for a worker to land it."}
150	pushed	\N	1798899457.9574	state	{"state": "queued", "reason": "Waits for a worker to land it."}
151	repairing	\N	1798899457.962174	state	{"state": "queued", "reason": "Waits for a worker to land it."}
152	checking	\N	1798899457.97415	state	{"state": "running", "reason": "Worker host-29884-19f0 has it."}
153	pushed	\N	1798899457.981715	state	{"state": "running", "reason": "Worker host-29884-19f0 has it."}
154	repairing	\N	1798899457.999007	state	{"state": "running", "reason": "Worker host-29884-19f0 has it."}
155	following	\N	1798899458.021591	state	{"state": "running", "reason": "Worker host-29884-19f0 has it."}
156	unwanted	\N	1798899458.053692	state	{"state": "running", "reason": "Worker host-29884-19f0 has it."}
157	pushed	\N	1798899458.095614	phase	{"phase": "land"}
159	repairing	\N	1798899458.129147	phase	{"phase": "land"}
160	following	\N	1798899458.170053	phase	{"phase": "setup"}
162	pushed	\N	1798899458.297458	phase	{"phase": "check"}
164	following	\N	1798899458.54437	phase	{"phase": "implement"}
166	repairing	\N	1798899458.738322	note	{"text": "Sent back because it conflicts with repairing in src/answer.txt."}
169	following	13	1798899458.935838	run_started	{"role": "implementer", "model": "claude-opus-5-5", "granted_usd": 5.0, "session_id": "69d5312d-435e-4350-8224-a11781c9ecfd", "resumed": true}
175	repairing	\N	1798899459.406098	phase	{"phase": "implement"}
184	repairing	15	1798899460.093904	tool_call	{"id": "toolu_07e2d0f645934bbea79b73b5a740cf930", "tool": "Write", "input": {"file_path": "first.txt", "content": "1\\n"}}
158	checking	\N	1798899458.115747	phase	{"phase": "land"}
161	unwanted	\N	1798899458.221765	phase	{"phase": "setup"}
163	checking	\N	1798899458.374094	phase	{"phase": "check"}
165	unwanted	\N	1798899458.70429	phase	{"phase": "implement"}
167	repairing	\N	1798899458.779328	phase	{"phase": "setup"}
168	pushed	\N	1798899458.933935	command	{"command": "sh tests/check.sh", "exit_code": 0, "output": ""}
170	following	13	1798899458.94443	prompt	{"text": "Your work has been delivered. Your working tree is now at the tip of its branch, with any commits that people have added. Keep those.\\n\\nAdd two files.\\n\\nMake the changes, and run the acceptance commands again. All of your commits will land as one, under the message that you write now, so let it describe the whole change as it ends up.\\n\\nIf you had already started on this, go on from where you were.\\n\\nYour working tree is in /tmp/night/state/workspaces/following-bab4c4d3/work."}
171	unwanted	14	1798899458.960751	run_started	{"role": "implementer", "model": "claude-opus-5-5", "granted_usd": 5.0, "session_id": "63748e13-6c70-4af4-8d42-674277b85d79", "resumed": true}
172	unwanted	14	1798899459.011212	prompt	{"text": "Your work has been delivered. Your working tree is now at the tip of its branch, with any commits that people have added. Keep those.\\n\\nAdd two files.\\n\\nMake the changes, and run the acceptance commands again. All of your commits will land as one, under the message that you write now, so let it describe the whole change as it ends up.\\n\\nIf you had already started on this, go on from where you were.\\n\\nYour working tree is in /tmp/night/state/workspaces/unwanted-9a9db41d/work."}
173	pushed	\N	1798899459.011373	phase	{"phase": "land"}
174	repairing	\N	1798899459.376841	note	{"text": "Restored the agent's files from the last checkpoint."}
176	following	13	1798899459.614124	tool_call	{"id": "toolu_f4d7eac69dec4600a4ea658b19a286800", "tool": "Write", "input": {"file_path": "first.txt", "content": "1\\n"}}
177	unwanted	14	1798899459.625032	tool_call	{"id": "toolu_f75a81f946b74231b2a73473f431231c0", "tool": "Write", "input": {"file_path": "first.txt", "content": "1\\n"}}
178	following	13	1798899459.644996	decision	{"id": "toolu_f4d7eac69dec4600a4ea658b19a286800", "rule": "default", "reason": ""}
179	unwanted	14	1798899459.650318	decision	{"id": "toolu_f75a81f946b74231b2a73473f431231c0", "rule": "default", "reason": ""}
180	repairing	15	1798899459.719838	run_started	{"role": "implementer", "model": "claude-opus-5-5", "granted_usd": 5.0, "session_id": "42507578-ed93-4068-a04e-73b366382130", "resumed": true}
181	repairing	15	1798899459.722727	prompt	{"text": "Your change is being put on the base, which has moved on since you made it. Your working tree is now the base's tip, with your change on top as uncommitted edits. The base has gained:\\n\\n```\\n6f32871 Add files\\n\\nsrc/answer.txt\\n```\\n\\nKeep what both sides meant to do. Drop nobody's work to make the two fit.\\n\\nThese files conflict. Between the markers, the first side is the base's and the second is yours. Where git could not merge by lines, as in a binary file or one that a side deleted or renamed, the file holds only markers: write it anew, copy a side over it, or delete it.\\n\\n- src/answer.txt. The base's side: /tmp/night/state/workspaces/repairing-052d3513/conflicts/1/base/answer.txt. The ticket's side: /tmp/night/state/workspaces/repairing-052d3513/conflicts/1/ticket/answer.txt.\\n\\nResolve each, leave no marker, and run the acceptance commands again.\\n\\nIf you had already started on this, go on from where you were.\\n\\nYour working tree was rebuilt in /tmp/night/state/workspaces/repairing-052d3513/work, with your edits, branches and stashes. Use that path from now on, and see `git status` for what is staged or committed. Ignored files that you had not staged are gone."}
182	following	13	1798899459.782823	tool_result	{"id": "toolu_f4d7eac69dec4600a4ea658b19a286800", "output": "File created successfully at: first.txt (file state is current in your context \\u2014 no need to Read it back)", "failed": false}
183	unwanted	14	1798899459.808642	tool_result	{"id": "toolu_f75a81f946b74231b2a73473f431231c0", "output": "File created successfully at: first.txt (file state is current in your context \\u2014 no need to Read it back)", "failed": false}
185	repairing	15	1798899460.102002	decision	{"id": "toolu_07e2d0f645934bbea79b73b5a740cf930", "rule": "default", "reason": ""}
186	repairing	15	1798899460.220745	tool_result	{"id": "toolu_07e2d0f645934bbea79b73b5a740cf930", "output": "File created successfully at: first.txt (file state is current in your context \\u2014 no need to Read it back)", "failed": false}
187	approved	\N	1798899461.084854	action	{"action": "approved", "text": "5f4efac08e654fb0034b360eeddfbf6fde0ba679", "by": "root"}
188	approved	\N	1798899461.088332	note	{"text": "Approved. It waits for its turn to land."}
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
land:pushed:32e18be8bd22fda40b00d8c51d278b2737aa592d	7a2efb21d3324f8d953e907d2c763cdc	{"host": "host", "pid": 29884, "started": 13859.619999885559}	pushed	2	1798899459.327576	1798900059.327576
\.


--
-- Data for Name: ops; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.ops (key, result, at) FROM stdin;
push:approved:5f4efac08e654fb0034b360eeddfbf6fde0ba679	{"repo": "https://git.example.com/answer.git", "branch": "orchestrator/approved", "commit": "5f4efac08e654fb0034b360eeddfbf6fde0ba679"}	2027-01-02T14:17:29+00:00
push:checking:1da089d4fd35deec5c4aed6662f24dccb5754eea	{"repo": "https://git.example.com/answer.git", "branch": "orchestrator/checking", "commit": "1da089d4fd35deec5c4aed6662f24dccb5754eea"}	2027-01-02T14:17:30+00:00
push:pushed:486b4c27cc49175c93ba94a56d4b4ec8c63e8d19	{"repo": "https://git.example.com/answer.git", "branch": "orchestrator/pushed", "commit": "486b4c27cc49175c93ba94a56d4b4ec8c63e8d19"}	2027-01-02T14:17:31+00:00
push:repairing:c149ab582bf2df1d671e11fd48e9ea70840ca65d	{"repo": "https://git.example.com/answer.git", "branch": "orchestrator/repairing", "commit": "c149ab582bf2df1d671e11fd48e9ea70840ca65d"}	2027-01-02T14:17:32+00:00
push:following:ae461e6caf3de80dc35f95d401703bc5fc493a0c	{"repo": "https://git.example.com/answer.git", "branch": "orchestrator/following", "commit": "ae461e6caf3de80dc35f95d401703bc5fc493a0c"}	2027-01-02T14:17:34+00:00
push:unwanted:fe4467e8af5e98dfc362f74566797a92cc6149dc	{"repo": "https://git.example.com/answer.git", "branch": "orchestrator/unwanted", "commit": "fe4467e8af5e98dfc362f74566797a92cc6149dc"}	2027-01-02T14:17:34+00:00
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
6	repairing	implementer	0	claude-opus-5-5	42507578-ed93-4068-a04e-73b366382130	f	5	0.1	2	success	1798899450.833348	1798899451.590898	\N
14	unwanted	implementer	3	claude-opus-5-5	63748e13-6c70-4af4-8d42-674277b85d79	t	5	0.05	1	\N	1798899458.894502	\N	\N
13	following	implementer	3	claude-opus-5-5	69d5312d-435e-4350-8224-a11781c9ecfd	t	5	0.05	1	\N	1798899458.87752	\N	\N
1	approved	implementer	0	claude-opus-5-5	3807780d-4cfc-4574-8c1c-3c1d0b2b64a3	f	5	0.1	2	success	1798899447.317487	1798899448.108097	\N
8	repairing	reviewer	0	claude-opus-5-5	ac2cf984-cf21-46ed-afad-5854eece16b5	f	1.5	0.05	2	success	1798899451.983291	1798899452.546646	\N
15	repairing	implementer	3	claude-opus-5-5	42507578-ed93-4068-a04e-73b366382130	t	5	0.05	1	\N	1798899459.669989	\N	\N
2	checking	implementer	0	claude-opus-5-5	fea922b0-69b7-4070-a246-a228435b28c0	f	5	0.1	2	success	1798899447.334095	1798899448.973519	\N
9	following	implementer	0	claude-opus-5-5	69d5312d-435e-4350-8224-a11781c9ecfd	f	5	0.1	2	success	1798899452.315305	1798899452.928801	\N
3	approved	reviewer	0	claude-opus-5-5	37ecaa2b-c387-4e8e-b74c-fef8b55fed45	f	1.5	0.05	2	success	1798899448.741838	1798899449.195387	\N
4	checking	reviewer	0	claude-opus-5-5	d83b55df-2dc8-4476-ab66-e2fa509f8533	f	1.5	0.05	2	success	1798899449.713413	1798899450.183773	\N
5	pushed	implementer	0	claude-opus-5-5	11c5054b-6a27-42c7-a775-f2c565d8fcd4	f	5	0.1	2	success	1798899450.05664	1798899450.692683	\N
10	unwanted	implementer	0	claude-opus-5-5	63748e13-6c70-4af4-8d42-674277b85d79	f	5	0.1	2	success	1798899453.209438	1798899453.895155	\N
11	following	reviewer	0	claude-opus-5-5	d685eebc-5b83-42a4-a186-68d2de58b756	f	1.5	0.05	2	success	1798899453.267729	1798899453.927845	\N
7	pushed	reviewer	0	claude-opus-5-5	4e17b87a-4742-482e-9ee2-30491f48d6cf	f	1.5	0.05	2	success	1798899451.101974	1798899451.575413	\N
12	unwanted	reviewer	0	claude-opus-5-5	93e900d0-d163-40b9-ab40-aa206fac7cf1	f	1.5	0.05	2	success	1798899454.169865	1798899454.448861	\N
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
approved	3807780d-4cfc-4574-8c1c-3c1d0b2b64a3	success	2027-01-02T14:17:28+00:00	0.1
checking	fea922b0-69b7-4070-a246-a228435b28c0	success	2027-01-02T14:17:28+00:00	0.1
pushed	11c5054b-6a27-42c7-a775-f2c565d8fcd4	success	2027-01-02T14:17:30+00:00	0.1
following	69d5312d-435e-4350-8224-a11781c9ecfd	running	2027-01-02T14:17:38+00:00	0.1
unwanted	63748e13-6c70-4af4-8d42-674277b85d79	running	2027-01-02T14:17:39+00:00	0.1
repairing	42507578-ed93-4068-a04e-73b366382130	running	2027-01-02T14:17:39+00:00	0.1
\.


--
-- Data for Name: shared_commits; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.shared_commits (commit_id, parents, reserved_at, pack) FROM stdin;
5f4efac08e654fb0034b360eeddfbf6fde0ba679	["886f854be03302dd02b7f761c607ebf0ffe2e320"]	1798899449.417825	\\x5041434b00000002000000049010789c9d8c390ec23010007bbfc23dcdfab611427c808e0ff858cb11491c390b7c9f94d44c37c50c0d445e9496689c4e055494585d4ed55915840313b44bd65629aa496c8b0357e2dedbea8d4e084a812c0564724720b20587a942ad28514960f145ad0fde476eb8d38874c8e5d76e73cf716e7da72b172e781f82d69e9fe080e5be2c1311fe3d60775c0ba7863caefb0707638f293f91ce3c6edbe86f2cec0bc3c3513ea908789c33343030333151d04bcf2cc94ccfcb2f4a65082be3dca8ec35bb83ede882d86527d29e34ac12e93584a80a727574f175d5cb4d61b85bee50de7ce263f294ad1e0ba6996ef70ad50de13031000285e2a264865bbc4c7ed9a69977ac9cbc82e5cb275e327af6a417225b925a5c52cca0baebee9fc52bd313176ed7177dc8e4c8b798d122140073c0334da602789c3334303033315148cc2b2e4f2dd22ba92861b82173a0906fdbf9797fa32771b5043f7c5018beed2c000ce7109b33789c3331e20200010d0071dcb60d5e82a64907b66898356e996e26ec964301
1da089d4fd35deec5c4aed6662f24dccb5754eea	["886f854be03302dd02b7f761c607ebf0ffe2e320"]	1798899450.373867	\\x5041434b00000002000000049010789c9d8c390ec23010007bbfc23dcdfa880f84101fa0e3033ed6384a62236711df272535d34d3143039167a5254e56c70c2a482c36c5628df2c2c2e4b58dc61429ca14d92b0c6cc49d33c54d3a222805326790d11e8148062cc602a5a04425818537d53e781fa9e24e23d021975fbbad3d85b5f69dae5c58ef9cf75a7b7e820396fab6cd44f8f780ddb1654e157968fb0707638f392d48677e0cd232b727fb02c35e511ba908789c33343030333151d04bcf2cc94ccfcb2f4a65082be3dca8ec35bb83ede882d86527d29e34ac12e93584a80a727574f175d5cb4d61b85bee50de7ce263f294ad1e0ba6996ef70ad50de13031000285e2a264865bbc4c7ed9a69977ac9cbc82e5cb275e327af6a417225b925a5c52cca0baebee9fc52bd313176ed7177dc8e4c8b798d122140073c0334da602789c3334303033315148cc2b2e4f2dd22ba92861b82173a0906fdbf9797fa32771b5043f7c5018beed2c000ce7109b33789c3331e20200010d0071af05f0592b1ad69ed3c760291dec35ed403c09e7
486b4c27cc49175c93ba94a56d4b4ec8c63e8d19	["886f854be03302dd02b7f761c607ebf0ffe2e320"]	1798899451.783174	\\x5041434b0000000200000004a908789c33343030333151d04bcf2cc94ccfcb2f4a65082be3dca8ec35bb83ede882d86527d29e34ac12e93584a80a727574f175d5cb4d61b85bee50de7ce263f294ad1e0ba6996ef70ad50de13031000285e2a264865bbc4c7ed9a69977ac9cbc82e5cb275e327af6a417225b925a5c52cca0baebee9fc52bd313176ed7177dc8e4c8b798d122140073c0334da602789c3334303033315148cc2b2e4f2dd22ba92861b82173a0906fdbf9797fa32771b5043f7c5018beed2c000ce7109b33789c3331e20200010d00719e0f789c9d8c390ec23010007bbfc23dcdc6b711427c808e0ff858cb11491cd91bf17d525233dd1433d41179964aa0b62a66904160b129166ba49f2c68af6c34a688a9e8c8f6d07123ee9c294eab882025889c41447b0653326031162805054a012c1c545be7ada78a837aa0536ebff6585a0a4b6d83ee7cb2de39ef95067e811396dabace44f8f7803d71cb9c2af2b08d0f76c65e737a235df97e8c8a997d011d1f5058b8169d3b4426c98568d2d68353ae937391a1e5f8
c149ab582bf2df1d671e11fd48e9ea70840ca65d	["886f854be03302dd02b7f761c607ebf0ffe2e320"]	1798899452.716338	\\x5041434b0000000200000004a908789c33343030333151d04bcf2cc94ccfcb2f4a65082be3dca8ec35bb83ede882d86527d29e34ac12e93584a80a727574f175d5cb4d61b85bee50de7ce263f294ad1e0ba6996ef70ad50de13031000285e2a264865bbc4c7ed9a69977ac9cbc82e5cb275e327af6a417225b925a5c52cca0baebee9fc52bd313176ed7177dc8e4c8b798d122140073c0334da602789c3334303033315148cc2b2e4f2dd22ba92861b82173a0906fdbf9797fa32771b5043f7c5018beed2c000ce7109b33789c3331e20200010d00719110789c9d8c390ec23010007bbfc23dcdfab611427c808e0ff8589388c48e9c457c9f94d44c37c50c0d445e9496689c4e055494585d4ed55915840313b44bd65629aa496c8b031b71ef6df5462704a540960232b92310d982c354a15694a824b0f8a6a90fde479e70a711e990cbafdd969ee332f59dae5cb8e07d08da087e820396fbbace44f8f780ddb1154e13f2d8f60f0ec61e737e219df9c02dce636e4ff60512065192f409a6b4c1f5d34eecaa697cc2e0f583d45a8740
ae461e6caf3de80dc35f95d401703bc5fc493a0c	["886f854be03302dd02b7f761c607ebf0ffe2e320"]	1798899454.09036	\\x5041434b0000000200000004a908789c33343030333151d04bcf2cc94ccfcb2f4a65082be3dca8ec35bb83ede882d86527d29e34ac12e93584a80a727574f175d5cb4d61b85bee50de7ce263f294ad1e0ba6996ef70ad50de13031000285e2a264865bbc4c7ed9a69977ac9cbc82e5cb275e327af6a417225b925a5c52cca0baebee9fc52bd313176ed7177dc8e4c8b798d122140073c0334da602789c3334303033315148cc2b2e4f2dd22ba92861b82173a0906fdbf9797fa32771b5043f7c5018beed2c000ce7109b33789c3331e20200010d00719110789c9d8c390ec23010007bbfc23dcdc6b711427c808e0ff8d82511498c9c45f93e29a9996e8a19ee88b26aa3d07a932be8a4907cc9e49d8e83071b8dcfce911ac866f14e1d579621380ad66404ad41d50a2afb23188a038f998008156a05227d786c5db65e46dcb8273ee4f26bb7b995348f6de3ab1c7c0c214663953cc181286d592666fc7b20eeb856c923cab46e3b76211e5379219f25b5796efbb43ec51712eb51a420a72d361ee2e09cf987d1b5faaad4b7c45422a0
fe4467e8af5e98dfc362f74566797a92cc6149dc	["886f854be03302dd02b7f761c607ebf0ffe2e320"]	1798899454.583912	\\x5041434b0000000200000004a908789c33343030333151d04bcf2cc94ccfcb2f4a65082be3dca8ec35bb83ede882d86527d29e34ac12e93584a80a727574f175d5cb4d61b85bee50de7ce263f294ad1e0ba6996ef70ad50de13031000285e2a264865bbc4c7ed9a69977ac9cbc82e5cb275e327af6a417225b925a5c52cca0baebee9fc52bd313176ed7177dc8e4c8b798d122140073c0334da602789c3334303033315148cc2b2e4f2dd22ba92861b82173a0906fdbf9797fa32771b5043f7c5018beed2c000ce7109b33789c3331e20200010d00719010789c9d8c390ec23010007bbfc23dcdfab611427c808e0ff8582b11898d9c8df27d525233dd1433341079515aa2713a155051627539556755100e4cd02e595ba5a826b14f1cd8887b6fab373a212805b21490c99d81c8161ca60ab5a2442581c59da63e781f79c28d46a4536ebff6587a8ecbd437ba73e182f72168a3f8054e58eeeb3a13e1df03f6c456384dc863db0e1c8cbde6fc46baf2bd1db11116f605c1cb513b77f477e617bed1cde3d0940cb8c06b6e07620e7d
\.


--
-- Data for Name: spend; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.spend (run_id, response_id, model, input_tokens, output_tokens, cache_read_tokens, cache_write_tokens, cost_usd, at, price_source) FROM stdin;
1	msg_da92d8accff44513a90d9f1c66bed363	claude-opus-5-5	5000	1500	0	0	0.05	1798899447.743373	list
1	msg_fdd52db746554d80b3dc64755456bd97	claude-opus-5-5	5000	1500	0	0	0.05	1798899448.057697	list
2	msg_5207c1736fbf4822ad1a577fc709f71c	claude-opus-5-5	5000	1500	0	0	0.05	1798899448.523215	list
2	msg_b69efb75c5944912b047271058fcbbd3	claude-opus-5-5	5000	1500	0	0	0.05	1798899448.863999	list
3	msg_df128f45db1f4cd3856ec3eefa5466ee	claude-opus-5-5	5000	1500	0	0	0.05	1798899449.094022	list
4	msg_8979dd73ae604d039718e4e15f51d84b	claude-opus-5-5	5000	1500	0	0	0.05	1798899450.067414	list
5	msg_dc56d64a85fd4a8484f3b9f5f28be6ce	claude-opus-5-5	5000	1500	0	0	0.05	1798899450.340281	list
5	msg_3366bace130d4bdebc5e4bf03310730c	claude-opus-5-5	5000	1500	0	0	0.05	1798899450.626673	list
6	msg_56a90af28a1e475b9985683c73864fc0	claude-opus-5-5	5000	1500	0	0	0.05	1798899451.233525	list
7	msg_7435540d3fc44281b2d30c1efd88264f	claude-opus-5-5	5000	1500	0	0	0.05	1798899451.444305	list
6	msg_2d5bb9e5dcd64dff87d36672d121a4ef	claude-opus-5-5	5000	1500	0	0	0.05	1798899451.51372	list
8	msg_53c1e23715744fce89679bebd2219efb	claude-opus-5-5	5000	1500	0	0	0.05	1798899452.40234	list
9	msg_395f7e0e42564696b60be3085bf18da6	claude-opus-5-5	5000	1500	0	0	0.05	1798899452.554431	list
9	msg_0fddbef5dc4846f9bfa120a7dcce8bb2	claude-opus-5-5	5000	1500	0	0	0.05	1798899452.856404	list
10	msg_3d2fd60da4694f85b6356ca26432732d	claude-opus-5-5	5000	1500	0	0	0.05	1798899453.567517	list
11	msg_975d008d09a8434e95f7334fd76eade2	claude-opus-5-5	5000	1500	0	0	0.05	1798899453.613274	list
10	msg_ac9ad943d1a344d08291d1446a9d3e3b	claude-opus-5-5	5000	1500	0	0	0.05	1798899453.854309	list
12	msg_61509e267fb8497a892f122e24e890d4	claude-opus-5-5	5000	1500	0	0	0.05	1798899454.383903	list
14	msg_f75a81f946b74231b2a73473f431231c	claude-opus-5-5	5000	1500	0	0	0.05	1798899459.616096	list
13	msg_f4d7eac69dec4600a4ea658b19a28680	claude-opus-5-5	5000	1500	0	0	0.05	1798899459.585274	list
15	msg_07e2d0f645934bbea79b73b5a740cf93	claude-opus-5-5	5000	1500	0	0	0.05	1798899460.082942	list
\.


--
-- Data for Name: ticket_settings; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.ticket_settings (key, under, last_lack) FROM stdin;
c327712d98ec6edc	{"file": "/tmp/night/orchestrator.toml", "table": null, "repo": "https://git.example.com/answer.git", "safeguards": {"rules": {"blocked_patterns": [], "guards": [], "checks": [], "extensions": []}, "max_daily_usd": null}}	\N
\.


--
-- Data for Name: tickets; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.tickets (seq, id, uid, spec, title, repo, priority, state, reason, progress, failure, delivered, cost_usd, cap_usd, blockers, not_before, crashes, backoffs, cancel_requested, lease_token, lease_owner, lease_expires, created_at, updated_at, cause, delivery, kind, answer, enqueued_by, revision, search_text, sandboxed, settings_key, checked_token) FROM stdin;
4	repairing	052d3513217d4e6889db6a9301bcc7a2	{"id": "repairing", "title": "Mend the answer", "body": "# Mend the answer\\nIt must be 42.", "kind": "change", "repo": "https://git.example.com/answer.git", "repo_name": null, "base": "repairing", "acceptance": ["sh tests/check.sh"], "setup": [], "writable": [], "max_turns": 100, "max_usd": 5.0, "max_ticket_usd": 15.0, "priority": 0, "depends_on": [], "model": "claude-opus-5-5", "effort": null, "forge": null, "issue": null, "attachments": [], "is_scheduled": false, "fingerprint": "cb5776b0a8bea211a4445473946bea3403e27827579ac992ad9dcf3ef95a6629"}	Mend the answer	https://git.example.com/answer.git	0	running	Worker host-29884-19f0 has it.	{"job": {"previous": {"reason": "The acceptance check passed and the reviewer approved. Look over orchestrator/repairing, then land it.", "delivery": "ready"}, "base": "6f3287136195189e69168ba7ea2a008b833be132", "start": "6f3287136195189e69168ba7ea2a008b833be132", "must_move": false, "refusals": [], "rounds": 1, "guidance": "Your change is being put on the base, which has moved on since you made it. Your working tree is now the base's tip, with your change on top as uncommitted edits. The base has gained:\\n\\n```\\n6f32871 Add files\\n\\nsrc/answer.txt\\n```\\n\\nKeep what both sides meant to do. Drop nobody's work to make the two fit.", "question": null, "implemented": false, "trusted": false, "summary": "", "message": "", "told_of_base": null, "conflicts": [{"path": "src/answer.txt", "base_blob": "425151f3a411f5e088d7753e7c8d016303b1b9d1", "own_blob": "d81cc0710eb6cf9efd5b920a8453e1e07157b6cd"}], "purpose": "land", "approval": {"by": "root", "commit": "c149ab582bf2df1d671e11fd48e9ea70840ca65d"}, "branch": null, "revert_message": "", "left_out_commands": [], "meanwhile": "6f32871 Add files\\n\\nsrc/answer.txt", "final": null, "pushed_at": null, "is_pushing": false, "kind": "repair"}, "candidate": null, "leg": 3, "declined_head": null}	\N	c149ab582bf2df1d671e11fd48e9ea70840ca65d	0.2	15	0	\N	0	0	f	2	host-29884-19f0	1798899469.885114	1798899446.581091	1798899457.998402	\N	landing	change	\N	root	3	mend the answer repairing	f	c327712d98ec6edc	2
1	approved	1f25cc8c04f048a594f6c113ca2a259d	{"id": "approved", "title": "Mend the answer", "body": "# Mend the answer\\nIt must be 42.", "kind": "change", "repo": "https://git.example.com/answer.git", "repo_name": null, "base": "approved", "acceptance": ["sh tests/check.sh"], "setup": [], "writable": [], "max_turns": 100, "max_usd": 5.0, "max_ticket_usd": 15.0, "priority": 0, "depends_on": [], "model": "claude-opus-5-5", "effort": null, "forge": null, "issue": null, "attachments": [], "is_scheduled": false, "fingerprint": "ba6c5850fdc06ce72a66ac42cf0dbdc871c8cc5d7af47056bc70e59f66ea3c65"}	Mend the answer	https://git.example.com/answer.git	0	succeeded	Approved. It waits for its turn to land.	{"job": {"previous": {"reason": "The acceptance check passed and the reviewer approved. Look over orchestrator/approved, then land it.", "delivery": "ready"}, "base": null, "start": null, "must_move": false, "refusals": [], "purpose": "land", "approval": {"by": "root", "commit": "5f4efac08e654fb0034b360eeddfbf6fde0ba679"}, "branch": null, "revert_message": "", "left_out_commands": [], "meanwhile": "", "final": null, "pushed_at": null, "is_pushing": false, "kind": "landing"}, "candidate": null, "leg": 2, "declined_head": null}	\N	5f4efac08e654fb0034b360eeddfbf6fde0ba679	0.15000000000000002	15	0	\N	0	0	f	1	\N	\N	1798899446.480029	1798899449.477856	\N	landing	change	\N	root	3	mend the answer approved	f	c327712d98ec6edc	1
2	checking	5f2a7ba5e6254e4c9e0818bdbd613760	{"id": "checking", "title": "Mend the answer", "body": "# Mend the answer\\nIt must be 42.", "kind": "change", "repo": "https://git.example.com/answer.git", "repo_name": null, "base": "checking", "acceptance": ["sh -c 'if test -e /tmp/night/hold; then touch /tmp/night/hold-$0; sleep 600; fi' check; sh tests/check.sh"], "setup": [], "writable": [], "max_turns": 100, "max_usd": 5.0, "max_ticket_usd": 15.0, "priority": 0, "depends_on": [], "model": "claude-opus-5-5", "effort": null, "forge": null, "issue": null, "attachments": [], "is_scheduled": false, "fingerprint": "792abd9d4d80063e7cca91975862ef8367aac6ac31d30d4898bc24802d936d0e"}	Mend the answer	https://git.example.com/answer.git	0	running	Worker host-29884-19f0 has it.	{"job": {"previous": {"reason": "The acceptance check passed and the reviewer approved. Look over orchestrator/checking, then land it.", "delivery": "ready"}, "base": "886f854be03302dd02b7f761c607ebf0ffe2e320", "start": "886f854be03302dd02b7f761c607ebf0ffe2e320", "must_move": false, "refusals": [], "purpose": "land", "approval": {"by": "root", "commit": "1da089d4fd35deec5c4aed6662f24dccb5754eea"}, "branch": null, "revert_message": "", "left_out_commands": [], "meanwhile": "", "final": null, "pushed_at": null, "is_pushing": false, "kind": "landing"}, "candidate": {"commit": "d0554eb2cd8f414fb9217af2f1aaa70b652259e9", "checks": null, "fails_without_change": null, "also_fails": null, "is_under_review": false, "cut_from_review": [], "verdict_problems": [], "verdict": null}, "leg": 2, "declined_head": null}	\N	1da089d4fd35deec5c4aed6662f24dccb5754eea	0.15000000000000002	15	0	\N	0	0	f	2	host-29884-19f0	1798899469.885114	1798899446.513028	1798899457.96925	\N	landing	change	\N	root	3	mend the answer checking	f	c327712d98ec6edc	2
6	unwanted	9a9db41d0d0e40ed841e72676c78e3ae	{"id": "unwanted", "title": "Mend the answer", "body": "# Mend the answer\\nIt must be 42.", "kind": "change", "repo": "https://git.example.com/answer.git", "repo_name": null, "base": "unwanted", "acceptance": ["sh tests/check.sh"], "setup": [], "writable": [], "max_turns": 100, "max_usd": 5.0, "max_ticket_usd": 15.0, "priority": 0, "depends_on": [], "model": "claude-opus-5-5", "effort": null, "forge": null, "issue": null, "attachments": [], "is_scheduled": false, "fingerprint": "77f7b68894e61d80ad3974dd0292f4d5a47da543bd777bd4483f30badc47a8f2"}	Mend the answer	https://git.example.com/answer.git	0	running	Worker host-29884-19f0 has it.	{"job": {"previous": {"reason": "The acceptance check passed and the reviewer approved. Look over orchestrator/unwanted, then land it.", "delivery": "ready"}, "base": "fe4467e8af5e98dfc362f74566797a92cc6149dc", "start": "fe4467e8af5e98dfc362f74566797a92cc6149dc", "must_move": false, "refusals": [], "rounds": 0, "guidance": null, "question": null, "implemented": false, "trusted": false, "summary": "", "message": "", "told_of_base": null, "conflicts": [], "kind": "follow-up", "request": "Add two files.", "origin": "886f854be03302dd02b7f761c607ebf0ffe2e320"}, "candidate": null, "leg": 3, "declined_head": null}	\N	fe4467e8af5e98dfc362f74566797a92cc6149dc	0.2	15	0	\N	0	0	f	2	host-29884-19f0	1798899469.885114	1798899446.806457	1798899458.037476	\N	ready	change	\N	root	2	mend the answer unwanted	f	c327712d98ec6edc	2
5	following	bab4c4d35d3449f08127a485958201f1	{"id": "following", "title": "Mend the answer", "body": "# Mend the answer\\nIt must be 42.", "kind": "change", "repo": "https://git.example.com/answer.git", "repo_name": null, "base": "following", "acceptance": ["sh tests/check.sh"], "setup": [], "writable": [], "max_turns": 100, "max_usd": 5.0, "max_ticket_usd": 15.0, "priority": 0, "depends_on": [], "model": "claude-opus-5-5", "effort": null, "forge": null, "issue": null, "attachments": [], "is_scheduled": false, "fingerprint": "779607dd86f043dcef965418f6c9982bc57859d8e4668dc390bc37f856d0cc71"}	Mend the answer	https://git.example.com/answer.git	0	running	Worker host-29884-19f0 has it.	{"job": {"previous": {"reason": "The acceptance check passed and the reviewer approved. Look over orchestrator/following, then land it.", "delivery": "ready"}, "base": "ae461e6caf3de80dc35f95d401703bc5fc493a0c", "start": "ae461e6caf3de80dc35f95d401703bc5fc493a0c", "must_move": false, "refusals": [], "rounds": 0, "guidance": null, "question": null, "implemented": false, "trusted": false, "summary": "", "message": "", "told_of_base": null, "conflicts": [], "kind": "follow-up", "request": "Add two files.", "origin": "886f854be03302dd02b7f761c607ebf0ffe2e320"}, "candidate": null, "leg": 3, "declined_head": null}	\N	ae461e6caf3de80dc35f95d401703bc5fc493a0c	0.2	15	0	\N	0	0	f	2	host-29884-19f0	1798899469.885114	1798899446.773672	1798899458.020409	\N	ready	change	\N	root	2	mend the answer following	f	c327712d98ec6edc	2
3	pushed	b06737df622b46a5b481272c99147646	{"id": "pushed", "title": "Mend the answer", "body": "# Mend the answer\\nIt must be 42.", "kind": "change", "repo": "https://git.example.com/answer.git", "repo_name": null, "base": "pushed", "acceptance": ["sh tests/check.sh"], "setup": [], "writable": [], "max_turns": 100, "max_usd": 5.0, "max_ticket_usd": 15.0, "priority": 0, "depends_on": [], "model": "claude-opus-5-5", "effort": null, "forge": null, "issue": null, "attachments": [], "is_scheduled": false, "fingerprint": "2b2186c9a09a29d5610a04d1de99990ca05eb1baa332d65dd81fc18804f034c9"}	Mend the answer	https://git.example.com/answer.git	0	running	Worker host-29884-19f0 has it.	{"job": {"previous": {"reason": "The acceptance check passed and the reviewer approved. Look over orchestrator/pushed, then land it.", "delivery": "ready"}, "base": "886f854be03302dd02b7f761c607ebf0ffe2e320", "start": "886f854be03302dd02b7f761c607ebf0ffe2e320", "must_move": false, "refusals": [], "purpose": "land", "approval": {"by": "root", "commit": "486b4c27cc49175c93ba94a56d4b4ec8c63e8d19"}, "branch": null, "revert_message": "", "left_out_commands": [], "meanwhile": "", "final": "32e18be8bd22fda40b00d8c51d278b2737aa592d", "pushed_at": 1798899459.2979312, "is_pushing": true, "kind": "landing"}, "candidate": {"commit": "d0554eb2cd8f414fb9217af2f1aaa70b652259e9", "checks": [{"command": "sh tests/check.sh", "exit_code": 0, "output": ""}], "fails_without_change": null, "also_fails": null, "is_under_review": false, "cut_from_review": [], "verdict_problems": [], "verdict": null}, "leg": 2, "declined_head": null}	\N	486b4c27cc49175c93ba94a56d4b4ec8c63e8d19	0.15000000000000002	15	0	\N	0	0	f	2	host-29884-19f0	1798899469.885114	1798899446.543197	1798899457.981092	\N	landing	change	\N	root	3	mend the answer pushed	f	c327712d98ec6edc	2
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
1	3807780d-4cfc-4574-8c1c-3c1d0b2b64a3	-tmp-night-state-workspaces-approved-1f25cc8c-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "3807780d-4cfc-4574-8c1c-3c1d0b2b64a3"}
2	3807780d-4cfc-4574-8c1c-3c1d0b2b64a3	-tmp-night-state-workspaces-approved-1f25cc8c-work		\N	{"type": "call-started", "sessionId": "3807780d-4cfc-4574-8c1c-3c1d0b2b64a3", "timestamp": "2027-01-02T14:17:27.795Z", "toolUseId": "toolu_da92d8accff44513a90d9f1c66bed3630", "name": "Bash", "input": {"command": "echo 42 > src/answer.txt"}, "promptUuid": "ffdafba9-d48e-4cab-93ad-532a68ce9294", "lastRowUuid": "ffdafba9-d48e-4cab-93ad-532a68ce9294"}
3	3807780d-4cfc-4574-8c1c-3c1d0b2b64a3	-tmp-night-state-workspaces-approved-1f25cc8c-work		\N	{"type": "queue-operation", "operation": "enqueue", "timestamp": "2027-01-02T14:17:27.670Z", "sessionId": "3807780d-4cfc-4574-8c1c-3c1d0b2b64a3", "content": "Ticket approved: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}
4	3807780d-4cfc-4574-8c1c-3c1d0b2b64a3	-tmp-night-state-workspaces-approved-1f25cc8c-work		\N	{"type": "queue-operation", "operation": "dequeue", "timestamp": "2027-01-02T14:17:27.676Z", "sessionId": "3807780d-4cfc-4574-8c1c-3c1d0b2b64a3"}
5	3807780d-4cfc-4574-8c1c-3c1d0b2b64a3	-tmp-night-state-workspaces-approved-1f25cc8c-work		ffdafba9-d48e-4cab-93ad-532a68ce9294	{"parentUuid": null, "isSidechain": false, "promptId": "0086ff40-8802-4694-a5d6-e31f386fffa0", "type": "user", "message": {"role": "user", "content": "Ticket approved: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}, "uuid": "ffdafba9-d48e-4cab-93ad-532a68ce9294", "timestamp": "2027-01-02T14:17:27.698Z", "permissionMode": "default", "promptSource": "sdk", "queueSkipSlashCommands": true, "sentAtMs": 1798899447670, "rowSource": "local", "turnOrigin": "sdk", "turnPromptId": "0086ff40-8802-4694-a5d6-e31f386fffa0", "turnPosition": {"promptIndex": 0, "turnIndex": 1}, "queueSkipAttachments": true, "hostSaysNotTyped": true, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/approved-1f25cc8c/work", "sessionId": "3807780d-4cfc-4574-8c1c-3c1d0b2b64a3", "version": "2.1.358", "gitBranch": "orchestrator/approved"}
9	3807780d-4cfc-4574-8c1c-3c1d0b2b64a3	-tmp-night-state-workspaces-approved-1f25cc8c-work		\N	{"type": "atis-latch", "atis": "", "sessionId": "3807780d-4cfc-4574-8c1c-3c1d0b2b64a3"}
13	3807780d-4cfc-4574-8c1c-3c1d0b2b64a3	-tmp-night-state-workspaces-approved-1f25cc8c-work		\N	{"type": "tools-used", "tools": ["Bash"], "sessionId": "3807780d-4cfc-4574-8c1c-3c1d0b2b64a3"}
28	fea922b0-69b7-4070-a246-a228435b28c0	-tmp-night-state-workspaces-checking-5f2a7ba5-work		\N	{"type": "queue-operation", "operation": "dequeue", "timestamp": "2027-01-02T14:17:28.476Z", "sessionId": "fea922b0-69b7-4070-a246-a228435b28c0"}
23	3807780d-4cfc-4574-8c1c-3c1d0b2b64a3	-tmp-night-state-workspaces-approved-1f25cc8c-work		\N	{"type": "last-prompt", "lastPrompt": "Ticket approved: Mend the answer  # Mend the answer It must be 42.  ## How this ticket is run  These acceptance commands must all exit 0:  ``` sh tests/check.sh ```  The run stops after 100 turns or 5\\u2026", "leafUuid": "057d1b51-1c7f-4978-a405-b9b6421d6d13", "sessionId": "3807780d-4cfc-4574-8c1c-3c1d0b2b64a3"}
26	fea922b0-69b7-4070-a246-a228435b28c0	-tmp-night-state-workspaces-checking-5f2a7ba5-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "fea922b0-69b7-4070-a246-a228435b28c0"}
38	fea922b0-69b7-4070-a246-a228435b28c0	-tmp-night-state-workspaces-checking-5f2a7ba5-work		\N	{"type": "tools-used", "tools": ["Bash"], "sessionId": "fea922b0-69b7-4070-a246-a228435b28c0"}
39	fea922b0-69b7-4070-a246-a228435b28c0	-tmp-night-state-workspaces-checking-5f2a7ba5-work		fc69ea11-f80b-45bd-95f1-7aba8fdec014	{"parentUuid": "e8ad8b47-a759-4dc5-b89b-dedb89553d8d", "isSidechain": false, "message": {"id": "msg_5207c1736fbf4822ad1a577fc709f71c", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "tool_use", "id": "toolu_5207c1736fbf4822ad1a577fc709f71c0", "name": "Bash", "input": {"command": "echo 42 > src/answer.txt"}}], "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "toolInputStreamMs": 1, "apiBlockIndex": 0, "requestRef": "3f5226a7-0bdf-4092-83a7-db03d6be3470", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "fc69ea11-f80b-45bd-95f1-7aba8fdec014", "timestamp": "2027-01-02T14:17:28.518Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/checking-5f2a7ba5/work", "sessionId": "fea922b0-69b7-4070-a246-a228435b28c0", "version": "2.1.358", "gitBranch": "orchestrator/checking"}
40	fea922b0-69b7-4070-a246-a228435b28c0	-tmp-night-state-workspaces-checking-5f2a7ba5-work		\N	{"type": "last-prompt", "lastPrompt": "Ticket checking: Mend the answer  # Mend the answer It must be 42.  ## How this ticket is run  These acceptance commands must all exit 0:  ``` sh -c 'if test -e /tmp/night/hold; then touch /t\\u2026", "leafUuid": "fc69ea11-f80b-45bd-95f1-7aba8fdec014", "sessionId": "fea922b0-69b7-4070-a246-a228435b28c0"}
41	fea922b0-69b7-4070-a246-a228435b28c0	-tmp-night-state-workspaces-checking-5f2a7ba5-work		\N	{"type": "atis-latch", "atis": "", "sessionId": "fea922b0-69b7-4070-a246-a228435b28c0"}
42	fea922b0-69b7-4070-a246-a228435b28c0	-tmp-night-state-workspaces-checking-5f2a7ba5-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "fea922b0-69b7-4070-a246-a228435b28c0"}
46	fea922b0-69b7-4070-a246-a228435b28c0	-tmp-night-state-workspaces-checking-5f2a7ba5-work		49afbbd1-d5fa-4644-bcad-a10a5fa2ec22	{"parentUuid": "7be7eb72-e447-41e9-9dac-b1573d2ebf08", "isSidechain": false, "message": {"id": "msg_b69efb75c5944912b047271058fcbbd3", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "text", "text": "The answer is now 42."}], "stop_reason": "end_turn", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "apiBlockIndex": 0, "requestRef": "2e1308ea-b134-4e03-beb0-eb13b2dd130c", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "49afbbd1-d5fa-4644-bcad-a10a5fa2ec22", "timestamp": "2027-01-02T14:17:28.854Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/checking-5f2a7ba5/work", "sessionId": "fea922b0-69b7-4070-a246-a228435b28c0", "version": "2.1.358", "gitBranch": "orchestrator/checking"}
91	d83b55df-2dc8-4476-ab66-e2fa509f8533	-tmp-night-state-workspaces-checking-5f2a7ba5-review		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "d83b55df-2dc8-4476-ab66-e2fa509f8533"}
14	3807780d-4cfc-4574-8c1c-3c1d0b2b64a3	-tmp-night-state-workspaces-approved-1f25cc8c-work		9d24d9d3-8bb2-4229-a041-fa3aee07883d	{"parentUuid": "7f52fb71-4315-4093-8b30-34ddfa55c24d", "isSidechain": false, "message": {"id": "msg_da92d8accff44513a90d9f1c66bed363", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "tool_use", "id": "toolu_da92d8accff44513a90d9f1c66bed3630", "name": "Bash", "input": {"command": "echo 42 > src/answer.txt"}}], "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "toolInputStreamMs": 1, "apiBlockIndex": 0, "requestRef": "db4492ed-f479-4b1d-ad99-162bb822f660", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "9d24d9d3-8bb2-4229-a041-fa3aee07883d", "timestamp": "2027-01-02T14:17:27.744Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/approved-1f25cc8c/work", "sessionId": "3807780d-4cfc-4574-8c1c-3c1d0b2b64a3", "version": "2.1.358", "gitBranch": "orchestrator/approved"}
15	3807780d-4cfc-4574-8c1c-3c1d0b2b64a3	-tmp-night-state-workspaces-approved-1f25cc8c-work		\N	{"type": "last-prompt", "lastPrompt": "Ticket approved: Mend the answer  # Mend the answer It must be 42.  ## How this ticket is run  These acceptance commands must all exit 0:  ``` sh tests/check.sh ```  The run stops after 100 turns or 5\\u2026", "leafUuid": "9d24d9d3-8bb2-4229-a041-fa3aee07883d", "sessionId": "3807780d-4cfc-4574-8c1c-3c1d0b2b64a3"}
16	3807780d-4cfc-4574-8c1c-3c1d0b2b64a3	-tmp-night-state-workspaces-approved-1f25cc8c-work		\N	{"type": "atis-latch", "atis": "", "sessionId": "3807780d-4cfc-4574-8c1c-3c1d0b2b64a3"}
17	3807780d-4cfc-4574-8c1c-3c1d0b2b64a3	-tmp-night-state-workspaces-approved-1f25cc8c-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "3807780d-4cfc-4574-8c1c-3c1d0b2b64a3"}
18	3807780d-4cfc-4574-8c1c-3c1d0b2b64a3	-tmp-night-state-workspaces-approved-1f25cc8c-work		ab13a537-fa91-4ffa-814b-c7033a642075	{"parentUuid": "9d24d9d3-8bb2-4229-a041-fa3aee07883d", "isSidechain": false, "promptId": "0086ff40-8802-4694-a5d6-e31f386fffa0", "type": "user", "message": {"role": "user", "content": [{"tool_use_id": "toolu_da92d8accff44513a90d9f1c66bed3630", "type": "tool_result", "content": "(Bash completed with no output)", "is_error": false}]}, "uuid": "ab13a537-fa91-4ffa-814b-c7033a642075", "timestamp": "2027-01-02T14:17:27.923Z", "toolUseResult": {"stdout": "", "stderr": "", "interrupted": false, "isImage": false, "noOutputExpected": false}, "sandboxed": false, "sourceToolAssistantUUID": "9d24d9d3-8bb2-4229-a041-fa3aee07883d", "toolResultScreened": false, "permissionDecision": {"decision": "accept", "source": "user_temporary", "grantScope": "once", "reasonCode": "unknown"}, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/approved-1f25cc8c/work", "sessionId": "3807780d-4cfc-4574-8c1c-3c1d0b2b64a3", "version": "2.1.358", "gitBranch": "orchestrator/approved"}
21	3807780d-4cfc-4574-8c1c-3c1d0b2b64a3	-tmp-night-state-workspaces-approved-1f25cc8c-work		309dd3ba-8aa5-456b-8a26-91f6394247e4	{"parentUuid": "bf7b7565-e62a-4d78-8e8d-307ef0c98a98", "isSidechain": false, "message": {"id": "msg_fdd52db746554d80b3dc64755456bd97", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "text", "text": "The answer is now 42."}], "stop_reason": "end_turn", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "apiBlockIndex": 0, "requestRef": "2d269b7e-741f-4bf8-9001-18fe5e9753f0", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "309dd3ba-8aa5-456b-8a26-91f6394247e4", "timestamp": "2027-01-02T14:17:28.054Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/approved-1f25cc8c/work", "sessionId": "3807780d-4cfc-4574-8c1c-3c1d0b2b64a3", "version": "2.1.358", "gitBranch": "orchestrator/approved"}
22	3807780d-4cfc-4574-8c1c-3c1d0b2b64a3	-tmp-night-state-workspaces-approved-1f25cc8c-work		057d1b51-1c7f-4978-a405-b9b6421d6d13	{"parentUuid": "309dd3ba-8aa5-456b-8a26-91f6394247e4", "isSidechain": false, "type": "system", "subtype": "stop_hook_summary", "hookCount": 1, "hookInfos": [{"command": "callback"}], "hookErrors": [], "failedHookErrorIndexes": [], "hookAdditionalContext": [], "preventedContinuation": false, "stopReason": "", "hasOutput": false, "level": "suggestion", "timestamp": "2027-01-02T14:17:28.082Z", "uuid": "057d1b51-1c7f-4978-a405-b9b6421d6d13", "toolUseID": "3638b118-b5bc-4c0c-acac-cf4df6c76e37", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/approved-1f25cc8c/work", "sessionId": "3807780d-4cfc-4574-8c1c-3c1d0b2b64a3", "version": "2.1.358", "gitBranch": "orchestrator/approved"}
24	3807780d-4cfc-4574-8c1c-3c1d0b2b64a3	-tmp-night-state-workspaces-approved-1f25cc8c-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "3807780d-4cfc-4574-8c1c-3c1d0b2b64a3"}
25	3807780d-4cfc-4574-8c1c-3c1d0b2b64a3	-tmp-night-state-workspaces-approved-1f25cc8c-work		\N	{"type": "cost-state", "sessionId": "3807780d-4cfc-4574-8c1c-3c1d0b2b64a3", "totalCostUSD": 0.1, "totalAPIDuration": 30, "totalAPIDurationWithoutRetries": 27, "totalToolDuration": 85, "totalLinesAdded": 0, "totalLinesRemoved": 0, "totalDuration": 692, "startTime": 1798899447400, "modelUsage": {"claude-opus-5-5": {"inputTokens": 10000, "outputTokens": 3000, "thinkingTokens": 0, "cacheReadInputTokens": 0, "cacheCreationInputTokens": 0, "cacheCreationEphemeral5mInputTokens": 0, "cacheCreationEphemeral1hInputTokens": 0, "webSearchRequests": 0, "costUSD": 0.1}}, "hasUnknownModelCost": false}
27	fea922b0-69b7-4070-a246-a228435b28c0	-tmp-night-state-workspaces-checking-5f2a7ba5-work		\N	{"type": "queue-operation", "operation": "enqueue", "timestamp": "2027-01-02T14:17:28.468Z", "sessionId": "fea922b0-69b7-4070-a246-a228435b28c0", "content": "Ticket checking: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh -c 'if test -e /tmp/night/hold; then touch /tmp/night/hold-$0; sleep 600; fi' check; sh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}
29	fea922b0-69b7-4070-a246-a228435b28c0	-tmp-night-state-workspaces-checking-5f2a7ba5-work		1eca9c3b-4fa7-4c3c-a9a5-4df413237be7	{"parentUuid": null, "isSidechain": false, "promptId": "c22d8632-722c-4d1a-acff-c1bfb228e27b", "type": "user", "message": {"role": "user", "content": "Ticket checking: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh -c 'if test -e /tmp/night/hold; then touch /tmp/night/hold-$0; sleep 600; fi' check; sh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}, "uuid": "1eca9c3b-4fa7-4c3c-a9a5-4df413237be7", "timestamp": "2027-01-02T14:17:28.486Z", "permissionMode": "default", "promptSource": "sdk", "queueSkipSlashCommands": true, "sentAtMs": 1798899448468, "rowSource": "local", "turnOrigin": "sdk", "turnPromptId": "c22d8632-722c-4d1a-acff-c1bfb228e27b", "turnPosition": {"promptIndex": 0, "turnIndex": 1}, "queueSkipAttachments": true, "hostSaysNotTyped": true, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/checking-5f2a7ba5/work", "sessionId": "fea922b0-69b7-4070-a246-a228435b28c0", "version": "2.1.358", "gitBranch": "orchestrator/checking"}
33	fea922b0-69b7-4070-a246-a228435b28c0	-tmp-night-state-workspaces-checking-5f2a7ba5-work		\N	{"type": "atis-latch", "atis": "", "sessionId": "fea922b0-69b7-4070-a246-a228435b28c0"}
43	fea922b0-69b7-4070-a246-a228435b28c0	-tmp-night-state-workspaces-checking-5f2a7ba5-work		fe571d9f-c22a-4418-846b-78dcdfee84a4	{"parentUuid": "fc69ea11-f80b-45bd-95f1-7aba8fdec014", "isSidechain": false, "promptId": "c22d8632-722c-4d1a-acff-c1bfb228e27b", "type": "user", "message": {"role": "user", "content": [{"tool_use_id": "toolu_5207c1736fbf4822ad1a577fc709f71c0", "type": "tool_result", "content": "(Bash completed with no output)", "is_error": false}]}, "uuid": "fe571d9f-c22a-4418-846b-78dcdfee84a4", "timestamp": "2027-01-02T14:17:28.723Z", "toolUseResult": {"stdout": "", "stderr": "", "interrupted": false, "isImage": false, "noOutputExpected": false}, "sandboxed": false, "sourceToolAssistantUUID": "fc69ea11-f80b-45bd-95f1-7aba8fdec014", "toolResultScreened": false, "permissionDecision": {"decision": "accept", "source": "user_temporary", "grantScope": "once", "reasonCode": "unknown"}, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/checking-5f2a7ba5/work", "sessionId": "fea922b0-69b7-4070-a246-a228435b28c0", "version": "2.1.358", "gitBranch": "orchestrator/checking"}
37	fea922b0-69b7-4070-a246-a228435b28c0	-tmp-night-state-workspaces-checking-5f2a7ba5-work		\N	{"type": "call-started", "sessionId": "fea922b0-69b7-4070-a246-a228435b28c0", "timestamp": "2027-01-02T14:17:28.592Z", "toolUseId": "toolu_5207c1736fbf4822ad1a577fc709f71c0", "name": "Bash", "input": {"command": "echo 42 > src/answer.txt"}, "promptUuid": "1eca9c3b-4fa7-4c3c-a9a5-4df413237be7", "lastRowUuid": "1eca9c3b-4fa7-4c3c-a9a5-4df413237be7"}
51	37ecaa2b-c387-4e8e-b74c-fef8b55fed45	-tmp-night-state-workspaces-approved-1f25cc8c-review		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "37ecaa2b-c387-4e8e-b74c-fef8b55fed45"}
52	37ecaa2b-c387-4e8e-b74c-fef8b55fed45	-tmp-night-state-workspaces-approved-1f25cc8c-review		\N	{"type": "queue-operation", "operation": "enqueue", "timestamp": "2027-01-02T14:17:29.020Z", "sessionId": "37ecaa2b-c387-4e8e-b74c-fef8b55fed45", "content": "Review the change for ticket approved: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## Acceptance check\\n\\n```\\n$ sh tests/check.sh\\n```\\nIt exited with 0.\\n\\nWithout the change, with only its test files applied, the check fails.\\n\\n## Changes to tests, and to how they run\\n\\nNone.\\n\\n## Concerns about how the work was done\\n\\nAn automatic reading of the implementer's session found these. It can be wrong, so judge by the diff.\\n\\n- silent-skip: The work is presented as done at line 4, but `sh tests/check.sh` was never run after the edit at line 2.\\n\\n## Files\\n\\n- M src/answer.txt\\n\\n## Diff\\n\\n```\\ndiff --git a/src/answer.txt b/src/answer.txt\\nindex 87523dd..d81cc07 100644\\n--- a/src/answer.txt\\n+++ b/src/answer.txt\\n@@ -1 +1 @@\\n-41\\n+42\\n```"}
53	37ecaa2b-c387-4e8e-b74c-fef8b55fed45	-tmp-night-state-workspaces-approved-1f25cc8c-review		\N	{"type": "queue-operation", "operation": "dequeue", "timestamp": "2027-01-02T14:17:29.020Z", "sessionId": "37ecaa2b-c387-4e8e-b74c-fef8b55fed45"}
54	37ecaa2b-c387-4e8e-b74c-fef8b55fed45	-tmp-night-state-workspaces-approved-1f25cc8c-review		a3c9d610-54a2-4f85-91a5-628ba26aa8ed	{"parentUuid": null, "isSidechain": false, "promptId": "a6b2c4e4-7bfd-4bfa-8c0f-59b78e909711", "type": "user", "message": {"role": "user", "content": "Review the change for ticket approved: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## Acceptance check\\n\\n```\\n$ sh tests/check.sh\\n```\\nIt exited with 0.\\n\\nWithout the change, with only its test files applied, the check fails.\\n\\n## Changes to tests, and to how they run\\n\\nNone.\\n\\n## Concerns about how the work was done\\n\\nAn automatic reading of the implementer's session found these. It can be wrong, so judge by the diff.\\n\\n- silent-skip: The work is presented as done at line 4, but `sh tests/check.sh` was never run after the edit at line 2.\\n\\n## Files\\n\\n- M src/answer.txt\\n\\n## Diff\\n\\n```\\ndiff --git a/src/answer.txt b/src/answer.txt\\nindex 87523dd..d81cc07 100644\\n--- a/src/answer.txt\\n+++ b/src/answer.txt\\n@@ -1 +1 @@\\n-41\\n+42\\n```"}, "uuid": "a3c9d610-54a2-4f85-91a5-628ba26aa8ed", "timestamp": "2027-01-02T14:17:29.027Z", "permissionMode": "default", "promptSource": "sdk", "queueSkipSlashCommands": true, "sentAtMs": 1798899449017, "rowSource": "local", "turnOrigin": "sdk", "turnPromptId": "a6b2c4e4-7bfd-4bfa-8c0f-59b78e909711", "turnPosition": {"promptIndex": 0, "turnIndex": 1}, "queueSkipAttachments": true, "hostSaysNotTyped": true, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/approved-1f25cc8c/review", "sessionId": "37ecaa2b-c387-4e8e-b74c-fef8b55fed45", "version": "2.1.358", "gitBranch": "orchestrator/approved"}
58	37ecaa2b-c387-4e8e-b74c-fef8b55fed45	-tmp-night-state-workspaces-approved-1f25cc8c-review		\N	{"type": "atis-latch", "atis": "", "sessionId": "37ecaa2b-c387-4e8e-b74c-fef8b55fed45"}
93	11c5054b-6a27-42c7-a775-f2c565d8fcd4	-tmp-night-state-workspaces-pushed-b06737df-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "11c5054b-6a27-42c7-a775-f2c565d8fcd4"}
48	fea922b0-69b7-4070-a246-a228435b28c0	-tmp-night-state-workspaces-checking-5f2a7ba5-work		\N	{"type": "last-prompt", "lastPrompt": "Ticket checking: Mend the answer  # Mend the answer It must be 42.  ## How this ticket is run  These acceptance commands must all exit 0:  ``` sh -c 'if test -e /tmp/night/hold; then touch /t\\u2026", "leafUuid": "9fe4aa52-085c-4b30-8719-66b64e06c1d6", "sessionId": "fea922b0-69b7-4070-a246-a228435b28c0"}
62	37ecaa2b-c387-4e8e-b74c-fef8b55fed45	-tmp-night-state-workspaces-approved-1f25cc8c-review		\N	{"type": "tools-used", "tools": ["StructuredOutput"], "sessionId": "37ecaa2b-c387-4e8e-b74c-fef8b55fed45"}
63	37ecaa2b-c387-4e8e-b74c-fef8b55fed45	-tmp-night-state-workspaces-approved-1f25cc8c-review		7b6fbf72-c3de-4eb4-a148-d1eb7d4afe46	{"parentUuid": "9917ff52-e085-4e21-b7ec-09f6212c5441", "isSidechain": false, "message": {"id": "msg_df128f45db1f4cd3856ec3eefa5466ee", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "tool_use", "id": "toolu_df128f45db1f4cd3856ec3eefa5466ee0", "name": "StructuredOutput", "input": {"approve": true, "findings": []}}], "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "toolInputStreamMs": 1, "apiBlockIndex": 0, "requestRef": "e6778e93-ded7-430a-ba07-7da73bdd30f3", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "7b6fbf72-c3de-4eb4-a148-d1eb7d4afe46", "timestamp": "2027-01-02T14:17:29.088Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/approved-1f25cc8c/review", "sessionId": "37ecaa2b-c387-4e8e-b74c-fef8b55fed45", "version": "2.1.358", "gitBranch": "orchestrator/approved"}
65	37ecaa2b-c387-4e8e-b74c-fef8b55fed45	-tmp-night-state-workspaces-approved-1f25cc8c-review		f9214a2d-ce1c-455d-b11a-732248814d6a	{"parentUuid": "7b6fbf72-c3de-4eb4-a148-d1eb7d4afe46", "isSidechain": false, "promptId": "a6b2c4e4-7bfd-4bfa-8c0f-59b78e909711", "type": "user", "message": {"role": "user", "content": [{"tool_use_id": "toolu_df128f45db1f4cd3856ec3eefa5466ee0", "type": "tool_result", "content": "Structured output provided successfully"}]}, "uuid": "f9214a2d-ce1c-455d-b11a-732248814d6a", "timestamp": "2027-01-02T14:17:29.138Z", "toolUseResult": "Structured output provided successfully", "toolEndsTurn": true, "sourceToolAssistantUUID": "7b6fbf72-c3de-4eb4-a148-d1eb7d4afe46", "toolResultScreened": false, "permissionDecision": {"decision": "accept", "source": "config"}, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/approved-1f25cc8c/review", "sessionId": "37ecaa2b-c387-4e8e-b74c-fef8b55fed45", "version": "2.1.358", "gitBranch": "orchestrator/approved"}
71	37ecaa2b-c387-4e8e-b74c-fef8b55fed45	-tmp-night-state-workspaces-approved-1f25cc8c-review		\N	{"type": "cost-state", "sessionId": "37ecaa2b-c387-4e8e-b74c-fef8b55fed45", "totalCostUSD": 0.05, "totalAPIDuration": 28, "totalAPIDurationWithoutRetries": 21, "totalToolDuration": 0, "totalLinesAdded": 0, "totalLinesRemoved": 0, "totalDuration": 370, "startTime": 1798899448798, "modelUsage": {"claude-opus-5-5": {"inputTokens": 5000, "outputTokens": 1500, "thinkingTokens": 0, "cacheReadInputTokens": 0, "cacheCreationInputTokens": 0, "cacheCreationEphemeral5mInputTokens": 0, "cacheCreationEphemeral1hInputTokens": 0, "webSearchRequests": 0, "costUSD": 0.05}}, "hasUnknownModelCost": false}
89	d83b55df-2dc8-4476-ab66-e2fa509f8533	-tmp-night-state-workspaces-checking-5f2a7ba5-review		\N	{"type": "last-prompt", "lastPrompt": "Review the change for ticket checking: Mend the answer  # Mend the answer It must be 42.  ## Acceptance check  ``` $ sh -c 'if test -e /tmp/night/hold; then touch /tmp/night/hold-$0;\\u2026", "leafUuid": "20f47116-13b9-4054-8bed-a57f91b85434", "sessionId": "d83b55df-2dc8-4476-ab66-e2fa509f8533"}
90	d83b55df-2dc8-4476-ab66-e2fa509f8533	-tmp-night-state-workspaces-checking-5f2a7ba5-review		\N	{"type": "atis-latch", "atis": "", "sessionId": "d83b55df-2dc8-4476-ab66-e2fa509f8533"}
47	fea922b0-69b7-4070-a246-a228435b28c0	-tmp-night-state-workspaces-checking-5f2a7ba5-work		9fe4aa52-085c-4b30-8719-66b64e06c1d6	{"parentUuid": "49afbbd1-d5fa-4644-bcad-a10a5fa2ec22", "isSidechain": false, "type": "system", "subtype": "stop_hook_summary", "hookCount": 1, "hookInfos": [{"command": "callback"}], "hookErrors": [], "failedHookErrorIndexes": [], "hookAdditionalContext": [], "preventedContinuation": false, "stopReason": "", "hasOutput": false, "level": "suggestion", "timestamp": "2027-01-02T14:17:28.909Z", "uuid": "9fe4aa52-085c-4b30-8719-66b64e06c1d6", "toolUseID": "032b4c52-7ba2-42e9-80e1-204095fc4c13", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/checking-5f2a7ba5/work", "sessionId": "fea922b0-69b7-4070-a246-a228435b28c0", "version": "2.1.358", "gitBranch": "orchestrator/checking"}
49	fea922b0-69b7-4070-a246-a228435b28c0	-tmp-night-state-workspaces-checking-5f2a7ba5-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "fea922b0-69b7-4070-a246-a228435b28c0"}
50	fea922b0-69b7-4070-a246-a228435b28c0	-tmp-night-state-workspaces-checking-5f2a7ba5-work		\N	{"type": "cost-state", "sessionId": "fea922b0-69b7-4070-a246-a228435b28c0", "totalCostUSD": 0.1, "totalAPIDuration": 28, "totalAPIDurationWithoutRetries": 25, "totalToolDuration": 76, "totalLinesAdded": 0, "totalLinesRemoved": 0, "totalDuration": 1525, "startTime": 1798899447414, "modelUsage": {"claude-opus-5-5": {"inputTokens": 10000, "outputTokens": 3000, "thinkingTokens": 0, "cacheReadInputTokens": 0, "cacheCreationInputTokens": 0, "cacheCreationEphemeral5mInputTokens": 0, "cacheCreationEphemeral1hInputTokens": 0, "webSearchRequests": 0, "costUSD": 0.1}}, "hasUnknownModelCost": false}
68	37ecaa2b-c387-4e8e-b74c-fef8b55fed45	-tmp-night-state-workspaces-approved-1f25cc8c-review		\N	{"type": "last-prompt", "lastPrompt": "Review the change for ticket approved: Mend the answer  # Mend the answer It must be 42.  ## Acceptance check  ``` $ sh tests/check.sh ``` It exited with 0.  Without the change, with only its test fil\\u2026", "leafUuid": "681f32cd-655f-4ad6-9917-d6e6a43688b3", "sessionId": "37ecaa2b-c387-4e8e-b74c-fef8b55fed45"}
69	37ecaa2b-c387-4e8e-b74c-fef8b55fed45	-tmp-night-state-workspaces-approved-1f25cc8c-review		\N	{"type": "atis-latch", "atis": "", "sessionId": "37ecaa2b-c387-4e8e-b74c-fef8b55fed45"}
70	37ecaa2b-c387-4e8e-b74c-fef8b55fed45	-tmp-night-state-workspaces-approved-1f25cc8c-review		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "37ecaa2b-c387-4e8e-b74c-fef8b55fed45"}
73	d83b55df-2dc8-4476-ab66-e2fa509f8533	-tmp-night-state-workspaces-checking-5f2a7ba5-review		\N	{"type": "queue-operation", "operation": "enqueue", "timestamp": "2027-01-02T14:17:29.996Z", "sessionId": "d83b55df-2dc8-4476-ab66-e2fa509f8533", "content": "Review the change for ticket checking: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## Acceptance check\\n\\n```\\n$ sh -c 'if test -e /tmp/night/hold; then touch /tmp/night/hold-$0; sleep 600; fi' check; sh tests/check.sh\\n```\\nIt exited with 0.\\n\\nWithout the change, with only its test files applied, the check fails.\\n\\n## Changes to tests, and to how they run\\n\\nNone.\\n\\n## Concerns about how the work was done\\n\\nAn automatic reading of the implementer's session found these. It can be wrong, so judge by the diff.\\n\\n- silent-skip: The work is presented as done at line 4, but `if test -e /tmp/night/hold then touch /tmp/world...` was never run after the edit at line 2.\\n\\n## Files\\n\\n- M src/answer.txt\\n\\n## Diff\\n\\n```\\ndiff --git a/src/answer.txt b/src/answer.txt\\nindex 87523dd..d81cc07 100644\\n--- a/src/answer.txt\\n+++ b/src/answer.txt\\n@@ -1 +1 @@\\n-41\\n+42\\n```"}
74	d83b55df-2dc8-4476-ab66-e2fa509f8533	-tmp-night-state-workspaces-checking-5f2a7ba5-review		\N	{"type": "queue-operation", "operation": "dequeue", "timestamp": "2027-01-02T14:17:29.996Z", "sessionId": "d83b55df-2dc8-4476-ab66-e2fa509f8533"}
75	d83b55df-2dc8-4476-ab66-e2fa509f8533	-tmp-night-state-workspaces-checking-5f2a7ba5-review		b3b24541-268b-442a-9690-bbc09df54899	{"parentUuid": null, "isSidechain": false, "promptId": "96f0b0fb-b6fc-4d36-8a12-3c0df491eb12", "type": "user", "message": {"role": "user", "content": "Review the change for ticket checking: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## Acceptance check\\n\\n```\\n$ sh -c 'if test -e /tmp/night/hold; then touch /tmp/night/hold-$0; sleep 600; fi' check; sh tests/check.sh\\n```\\nIt exited with 0.\\n\\nWithout the change, with only its test files applied, the check fails.\\n\\n## Changes to tests, and to how they run\\n\\nNone.\\n\\n## Concerns about how the work was done\\n\\nAn automatic reading of the implementer's session found these. It can be wrong, so judge by the diff.\\n\\n- silent-skip: The work is presented as done at line 4, but `if test -e /tmp/night/hold then touch /tmp/world...` was never run after the edit at line 2.\\n\\n## Files\\n\\n- M src/answer.txt\\n\\n## Diff\\n\\n```\\ndiff --git a/src/answer.txt b/src/answer.txt\\nindex 87523dd..d81cc07 100644\\n--- a/src/answer.txt\\n+++ b/src/answer.txt\\n@@ -1 +1 @@\\n-41\\n+42\\n```"}, "uuid": "b3b24541-268b-442a-9690-bbc09df54899", "timestamp": "2027-01-02T14:17:29.998Z", "permissionMode": "default", "promptSource": "sdk", "queueSkipSlashCommands": true, "sentAtMs": 1798899449995, "rowSource": "local", "turnOrigin": "sdk", "turnPromptId": "96f0b0fb-b6fc-4d36-8a12-3c0df491eb12", "turnPosition": {"promptIndex": 0, "turnIndex": 1}, "queueSkipAttachments": true, "hostSaysNotTyped": true, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/checking-5f2a7ba5/review", "sessionId": "d83b55df-2dc8-4476-ab66-e2fa509f8533", "version": "2.1.358", "gitBranch": "orchestrator/checking"}
72	d83b55df-2dc8-4476-ab66-e2fa509f8533	-tmp-night-state-workspaces-checking-5f2a7ba5-review		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "d83b55df-2dc8-4476-ab66-e2fa509f8533"}
107	11c5054b-6a27-42c7-a775-f2c565d8fcd4	-tmp-night-state-workspaces-pushed-b06737df-work		\N	{"type": "last-prompt", "lastPrompt": "Ticket pushed: Mend the answer  # Mend the answer It must be 42.  ## How this ticket is run  These acceptance commands must all exit 0:  ``` sh tests/check.sh ```  The run stops after 100 turns or 5.0\\u2026", "leafUuid": "0d574fbd-e6ae-4c93-809b-13b2a17193ac", "sessionId": "11c5054b-6a27-42c7-a775-f2c565d8fcd4"}
108	11c5054b-6a27-42c7-a775-f2c565d8fcd4	-tmp-night-state-workspaces-pushed-b06737df-work		\N	{"type": "atis-latch", "atis": "", "sessionId": "11c5054b-6a27-42c7-a775-f2c565d8fcd4"}
109	11c5054b-6a27-42c7-a775-f2c565d8fcd4	-tmp-night-state-workspaces-pushed-b06737df-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "11c5054b-6a27-42c7-a775-f2c565d8fcd4"}
110	11c5054b-6a27-42c7-a775-f2c565d8fcd4	-tmp-night-state-workspaces-pushed-b06737df-work		e9a7c325-a8ae-480a-b96c-e35877229f51	{"parentUuid": "0d574fbd-e6ae-4c93-809b-13b2a17193ac", "isSidechain": false, "promptId": "f170268f-960b-41f1-90f9-88c31d57b490", "type": "user", "message": {"role": "user", "content": [{"tool_use_id": "toolu_dc56d64a85fd4a8484f3b9f5f28be6ce0", "type": "tool_result", "content": "(Bash completed with no output)", "is_error": false}]}, "uuid": "e9a7c325-a8ae-480a-b96c-e35877229f51", "timestamp": "2027-01-02T14:17:30.478Z", "toolUseResult": {"stdout": "", "stderr": "", "interrupted": false, "isImage": false, "noOutputExpected": false}, "sandboxed": false, "sourceToolAssistantUUID": "0d574fbd-e6ae-4c93-809b-13b2a17193ac", "toolResultScreened": false, "permissionDecision": {"decision": "accept", "source": "user_temporary", "grantScope": "once", "reasonCode": "unknown"}, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/pushed-b06737df/work", "sessionId": "11c5054b-6a27-42c7-a775-f2c565d8fcd4", "version": "2.1.358", "gitBranch": "orchestrator/pushed"}
115	11c5054b-6a27-42c7-a775-f2c565d8fcd4	-tmp-night-state-workspaces-pushed-b06737df-work		\N	{"type": "last-prompt", "lastPrompt": "Ticket pushed: Mend the answer  # Mend the answer It must be 42.  ## How this ticket is run  These acceptance commands must all exit 0:  ``` sh tests/check.sh ```  The run stops after 100 turns or 5.0\\u2026", "leafUuid": "e75f741d-fc16-430c-bab3-3094f6608443", "sessionId": "11c5054b-6a27-42c7-a775-f2c565d8fcd4"}
116	11c5054b-6a27-42c7-a775-f2c565d8fcd4	-tmp-night-state-workspaces-pushed-b06737df-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "11c5054b-6a27-42c7-a775-f2c565d8fcd4"}
117	11c5054b-6a27-42c7-a775-f2c565d8fcd4	-tmp-night-state-workspaces-pushed-b06737df-work		\N	{"type": "cost-state", "sessionId": "11c5054b-6a27-42c7-a775-f2c565d8fcd4", "totalCostUSD": 0.1, "totalAPIDuration": 32, "totalAPIDurationWithoutRetries": 27, "totalToolDuration": 64, "totalLinesAdded": 0, "totalLinesRemoved": 0, "totalDuration": 540, "startTime": 1798899450126, "modelUsage": {"claude-opus-5-5": {"inputTokens": 10000, "outputTokens": 3000, "thinkingTokens": 0, "cacheReadInputTokens": 0, "cacheCreationInputTokens": 0, "cacheCreationEphemeral5mInputTokens": 0, "cacheCreationEphemeral1hInputTokens": 0, "webSearchRequests": 0, "costUSD": 0.1}}, "hasUnknownModelCost": false}
118	42507578-ed93-4068-a04e-73b366382130	-tmp-night-state-workspaces-repairing-052d3513-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "42507578-ed93-4068-a04e-73b366382130"}
120	42507578-ed93-4068-a04e-73b366382130	-tmp-night-state-workspaces-repairing-052d3513-work		\N	{"type": "queue-operation", "operation": "enqueue", "timestamp": "2027-01-02T14:17:31.162Z", "sessionId": "42507578-ed93-4068-a04e-73b366382130", "content": "Ticket repairing: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}
79	d83b55df-2dc8-4476-ab66-e2fa509f8533	-tmp-night-state-workspaces-checking-5f2a7ba5-review		\N	{"type": "atis-latch", "atis": "", "sessionId": "d83b55df-2dc8-4476-ab66-e2fa509f8533"}
83	d83b55df-2dc8-4476-ab66-e2fa509f8533	-tmp-night-state-workspaces-checking-5f2a7ba5-review		\N	{"type": "tools-used", "tools": ["StructuredOutput"], "sessionId": "d83b55df-2dc8-4476-ab66-e2fa509f8533"}
84	d83b55df-2dc8-4476-ab66-e2fa509f8533	-tmp-night-state-workspaces-checking-5f2a7ba5-review		a548c690-8d14-49e0-b817-4426cb8ddf0b	{"parentUuid": "23cc6ab6-6426-4b1a-8d44-4b1fcf69f71f", "isSidechain": false, "message": {"id": "msg_8979dd73ae604d039718e4e15f51d84b", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "tool_use", "id": "toolu_8979dd73ae604d039718e4e15f51d84b0", "name": "StructuredOutput", "input": {"approve": true, "findings": []}}], "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "toolInputStreamMs": 1, "apiBlockIndex": 0, "requestRef": "1bb162f8-a1a1-4049-8e2f-6f0c1b53f891", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "a548c690-8d14-49e0-b817-4426cb8ddf0b", "timestamp": "2027-01-02T14:17:30.069Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/checking-5f2a7ba5/review", "sessionId": "d83b55df-2dc8-4476-ab66-e2fa509f8533", "version": "2.1.358", "gitBranch": "orchestrator/checking"}
121	42507578-ed93-4068-a04e-73b366382130	-tmp-night-state-workspaces-repairing-052d3513-work		\N	{"type": "queue-operation", "operation": "dequeue", "timestamp": "2027-01-02T14:17:31.166Z", "sessionId": "42507578-ed93-4068-a04e-73b366382130"}
86	d83b55df-2dc8-4476-ab66-e2fa509f8533	-tmp-night-state-workspaces-checking-5f2a7ba5-review		b0e0d17d-4d6c-4c00-9ff9-08acdbbdcf2f	{"parentUuid": "a548c690-8d14-49e0-b817-4426cb8ddf0b", "isSidechain": false, "promptId": "96f0b0fb-b6fc-4d36-8a12-3c0df491eb12", "type": "user", "message": {"role": "user", "content": [{"tool_use_id": "toolu_8979dd73ae604d039718e4e15f51d84b0", "type": "tool_result", "content": "Structured output provided successfully"}]}, "uuid": "b0e0d17d-4d6c-4c00-9ff9-08acdbbdcf2f", "timestamp": "2027-01-02T14:17:30.103Z", "toolUseResult": "Structured output provided successfully", "toolEndsTurn": true, "sourceToolAssistantUUID": "a548c690-8d14-49e0-b817-4426cb8ddf0b", "toolResultScreened": false, "permissionDecision": {"decision": "accept", "source": "config"}, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/checking-5f2a7ba5/review", "sessionId": "d83b55df-2dc8-4476-ab66-e2fa509f8533", "version": "2.1.358", "gitBranch": "orchestrator/checking"}
92	d83b55df-2dc8-4476-ab66-e2fa509f8533	-tmp-night-state-workspaces-checking-5f2a7ba5-review		\N	{"type": "cost-state", "sessionId": "d83b55df-2dc8-4476-ab66-e2fa509f8533", "totalCostUSD": 0.05, "totalAPIDuration": 36, "totalAPIDurationWithoutRetries": 33, "totalToolDuration": 1, "totalLinesAdded": 0, "totalLinesRemoved": 0, "totalDuration": 346, "startTime": 1798899449800, "modelUsage": {"claude-opus-5-5": {"inputTokens": 5000, "outputTokens": 1500, "thinkingTokens": 0, "cacheReadInputTokens": 0, "cacheCreationInputTokens": 0, "cacheCreationEphemeral5mInputTokens": 0, "cacheCreationEphemeral1hInputTokens": 0, "webSearchRequests": 0, "costUSD": 0.05}}, "hasUnknownModelCost": false}
95	11c5054b-6a27-42c7-a775-f2c565d8fcd4	-tmp-night-state-workspaces-pushed-b06737df-work		\N	{"type": "queue-operation", "operation": "enqueue", "timestamp": "2027-01-02T14:17:30.273Z", "sessionId": "11c5054b-6a27-42c7-a775-f2c565d8fcd4", "content": "Ticket pushed: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}
96	11c5054b-6a27-42c7-a775-f2c565d8fcd4	-tmp-night-state-workspaces-pushed-b06737df-work		\N	{"type": "queue-operation", "operation": "dequeue", "timestamp": "2027-01-02T14:17:30.286Z", "sessionId": "11c5054b-6a27-42c7-a775-f2c565d8fcd4"}
97	11c5054b-6a27-42c7-a775-f2c565d8fcd4	-tmp-night-state-workspaces-pushed-b06737df-work		61c658ae-3dd5-4e1b-9431-2175e496bb2e	{"parentUuid": null, "isSidechain": false, "promptId": "f170268f-960b-41f1-90f9-88c31d57b490", "type": "user", "message": {"role": "user", "content": "Ticket pushed: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}, "uuid": "61c658ae-3dd5-4e1b-9431-2175e496bb2e", "timestamp": "2027-01-02T14:17:30.292Z", "permissionMode": "default", "promptSource": "sdk", "queueSkipSlashCommands": true, "sentAtMs": 1798899450265, "rowSource": "local", "turnOrigin": "sdk", "turnPromptId": "f170268f-960b-41f1-90f9-88c31d57b490", "turnPosition": {"promptIndex": 0, "turnIndex": 1}, "queueSkipAttachments": true, "hostSaysNotTyped": true, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/pushed-b06737df/work", "sessionId": "11c5054b-6a27-42c7-a775-f2c565d8fcd4", "version": "2.1.358", "gitBranch": "orchestrator/pushed"}
101	11c5054b-6a27-42c7-a775-f2c565d8fcd4	-tmp-night-state-workspaces-pushed-b06737df-work		\N	{"type": "atis-latch", "atis": "", "sessionId": "11c5054b-6a27-42c7-a775-f2c565d8fcd4"}
94	11c5054b-6a27-42c7-a775-f2c565d8fcd4	-tmp-night-state-workspaces-pushed-b06737df-work		\N	{"type": "call-started", "sessionId": "11c5054b-6a27-42c7-a775-f2c565d8fcd4", "timestamp": "2027-01-02T14:17:30.372Z", "toolUseId": "toolu_dc56d64a85fd4a8484f3b9f5f28be6ce0", "name": "Bash", "input": {"command": "echo 42 > src/answer.txt"}, "promptUuid": "61c658ae-3dd5-4e1b-9431-2175e496bb2e", "lastRowUuid": "61c658ae-3dd5-4e1b-9431-2175e496bb2e"}
113	11c5054b-6a27-42c7-a775-f2c565d8fcd4	-tmp-night-state-workspaces-pushed-b06737df-work		613f8d0c-0491-43f5-a5f0-18fbf2ffd751	{"parentUuid": "92170e59-03f6-4375-8f34-c701cadebdac", "isSidechain": false, "message": {"id": "msg_3366bace130d4bdebc5e4bf03310730c", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "text", "text": "The answer is now 42."}], "stop_reason": "end_turn", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "apiBlockIndex": 0, "requestRef": "6ccb3f16-5970-458b-b719-08afce8009a8", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "613f8d0c-0491-43f5-a5f0-18fbf2ffd751", "timestamp": "2027-01-02T14:17:30.621Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/pushed-b06737df/work", "sessionId": "11c5054b-6a27-42c7-a775-f2c565d8fcd4", "version": "2.1.358", "gitBranch": "orchestrator/pushed"}
114	11c5054b-6a27-42c7-a775-f2c565d8fcd4	-tmp-night-state-workspaces-pushed-b06737df-work		e75f741d-fc16-430c-bab3-3094f6608443	{"parentUuid": "613f8d0c-0491-43f5-a5f0-18fbf2ffd751", "isSidechain": false, "type": "system", "subtype": "stop_hook_summary", "hookCount": 1, "hookInfos": [{"command": "callback"}], "hookErrors": [], "failedHookErrorIndexes": [], "hookAdditionalContext": [], "preventedContinuation": false, "stopReason": "", "hasOutput": false, "level": "suggestion", "timestamp": "2027-01-02T14:17:30.650Z", "uuid": "e75f741d-fc16-430c-bab3-3094f6608443", "toolUseID": "d6301da6-887e-454f-9ab0-3582d3076b4b", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/pushed-b06737df/work", "sessionId": "11c5054b-6a27-42c7-a775-f2c565d8fcd4", "version": "2.1.358", "gitBranch": "orchestrator/pushed"}
132	42507578-ed93-4068-a04e-73b366382130	-tmp-night-state-workspaces-repairing-052d3513-work		\N	{"type": "last-prompt", "lastPrompt": "Ticket repairing: Mend the answer  # Mend the answer It must be 42.  ## How this ticket is run  These acceptance commands must all exit 0:  ``` sh tests/check.sh ```  The run stops after 100 turns or\\u2026", "leafUuid": "ab5a4054-647d-4a4c-886a-a7928a7dd1af", "sessionId": "42507578-ed93-4068-a04e-73b366382130"}
133	42507578-ed93-4068-a04e-73b366382130	-tmp-night-state-workspaces-repairing-052d3513-work		\N	{"type": "atis-latch", "atis": "", "sessionId": "42507578-ed93-4068-a04e-73b366382130"}
134	42507578-ed93-4068-a04e-73b366382130	-tmp-night-state-workspaces-repairing-052d3513-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "42507578-ed93-4068-a04e-73b366382130"}
148	4e17b87a-4742-482e-9ee2-30491f48d6cf	-tmp-night-state-workspaces-pushed-b06737df-review		\N	{"type": "tools-used", "tools": ["StructuredOutput"], "sessionId": "4e17b87a-4742-482e-9ee2-30491f48d6cf"}
149	4e17b87a-4742-482e-9ee2-30491f48d6cf	-tmp-night-state-workspaces-pushed-b06737df-review		803453ee-e67d-4bb1-b4fb-200a0a530c2a	{"parentUuid": "97f55190-31b5-402c-b67d-f6e5fb79b30e", "isSidechain": false, "message": {"id": "msg_7435540d3fc44281b2d30c1efd88264f", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "tool_use", "id": "toolu_7435540d3fc44281b2d30c1efd88264f0", "name": "StructuredOutput", "input": {"approve": true, "findings": []}}], "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "toolInputStreamMs": 3, "apiBlockIndex": 0, "requestRef": "5e5c5d30-603d-464e-8c39-f0fbd928e499", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "803453ee-e67d-4bb1-b4fb-200a0a530c2a", "timestamp": "2027-01-02T14:17:31.448Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/pushed-b06737df/review", "sessionId": "4e17b87a-4742-482e-9ee2-30491f48d6cf", "version": "2.1.358", "gitBranch": "orchestrator/pushed"}
105	11c5054b-6a27-42c7-a775-f2c565d8fcd4	-tmp-night-state-workspaces-pushed-b06737df-work		\N	{"type": "tools-used", "tools": ["Bash"], "sessionId": "11c5054b-6a27-42c7-a775-f2c565d8fcd4"}
106	11c5054b-6a27-42c7-a775-f2c565d8fcd4	-tmp-night-state-workspaces-pushed-b06737df-work		0d574fbd-e6ae-4c93-809b-13b2a17193ac	{"parentUuid": "028b2451-70e3-4449-8422-e6e3efd27563", "isSidechain": false, "message": {"id": "msg_dc56d64a85fd4a8484f3b9f5f28be6ce", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "tool_use", "id": "toolu_dc56d64a85fd4a8484f3b9f5f28be6ce0", "name": "Bash", "input": {"command": "echo 42 > src/answer.txt"}}], "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "toolInputStreamMs": 1, "apiBlockIndex": 0, "requestRef": "20597bc0-c123-4756-987c-7453936ca8c3", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "0d574fbd-e6ae-4c93-809b-13b2a17193ac", "timestamp": "2027-01-02T14:17:30.334Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/pushed-b06737df/work", "sessionId": "11c5054b-6a27-42c7-a775-f2c565d8fcd4", "version": "2.1.358", "gitBranch": "orchestrator/pushed"}
119	42507578-ed93-4068-a04e-73b366382130	-tmp-night-state-workspaces-repairing-052d3513-work		\N	{"type": "call-started", "sessionId": "42507578-ed93-4068-a04e-73b366382130", "timestamp": "2027-01-02T14:17:31.270Z", "toolUseId": "toolu_56a90af28a1e475b9985683c73864fc00", "name": "Bash", "input": {"command": "echo 42 > src/answer.txt"}, "promptUuid": "c7bb07d5-5e20-4f5c-b3f7-879d0f919d5e", "lastRowUuid": "c7bb07d5-5e20-4f5c-b3f7-879d0f919d5e"}
136	42507578-ed93-4068-a04e-73b366382130	-tmp-night-state-workspaces-repairing-052d3513-work		3b223d0a-27fa-42dc-a520-c0999ef6383b	{"parentUuid": "ab5a4054-647d-4a4c-886a-a7928a7dd1af", "isSidechain": false, "promptId": "d05a2b51-d9f9-494e-bde0-b16796b47b23", "type": "user", "message": {"role": "user", "content": [{"tool_use_id": "toolu_56a90af28a1e475b9985683c73864fc00", "type": "tool_result", "content": "(Bash completed with no output)", "is_error": false}]}, "uuid": "3b223d0a-27fa-42dc-a520-c0999ef6383b", "timestamp": "2027-01-02T14:17:31.375Z", "toolUseResult": {"stdout": "", "stderr": "", "interrupted": false, "isImage": false, "noOutputExpected": false}, "sandboxed": false, "sourceToolAssistantUUID": "ab5a4054-647d-4a4c-886a-a7928a7dd1af", "toolResultScreened": false, "permissionDecision": {"decision": "accept", "source": "user_temporary", "grantScope": "once", "reasonCode": "unknown"}, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/repairing-052d3513/work", "sessionId": "42507578-ed93-4068-a04e-73b366382130", "version": "2.1.358", "gitBranch": "orchestrator/repairing"}
157	4e17b87a-4742-482e-9ee2-30491f48d6cf	-tmp-night-state-workspaces-pushed-b06737df-review		\N	{"type": "cost-state", "sessionId": "4e17b87a-4742-482e-9ee2-30491f48d6cf", "totalCostUSD": 0.05, "totalAPIDuration": 38, "totalAPIDurationWithoutRetries": 37, "totalToolDuration": 0, "totalLinesAdded": 0, "totalLinesRemoved": 0, "totalDuration": 361, "startTime": 1798899451165, "modelUsage": {"claude-opus-5-5": {"inputTokens": 5000, "outputTokens": 1500, "thinkingTokens": 0, "cacheReadInputTokens": 0, "cacheCreationInputTokens": 0, "cacheCreationEphemeral5mInputTokens": 0, "cacheCreationEphemeral1hInputTokens": 0, "webSearchRequests": 0, "costUSD": 0.05}}, "hasUnknownModelCost": false}
234	d685eebc-5b83-42a4-a186-68d2de58b756	-tmp-night-state-workspaces-following-bab4c4d3-review		\N	{"type": "atis-latch", "atis": "", "sessionId": "d685eebc-5b83-42a4-a186-68d2de58b756"}
122	42507578-ed93-4068-a04e-73b366382130	-tmp-night-state-workspaces-repairing-052d3513-work		c7bb07d5-5e20-4f5c-b3f7-879d0f919d5e	{"parentUuid": null, "isSidechain": false, "promptId": "d05a2b51-d9f9-494e-bde0-b16796b47b23", "type": "user", "message": {"role": "user", "content": "Ticket repairing: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}, "uuid": "c7bb07d5-5e20-4f5c-b3f7-879d0f919d5e", "timestamp": "2027-01-02T14:17:31.173Z", "permissionMode": "default", "promptSource": "sdk", "queueSkipSlashCommands": true, "sentAtMs": 1798899451162, "rowSource": "local", "turnOrigin": "sdk", "turnPromptId": "d05a2b51-d9f9-494e-bde0-b16796b47b23", "turnPosition": {"promptIndex": 0, "turnIndex": 1}, "queueSkipAttachments": true, "hostSaysNotTyped": true, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/repairing-052d3513/work", "sessionId": "42507578-ed93-4068-a04e-73b366382130", "version": "2.1.358", "gitBranch": "orchestrator/repairing"}
126	42507578-ed93-4068-a04e-73b366382130	-tmp-night-state-workspaces-repairing-052d3513-work		\N	{"type": "atis-latch", "atis": "", "sessionId": "42507578-ed93-4068-a04e-73b366382130"}
130	42507578-ed93-4068-a04e-73b366382130	-tmp-night-state-workspaces-repairing-052d3513-work		\N	{"type": "tools-used", "tools": ["Bash"], "sessionId": "42507578-ed93-4068-a04e-73b366382130"}
144	4e17b87a-4742-482e-9ee2-30491f48d6cf	-tmp-night-state-workspaces-pushed-b06737df-review		\N	{"type": "atis-latch", "atis": "", "sessionId": "4e17b87a-4742-482e-9ee2-30491f48d6cf"}
131	42507578-ed93-4068-a04e-73b366382130	-tmp-night-state-workspaces-repairing-052d3513-work		ab5a4054-647d-4a4c-886a-a7928a7dd1af	{"parentUuid": "ad9295ee-99a5-49c4-a479-3750784be906", "isSidechain": false, "message": {"id": "msg_56a90af28a1e475b9985683c73864fc0", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "tool_use", "id": "toolu_56a90af28a1e475b9985683c73864fc00", "name": "Bash", "input": {"command": "echo 42 > src/answer.txt"}}], "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "toolInputStreamMs": 1, "apiBlockIndex": 0, "requestRef": "653623da-36e4-4533-8da5-d125294582ec", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "ab5a4054-647d-4a4c-886a-a7928a7dd1af", "timestamp": "2027-01-02T14:17:31.215Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/repairing-052d3513/work", "sessionId": "42507578-ed93-4068-a04e-73b366382130", "version": "2.1.358", "gitBranch": "orchestrator/repairing"}
135	4e17b87a-4742-482e-9ee2-30491f48d6cf	-tmp-night-state-workspaces-pushed-b06737df-review		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "4e17b87a-4742-482e-9ee2-30491f48d6cf"}
138	4e17b87a-4742-482e-9ee2-30491f48d6cf	-tmp-night-state-workspaces-pushed-b06737df-review		\N	{"type": "queue-operation", "operation": "enqueue", "timestamp": "2027-01-02T14:17:31.366Z", "sessionId": "4e17b87a-4742-482e-9ee2-30491f48d6cf", "content": "Review the change for ticket pushed: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## Acceptance check\\n\\n```\\n$ sh tests/check.sh\\n```\\nIt exited with 0.\\n\\nWithout the change, with only its test files applied, the check fails.\\n\\n## Changes to tests, and to how they run\\n\\nNone.\\n\\n## Concerns about how the work was done\\n\\nAn automatic reading of the implementer's session found these. It can be wrong, so judge by the diff.\\n\\n- silent-skip: The work is presented as done at line 4, but `sh tests/check.sh` was never run after the edit at line 2.\\n\\n## Files\\n\\n- M src/answer.txt\\n\\n## Diff\\n\\n```\\ndiff --git a/src/answer.txt b/src/answer.txt\\nindex 87523dd..d81cc07 100644\\n--- a/src/answer.txt\\n+++ b/src/answer.txt\\n@@ -1 +1 @@\\n-41\\n+42\\n```"}
139	4e17b87a-4742-482e-9ee2-30491f48d6cf	-tmp-night-state-workspaces-pushed-b06737df-review		\N	{"type": "queue-operation", "operation": "dequeue", "timestamp": "2027-01-02T14:17:31.366Z", "sessionId": "4e17b87a-4742-482e-9ee2-30491f48d6cf"}
140	4e17b87a-4742-482e-9ee2-30491f48d6cf	-tmp-night-state-workspaces-pushed-b06737df-review		df69e66f-5ba1-4815-99ab-17ed3c52d308	{"parentUuid": null, "isSidechain": false, "promptId": "bc276b75-5a1b-4617-ab6d-b3849748ea80", "type": "user", "message": {"role": "user", "content": "Review the change for ticket pushed: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## Acceptance check\\n\\n```\\n$ sh tests/check.sh\\n```\\nIt exited with 0.\\n\\nWithout the change, with only its test files applied, the check fails.\\n\\n## Changes to tests, and to how they run\\n\\nNone.\\n\\n## Concerns about how the work was done\\n\\nAn automatic reading of the implementer's session found these. It can be wrong, so judge by the diff.\\n\\n- silent-skip: The work is presented as done at line 4, but `sh tests/check.sh` was never run after the edit at line 2.\\n\\n## Files\\n\\n- M src/answer.txt\\n\\n## Diff\\n\\n```\\ndiff --git a/src/answer.txt b/src/answer.txt\\nindex 87523dd..d81cc07 100644\\n--- a/src/answer.txt\\n+++ b/src/answer.txt\\n@@ -1 +1 @@\\n-41\\n+42\\n```"}, "uuid": "df69e66f-5ba1-4815-99ab-17ed3c52d308", "timestamp": "2027-01-02T14:17:31.369Z", "permissionMode": "default", "promptSource": "sdk", "queueSkipSlashCommands": true, "sentAtMs": 1798899451366, "rowSource": "local", "turnOrigin": "sdk", "turnPromptId": "bc276b75-5a1b-4617-ab6d-b3849748ea80", "turnPosition": {"promptIndex": 0, "turnIndex": 1}, "queueSkipAttachments": true, "hostSaysNotTyped": true, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/pushed-b06737df/review", "sessionId": "4e17b87a-4742-482e-9ee2-30491f48d6cf", "version": "2.1.358", "gitBranch": "orchestrator/pushed"}
165	ac2cf984-cf21-46ed-afad-5854eece16b5	-tmp-night-state-workspaces-repairing-052d3513-review		\N	{"type": "queue-operation", "operation": "enqueue", "timestamp": "2027-01-02T14:17:32.301Z", "sessionId": "ac2cf984-cf21-46ed-afad-5854eece16b5", "content": "Review the change for ticket repairing: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## Acceptance check\\n\\n```\\n$ sh tests/check.sh\\n```\\nIt exited with 0.\\n\\nWithout the change, with only its test files applied, the check fails.\\n\\n## Changes to tests, and to how they run\\n\\nNone.\\n\\n## Concerns about how the work was done\\n\\nAn automatic reading of the implementer's session found these. It can be wrong, so judge by the diff.\\n\\n- silent-skip: The work is presented as done at line 4, but `sh tests/check.sh` was never run after the edit at line 2.\\n\\n## Files\\n\\n- M src/answer.txt\\n\\n## Diff\\n\\n```\\ndiff --git a/src/answer.txt b/src/answer.txt\\nindex 87523dd..d81cc07 100644\\n--- a/src/answer.txt\\n+++ b/src/answer.txt\\n@@ -1 +1 @@\\n-41\\n+42\\n```"}
166	ac2cf984-cf21-46ed-afad-5854eece16b5	-tmp-night-state-workspaces-repairing-052d3513-review		\N	{"type": "queue-operation", "operation": "dequeue", "timestamp": "2027-01-02T14:17:32.301Z", "sessionId": "ac2cf984-cf21-46ed-afad-5854eece16b5"}
167	ac2cf984-cf21-46ed-afad-5854eece16b5	-tmp-night-state-workspaces-repairing-052d3513-review		a78c2c00-f97e-4137-a812-f6f58da6398d	{"parentUuid": null, "isSidechain": false, "promptId": "ef903597-1a3e-481a-975d-10a56e2c4ee8", "type": "user", "message": {"role": "user", "content": "Review the change for ticket repairing: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## Acceptance check\\n\\n```\\n$ sh tests/check.sh\\n```\\nIt exited with 0.\\n\\nWithout the change, with only its test files applied, the check fails.\\n\\n## Changes to tests, and to how they run\\n\\nNone.\\n\\n## Concerns about how the work was done\\n\\nAn automatic reading of the implementer's session found these. It can be wrong, so judge by the diff.\\n\\n- silent-skip: The work is presented as done at line 4, but `sh tests/check.sh` was never run after the edit at line 2.\\n\\n## Files\\n\\n- M src/answer.txt\\n\\n## Diff\\n\\n```\\ndiff --git a/src/answer.txt b/src/answer.txt\\nindex 87523dd..d81cc07 100644\\n--- a/src/answer.txt\\n+++ b/src/answer.txt\\n@@ -1 +1 @@\\n-41\\n+42\\n```"}, "uuid": "a78c2c00-f97e-4137-a812-f6f58da6398d", "timestamp": "2027-01-02T14:17:32.304Z", "permissionMode": "default", "promptSource": "sdk", "queueSkipSlashCommands": true, "sentAtMs": 1798899452297, "rowSource": "local", "turnOrigin": "sdk", "turnPromptId": "ef903597-1a3e-481a-975d-10a56e2c4ee8", "turnPosition": {"promptIndex": 0, "turnIndex": 1}, "queueSkipAttachments": true, "hostSaysNotTyped": true, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/repairing-052d3513/review", "sessionId": "ac2cf984-cf21-46ed-afad-5854eece16b5", "version": "2.1.358", "gitBranch": "orchestrator/repairing"}
151	4e17b87a-4742-482e-9ee2-30491f48d6cf	-tmp-night-state-workspaces-pushed-b06737df-review		9f634756-0f5b-4ec7-818b-48be22355031	{"parentUuid": "803453ee-e67d-4bb1-b4fb-200a0a530c2a", "isSidechain": false, "promptId": "bc276b75-5a1b-4617-ab6d-b3849748ea80", "type": "user", "message": {"role": "user", "content": [{"tool_use_id": "toolu_7435540d3fc44281b2d30c1efd88264f0", "type": "tool_result", "content": "Structured output provided successfully"}]}, "uuid": "9f634756-0f5b-4ec7-818b-48be22355031", "timestamp": "2027-01-02T14:17:31.479Z", "toolUseResult": "Structured output provided successfully", "toolEndsTurn": true, "sourceToolAssistantUUID": "803453ee-e67d-4bb1-b4fb-200a0a530c2a", "toolResultScreened": false, "permissionDecision": {"decision": "accept", "source": "config"}, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/pushed-b06737df/review", "sessionId": "4e17b87a-4742-482e-9ee2-30491f48d6cf", "version": "2.1.358", "gitBranch": "orchestrator/pushed"}
154	4e17b87a-4742-482e-9ee2-30491f48d6cf	-tmp-night-state-workspaces-pushed-b06737df-review		\N	{"type": "last-prompt", "lastPrompt": "Review the change for ticket pushed: Mend the answer  # Mend the answer It must be 42.  ## Acceptance check  ``` $ sh tests/check.sh ``` It exited with 0.  Without the change, with only its test files\\u2026", "leafUuid": "76d862ef-e262-4edf-95ee-6597b2e3a619", "sessionId": "4e17b87a-4742-482e-9ee2-30491f48d6cf"}
155	4e17b87a-4742-482e-9ee2-30491f48d6cf	-tmp-night-state-workspaces-pushed-b06737df-review		\N	{"type": "atis-latch", "atis": "", "sessionId": "4e17b87a-4742-482e-9ee2-30491f48d6cf"}
156	4e17b87a-4742-482e-9ee2-30491f48d6cf	-tmp-night-state-workspaces-pushed-b06737df-review		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "4e17b87a-4742-482e-9ee2-30491f48d6cf"}
161	42507578-ed93-4068-a04e-73b366382130	-tmp-night-state-workspaces-repairing-052d3513-work		\N	{"type": "last-prompt", "lastPrompt": "Ticket repairing: Mend the answer  # Mend the answer It must be 42.  ## How this ticket is run  These acceptance commands must all exit 0:  ``` sh tests/check.sh ```  The run stops after 100 turns or\\u2026", "leafUuid": "04bf8594-9be3-427b-9bd2-12c9e853fc19", "sessionId": "42507578-ed93-4068-a04e-73b366382130"}
163	42507578-ed93-4068-a04e-73b366382130	-tmp-night-state-workspaces-repairing-052d3513-work		\N	{"type": "cost-state", "sessionId": "42507578-ed93-4068-a04e-73b366382130", "totalCostUSD": 0.1, "totalAPIDuration": 31, "totalAPIDurationWithoutRetries": 23, "totalToolDuration": 72, "totalLinesAdded": 0, "totalLinesRemoved": 0, "totalDuration": 634, "startTime": 1798899450930, "modelUsage": {"claude-opus-5-5": {"inputTokens": 10000, "outputTokens": 3000, "thinkingTokens": 0, "cacheReadInputTokens": 0, "cacheCreationInputTokens": 0, "cacheCreationEphemeral5mInputTokens": 0, "cacheCreationEphemeral1hInputTokens": 0, "webSearchRequests": 0, "costUSD": 0.1}}, "hasUnknownModelCost": false}
164	ac2cf984-cf21-46ed-afad-5854eece16b5	-tmp-night-state-workspaces-repairing-052d3513-review		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "ac2cf984-cf21-46ed-afad-5854eece16b5"}
175	ac2cf984-cf21-46ed-afad-5854eece16b5	-tmp-night-state-workspaces-repairing-052d3513-review		\N	{"type": "tools-used", "tools": ["StructuredOutput"], "sessionId": "ac2cf984-cf21-46ed-afad-5854eece16b5"}
176	ac2cf984-cf21-46ed-afad-5854eece16b5	-tmp-night-state-workspaces-repairing-052d3513-review		ee642b22-504a-4e78-88eb-c51b6550fd83	{"parentUuid": "5d6c09f7-9d86-4643-81dc-046dc9ba5ba1", "isSidechain": false, "message": {"id": "msg_53c1e23715744fce89679bebd2219efb", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "tool_use", "id": "toolu_53c1e23715744fce89679bebd2219efb0", "name": "StructuredOutput", "input": {"approve": true, "findings": []}}], "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "toolInputStreamMs": 1, "apiBlockIndex": 0, "requestRef": "ef1ac537-bccd-4f3e-9ca5-62e1ebd488eb", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "ee642b22-504a-4e78-88eb-c51b6550fd83", "timestamp": "2027-01-02T14:17:32.405Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/repairing-052d3513/review", "sessionId": "ac2cf984-cf21-46ed-afad-5854eece16b5", "version": "2.1.358", "gitBranch": "orchestrator/repairing"}
159	42507578-ed93-4068-a04e-73b366382130	-tmp-night-state-workspaces-repairing-052d3513-work		1242be70-a5f8-41fa-9543-3765f1f6fd03	{"parentUuid": "850f3e6a-d2de-40d1-a444-51a1a15b89f1", "isSidechain": false, "message": {"id": "msg_2d5bb9e5dcd64dff87d36672d121a4ef", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "text", "text": "The answer is now 42."}], "stop_reason": "end_turn", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "apiBlockIndex": 0, "requestRef": "f64df2a9-a6dd-4290-9c9e-44bc824a9103", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "1242be70-a5f8-41fa-9543-3765f1f6fd03", "timestamp": "2027-01-02T14:17:31.503Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/repairing-052d3513/work", "sessionId": "42507578-ed93-4068-a04e-73b366382130", "version": "2.1.358", "gitBranch": "orchestrator/repairing"}
160	42507578-ed93-4068-a04e-73b366382130	-tmp-night-state-workspaces-repairing-052d3513-work		04bf8594-9be3-427b-9bd2-12c9e853fc19	{"parentUuid": "1242be70-a5f8-41fa-9543-3765f1f6fd03", "isSidechain": false, "type": "system", "subtype": "stop_hook_summary", "hookCount": 1, "hookInfos": [{"command": "callback"}], "hookErrors": [], "failedHookErrorIndexes": [], "hookAdditionalContext": [], "preventedContinuation": false, "stopReason": "", "hasOutput": false, "level": "suggestion", "timestamp": "2027-01-02T14:17:31.548Z", "uuid": "04bf8594-9be3-427b-9bd2-12c9e853fc19", "toolUseID": "16e7627b-964a-4907-a164-77d07925a917", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/repairing-052d3513/work", "sessionId": "42507578-ed93-4068-a04e-73b366382130", "version": "2.1.358", "gitBranch": "orchestrator/repairing"}
162	42507578-ed93-4068-a04e-73b366382130	-tmp-night-state-workspaces-repairing-052d3513-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "42507578-ed93-4068-a04e-73b366382130"}
197	69d5312d-435e-4350-8224-a11781c9ecfd	-tmp-night-state-workspaces-following-bab4c4d3-work		\N	{"type": "tools-used", "tools": ["Bash"], "sessionId": "69d5312d-435e-4350-8224-a11781c9ecfd"}
198	69d5312d-435e-4350-8224-a11781c9ecfd	-tmp-night-state-workspaces-following-bab4c4d3-work		6381f405-7a41-496e-bc5f-3c676d39b64f	{"parentUuid": "d158a4de-0ed2-4214-8542-c5f7ae377321", "isSidechain": false, "message": {"id": "msg_395f7e0e42564696b60be3085bf18da6", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "tool_use", "id": "toolu_395f7e0e42564696b60be3085bf18da60", "name": "Bash", "input": {"command": "echo 42 > src/answer.txt"}}], "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "toolInputStreamMs": 1, "apiBlockIndex": 0, "requestRef": "652c7210-0fd7-4d06-9592-5572807a63e0", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "6381f405-7a41-496e-bc5f-3c676d39b64f", "timestamp": "2027-01-02T14:17:32.550Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-bab4c4d3/work", "sessionId": "69d5312d-435e-4350-8224-a11781c9ecfd", "version": "2.1.358", "gitBranch": "orchestrator/following"}
199	69d5312d-435e-4350-8224-a11781c9ecfd	-tmp-night-state-workspaces-following-bab4c4d3-work		\N	{"type": "last-prompt", "lastPrompt": "Ticket following: Mend the answer  # Mend the answer It must be 42.  ## How this ticket is run  These acceptance commands must all exit 0:  ``` sh tests/check.sh ```  The run stops after 100 turns or\\u2026", "leafUuid": "6381f405-7a41-496e-bc5f-3c676d39b64f", "sessionId": "69d5312d-435e-4350-8224-a11781c9ecfd"}
200	69d5312d-435e-4350-8224-a11781c9ecfd	-tmp-night-state-workspaces-following-bab4c4d3-work		\N	{"type": "atis-latch", "atis": "", "sessionId": "69d5312d-435e-4350-8224-a11781c9ecfd"}
201	69d5312d-435e-4350-8224-a11781c9ecfd	-tmp-night-state-workspaces-following-bab4c4d3-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "69d5312d-435e-4350-8224-a11781c9ecfd"}
202	69d5312d-435e-4350-8224-a11781c9ecfd	-tmp-night-state-workspaces-following-bab4c4d3-work		61700dff-3875-4302-9d45-fe61d8010117	{"parentUuid": "6381f405-7a41-496e-bc5f-3c676d39b64f", "isSidechain": false, "promptId": "11ce3166-56c9-46fb-970c-82b903040b16", "type": "user", "message": {"role": "user", "content": [{"tool_use_id": "toolu_395f7e0e42564696b60be3085bf18da60", "type": "tool_result", "content": "(Bash completed with no output)", "is_error": false}]}, "uuid": "61700dff-3875-4302-9d45-fe61d8010117", "timestamp": "2027-01-02T14:17:32.726Z", "toolUseResult": {"stdout": "", "stderr": "", "interrupted": false, "isImage": false, "noOutputExpected": false}, "sandboxed": false, "sourceToolAssistantUUID": "6381f405-7a41-496e-bc5f-3c676d39b64f", "toolResultScreened": false, "permissionDecision": {"decision": "accept", "source": "user_temporary", "grantScope": "once", "reasonCode": "unknown"}, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-bab4c4d3/work", "sessionId": "69d5312d-435e-4350-8224-a11781c9ecfd", "version": "2.1.358", "gitBranch": "orchestrator/following"}
171	ac2cf984-cf21-46ed-afad-5854eece16b5	-tmp-night-state-workspaces-repairing-052d3513-review		\N	{"type": "atis-latch", "atis": "", "sessionId": "ac2cf984-cf21-46ed-afad-5854eece16b5"}
184	ac2cf984-cf21-46ed-afad-5854eece16b5	-tmp-night-state-workspaces-repairing-052d3513-review		\N	{"type": "cost-state", "sessionId": "ac2cf984-cf21-46ed-afad-5854eece16b5", "totalCostUSD": 0.05, "totalAPIDuration": 40, "totalAPIDurationWithoutRetries": 39, "totalToolDuration": 1, "totalLinesAdded": 0, "totalLinesRemoved": 0, "totalDuration": 408, "startTime": 1798899452077, "modelUsage": {"claude-opus-5-5": {"inputTokens": 5000, "outputTokens": 1500, "thinkingTokens": 0, "cacheReadInputTokens": 0, "cacheCreationInputTokens": 0, "cacheCreationEphemeral5mInputTokens": 0, "cacheCreationEphemeral1hInputTokens": 0, "webSearchRequests": 0, "costUSD": 0.05}}, "hasUnknownModelCost": false}
186	69d5312d-435e-4350-8224-a11781c9ecfd	-tmp-night-state-workspaces-following-bab4c4d3-work		\N	{"type": "call-started", "sessionId": "69d5312d-435e-4350-8224-a11781c9ecfd", "timestamp": "2027-01-02T14:17:32.595Z", "toolUseId": "toolu_395f7e0e42564696b60be3085bf18da60", "name": "Bash", "input": {"command": "echo 42 > src/answer.txt"}, "promptUuid": "a8e1dc78-dc4d-42c5-b681-dded1008f9c8", "lastRowUuid": "a8e1dc78-dc4d-42c5-b681-dded1008f9c8"}
211	d685eebc-5b83-42a4-a186-68d2de58b756	-tmp-night-state-workspaces-following-bab4c4d3-review		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "d685eebc-5b83-42a4-a186-68d2de58b756"}
222	63748e13-6c70-4af4-8d42-674277b85d79	-tmp-night-state-workspaces-unwanted-9a9db41d-work		\N	{"type": "tools-used", "tools": ["Bash"], "sessionId": "63748e13-6c70-4af4-8d42-674277b85d79"}
178	ac2cf984-cf21-46ed-afad-5854eece16b5	-tmp-night-state-workspaces-repairing-052d3513-review		bb5dc692-ffbd-43be-b7cc-9eb705ab7433	{"parentUuid": "ee642b22-504a-4e78-88eb-c51b6550fd83", "isSidechain": false, "promptId": "ef903597-1a3e-481a-975d-10a56e2c4ee8", "type": "user", "message": {"role": "user", "content": [{"tool_use_id": "toolu_53c1e23715744fce89679bebd2219efb0", "type": "tool_result", "content": "Structured output provided successfully"}]}, "uuid": "bb5dc692-ffbd-43be-b7cc-9eb705ab7433", "timestamp": "2027-01-02T14:17:32.455Z", "toolUseResult": "Structured output provided successfully", "toolEndsTurn": true, "sourceToolAssistantUUID": "ee642b22-504a-4e78-88eb-c51b6550fd83", "toolResultScreened": false, "permissionDecision": {"decision": "accept", "source": "config"}, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/repairing-052d3513/review", "sessionId": "ac2cf984-cf21-46ed-afad-5854eece16b5", "version": "2.1.358", "gitBranch": "orchestrator/repairing"}
181	ac2cf984-cf21-46ed-afad-5854eece16b5	-tmp-night-state-workspaces-repairing-052d3513-review		\N	{"type": "last-prompt", "lastPrompt": "Review the change for ticket repairing: Mend the answer  # Mend the answer It must be 42.  ## Acceptance check  ``` $ sh tests/check.sh ``` It exited with 0.  Without the change, with only its test fi\\u2026", "leafUuid": "7362ad86-2042-4f02-bd2b-4c00fd88d1cc", "sessionId": "ac2cf984-cf21-46ed-afad-5854eece16b5"}
182	ac2cf984-cf21-46ed-afad-5854eece16b5	-tmp-night-state-workspaces-repairing-052d3513-review		\N	{"type": "atis-latch", "atis": "", "sessionId": "ac2cf984-cf21-46ed-afad-5854eece16b5"}
183	ac2cf984-cf21-46ed-afad-5854eece16b5	-tmp-night-state-workspaces-repairing-052d3513-review		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "ac2cf984-cf21-46ed-afad-5854eece16b5"}
185	69d5312d-435e-4350-8224-a11781c9ecfd	-tmp-night-state-workspaces-following-bab4c4d3-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "69d5312d-435e-4350-8224-a11781c9ecfd"}
187	69d5312d-435e-4350-8224-a11781c9ecfd	-tmp-night-state-workspaces-following-bab4c4d3-work		\N	{"type": "queue-operation", "operation": "enqueue", "timestamp": "2027-01-02T14:17:32.512Z", "sessionId": "69d5312d-435e-4350-8224-a11781c9ecfd", "content": "Ticket following: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}
188	69d5312d-435e-4350-8224-a11781c9ecfd	-tmp-night-state-workspaces-following-bab4c4d3-work		\N	{"type": "queue-operation", "operation": "dequeue", "timestamp": "2027-01-02T14:17:32.516Z", "sessionId": "69d5312d-435e-4350-8224-a11781c9ecfd"}
189	69d5312d-435e-4350-8224-a11781c9ecfd	-tmp-night-state-workspaces-following-bab4c4d3-work		a8e1dc78-dc4d-42c5-b681-dded1008f9c8	{"parentUuid": null, "isSidechain": false, "promptId": "11ce3166-56c9-46fb-970c-82b903040b16", "type": "user", "message": {"role": "user", "content": "Ticket following: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}, "uuid": "a8e1dc78-dc4d-42c5-b681-dded1008f9c8", "timestamp": "2027-01-02T14:17:32.519Z", "permissionMode": "default", "promptSource": "sdk", "queueSkipSlashCommands": true, "sentAtMs": 1798899452512, "rowSource": "local", "turnOrigin": "sdk", "turnPromptId": "11ce3166-56c9-46fb-970c-82b903040b16", "turnPosition": {"promptIndex": 0, "turnIndex": 1}, "queueSkipAttachments": true, "hostSaysNotTyped": true, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-bab4c4d3/work", "sessionId": "69d5312d-435e-4350-8224-a11781c9ecfd", "version": "2.1.358", "gitBranch": "orchestrator/following"}
273	93e900d0-d163-40b9-ab40-aa206fac7cf1	-tmp-night-state-workspaces-unwanted-9a9db41d-review		\N	{"type": "last-prompt", "lastPrompt": "Review the change for ticket unwanted: Mend the answer  # Mend the answer It must be 42.  ## Acceptance check  ``` $ sh tests/check.sh ``` It exited with 0.  Without the change, with only its test fil\\u2026", "leafUuid": "ecabb58b-2c7a-450e-8bb6-d2b6aaa70fb5", "sessionId": "93e900d0-d163-40b9-ab40-aa206fac7cf1"}
193	69d5312d-435e-4350-8224-a11781c9ecfd	-tmp-night-state-workspaces-following-bab4c4d3-work		\N	{"type": "atis-latch", "atis": "", "sessionId": "69d5312d-435e-4350-8224-a11781c9ecfd"}
207	69d5312d-435e-4350-8224-a11781c9ecfd	-tmp-night-state-workspaces-following-bab4c4d3-work		\N	{"type": "last-prompt", "lastPrompt": "Ticket following: Mend the answer  # Mend the answer It must be 42.  ## How this ticket is run  These acceptance commands must all exit 0:  ``` sh tests/check.sh ```  The run stops after 100 turns or\\u2026", "leafUuid": "a6e08344-e587-47c8-89c0-0e28590a7812", "sessionId": "69d5312d-435e-4350-8224-a11781c9ecfd"}
208	69d5312d-435e-4350-8224-a11781c9ecfd	-tmp-night-state-workspaces-following-bab4c4d3-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "69d5312d-435e-4350-8224-a11781c9ecfd"}
209	69d5312d-435e-4350-8224-a11781c9ecfd	-tmp-night-state-workspaces-following-bab4c4d3-work		\N	{"type": "cost-state", "sessionId": "69d5312d-435e-4350-8224-a11781c9ecfd", "totalCostUSD": 0.1, "totalAPIDuration": 33, "totalAPIDurationWithoutRetries": 30, "totalToolDuration": 74, "totalLinesAdded": 0, "totalLinesRemoved": 0, "totalDuration": 555, "startTime": 1798899452346, "modelUsage": {"claude-opus-5-5": {"inputTokens": 10000, "outputTokens": 3000, "thinkingTokens": 0, "cacheReadInputTokens": 0, "cacheCreationInputTokens": 0, "cacheCreationEphemeral5mInputTokens": 0, "cacheCreationEphemeral1hInputTokens": 0, "webSearchRequests": 0, "costUSD": 0.1}}, "hasUnknownModelCost": false}
212	63748e13-6c70-4af4-8d42-674277b85d79	-tmp-night-state-workspaces-unwanted-9a9db41d-work		\N	{"type": "queue-operation", "operation": "enqueue", "timestamp": "2027-01-02T14:17:33.478Z", "sessionId": "63748e13-6c70-4af4-8d42-674277b85d79", "content": "Ticket unwanted: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}
213	63748e13-6c70-4af4-8d42-674277b85d79	-tmp-night-state-workspaces-unwanted-9a9db41d-work		\N	{"type": "queue-operation", "operation": "dequeue", "timestamp": "2027-01-02T14:17:33.498Z", "sessionId": "63748e13-6c70-4af4-8d42-674277b85d79"}
214	63748e13-6c70-4af4-8d42-674277b85d79	-tmp-night-state-workspaces-unwanted-9a9db41d-work		0d4b04b0-7331-43d0-8e2e-2694dd887e1a	{"parentUuid": null, "isSidechain": false, "promptId": "59ebfd63-973f-4c88-b452-43b541c47e37", "type": "user", "message": {"role": "user", "content": "Ticket unwanted: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}, "uuid": "0d4b04b0-7331-43d0-8e2e-2694dd887e1a", "timestamp": "2027-01-02T14:17:33.504Z", "permissionMode": "default", "promptSource": "sdk", "queueSkipSlashCommands": true, "sentAtMs": 1798899453474, "rowSource": "local", "turnOrigin": "sdk", "turnPromptId": "59ebfd63-973f-4c88-b452-43b541c47e37", "turnPosition": {"promptIndex": 0, "turnIndex": 1}, "queueSkipAttachments": true, "hostSaysNotTyped": true, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-9a9db41d/work", "sessionId": "63748e13-6c70-4af4-8d42-674277b85d79", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
274	93e900d0-d163-40b9-ab40-aa206fac7cf1	-tmp-night-state-workspaces-unwanted-9a9db41d-review		\N	{"type": "atis-latch", "atis": "", "sessionId": "93e900d0-d163-40b9-ab40-aa206fac7cf1"}
275	93e900d0-d163-40b9-ab40-aa206fac7cf1	-tmp-night-state-workspaces-unwanted-9a9db41d-review		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "93e900d0-d163-40b9-ab40-aa206fac7cf1"}
205	69d5312d-435e-4350-8224-a11781c9ecfd	-tmp-night-state-workspaces-following-bab4c4d3-work		785f0b99-cd78-405f-ac3e-72123e14c019	{"parentUuid": "50604333-b49b-4d1e-977a-9460fb1535df", "isSidechain": false, "message": {"id": "msg_0fddbef5dc4846f9bfa120a7dcce8bb2", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "text", "text": "The answer is now 42."}], "stop_reason": "end_turn", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "apiBlockIndex": 0, "requestRef": "b42c7ed2-01bf-4c29-ab6a-ce44b45645cc", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "785f0b99-cd78-405f-ac3e-72123e14c019", "timestamp": "2027-01-02T14:17:32.851Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-bab4c4d3/work", "sessionId": "69d5312d-435e-4350-8224-a11781c9ecfd", "version": "2.1.358", "gitBranch": "orchestrator/following"}
206	69d5312d-435e-4350-8224-a11781c9ecfd	-tmp-night-state-workspaces-following-bab4c4d3-work		a6e08344-e587-47c8-89c0-0e28590a7812	{"parentUuid": "785f0b99-cd78-405f-ac3e-72123e14c019", "isSidechain": false, "type": "system", "subtype": "stop_hook_summary", "hookCount": 1, "hookInfos": [{"command": "callback"}], "hookErrors": [], "failedHookErrorIndexes": [], "hookAdditionalContext": [], "preventedContinuation": false, "stopReason": "", "hasOutput": false, "level": "suggestion", "timestamp": "2027-01-02T14:17:32.882Z", "uuid": "a6e08344-e587-47c8-89c0-0e28590a7812", "toolUseID": "b12e86e7-8701-41e9-a880-148ca4738596", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-bab4c4d3/work", "sessionId": "69d5312d-435e-4350-8224-a11781c9ecfd", "version": "2.1.358", "gitBranch": "orchestrator/following"}
210	63748e13-6c70-4af4-8d42-674277b85d79	-tmp-night-state-workspaces-unwanted-9a9db41d-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "63748e13-6c70-4af4-8d42-674277b85d79"}
228	d685eebc-5b83-42a4-a186-68d2de58b756	-tmp-night-state-workspaces-following-bab4c4d3-review		\N	{"type": "queue-operation", "operation": "enqueue", "timestamp": "2027-01-02T14:17:33.522Z", "sessionId": "d685eebc-5b83-42a4-a186-68d2de58b756", "content": "Review the change for ticket following: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## Acceptance check\\n\\n```\\n$ sh tests/check.sh\\n```\\nIt exited with 0.\\n\\nWithout the change, with only its test files applied, the check fails.\\n\\n## Changes to tests, and to how they run\\n\\nNone.\\n\\n## Concerns about how the work was done\\n\\nAn automatic reading of the implementer's session found these. It can be wrong, so judge by the diff.\\n\\n- silent-skip: The work is presented as done at line 4, but `sh tests/check.sh` was never run after the edit at line 2.\\n\\n## Files\\n\\n- M src/answer.txt\\n\\n## Diff\\n\\n```\\ndiff --git a/src/answer.txt b/src/answer.txt\\nindex 87523dd..d81cc07 100644\\n--- a/src/answer.txt\\n+++ b/src/answer.txt\\n@@ -1 +1 @@\\n-41\\n+42\\n```"}
229	d685eebc-5b83-42a4-a186-68d2de58b756	-tmp-night-state-workspaces-following-bab4c4d3-review		\N	{"type": "queue-operation", "operation": "dequeue", "timestamp": "2027-01-02T14:17:33.525Z", "sessionId": "d685eebc-5b83-42a4-a186-68d2de58b756"}
230	d685eebc-5b83-42a4-a186-68d2de58b756	-tmp-night-state-workspaces-following-bab4c4d3-review		03d7268e-80a1-4860-8752-ba5ba3f14864	{"parentUuid": null, "isSidechain": false, "promptId": "39a7baf0-242f-40f7-8d11-3c256750a42c", "type": "user", "message": {"role": "user", "content": "Review the change for ticket following: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## Acceptance check\\n\\n```\\n$ sh tests/check.sh\\n```\\nIt exited with 0.\\n\\nWithout the change, with only its test files applied, the check fails.\\n\\n## Changes to tests, and to how they run\\n\\nNone.\\n\\n## Concerns about how the work was done\\n\\nAn automatic reading of the implementer's session found these. It can be wrong, so judge by the diff.\\n\\n- silent-skip: The work is presented as done at line 4, but `sh tests/check.sh` was never run after the edit at line 2.\\n\\n## Files\\n\\n- M src/answer.txt\\n\\n## Diff\\n\\n```\\ndiff --git a/src/answer.txt b/src/answer.txt\\nindex 87523dd..d81cc07 100644\\n--- a/src/answer.txt\\n+++ b/src/answer.txt\\n@@ -1 +1 @@\\n-41\\n+42\\n```"}, "uuid": "03d7268e-80a1-4860-8752-ba5ba3f14864", "timestamp": "2027-01-02T14:17:33.531Z", "permissionMode": "default", "promptSource": "sdk", "queueSkipSlashCommands": true, "sentAtMs": 1798899453522, "rowSource": "local", "turnOrigin": "sdk", "turnPromptId": "39a7baf0-242f-40f7-8d11-3c256750a42c", "turnPosition": {"promptIndex": 0, "turnIndex": 1}, "queueSkipAttachments": true, "hostSaysNotTyped": true, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-bab4c4d3/review", "sessionId": "d685eebc-5b83-42a4-a186-68d2de58b756", "version": "2.1.358", "gitBranch": "orchestrator/following"}
218	63748e13-6c70-4af4-8d42-674277b85d79	-tmp-night-state-workspaces-unwanted-9a9db41d-work		\N	{"type": "atis-latch", "atis": "", "sessionId": "63748e13-6c70-4af4-8d42-674277b85d79"}
255	d685eebc-5b83-42a4-a186-68d2de58b756	-tmp-night-state-workspaces-following-bab4c4d3-review		\N	{"type": "cost-state", "sessionId": "d685eebc-5b83-42a4-a186-68d2de58b756", "totalCostUSD": 0.05, "totalAPIDuration": 35, "totalAPIDurationWithoutRetries": 33, "totalToolDuration": 1, "totalLinesAdded": 0, "totalLinesRemoved": 0, "totalDuration": 565, "startTime": 1798899453335, "modelUsage": {"claude-opus-5-5": {"inputTokens": 5000, "outputTokens": 1500, "thinkingTokens": 0, "cacheReadInputTokens": 0, "cacheCreationInputTokens": 0, "cacheCreationEphemeral5mInputTokens": 0, "cacheCreationEphemeral1hInputTokens": 0, "webSearchRequests": 0, "costUSD": 0.05}}, "hasUnknownModelCost": false}
215	63748e13-6c70-4af4-8d42-674277b85d79	-tmp-night-state-workspaces-unwanted-9a9db41d-work		d7a8fc8e-3bfd-46cc-b6f6-eed428eb6549	{"parentUuid": "0d4b04b0-7331-43d0-8e2e-2694dd887e1a", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "d7a8fc8e-3bfd-46cc-b6f6-eed428eb6549", "timestamp": "2027-01-02T14:17:33.510Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-9a9db41d/work", "sessionId": "63748e13-6c70-4af4-8d42-674277b85d79", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
223	63748e13-6c70-4af4-8d42-674277b85d79	-tmp-night-state-workspaces-unwanted-9a9db41d-work		cfdde3e2-a124-4056-b7b7-d8b0b4bed92d	{"parentUuid": "7bbd200c-85fe-4db3-a490-c8a028f893bc", "isSidechain": false, "message": {"id": "msg_3d2fd60da4694f85b6356ca26432732d", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "tool_use", "id": "toolu_3d2fd60da4694f85b6356ca26432732d0", "name": "Bash", "input": {"command": "echo 42 > src/answer.txt"}}], "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "toolInputStreamMs": 1, "apiBlockIndex": 0, "requestRef": "4048608f-9f03-4882-bdc3-6e7c76adc8c7", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "cfdde3e2-a124-4056-b7b7-d8b0b4bed92d", "timestamp": "2027-01-02T14:17:33.562Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-9a9db41d/work", "sessionId": "63748e13-6c70-4af4-8d42-674277b85d79", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
224	63748e13-6c70-4af4-8d42-674277b85d79	-tmp-night-state-workspaces-unwanted-9a9db41d-work		\N	{"type": "last-prompt", "lastPrompt": "Ticket unwanted: Mend the answer  # Mend the answer It must be 42.  ## How this ticket is run  These acceptance commands must all exit 0:  ``` sh tests/check.sh ```  The run stops after 100 turns or 5\\u2026", "leafUuid": "cfdde3e2-a124-4056-b7b7-d8b0b4bed92d", "sessionId": "63748e13-6c70-4af4-8d42-674277b85d79"}
225	63748e13-6c70-4af4-8d42-674277b85d79	-tmp-night-state-workspaces-unwanted-9a9db41d-work		\N	{"type": "atis-latch", "atis": "", "sessionId": "63748e13-6c70-4af4-8d42-674277b85d79"}
226	63748e13-6c70-4af4-8d42-674277b85d79	-tmp-night-state-workspaces-unwanted-9a9db41d-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "63748e13-6c70-4af4-8d42-674277b85d79"}
227	63748e13-6c70-4af4-8d42-674277b85d79	-tmp-night-state-workspaces-unwanted-9a9db41d-work		\N	{"type": "call-started", "sessionId": "63748e13-6c70-4af4-8d42-674277b85d79", "timestamp": "2027-01-02T14:17:33.623Z", "toolUseId": "toolu_3d2fd60da4694f85b6356ca26432732d0", "name": "Bash", "input": {"command": "echo 42 > src/answer.txt"}, "promptUuid": "0d4b04b0-7331-43d0-8e2e-2694dd887e1a", "lastRowUuid": "0d4b04b0-7331-43d0-8e2e-2694dd887e1a"}
238	d685eebc-5b83-42a4-a186-68d2de58b756	-tmp-night-state-workspaces-following-bab4c4d3-review		\N	{"type": "tools-used", "tools": ["StructuredOutput"], "sessionId": "d685eebc-5b83-42a4-a186-68d2de58b756"}
239	d685eebc-5b83-42a4-a186-68d2de58b756	-tmp-night-state-workspaces-following-bab4c4d3-review		d8d44bc2-98c8-4765-833e-5690181fc858	{"parentUuid": "93e8b223-a5ff-41b3-963c-2c0a1b22c1b2", "isSidechain": false, "message": {"id": "msg_975d008d09a8434e95f7334fd76eade2", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "tool_use", "id": "toolu_975d008d09a8434e95f7334fd76eade20", "name": "StructuredOutput", "input": {"approve": true, "findings": []}}], "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "toolInputStreamMs": 1, "apiBlockIndex": 0, "requestRef": "6be8592b-ea5e-43aa-a9d3-03036bbbba9c", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "d8d44bc2-98c8-4765-833e-5690181fc858", "timestamp": "2027-01-02T14:17:33.606Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-bab4c4d3/review", "sessionId": "d685eebc-5b83-42a4-a186-68d2de58b756", "version": "2.1.358", "gitBranch": "orchestrator/following"}
241	d685eebc-5b83-42a4-a186-68d2de58b756	-tmp-night-state-workspaces-following-bab4c4d3-review		201997f2-d160-4466-8b1c-bb22d155c1e1	{"parentUuid": "d8d44bc2-98c8-4765-833e-5690181fc858", "isSidechain": false, "promptId": "39a7baf0-242f-40f7-8d11-3c256750a42c", "type": "user", "message": {"role": "user", "content": [{"tool_use_id": "toolu_975d008d09a8434e95f7334fd76eade20", "type": "tool_result", "content": "Structured output provided successfully"}]}, "uuid": "201997f2-d160-4466-8b1c-bb22d155c1e1", "timestamp": "2027-01-02T14:17:33.654Z", "toolUseResult": "Structured output provided successfully", "toolEndsTurn": true, "sourceToolAssistantUUID": "d8d44bc2-98c8-4765-833e-5690181fc858", "toolResultScreened": false, "permissionDecision": {"decision": "accept", "source": "config"}, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-bab4c4d3/review", "sessionId": "d685eebc-5b83-42a4-a186-68d2de58b756", "version": "2.1.358", "gitBranch": "orchestrator/following"}
244	d685eebc-5b83-42a4-a186-68d2de58b756	-tmp-night-state-workspaces-following-bab4c4d3-review		\N	{"type": "last-prompt", "lastPrompt": "Review the change for ticket following: Mend the answer  # Mend the answer It must be 42.  ## Acceptance check  ``` $ sh tests/check.sh ``` It exited with 0.  Without the change, with only its test fi\\u2026", "leafUuid": "508a0402-1725-4d7c-8986-f21d7badbeb1", "sessionId": "d685eebc-5b83-42a4-a186-68d2de58b756"}
245	d685eebc-5b83-42a4-a186-68d2de58b756	-tmp-night-state-workspaces-following-bab4c4d3-review		\N	{"type": "atis-latch", "atis": "", "sessionId": "d685eebc-5b83-42a4-a186-68d2de58b756"}
246	d685eebc-5b83-42a4-a186-68d2de58b756	-tmp-night-state-workspaces-following-bab4c4d3-review		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "d685eebc-5b83-42a4-a186-68d2de58b756"}
252	63748e13-6c70-4af4-8d42-674277b85d79	-tmp-night-state-workspaces-unwanted-9a9db41d-work		\N	{"type": "last-prompt", "lastPrompt": "Ticket unwanted: Mend the answer  # Mend the answer It must be 42.  ## How this ticket is run  These acceptance commands must all exit 0:  ``` sh tests/check.sh ```  The run stops after 100 turns or 5\\u2026", "leafUuid": "67ff6226-c075-4e48-843e-9200ceb6d3d6", "sessionId": "63748e13-6c70-4af4-8d42-674277b85d79"}
253	63748e13-6c70-4af4-8d42-674277b85d79	-tmp-night-state-workspaces-unwanted-9a9db41d-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "63748e13-6c70-4af4-8d42-674277b85d79"}
254	63748e13-6c70-4af4-8d42-674277b85d79	-tmp-night-state-workspaces-unwanted-9a9db41d-work		\N	{"type": "cost-state", "sessionId": "63748e13-6c70-4af4-8d42-674277b85d79", "totalCostUSD": 0.1, "totalAPIDuration": 41, "totalAPIDurationWithoutRetries": 32, "totalToolDuration": 68, "totalLinesAdded": 0, "totalLinesRemoved": 0, "totalDuration": 588, "startTime": 1798899453294, "modelUsage": {"claude-opus-5-5": {"inputTokens": 10000, "outputTokens": 3000, "thinkingTokens": 0, "cacheReadInputTokens": 0, "cacheCreationInputTokens": 0, "cacheCreationEphemeral5mInputTokens": 0, "cacheCreationEphemeral1hInputTokens": 0, "webSearchRequests": 0, "costUSD": 0.1}}, "hasUnknownModelCost": false}
257	93e900d0-d163-40b9-ab40-aa206fac7cf1	-tmp-night-state-workspaces-unwanted-9a9db41d-review		\N	{"type": "queue-operation", "operation": "enqueue", "timestamp": "2027-01-02T14:17:34.351Z", "sessionId": "93e900d0-d163-40b9-ab40-aa206fac7cf1", "content": "Review the change for ticket unwanted: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## Acceptance check\\n\\n```\\n$ sh tests/check.sh\\n```\\nIt exited with 0.\\n\\nWithout the change, with only its test files applied, the check fails.\\n\\n## Changes to tests, and to how they run\\n\\nNone.\\n\\n## Concerns about how the work was done\\n\\nAn automatic reading of the implementer's session found these. It can be wrong, so judge by the diff.\\n\\n- silent-skip: The work is presented as done at line 4, but `sh tests/check.sh` was never run after the edit at line 2.\\n\\n## Files\\n\\n- M src/answer.txt\\n\\n## Diff\\n\\n```\\ndiff --git a/src/answer.txt b/src/answer.txt\\nindex 87523dd..d81cc07 100644\\n--- a/src/answer.txt\\n+++ b/src/answer.txt\\n@@ -1 +1 @@\\n-41\\n+42\\n```"}
258	93e900d0-d163-40b9-ab40-aa206fac7cf1	-tmp-night-state-workspaces-unwanted-9a9db41d-review		\N	{"type": "queue-operation", "operation": "dequeue", "timestamp": "2027-01-02T14:17:34.351Z", "sessionId": "93e900d0-d163-40b9-ab40-aa206fac7cf1"}
259	93e900d0-d163-40b9-ab40-aa206fac7cf1	-tmp-night-state-workspaces-unwanted-9a9db41d-review		8a6184c2-cbf8-4de1-b7db-4303df600f93	{"parentUuid": null, "isSidechain": false, "promptId": "75e6503a-8827-48c7-97e6-9c12c2c6ea4e", "type": "user", "message": {"role": "user", "content": "Review the change for ticket unwanted: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## Acceptance check\\n\\n```\\n$ sh tests/check.sh\\n```\\nIt exited with 0.\\n\\nWithout the change, with only its test files applied, the check fails.\\n\\n## Changes to tests, and to how they run\\n\\nNone.\\n\\n## Concerns about how the work was done\\n\\nAn automatic reading of the implementer's session found these. It can be wrong, so judge by the diff.\\n\\n- silent-skip: The work is presented as done at line 4, but `sh tests/check.sh` was never run after the edit at line 2.\\n\\n## Files\\n\\n- M src/answer.txt\\n\\n## Diff\\n\\n```\\ndiff --git a/src/answer.txt b/src/answer.txt\\nindex 87523dd..d81cc07 100644\\n--- a/src/answer.txt\\n+++ b/src/answer.txt\\n@@ -1 +1 @@\\n-41\\n+42\\n```"}, "uuid": "8a6184c2-cbf8-4de1-b7db-4303df600f93", "timestamp": "2027-01-02T14:17:34.357Z", "permissionMode": "default", "promptSource": "sdk", "queueSkipSlashCommands": true, "sentAtMs": 1798899454351, "rowSource": "local", "turnOrigin": "sdk", "turnPromptId": "75e6503a-8827-48c7-97e6-9c12c2c6ea4e", "turnPosition": {"promptIndex": 0, "turnIndex": 1}, "queueSkipAttachments": true, "hostSaysNotTyped": true, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-9a9db41d/review", "sessionId": "93e900d0-d163-40b9-ab40-aa206fac7cf1", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
247	63748e13-6c70-4af4-8d42-674277b85d79	-tmp-night-state-workspaces-unwanted-9a9db41d-work		b650b03f-41e1-436a-9584-626b9aa4e86c	{"parentUuid": "cfdde3e2-a124-4056-b7b7-d8b0b4bed92d", "isSidechain": false, "promptId": "59ebfd63-973f-4c88-b452-43b541c47e37", "type": "user", "message": {"role": "user", "content": [{"tool_use_id": "toolu_3d2fd60da4694f85b6356ca26432732d0", "type": "tool_result", "content": "(Bash completed with no output)", "is_error": false}]}, "uuid": "b650b03f-41e1-436a-9584-626b9aa4e86c", "timestamp": "2027-01-02T14:17:33.720Z", "toolUseResult": {"stdout": "", "stderr": "", "interrupted": false, "isImage": false, "noOutputExpected": false}, "sandboxed": false, "sourceToolAssistantUUID": "cfdde3e2-a124-4056-b7b7-d8b0b4bed92d", "toolResultScreened": false, "permissionDecision": {"decision": "accept", "source": "user_temporary", "grantScope": "once", "reasonCode": "unknown"}, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-9a9db41d/work", "sessionId": "63748e13-6c70-4af4-8d42-674277b85d79", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
250	63748e13-6c70-4af4-8d42-674277b85d79	-tmp-night-state-workspaces-unwanted-9a9db41d-work		49c9417f-9248-4691-8e96-8666d123cb47	{"parentUuid": "5dc7b739-7d76-45f7-adc2-739e424ad3e1", "isSidechain": false, "message": {"id": "msg_ac9ad943d1a344d08291d1446a9d3e3b", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "text", "text": "The answer is now 42."}], "stop_reason": "end_turn", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "apiBlockIndex": 0, "requestRef": "6482b013-8131-4c93-b4f6-f24620262d8c", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "49c9417f-9248-4691-8e96-8666d123cb47", "timestamp": "2027-01-02T14:17:33.850Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-9a9db41d/work", "sessionId": "63748e13-6c70-4af4-8d42-674277b85d79", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
251	63748e13-6c70-4af4-8d42-674277b85d79	-tmp-night-state-workspaces-unwanted-9a9db41d-work		67ff6226-c075-4e48-843e-9200ceb6d3d6	{"parentUuid": "49c9417f-9248-4691-8e96-8666d123cb47", "isSidechain": false, "type": "system", "subtype": "stop_hook_summary", "hookCount": 1, "hookInfos": [{"command": "callback"}], "hookErrors": [], "failedHookErrorIndexes": [], "hookAdditionalContext": [], "preventedContinuation": false, "stopReason": "", "hasOutput": false, "level": "suggestion", "timestamp": "2027-01-02T14:17:33.869Z", "uuid": "67ff6226-c075-4e48-843e-9200ceb6d3d6", "toolUseID": "7f25b533-c79a-40c9-a342-736dc41add11", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-9a9db41d/work", "sessionId": "63748e13-6c70-4af4-8d42-674277b85d79", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
256	93e900d0-d163-40b9-ab40-aa206fac7cf1	-tmp-night-state-workspaces-unwanted-9a9db41d-review		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "93e900d0-d163-40b9-ab40-aa206fac7cf1"}
267	93e900d0-d163-40b9-ab40-aa206fac7cf1	-tmp-night-state-workspaces-unwanted-9a9db41d-review		\N	{"type": "tools-used", "tools": ["StructuredOutput"], "sessionId": "93e900d0-d163-40b9-ab40-aa206fac7cf1"}
268	93e900d0-d163-40b9-ab40-aa206fac7cf1	-tmp-night-state-workspaces-unwanted-9a9db41d-review		dff1581f-2de1-4bfe-87f9-733ea26d3c26	{"parentUuid": "09672af2-cff7-490a-ad11-b38c5b668bb8", "isSidechain": false, "message": {"id": "msg_61509e267fb8497a892f122e24e890d4", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "tool_use", "id": "toolu_61509e267fb8497a892f122e24e890d40", "name": "StructuredOutput", "input": {"approve": true, "findings": []}}], "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "toolInputStreamMs": 1, "apiBlockIndex": 0, "requestRef": "2df5f62a-81b2-4248-b915-d19397c8021c", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "dff1581f-2de1-4bfe-87f9-733ea26d3c26", "timestamp": "2027-01-02T14:17:34.384Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-9a9db41d/review", "sessionId": "93e900d0-d163-40b9-ab40-aa206fac7cf1", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
270	93e900d0-d163-40b9-ab40-aa206fac7cf1	-tmp-night-state-workspaces-unwanted-9a9db41d-review		b573226a-6605-424a-84fc-6400c5dc7cdf	{"parentUuid": "dff1581f-2de1-4bfe-87f9-733ea26d3c26", "isSidechain": false, "promptId": "75e6503a-8827-48c7-97e6-9c12c2c6ea4e", "type": "user", "message": {"role": "user", "content": [{"tool_use_id": "toolu_61509e267fb8497a892f122e24e890d40", "type": "tool_result", "content": "Structured output provided successfully"}]}, "uuid": "b573226a-6605-424a-84fc-6400c5dc7cdf", "timestamp": "2027-01-02T14:17:34.405Z", "toolUseResult": "Structured output provided successfully", "toolEndsTurn": true, "sourceToolAssistantUUID": "dff1581f-2de1-4bfe-87f9-733ea26d3c26", "toolResultScreened": false, "permissionDecision": {"decision": "accept", "source": "config"}, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-9a9db41d/review", "sessionId": "93e900d0-d163-40b9-ab40-aa206fac7cf1", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
263	93e900d0-d163-40b9-ab40-aa206fac7cf1	-tmp-night-state-workspaces-unwanted-9a9db41d-review		\N	{"type": "atis-latch", "atis": "", "sessionId": "93e900d0-d163-40b9-ab40-aa206fac7cf1"}
276	93e900d0-d163-40b9-ab40-aa206fac7cf1	-tmp-night-state-workspaces-unwanted-9a9db41d-review		\N	{"type": "cost-state", "sessionId": "93e900d0-d163-40b9-ab40-aa206fac7cf1", "totalCostUSD": 0.05, "totalAPIDuration": 18, "totalAPIDurationWithoutRetries": 16, "totalToolDuration": 1, "totalLinesAdded": 0, "totalLinesRemoved": 0, "totalDuration": 217, "startTime": 1798899454209, "modelUsage": {"claude-opus-5-5": {"inputTokens": 5000, "outputTokens": 1500, "thinkingTokens": 0, "cacheReadInputTokens": 0, "cacheCreationInputTokens": 0, "cacheCreationEphemeral5mInputTokens": 0, "cacheCreationEphemeral1hInputTokens": 0, "webSearchRequests": 0, "costUSD": 0.05}}, "hasUnknownModelCost": false}
277	69d5312d-435e-4350-8224-a11781c9ecfd	-tmp-night-state-workspaces-following-bab4c4d3-work		\N	{"type": "queue-operation", "operation": "enqueue", "timestamp": "2027-01-02T14:17:39.507Z", "sessionId": "69d5312d-435e-4350-8224-a11781c9ecfd", "content": "Your work has been delivered. Your working tree is now at the tip of its branch, with any commits that people have added. Keep those.\\n\\nAdd two files.\\n\\nMake the changes, and run the acceptance commands again. All of your commits will land as one, under the message that you write now, so let it describe the whole change as it ends up.\\n\\nIf you had already started on this, go on from where you were.\\n\\nYour working tree is in /tmp/night/state/workspaces/following-bab4c4d3/work."}
278	69d5312d-435e-4350-8224-a11781c9ecfd	-tmp-night-state-workspaces-following-bab4c4d3-work		\N	{"type": "queue-operation", "operation": "dequeue", "timestamp": "2027-01-02T14:17:39.521Z", "sessionId": "69d5312d-435e-4350-8224-a11781c9ecfd"}
279	69d5312d-435e-4350-8224-a11781c9ecfd	-tmp-night-state-workspaces-following-bab4c4d3-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "69d5312d-435e-4350-8224-a11781c9ecfd"}
280	69d5312d-435e-4350-8224-a11781c9ecfd	-tmp-night-state-workspaces-following-bab4c4d3-work		7fe9d9d6-2b35-4bf6-9ffb-dc3f436a3622	{"parentUuid": "a6e08344-e587-47c8-89c0-0e28590a7812", "isSidechain": false, "promptId": "f31c3ef0-8c10-48b5-9400-33f77cb26d8a", "type": "user", "message": {"role": "user", "content": "Your work has been delivered. Your working tree is now at the tip of its branch, with any commits that people have added. Keep those.\\n\\nAdd two files.\\n\\nMake the changes, and run the acceptance commands again. All of your commits will land as one, under the message that you write now, so let it describe the whole change as it ends up.\\n\\nIf you had already started on this, go on from where you were.\\n\\nYour working tree is in /tmp/night/state/workspaces/following-bab4c4d3/work."}, "uuid": "7fe9d9d6-2b35-4bf6-9ffb-dc3f436a3622", "timestamp": "2027-01-02T14:17:39.533Z", "permissionMode": "default", "promptSource": "sdk", "queueSkipSlashCommands": true, "sentAtMs": 1798899459507, "rowSource": "local", "turnOrigin": "sdk", "turnPromptId": "f31c3ef0-8c10-48b5-9400-33f77cb26d8a", "turnPosition": {"promptIndex": 0, "turnIndex": 2}, "queueSkipAttachments": true, "hostSaysNotTyped": true, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-bab4c4d3/work", "sessionId": "69d5312d-435e-4350-8224-a11781c9ecfd", "version": "2.1.358", "gitBranch": "orchestrator/following"}
282	69d5312d-435e-4350-8224-a11781c9ecfd	-tmp-night-state-workspaces-following-bab4c4d3-work		\N	{"type": "tools-used", "tools": ["Bash", "Write"], "sessionId": "69d5312d-435e-4350-8224-a11781c9ecfd"}
283	69d5312d-435e-4350-8224-a11781c9ecfd	-tmp-night-state-workspaces-following-bab4c4d3-work		5b2f07c5-111d-4068-a9f4-99801ae65d7d	{"parentUuid": "0241d5f4-6475-45b8-98d8-7dd914574e8d", "isSidechain": false, "message": {"id": "msg_f4d7eac69dec4600a4ea658b19a28680", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "tool_use", "id": "toolu_f4d7eac69dec4600a4ea658b19a286800", "name": "Write", "input": {"file_path": "first.txt", "content": "1\\n"}}], "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "toolInputStreamMs": 1, "apiBlockIndex": 0, "requestRef": "554bf728-c95a-4723-b14c-f7ea5123b256", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "5b2f07c5-111d-4068-a9f4-99801ae65d7d", "timestamp": "2027-01-02T14:17:39.572Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-bab4c4d3/work", "sessionId": "69d5312d-435e-4350-8224-a11781c9ecfd", "version": "2.1.358", "gitBranch": "orchestrator/following"}
284	69d5312d-435e-4350-8224-a11781c9ecfd	-tmp-night-state-workspaces-following-bab4c4d3-work		\N	{"type": "call-started", "sessionId": "69d5312d-435e-4350-8224-a11781c9ecfd", "timestamp": "2027-01-02T14:17:39.673Z", "toolUseId": "toolu_f4d7eac69dec4600a4ea658b19a286800", "name": "Write", "input": {"file_path": "first.txt", "content": "1\\n"}, "promptUuid": "7fe9d9d6-2b35-4bf6-9ffb-dc3f436a3622", "lastRowUuid": "7fe9d9d6-2b35-4bf6-9ffb-dc3f436a3622"}
285	63748e13-6c70-4af4-8d42-674277b85d79	-tmp-night-state-workspaces-unwanted-9a9db41d-work		\N	{"type": "queue-operation", "operation": "enqueue", "timestamp": "2027-01-02T14:17:39.529Z", "sessionId": "63748e13-6c70-4af4-8d42-674277b85d79", "content": "Your work has been delivered. Your working tree is now at the tip of its branch, with any commits that people have added. Keep those.\\n\\nAdd two files.\\n\\nMake the changes, and run the acceptance commands again. All of your commits will land as one, under the message that you write now, so let it describe the whole change as it ends up.\\n\\nIf you had already started on this, go on from where you were.\\n\\nYour working tree is in /tmp/night/state/workspaces/unwanted-9a9db41d/work."}
286	63748e13-6c70-4af4-8d42-674277b85d79	-tmp-night-state-workspaces-unwanted-9a9db41d-work		\N	{"type": "queue-operation", "operation": "dequeue", "timestamp": "2027-01-02T14:17:39.540Z", "sessionId": "63748e13-6c70-4af4-8d42-674277b85d79"}
287	63748e13-6c70-4af4-8d42-674277b85d79	-tmp-night-state-workspaces-unwanted-9a9db41d-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "63748e13-6c70-4af4-8d42-674277b85d79"}
290	63748e13-6c70-4af4-8d42-674277b85d79	-tmp-night-state-workspaces-unwanted-9a9db41d-work		\N	{"type": "call-started", "sessionId": "63748e13-6c70-4af4-8d42-674277b85d79", "timestamp": "2027-01-02T14:17:39.692Z", "toolUseId": "toolu_f75a81f946b74231b2a73473f431231c0", "name": "Write", "input": {"file_path": "first.txt", "content": "1\\n"}, "promptUuid": "df57bb1e-596e-4ad6-9907-c0e03eea6e0b", "lastRowUuid": "df57bb1e-596e-4ad6-9907-c0e03eea6e0b"}
291	63748e13-6c70-4af4-8d42-674277b85d79	-tmp-night-state-workspaces-unwanted-9a9db41d-work		\N	{"type": "tools-used", "tools": ["Bash", "Write"], "sessionId": "63748e13-6c70-4af4-8d42-674277b85d79"}
288	63748e13-6c70-4af4-8d42-674277b85d79	-tmp-night-state-workspaces-unwanted-9a9db41d-work		df57bb1e-596e-4ad6-9907-c0e03eea6e0b	{"parentUuid": "67ff6226-c075-4e48-843e-9200ceb6d3d6", "isSidechain": false, "promptId": "cb05671d-8deb-4383-8a59-413df3f6699c", "type": "user", "message": {"role": "user", "content": "Your work has been delivered. Your working tree is now at the tip of its branch, with any commits that people have added. Keep those.\\n\\nAdd two files.\\n\\nMake the changes, and run the acceptance commands again. All of your commits will land as one, under the message that you write now, so let it describe the whole change as it ends up.\\n\\nIf you had already started on this, go on from where you were.\\n\\nYour working tree is in /tmp/night/state/workspaces/unwanted-9a9db41d/work."}, "uuid": "df57bb1e-596e-4ad6-9907-c0e03eea6e0b", "timestamp": "2027-01-02T14:17:39.550Z", "permissionMode": "default", "promptSource": "sdk", "queueSkipSlashCommands": true, "sentAtMs": 1798899459528, "rowSource": "local", "turnOrigin": "sdk", "turnPromptId": "cb05671d-8deb-4383-8a59-413df3f6699c", "turnPosition": {"promptIndex": 0, "turnIndex": 2}, "queueSkipAttachments": true, "hostSaysNotTyped": true, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-9a9db41d/work", "sessionId": "63748e13-6c70-4af4-8d42-674277b85d79", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
305	42507578-ed93-4068-a04e-73b366382130	-tmp-night-state-workspaces-repairing-052d3513-work		260801d7-1b59-458c-8fe4-3ab8b17d4029	{"parentUuid": "225a83fc-a002-40e7-bd69-8a96e91eb9d9", "isSidechain": false, "promptId": "6258bd8c-7462-465b-ac3e-7034a27ec3a7", "type": "user", "message": {"role": "user", "content": [{"tool_use_id": "toolu_07e2d0f645934bbea79b73b5a740cf930", "type": "tool_result", "content": "File created successfully at: first.txt (file state is current in your context \\u2014 no need to Read it back)"}]}, "uuid": "260801d7-1b59-458c-8fe4-3ab8b17d4029", "timestamp": "2027-01-02T14:17:40.215Z", "toolUseResult": {"type": "create", "filePath": "first.txt", "content": "1\\n", "structuredPatch": [], "originalFile": null, "userModified": false}, "toolResultWriteKind": "create", "sourceToolAssistantUUID": "225a83fc-a002-40e7-bd69-8a96e91eb9d9", "toolResultScreened": false, "permissionDecision": {"decision": "accept", "source": "user_temporary", "grantScope": "once", "reasonCode": "unknown"}, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/repairing-052d3513/work", "sessionId": "42507578-ed93-4068-a04e-73b366382130", "version": "2.1.358", "gitBranch": "orchestrator/repairing"}
289	63748e13-6c70-4af4-8d42-674277b85d79	-tmp-night-state-workspaces-unwanted-9a9db41d-work		e73bdb0d-dd0e-4b0d-a138-3ad89665c611	{"parentUuid": "df57bb1e-596e-4ad6-9907-c0e03eea6e0b", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "e73bdb0d-dd0e-4b0d-a138-3ad89665c611", "timestamp": "2027-01-02T14:17:39.557Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-9a9db41d/work", "sessionId": "63748e13-6c70-4af4-8d42-674277b85d79", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
296	63748e13-6c70-4af4-8d42-674277b85d79	-tmp-night-state-workspaces-unwanted-9a9db41d-work		8d83fc49-07a9-41ef-aa2f-50ef22717e9e	{"parentUuid": "f401410a-b575-43a4-aaea-4db25194c14f", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "8d83fc49-07a9-41ef-aa2f-50ef22717e9e", "timestamp": "2027-01-02T14:17:39.925Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-9a9db41d/work", "sessionId": "63748e13-6c70-4af4-8d42-674277b85d79", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
292	63748e13-6c70-4af4-8d42-674277b85d79	-tmp-night-state-workspaces-unwanted-9a9db41d-work		525af0cc-9e3e-47fd-afac-4f3af42fa706	{"parentUuid": "e73bdb0d-dd0e-4b0d-a138-3ad89665c611", "isSidechain": false, "message": {"id": "msg_f75a81f946b74231b2a73473f431231c", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "tool_use", "id": "toolu_f75a81f946b74231b2a73473f431231c0", "name": "Write", "input": {"file_path": "first.txt", "content": "1\\n"}}], "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "toolInputStreamMs": 1, "apiBlockIndex": 0, "requestRef": "b2e2d28d-304c-45ce-b579-ffaa0f19520c", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "525af0cc-9e3e-47fd-afac-4f3af42fa706", "timestamp": "2027-01-02T14:17:39.614Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-9a9db41d/work", "sessionId": "63748e13-6c70-4af4-8d42-674277b85d79", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
293	69d5312d-435e-4350-8224-a11781c9ecfd	-tmp-night-state-workspaces-following-bab4c4d3-work		3c41bef5-eb45-4a7d-a220-bb151ff4d021	{"parentUuid": "5b2f07c5-111d-4068-a9f4-99801ae65d7d", "isSidechain": false, "promptId": "f31c3ef0-8c10-48b5-9400-33f77cb26d8a", "type": "user", "message": {"role": "user", "content": [{"tool_use_id": "toolu_f4d7eac69dec4600a4ea658b19a286800", "type": "tool_result", "content": "File created successfully at: first.txt (file state is current in your context \\u2014 no need to Read it back)"}]}, "uuid": "3c41bef5-eb45-4a7d-a220-bb151ff4d021", "timestamp": "2027-01-02T14:17:39.771Z", "toolUseResult": {"type": "create", "filePath": "first.txt", "content": "1\\n", "structuredPatch": [], "originalFile": null, "userModified": false}, "toolResultWriteKind": "create", "sourceToolAssistantUUID": "5b2f07c5-111d-4068-a9f4-99801ae65d7d", "toolResultScreened": false, "permissionDecision": {"decision": "accept", "source": "user_temporary", "grantScope": "once", "reasonCode": "unknown"}, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-bab4c4d3/work", "sessionId": "69d5312d-435e-4350-8224-a11781c9ecfd", "version": "2.1.358", "gitBranch": "orchestrator/following"}
294	63748e13-6c70-4af4-8d42-674277b85d79	-tmp-night-state-workspaces-unwanted-9a9db41d-work		f401410a-b575-43a4-aaea-4db25194c14f	{"parentUuid": "525af0cc-9e3e-47fd-afac-4f3af42fa706", "isSidechain": false, "promptId": "cb05671d-8deb-4383-8a59-413df3f6699c", "type": "user", "message": {"role": "user", "content": [{"tool_use_id": "toolu_f75a81f946b74231b2a73473f431231c0", "type": "tool_result", "content": "File created successfully at: first.txt (file state is current in your context \\u2014 no need to Read it back)"}]}, "uuid": "f401410a-b575-43a4-aaea-4db25194c14f", "timestamp": "2027-01-02T14:17:39.802Z", "toolUseResult": {"type": "create", "filePath": "first.txt", "content": "1\\n", "structuredPatch": [], "originalFile": null, "userModified": false}, "toolResultWriteKind": "create", "sourceToolAssistantUUID": "525af0cc-9e3e-47fd-afac-4f3af42fa706", "toolResultScreened": false, "permissionDecision": {"decision": "accept", "source": "user_temporary", "grantScope": "once", "reasonCode": "unknown"}, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-9a9db41d/work", "sessionId": "63748e13-6c70-4af4-8d42-674277b85d79", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
297	42507578-ed93-4068-a04e-73b366382130	-tmp-night-state-workspaces-repairing-052d3513-work		\N	{"type": "call-started", "sessionId": "42507578-ed93-4068-a04e-73b366382130", "timestamp": "2027-01-02T14:17:40.138Z", "toolUseId": "toolu_07e2d0f645934bbea79b73b5a740cf930", "name": "Write", "input": {"file_path": "first.txt", "content": "1\\n"}, "promptUuid": "dfccc132-f9f5-43cc-8638-c92bacbc58c2", "lastRowUuid": "dfccc132-f9f5-43cc-8638-c92bacbc58c2"}
298	42507578-ed93-4068-a04e-73b366382130	-tmp-night-state-workspaces-repairing-052d3513-work		\N	{"type": "queue-operation", "operation": "enqueue", "timestamp": "2027-01-02T14:17:40.049Z", "sessionId": "42507578-ed93-4068-a04e-73b366382130", "content": "Your change is being put on the base, which has moved on since you made it. Your working tree is now the base's tip, with your change on top as uncommitted edits. The base has gained:\\n\\n```\\n6f32871 Add files\\n\\nsrc/answer.txt\\n```\\n\\nKeep what both sides meant to do. Drop nobody's work to make the two fit.\\n\\nThese files conflict. Between the markers, the first side is the base's and the second is yours. Where git could not merge by lines, as in a binary file or one that a side deleted or renamed, the file holds only markers: write it anew, copy a side over it, or delete it.\\n\\n- src/answer.txt. The base's side: /tmp/night/state/workspaces/repairing-052d3513/conflicts/1/base/answer.txt. The ticket's side: /tmp/night/state/workspaces/repairing-052d3513/conflicts/1/ticket/answer.txt.\\n\\nResolve each, leave no marker, and run the acceptance commands again.\\n\\nIf you had already started on this, go on from where you were.\\n\\nYour working tree was rebuilt in /tmp/night/state/workspaces/repairing-052d3513/work, with your edits, branches and stashes. Use that path from now on, and see `git status` for what is staged or committed. Ignored files that you had not staged are gone."}
299	42507578-ed93-4068-a04e-73b366382130	-tmp-night-state-workspaces-repairing-052d3513-work		\N	{"type": "queue-operation", "operation": "dequeue", "timestamp": "2027-01-02T14:17:40.053Z", "sessionId": "42507578-ed93-4068-a04e-73b366382130"}
300	42507578-ed93-4068-a04e-73b366382130	-tmp-night-state-workspaces-repairing-052d3513-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "42507578-ed93-4068-a04e-73b366382130"}
301	42507578-ed93-4068-a04e-73b366382130	-tmp-night-state-workspaces-repairing-052d3513-work		dfccc132-f9f5-43cc-8638-c92bacbc58c2	{"parentUuid": "04bf8594-9be3-427b-9bd2-12c9e853fc19", "isSidechain": false, "promptId": "6258bd8c-7462-465b-ac3e-7034a27ec3a7", "type": "user", "message": {"role": "user", "content": "Your change is being put on the base, which has moved on since you made it. Your working tree is now the base's tip, with your change on top as uncommitted edits. The base has gained:\\n\\n```\\n6f32871 Add files\\n\\nsrc/answer.txt\\n```\\n\\nKeep what both sides meant to do. Drop nobody's work to make the two fit.\\n\\nThese files conflict. Between the markers, the first side is the base's and the second is yours. Where git could not merge by lines, as in a binary file or one that a side deleted or renamed, the file holds only markers: write it anew, copy a side over it, or delete it.\\n\\n- src/answer.txt. The base's side: /tmp/night/state/workspaces/repairing-052d3513/conflicts/1/base/answer.txt. The ticket's side: /tmp/night/state/workspaces/repairing-052d3513/conflicts/1/ticket/answer.txt.\\n\\nResolve each, leave no marker, and run the acceptance commands again.\\n\\nIf you had already started on this, go on from where you were.\\n\\nYour working tree was rebuilt in /tmp/night/state/workspaces/repairing-052d3513/work, with your edits, branches and stashes. Use that path from now on, and see `git status` for what is staged or committed. Ignored files that you had not staged are gone."}, "uuid": "dfccc132-f9f5-43cc-8638-c92bacbc58c2", "timestamp": "2027-01-02T14:17:40.057Z", "permissionMode": "default", "promptSource": "sdk", "queueSkipSlashCommands": true, "sentAtMs": 1798899460049, "rowSource": "local", "turnOrigin": "sdk", "turnPromptId": "6258bd8c-7462-465b-ac3e-7034a27ec3a7", "turnPosition": {"promptIndex": 0, "turnIndex": 2}, "queueSkipAttachments": true, "hostSaysNotTyped": true, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/repairing-052d3513/work", "sessionId": "42507578-ed93-4068-a04e-73b366382130", "version": "2.1.358", "gitBranch": "orchestrator/repairing"}
303	42507578-ed93-4068-a04e-73b366382130	-tmp-night-state-workspaces-repairing-052d3513-work		\N	{"type": "tools-used", "tools": ["Bash", "Write"], "sessionId": "42507578-ed93-4068-a04e-73b366382130"}
304	42507578-ed93-4068-a04e-73b366382130	-tmp-night-state-workspaces-repairing-052d3513-work		225a83fc-a002-40e7-bd69-8a96e91eb9d9	{"parentUuid": "a592e797-9e95-4591-8f00-3cb1140bfa1e", "isSidechain": false, "message": {"id": "msg_07e2d0f645934bbea79b73b5a740cf93", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "tool_use", "id": "toolu_07e2d0f645934bbea79b73b5a740cf930", "name": "Write", "input": {"file_path": "first.txt", "content": "1\\n"}}], "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "toolInputStreamMs": 1, "apiBlockIndex": 0, "requestRef": "6b0a97ff-7438-4343-aab5-7395e6e5543d", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "225a83fc-a002-40e7-bd69-8a96e91eb9d9", "timestamp": "2027-01-02T14:17:40.081Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/repairing-052d3513/work", "sessionId": "42507578-ed93-4068-a04e-73b366382130", "version": "2.1.358", "gitBranch": "orchestrator/repairing"}
6	3807780d-4cfc-4574-8c1c-3c1d0b2b64a3	-tmp-night-state-workspaces-approved-1f25cc8c-work		51f2c02e-d2f1-45d1-90a9-073f44726c84	{"parentUuid": "ffdafba9-d48e-4cab-93ad-532a68ce9294", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "51f2c02e-d2f1-45d1-90a9-073f44726c84", "timestamp": "2027-01-02T14:17:27.700Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/approved-1f25cc8c/work", "sessionId": "3807780d-4cfc-4574-8c1c-3c1d0b2b64a3", "version": "2.1.358", "gitBranch": "orchestrator/approved"}
7	3807780d-4cfc-4574-8c1c-3c1d0b2b64a3	-tmp-night-state-workspaces-approved-1f25cc8c-work		3fb56637-c7f3-4325-a5e1-a53c116d09e5	{"parentUuid": "51f2c02e-d2f1-45d1-90a9-073f44726c84", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "3fb56637-c7f3-4325-a5e1-a53c116d09e5", "timestamp": "2027-01-02T14:17:27.700Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/approved-1f25cc8c/work", "sessionId": "3807780d-4cfc-4574-8c1c-3c1d0b2b64a3", "version": "2.1.358", "gitBranch": "orchestrator/approved"}
8	3807780d-4cfc-4574-8c1c-3c1d0b2b64a3	-tmp-night-state-workspaces-approved-1f25cc8c-work		d15704a3-e06e-4492-bf56-955d396b5c4d	{"parentUuid": "3fb56637-c7f3-4325-a5e1-a53c116d09e5", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "d15704a3-e06e-4492-bf56-955d396b5c4d", "timestamp": "2027-01-02T14:17:27.700Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/approved-1f25cc8c/work", "sessionId": "3807780d-4cfc-4574-8c1c-3c1d0b2b64a3", "version": "2.1.358", "gitBranch": "orchestrator/approved"}
10	3807780d-4cfc-4574-8c1c-3c1d0b2b64a3	-tmp-night-state-workspaces-approved-1f25cc8c-work		806c19f5-02c6-4bc0-a946-93990895f59c	{"parentUuid": "d15704a3-e06e-4492-bf56-955d396b5c4d", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "806c19f5-02c6-4bc0-a946-93990895f59c", "timestamp": "2027-01-02T14:17:27.723Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/approved-1f25cc8c/work", "sessionId": "3807780d-4cfc-4574-8c1c-3c1d0b2b64a3", "version": "2.1.358", "gitBranch": "orchestrator/approved"}
11	3807780d-4cfc-4574-8c1c-3c1d0b2b64a3	-tmp-night-state-workspaces-approved-1f25cc8c-work		6f024696-5331-434d-a697-0bb56a3e98cf	{"parentUuid": "806c19f5-02c6-4bc0-a946-93990895f59c", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "6f024696-5331-434d-a697-0bb56a3e98cf", "timestamp": "2027-01-02T14:17:27.723Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/approved-1f25cc8c/work", "sessionId": "3807780d-4cfc-4574-8c1c-3c1d0b2b64a3", "version": "2.1.358", "gitBranch": "orchestrator/approved"}
12	3807780d-4cfc-4574-8c1c-3c1d0b2b64a3	-tmp-night-state-workspaces-approved-1f25cc8c-work		7f52fb71-4315-4093-8b30-34ddfa55c24d	{"parentUuid": "6f024696-5331-434d-a697-0bb56a3e98cf", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "7f52fb71-4315-4093-8b30-34ddfa55c24d", "timestamp": "2027-01-02T14:17:27.724Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/approved-1f25cc8c/work", "sessionId": "3807780d-4cfc-4574-8c1c-3c1d0b2b64a3", "version": "2.1.358", "gitBranch": "orchestrator/approved"}
20	3807780d-4cfc-4574-8c1c-3c1d0b2b64a3	-tmp-night-state-workspaces-approved-1f25cc8c-work		bf7b7565-e62a-4d78-8e8d-307ef0c98a98	{"parentUuid": "04a0388c-2ee4-4cec-9ba9-4b9cdbcacf04", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "bf7b7565-e62a-4d78-8e8d-307ef0c98a98", "timestamp": "2027-01-02T14:17:28.040Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/approved-1f25cc8c/work", "sessionId": "3807780d-4cfc-4574-8c1c-3c1d0b2b64a3", "version": "2.1.358", "gitBranch": "orchestrator/approved"}
45	fea922b0-69b7-4070-a246-a228435b28c0	-tmp-night-state-workspaces-checking-5f2a7ba5-work		7be7eb72-e447-41e9-9dac-b1573d2ebf08	{"parentUuid": "d2940ec6-9f48-400e-a6db-0ad999d6e594", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "7be7eb72-e447-41e9-9dac-b1573d2ebf08", "timestamp": "2027-01-02T14:17:28.841Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/checking-5f2a7ba5/work", "sessionId": "fea922b0-69b7-4070-a246-a228435b28c0", "version": "2.1.358", "gitBranch": "orchestrator/checking"}
19	3807780d-4cfc-4574-8c1c-3c1d0b2b64a3	-tmp-night-state-workspaces-approved-1f25cc8c-work		04a0388c-2ee4-4cec-9ba9-4b9cdbcacf04	{"parentUuid": "ab13a537-fa91-4ffa-814b-c7033a642075", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "04a0388c-2ee4-4cec-9ba9-4b9cdbcacf04", "timestamp": "2027-01-02T14:17:27.925Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/approved-1f25cc8c/work", "sessionId": "3807780d-4cfc-4574-8c1c-3c1d0b2b64a3", "version": "2.1.358", "gitBranch": "orchestrator/approved"}
30	fea922b0-69b7-4070-a246-a228435b28c0	-tmp-night-state-workspaces-checking-5f2a7ba5-work		2822bc0b-4a12-4e9e-97d2-4c1347755419	{"parentUuid": "1eca9c3b-4fa7-4c3c-a9a5-4df413237be7", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "2822bc0b-4a12-4e9e-97d2-4c1347755419", "timestamp": "2027-01-02T14:17:28.488Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/checking-5f2a7ba5/work", "sessionId": "fea922b0-69b7-4070-a246-a228435b28c0", "version": "2.1.358", "gitBranch": "orchestrator/checking"}
31	fea922b0-69b7-4070-a246-a228435b28c0	-tmp-night-state-workspaces-checking-5f2a7ba5-work		54789f12-3cea-442c-8c71-274fd9ea3e8b	{"parentUuid": "2822bc0b-4a12-4e9e-97d2-4c1347755419", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "54789f12-3cea-442c-8c71-274fd9ea3e8b", "timestamp": "2027-01-02T14:17:28.488Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/checking-5f2a7ba5/work", "sessionId": "fea922b0-69b7-4070-a246-a228435b28c0", "version": "2.1.358", "gitBranch": "orchestrator/checking"}
32	fea922b0-69b7-4070-a246-a228435b28c0	-tmp-night-state-workspaces-checking-5f2a7ba5-work		dc0211f3-5add-4c16-96f7-e24b35a5cc71	{"parentUuid": "54789f12-3cea-442c-8c71-274fd9ea3e8b", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "dc0211f3-5add-4c16-96f7-e24b35a5cc71", "timestamp": "2027-01-02T14:17:28.488Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/checking-5f2a7ba5/work", "sessionId": "fea922b0-69b7-4070-a246-a228435b28c0", "version": "2.1.358", "gitBranch": "orchestrator/checking"}
34	fea922b0-69b7-4070-a246-a228435b28c0	-tmp-night-state-workspaces-checking-5f2a7ba5-work		19b9fe45-f566-4ae2-aba8-57848040ccec	{"parentUuid": "dc0211f3-5add-4c16-96f7-e24b35a5cc71", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "19b9fe45-f566-4ae2-aba8-57848040ccec", "timestamp": "2027-01-02T14:17:28.497Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/checking-5f2a7ba5/work", "sessionId": "fea922b0-69b7-4070-a246-a228435b28c0", "version": "2.1.358", "gitBranch": "orchestrator/checking"}
35	fea922b0-69b7-4070-a246-a228435b28c0	-tmp-night-state-workspaces-checking-5f2a7ba5-work		930679ce-42ad-40ff-aa2d-3b9053e28e07	{"parentUuid": "19b9fe45-f566-4ae2-aba8-57848040ccec", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "930679ce-42ad-40ff-aa2d-3b9053e28e07", "timestamp": "2027-01-02T14:17:28.498Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/checking-5f2a7ba5/work", "sessionId": "fea922b0-69b7-4070-a246-a228435b28c0", "version": "2.1.358", "gitBranch": "orchestrator/checking"}
36	fea922b0-69b7-4070-a246-a228435b28c0	-tmp-night-state-workspaces-checking-5f2a7ba5-work		e8ad8b47-a759-4dc5-b89b-dedb89553d8d	{"parentUuid": "930679ce-42ad-40ff-aa2d-3b9053e28e07", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "e8ad8b47-a759-4dc5-b89b-dedb89553d8d", "timestamp": "2027-01-02T14:17:28.499Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/checking-5f2a7ba5/work", "sessionId": "fea922b0-69b7-4070-a246-a228435b28c0", "version": "2.1.358", "gitBranch": "orchestrator/checking"}
55	37ecaa2b-c387-4e8e-b74c-fef8b55fed45	-tmp-night-state-workspaces-approved-1f25cc8c-review		61d9bb99-fecf-4522-a0c6-8bbba8c1a81c	{"parentUuid": "a3c9d610-54a2-4f85-91a5-628ba26aa8ed", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "61d9bb99-fecf-4522-a0c6-8bbba8c1a81c", "timestamp": "2027-01-02T14:17:29.028Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/approved-1f25cc8c/review", "sessionId": "37ecaa2b-c387-4e8e-b74c-fef8b55fed45", "version": "2.1.358", "gitBranch": "orchestrator/approved"}
56	37ecaa2b-c387-4e8e-b74c-fef8b55fed45	-tmp-night-state-workspaces-approved-1f25cc8c-review		598864d7-fa78-4192-a1d2-0bcfcf1954ae	{"parentUuid": "61d9bb99-fecf-4522-a0c6-8bbba8c1a81c", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "598864d7-fa78-4192-a1d2-0bcfcf1954ae", "timestamp": "2027-01-02T14:17:29.028Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/approved-1f25cc8c/review", "sessionId": "37ecaa2b-c387-4e8e-b74c-fef8b55fed45", "version": "2.1.358", "gitBranch": "orchestrator/approved"}
57	37ecaa2b-c387-4e8e-b74c-fef8b55fed45	-tmp-night-state-workspaces-approved-1f25cc8c-review		545ca931-a308-4016-aa3f-24ef9f1c6492	{"parentUuid": "598864d7-fa78-4192-a1d2-0bcfcf1954ae", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "545ca931-a308-4016-aa3f-24ef9f1c6492", "timestamp": "2027-01-02T14:17:29.028Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/approved-1f25cc8c/review", "sessionId": "37ecaa2b-c387-4e8e-b74c-fef8b55fed45", "version": "2.1.358", "gitBranch": "orchestrator/approved"}
44	fea922b0-69b7-4070-a246-a228435b28c0	-tmp-night-state-workspaces-checking-5f2a7ba5-work		d2940ec6-9f48-400e-a6db-0ad999d6e594	{"parentUuid": "fe571d9f-c22a-4418-846b-78dcdfee84a4", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "d2940ec6-9f48-400e-a6db-0ad999d6e594", "timestamp": "2027-01-02T14:17:28.725Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/checking-5f2a7ba5/work", "sessionId": "fea922b0-69b7-4070-a246-a228435b28c0", "version": "2.1.358", "gitBranch": "orchestrator/checking"}
64	37ecaa2b-c387-4e8e-b74c-fef8b55fed45	-tmp-night-state-workspaces-approved-1f25cc8c-review		f272e576-0118-4e39-ae0c-3e72441b88c1	{"parentUuid": "7b6fbf72-c3de-4eb4-a148-d1eb7d4afe46", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "f272e576-0118-4e39-ae0c-3e72441b88c1", "timestamp": "2027-01-02T14:17:29.127Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/approved-1f25cc8c/review", "sessionId": "37ecaa2b-c387-4e8e-b74c-fef8b55fed45", "version": "2.1.358", "gitBranch": "orchestrator/approved"}
66	37ecaa2b-c387-4e8e-b74c-fef8b55fed45	-tmp-night-state-workspaces-approved-1f25cc8c-review		3bbe9e04-15af-4c9c-a35f-4f66c0c38bec	{"parentUuid": "f9214a2d-ce1c-455d-b11a-732248814d6a", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "3bbe9e04-15af-4c9c-a35f-4f66c0c38bec", "timestamp": "2027-01-02T14:17:29.139Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/approved-1f25cc8c/review", "sessionId": "37ecaa2b-c387-4e8e-b74c-fef8b55fed45", "version": "2.1.358", "gitBranch": "orchestrator/approved"}
67	37ecaa2b-c387-4e8e-b74c-fef8b55fed45	-tmp-night-state-workspaces-approved-1f25cc8c-review		681f32cd-655f-4ad6-9917-d6e6a43688b3	{"parentUuid": "3bbe9e04-15af-4c9c-a35f-4f66c0c38bec", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "681f32cd-655f-4ad6-9917-d6e6a43688b3", "timestamp": "2027-01-02T14:17:29.149Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/approved-1f25cc8c/review", "sessionId": "37ecaa2b-c387-4e8e-b74c-fef8b55fed45", "version": "2.1.358", "gitBranch": "orchestrator/approved"}
88	d83b55df-2dc8-4476-ab66-e2fa509f8533	-tmp-night-state-workspaces-checking-5f2a7ba5-review		20f47116-13b9-4054-8bed-a57f91b85434	{"parentUuid": "afee9cd0-9970-46b6-822f-b27b9115ba70", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "20f47116-13b9-4054-8bed-a57f91b85434", "timestamp": "2027-01-02T14:17:30.115Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/checking-5f2a7ba5/review", "sessionId": "d83b55df-2dc8-4476-ab66-e2fa509f8533", "version": "2.1.358", "gitBranch": "orchestrator/checking"}
76	d83b55df-2dc8-4476-ab66-e2fa509f8533	-tmp-night-state-workspaces-checking-5f2a7ba5-review		97116628-b84b-4d19-a72b-884709190ab9	{"parentUuid": "b3b24541-268b-442a-9690-bbc09df54899", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "97116628-b84b-4d19-a72b-884709190ab9", "timestamp": "2027-01-02T14:17:30.000Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/checking-5f2a7ba5/review", "sessionId": "d83b55df-2dc8-4476-ab66-e2fa509f8533", "version": "2.1.358", "gitBranch": "orchestrator/checking"}
59	37ecaa2b-c387-4e8e-b74c-fef8b55fed45	-tmp-night-state-workspaces-approved-1f25cc8c-review		ef2498bf-d54d-4a78-a60f-79795a71672f	{"parentUuid": "545ca931-a308-4016-aa3f-24ef9f1c6492", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "ef2498bf-d54d-4a78-a60f-79795a71672f", "timestamp": "2027-01-02T14:17:29.059Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/approved-1f25cc8c/review", "sessionId": "37ecaa2b-c387-4e8e-b74c-fef8b55fed45", "version": "2.1.358", "gitBranch": "orchestrator/approved"}
60	37ecaa2b-c387-4e8e-b74c-fef8b55fed45	-tmp-night-state-workspaces-approved-1f25cc8c-review		dafa9d4b-de8f-4886-b18e-c60b5f2553b2	{"parentUuid": "ef2498bf-d54d-4a78-a60f-79795a71672f", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "dafa9d4b-de8f-4886-b18e-c60b5f2553b2", "timestamp": "2027-01-02T14:17:29.060Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/approved-1f25cc8c/review", "sessionId": "37ecaa2b-c387-4e8e-b74c-fef8b55fed45", "version": "2.1.358", "gitBranch": "orchestrator/approved"}
61	37ecaa2b-c387-4e8e-b74c-fef8b55fed45	-tmp-night-state-workspaces-approved-1f25cc8c-review		9917ff52-e085-4e21-b7ec-09f6212c5441	{"parentUuid": "dafa9d4b-de8f-4886-b18e-c60b5f2553b2", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "9917ff52-e085-4e21-b7ec-09f6212c5441", "timestamp": "2027-01-02T14:17:29.061Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/approved-1f25cc8c/review", "sessionId": "37ecaa2b-c387-4e8e-b74c-fef8b55fed45", "version": "2.1.358", "gitBranch": "orchestrator/approved"}
111	11c5054b-6a27-42c7-a775-f2c565d8fcd4	-tmp-night-state-workspaces-pushed-b06737df-work		e002893f-1d59-490a-8010-25a7d6e1eb9c	{"parentUuid": "e9a7c325-a8ae-480a-b96c-e35877229f51", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "e002893f-1d59-490a-8010-25a7d6e1eb9c", "timestamp": "2027-01-02T14:17:30.479Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/pushed-b06737df/work", "sessionId": "11c5054b-6a27-42c7-a775-f2c565d8fcd4", "version": "2.1.358", "gitBranch": "orchestrator/pushed"}
77	d83b55df-2dc8-4476-ab66-e2fa509f8533	-tmp-night-state-workspaces-checking-5f2a7ba5-review		ad28be6c-747b-43ba-84c3-bd64879ff56b	{"parentUuid": "97116628-b84b-4d19-a72b-884709190ab9", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "ad28be6c-747b-43ba-84c3-bd64879ff56b", "timestamp": "2027-01-02T14:17:30.000Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/checking-5f2a7ba5/review", "sessionId": "d83b55df-2dc8-4476-ab66-e2fa509f8533", "version": "2.1.358", "gitBranch": "orchestrator/checking"}
78	d83b55df-2dc8-4476-ab66-e2fa509f8533	-tmp-night-state-workspaces-checking-5f2a7ba5-review		0bdac09d-19eb-455d-b97b-1e6aa7eac476	{"parentUuid": "ad28be6c-747b-43ba-84c3-bd64879ff56b", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "0bdac09d-19eb-455d-b97b-1e6aa7eac476", "timestamp": "2027-01-02T14:17:30.000Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/checking-5f2a7ba5/review", "sessionId": "d83b55df-2dc8-4476-ab66-e2fa509f8533", "version": "2.1.358", "gitBranch": "orchestrator/checking"}
80	d83b55df-2dc8-4476-ab66-e2fa509f8533	-tmp-night-state-workspaces-checking-5f2a7ba5-review		43d8c523-985e-4305-8802-e813e08df316	{"parentUuid": "0bdac09d-19eb-455d-b97b-1e6aa7eac476", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "43d8c523-985e-4305-8802-e813e08df316", "timestamp": "2027-01-02T14:17:30.022Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/checking-5f2a7ba5/review", "sessionId": "d83b55df-2dc8-4476-ab66-e2fa509f8533", "version": "2.1.358", "gitBranch": "orchestrator/checking"}
81	d83b55df-2dc8-4476-ab66-e2fa509f8533	-tmp-night-state-workspaces-checking-5f2a7ba5-review		b92cd2c1-a3a8-4329-9e74-61c7ae4a873b	{"parentUuid": "43d8c523-985e-4305-8802-e813e08df316", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "b92cd2c1-a3a8-4329-9e74-61c7ae4a873b", "timestamp": "2027-01-02T14:17:30.022Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/checking-5f2a7ba5/review", "sessionId": "d83b55df-2dc8-4476-ab66-e2fa509f8533", "version": "2.1.358", "gitBranch": "orchestrator/checking"}
82	d83b55df-2dc8-4476-ab66-e2fa509f8533	-tmp-night-state-workspaces-checking-5f2a7ba5-review		23cc6ab6-6426-4b1a-8d44-4b1fcf69f71f	{"parentUuid": "b92cd2c1-a3a8-4329-9e74-61c7ae4a873b", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "23cc6ab6-6426-4b1a-8d44-4b1fcf69f71f", "timestamp": "2027-01-02T14:17:30.023Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/checking-5f2a7ba5/review", "sessionId": "d83b55df-2dc8-4476-ab66-e2fa509f8533", "version": "2.1.358", "gitBranch": "orchestrator/checking"}
85	d83b55df-2dc8-4476-ab66-e2fa509f8533	-tmp-night-state-workspaces-checking-5f2a7ba5-review		22db5c84-2577-49e4-89d4-1b12eb1c5d8b	{"parentUuid": "a548c690-8d14-49e0-b817-4426cb8ddf0b", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "22db5c84-2577-49e4-89d4-1b12eb1c5d8b", "timestamp": "2027-01-02T14:17:30.096Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/checking-5f2a7ba5/review", "sessionId": "d83b55df-2dc8-4476-ab66-e2fa509f8533", "version": "2.1.358", "gitBranch": "orchestrator/checking"}
87	d83b55df-2dc8-4476-ab66-e2fa509f8533	-tmp-night-state-workspaces-checking-5f2a7ba5-review		afee9cd0-9970-46b6-822f-b27b9115ba70	{"parentUuid": "b0e0d17d-4d6c-4c00-9ff9-08acdbbdcf2f", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "afee9cd0-9970-46b6-822f-b27b9115ba70", "timestamp": "2027-01-02T14:17:30.104Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/checking-5f2a7ba5/review", "sessionId": "d83b55df-2dc8-4476-ab66-e2fa509f8533", "version": "2.1.358", "gitBranch": "orchestrator/checking"}
98	11c5054b-6a27-42c7-a775-f2c565d8fcd4	-tmp-night-state-workspaces-pushed-b06737df-work		aafa794c-5520-4090-aaed-5c7359c19c8b	{"parentUuid": "61c658ae-3dd5-4e1b-9431-2175e496bb2e", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "aafa794c-5520-4090-aaed-5c7359c19c8b", "timestamp": "2027-01-02T14:17:30.294Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/pushed-b06737df/work", "sessionId": "11c5054b-6a27-42c7-a775-f2c565d8fcd4", "version": "2.1.358", "gitBranch": "orchestrator/pushed"}
99	11c5054b-6a27-42c7-a775-f2c565d8fcd4	-tmp-night-state-workspaces-pushed-b06737df-work		1748adfb-42ff-4093-b7fa-802a4578bdba	{"parentUuid": "aafa794c-5520-4090-aaed-5c7359c19c8b", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "1748adfb-42ff-4093-b7fa-802a4578bdba", "timestamp": "2027-01-02T14:17:30.295Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/pushed-b06737df/work", "sessionId": "11c5054b-6a27-42c7-a775-f2c565d8fcd4", "version": "2.1.358", "gitBranch": "orchestrator/pushed"}
100	11c5054b-6a27-42c7-a775-f2c565d8fcd4	-tmp-night-state-workspaces-pushed-b06737df-work		2afd49b7-01ea-4b71-a7fc-1fa7fb1d2ce5	{"parentUuid": "1748adfb-42ff-4093-b7fa-802a4578bdba", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "2afd49b7-01ea-4b71-a7fc-1fa7fb1d2ce5", "timestamp": "2027-01-02T14:17:30.295Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/pushed-b06737df/work", "sessionId": "11c5054b-6a27-42c7-a775-f2c565d8fcd4", "version": "2.1.358", "gitBranch": "orchestrator/pushed"}
112	11c5054b-6a27-42c7-a775-f2c565d8fcd4	-tmp-night-state-workspaces-pushed-b06737df-work		92170e59-03f6-4375-8f34-c701cadebdac	{"parentUuid": "e002893f-1d59-490a-8010-25a7d6e1eb9c", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "92170e59-03f6-4375-8f34-c701cadebdac", "timestamp": "2027-01-02T14:17:30.605Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/pushed-b06737df/work", "sessionId": "11c5054b-6a27-42c7-a775-f2c565d8fcd4", "version": "2.1.358", "gitBranch": "orchestrator/pushed"}
150	4e17b87a-4742-482e-9ee2-30491f48d6cf	-tmp-night-state-workspaces-pushed-b06737df-review		de72ce6e-b2be-49fb-86e7-c3bdef513363	{"parentUuid": "803453ee-e67d-4bb1-b4fb-200a0a530c2a", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "de72ce6e-b2be-49fb-86e7-c3bdef513363", "timestamp": "2027-01-02T14:17:31.468Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/pushed-b06737df/review", "sessionId": "4e17b87a-4742-482e-9ee2-30491f48d6cf", "version": "2.1.358", "gitBranch": "orchestrator/pushed"}
233	d685eebc-5b83-42a4-a186-68d2de58b756	-tmp-night-state-workspaces-following-bab4c4d3-review		ad6696b5-eb6e-46a5-bb97-1bc961612775	{"parentUuid": "793563dc-4d2e-4c72-84c3-3372d23cbd93", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "ad6696b5-eb6e-46a5-bb97-1bc961612775", "timestamp": "2027-01-02T14:17:33.551Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-bab4c4d3/review", "sessionId": "d685eebc-5b83-42a4-a186-68d2de58b756", "version": "2.1.358", "gitBranch": "orchestrator/following"}
102	11c5054b-6a27-42c7-a775-f2c565d8fcd4	-tmp-night-state-workspaces-pushed-b06737df-work		ef7468b8-81c4-47ef-9586-89d91a44fa86	{"parentUuid": "2afd49b7-01ea-4b71-a7fc-1fa7fb1d2ce5", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "ef7468b8-81c4-47ef-9586-89d91a44fa86", "timestamp": "2027-01-02T14:17:30.313Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/pushed-b06737df/work", "sessionId": "11c5054b-6a27-42c7-a775-f2c565d8fcd4", "version": "2.1.358", "gitBranch": "orchestrator/pushed"}
103	11c5054b-6a27-42c7-a775-f2c565d8fcd4	-tmp-night-state-workspaces-pushed-b06737df-work		c34b6376-862c-4193-88f2-a605beaba759	{"parentUuid": "ef7468b8-81c4-47ef-9586-89d91a44fa86", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "c34b6376-862c-4193-88f2-a605beaba759", "timestamp": "2027-01-02T14:17:30.315Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/pushed-b06737df/work", "sessionId": "11c5054b-6a27-42c7-a775-f2c565d8fcd4", "version": "2.1.358", "gitBranch": "orchestrator/pushed"}
104	11c5054b-6a27-42c7-a775-f2c565d8fcd4	-tmp-night-state-workspaces-pushed-b06737df-work		028b2451-70e3-4449-8422-e6e3efd27563	{"parentUuid": "c34b6376-862c-4193-88f2-a605beaba759", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "028b2451-70e3-4449-8422-e6e3efd27563", "timestamp": "2027-01-02T14:17:30.317Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/pushed-b06737df/work", "sessionId": "11c5054b-6a27-42c7-a775-f2c565d8fcd4", "version": "2.1.358", "gitBranch": "orchestrator/pushed"}
137	42507578-ed93-4068-a04e-73b366382130	-tmp-night-state-workspaces-repairing-052d3513-work		3019ca8c-c7a0-46a2-bd9b-02b979e2eb2e	{"parentUuid": "3b223d0a-27fa-42dc-a520-c0999ef6383b", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "3019ca8c-c7a0-46a2-bd9b-02b979e2eb2e", "timestamp": "2027-01-02T14:17:31.377Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/repairing-052d3513/work", "sessionId": "42507578-ed93-4068-a04e-73b366382130", "version": "2.1.358", "gitBranch": "orchestrator/repairing"}
153	4e17b87a-4742-482e-9ee2-30491f48d6cf	-tmp-night-state-workspaces-pushed-b06737df-review		76d862ef-e262-4edf-95ee-6597b2e3a619	{"parentUuid": "17b84398-05bc-4394-bb4d-5644847f23ab", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "76d862ef-e262-4edf-95ee-6597b2e3a619", "timestamp": "2027-01-02T14:17:31.494Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/pushed-b06737df/review", "sessionId": "4e17b87a-4742-482e-9ee2-30491f48d6cf", "version": "2.1.358", "gitBranch": "orchestrator/pushed"}
235	d685eebc-5b83-42a4-a186-68d2de58b756	-tmp-night-state-workspaces-following-bab4c4d3-review		394519ee-d6cf-4b3d-ae15-ab4e0bfb59fc	{"parentUuid": "ad6696b5-eb6e-46a5-bb97-1bc961612775", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "394519ee-d6cf-4b3d-ae15-ab4e0bfb59fc", "timestamp": "2027-01-02T14:17:33.577Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-bab4c4d3/review", "sessionId": "d685eebc-5b83-42a4-a186-68d2de58b756", "version": "2.1.358", "gitBranch": "orchestrator/following"}
123	42507578-ed93-4068-a04e-73b366382130	-tmp-night-state-workspaces-repairing-052d3513-work		7c61f420-b446-4f8e-af8f-6bfeec466325	{"parentUuid": "c7bb07d5-5e20-4f5c-b3f7-879d0f919d5e", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "7c61f420-b446-4f8e-af8f-6bfeec466325", "timestamp": "2027-01-02T14:17:31.177Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/repairing-052d3513/work", "sessionId": "42507578-ed93-4068-a04e-73b366382130", "version": "2.1.358", "gitBranch": "orchestrator/repairing"}
124	42507578-ed93-4068-a04e-73b366382130	-tmp-night-state-workspaces-repairing-052d3513-work		d8e6590c-4953-433e-9b22-ae487b8e865f	{"parentUuid": "7c61f420-b446-4f8e-af8f-6bfeec466325", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "d8e6590c-4953-433e-9b22-ae487b8e865f", "timestamp": "2027-01-02T14:17:31.177Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/repairing-052d3513/work", "sessionId": "42507578-ed93-4068-a04e-73b366382130", "version": "2.1.358", "gitBranch": "orchestrator/repairing"}
125	42507578-ed93-4068-a04e-73b366382130	-tmp-night-state-workspaces-repairing-052d3513-work		7a65e583-7e55-483a-92d3-86f6a00a76bc	{"parentUuid": "d8e6590c-4953-433e-9b22-ae487b8e865f", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "7a65e583-7e55-483a-92d3-86f6a00a76bc", "timestamp": "2027-01-02T14:17:31.177Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/repairing-052d3513/work", "sessionId": "42507578-ed93-4068-a04e-73b366382130", "version": "2.1.358", "gitBranch": "orchestrator/repairing"}
127	42507578-ed93-4068-a04e-73b366382130	-tmp-night-state-workspaces-repairing-052d3513-work		f2a8988d-79bb-4b11-b2ee-e5cb70209e35	{"parentUuid": "7a65e583-7e55-483a-92d3-86f6a00a76bc", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "f2a8988d-79bb-4b11-b2ee-e5cb70209e35", "timestamp": "2027-01-02T14:17:31.189Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/repairing-052d3513/work", "sessionId": "42507578-ed93-4068-a04e-73b366382130", "version": "2.1.358", "gitBranch": "orchestrator/repairing"}
128	42507578-ed93-4068-a04e-73b366382130	-tmp-night-state-workspaces-repairing-052d3513-work		78be75e0-c89f-462c-a8f3-ce3f782b42f0	{"parentUuid": "f2a8988d-79bb-4b11-b2ee-e5cb70209e35", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "78be75e0-c89f-462c-a8f3-ce3f782b42f0", "timestamp": "2027-01-02T14:17:31.191Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/repairing-052d3513/work", "sessionId": "42507578-ed93-4068-a04e-73b366382130", "version": "2.1.358", "gitBranch": "orchestrator/repairing"}
129	42507578-ed93-4068-a04e-73b366382130	-tmp-night-state-workspaces-repairing-052d3513-work		ad9295ee-99a5-49c4-a479-3750784be906	{"parentUuid": "78be75e0-c89f-462c-a8f3-ce3f782b42f0", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "ad9295ee-99a5-49c4-a479-3750784be906", "timestamp": "2027-01-02T14:17:31.192Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/repairing-052d3513/work", "sessionId": "42507578-ed93-4068-a04e-73b366382130", "version": "2.1.358", "gitBranch": "orchestrator/repairing"}
143	4e17b87a-4742-482e-9ee2-30491f48d6cf	-tmp-night-state-workspaces-pushed-b06737df-review		6fdcca23-3e1c-4658-8772-7796284e00cf	{"parentUuid": "0495b23b-9972-415f-9215-f12a8cd6e49d", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "6fdcca23-3e1c-4658-8772-7796284e00cf", "timestamp": "2027-01-02T14:17:31.371Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/pushed-b06737df/review", "sessionId": "4e17b87a-4742-482e-9ee2-30491f48d6cf", "version": "2.1.358", "gitBranch": "orchestrator/pushed"}
141	4e17b87a-4742-482e-9ee2-30491f48d6cf	-tmp-night-state-workspaces-pushed-b06737df-review		3b5a9d26-9601-4fb3-9616-a11251a00507	{"parentUuid": "df69e66f-5ba1-4815-99ab-17ed3c52d308", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "3b5a9d26-9601-4fb3-9616-a11251a00507", "timestamp": "2027-01-02T14:17:31.371Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/pushed-b06737df/review", "sessionId": "4e17b87a-4742-482e-9ee2-30491f48d6cf", "version": "2.1.358", "gitBranch": "orchestrator/pushed"}
142	4e17b87a-4742-482e-9ee2-30491f48d6cf	-tmp-night-state-workspaces-pushed-b06737df-review		0495b23b-9972-415f-9215-f12a8cd6e49d	{"parentUuid": "3b5a9d26-9601-4fb3-9616-a11251a00507", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "0495b23b-9972-415f-9215-f12a8cd6e49d", "timestamp": "2027-01-02T14:17:31.371Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/pushed-b06737df/review", "sessionId": "4e17b87a-4742-482e-9ee2-30491f48d6cf", "version": "2.1.358", "gitBranch": "orchestrator/pushed"}
145	4e17b87a-4742-482e-9ee2-30491f48d6cf	-tmp-night-state-workspaces-pushed-b06737df-review		1fbb92ab-191a-41e9-904f-cb69fc8bf003	{"parentUuid": "6fdcca23-3e1c-4658-8772-7796284e00cf", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "1fbb92ab-191a-41e9-904f-cb69fc8bf003", "timestamp": "2027-01-02T14:17:31.414Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/pushed-b06737df/review", "sessionId": "4e17b87a-4742-482e-9ee2-30491f48d6cf", "version": "2.1.358", "gitBranch": "orchestrator/pushed"}
146	4e17b87a-4742-482e-9ee2-30491f48d6cf	-tmp-night-state-workspaces-pushed-b06737df-review		3e7e4651-d9ef-4022-a62e-4ff0aee55b27	{"parentUuid": "1fbb92ab-191a-41e9-904f-cb69fc8bf003", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "3e7e4651-d9ef-4022-a62e-4ff0aee55b27", "timestamp": "2027-01-02T14:17:31.415Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/pushed-b06737df/review", "sessionId": "4e17b87a-4742-482e-9ee2-30491f48d6cf", "version": "2.1.358", "gitBranch": "orchestrator/pushed"}
147	4e17b87a-4742-482e-9ee2-30491f48d6cf	-tmp-night-state-workspaces-pushed-b06737df-review		97f55190-31b5-402c-b67d-f6e5fb79b30e	{"parentUuid": "3e7e4651-d9ef-4022-a62e-4ff0aee55b27", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "97f55190-31b5-402c-b67d-f6e5fb79b30e", "timestamp": "2027-01-02T14:17:31.416Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/pushed-b06737df/review", "sessionId": "4e17b87a-4742-482e-9ee2-30491f48d6cf", "version": "2.1.358", "gitBranch": "orchestrator/pushed"}
168	ac2cf984-cf21-46ed-afad-5854eece16b5	-tmp-night-state-workspaces-repairing-052d3513-review		bf9b0e08-97c9-4bec-b1f8-a001f4f34256	{"parentUuid": "a78c2c00-f97e-4137-a812-f6f58da6398d", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "bf9b0e08-97c9-4bec-b1f8-a001f4f34256", "timestamp": "2027-01-02T14:17:32.310Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/repairing-052d3513/review", "sessionId": "ac2cf984-cf21-46ed-afad-5854eece16b5", "version": "2.1.358", "gitBranch": "orchestrator/repairing"}
152	4e17b87a-4742-482e-9ee2-30491f48d6cf	-tmp-night-state-workspaces-pushed-b06737df-review		17b84398-05bc-4394-bb4d-5644847f23ab	{"parentUuid": "9f634756-0f5b-4ec7-818b-48be22355031", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "17b84398-05bc-4394-bb4d-5644847f23ab", "timestamp": "2027-01-02T14:17:31.485Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/pushed-b06737df/review", "sessionId": "4e17b87a-4742-482e-9ee2-30491f48d6cf", "version": "2.1.358", "gitBranch": "orchestrator/pushed"}
158	42507578-ed93-4068-a04e-73b366382130	-tmp-night-state-workspaces-repairing-052d3513-work		850f3e6a-d2de-40d1-a444-51a1a15b89f1	{"parentUuid": "3019ca8c-c7a0-46a2-bd9b-02b979e2eb2e", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "850f3e6a-d2de-40d1-a444-51a1a15b89f1", "timestamp": "2027-01-02T14:17:31.490Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/repairing-052d3513/work", "sessionId": "42507578-ed93-4068-a04e-73b366382130", "version": "2.1.358", "gitBranch": "orchestrator/repairing"}
177	ac2cf984-cf21-46ed-afad-5854eece16b5	-tmp-night-state-workspaces-repairing-052d3513-review		a8de23cb-cd3a-4c9e-9794-a4aaa1e9bb4d	{"parentUuid": "ee642b22-504a-4e78-88eb-c51b6550fd83", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "a8de23cb-cd3a-4c9e-9794-a4aaa1e9bb4d", "timestamp": "2027-01-02T14:17:32.437Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/repairing-052d3513/review", "sessionId": "ac2cf984-cf21-46ed-afad-5854eece16b5", "version": "2.1.358", "gitBranch": "orchestrator/repairing"}
236	d685eebc-5b83-42a4-a186-68d2de58b756	-tmp-night-state-workspaces-following-bab4c4d3-review		3b73ee7f-9273-4687-a9d3-2514f3d1d7ef	{"parentUuid": "394519ee-d6cf-4b3d-ae15-ab4e0bfb59fc", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "3b73ee7f-9273-4687-a9d3-2514f3d1d7ef", "timestamp": "2027-01-02T14:17:33.577Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-bab4c4d3/review", "sessionId": "d685eebc-5b83-42a4-a186-68d2de58b756", "version": "2.1.358", "gitBranch": "orchestrator/following"}
203	69d5312d-435e-4350-8224-a11781c9ecfd	-tmp-night-state-workspaces-following-bab4c4d3-work		5efaea12-75de-4b1c-9b69-954375fe50bd	{"parentUuid": "61700dff-3875-4302-9d45-fe61d8010117", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "5efaea12-75de-4b1c-9b69-954375fe50bd", "timestamp": "2027-01-02T14:17:32.727Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-bab4c4d3/work", "sessionId": "69d5312d-435e-4350-8224-a11781c9ecfd", "version": "2.1.358", "gitBranch": "orchestrator/following"}
204	69d5312d-435e-4350-8224-a11781c9ecfd	-tmp-night-state-workspaces-following-bab4c4d3-work		50604333-b49b-4d1e-977a-9460fb1535df	{"parentUuid": "5efaea12-75de-4b1c-9b69-954375fe50bd", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "50604333-b49b-4d1e-977a-9460fb1535df", "timestamp": "2027-01-02T14:17:32.836Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-bab4c4d3/work", "sessionId": "69d5312d-435e-4350-8224-a11781c9ecfd", "version": "2.1.358", "gitBranch": "orchestrator/following"}
169	ac2cf984-cf21-46ed-afad-5854eece16b5	-tmp-night-state-workspaces-repairing-052d3513-review		0b30e183-5183-477c-aa7c-c320100d5d77	{"parentUuid": "bf9b0e08-97c9-4bec-b1f8-a001f4f34256", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "0b30e183-5183-477c-aa7c-c320100d5d77", "timestamp": "2027-01-02T14:17:32.310Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/repairing-052d3513/review", "sessionId": "ac2cf984-cf21-46ed-afad-5854eece16b5", "version": "2.1.358", "gitBranch": "orchestrator/repairing"}
170	ac2cf984-cf21-46ed-afad-5854eece16b5	-tmp-night-state-workspaces-repairing-052d3513-review		208bcd53-b613-43d9-9cd1-e6cbb82c1f88	{"parentUuid": "0b30e183-5183-477c-aa7c-c320100d5d77", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "208bcd53-b613-43d9-9cd1-e6cbb82c1f88", "timestamp": "2027-01-02T14:17:32.310Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/repairing-052d3513/review", "sessionId": "ac2cf984-cf21-46ed-afad-5854eece16b5", "version": "2.1.358", "gitBranch": "orchestrator/repairing"}
172	ac2cf984-cf21-46ed-afad-5854eece16b5	-tmp-night-state-workspaces-repairing-052d3513-review		28980aae-2f0a-4daa-946a-79e2e1021fc2	{"parentUuid": "208bcd53-b613-43d9-9cd1-e6cbb82c1f88", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "28980aae-2f0a-4daa-946a-79e2e1021fc2", "timestamp": "2027-01-02T14:17:32.364Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/repairing-052d3513/review", "sessionId": "ac2cf984-cf21-46ed-afad-5854eece16b5", "version": "2.1.358", "gitBranch": "orchestrator/repairing"}
173	ac2cf984-cf21-46ed-afad-5854eece16b5	-tmp-night-state-workspaces-repairing-052d3513-review		a328e27e-1ac6-4c84-9251-50771c601093	{"parentUuid": "28980aae-2f0a-4daa-946a-79e2e1021fc2", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "a328e27e-1ac6-4c84-9251-50771c601093", "timestamp": "2027-01-02T14:17:32.367Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/repairing-052d3513/review", "sessionId": "ac2cf984-cf21-46ed-afad-5854eece16b5", "version": "2.1.358", "gitBranch": "orchestrator/repairing"}
174	ac2cf984-cf21-46ed-afad-5854eece16b5	-tmp-night-state-workspaces-repairing-052d3513-review		5d6c09f7-9d86-4643-81dc-046dc9ba5ba1	{"parentUuid": "a328e27e-1ac6-4c84-9251-50771c601093", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "5d6c09f7-9d86-4643-81dc-046dc9ba5ba1", "timestamp": "2027-01-02T14:17:32.374Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/repairing-052d3513/review", "sessionId": "ac2cf984-cf21-46ed-afad-5854eece16b5", "version": "2.1.358", "gitBranch": "orchestrator/repairing"}
232	d685eebc-5b83-42a4-a186-68d2de58b756	-tmp-night-state-workspaces-following-bab4c4d3-review		793563dc-4d2e-4c72-84c3-3372d23cbd93	{"parentUuid": "80d9a1ed-a71c-4685-8e79-a1e33f702b7c", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "793563dc-4d2e-4c72-84c3-3372d23cbd93", "timestamp": "2027-01-02T14:17:33.551Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-bab4c4d3/review", "sessionId": "d685eebc-5b83-42a4-a186-68d2de58b756", "version": "2.1.358", "gitBranch": "orchestrator/following"}
179	ac2cf984-cf21-46ed-afad-5854eece16b5	-tmp-night-state-workspaces-repairing-052d3513-review		89cd0d89-d865-47dc-ad73-a1843c979a35	{"parentUuid": "bb5dc692-ffbd-43be-b7cc-9eb705ab7433", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "89cd0d89-d865-47dc-ad73-a1843c979a35", "timestamp": "2027-01-02T14:17:32.462Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/repairing-052d3513/review", "sessionId": "ac2cf984-cf21-46ed-afad-5854eece16b5", "version": "2.1.358", "gitBranch": "orchestrator/repairing"}
180	ac2cf984-cf21-46ed-afad-5854eece16b5	-tmp-night-state-workspaces-repairing-052d3513-review		7362ad86-2042-4f02-bd2b-4c00fd88d1cc	{"parentUuid": "89cd0d89-d865-47dc-ad73-a1843c979a35", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "7362ad86-2042-4f02-bd2b-4c00fd88d1cc", "timestamp": "2027-01-02T14:17:32.468Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/repairing-052d3513/review", "sessionId": "ac2cf984-cf21-46ed-afad-5854eece16b5", "version": "2.1.358", "gitBranch": "orchestrator/repairing"}
190	69d5312d-435e-4350-8224-a11781c9ecfd	-tmp-night-state-workspaces-following-bab4c4d3-work		6bf7f06e-f36a-40ef-a688-89c6042c1593	{"parentUuid": "a8e1dc78-dc4d-42c5-b681-dded1008f9c8", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "6bf7f06e-f36a-40ef-a688-89c6042c1593", "timestamp": "2027-01-02T14:17:32.521Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-bab4c4d3/work", "sessionId": "69d5312d-435e-4350-8224-a11781c9ecfd", "version": "2.1.358", "gitBranch": "orchestrator/following"}
191	69d5312d-435e-4350-8224-a11781c9ecfd	-tmp-night-state-workspaces-following-bab4c4d3-work		1d9ca4d9-2315-440b-9be3-351d125619c6	{"parentUuid": "6bf7f06e-f36a-40ef-a688-89c6042c1593", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "1d9ca4d9-2315-440b-9be3-351d125619c6", "timestamp": "2027-01-02T14:17:32.521Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-bab4c4d3/work", "sessionId": "69d5312d-435e-4350-8224-a11781c9ecfd", "version": "2.1.358", "gitBranch": "orchestrator/following"}
192	69d5312d-435e-4350-8224-a11781c9ecfd	-tmp-night-state-workspaces-following-bab4c4d3-work		c5457e29-7a93-4c7f-975d-c2366d8716d3	{"parentUuid": "1d9ca4d9-2315-440b-9be3-351d125619c6", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "c5457e29-7a93-4c7f-975d-c2366d8716d3", "timestamp": "2027-01-02T14:17:32.521Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-bab4c4d3/work", "sessionId": "69d5312d-435e-4350-8224-a11781c9ecfd", "version": "2.1.358", "gitBranch": "orchestrator/following"}
194	69d5312d-435e-4350-8224-a11781c9ecfd	-tmp-night-state-workspaces-following-bab4c4d3-work		80546fb1-adbb-4e63-ac3b-c4d756a816a7	{"parentUuid": "c5457e29-7a93-4c7f-975d-c2366d8716d3", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "80546fb1-adbb-4e63-ac3b-c4d756a816a7", "timestamp": "2027-01-02T14:17:32.529Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-bab4c4d3/work", "sessionId": "69d5312d-435e-4350-8224-a11781c9ecfd", "version": "2.1.358", "gitBranch": "orchestrator/following"}
195	69d5312d-435e-4350-8224-a11781c9ecfd	-tmp-night-state-workspaces-following-bab4c4d3-work		86414519-f34c-4d53-8eb7-36a14462d665	{"parentUuid": "80546fb1-adbb-4e63-ac3b-c4d756a816a7", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "86414519-f34c-4d53-8eb7-36a14462d665", "timestamp": "2027-01-02T14:17:32.530Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-bab4c4d3/work", "sessionId": "69d5312d-435e-4350-8224-a11781c9ecfd", "version": "2.1.358", "gitBranch": "orchestrator/following"}
196	69d5312d-435e-4350-8224-a11781c9ecfd	-tmp-night-state-workspaces-following-bab4c4d3-work		d158a4de-0ed2-4214-8542-c5f7ae377321	{"parentUuid": "86414519-f34c-4d53-8eb7-36a14462d665", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "d158a4de-0ed2-4214-8542-c5f7ae377321", "timestamp": "2027-01-02T14:17:32.530Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-bab4c4d3/work", "sessionId": "69d5312d-435e-4350-8224-a11781c9ecfd", "version": "2.1.358", "gitBranch": "orchestrator/following"}
231	d685eebc-5b83-42a4-a186-68d2de58b756	-tmp-night-state-workspaces-following-bab4c4d3-review		80d9a1ed-a71c-4685-8e79-a1e33f702b7c	{"parentUuid": "03d7268e-80a1-4860-8752-ba5ba3f14864", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "80d9a1ed-a71c-4685-8e79-a1e33f702b7c", "timestamp": "2027-01-02T14:17:33.551Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-bab4c4d3/review", "sessionId": "d685eebc-5b83-42a4-a186-68d2de58b756", "version": "2.1.358", "gitBranch": "orchestrator/following"}
216	63748e13-6c70-4af4-8d42-674277b85d79	-tmp-night-state-workspaces-unwanted-9a9db41d-work		641bdf34-133c-4781-9cf9-1a77b487e9de	{"parentUuid": "d7a8fc8e-3bfd-46cc-b6f6-eed428eb6549", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "641bdf34-133c-4781-9cf9-1a77b487e9de", "timestamp": "2027-01-02T14:17:33.510Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-9a9db41d/work", "sessionId": "63748e13-6c70-4af4-8d42-674277b85d79", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
217	63748e13-6c70-4af4-8d42-674277b85d79	-tmp-night-state-workspaces-unwanted-9a9db41d-work		e3e8676f-0740-433d-9889-861cf6bbbb2e	{"parentUuid": "641bdf34-133c-4781-9cf9-1a77b487e9de", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "e3e8676f-0740-433d-9889-861cf6bbbb2e", "timestamp": "2027-01-02T14:17:33.511Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-9a9db41d/work", "sessionId": "63748e13-6c70-4af4-8d42-674277b85d79", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
219	63748e13-6c70-4af4-8d42-674277b85d79	-tmp-night-state-workspaces-unwanted-9a9db41d-work		584bddf4-25f7-4fe3-bc04-18b8d334af16	{"parentUuid": "e3e8676f-0740-433d-9889-861cf6bbbb2e", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "584bddf4-25f7-4fe3-bc04-18b8d334af16", "timestamp": "2027-01-02T14:17:33.530Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-9a9db41d/work", "sessionId": "63748e13-6c70-4af4-8d42-674277b85d79", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
220	63748e13-6c70-4af4-8d42-674277b85d79	-tmp-night-state-workspaces-unwanted-9a9db41d-work		d5396bd2-7791-4fc9-adc0-ec7a72da6fcb	{"parentUuid": "584bddf4-25f7-4fe3-bc04-18b8d334af16", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "d5396bd2-7791-4fc9-adc0-ec7a72da6fcb", "timestamp": "2027-01-02T14:17:33.530Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-9a9db41d/work", "sessionId": "63748e13-6c70-4af4-8d42-674277b85d79", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
221	63748e13-6c70-4af4-8d42-674277b85d79	-tmp-night-state-workspaces-unwanted-9a9db41d-work		7bbd200c-85fe-4db3-a490-c8a028f893bc	{"parentUuid": "d5396bd2-7791-4fc9-adc0-ec7a72da6fcb", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "7bbd200c-85fe-4db3-a490-c8a028f893bc", "timestamp": "2027-01-02T14:17:33.531Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-9a9db41d/work", "sessionId": "63748e13-6c70-4af4-8d42-674277b85d79", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
243	d685eebc-5b83-42a4-a186-68d2de58b756	-tmp-night-state-workspaces-following-bab4c4d3-review		508a0402-1725-4d7c-8986-f21d7badbeb1	{"parentUuid": "f0de77b1-fd38-4d70-bdb5-f5a0a39886c5", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "508a0402-1725-4d7c-8986-f21d7badbeb1", "timestamp": "2027-01-02T14:17:33.678Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-bab4c4d3/review", "sessionId": "d685eebc-5b83-42a4-a186-68d2de58b756", "version": "2.1.358", "gitBranch": "orchestrator/following"}
240	d685eebc-5b83-42a4-a186-68d2de58b756	-tmp-night-state-workspaces-following-bab4c4d3-review		4a27357d-b53d-4ee6-a223-8298e3206903	{"parentUuid": "d8d44bc2-98c8-4765-833e-5690181fc858", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "4a27357d-b53d-4ee6-a223-8298e3206903", "timestamp": "2027-01-02T14:17:33.648Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-bab4c4d3/review", "sessionId": "d685eebc-5b83-42a4-a186-68d2de58b756", "version": "2.1.358", "gitBranch": "orchestrator/following"}
242	d685eebc-5b83-42a4-a186-68d2de58b756	-tmp-night-state-workspaces-following-bab4c4d3-review		f0de77b1-fd38-4d70-bdb5-f5a0a39886c5	{"parentUuid": "201997f2-d160-4466-8b1c-bb22d155c1e1", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "f0de77b1-fd38-4d70-bdb5-f5a0a39886c5", "timestamp": "2027-01-02T14:17:33.655Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-bab4c4d3/review", "sessionId": "d685eebc-5b83-42a4-a186-68d2de58b756", "version": "2.1.358", "gitBranch": "orchestrator/following"}
272	93e900d0-d163-40b9-ab40-aa206fac7cf1	-tmp-night-state-workspaces-unwanted-9a9db41d-review		ecabb58b-2c7a-450e-8bb6-d2b6aaa70fb5	{"parentUuid": "e48c83b4-d3ef-4818-bf50-7f28fa014dd1", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "ecabb58b-2c7a-450e-8bb6-d2b6aaa70fb5", "timestamp": "2027-01-02T14:17:34.409Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-9a9db41d/review", "sessionId": "93e900d0-d163-40b9-ab40-aa206fac7cf1", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
237	d685eebc-5b83-42a4-a186-68d2de58b756	-tmp-night-state-workspaces-following-bab4c4d3-review		93e8b223-a5ff-41b3-963c-2c0a1b22c1b2	{"parentUuid": "3b73ee7f-9273-4687-a9d3-2514f3d1d7ef", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "93e8b223-a5ff-41b3-963c-2c0a1b22c1b2", "timestamp": "2027-01-02T14:17:33.578Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-bab4c4d3/review", "sessionId": "d685eebc-5b83-42a4-a186-68d2de58b756", "version": "2.1.358", "gitBranch": "orchestrator/following"}
249	63748e13-6c70-4af4-8d42-674277b85d79	-tmp-night-state-workspaces-unwanted-9a9db41d-work		5dc7b739-7d76-45f7-adc2-739e424ad3e1	{"parentUuid": "a810cb28-27e5-41d9-be1c-cba737079867", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "5dc7b739-7d76-45f7-adc2-739e424ad3e1", "timestamp": "2027-01-02T14:17:33.842Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-9a9db41d/work", "sessionId": "63748e13-6c70-4af4-8d42-674277b85d79", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
248	63748e13-6c70-4af4-8d42-674277b85d79	-tmp-night-state-workspaces-unwanted-9a9db41d-work		a810cb28-27e5-41d9-be1c-cba737079867	{"parentUuid": "b650b03f-41e1-436a-9584-626b9aa4e86c", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "a810cb28-27e5-41d9-be1c-cba737079867", "timestamp": "2027-01-02T14:17:33.724Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-9a9db41d/work", "sessionId": "63748e13-6c70-4af4-8d42-674277b85d79", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
269	93e900d0-d163-40b9-ab40-aa206fac7cf1	-tmp-night-state-workspaces-unwanted-9a9db41d-review		f8730ea4-11ee-4f1d-9bd1-bcd709354483	{"parentUuid": "dff1581f-2de1-4bfe-87f9-733ea26d3c26", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "f8730ea4-11ee-4f1d-9bd1-bcd709354483", "timestamp": "2027-01-02T14:17:34.399Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-9a9db41d/review", "sessionId": "93e900d0-d163-40b9-ab40-aa206fac7cf1", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
271	93e900d0-d163-40b9-ab40-aa206fac7cf1	-tmp-night-state-workspaces-unwanted-9a9db41d-review		e48c83b4-d3ef-4818-bf50-7f28fa014dd1	{"parentUuid": "b573226a-6605-424a-84fc-6400c5dc7cdf", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "e48c83b4-d3ef-4818-bf50-7f28fa014dd1", "timestamp": "2027-01-02T14:17:34.406Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-9a9db41d/review", "sessionId": "93e900d0-d163-40b9-ab40-aa206fac7cf1", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
260	93e900d0-d163-40b9-ab40-aa206fac7cf1	-tmp-night-state-workspaces-unwanted-9a9db41d-review		61a893f0-e317-4c92-b109-1ac7ce261981	{"parentUuid": "8a6184c2-cbf8-4de1-b7db-4303df600f93", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "61a893f0-e317-4c92-b109-1ac7ce261981", "timestamp": "2027-01-02T14:17:34.359Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-9a9db41d/review", "sessionId": "93e900d0-d163-40b9-ab40-aa206fac7cf1", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
261	93e900d0-d163-40b9-ab40-aa206fac7cf1	-tmp-night-state-workspaces-unwanted-9a9db41d-review		b9a64483-4236-4218-915f-077ea27d10d6	{"parentUuid": "61a893f0-e317-4c92-b109-1ac7ce261981", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "b9a64483-4236-4218-915f-077ea27d10d6", "timestamp": "2027-01-02T14:17:34.359Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-9a9db41d/review", "sessionId": "93e900d0-d163-40b9-ab40-aa206fac7cf1", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
262	93e900d0-d163-40b9-ab40-aa206fac7cf1	-tmp-night-state-workspaces-unwanted-9a9db41d-review		c8facf82-3b19-4842-b74d-1f57662b0c44	{"parentUuid": "b9a64483-4236-4218-915f-077ea27d10d6", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "c8facf82-3b19-4842-b74d-1f57662b0c44", "timestamp": "2027-01-02T14:17:34.359Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-9a9db41d/review", "sessionId": "93e900d0-d163-40b9-ab40-aa206fac7cf1", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
264	93e900d0-d163-40b9-ab40-aa206fac7cf1	-tmp-night-state-workspaces-unwanted-9a9db41d-review		19a8cdc4-da0e-431a-a666-dff2a5550a33	{"parentUuid": "c8facf82-3b19-4842-b74d-1f57662b0c44", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "19a8cdc4-da0e-431a-a666-dff2a5550a33", "timestamp": "2027-01-02T14:17:34.368Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-9a9db41d/review", "sessionId": "93e900d0-d163-40b9-ab40-aa206fac7cf1", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
265	93e900d0-d163-40b9-ab40-aa206fac7cf1	-tmp-night-state-workspaces-unwanted-9a9db41d-review		bbe23be8-8fbd-4019-8138-216554b30312	{"parentUuid": "19a8cdc4-da0e-431a-a666-dff2a5550a33", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "bbe23be8-8fbd-4019-8138-216554b30312", "timestamp": "2027-01-02T14:17:34.368Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-9a9db41d/review", "sessionId": "93e900d0-d163-40b9-ab40-aa206fac7cf1", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
266	93e900d0-d163-40b9-ab40-aa206fac7cf1	-tmp-night-state-workspaces-unwanted-9a9db41d-review		09672af2-cff7-490a-ad11-b38c5b668bb8	{"parentUuid": "bbe23be8-8fbd-4019-8138-216554b30312", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "09672af2-cff7-490a-ad11-b38c5b668bb8", "timestamp": "2027-01-02T14:17:34.369Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-9a9db41d/review", "sessionId": "93e900d0-d163-40b9-ab40-aa206fac7cf1", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
281	69d5312d-435e-4350-8224-a11781c9ecfd	-tmp-night-state-workspaces-following-bab4c4d3-work		0241d5f4-6475-45b8-98d8-7dd914574e8d	{"parentUuid": "7fe9d9d6-2b35-4bf6-9ffb-dc3f436a3622", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "0241d5f4-6475-45b8-98d8-7dd914574e8d", "timestamp": "2027-01-02T14:17:39.535Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-bab4c4d3/work", "sessionId": "69d5312d-435e-4350-8224-a11781c9ecfd", "version": "2.1.358", "gitBranch": "orchestrator/following"}
295	69d5312d-435e-4350-8224-a11781c9ecfd	-tmp-night-state-workspaces-following-bab4c4d3-work		788bbbf0-b75c-4a16-8119-673c4145698f	{"parentUuid": "3c41bef5-eb45-4a7d-a220-bb151ff4d021", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "788bbbf0-b75c-4a16-8119-673c4145698f", "timestamp": "2027-01-02T14:17:39.881Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-bab4c4d3/work", "sessionId": "69d5312d-435e-4350-8224-a11781c9ecfd", "version": "2.1.358", "gitBranch": "orchestrator/following"}
302	42507578-ed93-4068-a04e-73b366382130	-tmp-night-state-workspaces-repairing-052d3513-work		a592e797-9e95-4591-8f00-3cb1140bfa1e	{"parentUuid": "dfccc132-f9f5-43cc-8638-c92bacbc58c2", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "a592e797-9e95-4591-8f00-3cb1140bfa1e", "timestamp": "2027-01-02T14:17:40.058Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/repairing-052d3513/work", "sessionId": "42507578-ed93-4068-a04e-73b366382130", "version": "2.1.358", "gitBranch": "orchestrator/repairing"}
\.


--
-- Data for Name: workers; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.workers (id, process, concurrency, started_at, seen_at, lacks) FROM stdin;
host-29884-19f0	{"host": "host", "pid": 29884, "started": 13859.619999885559}	5	1798899457.868345	1798899459.894568	{}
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


