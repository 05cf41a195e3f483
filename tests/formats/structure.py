"""Each format's structure, as a parser that is not ours sees it: a list of kinds, each with its text.

Only the text of the kind PROSE may change in a fix.
"""

import ast
import io
import json
import re
import subprocess
import tokenize
import tomllib

import html5lib
import typst
import yaml
from docutils import nodes
from docutils.core import publish_doctree
from markdown_it import MarkdownIt
from mdit_py_plugins.attrs import attrs_plugin
from mdit_py_plugins.colon_fence import colon_fence_plugin
from mdit_py_plugins.dollarmath import dollarmath_plugin
from mdit_py_plugins.footnote import footnote_plugin
from mdit_py_plugins.myst_blocks import myst_block_plugin
from pygments.lexers import get_lexer_by_name
from pygments.token import Comment
from pylatexenc import latexwalker

PROSE = "prose"
PROSE_KEYS = ("title", "description", "alt", "fig-cap", "caption")

MARKDOWN = MarkdownIt("commonmark").enable(["table", "strikethrough"])
MDX = MarkdownIt("commonmark").enable("table").disable(["code", "html_block"])
for plugin in (attrs_plugin, colon_fence_plugin, dollarmath_plugin, footnote_plugin, myst_block_plugin):
    MARKDOWN.use(plugin)


def of_data(value, key=""):
    if isinstance(value, dict):
        return [item for name, inner in value.items() for item in [("key", name), *of_data(inner, name)]]
    if isinstance(value, list):
        return [item for inner in value for item in of_data(inner, key)]
    return [(PROSE if key in (*PROSE_KEYS, "text") else "value", str(value))]


def of_markdown(source, parser=MARKDOWN):
    if matter := re.match(r"(?s)(---|\+\+\+)\n(.*?)\n\1\n", source):
        data = (yaml.safe_load if matter[1] == "---" else tomllib.loads)(matter[2])
        return of_data(data) + of_markdown(source[matter.end() :], parser)
    return [item for token in parser.parse(source) for item in of_token(token)]


def of_token(token):
    if token.type == "softbreak":
        return [(PROSE, " ")]
    if token.type in ("html_block", "html_inline"):
        return of_html(token.content)
    if token.info.strip() == "{note}":
        return of_markdown(token.content)
    if token.info == "{r}":
        options = "".join(re.findall(r"#\| (.*\n)", token.content))
        return [*of_data(yaml.safe_load(options)), ("code", re.sub(r"#\| .*\n", "", token.content))]
    if token.type == "text":
        return [(PROSE, token.content)]
    inside = [item for child in token.children or () for item in of_token(child)]
    return [(token.type, f"{token.info} {'' if token.children else token.content}"), *of_data(token.attrs), *inside]


def of_mdx(source):
    """CommonMark without indented code. All between braces is JavaScript."""
    expression = re.compile(r"\{[^{}]*(?:\{[^{}]*\}[^{}]*)*\}")
    return [("code", code) for code in expression.findall(source)] + of_markdown(expression.sub("x", source), MDX)


def of_html(source):
    found, inside = [], []
    for token in html5lib.getTreeWalker("etree")(html5lib.parseFragment(source)):
        if "Characters" in token["type"]:
            is_code = {"code", "pre", "script"} & set(inside)
            found.append(("code" if is_code else PROSE, token["data"]))
        elif token["type"] == "EndTag":
            found.append(("end", inside.pop()))
        elif token["type"] == "Comment":
            found.append(("comment", token["data"]))
        else:
            inside += [token["name"]] * (token["type"] == "StartTag")
            found += [("tag", token["name"]), *of_data({key: value for (_, key), value in token["data"].items()})]
    return found


def of_rst(source):
    found = []
    for node in publish_doctree(source, settings_overrides={"report_level": 2, "warning_stream": False}).findall():
        if not isinstance(node, nodes.Text):
            found.append((node.tagname, f"{node.get('refuri')} {node.get('uri')} {'refid' in node}"))
        elif (
            isinstance(node.parent, nodes.FixedTextElement | nodes.literal)
            or node.parent.parent.tagname == "literal_block"
        ):
            found.append(("code", str(node)))
        else:
            found.append((PROSE, node.astext()))
    return found


def of_latex(source):
    def of_nodes(children):
        for node in filter(None, children):
            name = getattr(node, "macroname", getattr(node, "environmentname", ""))
            if node.isNodeType(latexwalker.LatexCharsNode):
                yield PROSE, node.chars
            elif name in ("verbatim", "shell", "label", "verb", "texttt") or not (name or hasattr(node, "nodelist")):
                yield "code", node.latex_verbatim()
            elif node.isNodeType(latexwalker.LatexMathNode):
                yield "maths", node.latex_verbatim()
            else:
                yield "node", name
                yield from of_nodes(getattr(getattr(node, "nodeargd", None), "argnlist", None) or ())
                yield from of_nodes(getattr(node, "nodelist", ()))
                yield "end", name

    return list(of_nodes(latexwalker.LatexWalker(source, tolerant_parsing=False).get_latex_nodes()[0]))


def of_typst(source):
    def of_content(value):
        if isinstance(value, list):
            return [item for inner in value for item in of_content(inner)]
        if not isinstance(value, dict) or value.get("func") in ("raw", "equation"):
            return [("code", str(value))]
        if value["func"] in ("text", "space", "smartquote"):
            return [(PROSE, value.get("text", "'" if value["func"] == "smartquote" else " "))]
        inside = [item for key, inner in value.items() if key != "func" for item in of_content(inner)]
        return inside if value["func"] == "sequence" else [("node", value["func"]), *inside, ("end", "")]

    return of_content(json.loads(typst.query(f"#metadata([\n{source}\n]) <all>".encode(), "<all>", field="value")))


def of_python(source):
    tree = ast.parse(source)
    found = []
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef) and (docstring := ast.get_docstring(node)):
            found += of_rst(docstring)
            node.body[0] = ast.Pass()
    tokens = tokenize.generate_tokens(io.StringIO(source).readline)
    comments = " ".join(token.string.lstrip("#:") for token in tokens if token.type == tokenize.COMMENT)
    return [*found, ("code", ast.dump(tree)), (PROSE, comments)]


def of_yaml(source):
    return [("code", repr(yaml.safe_load(source))), (PROSE, source)]


def lexed_as(language):
    def of_code(source):
        tokens = get_lexer_by_name(language).get_tokens(source)
        return [(PROSE if kind in Comment else str(kind), text) for kind, text in tokens]

    return of_code


def of_commit(source):
    def git(*arguments):
        return subprocess.run(["git", *arguments], input=source, capture_output=True, text=True, check=True).stdout

    return [("trailers", git("interpret-trailers", "--parse")), *of_markdown(git("stripspace", "--strip-comments"))]


STRUCTURE = {
    "markdown": of_markdown,
    "mdx": of_mdx,
    "html": of_html,
    "rst": of_rst,
    "latex": of_latex,
    "typst": of_typst,
    "git-commit": of_commit,
    "code:python": of_python,
    "code:yaml": of_yaml,
    "code:bash": lexed_as("bash"),
    "code:rust": lexed_as("rust"),
}
