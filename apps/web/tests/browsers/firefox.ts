// Firefox, through WebDriver BiDi.
import type { Driver } from "./driver";
import { launchFirefox } from "./puppets";

export async function firefox(): Promise<Driver> {
  const browser = await launchFirefox();
  const page = (await browser.pages())[0] ?? (await browser.newPage());
  return {
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (expression) => page.evaluate(expression),
    type: (text) => page.keyboard.type(text),
    press: (key) => page.keyboard.press(key),
    drag: async (from, to) => {
      await page.mouse.move(from.x, from.y);
      await page.mouse.down();
      await page.mouse.move(to.x, to.y, { steps: 2 });
      await page.mouse.up();
    },
    close: () => browser.close(),
  };
}
