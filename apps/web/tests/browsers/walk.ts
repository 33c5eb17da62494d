// What a test does with the page, in a browser behind a `Driver`.
import { pathToFileURL } from "node:url";

import { setting } from "../command";
import { eventually } from "../visit";
import type { Driver, Point } from "./driver";

export interface Walk {
  browser: () => Driver;
  read: (selector: string, property: string) => Promise<unknown>;
  says: (selector: string, text: string | RegExp) => Promise<void>;
  shows: (board: string, stacks: number[][]) => Promise<void>;
  open: (link: string) => Promise<void>;
  reload: () => Promise<void>;
  drag: (from: string, to: string) => Promise<void>;
  click: (selector: string) => Promise<void>;
}

export function walkIn(browser: () => Driver): Walk {
  const read = (selector: string, property: string): Promise<unknown> =>
    browser().evaluate(`document.querySelector(${JSON.stringify(selector)})?.${property}`);
  const says = (selector: string, text: string | RegExp): Promise<void> =>
    eventually(() => read(selector, "textContent"), text);
  const shows = (board: string, stacks: number[][]): Promise<void> =>
    eventually(() => read(board, "dataset.state"), JSON.stringify(stacks));
  const ready = (): Promise<void> =>
    eventually(() => read("main", 'getAttribute("aria-busy")'), "false");

  async function open(link: string): Promise<void> {
    await browser().goto("about:blank");
    await browser().goto(`${pathToFileURL(setting("HANOI_PAGE")).href}#${link}`);
    await ready();
  }

  async function reload(): Promise<void> {
    await browser().reload();
    await ready();
  }

  async function centre(selector: string): Promise<Point> {
    await eventually(() => read(selector, "getClientRects().length"), 1);
    await read(selector, 'scrollIntoView({ block: "nearest" })');
    const box = (await read(selector, "getBoundingClientRect().toJSON()")) as DOMRect;
    return { x: Math.round(box.x + box.width / 2), y: Math.round(box.y + box.height / 2) };
  }

  async function drag(from: string, to: string): Promise<void> {
    await browser().drag(await centre(from), await centre(to));
  }

  const click = (selector: string): Promise<void> => drag(selector, selector);

  return { browser, read, says, shows, open, reload, drag, click };
}
