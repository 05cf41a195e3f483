"""Measures a model on confusion sets, by the protocol of Zesch, Gardner and Bexte (2025).

`labelled` and `injected` make trials, `outcome` puts them to the model, `rates` counts what a threshold would do,
and `report` and `figures` show it.
"""
