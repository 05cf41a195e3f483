import pytest

from eggcorn.formats import PLACEHOLDER, parse, passages


@pytest.fixture(scope="session")
def reads():
    """The passages of a source, with single spaces, and with ¤ for each placeholder."""

    def reads(source, format, **skipped):
        found = parse(source, format, **skipped).passages
        return [" ".join(passage.text.replace(PLACEHOLDER, "¤").split()) for _, passage in found]

    return reads


@pytest.fixture(scope="session")
def fixed():
    """The source after the first place that reads `wrong` is made to read `right`."""

    def fixed(source, format, wrong, right):
        offset, passage = next(placed for placed in passages(source, format) if wrong in placed[1].text)
        at = passage.text.index(wrong)
        start, end = (offset + edge for edge in passage.source_span(at, at + len(wrong)))
        fix = passage.rewrite(source[start:end], at, at + len(wrong), right)
        return None if fix is None else source[:start] + fix + source[end:]

    return fixed
