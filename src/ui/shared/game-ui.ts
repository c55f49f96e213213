import type { Career } from '../../community/profile.js';
import type { Language } from '../../games/alphabets/index.js';
import type { Result } from '../../games/common/result.js';
import type { GameTypes } from '../../games/match/definition.js';
import type { CommonRefusal } from '../../games/match/inputs.js';
import type { Seat } from '../../games/match/state.js';
import type { Card } from '../../messages/card.js';
import type { Body, Modal } from '../../messages/payloads.js';
import type { ProfilePicture } from '../../pictures/specs.js';
import type { CardContext } from '../../table/card-context.js';
import type { MoveRefusal } from '../../table/move-queue.js';
import type { Illustrated } from './illustrated.js';
import type { Viewer } from './players.js';

/** A button of the lobby that sets an option. `choice` goes to the game's `choose`. */
export interface Switch {
  choice: string;
  label: string;
  on: boolean;
}

/** What a game adds to the cards that all games share, and the cards of its rounds. */
export interface GameCards<View> {
  howToPlay: (context: CardContext<View>) => string[];
  switches?: (view: View, hasMessageContent: boolean) => Switch[];
  /** The options that differ from the usual, and have no switch. */
  variants: (view: View) => (string | false)[];
  /** Beside a name in the lobby. */
  seatNote: (view: View, seat: Seat) => string | false;
  rounds: (context: CardContext<View>) => Card[];
  score: (view: View, score: number) => string;
  /** What the last card shows above the standings. */
  lastRound: (view: View) => string | false;
  /** The few lines that its finished cards shrink to, by their keys. */
  recaps?: (view: View) => Record<string, string>;
}

/** One use of a game's button, menu or modal. src/discord provides it, so that a control needs no discord.js. */
export interface ControlContext<T extends GameTypes> {
  gameId: string;
  player: Viewer;
  /** The interaction's id and time, on Discord's clock. */
  interactionId: string;
  sentAt: number;
  /** From the custom id, which may be forged. */
  scene: number | undefined;
  details: string[];
  /** What was picked in the menu, or written in the modal. */
  given: string;
  /** The game now, as this player may see it. */
  view(): T['view'];
  /** What the rules would say to a move, without making it. */
  check(move: T['move']): Result<unknown, T['refusal'] | MoveRefusal>;
  /** Makes a move, and resolves once it is stored. The player is told nothing. */
  submit(move: T['move']): Promise<Result<unknown, T['refusal'] | MoveRefusal>>;
  /** Makes a move and answers: with its refusal, by updating the card that was clicked, or else with `privately`. */
  play(move: T['move'], privately?: () => Body | string): Promise<void>;
  refuse(reason: T['refusal'] | MoveRefusal): Promise<void>;
  /** Draws its picture, where the bot may attach one. */
  illustrate(card: Illustrated): Promise<Body>;
  reply: {
    ephemeral(body: Body | string): Promise<void>;
    /** Rewrites the private reply that was clicked, or else gives a new one. */
    show(body: Body | string): Promise<void>;
    openModal(modal: Modal): Promise<boolean>;
  };
}

/** If it gives no answer, the player is told that the control is out of date. */
export type Control<T extends GameTypes> = (context: ControlContext<T>) => Promise<unknown> | undefined;

/** The texts that shared code asks a game for. */
export interface GameTexts<Refusal extends string> {
  refusals: Record<Exclude<Refusal, CommonRefusal>, string>;
  /** For /rules: how to play, what the rulebook adds, the house rules, and who made the game. */
  rules: { basics: string[]; book: string[]; house: string[]; credit: string };
}

/** How a game looks and is played on Discord. */
export interface GameUi<T extends GameTypes, Action extends string = string> {
  title: string;
  color: number;
  cards: GameCards<T['view']>;
  controls: Record<Action, Control<T>>;
  texts: (language: Language) => GameTexts<T['refusal']>;
  /** What /profile shows after games, wins, rating and streak. */
  profileFigures: (career: Career, language: Language) => ProfilePicture['panels'][number]['figures'];
}
