import { gridLevel, isMaster } from '../../games/match/levels.js';
import type * as en from '../en/honour.js';

export const honour: typeof en.honour = {
  level: (level) => `${isMaster(level) ? 'Maestro' : 'Nivel'} ${gridLevel(level)}`,
  promoted: (level) => `⭐ sube a ${level}`,
  newMaster: '👑 ¡sube a Maestro!',
  boardFull: '👑 ¡completa el Cuadro de honor!',
};
