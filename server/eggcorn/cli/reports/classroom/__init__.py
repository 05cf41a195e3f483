"""Feedback for a class: web pages, Word files with comments, and a mark book. Start at `report.py`.

Checked files become essays with marks (`essays.py`), and each of `html/`, `docx/` and `csv.py` writes those out.
What is made for one writer holds nothing of another, and nothing shows where the teacher keeps the files.
"""

FORMATS = ("html", "docx", "csv")
