const ANY_SCENE = '-';

/** Makes the custom ids of a game's controls. They name their game and scene, so that an old button is recognised. */
export function controlIds<Action extends string>(gameId: string, scene: number | null) {
  return (action: Action, ...details: (string | number)[]) =>
    ['game', gameId, scene ?? ANY_SCENE, action, ...details].join(':');
}

export interface ControlId {
  gameId: string;
  scene: number | undefined;
  action: string;
  details: string[];
}

export function readControl([gameId = '', scene = '', action = '', ...details]: string[]): ControlId {
  return { gameId, scene: scene === ANY_SCENE ? undefined : Number(scene), action, details };
}

/** Makes the custom ids of a command's controls, which are sent to that command's `onComponent`. */
export function commandIds<Action extends string>(command: string) {
  return (action: Action, ...details: (string | number)[]) => [command, action, ...details].join(':');
}

export const NIGHT_ACTIONS = ['join', 'leave', 'me', 'start', 'cancel'] as const;
/** Here, since a night's tables have its buttons too. Each id names its night after the action. */
export const nightId = commandIds<(typeof NIGHT_ACTIONS)[number]>('gamenight');

/** Makes a dialog's id new each time, since a phone fills one that it has seen with what it held then. */
export function tagged(id: string): string {
  return `${crypto.randomUUID().slice(0, 8)}|${id}`;
}

export function untagged(id: string): string {
  return id.replace(/^\w{8}\|/, '');
}
