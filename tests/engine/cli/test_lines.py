import io
import tracemalloc
from itertools import chain, repeat

import pytest

from romi_engine.core.terminal.lines import LONGEST_LINE, NotTextError, read_lines
from tests.engine.cli.running import Pipe

LINES = ['{"id": "çığ 🂡\u2028"}', "", "{}", "last"]
ENCODINGS = ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"]


def lines_of(chunks):
    return read_lines(io.BufferedReader(Pipe(chunks)))


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("bom", ["", "\ufeff"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_any_encoding_and_line_end_reads_alike_in_chunks_of_any_size(encoding, bom, end):
    data = (bom + end.join(LINES)).encode(encoding)
    for size in 1, 2, 3, 5, len(data):
        assert list(lines_of(data[at : at + size] for at in range(0, len(data), size))) == LINES


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_the_shortest_line_comes_without_waiting_for_more(encoding, end):
    def chunks():
        yield f"1{end}".encode(encoding)
        pytest.fail("read past the line")

    assert next(lines_of(chunks())) == "1"


@pytest.mark.parametrize("encoding", [*ENCODINGS, "utf-8-sig", "utf-16", "utf-32", "cp1252", "cp1254"])
@pytest.mark.parametrize("name", ["a", "ç", "Müller", "ÇAĞRIÖĞÜŞ éèêë", "kırmızı 3–6", "🂡 日本語"])
def test_a_small_file_is_read_in_any_encoding_that_can_hold_it(monkeypatch, encoding, name):
    monkeypatch.setattr(
        "romi_engine.core.terminal.lines.CODE_PAGE", encoding if encoding == "cp1254" else "cp1252"
    )
    data = f'{{"id":"{name}"}}\r\n'.encode(encoding, "ignore")
    assert list(read_lines(io.BytesIO(data))) == [data.decode(encoding).strip()]


def test_the_encoding_is_picked_once_and_never_for_each_line():
    data = "Ã§ay\nMüller\n".encode("cp1252")
    assert list(read_lines(io.BytesIO(data))) == ["Ã§ay", "Müller"]
    assert list(lines_of([data])) == ["çay", "M\ufffdller"]


def test_a_file_too_large_to_hold_is_read_like_a_pipe(monkeypatch):
    monkeypatch.setattr("romi_engine.core.terminal.lines.LARGEST_WHOLE_FILE", 10)
    stream = io.BytesIO("çığ\n".encode() * 50_000)
    lines = read_lines(stream)
    assert (next(lines), stream.tell()) == ("çığ", 11)
    assert list(lines) == ["çığ"] * 49_999
    with pytest.raises(NotTextError):
        next(read_lines(io.BytesIO(b"PK" + bytes(99))))


def test_utf_16_that_is_cut_short_keeps_its_whole_lines():
    assert list(lines_of(["ab\ncd".encode("utf-16")[:-1]])) == ["ab", "c\ufffd"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-32"])
def test_a_stray_byte_in_a_unicode_file_costs_no_sound_line(encoding):
    data = '{"id": "çay"}\n'.encode(encoding) + b"\xe9"
    assert list(read_lines(io.BytesIO(data))) == ['{"id": "çay"}', "\ufffd"]


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_a_blank_first_line_that_trickles_in_does_not_hide_the_encoding(encoding):
    assert list(lines_of(bytes([byte]) for byte in "\r\n{}\r\n".encode(encoding))) == ["", "{}"]


def test_the_limit_is_exact():
    longest = b"x" * LONGEST_LINE
    assert list(lines_of([longest + b"\r\n" + longest + b"x\nend"])) == [longest.decode(), None, "end"]


def test_an_endless_line_is_refused_at_once():
    assert next(lines_of(repeat(b"x" * 65536))) is None


def test_a_huge_line_is_passed_over_without_being_held():
    tracemalloc.start()
    try:
        lines = list(lines_of(chain(repeat(b"x" * 65536, 1024), [b"\nnext\n"])))
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert lines == [None, "next"]
    assert peak < 8 * LONGEST_LINE
