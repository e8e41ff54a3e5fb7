import { database } from '../storage/database';
import { cached } from './cache';

export function listPlants() {
  return cached('plants', async () => (await database.query('SELECT id, name, cents FROM plants')).rows);
}

export async function findPlant(id: string) {
  return (await listPlants()).find((plant) => plant.id === id);
}
