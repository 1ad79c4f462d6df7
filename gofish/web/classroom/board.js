// @ts-check
// The app's board sends files to the server. hosts/app/board_routes.py is the other end.
import { takeFiles } from "./files.js";

takeFiles((purpose, name, body) => {
  const query = new URLSearchParams({ purpose, name });
  return fetch(`${document.documentElement.dataset.home}board/open?${query}`, {
    method: "POST",
    body,
  });
});
