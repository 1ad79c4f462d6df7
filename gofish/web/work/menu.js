// @ts-check
// The card that says whose work this is: switching, forgetting, and saving it to a file.
/** @import { Saved } from "./file.js" */
import { download } from "../download.js";
import { button, h } from "../elements.js";
import { say } from "../language.js";
import { showDialog } from "./dialog.js";
import { nameOf, pictureOf } from "./faces.js";
import { mergeWork, readWork, writeWork } from "./file.js";
import { showHandIn } from "./handing-in.js";
import { addLearner, forget, isKnown, learners, saveLearner, switchTo } from "./learners.js";
import { forgetReleased } from "./released.js";
import { isAllKept, learner, page } from "./work.js";

/**
 * @typedef {object} Host
 * @property {{ path: string, label: string }[]} lessons
 * @property {{ pages: string[], title: string }} [homework]
 * @property {string} home The course's address.
 * @property {() => void} changed The learner has another name, or more work.
 * @property {() => void} reopen The page is to be loaded again, as it may be another learner's.
 */

/** @param {Host} host */
export function showMenu(host) {
  const me = learner();
  const handIn = button(say("Hand in"), () => showHandIn(host));
  const saveAll = () => download(`Go Fish ${nameOf(learner())}.json`, writeWork(learner()));
  const save = button(say("Save my work to a file"), saveAll, "quiet");
  /** @type {(...parts: Node[]) => Node} */
  const you = (...parts) => h("div", { class: "you" }, pictureOf(me, 64), ...parts);

  if (me.pupil) {
    const who = () => location.assign(`${host.home}class/who`);
    return showDialog(
      say("You are {name}.", { name: nameOf(me) }),
      you(h("p", {}, say("Your teacher can see your progress."))),
      button(say("That is not me"), who, "primary"),
      host.lessons.length > 0 && handIn,
      save,
    );
  }

  const given = nameOf({ ...me, name: "" });
  const name = h("input", { type: "text", maxlength: 50, value: me.name, placeholder: given });
  name.addEventListener("input", () => {
    saveLearner({ ...learner(), name: name.value.trim() });
    host.changed();
  });
  const become = (/** @type {string} */ id) => (switchTo(id), host.reopen());
  const isAlone = Boolean(page.backing); // In JupyterLab a folder is one learner's.
  const others = learners().filter((one) => one.id !== me.id && !one.pupil).map((one) =>
    button([pictureOf(one, 32), h("bdi", {}, nameOf(one))], () => become(one.id))
  );

  const problem = h("p", { role: "alert" });
  const picker = h("input", { type: "file", hidden: true });
  picker.addEventListener("change", async () => {
    const [file] = picker.files ?? [];
    picker.value = "";
    try {
      const saved = await readWork(file);
      if (isAlone) return askToAdd(saved, host);
      if (!isKnown(saved.learner.id)) saveLearner(saved.learner);
      mergeWork(saved, saved.learner.id);
      if (isAllKept()) return become(saved.learner.id);
      problem.textContent = say("This browser has no room for that work. The file is unchanged.");
    } catch (error) {
      problem.textContent = /** @type {Error} */ (error).message;
    }
  });

  return showDialog(
    say("Whose work is this?"),
    you(h("label", {}, h("small", {}, say("Your name")), name)),
    !isAlone && h("div", { class: "pair" }, others),
    !isAlone && button(say("Someone new"), () => become(addLearner().id), "primary"),
    handIn,
    h(
      "div",
      { class: "pair" },
      save,
      button(say("Open saved work"), () => picker.click(), "quiet"),
      !isAlone && button(say("Forget me"), () => askToForget(host), "quiet"),
    ),
    picker,
    problem,
  );
}

/** @type {(question: string, yes: string, act: () => void, host: Host) => Promise<void>} */
const confirm = (question, yes, act, host) =>
  showDialog(
    question,
    h(
      "div",
      { class: "pair" },
      button(say("No"), () => showMenu(host), "primary"),
      button(yes, act),
    ),
  );

/** The next page is a new learner's, and never somebody else's by surprise. @param {Host} host */
function askToForget(host) {
  const question = say("Erase all of {name}'s work on this device?", { name: nameOf(learner()) });
  confirm(question, say("Yes, forget me"), () => {
    if (learner().isReleased) forgetReleased();
    forget(page.learner);
    host.reopen();
  }, host);
}

/** @type {(saved: Saved, host: Host) => void} */
function askToAdd(saved, host) {
  const question = say("Add {name}'s work to yours?", { name: nameOf(saved.learner) });
  confirm(question, say("Yes, add it"), () => {
    mergeWork(saved, page.learner);
    host.changed();
    showMenu(host);
  }, host);
}
