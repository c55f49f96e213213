import { dealThemes, dealWords } from '../../src/community/decks.js';
import { Random } from '../../src/games/common/random.js';
import { openHappy } from '../../src/games/happy-letters/rules.js';
import { apply, nextComputerTurn, rulesOf, viewOf } from '../../src/games/index.js';
import { dueAt } from '../../src/games/match/timer.js';
import { openSpeed } from '../../src/games/speed-letters/rules.js';
import { lexicon } from '../../src/locales/lexicon.js';
import { present } from '../../src/ui/index.js';

const USUAL = {
  happy: { quick: false, hourglassSeconds: 20, level: null, protectKnown: 'duel' },
  speed: { junior: false, input: 'typed', hide: false, strict: false },
};

export function openMatch(game, { host = { player: 'A', name: 'A', ticks: 0 }, seed = 1, now = 0, ...chosen } = {}) {
  const options = { language: 'en', pace: 1, pack: null, ...USUAL[game], ...chosen };
  const deck = { language: options.language, metAt: new Map(), pack: [], random: Random.from(seed, 'deck') };
  return game === 'happy'
    ? openHappy({ options, host, seed, themes: dealThemes(deck).themes }, now)
    : openSpeed({ options, host, seed, words: dealWords(deck, options.junior).words }, now);
}

/** Drives the pure rules, with every card shown at once. */
export class Game {
  now = 0;
  #ids = 1000;

  /** `players` are ids, and also names unless `names` has one. */
  constructor(game, players, { ticks = {}, names = {}, computers = [], start = true, ...options } = {}) {
    const [host, ...others] = [...players].map((player) => ({
      player,
      name: names[player] ?? player,
      ticks: ticks[player] ?? 0,
    }));
    this.match = openMatch(game, { host, ...options });
    for (const newcomer of others) this.do({ type: 'join', ...newcomer });
    for (const skill of computers) this.do({ type: 'add-computer', player: host.player, skill });
    if (start) this.do({ type: 'start', player: host.player });
  }

  id() {
    return String(++this.#ids);
  }

  /** Gives the refusal, if there is one. */
  try(input) {
    const next = apply(this.match, input, { now: this.now, lexicon });
    if (typeof next === 'string') return next;
    this.match = next;
    if (!next.ending && next.timer.startedAt === null) this.do({ type: 'shown', step: next.step, card: this.id() });
  }

  do(input) {
    const refusal = this.try(input);
    if (refusal) throw new Error(`${JSON.stringify(input)} was refused: ${refusal}`);
  }

  act(players, type, more = {}) {
    for (const player of players) this.do({ type, player, id: this.id(), ...more });
  }

  say(player, text, more = {}) {
    return this.try({ type: 'typed', player, id: this.id(), sentAt: this.now, text, aside: false, ...more });
  }

  get secondsLeft() {
    return (dueAt(this.match) - this.now) / 1000;
  }

  timeout() {
    this.now = Math.max(this.now, dueAt(this.match));
    this.do({ type: 'timeout', step: this.match.step });
  }

  /** The next computer's move if one is due first, else the timeout. */
  step() {
    const turn = nextComputerTurn(this.match);
    if (!turn || turn.at >= dueAt(this.match)) return this.timeout();
    this.now = Math.max(this.now, turn.at);
    this.do(turn.move(lexicon));
  }

  skipTo(phase) {
    do this.timeout();
    while (this.match.phase !== phase && !this.match.ending);
  }

  board(player) {
    return this.match.boards.find((board) => board.player === player);
  }

  standings() {
    return rulesOf(this.match).standings(this.match);
  }

  cards(more = {}) {
    return cardsOf(this.match, { now: this.now, ...more });
  }
}

export function cardsOf(match, more) {
  const standings = match.ending === 'finished' ? rulesOf(match).standings(match) : [];
  const scene = {
    gameId: '1'.repeat(19),
    view: viewOf(match),
    standings,
    report: null,
    hasMessageContent: true,
    reactions: true,
  };
  return present({ ...scene, ...more });
}
