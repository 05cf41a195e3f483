"""One module for each `--format`, with `write(files, out)`. Each keeps users' text from becoming its own markup."""
