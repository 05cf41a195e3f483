"""What LaTeX's commands and environments mean for the prose round them.

A signature has a letter for each braced argument: `s` is skipped, `t` is text in the same sentence, and `a` is an
aside with sentences of its own. Bracketed options are always skipped.
"""

from typing import Literal, NamedTuple

from eggcorn.formats.names import name_set


class Command(NamedTuple):
    effect: Literal["none", "break", "placeholder"]
    signature: str


def _commands(effect: Literal["none", "break", "placeholder"], **names_by_signature: str) -> dict[str, Command]:
    return {
        name: Command(effect, signature.strip("_"))
        for signature, names in names_by_signature.items()
        for name in names.split()
    }


DEFINITIONS = name_set(
    "newcommand renewcommand providecommand DeclareRobustCommand newenvironment renewenvironment def gdef edef "
    "NewDocumentCommand RenewDocumentCommand NewDocumentEnvironment DeclareMathOperator newtheorem "
    "hypersetup tikzset pgfplotsset lstset lstdefinestyle lstdefinelanguage newglossaryentry DeclareAcronym "
    "lstnewenvironment newtcblisting newtcolorbox DefineVerbatimEnvironment tcbset newcolumntype AtBeginDocument"
)
"""Commands whose arguments, however many, are code."""

COMMANDS = {
    **_commands(
        "none",
        _="em bf it sc sf sl rm bfseries itshape scshape sffamily slshape rmfamily mdseries upshape normalfont "
        "tiny scriptsize footnotesize small normalsize large Large LARGE huge Huge noindent indent centering "
        "raggedright raggedleft protect relax xspace unskip ignorespaces footnotemark allowbreak nobreak pause fi",
        t="emph textbf textit textsf textsl textrm textup textmd textnormal text underline uline ul hl "
        "mbox fbox makebox framebox hbox alert MakeUppercase MakeLowercase added only uncover visible onslide "
        "structure textquote blockquote say",
        s="label index glossary nocite vspace color pagestyle thispagestyle phantom vphantom textsuperscript "
        "textsubscript deleted sout",
        st="href textcolor colorbox raisebox scalebox rotatebox parbox hyperlink hypertarget",
        tt="lettrine Lettrine",
        ts="texorpdfstring replaced",
        sst="multicolumn multirow resizebox fcolorbox",
        a="footnote footnotetext thanks marginpar sidenote endnote todo note intertext shortintertext",
    ),
    **_commands(
        "break",
        _="item par newpage clearpage cleardoublepage maketitle tableofcontents appendix hline toprule midrule "
        "bottomrule smallskip medskip bigskip vfill hfill and printbibliography tabularnewline "
        "endhead endfirsthead endfoot endlastfoot tightlist titlepage",
        a="part chapter section subsection subsubsection paragraph subparagraph title subtitle caption subcaption "
        "frametitle framesubtitle abstract keywords minisec addchap addsec subfloat subfigure",
        s="documentclass usepackage RequirePackage input include includeonly subfile includegraphics bibliography "
        "bibliographystyle addbibresource graphicspath geometry author affiliation institute address email date "
        "cline cmidrule rowcolor cellcolor lstinputlisting verbatiminput usetikzlibrary usetheme bibitem "
        "setmainlanguage setdefaultlanguage setotherlanguage setotherlanguages babelprovide SweaveOpts",
        ss="setlength addtolength setcounter addtocounter inputminted",
        aa="epigraph alt",
        sa="captionof acro acrodef newacro nomenclature",
        ssa="newacronym newabbreviation longnewglossaryentry",
        sss="definecolor addcontentsline",
    ),
    **_commands(
        "placeholder",
        s="ref eqref pageref autoref cref Cref nameref texttt ensuremath gls Gls glspl Glspl ac acs acl acp si "
        "num Sexpr",
        ss="SI qty crefrange",
    ),
    "hyperref": Command("none", "t"),
    "enquote": Command("none", "t"),
}

READINGS = {
    **{"ss": "ß", "ae": "æ", "AE": "Æ", "oe": "œ", "OE": "Œ", "o": "ø", "O": "Ø"},
    **{"aa": "å", "AA": "Å", "l": "ł", "L": "Ł", "i": "i", "j": "j"},
    **dict.fromkeys(("dots", "ldots", "textellipsis"), "…"),
    **dict.fromkeys(("quad", "qquad", "space", "enspace", "thinspace", "newline", "linebreak", "hspace"), " "),
    **{"textendash": "–", "textemdash": "—", "textquotesingle": "'", "slash": "/", "glqq": "„", "grqq": "“"},
    **{"sic": "[sic]", "textquoteright": "’", "textquoteleft": "‘"},
}
"""Commands that read as a character."""

ACCENTS = dict(
    zip(
        "`'^~=u.\"rHvdckb",
        "\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0323\u0327\u0328\u0331",
        strict=True,
    )
)

MATHS = name_set(
    "math displaymath equation eqnarray align alignat flalign gather multline split aligned gathered cases array "
    "matrix pmatrix bmatrix vmatrix Bmatrix dcases dmath IEEEeqnarray empheq mathpar"
)
"""Environments that are part of a sentence."""
THEOREMS = name_set(
    "theorem lemma corollary proposition definition remark example exercise proof conjecture claim problem solution "
    "assumption observation note fact thm lem cor prop defn rem ex"
)
TITLED = {"frame": "aa", "block": "a", "alertblock": "a", "exampleblock": "a"}
"""Beamer's environments, with the signatures of their titles."""
TABLES = name_set("tabular tabularx tabulary longtable supertabular xtabular tabu tblr longtblr NiceTabular")
OTHER_LANGUAGE = name_set("otherlanguage lang foreigndisplayquote")
PROSE = name_set(
    "document abstract itemize enumerate description compactitem compactenum inparaenum list trivlist center "
    "flushleft flushright quote quotation displayquote verse figure subfigure wrapfigure marginfigure table subtable "
    "sidewaystable threeparttable tablenotes minipage multicols columns column titlepage appendix appendices "
    "acknowledgments acknowledgements acks keywords keyword IEEEkeywords frontmatter letter subequations small "
    "footnotesize sloppypar spacing singlespace landscape tcolorbox mdframed framed shaded onlyenv overprint "
    "questions parts choices acronym listing refsection knitrout"
).union(THEOREMS, TITLED, TABLES, OTHER_LANGUAGE)
"""What is in any other environment is a guess."""
NOT_PROSE = name_set(
    "verbatim Verbatim BVerbatim alltt lstlisting minted comment filecontents code pycode sageblock tikzpicture tikzcd "
    "picture pspicture circuitikz forest axis asy algorithmic prooftree thebibliography CCSXML "
    "Sinput Soutput Scode Schunk Shaded Highlighting luacode sagesilent pyblock pyconsole gnuplot circuit quantikz"
)
