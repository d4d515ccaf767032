// Holds the site's scripts to `oldestBrowsers` in package.json, by MDN's tables of what each browser has.

import { createRequire } from "node:module";

const require = createRequire(import.meta.url);
const { api, javascript } = require("@mdn/browser-compat-data");
const { oldestBrowsers } = require("./package.json");

const MDN_NAMES = { chrome: "chrome", firefox: "firefox", ios: "safari_ios" };
const GLOBAL_OBJECTS = { Navigator: "navigator", Crypto: "crypto", Performance: "performance" };
// No types are known, so a member of one of these is judged by its name, unless something older has that name too.
const EVERYDAY = /^(Array|String|RegExp|Map|Set|Promise|Blob|Response|Node|Element|Document|HTML(Form|Input)?Element)$/;

const isLater = (one, other) => one.localeCompare(other, "en", { numeric: true }) > 0;

function isInAll({ __compat }) {
  return Object.entries(oldestBrowsers).every(([browser, oldest]) =>
    [__compat.support[MDN_NAMES[browser]]].flat().some(({ version_added: added, flags, prefix, alternative_name }) => {
      if (!added || flags || prefix || alternative_name) return false;
      return !isLater(added.replace("≤", ""), oldest);
    }),
  );
}

const featuresOf = (table) => Object.entries(table).filter(([, feature]) => feature.__compat);
const globals = [...featuresOf(api), ...featuresOf(javascript.builtins)];
const members = globals.flatMap(([owner, table]) =>
  featuresOf(table).map(([name, feature]) => ({ owner, name: name.replace(/_static$/, ""), isOld: isInAll(feature) })),
);
const oldNames = new Set(members.filter(({ isOld }) => isOld).map(({ name }) => name));
const newMembers = members.filter(({ isOld }) => !isOld);
const newNames = newMembers.filter(({ owner, name }) => EVERYDAY.test(owner) && !oldNames.has(name));

const message = "One of the oldest browsers in package.json lacks it.";
const inText = (pattern) => `Literal[raw=${pattern}], TemplateElement[value.raw=${pattern}]`;

export default {
  // esbuild rewrites the newer syntax, but for that of a pattern.
  languageOptions: { ecmaVersion: 2022 },
  rules: {
    "no-restricted-globals": [
      "error",
      ...globals.filter(([, feature]) => !isInAll(feature)).map(([name]) => ({ name, message })),
    ],
    "no-restricted-properties": [
      "error",
      ...newMembers.map(({ owner, name }) => ({ object: GLOBAL_OBJECTS[owner] ?? owner, property: name, message })),
      ...[...new Set(newNames.map(({ name }) => name))].map((property) => ({ property, message })),
    ],
    "no-restricted-syntax": [
      "error",
      { selector: inText(/\(\?<[=!]/), message: "Safari has no look-behind before 16.4." },
      { selector: inText(/:has\(/), message: `:has() would throw. ${message}` },
      { selector: "Property[key.name=/^aria[A-Z]/]", message: `Write it as "aria-…". ${message}` },
    ],
  },
};
