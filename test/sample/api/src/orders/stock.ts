export async function reservePlant(plantId: string) {
  const response = await fetch(`${process.env.INVENTORY_URL}/reservations/${plantId}`, { method: 'POST' });
  if (!response.ok) throw new Error('That plant is sold out.');
}
