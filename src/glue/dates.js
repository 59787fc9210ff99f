const DAY_MS = 86_400_000;

/** @satisfies {Record<string, Intl.DateTimeFormatOptions>} */
const STYLES = {
  short: { day: "numeric", month: "short" },
  medium: { dateStyle: "medium" },
  full: { dateStyle: "full" },
};

/**
 * @param {number} day since 1970-01-01
 * @param {keyof typeof STYLES} style
 */
export function spellDay(day, style) {
  const date = new Date(day * DAY_MS);
  const needsYear = style === "short" && date.getUTCFullYear() !== new Date().getFullYear();
  return date.toLocaleDateString("en-GB", { ...STYLES[needsYear ? "medium" : style], timeZone: "UTC" });
}

/** @param {number} millis since 1970 */
export const spellMoment = (millis) => new Date(millis).toLocaleDateString("en-GB", STYLES.medium);
