import pytest

from eggcorn.formats import parse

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
    "a MkDocs admonition": ('!!! note "Ttl"\n\n    One.', ["Ttl", "One."]),
    "an import": ("import Tbs from './tbs';\n\nOne.", ["One."]),
    "a component": ("<Tabs values={[{label: 'aa bb', f: x => y}]}\n  id='x'>\n\nOne.\n\n</Tabs>", ["One."]),
    "a path with spaces": (
        'See [the plan](./old projct plan.md) or [it](a b.md "A title").',
        ["See the plan or it.", "A title"],
    ),
    "maths with a blank line": ("$$\naa\n\n+ bb cc\n$$ (eq-lbl)\n\nOne.", ["One."]),
    "an environment with a blank line": ("\\begin{align}\naa\n\nbb\n\\end{align}\n\nOne.", ["One."]),
    "MyST: labels and comments": ('(sec-lbl)=\n# One\n\n% aa bb\n\n+++ {"tags": []}\n\nTwo.', ["One", "Two."]),
    "MyST: roles": (
        "See {ref}`the guide <gd>`, {py:func}`mk`, {term}`word` and {abbr}`MST (Markedly)`.",
        ["See ¤, ¤, ¤ and ¤.", "the guide", "word", "MST"],
    ),
    "MyST: an admonition": (
        "```{admonition} A *title*\n:class: drp\n\nOne `aa`\ntwo.\n\n- Three\n```\nFour",
        ["A title", "One ¤ two.", "Three", "Four"],
    ),
    "MyST: a figure": (
        ":::{figure} img/aa.png\n:name: fig-aa\n:alt: A red\n  door\n\nOne.\n:::\n\nTwo.",
        ["A red door", "One.", "Two."],
    ),
    "MyST: options in YAML": ("```{code-block} c\n---\nname: aa\ncaption: One\n---\nint bb;\n```", ["One"]),
    "MyST: code between colons": (":::{code} python\nprint('It is not here')\n\naa bb\n:::\nOne.", ["One."]),
    "MyST: nested directives": (
        "::::{tab-set}\n:::{tab-item} Lbl\n```{note}\nOne.\n```\n~~~\naa\n~~~\n:::\n::::\nTwo.",
        ["Lbl", "One.", "Two."],
    ),
    "MyST: a directive in a quoted item": (
        "> 1. One\n>\n>    ```{note}\n>    Two\n>    three.\n>    ```",
        ["One", "Two three."],
    ),
    "MyST: a table": (
        "```{list-table} One\n:header-rows: 1\n\n* - Two\n  - Three\n```",
        ["One", "Two", "Three"],
    ),
    "MyST: unknown directives": ("```{aa}\nIt is read as prose.\n```\n```{bb}\nx -> y;\n```", ["It is read as prose."]),
    "Quarto: chunk options": (
        '```{r}\n#| label: fig-aa\n#| fig-cap: "One \\"two\\""\n#| fig-alt: |\n#|   Three\n#|   four.\n'
        "#| fig-subcap:\n#|   - Five\n#|   - 'Six'\nplot(aa) # bb\n```",
        ['One "two"', "Three four.", "Five", "Six"],
    ),
    "Quarto: a diagram's caption": ("```{mermaid}\n%%| fig-cap: One\naa --> bb\n```", ["One"]),
    "Quarto: attributes": (
        '::: {.callout-tip title="One"}\n## Two {#sec-aa .bb}\n![Three](a.png){#fig-a fig-alt="Four" width=50%}\n:::',
        ["One", "Two", "Three", "Four"],
    ),
    "Quarto: shortcodes and captions": (
        "One {{< var aa >}} `{r} bb`.\n\n| a |\n|-|\n\n: Two {#tbl-aa}",
        ["One ¤ ¤.", "a", ": Two"],
    ),
    "R Markdown": (
        "```{r aa, fig.cap='One', out.width=\"bb cc\"}\ndd\n```\n\n(ref:ee) See \\@ref(fig:aa).\n\n# (PART) Two {-}",
        ["One", "See ¤.", "Two"],
    ),
    "Pandoc: a grid table": (
        "+-----+-----+\n| *a* | `b` |\n+=====+=====+\n| c d | e   |\n+-----+-----+",
        ["a", "c d", "e"],
    ),
    "Pandoc: a simple table": (
        "One    Two\n-----  -----\nred    sky\n\nThree.",
        ["One", "Two", "red", "sky", "Three."],
    ),
    "Pandoc: a table of many lines": (
        "-------------\nOne    Two\n-----  ------\nred    sky\n\nold    man\n-------------\n\nThree.",
        ["One", "Two", "red", "sky", "old", "man", "Three."],
    ),
    "Obsidian: links": (
        "See [[aa#bb|the plan]], [[cc]] and ![[dd.png|300]] ![[ee]]. ^blk-id",
        ["See the plan, ¤ and ¤ ¤."],
    ),
    "Obsidian: callouts and comments": (
        "> [!faq]- One\n> ==Two== %%aa%% three.\n\n%%\nbb\n\ncc\n%%\n\n```ad-note\ntitle: Four\nicon: dd\nFive.\n```",
        ["One", "Two three.", "Four", "Five."],
    ),
    "Pandoc: an inline note": (
        "It is larger^[By *far* [@aa], see [it](b).] than ours.",
        ["It is larger than ours.", "By far ¤, see it."],
    ),
    "bookdown: a theorem": ('```{theorem, aa, name="Bb"}\nOne $x$.\n```', ["One ¤."]),
    "Quarto: a list of captions": ("```{r}\n#| fig-subcap: [\"One\", 'Two']\n```", ["One", "Two"]),
    "Quarto: a theorem's name": ('::: {#thm-aa name="One two"}\nThree [b]{name="cc"}.\n:::', ["One two", "Three b."]),
    "R Markdown: several captions": ("```{r, fig.cap=c('One', \"Two, too\"), dev=c('aa')}\n```", ["One", "Two, too"]),
    "MyST: fields": (":param aa: One.\n\n:raises Bb: Two.", ["One.", "Two."]),
    "Obsidian: Templater": (
        "One <% f('aa bb') %> two.\n\n<%*\nlet c = 'dd'\n\nee()\n-%>\n\nThree.",
        ["One ¤ two.", "Three."],
    ),
    "maths with spaces": ("So $ a_i + bb $ costs $5 and $6.", ["So ¤ costs $5 and $6."]),
    "a role at the start of a line": ("One\n:lbl:`aa`\n\nTerm\n: Two", ["One ¤", "Term", "Two"]),
    "Docusaurus": (":::tip[One]\nTwo.\n:::\n\n:::note Three\n\n:::", ["One", "Two.", "Three"]),
    "mkdocstrings": ("::: pkg.mod\n    options:\n      aa: bb\n\nOne.", ["One."]),
}
MDX = {
    "statements": ("import {A} from 'a'\nexport const b = {\n  c: 'dd ee',\n\nff: 1\n}\n\nOne.", ["One."]),
    "indented prose": (
        '<Tabs id="aa">\n  <Tab label="One">\n\n      Two *and*\n      three.\n\n      ```js\n      bb\n\n      cc\n'
        "      ```\n  </Tab>\n  <Tab>Four</Tab><Tab>Five</Tab>\n</Tabs>",
        ["One", "Two and three.", "Four", "Five"],
    ),
    "components in a sentence": (
        "Press <Icon n='a' /> or <Term>the key</Term> <b>now</b>.",
        ["Press ¤ or the key now."],
    ),
    "expressions": (
        "It is {a ? 'bb cc' : {d: `}`}} and $x_{i}$ {/* ee */} so.\n\n{f.map(g => (\n\nhh\n))}",
        ["It is ¤ and ¤ so."],
    ),
    "code in a property": ("<Demo code={`\naa bb\n\ncc dd\n`} />\n\nOne.", ["One."]),
    "a component of code": ("<CodeBlock>\naa bb\n\ncc\n</CodeBlock>\n\nOne <code>dd</code>.", ["One ¤."]),
    "a fragment and a comment": ("<>\n  One <!-- aa {\nbb --> two.\n</>", ["One two."]),
}


@pytest.mark.parametrize(("source", "expected"), CASES.values(), ids=CASES)
def test_reading(reads, source, expected):
    assert reads(source, "markdown") == reads(source.replace("\n", "\r\n"), "markdown") == expected


@pytest.mark.parametrize(("source", "expected"), MDX.values(), ids=MDX)
def test_reading_mdx(reads, source, expected):
    assert reads(source, "mdx") == reads(source.replace("\n", "\r\n"), "mdx") == expected


@pytest.mark.parametrize("value", ["'One and two'", ">-\n  One and\n  two", "|\r\n  One and\r\n  two\r"])
def test_front_matter_prose_may_be_in_any_yaml_style(reads, value):
    assert reads(f"---\ndescription: {value}\nslug: x\n---\n", "markdown") == ["One and two"]


def test_an_apostrophe_in_single_quoted_front_matter_is_doubled(reads, fixed):
    source = "---\ntitle: 'It''s what doesnt work'\n---\n"
    assert reads(source, "markdown") == ["It's what doesnt work"]
    assert fixed(source, "markdown", "doesnt", "doesn't") == source.replace("doesnt", "doesn''t")


@pytest.mark.parametrize(
    ("opener", "closer"),
    [
        ("{% highlight js %}", "{% endhighlight %}"),
        ("{{< highlight go >}}", "{{< /highlight >}}"),
        ("{% codeblock lang:js %}", "{% endcodeblock %}"),
    ],
)
def test_code_in_a_site_generators_tags_is_not_read(reads, opener, closer):
    source = f"One.\n\n{opener}\nfunc a() {{ `b` }}\n\nreturn c\n{closer}\n\nTwo."
    assert reads(source, "markdown") == ["One.", "Two."]
    assert reads(f"{opener}\n\nTwo.", "markdown") == ["Two."]


@pytest.mark.parametrize(
    ("tag", "is_guessed"), [("Terminal", True), ('Highlight language="js"', True), ('Highlight color="red"', False)]
)
def test_text_in_a_component_that_may_show_code_is_guessed(reads, tag, is_guessed):
    source = f"<{tag}>\nOne\n\nTwo\n</{tag.split()[0]}>\n\nEnd"
    parsed, words = parse(source, "mdx"), ["One", "Two", "End"]
    assert reads(source, "mdx") == words
    assert [parsed.is_guessed(at, at + 3) for at in map(source.index, words)] == [is_guessed, is_guessed, False]
