import {
  type APIApplicationCommandOptionChoice,
  ApplicationIntegrationType,
  InteractionContextType,
  SlashCommandBuilder,
  type SlashCommandStringOption,
} from 'discord.js';

type Describable<T> = {
  setName(name: string): T;
  setDescription(text: string): T;
  setDescriptionLocalizations(texts: { fr: string }): T;
};

/** Names stay English in every language, so that help given in a channel works for everyone in it. */
export function described<T extends Describable<T>>(part: T, name: string, en: string, fr: string): T {
  return part.setName(name).setDescription(en).setDescriptionLocalizations({ fr });
}

export function slash(name: string, en: string, fr: string): SlashCommandBuilder {
  return described(new SlashCommandBuilder(), name, en, fr)
    .setContexts(InteractionContextType.Guild)
    .setIntegrationTypes(ApplicationIntegrationType.GuildInstall);
}

/** From each value to its English and French names. */
export function choices(names: Record<string, [en: string, fr: string]>): APIApplicationCommandOptionChoice<string>[] {
  return Object.entries(names).map(([value, [en, fr]]) => ({ value, name: en, name_localizations: { fr } }));
}

export const LANGUAGE_CHOICES = choices({ en: ['English', 'English'], fr: ['Français', 'Français'] });
export const GAME_CHOICES = choices({
  happy: ['Happy Letters', 'Happy Letters'],
  speed: ['Speed Letters', 'Speed Letters'],
});
export const INPUT_CHOICES = choices({
  typed: ['Typed: one letter per message', 'Au clavier : une lettre par message'],
  cards: ['Cards: a private hand of buttons', 'Par cartes : une main privée de boutons'],
});
export const HOURGLASS_RANGE = { least: 5, most: 120 };

export function languageOption(option: SlashCommandStringOption): SlashCommandStringOption {
  return described(option, 'language', 'The language to play in', 'La langue du jeu').addChoices(LANGUAGE_CHOICES);
}

/** The value if it is one of those allowed, since custom ids can be forged. */
export function oneOf<const T extends string>(allowed: readonly T[], value: string | null | undefined): T | undefined {
  return allowed.find((candidate) => candidate === value);
}
