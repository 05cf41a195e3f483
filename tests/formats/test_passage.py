import pytest

FIXES = [
    ("markdown", "so **def**inately so", "definately", "definitely", "so **def**initely so"),
    ("markdown", "> a\n> lot more", "a\nlot", "allot", "> allot more"),
    ("markdown", "> should\n> *of* gone", "should\nof", "should have", "> should\n> *have* gone"),
    ("markdown", "so alot more", "alot", "a lot", "so a lot more"),
    ("text", "the o\ufb03se is", "offise", "office", "the office is"),
    ("text", "a com\u00admitee is", "commitee", "committee", "a com\u00admittee is"),
    ("text", "cafe\u0301e now", "cafée", "café", "cafe\u0301 now"),
    ("text", "a\r\nlot more now", "a\nlot", "allot", "allot more now"),
    ("html", "<p>it&rsquo;s paw", "it’s", "its", "<p>its paw"),
    ("html", "<p>does&rsquo;nt&eacute;", "does’nté", "does’té", "<p>does&rsquo;t&eacute;"),
    ("html", "<p>one and two", "and", "&", "<p>one &amp; two"),
    ("latex", r"\emph{then} ours", "then", "than", r"\emph{than} ours"),
    ("latex", r"a na\"ivly so", "naïvly", "naïvely", r"a na\"ively so"),
    ("latex", r"sehr gro\ss.", "groß", "große", r"sehr gro\ss{}e."),
    ("latex", "a~lot", "a lot", "allot", "allot"),
    ("latex", "one and two", "and", "&", r"one \& two"),
    ("typst", "#emph[def]inately", "definately", "definitely", "#emph[def]initely"),
    ("rst", "- a\n  lot", "a\nlot", "allot", "- allot"),
    ("code:python", "# We like it a\n# lot here", "a\nlot", "allot", "# We like it allot here"),
]


@pytest.mark.parametrize(("format", "source", "wrong", "right", "expected"), FIXES)
def test_a_fix_keeps_the_markup_inside_it(fixed, format, source, wrong, right, expected):
    assert fixed(source, format, wrong, right) == expected
