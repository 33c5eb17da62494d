// The languages whose words are ready.
import { de } from "./de";
import { en, type Words } from "./en";
import { es } from "./es";
import { fr } from "./fr";
import { zh } from "./zh";

export const languages = new Map<string, { name: string; words: Words }>([
  ["en", { name: "English", words: en }],
  ["de", { name: "German (model-translated)", words: de }],
  ["es", { name: "Spanish (model-translated)", words: es }],
  ["fr", { name: "French (model-translated)", words: fr }],
  ["zh", { name: "Chinese (model-translated)", words: zh }],
]);

const rightToLeftScripts = "Adlm Arab Hebr Mand Nkoo Rohg Samr Syrc Thaa Yezi".split(" ");

/** The words for a tag such as "de-CH". They are English if that language is not ready. */
export function readyWords(tag: string): Words {
  return languages.get(tag.toLowerCase().replace(/-.*/, ""))?.words ?? en;
}

export function isRightToLeft(tag: string): boolean {
  return rightToLeftScripts.includes(new Intl.Locale(tag).maximize().script ?? "");
}
