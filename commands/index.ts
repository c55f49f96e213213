import type { Command } from '../src/discord/command.js';
import { answer } from './answer.js';
import { daily } from './daily.js';
import { endgame } from './endgame.js';
import { gamenight } from './gamenight.js';
import { happyletters } from './happyletters.js';
import { leaderboard } from './leaderboard.js';
import { pack } from './pack.js';
import { privacy } from './privacy.js';
import { profile } from './profile.js';
import { rules } from './rules.js';
import { settings } from './settings.js';
import { speedletters } from './speedletters.js';
import { words } from './words.js';

export const COMMANDS: Command[] = [
  happyletters,
  speedletters,
  answer,
  endgame,
  rules,
  daily,
  gamenight,
  leaderboard,
  profile,
  settings,
  pack,
  words,
  privacy,
];
