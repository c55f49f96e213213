import { COMMANDS } from '../../../commands/index.js';
import { openDatabase } from '../../db/database.js';
import { FolderInUse } from '../../db/folder-lock.js';
import { createRest } from '../../discord/api.js';
import { commandsAreCurrent, fetchApplication, NO_CONTENT } from '../../discord/startup.js';
import { describeError } from '../../lib/errors.js';
import type { Config } from '../config.js';

type Finding = [mark: 'ok' | 'note' | 'FAIL', subject: string, text: string];

async function checkDiscord({ token, apiUrl }: Config): Promise<Finding[]> {
  if (!token) return [['FAIL', 'token', 'DISCORD_TOKEN is not set: put the token from the Developer Portal in .env.']];
  const rest = createRest(token, apiUrl);
  try {
    const application = await fetchApplication(rest);
    const { messageContent, invite } = application;
    const current = await commandsAreCurrent(rest, application, COMMANDS);
    return [
      ['ok', 'token', `Discord accepts it. Invite link: ${invite}`],
      messageContent ? ['ok', 'intent', 'Message Content is on.'] : ['note', 'intent', NO_CONTENT],
      current
        ? ['ok', 'commands', 'They are registered and up to date.']
        : ['note', 'commands', 'They are missing or out of date: start the bot, which registers them.'],
    ];
  } catch (error) {
    return [['FAIL', 'token', describeError(error).message]];
  }
}

async function checkDatabase(config: Config): Promise<Finding> {
  try {
    await (await openDatabase(config)).close();
    return [
      'ok',
      'database',
      `${config.databaseUrl ? 'PostgreSQL' : 'The embedded database'} answers and is migrated.`,
    ];
  } catch (error) {
    if (error instanceof FolderInUse)
      return ['note', 'database', 'A running letters-bot has DATA_DIR: stop it to check it.'];
    return ['FAIL', 'database', describeError(error).message];
  }
}

/** True if nothing would stop the bot from starting. */
export async function doctor(config: Config): Promise<boolean> {
  const findings = [...(await checkDiscord(config)), await checkDatabase(config)];
  for (const [mark, subject, text] of findings) console.log(`${mark.padEnd(5)}${subject.padEnd(10)}${text}`);
  return findings.every(([mark]) => mark !== 'FAIL');
}
