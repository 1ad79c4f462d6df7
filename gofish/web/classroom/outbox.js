// @ts-check
// Reports wait here until the server has counted them, through a lost connection or a new page.
// The server knows one that it has had before, so sending it again is safe.

const KEY = "gofish-class";
const BATCH = 50;
const MOST_WAITING = 1000;

/** @typedef {{ pupil: string, reports: object[], redirect: number }} Kept */

/**
 * @param {string} pupil What is kept for another pupil, or another run of the app, is dropped.
 * @param {(message: object) => boolean} send
 * @param {() => Pick<Storage, "getItem" | "setItem">} storage Even naming one can throw.
 */
export function outbox(pupil, send, storage = () => sessionStorage) {
  const load = crypto.getRandomValues(new Uint32Array(3)).join("-");
  let number = 0;
  let isSending = false;
  /** @type {Kept} */
  let kept = { pupil, reports: [], redirect: 0 };

  function read() {
    try {
      const found = JSON.parse(storage().getItem(KEY) ?? "");
      if (found.pupil === pupil && Array.isArray(found.reports)) kept = found;
    } catch {
      // There is none, or it is damaged.
    }
  }

  function write() {
    try {
      storage().setItem(KEY, JSON.stringify(kept));
    } catch {
      // It lasts as long as this page, then.
    }
  }

  function flush() {
    isSending ||= kept.reports.length > 0 && send({ reports: kept.reports.slice(0, BATCH) });
  }

  read();
  return {
    /** Another page of this tab has been open since this one last was. */
    read,
    /** @param {object} report */
    add(report) {
      if (kept.reports.length >= MOST_WAITING) return;
      kept.reports.push({ ...report, load, number: ++number });
      write();
      flush();
    },
    /** @param {number} count How many of the oldest the server has counted. */
    counted(count) {
      kept.reports.splice(0, count);
      write();
      isSending = false;
      flush();
    },
    /** Call this with each new connection. */
    opened() {
      isSending = false;
      flush();
    },
    /** Gives whether this tab has yet to go on that redirect. @param {number} redirect */
    takeRedirect(redirect) {
      if (redirect === kept.redirect) return false;
      kept.redirect = redirect;
      write();
      return true;
    },
  };
}
