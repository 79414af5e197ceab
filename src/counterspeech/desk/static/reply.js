// One comment's reply and status, synchronized with the server and with other tabs.
// An edit is persisted in localStorage until the server has saved it.
import { callApi } from "./api.js";

export class Reply {
  conflictingState = null; // the state that another tab saved while this tab had an unsaved edit
  #unacknowledgedUpdate = null;
  #requestQueue = Promise.resolve();
  #isSending = false;

  constructor(path, serverState) {
    const storedEdit = JSON.parse(localStorage.getItem(serverState.key));
    this.path = path;
    this.savedState = storedEdit?.saved ?? serverState;
    this.text = storedEdit ? storedEdit.text : serverState.reply; // null until the user edits or approves a reply
    this.#unacknowledgedUpdate = storedEdit?.sent;
    this.mergeServerState(serverState);
  }

  get isUnsaved() {
    return this.text !== this.savedState.reply;
  }

  // An approval applies only to the exact text that was approved, so an edit reopens the comment.
  get status() {
    return this.savedState.status === "approved" && this.isUnsaved ? "open" : this.savedState.status;
  }

  editText(text) {
    this.text = text;
    this.#persistEdit();
    return this.saveText();
  }

  saveText() {
    return this.#enqueueRequest(() => this.isUnsaved && this.#sendUpdate(this.status, this.text));
  }

  // Resolve to the next comment's number, or to null if the save conflicted or the text changed in the meantime.
  saveStatus(status, text = this.text) {
    this.text = text;
    return this.#enqueueRequest(() => this.#sendUpdate(status, text));
  }

  mergeServerState(serverState) {
    if (this.#isSending || serverState.version <= this.savedState.version) return;
    const update = this.#unacknowledgedUpdate;
    const isLocalUpdate = serverState.reply === update?.reply && serverState.status === update?.status;
    if (this.isUnsaved && !isLocalUpdate && serverState.reply !== this.text) {
      this.conflictingState = serverState;
      return;
    }
    if (!this.isUnsaved && !isLocalUpdate) this.text = serverState.reply;
    this.savedState = serverState;
    this.#persistEdit();
  }

  resolveConflict(keepLocalText) {
    this.savedState = this.conflictingState;
    this.conflictingState = null;
    return this.editText(keepLocalText ? this.text : this.savedState.reply);
  }

  #enqueueRequest(sendRequest) {
    const result = this.#requestQueue.then(sendRequest);
    this.#requestQueue = result.catch(() => {});
    return result;
  }

  async #sendUpdate(status, reply) {
    if (this.conflictingState) return null;
    const previousUpdate = this.#unacknowledgedUpdate;
    this.#unacknowledgedUpdate = { status, reply }; // the response may be lost after the server applies the update
    this.#persistEdit();
    this.#isSending = true;
    const body = { version: this.savedState.version, status, reply };
    const response = await callApi("PUT", this.path, body).finally(() => (this.#isSending = false));
    this.#unacknowledgedUpdate = response.is_saved ? null : previousUpdate;
    if (response.is_saved) this.savedState = response.saved;
    else this.mergeServerState(response.saved);
    this.#persistEdit();
    return response.is_saved && this.text === reply ? response.next : null;
  }

  #persistEdit() {
    const serializedEdit = JSON.stringify({ saved: this.savedState, text: this.text, sent: this.#unacknowledgedUpdate });
    if (this.isUnsaved) localStorage.setItem(this.savedState.key, serializedEdit);
    else localStorage.removeItem(this.savedState.key);
  }
}
