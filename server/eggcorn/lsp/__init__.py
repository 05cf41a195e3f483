"""The language server. Start reading at `server.py`.

Four threads share the work. The protocol's thread applies edits and answers requests from stored findings, the quick
tier begins checks and publishes, the model tier runs the model, and the watcher looks at the settings' files.
"""
