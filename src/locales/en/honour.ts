import { gridLevel, isMaster } from '../../games/match/levels.js';

export const honour = {
  level: (level: number) => `${isMaster(level) ? 'Master' : 'Level'} ${gridLevel(level)}`,
  promoted: (level: string) => `⭐ now plays ${level}`,
  newMaster: '👑 is now a Master!',
  boardFull: '👑 has completed the Honour Board!',
};
