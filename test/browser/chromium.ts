import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
/** The last ones keep the browser off the network. */
const FLAGS =
  '--no-sandbox --disable-gpu --no-first-run --disable-quic --disable-background-networking --disable-component-update --disable-sync';

const CHROMIUM = (process.env.PATH ?? '')
  .split(delimiter)
  .flatMap((folder) => NAMES.map((name) => join(folder, name)))
  .find(existsSync);

export function launch() {
  if (!CHROMIUM) throw new Error('This needs Chromium or Chrome on PATH.');
  return chromium.launch({ executablePath: CHROMIUM, args: FLAGS.split(' ') });
}

/** One player's tab on the playground. */
export async function openTab(browser, url, player, options = {}) {
  const page = await browser.newPage({ viewport: { width: 360, height: 640 }, colorScheme: 'dark', ...options });
  page.setDefaultTimeout(20_000);
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('request', (request) => request.url().startsWith(url) || errors.push(`fetched ${request.url()}`));
  await page.goto(`${url}?as=${player}`);
  const card = (text) => page.getByRole('article').filter({ hasText: text }).last();
  return {
    page,
    errors,
    card,
    /** The button of that name on the newest card with that text. */
    press: (text, name) => card(text).getByRole('button', { name, exact: true }).click(),
    async type(text) {
      await page.getByRole('textbox', { name: 'Message' }).fill(text);
      await page.keyboard.press('Enter');
    },
  };
}
