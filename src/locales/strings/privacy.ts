import { countEn, countFr } from './plural.js';

const en = {
  title: 'Your data',
  holds: (servers: number, results: number, dailies: number) =>
    `I hold your Discord id, your name in ${countEn(servers, 'server')}, ${countEn(results, 'game result')} with the ratings and totals that they make, and ${countEn(dailies, 'daily puzzle')}.`,
  nothing: 'I hold nothing about you.',
  promise: 'Chat that isn’t a move is never stored or logged. A server’s data is deleted 30 days after I leave it.',
  policy: (url: string) => `Privacy policy: <${url}>`,
  listedAs: (name: string) => `🌍 You are on the global leaderboard, as **${name}**.`,
  unlisted: '🔒 You are not on the global leaderboard.',
  optIn: 'Join the global board',
  optOut: 'Leave the global board',
  download: 'Download',
  delete: 'Delete my data',
  downloaded: 'Here is all that I hold about you.',
  confirm: 'Delete your results, ratings, levels and streaks, in **every server**? This can’t be undone.',
  deleteAll: 'Delete everything',
  cancel: 'Cancel',
  deleted: 'Your data is deleted.',
  playing: 'You have a seat in a game that is still on. Delete your data once it has ended.',
};

const fr: typeof en = {
  title: 'Tes données',
  holds: (servers, results, dailies) =>
    `Je garde ton identifiant Discord, ton nom sur ${countFr(servers, 'serveur')}, ${countFr(results, 'résultat')} de partie avec les cotes et totaux qui en découlent, et ${countFr(dailies, 'grille')} du jour.`,
  nothing: 'Je ne garde rien sur toi.',
  promise:
    'Un message qui n’est pas un coup n’est jamais conservé ni journalisé. Les données d’un serveur sont effacées 30 jours après mon départ.',
  policy: (url) => `Politique de confidentialité : <${url}>`,
  listedAs: (name) => `🌍 Tu figures au classement mondial, sous le nom **${name}**.`,
  unlisted: '🔒 Tu ne figures pas au classement mondial.',
  optIn: 'Entrer au classement mondial',
  optOut: 'Quitter le classement mondial',
  download: 'Télécharger',
  delete: 'Effacer mes données',
  downloaded: 'Voici tout ce que je garde sur toi.',
  confirm: 'Effacer tes résultats, cotes, niveaux et séries, sur **tous les serveurs** ? C’est définitif.',
  deleteAll: 'Tout effacer',
  cancel: 'Annuler',
  deleted: 'Tes données sont effacées.',
  playing: 'Tu as une place dans une partie en cours. Efface tes données quand elle sera terminée.',
};

export const PRIVACY = { en, fr };
