import gzip
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from orchestrator.domain.decoding import decode_text
from orchestrator.domain.errors import InputError

TEXT = "# Café “menu”\n\nTea costs €4.\n"
UNICODE = ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"]


@pytest.mark.parametrize("encoding", UNICODE)
def test_a_byte_order_mark_names_the_encoding_and_is_dropped(encoding):
    assert decode_text(("\ufeff" + TEXT).encode(encoding), "t.md") == TEXT


@pytest.mark.parametrize("encoding", [*UNICODE, "cp1252"])
def test_an_unmarked_encoding_is_recognised(encoding):
    assert decode_text(TEXT.encode(encoding), "t.md") == TEXT


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
def test_unmarked_utf16_need_not_be_mostly_latin(encoding):
    text = "# 割引の合計が一円足りない\n\n端数を四捨五入してください。\n"
    assert decode_text(text.encode(encoding), "t.md") == text


def test_western_text_that_is_dense_with_accents_is_still_windows_1252():
    text = "# Größe prüfen\n\nDie Größe für Äpfel stimmt nicht, bitte „ändern“. Déjà vu, à l'été.\n"
    assert decode_text(text.encode("cp1252"), "t.md") == text


@pytest.mark.parametrize("text", ["Add ✓", "Fix “x”", "grep -q € a", "é", "a", "\x1b[32m✓\x1b[0m"])
def test_short_utf8_is_read_whole_and_without_a_warning(text, caplog):
    assert (decode_text(text.encode(), "t.md"), caplog.text) == (text, "")


@given(st.text(st.characters(exclude_categories=["C"])), st.sampled_from(["", "Add it. " * 99]))
def test_valid_utf8_is_never_garbled(text, before):
    assert decode_text(f"# {before}{text}\n".encode(), "t.md") == f"# {before}{text}\n"


@pytest.mark.parametrize(
    ("text", "encoding", "name"),
    [
        (TEXT, "cp1252", "1252"),
        ("# Исправить округление", "cp1251", "1251"),
        ("# 修复折扣舍入\n\n购物车的总价少了一分钱。\n", "gbk", "gb18030"),
        ("# 割引の合計が一円足りない\n\n端数を四捨五入してください。\n", "shift_jis", "932"),
    ],
)
def test_a_legacy_encoding_is_read_and_named(text, encoding, name, caplog):
    assert decode_text(text.encode(encoding), "t.md") == text
    assert "t.md is not UTF-8" in caplog.text
    assert name in caplog.text.lower()


def test_utf8_with_a_stray_byte_is_not_read_in_silence(caplog):
    decode_text(TEXT.encode() + b"na\xefve", "t.md")
    assert "t.md is not UTF-8" in caplog.text


@pytest.mark.parametrize("line_end", ["\r\n", "\r", "\r\r\n"])
def test_line_ends_become_lf(line_end):
    assert decode_text(TEXT.replace("\n", line_end).encode(), "t.md") == TEXT


def test_terminal_colours_are_text():
    assert decode_text(b"\x1b[31mFAILED\x1b[0m", "t.md") == "\x1b[31mFAILED\x1b[0m"


def test_no_bytes_are_no_text():
    assert decode_text(b"", "t.md") == ""


@pytest.mark.parametrize(
    "data",
    [
        b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR",
        b"%PDF-1.7\n",
        b"{\\rtf1\\ansi Fix it}",
        b"\0" * 64,
        b"A ticket with one\0NUL in it.\n",
        bytes(range(256)),
        gzip.compress(TEXT.encode(), mtime=0),
    ],
)
def test_binary_data_is_refused_by_name(data):
    with pytest.raises(InputError, match=r"^t\.md: .*binary.*UTF-8"):
        decode_text(data, "t.md")


@settings(derandomize=True, deadline=None, database=None)
@given(st.binary())
def test_any_bytes_give_storable_text_or_an_input_error(data):
    with suppress(InputError):
        assert not set(decode_text(data, "t.md").encode()) & set(b"\0\r")
