// A browser as a lab uses it: with several tabs, a survey's frame, and downloads.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, it, type TestContext } from "node:test";

import type { Browser, BrowserContext, Frame, Page } from "puppeteer-core";

import { setting } from "../command";
import { serve } from "../study-visit";
import { eventually } from "../visit";
import type { Point } from "./driver";

/** A page, or a frame in one. */
export class Screen {
  constructor(
    readonly page: Page,
    readonly frame: Frame = page.mainFrame(),
  ) {}

  async open(address: string): Promise<void> {
    await this.page.goto("about:blank");
    await this.page.goto(address);
    await this.ready();
  }

  async reload(): Promise<void> {
    await this.page.reload();
    await this.ready();
  }

  ready(): Promise<void> {
    return this.has("main", "ariaBusy", "false");
  }

  /** A property of an element. It is undefined while the page loads. */
  read(selector: string, property: string): Promise<unknown> {
    const code = `document.querySelector(${JSON.stringify(selector)})?.${property}`;
    return this.frame.evaluate(code).catch(() => undefined);
  }

  has(selector: string, property: string, expected: unknown): Promise<void> {
    return eventually(() => this.read(selector, property), expected);
  }

  says(selector: string, expected: string | RegExp): Promise<void> {
    return this.has(selector, "innerText", expected);
  }

  /** The middle of the element that can be used and has this text, or else this selector. */
  async find(name: string): Promise<Point> {
    let point: Point | undefined;
    const look = async (): Promise<boolean> => {
      point = await this.frame
        .evaluate((wanted) => {
          const root = document.querySelector("dialog[open]") ?? document;
          const all = wanted.startsWith("#")
            ? [...root.querySelectorAll(wanted)]
            : [...root.querySelectorAll("button, summary")].filter(
                (each) => each.textContent === wanted,
              );
          const found = all.find((each) => each.checkVisibility() && !each.closest("[inert]"));
          found?.scrollIntoView({ block: "center" });
          const box = found?.getBoundingClientRect();
          return (
            box && { x: Math.round(box.x + box.width / 2), y: Math.round(box.y + box.height / 2) }
          );
        }, name)
        .catch(() => undefined);
      return point !== undefined;
    };
    await eventually(async () => ((await look()) ? name : "nothing"), name);
    assert.ok(point);
    return point;
  }

  /** A survey's frame lies at its page's corner, so its points are the page's. */
  async press(name: string): Promise<void> {
    await this.page.bringToFront();
    const { x, y } = await this.find(name);
    await this.page.mouse.click(x, y);
  }

  async fill(selector: string, text: string): Promise<void> {
    await this.press(selector);
    await this.read(selector, "select()");
    await this.page.keyboard.type(text);
  }

  async begin(participant: string): Promise<void> {
    await this.fill("#study-id", participant);
    await this.page.keyboard.press("Enter");
  }

  /** Starts the next trial, and types these pegs. */
  async play(keys: string): Promise<void> {
    await this.press("#study-card-buttons .primary");
    await this.find("#study-board");
    await this.page.keyboard.type(keys);
  }

  /** The text of the file that this button offers. */
  async download(name: string): Promise<string> {
    await this.find(name);
    await this.frame.evaluate(`globalThis.saved = undefined;
      HTMLAnchorElement.prototype.click = () => (saved = made.text());
      globalThis.make ??= URL.createObjectURL;
      URL.createObjectURL = (blob) => make((globalThis.made = blob));`);
    await this.press(name);
    await eventually(() => this.frame.evaluate("Boolean(saved)"), true);
    return (await this.frame.evaluate("saved")) as string;
  }

  /** The designer's link, once it is whole. */
  async link(): Promise<string> {
    await this.has("#study-link", "value", /view=study/);
    return String(await this.read("#study-link", "value"));
  }
}

/** Keeps the messages that it gets from the address in its fragment. */
function surveyPage(sandbox: boolean): string {
  return `<!doctype html><link rel="icon" href="data:,"><body style="margin:0">
    <iframe width="900" height="650" style="border:0" ${sandbox ? 'sandbox="allow-scripts"' : ""}></iframe>
    <script>document.querySelector("iframe").src = decodeURIComponent(location.hash.slice(1));
    messages = []; onmessage = (event) => messages.push(event.data);</script>`;
}

/** A site with the page at /, and a browser that has stored nothing. */
export class Lab {
  /** More pages of the site, by their paths. */
  readonly files = new Map<string, string>([
    ["/survey", surveyPage(false)],
    ["/sandbox", surveyPage(true)],
  ]);
  readonly errors: unknown[] = [];
  origin = "";

  constructor(private readonly context: BrowserContext) {}

  async tab(): Promise<Screen> {
    const page = await this.context.newPage();
    page.on("pageerror", (error) => this.errors.push(error));
    return new Screen(page);
  }

  /** A new tab at this fragment, or at this path if it starts with a slash. */
  async open(place: string): Promise<Screen> {
    const screen = await this.tab();
    await screen.open(this.origin + (place.startsWith("/") ? place : `/#${place}`));
    return screen;
  }

  async survey(path: "/survey" | "/sandbox", link: string): Promise<Screen> {
    const { page } = await this.tab();
    await page.goto(`${this.origin}${path}#${encodeURIComponent(`${this.origin}/#${link}`)}`);
    const frame = await page.waitForFrame(
      (each) => each.url().includes("view=study") && each !== page.mainFrame(),
    );
    const screen = new Screen(page, frame);
    await screen.ready();
    return screen;
  }
}

export type LabTest = (name: string, act: (lab: Lab) => Promise<void>) => void;

export function labTests(
  launch: () => Promise<Browser>,
  ...suites: ((test: LabTest) => void)[]
): void {
  let browser: Browser;
  before(async () => (browser = await launch()));
  after(() => browser.close());
  const test: LabTest = (name, act) =>
    void it(name, async (t: TestContext) => {
      const context = await browser.createBrowserContext();
      t.after(() => context.close());
      const lab = new Lab(context);
      const page = readFileSync(setting("HANOI_PAGE"), "utf8");
      lab.origin = await serve(t, (path) => lab.files.get(path.replace(/\?.*/, "")) ?? page);
      await act(lab);
      assert.deepEqual(lab.errors, []);
    });
  for (const suite of suites) suite(test);
}
