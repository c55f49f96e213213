import { state } from './connection.js';
import { OPTION_TYPE } from './discord-enums.js';
import { choicesOf } from './options.js';
import type { OptionValues, PageCommand, PageOption } from './types.js';

/** Neither case, accents nor a mention's sign matter. */
const plain = (text: string) =>
  text
    .normalize('NFD')
    .replace(/^[@#]|\p{M}/gu, '')
    .toLowerCase();

/** Reads what follows a command's name: `input:cards junior:true`, or a first option's value alone. */
export function readOptions(command: PageCommand, typed: string): { values: OptionValues } | { error: string } {
  const keys = [...typed.matchAll(/(?<=^|\s)([^\s:]+)\s*:/g)].flatMap(({ 0: key, 1: word = '', index }) => {
    const option = command.options.find(({ name, label }) => [name, label].map(plain).includes(plain(word)));
    return option ? { option, start: index, end: index + key.length } : [];
  });
  const given = keys.map(({ option, end }, at) => ({ option, text: typed.slice(end, keys[at + 1]?.start).trim() }));

  const unnamed = typed.slice(0, keys[0]?.start).trim();
  if (unnamed) {
    const [option] = command.options;
    if (!option) return { error: state.texts.noOptions };
    if (readValue(option, unnamed) === undefined) {
      return { error: state.texts.unknownOption.replace('{options}', optionNames(command)) };
    }
    given.unshift({ option, text: unnamed });
  }

  const values: OptionValues = {};
  for (const { option, text } of given) {
    const value = readValue(option, text);
    if (value === undefined) return { error: complaint(option, text) };
    values[option.name] = value;
  }
  return { values };
}

export function optionNames({ options }: PageCommand): string {
  return options.map(({ label }) => label).join(', ');
}

function readValue(option: PageOption, text: string) {
  if (!text || option.type === OPTION_TYPE.Attachment) return undefined;
  const choices = choicesOf(option);
  if (choices) {
    const wanted = plain(text);
    const exact = choices.find(({ label, value }) => [label, String(value)].map(plain).includes(wanted));
    const begun = choices.filter(({ label }) => plain(label).startsWith(wanted));
    return (exact ?? (begun.length === 1 ? begun[0] : undefined))?.value;
  }
  if (option.type === OPTION_TYPE.String) return text;
  const number = Number(text);
  const { min_value: min, max_value: max } = option;
  const whole = option.type !== OPTION_TYPE.Integer || Number.isInteger(number);
  return whole && number >= (min ?? -Infinity) && number <= (max ?? Infinity) ? number : undefined;
}

function complaint(option: PageOption, text: string): string {
  const problem = state.texts.badValue.replace('{option}', option.label).replace('{value}', () => text);
  const choices = choicesOf(option)?.map(({ label }) => label);
  return `${problem}\n${choices?.join('\n') ?? option.description}`;
}
