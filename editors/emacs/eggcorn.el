;;; eggcorn.el --- Eggcorn for Eglot: add this to your init file  -*- lexical-binding: t -*-

;; The modes for Markdown, LaTeX, reStructuredText and HTML all derive from
;; `text-mode', and the server tells them apart by the file's name.
(with-eval-after-load 'eglot
  (add-to-list 'eglot-server-programs '(text-mode "eggcorn" "serve")))

(add-hook 'text-mode-hook #'eglot-ensure)

;; Last in the list, so that it counts only where markdown-mode is not installed.
(add-to-list 'auto-mode-alist '("\\.md\\'" . text-mode) t)
