"""The directives and roles of docutils and Sphinx, which reStructuredText and MyST share."""

from eggcorn.formats.names import name_set

PROSE_ARGUMENT = name_set(
    "admonition attention caution danger error hint important note tip warning seealso todo topic sidebar rubric "
    "table list-table csv-table centered dropdown card grid-item-card impl-detail margin toggle exercise theorem lemma "
    "definition remark example corollary proposition proof conjecture observation axiom criterion assumption aside "
    "contents tab tab-item group-tab"
)
"""Directives whose first line is a title or a sentence."""
PROSE_BODY = (PROSE_ARGUMENT - {"csv-table", "contents"}) | name_set(
    "versionadded versionchanged versionremoved deprecated deprecated-removed figure figure-md epigraph highlights "
    "pull-quote compound container class rst-class only ifconfig glossary hlist line-block tabs tab-set "
    "grid grid-item card-carousel div solution blockquote function method classmethod staticmethod attribute "
    "property data exception decorator module type member macro var struct enum option cmdoption envvar confval "
    "describe object setting event automodule autoclass autofunction automethod autoattribute autodata autoexception"
)
CODE_BODY = name_set(
    "code code-block code-cell raw-cell sourcecode literalinclude include parsed-literal raw math doctest testcode "
    "testoutput testsetup testcleanup ipython jupyter-execute plot toctree autosummary index highlight graphviz "
    "digraph mermaid uml productionlist image csv-table bibliography eval-rst meta console prompt program-output "
    "code-tab"
)
"""A directive in neither list is read if it looks like prose, and that is a guess."""
PROSE_OPTIONS = name_set("alt caption title subtitle description")

TEXT_ROLES = name_set("emphasis strong title-reference title t term dfn abbr guilabel menuselection")
CODE_ROLES = name_set("math code literal samp file command kbd regexp eval")


def directive_name(written: str) -> str:
    """Without its domain, such as `py:`."""
    return written.lower().rpartition(":")[2]
