import { charge } from '../billing/charge';
import { findPlant } from '../catalog/plants';
import { database } from '../storage/database';
import { announceOrder } from './events';
import { reservePlant } from './stock';

export async function placeOrder({ plantId, email, card }: { plantId: string; email: string; card: string }) {
  const plant = await findPlant(plantId);
  await reservePlant(plantId);
  await charge(card, plant.cents);
  const { rows } = await database.query('INSERT INTO orders (plant_id, email) VALUES ($1, $2) RETURNING id', [
    plantId,
    email,
  ]);
  await announceOrder({ email, plant: plant.name });
  return rows[0];
}

export async function findOrder(id: string) {
  const { rows } = await database.query('SELECT plant_id, status FROM orders WHERE id = $1', [id]);
  return { plant: await findPlant(rows[0].plant_id), status: rows[0].status };
}
