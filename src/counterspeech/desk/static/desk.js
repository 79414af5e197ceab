// The comment view: rendering and event handlers for the current comment.
import { callApi } from "./api.js";
import { createColumnEntry, createDraftCard, createFlagLine, createPreviewRow } from "./cards.js";
import { computeProgress, getElement, renderList, runAction, setSubmitHandler, setText } from "./dom.js";
import { Reply } from "./reply.js";

const replyInput = getElement("reply");
const repliesByKey = new Map(); // a Reply for each comment that this tab has displayed
let deskSummary, currentComment;

export async function openComment(summary, queueId, commentNumber) {
  deskSummary = summary;
  const path = `queues/${queueId}/${commentNumber}`;
  currentComment = { queueId, commentNumber, path };
  getElement("desk").inert = true; // the previous comment is displayed until the response arrives
  await Promise.all([refreshComment(), callApi("POST", `${path}/visit`)]);
}

export function closeComment() {
  currentComment = null;
}

export async function refreshComment() {
  const comment = currentComment;
  const view = await callApi("GET", comment.path);
  if (comment !== currentComment) return;
  if (!repliesByKey.has(view.saved.key)) repliesByKey.set(view.saved.key, new Reply(comment.path, view.saved));
  const previousView = comment.view;
  Object.assign(comment, { view, reply: repliesByKey.get(view.saved.key) });
  comment.reply.mergeServerState(view.saved);
  renderView();
  if (!previousView) activateView();
}

export const saveEdits = () => Promise.all([...repliesByKey.values()].map((reply) => reply.saveText()));

function activateView() {
  Object.assign(getElement("desk"), { hidden: false, inert: false });
  getElement("place").focus({ preventScroll: true });
  scrollTo(0, 0);
  replyInput.value = currentComment.reply.text ?? "";
  renderView();
}

function renderView() {
  if (!currentComment?.view) return;
  renderQueue(currentComment);
  renderComment(currentComment);
  renderReply(currentComment);
  renderDrafts(currentComment);
}

function renderQueue({ queueId, commentNumber, view: { name, counts, around } }) {
  const { completedCount, totalCount } = computeProgress(counts);
  const completedEntries = Object.entries(counts).filter(([status, count]) => count && status !== "open");
  const details = completedEntries.map(([status, count]) => `${count} ${deskSummary.statuses[status]}`).join(", ");
  const progressText = counts.open ? `${completedCount} of ${totalCount} done` : `All ${totalCount} done`;
  setText("queue-name", name);
  setText("place", `Comment ${commentNumber} of ${totalCount}`);
  setText("counts", details ? `${progressText}: ${details}` : progressText);
  Object.assign(getElement("progress"), { max: totalCount, value: completedCount });
  getElement("number").max = totalCount;
  getElement("previous").disabled = commentNumber === 1;
  getElement("next").disabled = commentNumber === totalCount;
  for (const extension of ["xlsx", "csv"]) getElement(extension).href = `api/queues/${queueId}/sheet.${extension}`;
  const rows = around.map((row) => ({ ...row, queueId, isCurrent: row.number === commentNumber }));
  renderList("around", rows, (row) => createPreviewRow(row, deskSummary.statuses));
}

function renderComment({ view }) {
  setText("comment", view.text);
  renderList("others", view.others, createColumnEntry);
  renderList("flags", view.flags.map((flag) => deskSummary.meanings[flag]), createFlagLine);
}

function renderReply({ view, reply }) {
  // Prefill an unedited input with the first draft, unless it has focus or already contains a current draft.
  const containsDraft = view.drafts.some((draft) => draft.text === replyInput.value);
  const shouldPrefill = reply.text === null && document.activeElement !== replyInput && !containsDraft;
  const text = reply.text ?? (shouldPrefill ? (view.drafts[0]?.text ?? "") : replyInput.value);
  if (replyInput.value !== text) replyInput.value = text;
  getElement("status").className = `badge ${reply.status}`;
  setText("status", deskSummary.statuses[reply.status]);
  setText("saving", reply.isUnsaved ? "Not saved yet" : reply.text === null ? "" : "Saved");
  setText("undo", reply.status === "approved" ? "Withdraw approval (U)" : "Put back to do (U)");
  getElement("undo").hidden = reply.status === "open";
  getElement("conflict").hidden = !reply.conflictingState;
  setText("their-status", deskSummary.statuses[reply.conflictingState?.status] ?? "");
  setText("their-reply", reply.conflictingState?.reply ?? "");
}

function renderDrafts({ view }) {
  const createCard = (draft) => createDraftCard(draft, deskSummary.meanings, replaceReplyText);
  renderList("drafts", view.drafts, createCard);
  document.querySelectorAll("article button").forEach((button, index) => {
    button.lastChild.hidden = index > 8;
    button.dataset.key = button.lastChild.textContent = index + 1;
  });
  const activity = view.is_reading ? "Reading the comment…" : view.is_writing ? "Writing drafts…" : "";
  setText("writing", view.failure ? "" : activity);
  getElement("again").querySelector("button").firstChild.textContent = view.drafts.length ? "Another draft " : "Write a draft ";
  setText("failure-cause", view.failure ?? "");
  getElement("failure").hidden = !view.failure;
  getElement("again").hidden = !view.can_draft;
  getElement("style").hidden = !deskSummary.takes_styles;
}

function replaceReplyText(text) {
  replyInput.focus();
  replyInput.select();
  document.execCommand("insertText", false, text); // unlike assigning `value`, this can be undone with Ctrl+Z
}

const navigateToComment = (commentNumber) => (location.hash = `${currentComment.queueId}/${commentNumber}`);

// Call `update` with the current Reply. Render immediately, and again when its promise settles.
function updateReply(update) {
  return runAction(async () => {
    const pendingSave = update(currentComment.reply);
    renderView();
    await pendingSave.finally(renderView);
  });
}

function submitStatus(status) {
  const comment = currentComment;
  return updateReply(async (reply) => {
    const nextNumber = await reply.saveStatus(status, status === "approved" ? replyInput.value : undefined);
    if (comment !== currentComment) return;
    if (nextNumber && status !== "open" && nextNumber !== comment.commentNumber) navigateToComment(nextNumber);
    else await refreshComment();
  });
}

replyInput.oninput = () => updateReply((reply) => reply.editText(replyInput.value));
getElement("approve").onclick = () => submitStatus("approved");
getElement("skip").onclick = () => submitStatus("skipped");
getElement("report").onclick = () => submitStatus("report");
getElement("undo").onclick = () => submitStatus("open");
getElement("keep-mine").onclick = () => updateReply((reply) => reply.resolveConflict(true));
getElement("take-theirs").onclick = () => updateReply((reply) => reply.resolveConflict(false));
getElement("previous").onclick = () => navigateToComment(currentComment.commentNumber - 1);
getElement("next").onclick = () => navigateToComment(currentComment.commentNumber + 1);
getElement("copy").onclick = ({ currentTarget: { firstChild: label } }) =>
  runAction(async () => {
    await navigator.clipboard.writeText(replyInput.value);
    label.textContent = "Copied ";
    setTimeout(() => (label.textContent = "Copy "), 1500);
  });
setSubmitHandler("jump", () => navigateToComment(getElement("number").valueAsNumber));
setSubmitHandler("again", async () => {
  await callApi("POST", `${currentComment.path}/drafts`, { style: getElement("style").value });
  await refreshComment();
});
