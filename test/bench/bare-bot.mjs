// The least that a bot can do for a stored move: one upsert, then one update of the message.
import { Client, Events } from 'discord.js';
import pg from 'pg';

const { DATABASE_URL, DISCORD_API_URL, DISCORD_TOKEN } = process.env;
const pool = new pg.Pool({ connectionString: DATABASE_URL });
await pool.query('create table moves (player text primary key, clicks integer not null)');
const upsert = 'insert into moves values ($1, 1) on conflict (player) do update set clicks = moves.clicks + 1';
const components = [{ type: 1, components: [{ type: 2, style: 1, label: 'Pass', custom_id: 'pass' }] }];

const client = new Client({ intents: ['Guilds'], rest: { api: DISCORD_API_URL } });
client.on(Events.InteractionCreate, async (interaction) => {
  if (interaction.isChatInputCommand()) return interaction.reply({ content: 'Round 1', components });
  await pool.query({ name: 'upsert', text: upsert, values: [interaction.user.id] });
  await interaction.update({ content: 'Passed', components });
});
client.once(Events.ClientReady, async () => {
  await client.application.commands.set([{ name: 'play', description: 'Play' }]);
  console.log('{"port":0} The bare bot is running.');
});
await client.login(DISCORD_TOKEN);
