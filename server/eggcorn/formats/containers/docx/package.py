"""The zip of a Word file, and the relationships that say which member is which."""

import posixpath
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from io import BytesIO
from typing import NamedTuple
from urllib.parse import unquote
from xml.parsers import expat
from zipfile import BadZipFile, ZipFile

from eggcorn.errors import UnreadableDocument

MAX_UNPACKED_BYTES = 100_000_000

Attributes = dict[str, str]

_OLE_SIGNATURE = b"\xd0\xcf\x11\xe0"
_WORD_NAMESPACES = (
    "http://schemas.openxmlformats.org/wordprocessingml/2006/main",
    "http://purl.oclc.org/ooxml/wordprocessingml/main",
)


class Relationship(NamedTuple):
    kind: str
    """The last word of its type, such as "styles"."""
    member: str


class Package:
    def __init__(self, data: bytes, outer: "Package | None" = None) -> None:
        """An embedded Word file shares the limit of the `outer` one."""
        if data.startswith(_OLE_SIGNATURE):
            raise UnreadableDocument("it is protected by a password, or is an old .doc file under a new name")
        self._archive = ZipFile(BytesIO(data))
        self._names = {name.lower().replace("\\", "/"): name for name in self._archive.namelist()}
        self._outermost: Package = outer._outermost if outer else self
        self._unpacked = 0

    def read(self, member: str) -> bytes:
        # zipfile never yields more than the size that a member declares.
        self._outermost._unpacked += self._archive.getinfo(member).file_size
        if self._outermost._unpacked > MAX_UNPACKED_BYTES:
            raise UnreadableDocument(f"its text unpacks to more than the limit of {MAX_UNPACKED_BYTES // 10**6} MB")
        return self._archive.read(member)

    def relationships(self, member: str = "") -> dict[str, Relationship]:
        """Those of a member, or of the package itself, by id. Any that leads to no member is left out."""
        folder, name = posixpath.split(member.lower().replace("\\", "/"))
        found = {}

        def start(_: str, attributes: Attributes) -> None:
            target = posixpath.join("/", folder, unquote(attributes.get("Target", "")).lower())
            if stored := self._names.get(posixpath.normpath(target).lstrip("/")):
                found[attributes["Id"]] = Relationship(attributes["Type"].rpartition("/")[2], stored)

        if listing := self._names.get(posixpath.join(folder, "_rels", f"{name}.rels")):
            parse_xml(self.read(listing), start)
        return found


def parse_xml(
    xml: bytes,
    start: Callable[[str, Attributes], None],
    end: Callable[[str], None] = lambda name: None,
    characters: Callable[[str], None] | None = None,
) -> None:
    """Stream the XML, since a tree takes ten times its size.

    Attributes and Word's own elements come under their local names. Any other element has a colon before its name.
    """
    parser = expat.ParserCreate(namespace_separator=" ")
    parser.buffer_text = True
    parser.StartElementHandler = lambda name, attributes: start(_element(name), attributes and _local(attributes))
    parser.EndElementHandler = lambda name: end(_element(name))
    parser.CharacterDataHandler = characters
    parser.StartDoctypeDeclHandler = _refuse_doctype
    parser.Parse(xml, True)


@contextmanager
def naming_damage() -> Iterator[None]:
    try:
        yield
    except (
        BadZipFile,
        zlib.error,
        expat.ExpatError,
        EOFError,
        OSError,
        RuntimeError,
        ValueError,
        LookupError,
    ) as error:
        raise UnreadableDocument(f"the Word file is damaged: {error}") from error


@lru_cache(maxsize=1024)
def _element(qualified: str) -> str:
    namespace, _, name = qualified.rpartition(" ")
    return name if namespace in _WORD_NAMESPACES else f":{name}"


def _local(attributes: Attributes) -> Attributes:
    return {key.rpartition(" ")[2]: value for key, value in attributes.items()}


def _refuse_doctype(*declaration: object) -> None:
    """Entities could expand far past the limit on the unpacked size, and Word never writes them."""
    raise ValueError("its XML declares a document type")
