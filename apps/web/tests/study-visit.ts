// Opens studies. The tests share a tab whose clock they can put forward, and may open further tabs.
import assert from "node:assert/strict";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { it, type TestContext } from "node:test";
import { pathToFileURL } from "node:url";
import { deflateSync } from "node:zlib";

import type { Page } from "playwright-core";

import { hanoi, setting } from "./command";
import { sharedBrowser, Visit } from "./visit";

export type Row = Record<string, unknown>;

/** The browser's own remarks on frames: a message that it withholds, and dialogs' autofocus. */
const harmless = /does not match the recipient window's origin|^Blocked autofocusing/;
const faults: string[] = [];
let tab: Promise<Page> | undefined;
let openings = 0;

export function rowsOf(text: string): Row[] {
  return text.split("\n").flatMap((line) => (line ? [JSON.parse(line) as Row] : []));
}

export function eventsOf(record: string): string {
  return rowsOf(record)
    .slice(1)
    .map(({ event }) => event)
    .join(" ");
}

export function graded(record: string): Row[] {
  return rowsOf(hanoi(["check", "--batch", "-"], record));
}

/** The link to a study of towers with these numbers of disks. */
export function studyLink(towers: number[], more: Row = {}): string {
  const problems = towers.map((disks) => ({ puzzle: { disks } }));
  const study = { format: "hanoi-study", version: 1, problems, ...more };
  return `v=1&view=study&study=${deflateSync(JSON.stringify(study)).toString("base64url")}`;
}

/** Serves pages on a port of this machine until the test ends, and returns its origin. */
export async function serve(t: TestContext, page: (path: string) => string): Promise<string> {
  const server = createServer((request, response) => {
    response.setHeader("content-type", "text/html");
    response.end(page(request.url ?? ""));
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  t.after(() => {
    server.close();
    server.closeAllConnections();
  });
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

export class StudyVisit extends Visit {
  /** A new query makes a new page, without the cost of a new process. */
  override async reopen(link = ""): Promise<void> {
    await this.page.goto(`${this.address}?${++openings}#${link}`);
    await this.ready();
  }

  async tab(): Promise<StudyVisit> {
    return new StudyVisit(await this.page.context().newPage(), this.address);
  }

  async begin(participant: string): Promise<void> {
    await this.enter("#study-id", participant);
  }

  async start(): Promise<void> {
    await this.press("Start");
    await this.page.waitForSelector("#study-stage:not([inert])");
  }

  /** Types pegs, and waits for the page to say this. */
  async play(keys: string, status: string | RegExp): Promise<void> {
    await this.page.keyboard.type(keys);
    await this.says("#study-status", status);
  }

  /** Starts the next trial, types pegs that end it, and waits for the screen that follows. */
  async trial(keys: string): Promise<void> {
    await this.start();
    await this.page.keyboard.type(keys);
    await this.page.waitForSelector("#study-card");
  }

  async recordSoFar(): Promise<string> {
    await this.press("Stop");
    const record = await this.download("Download the record so far");
    await this.press("Go on");
    return record;
  }
}

async function newTab(): Promise<Page> {
  const viewport = { width: 800, height: 600 };
  const context = await (await sharedBrowser()).newContext({ reducedMotion: "reduce", viewport });
  context.setDefaultTimeout(30_000);
  context.on("weberror", (error) => faults.push(String(error.error())));
  context.on("console", (message) => {
    if (message.type() === "error" && !harmless.test(message.text())) faults.push(message.text());
  });
  context.on("request", (request) => {
    const own = request.isNavigationRequest() || /^(blob|data):/.test(request.url());
    if (!own) faults.push(request.url());
  });
  await context.clock.install();
  return context.newPage();
}

/** Like `visit`, it fails on an error in the page, or on a request for anything but a page. */
export function studyTest(
  name: string,
  act: (visit: StudyVisit, t: TestContext) => Promise<void>,
): void {
  it(name, async (t) => {
    const page = await (tab ??= newTab());
    faults.length = 0;
    try {
      await act(new StudyVisit(page, pathToFileURL(setting("HANOI_PAGE")).href), t);
      assert.deepEqual(faults, []);
    } finally {
      for (const other of page.context().pages()) if (other !== page) await other.close();
      await page.evaluate(() => {
        Storage.prototype.setItem = () => undefined; // Or leaving the page would store more.
        localStorage.clear();
        sessionStorage.clear();
      });
    }
  });
}
