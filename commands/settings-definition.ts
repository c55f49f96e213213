import {
  ChannelType,
  PermissionFlagsBits,
  type SlashCommandChannelOption,
  type SlashCommandRoleOption,
} from 'discord.js';
import { choices, described, HOURGLASS_RANGE, INPUT_CHOICES, LANGUAGE_CHOICES, slash } from './describe.js';

const TEXT = [ChannelType.GuildText, ChannelType.GuildAnnouncement] as const;

const gameChannel = (en: string, fr: string) => (option: SlashCommandChannelOption) =>
  described(option, 'channel', en, fr).addChannelTypes(...TEXT, ChannelType.GuildVoice, ChannelType.GuildForum);

const role = (option: SlashCommandRoleOption) =>
  described(option, 'role', 'Leave it out for no role', 'Laisse vide pour n’en donner aucun');

export const definition = slash('settings', 'Set the bot up for this server', 'Régler le bot pour ce serveur')
  .setDefaultMemberPermissions(PermissionFlagsBits.ManageGuild)
  .addSubcommand((sub) => described(sub, 'show', 'Show the settings', 'Afficher les réglages'))
  .addSubcommand((sub) =>
    described(
      sub,
      'language',
      'Set the language of the server or of a channel',
      'Choisir la langue du serveur ou d’un salon',
    )
      .addStringOption((option) =>
        described(option, 'language', 'The language', 'La langue')
          .setRequired(true)
          .addChoices(...LANGUAGE_CHOICES, ...choices({ auto: ['Default', 'Par défaut'] })),
      )
      .addChannelOption(gameChannel('Only this channel and its threads', 'Seulement ce salon et ses fils')),
  )
  .addSubcommand((sub) =>
    described(sub, 'channels', 'Choose where games are allowed', 'Choisir où les parties sont permises')
      .addStringOption((option) =>
        described(option, 'action', 'What to do', 'Que faire')
          .setRequired(true)
          .addChoices(
            choices({
              allow: ['Add a channel to the list', 'Ajouter un salon à la liste'],
              remove: ['Remove a channel from the list', 'Retirer un salon de la liste'],
              all: ['Allow every channel', 'Autoriser tous les salons'],
            }),
          ),
      )
      .addChannelOption(gameChannel('This one if left out', 'Par défaut : ce salon')),
  )
  .addSubcommand((sub) =>
    described(sub, 'games', 'Set how games are played by default', 'Régler les parties par défaut')
      .addStringOption((option) =>
        described(option, 'pace', 'How long the timers are', 'La durée des délais').addChoices(
          choices({ normal: ['Normal', 'Normal'], relaxed: ['Relaxed', 'Tranquille'] }),
        ),
      )
      .addIntegerOption((option) =>
        described(option, 'hourglass', 'The hourglass, in seconds', 'Le sablier, en secondes')
          .setMinValue(HOURGLASS_RANGE.least)
          .setMaxValue(HOURGLASS_RANGE.most),
      )
      .addStringOption((option) =>
        described(
          option,
          'input',
          'How Speed Letters’ letters are dropped',
          'Comment poser les lettres de Speed Letters',
        ).addChoices(INPUT_CHOICES),
      )
      .addBooleanOption((option) =>
        described(option, 'threads', 'Play each game in a new thread', 'Jouer chaque partie dans un nouveau fil'),
      )
      .addStringOption((option) =>
        described(
          option,
          'known',
          'When known answers can’t be challenged',
          'Quand les réponses connues sont incontestables',
        ).addChoices(
          choices({
            duel: ['When two people play', 'Dans les parties à deux'],
            always: ['Always', 'Toujours'],
            never: ['Never', 'Jamais'],
          }),
        ),
      ),
  )
  .addSubcommand((sub) =>
    described(sub, 'master-role', 'Give Masters a role', 'Donner un rôle aux Maîtres').addRoleOption(role),
  )
  .addSubcommand((sub) =>
    described(
      sub,
      'champion-role',
      'Give each week’s champion a role',
      'Donner un rôle au champion de la semaine',
    ).addRoleOption(role),
  )
  .addSubcommand((sub) =>
    described(sub, 'recap', 'Post a recap of each week', 'Publier un récapitulatif chaque semaine').addChannelOption(
      (option) =>
        described(option, 'channel', 'Leave it out for no recap', 'Laisse vide pour ne rien publier').addChannelTypes(
          ...TEXT,
        ),
    ),
  )
  .addSubcommand((sub) =>
    described(
      sub,
      'reset',
      'Erase the server’s scores, or one player’s',
      'Effacer les scores du serveur, ou d’un joueur',
    ).addUserOption((option) => described(option, 'player', 'Only this player’s', 'Seulement ceux de ce joueur')),
  )
  .toJSON();
