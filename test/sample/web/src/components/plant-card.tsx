import type { Plant } from '../client/shop';

export function PlantCard({ plant }: { plant: Plant }) {
  return (
    <article>
      <h2>{plant.name}</h2>
      <p>${(plant.cents / 100).toFixed(2)}</p>
    </article>
  );
}
