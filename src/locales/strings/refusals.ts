import type { Refusal } from '../../games/match/contract.js';

const STALE_EN = 'That moment has passed. The newest card, at the bottom of the channel, says what to do now.';
const STALE_FR = 'Ce moment est passé. La dernière carte, en bas du salon, dit quoi faire maintenant.';

const ofRules = {
  ignored: 'That changed nothing.',
  early: 'Not yet!',
  stale: STALE_EN,
  over: 'This game is over.',
  'not-seated': 'You are not in this game. Use its command, `/happyletters` or `/speedletters`, to join.',
  'not-playing': 'You are watching this round.',
  'already-seated': 'You are already in.',
  'table-full': 'The table is full.',
  'host-only': 'Only the host can do that.',
  'too-few': 'It takes two to play.',
  'no-computer': 'There is no computer at the table.',
  'already-asked': 'You have already asked. Most of the players must agree.',
  'already-done': 'Got it already. Waiting for the others.',
  'not-now': 'Not now. The newest card says what to do.',
  locked: 'Your answer is locked for this round.',
  'no-letters': 'A word needs at least one letter.',
  'too-long': 'That is too long: 60 characters at most.',
  'no-answer': 'Give a word first.',
  'covers-nothing': 'That word covers no square.',
  'own-word': 'That is your own word: the others judge it.',
  'known-answer': 'That word is a known answer, so it can’t be disputed at this table.',
  'already-disputed': 'That word is already disputed. The vote comes next.',
  'sitting-out': 'Your last two challenges failed, so you can’t challenge this round.',
  'spelling-far': 'That is another word. Give the right spelling of the same one.',
  'spelling-harmless': 'That spelling has all the ringed letters too, so the word would lose nothing.',
  'author-only': 'Only the word’s author can do that.',
  'ballot-closed': 'This vote is closed.',
  'card-gone': 'That card is not in your hand.',
} satisfies Record<Refusal, string>;

const en = {
  ...ofRules,
  swamped: 'This game has too much going on. Try again in a moment.',
  unsaved: 'I was interrupted before I could save that. Please try again shortly.',
  'disk-full': 'My disk is full, so I can’t start a game. Please tell whoever hosts me.',
  'too-fast': 'Too fast! Five actions a second at most.',
  busy: 'I am busy with many games right now. Please try again shortly.',
  'too-many-games': 'This server has opened too many games. Finish one, or try again in a minute.',
  'too-many-lobbies': 'You already host 5 lobbies here. Start one, or close one with `/endgame`.',
  'no-game': 'No game is on here. Start one with `/happyletters` or `/speedletters`.',
  'no-happy-game': 'No Happy Letters game is on here. Start one with `/happyletters`.',
  'no-pack': 'This server has no pack of that name. See `/pack list`.',
  'servers-only': 'I play in servers that have invited me.',
  'managers-only': 'That takes the Manage Server permission.',
  'no-thread': 'I could not create a thread here. Try again with `thread: False`.',
  failed: 'Something went wrong on my side. Please try again shortly.',
};
export type Reason = keyof typeof en;

const fr: typeof en = {
  ignored: 'Ça n’a rien changé.',
  early: 'Pas encore !',
  stale: STALE_FR,
  over: 'Cette partie est terminée.',
  'not-seated': 'Tu n’es pas dans cette partie. Tape sa commande, `/happyletters` ou `/speedletters`, pour y entrer.',
  'not-playing': 'Tu regardes cette manche.',
  'already-seated': 'Tu es déjà de la partie.',
  'table-full': 'La table est complète.',
  'host-only': 'Seul l’hôte peut faire ça.',
  'too-few': 'Il faut être deux pour jouer.',
  'no-computer': 'Il n’y a pas d’ordinateur à la table.',
  'already-asked': 'Tu l’as déjà demandé. Il faut l’accord de la majorité des joueurs.',
  'already-done': 'C’est déjà noté. On attend les autres.',
  'not-now': 'Pas maintenant. La dernière carte dit quoi faire.',
  locked: 'Ta réponse est verrouillée pour cette manche.',
  'no-letters': 'Un mot a au moins une lettre.',
  'too-long': 'C’est trop long : 60 caractères au plus.',
  'no-answer': 'Donne d’abord un mot.',
  'covers-nothing': 'Ce mot ne couvre aucune case.',
  'own-word': 'C’est ton propre mot : ce sont les autres qui le jugent.',
  'known-answer': 'Ce mot est une réponse connue : il ne se conteste pas à cette table.',
  'already-disputed': 'Ce mot est déjà contesté. Le vote arrive.',
  'sitting-out': 'Tes deux dernières contestations ont échoué : tu ne peux pas contester cette manche.',
  'spelling-far': 'C’est un autre mot. Donne la bonne orthographe du même.',
  'spelling-harmless': 'Cette orthographe contient aussi toutes les lettres entourées : le mot ne perdrait rien.',
  'author-only': 'Seule la personne qui a donné le mot peut faire ça.',
  'ballot-closed': 'Ce vote est clos.',
  'card-gone': 'Cette carte n’est pas dans ta main.',
  swamped: 'Cette partie est débordée. Réessaie dans un instant.',
  unsaved: 'Une coupure m’a empêché d’enregistrer ça. Réessaie dans un instant.',
  'disk-full': 'Mon disque est plein : je ne peux pas lancer de partie. Préviens la personne qui m’héberge.',
  'too-fast': 'Trop vite ! Cinq actions par seconde au plus.',
  busy: 'J’ai beaucoup de parties en cours. Réessaie dans un instant.',
  'too-many-games': 'Ce serveur a ouvert trop de parties. Termines-en une, ou réessaie dans une minute.',
  'too-many-lobbies': 'Tu as déjà 5 tables ouvertes ici. Lances-en une, ou fermes-en une avec `/endgame`.',
  'no-game': 'Aucune partie ici. Lances-en une avec `/happyletters` ou `/speedletters`.',
  'no-happy-game': 'Aucune partie de Happy Letters ici. Lances-en une avec `/happyletters`.',
  'no-pack': 'Ce serveur n’a aucun pack de ce nom. Voir `/pack list`.',
  'servers-only': 'Je joue dans les serveurs qui m’ont invité.',
  'managers-only': 'Il faut la permission Gérer le serveur.',
  'no-thread': 'Je n’ai pas pu créer de fil ici. Réessaie avec `thread: False`.',
  failed: 'J’ai eu un problème. Réessaie dans un instant.',
};

export const REFUSALS = { en, fr };

const accessEn = {
  elsewhere: (channels: string) => `Games are played in ${channels}.`,
  missing: (permissions: string) => `I can’t play here without these permissions: ${permissions}.`,
  permissions: {
    ViewChannel: 'View Channel',
    SendMessages: 'Send Messages',
    SendMessagesInThreads: 'Send Messages in Threads',
    CreatePublicThreads: 'Create Public Threads',
    EmbedLinks: 'Embed Links',
  },
};
export type NamedPermission = keyof typeof accessEn.permissions;

const accessFr: typeof accessEn = {
  elsewhere: (channels) => `Les parties se jouent dans ${channels}.`,
  missing: (permissions) => `Je ne peux pas jouer ici sans ces permissions : ${permissions}.`,
  permissions: {
    ViewChannel: 'Voir le salon',
    SendMessages: 'Envoyer des messages',
    SendMessagesInThreads: 'Envoyer des messages dans les fils',
    CreatePublicThreads: 'Créer des fils publics',
    EmbedLinks: 'Intégrer des liens',
  },
};

export const ACCESS = { en: accessEn, fr: accessFr };
