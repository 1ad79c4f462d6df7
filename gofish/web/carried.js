// @ts-check
// The settings that go along in the address, from one page of the course to the next.

const CARRIED = ["view", "pace"];

/** Adds this page's to an address that lacks them. @param {URL | HTMLAnchorElement} to */
export function carrySettings(to) {
  const [here, there] = [location, to].map(({ search }) => new URLSearchParams(search));
  for (const key of CARRIED) {
    const value = here.get(key);
    if (value && !there.has(key)) {
      to.search += `${to.search && "&"}${new URLSearchParams({ [key]: value })}`;
    }
  }
}
