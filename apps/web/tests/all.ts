// The end-to-end tests, in one process so that they share one browser.
import { after, describe } from "node:test";

import { access } from "./access";
import { check } from "./check";
import { firefox } from "./browsers/firefox";
import { labTests } from "./browsers/lab";
import { mainPaths } from "./browsers/main-paths";
import { launchChromium, launchFirefox } from "./browsers/puppets";
import { studyProtocol } from "./browsers/study-protocol";
import { studyRecords } from "./browsers/study-records";
import { code } from "./code";
import { codeSandbox } from "./code-sandbox";
import { codeSaves } from "./code-saves";
import { games } from "./games";
import { hands } from "./hands";
import { learn } from "./learn";
import { learnMethods } from "./learn-methods";
import { learnWorkings } from "./learn-workings";
import { play } from "./play";
import { puzzle } from "./puzzle";
import { sameAnswers } from "./same-answers";
import { stored } from "./stored";
import { study } from "./study";
import { variants } from "./variants";
import { closeBrowser } from "./visit";

describe("the web page", () => {
  after(closeBrowser);
  describe("Play", play);
  describe("whose game it is", games);
  describe("by hand", hands);
  describe("choosing a puzzle", puzzle);
  describe("equal disks, short pegs and balls", variants);
  describe("Learn", learn);
  describe("Learn, method by method", learnMethods);
  describe("Learn, by search and by corridor", learnWorkings);
  describe("Code", code);
  describe("saved programs", codeSaves);
  describe("what a program can reach", codeSandbox);
  describe("Check", check);
  describe("links and saved games", stored);
  describe("a study", study);
  describe("a lab's study in Chromium", () =>
    labTests(launchChromium, studyRecords, studyProtocol));
  describe("a lab's study in Firefox", () => labTests(launchFirefox, studyRecords, studyProtocol));
  describe("beside the command", sameAnswers);
  describe("for everyone", access);
  describe("in Firefox", () => mainPaths(firefox));
});
