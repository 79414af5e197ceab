// DOM helpers. Text is inserted only as text nodes and property values, so it is never parsed as HTML.
export const getElement = (id) => document.getElementById(id);

export function createElement(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

export const createNote = (...children) => createElement("p", { className: "note", dir: "auto" }, ...children);

export function setText(id, text) {
  // Assigning `textContent` clears the user's selection, so skip it if the text is unchanged.
  if (getElement(id).textContent !== text) getElement(id).textContent = text;
}

// Split `text` into strings and an anchor element for each HTTP or HTTPS URL.
export function linkifyText(text) {
  const createLink = (href) => createElement("a", { href, target: "_blank", rel: "noopener noreferrer" }, href);
  const parts = text.split(/((?<![^\s(\["'])https?:\/\/[^\s<>"]*[^\s<>".,;:!?)\]'])/i);
  return parts.map((part, index) => (index % 2 ? createLink(part) : part));
}

// Render `items` as the children of element `id`. Nodes of unchanged items are reused, because one may have focus.
export function renderList(id, items, createNode) {
  const list = getElement(id);
  const keys = items.map((item) => JSON.stringify(item));
  for (const node of [...list.children]) if (!keys.includes(node.key)) node.remove();
  items.forEach((item, index) => {
    const existingNode = list.children[index];
    if (existingNode?.key !== keys[index]) {
      list.insertBefore(Object.assign(createNode(item, index), { key: keys[index] }), existingNode ?? null);
    }
  });
  while (list.children.length > items.length) list.lastChild.remove();
}

// Run a user's `action`, and display the message of any error that it throws.
export async function runAction(action) {
  try {
    setText("problem", "");
    await action();
  } catch (error) {
    setText("problem", error.message);
  }
}

export function setSubmitHandler(id, action) {
  getElement(id).onsubmit = (event) => {
    event.preventDefault();
    runAction(action);
  };
}

export function computeProgress(statusCounts) {
  const totalCount = Object.values(statusCounts).reduce((sum, count) => sum + count);
  return { totalCount, completedCount: totalCount - statusCounts.open };
}
