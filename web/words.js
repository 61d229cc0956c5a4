// The page's own lines, in the player's language. `tools/messages` gathers them for translators.
import catalogues from "./catalogues.js";

/** The first of the browser's that the page has. */
export const language =
  navigator.languages.map((code) => code.split("-")[0]).find((code) => code === "en" || code in catalogues) ?? "en";

/** @param {string} message */
let translate = (message) => catalogues[language]?.[message] || message;

/**
 * Once the game has started, it knows the player's setting and the pack's own translations.
 * @param {import("./game.js").Game} game
 */
export function translateThrough(game) {
  translate = (message) => game.translate(message);
}

/**
 * @param {string} message A literal, as nothing else can be gathered.
 * @param {Record<string, string | number>} values For each `{name}` in it.
 */
export function tr(message, values = {}) {
  return translate(message).replace(/{(\w+)}/g, (_, name) => String(values[name]));
}
