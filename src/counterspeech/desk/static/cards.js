// Components of the comment view. Each function builds an element from API data.
import { createElement, createNote, linkifyText } from "./dom.js";

export const createFlagLine = (description) => createElement("p", {}, description);

export const createColumnEntry = ([name, cell]) =>
  createElement(
    "div",
    {},
    createElement("dt", { dir: "auto" }, name),
    createElement("dd", { dir: "auto" }, ...linkifyText(cell)),
  );

export function createDraftCard(draft, flagDescriptions, onSelect) {
  const createCitation = ({ text, source }) =>
    Object.assign(createNote(`“${text}”`, createElement("br"), "Source: ", ...linkifyText(source)), {
      className: "note citation",
    });
  const content = createElement(
    "div",
    {},
    createElement("p", { className: "text", dir: "auto" }, draft.text),
    ...(draft.citations ?? []).map(createCitation),
    ...(draft.answered ? [createNote(`Written to: ${draft.answered}`)] : []),
    createElement("div", { className: "flags" }, ...draft.flags.map((flag) => createFlagLine(flagDescriptions[flag]))),
  );
  const button = createElement("button", { onclick: () => onSelect(draft.text) }, "Use ", createElement("kbd"));
  return createElement("article", {}, content, button);
}

export function createPreviewRow({ queueId, number, status, flags, opening, isCurrent }, statusLabels) {
  const link = createElement(
    "a",
    { href: `#${queueId}/${number}`, ariaCurrent: isCurrent ? "true" : null },
    createElement("b", {}, String(number)),
    createElement("span", { className: "opening", dir: "auto" }, opening),
  );
  if (flags.includes("threat")) link.append(createElement("span", { className: "badge report" }, "threat"));
  if (status !== "open") link.append(createElement("span", { className: `badge ${status}` }, statusLabels[status]));
  return createElement("li", {}, link);
}
