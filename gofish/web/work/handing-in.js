// @ts-check
// The card on which a learner hands in their answers.
/** @import { Host } from "./menu.js" */
import { download } from "../download.js";
import { button, h } from "../elements.js";
import { say } from "../language.js";
import { showDialog } from "./dialog.js";
import { LONGEST_LINK, MOST_ANSWERS, writeHandIn } from "./hand-in.js";
import { saveLearner } from "./learners.js";
import { learner, record } from "./work.js";

/** With no homework, the learner chooses among the lessons that they have begun. @param {Host} host */
export function showHandIn({ lessons, homework, home, changed }) {
  const answers = record().filter(({ cell }) => cell);
  const begun = lessons.filter(({ path }) =>
    (homework?.pages.includes(path) ?? true) && answers.some(({ page }) => page === path)
  );
  if (!begun.length) {
    return showDialog(say("Hand in"), h("p", {}, say("You have no answers to hand in yet.")));
  }
  const boxes = begun.map(({ path }) =>
    h("input", { type: "checkbox", value: path, checked: true, disabled: Boolean(homework) })
  );
  const name = h("input", { type: "text", maxlength: 50, value: learner().name });
  const link = h("input", { type: "text", readonly: true, "aria-label": say("Your link") });
  const [news, problem] = [h("p", { role: "status" }), h("p", { role: "alert" })];

  /** The link, or nothing if it can't be made yet. */
  async function made() {
    const pages = boxes.filter((box) => box.checked).map((box) => box.value);
    const given = answers.filter(({ page }) => pages.includes(page));
    const typed = name.value.trim();
    problem.textContent = !typed
      ? say("Type your name first.")
      : !given.length
      ? say("Choose a lesson first.")
      : given.length > MOST_ANSWERS
      ? say("That is too many answers for one hand-in. Choose fewer lessons.")
      : "";
    if (!typed) name.focus();
    if (problem.textContent) return "";
    const { id, pupil } = learner();
    if (!pupil) saveLearner({ ...learner(), name: typed });
    changed();
    const about = { learner: pupil ?? id, name: typed, title: homework?.title ?? "" };
    return `${home}#${await writeHandIn(about, given)}`;
  }

  async function asFile() {
    const text = await made();
    if (!text) return;
    download(`${say("Hand-in")} ${name.value.trim()}.txt`, `${text}\n`);
    news.textContent = say("Saved. Now send the file to your teacher.");
  }

  async function asLink() {
    const text = await made();
    if (text.length > LONGEST_LINK) {
      problem.textContent = say("That is too much for a link. Save it as a file.");
    }
    if (problem.textContent) return;
    [link.value, link.hidden] = [text, false];
    link.select();
    news.textContent = say("Copy this link, and send it to your teacher.");
    await navigator.clipboard?.writeText(text).then(
      () => news.textContent = say("Copied. Now send the link to your teacher."),
      () => {},
    );
  }

  link.hidden = true;
  for (const input of [name, ...boxes]) {
    input.addEventListener("input", () => {
      [link.hidden, news.textContent, problem.textContent] = [true, "", ""];
    });
  }
  return showDialog(
    say("Hand in"),
    h("p", {}, say("Your teacher gets your name, and your answers to these lessons.")),
    h("div", { class: "pair" }, begun.map(({ label }, n) => h("label", {}, boxes[n], label))),
    h("label", {}, h("small", {}, say("Your name, as your teacher knows it")), name),
    problem,
    h(
      "div",
      { class: "pair" },
      button(say("Save as a file"), asFile, "primary"),
      button(say("Copy a link"), asLink),
    ),
    link,
    news,
  );
}
