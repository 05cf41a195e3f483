import pytest

CASES = {
    "inline tags join": ("<P>A <B>Ra</B>pid <a href='x>y' id=\"a>b\">one</a>.</P>", ["A Rapid one."]),
    "block tags part": ("<td>better<td>then<li>one<h1>two", ["better", "then", "one", "two"]),
    "line breaks": ("Dear Ann<br>It is larger<br/>then ours", ["Dear Ann", "It is larger then ours"]),
    "entities": ("caf&eacute; e&#769; com&shy;mit isn&#x27;t R&D &bogus;", ["café é commit isn't R&D ¤"]),
    "code": ("Run <code>mk <b>x</b></code> now<sup>nt</sup>.<pre><code>aa\n\n</code></pre>One", ["Run ¤ now.", "One"]),
    "scripts and styles": ("<script>if (a<b) w('</p><script>')</script><style>p{}</style>One", ["One"]),
    "comments": ("<!DOCTYPE html><?xml v?><![foo b>One<!-- <p>aa</p> --> two", ["One two"]),
    "alternative text": ('See <img src="x.png" alt="a red door"> here', ["See ¤ here", "a red door"]),
    "templates": ("<p>Hello {{ usr }}{% endfr %}.</p>", ["Hello ¤¤."]),
    "attributes": (
        """<meta name="description" content='One &amp; two'><input placeholder="Three" name="nm">""",
        ["One & two", "Three"],
    ),
    "code for the server": (
        """<p>One <?php if ($a > 1) echo "</p> aa bb"; ?> <a href="<%= b > c %>">two</a> <%= dd %></p>""",
        ["One ¤ two ¤"],
    ),
    "a bare less-than sign": ("If a < b, stop.", ["If a < b, stop."]),
    "a half-typed tag": ('<p>One <a href="xx</p>\n<p class="x">Two</p>', ["One", "Two"]),
    "a half-typed element": ("<p>One <code>xx</p><p>Two <code>yy</code></p>", ["One ¤", "Two ¤"]),
    "a half-typed comment": ("<p>One <!-- xx</p><p>Two</p>", ["One", "Two"]),
}


@pytest.mark.parametrize(("source", "expected"), CASES.values(), ids=CASES)
def test_reading(reads, source, expected):
    assert reads(source, "html") == expected
