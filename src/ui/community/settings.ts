import { hourglassOf, type Settings } from '../../community/settings.js';
import type { Language } from '../../games/alphabets/letters.js';
import { SETTINGS } from '../../locales/strings/settings.js';
import type { Body } from '../../messages/payloads.js';
import { button, row } from '../shared/components.js';
import { COLORS, lines } from '../shared/format.js';

export function channelList(ids: string[]): string {
  return ids.map((id) => `<#${id}>`).join(', ');
}

export function settingsCard(settings: Settings, language: Language, saved: boolean): Body {
  const t = SETTINGS[language];
  const role = (id: string | null) => (id ? `<@&${id}>` : t.none);
  const overrides = Object.entries(settings.channelLanguages).map(([id, own]) => `<#${id}> ${t.languages[own]}`);
  const values: typeof t.labels = {
    language: [settings.language ? t.languages[settings.language] : t.auto, ...overrides].join(', '),
    channels: channelList(settings.channels) || t.everywhere,
    pace: t.paces[settings.pace],
    hourglass: `${hourglassOf(settings)} s`,
    input: t.inputs[settings.input],
    threads: settings.threads ? t.yes : t.no,
    protectKnown: t.protections[settings.protectKnown],
    masterRole: role(settings.masterRole),
    championRole: role(settings.championRole),
    recapChannel: settings.recapChannel ? `<#${settings.recapChannel}>` : t.none,
  };
  const keys = Object.keys(values) as (keyof typeof values)[];
  const description = lines(...keys.map((key) => `**${t.labels[key]}** · ${values[key]}`));
  return { content: saved ? t.saved : undefined, embeds: [{ color: COLORS.plain, title: t.title, description }] };
}

export function resetQuestion(player: string | undefined, language: Language): Body {
  const t = SETTINGS[language];
  return {
    content: player ? t.resetOne(`<@${player}>`) : t.resetAll,
    components: [
      row(button(`settings:reset:${player ?? 'all'}`, t.erase, 'danger'), button('settings:cancel', t.cancel)),
    ],
  };
}
