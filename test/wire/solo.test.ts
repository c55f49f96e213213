import { expect, test } from 'vitest';
import { dealDaily } from '../../src/community/daily.js';
import { DAY_MS, dayOf } from '../../src/lib/days.js';
import { fullLine, lettersInWord, press } from '../support/players.js';
import { useWorld } from '../support/use-world.js';

const world = useWorld();

test('one person finishes Happy Letters against a computer, on their honour, and nothing is ranked', async () => {
  const { channel, people } = world.server({ players: 1 });
  const [fox] = people;
  const { message: lobby } = await fox.command(channel, 'happyletters', { quick: true });
  expect(lobby.text).toContain('On your own?');
  await fox.click((await fox.click(lobby, 'Start')).message, '🤖 Easy');
  for (const round of [1, 2, 3, 4]) {
    const { match } = await world.phase(channel, 'writing', round);
    await fox.click((await fox.command(channel, 'answer', { word: fullLine(match, fox) })).message, 'Turn hourglass');
    const { card } = await world.skipTo(channel, 'reveal');
    expect(card.text).toMatch(/🤖.Pixel.*known.*On your honour/s);
    await fox.click(card, 'It fits');
  }
  const last = await world.lastCard(channel);
  expect(last.text).toMatch(/Fox.*win.*does not count for the leaderboard: it takes two people/s);
  expect((await fox.command(channel, 'leaderboard')).text).toContain('Nobody is here yet');
  expect((await fox.click(last, 'Rematch')).text).toMatch(/Pixel.*Easy/);
});

test.each(['typed', 'cards'])(
  'one person finishes Speed Letters (%s) against a computer that calls its drops',
  async (input) => {
    const { channel, people } = world.server({ players: 1 });
    const [fox] = people;
    const { message: lobby } = await fox.command(channel, 'speedletters', { input, junior: true });
    await fox.select(lobby, 'Add computer', 'hard');
    await fox.click(lobby, 'Start');
    await press(fox, (await world.phase(channel, 'reading')).card, 'ready');
    const { card: race } = await world.skipTo(channel, 'race');
    while (!(await world.match(channel)).drops[0]?.sentAt) await world.skipAhead(channel);
    const { drops, ...match } = await world.match(channel);
    expect((input === 'cards' ? race : channel.messages.at(-1)).text).toContain(`Pixel **${drops[0].letter}**`);
    if (input === 'typed') {
      await world.restart();
      fox.say(channel, lettersInWord(match)[0]);
    }
    while (!(await world.row(channel)).endedAt) {
      await press(fox, (await world.skipTo(channel, 'reveal')).card, 'ready');
    }
    expect((await world.lastCard(channel)).text).toContain('Pixel wins!');
  },
);

test('on a pack’s theme computers pass, and the lobby warns of it', async () => {
  const { channel, people } = world.server({ players: 1 });
  const [fox] = people;
  await fox.submit(await fox.command(channel, 'pack add', { name: 'Us' }), { theme: 'Our in-jokes' });
  const { message: lobby } = await fox.command(channel, 'happyletters', { pack: 'Us' });
  await fox.select(lobby, 'Add computer', 'hard');
  await channel.waitFor('Computers will pass');
  await fox.click(lobby, 'Start');
  await world.skipAhead(channel);
  expect((await world.match(channel)).passes.map(({ player }) => player)).toEqual(['computer-Pixel']);
});

const today = (language) => dealDaily(dayOf(world.clock.now()), language);
const give = async (person, card, word) => person.submit(await person.click(card, card.controls[0].label), word);
const skip = (person, card) => person.click(card, card.controls[1].label);

test.each([
  ['en', 'not on my list', 'Par! Nobody can do better', '1 day'],
  ['fr', 'pas sur ma liste', 'Score parfait', '1 jour'],
])('the daily puzzle in %s is played to par, resumed, shared and ranked', async (locale, unknown, par, streak) => {
  const { channel, people } = world.server({ locale });
  const [fox, owl] = people;
  const puzzle = today(locale);
  let { message: card } = await fox.command(channel, 'daily');
  expect([card.ephemeral, card.attachments.length]).toEqual([true, 1]);
  expect((await give(fox, card, 'zzyzx')).text).toMatch(new RegExp(`${unknown}.*1/6`, 's'));

  for (const play of puzzle.par.plays.slice(0, puzzle.par.plays.findLastIndex(Boolean) + 1)) {
    await (play ? give(fox, card, play.word) : skip(fox, card));
    const letters = play?.squares.map((square) => puzzle.letters[square]).join(' ');
    const inLine = ({ value }) =>
      play.squares.every((square) => [square >> 2, 4 + (square % 4)].includes(Number(value)));
    const other =
      play && card.controls[2]?.options.find((option) => option.label.endsWith(`· ${letters}`) && inLine(option));
    if (other) await fox.select(card, card.controls[2].custom_id, other.value);
    ({ message: card } = await fox.command(channel, 'daily'));
  }
  while (card.controls.length > 1) await skip(fox, card);
  expect(card.text).toMatch(new RegExp(`${par}.*${streak}`, 's'));

  const shared = await fox.click(card, card.controls[0].label);
  expect([shared.message.ephemeral, shared.text.match(/🟩/g).length]).toEqual([false, puzzle.par.squares]);
  for (const play of puzzle.par.plays.filter(Boolean)) expect(shared.text).not.toContain(play.word);
  const { message: owls } = await owl.command(channel, 'daily');
  expect(owls.text).toContain(puzzle.themes[0].text);
  while (owls.controls.length > 1) await skip(owl, owls);
  expect((await owl.command(channel, 'leaderboard', { game: 'daily' })).text).toMatch(
    /🥇 \*\*Fox.*\n.*Owl\*\* · \*\*0\*\*\/16/,
  );
  const stranger = world.server({ locale });
  expect((await stranger.people[0].command(stranger.channel, 'leaderboard', { game: 'daily' })).text).not.toContain(
    'Fox',
  );
});

test('an attempt under way may finish after midnight, a second tap does nothing, and the streak grows', async () => {
  const { channel, people } = world.server();
  const [fox] = people;
  const first = today('en');
  const { message: card } = await fox.command(channel, 'daily');
  const skipId = card.controls[1].custom_id;
  for (const _ of [1, 2]) await fox.forge(card, skipId);
  world.clock.skip(DAY_MS);
  const { message: resumed } = await fox.command(channel, 'daily');
  expect(resumed.text).toContain(`2/6 · ${first.themes[1].text}`);
  while (resumed.controls.length > 1) await skip(fox, resumed);
  const { message: next } = await fox.command(channel, 'daily');
  expect(next.text).toContain(`1/6 · ${today('en').themes[0].text}`);
  while (next.controls.length > 1) await skip(fox, next);
  expect(next.text).toContain('Streak: 2 days');
});
