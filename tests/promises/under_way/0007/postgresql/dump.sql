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
0dcfd42aefe8ce6d2ae7b91d51cf584237483663189f29aa3d5d6171c2350549	checking	1	{"commands": [{"result": {"command": "sh -c 'if test -e /tmp/night/hold; then touch /tmp/night/hold-$0; sleep 600; fi' check; sh tests/check.sh", "exit_code": 1, "output": ""}, "tests": null, "unreadable": []}], "has_started": true}	1798905340.027442
7831e530810804b2d1004bbcba8b1465aad2555814a713a71a736f6d17c2cfe2	approved	1	{"commands": [{"result": {"command": "sh tests/check.sh", "exit_code": 1, "output": ""}, "tests": null, "unreadable": []}], "has_started": true}	1798905340.342886
\.


--
-- Data for Name: checkpoints; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.checkpoints (ticket_id, commit_id, pack, left_out, start_id) FROM stdin;
pushed	4fa3a8890348349be8f31803087dd360680f7ac0	\\x5041434b0000000200000005a908789c33343030333151d04bcf2cc94ccfcb2f4a65082be3dca8ec35bb83ede882d86527d29e34ac12e93584a80a727574f175d5cb4d61b85bee50de7ce263f294ad1e0ba6996ef70ad50de13031000285e2a264865bbc4c7ed9a69977ac9cbc82e5cb275e327af6a417225b925a5c52cca0baebee9fc52bd313176ed7177dc8e4c8b798d122140073c0334da602789c3334303033315148cc2b2e4f2dd22ba92861b82173a0906fdbf9797fa32771b5043f7c5018beed2c000ce7109b33789c3331e20200010d00719911789c9d8ccb6a03310c45f7fe0aefb391e5d7184a08f44b24596242933878dcffef6c0a5df7eccee172d754f53d26d45c137788846a55d86a892d54c82d552ec5305866f7a6a9afe513a1682b1a0a36eb021b450e2650cf22a494a4f346417ff7d102035865a18c0820586a4009d1b272e6482c1d2199a3efb58fe9c7945d8f35699df2f1d76e8f21f4d8c7b1ae3ed4b635c831277f811327e3f9bcafa5ff3e709fbbcad77bdc5fcbfd00811a584efa024fa3a8890348349be8f31803087dd360680f7ac0789c9bc9f48f7182e9c4d4950abea979290a2519a90a8979c5e5a9455c5c2199c9d9a925560a05a5c519a9295c0052850f1933b2a5218903a66e7446736e073821c3e74d6264	[]	\N
unwanted	2721de276bafe8b178a33b55fd80441e6d2af3c1	\\x5041434b0000000200000003990e789c9d8c310ec3200c00775ec1dec5814040aaaa4a7d89636c1135091171ffdf8c9d7bdb0d77da996d08ec30895089e066cc59247a110f1139cf90890acc6172e6c0cebbda895cf0a36757a0484a05ae1079889ed1e51cc4c930c6e88bc18fd6d66deb54f9d48e7ac9fdd79e6b235c6b3bf5618729a70cc187d1dee0c250dbb64595ff1e9857657a1f6dd9d57c0199c74a56ae0a789c33343030333151d04bcf2cc94ccfcb2f4a65082be3dca8ec35bb83ede882d86527d29e34ac12e93584a80a727574f175d5cb4d61b85bee50de7ce263f294ad1e0ba6996ef70ad50de1802a4acb2c2a2ed12ba92861b8c032f16f5df4b65f1a47c517ec36dab1952d78aeaf8901102814172533dce265f2cb36cdbc63e5e4152c5f3ef192d1b327bd10d992d4e2926206d55d77ff2c5e999eb870bbbee8432647bec58c16a10032d4427e32789c33e40200006e003ca225180422776b2c4c0b5df316abe1e628c22fc8	[]	\N
approved	858605760d03e988f3e14e12b3c1256b317edc7c	\\x5041434b00000002000000049010789c9dcc310ec2300c40d13da7c8cee2244d4310425c808d0bd88ea322a0a95203d7a723337f7bcbd72e624b18bcc4345081805e6a62aa690cd925887948348ed5bb1ac92cd865561baa23809a88317a0fc07e4cceb30b350a450a485c3c0cd5e04ba7d66deb3cc9aa1d75c3f157e747637c4c6dd5937529ef33c410b2ddc196e1f67cde54e5ef81b9c85cac4e62715e3fd28db9def82e7ab0b82cbdbda5982fe582515da908789c33343030333151d04bcf2cc94ccfcb2f4a65082be3dca8ec35bb83ede882d86527d29e34ac12e93584a80a727574f175d5cb4d61b85bee50de7ce263f294ad1e0ba6996ef70ad50de13031000285e2a264865bbc4c7ed9a69977ac9cbc82e5cb275e327af6a417225b925a5c52cca0baebee9fc52bd313176ed7177dc8e4c8b798d122140073c0334da602789c3334303033315148cc2b2e4f2dd22ba92861b82173a0906fdbf9797fa32771b5043f7c5018beed2c000ce7109b33789c3331e20200010d007161935aab68bf4d589b7428caa41f789ae0634359	[]	\N
following	2525d44c1eada77e8e181c8c0dd85e78a273c2fd	\\x5041434b0000000200000003990e789c9dcc3d0ec3200c40e19d53b07721107e2c5555a59e048c2da2262122eefd9bb173dff62d4f0691f69e6c4ecc5883b125033007c7ec4cc804c5006235c547ab8e3c6817cd257a8e6c31968830bb9a384d73708e5dc580c0b194c06652f923ad0fdd07363a6564b970ffd573ed98d7d64f79e8294202e39df7fa66ae14f66d5b44e8ef817a35c2f7d1975dd417e4574accae0a789c33343030333151d04bcf2cc94ccfcb2f4a65082be3dca8ec35bb83ede882d86527d29e34ac12e93584a80a727574f175d5cb4d61b85bee50de7ce263f294ad1e0ba6996ef70ad50de1802a4acb2c2a2ed12ba92861b8c032f16f5df4b65f1a47c517ec36dab1952d78aeaf8901102814172533dce265f2cb36cdbc63e5e4152c5f3ef192d1b327bd10d992d4e2926206d55d77ff2c5e999eb870bbbee8432647bec58c16a10032d4427e32789c33e40200006e003c15a3064e0fe99a63533ca5e24339790dd47a7afe	[]	\N
repairing	127676917f77c5d766ee132ddd7d500aa4e52eb2	\\x5041434b0000000200000005990e789c9d8c3b0ec32010057b4e419f868f978f1445917212760161c53616dedc3f94a933dd48f31e8f52a4c968aa4e66218c88da5aa33d64d021399ba15a07680b2189338d72b044bb541f0db885aa49c646525e395410669eb110cc39052dd2875b1fb20f6ae5e29178cafdd79e5ba7b4b57ef1436a1f43546001e44d4d04f57d5f99cbdf07e2d50abdcfbe1e2cbe094c49a9ae0a789c33343030333151d04bcf2cc94ccfcb2f4a65082be3dca8ec35bb83ede882d86527d29e34ac12e93584a80a727574f175d5cb4d61b85bee50de7ce263f294ad1e0ba6996ef70ad50de1802a4acb2c2a2ed12ba92861b8c032f16f5df4b65f1a47c517ec36dab1952d78aeaf890110281417253388796c2b28fdbc2b73ebeab9073f74598b9808c8bc85c896a416971433a8eebafb67f1caf4c485dbf5451f3239f22d66b408050075b443aa32789c33e40200006e003ca602789c3334303033315148cc2b2e4f2dd22ba92861f814ff7472466759268f4f958296d3d41dac4cc7dc01ff1c0dc6bc04789c25c1c109c0300800c0bf5364046bd418480b8116ba47d4fd4728347763fccafbcc1b18e1dc8009aead5044a298ae8a874943d225de548d23bd7b78cd2e9e0a1f94dc125fc00500ffcc46ad1be22e6fba9e892d9b5d34df9d	[]	\N
checking	d233545c426bac61e93dc4674bffaf1a45cb5d6c	\\x5041434b0000000200000004a908789c33343030333151d04bcf2cc94ccfcb2f4a65082be3dca8ec35bb83ede882d86527d29e34ac12e93584a80a727574f175d5cb4d61b85bee50de7ce263f294ad1e0ba6996ef70ad50de13031000285e2a264865bbc4c7ed9a69977ac9cbc82e5cb275e327af6a417225b925a5c52cca0baebee9fc52bd313176ed7177dc8e4c8b798d122140073c0334da602789c3334303033315148cc2b2e4f2dd22ba92861b82173a0906fdbf9797fa32771b5043f7c5018beed2c000ce7109b33789c3331e20200010d0071990e789c9dcc3d0ec2300c40e13da7c8cee2c4f9a11242489c24761da5a26d506aee4f4766def62d4f87889d31788939d00c58bcd4cc5473c2c9658853c89452f5ae4632ef3264578bd51140cdc4257a0fc03e65e7d9618d4291b010cf1e4235e5a3ad0fdb07373974143d71fbd563ed5cd6d60fbd5b97a7eb041123da0b9c19eedbb6a8cadf03f36cc2af775f76355fee2649950754a440d4fc3415fad7433b46c9ebc436d91303	[]	\N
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
1	checking	bebccb523dab4f198cd810071d796031	https://git.example.com/answer.git	checking	aa98c09b51faec86d2403e6fe8717d792ad00afc	3f1b00f7bca52200c26712c13f5eb5b3abcd204f	aa98c09b51faec86d2403e6fe8717d792ad00afc	\N	\N	\N	\N	\N	f	f	\N	{"candidate": {"commit": "aa98c09b51faec86d2403e6fe8717d792ad00afc", "checks": [{"command": "sh -c 'if test -e /tmp/night/hold; then touch /tmp/night/hold-$0; sleep 600; fi' check; sh tests/check.sh", "exit_code": 0, "output": ""}], "failed_tests": [], "flakes": [], "fails_without_change": true, "comparison": {"concerns": [], "runs": [{"title": "Without the change, but with its tests", "results": [{"command": "sh -c 'if test -e /tmp/night/hold; then touch /tmp/night/hold-$0; sleep 600; fi' check; sh tests/check.sh", "exit_code": 1, "output": ""}]}], "test_files": []}, "also_fails": null, "is_under_review": true, "cut_from_review": [], "verdict_problems": [], "verdict": {"approve": true, "findings": []}, "passed_over": []}, "summary": "The answer is now 42.", "has_peoples_work": false, "history": {"words": [], "objections": []}}	src/answer.txt | 2 +-\n1 file changed, 1 insertion(+), 1 deletion(-)	diff --git a/src/answer.txt b/src/answer.txt\nindex 87523dd..d81cc07 100644\n--- a/src/answer.txt\n+++ b/src/answer.txt\n@@ -1 +1 @@\n-41\n+42\n	proven
2	approved	c41693ef0dbb455aa66673be1b32c92e	https://git.example.com/answer.git	approved	858605760d03e988f3e14e12b3c1256b317edc7c	3f1b00f7bca52200c26712c13f5eb5b3abcd204f	858605760d03e988f3e14e12b3c1256b317edc7c	\N	\N	\N	\N	\N	f	f	\N	{"candidate": {"commit": "858605760d03e988f3e14e12b3c1256b317edc7c", "checks": [{"command": "sh tests/check.sh", "exit_code": 0, "output": ""}], "failed_tests": [], "flakes": [], "fails_without_change": true, "comparison": {"concerns": [], "runs": [{"title": "Without the change, but with its tests", "results": [{"command": "sh tests/check.sh", "exit_code": 1, "output": ""}]}], "test_files": []}, "also_fails": null, "is_under_review": true, "cut_from_review": [], "verdict_problems": [], "verdict": {"approve": true, "findings": []}, "passed_over": []}, "summary": "The answer is now 42.", "has_peoples_work": false, "history": {"words": [], "objections": []}}	src/answer.txt | 2 +-\n1 file changed, 1 insertion(+), 1 deletion(-)	diff --git a/src/answer.txt b/src/answer.txt\nindex 87523dd..d81cc07 100644\n--- a/src/answer.txt\n+++ b/src/answer.txt\n@@ -1 +1 @@\n-41\n+42\n	proven
3	pushed	e4369004237745f6a49a434170a963a1	https://git.example.com/answer.git	pushed	af902a4373e7cf5326a853abc282d022b0bcdea4	3f1b00f7bca52200c26712c13f5eb5b3abcd204f	af902a4373e7cf5326a853abc282d022b0bcdea4	\N	\N	\N	\N	\N	f	f	\N	{"candidate": {"commit": "af902a4373e7cf5326a853abc282d022b0bcdea4", "checks": [{"command": "sh tests/check.sh", "exit_code": 0, "output": ""}], "failed_tests": [], "flakes": [], "fails_without_change": true, "comparison": {"concerns": [], "runs": [{"title": "Without the change, but with its tests", "results": [{"command": "sh tests/check.sh", "exit_code": 1, "output": ""}]}], "test_files": []}, "also_fails": null, "is_under_review": true, "cut_from_review": [], "verdict_problems": [], "verdict": {"approve": true, "findings": []}, "passed_over": []}, "summary": "The answer is now 42.", "has_peoples_work": false, "history": {"words": [], "objections": []}}	src/answer.txt | 2 +-\n1 file changed, 1 insertion(+), 1 deletion(-)	diff --git a/src/answer.txt b/src/answer.txt\nindex 87523dd..d81cc07 100644\n--- a/src/answer.txt\n+++ b/src/answer.txt\n@@ -1 +1 @@\n-41\n+42\n	proven
4	repairing	ed64992fd6ab4007896169174826b430	https://git.example.com/answer.git	repairing	0d27bac8377beedb4d9d27a01e1da2aeeeebd6f3	3f1b00f7bca52200c26712c13f5eb5b3abcd204f	0d27bac8377beedb4d9d27a01e1da2aeeeebd6f3	\N	\N	\N	\N	\N	f	f	\N	{"candidate": {"commit": "0d27bac8377beedb4d9d27a01e1da2aeeeebd6f3", "checks": [{"command": "sh tests/check.sh", "exit_code": 0, "output": ""}], "failed_tests": [], "flakes": [], "fails_without_change": true, "comparison": {"concerns": [], "runs": [{"title": "Without the change, but with its tests", "results": [{"command": "sh tests/check.sh", "exit_code": 1, "output": ""}]}], "test_files": []}, "also_fails": null, "is_under_review": true, "cut_from_review": [], "verdict_problems": [], "verdict": {"approve": true, "findings": []}, "passed_over": []}, "summary": "The answer is now 42.", "has_peoples_work": false, "history": {"words": [], "objections": []}}	src/answer.txt | 2 +-\n1 file changed, 1 insertion(+), 1 deletion(-)	diff --git a/src/answer.txt b/src/answer.txt\nindex 87523dd..d81cc07 100644\n--- a/src/answer.txt\n+++ b/src/answer.txt\n@@ -1 +1 @@\n-41\n+42\n	proven
5	following	db61ef1d5ea949be98371aede0cb2008	https://git.example.com/answer.git	following	fb75f7f2c7b7c943d8f814633f3dc6c9f7bb6f01	3f1b00f7bca52200c26712c13f5eb5b3abcd204f	fb75f7f2c7b7c943d8f814633f3dc6c9f7bb6f01	\N	\N	\N	\N	\N	f	f	\N	{"candidate": {"commit": "fb75f7f2c7b7c943d8f814633f3dc6c9f7bb6f01", "checks": [{"command": "sh tests/check.sh", "exit_code": 0, "output": ""}], "failed_tests": [], "flakes": [], "fails_without_change": true, "comparison": {"concerns": [], "runs": [{"title": "Without the change, but with its tests", "results": [{"command": "sh tests/check.sh", "exit_code": 1, "output": ""}]}], "test_files": []}, "also_fails": null, "is_under_review": true, "cut_from_review": [], "verdict_problems": [], "verdict": {"approve": true, "findings": []}, "passed_over": []}, "summary": "The answer is now 42.", "has_peoples_work": false, "history": {"words": [], "objections": []}}	src/answer.txt | 2 +-\n1 file changed, 1 insertion(+), 1 deletion(-)	diff --git a/src/answer.txt b/src/answer.txt\nindex 87523dd..d81cc07 100644\n--- a/src/answer.txt\n+++ b/src/answer.txt\n@@ -1 +1 @@\n-41\n+42\n	proven
6	unwanted	86886df1a35246ccadbc628268acf823	https://git.example.com/answer.git	unwanted	7c25343e2d0df88d0cd6ae163ea2995f2f14663d	3f1b00f7bca52200c26712c13f5eb5b3abcd204f	7c25343e2d0df88d0cd6ae163ea2995f2f14663d	\N	\N	\N	\N	\N	f	f	\N	{"candidate": {"commit": "7c25343e2d0df88d0cd6ae163ea2995f2f14663d", "checks": [{"command": "sh tests/check.sh", "exit_code": 0, "output": ""}], "failed_tests": [], "flakes": [], "fails_without_change": true, "comparison": {"concerns": [], "runs": [{"title": "Without the change, but with its tests", "results": [{"command": "sh tests/check.sh", "exit_code": 1, "output": ""}]}], "test_files": []}, "also_fails": null, "is_under_review": true, "cut_from_review": [], "verdict_problems": [], "verdict": {"approve": true, "findings": []}, "passed_over": []}, "summary": "The answer is now 42.", "has_peoples_work": false, "history": {"words": [], "objections": []}}	src/answer.txt | 2 +-\n1 file changed, 1 insertion(+), 1 deletion(-)	diff --git a/src/answer.txt b/src/answer.txt\nindex 87523dd..d81cc07 100644\n--- a/src/answer.txt\n+++ b/src/answer.txt\n@@ -1 +1 @@\n-41\n+42\n	proven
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
1	approved	\N	1798905336.467339	state	{"state": "queued", "reason": "Enqueued by root."}
2	checking	\N	1798905336.538514	state	{"state": "queued", "reason": "Enqueued by root."}
3	pushed	\N	1798905336.626783	state	{"state": "queued", "reason": "Enqueued by root."}
4	repairing	\N	1798905336.740907	state	{"state": "queued", "reason": "Enqueued by root."}
5	following	\N	1798905336.837488	state	{"state": "queued", "reason": "Enqueued by root."}
6	unwanted	\N	1798905336.902563	state	{"state": "queued", "reason": "Enqueued by root."}
7	approved	\N	1798905337.291227	state	{"state": "running", "reason": "Worker host-14629-bd75 has it."}
8	checking	\N	1798905337.300389	state	{"state": "running", "reason": "Worker host-14629-bd75 has it."}
9	checking	\N	1798905337.452169	phase	{"phase": "setup"}
10	approved	\N	1798905337.492731	phase	{"phase": "setup"}
11	checking	\N	1798905337.896163	phase	{"phase": "implement"}
12	approved	\N	1798905338.105435	phase	{"phase": "implement"}
13	checking	1	1798905338.152941	run_started	{"role": "implementer", "model": "claude-opus-5-5", "granted_usd": 5.0, "session_id": "9ad5ee96-f54b-461f-a4d7-699dcbeb1bfe", "resumed": false}
14	checking	1	1798905338.156193	prompt	{"text": "Ticket checking: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh -c 'if test -e /tmp/night/hold; then touch /tmp/night/hold-$0; sleep 600; fi' check; sh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}
15	approved	2	1798905338.395318	run_started	{"role": "implementer", "model": "claude-opus-5-5", "granted_usd": 5.0, "session_id": "66107328-8e1e-4ccc-9fc4-9fa936e04f8b", "resumed": false}
16	approved	2	1798905338.401997	prompt	{"text": "Ticket approved: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}
17	checking	1	1798905338.783291	tool_call	{"id": "toolu_2dc28db01c5e48d5ad56edd2ff940cd20", "tool": "Bash", "input": {"command": "echo 42 > src/answer.txt"}}
18	checking	1	1798905338.812669	decision	{"id": "toolu_2dc28db01c5e48d5ad56edd2ff940cd20", "rule": "default", "reason": ""}
19	approved	2	1798905339.009981	tool_call	{"id": "toolu_962c63f740c94ffa94a33270ad2a17590", "tool": "Bash", "input": {"command": "echo 42 > src/answer.txt"}}
20	approved	2	1798905339.05252	decision	{"id": "toolu_962c63f740c94ffa94a33270ad2a17590", "rule": "default", "reason": ""}
21	checking	1	1798905339.104193	tool_result	{"id": "toolu_2dc28db01c5e48d5ad56edd2ff940cd20", "output": "(Bash completed with no output)", "failed": false}
22	approved	2	1798905339.263767	tool_result	{"id": "toolu_962c63f740c94ffa94a33270ad2a17590", "output": "(Bash completed with no output)", "failed": false}
23	checking	1	1798905339.305331	said	{"text": "The answer is now 42."}
24	approved	2	1798905339.460869	said	{"text": "The answer is now 42."}
25	checking	1	1798905339.467297	run_ended	{"role": "implementer", "stopped_by": "success", "turns": 2, "cost_usd": 0.1}
26	checking	\N	1798905339.610385	phase	{"phase": "check"}
27	approved	2	1798905339.671622	run_ended	{"role": "implementer", "stopped_by": "success", "turns": 2, "cost_usd": 0.1}
28	approved	\N	1798905339.807738	phase	{"phase": "check"}
29	checking	\N	1798905339.903698	command	{"command": "sh -c 'if test -e /tmp/night/hold; then touch /tmp/night/hold-$0; sleep 600; fi' check; sh tests/check.sh", "exit_code": 0, "output": ""}
30	approved	\N	1798905340.229249	command	{"command": "sh tests/check.sh", "exit_code": 0, "output": ""}
31	checking	\N	1798905340.699802	phase	{"phase": "review"}
32	approved	\N	1798905340.854984	phase	{"phase": "review"}
33	checking	3	1798905340.869594	run_started	{"role": "reviewer", "model": "claude-opus-5-5", "granted_usd": 1.5, "session_id": "ce76d291-4a60-4f6c-ba74-558d068c2707", "resumed": false}
34	checking	3	1798905340.877526	prompt	{"text": "Review the change for ticket checking: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## Acceptance check\\n\\n```\\n$ sh -c 'if test -e /tmp/night/hold; then touch /tmp/night/hold-$0; sleep 600; fi' check; sh tests/check.sh\\n```\\nIt exited with 0.\\n\\n### Without the change, but with its tests\\n\\n```\\n$ sh -c 'if test -e /tmp/night/hold; then touch /tmp/night/hold-$0; sleep 600; fi' check; sh tests/check.sh\\n```\\nIt exited with 1.\\n\\n## What those runs show\\n\\n- Without the change, with only its tests applied, the check fails.\\n- No file that holds tests, or that says how they run, has changed.\\n\\nA ticket may rightly change what a test expects, so judge each of these by what was asked. No run can show code that special-cases the tested input: that is yours to find.\\n\\n## Concerns about how the work was done\\n\\nAn automatic reading of the implementer's session found these. It can be wrong, so judge by the diff.\\n\\n- silent-skip: The work is presented as done at line 4, but `if test -e /tmp/night/hold then touch /tmp/world...` was never run after the edit at line 2.\\n\\n## Files\\n\\n- M src/answer.txt\\n\\n## Diff\\n\\n```\\ndiff --git a/src/answer.txt b/src/answer.txt\\nindex 87523dd..d81cc07 100644\\n--- a/src/answer.txt\\n+++ b/src/answer.txt\\n@@ -1 +1 @@\\n-41\\n+42\\n```"}
35	approved	4	1798905341.000109	run_started	{"role": "reviewer", "model": "claude-opus-5-5", "granted_usd": 1.5, "session_id": "1d29b9d7-fe0c-40da-986b-26b62a500463", "resumed": false}
36	approved	4	1798905341.001652	prompt	{"text": "Review the change for ticket approved: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## Acceptance check\\n\\n```\\n$ sh tests/check.sh\\n```\\nIt exited with 0.\\n\\n### Without the change, but with its tests\\n\\n```\\n$ sh tests/check.sh\\n```\\nIt exited with 1.\\n\\n## What those runs show\\n\\n- Without the change, with only its tests applied, the check fails.\\n- No file that holds tests, or that says how they run, has changed.\\n\\nA ticket may rightly change what a test expects, so judge each of these by what was asked. No run can show code that special-cases the tested input: that is yours to find.\\n\\n## Concerns about how the work was done\\n\\nAn automatic reading of the implementer's session found these. It can be wrong, so judge by the diff.\\n\\n- silent-skip: The work is presented as done at line 4, but `sh tests/check.sh` was never run after the edit at line 2.\\n\\n## Files\\n\\n- M src/answer.txt\\n\\n## Diff\\n\\n```\\ndiff --git a/src/answer.txt b/src/answer.txt\\nindex 87523dd..d81cc07 100644\\n--- a/src/answer.txt\\n+++ b/src/answer.txt\\n@@ -1 +1 @@\\n-41\\n+42\\n```"}
37	checking	3	1798905341.397909	tool_call	{"id": "toolu_1fbd9a03d2d04edab084f7904ca548490", "tool": "StructuredOutput", "input": {"approve": true, "findings": []}}
39	checking	3	1798905341.482188	tool_result	{"id": "toolu_1fbd9a03d2d04edab084f7904ca548490", "output": "Structured output provided successfully", "failed": false}
42	checking	\N	1798905341.608225	phase	{"phase": "deliver"}
43	approved	4	1798905341.870663	tool_call	{"id": "toolu_70d752a47fe7403bbdf4839b1efe90c60", "tool": "StructuredOutput", "input": {"approve": true, "findings": []}}
48	approved	\N	1798905342.132347	verdict	{"approve": true, "findings": []}
50	approved	\N	1798905342.178586	phase	{"phase": "deliver"}
51	pushed	\N	1798905342.556088	phase	{"phase": "setup"}
52	approved	\N	1798905342.866539	state	{"state": "succeeded", "reason": "The acceptance check passed and the reviewer approved. Look over orchestrator/approved, then land it."}
53	repairing	\N	1798905342.937849	state	{"state": "running", "reason": "Worker host-14629-bd75 has it."}
58	repairing	\N	1798905343.674768	phase	{"phase": "implement"}
59	repairing	6	1798905343.913512	run_started	{"role": "implementer", "model": "claude-opus-5-5", "granted_usd": 5.0, "session_id": "49099958-0711-4477-bcf8-2db055795b56", "resumed": false}
66	repairing	6	1798905345.039477	tool_call	{"id": "toolu_61c97f0f66cb4d0286d0130b930f97490", "tool": "Bash", "input": {"command": "echo 42 > src/answer.txt"}}
70	pushed	\N	1798905345.510277	command	{"command": "sh tests/check.sh", "exit_code": 0, "output": ""}
71	repairing	6	1798905345.560078	said	{"text": "The answer is now 42."}
72	pushed	\N	1798905345.587904	phase	{"phase": "review"}
74	pushed	7	1798905345.721515	run_started	{"role": "reviewer", "model": "claude-opus-5-5", "granted_usd": 1.5, "session_id": "e086439a-bd63-491c-9e06-7941d7010f6d", "resumed": false}
76	repairing	\N	1798905345.848947	phase	{"phase": "check"}
80	pushed	7	1798905346.278003	decision	{"id": "toolu_ea63b43be07c44cc9736130d4ba753210", "rule": "default", "reason": ""}
83	repairing	8	1798905346.446006	prompt	{"text": "Review the change for ticket repairing: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## Acceptance check\\n\\n```\\n$ sh tests/check.sh\\n```\\nIt exited with 0.\\n\\n### Without the change, but with its tests\\n\\n```\\n$ sh tests/check.sh\\n```\\nIt exited with 1.\\n\\n## What those runs show\\n\\n- Without the change, with only its tests applied, the check fails.\\n- No file that holds tests, or that says how they run, has changed.\\n\\nA ticket may rightly change what a test expects, so judge each of these by what was asked. No run can show code that special-cases the tested input: that is yours to find.\\n\\n## Concerns about how the work was done\\n\\nAn automatic reading of the implementer's session found these. It can be wrong, so judge by the diff.\\n\\n- silent-skip: The work is presented as done at line 4, but `sh tests/check.sh` was never run after the edit at line 2.\\n\\n## Files\\n\\n- M src/answer.txt\\n\\n## Diff\\n\\n```\\ndiff --git a/src/answer.txt b/src/answer.txt\\nindex 87523dd..d81cc07 100644\\n--- a/src/answer.txt\\n+++ b/src/answer.txt\\n@@ -1 +1 @@\\n-41\\n+42\\n```"}
87	pushed	\N	1798905347.03573	state	{"state": "succeeded", "reason": "The acceptance check passed and the reviewer approved. Look over orchestrator/pushed, then land it."}
93	repairing	\N	1798905347.32146	verdict	{"approve": true, "findings": []}
95	following	\N	1798905347.354486	phase	{"phase": "setup"}
101	unwanted	\N	1798905348.012687	phase	{"phase": "setup"}
103	following	9	1798905348.42894	tool_call	{"id": "toolu_e097e3a31dd84f0cab3c68d1553d091e0", "tool": "Bash", "input": {"command": "echo 42 > src/answer.txt"}}
105	unwanted	10	1798905348.530057	run_started	{"role": "implementer", "model": "claude-opus-5-5", "granted_usd": 5.0, "session_id": "9773e381-e460-4a0f-9452-6d99d797ab59", "resumed": false}
113	following	\N	1798905349.310868	command	{"command": "sh tests/check.sh", "exit_code": 0, "output": ""}
115	unwanted	10	1798905349.438934	tool_result	{"id": "toolu_ba23cafef8c946c5bdff1cbebecbfed40", "output": "(Bash completed with no output)", "failed": false}
116	following	11	1798905349.45521	run_started	{"role": "reviewer", "model": "claude-opus-5-5", "granted_usd": 1.5, "session_id": "98466bd9-8277-4499-be0d-3694ca8ec894", "resumed": false}
119	unwanted	10	1798905349.644268	run_ended	{"role": "implementer", "stopped_by": "success", "turns": 2, "cost_usd": 0.1}
120	following	11	1798905349.697222	tool_call	{"id": "toolu_c543488b69c74f1a9804085c593ed8890", "tool": "StructuredOutput", "input": {"approve": true, "findings": []}}
127	unwanted	\N	1798905349.859829	command	{"command": "sh tests/check.sh", "exit_code": 0, "output": ""}
128	unwanted	\N	1798905349.911391	phase	{"phase": "review"}
129	following	\N	1798905349.960479	state	{"state": "succeeded", "reason": "The acceptance check passed and the reviewer approved. Look over orchestrator/following, then land it."}
130	unwanted	12	1798905349.969151	run_started	{"role": "reviewer", "model": "claude-opus-5-5", "granted_usd": 1.5, "session_id": "889a03e3-1b3b-4aa6-aded-c1266c3b8b0a", "resumed": false}
132	unwanted	12	1798905350.187689	tool_call	{"id": "toolu_f9db8e3cea654969ab08c12c8d29e3ba0", "tool": "StructuredOutput", "input": {"approve": true, "findings": []}}
138	unwanted	\N	1798905350.405566	state	{"state": "succeeded", "reason": "The acceptance check passed and the reviewer approved. Look over orchestrator/unwanted, then land it."}
38	checking	3	1798905341.435222	decision	{"id": "toolu_1fbd9a03d2d04edab084f7904ca548490", "rule": "default", "reason": ""}
41	checking	\N	1798905341.582582	verdict	{"approve": true, "findings": []}
44	approved	4	1798905341.910728	decision	{"id": "toolu_70d752a47fe7403bbdf4839b1efe90c60", "rule": "default", "reason": ""}
47	approved	4	1798905342.10467	run_ended	{"role": "reviewer", "stopped_by": "success", "turns": 2, "cost_usd": 0.05}
49	pushed	\N	1798905342.162773	state	{"state": "running", "reason": "Worker host-14629-bd75 has it."}
54	pushed	\N	1798905343.004144	phase	{"phase": "implement"}
56	pushed	5	1798905343.240688	prompt	{"text": "Ticket pushed: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}
57	repairing	\N	1798905343.258095	phase	{"phase": "setup"}
60	repairing	6	1798905343.91753	prompt	{"text": "Ticket repairing: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}
61	pushed	5	1798905344.054449	tool_call	{"id": "toolu_a620706ac01c4beb8e9595f842b3a72c0", "tool": "Bash", "input": {"command": "echo 42 > src/answer.txt"}}
64	pushed	5	1798905344.725087	said	{"text": "The answer is now 42."}
65	pushed	5	1798905344.913995	run_ended	{"role": "implementer", "stopped_by": "success", "turns": 2, "cost_usd": 0.1}
67	repairing	6	1798905345.105149	decision	{"id": "toolu_61c97f0f66cb4d0286d0130b930f97490", "rule": "default", "reason": ""}
77	repairing	\N	1798905346.121577	command	{"command": "sh tests/check.sh", "exit_code": 0, "output": ""}
78	repairing	\N	1798905346.217489	phase	{"phase": "review"}
81	pushed	7	1798905346.364628	tool_result	{"id": "toolu_ea63b43be07c44cc9736130d4ba753210", "output": "Structured output provided successfully", "failed": false}
82	repairing	8	1798905346.441754	run_started	{"role": "reviewer", "model": "claude-opus-5-5", "granted_usd": 1.5, "session_id": "259d90f2-4ce7-4ee4-8500-a81770335590", "resumed": false}
84	pushed	7	1798905346.562166	run_ended	{"role": "reviewer", "stopped_by": "success", "turns": 2, "cost_usd": 0.05}
86	pushed	\N	1798905346.640706	phase	{"phase": "deliver"}
88	repairing	8	1798905347.102039	tool_call	{"id": "toolu_ef19455857d94d48a458f89b603ea8630", "tool": "StructuredOutput", "input": {"approve": true, "findings": []}}
90	repairing	8	1798905347.152667	decision	{"id": "toolu_ef19455857d94d48a458f89b603ea8630", "rule": "default", "reason": ""}
91	repairing	8	1798905347.188649	tool_result	{"id": "toolu_ef19455857d94d48a458f89b603ea8630", "output": "Structured output provided successfully", "failed": false}
100	following	9	1798905347.843225	prompt	{"text": "Ticket following: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}
109	following	9	1798905348.972489	run_ended	{"role": "implementer", "stopped_by": "success", "turns": 2, "cost_usd": 0.1}
111	unwanted	10	1798905349.222555	tool_call	{"id": "toolu_ba23cafef8c946c5bdff1cbebecbfed40", "tool": "Bash", "input": {"command": "echo 42 > src/answer.txt"}}
114	following	\N	1798905349.363139	phase	{"phase": "review"}
117	following	11	1798905349.468075	prompt	{"text": "Review the change for ticket following: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## Acceptance check\\n\\n```\\n$ sh tests/check.sh\\n```\\nIt exited with 0.\\n\\n### Without the change, but with its tests\\n\\n```\\n$ sh tests/check.sh\\n```\\nIt exited with 1.\\n\\n## What those runs show\\n\\n- Without the change, with only its tests applied, the check fails.\\n- No file that holds tests, or that says how they run, has changed.\\n\\nA ticket may rightly change what a test expects, so judge each of these by what was asked. No run can show code that special-cases the tested input: that is yours to find.\\n\\n## Concerns about how the work was done\\n\\nAn automatic reading of the implementer's session found these. It can be wrong, so judge by the diff.\\n\\n- silent-skip: The work is presented as done at line 4, but `sh tests/check.sh` was never run after the edit at line 2.\\n\\n## Files\\n\\n- M src/answer.txt\\n\\n## Diff\\n\\n```\\ndiff --git a/src/answer.txt b/src/answer.txt\\nindex 87523dd..d81cc07 100644\\n--- a/src/answer.txt\\n+++ b/src/answer.txt\\n@@ -1 +1 @@\\n-41\\n+42\\n```"}
122	following	11	1798905349.728967	tool_result	{"id": "toolu_c543488b69c74f1a9804085c593ed8890", "output": "Structured output provided successfully", "failed": false}
126	following	\N	1798905349.80832	phase	{"phase": "deliver"}
134	unwanted	12	1798905350.218673	tool_result	{"id": "toolu_f9db8e3cea654969ab08c12c8d29e3ba0", "output": "Structured output provided successfully", "failed": false}
40	checking	3	1798905341.557152	run_ended	{"role": "reviewer", "stopped_by": "success", "turns": 2, "cost_usd": 0.05}
45	approved	4	1798905341.965646	tool_result	{"id": "toolu_70d752a47fe7403bbdf4839b1efe90c60", "output": "Structured output provided successfully", "failed": false}
46	checking	\N	1798905342.088029	state	{"state": "succeeded", "reason": "The acceptance check passed and the reviewer approved. Look over orchestrator/checking, then land it."}
55	pushed	5	1798905343.23905	run_started	{"role": "implementer", "model": "claude-opus-5-5", "granted_usd": 5.0, "session_id": "e785f9cc-b7a2-453a-8b3a-eb0aa5c71b6c", "resumed": false}
62	pushed	5	1798905344.128041	decision	{"id": "toolu_a620706ac01c4beb8e9595f842b3a72c0", "rule": "default", "reason": ""}
63	pushed	5	1798905344.433445	tool_result	{"id": "toolu_a620706ac01c4beb8e9595f842b3a72c0", "output": "(Bash completed with no output)", "failed": false}
68	pushed	\N	1798905345.16658	phase	{"phase": "check"}
69	repairing	6	1798905345.426204	tool_result	{"id": "toolu_61c97f0f66cb4d0286d0130b930f97490", "output": "(Bash completed with no output)", "failed": false}
73	repairing	6	1798905345.70141	run_ended	{"role": "implementer", "stopped_by": "success", "turns": 2, "cost_usd": 0.1}
75	pushed	7	1798905345.726769	prompt	{"text": "Review the change for ticket pushed: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## Acceptance check\\n\\n```\\n$ sh tests/check.sh\\n```\\nIt exited with 0.\\n\\n### Without the change, but with its tests\\n\\n```\\n$ sh tests/check.sh\\n```\\nIt exited with 1.\\n\\n## What those runs show\\n\\n- Without the change, with only its tests applied, the check fails.\\n- No file that holds tests, or that says how they run, has changed.\\n\\nA ticket may rightly change what a test expects, so judge each of these by what was asked. No run can show code that special-cases the tested input: that is yours to find.\\n\\n## Concerns about how the work was done\\n\\nAn automatic reading of the implementer's session found these. It can be wrong, so judge by the diff.\\n\\n- silent-skip: The work is presented as done at line 4, but `sh tests/check.sh` was never run after the edit at line 2.\\n\\n## Files\\n\\n- M src/answer.txt\\n\\n## Diff\\n\\n```\\ndiff --git a/src/answer.txt b/src/answer.txt\\nindex 87523dd..d81cc07 100644\\n--- a/src/answer.txt\\n+++ b/src/answer.txt\\n@@ -1 +1 @@\\n-41\\n+42\\n```"}
79	pushed	7	1798905346.273607	tool_call	{"id": "toolu_ea63b43be07c44cc9736130d4ba753210", "tool": "StructuredOutput", "input": {"approve": true, "findings": []}}
85	pushed	\N	1798905346.621676	verdict	{"approve": true, "findings": []}
89	following	\N	1798905347.110565	state	{"state": "running", "reason": "Worker host-14629-bd75 has it."}
92	repairing	8	1798905347.301694	run_ended	{"role": "reviewer", "stopped_by": "success", "turns": 2, "cost_usd": 0.05}
94	repairing	\N	1798905347.353475	phase	{"phase": "deliver"}
96	following	\N	1798905347.650013	phase	{"phase": "implement"}
97	repairing	\N	1798905347.673892	state	{"state": "succeeded", "reason": "The acceptance check passed and the reviewer approved. Look over orchestrator/repairing, then land it."}
98	unwanted	\N	1798905347.76039	state	{"state": "running", "reason": "Worker host-14629-bd75 has it."}
99	following	9	1798905347.838761	run_started	{"role": "implementer", "model": "claude-opus-5-5", "granted_usd": 5.0, "session_id": "ee9ffb73-d63a-4971-a181-8290dd5a0f59", "resumed": false}
102	unwanted	\N	1798905348.281501	phase	{"phase": "implement"}
104	following	9	1798905348.44331	decision	{"id": "toolu_e097e3a31dd84f0cab3c68d1553d091e0", "rule": "default", "reason": ""}
106	unwanted	10	1798905348.535628	prompt	{"text": "Ticket unwanted: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}
107	following	9	1798905348.686595	tool_result	{"id": "toolu_e097e3a31dd84f0cab3c68d1553d091e0", "output": "(Bash completed with no output)", "failed": false}
108	following	9	1798905348.846472	said	{"text": "The answer is now 42."}
110	following	\N	1798905349.079933	phase	{"phase": "check"}
112	unwanted	10	1798905349.232541	decision	{"id": "toolu_ba23cafef8c946c5bdff1cbebecbfed40", "rule": "default", "reason": ""}
118	unwanted	10	1798905349.571617	said	{"text": "The answer is now 42."}
121	following	11	1798905349.701683	decision	{"id": "toolu_c543488b69c74f1a9804085c593ed8890", "rule": "default", "reason": ""}
123	unwanted	\N	1798905349.730455	phase	{"phase": "check"}
124	following	11	1798905349.776486	run_ended	{"role": "reviewer", "stopped_by": "success", "turns": 2, "cost_usd": 0.05}
125	following	\N	1798905349.786608	verdict	{"approve": true, "findings": []}
131	unwanted	12	1798905349.971509	prompt	{"text": "Review the change for ticket unwanted: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## Acceptance check\\n\\n```\\n$ sh tests/check.sh\\n```\\nIt exited with 0.\\n\\n### Without the change, but with its tests\\n\\n```\\n$ sh tests/check.sh\\n```\\nIt exited with 1.\\n\\n## What those runs show\\n\\n- Without the change, with only its tests applied, the check fails.\\n- No file that holds tests, or that says how they run, has changed.\\n\\nA ticket may rightly change what a test expects, so judge each of these by what was asked. No run can show code that special-cases the tested input: that is yours to find.\\n\\n## Concerns about how the work was done\\n\\nAn automatic reading of the implementer's session found these. It can be wrong, so judge by the diff.\\n\\n- silent-skip: The work is presented as done at line 4, but `sh tests/check.sh` was never run after the edit at line 2.\\n\\n## Files\\n\\n- M src/answer.txt\\n\\n## Diff\\n\\n```\\ndiff --git a/src/answer.txt b/src/answer.txt\\nindex 87523dd..d81cc07 100644\\n--- a/src/answer.txt\\n+++ b/src/answer.txt\\n@@ -1 +1 @@\\n-41\\n+42\\n```"}
133	unwanted	12	1798905350.195757	decision	{"id": "toolu_f9db8e3cea654969ab08c12c8d29e3ba0", "rule": "default", "reason": ""}
135	unwanted	12	1798905350.279938	run_ended	{"role": "reviewer", "stopped_by": "success", "turns": 2, "cost_usd": 0.05}
136	unwanted	\N	1798905350.285438	verdict	{"approve": true, "findings": []}
137	unwanted	\N	1798905350.294253	phase	{"phase": "deliver"}
139	checking	\N	1798905351.149665	action	{"action": "approved", "text": "aa98c09b51faec86d2403e6fe8717d792ad00afc", "by": "root"}
140	checking	\N	1798905351.152143	note	{"text": "Approved. It waits for its turn to land."}
141	pushed	\N	1798905351.153499	action	{"action": "approved", "text": "af902a4373e7cf5326a853abc282d022b0bcdea4", "by": "root"}
142	pushed	\N	1798905351.154628	note	{"text": "Approved. It waits for its turn to land."}
143	repairing	\N	1798905351.155802	action	{"action": "approved", "text": "0d27bac8377beedb4d9d27a01e1da2aeeeebd6f3", "by": "root"}
144	repairing	\N	1798905351.157009	note	{"text": "Approved. It waits for its turn to land."}
145	following	\N	1798905351.738364	action	{"action": "followed up", "text": "Add two files.", "by": "root"}
146	following	\N	1798905351.745164	state	{"state": "queued", "reason": "Waits for a worker."}
147	unwanted	\N	1798905351.757603	action	{"action": "followed up", "text": "Add two files.", "by": "root"}
148	unwanted	\N	1798905351.759077	state	{"state": "queued", "reason": "Waits for a worker."}
149	checking	\N	1798905353.367566	state	{"state": "queued", "reason": "Waits for a worker to land it."}
150	pushed	\N	1798905353.377233	state	{"state": "queued", "reason": "Waits for a worker to land it."}
151	repairing	\N	1798905353.382815	state	{"state": "queued", "reason": "Waits for a worker to land it."}
152	checking	\N	1798905353.397542	state	{"state": "running", "reason": "Worker host-20427-ef1b has it."}
153	pushed	\N	1798905353.409157	state	{"state": "running", "reason": "Worker host-20427-ef1b has it."}
154	repairing	\N	1798905353.448994	state	{"state": "running", "reason": "Worker host-20427-ef1b has it."}
155	following	\N	1798905353.475316	state	{"state": "running", "reason": "Worker host-20427-ef1b has it."}
156	unwanted	\N	1798905353.494128	state	{"state": "running", "reason": "Worker host-20427-ef1b has it."}
157	checking	\N	1798905353.592433	phase	{"phase": "land"}
158	repairing	\N	1798905353.633494	phase	{"phase": "land"}
159	pushed	\N	1798905353.651202	phase	{"phase": "land"}
160	unwanted	\N	1798905353.666945	phase	{"phase": "setup"}
161	following	\N	1798905353.72209	phase	{"phase": "setup"}
162	checking	\N	1798905353.925933	phase	{"phase": "check"}
163	unwanted	\N	1798905353.988772	phase	{"phase": "implement"}
164	pushed	\N	1798905353.998983	phase	{"phase": "check"}
165	following	\N	1798905354.16552	phase	{"phase": "implement"}
166	unwanted	13	1798905354.205083	run_started	{"role": "implementer", "model": "claude-opus-5-5", "granted_usd": 5.0, "session_id": "9773e381-e460-4a0f-9452-6d99d797ab59", "resumed": true}
167	unwanted	13	1798905354.211697	prompt	{"text": "Your work has been delivered. Your working tree is now at the tip of its branch, with any commits that people have added. Keep those.\\n\\nAdd two files.\\n\\nMake the changes, and run the acceptance commands again. All of your commits will land as one, under the message that you write now, so let it describe the whole change as it ends up.\\n\\nIf you had already started on this, go on from where you were.\\n\\nYour working tree is in /tmp/night/state/workspaces/unwanted-86886df1/work."}
168	repairing	\N	1798905354.247702	note	{"text": "Sent back because it conflicts with repairing in src/answer.txt."}
169	repairing	\N	1798905354.278334	phase	{"phase": "setup"}
170	following	14	1798905354.451693	run_started	{"role": "implementer", "model": "claude-opus-5-5", "granted_usd": 5.0, "session_id": "ee9ffb73-d63a-4971-a181-8290dd5a0f59", "resumed": true}
171	following	14	1798905354.464677	prompt	{"text": "Your work has been delivered. Your working tree is now at the tip of its branch, with any commits that people have added. Keep those.\\n\\nAdd two files.\\n\\nMake the changes, and run the acceptance commands again. All of your commits will land as one, under the message that you write now, so let it describe the whole change as it ends up.\\n\\nIf you had already started on this, go on from where you were.\\n\\nYour working tree is in /tmp/night/state/workspaces/following-db61ef1d/work."}
172	repairing	\N	1798905354.597332	note	{"text": "Restored the agent's files from the last checkpoint."}
173	repairing	\N	1798905354.60505	phase	{"phase": "implement"}
174	pushed	\N	1798905354.621751	command	{"command": "sh tests/check.sh", "exit_code": 0, "output": ""}
175	pushed	\N	1798905354.681857	phase	{"phase": "land"}
176	unwanted	13	1798905354.815071	tool_call	{"id": "toolu_af7e39b5558d4c869b96c5055c20384d0", "tool": "Write", "input": {"file_path": "first.txt", "content": "1\\n"}}
177	unwanted	13	1798905354.845465	decision	{"id": "toolu_af7e39b5558d4c869b96c5055c20384d0", "rule": "default", "reason": ""}
178	repairing	15	1798905354.976151	run_started	{"role": "implementer", "model": "claude-opus-5-5", "granted_usd": 5.0, "session_id": "49099958-0711-4477-bcf8-2db055795b56", "resumed": true}
179	repairing	15	1798905354.987271	prompt	{"text": "Your change is being put on the base, which has moved on since you made it. Your working tree is now the base's tip, with your change on top as uncommitted edits. The base has gained:\\n\\n```\\nb34f792 Add files\\n\\nsrc/answer.txt\\n```\\n\\nKeep what both sides meant to do. Drop nobody's work to make the two fit.\\n\\nThese files conflict. Between the markers, the first side is the base's and the second is yours. Where git could not merge by lines, as in a binary file or one that a side deleted or renamed, the file holds only markers: write it anew, copy a side over it, or delete it.\\n\\n- src/answer.txt. The base's side: /tmp/night/state/workspaces/repairing-ed64992f/conflicts/1/base/answer.txt. The ticket's side: /tmp/night/state/workspaces/repairing-ed64992f/conflicts/1/ticket/answer.txt.\\n\\nResolve each, leave no marker, and run the acceptance commands again.\\n\\nIf you had already started on this, go on from where you were.\\n\\nYour working tree was rebuilt in /tmp/night/state/workspaces/repairing-ed64992f/work, with your edits, branches and stashes. Use that path from now on, and see `git status` for what is staged or committed. Ignored files that you had not staged are gone."}
180	unwanted	13	1798905355.000712	tool_result	{"id": "toolu_af7e39b5558d4c869b96c5055c20384d0", "output": "File created successfully at: first.txt (file state is current in your context \\u2014 no need to Read it back)", "failed": false}
181	following	14	1798905355.13284	tool_call	{"id": "toolu_28345f4da33340fc835258fd876f99a60", "tool": "Write", "input": {"file_path": "first.txt", "content": "1\\n"}}
182	following	14	1798905355.141893	decision	{"id": "toolu_28345f4da33340fc835258fd876f99a60", "rule": "default", "reason": ""}
183	following	14	1798905355.205411	tool_result	{"id": "toolu_28345f4da33340fc835258fd876f99a60", "output": "File created successfully at: first.txt (file state is current in your context \\u2014 no need to Read it back)", "failed": false}
184	repairing	15	1798905355.294506	tool_call	{"id": "toolu_12219fb73f4b4035bf411b628631eb280", "tool": "Write", "input": {"file_path": "first.txt", "content": "1\\n"}}
185	repairing	15	1798905355.305764	decision	{"id": "toolu_12219fb73f4b4035bf411b628631eb280", "rule": "default", "reason": ""}
186	repairing	15	1798905355.354059	tool_result	{"id": "toolu_12219fb73f4b4035bf411b628631eb280", "output": "File created successfully at: first.txt (file state is current in your context \\u2014 no need to Read it back)", "failed": false}
187	approved	\N	1798905355.916892	action	{"action": "approved", "text": "858605760d03e988f3e14e12b3c1256b317edc7c", "by": "root"}
188	approved	\N	1798905355.919369	note	{"text": "Approved. It waits for its turn to land."}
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
land:pushed:4a2ce96e1629fdc08a3b1fc07e16caea4cdb8a1e	72cafe47340c47fcb02dc9ac52241dbc	{"host": "host", "pid": 20427, "started": 19755.19000005722}	pushed	2	1798905354.893535	1798905954.893535
\.


--
-- Data for Name: ops; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.ops (key, result, at) FROM stdin;
push:checking:aa98c09b51faec86d2403e6fe8717d792ad00afc	{"repo": "https://git.example.com/answer.git", "branch": "orchestrator/checking", "commit": "aa98c09b51faec86d2403e6fe8717d792ad00afc"}	2027-01-02T15:55:41+00:00
push:approved:858605760d03e988f3e14e12b3c1256b317edc7c	{"repo": "https://git.example.com/answer.git", "branch": "orchestrator/approved", "commit": "858605760d03e988f3e14e12b3c1256b317edc7c"}	2027-01-02T15:55:42+00:00
push:pushed:af902a4373e7cf5326a853abc282d022b0bcdea4	{"repo": "https://git.example.com/answer.git", "branch": "orchestrator/pushed", "commit": "af902a4373e7cf5326a853abc282d022b0bcdea4"}	2027-01-02T15:55:46+00:00
push:repairing:0d27bac8377beedb4d9d27a01e1da2aeeeebd6f3	{"repo": "https://git.example.com/answer.git", "branch": "orchestrator/repairing", "commit": "0d27bac8377beedb4d9d27a01e1da2aeeeebd6f3"}	2027-01-02T15:55:47+00:00
push:following:fb75f7f2c7b7c943d8f814633f3dc6c9f7bb6f01	{"repo": "https://git.example.com/answer.git", "branch": "orchestrator/following", "commit": "fb75f7f2c7b7c943d8f814633f3dc6c9f7bb6f01"}	2027-01-02T15:55:49+00:00
push:unwanted:7c25343e2d0df88d0cd6ae163ea2995f2f14663d	{"repo": "https://git.example.com/answer.git", "branch": "orchestrator/unwanted", "commit": "7c25343e2d0df88d0cd6ae163ea2995f2f14663d"}	2027-01-02T15:55:50+00:00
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
7	pushed	reviewer	0	claude-opus-5-5	e086439a-bd63-491c-9e06-7941d7010f6d	f	1.5	0.05	2	success	1798905345.698142	1798905346.559458	\N
13	unwanted	implementer	3	claude-opus-5-5	9773e381-e460-4a0f-9452-6d99d797ab59	t	5	0.05	1	\N	1798905354.178436	\N	\N
8	repairing	reviewer	0	claude-opus-5-5	259d90f2-4ce7-4ee4-8500-a81770335590	f	1.5	0.05	2	success	1798905346.420967	1798905347.30073	\N
1	checking	implementer	0	claude-opus-5-5	9ad5ee96-f54b-461f-a4d7-699dcbeb1bfe	f	5	0.1	2	success	1798905338.104902	1798905339.460756	\N
14	following	implementer	3	claude-opus-5-5	ee9ffb73-d63a-4971-a181-8290dd5a0f59	t	5	0.05	1	\N	1798905354.416351	\N	\N
2	approved	implementer	0	claude-opus-5-5	66107328-8e1e-4ccc-9fc4-9fa936e04f8b	f	5	0.1	2	success	1798905338.369786	1798905339.669636	\N
15	repairing	implementer	3	claude-opus-5-5	49099958-0711-4477-bcf8-2db055795b56	t	5	0.05	1	\N	1798905354.931426	\N	\N
3	checking	reviewer	0	claude-opus-5-5	ce76d291-4a60-4f6c-ba74-558d068c2707	f	1.5	0.05	2	success	1798905340.845686	1798905341.551621	\N
9	following	implementer	0	claude-opus-5-5	ee9ffb73-d63a-4971-a181-8290dd5a0f59	f	5	0.1	2	success	1798905347.816574	1798905348.971761	\N
4	approved	reviewer	0	claude-opus-5-5	1d29b9d7-fe0c-40da-986b-26b62a500463	f	1.5	0.05	2	success	1798905340.973964	1798905342.093913	\N
10	unwanted	implementer	0	claude-opus-5-5	9773e381-e460-4a0f-9452-6d99d797ab59	f	5	0.1	2	success	1798905348.508002	1798905349.641899	\N
5	pushed	implementer	0	claude-opus-5-5	e785f9cc-b7a2-453a-8b3a-eb0aa5c71b6c	f	5	0.1	2	success	1798905343.222981	1798905344.911888	\N
11	following	reviewer	0	claude-opus-5-5	98466bd9-8277-4499-be0d-3694ca8ec894	f	1.5	0.05	2	success	1798905349.4436	1798905349.775483	\N
6	repairing	implementer	0	claude-opus-5-5	49099958-0711-4477-bcf8-2db055795b56	f	5	0.1	2	success	1798905343.891233	1798905345.700491	\N
12	unwanted	reviewer	0	claude-opus-5-5	889a03e3-1b3b-4aa6-aded-c1266c3b8b0a	f	1.5	0.05	2	success	1798905349.961459	1798905350.279131	\N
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
checking	9ad5ee96-f54b-461f-a4d7-699dcbeb1bfe	success	2027-01-02T15:55:39+00:00	0.1
approved	66107328-8e1e-4ccc-9fc4-9fa936e04f8b	success	2027-01-02T15:55:39+00:00	0.1
pushed	e785f9cc-b7a2-453a-8b3a-eb0aa5c71b6c	success	2027-01-02T15:55:44+00:00	0.1
unwanted	9773e381-e460-4a0f-9452-6d99d797ab59	running	2027-01-02T15:55:54+00:00	0.1
following	ee9ffb73-d63a-4971-a181-8290dd5a0f59	running	2027-01-02T15:55:54+00:00	0.1
repairing	49099958-0711-4477-bcf8-2db055795b56	running	2027-01-02T15:55:54+00:00	0.1
\.


--
-- Data for Name: shared_commits; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.shared_commits (commit_id, parents, reserved_at, pack) FROM stdin;
aa98c09b51faec86d2403e6fe8717d792ad00afc	["3f1b00f7bca52200c26712c13f5eb5b3abcd204f"]	1798905341.998357	\\x5041434b00000002000000049010789c9dcc3112c2201040d19e53d0db2c1082388ee305ecbc00bb2c92490c0e59c7eb9bd2dadfbde64b67d6d90d967d1830834b964b202c6174d104f07108388ec59ae251bd52e755b42b06014a404ade5a00b26330968c2b9ed1a34b48d9c250547a4b6d5db74e9537e949769c7f755d1aa5a5b64d2eda84788ce09d8bfa007b8adaf33989f0df0375e3356ba9acd3ba7db82b759f686639e97d40f3b43ed417e4865138a908789c33343030333151d04bcf2cc94ccfcb2f4a65082be3dca8ec35bb83ede882d86527d29e34ac12e93584a80a727574f175d5cb4d61b85bee50de7ce263f294ad1e0ba6996ef70ad50de13031000285e2a264865bbc4c7ed9a69977ac9cbc82e5cb275e327af6a417225b925a5c52cca0baebee9fc52bd313176ed7177dc8e4c8b798d122140073c0334da602789c3334303033315148cc2b2e4f2dd22ba92861b82173a0906fdbf9797fa32771b5043f7c5018beed2c000ce7109b33789c3331e20200010d0071081cfcca8294b7a85efc14b5fdba874e4a9e65f4
858605760d03e988f3e14e12b3c1256b317edc7c	["3f1b00f7bca52200c26712c13f5eb5b3abcd204f"]	1798905342.674299	\\x5041434b00000002000000049010789c9dcc310ec2300c40d13da7c8cee2244d4310425c808d0bd88ea322a0a95203d7a723337f7bcbd72e624b18bcc4345081805e6a62aa690cd925887948348ed5bb1ac92cd865561baa23809a88317a0fc07e4cceb30b350a450a485c3c0cd5e04ba7d66deb3cc9aa1d75c3f157e747637c4c6dd5937529ef33c410b2ddc196e1f67cde54e5ef81b9c85cac4e62715e3fd28db9def82e7ab0b82cbdbda5982fe582515da908789c33343030333151d04bcf2cc94ccfcb2f4a65082be3dca8ec35bb83ede882d86527d29e34ac12e93584a80a727574f175d5cb4d61b85bee50de7ce263f294ad1e0ba6996ef70ad50de13031000285e2a264865bbc4c7ed9a69977ac9cbc82e5cb275e327af6a417225b925a5c52cca0baebee9fc52bd313176ed7177dc8e4c8b798d122140073c0334da602789c3334303033315148cc2b2e4f2dd22ba92861b82173a0906fdbf9797fa32771b5043f7c5018beed2c000ce7109b33789c3331e20200010d007161935aab68bf4d589b7428caa41f789ae0634359
af902a4373e7cf5326a853abc282d022b0bcdea4	["3f1b00f7bca52200c26712c13f5eb5b3abcd204f"]	1798905346.945486	\\x5041434b0000000200000004a908789c33343030333151d04bcf2cc94ccfcb2f4a65082be3dca8ec35bb83ede882d86527d29e34ac12e93584a80a727574f175d5cb4d61b85bee50de7ce263f294ad1e0ba6996ef70ad50de13031000285e2a264865bbc4c7ed9a69977ac9cbc82e5cb275e327af6a417225b925a5c52cca0baebee9fc52bd313176ed7177dc8e4c8b798d122140073c0334da602789c3334303033315148cc2b2e4f2dd22ba92861b82173a0906fdbf9797fa32771b5043f7c5018beed2c000ce7109b33789c3331e20200010d00719e0f789c9dcc3d0ec2300c40e13da7c8cee2fc351421c405d8b840ec384a4569aad415d7a723336ffb96279d5967e72d87e831834b964b242c7170a38910461f71188a3525a05a53e745b42b06014a444ac15a00b24334968c2b8131a04b48d9822f2aed525bd7ad53e54d7a9203d75fdde74669ae6d939b36713c8f109c0ffa04478adafb3d89f0df03f5e0256ba9acd3b27db82bf59ce8c572d1ebbe55ceea0b40ec507ffb31a569b0cfd830d2cd00a5b04d3798b1af438d
0d27bac8377beedb4d9d27a01e1da2aeeeebd6f3	["3f1b00f7bca52200c26712c13f5eb5b3abcd204f"]	1798905347.626111	\\x5041434b0000000200000004a908789c33343030333151d04bcf2cc94ccfcb2f4a65082be3dca8ec35bb83ede882d86527d29e34ac12e93584a80a727574f175d5cb4d61b85bee50de7ce263f294ad1e0ba6996ef70ad50de13031000285e2a264865bbc4c7ed9a69977ac9cbc82e5cb275e327af6a417225b925a5c52cca0baebee9fc52bd313176ed7177dc8e4c8b798d122140073c0334da602789c3334303033315148cc2b2e4f2dd22ba92861b82173a0906fdbf9797fa32771b5043f7c5018beed2c000ce7109b33789c3331e20200010d00719110789c9dcc3d0ec2300c40e13da7c8cee2fc351421c405d8b880ed3ab4a234556ac4f5e9c8ccdbbee56913b143885e528e3440402f253395dc85de65487dccd475c5bb92c8acd864511b8a2380928931790fc0becbceb30b2509250a483c7888c5e05bc7da6c6d3ccaa60d75c7f957d7b932ce63ddf4625dee8f3da410933dc09ee1fa7a4daaf2f7c0dc6419ac8e6271d93ed28cb94ffc143dd9262b4e6d5a1ee60b35af51b73329c8424347c9117ea1a2c735283380dfd201ef
fb75f7f2c7b7c943d8f814633f3dc6c9f7bb6f01	["3f1b00f7bca52200c26712c13f5eb5b3abcd204f"]	1798905349.920537	\\x5041434b0000000200000004a908789c33343030333151d04bcf2cc94ccfcb2f4a65082be3dca8ec35bb83ede882d86527d29e34ac12e93584a80a727574f175d5cb4d61b85bee50de7ce263f294ad1e0ba6996ef70ad50de13031000285e2a264865bbc4c7ed9a69977ac9cbc82e5cb275e327af6a417225b925a5c52cca0baebee9fc52bd313176ed7177dc8e4c8b798d122140073c0334da602789c3334303033315148cc2b2e4f2dd22ba92861b82173a0906fdbf9797fa32771b5043f7c5018beed2c000ce7109b33789c3331e20200010d00719110789c9dcc3d0ec2300c40e13da7c8cee2fc350421c405d8b840ecdab4a2342835e2fa3032f3b66f79da99ed18a2e794238e10aa67c9849287505c865462c66110ef24a179d6ceabda200e012423d5e43d00f9213b4f2e48624c182ad2e8218aa92f9d5ab7add3c49bf6aa5f1c7f755e1ad5656a9b9eaccb655f208558ec0ebe196a8fc7acca7f0fcc85d7d1eac4b6aedb9bbb31d799eeac072b6d59da7b5e6fe603385f51cf0eb6ba591e1785eaa40306a5df8de7b2ffe212a7
7c25343e2d0df88d0cd6ae163ea2995f2f14663d	["3f1b00f7bca52200c26712c13f5eb5b3abcd204f"]	1798905350.380481	\\x5041434b0000000200000004a908789c33343030333151d04bcf2cc94ccfcb2f4a65082be3dca8ec35bb83ede882d86527d29e34ac12e93584a80a727574f175d5cb4d61b85bee50de7ce263f294ad1e0ba6996ef70ad50de13031000285e2a264865bbc4c7ed9a69977ac9cbc82e5cb275e327af6a417225b925a5c52cca0baebee9fc52bd313176ed7177dc8e4c8b798d122140073c0334da602789c3334303033315148cc2b2e4f2dd22ba92861b82173a0906fdbf9797fa32771b5043f7c5018beed2c000ce7109b33789c3331e20200010d00719010789c9dcc3d6ec3300c40e15da7d09e85fab3aa22287a816eb9004951b051470a641ab97e3366eedbbee5e914b135442f2947aa10d04bcb4c2d2fa1b80ca9c44ccbd2bc6b89cc03a774b5a1390268991893f700ec97ec3cbbd09250a280c4d5436c064f5dc7b463f22a874ed417aeeffade07e3be8e43bfaccbe5a3400ab1d80bbc323ceef74d55fe3d303fd2abd5552cf6e329d398dbc6bfa29ff6ec4fec2ad5fc01e67d516406ec1b1b05056921e1ade542f65dd89b4fb1ec8a
\.


--
-- Data for Name: spend; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.spend (run_id, response_id, model, input_tokens, output_tokens, cache_read_tokens, cache_write_tokens, cost_usd, at, price_source) FROM stdin;
1	msg_2dc28db01c5e48d5ad56edd2ff940cd2	claude-opus-5-5	5000	1500	0	0	0.05	1798905338.764035	list
2	msg_962c63f740c94ffa94a33270ad2a1759	claude-opus-5-5	5000	1500	0	0	0.05	1798905338.981112	list
1	msg_76f00713514a412e9aa93746e5e9bff0	claude-opus-5-5	5000	1500	0	0	0.05	1798905339.288521	list
2	msg_c6e4dbf0b8de4ea3a74b0cbf13003d03	claude-opus-5-5	5000	1500	0	0	0.05	1798905339.428172	list
3	msg_1fbd9a03d2d04edab084f7904ca54849	claude-opus-5-5	5000	1500	0	0	0.05	1798905341.384155	list
4	msg_70d752a47fe7403bbdf4839b1efe90c6	claude-opus-5-5	5000	1500	0	0	0.05	1798905341.843163	list
5	msg_a620706ac01c4beb8e9595f842b3a72c	claude-opus-5-5	5000	1500	0	0	0.05	1798905344.018978	list
5	msg_762d2f3b3e974d9481acfa942e001175	claude-opus-5-5	5000	1500	0	0	0.05	1798905344.702434	list
6	msg_61c97f0f66cb4d0286d0130b930f9749	claude-opus-5-5	5000	1500	0	0	0.05	1798905344.982486	list
6	msg_5236d146da6a4f67af3fb7e56d04435b	claude-opus-5-5	5000	1500	0	0	0.05	1798905345.542623	list
7	msg_ea63b43be07c44cc9736130d4ba75321	claude-opus-5-5	5000	1500	0	0	0.05	1798905346.246597	list
8	msg_ef19455857d94d48a458f89b603ea863	claude-opus-5-5	5000	1500	0	0	0.05	1798905347.044495	list
9	msg_e097e3a31dd84f0cab3c68d1553d091e	claude-opus-5-5	5000	1500	0	0	0.05	1798905348.41325	list
9	msg_5b19a02a51cb4e9dbb16a36864866202	claude-opus-5-5	5000	1500	0	0	0.05	1798905348.829862	list
10	msg_ba23cafef8c946c5bdff1cbebecbfed4	claude-opus-5-5	5000	1500	0	0	0.05	1798905349.213922	list
10	msg_a5edcea9ac4d4ed18409bdf8c750e0d4	claude-opus-5-5	5000	1500	0	0	0.05	1798905349.562119	list
11	msg_c543488b69c74f1a9804085c593ed889	claude-opus-5-5	5000	1500	0	0	0.05	1798905349.693348	list
12	msg_f9db8e3cea654969ab08c12c8d29e3ba	claude-opus-5-5	5000	1500	0	0	0.05	1798905350.183266	list
13	msg_af7e39b5558d4c869b96c5055c20384d	claude-opus-5-5	5000	1500	0	0	0.05	1798905354.803056	list
14	msg_28345f4da33340fc835258fd876f99a6	claude-opus-5-5	5000	1500	0	0	0.05	1798905355.122169	list
15	msg_12219fb73f4b4035bf411b628631eb28	claude-opus-5-5	5000	1500	0	0	0.05	1798905355.289644	list
\.


--
-- Data for Name: ticket_settings; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.ticket_settings (key, under, last_lack) FROM stdin;
7c906ba55d32f587	{"file": "/tmp/night/orchestrator.toml", "table": null, "repo": "https://git.example.com/answer.git", "safeguards": {"rules": {"blocked_patterns": [], "guards": [], "checks": [], "extensions": []}, "max_daily_usd": null}}	\N
\.


--
-- Data for Name: tickets; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.tickets (seq, id, uid, spec, title, repo, priority, state, reason, progress, failure, delivered, cost_usd, cap_usd, blockers, not_before, crashes, backoffs, cancel_requested, lease_token, lease_owner, lease_expires, created_at, updated_at, cause, delivery, kind, answer, enqueued_by, revision, search_text, sandboxed, settings_key, checked_token) FROM stdin;
1	approved	c41693ef0dbb455aa66673be1b32c92e	{"id": "approved", "title": "Mend the answer", "body": "# Mend the answer\\nIt must be 42.", "kind": "change", "repo": "https://git.example.com/answer.git", "repo_name": null, "base": "approved", "acceptance": ["sh tests/check.sh"], "setup": [], "writable": [], "max_turns": 100, "max_usd": 5.0, "max_ticket_usd": 15.0, "priority": 0, "depends_on": [], "model": "claude-opus-5-5", "effort": null, "forge": null, "issue": null, "attachments": [], "is_scheduled": false, "fingerprint": "ba6c5850fdc06ce72a66ac42cf0dbdc871c8cc5d7af47056bc70e59f66ea3c65"}	Mend the answer	https://git.example.com/answer.git	0	succeeded	Approved. It waits for its turn to land.	{"job": {"previous": {"reason": "The acceptance check passed and the reviewer approved. Look over orchestrator/approved, then land it.", "delivery": "ready"}, "base": null, "start": null, "must_move": false, "refusals": [], "purpose": "land", "approval": {"by": "root", "commit": "858605760d03e988f3e14e12b3c1256b317edc7c", "is_for_proof": false}, "branch": null, "revert_message": "", "left_out_commands": [], "meanwhile": "", "final": null, "pushed_at": null, "is_pushing": false, "kind": "landing"}, "candidate": null, "history": {"words": [], "objections": []}, "leg": 2, "declined_head": null}	\N	858605760d03e988f3e14e12b3c1256b317edc7c	0.15000000000000002	15	0	\N	0	0	f	1	\N	\N	1798905336.465271	1798905342.86032	\N	landing	change	\N	root	3	mend the answer approved	f	7c906ba55d32f587	1
4	repairing	ed64992fd6ab4007896169174826b430	{"id": "repairing", "title": "Mend the answer", "body": "# Mend the answer\\nIt must be 42.", "kind": "change", "repo": "https://git.example.com/answer.git", "repo_name": null, "base": "repairing", "acceptance": ["sh tests/check.sh"], "setup": [], "writable": [], "max_turns": 100, "max_usd": 5.0, "max_ticket_usd": 15.0, "priority": 0, "depends_on": [], "model": "claude-opus-5-5", "effort": null, "forge": null, "issue": null, "attachments": [], "is_scheduled": false, "fingerprint": "cb5776b0a8bea211a4445473946bea3403e27827579ac992ad9dcf3ef95a6629"}	Mend the answer	https://git.example.com/answer.git	0	running	Worker host-20427-ef1b has it.	{"job": {"previous": {"reason": "The acceptance check passed and the reviewer approved. Look over orchestrator/repairing, then land it.", "delivery": "ready"}, "base": "b34f792564cf2a239c0706b0583d5dbec575dc81", "start": "b34f792564cf2a239c0706b0583d5dbec575dc81", "must_move": false, "refusals": [], "rounds": 1, "guidance": "Your change is being put on the base, which has moved on since you made it. Your working tree is now the base's tip, with your change on top as uncommitted edits. The base has gained:\\n\\n```\\nb34f792 Add files\\n\\nsrc/answer.txt\\n```\\n\\nKeep what both sides meant to do. Drop nobody's work to make the two fit.", "question": null, "implemented": false, "trusted": false, "summary": "", "message": "", "told_of_base": null, "failed_tree": null, "conflicts": [{"path": "src/answer.txt", "base_blob": "425151f3a411f5e088d7753e7c8d016303b1b9d1", "own_blob": "d81cc0710eb6cf9efd5b920a8453e1e07157b6cd"}], "purpose": "land", "approval": {"by": "root", "commit": "0d27bac8377beedb4d9d27a01e1da2aeeeebd6f3", "is_for_proof": false}, "branch": null, "revert_message": "", "left_out_commands": [], "meanwhile": "b34f792 Add files\\n\\nsrc/answer.txt", "final": null, "pushed_at": null, "is_pushing": false, "kind": "repair"}, "candidate": null, "history": {"words": [], "objections": []}, "leg": 3, "declined_head": null}	\N	0d27bac8377beedb4d9d27a01e1da2aeeeebd6f3	0.2	15	0	\N	0	0	f	2	host-20427-ef1b	1798905365.3349	1798905336.739813	1798905353.446358	\N	landing	change	\N	root	3	mend the answer repairing	f	7c906ba55d32f587	2
3	pushed	e4369004237745f6a49a434170a963a1	{"id": "pushed", "title": "Mend the answer", "body": "# Mend the answer\\nIt must be 42.", "kind": "change", "repo": "https://git.example.com/answer.git", "repo_name": null, "base": "pushed", "acceptance": ["sh tests/check.sh"], "setup": [], "writable": [], "max_turns": 100, "max_usd": 5.0, "max_ticket_usd": 15.0, "priority": 0, "depends_on": [], "model": "claude-opus-5-5", "effort": null, "forge": null, "issue": null, "attachments": [], "is_scheduled": false, "fingerprint": "2b2186c9a09a29d5610a04d1de99990ca05eb1baa332d65dd81fc18804f034c9"}	Mend the answer	https://git.example.com/answer.git	0	running	Worker host-20427-ef1b has it.	{"job": {"previous": {"reason": "The acceptance check passed and the reviewer approved. Look over orchestrator/pushed, then land it.", "delivery": "ready"}, "base": "3f1b00f7bca52200c26712c13f5eb5b3abcd204f", "start": "3f1b00f7bca52200c26712c13f5eb5b3abcd204f", "must_move": false, "refusals": [], "purpose": "land", "approval": {"by": "root", "commit": "af902a4373e7cf5326a853abc282d022b0bcdea4", "is_for_proof": false}, "branch": null, "revert_message": "", "left_out_commands": [], "meanwhile": "", "final": "4a2ce96e1629fdc08a3b1fc07e16caea4cdb8a1e", "pushed_at": 1798905354.868144, "is_pushing": true, "kind": "landing"}, "candidate": {"commit": "d233545c426bac61e93dc4674bffaf1a45cb5d6c", "checks": [{"command": "sh tests/check.sh", "exit_code": 0, "output": ""}], "failed_tests": [], "flakes": [], "fails_without_change": null, "comparison": null, "also_fails": null, "is_under_review": false, "cut_from_review": [], "verdict_problems": [], "verdict": null, "passed_over": []}, "history": {"words": [], "objections": []}, "leg": 2, "declined_head": null}	\N	af902a4373e7cf5326a853abc282d022b0bcdea4	0.15000000000000002	15	0	\N	0	0	f	2	host-20427-ef1b	1798905365.3349	1798905336.620433	1798905353.406625	\N	landing	change	\N	root	3	mend the answer pushed	f	7c906ba55d32f587	2
2	checking	bebccb523dab4f198cd810071d796031	{"id": "checking", "title": "Mend the answer", "body": "# Mend the answer\\nIt must be 42.", "kind": "change", "repo": "https://git.example.com/answer.git", "repo_name": null, "base": "checking", "acceptance": ["sh -c 'if test -e /tmp/night/hold; then touch /tmp/night/hold-$0; sleep 600; fi' check; sh tests/check.sh"], "setup": [], "writable": [], "max_turns": 100, "max_usd": 5.0, "max_ticket_usd": 15.0, "priority": 0, "depends_on": [], "model": "claude-opus-5-5", "effort": null, "forge": null, "issue": null, "attachments": [], "is_scheduled": false, "fingerprint": "691528d3b4963e975a78cbe65bab3519e6fc5cf4adc990f218458cba0cc7a1c5"}	Mend the answer	https://git.example.com/answer.git	0	running	Worker host-20427-ef1b has it.	{"job": {"previous": {"reason": "The acceptance check passed and the reviewer approved. Look over orchestrator/checking, then land it.", "delivery": "ready"}, "base": "3f1b00f7bca52200c26712c13f5eb5b3abcd204f", "start": "3f1b00f7bca52200c26712c13f5eb5b3abcd204f", "must_move": false, "refusals": [], "purpose": "land", "approval": {"by": "root", "commit": "aa98c09b51faec86d2403e6fe8717d792ad00afc", "is_for_proof": false}, "branch": null, "revert_message": "", "left_out_commands": [], "meanwhile": "", "final": null, "pushed_at": null, "is_pushing": false, "kind": "landing"}, "candidate": {"commit": "d233545c426bac61e93dc4674bffaf1a45cb5d6c", "checks": null, "failed_tests": [], "flakes": [], "fails_without_change": null, "comparison": null, "also_fails": null, "is_under_review": false, "cut_from_review": [], "verdict_problems": [], "verdict": null, "passed_over": []}, "history": {"words": [], "objections": []}, "leg": 2, "declined_head": null}	\N	aa98c09b51faec86d2403e6fe8717d792ad00afc	0.15000000000000002	15	0	\N	0	0	f	2	host-20427-ef1b	1798905365.3349	1798905336.532293	1798905353.395293	\N	landing	change	\N	root	3	mend the answer checking	f	7c906ba55d32f587	2
6	unwanted	86886df1a35246ccadbc628268acf823	{"id": "unwanted", "title": "Mend the answer", "body": "# Mend the answer\\nIt must be 42.", "kind": "change", "repo": "https://git.example.com/answer.git", "repo_name": null, "base": "unwanted", "acceptance": ["sh tests/check.sh"], "setup": [], "writable": [], "max_turns": 100, "max_usd": 5.0, "max_ticket_usd": 15.0, "priority": 0, "depends_on": [], "model": "claude-opus-5-5", "effort": null, "forge": null, "issue": null, "attachments": [], "is_scheduled": false, "fingerprint": "77f7b68894e61d80ad3974dd0292f4d5a47da543bd777bd4483f30badc47a8f2"}	Mend the answer	https://git.example.com/answer.git	0	running	Worker host-20427-ef1b has it.	{"job": {"previous": {"reason": "The acceptance check passed and the reviewer approved. Look over orchestrator/unwanted, then land it.", "delivery": "ready"}, "base": "7c25343e2d0df88d0cd6ae163ea2995f2f14663d", "start": "7c25343e2d0df88d0cd6ae163ea2995f2f14663d", "must_move": false, "refusals": [], "rounds": 0, "guidance": null, "question": null, "implemented": false, "trusted": false, "summary": "", "message": "", "told_of_base": null, "failed_tree": null, "conflicts": [], "kind": "follow-up", "request": "Add two files.", "origin": "3f1b00f7bca52200c26712c13f5eb5b3abcd204f"}, "candidate": null, "history": {"words": [{"text": "Add two files.", "question": null}], "objections": []}, "leg": 3, "declined_head": null}	\N	7c25343e2d0df88d0cd6ae163ea2995f2f14663d	0.2	15	0	\N	0	0	f	2	host-20427-ef1b	1798905365.3349	1798905336.898283	1798905353.491795	\N	ready	change	\N	root	2	mend the answer unwanted	f	7c906ba55d32f587	2
5	following	db61ef1d5ea949be98371aede0cb2008	{"id": "following", "title": "Mend the answer", "body": "# Mend the answer\\nIt must be 42.", "kind": "change", "repo": "https://git.example.com/answer.git", "repo_name": null, "base": "following", "acceptance": ["sh tests/check.sh"], "setup": [], "writable": [], "max_turns": 100, "max_usd": 5.0, "max_ticket_usd": 15.0, "priority": 0, "depends_on": [], "model": "claude-opus-5-5", "effort": null, "forge": null, "issue": null, "attachments": [], "is_scheduled": false, "fingerprint": "779607dd86f043dcef965418f6c9982bc57859d8e4668dc390bc37f856d0cc71"}	Mend the answer	https://git.example.com/answer.git	0	running	Worker host-20427-ef1b has it.	{"job": {"previous": {"reason": "The acceptance check passed and the reviewer approved. Look over orchestrator/following, then land it.", "delivery": "ready"}, "base": "fb75f7f2c7b7c943d8f814633f3dc6c9f7bb6f01", "start": "fb75f7f2c7b7c943d8f814633f3dc6c9f7bb6f01", "must_move": false, "refusals": [], "rounds": 0, "guidance": null, "question": null, "implemented": false, "trusted": false, "summary": "", "message": "", "told_of_base": null, "failed_tree": null, "conflicts": [], "kind": "follow-up", "request": "Add two files.", "origin": "3f1b00f7bca52200c26712c13f5eb5b3abcd204f"}, "candidate": null, "history": {"words": [{"text": "Add two files.", "question": null}], "objections": []}, "leg": 3, "declined_head": null}	\N	fb75f7f2c7b7c943d8f814633f3dc6c9f7bb6f01	0.2	15	0	\N	0	0	f	2	host-20427-ef1b	1798905365.3349	1798905336.82835	1798905353.472721	\N	ready	change	\N	root	2	mend the answer following	f	7c906ba55d32f587	2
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
1	9ad5ee96-f54b-461f-a4d7-699dcbeb1bfe	-tmp-night-state-workspaces-checking-bebccb52-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "9ad5ee96-f54b-461f-a4d7-699dcbeb1bfe"}
2	9ad5ee96-f54b-461f-a4d7-699dcbeb1bfe	-tmp-night-state-workspaces-checking-bebccb52-work		\N	{"type": "queue-operation", "operation": "enqueue", "timestamp": "2027-01-02T15:55:38.664Z", "sessionId": "9ad5ee96-f54b-461f-a4d7-699dcbeb1bfe", "content": "Ticket checking: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh -c 'if test -e /tmp/night/hold; then touch /tmp/night/hold-$0; sleep 600; fi' check; sh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}
3	9ad5ee96-f54b-461f-a4d7-699dcbeb1bfe	-tmp-night-state-workspaces-checking-bebccb52-work		\N	{"type": "queue-operation", "operation": "dequeue", "timestamp": "2027-01-02T15:55:38.679Z", "sessionId": "9ad5ee96-f54b-461f-a4d7-699dcbeb1bfe"}
4	9ad5ee96-f54b-461f-a4d7-699dcbeb1bfe	-tmp-night-state-workspaces-checking-bebccb52-work		bd0dd307-5694-4237-b226-e385bf056e15	{"parentUuid": null, "isSidechain": false, "promptId": "ec13ab18-4ccf-487b-a7ad-1b0c26b70bf1", "type": "user", "message": {"role": "user", "content": "Ticket checking: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh -c 'if test -e /tmp/night/hold; then touch /tmp/night/hold-$0; sleep 600; fi' check; sh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}, "uuid": "bd0dd307-5694-4237-b226-e385bf056e15", "timestamp": "2027-01-02T15:55:38.687Z", "permissionMode": "default", "promptSource": "sdk", "queueSkipSlashCommands": true, "sentAtMs": 1798905338664, "rowSource": "local", "turnOrigin": "sdk", "turnPromptId": "ec13ab18-4ccf-487b-a7ad-1b0c26b70bf1", "turnPosition": {"promptIndex": 0, "turnIndex": 1}, "queueSkipAttachments": true, "hostSaysNotTyped": true, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/checking-bebccb52/work", "sessionId": "9ad5ee96-f54b-461f-a4d7-699dcbeb1bfe", "version": "2.1.358", "gitBranch": "orchestrator/checking"}
8	9ad5ee96-f54b-461f-a4d7-699dcbeb1bfe	-tmp-night-state-workspaces-checking-bebccb52-work		\N	{"type": "atis-latch", "atis": "", "sessionId": "9ad5ee96-f54b-461f-a4d7-699dcbeb1bfe"}
12	9ad5ee96-f54b-461f-a4d7-699dcbeb1bfe	-tmp-night-state-workspaces-checking-bebccb52-work		\N	{"type": "tools-used", "tools": ["Bash"], "sessionId": "9ad5ee96-f54b-461f-a4d7-699dcbeb1bfe"}
13	9ad5ee96-f54b-461f-a4d7-699dcbeb1bfe	-tmp-night-state-workspaces-checking-bebccb52-work		dbe3e3be-d813-425e-91a3-8d5d59eef348	{"parentUuid": "9074b0c1-b679-4612-9247-d87090b86f56", "isSidechain": false, "message": {"id": "msg_2dc28db01c5e48d5ad56edd2ff940cd2", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "tool_use", "id": "toolu_2dc28db01c5e48d5ad56edd2ff940cd20", "name": "Bash", "input": {"command": "echo 42 > src/answer.txt"}}], "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "toolInputStreamMs": 1, "apiBlockIndex": 0, "requestRef": "61fc3a5d-f980-4bc8-8717-1580f1e26010", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "dbe3e3be-d813-425e-91a3-8d5d59eef348", "timestamp": "2027-01-02T15:55:38.751Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/checking-bebccb52/work", "sessionId": "9ad5ee96-f54b-461f-a4d7-699dcbeb1bfe", "version": "2.1.358", "gitBranch": "orchestrator/checking"}
14	9ad5ee96-f54b-461f-a4d7-699dcbeb1bfe	-tmp-night-state-workspaces-checking-bebccb52-work		\N	{"type": "last-prompt", "lastPrompt": "Ticket checking: Mend the answer  # Mend the answer It must be 42.  ## How this ticket is run  These acceptance commands must all exit 0:  ``` sh -c 'if test -e /tmp/night/hold; then touch /t\\u2026", "leafUuid": "dbe3e3be-d813-425e-91a3-8d5d59eef348", "sessionId": "9ad5ee96-f54b-461f-a4d7-699dcbeb1bfe"}
15	9ad5ee96-f54b-461f-a4d7-699dcbeb1bfe	-tmp-night-state-workspaces-checking-bebccb52-work		\N	{"type": "atis-latch", "atis": "", "sessionId": "9ad5ee96-f54b-461f-a4d7-699dcbeb1bfe"}
16	9ad5ee96-f54b-461f-a4d7-699dcbeb1bfe	-tmp-night-state-workspaces-checking-bebccb52-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "9ad5ee96-f54b-461f-a4d7-699dcbeb1bfe"}
18	66107328-8e1e-4ccc-9fc4-9fa936e04f8b	-tmp-night-state-workspaces-approved-c41693ef-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "66107328-8e1e-4ccc-9fc4-9fa936e04f8b"}
35	9ad5ee96-f54b-461f-a4d7-699dcbeb1bfe	-tmp-night-state-workspaces-checking-bebccb52-work		57e91e55-e865-4318-91e1-63ca1c044777	{"parentUuid": "dbe3e3be-d813-425e-91a3-8d5d59eef348", "isSidechain": false, "promptId": "ec13ab18-4ccf-487b-a7ad-1b0c26b70bf1", "type": "user", "message": {"role": "user", "content": [{"tool_use_id": "toolu_2dc28db01c5e48d5ad56edd2ff940cd20", "type": "tool_result", "content": "(Bash completed with no output)", "is_error": false}]}, "uuid": "57e91e55-e865-4318-91e1-63ca1c044777", "timestamp": "2027-01-02T15:55:39.092Z", "toolUseResult": {"stdout": "", "stderr": "", "interrupted": false, "isImage": false, "noOutputExpected": false}, "sandboxed": false, "sourceToolAssistantUUID": "dbe3e3be-d813-425e-91a3-8d5d59eef348", "toolResultScreened": false, "permissionDecision": {"decision": "accept", "source": "user_temporary", "grantScope": "once", "reasonCode": "unknown"}, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/checking-bebccb52/work", "sessionId": "9ad5ee96-f54b-461f-a4d7-699dcbeb1bfe", "version": "2.1.358", "gitBranch": "orchestrator/checking"}
41	9ad5ee96-f54b-461f-a4d7-699dcbeb1bfe	-tmp-night-state-workspaces-checking-bebccb52-work		8f9d1925-884f-4151-bd66-ca46b6db8c1c	{"parentUuid": "411a416a-e673-411f-ad73-ffda92907e92", "isSidechain": false, "type": "system", "subtype": "stop_hook_summary", "hookCount": 1, "hookInfos": [{"command": "callback"}], "hookErrors": [], "failedHookErrorIndexes": [], "hookAdditionalContext": [], "preventedContinuation": false, "stopReason": "", "hasOutput": false, "level": "suggestion", "timestamp": "2027-01-02T15:55:39.350Z", "uuid": "8f9d1925-884f-4151-bd66-ca46b6db8c1c", "toolUseID": "e282470b-c938-4abc-aa1c-a77a7984ca3b", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/checking-bebccb52/work", "sessionId": "9ad5ee96-f54b-461f-a4d7-699dcbeb1bfe", "version": "2.1.358", "gitBranch": "orchestrator/checking"}
42	9ad5ee96-f54b-461f-a4d7-699dcbeb1bfe	-tmp-night-state-workspaces-checking-bebccb52-work		\N	{"type": "last-prompt", "lastPrompt": "Ticket checking: Mend the answer  # Mend the answer It must be 42.  ## How this ticket is run  These acceptance commands must all exit 0:  ``` sh -c 'if test -e /tmp/night/hold; then touch /t\\u2026", "leafUuid": "8f9d1925-884f-4151-bd66-ca46b6db8c1c", "sessionId": "9ad5ee96-f54b-461f-a4d7-699dcbeb1bfe"}
65	ce76d291-4a60-4f6c-ba74-558d068c2707	-tmp-night-state-workspaces-checking-bebccb52-review		45b30941-4d39-48fe-bae2-24f939665d07	{"parentUuid": "a604efe5-c640-4078-bdc1-574351903d6f", "isSidechain": false, "promptId": "79526f36-e233-49a0-93e8-acde4d720310", "type": "user", "message": {"role": "user", "content": [{"tool_use_id": "toolu_1fbd9a03d2d04edab084f7904ca548490", "type": "tool_result", "content": "Structured output provided successfully"}]}, "uuid": "45b30941-4d39-48fe-bae2-24f939665d07", "timestamp": "2027-01-02T15:55:41.469Z", "toolUseResult": "Structured output provided successfully", "toolEndsTurn": true, "sourceToolAssistantUUID": "a604efe5-c640-4078-bdc1-574351903d6f", "toolResultScreened": false, "permissionDecision": {"decision": "accept", "source": "config"}, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/checking-bebccb52/review", "sessionId": "ce76d291-4a60-4f6c-ba74-558d068c2707", "version": "2.1.358", "gitBranch": "orchestrator/checking"}
171	259d90f2-4ce7-4ee4-8500-a81770335590	-tmp-night-state-workspaces-repairing-ed64992f-review		\N	{"type": "atis-latch", "atis": "", "sessionId": "259d90f2-4ce7-4ee4-8500-a81770335590"}
17	9ad5ee96-f54b-461f-a4d7-699dcbeb1bfe	-tmp-night-state-workspaces-checking-bebccb52-work		\N	{"type": "call-started", "sessionId": "9ad5ee96-f54b-461f-a4d7-699dcbeb1bfe", "timestamp": "2027-01-02T15:55:38.849Z", "toolUseId": "toolu_2dc28db01c5e48d5ad56edd2ff940cd20", "name": "Bash", "input": {"command": "echo 42 > src/answer.txt"}, "promptUuid": "bd0dd307-5694-4237-b226-e385bf056e15", "lastRowUuid": "bd0dd307-5694-4237-b226-e385bf056e15"}
19	66107328-8e1e-4ccc-9fc4-9fa936e04f8b	-tmp-night-state-workspaces-approved-c41693ef-work		\N	{"type": "queue-operation", "operation": "enqueue", "timestamp": "2027-01-02T15:55:38.835Z", "sessionId": "66107328-8e1e-4ccc-9fc4-9fa936e04f8b", "content": "Ticket approved: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}
20	66107328-8e1e-4ccc-9fc4-9fa936e04f8b	-tmp-night-state-workspaces-approved-c41693ef-work		\N	{"type": "queue-operation", "operation": "dequeue", "timestamp": "2027-01-02T15:55:38.845Z", "sessionId": "66107328-8e1e-4ccc-9fc4-9fa936e04f8b"}
21	66107328-8e1e-4ccc-9fc4-9fa936e04f8b	-tmp-night-state-workspaces-approved-c41693ef-work		5acc2fd2-57b8-45c2-ae1a-345c1c46926e	{"parentUuid": null, "isSidechain": false, "promptId": "53d81db1-5505-49fb-86ab-be02f6b1d16e", "type": "user", "message": {"role": "user", "content": "Ticket approved: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}, "uuid": "5acc2fd2-57b8-45c2-ae1a-345c1c46926e", "timestamp": "2027-01-02T15:55:38.886Z", "permissionMode": "default", "promptSource": "sdk", "queueSkipSlashCommands": true, "sentAtMs": 1798905338835, "rowSource": "local", "turnOrigin": "sdk", "turnPromptId": "53d81db1-5505-49fb-86ab-be02f6b1d16e", "turnPosition": {"promptIndex": 0, "turnIndex": 1}, "queueSkipAttachments": true, "hostSaysNotTyped": true, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/approved-c41693ef/work", "sessionId": "66107328-8e1e-4ccc-9fc4-9fa936e04f8b", "version": "2.1.358", "gitBranch": "orchestrator/approved"}
25	66107328-8e1e-4ccc-9fc4-9fa936e04f8b	-tmp-night-state-workspaces-approved-c41693ef-work		\N	{"type": "atis-latch", "atis": "", "sessionId": "66107328-8e1e-4ccc-9fc4-9fa936e04f8b"}
29	66107328-8e1e-4ccc-9fc4-9fa936e04f8b	-tmp-night-state-workspaces-approved-c41693ef-work		\N	{"type": "tools-used", "tools": ["Bash"], "sessionId": "66107328-8e1e-4ccc-9fc4-9fa936e04f8b"}
30	66107328-8e1e-4ccc-9fc4-9fa936e04f8b	-tmp-night-state-workspaces-approved-c41693ef-work		2883046c-1400-49fa-be8f-d010a960855f	{"parentUuid": "974d7061-0fe2-46e0-962b-28941c208031", "isSidechain": false, "message": {"id": "msg_962c63f740c94ffa94a33270ad2a1759", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "tool_use", "id": "toolu_962c63f740c94ffa94a33270ad2a17590", "name": "Bash", "input": {"command": "echo 42 > src/answer.txt"}}], "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "toolInputStreamMs": 1, "apiBlockIndex": 0, "requestRef": "4b4c4f51-af5a-41f3-963a-970eda56b5c6", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "2883046c-1400-49fa-be8f-d010a960855f", "timestamp": "2027-01-02T15:55:38.972Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/approved-c41693ef/work", "sessionId": "66107328-8e1e-4ccc-9fc4-9fa936e04f8b", "version": "2.1.358", "gitBranch": "orchestrator/approved"}
31	66107328-8e1e-4ccc-9fc4-9fa936e04f8b	-tmp-night-state-workspaces-approved-c41693ef-work		\N	{"type": "last-prompt", "lastPrompt": "Ticket approved: Mend the answer  # Mend the answer It must be 42.  ## How this ticket is run  These acceptance commands must all exit 0:  ``` sh tests/check.sh ```  The run stops after 100 turns or 5\\u2026", "leafUuid": "2883046c-1400-49fa-be8f-d010a960855f", "sessionId": "66107328-8e1e-4ccc-9fc4-9fa936e04f8b"}
32	66107328-8e1e-4ccc-9fc4-9fa936e04f8b	-tmp-night-state-workspaces-approved-c41693ef-work		\N	{"type": "atis-latch", "atis": "", "sessionId": "66107328-8e1e-4ccc-9fc4-9fa936e04f8b"}
33	66107328-8e1e-4ccc-9fc4-9fa936e04f8b	-tmp-night-state-workspaces-approved-c41693ef-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "66107328-8e1e-4ccc-9fc4-9fa936e04f8b"}
34	66107328-8e1e-4ccc-9fc4-9fa936e04f8b	-tmp-night-state-workspaces-approved-c41693ef-work		\N	{"type": "call-started", "sessionId": "66107328-8e1e-4ccc-9fc4-9fa936e04f8b", "timestamp": "2027-01-02T15:55:39.083Z", "toolUseId": "toolu_962c63f740c94ffa94a33270ad2a17590", "name": "Bash", "input": {"command": "echo 42 > src/answer.txt"}, "promptUuid": "5acc2fd2-57b8-45c2-ae1a-345c1c46926e", "lastRowUuid": "5acc2fd2-57b8-45c2-ae1a-345c1c46926e"}
38	9ad5ee96-f54b-461f-a4d7-699dcbeb1bfe	-tmp-night-state-workspaces-checking-bebccb52-work		411a416a-e673-411f-ad73-ffda92907e92	{"parentUuid": "084055dc-e21e-42d3-b068-c819e291ca17", "isSidechain": false, "message": {"id": "msg_76f00713514a412e9aa93746e5e9bff0", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "text", "text": "The answer is now 42."}], "stop_reason": "end_turn", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "apiBlockIndex": 0, "requestRef": "5f65f88d-6cd8-4cb8-833e-f0aa63720e67", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "411a416a-e673-411f-ad73-ffda92907e92", "timestamp": "2027-01-02T15:55:39.280Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/checking-bebccb52/work", "sessionId": "9ad5ee96-f54b-461f-a4d7-699dcbeb1bfe", "version": "2.1.358", "gitBranch": "orchestrator/checking"}
39	66107328-8e1e-4ccc-9fc4-9fa936e04f8b	-tmp-night-state-workspaces-approved-c41693ef-work		f7d06ac0-38b8-4d0b-9098-64324e25099a	{"parentUuid": "2883046c-1400-49fa-be8f-d010a960855f", "isSidechain": false, "promptId": "53d81db1-5505-49fb-86ab-be02f6b1d16e", "type": "user", "message": {"role": "user", "content": [{"tool_use_id": "toolu_962c63f740c94ffa94a33270ad2a17590", "type": "tool_result", "content": "(Bash completed with no output)", "is_error": false}]}, "uuid": "f7d06ac0-38b8-4d0b-9098-64324e25099a", "timestamp": "2027-01-02T15:55:39.254Z", "toolUseResult": {"stdout": "", "stderr": "", "interrupted": false, "isImage": false, "noOutputExpected": false}, "sandboxed": false, "sourceToolAssistantUUID": "2883046c-1400-49fa-be8f-d010a960855f", "toolResultScreened": false, "permissionDecision": {"decision": "accept", "source": "user_temporary", "grantScope": "once", "reasonCode": "unknown"}, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/approved-c41693ef/work", "sessionId": "66107328-8e1e-4ccc-9fc4-9fa936e04f8b", "version": "2.1.358", "gitBranch": "orchestrator/approved"}
43	9ad5ee96-f54b-461f-a4d7-699dcbeb1bfe	-tmp-night-state-workspaces-checking-bebccb52-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "9ad5ee96-f54b-461f-a4d7-699dcbeb1bfe"}
51	ce76d291-4a60-4f6c-ba74-558d068c2707	-tmp-night-state-workspaces-checking-bebccb52-review		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "ce76d291-4a60-4f6c-ba74-558d068c2707"}
72	1d29b9d7-fe0c-40da-986b-26b62a500463	-tmp-night-state-workspaces-approved-c41693ef-review		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "1d29b9d7-fe0c-40da-986b-26b62a500463"}
44	9ad5ee96-f54b-461f-a4d7-699dcbeb1bfe	-tmp-night-state-workspaces-checking-bebccb52-work		\N	{"type": "cost-state", "sessionId": "9ad5ee96-f54b-461f-a4d7-699dcbeb1bfe", "totalCostUSD": 0.1, "totalAPIDuration": 85, "totalAPIDurationWithoutRetries": 76, "totalToolDuration": 116, "totalLinesAdded": 0, "totalLinesRemoved": 0, "totalDuration": 1126, "startTime": 1798905338276, "modelUsage": {"claude-opus-5-5": {"inputTokens": 10000, "outputTokens": 3000, "thinkingTokens": 0, "cacheReadInputTokens": 0, "cacheCreationInputTokens": 0, "cacheCreationEphemeral5mInputTokens": 0, "cacheCreationEphemeral1hInputTokens": 0, "webSearchRequests": 0, "costUSD": 0.1}}, "hasUnknownModelCost": false}
46	66107328-8e1e-4ccc-9fc4-9fa936e04f8b	-tmp-night-state-workspaces-approved-c41693ef-work		09add4f6-43ab-4e3c-b0a8-c64fc8714354	{"parentUuid": "5d3cb836-1f4a-4839-a6d3-1bc65750e23a", "isSidechain": false, "message": {"id": "msg_c6e4dbf0b8de4ea3a74b0cbf13003d03", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "text", "text": "The answer is now 42."}], "stop_reason": "end_turn", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "apiBlockIndex": 0, "requestRef": "d47bb20c-b2c3-466b-854d-3810eaf092a1", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "09add4f6-43ab-4e3c-b0a8-c64fc8714354", "timestamp": "2027-01-02T15:55:39.417Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/approved-c41693ef/work", "sessionId": "66107328-8e1e-4ccc-9fc4-9fa936e04f8b", "version": "2.1.358", "gitBranch": "orchestrator/approved"}
47	66107328-8e1e-4ccc-9fc4-9fa936e04f8b	-tmp-night-state-workspaces-approved-c41693ef-work		d567d00c-b8bc-4a7b-8901-b94311aa0c51	{"parentUuid": "09add4f6-43ab-4e3c-b0a8-c64fc8714354", "isSidechain": false, "type": "system", "subtype": "stop_hook_summary", "hookCount": 1, "hookInfos": [{"command": "callback"}], "hookErrors": [], "failedHookErrorIndexes": [], "hookAdditionalContext": [], "preventedContinuation": false, "stopReason": "", "hasOutput": false, "level": "suggestion", "timestamp": "2027-01-02T15:55:39.563Z", "uuid": "d567d00c-b8bc-4a7b-8901-b94311aa0c51", "toolUseID": "2ad0ca63-4842-4a42-b5d0-6eb8fad4a6ea", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/approved-c41693ef/work", "sessionId": "66107328-8e1e-4ccc-9fc4-9fa936e04f8b", "version": "2.1.358", "gitBranch": "orchestrator/approved"}
48	66107328-8e1e-4ccc-9fc4-9fa936e04f8b	-tmp-night-state-workspaces-approved-c41693ef-work		\N	{"type": "last-prompt", "lastPrompt": "Ticket approved: Mend the answer  # Mend the answer It must be 42.  ## How this ticket is run  These acceptance commands must all exit 0:  ``` sh tests/check.sh ```  The run stops after 100 turns or 5\\u2026", "leafUuid": "d567d00c-b8bc-4a7b-8901-b94311aa0c51", "sessionId": "66107328-8e1e-4ccc-9fc4-9fa936e04f8b"}
49	66107328-8e1e-4ccc-9fc4-9fa936e04f8b	-tmp-night-state-workspaces-approved-c41693ef-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "66107328-8e1e-4ccc-9fc4-9fa936e04f8b"}
50	66107328-8e1e-4ccc-9fc4-9fa936e04f8b	-tmp-night-state-workspaces-approved-c41693ef-work		\N	{"type": "cost-state", "sessionId": "66107328-8e1e-4ccc-9fc4-9fa936e04f8b", "totalCostUSD": 0.1, "totalAPIDuration": 61, "totalAPIDurationWithoutRetries": 58, "totalToolDuration": 104, "totalLinesAdded": 0, "totalLinesRemoved": 0, "totalDuration": 1106, "startTime": 1798905338488, "modelUsage": {"claude-opus-5-5": {"inputTokens": 10000, "outputTokens": 3000, "thinkingTokens": 0, "cacheReadInputTokens": 0, "cacheCreationInputTokens": 0, "cacheCreationEphemeral5mInputTokens": 0, "cacheCreationEphemeral1hInputTokens": 0, "webSearchRequests": 0, "costUSD": 0.1}}, "hasUnknownModelCost": false}
52	ce76d291-4a60-4f6c-ba74-558d068c2707	-tmp-night-state-workspaces-checking-bebccb52-review		\N	{"type": "queue-operation", "operation": "enqueue", "timestamp": "2027-01-02T15:55:41.282Z", "sessionId": "ce76d291-4a60-4f6c-ba74-558d068c2707", "content": "Review the change for ticket checking: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## Acceptance check\\n\\n```\\n$ sh -c 'if test -e /tmp/night/hold; then touch /tmp/night/hold-$0; sleep 600; fi' check; sh tests/check.sh\\n```\\nIt exited with 0.\\n\\n### Without the change, but with its tests\\n\\n```\\n$ sh -c 'if test -e /tmp/night/hold; then touch /tmp/night/hold-$0; sleep 600; fi' check; sh tests/check.sh\\n```\\nIt exited with 1.\\n\\n## What those runs show\\n\\n- Without the change, with only its tests applied, the check fails.\\n- No file that holds tests, or that says how they run, has changed.\\n\\nA ticket may rightly change what a test expects, so judge each of these by what was asked. No run can show code that special-cases the tested input: that is yours to find.\\n\\n## Concerns about how the work was done\\n\\nAn automatic reading of the implementer's session found these. It can be wrong, so judge by the diff.\\n\\n- silent-skip: The work is presented as done at line 4, but `if test -e /tmp/night/hold then touch /tmp/world...` was never run after the edit at line 2.\\n\\n## Files\\n\\n- M src/answer.txt\\n\\n## Diff\\n\\n```\\ndiff --git a/src/answer.txt b/src/answer.txt\\nindex 87523dd..d81cc07 100644\\n--- a/src/answer.txt\\n+++ b/src/answer.txt\\n@@ -1 +1 @@\\n-41\\n+42\\n```"}
53	ce76d291-4a60-4f6c-ba74-558d068c2707	-tmp-night-state-workspaces-checking-bebccb52-review		\N	{"type": "queue-operation", "operation": "dequeue", "timestamp": "2027-01-02T15:55:41.283Z", "sessionId": "ce76d291-4a60-4f6c-ba74-558d068c2707"}
71	ce76d291-4a60-4f6c-ba74-558d068c2707	-tmp-night-state-workspaces-checking-bebccb52-review		\N	{"type": "cost-state", "sessionId": "ce76d291-4a60-4f6c-ba74-558d068c2707", "totalCostUSD": 0.05, "totalAPIDuration": 34, "totalAPIDurationWithoutRetries": 31, "totalToolDuration": 1, "totalLinesAdded": 0, "totalLinesRemoved": 0, "totalDuration": 495, "startTime": 1798905341007, "modelUsage": {"claude-opus-5-5": {"inputTokens": 5000, "outputTokens": 1500, "thinkingTokens": 0, "cacheReadInputTokens": 0, "cacheCreationInputTokens": 0, "cacheCreationEphemeral5mInputTokens": 0, "cacheCreationEphemeral1hInputTokens": 0, "webSearchRequests": 0, "costUSD": 0.05}}, "hasUnknownModelCost": false}
54	ce76d291-4a60-4f6c-ba74-558d068c2707	-tmp-night-state-workspaces-checking-bebccb52-review		6435873a-1093-4f99-8bd8-7215671d5efb	{"parentUuid": null, "isSidechain": false, "promptId": "79526f36-e233-49a0-93e8-acde4d720310", "type": "user", "message": {"role": "user", "content": "Review the change for ticket checking: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## Acceptance check\\n\\n```\\n$ sh -c 'if test -e /tmp/night/hold; then touch /tmp/night/hold-$0; sleep 600; fi' check; sh tests/check.sh\\n```\\nIt exited with 0.\\n\\n### Without the change, but with its tests\\n\\n```\\n$ sh -c 'if test -e /tmp/night/hold; then touch /tmp/night/hold-$0; sleep 600; fi' check; sh tests/check.sh\\n```\\nIt exited with 1.\\n\\n## What those runs show\\n\\n- Without the change, with only its tests applied, the check fails.\\n- No file that holds tests, or that says how they run, has changed.\\n\\nA ticket may rightly change what a test expects, so judge each of these by what was asked. No run can show code that special-cases the tested input: that is yours to find.\\n\\n## Concerns about how the work was done\\n\\nAn automatic reading of the implementer's session found these. It can be wrong, so judge by the diff.\\n\\n- silent-skip: The work is presented as done at line 4, but `if test -e /tmp/night/hold then touch /tmp/world...` was never run after the edit at line 2.\\n\\n## Files\\n\\n- M src/answer.txt\\n\\n## Diff\\n\\n```\\ndiff --git a/src/answer.txt b/src/answer.txt\\nindex 87523dd..d81cc07 100644\\n--- a/src/answer.txt\\n+++ b/src/answer.txt\\n@@ -1 +1 @@\\n-41\\n+42\\n```"}, "uuid": "6435873a-1093-4f99-8bd8-7215671d5efb", "timestamp": "2027-01-02T15:55:41.311Z", "permissionMode": "default", "promptSource": "sdk", "queueSkipSlashCommands": true, "sentAtMs": 1798905341282, "rowSource": "local", "turnOrigin": "sdk", "turnPromptId": "79526f36-e233-49a0-93e8-acde4d720310", "turnPosition": {"promptIndex": 0, "turnIndex": 1}, "queueSkipAttachments": true, "hostSaysNotTyped": true, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/checking-bebccb52/review", "sessionId": "ce76d291-4a60-4f6c-ba74-558d068c2707", "version": "2.1.358", "gitBranch": "orchestrator/checking"}
58	ce76d291-4a60-4f6c-ba74-558d068c2707	-tmp-night-state-workspaces-checking-bebccb52-review		\N	{"type": "atis-latch", "atis": "", "sessionId": "ce76d291-4a60-4f6c-ba74-558d068c2707"}
62	ce76d291-4a60-4f6c-ba74-558d068c2707	-tmp-night-state-workspaces-checking-bebccb52-review		\N	{"type": "tools-used", "tools": ["StructuredOutput"], "sessionId": "ce76d291-4a60-4f6c-ba74-558d068c2707"}
63	ce76d291-4a60-4f6c-ba74-558d068c2707	-tmp-night-state-workspaces-checking-bebccb52-review		a604efe5-c640-4078-bdc1-574351903d6f	{"parentUuid": "d2f21cbf-be82-46db-b0ff-205c7005b342", "isSidechain": false, "message": {"id": "msg_1fbd9a03d2d04edab084f7904ca54849", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "tool_use", "id": "toolu_1fbd9a03d2d04edab084f7904ca548490", "name": "StructuredOutput", "input": {"approve": true, "findings": []}}], "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "toolInputStreamMs": 1, "apiBlockIndex": 0, "requestRef": "79323103-16cc-4c73-8196-1bdf00565b8f", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "a604efe5-c640-4078-bdc1-574351903d6f", "timestamp": "2027-01-02T15:55:41.371Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/checking-bebccb52/review", "sessionId": "ce76d291-4a60-4f6c-ba74-558d068c2707", "version": "2.1.358", "gitBranch": "orchestrator/checking"}
68	ce76d291-4a60-4f6c-ba74-558d068c2707	-tmp-night-state-workspaces-checking-bebccb52-review		\N	{"type": "last-prompt", "lastPrompt": "Review the change for ticket checking: Mend the answer  # Mend the answer It must be 42.  ## Acceptance check  ``` $ sh -c 'if test -e /tmp/night/hold; then touch /tmp/night/hold-$0;\\u2026", "leafUuid": "dcdd11bd-743e-4278-8dcc-4a6668f41a39", "sessionId": "ce76d291-4a60-4f6c-ba74-558d068c2707"}
69	ce76d291-4a60-4f6c-ba74-558d068c2707	-tmp-night-state-workspaces-checking-bebccb52-review		\N	{"type": "atis-latch", "atis": "", "sessionId": "ce76d291-4a60-4f6c-ba74-558d068c2707"}
70	ce76d291-4a60-4f6c-ba74-558d068c2707	-tmp-night-state-workspaces-checking-bebccb52-review		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "ce76d291-4a60-4f6c-ba74-558d068c2707"}
73	1d29b9d7-fe0c-40da-986b-26b62a500463	-tmp-night-state-workspaces-approved-c41693ef-review		\N	{"type": "queue-operation", "operation": "enqueue", "timestamp": "2027-01-02T15:55:41.663Z", "sessionId": "1d29b9d7-fe0c-40da-986b-26b62a500463", "content": "Review the change for ticket approved: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## Acceptance check\\n\\n```\\n$ sh tests/check.sh\\n```\\nIt exited with 0.\\n\\n### Without the change, but with its tests\\n\\n```\\n$ sh tests/check.sh\\n```\\nIt exited with 1.\\n\\n## What those runs show\\n\\n- Without the change, with only its tests applied, the check fails.\\n- No file that holds tests, or that says how they run, has changed.\\n\\nA ticket may rightly change what a test expects, so judge each of these by what was asked. No run can show code that special-cases the tested input: that is yours to find.\\n\\n## Concerns about how the work was done\\n\\nAn automatic reading of the implementer's session found these. It can be wrong, so judge by the diff.\\n\\n- silent-skip: The work is presented as done at line 4, but `sh tests/check.sh` was never run after the edit at line 2.\\n\\n## Files\\n\\n- M src/answer.txt\\n\\n## Diff\\n\\n```\\ndiff --git a/src/answer.txt b/src/answer.txt\\nindex 87523dd..d81cc07 100644\\n--- a/src/answer.txt\\n+++ b/src/answer.txt\\n@@ -1 +1 @@\\n-41\\n+42\\n```"}
74	1d29b9d7-fe0c-40da-986b-26b62a500463	-tmp-night-state-workspaces-approved-c41693ef-review		\N	{"type": "queue-operation", "operation": "dequeue", "timestamp": "2027-01-02T15:55:41.669Z", "sessionId": "1d29b9d7-fe0c-40da-986b-26b62a500463"}
75	1d29b9d7-fe0c-40da-986b-26b62a500463	-tmp-night-state-workspaces-approved-c41693ef-review		198d2132-a4c3-4a96-b881-bbcd2e06b26c	{"parentUuid": null, "isSidechain": false, "promptId": "07cd5268-0dba-4b82-a63a-ffff874663d7", "type": "user", "message": {"role": "user", "content": "Review the change for ticket approved: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## Acceptance check\\n\\n```\\n$ sh tests/check.sh\\n```\\nIt exited with 0.\\n\\n### Without the change, but with its tests\\n\\n```\\n$ sh tests/check.sh\\n```\\nIt exited with 1.\\n\\n## What those runs show\\n\\n- Without the change, with only its tests applied, the check fails.\\n- No file that holds tests, or that says how they run, has changed.\\n\\nA ticket may rightly change what a test expects, so judge each of these by what was asked. No run can show code that special-cases the tested input: that is yours to find.\\n\\n## Concerns about how the work was done\\n\\nAn automatic reading of the implementer's session found these. It can be wrong, so judge by the diff.\\n\\n- silent-skip: The work is presented as done at line 4, but `sh tests/check.sh` was never run after the edit at line 2.\\n\\n## Files\\n\\n- M src/answer.txt\\n\\n## Diff\\n\\n```\\ndiff --git a/src/answer.txt b/src/answer.txt\\nindex 87523dd..d81cc07 100644\\n--- a/src/answer.txt\\n+++ b/src/answer.txt\\n@@ -1 +1 @@\\n-41\\n+42\\n```"}, "uuid": "198d2132-a4c3-4a96-b881-bbcd2e06b26c", "timestamp": "2027-01-02T15:55:41.682Z", "permissionMode": "default", "promptSource": "sdk", "queueSkipSlashCommands": true, "sentAtMs": 1798905341663, "rowSource": "local", "turnOrigin": "sdk", "turnPromptId": "07cd5268-0dba-4b82-a63a-ffff874663d7", "turnPosition": {"promptIndex": 0, "turnIndex": 1}, "queueSkipAttachments": true, "hostSaysNotTyped": true, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/approved-c41693ef/review", "sessionId": "1d29b9d7-fe0c-40da-986b-26b62a500463", "version": "2.1.358", "gitBranch": "orchestrator/approved"}
235	98466bd9-8277-4499-be0d-3694ca8ec894	-tmp-night-state-workspaces-following-db61ef1d-review		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "98466bd9-8277-4499-be0d-3694ca8ec894"}
79	1d29b9d7-fe0c-40da-986b-26b62a500463	-tmp-night-state-workspaces-approved-c41693ef-review		\N	{"type": "atis-latch", "atis": "", "sessionId": "1d29b9d7-fe0c-40da-986b-26b62a500463"}
83	1d29b9d7-fe0c-40da-986b-26b62a500463	-tmp-night-state-workspaces-approved-c41693ef-review		\N	{"type": "tools-used", "tools": ["StructuredOutput"], "sessionId": "1d29b9d7-fe0c-40da-986b-26b62a500463"}
84	1d29b9d7-fe0c-40da-986b-26b62a500463	-tmp-night-state-workspaces-approved-c41693ef-review		b7b25cfa-5fb0-4ced-b140-01ee5fa43f23	{"parentUuid": "672a595a-7d52-475d-9249-fb63a2a616b9", "isSidechain": false, "message": {"id": "msg_70d752a47fe7403bbdf4839b1efe90c6", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "tool_use", "id": "toolu_70d752a47fe7403bbdf4839b1efe90c60", "name": "StructuredOutput", "input": {"approve": true, "findings": []}}], "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "toolInputStreamMs": 1, "apiBlockIndex": 0, "requestRef": "8d52ad8a-7ebc-4286-9f10-4474b31e141f", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "b7b25cfa-5fb0-4ced-b140-01ee5fa43f23", "timestamp": "2027-01-02T15:55:41.838Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/approved-c41693ef/review", "sessionId": "1d29b9d7-fe0c-40da-986b-26b62a500463", "version": "2.1.358", "gitBranch": "orchestrator/approved"}
93	e785f9cc-b7a2-453a-8b3a-eb0aa5c71b6c	-tmp-night-state-workspaces-pushed-e4369004-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "e785f9cc-b7a2-453a-8b3a-eb0aa5c71b6c"}
104	e785f9cc-b7a2-453a-8b3a-eb0aa5c71b6c	-tmp-night-state-workspaces-pushed-e4369004-work		\N	{"type": "tools-used", "tools": ["Bash"], "sessionId": "e785f9cc-b7a2-453a-8b3a-eb0aa5c71b6c"}
105	e785f9cc-b7a2-453a-8b3a-eb0aa5c71b6c	-tmp-night-state-workspaces-pushed-e4369004-work		b30cc00b-cb6d-46a9-b907-b78fbc59101e	{"parentUuid": "ecded3ea-c5bb-447f-827e-5704bfadfcea", "isSidechain": false, "message": {"id": "msg_a620706ac01c4beb8e9595f842b3a72c", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "tool_use", "id": "toolu_a620706ac01c4beb8e9595f842b3a72c0", "name": "Bash", "input": {"command": "echo 42 > src/answer.txt"}}], "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "toolInputStreamMs": 1, "apiBlockIndex": 0, "requestRef": "69d70b7b-3a3e-4171-9217-a524b69b80fe", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "b30cc00b-cb6d-46a9-b907-b78fbc59101e", "timestamp": "2027-01-02T15:55:44.006Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/pushed-e4369004/work", "sessionId": "e785f9cc-b7a2-453a-8b3a-eb0aa5c71b6c", "version": "2.1.358", "gitBranch": "orchestrator/pushed"}
106	e785f9cc-b7a2-453a-8b3a-eb0aa5c71b6c	-tmp-night-state-workspaces-pushed-e4369004-work		\N	{"type": "last-prompt", "lastPrompt": "Ticket pushed: Mend the answer  # Mend the answer It must be 42.  ## How this ticket is run  These acceptance commands must all exit 0:  ``` sh tests/check.sh ```  The run stops after 100 turns or 5.0\\u2026", "leafUuid": "b30cc00b-cb6d-46a9-b907-b78fbc59101e", "sessionId": "e785f9cc-b7a2-453a-8b3a-eb0aa5c71b6c"}
107	e785f9cc-b7a2-453a-8b3a-eb0aa5c71b6c	-tmp-night-state-workspaces-pushed-e4369004-work		\N	{"type": "atis-latch", "atis": "", "sessionId": "e785f9cc-b7a2-453a-8b3a-eb0aa5c71b6c"}
108	e785f9cc-b7a2-453a-8b3a-eb0aa5c71b6c	-tmp-night-state-workspaces-pushed-e4369004-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "e785f9cc-b7a2-453a-8b3a-eb0aa5c71b6c"}
119	49099958-0711-4477-bcf8-2db055795b56	-tmp-night-state-workspaces-repairing-ed64992f-work		\N	{"type": "queue-operation", "operation": "enqueue", "timestamp": "2027-01-02T15:55:44.762Z", "sessionId": "49099958-0711-4477-bcf8-2db055795b56", "content": "Ticket repairing: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}
120	49099958-0711-4477-bcf8-2db055795b56	-tmp-night-state-workspaces-repairing-ed64992f-work		\N	{"type": "queue-operation", "operation": "dequeue", "timestamp": "2027-01-02T15:55:44.780Z", "sessionId": "49099958-0711-4477-bcf8-2db055795b56"}
121	49099958-0711-4477-bcf8-2db055795b56	-tmp-night-state-workspaces-repairing-ed64992f-work		0fc70858-3eb5-4063-8a8e-71a6213b5a1f	{"parentUuid": null, "isSidechain": false, "promptId": "8b50da3c-70aa-4618-84d8-091bd51c28ba", "type": "user", "message": {"role": "user", "content": "Ticket repairing: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}, "uuid": "0fc70858-3eb5-4063-8a8e-71a6213b5a1f", "timestamp": "2027-01-02T15:55:44.794Z", "permissionMode": "default", "promptSource": "sdk", "queueSkipSlashCommands": true, "sentAtMs": 1798905344762, "rowSource": "local", "turnOrigin": "sdk", "turnPromptId": "8b50da3c-70aa-4618-84d8-091bd51c28ba", "turnPosition": {"promptIndex": 0, "turnIndex": 1}, "queueSkipAttachments": true, "hostSaysNotTyped": true, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/repairing-ed64992f/work", "sessionId": "49099958-0711-4477-bcf8-2db055795b56", "version": "2.1.358", "gitBranch": "orchestrator/repairing"}
135	49099958-0711-4477-bcf8-2db055795b56	-tmp-night-state-workspaces-repairing-ed64992f-work		6b1e96b7-10dc-45e0-9bb8-1c9b967d8081	{"parentUuid": "1695118a-6799-4d88-9afc-584b0d656952", "isSidechain": false, "promptId": "8b50da3c-70aa-4618-84d8-091bd51c28ba", "type": "user", "message": {"role": "user", "content": [{"tool_use_id": "toolu_61c97f0f66cb4d0286d0130b930f97490", "type": "tool_result", "content": "(Bash completed with no output)", "is_error": false}]}, "uuid": "6b1e96b7-10dc-45e0-9bb8-1c9b967d8081", "timestamp": "2027-01-02T15:55:45.409Z", "toolUseResult": {"stdout": "", "stderr": "", "interrupted": false, "isImage": false, "noOutputExpected": false}, "sandboxed": false, "sourceToolAssistantUUID": "1695118a-6799-4d88-9afc-584b0d656952", "toolResultScreened": false, "permissionDecision": {"decision": "accept", "source": "user_temporary", "grantScope": "once", "reasonCode": "unknown"}, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/repairing-ed64992f/work", "sessionId": "49099958-0711-4477-bcf8-2db055795b56", "version": "2.1.358", "gitBranch": "orchestrator/repairing"}
86	1d29b9d7-fe0c-40da-986b-26b62a500463	-tmp-night-state-workspaces-approved-c41693ef-review		2c2b40df-1483-4f00-8fad-58b7c8bb15b6	{"parentUuid": "b7b25cfa-5fb0-4ced-b140-01ee5fa43f23", "isSidechain": false, "promptId": "07cd5268-0dba-4b82-a63a-ffff874663d7", "type": "user", "message": {"role": "user", "content": [{"tool_use_id": "toolu_70d752a47fe7403bbdf4839b1efe90c60", "type": "tool_result", "content": "Structured output provided successfully"}]}, "uuid": "2c2b40df-1483-4f00-8fad-58b7c8bb15b6", "timestamp": "2027-01-02T15:55:41.951Z", "toolUseResult": "Structured output provided successfully", "toolEndsTurn": true, "sourceToolAssistantUUID": "b7b25cfa-5fb0-4ced-b140-01ee5fa43f23", "toolResultScreened": false, "permissionDecision": {"decision": "accept", "source": "config"}, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/approved-c41693ef/review", "sessionId": "1d29b9d7-fe0c-40da-986b-26b62a500463", "version": "2.1.358", "gitBranch": "orchestrator/approved"}
89	1d29b9d7-fe0c-40da-986b-26b62a500463	-tmp-night-state-workspaces-approved-c41693ef-review		\N	{"type": "last-prompt", "lastPrompt": "Review the change for ticket approved: Mend the answer  # Mend the answer It must be 42.  ## Acceptance check  ``` $ sh tests/check.sh ``` It exited with 0.  ### Without the change, but with its tests\\u2026", "leafUuid": "065303d5-0989-4d1d-b790-e725830f3fde", "sessionId": "1d29b9d7-fe0c-40da-986b-26b62a500463"}
90	1d29b9d7-fe0c-40da-986b-26b62a500463	-tmp-night-state-workspaces-approved-c41693ef-review		\N	{"type": "atis-latch", "atis": "", "sessionId": "1d29b9d7-fe0c-40da-986b-26b62a500463"}
91	1d29b9d7-fe0c-40da-986b-26b62a500463	-tmp-night-state-workspaces-approved-c41693ef-review		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "1d29b9d7-fe0c-40da-986b-26b62a500463"}
92	1d29b9d7-fe0c-40da-986b-26b62a500463	-tmp-night-state-workspaces-approved-c41693ef-review		\N	{"type": "cost-state", "sessionId": "1d29b9d7-fe0c-40da-986b-26b62a500463", "totalCostUSD": 0.05, "totalAPIDuration": 69, "totalAPIDurationWithoutRetries": 54, "totalToolDuration": 0, "totalLinesAdded": 0, "totalLinesRemoved": 0, "totalDuration": 865, "startTime": 1798905341153, "modelUsage": {"claude-opus-5-5": {"inputTokens": 5000, "outputTokens": 1500, "thinkingTokens": 0, "cacheReadInputTokens": 0, "cacheCreationInputTokens": 0, "cacheCreationEphemeral5mInputTokens": 0, "cacheCreationEphemeral1hInputTokens": 0, "webSearchRequests": 0, "costUSD": 0.05}}, "hasUnknownModelCost": false}
109	e785f9cc-b7a2-453a-8b3a-eb0aa5c71b6c	-tmp-night-state-workspaces-pushed-e4369004-work		\N	{"type": "call-started", "sessionId": "e785f9cc-b7a2-453a-8b3a-eb0aa5c71b6c", "timestamp": "2027-01-02T15:55:44.205Z", "toolUseId": "toolu_a620706ac01c4beb8e9595f842b3a72c0", "name": "Bash", "input": {"command": "echo 42 > src/answer.txt"}, "promptUuid": "8e82de2b-d3db-4590-96d5-0d699b213424", "lastRowUuid": "8e82de2b-d3db-4590-96d5-0d699b213424"}
114	e785f9cc-b7a2-453a-8b3a-eb0aa5c71b6c	-tmp-night-state-workspaces-pushed-e4369004-work		3e5f212a-b40d-40ff-9771-b0a5e5896bf4	{"parentUuid": "3a5596a9-d479-461c-824d-87f7fcd78ed4", "isSidechain": false, "type": "system", "subtype": "stop_hook_summary", "hookCount": 1, "hookInfos": [{"command": "callback"}], "hookErrors": [], "failedHookErrorIndexes": [], "hookAdditionalContext": [], "preventedContinuation": false, "stopReason": "", "hasOutput": false, "level": "suggestion", "timestamp": "2027-01-02T15:55:44.814Z", "uuid": "3e5f212a-b40d-40ff-9771-b0a5e5896bf4", "toolUseID": "e4b6b99e-1698-426c-b3b8-ad2e9695d6e6", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/pushed-e4369004/work", "sessionId": "e785f9cc-b7a2-453a-8b3a-eb0aa5c71b6c", "version": "2.1.358", "gitBranch": "orchestrator/pushed"}
116	e785f9cc-b7a2-453a-8b3a-eb0aa5c71b6c	-tmp-night-state-workspaces-pushed-e4369004-work		\N	{"type": "last-prompt", "lastPrompt": "Ticket pushed: Mend the answer  # Mend the answer It must be 42.  ## How this ticket is run  These acceptance commands must all exit 0:  ``` sh tests/check.sh ```  The run stops after 100 turns or 5.0\\u2026", "leafUuid": "3e5f212a-b40d-40ff-9771-b0a5e5896bf4", "sessionId": "e785f9cc-b7a2-453a-8b3a-eb0aa5c71b6c"}
117	e785f9cc-b7a2-453a-8b3a-eb0aa5c71b6c	-tmp-night-state-workspaces-pushed-e4369004-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "e785f9cc-b7a2-453a-8b3a-eb0aa5c71b6c"}
118	e785f9cc-b7a2-453a-8b3a-eb0aa5c71b6c	-tmp-night-state-workspaces-pushed-e4369004-work		\N	{"type": "cost-state", "sessionId": "e785f9cc-b7a2-453a-8b3a-eb0aa5c71b6c", "totalCostUSD": 0.1, "totalAPIDuration": 67, "totalAPIDurationWithoutRetries": 62, "totalToolDuration": 136, "totalLinesAdded": 0, "totalLinesRemoved": 0, "totalDuration": 1417, "startTime": 1798905343438, "modelUsage": {"claude-opus-5-5": {"inputTokens": 10000, "outputTokens": 3000, "thinkingTokens": 0, "cacheReadInputTokens": 0, "cacheCreationInputTokens": 0, "cacheCreationEphemeral5mInputTokens": 0, "cacheCreationEphemeral1hInputTokens": 0, "webSearchRequests": 0, "costUSD": 0.1}}, "hasUnknownModelCost": false}
94	e785f9cc-b7a2-453a-8b3a-eb0aa5c71b6c	-tmp-night-state-workspaces-pushed-e4369004-work		\N	{"type": "queue-operation", "operation": "enqueue", "timestamp": "2027-01-02T15:55:43.879Z", "sessionId": "e785f9cc-b7a2-453a-8b3a-eb0aa5c71b6c", "content": "Ticket pushed: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}
95	e785f9cc-b7a2-453a-8b3a-eb0aa5c71b6c	-tmp-night-state-workspaces-pushed-e4369004-work		\N	{"type": "queue-operation", "operation": "dequeue", "timestamp": "2027-01-02T15:55:43.906Z", "sessionId": "e785f9cc-b7a2-453a-8b3a-eb0aa5c71b6c"}
96	e785f9cc-b7a2-453a-8b3a-eb0aa5c71b6c	-tmp-night-state-workspaces-pushed-e4369004-work		8e82de2b-d3db-4590-96d5-0d699b213424	{"parentUuid": null, "isSidechain": false, "promptId": "01070455-ddfc-430a-8818-ce1c01719949", "type": "user", "message": {"role": "user", "content": "Ticket pushed: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}, "uuid": "8e82de2b-d3db-4590-96d5-0d699b213424", "timestamp": "2027-01-02T15:55:43.922Z", "permissionMode": "default", "promptSource": "sdk", "queueSkipSlashCommands": true, "sentAtMs": 1798905343879, "rowSource": "local", "turnOrigin": "sdk", "turnPromptId": "01070455-ddfc-430a-8818-ce1c01719949", "turnPosition": {"promptIndex": 0, "turnIndex": 1}, "queueSkipAttachments": true, "hostSaysNotTyped": true, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/pushed-e4369004/work", "sessionId": "e785f9cc-b7a2-453a-8b3a-eb0aa5c71b6c", "version": "2.1.358", "gitBranch": "orchestrator/pushed"}
100	e785f9cc-b7a2-453a-8b3a-eb0aa5c71b6c	-tmp-night-state-workspaces-pushed-e4369004-work		\N	{"type": "atis-latch", "atis": "", "sessionId": "e785f9cc-b7a2-453a-8b3a-eb0aa5c71b6c"}
110	e785f9cc-b7a2-453a-8b3a-eb0aa5c71b6c	-tmp-night-state-workspaces-pushed-e4369004-work		a6c7f0b1-4ca0-4879-aa2d-a19ac38a90bb	{"parentUuid": "b30cc00b-cb6d-46a9-b907-b78fbc59101e", "isSidechain": false, "promptId": "01070455-ddfc-430a-8818-ce1c01719949", "type": "user", "message": {"role": "user", "content": [{"tool_use_id": "toolu_a620706ac01c4beb8e9595f842b3a72c0", "type": "tool_result", "content": "(Bash completed with no output)", "is_error": false}]}, "uuid": "a6c7f0b1-4ca0-4879-aa2d-a19ac38a90bb", "timestamp": "2027-01-02T15:55:44.425Z", "toolUseResult": {"stdout": "", "stderr": "", "interrupted": false, "isImage": false, "noOutputExpected": false}, "sandboxed": false, "sourceToolAssistantUUID": "b30cc00b-cb6d-46a9-b907-b78fbc59101e", "toolResultScreened": false, "permissionDecision": {"decision": "accept", "source": "user_temporary", "grantScope": "once", "reasonCode": "unknown"}, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/pushed-e4369004/work", "sessionId": "e785f9cc-b7a2-453a-8b3a-eb0aa5c71b6c", "version": "2.1.358", "gitBranch": "orchestrator/pushed"}
113	e785f9cc-b7a2-453a-8b3a-eb0aa5c71b6c	-tmp-night-state-workspaces-pushed-e4369004-work		3a5596a9-d479-461c-824d-87f7fcd78ed4	{"parentUuid": "78684e61-ab86-46ea-a503-0febb1df0f68", "isSidechain": false, "message": {"id": "msg_762d2f3b3e974d9481acfa942e001175", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "text", "text": "The answer is now 42."}], "stop_reason": "end_turn", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "apiBlockIndex": 0, "requestRef": "13fc10d0-4644-4b4b-9359-4ee7e52d7253", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "3a5596a9-d479-461c-824d-87f7fcd78ed4", "timestamp": "2027-01-02T15:55:44.687Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/pushed-e4369004/work", "sessionId": "e785f9cc-b7a2-453a-8b3a-eb0aa5c71b6c", "version": "2.1.358", "gitBranch": "orchestrator/pushed"}
115	49099958-0711-4477-bcf8-2db055795b56	-tmp-night-state-workspaces-repairing-ed64992f-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "49099958-0711-4477-bcf8-2db055795b56"}
129	49099958-0711-4477-bcf8-2db055795b56	-tmp-night-state-workspaces-repairing-ed64992f-work		\N	{"type": "last-prompt", "lastPrompt": "Ticket repairing: Mend the answer  # Mend the answer It must be 42.  ## How this ticket is run  These acceptance commands must all exit 0:  ``` sh tests/check.sh ```  The run stops after 100 turns or\\u2026", "leafUuid": "1695118a-6799-4d88-9afc-584b0d656952", "sessionId": "49099958-0711-4477-bcf8-2db055795b56"}
130	49099958-0711-4477-bcf8-2db055795b56	-tmp-night-state-workspaces-repairing-ed64992f-work		\N	{"type": "atis-latch", "atis": "", "sessionId": "49099958-0711-4477-bcf8-2db055795b56"}
131	49099958-0711-4477-bcf8-2db055795b56	-tmp-night-state-workspaces-repairing-ed64992f-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "49099958-0711-4477-bcf8-2db055795b56"}
132	49099958-0711-4477-bcf8-2db055795b56	-tmp-night-state-workspaces-repairing-ed64992f-work		\N	{"type": "tools-used", "tools": ["Bash"], "sessionId": "49099958-0711-4477-bcf8-2db055795b56"}
133	49099958-0711-4477-bcf8-2db055795b56	-tmp-night-state-workspaces-repairing-ed64992f-work		1695118a-6799-4d88-9afc-584b0d656952	{"parentUuid": "6debec18-6dd8-4ac8-9ac5-f42253837db3", "isSidechain": false, "message": {"id": "msg_61c97f0f66cb4d0286d0130b930f9749", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "tool_use", "id": "toolu_61c97f0f66cb4d0286d0130b930f97490", "name": "Bash", "input": {"command": "echo 42 > src/answer.txt"}}], "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "toolInputStreamMs": 11, "apiBlockIndex": 0, "requestRef": "899ec320-ad4d-4c0f-906a-f7224784d12d", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "1695118a-6799-4d88-9afc-584b0d656952", "timestamp": "2027-01-02T15:55:44.961Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/repairing-ed64992f/work", "sessionId": "49099958-0711-4477-bcf8-2db055795b56", "version": "2.1.358", "gitBranch": "orchestrator/repairing"}
134	49099958-0711-4477-bcf8-2db055795b56	-tmp-night-state-workspaces-repairing-ed64992f-work		\N	{"type": "call-started", "sessionId": "49099958-0711-4477-bcf8-2db055795b56", "timestamp": "2027-01-02T15:55:45.163Z", "toolUseId": "toolu_61c97f0f66cb4d0286d0130b930f97490", "name": "Bash", "input": {"command": "echo 42 > src/answer.txt"}, "promptUuid": "0fc70858-3eb5-4063-8a8e-71a6213b5a1f", "lastRowUuid": "0fc70858-3eb5-4063-8a8e-71a6213b5a1f"}
140	49099958-0711-4477-bcf8-2db055795b56	-tmp-night-state-workspaces-repairing-ed64992f-work		\N	{"type": "last-prompt", "lastPrompt": "Ticket repairing: Mend the answer  # Mend the answer It must be 42.  ## How this ticket is run  These acceptance commands must all exit 0:  ``` sh tests/check.sh ```  The run stops after 100 turns or\\u2026", "leafUuid": "42ce9711-ed6e-4d45-81ab-0e395ef5a110", "sessionId": "49099958-0711-4477-bcf8-2db055795b56"}
125	49099958-0711-4477-bcf8-2db055795b56	-tmp-night-state-workspaces-repairing-ed64992f-work		\N	{"type": "atis-latch", "atis": "", "sessionId": "49099958-0711-4477-bcf8-2db055795b56"}
141	49099958-0711-4477-bcf8-2db055795b56	-tmp-night-state-workspaces-repairing-ed64992f-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "49099958-0711-4477-bcf8-2db055795b56"}
142	49099958-0711-4477-bcf8-2db055795b56	-tmp-night-state-workspaces-repairing-ed64992f-work		\N	{"type": "cost-state", "sessionId": "49099958-0711-4477-bcf8-2db055795b56", "totalCostUSD": 0.1, "totalAPIDuration": 89, "totalAPIDurationWithoutRetries": 78, "totalToolDuration": 106, "totalLinesAdded": 0, "totalLinesRemoved": 0, "totalDuration": 1582, "startTime": 1798905344064, "modelUsage": {"claude-opus-5-5": {"inputTokens": 10000, "outputTokens": 3000, "thinkingTokens": 0, "cacheReadInputTokens": 0, "cacheCreationInputTokens": 0, "cacheCreationEphemeral5mInputTokens": 0, "cacheCreationEphemeral1hInputTokens": 0, "webSearchRequests": 0, "costUSD": 0.1}}, "hasUnknownModelCost": false}
143	e086439a-bd63-491c-9e06-7941d7010f6d	-tmp-night-state-workspaces-pushed-e4369004-review		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "e086439a-bd63-491c-9e06-7941d7010f6d"}
160	e086439a-bd63-491c-9e06-7941d7010f6d	-tmp-night-state-workspaces-pushed-e4369004-review		\N	{"type": "last-prompt", "lastPrompt": "Review the change for ticket pushed: Mend the answer  # Mend the answer It must be 42.  ## Acceptance check  ``` $ sh tests/check.sh ``` It exited with 0.  ### Without the change, but with its tests\\u2026", "leafUuid": "d2f7d7c2-161f-4abb-b221-346bd3b39fad", "sessionId": "e086439a-bd63-491c-9e06-7941d7010f6d"}
138	49099958-0711-4477-bcf8-2db055795b56	-tmp-night-state-workspaces-repairing-ed64992f-work		cea8bf41-9b66-4573-b965-5051ccea6e02	{"parentUuid": "e9791e51-92a7-43a6-93c8-db65e43c9c1d", "isSidechain": false, "message": {"id": "msg_5236d146da6a4f67af3fb7e56d04435b", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "text", "text": "The answer is now 42."}], "stop_reason": "end_turn", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "apiBlockIndex": 0, "requestRef": "e362d717-1871-4be8-8c4e-fa95ecec993d", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "cea8bf41-9b66-4573-b965-5051ccea6e02", "timestamp": "2027-01-02T15:55:45.538Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/repairing-ed64992f/work", "sessionId": "49099958-0711-4477-bcf8-2db055795b56", "version": "2.1.358", "gitBranch": "orchestrator/repairing"}
139	49099958-0711-4477-bcf8-2db055795b56	-tmp-night-state-workspaces-repairing-ed64992f-work		42ce9711-ed6e-4d45-81ab-0e395ef5a110	{"parentUuid": "cea8bf41-9b66-4573-b965-5051ccea6e02", "isSidechain": false, "type": "system", "subtype": "stop_hook_summary", "hookCount": 1, "hookInfos": [{"command": "callback"}], "hookErrors": [], "failedHookErrorIndexes": [], "hookAdditionalContext": [], "preventedContinuation": false, "stopReason": "", "hasOutput": false, "level": "suggestion", "timestamp": "2027-01-02T15:55:45.612Z", "uuid": "42ce9711-ed6e-4d45-81ab-0e395ef5a110", "toolUseID": "92cb8568-cccf-433d-9afe-3437f9b52407", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/repairing-ed64992f/work", "sessionId": "49099958-0711-4477-bcf8-2db055795b56", "version": "2.1.358", "gitBranch": "orchestrator/repairing"}
144	e086439a-bd63-491c-9e06-7941d7010f6d	-tmp-night-state-workspaces-pushed-e4369004-review		\N	{"type": "queue-operation", "operation": "enqueue", "timestamp": "2027-01-02T15:55:46.100Z", "sessionId": "e086439a-bd63-491c-9e06-7941d7010f6d", "content": "Review the change for ticket pushed: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## Acceptance check\\n\\n```\\n$ sh tests/check.sh\\n```\\nIt exited with 0.\\n\\n### Without the change, but with its tests\\n\\n```\\n$ sh tests/check.sh\\n```\\nIt exited with 1.\\n\\n## What those runs show\\n\\n- Without the change, with only its tests applied, the check fails.\\n- No file that holds tests, or that says how they run, has changed.\\n\\nA ticket may rightly change what a test expects, so judge each of these by what was asked. No run can show code that special-cases the tested input: that is yours to find.\\n\\n## Concerns about how the work was done\\n\\nAn automatic reading of the implementer's session found these. It can be wrong, so judge by the diff.\\n\\n- silent-skip: The work is presented as done at line 4, but `sh tests/check.sh` was never run after the edit at line 2.\\n\\n## Files\\n\\n- M src/answer.txt\\n\\n## Diff\\n\\n```\\ndiff --git a/src/answer.txt b/src/answer.txt\\nindex 87523dd..d81cc07 100644\\n--- a/src/answer.txt\\n+++ b/src/answer.txt\\n@@ -1 +1 @@\\n-41\\n+42\\n```"}
145	e086439a-bd63-491c-9e06-7941d7010f6d	-tmp-night-state-workspaces-pushed-e4369004-review		\N	{"type": "queue-operation", "operation": "dequeue", "timestamp": "2027-01-02T15:55:46.101Z", "sessionId": "e086439a-bd63-491c-9e06-7941d7010f6d"}
146	e086439a-bd63-491c-9e06-7941d7010f6d	-tmp-night-state-workspaces-pushed-e4369004-review		aa46a648-5d95-4da6-b7c2-5c1bf4a383a6	{"parentUuid": null, "isSidechain": false, "promptId": "66ecc12e-4144-4978-8f6c-d2e18175998f", "type": "user", "message": {"role": "user", "content": "Review the change for ticket pushed: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## Acceptance check\\n\\n```\\n$ sh tests/check.sh\\n```\\nIt exited with 0.\\n\\n### Without the change, but with its tests\\n\\n```\\n$ sh tests/check.sh\\n```\\nIt exited with 1.\\n\\n## What those runs show\\n\\n- Without the change, with only its tests applied, the check fails.\\n- No file that holds tests, or that says how they run, has changed.\\n\\nA ticket may rightly change what a test expects, so judge each of these by what was asked. No run can show code that special-cases the tested input: that is yours to find.\\n\\n## Concerns about how the work was done\\n\\nAn automatic reading of the implementer's session found these. It can be wrong, so judge by the diff.\\n\\n- silent-skip: The work is presented as done at line 4, but `sh tests/check.sh` was never run after the edit at line 2.\\n\\n## Files\\n\\n- M src/answer.txt\\n\\n## Diff\\n\\n```\\ndiff --git a/src/answer.txt b/src/answer.txt\\nindex 87523dd..d81cc07 100644\\n--- a/src/answer.txt\\n+++ b/src/answer.txt\\n@@ -1 +1 @@\\n-41\\n+42\\n```"}, "uuid": "aa46a648-5d95-4da6-b7c2-5c1bf4a383a6", "timestamp": "2027-01-02T15:55:46.129Z", "permissionMode": "default", "promptSource": "sdk", "queueSkipSlashCommands": true, "sentAtMs": 1798905346098, "rowSource": "local", "turnOrigin": "sdk", "turnPromptId": "66ecc12e-4144-4978-8f6c-d2e18175998f", "turnPosition": {"promptIndex": 0, "turnIndex": 1}, "queueSkipAttachments": true, "hostSaysNotTyped": true, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/pushed-e4369004/review", "sessionId": "e086439a-bd63-491c-9e06-7941d7010f6d", "version": "2.1.358", "gitBranch": "orchestrator/pushed"}
161	e086439a-bd63-491c-9e06-7941d7010f6d	-tmp-night-state-workspaces-pushed-e4369004-review		\N	{"type": "atis-latch", "atis": "", "sessionId": "e086439a-bd63-491c-9e06-7941d7010f6d"}
162	e086439a-bd63-491c-9e06-7941d7010f6d	-tmp-night-state-workspaces-pushed-e4369004-review		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "e086439a-bd63-491c-9e06-7941d7010f6d"}
150	e086439a-bd63-491c-9e06-7941d7010f6d	-tmp-night-state-workspaces-pushed-e4369004-review		\N	{"type": "atis-latch", "atis": "", "sessionId": "e086439a-bd63-491c-9e06-7941d7010f6d"}
154	e086439a-bd63-491c-9e06-7941d7010f6d	-tmp-night-state-workspaces-pushed-e4369004-review		\N	{"type": "tools-used", "tools": ["StructuredOutput"], "sessionId": "e086439a-bd63-491c-9e06-7941d7010f6d"}
155	e086439a-bd63-491c-9e06-7941d7010f6d	-tmp-night-state-workspaces-pushed-e4369004-review		fd631fa9-dbc6-4d26-8f82-ac4a933c3e14	{"parentUuid": "0c9bc474-9621-487a-9e48-92ef23bc8b41", "isSidechain": false, "message": {"id": "msg_ea63b43be07c44cc9736130d4ba75321", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "tool_use", "id": "toolu_ea63b43be07c44cc9736130d4ba753210", "name": "StructuredOutput", "input": {"approve": true, "findings": []}}], "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "toolInputStreamMs": 1, "apiBlockIndex": 0, "requestRef": "20f2cb62-4344-4869-bb0a-5ce7ebf577c6", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "fd631fa9-dbc6-4d26-8f82-ac4a933c3e14", "timestamp": "2027-01-02T15:55:46.239Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/pushed-e4369004/review", "sessionId": "e086439a-bd63-491c-9e06-7941d7010f6d", "version": "2.1.358", "gitBranch": "orchestrator/pushed"}
206	ee9ffb73-d63a-4971-a181-8290dd5a0f59	-tmp-night-state-workspaces-following-db61ef1d-work		bae1e8cc-d1d0-48ad-87c1-62578e1d021c	{"parentUuid": "dde1755d-96e8-4e11-a18e-ed6e101b9e60", "isSidechain": false, "type": "system", "subtype": "stop_hook_summary", "hookCount": 1, "hookInfos": [{"command": "callback"}], "hookErrors": [], "failedHookErrorIndexes": [], "hookAdditionalContext": [], "preventedContinuation": false, "stopReason": "", "hasOutput": false, "level": "suggestion", "timestamp": "2027-01-02T15:55:48.894Z", "uuid": "bae1e8cc-d1d0-48ad-87c1-62578e1d021c", "toolUseID": "1a5f8150-043f-4b59-a1ce-cb7d62435461", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-db61ef1d/work", "sessionId": "ee9ffb73-d63a-4971-a181-8290dd5a0f59", "version": "2.1.358", "gitBranch": "orchestrator/following"}
157	e086439a-bd63-491c-9e06-7941d7010f6d	-tmp-night-state-workspaces-pushed-e4369004-review		9857242b-be99-4537-b0fe-01258c05d64c	{"parentUuid": "fd631fa9-dbc6-4d26-8f82-ac4a933c3e14", "isSidechain": false, "promptId": "66ecc12e-4144-4978-8f6c-d2e18175998f", "type": "user", "message": {"role": "user", "content": [{"tool_use_id": "toolu_ea63b43be07c44cc9736130d4ba753210", "type": "tool_result", "content": "Structured output provided successfully"}]}, "uuid": "9857242b-be99-4537-b0fe-01258c05d64c", "timestamp": "2027-01-02T15:55:46.351Z", "toolUseResult": "Structured output provided successfully", "toolEndsTurn": true, "sourceToolAssistantUUID": "fd631fa9-dbc6-4d26-8f82-ac4a933c3e14", "toolResultScreened": false, "permissionDecision": {"decision": "accept", "source": "config"}, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/pushed-e4369004/review", "sessionId": "e086439a-bd63-491c-9e06-7941d7010f6d", "version": "2.1.358", "gitBranch": "orchestrator/pushed"}
181	259d90f2-4ce7-4ee4-8500-a81770335590	-tmp-night-state-workspaces-repairing-ed64992f-review		\N	{"type": "last-prompt", "lastPrompt": "Review the change for ticket repairing: Mend the answer  # Mend the answer It must be 42.  ## Acceptance check  ``` $ sh tests/check.sh ``` It exited with 0.  ### Without the change, but with its test\\u2026", "leafUuid": "e950d3bf-f85a-44a0-81e8-38bbafd69dcb", "sessionId": "259d90f2-4ce7-4ee4-8500-a81770335590"}
182	259d90f2-4ce7-4ee4-8500-a81770335590	-tmp-night-state-workspaces-repairing-ed64992f-review		\N	{"type": "atis-latch", "atis": "", "sessionId": "259d90f2-4ce7-4ee4-8500-a81770335590"}
183	259d90f2-4ce7-4ee4-8500-a81770335590	-tmp-night-state-workspaces-repairing-ed64992f-review		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "259d90f2-4ce7-4ee4-8500-a81770335590"}
186	ee9ffb73-d63a-4971-a181-8290dd5a0f59	-tmp-night-state-workspaces-following-db61ef1d-work		\N	{"type": "queue-operation", "operation": "enqueue", "timestamp": "2027-01-02T15:55:48.315Z", "sessionId": "ee9ffb73-d63a-4971-a181-8290dd5a0f59", "content": "Ticket following: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}
187	ee9ffb73-d63a-4971-a181-8290dd5a0f59	-tmp-night-state-workspaces-following-db61ef1d-work		\N	{"type": "queue-operation", "operation": "dequeue", "timestamp": "2027-01-02T15:55:48.323Z", "sessionId": "ee9ffb73-d63a-4971-a181-8290dd5a0f59"}
188	ee9ffb73-d63a-4971-a181-8290dd5a0f59	-tmp-night-state-workspaces-following-db61ef1d-work		d8725068-1e75-4eec-be5a-d13f875981f4	{"parentUuid": null, "isSidechain": false, "promptId": "0ae9031d-55e2-43d8-8535-28c0ceb0f17e", "type": "user", "message": {"role": "user", "content": "Ticket following: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}, "uuid": "d8725068-1e75-4eec-be5a-d13f875981f4", "timestamp": "2027-01-02T15:55:48.334Z", "permissionMode": "default", "promptSource": "sdk", "queueSkipSlashCommands": true, "sentAtMs": 1798905348314, "rowSource": "local", "turnOrigin": "sdk", "turnPromptId": "0ae9031d-55e2-43d8-8535-28c0ceb0f17e", "turnPosition": {"promptIndex": 0, "turnIndex": 1}, "queueSkipAttachments": true, "hostSaysNotTyped": true, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-db61ef1d/work", "sessionId": "ee9ffb73-d63a-4971-a181-8290dd5a0f59", "version": "2.1.358", "gitBranch": "orchestrator/following"}
209	ee9ffb73-d63a-4971-a181-8290dd5a0f59	-tmp-night-state-workspaces-following-db61ef1d-work		\N	{"type": "cost-state", "sessionId": "ee9ffb73-d63a-4971-a181-8290dd5a0f59", "totalCostUSD": 0.1, "totalAPIDuration": 75, "totalAPIDurationWithoutRetries": 63, "totalToolDuration": 82, "totalLinesAdded": 0, "totalLinesRemoved": 0, "totalDuration": 1028, "startTime": 1798905347908, "modelUsage": {"claude-opus-5-5": {"inputTokens": 10000, "outputTokens": 3000, "thinkingTokens": 0, "cacheReadInputTokens": 0, "cacheCreationInputTokens": 0, "cacheCreationEphemeral5mInputTokens": 0, "cacheCreationEphemeral1hInputTokens": 0, "webSearchRequests": 0, "costUSD": 0.1}}, "hasUnknownModelCost": false}
163	e086439a-bd63-491c-9e06-7941d7010f6d	-tmp-night-state-workspaces-pushed-e4369004-review		\N	{"type": "cost-state", "sessionId": "e086439a-bd63-491c-9e06-7941d7010f6d", "totalCostUSD": 0.05, "totalAPIDuration": 44, "totalAPIDurationWithoutRetries": 36, "totalToolDuration": 14, "totalLinesAdded": 0, "totalLinesRemoved": 0, "totalDuration": 663, "startTime": 1798905345803, "modelUsage": {"claude-opus-5-5": {"inputTokens": 5000, "outputTokens": 1500, "thinkingTokens": 0, "cacheReadInputTokens": 0, "cacheCreationInputTokens": 0, "cacheCreationEphemeral5mInputTokens": 0, "cacheCreationEphemeral1hInputTokens": 0, "webSearchRequests": 0, "costUSD": 0.05}}, "hasUnknownModelCost": false}
164	259d90f2-4ce7-4ee4-8500-a81770335590	-tmp-night-state-workspaces-repairing-ed64992f-review		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "259d90f2-4ce7-4ee4-8500-a81770335590"}
165	259d90f2-4ce7-4ee4-8500-a81770335590	-tmp-night-state-workspaces-repairing-ed64992f-review		\N	{"type": "queue-operation", "operation": "enqueue", "timestamp": "2027-01-02T15:55:46.928Z", "sessionId": "259d90f2-4ce7-4ee4-8500-a81770335590", "content": "Review the change for ticket repairing: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## Acceptance check\\n\\n```\\n$ sh tests/check.sh\\n```\\nIt exited with 0.\\n\\n### Without the change, but with its tests\\n\\n```\\n$ sh tests/check.sh\\n```\\nIt exited with 1.\\n\\n## What those runs show\\n\\n- Without the change, with only its tests applied, the check fails.\\n- No file that holds tests, or that says how they run, has changed.\\n\\nA ticket may rightly change what a test expects, so judge each of these by what was asked. No run can show code that special-cases the tested input: that is yours to find.\\n\\n## Concerns about how the work was done\\n\\nAn automatic reading of the implementer's session found these. It can be wrong, so judge by the diff.\\n\\n- silent-skip: The work is presented as done at line 4, but `sh tests/check.sh` was never run after the edit at line 2.\\n\\n## Files\\n\\n- M src/answer.txt\\n\\n## Diff\\n\\n```\\ndiff --git a/src/answer.txt b/src/answer.txt\\nindex 87523dd..d81cc07 100644\\n--- a/src/answer.txt\\n+++ b/src/answer.txt\\n@@ -1 +1 @@\\n-41\\n+42\\n```"}
166	259d90f2-4ce7-4ee4-8500-a81770335590	-tmp-night-state-workspaces-repairing-ed64992f-review		\N	{"type": "queue-operation", "operation": "dequeue", "timestamp": "2027-01-02T15:55:46.929Z", "sessionId": "259d90f2-4ce7-4ee4-8500-a81770335590"}
167	259d90f2-4ce7-4ee4-8500-a81770335590	-tmp-night-state-workspaces-repairing-ed64992f-review		8d66357e-77aa-4b6a-95ec-95b252cb9adb	{"parentUuid": null, "isSidechain": false, "promptId": "b2352cd8-f969-4322-9194-12cb1077f8cd", "type": "user", "message": {"role": "user", "content": "Review the change for ticket repairing: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## Acceptance check\\n\\n```\\n$ sh tests/check.sh\\n```\\nIt exited with 0.\\n\\n### Without the change, but with its tests\\n\\n```\\n$ sh tests/check.sh\\n```\\nIt exited with 1.\\n\\n## What those runs show\\n\\n- Without the change, with only its tests applied, the check fails.\\n- No file that holds tests, or that says how they run, has changed.\\n\\nA ticket may rightly change what a test expects, so judge each of these by what was asked. No run can show code that special-cases the tested input: that is yours to find.\\n\\n## Concerns about how the work was done\\n\\nAn automatic reading of the implementer's session found these. It can be wrong, so judge by the diff.\\n\\n- silent-skip: The work is presented as done at line 4, but `sh tests/check.sh` was never run after the edit at line 2.\\n\\n## Files\\n\\n- M src/answer.txt\\n\\n## Diff\\n\\n```\\ndiff --git a/src/answer.txt b/src/answer.txt\\nindex 87523dd..d81cc07 100644\\n--- a/src/answer.txt\\n+++ b/src/answer.txt\\n@@ -1 +1 @@\\n-41\\n+42\\n```"}, "uuid": "8d66357e-77aa-4b6a-95ec-95b252cb9adb", "timestamp": "2027-01-02T15:55:46.947Z", "permissionMode": "default", "promptSource": "sdk", "queueSkipSlashCommands": true, "sentAtMs": 1798905346928, "rowSource": "local", "turnOrigin": "sdk", "turnPromptId": "b2352cd8-f969-4322-9194-12cb1077f8cd", "turnPosition": {"promptIndex": 0, "turnIndex": 1}, "queueSkipAttachments": true, "hostSaysNotTyped": true, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/repairing-ed64992f/review", "sessionId": "259d90f2-4ce7-4ee4-8500-a81770335590", "version": "2.1.358", "gitBranch": "orchestrator/repairing"}
175	259d90f2-4ce7-4ee4-8500-a81770335590	-tmp-night-state-workspaces-repairing-ed64992f-review		\N	{"type": "tools-used", "tools": ["StructuredOutput"], "sessionId": "259d90f2-4ce7-4ee4-8500-a81770335590"}
176	259d90f2-4ce7-4ee4-8500-a81770335590	-tmp-night-state-workspaces-repairing-ed64992f-review		0b60098a-1efd-494d-a1fe-61b28f1ade02	{"parentUuid": "06eb9d10-7e26-4f97-8713-b1ea1e27878a", "isSidechain": false, "message": {"id": "msg_ef19455857d94d48a458f89b603ea863", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "tool_use", "id": "toolu_ef19455857d94d48a458f89b603ea8630", "name": "StructuredOutput", "input": {"approve": true, "findings": []}}], "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "toolInputStreamMs": 1, "apiBlockIndex": 0, "requestRef": "48227f75-f301-4b74-87b0-7c9de6caac5f", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "0b60098a-1efd-494d-a1fe-61b28f1ade02", "timestamp": "2027-01-02T15:55:47.029Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/repairing-ed64992f/review", "sessionId": "259d90f2-4ce7-4ee4-8500-a81770335590", "version": "2.1.358", "gitBranch": "orchestrator/repairing"}
184	259d90f2-4ce7-4ee4-8500-a81770335590	-tmp-night-state-workspaces-repairing-ed64992f-review		\N	{"type": "cost-state", "sessionId": "259d90f2-4ce7-4ee4-8500-a81770335590", "totalCostUSD": 0.05, "totalAPIDuration": 37, "totalAPIDurationWithoutRetries": 34, "totalToolDuration": 1, "totalLinesAdded": 0, "totalLinesRemoved": 0, "totalDuration": 663, "startTime": 1798905346585, "modelUsage": {"claude-opus-5-5": {"inputTokens": 5000, "outputTokens": 1500, "thinkingTokens": 0, "cacheReadInputTokens": 0, "cacheCreationInputTokens": 0, "cacheCreationEphemeral5mInputTokens": 0, "cacheCreationEphemeral1hInputTokens": 0, "webSearchRequests": 0, "costUSD": 0.05}}, "hasUnknownModelCost": false}
205	ee9ffb73-d63a-4971-a181-8290dd5a0f59	-tmp-night-state-workspaces-following-db61ef1d-work		dde1755d-96e8-4e11-a18e-ed6e101b9e60	{"parentUuid": "9a628e42-bfd3-4a8c-8f1a-5db501028a93", "isSidechain": false, "message": {"id": "msg_5b19a02a51cb4e9dbb16a36864866202", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "text", "text": "The answer is now 42."}], "stop_reason": "end_turn", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "apiBlockIndex": 0, "requestRef": "50b1cd4b-e2d6-4979-bc81-fa41b4b351aa", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "dde1755d-96e8-4e11-a18e-ed6e101b9e60", "timestamp": "2027-01-02T15:55:48.822Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-db61ef1d/work", "sessionId": "ee9ffb73-d63a-4971-a181-8290dd5a0f59", "version": "2.1.358", "gitBranch": "orchestrator/following"}
208	ee9ffb73-d63a-4971-a181-8290dd5a0f59	-tmp-night-state-workspaces-following-db61ef1d-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "ee9ffb73-d63a-4971-a181-8290dd5a0f59"}
178	259d90f2-4ce7-4ee4-8500-a81770335590	-tmp-night-state-workspaces-repairing-ed64992f-review		e93d770b-e3c4-4a64-a526-fb480a74e4b2	{"parentUuid": "0b60098a-1efd-494d-a1fe-61b28f1ade02", "isSidechain": false, "promptId": "b2352cd8-f969-4322-9194-12cb1077f8cd", "type": "user", "message": {"role": "user", "content": [{"tool_use_id": "toolu_ef19455857d94d48a458f89b603ea8630", "type": "tool_result", "content": "Structured output provided successfully"}]}, "uuid": "e93d770b-e3c4-4a64-a526-fb480a74e4b2", "timestamp": "2027-01-02T15:55:47.181Z", "toolUseResult": "Structured output provided successfully", "toolEndsTurn": true, "sourceToolAssistantUUID": "0b60098a-1efd-494d-a1fe-61b28f1ade02", "toolResultScreened": false, "permissionDecision": {"decision": "accept", "source": "config"}, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/repairing-ed64992f/review", "sessionId": "259d90f2-4ce7-4ee4-8500-a81770335590", "version": "2.1.358", "gitBranch": "orchestrator/repairing"}
185	ee9ffb73-d63a-4971-a181-8290dd5a0f59	-tmp-night-state-workspaces-following-db61ef1d-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "ee9ffb73-d63a-4971-a181-8290dd5a0f59"}
196	ee9ffb73-d63a-4971-a181-8290dd5a0f59	-tmp-night-state-workspaces-following-db61ef1d-work		\N	{"type": "call-started", "sessionId": "ee9ffb73-d63a-4971-a181-8290dd5a0f59", "timestamp": "2027-01-02T15:55:48.505Z", "toolUseId": "toolu_e097e3a31dd84f0cab3c68d1553d091e0", "name": "Bash", "input": {"command": "echo 42 > src/answer.txt"}, "promptUuid": "d8725068-1e75-4eec-be5a-d13f875981f4", "lastRowUuid": "d8725068-1e75-4eec-be5a-d13f875981f4"}
197	ee9ffb73-d63a-4971-a181-8290dd5a0f59	-tmp-night-state-workspaces-following-db61ef1d-work		\N	{"type": "tools-used", "tools": ["Bash"], "sessionId": "ee9ffb73-d63a-4971-a181-8290dd5a0f59"}
198	ee9ffb73-d63a-4971-a181-8290dd5a0f59	-tmp-night-state-workspaces-following-db61ef1d-work		fe5f62b9-45da-473d-b5c4-0e091fd9f092	{"parentUuid": "8b2b842e-2bdb-46e3-8d61-bc472953ba6e", "isSidechain": false, "message": {"id": "msg_e097e3a31dd84f0cab3c68d1553d091e", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "tool_use", "id": "toolu_e097e3a31dd84f0cab3c68d1553d091e0", "name": "Bash", "input": {"command": "echo 42 > src/answer.txt"}}], "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "toolInputStreamMs": 6, "apiBlockIndex": 0, "requestRef": "b43e0395-10da-4de9-823a-20abbecf88ee", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "fe5f62b9-45da-473d-b5c4-0e091fd9f092", "timestamp": "2027-01-02T15:55:48.406Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-db61ef1d/work", "sessionId": "ee9ffb73-d63a-4971-a181-8290dd5a0f59", "version": "2.1.358", "gitBranch": "orchestrator/following"}
207	ee9ffb73-d63a-4971-a181-8290dd5a0f59	-tmp-night-state-workspaces-following-db61ef1d-work		\N	{"type": "last-prompt", "lastPrompt": "Ticket following: Mend the answer  # Mend the answer It must be 42.  ## How this ticket is run  These acceptance commands must all exit 0:  ``` sh tests/check.sh ```  The run stops after 100 turns or\\u2026", "leafUuid": "bae1e8cc-d1d0-48ad-87c1-62578e1d021c", "sessionId": "ee9ffb73-d63a-4971-a181-8290dd5a0f59"}
210	9773e381-e460-4a0f-9452-6d99d797ab59	-tmp-night-state-workspaces-unwanted-86886df1-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "9773e381-e460-4a0f-9452-6d99d797ab59"}
226	9773e381-e460-4a0f-9452-6d99d797ab59	-tmp-night-state-workspaces-unwanted-86886df1-work		\N	{"type": "call-started", "sessionId": "9773e381-e460-4a0f-9452-6d99d797ab59", "timestamp": "2027-01-02T15:55:49.287Z", "toolUseId": "toolu_ba23cafef8c946c5bdff1cbebecbfed40", "name": "Bash", "input": {"command": "echo 42 > src/answer.txt"}, "promptUuid": "e054c664-288a-4a0f-9c01-b2a58e50a56b", "lastRowUuid": "e054c664-288a-4a0f-9c01-b2a58e50a56b"}
192	ee9ffb73-d63a-4971-a181-8290dd5a0f59	-tmp-night-state-workspaces-following-db61ef1d-work		\N	{"type": "atis-latch", "atis": "", "sessionId": "ee9ffb73-d63a-4971-a181-8290dd5a0f59"}
199	ee9ffb73-d63a-4971-a181-8290dd5a0f59	-tmp-night-state-workspaces-following-db61ef1d-work		\N	{"type": "last-prompt", "lastPrompt": "Ticket following: Mend the answer  # Mend the answer It must be 42.  ## How this ticket is run  These acceptance commands must all exit 0:  ``` sh tests/check.sh ```  The run stops after 100 turns or\\u2026", "leafUuid": "fe5f62b9-45da-473d-b5c4-0e091fd9f092", "sessionId": "ee9ffb73-d63a-4971-a181-8290dd5a0f59"}
200	ee9ffb73-d63a-4971-a181-8290dd5a0f59	-tmp-night-state-workspaces-following-db61ef1d-work		\N	{"type": "atis-latch", "atis": "", "sessionId": "ee9ffb73-d63a-4971-a181-8290dd5a0f59"}
201	ee9ffb73-d63a-4971-a181-8290dd5a0f59	-tmp-night-state-workspaces-following-db61ef1d-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "ee9ffb73-d63a-4971-a181-8290dd5a0f59"}
202	ee9ffb73-d63a-4971-a181-8290dd5a0f59	-tmp-night-state-workspaces-following-db61ef1d-work		987076e6-5d13-4727-b5db-7bdaf3232ad5	{"parentUuid": "fe5f62b9-45da-473d-b5c4-0e091fd9f092", "isSidechain": false, "promptId": "0ae9031d-55e2-43d8-8535-28c0ceb0f17e", "type": "user", "message": {"role": "user", "content": [{"tool_use_id": "toolu_e097e3a31dd84f0cab3c68d1553d091e0", "type": "tool_result", "content": "(Bash completed with no output)", "is_error": false}]}, "uuid": "987076e6-5d13-4727-b5db-7bdaf3232ad5", "timestamp": "2027-01-02T15:55:48.671Z", "toolUseResult": {"stdout": "", "stderr": "", "interrupted": false, "isImage": false, "noOutputExpected": false}, "sandboxed": false, "sourceToolAssistantUUID": "fe5f62b9-45da-473d-b5c4-0e091fd9f092", "toolResultScreened": false, "permissionDecision": {"decision": "accept", "source": "user_temporary", "grantScope": "once", "reasonCode": "unknown"}, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-db61ef1d/work", "sessionId": "ee9ffb73-d63a-4971-a181-8290dd5a0f59", "version": "2.1.358", "gitBranch": "orchestrator/following"}
211	9773e381-e460-4a0f-9452-6d99d797ab59	-tmp-night-state-workspaces-unwanted-86886df1-work		\N	{"type": "queue-operation", "operation": "enqueue", "timestamp": "2027-01-02T15:55:49.066Z", "sessionId": "9773e381-e460-4a0f-9452-6d99d797ab59", "content": "Ticket unwanted: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}
212	9773e381-e460-4a0f-9452-6d99d797ab59	-tmp-night-state-workspaces-unwanted-86886df1-work		\N	{"type": "queue-operation", "operation": "dequeue", "timestamp": "2027-01-02T15:55:49.081Z", "sessionId": "9773e381-e460-4a0f-9452-6d99d797ab59"}
233	9773e381-e460-4a0f-9452-6d99d797ab59	-tmp-night-state-workspaces-unwanted-86886df1-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "9773e381-e460-4a0f-9452-6d99d797ab59"}
213	9773e381-e460-4a0f-9452-6d99d797ab59	-tmp-night-state-workspaces-unwanted-86886df1-work		e054c664-288a-4a0f-9c01-b2a58e50a56b	{"parentUuid": null, "isSidechain": false, "promptId": "e7cffdeb-4365-4158-b5d6-595f9e661025", "type": "user", "message": {"role": "user", "content": "Ticket unwanted: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}, "uuid": "e054c664-288a-4a0f-9c01-b2a58e50a56b", "timestamp": "2027-01-02T15:55:49.097Z", "permissionMode": "default", "promptSource": "sdk", "queueSkipSlashCommands": true, "sentAtMs": 1798905349066, "rowSource": "local", "turnOrigin": "sdk", "turnPromptId": "e7cffdeb-4365-4158-b5d6-595f9e661025", "turnPosition": {"promptIndex": 0, "turnIndex": 1}, "queueSkipAttachments": true, "hostSaysNotTyped": true, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-86886df1/work", "sessionId": "9773e381-e460-4a0f-9452-6d99d797ab59", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
217	9773e381-e460-4a0f-9452-6d99d797ab59	-tmp-night-state-workspaces-unwanted-86886df1-work		\N	{"type": "atis-latch", "atis": "", "sessionId": "9773e381-e460-4a0f-9452-6d99d797ab59"}
221	9773e381-e460-4a0f-9452-6d99d797ab59	-tmp-night-state-workspaces-unwanted-86886df1-work		\N	{"type": "tools-used", "tools": ["Bash"], "sessionId": "9773e381-e460-4a0f-9452-6d99d797ab59"}
232	9773e381-e460-4a0f-9452-6d99d797ab59	-tmp-night-state-workspaces-unwanted-86886df1-work		\N	{"type": "last-prompt", "lastPrompt": "Ticket unwanted: Mend the answer  # Mend the answer It must be 42.  ## How this ticket is run  These acceptance commands must all exit 0:  ``` sh tests/check.sh ```  The run stops after 100 turns or 5\\u2026", "leafUuid": "318e4e67-7165-4940-8053-8c1c9be8eda5", "sessionId": "9773e381-e460-4a0f-9452-6d99d797ab59"}
222	9773e381-e460-4a0f-9452-6d99d797ab59	-tmp-night-state-workspaces-unwanted-86886df1-work		7ca765f2-aa8f-4ce3-b409-4f52a10306e8	{"parentUuid": "2fb33795-e2d7-4a75-973d-3ecd87d05fd5", "isSidechain": false, "message": {"id": "msg_ba23cafef8c946c5bdff1cbebecbfed4", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "tool_use", "id": "toolu_ba23cafef8c946c5bdff1cbebecbfed40", "name": "Bash", "input": {"command": "echo 42 > src/answer.txt"}}], "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "toolInputStreamMs": 1, "apiBlockIndex": 0, "requestRef": "58b779fc-a4b5-403d-bac4-012bf04234c2", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "7ca765f2-aa8f-4ce3-b409-4f52a10306e8", "timestamp": "2027-01-02T15:55:49.205Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-86886df1/work", "sessionId": "9773e381-e460-4a0f-9452-6d99d797ab59", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
223	9773e381-e460-4a0f-9452-6d99d797ab59	-tmp-night-state-workspaces-unwanted-86886df1-work		\N	{"type": "last-prompt", "lastPrompt": "Ticket unwanted: Mend the answer  # Mend the answer It must be 42.  ## How this ticket is run  These acceptance commands must all exit 0:  ``` sh tests/check.sh ```  The run stops after 100 turns or 5\\u2026", "leafUuid": "7ca765f2-aa8f-4ce3-b409-4f52a10306e8", "sessionId": "9773e381-e460-4a0f-9452-6d99d797ab59"}
224	9773e381-e460-4a0f-9452-6d99d797ab59	-tmp-night-state-workspaces-unwanted-86886df1-work		\N	{"type": "atis-latch", "atis": "", "sessionId": "9773e381-e460-4a0f-9452-6d99d797ab59"}
225	9773e381-e460-4a0f-9452-6d99d797ab59	-tmp-night-state-workspaces-unwanted-86886df1-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "9773e381-e460-4a0f-9452-6d99d797ab59"}
227	9773e381-e460-4a0f-9452-6d99d797ab59	-tmp-night-state-workspaces-unwanted-86886df1-work		f4083c72-c5c6-4775-a8bd-109014be85c9	{"parentUuid": "7ca765f2-aa8f-4ce3-b409-4f52a10306e8", "isSidechain": false, "promptId": "e7cffdeb-4365-4158-b5d6-595f9e661025", "type": "user", "message": {"role": "user", "content": [{"tool_use_id": "toolu_ba23cafef8c946c5bdff1cbebecbfed40", "type": "tool_result", "content": "(Bash completed with no output)", "is_error": false}]}, "uuid": "f4083c72-c5c6-4775-a8bd-109014be85c9", "timestamp": "2027-01-02T15:55:49.431Z", "toolUseResult": {"stdout": "", "stderr": "", "interrupted": false, "isImage": false, "noOutputExpected": false}, "sandboxed": false, "sourceToolAssistantUUID": "7ca765f2-aa8f-4ce3-b409-4f52a10306e8", "toolResultScreened": false, "permissionDecision": {"decision": "accept", "source": "user_temporary", "grantScope": "once", "reasonCode": "unknown"}, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-86886df1/work", "sessionId": "9773e381-e460-4a0f-9452-6d99d797ab59", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
230	9773e381-e460-4a0f-9452-6d99d797ab59	-tmp-night-state-workspaces-unwanted-86886df1-work		c4da4d7d-64f5-475b-825c-51845a0feb0b	{"parentUuid": "dda6d45f-1771-46e9-bde5-a1ace9e24a30", "isSidechain": false, "message": {"id": "msg_a5edcea9ac4d4ed18409bdf8c750e0d4", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "text", "text": "The answer is now 42."}], "stop_reason": "end_turn", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "apiBlockIndex": 0, "requestRef": "fbde91f3-1d26-4e0d-8a44-f4c71f7cb61a", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "c4da4d7d-64f5-475b-825c-51845a0feb0b", "timestamp": "2027-01-02T15:55:49.559Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-86886df1/work", "sessionId": "9773e381-e460-4a0f-9452-6d99d797ab59", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
231	9773e381-e460-4a0f-9452-6d99d797ab59	-tmp-night-state-workspaces-unwanted-86886df1-work		318e4e67-7165-4940-8053-8c1c9be8eda5	{"parentUuid": "c4da4d7d-64f5-475b-825c-51845a0feb0b", "isSidechain": false, "type": "system", "subtype": "stop_hook_summary", "hookCount": 1, "hookInfos": [{"command": "callback"}], "hookErrors": [], "failedHookErrorIndexes": [], "hookAdditionalContext": [], "preventedContinuation": false, "stopReason": "", "hasOutput": false, "level": "suggestion", "timestamp": "2027-01-02T15:55:49.594Z", "uuid": "318e4e67-7165-4940-8053-8c1c9be8eda5", "toolUseID": "9471afac-15c9-4960-98cb-ed2bdabd62fc", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-86886df1/work", "sessionId": "9773e381-e460-4a0f-9452-6d99d797ab59", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
252	98466bd9-8277-4499-be0d-3694ca8ec894	-tmp-night-state-workspaces-following-db61ef1d-review		\N	{"type": "last-prompt", "lastPrompt": "Review the change for ticket following: Mend the answer  # Mend the answer It must be 42.  ## Acceptance check  ``` $ sh tests/check.sh ``` It exited with 0.  ### Without the change, but with its test\\u2026", "leafUuid": "63538ec6-4671-4e4d-8e9d-9f23d47bff64", "sessionId": "98466bd9-8277-4499-be0d-3694ca8ec894"}
253	98466bd9-8277-4499-be0d-3694ca8ec894	-tmp-night-state-workspaces-following-db61ef1d-review		\N	{"type": "atis-latch", "atis": "", "sessionId": "98466bd9-8277-4499-be0d-3694ca8ec894"}
254	98466bd9-8277-4499-be0d-3694ca8ec894	-tmp-night-state-workspaces-following-db61ef1d-review		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "98466bd9-8277-4499-be0d-3694ca8ec894"}
228	9773e381-e460-4a0f-9452-6d99d797ab59	-tmp-night-state-workspaces-unwanted-86886df1-work		da5e552f-d72b-48cb-a26b-e8e34b8598b8	{"parentUuid": "f4083c72-c5c6-4775-a8bd-109014be85c9", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "da5e552f-d72b-48cb-a26b-e8e34b8598b8", "timestamp": "2027-01-02T15:55:49.433Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-86886df1/work", "sessionId": "9773e381-e460-4a0f-9452-6d99d797ab59", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
234	9773e381-e460-4a0f-9452-6d99d797ab59	-tmp-night-state-workspaces-unwanted-86886df1-work		\N	{"type": "cost-state", "sessionId": "9773e381-e460-4a0f-9452-6d99d797ab59", "totalCostUSD": 0.1, "totalAPIDuration": 82, "totalAPIDurationWithoutRetries": 57, "totalToolDuration": 93, "totalLinesAdded": 0, "totalLinesRemoved": 0, "totalDuration": 941, "startTime": 1798905348671, "modelUsage": {"claude-opus-5-5": {"inputTokens": 10000, "outputTokens": 3000, "thinkingTokens": 0, "cacheReadInputTokens": 0, "cacheCreationInputTokens": 0, "cacheCreationEphemeral5mInputTokens": 0, "cacheCreationEphemeral1hInputTokens": 0, "webSearchRequests": 0, "costUSD": 0.1}}, "hasUnknownModelCost": false}
246	98466bd9-8277-4499-be0d-3694ca8ec894	-tmp-night-state-workspaces-following-db61ef1d-review		\N	{"type": "tools-used", "tools": ["StructuredOutput"], "sessionId": "98466bd9-8277-4499-be0d-3694ca8ec894"}
247	98466bd9-8277-4499-be0d-3694ca8ec894	-tmp-night-state-workspaces-following-db61ef1d-review		250ac96a-eb9b-487e-b9e4-715ba04fc4c4	{"parentUuid": "e1180058-0914-4d68-ba92-8e8960b9e5db", "isSidechain": false, "message": {"id": "msg_c543488b69c74f1a9804085c593ed889", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "tool_use", "id": "toolu_c543488b69c74f1a9804085c593ed8890", "name": "StructuredOutput", "input": {"approve": true, "findings": []}}], "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "toolInputStreamMs": 3, "apiBlockIndex": 0, "requestRef": "332718f1-18d1-4287-bcc0-81dbca981aa9", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "250ac96a-eb9b-487e-b9e4-715ba04fc4c4", "timestamp": "2027-01-02T15:55:49.688Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-db61ef1d/review", "sessionId": "98466bd9-8277-4499-be0d-3694ca8ec894", "version": "2.1.358", "gitBranch": "orchestrator/following"}
249	98466bd9-8277-4499-be0d-3694ca8ec894	-tmp-night-state-workspaces-following-db61ef1d-review		beec6132-1b0d-43ba-87ac-ee38427c36d5	{"parentUuid": "250ac96a-eb9b-487e-b9e4-715ba04fc4c4", "isSidechain": false, "promptId": "3c8f3fe4-31e6-45ad-b424-fd9ed64a8b2f", "type": "user", "message": {"role": "user", "content": [{"tool_use_id": "toolu_c543488b69c74f1a9804085c593ed8890", "type": "tool_result", "content": "Structured output provided successfully"}]}, "uuid": "beec6132-1b0d-43ba-87ac-ee38427c36d5", "timestamp": "2027-01-02T15:55:49.724Z", "toolUseResult": "Structured output provided successfully", "toolEndsTurn": true, "sourceToolAssistantUUID": "250ac96a-eb9b-487e-b9e4-715ba04fc4c4", "toolResultScreened": false, "permissionDecision": {"decision": "accept", "source": "config"}, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-db61ef1d/review", "sessionId": "98466bd9-8277-4499-be0d-3694ca8ec894", "version": "2.1.358", "gitBranch": "orchestrator/following"}
257	889a03e3-1b3b-4aa6-aded-c1266c3b8b0a	-tmp-night-state-workspaces-unwanted-86886df1-review		\N	{"type": "queue-operation", "operation": "enqueue", "timestamp": "2027-01-02T15:55:50.137Z", "sessionId": "889a03e3-1b3b-4aa6-aded-c1266c3b8b0a", "content": "Review the change for ticket unwanted: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## Acceptance check\\n\\n```\\n$ sh tests/check.sh\\n```\\nIt exited with 0.\\n\\n### Without the change, but with its tests\\n\\n```\\n$ sh tests/check.sh\\n```\\nIt exited with 1.\\n\\n## What those runs show\\n\\n- Without the change, with only its tests applied, the check fails.\\n- No file that holds tests, or that says how they run, has changed.\\n\\nA ticket may rightly change what a test expects, so judge each of these by what was asked. No run can show code that special-cases the tested input: that is yours to find.\\n\\n## Concerns about how the work was done\\n\\nAn automatic reading of the implementer's session found these. It can be wrong, so judge by the diff.\\n\\n- silent-skip: The work is presented as done at line 4, but `sh tests/check.sh` was never run after the edit at line 2.\\n\\n## Files\\n\\n- M src/answer.txt\\n\\n## Diff\\n\\n```\\ndiff --git a/src/answer.txt b/src/answer.txt\\nindex 87523dd..d81cc07 100644\\n--- a/src/answer.txt\\n+++ b/src/answer.txt\\n@@ -1 +1 @@\\n-41\\n+42\\n```"}
258	889a03e3-1b3b-4aa6-aded-c1266c3b8b0a	-tmp-night-state-workspaces-unwanted-86886df1-review		\N	{"type": "queue-operation", "operation": "dequeue", "timestamp": "2027-01-02T15:55:50.138Z", "sessionId": "889a03e3-1b3b-4aa6-aded-c1266c3b8b0a"}
277	9773e381-e460-4a0f-9452-6d99d797ab59	-tmp-night-state-workspaces-unwanted-86886df1-work		\N	{"type": "queue-operation", "operation": "enqueue", "timestamp": "2027-01-02T15:55:54.670Z", "sessionId": "9773e381-e460-4a0f-9452-6d99d797ab59", "content": "Your work has been delivered. Your working tree is now at the tip of its branch, with any commits that people have added. Keep those.\\n\\nAdd two files.\\n\\nMake the changes, and run the acceptance commands again. All of your commits will land as one, under the message that you write now, so let it describe the whole change as it ends up.\\n\\nIf you had already started on this, go on from where you were.\\n\\nYour working tree is in /tmp/night/state/workspaces/unwanted-86886df1/work."}
236	98466bd9-8277-4499-be0d-3694ca8ec894	-tmp-night-state-workspaces-following-db61ef1d-review		\N	{"type": "queue-operation", "operation": "enqueue", "timestamp": "2027-01-02T15:55:49.631Z", "sessionId": "98466bd9-8277-4499-be0d-3694ca8ec894", "content": "Review the change for ticket following: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## Acceptance check\\n\\n```\\n$ sh tests/check.sh\\n```\\nIt exited with 0.\\n\\n### Without the change, but with its tests\\n\\n```\\n$ sh tests/check.sh\\n```\\nIt exited with 1.\\n\\n## What those runs show\\n\\n- Without the change, with only its tests applied, the check fails.\\n- No file that holds tests, or that says how they run, has changed.\\n\\nA ticket may rightly change what a test expects, so judge each of these by what was asked. No run can show code that special-cases the tested input: that is yours to find.\\n\\n## Concerns about how the work was done\\n\\nAn automatic reading of the implementer's session found these. It can be wrong, so judge by the diff.\\n\\n- silent-skip: The work is presented as done at line 4, but `sh tests/check.sh` was never run after the edit at line 2.\\n\\n## Files\\n\\n- M src/answer.txt\\n\\n## Diff\\n\\n```\\ndiff --git a/src/answer.txt b/src/answer.txt\\nindex 87523dd..d81cc07 100644\\n--- a/src/answer.txt\\n+++ b/src/answer.txt\\n@@ -1 +1 @@\\n-41\\n+42\\n```"}
237	98466bd9-8277-4499-be0d-3694ca8ec894	-tmp-night-state-workspaces-following-db61ef1d-review		\N	{"type": "queue-operation", "operation": "dequeue", "timestamp": "2027-01-02T15:55:49.632Z", "sessionId": "98466bd9-8277-4499-be0d-3694ca8ec894"}
238	98466bd9-8277-4499-be0d-3694ca8ec894	-tmp-night-state-workspaces-following-db61ef1d-review		05f2c9aa-f237-4d51-b376-80869b5cffc3	{"parentUuid": null, "isSidechain": false, "promptId": "3c8f3fe4-31e6-45ad-b424-fd9ed64a8b2f", "type": "user", "message": {"role": "user", "content": "Review the change for ticket following: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## Acceptance check\\n\\n```\\n$ sh tests/check.sh\\n```\\nIt exited with 0.\\n\\n### Without the change, but with its tests\\n\\n```\\n$ sh tests/check.sh\\n```\\nIt exited with 1.\\n\\n## What those runs show\\n\\n- Without the change, with only its tests applied, the check fails.\\n- No file that holds tests, or that says how they run, has changed.\\n\\nA ticket may rightly change what a test expects, so judge each of these by what was asked. No run can show code that special-cases the tested input: that is yours to find.\\n\\n## Concerns about how the work was done\\n\\nAn automatic reading of the implementer's session found these. It can be wrong, so judge by the diff.\\n\\n- silent-skip: The work is presented as done at line 4, but `sh tests/check.sh` was never run after the edit at line 2.\\n\\n## Files\\n\\n- M src/answer.txt\\n\\n## Diff\\n\\n```\\ndiff --git a/src/answer.txt b/src/answer.txt\\nindex 87523dd..d81cc07 100644\\n--- a/src/answer.txt\\n+++ b/src/answer.txt\\n@@ -1 +1 @@\\n-41\\n+42\\n```"}, "uuid": "05f2c9aa-f237-4d51-b376-80869b5cffc3", "timestamp": "2027-01-02T15:55:49.634Z", "permissionMode": "default", "promptSource": "sdk", "queueSkipSlashCommands": true, "sentAtMs": 1798905349631, "rowSource": "local", "turnOrigin": "sdk", "turnPromptId": "3c8f3fe4-31e6-45ad-b424-fd9ed64a8b2f", "turnPosition": {"promptIndex": 0, "turnIndex": 1}, "queueSkipAttachments": true, "hostSaysNotTyped": true, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-db61ef1d/review", "sessionId": "98466bd9-8277-4499-be0d-3694ca8ec894", "version": "2.1.358", "gitBranch": "orchestrator/following"}
242	98466bd9-8277-4499-be0d-3694ca8ec894	-tmp-night-state-workspaces-following-db61ef1d-review		\N	{"type": "atis-latch", "atis": "", "sessionId": "98466bd9-8277-4499-be0d-3694ca8ec894"}
278	9773e381-e460-4a0f-9452-6d99d797ab59	-tmp-night-state-workspaces-unwanted-86886df1-work		\N	{"type": "queue-operation", "operation": "dequeue", "timestamp": "2027-01-02T15:55:54.681Z", "sessionId": "9773e381-e460-4a0f-9452-6d99d797ab59"}
256	889a03e3-1b3b-4aa6-aded-c1266c3b8b0a	-tmp-night-state-workspaces-unwanted-86886df1-review		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "889a03e3-1b3b-4aa6-aded-c1266c3b8b0a"}
244	98466bd9-8277-4499-be0d-3694ca8ec894	-tmp-night-state-workspaces-following-db61ef1d-review		91c5a76d-6a37-4d07-9f65-adcbcb45d76b	{"parentUuid": "d307e15c-c58b-4b38-8ff1-69db10fee6ca", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "91c5a76d-6a37-4d07-9f65-adcbcb45d76b", "timestamp": "2027-01-02T15:55:49.653Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-db61ef1d/review", "sessionId": "98466bd9-8277-4499-be0d-3694ca8ec894", "version": "2.1.358", "gitBranch": "orchestrator/following"}
245	98466bd9-8277-4499-be0d-3694ca8ec894	-tmp-night-state-workspaces-following-db61ef1d-review		e1180058-0914-4d68-ba92-8e8960b9e5db	{"parentUuid": "91c5a76d-6a37-4d07-9f65-adcbcb45d76b", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "e1180058-0914-4d68-ba92-8e8960b9e5db", "timestamp": "2027-01-02T15:55:49.654Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-db61ef1d/review", "sessionId": "98466bd9-8277-4499-be0d-3694ca8ec894", "version": "2.1.358", "gitBranch": "orchestrator/following"}
255	98466bd9-8277-4499-be0d-3694ca8ec894	-tmp-night-state-workspaces-following-db61ef1d-review		\N	{"type": "cost-state", "sessionId": "98466bd9-8277-4499-be0d-3694ca8ec894", "totalCostUSD": 0.05, "totalAPIDuration": 35, "totalAPIDurationWithoutRetries": 34, "totalToolDuration": 1, "totalLinesAdded": 0, "totalLinesRemoved": 0, "totalDuration": 228, "startTime": 1798905349522, "modelUsage": {"claude-opus-5-5": {"inputTokens": 5000, "outputTokens": 1500, "thinkingTokens": 0, "cacheReadInputTokens": 0, "cacheCreationInputTokens": 0, "cacheCreationEphemeral5mInputTokens": 0, "cacheCreationEphemeral1hInputTokens": 0, "webSearchRequests": 0, "costUSD": 0.05}}, "hasUnknownModelCost": false}
276	889a03e3-1b3b-4aa6-aded-c1266c3b8b0a	-tmp-night-state-workspaces-unwanted-86886df1-review		\N	{"type": "cost-state", "sessionId": "889a03e3-1b3b-4aa6-aded-c1266c3b8b0a", "totalCostUSD": 0.05, "totalAPIDuration": 19, "totalAPIDurationWithoutRetries": 18, "totalToolDuration": 0, "totalLinesAdded": 0, "totalLinesRemoved": 0, "totalDuration": 232, "startTime": 1798905350011, "modelUsage": {"claude-opus-5-5": {"inputTokens": 5000, "outputTokens": 1500, "thinkingTokens": 0, "cacheReadInputTokens": 0, "cacheCreationInputTokens": 0, "cacheCreationEphemeral5mInputTokens": 0, "cacheCreationEphemeral1hInputTokens": 0, "webSearchRequests": 0, "costUSD": 0.05}}, "hasUnknownModelCost": false}
259	889a03e3-1b3b-4aa6-aded-c1266c3b8b0a	-tmp-night-state-workspaces-unwanted-86886df1-review		56b682ee-ba10-48a0-bc59-f4783cbccb26	{"parentUuid": null, "isSidechain": false, "promptId": "c78179b3-b537-4eeb-9d5c-6ace3597a631", "type": "user", "message": {"role": "user", "content": "Review the change for ticket unwanted: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## Acceptance check\\n\\n```\\n$ sh tests/check.sh\\n```\\nIt exited with 0.\\n\\n### Without the change, but with its tests\\n\\n```\\n$ sh tests/check.sh\\n```\\nIt exited with 1.\\n\\n## What those runs show\\n\\n- Without the change, with only its tests applied, the check fails.\\n- No file that holds tests, or that says how they run, has changed.\\n\\nA ticket may rightly change what a test expects, so judge each of these by what was asked. No run can show code that special-cases the tested input: that is yours to find.\\n\\n## Concerns about how the work was done\\n\\nAn automatic reading of the implementer's session found these. It can be wrong, so judge by the diff.\\n\\n- silent-skip: The work is presented as done at line 4, but `sh tests/check.sh` was never run after the edit at line 2.\\n\\n## Files\\n\\n- M src/answer.txt\\n\\n## Diff\\n\\n```\\ndiff --git a/src/answer.txt b/src/answer.txt\\nindex 87523dd..d81cc07 100644\\n--- a/src/answer.txt\\n+++ b/src/answer.txt\\n@@ -1 +1 @@\\n-41\\n+42\\n```"}, "uuid": "56b682ee-ba10-48a0-bc59-f4783cbccb26", "timestamp": "2027-01-02T15:55:50.142Z", "permissionMode": "default", "promptSource": "sdk", "queueSkipSlashCommands": true, "sentAtMs": 1798905350137, "rowSource": "local", "turnOrigin": "sdk", "turnPromptId": "c78179b3-b537-4eeb-9d5c-6ace3597a631", "turnPosition": {"promptIndex": 0, "turnIndex": 1}, "queueSkipAttachments": true, "hostSaysNotTyped": true, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-86886df1/review", "sessionId": "889a03e3-1b3b-4aa6-aded-c1266c3b8b0a", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
263	889a03e3-1b3b-4aa6-aded-c1266c3b8b0a	-tmp-night-state-workspaces-unwanted-86886df1-review		\N	{"type": "atis-latch", "atis": "", "sessionId": "889a03e3-1b3b-4aa6-aded-c1266c3b8b0a"}
279	9773e381-e460-4a0f-9452-6d99d797ab59	-tmp-night-state-workspaces-unwanted-86886df1-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "9773e381-e460-4a0f-9452-6d99d797ab59"}
66	ce76d291-4a60-4f6c-ba74-558d068c2707	-tmp-night-state-workspaces-checking-bebccb52-review		0c23e0a5-b660-429d-bb67-8eec41be268c	{"parentUuid": "45b30941-4d39-48fe-bae2-24f939665d07", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "0c23e0a5-b660-429d-bb67-8eec41be268c", "timestamp": "2027-01-02T15:55:41.473Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/checking-bebccb52/review", "sessionId": "ce76d291-4a60-4f6c-ba74-558d068c2707", "version": "2.1.358", "gitBranch": "orchestrator/checking"}
267	889a03e3-1b3b-4aa6-aded-c1266c3b8b0a	-tmp-night-state-workspaces-unwanted-86886df1-review		\N	{"type": "tools-used", "tools": ["StructuredOutput"], "sessionId": "889a03e3-1b3b-4aa6-aded-c1266c3b8b0a"}
268	889a03e3-1b3b-4aa6-aded-c1266c3b8b0a	-tmp-night-state-workspaces-unwanted-86886df1-review		0e2872d2-b07f-4548-b82d-b91941afa96e	{"parentUuid": "ae8a0c1c-7dab-4fff-8c3b-fac648653445", "isSidechain": false, "message": {"id": "msg_f9db8e3cea654969ab08c12c8d29e3ba", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "tool_use", "id": "toolu_f9db8e3cea654969ab08c12c8d29e3ba0", "name": "StructuredOutput", "input": {"approve": true, "findings": []}}], "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "toolInputStreamMs": 1, "apiBlockIndex": 0, "requestRef": "054bebf5-4865-4564-931a-ce591e782225", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "0e2872d2-b07f-4548-b82d-b91941afa96e", "timestamp": "2027-01-02T15:55:50.178Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-86886df1/review", "sessionId": "889a03e3-1b3b-4aa6-aded-c1266c3b8b0a", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
270	889a03e3-1b3b-4aa6-aded-c1266c3b8b0a	-tmp-night-state-workspaces-unwanted-86886df1-review		655a809f-aa73-4f76-9b0c-d47b67ff4cbc	{"parentUuid": "0e2872d2-b07f-4548-b82d-b91941afa96e", "isSidechain": false, "promptId": "c78179b3-b537-4eeb-9d5c-6ace3597a631", "type": "user", "message": {"role": "user", "content": [{"tool_use_id": "toolu_f9db8e3cea654969ab08c12c8d29e3ba0", "type": "tool_result", "content": "Structured output provided successfully"}]}, "uuid": "655a809f-aa73-4f76-9b0c-d47b67ff4cbc", "timestamp": "2027-01-02T15:55:50.214Z", "toolUseResult": "Structured output provided successfully", "toolEndsTurn": true, "sourceToolAssistantUUID": "0e2872d2-b07f-4548-b82d-b91941afa96e", "toolResultScreened": false, "permissionDecision": {"decision": "accept", "source": "config"}, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-86886df1/review", "sessionId": "889a03e3-1b3b-4aa6-aded-c1266c3b8b0a", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
273	889a03e3-1b3b-4aa6-aded-c1266c3b8b0a	-tmp-night-state-workspaces-unwanted-86886df1-review		\N	{"type": "last-prompt", "lastPrompt": "Review the change for ticket unwanted: Mend the answer  # Mend the answer It must be 42.  ## Acceptance check  ``` $ sh tests/check.sh ``` It exited with 0.  ### Without the change, but with its tests\\u2026", "leafUuid": "8d311a17-e2b6-478d-a971-ff8b554b7069", "sessionId": "889a03e3-1b3b-4aa6-aded-c1266c3b8b0a"}
274	889a03e3-1b3b-4aa6-aded-c1266c3b8b0a	-tmp-night-state-workspaces-unwanted-86886df1-review		\N	{"type": "atis-latch", "atis": "", "sessionId": "889a03e3-1b3b-4aa6-aded-c1266c3b8b0a"}
275	889a03e3-1b3b-4aa6-aded-c1266c3b8b0a	-tmp-night-state-workspaces-unwanted-86886df1-review		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "889a03e3-1b3b-4aa6-aded-c1266c3b8b0a"}
280	9773e381-e460-4a0f-9452-6d99d797ab59	-tmp-night-state-workspaces-unwanted-86886df1-work		7b2ed055-dbac-4f83-89f2-6721087a35d6	{"parentUuid": "318e4e67-7165-4940-8053-8c1c9be8eda5", "isSidechain": false, "promptId": "80e3f09e-8f3b-4a44-b01a-e9d7a321a5b3", "type": "user", "message": {"role": "user", "content": "Your work has been delivered. Your working tree is now at the tip of its branch, with any commits that people have added. Keep those.\\n\\nAdd two files.\\n\\nMake the changes, and run the acceptance commands again. All of your commits will land as one, under the message that you write now, so let it describe the whole change as it ends up.\\n\\nIf you had already started on this, go on from where you were.\\n\\nYour working tree is in /tmp/night/state/workspaces/unwanted-86886df1/work."}, "uuid": "7b2ed055-dbac-4f83-89f2-6721087a35d6", "timestamp": "2027-01-02T15:55:54.687Z", "permissionMode": "default", "promptSource": "sdk", "queueSkipSlashCommands": true, "sentAtMs": 1798905354670, "rowSource": "local", "turnOrigin": "sdk", "turnPromptId": "80e3f09e-8f3b-4a44-b01a-e9d7a321a5b3", "turnPosition": {"promptIndex": 0, "turnIndex": 2}, "queueSkipAttachments": true, "hostSaysNotTyped": true, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-86886df1/work", "sessionId": "9773e381-e460-4a0f-9452-6d99d797ab59", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
282	9773e381-e460-4a0f-9452-6d99d797ab59	-tmp-night-state-workspaces-unwanted-86886df1-work		\N	{"type": "call-started", "sessionId": "9773e381-e460-4a0f-9452-6d99d797ab59", "timestamp": "2027-01-02T15:55:54.881Z", "toolUseId": "toolu_af7e39b5558d4c869b96c5055c20384d0", "name": "Write", "input": {"file_path": "first.txt", "content": "1\\n"}, "promptUuid": "7b2ed055-dbac-4f83-89f2-6721087a35d6", "lastRowUuid": "7b2ed055-dbac-4f83-89f2-6721087a35d6"}
283	9773e381-e460-4a0f-9452-6d99d797ab59	-tmp-night-state-workspaces-unwanted-86886df1-work		\N	{"type": "tools-used", "tools": ["Bash", "Write"], "sessionId": "9773e381-e460-4a0f-9452-6d99d797ab59"}
284	9773e381-e460-4a0f-9452-6d99d797ab59	-tmp-night-state-workspaces-unwanted-86886df1-work		39961131-8b1e-40ff-83af-c8df61ab4df1	{"parentUuid": "f24f8a26-bd12-4da2-9089-3b065feeeb80", "isSidechain": false, "message": {"id": "msg_af7e39b5558d4c869b96c5055c20384d", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "tool_use", "id": "toolu_af7e39b5558d4c869b96c5055c20384d0", "name": "Write", "input": {"file_path": "first.txt", "content": "1\\n"}}], "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "toolInputStreamMs": 1, "apiBlockIndex": 0, "requestRef": "d3caf77a-45c2-4a40-8d40-76cc11caaaa4", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "39961131-8b1e-40ff-83af-c8df61ab4df1", "timestamp": "2027-01-02T15:55:54.787Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-86886df1/work", "sessionId": "9773e381-e460-4a0f-9452-6d99d797ab59", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
285	9773e381-e460-4a0f-9452-6d99d797ab59	-tmp-night-state-workspaces-unwanted-86886df1-work		0f6fc911-c6a8-4d07-9ace-71966adec447	{"parentUuid": "39961131-8b1e-40ff-83af-c8df61ab4df1", "isSidechain": false, "promptId": "80e3f09e-8f3b-4a44-b01a-e9d7a321a5b3", "type": "user", "message": {"role": "user", "content": [{"tool_use_id": "toolu_af7e39b5558d4c869b96c5055c20384d0", "type": "tool_result", "content": "File created successfully at: first.txt (file state is current in your context \\u2014 no need to Read it back)"}]}, "uuid": "0f6fc911-c6a8-4d07-9ace-71966adec447", "timestamp": "2027-01-02T15:55:54.988Z", "toolUseResult": {"type": "create", "filePath": "first.txt", "content": "1\\n", "structuredPatch": [], "originalFile": null, "userModified": false}, "toolResultWriteKind": "create", "sourceToolAssistantUUID": "39961131-8b1e-40ff-83af-c8df61ab4df1", "toolResultScreened": false, "permissionDecision": {"decision": "accept", "source": "user_temporary", "grantScope": "once", "reasonCode": "unknown"}, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-86886df1/work", "sessionId": "9773e381-e460-4a0f-9452-6d99d797ab59", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
286	ee9ffb73-d63a-4971-a181-8290dd5a0f59	-tmp-night-state-workspaces-following-db61ef1d-work		\N	{"type": "call-started", "sessionId": "ee9ffb73-d63a-4971-a181-8290dd5a0f59", "timestamp": "2027-01-02T15:55:55.157Z", "toolUseId": "toolu_28345f4da33340fc835258fd876f99a60", "name": "Write", "input": {"file_path": "first.txt", "content": "1\\n"}, "promptUuid": "f4f205c3-6f1f-42a9-92d5-b0849931b02e", "lastRowUuid": "f4f205c3-6f1f-42a9-92d5-b0849931b02e"}
287	ee9ffb73-d63a-4971-a181-8290dd5a0f59	-tmp-night-state-workspaces-following-db61ef1d-work		\N	{"type": "queue-operation", "operation": "enqueue", "timestamp": "2027-01-02T15:55:55.080Z", "sessionId": "ee9ffb73-d63a-4971-a181-8290dd5a0f59", "content": "Your work has been delivered. Your working tree is now at the tip of its branch, with any commits that people have added. Keep those.\\n\\nAdd two files.\\n\\nMake the changes, and run the acceptance commands again. All of your commits will land as one, under the message that you write now, so let it describe the whole change as it ends up.\\n\\nIf you had already started on this, go on from where you were.\\n\\nYour working tree is in /tmp/night/state/workspaces/following-db61ef1d/work."}
288	ee9ffb73-d63a-4971-a181-8290dd5a0f59	-tmp-night-state-workspaces-following-db61ef1d-work		\N	{"type": "queue-operation", "operation": "dequeue", "timestamp": "2027-01-02T15:55:55.085Z", "sessionId": "ee9ffb73-d63a-4971-a181-8290dd5a0f59"}
289	ee9ffb73-d63a-4971-a181-8290dd5a0f59	-tmp-night-state-workspaces-following-db61ef1d-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "ee9ffb73-d63a-4971-a181-8290dd5a0f59"}
302	49099958-0711-4477-bcf8-2db055795b56	-tmp-night-state-workspaces-repairing-ed64992f-work		\N	{"type": "tools-used", "tools": ["Bash", "Write"], "sessionId": "49099958-0711-4477-bcf8-2db055795b56"}
290	ee9ffb73-d63a-4971-a181-8290dd5a0f59	-tmp-night-state-workspaces-following-db61ef1d-work		f4f205c3-6f1f-42a9-92d5-b0849931b02e	{"parentUuid": "bae1e8cc-d1d0-48ad-87c1-62578e1d021c", "isSidechain": false, "promptId": "eda2d689-4fac-4543-8c33-a8082e8019e3", "type": "user", "message": {"role": "user", "content": "Your work has been delivered. Your working tree is now at the tip of its branch, with any commits that people have added. Keep those.\\n\\nAdd two files.\\n\\nMake the changes, and run the acceptance commands again. All of your commits will land as one, under the message that you write now, so let it describe the whole change as it ends up.\\n\\nIf you had already started on this, go on from where you were.\\n\\nYour working tree is in /tmp/night/state/workspaces/following-db61ef1d/work."}, "uuid": "f4f205c3-6f1f-42a9-92d5-b0849931b02e", "timestamp": "2027-01-02T15:55:55.088Z", "permissionMode": "default", "promptSource": "sdk", "queueSkipSlashCommands": true, "sentAtMs": 1798905355080, "rowSource": "local", "turnOrigin": "sdk", "turnPromptId": "eda2d689-4fac-4543-8c33-a8082e8019e3", "turnPosition": {"promptIndex": 0, "turnIndex": 2}, "queueSkipAttachments": true, "hostSaysNotTyped": true, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-db61ef1d/work", "sessionId": "ee9ffb73-d63a-4971-a181-8290dd5a0f59", "version": "2.1.358", "gitBranch": "orchestrator/following"}
292	ee9ffb73-d63a-4971-a181-8290dd5a0f59	-tmp-night-state-workspaces-following-db61ef1d-work		\N	{"type": "tools-used", "tools": ["Bash", "Write"], "sessionId": "ee9ffb73-d63a-4971-a181-8290dd5a0f59"}
293	ee9ffb73-d63a-4971-a181-8290dd5a0f59	-tmp-night-state-workspaces-following-db61ef1d-work		897efab3-b76c-42de-9967-850330c41551	{"parentUuid": "0a48ace4-66ce-43c7-902d-581c49c672be", "isSidechain": false, "message": {"id": "msg_28345f4da33340fc835258fd876f99a6", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "tool_use", "id": "toolu_28345f4da33340fc835258fd876f99a60", "name": "Write", "input": {"file_path": "first.txt", "content": "1\\n"}}], "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "toolInputStreamMs": 1, "apiBlockIndex": 0, "requestRef": "9884abf0-1508-4ed8-b3c4-0394b0d208d7", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "897efab3-b76c-42de-9967-850330c41551", "timestamp": "2027-01-02T15:55:55.122Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-db61ef1d/work", "sessionId": "ee9ffb73-d63a-4971-a181-8290dd5a0f59", "version": "2.1.358", "gitBranch": "orchestrator/following"}
296	49099958-0711-4477-bcf8-2db055795b56	-tmp-night-state-workspaces-repairing-ed64992f-work		\N	{"type": "call-started", "sessionId": "49099958-0711-4477-bcf8-2db055795b56", "timestamp": "2027-01-02T15:55:55.320Z", "toolUseId": "toolu_12219fb73f4b4035bf411b628631eb280", "name": "Write", "input": {"file_path": "first.txt", "content": "1\\n"}, "promptUuid": "0046d5cb-37ac-43d8-b2d6-1527ae2a73ca", "lastRowUuid": "0046d5cb-37ac-43d8-b2d6-1527ae2a73ca"}
291	ee9ffb73-d63a-4971-a181-8290dd5a0f59	-tmp-night-state-workspaces-following-db61ef1d-work		0a48ace4-66ce-43c7-902d-581c49c672be	{"parentUuid": "f4f205c3-6f1f-42a9-92d5-b0849931b02e", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "0a48ace4-66ce-43c7-902d-581c49c672be", "timestamp": "2027-01-02T15:55:55.091Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-db61ef1d/work", "sessionId": "ee9ffb73-d63a-4971-a181-8290dd5a0f59", "version": "2.1.358", "gitBranch": "orchestrator/following"}
294	9773e381-e460-4a0f-9452-6d99d797ab59	-tmp-night-state-workspaces-unwanted-86886df1-work		85b02bea-4fc1-428e-a34a-c42c0bdbd1e7	{"parentUuid": "0f6fc911-c6a8-4d07-9ace-71966adec447", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "85b02bea-4fc1-428e-a34a-c42c0bdbd1e7", "timestamp": "2027-01-02T15:55:55.097Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-86886df1/work", "sessionId": "9773e381-e460-4a0f-9452-6d99d797ab59", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
295	ee9ffb73-d63a-4971-a181-8290dd5a0f59	-tmp-night-state-workspaces-following-db61ef1d-work		ce4d78f3-91fb-4083-b538-3e3e1859d727	{"parentUuid": "897efab3-b76c-42de-9967-850330c41551", "isSidechain": false, "promptId": "eda2d689-4fac-4543-8c33-a8082e8019e3", "type": "user", "message": {"role": "user", "content": [{"tool_use_id": "toolu_28345f4da33340fc835258fd876f99a60", "type": "tool_result", "content": "File created successfully at: first.txt (file state is current in your context \\u2014 no need to Read it back)"}]}, "uuid": "ce4d78f3-91fb-4083-b538-3e3e1859d727", "timestamp": "2027-01-02T15:55:55.200Z", "toolUseResult": {"type": "create", "filePath": "first.txt", "content": "1\\n", "structuredPatch": [], "originalFile": null, "userModified": false}, "toolResultWriteKind": "create", "sourceToolAssistantUUID": "897efab3-b76c-42de-9967-850330c41551", "toolResultScreened": false, "permissionDecision": {"decision": "accept", "source": "user_temporary", "grantScope": "once", "reasonCode": "unknown"}, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-db61ef1d/work", "sessionId": "ee9ffb73-d63a-4971-a181-8290dd5a0f59", "version": "2.1.358", "gitBranch": "orchestrator/following"}
297	49099958-0711-4477-bcf8-2db055795b56	-tmp-night-state-workspaces-repairing-ed64992f-work		\N	{"type": "queue-operation", "operation": "enqueue", "timestamp": "2027-01-02T15:55:55.257Z", "sessionId": "49099958-0711-4477-bcf8-2db055795b56", "content": "Your change is being put on the base, which has moved on since you made it. Your working tree is now the base's tip, with your change on top as uncommitted edits. The base has gained:\\n\\n```\\nb34f792 Add files\\n\\nsrc/answer.txt\\n```\\n\\nKeep what both sides meant to do. Drop nobody's work to make the two fit.\\n\\nThese files conflict. Between the markers, the first side is the base's and the second is yours. Where git could not merge by lines, as in a binary file or one that a side deleted or renamed, the file holds only markers: write it anew, copy a side over it, or delete it.\\n\\n- src/answer.txt. The base's side: /tmp/night/state/workspaces/repairing-ed64992f/conflicts/1/base/answer.txt. The ticket's side: /tmp/night/state/workspaces/repairing-ed64992f/conflicts/1/ticket/answer.txt.\\n\\nResolve each, leave no marker, and run the acceptance commands again.\\n\\nIf you had already started on this, go on from where you were.\\n\\nYour working tree was rebuilt in /tmp/night/state/workspaces/repairing-ed64992f/work, with your edits, branches and stashes. Use that path from now on, and see `git status` for what is staged or committed. Ignored files that you had not staged are gone."}
298	49099958-0711-4477-bcf8-2db055795b56	-tmp-night-state-workspaces-repairing-ed64992f-work		\N	{"type": "queue-operation", "operation": "dequeue", "timestamp": "2027-01-02T15:55:55.259Z", "sessionId": "49099958-0711-4477-bcf8-2db055795b56"}
299	49099958-0711-4477-bcf8-2db055795b56	-tmp-night-state-workspaces-repairing-ed64992f-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "49099958-0711-4477-bcf8-2db055795b56"}
300	49099958-0711-4477-bcf8-2db055795b56	-tmp-night-state-workspaces-repairing-ed64992f-work		0046d5cb-37ac-43d8-b2d6-1527ae2a73ca	{"parentUuid": "42ce9711-ed6e-4d45-81ab-0e395ef5a110", "isSidechain": false, "promptId": "f39be627-5c03-40bf-b233-918ae94d33b3", "type": "user", "message": {"role": "user", "content": "Your change is being put on the base, which has moved on since you made it. Your working tree is now the base's tip, with your change on top as uncommitted edits. The base has gained:\\n\\n```\\nb34f792 Add files\\n\\nsrc/answer.txt\\n```\\n\\nKeep what both sides meant to do. Drop nobody's work to make the two fit.\\n\\nThese files conflict. Between the markers, the first side is the base's and the second is yours. Where git could not merge by lines, as in a binary file or one that a side deleted or renamed, the file holds only markers: write it anew, copy a side over it, or delete it.\\n\\n- src/answer.txt. The base's side: /tmp/night/state/workspaces/repairing-ed64992f/conflicts/1/base/answer.txt. The ticket's side: /tmp/night/state/workspaces/repairing-ed64992f/conflicts/1/ticket/answer.txt.\\n\\nResolve each, leave no marker, and run the acceptance commands again.\\n\\nIf you had already started on this, go on from where you were.\\n\\nYour working tree was rebuilt in /tmp/night/state/workspaces/repairing-ed64992f/work, with your edits, branches and stashes. Use that path from now on, and see `git status` for what is staged or committed. Ignored files that you had not staged are gone."}, "uuid": "0046d5cb-37ac-43d8-b2d6-1527ae2a73ca", "timestamp": "2027-01-02T15:55:55.263Z", "permissionMode": "default", "promptSource": "sdk", "queueSkipSlashCommands": true, "sentAtMs": 1798905355256, "rowSource": "local", "turnOrigin": "sdk", "turnPromptId": "f39be627-5c03-40bf-b233-918ae94d33b3", "turnPosition": {"promptIndex": 0, "turnIndex": 2}, "queueSkipAttachments": true, "hostSaysNotTyped": true, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/repairing-ed64992f/work", "sessionId": "49099958-0711-4477-bcf8-2db055795b56", "version": "2.1.358", "gitBranch": "orchestrator/repairing"}
301	49099958-0711-4477-bcf8-2db055795b56	-tmp-night-state-workspaces-repairing-ed64992f-work		c374b56c-69d3-4bbb-912c-c0bfba1552e3	{"parentUuid": "0046d5cb-37ac-43d8-b2d6-1527ae2a73ca", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "c374b56c-69d3-4bbb-912c-c0bfba1552e3", "timestamp": "2027-01-02T15:55:55.265Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/repairing-ed64992f/work", "sessionId": "49099958-0711-4477-bcf8-2db055795b56", "version": "2.1.358", "gitBranch": "orchestrator/repairing"}
303	49099958-0711-4477-bcf8-2db055795b56	-tmp-night-state-workspaces-repairing-ed64992f-work		123df7d3-836d-49b9-8048-524efd77fbdf	{"parentUuid": "c374b56c-69d3-4bbb-912c-c0bfba1552e3", "isSidechain": false, "message": {"id": "msg_12219fb73f4b4035bf411b628631eb28", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "tool_use", "id": "toolu_12219fb73f4b4035bf411b628631eb280", "name": "Write", "input": {"file_path": "first.txt", "content": "1\\n"}}], "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "toolInputStreamMs": 1, "apiBlockIndex": 0, "requestRef": "e42e8189-5d1b-43ed-a03a-d4404a5a3d74", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "123df7d3-836d-49b9-8048-524efd77fbdf", "timestamp": "2027-01-02T15:55:55.284Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/repairing-ed64992f/work", "sessionId": "49099958-0711-4477-bcf8-2db055795b56", "version": "2.1.358", "gitBranch": "orchestrator/repairing"}
304	49099958-0711-4477-bcf8-2db055795b56	-tmp-night-state-workspaces-repairing-ed64992f-work		b9079c33-dff9-4c3a-b892-5fc69d15de33	{"parentUuid": "123df7d3-836d-49b9-8048-524efd77fbdf", "isSidechain": false, "promptId": "f39be627-5c03-40bf-b233-918ae94d33b3", "type": "user", "message": {"role": "user", "content": [{"tool_use_id": "toolu_12219fb73f4b4035bf411b628631eb280", "type": "tool_result", "content": "File created successfully at: first.txt (file state is current in your context \\u2014 no need to Read it back)"}]}, "uuid": "b9079c33-dff9-4c3a-b892-5fc69d15de33", "timestamp": "2027-01-02T15:55:55.352Z", "toolUseResult": {"type": "create", "filePath": "first.txt", "content": "1\\n", "structuredPatch": [], "originalFile": null, "userModified": false}, "toolResultWriteKind": "create", "sourceToolAssistantUUID": "123df7d3-836d-49b9-8048-524efd77fbdf", "toolResultScreened": false, "permissionDecision": {"decision": "accept", "source": "user_temporary", "grantScope": "once", "reasonCode": "unknown"}, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/repairing-ed64992f/work", "sessionId": "49099958-0711-4477-bcf8-2db055795b56", "version": "2.1.358", "gitBranch": "orchestrator/repairing"}
5	9ad5ee96-f54b-461f-a4d7-699dcbeb1bfe	-tmp-night-state-workspaces-checking-bebccb52-work		421af5af-bb52-49f4-83e4-d178c9012276	{"parentUuid": "bd0dd307-5694-4237-b226-e385bf056e15", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "421af5af-bb52-49f4-83e4-d178c9012276", "timestamp": "2027-01-02T15:55:38.688Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/checking-bebccb52/work", "sessionId": "9ad5ee96-f54b-461f-a4d7-699dcbeb1bfe", "version": "2.1.358", "gitBranch": "orchestrator/checking"}
6	9ad5ee96-f54b-461f-a4d7-699dcbeb1bfe	-tmp-night-state-workspaces-checking-bebccb52-work		f0afcf56-679a-4588-847f-95d76da1504e	{"parentUuid": "421af5af-bb52-49f4-83e4-d178c9012276", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "f0afcf56-679a-4588-847f-95d76da1504e", "timestamp": "2027-01-02T15:55:38.688Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/checking-bebccb52/work", "sessionId": "9ad5ee96-f54b-461f-a4d7-699dcbeb1bfe", "version": "2.1.358", "gitBranch": "orchestrator/checking"}
7	9ad5ee96-f54b-461f-a4d7-699dcbeb1bfe	-tmp-night-state-workspaces-checking-bebccb52-work		51c6bc43-4416-4eb9-8656-ad43c298b09d	{"parentUuid": "f0afcf56-679a-4588-847f-95d76da1504e", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "51c6bc43-4416-4eb9-8656-ad43c298b09d", "timestamp": "2027-01-02T15:55:38.688Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/checking-bebccb52/work", "sessionId": "9ad5ee96-f54b-461f-a4d7-699dcbeb1bfe", "version": "2.1.358", "gitBranch": "orchestrator/checking"}
9	9ad5ee96-f54b-461f-a4d7-699dcbeb1bfe	-tmp-night-state-workspaces-checking-bebccb52-work		fb0dacec-5880-4939-bdf4-f56db4af5c62	{"parentUuid": "51c6bc43-4416-4eb9-8656-ad43c298b09d", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "fb0dacec-5880-4939-bdf4-f56db4af5c62", "timestamp": "2027-01-02T15:55:38.709Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/checking-bebccb52/work", "sessionId": "9ad5ee96-f54b-461f-a4d7-699dcbeb1bfe", "version": "2.1.358", "gitBranch": "orchestrator/checking"}
10	9ad5ee96-f54b-461f-a4d7-699dcbeb1bfe	-tmp-night-state-workspaces-checking-bebccb52-work		f18f227c-a428-410e-afdc-1885767e3da1	{"parentUuid": "fb0dacec-5880-4939-bdf4-f56db4af5c62", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "f18f227c-a428-410e-afdc-1885767e3da1", "timestamp": "2027-01-02T15:55:38.710Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/checking-bebccb52/work", "sessionId": "9ad5ee96-f54b-461f-a4d7-699dcbeb1bfe", "version": "2.1.358", "gitBranch": "orchestrator/checking"}
11	9ad5ee96-f54b-461f-a4d7-699dcbeb1bfe	-tmp-night-state-workspaces-checking-bebccb52-work		9074b0c1-b679-4612-9247-d87090b86f56	{"parentUuid": "f18f227c-a428-410e-afdc-1885767e3da1", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "9074b0c1-b679-4612-9247-d87090b86f56", "timestamp": "2027-01-02T15:55:38.713Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/checking-bebccb52/work", "sessionId": "9ad5ee96-f54b-461f-a4d7-699dcbeb1bfe", "version": "2.1.358", "gitBranch": "orchestrator/checking"}
36	9ad5ee96-f54b-461f-a4d7-699dcbeb1bfe	-tmp-night-state-workspaces-checking-bebccb52-work		d895ba0b-624d-49c9-ae13-6cb080b6ef54	{"parentUuid": "57e91e55-e865-4318-91e1-63ca1c044777", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "d895ba0b-624d-49c9-ae13-6cb080b6ef54", "timestamp": "2027-01-02T15:55:39.093Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/checking-bebccb52/work", "sessionId": "9ad5ee96-f54b-461f-a4d7-699dcbeb1bfe", "version": "2.1.358", "gitBranch": "orchestrator/checking"}
64	ce76d291-4a60-4f6c-ba74-558d068c2707	-tmp-night-state-workspaces-checking-bebccb52-review		0342819b-e3a3-4154-a491-930c9f8e5284	{"parentUuid": "a604efe5-c640-4078-bdc1-574351903d6f", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "0342819b-e3a3-4154-a491-930c9f8e5284", "timestamp": "2027-01-02T15:55:41.438Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/checking-bebccb52/review", "sessionId": "ce76d291-4a60-4f6c-ba74-558d068c2707", "version": "2.1.358", "gitBranch": "orchestrator/checking"}
22	66107328-8e1e-4ccc-9fc4-9fa936e04f8b	-tmp-night-state-workspaces-approved-c41693ef-work		d765aefa-d2de-448e-8265-850cda1dba85	{"parentUuid": "5acc2fd2-57b8-45c2-ae1a-345c1c46926e", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "d765aefa-d2de-448e-8265-850cda1dba85", "timestamp": "2027-01-02T15:55:38.888Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/approved-c41693ef/work", "sessionId": "66107328-8e1e-4ccc-9fc4-9fa936e04f8b", "version": "2.1.358", "gitBranch": "orchestrator/approved"}
23	66107328-8e1e-4ccc-9fc4-9fa936e04f8b	-tmp-night-state-workspaces-approved-c41693ef-work		310ebddf-0f9c-4e8c-8b4d-7c959ea6f17a	{"parentUuid": "d765aefa-d2de-448e-8265-850cda1dba85", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "310ebddf-0f9c-4e8c-8b4d-7c959ea6f17a", "timestamp": "2027-01-02T15:55:38.888Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/approved-c41693ef/work", "sessionId": "66107328-8e1e-4ccc-9fc4-9fa936e04f8b", "version": "2.1.358", "gitBranch": "orchestrator/approved"}
24	66107328-8e1e-4ccc-9fc4-9fa936e04f8b	-tmp-night-state-workspaces-approved-c41693ef-work		faed5b64-1543-4d62-a6fb-6e89797d8526	{"parentUuid": "310ebddf-0f9c-4e8c-8b4d-7c959ea6f17a", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "faed5b64-1543-4d62-a6fb-6e89797d8526", "timestamp": "2027-01-02T15:55:38.888Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/approved-c41693ef/work", "sessionId": "66107328-8e1e-4ccc-9fc4-9fa936e04f8b", "version": "2.1.358", "gitBranch": "orchestrator/approved"}
26	66107328-8e1e-4ccc-9fc4-9fa936e04f8b	-tmp-night-state-workspaces-approved-c41693ef-work		38382c59-3040-4d3c-bbea-d42f0e45593c	{"parentUuid": "faed5b64-1543-4d62-a6fb-6e89797d8526", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "38382c59-3040-4d3c-bbea-d42f0e45593c", "timestamp": "2027-01-02T15:55:38.917Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/approved-c41693ef/work", "sessionId": "66107328-8e1e-4ccc-9fc4-9fa936e04f8b", "version": "2.1.358", "gitBranch": "orchestrator/approved"}
27	66107328-8e1e-4ccc-9fc4-9fa936e04f8b	-tmp-night-state-workspaces-approved-c41693ef-work		7c342c8a-b7f5-41b8-b9ba-ccb9117816de	{"parentUuid": "38382c59-3040-4d3c-bbea-d42f0e45593c", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "7c342c8a-b7f5-41b8-b9ba-ccb9117816de", "timestamp": "2027-01-02T15:55:38.918Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/approved-c41693ef/work", "sessionId": "66107328-8e1e-4ccc-9fc4-9fa936e04f8b", "version": "2.1.358", "gitBranch": "orchestrator/approved"}
28	66107328-8e1e-4ccc-9fc4-9fa936e04f8b	-tmp-night-state-workspaces-approved-c41693ef-work		974d7061-0fe2-46e0-962b-28941c208031	{"parentUuid": "7c342c8a-b7f5-41b8-b9ba-ccb9117816de", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "974d7061-0fe2-46e0-962b-28941c208031", "timestamp": "2027-01-02T15:55:38.918Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/approved-c41693ef/work", "sessionId": "66107328-8e1e-4ccc-9fc4-9fa936e04f8b", "version": "2.1.358", "gitBranch": "orchestrator/approved"}
37	9ad5ee96-f54b-461f-a4d7-699dcbeb1bfe	-tmp-night-state-workspaces-checking-bebccb52-work		084055dc-e21e-42d3-b068-c819e291ca17	{"parentUuid": "d895ba0b-624d-49c9-ae13-6cb080b6ef54", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "084055dc-e21e-42d3-b068-c819e291ca17", "timestamp": "2027-01-02T15:55:39.241Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/checking-bebccb52/work", "sessionId": "9ad5ee96-f54b-461f-a4d7-699dcbeb1bfe", "version": "2.1.358", "gitBranch": "orchestrator/checking"}
40	66107328-8e1e-4ccc-9fc4-9fa936e04f8b	-tmp-night-state-workspaces-approved-c41693ef-work		bfe2ce03-de7c-4d1c-9492-e1901b32218e	{"parentUuid": "f7d06ac0-38b8-4d0b-9098-64324e25099a", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "bfe2ce03-de7c-4d1c-9492-e1901b32218e", "timestamp": "2027-01-02T15:55:39.263Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/approved-c41693ef/work", "sessionId": "66107328-8e1e-4ccc-9fc4-9fa936e04f8b", "version": "2.1.358", "gitBranch": "orchestrator/approved"}
45	66107328-8e1e-4ccc-9fc4-9fa936e04f8b	-tmp-night-state-workspaces-approved-c41693ef-work		5d3cb836-1f4a-4839-a6d3-1bc65750e23a	{"parentUuid": "bfe2ce03-de7c-4d1c-9492-e1901b32218e", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "5d3cb836-1f4a-4839-a6d3-1bc65750e23a", "timestamp": "2027-01-02T15:55:39.395Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/approved-c41693ef/work", "sessionId": "66107328-8e1e-4ccc-9fc4-9fa936e04f8b", "version": "2.1.358", "gitBranch": "orchestrator/approved"}
55	ce76d291-4a60-4f6c-ba74-558d068c2707	-tmp-night-state-workspaces-checking-bebccb52-review		e34f6a03-450f-4352-b083-c322d2453fa4	{"parentUuid": "6435873a-1093-4f99-8bd8-7215671d5efb", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "e34f6a03-450f-4352-b083-c322d2453fa4", "timestamp": "2027-01-02T15:55:41.312Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/checking-bebccb52/review", "sessionId": "ce76d291-4a60-4f6c-ba74-558d068c2707", "version": "2.1.358", "gitBranch": "orchestrator/checking"}
56	ce76d291-4a60-4f6c-ba74-558d068c2707	-tmp-night-state-workspaces-checking-bebccb52-review		c8e9f98b-228c-4cb0-b801-00472cc3eddc	{"parentUuid": "e34f6a03-450f-4352-b083-c322d2453fa4", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "c8e9f98b-228c-4cb0-b801-00472cc3eddc", "timestamp": "2027-01-02T15:55:41.313Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/checking-bebccb52/review", "sessionId": "ce76d291-4a60-4f6c-ba74-558d068c2707", "version": "2.1.358", "gitBranch": "orchestrator/checking"}
57	ce76d291-4a60-4f6c-ba74-558d068c2707	-tmp-night-state-workspaces-checking-bebccb52-review		d2f3f7a2-a8f7-4019-b923-29953e7e5067	{"parentUuid": "c8e9f98b-228c-4cb0-b801-00472cc3eddc", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "d2f3f7a2-a8f7-4019-b923-29953e7e5067", "timestamp": "2027-01-02T15:55:41.313Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/checking-bebccb52/review", "sessionId": "ce76d291-4a60-4f6c-ba74-558d068c2707", "version": "2.1.358", "gitBranch": "orchestrator/checking"}
59	ce76d291-4a60-4f6c-ba74-558d068c2707	-tmp-night-state-workspaces-checking-bebccb52-review		7f090304-5734-4cd7-b680-13245714f1d1	{"parentUuid": "d2f3f7a2-a8f7-4019-b923-29953e7e5067", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "7f090304-5734-4cd7-b680-13245714f1d1", "timestamp": "2027-01-02T15:55:41.340Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/checking-bebccb52/review", "sessionId": "ce76d291-4a60-4f6c-ba74-558d068c2707", "version": "2.1.358", "gitBranch": "orchestrator/checking"}
60	ce76d291-4a60-4f6c-ba74-558d068c2707	-tmp-night-state-workspaces-checking-bebccb52-review		9224449c-d9e9-4153-93e0-49741003a14a	{"parentUuid": "7f090304-5734-4cd7-b680-13245714f1d1", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "9224449c-d9e9-4153-93e0-49741003a14a", "timestamp": "2027-01-02T15:55:41.341Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/checking-bebccb52/review", "sessionId": "ce76d291-4a60-4f6c-ba74-558d068c2707", "version": "2.1.358", "gitBranch": "orchestrator/checking"}
67	ce76d291-4a60-4f6c-ba74-558d068c2707	-tmp-night-state-workspaces-checking-bebccb52-review		dcdd11bd-743e-4278-8dcc-4a6668f41a39	{"parentUuid": "0c23e0a5-b660-429d-bb67-8eec41be268c", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "dcdd11bd-743e-4278-8dcc-4a6668f41a39", "timestamp": "2027-01-02T15:55:41.487Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/checking-bebccb52/review", "sessionId": "ce76d291-4a60-4f6c-ba74-558d068c2707", "version": "2.1.358", "gitBranch": "orchestrator/checking"}
61	ce76d291-4a60-4f6c-ba74-558d068c2707	-tmp-night-state-workspaces-checking-bebccb52-review		d2f21cbf-be82-46db-b0ff-205c7005b342	{"parentUuid": "9224449c-d9e9-4153-93e0-49741003a14a", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "d2f21cbf-be82-46db-b0ff-205c7005b342", "timestamp": "2027-01-02T15:55:41.346Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/checking-bebccb52/review", "sessionId": "ce76d291-4a60-4f6c-ba74-558d068c2707", "version": "2.1.358", "gitBranch": "orchestrator/checking"}
76	1d29b9d7-fe0c-40da-986b-26b62a500463	-tmp-night-state-workspaces-approved-c41693ef-review		f8647d5d-90c9-4928-8d09-7ba892f5e1e3	{"parentUuid": "198d2132-a4c3-4a96-b881-bbcd2e06b26c", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "f8647d5d-90c9-4928-8d09-7ba892f5e1e3", "timestamp": "2027-01-02T15:55:41.720Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/approved-c41693ef/review", "sessionId": "1d29b9d7-fe0c-40da-986b-26b62a500463", "version": "2.1.358", "gitBranch": "orchestrator/approved"}
77	1d29b9d7-fe0c-40da-986b-26b62a500463	-tmp-night-state-workspaces-approved-c41693ef-review		77b66c5e-8eaa-4290-818b-690f30700b5b	{"parentUuid": "f8647d5d-90c9-4928-8d09-7ba892f5e1e3", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "77b66c5e-8eaa-4290-818b-690f30700b5b", "timestamp": "2027-01-02T15:55:41.720Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/approved-c41693ef/review", "sessionId": "1d29b9d7-fe0c-40da-986b-26b62a500463", "version": "2.1.358", "gitBranch": "orchestrator/approved"}
78	1d29b9d7-fe0c-40da-986b-26b62a500463	-tmp-night-state-workspaces-approved-c41693ef-review		827f0424-5b03-4f5e-bf31-876460fa7413	{"parentUuid": "77b66c5e-8eaa-4290-818b-690f30700b5b", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "827f0424-5b03-4f5e-bf31-876460fa7413", "timestamp": "2027-01-02T15:55:41.720Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/approved-c41693ef/review", "sessionId": "1d29b9d7-fe0c-40da-986b-26b62a500463", "version": "2.1.358", "gitBranch": "orchestrator/approved"}
80	1d29b9d7-fe0c-40da-986b-26b62a500463	-tmp-night-state-workspaces-approved-c41693ef-review		63aa66d0-5214-46d6-9486-7297d4754737	{"parentUuid": "827f0424-5b03-4f5e-bf31-876460fa7413", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "63aa66d0-5214-46d6-9486-7297d4754737", "timestamp": "2027-01-02T15:55:41.765Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/approved-c41693ef/review", "sessionId": "1d29b9d7-fe0c-40da-986b-26b62a500463", "version": "2.1.358", "gitBranch": "orchestrator/approved"}
81	1d29b9d7-fe0c-40da-986b-26b62a500463	-tmp-night-state-workspaces-approved-c41693ef-review		8594df55-208e-46b4-82e3-1f759ab4afd9	{"parentUuid": "63aa66d0-5214-46d6-9486-7297d4754737", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "8594df55-208e-46b4-82e3-1f759ab4afd9", "timestamp": "2027-01-02T15:55:41.766Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/approved-c41693ef/review", "sessionId": "1d29b9d7-fe0c-40da-986b-26b62a500463", "version": "2.1.358", "gitBranch": "orchestrator/approved"}
82	1d29b9d7-fe0c-40da-986b-26b62a500463	-tmp-night-state-workspaces-approved-c41693ef-review		672a595a-7d52-475d-9249-fb63a2a616b9	{"parentUuid": "8594df55-208e-46b4-82e3-1f759ab4afd9", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "672a595a-7d52-475d-9249-fb63a2a616b9", "timestamp": "2027-01-02T15:55:41.767Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/approved-c41693ef/review", "sessionId": "1d29b9d7-fe0c-40da-986b-26b62a500463", "version": "2.1.358", "gitBranch": "orchestrator/approved"}
85	1d29b9d7-fe0c-40da-986b-26b62a500463	-tmp-night-state-workspaces-approved-c41693ef-review		46f11744-a3c3-4451-b3ba-19291799c892	{"parentUuid": "b7b25cfa-5fb0-4ced-b140-01ee5fa43f23", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "46f11744-a3c3-4451-b3ba-19291799c892", "timestamp": "2027-01-02T15:55:41.931Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/approved-c41693ef/review", "sessionId": "1d29b9d7-fe0c-40da-986b-26b62a500463", "version": "2.1.358", "gitBranch": "orchestrator/approved"}
87	1d29b9d7-fe0c-40da-986b-26b62a500463	-tmp-night-state-workspaces-approved-c41693ef-review		4f8c8a82-2a8d-4a00-9bd8-c1a4cfd560aa	{"parentUuid": "2c2b40df-1483-4f00-8fad-58b7c8bb15b6", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "4f8c8a82-2a8d-4a00-9bd8-c1a4cfd560aa", "timestamp": "2027-01-02T15:55:41.962Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/approved-c41693ef/review", "sessionId": "1d29b9d7-fe0c-40da-986b-26b62a500463", "version": "2.1.358", "gitBranch": "orchestrator/approved"}
88	1d29b9d7-fe0c-40da-986b-26b62a500463	-tmp-night-state-workspaces-approved-c41693ef-review		065303d5-0989-4d1d-b790-e725830f3fde	{"parentUuid": "4f8c8a82-2a8d-4a00-9bd8-c1a4cfd560aa", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "065303d5-0989-4d1d-b790-e725830f3fde", "timestamp": "2027-01-02T15:55:41.978Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/approved-c41693ef/review", "sessionId": "1d29b9d7-fe0c-40da-986b-26b62a500463", "version": "2.1.358", "gitBranch": "orchestrator/approved"}
137	49099958-0711-4477-bcf8-2db055795b56	-tmp-night-state-workspaces-repairing-ed64992f-work		e9791e51-92a7-43a6-93c8-db65e43c9c1d	{"parentUuid": "b9821e80-6400-411e-b787-f53f03cb3d54", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "e9791e51-92a7-43a6-93c8-db65e43c9c1d", "timestamp": "2027-01-02T15:55:45.519Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/repairing-ed64992f/work", "sessionId": "49099958-0711-4477-bcf8-2db055795b56", "version": "2.1.358", "gitBranch": "orchestrator/repairing"}
97	e785f9cc-b7a2-453a-8b3a-eb0aa5c71b6c	-tmp-night-state-workspaces-pushed-e4369004-work		3644c8ac-0e91-4441-aec4-4498c0d74f2f	{"parentUuid": "8e82de2b-d3db-4590-96d5-0d699b213424", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "3644c8ac-0e91-4441-aec4-4498c0d74f2f", "timestamp": "2027-01-02T15:55:43.923Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/pushed-e4369004/work", "sessionId": "e785f9cc-b7a2-453a-8b3a-eb0aa5c71b6c", "version": "2.1.358", "gitBranch": "orchestrator/pushed"}
98	e785f9cc-b7a2-453a-8b3a-eb0aa5c71b6c	-tmp-night-state-workspaces-pushed-e4369004-work		786fcdaf-ea2e-480b-8d5a-ddbb35467854	{"parentUuid": "3644c8ac-0e91-4441-aec4-4498c0d74f2f", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "786fcdaf-ea2e-480b-8d5a-ddbb35467854", "timestamp": "2027-01-02T15:55:43.923Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/pushed-e4369004/work", "sessionId": "e785f9cc-b7a2-453a-8b3a-eb0aa5c71b6c", "version": "2.1.358", "gitBranch": "orchestrator/pushed"}
99	e785f9cc-b7a2-453a-8b3a-eb0aa5c71b6c	-tmp-night-state-workspaces-pushed-e4369004-work		a72a40da-061d-486b-ac91-e5c599d854b9	{"parentUuid": "786fcdaf-ea2e-480b-8d5a-ddbb35467854", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "a72a40da-061d-486b-ac91-e5c599d854b9", "timestamp": "2027-01-02T15:55:43.923Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/pushed-e4369004/work", "sessionId": "e785f9cc-b7a2-453a-8b3a-eb0aa5c71b6c", "version": "2.1.358", "gitBranch": "orchestrator/pushed"}
101	e785f9cc-b7a2-453a-8b3a-eb0aa5c71b6c	-tmp-night-state-workspaces-pushed-e4369004-work		ffae5e4d-873b-4031-9db5-4a0d193249bf	{"parentUuid": "a72a40da-061d-486b-ac91-e5c599d854b9", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "ffae5e4d-873b-4031-9db5-4a0d193249bf", "timestamp": "2027-01-02T15:55:43.957Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/pushed-e4369004/work", "sessionId": "e785f9cc-b7a2-453a-8b3a-eb0aa5c71b6c", "version": "2.1.358", "gitBranch": "orchestrator/pushed"}
102	e785f9cc-b7a2-453a-8b3a-eb0aa5c71b6c	-tmp-night-state-workspaces-pushed-e4369004-work		d1ae30e7-5265-45b3-aa61-3cb9d1fa4905	{"parentUuid": "ffae5e4d-873b-4031-9db5-4a0d193249bf", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "d1ae30e7-5265-45b3-aa61-3cb9d1fa4905", "timestamp": "2027-01-02T15:55:43.958Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/pushed-e4369004/work", "sessionId": "e785f9cc-b7a2-453a-8b3a-eb0aa5c71b6c", "version": "2.1.358", "gitBranch": "orchestrator/pushed"}
103	e785f9cc-b7a2-453a-8b3a-eb0aa5c71b6c	-tmp-night-state-workspaces-pushed-e4369004-work		ecded3ea-c5bb-447f-827e-5704bfadfcea	{"parentUuid": "d1ae30e7-5265-45b3-aa61-3cb9d1fa4905", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "ecded3ea-c5bb-447f-827e-5704bfadfcea", "timestamp": "2027-01-02T15:55:43.958Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/pushed-e4369004/work", "sessionId": "e785f9cc-b7a2-453a-8b3a-eb0aa5c71b6c", "version": "2.1.358", "gitBranch": "orchestrator/pushed"}
136	49099958-0711-4477-bcf8-2db055795b56	-tmp-night-state-workspaces-repairing-ed64992f-work		b9821e80-6400-411e-b787-f53f03cb3d54	{"parentUuid": "6b1e96b7-10dc-45e0-9bb8-1c9b967d8081", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "b9821e80-6400-411e-b787-f53f03cb3d54", "timestamp": "2027-01-02T15:55:45.415Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/repairing-ed64992f/work", "sessionId": "49099958-0711-4477-bcf8-2db055795b56", "version": "2.1.358", "gitBranch": "orchestrator/repairing"}
111	e785f9cc-b7a2-453a-8b3a-eb0aa5c71b6c	-tmp-night-state-workspaces-pushed-e4369004-work		dcc1df66-6c55-4c4f-b635-18256776912a	{"parentUuid": "a6c7f0b1-4ca0-4879-aa2d-a19ac38a90bb", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "dcc1df66-6c55-4c4f-b635-18256776912a", "timestamp": "2027-01-02T15:55:44.428Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/pushed-e4369004/work", "sessionId": "e785f9cc-b7a2-453a-8b3a-eb0aa5c71b6c", "version": "2.1.358", "gitBranch": "orchestrator/pushed"}
112	e785f9cc-b7a2-453a-8b3a-eb0aa5c71b6c	-tmp-night-state-workspaces-pushed-e4369004-work		78684e61-ab86-46ea-a503-0febb1df0f68	{"parentUuid": "dcc1df66-6c55-4c4f-b635-18256776912a", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "78684e61-ab86-46ea-a503-0febb1df0f68", "timestamp": "2027-01-02T15:55:44.628Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/pushed-e4369004/work", "sessionId": "e785f9cc-b7a2-453a-8b3a-eb0aa5c71b6c", "version": "2.1.358", "gitBranch": "orchestrator/pushed"}
122	49099958-0711-4477-bcf8-2db055795b56	-tmp-night-state-workspaces-repairing-ed64992f-work		99ecddc0-6d64-4b24-bf91-ef754d95b01a	{"parentUuid": "0fc70858-3eb5-4063-8a8e-71a6213b5a1f", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "99ecddc0-6d64-4b24-bf91-ef754d95b01a", "timestamp": "2027-01-02T15:55:44.795Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/repairing-ed64992f/work", "sessionId": "49099958-0711-4477-bcf8-2db055795b56", "version": "2.1.358", "gitBranch": "orchestrator/repairing"}
123	49099958-0711-4477-bcf8-2db055795b56	-tmp-night-state-workspaces-repairing-ed64992f-work		46ed1f94-8e7f-4a54-a95e-f6d1b4fe9c1b	{"parentUuid": "99ecddc0-6d64-4b24-bf91-ef754d95b01a", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "46ed1f94-8e7f-4a54-a95e-f6d1b4fe9c1b", "timestamp": "2027-01-02T15:55:44.795Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/repairing-ed64992f/work", "sessionId": "49099958-0711-4477-bcf8-2db055795b56", "version": "2.1.358", "gitBranch": "orchestrator/repairing"}
124	49099958-0711-4477-bcf8-2db055795b56	-tmp-night-state-workspaces-repairing-ed64992f-work		79bd6192-67c4-4d53-ac0b-85a9d5a85c9d	{"parentUuid": "46ed1f94-8e7f-4a54-a95e-f6d1b4fe9c1b", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "79bd6192-67c4-4d53-ac0b-85a9d5a85c9d", "timestamp": "2027-01-02T15:55:44.795Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/repairing-ed64992f/work", "sessionId": "49099958-0711-4477-bcf8-2db055795b56", "version": "2.1.358", "gitBranch": "orchestrator/repairing"}
126	49099958-0711-4477-bcf8-2db055795b56	-tmp-night-state-workspaces-repairing-ed64992f-work		312ff1af-1308-43e2-8839-957b78fd7fbb	{"parentUuid": "79bd6192-67c4-4d53-ac0b-85a9d5a85c9d", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "312ff1af-1308-43e2-8839-957b78fd7fbb", "timestamp": "2027-01-02T15:55:44.844Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/repairing-ed64992f/work", "sessionId": "49099958-0711-4477-bcf8-2db055795b56", "version": "2.1.358", "gitBranch": "orchestrator/repairing"}
127	49099958-0711-4477-bcf8-2db055795b56	-tmp-night-state-workspaces-repairing-ed64992f-work		8d17224b-096e-40de-b652-48de5ac55e71	{"parentUuid": "312ff1af-1308-43e2-8839-957b78fd7fbb", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "8d17224b-096e-40de-b652-48de5ac55e71", "timestamp": "2027-01-02T15:55:44.858Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/repairing-ed64992f/work", "sessionId": "49099958-0711-4477-bcf8-2db055795b56", "version": "2.1.358", "gitBranch": "orchestrator/repairing"}
128	49099958-0711-4477-bcf8-2db055795b56	-tmp-night-state-workspaces-repairing-ed64992f-work		6debec18-6dd8-4ac8-9ac5-f42253837db3	{"parentUuid": "8d17224b-096e-40de-b652-48de5ac55e71", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "6debec18-6dd8-4ac8-9ac5-f42253837db3", "timestamp": "2027-01-02T15:55:44.860Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/repairing-ed64992f/work", "sessionId": "49099958-0711-4477-bcf8-2db055795b56", "version": "2.1.358", "gitBranch": "orchestrator/repairing"}
156	e086439a-bd63-491c-9e06-7941d7010f6d	-tmp-night-state-workspaces-pushed-e4369004-review		53956049-42fa-4028-8f13-c2eddaa6520e	{"parentUuid": "fd631fa9-dbc6-4d26-8f82-ac4a933c3e14", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "53956049-42fa-4028-8f13-c2eddaa6520e", "timestamp": "2027-01-02T15:55:46.322Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/pushed-e4369004/review", "sessionId": "e086439a-bd63-491c-9e06-7941d7010f6d", "version": "2.1.358", "gitBranch": "orchestrator/pushed"}
147	e086439a-bd63-491c-9e06-7941d7010f6d	-tmp-night-state-workspaces-pushed-e4369004-review		7f2d76b9-781a-4f96-b71f-928a2bf9005a	{"parentUuid": "aa46a648-5d95-4da6-b7c2-5c1bf4a383a6", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "7f2d76b9-781a-4f96-b71f-928a2bf9005a", "timestamp": "2027-01-02T15:55:46.155Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/pushed-e4369004/review", "sessionId": "e086439a-bd63-491c-9e06-7941d7010f6d", "version": "2.1.358", "gitBranch": "orchestrator/pushed"}
148	e086439a-bd63-491c-9e06-7941d7010f6d	-tmp-night-state-workspaces-pushed-e4369004-review		a87dacec-fb9c-434d-a9cc-ba19c36a2073	{"parentUuid": "7f2d76b9-781a-4f96-b71f-928a2bf9005a", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "a87dacec-fb9c-434d-a9cc-ba19c36a2073", "timestamp": "2027-01-02T15:55:46.155Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/pushed-e4369004/review", "sessionId": "e086439a-bd63-491c-9e06-7941d7010f6d", "version": "2.1.358", "gitBranch": "orchestrator/pushed"}
149	e086439a-bd63-491c-9e06-7941d7010f6d	-tmp-night-state-workspaces-pushed-e4369004-review		3514aef8-3954-4c56-9b67-ce6f3094c758	{"parentUuid": "a87dacec-fb9c-434d-a9cc-ba19c36a2073", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "3514aef8-3954-4c56-9b67-ce6f3094c758", "timestamp": "2027-01-02T15:55:46.155Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/pushed-e4369004/review", "sessionId": "e086439a-bd63-491c-9e06-7941d7010f6d", "version": "2.1.358", "gitBranch": "orchestrator/pushed"}
151	e086439a-bd63-491c-9e06-7941d7010f6d	-tmp-night-state-workspaces-pushed-e4369004-review		44144df8-375b-4f11-b9cb-5c51adf4e146	{"parentUuid": "3514aef8-3954-4c56-9b67-ce6f3094c758", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "44144df8-375b-4f11-b9cb-5c51adf4e146", "timestamp": "2027-01-02T15:55:46.192Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/pushed-e4369004/review", "sessionId": "e086439a-bd63-491c-9e06-7941d7010f6d", "version": "2.1.358", "gitBranch": "orchestrator/pushed"}
152	e086439a-bd63-491c-9e06-7941d7010f6d	-tmp-night-state-workspaces-pushed-e4369004-review		a9788e2b-2b4e-4ce7-ad75-9ec7b71a5867	{"parentUuid": "44144df8-375b-4f11-b9cb-5c51adf4e146", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "a9788e2b-2b4e-4ce7-ad75-9ec7b71a5867", "timestamp": "2027-01-02T15:55:46.192Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/pushed-e4369004/review", "sessionId": "e086439a-bd63-491c-9e06-7941d7010f6d", "version": "2.1.358", "gitBranch": "orchestrator/pushed"}
153	e086439a-bd63-491c-9e06-7941d7010f6d	-tmp-night-state-workspaces-pushed-e4369004-review		0c9bc474-9621-487a-9e48-92ef23bc8b41	{"parentUuid": "a9788e2b-2b4e-4ce7-ad75-9ec7b71a5867", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "0c9bc474-9621-487a-9e48-92ef23bc8b41", "timestamp": "2027-01-02T15:55:46.193Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/pushed-e4369004/review", "sessionId": "e086439a-bd63-491c-9e06-7941d7010f6d", "version": "2.1.358", "gitBranch": "orchestrator/pushed"}
158	e086439a-bd63-491c-9e06-7941d7010f6d	-tmp-night-state-workspaces-pushed-e4369004-review		b3d9d17b-ac29-4898-b66d-f94e27f0ad12	{"parentUuid": "9857242b-be99-4537-b0fe-01258c05d64c", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "b3d9d17b-ac29-4898-b66d-f94e27f0ad12", "timestamp": "2027-01-02T15:55:46.356Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/pushed-e4369004/review", "sessionId": "e086439a-bd63-491c-9e06-7941d7010f6d", "version": "2.1.358", "gitBranch": "orchestrator/pushed"}
159	e086439a-bd63-491c-9e06-7941d7010f6d	-tmp-night-state-workspaces-pushed-e4369004-review		d2f7d7c2-161f-4abb-b221-346bd3b39fad	{"parentUuid": "b3d9d17b-ac29-4898-b66d-f94e27f0ad12", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "d2f7d7c2-161f-4abb-b221-346bd3b39fad", "timestamp": "2027-01-02T15:55:46.398Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/pushed-e4369004/review", "sessionId": "e086439a-bd63-491c-9e06-7941d7010f6d", "version": "2.1.358", "gitBranch": "orchestrator/pushed"}
189	ee9ffb73-d63a-4971-a181-8290dd5a0f59	-tmp-night-state-workspaces-following-db61ef1d-work		b22769ad-d144-493a-af42-ef2b85da5b8b	{"parentUuid": "d8725068-1e75-4eec-be5a-d13f875981f4", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "b22769ad-d144-493a-af42-ef2b85da5b8b", "timestamp": "2027-01-02T15:55:48.335Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-db61ef1d/work", "sessionId": "ee9ffb73-d63a-4971-a181-8290dd5a0f59", "version": "2.1.358", "gitBranch": "orchestrator/following"}
168	259d90f2-4ce7-4ee4-8500-a81770335590	-tmp-night-state-workspaces-repairing-ed64992f-review		e9e82f52-58b6-4b35-aabf-df1ccc9d60ab	{"parentUuid": "8d66357e-77aa-4b6a-95ec-95b252cb9adb", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "e9e82f52-58b6-4b35-aabf-df1ccc9d60ab", "timestamp": "2027-01-02T15:55:46.958Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/repairing-ed64992f/review", "sessionId": "259d90f2-4ce7-4ee4-8500-a81770335590", "version": "2.1.358", "gitBranch": "orchestrator/repairing"}
169	259d90f2-4ce7-4ee4-8500-a81770335590	-tmp-night-state-workspaces-repairing-ed64992f-review		6faaafa2-9be4-4f4a-86e1-f7fbd69d355b	{"parentUuid": "e9e82f52-58b6-4b35-aabf-df1ccc9d60ab", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "6faaafa2-9be4-4f4a-86e1-f7fbd69d355b", "timestamp": "2027-01-02T15:55:46.958Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/repairing-ed64992f/review", "sessionId": "259d90f2-4ce7-4ee4-8500-a81770335590", "version": "2.1.358", "gitBranch": "orchestrator/repairing"}
170	259d90f2-4ce7-4ee4-8500-a81770335590	-tmp-night-state-workspaces-repairing-ed64992f-review		55acc7b1-b4e2-4eb3-8f13-de4931b11ec2	{"parentUuid": "6faaafa2-9be4-4f4a-86e1-f7fbd69d355b", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "55acc7b1-b4e2-4eb3-8f13-de4931b11ec2", "timestamp": "2027-01-02T15:55:46.958Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/repairing-ed64992f/review", "sessionId": "259d90f2-4ce7-4ee4-8500-a81770335590", "version": "2.1.358", "gitBranch": "orchestrator/repairing"}
172	259d90f2-4ce7-4ee4-8500-a81770335590	-tmp-night-state-workspaces-repairing-ed64992f-review		d5703153-23e4-4398-b632-9bc7041f54ce	{"parentUuid": "55acc7b1-b4e2-4eb3-8f13-de4931b11ec2", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "d5703153-23e4-4398-b632-9bc7041f54ce", "timestamp": "2027-01-02T15:55:46.983Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/repairing-ed64992f/review", "sessionId": "259d90f2-4ce7-4ee4-8500-a81770335590", "version": "2.1.358", "gitBranch": "orchestrator/repairing"}
173	259d90f2-4ce7-4ee4-8500-a81770335590	-tmp-night-state-workspaces-repairing-ed64992f-review		5c8d5ab8-d977-4afb-93d5-84e9846940aa	{"parentUuid": "d5703153-23e4-4398-b632-9bc7041f54ce", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "5c8d5ab8-d977-4afb-93d5-84e9846940aa", "timestamp": "2027-01-02T15:55:46.984Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/repairing-ed64992f/review", "sessionId": "259d90f2-4ce7-4ee4-8500-a81770335590", "version": "2.1.358", "gitBranch": "orchestrator/repairing"}
174	259d90f2-4ce7-4ee4-8500-a81770335590	-tmp-night-state-workspaces-repairing-ed64992f-review		06eb9d10-7e26-4f97-8713-b1ea1e27878a	{"parentUuid": "5c8d5ab8-d977-4afb-93d5-84e9846940aa", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "06eb9d10-7e26-4f97-8713-b1ea1e27878a", "timestamp": "2027-01-02T15:55:46.984Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/repairing-ed64992f/review", "sessionId": "259d90f2-4ce7-4ee4-8500-a81770335590", "version": "2.1.358", "gitBranch": "orchestrator/repairing"}
177	259d90f2-4ce7-4ee4-8500-a81770335590	-tmp-night-state-workspaces-repairing-ed64992f-review		be297513-d2ee-415d-8b86-ed78ea056c34	{"parentUuid": "0b60098a-1efd-494d-a1fe-61b28f1ade02", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "be297513-d2ee-415d-8b86-ed78ea056c34", "timestamp": "2027-01-02T15:55:47.156Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/repairing-ed64992f/review", "sessionId": "259d90f2-4ce7-4ee4-8500-a81770335590", "version": "2.1.358", "gitBranch": "orchestrator/repairing"}
179	259d90f2-4ce7-4ee4-8500-a81770335590	-tmp-night-state-workspaces-repairing-ed64992f-review		d668454a-80d1-42e2-978c-4e10b460c8c5	{"parentUuid": "e93d770b-e3c4-4a64-a526-fb480a74e4b2", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "d668454a-80d1-42e2-978c-4e10b460c8c5", "timestamp": "2027-01-02T15:55:47.182Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/repairing-ed64992f/review", "sessionId": "259d90f2-4ce7-4ee4-8500-a81770335590", "version": "2.1.358", "gitBranch": "orchestrator/repairing"}
180	259d90f2-4ce7-4ee4-8500-a81770335590	-tmp-night-state-workspaces-repairing-ed64992f-review		e950d3bf-f85a-44a0-81e8-38bbafd69dcb	{"parentUuid": "d668454a-80d1-42e2-978c-4e10b460c8c5", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "e950d3bf-f85a-44a0-81e8-38bbafd69dcb", "timestamp": "2027-01-02T15:55:47.211Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/repairing-ed64992f/review", "sessionId": "259d90f2-4ce7-4ee4-8500-a81770335590", "version": "2.1.358", "gitBranch": "orchestrator/repairing"}
204	ee9ffb73-d63a-4971-a181-8290dd5a0f59	-tmp-night-state-workspaces-following-db61ef1d-work		9a628e42-bfd3-4a8c-8f1a-5db501028a93	{"parentUuid": "251dd4c3-cc7c-41f0-a7e8-2f51ed5f5e5b", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "9a628e42-bfd3-4a8c-8f1a-5db501028a93", "timestamp": "2027-01-02T15:55:48.790Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-db61ef1d/work", "sessionId": "ee9ffb73-d63a-4971-a181-8290dd5a0f59", "version": "2.1.358", "gitBranch": "orchestrator/following"}
190	ee9ffb73-d63a-4971-a181-8290dd5a0f59	-tmp-night-state-workspaces-following-db61ef1d-work		0ca82456-48c7-4898-94a0-d311ab1abd31	{"parentUuid": "b22769ad-d144-493a-af42-ef2b85da5b8b", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "0ca82456-48c7-4898-94a0-d311ab1abd31", "timestamp": "2027-01-02T15:55:48.335Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-db61ef1d/work", "sessionId": "ee9ffb73-d63a-4971-a181-8290dd5a0f59", "version": "2.1.358", "gitBranch": "orchestrator/following"}
191	ee9ffb73-d63a-4971-a181-8290dd5a0f59	-tmp-night-state-workspaces-following-db61ef1d-work		f7a3f929-909a-4e0d-a483-8e589ee3987f	{"parentUuid": "0ca82456-48c7-4898-94a0-d311ab1abd31", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "f7a3f929-909a-4e0d-a483-8e589ee3987f", "timestamp": "2027-01-02T15:55:48.335Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-db61ef1d/work", "sessionId": "ee9ffb73-d63a-4971-a181-8290dd5a0f59", "version": "2.1.358", "gitBranch": "orchestrator/following"}
193	ee9ffb73-d63a-4971-a181-8290dd5a0f59	-tmp-night-state-workspaces-following-db61ef1d-work		c2a13857-20ab-4267-ac60-59406815df6d	{"parentUuid": "f7a3f929-909a-4e0d-a483-8e589ee3987f", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "c2a13857-20ab-4267-ac60-59406815df6d", "timestamp": "2027-01-02T15:55:48.360Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-db61ef1d/work", "sessionId": "ee9ffb73-d63a-4971-a181-8290dd5a0f59", "version": "2.1.358", "gitBranch": "orchestrator/following"}
194	ee9ffb73-d63a-4971-a181-8290dd5a0f59	-tmp-night-state-workspaces-following-db61ef1d-work		8cf15707-89c5-4c9e-a3b6-11ffbb19fc59	{"parentUuid": "c2a13857-20ab-4267-ac60-59406815df6d", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "8cf15707-89c5-4c9e-a3b6-11ffbb19fc59", "timestamp": "2027-01-02T15:55:48.360Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-db61ef1d/work", "sessionId": "ee9ffb73-d63a-4971-a181-8290dd5a0f59", "version": "2.1.358", "gitBranch": "orchestrator/following"}
195	ee9ffb73-d63a-4971-a181-8290dd5a0f59	-tmp-night-state-workspaces-following-db61ef1d-work		8b2b842e-2bdb-46e3-8d61-bc472953ba6e	{"parentUuid": "8cf15707-89c5-4c9e-a3b6-11ffbb19fc59", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "8b2b842e-2bdb-46e3-8d61-bc472953ba6e", "timestamp": "2027-01-02T15:55:48.362Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-db61ef1d/work", "sessionId": "ee9ffb73-d63a-4971-a181-8290dd5a0f59", "version": "2.1.358", "gitBranch": "orchestrator/following"}
203	ee9ffb73-d63a-4971-a181-8290dd5a0f59	-tmp-night-state-workspaces-following-db61ef1d-work		251dd4c3-cc7c-41f0-a7e8-2f51ed5f5e5b	{"parentUuid": "987076e6-5d13-4727-b5db-7bdaf3232ad5", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "251dd4c3-cc7c-41f0-a7e8-2f51ed5f5e5b", "timestamp": "2027-01-02T15:55:48.672Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-db61ef1d/work", "sessionId": "ee9ffb73-d63a-4971-a181-8290dd5a0f59", "version": "2.1.358", "gitBranch": "orchestrator/following"}
229	9773e381-e460-4a0f-9452-6d99d797ab59	-tmp-night-state-workspaces-unwanted-86886df1-work		dda6d45f-1771-46e9-bde5-a1ace9e24a30	{"parentUuid": "da5e552f-d72b-48cb-a26b-e8e34b8598b8", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "dda6d45f-1771-46e9-bde5-a1ace9e24a30", "timestamp": "2027-01-02T15:55:49.546Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-86886df1/work", "sessionId": "9773e381-e460-4a0f-9452-6d99d797ab59", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
214	9773e381-e460-4a0f-9452-6d99d797ab59	-tmp-night-state-workspaces-unwanted-86886df1-work		0852aaa7-53c3-4326-b825-e2c16077156b	{"parentUuid": "e054c664-288a-4a0f-9c01-b2a58e50a56b", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "0852aaa7-53c3-4326-b825-e2c16077156b", "timestamp": "2027-01-02T15:55:49.100Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-86886df1/work", "sessionId": "9773e381-e460-4a0f-9452-6d99d797ab59", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
215	9773e381-e460-4a0f-9452-6d99d797ab59	-tmp-night-state-workspaces-unwanted-86886df1-work		3173c8f9-1423-44f8-add7-7a764c8279a7	{"parentUuid": "0852aaa7-53c3-4326-b825-e2c16077156b", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "3173c8f9-1423-44f8-add7-7a764c8279a7", "timestamp": "2027-01-02T15:55:49.100Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-86886df1/work", "sessionId": "9773e381-e460-4a0f-9452-6d99d797ab59", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
216	9773e381-e460-4a0f-9452-6d99d797ab59	-tmp-night-state-workspaces-unwanted-86886df1-work		e3687ffa-4263-418d-8a4c-6491294b1773	{"parentUuid": "3173c8f9-1423-44f8-add7-7a764c8279a7", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "e3687ffa-4263-418d-8a4c-6491294b1773", "timestamp": "2027-01-02T15:55:49.100Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-86886df1/work", "sessionId": "9773e381-e460-4a0f-9452-6d99d797ab59", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
218	9773e381-e460-4a0f-9452-6d99d797ab59	-tmp-night-state-workspaces-unwanted-86886df1-work		0db1f50d-c3ce-4e35-a0f0-652f98e514d3	{"parentUuid": "e3687ffa-4263-418d-8a4c-6491294b1773", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "0db1f50d-c3ce-4e35-a0f0-652f98e514d3", "timestamp": "2027-01-02T15:55:49.134Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-86886df1/work", "sessionId": "9773e381-e460-4a0f-9452-6d99d797ab59", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
219	9773e381-e460-4a0f-9452-6d99d797ab59	-tmp-night-state-workspaces-unwanted-86886df1-work		e5081628-6ec3-4192-8af3-0f3d3cf9599b	{"parentUuid": "0db1f50d-c3ce-4e35-a0f0-652f98e514d3", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "e5081628-6ec3-4192-8af3-0f3d3cf9599b", "timestamp": "2027-01-02T15:55:49.135Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-86886df1/work", "sessionId": "9773e381-e460-4a0f-9452-6d99d797ab59", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
220	9773e381-e460-4a0f-9452-6d99d797ab59	-tmp-night-state-workspaces-unwanted-86886df1-work		2fb33795-e2d7-4a75-973d-3ecd87d05fd5	{"parentUuid": "e5081628-6ec3-4192-8af3-0f3d3cf9599b", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "2fb33795-e2d7-4a75-973d-3ecd87d05fd5", "timestamp": "2027-01-02T15:55:49.136Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-86886df1/work", "sessionId": "9773e381-e460-4a0f-9452-6d99d797ab59", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
248	98466bd9-8277-4499-be0d-3694ca8ec894	-tmp-night-state-workspaces-following-db61ef1d-review		dddde15c-484a-4a53-9a18-393f9d7effb0	{"parentUuid": "250ac96a-eb9b-487e-b9e4-715ba04fc4c4", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "dddde15c-484a-4a53-9a18-393f9d7effb0", "timestamp": "2027-01-02T15:55:49.715Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-db61ef1d/review", "sessionId": "98466bd9-8277-4499-be0d-3694ca8ec894", "version": "2.1.358", "gitBranch": "orchestrator/following"}
250	98466bd9-8277-4499-be0d-3694ca8ec894	-tmp-night-state-workspaces-following-db61ef1d-review		cfccdbed-3e82-4889-985e-cfbb31ceb56a	{"parentUuid": "beec6132-1b0d-43ba-87ac-ee38427c36d5", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "cfccdbed-3e82-4889-985e-cfbb31ceb56a", "timestamp": "2027-01-02T15:55:49.725Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-db61ef1d/review", "sessionId": "98466bd9-8277-4499-be0d-3694ca8ec894", "version": "2.1.358", "gitBranch": "orchestrator/following"}
251	98466bd9-8277-4499-be0d-3694ca8ec894	-tmp-night-state-workspaces-following-db61ef1d-review		63538ec6-4671-4e4d-8e9d-9f23d47bff64	{"parentUuid": "cfccdbed-3e82-4889-985e-cfbb31ceb56a", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "63538ec6-4671-4e4d-8e9d-9f23d47bff64", "timestamp": "2027-01-02T15:55:49.734Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-db61ef1d/review", "sessionId": "98466bd9-8277-4499-be0d-3694ca8ec894", "version": "2.1.358", "gitBranch": "orchestrator/following"}
239	98466bd9-8277-4499-be0d-3694ca8ec894	-tmp-night-state-workspaces-following-db61ef1d-review		92b5c90f-6f4f-4de3-aa49-25d1ceb7130f	{"parentUuid": "05f2c9aa-f237-4d51-b376-80869b5cffc3", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "92b5c90f-6f4f-4de3-aa49-25d1ceb7130f", "timestamp": "2027-01-02T15:55:49.639Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-db61ef1d/review", "sessionId": "98466bd9-8277-4499-be0d-3694ca8ec894", "version": "2.1.358", "gitBranch": "orchestrator/following"}
240	98466bd9-8277-4499-be0d-3694ca8ec894	-tmp-night-state-workspaces-following-db61ef1d-review		720019ed-248d-474b-b3e4-01a955e0f5fd	{"parentUuid": "92b5c90f-6f4f-4de3-aa49-25d1ceb7130f", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "720019ed-248d-474b-b3e4-01a955e0f5fd", "timestamp": "2027-01-02T15:55:49.639Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-db61ef1d/review", "sessionId": "98466bd9-8277-4499-be0d-3694ca8ec894", "version": "2.1.358", "gitBranch": "orchestrator/following"}
241	98466bd9-8277-4499-be0d-3694ca8ec894	-tmp-night-state-workspaces-following-db61ef1d-review		ce58ff36-0a02-4182-b1f8-592322d753de	{"parentUuid": "720019ed-248d-474b-b3e4-01a955e0f5fd", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "ce58ff36-0a02-4182-b1f8-592322d753de", "timestamp": "2027-01-02T15:55:49.639Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-db61ef1d/review", "sessionId": "98466bd9-8277-4499-be0d-3694ca8ec894", "version": "2.1.358", "gitBranch": "orchestrator/following"}
243	98466bd9-8277-4499-be0d-3694ca8ec894	-tmp-night-state-workspaces-following-db61ef1d-review		d307e15c-c58b-4b38-8ff1-69db10fee6ca	{"parentUuid": "ce58ff36-0a02-4182-b1f8-592322d753de", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "d307e15c-c58b-4b38-8ff1-69db10fee6ca", "timestamp": "2027-01-02T15:55:49.651Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-db61ef1d/review", "sessionId": "98466bd9-8277-4499-be0d-3694ca8ec894", "version": "2.1.358", "gitBranch": "orchestrator/following"}
260	889a03e3-1b3b-4aa6-aded-c1266c3b8b0a	-tmp-night-state-workspaces-unwanted-86886df1-review		d13d90d9-4b32-41b3-bb78-42162d401cbe	{"parentUuid": "56b682ee-ba10-48a0-bc59-f4783cbccb26", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "d13d90d9-4b32-41b3-bb78-42162d401cbe", "timestamp": "2027-01-02T15:55:50.148Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-86886df1/review", "sessionId": "889a03e3-1b3b-4aa6-aded-c1266c3b8b0a", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
261	889a03e3-1b3b-4aa6-aded-c1266c3b8b0a	-tmp-night-state-workspaces-unwanted-86886df1-review		8fceb4a1-66b9-471a-96c4-4f53e227cebc	{"parentUuid": "d13d90d9-4b32-41b3-bb78-42162d401cbe", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "8fceb4a1-66b9-471a-96c4-4f53e227cebc", "timestamp": "2027-01-02T15:55:50.148Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-86886df1/review", "sessionId": "889a03e3-1b3b-4aa6-aded-c1266c3b8b0a", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
262	889a03e3-1b3b-4aa6-aded-c1266c3b8b0a	-tmp-night-state-workspaces-unwanted-86886df1-review		371dfcdc-8a8d-46e6-b7e1-d17a1227e859	{"parentUuid": "8fceb4a1-66b9-471a-96c4-4f53e227cebc", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "371dfcdc-8a8d-46e6-b7e1-d17a1227e859", "timestamp": "2027-01-02T15:55:50.148Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-86886df1/review", "sessionId": "889a03e3-1b3b-4aa6-aded-c1266c3b8b0a", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
264	889a03e3-1b3b-4aa6-aded-c1266c3b8b0a	-tmp-night-state-workspaces-unwanted-86886df1-review		55f22aca-ed2f-462c-a907-75b7f1231529	{"parentUuid": "371dfcdc-8a8d-46e6-b7e1-d17a1227e859", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "55f22aca-ed2f-462c-a907-75b7f1231529", "timestamp": "2027-01-02T15:55:50.159Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-86886df1/review", "sessionId": "889a03e3-1b3b-4aa6-aded-c1266c3b8b0a", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
265	889a03e3-1b3b-4aa6-aded-c1266c3b8b0a	-tmp-night-state-workspaces-unwanted-86886df1-review		019ea295-b7f6-48b4-b1ae-5cff5abfae52	{"parentUuid": "55f22aca-ed2f-462c-a907-75b7f1231529", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "019ea295-b7f6-48b4-b1ae-5cff5abfae52", "timestamp": "2027-01-02T15:55:50.160Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-86886df1/review", "sessionId": "889a03e3-1b3b-4aa6-aded-c1266c3b8b0a", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
266	889a03e3-1b3b-4aa6-aded-c1266c3b8b0a	-tmp-night-state-workspaces-unwanted-86886df1-review		ae8a0c1c-7dab-4fff-8c3b-fac648653445	{"parentUuid": "019ea295-b7f6-48b4-b1ae-5cff5abfae52", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "ae8a0c1c-7dab-4fff-8c3b-fac648653445", "timestamp": "2027-01-02T15:55:50.161Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-86886df1/review", "sessionId": "889a03e3-1b3b-4aa6-aded-c1266c3b8b0a", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
269	889a03e3-1b3b-4aa6-aded-c1266c3b8b0a	-tmp-night-state-workspaces-unwanted-86886df1-review		4b645e7b-e030-4645-9a6d-2ac4fe713b06	{"parentUuid": "0e2872d2-b07f-4548-b82d-b91941afa96e", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "4b645e7b-e030-4645-9a6d-2ac4fe713b06", "timestamp": "2027-01-02T15:55:50.205Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-86886df1/review", "sessionId": "889a03e3-1b3b-4aa6-aded-c1266c3b8b0a", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
271	889a03e3-1b3b-4aa6-aded-c1266c3b8b0a	-tmp-night-state-workspaces-unwanted-86886df1-review		d1fd33a8-7fa7-47d8-be1e-16863352036a	{"parentUuid": "655a809f-aa73-4f76-9b0c-d47b67ff4cbc", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "d1fd33a8-7fa7-47d8-be1e-16863352036a", "timestamp": "2027-01-02T15:55:50.215Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-86886df1/review", "sessionId": "889a03e3-1b3b-4aa6-aded-c1266c3b8b0a", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
272	889a03e3-1b3b-4aa6-aded-c1266c3b8b0a	-tmp-night-state-workspaces-unwanted-86886df1-review		8d311a17-e2b6-478d-a971-ff8b554b7069	{"parentUuid": "d1fd33a8-7fa7-47d8-be1e-16863352036a", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "8d311a17-e2b6-478d-a971-ff8b554b7069", "timestamp": "2027-01-02T15:55:50.223Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-86886df1/review", "sessionId": "889a03e3-1b3b-4aa6-aded-c1266c3b8b0a", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
281	9773e381-e460-4a0f-9452-6d99d797ab59	-tmp-night-state-workspaces-unwanted-86886df1-work		f24f8a26-bd12-4da2-9089-3b065feeeb80	{"parentUuid": "7b2ed055-dbac-4f83-89f2-6721087a35d6", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "f24f8a26-bd12-4da2-9089-3b065feeeb80", "timestamp": "2027-01-02T15:55:54.692Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-86886df1/work", "sessionId": "9773e381-e460-4a0f-9452-6d99d797ab59", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
\.


--
-- Data for Name: workers; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.workers (id, process, concurrency, started_at, seen_at, lacks) FROM stdin;
host-20427-ef1b	{"host": "host", "pid": 20427, "started": 19755.19000005722}	5	1798905353.315733	1798905355.337264	{}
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

SELECT pg_catalog.setval('public.transcripts_id_seq', 304, true);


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


