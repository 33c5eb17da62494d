// Chromium and Firefox under one driver, so that one test serves both.
import puppeteer, { type Browser } from "puppeteer-core";

import { program } from "../command";
import { windowSize } from "./driver";

const options = { defaultViewport: windowSize, timeout: 120_000 };

export function launchChromium(): Promise<Browser> {
  const executablePath = program("HANOI_CHROMIUM", "chromium");
  const args = ["--no-sandbox", "--disable-gpu", "--force-prefers-reduced-motion"];
  return puppeteer.launch({ ...options, executablePath, args });
}

export function launchFirefox(): Promise<Browser> {
  const executablePath = program("HANOI_FIREFOX", "firefox-esr", "firefox");
  return puppeteer.launch({ ...options, browser: "firefox", executablePath });
}
