import { Router } from 'express';
import { listPlants } from '../catalog/plants';

export const plantRoutes = Router();

plantRoutes.get('/plants', async (_request, response) => {
  response.json(await listPlants());
});
