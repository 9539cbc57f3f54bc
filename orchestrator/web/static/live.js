// Keeps a page current by fetching it again. `data-live` parts are replaced when they change,
// `data-toggled` parts (forms) are only shown or hidden, and the timeline is appended to.
"use strict";

const byId = (id) => document.getElementById(id);
// As the server sent them, so that opening a <details> does not count as a change.
const sent = new Map([...document.querySelectorAll("[data-live]")].map((e) => [e.id, e.outerHTML]));

async function fetchPage(after) {
  const url = new URL(byId("poll").dataset.url, location.href);
  if (after) url.searchParams.set("after", after);
  const response = await fetch(url, { signal: AbortSignal.timeout(30000) });
  if (!response.ok) throw new Error("refused", { cause: response.status });
  return new DOMParser().parseFromString(await response.text(), "text/html");
}

function holdsSelection(part) {
  const selection = getSelection();
  return !selection.isCollapsed && part.contains(selection.anchorNode);
}

function updateParts(page) {
  for (const part of page.querySelectorAll("[data-live]")) {
    if (sent.get(part.id) === part.outerHTML || holdsSelection(byId(part.id))) continue;
    sent.set(part.id, part.outerHTML);
    byId(part.id).replaceWith(part);
  }
  for (const part of page.querySelectorAll("[data-toggled]")) {
    const shown = byId(part.id);
    shown.hidden = part.hidden && !shown.querySelector("textarea")?.value;
  }
}

async function refresh() {
  const timeline = byId("timeline");
  const page = await fetchPage(timeline?.dataset.after);
  const news = page.getElementById("timeline");
  if (news && news.dataset.evidence !== timeline.dataset.evidence) {
    // Evidence is found when a ticket ends, and points at lines that are already here.
    timeline.replaceWith((await fetchPage()).getElementById("timeline"));
  } else if (news) {
    timeline.append(...news.children);
    timeline.dataset.after = news.dataset.after;
  }
  updateParts(page);
}

async function poll() {
  try {
    if (!document.hidden) await refresh();
    byId("stale").hidden = true;
  } catch (error) {
    byId("stale").textContent =
      error.cause === 401
        ? "You are signed out, so this page is no longer updated. Reload it to sign in."
        : "The server does not answer, so this page may be out of date. Still trying.";
    byId("stale").hidden = false;
  }
  schedule();
}

function schedule() {
  setTimeout(poll, 1000 * byId("poll").dataset.seconds);
}

if (byId("poll")) schedule();
