// The form of "Ask a question".

import { settingsOf } from "../calculator/panel.js";
import { Condition } from "./condition.js";
import { Deal } from "./deal.js";
import { addressHolds, linkToOtherForm, setUpForm } from "./form.js";

function menus(panel, usual) {
  const deal = new Deal(panel, usual);
  const fieldsets = [...panel.form.querySelectorAll(".condition")];
  return [deal, ...fieldsets.map((fieldset) => new Condition(fieldset, panel, () => deal.sizes.length))];
}

const root = document.getElementById("question");
const audit = linkToOtherForm(root);
// The audit's form was on this page, and links to it have been shared.
if (audit && !addressHolds(Object.keys(settingsOf(root).usual))) location.replace(audit.href);
else setUpForm(root, "", "book.browser.ask", menus);
