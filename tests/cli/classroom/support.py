from pathlib import Path

# The paper's plain rule on one pair gives marks that do not depend on fitted thresholds.
NOTE = "Use <b>than</b> to compare."
SETS = {"week.csv": f"then,than,note={NOTE}\ntheir,there"}
ONLY_SETS = ("--sets", "week.csv", "--only-sets", "--mu", "10")
THEN = "My dog is much bigger then my cat."
THEIR = "I think their is a dog in the garden."


def words(text):
    return " ".join(text.split())


def rows(page, table):
    return [words(row) for row in page.locator(f"{table} tbody tr:visible").all_inner_texts()]


def download(page, button):
    with page.expect_download() as saved:
        button.click()
    path = Path("saved", saved.value.suggested_filename)
    saved.value.save_as(path)
    return path
