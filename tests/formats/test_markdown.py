import pytest

CASES = {
    "inline markup": (
        "A **Ra**pid _and_ ~~old~~ `Job`s [link](x.md) &amp; \\* <b>more</b>.",
        ["A Rapid and old ¤ link & * more."],
    ),
    "offsets after other scripts": ("Ünï 🎉 **é**lan and *more*", ["Ünï 🎉 élan and more"]),
    "blocks do not join": (
        "# Head {#idd}\n- one\n- [x] two\n\n| a | b |\n|-|-|\n| c | d |",
        ["Head", "one", "two", "a", "b", "c", "d"],
    ),
    "a quote runs on": ("> [!NOTE]\n> It is larger\n> then ours.", ["It is larger then ours."]),
    "a fence with blank lines": ("One.\n\n```c\nint a;\n\nint b;\n```\n\nTwo.", ["One.", "Two."]),
    "a fence on the first line": ("~~~\naa\n\nbb\n~~~\nTwo.", ["Two."]),
    "a fence in an item": ("- ```\n  aa\n  ```\n\nOne.\n\n```\nbb\n\ncc\n```\nTwo.", ["One.", "Two."]),
    "a fence in a longer one": ("````\n```sh\n\naa\n```\n````\nOne.", ["One."]),
    "a half-typed fence": ("```sh\naa\n\nOne.\n\n```sh\nbb\n```\nTwo.", ["One.", "Two."]),
    "an item of two paragraphs": ("1. One.\n\n    Two.\n\nThree.\n\n    codde", ["One.", "Two.", "Three."]),
    "front matter": ("---\nslug: pst\n\ntitle: My notes\n---\nOne.", ["My notes", "One."]),
    "front matter in TOML": ('+++\nslug = "pst"\ntitle = "My notes"\n+++\nOne.', ["My notes", "One."]),
    "rules are not front matter": ("---\n\nOne.\n\n---\nTwo.", ["One.", "Two."]),
    "references": (
        "See [the guide][gd] and [this].[^nt]\n\n[gd]: x.md\n\n[^nt]: A note.",
        ["See the guide and this.", "A note."],
    ),
    "links that are names": ("Use <https://a.b>, [[Pge]] or [serd](https://c.d/serd).", ["Use ¤, ¤ or ¤."]),
    "an image": ("See ![a red door](x.png) here.", ["See ¤ here.", "a red door"]),
    "citations": ("As @okf says [see @brz, p. 4; -@x], mail a@b.c.", ["As ¤ says ¤, mail a@b.c."]),
    "maths": ("If $x$ or \\(y_i\\), then\n$$\naa\n+ bb\n$$\nholds.", ["If ¤ or ¤, then ¤ holds."]),
    "money": ("From US$5 up to A$6, or $7 and $8.", ["From US$5 up to A$6, or $7 and $8."]),
    "raw LaTeX": ("So \\ref{abc}\n\\begin{align}\nlhs\n\\end{align}\nholds.", ["So ¤ ¤ holds."]),
    "HTML": ("<div>\nOne <code>cd</code>.\n</div>\n\nTwo <kbd>Ctl</kbd><!-- ignre -->.", ["One ¤.", "Two ¤."]),
    "a comment with blank lines": ("<!--\naa\n\nbb\n-->\n\nOne.", ["One."]),
    "a half-typed comment": ("<!-- aa\n\nOne.", ["One."]),
    "site generators": ("{{#include lst.rs}}\n\n::: calloutt\nOne {{ vr }} :tada: {ref}`x`.\n:::", ["One ¤ ¤ ¤."]),
    "a MkDocs admonition": ('!!! note "Ttl"\n\n    One.', ["One."]),
    "MDX": ("import Tbs from './tbs';\n\nOne.", ["One."]),
}


@pytest.mark.parametrize(("source", "expected"), CASES.values(), ids=CASES)
def test_reading(reads, source, expected):
    assert reads(source, "markdown") == expected


@pytest.mark.parametrize("value", ["'One and two'", ">-\n  One and\n  two", "|\r\n  One and\r\n  two\r"])
def test_front_matter_prose_may_be_in_any_yaml_style(reads, value):
    assert reads(f"---\ndescription: {value}\nslug: x\n---\n", "markdown") == ["One and two"]


def test_an_apostrophe_in_single_quoted_front_matter_is_doubled(reads, fixed):
    source = "---\ntitle: 'It''s what doesnt work'\n---\n"
    assert reads(source, "markdown") == ["It's what doesnt work"]
    assert fixed(source, "markdown", "doesnt", "doesn't") == source.replace("doesnt", "doesn''t")


@pytest.mark.parametrize(
    ("opener", "closer"), [("{% highlight js %}", "{% endhighlight %}"), ("{{< highlight go >}}", "{{< /highlight >}}")]
)
def test_code_in_a_site_generators_tags_is_not_read(reads, opener, closer):
    source = f"One.\n\n{opener}\nfunc a() {{ `b` }}\n\nreturn c\n{closer}\n\nTwo."
    assert reads(source, "markdown") == ["One.", "Two."]
    assert reads(f"{opener}\n\nTwo.", "markdown") == ["Two."]
