// A server and a browser for the tests and the screenshots.

/** @import { BrowserContextOptions, Page } from "playwright-core" */
import axe from "axe-core";
import { buildSchema, parse, validate } from "graphql";
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { after, before, test } from "node:test";
import { chromium } from "playwright-core";

export const ROOT = resolve(import.meta.dirname, "../..");
export const PROGRAM =
  process.env.CARDWRIGHT ?? resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target", "debug/cardwright");
export const ADMIN_TOKEN = "browser-tests-admin-token";
/** Only a failure waits this long, so it can allow for a busy machine. */
export const PATIENCE_MS = 180_000;
export const DESKTOP = { width: 1440, height: 900 };
export const PHONE = { width: 390, height: 844 };

export const SCHEMA = buildSchema(readFileSync(join(ROOT, "api/server/schema.graphql"), "utf8"));

function browserPath() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const places = ["chromium", "chromium-browser", "google-chrome"].flatMap((name) =>
    folders.map((folder) => join(folder, name)),
  );
  return (
    process.env.CHROMIUM ?? places.find(existsSync) ?? assert.fail("Install Chromium, or set CHROMIUM to its path.")
  );
}

/** A server on a new database, and a browser. @param {string[]} more Further flags of `serve`. */
export async function start(...more) {
  const folder = mkdtempSync(join(tmpdir(), "cardwright-browser-"));
  const flags = ["serve", "--database", `sqlite://${join(folder, "cards.db")}`, "--listen", "127.0.0.1:0"];
  const env = { ...process.env, CARDWRIGHT_ADMIN_TOKEN: ADMIN_TOKEN, CARDWRIGHT_MAX_SECONDS: `${PATIENCE_MS / 1000}` };
  const server = spawn(PROGRAM, [...flags, ...more], { env, stdio: ["ignore", "ignore", "pipe"] });
  const stopped = new Promise((resolve) => server.once("exit", resolve));
  process.once("exit", () => server.kill());
  /** @type {string} */
  const origin = await new Promise((found, failed) => {
    let log = "";
    server.on("error", failed).on("exit", () => failed(new Error(`The server stopped:\n${log}`)));
    createInterface(server.stderr).on("line", (line) => {
      log += `${line}\n`;
      const address = /listening on (http:\/\/[\d.:]+)/.exec(line)?.[1];
      if (address) found(address);
    });
  });
  const browser = await chromium.launch({ executablePath: browserPath(), args: ["--disable-gpu", "--disable-quic"] });
  const stop = async () => {
    await browser.close();
    server.kill();
    await stopped;
    rmSync(folder, { recursive: true });
  };
  return { origin, browser, folder, stop };
}

/** Waits until nothing is loading. @param {Page} page */
export async function settled(page) {
  await page.waitForFunction(
    () => document.querySelector("main .status") && !document.querySelector("[aria-busy=true]"),
  );
}

/** @type {Awaited<ReturnType<typeof start>>} */
export let running;

/** Gives this file's tests one server and one browser. @param {string[]} flags */
export function shareServer(...flags) {
  before(async () => void (running = await start(...flags)));
  after(() => running.stop());
}

/** Sends a request as an admin. @param {string} query @param {object} [variables] */
export async function administer(query, variables) {
  const headers = { "Content-Type": "application/json", Authorization: `Bearer ${ADMIN_TOKEN}` };
  const response = await fetch(`${running.origin}/graphql`, {
    method: "POST",
    headers,
    body: JSON.stringify({ query, variables }),
  });
  const { data, errors } = await response.json();
  assert.equal(errors, undefined);
  return data;
}

/** @param {string} text A native card file. */
export async function importCards(text) {
  const query =
    "mutation($text: String!) { importCards(source: {text: $text}) { report { ok findings { message } } } }";
  const { report } = (await administer(query, { text })).importCards;
  assert.ok(report.ok, JSON.stringify(report.findings));
}

/** One tab, used as a person would use it. */
export class User {
  /** @param {Page} page @param {string} origin */
  constructor(page, origin) {
    this.origin = origin;
    this.page = page;
    page.setDefaultTimeout(PATIENCE_MS);
  }

  /** @param {string} address Whole, or from `#` on. */
  async open(address) {
    await this.page.goto("about:blank");
    await this.page.goto(new URL(address, this.origin).href);
    await settled(this.page);
  }

  /** @param {string | RegExp} name @param {Parameters<Page["getByRole"]>[0]} [role] @param {string} [within] A region's label. */
  async press(name, role = "button", within = undefined) {
    const scope = within ? this.page.getByLabel(within, { exact: true }) : this.page;
    await scope.getByRole(role, { name, exact: true }).first().click();
    await settled(this.page);
  }

  /** @param {string} label @param {string} text */
  async type(label, text) {
    const box = this.page.getByLabel(label, { exact: true });
    await box.fill(text);
    // Completions would come at a time of their own, over whatever is to be pressed next.
    if ((await box.getAttribute("role")) === "combobox") await box.press("Escape");
    await settled(this.page);
  }

  /** Changes the number that follows a name in an editor. @param {string} editor @param {string} name @param {number} value */
  async setNumber(editor, name, value) {
    await this.type(editor, (await this.typed(editor)).replace(new RegExp(`(${name}"?: "?)\\d+`), `$1${value}`));
  }

  /** @param {string} key */
  async useKey(key) {
    await this.press("Key");
    await this.page.getByRole("dialog").getByLabel("Key", { exact: true }).fill(key);
    await this.press("Use this key");
  }

  /** @param {string} label */
  typed(label) {
    return this.page.getByLabel(label, { exact: true }).inputValue();
  }

  /** @param {string | RegExp} text @param {string} [within] A selector. */
  async sees(text, within = "body") {
    await this.page.locator(within).getByText(text).filter({ visible: true }).first().waitFor();
  }

  /** @param {RegExp} label */
  async seesPiece(label) {
    await this.page.getByLabel("Table", { exact: true }).getByRole("button", { name: label }).first().waitFor();
  }

  /** Points at one of the board's cells, and waits until just these are shaded. @param {number} aim @param {number[]} wanted */
  async seesArea(aim, wanted) {
    await this.page.locator(".cell").nth(aim).hover();
    await this.page.waitForFunction((wanted) => {
      const cells = [...document.querySelectorAll(".cell")];
      return `${cells.flatMap((cell, at) => (cell.matches(".in-area") ? at : []))}` === wanted;
    }, `${wanted}`);
  }

  /** @param {string} selector @param {Buffer} bytes */
  async drop(selector, bytes) {
    const dataTransfer = await this.page.evaluateHandle(
      (bytes) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([new Uint8Array(bytes)], "dropped"));
        return transfer;
      },
      [...bytes],
    );
    await this.page.dispatchEvent(selector, "drop", { dataTransfer });
  }

  /** What a button puts on the clipboard. @param {string} name */
  async copy(name) {
    await this.page.evaluate(() => navigator.clipboard.writeText(""));
    await this.press(name);
    for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline;) {
      const text = await this.page.evaluate(() => navigator.clipboard.readText());
      if (text) return text;
    }
    return assert.fail(`${name} copied nothing`);
  }

  /** Fails on any accessibility violation, or if the page scrolls sideways. */
  async audit() {
    await this.page.evaluate(axe.source);
    /** @type {axe.AxeResults} */
    const { violations } = await this.page.evaluate("axe.run({ preload: false, resultTypes: ['violations'] })");
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.slice(0, 3).map((node) => `${id} at ${node.target}: ${node.failureSummary}`),
    );
    assert.deepEqual(found, [], this.page.url().slice(0, 80));
    const excess = await this.page.evaluate(
      () => document.documentElement.scrollWidth - document.documentElement.clientWidth,
    );
    assert.equal(excess, 0, `${this.page.url().slice(0, 80)} is wider than the screen`);
  }
}

/**
 * A test in a tab of its own. It fails on any console error but those that it expects, on any request elsewhere,
 * and on any request that does not fit the schema.
 * @param {string} name @param {(user: User) => Promise<void>} steps
 * @param {BrowserContextOptions & { expectedErrors?: RegExp }} [options]
 */
export function job(name, steps, { expectedErrors, ...options } = {}) {
  test(name, async () => {
    const permissions = ["clipboard-read", "clipboard-write"];
    const context = await running.browser.newContext({ viewport: DESKTOP, permissions, ...options });
    /** @type {string[]} */
    const faults = [];
    await context.route(
      (url) => url.origin !== running.origin,
      (route) => {
        faults.push(`a request to ${route.request().url()}`);
        return route.abort();
      },
    );
    const page = await context.newPage();
    page.on(
      "console",
      (message) => message.type() === "error" && !expectedErrors?.test(message.text()) && faults.push(message.text()),
    );
    page.on("request", (request) => {
      // What is typed into the console is the user's own.
      if (request.method() !== "POST" || /#\/[^/]*\/api/.test(page.url())) return;
      faults.push(...validate(SCHEMA, parse(request.postDataJSON().query)).map(({ message }) => message));
    });
    page.on("pageerror", (error) => faults.push(`${error.stack}`));
    page.on("dialog", (dialog) => faults.push(`a dialog: ${dialog.message()}`) && dialog.dismiss());
    try {
      await steps(new User(page, running.origin));
    } finally {
      await context.close();
      assert.deepEqual(faults, []);
    }
  });
}
