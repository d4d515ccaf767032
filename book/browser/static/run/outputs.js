// A cell's outputs, marked up as the build marks them up, so that the book's styles apply.

import { tex } from "@mdit/plugin-tex";
import DOMPurify from "dompurify";
import MarkdownIt from "markdown-it";
import temml from "temml";

import sections from "./sections.js";

function formula(source, displayMode) {
  const mathml = temml.renderToString(source, { displayMode, wrap: "tex" });
  return displayMode ? `<div class="math">${mathml}</div>` : mathml;
}

const markdown = new MarkdownIt({ html: true, typographer: true })
  .disable("replacements")
  .use(tex, { render: formula, allowInlineWithSpace: true });

function cellTag(tag, kind) {
  markdown.renderer.rules[`${tag}_open`] = (tokens, index) => {
    const side = tokens[index].attrGet("style")?.replace("text-align:", "text-") ?? "";
    return `<${tag} class="${kind} ${side}"><p>`;
  };
  markdown.renderer.rules[`${tag}_close`] = () => `</p></${tag}>\n`;
}
cellTag("th", "head");
cellTag("td", "");
markdown.renderer.rules.table_open = () => '<div class="pst-scrollable-table-container"><table class="table">';
markdown.renderer.rules.table_close = () => "</table></div>";
markdown.renderer.rules.blockquote_open = () => "<blockquote><div>";
markdown.renderer.rules.blockquote_close = () => "</div></blockquote>";
markdown.renderer.rules.bullet_list_open = () => '<ul class="simple">';
markdown.renderer.rules.paragraph_open = () => "<p>"; // in a tight list too
markdown.renderer.rules.paragraph_close = () => "</p>\n";

// As extension/typesetting.py has it: no line breaks between a formula and its comma, or within 3-2-1-1.
const { math_inline: inlineFormula, text: escapedText } = markdown.renderer.rules;
const unbroken = (html) => `<span class="unbroken">${html}</span>`;
markdown.renderer.rules.math_inline = (tokens, index, ...rest) => {
  const [html, after] = [inlineFormula(tokens, index, ...rest), tokens[index + 1]];
  const mark = after?.type === "text" && after.content.match(/^[,.;:?)，。；：？、）”]+/)?.[0];
  if (!mark) return html;
  after.content = after.content.slice(mark.length);
  return unbroken(html + mark);
};
markdown.renderer.rules.text = (tokens, index) => {
  const html = escapedText(tokens, index);
  return tokens[index].level ? html : html.replace(/\b[\dTJQKA]+(?:-[\dTJQKA]+)+\b/g, unbroken);
};

/** A link as JupyterLab wants it, such as holdem.ipynb#Two-pair, as the site has it. */
markdown.normalizeLink = (link) => {
  if (/^\w+:/.test(link)) return link;
  const [page, heading] = link.split("#");
  const file = (page || location.pathname.replace(/\.html$/, ".ipynb")).replace(/.*\//, "");
  const english = sections[`${file}#${heading}`] ?? heading;
  const anchor = english?.toLowerCase().replace(/[^a-z0-9]+/g, "-").replace(/^[-0-9]+|-+$/g, "");
  return page.replace(/\.(ipynb|md)$/, ".html") + (anchor ? `#${anchor}` : "");
};

const printed = (kind, text) =>
  `<div class="output ${kind}"><div class="highlight"><pre>${markdown.utils.escapeHtml(text)}</pre></div></div>`;

function markup({ data, text, traceback }) {
  if (traceback) return printed("error", traceback.join("\n"));
  if (!data) return printed("stream", text);
  if (data["text/html"]) return `<div class="output text_html">${data["text/html"]}</div>`;
  if ("text/markdown" in data) return markdown.render(data["text/markdown"]);
  if ("text/latex" in data) return formula(data["text/latex"].replace(/^\$+|\$+$/g, ""), true);
  return printed("text_plain", data["text/plain"]);
}

const SAFE = { RETURN_DOM_FRAGMENT: true, FORBID_TAGS: ["style", "form"], FORBID_ATTR: ["srcset"] };
// No output fetches anything.
DOMPurify.addHook("uponSanitizeAttribute", ({ localName }, attribute) => {
  const { attrName: name, attrValue: value } = attribute;
  if (name === "form" && localName === "mo") attribute.forceKeepAttr = true; // MathML's, not a field's
  const isAddress = /^(src|poster|background)$/.test(name) || (name.endsWith("href") && localName !== "a");
  if (isAddress ? !/^(data:image\/|#)/.test(value) : /url\((?!#)/i.test(value)) attribute.keepAttr = false;
});

/** The outputs as nodes for a cell's `.cell_output`. */
export const render = (outputs) => outputs.map((output) => DOMPurify.sanitize(markup(output), SAFE));
