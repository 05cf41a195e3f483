"""The marks of each format, with spaces between them. Random documents and floods are made of these."""

MARKUP = {
    "text": "` `` ``` - > 1. = : a-",
    "markdown": "` ``` ~~~ * ** _ [ ] ( ) ![ [^ [[ ]] @ $ $$ \\ \\( \\) # > - 1. | |-| --- "
    ": < <b> <code> <pre> <!-- --> &amp; &#0; {{ }} !!! "
    "::: :::{note} ```{note} ```{r} #| :alt: % %% {# {lang=fr} +--+ -- <A a={ }",
    "mdx": "` ``` * [ ]( ) $ < > <A </A> <A/> <> <code> a={ { } {/* */} ' \" import export ::: | |-|",
    "html": '< > <p> </p> <b> <br> <code> </code> <script> <img alt=" " \' <a <!-- --> <! &amp; &shy; &#0; &x {{ }}'
    " <?php ?> <td> <i lang=fr> </i>",
    "latex": "\\ { } [ ] $ $$ \\[ % ~ & \\\\ \\' \\ss \\emph \\footnote{ \\cite \\x \\item \\verb| "
    "\\def \\begin{align} \\end{align} "
    "\\begin{x} \\iffalse \\documentclass \\begin{document} \\title{ \\href !!{",
    "rst": "` `` * ** _ __ | \\ : :: .. note:: :ref: < > [1]_ - 1. === +--+ >>> A:",
    "typst": '# #x #let #emph[ #footnote[ ( ) [ ] { } " $ ` ``` /* */ // * _ = - @ < > \\ \\u{d800} ; ~',
    "asciidoc": "---- -- ==== //// // |=== | a| ,=== [source] "
    "[[ ]] [ ] . * :: :a: = << >> ` + _ # { } link: footnote:[ ^",
    "org": "#+begin_src #+end_src #+begin_x #+title: # * - :: | : :END: "
    "[[ ][ ]] [fn:: ] = ~ / $ \\( \\begin{x} << {{{ @@a:",
    "git-commit": "# ` ``` a: A-b: - ( [ $",
    "code:python": "# \"\"\" ''' \" ' \\ ` :: >>> ``` :param ( ) = { < [ ]( @param a.",
    "code:javascript": "// /* */ * / ` \" ' = [ \\ @example {@link { } <code>",
    "code:ruby": '# <<EOF EOF =begin =end " / =',
}
