import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { LANGUAGES } from '../../src/games/alphabets/index.js';
import { startStandIn } from '../../src/playground/stand-in/index.js';
import { embeddedConfig } from '../support/databases.js';
import { discordEnv, runBot } from '../support/process.js';
import { checkBody } from '../support/spec.js';
import { Checkout } from './checkout.js';

const PATIENT = { timeoutMs: 30_000 };

function listGame(checkout) {
  checkout.prepend('src/games/index.ts', "import { type TapTypes, tapRace } from './tap-race/index.js';");
  checkout.addBefore('src/games/index.ts', 'speed: SpeedTypes;', 'tap: TapTypes;');
  checkout.addBefore('src/games/index.ts', 'speed: speedLetters,', 'tap: tapRace,');
  checkout.prepend('src/ui/index.ts', "import { tapRaceUi } from './tap-race/index.js';");
  checkout.addBefore('src/ui/index.ts', 'speed: speedLettersUi,', 'tap: tapRaceUi,');
  checkout.prepend('commands/index.ts', "import { taprace } from './taprace.js';");
  checkout.addBefore('commands/index.ts', '  speedletters,', 'taprace,');
  for (const language of LANGUAGES) {
    const file = `src/locales/${language}/index.ts`;
    // The toy borrows its English texts, so that a new language needn't write them.
    checkout.prepend(file, "import { tap, tapCommands } from '../en/tap-race.js';");
    checkout.addBefore(file, '...speedCommands', '...tapCommands,');
    checkout.addBefore(file, '  speed,', 'tap,');
  }
}

function listLanguage(checkout) {
  checkout.prepend('src/games/alphabets/index.ts', "import { it } from './it.js';");
  checkout.replace('src/games/alphabets/index.ts', '{ en, fr', '{ it, en, fr');
  checkout.prepend('src/locales/index.ts', "import { it } from './it/index.js';");
  checkout.replace('src/locales/index.ts', '{ en, fr', '{ it, en, fr');
}

let discord;
let bot;

// One checkout takes both toys, since building it is most of the time.
beforeAll(async () => {
  const checkout = new Checkout('test/extending/toy-game', 'test/extending/toy-language');
  listGame(checkout);
  listLanguage(checkout);
  expect(await checkout.lint()).not.toContain('::error');
  expect([await checkout.typecheck(), await checkout.build()]).toEqual(['', '']);
  discord = await startStandIn({ checkBody, bucketSpeed: 20 });
  const env = { ...discordEnv(discord), DATA_DIR: embeddedConfig().dataDir };
  bot = runBot(env, { script: join(checkout.folder, 'dist/src/main.js') });
  await bot.says(/is running/);
});

afterAll(async () => {
  await bot?.stop('SIGKILL');
  await discord?.close();
});

function server(locale) {
  const guild = discord.addGuild({ locale });
  const [fox, owl] = ['Fox', 'Owl'].map((name) => guild.addMember({ name, locale }));
  return { guild, channel: guild.addChannel(), fox, owl };
}

test('a third game needs only its own files and list entries', async () => {
  const { channel, fox, owl } = server('en-US');
  const { message: lobby } = await fox.command(channel, 'taprace', { goal: 2 });
  expect(lobby.text).toMatch(/Tap Race.*Players \(1\/4\)/s);
  await owl.click(lobby, 'Join');
  await fox.click(lobby, 'Start');
  const race = await channel.waitFor('[Tap]', PATIENT);
  await fox.click(race, 'Tap');
  await fox.command(channel, 'rules');
  expect((await fox.click(race, 'Tap')).text).toBe('Let someone else tap first.');
  await owl.click(race, 'Tap');
  await fox.command(channel, 'rules');
  await fox.click(race, 'Tap');
  const last = await channel.waitFor('Fox wins!', PATIENT);
  expect(last.attachments[0].description).toMatch(/Fox: 2 taps.*Owl: 1 tap/s);

  expect((await owl.command(channel, 'leaderboard', { game: 'tap' })).text).toMatch(/Tap Race.*Fox\*\* · 1 win/s);
  expect((await fox.command(channel, 'profile')).message.attachments[0].description).toContain('Tap Race: Games 1');
  expect((await fox.command(channel, 'rules', { game: 'tap' })).text).toContain('Tap your way');
  expect((await owl.click(last, 'Rematch')).text).toContain('Tap Race');
  expect(discord.refusals).toEqual([]);
});

test('another language needs only its own files and list entries', async () => {
  const { guild, channel, fox, owl } = server('it');
  expect(discord.commands[0].description_localizations.it).toBe('Gioca a Happy Letters');

  async function begin(command, place) {
    const { message: lobby } = await fox.command(place, command);
    await owl.click(lobby, 'Unisciti');
    await fox.click(lobby, 'Inizia');
    return place;
  }
  await begin('happyletters', channel);
  await channel.waitFor('Un animale', PATIENT);
  fox.say(channel, 'elefante');
  owl.say(channel, '=aereoplanino');
  const hourglass = await channel.waitFor('seconds left', PATIENT);
  for (const person of [fox, owl]) await person.click(hourglass, 'Turn hourglass');
  const { text } = await channel.waitFor('The words', PATIENT);
  expect(text).toMatch(/elefante.*known/);
  expect(text).not.toContain('not in my dictionary');

  const race = await begin('speedletters', guild.addChannel());
  expect((await race.waitFor('[Pronto]', PATIENT)).text.replaceAll('_', '')).toContain('PINGUINO');
  expect(discord.refusals).toEqual([]);
});
