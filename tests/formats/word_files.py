"""Small Word files, written by hand so that a test can say exactly what is in them."""

from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

_OFFICE = "http://schemas.openxmlformats.org/officeDocument/2006"
W = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
_NAMESPACES = (
    f'xmlns:w="{W}" xmlns:m="{_OFFICE}/math" xmlns:r="{_OFFICE}/relationships" '
    'xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006"'
)
_TYPES = (
    '<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">'
    '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>'
    '<Default Extension="xml" ContentType="application/xml"/><Override PartName="/word/{}" '
    'ContentType="application/vnd.openxmlformats-officedocument.wordprocessingml.document.main+xml"/></Types>'
)


def word_file(body, main="document.xml", embedded=(), **parts):
    """`parts` are further XML parts, such as `styles`. `embedded` has files by name, which is also their id."""
    related = [(kind, f"{kind}.xml") for kind in parts] + [("aFChunk", name) for name in embedded]
    members = {
        "[Content_Types].xml": _TYPES.format(main),
        "_rels/.rels": _relationships([("officeDocument", f"/word/{main}")]),
        f"word/_rels/{main}.rels": _relationships(related),
        f"word/{main}": body if "DOCTYPE" in body else _part("document", f"<w:body>{body}</w:body>"),
        **{f"word/{kind}.xml": _part(kind, xml) for kind, xml in parts.items()},
        **{f"word/{name}": embedded[name] for name in embedded},
    }
    data = BytesIO()
    with ZipFile(data, "w", ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return data.getvalue()


def run(text, properties=""):
    return f'<w:r>{properties and f"<w:rPr>{properties}</w:rPr>"}<w:t xml:space="preserve">{text}</w:t></w:r>'


def paragraph(*runs, properties=""):
    return f"<w:p>{properties and f'<w:pPr>{properties}</w:pPr>'}{''.join(runs)}</w:p>"


def _part(root, xml):
    return f"<w:{root} {_NAMESPACES}>{xml}</w:{root}>"


def _relationships(related):
    rows = (f'<Relationship Id="{to}" Type="{_OFFICE}/relationships/{kind}" Target="{to}"/>' for kind, to in related)
    namespace = "http://schemas.openxmlformats.org/package/2006/relationships"
    return f'<Relationships xmlns="{namespace}">{"".join(rows)}</Relationships>'
