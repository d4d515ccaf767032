// Which edition a reader wants. Each function picks among those that are `built`, or gives undefined.

import { load, store } from "../storage.js";

export const rememberEdition = (edition) => store("edition", edition);

/** The edition that the reader last picked. */
export const chosenEdition = (built) => built.find((edition) => edition === load("edition"));

function editionFor(languageTag) {
  const [language, ...subtags] = languageTag.toLowerCase().split(/[-_]/);
  if (language !== "zh") return language;
  if (subtags.includes("hans")) return "zh-Hans"; // The script outranks the region, as in zh-Hans-HK.
  return subtags.some((subtag) => ["hant", "tw", "hk", "mo"].includes(subtag)) ? "zh-Hant" : "zh-Hans";
}

/** The edition in the first of the browser's languages that has one. */
export function browsersEdition(built) {
  const languages = navigator.languages?.length ? navigator.languages : [navigator.language];
  return languages.map(editionFor).find((edition) => built.includes(edition));
}
