"use strict";
// Remembers tries and struck marks in the browser, keeps the figures true to the marks, and saves copies.
// Text from an essay is only ever read and written as text. This file is ASCII, so its digest survives any shell.

const all = (selector, root = document) => [...root.querySelectorAll(selector)];
const hide = document.getElementById("hide");

// A browser may refuse storage. The page then works, and forgets.
function recall(key) {
  try { return localStorage.getItem(`eggcorn ${key}`); } catch { return null; }
}
function remember(key, value) {
  try { value ? localStorage.setItem(`eggcorn ${key}`, value) : localStorage.removeItem(`eggcorn ${key}`); } catch {}
}

function judgeTry(marked) {
  const plain = (text) => text.trim().replace(/\s+/g, " ").replaceAll("\u2019", "'");
  const attempt = plain(marked.querySelector(".try").value);
  const isRight = all("ins span", marked).some((answer) => plain(answer.textContent) === attempt);
  marked.querySelector(".verdict").textContent = isRight ? "\u2713" : "";
}

function recount() {
  const live = new Set(all(".marked:not(.is-struck)").map((marked) => marked.id));
  const left = (ids) => ids.split(" ").filter((id) => live.has(id));
  const rate = (ids, words) => (100 * left(ids).length) / Math.max(1, words);
  for (const figure of all("[data-show]")) {
    const { show, marks, words, earlierMarks, earlierWords } = figure.dataset;
    if (show === "if-any") figure.hidden = !left(marks).length;
    if (show === "count") figure.textContent = left(marks).length;
    if (show === "rate") figure.textContent = rate(marks, words).toFixed(1);
    if (show === "bar") figure.style.setProperty("--rate", rate(marks, words));
    if (show === "essays") {
      const essays = new Set(left(marks).map((id) => id.split("-")[0])).size;
      figure.textContent = essays === 1 ? "1 essay" : `${essays} essays`;
    }
    if (show === "trend") {
      const earlier = rate(earlierMarks, earlierWords);
      const isFading = rate(marks, words) <= document.body.dataset.fadingShare * earlier;
      figure.textContent = !earlier ? "new" : isFading ? "fading" : "stays";
    }
  }
  for (const essay of all("article")) {
    const numbers = new Map(all(".notes > :not(.is-struck)", essay).map((note, at) => [note.dataset.mark, at + 1]));
    for (const link of all(".mark-number", essay)) {
      link.textContent = numbers.get(link.closest("[data-mark]").dataset.mark) ?? "";
    }
  }
  // The file that the link leads to still has the struck marks.
  for (const link of all(".own-page")) link.hidden = !!link.closest(".writer").querySelector(".is-struck");
}

function strike(marked, isStruck) {
  marked.querySelector(".strike-button").setAttribute("aria-pressed", isStruck);
  for (const part of [marked, document.getElementById(`note-${marked.id}`)]) part.classList.toggle("is-struck", isStruck);
}

// A copy of the page in which nothing is left of the struck marks. With `writer`, nothing of anyone else either.
function copyOfPage(writer) {
  const page = document.documentElement.cloneNode(true);
  if (writer) {
    page.querySelector("main").replaceChildren(writer.cloneNode(true));
    page.querySelector("title").textContent = `Feedback for ${writer.querySelector("h1").textContent}`;
    for (const part of all(".teacher", page)) part.remove();
  }
  for (const marked of all(".marked.is-struck", page)) marked.replaceWith(marked.querySelector("mark").textContent);
  for (const part of all(".is-struck, [hidden], .own-page", page)) part.remove();
  for (const verdict of all(".verdict", page)) verdict.textContent = "";
  page.querySelector("#hide").toggleAttribute("checked", hide.checked);
  page.classList.remove("has-script");
  return page;
}

function save(page, name) {
  const text = `<!doctype html>\n<!--${document.doctype.nextSibling.data}-->\n${page.outerHTML}\n`;
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "text/html" }));
  link.download = `${name}.html`;
  link.click();
}

// Under its own key for each copy and each way that it opens, so that a worksheet never opens with its answers.
const hideKey = `hide ${location.pathname} ${hide.defaultChecked} ${all("article").map((essay) => essay.id)}`;
function setHidden(isHidden) {
  hide.checked = isHidden;
  remember(hideKey, isHidden === hide.defaultChecked ? "" : "switched");
}

hide.checked = hide.defaultChecked !== !!recall(hideKey);
hide.addEventListener("change", () => setHidden(hide.checked));

for (const marked of all(".marked")) {
  const attempt = marked.querySelector(".try");
  attempt.value = recall(`try ${marked.id}`) ?? "";
  judgeTry(marked);
  attempt.addEventListener("input", () => {
    remember(`try ${marked.id}`, attempt.value);
    judgeTry(marked);
  });
  attempt.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    const essay = marked.closest("article");
    const stops = all(".marked:not(.is-struck) .try, .reveal", essay);
    stops[stops.indexOf(attempt) + 1].focus();
  });
  const button = marked.querySelector(".strike-button");
  if (!button) continue;
  strike(marked, !!recall(`struck ${marked.id}`));
  button.addEventListener("click", () => {
    const isStruck = !marked.classList.contains("is-struck");
    strike(marked, isStruck);
    remember(`struck ${marked.id}`, isStruck ? "yes" : "");
    recount();
  });
}
if (document.querySelector(".is-struck")) recount();

for (const button of all(".reveal")) {
  button.addEventListener("click", () => {
    setHidden(false);
    button.closest("article").querySelector(".marked:not(.is-struck) a")?.focus();
  });
}
for (const button of all(".save-writer")) {
  const writer = button.closest(".writer");
  button.addEventListener("click", () => save(copyOfPage(writer), writer.querySelector("h1").textContent));
}
document.getElementById("save-class")?.addEventListener("click", () => save(copyOfPage(), "Class feedback"));
// Not every browser opens an earlier essay when a link leads into it.
for (const link of all("#writers a")) {
  link.addEventListener("click", () => document.querySelector(link.hash).closest("details")?.setAttribute("open", ""));
}
document.documentElement.classList.add("has-script");
