// What this tab keeps across a reload, such as drafts. It ends with the tab, or on signing out.

export const recall = (key) => JSON.parse(sessionStorage.getItem(key));

export function remember(key, value) {
  try {
    sessionStorage.setItem(key, JSON.stringify(value));
  } catch {
    sessionStorage.removeItem(key); // It is too large to keep.
  }
}

/** Nothing of one person's is left for the next. */
export function keepOnlyFor(person) {
  if (recall("person") !== person) sessionStorage.clear();
  remember("person", person);
}
