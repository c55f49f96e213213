import type { Locale } from '../en/index.js';
import { access } from './access.js';
import { commands } from './commands.js';
import { daily } from './daily.js';
import { grammar } from './grammar.js';
import { happy, happyCommands } from './happy-letters.js';
import { honour } from './honour.js';
import { leaderboards } from './leaderboards.js';
import { learnedWords } from './learned-words.js';
import { night, nightCommands } from './night.js';
import { packWording } from './pack-wording.js';
import { packs } from './packs.js';
import { playground } from './playground.js';
import { privacy } from './privacy.js';
import { refusals } from './refusals.js';
import { rules } from './rules.js';
import { settings } from './settings.js';
import { speed, speedCommands } from './speed-letters.js';
import { table } from './table.js';
import { wordForms } from './word-forms.js';

export const es: Locale = {
  name: 'Español',
  discordLocales: ['es-ES', 'es-419'],
  grammar,
  wordForms,
  commands: { ...commands, ...happyCommands, ...speedCommands, ...nightCommands },
  access,
  leaderboards,
  daily,
  happy,
  honour,
  learnedWords,
  night,
  packs,
  packWording,
  playground,
  privacy,
  refusals,
  rules,
  settings,
  speed,
  table,
};
