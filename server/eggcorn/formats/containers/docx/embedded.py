"""Text that a program put into a Word file as a file of another kind (`w:altChunk`). Word converts it on opening."""

import email
import email.policy
import re

from eggcorn.errors import UnreadableDocument
from eggcorn.formats import passages
from eggcorn.source.decoding import decode

_WEB_ARCHIVE = re.compile(rb"(?im)\A(?:\xef\xbb\xbf)?\s*+(?:[\w-]++:.*+\n(?:[ \t].*+\n)*+)*?MIME-Version:")


def embedded_paragraphs(data: bytes, member: str) -> list[str]:
    if _WEB_ARCHIVE.match(data):
        archive = email.message_from_bytes(data.lstrip(b"\xef\xbb\xbf\r\n"), policy=email.policy.default)
        body = archive.get_body(("html", "plain"))
        text = body.get_content() if body else ""
    else:
        text = decode(data).text
    if not text or text.startswith("{\\rtf") or "wordprocessingml" in text[:1000]:
        raise UnreadableDocument(f"part of its text is in {member}, which Eggcorn cannot read. Save it again in Word")
    if member.lower().endswith(".txt") or "<" not in text:
        return text.splitlines()
    return [passage.text for _, passage in passages(text, "html")]
