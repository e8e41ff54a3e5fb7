const API_URL = process.env.API_URL ?? 'http://api:4000';

export interface Plant {
  id: string;
  name: string;
  cents: number;
}

export async function fetchPlants(): Promise<Plant[]> {
  const response = await fetch(`${API_URL}/plants`);
  return response.json();
}

export async function fetchOrder(id: string): Promise<{ plant: Plant; status: string }> {
  const response = await fetch(`${API_URL}/orders/${id}`);
  return response.json();
}
