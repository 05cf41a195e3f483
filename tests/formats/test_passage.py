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
    ("markdown", "so *go* now", "go", "to go", "so *to go* now"),
    ("markdown", "so **g**o now", "go", "to go", "so **to g**o now"),
    ("markdown", "we should *go*", "should go", "should not go", "we should not *go*"),
    ("markdown", "see the *the cat*", "the the", "the", "see *the cat*"),
    ("markdown", "*see the* the cat", "the the", "the", "*see the* cat"),
    ("markdown", "The [the cat](a)", "The the", "The", "[The cat](a)"),
    ("markdown", "> see the\n> the cat", "the\nthe", "the", "> see the cat"),
    ("latex", "see the % note\nthe cat", "the the", "the", "see % note\nthe cat"),
    ("typst", "see the // note\nthe cat", "the \nthe", "the", "see // note\nthe cat"),
    ("html", "<b>any</b> one", "any one", "anyone", "<b>any</b>one"),
    ("html", "<img alt='we dont'>", "dont", "don't", "<img alt='we don&#x27;t'>"),
    ("markdown", "+++\ntitle = 'We dont'\n+++", "dont", "don't", "+++\ntitle = 'We don’t'\n+++"),
    # No fix keeps the markup of these.
    ("markdown", "*the* **the**", "the the", "the", None),
    ("html", "<b>to</b> swim", "to swim", "swim", None),
    ("markdown", "_any_ one", "any one", "anyone", None),
    ("markdown", "so **a**lot", "alot", "a lot", None),
    ("markdown", "so **t**the", "tthe", "he", None),
    ("markdown", "the  \nthe", "the\nthe", "the", None),
    ("typst", "any // note\none", "any \none", "anyone", None),
]


@pytest.mark.parametrize(("format", "source", "wrong", "right", "expected"), FIXES)
def test_a_fix_keeps_the_markup_inside_it(fixed, format, source, wrong, right, expected):
    assert fixed(source, format, wrong, right) == expected
