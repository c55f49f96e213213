import { describe, expect, test } from 'vitest';
import { useWorld } from '../support/use-world.js';

const world = useWorld();
const file = (text, name = 'pack.csv', encoding = 'utf8') => ({ name, data: Buffer.from(text, encoding) });

describe.each([
  [
    'en-US',
    {
      short: 'Line 2: cat (under 6 letters)',
      contents: '2 themes, 1 treasure word',
      topped: 'topped up',
      none: 'no pack',
      unchanged: 'Nothing was changed',
      managers: 'Manage Server',
    },
  ],
  [
    'fr',
    {
      short: 'Ligne 2\u00a0: cat (moins de 6 lettres)',
      contents: '2 thèmes, 1 mot trésor',
      topped: 'le complètent',
      none: 'pack',
      unchanged: 'Rien n’a changé',
      managers: 'Gérer le serveur',
    },
  ],
])('in %s', (locale, t) => {
  test('a pack is added by dialog, suggested, played, exported, imported back and removed', async () => {
    const { guild, channel, people } = world.server({ locale });
    const [fox, owl] = people;
    const dialog = await fox.command(channel, 'pack add', { name: 'Class: 4B' });
    const report = await fox.submit(dialog, { theme: '=Our *teachers*\nIn the playground', word: 'Éléphant\ncat' });
    expect(report.text).toContain(t.short);
    expect((await owl.command(channel, 'pack list')).text).toContain(t.contents);
    expect((await owl.autocomplete(channel, 'speedletters', 'pack', 'clas')).choices.map(({ value }) => value)).toEqual(
      ['Class: 4B'],
    );

    expect((await owl.command(channel, 'speedletters', { pack: 'class: 4b' })).text).toContain(t.topped);
    expect((await world.match(channel)).words[0]).toBe('éléphant');
    const second = guild.addChannel();
    const { match } = await world.begin({ channel: second, people }, 'happyletters', { pack: 'Class: 4B' });
    expect(
      match.themes
        .slice(0, 2)
        .map(({ text }) => text)
        .sort(),
    ).toEqual(['=Our *teachers*', 'In the playground']);

    const exported = async (name) => (await fox.command(channel, 'pack export', { name })).message.attachments[0].data;
    const csv = await exported('Class: 4B');
    expect(csv.toString()).not.toMatch(/(^|,)"?=/m);
    await fox.command(channel, 'pack add', { name: 'Copy', file: file(csv) });
    expect(await exported('Copy')).toEqual(csv);
    const { message: question } = await fox.command(channel, 'pack remove', { name: 'Class: 4B' });
    await fox.click(question, question.controls[0].label);
    expect((await owl.command(channel, 'pack list')).text).not.toContain('Class');
  });

  test('a failed import changes nothing, and packs are for managers and for their own server', async () => {
    const [{ channel, people }, other] = [world.server({ locale }), world.server({ locale })];
    const [fox, owl] = people;
    const add = async (given) => (await fox.command(channel, 'pack add', { name: 'Ours', file: given })).text;
    await add(file('thème;mot\r\nÀ la fête;éléphant\r\nUn jeu;\r\n', 'liste.csv', 'latin1'));
    const tooMany = Array.from({ length: 5001 }, (_, n) => `Theme number ${n}`).join('\n');
    for (const bad of [
      file('x'.repeat(2 ** 20 + 1)),
      file(tooMany),
      file('PK\x03\x04', 'pack.xlsx'),
      file('type,text\ntheme,"Open'),
    ]) {
      expect(await add(bad)).toContain(t.unchanged);
    }
    expect((await fox.command(channel, 'pack list')).text).toContain(t.contents);
    expect((await owl.command(channel, 'pack remove', { name: 'Ours' })).text).toContain(t.managers);

    const [stranger] = other.people;
    const { message } = await stranger.command(other.channel, 'pack export', { name: 'Ours' });
    expect([message.attachments, message.text]).toEqual([[], expect.stringContaining(t.none)]);
    await stranger.forge(message, 'pack:remove:Ours');
    expect((await stranger.autocomplete(other.channel, 'happyletters', 'pack')).choices).toEqual([]);
    expect((await fox.command(channel, 'pack list')).text).toContain('Ours');
  });
});

test('a 26th pack is refused, and a long list of refusals comes as a file', async () => {
  const { channel, people } = world.server();
  const add = (name, text) => {
    world.clock.skip(200);
    return people[0].command(channel, 'pack add', { name, kind: 'word', file: file(text, 'words.txt') });
  };
  const { message } = await add('0'.padEnd(40, '*'), `squirrel\n${`${'*'.repeat(90)}x\n`.repeat(40)}`);
  expect(message.attachments[0].data.toString().split('\n')).toHaveLength(40);
  for (let pack = 1; pack < 25; pack++) await add(String(pack).padEnd(40, '*'), 'squirrel');
  expect((await add('One more', 'squirrel')).text).toContain('25 packs at most');
  expect((await people[0].command(channel, 'pack list')).text.match(/📦/g)).toHaveLength(25);
});
