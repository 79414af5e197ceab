// The entry point: hash routing, keyboard shortcuts, and polling for changes by the server and other tabs.
import { callApi, ConnectionError } from "./api.js";
import { closeComment, openComment, refreshComment, saveEdits } from "./desk.js";
import { createElement, getElement, renderList, runAction, setText } from "./dom.js";
import { refreshHome } from "./home.js";

const POLL_MILLISECONDS = 700;
// Return [queueId, commentNumber] from the URL's hash, or undefined in the home view.
const parseCommentRoute = () => location.hash.match(/^#(\d+)\/(\d+)$/)?.slice(1).map(Number);
let deskSummary, isDisconnected;

async function loadSummary() {
  deskSummary = await callApi("GET", "desk");
  const privacyNotice = deskSummary.destination
    ? `Comments, example replies and facts leave this computer: they are sent to ${deskSummary.destination}.`
    : "Nothing leaves this computer.";
  setText("destination", privacyNotice);
  getElement("destination").classList.toggle("warning", Boolean(deskSummary.destination));
  setText("queues-file", deskSummary.queues_file);
  setText("approved-file", deskSummary.approved_file);
  renderList("fact-problems", deskSummary.fact_problems, (text) => createElement("p", { className: "warning" }, text));
}

async function applyRoute() {
  const commentRoute = parseCommentRoute();
  getElement("home").hidden = Boolean(commentRoute);
  if (commentRoute) return openComment(deskSummary, ...commentRoute);
  closeComment();
  getElement("desk").hidden = true;
  await refreshHome();
}

async function pollServer() {
  try {
    if (isDisconnected) await loadSummary(); // the server may have restarted with different options
    await saveEdits();
    await (parseCommentRoute() ? refreshComment() : refreshHome());
    if (isDisconnected) setText("problem", "");
    isDisconnected = false;
  } catch (error) {
    isDisconnected ||= error instanceof ConnectionError;
    setText("problem", error.message);
  }
  setTimeout(pollServer, POLL_MILLISECONDS);
}

document.onkeydown = (event) => {
  const isCommentView = Boolean(parseCommentRoute());
  if (event.repeat || event.isComposing || (isCommentView && getElement("desk").inert)) return;
  const hasModifier = event.ctrlKey || event.metaKey || event.altKey;
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) {
    event.preventDefault();
    if (isCommentView) getElement("approve").click();
    else getElement("paste").requestSubmit();
  } else if (isCommentView && event.key === "Escape") {
    getElement("place").focus();
  } else if (isCommentView && !event.target.matches("textarea, input") && !hasModifier) {
    const control = document.querySelector(`[data-key="${CSS.escape(event.key.toLowerCase())}"]`);
    if (!control?.checkVisibility()) return;
    event.preventDefault();
    if (control.matches("button")) control.click();
    else control.focus();
  }
};

window.onhashchange = () => runAction(applyRoute);
await runAction(async () => {
  await loadSummary();
  const [latestQueue] = deskSummary.queues;
  if (!location.hash && latestQueue) history.replaceState(null, "", `#${latestQueue.id}/${latestQueue.position}`);
  await applyRoute();
});
setTimeout(pollServer, POLL_MILLISECONDS);
