"""An essay as a Word file with a comment on each mark: a copy of the writer's own file, or a simple new one."""

from io import BytesIO

from eggcorn.cli.reports.classroom.docx.copies import commented_copy
from eggcorn.cli.reports.classroom.docx.simple import simple_file
from eggcorn.cli.reports.classroom.essays import Essay
from eggcorn.cli.terminal import tell
from eggcorn.errors import UnreadableDocument


def word_file(essay: Essay, hide_corrections: bool) -> bytes:
    document = None
    if essay.is_word_file and essay.file.path:
        try:
            document = commented_copy(essay, essay.file.path.read_bytes(), hide_corrections)
        except UnreadableDocument as error:
            tell(f"{essay.file.name}: its comments are on a plain copy of the text, because {error}")
    data = BytesIO()
    (document or simple_file(essay, hide_corrections)).save(data)
    return data.getvalue()
