"""An uploaded entrant list, of any kind, as the text that pasting it would give."""

import codecs
import csv
import io
import re
import unicodedata
import zipfile
from collections.abc import Callable, Iterator
from itertools import islice
from pathlib import PurePath
from typing import NamedTuple

import chardet

from tournaments.engine import limits
from tournaments.engine.language.errors import Refused, TooLarge
from tournaments.engine.language.text import clean
from tournaments.files.lists.header import known_header, single_header
from tournaments.files.lists.header_words import TITLE_LINES
from tournaments.files.lists.lines import check_line_count, lines_of
from tournaments.files.lists.worksheet import Line

Rows = list[list[str]]
Read = Callable[[int], bytes]  # gives at most that many more bytes of a file

CHUNK_BYTES = 16 * 1024

# Unrestricted, chardet misreads a third of short Western lists, and a lone Korean name as Chinese.
_FOR_KOREAN = ["utf-8", "utf-8-sig", "utf-16", "cp949", "cp1252"]
_FOR_ANY_LANGUAGE = [*_FOR_KOREAN, "cp932", "gb18030", "cp1251"]
_WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".ods")
_TEXTS = (".csv", ".tsv", ".tab", ".txt", ".text", "")
_STARTS_AN_OBJECT = re.compile(rb"(\xef\xbb\xbf|\xff\xfe|\xfe\xff)?[\s\0]*\{")
_BINARY = re.compile("[\x00-\x08\x0e-\x19\x1b]|\\A%PDF|\\A\\{\\\\rtf")


class FileText(NamedTuple):
    text: str
    encoding: str = ""  # only if it had to be guessed


def too_large() -> TooLarge:
    limit = limits.UPLOAD_BYTES // limits.MEGABYTE
    return TooLarge("The file is over the limit of {limit} MB.", limit=limit)


def check_size(data: bytes) -> None:
    if len(data) > limits.UPLOAD_BYTES:
        raise too_large()
    if not data.strip():
        raise Refused("The file is empty.")


def extension(filename: str) -> str:
    return PurePath(filename).suffix.lower()


def is_json(start: bytes, filename: str) -> bool:
    return extension(filename) == ".json" or _STARTS_AN_OBJECT.match(start) is not None


def is_workbook(filename: str) -> bool:
    if extension(filename) not in _WORKBOOKS + _TEXTS:
        raise Refused(
            "A {kind} file is not an entrant list. Use CSV, TSV, text, xlsx, xls or ods.",
            kind=clean(extension(filename))[:12],
        )
    return extension(filename) in _WORKBOOKS


def check_unpacked_size(data: bytes) -> None:
    try:
        unpacked = sum(member.file_size for member in zipfile.ZipFile(io.BytesIO(data)).infolist())
    except (zipfile.BadZipFile, ValueError, NotImplementedError):
        return  # an xls, or damaged, which the reader will say
    if unpacked > limits.UNPACKED_BYTES:
        raise TooLarge(
            "The workbook unpacks to more than the limit of {limit} MB.",
            limit=limits.UNPACKED_BYTES // limits.MEGABYTE,
        )


def _encoding_of(data: bytes, language: str | None = None) -> str:
    likely = _FOR_KOREAN if language == "ko" else _FOR_ANY_LANGUAGE
    if encoding := chardet.detect(data, include_encodings=likely)["encoding"]:
        return encoding
    raise _not_text()


def _not_text() -> Refused:
    return Refused("This is not a text file. It may have been given the wrong ending.")


def decoded_chunks(start: bytes, read_on: Read) -> Iterator[str]:
    """The text of a file that may be too long to hold. Its first letters past ASCII tell how."""
    data = start
    while data and data.isascii():
        yield data.decode().rstrip("\x1a")
        data = read_on(CHUNK_BYTES)
    if not data:
        return
    data += read_on(CHUNK_BYTES)
    letters = re.sub(rb"[\s!-~]{20,}", b" ", data)  # a few names would be lost among the JSON
    encoding = "utf-8-sig" if _is_utf_8(data) else _encoding_of(letters)
    decoder = codecs.getincrementaldecoder(encoding)()
    while data:
        yield decoder.decode(data).rstrip("\x1a")
        data = read_on(CHUNK_BYTES)


def _is_utf_8(start: bytes) -> bool:
    """As Daejin writes a backup. Asking chardet would load 20 MB of its models."""
    try:
        codecs.getincrementaldecoder("utf-8")().decode(start)
    except UnicodeDecodeError:
        return False
    return True


def decode(data: bytes, language: str | None = None) -> FileText:
    encoding = _encoding_of(data, language)
    text = data.decode(encoding, errors="replace")
    if _BINARY.search(text):
        raise _not_text()
    is_certain = text.isascii() or encoding.lower().startswith("utf")
    # Composed here, because decomposed Hangul would shift a report's columns.
    return FileText(
        unicodedata.normalize("NFC", text.rstrip("\x1a")), "" if is_certain else encoding
    )


def list_text(data: bytes, filename: str, language: str | None = None) -> FileText:
    text, encoding = decode(data, language)
    return FileText(_csv_as_pasted(text) if extension(filename) == ".csv" else text, encoding)


def _csv_as_pasted(text: str) -> str:
    # Excel's hint names the delimiter, which the lines below it show just as well.
    text = re.sub(r'\A\ufeff?"?sep=."?(?=[\r\n])', "", text)
    unquoted = re.sub(r'"[^"]*"', "", text).splitlines()
    check_line_count(sum(1 for line in unquoted if line.strip(" \t;,")))
    delimiter = max("\t;,", key=lambda mark: sum(mark in line for line in unquoted))
    rows = _csv_rows(text, delimiter)
    filled = [row for row in rows if any(row)]
    if len(filled) == 1 and not has_header(rows):
        return "\n".join(filled[0])
    has_one_heading = single_header(_top_of(rows)) is not None
    if has_one_heading and delimiter == "," and not re.search(r",\S", text):
        # Under one heading, the comma in "Carlsen, Magnus" starts no column.
        return "\n".join(", ".join(filter(None, row)) for row in rows)
    return as_pasted(rows)


def _top_of(rows: Rows) -> list[Line]:
    return lines_of(islice(((n, row) for n, row in enumerate(rows) if any(row)), TITLE_LINES))


def has_header(rows: Rows) -> bool:
    top = _top_of(rows)
    return bool(known_header(top) or single_header(top))


def as_pasted(rows: Rows) -> str:
    """As a spreadsheet would paste them, with the blank rows, so that line numbers stay true."""
    if all(sum(map(bool, row)) <= 1 for row in rows):
        return "\n".join("".join(row) for row in rows).rstrip("\n") + "\n"
    text = io.StringIO()
    writer = csv.writer(text, delimiter="\t", lineterminator="\n")
    writer.writerows(row[: limits.COLUMNS] if any(row) else [] for row in rows)
    return text.getvalue().rstrip("\n") + "\n"


def _csv_rows(text: str, delimiter: str) -> Rows:
    rows: Rows = []
    # A mark after the end shows whether a quote swallowed the rest of the file.
    reader = csv.reader(
        io.StringIO(text + "\n\x01", newline=None), delimiter=delimiter, skipinitialspace=True
    )
    try:
        for row in reader:
            if row == ["\x01"]:
                return rows
            if row and row[-1].endswith("\x01"):
                break
            if any(row):
                rows.append([cell and clean(cell) for cell in row])
            rows += [[]] * (reader.line_num - len(rows))
    except csv.Error:
        raise Refused("Line {line} has a cell that is too long.", line=len(rows) + 1) from None
    raise Refused("Line {line} opens a quotation mark that is never closed.", line=len(rows) + 1)
