// An old link leads to a signpost: follow it, with any question that the address holds.

function followSignpost() {
  const link = document.getElementById(location.hash.slice(1))?.closest(".moved")?.querySelector("a");
  if (link) location.replace(Object.assign(link, { search: location.search }).href);
}

followSignpost();
addEventListener("hashchange", followSignpost);
