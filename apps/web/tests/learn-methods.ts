// Learn's panels for each method, its keys, its small screens and its saved pictures.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import { eventually, type Visit, visit } from "./visit";

const step = "#learn .step";
const reasoning = "#panel-reasoning";

function lists(v: Visit, selector: string, expected: string[]): Promise<void> {
  return eventually(() => v.page.locator(selector).allTextContents(), expected);
}

async function choose(v: Visit, method: string, titles: string[]): Promise<void> {
  await v.page.selectOption("#method", method);
  await lists(v, "#learn .panel:not([hidden]) h3", titles);
  await v.ready();
}

/** The pairs of labels in the panels that lie over each other, and those that leave their panel. */
function misplacedLabels(): string[] {
  const faults: string[] = [];
  for (const panel of document.querySelectorAll("#learn .panel:not([hidden])")) {
    const edge = panel.getBoundingClientRect();
    const seen: [string, DOMRect][] = [];
    const texts = document.createTreeWalker(panel, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      const text = texts.currentNode as Text;
      if (text.data.trim() === "" || text.parentElement?.closest("details")) continue;
      const range = document.createRange();
      range.selectNode(text);
      for (const box of range.getClientRects()) {
        if (box.left < edge.left || box.right > edge.right) faults.push(text.data);
        for (const [name, other] of seen) {
          const across = Math.min(box.right, other.right) - Math.max(box.left, other.left);
          const down = Math.min(box.bottom, other.bottom) - Math.max(box.top, other.top);
          if (across > 0.5 && down > box.height / 4) faults.push(`${name} / ${text.data}`);
        }
        seen.push([text.data, box]);
      }
    }
  }
  return faults;
}

async function keepsLabelsApart(v: Visit): Promise<void> {
  const methods = ["auto", "recursive", "stack", "binary", "ruler", "three-peg"];
  const links = [
    ...methods.map((method) => `method=${method}&step=12345678901234567936`),
    "step=9223372036854775808",
    "pegs=4&step=9000",
    "pegs=12&method=corridor&step=100",
  ];
  for (const link of links) {
    await v.follow(`v=1&view=learn&disks=64&${link}`);
    await eventually(() => v.page.inputValue(step).then((n) => link.endsWith(n.slice(-3))), true);
    await eventually(() => v.page.evaluate(misplacedLabels), []);
  }
}

async function saved(v: Visit, card: string, format: string): Promise<Buffer> {
  await v.page.click(`${card} .save-picture summary`);
  const [file] = await Promise.all([v.page.waitForEvent("download"), v.press(format)]);
  assert.match(file.suggestedFilename(), new RegExp(`^hanoi-.+\\.${format.toLowerCase()}$`));
  return readFileSync(await file.path());
}

export function learnMethods(): void {
  const graph = "Sierpiński graph";

  visit("shows each method's reasoning at one move", "v=1&view=learn&disks=4&step=6", async (v) => {
    await choose(v, "recursive", [
      "Inside hanoi(2, C, B, A)",
      "Call stack",
      "Recursion tree",
      graph,
    ]);
    await lists(v, `${reasoning} li span`, [
      "hanoi(1, C, A, B)",
      "move disk 2 from C to B",
      "hanoi(1, A, B, C)",
    ]);
    await choose(v, "stack", ["Stack of jobs", graph]);
    await lists(v, `${reasoning} li span`, [
      "disk 2, C to B",
      "tower 1, A to B",
      "disk 4, A to C",
      "tower 3, B to C",
    ]);
    await choose(v, "binary", ["The two pegs", "Binary counter", graph]);
    await lists(v, ".sums td", [
      ...["00110", "disk 2"],
      ...["00100", "4 mod 3 = 1: from C"],
      ...["01000", "8 mod 3 = 2: to B"],
    ]);
    await choose(v, "ruler", ["Each disk’s direction", "Binary counter", graph]);
    await v.says(`${reasoning} .panel-caption`, "Disk 2 is even, so from C it always goes to B.");
    await choose(v, "parity", ["The moves that were legal", graph]);
    await lists(v, `${reasoning} .current span`, ["disk 2 from C to B"]);
    await lists(v, `${reasoning} s`, ["disk 1 from A to B", "disk 1 from A to C"]);
    await choose(v, "fractal", ["Where the disk goes", "Fractal", graph]);
    await v.says(`${reasoning} .panel-caption`, /A is next, but holds the smaller disk 1/);
    assert.equal(await v.page.locator(".arrow.active").count(), 2);
    await choose(v, "abstraction", ["The plan at each level", graph]);
    await v.says(`${reasoning} .panel-caption`, /^Level 3 .* move 8, disk 4 from A to C/);
    assert.equal(await v.page.inputValue(step), "6");
    await v.linkIs(/method=abstraction&step=6$/);
  });

  const longer = "v=1&view=learn&disks=5&pegs=4&method=abstraction&step=15";
  visit("shows the split, at the end of a shorter solution", longer, async (v) => {
    await v.page.selectOption("#method", "frame-stewart");
    await eventually(() => v.page.inputValue(step), "13");
    await v.enter(step, "7");
    await lists(v, ".splits p", [
      "disks 1-5 from A to D, with 4 pegs",
      "disks 4-5 from A to D, with 3 pegs",
    ]);
    await lists(v, ".bars td:last-child", ["17", "13", "13", "19"]);
  });

  visit("takes Space and the arrows after any control", "v=1&view=learn&disks=8", async (v) => {
    const { page } = v;
    const uses = [
      () => v.press("One move on"),
      () => v.enter(step, "20"),
      () => page.press("#method", "ArrowDown"),
      () => page.press("#learn .speed", "ArrowUp"),
      () => v.press("More disks"),
      () => v.enter("#disks", "7"),
    ];
    for (const use of uses) {
      const before = page.url();
      await use();
      if (use !== uses[3]) await eventually(() => page.url() === before, false);
      await v.ready();
      const [at, method] = [await page.inputValue(step), await page.inputValue("#method")];
      await page.keyboard.press("ArrowRight");
      await eventually(() => page.inputValue(step), String(Number(at) + 1));
      assert.equal(await page.inputValue("#method"), method);
      await v.linkIs(new RegExp(`step=${Number(at) + 1}$`));
    }
    const toggle = (): Promise<string | null> => page.getAttribute("#learn .toggle", "aria-label");
    await v.press("To the start");
    await page.keyboard.press("Space");
    await eventually(toggle, "Pause");
    await page.keyboard.press("Space");
    await eventually(toggle, "Play the moves");
    // Space still presses a button that Tab has reached.
    await page.focus("#learn .forward");
    await page.keyboard.press("Tab");
    await page.keyboard.press("Space");
    await eventually(() => page.inputValue(step), "127");
  });

  const phone = { phone: true };
  const ten = "v=1&view=learn&disks=10";
  visit(
    "follows a move number while it is typed",
    ten,
    async (v) => {
      await v.page.tap(step);
      await v.page.keyboard.type("2^");
      assert.equal(await v.page.getAttribute(step, "aria-invalid"), null);
      await v.page.keyboard.type("9");
      await v.says("#learn .caption", "Disk 10 from A to C.");
      assert.equal(await v.page.inputValue(step), "2^9");
      await v.page.tap("#copy-link");
      await eventually(() => v.page.evaluate(() => navigator.clipboard.readText()), /step=512$/);
    },
    phone,
  );

  visit(
    "keeps the pegs and the buttons in sight on a small phone",
    ten,
    async (v) => {
      const usual = v.page.viewportSize();
      assert.ok(usual);
      const upright = { width: 360, height: 640 };
      try {
        for (const size of [upright, { width: 640, height: 360 }]) {
          await v.page.setViewportSize(size);
          for (const panel of await v.page.locator("#learn .panel:not([hidden])").all()) {
            await panel.evaluate((card) => card.scrollIntoView({ block: "end" }));
            const stage = await v.page.locator("#learn-stage").boundingBox();
            const box = await panel.boundingBox();
            assert.ok(stage && box && stage.y > -1 && stage.y + stage.height <= size.height + 1);
            assert.ok(box.y >= stage.y + stage.height || box.x >= stage.x + stage.width);
          }
        }
      } finally {
        await v.page.setViewportSize(usual);
      }
    },
    phone,
  );

  visit("keeps labels apart at 64 disks", "v=1&view=learn", keepsLabelsApart);
  visit("keeps them apart on a phone", "v=1&view=learn", keepsLabelsApart, phone);

  visit("saves any picture as SVG or PNG", "v=1&view=learn&disks=3&step=4", async (v) => {
    const words = {
      "#learn-stage": [">A<", ">3<"],
      "#panel-stack": [">hanoi(3, A, C, B)<"],
      "#panel-tree": ["<circle", "<line"],
    };
    for (const [card, expected] of Object.entries(words)) {
      const markup = String(await saved(v, card, "SVG"));
      assert.match(markup, /^<svg xmlns="http:\/\/www.w3.org\/2000\/svg"/);
      assert.doesNotMatch(markup, /oklch|var\(|class=|NaN/);
      for (const part of expected) assert.ok(markup.includes(part), `${card} lacks ${part}`);
    }
    const png = await saved(v, "#panel-graph", "PNG");
    const colours = await v.page.evaluate(async (base64) => {
      const image = Object.assign(new Image(), { src: `data:image/png;base64,${base64}` });
      await image.decode();
      const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
      canvas?.drawImage(image, 0, 0);
      const pixels = canvas?.getImageData(0, 0, image.width, image.height).data;
      return new Set(new Uint32Array(pixels?.buffer ?? new ArrayBuffer(0))).size;
    }, png.toString("base64"));
    assert.ok(colours > 20);
  });
}
