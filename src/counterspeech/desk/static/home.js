// The home view: forms that add comments, the list of queues, and the list of approved replies.
import { callApi } from "./api.js";
import {
  computeProgress,
  createElement,
  createNote,
  getElement,
  renderList,
  runAction,
  setSubmitHandler,
  setText,
} from "./dom.js";

const APPROVALS_PAGE_SIZE = 50;
let uploadData, approvals, approvalsRevision, visibleApprovalCount = APPROVALS_PAGE_SIZE;
const navigateToComment = ({ queue, number }) => (location.hash = `${queue}/${number}`);
const createButton = (label, action) =>
  createElement("button", { onclick: () => runAction(() => action().then(refreshHome)) }, label);

export async function refreshHome() {
  const { queues, approvals: revision } = await callApi("GET", "desk");
  if (revision !== approvalsRevision) [approvals, approvalsRevision] = [await callApi("GET", "approved"), revision];
  getElement("queues-section").hidden = !queues.length;
  renderList("queues", queues, createQueueEntry);
  setText("approved-count", String(approvals.length));
  renderList("approved", approvals.slice(0, visibleApprovalCount), createApprovalEntry);
  getElement("more-approved").hidden = approvals.length <= visibleApprovalCount;
}

function createQueueEntry({ id, name, position, counts }) {
  const { completedCount, totalCount } = computeProgress(counts);
  const deleteQueue = async () => {
    const question = `Delete “${name}” with its drafts and edits? Its approved replies are kept.`;
    if (confirm(question)) await callApi("DELETE", `queues/${id}`);
  };
  const link = createElement("a", { href: `#${id}/${position}`, dir: "auto" }, name);
  const content = createElement("div", {}, link, createNote(`${completedCount} of ${totalCount} done`));
  return createElement("li", {}, content, createButton("Delete", deleteQueue));
}

function createApprovalEntry([key, message, reply]) {
  const replyParagraph = createElement("p", { className: "text", dir: "auto" }, reply);
  const content = createElement("div", {}, createNote(message), replyParagraph);
  const withdrawApproval = async () => confirm("Withdraw this reply?") && callApi("DELETE", `approved/${key}`);
  return createElement("li", {}, content, createButton("Withdraw", withdrawApproval));
}

async function previewColumns(file) {
  getElement("choose").hidden = true;
  uploadData = new FormData();
  uploadData.set("file", file);
  const { header, samples, likeliest: defaultIndex, count: rowCount } = await callApi("POST", "columns", uploadData);
  const createColumnOption = (name, index) =>
    createElement(
      "label",
      { dir: "auto" },
      createElement("input", { type: "radio", name: "column", value: index, checked: index === defaultIndex }),
      ` ${name || `Column ${index + 1}`}`,
      createElement("span", { className: "note" }, samples.map((row) => row[index]).filter(Boolean).join(" · ")),
    );
  getElement("columns").replaceChildren(...header.map(createColumnOption));
  setText("start", `Start on ${rowCount} ${rowCount === 1 ? "comment" : "comments"}`);
  getElement("choose").hidden = false;
  getElement("columns").querySelector(":checked").focus();
}

// Clear the input first, so that selecting the same file after correcting it fires `change` again.
getElement("file").onclick = ({ target }) => (target.value = "");
getElement("file").onchange = ({ target }) => target.files[0] && runAction(() => previewColumns(target.files[0]));
getElement("more-approved").onclick = () => {
  visibleApprovalCount += APPROVALS_PAGE_SIZE;
  runAction(refreshHome);
};
setSubmitHandler("choose", async () => {
  uploadData.set("column", new FormData(getElement("choose")).get("column"));
  navigateToComment(await callApi("POST", "queues", uploadData));
  getElement("choose").hidden = true;
  getElement("file").value = "";
});
setSubmitHandler("paste", async () => {
  navigateToComment(await callApi("POST", "pasted", { message: getElement("pasted").value }));
  getElement("pasted").value = "";
});
