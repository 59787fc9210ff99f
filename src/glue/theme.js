/**
 * The outline paints before the database opens, so `start.js` finds a copy of the choice in local storage.
 * @param {string} name
 */
export function showTheme(name) {
  document.documentElement.dataset.theme = name;
  try {
    if (name === "system") localStorage.removeItem("ninefold-theme");
    else localStorage.setItem("ninefold-theme", name);
  } catch {
    // Then the outline has the system's colours.
  }
}
