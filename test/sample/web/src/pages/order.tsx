import type { GetServerSidePropsContext } from 'next';
import { fetchOrder, type Plant } from '../client/shop';
import { PlantCard } from '../components/plant-card';

export async function getServerSideProps({ query }: GetServerSidePropsContext) {
  return { props: await fetchOrder(String(query.id)) };
}

export default function Order({ plant, status }: { plant: Plant; status: string }) {
  return (
    <main>
      <h1>Your order is {status}</h1>
      <PlantCard plant={plant} />
    </main>
  );
}
