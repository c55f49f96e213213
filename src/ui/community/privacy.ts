import type { PersonalData } from '../../community/privacy.js';
import type { Language } from '../../games/alphabets/letters.js';
import { PRIVACY } from '../../locales/strings/privacy.js';
import type { Body } from '../../messages/payloads.js';
import { button, row } from '../shared/components.js';
import { COLORS, escapeText, lines } from '../shared/format.js';

export function privacyCard(data: PersonalData, language: Language, policyUrl: string | null): Body {
  const t = PRIVACY[language];
  const empty = Object.values(data).every((rows) => rows.length === 0);
  const [listing] = data.listed;
  const description = lines(
    empty ? t.nothing : t.holds(data.servers.length, data.results.length, data.dailyAttempts.length),
    listing ? t.listedAs(escapeText(listing.name)) : t.unlisted,
    '',
    t.promise,
    policyUrl && t.policy(policyUrl),
  );
  return {
    content: '',
    embeds: [{ color: COLORS.plain, title: t.title, description }],
    components: [
      row(listing ? button('privacy:out', t.optOut) : button('privacy:in', t.optIn, 'primary')),
      row(button('privacy:download', t.download, 'plain', empty), button('privacy:ask', t.delete, 'danger', empty)),
    ],
  };
}

export function deleteQuestion(language: Language): Body {
  const t = PRIVACY[language];
  const choices = row(button('privacy:delete', t.deleteAll, 'danger'), button('privacy:show', t.cancel));
  return { content: t.confirm, embeds: [], components: [choices] };
}
