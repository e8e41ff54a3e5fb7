import { fetchPlants, type Plant } from '../client/shop';
import { PlantCard } from '../components/plant-card';

export async function getServerSideProps() {
  return { props: { plants: await fetchPlants() } };
}

export default function Plants({ plants }: { plants: Plant[] }) {
  return plants.map((plant) => <PlantCard key={plant.id} plant={plant} />);
}
