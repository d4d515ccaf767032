// What the browser keeps. Where it blocks site data, no-storage.html puts in a store that keeps nothing.

const PREFIX = "counting-hands:1:"; // The 1 is the format's version.

export const load = (key) => localStorage.getItem(PREFIX + key);
export const remove = (key) => localStorage.removeItem(PREFIX + key);

/** False if the browser refuses. */
export function store(key, text) {
  try {
    localStorage.setItem(PREFIX + key, text);
    return load(key) !== null;
  } catch {
    return false;
  }
}

/** Call `listener` when another tab stores something, or may have done so while this one slept. */
export function watchStorage(listener) {
  for (const event of ["storage", "pageshow", "focus", "visibilitychange"]) addEventListener(event, listener);
}
