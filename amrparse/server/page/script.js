// The address's fragment holds the sentence, so a graph can be bookmarked and Back works.
"use strict";

const EXAMPLES = {
  en: [
    "The girl wants to visit Paris.",
    "We didn't buy the three old chairs.",
    "Who told you that the shop was closed?",
  ],
  es: [
    "La niña quiere visitar París.",
    "No compramos las tres sillas viejas.",
    "¿Quién te dijo que la tienda estaba cerrada?",
  ],
  nl: [
    "Het meisje wil Parijs bezoeken.",
    "We hebben de drie oude stoelen niet gekocht.",
    "Wie vertelde je dat de winkel dicht was?",
  ],
};

const byId = (id) => document.getElementById(id);
const sentence = byId("sentence");
const language = byId("language");
let latest = 0; // Answers can overtake one another, and only that to the latest request is shown.

async function call(path, body) {
  const headers = { "Content-Type": "application/json" };
  const options = body ? { method: "POST", headers, body: JSON.stringify(body) } : {};
  const response = await fetch(path, options).catch(() => {
    throw new Error("The server does not answer. Is amrparse serve still running?");
  });
  if (response.ok) return response.json();
  if (response.status === 413) throw new Error("The text is too long. Send one sentence at a time");
  const answer = await response.json().catch(() => ({}));
  throw new Error(answer.error ?? `The server answered with status ${response.status}`);
}

function offer(link, content, type) {
  URL.revokeObjectURL(link.href);
  link.href = URL.createObjectURL(new Blob([content], { type }));
}

function showParse({ picture, ...parse }) {
  byId("picture").innerHTML = picture.html; // The server has escaped all text in it.
  byId("status").textContent = "Point at a word to find its nodes.";
  offer(byId("svg"), picture.svg, "image/svg+xml");
  offer(byId("json"), JSON.stringify(parse, null, 2), "application/json");
  byId("copy").onclick = async () => {
    await navigator.clipboard.writeText(picture.text);
    byId("status").textContent = "Copied.";
  };
  byId("result").hidden = false;
  byId("error").hidden = true;
}

function showError(error) {
  byId("error").textContent = error.message;
  byId("error").hidden = false;
  byId("result").hidden = true;
}

function showExamples() {
  const buttons = (EXAMPLES[language.value] ?? []).map((text) => {
    const button = document.createElement("button");
    button.textContent = text;
    button.onclick = () => {
      sentence.value = text;
      byId("form").requestSubmit();
    };
    return button;
  });
  byId("examples").replaceChildren(...buttons);
  sentence.lang = byId("examples").lang = language.value;
}

async function followAddress() {
  const request = ++latest;
  const fields = new URLSearchParams(location.hash.slice(1));
  const wanted = fields.get("language") ?? language.value;
  if ([...language.options].some((option) => option.value === wanted)) language.value = wanted;
  showExamples();
  sentence.value = fields.get("sentence") ?? "";
  if (!sentence.value) {
    byId("result").hidden = byId("error").hidden = true;
    return;
  }
  byId("result").ariaBusy = "true";
  const body = { sentence: sentence.value, language: wanted, picture: true };
  const answer = await call("api/parse", body).catch((error) => error);
  if (request !== latest) return;
  byId("result").ariaBusy = "false";
  (answer instanceof Error ? showError : showParse)(answer);
}

function nameOf(code) {
  try {
    return new Intl.DisplayNames([code], { type: "language" }).of(code);
  } catch {
    return code; // A model may call its languages anything.
  }
}

async function start() {
  for (const code of (await call("api/languages")).languages) {
    const name = nameOf(code);
    language.add(new Option(name[0].toUpperCase() + name.slice(1), code));
  }
  // Whatever was typed while the languages were on their way is kept.
  if (location.hash) await followAddress();
  else showExamples();
}

byId("form").onsubmit = (event) => {
  event.preventDefault();
  const hash = `#${new URLSearchParams({ language: language.value, sentence: sentence.value })}`;
  if (hash !== location.hash) history.pushState(null, "", hash);
  followAddress();
};
sentence.onkeydown = (event) => {
  if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
  event.preventDefault();
  byId("form").requestSubmit();
};
language.onchange = showExamples;
window.onhashchange = followAddress;
byId("copy").hidden = !navigator.clipboard; // Browsers offer it only on localhost and over HTTPS.
start().catch(showError);
