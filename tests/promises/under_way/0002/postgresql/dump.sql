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
3e9ca41e11177643b1e028866da706a0e3ea7373401d4d7a6d25c7783b275de8	approved	1	[{"command": "sh tests/check.sh", "exit_code": 1, "output": ""}]	1798889340.001636
a70e415337393707f22e487c421717b404c5128bdcae8b38e9c882ceb2d8b94d	checking	1	[{"command": "sh -c 'if test -e /tmp/night/hold; then touch /tmp/night/hold-$0; sleep 600; fi' check; sh tests/check.sh", "exit_code": 1, "output": ""}]	1798889340.088065
\.


--
-- Data for Name: checkpoints; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.checkpoints (ticket_id, commit_id, pack, left_out, start_id) FROM stdin;
pushed	d6f3934f20e0ea3d9fdbcac5e0dc5b01d8f19f7b	\\x5041434b0000000200000005a908789c33343030333151d04bcf2cc94ccfcb2f4a65082be3dca8ec35bb83ede882d86527d29e34ac12e93584a80a727574f175d5cb4d61b85bee50de7ce263f294ad1e0ba6996ef70ad50de13031000285e2a264865bbc4c7ed9a69977ac9cbc82e5cb275e327af6a417225b925a5c52cca0baebee9fc52bd313176ed7177dc8e4c8b798d122140073c0334da602789c3334303033315148cc2b2e4f2dd22ba92861b82173a0906fdbf9797fa32771b5043f7c5018beed2c000ce7109b33789c3331e20200010d00719911789c9d8cc16a44210c45f77e85fb6ed42446a194817e49a2913774661c1cfbff7d9b42d73dab7be072f632f31d3019316a0f20c906371d9ca1460e549135e791e220754f59f6d89e9a4a148c1852185dd01274b0ac911122599508da0aa7df7f975458b119a47e0ea9982a91108022651eaa423c0a39f9dec75c7eae76d86b2fd9a7bcffb5cb6d36b91df3b53f7ce45a4aa990b37f0b27aecdfbfdbab7fd3be03e0f6b5fcf797d6cf7038b125713fa02d6f3934f20e0ea3d9fdbcac5e0dc5b01d8f19f7b789c9bc9f48f7182e9c4d4950abea979290a2519a90a8979c5e5a9455c5c2199c9d9a925560a05a5c519a9295c0052850f193c80497e4ef4190d94cb87d9d50c8d5b1bffa0fc	[]	\N
approved	74339afdce944b131846aa905a55f64ed882c9e2	\\x5041434b00000002000000049010789c9d8c3112c22010007b5e416f93009703c771fc809d1f38e098644c42869cfa7d535abbd56eb3d29875b6ce30a08bb9b364b8608a05071b7aec20388cc3504c5f20aa8d1aafa233198fd125b6261f42c1990040606d7430608991008b07452f196bd3b5a591776924475c7eeb36d744f35877b9ea1e83f73e581bf4a93b50a92ecb24c27f0fd49dd7ac65644debfee1a6d4634a4f96b3a66d6bf5cd597d01d817514ca908789c33343030333151d04bcf2cc94ccfcb2f4a65082be3dca8ec35bb83ede882d86527d29e34ac12e93584a80a727574f175d5cb4d61b85bee50de7ce263f294ad1e0ba6996ef70ad50de13031000285e2a264865bbc4c7ed9a69977ac9cbc82e5cb275e327af6a417225b925a5c52cca0baebee9fc52bd313176ed7177dc8e4c8b798d122140073c0334da602789c3334303033315148cc2b2e4f2dd22ba92861b82173a0906fdbf9797fa32771b5043f7c5018beed2c000ce7109b33789c3331e20200010d0071714b82bc79e086ce97b8d1f6ca44319c2bf48c78	[]	\N
following	e5f65bf17cd4f26b0ffe120b3219e820557c15b7	\\x5041434b0000000200000003990e789c9dcc390ec2301040d1dea7704fe325de24849038c9cc642c472471e40cf7272535bf7bcd97c1ac436007b9569aa37108a5d41a7dadde44e082a610cd064372ea80c1bbe848d6d940806922e72cd9c961a906027ab238c50c68538e55c1475a1fba0f6a7cca00b970ffd573ed046beba73cb44d25e75c7c4cfa66ae14f56d5b44f8ef817a35a6f7d1975dd4178a4d4a56ae0a789c33343030333151d04bcf2cc94ccfcb2f4a65082be3dca8ec35bb83ede882d86527d29e34ac12e93584a80a727574f175d5cb4d61b85bee50de7ce263f294ad1e0ba6996ef70ad50de1802a4acb2c2a2ed12ba92861b8c032f16f5df4b65f1a47c517ec36dab1952d78aeaf8901102814172533dce265f2cb36cdbc63e5e4152c5f3ef192d1b327bd10d992d4e2926206d55d77ff2c5e999eb870bbbee8432647bec58c16a10032d4427e32789c33e40200006e003ce21f836e90098c587725999d03bb6ee75be5ed68	[]	\N
unwanted	5e7b8b17b67a88e999a1f2c59f91780a2d3e681f	\\x5041434b0000000200000003990e789c9dcc3d0ec2300c40e13da7c8ce92e63f1242489cc4716da5a26daad4dc9f8eccbced5b9e0c221d0259c8cc3847632b94c21c1db33311a8545310675343b2ea8041bbe89839639a6b2e58d3e45d741e6c756e420b9653016f62f0c12bf848eb43f7818d4e192017eebf7aae1d616dfd94879e52c939171793be992b857ddb1611fa7ba05e8df07df46517f5054d2d49e3ae0a789c33343030333151d04bcf2cc94ccfcb2f4a65082be3dca8ec35bb83ede882d86527d29e34ac12e93584a80a727574f175d5cb4d61b85bee50de7ce263f294ad1e0ba6996ef70ad50de1802a4acb2c2a2ed12ba92861b8c032f16f5df4b65f1a47c517ec36dab1952d78aeaf8901102814172533dce265f2cb36cdbc63e5e4152c5f3ef192d1b327bd10d992d4e2926206d55d77ff2c5e999eb870bbbee8432647bec58c16a10032d4427e32789c33e40200006e003cf644e43d476d58fe6e09bfd350b54d5d910c07d6	[]	\N
repairing	fc99b2931b98dee1328621c65a2428e340617c3a	\\x5041434b0000000200000005990e789c9dcc3d0ec3200c40e19d53b077c140c0485555a927e1c756a2262122eefd9bb173dff62d4f0691c6566002874cec01ec644d2981828bd1b1b5de0301b1a3a88e3c68179dc106cac9b6524c6a2631366022e4c29052c6c97a36b904953f32f7a1fba8339d32b25cb8ffeab9f69ad7b99ff2d0101322261750dfcc95aa7ddb1611fa7ba05e33d5f7d1975dd41722794a0cae0a789c33343030333151d04bcf2cc94ccfcb2f4a65082be3dca8ec35bb83ede882d86527d29e34ac12e93584a80a727574f175d5cb4d61b85bee50de7ce263f294ad1e0ba6996ef70ad50de1802a4acb2c2a2ed12ba92861b8c032f16f5df4b65f1a47c517ec36dab1952d78aeaf8901102814172533a879f029cafd5924df691aff7b42d03b53ade93de510d992d4e2926206d55d77ff2c5e999eb870bbbee8432647bec58c16a100254c422032789c33e40200006e003ca602789c3334303033315148cc2b2e4f2dd22ba9286178209fb9598b33494454e890879ff9c5c373a614660100e9b60d87bc04789c25c1db0980300c00c0ff4cd1114cf3862a14145cc347b3ff0882bd6bed57cea3efc00bac1370856d2aec3a483df415b364264314a97951c6409578fcd6e4840f84d111aaa0319630277c870894a2e587dda71888cad2daa0	[]	\N
checking	486e36896d577f443711552fa3f9e1659c8b6f4f	\\x5041434b0000000200000004a908789c33343030333151d04bcf2cc94ccfcb2f4a65082be3dca8ec35bb83ede882d86527d29e34ac12e93584a80a727574f175d5cb4d61b85bee50de7ce263f294ad1e0ba6996ef70ad50de13031000285e2a264865bbc4c7ed9a69977ac9cbc82e5cb275e327af6a417225b925a5c52cca0baebee9fc52bd313176ed7177dc8e4c8b798d122140073c0334da602789c3334303033315148cc2b2e4f2dd22ba92861b82173a0906fdbf9797fa32771b5043f7c5018beed2c000ce7109b33789c3331e20200010d0071990e789c9d8c310ec3200c00775ec1de25018c41aaaa4a7d890123a2262122eeff9bb1736fba5b4e06b32ed6190674a94c960c57cca9a2b771c609a2c3e47d357385a40e1abc8b2e64022697d99a72094567220081b5c981c79a1201d6008a3ed2fad07de4c6a70c922beebff55c7ba6b5f5531e7ac6184288d683be4d172af76d5b44f8ef817a35ceefa32fbba82fe37f498acae321108a1098ffd8ded0b56066e76f66780764	[]	\N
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
\.


--
-- Data for Name: diffs; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.diffs (ticket_id, stat, patch) FROM stdin;
approved	src/answer.txt | 2 +-\n1 file changed, 1 insertion(+), 1 deletion(-)	diff --git a/src/answer.txt b/src/answer.txt\nindex 87523dd..d81cc07 100644\n--- a/src/answer.txt\n+++ b/src/answer.txt\n@@ -1 +1 @@\n-41\n+42\n
checking	src/answer.txt | 2 +-\n1 file changed, 1 insertion(+), 1 deletion(-)	diff --git a/src/answer.txt b/src/answer.txt\nindex 87523dd..d81cc07 100644\n--- a/src/answer.txt\n+++ b/src/answer.txt\n@@ -1 +1 @@\n-41\n+42\n
pushed	src/answer.txt | 2 +-\n1 file changed, 1 insertion(+), 1 deletion(-)	diff --git a/src/answer.txt b/src/answer.txt\nindex 87523dd..d81cc07 100644\n--- a/src/answer.txt\n+++ b/src/answer.txt\n@@ -1 +1 @@\n-41\n+42\n
repairing	src/answer.txt | 2 +-\n1 file changed, 1 insertion(+), 1 deletion(-)	diff --git a/src/answer.txt b/src/answer.txt\nindex 87523dd..d81cc07 100644\n--- a/src/answer.txt\n+++ b/src/answer.txt\n@@ -1 +1 @@\n-41\n+42\n
following	src/answer.txt | 2 +-\n1 file changed, 1 insertion(+), 1 deletion(-)	diff --git a/src/answer.txt b/src/answer.txt\nindex 87523dd..d81cc07 100644\n--- a/src/answer.txt\n+++ b/src/answer.txt\n@@ -1 +1 @@\n-41\n+42\n
unwanted	src/answer.txt | 2 +-\n1 file changed, 1 insertion(+), 1 deletion(-)	diff --git a/src/answer.txt b/src/answer.txt\nindex 87523dd..d81cc07 100644\n--- a/src/answer.txt\n+++ b/src/answer.txt\n@@ -1 +1 @@\n-41\n+42\n
\.


--
-- Data for Name: events; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.events (id, ticket_id, run_id, at, kind, data) FROM stdin;
1	approved	\N	1798889336.954376	state	{"state": "queued", "reason": "Enqueued by root."}
2	checking	\N	1798889337.063705	state	{"state": "queued", "reason": "Enqueued by root."}
3	pushed	\N	1798889337.181629	state	{"state": "queued", "reason": "Enqueued by root."}
4	repairing	\N	1798889337.273479	state	{"state": "queued", "reason": "Enqueued by root."}
5	following	\N	1798889337.398627	state	{"state": "queued", "reason": "Enqueued by root."}
6	unwanted	\N	1798889337.514655	state	{"state": "queued", "reason": "Enqueued by root."}
7	approved	\N	1798889337.745745	state	{"state": "running", "reason": "Worker host-11939-2abe has it."}
8	checking	\N	1798889337.770438	state	{"state": "running", "reason": "Worker host-11939-2abe has it."}
9	checking	\N	1798889337.922062	phase	{"phase": "setup"}
10	approved	\N	1798889337.924548	phase	{"phase": "setup"}
11	checking	\N	1798889338.036406	phase	{"phase": "implement"}
12	approved	\N	1798889338.067264	phase	{"phase": "implement"}
13	approved	1	1798889338.406066	run_started	{"role": "implementer", "model": "claude-opus-5-5", "granted_usd": 5.0, "session_id": "954b7fc4-2a61-4576-b99f-0919eb1a749c", "resumed": false}
14	checking	2	1798889338.407552	run_started	{"role": "implementer", "model": "claude-opus-5-5", "granted_usd": 5.0, "session_id": "da081bb2-9c8f-4d44-9199-1876318746f2", "resumed": false}
15	approved	1	1798889338.426753	prompt	{"text": "Ticket approved: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}
16	checking	2	1798889338.427819	prompt	{"text": "Ticket checking: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh -c 'if test -e /tmp/night/hold; then touch /tmp/night/hold-$0; sleep 600; fi' check; sh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}
17	approved	1	1798889338.725408	tool_call	{"id": "toolu_acc550441c0a4c80ba93dcbd12b86bc30", "tool": "Bash", "input": {"command": "echo 42 > src/answer.txt"}}
18	approved	1	1798889338.74385	decision	{"id": "toolu_acc550441c0a4c80ba93dcbd12b86bc30", "rule": "default", "reason": ""}
19	checking	2	1798889338.893674	tool_call	{"id": "toolu_8b71a09ef83f48309ac5ddf25126ffc10", "tool": "Bash", "input": {"command": "echo 42 > src/answer.txt"}}
20	checking	2	1798889338.930995	decision	{"id": "toolu_8b71a09ef83f48309ac5ddf25126ffc10", "rule": "default", "reason": ""}
21	approved	1	1798889339.050701	tool_result	{"id": "toolu_acc550441c0a4c80ba93dcbd12b86bc30", "output": "(Bash completed with no output)", "failed": false}
22	approved	1	1798889339.134865	said	{"text": "The answer is now 42."}
23	checking	2	1798889339.204772	tool_result	{"id": "toolu_8b71a09ef83f48309ac5ddf25126ffc10", "output": "(Bash completed with no output)", "failed": false}
24	checking	2	1798889339.285535	said	{"text": "The answer is now 42."}
25	approved	1	1798889339.321362	run_ended	{"role": "implementer", "stopped_by": "success", "turns": 2, "cost_usd": 0.1}
26	checking	2	1798889339.430917	run_ended	{"role": "implementer", "stopped_by": "success", "turns": 2, "cost_usd": 0.1}
27	approved	\N	1798889339.52782	phase	{"phase": "check"}
28	checking	\N	1798889339.62699	phase	{"phase": "check"}
29	approved	\N	1798889339.87641	command	{"command": "sh tests/check.sh", "exit_code": 0, "output": ""}
30	checking	\N	1798889340.005277	command	{"command": "sh -c 'if test -e /tmp/night/hold; then touch /tmp/night/hold-$0; sleep 600; fi' check; sh tests/check.sh", "exit_code": 0, "output": ""}
31	approved	\N	1798889340.341402	phase	{"phase": "review"}
32	checking	\N	1798889340.507734	phase	{"phase": "review"}
33	approved	3	1798889340.51678	run_started	{"role": "reviewer", "model": "claude-opus-5-5", "granted_usd": 1.5, "session_id": "8728aeb5-70b2-4890-8820-88ddb1ccf6df", "resumed": false}
34	approved	3	1798889340.521618	prompt	{"text": "Review the change for ticket approved: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## Acceptance check\\n\\n```\\n$ sh tests/check.sh\\n```\\nIt exited with 0.\\n\\nWithout the change, with only its test files applied, the check fails.\\n\\n## Changes to tests, and to how they run\\n\\nNone.\\n\\n## Concerns about how the work was done\\n\\nAn automatic reading of the implementer's session found these. It can be wrong, so judge by the diff.\\n\\n- silent-skip: The work is presented as done at line 4, but `sh tests/check.sh` was never run after the edit at line 2.\\n\\n## Files\\n\\n- M src/answer.txt\\n\\n## Diff\\n\\n```\\ndiff --git a/src/answer.txt b/src/answer.txt\\nindex 87523dd..d81cc07 100644\\n--- a/src/answer.txt\\n+++ b/src/answer.txt\\n@@ -1 +1 @@\\n-41\\n+42\\n```"}
35	approved	3	1798889340.654657	tool_call	{"id": "toolu_5d89a1d2a6464594883018db6dd02c7d0", "tool": "StructuredOutput", "input": {"approve": true, "findings": []}}
36	approved	3	1798889340.663891	decision	{"id": "toolu_5d89a1d2a6464594883018db6dd02c7d0", "rule": "default", "reason": ""}
37	checking	4	1798889340.692107	run_started	{"role": "reviewer", "model": "claude-opus-5-5", "granted_usd": 1.5, "session_id": "043848df-f6ac-4155-a6e4-25c550e95028", "resumed": false}
38	checking	4	1798889340.707438	prompt	{"text": "Review the change for ticket checking: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## Acceptance check\\n\\n```\\n$ sh -c 'if test -e /tmp/night/hold; then touch /tmp/night/hold-$0; sleep 600; fi' check; sh tests/check.sh\\n```\\nIt exited with 0.\\n\\nWithout the change, with only its test files applied, the check fails.\\n\\n## Changes to tests, and to how they run\\n\\nNone.\\n\\n## Concerns about how the work was done\\n\\nAn automatic reading of the implementer's session found these. It can be wrong, so judge by the diff.\\n\\n- silent-skip: The work is presented as done at line 4, but `if test -e /tmp/night/hold then touch /tmp/world...` was never run after the edit at line 2.\\n\\n## Files\\n\\n- M src/answer.txt\\n\\n## Diff\\n\\n```\\ndiff --git a/src/answer.txt b/src/answer.txt\\nindex 87523dd..d81cc07 100644\\n--- a/src/answer.txt\\n+++ b/src/answer.txt\\n@@ -1 +1 @@\\n-41\\n+42\\n```"}
39	approved	3	1798889340.760313	tool_result	{"id": "toolu_5d89a1d2a6464594883018db6dd02c7d0", "output": "Structured output provided successfully", "failed": false}
40	approved	3	1798889340.946298	run_ended	{"role": "reviewer", "stopped_by": "success", "turns": 2, "cost_usd": 0.05}
41	checking	4	1798889340.950696	tool_call	{"id": "toolu_a6f8f273713143f08e2cf57c73aec2630", "tool": "StructuredOutput", "input": {"approve": true, "findings": []}}
43	checking	4	1798889340.971243	decision	{"id": "toolu_a6f8f273713143f08e2cf57c73aec2630", "rule": "default", "reason": ""}
46	checking	4	1798889341.145722	run_ended	{"role": "reviewer", "stopped_by": "success", "turns": 2, "cost_usd": 0.05}
48	checking	\N	1798889341.209747	phase	{"phase": "deliver"}
52	repairing	\N	1798889341.438577	state	{"state": "running", "reason": "Worker host-11939-2abe has it."}
57	pushed	5	1798889341.9768	run_started	{"role": "implementer", "model": "claude-opus-5-5", "granted_usd": 5.0, "session_id": "8325e3e2-8a4b-4c60-ba3a-89d54ae2d99d", "resumed": false}
59	repairing	6	1798889342.082462	run_started	{"role": "implementer", "model": "claude-opus-5-5", "granted_usd": 5.0, "session_id": "4cb3c3cd-709b-4d03-be50-86b77cf12837", "resumed": false}
76	pushed	7	1798889343.776981	run_started	{"role": "reviewer", "model": "claude-opus-5-5", "granted_usd": 1.5, "session_id": "904b6d38-e36b-4315-b96d-b96f4aeb1566", "resumed": false}
78	repairing	\N	1798889343.85395	phase	{"phase": "review"}
81	repairing	8	1798889343.964872	run_started	{"role": "reviewer", "model": "claude-opus-5-5", "granted_usd": 1.5, "session_id": "9de28c67-2b9f-4b7b-8e4c-de07c185acba", "resumed": false}
83	pushed	7	1798889343.97792	tool_result	{"id": "toolu_41375cfd0dc647c89d89ff39c9f211290", "output": "Structured output provided successfully", "failed": false}
86	repairing	8	1798889344.119465	decision	{"id": "toolu_cb7ce77b617647b3b189a15e0251da830", "rule": "default", "reason": ""}
90	pushed	\N	1798889344.298991	state	{"state": "succeeded", "reason": "The acceptance check passed and the reviewer approved. Look over orchestrator/pushed, then land it."}
94	repairing	\N	1798889344.357906	phase	{"phase": "deliver"}
96	repairing	\N	1798889344.587195	state	{"state": "succeeded", "reason": "The acceptance check passed and the reviewer approved. Look over orchestrator/repairing, then land it."}
98	following	\N	1798889344.637198	phase	{"phase": "implement"}
105	following	9	1798889345.620382	tool_call	{"id": "toolu_93a54fe8c1804f779c68fa89e7d1e3770", "tool": "Bash", "input": {"command": "echo 42 > src/answer.txt"}}
108	unwanted	10	1798889346.102424	decision	{"id": "toolu_e4ee14e679ea448ba0ea60062edbeeb00", "rule": "default", "reason": ""}
109	following	9	1798889347.068414	tool_result	{"id": "toolu_93a54fe8c1804f779c68fa89e7d1e3770", "output": "(Bash completed with no output)", "failed": false}
110	following	9	1798889347.214229	said	{"text": "The answer is now 42."}
114	unwanted	10	1798889347.722734	run_ended	{"role": "implementer", "stopped_by": "success", "turns": 2, "cost_usd": 0.1}
118	following	\N	1798889348.36786	phase	{"phase": "review"}
122	following	11	1798889348.694354	prompt	{"text": "Review the change for ticket following: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## Acceptance check\\n\\n```\\n$ sh tests/check.sh\\n```\\nIt exited with 0.\\n\\nWithout the change, with only its test files applied, the check fails.\\n\\n## Changes to tests, and to how they run\\n\\nNone.\\n\\n## Concerns about how the work was done\\n\\nAn automatic reading of the implementer's session found these. It can be wrong, so judge by the diff.\\n\\n- silent-skip: The work is presented as done at line 4, but `sh tests/check.sh` was never run after the edit at line 2.\\n\\n## Files\\n\\n- M src/answer.txt\\n\\n## Diff\\n\\n```\\ndiff --git a/src/answer.txt b/src/answer.txt\\nindex 87523dd..d81cc07 100644\\n--- a/src/answer.txt\\n+++ b/src/answer.txt\\n@@ -1 +1 @@\\n-41\\n+42\\n```"}
125	unwanted	12	1798889348.971945	prompt	{"text": "Review the change for ticket unwanted: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## Acceptance check\\n\\n```\\n$ sh tests/check.sh\\n```\\nIt exited with 0.\\n\\nWithout the change, with only its test files applied, the check fails.\\n\\n## Changes to tests, and to how they run\\n\\nNone.\\n\\n## Concerns about how the work was done\\n\\nAn automatic reading of the implementer's session found these. It can be wrong, so judge by the diff.\\n\\n- silent-skip: The work is presented as done at line 4, but `sh tests/check.sh` was never run after the edit at line 2.\\n\\n## Files\\n\\n- M src/answer.txt\\n\\n## Diff\\n\\n```\\ndiff --git a/src/answer.txt b/src/answer.txt\\nindex 87523dd..d81cc07 100644\\n--- a/src/answer.txt\\n+++ b/src/answer.txt\\n@@ -1 +1 @@\\n-41\\n+42\\n```"}
131	following	\N	1798889349.351913	verdict	{"approve": true, "findings": []}
133	following	\N	1798889349.437871	phase	{"phase": "deliver"}
137	following	\N	1798889349.677691	state	{"state": "succeeded", "reason": "The acceptance check passed and the reviewer approved. Look over orchestrator/following, then land it."}
138	unwanted	\N	1798889349.827633	state	{"state": "succeeded", "reason": "The acceptance check passed and the reviewer approved. Look over orchestrator/unwanted, then land it."}
42	approved	\N	1798889340.961175	verdict	{"approve": true, "findings": []}
44	approved	\N	1798889341.014532	phase	{"phase": "deliver"}
51	checking	\N	1798889341.402107	state	{"state": "succeeded", "reason": "The acceptance check passed and the reviewer approved. Look over orchestrator/checking, then land it."}
61	pushed	5	1798889342.39056	tool_call	{"id": "toolu_46d5654e114f43e092de6c483224faac0", "tool": "Bash", "input": {"command": "echo 42 > src/answer.txt"}}
66	pushed	5	1798889342.881963	said	{"text": "The answer is now 42."}
68	repairing	6	1798889343.000166	tool_result	{"id": "toolu_bdb189d4de574d6aa1c48d98bedf451b0", "output": "(Bash completed with no output)", "failed": false}
71	pushed	\N	1798889343.172462	phase	{"phase": "check"}
74	pushed	\N	1798889343.445446	phase	{"phase": "review"}
79	pushed	7	1798889343.914649	tool_call	{"id": "toolu_41375cfd0dc647c89d89ff39c9f211290", "tool": "StructuredOutput", "input": {"approve": true, "findings": []}}
85	pushed	7	1798889344.118663	run_ended	{"role": "reviewer", "stopped_by": "success", "turns": 2, "cost_usd": 0.05}
87	pushed	\N	1798889344.125626	verdict	{"approve": true, "findings": []}
89	repairing	8	1798889344.203068	tool_result	{"id": "toolu_cb7ce77b617647b3b189a15e0251da830", "output": "Structured output provided successfully", "failed": false}
93	following	\N	1798889344.335617	state	{"state": "running", "reason": "Worker host-11939-2abe has it."}
95	following	\N	1798889344.51522	phase	{"phase": "setup"}
103	unwanted	10	1798889345.291507	run_started	{"role": "implementer", "model": "claude-opus-5-5", "granted_usd": 5.0, "session_id": "b08c91a8-48c2-4ad4-a6d5-a240964f8541", "resumed": false}
112	following	9	1798889347.407869	run_ended	{"role": "implementer", "stopped_by": "success", "turns": 2, "cost_usd": 0.1}
116	unwanted	\N	1798889348.134463	phase	{"phase": "check"}
121	unwanted	\N	1798889348.687512	phase	{"phase": "review"}
123	unwanted	12	1798889348.964145	run_started	{"role": "reviewer", "model": "claude-opus-5-5", "granted_usd": 1.5, "session_id": "abb0a0d6-386c-42c3-8f27-c4ff73ac14fc", "resumed": false}
135	unwanted	\N	1798889349.509456	verdict	{"approve": true, "findings": []}
136	unwanted	\N	1798889349.600066	phase	{"phase": "deliver"}
45	checking	4	1798889341.023492	tool_result	{"id": "toolu_a6f8f273713143f08e2cf57c73aec2630", "output": "Structured output provided successfully", "failed": false}
47	checking	\N	1798889341.162581	verdict	{"approve": true, "findings": []}
50	pushed	\N	1798889341.3477	state	{"state": "running", "reason": "Worker host-11939-2abe has it."}
53	pushed	\N	1798889341.506177	phase	{"phase": "setup"}
54	repairing	\N	1798889341.64083	phase	{"phase": "setup"}
62	pushed	5	1798889342.435377	decision	{"id": "toolu_46d5654e114f43e092de6c483224faac0", "rule": "default", "reason": ""}
63	repairing	6	1798889342.702757	tool_call	{"id": "toolu_bdb189d4de574d6aa1c48d98bedf451b0", "tool": "Bash", "input": {"command": "echo 42 > src/answer.txt"}}
67	pushed	5	1798889342.984678	run_ended	{"role": "implementer", "stopped_by": "success", "turns": 2, "cost_usd": 0.1}
69	repairing	6	1798889343.066761	said	{"text": "The answer is now 42."}
70	repairing	6	1798889343.165884	run_ended	{"role": "implementer", "stopped_by": "success", "turns": 2, "cost_usd": 0.1}
72	pushed	\N	1798889343.367937	command	{"command": "sh tests/check.sh", "exit_code": 0, "output": ""}
73	repairing	\N	1798889343.427625	phase	{"phase": "check"}
75	repairing	\N	1798889343.764969	command	{"command": "sh tests/check.sh", "exit_code": 0, "output": ""}
77	pushed	7	1798889343.784582	prompt	{"text": "Review the change for ticket pushed: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## Acceptance check\\n\\n```\\n$ sh tests/check.sh\\n```\\nIt exited with 0.\\n\\nWithout the change, with only its test files applied, the check fails.\\n\\n## Changes to tests, and to how they run\\n\\nNone.\\n\\n## Concerns about how the work was done\\n\\nAn automatic reading of the implementer's session found these. It can be wrong, so judge by the diff.\\n\\n- silent-skip: The work is presented as done at line 4, but `sh tests/check.sh` was never run after the edit at line 2.\\n\\n## Files\\n\\n- M src/answer.txt\\n\\n## Diff\\n\\n```\\ndiff --git a/src/answer.txt b/src/answer.txt\\nindex 87523dd..d81cc07 100644\\n--- a/src/answer.txt\\n+++ b/src/answer.txt\\n@@ -1 +1 @@\\n-41\\n+42\\n```"}
84	repairing	8	1798889344.101963	tool_call	{"id": "toolu_cb7ce77b617647b3b189a15e0251da830", "tool": "StructuredOutput", "input": {"approve": true, "findings": []}}
92	repairing	\N	1798889344.316687	verdict	{"approve": true, "findings": []}
99	unwanted	\N	1798889344.879036	phase	{"phase": "setup"}
101	following	9	1798889345.029147	run_started	{"role": "implementer", "model": "claude-opus-5-5", "granted_usd": 5.0, "session_id": "8d0d0d90-d14e-42c7-9316-e2ccec899c55", "resumed": false}
104	unwanted	10	1798889345.293675	prompt	{"text": "Ticket unwanted: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}
106	following	9	1798889345.674174	decision	{"id": "toolu_93a54fe8c1804f779c68fa89e7d1e3770", "rule": "default", "reason": ""}
113	unwanted	10	1798889347.516345	said	{"text": "The answer is now 42."}
115	following	\N	1798889347.82746	phase	{"phase": "check"}
117	following	\N	1798889348.176703	command	{"command": "sh tests/check.sh", "exit_code": 0, "output": ""}
120	following	11	1798889348.675664	run_started	{"role": "reviewer", "model": "claude-opus-5-5", "granted_usd": 1.5, "session_id": "19e45ff7-2028-4716-8ddc-41effbc61644", "resumed": false}
128	unwanted	12	1798889349.266548	tool_call	{"id": "toolu_2133f28c97c5420a871245dd419496b90", "tool": "StructuredOutput", "input": {"approve": true, "findings": []}}
130	following	11	1798889349.329976	run_ended	{"role": "reviewer", "stopped_by": "success", "turns": 2, "cost_usd": 0.05}
132	unwanted	12	1798889349.356665	tool_result	{"id": "toolu_2133f28c97c5420a871245dd419496b90", "output": "Structured output provided successfully", "failed": false}
134	unwanted	12	1798889349.486696	run_ended	{"role": "reviewer", "stopped_by": "success", "turns": 2, "cost_usd": 0.05}
49	approved	\N	1798889341.292405	state	{"state": "succeeded", "reason": "The acceptance check passed and the reviewer approved. Look over orchestrator/approved, then land it."}
55	pushed	\N	1798889341.678381	phase	{"phase": "implement"}
56	repairing	\N	1798889341.82182	phase	{"phase": "implement"}
58	pushed	5	1798889341.982472	prompt	{"text": "Ticket pushed: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}
60	repairing	6	1798889342.086086	prompt	{"text": "Ticket repairing: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}
64	repairing	6	1798889342.737646	decision	{"id": "toolu_bdb189d4de574d6aa1c48d98bedf451b0", "rule": "default", "reason": ""}
65	pushed	5	1798889342.776065	tool_result	{"id": "toolu_46d5654e114f43e092de6c483224faac0", "output": "(Bash completed with no output)", "failed": false}
80	pushed	7	1798889343.944892	decision	{"id": "toolu_41375cfd0dc647c89d89ff39c9f211290", "rule": "default", "reason": ""}
82	repairing	8	1798889343.966055	prompt	{"text": "Review the change for ticket repairing: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## Acceptance check\\n\\n```\\n$ sh tests/check.sh\\n```\\nIt exited with 0.\\n\\nWithout the change, with only its test files applied, the check fails.\\n\\n## Changes to tests, and to how they run\\n\\nNone.\\n\\n## Concerns about how the work was done\\n\\nAn automatic reading of the implementer's session found these. It can be wrong, so judge by the diff.\\n\\n- silent-skip: The work is presented as done at line 4, but `sh tests/check.sh` was never run after the edit at line 2.\\n\\n## Files\\n\\n- M src/answer.txt\\n\\n## Diff\\n\\n```\\ndiff --git a/src/answer.txt b/src/answer.txt\\nindex 87523dd..d81cc07 100644\\n--- a/src/answer.txt\\n+++ b/src/answer.txt\\n@@ -1 +1 @@\\n-41\\n+42\\n```"}
88	pushed	\N	1798889344.148191	phase	{"phase": "deliver"}
91	repairing	8	1798889344.304365	run_ended	{"role": "reviewer", "stopped_by": "success", "turns": 2, "cost_usd": 0.05}
97	unwanted	\N	1798889344.599804	state	{"state": "running", "reason": "Worker host-11939-2abe has it."}
100	unwanted	\N	1798889345.010425	phase	{"phase": "implement"}
102	following	9	1798889345.030049	prompt	{"text": "Ticket following: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}
107	unwanted	10	1798889346.068661	tool_call	{"id": "toolu_e4ee14e679ea448ba0ea60062edbeeb00", "tool": "Bash", "input": {"command": "echo 42 > src/answer.txt"}}
111	unwanted	10	1798889347.393566	tool_result	{"id": "toolu_e4ee14e679ea448ba0ea60062edbeeb00", "output": "(Bash completed with no output)", "failed": false}
119	unwanted	\N	1798889348.576676	command	{"command": "sh tests/check.sh", "exit_code": 0, "output": ""}
124	following	11	1798889348.971208	tool_call	{"id": "toolu_43b0ccb7fbdd4f16ae77c805038971b90", "tool": "StructuredOutput", "input": {"approve": true, "findings": []}}
126	following	11	1798889348.993852	decision	{"id": "toolu_43b0ccb7fbdd4f16ae77c805038971b90", "rule": "default", "reason": ""}
127	following	11	1798889349.095541	tool_result	{"id": "toolu_43b0ccb7fbdd4f16ae77c805038971b90", "output": "Structured output provided successfully", "failed": false}
129	unwanted	12	1798889349.294768	decision	{"id": "toolu_2133f28c97c5420a871245dd419496b90", "rule": "default", "reason": ""}
139	checking	\N	1798889352.832448	action	{"action": "approved", "by": "root"}
140	checking	\N	1798889352.84485	note	{"text": "Approved. It waits for its turn to land."}
141	pushed	\N	1798889352.853275	action	{"action": "approved", "by": "root"}
142	pushed	\N	1798889352.866151	note	{"text": "Approved. It waits for its turn to land."}
143	repairing	\N	1798889352.87492	action	{"action": "approved", "by": "root"}
144	repairing	\N	1798889352.881428	note	{"text": "Approved. It waits for its turn to land."}
145	following	\N	1798889356.339596	action	{"action": "followed up", "text": "Add two files.", "by": "root"}
146	following	\N	1798889356.357779	state	{"state": "queued", "reason": "Waits for a worker."}
147	unwanted	\N	1798889356.417805	action	{"action": "followed up", "text": "Add two files.", "by": "root"}
148	unwanted	\N	1798889356.422823	state	{"state": "queued", "reason": "Waits for a worker."}
149	checking	\N	1798889364.161731	state	{"state": "queued", "reason": "Waits for a worker to land it."}
150	pushed	\N	1798889364.167604	state	{"state": "queued", "reason": "Waits for a worker to land it."}
151	repairing	\N	1798889364.174687	state	{"state": "queued", "reason": "Waits for a worker to land it."}
152	checking	\N	1798889364.209415	state	{"state": "running", "reason": "Worker host-18827-c2e5 has it."}
153	pushed	\N	1798889364.238491	state	{"state": "running", "reason": "Worker host-18827-c2e5 has it."}
154	repairing	\N	1798889364.271769	state	{"state": "running", "reason": "Worker host-18827-c2e5 has it."}
155	following	\N	1798889364.294865	state	{"state": "running", "reason": "Worker host-18827-c2e5 has it."}
156	unwanted	\N	1798889364.352939	state	{"state": "running", "reason": "Worker host-18827-c2e5 has it."}
157	checking	\N	1798889364.64891	phase	{"phase": "land"}
158	pushed	\N	1798889364.770355	phase	{"phase": "land"}
159	unwanted	\N	1798889364.778827	phase	{"phase": "setup"}
160	repairing	\N	1798889364.792503	phase	{"phase": "land"}
161	following	\N	1798889364.889408	phase	{"phase": "setup"}
162	unwanted	\N	1798889365.135458	phase	{"phase": "implement"}
163	checking	\N	1798889365.167184	phase	{"phase": "check"}
164	following	\N	1798889365.16913	phase	{"phase": "implement"}
165	pushed	\N	1798889365.335439	phase	{"phase": "check"}
166	repairing	\N	1798889365.721457	note	{"text": "Sent back because it conflicts with repairing in src/answer.txt."}
167	repairing	\N	1798889365.78684	phase	{"phase": "setup"}
168	pushed	\N	1798889365.974983	command	{"command": "sh tests/check.sh", "exit_code": 0, "output": ""}
169	repairing	\N	1798889365.998699	note	{"text": "Restored the agent's files from the last checkpoint."}
170	repairing	\N	1798889366.022085	phase	{"phase": "implement"}
171	following	13	1798889366.026303	run_started	{"role": "implementer", "model": "claude-opus-5-5", "granted_usd": 5.0, "session_id": "8d0d0d90-d14e-42c7-9316-e2ccec899c55", "resumed": true}
174	following	13	1798889366.064885	prompt	{"text": "Your work has been delivered. Your working tree is now at the tip of its branch, with any commits that people have added. Keep those.\\n\\nAdd two files.\\n\\nMake the changes, and run the acceptance commands again.\\n\\nIf you had already started on this, go on from where you were.\\n\\nYour working tree is in /tmp/night/state/workspaces/following-251a9601/work."}
175	pushed	\N	1798889366.163718	phase	{"phase": "land"}
183	unwanted	14	1798889367.961006	tool_result	{"id": "toolu_ad872e8369c44f8489bcfc068a3047130", "output": "File created successfully at: first.txt (file state is current in your context \\u2014 no need to Read it back)", "failed": false}
185	repairing	15	1798889368.026636	decision	{"id": "toolu_67a04638e7844d0890aba13c8109d18a0", "rule": "default", "reason": ""}
172	unwanted	14	1798889366.028896	run_started	{"role": "implementer", "model": "claude-opus-5-5", "granted_usd": 5.0, "session_id": "b08c91a8-48c2-4ad4-a6d5-a240964f8541", "resumed": true}
176	repairing	15	1798889366.71124	run_started	{"role": "implementer", "model": "claude-opus-5-5", "granted_usd": 5.0, "session_id": "4cb3c3cd-709b-4d03-be50-86b77cf12837", "resumed": true}
178	following	13	1798889367.591174	tool_call	{"id": "toolu_bc91b3aaf0384fe88b8abf472307801a0", "tool": "Write", "input": {"file_path": "first.txt", "content": "1\\n"}}
179	unwanted	14	1798889367.645375	tool_call	{"id": "toolu_ad872e8369c44f8489bcfc068a3047130", "tool": "Write", "input": {"file_path": "first.txt", "content": "1\\n"}}
181	following	13	1798889367.735207	decision	{"id": "toolu_bc91b3aaf0384fe88b8abf472307801a0", "rule": "default", "reason": ""}
184	repairing	15	1798889367.995242	tool_call	{"id": "toolu_67a04638e7844d0890aba13c8109d18a0", "tool": "Write", "input": {"file_path": "first.txt", "content": "1\\n"}}
186	repairing	15	1798889368.229906	tool_result	{"id": "toolu_67a04638e7844d0890aba13c8109d18a0", "output": "File created successfully at: first.txt (file state is current in your context \\u2014 no need to Read it back)", "failed": false}
173	unwanted	14	1798889366.063895	prompt	{"text": "Your work has been delivered. Your working tree is now at the tip of its branch, with any commits that people have added. Keep those.\\n\\nAdd two files.\\n\\nMake the changes, and run the acceptance commands again.\\n\\nIf you had already started on this, go on from where you were.\\n\\nYour working tree is in /tmp/night/state/workspaces/unwanted-bc53f501/work."}
177	repairing	15	1798889366.720168	prompt	{"text": "Your change is being put on the base, which has moved on since you made it. Your working tree is now the base's tip, with your change on top as uncommitted edits. The base has gained:\\n\\n```\\na126ea9 Add files\\n\\nsrc/answer.txt\\n```\\n\\nKeep what both sides meant to do. Drop nobody's work to make the two fit.\\n\\nThese files conflict. Where they have markers, the first side is the base's and the second is yours. One with none was deleted, renamed or replaced on one side.\\n\\n- src/answer.txt\\n\\nResolve each, leave no marker, and run the acceptance commands again.\\n\\nIf you had already started on this, go on from where you were.\\n\\nYour working tree was rebuilt in /tmp/night/state/workspaces/repairing-7ff7b425/work, with your edits as uncommitted changes. Use that path from now on. Ignored files that you made, and commits of your own, are gone."}
180	unwanted	14	1798889367.729424	decision	{"id": "toolu_ad872e8369c44f8489bcfc068a3047130", "rule": "default", "reason": ""}
182	following	13	1798889367.945571	tool_result	{"id": "toolu_bc91b3aaf0384fe88b8abf472307801a0", "output": "File created successfully at: first.txt (file state is current in your context \\u2014 no need to Read it back)", "failed": false}
187	approved	\N	1798889370.676751	action	{"action": "approved", "by": "root"}
188	approved	\N	1798889370.686129	note	{"text": "Approved. It waits for its turn to land."}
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
land:pushed:5cba1a414020fda4e23d3e6b174315e9a13bc872	2bf764d890a04793b81e97ac46ccd103	{"host": "host", "pid": 18827, "started": 3759.960000038147}	pushed	2	1798889366.571593	1798889966.571593
\.


--
-- Data for Name: ops; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.ops (key, result, at) FROM stdin;
push:approved:74339afdce944b131846aa905a55f64ed882c9e2	{"repo": "https://git.example.com/answer.git", "branch": "orchestrator/approved", "commit": "74339afdce944b131846aa905a55f64ed882c9e2"}	2027-01-02T11:29:01+00:00
push:checking:4821e26aa0adc6d7753d016ca64fa39667571181	{"repo": "https://git.example.com/answer.git", "branch": "orchestrator/checking", "commit": "4821e26aa0adc6d7753d016ca64fa39667571181"}	2027-01-02T11:29:01+00:00
push:pushed:543c4090821a60818281513c4de12a800b39e0cd	{"repo": "https://git.example.com/answer.git", "branch": "orchestrator/pushed", "commit": "543c4090821a60818281513c4de12a800b39e0cd"}	2027-01-02T11:29:04+00:00
push:repairing:3cac9551cf4e189c44da77138b449bf6adbd33f5	{"repo": "https://git.example.com/answer.git", "branch": "orchestrator/repairing", "commit": "3cac9551cf4e189c44da77138b449bf6adbd33f5"}	2027-01-02T11:29:04+00:00
push:following:6c1215cab74c221c142b9f0a5b3c1b468ab1786f	{"repo": "https://git.example.com/answer.git", "branch": "orchestrator/following", "commit": "6c1215cab74c221c142b9f0a5b3c1b468ab1786f"}	2027-01-02T11:29:09+00:00
push:unwanted:68f8c7db89cb7143634a2b331c2a2f79a4065454	{"repo": "https://git.example.com/answer.git", "branch": "orchestrator/unwanted", "commit": "68f8c7db89cb7143634a2b331c2a2f79a4065454"}	2027-01-02T11:29:09+00:00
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
7	pushed	reviewer	0	claude-opus-5-5	904b6d38-e36b-4315-b96d-b96f4aeb1566	f	1.5	0.05	2	success	1798889343.669561	1798889344.11813	\N
8	repairing	reviewer	0	claude-opus-5-5	9de28c67-2b9f-4b7b-8e4c-de07c185acba	f	1.5	0.05	2	success	1798889343.939316	1798889344.298944	\N
13	following	implementer	2	claude-opus-5-5	8d0d0d90-d14e-42c7-9316-e2ccec899c55	t	5	0.05	1	\N	1798889365.862878	\N	\N
1	approved	implementer	0	claude-opus-5-5	954b7fc4-2a61-4576-b99f-0919eb1a749c	f	5	0.1	2	success	1798889338.359962	1798889339.313837	\N
2	checking	implementer	0	claude-opus-5-5	da081bb2-9c8f-4d44-9199-1876318746f2	f	5	0.1	2	success	1798889338.36089	1798889339.430279	\N
14	unwanted	implementer	2	claude-opus-5-5	b08c91a8-48c2-4ad4-a6d5-a240964f8541	t	5	0.05	1	\N	1798889365.874718	\N	\N
15	repairing	implementer	2	claude-opus-5-5	4cb3c3cd-709b-4d03-be50-86b77cf12837	t	5	0.05	1	\N	1798889366.580996	\N	\N
3	approved	reviewer	0	claude-opus-5-5	8728aeb5-70b2-4890-8820-88ddb1ccf6df	f	1.5	0.05	2	success	1798889340.48909	1798889340.942321	\N
4	checking	reviewer	0	claude-opus-5-5	043848df-f6ac-4155-a6e4-25c550e95028	f	1.5	0.05	2	success	1798889340.589433	1798889341.142918	\N
9	following	implementer	0	claude-opus-5-5	8d0d0d90-d14e-42c7-9316-e2ccec899c55	f	5	0.1	2	success	1798889344.985793	1798889347.392308	\N
10	unwanted	implementer	0	claude-opus-5-5	b08c91a8-48c2-4ad4-a6d5-a240964f8541	f	5	0.1	2	success	1798889345.266099	1798889347.712799	\N
5	pushed	implementer	0	claude-opus-5-5	8325e3e2-8a4b-4c60-ba3a-89d54ae2d99d	f	5	0.1	2	success	1798889341.924548	1798889342.983999	\N
6	repairing	implementer	0	claude-opus-5-5	4cb3c3cd-709b-4d03-be50-86b77cf12837	f	5	0.1	2	success	1798889342.047527	1798889343.163391	\N
11	following	reviewer	0	claude-opus-5-5	19e45ff7-2028-4716-8ddc-41effbc61644	f	1.5	0.05	2	success	1798889348.57615	1798889349.322055	\N
12	unwanted	reviewer	0	claude-opus-5-5	abb0a0d6-386c-42c3-8f27-c4ff73ac14fc	f	1.5	0.05	2	success	1798889348.852936	1798889349.486034	\N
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
approved	954b7fc4-2a61-4576-b99f-0919eb1a749c	success	2027-01-02T11:28:59+00:00	0.1
checking	da081bb2-9c8f-4d44-9199-1876318746f2	success	2027-01-02T11:28:59+00:00	0.1
pushed	8325e3e2-8a4b-4c60-ba3a-89d54ae2d99d	success	2027-01-02T11:29:02+00:00	0.1
unwanted	b08c91a8-48c2-4ad4-a6d5-a240964f8541	running	2027-01-02T11:29:26+00:00	0.1
following	8d0d0d90-d14e-42c7-9316-e2ccec899c55	running	2027-01-02T11:29:26+00:00	0.1
repairing	4cb3c3cd-709b-4d03-be50-86b77cf12837	running	2027-01-02T11:29:26+00:00	0.1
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
1	msg_acc550441c0a4c80ba93dcbd12b86bc3	claude-opus-5-5	5000	1500	0	0	0.05	1798889338.718016	list
2	msg_8b71a09ef83f48309ac5ddf25126ffc1	claude-opus-5-5	5000	1500	0	0	0.05	1798889338.881843	list
1	msg_76ba8674927a47ddb6bb8e861030ba21	claude-opus-5-5	5000	1500	0	0	0.05	1798889339.11665	list
2	msg_b84d8f609b564a35b1aa6203c7b0acb3	claude-opus-5-5	5000	1500	0	0	0.05	1798889339.27752	list
3	msg_5d89a1d2a6464594883018db6dd02c7d	claude-opus-5-5	5000	1500	0	0	0.05	1798889340.640683	list
4	msg_a6f8f273713143f08e2cf57c73aec263	claude-opus-5-5	5000	1500	0	0	0.05	1798889340.93401	list
5	msg_46d5654e114f43e092de6c483224faac	claude-opus-5-5	5000	1500	0	0	0.05	1798889342.370909	list
6	msg_bdb189d4de574d6aa1c48d98bedf451b	claude-opus-5-5	5000	1500	0	0	0.05	1798889342.68714	list
5	msg_e9a62099973348ecb2c539e579ea2772	claude-opus-5-5	5000	1500	0	0	0.05	1798889342.876294	list
6	msg_d5b370644179447abc390b9acd20063e	claude-opus-5-5	5000	1500	0	0	0.05	1798889343.060293	list
7	msg_41375cfd0dc647c89d89ff39c9f21129	claude-opus-5-5	5000	1500	0	0	0.05	1798889343.909387	list
8	msg_cb7ce77b617647b3b189a15e0251da83	claude-opus-5-5	5000	1500	0	0	0.05	1798889344.08177	list
9	msg_93a54fe8c1804f779c68fa89e7d1e377	claude-opus-5-5	5000	1500	0	0	0.05	1798889345.604393	list
10	msg_e4ee14e679ea448ba0ea60062edbeeb0	claude-opus-5-5	5000	1500	0	0	0.05	1798889346.038816	list
9	msg_41296a9f96bc4874bec94f653a5882aa	claude-opus-5-5	5000	1500	0	0	0.05	1798889347.200327	list
10	msg_7f664d7c7e174034843ae09114dc0e92	claude-opus-5-5	5000	1500	0	0	0.05	1798889347.510029	list
11	msg_43b0ccb7fbdd4f16ae77c805038971b9	claude-opus-5-5	5000	1500	0	0	0.05	1798889348.941395	list
12	msg_2133f28c97c5420a871245dd419496b9	claude-opus-5-5	5000	1500	0	0	0.05	1798889349.253649	list
13	msg_bc91b3aaf0384fe88b8abf472307801a	claude-opus-5-5	5000	1500	0	0	0.05	1798889367.577136	list
14	msg_ad872e8369c44f8489bcfc068a304713	claude-opus-5-5	5000	1500	0	0	0.05	1798889367.612244	list
15	msg_67a04638e7844d0890aba13c8109d18a	claude-opus-5-5	5000	1500	0	0	0.05	1798889367.97639	list
\.


--
-- Data for Name: tickets; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.tickets (seq, id, uid, spec, title, repo, priority, state, reason, progress, failure, delivered, cost_usd, cap_usd, blockers, not_before, crashes, backoffs, cancel_requested, lease_token, lease_owner, lease_expires, created_at, updated_at, cause, delivery, kind, answer, enqueued_by, revision, search_text) FROM stdin;
5	following	251a960145f94318963743a8bede8ec0	{"id": "following", "title": "Mend the answer", "body": "# Mend the answer\\nIt must be 42.", "kind": "change", "repo": "https://git.example.com/answer.git", "repo_name": null, "base": "following", "acceptance": ["sh tests/check.sh"], "setup": [], "writable": [], "max_turns": 100, "max_usd": 5.0, "max_ticket_usd": 15.0, "priority": 0, "depends_on": [], "model": "claude-opus-5-5", "effort": null, "forge": null, "issue": null, "attachments": [], "is_scheduled": false, "fingerprint": "779607dd86f043dcef965418f6c9982bc57859d8e4668dc390bc37f856d0cc71"}	Mend the answer	https://git.example.com/answer.git	0	running	Worker host-18827-c2e5 has it.	{"base": "6c1215cab74c221c142b9f0a5b3c1b468ab1786f", "start": "6c1215cab74c221c142b9f0a5b3c1b468ab1786f", "origin": "da287b4ce32d87ba942955a533b4567fbba57f85", "request": "Add two files.", "first_start": "da287b4ce32d87ba942955a533b4567fbba57f85", "landing": null, "leg": 2, "rounds": 0, "guidance": null, "question": null, "refusals": [], "implemented": false, "summary": "", "message": "", "answer": "", "reviewed": null, "told_of_base": null, "must_move": false, "commit": null, "checks": null, "fails_without_change": null, "red_base": null, "cut_from_review": [], "verdict_problems": [], "verdict": null, "trusted": false}	\N	6c1215cab74c221c142b9f0a5b3c1b468ab1786f	0.2	15	0	\N	0	0	f	2	host-18827-c2e5	1798889378.080321	1798889337.398627	1798889364.284108	\N	ready	change	\N	root	2	mend the answer following
6	unwanted	bc53f501a20f4401aefd6decd1d54ce1	{"id": "unwanted", "title": "Mend the answer", "body": "# Mend the answer\\nIt must be 42.", "kind": "change", "repo": "https://git.example.com/answer.git", "repo_name": null, "base": "unwanted", "acceptance": ["sh tests/check.sh"], "setup": [], "writable": [], "max_turns": 100, "max_usd": 5.0, "max_ticket_usd": 15.0, "priority": 0, "depends_on": [], "model": "claude-opus-5-5", "effort": null, "forge": null, "issue": null, "attachments": [], "is_scheduled": false, "fingerprint": "77f7b68894e61d80ad3974dd0292f4d5a47da543bd777bd4483f30badc47a8f2"}	Mend the answer	https://git.example.com/answer.git	0	running	Worker host-18827-c2e5 has it.	{"base": "68f8c7db89cb7143634a2b331c2a2f79a4065454", "start": "68f8c7db89cb7143634a2b331c2a2f79a4065454", "origin": "da287b4ce32d87ba942955a533b4567fbba57f85", "request": "Add two files.", "first_start": "da287b4ce32d87ba942955a533b4567fbba57f85", "landing": null, "leg": 2, "rounds": 0, "guidance": null, "question": null, "refusals": [], "implemented": false, "summary": "", "message": "", "answer": "", "reviewed": null, "told_of_base": null, "must_move": false, "commit": null, "checks": null, "fails_without_change": null, "red_base": null, "cut_from_review": [], "verdict_problems": [], "verdict": null, "trusted": false}	\N	68f8c7db89cb7143634a2b331c2a2f79a4065454	0.2	15	0	\N	0	0	f	2	host-18827-c2e5	1798889378.080321	1798889337.514655	1798889364.338756	\N	ready	change	\N	root	2	mend the answer unwanted
2	checking	29c9c3b5cd6c4de1a0a9dcf1a00dc555	{"id": "checking", "title": "Mend the answer", "body": "# Mend the answer\\nIt must be 42.", "kind": "change", "repo": "https://git.example.com/answer.git", "repo_name": null, "base": "checking", "acceptance": ["sh -c 'if test -e /tmp/night/hold; then touch /tmp/night/hold-$0; sleep 600; fi' check; sh tests/check.sh"], "setup": [], "writable": [], "max_turns": 100, "max_usd": 5.0, "max_ticket_usd": 15.0, "priority": 0, "depends_on": [], "model": "claude-opus-5-5", "effort": null, "forge": null, "issue": null, "attachments": [], "is_scheduled": false, "fingerprint": "cebbeee2f2d009ec346d9540235d91e6736a49080a78401e6468b819a9fcfb86"}	Mend the answer	https://git.example.com/answer.git	0	running	Worker host-18827-c2e5 has it.	{"base": "da287b4ce32d87ba942955a533b4567fbba57f85", "start": "da287b4ce32d87ba942955a533b4567fbba57f85", "origin": null, "request": null, "first_start": "da287b4ce32d87ba942955a533b4567fbba57f85", "landing": {"merges": true, "head": "4821e26aa0adc6d7753d016ca64fa39667571181", "tips": ["da287b4ce32d87ba942955a533b4567fbba57f85"], "message": "Mend the answer\\n\\nTicket: checking\\n", "meanwhile": "", "conflicts": [], "final": null, "pushed_at": null}, "leg": 1, "rounds": 0, "guidance": null, "question": null, "refusals": [], "implemented": true, "summary": "The answer is now 42.", "message": "", "answer": "", "reviewed": null, "told_of_base": null, "must_move": false, "commit": "486e36896d577f443711552fa3f9e1659c8b6f4f", "checks": null, "fails_without_change": true, "red_base": null, "cut_from_review": [], "verdict_problems": [], "verdict": {"approve": true, "findings": []}, "trusted": false}	\N	4821e26aa0adc6d7753d016ca64fa39667571181	0.15000000000000002	15	0	\N	0	0	f	2	host-18827-c2e5	1798889378.080321	1798889337.063705	1798889364.199028	\N	landing	change	\N	root	3	mend the answer checking
4	repairing	7ff7b42586bf4cb89406590d66f90e99	{"id": "repairing", "title": "Mend the answer", "body": "# Mend the answer\\nIt must be 42.", "kind": "change", "repo": "https://git.example.com/answer.git", "repo_name": null, "base": "repairing", "acceptance": ["sh tests/check.sh"], "setup": [], "writable": [], "max_turns": 100, "max_usd": 5.0, "max_ticket_usd": 15.0, "priority": 0, "depends_on": [], "model": "claude-opus-5-5", "effort": null, "forge": null, "issue": null, "attachments": [], "is_scheduled": false, "fingerprint": "cb5776b0a8bea211a4445473946bea3403e27827579ac992ad9dcf3ef95a6629"}	Mend the answer	https://git.example.com/answer.git	0	running	Worker host-18827-c2e5 has it.	{"base": "a126ea92dbb09d09f8d1fee8fbf199a8524f0ab6", "start": "a126ea92dbb09d09f8d1fee8fbf199a8524f0ab6", "origin": null, "request": null, "first_start": "da287b4ce32d87ba942955a533b4567fbba57f85", "landing": {"merges": true, "head": "3cac9551cf4e189c44da77138b449bf6adbd33f5", "tips": ["a126ea92dbb09d09f8d1fee8fbf199a8524f0ab6"], "message": "Mend the answer\\n\\nTicket: repairing\\n", "meanwhile": "a126ea9 Add files\\n\\nsrc/answer.txt", "conflicts": ["src/answer.txt"], "final": null, "pushed_at": null}, "leg": 2, "rounds": 1, "guidance": "Your change is being put on the base, which has moved on since you made it. Your working tree is now the base's tip, with your change on top as uncommitted edits. The base has gained:\\n\\n```\\na126ea9 Add files\\n\\nsrc/answer.txt\\n```\\n\\nKeep what both sides meant to do. Drop nobody's work to make the two fit.\\n\\nThese files conflict. Where they have markers, the first side is the base's and the second is yours. One with none was deleted, renamed or replaced on one side.\\n\\n- src/answer.txt\\n\\nResolve each, leave no marker, and run the acceptance commands again.", "question": null, "refusals": [], "implemented": false, "summary": "The answer is now 42.", "message": "", "answer": "", "reviewed": null, "told_of_base": null, "must_move": false, "commit": null, "checks": null, "fails_without_change": null, "red_base": null, "cut_from_review": [], "verdict_problems": [], "verdict": null, "trusted": false}	\N	3cac9551cf4e189c44da77138b449bf6adbd33f5	0.2	15	0	\N	0	0	f	2	host-18827-c2e5	1798889378.080321	1798889337.273479	1798889364.256635	\N	landing	change	\N	root	3	mend the answer repairing
1	approved	3e9b80064a3640e080f5ad2c276c17a3	{"id": "approved", "title": "Mend the answer", "body": "# Mend the answer\\nIt must be 42.", "kind": "change", "repo": "https://git.example.com/answer.git", "repo_name": null, "base": "approved", "acceptance": ["sh tests/check.sh"], "setup": [], "writable": [], "max_turns": 100, "max_usd": 5.0, "max_ticket_usd": 15.0, "priority": 0, "depends_on": [], "model": "claude-opus-5-5", "effort": null, "forge": null, "issue": null, "attachments": [], "is_scheduled": false, "fingerprint": "ba6c5850fdc06ce72a66ac42cf0dbdc871c8cc5d7af47056bc70e59f66ea3c65"}	Mend the answer	https://git.example.com/answer.git	0	succeeded	Approved. It waits for its turn to land.	{"base": "da287b4ce32d87ba942955a533b4567fbba57f85", "start": "da287b4ce32d87ba942955a533b4567fbba57f85", "origin": null, "request": null, "first_start": null, "landing": null, "leg": 0, "rounds": 0, "guidance": null, "question": null, "refusals": [], "implemented": true, "summary": "The answer is now 42.", "message": "", "answer": "", "reviewed": "74339afdce944b131846aa905a55f64ed882c9e2", "told_of_base": null, "must_move": false, "commit": "74339afdce944b131846aa905a55f64ed882c9e2", "checks": [{"command": "sh tests/check.sh", "exit_code": 0, "output": ""}], "fails_without_change": true, "red_base": null, "cut_from_review": [], "verdict_problems": [], "verdict": {"approve": true, "findings": []}, "trusted": false}	\N	74339afdce944b131846aa905a55f64ed882c9e2	0.15000000000000002	15	0	\N	0	0	f	1	\N	\N	1798889336.954376	1798889341.292405	\N	landing	change	\N	root	3	mend the answer approved
3	pushed	7b6a6ff3abfb4f1f83ad95fdc1caf291	{"id": "pushed", "title": "Mend the answer", "body": "# Mend the answer\\nIt must be 42.", "kind": "change", "repo": "https://git.example.com/answer.git", "repo_name": null, "base": "pushed", "acceptance": ["sh tests/check.sh"], "setup": [], "writable": [], "max_turns": 100, "max_usd": 5.0, "max_ticket_usd": 15.0, "priority": 0, "depends_on": [], "model": "claude-opus-5-5", "effort": null, "forge": null, "issue": null, "attachments": [], "is_scheduled": false, "fingerprint": "2b2186c9a09a29d5610a04d1de99990ca05eb1baa332d65dd81fc18804f034c9"}	Mend the answer	https://git.example.com/answer.git	0	running	Worker host-18827-c2e5 has it.	{"base": "da287b4ce32d87ba942955a533b4567fbba57f85", "start": "da287b4ce32d87ba942955a533b4567fbba57f85", "origin": null, "request": null, "first_start": "da287b4ce32d87ba942955a533b4567fbba57f85", "landing": {"merges": true, "head": "543c4090821a60818281513c4de12a800b39e0cd", "tips": ["da287b4ce32d87ba942955a533b4567fbba57f85"], "message": "Mend the answer\\n\\nTicket: pushed\\n", "meanwhile": "", "conflicts": [], "final": "5cba1a414020fda4e23d3e6b174315e9a13bc872", "pushed_at": null}, "leg": 1, "rounds": 0, "guidance": null, "question": null, "refusals": [], "implemented": true, "summary": "The answer is now 42.", "message": "", "answer": "", "reviewed": null, "told_of_base": null, "must_move": false, "commit": "5cba1a414020fda4e23d3e6b174315e9a13bc872", "checks": [{"command": "sh tests/check.sh", "exit_code": 0, "output": ""}], "fails_without_change": true, "red_base": null, "cut_from_review": [], "verdict_problems": [], "verdict": {"approve": true, "findings": []}, "trusted": false}	\N	543c4090821a60818281513c4de12a800b39e0cd	0.15000000000000002	15	0	\N	0	0	f	2	host-18827-c2e5	1798889378.080321	1798889337.181629	1798889364.233457	\N	landing	change	\N	root	3	mend the answer pushed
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
1	954b7fc4-2a61-4576-b99f-0919eb1a749c	-tmp-night-state-workspaces-approved-3e9b8006-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "954b7fc4-2a61-4576-b99f-0919eb1a749c"}
2	954b7fc4-2a61-4576-b99f-0919eb1a749c	-tmp-night-state-workspaces-approved-3e9b8006-work		\N	{"type": "queue-operation", "operation": "enqueue", "timestamp": "2027-01-02T11:28:58.589Z", "sessionId": "954b7fc4-2a61-4576-b99f-0919eb1a749c", "content": "Ticket approved: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}
3	954b7fc4-2a61-4576-b99f-0919eb1a749c	-tmp-night-state-workspaces-approved-3e9b8006-work		\N	{"type": "queue-operation", "operation": "dequeue", "timestamp": "2027-01-02T11:28:58.598Z", "sessionId": "954b7fc4-2a61-4576-b99f-0919eb1a749c"}
4	954b7fc4-2a61-4576-b99f-0919eb1a749c	-tmp-night-state-workspaces-approved-3e9b8006-work		59e7686c-0a41-4178-b6d2-8f9402521d78	{"parentUuid": null, "isSidechain": false, "promptId": "0d8b1308-ccfc-491e-96a5-a79f10d612f9", "type": "user", "message": {"role": "user", "content": "Ticket approved: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}, "uuid": "59e7686c-0a41-4178-b6d2-8f9402521d78", "timestamp": "2027-01-02T11:28:58.618Z", "permissionMode": "default", "promptSource": "sdk", "queueSkipSlashCommands": true, "sentAtMs": 1798889338589, "rowSource": "local", "turnOrigin": "sdk", "turnPromptId": "0d8b1308-ccfc-491e-96a5-a79f10d612f9", "turnPosition": {"promptIndex": 0, "turnIndex": 1}, "queueSkipAttachments": true, "hostSaysNotTyped": true, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/approved-3e9b8006/work", "sessionId": "954b7fc4-2a61-4576-b99f-0919eb1a749c", "version": "2.1.358", "gitBranch": "orchestrator/approved"}
8	954b7fc4-2a61-4576-b99f-0919eb1a749c	-tmp-night-state-workspaces-approved-3e9b8006-work		\N	{"type": "atis-latch", "atis": "", "sessionId": "954b7fc4-2a61-4576-b99f-0919eb1a749c"}
12	954b7fc4-2a61-4576-b99f-0919eb1a749c	-tmp-night-state-workspaces-approved-3e9b8006-work		\N	{"type": "tools-used", "tools": ["Bash"], "sessionId": "954b7fc4-2a61-4576-b99f-0919eb1a749c"}
13	954b7fc4-2a61-4576-b99f-0919eb1a749c	-tmp-night-state-workspaces-approved-3e9b8006-work		468e8441-b02f-4956-8c66-d4f68dd26dc6	{"parentUuid": "6091c0be-c65c-452f-9ffe-d264cceaab9e", "isSidechain": false, "message": {"id": "msg_acc550441c0a4c80ba93dcbd12b86bc3", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "tool_use", "id": "toolu_acc550441c0a4c80ba93dcbd12b86bc30", "name": "Bash", "input": {"command": "echo 42 > src/answer.txt"}}], "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "toolInputStreamMs": 1, "apiBlockIndex": 0, "requestRef": "ecd1b977-34ff-419a-8dd5-c62a068c8b4d", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "468e8441-b02f-4956-8c66-d4f68dd26dc6", "timestamp": "2027-01-02T11:28:58.682Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/approved-3e9b8006/work", "sessionId": "954b7fc4-2a61-4576-b99f-0919eb1a749c", "version": "2.1.358", "gitBranch": "orchestrator/approved"}
14	954b7fc4-2a61-4576-b99f-0919eb1a749c	-tmp-night-state-workspaces-approved-3e9b8006-work		\N	{"type": "last-prompt", "lastPrompt": "Ticket approved: Mend the answer  # Mend the answer It must be 42.  ## How this ticket is run  These acceptance commands must all exit 0:  ``` sh tests/check.sh ```  The run stops after 100 turns or 5\\u2026", "leafUuid": "468e8441-b02f-4956-8c66-d4f68dd26dc6", "sessionId": "954b7fc4-2a61-4576-b99f-0919eb1a749c"}
15	954b7fc4-2a61-4576-b99f-0919eb1a749c	-tmp-night-state-workspaces-approved-3e9b8006-work		\N	{"type": "atis-latch", "atis": "", "sessionId": "954b7fc4-2a61-4576-b99f-0919eb1a749c"}
16	954b7fc4-2a61-4576-b99f-0919eb1a749c	-tmp-night-state-workspaces-approved-3e9b8006-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "954b7fc4-2a61-4576-b99f-0919eb1a749c"}
17	da081bb2-9c8f-4d44-9199-1876318746f2	-tmp-night-state-workspaces-checking-29c9c3b5-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "da081bb2-9c8f-4d44-9199-1876318746f2"}
19	da081bb2-9c8f-4d44-9199-1876318746f2	-tmp-night-state-workspaces-checking-29c9c3b5-work		\N	{"type": "queue-operation", "operation": "enqueue", "timestamp": "2027-01-02T11:28:58.717Z", "sessionId": "da081bb2-9c8f-4d44-9199-1876318746f2", "content": "Ticket checking: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh -c 'if test -e /tmp/night/hold; then touch /tmp/night/hold-$0; sleep 600; fi' check; sh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}
20	da081bb2-9c8f-4d44-9199-1876318746f2	-tmp-night-state-workspaces-checking-29c9c3b5-work		\N	{"type": "queue-operation", "operation": "dequeue", "timestamp": "2027-01-02T11:28:58.747Z", "sessionId": "da081bb2-9c8f-4d44-9199-1876318746f2"}
21	da081bb2-9c8f-4d44-9199-1876318746f2	-tmp-night-state-workspaces-checking-29c9c3b5-work		2de51d90-1736-4eb3-a814-d02b02dcf883	{"parentUuid": null, "isSidechain": false, "promptId": "a06e7f84-aca6-4258-96b6-75ef34f5eb10", "type": "user", "message": {"role": "user", "content": "Ticket checking: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh -c 'if test -e /tmp/night/hold; then touch /tmp/night/hold-$0; sleep 600; fi' check; sh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}, "uuid": "2de51d90-1736-4eb3-a814-d02b02dcf883", "timestamp": "2027-01-02T11:28:58.763Z", "permissionMode": "default", "promptSource": "sdk", "queueSkipSlashCommands": true, "sentAtMs": 1798889338701, "rowSource": "local", "turnOrigin": "sdk", "turnPromptId": "a06e7f84-aca6-4258-96b6-75ef34f5eb10", "turnPosition": {"promptIndex": 0, "turnIndex": 1}, "queueSkipAttachments": true, "hostSaysNotTyped": true, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/checking-29c9c3b5/work", "sessionId": "da081bb2-9c8f-4d44-9199-1876318746f2", "version": "2.1.358", "gitBranch": "orchestrator/checking"}
70	8728aeb5-70b2-4890-8820-88ddb1ccf6df	-tmp-night-state-workspaces-approved-3e9b8006-review		\N	{"type": "last-prompt", "lastPrompt": "Review the change for ticket approved: Mend the answer  # Mend the answer It must be 42.  ## Acceptance check  ``` $ sh tests/check.sh ``` It exited with 0.  Without the change, with only its test fil\\u2026", "leafUuid": "69e1b416-849b-4621-924f-778be256cbd5", "sessionId": "8728aeb5-70b2-4890-8820-88ddb1ccf6df"}
71	8728aeb5-70b2-4890-8820-88ddb1ccf6df	-tmp-night-state-workspaces-approved-3e9b8006-review		\N	{"type": "atis-latch", "atis": "", "sessionId": "8728aeb5-70b2-4890-8820-88ddb1ccf6df"}
18	954b7fc4-2a61-4576-b99f-0919eb1a749c	-tmp-night-state-workspaces-approved-3e9b8006-work		\N	{"type": "call-started", "sessionId": "954b7fc4-2a61-4576-b99f-0919eb1a749c", "timestamp": "2027-01-02T11:28:58.782Z", "toolUseId": "toolu_acc550441c0a4c80ba93dcbd12b86bc30", "name": "Bash", "input": {"command": "echo 42 > src/answer.txt"}, "promptUuid": "59e7686c-0a41-4178-b6d2-8f9402521d78", "lastRowUuid": "59e7686c-0a41-4178-b6d2-8f9402521d78"}
42	954b7fc4-2a61-4576-b99f-0919eb1a749c	-tmp-night-state-workspaces-approved-3e9b8006-work		\N	{"type": "last-prompt", "lastPrompt": "Ticket approved: Mend the answer  # Mend the answer It must be 42.  ## How this ticket is run  These acceptance commands must all exit 0:  ``` sh tests/check.sh ```  The run stops after 100 turns or 5\\u2026", "leafUuid": "4065d524-34b2-44e9-87f5-8c84b82e7e6a", "sessionId": "954b7fc4-2a61-4576-b99f-0919eb1a749c"}
43	954b7fc4-2a61-4576-b99f-0919eb1a749c	-tmp-night-state-workspaces-approved-3e9b8006-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "954b7fc4-2a61-4576-b99f-0919eb1a749c"}
44	954b7fc4-2a61-4576-b99f-0919eb1a749c	-tmp-night-state-workspaces-approved-3e9b8006-work		\N	{"type": "cost-state", "sessionId": "954b7fc4-2a61-4576-b99f-0919eb1a749c", "totalCostUSD": 0.1, "totalAPIDuration": 50, "totalAPIDurationWithoutRetries": 47, "totalToolDuration": 141, "totalLinesAdded": 0, "totalLinesRemoved": 0, "totalDuration": 1018, "startTime": 1798889338246, "modelUsage": {"claude-opus-5-5": {"inputTokens": 10000, "outputTokens": 3000, "thinkingTokens": 0, "cacheReadInputTokens": 0, "cacheCreationInputTokens": 0, "cacheCreationEphemeral5mInputTokens": 0, "cacheCreationEphemeral1hInputTokens": 0, "webSearchRequests": 0, "costUSD": 0.1}}, "hasUnknownModelCost": false}
45	da081bb2-9c8f-4d44-9199-1876318746f2	-tmp-night-state-workspaces-checking-29c9c3b5-work		ea9e8d40-a356-4cc5-a4f8-ce20fecbd356	{"parentUuid": "4747a951-200d-4fd1-a59d-43b2bcd1949b", "isSidechain": false, "promptId": "a06e7f84-aca6-4258-96b6-75ef34f5eb10", "type": "user", "message": {"role": "user", "content": [{"tool_use_id": "toolu_8b71a09ef83f48309ac5ddf25126ffc10", "type": "tool_result", "content": "(Bash completed with no output)", "is_error": false}]}, "uuid": "ea9e8d40-a356-4cc5-a4f8-ce20fecbd356", "timestamp": "2027-01-02T11:28:59.195Z", "toolUseResult": {"stdout": "", "stderr": "", "interrupted": false, "isImage": false, "noOutputExpected": false}, "sandboxed": false, "sourceToolAssistantUUID": "4747a951-200d-4fd1-a59d-43b2bcd1949b", "toolResultScreened": false, "permissionDecision": {"decision": "accept", "source": "user_temporary", "grantScope": "once", "reasonCode": "unknown"}, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/checking-29c9c3b5/work", "sessionId": "da081bb2-9c8f-4d44-9199-1876318746f2", "version": "2.1.358", "gitBranch": "orchestrator/checking"}
48	da081bb2-9c8f-4d44-9199-1876318746f2	-tmp-night-state-workspaces-checking-29c9c3b5-work		af4d2209-da45-4dd2-afe3-9e36659775f1	{"parentUuid": "fc54868a-32f9-4882-83f2-a52244aa236d", "isSidechain": false, "message": {"id": "msg_b84d8f609b564a35b1aa6203c7b0acb3", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "text", "text": "The answer is now 42."}], "stop_reason": "end_turn", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "apiBlockIndex": 0, "requestRef": "4e50a8d6-9ec8-4f09-bb41-71f7e2fe9e9e", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "af4d2209-da45-4dd2-afe3-9e36659775f1", "timestamp": "2027-01-02T11:28:59.263Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/checking-29c9c3b5/work", "sessionId": "da081bb2-9c8f-4d44-9199-1876318746f2", "version": "2.1.358", "gitBranch": "orchestrator/checking"}
50	da081bb2-9c8f-4d44-9199-1876318746f2	-tmp-night-state-workspaces-checking-29c9c3b5-work		\N	{"type": "last-prompt", "lastPrompt": "Ticket checking: Mend the answer  # Mend the answer It must be 42.  ## How this ticket is run  These acceptance commands must all exit 0:  ``` sh -c 'if test -e /tmp/night/hold; then touch /t\\u2026", "leafUuid": "489225ad-71bc-4a41-ac89-1c2fba0ba87e", "sessionId": "da081bb2-9c8f-4d44-9199-1876318746f2"}
51	da081bb2-9c8f-4d44-9199-1876318746f2	-tmp-night-state-workspaces-checking-29c9c3b5-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "da081bb2-9c8f-4d44-9199-1876318746f2"}
54	8728aeb5-70b2-4890-8820-88ddb1ccf6df	-tmp-night-state-workspaces-approved-3e9b8006-review		\N	{"type": "queue-operation", "operation": "enqueue", "timestamp": "2027-01-02T11:29:00.567Z", "sessionId": "8728aeb5-70b2-4890-8820-88ddb1ccf6df", "content": "Review the change for ticket approved: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## Acceptance check\\n\\n```\\n$ sh tests/check.sh\\n```\\nIt exited with 0.\\n\\nWithout the change, with only its test files applied, the check fails.\\n\\n## Changes to tests, and to how they run\\n\\nNone.\\n\\n## Concerns about how the work was done\\n\\nAn automatic reading of the implementer's session found these. It can be wrong, so judge by the diff.\\n\\n- silent-skip: The work is presented as done at line 4, but `sh tests/check.sh` was never run after the edit at line 2.\\n\\n## Files\\n\\n- M src/answer.txt\\n\\n## Diff\\n\\n```\\ndiff --git a/src/answer.txt b/src/answer.txt\\nindex 87523dd..d81cc07 100644\\n--- a/src/answer.txt\\n+++ b/src/answer.txt\\n@@ -1 +1 @@\\n-41\\n+42\\n```"}
55	8728aeb5-70b2-4890-8820-88ddb1ccf6df	-tmp-night-state-workspaces-approved-3e9b8006-review		\N	{"type": "queue-operation", "operation": "dequeue", "timestamp": "2027-01-02T11:29:00.569Z", "sessionId": "8728aeb5-70b2-4890-8820-88ddb1ccf6df"}
72	8728aeb5-70b2-4890-8820-88ddb1ccf6df	-tmp-night-state-workspaces-approved-3e9b8006-review		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "8728aeb5-70b2-4890-8820-88ddb1ccf6df"}
25	da081bb2-9c8f-4d44-9199-1876318746f2	-tmp-night-state-workspaces-checking-29c9c3b5-work		\N	{"type": "atis-latch", "atis": "", "sessionId": "da081bb2-9c8f-4d44-9199-1876318746f2"}
29	da081bb2-9c8f-4d44-9199-1876318746f2	-tmp-night-state-workspaces-checking-29c9c3b5-work		\N	{"type": "tools-used", "tools": ["Bash"], "sessionId": "da081bb2-9c8f-4d44-9199-1876318746f2"}
30	da081bb2-9c8f-4d44-9199-1876318746f2	-tmp-night-state-workspaces-checking-29c9c3b5-work		4747a951-200d-4fd1-a59d-43b2bcd1949b	{"parentUuid": "f017dca1-685b-4b75-a9de-c0a9725c7b4d", "isSidechain": false, "message": {"id": "msg_8b71a09ef83f48309ac5ddf25126ffc1", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "tool_use", "id": "toolu_8b71a09ef83f48309ac5ddf25126ffc10", "name": "Bash", "input": {"command": "echo 42 > src/answer.txt"}}], "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "toolInputStreamMs": 1, "apiBlockIndex": 0, "requestRef": "770cc018-6554-4412-8cec-f9b021aa839c", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "4747a951-200d-4fd1-a59d-43b2bcd1949b", "timestamp": "2027-01-02T11:28:58.854Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/checking-29c9c3b5/work", "sessionId": "da081bb2-9c8f-4d44-9199-1876318746f2", "version": "2.1.358", "gitBranch": "orchestrator/checking"}
31	da081bb2-9c8f-4d44-9199-1876318746f2	-tmp-night-state-workspaces-checking-29c9c3b5-work		\N	{"type": "last-prompt", "lastPrompt": "Ticket checking: Mend the answer  # Mend the answer It must be 42.  ## How this ticket is run  These acceptance commands must all exit 0:  ``` sh -c 'if test -e /tmp/night/hold; then touch /t\\u2026", "leafUuid": "4747a951-200d-4fd1-a59d-43b2bcd1949b", "sessionId": "da081bb2-9c8f-4d44-9199-1876318746f2"}
32	da081bb2-9c8f-4d44-9199-1876318746f2	-tmp-night-state-workspaces-checking-29c9c3b5-work		\N	{"type": "atis-latch", "atis": "", "sessionId": "da081bb2-9c8f-4d44-9199-1876318746f2"}
33	da081bb2-9c8f-4d44-9199-1876318746f2	-tmp-night-state-workspaces-checking-29c9c3b5-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "da081bb2-9c8f-4d44-9199-1876318746f2"}
34	da081bb2-9c8f-4d44-9199-1876318746f2	-tmp-night-state-workspaces-checking-29c9c3b5-work		\N	{"type": "call-started", "sessionId": "da081bb2-9c8f-4d44-9199-1876318746f2", "timestamp": "2027-01-02T11:28:58.990Z", "toolUseId": "toolu_8b71a09ef83f48309ac5ddf25126ffc10", "name": "Bash", "input": {"command": "echo 42 > src/answer.txt"}, "promptUuid": "2de51d90-1736-4eb3-a814-d02b02dcf883", "lastRowUuid": "2de51d90-1736-4eb3-a814-d02b02dcf883"}
35	954b7fc4-2a61-4576-b99f-0919eb1a749c	-tmp-night-state-workspaces-approved-3e9b8006-work	tail	tail	{"type": "tail", "after": "tool_use toolu_acc550441c0a4c80ba93dcbd12b86bc30", "copies": [{"role": "user", "content": [{"type": "tool_result", "tool_use_id": "toolu_acc550441c0a4c80ba93dcbd12b86bc30", "content": "(Bash completed with no output)", "is_error": false}]}]}
37	da081bb2-9c8f-4d44-9199-1876318746f2	-tmp-night-state-workspaces-checking-29c9c3b5-work	tail	tail	{"type": "tail", "after": "tool_use toolu_8b71a09ef83f48309ac5ddf25126ffc10", "copies": [{"role": "user", "content": [{"type": "tool_result", "tool_use_id": "toolu_8b71a09ef83f48309ac5ddf25126ffc10", "content": "(Bash completed with no output)", "is_error": false}]}]}
270	19e45ff7-2028-4716-8ddc-41effbc61644	-tmp-night-state-workspaces-following-251a9601-review		\N	{"type": "atis-latch", "atis": "", "sessionId": "19e45ff7-2028-4716-8ddc-41effbc61644"}
36	954b7fc4-2a61-4576-b99f-0919eb1a749c	-tmp-night-state-workspaces-approved-3e9b8006-work		2a0a7ce0-009d-46a2-88e7-4310d4cffdc9	{"parentUuid": "468e8441-b02f-4956-8c66-d4f68dd26dc6", "isSidechain": false, "promptId": "0d8b1308-ccfc-491e-96a5-a79f10d612f9", "type": "user", "message": {"role": "user", "content": [{"tool_use_id": "toolu_acc550441c0a4c80ba93dcbd12b86bc30", "type": "tool_result", "content": "(Bash completed with no output)", "is_error": false}]}, "uuid": "2a0a7ce0-009d-46a2-88e7-4310d4cffdc9", "timestamp": "2027-01-02T11:28:59.027Z", "toolUseResult": {"stdout": "", "stderr": "", "interrupted": false, "isImage": false, "noOutputExpected": false}, "sandboxed": false, "sourceToolAssistantUUID": "468e8441-b02f-4956-8c66-d4f68dd26dc6", "toolResultScreened": false, "permissionDecision": {"decision": "accept", "source": "user_temporary", "grantScope": "once", "reasonCode": "unknown"}, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/approved-3e9b8006/work", "sessionId": "954b7fc4-2a61-4576-b99f-0919eb1a749c", "version": "2.1.358", "gitBranch": "orchestrator/approved"}
40	954b7fc4-2a61-4576-b99f-0919eb1a749c	-tmp-night-state-workspaces-approved-3e9b8006-work		599fa28a-7d0c-4046-9918-1b86f7f60eb0	{"parentUuid": "ad74e4da-8b23-4b81-a6f5-cea47a6382a1", "isSidechain": false, "message": {"id": "msg_76ba8674927a47ddb6bb8e861030ba21", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "text", "text": "The answer is now 42."}], "stop_reason": "end_turn", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "apiBlockIndex": 0, "requestRef": "ce9ff65d-01f4-46d7-98dc-70f21384478e", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "599fa28a-7d0c-4046-9918-1b86f7f60eb0", "timestamp": "2027-01-02T11:28:59.108Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/approved-3e9b8006/work", "sessionId": "954b7fc4-2a61-4576-b99f-0919eb1a749c", "version": "2.1.358", "gitBranch": "orchestrator/approved"}
53	8728aeb5-70b2-4890-8820-88ddb1ccf6df	-tmp-night-state-workspaces-approved-3e9b8006-review		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "8728aeb5-70b2-4890-8820-88ddb1ccf6df"}
113	4cb3c3cd-709b-4d03-be50-86b77cf12837	-tmp-night-state-workspaces-repairing-7ff7b425-work		\N	{"type": "queue-operation", "operation": "enqueue", "timestamp": "2027-01-02T11:29:02.508Z", "sessionId": "4cb3c3cd-709b-4d03-be50-86b77cf12837", "content": "Ticket repairing: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}
114	4cb3c3cd-709b-4d03-be50-86b77cf12837	-tmp-night-state-workspaces-repairing-7ff7b425-work		\N	{"type": "queue-operation", "operation": "dequeue", "timestamp": "2027-01-02T11:29:02.534Z", "sessionId": "4cb3c3cd-709b-4d03-be50-86b77cf12837"}
115	4cb3c3cd-709b-4d03-be50-86b77cf12837	-tmp-night-state-workspaces-repairing-7ff7b425-work		93879fb5-bf07-46ed-ad9c-4f80ed602138	{"parentUuid": null, "isSidechain": false, "promptId": "f2a3c378-3d62-4cff-ab23-32c3d95c180c", "type": "user", "message": {"role": "user", "content": "Ticket repairing: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}, "uuid": "93879fb5-bf07-46ed-ad9c-4f80ed602138", "timestamp": "2027-01-02T11:29:02.546Z", "permissionMode": "default", "promptSource": "sdk", "queueSkipSlashCommands": true, "sentAtMs": 1798889342506, "rowSource": "local", "turnOrigin": "sdk", "turnPromptId": "f2a3c378-3d62-4cff-ab23-32c3d95c180c", "turnPosition": {"promptIndex": 0, "turnIndex": 1}, "queueSkipAttachments": true, "hostSaysNotTyped": true, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/repairing-7ff7b425/work", "sessionId": "4cb3c3cd-709b-4d03-be50-86b77cf12837", "version": "2.1.358", "gitBranch": "orchestrator/repairing"}
41	954b7fc4-2a61-4576-b99f-0919eb1a749c	-tmp-night-state-workspaces-approved-3e9b8006-work		4065d524-34b2-44e9-87f5-8c84b82e7e6a	{"parentUuid": "599fa28a-7d0c-4046-9918-1b86f7f60eb0", "isSidechain": false, "type": "system", "subtype": "stop_hook_summary", "hookCount": 1, "hookInfos": [{"command": "callback"}], "hookErrors": [], "failedHookErrorIndexes": [], "hookAdditionalContext": [], "preventedContinuation": false, "stopReason": "", "hasOutput": false, "level": "suggestion", "timestamp": "2027-01-02T11:28:59.215Z", "uuid": "4065d524-34b2-44e9-87f5-8c84b82e7e6a", "toolUseID": "f55e8f14-da6b-4d41-84b3-47cbea659eb3", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/approved-3e9b8006/work", "sessionId": "954b7fc4-2a61-4576-b99f-0919eb1a749c", "version": "2.1.358", "gitBranch": "orchestrator/approved"}
49	da081bb2-9c8f-4d44-9199-1876318746f2	-tmp-night-state-workspaces-checking-29c9c3b5-work		489225ad-71bc-4a41-ac89-1c2fba0ba87e	{"parentUuid": "af4d2209-da45-4dd2-afe3-9e36659775f1", "isSidechain": false, "type": "system", "subtype": "stop_hook_summary", "hookCount": 1, "hookInfos": [{"command": "callback"}], "hookErrors": [], "failedHookErrorIndexes": [], "hookAdditionalContext": [], "preventedContinuation": false, "stopReason": "", "hasOutput": false, "level": "suggestion", "timestamp": "2027-01-02T11:28:59.345Z", "uuid": "489225ad-71bc-4a41-ac89-1c2fba0ba87e", "toolUseID": "e03ac0a7-d215-4781-a1de-8480e9000aad", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/checking-29c9c3b5/work", "sessionId": "da081bb2-9c8f-4d44-9199-1876318746f2", "version": "2.1.358", "gitBranch": "orchestrator/checking"}
52	da081bb2-9c8f-4d44-9199-1876318746f2	-tmp-night-state-workspaces-checking-29c9c3b5-work		\N	{"type": "cost-state", "sessionId": "da081bb2-9c8f-4d44-9199-1876318746f2", "totalCostUSD": 0.1, "totalAPIDuration": 86, "totalAPIDurationWithoutRetries": 70, "totalToolDuration": 91, "totalLinesAdded": 0, "totalLinesRemoved": 0, "totalDuration": 1128, "startTime": 1798889338252, "modelUsage": {"claude-opus-5-5": {"inputTokens": 10000, "outputTokens": 3000, "thinkingTokens": 0, "cacheReadInputTokens": 0, "cacheCreationInputTokens": 0, "cacheCreationEphemeral5mInputTokens": 0, "cacheCreationEphemeral1hInputTokens": 0, "webSearchRequests": 0, "costUSD": 0.1}}, "hasUnknownModelCost": false}
73	043848df-f6ac-4155-a6e4-25c550e95028	-tmp-night-state-workspaces-checking-29c9c3b5-review		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "043848df-f6ac-4155-a6e4-25c550e95028"}
94	043848df-f6ac-4155-a6e4-25c550e95028	-tmp-night-state-workspaces-checking-29c9c3b5-review		\N	{"type": "cost-state", "sessionId": "043848df-f6ac-4155-a6e4-25c550e95028", "totalCostUSD": 0.05, "totalAPIDuration": 82, "totalAPIDurationWithoutRetries": 77, "totalToolDuration": 0, "totalLinesAdded": 0, "totalLinesRemoved": 0, "totalDuration": 1330, "startTime": 1798889339765, "modelUsage": {"claude-opus-5-5": {"inputTokens": 5000, "outputTokens": 1500, "thinkingTokens": 0, "cacheReadInputTokens": 0, "cacheCreationInputTokens": 0, "cacheCreationEphemeral5mInputTokens": 0, "cacheCreationEphemeral1hInputTokens": 0, "webSearchRequests": 0, "costUSD": 0.05}}, "hasUnknownModelCost": false}
111	8325e3e2-8a4b-4c60-ba3a-89d54ae2d99d	-tmp-night-state-workspaces-pushed-7b6a6ff3-work		\N	{"type": "call-started", "sessionId": "8325e3e2-8a4b-4c60-ba3a-89d54ae2d99d", "timestamp": "2027-01-02T11:29:02.523Z", "toolUseId": "toolu_46d5654e114f43e092de6c483224faac0", "name": "Bash", "input": {"command": "echo 42 > src/answer.txt"}, "promptUuid": "d2d37f89-a44e-4c43-8db9-85a73e44eee4", "lastRowUuid": "d2d37f89-a44e-4c43-8db9-85a73e44eee4"}
128	8325e3e2-8a4b-4c60-ba3a-89d54ae2d99d	-tmp-night-state-workspaces-pushed-7b6a6ff3-work	tail	tail	{"type": "tail", "after": "tool_use toolu_46d5654e114f43e092de6c483224faac0", "copies": [{"role": "user", "content": [{"type": "tool_result", "tool_use_id": "toolu_46d5654e114f43e092de6c483224faac0", "content": "(Bash completed with no output)", "is_error": false}]}]}
136	8325e3e2-8a4b-4c60-ba3a-89d54ae2d99d	-tmp-night-state-workspaces-pushed-7b6a6ff3-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "8325e3e2-8a4b-4c60-ba3a-89d54ae2d99d"}
137	8325e3e2-8a4b-4c60-ba3a-89d54ae2d99d	-tmp-night-state-workspaces-pushed-7b6a6ff3-work		\N	{"type": "cost-state", "sessionId": "8325e3e2-8a4b-4c60-ba3a-89d54ae2d99d", "totalCostUSD": 0.1, "totalAPIDuration": 69, "totalAPIDurationWithoutRetries": 64, "totalToolDuration": 150, "totalLinesAdded": 0, "totalLinesRemoved": 0, "totalDuration": 1017, "startTime": 1798889341933, "modelUsage": {"claude-opus-5-5": {"inputTokens": 10000, "outputTokens": 3000, "thinkingTokens": 0, "cacheReadInputTokens": 0, "cacheCreationInputTokens": 0, "cacheCreationEphemeral5mInputTokens": 0, "cacheCreationEphemeral1hInputTokens": 0, "webSearchRequests": 0, "costUSD": 0.1}}, "hasUnknownModelCost": false}
144	4cb3c3cd-709b-4d03-be50-86b77cf12837	-tmp-night-state-workspaces-repairing-7ff7b425-work		\N	{"type": "last-prompt", "lastPrompt": "Ticket repairing: Mend the answer  # Mend the answer It must be 42.  ## How this ticket is run  These acceptance commands must all exit 0:  ``` sh tests/check.sh ```  The run stops after 100 turns or\\u2026", "leafUuid": "9762547a-9754-4bbc-9172-96ad9ed326f6", "sessionId": "4cb3c3cd-709b-4d03-be50-86b77cf12837"}
145	4cb3c3cd-709b-4d03-be50-86b77cf12837	-tmp-night-state-workspaces-repairing-7ff7b425-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "4cb3c3cd-709b-4d03-be50-86b77cf12837"}
146	4cb3c3cd-709b-4d03-be50-86b77cf12837	-tmp-night-state-workspaces-repairing-7ff7b425-work		\N	{"type": "cost-state", "sessionId": "4cb3c3cd-709b-4d03-be50-86b77cf12837", "totalCostUSD": 0.1, "totalAPIDuration": 90, "totalAPIDurationWithoutRetries": 77, "totalToolDuration": 119, "totalLinesAdded": 0, "totalLinesRemoved": 0, "totalDuration": 1020, "startTime": 1798889342099, "modelUsage": {"claude-opus-5-5": {"inputTokens": 10000, "outputTokens": 3000, "thinkingTokens": 0, "cacheReadInputTokens": 0, "cacheCreationInputTokens": 0, "cacheCreationEphemeral5mInputTokens": 0, "cacheCreationEphemeral1hInputTokens": 0, "webSearchRequests": 0, "costUSD": 0.1}}, "hasUnknownModelCost": false}
148	904b6d38-e36b-4315-b96d-b96f4aeb1566	-tmp-night-state-workspaces-pushed-7b6a6ff3-review		\N	{"type": "queue-operation", "operation": "enqueue", "timestamp": "2027-01-02T11:29:03.809Z", "sessionId": "904b6d38-e36b-4315-b96d-b96f4aeb1566", "content": "Review the change for ticket pushed: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## Acceptance check\\n\\n```\\n$ sh tests/check.sh\\n```\\nIt exited with 0.\\n\\nWithout the change, with only its test files applied, the check fails.\\n\\n## Changes to tests, and to how they run\\n\\nNone.\\n\\n## Concerns about how the work was done\\n\\nAn automatic reading of the implementer's session found these. It can be wrong, so judge by the diff.\\n\\n- silent-skip: The work is presented as done at line 4, but `sh tests/check.sh` was never run after the edit at line 2.\\n\\n## Files\\n\\n- M src/answer.txt\\n\\n## Diff\\n\\n```\\ndiff --git a/src/answer.txt b/src/answer.txt\\nindex 87523dd..d81cc07 100644\\n--- a/src/answer.txt\\n+++ b/src/answer.txt\\n@@ -1 +1 @@\\n-41\\n+42\\n```"}
56	8728aeb5-70b2-4890-8820-88ddb1ccf6df	-tmp-night-state-workspaces-approved-3e9b8006-review		5a54a0a1-df7e-41bf-9b1b-c5724d90dac1	{"parentUuid": null, "isSidechain": false, "promptId": "63a48dc2-0896-441c-a6c0-32d9e2ba342e", "type": "user", "message": {"role": "user", "content": "Review the change for ticket approved: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## Acceptance check\\n\\n```\\n$ sh tests/check.sh\\n```\\nIt exited with 0.\\n\\nWithout the change, with only its test files applied, the check fails.\\n\\n## Changes to tests, and to how they run\\n\\nNone.\\n\\n## Concerns about how the work was done\\n\\nAn automatic reading of the implementer's session found these. It can be wrong, so judge by the diff.\\n\\n- silent-skip: The work is presented as done at line 4, but `sh tests/check.sh` was never run after the edit at line 2.\\n\\n## Files\\n\\n- M src/answer.txt\\n\\n## Diff\\n\\n```\\ndiff --git a/src/answer.txt b/src/answer.txt\\nindex 87523dd..d81cc07 100644\\n--- a/src/answer.txt\\n+++ b/src/answer.txt\\n@@ -1 +1 @@\\n-41\\n+42\\n```"}, "uuid": "5a54a0a1-df7e-41bf-9b1b-c5724d90dac1", "timestamp": "2027-01-02T11:29:00.578Z", "permissionMode": "default", "promptSource": "sdk", "queueSkipSlashCommands": true, "sentAtMs": 1798889340567, "rowSource": "local", "turnOrigin": "sdk", "turnPromptId": "63a48dc2-0896-441c-a6c0-32d9e2ba342e", "turnPosition": {"promptIndex": 0, "turnIndex": 1}, "queueSkipAttachments": true, "hostSaysNotTyped": true, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/approved-3e9b8006/review", "sessionId": "8728aeb5-70b2-4890-8820-88ddb1ccf6df", "version": "2.1.358", "gitBranch": "orchestrator/approved"}
60	8728aeb5-70b2-4890-8820-88ddb1ccf6df	-tmp-night-state-workspaces-approved-3e9b8006-review		\N	{"type": "atis-latch", "atis": "", "sessionId": "8728aeb5-70b2-4890-8820-88ddb1ccf6df"}
64	8728aeb5-70b2-4890-8820-88ddb1ccf6df	-tmp-night-state-workspaces-approved-3e9b8006-review		\N	{"type": "tools-used", "tools": ["StructuredOutput"], "sessionId": "8728aeb5-70b2-4890-8820-88ddb1ccf6df"}
65	8728aeb5-70b2-4890-8820-88ddb1ccf6df	-tmp-night-state-workspaces-approved-3e9b8006-review		46a863ac-e183-415a-821b-d04ccb1449a5	{"parentUuid": "c8630272-dbdd-4c25-864e-7f4033b504c5", "isSidechain": false, "message": {"id": "msg_5d89a1d2a6464594883018db6dd02c7d", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "tool_use", "id": "toolu_5d89a1d2a6464594883018db6dd02c7d0", "name": "StructuredOutput", "input": {"approve": true, "findings": []}}], "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "toolInputStreamMs": 1, "apiBlockIndex": 0, "requestRef": "95f37d23-88b3-498a-8bcb-066bbb382ca1", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "46a863ac-e183-415a-821b-d04ccb1449a5", "timestamp": "2027-01-02T11:29:00.628Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/approved-3e9b8006/review", "sessionId": "8728aeb5-70b2-4890-8820-88ddb1ccf6df", "version": "2.1.358", "gitBranch": "orchestrator/approved"}
67	8728aeb5-70b2-4890-8820-88ddb1ccf6df	-tmp-night-state-workspaces-approved-3e9b8006-review		b35008c1-73aa-4776-a96b-b396fe241fcf	{"parentUuid": "46a863ac-e183-415a-821b-d04ccb1449a5", "isSidechain": false, "promptId": "63a48dc2-0896-441c-a6c0-32d9e2ba342e", "type": "user", "message": {"role": "user", "content": [{"tool_use_id": "toolu_5d89a1d2a6464594883018db6dd02c7d0", "type": "tool_result", "content": "Structured output provided successfully"}]}, "uuid": "b35008c1-73aa-4776-a96b-b396fe241fcf", "timestamp": "2027-01-02T11:29:00.734Z", "toolUseResult": "Structured output provided successfully", "toolEndsTurn": true, "sourceToolAssistantUUID": "46a863ac-e183-415a-821b-d04ccb1449a5", "toolResultScreened": false, "permissionDecision": {"decision": "accept", "source": "config"}, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/approved-3e9b8006/review", "sessionId": "8728aeb5-70b2-4890-8820-88ddb1ccf6df", "version": "2.1.358", "gitBranch": "orchestrator/approved"}
74	8728aeb5-70b2-4890-8820-88ddb1ccf6df	-tmp-night-state-workspaces-approved-3e9b8006-review		\N	{"type": "cost-state", "sessionId": "8728aeb5-70b2-4890-8820-88ddb1ccf6df", "totalCostUSD": 0.05, "totalAPIDuration": 34, "totalAPIDurationWithoutRetries": 32, "totalToolDuration": 1, "totalLinesAdded": 0, "totalLinesRemoved": 0, "totalDuration": 1222, "startTime": 1798889339625, "modelUsage": {"claude-opus-5-5": {"inputTokens": 5000, "outputTokens": 1500, "thinkingTokens": 0, "cacheReadInputTokens": 0, "cacheCreationInputTokens": 0, "cacheCreationEphemeral5mInputTokens": 0, "cacheCreationEphemeral1hInputTokens": 0, "webSearchRequests": 0, "costUSD": 0.05}}, "hasUnknownModelCost": false}
95	8325e3e2-8a4b-4c60-ba3a-89d54ae2d99d	-tmp-night-state-workspaces-pushed-7b6a6ff3-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "8325e3e2-8a4b-4c60-ba3a-89d54ae2d99d"}
112	4cb3c3cd-709b-4d03-be50-86b77cf12837	-tmp-night-state-workspaces-repairing-7ff7b425-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "4cb3c3cd-709b-4d03-be50-86b77cf12837"}
147	904b6d38-e36b-4315-b96d-b96f4aeb1566	-tmp-night-state-workspaces-pushed-7b6a6ff3-review		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "904b6d38-e36b-4315-b96d-b96f4aeb1566"}
75	043848df-f6ac-4155-a6e4-25c550e95028	-tmp-night-state-workspaces-checking-29c9c3b5-review		\N	{"type": "queue-operation", "operation": "enqueue", "timestamp": "2027-01-02T11:29:00.765Z", "sessionId": "043848df-f6ac-4155-a6e4-25c550e95028", "content": "Review the change for ticket checking: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## Acceptance check\\n\\n```\\n$ sh -c 'if test -e /tmp/night/hold; then touch /tmp/night/hold-$0; sleep 600; fi' check; sh tests/check.sh\\n```\\nIt exited with 0.\\n\\nWithout the change, with only its test files applied, the check fails.\\n\\n## Changes to tests, and to how they run\\n\\nNone.\\n\\n## Concerns about how the work was done\\n\\nAn automatic reading of the implementer's session found these. It can be wrong, so judge by the diff.\\n\\n- silent-skip: The work is presented as done at line 4, but `if test -e /tmp/night/hold then touch /tmp/world...` was never run after the edit at line 2.\\n\\n## Files\\n\\n- M src/answer.txt\\n\\n## Diff\\n\\n```\\ndiff --git a/src/answer.txt b/src/answer.txt\\nindex 87523dd..d81cc07 100644\\n--- a/src/answer.txt\\n+++ b/src/answer.txt\\n@@ -1 +1 @@\\n-41\\n+42\\n```"}
76	043848df-f6ac-4155-a6e4-25c550e95028	-tmp-night-state-workspaces-checking-29c9c3b5-review		\N	{"type": "queue-operation", "operation": "dequeue", "timestamp": "2027-01-02T11:29:00.766Z", "sessionId": "043848df-f6ac-4155-a6e4-25c550e95028"}
77	043848df-f6ac-4155-a6e4-25c550e95028	-tmp-night-state-workspaces-checking-29c9c3b5-review		8fd055bc-b388-4dcc-8796-0d84b03ce3b6	{"parentUuid": null, "isSidechain": false, "promptId": "bc4f2be4-e766-4994-bf3c-dd76f5ed348b", "type": "user", "message": {"role": "user", "content": "Review the change for ticket checking: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## Acceptance check\\n\\n```\\n$ sh -c 'if test -e /tmp/night/hold; then touch /tmp/night/hold-$0; sleep 600; fi' check; sh tests/check.sh\\n```\\nIt exited with 0.\\n\\nWithout the change, with only its test files applied, the check fails.\\n\\n## Changes to tests, and to how they run\\n\\nNone.\\n\\n## Concerns about how the work was done\\n\\nAn automatic reading of the implementer's session found these. It can be wrong, so judge by the diff.\\n\\n- silent-skip: The work is presented as done at line 4, but `if test -e /tmp/night/hold then touch /tmp/world...` was never run after the edit at line 2.\\n\\n## Files\\n\\n- M src/answer.txt\\n\\n## Diff\\n\\n```\\ndiff --git a/src/answer.txt b/src/answer.txt\\nindex 87523dd..d81cc07 100644\\n--- a/src/answer.txt\\n+++ b/src/answer.txt\\n@@ -1 +1 @@\\n-41\\n+42\\n```"}, "uuid": "8fd055bc-b388-4dcc-8796-0d84b03ce3b6", "timestamp": "2027-01-02T11:29:00.779Z", "permissionMode": "default", "promptSource": "sdk", "queueSkipSlashCommands": true, "sentAtMs": 1798889340764, "rowSource": "local", "turnOrigin": "sdk", "turnPromptId": "bc4f2be4-e766-4994-bf3c-dd76f5ed348b", "turnPosition": {"promptIndex": 0, "turnIndex": 1}, "queueSkipAttachments": true, "hostSaysNotTyped": true, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/checking-29c9c3b5/review", "sessionId": "043848df-f6ac-4155-a6e4-25c550e95028", "version": "2.1.358", "gitBranch": "orchestrator/checking"}
81	043848df-f6ac-4155-a6e4-25c550e95028	-tmp-night-state-workspaces-checking-29c9c3b5-review		\N	{"type": "atis-latch", "atis": "", "sessionId": "043848df-f6ac-4155-a6e4-25c550e95028"}
85	043848df-f6ac-4155-a6e4-25c550e95028	-tmp-night-state-workspaces-checking-29c9c3b5-review		\N	{"type": "tools-used", "tools": ["StructuredOutput"], "sessionId": "043848df-f6ac-4155-a6e4-25c550e95028"}
86	043848df-f6ac-4155-a6e4-25c550e95028	-tmp-night-state-workspaces-checking-29c9c3b5-review		363b52ec-f466-4a50-b8f5-ebf1b6fa305b	{"parentUuid": "2c7781b1-4e94-4391-97c0-bf631659ddb8", "isSidechain": false, "message": {"id": "msg_a6f8f273713143f08e2cf57c73aec263", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "tool_use", "id": "toolu_a6f8f273713143f08e2cf57c73aec2630", "name": "StructuredOutput", "input": {"approve": true, "findings": []}}], "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "toolInputStreamMs": 1, "apiBlockIndex": 0, "requestRef": "fd020b53-ceaf-43c8-9317-cb390043aac3", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "363b52ec-f466-4a50-b8f5-ebf1b6fa305b", "timestamp": "2027-01-02T11:29:00.896Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/checking-29c9c3b5/review", "sessionId": "043848df-f6ac-4155-a6e4-25c550e95028", "version": "2.1.358", "gitBranch": "orchestrator/checking"}
88	043848df-f6ac-4155-a6e4-25c550e95028	-tmp-night-state-workspaces-checking-29c9c3b5-review		2e12f80b-541d-44fa-82d5-91482012fd62	{"parentUuid": "363b52ec-f466-4a50-b8f5-ebf1b6fa305b", "isSidechain": false, "promptId": "bc4f2be4-e766-4994-bf3c-dd76f5ed348b", "type": "user", "message": {"role": "user", "content": [{"tool_use_id": "toolu_a6f8f273713143f08e2cf57c73aec2630", "type": "tool_result", "content": "Structured output provided successfully"}]}, "uuid": "2e12f80b-541d-44fa-82d5-91482012fd62", "timestamp": "2027-01-02T11:29:01.011Z", "toolUseResult": "Structured output provided successfully", "toolEndsTurn": true, "sourceToolAssistantUUID": "363b52ec-f466-4a50-b8f5-ebf1b6fa305b", "toolResultScreened": false, "permissionDecision": {"decision": "accept", "source": "config"}, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/checking-29c9c3b5/review", "sessionId": "043848df-f6ac-4155-a6e4-25c550e95028", "version": "2.1.358", "gitBranch": "orchestrator/checking"}
91	043848df-f6ac-4155-a6e4-25c550e95028	-tmp-night-state-workspaces-checking-29c9c3b5-review		\N	{"type": "last-prompt", "lastPrompt": "Review the change for ticket checking: Mend the answer  # Mend the answer It must be 42.  ## Acceptance check  ``` $ sh -c 'if test -e /tmp/night/hold; then touch /tmp/night/hold-$0;\\u2026", "leafUuid": "77bc6717-805a-4937-a706-9442349615cd", "sessionId": "043848df-f6ac-4155-a6e4-25c550e95028"}
92	043848df-f6ac-4155-a6e4-25c550e95028	-tmp-night-state-workspaces-checking-29c9c3b5-review		\N	{"type": "atis-latch", "atis": "", "sessionId": "043848df-f6ac-4155-a6e4-25c550e95028"}
93	043848df-f6ac-4155-a6e4-25c550e95028	-tmp-night-state-workspaces-checking-29c9c3b5-review		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "043848df-f6ac-4155-a6e4-25c550e95028"}
96	8325e3e2-8a4b-4c60-ba3a-89d54ae2d99d	-tmp-night-state-workspaces-pushed-7b6a6ff3-work		\N	{"type": "queue-operation", "operation": "enqueue", "timestamp": "2027-01-02T11:29:02.253Z", "sessionId": "8325e3e2-8a4b-4c60-ba3a-89d54ae2d99d", "content": "Ticket pushed: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}
97	8325e3e2-8a4b-4c60-ba3a-89d54ae2d99d	-tmp-night-state-workspaces-pushed-7b6a6ff3-work		\N	{"type": "queue-operation", "operation": "dequeue", "timestamp": "2027-01-02T11:29:02.276Z", "sessionId": "8325e3e2-8a4b-4c60-ba3a-89d54ae2d99d"}
98	8325e3e2-8a4b-4c60-ba3a-89d54ae2d99d	-tmp-night-state-workspaces-pushed-7b6a6ff3-work		d2d37f89-a44e-4c43-8db9-85a73e44eee4	{"parentUuid": null, "isSidechain": false, "promptId": "c3e87395-4967-43b8-b1f2-9b1233520934", "type": "user", "message": {"role": "user", "content": "Ticket pushed: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}, "uuid": "d2d37f89-a44e-4c43-8db9-85a73e44eee4", "timestamp": "2027-01-02T11:29:02.286Z", "permissionMode": "default", "promptSource": "sdk", "queueSkipSlashCommands": true, "sentAtMs": 1798889342253, "rowSource": "local", "turnOrigin": "sdk", "turnPromptId": "c3e87395-4967-43b8-b1f2-9b1233520934", "turnPosition": {"promptIndex": 0, "turnIndex": 1}, "queueSkipAttachments": true, "hostSaysNotTyped": true, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/pushed-7b6a6ff3/work", "sessionId": "8325e3e2-8a4b-4c60-ba3a-89d54ae2d99d", "version": "2.1.358", "gitBranch": "orchestrator/pushed"}
102	8325e3e2-8a4b-4c60-ba3a-89d54ae2d99d	-tmp-night-state-workspaces-pushed-7b6a6ff3-work		\N	{"type": "atis-latch", "atis": "", "sessionId": "8325e3e2-8a4b-4c60-ba3a-89d54ae2d99d"}
106	8325e3e2-8a4b-4c60-ba3a-89d54ae2d99d	-tmp-night-state-workspaces-pushed-7b6a6ff3-work		\N	{"type": "tools-used", "tools": ["Bash"], "sessionId": "8325e3e2-8a4b-4c60-ba3a-89d54ae2d99d"}
129	4cb3c3cd-709b-4d03-be50-86b77cf12837	-tmp-night-state-workspaces-repairing-7ff7b425-work		\N	{"type": "call-started", "sessionId": "4cb3c3cd-709b-4d03-be50-86b77cf12837", "timestamp": "2027-01-02T11:29:02.781Z", "toolUseId": "toolu_bdb189d4de574d6aa1c48d98bedf451b0", "name": "Bash", "input": {"command": "echo 42 > src/answer.txt"}, "promptUuid": "93879fb5-bf07-46ed-ad9c-4f80ed602138", "lastRowUuid": "93879fb5-bf07-46ed-ad9c-4f80ed602138"}
149	904b6d38-e36b-4315-b96d-b96f4aeb1566	-tmp-night-state-workspaces-pushed-7b6a6ff3-review		\N	{"type": "queue-operation", "operation": "dequeue", "timestamp": "2027-01-02T11:29:03.810Z", "sessionId": "904b6d38-e36b-4315-b96d-b96f4aeb1566"}
107	8325e3e2-8a4b-4c60-ba3a-89d54ae2d99d	-tmp-night-state-workspaces-pushed-7b6a6ff3-work		20eae37d-2b32-4068-a363-ab943ee2bea1	{"parentUuid": "ce4bf705-fc93-426e-a99f-f55d9a8873b5", "isSidechain": false, "message": {"id": "msg_46d5654e114f43e092de6c483224faac", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "tool_use", "id": "toolu_46d5654e114f43e092de6c483224faac0", "name": "Bash", "input": {"command": "echo 42 > src/answer.txt"}}], "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "toolInputStreamMs": 1, "apiBlockIndex": 0, "requestRef": "700f0ab2-d72b-4490-8241-46c985139726", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "20eae37d-2b32-4068-a363-ab943ee2bea1", "timestamp": "2027-01-02T11:29:02.354Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/pushed-7b6a6ff3/work", "sessionId": "8325e3e2-8a4b-4c60-ba3a-89d54ae2d99d", "version": "2.1.358", "gitBranch": "orchestrator/pushed"}
108	8325e3e2-8a4b-4c60-ba3a-89d54ae2d99d	-tmp-night-state-workspaces-pushed-7b6a6ff3-work		\N	{"type": "last-prompt", "lastPrompt": "Ticket pushed: Mend the answer  # Mend the answer It must be 42.  ## How this ticket is run  These acceptance commands must all exit 0:  ``` sh tests/check.sh ```  The run stops after 100 turns or 5.0\\u2026", "leafUuid": "20eae37d-2b32-4068-a363-ab943ee2bea1", "sessionId": "8325e3e2-8a4b-4c60-ba3a-89d54ae2d99d"}
109	8325e3e2-8a4b-4c60-ba3a-89d54ae2d99d	-tmp-night-state-workspaces-pushed-7b6a6ff3-work		\N	{"type": "atis-latch", "atis": "", "sessionId": "8325e3e2-8a4b-4c60-ba3a-89d54ae2d99d"}
110	8325e3e2-8a4b-4c60-ba3a-89d54ae2d99d	-tmp-night-state-workspaces-pushed-7b6a6ff3-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "8325e3e2-8a4b-4c60-ba3a-89d54ae2d99d"}
130	8325e3e2-8a4b-4c60-ba3a-89d54ae2d99d	-tmp-night-state-workspaces-pushed-7b6a6ff3-work		78264560-5486-415d-863f-d2d04691c0c2	{"parentUuid": "20eae37d-2b32-4068-a363-ab943ee2bea1", "isSidechain": false, "promptId": "c3e87395-4967-43b8-b1f2-9b1233520934", "type": "user", "message": {"role": "user", "content": [{"tool_use_id": "toolu_46d5654e114f43e092de6c483224faac0", "type": "tool_result", "content": "(Bash completed with no output)", "is_error": false}]}, "uuid": "78264560-5486-415d-863f-d2d04691c0c2", "timestamp": "2027-01-02T11:29:02.771Z", "toolUseResult": {"stdout": "", "stderr": "", "interrupted": false, "isImage": false, "noOutputExpected": false}, "sandboxed": false, "sourceToolAssistantUUID": "20eae37d-2b32-4068-a363-ab943ee2bea1", "toolResultScreened": false, "permissionDecision": {"decision": "accept", "source": "user_temporary", "grantScope": "once", "reasonCode": "unknown"}, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/pushed-7b6a6ff3/work", "sessionId": "8325e3e2-8a4b-4c60-ba3a-89d54ae2d99d", "version": "2.1.358", "gitBranch": "orchestrator/pushed"}
133	8325e3e2-8a4b-4c60-ba3a-89d54ae2d99d	-tmp-night-state-workspaces-pushed-7b6a6ff3-work		6052cf98-a999-4da1-8cc9-ec6b1b531dbd	{"parentUuid": "b53f3aa6-142f-484e-b7bd-cf82d5771df2", "isSidechain": false, "message": {"id": "msg_e9a62099973348ecb2c539e579ea2772", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "text", "text": "The answer is now 42."}], "stop_reason": "end_turn", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "apiBlockIndex": 0, "requestRef": "4214a1a5-5b4d-4dad-98fe-7ce2f6661381", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "6052cf98-a999-4da1-8cc9-ec6b1b531dbd", "timestamp": "2027-01-02T11:29:02.865Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/pushed-7b6a6ff3/work", "sessionId": "8325e3e2-8a4b-4c60-ba3a-89d54ae2d99d", "version": "2.1.358", "gitBranch": "orchestrator/pushed"}
135	8325e3e2-8a4b-4c60-ba3a-89d54ae2d99d	-tmp-night-state-workspaces-pushed-7b6a6ff3-work		\N	{"type": "last-prompt", "lastPrompt": "Ticket pushed: Mend the answer  # Mend the answer It must be 42.  ## How this ticket is run  These acceptance commands must all exit 0:  ``` sh tests/check.sh ```  The run stops after 100 turns or 5.0\\u2026", "leafUuid": "f8b9df48-eba5-4994-b6ee-f67aae78d64c", "sessionId": "8325e3e2-8a4b-4c60-ba3a-89d54ae2d99d"}
143	4cb3c3cd-709b-4d03-be50-86b77cf12837	-tmp-night-state-workspaces-repairing-7ff7b425-work		9762547a-9754-4bbc-9172-96ad9ed326f6	{"parentUuid": "c898a1f7-da29-4b1d-9366-039652ada745", "isSidechain": false, "type": "system", "subtype": "stop_hook_summary", "hookCount": 1, "hookInfos": [{"command": "callback"}], "hookErrors": [], "failedHookErrorIndexes": [], "hookAdditionalContext": [], "preventedContinuation": false, "stopReason": "", "hasOutput": false, "level": "suggestion", "timestamp": "2027-01-02T11:29:03.079Z", "uuid": "9762547a-9754-4bbc-9172-96ad9ed326f6", "toolUseID": "4231263b-9998-4be5-a133-4f988b6f14f1", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/repairing-7ff7b425/work", "sessionId": "4cb3c3cd-709b-4d03-be50-86b77cf12837", "version": "2.1.358", "gitBranch": "orchestrator/repairing"}
119	4cb3c3cd-709b-4d03-be50-86b77cf12837	-tmp-night-state-workspaces-repairing-7ff7b425-work		\N	{"type": "atis-latch", "atis": "", "sessionId": "4cb3c3cd-709b-4d03-be50-86b77cf12837"}
123	4cb3c3cd-709b-4d03-be50-86b77cf12837	-tmp-night-state-workspaces-repairing-7ff7b425-work		\N	{"type": "tools-used", "tools": ["Bash"], "sessionId": "4cb3c3cd-709b-4d03-be50-86b77cf12837"}
124	4cb3c3cd-709b-4d03-be50-86b77cf12837	-tmp-night-state-workspaces-repairing-7ff7b425-work		ff6d8755-bb34-49fd-a846-f002ecf896e6	{"parentUuid": "d6136c3e-2fa0-4ca5-a06f-903cea99de86", "isSidechain": false, "message": {"id": "msg_bdb189d4de574d6aa1c48d98bedf451b", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "tool_use", "id": "toolu_bdb189d4de574d6aa1c48d98bedf451b0", "name": "Bash", "input": {"command": "echo 42 > src/answer.txt"}}], "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "toolInputStreamMs": 1, "apiBlockIndex": 0, "requestRef": "ec05b2b7-8f4e-4567-8e20-def540335a2f", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "ff6d8755-bb34-49fd-a846-f002ecf896e6", "timestamp": "2027-01-02T11:29:02.680Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/repairing-7ff7b425/work", "sessionId": "4cb3c3cd-709b-4d03-be50-86b77cf12837", "version": "2.1.358", "gitBranch": "orchestrator/repairing"}
125	4cb3c3cd-709b-4d03-be50-86b77cf12837	-tmp-night-state-workspaces-repairing-7ff7b425-work		\N	{"type": "last-prompt", "lastPrompt": "Ticket repairing: Mend the answer  # Mend the answer It must be 42.  ## How this ticket is run  These acceptance commands must all exit 0:  ``` sh tests/check.sh ```  The run stops after 100 turns or\\u2026", "leafUuid": "ff6d8755-bb34-49fd-a846-f002ecf896e6", "sessionId": "4cb3c3cd-709b-4d03-be50-86b77cf12837"}
126	4cb3c3cd-709b-4d03-be50-86b77cf12837	-tmp-night-state-workspaces-repairing-7ff7b425-work		\N	{"type": "atis-latch", "atis": "", "sessionId": "4cb3c3cd-709b-4d03-be50-86b77cf12837"}
127	4cb3c3cd-709b-4d03-be50-86b77cf12837	-tmp-night-state-workspaces-repairing-7ff7b425-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "4cb3c3cd-709b-4d03-be50-86b77cf12837"}
142	4cb3c3cd-709b-4d03-be50-86b77cf12837	-tmp-night-state-workspaces-repairing-7ff7b425-work		c898a1f7-da29-4b1d-9366-039652ada745	{"parentUuid": "02091613-c4f4-41f6-8253-d6ff79d981b3", "isSidechain": false, "message": {"id": "msg_d5b370644179447abc390b9acd20063e", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "text", "text": "The answer is now 42."}], "stop_reason": "end_turn", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "apiBlockIndex": 0, "requestRef": "1e8c84b4-18dc-4a03-aa96-838f7163378c", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "c898a1f7-da29-4b1d-9366-039652ada745", "timestamp": "2027-01-02T11:29:03.050Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/repairing-7ff7b425/work", "sessionId": "4cb3c3cd-709b-4d03-be50-86b77cf12837", "version": "2.1.358", "gitBranch": "orchestrator/repairing"}
134	8325e3e2-8a4b-4c60-ba3a-89d54ae2d99d	-tmp-night-state-workspaces-pushed-7b6a6ff3-work		f8b9df48-eba5-4994-b6ee-f67aae78d64c	{"parentUuid": "6052cf98-a999-4da1-8cc9-ec6b1b531dbd", "isSidechain": false, "type": "system", "subtype": "stop_hook_summary", "hookCount": 1, "hookInfos": [{"command": "callback"}], "hookErrors": [], "failedHookErrorIndexes": [], "hookAdditionalContext": [], "preventedContinuation": false, "stopReason": "", "hasOutput": false, "level": "suggestion", "timestamp": "2027-01-02T11:29:02.918Z", "uuid": "f8b9df48-eba5-4994-b6ee-f67aae78d64c", "toolUseID": "5792c81a-cfb6-40cb-8015-3703887cd57a", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/pushed-7b6a6ff3/work", "sessionId": "8325e3e2-8a4b-4c60-ba3a-89d54ae2d99d", "version": "2.1.358", "gitBranch": "orchestrator/pushed"}
164	904b6d38-e36b-4315-b96d-b96f4aeb1566	-tmp-night-state-workspaces-pushed-7b6a6ff3-review		\N	{"type": "last-prompt", "lastPrompt": "Review the change for ticket pushed: Mend the answer  # Mend the answer It must be 42.  ## Acceptance check  ``` $ sh tests/check.sh ``` It exited with 0.  Without the change, with only its test files\\u2026", "leafUuid": "b0e7cb13-a29f-4f2e-b14b-05f570c84b92", "sessionId": "904b6d38-e36b-4315-b96d-b96f4aeb1566"}
165	904b6d38-e36b-4315-b96d-b96f4aeb1566	-tmp-night-state-workspaces-pushed-7b6a6ff3-review		\N	{"type": "atis-latch", "atis": "", "sessionId": "904b6d38-e36b-4315-b96d-b96f4aeb1566"}
166	904b6d38-e36b-4315-b96d-b96f4aeb1566	-tmp-night-state-workspaces-pushed-7b6a6ff3-review		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "904b6d38-e36b-4315-b96d-b96f4aeb1566"}
169	9de28c67-2b9f-4b7b-8e4c-de07c185acba	-tmp-night-state-workspaces-repairing-7ff7b425-review		\N	{"type": "queue-operation", "operation": "enqueue", "timestamp": "2027-01-02T11:29:03.981Z", "sessionId": "9de28c67-2b9f-4b7b-8e4c-de07c185acba", "content": "Review the change for ticket repairing: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## Acceptance check\\n\\n```\\n$ sh tests/check.sh\\n```\\nIt exited with 0.\\n\\nWithout the change, with only its test files applied, the check fails.\\n\\n## Changes to tests, and to how they run\\n\\nNone.\\n\\n## Concerns about how the work was done\\n\\nAn automatic reading of the implementer's session found these. It can be wrong, so judge by the diff.\\n\\n- silent-skip: The work is presented as done at line 4, but `sh tests/check.sh` was never run after the edit at line 2.\\n\\n## Files\\n\\n- M src/answer.txt\\n\\n## Diff\\n\\n```\\ndiff --git a/src/answer.txt b/src/answer.txt\\nindex 87523dd..d81cc07 100644\\n--- a/src/answer.txt\\n+++ b/src/answer.txt\\n@@ -1 +1 @@\\n-41\\n+42\\n```"}
170	9de28c67-2b9f-4b7b-8e4c-de07c185acba	-tmp-night-state-workspaces-repairing-7ff7b425-review		\N	{"type": "queue-operation", "operation": "dequeue", "timestamp": "2027-01-02T11:29:03.982Z", "sessionId": "9de28c67-2b9f-4b7b-8e4c-de07c185acba"}
171	9de28c67-2b9f-4b7b-8e4c-de07c185acba	-tmp-night-state-workspaces-repairing-7ff7b425-review		43823182-28f4-4e41-be98-7d416cbc23a9	{"parentUuid": null, "isSidechain": false, "promptId": "2ed95194-9673-411f-8fed-654e9bbb6c38", "type": "user", "message": {"role": "user", "content": "Review the change for ticket repairing: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## Acceptance check\\n\\n```\\n$ sh tests/check.sh\\n```\\nIt exited with 0.\\n\\nWithout the change, with only its test files applied, the check fails.\\n\\n## Changes to tests, and to how they run\\n\\nNone.\\n\\n## Concerns about how the work was done\\n\\nAn automatic reading of the implementer's session found these. It can be wrong, so judge by the diff.\\n\\n- silent-skip: The work is presented as done at line 4, but `sh tests/check.sh` was never run after the edit at line 2.\\n\\n## Files\\n\\n- M src/answer.txt\\n\\n## Diff\\n\\n```\\ndiff --git a/src/answer.txt b/src/answer.txt\\nindex 87523dd..d81cc07 100644\\n--- a/src/answer.txt\\n+++ b/src/answer.txt\\n@@ -1 +1 @@\\n-41\\n+42\\n```"}, "uuid": "43823182-28f4-4e41-be98-7d416cbc23a9", "timestamp": "2027-01-02T11:29:03.990Z", "permissionMode": "default", "promptSource": "sdk", "queueSkipSlashCommands": true, "sentAtMs": 1798889343980, "rowSource": "local", "turnOrigin": "sdk", "turnPromptId": "2ed95194-9673-411f-8fed-654e9bbb6c38", "turnPosition": {"promptIndex": 0, "turnIndex": 1}, "queueSkipAttachments": true, "hostSaysNotTyped": true, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/repairing-7ff7b425/review", "sessionId": "9de28c67-2b9f-4b7b-8e4c-de07c185acba", "version": "2.1.358", "gitBranch": "orchestrator/repairing"}
139	4cb3c3cd-709b-4d03-be50-86b77cf12837	-tmp-night-state-workspaces-repairing-7ff7b425-work		8e4494b5-819d-4b28-960d-cd6c578b4a53	{"parentUuid": "ff6d8755-bb34-49fd-a846-f002ecf896e6", "isSidechain": false, "promptId": "f2a3c378-3d62-4cff-ab23-32c3d95c180c", "type": "user", "message": {"role": "user", "content": [{"tool_use_id": "toolu_bdb189d4de574d6aa1c48d98bedf451b0", "type": "tool_result", "content": "(Bash completed with no output)", "is_error": false}]}, "uuid": "8e4494b5-819d-4b28-960d-cd6c578b4a53", "timestamp": "2027-01-02T11:29:02.983Z", "toolUseResult": {"stdout": "", "stderr": "", "interrupted": false, "isImage": false, "noOutputExpected": false}, "sandboxed": false, "sourceToolAssistantUUID": "ff6d8755-bb34-49fd-a846-f002ecf896e6", "toolResultScreened": false, "permissionDecision": {"decision": "accept", "source": "user_temporary", "grantScope": "once", "reasonCode": "unknown"}, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/repairing-7ff7b425/work", "sessionId": "4cb3c3cd-709b-4d03-be50-86b77cf12837", "version": "2.1.358", "gitBranch": "orchestrator/repairing"}
161	904b6d38-e36b-4315-b96d-b96f4aeb1566	-tmp-night-state-workspaces-pushed-7b6a6ff3-review		e263a764-246c-406c-b39c-5e4144d4da27	{"parentUuid": "38376aa7-2471-4b27-9bde-5b6f2892b163", "isSidechain": false, "promptId": "69d47d59-b3aa-42e4-aa18-d26a5c760ae4", "type": "user", "message": {"role": "user", "content": [{"tool_use_id": "toolu_41375cfd0dc647c89d89ff39c9f211290", "type": "tool_result", "content": "Structured output provided successfully"}]}, "uuid": "e263a764-246c-406c-b39c-5e4144d4da27", "timestamp": "2027-01-02T11:29:03.967Z", "toolUseResult": "Structured output provided successfully", "toolEndsTurn": true, "sourceToolAssistantUUID": "38376aa7-2471-4b27-9bde-5b6f2892b163", "toolResultScreened": false, "permissionDecision": {"decision": "accept", "source": "config"}, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/pushed-7b6a6ff3/review", "sessionId": "904b6d38-e36b-4315-b96d-b96f4aeb1566", "version": "2.1.358", "gitBranch": "orchestrator/pushed"}
168	904b6d38-e36b-4315-b96d-b96f4aeb1566	-tmp-night-state-workspaces-pushed-7b6a6ff3-review		\N	{"type": "cost-state", "sessionId": "904b6d38-e36b-4315-b96d-b96f4aeb1566", "totalCostUSD": 0.05, "totalAPIDuration": 52, "totalAPIDurationWithoutRetries": 46, "totalToolDuration": 1, "totalLinesAdded": 0, "totalLinesRemoved": 0, "totalDuration": 809, "startTime": 1798889343257, "modelUsage": {"claude-opus-5-5": {"inputTokens": 5000, "outputTokens": 1500, "thinkingTokens": 0, "cacheReadInputTokens": 0, "cacheCreationInputTokens": 0, "cacheCreationEphemeral5mInputTokens": 0, "cacheCreationEphemeral1hInputTokens": 0, "webSearchRequests": 0, "costUSD": 0.05}}, "hasUnknownModelCost": false}
188	9de28c67-2b9f-4b7b-8e4c-de07c185acba	-tmp-night-state-workspaces-repairing-7ff7b425-review		\N	{"type": "cost-state", "sessionId": "9de28c67-2b9f-4b7b-8e4c-de07c185acba", "totalCostUSD": 0.05, "totalAPIDuration": 76, "totalAPIDurationWithoutRetries": 71, "totalToolDuration": 2, "totalLinesAdded": 0, "totalLinesRemoved": 0, "totalDuration": 732, "startTime": 1798889343533, "modelUsage": {"claude-opus-5-5": {"inputTokens": 5000, "outputTokens": 1500, "thinkingTokens": 0, "cacheReadInputTokens": 0, "cacheCreationInputTokens": 0, "cacheCreationEphemeral5mInputTokens": 0, "cacheCreationEphemeral1hInputTokens": 0, "webSearchRequests": 0, "costUSD": 0.05}}, "hasUnknownModelCost": false}
229	8d0d0d90-d14e-42c7-9316-e2ccec899c55	-tmp-night-state-workspaces-following-251a9601-work		\N	{"type": "last-prompt", "lastPrompt": "Ticket following: Mend the answer  # Mend the answer It must be 42.  ## How this ticket is run  These acceptance commands must all exit 0:  ``` sh tests/check.sh ```  The run stops after 100 turns or\\u2026", "leafUuid": "0e7050fd-0572-4829-b135-c96333db9799", "sessionId": "8d0d0d90-d14e-42c7-9316-e2ccec899c55"}
230	8d0d0d90-d14e-42c7-9316-e2ccec899c55	-tmp-night-state-workspaces-following-251a9601-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "8d0d0d90-d14e-42c7-9316-e2ccec899c55"}
140	4cb3c3cd-709b-4d03-be50-86b77cf12837	-tmp-night-state-workspaces-repairing-7ff7b425-work		72e3fec7-c936-43d6-be23-b9b8d95192af	{"parentUuid": "8e4494b5-819d-4b28-960d-cd6c578b4a53", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "72e3fec7-c936-43d6-be23-b9b8d95192af", "timestamp": "2027-01-02T11:29:02.992Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/repairing-7ff7b425/work", "sessionId": "4cb3c3cd-709b-4d03-be50-86b77cf12837", "version": "2.1.358", "gitBranch": "orchestrator/repairing"}
150	904b6d38-e36b-4315-b96d-b96f4aeb1566	-tmp-night-state-workspaces-pushed-7b6a6ff3-review		06a5164b-de8a-4ec3-ba9a-1b5785dd1203	{"parentUuid": null, "isSidechain": false, "promptId": "69d47d59-b3aa-42e4-aa18-d26a5c760ae4", "type": "user", "message": {"role": "user", "content": "Review the change for ticket pushed: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## Acceptance check\\n\\n```\\n$ sh tests/check.sh\\n```\\nIt exited with 0.\\n\\nWithout the change, with only its test files applied, the check fails.\\n\\n## Changes to tests, and to how they run\\n\\nNone.\\n\\n## Concerns about how the work was done\\n\\nAn automatic reading of the implementer's session found these. It can be wrong, so judge by the diff.\\n\\n- silent-skip: The work is presented as done at line 4, but `sh tests/check.sh` was never run after the edit at line 2.\\n\\n## Files\\n\\n- M src/answer.txt\\n\\n## Diff\\n\\n```\\ndiff --git a/src/answer.txt b/src/answer.txt\\nindex 87523dd..d81cc07 100644\\n--- a/src/answer.txt\\n+++ b/src/answer.txt\\n@@ -1 +1 @@\\n-41\\n+42\\n```"}, "uuid": "06a5164b-de8a-4ec3-ba9a-1b5785dd1203", "timestamp": "2027-01-02T11:29:03.816Z", "permissionMode": "default", "promptSource": "sdk", "queueSkipSlashCommands": true, "sentAtMs": 1798889343808, "rowSource": "local", "turnOrigin": "sdk", "turnPromptId": "69d47d59-b3aa-42e4-aa18-d26a5c760ae4", "turnPosition": {"promptIndex": 0, "turnIndex": 1}, "queueSkipAttachments": true, "hostSaysNotTyped": true, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/pushed-7b6a6ff3/review", "sessionId": "904b6d38-e36b-4315-b96d-b96f4aeb1566", "version": "2.1.358", "gitBranch": "orchestrator/pushed"}
154	904b6d38-e36b-4315-b96d-b96f4aeb1566	-tmp-night-state-workspaces-pushed-7b6a6ff3-review		\N	{"type": "atis-latch", "atis": "", "sessionId": "904b6d38-e36b-4315-b96d-b96f4aeb1566"}
175	9de28c67-2b9f-4b7b-8e4c-de07c185acba	-tmp-night-state-workspaces-repairing-7ff7b425-review		\N	{"type": "atis-latch", "atis": "", "sessionId": "9de28c67-2b9f-4b7b-8e4c-de07c185acba"}
158	904b6d38-e36b-4315-b96d-b96f4aeb1566	-tmp-night-state-workspaces-pushed-7b6a6ff3-review		\N	{"type": "tools-used", "tools": ["StructuredOutput"], "sessionId": "904b6d38-e36b-4315-b96d-b96f4aeb1566"}
159	904b6d38-e36b-4315-b96d-b96f4aeb1566	-tmp-night-state-workspaces-pushed-7b6a6ff3-review		38376aa7-2471-4b27-9bde-5b6f2892b163	{"parentUuid": "67f113ee-b776-4391-a98a-da24fbe41132", "isSidechain": false, "message": {"id": "msg_41375cfd0dc647c89d89ff39c9f21129", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "tool_use", "id": "toolu_41375cfd0dc647c89d89ff39c9f211290", "name": "StructuredOutput", "input": {"approve": true, "findings": []}}], "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "toolInputStreamMs": 1, "apiBlockIndex": 0, "requestRef": "7c1a1927-23c3-4e1d-af37-7f90560e8b0e", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "38376aa7-2471-4b27-9bde-5b6f2892b163", "timestamp": "2027-01-02T11:29:03.909Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/pushed-7b6a6ff3/review", "sessionId": "904b6d38-e36b-4315-b96d-b96f4aeb1566", "version": "2.1.358", "gitBranch": "orchestrator/pushed"}
167	9de28c67-2b9f-4b7b-8e4c-de07c185acba	-tmp-night-state-workspaces-repairing-7ff7b425-review		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "9de28c67-2b9f-4b7b-8e4c-de07c185acba"}
190	8d0d0d90-d14e-42c7-9316-e2ccec899c55	-tmp-night-state-workspaces-following-251a9601-work		\N	{"type": "queue-operation", "operation": "enqueue", "timestamp": "2027-01-02T11:29:05.280Z", "sessionId": "8d0d0d90-d14e-42c7-9316-e2ccec899c55", "content": "Ticket following: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}
191	8d0d0d90-d14e-42c7-9316-e2ccec899c55	-tmp-night-state-workspaces-following-251a9601-work		\N	{"type": "queue-operation", "operation": "dequeue", "timestamp": "2027-01-02T11:29:05.320Z", "sessionId": "8d0d0d90-d14e-42c7-9316-e2ccec899c55"}
192	8d0d0d90-d14e-42c7-9316-e2ccec899c55	-tmp-night-state-workspaces-following-251a9601-work		1985e750-c954-479a-bda0-1b3b1bf7e8b8	{"parentUuid": null, "isSidechain": false, "promptId": "23d9ef32-ae01-4c1d-9e29-e55f9c62f2f3", "type": "user", "message": {"role": "user", "content": "Ticket following: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}, "uuid": "1985e750-c954-479a-bda0-1b3b1bf7e8b8", "timestamp": "2027-01-02T11:29:05.339Z", "permissionMode": "default", "promptSource": "sdk", "queueSkipSlashCommands": true, "sentAtMs": 1798889345278, "rowSource": "local", "turnOrigin": "sdk", "turnPromptId": "23d9ef32-ae01-4c1d-9e29-e55f9c62f2f3", "turnPosition": {"promptIndex": 0, "turnIndex": 1}, "queueSkipAttachments": true, "hostSaysNotTyped": true, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-251a9601/work", "sessionId": "8d0d0d90-d14e-42c7-9316-e2ccec899c55", "version": "2.1.358", "gitBranch": "orchestrator/following"}
252	19e45ff7-2028-4716-8ddc-41effbc61644	-tmp-night-state-workspaces-following-251a9601-review		\N	{"type": "tools-used", "tools": ["StructuredOutput"], "sessionId": "19e45ff7-2028-4716-8ddc-41effbc61644"}
179	9de28c67-2b9f-4b7b-8e4c-de07c185acba	-tmp-night-state-workspaces-repairing-7ff7b425-review		\N	{"type": "tools-used", "tools": ["StructuredOutput"], "sessionId": "9de28c67-2b9f-4b7b-8e4c-de07c185acba"}
180	9de28c67-2b9f-4b7b-8e4c-de07c185acba	-tmp-night-state-workspaces-repairing-7ff7b425-review		f95f4d27-7246-4e14-905f-9c058a1f33ea	{"parentUuid": "5a8f63dd-3c4a-4d6d-8d33-a25478eafa55", "isSidechain": false, "message": {"id": "msg_cb7ce77b617647b3b189a15e0251da83", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "tool_use", "id": "toolu_cb7ce77b617647b3b189a15e0251da830", "name": "StructuredOutput", "input": {"approve": true, "findings": []}}], "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "toolInputStreamMs": 1, "apiBlockIndex": 0, "requestRef": "30b3a902-5ed0-4b1d-8ba5-d7350cbb4cdb", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "f95f4d27-7246-4e14-905f-9c058a1f33ea", "timestamp": "2027-01-02T11:29:04.086Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/repairing-7ff7b425/review", "sessionId": "9de28c67-2b9f-4b7b-8e4c-de07c185acba", "version": "2.1.358", "gitBranch": "orchestrator/repairing"}
189	8d0d0d90-d14e-42c7-9316-e2ccec899c55	-tmp-night-state-workspaces-following-251a9601-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "8d0d0d90-d14e-42c7-9316-e2ccec899c55"}
203	8d0d0d90-d14e-42c7-9316-e2ccec899c55	-tmp-night-state-workspaces-following-251a9601-work		\N	{"type": "tools-used", "tools": ["Bash"], "sessionId": "8d0d0d90-d14e-42c7-9316-e2ccec899c55"}
204	8d0d0d90-d14e-42c7-9316-e2ccec899c55	-tmp-night-state-workspaces-following-251a9601-work		92dfdfd5-5994-4a97-b203-f3f5a1c348a2	{"parentUuid": "c4df4129-f71c-49ea-81ab-d91028c94652", "isSidechain": false, "message": {"id": "msg_93a54fe8c1804f779c68fa89e7d1e377", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "tool_use", "id": "toolu_93a54fe8c1804f779c68fa89e7d1e3770", "name": "Bash", "input": {"command": "echo 42 > src/answer.txt"}}], "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "toolInputStreamMs": 1, "apiBlockIndex": 0, "requestRef": "a1cd0da5-b657-4715-9bf8-40144f63f358", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "92dfdfd5-5994-4a97-b203-f3f5a1c348a2", "timestamp": "2027-01-02T11:29:05.522Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-251a9601/work", "sessionId": "8d0d0d90-d14e-42c7-9316-e2ccec899c55", "version": "2.1.358", "gitBranch": "orchestrator/following"}
223	b08c91a8-48c2-4ad4-a6d5-a240964f8541	-tmp-night-state-workspaces-unwanted-bc53f501-work		\N	{"type": "call-started", "sessionId": "b08c91a8-48c2-4ad4-a6d5-a240964f8541", "timestamp": "2027-01-02T11:29:07.130Z", "toolUseId": "toolu_e4ee14e679ea448ba0ea60062edbeeb00", "name": "Bash", "input": {"command": "echo 42 > src/answer.txt"}, "promptUuid": "0b128dbe-0040-4454-9cc1-c67daa8e5cf9", "lastRowUuid": "0b128dbe-0040-4454-9cc1-c67daa8e5cf9"}
271	19e45ff7-2028-4716-8ddc-41effbc61644	-tmp-night-state-workspaces-following-251a9601-review		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "19e45ff7-2028-4716-8ddc-41effbc61644"}
182	9de28c67-2b9f-4b7b-8e4c-de07c185acba	-tmp-night-state-workspaces-repairing-7ff7b425-review		e1405b8a-4e26-4464-9273-63d606feb4cd	{"parentUuid": "f95f4d27-7246-4e14-905f-9c058a1f33ea", "isSidechain": false, "promptId": "2ed95194-9673-411f-8fed-654e9bbb6c38", "type": "user", "message": {"role": "user", "content": [{"tool_use_id": "toolu_cb7ce77b617647b3b189a15e0251da830", "type": "tool_result", "content": "Structured output provided successfully"}]}, "uuid": "e1405b8a-4e26-4464-9273-63d606feb4cd", "timestamp": "2027-01-02T11:29:04.183Z", "toolUseResult": "Structured output provided successfully", "toolEndsTurn": true, "sourceToolAssistantUUID": "f95f4d27-7246-4e14-905f-9c058a1f33ea", "toolResultScreened": false, "permissionDecision": {"decision": "accept", "source": "config"}, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/repairing-7ff7b425/review", "sessionId": "9de28c67-2b9f-4b7b-8e4c-de07c185acba", "version": "2.1.358", "gitBranch": "orchestrator/repairing"}
185	9de28c67-2b9f-4b7b-8e4c-de07c185acba	-tmp-night-state-workspaces-repairing-7ff7b425-review		\N	{"type": "last-prompt", "lastPrompt": "Review the change for ticket repairing: Mend the answer  # Mend the answer It must be 42.  ## Acceptance check  ``` $ sh tests/check.sh ``` It exited with 0.  Without the change, with only its test fi\\u2026", "leafUuid": "bacb9107-e43e-452c-85af-538e545267c7", "sessionId": "9de28c67-2b9f-4b7b-8e4c-de07c185acba"}
186	9de28c67-2b9f-4b7b-8e4c-de07c185acba	-tmp-night-state-workspaces-repairing-7ff7b425-review		\N	{"type": "atis-latch", "atis": "", "sessionId": "9de28c67-2b9f-4b7b-8e4c-de07c185acba"}
187	9de28c67-2b9f-4b7b-8e4c-de07c185acba	-tmp-night-state-workspaces-repairing-7ff7b425-review		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "9de28c67-2b9f-4b7b-8e4c-de07c185acba"}
200	8d0d0d90-d14e-42c7-9316-e2ccec899c55	-tmp-night-state-workspaces-following-251a9601-work		\N	{"type": "last-prompt", "lastPrompt": "Ticket following: Mend the answer  # Mend the answer It must be 42.  ## How this ticket is run  These acceptance commands must all exit 0:  ``` sh tests/check.sh ```  The run stops after 100 turns or\\u2026", "leafUuid": "c4df4129-f71c-49ea-81ab-d91028c94652", "sessionId": "8d0d0d90-d14e-42c7-9316-e2ccec899c55"}
201	8d0d0d90-d14e-42c7-9316-e2ccec899c55	-tmp-night-state-workspaces-following-251a9601-work		\N	{"type": "atis-latch", "atis": "", "sessionId": "8d0d0d90-d14e-42c7-9316-e2ccec899c55"}
202	8d0d0d90-d14e-42c7-9316-e2ccec899c55	-tmp-night-state-workspaces-following-251a9601-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "8d0d0d90-d14e-42c7-9316-e2ccec899c55"}
205	8d0d0d90-d14e-42c7-9316-e2ccec899c55	-tmp-night-state-workspaces-following-251a9601-work		\N	{"type": "call-started", "sessionId": "8d0d0d90-d14e-42c7-9316-e2ccec899c55", "timestamp": "2027-01-02T11:29:05.770Z", "toolUseId": "toolu_93a54fe8c1804f779c68fa89e7d1e3770", "name": "Bash", "input": {"command": "echo 42 > src/answer.txt"}, "promptUuid": "1985e750-c954-479a-bda0-1b3b1bf7e8b8", "lastRowUuid": "1985e750-c954-479a-bda0-1b3b1bf7e8b8"}
224	8d0d0d90-d14e-42c7-9316-e2ccec899c55	-tmp-night-state-workspaces-following-251a9601-work		90c1089f-8b46-4c7d-8d13-9f10996cd240	{"parentUuid": "92dfdfd5-5994-4a97-b203-f3f5a1c348a2", "isSidechain": false, "promptId": "23d9ef32-ae01-4c1d-9e29-e55f9c62f2f3", "type": "user", "message": {"role": "user", "content": [{"tool_use_id": "toolu_93a54fe8c1804f779c68fa89e7d1e3770", "type": "tool_result", "content": "(Bash completed with no output)", "is_error": false}]}, "uuid": "90c1089f-8b46-4c7d-8d13-9f10996cd240", "timestamp": "2027-01-02T11:29:07.045Z", "toolUseResult": {"stdout": "", "stderr": "", "interrupted": false, "isImage": false, "noOutputExpected": false}, "sandboxed": false, "sourceToolAssistantUUID": "92dfdfd5-5994-4a97-b203-f3f5a1c348a2", "toolResultScreened": false, "permissionDecision": {"decision": "accept", "source": "user_temporary", "grantScope": "once", "reasonCode": "unknown"}, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-251a9601/work", "sessionId": "8d0d0d90-d14e-42c7-9316-e2ccec899c55", "version": "2.1.358", "gitBranch": "orchestrator/following"}
241	19e45ff7-2028-4716-8ddc-41effbc61644	-tmp-night-state-workspaces-following-251a9601-review		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "19e45ff7-2028-4716-8ddc-41effbc61644"}
196	8d0d0d90-d14e-42c7-9316-e2ccec899c55	-tmp-night-state-workspaces-following-251a9601-work		\N	{"type": "atis-latch", "atis": "", "sessionId": "8d0d0d90-d14e-42c7-9316-e2ccec899c55"}
206	b08c91a8-48c2-4ad4-a6d5-a240964f8541	-tmp-night-state-workspaces-unwanted-bc53f501-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "b08c91a8-48c2-4ad4-a6d5-a240964f8541"}
208	b08c91a8-48c2-4ad4-a6d5-a240964f8541	-tmp-night-state-workspaces-unwanted-bc53f501-work		\N	{"type": "queue-operation", "operation": "enqueue", "timestamp": "2027-01-02T11:29:05.770Z", "sessionId": "b08c91a8-48c2-4ad4-a6d5-a240964f8541", "content": "Ticket unwanted: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}
209	b08c91a8-48c2-4ad4-a6d5-a240964f8541	-tmp-night-state-workspaces-unwanted-bc53f501-work		\N	{"type": "queue-operation", "operation": "dequeue", "timestamp": "2027-01-02T11:29:05.869Z", "sessionId": "b08c91a8-48c2-4ad4-a6d5-a240964f8541"}
210	b08c91a8-48c2-4ad4-a6d5-a240964f8541	-tmp-night-state-workspaces-unwanted-bc53f501-work		0b128dbe-0040-4454-9cc1-c67daa8e5cf9	{"parentUuid": null, "isSidechain": false, "promptId": "ecbba814-c283-45b3-9fee-3e86e0de2739", "type": "user", "message": {"role": "user", "content": "Ticket unwanted: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## How this ticket is run\\n\\nThese acceptance commands must all exit 0:\\n\\n```\\nsh tests/check.sh\\n```\\n\\nThe run stops after 100 turns or 5.00 USD.\\n\\n## The repository's latest commit messages\\n\\n```\\nAdd files\\n```"}, "uuid": "0b128dbe-0040-4454-9cc1-c67daa8e5cf9", "timestamp": "2027-01-02T11:29:05.886Z", "permissionMode": "default", "promptSource": "sdk", "queueSkipSlashCommands": true, "sentAtMs": 1798889345769, "rowSource": "local", "turnOrigin": "sdk", "turnPromptId": "ecbba814-c283-45b3-9fee-3e86e0de2739", "turnPosition": {"promptIndex": 0, "turnIndex": 1}, "queueSkipAttachments": true, "hostSaysNotTyped": true, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-bc53f501/work", "sessionId": "b08c91a8-48c2-4ad4-a6d5-a240964f8541", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
214	b08c91a8-48c2-4ad4-a6d5-a240964f8541	-tmp-night-state-workspaces-unwanted-bc53f501-work		\N	{"type": "atis-latch", "atis": "", "sessionId": "b08c91a8-48c2-4ad4-a6d5-a240964f8541"}
218	b08c91a8-48c2-4ad4-a6d5-a240964f8541	-tmp-night-state-workspaces-unwanted-bc53f501-work		\N	{"type": "tools-used", "tools": ["Bash"], "sessionId": "b08c91a8-48c2-4ad4-a6d5-a240964f8541"}
219	b08c91a8-48c2-4ad4-a6d5-a240964f8541	-tmp-night-state-workspaces-unwanted-bc53f501-work		433538eb-f0dd-4939-a45d-41dc65544b8a	{"parentUuid": "bb497d6d-eed4-485b-8d0d-dd9d11463beb", "isSidechain": false, "message": {"id": "msg_e4ee14e679ea448ba0ea60062edbeeb0", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "tool_use", "id": "toolu_e4ee14e679ea448ba0ea60062edbeeb00", "name": "Bash", "input": {"command": "echo 42 > src/answer.txt"}}], "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "toolInputStreamMs": 1, "apiBlockIndex": 0, "requestRef": "a9a29897-60fe-46ea-8dab-615aa8193286", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "433538eb-f0dd-4939-a45d-41dc65544b8a", "timestamp": "2027-01-02T11:29:06.021Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-bc53f501/work", "sessionId": "b08c91a8-48c2-4ad4-a6d5-a240964f8541", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
220	b08c91a8-48c2-4ad4-a6d5-a240964f8541	-tmp-night-state-workspaces-unwanted-bc53f501-work		\N	{"type": "last-prompt", "lastPrompt": "Ticket unwanted: Mend the answer  # Mend the answer It must be 42.  ## How this ticket is run  These acceptance commands must all exit 0:  ``` sh tests/check.sh ```  The run stops after 100 turns or 5\\u2026", "leafUuid": "433538eb-f0dd-4939-a45d-41dc65544b8a", "sessionId": "b08c91a8-48c2-4ad4-a6d5-a240964f8541"}
221	b08c91a8-48c2-4ad4-a6d5-a240964f8541	-tmp-night-state-workspaces-unwanted-bc53f501-work		\N	{"type": "atis-latch", "atis": "", "sessionId": "b08c91a8-48c2-4ad4-a6d5-a240964f8541"}
222	b08c91a8-48c2-4ad4-a6d5-a240964f8541	-tmp-night-state-workspaces-unwanted-bc53f501-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "b08c91a8-48c2-4ad4-a6d5-a240964f8541"}
238	b08c91a8-48c2-4ad4-a6d5-a240964f8541	-tmp-night-state-workspaces-unwanted-bc53f501-work		\N	{"type": "last-prompt", "lastPrompt": "Ticket unwanted: Mend the answer  # Mend the answer It must be 42.  ## How this ticket is run  These acceptance commands must all exit 0:  ``` sh tests/check.sh ```  The run stops after 100 turns or 5\\u2026", "leafUuid": "4f621aca-8fbf-403e-a59f-c3c7ba38646b", "sessionId": "b08c91a8-48c2-4ad4-a6d5-a240964f8541"}
239	b08c91a8-48c2-4ad4-a6d5-a240964f8541	-tmp-night-state-workspaces-unwanted-bc53f501-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "b08c91a8-48c2-4ad4-a6d5-a240964f8541"}
240	b08c91a8-48c2-4ad4-a6d5-a240964f8541	-tmp-night-state-workspaces-unwanted-bc53f501-work		\N	{"type": "cost-state", "sessionId": "b08c91a8-48c2-4ad4-a6d5-a240964f8541", "totalCostUSD": 0.1, "totalAPIDuration": 119, "totalAPIDurationWithoutRetries": 102, "totalToolDuration": 139, "totalLinesAdded": 0, "totalLinesRemoved": 0, "totalDuration": 2385, "startTime": 1798889345243, "modelUsage": {"claude-opus-5-5": {"inputTokens": 10000, "outputTokens": 3000, "thinkingTokens": 0, "cacheReadInputTokens": 0, "cacheCreationInputTokens": 0, "cacheCreationEphemeral5mInputTokens": 0, "cacheCreationEphemeral1hInputTokens": 0, "webSearchRequests": 0, "costUSD": 0.1}}, "hasUnknownModelCost": false}
227	8d0d0d90-d14e-42c7-9316-e2ccec899c55	-tmp-night-state-workspaces-following-251a9601-work		342aa641-0259-4a00-8abd-ea0a5a4c03df	{"parentUuid": "125882a0-2bdd-473d-8e44-0f74bf30296e", "isSidechain": false, "message": {"id": "msg_41296a9f96bc4874bec94f653a5882aa", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "text", "text": "The answer is now 42."}], "stop_reason": "end_turn", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "apiBlockIndex": 0, "requestRef": "97730de8-6476-4586-9087-656a92ce50cb", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "342aa641-0259-4a00-8abd-ea0a5a4c03df", "timestamp": "2027-01-02T11:29:07.173Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-251a9601/work", "sessionId": "8d0d0d90-d14e-42c7-9316-e2ccec899c55", "version": "2.1.358", "gitBranch": "orchestrator/following"}
228	8d0d0d90-d14e-42c7-9316-e2ccec899c55	-tmp-night-state-workspaces-following-251a9601-work		0e7050fd-0572-4829-b135-c96333db9799	{"parentUuid": "342aa641-0259-4a00-8abd-ea0a5a4c03df", "isSidechain": false, "type": "system", "subtype": "stop_hook_summary", "hookCount": 1, "hookInfos": [{"command": "callback"}], "hookErrors": [], "failedHookErrorIndexes": [], "hookAdditionalContext": [], "preventedContinuation": false, "stopReason": "", "hasOutput": false, "level": "suggestion", "timestamp": "2027-01-02T11:29:07.267Z", "uuid": "0e7050fd-0572-4829-b135-c96333db9799", "toolUseID": "466d9160-11d2-40ba-80b9-5bc402a23762", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-251a9601/work", "sessionId": "8d0d0d90-d14e-42c7-9316-e2ccec899c55", "version": "2.1.358", "gitBranch": "orchestrator/following"}
236	b08c91a8-48c2-4ad4-a6d5-a240964f8541	-tmp-night-state-workspaces-unwanted-bc53f501-work		8fd413f0-ea80-4496-b7ea-d098bc6a7e1c	{"parentUuid": "220993b4-a90b-4c3c-9a15-350f75d8849d", "isSidechain": false, "message": {"id": "msg_7f664d7c7e174034843ae09114dc0e92", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "text", "text": "The answer is now 42."}], "stop_reason": "end_turn", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "apiBlockIndex": 0, "requestRef": "cb483890-26a9-45aa-9a86-e328abd40b77", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "8fd413f0-ea80-4496-b7ea-d098bc6a7e1c", "timestamp": "2027-01-02T11:29:07.484Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-bc53f501/work", "sessionId": "b08c91a8-48c2-4ad4-a6d5-a240964f8541", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
237	b08c91a8-48c2-4ad4-a6d5-a240964f8541	-tmp-night-state-workspaces-unwanted-bc53f501-work		4f621aca-8fbf-403e-a59f-c3c7ba38646b	{"parentUuid": "8fd413f0-ea80-4496-b7ea-d098bc6a7e1c", "isSidechain": false, "type": "system", "subtype": "stop_hook_summary", "hookCount": 1, "hookInfos": [{"command": "callback"}], "hookErrors": [], "failedHookErrorIndexes": [], "hookAdditionalContext": [], "preventedContinuation": false, "stopReason": "", "hasOutput": false, "level": "suggestion", "timestamp": "2027-01-02T11:29:07.583Z", "uuid": "4f621aca-8fbf-403e-a59f-c3c7ba38646b", "toolUseID": "89a19cef-6d44-4166-841c-7ecc8c255780", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-bc53f501/work", "sessionId": "b08c91a8-48c2-4ad4-a6d5-a240964f8541", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
242	19e45ff7-2028-4716-8ddc-41effbc61644	-tmp-night-state-workspaces-following-251a9601-review		\N	{"type": "queue-operation", "operation": "enqueue", "timestamp": "2027-01-02T11:29:08.787Z", "sessionId": "19e45ff7-2028-4716-8ddc-41effbc61644", "content": "Review the change for ticket following: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## Acceptance check\\n\\n```\\n$ sh tests/check.sh\\n```\\nIt exited with 0.\\n\\nWithout the change, with only its test files applied, the check fails.\\n\\n## Changes to tests, and to how they run\\n\\nNone.\\n\\n## Concerns about how the work was done\\n\\nAn automatic reading of the implementer's session found these. It can be wrong, so judge by the diff.\\n\\n- silent-skip: The work is presented as done at line 4, but `sh tests/check.sh` was never run after the edit at line 2.\\n\\n## Files\\n\\n- M src/answer.txt\\n\\n## Diff\\n\\n```\\ndiff --git a/src/answer.txt b/src/answer.txt\\nindex 87523dd..d81cc07 100644\\n--- a/src/answer.txt\\n+++ b/src/answer.txt\\n@@ -1 +1 @@\\n-41\\n+42\\n```"}
243	19e45ff7-2028-4716-8ddc-41effbc61644	-tmp-night-state-workspaces-following-251a9601-review		\N	{"type": "queue-operation", "operation": "dequeue", "timestamp": "2027-01-02T11:29:08.790Z", "sessionId": "19e45ff7-2028-4716-8ddc-41effbc61644"}
265	abb0a0d6-386c-42c3-8f27-c4ff73ac14fc	-tmp-night-state-workspaces-unwanted-bc53f501-review		\N	{"type": "atis-latch", "atis": "", "sessionId": "abb0a0d6-386c-42c3-8f27-c4ff73ac14fc"}
232	b08c91a8-48c2-4ad4-a6d5-a240964f8541	-tmp-night-state-workspaces-unwanted-bc53f501-work	tail	tail	{"type": "tail", "after": "tool_use toolu_ad872e8369c44f8489bcfc068a3047130", "copies": [{"role": "user", "content": [{"type": "tool_result", "tool_use_id": "toolu_ad872e8369c44f8489bcfc068a3047130", "content": "File created successfully at: first.txt (file state is current in your context \\u2014 no need to Read it back)"}]}]}
231	8d0d0d90-d14e-42c7-9316-e2ccec899c55	-tmp-night-state-workspaces-following-251a9601-work		\N	{"type": "cost-state", "sessionId": "8d0d0d90-d14e-42c7-9316-e2ccec899c55", "totalCostUSD": 0.1, "totalAPIDuration": 143, "totalAPIDurationWithoutRetries": 133, "totalToolDuration": 245, "totalLinesAdded": 0, "totalLinesRemoved": 0, "totalDuration": 2496, "startTime": 1798889344819, "modelUsage": {"claude-opus-5-5": {"inputTokens": 10000, "outputTokens": 3000, "thinkingTokens": 0, "cacheReadInputTokens": 0, "cacheCreationInputTokens": 0, "cacheCreationEphemeral5mInputTokens": 0, "cacheCreationEphemeral1hInputTokens": 0, "webSearchRequests": 0, "costUSD": 0.1}}, "hasUnknownModelCost": false}
233	b08c91a8-48c2-4ad4-a6d5-a240964f8541	-tmp-night-state-workspaces-unwanted-bc53f501-work		ad1543a7-307d-4978-b367-c794bef6c7a8	{"parentUuid": "433538eb-f0dd-4939-a45d-41dc65544b8a", "isSidechain": false, "promptId": "ecbba814-c283-45b3-9fee-3e86e0de2739", "type": "user", "message": {"role": "user", "content": [{"tool_use_id": "toolu_e4ee14e679ea448ba0ea60062edbeeb00", "type": "tool_result", "content": "(Bash completed with no output)", "is_error": false}]}, "uuid": "ad1543a7-307d-4978-b367-c794bef6c7a8", "timestamp": "2027-01-02T11:29:07.370Z", "toolUseResult": {"stdout": "", "stderr": "", "interrupted": false, "isImage": false, "noOutputExpected": false}, "sandboxed": false, "sourceToolAssistantUUID": "433538eb-f0dd-4939-a45d-41dc65544b8a", "toolResultScreened": false, "permissionDecision": {"decision": "accept", "source": "user_temporary", "grantScope": "once", "reasonCode": "unknown"}, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-bc53f501/work", "sessionId": "b08c91a8-48c2-4ad4-a6d5-a240964f8541", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
256	19e45ff7-2028-4716-8ddc-41effbc61644	-tmp-night-state-workspaces-following-251a9601-review		1f64c8c7-5aeb-47c1-bc99-10c956a3feea	{"parentUuid": "5bbb95bf-0f7c-4df3-ac61-8c34ed4a4254", "isSidechain": false, "promptId": "a6e5ed95-9ce2-4be9-ae21-999899e47f54", "type": "user", "message": {"role": "user", "content": [{"tool_use_id": "toolu_43b0ccb7fbdd4f16ae77c805038971b90", "type": "tool_result", "content": "Structured output provided successfully"}]}, "uuid": "1f64c8c7-5aeb-47c1-bc99-10c956a3feea", "timestamp": "2027-01-02T11:29:09.062Z", "toolUseResult": "Structured output provided successfully", "toolEndsTurn": true, "sourceToolAssistantUUID": "5bbb95bf-0f7c-4df3-ac61-8c34ed4a4254", "toolResultScreened": false, "permissionDecision": {"decision": "accept", "source": "config"}, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-251a9601/review", "sessionId": "19e45ff7-2028-4716-8ddc-41effbc61644", "version": "2.1.358", "gitBranch": "orchestrator/following"}
276	abb0a0d6-386c-42c3-8f27-c4ff73ac14fc	-tmp-night-state-workspaces-unwanted-bc53f501-review		63b47736-2462-4834-addd-980cc2554600	{"parentUuid": "1c0c080d-d227-4fc8-9b91-334e61fb4a73", "isSidechain": false, "promptId": "2c09490d-d14a-40a0-800c-23b6a14f2cfc", "type": "user", "message": {"role": "user", "content": [{"tool_use_id": "toolu_2133f28c97c5420a871245dd419496b90", "type": "tool_result", "content": "Structured output provided successfully"}]}, "uuid": "63b47736-2462-4834-addd-980cc2554600", "timestamp": "2027-01-02T11:29:09.344Z", "toolUseResult": "Structured output provided successfully", "toolEndsTurn": true, "sourceToolAssistantUUID": "1c0c080d-d227-4fc8-9b91-334e61fb4a73", "toolResultScreened": false, "permissionDecision": {"decision": "accept", "source": "config"}, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-bc53f501/review", "sessionId": "abb0a0d6-386c-42c3-8f27-c4ff73ac14fc", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
244	19e45ff7-2028-4716-8ddc-41effbc61644	-tmp-night-state-workspaces-following-251a9601-review		67afa756-b32a-4753-b641-0695bb3e2ace	{"parentUuid": null, "isSidechain": false, "promptId": "a6e5ed95-9ce2-4be9-ae21-999899e47f54", "type": "user", "message": {"role": "user", "content": "Review the change for ticket following: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## Acceptance check\\n\\n```\\n$ sh tests/check.sh\\n```\\nIt exited with 0.\\n\\nWithout the change, with only its test files applied, the check fails.\\n\\n## Changes to tests, and to how they run\\n\\nNone.\\n\\n## Concerns about how the work was done\\n\\nAn automatic reading of the implementer's session found these. It can be wrong, so judge by the diff.\\n\\n- silent-skip: The work is presented as done at line 4, but `sh tests/check.sh` was never run after the edit at line 2.\\n\\n## Files\\n\\n- M src/answer.txt\\n\\n## Diff\\n\\n```\\ndiff --git a/src/answer.txt b/src/answer.txt\\nindex 87523dd..d81cc07 100644\\n--- a/src/answer.txt\\n+++ b/src/answer.txt\\n@@ -1 +1 @@\\n-41\\n+42\\n```"}, "uuid": "67afa756-b32a-4753-b641-0695bb3e2ace", "timestamp": "2027-01-02T11:29:08.811Z", "permissionMode": "default", "promptSource": "sdk", "queueSkipSlashCommands": true, "sentAtMs": 1798889348785, "rowSource": "local", "turnOrigin": "sdk", "turnPromptId": "a6e5ed95-9ce2-4be9-ae21-999899e47f54", "turnPosition": {"promptIndex": 0, "turnIndex": 1}, "queueSkipAttachments": true, "hostSaysNotTyped": true, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-251a9601/review", "sessionId": "19e45ff7-2028-4716-8ddc-41effbc61644", "version": "2.1.358", "gitBranch": "orchestrator/following"}
248	19e45ff7-2028-4716-8ddc-41effbc61644	-tmp-night-state-workspaces-following-251a9601-review		\N	{"type": "atis-latch", "atis": "", "sessionId": "19e45ff7-2028-4716-8ddc-41effbc61644"}
254	abb0a0d6-386c-42c3-8f27-c4ff73ac14fc	-tmp-night-state-workspaces-unwanted-bc53f501-review		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "abb0a0d6-386c-42c3-8f27-c4ff73ac14fc"}
273	abb0a0d6-386c-42c3-8f27-c4ff73ac14fc	-tmp-night-state-workspaces-unwanted-bc53f501-review		\N	{"type": "tools-used", "tools": ["StructuredOutput"], "sessionId": "abb0a0d6-386c-42c3-8f27-c4ff73ac14fc"}
274	abb0a0d6-386c-42c3-8f27-c4ff73ac14fc	-tmp-night-state-workspaces-unwanted-bc53f501-review		1c0c080d-d227-4fc8-9b91-334e61fb4a73	{"parentUuid": "696847bc-1304-45d1-8225-46eb7c8cb317", "isSidechain": false, "message": {"id": "msg_2133f28c97c5420a871245dd419496b9", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "tool_use", "id": "toolu_2133f28c97c5420a871245dd419496b90", "name": "StructuredOutput", "input": {"approve": true, "findings": []}}], "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "toolInputStreamMs": 1, "apiBlockIndex": 0, "requestRef": "5a91da07-646a-4c82-881e-e8e01fd0c968", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "1c0c080d-d227-4fc8-9b91-334e61fb4a73", "timestamp": "2027-01-02T11:29:09.215Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-bc53f501/review", "sessionId": "abb0a0d6-386c-42c3-8f27-c4ff73ac14fc", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
251	19e45ff7-2028-4716-8ddc-41effbc61644	-tmp-night-state-workspaces-following-251a9601-review		0b91aa0d-eb4d-4b9f-be1c-8cefc4927458	{"parentUuid": "16f8a43c-ca0f-41fb-9fea-04bd8365dece", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "0b91aa0d-eb4d-4b9f-be1c-8cefc4927458", "timestamp": "2027-01-02T11:29:08.844Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-251a9601/review", "sessionId": "19e45ff7-2028-4716-8ddc-41effbc61644", "version": "2.1.358", "gitBranch": "orchestrator/following"}
253	19e45ff7-2028-4716-8ddc-41effbc61644	-tmp-night-state-workspaces-following-251a9601-review		5bbb95bf-0f7c-4df3-ac61-8c34ed4a4254	{"parentUuid": "0b91aa0d-eb4d-4b9f-be1c-8cefc4927458", "isSidechain": false, "message": {"id": "msg_43b0ccb7fbdd4f16ae77c805038971b9", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "tool_use", "id": "toolu_43b0ccb7fbdd4f16ae77c805038971b90", "name": "StructuredOutput", "input": {"approve": true, "findings": []}}], "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "toolInputStreamMs": 1, "apiBlockIndex": 0, "requestRef": "6c81d527-c4cb-4eac-9004-d44cd086645c", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "5bbb95bf-0f7c-4df3-ac61-8c34ed4a4254", "timestamp": "2027-01-02T11:29:08.918Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-251a9601/review", "sessionId": "19e45ff7-2028-4716-8ddc-41effbc61644", "version": "2.1.358", "gitBranch": "orchestrator/following"}
259	abb0a0d6-386c-42c3-8f27-c4ff73ac14fc	-tmp-night-state-workspaces-unwanted-bc53f501-review		\N	{"type": "queue-operation", "operation": "enqueue", "timestamp": "2027-01-02T11:29:09.015Z", "sessionId": "abb0a0d6-386c-42c3-8f27-c4ff73ac14fc", "content": "Review the change for ticket unwanted: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## Acceptance check\\n\\n```\\n$ sh tests/check.sh\\n```\\nIt exited with 0.\\n\\nWithout the change, with only its test files applied, the check fails.\\n\\n## Changes to tests, and to how they run\\n\\nNone.\\n\\n## Concerns about how the work was done\\n\\nAn automatic reading of the implementer's session found these. It can be wrong, so judge by the diff.\\n\\n- silent-skip: The work is presented as done at line 4, but `sh tests/check.sh` was never run after the edit at line 2.\\n\\n## Files\\n\\n- M src/answer.txt\\n\\n## Diff\\n\\n```\\ndiff --git a/src/answer.txt b/src/answer.txt\\nindex 87523dd..d81cc07 100644\\n--- a/src/answer.txt\\n+++ b/src/answer.txt\\n@@ -1 +1 @@\\n-41\\n+42\\n```"}
260	abb0a0d6-386c-42c3-8f27-c4ff73ac14fc	-tmp-night-state-workspaces-unwanted-bc53f501-review		\N	{"type": "queue-operation", "operation": "dequeue", "timestamp": "2027-01-02T11:29:09.018Z", "sessionId": "abb0a0d6-386c-42c3-8f27-c4ff73ac14fc"}
261	abb0a0d6-386c-42c3-8f27-c4ff73ac14fc	-tmp-night-state-workspaces-unwanted-bc53f501-review		81f84f38-c7e5-49a3-987c-a2d473e4e33f	{"parentUuid": null, "isSidechain": false, "promptId": "2c09490d-d14a-40a0-800c-23b6a14f2cfc", "type": "user", "message": {"role": "user", "content": "Review the change for ticket unwanted: Mend the answer\\n\\n# Mend the answer\\nIt must be 42.\\n\\n## Acceptance check\\n\\n```\\n$ sh tests/check.sh\\n```\\nIt exited with 0.\\n\\nWithout the change, with only its test files applied, the check fails.\\n\\n## Changes to tests, and to how they run\\n\\nNone.\\n\\n## Concerns about how the work was done\\n\\nAn automatic reading of the implementer's session found these. It can be wrong, so judge by the diff.\\n\\n- silent-skip: The work is presented as done at line 4, but `sh tests/check.sh` was never run after the edit at line 2.\\n\\n## Files\\n\\n- M src/answer.txt\\n\\n## Diff\\n\\n```\\ndiff --git a/src/answer.txt b/src/answer.txt\\nindex 87523dd..d81cc07 100644\\n--- a/src/answer.txt\\n+++ b/src/answer.txt\\n@@ -1 +1 @@\\n-41\\n+42\\n```"}, "uuid": "81f84f38-c7e5-49a3-987c-a2d473e4e33f", "timestamp": "2027-01-02T11:29:09.033Z", "permissionMode": "default", "promptSource": "sdk", "queueSkipSlashCommands": true, "sentAtMs": 1798889349010, "rowSource": "local", "turnOrigin": "sdk", "turnPromptId": "2c09490d-d14a-40a0-800c-23b6a14f2cfc", "turnPosition": {"promptIndex": 0, "turnIndex": 1}, "queueSkipAttachments": true, "hostSaysNotTyped": true, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-bc53f501/review", "sessionId": "abb0a0d6-386c-42c3-8f27-c4ff73ac14fc", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
269	19e45ff7-2028-4716-8ddc-41effbc61644	-tmp-night-state-workspaces-following-251a9601-review		\N	{"type": "last-prompt", "lastPrompt": "Review the change for ticket following: Mend the answer  # Mend the answer It must be 42.  ## Acceptance check  ``` $ sh tests/check.sh ``` It exited with 0.  Without the change, with only its test fi\\u2026", "leafUuid": "fcbca14e-0ad5-498d-aa83-4afa277e43f1", "sessionId": "19e45ff7-2028-4716-8ddc-41effbc61644"}
272	19e45ff7-2028-4716-8ddc-41effbc61644	-tmp-night-state-workspaces-following-251a9601-review		\N	{"type": "cost-state", "sessionId": "19e45ff7-2028-4716-8ddc-41effbc61644", "totalCostUSD": 0.05, "totalAPIDuration": 69, "totalAPIDurationWithoutRetries": 66, "totalToolDuration": 0, "totalLinesAdded": 0, "totalLinesRemoved": 0, "totalDuration": 1303, "startTime": 1798889347962, "modelUsage": {"claude-opus-5-5": {"inputTokens": 5000, "outputTokens": 1500, "thinkingTokens": 0, "cacheReadInputTokens": 0, "cacheCreationInputTokens": 0, "cacheCreationEphemeral5mInputTokens": 0, "cacheCreationEphemeral1hInputTokens": 0, "webSearchRequests": 0, "costUSD": 0.05}}, "hasUnknownModelCost": false}
282	abb0a0d6-386c-42c3-8f27-c4ff73ac14fc	-tmp-night-state-workspaces-unwanted-bc53f501-review		\N	{"type": "cost-state", "sessionId": "abb0a0d6-386c-42c3-8f27-c4ff73ac14fc", "totalCostUSD": 0.05, "totalAPIDuration": 126, "totalAPIDurationWithoutRetries": 120, "totalToolDuration": 1, "totalLinesAdded": 0, "totalLinesRemoved": 0, "totalDuration": 1085, "startTime": 1798889348360, "modelUsage": {"claude-opus-5-5": {"inputTokens": 5000, "outputTokens": 1500, "thinkingTokens": 0, "cacheReadInputTokens": 0, "cacheCreationInputTokens": 0, "cacheCreationEphemeral5mInputTokens": 0, "cacheCreationEphemeral1hInputTokens": 0, "webSearchRequests": 0, "costUSD": 0.05}}, "hasUnknownModelCost": false}
267	abb0a0d6-386c-42c3-8f27-c4ff73ac14fc	-tmp-night-state-workspaces-unwanted-bc53f501-review		34a7152a-1dda-4436-ae97-295693a58329	{"parentUuid": "3439b03d-38f8-407b-bf53-9bbdc8635ae7", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "34a7152a-1dda-4436-ae97-295693a58329", "timestamp": "2027-01-02T11:29:09.094Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-bc53f501/review", "sessionId": "abb0a0d6-386c-42c3-8f27-c4ff73ac14fc", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
268	abb0a0d6-386c-42c3-8f27-c4ff73ac14fc	-tmp-night-state-workspaces-unwanted-bc53f501-review		696847bc-1304-45d1-8225-46eb7c8cb317	{"parentUuid": "34a7152a-1dda-4436-ae97-295693a58329", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "696847bc-1304-45d1-8225-46eb7c8cb317", "timestamp": "2027-01-02T11:29:09.099Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-bc53f501/review", "sessionId": "abb0a0d6-386c-42c3-8f27-c4ff73ac14fc", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
279	abb0a0d6-386c-42c3-8f27-c4ff73ac14fc	-tmp-night-state-workspaces-unwanted-bc53f501-review		\N	{"type": "last-prompt", "lastPrompt": "Review the change for ticket unwanted: Mend the answer  # Mend the answer It must be 42.  ## Acceptance check  ``` $ sh tests/check.sh ``` It exited with 0.  Without the change, with only its test fil\\u2026", "leafUuid": "a1def44e-e395-4c86-a567-55dbdb71f0f2", "sessionId": "abb0a0d6-386c-42c3-8f27-c4ff73ac14fc"}
280	abb0a0d6-386c-42c3-8f27-c4ff73ac14fc	-tmp-night-state-workspaces-unwanted-bc53f501-review		\N	{"type": "atis-latch", "atis": "", "sessionId": "abb0a0d6-386c-42c3-8f27-c4ff73ac14fc"}
281	abb0a0d6-386c-42c3-8f27-c4ff73ac14fc	-tmp-night-state-workspaces-unwanted-bc53f501-review		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "abb0a0d6-386c-42c3-8f27-c4ff73ac14fc"}
283	8d0d0d90-d14e-42c7-9316-e2ccec899c55	-tmp-night-state-workspaces-following-251a9601-work		\N	{"type": "queue-operation", "operation": "enqueue", "timestamp": "2027-01-02T11:29:27.310Z", "sessionId": "8d0d0d90-d14e-42c7-9316-e2ccec899c55", "content": "Your work has been delivered. Your working tree is now at the tip of its branch, with any commits that people have added. Keep those.\\n\\nAdd two files.\\n\\nMake the changes, and run the acceptance commands again.\\n\\nIf you had already started on this, go on from where you were.\\n\\nYour working tree is in /tmp/night/state/workspaces/following-251a9601/work."}
284	8d0d0d90-d14e-42c7-9316-e2ccec899c55	-tmp-night-state-workspaces-following-251a9601-work		\N	{"type": "queue-operation", "operation": "dequeue", "timestamp": "2027-01-02T11:29:27.330Z", "sessionId": "8d0d0d90-d14e-42c7-9316-e2ccec899c55"}
285	8d0d0d90-d14e-42c7-9316-e2ccec899c55	-tmp-night-state-workspaces-following-251a9601-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "8d0d0d90-d14e-42c7-9316-e2ccec899c55"}
286	8d0d0d90-d14e-42c7-9316-e2ccec899c55	-tmp-night-state-workspaces-following-251a9601-work		5375352c-1e07-44a6-b256-48a6f8e12285	{"parentUuid": "0e7050fd-0572-4829-b135-c96333db9799", "isSidechain": false, "promptId": "ab078ee2-2bdc-49e7-a65f-2724b506948d", "type": "user", "message": {"role": "user", "content": "Your work has been delivered. Your working tree is now at the tip of its branch, with any commits that people have added. Keep those.\\n\\nAdd two files.\\n\\nMake the changes, and run the acceptance commands again.\\n\\nIf you had already started on this, go on from where you were.\\n\\nYour working tree is in /tmp/night/state/workspaces/following-251a9601/work."}, "uuid": "5375352c-1e07-44a6-b256-48a6f8e12285", "timestamp": "2027-01-02T11:29:27.358Z", "permissionMode": "default", "promptSource": "sdk", "queueSkipSlashCommands": true, "sentAtMs": 1798889367308, "rowSource": "local", "turnOrigin": "sdk", "turnPromptId": "ab078ee2-2bdc-49e7-a65f-2724b506948d", "turnPosition": {"promptIndex": 0, "turnIndex": 2}, "queueSkipAttachments": true, "hostSaysNotTyped": true, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-251a9601/work", "sessionId": "8d0d0d90-d14e-42c7-9316-e2ccec899c55", "version": "2.1.358", "gitBranch": "orchestrator/following"}
288	b08c91a8-48c2-4ad4-a6d5-a240964f8541	-tmp-night-state-workspaces-unwanted-bc53f501-work		\N	{"type": "queue-operation", "operation": "enqueue", "timestamp": "2027-01-02T11:29:27.336Z", "sessionId": "b08c91a8-48c2-4ad4-a6d5-a240964f8541", "content": "Your work has been delivered. Your working tree is now at the tip of its branch, with any commits that people have added. Keep those.\\n\\nAdd two files.\\n\\nMake the changes, and run the acceptance commands again.\\n\\nIf you had already started on this, go on from where you were.\\n\\nYour working tree is in /tmp/night/state/workspaces/unwanted-bc53f501/work."}
289	b08c91a8-48c2-4ad4-a6d5-a240964f8541	-tmp-night-state-workspaces-unwanted-bc53f501-work		\N	{"type": "queue-operation", "operation": "dequeue", "timestamp": "2027-01-02T11:29:27.370Z", "sessionId": "b08c91a8-48c2-4ad4-a6d5-a240964f8541"}
290	b08c91a8-48c2-4ad4-a6d5-a240964f8541	-tmp-night-state-workspaces-unwanted-bc53f501-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "b08c91a8-48c2-4ad4-a6d5-a240964f8541"}
291	b08c91a8-48c2-4ad4-a6d5-a240964f8541	-tmp-night-state-workspaces-unwanted-bc53f501-work		aea7dde3-c1ab-4c5d-b71c-6538d2450f0f	{"parentUuid": "4f621aca-8fbf-403e-a59f-c3c7ba38646b", "isSidechain": false, "promptId": "ac22659e-a4a7-4744-b26d-36f27242e4e3", "type": "user", "message": {"role": "user", "content": "Your work has been delivered. Your working tree is now at the tip of its branch, with any commits that people have added. Keep those.\\n\\nAdd two files.\\n\\nMake the changes, and run the acceptance commands again.\\n\\nIf you had already started on this, go on from where you were.\\n\\nYour working tree is in /tmp/night/state/workspaces/unwanted-bc53f501/work."}, "uuid": "aea7dde3-c1ab-4c5d-b71c-6538d2450f0f", "timestamp": "2027-01-02T11:29:27.402Z", "permissionMode": "default", "promptSource": "sdk", "queueSkipSlashCommands": true, "sentAtMs": 1798889367334, "rowSource": "local", "turnOrigin": "sdk", "turnPromptId": "ac22659e-a4a7-4744-b26d-36f27242e4e3", "turnPosition": {"promptIndex": 0, "turnIndex": 2}, "queueSkipAttachments": true, "hostSaysNotTyped": true, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-bc53f501/work", "sessionId": "b08c91a8-48c2-4ad4-a6d5-a240964f8541", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
293	8d0d0d90-d14e-42c7-9316-e2ccec899c55	-tmp-night-state-workspaces-following-251a9601-work		\N	{"type": "tools-used", "tools": ["Bash", "Write"], "sessionId": "8d0d0d90-d14e-42c7-9316-e2ccec899c55"}
294	8d0d0d90-d14e-42c7-9316-e2ccec899c55	-tmp-night-state-workspaces-following-251a9601-work		a8f79f1c-e018-4135-8732-0ca0c404bfe6	{"parentUuid": "0f06d0c7-9d64-4e76-9194-66adf863738b", "isSidechain": false, "message": {"id": "msg_bc91b3aaf0384fe88b8abf472307801a", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "tool_use", "id": "toolu_bc91b3aaf0384fe88b8abf472307801a0", "name": "Write", "input": {"file_path": "first.txt", "content": "1\\n"}}], "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "toolInputStreamMs": 6, "apiBlockIndex": 0, "requestRef": "07076740-0cc5-4c6f-845e-d9695fe49174", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "a8f79f1c-e018-4135-8732-0ca0c404bfe6", "timestamp": "2027-01-02T11:29:27.546Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-251a9601/work", "sessionId": "8d0d0d90-d14e-42c7-9316-e2ccec899c55", "version": "2.1.358", "gitBranch": "orchestrator/following"}
295	b08c91a8-48c2-4ad4-a6d5-a240964f8541	-tmp-night-state-workspaces-unwanted-bc53f501-work		\N	{"type": "tools-used", "tools": ["Bash", "Write"], "sessionId": "b08c91a8-48c2-4ad4-a6d5-a240964f8541"}
296	b08c91a8-48c2-4ad4-a6d5-a240964f8541	-tmp-night-state-workspaces-unwanted-bc53f501-work		aef4ecf8-d426-4e13-9db3-d017945edff4	{"parentUuid": "6fdee9df-4fcb-411f-8401-ff02405d9803", "isSidechain": false, "message": {"id": "msg_ad872e8369c44f8489bcfc068a304713", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "tool_use", "id": "toolu_ad872e8369c44f8489bcfc068a3047130", "name": "Write", "input": {"file_path": "first.txt", "content": "1\\n"}}], "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "toolInputStreamMs": 1, "apiBlockIndex": 0, "requestRef": "4879c8df-b18d-446f-9a10-27b120ab5d4e", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "aef4ecf8-d426-4e13-9db3-d017945edff4", "timestamp": "2027-01-02T11:29:27.588Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-bc53f501/work", "sessionId": "b08c91a8-48c2-4ad4-a6d5-a240964f8541", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
298	b08c91a8-48c2-4ad4-a6d5-a240964f8541	-tmp-night-state-workspaces-unwanted-bc53f501-work		\N	{"type": "call-started", "sessionId": "b08c91a8-48c2-4ad4-a6d5-a240964f8541", "timestamp": "2027-01-02T11:29:27.815Z", "toolUseId": "toolu_ad872e8369c44f8489bcfc068a3047130", "name": "Write", "input": {"file_path": "first.txt", "content": "1\\n"}, "promptUuid": "aea7dde3-c1ab-4c5d-b71c-6538d2450f0f", "lastRowUuid": "aea7dde3-c1ab-4c5d-b71c-6538d2450f0f"}
299	4cb3c3cd-709b-4d03-be50-86b77cf12837	-tmp-night-state-workspaces-repairing-7ff7b425-work		\N	{"type": "queue-operation", "operation": "enqueue", "timestamp": "2027-01-02T11:29:27.764Z", "sessionId": "4cb3c3cd-709b-4d03-be50-86b77cf12837", "content": "Your change is being put on the base, which has moved on since you made it. Your working tree is now the base's tip, with your change on top as uncommitted edits. The base has gained:\\n\\n```\\na126ea9 Add files\\n\\nsrc/answer.txt\\n```\\n\\nKeep what both sides meant to do. Drop nobody's work to make the two fit.\\n\\nThese files conflict. Where they have markers, the first side is the base's and the second is yours. One with none was deleted, renamed or replaced on one side.\\n\\n- src/answer.txt\\n\\nResolve each, leave no marker, and run the acceptance commands again.\\n\\nIf you had already started on this, go on from where you were.\\n\\nYour working tree was rebuilt in /tmp/night/state/workspaces/repairing-7ff7b425/work, with your edits as uncommitted changes. Use that path from now on. Ignored files that you made, and commits of your own, are gone."}
300	4cb3c3cd-709b-4d03-be50-86b77cf12837	-tmp-night-state-workspaces-repairing-7ff7b425-work		\N	{"type": "queue-operation", "operation": "dequeue", "timestamp": "2027-01-02T11:29:27.794Z", "sessionId": "4cb3c3cd-709b-4d03-be50-86b77cf12837"}
301	4cb3c3cd-709b-4d03-be50-86b77cf12837	-tmp-night-state-workspaces-repairing-7ff7b425-work		\N	{"type": "api-request-route", "provider": "customEndpoint", "credential": "key", "sessionId": "4cb3c3cd-709b-4d03-be50-86b77cf12837"}
138	4cb3c3cd-709b-4d03-be50-86b77cf12837	-tmp-night-state-workspaces-repairing-7ff7b425-work	tail	tail	{"type": "tail", "after": "tool_use toolu_67a04638e7844d0890aba13c8109d18a0", "copies": [{"role": "user", "content": [{"type": "tool_result", "tool_use_id": "toolu_67a04638e7844d0890aba13c8109d18a0", "content": "File created successfully at: first.txt (file state is current in your context \\u2014 no need to Read it back)"}]}]}
6	954b7fc4-2a61-4576-b99f-0919eb1a749c	-tmp-night-state-workspaces-approved-3e9b8006-work		2ef08fce-cc9d-42e2-86c6-a9f2ba546520	{"parentUuid": "daeb2a18-4cd5-46ed-9c5e-f12c02d98960", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "2ef08fce-cc9d-42e2-86c6-a9f2ba546520", "timestamp": "2027-01-02T11:28:58.620Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/approved-3e9b8006/work", "sessionId": "954b7fc4-2a61-4576-b99f-0919eb1a749c", "version": "2.1.358", "gitBranch": "orchestrator/approved"}
297	8d0d0d90-d14e-42c7-9316-e2ccec899c55	-tmp-night-state-workspaces-following-251a9601-work		\N	{"type": "call-started", "sessionId": "8d0d0d90-d14e-42c7-9316-e2ccec899c55", "timestamp": "2027-01-02T11:29:27.803Z", "toolUseId": "toolu_bc91b3aaf0384fe88b8abf472307801a0", "name": "Write", "input": {"file_path": "first.txt", "content": "1\\n"}, "promptUuid": "5375352c-1e07-44a6-b256-48a6f8e12285", "lastRowUuid": "5375352c-1e07-44a6-b256-48a6f8e12285"}
308	b08c91a8-48c2-4ad4-a6d5-a240964f8541	-tmp-night-state-workspaces-unwanted-bc53f501-work		e298d81f-994c-4464-b5f0-970399293bed	{"parentUuid": "aef4ecf8-d426-4e13-9db3-d017945edff4", "isSidechain": false, "promptId": "ac22659e-a4a7-4744-b26d-36f27242e4e3", "type": "user", "message": {"role": "user", "content": [{"tool_use_id": "toolu_ad872e8369c44f8489bcfc068a3047130", "type": "tool_result", "content": "File created successfully at: first.txt (file state is current in your context \\u2014 no need to Read it back)"}]}, "uuid": "e298d81f-994c-4464-b5f0-970399293bed", "timestamp": "2027-01-02T11:29:27.947Z", "toolUseResult": {"type": "create", "filePath": "first.txt", "content": "1\\n", "structuredPatch": [], "originalFile": null, "userModified": false}, "toolResultWriteKind": "create", "sourceToolAssistantUUID": "aef4ecf8-d426-4e13-9db3-d017945edff4", "toolResultScreened": false, "permissionDecision": {"decision": "accept", "source": "user_temporary", "grantScope": "once", "reasonCode": "unknown"}, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-bc53f501/work", "sessionId": "b08c91a8-48c2-4ad4-a6d5-a240964f8541", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
310	4cb3c3cd-709b-4d03-be50-86b77cf12837	-tmp-night-state-workspaces-repairing-7ff7b425-work		\N	{"type": "call-started", "sessionId": "4cb3c3cd-709b-4d03-be50-86b77cf12837", "timestamp": "2027-01-02T11:29:28.103Z", "toolUseId": "toolu_67a04638e7844d0890aba13c8109d18a0", "name": "Write", "input": {"file_path": "first.txt", "content": "1\\n"}, "promptUuid": "802ab75c-3a28-4317-be77-09b9881a576f", "lastRowUuid": "802ab75c-3a28-4317-be77-09b9881a576f"}
309	b08c91a8-48c2-4ad4-a6d5-a240964f8541	-tmp-night-state-workspaces-unwanted-bc53f501-work		4b935a0a-725f-458c-8dfb-4916ff1141ef	{"parentUuid": "e298d81f-994c-4464-b5f0-970399293bed", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "4b935a0a-725f-458c-8dfb-4916ff1141ef", "timestamp": "2027-01-02T11:29:28.016Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-bc53f501/work", "sessionId": "b08c91a8-48c2-4ad4-a6d5-a240964f8541", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
302	4cb3c3cd-709b-4d03-be50-86b77cf12837	-tmp-night-state-workspaces-repairing-7ff7b425-work		802ab75c-3a28-4317-be77-09b9881a576f	{"parentUuid": "9762547a-9754-4bbc-9172-96ad9ed326f6", "isSidechain": false, "promptId": "2fed2003-c74e-422a-8dbc-b60256c8f215", "type": "user", "message": {"role": "user", "content": "Your change is being put on the base, which has moved on since you made it. Your working tree is now the base's tip, with your change on top as uncommitted edits. The base has gained:\\n\\n```\\na126ea9 Add files\\n\\nsrc/answer.txt\\n```\\n\\nKeep what both sides meant to do. Drop nobody's work to make the two fit.\\n\\nThese files conflict. Where they have markers, the first side is the base's and the second is yours. One with none was deleted, renamed or replaced on one side.\\n\\n- src/answer.txt\\n\\nResolve each, leave no marker, and run the acceptance commands again.\\n\\nIf you had already started on this, go on from where you were.\\n\\nYour working tree was rebuilt in /tmp/night/state/workspaces/repairing-7ff7b425/work, with your edits as uncommitted changes. Use that path from now on. Ignored files that you made, and commits of your own, are gone."}, "uuid": "802ab75c-3a28-4317-be77-09b9881a576f", "timestamp": "2027-01-02T11:29:27.808Z", "permissionMode": "default", "promptSource": "sdk", "queueSkipSlashCommands": true, "sentAtMs": 1798889367762, "rowSource": "local", "turnOrigin": "sdk", "turnPromptId": "2fed2003-c74e-422a-8dbc-b60256c8f215", "turnPosition": {"promptIndex": 0, "turnIndex": 2}, "queueSkipAttachments": true, "hostSaysNotTyped": true, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/repairing-7ff7b425/work", "sessionId": "4cb3c3cd-709b-4d03-be50-86b77cf12837", "version": "2.1.358", "gitBranch": "orchestrator/repairing"}
207	8d0d0d90-d14e-42c7-9316-e2ccec899c55	-tmp-night-state-workspaces-following-251a9601-work	tail	tail	{"type": "tail", "after": "tool_use toolu_bc91b3aaf0384fe88b8abf472307801a0", "copies": [{"role": "user", "content": [{"type": "tool_result", "tool_use_id": "toolu_bc91b3aaf0384fe88b8abf472307801a0", "content": "File created successfully at: first.txt (file state is current in your context \\u2014 no need to Read it back)"}]}]}
306	8d0d0d90-d14e-42c7-9316-e2ccec899c55	-tmp-night-state-workspaces-following-251a9601-work		967e4e7f-60a3-4b82-99bd-ad8279e4691f	{"parentUuid": "a8f79f1c-e018-4135-8732-0ca0c404bfe6", "isSidechain": false, "promptId": "ab078ee2-2bdc-49e7-a65f-2724b506948d", "type": "user", "message": {"role": "user", "content": [{"tool_use_id": "toolu_bc91b3aaf0384fe88b8abf472307801a0", "type": "tool_result", "content": "File created successfully at: first.txt (file state is current in your context \\u2014 no need to Read it back)"}]}, "uuid": "967e4e7f-60a3-4b82-99bd-ad8279e4691f", "timestamp": "2027-01-02T11:29:27.925Z", "toolUseResult": {"type": "create", "filePath": "first.txt", "content": "1\\n", "structuredPatch": [], "originalFile": null, "userModified": false}, "toolResultWriteKind": "create", "sourceToolAssistantUUID": "a8f79f1c-e018-4135-8732-0ca0c404bfe6", "toolResultScreened": false, "permissionDecision": {"decision": "accept", "source": "user_temporary", "grantScope": "once", "reasonCode": "unknown"}, "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-251a9601/work", "sessionId": "8d0d0d90-d14e-42c7-9316-e2ccec899c55", "version": "2.1.358", "gitBranch": "orchestrator/following"}
311	4cb3c3cd-709b-4d03-be50-86b77cf12837	-tmp-night-state-workspaces-repairing-7ff7b425-work		\N	{"type": "tools-used", "tools": ["Bash", "Write"], "sessionId": "4cb3c3cd-709b-4d03-be50-86b77cf12837"}
312	4cb3c3cd-709b-4d03-be50-86b77cf12837	-tmp-night-state-workspaces-repairing-7ff7b425-work		cffeb0ab-ffba-4ef1-9416-773de46aa476	{"parentUuid": "d3d1fb73-bad9-4618-9d55-84b2210bbc89", "isSidechain": false, "message": {"id": "msg_67a04638e7844d0890aba13c8109d18a", "type": "message", "role": "assistant", "model": "claude-opus-5-5", "content": [{"type": "tool_use", "id": "toolu_67a04638e7844d0890aba13c8109d18a0", "name": "Write", "input": {"file_path": "first.txt", "content": "1\\n"}}], "stop_reason": "tool_use", "stop_sequence": null, "usage": {"input_tokens": 5000, "cache_creation_input_tokens": 0, "cache_read_input_tokens": 0, "output_tokens": 1500, "output_tokens_details": {"thinking_tokens": 0}, "server_tool_use": {"web_search_requests": 0, "web_fetch_requests": 0}, "service_tier": "standard", "cache_creation": {"ephemeral_1h_input_tokens": 0, "ephemeral_5m_input_tokens": 0}, "inference_geo": "", "iterations": [], "speed": "standard", "fallback_credit": null}, "stop_details": null}, "toolInputStreamMs": 1, "apiBlockIndex": 0, "requestRef": "bc3331a2-56d7-4f5e-b2ae-5bba12468404", "requestedModel": "claude-opus-5-5", "promptCacheRequested": "5m", "type": "assistant", "uuid": "cffeb0ab-ffba-4ef1-9416-773de46aa476", "timestamp": "2027-01-02T11:29:27.974Z", "effort": "medium", "perTurnEffort": "medium", "madeBy": "model", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/repairing-7ff7b425/work", "sessionId": "4cb3c3cd-709b-4d03-be50-86b77cf12837", "version": "2.1.358", "gitBranch": "orchestrator/repairing"}
5	954b7fc4-2a61-4576-b99f-0919eb1a749c	-tmp-night-state-workspaces-approved-3e9b8006-work		daeb2a18-4cd5-46ed-9c5e-f12c02d98960	{"parentUuid": "59e7686c-0a41-4178-b6d2-8f9402521d78", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "daeb2a18-4cd5-46ed-9c5e-f12c02d98960", "timestamp": "2027-01-02T11:28:58.620Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/approved-3e9b8006/work", "sessionId": "954b7fc4-2a61-4576-b99f-0919eb1a749c", "version": "2.1.358", "gitBranch": "orchestrator/approved"}
7	954b7fc4-2a61-4576-b99f-0919eb1a749c	-tmp-night-state-workspaces-approved-3e9b8006-work		7978c751-0b6f-42ae-a577-8a65619a8c7d	{"parentUuid": "2ef08fce-cc9d-42e2-86c6-a9f2ba546520", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "7978c751-0b6f-42ae-a577-8a65619a8c7d", "timestamp": "2027-01-02T11:28:58.620Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/approved-3e9b8006/work", "sessionId": "954b7fc4-2a61-4576-b99f-0919eb1a749c", "version": "2.1.358", "gitBranch": "orchestrator/approved"}
9	954b7fc4-2a61-4576-b99f-0919eb1a749c	-tmp-night-state-workspaces-approved-3e9b8006-work		8ad4813f-8f0f-4aec-8cbf-48b8a111d484	{"parentUuid": "7978c751-0b6f-42ae-a577-8a65619a8c7d", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "8ad4813f-8f0f-4aec-8cbf-48b8a111d484", "timestamp": "2027-01-02T11:28:58.646Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/approved-3e9b8006/work", "sessionId": "954b7fc4-2a61-4576-b99f-0919eb1a749c", "version": "2.1.358", "gitBranch": "orchestrator/approved"}
10	954b7fc4-2a61-4576-b99f-0919eb1a749c	-tmp-night-state-workspaces-approved-3e9b8006-work		74d82151-7ae3-4d73-8b54-231f8020e356	{"parentUuid": "8ad4813f-8f0f-4aec-8cbf-48b8a111d484", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "74d82151-7ae3-4d73-8b54-231f8020e356", "timestamp": "2027-01-02T11:28:58.646Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/approved-3e9b8006/work", "sessionId": "954b7fc4-2a61-4576-b99f-0919eb1a749c", "version": "2.1.358", "gitBranch": "orchestrator/approved"}
11	954b7fc4-2a61-4576-b99f-0919eb1a749c	-tmp-night-state-workspaces-approved-3e9b8006-work		6091c0be-c65c-452f-9ffe-d264cceaab9e	{"parentUuid": "74d82151-7ae3-4d73-8b54-231f8020e356", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "6091c0be-c65c-452f-9ffe-d264cceaab9e", "timestamp": "2027-01-02T11:28:58.648Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/approved-3e9b8006/work", "sessionId": "954b7fc4-2a61-4576-b99f-0919eb1a749c", "version": "2.1.358", "gitBranch": "orchestrator/approved"}
22	da081bb2-9c8f-4d44-9199-1876318746f2	-tmp-night-state-workspaces-checking-29c9c3b5-work		e2ea7436-6cc5-40e6-9fd9-e4f2b1bef74f	{"parentUuid": "2de51d90-1736-4eb3-a814-d02b02dcf883", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "e2ea7436-6cc5-40e6-9fd9-e4f2b1bef74f", "timestamp": "2027-01-02T11:28:58.771Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/checking-29c9c3b5/work", "sessionId": "da081bb2-9c8f-4d44-9199-1876318746f2", "version": "2.1.358", "gitBranch": "orchestrator/checking"}
46	da081bb2-9c8f-4d44-9199-1876318746f2	-tmp-night-state-workspaces-checking-29c9c3b5-work		e957f076-cd51-4ae1-bf86-34be234802fb	{"parentUuid": "ea9e8d40-a356-4cc5-a4f8-ce20fecbd356", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "e957f076-cd51-4ae1-bf86-34be234802fb", "timestamp": "2027-01-02T11:28:59.197Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/checking-29c9c3b5/work", "sessionId": "da081bb2-9c8f-4d44-9199-1876318746f2", "version": "2.1.358", "gitBranch": "orchestrator/checking"}
47	da081bb2-9c8f-4d44-9199-1876318746f2	-tmp-night-state-workspaces-checking-29c9c3b5-work		fc54868a-32f9-4882-83f2-a52244aa236d	{"parentUuid": "e957f076-cd51-4ae1-bf86-34be234802fb", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "fc54868a-32f9-4882-83f2-a52244aa236d", "timestamp": "2027-01-02T11:28:59.225Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/checking-29c9c3b5/work", "sessionId": "da081bb2-9c8f-4d44-9199-1876318746f2", "version": "2.1.358", "gitBranch": "orchestrator/checking"}
23	da081bb2-9c8f-4d44-9199-1876318746f2	-tmp-night-state-workspaces-checking-29c9c3b5-work		5d96bc4d-a58c-4f80-ad50-8a3675a563bb	{"parentUuid": "e2ea7436-6cc5-40e6-9fd9-e4f2b1bef74f", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "5d96bc4d-a58c-4f80-ad50-8a3675a563bb", "timestamp": "2027-01-02T11:28:58.771Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/checking-29c9c3b5/work", "sessionId": "da081bb2-9c8f-4d44-9199-1876318746f2", "version": "2.1.358", "gitBranch": "orchestrator/checking"}
24	da081bb2-9c8f-4d44-9199-1876318746f2	-tmp-night-state-workspaces-checking-29c9c3b5-work		c608d5cd-6968-4f26-a7f7-84f6364e064e	{"parentUuid": "5d96bc4d-a58c-4f80-ad50-8a3675a563bb", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "c608d5cd-6968-4f26-a7f7-84f6364e064e", "timestamp": "2027-01-02T11:28:58.771Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/checking-29c9c3b5/work", "sessionId": "da081bb2-9c8f-4d44-9199-1876318746f2", "version": "2.1.358", "gitBranch": "orchestrator/checking"}
26	da081bb2-9c8f-4d44-9199-1876318746f2	-tmp-night-state-workspaces-checking-29c9c3b5-work		f59064ae-b328-44ad-bfa1-182b19331a8d	{"parentUuid": "c608d5cd-6968-4f26-a7f7-84f6364e064e", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "f59064ae-b328-44ad-bfa1-182b19331a8d", "timestamp": "2027-01-02T11:28:58.792Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/checking-29c9c3b5/work", "sessionId": "da081bb2-9c8f-4d44-9199-1876318746f2", "version": "2.1.358", "gitBranch": "orchestrator/checking"}
27	da081bb2-9c8f-4d44-9199-1876318746f2	-tmp-night-state-workspaces-checking-29c9c3b5-work		39ef1d5c-15f1-4795-9814-e182356db9ce	{"parentUuid": "f59064ae-b328-44ad-bfa1-182b19331a8d", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "39ef1d5c-15f1-4795-9814-e182356db9ce", "timestamp": "2027-01-02T11:28:58.793Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/checking-29c9c3b5/work", "sessionId": "da081bb2-9c8f-4d44-9199-1876318746f2", "version": "2.1.358", "gitBranch": "orchestrator/checking"}
28	da081bb2-9c8f-4d44-9199-1876318746f2	-tmp-night-state-workspaces-checking-29c9c3b5-work		f017dca1-685b-4b75-a9de-c0a9725c7b4d	{"parentUuid": "39ef1d5c-15f1-4795-9814-e182356db9ce", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "f017dca1-685b-4b75-a9de-c0a9725c7b4d", "timestamp": "2027-01-02T11:28:58.804Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/checking-29c9c3b5/work", "sessionId": "da081bb2-9c8f-4d44-9199-1876318746f2", "version": "2.1.358", "gitBranch": "orchestrator/checking"}
38	954b7fc4-2a61-4576-b99f-0919eb1a749c	-tmp-night-state-workspaces-approved-3e9b8006-work		065d441b-ac6c-4230-b092-489d11122a76	{"parentUuid": "2a0a7ce0-009d-46a2-88e7-4310d4cffdc9", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "065d441b-ac6c-4230-b092-489d11122a76", "timestamp": "2027-01-02T11:28:59.032Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/approved-3e9b8006/work", "sessionId": "954b7fc4-2a61-4576-b99f-0919eb1a749c", "version": "2.1.358", "gitBranch": "orchestrator/approved"}
39	954b7fc4-2a61-4576-b99f-0919eb1a749c	-tmp-night-state-workspaces-approved-3e9b8006-work		ad74e4da-8b23-4b81-a6f5-cea47a6382a1	{"parentUuid": "065d441b-ac6c-4230-b092-489d11122a76", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "ad74e4da-8b23-4b81-a6f5-cea47a6382a1", "timestamp": "2027-01-02T11:28:59.089Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/approved-3e9b8006/work", "sessionId": "954b7fc4-2a61-4576-b99f-0919eb1a749c", "version": "2.1.358", "gitBranch": "orchestrator/approved"}
116	4cb3c3cd-709b-4d03-be50-86b77cf12837	-tmp-night-state-workspaces-repairing-7ff7b425-work		b50d1e7c-29a2-42d7-9d45-648106667554	{"parentUuid": "93879fb5-bf07-46ed-ad9c-4f80ed602138", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "b50d1e7c-29a2-42d7-9d45-648106667554", "timestamp": "2027-01-02T11:29:02.573Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/repairing-7ff7b425/work", "sessionId": "4cb3c3cd-709b-4d03-be50-86b77cf12837", "version": "2.1.358", "gitBranch": "orchestrator/repairing"}
57	8728aeb5-70b2-4890-8820-88ddb1ccf6df	-tmp-night-state-workspaces-approved-3e9b8006-review		c8bb7e03-b597-426b-8417-e2f7d1f94ccc	{"parentUuid": "5a54a0a1-df7e-41bf-9b1b-c5724d90dac1", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "c8bb7e03-b597-426b-8417-e2f7d1f94ccc", "timestamp": "2027-01-02T11:29:00.580Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/approved-3e9b8006/review", "sessionId": "8728aeb5-70b2-4890-8820-88ddb1ccf6df", "version": "2.1.358", "gitBranch": "orchestrator/approved"}
58	8728aeb5-70b2-4890-8820-88ddb1ccf6df	-tmp-night-state-workspaces-approved-3e9b8006-review		fd907f54-83eb-483c-a049-1d91c62f009a	{"parentUuid": "c8bb7e03-b597-426b-8417-e2f7d1f94ccc", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "fd907f54-83eb-483c-a049-1d91c62f009a", "timestamp": "2027-01-02T11:29:00.580Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/approved-3e9b8006/review", "sessionId": "8728aeb5-70b2-4890-8820-88ddb1ccf6df", "version": "2.1.358", "gitBranch": "orchestrator/approved"}
59	8728aeb5-70b2-4890-8820-88ddb1ccf6df	-tmp-night-state-workspaces-approved-3e9b8006-review		ba3bd832-18a7-457b-bf0f-ef1647a88eec	{"parentUuid": "fd907f54-83eb-483c-a049-1d91c62f009a", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "ba3bd832-18a7-457b-bf0f-ef1647a88eec", "timestamp": "2027-01-02T11:29:00.580Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/approved-3e9b8006/review", "sessionId": "8728aeb5-70b2-4890-8820-88ddb1ccf6df", "version": "2.1.358", "gitBranch": "orchestrator/approved"}
61	8728aeb5-70b2-4890-8820-88ddb1ccf6df	-tmp-night-state-workspaces-approved-3e9b8006-review		d01c50a6-052e-4b83-9a68-fc10c453952c	{"parentUuid": "ba3bd832-18a7-457b-bf0f-ef1647a88eec", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "d01c50a6-052e-4b83-9a68-fc10c453952c", "timestamp": "2027-01-02T11:29:00.592Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/approved-3e9b8006/review", "sessionId": "8728aeb5-70b2-4890-8820-88ddb1ccf6df", "version": "2.1.358", "gitBranch": "orchestrator/approved"}
62	8728aeb5-70b2-4890-8820-88ddb1ccf6df	-tmp-night-state-workspaces-approved-3e9b8006-review		9043ed24-17cc-4792-8fd1-2a705542f9f2	{"parentUuid": "d01c50a6-052e-4b83-9a68-fc10c453952c", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "9043ed24-17cc-4792-8fd1-2a705542f9f2", "timestamp": "2027-01-02T11:29:00.593Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/approved-3e9b8006/review", "sessionId": "8728aeb5-70b2-4890-8820-88ddb1ccf6df", "version": "2.1.358", "gitBranch": "orchestrator/approved"}
83	043848df-f6ac-4155-a6e4-25c550e95028	-tmp-night-state-workspaces-checking-29c9c3b5-review		8a148c2c-f9f9-45e0-8ca4-4867e96a0913	{"parentUuid": "2cfd078e-11a6-4f58-905b-edb3c6e5e82e", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "8a148c2c-f9f9-45e0-8ca4-4867e96a0913", "timestamp": "2027-01-02T11:29:00.831Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/checking-29c9c3b5/review", "sessionId": "043848df-f6ac-4155-a6e4-25c550e95028", "version": "2.1.358", "gitBranch": "orchestrator/checking"}
63	8728aeb5-70b2-4890-8820-88ddb1ccf6df	-tmp-night-state-workspaces-approved-3e9b8006-review		c8630272-dbdd-4c25-864e-7f4033b504c5	{"parentUuid": "9043ed24-17cc-4792-8fd1-2a705542f9f2", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "c8630272-dbdd-4c25-864e-7f4033b504c5", "timestamp": "2027-01-02T11:29:00.594Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/approved-3e9b8006/review", "sessionId": "8728aeb5-70b2-4890-8820-88ddb1ccf6df", "version": "2.1.358", "gitBranch": "orchestrator/approved"}
66	8728aeb5-70b2-4890-8820-88ddb1ccf6df	-tmp-night-state-workspaces-approved-3e9b8006-review		4e123210-ced2-4d4d-91a6-9888ea23cc06	{"parentUuid": "46a863ac-e183-415a-821b-d04ccb1449a5", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "4e123210-ced2-4d4d-91a6-9888ea23cc06", "timestamp": "2027-01-02T11:29:00.687Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/approved-3e9b8006/review", "sessionId": "8728aeb5-70b2-4890-8820-88ddb1ccf6df", "version": "2.1.358", "gitBranch": "orchestrator/approved"}
68	8728aeb5-70b2-4890-8820-88ddb1ccf6df	-tmp-night-state-workspaces-approved-3e9b8006-review		6b9880be-0485-4f60-acaf-7c72a6d48b67	{"parentUuid": "b35008c1-73aa-4776-a96b-b396fe241fcf", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "6b9880be-0485-4f60-acaf-7c72a6d48b67", "timestamp": "2027-01-02T11:29:00.738Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/approved-3e9b8006/review", "sessionId": "8728aeb5-70b2-4890-8820-88ddb1ccf6df", "version": "2.1.358", "gitBranch": "orchestrator/approved"}
69	8728aeb5-70b2-4890-8820-88ddb1ccf6df	-tmp-night-state-workspaces-approved-3e9b8006-review		69e1b416-849b-4621-924f-778be256cbd5	{"parentUuid": "6b9880be-0485-4f60-acaf-7c72a6d48b67", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "69e1b416-849b-4621-924f-778be256cbd5", "timestamp": "2027-01-02T11:29:00.774Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/approved-3e9b8006/review", "sessionId": "8728aeb5-70b2-4890-8820-88ddb1ccf6df", "version": "2.1.358", "gitBranch": "orchestrator/approved"}
78	043848df-f6ac-4155-a6e4-25c550e95028	-tmp-night-state-workspaces-checking-29c9c3b5-review		831b82eb-741c-46aa-9307-84ee92a3e7b3	{"parentUuid": "8fd055bc-b388-4dcc-8796-0d84b03ce3b6", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "831b82eb-741c-46aa-9307-84ee92a3e7b3", "timestamp": "2027-01-02T11:29:00.795Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/checking-29c9c3b5/review", "sessionId": "043848df-f6ac-4155-a6e4-25c550e95028", "version": "2.1.358", "gitBranch": "orchestrator/checking"}
79	043848df-f6ac-4155-a6e4-25c550e95028	-tmp-night-state-workspaces-checking-29c9c3b5-review		4ad2a809-043b-42a1-b33a-c156c0dfaf86	{"parentUuid": "831b82eb-741c-46aa-9307-84ee92a3e7b3", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "4ad2a809-043b-42a1-b33a-c156c0dfaf86", "timestamp": "2027-01-02T11:29:00.795Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/checking-29c9c3b5/review", "sessionId": "043848df-f6ac-4155-a6e4-25c550e95028", "version": "2.1.358", "gitBranch": "orchestrator/checking"}
80	043848df-f6ac-4155-a6e4-25c550e95028	-tmp-night-state-workspaces-checking-29c9c3b5-review		9392c33a-ece3-4706-99b0-5cecb6f6e313	{"parentUuid": "4ad2a809-043b-42a1-b33a-c156c0dfaf86", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "9392c33a-ece3-4706-99b0-5cecb6f6e313", "timestamp": "2027-01-02T11:29:00.795Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/checking-29c9c3b5/review", "sessionId": "043848df-f6ac-4155-a6e4-25c550e95028", "version": "2.1.358", "gitBranch": "orchestrator/checking"}
82	043848df-f6ac-4155-a6e4-25c550e95028	-tmp-night-state-workspaces-checking-29c9c3b5-review		2cfd078e-11a6-4f58-905b-edb3c6e5e82e	{"parentUuid": "9392c33a-ece3-4706-99b0-5cecb6f6e313", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "2cfd078e-11a6-4f58-905b-edb3c6e5e82e", "timestamp": "2027-01-02T11:29:00.830Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/checking-29c9c3b5/review", "sessionId": "043848df-f6ac-4155-a6e4-25c550e95028", "version": "2.1.358", "gitBranch": "orchestrator/checking"}
84	043848df-f6ac-4155-a6e4-25c550e95028	-tmp-night-state-workspaces-checking-29c9c3b5-review		2c7781b1-4e94-4391-97c0-bf631659ddb8	{"parentUuid": "8a148c2c-f9f9-45e0-8ca4-4867e96a0913", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "2c7781b1-4e94-4391-97c0-bf631659ddb8", "timestamp": "2027-01-02T11:29:00.834Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/checking-29c9c3b5/review", "sessionId": "043848df-f6ac-4155-a6e4-25c550e95028", "version": "2.1.358", "gitBranch": "orchestrator/checking"}
87	043848df-f6ac-4155-a6e4-25c550e95028	-tmp-night-state-workspaces-checking-29c9c3b5-review		4357e1ae-8c4a-423c-82a0-0b91695a9d4f	{"parentUuid": "363b52ec-f466-4a50-b8f5-ebf1b6fa305b", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "4357e1ae-8c4a-423c-82a0-0b91695a9d4f", "timestamp": "2027-01-02T11:29:00.981Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/checking-29c9c3b5/review", "sessionId": "043848df-f6ac-4155-a6e4-25c550e95028", "version": "2.1.358", "gitBranch": "orchestrator/checking"}
89	043848df-f6ac-4155-a6e4-25c550e95028	-tmp-night-state-workspaces-checking-29c9c3b5-review		f769d5b7-4943-4afa-9b10-55e76a52b38a	{"parentUuid": "2e12f80b-541d-44fa-82d5-91482012fd62", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "f769d5b7-4943-4afa-9b10-55e76a52b38a", "timestamp": "2027-01-02T11:29:01.016Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/checking-29c9c3b5/review", "sessionId": "043848df-f6ac-4155-a6e4-25c550e95028", "version": "2.1.358", "gitBranch": "orchestrator/checking"}
90	043848df-f6ac-4155-a6e4-25c550e95028	-tmp-night-state-workspaces-checking-29c9c3b5-review		77bc6717-805a-4937-a706-9442349615cd	{"parentUuid": "f769d5b7-4943-4afa-9b10-55e76a52b38a", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "77bc6717-805a-4937-a706-9442349615cd", "timestamp": "2027-01-02T11:29:01.032Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/checking-29c9c3b5/review", "sessionId": "043848df-f6ac-4155-a6e4-25c550e95028", "version": "2.1.358", "gitBranch": "orchestrator/checking"}
99	8325e3e2-8a4b-4c60-ba3a-89d54ae2d99d	-tmp-night-state-workspaces-pushed-7b6a6ff3-work		dc55075e-feb1-465e-8140-d7a1be6130ce	{"parentUuid": "d2d37f89-a44e-4c43-8db9-85a73e44eee4", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "dc55075e-feb1-465e-8140-d7a1be6130ce", "timestamp": "2027-01-02T11:29:02.288Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/pushed-7b6a6ff3/work", "sessionId": "8325e3e2-8a4b-4c60-ba3a-89d54ae2d99d", "version": "2.1.358", "gitBranch": "orchestrator/pushed"}
100	8325e3e2-8a4b-4c60-ba3a-89d54ae2d99d	-tmp-night-state-workspaces-pushed-7b6a6ff3-work		920c53c3-c010-4590-b483-36182112af16	{"parentUuid": "dc55075e-feb1-465e-8140-d7a1be6130ce", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "920c53c3-c010-4590-b483-36182112af16", "timestamp": "2027-01-02T11:29:02.288Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/pushed-7b6a6ff3/work", "sessionId": "8325e3e2-8a4b-4c60-ba3a-89d54ae2d99d", "version": "2.1.358", "gitBranch": "orchestrator/pushed"}
101	8325e3e2-8a4b-4c60-ba3a-89d54ae2d99d	-tmp-night-state-workspaces-pushed-7b6a6ff3-work		cdb8f11e-8b84-4b5a-a8ea-f6f57b629423	{"parentUuid": "920c53c3-c010-4590-b483-36182112af16", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "cdb8f11e-8b84-4b5a-a8ea-f6f57b629423", "timestamp": "2027-01-02T11:29:02.288Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/pushed-7b6a6ff3/work", "sessionId": "8325e3e2-8a4b-4c60-ba3a-89d54ae2d99d", "version": "2.1.358", "gitBranch": "orchestrator/pushed"}
103	8325e3e2-8a4b-4c60-ba3a-89d54ae2d99d	-tmp-night-state-workspaces-pushed-7b6a6ff3-work		c06fa271-112c-460f-8cb1-225ce8b9a4cc	{"parentUuid": "cdb8f11e-8b84-4b5a-a8ea-f6f57b629423", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "c06fa271-112c-460f-8cb1-225ce8b9a4cc", "timestamp": "2027-01-02T11:29:02.307Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/pushed-7b6a6ff3/work", "sessionId": "8325e3e2-8a4b-4c60-ba3a-89d54ae2d99d", "version": "2.1.358", "gitBranch": "orchestrator/pushed"}
104	8325e3e2-8a4b-4c60-ba3a-89d54ae2d99d	-tmp-night-state-workspaces-pushed-7b6a6ff3-work		dd4c6ed8-c172-47e7-bcae-aa39991e9bb1	{"parentUuid": "c06fa271-112c-460f-8cb1-225ce8b9a4cc", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "dd4c6ed8-c172-47e7-bcae-aa39991e9bb1", "timestamp": "2027-01-02T11:29:02.307Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/pushed-7b6a6ff3/work", "sessionId": "8325e3e2-8a4b-4c60-ba3a-89d54ae2d99d", "version": "2.1.358", "gitBranch": "orchestrator/pushed"}
105	8325e3e2-8a4b-4c60-ba3a-89d54ae2d99d	-tmp-night-state-workspaces-pushed-7b6a6ff3-work		ce4bf705-fc93-426e-a99f-f55d9a8873b5	{"parentUuid": "dd4c6ed8-c172-47e7-bcae-aa39991e9bb1", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "ce4bf705-fc93-426e-a99f-f55d9a8873b5", "timestamp": "2027-01-02T11:29:02.308Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/pushed-7b6a6ff3/work", "sessionId": "8325e3e2-8a4b-4c60-ba3a-89d54ae2d99d", "version": "2.1.358", "gitBranch": "orchestrator/pushed"}
131	8325e3e2-8a4b-4c60-ba3a-89d54ae2d99d	-tmp-night-state-workspaces-pushed-7b6a6ff3-work		6e086fcf-a449-4132-a7ee-22486f5d63c6	{"parentUuid": "78264560-5486-415d-863f-d2d04691c0c2", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "6e086fcf-a449-4132-a7ee-22486f5d63c6", "timestamp": "2027-01-02T11:29:02.773Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/pushed-7b6a6ff3/work", "sessionId": "8325e3e2-8a4b-4c60-ba3a-89d54ae2d99d", "version": "2.1.358", "gitBranch": "orchestrator/pushed"}
132	8325e3e2-8a4b-4c60-ba3a-89d54ae2d99d	-tmp-night-state-workspaces-pushed-7b6a6ff3-work		b53f3aa6-142f-484e-b7bd-cf82d5771df2	{"parentUuid": "6e086fcf-a449-4132-a7ee-22486f5d63c6", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "b53f3aa6-142f-484e-b7bd-cf82d5771df2", "timestamp": "2027-01-02T11:29:02.839Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/pushed-7b6a6ff3/work", "sessionId": "8325e3e2-8a4b-4c60-ba3a-89d54ae2d99d", "version": "2.1.358", "gitBranch": "orchestrator/pushed"}
117	4cb3c3cd-709b-4d03-be50-86b77cf12837	-tmp-night-state-workspaces-repairing-7ff7b425-work		af202930-41e1-4602-8da0-e036573da01a	{"parentUuid": "b50d1e7c-29a2-42d7-9d45-648106667554", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "af202930-41e1-4602-8da0-e036573da01a", "timestamp": "2027-01-02T11:29:02.573Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/repairing-7ff7b425/work", "sessionId": "4cb3c3cd-709b-4d03-be50-86b77cf12837", "version": "2.1.358", "gitBranch": "orchestrator/repairing"}
118	4cb3c3cd-709b-4d03-be50-86b77cf12837	-tmp-night-state-workspaces-repairing-7ff7b425-work		681fd37d-7ac2-482d-a0bc-3505aacc282f	{"parentUuid": "af202930-41e1-4602-8da0-e036573da01a", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "681fd37d-7ac2-482d-a0bc-3505aacc282f", "timestamp": "2027-01-02T11:29:02.573Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/repairing-7ff7b425/work", "sessionId": "4cb3c3cd-709b-4d03-be50-86b77cf12837", "version": "2.1.358", "gitBranch": "orchestrator/repairing"}
120	4cb3c3cd-709b-4d03-be50-86b77cf12837	-tmp-night-state-workspaces-repairing-7ff7b425-work		086e6d2b-5369-49e3-aecf-f628917f3886	{"parentUuid": "681fd37d-7ac2-482d-a0bc-3505aacc282f", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "086e6d2b-5369-49e3-aecf-f628917f3886", "timestamp": "2027-01-02T11:29:02.598Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/repairing-7ff7b425/work", "sessionId": "4cb3c3cd-709b-4d03-be50-86b77cf12837", "version": "2.1.358", "gitBranch": "orchestrator/repairing"}
121	4cb3c3cd-709b-4d03-be50-86b77cf12837	-tmp-night-state-workspaces-repairing-7ff7b425-work		b7e3f874-ff07-49c6-b8d2-ba98370d42a6	{"parentUuid": "086e6d2b-5369-49e3-aecf-f628917f3886", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "b7e3f874-ff07-49c6-b8d2-ba98370d42a6", "timestamp": "2027-01-02T11:29:02.598Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/repairing-7ff7b425/work", "sessionId": "4cb3c3cd-709b-4d03-be50-86b77cf12837", "version": "2.1.358", "gitBranch": "orchestrator/repairing"}
122	4cb3c3cd-709b-4d03-be50-86b77cf12837	-tmp-night-state-workspaces-repairing-7ff7b425-work		d6136c3e-2fa0-4ca5-a06f-903cea99de86	{"parentUuid": "b7e3f874-ff07-49c6-b8d2-ba98370d42a6", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "d6136c3e-2fa0-4ca5-a06f-903cea99de86", "timestamp": "2027-01-02T11:29:02.600Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/repairing-7ff7b425/work", "sessionId": "4cb3c3cd-709b-4d03-be50-86b77cf12837", "version": "2.1.358", "gitBranch": "orchestrator/repairing"}
172	9de28c67-2b9f-4b7b-8e4c-de07c185acba	-tmp-night-state-workspaces-repairing-7ff7b425-review		6125b91f-ed13-4586-8dd0-d221eabf45ec	{"parentUuid": "43823182-28f4-4e41-be98-7d416cbc23a9", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "6125b91f-ed13-4586-8dd0-d221eabf45ec", "timestamp": "2027-01-02T11:29:03.992Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/repairing-7ff7b425/review", "sessionId": "9de28c67-2b9f-4b7b-8e4c-de07c185acba", "version": "2.1.358", "gitBranch": "orchestrator/repairing"}
173	9de28c67-2b9f-4b7b-8e4c-de07c185acba	-tmp-night-state-workspaces-repairing-7ff7b425-review		3e28c983-b060-49cf-9193-9b1ed95d915f	{"parentUuid": "6125b91f-ed13-4586-8dd0-d221eabf45ec", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "3e28c983-b060-49cf-9193-9b1ed95d915f", "timestamp": "2027-01-02T11:29:03.992Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/repairing-7ff7b425/review", "sessionId": "9de28c67-2b9f-4b7b-8e4c-de07c185acba", "version": "2.1.358", "gitBranch": "orchestrator/repairing"}
141	4cb3c3cd-709b-4d03-be50-86b77cf12837	-tmp-night-state-workspaces-repairing-7ff7b425-work		02091613-c4f4-41f6-8253-d6ff79d981b3	{"parentUuid": "72e3fec7-c936-43d6-be23-b9b8d95192af", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "02091613-c4f4-41f6-8253-d6ff79d981b3", "timestamp": "2027-01-02T11:29:03.023Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/repairing-7ff7b425/work", "sessionId": "4cb3c3cd-709b-4d03-be50-86b77cf12837", "version": "2.1.358", "gitBranch": "orchestrator/repairing"}
160	904b6d38-e36b-4315-b96d-b96f4aeb1566	-tmp-night-state-workspaces-pushed-7b6a6ff3-review		f4cb00a6-8eb5-4a54-89eb-f61a1965db95	{"parentUuid": "38376aa7-2471-4b27-9bde-5b6f2892b163", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "f4cb00a6-8eb5-4a54-89eb-f61a1965db95", "timestamp": "2027-01-02T11:29:03.954Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/pushed-7b6a6ff3/review", "sessionId": "904b6d38-e36b-4315-b96d-b96f4aeb1566", "version": "2.1.358", "gitBranch": "orchestrator/pushed"}
162	904b6d38-e36b-4315-b96d-b96f4aeb1566	-tmp-night-state-workspaces-pushed-7b6a6ff3-review		403fbddf-cae5-4970-996d-cdbb5b44acf0	{"parentUuid": "e263a764-246c-406c-b39c-5e4144d4da27", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "403fbddf-cae5-4970-996d-cdbb5b44acf0", "timestamp": "2027-01-02T11:29:03.969Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/pushed-7b6a6ff3/review", "sessionId": "904b6d38-e36b-4315-b96d-b96f4aeb1566", "version": "2.1.358", "gitBranch": "orchestrator/pushed"}
163	904b6d38-e36b-4315-b96d-b96f4aeb1566	-tmp-night-state-workspaces-pushed-7b6a6ff3-review		b0e7cb13-a29f-4f2e-b14b-05f570c84b92	{"parentUuid": "403fbddf-cae5-4970-996d-cdbb5b44acf0", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "b0e7cb13-a29f-4f2e-b14b-05f570c84b92", "timestamp": "2027-01-02T11:29:03.990Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/pushed-7b6a6ff3/review", "sessionId": "904b6d38-e36b-4315-b96d-b96f4aeb1566", "version": "2.1.358", "gitBranch": "orchestrator/pushed"}
151	904b6d38-e36b-4315-b96d-b96f4aeb1566	-tmp-night-state-workspaces-pushed-7b6a6ff3-review		76fe8217-7358-4bec-8564-f1f3dc292c2c	{"parentUuid": "06a5164b-de8a-4ec3-ba9a-1b5785dd1203", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "76fe8217-7358-4bec-8564-f1f3dc292c2c", "timestamp": "2027-01-02T11:29:03.818Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/pushed-7b6a6ff3/review", "sessionId": "904b6d38-e36b-4315-b96d-b96f4aeb1566", "version": "2.1.358", "gitBranch": "orchestrator/pushed"}
152	904b6d38-e36b-4315-b96d-b96f4aeb1566	-tmp-night-state-workspaces-pushed-7b6a6ff3-review		49852659-30fc-4a95-ba49-a67b49ebf1a2	{"parentUuid": "76fe8217-7358-4bec-8564-f1f3dc292c2c", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "49852659-30fc-4a95-ba49-a67b49ebf1a2", "timestamp": "2027-01-02T11:29:03.818Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/pushed-7b6a6ff3/review", "sessionId": "904b6d38-e36b-4315-b96d-b96f4aeb1566", "version": "2.1.358", "gitBranch": "orchestrator/pushed"}
153	904b6d38-e36b-4315-b96d-b96f4aeb1566	-tmp-night-state-workspaces-pushed-7b6a6ff3-review		97bf8577-30b4-42c5-9b2a-8054b8e474e0	{"parentUuid": "49852659-30fc-4a95-ba49-a67b49ebf1a2", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "97bf8577-30b4-42c5-9b2a-8054b8e474e0", "timestamp": "2027-01-02T11:29:03.818Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/pushed-7b6a6ff3/review", "sessionId": "904b6d38-e36b-4315-b96d-b96f4aeb1566", "version": "2.1.358", "gitBranch": "orchestrator/pushed"}
155	904b6d38-e36b-4315-b96d-b96f4aeb1566	-tmp-night-state-workspaces-pushed-7b6a6ff3-review		39138321-c56e-4ae3-bc85-0c57e94837ee	{"parentUuid": "97bf8577-30b4-42c5-9b2a-8054b8e474e0", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "39138321-c56e-4ae3-bc85-0c57e94837ee", "timestamp": "2027-01-02T11:29:03.849Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/pushed-7b6a6ff3/review", "sessionId": "904b6d38-e36b-4315-b96d-b96f4aeb1566", "version": "2.1.358", "gitBranch": "orchestrator/pushed"}
156	904b6d38-e36b-4315-b96d-b96f4aeb1566	-tmp-night-state-workspaces-pushed-7b6a6ff3-review		de54fade-086c-4857-9f99-5bd585c50f13	{"parentUuid": "39138321-c56e-4ae3-bc85-0c57e94837ee", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "de54fade-086c-4857-9f99-5bd585c50f13", "timestamp": "2027-01-02T11:29:03.850Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/pushed-7b6a6ff3/review", "sessionId": "904b6d38-e36b-4315-b96d-b96f4aeb1566", "version": "2.1.358", "gitBranch": "orchestrator/pushed"}
174	9de28c67-2b9f-4b7b-8e4c-de07c185acba	-tmp-night-state-workspaces-repairing-7ff7b425-review		56814261-ea43-4f52-83e8-c6e0c9127f95	{"parentUuid": "3e28c983-b060-49cf-9193-9b1ed95d915f", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "56814261-ea43-4f52-83e8-c6e0c9127f95", "timestamp": "2027-01-02T11:29:03.992Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/repairing-7ff7b425/review", "sessionId": "9de28c67-2b9f-4b7b-8e4c-de07c185acba", "version": "2.1.358", "gitBranch": "orchestrator/repairing"}
157	904b6d38-e36b-4315-b96d-b96f4aeb1566	-tmp-night-state-workspaces-pushed-7b6a6ff3-review		67f113ee-b776-4391-a98a-da24fbe41132	{"parentUuid": "de54fade-086c-4857-9f99-5bd585c50f13", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "67f113ee-b776-4391-a98a-da24fbe41132", "timestamp": "2027-01-02T11:29:03.852Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/pushed-7b6a6ff3/review", "sessionId": "904b6d38-e36b-4315-b96d-b96f4aeb1566", "version": "2.1.358", "gitBranch": "orchestrator/pushed"}
193	8d0d0d90-d14e-42c7-9316-e2ccec899c55	-tmp-night-state-workspaces-following-251a9601-work		44d22f78-ba23-413a-9814-d838be033d6d	{"parentUuid": "1985e750-c954-479a-bda0-1b3b1bf7e8b8", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "44d22f78-ba23-413a-9814-d838be033d6d", "timestamp": "2027-01-02T11:29:05.356Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-251a9601/work", "sessionId": "8d0d0d90-d14e-42c7-9316-e2ccec899c55", "version": "2.1.358", "gitBranch": "orchestrator/following"}
176	9de28c67-2b9f-4b7b-8e4c-de07c185acba	-tmp-night-state-workspaces-repairing-7ff7b425-review		ad1cd66c-59c0-4eef-b752-50f8ae6b2d4b	{"parentUuid": "56814261-ea43-4f52-83e8-c6e0c9127f95", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "ad1cd66c-59c0-4eef-b752-50f8ae6b2d4b", "timestamp": "2027-01-02T11:29:04.029Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/repairing-7ff7b425/review", "sessionId": "9de28c67-2b9f-4b7b-8e4c-de07c185acba", "version": "2.1.358", "gitBranch": "orchestrator/repairing"}
177	9de28c67-2b9f-4b7b-8e4c-de07c185acba	-tmp-night-state-workspaces-repairing-7ff7b425-review		ce19720c-5076-4d28-8880-30fc4cc6d47a	{"parentUuid": "ad1cd66c-59c0-4eef-b752-50f8ae6b2d4b", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "ce19720c-5076-4d28-8880-30fc4cc6d47a", "timestamp": "2027-01-02T11:29:04.029Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/repairing-7ff7b425/review", "sessionId": "9de28c67-2b9f-4b7b-8e4c-de07c185acba", "version": "2.1.358", "gitBranch": "orchestrator/repairing"}
178	9de28c67-2b9f-4b7b-8e4c-de07c185acba	-tmp-night-state-workspaces-repairing-7ff7b425-review		5a8f63dd-3c4a-4d6d-8d33-a25478eafa55	{"parentUuid": "ce19720c-5076-4d28-8880-30fc4cc6d47a", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "5a8f63dd-3c4a-4d6d-8d33-a25478eafa55", "timestamp": "2027-01-02T11:29:04.031Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/repairing-7ff7b425/review", "sessionId": "9de28c67-2b9f-4b7b-8e4c-de07c185acba", "version": "2.1.358", "gitBranch": "orchestrator/repairing"}
181	9de28c67-2b9f-4b7b-8e4c-de07c185acba	-tmp-night-state-workspaces-repairing-7ff7b425-review		07e12634-f443-43d3-bd76-75e057f2e2bd	{"parentUuid": "f95f4d27-7246-4e14-905f-9c058a1f33ea", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "07e12634-f443-43d3-bd76-75e057f2e2bd", "timestamp": "2027-01-02T11:29:04.140Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/repairing-7ff7b425/review", "sessionId": "9de28c67-2b9f-4b7b-8e4c-de07c185acba", "version": "2.1.358", "gitBranch": "orchestrator/repairing"}
183	9de28c67-2b9f-4b7b-8e4c-de07c185acba	-tmp-night-state-workspaces-repairing-7ff7b425-review		a837eee2-edff-4749-ba37-fdf9ea3c3538	{"parentUuid": "e1405b8a-4e26-4464-9273-63d606feb4cd", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "a837eee2-edff-4749-ba37-fdf9ea3c3538", "timestamp": "2027-01-02T11:29:04.191Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/repairing-7ff7b425/review", "sessionId": "9de28c67-2b9f-4b7b-8e4c-de07c185acba", "version": "2.1.358", "gitBranch": "orchestrator/repairing"}
184	9de28c67-2b9f-4b7b-8e4c-de07c185acba	-tmp-night-state-workspaces-repairing-7ff7b425-review		bacb9107-e43e-452c-85af-538e545267c7	{"parentUuid": "a837eee2-edff-4749-ba37-fdf9ea3c3538", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "bacb9107-e43e-452c-85af-538e545267c7", "timestamp": "2027-01-02T11:29:04.214Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/repairing-7ff7b425/review", "sessionId": "9de28c67-2b9f-4b7b-8e4c-de07c185acba", "version": "2.1.358", "gitBranch": "orchestrator/repairing"}
225	8d0d0d90-d14e-42c7-9316-e2ccec899c55	-tmp-night-state-workspaces-following-251a9601-work		1a416116-da17-4a8f-8a95-92cc9873b15e	{"parentUuid": "90c1089f-8b46-4c7d-8d13-9f10996cd240", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "1a416116-da17-4a8f-8a95-92cc9873b15e", "timestamp": "2027-01-02T11:29:07.051Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-251a9601/work", "sessionId": "8d0d0d90-d14e-42c7-9316-e2ccec899c55", "version": "2.1.358", "gitBranch": "orchestrator/following"}
226	8d0d0d90-d14e-42c7-9316-e2ccec899c55	-tmp-night-state-workspaces-following-251a9601-work		125882a0-2bdd-473d-8e44-0f74bf30296e	{"parentUuid": "1a416116-da17-4a8f-8a95-92cc9873b15e", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "125882a0-2bdd-473d-8e44-0f74bf30296e", "timestamp": "2027-01-02T11:29:07.125Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-251a9601/work", "sessionId": "8d0d0d90-d14e-42c7-9316-e2ccec899c55", "version": "2.1.358", "gitBranch": "orchestrator/following"}
194	8d0d0d90-d14e-42c7-9316-e2ccec899c55	-tmp-night-state-workspaces-following-251a9601-work		6dfe6f20-d74a-4bae-ba50-845ebb46466b	{"parentUuid": "44d22f78-ba23-413a-9814-d838be033d6d", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "6dfe6f20-d74a-4bae-ba50-845ebb46466b", "timestamp": "2027-01-02T11:29:05.356Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-251a9601/work", "sessionId": "8d0d0d90-d14e-42c7-9316-e2ccec899c55", "version": "2.1.358", "gitBranch": "orchestrator/following"}
195	8d0d0d90-d14e-42c7-9316-e2ccec899c55	-tmp-night-state-workspaces-following-251a9601-work		b978b7be-4424-45da-ab4d-709f8e542c94	{"parentUuid": "6dfe6f20-d74a-4bae-ba50-845ebb46466b", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "b978b7be-4424-45da-ab4d-709f8e542c94", "timestamp": "2027-01-02T11:29:05.356Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-251a9601/work", "sessionId": "8d0d0d90-d14e-42c7-9316-e2ccec899c55", "version": "2.1.358", "gitBranch": "orchestrator/following"}
197	8d0d0d90-d14e-42c7-9316-e2ccec899c55	-tmp-night-state-workspaces-following-251a9601-work		f58642a5-a203-4878-8427-788afe9d1335	{"parentUuid": "b978b7be-4424-45da-ab4d-709f8e542c94", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "f58642a5-a203-4878-8427-788afe9d1335", "timestamp": "2027-01-02T11:29:05.416Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-251a9601/work", "sessionId": "8d0d0d90-d14e-42c7-9316-e2ccec899c55", "version": "2.1.358", "gitBranch": "orchestrator/following"}
198	8d0d0d90-d14e-42c7-9316-e2ccec899c55	-tmp-night-state-workspaces-following-251a9601-work		2d883e5d-b5e4-4520-820e-e5c87df60184	{"parentUuid": "f58642a5-a203-4878-8427-788afe9d1335", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "2d883e5d-b5e4-4520-820e-e5c87df60184", "timestamp": "2027-01-02T11:29:05.420Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-251a9601/work", "sessionId": "8d0d0d90-d14e-42c7-9316-e2ccec899c55", "version": "2.1.358", "gitBranch": "orchestrator/following"}
199	8d0d0d90-d14e-42c7-9316-e2ccec899c55	-tmp-night-state-workspaces-following-251a9601-work		c4df4129-f71c-49ea-81ab-d91028c94652	{"parentUuid": "2d883e5d-b5e4-4520-820e-e5c87df60184", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "c4df4129-f71c-49ea-81ab-d91028c94652", "timestamp": "2027-01-02T11:29:05.428Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-251a9601/work", "sessionId": "8d0d0d90-d14e-42c7-9316-e2ccec899c55", "version": "2.1.358", "gitBranch": "orchestrator/following"}
211	b08c91a8-48c2-4ad4-a6d5-a240964f8541	-tmp-night-state-workspaces-unwanted-bc53f501-work		ad500d90-e001-42a7-945b-171bee820d6f	{"parentUuid": "0b128dbe-0040-4454-9cc1-c67daa8e5cf9", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "ad500d90-e001-42a7-945b-171bee820d6f", "timestamp": "2027-01-02T11:29:05.892Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-bc53f501/work", "sessionId": "b08c91a8-48c2-4ad4-a6d5-a240964f8541", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
212	b08c91a8-48c2-4ad4-a6d5-a240964f8541	-tmp-night-state-workspaces-unwanted-bc53f501-work		babd14e3-fb19-4e2c-b06f-b6f3851ed81c	{"parentUuid": "ad500d90-e001-42a7-945b-171bee820d6f", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "babd14e3-fb19-4e2c-b06f-b6f3851ed81c", "timestamp": "2027-01-02T11:29:05.893Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-bc53f501/work", "sessionId": "b08c91a8-48c2-4ad4-a6d5-a240964f8541", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
213	b08c91a8-48c2-4ad4-a6d5-a240964f8541	-tmp-night-state-workspaces-unwanted-bc53f501-work		55f0c243-980c-422d-aec3-303a8502ca0f	{"parentUuid": "babd14e3-fb19-4e2c-b06f-b6f3851ed81c", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "55f0c243-980c-422d-aec3-303a8502ca0f", "timestamp": "2027-01-02T11:29:05.893Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-bc53f501/work", "sessionId": "b08c91a8-48c2-4ad4-a6d5-a240964f8541", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
215	b08c91a8-48c2-4ad4-a6d5-a240964f8541	-tmp-night-state-workspaces-unwanted-bc53f501-work		70aa0ef9-e32f-45a3-9bcb-5e1c99f0f9d6	{"parentUuid": "55f0c243-980c-422d-aec3-303a8502ca0f", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "70aa0ef9-e32f-45a3-9bcb-5e1c99f0f9d6", "timestamp": "2027-01-02T11:29:05.938Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-bc53f501/work", "sessionId": "b08c91a8-48c2-4ad4-a6d5-a240964f8541", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
216	b08c91a8-48c2-4ad4-a6d5-a240964f8541	-tmp-night-state-workspaces-unwanted-bc53f501-work		8a20faa5-bcbf-46b4-b290-cf98f652b8a3	{"parentUuid": "70aa0ef9-e32f-45a3-9bcb-5e1c99f0f9d6", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "8a20faa5-bcbf-46b4-b290-cf98f652b8a3", "timestamp": "2027-01-02T11:29:05.939Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-bc53f501/work", "sessionId": "b08c91a8-48c2-4ad4-a6d5-a240964f8541", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
217	b08c91a8-48c2-4ad4-a6d5-a240964f8541	-tmp-night-state-workspaces-unwanted-bc53f501-work		bb497d6d-eed4-485b-8d0d-dd9d11463beb	{"parentUuid": "8a20faa5-bcbf-46b4-b290-cf98f652b8a3", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "bb497d6d-eed4-485b-8d0d-dd9d11463beb", "timestamp": "2027-01-02T11:29:05.943Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-bc53f501/work", "sessionId": "b08c91a8-48c2-4ad4-a6d5-a240964f8541", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
264	abb0a0d6-386c-42c3-8f27-c4ff73ac14fc	-tmp-night-state-workspaces-unwanted-bc53f501-review		0325851d-2689-45a9-830d-0dc21b06ec77	{"parentUuid": "b873f173-3775-41c3-82e9-2e4082cc6dea", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "0325851d-2689-45a9-830d-0dc21b06ec77", "timestamp": "2027-01-02T11:29:09.043Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-bc53f501/review", "sessionId": "abb0a0d6-386c-42c3-8f27-c4ff73ac14fc", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
234	b08c91a8-48c2-4ad4-a6d5-a240964f8541	-tmp-night-state-workspaces-unwanted-bc53f501-work		5acf27e9-9704-4c80-9c98-76537ea3b1e0	{"parentUuid": "ad1543a7-307d-4978-b367-c794bef6c7a8", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "5acf27e9-9704-4c80-9c98-76537ea3b1e0", "timestamp": "2027-01-02T11:29:07.372Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-bc53f501/work", "sessionId": "b08c91a8-48c2-4ad4-a6d5-a240964f8541", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
235	b08c91a8-48c2-4ad4-a6d5-a240964f8541	-tmp-night-state-workspaces-unwanted-bc53f501-work		220993b4-a90b-4c3c-9a15-350f75d8849d	{"parentUuid": "5acf27e9-9704-4c80-9c98-76537ea3b1e0", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "220993b4-a90b-4c3c-9a15-350f75d8849d", "timestamp": "2027-01-02T11:29:07.440Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-bc53f501/work", "sessionId": "b08c91a8-48c2-4ad4-a6d5-a240964f8541", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
255	19e45ff7-2028-4716-8ddc-41effbc61644	-tmp-night-state-workspaces-following-251a9601-review		4bc38830-8065-4bf7-bd7c-ebda9875e200	{"parentUuid": "5bbb95bf-0f7c-4df3-ac61-8c34ed4a4254", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "4bc38830-8065-4bf7-bd7c-ebda9875e200", "timestamp": "2027-01-02T11:29:09.004Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-251a9601/review", "sessionId": "19e45ff7-2028-4716-8ddc-41effbc61644", "version": "2.1.358", "gitBranch": "orchestrator/following"}
257	19e45ff7-2028-4716-8ddc-41effbc61644	-tmp-night-state-workspaces-following-251a9601-review		3ba61a26-7c10-47a2-ba4f-def7e32b772f	{"parentUuid": "1f64c8c7-5aeb-47c1-bc99-10c956a3feea", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "3ba61a26-7c10-47a2-ba4f-def7e32b772f", "timestamp": "2027-01-02T11:29:09.070Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-251a9601/review", "sessionId": "19e45ff7-2028-4716-8ddc-41effbc61644", "version": "2.1.358", "gitBranch": "orchestrator/following"}
258	19e45ff7-2028-4716-8ddc-41effbc61644	-tmp-night-state-workspaces-following-251a9601-review		fcbca14e-0ad5-498d-aa83-4afa277e43f1	{"parentUuid": "3ba61a26-7c10-47a2-ba4f-def7e32b772f", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "fcbca14e-0ad5-498d-aa83-4afa277e43f1", "timestamp": "2027-01-02T11:29:09.121Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-251a9601/review", "sessionId": "19e45ff7-2028-4716-8ddc-41effbc61644", "version": "2.1.358", "gitBranch": "orchestrator/following"}
275	abb0a0d6-386c-42c3-8f27-c4ff73ac14fc	-tmp-night-state-workspaces-unwanted-bc53f501-review		d5128c71-d186-4d6b-b962-6e797d6594c0	{"parentUuid": "1c0c080d-d227-4fc8-9b91-334e61fb4a73", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "d5128c71-d186-4d6b-b962-6e797d6594c0", "timestamp": "2027-01-02T11:29:09.319Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-bc53f501/review", "sessionId": "abb0a0d6-386c-42c3-8f27-c4ff73ac14fc", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
277	abb0a0d6-386c-42c3-8f27-c4ff73ac14fc	-tmp-night-state-workspaces-unwanted-bc53f501-review		4ba32f6b-6ed9-44b8-82a3-e767c7991403	{"parentUuid": "63b47736-2462-4834-addd-980cc2554600", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "4ba32f6b-6ed9-44b8-82a3-e767c7991403", "timestamp": "2027-01-02T11:29:09.352Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-bc53f501/review", "sessionId": "abb0a0d6-386c-42c3-8f27-c4ff73ac14fc", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
245	19e45ff7-2028-4716-8ddc-41effbc61644	-tmp-night-state-workspaces-following-251a9601-review		7bad6bba-7c98-4779-ae3a-722f13df2f95	{"parentUuid": "67afa756-b32a-4753-b641-0695bb3e2ace", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "7bad6bba-7c98-4779-ae3a-722f13df2f95", "timestamp": "2027-01-02T11:29:08.816Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-251a9601/review", "sessionId": "19e45ff7-2028-4716-8ddc-41effbc61644", "version": "2.1.358", "gitBranch": "orchestrator/following"}
246	19e45ff7-2028-4716-8ddc-41effbc61644	-tmp-night-state-workspaces-following-251a9601-review		152b1b02-1293-40a4-93a3-2263f9f5794b	{"parentUuid": "7bad6bba-7c98-4779-ae3a-722f13df2f95", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "152b1b02-1293-40a4-93a3-2263f9f5794b", "timestamp": "2027-01-02T11:29:08.816Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-251a9601/review", "sessionId": "19e45ff7-2028-4716-8ddc-41effbc61644", "version": "2.1.358", "gitBranch": "orchestrator/following"}
247	19e45ff7-2028-4716-8ddc-41effbc61644	-tmp-night-state-workspaces-following-251a9601-review		c8a8b1c2-e38a-4f2e-a896-f7f573cc60eb	{"parentUuid": "152b1b02-1293-40a4-93a3-2263f9f5794b", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "c8a8b1c2-e38a-4f2e-a896-f7f573cc60eb", "timestamp": "2027-01-02T11:29:08.816Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-251a9601/review", "sessionId": "19e45ff7-2028-4716-8ddc-41effbc61644", "version": "2.1.358", "gitBranch": "orchestrator/following"}
249	19e45ff7-2028-4716-8ddc-41effbc61644	-tmp-night-state-workspaces-following-251a9601-review		3e1dcf9f-7106-4f29-a0a8-7050b4aedda6	{"parentUuid": "c8a8b1c2-e38a-4f2e-a896-f7f573cc60eb", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "3e1dcf9f-7106-4f29-a0a8-7050b4aedda6", "timestamp": "2027-01-02T11:29:08.841Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-251a9601/review", "sessionId": "19e45ff7-2028-4716-8ddc-41effbc61644", "version": "2.1.358", "gitBranch": "orchestrator/following"}
250	19e45ff7-2028-4716-8ddc-41effbc61644	-tmp-night-state-workspaces-following-251a9601-review		16f8a43c-ca0f-41fb-9fea-04bd8365dece	{"parentUuid": "3e1dcf9f-7106-4f29-a0a8-7050b4aedda6", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "16f8a43c-ca0f-41fb-9fea-04bd8365dece", "timestamp": "2027-01-02T11:29:08.842Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-251a9601/review", "sessionId": "19e45ff7-2028-4716-8ddc-41effbc61644", "version": "2.1.358", "gitBranch": "orchestrator/following"}
266	abb0a0d6-386c-42c3-8f27-c4ff73ac14fc	-tmp-night-state-workspaces-unwanted-bc53f501-review		3439b03d-38f8-407b-bf53-9bbdc8635ae7	{"parentUuid": "0325851d-2689-45a9-830d-0dc21b06ec77", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "3439b03d-38f8-407b-bf53-9bbdc8635ae7", "timestamp": "2027-01-02T11:29:09.094Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-bc53f501/review", "sessionId": "abb0a0d6-386c-42c3-8f27-c4ff73ac14fc", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
262	abb0a0d6-386c-42c3-8f27-c4ff73ac14fc	-tmp-night-state-workspaces-unwanted-bc53f501-review		7ad4a7be-e868-4fcd-b875-67bce998e1c0	{"parentUuid": "81f84f38-c7e5-49a3-987c-a2d473e4e33f", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "7ad4a7be-e868-4fcd-b875-67bce998e1c0", "timestamp": "2027-01-02T11:29:09.042Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-bc53f501/review", "sessionId": "abb0a0d6-386c-42c3-8f27-c4ff73ac14fc", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
263	abb0a0d6-386c-42c3-8f27-c4ff73ac14fc	-tmp-night-state-workspaces-unwanted-bc53f501-review		b873f173-3775-41c3-82e9-2e4082cc6dea	{"parentUuid": "7ad4a7be-e868-4fcd-b875-67bce998e1c0", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "b873f173-3775-41c3-82e9-2e4082cc6dea", "timestamp": "2027-01-02T11:29:09.042Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-bc53f501/review", "sessionId": "abb0a0d6-386c-42c3-8f27-c4ff73ac14fc", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
278	abb0a0d6-386c-42c3-8f27-c4ff73ac14fc	-tmp-night-state-workspaces-unwanted-bc53f501-review		a1def44e-e395-4c86-a567-55dbdb71f0f2	{"parentUuid": "4ba32f6b-6ed9-44b8-82a3-e767c7991403", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "a1def44e-e395-4c86-a567-55dbdb71f0f2", "timestamp": "2027-01-02T11:29:09.376Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-bc53f501/review", "sessionId": "abb0a0d6-386c-42c3-8f27-c4ff73ac14fc", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
287	8d0d0d90-d14e-42c7-9316-e2ccec899c55	-tmp-night-state-workspaces-following-251a9601-work		0f06d0c7-9d64-4e76-9194-66adf863738b	{"parentUuid": "5375352c-1e07-44a6-b256-48a6f8e12285", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "0f06d0c7-9d64-4e76-9194-66adf863738b", "timestamp": "2027-01-02T11:29:27.374Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-251a9601/work", "sessionId": "8d0d0d90-d14e-42c7-9316-e2ccec899c55", "version": "2.1.358", "gitBranch": "orchestrator/following"}
292	b08c91a8-48c2-4ad4-a6d5-a240964f8541	-tmp-night-state-workspaces-unwanted-bc53f501-work		6fdee9df-4fcb-411f-8401-ff02405d9803	{"parentUuid": "aea7dde3-c1ab-4c5d-b71c-6538d2450f0f", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "6fdee9df-4fcb-411f-8401-ff02405d9803", "timestamp": "2027-01-02T11:29:27.416Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/unwanted-bc53f501/work", "sessionId": "b08c91a8-48c2-4ad4-a6d5-a240964f8541", "version": "2.1.358", "gitBranch": "orchestrator/unwanted"}
303	4cb3c3cd-709b-4d03-be50-86b77cf12837	-tmp-night-state-workspaces-repairing-7ff7b425-work		d3d1fb73-bad9-4618-9d55-84b2210bbc89	{"parentUuid": "802ab75c-3a28-4317-be77-09b9881a576f", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "d3d1fb73-bad9-4618-9d55-84b2210bbc89", "timestamp": "2027-01-02T11:29:27.813Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/repairing-7ff7b425/work", "sessionId": "4cb3c3cd-709b-4d03-be50-86b77cf12837", "version": "2.1.358", "gitBranch": "orchestrator/repairing"}
307	8d0d0d90-d14e-42c7-9316-e2ccec899c55	-tmp-night-state-workspaces-following-251a9601-work		ff2a3e07-d03f-41a2-9b27-4f28f31c8f15	{"parentUuid": "967e4e7f-60a3-4b82-99bd-ad8279e4691f", "isSidechain": false, "attachment": {"type": "session_context", "context": {}}, "type": "attachment", "uuid": "ff2a3e07-d03f-41a2-9b27-4f28f31c8f15", "timestamp": "2027-01-02T11:29:28.010Z", "userType": "external", "entrypoint": "sdk-py", "cwd": "/tmp/night/state/workspaces/following-251a9601/work", "sessionId": "8d0d0d90-d14e-42c7-9316-e2ccec899c55", "version": "2.1.358", "gitBranch": "orchestrator/following"}
\.


--
-- Data for Name: workers; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.workers (id, process, concurrency, started_at, seen_at) FROM stdin;
host-18827-c2e5	{"host": "host", "pid": 18827, "started": 3759.960000038147}	5	1798889364.040767	1798889368.087505
\.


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

SELECT pg_catalog.setval('public.transcripts_id_seq', 313, true);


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


