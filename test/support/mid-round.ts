/** Opens a Happy Letters game for two in a new channel, by the cards alone, and gives Fox a secret word. */
export async function midRound(guild, options = {}) {
  const channel = guild.addChannel();
  const [fox, owl] = ['Fox', 'Owl'].map((name) => guild.addMember({ name }));
  const { message: lobby } = await fox.command(channel, 'happyletters', options);
  await owl.click(lobby, 'Join');
  await fox.click(lobby, 'Start');
  const card = await channel.waitFor('[Answer]', { timeoutMs: 20_000 });
  await fox.command(channel, 'answer', { word: 'aeiou secret' });
  return { channel, fox, owl, card };
}
