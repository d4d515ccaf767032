// The reader's place in a page, as a fragment that finds the same place in every edition.
//
// In "#straight/div.cell:1/p.:0;0.25;3,4", the top of the screen is a quarter of the way down the first
// paragraph in the second cell of the section "straight", and the page's folds 3 and 4 are open.
// The editions have the same elements, but for the paragraphs that a translation has `.added`.
// The step to one of those is the step to the element before it, and a "+".

const FRAGMENT = /^#([^/;]*)([^;]*);([\d.]+);([\d,]*)$/;
const NAMED = "section[id], .exercise[id]";
const FOLDS = "details:is(.fold, .hint, .answer)";
const UNDIVIDED = "p, tr, pre, math, svg, details:not([open])";

const article = document.querySelector("article");
const folds = () => [...article.querySelectorAll(FOLDS)];
const headerBottom = () => document.querySelector(".bd-header-article").getBoundingClientRect().bottom;

/** Counting by kind passes over what a script has put in, such as the notes of a running page. */
function stepTo(block) {
  if (block.matches(".added") && block.previousElementSibling) return `${stepTo(block.previousElementSibling)}+`;
  const kind = (element) => `${element.localName}.${element.classList[0] ?? ""}`;
  const alike = [...block.parentElement.children].filter((sibling) => kind(sibling) === kind(block));
  return `${kind(block)}:${alike.indexOf(block)}`;
}

/** The smallest block in `parent` that is the first to reach below a line across the screen. */
function blockAt(line, parent) {
  if (parent.matches(UNDIVIDED)) return parent;
  const child = [...parent.children].find((element) => {
    const { bottom, height } = element.getBoundingClientRect();
    return height > 0 && bottom > line + 1 && getComputedStyle(element).display !== "inline";
  });
  return child ? blockAt(line, child) : parent;
}

/** Empty at the top of a page. */
export function currentPlace() {
  if (!article || scrollY <= 0) return "";
  const line = headerBottom();
  const block = blockAt(line, article);
  const named = block.closest(NAMED) ?? article;
  let path = "";
  for (let inner = block; inner !== named; inner = inner.parentElement) path = `/${stepTo(inner)}${path}`;
  const { top, height } = block.getBoundingClientRect();
  const share = Math.max(0, (line - top) / height);
  const open = folds().flatMap((fold, number) => (fold.open ? [number] : []));
  return `#${named.id}${path};${share.toFixed(3)};${open.join(",")}`;
}

/** Go as far along the steps as this page allows. Gives a block, and how far down it the place is. */
function follow(block, [step, ...rest], share) {
  if (!step) return [block, share];
  if (block.matches("details") && !step.startsWith("summary")) block.open = true;
  const childAt = (wanted) => [...block.children].find((child) => stepTo(child) === wanted);
  const child = childAt(step);
  if (child?.getClientRects().length) return follow(child, rest, share);
  const beforeAdded = childAt(step.replace(/\++$/, ""));
  return beforeAdded?.getClientRects().length ? [beforeAdded, 1] : [block, 0];
}

function putAtTop(block, share) {
  const { top, height } = block.getBoundingClientRect();
  const headerHeight = document.querySelector(".bd-header-article").offsetHeight;
  const wanted = scrollY + top + share * height - headerHeight;
  // Where this edition's page ends sooner, it needs more room below.
  const main = document.querySelector("main");
  const missing = wanted + innerHeight - document.documentElement.scrollHeight;
  if (missing > 0) main.style.marginBottom = `${parseFloat(getComputedStyle(main).marginBottom) + missing}px`;
  scrollTo({ top: wanted, behavior: "instant" });
}

/** Pictures, fonts and a form's answer come late, so the place is held until the reader moves. */
function hold(findPlace) {
  let heldAt;
  function goThere() {
    putAtTop(...findPlace());
    heldAt = scrollY;
  }
  const resizing = new ResizeObserver(goThere);
  function release() {
    resizing.disconnect();
    document.documentElement.style.overflowAnchor = "";
  }
  document.documentElement.style.overflowAnchor = "none"; // Its scrolling would pass for the reader's.
  goThere();
  resizing.observe(article);
  addEventListener("scroll", () => {
    if (scrollY !== heldAt) release();
  });
  for (const event of ["click", "keydown"]) addEventListener(event, release, { capture: true, once: true });
}

export function goToPlaceInAddress() {
  const found = FRAGMENT.exec(location.hash);
  if (!found || !article) return;
  const [, id, path, share, open] = found;
  const named = document.getElementById(id) ?? article;
  folds().forEach((fold, number) => (fold.open = open.split(",").includes(String(number))));
  hold(() => follow(named, path.split("/").slice(1), Math.min(1, Number(share) || 0)));
  // Leave an address that is fit to share. Before the page has loaded, the browser would scroll to it.
  const tidy = () => history.replaceState(null, "", location.pathname + location.search + (id ? `#${id}` : ""));
  addEventListener("load", () => setTimeout(tidy));
}
