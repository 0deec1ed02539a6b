// Starts one of the machine's own browsers. MOTHLOOM_CHROMIUM or MOTHLOOM_FIREFOX names another.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

import puppeteer from "puppeteer-core";

/** Chromium starts these for each new window. No test sees them, and they take a third of its time. */
const UNUSED_PARTS = [
  "InitialWebUI",
  "PreloadTopChromeWebUI",
  "SpareRendererForSitePerProcess",
  "WebUIOmniboxAimPopup",
  "WebUIOmniboxFullPopup",
  "WebUIOmniboxPopup",
];

function find(variable, names) {
  const paths = names.flatMap((name) =>
    process.env.PATH.split(delimiter).map((it) => join(it, name)),
  );
  const found = process.env[variable] ?? paths.find(existsSync);
  if (!found) {
    throw new Error(`there is no ${names[0]} on the PATH; set ${variable}`);
  }
  return found;
}

export function launch(name) {
  if (name === "firefox") {
    const executablePath = find("MOTHLOOM_FIREFOX", ["firefox-esr", "firefox"]);
    return puppeteer.launch({ browser: "firefox", executablePath });
  }
  return puppeteer.launch({
    executablePath: find("MOTHLOOM_CHROMIUM", ["chromium", "chromium-browser", "google-chrome"]),
    args: [
      "--autoplay-policy=document-user-activation-required",
      "--disable-component-update",
      `--disable-features=${UNUSED_PARTS.join(",")}`,
      "--disable-gpu",
      "--disable-quic",
      // Nothing but the tests' own host can be reached.
      "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
      // It refuses to start as root otherwise.
      ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
    ],
  });
}
