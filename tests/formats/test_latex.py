import pytest

CASES = {
    "styles": (
        r"A \emph{very \textbf{bo}ld} {\it plan}\label{pln} in \textcolor{rd}{red}.",
        ["A very bold plan in red."],
    ),
    "accents": (
        r"""na\"ive na\"{\i}ve caf\'{e} fa\c cade {\"U}ber Stra\ss e sch"on""",
        ["naïve naïve café façade Über Straße schön"],
    ),
    "shorthands": (r"``It's'' 20\%~more---hy\-phen\dots", ["“It's” 20% more—hyphen…"]),
    "comments": ("It is % nte\n  larg%\n  er.\n% nte\n\nTwo.", ["It is larger.", "Two."]),
    "maths": (r"If $a\$b$, \(x\) or the $k$th, then \[ y. \] Next $$z$$.", ["If ¤, ¤ or the ¤, then ¤. Next ¤."]),
    "an equation in its sentence": ("So\n\\begin{align*}\nlhs\n\n\\end{align*}\nholds.", ["So ¤ holds."]),
    "references": (r"See \citep[see also][p.~7]{a b}, \cref{x} and \myref{y z}.", ["See ¤, ¤ and ¤."]),
    "addresses": (r"See \url{a.b/%7Ex} or \href{a.b/c%20d}{the page} now.", ["See ¤ or the page now."]),
    "verbatim": (
        "Use \\verb|%$| or \\lstinline{aa bb}.\n\\begin{verbatim}\n$ aa\n\nbb\n\\end{verbatim}\nTwo.",
        ["Use ¤ or ¤.", "Two."],
    ),
    "a footnote": (r"It is larger\footnote{By far.} than ours.", ["It is larger than ours.", "By far."]),
    "headings and items": (
        "\\section*[Sh]{Head}One\\begin{itemize}[noitemsep]\\item[Term] two\\item three\\end{itemize}",
        ["Sh", "Head", "One", "Term", "two", "three"],
    ),
    "a table": (
        r"\begin{tabular}{lcr} better & then \\[2pt] \hline \multicolumn{2}{c}{both} \end{tabular}",
        ["better", "then", "both"],
    ),
    "rules and lengths": (r"\cmidrule(lr){2-3}\rowcolor{gry} One \vskip 2pt plus 1fil \input chp", ["One ¤ ¤"]),
    "unknown commands": (
        r"Our \mthd{} is \hilite{much better} than \sys{bsl}\remark{Say why here.}.",
        ["Our ¤ is much better than ¤¤.", "Say why here."],
    ),
    "an unknown heading": (r"\olsection{First Steps} One", ["First Steps", "One"]),
    "generated words": ("Every !!{elemnt} is !!a{member}s.", ["Every ¤ is ¤."]),
    "the preamble": (
        "% x\n\\documentclass{article}\n\n\\foo bar\n\\title{My notes}\n\\begin{document}\nOne.",
        ["My notes", "One."],
    ),
    "definitions": ("\\newcommand{\\x}[1]{aa bb\n\ncc dd}\n\\def\\y#1{ee ff}\n\nOne.", ["One."]),
    "a false branch": ("\\iffalse aa\n\nbb \\fi One.", ["One."]),
    "other languages": (r"He said \foreignlanguage{german}{guten Tag} twice.", ["He said ¤ twice.", "guten Tag"]),
    "beamer": (
        r"\begin{frame}[fragile]{One}{Two}\begin{block}<2->{Three}\item<2->[Four] \only<4->{Five} \alert<+>{six}",
        ["One", "Two", "Three", "Four", "Five six"],
    ),
    "text in maths": (
        r"\begin{align} v_{\text{eff}} &= \text{softmx}(x) \text{ if } y & \text{else} \\ "
        r"\intertext{So $z$} \end{align}",
        ["if", "else", "So ¤"],
    ),
    "captions of listings": (
        "\\begin{lstlisting}[language=C, caption={One, $x$}]\naa\n\\end{lstlisting}\\lstinputlisting[caption=Two]{bb}",
        ["One, ¤", "Two"],
    ),
    "glossaries": (
        "\\documentclass{a}\n\\newacronym[x=y]{aa}{AA}{one}\n\\newglossaryentry{bb}\n{name={cc},\n\ndescription={Two}}\n"
        "\\begin{document}\\acro{dd}[DD]{three}",
        ["one", "Two", "three"],
    ),
    "a drop cap": (r"\lettrine[lines=2]{M}{onoids are} small.", ["Monoids are small."]),
    "a word broken at the margin": ("The proce-\n  dures hold.", ["The ¤ hold."]),
    "declared listings": (
        "\\lstnewenvironment{sh}{}{}\\newminted[py]{python}{}\n\n\\begin{sh}\nIt is not read\n\nat all\n\\end{sh}"
        "\\begin{py}Nor is this one read\\end{py}One.",
        ["One."],
    ),
    "declared inline code": (
        r"\MakeShortVerb{\|}\newmintinline[py]{python}{}" "\n\nOne |aa $| \\py{bb cc} \\py!dd!.",
        ["One ¤ ¤ ¤."],
    ),
    "a listing from another file": ("\\begin{snip}{haskell}\nmk :: a -> b\n\naa bb\n\\end{snip}\nOne.", ["One."]),
    "a short unknown environment": (r"\begin{aa}Let f(x) be one.\end{aa}", ["Let f(x) be one."]),
    "Sweave": (
        "One \\Sexpr{mk(aa bb)}.\n<<cc, fig.cap='Two'>>=\ndd <- ee$ff\n\ngg %in% hh\n<<>>=\nii\n@\nThree.",
        ["One ¤.", "Two", "Three."],
    ),
    "half-typed maths": ("One $x\n\nTwo $y$ three.", ["One ¤", "Two ¤ three."]),
    "a half-typed argument": ("One \\cite{x\n\nTwo.", ["One ¤", "Two."]),
    "a half-typed environment": ("\\begin{equation}x\n\nOne\n\\begin{equation}y\\end{equation}", ["One ¤"]),
}


@pytest.mark.parametrize(("source", "expected"), CASES.values(), ids=CASES)
def test_reading(reads, source, expected):
    assert reads(source, "latex") == expected


def test_users_name_more_to_skip(reads):
    source = "One \\note[x]{aa bb\n\ncc}{dd ee} two.\n\\begin{aside*}\nff gg\n\nhh\n\\end{aside*}\nThree."
    skipped = {"skip_commands": frozenset({"note"}), "skip_environments": frozenset({"aside"})}
    assert reads(source, "latex", **skipped) == ["One ¤ two.", "Three."]
    assert "ff gg" in reads(source, "latex")


def test_a_theorems_title_is_read_but_not_its_keys(reads):
    source = r"\begin{theorem}[Main result] One.\end{theorem} \begin{lemma}[label=thm] Two.\end{lemma}"
    assert reads(source, "latex") == ["Main result", "One.", "Two."]
