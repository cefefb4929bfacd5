/**
 * @import { Receiver } from "./drop.js"
 * @import { Shell, Topics, Wasm } from "./engine.js"
 */
import "./supported.js";
import { createApi } from "./api.js";
import { Speakers } from "./audio.js";
import { writeClipboard } from "./clipboard.js";
import { Controls } from "./controls/controls.js";
import { decode } from "./decoding/decode.js";
import { Displays } from "./displays.js";
import { element } from "./dom.js";
import { download } from "./download.js";
import { Drawing } from "./drawing/drawing.js";
import { acceptDrops, acceptPicks, pickFiles } from "./drop.js";
import { Files } from "./files.js";
import { shareFonts } from "./fonts.js";
import { showHint } from "./hint.js";
import { APPLE } from "./key_names.js";
import { loadLanguage, tr } from "./language.js";
import { drawLetter } from "./letters.js";
import { isPlayer, Links } from "./links.js";
import { recall, remember } from "./local.js";
import { attempt, explainFailure, messageOf, setCurtain, toast } from "./messages.js";
import { setUpMissing, showMissing } from "./missing.js";
import { pickForMod } from "./mods.js";
import { fetchPack } from "./packs.js";
import { placePanes, setUpPanes } from "./panes.js";
import { downloadSite, openPublished } from "./publish.js";
import { answerer } from "./questions.js";
import { Runtime } from "./runtime.js";
import { ScriptPane } from "./script/pane.js";
import { Share } from "./share.js";
import { wantsSafeStart, watchStart } from "./storage/safe_start.js";
import { BrowserStorage } from "./storage/storage.js";
import { editTitle, setUpTitle, showTitle } from "./title.js";
import { listenForGameKeys, setUpToolbar, showGameState, showMuted } from "./toolbar.js";

/** @type {Topics} */
const topics = {
  game({ state }) {
    showGameState(state);
    controls.followGame();
  },
  controls: (used) => controls.show(used),
  loading: ({ busy }) => document.body.classList.toggle("loading", busy),
  sound: ({ muted }) => showMuted(muted),
  title: ({ text }) => showTitle(text),
  notice: ({ level, text }) => toast(level, text),
  manual({ page }) {
    const [stem, heading = ""] = page.split("#");
    window.open(new URL(`manual/${stem}.html#${heading}`, import.meta.url), "_blank", "noopener");
  },
  language: ({ code }) => queueMicrotask(() => attempt(() => changeLanguage(code))),
  pickFiles: ({ folder }) => pickFiles(folder),
  pickForMod: (target) => pickForMod(runtime, target),
  async clipboard({ text }) {
    if (await writeClipboard(text)) return;
    toast("warning", tr("The browser refused the clipboard. Edit > Paste still pastes this here."));
  },
  storage: (status) => storage.take(status),
  ask: (question) => answer(question),
  download: ({ name, contents }) => download(name, contents),
  downloadZip: ({ name, members }) =>
    attempt(async () => download(name, await runtime.during(files.zip(members)))),
  missing: (missing) => showMissing(missing.files, missing.ofTheGame),
  panes: placePanes,
  script: (script) => scriptPane.show(script),
  preferences: ({ text }) => remember("preferences", text),
  // These are deferred until the engine's current call has returned.
  recentProjects: () => queueMicrotask(() => storage.dialog.show()),
  rename: () => queueMicrotask(editTitle),
  share: () => queueMicrotask(() => attempt(() => share.open())),
  publish: () => queueMicrotask(publish),
};

let outOfMemory = false;

/** @type {Runtime} */
const runtime = new Runtime({
  measure: () => displays.measure(),
  drawing: () => drawing.busy,
  ran: () => storage.catchUpSoon(),
  crashed({ cause }) {
    displays.bringAllBack();
    explainFailure(
      tr("Hangar has stopped"),
      outOfMemory
        ? tr("The browser would give it no more memory. Reload the page to go on.")
        : tr("It met an internal error. Reload the page to go on.\n{}", messageOf(cause)),
    );
    if (!isPlayer()) storage.offerRecovery();
  },
});
const drawing = new Drawing(runtime);
const files = new Files(runtime);
const links = new Links(runtime);
const scriptPane = new ScriptPane(runtime);
const share = new Share(runtime);
const storage = new BrowserStorage(runtime, files);
const answer = answerer(runtime, storage.store);
const displays = new Displays(runtime, (view) => {
  runtime.frames.follow(view);
  acceptDrops(view, receive);
  listenForGameKeys(view, runtime);
});

const controls = new Controls(displays);
const published = document.body.classList.contains("published");

/**
 * Reloads the page, since the engine keeps the language that it started with.
 * @param {string} code
 */
async function changeLanguage(code) {
  await storage.flush(); // Throws if a reload would lose work.
  remember("language", code);
  location.reload();
}

function publish() {
  attempt(() => runtime.during(downloadSite(runtime, files)));
}

/** @type {Receiver} */
function receive(gathering) {
  const adding = Promise.all([gathering, ready]).then(([found]) =>
    files.add(found.files, { problems: found.problems, asks: true }),
  );
  // A published game that was waiting for files restarts once they are added.
  attempt(() => runtime.during(adding.then(() => published && runtime.call("player.start"))));
}

/** @returns {Promise<Wasm>} */
async function loadWasm() {
  try {
    const { default: instantiate } = await import(new URL("hangar.js", import.meta.url).href);
    return await instantiate({
      onAbort(/** @type {unknown} */ reason) {
        outOfMemory = reason === "OOM";
      },
    });
  } catch (cause) {
    throw new Error(
      tr(
        "Its program, hangar.wasm, did not load. Check the connection and reload the page.\n{}",
        messageOf(cause),
      ),
      { cause },
    );
  }
}

/** @returns {Shell} */
function createShell() {
  return {
    drawing,
    speakers: new Speakers(),
    editor: displays.editor,
    openSurface: (name) => displays.open(name),
    closeSurface: (surface) => displays.close(surface),
    setPoppedOut: (surface, poppedOut) => displays.setPoppedOut(surface, poppedOut),
    setHidden: (surface, hidden) => displays.setHidden(surface, hidden),
    drawLetter,
    requestFrame: () => runtime.frames.request(),
    async read(request, file, offset, size) {
      const outcome = await files.read(file, offset, size);
      runtime.enter((engine) => engine.finishRead(request, outcome));
    },
    async decode(request, codec, bytes) {
      const outcome = await decode(codec, bytes);
      runtime.enter((engine) => engine.finishDecode(request, outcome));
    },
    tell: (topic, detail) => topics[topic](detail),
  };
}

/** For a visit with no link and no stored work: the demo world, or the example in the address. */
async function openExample() {
  const wanted = new URLSearchParams(location.search).get("example");
  if (wanted === null) showHint();
  await runtime.call("app.openExample", [wanted ?? "world"]);
}

async function start() {
  const game = published ? fetchPack("game") : undefined;
  game?.catch(() => {}); // The error is handled later, where `game` is awaited.
  const demo = fetchPack("demo").catch((error) => {
    toast("warning", tr("The demo did not load."), [messageOf(error)]);
    return [];
  });
  const [wasm, catalogue] = await Promise.all([
    loadWasm(),
    loadLanguage(recall("language") ?? ""),
    drawing.ready,
  ]);
  wasm.useCatalogue(catalogue);
  await shareFonts(wasm);
  const demoFiles = await files.register(await demo);
  runtime.start(() => new wasm.Engine(createShell()));
  if (!published) links.chooseForm();
  const touch = matchMedia("(pointer: coarse)").matches;
  await runtime.call("app.start", [demoFiles, { mac: APPLE, touch }]);
  await runtime.call("ui.restore", [recall("preferences") ?? ""]);

  const usesStorage = !isPlayer();
  const safeStart = usesStorage && !location.hash && (await wantsSafeStart());
  const startFinished = usesStorage ? watchStart() : () => {};
  if (usesStorage) await storage.restore(safeStart);
  if (game) await openPublished(runtime, files, game);
  else if (!links.open() && !(await storage.reopen())) await openExample();
  if (usesStorage) storage.start();

  setCurtain(false);
  runtime.idle().then(startFinished, startFinished);
  // An embedded player does not take the focus from the page around it.
  if (isPlayer() && !published && window.parent !== window) return;
  if (document.body.dataset.game === "playing") displays.focusFirst();
  else if (!isPlayer()) displays.editor.focus();
}

const ready = start();
ready.catch((error) => explainFailure(tr("Hangar could not start"), messageOf(error)));

setUpToolbar(runtime);
setUpTitle(runtime, () => displays.editor.focus());
setUpMissing();
setUpPanes(runtime, () => displays.editor.focus());
listenForGameKeys(window, runtime);
if (!published) links.follow(ready);
element("#share-publish").addEventListener("click", publish);
acceptDrops(window, receive);
acceptPicks(receive);
window.hangar = createApi({ ready, runtime, files, displays, storage });
