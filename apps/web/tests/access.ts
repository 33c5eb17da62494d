import assert from "node:assert/strict";

import axe from "axe-core";

import { type Visit, visit } from "./visit";

const scenes: [link: string, button?: string][] = [
  ["v=1&disks=6&pegs=4&rules=ring&from=ABCDAB&to=CCADBB", "Hint"],
  ["v=1&disks=2&moves=ABACBC"],
  ["v=1&disks=12&to=BCCCCCCCCCCA&moves=AB", "Recent games"],
  ["v=1&disks=3&moves=AB", "Copy link"],
  ["v=9", "Start and goal"],
  ["v=1&view=learn&disks=5&step=12"],
  ["v=1&view=learn&disks=64&step=10^18"],
  ["v=1&view=learn&disks=4&method=search&step=9"],
  ["v=1&view=learn&disks=5&method=corridor&step=4"],
  ["v=1&view=check&answer=AC%0AAC"],
];

async function audit(v: Visit): Promise<void> {
  await v.page.evaluate(axe.source);
  for (const [link, button] of scenes) {
    await v.follow(link);
    if (button) await v.press(button);
    if (button === "Hint") await v.says("#play-status", /^Move disk/);
    else if (button) await v.page.waitForSelector("dialog[open]");
    const found = await v.page.evaluate(async () => {
      const inPage = (window as unknown as { axe: typeof axe }).axe;
      const { violations } = await inPage.run({ resultTypes: ["violations"] });
      return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
    });
    assert.deepEqual(found, [], link);
    const width = await v.page.evaluate(() => document.documentElement.scrollWidth);
    assert.equal(width, v.page.viewportSize()?.width, `${link} scrolls sideways`);
  }
}

/** Makes a move, and counts the animations that are running when it is shown. */
async function animationsOfAMove(v: Visit): Promise<number> {
  const counted = await v.page.evaluateHandle(() => {
    const seen = { animations: 0 };
    const count = (): number => (seen.animations += document.getAnimations().length);
    new MutationObserver(count).observe(document.body, { attributes: true, subtree: true });
    return seen;
  });
  await v.page.keyboard.type("ac");
  await v.says("#play-task", /^Solved/);
  return (await counted.jsonValue()).animations;
}

export function access(): void {
  const still = { still: true };
  visit("has no axe-core findings on a light desktop", "", audit, still);
  visit("has none on a dark phone", "", audit, { ...still, phone: true, dark: true });

  visit("moves smoothly", "v=1&disks=1", async (v) => assert.ok((await animationsOfAMove(v)) > 0));
  visit(
    "keeps still when asked to",
    "v=1&disks=1",
    async (v) => assert.equal(await animationsOfAMove(v), 0),
    still,
  );
}
