// The line to Python. One choice is in flight at a time, and it carries the serial of the state
// that it answers. Python drops a stale one, so sending it again after a silence is safe.

const RESEND_MS = 4000;
const LONGEST_TEXT = 20000;

export function connect(model, onState, onSilence) {
  let flying = null;
  let queue = [];
  let timer;

  function transmit() {
    timer = setTimeout(() => {
      onSilence();
      transmit();
    }, RESEND_MS);
    try {
      model.send(flying);
    } catch {
      // The connection is down. The timer tries again.
    }
  }

  function send(choice, text = "") {
    if (flying) {
      queue = [...queue.filter(([other]) => other !== choice), [choice, text]];
      return;
    }
    flying = { serial: model.get("state").serial, choice, text: text.slice(0, LONGEST_TEXT) };
    transmit();
  }

  function receive() {
    clearTimeout(timer);
    flying = null;
    if (queue.length) send(...queue.shift());
    onState(model.get("state"));
  }

  model.on("change:state", receive);
  return {
    send,
    waiting: () => flying !== null,
    close() {
      clearTimeout(timer);
      model.off("change:state", receive);
    },
  };
}

export const inLab = () => Boolean(document.querySelector(".jp-NotebookPanel"));

export const silence = () =>
  inLab()
    ? "Python has not answered yet. If this lasts, choose Run ▸ Run All Cells."
    : "No answer yet. Check your connection: we will keep trying.";

export const progress = (root) =>
  root.dispatchEvent(new CustomEvent("gofish:progress", { bubbles: true }));
