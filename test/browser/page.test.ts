import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { servePlayground } from '../../src/playground/server.js';
import { startStandIn } from '../../src/playground/stand-in/index.js';
import { until } from '../support/until.js';
import { useWorld } from '../support/use-world.js';
import { launch, openTab } from './chromium.js';

describe('the playground’s page', () => {
  const world = useWorld();
  let served;
  let browser;
  let fox;
  let page;
  let composer;
  let home;

  beforeAll(async () => {
    served = await servePlayground(world.discord, { port: 0 });
    home = served.playground.home;
    browser = await launch();
    fox = await openTab(browser, served.url, 'Fox');
    page = fox.page;
    composer = page.locator('#text');
    await page.getByRole('button', { name: '/rules' }).waitFor();
  });
  afterAll(() => Promise.all([browser?.close(), served?.close()]));

  const owlSays = (text) => {
    served.playground.players[1].say(home, text);
    return fox.card(text).waitFor();
  };
  const inView = (locator) =>
    locator.evaluate((element) => {
      const { top, bottom } = element.getBoundingClientRect();
      return top >= 0 && bottom <= document.querySelector('#scroller').clientHeight;
    });
  const hasFocus = (locator) => locator.evaluate((element) => element === document.activeElement);

  async function openLobby(typed) {
    world.guilds.push(served.playground.guild);
    world.clock.skip(6000);
    await fox.type(typed);
    const match = await world.match(home);
    await page.getByRole('button', { name: 'Join', exact: true }).last().waitFor();
    return match;
  }

  test('leaves a phone’s screen to the channel, and has targets for thumbs', async () => {
    const tooSmall = (within) =>
      page
        .locator(within)
        .locator('button, input, select, a, [role="option"]')
        .filter({ visible: true })
        .evaluateAll((targets) =>
          targets.filter((it) => Math.min(it.offsetWidth, it.offsetHeight) < 44).map((it) => it.outerHTML),
        );
    expect((await page.locator('#scroller').boundingBox()).height).toBeGreaterThanOrEqual(540);
    await fox.type('/speedletters');
    expect(await tooSmall('footer')).toEqual([]);
    await page.keyboard.press('Escape');

    for (const name of ['Owl', 'Fox']) {
      await page.getByRole('button', { name: 'Players, channels and languages' }).click();
      expect(await tooSmall('aside')).toEqual([]);
      await page.getByRole('radio', { name }).click();
      await page.getByPlaceholder(name).waitFor();
      expect(await page.locator('aside').isVisible()).toBe(false);
    }
  });

  test('takes typed options, and keeps a command that it can’t read', async () => {
    for (const [typed, complaint] of [
      ['/speedletters input:pigeon', /“pigeon”.*input/],
      ['/speedletters colour:red', /name:value.*input/],
      ['/settings games hourglass:soon', /“soon”.*hourglass/],
    ]) {
      await fox.type(typed);
      expect(await page.getByRole('alert').innerText()).toMatch(complaint);
      expect(await composer.inputValue()).toBe(typed);
    }

    await fox.type('/settings language channel:#games');
    expect(await page.locator('#options option:checked').allInnerTexts()).toEqual(['', 'games']);
    await fox.type('/profile player:@owl');
    await fox.card('/profile').filter({ hasText: 'Owl' }).waitFor();
    const { options } = await openLobby('/speedletters input:cards Junior: true');
    expect(options).toMatchObject({ input: 'cards', junior: true });
  });

  test('keeps the keyboard on the composer', async () => {
    await openLobby('/speedletters input:typed');
    const join = page.getByRole('button', { name: 'Join', exact: true }).last();
    for (const button of [join, page.getByRole('button', { name: 'Send' })]) {
      await button.click();
      expect(await hasFocus(composer)).toBe(true);
    }
    await join.focus();
    await page.keyboard.type('qz');
    expect(await composer.inputValue()).toBe('qz');
  });

  test('marks new messages for a reader, and follows them for a player', async () => {
    await openLobby('/speedletters input:typed');
    const join = page.getByRole('button', { name: 'Join', exact: true }).last();
    const marker = page.getByRole('button', { name: 'New messages' });
    await owlSays(`${'chat\n'.repeat(40)}first`);

    await join.scrollIntoViewIfNeeded();
    await owlSays('second');
    expect([await inView(join), await marker.isVisible()]).toEqual([true, true]);
    await marker.click();
    await marker.waitFor({ state: 'hidden' });
    expect(await inView(fox.card('second'))).toBe(true);

    // Leave is answered by an edit, as Done is, so no reply brings the page down.
    await served.playground.players[1].click(world.cards(home).at(-1), 'Join');
    await page.getByRole('button', { name: 'Leave', exact: true }).last().click();
    await world.match(home, ({ seats }) => seats.length === 1);
    await owlSays('third');
    expect([await inView(fox.card('third')), await marker.isVisible()]).toEqual([true, false]);
    expect(fox.errors).toEqual([]);
  });

  test('reconnects as the same player, in the same language, with what was being typed', async () => {
    async function start(port) {
      const discord = await startStandIn();
      const server = await servePlayground(discord, { port });
      return { ...server, stop: () => server.close().then(() => discord.close()) };
    }
    let server = await start(0);
    onTestFinished(() => server.stop());
    const owl = await openTab(browser, server.url, 'Owl', { viewport: { width: 1100, height: 800 } });
    await owl.type('before');
    await owl.page.getByLabel('Player language').selectOption('fr');
    await owl.page.getByText('Prends place').waitFor();

    await server.stop();
    await owl.page.getByRole('alert').getByText('Reconnexion').waitFor();
    await owl.type('after');
    server = await start(Number(new URL(server.url).port));
    await owl.card('before').waitFor({ state: 'detached' });
    await owl.page.keyboard.press('Enter');
    const { author } = await server.playground.home.waitFor('after');
    await until(() => author.locale === 'fr');
    expect([author.name, await owl.page.locator('#alert').innerText(), owl.errors]).toEqual(['Owl', '', []]);
  });
});
