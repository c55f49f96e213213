/** The parts of Discord's message format that the bot uses. */
export interface Embed {
  color?: number;
  author?: { name: string };
  title?: string;
  description?: string;
  fields?: { name: string; value: string; inline?: boolean }[];
  image?: { url: string; description?: string };
  footer?: { text: string };
}

export interface Button {
  type: 2;
  style: 1 | 2 | 3 | 4;
  custom_id: string;
  label: string;
  emoji?: { name: string };
  disabled?: boolean;
}

export interface Menu {
  type: 3;
  custom_id: string;
  placeholder: string;
  options: { label: string; value: string; description?: string; default?: boolean }[];
}

export interface Row {
  type: 1;
  components: (Button | Menu)[];
}

export interface Upload {
  name: string;
  data: Buffer;
  description?: string;
}

/** In an edit, what is left out stays as it is. */
export interface Body {
  content?: string;
  embeds?: Embed[];
  components?: Row[];
  /** Null removes the files that the message has. */
  upload?: Upload | null;
}

export interface Modal {
  custom_id: string;
  title: string;
  components: {
    type: 18;
    label: string;
    description?: string;
    component: {
      type: 4;
      custom_id: string;
      style: 1 | 2;
      max_length: number;
      required: boolean;
      placeholder?: string;
      value?: string;
    };
  }[];
}
